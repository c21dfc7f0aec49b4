# Spanish: styles, lists, numbers, money, dates, times and typing.
language: es

# No wording shows the gender of a speaker.
styles:
  tu: {weight: 3}
  usted: {weight: 2}

script: {decimal: ",", thousands: ".", currency: [EUR, €]}
lists:
  and: "{{ a }} y {{ b }}"
  or: "{{ a }} o {{ b }}"
  clauses: "{{ a }} y {{ b }}"
  clause_starts: qué cuál cuánto cuántas cuántos cómo dónde adónde el la es se me mi tu su tiene tengo estoy está voy vamos somos seremos cuesta hay quiero necesito quería quisiera querría necesitaría prefiero
joins:
  # Only a lower-case article contracts: "al aeropuerto", but "a El Ancla de Sal".
  al: {word: a, before: '(?-i:el)\s', drop: el, becomes: al}
  del: {word: de, before: '(?-i:el)\s', drop: el, becomes: del}
  e: {word: "y", before: 'h?[ií]', except: 'h?i[aeouáéóú]', becomes: e}
  u: {word: o, before: 'h?[oó]|8|11\b', becomes: u}

numbers:
  default: ["{{ digits }}", "{{ n.words }}"]
  digits: "{{ digits }}"
  # Apart from "uno", these fit a noun of either gender.
  words:
    - "{{ digits }}"
    - {=0: cero, =1: uno, =2: dos, =3: tres, =4: cuatro, =5: cinco, =6: seis, =7: siete, =8: ocho, =9: nueve, =10: diez}
    - {=11: once, =12: doce, =13: trece, =14: catorce, =15: quince, =16: dieciséis, =17: diecisiete, =18: dieciocho, =19: diecinueve}
    - {=20: veinte, =22: veintidós, =23: veintitrés, =24: veinticuatro, =25: veinticinco, =26: veintiséis, =27: veintisiete, =28: veintiocho, =29: veintinueve}
    - {=30: treinta, =40: cuarenta, =50: cincuenta, =60: sesenta, =70: setenta, =80: ochenta, =90: noventa, =100: cien, =120: ciento veinte, =150: ciento cincuenta, =1000: mil}
  masculine:
    - "{{ n.words }}"
    - {=1: un, =21: veintiún, =200: doscientos, =250: doscientos cincuenta, =300: trescientos, =400: cuatrocientos, =500: quinientos, =600: seiscientos}
  feminine: ["{{ n.words }}", {=1: una, =21: veintiuna}]
  day: ["{{ n.words }}", {=1: [uno, primero], =21: veintiuno, =31: treinta y uno}]
  hour: ["{{ digits }}", "{{ n.feminine }}"]
  # The article of an hour: "la una", but "las dos".
  article:
    - {=0: las, =1: la, =2: las, =3: las, =4: las, =5: las, =6: las, =7: las, =8: las, =9: las, =10: las, =11: las}
    - {=12: las, =13: las, =14: las, =15: las, =16: las, =17: las, =18: las, =19: las, =20: las, =21: las, =22: las, =23: las}
  people: [one: ["[una] persona", "[una] persona", "[1] persona"], other: "[{{ n }}] personas"]
  passengers: [one: ["[un] pasajero", "[1] pasajero"], other: "[{{ n }}] pasajeros"]
  tickets: [one: ["[una] entrada", "[una] entrada", "[1] entrada"], other: "[{{ n }}] entradas"]
  minutes: [one: "[un] minuto", other: "[{{ digits }}] minutos"]

money:
  default:
    - "{{ digits }} €"
    - one: [un euro, 1 euro]
    - other: "{{ digits }} euros"
    - other, whole: ["{{ digits }} euros", "{{ n.masculine }} euros"]
    - user: "{{ digits }}€"
currencies:
  USD: {default: ["{{ digits }} USD", one: un dólar, other: "{{ digits }} dólares"]}
  $: {default: ["{{ digits }} $", one: un dólar, other: "{{ digits }} dólares"]}
  GBP: {default: ["{{ digits }} £", one: una libra, other: "{{ digits }} libras"]}
  £: {default: ["{{ digits }} £", one: una libra, other: "{{ digits }} libras"]}

# A date has its article, so it stands alone or after "para", "de" or "hasta". "El próximo viernes" is
# left out, for speakers differ on which Friday that is.
dates:
  typed: "el [{{ short_date }}]"
  default:
    - "el [{{ n.named }}]"
    - "el [{{ n.named }}]"
    - "el día [{{ day }} de {{ month }}]"
    - this_month: ["el [día {{ day }}]", "el [{{ day }} de este mes]"]
    - today: [hoy, hoy, hoy, user: hoy mismo]
    - tomorrow: [mañana, mañana, mañana, "mañana {{ weekday }}"]
    - day_after: pasado mañana
    - this_week: ["este {{ weekday }}", "este {{ weekday }}", "el [{{ weekday }}]", "el [{{ weekday }} de esta semana]"]
    - next_week: ["el [{{ weekday }} de la semana que viene]", "el [{{ weekday }} de la próxima semana]", "el [{{ weekday }} de la semana próxima]", "el [{{ weekday }} {{ day }}]"]
  named:
    - "{{ day }} de {{ month }}"
    - "{{ day }} de {{ month }}"
    - "{{ weekday }} {{ day }} de {{ month }}"
    - user: "{{ day.day }} de {{ month }}"
    - far: "{{ day }} de {{ month }} de {{ year }}"

