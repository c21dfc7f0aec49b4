language: zh
service: restaurant
rate: 5

words:
  eatery: [餐厅, 餐厅, 餐馆, 饭店, {"user, casual": [馆子, 饭馆]}]
  table: [位子, 位子, 座位, 餐位]

tasks:
  find_restaurant:
    default:
      - "找一家{{ eatery }}，{{ details }}"
      - user: ["找个吃饭的地方，{{ details }}", "找家{{ eatery }}，{{ details }}", "找个地方吃饭，{{ details }}", "查查有什么好吃的{{ eatery }}，{{ details }}"]
      - "找一家{{ cuisine.place }}，{{ details }}"
      - "在{{ city }}找一家{{ eatery }}，{{ details }}"
      - "在{{ city }}找一家{{ cuisine.place }}，{{ details }}"
      - "找一家{{ city }}的{{ cuisine.place }}，{{ details }}"
      - user:
          - "找个吃{{ cuisine }}的地方，{{ details }}"
          - "找家做{{ cuisine }}的{{ eatery }}，{{ details }}"
          - "在{{ city }}找个吃饭的地方，{{ details }}"
          - "查查{{ city }}有哪些{{ eatery }}，{{ details }}"
          - "在{{ city }}找个地方吃{{ cuisine }}，{{ details }}"
          - "查查{{ city }}有哪些{{ cuisine.place }}，{{ details }}"
    bare:
      - "找一家{{ eatery }}"
      - user: ["找个吃饭的地方", "找家{{ eatery }}", "找个地方吃饭", "查查有什么好吃的{{ eatery }}"]
      - "找一家{{ cuisine.place }}"
      - "在{{ city }}找一家{{ eatery }}"
      - "在{{ city }}找一家{{ cuisine.place }}"
      - "找一家{{ city }}的{{ cuisine.place }}"
      - user:
          - "找个吃{{ cuisine }}的地方"
          - "找家做{{ cuisine }}的{{ eatery }}"
          - "在{{ city }}找个吃饭的地方"
          - "查查{{ city }}有哪些{{ eatery }}"
          - "在{{ city }}找个地方吃{{ cuisine }}"
          - "查查{{ city }}有哪些{{ cuisine.place }}"
    want: [出去吃顿饭, 下馆子, 到外面吃点东西, "吃{{ cuisine }}", "出去吃顿{{ cuisine }}", "在{{ city }}吃顿饭", "在{{ city }}吃{{ cuisine }}"]
    do: ["推荐一家{{ eatery }}", 推荐个吃饭的地方, "推荐一家{{ cuisine.place }}", "推荐一家{{ city }}的{{ eatery }}", "推荐一家{{ city }}的{{ cuisine.place }}", "搜搜{{ city }}的{{ cuisine.place }}"]
  book_table:
    default:
      - ["预订餐位，{{ details }}", "订餐厅的位子，{{ details }}", "订个餐位，{{ details }}", user: ["订个吃饭的位子，{{ details }}", "订一桌，{{ details }}", "跟餐厅订个座，{{ details }}"]]
      - "在{{ name }}订个{{ table }}，{{ details }}"
      - "预订{{ name }}的{{ table }}，{{ details }}"
      - "订{{ city }}{{ name }}的{{ table }}，{{ details }}"
      - "在{{ city }}的{{ name }}订个{{ table }}，{{ details }}"
      - "在{{ city }}订个餐位，{{ details }}"
      - "订{{ date }}的餐位，{{ details }}"
      - "订{{ time }}的餐位，{{ details }}"
      - "订{{ date }}{{ time }}的餐位，{{ details }}"
      - "预订{{ date }}{{ time }}的餐位，{{ details }}"
      - "订{{ party_size.people }}的餐位，{{ details }}"
      - "订{{ party_size.people }}的桌位，{{ details }}"
      - "在{{ name }}订{{ party_size.people }}的{{ table }}，{{ details }}"
      - "订{{ name }}{{ date }}{{ time }}的{{ table }}，{{ details }}"
      - "在{{ name }}订{{ time }}的{{ table }}，{{ details }}"
      - "订{{ time }}的餐位，{{ party_size.guests }}，{{ details }}"
      - "订{{ date }}{{ time }}的餐位，{{ party_size.guests }}，{{ details }}"
      - "在{{ city }}的{{ name }}订{{ date }}{{ time }}的{{ table }}，{{ details }}"
      - "预订{{ city }}{{ name }}{{ date }}{{ time }}的{{ table }}，{{ party_size.guests }}用餐，{{ details }}"
      - "在{{ city }}的{{ name }}订{{ date }}{{ time }}的{{ table }}，{{ party_size.guests }}用餐，{{ details }}"
    bare:
      - [预订餐位, 订餐厅的位子, 订个餐位, user: [订个吃饭的位子, 订一桌, 跟餐厅订个座]]
      - "在{{ name }}订个{{ table }}"
      - "预订{{ name }}的{{ table }}"
      - "订{{ city }}{{ name }}的{{ table }}"
      - "在{{ city }}的{{ name }}订个{{ table }}"
      - "在{{ city }}订个餐位"
      - "订{{ date }}的餐位"
      - "订{{ time }}的餐位"
      - "订{{ date }}{{ time }}的餐位"
      - "预订{{ date }}{{ time }}的餐位"
      - "订{{ party_size.people }}的餐位"
      - "订{{ party_size.people }}的桌位"
      - "在{{ name }}订{{ party_size.people }}的{{ table }}"
      - "订{{ name }}{{ date }}{{ time }}的{{ table }}"
      - "在{{ name }}订{{ time }}的{{ table }}"
      - "订{{ time }}的餐位，{{ party_size.guests }}"
      - "订{{ date }}{{ time }}的餐位，{{ party_size.guests }}"
    whole:
      - "预订{{ city }}{{ name }}的{{ table }}，{{ date }}{{ time }}，{{ party_size.guests }}用餐"
      - "在{{ city }}的{{ name }}订{{ date }}{{ time }}的{{ table }}，{{ party_size.guests }}"
      - "订{{ party_size.people }}的{{ table }}，{{ date }}{{ time }}，在{{ city }}的{{ name }}"
      - "订{{ city }}{{ name }}的{{ table }}，{{ date }}{{ time }}到店，{{ party_size.guests }}"
    listed: "{{ date }}{{ time }}，{{ city }}的{{ name }}，{{ party_size.guests }}用餐"
    plain: [订位, 订座, 订位子]
    that: ["订个{{ table }}", 订位, 订座, 预订这家, "在这家订个{{ table }}", "订{{ party_size.people }}的{{ table }}", "订{{ time }}的{{ table }}", "订{{ date }}的{{ table }}", "订{{ date }}{{ time }}的{{ table }}"]

