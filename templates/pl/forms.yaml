# Polish: styles, lists, numbers, money, dates, times and typing.
language: pl

# A style gives the user's gender and the distance. The assistant is feminine in all of them.
styles:
  pan: {weight: 1, tags: [formal, male]}
  pani: {weight: 1, tags: [formal, female]}
  ty_m: {weight: 1, tags: [casual, male]}
  ty_f: {weight: 1, tags: [casual, female]}

script: {decimal: ",", thousands: space, currency: [PLN, zł]}
lists:
  and: "{{ a }} i {{ b }}"
  # Options are only ever listed in a question.
  or: "{{ a }} czy {{ b }}"
  clauses: "{{ a }} i {{ b }}"
  clause_starts: ile jaki jaka jakie jaką jak czy skąd chcę chciałbym chciałabym będę mam potrzebuję jadę wezmę wybieram interesuje
joins:
  we: {word: w, before: '[wf][bcćdfghjklłmnńprsśtwzźż]', becomes: we}
  ze: {word: z, before: '(sz|rz|[zśźż])[bcćdfghklłmnprstw]|s[cfhklłmnprstw]', becomes: ze}

numbers:
  # Digits fit any case and gender.
  default: "{{ digits }}"
  digits: "{{ digits }}"
  # Cardinals in words: nominative or accusative of things, then feminine, genitive and collective.
  words:
    - "{{ digits }}"
    - {=0: zero, =1: jeden, =2: dwa, =3: trzy, =4: cztery, =5: pięć, =6: sześć, =7: siedem, =8: osiem, =9: dziewięć, =10: dziesięć}
    - {=11: jedenaście, =12: dwanaście, =13: trzynaście, =14: czternaście, =15: piętnaście, =16: szesnaście, =17: siedemnaście, =18: osiemnaście, =19: dziewiętnaście}
    - {=20: dwadzieścia, =21: dwadzieścia jeden, =22: dwadzieścia dwa, =25: dwadzieścia pięć, =30: trzydzieści, =35: trzydzieści pięć, =40: czterdzieści, =45: czterdzieści pięć}
    - {=50: pięćdziesiąt, =55: pięćdziesiąt pięć, =60: sześćdziesiąt, =70: siedemdziesiąt, =80: osiemdziesiąt, =90: dziewięćdziesiąt}
    - {=100: sto, =120: sto dwadzieścia, =150: sto pięćdziesiąt, =200: dwieście, =250: dwieście pięćdziesiąt, =300: trzysta, =350: trzysta pięćdziesiąt, =400: czterysta}
    - {=500: pięćset, =600: sześćset, =700: siedemset, =800: osiemset, =900: dziewięćset, =1000: tysiąc, =1200: tysiąc dwieście, =1500: tysiąc pięćset}
    - {=2000: dwa tysiące, =2500: dwa tysiące pięćset, =3000: trzy tysiące, =5000: pięć tysięcy}
  words_f: ["{{ n.words }}", {=1: jedna, =2: dwie, =22: dwadzieścia dwie}]
  words_f_acc: ["{{ n.words_f }}", =1: jedną]
  words_gen:
    - "{{ digits }}"
    - {=1: jednego, =2: dwóch, =3: trzech, =4: czterech, =5: pięciu, =6: sześciu, =7: siedmiu, =8: ośmiu, =9: dziewięciu, =10: dziesięciu, =11: jedenastu, =12: dwunastu}
    - {=15: piętnastu, =20: dwudziestu, =21: dwudziestu jeden, =22: dwudziestu dwóch, =30: trzydziestu, =35: trzydziestu pięciu, =40: czterdziestu, =45: czterdziestu pięciu}
    - {=50: pięćdziesięciu, =60: sześćdziesięciu, =70: siedemdziesięciu, =80: osiemdziesięciu, =90: dziewięćdziesięciu, =100: stu, =120: stu dwudziestu}
    - {=200: dwustu, =300: trzystu, =400: czterystu, =500: pięciuset, =1000: tysiąca}
  words_f_gen: ["{{ n.words_gen }}", =1: jednej]
  group: ["{{ digits }}", {=2: [dwoje, dwójka], =3: [troje, trójka], =4: [czworo, czwórka], =5: [pięcioro, piątka], =6: [sześcioro, szóstka], =7: siedmioro, =8: ośmioro}]
  # The same, in digits or in words.
  any: ["{{ digits }}", "{{ n.words }}"]
  f: ["{{ digits }}", "{{ n.words_f }}"]
  f_acc: ["{{ digits }}", "{{ n.words_f_acc }}"]
  gen: ["{{ digits }}", "{{ n.words_gen }}"]
  f_gen: ["{{ digits }}", "{{ n.words_f_gen }}"]
  # Counted nouns. The plain names are accusative: "na 2 osoby", "kupić 5 biletów".
  people: [one: "[{{ n.f_acc }}] osobę", few: "[{{ n.f }}] osoby", many: "[{{ n.f }}] osób", other: "[{{ digits }}] osoby"]
  people_nom: [one: "[{{ n.f }}] osoba", few: "[{{ n.f }}] osoby", many: "[{{ n.f }}] osób", other: "[{{ digits }}] osoby"]
  people_gen: [one: "[{{ n.f_gen }}] osoby", few: "[{{ n.f_gen }}] osób", many: "[{{ n.f_gen }}] osób", other: "[{{ digits }}] osoby"]
  tickets: [one: "[{{ n.any }}] bilet", few: "[{{ n.any }}] bilety", many: "[{{ n.any }}] biletów", other: "[{{ digits }}] biletu"]
  tickets_gen: [one: "[{{ n.gen }}] biletu", few: "[{{ n.gen }}] biletów", many: "[{{ n.gen }}] biletów", other: "[{{ digits }}] biletu"]
  minutes: [one: "[{{ digits }}] minutę", few: "[{{ digits }}] minuty", many: "[{{ digits }}] minut", other: "[{{ digits }}] minuty"]
  # Hours are feminine ordinals. The genitive is also the locative.
  hour_nom:
    - "{{ digits }}"
    - {=1: pierwsza, =2: druga, =3: trzecia, =4: czwarta, =5: piąta, =6: szósta, =7: siódma, =8: ósma, =9: dziewiąta, =10: dziesiąta, =11: jedenasta, =12: dwunasta}
    - {=13: trzynasta, =14: czternasta, =15: piętnasta, =16: szesnasta, =17: siedemnasta, =18: osiemnasta, =19: dziewiętnasta, =20: dwudziesta}
    - {=21: dwudziesta pierwsza, =22: dwudziesta druga, =23: dwudziesta trzecia}
  hour_acc:
    - "{{ digits }}"
    - {=1: pierwszą, =2: drugą, =3: trzecią, =4: czwartą, =5: piątą, =6: szóstą, =7: siódmą, =8: ósmą, =9: dziewiątą, =10: dziesiątą, =11: jedenastą, =12: dwunastą}
    - {=13: trzynastą, =14: czternastą, =15: piętnastą, =16: szesnastą, =17: siedemnastą, =18: osiemnastą, =19: dziewiętnastą, =20: dwudziestą}
    - {=21: dwudziestą pierwszą, =22: dwudziestą drugą, =23: dwudziestą trzecią}
  hour_gen:
    - "{{ digits }}"
    - {=1: pierwszej, =2: drugiej, =3: trzeciej, =4: czwartej, =5: piątej, =6: szóstej, =7: siódmej, =8: ósmej, =9: dziewiątej, =10: dziesiątej, =11: jedenastej, =12: dwunastej}
    - {=13: trzynastej, =14: czternastej, =15: piętnastej, =16: szesnastej, =17: siedemnastej, =18: osiemnastej, =19: dziewiętnastej, =20: dwudziestej}
    - {=21: dwudziestej pierwszej, =22: dwudziestej drugiej, =23: dwudziestej trzeciej}
  # Days of the month are masculine ordinals in the genitive.
  day_gen:
    - "{{ digits }}"
    - {=1: pierwszego, =2: drugiego, =3: trzeciego, =4: czwartego, =5: piątego, =6: szóstego, =7: siódmego, =8: ósmego, =9: dziewiątego, =10: dziesiątego}
    - {=11: jedenastego, =12: dwunastego, =13: trzynastego, =14: czternastego, =15: piętnastego, =16: szesnastego, =17: siedemnastego, =18: osiemnastego, =19: dziewiętnastego}
    - {=20: dwudziestego, =21: dwudziestego pierwszego, =22: dwudziestego drugiego, =23: dwudziestego trzeciego, =24: dwudziestego czwartego, =25: dwudziestego piątego}
    - {=26: dwudziestego szóstego, =27: dwudziestego siódmego, =28: dwudziestego ósmego, =29: dwudziestego dziewiątego, =30: trzydziestego, =31: trzydziestego pierwszego}

