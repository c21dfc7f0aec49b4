language: zh
service: bank
rate: 10

words:
  send: [转, 转, 转账, {user: [打, 汇]}]

tasks:
  check_balance:
    default:
      - ["查一下账户余额，{{ details }}", "查询余额，{{ details }}", user: ["查一下余额，{{ details }}", "看看账上还有多少钱，{{ details }}", "查查银行卡里还剩多少，{{ details }}"]]
      - "查一下{{ account_type }}的余额，{{ details }}"
      - "查询{{ account_type }}的余额，{{ details }}"
      - user: ["看看{{ account_type }}里还有多少钱，{{ details }}", "查查我的{{ account_type }}还剩多少钱，{{ details }}"]
    bare:
      - [查一下账户余额, 查询余额, user: [查一下余额, 看看账上还有多少钱, 查查银行卡里还剩多少]]
      - "查一下{{ account_type }}的余额"
      - "查询{{ account_type }}的余额"
      - user: ["看看{{ account_type }}里还有多少钱", "查查我的{{ account_type }}还剩多少钱"]
    want: [知道账户里还有多少钱, 了解一下账户余额, "知道{{ account_type }}的余额", "确认一下{{ account_type }}里有多少钱"]
  transfer_money:
    default:
      - ["转账，{{ details }}", "转一笔钱，{{ details }}", "办一笔转账，{{ details }}", user: ["转个账，{{ details }}", "汇笔款，{{ details }}", "给人转笔钱，{{ details }}"]]
      - "转{{ amount }}，{{ details }}"
      - "给{{ recipient }}转账，{{ details }}"
      - "给{{ recipient }}转一笔钱，{{ details }}"
      - "从{{ account_type }}转一笔钱，{{ details }}"
      - "给{{ recipient }}{{ send }}{{ amount }}，{{ details }}"
      - "{{ send }}{{ amount }}给{{ recipient }}，{{ details }}"
      - "从{{ account_type }}转出{{ amount }}，{{ details }}"
      - "用{{ account_type }}给{{ recipient }}转账，{{ details }}"
      - "从{{ account_type }}给{{ recipient }}{{ send }}{{ amount }}，{{ details }}"
      - "从{{ account_type }}{{ send }}{{ amount }}给{{ recipient }}，{{ details }}"
    bare:
      - [转账, 转一笔钱, 办一笔转账, user: [转个账, 汇笔款, 给人转笔钱]]
      - "转{{ amount }}"
      - "给{{ recipient }}转账"
      - "给{{ recipient }}转一笔钱"
      - "从{{ account_type }}转一笔钱"
      - "给{{ recipient }}{{ send }}{{ amount }}"
      - "{{ send }}{{ amount }}给{{ recipient }}"
      - "从{{ account_type }}转出{{ amount }}"
      - "用{{ account_type }}给{{ recipient }}转账"
      - "从{{ account_type }}给{{ recipient }}{{ send }}{{ amount }}"
      - "从{{ account_type }}{{ send }}{{ amount }}给{{ recipient }}"
    whole:
      - "从{{ account_type }}向{{ recipient }}转账{{ amount }}"
      - "从{{ account_type }}给{{ recipient }}转{{ amount }}"
      - "用{{ account_type }}转{{ amount }}给{{ recipient }}"
      - "向{{ recipient }}转账{{ amount }}，用{{ account_type }}支付"
    listed: "收款人{{ recipient }}，金额{{ amount }}，从{{ account_type }}转出"
    plain: [转账, 转钱]
    that: [转账, 转一笔钱, 办理转账, "给{{ recipient }}转账", "转{{ amount }}", "给{{ recipient }}{{ send }}{{ amount }}"]

user:
  intent:
    - check_balance:
        - 我账户里还有多少钱？
        - "{{ i_ask }}我的余额是多少？"
        - "我的{{ account_type }}还有多少钱？"
        - "{{ i_ask }}我{{ account_type }}的余额是多少？"
        - "{{ i_want }}{{ task }}。"
        - "{{ help_me }}{{ task }}。"
        - "{{ can_you }}{{ task.bare }}吗？"
  instead:
    - check_balance: ["那{{ account_type }}呢？", "{{ account_type }}里还有多少？", "再看看{{ account_type }}的。", "那我的{{ account_type }}有多少钱？"]
    - transfer_money: ["那改成{{ amount }}呢？", "那从{{ account_type }}转呢？"]
  amend:
    - "{{ not_right }}，改成{{ amount }}。"
    - "{{ not_right }}，我要转的是{{ amount }}。"
    - "{{ not_right }}，是转给{{ recipient }}。"
    - "{{ not_right }}，收款人改成{{ recipient }}。"
    - "{{ not_right }}，从{{ account_type }}转。"
    - "{{ not_right }}，换成{{ account_type }}。"
  answer: ["给{{ recipient }}{{ send }}{{ amount }}，{{ details }}。", "从{{ account_type }}转{{ amount }}，{{ details }}。", "用{{ account_type }}转给{{ recipient }}，{{ details }}。"]

