language: ar
service: bank
rate: 5

tasks:
  check_balance:
    default:
      - ["معرفة الرصيد {{ details }}", "الاستعلام عن رصيد {{ account_type.account }}", "التحقق من رصيد {{ account_type.own }}"]
      - user: ["معرفة رصيدي {{ details }}", "الاستعلام عن رصيدي {{ details }}", "التحقق من رصيدي البنكي {{ details }}", "الاطلاع على رصيد {{ account_type.own }}"]
    i: ["أعرف رصيدي {{ details }}", "أعرف كم بقي لدي من المال {{ details }}", "أطمئن على رصيد {{ account_type.own }}"]
    do: ["أخبرني برصيدي {{ details }}", "اعرض لي رصيدي {{ details }}", "تحقق من رصيد {{ account_type.own }}"]
  transfer_money:
    default: ["إجراء تحويل {{ details }}", "إجراء حوالة {{ details }}", "إرسال حوالة بنكية {{ details }}", "تحويل {{ amount.oblique }} {{ details }}", "إرسال {{ amount.oblique }} {{ details }}", "تحويل مبلغ {{ amount.oblique }} {{ details }}"]
    that: ["إجراء تحويل {{ details }}", "تحويل مبلغ من المال", "تحويل {{ amount.oblique }} {{ details }}"]
    i: ["أرسل حوالة {{ details }}", أحوّل مبلغًا من المال, "أحوّل {{ amount.oblique }} {{ details }}", "أرسل {{ amount.oblique }} {{ details }}"]
    do: ["نفّذ لي حوالة {{ details }}", "حوّل {{ amount.oblique }} {{ details }}", "أرسل {{ amount.oblique }} {{ details }}"]

user:
  intent:
    - check_balance: ["كم رصيدي {{ details }}؟", "كم لدي من المال {{ details }}؟", "كم بقي في {{ account_type.own }}؟", "ما رصيد {{ account_type.own }}؟", "{{ i_want }} {{ task }}.", "{{ task.do }} {{ please }}.", "أريد أن {{ task.i }}."]
  instead:
    - "check_balance, only": ["وماذا عن {{ account_type.own }}؟", "وكم في {{ account_type.account }}؟", "و{{ account_type.account }}؟", "وكم رصيد {{ account_type.own }}؟", "تحقق أيضًا من {{ account_type.account }} {{ please }}."]
    - "transfer_money, only": ["إذن ليكن التحويل {{ details }}.", "هل يمكن التحويل {{ details }}؟", "{{ ok }}، جرّب التحويل {{ details }}.", "لا بأس. {{ sentences }}", "{{ ok }}. {{ sentences }}"]
  amend:
    - only:
        - ["{{ no }}، اجعل المبلغ {{ amount.oblique }}.", "{{ no }}، حوّل {{ amount.oblique }} بدلًا من ذلك.", "لا، بل {{ amount.oblique }}.", "{{ no }}، أرسل المبلغ إلى {{ recipient }}.", "{{ no }}، اخصم المبلغ من {{ account_type.own }}."]
        - ["{{ no }}، أريد التحويل {{ details }}.", "{{ no }}، ليكن التحويل {{ details }}.", "لا، بل {{ details }}.", "{{ no }}، أقصد {{ details }}.", "{{ i_regret }}، لا. {{ can_you }} تعديل الحوالة لتكون {{ details }}؟"]
        - ["{{ no }}، {{ sentences }}", "لا، غيّرت رأيي. {{ sentences }}", "لا، هناك تعديل بسيط. {{ sentences }}", "لا، لا تحوّل بعد. {{ sentences }}", "ليس بالضبط. {{ sentences }}"]
  answer:
    - only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ amount }} {{ details }}.", "حوّل {{ amount.oblique }} {{ details }}.", transfer_money: ["{{ details }}.", "{{ details }} {{ please }}.", "ليكن التحويل {{ details }}."]]

