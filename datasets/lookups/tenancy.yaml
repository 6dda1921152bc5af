# Renting and borrowing land, buildings and goods.
statute: civil

groups:
  - filler: sham-sale-buyer
    lookups:
      - id: rent-due-date
        removable: false
        near: [deposit-for-rent]
        passages:
          614:
            ja: 支払日の取決めも慣習もないとき、建物の家賃は毎月の終わりに払えばよく、月の初めに払う義務はない。
            en: Absent an agreement or custom, rent for a building is due at the end of each month, and not at its start.
        ja:
          ask: 支払日の取決めも慣習もないとき、建物の家賃の支払日は{x}か。
          if_yes: 毎月の終わり
          if_no: 毎月の初め
        en:
          ask: Absent an agreement or custom, is rent for a building due at the {x} of each month?
          if_yes: end
          if_no: start
      - id: lease-after-sale
        removable: false
        near: [tenant-fixtures]
        passages:
          leases 31:
            ja: 登記のない建物の賃貸借は、借主が売却より前に引渡しを受けていた場合に限り、建物の買主にも主張できる。
            en: An unregistered lease of a building binds a buyer of the building only if the tenant was given possession before the sale.
        ja:
          ask: "{x}引渡しを受けた借主Xは、登記のない建物の賃貸借を建物の買主に主張できるか。"
          if_yes: 売却より前に
          if_no: 売却より後に
        en:
          ask: Does an unregistered lease of a building bind its buyer if the tenant was given possession {x} the sale?
          if_yes: before
          if_no: after

  - filler: altered-acceptance
    lookups:
      - id: deposit-for-rent
        removable: false
        near: [tenant-repair-costs]
        passages:
          622-2(2):
            ja: 賃貸借の途中で未払の家賃に敷金を充てると決められるのは家主だけであり、借主の側からは要求できない。
            en: During a lease, only the landlord may decide to use the deposit for unpaid rent. The tenant has no right to insist on it.
        ja:
          ask: 賃貸借の途中で、{x}は未払の家賃に敷金を充てると決められるか。
          if_yes: 家主
          if_no: 借主
        en:
          ask: During a lease, may the {x} decide to use the deposit for unpaid rent?
          if_yes: landlord
          if_no: tenant
      - id: land-lease-building-price
        removable: false
        near: [land-lease-registered-house]
        passages:
          leases 13(1):
            ja: 借地が更新されずに満了したとき、借主は地主に建物の買取りを求められる。その値段は建築費ではなく時価である。
            en: When a land lease expires unrenewed, the tenant may make the landowner buy the building at its current value, not at what it cost to build.
        ja:
          ask: Xの借地が更新されずに満了したとき、Xが地主に建物の買取りを求める値段は、{x}か。
          if_yes: 時価
          if_no: 建築費
        en:
          ask: When X's land lease expires unrenewed, may X make the landowner buy the building at {x}?
          if_yes: its current value
          if_no: what it cost to build

  - filler: refund-interest
    lookups:
      - id: free-loan-death
        near: [rent-due-date]
        passages:
          597(3):
            ja: 物を無料で貸し借りする契約は、借りた人が死亡すると終わる。貸した人が死亡しても終わらない。
            en: A contract to lend a thing for free ends when the borrower dies. It does not end when the lender dies.
        ja:
          ask: 物を無料で貸し借りする契約は、{x}Xが死亡すると終わるか。
          if_yes: 借りた人である
          if_no: 貸した人である
        en:
          ask: Does a contract to lend a thing for free end on the death of X, {x}?
          if_yes: the borrower
          if_no: the lender
      - id: tenant-fixtures
        near: [land-lease-building-price]
        passages:
          leases 33(1):
            ja: 建物の借主は、家主の同意を得て付けたか家主から買った建具に限り、契約の満了時に家主へ買取りを求められる。
            en: When a building lease expires, the tenant may make the landlord buy only those fixtures added with consent or bought from the landlord.
        ja:
          ask: 建物の借主Xは、{x}付けた市販の建具の買取りを、契約の満了時に家主へ求められるか。
          if_yes: 家主の同意を得て
          if_no: 家主の同意を得ずに
        en:
          ask: When a building lease expires, may X, the tenant, make the landlord buy store-bought fixtures that X added {x}?
          if_yes: with the landlord's consent
          if_no: without the landlord's consent

  - filler: reputation-order
    lookups:
      - id: tenant-repair-costs
        removable: false
        near: [deposit-for-rent]
        passages:
          608(1):
            ja: 家主が負担すべき修理費を立て替えた借主は、賃貸借の終了を待たず、すぐに家主へ請求できる。
            en: A tenant who paid for a necessary repair that was the landlord's to bear may claim the cost at once, without waiting for the lease to end.
        ja:
          ask: 家主が負担すべき修理費を立て替えた借主Xは、{x}か。
          if_yes: すぐに家主へ請求できる
          if_no: 請求を賃貸借の終了まで待つ必要がある
        en:
          ask: For a necessary repair that was the landlord's to bear, {x}?
          if_yes: may a tenant who paid claim the cost at once
          if_no: must a tenant who paid wait for the lease to end to claim the cost
      - id: land-lease-registered-house
        removable: false
        near: [land-lease-building-price]
        passages:
          leases 10(1):
            ja: 登記のない借地権は、その土地に借主名義で登記した建物があれば土地の買主に主張できる。未登記の建物では足りない。
            en: An unregistered land lease binds a buyer of the land if the tenant owns a registered house on it. An unregistered house is not enough.
        ja:
          ask: 登記のない借地権は、その土地に{x}建物があれば、土地の買主に主張できるか。
          if_yes: 借主名義で登記した
          if_no: 未登記の
        en:
          ask: Does an unregistered land lease bind a buyer of the land if the tenant owns {x} on it?
          if_yes: a registered house
          if_no: an unregistered house

  - lookups:
      - id: landlord-repairs
        near: [rent-due-date, tenant-fixtures]
        passages:
          606(1).main:
            ja: 家主は、原則として、貸した家を使うのに必要な修理をする義務がある。これには例外がある。
            en: As a rule, a landlord must make the repairs needed for using the rented home. There is an exception.
          606(1).proviso:
            ja: 借主の落ち度で修理が必要になった場合には、家主に修理の義務はない。
            en: A landlord need not make a repair that became necessary through the tenant's fault.
        ja:
          ask: 家主Xは、貸した家の{x}修理をする義務があるか。
          if_yes: 古さのために必要になった
          if_no: 借主の落ち度で必要になった
        en:
          ask: Must X, a landlord, make a repair that became necessary {x}?
          if_yes: through the home's age
          if_no: through the tenant's fault
      - id: rent-increase
        near: [deposit-for-rent, lease-after-sale]
        passages:
          leases 32(1).main:
            ja: 家賃が近所の相場と比べて不当に安くなったとき、家主は原則として値上げを請求できる。これには例外がある。
            en: As a rule, a landlord may demand an increase when the rent has become unfairly low for the area. There is an exception.
          leases 32(1).proviso:
            ja: 一定の期間は家賃を上げないと約束した家主は、その期間中は値上げを請求できない。
            en: A landlord who promised not to raise the rent for a set period may not demand an increase during that period.
        ja:
          ask: 家主Xは、不当に安くなった家賃について、{x}値上げを請求できるか。
          if_yes: 家賃を上げないと約束していないときに
          if_no: 家賃を上げないと約束した期間中に
        en:
          ask: May X, a landlord, demand an increase of an unfairly low rent {x}?
          if_yes: if X made no promise about the rent
          if_no: during a period in which X promised not to raise it

  - lookups:
      - id: tenant-reports-damage
        near: [tenant-fixtures, deposit-for-rent]
        passages:
          615.main:
            ja: 借りている家に修理が必要になったとき、借主は原則として速やかに家主へ知らせる義務がある。これには例外がある。
            en: As a rule, a tenant must promptly tell the landlord when the rented home needs repair. There is an exception.
          615.proviso:
            ja: 修理が必要なことを家主がすでに知っているときは、借主に知らせる義務はない。
            en: A tenant need not report the need for a repair if the landlord already knows of it.
        ja:
          ask: "{x}借主Xは、借りている家に修理が必要なことを家主へ知らせる義務があるか。"
          if_yes: 家主がまだ知らないとき、
          if_no: 家主がすでに知っているとき、
        en:
          ask: Must X, a tenant, tell the landlord that the rented home needs repair {x}?
          if_yes: if the landlord does not yet know
          if_no: if the landlord already knows
      - id: partner-takes-over-lease
        near: [lease-after-sale, land-lease-registered-house]
        passages:
          leases 36(1).main:
            ja: 住宅の借主が相続人なく死亡すると、同居していた内縁の配偶者が原則として賃貸借を引き継ぐ。これには例外がある。
            en: As a rule, if a home's tenant dies without heirs, a live-in common-law spouse takes over the lease. There is an exception.
          leases 36(1).proviso:
            ja: 内縁の配偶者が、相続人のない死亡を知って1か月以内に家主へ断りを伝えたときは、賃貸借を引き継がない。
            en: A common-law spouse who gives the landlord a refusal within 1 month of learning of the death without heirs does not take over the lease.
        ja:
          ask: 住宅の借主が相続人なく死亡したとき、{x}同居の内縁の配偶者Xは、賃貸借を引き継ぐか。
          if_yes: 家主に断りを伝えなかった
          if_no: すぐに家主へ断りを伝えた
        en:
          ask: When a home's tenant dies without heirs, does X, the live-in common-law spouse, take over the lease {x}?
          if_yes: if X gives the landlord no refusal
          if_no: if X gives the landlord a refusal at once

  - filler: client-cancels-work
    lookups:
      - id: decayed-building-start
        near: [land-lease-building-price]
        passages:
          leases/original 5:
            effective: 1992-08-01
            ja: 建物が朽ちると借地権が消えるという古い規定は、1992年8月1日より前に借りた土地だけに適用される。
            en: The old rule that a land lease ends when the building decays applies only to land first leased before 1 August 1992.
        ja:
          ask: 建物が朽ちると借地権が消えるという古い規定は、Xが{x}借りた土地に適用されるか。
          if_yes: 1992年8月1日より前に
          if_no: 1992年8月1日以後に
        en:
          ask: Does the old rule that a land lease ends when the building decays apply to land that X first leased {x}?
          if_yes: before 1 August 1992
          if_no: after 1 August 1992
      - id: risk-of-loss-start
        near: [fruits-before-delivery]
        passages:
          civil/2017-44 30(1):
            effective: 2020-04-01
            ja: 災害で品物が失われたときの危険負担は、2020年4月1日以後の契約では新しい規定に、それより前なら古い規定に従う。
            en: Who bears the risk of accidental loss follows the new rules for contracts made on or after 1 April 2020, and the old for earlier ones.
        ja:
          ask: Xが{x}結んだ契約では、災害で品物が失われたときの危険負担は新しい規定に従うか。
          if_yes: 2020年4月1日以後に
          if_no: 2020年4月1日より前に
        en:
          ask: Does the risk of accidental loss follow the new rules for a contract that X made {x}?
          if_yes: after 1 April 2020
          if_no: before 1 April 2020

  - filler: mortgage-rank
    lookups:
      - id: building-lease-renewal-start
        quotable: false
        near: [lease-after-sale]
        passages:
          leases/1999-153 2(1):
            effective: 2000-03-01
            ja: 建物の賃貸借の更新は、最初の契約が2000年3月1日以後なら新しい規定に、それより前なら古い規定に従う。
            en: Renewal of a building lease follows the new rules if the lease was first made on or after 1 March 2000, and otherwise the old.
        ja:
          ask: Xが{x}最初の契約をした建物の賃貸借の更新は、新しい規定に従うか。
          if_yes: 2000年3月1日以後に
          if_no: 2000年3月1日より前に
        en:
          ask: Does renewal follow the new rules for a building lease that X first made {x}?
          if_yes: after 1 March 2000
          if_no: before 1 March 2000
      - id: cancellation-rules-start
        near: [cancel-by-all]
        passages:
          civil/2017-44 32:
            effective: 2020-04-01
            ja: 契約違反による解除は、契約を結んだのが2020年4月1日より前なら古い規定に、その日以後なら新しい規定に従う。
            en: Canceling for breach follows the old rules if the contract was made before 1 April 2020, and otherwise the new.
        ja:
          ask: Xが{x}結んだ契約の、契約違反による解除は、古い規定に従うか。
          if_yes: 2020年4月1日より前に
          if_no: 2020年4月1日以後に
        en:
          ask: Does canceling for breach follow the old rules for a contract that X made {x}?
          if_yes: before 1 April 2020
          if_no: after 1 April 2020
