# Polish: films and tickets. Titles and names stay in the nominative, after "film" and "kino".
language: pl
service: movie
rate: 3

words:
  n_films: [one: film, few: filmy, many: filmów]
  n_showings: [one: seans, few: seanse, many: seansów]

tasks:
  find_movie:
    default:
      - znaleźć film {{ details }}
      - znaleźć w repertuarze jakiś film {{ details }}
      - znaleźć {{ genre.acc }} w kinach {{ details }}
      - user:
          - znaleźć jakiś dobry film {{ details }}
          - znaleźć jakiś ciekawy film {{ details }}
          - sprawdzić, jakie grają filmy {{ details }}
          - sprawdzić, jakie {{ genre.pl }} grają {{ details }}
          - znaleźć {{ genre.some }} do obejrzenia {{ details }}
    want: ["pójść na jakiś film {{ details }}", "obejrzeć w kinie jakiś film {{ details }}", "pójść do kina na {{ genre.some }} {{ details }}", "obejrzeć {{ genre.some }} w kinie {{ details }}"]
    do: ["polecić jakiś film {{ details }}", "podpowiedzieć, na co iść do kina", "podpowiedzieć, na co iść do kina {{ city.in }}", "polecić {{ genre.some }} w kinach {{ details }}"]
    imp: ["znajdź mi jakiś film {{ details }}", "sprawdź, jakie grają filmy {{ details }}", "poleć mi {{ genre.some }} w kinach {{ details }}"]
    nom: ["jakiś dobry film {{ details }}", "{{ genre }} w kinie {{ details }}"]
    gen: ["ciekawego filmu {{ details }}", "jakiegoś dobrego filmu {{ details }}", "{{ genre.gen }} do obejrzenia w kinie {{ details }}"]
    noun: ["polecenie jakiegoś filmu {{ details }}", "znalezienie {{ genre.gen }} w kinach {{ details }}"]
  find_showing:
    default:
      - znaleźć seans {{ details }}
      - sprawdzić godziny seansów {{ details }}
      - znaleźć seans {{ title.gen }} {{ details }}
      - sprawdzić seanse {{ title.gen }} {{ details }}
      - user: ["sprawdzić, o której grają {{ title.acc }}", "sprawdzić, o której {{ date.on }} grają {{ title.acc }}"]
    want: ["poznać godziny seansów {{ details }}", "dowiedzieć się, o której grają {{ title.acc }}", "dowiedzieć się, o której {{ city.in }} grają {{ title.acc }}"]
    do: ["podać godziny seansów {{ details }}", "podać godziny seansów {{ title.gen }} {{ details }}"]
    imp: ["sprawdź seanse {{ details }}", "znajdź seans {{ title.gen }} {{ details }}", "sprawdź, o której leci {{ title.acc }}"]
    that: ["sprawdzić godziny seansów {{ details }}", "znaleźć seans tego filmu {{ details }}", "sprawdzić, o której grają ten film", "sprawdzić, o której {{ date.on }} grają ten film"]
    that_imp: ["sprawdź seanse {{ details }}", "znajdź jakiś seans {{ details }}", "sprawdź, o której to leci"]
    nom: "seans {{ title.gen }} {{ details }}"
    gen: ["seansu {{ details }}", "seansu {{ title.gen }} {{ details }}"]
    noun: ["sprawdzenie seansów {{ details }}", "sprawdzenie seansów {{ title.gen }} {{ details }}"]
  buy_tickets:
    default:
      - kupić {{ tickets.tickets }} {{ title.for }} {{ details }}
      - system: ["kupić bilety {{ details }}", "kupić {{ tickets.tickets }} {{ details }}"]
      - user: [kupić bilety do kina, "kupić bilety {{ title.for }} {{ details }}", "kupić bilety na seans {{ title.gen }} {{ details }}", "zamówić {{ tickets.tickets }} {{ title.for }} {{ details }}"]
    imp: [kup bilety do kina, "kup bilety {{ title.for }} {{ details }}", "kup mi {{ tickets.tickets }} {{ title.for }} {{ details }}"]
    that: ["kupić bilety na ten seans {{ details }}", "kupić bilety {{ details }}", "kupić {{ tickets.tickets }} {{ details }}", "wziąć {{ tickets.tickets }} na ten seans {{ details }}"]
    that_imp: ["kup bilety {{ details }}", "kup {{ tickets.tickets }} {{ details }}", "weź {{ tickets.tickets }} na ten seans {{ details }}"]
    nom: "{{ tickets.tickets }} {{ details }}"
    acc: [bilety do kina, "bilety {{ title.for }} {{ details }}", "{{ tickets.tickets }} {{ title.for }} {{ details }}"]
    gen: [biletów do kina, "biletów {{ title.for }} {{ details }}", "{{ tickets.tickets_gen }} {{ title.for }} {{ details }}"]
    noun: [zakup biletów do kina, "zakup biletów {{ title.for }} {{ details }}", "zakup {{ tickets.tickets_gen }} {{ title.for }} {{ details }}"]

