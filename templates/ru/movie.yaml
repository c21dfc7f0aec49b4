# Russian: films and cinemas. Names stand in «quotes», after a carrier noun or declined.
language: ru
service: movie
rate: 50

tasks:
  find_movie:
    default:
      - найти фильм {{ details }}
      - подобрать фильм {{ details }}
      - найти в прокате {{ genre.acc }} {{ details }}
      - user: ["выбрать фильм {{ details }}", "найти хороший фильм {{ details }}", "подобрать какое-нибудь кино {{ details }}", "подобрать {{ genre.acc }} {{ details }}"]
    imp: ["{{ find }} фильм {{ details }}", "{{ suggest }} какой-нибудь фильм {{ details }}", "{{ show }} киноафишу {{ details }}", "{{ find }} в прокате {{ genre.acc }} {{ details }}", "{{ suggest }} {{ genre.acc }} {{ details }}"]
    acc: ["фильм {{ details }}", "интересный фильм {{ details }}", "{{ genre.acc }} {{ details }}"]
    want: ["сходить на какой-нибудь фильм {{ details }}", "посмотреть какое-нибудь кино {{ details }}", "сходить в кино на {{ genre.acc }} {{ details }}"]
  find_showing:
    default:
      - найти сеансы {{ details }}
      - посмотреть расписание сеансов {{ details }}
      - найти сеансы {{ title.gen }} {{ details }}
      - узнать расписание {{ title.gen }} {{ details }}
      - user: "подобрать сеанс {{ details }}"
    imp: ["{{ find }} сеанс {{ details }}", "{{ show }} расписание сеансов {{ details }}", "{{ show }} сеансы {{ title.gen }} {{ details }}"]
    need: ["нужно расписание сеансов {{ details }}", "нужно расписание {{ title.gen }} {{ details }}"]
    acc: ["сеанс {{ details }}", "сеансы {{ title.gen }} {{ details }}"]
    that: ["посмотреть сеансы {{ details }}", "узнать расписание сеансов {{ details }}", "подобрать сеанс {{ details }}"]
    that_imp: ["{{ show }} сеансы {{ details }}", "{{ look }} расписание {{ details }}", "{{ find }} сеанс {{ details }}"]
  buy_tickets:
    default:
      - купить билеты {{ title.for }} {{ details }}
      - купить {{ tickets.tickets }} {{ title.for }} {{ details }}
      - system: "купить билеты {{ details }}"
      - user: [купить билеты в кино, взять билеты в кино, заказать билеты в кино, "купить билеты в кино {{ date.for }}", "взять билеты {{ cinema.into }} {{ details }}", "взять {{ tickets.tickets }} в кино"]
    imp:
      - vy: [купите билеты в кино, "купите билеты {{ cinema.into }} {{ details }}", "оформите билеты {{ title.for }} {{ details }}", "закажите {{ tickets.tickets }} {{ title.for }} {{ details }}"]
      - ty: [купи билеты в кино, "купи билеты {{ cinema.into }} {{ details }}", "возьми билеты {{ title.for }} {{ details }}", "купи {{ tickets.tickets }} {{ title.for }} {{ details }}"]
    need: [нужны билеты в кино, "нужны билеты {{ cinema.into }} {{ details }}", "нужны билеты {{ title.for }} {{ details }}"]
    that: ["купить билеты {{ details }}", "взять билеты на этот сеанс {{ details }}", "купить {{ tickets.tickets }} {{ details }}"]
    that_imp:
      - vy: ["оформите билеты {{ details }}", "купите {{ tickets.tickets }} {{ details }}"]
      - ty: ["купи билеты {{ details }}", "возьми {{ tickets.tickets }} {{ details }}"]
    thing: "{{ tickets.tickets }} {{ details }}"

