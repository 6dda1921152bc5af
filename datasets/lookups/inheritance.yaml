# Heirs, estates and wills.
statute: civil

groups:
  - filler: joint-will
    lookups:
      - id: where-to-renounce
        removable: false
        near: [limited-acceptance]
        passages:
          938:
            ja: 相続の放棄は、家庭裁判所に申し出て行う。市役所など、ほかの所に申し出ても放棄にはならない。
            en: An inheritance is renounced by a statement to the family court. A statement to the city hall or anywhere else does not count.
        ja:
          ask: 相続の放棄は、{x}に申し出て行うものか。
          if_yes: 家庭裁判所
          if_no: 市役所
        en:
          ask: Is an inheritance renounced by a statement to the {x}?
          if_yes: family court
          if_no: city hall
      - id: conflicting-wills
        removable: false
        near: [legatee-dies-first]
        passages:
          1023(1):
            ja: 同じ人の遺言どうしが食い違うときは、その部分は後の遺言が有効になり、前の遺言は撤回されたことになる。
            en: Where one person's wills conflict, the later will prevails and the earlier one is treated as revoked.
        ja:
          ask: 同じ人の遺言どうしが食い違うとき、その部分は{x}の遺言が有効になるか。
          if_yes: 後
          if_no: 前
        en:
          ask: Where one person's wills conflict, does the {x} will prevail?
          if_yes: later
          if_no: earlier

  - filler: place-of-succession
    lookups:
      - id: limited-acceptance
        removable: false
        near: [where-to-renounce]
        passages:
          923:
            ja: 相続の限定承認は、相続人の全員がそろえばできる。一部の相続人だけではできない。
            en: Limited acceptance of an estate can be made only by all the heirs together, and not by just some of them.
        ja:
          ask: Xは、{x}相続の限定承認をすることができるか。
          if_yes: 相続人の全員がそろって
          if_no: 一部の相続人だけで
        en:
          ask: Can X make a limited acceptance of an estate {x}?
          if_yes: together with all the heirs
          if_no: together with just some of the heirs
      - id: executor-eligibility
        removable: false
        near: [executor-delegation]
        passages:
          1009:
            ja: 遺言執行者になれないのは、未成年者と破産者だけである。それ以外の人は遺言執行者になれる。
            en: Only minors and bankrupt people are barred from being the executor of a will. Anyone else can serve.
        ja:
          ask: "{x}である成年のXは、遺言執行者になれるか。"
          if_yes: 破産していない会社員
          if_no: 破産者
        en:
          ask: Can X, {x}, serve as the executor of a will?
          if_yes: a solvent adult
          if_no: a bankrupt adult

  - filler: late-acknowledged-heir
    lookups:
      - id: joint-will
        removable: false
        near: [conflicting-wills]
        passages:
          975:
            ja: 複数の人が同じ書面で一緒に遺言をすることは禁止されている。別々の書面ですれば、この禁止には当たらない。
            en: It is forbidden for several people to make their wills in the same document. Wills in separate documents are not affected.
        ja:
          ask: XとYが{x}遺言をすることは禁止されているか。
          if_yes: 同じ書面で
          if_no: 別々の書面で
        en:
          ask: Is it forbidden for X and Y to make their wills {x}?
          if_yes: in the same document
          if_no: in separate documents
      - id: residence-right-costs
        removable: false
        near: [residence-right-extension]
        passages:
          1034(1):
            ja: 配偶者居住権のある家の通常の維持費は、家の所有者ではなく、そこに住む配偶者が負担する。
            en: Under a surviving spouse's right of residence, the spouse, and not the owner, bears the ordinary upkeep costs of the house.
        ja:
          ask: 配偶者居住権のある家の通常の維持費は、{x}が負担するか。
          if_yes: そこに住む配偶者
          if_no: 家の所有者
        en:
          ask: Under a surviving spouse's right of residence, does the {x} bear the ordinary upkeep costs of the house?
          if_yes: resident spouse
          if_no: owner

  - filler: executor-eligibility
    lookups:
      - id: waiving-forced-share
        removable: false
        near: [forced-share-in-money]
        passages:
          1049(1):
            ja: 相続が始まる前に遺留分を放棄することは、家庭裁判所が許可すれば有効である。親族の同意だけでは無効である。
            en: Waiving a forced share before the death is valid only with the family court's permission. The relatives' consent alone is not enough.
        ja:
          ask: 相続が始まる前にXが{x}した遺留分の放棄は、有効か。
          if_yes: 家庭裁判所の許可を得て
          if_no: 親族の同意だけを得て
        en:
          ask: Is the waiver of a forced share that X made before the death {x} valid?
          if_yes: with the family court's permission
          if_no: with only the relatives' consent
      - id: place-of-succession
        removable: false
        near: [where-to-renounce]
        passages:
          883:
            ja: 相続が開始する場所は、亡くなった人の住所である。死亡した場所や財産のある場所ではない。
            en: A succession opens at the place where the deceased lived, and not where the death happened or where the property is.
        ja:
          ask: 相続が開始する場所は、{x}か。
          if_yes: 亡くなった人の住所
          if_no: 財産のある場所
        en:
          ask: Does a succession open at the place where {x}?
          if_yes: the deceased lived
          if_no: the property is

  - filler: executor-eligibility
    lookups:
      - id: legatee-dies-first
        near: [conflicting-wills]
        passages:
          994(1):
            ja: 遺贈は、受け取る人が遺言者より先に死亡すると無効になる。遺言者より後に死亡しても無効にはならない。
            en: A gift by will fails if the recipient dies before the person who made the will. It does not fail if the recipient dies afterward.
        ja:
          ask: 受け取る人Xが{x}死亡したとき、遺贈は無効になるか。
          if_yes: 遺言者より先に
          if_no: 遺言者より後に
        en:
          ask: Does a gift by will fail when its recipient, X, dies {x}?
          if_yes: before the person who made the will
          if_no: after the person who made the will
      - id: late-acknowledged-heir
        near: [limited-acceptance]
        passages:
          910:
            ja: 死後の認知で相続人になった人は、遺産の分割がすでに済んでいれば、金銭だけを請求でき、分割のやり直しは請求できない。
            en: An heir acknowledged after the death, when the estate is already divided, can claim only money, and not a new division.
        ja:
          ask: 遺産の分割の後に死後の認知で相続人になったXがした{x}請求は認められるか。
          if_yes: 金銭を求める
          if_no: 分割のやり直しを求める
        en:
          ask: Will the claim {x} by X, an heir acknowledged after the estate was divided, succeed?
          if_yes: for money
          if_no: for a new division

  - filler: where-to-renounce
    lookups:
      - id: forced-share-in-money
        removable: false
        near: [waiving-forced-share]
        passages:
          1046(1):
            ja: 遺留分を侵害された人が請求できるのは金銭の支払であり、遺贈された土地などの物そのものではない。
            en: An heir whose forced share is infringed can demand payment in money, but not the land or other property itself.
        ja:
          ask: 遺留分を侵害されたXは、{x}を請求できるか。
          if_yes: 金銭の支払
          if_no: 遺贈された土地そのもの
        en:
          ask: Can X, an heir whose forced share is infringed, demand {x}?
          if_yes: payment in money
          if_no: the land itself
      - id: residence-right-extension
        near: [residence-right-costs]
        passages:
          1032(3):
            ja: 配偶者居住権で住む人は、家の所有者の承諾があれば増築できる。ほかの人の承諾では増築できない。
            en: A spouse with a right of residence can extend the house only with the owner's consent. Anyone else's consent will not do.
        ja:
          ask: 配偶者居住権で住むXは、{x}増築できるか。
          if_yes: 家の所有者の承諾を得て
          if_no: 隣人の承諾を得て
        en:
          ask: Can X, a spouse with a right of residence, extend the house {x}?
          if_yes: with the owner's consent
          if_no: with a neighbor's consent

  - lookups:
      - id: estate-costs
        near: [residence-right-costs, limited-acceptance]
        passages:
          885.main:
            ja: 遺産の管理などにかかる費用は、原則として遺産の中から支払う。これには例外がある。
            en: As a rule, the costs of looking after an estate are paid out of the estate. There is an exception.
          885.proviso:
            ja: 遺産にかかる費用でも、相続人の不注意で生じたものは、遺産の中からは支払わない。
            en: Costs caused by an heir's carelessness are not paid out of the estate.
        ja:
          ask: Xは、{x}遺産の修理の費用を、遺産の中から支払えるか。
          if_yes: 地震で生じた
          if_no: 相続人の不注意で生じた
        en:
          ask: Can X pay out of the estate for repair costs {x}?
          if_yes: caused by an earthquake
          if_no: caused by an heir's carelessness
      - id: reviving-revoked-will
        near: [conflicting-wills, joint-will]
        passages:
          1025.main:
            ja: いったん撤回された遺言は、その撤回が取り消されても、原則として復活しない。これには例外がある。
            en: As a rule, a revoked will does not revive even if the revocation is undone. There is an exception.
          1025.proviso:
            ja: 遺言の撤回が、思い違い、詐欺、脅しによるものだったときは、撤回を取り消せば元の遺言が復活する。
            en: A revoked will does revive if the revocation that is undone was caused by mistake, fraud or threats.
        ja:
          ask: Xが{x}撤回した遺言は、その撤回が取り消されると復活するか。
          if_yes: 詐欺にあって
          if_no: 単に気が変わって
        en:
          ask: If X revoked a will {x} and the revocation is undone, does the will revive?
          if_yes: because of fraud
          if_no: out of a simple change of mind

  - lookups:
      - id: family-grave
        near: [place-of-succession, late-acknowledged-heir]
        passages:
          897(1).main:
            ja: 先祖の墓は、原則として、慣習で先祖の供養を担う人が受け継ぐ。これには例外がある。
            en: As a rule, a family grave passes to the person who leads the ancestral rites by custom. There is an exception.
          897(1).proviso:
            ja: 亡くなった人が供養を担う人を指名していたときは、墓は慣習によらず、指名された人が受け継ぐ。
            en: If the deceased named someone to lead the rites, the family grave passes to that person instead, whatever the custom.
        ja:
          ask: "{x}先祖の墓は、慣習で供養を担うXが受け継ぐか。"
          if_yes: 亡くなった人が誰も指名していなかったとき、
          if_no: 亡くなった人が別の人を指名していたとき、
        en:
          ask: Does X, who leads the ancestral rites by custom, inherit the family grave {x}?
          if_yes: if the deceased named nobody
          if_no: if the deceased named someone else to lead them
      - id: executor-delegation
        near: [executor-eligibility, conflicting-wills]
        passages:
          1016(1).main:
            ja: 遺言執行者は、原則として自分の責任で仕事を他人に任せることができる。これには例外がある。
            en: As a rule, the executor of a will can hand the work to someone else, while staying responsible. There is an exception.
          1016(1).proviso:
            ja: 遺言が他人に任せることを禁じているときは、遺言執行者は仕事を任せることができない。
            en: An executor cannot hand the work to someone else if the will forbids it.
        ja:
          ask: "{x}遺言執行者Xは仕事を他人に任せることができるか。"
          if_yes: 遺言が他人に任せることに触れていないとき、
          if_no: 遺言が他人に任せることを禁じているとき、
        en:
          ask: Can X, the executor of a will, hand the work to someone else {x}?
          if_yes: if the will says nothing about it
          if_no: if the will forbids it

  - lookups:
      - id: refused-legacy
        near: [legatee-dies-first, conflicting-wills]
        passages:
          995.main:
            ja: 受け取る人が放棄した遺贈の財産は、原則として相続人のものになる。これには例外がある。
            en: As a rule, a gift by will that the recipient refuses goes to the heirs. There is an exception.
          995.proviso:
            ja: 遺贈が放棄された場合の行き先を遺言が別に決めているときは、財産は相続人ではなく、その行き先に渡る。
            en: If the will names another taker for a refused gift, it goes to that taker, and not to the heirs.
        ja:
          ask: "{x}受け取る人Xが放棄した遺贈の財産は、相続人のものになるか。"
          if_yes: 遺言が行き先を別に決めていないとき、
          if_no: 遺言が行き先を別に決めているとき、
        en:
          ask: Does a gift by will that X refuses go to the heirs {x}?
          if_yes: if the will names no other taker
          if_no: if the will names another taker
      - id: residence-right-term
        near: [residence-right-costs, residence-right-extension]
        passages:
          1030.main:
            ja: 配偶者居住権は、原則としてその配偶者が生きている限り一生続く。これには例外がある。
            en: As a rule, a surviving spouse's right of residence lasts for life. There is an exception.
          1030.proviso:
            ja: 遺産分割の合意や審判、または遺言で期間を決めたときは、配偶者居住権は一生ではなく、その期間で終わる。
            en: If the heirs' agreement, a will or a court sets a term, the right of residence lasts only for that term, and not for life.
        ja:
          ask: "{x}Xの配偶者居住権は、一生続くか。"
          if_yes: 誰も期間を決めていない
          if_no: 遺言で期間を5年と決めた
        en:
          ask: Does X's right of residence as a surviving spouse last for life {x}?
          if_yes: if no term was set
          if_no: if a will sets a term of 5 years

  - filler: place-of-succession
    lookups:
      - id: residence-right-start
        quotable: false
        near: [residence-right-costs]
        passages:
          civil/2018-72 10(1):
            effective: 2020-04-01
            ja: 配偶者の居住の権利の規定は、2020年4月1日以後に死亡した人の相続に適用され、それより前の死亡には適用されない。
            en: The rules on a surviving spouse's right of residence apply to deaths on or after 1 April 2020, and not to earlier deaths.
        ja:
          ask: 配偶者の居住の権利の規定は、{x}死亡したXの相続に適用されるか。
          if_yes: 2020年4月1日以後に
          if_no: 2020年4月1日より前に
        en:
          ask: Do the rules on a surviving spouse's right of residence apply to the estate of X, who died {x}?
          if_yes: after 1 April 2020
          if_no: before 1 April 2020
      - id: executor-delegation-start
        near: [executor-eligibility]
        passages:
          civil/2018-72 8(3):
            effective: 2019-07-01
            ja: 遺言執行者が仕事を他人に任せる権限は、2019年7月1日より前の遺言には古い規定を使い、以後の遺言には新しい規定を使う。
            en: An executor's power to delegate follows the old rules if the will was made before 1 July 2019, and the new rules if it was made later.
        ja:
          ask: Xが{x}作った遺言では、遺言執行者が仕事を他人に任せる権限に古い規定を使うか。
          if_yes: 2019年7月1日より前に
          if_no: 2019年7月1日以後に
        en:
          ask: Does an executor's power to delegate follow the old rules under a will that X made {x}?
          if_yes: before 1 July 2019
          if_no: after 1 July 2019

  - filler: where-to-renounce
    lookups:
      - id: revoked-will-start
        near: [conflicting-wills]
        passages:
          civil/2018-72 9:
            effective: 2020-04-01
            ja: 撤回された遺言の効力は、2020年4月1日より前の撤回には古い規定を使い、以後の撤回には新しい規定を使う。
            en: The effect of a revoked will follows the old rules if it was revoked before 1 April 2020, and the new rules if it was revoked later.
        ja:
          ask: Xが{x}撤回した遺言の効力には、古い規定を使うか。
          if_yes: 2020年4月1日より前に
          if_no: 2020年4月1日以後に
        en:
          ask: Do the old rules govern the effect of a will that X revoked {x}?
          if_yes: before 1 April 2020
          if_no: after 1 April 2020
      - id: specific-asset-will-start
        near: [executor-eligibility]
        passages:
          civil/2018-72 8(2):
            effective: 2019-07-01
            ja: 特定の財産についての遺言執行者の新しい権限は、2019年7月1日以後に作られた遺言に適用され、それより前の遺言には適用されない。
            en: An executor's new powers over a specific asset apply to wills made on or after 1 July 2019, and not to earlier wills.
        ja:
          ask: 特定の財産についての遺言執行者の新しい権限は、Xが{x}作った遺言に適用されるか。
          if_yes: 2019年7月1日以後に
          if_no: 2019年7月1日より前に
        en:
          ask: Do an executor's new powers over a specific asset apply to a will that X made {x}?
          if_yes: after 1 July 2019
          if_no: before 1 July 2019
