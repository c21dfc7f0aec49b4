# Spanish: films. A genre has the forms `film` ("una comedia"), `films` ("comedias") and `kind`, which
# follows "de". A cinema is said with its article, and has the form `to` for a taxi's destination.
# "De cine" never stands before details, which may name the film or the cinema.
language: es
service: movie
rate: 1

tasks:
  find_movie:
    default: ["buscar una película {{ details }}", "encontrar una película {{ details }}", "buscar {{ genre.film }} {{ details }}", user: ["consultar la cartelera", "mirar la cartelera de {{ city }}", "ver qué películas hay {{ details }}", "encontrar {{ genre.film }} {{ details }}"]]
    thing: ["una película {{ details }}", "una buena película {{ details }}", una película para ver en el cine, "{{ genre.film }} {{ details }}"]
    want: [ir al cine, "ir al cine en {{ city }}", "ver una película {{ details }}", "ir a ver {{ genre.film }} {{ details }}", "ver {{ genre.film }} {{ details }}"]
    do: ["recomendarme una película {{ details }}", "decirme qué películas hay {{ details }}", "sugerirme {{ genre.film }} {{ details }}", "decirme qué hay en los cines de {{ city }}"]
    command: ["{{ busca }} una película {{ details }}", "{{ dime }} qué películas hay {{ details }}", "{{ busca }} {{ genre.film }} {{ details }}"]
  find_showing:
    default:
      - consultar los horarios de {{ title }} {{ details }}
      - buscar sesiones de {{ title }} {{ details }}
      - system: ["consultar los horarios {{ details }}", "buscar una sesión {{ details }}"]
      - user: [consultar los horarios del cine, buscar una sesión de cine, "buscar una sesión de cine para {{ date }}", "consultar los horarios de los cines de {{ city }}"]
    that: ["consultar los horarios {{ details }}", "ver qué sesiones hay {{ details }}", "buscar una sesión {{ details }}"]
    thing: [los horarios del cine, "los horarios de {{ title }} {{ details }}", "una sesión de {{ title }} {{ details }}"]
    want: [saber los horarios de una película, "saber a qué hora puedo ver {{ title }}", "saber qué sesiones hay de {{ title }} {{ details }}", "saber los horarios de {{ title }} {{ details }}"]
    do: [darme los horarios del cine, "decirme a qué hora ponen {{ title }} {{ date }}", "decirme los horarios de {{ title }} {{ details }}"]
    command: ["{{ dame }} los horarios del cine", "{{ busca }} sesiones de {{ title }} {{ details }}"]
  buy_tickets:
    default: ["comprar entradas {{ details }}", "comprar {{ tickets.tickets }} {{ details }}", "reservar {{ tickets.tickets }} {{ details }}", user: ["sacar entradas {{ details }}", "sacar entradas para {{ title }} {{ details }}", "sacar {{ tickets.tickets }} {{ details }}"]]
    that: ["comprar las entradas {{ details }}", "reservar entradas {{ details }}", "comprar {{ tickets.tickets }} {{ details }}", "sacar {{ tickets.tickets }} para esa sesión"]
    thing: ["{{ tickets.tickets }} {{ details }}", user: [entradas de cine, "entradas para {{ title }} {{ details }}"]]
    want: [comprar entradas de cine, sacar entradas de cine, "comprar {{ tickets.tickets }} de cine", "comprar entradas en {{ cinema }} {{ details }}"]
    do: [conseguirme entradas de cine, "reservarme {{ tickets.tickets }} de cine", "conseguirme entradas para {{ title }} {{ details }}"]
    command:
      - tu: [cómprame entradas de cine, "cómprame entradas para {{ title }} {{ details }}", "resérvame {{ tickets.tickets }} de cine"]
      - usted: [cómpreme entradas de cine, "cómpreme entradas para {{ title }} {{ details }}", "resérveme {{ tickets.tickets }} de cine"]

