# Turkish: styles, lists, numbers, money, dates, times and typing.
language: tr
replaceable: yes

# The user says "siz" or "sen". The system always says "siz".
styles:
  siz: {weight: 3}
  sen: {weight: 2}

script: {decimal: ",", thousands: ".", currency: [TRY, TL, ₺]}
lists:
  and: "{{ a }} ve {{ b }}"
  or: ["{{ a }} veya {{ b }}", "{{ a }} ya da {{ b }}"]
  clauses: ["{{ a }}, {{ b }}", "{{ a }} ve {{ b }}"]
  clause_starts: adresi telefonu puanı fiyatı ücreti plakası süresi türü tarih saat tutar alıcı bilet rezervasyon film filmin kaç hangi ne nereye nereden kime

numbers:
  default: ["{{ digits }}", "{{ n.words }}"]
  digits: "{{ digits }}"
  words:
    - "{{ digits }}"
    - {=0: sıfır, =1: bir, =2: iki, =3: üç, =4: dört, =5: beş, =6: altı, =7: yedi, =8: sekiz, =9: dokuz, =10: "on", =11: on bir, =12: on iki}
    - {=15: on beş, =20: yirmi, =25: yirmi beş, =30: otuz, =40: kırk, =50: elli, =60: altmış, =70: yetmiş, =80: seksen, =90: doksan}
    - {=100: yüz, =200: iki yüz, =250: iki yüz elli, =300: üç yüz, =350: üç yüz elli, =400: dört yüz, =450: dört yüz elli, =500: beş yüz}
    - {=600: altı yüz, =700: yedi yüz, =750: yedi yüz elli, =800: sekiz yüz, =900: dokuz yüz, =1000: bin, =1200: bin iki yüz, =1500: bin beş yüz}
  padded: ["{{ digits }}", {=1: "01", =2: "02", =3: "03", =4: "04", =5: "05", =6: "06", =7: "07", =8: "08", =9: "09"}]
  thousand: ["{{ n }} bin", =1: bin]

money:
  typed: ["{{ ungrouped }}", "{{ ungrouped }}", "{{ digits }}", thousands: ["{{ thousands.thousand }}", "{{ ungrouped }}"]]
  default:
    - "{{ digits }} TL"
    - "{{ digits }} TL"
    - "{{ digits }} lira"
    - user: ["{{ ungrouped }} TL", "{{ ungrouped }} lira", whole: "{{ n.words }} lira"]
    - system: ["{{ digits }} TL", "₺{{ digits }}"]
    - thousands: ["{{ thousands.thousand }} lira", "{{ thousands.thousand }} TL", "{{ digits }} TL"]
currencies:
  USD: &dollar {default: ["{{ digits }} dolar", "{{ digits }} dolar", "{{ digits }} $"]}
  $: *dollar
  EUR: &euro {default: ["{{ digits }} avro", "{{ digits }} euro", "{{ digits }} €"]}
  €: *euro
  GBP: &pound {default: "{{ digits }} sterlin"}
  £: *pound

# `default` is a noun, which can take a suffix or "için". `on` is an adverb.
dates:
  # With a dot, "21.03" would be a time.
  typed: ["{{ day }}/{{ month_number.padded }}", far: "{{ short_date }}"]
  default:
    - "{{ n.named }}"
    - {today: bugün, tomorrow: yarın, day_after: [yarından sonraki gün, user: öbür gün], this_week: "{{ n.near }}", next_week: "{{ n.near }}"}
  "on":
    - "[{{ day }} {{ month }}]'da"
    - "[{{ day }} {{ month }}]'da"
    - "[{{ day }} {{ month }} {{ weekday }}] günü"
    - system: "[{{ day }} {{ month }}] tarihinde"
    - this_month: ["[ayın {{ day }}]'sında", user: "[bu ayın {{ day }}]'sında"]
    - {today: bugün, tomorrow: yarın, day_after: [yarından sonra, user: öbür gün]}
    - this_week: ["{{ n.near }}", "[{{ weekday.lower }}] günü"]
    - next_week: ["{{ n.near }}", "[{{ n.near }}] günü"]
    - far: "[{{ day }} {{ month }} {{ year }}] tarihinde"
  named:
    - "{{ day }} {{ month }}"
    - "{{ day }} {{ month }}"
    - "{{ day }} {{ month }} {{ weekday }}"
    - far: "{{ day }} {{ month }} {{ year }}"
  near:
    - this_week: ["bu {{ weekday.lower }}", "bu {{ weekday.lower }}", "bu hafta {{ weekday.lower }}"]
    - next_week: ["haftaya {{ weekday.lower }}", "haftaya {{ weekday.lower }}", "gelecek hafta {{ weekday.lower }}", "önümüzdeki hafta {{ weekday.lower }}"]
# A weekday has a capital only in a date.
weekdays:
  lower: [{=1: pazartesi, =2: salı, =3: çarşamba, =4: perşembe, =5: cuma, =6: cumartesi, =7: pazar}]

periods:
  default: [{=00:00: gece, =05:00: sabah, =12:00: öğlen, =14:00: öğleden sonra, =17:00: akşam, =22:00: [akşam, gece], =23:00: gece}]
# `default` is a noun, and `at` an adverb.
times:
  default:
    - "{{ n.clock }}"
    - "saat [{{ n.clock }}]"
    - user: ["{{ n.spoken }}", "{{ n.spoken }}"]
    - =00:00: gece yarısı
  at:
    - "[{{ n.clock }}]'da"
    - "saat [{{ n.clock }}]'da"
    - user:
        - "[{{ n.spoken }}]'da"
        - "[{{ n.spoken }}]'da"
        - ":00": ["saat [{{ hour12.default }}]'da", "[{{ period }} {{ hour12.words }}]'da", "[{{ period }} {{ hour12 }}]'da"]
        - ":15": "{{ period }} {{ hour12.words }}'yı çeyrek geçe"
        - ":45": "{{ period }} {{ next_hour12.words }}'ya çeyrek kala"
    - =00:00: gece yarısı
  clock: ["{{ hh }}:{{ mm }}", "{{ hh }}:{{ mm }}", "{{ hh }}.{{ mm }}"]
  spoken:
    - off_hour: ["{{ period }} {{ hour12 }}:{{ mm }}", "{{ period }} {{ hour12 }}.{{ mm }}"]
    - ":00": ["{{ period }} {{ hour12 }}", "{{ period }} {{ hour12.words }}", "{{ period }} saat {{ hour12 }}"]
    - ":30": ["{{ period }} {{ hour12 }} buçuk", "{{ period }} {{ hour12.words }} buçuk", "{{ hour12.words }} buçuk"]

typing:
  lower_case: 0.7
  no_full_stop: 0.8
  no_marks: 0.5
  abbreviates: 0.4
  slips: 0.03
  strip_accents: yes
  letters: {ı: i}
  abbreviations:
    merhaba: [mrb, merhaba]
    selam: slm
    tamam: [tmm, ok]
    tamamdır: tmmdır
    teşekkürler: [tşk, tşkler]
    teşekkür ederim: [tşk, tşk ederim]
    sağ ol: [sağol, saol]
    sağ olun: [sağolun, saolun]
    lütfen: [ltf, lütfen]
    evet: [evt, evet]
    bir: bi
    bir şey: [bişey, bişi]
    değil: [diil, değil]
    istiyorum: [istiyorum, istiyom]
    görüşürüz: grşz
    telefon: tel
    dakika: dk
