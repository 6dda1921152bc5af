# Making and performing contracts.
statute: civil

groups:
  - filler: time-bar-waiver
    lookups:
      - id: place-of-payment
        removable: false
        near: [official-deposit-place]
        passages:
          484(1):
            ja: 支払う場所を決めていないお金は、貸主など債権者の住所で支払う必要があり、ほかの場所では足りない。
            en: If no place was agreed, money must be paid at the home of the lender or other creditor, and nowhere else.
        ja:
          ask: 支払う場所を決めていないお金を、Xが{x}支払えば足りるか。
          if_yes: 債権者の住所で
          if_no: 自分の住所で
        en:
          ask: If no place was agreed, is it enough for X to pay the money {x}?
          if_yes: at the creditor's home
          if_no: at X's own home
      - id: costs-of-sale
        removable: false
        near: [fruits-before-delivery]
        passages:
          558:
            ja: 売買契約を結ぶための費用は、売主と買主が半分ずつ負担する。片方だけが全部を負担する必要はない。
            en: The seller and the buyer each bear half of the costs of making a sale contract. Neither has to bear them all.
        ja:
          ask: 買主Xは、売買契約を結ぶための費用の{x}を負担する必要があるか。
          if_yes: 半分
          if_no: 全部
        en:
          ask: Does X, the buyer, have to bear {x} of the costs of making a sale contract?
          if_yes: half
          if_no: all

  - lookups:
      - id: gift-withdrawal
        near: [free-loan-death, cancel-by-all]
        passages:
          550.main:
            ja: 口約束の贈与は、原則として取りやめることができる。これには例外がある。
            en: As a rule, a gift promised only in speech can be withdrawn. There is an exception.
          550.proviso:
            ja: 口約束の贈与でも、すでに渡し終えた物については、取りやめることができない。
            en: A gift promised only in speech cannot be withdrawn once it has been handed over.
        ja:
          ask: Xは、{x}時計の口約束の贈与を取りやめることができるか。
          if_yes: まだ渡していない
          if_no: すでに渡し終えた
        en:
          ask: Can X withdraw a gift promised only in speech {x}?
          if_yes: before it has been handed over
          if_no: after it has been handed over
      - id: minor-consent
        near: [assistance-consent, child-liability]
        passages:
          5(1).main:
            ja: 未成年者が契約をするには、原則として親などの同意が必要である。これには例外がある。
            en: As a rule, a minor needs a parent's consent to make a contract. There is an exception.
          5(1).proviso:
            ja: 未成年者が物を無料でもらうだけなど、得をするだけの契約には、親などの同意は要らない。
            en: A minor needs no consent for a contract that brings only a gain, such as getting something for free.
        ja:
          ask: 未成年者Xが{x}契約をするには、親の同意が必要か。
          if_yes: 車を買う
          if_no: 車を無料でもらうだけの
        en:
          ask: Does X, a minor, need a parent's consent for a contract {x}?
          if_yes: to buy a car
          if_no: to get a car for free

  - filler: costs-of-sale
    lookups:
      - id: claim-assignment-start
        near: [assignment-notice]
        passages:
          civil/2017-44 22:
            effective: 2020-04-01
            ja: 債権の譲渡の新しい規定は、2020年4月1日以後の譲渡の契約に適用され、それより前の契約には適用されない。
            en: The new rules on assigning a claim apply to assignments agreed on or after 1 April 2020, and not to earlier ones.
        ja:
          ask: 債権の譲渡の新しい規定は、Xが{x}結んだ譲渡の契約に適用されるか。
          if_yes: 2020年4月1日以後に
          if_no: 2020年4月1日より前に
        en:
          ask: Do the new rules on assigning a claim apply to an assignment that X agreed {x}?
          if_yes: after 1 April 2020
          if_no: before 1 April 2020
      - id: land-lease-renewal-start
        near: [land-lease-building-price]
        passages:
          leases/original 6:
            effective: 1992-08-01
            ja: 借地の更新の新しい規定は、1992年8月1日以後に借り始めた土地に適用され、それより前からの借地には適用されない。
            en: The new rules on renewal apply to land first leased on or after 1 August 1992, and not to land leased earlier.
        ja:
          ask: 借地の更新の新しい規定は、Xが{x}借り始めた土地に適用されるか。
          if_yes: 1992年8月1日以後に
          if_no: 1992年8月1日より前に
        en:
          ask: Do the new rules on renewal apply to land that X first leased {x}?
          if_yes: after 1 August 1992
          if_no: before 1 August 1992

  - filler: co-owner-costs
    lookups:
      - id: altered-acceptance
        removable: false
        near: [reward-first-finisher]
        passages:
          528:
            ja: 申込みの内容を変えて承諾すると、申込みを断ったことになる。そのまま承諾した場合に限り、契約が成立する。
            en: Accepting an offer with changes counts as rejecting it. A contract is formed only if the offer is accepted as it stands.
        ja:
          ask: Xが申込みを{x}承諾したとき、契約は成立するか。
          if_yes: そのまま
          if_no: 内容を変えて
        en:
          ask: Is a contract formed when X accepts an offer {x}?
          if_yes: as it stands
          if_no: with changes
      - id: fruits-before-delivery
        removable: false
        near: [costs-of-sale]
        passages:
          575(1):
            ja: 売った木に付いた実は、代金が未払の場合、木の引渡し前に採れたものなら買主ではなく売主のものになる。
            en: Fruit that a sold tree yields before it is delivered, with the price still unpaid, belongs to the seller and not to the buyer.
        ja:
          ask: 代金が未払のまま、売った木の引渡し前に採れた実は、{x}のものになるか。
          if_yes: 売主
          if_no: 買主
        en:
          ask: Does fruit that a sold tree yields before delivery, with the price unpaid, belong to the {x}?
          if_yes: seller
          if_no: buyer

  - filler: rent-due-date
    lookups:
      - id: reward-first-finisher
        removable: false
        near: [altered-acceptance]
        passages:
          531(1):
            ja: 懸賞の広告が求めたことを複数の人がやり遂げたときは、最初にやり遂げた人だけが賞金をもらえる。
            en: If several people do what a reward notice asks, only the one who did it first is entitled to the reward.
        ja:
          ask: 懸賞の広告が求めたことを複数の人がやり遂げた場合、{x}やり遂げたXは賞金をもらえるか。
          if_yes: 最初に
          if_no: 最後に
        en:
          ask: If several people do what a reward notice asks, is the one who did it {x} entitled to the reward?
          if_yes: first
          if_no: last
      - id: refund-interest
        removable: false
        near: [cancel-by-all]
        passages:
          545(2):
            ja: 契約の解除で代金を返すときは、解除した日からではなく、代金を受け取った日からの利息を付ける。
            en: Money refunded when a contract is canceled carries interest from the day it was received, not from the day of cancellation.
        ja:
          ask: 契約の解除で代金を返すときは、{x}からの利息を付けるものか。
          if_yes: 代金を受け取った日
          if_no: 解除した日
        en:
          ask: Does money refunded on a canceled contract carry interest starting from {x}?
          if_yes: the day it was received
          if_no: the day of cancellation

  - filler: crossing-roots
    lookups:
      - id: cancel-by-all
        near: [refund-interest]
        passages:
          544(1):
            ja: 買主が複数いる契約を買主の側から解除するには、全員でする必要がある。過半数では解除できない。
            en: Where a contract has several buyers, they can cancel it only by all acting together. A majority is not enough.
        ja:
          ask: 買主が複数いるXの契約で、{x}行われた解除は有効か。
          if_yes: 買主の全員で
          if_no: 一人を除く過半数の買主で
        en:
          ask: Where X's contract has several buyers, is the cancellation {x} valid?
          if_yes: by all the buyers together
          if_no: by a majority of the buyers, with one left out
      - id: mandate-fee
        near: [client-cancels-work]
        passages:
          648(1):
            ja: 事務を任された人は、報酬の約束がある場合に限って報酬を請求できる。約束がなければ無償である。
            en: A person entrusted with a task may claim a fee only if a fee was agreed. Otherwise the task is unpaid.
        ja:
          ask: 事務を任されたXは、{x}報酬を請求できるか。
          if_yes: 報酬の約束がある場合に
          if_no: 報酬の約束がない場合に
        en:
          ask: May X, who was entrusted with a task, claim a fee {x}?
          if_yes: if a fee was agreed
          if_no: if no fee was agreed

  - filler: missing-person-death
    lookups:
      - id: client-cancels-work
        near: [cancel-by-all]
        passages:
          641:
            ja: 仕事の注文者は、仕事が完成する前に限り、損害を賠償すれば自分の都合で契約を解除できる。
            en: A client who ordered work may cancel at will by paying for the loss, but only while the work is not yet finished.
        ja:
          ask: 仕事の注文者Xは、{x}損害を賠償して、自分の都合で契約を解除できるか。
          if_yes: 仕事が完成する前に
          if_no: 仕事が完成した後に
        en:
          ask: May X, a client who ordered work, cancel at will by paying for the loss {x}?
          if_yes: before the work is finished
          if_no: after the work is finished
      - id: loan-interest-agreement
        near: [payment-order]
        passages:
          589(1):
            ja: お金の貸主は、利息の約束をした場合に限って利息を請求できる。約束がなければ無利息である。
            en: A lender of money may charge interest only if interest was agreed. Otherwise the loan is free of interest.
        ja:
          ask: お金の貸主Xは、{x}利息を請求できるか。
          if_yes: 利息の約束をした場合に
          if_no: 利息の約束をしていない場合に
        en:
          ask: May X, a lender of money, charge interest {x}?
          if_yes: if interest was agreed
          if_no: if no interest was agreed

  - lookups:
      - id: earnest-money
        near: [refund-interest, cancel-by-all]
        passages:
          557(1).main:
            ja: 手付を払った買主は、原則としてその手付をあきらめれば売買を解除できる。これには例外がある。
            en: As a rule, a buyer who paid earnest money may cancel the sale by giving up that money. There is an exception.
          557(1).proviso:
            ja: 売主がすでに契約の履行を始めた後は、買主は手付をあきらめても売買を解除できない。
            en: Once the seller has begun to perform, the buyer can no longer cancel by giving up the earnest money.
        ja:
          ask: 手付を払った買主Xは、{x}手付をあきらめて売買を解除できるか。
          if_yes: 売主が履行を始める前に
          if_no: 売主が履行を始めた後に
        en:
          ask: May X, a buyer, cancel the sale by giving up the earnest money {x}?
          if_yes: before the seller has begun to perform
          if_no: after the seller has begun to perform
      - id: offer-with-deadline
        near: [altered-acceptance, reward-first-finisher]
        passages:
          523(1).main:
            ja: 返事の期限を決めてした申込みは、原則として撤回することができない。これには例外がある。
            en: As a rule, an offer that sets a deadline for reply cannot be revoked. There is an exception.
          523(1).proviso:
            ja: 返事の期限を決めた申込みでも、撤回する権利を残すと断っておいた場合は、撤回できる。
            en: An offer with a deadline for reply can be revoked if it reserved the right to revoke.
        ja:
          ask: Xは、{x}返事の期限を決めてした申込みを撤回できるか。
          if_yes: 撤回する権利を残すと断ったうえで
          if_no: 撤回する権利を残さずに
        en:
          ask: Can X revoke an offer with a deadline for reply {x}?
          if_yes: if it reserved the right to revoke
          if_no: if it reserved no right to revoke
