language: zh
service: movie
rate: 5

words:
  film: [电影, 电影, 电影, {user: 片子, system: 影片}]
  showings: [场次, 场次, 排片, 放映时间]
  buy: [买, 买, 订, {system: 购买}]

tasks:
  find_movie:
    default:
      - ["找一部电影，{{ details }}", user: ["找部{{ film }}看，{{ details }}", "查查最近有什么{{ film }}，{{ details }}", "看看有哪些电影在上映，{{ details }}", "挑一部正在上映的{{ film }}，{{ details }}"]]
      - "找一部{{ genre }}，{{ details }}"
      - "找一部在{{ city }}上映的{{ film }}，{{ details }}"
      - "找一部在{{ city }}上映的{{ genre }}，{{ details }}"
      - user: ["挑部{{ genre }}看，{{ details }}", "查查最近有什么{{ genre }}，{{ details }}", "查查{{ city }}有什么{{ film }}在放，{{ details }}", "看看{{ city }}最近有哪些电影，{{ details }}", "看看{{ city }}有什么{{ genre }}，{{ details }}"]
    bare:
      - ["找一部电影", user: ["找部{{ film }}看", "查查最近有什么{{ film }}", "看看有哪些电影在上映", "挑一部正在上映的{{ film }}"]]
      - "找一部{{ genre }}"
      - "找一部在{{ city }}上映的{{ film }}"
      - "找一部在{{ city }}上映的{{ genre }}"
      - user: ["挑部{{ genre }}看", "查查最近有什么{{ genre }}", "查查{{ city }}有什么{{ film }}在放", "看看{{ city }}最近有哪些电影", "看看{{ city }}有什么{{ genre }}"]
    want: [去看电影, 看场电影, 去影院看个片子, "看部{{ genre }}", "在{{ city }}看场电影", "在{{ city }}看一部{{ genre }}"]
    do: ["推荐一部{{ film }}", 推荐个好看的电影, "推荐一部{{ genre }}", "推荐一部{{ city }}在放的{{ film }}", "推荐一部{{ city }}能看的{{ genre }}"]
  find_showing:
    default:
      - ["查电影的{{ showings }}，{{ details }}", "查电影场次，{{ details }}", user: "看看电影的排片，{{ details }}"]
      - "查一下{{ title }}的{{ showings }}，{{ details }}"
      - "查{{ date }}的电影场次，{{ details }}"
      - "查{{ city }}的电影排片，{{ details }}"
      - "查{{ title }}{{ date }}的{{ showings }}，{{ details }}"
      - "查一下{{ title }}在{{ city }}的{{ showings }}，{{ details }}"
      - "查{{ date }}{{ city }}的电影场次，{{ details }}"
      - "查{{ title }}{{ date }}在{{ city }}的{{ showings }}，{{ details }}"
      - user: ["看看{{ title }}有哪些场次，{{ details }}", "看看{{ date }}{{ city }}有哪些{{ title }}的场次，{{ details }}"]
    bare:
      - ["查电影的{{ showings }}", 查电影场次, user: 查电影排片]
      - "查一下{{ title }}的{{ showings }}"
      - "查{{ date }}的电影场次"
      - "查{{ city }}的电影排片"
      - "查{{ title }}{{ date }}的{{ showings }}"
      - "查一下{{ title }}在{{ city }}的{{ showings }}"
      - "查{{ date }}{{ city }}的电影场次"
      - "查{{ title }}{{ date }}在{{ city }}的{{ showings }}"
      - user: ["看看{{ title }}有哪些场次", "看看{{ date }}{{ city }}有哪些{{ title }}的场次"]
    plain: [查场次, 查排片]
    that: ["查一下{{ showings }}", "看看这部电影的{{ showings }}", "查查它的{{ showings }}", "查{{ date }}的{{ showings }}", "看看{{ date }}的{{ showings }}"]
  buy_tickets:
    default:
      - "{{ buy }}电影票，{{ details }}"
      - "{{ buy }}{{ tickets.tickets }}电影票，{{ details }}"
      - "{{ buy }}{{ title }}的票，{{ details }}"
      - "{{ buy }}{{ tickets.tickets }}{{ title }}的票，{{ details }}"
      - "{{ buy }}{{ date }}的电影票，{{ details }}"
      - "{{ buy }}{{ date }}{{ time }}的电影票，{{ details }}"
      - "{{ buy }}{{ cinema }}的电影票，{{ details }}"
      - "{{ buy }}{{ cinema }}{{ time }}那场的票，{{ details }}"
      - "{{ buy }}{{ title }}{{ time }}那场的票，{{ details }}"
      - "在{{ cinema }}{{ buy }}{{ title }}的票，{{ details }}"
      - "{{ buy }}{{ date }}{{ title }}的票，{{ details }}"
      - "{{ buy }}{{ date }}{{ time }}{{ cinema }}的{{ title }}电影票，{{ details }}"
      - "{{ buy }}{{ tickets.tickets }}{{ title }}的票，{{ date }}{{ time }}，在{{ cinema }}，{{ details }}"
      - "{{ buy }}{{ cinema }}{{ date }}{{ time }}的{{ title }}电影票，共{{ tickets.tickets }}，{{ details }}"
    bare:
      - "{{ buy }}电影票"
      - "{{ buy }}{{ tickets.tickets }}电影票"
      - "{{ buy }}{{ title }}的票"
      - "{{ buy }}{{ tickets.tickets }}{{ title }}的票"
      - "{{ buy }}{{ date }}的电影票"
      - "{{ buy }}{{ date }}{{ time }}的电影票"
      - "{{ buy }}{{ cinema }}的电影票"
      - "{{ buy }}{{ cinema }}{{ time }}那场的票"
      - "{{ buy }}{{ title }}{{ time }}那场的票"
      - "在{{ cinema }}{{ buy }}{{ title }}的票"
      - "{{ buy }}{{ date }}{{ title }}的票"
    whole:
      - "{{ buy }}{{ tickets.tickets }}{{ title }}的票，{{ date }}{{ time }}，在{{ cinema }}"
      - "{{ buy }}{{ cinema }}{{ date }}{{ time }}的{{ title }}电影票，共{{ tickets.tickets }}"
      - "{{ buy }}{{ tickets.tickets }}电影票，{{ date }}{{ time }}在{{ cinema }}看{{ title }}"
      - "在{{ cinema }}{{ buy }}{{ tickets.tickets }}{{ title }}的票，场次是{{ date }}{{ time }}"
    listed: "{{ title }}，{{ cinema }}，{{ date }}{{ time }}开场，{{ tickets.tickets }}票"
    plain: [买票, 订票]
    that: ["{{ buy }}票", "{{ buy }}这场的票", 订这一场, "{{ buy }}{{ tickets.tickets }}票", "{{ buy }}{{ tickets.tickets }}这场的票"]

