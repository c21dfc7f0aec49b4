# Swahili: films. The phrase of `genre` agrees with "filamu" (class 9), and that of `title`
# in `find_showing` with "maonyesho" (class 6).
language: sw
service: movie
rate: 1000

words:
  film: [filamu, filamu, filamu, {"casual, user": muvi, ke: sinema}]
  watch: [kuangalia, kutazama, {ke: kuona}]
  for_film: [one: ya filamu ya, other: za filamu ya]

tasks:
  find_movie:
    default: ["kutafuta filamu {{ details }}", "kupata filamu {{ details }}", user: ["kupata {{ film }} nzuri {{ details }}", "kutafuta {{ film }} ya {{ watch }}"]]
    do: ["kunitafutia {{ film }} {{ details }}", "kunipendekezea {{ film }} nzuri {{ details }}"]
    subj: ["unitafutie {{ film }} {{ details }}", "unipendekezee {{ film }} {{ details }}"]
    imp: ["nitafutie {{ film }} {{ details }}", "nipendekezee {{ film }} nzuri {{ details }}"]
    thing: ["{{ film }} {{ details }}", "{{ film }} nzuri {{ details }}", "{{ film }} ya {{ watch }}"]
    want: ["{{ watch }} {{ film }} {{ details }}", "kwenda {{ watch }} {{ film }} {{ details }}"]
  find_showing:
    default: ["kuangalia ratiba ya maonyesho {{ details }}", "kutafuta maonyesho ya filamu ya {{ title }} {{ details }}", "kupata ratiba ya filamu ya {{ title }} {{ details }}", "kupata ratiba ya maonyesho {{ details }}"]
    that: ["kuona ratiba yake {{ details }}", "kujua saa za maonyesho yake {{ details }}"]
    do: ["kunipa ratiba ya maonyesho {{ details }}", "kunitafutia maonyesho ya {{ title }} {{ details }}"]
    subj: ["unipe ratiba ya maonyesho {{ details }}", "uniangalizie ratiba ya filamu ya {{ title }} {{ details }}"]
    imp: ["nipe ratiba ya maonyesho {{ details }}", "nitafutie maonyesho ya filamu ya {{ title }} {{ details }}"]
    thing: ["ratiba ya maonyesho {{ details }}", "ratiba ya filamu ya {{ title }} {{ details }}"]
    shall: ["nikuangalizie ratiba yake", "nikutafutie maonyesho yake"]
  buy_tickets:
    default:
      - "kununua {{ ticket }} za sinema"
      - "kukata {{ ticket }} za sinema"
      - "kukata {{ ticket }} ili kutazama {{ title }} {{ details }}"
      - system: "kununua {{ ticket }} {{ details }}"
      - "kununua {{ tickets.tickets }} {{ for_film(tickets) }} {{ title }} {{ details }}"
      - "kukata {{ tickets.tickets }} {{ for_film(tickets) }} {{ title }} {{ details }}"
    that: ["kununua {{ ticket }} {{ details }}", "kukata {{ ticket }} kwa onyesho hilo {{ details }}", "kununua {{ tickets.tickets }} {{ details }}"]
    do: ["kunikatia {{ ticket }} za sinema", "kuninunulia {{ tickets.tickets }} {{ for_film(tickets) }} {{ title }} {{ details }}"]
    subj: ["unikatie {{ ticket }} za sinema", "uninunulie {{ tickets.tickets }} {{ for_film(tickets) }} {{ title }} {{ details }}"]
    imp: ["nikatie {{ ticket }} za sinema", "ninunulie {{ tickets.tickets }} {{ for_film(tickets) }} {{ title }} {{ details }}"]
    thing: ["{{ ticket }} za sinema", "{{ tickets.tickets }} {{ for_film(tickets) }} {{ title }} {{ details }}"]
    shall: ["nikukatie {{ ticket }} {{ details }}", "nikununulie {{ tickets.tickets }} {{ details }}"]

