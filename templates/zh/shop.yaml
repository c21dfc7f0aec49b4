# Simplified Mandarin Chinese: the shop. A quantity follows its product with 件, which fits all of them.
language: zh
service: shop
rate: 5

tasks:
  get_order:
    default: &get_order ["查一下{{ order_id }}的状态", "查询{{ order_id }}", 查一下订单状态, user: "看看{{ order_id }}到哪儿了"]
    bare: *get_order
    plain: 查订单
  check_stock:
    default: &check_stock ["查一下{{ sku }}的库存", "看看{{ sku }}还剩多少", 查一下商品的库存]
    bare: *check_stock
    plain: 查库存
  place_order:
    default: &place_order ["订购{{ goods }}", "下单买{{ goods }}", 下个单, user: ["买{{ goods }}", 买点东西]]
    bare: *place_order
    plain: 下单
  cancel_order:
    default: &cancel_order ["取消{{ order_id }}", "把{{ order_id }}取消掉", 取消一个订单]
    bare: *cancel_order
    plain: 取消订单
  return_items:
    default: &return_items ["退掉{{ order_id }}里的{{ returned }}", "把{{ order_id }}里的{{ returned }}退掉", "退掉{{ returned }}", "给{{ order_id }}办退货", 办理退货]
    bare: *return_items
    plain: 退货
  transfer_to_agent: 转人工客服

user:
  answer: [only: "{{ sentences }}"]
  amend: [only: ["不，我改主意了。{{ sentences }}", "{{ not_right }}，有个地方要改。{{ sentences }}", "不，先等一下。{{ sentences }}"]]
  accept_intent:
    - only: ["{{ ok }}。", "{{ ok }}，那就这样办吧。", "那好吧。", transfer_to_agent: ["{{ ok }}，帮我转一下吧。", "要的，转人工吧。"]]
  decline_intent: [only: ["{{ no_need }}。", "{{ no_need }}，以后再说。", 先不用了。, 那就不用了。]]
  # 取消吧 would be a yes here.
  cancel: ["only, cancel_order": [不了，订单还是留着吧。, 不，先别取消。, 不，我改主意了，这单还要。]]
  give_up: ["only, cancel_order": [算了，订单就留着吧。, 算了，不取消了。]]

system:
  confirm:
    - only:
        - "{{ confirm_lead }}{{ task }}，{{ is_that_right }}"
        - "{{ confirm_lead }}{{ task }}。{{ is_that_right }}"
        - "我这就{{ for_you }}{{ task }}，可以吗？"
        - formal: "即将为您{{ task }}，请确认。"
  success:
    - "only, place_order": [下单成功。, "已经{{ for_you }}下好单了。"]
    - "only, cancel_order": [订单已经取消了。, "已经{{ for_you }}取消了。"]
    - "only, return_items": [退货申请已经提交了。, "已经{{ for_you }}办好退货了。"]
  offer_intent:
    - "only, cancel_order": [要不要直接取消这个订单？, "我可以{{ for_you }}取消订单，需要吗？"]
    - "only, return_items": [要不要改成申请退货？, "我可以{{ for_you }}办理退货，需要吗？"]
    - "only, transfer_to_agent": ["需要{{ for_you }}转人工客服吗？", 要不要转人工客服？]

reasons:
  in_stock: [库存不足, 现在的库存不够]
  not_shipped: 只有待发货的订单才能取消
  delivered: 只有已签收的订单才能退货
  return_period: [下单已经超过30天了, 这个订单已经过了30天的退货期]

slots:
  login: {keep: yes}
  email:
    label: 邮箱
    phrase: "邮箱是{{ value }}"
    tell: ["我的邮箱是{{ value }}。", "邮箱是{{ value }}。", asked: "{{ value }}"]
    ask: ["麻烦{{ you }}再说一遍邮箱。", "{{ you }}能再核对一下邮箱吗？"]
  order_id:
    label: 订单号
    describe: ["订单{{ value }}", user: "{{ value }}这个订单", "[{{ date }}的订单]", "[{{ date }}下的那单]"]
    phrase: "{{ value }}"
    tell: ["是{{ value }}。", "我说的是{{ value }}。", asked: "{{ value }}。"]
    ask: [请问订单号是多少？, "麻烦{{ you }}提供一下订单号。"]
  goods:
    label: 商品
    describe: &product ["{{ product }}", "{{ color }}{{ product }}", user: "{{ color }}的{{ product }}"]
    member: "{{ value }}{{ quantity.any }}件"
    phrase: "{{ value }}"
    tell: ["我要{{ value }}。", "我想买{{ value }}。", asked: "{{ value }}。"]
    ask: ["{{ you }}想买什么？", "请问{{ you }}需要哪些商品？"]
  quantity:
    label: 数量
    phrase: "要{{ value.any }}件"
    tell: ["我要{{ value.any }}件。", "来{{ value.any }}件吧。", asked: "{{ value.any }}件。"]
    ask: ["{{ you }}要几件？", 请问需要多少件？]
  returned:
    label: 要退的商品
    describe: *product
    phrase: "退{{ value }}"
    tell: ["我要退{{ value }}。", "要退的是{{ value }}。", asked: "{{ value }}。"]
    ask: ["{{ you }}要退哪些商品？", 请问要退哪一件？]
  sku:
    label: 商品
    describe: *product
    phrase: "{{ value }}"
    tell: ["我想问的是{{ value }}。", "我看中了{{ value }}。", asked: "{{ value }}。"]
    ask: ["{{ you }}想查哪件商品？", 请问是哪件商品？]
  status:
    label: 订单状态
    answer: ["这个订单目前{{ value }}。", "订单状态是{{ value }}。"]
  stock:
    label: 库存
    answer: ["库存还有{{ value.any }}件。", "目前还剩{{ value.any }}件。", =0: "已经卖完了，库存是{{ value.digits }}。"]
  price:
    label: 价格
    question: [多少钱？, 价格是多少？]
    answer: ["价格是{{ value }}。", "每件{{ value }}。"]
  total:
    label: 总价
    question: [这单一共多少钱？, 总价是多少？]
    answer: ["一共{{ value }}。", "总价是{{ value }}。"]
  refund:
    label: 退款金额
    answer: ["退款金额是{{ value }}。", "会退给{{ you }}{{ value }}。"]
  order_number:
    label: 订单号
    answer: ["订单号是{{ value }}。", "{{ you }}的订单号是{{ value }}。"]

values:
  product: {lamp: 台灯, kettle: 电水壶, backpack: 背包, umbrella: 雨伞, blanket: 毛毯, mug: 马克杯}
  color: {black: 黑色, white: 白色, blue: 蓝色, green: 绿色}
  status: {pending: 待发货, shipped: 已发货, delivered: 已签收, cancelled: 已取消, returned: 已退货}
