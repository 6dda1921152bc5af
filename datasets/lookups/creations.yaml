# Copyright, patents and designs.
statute: copyright

groups:
  - filler: displaying-an-original
    lookups:
      - id: no-copyright-in-judgments
        removable: false
        near: [programming-language]
        passages:
          13:
            ja: 法令や裁判所の判決は、著作権で保護されない。学者など民間の人が書いた解説は、この除外に当たらず保護される。
            en: Statutes and court judgments are not protected by copyright. A private scholar's commentary is outside this exclusion, and is protected.
        ja:
          ask: "{x}は、著作権で保護されるか。"
          if_yes: 学者が書いた解説
          if_no: 裁判所の判決
        en:
          ask: Is {x} protected by copyright?
          if_yes: a private scholar's commentary
          if_no: a court judgment
      - id: first-to-file
        removable: false
        near: [joint-patent-filing]
        passages:
          patent 39(1):
            ja: 同じ発明の出願が別の日に重なったとき、特許を受けられるのは先に出願した人だけである。先に発明した人ではない。
            en: When rivals file for the same invention on different days, only the first to file can get the patent, and not the first to invent.
        ja:
          ask: 同じ発明の出願が別の日に重なったとき、{x}出願した人は特許を受けられるか。
          if_yes: 先に
          if_no: 後から
        en:
          ask: When rivals file for the same invention on different days, can the {x} to file get the patent?
          if_yes: first
          if_no: second

  - filler: design-right-begins
    lookups:
      - id: programming-language
        removable: false
        quotable: false
        near: [no-copyright-in-judgments]
        passages:
          10(3):
            ja: 著作権はプログラムそのものを保護するが、それを書くのに使うプログラム言語は保護しない。
            en: Copyright protects a program itself, but not the programming language used to write it.
        ja:
          ask: Xが作った{x}は、著作権で保護されるか。
          if_yes: プログラム
          if_no: プログラム言語
        en:
          ask: Does copyright protect a {x} that X made?
          if_yes: program
          if_no: programming language
      - id: joint-patent-filing
        removable: false
        near: [first-to-file]
        passages:
          patent 38:
            ja: 特許を受ける権利を共有する人たちは、全員が一緒であれば出願できる。一部の人だけでは出願できない。
            en: People who share the right to an invention can file for a patent only all together. Some of them cannot file without the rest.
        ja:
          ask: 特許を受ける権利を共有するXは、{x}出願できるか。
          if_yes: 共有者の全員と一緒に
          if_no: 共有者の一部と一緒に
        en:
          ask: Can X, who shares the right to an invention, file for a patent {x}?
          if_yes: together with all the others
          if_no: together with some of the others

  - filler: programming-language
    lookups:
      - id: displaying-an-original
        near: [passing-on-a-license]
        passages:
          45(1):
            ja: 絵の原作品の所有者は、画家の許可なしに公に展示できる。無断で展示する借り手には、この自由はない。
            en: The owner of an original painting can exhibit it without the artist's permission. A borrower acting without the owner's consent cannot.
        ja:
          ask: Xは、{x}絵の原作品を、誰の許可も得ずに公に展示できるか。
          if_yes: 自分が所有する
          if_no: 人から借りている
        en:
          ask: Can X exhibit an original painting {x} without anyone's permission?
          if_yes: that X owns
          if_no: that X has borrowed
      - id: research-use-of-patent
        near: [joint-patent-filing]
        passages:
          patent 69(1):
            ja: 特許権は、発明を試験や研究のために使うことには及ばない。販売のための製造は、これに当たらず特許権が及ぶ。
            en: A patent does not reach use of the invention for testing or research. Making it for sale is not such a use, and the patent reaches that.
        ja:
          ask: 特許権は、Xが{x}発明を使うことに及ぶか。
          if_yes: 販売のために
          if_no: 試験や研究のために
        en:
          ask: Does a patent reach X's use of the invention {x}?
          if_yes: to make it for sale
          if_no: for testing or research

  - filler: no-copyright-in-judgments
    lookups:
      - id: passing-on-a-license
        near: [displaying-an-original]
        passages:
          63(3):
            ja: 著作物を利用する許諾を受けた人は、著作権者の承諾があればその権利を譲渡できる。ほかの人の承諾では譲渡できない。
            en: A license to use a work can be transferred only with the copyright holder's consent. Anyone else's consent will not do.
        ja:
          ask: 著作物を利用する許諾を受けたXは、{x}その権利を譲渡できるか。
          if_yes: 著作権者の承諾を得て
          if_no: 印刷業者の承諾を得て
        en:
          ask: Can X transfer a license to use a work {x}?
          if_yes: with the copyright holder's consent
          if_no: with the printer's consent
      - id: design-right-begins
        removable: false
        near: [first-to-file]
        passages:
          design 20(1):
            ja: 意匠権は、登録された時に初めて発生する。出願しただけでは発生しない。
            en: A design right arises only when the design is registered. Filing an application alone does not create it.
        ja:
          ask: 意匠権は、意匠が{x}に発生するか。
          if_yes: 登録された時
          if_no: 出願された時
        en:
          ask: Does a design right arise when the {x}?
          if_yes: design is registered
          if_no: application is filed

  - lookups:
      - id: free-performance
        near: [displaying-an-original, passing-on-a-license]
        passages:
          38(1).main:
            ja: 営利目的がなく入場も無料なら、公表された曲は原則として許可なしに演奏できる。これには例外がある。
            en: As a rule, published music can be played without permission at a free, nonprofit event. There is an exception.
          38(1).proviso:
            ja: 営利目的のない無料の催しでも、演奏者に報酬を払うときは、曲の演奏に許可が必要である。
            en: Even at a free, nonprofit event, playing the music needs permission if the performers are paid.
        ja:
          ask: "{x}Xの営利目的のない無料の催しで、公表された曲の演奏に許可は必要か。"
          if_yes: 演奏者に報酬を払う
          if_no: 演奏者に報酬を払わない
        en:
          ask: Does playing published music at X's free, nonprofit event need permission {x}?
          if_yes: if the performers are paid
          if_no: if the performers are unpaid
      - id: reprinting-public-reports
        near: [no-copyright-in-judgments, passing-on-a-license]
        passages:
          32(2).main:
            ja: 国が広報のために公表した報告書は、原則として説明の材料として雑誌に転載できる。これには例外がある。
            en: As a rule, a report that the government publishes to inform the public can be reprinted in a magazine as explanation. There is an exception.
          32(2).proviso:
            ja: 国の報告書でも、転載を禁止する表示があるものは、自由に転載できない。
            en: A government report cannot be freely reprinted if it carries a notice that forbids reprinting.
        ja:
          ask: Xは、国が広報のために公表した{x}報告書を、説明の材料として雑誌に転載できるか。
          if_yes: 転載についての表示がない
          if_no: 転載を禁止する表示がある
        en:
          ask: Can X reprint in a magazine, as explanation, a report that the government published to inform the public {x}?
          if_yes: if it carries no notice
          if_no: if it carries a notice that forbids reprinting

  - filler: displaying-an-original
    lookups:
      - id: film-copyright-start
        near: [passing-on-a-license]
        passages:
          copyright/original 5(1):
            effective: 1971-01-01
            ja: 映画の著作権が誰のものかは、1971年1月1日より前に作られた映画は旧法で決め、以後の映画は現行法で決める。
            en: The old law decides who owns the copyright in a film made before 1 January 1971. The current law decides it for later films.
        ja:
          ask: Xが{x}作った映画の著作権が誰のものかは、旧法で決めるか。
          if_yes: 1971年1月1日より前に
          if_no: 1971年1月1日以後に
        en:
          ask: Does the old law decide who owns the copyright in a film that X made {x}?
          if_yes: before 1 January 1971
          if_no: after 1 January 1971
      - id: publishing-right-start
        near: [passing-on-a-license]
        passages:
          copyright/2014-35 3:
            effective: 2015-01-01
            ja: 出版権の新しい規定は、2015年1月1日以後に設定された出版権に適用され、それより前から続く出版権には適用されない。
            en: The new rules on publishing rights apply to rights granted on or after 1 January 2015, and not to those continuing from earlier.
        ja:
          ask: 出版権の新しい規定は、Xが{x}設定した出版権に適用されるか。
          if_yes: 2015年1月1日以後に
          if_no: 2015年1月1日より前に
        en:
          ask: Do the new rules on publishing rights apply to a right that X granted {x}?
          if_yes: after 1 January 2015
          if_no: before 1 January 2015

  - lookups:
      - id: registering-a-program
        near: [programming-language, no-copyright-in-judgments]
        passages:
          76-2(1).main:
            ja: プログラムの作者は、原則として、それを作った日を登録してもらえる。これには例外がある。
            en: As a rule, the author of a program can have its date of creation registered. There is an exception.
          76-2(1).proviso:
            ja: プログラムを作ってから6か月が過ぎた後は、作った日を登録してもらえない。
            en: A program's date of creation cannot be registered once more than 6 months have passed since it was created.
        ja:
          ask: プログラムの作者Xは、{x}それを作った日を登録してもらえるか。
          if_yes: 作ってから6か月が過ぎる前に
          if_no: 作ってから6か月が過ぎた後に
        en:
          ask: Can X, the author of a program, have its date of creation registered {x}?
          if_yes: before 6 months have passed since it was created
          if_no: after more than 6 months have passed since it was created
      - id: withdrawing-a-book
        near: [passing-on-a-license, displaying-an-original]
        passages:
          84(3).main:
            ja: 著作権を持つ著者は、本の内容が信念に合わなくなれば、原則として出版権を消滅させて絶版にできる。これには例外がある。
            en: As a rule, an author who holds the copyright can end the publishing right to withdraw a book they no longer believe in. There is an exception.
          84(3).proviso:
            ja: 絶版で出版社に生じる通常の損害を先に賠償しない著者は、出版権を消滅させることができない。
            en: An author cannot end the publishing right without first paying for the publisher's ordinary losses from the withdrawal.
        ja:
          ask: 著作権を持ち、本の内容が信念に合わなくなった著者Xは、{x}出版権を消滅させられるか。
          if_yes: 出版社の損害を先に賠償して
          if_no: 出版社の損害を先に賠償せずに
        en:
          ask: Can X, an author who holds the copyright and no longer believes in a book, end the publishing right {x}?
          if_yes: after first paying for the publisher's losses
          if_no: before paying for the publisher's losses
