# People, declarations of intent, agency and time bars.
statute: civil

groups:
  - filler: fence-height
    lookups:
      - id: minor-business
        removable: false
        near: [minor-trickery]
        passages:
          6(1):
            ja: 親から営業を許された未成年者は、許された営業の取引に限って、大人と同じに扱われる。
            en: A minor whose parents have permitted a business is treated as an adult, but only in the deals of that business.
        ja:
          ask: 親から営業を許された未成年者Xは、{x}取引で大人と同じに扱われるか。
          if_yes: 許された営業の
          if_no: 営業と関係のない
        en:
          ask: Is X, a minor whose parents have permitted a business, treated as an adult in a deal {x}?
          if_yes: of that business
          if_no: outside that business
      - id: missing-person-death
        removable: false
        near: [assistance-consent]
        passages:
          31:
            ja: 船の沈没などの危難で失踪宣告を受けた人は、宣告の時ではなく、危難が去った時に死亡したものとされる。
            en: A person declared missing after a danger such as a shipwreck is deemed to have died when the danger ended, not when the court ruled.
        ja:
          ask: 危難で失踪宣告を受けた人は、{x}に死亡したものとされるか。
          if_yes: 危難が去った時
          if_no: 宣告の時
        en:
          ask: Is a person declared missing after a danger deemed to have died when {x}?
          if_yes: the danger ended
          if_no: the court ruled

  - filler: debt-paper-return
    lookups:
      - id: assistance-consent
        near: [minor-business]
        passages:
          15(2):
            ja: 本人以外の人が申し立てた補助の開始は、本人が同意した場合に限って認められる。家族の同意では足りない。
            en: If someone else applies, a court may put a person under assistance only with that person's own consent. The family's is not enough.
        ja:
          ask: 本人以外の人が申し立てたXの補助の開始は、{x}認められるか。
          if_yes: 本人の同意があれば
          if_no: 本人の代わりに家族が同意すれば
        en:
          ask: If someone else applies, may a court put X under assistance {x}?
          if_yes: with X's own consent
          if_no: with the family's consent instead of X's
      - id: subagent-permission
        near: [ratification-silence]
        passages:
          104:
            ja: 依頼を受けた代理人が復代理人を選べるのは、依頼者の許可があるときか、やむを得ない事情があるときだけである。
            en: An agent hired by a client may appoint a subagent only with the client's permission, or for an unavoidable reason.
        ja:
          ask: やむを得ない事情のない代理人Xは、{x}復代理人を選べるか。
          if_yes: 依頼者の許可を得て
          if_no: 依頼者の許可を得ずに
        en:
          ask: May X, a hired agent with no unavoidable reason, appoint a subagent {x}?
          if_yes: with the client's permission
          if_no: without the client's permission

  - filler: free-loan-death
    lookups:
      - id: ratification-silence
        removable: false
        near: [subagent-permission]
        passages:
          114:
            ja: 無権代理の契約を認めるかと相当の期限付きで聞かれた本人が、期限までに答えなければ、認めたのではなく断ったことになる。
            en: A person given a fair deadline to approve an unauthorized agent's contract, who stays silent, is deemed to have refused, not approved.
        ja:
          ask: 無権代理の契約を認めるかと聞かれた本人が相当の期限までに答えなければ、{x}ことになるか。
          if_yes: 断った
          if_no: 認めた
        en:
          ask: Is a person who stays silent past a fair deadline to approve an unauthorized agent's contract deemed to have {x}?
          if_yes: refused
          if_no: approved
      - id: time-bar-waiver
        removable: false
        near: [time-bar-pleading]
        passages:
          146:
            ja: 時効の利益を捨てる約束は、時効の完成前にしたものは無効であり、完成後にしたものに限って有効である。
            en: A promise to waive a time bar is void if made before the period runs out. It is valid only if made afterward.
        ja:
          ask: Xが{x}した、時効の利益を捨てる約束は有効か。
          if_yes: 時効の完成後に
          if_no: 時効の完成前に
        en:
          ask: Is a promise to waive a time bar valid if X made it {x} the period ran out?
          if_yes: after
          if_no: before

  - filler: pledge-handover
    lookups:
      - id: third-party-fraud
        near: [minor-trickery]
        passages:
          96(2):
            ja: 第三者にだまされて結んだ契約は、契約の相手がその詐欺を知っていたか、知り得た場合に限って取り消せる。
            en: A person tricked into a contract by an outsider may rescind it for fraud only if the other party knew or could have known of the trick.
        ja:
          ask: "{x}第三者にだまされたXは、結んだ契約を取り消せるか。"
          if_yes: 契約の相手がその詐欺を知っていた場合、
          if_no: 契約の相手がその詐欺を知り得なかった場合、
        en:
          ask: May X, tricked into a contract by an outsider, rescind it for fraud {x}?
          if_yes: if the other party knew of the trick
          if_no: if the other party could not have known of the trick
      - id: time-bar-pleading
        near: [time-bar-waiver]
        passages:
          145:
            ja: 時効の期間が過ぎていても、裁判所が時効を理由に判決できるのは、当事者が時効を主張した場合だけである。
            en: Even after the period has run out, a court may rule on the ground of a time bar only if a party pleads it.
        ja:
          ask: "{x}裁判所は、時効の期間が過ぎたXの借金について時効を理由に判決できるか。"
          if_yes: 当事者が時効を主張した場合、
          if_no: 当事者が時効を主張していない場合、
        en:
          ask: After the period has run out on X's debt, may a court rule on the ground of a time bar {x}?
          if_yes: if a party pleads it
          if_no: if no party pleads it

  - filler: goods-quality
    lookups:
      - id: minor-trickery
        quotable: false
        near: [minor-business]
        passages:
          21:
            ja: 未成年者が親に無断でした契約は、相手をだまして大人だと信じさせた場合には、取り消せなくなる。
            en: A minor loses the right to cancel a contract made without the parents' consent by tricking the other party into thinking the minor an adult.
        ja:
          ask: "{x}未成年者Xは、親に無断でした契約を取り消せるか。"
          if_yes: 本当の年齢を相手に告げた
          if_no: 相手をだまして大人だと信じさせた
        en:
          ask: Can X, a minor, cancel a contract made without the parents' consent {x}?
          if_yes: after giving a true age
          if_no: after tricking the other party into thinking X an adult
      - id: sham-sale-buyer
        quotable: false
        near: [time-bar-waiver]
        passages:
          94(2):
            ja: 見せかけの売買が無効であることは、事情を知っていた第三者には主張できるが、知らなかった第三者には主張できない。
            en: That a sham sale is void can be asserted against a later buyer who knew of the sham, but not against one who did not know.
        ja:
          ask: Xは、見せかけの売買が無効であることを、{x}第三者に主張できるか。
          if_yes: 事情を知っていた
          if_no: 事情を知らなかった
        en:
          ask: Can X assert that a sham sale is void against a later buyer {x}?
          if_yes: who knew of the sham
          if_no: who did not know of the sham

  - lookups:
      - id: ward-purchases
        near: [assistance-consent, minor-business]
        passages:
          9.main:
            ja: 成年後見を受けている人が自分でした契約は、原則として取り消すことができる。これには例外がある。
            en: As a rule, a contract made by an adult under guardianship can be canceled. There is an exception.
          9.proviso:
            ja: 成年後見を受けている人の契約でも、食料品の買い物など日常生活のためのものは、取り消せない。
            en: An adult under guardianship cannot cancel a contract for everyday life, such as buying groceries.
        ja:
          ask: 成年後見を受けているXは、自分でした{x}契約を取り消すことができるか。
          if_yes: 投資用の土地を買う
          if_no: 日常の食料品を買う
        en:
          ask: Can X, an adult under guardianship, cancel a contract {x}?
          if_yes: to buy land as an investment
          if_no: to buy everyday groceries
      - id: unauthorized-agent-withdrawal
        near: [subagent-permission, third-party-fraud]
        passages:
          115.main:
            ja: 無権代理人と契約した相手は、本人が契約を認めるまでは、原則として契約を撤回できる。これには例外がある。
            en: As a rule, one who contracted with an unauthorized agent may withdraw until the principal approves. There is an exception.
          115.proviso:
            ja: 無権代理人と契約した相手でも、代理権がないと契約の時に知っていた場合は、撤回できない。
            en: One who knew, when contracting, that the agent had no authority may not withdraw from the contract.
        ja:
          ask: "{x}無権代理人と契約したXは、本人が認める前に契約を撤回できるか。"
          if_yes: 代理権がないと知らずに
          if_no: 代理権がないと知りながら
        en:
          ask: Before the principal approves, may X withdraw from a contract made with an unauthorized agent {x}?
          if_yes: if X did not know that the agent had no authority
          if_no: if X knew that the agent had no authority

  - lookups:
      - id: joking-promise
        near: [time-bar-waiver, ratification-silence]
        passages:
          93(1).main:
            ja: 本心ではないと自分で分かってした冗談の約束も、原則として有効である。これには例外がある。
            en: As a rule, a promise made as a joke, without meaning it, is still valid. There is an exception.
          93(1).proviso:
            ja: 冗談の約束は、相手が冗談だと知っていたか、知り得た場合には、無効である。
            en: A promise made as a joke is void if the other party knew or could have known that it was a joke.
        ja:
          ask: "{x}Xが冗談でした約束は有効か。"
          if_yes: 相手が冗談だと知り得なかった場合、
          if_no: 相手が冗談だと知っていた場合、
        en:
          ask: Is a promise that X made as a joke valid {x}?
          if_yes: if the other party could not have known that it was a joke
          if_no: if the other party knew that it was a joke
      - id: agent-for-both-sides
        near: [ratification-silence, minor-trickery]
        passages:
          108(1).main:
            ja: 同じ人が売主と買主の両方を代理して結んだ契約は、原則として無権代理となる。これには例外がある。
            en: As a rule, a contract made by one agent acting for both sides counts as unauthorized. There is an exception.
          108(1).proviso:
            ja: 両方を代理しても、本人たちが事前に許していた場合や、債務を履行するだけの場合は、無権代理とならない。
            en: Acting for both sides is not unauthorized if they allowed it beforehand, or if the agent merely performs an existing duty.
        ja:
          ask: "{x}Xが売主と買主の両方を代理して結んだ契約は、無権代理となるか。"
          if_yes: 本人たちが許していなかった場合、
          if_no: 本人たちが事前に許していた場合、
        en:
          ask: Does a contract that X made as the agent of both sides count as unauthorized {x}?
          if_yes: if they never allowed it
          if_no: if they allowed it beforehand
