# Harm done to others, and money paid without a legal ground.
statute: civil

groups:
  - filler: land-registration
    lookups:
      - id: paying-a-debt-not-owed
        removable: false
        near: [refund-interest]
        passages:
          705:
            ja: 存在しない借金を返済した人は、借金がないと知らずに払った場合は取り戻せるが、知って払った場合は取り戻せない。
            en: One who paid a debt that did not exist can get the money back if unaware of that when paying, but not if aware of it.
        ja:
          ask: 存在しない借金を{x}返済したXは、お金を取り戻せるか。
          if_yes: 借金がないと知らずに
          if_no: 借金がないと知って
        en:
          ask: Can X get back money paid on a debt that did not exist {x}?
          if_yes: if X was unaware of that when paying
          if_no: if X was aware of that when paying
      - id: joint-wrongdoers
        removable: false
        quotable: false
        near: [child-liability]
        passages:
          719(1):
            ja: 共同で他人に損害を与えた人は、自分の分だけでなく、それぞれが損害の全額について賠償の責任を負う。
            en: People who cause harm together are each liable to the victim for the whole loss, and not only for their own part.
        ja:
          ask: 共同で他人に損害を与えた人がそれぞれ負う賠償の責任の範囲は、{x}か。
          if_yes: 損害の全額
          if_no: 自分の分だけ
        en:
          ask: Are people who cause harm together each liable {x}?
          if_yes: for the whole loss
          if_no: only for their own part

  - filler: official-deposit-place
    lookups:
      - id: reputation-order
        near: [joint-wrongdoers]
        passages:
          723:
            ja: 名誉を傷つけた人に裁判所が謝罪広告などを命じられるのは、被害者がそれを求めた場合だけである。
            en: A court may order a defamer to restore the victim's reputation, as by a public apology, only if the victim asks for that.
        ja:
          ask: "{x}裁判所は名誉を傷つけたXに謝罪広告を命じられるか。"
          if_yes: 被害者がそれを求めた場合、
          if_no: 被害者がそれを求めていない場合、
        en:
          ask: May a court order X, a defamer, to make a public apology {x}?
          if_yes: if the victim asks for that
          if_no: if the victim does not ask for that
      - id: child-liability
        near: [joint-wrongdoers]
        passages:
          712:
            ja: 他人に損害を与えた未成年者は、自分の責任を理解できる知能があった場合に限り、本人が賠償の責任を負う。
            en: A minor who causes harm is personally liable only if mature enough at the time to understand the responsibility for the act.
        ja:
          ask: "{x}未成年者Xは、他人に与えた損害について本人が賠償の責任を負うか。"
          if_yes: 自分の責任を理解できる知能があった
          if_no: 自分の責任を理解できる知能がなかった
        en:
          ask: Is X, a minor who caused harm, personally liable {x}?
          if_yes: if X was mature enough to understand the responsibility
          if_no: if X was too immature to understand the responsibility

  - lookups:
      - id: harm-while-incapable
        near: [joint-wrongdoers, paying-a-debt-not-owed]
        passages:
          713.main:
            ja: 精神の障害で善悪を判断できない間に損害を与えた人は、原則として賠償の責任を負わない。これには例外がある。
            en: As a rule, a person who does harm while mentally unable to judge right from wrong is not liable. There is an exception.
          713.proviso:
            ja: わざと、または不注意で、一時的に判断できない状態を自分で招いた人は、その間の損害の責任を負う。
            en: A person who brought on a temporary inability to judge, on purpose or carelessly, is liable for harm done during it.
        ja:
          ask: "{x}一時的に善悪を判断できなくなったXは、その間に与えた損害の責任を負うか。"
          if_yes: 自分の不注意で
          if_no: 落ち度のない急病で
        en:
          ask: Is X liable for harm done during a temporary inability to judge {x}?
          if_yes: that X carelessly brought on
          if_no: that a sudden illness brought on through no fault of X's
      - id: illegal-payment
        near: [refund-interest, reputation-order]
        passages:
          708.main:
            ja: 不法な目的のために渡したお金は、原則として返すよう求めることができない。これには例外がある。
            en: As a rule, money handed over for an illegal purpose cannot be claimed back. There is an exception.
          708.proviso:
            ja: 不法な点がお金を受け取った側だけにあるときは、渡した人は返すよう求めることができる。
            en: The payer can claim the money back if the illegality lay only with the one who received it.
        ja:
          ask: "{x}Xは不法な目的のために渡したお金を返すよう求めることができるか。"
          if_yes: 不法な点が受け取った側だけにあるとき、
          if_no: 不法な点が両方に同じだけあるとき、
        en:
          ask: Can X claim back money handed over for an illegal purpose {x}?
          if_yes: if the illegality lay only with the one who received it
          if_no: if the illegality lay with both equally

  - lookups:
      - id: client-of-contractor
        near: [child-liability, reputation-order]
        passages:
          716.main:
            ja: 工事の注文者は、業者が工事で他人に与えた損害について、原則として責任を負わない。これには例外がある。
            en: As a rule, a client is not liable for harm that a contractor does to others during the work. There is an exception.
          716.proviso:
            ja: 注文や指示に落ち度があった注文者は、それにより業者が他人に与えた損害の責任を負う。
            en: A client whose order or instructions were careless is liable for the harm that the contractor does as a result.
        ja:
          ask: "{x}工事の注文者Xは、業者が工事で他人に与えた損害の責任を負うか。"
          if_yes: 指示の落ち度で事故を招いた
          if_no: 注文にも指示にも落ち度がなかった
        en:
          ask: Is X, a client, liable for harm that a contractor does to others {x}?
          if_yes: as a result of X's careless instructions
          if_no: despite X's careful order and instructions
      - id: helper-gives-notice
        quotable: false
        near: [paying-a-debt-not-owed, mandate-fee]
        passages:
          699.main:
            ja: 頼まれずに他人の用事を始めた人は、原則として速やかにその人へ知らせる義務がある。これには例外がある。
            en: As a rule, one who starts handling another's affairs unasked must promptly tell that person. There is an exception.
          699.proviso:
            ja: 頼まれずに用事を始めたことを相手がすでに知っているときは、知らせる義務はない。
            en: One who starts handling another's affairs unasked need not tell that person if the person already knows.
        ja:
          ask: "{x}頼まれずに他人の用事を始めたXは、そのことを相手へ知らせる義務があるか。"
          if_yes: 相手がまだ知らないとき、
          if_no: 相手がすでに知っているとき、
        en:
          ask: Must X, who starts handling another's affairs unasked, tell that person {x}?
          if_yes: if the person does not yet know
          if_no: if the person already knows
