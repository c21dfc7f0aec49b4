# Swahili: styles, lists, numbers, money, dates, times and typing.
language: sw

# Tanzanian and Kenyan usage, each in two registers. Swahili shows no gender, and has one "you".
styles:
  tz_polite: {weight: 3, tags: [tz, polite]}
  tz_casual: {weight: 2, tags: [tz, casual]}
  ke_polite: {weight: 3, tags: [ke, polite]}
  ke_casual: {weight: 2, tags: [ke, casual]}

# The hours count from dawn and dusk: 19:00 is "saa moja usiku".
script: {thousands: ",", currency: [TZS, TSh], clock_offset: 6}
lists:
  and: "{{ a }} na {{ b }}"
  or: "{{ a }} au {{ b }}"
  clauses: "{{ a }} na {{ b }}"
  clause_starts: nataka nahitaji ningependa ninataka ninahitaji ningetaka napendelea nina nitakuwa tutakuwa tuko iwe namba nambari bei nauli mgahawa mkahawa filamu dereva inaonyeshwa ina kuna wana wako

# Words that the services share.
words:
  ticket: [tz: tiketi, ke_casual: tiketi, ke_polite: tikiti]
  number_of: [tz: namba, ke_casual: namba, ke_polite: nambari]
  eatery: [tz: mgahawa, ke: mkahawa]

