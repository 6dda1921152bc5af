# Debts, guarantees and payment.
statute: civil

groups:
  - filler: landlocked-by-division
    lookups:
      - id: choice-of-performance
        removable: false
        near: [goods-quality]
        passages:
          406:
            ja: いくつかの品のどれかを渡す契約で、誰が選ぶか決めていないときは、受け取る側ではなく渡す側が選ぶ。
            en: If one of several items is owed and nobody was named to choose, the choice lies with the party who delivers, not the one who receives.
        ja:
          ask: いくつかの品のどれかを渡す契約で、誰が選ぶか決めていないときは、{x}が選ぶか。
          if_yes: 渡す側
          if_no: 受け取る側
        en:
          ask: If one of several items is owed and nobody was named to choose, does the choice lie with the party who {x}?
          if_yes: delivers
          if_no: receives
      - id: assignment-notice
        removable: false
        near: [guarantor-added-burden]
        passages:
          467(1):
            ja: 債務者の承諾がない債権の譲渡は、元の債権者が通知して初めて債務者に主張できる。譲り受けた人の通知では足りない。
            en: Without the debtor's consent, an assignment binds the debtor only on notice from the old creditor. Notice from the new one is not enough.
        ja:
          ask: 債務者の承諾がない債権の譲渡は、{x}が通知すれば債務者に主張できるか。
          if_yes: 元の債権者
          if_no: 譲り受けた人
        en:
          ask: Without the debtor's consent, does an assignment bind the debtor on notice from the {x} creditor?
          if_yes: old
          if_no: new

  - filler: minor-business
    lookups:
      - id: goods-quality
        removable: false
        near: [choice-of-performance]
        passages:
          401(1):
            ja: 種類だけを決めた品物で、品質を決める手掛かりがないときは、中程度の品を渡せば足り、下等の品では足りない。
            en: If goods are ordered only by kind and nothing fixes their quality, medium quality is enough, and low quality is not.
        ja:
          ask: 種類だけを決めた品物で、品質を決める手掛かりがないときは、{x}の品を渡せば足りるか。
          if_yes: 中程度
          if_no: 下等
        en:
          ask: If goods are ordered only by kind and nothing fixes their quality, is {x} quality enough?
          if_yes: medium
          if_no: low
      - id: payment-order
        removable: false
        near: [debt-paper-return]
        passages:
          489(1):
            ja: 返済額が借金の全部に足りないときは、まず費用に、次に利息に充て、元本には最後に充てる。
            en: A payment too small to clear a debt goes first to costs, then to interest, and to the principal last.
        ja:
          ask: 返済額が借金の全部に足りないときは、まず{x}に充てるか。
          if_yes: 費用
          if_no: 元本
        en:
          ask: Does a payment too small to clear a debt go first to {x}?
          if_yes: costs
          if_no: the principal

  - filler: harvest-owner
    lookups:
      - id: official-deposit-place
        removable: false
        near: [debt-paper-return]
        passages:
          495(1):
            ja: 債権者が受け取らないお金の供託は、支払うべき場所を受け持つ供託所にする必要があり、ほかの供託所ではできない。
            en: Money that a creditor refuses must be lodged at the deposit office for the place where payment is due, and at no other office.
        ja:
          ask: Xは、債権者が受け取らないお金を、{x}供託所に供託できるか。
          if_yes: 支払うべき場所を受け持つ
          if_no: 支払うべき場所とは別の地域の
        en:
          ask: Can X lodge money that a creditor refuses at a deposit office {x}?
          if_yes: for the place where payment is due
          if_no: outside the region where payment is due
      - id: guarantor-added-burden
        removable: false
        near: [assignment-notice]
        passages:
          448(2):
            ja: 保証人は保証した時の借金の額に責任を負い、その後に借主と貸主が増やした分には責任を負わない。
            en: A guarantor answers for the debt as it stood when the guarantee was made, and not for what borrower and lender add later.
        ja:
          ask: 保証人Xは、{x}に責任を負うか。
          if_yes: 保証した時の借金の額
          if_no: 保証の後に借主と貸主が増やした分
        en:
          ask: Does X, a guarantor, answer for {x}?
          if_yes: the debt as it stood when the guarantee was made
          if_no: what borrower and lender add later

  - filler: third-party-fraud
    lookups:
      - id: debt-paper-return
        near: [payment-order]
        passages:
          487:
            ja: 借用書を返すよう貸主に求められるのは、借金を全部返した場合だけである。一部を返しただけでは求められない。
            en: A borrower may demand the IOU back only after repaying the whole debt, and not after repaying just a part.
        ja:
          ask: "{x}借主Xは、借用書を返すよう貸主に求めることができるか。"
          if_yes: 借金を全部返した
          if_no: 借金の一部を返した
        en:
          ask: May X, a borrower, demand the IOU back {x}?
          if_yes: after repaying the whole debt
          if_no: after repaying a part of the debt
      - id: delay-without-due-date
        near: [choice-of-performance]
        passages:
          412(3):
            ja: 期限を決めていない債務は、請求を受けて初めて遅れの責任が生じる。請求がない間は、時間がたっても生じない。
            en: If no due date was set, a debtor is liable for delay only once a demand is received, however much time has passed.
        ja:
          ask: 期限を決めていない債務について、{x}Xに遅れの責任は生じるか。
          if_yes: 請求を受けた
          if_no: 請求を受けていない
        en:
          ask: If no due date was set, is X, the debtor, liable for delay {x}?
          if_yes: after a demand is received
          if_no: before any demand is received

  - lookups:
      - id: guarantor-asks-debtor-first
        near: [guarantor-added-burden, assignment-notice]
        passages:
          452.main:
            ja: 請求を受けた普通の保証人は、原則として、先に借主へ請求するよう貸主に求められる。これには例外がある。
            en: As a rule, an ordinary guarantor who is asked to pay may tell the lender to ask the borrower first. There is an exception.
          452.proviso:
            ja: 借主が破産手続に入ったか行方不明のときは、保証人は先に借主へ請求するよう求められない。
            en: A guarantor may not tell the lender to ask the borrower first if the borrower is in bankruptcy or cannot be found.
        ja:
          ask: "{x}請求を受けた普通の保証人Xは、先に借主へ請求するよう貸主に求めることができるか。"
          if_yes: 借主が破産しておらず居場所も分かるとき、
          if_no: 借主が行方不明のとき、
        en:
          ask: May X, an ordinary guarantor, tell the lender to ask the borrower first {x}?
          if_yes: if the borrower is solvent and easy to find
          if_no: if the borrower cannot be found
      - id: outsider-pays-debt
        near: [official-deposit-place, payment-order]
        passages:
          474(2).main:
            ja: 借金に利害関係のない人は、原則として、借主の意思に反して代わりに返済できない。これには例外がある。
            en: As a rule, an outsider with no stake in a debt cannot repay it against the debtor's wishes. There is an exception.
          474(2).proviso:
            ja: 借主が反対していることを貸主が知らなかったときは、利害関係のない人の返済も有効である。
            en: An outsider's repayment is valid if the creditor did not know that it was against the debtor's wishes.
        ja:
          ask: "{x}利害関係のないXが借主の意思に反してした返済は有効か。"
          if_yes: 借主の反対を貸主が知らなかったとき、
          if_no: 借主の反対を貸主が知っていたとき、
        en:
          ask: Is a repayment against the debtor's wishes by X, an outsider, valid {x}?
          if_yes: if the creditor did not know of those wishes
          if_no: if the creditor knew of those wishes

  - lookups:
      - id: withholding-performance
        near: [delay-without-due-date, goods-quality]
        passages:
          533.main:
            ja: 売主は、買主が代金を差し出すまで、原則として品物の引渡しを断ることができる。これには例外がある。
            en: As a rule, a seller may refuse to deliver the goods until the buyer offers the price. There is an exception.
          533.proviso:
            ja: 代金の支払期限がまだ来ていないときは、売主は未払を理由に品物の引渡しを断れない。
            en: A seller may not refuse delivery for lack of payment if the price is not yet due.
        ja:
          ask: "{x}売主Xは未払を理由に品物の引渡しを断れるか。"
          if_yes: 代金の支払期限が来ているとき、
          if_no: 代金の支払期限がまだ来ていないとき、
        en:
          ask: May X, a seller, refuse to deliver the goods for lack of payment {x}?
          if_yes: if the price is already due
          if_no: if the price is not yet due
      - id: undoing-harmful-gift
        near: [assignment-notice, guarantor-added-burden]
        passages:
          424(1).main:
            ja: 借主が貸主を害すると知って財産を手放したとき、貸主は原則として裁判で取り消せる。これには例外がある。
            en: As a rule, a creditor can have a court undo a transfer that the debtor made knowing it would harm creditors. There is an exception.
          424(1).proviso:
            ja: 財産を受け取った人が、貸主を害するとその時に知らなかった場合は、貸主は取り消せない。
            en: A creditor cannot have a transfer undone if its recipient did not know at the time that it would harm creditors.
        ja:
          ask: "{x}貸主Xは、借主が害を承知で行った財産の処分を裁判で取り消せるか。"
          if_yes: 受け取った人も貸主を害すると知っていた場合、
          if_no: 受け取った人が貸主を害すると知らなかった場合、
        en:
          ask: Can X, a creditor, have a court undo the debtor's knowingly harmful transfer {x}?
          if_yes: if its recipient knew of the harm
          if_no: if its recipient did not know of the harm

  - filler: joined-goods
    lookups:
      - id: deemed-interest-start
        near: [loan-interest-agreement]
        passages:
          interest/2006-115 26(2):
            effective: 2010-06-18
            ja: 業者の貸付けで何を利息とみなすかは、2010年6月18日以後の契約では新しい規定に、それより前なら古い規定に従う。
            en: What counts as interest on a moneylender's loan follows the new rules if it was agreed on or after 18 June 2010, and otherwise the old.
        ja:
          ask: 業者Xが{x}契約した貸付けで、何を利息とみなすかは新しい規定に従うか。
          if_yes: 2010年6月18日以後に
          if_no: 2010年6月18日より前に
        en:
          ask: Does what counts as interest follow the new rules for a loan that X, a moneylender, agreed {x}?
          if_yes: after 18 June 2010
          if_no: before 18 June 2010
      - id: debt-assumption-start
        near: [assignment-notice]
        passages:
          civil/2017-44 23:
            effective: 2020-04-01
            ja: 債務の引受けの新しい規定は、2020年4月1日以後に結んだ引受けの契約だけに適用され、それより前の契約には適用されない。
            en: The new rules on taking over another's debt apply only to takeovers agreed on or after 1 April 2020, and not to earlier ones.
        ja:
          ask: 債務の引受けの新しい規定は、Xが{x}結んだ引受けの契約に適用されるか。
          if_yes: 2020年4月1日以後に
          if_no: 2020年4月1日より前に
        en:
          ask: Do the new rules on taking over another's debt apply to a takeover that X agreed {x}?
          if_yes: after 1 April 2020
          if_no: before 1 April 2020

  - filler: lease-after-sale
    lookups:
      - id: late-penalty-cap-start
        quotable: false
        near: [delay-without-due-date]
        passages:
          interest/1999-155 4:
            effective: 2000-06-01
            ja: 返済の遅れの違約金の上限は、2000年6月1日より前の貸付けでは古い規定に、その日以後の貸付けでは新しい規定に従う。
            en: The cap on penalties for late repayment follows the old rule for loans made before 1 June 2000, and the new rule for loans made since.
        ja:
          ask: Xが{x}した貸付けでは、返済の遅れの違約金の上限は古い規定に従うか。
          if_yes: 2000年6月1日より前に
          if_no: 2000年6月1日以後に
        en:
          ask: Does the cap on penalties for late repayment follow the old rule for a loan that X made {x}?
          if_yes: before 1 June 2000
          if_no: after 1 June 2000
      - id: harmful-transfer-start
        near: [guarantor-added-burden]
        passages:
          civil/2017-44 19:
            effective: 2020-04-01
            ja: 債権者を害する財産処分の取消しは、処分が2020年4月1日より前なら古い規定に、その日以後なら新しい規定に従う。
            en: Undoing a transfer that harms creditors follows the old rules if the transfer was made before 1 April 2020, and otherwise the new.
        ja:
          ask: Xが{x}財産を処分して債権者を害した場合、それを取り消すには古い規定に従うか。
          if_yes: 2020年4月1日より前に
          if_no: 2020年4月1日以後に
        en:
          ask: Does undoing a transfer that harms creditors follow the old rules for a transfer that X made {x}?
          if_yes: before 1 April 2020
          if_no: after 1 April 2020

  - filler: abandoned-share
    lookups:
      - id: electronic-receipt-start
        near: [debt-paper-return]
        passages:
          civil/2021-37 4(1):
            effective: 2021-09-01
            ja: 領収書を電子データで求められるという新しい規定は、2021年9月1日以後にする請求だけに適用される。
            en: The new rule that lets a payer ask for an electronic receipt applies only to requests made on or after 1 September 2021.
        ja:
          ask: 領収書を電子データで求められるという新しい規定は、Xが{x}した請求に適用されるか。
          if_yes: 2021年9月1日以後に
          if_no: 2021年9月1日より前に
        en:
          ask: Does the new rule on asking for an electronic receipt apply to a request that X made {x}?
          if_yes: after 1 September 2021
          if_no: before 1 September 2021
      - id: set-off-allocation-start
        near: [payment-order]
        passages:
          civil/2017-44 26(4):
            effective: 2020-04-01
            ja: 相殺をどの債務に充てるかは、相殺を伝えたのが2020年4月1日より前なら古い規定に、その日以後なら新しい規定に従う。
            en: Which debts a set-off clears follows the old rules if the set-off was declared before 1 April 2020, and otherwise the new.
        ja:
          ask: Xが{x}伝えた相殺をどの債務に充てるかは、古い規定に従うか。
          if_yes: 2020年4月1日より前に
          if_no: 2020年4月1日以後に
        en:
          ask: Do the old rules decide which debts are cleared by a set-off that X declared {x}?
          if_yes: before 1 April 2020
          if_no: after 1 April 2020
