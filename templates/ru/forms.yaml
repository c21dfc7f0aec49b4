# Russian: styles, lists, numbers, money, dates, times and typing.
#
# A value's `default` form is nominative, and `gen` is genitive. Money has `acc` too. Dates have `on`
# (в пятницу) and `for` (на пятницу); times have `at` (в семь), `for` (на 19:00) and `by` (к семи).
language: ru

# Both speakers say вы, or both say ты. The gender is the user's; the assistant is always feminine.
styles:
  vy_m: {weight: 3, tags: [vy, male]}
  vy_f: {weight: 3, tags: [vy, female]}
  ty_m: {weight: 2, tags: [ty, male]}
  ty_f: {weight: 2, tags: [ty, female]}

script: {decimal: ",", thousands: space, currency: [RUB, ₽]}
lists:
  and: "{{ a }} и {{ b }}"
  or: "{{ a }} или {{ b }}"
  clauses: "{{ a }}, и {{ b }}"
  clause_starts: какой какая какое сколько как куда откуда хочу я мне меня нас номер столик машина ресторан фильм сумма планирую поеду
joins:
  vo: {word: в, before: "[вф][бвгджзклмнпрстфхцчшщ]|льв", becomes: во}
  so: {word: с, before: "[сзшж][бвгджзклмнпрстфхцчшщ]|щ|вт", becomes: со}
  ko: {word: к, before: вт, becomes: ко}
  ob: {word: о, before: "[аиоуэ]", becomes: об}