user:
  intent:
    - find_movie:
        - "¿Qué películas hay {{ details }}?"
        - "¿Hay alguna buena película {{ details }}?"
        - "Tengo ganas de ir al cine. ¿Qué hay {{ details }}?"
        - "¿Hay {{ genre.films }} en cartelera {{ details }}?"
        - "Estaba pensando en {{ task.want }}. ¿Qué opciones hay?"
        - "¿Qué ponen en los cines de {{ city }}?"
        - "{{ deseo }} {{ task.want }}."
        - "{{ quiero }} {{ task }}."
        - "¿{{ puedes }} {{ task.do }}?"
    - find_showing: ["¿A qué hora ponen {{ title }}?", "¿A qué hora ponen {{ title }} {{ date }}?", "¿Qué pases hay de {{ title }} {{ details }}?", "¿{{ puedes }} {{ task }}?", "{{ quiero }} {{ task }}.", "{{ deseo }} {{ task.want }}.", "¿{{ puedes }} {{ task.do }}?"]
  follow_intent:
    - find_showing: ["¿A qué hora la ponen?", "¿A qué hora la ponen {{ date }}?", "¿Qué horarios hay {{ details }}?", "¿Qué sesiones hay {{ details }}?", "¿A qué hora puedo verla?", "¿A qué hora puedo verla {{ date }}?", "{{ dime }} los horarios {{ details }}, {{ por_favor }}.", "{{ quiero }} {{ task.that }}."]
  # The phrase of a title ("de ...", "para ver ...") does not answer "¿Qué película?".
  answer:
    - find_showing, only: &answers ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ title }}, {{ details }}.", "Pues {{ date }}.", "Para {{ date }}, {{ por_favor }}."]
    - buy_tickets, only: *answers
  select:
    - find_movie: ["Esa me gusta.", "{{ ok }}, me quedo con esa película.", Tengo ganas de verla., Esa tiene buena pinta., "{{ ok }}, esa misma.", Me han hablado bien de ella. Me gusta., "Esa me parece {{ bien_f }}.", "{{ ok }}, veré esa.", "{{ me_gusta }}, me quedo con esa.", "{{ me_gusta }}. Esa película, entonces.", "{{ ok }}, {{ me_gusta }}."]
    - find_showing: ["Esa sesión me viene {{ de_maravilla }}.", "{{ ok }}, me quedo con esa sesión.", Ese horario me sirve., "A esa hora me viene {{ de_maravilla }}.", "{{ ok }}, esa misma sesión.", "Ese pase me parece {{ bien }}.", "{{ me_gusta }}, me quedo con ese horario.", "{{ ok }}, a esa hora puedo.", "{{ ok }}, {{ me_gusta }}."]
  change:
    - find_movie: ["¿Y si buscamos mejor {{ genre.film }} {{ details }}?", "Prefiero otra cosa, {{ genre.film }} {{ details }}.", "¿Qué otras películas hay {{ details }}?", "¿Hay alguna otra {{ details }}?"]
    - find_showing, only: ["¿Hay otra sesión {{ details }}?", "¿Qué otros horarios hay {{ details }}?", "{{ busca }} otro pase {{ details }}, {{ por_favor }}.", "¿Qué más hay? {{ sentences }}", "Vamos a cambiar la búsqueda. {{ sentences }}", "{{ sentences }} ¿Qué otras sesiones hay?", "Mejor {{ busca }} otra película: {{ title }}.", "¿Y si cambiamos de película y vemos {{ title }}?"]
  retry:
    - find_showing, only: ["Entonces, ¿{{ puedes }} {{ task.that }}?", "¿Y si probamos a {{ task.that }}?", "En ese caso, {{ quiero }} {{ task.that }}.", "{{ prueba }} otra vez, {{ por_favor }}. {{ sentences }}"]
  instead:
    - find_showing, only: ["¿Y {{ details }}?", "¿Y hay alguna sesión {{ details }}?", "En ese caso, {{ mira }} si hay algún pase {{ details }}.", "Ya veo. {{ sentences }}", "Entiendo. {{ sentences }}", "¿Y qué tal {{ title }}?", "Pues {{ prueba }} con {{ title }}."]
  alternatives:
    - find_movie: ["¿Qué más hay en cartelera?", "¿Alguna otra película?", "¿Me {{ recomiendas }} otra?", "¿Qué otras películas ponen?", "{{ dime }} otra película, {{ por_favor }}.", "¿{{ puedes }} buscar otra distinta?"]
    - find_showing: ["¿Hay otra sesión?", "¿Qué otros horarios hay?", "¿Hay más pases?", "¿La ponen a alguna otra hora?", "¿Me {{ dices }} otro horario?", "{{ quiero }} ver otras sesiones."]