user:
  intent:
    - find_movie:
        - "Какие фильмы сейчас идут {{ details }}?"
        - "Что интересного есть в прокате {{ details }}?"
        - "На какой фильм можно сходить {{ details }}?"
        - "{{ tell_me }}, что сейчас показывают в кино {{ details }}?"
        - "Идут ли какие-нибудь {{ genre.plural }} {{ details }}?"
        - "Хочу {{ task.want }}."
        - "{{ task.imp }}."
        - "{{ i_want }} {{ task }}."
        - "{{ can_you }} {{ task }}?"
    - find_showing:
        - "Во сколько идёт {{ title.titled }}?"
        - "Во сколько {{ date.on }} идёт {{ title.titled }}?"
        - "Какие есть сеансы {{ title.gen }} {{ details }}?"
        - "Во сколько можно посмотреть {{ title.acc }} {{ city.in }}?"
        - "{{ task.imp }}, пожалуйста."
        - "{{ i_want }} {{ task }}."
        - "{{ can_you }} {{ task }}?"
  follow_intent:
    - find_showing: ["Какие есть сеансы {{ details }}?", "А во сколько он идёт?", "А во сколько он идёт {{ date.on }}?", "Что по сеансам {{ details }}?", "{{ task.that_imp }}, пожалуйста.", "{{ i_want }} {{ task.that }}."]
    - buy_tickets, only:
        - "{{ i_want }} {{ task.that }}."
        - "{{ can_you }} {{ task.that }}?"
        - "Можно сразу {{ task.that }}?"
        - "Теперь {{ need_to }} {{ task.that }}."
        - "{{ help }} {{ task.that }}."
        - "Осталось {{ task.that }}."
        - "{{ task.that_imp }}."
        - "{{ task.that_imp }}, пожалуйста."
        - "Тогда {{ task.that_imp }}."
  change:
    - find_movie: ["А какие ещё фильмы идут {{ details }}?", "{{ find }} другой фильм {{ details }}.", "{{ lets }} что-нибудь другое, хочу {{ genre.acc }} {{ details }}.", "А вместо этого есть какие-нибудь {{ genre.plural }} {{ details }}?"]
    - find_showing: ["А есть другой сеанс {{ details }}?", "Какие ещё есть сеансы {{ details }}?", "{{ find }} другой сеанс {{ details }}."]
  alternatives:
    - find_movie: [А что ещё идёт?, "{{ by_the_way }} что ещё показывают?", "{{ by_the_way }} есть другие фильмы?", "{{ find }} какой-нибудь другой фильм.", Какие ещё есть фильмы?, Что ещё сейчас в прокате?, "{{ suggest }} другой фильм.", На что ещё можно сходить?, "А есть {{ something_else }}?", "{{ can_you }} предложить ещё какой-нибудь фильм?"]
    - find_showing: [А другие сеансы есть?, "{{ by_the_way }} есть ещё сеансы?", "{{ by_the_way }} когда ещё его показывают?", "{{ can_you }} поискать другой сеанс?", Во сколько ещё он идёт?, Какие ещё есть сеансы?, "{{ find }} другой сеанс.", А в другое время?, "{{ show }} другие сеансы, пожалуйста."]
  choose:
    - only:
        - "{{ title.quoted }}."
        - "{{ title.quoted }}, пожалуйста."
        - "Пожалуй, {{ title.quoted }}."
        - "Выбираю {{ title.acc }}."
        - "{{ lets }} {{ title.acc }}."
        - "Пусть будет {{ title.titled }}."
        - "Мне больше нравится {{ title.titled }}."
        - "{{ title.quoted }} — звучит интересно."