numbers:
  default: "{{ n.any }}"
  digits: "{{ digits }}"
  any: ["{{ digits }}", "{{ n.words }}"]
  any_gen: ["{{ digits }}", "{{ n.words_gen }}"]
  gen: "{{ n.any_gen }}"
  words:
    - "{{ digits }}"
    - {=0: ноль, =1: один, =2: два, =3: три, =4: четыре, =5: пять, =6: шесть, =7: семь, =8: восемь, =9: девять, =10: десять, =11: одиннадцать, =12: двенадцать}
    - {=13: тринадцать, =14: четырнадцать, =15: пятнадцать, =16: шестнадцать, =17: семнадцать, =18: восемнадцать, =19: девятнадцать, =20: двадцать}
    - {=21: двадцать один, =22: двадцать два, =23: двадцать три, =25: двадцать пять, =30: тридцать, =40: сорок, =45: сорок пять, =50: пятьдесят, =60: шестьдесят}
    - {=100: сто, =200: двести, =300: триста, =400: четыреста, =500: пятьсот, =600: шестьсот, =700: семьсот, =800: восемьсот, =900: девятьсот}
  # Seeds may say zero in these words.
  none: ["{{ digits }}", {=0: [ни одного, ни одной]}]
  words_gen:
    - "{{ digits }}"
    - {=0: нуля, =1: одного, =2: двух, =3: трёх, =4: четырёх, =5: пяти, =6: шести, =7: семи, =8: восьми, =9: девяти, =10: десяти, =11: одиннадцати, =12: двенадцати}
    - {=15: пятнадцати, =20: двадцати, =30: тридцати, =40: сорока, =50: пятидесяти}
    - {=100: ста, =200: двухсот, =300: трёхсот, =400: четырёхсот, =500: пятисот, =600: шестисот, =700: семисот, =800: восьмисот, =900: девятисот}
  words_ins:
    - "{{ digits }}"
    - {=1: одним, =2: двумя, =3: тремя, =4: четырьмя, =5: пятью, =6: шестью, =8: восемью, =9: девятью, =10: десятью}
  fem_gen: ["{{ n.words_gen }}", =1: одной]
  neuter: ["{{ n.words }}", =1: одно]
  # Before a feminine noun.
  fem: ["{{ n.any }}", {=1: ["1", одна], =2: ["2", две], =21: "21", =22: "22"}]
  fem_acc: ["{{ n.fem }}", =1: ["1", одну]]
  collective: ["{{ n.any }}", {=2: двое, =3: трое, =4: четверо, =5: пятеро, =6: шестеро, =7: семеро}]
  # What follows на or для.
  party:
    - one: "[{{ digits }}] человека"
    - few: "[{{ digits }}] человека"
    - many: "[{{ n.any }}] человек"
    - other: "[{{ digits }}] человека"
    - =1: [одного, "[одного] человека", "[1] человека"]
    - =2: [двоих, двоих, "[двух] человек", "[2] человек"]
    - =3: [троих, троих, "[трёх] человек", "[3] человек"]
    - =4: [четверых, четверых, "[четырёх] человек", "[4] человек"]
    - =5: [пятерых, "[пять] человек", "[5] человек"]
    - =6: [шестерых, "[шесть] человек", "[6] человек"]
    - =7: [семерых, "[семь] человек", "[7] человек"]
  people: [one: "[{{ n }}] человек", few: "[{{ n }}] человека", many: "[{{ n }}] человек", other: "[{{ n }}] человека"]
  tickets: [one: "[{{ n }}] билет", few: "[{{ n }}] билета", many: "[{{ n }}] билетов", other: "[{{ n }}] билета"]
  guests: [one: "[{{ n }}] гость", few: "[{{ n }}] гостя", many: "[{{ n }}] гостей", other: "[{{ n }}] гостя"]
  passengers: [one: "[{{ n }}] пассажир", few: "[{{ n }}] пассажира", many: "[{{ n }}] пассажиров", other: "[{{ n }}] пассажира"]
  seats: [one: "[{{ digits }}] место", few: "[{{ n }}] места", many: "[{{ n }}] мест", other: "[{{ n }}] места", =1: "[одно] место"]
  persons_acc: [one: "[{{ n.fem_acc }}] персону", few: "[{{ n.fem }}] персоны", many: "[{{ n }}] персон", other: "[{{ n }}] персоны"]
  options: [one: "[{{ n }}] вариант", few: "[{{ n }}] варианта", many: "[{{ n }}] вариантов", other: "[{{ n }}] варианта"]
  fitting: [one: "[{{ n }}] подходящий вариант", few: "[{{ n }}] подходящих варианта", many: "[{{ n }}] подходящих вариантов", other: "[{{ n }}] подходящего варианта"]
  results: [one: "[{{ n }}] результат", few: "[{{ n }}] результата", many: "[{{ n }}] результатов", other: "[{{ n }}] результата"]
  restaurants: [one: "[{{ n }}] ресторан", few: "[{{ n }}] ресторана", many: "[{{ n }}] ресторанов", other: "[{{ n }}] ресторана"]
  films: [one: "[{{ n }}] фильм", few: "[{{ n }}] фильма", many: "[{{ n }}] фильмов", other: "[{{ n }}] фильма"]
  showings: [one: "[{{ n }}] сеанс", few: "[{{ n }}] сеанса", many: "[{{ n }}] сеансов", other: "[{{ n }}] сеанса"]
  minutes: [one: "[{{ digits }}] минута", few: "[{{ digits }}] минуты", many: "[{{ digits }}] минут", other: "[{{ digits }}] минуты"]
  minutes_acc: [one: "[{{ digits }}] минуту", few: "[{{ digits }}] минуты", many: "[{{ digits }}] минут", other: "[{{ digits }}] минуты"]

  # Parts of amounts.
  figure: ["{{ digits }}", user: ["{{ ungrouped }}", "{{ ungrouped }}"]]
  thousand: [one: "{{ digits }} тысяча", few: "{{ n.fem }} тысячи", many: "{{ n.any }} тысяч", =1: тысяча]
  thousand_acc: [one: "{{ digits }} тысячу", few: "{{ n.thousand }}", many: "{{ n.thousand }}", =1: тысячу]
  thousand_gen: [one: "{{ digits }} тысячи", few: "{{ n.any_gen }} тысяч", many: "{{ n.any_gen }} тысяч", =1: тысячи]

  # Parts of dates.
  padded: ["{{ digits }}", {=1: "01", =2: "02", =3: "03", =4: "04", =5: "05", =6: "06", =7: "07", =8: "08", =9: "09"}]
  ordinal:
    - "{{ digits }}-е"
    - {=1: первое, =2: второе, =3: третье, =4: четвёртое, =5: пятое, =6: шестое, =7: седьмое, =8: восьмое, =9: девятое, =10: десятое}
    - {=11: одиннадцатое, =12: двенадцатое, =13: тринадцатое, =14: четырнадцатое, =15: пятнадцатое, =16: шестнадцатое, =17: семнадцатое, =18: восемнадцатое, =19: девятнадцатое, =20: двадцатое}
    - {=21: двадцать первое, =22: двадцать второе, =23: двадцать третье, =24: двадцать четвёртое, =25: двадцать пятое, =26: двадцать шестое, =27: двадцать седьмое, =28: двадцать восьмое, =29: двадцать девятое, =30: тридцатое, =31: тридцать первое}
  ordinal_gen:
    - "{{ digits }}-го"
    - {=1: первого, =2: второго, =3: третьего, =4: четвёртого, =5: пятого, =6: шестого, =7: седьмого, =8: восьмого, =9: девятого, =10: десятого}
    - {=11: одиннадцатого, =12: двенадцатого, =13: тринадцатого, =14: четырнадцатого, =15: пятнадцатого, =16: шестнадцатого, =17: семнадцатого, =18: восемнадцатого, =19: девятнадцатого, =20: двадцатого}
    - {=21: двадцать первого, =22: двадцать второго, =23: двадцать третьего, =24: двадцать четвёртого, =25: двадцать пятого, =26: двадцать шестого, =27: двадцать седьмого, =28: двадцать восьмого, =29: двадцать девятого, =30: тридцатого, =31: тридцать первого}

  # Parts of times.
  clock: ["{{ n.words }}", =1: час]
  oclock: [one: "{{ n.any }} час", few: "{{ n.any }} часа", many: "{{ n.any }} часов", =1: час]
  oclock_gen: ["{{ n.any_gen }} часов", =1: часа]
  oclock_dat: ["{{ n.any_gen }} часам", {=1: часу, =2: [двум часам, 2 часам], =3: [трём часам, 3 часам], =4: [четырём часам, 4 часам]}]
  half: ["пол{{ n.ordinal_gen }}", =11: пол-одиннадцатого]

