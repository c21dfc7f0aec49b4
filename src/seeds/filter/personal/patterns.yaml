# What marks a personal detail in seed dialogues. This file is model-written.

# Patterns over the words of a slot's name, in lower case.
slots:
  # With `identifier` of schemas/hints.yaml. A value that has a digit is replaced.
  identifier: '\b(msisdn|tel|cell|fax|whatsapp|otp|cv[vc]|ssn|imei|passport|plate|licen[cs]e|meter|card|account|contact)( number| no| num)?$'
  # Any value is replaced.
  secret: '\b(pass ?(word|code|phrase)|user ?name|login|pin|secret)$'
  person: '^(recipient|receiver|payee|payer|sender|beneficiary|contact|customer|client|caller|guest|passenger|travell?er|patient|member|user|(account |card ?|policy ?)?holder)( account| full| first| last)?( name)?$|\b(first|last|full|given|family|middle|maiden|sur|nick) ?name$'

# The patterns of the seeds' language are used, together with those of the default language.
#   before_name, after_name      the word beside it is a name, whatever it is
#   before_street, after_street  the word beside it is a name, unless the core of the pack uses it
#   before_unknown, after_unknown  the word beside it is a name, unless the pack or the schema has it
#   street_word  the name of a street in one word
#   digits    the words for digits, of which several in a row are a number that is read out
#   capitalized  words that have a capital inside a sentence, and are no names
#   ordinary  common words that are no names, and that the pack may lack
languages:
  en:
    before_name: "my (first |last |full |sur|user ?)?name('?s| is)|(mr|mrs|ms|mx|dr|prof)|(i am|i'?m) called|pass(word|code) is"
    before_unknown: "name('?s| is| of)?|named|called|call me|this is|it'?s|it is|i am|i'?m|miss|mister|madam|sir|doctor|dear|hi|hello|hey|\
      thanks|thank you|bye|regards|cheers|signed|tell|ask( for)?|under|behalf of|(speak|speaking|spoke|talk|talking|talked) (to|with)|\
      wife|husband|partner|son|daughter|mother|father|mum|mom|dad|brother|sister|aunt|uncle|friend|colleague|neighbou?r|boss|landlord|\
      (live|living) (at|on)|address is"
    after_unknown: "here|speaking|calling|said|says|told me|way|close|court|drive|place|square|row|gardens|grove|mews|hill|walk|st"
    after_street: street|road|rd|lane|ln|avenue|ave|boulevard|blvd|crescent|terrace|highway|parkway|alley
    capitalized: Sir Madam PIN
    digits: zero oh one two three four five six seven eight nine
    ordinary: >-
      absolutely according actually additionally afraid afterwards again ah alas almost alright already alternatively
      although always amazing anybody anyhow anyone anyway anywhere apologies apparently appreciate appreciated arrange
      assist assuming awesome basically beautiful because before besides bored both bring brilliant busy certainly
      cheers choose come confirmed congratulations consider cool correct craving curious currently definitely delighted
      depart departing discover does done during eager either enjoy especially eventually everybody everyone everything
      exactly excellent excited excuse fabulous fantastic feeling fetch finally fine firstly fortunately frankly get give glad
      going gonna goodness got greetings guess having headed heading hmm honestly hope hopefully hoping however hungry ideal
      ideally indeed instead interested interesting just kindly lastly lately leaving let likewise listen locate lovely
      luckily maybe meanwhile might moreover much must nah naturally nearby need neither never nevertheless next nice
      nobody none nope normally nothing obviously often oh okay once oops otherwise pardon perfect perhaps personally
      planning please pls plus possibly precisely preferably presently probably proceed provide put quickly quite rather
      really recently regarding regrettably right sadly secondly seems send several shall should simply since somebody
      someone something sometimes somewhere sorry sounds splendid still suggest super superb suppose sure surely terrific
      therefore thinking though thx together traveling travelling truly trying ugh um unfortunately unless until urgent
      urgently usually wait wanna well whatever whenever whereas wherever whether whichever while wonderful wondering wow
      yea yeah yep yet yup
  ar:
    before_name: "و?[اإ]سمي( هو)?|[أا]دعى|(و?ال|بال|لل)(سيد|سيدة|[أا]ستاذ|[أا]ستاذة|دكتور|دكتورة|[آا]نسة|مهندس)|مدام"
    before_unknown: "و?[أا]نا|معك|معكم|معاك|يا|باسم|اسمه|اسمها|سيد|[أا]ستاذ|دكتور|[أا]بو|[أا]خي|[أا]ختي|ابني|ابنتي|زوجي|زوجتي|صديقي|صديقتي|بن"
    before_street: "[وبل]?(شارع|حارة|زقاق|جادة|نهج|ميدان|حي)"
    digits: صفر واحد اثنان اثنين ثلاثة أربعة خمسة ستة سبعة ثمانية تسعة
  de:
    capital_nouns: true
    before_name: mein name ist|ich hei(ß|ss)e|herrn?|frau
    before_unknown: hier (ist|spricht)|ich bin|namens?
    after_street: stra(ß|ss)e|weg|gasse|allee|platz
    street_word: '\w+(stra(ß|ss)e|str\.|gasse|allee)'
    digits: "null eins zwei zwo drei vier fünf sechs sieben acht neun"
  es:
    before_name: me llamo|mi (nombre|apellido) es|sr|sra|srta|doña
    before_unknown: soy|habla|nombre de|se llama|señora?|señorita|don|doctora?|hola|gracias|espos[oa]|hij[oa]|herman[oa]|amig[oa]
    before_street: (calle|avenida|avda|paseo|plaza|carrera|camino|pasaje)( del?)?( l[aoe]s?)?
    digits: cero uno dos tres cuatro cinco seis siete ocho nueve
  fa:
    before_name: (اسم|نام) من|اسمم|آقای|خانم
    before_street: خیابان|کوچه|بلوار|میدان
    digits: صفر یک دو سه چهار پنج شش هفت هشت نه
  fr:
    before_name: je m'appelle|mon nom est|mme|mlle
    before_unknown: monsieur|madame|au nom de
    before_street: (rue|avenue|boulevard|impasse|allée|chemin|quai)( d[eu]s?)?( la)?
    digits: zéro un deux trois quatre cinq six sept huit neuf
  he:
    before_name: ו?שמי|קוראים לי|מר|גברת
    before_street: "[במל]?(רחוב|שדרות|סמטת)"
    digits: אפס אחת שתיים שלוש ארבע חמש שש שבע שמונה תשע
  hi:
    before_name: मेरा नाम|श्री|श्रीमती|सुश्री|डॉ
    after_unknown: बोल रह[ाी]|साहब
    after_street: मार्ग|रोड|गली|नगर|चौक|कॉलोनी
    digits: शून्य एक दो तीन चार पांच पाँच छह सात आठ नौ
  id:
    before_name: nama (saya|aku)( adalah)?|namaku|atas nama|tn|ny|sdr
    before_unknown: bapak|pak|ibu|bu|mas|mbak|kak|bernama|saya dengan
    before_street: jalan|jln?|gang|gg
    capitalized: Anda Bapak Pak Ibu Bu Mas Mbak Kak Kakak Saudara Saudari Tuan Nyonya
    digits: nol kosong satu dua tiga empat lima enam tujuh delapan sembilan
  it:
    before_name: mi chiamo|il mio nome è|sig|signora?
    before_street: via|viale|piazza|corso|vicolo
    digits: zero uno due tre quattro cinque sei sette otto nove
  ja:
    unspaced: true
    before_name: 私の名前は
    after_name: と申します|といいます
    after_unknown: さん|様
    after_street: 通り|丁目
    digits: 〇 零 一 二 三 四 五 六 七 八 九
  ko:
    unspaced: true
    before_name: (제|내) 이름은
    after_name: 이?라고 합니다|\s씨|\s(고객|선생)님
    street_word: '\w+(로|길) ?\d+'
    digits: 공 영 일 이 삼 사 오 육 칠 팔 구
  pl:
    before_name: nazywam się|mam na imię|na nazwisko
    before_unknown: pan(a|u|em|i|ią|ie)?|mówi|z tej strony|jestem
    before_street: ul|ulic[aęyą]|al|ale[ij]\w*|placu?|osiedl[eu]
    capitalized: Pan Pana Panu Panem Panie Pani Panią Państwo Państwa Państwu
    digits: zero jeden dwa trzy cztery pięć sześć siedem osiem dziewięć
  pt:
    before_name: meu nome é|me chamo|chamo-me|sra?
    before_street: (rua|avenida|travessa|praça|alameda)( d[aeo]s?)?
    digits: zero um dois três quatro cinco seis meia sete oito nove
  ru:
    before_name: меня зовут|мо[её] имя|моя фамилия|господин\w*|госпож\w+
    before_unknown: зовут|на имя|говорит
    before_street: ул|улиц\w+|проспект\w*|переул\w+|бульвар\w*|набережн\w+
    after_street: улиц\w+|проспект\w*|переул\w+|бульвар\w*|шоссе
    capitalized: Вы Вас Вам Вами Ваш Ваша Ваше Ваши Вашу Вашего Вашей Вашему Вашем Вашим Ваших
    digits: ноль нуль один два три четыре пять шесть семь восемь девять
  sw:
    before_name: jina langu( ni)?|n(in)?aitwa|bw
    before_unknown: mimi ni|bwana|bi|bibi|mzee|ndugu|dada|kaka|anaitwa|jina la
    before_street: barabara ya|mtaa wa
    digits: sifuri moja mbili tatu nne tano sita saba nane tisa
  th:
    unspaced: true
    before_name: (ผม|ฉัน|ดิฉัน|หนู)ชื่อ|นางสาว
    before_street: ถนน|ซอย
    digits: ศูนย์ หนึ่ง สอง สาม สี่ ห้า หก เจ็ด แปด เก้า
  tr:
    before_name: (benim )?(adım|ismim)|sayın
    after_name: bey|hanım
    after_street: soka[kğ]\w*|cadde\w*|bulvar\w*|mahalle\w*
    digits: sıfır bir iki üç dört beş altı yedi sekiz dokuz
  vi:
    before_name: (tôi|mình|em) tên( là)?|tên (của )?(tôi|mình|em) là
    before_unknown: (tôi|mình|em) là|anh|chị|ông|bà|cô|tên
    before_street: đường|ngõ|hẻm
    digits: không một hai ba bốn năm sáu bảy tám chín
  zh:
    unspaced: true
    before_name: 我叫|我姓|(名字|姓名)(是|叫|为)
    after_name: 先生|女士|小姐|太太
    before_unknown: 我是|联系人是?|收件人是?
    after_unknown: 师傅|经理|老师|医生
    after_street: 大街|大道|胡同|小区|路|街|巷|弄
    digits: 〇 零 幺 一 二 三 四 五 六 七 八 九
