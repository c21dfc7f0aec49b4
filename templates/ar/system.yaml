# Arabic: what the system says with any service, and how a goal reads.
language: ar

words:
  sorry: [عذرًا, للأسف, المعذرة, أعتذر, {formal: [أعتذر منك, مع الأسف]}]
  # This may follow an answer as well as a request.
  noted: [حسنًا, جيد, {formal: [حسنًا, مفهوم], casual: [تمام, طيب]}]
  is_that_right: [هل هذا صحيح؟, هل التفاصيل صحيحة؟, هل أتابع؟, هل أؤكد الطلب؟, "هل {{ you_confirm }} ذلك؟", {formal: "هل {{ you_agree }} على ذلك؟", casual: [صحيح؟, كل شيء تمام؟]}]
  # These address the user by gender. `you_wish` takes a verbal noun.
  you_want: [male: تريد, female: تريدين]
  you_wish: [male: [تريد, تود, ترغب في], female: [تريدين, تودين, ترغبين في]]
  you_prefer: [male: تفضّل, female: تفضّلين]
  you_like: [male: تحب, female: تحبين]
  you_need: [male: تحتاج, female: تحتاجين]
  you_choose: [male: تختار, female: تختارين]
  you_confirm: [male: تؤكد, female: تؤكدين]
  you_agree: [male: توافق, female: توافقين]
  you_search: [male: تبحث, female: تبحثين]
  you_will_be: [male: ستكون, female: ستكونين]
  tell_me_you: [male: أخبرني, female: أخبريني]
  for_you: [male: لك, female: [لك, لكِ]]
  sir: [male: [سيدي, يا أستاذ], female: [سيدتي, يا أستاذة]]