user:
  intent:
    - find_movie:
        - "Co grają w kinach {{ city.in }}?"
        - "Na co warto iść do kina {{ city.in }}?"
        - "Jakie są teraz w repertuarze filmy {{ details }}?"
        - "Grają jakieś dobre filmy {{ details }}?"
        - "Czy grają jakieś {{ genre.pl }} {{ details }}?"
        - "Planuję {{ task.want }}."
        - "Mam ochotę na kino. Jest jakiś ciekawy film {{ details }}?"
        - "{{ id_like }} {{ task.want }}."
        - "{{ can_you }} {{ task.do }}?"
    - find_showing: ["O której grają {{ title.acc }}?", "O której {{ date.on }} grają {{ title.acc }}?", "O której grają {{ title.acc }} {{ city.in }}?", "Jakie są seanse {{ title.gen }} {{ details }}?", "{{ can_you }} {{ task }}?", "{{ id_like }} {{ task }}."]
  follow_intent:
    - find_showing: ["O której to grają?", "O której to grają {{ date.on }}?", "Jakie są godziny seansów {{ details }}?", "A jakie są seanse {{ details }}?", "O której można to obejrzeć?", "{{ can_you }} {{ task.that }}?", "{{ id_like }} {{ task.that }}."]
    - buy_tickets, only:
        - "{{ id_like }} {{ task.that }}."
        - "{{ would_like }} od razu {{ task.that }}."
        - "W takim razie chcę {{ task.that }}."
        - "{{ can_you }} {{ task.that }}?"
        - "Da się od razu {{ task.that }}?"
        - "To poproszę bilety {{ details }}."
        - "Poproszę {{ tickets.tickets }} na ten seans {{ details }}."
        - {formal: "Proszę {{ task.that }}.", casual: ["{{ task.that_imp }}.", "No to {{ task.that_imp }}."]}
  # A showing is "seans" here, where the core says "coś".
  answer:
    - find_showing, only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ details }}.", "{{ details }}, {{ please }}.", "{{ do_check }} seanse {{ details }}.", "Interesują mnie seanse {{ details }}.", "Interesują mnie seanse {{ title.gen }} {{ details }}.", "{{ do_check }} seanse {{ title.gen }} {{ details }}.", "Chodzi mi o seanse {{ title.gen }} {{ details }}.", "{{ title.for }}."]
  instead:
    - find_showing, only: ["A {{ details }}?", "A są jakieś seanse {{ details }}?", "A są jakieś seanse {{ title.gen }} {{ details }}?", "To {{ do_check }} seanse {{ details }}.", "Hmm. {{ sentences }}", "No to inaczej. {{ sentences }}"]
  change:
    - find_movie: ["A może zamiast tego {{ genre }} {{ details }}?", "Wolę jednak {{ genre.acc }}. Co jeszcze grają {{ details }}?", "Jakie są inne filmy {{ details }}?", "{{ do_search }} zamiast tego {{ genre.gen }} {{ details }}."]
    - find_showing: ["Jest jakiś inny seans {{ details }}?", "Jakie są inne seanse {{ details }}?", "{{ do_search }} innego seansu {{ details }}.", "A może zamiast tego {{ title.acc }} {{ details }}?", "{{ do_search }} zamiast tego seansu {{ title.gen }} {{ details }}."]
  alternatives:
    - find_movie: ["Co jeszcze grają?", "Są jakieś inne filmy?", "Co jeszcze jest w repertuarze?", "{{ can_you }} polecić inny film?", "{{ do_you_have }} jakiś inny tytuł?", "{{ do_search }} innego filmu.", "A na co jeszcze można pójść?"]
    - find_showing: ["Jest jakiś inny seans?", "A o innej godzinie?", "Jakie są inne godziny?", "O której jeszcze grają?", "{{ do_check }} inne seanse.", "{{ do_you_have }} jakiś inny seans?"]