user:
  intent:
    - find_movie:
        - "最近有什么好看的{{ film }}？"
        - 现在影院都在放什么？
        - "有什么{{ film }}值得一看？"
        - "{{ city }}最近有什么{{ film }}上映？"
        - "{{ i_ask }}{{ city }}现在有哪些电影可以看？"
        - "最近有好看的{{ genre }}吗？"
        - "{{ city }}有没有{{ genre }}在上映？"
        - "我想{{ task.want }}，{{ details }}，有什么推荐？"
        - "{{ help_me }}{{ task }}。"
        - "{{ can_you }}{{ task.do }}吗？"
    - find_showing:
        - "{{ title }}有哪些场次？"
        - "{{ i_ask }}{{ title }}几点放？"
        - "{{ date }}{{ title }}都有几点的？"
        - "我想在{{ city }}看{{ title }}，有什么场次？"
        - "{{ help_me }}{{ task }}。"
        - "{{ i_want }}{{ task }}。"
        - "{{ can_you }}{{ task.bare }}吗？"
  follow_intent:
    - find_showing: [都有哪些场次？, 这部几点有场？, 什么时候有排片？, "{{ date }}有哪些场次？", "{{ date }}几点能看？", "{{ help_me }}{{ task.that }}，{{ details }}。", "{{ can_you }}{{ task.that }}吗？"]
  instead:
    - find_movie: ["那{{ genre }}呢？", "那有没有{{ genre }}？", "那改看{{ genre }}吧。", "那{{ city }}有吗？"]
    - find_showing: ["那{{ date }}呢？", "那{{ city }}有场次吗？", "那{{ title }}呢？"]
    - buy_tickets: ["那{{ date }}的还有票吗？", "那换成{{ time }}那场呢？"]
  amend:
    - "{{ not_right }}，我要{{ tickets.tickets }}。"
    - "{{ no }}，改成{{ tickets.tickets }}票。"
    - "{{ no }}，我要{{ date }}的票。"
    - "{{ no }}，日期改到{{ date }}。"
    - "{{ no }}，换成{{ time }}那场。"
    - "{{ no }}，影院换成{{ cinema }}。"
  change:
    - find_movie: ["还是看{{ genre }}吧，有别的推荐吗？", "换一部{{ genre }}吧，{{ details }}。", "有没有别的，比如{{ genre }}？", "{{ city }}还有什么别的{{ film }}？", "换一部吧，{{ details }}。"]
    - find_showing: ["{{ date }}有{{ other }}场次吗？", "换到{{ date }}吧，还有什么场次？", "换一场吧，{{ details }}。", "还有{{ other }}场次吗？{{ sentences }}"]
  alternatives:
    - find_movie: ["还有{{ other }}{{ film }}吗？", 还有什么在上映？, 换一部吧。, "{{ can_you }}再推荐一部吗？", 除了这部还有什么？, "{{ help_me }}换一部看看。", "有没有{{ other }}{{ film }}可以看？"]
    - find_showing: ["还有{{ other }}场次吗？", 别的时间还有吗？, 换一场吧。, 还有几点的？, "{{ help_me }}看看{{ other }}场次。", 除了这场还有哪场？, "{{ can_you }}换一场吗？"]
  decline:
    - find_movie: [这部我不想看。, 不，这部没兴趣。]
    - find_showing: [这场不太合适。, 不，这场不行。]
  select:
    - find_movie: ["这部{{ good }}。", "这部听起来{{ good }}。", "{{ ok }}，就看这部。", "{{ ok }}，就这部吧。", "{{ good }}，就看它了。", 这部我正想看。, 这部我有兴趣。]
    - find_showing: ["这场{{ good }}。", "{{ ok }}，就这场。", "{{ ok }}，就看这场吧。", "时间{{ good }}，就这场了。", 这场可以。, 这个场次正合适。]
  settle:
    - find_movie: [那就看刚才那部吧。, 好吧，刚才那部也行。]
    - find_showing: [那就刚才那场吧。, 好吧，刚才那场也行。]