user:
  intent:
    - find_restaurant:
        - "有什么好吃的{{ eatery }}推荐吗？"
        - "不知道去哪儿吃饭，给点建议吧，{{ details }}。"
        - "有没有不错的{{ eatery }}？"
        - "{{ city }}有什么好吃的{{ eatery }}？"
        - "{{ city }}哪儿有{{ cuisine.place }}？"
        - "{{ i_ask }}{{ city }}有没有好吃的{{ cuisine }}？"
        - "哪里能吃到地道的{{ cuisine }}？"
        - "突然想吃{{ cuisine }}了，有推荐的{{ eatery }}吗？"
        - "{{ i_want }}{{ task }}。"
        - "{{ help_me }}{{ task }}。"
        - "{{ can_you }}{{ task.do }}吗？"
        - "我想{{ task.want }}，{{ details }}，有什么推荐？"
  instead:
    - find_restaurant: ["那{{ cuisine }}呢？", "那改吃{{ cuisine }}吧。", "那有没有{{ cuisine.place }}？", "那{{ city }}有吗？", "那换到{{ city }}找找。"]
    - book_table: ["那{{ time }}有位子吗？", "那改到{{ date }}呢？", "那{{ date }}{{ time }}{{ will_that_do }}？"]
  amend:
    - "{{ no }}，改成{{ time }}吧。"
    - "{{ no }}，时间改到{{ time }}。"
    - "{{ no }}，我要订{{ date }}的。"
    - "{{ no }}，日期换成{{ date }}。"
    - "{{ no }}，改成{{ date }}{{ time }}。"
    - "{{ not_right }}，是{{ party_size.guests }}。"
    - "{{ no }}，人数改成{{ party_size.people }}。"
    - "{{ no }}，餐厅换成{{ name }}。"
  change:
    - "还是吃{{ cuisine }}吧，有别的店吗？"
    - "换成{{ cuisine.place }}吧，{{ details }}，有什么推荐？"
    - "我又想吃{{ cuisine }}了，{{ help_me }}换一家。"
    - "{{ city }}有没有{{ other }}{{ eatery }}？"
    - "换到{{ city }}再找一家吧，{{ details }}。"
    - "换一家吧，{{ details }}。"
    - "还有{{ other }}{{ eatery }}吗？{{ sentences }}"
    - "{{ help_me }}另找一家，{{ details }}。"
  alternatives: ["还有{{ other }}{{ eatery }}吗？", "有没有{{ other }}{{ eatery }}？", 换一家吧。, "{{ can_you }}再推荐一家吗？", "{{ help_me }}换一家看看。", 还有哪家可以去？, 除了这家还有别的吗？, 别家呢？, 还有别的地方可以吃吗？, "{{ could_you }}再找一家？"]
  decline: [这家不太想去。, 不，这家就算了。, 这家我不太喜欢。]
  select: ["这家{{ good }}。", "这家听起来{{ good }}。", "{{ ok }}，就这家吧。", "{{ ok }}，就去这家。", "{{ ok }}，就在这家吃。", "{{ good }}，就选这家了。", "这家店感觉{{ good }}。", "{{ ok }}，这家合我口味。", 这家可以。, 那就去这家尝尝。]
  settle: [那就刚才那家吧。, 好吧，刚才那家也行。, "那还是去{{ you }}最后说的那家吧。"]

