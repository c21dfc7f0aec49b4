# Spanish: restaurants. A cuisine has the forms `food` ("comida italiana"), `kind`, which follows "de",
# and `place` ("un restaurante italiano").
# No wording says "cenar", for a booking may be at any hour.
language: es
service: restaurant
rate: 1

words:
  habias: [tu: habías, usted: había]

tasks:
  find_restaurant:
    default:
      - buscar un restaurante {{ details }}
      - encontrar un restaurante {{ details }}
      - buscar {{ cuisine.place }} {{ details }}
      - encontrar {{ cuisine.place }} {{ details }}
      - user:
          - encontrar un buen restaurante {{ details }}
          - buscar un sitio para comer
          - encontrar un lugar donde comer en {{ city }}
          - encontrar un sitio para comer {{ cuisine.food }} {{ details }}
    thing: ["un restaurante {{ details }}", "un buen restaurante {{ details }}", un sitio para comer, "un lugar para comer en {{ city }}", "{{ cuisine.place }} {{ details }}", "un sitio de {{ cuisine.kind }} {{ details }}"]
    want: [salir a comer, comer fuera, "ir a un restaurante {{ details }}", "salir a comer en {{ city }}", "ir a {{ cuisine.place }} {{ details }}", "ir a comer {{ cuisine.food }} {{ details }}"]
    do: ["recomendarme un restaurante {{ details }}", "sugerirme algún restaurante {{ details }}", "buscarme {{ cuisine.place }} {{ details }}", "recomendarme {{ cuisine.place }} {{ details }}", "decirme dónde comer {{ cuisine.food }} {{ details }}"]
    command:
      - "{{ busca }} un restaurante {{ details }}"
      - "{{ busca }} {{ cuisine.place }} {{ details }}"
      - tu: ["recomiéndame un restaurante {{ details }}", "recomiéndame {{ cuisine.place }} {{ details }}"]
      - usted: ["recomiéndeme un restaurante {{ details }}", "recomiéndeme {{ cuisine.place }} {{ details }}"]
  book_table:
    default:
      - reservar una mesa {{ details }}
      - reservar mesa {{ details }}
      - user: ["conseguir mesa {{ details }}", "hacer una reserva en {{ name.the }} {{ details }}"]
      - system: ["hacer una reserva en {{ name.the }}, en {{ city }}, {{ details }}", "reservar mesa en {{ name.the }}, en {{ city }}, {{ details }}"]
    that: ["reservar mesa allí {{ details }}", "reservar una mesa {{ details }}", "hacer una reserva {{ details }}", "reservar {{ details }}"]
    thing: ["una mesa {{ details }}", system: ["una mesa en {{ name.the }}, en {{ city }}, {{ details }}", "una reserva en {{ name.the }}, en {{ city }}, {{ details }}"], user: "una reserva en {{ name.the }} {{ details }}"]
    want: ["reservar mesa {{ details }}", hacer una reserva en un restaurante]
    do: ["reservarme una mesa {{ details }}", "conseguirme mesa {{ details }}"]
    command: [tu: ["resérvame una mesa {{ details }}", "reserva mesa {{ details }}"], usted: ["resérveme una mesa {{ details }}", "reserve mesa {{ details }}"]]

