# Simplified Mandarin Chinese: styles, lists, numbers, money, dates, times and typing.
language: zh

# `polite` and `casual` are the user's register; `formal` and `friendly` are the system's.
styles:
  nin: {weight: 2, tags: [polite, formal]}      # both say 您
  nin_ni: {weight: 2, tags: [casual, formal]}   # the system says 您, the user 你
  ni: {weight: 1, tags: [casual, friendly]}     # both say 你
words:
  you: [nin: 您, nin_ni: [system: 您, user: 你], ni: 你]

script: {capitals: no, thousands: none, currency: [CNY, RMB, ¥, ￥, 元]}
lists:
  comma: "{{ a }}、{{ b }}"
  and: "{{ a }}和{{ b }}"
  or: "{{ a }}还是{{ b }}"
  clauses: "{{ a }}，{{ b }}"
  clause_starts: 我 您 你 这 他 餐 车 司 电 评 价 票 每
  phrases: "{{ a }}，{{ b }}"
  sentences: "{{ a }}{{ b }}"

numbers:
  # Two stays in digits here, for a measure word may or may not follow.
  default: ["{{ digits }}", "{{ digits }}", "{{ n.numeral }}", =2: "{{ digits }}"]
  digits: "{{ digits }}"
  # As counted off, and in dates and minutes: 二.
  numeral:
    - "{{ digits }}"
    - {=0: 零, =1: 一, =2: 二, =3: 三, =4: 四, =5: 五, =6: 六, =7: 七, =8: 八, =9: 九, =10: 十}
    - {=11: 十一, =12: 十二, =13: 十三, =14: 十四, =15: 十五, =16: 十六, =17: 十七, =18: 十八, =19: 十九, =20: 二十}
    - {=21: 二十一, =22: 二十二, =23: 二十三, =24: 二十四, =25: 二十五, =26: 二十六, =27: 二十七, =28: 二十八, =29: 二十九, =30: 三十}
    - {=31: 三十一, =35: 三十五, =40: 四十, =45: 四十五, =50: 五十, =55: 五十五, =60: 六十, =70: 七十, =80: 八十, =90: 九十}
  # Before a measure word, 点 or 块: 两.
  words:
    - "{{ n.numeral }}"
    - {=2: 两, =100: 一百, =110: 一百一十, =120: 一百二十, =140: 一百四十, =150: 一百五十, =160: 一百六十, =180: 一百八十}
    - {=200: [两百, 二百], =210: 两百一十, =240: 两百四十, =300: 三百, =400: 四百, =500: 五百, =600: 六百, =700: 七百, =800: 八百, =900: 九百}
    - {=1000: 一千, =1200: 一千二百, =1500: 一千五百, =1800: 一千八百, =2000: 两千, =2500: 两千五百, =3000: 三千, =3500: 三千五百}
    - {=4000: 四千, =4500: 四千五百, =5000: 五千, =6000: 六千, =7000: 七千, =8000: 八千, =9000: 九千, =10000: 一万, =20000: 两万}
  any: ["{{ digits }}", "{{ n.words }}", user: "{{ n.words }}", =1: 一]
  people: ["[{{ n.any }}]个人", "[{{ n.any }}]个人", "[{{ n.any }}]人"]
  guests: ["[{{ n.any }}]个人", "[{{ n.any }}]位", "[{{ n.any }}]人", system: "[{{ n.any }}]位"]
  riders: "[{{ n.any }}]位乘客"
  tickets: "[{{ n.any }}]张"
  minutes: "[{{ digits }}]分钟"
  points: "[{{ digits }}]分"

money:
  typed: ["{{ ungrouped }}", thousands: ["{{ thousands }}k", "{{ ungrouped }}", "{{ ungrouped }}"]]
  default:
    - "{{ digits }}元"
    - system: ["{{ digits }}元", "{{ digits }}元"]
    - "system, friendly, whole": ["{{ digits }}块", "{{ digits }}块钱"]
    - "user, whole": ["{{ digits }}块", "{{ digits }}块钱", "{{ n.words }}块", "{{ n.words }}块钱", "{{ n.words }}元"]
currencies:
  USD: {default: "{{ digits }}美元"}
  $: {default: "{{ digits }}美元"}
  EUR: {default: "{{ digits }}欧元"}
  €: {default: "{{ digits }}欧元"}
  GBP: {default: "{{ digits }}英镑"}
  £: {default: "{{ digits }}英镑"}
  JPY: {default: "{{ digits }}日元"}
  HKD: {default: "{{ digits }}港元"}