system:
  count:
    - =1: ["只找到一家符合条件的餐厅。", "合适的餐厅只有一家。"]
    - "{{ for_you }}找到{{ count.any }}家餐厅。"
    - "符合条件的餐厅有{{ count.any }}家。"
    - "一共有{{ count.any }}家可以选。"
    - "查到了{{ count.any }}家合适的店。"
  offer:
    - "有一家叫{{ name }}的，{{ details }}。"
    - "{{ name }}这家不错，{{ details }}。"
    - "推荐{{ you }}试试{{ name }}，{{ details }}。"
    - "{{ you }}可以去{{ name }}尝尝，{{ details }}。"
    - "给{{ you }}推荐{{ name }}，{{ details }}。"
  another: ["还有一家{{ name }}，{{ details }}。", "{{ name }}这家也不错，{{ details }}。", "那{{ you }}看看{{ name }}这家，{{ details }}。", "也可以试试{{ name }}，{{ details }}。"]
  no_result:
    - only: ["{{ sorry }}，在{{ city }}没有找到{{ cuisine.place }}。", "{{ sorry }}，{{ city }}的{{ cuisine.place }}，{{ details }}，按这些条件没有查到。", "{{ sorry }}，没有找到符合条件的餐厅。"]
  no_more: ["{{ sorry }}，没有其他合适的餐厅了。", "{{ sorry }}，这是最后一家了。"]
  confirm:
    - only:
        - "{{ confirm_lead }}{{ task.whole }}，{{ is_that_right }}"
        - "{{ confirm_lead }}{{ task.whole }}，{{ is_that_right }}"
        - "{{ confirm_lead }}{{ task.whole }}。{{ is_that_right }}"
        - "我这就{{ for_you }}{{ task.whole }}，可以吗？"
        - "{{ let_me_check }}：{{ task.listed }}，{{ is_that_right }}"
    - "only, formal": ["即将为您{{ task.whole }}，请确认。", "请确认以下信息：{{ task.whole }}。"]
  success: [位子订好了。, 预订成功。, "已经{{ for_you }}订好位子了。", "订好了，餐厅会给{{ you }}留位。", "{{ you }}的预订已经确认。", "订位成功，祝{{ you }}用餐愉快。"]
  failure: ["{{ sorry }}，那个时间已经订满了。", "{{ sorry }}，没能订到位子。", "{{ sorry }}，餐厅那时候没有空位了。"]
  counter_offer:
    - only:
        - "{{ time }}还有位子，要订吗？"
        - "改到{{ time }}可以吗？"
        - "{{ date }}还有空位，{{ you }}看可以吗？"
        - "改到{{ date }}可以订，要改吗？"
        - "{{ date }}{{ time }}还有位子，{{ you }}看行吗？"

