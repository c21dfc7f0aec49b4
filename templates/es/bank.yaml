# Spanish: the bank. A kind of account has the forms `account` ("cuenta de ahorros") and `short`
# ("la de ahorros").
language: es
service: bank
rate: 1

tasks:
  check_balance:
    default: ["consultar el saldo {{ details }}", "comprobar el saldo {{ details }}", user: [consultar mi saldo, ver cuánto dinero tengo, "ver cuánto hay en mi {{ account_type.account }}", "revisar el saldo de mi {{ account_type.account }}"]]
    thing: "el saldo de {{ mi }} {{ account_type.account }}"
    want: [saber mi saldo, saber cuánto dinero tengo en el banco, "conocer el saldo {{ details }}", "saber cuánto me queda en la {{ account_type.account }}"]
    do: ["decirme el saldo {{ details }}", decirme cuánto dinero tengo, "decirme cuánto tengo en la {{ account_type.account }}"]
    command: ["{{ dime }} el saldo {{ details }}", "{{ muestrame }} mi saldo", "{{ dime }} cuánto hay en mi {{ account_type.account }}"]
  transfer_money:
    default: ["hacer una transferencia {{ details }}", "enviar {{ amount }} {{ details }}", "transferir {{ amount }} {{ details }}", user: [enviar dinero, "mandarle dinero a {{ recipient }}", "hacer una transferencia {{ details }}"]]
    that: ["hacer una transferencia {{ details }}", "transferir {{ amount }} {{ details }}"]
    thing: [system: "una transferencia {{ details }}"]
    want: ["hacer una transferencia {{ details }}", mandarle dinero a alguien, "pagarle {{ amount }} a {{ recipient }} {{ details }}", "pasarle {{ amount }} a {{ recipient }} {{ details }}"]
    command: [tu: ["haz una transferencia {{ details }}", "envía {{ amount }} {{ details }}"], usted: ["haga una transferencia {{ details }}", "envíe {{ amount }} {{ details }}"]]

user:
  intent:
    - check_balance:
        - "¿Cuál es el saldo {{ details }}?"
        - ¿Cuánto dinero tengo en el banco?
        - ¿Qué saldo tengo?
        - "¿Cuánto tengo en la {{ account_type.account }}?"
        - "¿Cuánto dinero me queda en mi {{ account_type.account }}?"
        - "{{ quiero }} {{ task }}."
        - "{{ quiero }} {{ task.want }}."
        - "¿{{ puedes }} {{ task.do }}?"
  instead:
    - check_balance, only: ["¿Y en mi {{ account_type.account }}?", "¿Y en {{ account_type.short }}?", "¿Y cuánto hay en {{ account_type.short }}?", "¿Y el saldo de la {{ account_type.account }}?", "Ahora {{ dime }} el saldo de {{ account_type.short }}."]
  amend: ["No, que sean {{ amount }}.", "No, mejor {{ amount }}.", "No, el dinero es para {{ recipient }}.", "No, la transferencia es para {{ recipient }}.", "No, que salga de mi {{ account_type.account }}.", "No, mejor desde {{ account_type.short }}."]
  # The phrase of an amount ("de 50 euros") does not answer "¿Cuánto?".
  answer: ["transfer_money, only": ["{{ sentences }}", "{{ sentences }}", "{{ amount }} {{ details }}.", "Quiero enviar {{ amount }} {{ details }}.", "A {{ recipient }}, {{ por_favor }}.", "Desde mi {{ account_type.account }}."], "{{ sentences }}"]

system:
  offer_intent: [transfer_money: ["¿{{ quieres }} hacer una transferencia?", "¿{{ necesitas }} enviar dinero a alguien?"]]
  success: [La transferencia se ha realizado., El dinero ya está en camino., He enviado el dinero., Transferencia completada., "Listo, {{ su }} transferencia está hecha."]
  failure: ["{{ lo_siento }} el banco ha rechazado la transferencia.", "{{ lo_siento }} no se ha podido hacer la transferencia."]