user:
  answer:
    - find_movie, only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ i_want }} {{ film }} {{ details }}.", "Nitafutie {{ film }} {{ details }}, {{ if_possible }}."]
    - find_showing, only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ i_want }} ratiba ya maonyesho {{ details }}.", "Angalia maonyesho {{ details }}, {{ if_possible }}."]
  instead:
    - find_showing, only: ["Vipi kuhusu maonyesho {{ details }}?", "Basi tafuta maonyesho {{ details }}.", "Na maonyesho {{ details }} je?", "Hebu angalia maonyesho {{ details }}.", "Basi tubadilishe. {{ sentences }}"]
  intent:
    - find_movie: ["Kuna {{ film }} gani {{ details }}?", "Kuna {{ film }} yoyote nzuri {{ details }}?", "Unapendekeza {{ film }} gani {{ details }}?", "{{ i_would }} {{ task.want }}.", "{{ can_you }} {{ task.do }}?", "Natafuta {{ task.thing }}.", "{{ help_me }} {{ task }}."]
    - find_showing: ["Filamu ya {{ title }} inaonyeshwa saa ngapi {{ details }}?", "{{ can_i }} {{ watch }} {{ title }} saa ngapi {{ details }}?", "{{ i_want }} {{ task }}.", "{{ can_you }} {{ task.do }}?"]
  follow_intent:
    - find_showing: ["Inaonyeshwa saa ngapi {{ details }}?", "Ratiba yake ikoje {{ details }}?", "Maonyesho yake ni saa ngapi {{ details }}?", "{{ can_i }} kuiona saa ngapi {{ details }}?", "{{ i_want }} {{ task.that }}."]
  change:
    - find_movie: ["Kuna {{ film }} nyingine {{ details }}?", "Nitafutie {{ film }} nyingine {{ details }}.", "Badala yake, {{ i_prefer }} {{ film }} nyingine {{ details }}."]
    - find_showing, only:
        - "Kuna maonyesho mengine {{ details }}?"
        - "Nitafutie maonyesho mengine {{ details }}."
        - "Vipi kuhusu maonyesho mengine {{ details }}?"
        - "Tafuta upya, safari hii maonyesho {{ details }}."
        - "Kuna onyesho lingine? {{ sentences }}"
        - "{{ can_you }} kutafuta {{ another }}? {{ sentences }}"
        - "Nimefikiria tena, naomba {{ another }}. {{ sentences }}"
        - "{{ sentences }} Nitafutie {{ another }}."
  alternatives:
    - find_movie: ["Kuna {{ film }} nyingine?", "Kuna {{ film }} gani nyingine?", "{{ can_you }} kupendekeza {{ film }} tofauti?", "Nitajie {{ film }} nyingine.", "Kuna nyingine?", "Nini kingine kinaonyeshwa?", ke_casual: "Kuna ingine?"]
    - find_showing: ["Kuna onyesho lingine?", "Inaonyeshwa pia wakati mwingine?", "{{ i_want }} kuona maonyesho mengine.", "Hakuna muda mwingine?", "{{ can_you }} kutafuta onyesho tofauti?"]
  select:
    - find_movie: ["{{ ok }}, {{ film }} hiyo inanifaa.", "{{ ok }}, nimeipenda hiyo.", "{{ film }} hiyo {{ fine }}.", "{{ ok }}, nitaitazama hiyo.", "Hiyo inaonekana nzuri.", "{{ film }} hiyo inavutia."]
    - find_showing: ["{{ ok }}, onyesho hilo linanifaa.", "Muda huo {{ fine }}.", "{{ ok }}, nitaenda kwenye onyesho hilo.", "Onyesho hilo {{ fine }}.", "{{ ok }}, muda huo unanifaa."]