slots:
  name:
    label: 餐厅名称
    phrase: ["餐厅是{{ value }}", "在{{ value }}"]
    tell: ["餐厅是{{ value }}。", "我想去{{ value }}。", "店名叫{{ value }}。", "订{{ value }}。", "我想在{{ value }}吃。", asked: ["{{ value }}那家。", "叫{{ value }}。"]]
    ask: ["{{ you }}想订哪家餐厅？", 是哪家餐厅？, 餐厅叫什么名字？, "{{ you }}想去哪家店？"]
    answer: "餐厅是{{ value }}。"
  city:
    label: 城市
    phrase: ["在{{ value }}", "在{{ value }}", "user, search": ["要{{ value }}的", "{{ value }}这边的"]]
    tell:
      - "在{{ value }}。"
      - search: ["我在{{ value }}。", "找{{ value }}的。", "就在{{ value }}找吧。", "我想在{{ value }}吃。", "{{ value }}的就行。"]
      - transaction: ["是{{ value }}那家。", "餐厅在{{ value }}。", "{{ value }}的那家店。"]
    ask: [在哪个城市？, search: ["{{ you }}想找哪个城市的餐厅？", "{{ you }}在哪个城市？", "{{ you }}打算在哪个城市吃？"], transaction: [餐厅在哪个城市？, 是哪个城市的店？]]
    answer: "这家店在{{ value }}。"
    reference: [在同一个城市, 就在刚才那个城市, "@movie": 跟看电影在同一个城市]
  cuisine:
    label: 菜系
    phrase: [user: ["想吃{{ value }}", "要{{ value.place }}", "吃{{ value }}"], system: "主打{{ value }}"]
    tell: ["我想吃{{ value }}。", "想吃点{{ value }}。", "来点{{ value }}吧。", "找家{{ value.place }}吧。", "我比较喜欢{{ value }}。", "最近特别想吃{{ value }}。", "最好是{{ value.place }}。"]
    any: [吃什么都行。, 菜系不限。, 我不挑菜系。]
    ask: ["{{ you }}想吃什么菜？", "{{ you }}想吃哪种菜系？", 想吃点什么？, "{{ you }}喜欢哪一类的餐厅？"]
    question: [这家是做什么菜的？, 他们家是什么菜系？]
    answer: ["这家主打{{ value }}。", "这是一家{{ value.place }}。"]
  date:
    label: 日期
    phrase: ["{{ value }}", "{{ value }}", "{{ value }}去"]
    tell: ["订{{ value }}的。", "我想{{ value }}去。", "日期是{{ value }}。", "{{ value }}去吃。", "就定在{{ value }}吧。"]
    ask: ["{{ you }}想订哪天的？", 请问哪天用餐？, "{{ you }}打算哪天去？"]
    answer: "订的是{{ value }}。"
    reference: ["@movie": [看电影那天去, 跟看电影同一天, 就在看电影那天]]
  time:
    label: 用餐时间
    phrase: ["{{ value }}", "{{ value }}", "{{ value }}到店", user: "{{ value }}到"]
    tell: ["订{{ value }}的。", "我想{{ value }}去吃。", "时间是{{ value }}。", "{{ value }}到店。", "{{ value }}比较合适。", "就定{{ value }}吧。", "我{{ value }}过去。", asked: ["{{ value }}到。", "{{ value }}怎么样？", "大概{{ value }}。"]]
    ask: ["{{ you }}想订几点的？", 几点用餐？, "{{ you }}大概几点到？", 几点到店？, "{{ you }}打算几点去？"]
    answer: "用餐时间是{{ value }}。"
  party_size:
    label: 用餐人数
    phrase: ["{{ value.guests }}", "{{ value.guests }}", "一共{{ value.guests }}", "{{ value.guests }}用餐", =1: ["{{ value.guests }}", "{{ value.guests }}用餐"]]
    tell:
      - ["我们{{ value.people }}。", "一共{{ value.guests }}。", "有{{ value.people }}吃饭。", "订{{ value.people }}的。", "我们总共{{ value.guests }}。"]
      - asked: ["{{ value.guests }}。", "{{ value.guests }}。", "算上我{{ value.people }}。", "就{{ value.people }}。"]
      - =1: ["就我{{ value.people }}。", "{{ value.guests }}。", "只有{{ value.guests }}。", "{{ value.people }}用餐。"]
    ask: [请问几位？, 一共几个人？, 请问几位用餐？, "{{ you }}要订几个人的位子？"]
    answer: "订的是{{ value.guests }}。"
    reference: [人数跟刚才一样, 还是那么多人, "@movie": 人数跟看电影的一样]
  budget:
    label: 人均预算
    phrase: [at_most: ["人均不超过{{ value }}", "人均{{ value }}以内", "每人最多{{ value }}"]]
    tell: [at_most: ["人均别超过{{ value }}。", "预算是每人{{ value }}以内。", "每个人最多花{{ value }}。", "人均控制在{{ value }}以内。", asked: ["{{ value }}以内。", "最多{{ value }}。", "不超过{{ value }}吧。", "人均{{ value }}封顶。"]]]
    any: [价格无所谓。, 预算不限。, 多少钱都行。, 贵点便宜点都可以。]
    ask: ["{{ you }}的人均预算是多少？", 每人最多想花多少钱？, 人均预算上限是多少？]
  price:
    label: 人均消费
    phrase: ["人均{{ value }}", "人均消费{{ value }}", "人均{{ value }}左右"]
    question: [人均多少钱？, 这家贵不贵？, 价位怎么样？, 一个人大概要花多少？, 人均消费是多少？, 吃一顿每人得多少钱？]
    answer: ["人均{{ value }}左右。", "人均消费是{{ value }}。", "每人大约{{ value }}。"]
  rating:
    label: 评分
    phrase: ["评分{{ value.points }}", "评分有{{ value.points }}"]
    question: [评分多少？, 这家评分高吗？, 这家店的评分是多少？, 大家给的评分怎么样？, 网上评分是多少？]
    answer: ["评分是{{ value.points }}。", "这家店的评分是{{ value.points }}。", "食客给它打了{{ value.points }}。"]
  outdoor_seating:
    label: 户外座位
    phrase:
      - =yes: [system: [有户外座位, 有露天座位], user: [要有户外座位, 要能坐外面的, 得有露天座位]]
      - =no: [system: [没有户外座位, 只有室内座位], user: [要没有户外座位的, 要只有室内座位的]]
    tell:
      - =yes: [我想坐外面。, 要有户外座位。, 得有露天的位子。, 要能在室外吃的。, asked: [要，我想坐外面。, 要有露天座位的。]]
      - =no: [要只有室内座位的。, 不要带户外座位的。, asked: 不要，找纯室内的就好。]
    any: [有没有户外座位都行。, 坐里面坐外面都可以。, 室内室外无所谓。]
    ask: [需要户外座位吗？, "{{ you }}想要有露天座位的吗？", 要找能坐室外的吗？]
    question: [有户外座位吗？, 可以坐外面吗？, 他们家有露天的位子吗？, 能在室外用餐吗？]
    answer:
      - =yes: [这家有户外座位。, 店里设有露天座位。, 可以在室外用餐。]
      - =no: [这家没有户外座位。, 他们只有室内座位。, 没有露天座位，只能坐室内。]
  address:
    label: 地址
    phrase: ["地址是{{ value }}", "位于{{ value }}"]
    question: [地址是什么？, 具体在哪里？, 这家店在什么位置？, 能把地址发给我吗？, 餐厅在哪条路上？, 他们家地址在哪儿？]
    answer: ["地址是{{ value }}。", "餐厅在{{ value }}。", "这家店位于{{ value }}。"]
  phone:
    label: 电话
    phrase: "电话是{{ value }}"
    question: [电话是多少？, 有他们的电话吗？, 餐厅的联系电话是多少？, 能给我店里的电话吗？, 联系餐厅打哪个号码？]
    answer: ["电话是{{ value }}。", "餐厅的电话是{{ value }}。", "{{ you }}可以拨打{{ value }}联系餐厅。"]
  reference:
    label: 预订号
    question: [预订号是多少？, 有预订编号吗？, 能把预订号告诉我吗？, 到店报什么预订号？]
    answer: ["预订号是{{ value }}。", "{{ you }}的预订编号是{{ value }}。"]

