# English: styles, lists, numbers, money, dates, times and typing.
language: en

styles:
  polite: {weight: 1}
  casual: {weight: 1}

script: {thousands: ",", currency: [USD, $]}
lists:
  and: "{{ a }} and {{ b }}"
  or: "{{ a }} or {{ b }}"
joins:
  an:
    word: a
    before: '[aeiou]|8|11\b|18\b|hour|honest|(?-i:[FHLMNRSX][A-Z0-9]+\b)'
    except: 'eu|uni|use|usu|uk|ur[aiou]|one\b|once'
    becomes: an

numbers:
  default: "{{ n.any }}"
  digits: "{{ digits }}"
  any: ["{{ digits }}", "{{ n.words }}"]
  words:
    - "{{ digits }}"
    - {=0: zero, =1: one, =2: two, =3: three, =4: four, =5: five, =6: six, =7: seven, =8: eight, =9: nine, =10: ten, =11: eleven, =12: twelve}
    - {=15: fifteen, =20: twenty, =25: twenty-five, =30: thirty, =40: forty, =50: fifty, =60: sixty, =100: a hundred, =200: two hundred, =300: three hundred, =400: four hundred, =500: five hundred, =1000: a thousand}
  ordinal:
    - "{{ digits }}th"
    - {=1: 1st, =2: 2nd, =3: 3rd, =21: 21st, =22: 22nd, =23: 23rd, =31: 31st}
  people: [one: "[{{ n }}] person", other: "[{{ n }}] people"]
  tickets: [one: "[{{ n }}] ticket", other: "[{{ n }}] tickets"]
  seats: [one: "[{{ n }}] seat", other: "[{{ n }}] seats"]
  rooms: [one: "[{{ n }}] room", other: "[{{ n }}] rooms"]
  minutes: [one: "[{{ digits }}] minute", other: "[{{ digits }}] minutes"]

money:
  default:
    - "${{ digits }}"
    - "${{ digits }}"
    - one: one dollar
    - other, whole: ["{{ digits }} dollars", "{{ n.words }} dollars", "casual, user": "{{ n }} bucks"]
currencies:
  EUR: {default: ["€{{ digits }}", "other, whole": "{{ digits }} euros"]}
  €: {default: ["€{{ digits }}", "other, whole": "{{ digits }} euros"]}
  GBP: {default: ["£{{ digits }}", "other, whole": "{{ digits }} pounds"]}
  £: {default: ["£{{ digits }}", "other, whole": "{{ digits }} pounds"]}

dates:
  default: ["{{ n.named }}", {today: [today, today, user: later today], tomorrow: tomorrow, day_after: the day after tomorrow, this_week: "{{ n.near }}", next_week: "{{ n.near }}"}]
  # With its preposition, where it takes one.
  "on":
    - "on [{{ n.named }}]"
    - today: [today, today, user: later today]
    - tomorrow: tomorrow
    - day_after: [the day after tomorrow, user: day after tomorrow]
    - this_week: ["{{ n.near }}", "on [{{ weekday }}]"]
    - next_week: ["next {{ weekday }}", "on [{{ weekday }} next week]", "{{ weekday }} next week"]
  named:
    - "{{ month }} {{ day.ordinal }}"
    - "{{ month }} {{ day.ordinal }}"
    - "{{ month }} {{ day }}"
    - "the [{{ day.ordinal }} of {{ month }}]"
    - "{{ weekday }}, {{ month }} {{ day.ordinal }}"
    - this_month: ["the {{ day.ordinal }}", "the {{ day.ordinal }} of this month"]
    - far: ["{{ month }} {{ day }}, {{ year }}", "{{ day }} {{ month }} {{ year }}"]
  near:
    - this_week: ["this {{ weekday }}", "{{ weekday }} this week"]
    - next_week: ["next {{ weekday }}", "{{ weekday }} next week"]

periods:
  default: [{=00:00: at night, =04:00: in the morning, =12:00: in the afternoon, =17:00: in the evening, =22:00: at night}]
  short: [{=00:00: [am, am, AM, a.m.], =12:00: [pm, pm, PM, p.m.]}]
times:
  default:
    - "{{ hour12 }}:{{ mm }} {{ period.short }}"
    - off_hour: "{{ hour12 }}:{{ mm }} {{ period.short }}"
    - ":00": ["{{ hour12 }} {{ period.short }}", "{{ hour12 }} {{ period.short }}"]
    - user:
        - "{{ hour12 }}:{{ mm }}"
        - "{{ hour12 }}:{{ mm }} {{ period }}"
        - pm: "{{ hh }}:{{ mm }}"
        - ":00": ["{{ hour12 }}", "{{ hour12.words }}", "{{ hour12.any }} {{ period }}", "{{ hour12.any }} o'clock", "{{ hour12 }} o'clock {{ period }}"]
        - ":15": ["quarter past {{ hour12.any }} {{ period }}", "quarter past {{ hour12.words }}"]
        - ":30": ["half past {{ hour12.any }} {{ period }}", "half past {{ hour12.words }}"]
        - ":45": ["quarter to {{ next_hour12.any }} {{ period }}", "quarter to {{ next_hour12.words }}"]
    - =12:00: [noon, 12 pm, "12:00 pm", user: [midday, 12 in the afternoon]]
    - =00:00: [midnight, 12 am]
    - =11:45: ["11:45 am", user: quarter to noon]

typing:
  lower_case: 0.7
  no_full_stop: 0.8
  abbreviates: 0.5
  slips: 0.04
  abbreviations:
    please: [pls, plz]
    thanks: [thx, thanks]
    thank you: [ty, thx]
    you: u
    your: ur
    are: r
    okay: [ok, k]
    want to: wanna
    I'm: im
    I'd: id
    don't: dont
    that's: thats
    what's: whats
    doesn't: doesnt
    people: ppl
    something: smth
    never mind: nvm
    with: w/
    about: abt
