language: ar
service: restaurant
rate: 5

tasks:
  find_restaurant:
    default:
      - البحث عن مطعم {{ details }}
      - العثور على مطعم {{ details }}
      - إيجاد مكان لتناول الطعام
      - إيجاد مطعم مناسب {{ details }}
      - البحث عن {{ cuisine.place }} {{ details }}
      - العثور على {{ cuisine.place }} {{ details }}
      - إيجاد {{ cuisine.place }} {{ details }}
      - إيجاد مطعم يقدم {{ cuisine.food }} {{ details }}
    i: ["أجد مطعمًا {{ details }}", "آكل في مطعم {{ details }}", "أتناول {{ cuisine.meal }} في مطعم {{ details }}", "أجرب {{ cuisine.place_acc }} {{ details }}", "آكل في {{ cuisine.place }} {{ details }}"]
    do: ["اقترح عليّ مطعمًا {{ details }}", "ابحث لي عن مطعم {{ details }}", "رشّح لي {{ cuisine.place_acc }} {{ details }}", "دلّني على {{ cuisine.place }} {{ details }}"]
    thing: ["مطعمًا {{ details }}", "مطعمًا جيدًا {{ details }}", مكانًا للأكل, "{{ cuisine.place_acc }} {{ details }}", "مطعمًا يقدم {{ cuisine.food }} {{ details }}"]
    sought: ["مطعم {{ details }}", "مطعم جيد {{ details }}", مكان آكل فيه, "{{ cuisine.place }} {{ details }}", "مكان يقدم {{ cuisine.meal }} {{ details }}"]
  book_table:
    default: ["حجز طاولة {{ details }}", "حجز طاولة {{ details }}", "حجز طاولة في {{ name.place }} {{ details }}"]
    that: ["حجز طاولة هناك {{ details }}", "حجز طاولة {{ details }}", "الحجز في هذا المطعم {{ details }}", "حجز طاولة عندهم {{ details }}"]
    i: "أحجز طاولة {{ details }}"
    do: ["احجز لي طاولة {{ details }}", "احجز طاولة {{ details }}", "رتّب لي حجز طاولة {{ details }}"]
    thing: ["طاولة لتناول الطعام {{ details }}", "حجزًا في {{ name.place }} {{ details }}", "طاولة في {{ name.place }} {{ details }}"]
    sought: ["طاولة لتناول الطعام {{ details }}", "طاولة في {{ name.place }} {{ details }}"]

user:
  intent:
    - find_restaurant:
        - male: "أنا جائع، أين أجد مطعمًا {{ details }}؟"
        - female: "أنا جائعة، أين أجد مطعمًا {{ details }}؟"
        - "ما المطاعم الجيدة {{ details }}؟"
        - "هل تنصحني بمطعم {{ details }}؟"
        - "أشتهي {{ cuisine.food }}. {{ is_there }} مطعم جيد {{ details }}؟"
        - "{{ is_there }} {{ cuisine.place }} {{ details }}؟"
        - "أبحث عن {{ task.sought }}."
        - "{{ i_need }} {{ task.thing }}."
        - "{{ task.do }} {{ please }}."
        - "{{ i_want }} {{ task }}."
  answer:
    - "find_restaurant, only": ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "أريد مطعمًا {{ details }}.", "أبحث عن مطعم {{ details }}."]
    - "book_table, only": ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ details }}.", "{{ details }} {{ please }}.", "أريد الحجز {{ details }}."]
  instead:
    - "find_restaurant, only": ["{{ is_there }} مطعم {{ details }} إذن؟", "وماذا عن {{ cuisine.food }}؟", "إذن ابحث عن مطعم {{ details }}.", "لا بأس. {{ sentences }}", "{{ ok }}. {{ sentences }}"]
  amend: ["{{ no }}، أريد الحجز {{ details }}.", "{{ no }}، اجعل الحجز {{ details }}.", "{{ no }}، أريد الطاولة {{ details }}.", "لا، عدّل الحجز. {{ sentences }}", "{{ no }}، احجزها {{ details }} {{ please }}."]
  change:
    - "ماذا عن {{ cuisine.place }} {{ details }} بدلًا من ذلك؟"
    - "{{ actually }}، أشتهي {{ cuisine.food }}. {{ is_there }} مطعم آخر {{ details }}؟"
    - "{{ is_there }} مطعم آخر {{ details }}؟"
    - "{{ can_you }} البحث عن مكان آخر {{ details }}؟"
    - "أريد مطعمًا غيره. {{ sentences }}"
  alternatives: ["{{ is_there }} مطعم آخر؟", "{{ can_you }} اقتراح مكان آخر؟", أين يمكنني أن آكل غير هذا المكان؟, ما المطاعم الأخرى المتاحة؟, "أريد مطعمًا غيره {{ please }}.", هل تعرف مطاعم أخرى؟, رشّح لي مطعمًا آخر.]

