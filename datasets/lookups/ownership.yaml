# Owning things, neighbors and security.
statute: civil

groups:
  - filler: reward-first-finisher
    lookups:
      - id: ownerless-land
        removable: false
        near: [joined-goods]
        passages:
          239(2):
            ja: 持ち主のいない土地は国のものになる。市町村や、先に住み始めた人のものにはならない。
            en: Land that has no owner belongs to the State, and not to the city or to whoever settles on it first.
        ja:
          ask: 持ち主のいない土地は、{x}のものになるか。
          if_yes: 国
          if_no: 市町村
        en:
          ask: Does land that has no owner belong to the {x}?
          if_yes: State
          if_no: city
      - id: mortgage-rank
        removable: false
        near: [pledge-handover]
        passages:
          373:
            ja: 同じ建物に付いた複数の抵当権は、契約の順ではなく、登記の早い順に優先する。
            en: Mortgages on the same building rank in the order in which they were registered, not the order in which they were signed.
        ja:
          ask: 同じ建物に付いた複数の抵当権は、{x}の早い順に優先するか。
          if_yes: 登記
          if_no: 契約
        en:
          ask: Do mortgages on the same building rank in the order in which they were {x}?
          if_yes: registered
          if_no: signed

  - filler: time-bar-pleading
    lookups:
      - id: abandoned-share
        removable: false
        near: [co-owner-costs]
        passages:
          255:
            ja: 共有者が放棄した持分は、国のものにはならず、残りの共有者のものになる。
            en: A share that a co-owner gives up goes to the remaining co-owners, and not to the State.
        ja:
          ask: 共有者が放棄した持分は、{x}のものになるか。
          if_yes: 残りの共有者
          if_no: 国
        en:
          ask: Does a share that a co-owner gives up go to the {x}?
          if_yes: remaining co-owners
          if_no: State
      - id: pledge-handover
        removable: false
        near: [lien-until-paid]
        passages:
          344:
            ja: 品物の質権は、その品物を貸主に渡して初めて効力を持つ。契約書を作っただけでは効力がない。
            en: A pledge of goods takes effect only when the goods are handed to the lender. A written contract alone has no such effect.
        ja:
          ask: 品物の質権は、{x}に効力を持つか。
          if_yes: 品物を貸主に渡した時
          if_no: 契約書を作った時
        en:
          ask: Does a pledge of goods take effect when {x}?
          if_yes: the goods are handed to the lender
          if_no: the written contract is signed

  - filler: mandate-fee
    lookups:
      - id: co-owner-costs
        removable: false
        near: [abandoned-share]
        passages:
          253(1):
            ja: 共有する物の管理費は、人数で均等に割るのではなく、それぞれの持分の大きさに応じて負担する。
            en: Co-owners bear the costs of managing their property according to the size of their shares, not equally per person.
        ja:
          ask: 共有する物の管理費は、{x}負担するか。
          if_yes: 持分の大きさに応じて
          if_no: 人数で均等に割って
        en:
          ask: Do co-owners bear the costs of managing their property {x}?
          if_yes: according to the size of their shares
          if_no: equally per person
      - id: landlocked-by-division
        removable: false
        near: [crossing-roots]
        passages:
          213(1):
            ja: 土地の分割で公道に出られなくなった人は、分割した相手の土地だけを通る権利があり、ほかの隣地は通れない。
            en: An owner cut off from the road by a division of land has a right to cross only the other part of the divided land, and no other neighbor's.
        ja:
          ask: 土地の分割で公道に出られなくなったXは、{x}土地を通る権利があるか。
          if_yes: 分割した相手の
          if_no: 分割と関係のない隣人の
        en:
          ask: Does X, cut off from the road by a division of land, have a right to cross {x}?
          if_yes: the other part of the divided land
          if_no: another neighbor's land

  - filler: ratification-silence
    lookups:
      - id: fence-height
        removable: false
        near: [crossing-roots]
        passages:
          225(2):
            ja: 隣同士で話合いがまとまらないとき、境界の塀は板や竹などで作り、高さは2メートルとする。
            en: If neighbors cannot agree on a boundary fence, it is to be made of boards, bamboo or the like, and be 2 meters high.
        ja:
          ask: 隣同士で話合いがまとまらないとき、境界の塀の高さは{x}メートルとするか。
          if_yes: 2
          if_no: 1
        en:
          ask: If neighbors cannot agree on a boundary fence, is it to be {x} high?
          if_yes: 2 meters
          if_no: 1 meter
      - id: lien-until-paid
        removable: false
        near: [mortgage-rank]
        passages:
          296:
            ja: 留置権を持つ人は、代金の全額が支払われるまで、預かった物をすべて手元に置ける。一部の支払では返さなくてよい。
            en: A lien holder may keep all of the goods until the bill is paid in full. Part payment does not require giving any back.
        ja:
          ask: 留置権を持つXは、{x}預かった物をすべて手元に置けるか。
          if_yes: 代金の一部が支払われた後に
          if_no: 代金の全額が支払われた後に
        en:
          ask: May X, a lien holder, keep all of the goods {x}?
          if_yes: after part of the bill is paid
          if_no: after the bill is paid in full

  - filler: choice-of-performance
    lookups:
      - id: land-registration
        removable: false
        near: [ownerless-land]
        passages:
          177:
            ja: 土地の買主は、登記をした場合に限り、同じ土地の別の買主に所有権を主張できる。代金を払っただけでは足りない。
            en: A buyer of land can assert ownership against another buyer of the same land only by registering. Paying the price is not enough.
        ja:
          ask: 土地の買主Xは、{x}同じ土地の別の買主に所有権を主張できるか。
          if_yes: 登記をすれば
          if_no: 登記をせずに代金を払えば
        en:
          ask: Can X, a buyer of land, assert ownership against another buyer of the same land {x}?
          if_yes: by registering
          if_no: by paying the price without registering
      - id: joined-goods
        removable: false
        near: [harvest-owner]
        passages:
          243:
            ja: 持ち主の違う品物がくっつき、壊さないと外せなくなったときは、全体が主要な品物の持ち主だけのものになる。
            en: When different owners' goods are joined and cannot be parted without damage, the whole belongs only to the owner of the main item.
        ja:
          ask: 持ち主の違う品物がくっついて外せなくなったとき、全体は{x}の持ち主のものになるか。
          if_yes: 主要な品物
          if_no: 付属の品物
        en:
          ask: When different owners' goods are joined and cannot be parted, does the whole belong to the owner of the {x} item?
          if_yes: main
          if_no: lesser

  - filler: joint-wrongdoers
    lookups:
      - id: crossing-roots
        removable: false
        near: [fence-height]
        passages:
          233(4):
            ja: 隣の木の根は、境界を越えて入ってきた部分に限り、その木の持ち主に頼まず自分で切ってよい。
            en: A landowner may cut the roots of a neighbor's tree without asking, but only the parts that have crossed the boundary.
        ja:
          ask: Xは、{x}隣の木の根を、持ち主に頼まず自分で切ってよいか。
          if_yes: 境界を越えて入ってきた
          if_no: 境界を越えていない
        en:
          ask: Without asking, may X cut those roots of a neighbor's tree that {x} the boundary?
          if_yes: have crossed
          if_no: have not crossed
      - id: harvest-owner
        removable: false
        near: [joined-goods]
        passages:
          89(1):
            ja: 木の実は、花が咲いた時ではなく、木から離れる時に収穫の権利を持っている人のものになる。
            en: Fruit belongs to whoever holds the right to harvest when it comes off the tree, not to whoever held it at blossom time.
        ja:
          ask: 木の実は、{x}に収穫の権利を持っている人のものになるか。
          if_yes: 木から離れる時
          if_no: 花が咲いた時
        en:
          ask: Does fruit belong to whoever holds the right to harvest {x}?
          if_yes: when it comes off the tree
          if_no: at blossom time

  - lookups:
      - id: worked-material
        near: [ownerless-land, harvest-owner]
        passages:
          246(1).main:
            ja: 他人の材料を加工して作った物は、原則として材料の持ち主のものになる。これには例外がある。
            en: As a rule, a thing made from another person's material belongs to the owner of the material. There is an exception.
          246(1).proviso:
            ja: 加工で生まれた価値が材料の価値よりはるかに大きいときは、作った物は加工した人のものになる。
            en: If the work adds far more value than the material had, the thing made belongs to the maker instead.
        ja:
          ask: "{x}Xが他人の材料を加工して作った物は、加工したXのものになるか。"
          if_yes: 加工で生まれた価値が材料の価値よりはるかに大きいとき、
          if_no: 加工で生まれた価値が材料の価値より小さいとき、
        en:
          ask: Does a thing that X made from another person's material belong to X, the maker, {x}?
          if_yes: if the work adds far more value than the material had
          if_no: if the work adds less value than the material had
      - id: keeping-repaired-goods
        near: [pledge-handover, mortgage-rank]
        passages:
          295(1).main:
            ja: 他人の物を修理して預かっている人は、原則として修理代の支払までその物を返さなくてよい。これには例外がある。
            en: As a rule, one who holds and has repaired another's goods may keep them until the bill is paid. There is an exception.
          295(1).proviso:
            ja: 修理代の支払期限がまだ来ていないときは、修理した物を手元に留めることはできない。
            en: A repairer may not keep the goods if the bill for the repair is not yet due.
        ja:
          ask: "{x}Xは修理して預かっている他人の物を、支払まで手元に留めることができるか。"
          if_yes: 修理代の支払期限が来ているとき、
          if_no: 修理代の支払期限がまだ来ていないとき、
        en:
          ask: May X, a repairer, keep another's goods until paid {x}?
          if_yes: if the bill is already due
          if_no: if the bill is not yet due

  - lookups:
      - id: recovering-possession
        near: [land-registration, lien-until-paid]
        passages:
          200(2).main:
            ja: 物を奪われた人は、奪った者から買った人には、原則として占有回収の訴えを起こせない。これには例外がある。
            en: As a rule, a person robbed of a thing cannot sue for possession against one who bought it from the robber. There is an exception.
          200(2).proviso:
            ja: 奪われた物だと知りながら買った人に対しては、占有回収の訴えを起こすことができる。
            en: A suit for possession can be brought against a buyer who knew that the thing had been taken by robbery.
        ja:
          ask: 物を奪われたXは、奪った者から{x}買った人に、占有回収の訴えを起こせるか。
          if_yes: 事情を知りながら
          if_no: 事情を知らずに
        en:
          ask: Can X, who was robbed of a thing, sue for possession against one who bought it from the robber {x}?
          if_yes: knowing of the robbery
          if_no: without knowing of the robbery
      - id: dividing-shared-property
        near: [co-owner-costs, abandoned-share]
        passages:
          256(1).main:
            ja: 共有者は、原則としていつでも共有物を分けるよう求めることができる。これには例外がある。
            en: As a rule, a co-owner may demand at any time that the shared property be divided. There is an exception.
          256(1).proviso:
            ja: 共有者が5年以内の期間を決めて分けないと約束したときは、その間は分けるよう求められない。
            en: If co-owners have agreed not to divide for a period of up to 5 years, none may demand division during it.
        ja:
          ask: 共有者Xは、{x}共有物を分けるよう求めることができるか。
          if_yes: 分けないという約束がないときに
          if_no: 分けないと約束した3年の期間中に
        en:
          ask: May X, a co-owner, demand that the shared property be divided {x}?
          if_yes: if there is no agreement against it
          if_no: during a 3-year period in which they agreed not to divide

  - filler: subagent-permission
    lookups:
      - id: rebuilding-extension-start
        near: [land-lease-building-price]
        passages:
          leases/original 7(1):
            effective: 1992-08-01
            ja: 建物の再築による借地期間の延長は、1992年8月1日より前に借りた土地では古い規定に、その日以後なら新しい規定に従う。
            en: Extending a land lease by rebuilding follows the old rules if the land was first leased before 1 August 1992, and otherwise the new.
        ja:
          ask: Xが{x}借りた土地では、建物の再築による借地期間の延長は古い規定に従うか。
          if_yes: 1992年8月1日より前に
          if_no: 1992年8月1日以後に
        en:
          ask: Does extending a land lease by rebuilding follow the old rules for land that X first leased {x}?
          if_yes: before 1 August 1992
          if_no: after 1 August 1992
      - id: claim-pledge-start
        near: [pledge-handover]
        passages:
          civil/2017-44 11:
            effective: 2020-04-01
            ja: 債権の質入れを第三者に主張する要件は、2020年4月1日以後の質入れの契約では新しい規定に、それより前なら古い規定に従う。
            en: Asserting a pledge of a claim against others follows the new rules if the pledge was agreed on or after 1 April 2020, and otherwise the old.
        ja:
          ask: Xが{x}契約した債権の質入れでは、第三者に主張する要件は新しい規定に従うか。
          if_yes: 2020年4月1日以後に
          if_no: 2020年4月1日より前に
        en:
          ask: Does asserting a pledge of a claim against others follow the new rules for a pledge that X agreed {x}?
          if_yes: after 1 April 2020
          if_no: before 1 April 2020
