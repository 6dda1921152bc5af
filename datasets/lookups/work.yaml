# Wages, hours and other working conditions.
statute: labor

groups:
  - filler: work-injury-costs
    lookups:
      - id: leaving-certificate
        near: [worker-register]
        passages:
          22(3):
            ja: 退職の証明書には、労働者が求めた事項だけを書ける。求めていない事項を書いてはならない。
            en: A certificate for a departing worker may state only what the worker asked for. Anything else must be left out.
        ja:
          ask: 会社Xは、退職の証明書に、{x}賃金の額を書けるか。
          if_yes: 労働者が記載を求めた
          if_no: 労働者が記載を求めていない
        en:
          ask: May X, an employer, state the wage in a departing worker's certificate {x}?
          if_yes: if the worker asked for it
          if_no: if the worker did not ask for it
      - id: emergency-pay
        near: [minor-wages]
        passages:
          25:
            ja: 出産や病気など非常時の費用のためなら、会社は給料日前でも働いた分を支払う義務がある。遊びの費用のためなら義務はない。
            en: An employer must pay earned wages before payday for an emergency, such as a birth or illness, but need not do so for leisure.
        ja:
          ask: 会社Xは、労働者の{x}請求に応じて、働いた分を給料日前に支払う義務があるか。
          if_yes: 病気の費用のための
          if_no: 遊びの費用のための
        en:
          ask: Must X, an employer, pay earned wages before payday when a worker asks {x}?
          if_yes: in order to pay for an illness
          if_no: in order to pay for leisure

  - filler: worker-register
    lookups:
      - id: minor-wages
        removable: false
        near: [age-certificate]
        passages:
          59:
            ja: 未成年者の賃金は本人が受け取れる。親が本人の代わりに受け取ることは禁止されている。
            en: A minor can collect their own wages. A parent is forbidden to collect them in the minor's place.
        ja:
          ask: 未成年者の賃金を{x}受け取ることは、禁止されているか。
          if_yes: 親が代わりに
          if_no: 本人が
        en:
          ask: Is it forbidden for a minor's wages to be collected by {x}?
          if_yes: a parent
          if_no: the minor
      - id: work-rules-opinion
        removable: false
        near: [leaving-certificate]
        passages:
          90(1):
            ja: 就業規則を変えるとき、会社は過半数の労働者が入る労働組合の意見を聴く義務がある。少数の組合から聴く義務はない。
            en: To change its work rules, an employer must hear a union that most of its workers belong to. It need not hear a minority union.
        ja:
          ask: 就業規則を変えるとき、会社は{x}の労働者が入る労働組合の意見を聴く義務があるか。
          if_yes: 過半数
          if_no: 少数
        en:
          ask: To change its work rules, must an employer hear a union that {x} of its workers belong to?
          if_yes: most
          if_no: a minority

  - filler: leaving-certificate
    lookups:
      - id: minor-labor-contract
        removable: false
        near: [age-certificate]
        passages:
          58(1):
            ja: 未成年者の労働契約は本人が結ぶ。親が本人の代わりに結ぶことは許されない。
            en: A minor's job contract must be made by the minor. A parent is not allowed to make it in the minor's place.
        ja:
          ask: 未成年者の労働契約を{x}結ぶことは、許されるか。
          if_yes: 本人が
          if_no: 親が代わりに
        en:
          ask: Is it allowed for a minor's job contract to be made by {x}?
          if_yes: the minor
          if_no: a parent in the minor's place
      - id: work-injury-costs
        removable: false
        near: [work-death-funeral]
        passages:
          75(1):
            ja: 会社は、仕事が原因のけがの治療費を補償する責任がある。私生活でのけがについては責任がない。
            en: An employer is responsible for the cost of treating an injury caused by work, but not one suffered in private life.
        ja:
          ask: 会社は、労働者の{x}けがの治療費を補償する責任があるか。
          if_yes: 仕事が原因の
          if_no: 私生活での
        en:
          ask: Is an employer responsible for the cost of treating an injury {x}?
          if_yes: caused by work
          if_no: suffered in private life

  - filler: emergency-pay
    lookups:
      - id: worker-register
        near: [age-certificate]
        passages:
          107(1):
            ja: 会社は労働者を労働者名簿に載せる必要がある。載せなくてよいのは日雇いの人だけである。
            en: An employer must list every worker in its worker register. Only day laborers may be left out.
        ja:
          ask: 会社は、{x}Xを労働者名簿から省いてよいか。
          if_yes: 日雇いの
          if_no: 正社員の
        en:
          ask: May an employer leave X, {x}, out of its worker register?
          if_yes: a day laborer
          if_no: a permanent employee
      - id: nursing-time
        near: [age-certificate]
        passages:
          67(1):
            ja: 休憩とは別の育児時間を請求する権利があるのは、1歳未満の子を育てる女性だけである。
            en: Only a woman raising a child under 1 year old has the right to nursing time on top of her breaks.
        ja:
          ask: "{x}子を育てる女性Xには、休憩とは別の育児時間を請求する権利があるか。"
          if_yes: 1歳未満の
          if_no: 5歳の
        en:
          ask: Does X, a woman raising a child {x}, have the right to nursing time on top of her breaks?
          if_yes: under 1 year old
          if_no: aged 5

  - filler: leaving-certificate
    lookups:
      - id: age-certificate
        near: [worker-register]
        passages:
          57(1):
            ja: 会社が年齢の証明書を職場に備える必要があるのは、18歳未満の労働者についてだけである。
            en: An employer must keep an age certificate at the workplace only for workers under 18.
        ja:
          ask: 会社は、{x}労働者Xの年齢の証明書を職場に備える必要があるか。
          if_yes: 18歳未満の
          if_no: 18歳以上の
        en:
          ask: Must an employer keep an age certificate at the workplace for X, a worker {x}?
          if_yes: under 18
          if_no: aged 18 or over
      - id: work-death-funeral
        near: [work-injury-costs]
        passages:
          80:
            ja: 労働者が仕事で死亡したときの葬祭料は、葬儀を行う人に支払われる。葬儀を行わない親族には支払われない。
            en: When a worker dies on the job, the funeral allowance goes to the person who holds the funeral, and not to other relatives.
        ja:
          ask: 労働者が仕事で死亡したときの葬祭料は、{x}親族Xに支払われるか。
          if_yes: 葬儀を行う
          if_no: 葬儀を行わない
        en:
          ask: When a worker dies on the job, does the funeral allowance go to X, a relative {x}?
          if_yes: who holds the funeral
          if_no: who does not hold the funeral

  - lookups:
      - id: monthly-pay
        near: [emergency-pay, minor-wages]
        passages:
          24(2).main:
            ja: 賃金は、原則として毎月、決まった日に支払う必要がある。これには例外がある。
            en: As a rule, wages must be paid every month on a fixed day. There is an exception.
          24(2).proviso:
            ja: 賞与や臨時の手当は、賃金であっても、毎月支払う必要はない。
            en: Bonuses and one-time allowances need not be paid every month.
        ja:
          ask: 会社Xは、ある賃金を、{x}毎月支払う必要があるか。
          if_yes: それが基本給なら
          if_no: それが賞与なら
        en:
          ask: Must X, an employer, pay a certain wage every month {x}?
          if_yes: if it is base pay
          if_no: if it is a bonus
      - id: timing-of-leave
        near: [nursing-time, emergency-pay]
        passages:
          39(5).main:
            ja: 会社は、原則として労働者が求めた日に有給休暇を与える必要があり、別の日に変えられない。これには例外がある。
            en: As a rule, an employer must give paid leave on the days the worker asks for, and cannot move it. There is an exception.
          39(5).proviso:
            ja: 求められた日の有給休暇で事業の正常な運営ができなくなるときは、会社は別の日に変えられる。
            en: An employer can move paid leave to other days if the days asked for would disrupt the normal running of the business.
        ja:
          ask: "{x}会社Xは労働者の有給休暇を別の日に変えられるか。"
          if_yes: 求められた日では事業の正常な運営ができなくなるとき、
          if_no: 求められた日でも運営に支障がないとき、
        en:
          ask: Can X, an employer, move a worker's paid leave to other days {x}?
          if_yes: if the days asked for would disrupt the business
          if_no: if the days asked for would cause no disruption

  - lookups:
      - id: breaks-together
        near: [nursing-time, emergency-pay]
        passages:
          34(2).main:
            ja: 休憩は、原則として職場の全員に同時に与える必要があり、交代制にはできない。これには例外がある。
            en: As a rule, an employer must give all workers their break at the same time, and cannot stagger it. There is an exception.
          34(2).proviso:
            ja: 労働者の過半数の代表と書面で協定を結べば、休憩を交代制にできる。
            en: An employer can stagger breaks if it has a written agreement with a representative of most of the workers.
        ja:
          ask: 会社Xは、{x}休憩を交代制にできるか。
          if_yes: 労働者の過半数の代表と書面で協定を結んで
          if_no: 誰とも協定を結ばずに
        en:
          ask: Can X, an employer, stagger its workers' breaks {x}?
          if_yes: under a written agreement with a representative of most of them
          if_no: without any agreement
      - id: young-worker-fare-home
        near: [age-certificate, minor-labor-contract]
        passages:
          64.main:
            ja: 解雇された18歳未満の人が14日以内に帰郷するとき、原則として会社が旅費を負担する。これには例外がある。
            en: As a rule, the employer must pay the fare of a dismissed worker under 18 who goes home within 14 days. There is an exception.
          64.proviso:
            ja: 解雇の原因が本人の落ち度にあると役所が認定したときは、会社は帰郷の旅費を負担しなくてよい。
            en: The employer need not pay the fare home if the authorities certify that the dismissal was the young worker's own fault.
        ja:
          ask: 会社Xは、{x}解雇した18歳未満の人が14日以内に帰郷するとき、旅費を負担する必要があるか。
          if_yes: 不況のために
          if_no: 本人の落ち度によると役所の認定を受けて
        en:
          ask: Must X, an employer, pay the fare of a dismissed worker under 18 who goes home within 14 days, {x}?
          if_yes: if the dismissal was due to a recession
          if_no: if the authorities certify that the dismissal was the worker's own fault

  - filler: worker-register
    lookups:
      - id: added-payment-start
        near: [emergency-pay]
        passages:
          labor/2020-13 2(1):
            effective: 2020-04-01
            ja: 付加金の請求は、2020年4月1日より前の違反には古い規定を使い、その日以後の違反には新しい規定を使う。
            en: A claim for a penalty payment follows the old rules if the employer's violation came before 1 April 2020, and the new rules if it came later.
        ja:
          ask: 会社Xが{x}した違反についての付加金の請求には、古い規定を使うか。
          if_yes: 2020年4月1日より前に
          if_no: 2020年4月1日以後に
        en:
          ask: Does a claim for a penalty payment follow the old rules for a violation that X, an employer, committed {x}?
          if_yes: before 1 April 2020
          if_no: after 1 April 2020
      - id: overtime-agreement-start
        quotable: false
        near: [work-rules-opinion]
        passages:
          labor/2018-71 2:
            effective: 2019-04-01
            ja: 残業の協定の新しい規定は、期間が2019年4月1日以後に始まる協定に適用され、それより前に始まる1年の協定には適用されない。
            en: The new rules on overtime agreements apply to those starting on or after 1 April 2019, and not to a 1-year agreement starting earlier.
        ja:
          ask: 残業の協定の新しい規定は、{x}期間が始まるXの1年の協定に適用されるか。
          if_yes: 2019年4月1日以後に
          if_no: 2019年4月1日より前に
        en:
          ask: Do the new rules on overtime agreements apply to a 1-year agreement that X put into effect {x}?
          if_yes: after 1 April 2019
          if_no: before 1 April 2019
