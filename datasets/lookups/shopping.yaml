# Consumer contracts, and sales at the door, by phone and by mail.
statute: sales

groups:
  - filler: mail-order-return-cost
    lookups:
      - id: who-is-a-consumer
        removable: false
        near: [doorstep-buying]
        passages:
          consumer 2(1):
            ja: 消費者に当たるのは、私生活のために契約する個人である。事業のために契約する個人は消費者に当たらない。
            en: An individual who makes a contract for private life counts as a consumer. One who makes it for a business does not.
        ja:
          ask: "{x}契約する個人Xは、消費者に当たるか。"
          if_yes: 私生活のために
          if_no: 事業のために
        en:
          ask: Does X, an individual who makes a contract {x}, count as a consumer?
          if_yes: for private life
          if_no: for a business
      - id: cooling-off-dispatch
        removable: false
        quotable: false
        near: [cooling-off-pickup-cost]
        passages:
          9(2):
            ja: 訪問販売のクーリング・オフは、通知を送った時に効力が生じる。業者に届いた時ではない。
            en: Cooling off from a door-to-door sale takes effect when the notice is sent, and not when it reaches the seller.
        ja:
          ask: 訪問販売のクーリング・オフは、{x}に効力が生じるか。
          if_yes: 通知を送った時
          if_no: 通知が業者に届いた時
        en:
          ask: Does cooling off from a door-to-door sale take effect when the notice {x}?
          if_yes: is sent
          if_no: reaches the seller

  - filler: who-is-a-consumer
    lookups:
      - id: mail-order-return-cost
        removable: false
        quotable: false
        near: [cooling-off-dispatch]
        passages:
          15-3(2):
            ja: 通信販売で買った商品を返品するときの送料は、売った業者ではなく、買った人が負担する。
            en: When goods bought by mail order are returned, the buyer, and not the seller, bears the shipping cost.
        ja:
          ask: 通信販売で買った商品を返品するときの送料は、{x}が負担するか。
          if_yes: 買った人
          if_no: 売った業者
        en:
          ask: When goods bought by mail order are returned, does {x} bear the shipping cost?
          if_yes: the buyer
          if_no: the seller
      - id: doorstep-self-introduction
        removable: false
        near: [doorstep-buying]
        passages:
          3:
            ja: 訪問販売の業者は、勧誘を始める前に名前と目的を告げる必要がある。勧誘の後に告げるのでは遅い。
            en: A door-to-door seller must give its name and purpose before starting the sales pitch. Giving them afterward is too late.
        ja:
          ask: 訪問販売の業者Xが名前と目的を告げるのは、{x}では遅いか。
          if_yes: 勧誘の後
          if_no: 勧誘を始める前
        en:
          ask: Is it too late for a door-to-door seller to give its name and purpose {x} the sales pitch?
          if_yes: after
          if_no: before

  - filler: who-is-a-consumer
    lookups:
      - id: cooling-off-pickup-cost
        removable: false
        quotable: false
        near: [cooling-off-dispatch]
        passages:
          24(4):
            ja: 電話勧誘で買った商品をクーリング・オフしたとき、引取りの費用は、買った人ではなく、売った業者が負担する。
            en: After cooling off from a telephone sale, the seller, and not the buyer, bears the cost of collecting the goods.
        ja:
          ask: 電話勧誘で買った商品をクーリング・オフしたとき、引取りの費用は{x}が負担するか。
          if_yes: 売った業者
          if_no: 買った人
        en:
          ask: After cooling off from a telephone sale, does the {x} bear the cost of collecting the goods?
          if_yes: seller
          if_no: buyer
      - id: doorstep-buying
        removable: false
        near: [doorstep-self-introduction]
        passages:
          58-6(1):
            ja: 買取りの業者が家を訪ねて勧誘できるのは、勧誘を頼んできた人に対してだけである。飛び込みの勧誘は禁止される。
            en: A dealer may visit a home to offer to buy goods only if the resident asked for that. Uninvited visits are forbidden.
        ja:
          ask: 買取りの業者Xが{x}家を訪ねて勧誘することは、禁止されるか。
          if_yes: 飛び込みで
          if_no: 住人に頼まれて
        en:
          ask: Is it forbidden for X, a dealer, to visit a home to offer to buy goods {x}?
          if_yes: uninvited
          if_no: at the resident's request

  - filler: doorstep-self-introduction
    lookups:
      - id: waiver-clause-start
        quotable: false
        near: [who-is-a-consumer]
        passages:
          consumer/2016-61 2(4):
            effective: 2017-06-03
            ja: 消費者に解除権を放棄させる条項についての規定は、2017年6月3日以後の契約に適用され、それより前の契約には適用されない。
            en: The rule against clauses that waive a consumer's right to cancel applies to contracts made on or after 3 June 2017, and not to earlier ones.
        ja:
          ask: 消費者に解除権を放棄させる条項についての規定は、Xが{x}結んだ契約に適用されるか。
          if_yes: 2017年6月3日以後に
          if_no: 2017年6月3日より前に
        en:
          ask: Does the rule against clauses that waive a consumer's right to cancel apply to a contract that X made {x}?
          if_yes: after 3 June 2017
          if_no: before 3 June 2017
      - id: multilevel-exit-start
        quotable: false
        near: [cooling-off-dispatch]
        passages:
          sales/2004-44 2(8):
            effective: 2004-11-11
            ja: マルチ商法の中途解約の規定は、2004年11月11日以後に結ばれた契約に適用され、それより前の契約には適用されない。
            en: The rule on quitting a multilevel scheme midway applies to contracts made on or after 11 November 2004, and not to earlier ones.
        ja:
          ask: マルチ商法の中途解約の規定は、Xが{x}結んだ契約に適用されるか。
          if_yes: 2004年11月11日以後に
          if_no: 2004年11月11日より前に
        en:
          ask: Does the rule on quitting a multilevel scheme midway apply to a contract that X made {x}?
          if_yes: after 11 November 2004
          if_no: before 11 November 2004