system:
  count:
    - find_movie: ["Zipo filamu {{ count }} zinazoonyeshwa.", "Nimepata filamu {{ count }}.", =1: Nimepata filamu moja tu inayofaa.]
    - find_showing: ["Yapo maonyesho {{ count.ma }}.", "Nimepata maonyesho {{ count.ma }}.", =1: Nimepata onyesho moja tu.]
  offer:
    - find_movie, only: ["Unaweza kutazama filamu ya {{ title }}.", "Unaonaje filamu ya {{ title }}?", "Huenda ukaipenda filamu ya {{ title }}.", "Kuna filamu inayoitwa {{ title }}.", "Napendekeza {{ title }}. Ni filamu nzuri {{ details }}.", "Vipi kuhusu {{ title }}?"]
    - find_showing, only: ["Kuna onyesho {{ time }} katika {{ cinema }}.", "Inaonyeshwa katika {{ cinema }} {{ time }}.", "Unaweza kuiona {{ time }} pale {{ cinema }}.", "Katika {{ cinema }} inaanza {{ time }}."]
  another:
    - find_movie, only: ["Kuna pia filamu ya {{ title }}.", "Filamu nyingine ni {{ title }}.", "Basi unaonaje {{ title }}?", "Unaweza pia kutazama {{ title }}."]
    - find_showing, only: ["Inaonyeshwa pia {{ time }} katika {{ cinema }}.", "Kuna onyesho lingine {{ time }} pale {{ cinema }}.", "Katika {{ cinema }} kuna onyesho la {{ time }}."]
  no_result:
    - find_movie, only: ["{{ sorry }}, sijapata filamu {{ details }}.", "{{ sorry }}, hakuna filamu yoyote {{ details }}.", "{{ sorry }}, sijapata filamu inayofaa."]
    - find_showing, only: ["{{ sorry }}, hakuna onyesho la {{ title }} {{ details }}.", "{{ sorry }}, sijapata maonyesho {{ details }}.", "{{ sorry }}, sijapata onyesho lolote."]
  success: ["Ununuzi wa {{ ticket }} umekamilika.", "Nimekukatia {{ ticket }}.", Nafasi yako kwenye onyesho imethibitishwa., "Tayari, nimekununulia {{ ticket }}."]
  failure: ["{{ sorry }}, {{ ticket }} za onyesho hilo zimeisha.", "{{ sorry }}, onyesho hilo limejaa.", "{{ sorry }}, sikuweza kupata viti kwenye onyesho hilo."]
  counter_offer: ["Kuna viti {{ details }}. Nikukatie {{ ticket }}?", "Naweza kukupatia nafasi {{ details }}. Itakufaa?"]

