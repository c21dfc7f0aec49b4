language: ar
service: movie
rate: 5

tasks:
  find_movie:
    default: ["البحث عن فيلم {{ details }}", "العثور على فيلم مناسب {{ details }}", "اختيار فيلم {{ details }}", "معرفة الأفلام المعروضة {{ details }}", "البحث عن {{ genre.film }} {{ details }}", "إيجاد {{ genre.film }} {{ details }}"]
    i: ["أشاهد فيلمًا {{ details }}", "أذهب إلى السينما لمشاهدة فيلم {{ details }}", "أعرف الأفلام المعروضة {{ details }}", "أشاهد {{ genre.film_acc }} {{ details }}"]
    do: ["اقترح عليّ فيلمًا {{ details }}", "اعرض عليّ الأفلام المتاحة {{ details }}", "رشّح لي {{ genre.film_acc }} {{ details }}", "ابحث لي عن {{ genre.film }} {{ details }}"]
    thing: ["فيلمًا أشاهده {{ details }}", "فيلمًا جيدًا {{ details }}", "{{ genre.film_acc }} {{ details }}"]
    sought: ["فيلم أشاهده {{ details }}", "فيلم ممتع {{ details }}", "{{ genre.film }} {{ details }}"]
  find_showing:
    default: ["معرفة مواعيد العرض {{ details }}", "الاطلاع على جدول العروض {{ details }}", "معرفة مواعيد عرض {{ title.film }} {{ details }}", "الاطلاع على أوقات عرض {{ title.film }} {{ details }}"]
    that: ["معرفة مواعيد عرضه {{ details }}", "الاطلاع على أوقات عرضه {{ details }}", "البحث عن عروض هذا الفيلم {{ details }}"]
    i: ["أعرف مواعيد العرض {{ details }}", "أعرف متى يُعرض {{ title.film }} {{ details }}"]
    do: ["أعطني مواعيد العرض {{ details }}", "أخبرني بمواعيد {{ title.film }} {{ details }}"]
    sought: ["مواعيد العروض السينمائية {{ details }}", "عرض ل{{ title.film }} {{ details }}"]
  buy_tickets:
    default:
      # The cinema's name begins with سينما, so a wording that has that word takes no details.
      - [شراء تذاكر السينما, حجز تذاكر السينما, "حجز تذاكر السينما ل{{ tickets.people }}", user: "حجز تذاكر في {{ cinema }} {{ details }}", system: ["شراء التذاكر {{ details }}", "حجز التذاكر {{ details }}"]]
      - ["شراء {{ tickets.tickets }} ل{{ title.film }} {{ details }}", "حجز {{ tickets.tickets }} لمشاهدة {{ title.film }} {{ details }}", user: "حجز تذاكر ل{{ title.film }} {{ details }}"]
    that: ["شراء التذاكر {{ details }}", "حجز تذاكر لهذا العرض {{ details }}", "حجز {{ tickets.tickets }} {{ details }}", "شراء {{ tickets.tickets }} لهذا العرض {{ details }}"]
    i: [أشتري تذاكر للسينما, "أشتري تذاكر ل{{ title.film }} {{ details }}", "أحجز {{ tickets.tickets }} ل{{ title.film }} {{ details }}"]
    do: [احجز لي تذاكر السينما, "احجز لي تذاكر ل{{ title.film }} {{ details }}", "احجز لي {{ tickets.tickets }} ل{{ title.film }} {{ details }}"]
    thing: &tickets [تذاكر للسينما, "تذاكر ل{{ title.film }} {{ details }}", "{{ tickets.tickets }} ل{{ title.film }} {{ details }}"]
    sought: *tickets

