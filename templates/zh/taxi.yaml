language: zh
service: taxi
rate: 3

words:
  hail: [叫一辆, 约一辆, 订一辆, {user: [叫辆, 叫个, 约个], system: 预约一辆}]
  cab: [车, 车, 出租车]

tasks:
  book_taxi:
    default:
      - ["{{ hail }}{{ cab }}，{{ details }}", "{{ hail }}{{ cab }}，{{ details }}", "预约出租车，{{ details }}", "叫车，{{ details }}", user: "打个车，{{ details }}"]
      - "{{ hail }}{{ ride_type }}，{{ details }}"
      - "{{ hail }}{{ cab }}去{{ destination }}，{{ details }}"
      - "{{ hail }}去{{ destination }}的{{ cab }}，{{ details }}"
      - "{{ hail }}{{ ride_type }}去{{ destination }}，{{ details }}"
      - "{{ hail }}{{ cab }}到{{ pickup }}来接，{{ details }}"
      - "{{ hail }}从{{ pickup }}到{{ destination }}的{{ cab }}，{{ details }}"
      - "{{ hail }}{{ cab }}从{{ pickup }}去{{ destination }}，{{ details }}"
      - "{{ hail }}从{{ pickup }}到{{ destination }}的{{ ride_type }}，{{ details }}"
      - "约{{ date }}的{{ cab }}，{{ details }}"
      - "约{{ time }}的{{ cab }}，{{ details }}"
      - "约{{ date }}{{ time }}的{{ cab }}，{{ details }}"
      - "约{{ time }}去{{ destination }}的{{ cab }}，{{ details }}"
      - "约{{ time }}从{{ pickup }}到{{ destination }}的{{ cab }}，{{ details }}"
      - "预约{{ date }}{{ time }}从{{ pickup }}到{{ destination }}的{{ cab }}，{{ details }}"
      - "{{ hail }}{{ cab }}，{{ date }}{{ time }}从{{ pickup }}去{{ destination }}，{{ details }}"
      - "{{ hail }}{{ ride_type }}，{{ date }}{{ time }}从{{ pickup }}去{{ destination }}，{{ details }}"
      - "预约{{ date }}{{ time }}从{{ pickup }}到{{ destination }}的{{ ride_type }}，{{ details }}"
    bare:
      - ["{{ hail }}{{ cab }}", "{{ hail }}{{ cab }}", 预约出租车, 叫车, user: 打个车]
      - "{{ hail }}{{ ride_type }}"
      - "{{ hail }}{{ cab }}去{{ destination }}"
      - "{{ hail }}去{{ destination }}的{{ cab }}"
      - "{{ hail }}{{ ride_type }}去{{ destination }}"
      - "{{ hail }}{{ cab }}到{{ pickup }}来接"
      - "{{ hail }}从{{ pickup }}到{{ destination }}的{{ cab }}"
      - "{{ hail }}{{ cab }}从{{ pickup }}去{{ destination }}"
      - "{{ hail }}从{{ pickup }}到{{ destination }}的{{ ride_type }}"
      - "约{{ date }}的{{ cab }}"
      - "约{{ time }}的{{ cab }}"
      - "约{{ date }}{{ time }}的{{ cab }}"
      - "约{{ time }}去{{ destination }}的{{ cab }}"
      - "约{{ time }}从{{ pickup }}到{{ destination }}的{{ cab }}"
    whole:
      - "{{ hail }}{{ cab }}，{{ date }}{{ time }}从{{ pickup }}去{{ destination }}"
      - "预约{{ date }}{{ time }}从{{ pickup }}到{{ destination }}的{{ cab }}"
      - "{{ hail }}{{ cab }}，{{ date }}{{ time }}从{{ pickup }}出发去{{ destination }}，{{ passengers.people }}乘车"
      - "预约{{ date }}{{ time }}从{{ pickup }}到{{ destination }}的{{ cab }}，{{ passengers.riders }}"
      - "{{ hail }}{{ ride_type }}，{{ date }}{{ time }}从{{ pickup }}去{{ destination }}"
      - "预约{{ date }}{{ time }}从{{ pickup }}到{{ destination }}的{{ ride_type }}"
      - "{{ hail }}{{ ride_type }}，{{ date }}{{ time }}从{{ pickup }}出发去{{ destination }}，{{ passengers.people }}乘车"
      - "预约{{ date }}{{ time }}从{{ pickup }}到{{ destination }}的{{ ride_type }}，{{ passengers.riders }}"
    want: [打车, 坐出租车, "打车去{{ destination }}", "从{{ pickup }}打车去{{ destination }}", "{{ date }}打车", "{{ time }}打车去{{ destination }}"]
    do: [派辆车, 安排一辆车, "安排一辆{{ ride_type }}", "派辆车到{{ pickup }}来接", "安排车去{{ destination }}"]