system:
  count:
    - find_movie: ["Znalazłam {{ count.any }} {{ n_films(count) }}.", "W repertuarze {{ there_are(count) }} {{ count.any }} {{ n_films(count) }} do wyboru.", =1: [Pasuje tylko jeden film., Znalazłam jeden taki film.]]
    - find_showing: ["Znalazłam {{ count.any }} {{ n_showings(count) }}.", "{{ there_are(count) }} {{ count.any }} {{ n_showings(count) }}.", =1: [Jest tylko jeden seans., Znalazłam jeden seans.]]
  offer:
    - find_movie, only: ["Grają {{ title.acc }}.", "Może {{ title.quoted }}?", "Moja propozycja to {{ title.quoted }}.", "Dobrym wyborem może być {{ title.acc }}.", "Jest {{ title.acc }} z oceną {{ rating }}.", "Polecam {{ title.acc }}.", "Co {{ you_say }} {{ title.for }}?", "Warto zobaczyć {{ title.acc }}.", "Jest {{ genre }} pod tytułem {{ title.quoted }}.", "Proponuję {{ genre.acc }} {{ title.quoted }}."]
    - find_showing, only:
        - "Jest seans {{ time.at }} {{ cinema.in }}."
        - "{{ cinema.in }} grają ten film {{ time.at }}."
        - "Ten film można obejrzeć {{ cinema.in }} {{ time.at }}."
        - "{{ cinema.nom }} ma seans {{ time.at }}."
        - "Proponuję seans {{ time.at }} {{ cinema.in }}."
  another:
    - find_movie, only: ["Grają też {{ title.acc }}.", "To może {{ title.quoted }}?", "Kolejna propozycja to {{ title.quoted }}.", "Mogę jeszcze polecić {{ title.acc }}.", "A co {{ you_say }} {{ title.for }}?", "Jest też {{ genre }} {{ title.quoted }}."]
    - find_showing, only: ["Jest też seans {{ time.at }} {{ cinema.in }}.", "Grają go również {{ time.at }} {{ cinema.in }}.", "Inny seans zaczyna się {{ time.at }} {{ cinema.in }}."]
  choice:
    - find_movie, only: ["Który film {{ you_prefer }}: {{ options.quoted }}?", "Co {{ to_you }} bardziej odpowiada: {{ options.quoted }}?", "Co wybieramy: {{ options.quoted }}?"]
  no_result:
    - find_movie: ["{{ sorry }} nie znalazłam {{ genre.gen }} w kinach {{ details }}.", "{{ sorry }} nie ma w repertuarze filmów {{ details }}."]
    - find_showing, only: ["{{ sorry }} nie widzę żadnych seansów {{ details }}.", "{{ sorry }} nie ma seansów {{ title.gen }} {{ details }}.", "{{ sorry }} nie znalazłam takiego seansu."]
  success: [Kupione. Miłego seansu!, Zakup się udał., Kino potwierdziło zakup., "Gotowe, zakup potwierdzony. Miłego oglądania!"]
  failure: ["{{ sorry }} ten seans jest wyprzedany.", "{{ sorry }} zabrakło miejsc na ten seans.", "{{ sorry }} nie udało się kupić biletów."]
  counter_offer: ["Są za to miejsca {{ details }}. {{ would_it_suit }}", "Mogę zaproponować seans {{ details }}. {{ would_it_suit }}"]