# `default` is nominative and accusative.
money:
  default:
    - "{{ digits }} zł"
    - "{{ digits }} zł"
    - one: "{{ n.any }} złoty"
    - few: ["{{ digits }} złote", user: "{{ n.words }} złote"]
    - many: ["{{ digits }} złotych", user: ["{{ n.words }} złotych", "{{ ungrouped }} zł"]]
  gen:
    - "{{ digits }} zł"
    - one: "{{ n.gen }} złotego"
    - few: ["{{ digits }} złotych", user: "{{ n.words_gen }} złotych"]
    - many: ["{{ digits }} złotych", user: "{{ n.words_gen }} złotych"]
currencies:
  EUR: &euro {default: ["{{ digits }} euro", "{{ digits }} €"], gen: ["{{ digits }} euro", "{{ digits }} €"]}
  €: *euro
  USD: &dollar
    default: ["{{ digits }} USD", one: "{{ digits }} dolar", few: "{{ digits }} dolary", many: "{{ digits }} dolarów", other: "{{ digits }} dolara"]
    gen: ["{{ digits }} USD", one: "{{ digits }} dolara", few: "{{ digits }} dolarów", many: "{{ digits }} dolarów", other: "{{ digits }} dolara"]
  $: *dollar

months:
  padded: [{=1: "01", =2: "02", =3: "03", =4: "04", =5: "05", =6: "06", =7: "07", =8: "08", =9: "09", =10: "10", =11: "11", =12: "12"}]