system:
  count: ["وجدت {{ count.restaurants }}.", "وجدت {{ for_you }} {{ count.restaurants }} حسب طلبك.", "أظهر البحث {{ count.restaurants }}."]
  offer:
    - only: ["ما رأيك في {{ name.place }}؟", "أنصحك ب{{ name.place }}.", "أرشح {{ for_you }} {{ name.place }} {{ details }}.", "من الخيارات المتاحة {{ name.place }}.", "هناك {{ name.place }} {{ details }}.", "أقترح عليك {{ name.place }} {{ details }}.", "هناك مطعم جيد اسمه {{ name }}.", "قد يعجبك {{ name.place }}.", "يمكنك تجربة {{ name.place }} {{ details }}."]
  another:
    - only: ["إذن ما رأيك في {{ name.place }}؟", "الخيار التالي هو {{ name.place }}.", "هناك أيضًا {{ name.place }} {{ details }}.", "وماذا عن {{ name.place }}؟", "لدي مطعم آخر اسمه {{ name }}."]
  no_result: ["{{ sorry }}، لم أجد {{ cuisine.place_acc }} {{ details }}.", "{{ sorry }}، لا يوجد مطعم {{ details }}."]
  success: [تم حجز طاولتك., تم تأكيد الحجز., "حجزت {{ for_you }} الطاولة.", حجزك مؤكد، بالهناء والعافية., تم الحجز، والطاولة بانتظارك.]
  failure: ["{{ sorry }}، المطعم محجوز بالكامل في ذلك الوقت.", "{{ sorry }}، لم أتمكن من حجز الطاولة.", "{{ sorry }}، لا توجد طاولة شاغرة في هذا الموعد."]
  counter_offer: ["لديهم طاولة {{ details }}. هل أحجزها؟", "يمكنني الحجز {{ details }}. هل يناسبك ذلك؟"]

