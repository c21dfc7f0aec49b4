# Swahili: the shop. A colour follows "rangi", so only the connective agrees with the product.
# "Oda" is of class 9.
language: sw
service: shop
rate: 1000

words:
  of_product: [u: wa, li: la, ki: cha, i: ya]
  cancel_it: [tz: [kusitisha, kufuta], ke: [kufuta, kughairi]]

tasks:
  get_order:
    default: ["kuangalia hali ya {{ order_id }}", "kufuatilia {{ order_id }}", "kufuatilia oda {{ yangu }}"]
    do: ["kuniangalizia hali ya {{ order_id }}", kuniangalizia hali ya oda yangu]
    subj: ["uniangalizie hali ya {{ order_id }}", uniangalizie hali ya oda yangu]
    imp: ["niangalizie hali ya {{ order_id }}", niangalizie hali ya oda yangu]
    want: ["kujua {{ order_id }} imefikia wapi", kujua oda yangu imefikia wapi]
  check_stock:
    default: ["kuangalia upatikanaji wa {{ sku }}", "kuangalia kama kuna {{ sku }} dukani", kuangalia kama bidhaa fulani ipo]
    subj: ["uangalie kama mna {{ sku }}", uangalie kama bidhaa fulani ipo]
    want: ["kujua kama mna {{ sku }}", kujua kama bidhaa fulani ipo]
  place_order:
    default: ["kuagiza {{ goods }}", "kuweka oda ya {{ goods }}", kuweka oda, user: kuagiza bidhaa, system: "kuagiza {{ details }}"]
    subj: ["uniwekee oda ya {{ goods }}", uniwekee oda]
    imp: ["niwekee oda ya {{ goods }}", niwekee oda]
    want: ["kununua {{ goods }}", kununua bidhaa]
    shall: "nikuwekee oda ya {{ goods }}"
  cancel_order:
    default: ["{{ cancel_it }} {{ order_id }}", "{{ cancel_it }} oda {{ yangu }}"]
    subj: ["ufute {{ order_id }}", ufute oda yangu]
    imp: ["futa {{ order_id }}", futa oda yangu]
    shall: "nifute {{ order_id }}"
  return_items:
    default: ["kurudisha {{ returned }} kutoka kwenye {{ order_id }}", "kurudisha {{ returned }}", "kurudisha bidhaa za {{ order_id }}", kurudisha bidhaa]
  transfer_to_agent: kuzungumza na mhudumu

user:
  answer: [only: "{{ sentences }}"]
  amend: [only: ["{{ no }}, nimebadilisha mawazo. {{ sentences }}", "{{ no }}, kuna mabadiliko kidogo. {{ sentences }}", "Hapana, {{ wait }}. {{ sentences }}"]]
  accept_intent:
    - only: ["{{ yes }}, tafadhali.", "{{ yes }}, fanya hivyo.", "Sawa, tufanye hivyo.", transfer_to_agent: "{{ yes }}, niunganishe na mhudumu."]
  decline_intent: [only: ["{{ no }}, hakuna haja.", "{{ no }}, si sasa.", "{{ no }}, labda baadaye.", tz: "Hapana, acha tu.", ke: "Hapana, wacha tu."]]
  # "Futa" or "ghairi" would be a yes here.
  cancel: ["only, cancel_order": ["{{ no }}, usiifute.", "Hapana, nimebadilisha mawazo. Oda ibaki.", "{{ no }}, iache kama ilivyo."]]
  give_up: ["only, cancel_order": [Basi oda ibaki kama ilivyo., "Basi, sitaifuta tena."]]

system:
  success:
    - "only, place_order": [Oda yako imepokelewa., Nimekuwekea oda.]
    - "only, cancel_order": [Oda imefutwa., Nimefuta oda hiyo.]
    - "only, return_items": [Ombi lako la kurudisha bidhaa limesajiliwa., Nimesajili urejeshaji wa bidhaa.]
  offer_intent:
    - "only, cancel_order": ["Badala yake, {{ you_want }} kufuta oda hiyo?", "Je, nifute oda hiyo badala yake?"]
    - "only, return_items": ["Badala yake, {{ you_want }} kurudisha bidhaa?", "Je, ungependa kurudisha bidhaa badala yake?"]
    - "only, transfer_to_agent": ["Je, ungependa kuzungumza na mhudumu?", "Nikuunganishe na mhudumu wetu?"]

