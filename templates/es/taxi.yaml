# Spanish: taxis. A place is said with its article, and has the form `to` ("al aeropuerto"). A kind of
# ride has `car` ("un taxi de lujo") and `kind`, which follows "un taxi".
language: es
service: taxi
rate: 1

tasks:
  book_taxi:
    default: ["pedir un taxi {{ details }}", "reservar un taxi {{ details }}", "reservar {{ ride_type.car }} {{ details }}", user: ["conseguir un taxi {{ details }}", "solicitar un taxi {{ details }}", "pedir un taxi para ir {{ destination.to }}"]]
    thing: ["un taxi {{ details }}", "{{ ride_type.car }} {{ details }}", user: ["un taxi que me lleve {{ destination.to }}", "un taxi que me recoja en {{ pickup }}"]]
    want: ["tomar un taxi {{ details }}", "pedir un taxi {{ details }}", ir en taxi, "ir en taxi {{ destination.to }}"]
    do: ["pedirme un taxi {{ details }}", "mandarme un taxi {{ details }}", "reservarme {{ ride_type.car }} {{ details }}"]
    command: [tu: ["pídeme un taxi {{ details }}", "resérvame un taxi {{ details }}"], usted: ["pídame un taxi {{ details }}", "resérveme un taxi {{ details }}"]]

user:
  # The phrase of a kind of ride ("de tipo furgoneta") needs "un taxi" before it.
  answer:
    - only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "De {{ pickup }} {{ destination.to }}.", "Salgo de {{ pickup }} {{ time.at }}.", "Voy {{ destination.to }} desde {{ pickup }}.", "Sería {{ date }} {{ time.at }}."]

system:
  success: ["{{ su }} taxi está reservado.", El viaje está confirmado., "Listo, un taxi pasará a recoger{{ te }}.", Ya he pedido el taxi., Taxi confirmado. ¡Buen viaje!]
  failure: ["{{ lo_siento }} no hay taxis libres a esa hora.", "{{ lo_siento }} no he encontrado conductor para ese trayecto.", "{{ lo_siento }} no he podido reservar el taxi."]
  counter_offer: ["Puedo conseguir{{ te }} uno {{ details }}. ¿Lo reservo?", "Hay un taxi libre {{ details }}. ¿{{ te }} viene bien?"]

