language: ar
service: taxi
rate: 3

tasks:
  book_taxi:
    default: ["حجز سيارة أجرة {{ details }}", "طلب سيارة أجرة {{ details }}", "حجز تاكسي {{ details }}", "ترتيب مشوار بسيارة أجرة {{ details }}", "حجز {{ ride_type.car }} {{ details }}", "طلب {{ ride_type.car }} {{ details }}"]
    i: ["أحجز سيارة أجرة {{ details }}", "أطلب تاكسي {{ details }}", "أستقل سيارة أجرة {{ details }}", "أحجز {{ ride_type.car }} {{ details }}"]
    do: ["احجز لي سيارة أجرة {{ details }}", "اطلب لي تاكسي {{ details }}", "أرسل لي سيارة أجرة {{ details }}", "اطلب لي {{ ride_type.car }} {{ details }}"]
    thing: &taxi ["سيارة أجرة {{ details }}", "تاكسي {{ details }}", "سيارة مع سائق {{ details }}", "{{ ride_type.car }} {{ details }}"]
    sought: *taxi

user:
  answer:
    - only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ i_need }} سيارة {{ details }}.", "المشوار {{ details }}."]
  amend:
    - only:
        - ["{{ no }}، أريد الرحلة {{ details }}.", "{{ no }}، ليكن المشوار {{ details }}.", "{{ no }}، أريد السيارة {{ details }}.", "{{ no }}، أريد {{ ride_type.car }} {{ details }}.", "لا، عدّل الحجز ليصبح {{ details }}."]
        - ["لا، بل {{ details }}.", "{{ no }}، {{ details }} {{ please }}.", "{{ actually }} لا. هل يمكن أن تكون الرحلة {{ details }}؟", "{{ i_regret }}، لا. {{ can_you }} تعديل الحجز ليكون {{ details }}؟"]
        - ["{{ no }}، {{ sentences }}", "لا، عدّل الرحلة. {{ sentences }}", "لا، غيّرت رأيي. {{ sentences }}", "لا، هناك تعديل بسيط. {{ sentences }}", "لا، لا تؤكد بعد. {{ sentences }}", "ليس بالضبط. {{ sentences }}"]

system:
  success: [تم حجز سيارتك., تم تأكيد الرحلة., تم الحجز، وسيصلك السائق في الموعد., "حجزت {{ for_you }} السيارة."]
  failure: ["{{ sorry }}، لا توجد سيارات متاحة في ذلك الوقت.", "{{ sorry }}، لم أجد سائقًا لهذه الرحلة."]
  counter_offer: ["يمكنني توفير سيارة {{ details }}. هل أحجزها؟", "هناك سائق متاح {{ details }}. هل يناسبك ذلك؟"]