weekdays:
  # The preposition that the day's name takes.
  prep: [{=1: w, =2: we, =3: w, =4: w, =5: w, =6: w, =7: w}]
  acc: [{=1: poniedziałek, =2: wtorek, =3: środę, =4: czwartek, =5: piątek, =6: sobotę, =7: niedzielę}]
  this_acc:
    - {=1: [ten poniedziałek, najbliższy poniedziałek], =2: [ten wtorek, najbliższy wtorek], =3: [tę środę, najbliższą środę], =4: [ten czwartek, najbliższy czwartek]}
    - {=5: [ten piątek, najbliższy piątek], =6: [tę sobotę, najbliższą sobotę], =7: [tę niedzielę, najbliższą niedzielę]}
  next_acc: [{=1: przyszły poniedziałek, =2: przyszły wtorek, =3: przyszłą środę, =4: przyszły czwartek, =5: przyszły piątek, =6: przyszłą sobotę, =7: przyszłą niedzielę}]

dates:
  default:
    - "{{ n.named }}"
    - "{{ n.named }}"
    - "{{ weekday }} {{ day }} {{ month }}"
    - {today: [dziś, dzisiaj], tomorrow: jutro, day_after: pojutrze}
    - this_week: ["{{ weekday }}", "{{ weekday }} w tym tygodniu"]
    - next_week: "{{ weekday }} w przyszłym tygodniu"
  # When: "jutro", "we wtorek", "5 marca".
  "on":
    - "{{ n.named }}"
    - "{{ n.named }}"
    - "{{ weekday.prep }} [{{ weekday.acc }} {{ day }} {{ month }}]"
    - {today: [dziś, dzisiaj, user: "jeszcze [dziś]"], tomorrow: jutro, day_after: pojutrze}
    - this_week: ["{{ weekday.prep }} [{{ weekday.acc }}]", "w [{{ weekday.this_acc }}]", "{{ weekday.prep }} [{{ weekday.acc }} w tym tygodniu]"]
    - next_week: ["w [{{ weekday.next_acc }}]", "{{ weekday.prep }} [{{ weekday.acc }} w przyszłym tygodniu]"]
  # For when: "na jutro", "na środę".
  for: "na [{{ n.acc }}]"
  acc:
    - "{{ n.named }}"
    - "{{ n.named }}"
    - "{{ weekday.acc }} {{ day }} {{ month }}"
    - {today: [dziś, dzisiaj], tomorrow: jutro, day_after: pojutrze}
    - this_week: ["{{ weekday.acc }}", "{{ weekday.this_acc }}", "{{ weekday.acc }} w tym tygodniu"]
    - next_week: ["{{ weekday.next_acc }}", "{{ weekday.acc }} w przyszłym tygodniu"]
  named:
    - "{{ day }} {{ month }}"
    - "{{ day }} {{ month }}"
    - "{{ day }} {{ month }}"
    - user: ["{{ day.day_gen }} {{ month }}", "{{ day }}.{{ month.padded }}", this_month: ["{{ day.day_gen }} tego miesiąca"]]
    - far: ["{{ day }} {{ month }} {{ year }} roku", "{{ day }} {{ month }} {{ year }}", "{{ day }}.{{ month.padded }}.{{ year }}"]

periods:
  default: [{=00:00: w nocy, =04:00: rano, =11:00: przed południem, =12:00: po południu, =18:00: wieczorem, =23:00: w nocy}]