money:
  typed: ["{{ ungrouped }}", "{{ ungrouped }}", "{{ digits }}", thousands: ["{{ thousands }}к", "{{ ungrouped }}", "{{ ungrouped }}"]]
  default:
    - "{{ n.figure }} ₽"
    - one: "{{ n.figure }} рубль"
    - few: "{{ n.figure }} рубля"
    - many: ["{{ n.figure }} рублей", "{{ n.figure }} рублей", "{{ n.figure }} рублей", user: ["{{ n.words }} рублей", "{{ ungrouped }} руб", "{{ ungrouped }} р"]]
    - fraction: "{{ digits }} рубля"
    - thousands: ["{{ digits }} рублей", "{{ thousands.thousand }} рублей", user: ["{{ ungrouped }} рублей", "{{ thousands.thousand }}"]]
    - =1500: [1 500 рублей, 1 500 ₽, user: [1500 рублей, полторы тысячи, полторы тысячи рублей]]
  acc:
    - "{{ n.figure }} ₽"
    - one: "{{ n.figure }} рубль"
    - few: "{{ n.figure }} рубля"
    - many: ["{{ n.figure }} рублей", "{{ n.figure }} рублей", "{{ n.figure }} рублей", user: ["{{ n.words }} рублей", "{{ ungrouped }} руб", "{{ ungrouped }} р"]]
    - fraction: "{{ digits }} рубля"
    - thousands: ["{{ digits }} рублей", "{{ thousands.thousand_acc }} рублей", user: ["{{ ungrouped }} рублей", "{{ thousands.thousand_acc }}"]]
    - =1500: [1 500 рублей, 1 500 ₽, user: [1500 рублей, полторы тысячи, полторы тысячи рублей]]
  gen:
    - "{{ n.figure }} ₽"
    - one: "{{ n.figure }} рубля"
    - few: "{{ n.figure }} рублей"
    - many: ["{{ n.figure }} рублей", "{{ n.figure }} рублей", user: ["{{ n.words_gen }} рублей", "{{ ungrouped }} руб"]]
    - fraction: "{{ digits }} рубля"
    - thousands: ["{{ digits }} рублей", "{{ thousands.thousand_gen }} рублей", user: "{{ thousands.thousand_gen }}"]
currencies:
  USD: &dollars
    default: &dollars_plain ["{{ digits }} $", {one: "{{ digits }} доллар", few: "{{ digits }} доллара", many: "{{ digits }} долларов"}]
    acc: *dollars_plain
    gen: ["{{ digits }} $", {one: "{{ digits }} доллара", few: "{{ digits }} долларов", many: "{{ digits }} долларов"}]
  $: *dollars
  EUR: &euros
    default: &euros_plain ["{{ digits }} €", "{{ digits }} евро"]
    acc: *euros_plain
    gen: *euros_plain
  €: *euros