user:
  intent:
    - find_movie: ["ما الأفلام المعروضة {{ details }}؟", "{{ is_there }} فيلم يستحق المشاهدة {{ details }}؟", "{{ is_there }} {{ genre.film }} {{ details }}؟", "أريد أن {{ task.i }}.", "{{ task.do }} {{ please }}.", "{{ i_want }} {{ task }}.", "أبحث عن {{ task.sought }}."]
    - find_showing: ["متى يُعرض {{ title.film }} {{ details }}؟", "ما مواعيد عرض {{ title.film }} {{ details }}؟", "{{ can_i }} {{ task }}؟", "{{ i_want }} {{ task }}."]
  follow_intent:
    - find_showing: ["متى يُعرض {{ details }}؟", "ما مواعيد عرضه {{ details }}؟", "ما الأوقات المتاحة لمشاهدته {{ details }}؟", "متى يمكنني مشاهدته {{ details }}؟"]
  answer:
    - "find_movie, only": ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ details }}.", "أريد فيلمًا {{ details }}."]
    - "find_showing, only": ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ details }} {{ please }}.", "أريد عرضًا {{ details }}."]
    - "buy_tickets, only": ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ details }}.", "{{ details }} {{ please }}.", "أريد الحجز {{ details }}."]
  amend: ["{{ no }}، أريد الحجز {{ details }}.", "{{ no }}، أريد {{ tickets.tickets }} {{ details }}.", "{{ no }}، اجعل الحجز {{ details }}.", "لا، عدّل الحجز. {{ sentences }}"]
  change:
    - find_movie: ["ماذا عن {{ genre.film }} {{ details }} بدلًا من ذلك؟", "{{ is_there }} فيلم آخر {{ details }}؟", "ما الأفلام الأخرى المعروضة {{ details }}؟"]
    - find_showing: ["{{ is_there }} عرض آخر {{ details }}؟", "ما المواعيد الأخرى {{ details }}؟"]
  alternatives:
    - find_movie: [ماذا يُعرض غيره؟, "{{ is_there }} فيلم آخر؟", "{{ can_you }} اقتراح فيلم مختلف؟", ما الأفلام الأخرى المعروضة؟, أريد فيلمًا غيره.]
    - find_showing: ["{{ is_there }} عرض آخر؟", ما المواعيد الأخرى؟, هل يُعرض في وقت آخر؟, "أريد موعدًا غيره {{ please }}."]

system:
  count:
    - find_movie: ["وجدت {{ count.films }}.", "وجدت {{ for_you }} {{ count.films }} في دور العرض."]
    - find_showing: ["وجدت {{ count.showings }}.", "وجدت {{ count.showings }} لهذا الفيلم."]
  offer:
    - "find_movie, only": ["أقترح عليك {{ title.film }}.", "أنصحك ب{{ title.film }} {{ details }}.", "يُعرض حاليًا {{ title.film }}.", "ما رأيك في مشاهدة {{ title.film }}؟", "قد يعجبك {{ title.film }}.", "هناك {{ genre.film }} بعنوان {{ title }}.", "أرشح {{ for_you }} {{ title.film }} {{ details }}."]
    - "find_showing, only": ["هناك عرض في {{ cinema }} {{ time.at }}.", "يُعرض {{ time.at }} في {{ cinema }}.", "يمكنك مشاهدته في {{ cinema }} {{ time.at }}.", "تعرضه {{ cinema }} {{ time.at }}."]
  another:
    - "find_movie, only": ["يُعرض أيضًا {{ title.film }}.", "وماذا عن {{ title.film }}؟", "هناك كذلك {{ title.film }} {{ details }}.", "لدي فيلم آخر بعنوان {{ title }}."]
    - "find_showing, only": ["يُعرض أيضًا {{ time.at }} في {{ cinema }}.", "لدى {{ cinema }} عرض {{ time.at }}.", "هناك عرض آخر {{ time.at }} في {{ cinema }}."]
  no_result:
    - find_movie: ["{{ sorry }}، لم أجد {{ genre.film_acc }} {{ details }}.", "{{ sorry }}، لا توجد أفلام معروضة {{ details }}."]
    - find_showing: ["{{ sorry }}، لا توجد عروض {{ details }}.", "{{ sorry }}، لم أجد أي عرض مناسب."]
  success: [تم تأكيد حجزك، مشاهدة ممتعة!, تمت عملية الشراء بنجاح., تم الحجز لهذا العرض., حجزك في السينما مؤكد.]
  failure: ["{{ sorry }}، نفدت تذاكر هذا العرض.", "{{ sorry }}، لم أتمكن من الحجز لهذا العرض.", "{{ sorry }}، لا توجد مقاعد شاغرة."]
  counter_offer: ["توجد مقاعد شاغرة {{ details }}. هل أحجز؟", "يمكنني الحجز {{ details }}. هل يناسبك ذلك؟"]

