# Russian: the bank. The user's phrase for an amount is a bare accusative, so only the system's tasks
# leave the amount to `details`.
language: ru
service: bank
rate: 50

tasks:
  check_balance:
    default: ["проверить баланс {{ details }}", "узнать баланс {{ details }}", "посмотреть остаток {{ details }}", "проверить баланс {{ account_type.gen }}", "узнать остаток {{ account_type.on }}", user: ["посмотреть баланс {{ details }}", "уточнить остаток средств {{ details }}"]]
    imp: ["{{ show }} баланс {{ details }}", "{{ check_it }} мой баланс {{ details }}", "{{ look }}, сколько у меня денег {{ details }}", "{{ show }} баланс {{ account_type.gen }}"]
    want: ["узнать, сколько у меня денег {{ details }}", "понять, сколько денег осталось {{ details }}"]
  transfer_money:
    default:
      - перевести {{ amount.acc }} {{ details }}
      - отправить {{ amount.acc }} {{ details }}
      - system: ["сделать перевод {{ details }}", "оформить перевод {{ details }}"]
      - user: [перевести деньги, сделать перевод, отправить деньги, "перевести деньги {{ recipient.dat }}", "сделать перевод {{ account_type.from }}", "перечислить {{ recipient.dat }} {{ amount.acc }} {{ details }}"]
    imp: &send
      - vy: [сделайте перевод, переведите деньги, "переведите {{ amount.acc }} {{ details }}", "отправьте деньги {{ recipient.dat }}"]
      - ty: [сделай перевод, переведи деньги, "переведи {{ amount.acc }} {{ details }}", "скинь {{ recipient.dat }} {{ amount.acc }} {{ details }}", "отправь деньги {{ recipient.dat }}"]
    that_imp: *send
    thing: "перевод {{ details }}"

user:
  intent:
    - check_balance:
        - "Сколько у меня денег {{ details }}?"
        - "Какой у меня баланс {{ details }}?"
        - "{{ tell_me }}, какой остаток {{ account_type.on }}?"
        - "Сколько осталось {{ account_type.on }}?"
        - "{{ task.imp }}, пожалуйста."
        - "{{ i_want }} {{ task }}."
        - "{{ can_you }} {{ task }}?"
  # A bare amount or a dative cannot follow the core's «мне нужно» or «желательно».
  answer:
    - only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ details }}.", "{{ details }}, пожалуйста.", transfer_money: "Перевести нужно {{ details }}."]
  instead:
    - check_balance, only: ["А {{ account_type.on }}?", "А сколько {{ account_type.on }}?", "Теперь {{ check_it }} {{ account_type.acc }}.", "А что {{ account_type.on }}?"]
  amend:
    - only:
        - "{{ no }}, сумма другая: {{ amount }}."
        - "{{ no }}, нужно перевести {{ amount.acc }}."
        - "{{ no }}, деньги нужно отправить {{ recipient.dat }}."
        - "Нет, получатель — {{ recipient }}."
        - "{{ no }}, списать нужно {{ account_type.from }}."
        - "{{ no }}, {{ lets }} лучше переведём {{ details }}."
        - "Ой, нет, {{ details }}."
        - "{{ no }}, всё-таки {{ details }}."
        - "Нет, я {{ rethought }}. {{ sentences }}"
        - "Нет, я {{ erred }}. {{ sentences }}"
        - "Нет, {{ wait }}. {{ sentences }}"

system:
  success: [Перевод выполнен., Деньги отправлены., "Готово, я перевела деньги.", Перевод прошёл успешно.]
  failure: ["{{ sorry }}, банк отклонил перевод.", "{{ sorry }}, перевод не прошёл.", "{{ sorry }}, отправить деньги не удалось."]

reasons:
  enough_money: [на этом счёте недостаточно средств, на этом счёте не хватает денег]