system:
  count:
    - find_movie: ["Я нашла {{ count.films }}.", "В прокате есть {{ count.films }}.", =1: Подходящий фильм только один.]
    - find_showing: ["В расписании {{ count.showings }}.", "Я нашла {{ count.showings }}.", =1: Есть только один сеанс.]
  offer:
    - find_movie, only:
        - "Сейчас идёт {{ title.titled }}."
        - "Советую посмотреть {{ title.acc }}."
        - "Как {{ you_dat }} {{ title.titled }}?"
        - "Могу предложить {{ title.titled }} {{ details }}."
        - "Можно сходить {{ title.for }}."
        - "Думаю, {{ you_dat }} понравится {{ title.titled }}."
        - "Есть {{ genre }} {{ title.quoted }}."
        - "Рекомендую {{ genre.acc }} {{ title.quoted }}."
    - find_showing, only:
        - "Есть сеанс {{ time.at }} {{ cinema.at }}."
        - "{{ cinema.at }} есть сеанс {{ time.at }}."
        - "Фильм идёт {{ cinema.at }}, начало {{ time.at }}."
        - "Можно сходить {{ cinema.into }} {{ time.for }}."
        - "Как {{ you_dat }} сеанс {{ time.at }} {{ cinema.in }}?"
  another:
    - find_movie, only: ["Ещё идёт {{ title.titled }}.", "Другой вариант — {{ title.quoted }}.", "Можно ещё посмотреть {{ title.acc }}.", "А как {{ you_dat }} {{ title.titled }}?", "Есть ещё {{ genre }} {{ title.quoted }}."]
    - find_showing, only: ["Есть ещё сеанс {{ time.at }} {{ cinema.at }}.", "Другой вариант — {{ time.at }} {{ cinema.in }}.", "Фильм также идёт {{ time.at }} {{ cinema.at }}."]
  choice:
    - only:
        - "Какой фильм {{ will_choose }}: {{ options.quoted }}?"
        - "Что {{ you_dat }} интереснее: {{ options.quoted }}?"
        - "На выбор — {{ options.quoted }}. На чём остановимся?"
  offer_intent:
    - buy_tickets, only: ["{{ want }} {{ task.that }}?", "{{ task.that }}?", "Оформить билеты?", "Помочь {{ you_dat }} с покупкой билетов?", "Берём билеты?"]
  no_result:
    - find_movie: ["{{ sorry }}, фильмов {{ details }} не нашлось.", "{{ sorry }}, {{ genre.plural }} {{ details }} сейчас не идут.", "{{ sorry }}, таких фильмов в прокате нет."]
    - find_showing, only: ["{{ sorry }}, сеансов {{ title.gen }} {{ details }} нет.", "{{ sorry }}, я не нашла сеансов {{ details }}.", "{{ sorry }}, подходящих сеансов нет.", "{{ sorry }}, таких сеансов не нашлось."]
  success: [Покупка оформлена. Приятного просмотра!, "Готово, заказ оформлен.", Покупка прошла успешно., "Всё готово, приятного просмотра!"]
  failure: ["{{ sorry }}, на этот сеанс всё раскуплено.", "{{ sorry }}, мест на этот сеанс не осталось.", "{{ sorry }}, купить билеты не удалось."]
  counter_offer: ["Зато есть места {{ details }}. Оформить?", "Могу предложить билеты {{ details }}. Подойдёт?", "Остались места {{ details }}. Берём?"]

