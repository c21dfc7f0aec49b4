# Russian: the shop. Products stand only in the nominative and the accusative, which are alike in the
# masculine. So a colour has `m` for both, and its `say` and `acc` are feminine.
# The description of an order follows some case of «заказ», and leaves that noun out.
language: ru
service: shop
rate: 50

words:
  # These say nothing. Each fits only its own products, so its wording is passed over for the others.
  if_masculine: [{=kettle: "", =backpack: "", =umbrella: "", =blanket: ""}]
  if_feminine: [{=lamp: "", =mug: ""}]
  pieces: [one: штука, few: штуки, many: штук]
  pieces_acc: [one: штуку, few: штуки, many: штук]
  cancel_it: [vy: отмените, ty: отмени]
  arrange: [vy: оформите, ty: оформи]

tasks:
  get_order:
    default: ["проверить статус заказа {{ order_id }}", "проверить заказ {{ order_id }}", проверить статус заказа]
    imp: ["{{ check_it }} статус заказа {{ order_id }}", "{{ look }}, что с моим заказом"]
    want: ["узнать, что с заказом {{ order_id }}", узнать статус своего заказа]
  check_stock:
    default: ["проверить, есть ли в наличии {{ sku }}", проверить наличие товара]
    imp: ["{{ look }}, есть ли в наличии {{ sku }}", "{{ check_it }} наличие товара"]
    want: ["узнать, есть ли у вас {{ sku }}", узнать о наличии товара]
  place_order:
    default: ["заказать {{ goods.acc }}", "оформить заказ на {{ goods.acc }}", оформить заказ, сделать заказ]
    imp: ["{{ arrange }} заказ на {{ goods.acc }}", "{{ arrange }} мне заказ"]
    want: ["купить {{ goods.acc }}", кое-что заказать]
  cancel_order:
    default: ["отменить заказ {{ order_id }}", отменить заказ]
    imp: ["{{ cancel_it }} заказ {{ order_id }}", "{{ cancel_it }} мой заказ"]
    want: ["отказаться от заказа {{ order_id }}", отказаться от заказа]
  return_items:
    default: ["оформить возврат на {{ returned.acc }} из заказа {{ order_id }}", "оформить возврат на {{ returned.acc }}", "оформить возврат по заказу {{ order_id }}", оформить возврат]
    imp: ["{{ arrange }} возврат по заказу {{ order_id }}", "{{ arrange }} мне возврат"]
    want: ["вернуть {{ returned.acc }} из заказа {{ order_id }}", "вернуть {{ returned.acc }}", "вернуть товар из заказа {{ order_id }}", вернуть товар]
  transfer_to_agent: поговорить с оператором

user:
  answer: [only: "{{ sentences }}"]
  amend: [only: ["Нет, я {{ rethought }}. {{ sentences }}", "Нет, {{ wait }}. {{ sentences }}", "Нет, небольшая поправка. {{ sentences }}"]]
  accept_intent:
    - only: ["{{ yes }}, {{ lets }}.", "Да, пожалуйста.", "Ну хорошо, {{ lets }}.", transfer_to_agent: [vy: "Да, соедините, пожалуйста.", ty: "Да, зови оператора."]]
  decline_intent: [only: ["{{ no }}, не надо.", "{{ no }}, не нужно.", "Нет, не сейчас.", "Нет, не стоит."]]
  # «Отменяйте» would be a yes here.
  cancel: ["only, cancel_order": ["Нет, я {{ rethought }}, пусть заказ останется.", "Нет, отменять не надо.", "Пожалуй, нет, оставлю заказ как есть."]]
  give_up: ["only, cancel_order": ["Ладно, пусть заказ остаётся.", "Ладно, тогда не буду отменять."]]
  forgot: [only: ["Я не помню {{ labels }}.", "Я {{ forgot }} {{ labels }}.", "Не могу найти {{ labels }}.", "{{ labels }}, к сожалению, не помню."]]

system:
  identify:
    - only:
        - "Чтобы найти учётную запись, мне нужен {{ labels }}."
        - "{{ name_it }}, пожалуйста, {{ labels }}, чтобы я нашла {{ your }} учётную запись."
        - "Мне нужно найти {{ you_acc }} в системе. {{ name_it }} {{ labels }}."
  success:
    - "only, place_order": [Заказ оформлен., "Готово, я оформила заказ."]
    - "only, cancel_order": [Заказ отменён., "Готово, я отменила заказ."]
    - "only, return_items": [Возврат оформлен., "Готово, я оформила возврат."]
  offer_intent:
    - "only, cancel_order": ["{{ want }} вместо этого отменить заказ?", "Зато заказ ещё можно отменить. {{ want }}?"]
    - "only, return_items": ["{{ want }} вместо этого оформить возврат?", "Зато можно оформить возврат. {{ want }}?"]
    - "only, transfer_to_agent": ["{{ want }} поговорить с оператором?", "Соединить {{ you_acc }} с оператором?"]