reasons:
  in_stock: [hatuna bidhaa za kutosha, bidhaa zilizopo hazitoshi]
  not_shipped: tunafuta tu oda ambazo bado zinaandaliwa
  delivered: bidhaa zinaweza kurudishwa tu baada ya oda kufikishwa
  return_period: [zimepita zaidi ya siku 30 tangu oda iwekwe, oda hiyo ina zaidi ya siku 30]

slots:
  login: {keep: yes}
  email:
    label: anwani ya barua pepe
    phrase: "kwa barua pepe {{ value }}"
    tell: ["Barua pepe yangu ni {{ value }}.", casual: "Email yangu ni {{ value }}.", asked: ["Ni {{ value }}.", "{{ value }}"]]
    ask: [Naomba unitajie tena barua pepe yako., "Unaweza kurudia barua pepe yako?"]
  order_id:
    label: "{{ number_of }} ya oda"
    describe: [casual: "oda {{ value }}", polite: "oda {{ number_of }} {{ value }}", "oda ya {{ date }}", "oda iliyowekwa {{ date }}"]
    phrase: "{{ value }}"
    tell: ["Ni {{ value }}.", "Nazungumzia {{ value }}.", asked: "{{ value }}."]
    ask: ["Naomba {{ number_of }} ya oda.", "{{ number_of }} ya oda ni ipi?"]
  goods:
    label: bidhaa
    describe: &product ["{{ product }}", "{{ product }} {{ of_product(product) }} rangi {{ color }}"]
    member: [polite: "{{ value }} (idadi {{ quantity.digits }})", casual: "{{ value }} (pisi {{ quantity.any }})"]
    phrase: "{{ value }}"
    tell: ["{{ i_want }} {{ value }}.", "Nitachukua {{ value }}.", asked: "{{ value }}, tafadhali."]
    ask: ["{{ you_want }} kuagiza nini?", "{{ you_want }} bidhaa gani?"]
  quantity:
    label: idadi
    phrase: [user: "idadi {{ value.digits }}", system: "kwa idadi ya {{ value.digits }}"]
    tell: ["Idadi iwe {{ value }}.", "Nahitaji {{ value.digits }}.", "Niwekee {{ value.digits }}."]
    ask: ["{{ you_want }} idadi gani?", "Nikuwekee idadi gani?"]
  returned:
    label: bidhaa za kurudisha
    describe: *product
    phrase: "{{ value }}"
    tell: ["Narudisha {{ value }}.", "Nataka kurudisha {{ value }}.", asked: "{{ value }}."]
    ask: ["{{ you_want }} kurudisha bidhaa gani?", "Unarudisha nini?"]
  sku:
    label: bidhaa
    describe: *product
    phrase: "{{ value }}"
    tell: ["Naulizia {{ value }}.", "Natafuta {{ value }}.", asked: "{{ value }}."]
    ask: ["Unaulizia bidhaa gani?", "Ni bidhaa gani?"]
  status:
    label: hali ya oda
    answer: ["Oda hiyo {{ value }}.", "Mfumo unaonyesha kwamba oda hiyo {{ value }}."]
  stock:
    label: idadi iliyopo
    answer: ["Idadi iliyopo dukani ni {{ value }}.", "Tumebakiwa na {{ value.digits }} dukani.", =0: "Bidhaa hiyo imeisha, idadi iliyopo ni {{ value.digits }}."]
  price:
    label: bei
    question: ["Bei gani?", "Bei yake ni kiasi gani?", ke: "Ni pesa ngapi?"]
    answer: ["Bei yake ni {{ value }}.", "Bei ni {{ value }}."]
  total:
    label: jumla
    question: ["Jumla ilikuwa kiasi gani?", "Oda hiyo iligharimu shilingi ngapi?"]
    answer: ["Jumla ni {{ value }}.", "Gharama yote ni {{ value }}."]
  refund:
    label: pesa za kurejeshewa
    answer: ["Utarudishiwa {{ value }}.", "Kiasi cha kurejeshewa ni {{ value }}."]
  order_number:
    label: "{{ number_of }} ya oda"
    answer: "{{ number_of }} ya oda yako ni {{ value }}."

values:
  # A class is named for the subject prefix of the singular.
  product:
    lamp: {say: taa, class: i}
    kettle: {say: birika, class: li}
    backpack: {say: begi, class: li}
    umbrella: {say: mwavuli, class: u}
    blanket: {say: blanketi, class: li}
    mug: {say: kikombe, class: ki}
  color: {black: nyeusi, white: nyeupe, blue: ya bluu, green: ya kijani}
  status: {pending: bado inaandaliwa, shipped: imeshatumwa, delivered: imeshafikishwa, cancelled: imefutwa, returned: imerudishwa}