system:
  count:
    - find_movie: ["{{ for_you }}找到{{ count.any }}部{{ film }}。", "有{{ count.any }}部{{ film }}符合条件。", "一共有{{ count.any }}部可以选。", =1: ["符合条件的电影只有一部。", "只找到一部。"]]
    - find_showing: ["一共有{{ count.any }}场。", "{{ for_you }}查到{{ count.any }}个场次。", "有{{ count.any }}场可以选。", =1: ["只有一场。", "只查到一个场次。"]]
  offer:
    - find_movie:
        - "{{ title }}正在上映，{{ details }}。"
        - "推荐{{ you }}看{{ title }}，{{ details }}。"
        - "{{ you }}可能会喜欢{{ title }}，{{ details }}。"
        - "要不要看{{ title }}？"
        - "{{ title }}是一部{{ genre }}，{{ details }}，{{ you }}看怎么样？"
        - "推荐一部{{ genre }}{{ title }}，{{ details }}。"
    - find_showing, only:
        - "{{ cinema }}{{ time }}有一场，{{ details }}。"
        - "{{ time }}在{{ cinema }}有一场，{{ details }}。"
        - "{{ you }}可以看{{ cinema }}{{ time }}的场次，{{ details }}。"
        - "{{ cinema }}{{ time }}这场怎么样？"
        - "有一场{{ time }}开场的，在{{ cinema }}，{{ details }}。"
  another:
    - find_movie: ["还有一部{{ title }}，{{ details }}。", "{{ title }}也在上映，{{ details }}。", "那{{ you }}看看{{ title }}这部，{{ details }}。"]
    - find_showing, only: ["{{ cinema }}{{ time }}还有一场，{{ details }}。", "还有一场是{{ time }}的，在{{ cinema }}，{{ details }}。", "那{{ cinema }}{{ time }}这场怎么样？"]
  no_result:
    - find_movie, only: ["{{ sorry }}，{{ city }}目前没有{{ genre }}上映。", "{{ sorry }}，没有找到{{ genre }}。", "{{ sorry }}，没有找到符合条件的电影。"]
    - find_showing, only:
        - "{{ sorry }}，{{ city }}没有{{ title }}的场次。"
        - "{{ sorry }}，{{ title }}目前在{{ city }}没有排片。"
        - "{{ sorry }}，我查了{{ title }}在{{ city }}的排片，{{ details }}，没有找到合适的场次。"
        - "{{ sorry }}，没有查到符合条件的场次。"
  confirm:
    - only:
        - "{{ confirm_lead }}{{ task.whole }}，{{ is_that_right }}"
        - "{{ confirm_lead }}{{ task.whole }}，{{ is_that_right }}"
        - "{{ confirm_lead }}{{ task.whole }}。{{ is_that_right }}"
        - "我这就{{ for_you }}{{ task.whole }}，可以吗？"
        - "{{ let_me_check }}：{{ task.listed }}，{{ is_that_right }}"
    - "only, formal": ["即将为您{{ task.whole }}，请确认。", "请确认以下信息：{{ task.whole }}。"]
  success: [票买好了。, 购票成功。, "已经{{ for_you }}出票了。", "票已经订好，祝{{ you }}观影愉快。", "{{ you }}的电影票已经订好了。"]
  failure: ["{{ sorry }}，这场的票已经卖完了。", "{{ sorry }}，这场没有足够的座位了。", "{{ sorry }}，购票没有成功。"]
  counter_offer:
    - only: ["{{ date }}的同一场还有票，要订吗？", "改到{{ date }}可以吗？", "{{ time }}那场还有票，要订吗？", "{{ date }}{{ time }}那场还有座位，{{ you }}看行吗？"]