periods:
  default:
    - =00:00: de la noche
    - =01:00: de la madrugada
    - =06:00: de la mañana
    - =12:00: del mediodía
    - =13:00: de la tarde
    - =20:00: [de la tarde, de la noche]
    - =21:00: de la noche
  short: [{=00:00: am, =12:00: pm}]
# `default` has the article ("las siete") and `at` the preposition too ("a las siete"). The other
# forms are the clock words alone, grouped by the hour that the article agrees with.
times:
  default:
    - "{{ hour12.article }} [{{ n.twelve }}]"
    - "{{ hour12.article }} [{{ n.twelve }}]"
    - "{{ hour.article }} [{{ n.full }}]"
    - system: "{{ hour.article }} [{{ n.full }}]"
    - to: "{{ next_hour12.article }} [{{ n.before }}]"
    - =12:00: ["las [12:00]", "las [doce del mediodía]", "las [12 del mediodía]"]
    - =00:00: ["la [medianoche]", "las [doce de la noche]"]
  at:
    - "a {{ hour12.article }} [{{ n.twelve }}]"
    - "a {{ hour12.article }} [{{ n.twelve }}]"
    - "a {{ hour.article }} [{{ n.full }}]"
    - system: "a {{ hour.article }} [{{ n.full }}]"
    - to: "a {{ next_hour12.article }} [{{ n.before }}]"
    - =12:00: ["a las [12:00]", "a las [doce del mediodía]", "a las [12 del mediodía]"]
    - =00:00: ["a [medianoche]", "a las [doce de la noche]"]
  twelve:
    - off_hour: "{{ hour12 }}:{{ mm }} {{ period }}"
    - ":00": ["{{ hour12 }} {{ period }}", "{{ hour12.feminine }} {{ period }}"]
    - ":15": "{{ hour12.hour }} y cuarto {{ period }}"
    - ":30": ["{{ hour12.hour }} y media {{ period }}", "{{ hour12.feminine }} y media {{ period }}"]
    - user:
        - off_hour: "{{ hour12 }}:{{ mm }}"
        - "{{ hour12 }}:{{ mm }} {{ period.short }}"
        - ":00": ["{{ hour12 }}", "{{ hour12.feminine }}", "{{ hour12.hour }} en punto", "{{ hour12 }} {{ period.short }}", "{{ hour12.hour }} {{ period }}"]
        - ":15": ["{{ hour12.hour }} y cuarto", "{{ hour12.feminine }} y cuarto {{ period }}"]
        - ":30": ["{{ hour12.hour }} y media", "{{ hour12.feminine }} y media"]
        - ":05": "{{ hour12.feminine }} y cinco {{ period }}"
        - ":10": "{{ hour12.feminine }} y diez {{ period }}"
        - ":20": "{{ hour12.feminine }} y veinte {{ period }}"
  # A morning hour has its "h", or "las 10:30" could be at night.
  full:
    - pm: ["{{ hh }}:{{ mm }}", "{{ hh }}:{{ mm }}", "{{ hh }}:{{ mm }}", "{{ hh }}:{{ mm }} h"]
    - am: "{{ hh }}:{{ mm }} h"
  before:
    - ":45": ["{{ next_hour12.hour }} menos cuarto {{ period }}", user: "{{ next_hour12.feminine }} menos cuarto"]
    - ":40": "{{ next_hour12.feminine }} menos veinte {{ period }}"
    - ":50": "{{ next_hour12.feminine }} menos diez {{ period }}"
    - ":55": "{{ next_hour12.feminine }} menos cinco {{ period }}"

typing:
  lower_case: 0.65
  no_full_stop: 0.8
  no_marks: 0.65
  abbreviates: 0.5
  slips: 0.03
  strip_accents: yes
  # Those who drop accents keep the ñ, but drop the opening marks.
  letters: {ñ: ñ, ¿: "", ¡: ""}
  abbreviations:
    que: [q, q, k]
    qué: q
    porque: [xq, pq]
    por qué: xq
    por favor: [xfa, porfa, xfavor]
    porfa: xfa
    por: [x, por]
    para: [pa, para, xa]
    pero: [xo, pero]
    también: [tb, tmb]
    gracias: [grax, gracias]
    bien: [bn, bien]
    quiero: [kiero, quiero]
    nada: [nd, nada]
    teléfono: [tlf, tel]
    número: [nº, num]
    película: peli
    películas: pelis
    información: info
    de acuerdo: ok
