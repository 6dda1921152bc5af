# Offenses and penalties.
statute: penal

groups:
  - filler: foreign-flag-request
    lookups:
      - id: defaming-the-dead
        near: [careless-injury-complaint]
        passages:
          230(2):
            ja: 死者の名誉を傷つけても、処罰されるのはうそを示した場合だけである。真実を示した場合は処罰されない。
            en: Defaming a dead person is punished only if the statement is a lie. A true statement is not punished.
        ja:
          ask: "{x}死者の名誉を傷つけたXは、処罰されるか。"
          if_yes: わざとうそを示して
          if_no: 真実を示して
        en:
          ask: Can X be punished for defaming a dead person {x}?
          if_yes: with a deliberate lie
          if_no: with a true statement
      - id: turning-oneself-in
        near: [start-of-sentence]
        passages:
          42(1):
            ja: 自首として刑を軽くできるのは、捜査機関に知られる前に名乗り出た場合だけである。知られた後では自首にならない。
            en: Coming forward counts as a surrender, which can reduce the sentence, only before the police know of the offender, and not after.
        ja:
          ask: Xが{x}名乗り出たとき、自首として刑を軽くできるか。
          if_yes: 捜査機関に知られる前に
          if_no: 捜査機関に知られた後に
        en:
          ask: Can X's sentence be reduced for a surrender if X came forward {x}?
          if_yes: before the police knew of the offender
          if_no: after the police knew of the offender

  - filler: defaming-the-dead
    lookups:
      - id: confessing-perjury
        quotable: false
        near: [start-of-sentence]
        passages:
          170:
            ja: 偽証をした人の刑を免除できるのは、その裁判が確定する前に自白した場合である。確定した後の自白では免除できない。
            en: A perjurer can be excused from punishment for confessing before the judgment in that case is final, but not for confessing afterward.
        ja:
          ask: 偽証をしたXが{x}自白したとき、刑を免除できるか。
          if_yes: その裁判が確定する前に
          if_no: その裁判が確定した後に
        en:
          ask: Can X, a perjurer, be excused from punishment for confessing {x}?
          if_yes: before the judgment is final
          if_no: after the judgment is final
      - id: careless-injury-complaint
        near: [petty-gambling]
        passages:
          209:
            ja: 不注意で人にけがをさせた罪は、被害者側の告訴があれば起訴できる。目撃者の通報だけでは起訴できない。
            en: Injuring someone by simple carelessness can be prosecuted only on a complaint from the victim's side. A bystander's report is not enough.
        ja:
          ask: 不注意で人にけがをさせたXを、{x}起訴できるか。
          if_yes: 被害者の告訴に基づいて
          if_no: 目撃者の通報に基づいて
        en:
          ask: Can X, who injured someone by simple carelessness, be prosecuted {x}?
          if_yes: on the victim's complaint
          if_no: on a bystander's report

  - filler: turning-oneself-in
    lookups:
      - id: foreign-flag-request
        removable: false
        quotable: false
        near: [defaming-the-dead]
        passages:
          92(2):
            ja: 外国の国旗を傷つけて侮辱する罪は、外国政府の請求があれば起訴できる。ほかの人の請求では起訴できない。
            en: Insulting a foreign country by damaging its flag can be prosecuted only at the foreign government's request, and not at anyone else's.
        ja:
          ask: 外国の国旗を傷つけて侮辱する罪は、{x}の請求で起訴できるか。
          if_yes: 外国政府
          if_no: 旅行者
        en:
          ask: Can insulting a foreign country by damaging its flag be prosecuted at {x} request?
          if_yes: the foreign government's
          if_no: a tourist's
      - id: start-of-sentence
        removable: false
        near: [confessing-perjury]
        passages:
          23(1):
            ja: 刑期は、裁判が確定した日から数える。逮捕された日や起訴された日からではない。
            en: A prison term is counted from the day the judgment becomes final, and not from the day of arrest or of the charge.
        ja:
          ask: 刑期は、{x}から数えるか。
          if_yes: 裁判が確定した日
          if_no: 逮捕された日
        en:
          ask: Is a prison term counted from {x}?
          if_yes: the day the judgment becomes final
          if_no: the day of arrest

  - lookups:
      - id: petty-gambling
        near: [defaming-the-dead, careless-injury-complaint]
        passages:
          185.main:
            ja: 勝負事に物やお金を賭けた人は、原則として賭博の罪で処罰される。これには例外がある。
            en: As a rule, a person who bets on a game is punished for gambling. There is an exception.
          185.proviso:
            ja: その場で食べる菓子など、一時の楽しみのための物を賭けただけなら、賭博の罪で処罰されない。
            en: Betting only something for a moment's enjoyment, such as a snack eaten on the spot, is not punished as gambling.
        ja:
          ask: 勝負事に{x}賭けたXは、賭博の罪で処罰されるか。
          if_yes: 多額の現金を
          if_no: その場で食べる菓子を
        en:
          ask: Can X be punished for gambling for having bet {x} on a game?
          if_yes: a large sum of cash
          if_no: a snack eaten on the spot
      - id: confiscating-from-others
        near: [start-of-sentence, turning-oneself-in]
        passages:
          19(2).main:
            ja: 犯罪に使われた物でも、犯人以外の人の物は、原則として没収できない。これには例外がある。
            en: As a rule, an item used in a crime cannot be confiscated if it belongs to someone other than the offender. There is an exception.
          19(2).proviso:
            ja: 犯人以外の人の物でも、その人が犯罪の後に事情を知りながら手に入れたのであれば、没収できる。
            en: An item can be confiscated from someone other than the offender who got it after the crime, knowing how it had been used.
        ja:
          ask: 犯人ではないXが犯罪の後に{x}手に入れた、犯罪に使われた物は、没収できるか。
          if_yes: 事情を知りながら
          if_no: 事情を知らずに
        en:
          ask: Can an item used in a crime be confiscated from X, who is not the offender and got it afterward {x}?
          if_yes: knowing how it had been used
          if_no: without knowing how it had been used