slots:
  title:
    label: 片名
    phrase: ["看{{ value }}", "电影是{{ value }}"]
    tell: ["我想看{{ value }}。", "电影是{{ value }}。", "片名叫{{ value }}。", "要看的是{{ value }}。", "就看{{ value }}。", asked: "{{ value }}那部。"]
    ask: ["{{ you }}想看哪部电影？", 是哪部影片？, 请问片名是什么？, 要看哪一部？]
    answer: "片名是{{ value }}。"
  genre:
    label: 影片类型
    phrase: [user: ["想看{{ value }}", "要{{ value }}", "看{{ value }}"], system: "类型是{{ value }}"]
    tell: ["我想看{{ value }}。", "我喜欢{{ value }}。", "来部{{ value }}吧。", "最好是{{ value }}。", "最近想看点{{ value }}。"]
    any: [什么类型都行。, 类型不限。, 我什么片都看。, 题材无所谓。]
    ask: ["{{ you }}想看什么类型的电影？", "{{ you }}喜欢哪类影片？", 想看哪种类型的？]
    question: [这是什么类型的电影？, 这部是什么片？, 它是哪一类的？]
    answer: ["这是一部{{ value }}。", "这部是{{ value }}。"]
  city:
    label: 城市
    phrase: ["在{{ value }}", "在{{ value }}", user: "在{{ value }}看"]
    tell: ["我在{{ value }}。", "查{{ value }}的。", "我想在{{ value }}看。", "看看{{ value }}的吧。", "就在{{ value }}看吧。", "{{ value }}的影院就行。"]
    ask: ["{{ you }}在哪个城市？", "{{ you }}想在哪个城市看？", 请问查哪个城市的？]
    answer: "在{{ value }}上映。"
    reference: [在同一个城市, 就在刚才那个城市, "@restaurant": 跟吃饭在同一个城市]
  cinema:
    label: 影院
    phrase: ["在{{ value }}", "在{{ value }}", "去{{ value }}看"]
    tell: ["我想在{{ value }}看。", "要{{ value }}的。", "去{{ value }}看。", "就在{{ value }}看吧。"]
    ask: ["{{ you }}想去哪家影院？", 在哪家电影院看？, 是哪家影院？]
    question: 是哪家影院？
    answer: "影院是{{ value }}。"
  date:
    label: 日期
    phrase: ["{{ value }}", user: ["要{{ value }}的", "{{ value }}看"], system: "日期是{{ value }}"]
    tell: ["我想{{ value }}去看。", "我{{ value }}有空。", "要{{ value }}的。", "日期是{{ value }}。", "打算{{ value }}看。"]
    ask: ["{{ you }}想哪天看？", 请问要哪天的？, "{{ you }}打算哪天去看？"]
    answer: "日期是{{ value }}。"
  time:
    label: 开场时间
    phrase: ["{{ value }}那场", "{{ value }}开场"]
    tell: ["我要{{ value }}那场。", "{{ value }}开场的。", "看{{ value }}的场次。", "场次是{{ value }}的。"]
    ask: ["{{ you }}要几点的场次？", 想看几点那场？, 是几点开场的？]
    question: 几点开场？
    answer: "{{ value }}开场。"
  earliest_time:
    label: 最早开场时间
    phrase: [at_least: ["开场不早于{{ value }}", "要{{ value }}往后的场次", "最早{{ value }}开场"]]
    tell: [at_least: ["我最早{{ value }}才能到。", "开场别早于{{ value }}。", "要{{ value }}或者更晚的场次。", "{{ value }}往后的场次都行。", asked: ["最早{{ value }}。", "{{ value }}往后都行。", "别早于{{ value }}就行。"]]]
    any: [几点开场都行。, 早场晚场都可以。, 开场时间无所谓。]
    ask: [开场时间最早可以是几点？, "{{ you }}想看几点往后的场次？", 最早可以看几点的场次？]
  tickets:
    label: 票数
    phrase: ["{{ value.tickets }}票", "要{{ value.tickets }}", user: "{{ value.people }}看"]
    tell:
      - ["我要{{ value.tickets }}票。", "买{{ value.tickets }}。", "来{{ value.tickets }}吧。", "我们{{ value.people }}看。", "一共要{{ value.tickets }}。"]
      - asked: ["{{ value.tickets }}。", "{{ value.tickets }}票。", "{{ value.tickets }}就够了。"]
      - =1: ["{{ value.tickets }}就行。", "就我{{ value.people }}看。", "只要{{ value.tickets }}票。", "买{{ value.tickets }}。"]
    ask: [要几张票？, "{{ you }}需要几张？", 请问买几张票？, "{{ you }}要订几张票？"]
    answer: "一共{{ value.tickets }}票。"
    reference: [人数跟刚才一样, 还是那么多人, "@restaurant": 票数跟吃饭的人数一样]
  rating:
    label: 评分
    phrase: "评分{{ value.points }}"
    question: [评分多少？, 这部评分高吗？, 观众给它打几分？, 网上评分怎么样？]
    answer: ["评分是{{ value.points }}。", "观众评分{{ value.points }}。", "这部影片的评分是{{ value.points }}。"]
  duration:
    label: 片长
    phrase: "片长{{ value.minutes }}"
    question: [片长多久？, 这部电影有多长？, 电影要放多长时间？, 一共多少分钟？]
    answer: ["片长{{ value.minutes }}。", "全片{{ value.minutes }}。", "时长是{{ value.minutes }}。"]
  price:
    label: 票价
    phrase: ["票价{{ value }}", "每张{{ value }}"]
    question: [票价多少？, 多少钱一张？, 一张票要多少钱？, 票贵不贵？]
    answer: ["票价是{{ value }}。", "每张票{{ value }}。", "单张票价{{ value }}。"]
  reference:
    label: 取票码
    question: [取票码是多少？, 有取票码吗？, 能把取票码发给我吗？, 取票用什么号码？]
    answer: ["取票码是{{ value }}。", "{{ you }}的取票码是{{ value }}。", "凭取票码{{ value }}取票。"]

