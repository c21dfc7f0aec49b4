# Arabic: the shop. A description is definite, so its spelling shows no case. A colour has the
# feminine form `f`.
language: ar
service: shop
rate: 5

words:
  # These say nothing. Each fits only its own products, so its wording is passed over for the others.
  if_masculine: [{=lamp: "", =mug: ""}]
  if_feminine: [{=kettle: "", =backpack: "", =umbrella: "", =blanket: ""}]

tasks:
  get_order:
    default: ["معرفة حالة {{ order_id }}", "الاستعلام عن {{ order_id }}", "تتبع {{ order_id }}", الاستعلام عن حالة طلب]
    i: ["أعرف حالة {{ order_id }}", أعرف أين وصل طلبي]
    do: ["تحقق من حالة {{ order_id }}", تحقق من حالة طلبي]
  check_stock:
    default: ["التحقق من توفر {{ sku }}", "معرفة الكمية المتوفرة من {{ sku }}", التحقق من توفر أحد المنتجات]
    i: ["أتأكد من توفر {{ sku }}", أسأل عن توفر أحد المنتجات]
    do: ["تحقق من توفر {{ sku }}", تحقق لي من توفر أحد المنتجات]
  place_order:
    default: ["طلب {{ goods }}", "شراء {{ goods }}", إنشاء طلب شراء, تسجيل طلب جديد]
    i: ["أطلب {{ goods }}", "أشتري {{ goods }}", أشتري من المتجر]
    do: ["اطلب لي {{ goods }}", سجّل لي طلبًا جديدًا]
  cancel_order:
    default: ["إلغاء {{ order_id }}", إلغاء طلب سابق, user: إلغاء أحد طلباتي]
    i: ["ألغي {{ order_id }}", ألغي طلبي]
    do: ["ألغِ {{ order_id }}", ألغِ طلبي]
  return_items:
    default: ["إرجاع {{ returned }} من {{ order_id }}", "إرجاع {{ returned }}", "إرجاع بعض المنتجات من {{ order_id }}", إرجاع بعض المشتريات]
    i: ["أعيد {{ returned }} من {{ order_id }}", "أعيد {{ returned }}", أعيد شيئًا اشتريته]
  transfer_to_agent: التحدث إلى أحد الموظفين

user:
  answer: [only: "{{ sentences }}"]
  amend: [only: ["لا، غيّرت رأيي. {{ sentences }}", "لا، هناك تعديل بسيط. {{ sentences }}", "لا، لحظة {{ please }}. {{ sentences }}"]]
  accept_intent:
    - only: ["نعم، {{ please }}.", "{{ yes }}، أريد ذلك.", "{{ ok }}، {{ agreed }}.", transfer_to_agent: "نعم، حوّلني إلى موظف {{ please }}."]
  decline_intent: [only: [لا، لا داعي., لا، ليس الآن., لا، لا أحتاج إلى ذلك., "{{ no }}، ربما لاحقًا."]]
  # ألغِ الطلب would be a yes here.
  cancel: ["only, cancel_order": [لا، غيّرت رأيي وسأحتفظ بالطلب., لا، لا تلغِ الطلب., لا، اترك الطلب كما هو.]]
  give_up: ["only, cancel_order": [لا بأس، اترك الطلب كما هو., لا يهم، لن ألغي الطلب.]]

system:
  # The core's هل أؤكد الطلب؟ would ask to confirm the order that is being cancelled.
  confirm:
    - "only, cancel_order": &confirm ["هل {{ you_confirm }} {{ task }}؟", "سأقوم ب{{ task }}. هل أتابع؟", "إذن {{ you_wish }} {{ task }}. هل هذا صحيح؟", "للتأكيد: {{ task }}. هل {{ you_agree }} على ذلك؟"]
    - "only, return_items": *confirm
  success:
    - "only, place_order": [تم تسجيل طلبك., سجّلت الطلب بنجاح.]
    - "only, cancel_order": [تم إلغاء الطلب., ألغيت الطلب بنجاح.]
    - "only, return_items": [تم تسجيل طلب الإرجاع., سجّلت الإرجاع بنجاح.]
  offer_intent:
    - "only, cancel_order": ["هل {{ you_wish }} إلغاء الطلب بدلًا من ذلك؟", "يمكنني إلغاء الطلب، فهل {{ you_want }} ذلك؟"]
    - "only, return_items": ["هل {{ you_wish }} إرجاع المنتجات بدلًا من ذلك؟", "يمكنك إرجاع المنتجات، فهل {{ you_want }} ذلك؟"]
    - "only, transfer_to_agent": ["هل {{ you_wish }} التحدث إلى أحد موظفينا؟", هل أحوّلك إلى أحد موظفي خدمة العملاء؟]