user:
  answer: ["从{{ pickup }}到{{ destination }}，{{ details }}。", "{{ time }}在{{ pickup }}上车，{{ details }}。", "{{ time }}出发去{{ destination }}，{{ details }}。", "{{ date }}{{ time }}出发，{{ details }}。"]
  instead: ["那{{ time }}有车吗？", "那改到{{ date }}呢？", "那换成{{ ride_type }}呢？"]
  amend:
    - "{{ no }}，改成{{ time }}出发。"
    - "{{ no }}，{{ time }}来接我。"
    - "{{ no }}，我要{{ date }}用车。"
    - "{{ no }}，日期改到{{ date }}。"
    - "{{ not_right }}，我要去的是{{ destination }}。"
    - "{{ no }}，上车地点改成{{ pickup }}。"
    - "{{ not_right }}，是{{ passengers.people }}。"
    - "{{ no }}，换成{{ ride_type }}吧。"

system:
  confirm:
    - only:
        - "{{ confirm_lead }}{{ task.whole }}，{{ is_that_right }}"
        - "{{ confirm_lead }}{{ task.whole }}，{{ is_that_right }}"
        - "{{ confirm_lead }}{{ task.whole }}。{{ is_that_right }}"
        - "我这就{{ for_you }}{{ task.whole }}，可以吗？"
    - "only, formal": ["即将为您{{ task.whole }}，请确认。", "请确认以下信息：{{ task.whole }}。"]
  success: [车已经约好了。, 叫车成功。, "已经{{ for_you }}订好车了。", "约好了，司机会准时去接{{ you }}。", 预约成功，已经有司机接单。]
  failure: ["{{ sorry }}，那个时间没有空车。", "{{ sorry }}，没有司机接单。", "{{ sorry }}，没能约到车。"]
  counter_offer:
    - only: ["{{ time }}有车，要约吗？", "改到{{ time }}出发可以吗？", "{{ date }}可以约到车，{{ you }}看行吗？", "改到{{ date }}可以吗？", "{{ date }}{{ time }}有车，要帮{{ you }}约吗？"]