slots:
  amount:
    label: сумма
    phrase: [user: "{{ value.acc }}", system: ["на сумму {{ value }}", "на {{ value.acc }}"]]
    tell: ["Сумма — {{ value }}.", "Нужно перевести {{ value.acc }}.", "Хочу отправить {{ value.acc }}.", vy: "Переведите {{ value.acc }}.", ty: "Переведи {{ value.acc }}."]
    ask: [Сколько перевести?, Какую сумму отправить?, "Сколько {{ want }} перевести?", Какая сумма перевода?]
  recipient:
    label: получатель
    forms: {dat: "получателю [{{ value }}]", gen: "получателя [{{ value }}]"}
    phrase: "{{ value.dat }}"
    tell: ["Получатель — {{ value }}.", "Перевести нужно {{ value.dat }}.", "Это для {{ value.gen }}.", "Хочу отправить деньги {{ value.dat }}.", "Перевод для {{ value.gen }}.", "Деньги должны прийти {{ value.dat }}.", asked: ["{{ value.dat }}.", "{{ value.dat }}, пожалуйста.", "Хочу перевести {{ value.dat }}."]]
    ask: [Кому перевести деньги?, Кому отправить перевод?, "Кому {{ want }} перевести?"]
  account_type:
    label: счёт
    phrase: [check_balance: "{{ value.on }}", transfer_money: "{{ value.from }}"]
    tell:
      - check_balance: ["Меня интересует {{ value.acc }}.", "{{ check_it }} {{ value.acc }}.", "Нужен баланс {{ value.gen }}.", asked: ["{{ value.on }}.", "{{ value.on }}, пожалуйста."]]
      - transfer_money: ["Списать нужно {{ value.from }}.", "Переводить буду {{ value.from }}.", "{{ lets }} {{ value.from }}.", asked: ["{{ value.from }}.", "{{ value.from }}, пожалуйста."]]
    ask: [check_balance: [На каком счёте проверить баланс?, "На каком именно счёте?", На каком счёте посмотреть остаток?], transfer_money: [С какого счёта перевести?, С какого счёта списать деньги?]]
    answer: "Это {{ value.acc }}."
  balance:
    label: баланс
    question: [Какой там баланс?, Сколько на нём денег?]
    answer: ["На счёте {{ value }}.", "Баланс — {{ value }}.", "Остаток составляет {{ value.acc }}.", "На этом счёте у {{ you_acc }} {{ value }}."]
  reference:
    label: номер операции
    question: [Какой номер операции?, "{{ by_the_way }} какой номер у перевода?", "{{ by_the_way }} под каким номером прошёл платёж?", "{{ name_it }} номер перевода.", Можно узнать номер операции?, А номер у этого платежа есть?]
    answer: ["Номер операции — {{ value }}.", "Номер перевода: {{ value }}."]

values:
  account_type:
    checking:
      say: [текущий, "[текущий] счёт"]
      acc: "[текущий] счёт"
      gen: "[текущего] счёта"
      "on": ["на [текущем] счёте", user: "на [текущем] счету"]
      from: "с [текущего] счёта"
    # One name for the whole dialogue: two would sound like two accounts.
    savings:
      say: [vy: [сберегательный, "[сберегательный] счёт"], ty: [накопительный, "[накопительный] счёт"]]
      acc: [vy: "[сберегательный] счёт", ty: "[накопительный] счёт"]
      gen: [vy: "[сберегательного] счёта", ty: "[накопительного] счёта"]
      "on": [vy: "на [сберегательном] счёте", ty: ["на [накопительном] счёте", user: "на [накопительном] счету"]]
      from: [vy: "со [сберегательного] счёта", ty: "с [накопительного] счёта"]
  recipient:
    Amara: {local: Анна, dat: Анне, gen: Анны}
    Daniel: {local: Дмитрий, dat: Дмитрию, gen: Дмитрия}
    Elena: {local: Елена, dat: Елене, gen: Елены}
    Felix: {local: Фёдор, dat: Фёдору, gen: Фёдора}
    Hana: {local: Мария, dat: Марии, gen: Марии}
    Marcus: {local: Павел, dat: Павлу, gen: Павла}
    Nadia: {local: Надежда, dat: Надежде, gen: Надежды}
    Oliver: {local: Игорь, dat: Игорю, gen: Игоря}