slots:
  title:
    label: اسم الفيلم
    forms: {film: ["فيلم [{{ value }}]", "فيلم [{{ value }}]", "فيلم «[{{ value }}]»"]}
    phrase: "ل{{ value.film }}"
    tell: ["{{ i_like }} مشاهدة {{ value.film }}.", "اسم الفيلم {{ value }}.", "الفيلم هو {{ value }}.", "أنا {{ interested }} ب{{ value.film }}.", asked: "{{ value.film }}."]
    ask: [أي فيلم؟, "أي فيلم {{ you_wish }} مشاهدته؟", ما اسم الفيلم؟]
  genre:
    label: نوع الفيلم
    phrase: ["من نوع {{ value.kind }}", "من فئة {{ value.kind }}"]
    tell: ["أريد {{ value.film_acc }}.", "أحب {{ value.films }}.", "أفضّل {{ value.films }}.", "أرغب في مشاهدة {{ value.film }}.", asked: "{{ value.film }} {{ please }}."]
    any: [أي نوع من الأفلام يناسبني., أشاهد كل أنواع الأفلام., نوع الفيلم لا يهم.]
    ask: ["أي نوع من الأفلام {{ you_like }}؟", "هل {{ you_prefer }} نوعًا معينًا؟", "ما نوع الفيلم الذي {{ you_search }} عنه؟"]
    question: ["{{ may_i_know }} ما نوعه؟", "{{ to_know }} تصنيف الفيلم.", ما نوع هذا الفيلم؟, ما تصنيفه؟, من أي نوع هو؟]
    answer: ["إنه {{ value.film }}.", "يُصنّف ضمن {{ value.films }}."]
  cinema:
    label: السينما
    phrase: ["في {{ value }}", "في {{ value }}", "ب{{ value }}"]
    tell: ["{{ i_like }} مشاهدته في {{ value }}.", "أفضّل {{ value }}.", "ليكن الحجز في {{ value }}."]
    ask: [في أي سينما؟, "أي سينما {{ you_prefer }}؟", "في أي دار عرض {{ you_want }} الحجز؟"]
    answer: "العرض في {{ value }}."
  city:
    label: المدينة
    phrase: ["{{ value.in }}", "{{ value.in }}", "{{ value.in }}", "ب{{ value }}", "في مدينة {{ value }}"]
    tell: ["أنا {{ value.in }}.", "ابحث {{ value.in }} {{ please }}.", "سأكون ب{{ value }}.", "أنا حاليًا {{ value.in }}.", "{{ i_like }} الذهاب إلى السينما {{ phrase }}.", "{{ can_you }} البحث {{ phrase }}؟", "{{ phrase }} {{ please }}.", "أبحث عن سينما {{ value.in }}.", asked: ["{{ value.in }}.", "مدينة {{ value }}."]]
    ask: [في أي مدينة؟, "في أي مدينة {{ you_will_be }}؟", "في أي مدينة {{ you_wish }} مشاهدة الفيلم؟"]
    reference: [في المدينة نفسها, في نفس المدينة, "@restaurant": في المدينة التي فيها المطعم]
  date:
    label: التاريخ
    phrase: "{{ value.on }}"
    tell: ["{{ i_like }} الذهاب {{ value.on }}.", "{{ value.on }} {{ if_possible }}.", "يناسبني الحضور {{ value.on }}.", "أريد عرضًا {{ value.on }}.", "أود مشاهدته {{ value.on }}."]
    ask: [في أي يوم؟, "في أي يوم {{ you_wish }} الذهاب؟", ما التاريخ المناسب لك؟]
  time:
    label: موعد العرض
    phrase: "{{ value.at }}"
    tell: ["أريد العرض الذي يبدأ {{ value.at }}.", "أريد عرض {{ value }}.", "موعد العرض {{ value }}."]
    ask: [في أي ساعة؟, "ما موعد العرض الذي {{ you_want }}ه؟"]
    answer: "يبدأ العرض {{ value.at }}."
  earliest_time:
    label: وقت بدء العرض
    phrase: [at_least: ["ابتداءً من {{ value }}", "من {{ value }} فصاعدًا", "اعتبارًا من {{ value }}"]]
    tell: [at_least: ["لا أستطيع الحضور قبل {{ value }}.", "أريد عرضًا يبدأ {{ value.at }} أو بعد ذلك.", "يناسبني أي وقت من {{ value }} فصاعدًا.", asked: ["ابتداءً من {{ value }}.", "ليس قبل {{ value }}."]]]
    any: [أي وقت في اليوم يناسبني., لا يهمني متى يبدأ العرض.]
    ask: [ما أبكر وقت يناسبك؟, ابتداءً من أي ساعة يمكنك الحضور؟]
  tickets:
    label: عدد التذاكر
    phrase: "ل{{ value.people }}"
    tell:
      - ["{{ i_need }} {{ value.tickets }}.", "{{ value.tickets_nom }} {{ please }}.", "نحن {{ value.people_nom }}.", "احجز لي {{ value.tickets }} {{ please }}.", "{{ i_want }} شراء {{ value.tickets }}.", asked: "{{ value.tickets_nom }}."]
      - =1: ["{{ value.tickets_nom }} فقط.", سأذهب وحدي., "{{ i_need }} {{ value.tickets }}."]
    ask: ["كم تذكرة {{ you_want }}؟", كم عدد التذاكر؟, "كم تذكرة أحجز {{ for_you }}؟", كم شخصًا سيحضر؟]
    reference: [للعدد نفسه من الأشخاص, لنفس عدد الأشخاص]
  rating:
    label: التقييم
    phrase: "بتقييم {{ value }}"
    question: ["{{ may_i_know }} كم تقييمه؟", "{{ to_know }} تقييم الفيلم.", "{{ tell_me }}تقييمه {{ please }}.", ما تقييمه؟, كم تقييم الفيلم؟, كيف قيّمه المشاهدون؟]
    answer: ["تقييمه {{ value }} من عشرة.", "منحه المشاهدون {{ value }} من عشرة."]
  duration:
    label: مدة الفيلم
    question: ["{{ may_i_know }} كم مدته؟", "{{ to_know }} مدة الفيلم.", "{{ can_you }} إخباري بمدة العرض؟", كم دقيقة يستمر؟, كم مدته؟, كم يستغرق الفيلم؟, ما مدة العرض؟, هل الفيلم طويل؟]
    answer: [search: "مدته {{ value.minutes_nom }}.", "مدة الفيلم {{ value.minutes_nom }}."]
  price:
    label: سعر التذكرة
    question: ["{{ may_i_know }} كم سعر التذكرة؟", "{{ to_know }} ثمن التذكرة.", ما هي أسعار التذاكر؟, كم سعر التذكرة؟, بكم التذكرة؟, كم تكلف التذكرة الواحدة؟]
    answer: ["سعر التذكرة {{ value }}.", "التذكرة ب{{ value.oblique }}.", "تكلف التذكرة الواحدة {{ value.oblique }}."]
  reference:
    label: رقم الحجز
    question: ["{{ tell_me }}رقم الحجز {{ please }}.", ما رقم الحجز؟, "{{ can_i }} الحصول على رقم التأكيد؟", هل هناك رمز لاستلام التذاكر؟]
    answer: ["رقم حجزك {{ value }}.", "الرقم المرجعي هو {{ value }}."]