system:
  count:
    - find_movie: ["Hay {{ count }} películas que encajan.", "He encontrado {{ count }} películas.", =1: Solo hay una película que encaje.]
    - find_showing: ["Me salen {{ count }} sesiones.", "He encontrado {{ count }} pases.", "Tengo {{ count }} horarios.", =1: Solo hay una sesión.]
  offer:
    - find_movie: ["{{ puedes }} ir a ver {{ title }}.", "¿{{ te }} apetece ver {{ title }}?", "Están poniendo {{ title }}.", "Creo que {{ te }} gustará {{ title }}.", "Ponen {{ genre.film }} que se titula {{ title }}.", "{{ te }} recomiendo {{ title }}, {{ genre.film }} {{ details }}."]
    - find_showing, only: ["En {{ cinema }} {{ tienes }} un pase {{ time.at }}.", "La ponen {{ time.at }} en {{ cinema }}.", "Se puede ver en {{ cinema }} {{ time.at }}.", "{{ te }} propongo el pase de {{ time }} en {{ cinema }}.", "¿Qué {{ te }} parece la sesión de {{ time }} en {{ cinema }}?"]
  another:
    - find_showing, only: ["También la ponen {{ time.at }} en {{ cinema }}.", "En {{ cinema }} hay otra {{ time.at }}.", "Hay otra sesión {{ time.at }}, en {{ cinema }}.", "Otra opción es la de {{ time }} en {{ cinema }}."]
  offer_intent:
    - find_showing, only: ["¿{{ quieres }} {{ task.that }}?", "¿{{ te }} digo los horarios?", "¿{{ quieres }} que busque las sesiones?", "¿Miro a qué hora la ponen?", "¿{{ te }} gustaría {{ task.that }}?"]
    - buy_tickets: ["¿{{ te }} compro las entradas?", "¿{{ quieres }} entradas para esa sesión?", "¿{{ quieres }} que reserve las entradas?"]
  no_result:
    - find_movie: ["{{ lo_siento }} no hay {{ genre.films }} en cartelera {{ details }}.", "{{ lo_siento }} no he encontrado ninguna película {{ details }}."]
    - find_showing: ["{{ lo_siento }} no hay sesiones de {{ title }} {{ details }}.", "{{ lo_siento }} no he encontrado ninguna sesión {{ details }}."]
  success: [La compra está confirmada., "{{ su }} reserva está hecha.", "Listo, compra realizada.", tu: Compra confirmada. ¡Disfruta de la película!, usted: Compra confirmada. Que disfrute de la película.]
  failure: ["{{ lo_siento }} las entradas para esa sesión están agotadas.", "{{ lo_siento }} no quedan butacas en esa sesión.", "{{ lo_siento }} no he podido completar la compra."]
  counter_offer: ["Quedan butacas {{ details }}. ¿Hago la reserva?", "Sí hay entradas {{ details }}. ¿{{ te }} viene bien?"]