values:
  cuisine:
    Italian: {say: [意大利菜, 意大利菜, 意餐], place: ["[意大利]餐厅", "[意式]餐厅"]}
    Indian: {say: [印度菜, 印度菜, 印度料理], place: ["[印度]餐厅", "[印度菜]馆"]}
    Japanese: {say: [日料, 日本菜, 日本料理], place: ["[日料]店", "[日式]餐厅", "[日本料理]店"]}
    seafood: {say: 海鲜, place: ["[海鲜]餐厅", "[海鲜]馆"]}
    vegetarian: {say: [素食, 素食, 素菜], place: ["[素食]餐厅", "[素菜]馆"]}
  name:
    Piccolo Forno: {local: 小窑披萨坊}
    Trattoria Luna: {local: 月下意厨}
    Casa Verdi: {local: 威尔第之家}
    Olive Grove: {local: 橄榄庭院}
    Bella Nonna: {local: 贝拉奶奶意面屋}
    Tamarind House: {local: 罗望子小馆}
    Monsoon Spice: {local: 季风咖喱屋}
    Clay Oven: {local: 天竺泥炉坊}
    Saffron: {local: 藏红花小厨}
    Peacock Garden: {local: 恒河孔雀苑}
    Little Kyoto: {local: 小京都食堂}
    Blue Koi: {local: 蓝鲤寿司}
    Paper Crane: {local: 千鹤居酒屋}
    Sakura Lane: {local: 樱花巷}
    Moon Bridge: {local: 渡月亭}
    Salt and Anchor: {local: 铁锚渔家}
    Silver Net: {local: 银网渔港}
    Harbor Light: {local: 港湾渔火}
    Captain's Table: {local: 老船长鲜舫}
    Wild Thyme: {local: 百草斋}
    Sunflower Kitchen: {local: 向阳蔬坊}
    Good Earth: {local: 厚土素舍}
    Green Fork: {local: 青禾小筑}
    Root and Leaf: {local: 菜根轩}
  address:
    58 Willow Walk: {local: 柳荫路58号}
    3 Lantern Court: {local: 灯笼巷3号}
    7 Market Square: {local: 集贤街7号}
    91 Linden Avenue: {local: 梧桐大道91号}
    33 Garden Row: {local: 花园路33号}
    12 Mill Lane: {local: 磨坊巷12号}
    145 Harbor Road: {local: 临港路145号}
    5 Bridge Street: {local: 石桥街5号}
    48 Orchard Street: {local: 桃园街48号}
    84 Meadow Road: {local: 芳草路84号}
    76 Quarry Hill: {local: 青石路76号}
    164 Station Road: {local: 站前路164号}
    19 Foundry Street: {local: 铜锣街19号}
    102 Beacon Avenue: {local: 光明大道102号}
    27 Chapel Street: {local: 文昌街27号}
    230 Canal Road: {local: 运河路230号}