user:
  intent:
    - find_restaurant:
        - "Tengo hambre. ¿Hay algún restaurante {{ details }}?"
        - "¿Qué restaurantes hay {{ details }}?"
        - "¿Qué restaurante me {{ recomiendas }} {{ details }}?"
        - "¿{{ sabes }} de algún buen restaurante {{ details }}?"
        - "No tengo ganas de cocinar. {{ busca }} un restaurante {{ details }}."
        - "Tengo antojo de {{ cuisine.food }}. ¿Hay algún sitio {{ details }}?"
        - "¿Dónde puedo comer {{ cuisine.food }} {{ details }}?"
        - "¿Dónde se come bien en {{ city }}?"
        - "{{ quiero_algo }} {{ task.thing }}."
        - "Estoy buscando {{ task.thing }}."
        - "Estaba pensando en {{ task.want }}. ¿Qué opciones hay?"
        - "¿{{ puedes }} {{ task.do }}?"
        - "{{ quiero }} {{ task }}."
        - "{{ deseo }} {{ task.want }}."
  select: [Me gusta ese sitio., "{{ ok }}, me quedo con ese restaurante.", Ese restaurante me parece bien., Ese sitio tiene buena pinta., "{{ ok }}, ese me gusta.", Me encantaría probarlo., "{{ ok }}, ese mismo.", "Ese está {{ bien }}.", "Ese lugar me parece {{ bien }}.", "Seguro que se come bien, me gusta.", "{{ ok }}, iré a ese.", "{{ me_gusta }}, me quedo con ese sitio.", "{{ me_gusta }}. Voy a probar ese restaurante.", "{{ ok }}, ese sitio me convence.", "{{ ok }}, {{ me_gusta }}."]
  change:
    - "¿Y si probamos mejor con {{ cuisine.place }} {{ details }}?"
    - "Pensándolo bien, prefiero {{ cuisine.food }}. ¿Qué más hay {{ details }}?"
    - "Mejor {{ busca }} otra cosa: {{ cuisine.place }} {{ details }}."
    - "¿Hay otros restaurantes {{ details }}?"
    - "¿{{ puedes }} buscar otro sitio {{ details }}?"
    - "Prefiero otro restaurante {{ details }}."
  alternatives:
    - ¿Hay otros restaurantes?
    - ¿Hay algún otro sitio?
    - ¿Dónde más se puede comer?
    - ¿Qué otros lugares hay?
    - "¿Me {{ recomiendas }} otro restaurante?"
    - "¿{{ sabes }} de algún otro?"
    - "¿{{ puedes }} buscar otro sitio?"
    - "{{ dime }} otro, {{ por_favor }}."
    - "{{ quiero }} ver algún otro restaurante."

system:
  count: ["He encontrado {{ count }} restaurantes.", "Hay {{ count }} restaurantes que encajan.", "Tengo {{ count }} sitios que podrían gustar{{ te }}.", =1: [Solo hay un restaurante que encaje., He encontrado un único restaurante.]]
  offer:
    - "{{ name }} es un buen restaurante {{ details }}."
    - "{{ te }} puede gustar un sitio que se llama {{ name }}, {{ details }}."
    - "{{ te }} recomiendo {{ name.the }}."
    - "En {{ name }} se come muy bien."
    - "¿Qué {{ te }} parece {{ name.the }}?"
    - "Una buena opción es {{ name.the }}, {{ details }}."
  offer_intent:
    - book_table: ["¿{{ te }} reservo mesa?", "¿{{ quieres }} que reserve una mesa?", "¿Hago la reserva?", "¿{{ quieres }} que {{ te }} haga una reserva?"]
  no_result: ["{{ lo_siento }} no he encontrado ningún restaurante {{ details }}.", "{{ lo_siento }} no hay ningún restaurante {{ details }}."]
  success: [La mesa está reservada., "{{ su }} reserva está confirmada.", "Listo, ya {{ tienes }} mesa.", He hecho la reserva., Reserva confirmada. ¡Buen provecho!]
  failure: ["{{ lo_siento }} el restaurante está completo a esa hora.", "{{ lo_siento }} no he podido reservar esa mesa.", "{{ lo_siento }} no quedan mesas libres a esa hora."]
  counter_offer: ["Sí tienen mesa {{ details }}. ¿La reservo?", "Puedo conseguir{{ te }} una mesa {{ details }}. ¿{{ te }} viene bien?"]