reasons:
  enough_money: [no hay saldo suficiente en esa cuenta, esa cuenta no tiene fondos suficientes]

slots:
  amount:
    label: {default: importe, the: el importe}
    phrase: ["de {{ value }}", "de {{ value }}", system: "por un importe de {{ value }}"]
    tell: ["Son {{ value }}.", "El importe es de {{ value }}.", "{{ quiero }} enviar {{ value }}.", "Que sean {{ value }}.", "{{ quiero }} transferir {{ value }}.", "Tengo que mandar {{ value }}.", "Serían {{ value }}."]
    ask: ["¿Cuánto {{ quieres }} enviar?", "¿Qué cantidad?", "¿De cuánto es la transferencia?", "¿Cuál es el importe?"]
  recipient:
    label: {default: destinatario, the: el destinatario}
    phrase: "a {{ value }}"
    tell: ["Es para {{ value }}.", "El dinero es para {{ value }}.", "Se lo quiero mandar a {{ value }}.", "{{ quiero }} enviárselo a {{ value }}.", "Le tengo que pagar a {{ value }}.", "Va a nombre de {{ value }}.", asked: ["Para {{ value }}.", "{{ value }}."], tu: "Envíaselo a {{ value }}.", usted: "Envíeselo a {{ value }}."]
    ask: ["¿Para quién es?", "¿A quién {{ quieres }} enviar el dinero?", "¿A quién va dirigida la transferencia?"]
  account_type:
    label: {default: cuenta, the: la cuenta}
    phrase:
      - check_balance: ["de {{ mi }} {{ value.account }}", "de la {{ value.account }}"]
      - transfer_money: ["desde {{ mi }} {{ value.account }}", "desde la {{ value.account }}"]
    tell:
      - check_balance: ["Me refiero a mi {{ value.account }}.", "{{ mira }} la {{ value.account }}.", "Me interesa la {{ value.account }}.", "{{ quiero }} ver la {{ value.account }}."]
      - transfer_money: ["Que salga de mi {{ value.account }}.", "{{ quiero }} usar la {{ value.account }}.", "Prefiero hacerlo desde la {{ value.account }}.", "Con cargo a mi {{ value.account }}."]
      - asked: ["Mi {{ value.account }}.", "{{ value.short }}.", "De {{ value.short }}.", "{{ value.short }}, {{ por_favor }}."]
    ask: ["¿De qué cuenta?", check_balance: ["¿Qué cuenta {{ quieres }} consultar?", "¿De qué cuenta miro el saldo?"], transfer_money: ["¿Desde qué cuenta?", "¿De qué cuenta sale el dinero?"]]
    answer: "Es {{ mi }} {{ value.account }}."
  balance:
    label: {default: saldo, the: el saldo}
    question: ["¿Cuál es el saldo?", "¿Cuánto dinero hay?"]
    answer: ["{{ su }} saldo es de {{ value }}.", "{{ tienes }} {{ value }} en esa cuenta.", "En esa cuenta hay {{ value }}.", "El saldo disponible es de {{ value }}."]
  reference:
    label: {default: número de referencia, the: el número de referencia}
    question: ["¿Cuál es el número de referencia?", "¿Me {{ das }} la referencia de la transferencia?", "¿Qué número de operación tiene?"]
    answer: ["El número de referencia es {{ value }}.", "La referencia de la operación es {{ value }}."]

values:
  account_type:
    checking: {say: corriente, account: "cuenta [corriente]", short: "la [corriente]"}
    savings: {say: ahorros, account: ["cuenta de [ahorros]", "cuenta de [ahorro]"], short: "la de [ahorros]"}
  recipient:
    Amara: {local: Amaya}
    Daniel: {local: Diego}
    Elena: {local: Inés}
    Felix: {local: Íñigo}
    Hana: {local: Carmen}
    Marcus: {local: Álvaro}
    Nadia: {local: Nuria}
    Oliver: {local: Óscar}
