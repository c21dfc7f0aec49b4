# English: styles, lists, numbers, money, dates, times and typing.
language: en

styles:
  polite: {weight: 1}
  casual: {weight: 1}

script: {thousands: ",", currency: [USD, $]}
lists:
  and: "{{ a }} and {{ b }}"
  or: "{{ a }} or {{ b }}"
  clauses: ["{{ a }} and {{ b }}", "{{ a }}, and {{ b }}"]
  clause_starts: I we it they you there the my our its their your what which where when who how do does is are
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
    - {=13: thirteen, =14: fourteen, =15: fifteen, =16: sixteen, =17: seventeen, =18: eighteen, =19: nineteen, =20: twenty, =25: twenty-five}
    - {=30: thirty, =35: thirty-five, =40: forty, =45: forty-five, =50: fifty, =60: sixty, =70: seventy, =75: seventy-five, =80: eighty, =90: ninety}
    - {=100: one hundred, =150: one hundred and fifty, =200: two hundred, =250: two hundred and fifty, =300: three hundred, =400: four hundred, =500: five hundred}
    - {=600: six hundred, =700: seven hundred, =800: eight hundred, =900: nine hundred, =1000: one thousand, =1200: twelve hundred, =1500: fifteen hundred, =2000: two thousand}
  ordinal:
    - "{{ digits }}th"
    - {=1: 1st, =2: 2nd, =3: 3rd, =21: 21st, =22: 22nd, =23: 23rd, =31: 31st}
  nth:
    - "{{ n.ordinal }}"
    - {=1: first, =2: second, =3: third, =4: fourth, =5: fifth, =6: sixth, =7: seventh, =8: eighth, =9: ninth, =10: tenth, =11: eleventh, =12: twelfth}
    - {=13: thirteenth, =14: fourteenth, =15: fifteenth, =20: twentieth, =30: thirtieth}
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
    - "${{ digits }}"
    - other, whole, user: ["{{ digits }} dollars", "{{ n.words }} dollars", "{{ n.words }} dollars", "{{ digits }} USD", casual: ["{{ n }} bucks", "{{ n.words }} bucks"]]
    - other, whole, system: "{{ digits }} dollars"
    - fraction, user: "{{ digits }} dollars"
    - thousands, user: ["${{ digits }}", "${{ digits }}", "{{ digits }} dollars", "{{ thousands.any }} thousand dollars", casual: ["${{ thousands }}k", "{{ thousands.any }} grand"]]
currencies:
  EUR: {default: ["€{{ digits }}", "other, whole": "{{ digits }} euros"]}
  €: {default: ["€{{ digits }}", "other, whole": "{{ digits }} euros"]}
  GBP: {default: ["£{{ digits }}", "other, whole": "{{ digits }} pounds"]}
  £: {default: ["£{{ digits }}", "other, whole": "{{ digits }} pounds"]}

dates:
  default: ["{{ n.named }}", {today: today, tomorrow: tomorrow, day_after: the day after tomorrow, this_week: "{{ n.near }}", next_week: "{{ n.near }}"}]
  # With its preposition, where it takes one.
  "on":
    - "on [{{ n.named }}]"
    - today: [today, today, user: later today]
    - tomorrow: tomorrow
    - day_after: [the day after tomorrow, the day after tomorrow, user: [day after tomorrow, two days from now]]
    - this_week: ["this {{ weekday }}", "on [{{ weekday }}]", "on [{{ weekday }} this week]", user: "this coming {{ weekday }}"]
    - next_week: ["next {{ weekday }}", "next {{ weekday }}", "on [{{ weekday }} next week]", user: "on [{{ weekday }} of next week]"]
  named:
    - "{{ month }} {{ day.ordinal }}"
    - "{{ month }} {{ day.ordinal }}"
    - "{{ month }} {{ day }}"
    - "the [{{ day.ordinal }} of {{ month }}]"
    - "{{ weekday }}, {{ month }} {{ day.ordinal }}"
    - user: ["{{ month.short }} {{ day }}", "{{ day.ordinal }} {{ month }}", "{{ month }} the {{ day.ordinal }}", "the [{{ day.nth }} of {{ month }}]", "{{ month }} {{ day.nth }}"]
    - this_month: ["the {{ day.ordinal }}", "the {{ day.ordinal }} of this month", user: ["the {{ day.ordinal }}", "{{ weekday }} the {{ day.ordinal }}"]]
    - far: ["{{ month }} {{ day }}, {{ year }}", "{{ day }} {{ month }} {{ year }}", user: ["{{ month }} {{ day.ordinal }}, {{ year }}", "{{ month.short }} {{ day }}, {{ year }}"]]
  near:
    - this_week: ["this {{ weekday }}", "this {{ weekday }}", "{{ weekday }} this week", user: ["{{ weekday }}", "this coming {{ weekday }}"]]
    - next_week: ["next {{ weekday }}", "next {{ weekday }}", "{{ weekday }} next week", user: "{{ weekday }} of next week"]
months:
  short: [{=1: Jan, =2: Feb, =3: Mar, =4: Apr, =5: May, =6: June, =7: July, =8: Aug, =9: Sept, =10: Oct, =11: Nov, =12: Dec}]

periods:
  default: [{=00:00: at night, =01:00: in the morning, =12:00: in the afternoon, =17:00: in the evening, =22:00: at night}]
  short: [{=00:00: [am, am, AM, a.m.], =12:00: [pm, pm, PM, p.m.]}]
  tight: [{=00:00: am, =12:00: pm}]
times:
  default:
    - "{{ hour12 }}:{{ mm }} {{ period.short }}"
    - off_hour: "{{ hour12 }}:{{ mm }} {{ period.short }}"
    - ":00": ["{{ hour12 }} {{ period.short }}", "{{ hour12 }} {{ period.short }}"]
    - user:
        - "{{ hour12 }}:{{ mm }}"
        - "{{ hour12 }}:{{ mm }} {{ period }}"
        - off_hour: "{{ hour12 }}:{{ mm }}{{ period.tight }}"
        - pm: "{{ hh }}:{{ mm }}"
        - ":00": ["{{ hour12 }}{{ period.tight }}", "{{ hour12.words }} {{ period.short }}", "{{ hour12.any }} {{ period }}", "{{ hour12.any }} o'clock", "{{ hour12.any }} o'clock {{ period }}"]
        - ":10": "ten past {{ hour12.any }} {{ period }}"
        - ":20": "twenty past {{ hour12.any }} {{ period }}"
        - ":15": ["quarter past {{ hour12.any }} {{ period }}", "quarter past {{ hour12.words }}"]
        - ":30": ["half past {{ hour12.any }} {{ period }}", "half past {{ hour12.words }}", "{{ hour12.words }} thirty {{ period.short }}"]
        - ":45": ["quarter to {{ next_hour12.any }} {{ period }}", "quarter to {{ next_hour12.words }}"]
    - =12:00: [noon, 12 pm, "12:00 pm", user: [midday, 12 in the afternoon]]
    - =00:00: [midnight, 12 am]
    - =11:45: ["11:45 am", user: quarter to noon]
  # A bare hour is a time only after "at".
  at: "at [{{ n.loose }}]"
  loose: ["{{ n }}", "user, :00": ["{{ n }}", "{{ n }}", "{{ n }}", "{{ hour12.any }}"]]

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