slots:
  party_size:
    label: عدد الأشخاص
    phrase: "ل{{ value.people }}"
    tell:
      - ["نحن {{ value.people_nom }}.", "الحجز ل{{ value.people }}.", "عددنا {{ value.any_nom }}.", "{{ i_need }} طاولة تتسع ل{{ value.people }}.", "احجز ل{{ value.people }} {{ please }}."]
      - asked: ["{{ value.people_nom }}.", "ل{{ value.people }}.", "ل{{ value.people }} {{ please }}."]
      - =1: [سآتي وحدي., "ل{{ value.people }} فقط.", الطاولة لي وحدي.]
    ask: ["لكم شخصًا {{ you_want }} الطاولة؟", كم عدد الأشخاص؟, كم شخصًا سيحضر؟, كم سيكون عددكم؟]
    reference: [للعدد نفسه من الأشخاص, لنفس عدد الأشخاص]
  name:
    label: اسم المطعم
    forms: {place: "مطعم [{{ value }}]"}
    phrase: ["في {{ value.place }}", "في {{ value.place }}", "ب{{ value.place }}"]
    tell: ["اسم المطعم {{ value }}.", "{{ i_want }} الحجز في {{ value.place }}.", "المطعم هو {{ value }}.", asked: ["{{ value.place }}.", "في {{ value.place }}."]]
    ask: [في أي مطعم؟, "في أي مطعم {{ you_wish }} الحجز؟", ما اسم المطعم؟]
  cuisine:
    label: نوع الطعام
    phrase: "ل{{ value.food }}"
    tell: ["أشتهي {{ value.food }}.", "أريد {{ value.meal }}.", "أفضّل {{ value.food }}.", "ماذا عن {{ value.food }}؟", "أريد {{ value.place_acc }}.", "{{ i_like }} تجربة {{ value.food }}.", "{{ i_need }} مكانًا يقدم {{ value.food }}.", "{{ value.food }} {{ if_possible }}.", asked: ["{{ value.food }}.", "{{ value.place }} {{ please }}."]]
    ask: ["أي نوع من الطعام {{ you_prefer }}؟", "ما نوع المأكولات التي {{ you_search }} عنها؟", "أي مطبخ {{ you_like }}؟", {male: ماذا تشتهي أن تأكل؟, female: ماذا تشتهين أن تأكلي؟}]
  city:
    label: المدينة
    phrase: ["{{ value.in }}", "{{ value.in }}", "{{ value.in }}", "ب{{ value }}", "في مدينة {{ value }}"]
    tell:
      - ["أنا {{ value.in }}.", "أنا حاليًا {{ value.in }}.", "{{ phrase }} {{ please }}.", "المدينة هي {{ value }}.", asked: ["{{ value.in }}.", "مدينة {{ value }}."]]
      - search: ["ابحث {{ value.in }} {{ please }}.", "أريده {{ value.in }}.", "{{ i_like }} تناول الطعام {{ phrase }}.", "{{ can_you }} البحث {{ phrase }}؟", "سأكون ب{{ value }}.", "أنا {{ going }} إلى {{ value }}."]
      - transaction: ["أقصد الفرع الذي {{ value.in }}.", "المطعم ب{{ value }}."]
    ask: [في أي مدينة؟, search: [في أي مدينة أبحث؟, "في أي مدينة {{ you_want }} المطعم؟"], transaction: في أي مدينة يقع المطعم؟]
    reference: [في المدينة نفسها, في نفس المدينة, "@movie": في المدينة التي سأشاهد فيها الفيلم]
  outdoor_seating:
    label: الجلسات الخارجية
    phrase: [=yes: [مع جلسات خارجية, بجلسات خارجية, مع طاولات في الهواء الطلق], =no: [من دون جلسات خارجية, بجلسات داخلية فقط]]
    tell:
      - =yes: [أريد الجلوس في الخارج., يهمني أن تكون فيه جلسات خارجية., أفضّل مكانًا فيه طاولات في الهواء الطلق., asked: [نعم، أريد جلسة خارجية., نعم، أحب الجلوس في الهواء الطلق.]]
      - =no: [أريد مكانًا جلساته داخلية فقط., أفضّل مطعمًا بلا جلسات خارجية., asked: لا، جلسات داخلية فقط.]
    any: [لا يهمني إن كانت فيه جلسات خارجية., لا فرق عندي بين الجلوس في الداخل والخارج.]
    ask: ["هل {{ you_want }} جلسات خارجية؟", "هل {{ you_prefer }} مطعمًا فيه طاولات في الهواء الطلق؟"]
    question: ["{{ may_i_know }} إن كانت فيه جلسات خارجية؟", "{{ can_i }} الجلوس في الهواء الطلق هناك؟", هل في المطعم مكان للجلوس في الخارج؟, هل فيه جلسات خارجية؟, هل يمكن الجلوس في الخارج؟, هل فيه طاولات في الهواء الطلق؟, هل تتوفر جلسة خارجية؟]
    answer:
      - =yes: [في المطعم جلسات خارجية., فيه طاولات في الهواء الطلق., asked: نعم، تتوفر جلسات خارجية.]
      - =no: [ليس فيه جلسات خارجية., جلساته كلها داخلية., asked: لا، الجلسات داخلية فقط.]
  budget:
    label: الميزانية
    phrase: [at_most: ["بسعر لا يتجاوز {{ value.oblique }} للشخص", "بما لا يزيد على {{ value.oblique }} للفرد", "ب{{ value.oblique }} أو أقل للشخص", "بميزانية أقصاها {{ value }} للفرد"]]
    tell:
      - at_most:
          - ["أستطيع دفع {{ value.oblique }} للشخص على الأكثر.", "ميزانيتي لا تتجاوز {{ value.oblique }} للفرد.", "لا أريد أن أدفع أكثر من {{ value.oblique }} للشخص."]
          - asked: ["{{ value }} كحد أقصى.", "حتى {{ value.oblique }}.", "ليس أكثر من {{ value.oblique }}."]
    any: [السعر لا يهم., ليست لدي ميزانية محددة., أي سعر يناسبني.]
    ask: [ما ميزانيتك للشخص الواحد؟, "ما أقصى مبلغ {{ you_want }} دفعه للفرد؟"]
  date:
    label: التاريخ
    phrase: "{{ value.on }}"
    tell: ["الحجز ل{{ value.oblique }}.", "{{ i_like }} الذهاب {{ value.on }}.", "ليكن الحجز {{ value.on }}.", "أريد الطاولة {{ value.on }}."]
    ask: [في أي يوم؟, "لأي يوم {{ you_want }} الحجز؟", ما التاريخ المناسب لك؟]
    reference: [في اليوم نفسه, في نفس اليوم, "@movie": في يوم الفيلم]
  time:
    label: وقت الحجز
    phrase: "{{ value.at }}"
    tell: ["{{ i_want }} الحجز {{ value.at }}.", "احجز الطاولة {{ value.at }}.", "ليكن الموعد {{ value.at }}.", "سأصل {{ value.at }}.", "يناسبني الحضور {{ value.at }}.", asked: "ماذا عن {{ value }}؟"]
    ask: [في أي ساعة؟, "في أي وقت {{ you_want }} الطاولة؟", ما الوقت المناسب لك؟, "في أي ساعة {{ you_wish }} الحضور؟"]
  price:
    label: متوسط السعر
    phrase: ["بنحو {{ value.oblique }} للشخص", "بمتوسط {{ value.oblique }} للفرد"]
    question: ["{{ may_i_know }} كم تكلف الوجبة؟", "{{ to_know }} أسعار المطعم.", "{{ may_i_know }} ما مستوى الأسعار هناك؟", كيف أسعاره؟, كم تكلف الوجبة هناك؟, كم السعر للشخص؟, هل المطعم غالٍ؟, ما متوسط الأسعار فيه؟]
    answer: ["تكلف الوجبة نحو {{ value.oblique }} للشخص.", "متوسط السعر {{ value }} للفرد.", "الحساب في حدود {{ value.oblique }} للشخص."]
  rating:
    label: التقييم
    phrase: "بتقييم {{ value }}"
    question: ["{{ may_i_know }} كم تقييمه؟", "{{ to_know }} تقييم المطعم.", "{{ tell_me }}تقييمه {{ please }}.", ما تقييمه؟, كم تقييم المطعم؟, كيف تقييمات الزبائن له؟, كم نجمة حصل عليها؟]
    answer: ["تقييمه {{ value }} من خمسة.", "حصل على تقييم {{ value }} من خمسة.", "يمنحه الزبائن {{ value }} من خمس نجوم."]
  address:
    label: العنوان
    question: ["{{ may_i_know }} أين يقع؟", "{{ to_know }} عنوان المطعم.", "أرسل لي العنوان {{ please }}.", ما هو عنوان المطعم؟, ما عنوانه؟, أين يقع بالضبط؟, "{{ can_you }} إعطائي العنوان؟", أين موقع المطعم؟, في أي شارع هو؟]
    answer: ["يقع في {{ value }}.", "عنوانه {{ value }}.", "العنوان هو {{ value }}."]
  phone:
    label: رقم الهاتف
    question: ["{{ can_you }} إعطائي رقم التواصل مع المطعم؟", "{{ i_need }} رقم هاتف المطعم.", ما هو رقم الهاتف؟, ما رقم هاتفه؟, هل لديك رقم المطعم؟, كيف أتصل بالمطعم؟, "أعطني رقم هاتفه {{ please }}."]
    answer: ["رقم المطعم {{ value }}.", "يمكنك الاتصال بالمطعم على {{ value }}.", "رقم الهاتف هو {{ value }}."]
  reference:
    label: رقم الحجز
    question: ["{{ tell_me }}رقم الحجز {{ please }}.", ما رقم الحجز؟, "{{ can_i }} الحصول على الرقم المرجعي؟", هل هناك رمز تأكيد؟]
    answer: ["رقم حجزك {{ value }}.", "الرقم المرجعي للحجز هو {{ value }}."]