system:
  success: [تم التحويل بنجاح., أُرسلت الحوالة., حوّلت المبلغ., اكتملت عملية التحويل., تم التحويل، والمبلغ في طريقه إلى المستفيد.]
  failure: ["{{ sorry }}، رفض البنك التحويل.", "{{ sorry }}، لم تتم عملية التحويل."]

reasons:
  enough_money: [لا يوجد رصيد كافٍ في هذا الحساب, لا يكفي رصيد هذا الحساب]

slots:
  amount:
    label: المبلغ
    phrase: ["بمبلغ {{ value.oblique }}", "بقيمة {{ value.oblique }}"]
    tell: ["حوّل {{ value.oblique }}.", "المبلغ {{ value }}.", "{{ i_want }} إرسال {{ value.oblique }}.", "ليكن المبلغ {{ value.oblique }}."]
    ask: ["كم {{ you_want }} أن أحوّل؟", ما المبلغ؟, كم المبلغ المطلوب تحويله؟, "ما المبلغ الذي {{ you_wish }} إرساله؟"]
  recipient:
    label: المستفيد
    phrase: ["إلى {{ value }}", "إلى {{ value }}", "ل{{ value }}", "إلى حساب {{ value }}"]
    tell: ["أرسل المبلغ إلى {{ value }}.", "الحوالة ل{{ value }}.", "اسم المستفيد {{ value }}.", "{{ i_want }} التحويل إلى {{ value }}.", asked: ["إلى {{ value }}.", "{{ phrase }} {{ please }}.", "ل{{ value }}."]]
    ask: [لمن الحوالة؟, ما اسم المستفيد؟, "إلى من {{ you_wish }} التحويل؟"]
  account_type:
    label: الحساب
    phrase:
      - check_balance: ["في {{ value.own }}", "في {{ value.account }}"]
      - transfer_money: ["من {{ value.own }}", "من {{ value.account }}"]
    tell:
      - check_balance: ["أقصد {{ value.own }}.", "تحقق من {{ value.account }}."]
      - transfer_money: ["استخدم {{ value.own }}.", "اخصم المبلغ من {{ value.account }}."]
      - asked: ["{{ value.own }}.", "{{ value.account }} {{ please }}."]
    ask: [أي حساب؟, check_balance: ["عن أي حساب {{ you_wish }} الاستعلام؟", "رصيد أي حساب {{ you_want }}؟"], transfer_money: [من أي حساب؟, "من أي حساب {{ you_wish }} التحويل؟"]]
  balance:
    label: الرصيد
    answer: ["رصيدك {{ value }}.", "لديك {{ value }} في هذا الحساب.", "يبلغ الرصيد {{ value.oblique }}.", "الرصيد المتاح {{ value }}."]
  reference:
    label: الرقم المرجعي
    question: ["{{ tell_me }}الرقم المرجعي {{ please }}.", ما الرقم المرجعي؟, "{{ can_i }} الحصول على رقم الحوالة؟", هل هناك رقم للعملية؟]
    answer: ["الرقم المرجعي {{ value }}.", "رقم العملية هو {{ value }}."]

values:
  # `own` is "my account" from the user, and "your account" from the system.
  account_type:
    checking:
      say: الجاري
      account: "الحساب [الجاري]"
      own: [user: "حسابي [الجاري]", system: "حسابك [الجاري]"]
    savings:
      say: [التوفير, الادخار]
      account: ["حساب [التوفير]", "حساب [الادخار]"]
      own: [user: ["حسابي [الادخاري]", "حساب [التوفير] الخاص بي"], system: ["حسابك [الادخاري]", "حساب [التوفير] الخاص بك"]]
  recipient:
    Amara: {local: نورة}
    Daniel: {local: خالد}
    Elena: {local: الجوهرة}
    Felix: {local: فهد}
    Hana: {local: هناء}
    Marcus: {local: عبد الله}
    Nadia: {local: ريم}
    Oliver: {local: أحمد}