values:
  genre:
    action: {say: [动作片, 动作片, 动作电影]}
    animation: {say: [动画片, 动画电影]}
    comedy: {say: [喜剧片, 喜剧, 喜剧电影]}
    drama: {say: 剧情片}
    horror: {say: [恐怖片, 恐怖片, 恐怖电影]}
  # The title marks stay outside the span.
  title:
    The Paper Dragon: {local: 纸龙奇遇记, say: "《[纸龙奇遇记]》"}
    Pip and the Moon Whale: {local: 皮皮与月亮鲸, say: "《[皮皮与月亮鲸]》"}
    Letters from the Coast: {local: 海岸来信, say: "《[海岸来信]》"}
    A Quiet Harvest: {local: 麦田无声, say: "《[麦田无声]》"}
    The Long Weekend Off: {local: 长假乱了套, say: "《[长假乱了套]》"}
    My Uncle the Mayor: {local: 我的舅舅是镇长, say: "《[我的舅舅是镇长]》"}
    Night Tenant: {local: 夜半房客, say: "《[夜半房客]》"}
    The Cellar Door: {local: 地窖之门, say: "《[地窖之门]》"}
    Iron Horizon: {local: 铁血地平线, say: "《[铁血地平线]》"}
    Last Train to Varos: {local: 绝命末班车, say: "《[绝命末班车]》"}
  cinema:
    Regent Picturehouse: {local: 丽晶影城}
    Starlight Cinema: {local: 星辉电影院}
    Aurora Cinema: {local: 极光影城}
    Galaxy Screens: {local: 银河国际影城}
    Lighthouse Cinema: {local: 灯塔影院}
    Pearl Theater: {local: 明珠影剧院}
    Metro Screens: {local: 都会影城}
    Orion Cinema: {local: 猎户座影院}