values:
  # `place` is genitive or nominative, `place_acc` and `meal` are accusative, and `food` is definite.
  cuisine:
    Italian: {say: إيطالي, place: "مطعم [إيطالي]", place_acc: "مطعمًا [إيطاليًا]", meal: ["طعامًا [إيطاليًا]", "أطباقًا [إيطالية]"], food: ["المأكولات [الإيطالية]", "الأكل [الإيطالي]", "الطعام [الإيطالي]"]}
    Indian: {say: هندي, place: "مطعم [هندي]", place_acc: "مطعمًا [هنديًا]", meal: ["طعامًا [هنديًا]", "أطباقًا [هندية]"], food: ["المأكولات [الهندية]", "الأكل [الهندي]", "الطعام [الهندي]"]}
    Japanese: {say: ياباني, place: "مطعم [ياباني]", place_acc: "مطعمًا [يابانيًا]", meal: ["طعامًا [يابانيًا]", "أطباقًا [يابانية]"], food: ["المأكولات [اليابانية]", "الأكل [الياباني]", "الطعام [الياباني]"]}
    seafood: {say: مأكولات بحرية, place: ["مطعم [مأكولات بحرية]", "مطعم [أسماك]"], place_acc: ["مطعم [مأكولات بحرية]", "مطعمًا [بحريًا]"], meal: [مأكولات بحرية, "أطباقًا [بحرية]"], food: ["المأكولات [البحرية]", "الأكل [البحري]"]}
    vegetarian: {say: نباتي, place: "مطعم [نباتي]", place_acc: "مطعمًا [نباتيًا]", meal: ["طعامًا [نباتيًا]", "أطباقًا [نباتية]"], food: ["المأكولات [النباتية]", "الأكل [النباتي]", "الطعام [النباتي]"]}
  name:
    Piccolo Forno: {local: فرن نابولي}
    Trattoria Luna: {local: ليالي روما}
    Casa Verdi: {local: بيت الباستا}
    Olive Grove: {local: زيتونة توسكانا}
    Bella Nonna: {local: ركن صقلية}
    Tamarind House: {local: دار البرياني}
    Monsoon Spice: {local: توابل دلهي}
    Clay Oven: {local: جمر التندور}
    Saffron: {local: زعفران كشمير}
    Peacock Garden: {local: قصر الطاووس}
    Little Kyoto: {local: فوانيس كيوتو}
    Blue Koi: {local: موجة السوشي}
    Paper Crane: {local: شمس أوساكا}
    Sakura Lane: {local: زهرة الساكورا}
    Moon Bridge: {local: قمر طوكيو}
    Salt and Anchor: {local: المرساة}
    Silver Net: {local: شبكة الصياد}
    Harbor Light: {local: فنار الخليج}
    Captain's Table: {local: سفرة النوخذة}
    Wild Thyme: {local: زعتر الجبل}
    Sunflower Kitchen: {local: دوار الشمس}
    Good Earth: {local: خيرات الأرض}
    Green Fork: {local: السلة الخضراء}
    Root and Leaf: {local: نعناع وريحان}
  address:
    58 Willow Walk: {local: 58 شارع السدر}
    3 Lantern Court: {local: شارع القناديل، حي الروضة}
    7 Market Square: {local: 7 ساحة السوق}
    91 Linden Avenue: {local: 91 طريق النخيل}
    33 Garden Row: {local: شارع البساتين، حي الربيع}
    12 Mill Lane: {local: 12 شارع الخزامى}
    145 Harbor Road: {local: 145 طريق القوافل}
    5 Bridge Street: {local: شارع الجسر، حي السلام}
    48 Orchard Street: {local: 48 شارع الرمان}
    84 Meadow Road: {local: طريق المروج، حي النزهة}
    76 Quarry Hill: {local: شارع التلال، حي الصفا}
    164 Station Road: {local: 164 طريق المحطة}
    19 Foundry Street: {local: 19 شارع الصاغة}
    102 Beacon Avenue: {local: طريق المنار، حي الفيصلية}
    27 Chapel Street: {local: 27 شارع ابن زيدون}
    230 Canal Road: {local: طريق الوادي، حي الأندلس}