slots:
  title:
    label: tytuł filmu
    forms:
      quoted: "„[{{ value }}]”"
      acc: [user: "film [{{ value }}]", system: "film „[{{ value }}]”"]
      gen: [user: "filmu [{{ value }}]", system: "filmu „[{{ value }}]”"]
      for: [user: "na film [{{ value }}]", system: "na film „[{{ value }}]”"]
    # Tickets are "na film", but a showing is "filmu", which its tasks name themselves.
    phrase: [transaction: "{{ value.for }}", "search, system": "{{ value.for }}"]
    tell: [asked: "{{ value.for }}.", "Chodzi o {{ value.acc }}.", "Chcę obejrzeć {{ value.acc }}.", "Tytuł filmu to {{ value.quoted }}.", "Interesuje mnie {{ value.acc }}.", "{{ would_like }} pójść {{ value.for }}.", "Film nazywa się {{ value.quoted }}."]
    ask: ["Na jaki film?", "Na który film?", "Na jaki film {{ you_want }} iść?", transaction: "Na jaki film mają być bilety?"]
    answer: "To {{ value.acc }}."
  genre:
    label: gatunek
    phrase: [system: "z gatunku {{ value.kind }}"]
    tell: ["Mam ochotę na {{ value.acc }}.", "Lubię {{ value.pl }}.", "Najlepiej {{ value }}.", "Chętnie obejrzę {{ value.some }}.", "Interesują mnie {{ value.pl }}.", {male: "Obejrzałbym {{ value.some }}.", female: "Obejrzałabym {{ value.some }}."}]
    any: [Gatunek jest mi obojętny., Może być dowolny gatunek., "Obejrzę cokolwiek, gatunek nie gra roli."]
    ask: ["Jaki gatunek?", "Na jaki rodzaj filmu {{ you_have }} ochotę?", "Jaki gatunek {{ you_prefer }}?"]
    question: ["Jaki to gatunek?", "Co to za rodzaj filmu?", "Z jakiego gatunku jest ten film?"]
    answer: ["To {{ value }}.", "Jest to {{ value }}."]
  cinema:
    label: kino
    forms:
      nom: "kino [{{ value }}]"
      in: "w kinie [{{ value }}]"
      to: "do kina [{{ value }}]"
    phrase: "{{ value.in }}"
    tell: ["Chodzi o {{ value.nom }}.", "Chcę iść {{ value.to }}.", "Seans jest {{ value.in }}.", "Wybieram {{ value.nom }}.", asked: "{{ value.nom }}."]
    ask: ["W którym kinie?", "W którym kinie {{ you_want }} obejrzeć film?", "W jakim kinie ma być seans?"]
    question: ["W którym to kinie?"]
    answer: "Seans jest {{ value.in }}."
  city:
    label: miasto
    phrase: "{{ value.in }}"
    tell: ["Będę {{ value.in }}.", "{{ do_search }} {{ value.in }}.", "Interesują mnie kina {{ value.in }}.", "Chodzi mi o {{ value.acc }}.", asked: ["Jestem {{ value.in }}.", "Mieszkam {{ value.in }}.", "Gdzieś {{ value.in }}."]]
    ask: ["W jakim mieście?", "W którym mieście mam sprawdzić repertuar?", "W jakim mieście {{ you_want }} iść do kina?"]
    answer: "Grają go {{ value.in }}."
    reference: [w tym samym mieście, "@restaurant": w tym samym mieście co restauracja]
  date:
    label: dzień
    phrase: "{{ value.for }}"
    tell: ["Chcę iść {{ value.on }}.", "Mam czas {{ value.on }}.", "Chodzi o {{ value.acc }}.", "Interesuje mnie seans {{ value.on }}.", "Najlepiej {{ value.on }}."]
    ask: ["Na jaki dzień?", "Na kiedy?", search: "Na który dzień sprawdzić seanse?", transaction: "Na który dzień mają być bilety?"]
    answer: "Seans jest {{ value.on }}."
  time:
    label: godzina seansu
    phrase: [search: "{{ value.at }}", transaction: "{{ value.for }}"]
    tell: ["Chodzi o seans {{ value.at }}.", "Seans zaczyna się {{ value.at }}.", "Chcę iść {{ value.for }}.", asked: "{{ value.for }}."]
    ask: ["Na którą godzinę?", "O której zaczyna się seans?", "Która godzina seansu {{ to_you }} odpowiada?"]
    question: ["O której się zaczyna?"]
    answer: "Seans zaczyna się {{ value.at }}."
  earliest_time:
    label: najwcześniejsza godzina
    phrase: [at_least: ["{{ value.from }}", user: ["najwcześniej {{ value.at }}", "nie wcześniej niż {{ value.at }}"]]]
    tell:
      - at_least:
          - "Mogę najwcześniej {{ value.at }}."
          - "Mam czas dopiero {{ value.from }}."
          - "Seans musi się zaczynać {{ value.at }} lub później."
          - "Pasują mi seanse {{ value.from }}."
          - asked: ["{{ value.from }}.", "Najwcześniej {{ value.at }}.", "Nie wcześniej niż {{ value.at }}."]
    any: [Pora nie ma znaczenia., Każda godzina mi pasuje., "Obojętne, o której się zacznie."]
    ask: ["Od której godziny {{ you_have }} czas?", "O której najwcześniej może się zacząć seans?", "Od której szukać seansów?"]
  tickets:
    label: liczba biletów
    phrase: "dla {{ value.people_gen }}"
    tell:
      - "Poproszę {{ value.tickets }}."
      - "Potrzebuję {{ value.tickets_gen }}."
      - "Będzie nas {{ value.group }}."
      - "Wezmę {{ value.tickets }}."
      - asked: ["{{ value.tickets }}.", "Dla {{ value.people_gen }}."]
      - =1: ["Idę {{ alone }}.", "Tylko {{ value.tickets }}.", "Poproszę {{ value.tickets }}.", "Wystarczy {{ value.tickets }}."]
    ask: ["Ile biletów?", "Ile biletów mam kupić?", "Dla ilu osób kupić bilety?", "Ile ma być biletów?"]
    answer: "Zamówienie obejmuje {{ value.tickets }}."
    reference: [dla tej samej liczby osób]
  rating:
    label: ocena
    phrase: "z oceną {{ value }}"
    question: ["Jaką ma ocenę?", "Jak oceniają go widzowie?", "Jakie ma oceny?", "Jak wypada w ocenach?", "{{ can_you }} sprawdzić ocenę tego filmu?"]
    answer: ["Ma ocenę {{ value }} na dziesięć.", "Widzowie oceniają go na {{ value }}.", "Średnia ocen to {{ value }}."]
  duration:
    label: czas trwania
    question: ["Ile trwa ten film?", "Jak długo trwa ten film?", "Ile minut trwa film?", "Długi jest ten film?", "{{ can_you }} sprawdzić, ile trwa ten film?", "{{ do_check }}, jak długo trwa seans."]
    answer: ["Film trwa {{ value.minutes }}.", "Seans trwa {{ value.minutes }}.", asked: "Trwa {{ value.minutes }}."]
  price:
    label: cena biletu
    question: ["Ile kosztuje bilet?", "Po ile są bilety?", "Jaka jest cena biletu?", "Ile wychodzi za jeden bilet?", "{{ can_you_me }} podać cenę biletu?"]
    answer: ["Bilet kosztuje {{ value }}.", "Bilety są po {{ value }}.", "Cena biletu to {{ value }}."]
  reference:
    label: numer rezerwacji
    question: ["Jaki jest numer rezerwacji?", "{{ do_give }} numer zamówienia.", "Jaki kod mam podać w kasie?"]
    answer: ["Numer rezerwacji to {{ value }}.", "Kod odbioru to {{ value }}.", "Zamówienie ma numer {{ value }}."]