slots:
  title:
    label: {default: película, the: la película}
    phrase: [find_showing: "de {{ value }}", buy_tickets: ["para ver {{ value }}", "para {{ value }}"], asked: "{{ value }}"]
    tell: ["{{ deseo }} ver {{ value }}.", "La película es {{ value }}.", "Me interesa {{ value }}.", "Es para ver {{ value }}.", asked: "Se llama {{ value }}."]
    ask: ["¿Qué película?", "¿Qué película {{ quieres }} ver?", "¿Cómo se llama la película?", "¿Para qué película?"]
    answer: "Se titula {{ value }}."
  genre:
    label: {default: género, the: el género}
    forms: {kind: "[{{ value }}]"}
    phrase: "de {{ value.kind }}"
    tell: ["Me apetece {{ value.film }}.", "{{ deseo }} ver {{ value.film }}.", "Tengo ganas de ver {{ value.film }}.", "{{ value.film }} estaría bien.", "Algo de {{ value }}.", "Prefiero {{ value.film }}."]
    any: [Cualquier género me sirve., Me gusta todo tipo de cine., El género me da igual.]
    ask: ["¿Qué tipo de película {{ te }} apetece?", "¿Algún género en particular?", "¿Qué género {{ prefieres }}?"]
    question: ["¿De qué género es?", "¿Qué tipo de película es?", "¿A qué género pertenece?"]
    answer: ["Es {{ value.film }}.", "Se trata de {{ value.film }}."]
  cinema:
    label: {default: cine, the: el cine}
    forms: {to: "a [{{ value }}]"}
    phrase: "en {{ value }}"
    tell: ["{{ deseo }} verla en {{ value }}.", "{{ deseo }} ir {{ value.to }}.", "Que sea en {{ value }}.", "Prefiero {{ value }}."]
    ask: ["¿En qué cine?", "¿A qué cine {{ quieres }} ir?", "¿Qué cine {{ prefieres }}?"]
    answer: "Es en {{ value }}."
  city:
    label: {default: ciudad, the: la ciudad}
    phrase: "en {{ value }}"
    tell: ["Estoy en {{ value }}.", "{{ mira }} en {{ value }}, {{ por_favor }}.", "Voy a estar en {{ value }}.", "Vivo en {{ value }}.", "En algún cine de {{ value }}.", "{{ deseo }} ir al cine en {{ value }}.", "{{ busca }} algo en {{ value }}.", "Estoy pasando unos días en {{ value }}.", "Me interesan los cines de {{ value }}."]
    ask: ["¿En qué ciudad?", "¿En qué ciudad busco?", "¿En qué ciudad {{ quieres }} ir al cine?"]
    reference: [en la misma ciudad, en esa misma ciudad, "@restaurant": en la misma ciudad que el restaurante]
  date:
    label: {default: fecha, the: la fecha}
    phrase: [buy_tickets: "{{ value }}", "para {{ value }}"]
    tell: ["{{ deseo }} ir {{ value }}.", "Estoy libre {{ value }}.", "Es para {{ value }}.", "Me gustaría verla {{ value }}.", "Me viene bien {{ value }}."]
    ask: ["¿Para qué día?", "¿Qué día {{ quieres }} ir?", "¿Para qué fecha?"]
  time:
    label: {default: hora, the: la hora}
    phrase: "{{ value.at }}"
    tell: ["Quiero la sesión de {{ value }}.", "La sesión que empieza {{ value.at }}.", "Prefiero ir {{ value.at }}.", asked: "La de {{ value }}."]
    ask: ["¿A qué hora?", "¿Para qué sesión?", "¿A qué hora es la sesión que {{ quieres }}?"]
    answer: "Empieza {{ value.at }}."
  earliest_time:
    label: {default: hora de inicio, the: la hora de inicio}
    phrase: [at_least: ["a partir de {{ value }}", "a partir de {{ value }}", "de {{ value }} en adelante", "{{ value.at }} o más tarde"]]
    tell:
      - at_least:
          - No puedo llegar antes de {{ value }}.
          - Que empiece a partir de {{ value }}.
          - Me sirve cualquier hora de {{ value }} en adelante.
          - Estoy libre desde {{ value }}.
          - asked: ["A partir de {{ value }}.", "No antes de {{ value }}.", "{{ value.at }} como muy pronto."]
    any: [Cualquier hora me viene bien., Me da igual a qué hora empiece., No tengo problema de horario.]
    ask: ["¿A partir de qué hora {{ te }} viene bien?", "¿A partir de qué hora {{ puedes }} ir?"]
  tickets:
    label: {default: número de entradas, the: el número de entradas}
    phrase: "para {{ value.people }}"
    tell:
      - "{{ quiero_algo }} {{ value.tickets }}."
      - Serían {{ value.tickets }}.
      - "{{ value.tickets }}, {{ por_favor }}."
      - Somos {{ value }}.
      - Vamos a ir {{ value.people }}.
      - "{{ dame }} {{ value.tickets }}."
      - =1: ["Solo {{ value.tickets }}.", "Necesito {{ value.tickets }}.", Voy solo yo.]
    ask: ["¿Cuántas entradas?", "¿Cuántas entradas {{ necesitas }}?", "¿Cuántas personas van a ir?"]
    reference: [para el mismo número de personas, para la misma cantidad de gente]
  rating:
    label: {default: puntuación, the: la puntuación}
    phrase: ["con una puntuación de {{ value.digits }}", "con un {{ value.digits }} de nota"]
    question: ["¿Qué puntuación tiene?", "¿Qué nota le da el público?", "¿Está bien valorada?", "¿{{ sabes }} qué nota tiene?", "¿Me {{ puedes }} decir la puntuación?"]
    answer: ["Tiene un {{ value.digits }} sobre diez.", "El público le da un {{ value.digits }}.", "Su puntuación es de {{ value.digits }} sobre diez."]
  duration:
    label: {default: duración, the: la duración}
    question: ["¿Cuánto dura?", "¿Cuánto dura la película?", "¿Es muy larga?", "¿Qué duración tiene?", "¿{{ sabes }} cuánto dura?", "¿Me {{ puedes }} decir la duración?", "¿Cuántos minutos dura?", "{{ quiero }} saber cuánto dura."]
    answer: ["Dura {{ value.minutes }}.", "La película dura {{ value.minutes }}.", "Tiene una duración de {{ value.minutes }}."]
  price:
    label: {default: precio, the: el precio}
    question: ["¿Cuánto cuesta la entrada?", "¿Qué precio tienen las entradas?", "¿A cuánto sale cada entrada?", "¿Cuánto vale una entrada?"]
    answer: ["La entrada cuesta {{ value }}.", "Son {{ value }} por entrada.", "Cada entrada vale {{ value }}."]
  reference:
    label: {default: código de compra, the: el código de compra}
    question: ["¿Cuál es el código de la compra?", "¿Me {{ das }} el localizador?", "¿Qué referencia tengo que dar en la taquilla?"]
    answer: ["El código de la compra es {{ value }}.", "{{ su }} localizador es {{ value }}.", "La referencia es {{ value }}."]