numbers:
  # The counting form, which also goes with nouns of classes 9 and 10.
  default: "{{ n.any }}"
  digits: "{{ digits }}"
  any: ["{{ digits }}", "{{ n.words }}"]
  words: ["{{ n.spelled }}", "{{ n.hundreds }}"]
  amount: ["{{ n.words }}", thousands: ["elfu {{ thousands.spelled }}", "{{ thousands.laki }}"]]
  # These have no digits to fall back on, so a wording that uses one is passed over for other numbers.
  spelled:
    - {=0: sifuri, =1: moja, =2: mbili, =3: tatu, =4: nne}
    - {=5: tano, =6: sita, =7: saba, =8: nane, =9: tisa}
    - {=10: kumi, =11: kumi na moja, =12: kumi na mbili, =13: kumi na tatu, =14: kumi na nne}
    - {=15: kumi na tano, =16: kumi na sita, =17: kumi na saba, =18: kumi na nane, =19: kumi na tisa}
    - {=20: ishirini, =21: ishirini na moja, =22: ishirini na mbili, =23: ishirini na tatu, =24: ishirini na nne}
    - {=25: ishirini na tano, =26: ishirini na sita, =27: ishirini na saba, =28: ishirini na nane, =29: ishirini na tisa}
    - {=30: thelathini, =31: thelathini na moja, =32: thelathini na mbili, =33: thelathini na tatu, =34: thelathini na nne}
    - {=35: thelathini na tano, =36: thelathini na sita, =37: thelathini na saba, =38: thelathini na nane, =39: thelathini na tisa}
    - {=40: arobaini, =41: arobaini na moja, =42: arobaini na mbili, =43: arobaini na tatu, =44: arobaini na nne}
    - {=45: arobaini na tano, =46: arobaini na sita, =47: arobaini na saba, =48: arobaini na nane, =49: arobaini na tisa}
    - {=50: hamsini, =51: hamsini na moja, =52: hamsini na mbili, =53: hamsini na tatu, =54: hamsini na nne}
    - {=55: hamsini na tano, =56: hamsini na sita, =57: hamsini na saba, =58: hamsini na nane, =59: hamsini na tisa}
    - {=60: sitini, =61: sitini na moja, =62: sitini na mbili, =63: sitini na tatu, =64: sitini na nne}
    - {=65: sitini na tano, =66: sitini na sita, =67: sitini na saba, =68: sitini na nane, =69: sitini na tisa}
    - {=70: sabini, =71: sabini na moja, =72: sabini na mbili, =73: sabini na tatu, =74: sabini na nne}
    - {=75: sabini na tano, =76: sabini na sita, =77: sabini na saba, =78: sabini na nane, =79: sabini na tisa}
    - {=80: themanini, =81: themanini na moja, =82: themanini na mbili, =83: themanini na tatu, =84: themanini na nne}
    - {=85: themanini na tano, =86: themanini na sita, =87: themanini na saba, =88: themanini na nane, =89: themanini na tisa}
    - {=90: tisini, =91: tisini na moja, =92: tisini na mbili, =93: tisini na tatu, =94: tisini na nne}
    - {=95: tisini na tano, =96: tisini na sita, =97: tisini na saba, =98: tisini na nane, =99: tisini na tisa}
  hundreds:
    - {=100: mia moja, =200: mia mbili, =300: mia tatu, =400: mia nne, =500: mia tano}
    - {=600: mia sita, =700: mia saba, =800: mia nane, =900: mia tisa, =150: mia moja hamsini}
    - {=250: mia mbili hamsini, =350: mia tatu hamsini, =450: mia nne hamsini}
  # A number of thousands, as it is said from 100,000 on.
  laki:
    - {=100: laki moja, =110: laki moja na elfu kumi, =120: laki moja na elfu ishirini, =130: laki moja na elfu thelathini}
    - {=140: laki moja na elfu arobaini, =150: laki moja na nusu, =160: laki moja na elfu sitini, =170: laki moja na elfu sabini}
    - {=180: laki moja na elfu themanini, =190: laki moja na elfu tisini, =200: laki mbili, =210: laki mbili na elfu kumi}
    - {=220: laki mbili na elfu ishirini, =230: laki mbili na elfu thelathini, =240: laki mbili na elfu arobaini, =250: laki mbili na nusu}
    - {=260: laki mbili na elfu sitini, =270: laki mbili na elfu sabini, =280: laki mbili na elfu themanini, =290: laki mbili na elfu tisini}
    - {=300: laki tatu, =310: laki tatu na elfu kumi, =320: laki tatu na elfu ishirini, =330: laki tatu na elfu thelathini}
    - {=340: laki tatu na elfu arobaini, =350: laki tatu na nusu, =360: laki tatu na elfu sitini, =370: laki tatu na elfu sabini}
    - {=380: laki tatu na elfu themanini, =390: laki tatu na elfu tisini, =400: laki nne, =410: laki nne na elfu kumi}
    - {=420: laki nne na elfu ishirini, =430: laki nne na elfu thelathini, =440: laki nne na elfu arobaini, =450: laki nne na nusu}
    - {=460: laki nne na elfu sitini, =470: laki nne na elfu sabini, =480: laki nne na elfu themanini, =490: laki nne na elfu tisini}
    - {=500: laki tano, =510: laki tano na elfu kumi, =520: laki tano na elfu ishirini, =530: laki tano na elfu thelathini}
    - {=540: laki tano na elfu arobaini, =550: laki tano na nusu, =560: laki tano na elfu sitini, =570: laki tano na elfu sabini}
    - {=580: laki tano na elfu themanini, =590: laki tano na elfu tisini, =600: laki sita, =700: laki saba}
    - {=800: laki nane, =900: laki tisa}

  # The numeral alone, by the plural prefix of its noun: classes 1/2, 3/4, 5/6 and 7/8.
  wa: ["{{ digits }}", "{{ n.wa_words }}", "{{ n.wa_words }}", =1: "{{ n.wa_words }}"]
  mi: ["{{ digits }}", "{{ n.mi_words }}", "{{ n.mi_words }}", =1: "{{ n.mi_words }}"]
  ma: ["{{ digits }}", "{{ n.ma_words }}", "{{ n.ma_words }}", =1: "{{ n.ma_words }}"]
  vi: ["{{ digits }}", "{{ n.vi_words }}", "{{ n.vi_words }}", =1: "{{ n.vi_words }}"]
  wa_words:
    - {=1: mmoja, =2: wawili, =3: watatu, =4: wanne, =5: watano, =6: sita, =7: saba, =8: wanane}
    - {=9: tisa, =10: kumi, =11: kumi na mmoja, =12: kumi na wawili, =13: kumi na watatu, =14: kumi na wanne, =15: kumi na watano, =20: ishirini}
  mi_words:
    - {=1: mmoja, =2: miwili, =3: mitatu, =4: minne, =5: mitano, =6: sita, =7: saba, =8: minane}
    - {=9: tisa, =10: kumi, =11: kumi na mmoja, =12: kumi na miwili, =13: kumi na mitatu, =14: kumi na minne, =15: kumi na mitano, =20: ishirini}
  ma_words:
    - {=1: moja, =2: mawili, =3: matatu, =4: manne, =5: matano, =6: sita, =7: saba, =8: manane}
    - {=9: tisa, =10: kumi, =11: kumi na moja, =12: kumi na mawili, =13: kumi na matatu, =14: kumi na manne, =15: kumi na matano, =20: ishirini}
  vi_words:
    - {=1: kimoja, =2: viwili, =3: vitatu, =4: vinne, =5: vitano, =6: sita, =7: saba, =8: vinane}
    - {=9: tisa, =10: kumi, =11: kumi na kimoja, =12: kumi na viwili, =13: kumi na vitatu, =14: kumi na vinne, =15: kumi na vitano, =20: ishirini}

  # With the counted noun.
  people: [one: "mtu [{{ n.wa }}]", other: "watu [{{ n.wa }}]"]
  guests: [one: "mgeni [{{ n.wa }}]", other: "wageni [{{ n.wa }}]"]
  passengers: "abiria [{{ n.wa }}]"
  rooms: [one: "chumba [{{ n.vi }}]", other: "vyumba [{{ n.vi }}]"]
  seats: [one: "kiti [{{ n.vi }}]", other: "viti [{{ n.vi }}]"]
  bags: [one: "mzigo [{{ n.mi }}]", other: "mizigo [{{ n.mi }}]"]
  options: [one: "chaguo [{{ n.ma }}]", other: "machaguo [{{ n.ma }}]"]
  tickets: "{{ ticket }} [{{ n.any }}]"
  days: "siku [{{ n.any }}]"
  stars: "nyota [{{ n.any }}]"
  minutes: "dakika [{{ digits }}]"