reasons:
  in_stock: [на складе не хватает товара, такого количества нет в наличии]
  not_shipped: отменить можно только ещё не отправленный заказ
  delivered: вернуть можно только доставленный заказ
  return_period: [с момента заказа прошло больше 30 дней, 30-дневный срок возврата уже истёк]

slots:
  login: {keep: yes}
  email:
    label: адрес электронной почты
    phrase: "{{ value }}"
    tell: ["Моя почта — {{ value }}.", "Мой адрес — {{ value }}.", asked: "{{ value }}"]
    ask: ["{{ repeat_it }}, пожалуйста, адрес почты.", "{{ can }} ещё раз написать почту?"]
  order_id:
    label: номер заказа
    describe: ["номер {{ value }}", user: "№ {{ value }}", "от [{{ date.gen }}]"]
    phrase: "заказ {{ value }}"
    tell: ["Это заказ {{ value }}.", "Речь о заказе {{ value }}.", asked: "Заказ {{ value }}."]
    ask: ["Какой номер заказа?", "{{ name_it }}, пожалуйста, номер заказа."]
  goods:
    label: товары
    describe: &product
      - "{{ product }}"
      - "{{ if_masculine(product) }}{{ color.m }} {{ product }}"
      - "{{ if_feminine(product) }}{{ color }} {{ product }}"
    member: "{{ value }} ({{ quantity.fem }} {{ pieces(quantity) }})"
    phrase: "{{ value.acc }}"
    tell: ["Хочу {{ value.acc }}.", "Возьму {{ value.acc }}.", "Мне, пожалуйста, {{ value.acc }}."]
    ask: ["Что {{ want }} заказать?", "Что добавить в заказ?"]
  quantity:
    label: количество
    phrase: "{{ value.fem_acc }} {{ pieces_acc(value) }}"
    tell: ["Мне {{ phrase }}.", "Возьму {{ phrase }}.", asked: "{{ phrase }}, пожалуйста."]
    ask: ["Сколько штук?", "Какое количество {{ you_dat }} нужно?"]
  returned:
    label: товары для возврата
    describe: *product
    phrase: "{{ value.acc }}"
    tell: ["Хочу вернуть {{ value.acc }}.", "Возвращаю {{ value.acc }}.", asked: "{{ value.acc }}."]
    ask: ["Что {{ want }} вернуть?", "Какие товары нужно вернуть?"]
  sku:
    label: товар
    describe: *product
    phrase: "{{ value }}"
    tell: ["Меня интересует {{ value }}.", "Ищу {{ value.acc }}.", asked: "{{ value }}."]
    ask: ["Какой товар {{ you_acc }} интересует?", "Какой именно товар?"]
  status:
    label: статус
    answer: ["Этот заказ {{ value }}.", "Статус заказа: {{ value }}."]
  stock:
    label: остаток
    answer: ["В наличии {{ value.fem }} {{ pieces(value) }}.", "На складе {{ value.digits }} {{ pieces(value) }}.", =0: "Товар закончился, на складе {{ value.digits }} штук."]
  price:
    label: цена
    question: ["Сколько стоит?", "{{ by_the_way }} какая цена?"]
    answer: ["Цена — {{ value }}.", "Стоит {{ value.acc }}."]
  total:
    label: сумма заказа
    question: ["На какую сумму этот заказ?", "{{ by_the_way }} сколько там вышло?"]
    answer: ["Сумма заказа — {{ value }}.", "Итого {{ value }}."]
  refund:
    label: сумма возврата
    answer: ["Сумма возврата — {{ value }}.", "Мы вернём {{ you_dat }} {{ value.acc }}."]
  order_number:
    label: номер заказа
    answer: "Номер заказа — {{ value }}."

values:
  product:
    lamp: {say: лампа, acc: лампу}
    kettle: чайник
    backpack: рюкзак
    umbrella: зонт
    blanket: плед
    mug: {say: кружка, acc: кружку}
  color:
    black: {say: чёрная, acc: чёрную, m: чёрный}
    white: {say: белая, acc: белую, m: белый}
    blue: {say: синяя, acc: синюю, m: синий}
    green: {say: зелёная, acc: зелёную, m: зелёный}
  status: {pending: в обработке, shipped: отправлен, delivered: доставлен, cancelled: отменён, returned: возвращён}