times:
  # A time with no word that declines, so it stands in any case.
  plain:
    - pm: ["{{ hour }}:{{ mm }}", "{{ hour }}:{{ mm }}"]
    - am: ["{{ hh }}:{{ mm }}", "{{ hour }}:{{ mm }}", user: "{{ hour12 }}:{{ mm }} {{ period }}"]
    - user:
        - ":00": ["{{ hour12 }} {{ period }}", pm: ["{{ hour }}", "{{ hour }}:00", "{{ hour }}.00"]]
        - ":30": ["wpół do {{ next_hour12.hour_gen }}", "wpół do {{ next_hour12.hour_gen }} {{ period }}", pm: "{{ hour }}.30"]
    - {=12:00: "12:00", =00:00: "00:00"}
  clock: [pm: "{{ hour }}:{{ mm }}", am: "{{ hh }}:{{ mm }}"]
  default:
    - "{{ n.plain }}"
    - "{{ n.plain }}"
    - user:
        - "godzina {{ n.clock }}"
        - ":00": ["{{ n.plain }}", "{{ hour12.hour_nom }}", "{{ hour12.hour_nom }} {{ period }}", pm: "{{ hour.hour_nom }}"]
        - ":15": ["kwadrans po {{ hour12.hour_gen }} {{ period }}", "piętnaście po {{ hour12.hour_gen }}", pm: "{{ hour.hour_nom }} piętnaście"]
        - ":30": ["{{ n.plain }}", "{{ hour12.hour_nom }} trzydzieści {{ period }}", pm: "{{ hour.hour_nom }} trzydzieści"]
        - ":45": ["za kwadrans {{ next_hour12.hour_nom }} {{ period }}", "za piętnaście {{ next_hour12.hour_nom }}", pm: "{{ hour.hour_nom }} czterdzieści pięć"]
    - {=12:00: ["12:00", user: dwunasta w południe], =00:00: północ}
  acc:
    - "{{ n.plain }}"
    - "{{ n.plain }}"
    - "godzinę {{ n.clock }}"
    - user:
        - ":00": ["{{ n.plain }}", "{{ hour12.hour_acc }}", "{{ hour12.hour_acc }} {{ period }}", pm: "{{ hour.hour_acc }}"]
        - ":15": ["kwadrans po {{ hour12.hour_gen }}", "{{ hour12.hour_acc }} piętnaście {{ period }}", pm: "{{ hour.hour_acc }} piętnaście"]
        - ":30": ["{{ n.plain }}", "wpół do {{ next_hour12.hour_gen }} {{ period }}", pm: "{{ hour.hour_acc }} trzydzieści"]
        - ":45": ["{{ hour12.hour_acc }} czterdzieści pięć {{ period }}", pm: "{{ hour.hour_acc }} czterdzieści pięć"]
    - {=12:00: ["12:00", user: dwunastą w południe], =00:00: północ}
  # After "o" and "od" alike.
  gen:
    - "{{ n.plain }}"
    - "{{ n.plain }}"
    - user:
        - ":00": ["{{ n.plain }}", "{{ hour12.hour_gen }}", "{{ hour12.hour_gen }} {{ period }}", pm: "{{ hour.hour_gen }}"]
        - ":15": ["{{ hour12.hour_gen }} piętnaście {{ period }}", pm: "{{ hour.hour_gen }} piętnaście"]
        - ":30": ["{{ n.plain }}", "wpół do {{ next_hour12.hour_gen }} {{ period }}", pm: "{{ hour.hour_gen }} trzydzieści"]
        - ":45": ["{{ hour12.hour_gen }} czterdzieści pięć {{ period }}", pm: "{{ hour.hour_gen }} czterdzieści pięć"]
    - {=12:00: ["12:00", user: dwunastej w południe], =00:00: północy}
  at:
    - "o [{{ n.gen }}]"
    - "o [{{ n.gen }}]"
    - "o [{{ n.gen }}]"
    - "o [godzinie {{ n.clock }}]"
    - user:
        - ":15": ["kwadrans po {{ hour12.hour_gen }} {{ period }}", "piętnaście po {{ hour12.hour_gen }}"]
        - ":45": ["za kwadrans {{ next_hour12.hour_nom }} {{ period }}", "za piętnaście {{ next_hour12.hour_nom }}"]
  for: "na [{{ n.acc }}]"
  from: ["od [{{ n.gen }}]", "od [{{ n.gen }}]", "od [godziny {{ n.clock }}]"]

typing:
  lower_case: 0.65
  no_full_stop: 0.8
  no_marks: 0.55
  abbreviates: 0.35
  slips: 0.04
  strip_accents: yes
  letters: {ł: l}
  abbreviations:
    dzięki: thx
    okej: [ok, oki]
    na razie: narazie
    w ogóle: wgl
    do zobaczenia: dozo
    pozdrawiam: pzdr
    numer: nr
    numer telefonu: nr tel
    osób: os
    osoby: os
    maksymalnie: [max, maks]
    informacji: info
    to znaczy: tzn