money:
  default:
    - "shilingi {{ digits }}"
    - "shilingi {{ digits }}"
    - whole: ["shilingi {{ n.words }}", "{{ digits }}/="]
    - tz: "TSh {{ digits }}"
    - thousands:
        - "shilingi {{ digits }}"
        - "shilingi {{ digits }}"
        - "shilingi elfu {{ thousands.spelled }}"
        - "shilingi {{ thousands.laki }}"
        - user: ["elfu {{ thousands.spelled }}", "{{ thousands.laki }}"]
    - millions: ["shilingi milioni {{ millions.any }}", "shilingi {{ digits }}"]
currencies:
  KES: {default: ["KSh {{ digits }}", "shilingi {{ n.amount }}", "shilingi {{ digits }}", "casual, whole": "{{ digits }} bob"]}
  KSh: {default: ["KSh {{ digits }}", "shilingi {{ n.amount }}", "shilingi {{ digits }}", "casual, whole": "{{ digits }} bob"]}
  USD: {default: ["dola {{ digits }}", "dola {{ n.amount }}", "${{ digits }}"]}
  $: {default: ["dola {{ digits }}", "dola {{ n.amount }}", "${{ digits }}"]}
  EUR: {default: ["yuro {{ digits }}", "yuro {{ n.amount }}", "€{{ digits }}"]}
  €: {default: ["yuro {{ digits }}", "yuro {{ n.amount }}", "€{{ digits }}"]}
  GBP: {default: ["pauni {{ digits }}", "pauni {{ n.amount }}", "£{{ digits }}"]}
  £: {default: ["pauni {{ digits }}", "pauni {{ n.amount }}", "£{{ digits }}"]}

months:
  counted: [{=1: kwanza, =2: pili, =3: tatu, =4: nne, =5: tano, =6: sita, =7: saba, =8: nane, =9: tisa, =10: kumi, =11: kumi na moja, =12: kumi na mbili}]
dates:
  # A date needs no preposition. "Ijumaa ijayo" is left out, for it may be this week's Friday or the next.
  default:
    - "{{ n.named }}"
    - today: [leo, leo, leo, user: [leo hii, hii leo]]
    - tomorrow: kesho
    - day_after: [keshokutwa, kesho kutwa]
    - this_week: "{{ n.near }}"
    - next_week: "{{ n.near }}"
  # Inside a sentence, where "siku ya" may stand before it.
  "on":
    - "{{ n.named }}"
    - today: [leo, leo, leo, "siku ya [leo]", user: leo hii]
    - tomorrow: [kesho, kesho, kesho, "siku ya [kesho]"]
    - day_after: [keshokutwa, kesho kutwa]
    - this_week: ["{{ n.near }}", "siku ya [{{ weekday }}]"]
    - next_week: ["{{ n.near }}", "{{ n.near }}", "siku ya [{{ weekday }} wiki ijayo]", "wiki ijayo siku ya {{ weekday }}"]
  named:
    - "tarehe {{ day }} {{ month }}"
    - "tarehe {{ day }} {{ month }}"
    - "{{ month }} {{ day }}"
    - "{{ weekday }} tarehe {{ day }} {{ month }}"
    - user: ["tarehe {{ day.spelled }} {{ month }}", "{{ month }} tarehe {{ day.any }}"]
    - tz: "tarehe {{ day.any }} mwezi wa {{ month.counted }}"
    - this_month: ["tarehe {{ day.any }} mwezi huu", user: ["tarehe {{ day.any }}", "tarehe {{ day }} ya mwezi huu"]]
    - far: ["tarehe {{ day }} {{ month }} {{ year }}", "tarehe {{ day }} {{ month }} mwaka {{ year }}", "{{ month }} {{ day }}, {{ year }}"]
  near:
    - this_week: ["{{ weekday }} hii", "{{ weekday }} hii", "{{ weekday }} wiki hii", "{{ weekday }} ya wiki hii"]
    - next_week: ["{{ weekday }} wiki ijayo", "{{ weekday }} ya wiki ijayo", "ke_polite": "{{ weekday }} juma lijalo"]