slots:
  ride_type:
    label: نوع السيارة
    phrase: "من {{ value.tier }}"
    tell: ["{{ i_need }} {{ value.car }}.", "أفضّل {{ value.car }}.", "لتكن {{ value.car }} {{ please }}."]
    ask: ["أي نوع من السيارات {{ you_prefer }}؟", ما نوع السيارة؟]
  passengers:
    label: عدد الركاب
    phrase: ["ل{{ value.people }}", "ل{{ value.people }}", "ل{{ value.passengers }}"]
    tell:
      - ["نحن {{ value.people_nom }}.", "الرحلة ل{{ value.people }}.", "أحتاج سيارة تتسع ل{{ value.passengers }}.", "عدد الركاب {{ value.any_nom }}."]
      - =1: [سأركب وحدي., لن يكون معي أحد., "الرحلة ل{{ value.people }} فقط."]
    ask: [كم عدد الركاب؟, كم شخصًا سيركب؟]
    reference: [للعدد نفسه من الأشخاص, لنفس عدد الأشخاص]
  pickup:
    label: مكان الانطلاق
    phrase: "من {{ value }}"
    tell: ["سأنطلق من {{ value }}.", "سأكون عند {{ value }}.", "ليأخذني السائق من {{ value }}.", "مكان الانطلاق {{ value }}.", "{{ i_want }} الانطلاق من {{ value }}.", "أرسل السيارة لتأخذني من {{ value }} {{ please }}.", asked: ["من {{ value }}.", "من {{ value }} {{ please }}.", "سأنتظر عند {{ value }}.", "من أمام {{ value }}."]]
    ask: [من أين يأخذك السائق؟, ما مكان الانطلاق؟, "أين {{ you_will_be }} في انتظار السيارة؟", {male: من أين ستنطلق؟, female: من أين ستنطلقين؟}]
  destination:
    label: الوجهة
    # A restaurant's name has a `place` of its own, with its carrier noun.
    forms: {place: "{{ value }}"}
    phrase: "إلى {{ value.place }}"
    tell: ["أنا {{ going }} إلى {{ value.place }}.", "أوصلني إلى {{ value.place }}.", "وجهتي {{ value.place }}.", "{{ i_want }} الذهاب إلى {{ value.place }}.", "سأنزل عند {{ value.place }}.", asked: ["إلى {{ value.place }}.", "إلى {{ value.place }} {{ please }}.", "{{ i_want }} الوصول إلى {{ value.place }}."]]
    ask: [إلى أين؟, "إلى أين {{ you_wish }} الذهاب؟", ما وجهتك؟]
    reference: ["@restaurant": [إلى المطعم, إلى ذلك المطعم], "@movie": [إلى السينما, إلى دار العرض]]
  date:
    label: التاريخ
    phrase: "{{ value.on }}"
    tell: ["أحتاج السيارة {{ value.on }}.", "الحجز ل{{ value.oblique }}.", "الرحلة {{ value.on }}."]
    ask: [في أي يوم؟, ما تاريخ الرحلة؟]
    reference: [في اليوم نفسه, في نفس اليوم, في ذلك اليوم]
  time:
    label: وقت الرحلة
    phrase: "{{ value.at }}"
    tell: ["{{ i_want }} الانطلاق {{ value.at }}.", "أرسل السيارة {{ value.at }} {{ please }}.", "أريد أن يأتي السائق {{ value.at }}.", "سأكون {{ ready_acc }} {{ value.at }}.", "سأخرج {{ value.at }}."]
    ask: [في أي ساعة يأتيك السائق؟, "في أي وقت {{ you_wish }} الانطلاق؟", في أي ساعة؟]
  fare:
    label: الأجرة
    question: ["{{ may_i_know }} كم الأجرة؟", "{{ to_know }} تكلفة الرحلة.", كم ستكلف الرحلة؟, كم الأجرة؟, بكم المشوار؟, كم سأدفع؟]
    answer: ["الأجرة {{ value }}.", "ستكلف الرحلة {{ value.oblique }}.", "تكلفة المشوار {{ value }}."]
  plate:
    label: رقم اللوحة
    question: ["{{ may_i_know }} ما رقم اللوحة؟", "{{ tell_me }}رقم اللوحة {{ please }}.", ما رقم لوحة السيارة؟, ما رقم اللوحة؟, هل لديك رقم لوحة السيارة؟]
    answer: ["رقم اللوحة {{ value }}.", "تحمل السيارة اللوحة {{ value }}."]
  driver_phone:
    label: رقم السائق
    question: ["أرسل لي رقم السائق {{ please }}.", ما رقم السائق؟, كيف أتصل بالسائق؟, "{{ can_i }} الحصول على رقم جوال السائق؟"]
    answer: ["يمكنك الاتصال بالسائق على {{ value }}.", "رقم السائق {{ value }}."]

values:
  ride_type:
    standard: {say: عادية, tier: "الفئة [العادية]", car: ["سيارة [عادية]", "سيارة أجرة [عادية]"]}
    premium: {say: فاخرة, tier: "الفئة [الفاخرة]", car: ["سيارة [فاخرة]", "سيارة أجرة [فاخرة]", "سيارة [فخمة]"]}
    van: {say: فان, tier: "فئة [الفان]", car: ["سيارة [فان]", "سيارة أجرة من نوع [فان]"]}
  pickup: &places
    Central Station: {local: محطة الحافلات المركزية}
    Lakeside Airport: {local: المطار الدولي}
    Grand Harbor Hotel: {local: فندق قصر الضيافة}
    Old Town Square: {local: السوق القديم}
    Riverside Hospital: {local: مستشفى الشفاء}
    Hilltop University: {local: جامعة المعرفة}
    Sunrise Mall: {local: مجمع الشروق التجاري}
    Victory Stadium: {local: الملعب الرياضي}
  destination: *places
