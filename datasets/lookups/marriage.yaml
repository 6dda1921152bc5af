# Marriage, parentage, adoption and support.
statute: civil

groups:
  - filler: support-duty
    lookups:
      - id: marriage-witnesses
        removable: false
        quotable: false
        near: [marital-contract-registration]
        passages:
          739(2):
            ja: 婚姻届の証人になれるのは成年者だけであり、未成年者は証人になれない。
            en: Only an adult can be a witness on a marriage form. A minor cannot be one.
        ja:
          ask: "{x}は、婚姻届の証人になれるか。"
          if_yes: 成年者
          if_no: 未成年者
        en:
          ask: Can {x} be a witness on a marriage form?
          if_yes: an adult
          if_no: a minor
      - id: surname-of-nonmarital-child
        removable: false
        near: [child-surname-change]
        passages:
          790(2):
            ja: 結婚していない父母の間に生まれた子の名字は、父の名字ではなく、母の名字になる。
            en: A child born to unmarried parents takes the mother's surname, and not the father's.
        ja:
          ask: 結婚していない父母の間に生まれた子の名字は、{x}になるか。
          if_yes: 母の名字
          if_no: 父の名字
        en:
          ask: Does a child born to unmarried parents take the {x} surname?
          if_yes: mother's
          if_no: father's

  - filler: adopting-an-elder
    lookups:
      - id: spouses-own-property
        near: [marital-contract-registration]
        passages:
          762:
            ja: 夫婦の一方が結婚前から持つ財産はその人だけのものである。どちらのものか不明な財産は、共有と推定される。
            en: What a spouse owned before the marriage is that spouse's alone. Property whose owner is unclear is presumed to be shared.
        ja:
          ask: 夫婦XとYの家にある{x}絵は、共有と推定されるか。
          if_yes: どちらのものか不明な
          if_no: Xが結婚前から持つ
        en:
          ask: In the home of spouses X and Y, is a painting {x} presumed to be shared?
          if_yes: whose owner is unclear
          if_no: that X owned before the marriage
      - id: acknowledging-adult-child
        near: [acknowledging-unborn-child]
        passages:
          782:
            ja: 成年の子は、子本人が承諾すれば認知できる。母などほかの人の承諾では認知できない。
            en: An adult child can be acknowledged only with the child's own consent. Consent from the mother or anyone else will not do.
        ja:
          ask: Xは、{x}成年の子を認知できるか。
          if_yes: 子本人の承諾を得て
          if_no: 子の母の承諾を得て
        en:
          ask: Can X acknowledge an adult child {x}?
          if_yes: with the child's own consent
          if_no: with the consent of the child's mother

  - filler: marriage-witnesses
    lookups:
      - id: acknowledging-unborn-child
        removable: false
        near: [acknowledging-adult-child]
        passages:
          783(1):
            ja: 父は、母が承諾すれば胎児を認知できる。母の親などほかの人の承諾では認知できない。
            en: A father can acknowledge an unborn child only with the mother's consent. Consent from anyone else will not do.
        ja:
          ask: 父Xは、{x}胎児を認知できるか。
          if_yes: 母の承諾を得て
          if_no: 母の親の承諾だけを得て
        en:
          ask: Can X, a father, acknowledge an unborn child {x}?
          if_yes: with the mother's consent
          if_no: with only a grandparent's consent
      - id: end-of-in-law-ties
        removable: false
        near: [spouses-own-property]
        passages:
          728:
            ja: 配偶者の親族との姻族関係は、離婚すれば自動的に終わる。配偶者が死亡しただけでは終わらない。
            en: Legal ties to one's in-laws end automatically on divorce. They do not end merely because the spouse dies.
        ja:
          ask: 配偶者の親族との姻族関係は、{x}自動的に終わるか。
          if_yes: 離婚すれば
          if_no: 配偶者が死亡すれば
        en:
          ask: Do legal ties to one's in-laws end automatically {x}?
          if_yes: on divorce
          if_no: when the spouse dies

  - filler: surname-of-nonmarital-child
    lookups:
      - id: adopting-an-elder
        near: [adopting-a-minor]
        passages:
          793:
            ja: 年上の人を養子にすることは禁止されている。相手が年下であれば、この年齢の決まりは妨げにならない。
            en: Adopting someone older than oneself is forbidden. If the person is younger, this rule on age is no bar.
        ja:
          ask: Xが{x}友人を養子にすることは、年齢の決まりで禁止されているか。
          if_yes: 年上の
          if_no: 年下の
        en:
          ask: Does the rule on age forbid X to adopt a friend {x}?
          if_yes: who is older than X
          if_no: who is younger than X
      - id: marital-contract-registration
        near: [spouses-own-property]
        passages:
          756:
            ja: 夫婦の財産契約は、婚姻届より前に登記すれば第三者に主張できる。婚姻届の後の登記では主張できない。
            en: A marital property contract binds third parties only if it was registered before the marriage was filed, and not if registered after.
        ja:
          ask: Xが{x}登記した夫婦の財産契約は、第三者に主張できるか。
          if_yes: 婚姻届より前に
          if_no: 婚姻届の後に
        en:
          ask: Does a marital property contract that X registered {x} bind third parties?
          if_yes: before the marriage was filed
          if_no: after the marriage was filed

  - filler: marriage-witnesses
    lookups:
      - id: support-duty
        removable: false
        near: [end-of-in-law-ties]
        passages:
          877(1):
            ja: 血族のうち当然に扶養の義務を負うのは、親子などの直系と兄弟姉妹だけである。いとこは義務を負わない。
            en: Among blood relatives, only siblings and the direct line, such as parents, automatically owe each other support. Cousins do not.
        ja:
          ask: Xは、{x}に対して当然に扶養の義務を負うか。
          if_yes: 兄弟
          if_no: いとこ
        en:
          ask: Does X automatically owe support to a {x}?
          if_yes: sibling
          if_no: cousin
      - id: child-surname-change
        removable: false
        near: [surname-of-nonmarital-child]
        passages:
          791(1):
            ja: 親と名字が違う子がその親の名字に変えるための許可は、市長などではなく、家庭裁判所から得る。
            en: Permission for a child to switch to a parent's surname comes from the family court, and not from the mayor or anyone else.
        ja:
          ask: 子が親の名字に変えるための許可は、{x}から得るものか。
          if_yes: 家庭裁判所
          if_no: 市長
        en:
          ask: Does permission for a child to switch to a parent's surname come from the {x}?
          if_yes: family court
          if_no: mayor

  - lookups:
      - id: household-debts
        near: [spouses-own-property, marital-contract-registration]
        passages:
          761.main:
            ja: 夫婦の一方が日常の買い物で負った代金は、原則としてもう一方も支払う責任がある。これには例外がある。
            en: As a rule, one spouse is also liable for the other's everyday household purchases. There is an exception.
          761.proviso:
            ja: 配偶者の日常の買い物でも、責任を負わないと前もって店に伝えていた人は、支払う責任がない。
            en: A spouse who warned the shop in advance that they would not pay is not liable for the other's everyday purchases.
        ja:
          ask: "{x}Xは、配偶者の日常の買い物の代金を支払う責任があるか。"
          if_yes: 前もって店に何も伝えていなかった
          if_no: 責任を負わないと前もって店に伝えていた
        en:
          ask: Is X liable for a spouse's everyday household purchases {x}?
          if_yes: if X gave the shop no warning
          if_no: if X warned the shop in advance that X would not pay
      - id: adopting-a-minor
        near: [adopting-an-elder, acknowledging-adult-child]
        passages:
          798.main:
            ja: 未成年者との養子縁組には、原則として家庭裁判所の許可が必要である。これには例外がある。
            en: As a rule, adopting a minor takes the family court's permission. There is an exception.
          798.proviso:
            ja: 自分や配偶者の子や孫を養子にするときは、未成年者でも家庭裁判所の許可は要らない。
            en: No court permission is needed to adopt a minor who is one's own or one's spouse's child or grandchild.
        ja:
          ask: Xが{x}未成年者を養子にするには、家庭裁判所の許可が必要か。
          if_yes: 友人の子である
          if_no: 自分の孫である
        en:
          ask: Does X need the family court's permission to adopt a minor {x}?
          if_yes: who is a friend's child
          if_no: who is X's own grandchild

  - lookups:
      - id: acknowledgment-suit
        near: [acknowledging-adult-child, acknowledging-unborn-child]
        passages:
          787.main:
            ja: 子は、原則として父に認知を求める訴えを起こすことができる。これには例外がある。
            en: As a rule, a child can sue to be acknowledged by the father. There is an exception.
          787.proviso:
            ja: 父が死亡してから3年が過ぎた後は、認知を求める訴えを起こすことができない。
            en: A child can no longer sue to be acknowledged once more than 3 years have passed since the father's death.
        ja:
          ask: 子Xは、{x}認知を求める訴えを起こすことができるか。
          if_yes: 父が生きている間に
          if_no: 父が死亡してから3年が過ぎた後に
        en:
          ask: Can X, a child, sue to be acknowledged {x}?
          if_yes: while the father is alive
          if_no: more than 3 years after the father's death
      - id: adoptee-surname
        near: [surname-of-nonmarital-child, adopting-an-elder]
        passages:
          810.main:
            ja: 養子になった人の名字は、原則として養親の名字に変わる。これには例外がある。
            en: As a rule, an adopted person's surname changes to that of the adoptive parent. There is an exception.
          810.proviso:
            ja: 結婚して配偶者の名字に変えた人は、養子になっても、結婚している間は今の名字のままである。
            en: Someone who took a spouse's surname on marrying keeps it while married, even after being adopted.
        ja:
          ask: "{x}Xが養子になると、名字は養親の名字に変わるか。"
          if_yes: 結婚したことのない
          if_no: 結婚して配偶者の名字に変えている
        en:
          ask: On being adopted, does X's surname change to that of the adoptive parent {x}?
          if_yes: if X has never married
          if_no: if X is married and took the spouse's surname

  - lookups:
      - id: adopting-with-spouse
        near: [adopting-an-elder, acknowledging-adult-child]
        passages:
          795.main:
            ja: 結婚している人が未成年者を養子にするときは、原則として夫婦そろって縁組をする必要がある。これには例外がある。
            en: As a rule, a married person cannot adopt a minor alone, but must do so together with the spouse. There is an exception.
          795.proviso:
            ja: 配偶者が前の結婚でもうけた子を養子にするときや、配偶者が意思を示せないときは、単独で縁組ができる。
            en: A married person can adopt alone if the minor is the spouse's child from an earlier marriage, or if the spouse cannot express a will.
        ja:
          ask: 結婚しているXは、{x}未成年者と単独で縁組ができるか。
          if_yes: 配偶者が前の結婚でもうけた
          if_no: 友人の子である
        en:
          ask: Can X, who is married, act alone in adopting a minor {x}?
          if_yes: who is the spouse's child from an earlier marriage
          if_no: who is a friend's child
      - id: prosecutor-annulment
        quotable: false
        near: [marriage-witnesses, end-of-in-law-ties]
        passages:
          744(1).main:
            ja: 重婚などの違法な結婚は、原則として検察官も取消しを請求できる。これには例外がある。
            en: As a rule, a prosecutor can ask a court to annul an unlawful marriage, such as a bigamous one. There is an exception.
          744(1).proviso:
            ja: 違法な結婚でも、夫婦のどちらかが死亡した後は、検察官は取消しを請求できない。
            en: A prosecutor cannot ask to annul an unlawful marriage once either of the couple has died.
        ja:
          ask: 検察官は、{x}Xの違法な結婚の取消しを請求できるか。
          if_yes: 夫婦がともに生きている間に
          if_no: 夫婦の一方が死亡した後に
        en:
          ask: Can a prosecutor ask a court to annul X's unlawful marriage {x}?
          if_yes: while both of the couple are alive
          if_no: after one of the couple has died

  - lookups:
      - id: special-adoption-consent
        near: [adopting-an-elder, acknowledging-adult-child]
        passages:
          817-6.main:
            ja: 特別養子縁組には、原則として子の実の父母の同意が必要である。これには例外がある。
            en: As a rule, a special adoption needs the consent of the child's birth parents. There is an exception.
          817-6.proviso:
            ja: 実の父母が子を虐待するなどして子の利益を大きく損なうときや、意思を示せないときは、特別養子縁組にその同意は要らない。
            en: A special adoption needs no consent from birth parents who abuse or otherwise badly harm the child, or who cannot express a will.
        ja:
          ask: Xの特別養子縁組に、{x}実の父母の同意は必要か。
          if_yes: 子を大切に育てている
          if_no: 子を虐待している
        en:
          ask: Does X's special adoption need the consent of birth parents {x}?
          if_yes: who care well for the child
          if_no: who abuse the child
      - id: parent-acting-for-child
        near: [spouses-own-property, support-duty]
        passages:
          824.main:
            ja: 親権者は、原則として子の同意なしに、子に代わって財産に関する契約を結べる。これには例外がある。
            en: As a rule, a parent can make contracts about a minor child's property without the child's consent. There is an exception.
          824.proviso:
            ja: 絵を描くなど、子自身が何かをする義務を負う契約を親権者が結ぶには、その子の同意が必要である。
            en: A parent needs the child's consent for a contract that binds the child to do something in person, such as paint a picture.
        ja:
          ask: 親権者Xは、子の同意なしに、子に代わって{x}契約を結べるか。
          if_yes: 子の自転車を売る
          if_no: 子自身が絵を描く義務を負う
        en:
          ask: Without the child's consent, can X, a parent acting for the child, make a contract {x}?
          if_yes: to sell the child's bicycle
          if_no: that binds the child to paint a picture in person

  - filler: support-duty
    lookups:
      - id: paternity-presumption-start
        near: [acknowledging-unborn-child]
        passages:
          civil/2022-102 3:
            effective: 2024-04-01
            ja: 嫡出の推定は、2024年4月1日より前に生まれた子には古い規定を使い、その日以後に生まれた子には新しい規定を使う。
            en: The old rules on presuming paternity apply to children born before 1 April 2024. Only the new rules apply to those born on or after that day.
        ja:
          ask: "{x}生まれたXの子の嫡出の推定には、古い規定を使うか。"
          if_yes: 2024年4月1日より前に
          if_no: 2024年4月1日以後に
        en:
          ask: Do the old rules on presuming paternity apply to a child that X bore {x}?
          if_yes: before 1 April 2024
          if_no: after 1 April 2024
      - id: spousal-home-gift-start
        quotable: false
        near: [spouses-own-property]
        passages:
          civil/2018-72 4:
            effective: 2019-07-01
            ja: 夫婦間の自宅の贈与を優遇する規定は、2019年7月1日以後の贈与に適用され、それより前の贈与には適用されない。
            en: The rule that favors gifts of a home between spouses applies to gifts made on or after 1 July 2019, and not to earlier ones.
        ja:
          ask: 夫婦間の自宅の贈与を優遇する規定は、Xが{x}した贈与に適用されるか。
          if_yes: 2019年7月1日以後に
          if_no: 2019年7月1日より前に
        en:
          ask: Does the rule that favors gifts of a home between spouses apply to a gift that X made {x}?
          if_yes: after 1 July 2019
          if_no: before 1 July 2019

  - filler: marriage-witnesses
    lookups:
      - id: acknowledgment-challenge-start
        near: [acknowledging-adult-child]
        passages:
          civil/2022-102 5(2):
            effective: 2024-04-01
            ja: 認知の無効を争う新しい規定は、2024年4月1日以後にした認知に適用され、それより前の認知には適用されない。
            en: The new rules on challenging an acknowledgment of a child apply to acknowledgments made on or after 1 April 2024, and not to earlier ones.
        ja:
          ask: 認知の無効を争う新しい規定は、Xが{x}した認知に適用されるか。
          if_yes: 2024年4月1日以後に
          if_no: 2024年4月1日より前に
        en:
          ask: Do the new rules on challenging an acknowledgment of a child apply to one that X made {x}?
          if_yes: after 1 April 2024
          if_no: before 1 April 2024
      - id: underage-adopter-start
        near: [adopting-an-elder]
        passages:
          civil/2018-59 4:
            effective: 2022-04-01
            ja: 養親の若さを理由とする縁組の取消しは、2022年4月1日より前の縁組には古い規定を使い、以後の縁組には新しい規定を使う。
            en: Annulment because the adopter was too young follows the old rules for adoptions made before 1 April 2022, and the new rules for later ones.
        ja:
          ask: Xが{x}した縁組では、養親の若さを理由とする取消しに古い規定を使うか。
          if_yes: 2022年4月1日より前に
          if_no: 2022年4月1日以後に
        en:
          ask: Does annulment because the adopter was too young follow the old rules for an adoption that X made {x}?
          if_yes: before 1 April 2022
          if_no: after 1 April 2022
