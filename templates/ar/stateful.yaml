# Arabic: what is said with stateful services. A reason is a whole sentence. It never follows لأن,
# which would change the case of its first noun. Several options stand only in a question.
language: ar

words:
  you_mean: [male: تقصد, female: تقصدين]

user:
  forgot:
    - "لا أتذكر {{ labels }}."
    - "نسيت {{ labels }}."
    - "{{ i_regret }}، لا أجد {{ labels }}."
    - "لست {{ sure_acc }} من {{ labels }}."
    - formal: "للأسف لا أذكر {{ labels }} الآن."
    - casual: "بصراحة نسيت {{ labels }}."
  clarify: ["{{ value }}.", "{{ value }}.", "أقصد {{ value }}.", "أعني {{ value }}.", "{{ value }} {{ please }}.", "عفوًا، قصدت {{ value }}."]
  insist:
    - ألا يمكن عمل استثناء هذه المرة؟
    - أرجوك، أنا بحاجة إلى ذلك فعلًا.
    - أفهم ذلك، لكنني ما زلت أريد تنفيذ طلبي.
    - أليست هناك أي طريقة لفعل ذلك؟
    - formal: أرجو إعادة النظر في طلبي وتنفيذه استثناءً.
    - casual: حاول لو سمحت، هذه المرة فقط.

system:
  identify:
    - "للعثور على حسابك، أحتاج إلى {{ labels }}."
    - "هل يمكنك تزويدي ب{{ labels }} لأجد حسابك؟"
    - "{{ tell_me_you }} ب{{ labels }} من فضلك لأتحقق من حسابك."
    - formal: "للتحقق من هويتك، يرجى تزويدي ب{{ labels }}."
    - casual: "ممكن {{ labels }} حتى أجد حسابك؟"
  not_found: ["{{ sorry }}، لم أجد ذلك في سجلاتنا.", "{{ sorry }}، هذه البيانات لا تطابق ما لدينا.", "بحثت في النظام ولم أجد هذه البيانات."]
  which: ["هل {{ you_mean }} {{ options }}؟", "ماذا {{ you_mean }} بالتحديد: {{ options }}؟", "وجدت أكثر من نتيجة. هل {{ you_mean }} {{ options }}؟", "للتوضيح: {{ options }}؟"]
  options:
    - =1: ["الخيار المتاح هو {{ options }}. هل يناسبك؟", "يمكنني أن أعرض عليك {{ options }}. ما رأيك؟"]
    - "لدي أكثر من خيار. هل {{ you_prefer }} {{ options }}؟"
    - "ماذا {{ you_choose }}: {{ options }}؟"
    - "أي الخيارات المتاحة يناسبك: {{ options }}؟"
  refuse:
    - "{{ sorry }}، لا يمكنني ذلك، إذ {{ reason }}."
    - "{{ sorry }}، هذا غير ممكن: {{ reason }}."
    - "{{ sorry }}، {{ reason }}، لذلك لا أستطيع تنفيذ طلبك."
    - formal: "يؤسفني أنه يتعذر تنفيذ طلبك، إذ {{ reason }}."
  hand_over: [سأحوّلك الآن إلى أحد موظفينا., حوّلتك إلى خدمة العملاء، وسيرد عليك أحد الموظفين بعد قليل., سيتابع معك أحد موظفينا من هنا.]

goal:
  otherwise: "إن تعذر ذلك، فأنت {{ you_want }} {{ task }}."