reasons:
  in_stock: [لا تتوفر لدينا الكمية المطلوبة, لا تكفي الكمية الموجودة في المخزون]
  not_shipped: يقتصر الإلغاء على الطلبات التي ما زالت قيد التجهيز
  delivered: يقتصر الإرجاع على الطلبات التي تم تسليمها
  return_period: [مضى على الطلب أكثر من 30 يومًا, انتهت مهلة الإرجاع البالغة 30 يومًا]

slots:
  login: {keep: yes}
  email:
    label: البريد الإلكتروني
    phrase: "{{ value }}"
    tell: ["بريدي الإلكتروني هو {{ value }}.", "بريدي {{ value }}.", asked: "{{ value }}"]
    ask: [هل يمكنك كتابة بريدك الإلكتروني مرة أخرى؟, ما بريدك الإلكتروني بالضبط؟]
  order_id:
    label: رقم الطلب
    describe: [casual: "الطلب {{ value }}", formal: "الطلب رقم {{ value }}", "الطلب المسجل {{ date.on }}"]
    phrase: "{{ value }}"
    tell: ["أقصد {{ value }}.", "إنه {{ value }}.", asked: "{{ value }}."]
    ask: [ما رقم الطلب؟, "{{ tell_me_you }} برقم الطلب من فضلك."]
  goods:
    label: المنتجات
    describe: &product
      - "{{ product }}"
      - "{{ if_masculine(product) }}{{ product }} {{ color }}"
      - "{{ if_feminine(product) }}{{ product }} {{ color.f }}"
    member: "{{ value }} (عدد {{ quantity.digits }})"
    phrase: "{{ value }}"
    tell: ["أريد {{ value }}.", "سآخذ {{ value }}.", asked: "{{ value }} {{ please }}."]
    ask: ["ما المنتجات التي {{ you_wish }} طلبها؟", "ماذا {{ you_want }} أن أضيف إلى الطلب؟"]
  quantity:
    label: الكمية
    phrase: "بعدد {{ value.digits }}"
    tell: ["الكمية {{ value.digits }}.", "اجعل العدد {{ value.digits }}.", =1: "أريد قطعة {{ value.feminine }}.", few: "أريد {{ value.any_feminine }} قطع."]
    ask: [ما الكمية المطلوبة؟, "كم قطعة {{ you_want }}؟"]
  returned:
    label: المنتجات المرتجعة
    describe: *product
    phrase: "{{ value }}"
    tell: ["أريد إرجاع {{ value }}.", "سأعيد {{ value }}.", asked: "{{ value }}."]
    ask: ["ما المنتجات التي {{ you_wish }} إرجاعها؟", "ما الذي {{ you_want }} إرجاعه؟"]
  sku:
    label: المنتج
    describe: *product
    phrase: "{{ value }}"
    tell: ["أسأل عن {{ value }}.", "أبحث عن {{ value }}.", asked: "{{ value }}."]
    ask: ["أي منتج {{ you_mean }}؟", "عن أي منتج {{ you_search }}؟"]
  status:
    label: حالة الطلب
    answer: ["حالة الطلب: {{ value }}.", "حالة هذا الطلب في النظام: {{ value }}."]
  stock:
    label: الكمية المتوفرة
    answer: ["الكمية المتوفرة {{ value.digits }}.", "المتبقي في المخزون {{ value.digits }}.", few: "لدينا {{ value.any_feminine }} قطع.", many: "لدينا {{ value.digits }} قطعة.", =0: "نفد هذا المنتج، والكمية المتوفرة {{ value.digits }}."]
  price:
    label: السعر
    question: [كم السعر؟, ما سعر القطعة؟]
    answer: ["السعر {{ value }}.", "سعر القطعة {{ value }}."]
  total:
    label: المبلغ الإجمالي
    question: [كم كان المبلغ الإجمالي؟, كم قيمة الطلب؟]
    answer: ["المبلغ الإجمالي {{ value }}.", "قيمة الطلب {{ value }}."]
  refund:
    label: المبلغ المسترد
    answer: ["المبلغ المسترد {{ value }}.", "سنعيد إليك {{ value.oblique }}."]
  order_number:
    label: رقم الطلب
    answer: ["رقم طلبك {{ value }}.", "رقم الطلب هو {{ value }}."]

values:
  product: {lamp: المصباح, kettle: الغلاية, backpack: حقيبة الظهر, umbrella: المظلة, blanket: البطانية, mug: الكوب}
  color:
    black: {say: الأسود, f: السوداء}
    white: {say: الأبيض, f: البيضاء}
    blue: {say: الأزرق, f: الزرقاء}
    green: {say: الأخضر, f: الخضراء}
  status: {pending: قيد التجهيز, shipped: تم الشحن, delivered: تم التسليم, cancelled: ملغى, returned: تم الإرجاع}