slots:
  genre:
    label: aina ya filamu
    phrase: "ya {{ value.kind }}"
    tell: ["{{ i_want }} {{ film }} ya {{ value.kind }}.", "Napenda {{ film }} za {{ value.kind }}.", "Iwe ya {{ value.kind }}.", "Nina hamu ya {{ film }} ya {{ value.kind }}.", asked: "Ya {{ value.kind }}."]
    any: [Aina yoyote ni sawa., "Nitatazama {{ film }} ya aina yoyote.", Sijali ni ya aina gani.]
    ask: ["Unapenda filamu za aina gani?", "{{ you_want }} filamu ya aina gani?", "Kuna aina ya filamu unayopendelea?"]
    question: ["Ni {{ film }} ya aina gani?", "Ni ya aina gani?", "{{ film }} hiyo ni ya aina gani?"]
    answer: ["Ni filamu ya {{ value.kind }}.", "Ni ya {{ value.kind }}."]
  title:
    label: jina la filamu
    phrase: [find_showing: "ya filamu ya {{ value }}", buy_tickets: "kwa onyesho la {{ value }}"]
    tell: ["{{ i_would }} {{ watch }} {{ value }}.", "{{ film }} ni {{ value }}.", "{{ film }} inaitwa {{ value }}.", "Ni ile {{ film }} ya {{ value }}."]
    ask: ["Filamu gani?", "{{ you_want }} kutazama filamu ipi?", "Filamu inaitwaje?"]
  cinema:
    label: ukumbi
    phrase: ["katika {{ value }}", "kwenye {{ value }}", "pale {{ value }}"]
    tell: ["{{ i_would }} {{ watch }} {{ film }} katika {{ value }}.", "Iwe pale {{ value }}.", "Nitaenda {{ value }}."]
    ask: ["Ukumbi gani?", "Katika ukumbi upi wa sinema?", "{{ you_want }} kutazama filamu katika ukumbi gani?"]
    question: ["Inaonyeshwa ukumbi gani?", "Inaonyeshwa wapi?"]
    answer: "Inaonyeshwa katika {{ value }}."
  city:
    label: jiji
    phrase: ["jijini {{ value }}", "mjini {{ value }}", "huko {{ value }}", user: "maeneo ya {{ value }}"]
    tell: ["Niko {{ value }}.", "Tafuta jijini {{ value }}.", "Nitakuwa {{ value }}.", "Iwe mjini {{ value }}.", "{{ i_would }} {{ watch }} {{ film }} jijini {{ value }}.", "{{ i_ask }} uangalie mjini {{ value }}.", tz: "Nipo {{ value }}."]
    ask: ["Katika jiji gani?", "Uko mji gani?", "{{ you_want }} kutazama filamu katika mji gani?"]
    answer: "Inaonyeshwa jijini {{ value }}."
    reference: [katika jiji hilohilo, katika mji uleule, "@restaurant": "katika mji uleule ulipo {{ eatery }}"]
  date:
    label: siku
    phrase: "{{ value.on }}"
    tell: ["{{ i_would }} kwenda {{ value.on }}.", "Nina nafasi {{ value.on }}.", "Iwe {{ value.on }}.", "{{ i_would }} {{ watch }} {{ film }} {{ value.on }}."]
    ask: ["Siku gani?", "{{ you_want }} kwenda siku gani?", "Kwa tarehe ngapi?"]
    answer: "Onyesho ni {{ value }}."
  time:
    label: muda wa onyesho
    phrase: "{{ value }}"
    tell: ["{{ i_want }} onyesho la {{ value }}.", "Onyesho linaloanza {{ value }}.", "Iwe {{ value }}."]
    ask: ["Onyesho la saa ngapi?", "{{ you_want }} onyesho linaloanza saa ngapi?"]
    question: "Inaanza saa ngapi?"
    answer: "Inaanza {{ value }}."
  earliest_time:
    label: muda wa kuanza
    phrase: [at_least: ["kuanzia {{ value }}", "kuanzia {{ value }} na kuendelea"]]
    tell: [at_least: ["Siwezi kufika kabla ya {{ value }}.", "Isianze kabla ya {{ value }}.", "Muda wowote kuanzia {{ value }} ni sawa.", "Nina nafasi kuanzia {{ value }}.", asked: ["Kuanzia {{ value }}.", "{{ value }} au baadaye."]]]
    any: [Muda wowote ni sawa., Sijali inaanza saa ngapi., Saa yoyote inanifaa.]
    ask: ["Una nafasi kuanzia saa ngapi?", "Nitafute maonyesho kuanzia saa ngapi?"]
  tickets:
    label: "idadi ya {{ ticket }}"
    phrase: ["kwa {{ value.people }}", "kwa ajili ya {{ value.people }}"]
    tell: ["{{ i_want }} {{ value.tickets }}.", "Ninunulie {{ value.tickets }}.", "Tuko {{ value.people }}.", "Nikatie {{ value.tickets }}.", =1: ["{{ value.tickets }} tu.", Ni mimi peke yangu., "{{ i_want }} {{ value.tickets }}."]]
    ask: ["{{ ticket }} ngapi?", "Unahitaji {{ ticket }} ngapi?", "Nikukatie {{ ticket }} ngapi?"]
    reference: [kwa idadi ileile ya watu, kwa idadi hiyohiyo ya watu]
  rating:
    label: alama za watazamaji
    question: ["Imepewa alama ngapi?", "Watazamaji wameipa alama gani?", "{{ film }} hiyo ina alama ngapi?", "{{ tell_me }} alama zake."]
    answer: ["Ina alama {{ value.digits }} kati ya kumi.", "Watazamaji wameipa alama {{ value.digits }} kati ya kumi."]
  duration:
    label: urefu wa filamu
    # After a purchase, the film has to be named again.
    question: [find_movie: ["Ina urefu gani?", "Inachukua muda gani?", "Ni ya dakika ngapi?"], "{{ film }} ni ya dakika ngapi?", "{{ tell_me }} urefu wa {{ film }} hiyo.", "{{ film }} hiyo ni ndefu kiasi gani?", "{{ film }} inadumu kwa muda gani?"]
    answer: [search: ["Inachukua {{ value.minutes }}.", "Ina urefu wa {{ value.minutes }}.", "Ni ya {{ value.minutes }}."], transaction: ["Filamu inachukua {{ value.minutes }}.", "Filamu ina urefu wa {{ value.minutes }}.", "Filamu ni ya {{ value.minutes }}."]]
  price:
    label: "bei ya {{ ticket }}"
    question: ["{{ ticket }} ni shilingi ngapi?", "Bei ya {{ ticket }} ni kiasi gani?", "Kiingilio ni kiasi gani?", ke: "{{ ticket }} ni pesa ngapi?", tz: "{{ ticket }} ni bei gani?"]
    answer: ["Kila {{ ticket }} ni {{ value }}.", "{{ ticket }} inagharimu {{ value }}.", "Kiingilio ni {{ value }} kwa mtu."]
  reference:
    label: "{{ number_of }} ya kumbukumbu"
    question: ["{{ number_of }} ya kumbukumbu ni ipi?", "{{ tell_me }} {{ number_of }} ya uthibitisho.", "Kuna {{ number_of }} ya kuchukulia {{ ticket }}?"]
    answer: ["{{ number_of }} yako ya kumbukumbu ni {{ value }}.", "{{ number_of }} ya uthibitisho ni {{ value }}."]