slots:
  cuisine:
    label: {default: tipo de cocina, the: el tipo de cocina}
    phrase: "de {{ value.kind }}"
    tell: ["Me apetece {{ value.food }}.", "Tengo ganas de {{ value.food }}.", "Tengo antojo de {{ value.food }}.", "Prefiero {{ value.food }}.", "{{ quiero_algo }} {{ value.place }}.", "Estaba pensando en {{ value.place }}.", "{{ value.place }} estaría bien.", "Algo de {{ value.kind }}."]
    ask: ["¿Qué tipo de comida {{ te }} apetece?", "¿Qué tipo de cocina {{ prefieres }}?", "¿Qué clase de comida {{ te }} gustaría?", "¿En qué tipo de cocina {{ habias }} pensado?"]
    answer: ["Sirven {{ value.food }}.", "Es {{ value.place }}."]
  name:
    label: {default: restaurante, the: el restaurante}
    forms:
      the: ["[{{ value }}]", "el restaurante [{{ value }}]"]
      to: ["a [{{ value }}]", "al restaurante [{{ value }}]"]
    phrase: ["en {{ value }}", "en {{ value.the }}"]
    tell: ["El restaurante es {{ value }}.", "El sitio se llama {{ value }}.", "{{ quiero }} ir {{ value.to }}.", "La reserva es en {{ value.the }}.", asked: ["Se llama {{ value }}.", "{{ value }}.", "En {{ value.the }}."]]
    ask: ["¿En qué restaurante?", "¿En qué restaurante {{ quieres }} reservar?", "¿Cómo se llama el restaurante?"]
    answer: "Se llama {{ value }}."
  city:
    label: {default: ciudad, the: la ciudad}
    phrase: ["en {{ value }}", "en {{ value }}", "en {{ value }}", "user, search": "por {{ value }}"]
    tell: ["Que sea en {{ value }}.", "La ciudad es {{ value }}.", search: ["Estoy en {{ value }}.", "{{ busca }} algo en {{ value }}.", "Voy a estar en {{ value }}.", "Vivo en {{ value }}.", "En algún sitio de {{ value }}.", "{{ deseo }} comer en {{ value }}.", "Me interesa la zona de {{ value }}.", "Estoy de visita en {{ value }}.", "{{ mira }} en {{ value }}, {{ por_favor }}."], transaction: ["Es el de {{ value }}.", "El restaurante está en {{ value }}.", "Está en {{ value }}.", "Me refiero al de {{ value }}."]]
    ask: ["¿En qué ciudad?", search: ["¿En qué ciudad busco?", "¿En qué ciudad {{ quieres }} comer?"], transaction: ["¿En qué ciudad está el restaurante?", "¿De qué ciudad es el restaurante?"]]
    answer: "Está en {{ value }}."
    reference: [en la misma ciudad, en esa misma ciudad, "@movie": en la misma ciudad que el cine]
  party_size:
    label: {default: número de personas, the: el número de personas}
    phrase: [user: "para {{ value }}", "para {{ value.people }}", "para {{ value.people }}", =1: "para {{ value.people }}"]
    tell:
      - Somos {{ value }}.
      - Seremos {{ value }}.
      - Vamos a ser {{ value.people }}.
      - Es para {{ value.people }}.
      - Mesa para {{ value }}.
      - asked: ["Somos {{ value }}.", "{{ value.people }}.", "{{ value }} en total."]
      - =1: ["Solo para {{ value.people }}.", "Es para {{ value.people }}.", Voy solo yo., Es solo para mí.]
    ask: ["¿Para cuántas personas?", "¿Cuántas personas serán?", "¿Para cuántos es la mesa?", "¿Cuántos comensales van a ser?"]
    reference: [para el mismo número de personas, para la misma cantidad de gente]
  outdoor_seating:
    label: {default: terraza, the: si hay terraza}
    phrase: [=yes: [con terraza, con terraza, con mesas al aire libre], =no: [sin terraza, sin mesas al aire libre]]
    tell:
      - =yes: [Que tenga terraza., Quiero sentarme al aire libre., Tiene que tener mesas fuera., Me gustaría comer en una terraza., asked: ["Sí, con terraza.", "Sí, mejor al aire libre."]]
      - =no: [Prefiero un sitio sin terraza., Que solo tenga mesas dentro., asked: ["No, sin terraza.", "No, que sea solo interior."]]
    any: [Me da igual que tenga terraza o no., "Con terraza o sin ella, me da lo mismo.", Lo de la terraza no me importa.]
    ask: ["¿{{ quieres }} que tenga terraza?", "¿{{ prefieres }} un sitio con mesas al aire libre?", "¿Lo busco con terraza?"]
    question: ["¿Tiene terraza?", "¿Se puede comer al aire libre?", "¿Hay mesas fuera?", "¿{{ sabes }} si tiene terraza?"]
    answer:
      - =yes: [Tiene terraza., Hay mesas al aire libre., asked: ["Sí, tiene terraza.", "Sí, hay mesas fuera."]]
      - =no: [No tiene terraza., Todas las mesas están dentro., asked: ["No, no tiene terraza.", "No, solo hay mesas dentro."]]
  budget:
    label: {default: presupuesto, the: el presupuesto}
    phrase: [at_most: ["de hasta {{ value }} por persona", "por un máximo de {{ value }} por persona", "por no más de {{ value }} por persona", user: "por {{ value }} o menos por cabeza"]]
    tell:
      - at_most:
          - Puedo gastar hasta {{ value }} por persona.
          - Mi presupuesto máximo es de {{ value }} por persona.
          - Que no pase de {{ value }} por cabeza.
          - No quiero pagar más de {{ value }} por persona.
          - asked: ["{{ value }} como máximo.", "Hasta {{ value }}.", "No más de {{ value }}.", "Como mucho, {{ value }}."]
    any: [El precio me da igual., No tengo un presupuesto fijo., Cualquier precio me parece bien.]
    ask: ["¿Qué presupuesto {{ tienes }} por persona?", "¿Cuánto {{ quieres }} gastar como máximo por persona?", "¿Hasta cuánto {{ te }} gustaría pagar por persona?"]
  date:
    label: {default: fecha, the: la fecha}
    phrase: ["{{ value }}", "para {{ value }}"]
    tell: ["Es para {{ value }}.", "{{ quiero }} ir {{ value }}.", "Que sea {{ value }}.", "La reserva sería para {{ value }}."]
    ask: ["¿Para qué día?", "¿Qué día {{ quieres }} ir?", "¿Para qué fecha es la reserva?"]
    reference: [el mismo día, para ese mismo día, "@movie": [el día de la película, para el día del cine]]
  time:
    label: {default: hora, the: la hora}
    phrase: "{{ value.at }}"
    tell: ["{{ quiero }} la mesa {{ value.at }}.", "Que sea {{ value.at }}.", "Me viene bien {{ value.at }}.", "Puedo estar allí {{ value.at }}.", "La reserva sería para {{ value }}.", "{{ quiero }} reservar para {{ value }}.", "Había pensado ir {{ value.at }}.", "La idea es llegar {{ value.at }}.", asked: ["Para {{ value }}.", "¿Puede ser {{ value.at }}?"]]
    ask: ["¿A qué hora?", "¿Para qué hora?", "¿A qué hora {{ quieres }} la mesa?", "¿A qué hora {{ te }} viene bien?"]
  price:
    label: {default: precio, the: el precio}
    phrase: ["que ronda los {{ value }} por persona", "de unos {{ value }} por persona"]
    question: ["¿Es caro?", "¿Cuánto cuesta comer allí?", "¿Qué tal está de precio?", "¿Cuál es el precio medio?", "¿A cuánto sale por persona?"]
    answer: ["Cuesta unos {{ value }} por persona.", "El precio medio es de {{ value }} por persona.", "Sale por unos {{ value }} por comensal."]
  rating:
    label: {default: valoración, the: la valoración}
    phrase: ["con una valoración de {{ value.digits }}", "con un {{ value.digits }} de nota"]
    question: ["¿Qué valoración tiene?", "¿Qué nota le dan los clientes?", "¿Tiene buena puntuación?", "¿Cuántas estrellas le ponen en las reseñas?"]
    answer: ["Tiene un {{ value.digits }} sobre cinco.", "Los clientes le dan {{ value.digits }} estrellas.", "Su valoración es de {{ value.digits }}."]
  address:
    label: {default: dirección, the: la dirección}
    forms: {the: "la [{{ value }}]"}
    question: ["¿Cuál es la dirección?", "¿Dónde está exactamente?", "¿Me {{ das }} la dirección?", "¿Dónde queda?", "¿Me {{ puedes }} decir dónde está?", "{{ dime }} la dirección, {{ por_favor }}.", "¿En qué calle está?"]
    answer: ["Está en {{ value.the }}.", "La dirección es {{ value }}.", "Se encuentra en {{ value.the }}."]
  phone:
    label: {default: teléfono, the: el teléfono}
    question: ["¿Cuál es el teléfono del restaurante?", "¿{{ tienes }} el número de teléfono?", "¿A qué número puedo llamar?", "¿Me {{ puedes }} pasar el teléfono?", "{{ quiero }} saber el teléfono.", "¿Me {{ das }} el teléfono?"]
    answer: ["El teléfono es el {{ value }}.", "Se puede llamar al {{ value }}.", "El número del restaurante es el {{ value }}."]
  reference:
    label: {default: código de reserva, the: el código de reserva}
    question: ["¿Cuál es el código de la reserva?", "¿Me {{ das }} el localizador?", "¿Qué referencia tiene la reserva?"]
    answer: ["El código de la reserva es {{ value }}.", "{{ su }} localizador es {{ value }}.", "La referencia es {{ value }}."]

