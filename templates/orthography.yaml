# The prefixes and suffixes of each language. A value is found in text with these attached, but not inside other words.
# The lists are model-written, and not yet reviewed by native speakers.
#
# prefixes, suffixes: one string for each position, in the order of writing. A word takes at most one affix of each.
# spaced: the punctuation that is set apart by a space.
# default: the entry is also used if the language is unknown or has no entry.

am:
  default: true
  prefixes: [በ ለ ከ የ ወደ ስለ እስከ እንደ]
  suffixes: [ው ዋ, ን, ም ስ ና]
ar:
  default: true
  prefixes: [و ف, ب ل ك, ال]
bn:
  default: true
  suffixes: [টা টি জন, ে য় য়ে তে কে র ের য়ের এর গামী, ই ও]
ca:
  prefixes: ["l' d'"]
en:
  suffixes: ["'s"]
et:
  suffixes: [sse s st le l lt ks ni ga isse is ist ile il ilt usse us ust]
eu:
  suffixes: [n an en ra era tik etik dik ko eko go raino rako rekin]
fa:
  suffixes: [ها های, رو را]
fi:
  suffixes: [i, n ssa ssä sta stä lla llä lta ltä lle ksi na nä an än en in on ön un yn hin hun seen, kin ko kö]
fr:
  default: true
  prefixes: ["l' d' j' m' n' s' t' c' qu' jusqu' lorsqu' puisqu'"]
  spaced: "?!;:%«»"
gu:
  default: true
  suffixes: [માં થી ને નો ની નું ના માંથી]
he:
  default: true
  prefixes: [ו, ש כש, ב ל מ כ, ה]
hi:
  default: true
  suffixes: [में से को तक वाला वाली वाले]
hu:
  suffixes:
    - >-
      ba be ban ben ból ből ra re on en ön n ról ről hoz hez höz nál nél tól től ig nak nek val vel t ot et öt at
      kor ért
hy:
  suffixes: [ը ն ի ին ից ում ով]
it:
  default: true
  prefixes: ["l' d' un' all' dall' dell' nell' sull' coll' quest' quell' c' dov' com' cos' anch' sant'"]
ja:
  default: true
  suffixes: [駅 市 県 都 府 区 町 行 発 着 人 名 時 分 日 月 円 枚 泊 様]
ka:
  default: true
  suffixes: [ში ზე დან ს თან სთვის სკენ თ, ც]
kk:
  suffixes: [ға ге қа ке на не да де та те нда нде дан ден тан тен нан нен ның нің дың дің тың тің мен бен пен]
kn:
  default: true
  suffixes: [ಗೆ ಕ್ಕೆ ಿಗೆ ದಲ್ಲಿ ನಲ್ಲಿ ಯಲ್ಲಿ ದಿಂದ ನಿಂದ ಯಿಂದ ಯ ದ]
ko:
  default: true
  suffixes:
    - 역 시 행 발 님 씨 명 분 개 장 원 인 박 일 월
    - 에 에서 서 으로 로 까지 부터 에게 한테 께 와 과 랑 이랑 하고 보다 처럼 쯤
    - 은 는 이 가 을 를 의 도 만 나 이나
    - 요 이요 예요 이에요 입니다 입니까 이고 고 인데 인데요 인가요 이야 야 라고 이라고 이죠 죠 면 이면
ml:
  default: true
  suffixes: [യിൽ യിലേക്ക് യിലെ ിൽ ിലേക്ക് ിലെ ക്ക് യുടെ]
mr:
  suffixes: [ला त हून मध्ये चा ची चे च्या साठी पर्यंत वरून कडे पासून]
ne:
  suffixes: [मा बाट को का की लाई सम्म देखि ले तिर]
ta:
  default: true
  suffixes: [க்கு யில் வில் வுக்கு யிலிருந்து விலிருந்து யை வை யின் வின்]
te:
  default: true
  suffixes: [కి కు లో నుండి నుంచి ని ను తో]
th:
  default: true
  prefixes: [ไป มา ที่ จาก ถึง ใน วัน เมือง]
  suffixes: [นะ, ครับ ค่ะ คะ คน ใบ โมง บาท]
tr: &turkic
  suffixes:
    - >-
      a e ə ya ye yə na ne nə da de də ta te nda nde ndə dan den dən tan ten ndan nden ndən
      i u ü yi yu yü ni nu nü in un ün nin nun nün la le lə yla yle ylə
    - ki yim yum yüm dir dur dür
az: *turkic
uz:
  suffixes: [ga ka qa da dan ni ning gacha dagi]
zh:
  default: true
  prefixes: [去 到 在 从 是 于 往 要 订 第 共 有]
  suffixes: [市 省 县 区 站 的 个 位 人 名 张 点 号 日 月 天 晚 间 份 元 块 星 家 部 场 钟 分 半 菜]