slots:
  date:
    label: 用车日期
    phrase: ["{{ value }}", "{{ value }}用车"]
    tell: ["{{ value }}用车。", "我{{ value }}走。", "约{{ value }}的。", "日期是{{ value }}。"]
    ask: ["{{ you }}哪天用车？", 请问哪天出发？]
    answer: "用车日期是{{ value }}。"
    reference: ["@restaurant": [吃饭那天用车, 跟吃饭同一天, 去餐厅那天用车], "@movie": [看电影那天用车, 跟看电影同一天, 去影院那天用车]]
  time:
    label: 出发时间
    phrase: ["{{ value }}出发", "{{ value }}出发", "{{ value }}", "时间是{{ value }}"]
    tell: ["我想{{ value }}出发。", "{{ value }}来接我。", "让司机{{ value }}过来。", "出发时间是{{ value }}。", "我{{ value }}走。", "约{{ value }}的。"]
    ask: ["{{ you }}想几点出发？", "司机几点去接{{ you }}？", 请问几点用车？, 要约几点的车？]
    answer: "{{ value }}出发。"
  pickup:
    label: 上车地点
    phrase: ["上车地点是{{ value }}", "在{{ value }}上车", user: "从{{ value }}走"]
    tell: ["到{{ value }}接我。", "我在{{ value }}上车。", "从{{ value }}出发。", "上车地点是{{ value }}。", "我在{{ value }}等。", "起点是{{ value }}。"]
    ask: ["{{ you }}在哪里上车？", "司机去哪儿接{{ you }}？", 从哪里出发？, 上车地点是哪里？]
    answer: "上车地点是{{ value }}。"
  destination:
    label: 目的地
    phrase: ["去{{ value }}", "到{{ value }}", "目的地是{{ value }}"]
    tell: ["我要去{{ value }}。", "送我到{{ value }}。", "目的地是{{ value }}。", "去{{ value }}。", "在{{ value }}下车。", "终点是{{ value }}。"]
    ask: ["{{ you }}要去哪里？", 目的地是哪里？, 到哪儿下车？, "送{{ you }}去哪儿？"]
    answer: "目的地是{{ value }}。"
    reference: ["@restaurant": [去那家餐厅, 去刚才那家餐厅, 到吃饭的地方], "@movie": [去那家电影院, 去刚才那家影院, 到看电影的地方]]
  passengers:
    label: 乘车人数
    phrase: ["{{ value.people }}", "{{ value.people }}坐", "{{ value.people }}乘车"]
    tell: ["我们{{ value.people }}。", "一共{{ value.people }}坐车。", "有{{ value.people }}要坐。", "一共{{ value.riders }}。", =1: ["就我{{ value.people }}。", "只有{{ value.people }}坐车。"]]
    any: [人数不用管。, 几座的车都行。]
    ask: [请问几位乘车？, 一共几个人坐？, 有几位乘客？]
    answer: "乘客是{{ value.guests }}。"
    reference: [人数跟刚才一样, 还是那么多人, "@restaurant": 人数跟吃饭的一样, "@movie": 人数跟看电影的一样]
  ride_type:
    label: 车型
    phrase: ["要{{ value }}", "车型选{{ value }}"]
    tell: ["我要{{ value }}。", "来辆{{ value }}吧。", "车型选{{ value }}。", "最好是{{ value }}。", "想坐{{ value }}。"]
    any: [什么车都行。, 车型无所谓。, 车型不限。]
    ask: ["{{ you }}想要什么车型？", 需要哪种车？, 对车型有要求吗？]
    question: [是什么车型？, 来的是什么车？]
    answer: "车型是{{ value }}。"
  fare:
    label: 车费
    question: [车费多少？, 要多少钱？, 这一趟多少钱？, 坐这一趟要花多少钱？, 费用是多少？]
    answer: ["车费是{{ value }}。", "这一趟{{ value }}。", "费用一共{{ value }}。"]
  plate:
    label: 车牌号
    question: [车牌号是多少？, 那辆车的车牌是多少？, 车牌号码是多少？, 车牌多少？]
    answer: ["车牌号是{{ value }}。", "请留意车牌为{{ value }}的车。", "司机的车牌号是{{ value }}。"]
  driver_phone:
    label: 司机电话
    question: [司机电话是多少？, 怎么联系司机？, 能把司机师傅的电话给我吗？, 有司机的联系方式吗？]
    answer: ["司机的电话是{{ value }}。", "{{ you }}可以打{{ value }}联系司机。", "司机师傅的号码是{{ value }}。"]

values:
  ride_type:
    standard: {say: [普通车, 经济型轿车, 普通出租车]}
    premium: {say: [豪华车, 高档轿车, 豪华专车]}
    van: {say: [商务车, 商务车, 七座商务车]}
  pickup: &places
    Central Station: {local: 火车总站}
    Lakeside Airport: {local: 湖滨机场}
    Grand Harbor Hotel: {local: 海悦大酒店}
    Old Town Square: {local: 老城广场}
    Riverside Hospital: {local: 滨江医院}
    Hilltop University: {local: 南山大学}
    Sunrise Mall: {local: 旭日购物中心}
    Victory Stadium: {local: 胜利体育场}
  destination: *places