slots:
  title:
    label: фильм
    forms:
      quoted: "«[{{ value }}]»"
      titled: "фильм «[{{ value }}]»"
      acc: "фильм «[{{ value }}]»"
      gen: "фильма «[{{ value }}]»"
      for: "на фильм «[{{ value }}]»"
    phrase: ["{{ value.for }}", user: "на {{ value.acc }}"]
    tell: ["Хочу посмотреть {{ value.acc }}.", "Фильм называется {{ value.quoted }}.", "Меня интересует {{ value.titled }}.", "Хочу на {{ value.acc }}.", asked: ["{{ value.quoted }}.", "{{ value.titled }}."]]
    ask: [На какой фильм?, "На какой фильм {{ want }} пойти?", find_showing: На какой фильм искать сеансы?, buy_tickets: На какой фильм нужны билеты?]
  genre:
    label: жанр
    phrase: "в жанре {{ value.gen }}"
    tell: ["Хочу посмотреть {{ value.acc }}.", "Люблю {{ value.plural }}.", "Мне нравятся {{ value.plural }}.", "{{ lets }} {{ value.acc }}.", "Я бы {{ wanted }} {{ value.acc }}.", "Интересуют {{ value.plural }}."]
    any: [Жанр не важен., Жанр подойдёт любой., Я смотрю фильмы любых жанров.]
    ask: ["Какой жанр {{ you_acc }} интересует?", Есть пожелания по жанру?, Фильм какого жанра искать?]
    question: [А какой это жанр?, "{{ by_the_way }} какого жанра этот фильм?", "{{ by_the_way }} что это за жанр?", В каком жанре этот фильм?, Что это за фильм по жанру?]
    answer: ["Это {{ value }}.", "Жанр — {{ value }}."]
  cinema:
    label: кинотеатр
    forms:
      quoted: "«[{{ value }}]»"
      titled: "кинотеатр «[{{ value }}]»"
      into: "в кинотеатр «[{{ value }}]»"
      at: "в кинотеатре «[{{ value }}]»"
      in: "в кинотеатре «[{{ value }}]»"
      to: ["до кинотеатра «[{{ value }}]»", "в кинотеатр «[{{ value }}]»"]
      as_far_as: "до кинотеатра «[{{ value }}]»"
    phrase: ["{{ value.at }}", user: "{{ value.in }}"]
    tell: ["Хочу {{ value.into }}.", "Мне удобнее {{ value.titled }}.", "Смотреть буду {{ value.in }}.", "Кинотеатр — {{ value.quoted }}.", asked: ["{{ value.quoted }}.", "{{ value.in }}."]]
    ask: [В каком кинотеатре?, "В каком кинотеатре {{ you_dat }} удобнее?", "В каком кинотеатре {{ want }} смотреть?"]
    answer: "Сеанс будет {{ value.at }}."
  city:
    label: город
    forms: {in: "в городе [{{ value }}]"}
    phrase: "{{ value.in }}"
    tell: [asked: ["Я {{ value.in }}.", "Я живу {{ value.in }}.", "{{ value.in }}.", "{{ lets }} {{ value.in }}."], "{{ look }}, что идёт {{ value.in }}.", "Меня интересуют кинотеатры {{ value.in }}.", "В кино пойду {{ value.in }}.", "{{ lets }} поищем {{ value.in }}.", "Город — {{ value }}.", "Искать нужно {{ value.in }}.", "Я буду {{ value.in }}.", "Смотреть буду {{ value.in }}."]
    ask: [В каком городе?, В каком городе искать?, "В каком городе {{ want }} пойти в кино?", "{{ tell_me }}, пожалуйста, в каком городе?"]
    reference: [в том же городе, в этом же городе]
  date:
    label: дата
    phrase: "{{ value.for }}"
    tell: ["Хочу пойти {{ value.on }}.", "Думаю сходить {{ value.on }}.", "У меня будет время {{ value.on }}.", "{{ rather }} {{ value.on }}.", "Мне удобно {{ value.on }}.", "Собираюсь пойти {{ value.on }}.", "Нужен сеанс {{ value.for }}.", "{{ lets }} {{ value.on }}."]
    ask: [На какой день?, "В какой день {{ want }} пойти?", На какое число?]
  time:
    label: время сеанса
    phrase: ["{{ value.for }}", "на сеанс {{ value.at }}"]
    tell: ["Нужен сеанс {{ value.at }}.", "Начало {{ value.at }}.", "Хочу на сеанс {{ value.at }}.", asked: "{{ value.for }}."]
    ask: [На какое время?, Во сколько начинается нужный сеанс?, На какое время нужен сеанс?]
    answer: "Начало {{ value.at }}."
  earliest_time:
    label: время начала
    phrase: [at_least: ["с началом не раньше {{ value.gen }}", "начиная с {{ value.gen }}"]]
    tell:
      - at_least:
          - "Раньше {{ value.gen }} я не успею."
          - "Начало — не раньше {{ value.gen }}."
          - "Подойдёт любой сеанс начиная с {{ value.gen }}."
          - "Смогу самое раннее {{ value.at }}."
          - asked: ["Не раньше {{ value.gen }}.", "С {{ value.gen }}.", "{{ value.at }} или позже."]
    any: [Время начала значения не имеет., Подойдёт любое время., Могу в любое время.]
    ask: ["С какого времени {{ you_dat }} удобно?", Начиная с какого времени искать сеансы?]
  tickets:
    label: количество билетов
    phrase: "на {{ value.party }}"
    tell:
      - "Нужно {{ value.tickets }}."
      - "Мне {{ value.tickets }}."
      - "{{ value.tickets }}, пожалуйста."
      - "Нас будет {{ value.collective }}."
      - "Возьму {{ value.seats }}."
      - =1: ["Нужен {{ value.tickets }}.", "Мне {{ value.tickets }}.", "Я иду {{ alone }}.", "Всего {{ value.tickets }}."]
    ask: [Сколько нужно билетов?, Сколько билетов оформить?, На сколько человек брать билеты?]
    reference: [на столько же человек, на то же количество человек]
  rating:
    label: рейтинг
    phrase: "с рейтингом {{ value.digits }}"
    question: [Какой у него рейтинг?, "{{ by_the_way }} какой рейтинг у фильма?", "{{ by_the_way }} какую оценку ему ставят зрители?", "{{ by_the_way }} высокая ли у него оценка?", Как его оценивают зрители?, Какая оценка у фильма?, А что с рейтингом?]
    answer: ["Рейтинг — {{ value.digits }} из десяти.", "Зрители оценивают его на {{ value.digits }}.", "Оценка фильма — {{ value.digits }}."]
  duration:
    label: продолжительность
    question: [Сколько он длится?, "{{ by_the_way }} сколько длится фильм?", "{{ by_the_way }} долго он идёт?", "{{ by_the_way }} какой у него хронометраж?", "{{ by_the_way }} сколько минут идёт фильм?", Фильм длинный?, Какая у фильма продолжительность?, "{{ tell_me }}, сколько по времени идёт фильм?"]
    answer: ["Фильм длится {{ value.minutes_acc }}.", "Продолжительность фильма — {{ value.minutes }}.", "Картина длится {{ value.minutes_acc }}.", asked: "Он идёт {{ value.minutes_acc }}."]
  price:
    label: цена билета
    question: [Сколько стоит билет?, "{{ by_the_way }} сколько стоит один билет?", "{{ by_the_way }} какая цена билета?", "{{ by_the_way }} почём там билеты?", Почём билеты?, Какая цена за один билет?, "{{ tell_me }}, во сколько обойдётся один билет?"]
    answer: ["Билет стоит {{ value.acc }}.", "Цена билета — {{ value }}.", "Один билет обойдётся в {{ value.acc }}."]
  reference:
    label: номер заказа
    question: [Какой номер заказа?, "{{ by_the_way }} какой у меня номер заказа?", "{{ by_the_way }} какой код у заказа?", "{{ name_it }} номер заказа.", Какой код назвать в кассе?, Можно номер заказа?]
    answer: ["Номер заказа — {{ value }}.", "Код заказа: {{ value }}."]