values:
  # `some` is the accusative with "jakiś", `pl` the plural, and `kind` follows "z gatunku".
  genre:
    action: {say: "film [akcji]", acc: "film [akcji]", gen: "filmu [akcji]", some: "jakiś film [akcji]", pl: "filmy [akcji]", kind: "kina [akcji]"}
    animation:
      say: ["film [animowany]", animacja]
      acc: ["film [animowany]", animację]
      gen: ["filmu [animowanego]", animacji]
      some: ["jakiś film [animowany]", "jakąś [animację]"]
      pl: ["filmy [animowane]", animacje]
      kind: animacji
    comedy: {say: komedia, acc: komedię, gen: komedii, some: "jakąś [komedię]", pl: komedie, kind: komedii}
    drama: {say: dramat, acc: dramat, gen: dramatu, some: "jakiś [dramat]", pl: dramaty, kind: dramatu}
    horror:
      say: [horror, horror, "film [grozy]"]
      acc: [horror, horror, "film [grozy]"]
      gen: [horroru, "filmu [grozy]"]
      some: "jakiś [horror]"
      pl: [horrory, "filmy [grozy]"]
      kind: horroru
  title:
    The Paper Dragon: {local: Smok z bibuły}
    Pip and the Moon Whale: {local: Księżycowy wieloryb Tosi}
    Letters from the Coast: {local: List znad morza}
    A Quiet Harvest: {local: Cisza po żniwach}
    The Long Weekend Off: {local: Majówka z teściową}
    My Uncle the Mayor: {local: Mój wujek sołtys}
    Night Tenant: {local: Nocny lokator}
    The Cellar Door: {local: Szept z piwnicy}
    Iron Horizon: {local: Stalowy horyzont}
    Last Train to Varos: {local: Ostatni konwój}
  cinema:
    Regent Picturehouse: {local: Korona}
    Starlight Cinema: {local: Gwiazdozbiór}
    Aurora Cinema: {local: Jutrzenka}
    Galaxy Screens: {local: Galaktyka}
    Lighthouse Cinema: {local: Latarnia}
    Pearl Theater: {local: Bursztyn}
    Metro Screens: {local: Stara Taśma}
    Orion Cinema: {local: Kometa}