weekdays:
  zhou: [{=1: 周一, =2: 周二, =3: 周三, =4: 周四, =5: 周五, =6: 周六, =7: 周日}]
  xingqi: [{=1: 星期一, =2: 星期二, =3: 星期三, =4: 星期四, =5: 星期五, =6: 星期六, =7: [星期日, 星期天]}]
  libai: [{=1: 礼拜一, =2: 礼拜二, =3: 礼拜三, =4: 礼拜四, =5: 礼拜五, =6: 礼拜六, =7: 礼拜天}]
# No wording puts 下 or 一下 right before a date: 查下周五 would read as next Friday.
dates:
  typed: ["{{ month_number }}.{{ day }}号", "{{ month_number }}/{{ day }}号", far: "{{ short_date }}号"]
  default:
    - "{{ n.named }}"
    - today: 今天
    - tomorrow: 明天
    - day_after: [后天, 后天, 后天]
    - this_week:
        - "这{{ weekday.zhou }}"
        - "本{{ weekday.zhou }}"
        - "{{ weekday.zhou }}"
        - user: ["{{ weekday.xingqi }}", "这个{{ weekday.xingqi }}", casual: "这{{ weekday.libai }}"]
    - next_week:
        - "下{{ weekday.zhou }}"
        - "下{{ weekday.zhou }}"
        - "下{{ weekday.xingqi }}"
        - user: ["下个{{ weekday.xingqi }}", casual: "下{{ weekday.libai }}"]
  named:
    - "{{ month_number }}月{{ day }}日"
    - "{{ month_number }}月{{ day }}号"
    - system: ["{{ month_number }}月{{ day }}日", "{{ month_number }}月{{ day }}日{{ weekday.zhou }}", "{{ month_number }}月{{ day }}日{{ weekday.xingqi }}"]
    - user: ["{{ month_number }}月{{ day }}号", "{{ month_number.numeral }}月{{ day.numeral }}号"]
    - this_month: ["本月{{ day }}日", user: ["{{ day }}号", "这个月{{ day }}号", "这个月{{ day.numeral }}号"]]
    - far: ["{{ year }}年{{ month_number }}月{{ day }}日", "{{ year }}年{{ month_number }}月{{ day }}号"]

periods:
  default: [{=00:00: 凌晨, =05:00: 早上, =08:00: [早上, 上午], =10:00: 上午, =12:00: 中午, =13:00: 下午, =18:00: [晚上, 晚上, 晚上, 傍晚], =19:00: 晚上}]
times:
  default:
    - "{{ period }}{{ n.clock }}"
    - "{{ period }}{{ n.clock }}"
    - "{{ period }}{{ n.clock }}"
    - off_hour: "{{ period }}{{ hour12 }}:{{ mm }}"
    - pm: "{{ hh }}:{{ mm }}"
    - user: ["{{ n.clock }}", "{{ period }}{{ n.clock }}"]
    - =00:00: [凌晨0点, 凌晨零点]
  # The 12-hour reading, without the part of the day.
  clock:
    - ":00": ["{{ hour12 }}点", "{{ hour12 }}点", "{{ hour12.words }}点", user: ["{{ hour12.words }}点", "{{ hour12.any }}点钟", "{{ hour12.any }}点整"]]
    - off_hour: "{{ hour12 }}点{{ mm }}分"
    - ":15": [user: ["{{ hour12.words }}点一刻", "{{ hour12.words }}点十五", "{{ hour12.words }}点十五分", "{{ hour12 }}点15"]]
    - ":30": ["{{ hour12 }}点半", "{{ hour12 }}点半", "{{ hour12.words }}点半", "{{ hour12.words }}点半", user: "{{ hour12.words }}点三十分"]
    - ":45": [user: ["{{ hour12.words }}点四十五", "{{ hour12.words }}点四十五分", "{{ hour12.words }}点三刻", "{{ hour12 }}点45"]]

typing:
  no_full_stop: 0.9
  no_marks: 0.2
  abbreviates: 0.5
  letters: {？: "?", ！: "!", ，: ","}
  abbreviations:
    好的: [好滴, 好哒]
    是的: 是滴
    对的: 对滴
    谢谢: [蟹蟹, 蟹蟹, 谢谢]
    再见: 拜拜
    什么: 啥
    怎么样: 咋样
    怎么: 咋
    没有: [木有, 没有]
    可以: [阔以, 可以, 可以]
    哪里: 哪