values:
  genre:
    action: {say: боевик, acc: боевик, gen: боевика, plural: боевики}
    animation: {say: мультфильм, acc: [мультфильм, user: мультик], gen: анимационного кино, plural: [мультфильмы, user: мультики]}
    comedy: {say: комедия, acc: комедию, gen: комедии, plural: комедии}
    drama: {say: драма, acc: драму, gen: драмы, plural: драмы}
    horror: {say: [фильм ужасов, хоррор], acc: [фильм ужасов, user: ужастик], gen: [ужасов, хоррора], plural: [фильмы ужасов, user: [ужасы, ужастики]]}
  title:
    The Paper Dragon: {local: Бумажный дракончик, acc: "«[Бумажного дракончика]»"}
    Pip and the Moon Whale: {local: Тошка и лунный кит}
    Letters from the Coast: {local: Письма с Белого моря, acc: "«[Письма с Белого моря]»"}
    A Quiet Harvest: {local: Поздняя антоновка, acc: "«[Позднюю антоновку]»"}
    The Long Weekend Off: {local: Отгул за свой счёт, acc: "«[Отгул за свой счёт]»"}
    My Uncle the Mayor: {local: Мой дядя — мэр}
    Night Tenant: {local: Ночной жилец, acc: "«[Ночного жильца]»"}
    The Cellar Door: {local: Дверь в погреб, acc: "«[Дверь в погреб]»"}
    Iron Horizon: {local: Стальной горизонт, acc: "«[Стальной горизонт]»"}
    Last Train to Varos: {local: Последний рейс на Таймыр, acc: "«[Последний рейс на Таймыр]»"}
  cinema:
    Regent Picturehouse: {local: Премьера, in: "в «[Премьере]»"}
    Starlight Cinema: {local: Звездопад, in: "в «[Звездопаде]»"}
    Aurora Cinema: {local: Зарница, in: "в «[Зарнице]»"}
    Galaxy Screens: {local: Галактика, in: "в «[Галактике]»"}
    Lighthouse Cinema: {local: Маяк, in: "в «[Маяке]»"}
    Pearl Theater: {local: Жемчужина, in: "в «[Жемчужине]»"}
    Metro Screens: {local: Меридиан, in: "в «[Меридиане]»"}
    Orion Cinema: {local: Орион, in: "в «[Орионе]»"}