system:
  greeting: [مرحبًا!, أهلًا بك!, أهلًا وسهلًا., حياك الله., formal: "مرحبًا بك {{ sir }}.", casual: يا هلا!]
  welcome:
    - [مرحبًا! كيف يمكنني مساعدتك؟, أهلًا بك، كيف أساعدك اليوم؟, أهلًا وسهلًا! بماذا أخدمك؟, حياك الله، كيف أستطيع خدمتك؟]
    - {male: مرحبًا، تفضل، كيف أساعدك؟, female: مرحبًا، تفضلي، كيف أساعدك؟}
    - formal: "أهلًا بك {{ sir }}، كيف يمكنني خدمتك؟"
    - casual: "يا هلا! ماذا {{ you_need }} اليوم؟"
  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - went_well: "حسنًا، {{ sentences }}"
    - went_well: "{{ noted }}. {{ sentences }}"
    - "أحتاج إلى معرفة {{ labels }}."
    - "{{ tell_me_you }} ب{{ labels }} من فضلك."
    - "formal, went_well": ["يرجى تحديد {{ labels }}.", "حسنًا {{ sir }}. {{ sentences }}"]
    - "casual, went_well": "طيب، {{ sentences }}"
  count:
    - "وجدت {{ count.options }}."
    - "وجدت {{ for_you }} {{ count.options }}."
    - "أمامك {{ count.options_nom }}."
    - "وجدت {{ count.options }} حسب طلبك."
    - "عثرت على {{ count.results }}."
    - "أظهر البحث {{ count.results }}."
    - formal: "أسفر البحث عن {{ count.results }}."
    - casual: "عندي {{ for_you }} {{ count.options_nom }}."
  offer:
    - "ما رأيك في {{ entity }}؟"
    - "ما رأيك ب{{ entity }} {{ details }}؟"
    - "أقترح عليك {{ entity }}."
    - "أقترح {{ entity }} {{ details }}."
    - "أرشح {{ for_you }} {{ entity }}."
    - "أنصحك ب{{ entity }}."
    - "هناك {{ entity }} {{ details }}."
    - "من الخيارات المتاحة {{ entity }} {{ details }}."
    - "لدي {{ entity }}. {{ sentences }} هل يناسبك هذا الخيار؟"
    - "هناك خيار {{ details }}."
    - "لدي خيار {{ details }}."
    - "ما رأيك في خيار {{ details }}؟"
  another:
    - "هناك أيضًا {{ entity }} {{ details }}."
    - "لدي كذلك {{ entity }}."
    - "الخيار التالي هو {{ entity }}."
    - "إذن ما رأيك في {{ entity }} {{ details }}؟"
    - "وماذا عن {{ entity }}؟"
    - "يمكنني أن أقترح أيضًا {{ entity }}."
    - "هناك خيار آخر {{ details }}."
    - "وجدت أيضًا خيارًا {{ details }}."
  choice:
    - "هل {{ you_prefer }} {{ options }}؟"
    - "ماذا {{ you_choose }}: {{ options }}؟"
    - "أي الخيارات أنسب لك: {{ options }}؟"
    - "ما الذي يناسبك أكثر: {{ options }}؟"
  offer_intent:
    - "هل {{ you_wish }} {{ task }}؟"
    - "هل {{ you_wish }} {{ task }} الآن؟"
    - "هل أساعدك في {{ task }}؟"
    - "هل {{ you_like }} أن أساعدك في {{ task }}؟"
    - "هل ننتقل إلى {{ task }}؟"
    - "هل {{ you_wish }} {{ task.that }}؟"
    - "هل {{ you_want }} مني {{ task.that }}؟"
    - transaction: "هل أبدأ ب{{ task.that }}؟"
    - formal: "يمكنني مساعدتك في {{ task }}، فهل {{ you_wish }} ذلك؟"
    - casual: "{{ you_like }} أن نبدأ ب{{ task }}؟"
  confirm:
    - "{{ you_want }} {{ task }}. {{ is_that_right }}"
    - "إذن {{ you_wish }} {{ task }}. {{ is_that_right }}"
    - "للتأكيد: {{ task }}. {{ is_that_right }}"
    - "سأقوم ب{{ task }}. {{ is_that_right }}"
    - "إليك التفاصيل: {{ task }}. {{ is_that_right }}"
    - "لنراجع التفاصيل: {{ task }}. {{ is_that_right }}"
    - "هل {{ you_confirm }} {{ task }}؟"
    - "هل {{ you_agree }} على {{ task }}؟"
    - "هل أتابع {{ task }}؟"
    - formal: ["يرجى تأكيد {{ task }}.", "أرجو مراجعة ما يلي: {{ task }}. {{ is_that_right }}"]
    - casual: "تمام، {{ task }}. {{ is_that_right }}"
    - amended: ["إذن سيكون ذلك {{ details }}. {{ is_that_right }}"]
    # For a service that was learned from seeds with no words for its task.
    - rare: "إذن سيكون ذلك {{ details }}. {{ is_that_right }}"
  success: [تم بنجاح., تم تنفيذ طلبك., اكتمل طلبك بنجاح., تمت العملية بنجاح., أنجزت طلبك., تم الأمر كما طلبت., {formal: [يسرني إبلاغك بإتمام الطلب., "تم ذلك {{ sir }}."], casual: [تم!, تمام، كل شيء جاهز.]}]
  failure:
    - "{{ sorry }}، لم أتمكن من إتمام الطلب."
    - "{{ sorry }}، لم تنجح العملية."
    - "{{ sorry }}، لم أستطع تنفيذ طلبك."
    - "{{ sorry }}، هذا غير ممكن."
    - "حاولت، لكن الطلب لم يتم."
    - formal: يؤسفني إبلاغك بتعذر إتمام الطلب.
  counter_offer:
    - "هل يناسبك أن يكون ذلك {{ details }}؟"
    - "يمكن ترتيب ذلك {{ details }}. هل يناسبك؟"
    - "ما رأيك في أن يكون الموعد {{ details }}؟"
    - "هناك موعد متاح {{ details }}. هل أعتمده؟"
    - "البديل المتاح {{ details }}. هل {{ you_agree }}؟"
  no_result:
    - "{{ sorry }}، لم أجد أي نتائج {{ details }}."
    - "{{ sorry }}، لا توجد خيارات {{ details }}."
    - "{{ sorry }}، لم أعثر على شيء {{ details }}."
    - "{{ sorry }}، لم أجد ما يطابق طلبك."
    - "{{ sorry }}، لا توجد نتائج مطابقة."
    - بحثت ولم أجد شيئًا بهذه المواصفات.
  no_more: ["{{ sorry }}، هذا كل ما لدي.", "{{ sorry }}، لا توجد خيارات أخرى.", "{{ sorry }}، لم أجد بدائل أخرى.", "{{ sorry }}، ليس لدي اقتراح آخر.", عرضت عليك كل المتاح، ولا يوجد غيره.]
  cant_help: ["{{ sorry }}، لا أستطيع المساعدة في ذلك.", "{{ sorry }}، هذا خارج نطاق خدماتي.", "{{ sorry }}، لا يمكنني فعل ذلك.", ليتني أستطيع، لكن هذا ليس من اختصاصي.]
  cant_understand:
    - [عذرًا، لم أفهم. هل يمكنك الإعادة؟, لم يتضح لي كلامك، مرة أخرى من فضلك., عفوًا، هل يمكنك تكرار ذلك؟]
    - {male: [عذرًا، ماذا تقصد؟, لم أفهم جيدًا، أعد من فضلك.], female: [عذرًا، ماذا تقصدين؟, لم أفهم جيدًا، أعيدي من فضلك.]}
  more:
    - "هل {{ you_need }} إلى شيء آخر؟"
    - "هل {{ you_want }} شيئًا آخر؟"
    - "هل {{ you_need }} إلى مساعدة أخرى؟"
    - [هل يمكنني مساعدتك في شيء آخر؟, هل لديك طلب آخر؟, هل هناك أمر آخر أساعدك فيه؟, هل من شيء آخر؟]
    - formal: [هل من خدمة أخرى أقدمها لك؟, "هل من طلب آخر {{ sir }}؟"]
    - casual: [أي خدمة أخرى؟, شيء آخر؟]
  goodbye:
    - [مع السلامة!, إلى اللقاء., في أمان الله., أتمنى لك يومًا سعيدًا., طاب يومك., يومك سعيد، مع السلامة.]
    - دمت بخير، مع السلامة.
    - formal: ["في حفظ الله {{ sir }}.", سعدت بالحديث معك، إلى اللقاء.]
    - casual: [سلام!, نراك على خير!]

goal:
  task: "أنت {{ you_want }} {{ task }}."
  then: ["ثم {{ you_want }} {{ task }}.", "بعد ذلك {{ you_want }} {{ task }}."]
  any: "ليس لديك تفضيل بشأن {{ labels }}."
  flexible: "يمكنك تغيير {{ labels }} عند الحاجة."
  one_of: [male: "إن تعذر ذلك، فعدّل الطلب ليكون {{ details }}.", female: "إن تعذر ذلك، فعدّلي الطلب ليكون {{ details }}."]
  changes: [male: "ثم غيّر رأيك وعدّل الطلب ليكون {{ details }}.", female: "ثم غيّري رأيك وعدّلي الطلب ليكون {{ details }}."]
  request: [male: "اسأل عن {{ labels }}.", female: "اسألي عن {{ labels }}."]