values:
  cuisine:
    Italian: {say: italiana, food: "comida [italiana]", kind: ["comida [italiana]", "cocina [italiana]"], place: ["un restaurante [italiano]", "user, tu": "un [italiano]"]}
    Indian: {say: india, food: "comida [india]", kind: ["comida [india]", "cocina [india]"], place: "un restaurante [indio]"}
    Japanese: {say: japonesa, food: "comida [japonesa]", kind: ["comida [japonesa]", "cocina [japonesa]"], place: ["un restaurante [japonés]", "user, tu": "un [japonés]"]}
    seafood: {say: [marisco, mariscos], food: [marisco, pescado y marisco], kind: [marisco, mariscos, pescado y marisco], place: ["una [marisquería]", "un restaurante de [marisco]"]}
    vegetarian: {say: vegetariana, food: "comida [vegetariana]", kind: ["comida [vegetariana]", "cocina [vegetariana]"], place: "un restaurante [vegetariano]"}
  name:
    Piccolo Forno: {local: El Horno de Nápoles}
    Trattoria Luna: {local: La Góndola Azul}
    Casa Verdi: {local: Casa Giuliano}
    Olive Grove: {local: Orégano y Albahaca}
    Bella Nonna: {local: La Abuela Toscana}
    Tamarind House: {local: Flor de Tamarindo}
    Monsoon Spice: {local: Especias del Monzón}
    Clay Oven: {local: El Fogón de Jaipur}
    Saffron: {local: Cúrcuma y Canela}
    Peacock Garden: {local: Jardín de Bengala}
    Little Kyoto: {local: Rincón de Kioto}
    Blue Koi: {local: La Carpa de Osaka}
    Paper Crane: {local: La Grulla Blanca}
    Sakura Lane: {local: El Cerezo de Nara}
    Moon Bridge: {local: Isla de Hokkaido}
    Salt and Anchor: {local: El Ancla de Sal}
    Silver Net: {local: La Red de Plata}
    Harbor Light: {local: Luz de Puerto}
    Captain's Table: {local: La Mesa del Patrón}
    Wild Thyme: {local: Tomillo Silvestre}
    Sunflower Kitchen: {local: El Girasol Contento}
    Good Earth: {local: Huerta Serena}
    Green Fork: {local: La Cuchara Verde}
    Root and Leaf: {local: Hoja y Raíz}
  address:
    58 Willow Walk: {local: "paseo de los Sauces, 58", the: "el [{{ value }}]"}
    3 Lantern Court: {local: "travesía del Farol, 3"}
    7 Market Square: {local: "plaza del Mercado Viejo, 7"}
    91 Linden Avenue: {local: "avenida de los Tilos, 91"}
    33 Garden Row: {local: "calle de los Jardineros, 33"}
    12 Mill Lane: {local: "calle del Molino, 12"}
    145 Harbor Road: {local: "avenida de los Navegantes, 145"}
    5 Bridge Street: {local: "calle del Puente Nuevo, 5"}
    48 Orchard Street: {local: "calle de los Almendros, 48"}
    84 Meadow Road: {local: "camino de la Pradera, 84", the: "el [{{ value }}]"}
    76 Quarry Hill: {local: "cuesta de los Canteros, 76"}
    164 Station Road: {local: "avenida del Ferrocarril, 164"}
    19 Foundry Street: {local: "calle de la Herrería, 19"}
    102 Beacon Avenue: {local: "avenida de la Atalaya, 102"}
    27 Chapel Street: {local: "calle de la Ermita, 27"}
    230 Canal Road: {local: "ronda del Canal, 230"}