values:
  genre:
    action: {say: acción, film: "una película de [acción]", films: "películas de [acción]"}
    animation: {say: [animación, animación, dibujos animados], film: ["una película de [animación]", "una película [animada]", user: "una película de [dibujos animados]"], films: ["películas de [animación]", "películas [animadas]"]}
    comedy: {say: comedia, kind: [comedia, humor], film: ["una [comedia]", "una [comedia]", "una película [cómica]"], films: comedias}
    drama: {say: drama, kind: "género [dramático]", film: ["un [drama]", "una película [dramática]"], films: [dramas, "películas [dramáticas]"]}
    horror: {say: [terror, terror, user: miedo], film: ["una película de [terror]", user: "una película de [miedo]"], films: "películas de [terror]"}
  title:
    The Paper Dragon: {local: El dragón de cartulina}
    Pip and the Moon Whale: {local: Pipo y la ballena lunar}
    Letters from the Coast: {local: Cartas desde la ría}
    A Quiet Harvest: {local: La vendimia callada}
    The Long Weekend Off: {local: Menudo puente nos espera}
    My Uncle the Mayor: {local: Mi cuñado el alcalde}
    Night Tenant: {local: El inquilino de medianoche}
    The Cellar Door: {local: Lo que duerme en la bodega}
    Iron Horizon: {local: Horizonte blindado}
    Last Train to Varos: {local: Operación Despeñaperros}
  cinema:
    Regent Picturehouse: {local: Cine Regente, say: "el [Cine Regente]", to: "al [Cine Regente]"}
    Starlight Cinema: {local: Cines Lucero, say: "los [Cines Lucero]", to: "a los [Cines Lucero]"}
    Aurora Cinema: {local: Cine Alborada, say: "el [Cine Alborada]", to: "al [Cine Alborada]"}
    Galaxy Screens: {local: Multicines Cometa, say: "los [Multicines Cometa]", to: "a los [Multicines Cometa]"}
    Lighthouse Cinema: {local: Cine El Faro, say: "el [Cine El Faro]", to: "al [Cine El Faro]"}
    Pearl Theater: {local: Sala Nácar, say: "la [Sala Nácar]", to: "a la [Sala Nácar]"}
    Metro Screens: {local: Multicines Tranvía, say: "los [Multicines Tranvía]", to: "a los [Multicines Tranvía]"}
    Orion Cinema: {local: Cine Orión, say: "el [Cine Orión]", to: "al [Cine Orión]"}
