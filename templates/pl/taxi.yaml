# Polish: taxis. A place has the forms `from`, `to` and `at`, each with its preposition.
language: pl
service: taxi
rate: 3

words:
  you_acc: [pan: pana, pani: panią, casual: cię]

tasks:
  book_taxi:
    default:
      - zamówić taksówkę {{ details }}
      - zamówić taksówkę {{ details }}
      - zamówić przejazd {{ details }}
      - zamówić {{ ride_type.acc }} {{ details }}
      - user: ["zarezerwować taksówkę {{ details }}", "zamówić kurs {{ details }}", casual: "ogarnąć taksówkę {{ details }}"]
    want: ["wziąć taksówkę {{ details }}", "pojechać taksówką {{ destination.to }}", "dojechać taksówką {{ pickup.from }} {{ destination.to }}"]
    do: ["wezwać mi taksówkę {{ details }}", "przysłać taksówkę {{ details }}", "załatwić mi {{ ride_type.acc }} {{ details }}"]
    imp: ["zamów mi taksówkę {{ details }}", "załatw mi taksę {{ details }}", "zamów taryfę {{ details }}", "zamów {{ ride_type.acc }} {{ details }}"]
    nom: ["taksówka {{ details }}", "przejazd {{ details }}", "{{ ride_type }} {{ details }}"]
    acc: ["taksówkę {{ details }}", "{{ ride_type.acc }} {{ details }}"]
    gen: ["taksówki {{ details }}", "przejazdu taksówką {{ details }}"]
    noun: ["zamówienie taksówki {{ details }}", "taksówkę {{ details }}"]

system:
  success: [Taksówka zamówiona., Zamówiłam taksówkę., Przejazd potwierdzony., "Gotowe, kierowca przyjął zlecenie.", "Załatwione, taksówka podjedzie na czas."]
  failure: ["{{ sorry }} nie ma wtedy wolnych taksówek.", "{{ sorry }} żaden kierowca nie przyjął tego kursu.", "{{ sorry }} nie udało się zamówić taksówki."]
  counter_offer: ["Mogę za to zamówić kurs {{ details }}. {{ would_it_suit }}", "Mam za to wolny samochód {{ details }}. Czy go zamówić?"]

slots:
  ride_type:
    label: rodzaj samochodu
    # The phrase is stiff without its noun, so the user names the car or gives it a sentence.
    phrase: [system: "{{ value.kind }}"]
    tell: ["Poproszę {{ value.acc }}.", "Niech to będzie {{ value }}.", "{{ would_prefer }} {{ value.acc }}.", "Najlepiej {{ value }}.", "Chcę {{ value.acc }}."]
    any: [Rodzaj samochodu jest mi obojętny., Może być dowolne auto.]
    ask: ["Jaki to ma być samochód?", "Jaki rodzaj taksówki {{ you_prefer }}?"]
    question: ["Jaki to będzie samochód?", "Jakie auto przyjedzie?"]
    answer: "Przyjedzie {{ value }}."
  passengers:
    label: liczba pasażerów
    phrase: ["dla {{ value.people_gen }}", "dla {{ value.people_gen }}", user: "na {{ value.people }}"]
    tell:
      - "Będzie nas {{ value.group }}."
      - "Kurs dla {{ value.people_gen }}."
      - "Potrzebuję miejsca dla {{ value.people_gen }}."
      - "W sumie {{ value.people_nom }}."
      - =1: ["Jadę {{ alone }}.", "Tylko {{ value.people_nom }}.", "Kurs dla {{ value.people_gen }}."]
    any: [Liczba miejsc nie ma znaczenia.]
    ask: ["Ile osób pojedzie?", "Dla ilu osób?", "Ilu będzie pasażerów?"]
    answer: "Kurs jest dla {{ value.people_gen }}."
    reference: [dla tej samej liczby osób, na tyle samo osób]
  pickup:
    label: miejsce odbioru
    phrase: "{{ value.from }}"
    tell: ["Wyjeżdżam {{ value.from }}.", "Będę czekać {{ value.at }}.", "Ruszam {{ value.from }}.", "Kierowca może mnie odebrać {{ value.from }}.", "Wsiadam {{ value.at }}.", "Miejsce odbioru to {{ value }}."]
    ask: ["Skąd {{ you_acc }} odebrać?", "Skąd będzie odbiór?", "Skąd {{ you_want }} wyruszyć?", "Z jakiego miejsca ma {{ you_acc }} zabrać kierowca?"]
    answer: "Kierowca będzie czekał {{ value.at }}."
  destination:
    label: cel podróży
    phrase: "{{ value.to }}"
    tell: ["Jadę {{ value.to }}.", "Chcę dojechać {{ value.to }}.", "Muszę się dostać {{ value.to }}.", "Kurs {{ value.to }}.", "Wybieram się {{ value.to }}."]
    ask: ["Dokąd {{ you_acc }} zawieźć?", "Dokąd ma być kurs?", "Dokąd {{ you_want }} jechać?", "Jaki jest cel podróży?"]
    answer: "To kurs {{ value.to }}."
    reference: ["@restaurant": [do tej restauracji, do restauracji, do tego lokalu], "@movie": [do kina, do tego kina]]
  date:
    label: dzień
    phrase: "{{ value.for }}"
    tell: ["Jadę {{ value.on }}.", "Taksówka będzie potrzebna {{ value.on }}.", "Kurs ma być {{ value.on }}.", "Chodzi o {{ value.acc }}."]
    ask: ["Na jaki dzień?", "Na który dzień zamówić taksówkę?"]
    answer: "Kurs jest {{ value.on }}."
    reference: ["@restaurant": [na ten sam dzień co stolik, na dzień wizyty w restauracji], "@movie": [na dzień seansu, na ten sam dzień co kino]]
  time:
    label: godzina odbioru
    phrase: ["{{ value.for }}", "{{ value.for }}", "{{ value.for }}", user: "z odbiorem {{ value.at }}"]
    tell: ["Chcę wyjechać {{ value.at }}.", "Niech podjedzie {{ value.at }}.", "Odbiór {{ value.at }}.", "Kierowca ma być {{ value.at }}.", {male: "Będę gotowy {{ value.at }}.", female: "Będę gotowa {{ value.at }}."}, asked: ["{{ value.at }}.", "{{ value.for }}."]]
    ask: ["Na którą godzinę?", "O której ma podjechać taksówka?", "O której {{ you_want }} wyjechać?"]
    answer: "Taksówka podjedzie {{ value.at }}."
  fare:
    label: cena kursu
    question: ["Ile to będzie kosztować?", "Ile zapłacę za kurs?", "Jaka jest cena przejazdu?", "Ile wyjdzie za ten kurs?"]
    answer: ["Kurs kosztuje {{ value }}.", "Cena przejazdu to {{ value }}.", "Do zapłaty będzie {{ value }}."]
  plate:
    label: numer rejestracyjny
    question: ["Jaki jest numer rejestracyjny?", "Jaką rejestrację ma to auto?", "Jakich tablic mam wypatrywać?", "{{ do_give }} numer rejestracyjny."]
    answer: ["Numer rejestracyjny to {{ value }}.", "Przyjedzie auto z rejestracją {{ value }}.", "Samochód ma rejestrację {{ value }}."]
  driver_phone:
    label: telefon do kierowcy
    question: ["Jaki jest numer do kierowcy?", "Jak mogę się dodzwonić do kierowcy?", "{{ do_give }} telefon do kierowcy.", "{{ do_you_have }} numer kierowcy?"]
    answer: ["Numer do kierowcy to {{ value }}.", "Kierowca jest dostępny pod numerem {{ value }}.", "Telefon do kierowcy: {{ value }}."]

