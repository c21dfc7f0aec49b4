# Spanish: what the system says with any service, and how a goal reads.
language: es

words:
  lo_siento: ["lo siento,", "lo siento, pero", "lo lamento,", lamentablemente, me temo que, "por desgracia,", tu: "vaya,", usted: "disculpe, pero"]
  correcto: [¿Es correcto?, ¿Es así?, ¿Está todo bien?, ¿Lo he entendido bien?, ¿Sigo adelante?, ¿Lo confirmo?, tu: [¿Me lo confirmas?, ¿Todo bien?], usted: [¿Me lo confirma?, ¿Está de acuerdo?]]
  indicas: [tu: [dices, indicas], usted: [indica, dice]]
  confirma: [tu: confirma, usted: confirme]
  tengas: [tu: tengas, usted: tenga]
  pregunta: [tu: pregunta, usted: pregunte]
  pide: [tu: pide, usted: pida]
  cambia: [tu: cambia, usted: cambie]

system:
  greeting: [¡Hola!, Hola., "Hola, buenas.", tu: ¡Buenas!, usted: Muy buenas.]
  welcome:
    - "¡Hola! ¿En qué puedo ayudar{{ te }}?"
    - "Hola, ¿en qué {{ te }} puedo ayudar?"
    - "Hola, buenas. ¿Qué {{ necesitas }}?"
    - tu: ["¡Hola! ¿Qué puedo hacer por ti?", "¡Hola! Cuéntame, ¿en qué te ayudo?"]
    - usted: ["Hola. ¿Qué puedo hacer por usted?", "Muy buenas. ¿En qué puedo servirle?"]
  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - went_well: "Muy bien. {{ sentences }}"
    - went_well: "De acuerdo. {{ sentences }}"
    - went_well: "Entendido. {{ sentences }}"
    - went_well: "Perfecto. {{ sentences }}"
    - "¿Me {{ indicas }} {{ labels }}?"
    - "Necesito estos datos: {{ labels }}."
    - "tu, went_well": "Vale. {{ sentences }}"
    - "usted, went_well": "Bien, tomo nota. {{ sentences }}"
  count:
    - =1: [Solo he encontrado un resultado., Hay un único resultado., Solo me sale un resultado.]
    - "He encontrado {{ count }} opciones."
    - "He encontrado {{ count }} resultados."
    - "Hay {{ count }} opciones."
    - "Hay {{ count }} opciones que encajan."
    - "Tengo {{ count }} resultados."
    - "Me salen {{ count }} resultados."
    - "Veo {{ count }} posibilidades."
    - "La búsqueda da {{ count }} resultados."
  offer:
    - "¿Qué tal {{ entity }}?"
    - "¿Qué {{ te }} parece {{ entity }}?"
    - "{{ te }} recomiendo {{ entity }}."
    - "{{ te }} sugiero {{ entity }}, {{ details }}."
    - "{{ te }} propongo {{ entity }}, {{ details }}."
    - "Quizá {{ te }} guste {{ entity }}."
    - "Una buena opción es {{ entity }}, {{ details }}."
    - "Puedo ofrecer{{ te }} {{ entity }}, {{ details }}. {{ sentences }} ¿Qué {{ te }} parece?"
    - "{{ te }} puede interesar {{ entity }}. {{ sentences }} ¿Qué {{ te }} parece?"
    - "Puedo ofrecer{{ te }} una opción {{ details }}."
    - "{{ te }} sugiero una opción {{ details }}."
    - "¿Qué {{ te }} parece una opción {{ details }}?"
    - "{{ te }} propongo esta opción. {{ sentences }}"
  another:
    - "También está {{ entity }}, {{ details }}."
    - "Otra opción es {{ entity }}."
    - "Otra posibilidad es {{ entity }}, {{ details }}."
    - "También tengo {{ entity }}."
    - "¿Y qué tal {{ entity }}?"
    - "Si no, {{ te }} propongo {{ entity }}, {{ details }}."
    - "Como alternativa, {{ te }} sugiero {{ entity }}."
    - "Hay otra opción {{ details }}."
    - "También he encontrado algo {{ details }}."
    - "Aquí va otra opción. {{ sentences }}"
  choice:
    - "¿{{ prefieres }} {{ options }}?"
    - "¿Qué {{ prefieres }}: {{ options }}?"
    - "Puedo ofrecer{{ te }} {{ options }}. ¿Cuál {{ prefieres }}?"
    - "¿Cuál {{ te }} gusta más: {{ options }}?"
    - "{{ te }} propongo {{ options }}. ¿Cuál {{ te }} interesa?"
  offer_intent:
    - "¿{{ quieres }} {{ task }}?"
    - "¿{{ te }} gustaría {{ task }}?"
    - "¿{{ te }} ayudo a {{ task }}?"
    - "¿{{ te }} interesa {{ task }}?"
    - "¿Pasamos a {{ task }}?"
    - "Puedo {{ task }}. ¿{{ te }} interesa?"
    - "¿{{ quieres }} {{ task.that }}?"
    - "¿{{ te }} gustaría {{ task.that }}?"
    - "¿{{ quieres }} que {{ te }} ayude a {{ task.that }}?"
  confirm:
    - "{{ quieres }} {{ task }}. {{ correcto }}"
    - "Entonces, {{ quieres }} {{ task }}. {{ correcto }}"
    - "Voy a {{ task }}. {{ correcto }}"
    - "Solo para confirmar: ¿{{ quieres }} {{ task }}?"
    - "Repaso los datos: {{ quieres }} {{ task }}. {{ correcto }}"
    - "Por favor, {{ confirma }} que {{ quieres }} {{ task }}."
    - "Si lo he entendido bien, {{ quieres }} {{ task }}, ¿verdad?"
    - "¿Procedo a {{ task }}?"
    - "En resumen: {{ task.thing }}. {{ correcto }}"
    - "Tomo nota: {{ task.thing }}. {{ correcto }}"
    - amended: ["Entonces, {{ details }}. {{ correcto }}", "En ese caso sería {{ details }}. {{ correcto }}"]
    # For a service that was learned from seeds with no words for its task.
    - rare: "Entonces, {{ details }}. {{ correcto }}"
  success: [¡Listo!, Hecho., Ya está hecho., Todo listo., {went_well: "Perfecto, ya está."}, {went_well: Todo ha salido bien.}, Ha quedado todo confirmado., "Listo, ya está tramitado.", usted: La gestión se ha completado correctamente.]
  failure:
    - "{{ lo_siento }} no ha sido posible."
    - "{{ lo_siento }} no he podido hacerlo."
    - "{{ lo_siento }} no se ha podido completar."
    - "{{ lo_siento }} no he conseguido tramitarlo."
    - Lo he intentado, pero no ha podido ser.
  counter_offer:
    - "¿{{ te }} vendría bien {{ details }}?"
    - "Podría ser {{ details }}. ¿{{ te }} sirve?"
    - "Sí sería posible {{ details }}. ¿{{ te }} interesa?"
    - "Hay disponibilidad {{ details }}. ¿{{ te }} viene bien?"
    - "¿Qué {{ te }} parece si lo hacemos {{ details }}?"
  no_result:
    - "{{ lo_siento }} no he encontrado nada {{ details }}."
    - "{{ lo_siento }} no hay nada {{ details }}."
    - "{{ lo_siento }} no tengo resultados {{ details }}."
    - "No me aparece nada {{ details }}, lo siento."
    - "{{ lo_siento }} no he encontrado nada así."
    - "{{ lo_siento }} no hay nada que encaje."
    - La búsqueda no ha dado resultados.
  no_more: ["{{ lo_siento }} no tengo más opciones.", "{{ lo_siento }} no hay más resultados.", "{{ lo_siento }} no me queda nada más que ofrecer{{ te }}.", "No he encontrado ninguna otra opción."]
  cant_help: ["{{ lo_siento }} de eso no puedo encargarme.", "{{ lo_siento }} eso no lo puedo hacer.", "{{ lo_siento }} eso no está a mi alcance.", "De eso no me ocupo, lo siento."]
  cant_understand:
    - "{{ perdona }}, no {{ te }} he entendido."
    - "{{ perdona }}, ¿{{ puedes }} repetirlo?"
    - "No lo he entendido bien. ¿Me lo {{ puedes }} repetir?"
    - "{{ perdona }}, ¿me lo {{ dices }} otra vez?"
  more:
    - "¿Puedo ayudar{{ te }} en algo más?"
    - "¿{{ te }} ayudo con algo más?"
    - "¿{{ necesitas }} algo más?"
    - "¿{{ necesitas }} alguna otra cosa?"
    - "¿{{ quieres }} algo más?"
    - "¿Hay algo más en lo que pueda ayudar{{ te }}?"
    - ¿Algo más?
    - ¿Alguna otra cosa?
    - tu: ["¿Puedo hacer algo más por ti?", "¿Te echo una mano con algo más?"]
    - usted: ["¿Puedo hacer algo más por usted?", "¿Desea alguna otra cosa?"]
  goodbye:
    - ¡Hasta luego!
    - ¡Hasta pronto!
    - Hasta la próxima.
    - Adiós, que vaya bien.
    - "Que {{ tengas }} un buen día."
    - "Adiós, que {{ tengas }} un buen día."
    - "Que {{ te }} vaya muy bien."
    - went_well: De acuerdo, hasta pronto.
    - tu: [¡Cuídate!, Aquí estoy si me necesitas. ¡Hasta luego!]
    - usted: [Le deseo un buen día., Quedo a su disposición. Hasta pronto.]

goal:
  task: [tu: "Quieres {{ task }}.", usted: "Usted quiere {{ task }}."]
  then: ["Después {{ quieres }} {{ task }}.", "A continuación, {{ quieres }} {{ task }}."]
  any: "No {{ tienes }} preferencia en cuanto a {{ labels }}."
  flexible: [tu: "Si hace falta, puedes ceder en cuanto a {{ labels }}.", usted: "Si hace falta, puede ceder en cuanto a {{ labels }}."]
  one_of: "Si no es posible, {{ pide }} que sea {{ details }}."
  changes: "Luego {{ cambia }} de idea y {{ pide }} que sea {{ details }}."
  request: "{{ pregunta }} por lo siguiente: {{ labels }}."