values:
  # `kind` follows "filamu ya".
  genre:
    action: {say: "filamu ya [mapigano]", kind: mapigano}
    animation: {say: "filamu ya [katuni]", kind: [katuni, ke: vibonzo]}
    comedy: {say: "filamu ya [vichekesho]", kind: [vichekesho, ucheshi, kuchekesha]}
    drama: {say: "filamu ya [drama]", kind: drama}
    horror: {say: "filamu ya [kutisha]", kind: [kutisha, kutisha, kuogofya]}
  title:
    The Paper Dragon: {local: Joka la Karatasi}
    Pip and the Moon Whale: {local: Kibibi na Nyangumi wa Mwezini}
    Letters from the Coast: {local: Barua za Pwani}
    A Quiet Harvest: {local: Mavuno ya Kimya}
    The Long Weekend Off: {local: Vituko vya Likizo}
    My Uncle the Mayor: {local: Mjomba Mheshimiwa}
    Night Tenant: {local: Mpangaji wa Gizani}
    The Cellar Door: {local: Mlango wa Mizimu}
    Iron Horizon: {local: Ngome ya Chuma}
    Last Train to Varos: {local: Treni ya Hatari}
  cinema:
    Regent Picturehouse: {local: Ukumbi wa Malkia}
    Starlight Cinema: {local: Sinema ya Nyota}
    Aurora Cinema: {local: Sinema ya Mapambazuko}
    Galaxy Screens: {local: Ukumbi wa Sayari}
    Lighthouse Cinema: {local: Sinema ya Mwangaza}
    Pearl Theater: {local: Ukumbi wa Lulu}
    Metro Screens: {local: Sinema ya Fahari}
    Orion Cinema: {local: Ukumbi wa Kilimia}