values:
  ride_type:
    standard:
      say: ["[zwykła] taksówka", "[standardowy] samochód"]
      acc: ["[zwykłą] taksówkę", "[standardową] taksówkę"]
      kind: ["w klasie [standardowej]", "w klasie [standard]"]
    premium:
      say: ["taksówka [premium]", "[luksusowa] taksówka"]
      acc: ["taksówkę [premium]", "[luksusową] taksówkę"]
      kind: "w klasie [premium]"
    van:
      say: [van, "taksówka typu [van]"]
      acc: ["taksówkę typu [van]", "taksówkę typu [minivan]"]
      kind: "typu [van]"
  pickup: &places
    Central Station: {local: Dworzec Główny, from: ["z [Dworca Głównego]", "spod [Dworca Głównego]"], to: "na [Dworzec Główny]", at: "przy [Dworcu Głównym]"}
    Lakeside Airport: {local: lotnisko, from: "z [lotniska]", to: "na [lotnisko]", at: "na [lotnisku]"}
    Grand Harbor Hotel: {local: Hotel Parkowy, from: ["z [Hotelu Parkowego]", "spod [Hotelu Parkowego]"], to: "do [Hotelu Parkowego]", at: "przed [Hotelem Parkowym]"}
    Old Town Square: {local: Stare Miasto, from: "ze [Starego Miasta]", to: "na [Stare Miasto]", at: "na [Starym Mieście]"}
    Riverside Hospital: {local: Szpital Wojewódzki, from: ["ze [Szpitala Wojewódzkiego]", "spod [Szpitala Wojewódzkiego]"], to: "do [Szpitala Wojewódzkiego]", at: "przed [Szpitalem Wojewódzkim]"}
    Hilltop University: {local: Politechnika, from: ["z [Politechniki]", "spod [Politechniki]"], to: "na [Politechnikę]", at: "przy [Politechnice]"}
    Sunrise Mall: {local: Galeria Tęczowa, from: ["z [Galerii Tęczowej]", "spod [Galerii Tęczowej]"], to: "do [Galerii Tęczowej]", at: "przed [Galerią Tęczową]"}
    Victory Stadium: {local: Stadion Miejski, from: ["ze [Stadionu Miejskiego]", "spod [Stadionu Miejskiego]"], to: "na [Stadion Miejski]", at: "przy [Stadionie Miejskim]"}
  destination: *places