weekdays:
  in: [{=1: в, =2: во, =3: в, =4: в, =5: в, =6: в, =7: в}]
  acc: [{=1: понедельник, =2: вторник, =3: среду, =4: четверг, =5: пятницу, =6: субботу, =7: воскресенье}]
  gen: [{=1: понедельника, =2: вторника, =3: среды, =4: четверга, =5: пятницы, =6: субботы, =7: воскресенья}]
  this: [{=1: этот, =2: этот, =3: эта, =4: этот, =5: эта, =6: эта, =7: это}]
  this_acc: [{=1: этот, =2: этот, =3: эту, =4: этот, =5: эту, =6: эту, =7: это}]
  nearest_acc: [{=1: ближайший, =2: ближайший, =3: ближайшую, =4: ближайший, =5: ближайшую, =6: ближайшую, =7: ближайшее}]
  next: [{=1: следующий, =2: следующий, =3: следующая, =4: следующий, =5: следующая, =6: следующая, =7: следующее}]
  next_acc: [{=1: следующий, =2: следующий, =3: следующую, =4: следующий, =5: следующую, =6: следующую, =7: следующее}]
  next_gen: [{=1: следующего, =2: следующего, =3: следующей, =4: следующего, =5: следующей, =6: следующей, =7: следующего}]

dates:
  default:
    - "{{ n.named }}"
    - "{{ n.named }}"
    - "{{ weekday }}, {{ day }} {{ month }}"
    - {today: сегодня, tomorrow: завтра, day_after: послезавтра}
    - this_week: ["{{ weekday }}", "{{ weekday.this }} {{ weekday }}"]
    - next_week: ["{{ weekday.next }} {{ weekday }}", "{{ weekday }} на следующей неделе"]
  "on":
    - "{{ n.named_gen }}"
    - "{{ n.named_gen }}"
    - "{{ n.named_gen }}"
    - "{{ weekday.in }} [{{ weekday.acc }} {{ day }} {{ month }}]"
    - {today: сегодня, tomorrow: завтра, day_after: [послезавтра, послезавтра]}
    - this_week:
        - "{{ weekday.in }} [{{ weekday.acc }}]"
        - "в [{{ weekday.this_acc }} {{ weekday.acc }}]"
        - "в [{{ weekday.nearest_acc }} {{ weekday.acc }}]"
        - user: "{{ weekday.in }} [{{ weekday.acc }} на этой неделе]"
    - next_week:
        - "в [{{ weekday.next_acc }} {{ weekday.acc }}]"
        - "{{ weekday.in }} [{{ weekday.acc }} на следующей неделе]"
        - "{{ weekday.in }} [{{ weekday.acc }} {{ day }} {{ month }}]"
  for: "на [{{ n.acc }}]"
  acc:
    - "{{ n.named }}"
    - "{{ n.named }}"
    - "{{ n.named }}"
    - "{{ weekday.acc }} {{ day }} {{ month }}"
    - {today: сегодня, tomorrow: завтра, day_after: [послезавтра, послезавтра]}
    - this_week: ["{{ weekday.acc }}", "{{ weekday.this_acc }} {{ weekday.acc }}", "{{ weekday.nearest_acc }} {{ weekday.acc }}"]
    - next_week: ["{{ weekday.next_acc }} {{ weekday.acc }}", "{{ weekday.acc }} следующей недели", "{{ weekday.acc }} {{ day }} {{ month }}"]
  gen:
    - "{{ n.named_gen }}"
    - {today: сегодняшнего дня, tomorrow: завтрашнего дня, day_after: послезавтра}
    - this_week: "{{ weekday.gen }}"
    - next_week: "{{ weekday.next_gen }} {{ weekday.gen }}"
  named:
    - "{{ day }} {{ month }}"
    - "{{ day }} {{ month }}"
    - user: ["{{ day }} {{ month }}", "{{ day.ordinal }} {{ month }}", "{{ day.ordinal }} {{ month }}", "{{ day.padded }}.{{ month_number.padded }}"]
    - "user, this_month": ["{{ day }}-е", "{{ day }}-е число", "{{ day.ordinal }} число"]
    - far: ["{{ day }} {{ month }} {{ year }} года", "{{ day.padded }}.{{ month_number.padded }}.{{ year }}"]
  named_gen:
    - "{{ day }} {{ month }}"
    - "{{ day }} {{ month }}"
    - user: ["{{ day }} {{ month }}", "{{ day.ordinal_gen }} {{ month }}", "{{ day.ordinal_gen }} {{ month }}", "{{ day }}-го {{ month }}"]
    - "user, this_month": ["{{ day }}-го", "{{ day }}-го числа", "{{ day.ordinal_gen }} числа"]
    - far: "{{ day }} {{ month }} {{ year }} года"