periods:
  default: [{=00:00: usiku, =04:00: alfajiri, =06:00: asubuhi, =12:00: mchana, =15:00: [mchana, alasiri], =16:00: [jioni, jioni, alasiri], =17:00: jioni, =19:00: usiku}]
  # With "kasoro", which names the next hour: 11:45 is "saa sita kasorobo mchana".
  coming: [{=00:00: usiku, =03:31: alfajiri, =05:31: [alfajiri, asubuhi], =06:00: asubuhi, =11:31: mchana, =15:00: [mchana, alasiri], =16:00: [jioni, jioni, alasiri], =16:31: jioni, =19:00: usiku}]
times:
  # Always with the part of the day. It and "saa" belong to the span.
  default:
    - "saa {{ hour12 }}:{{ mm }} {{ period }}"
    - ":00": ["saa {{ hour12.spelled }} {{ period }}", "saa {{ hour12.spelled }} {{ period }}", "saa {{ hour12 }} {{ period }}", "saa {{ hour12.spelled }} kamili {{ period }}"]
    - ":15": ["saa {{ hour12.spelled }} na robo {{ period }}", "saa {{ hour12.any }} na robo {{ period }}"]
    - ":30": ["saa {{ hour12.spelled }} na nusu {{ period }}", "saa {{ hour12.spelled }} na nusu {{ period }}", "saa {{ hour12.any }} na nusu {{ period }}", "ke, user": "saa {{ hour12.spelled }} unusu {{ period }}"]
    - ":45": ["saa {{ next_hour12.spelled }} kasorobo {{ period.coming }}", "saa {{ next_hour12.any }} kasorobo {{ period.coming }}", user: "saa {{ next_hour12.spelled }} kasoro robo {{ period.coming }}"]
    - "past, user": "saa {{ hour12.spelled }} na dakika {{ minute.any }} {{ period }}"
    - ":40": "saa {{ next_hour12.spelled }} kasoro dakika ishirini {{ period.coming }}"
    - ":50": "saa {{ next_hour12.spelled }} kasoro dakika kumi {{ period.coming }}"
    - ":55": "saa {{ next_hour12.spelled }} kasoro dakika tano {{ period.coming }}"

typing:
  lower_case: 0.7
  no_full_stop: 0.8
  abbreviates: 0.5
  slips: 0.03
  abbreviations:
    tafadhali: [tafadhal, tfdhl, plz]
    asante: [asnt, asnte, ahsante]
    shukrani: shukran
    samahani: [samahan, smhn]
    sawa: [sw, swa, xawa]
    sasa: [xaxa, ssa]
    sana: [sn, xana]
    poa: [pw, pouwa]
    ndiyo: [ndio, ndyo]
    hapana: [hpn, apana]
    habari: [hbr, habar]
    kwaheri: [kwaher, kwa heri]
    baadaye: [baadae, badae]
    ninataka: nataka
    ninahitaji: nahitaji
    nahitaji: [naitaji, nahtaji]
    naweza: naeza
    unaweza: unaeza
    inawezekana: inaezekana
    nitachukua: ntachukua
    nitakuwa: [ntakuwa, ntakua]
    itakuwa: itakua
    kwenye: [kwny, kwnye]
    katika: ktk
    kuhusu: [khs, kuhsu]
    kwa ajili ya: kwaajili ya
    kwa sasa: kwasasa
    lakini: [lkn, lakn]
    kama: km
    mimi: [mm, mi]
    wewe: [ww, we]
    nini: nn
    vipi: vp
    gani: gan
    ngapi: ngap
    hiyo: [hyo, iyo]
    hilo: [hlo, ilo]
    hapo: [hpo, apo]
    kabisa: [kbs, kabsa]
    basi: [bas, bs]
    tu: tuu