values:
  # `film` is genitive or nominative, `film_acc` is accusative, and `films` and `kind` are definite.
  genre:
    action: {say: أكشن, kind: الأكشن, film: ["فيلم [أكشن]", "فيلم [حركة]"], film_acc: ["فيلم [أكشن]", "فيلم [حركة]"], films: ["أفلام [الأكشن]", "أفلام [الحركة]"]}
    animation: {say: رسوم متحركة, kind: الرسوم المتحركة, film: ["فيلم [رسوم متحركة]", "فيلم [كرتون]"], film_acc: ["فيلم [رسوم متحركة]", "فيلمًا [كرتونيًا]"], films: ["أفلام [الرسوم المتحركة]", "أفلام [الكرتون]"]}
    comedy: {say: كوميديا, kind: الكوميديا, film: "فيلم [كوميدي]", film_acc: "فيلمًا [كوميديًا]", films: ["الأفلام [الكوميدية]", "أفلام [الكوميديا]"]}
    drama: {say: دراما, kind: الدراما, film: ["فيلم [درامي]", "فيلم [دراما]"], film_acc: ["فيلمًا [دراميًا]", "فيلم [دراما]"], films: ["الأفلام [الدرامية]", "أفلام [الدراما]"]}
    horror: {say: رعب, kind: الرعب, film: "فيلم [رعب]", film_acc: "فيلم [رعب]", films: "أفلام [الرعب]"}
  title:
    The Paper Dragon: {local: التنين الورقي}
    Pip and the Moon Whale: {local: سمسم وحوت القمر}
    Letters from the Coast: {local: رسائل من الساحل}
    A Quiet Harvest: {local: موسم الرطب}
    The Long Weekend Off: {local: إجازة بالمقلوب}
    My Uncle the Mayor: {local: عمي عمدة الحارة}
    Night Tenant: {local: ساكن البيت المهجور}
    The Cellar Door: {local: باب السرداب}
    Iron Horizon: {local: صقور الحديد}
    Last Train to Varos: {local: مطاردة في الدهناء}
  cinema:
    Regent Picturehouse: {local: سينما الديوان}
    Starlight Cinema: {local: سينما سهيل}
    Aurora Cinema: {local: سينما الشفق}
    Galaxy Screens: {local: سينما المجرة}
    Lighthouse Cinema: {local: سينما المنارة}
    Pearl Theater: {local: سينما الدانة}
    Metro Screens: {local: سينما الواحة}
    Orion Cinema: {local: سينما الجوزاء}