periods:
  default: [{=00:00: ночи, =04:00: утра, =12:00: дня, =17:00: вечера}]
  # After a bare hour. Alone, «2 дня» and «2 ночи» would be lengths of time.
  after_hour: [{=00:00: часов ночи, =02:00: часа ночи, =04:00: утра, =12:00: часов дня, =14:00: часа дня, =17:00: вечера}]
times:
  # The same in the nominative and the accusative.
  default:
    - "{{ hh }}:{{ mm }}"
    - user:
        - off_hour: ["{{ hh }}:{{ mm }}", "{{ hh }}:{{ mm }}", am: "{{ hour12 }}:{{ mm }} {{ period }}"]
        - ":00": ["{{ hh }}:00", "{{ hour12.any }} {{ period.after_hour }}", "{{ hour12.any }} {{ period.after_hour }}", "{{ hour12.oclock }} {{ period }}"]
        - ":15": ["четверть {{ next_hour12.ordinal_gen }} {{ period }}", am: "{{ hour12.clock }} пятнадцать {{ period }}", pm: "{{ hour.words }} пятнадцать"]
        - ":30": ["{{ next_hour12.half }} {{ period }}", am: "{{ hour12.clock }} тридцать {{ period }}", pm: "{{ hour.words }} тридцать"]
        - ":45, pm": "{{ hour.words }} сорок пять"
    - =00:00: ["00:00", полночь]
    - =01:00: ["01:00", час ночи]
    - =12:00: ["12:00", user: [полдень, 12 часов дня]]
    - =13:00: ["13:00", user: час дня]
  at:
    - "в [{{ n }}]"
    - "в [{{ n }}]"
    - user:
        - ":00": ["в [{{ n }}]", "в [{{ n }}]", "в [{{ hour12.clock }}]", "в [{{ hour12.oclock }}]"]
        - ":15": "в [четверть {{ next_hour12.ordinal_gen }}]"
        - ":30": ["в [{{ next_hour12.half }}]", "в [половине {{ next_hour12.ordinal_gen }} {{ period }}]"]
        - ":45": ["без четверти {{ next_hour12.clock }} {{ period }}", "без пятнадцати {{ next_hour12.clock }}"]
    - =11:45: ["в [11:45]", user: без четверти двенадцать дня]
    - =23:45: ["в [23:45]", user: без четверти двенадцать ночи]
  for: "на [{{ n }}]"
  by:
    - "к [{{ hh }}:{{ mm }}]"
    - "user, :00": "к [{{ hour12.oclock_dat }} {{ period }}]"
    - "user, :30": "к [половине {{ next_hour12.ordinal_gen }} {{ period }}]"
  gen:
    - "{{ hh }}:{{ mm }}"
    - "user, :00": ["{{ hh }}:00", "{{ hour12.oclock_gen }} {{ period }}", "{{ hour12.oclock_gen }} {{ period }}"]
    - "user, :30": "половины {{ next_hour12.ordinal_gen }} {{ period }}"
    - =12:00: ["12:00", user: полудня]

# Only ё loses its mark: й is a letter of its own.
typing:
  lower_case: 0.65
  no_full_stop: 0.85
  no_marks: 0.85
  abbreviates: 0.45
  slips: 0.04
  strip_accents: no
  letters: {ё: е}
  abbreviations:
    спасибо: [спс, спс, спасиб, пасиб]
    пожалуйста: [пож, пож, пжл, пжлст, плиз]
    здравствуйте: здрасте
    привет: прив
    сейчас: [щас, сейч]
    нормально: норм
    окей: ок
    понятно: [пон, понятн]
    конечно: конеш
    сколько: [скок, скока]
    только: [ток, тока]
    вообще: ваще
    может быть: мб
    что-нибудь: [что-нить, че-нить]
    где-нибудь: где-нить
    какой-нибудь: какой-нить
    человек: чел
    человека: чел
    номер телефона: номер тел
    информацию: инфу
    кстати: кст