slots:
  ride_type:
    label: {default: tipo de vehículo, the: el tipo de vehículo}
    phrase: "{{ value.kind }}"
    tell: ["{{ quiero_algo }} {{ value.car }}.", "Que sea {{ value.car }}.", "Prefiero {{ value.car }}.", "Me gustaría ir en {{ value.car }}."]
    ask: ["¿Qué tipo de vehículo {{ prefieres }}?", "¿Qué clase de taxi {{ quieres }}?"]
  passengers:
    label: {default: número de pasajeros, the: el número de pasajeros}
    phrase: ["para {{ value.people }}", "para {{ value.people }}", "para {{ value.passengers }}"]
    tell: ["Somos {{ value }}.", "Vamos {{ value.people }}.", "Es para {{ value.people }}.", "Seremos {{ value.passengers }}.", =1: [Voy solo yo., "Es para {{ value.people }}.", "Solo {{ value.passengers }}."]]
    ask: ["¿Para cuántas personas?", "¿Cuántos pasajeros son?"]
    reference: [para el mismo número de personas, para la misma cantidad de gente]
  pickup:
    label: {default: punto de recogida, the: el punto de recogida}
    phrase: "desde {{ value }}"
    tell: ["Que me recojan en {{ value }}.", "Estaré en {{ value }}.", "Salgo de {{ value }}.", "{{ quiero }} salir desde {{ value }}.", "Esperaré en {{ value }}.", "La recogida es en {{ value }}.", "Que pasen a buscarme por {{ value }}.", asked: ["Desde {{ value }}.", "Salgo de {{ value }}.", "Estaré en {{ value }}."]]
    ask: ["¿Desde dónde {{ quieres }} salir?", "¿Cuál es el punto de recogida?", "¿Desde dónde sería el viaje?", tu: "¿Desde dónde sales?", usted: "¿Desde dónde sale?"]
  destination:
    label: {default: destino, the: el destino}
    forms: {to: "a [{{ value }}]"}
    phrase: ["{{ value.to }}", "{{ value.to }}", "hasta {{ value }}"]
    tell: ["Voy {{ value.to }}.", "Tengo que ir {{ value.to }}.", "{{ quiero }} ir {{ value.to }}.", "Me dirijo {{ value.to }}.", "Que me lleven {{ value.to }}.", "Que me dejen en {{ value }}.", "Necesito llegar a {{ value }}.", "Mi destino es {{ value }}."]
    ask: ["¿Cuál es el destino?", "¿Adónde {{ quieres }} ir?", "¿Adónde {{ te }} llevamos?", tu: "¿Adónde vas?", usted: "¿Adónde se dirige?"]
    reference: ["@restaurant": [al restaurante, hasta el restaurante, a ese restaurante], "@movie": [al cine, hasta el cine, a ese cine]]
  date:
    label: {default: fecha, the: la fecha}
    phrase: ["{{ value }}", "para {{ value }}"]
    tell: ["Lo necesito {{ value }}.", "Es para {{ value }}.", "El viaje es {{ value }}."]
    ask: ["¿Para qué día?", "¿Qué día {{ necesitas }} el taxi?"]
    reference: [el mismo día, para ese día, ese mismo día]
  time:
    label: {default: hora de recogida, the: la hora de recogida}
    phrase: "{{ value.at }}"
    tell: ["{{ quiero }} salir {{ value.at }}.", "Tengo que salir {{ value.at }}.", "Que pase a buscarme {{ value.at }}.", "Que me recojan {{ value.at }}.", "Lo necesito para {{ value }}.", "Que venga {{ value.at }}.", "La salida sería {{ value.at }}."]
    ask: ["¿A qué hora {{ quieres }} salir?", "¿A qué hora {{ te }} recogemos?", "¿Para qué hora?", "¿A qué hora {{ necesitas }} el taxi?"]
  fare:
    label: {default: precio, the: el precio}
    question: ["¿Cuánto va a costar?", "¿Cuál es la tarifa?", "¿Cuánto cuesta el trayecto?", "¿Por cuánto me sale el viaje?"]
    answer: ["El trayecto cuesta {{ value }}.", "Serán {{ value }}.", "La tarifa es de {{ value }}.", "El viaje sale por {{ value }}."]
  plate:
    label: {default: matrícula, the: la matrícula}
    question: ["¿Cuál es la matrícula?", "¿Qué matrícula tiene el taxi?", "¿Me {{ dices }} la matrícula del vehículo?"]
    answer: ["La matrícula es {{ value }}.", "El coche lleva la matrícula {{ value }}."]
  driver_phone:
    label: {default: teléfono del conductor, the: el teléfono del conductor}
    question: ["¿Cuál es el teléfono del conductor?", "¿A qué número puedo llamar al taxista?", "¿Me {{ das }} el número del conductor?"]
    answer: ["El teléfono del conductor es el {{ value }}.", "Se puede llamar al taxista al {{ value }}.", "El número del conductor es el {{ value }}."]

values:
  ride_type:
    standard: {say: estándar, car: ["un taxi [estándar]", "un taxi [normal]"], kind: ["de categoría [estándar]", "de tipo [normal]"]}
    premium: {say: de gama alta, car: ["un taxi de [gama alta]", "un taxi de [lujo]"], kind: ["de [gama alta]", "de [lujo]"]}
    van: {say: furgoneta, car: ["un taxi de tipo [furgoneta]", "un taxi [monovolumen]"], kind: ["de tipo [furgoneta]", "de tipo [monovolumen]"]}
  pickup: &places
    Central Station: {local: estación central, say: "la [estación central]", to: "a la [estación central]"}
    Lakeside Airport: {local: aeropuerto, say: "el [aeropuerto]", to: "al [aeropuerto]"}
    Grand Harbor Hotel: {local: Hotel Los Naranjos, say: "el [Hotel Los Naranjos]", to: "al [Hotel Los Naranjos]"}
    Old Town Square: {local: plaza del Reloj, say: "la [plaza del Reloj]", to: "a la [plaza del Reloj]"}
    Riverside Hospital: {local: hospital provincial, say: "el [hospital provincial]", to: "al [hospital provincial]"}
    Hilltop University: {local: ciudad universitaria, say: "la [ciudad universitaria]", to: "a la [ciudad universitaria]"}
    Sunrise Mall: {local: centro comercial El Mirador, say: "el [centro comercial El Mirador]", to: "al [centro comercial El Mirador]"}
    Victory Stadium: {local: estadio municipal, say: "el [estadio municipal]", to: "al [estadio municipal]"}
  destination: *places
