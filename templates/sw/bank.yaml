# Swahili: balances and transfers.
language: sw
service: bank
rate: 1000

words:
  cash: [pesa, pesa, {tz: hela, polite: fedha}]
  # "My" or "your", by the speaker, with "akaunti" and with "salio".
  yangu: [user: yangu, system: yako]
  langu: [user: langu, system: lako]

tasks:
  check_balance:
    default: ["kuangalia salio {{ langu }} {{ details }}", "kujua salio {{ langu }} {{ details }}", "kuangalia salio la {{ account_type.own }}", user: "kujua nina {{ cash }} kiasi gani {{ details }}"]
    do: ["kuniambia salio langu {{ details }}", "kuniangalizia salio {{ details }}"]
    subj: ["uniangalizie salio langu {{ details }}", "uniambie salio la {{ account_type.own }}"]
    imp: ["niangalizie salio langu {{ details }}", "nionyeshe salio la {{ account_type.own }}"]
    want: ["kujua salio lililobaki {{ details }}", "kuona salio langu {{ details }}"]
  transfer_money:
    default: ["kutuma {{ cash }} {{ details }}", "kuhamisha {{ cash }} {{ details }}", "kutuma {{ amount }} {{ details }}", "kuhamisha {{ amount }} {{ details }}", "kumtumia {{ recipient }} {{ amount }} {{ details }}", "kumtumia {{ recipient }} {{ cash }} {{ details }}"]
    do: ["kutuma {{ cash }} {{ details }}", "kutuma {{ amount }} {{ details }}"]
    subj: ["utume {{ cash }} {{ details }}", "uhamishe {{ amount }} {{ details }}", "umtumie {{ recipient }} {{ amount }} {{ details }}"]
    imp: ["tuma {{ cash }} {{ details }}", "tuma {{ amount }} {{ details }}", "mtumie {{ recipient }} {{ amount }} {{ details }}"]
    want: ["kumtumia mtu {{ cash }}", "kumlipa {{ recipient }} {{ amount }} {{ details }}"]
    shall: ["nitume {{ amount }} {{ details }}", "nimtumie {{ recipient }} {{ amount }} {{ details }}"]

user:
  intent:
    - check_balance: ["Salio langu ni kiasi gani {{ details }}?", "Nina shilingi ngapi {{ details }}?", "Nimebakiwa na kiasi gani {{ details }}?", "{{ i_want }} {{ task }}.", "{{ can_you }} {{ task.do }}?", "{{ i_ask }} {{ task.subj }}.", ke: "Niko na pesa ngapi {{ details }}?"]
  instead:
    - check_balance: ["Na {{ account_type.own }} je?", "Vipi kuhusu {{ account_type }}?", "{{ account_type.own }} ina kiasi gani?"]
  amend: ["{{ no }}, iwe {{ amount }}.", "{{ no }}, tuma {{ amount }} badala yake.", "{{ no }}, mtumie {{ recipient }} badala yake.", "{{ no }}, toa kwenye {{ account_type.own }}."]
  answer: ["{{ amount }} {{ details }}.", "{{ i_want }} kutuma {{ amount }} {{ details }}.", "{{ i_ask }} utume {{ amount }} {{ details }}.", "{{ sentences }}"]

system:
  success: [Muamala umekamilika., "{{ cash }} zimetumwa.", "Nimetuma {{ cash }} hizo.", Muamala wako umefanikiwa.]
  failure: ["{{ sorry }}, benki imekataa muamala huo.", "{{ sorry }}, muamala haukufanikiwa."]

reasons:
  enough_money: [akaunti hiyo haina pesa za kutosha, salio la akaunti hiyo halitoshi]

slots:
  amount:
    label: kiasi
    phrase: "kiasi cha {{ value }}"
    tell: ["Tuma {{ value }}.", "Kiasi ni {{ value }}.", "{{ i_want }} kutuma {{ value }}.", "Iwe {{ value }}.", "{{ i_ask }} utume {{ value }}.", "Hamisha {{ value }}.", "{{ i_want }} kuhamisha {{ value }}."]
    ask: ["{{ you_want }} kutuma kiasi gani?", "Shilingi ngapi?", "Nitume kiasi gani?", ke: "Unatuma pesa ngapi?"]
  recipient:
    label: jina la mpokeaji
    phrase: ["kwa {{ value }}", system: "kwenda kwa {{ value }}"]
    tell: ["Mtumie {{ value }}.", "Mpokeaji ni {{ value }}.", "{{ cash }} ziende kwa {{ value }}.", "Namtumia {{ value }}.", "{{ i_want }} kumtumia {{ value }} {{ cash }}.", "{{ i_ask }} umtumie {{ value }}.", "Anayepokea ni {{ value }}."]
    ask: ["Unatuma kwa nani?", "Mpokeaji ni nani?", "{{ cash }} ziende kwa nani?"]
  account_type:
    label: aina ya akaunti
    phrase:
      - check_balance: ["kwenye {{ value.own }}", "katika {{ value.own }}"]
      - transfer_money: ["kutoka {{ value.own }}", "kutoka kwenye {{ value.own }}"]
    tell: [check_balance: ["Ni {{ value.own }}.", "Angalia {{ value.own }}.", "{{ i_ask }} uangalie {{ value.own }}."], transfer_money: ["Tumia {{ value.own }}.", "Toa kwenye {{ value }}.", "{{ cash }} zitoke kwenye {{ value.own }}.", "{{ i_want }} kutumia {{ value.own }}."], asked: ["{{ value.own }}.", "Ile {{ value }}.", "{{ value.own }}, tafadhali.", transfer_money: "{{ i_ask }} utumie {{ value }}.", "Ni ile {{ value.own }}."]]
    ask: ["Akaunti ipi?", check_balance: "Niangalie akaunti gani?", transfer_money: ["{{ cash }} zitoke akaunti gani?", "Kutoka akaunti ipi?"]]
    answer: "Ni {{ value.own }}."
  balance:
    label: salio
    question: "Salio ni kiasi gani?"
    answer: ["Salio lako ni {{ value }}.", "Una {{ value }} kwenye akaunti hiyo.", "Akaunti hiyo ina {{ value }}.", "Salio lililopo ni {{ value }}."]
  reference:
    label: "{{ number_of }} ya muamala"
    question: ["{{ number_of }} ya muamala ni ipi?", "{{ tell_me }} {{ number_of }} ya kumbukumbu.", "Kuna {{ number_of }} ya uthibitisho?"]
    answer: ["{{ number_of }} ya muamala ni {{ value }}.", "{{ number_of }} yako ya kumbukumbu ni {{ value }}."]

values:
  account_type:
    checking: {say: [polite: "akaunti ya [hundi]", casual: "akaunti ya [matumizi]"], own: [polite: "akaunti {{ yangu }} ya [hundi]", casual: "akaunti {{ yangu }} ya [matumizi]"]}
    savings: {say: "akaunti ya [akiba]", own: "akaunti {{ yangu }} ya [akiba]"}
  recipient:
    Amara: {local: Amina}
    Daniel: {local: Juma}
    Elena: {local: Rehema}
    Felix: {local: Otieno}
    Hana: {local: Wanjiru}
    Marcus: {local: Masanja}
    Nadia: {local: Zuhura}
    Oliver: {local: Hamisi}