system:
  result: ["{{ sentences }}", "{{ sentences }}", "查到了，{{ sentences }}"]
  confirm:
    - only:
        - "{{ confirm_lead }}{{ task.whole }}，{{ is_that_right }}"
        - "{{ confirm_lead }}{{ task.whole }}，{{ is_that_right }}"
        - "{{ confirm_lead }}{{ task.whole }}。{{ is_that_right }}"
        - "我这就{{ for_you }}{{ task.whole }}，可以吗？"
        - "{{ let_me_check }}：{{ task.listed }}，{{ is_that_right }}"
    - "only, formal": ["即将为您{{ task.whole }}，请确认。", "请确认以下信息：{{ task.whole }}。"]
  success: [转账成功。, 钱已经转过去了。, "已经{{ for_you }}转好了。", 这笔转账已经完成。, 款项已经转出。]
  failure: ["{{ sorry }}，转账没有成功。", "{{ sorry }}，银行拒绝了这笔转账。", "{{ sorry }}，这笔钱没能转出去。"]

reasons:
  enough_money: [这个账户的余额不足, 这个账户里的钱不够]

slots:
  account_type:
    label: 账户类型
    phrase: [check_balance: ["{{ value }}的", user: "要{{ value }}的"], transfer_money: ["从{{ value }}出", "用{{ value }}", "从{{ value }}扣"]]
    tell:
      - check_balance: ["查{{ value }}。", "看看我的{{ value }}。", "我要查的是{{ value }}。"]
      - transfer_money: ["用{{ value }}。", "从{{ value }}转。", "钱从{{ value }}扣。", "走我的{{ value }}。"]
      - asked: ["我的{{ value }}。", "就选{{ value }}吧。", "是我的{{ value }}。", "我那个{{ value }}。", "麻烦选{{ value }}。"]
    ask: [请问是哪个账户？, check_balance: ["{{ you }}要查哪个账户？", 查哪个账户的余额？], transfer_money: [从哪个账户转出？, "{{ you }}想用哪个账户付款？"]]
    answer: "账户是{{ value }}。"
  recipient:
    label: 收款人
    phrase: ["给{{ value }}", "收款人是{{ value }}"]
    tell: ["转给{{ value }}。", "收款人是{{ value }}。", "钱是给{{ value }}的。", "打给{{ value }}。", "对方叫{{ value }}。"]
    ask: ["{{ you }}要转给谁？", 收款人是谁？, 请问收款人叫什么名字？, 这笔钱转给哪位？]
    answer: "收款人是{{ value }}。"
  amount:
    label: 转账金额
    phrase: ["金额{{ value }}", "金额是{{ value }}", "{{ value }}"]
    tell: ["转{{ value }}。", "金额是{{ value }}。", "我要转{{ value }}。", "一共{{ value }}。", "就转{{ value }}吧。"]
    ask: ["{{ you }}要转多少钱？", 转账金额是多少？, 请问转多少？]
    answer: "金额是{{ value }}。"
  balance:
    label: 余额
    question: [余额是多少？, 还剩多少钱？]
    answer: ["余额是{{ value }}。", "{{ you }}的余额是{{ value }}。", "这个账户里还有{{ value }}。", "当前余额{{ value }}。", formal: "您的账户余额为{{ value }}。"]
  reference:
    label: 流水号
    question: [流水号是多少？, 有交易单号吗？, 能把这笔转账的流水号给我吗？, 转账的单号是多少？]
    answer: ["流水号是{{ value }}。", "这笔交易的流水号是{{ value }}。", "交易单号是{{ value }}。"]

values:
  account_type:
    checking: {say: [活期账户, 活期账户, user: 活期]}
    savings: {say: 储蓄账户}
  recipient:
    Amara: {local: 王芳}
    Daniel: {local: 张建国}
    Elena: {local: 李雪梅}
    Felix: {local: 陈浩}
    Hana: {local: 刘婷}
    Marcus: {local: 赵志强}
    Nadia: {local: 孙雅琴}
    Oliver: {local: 黄俊杰}
