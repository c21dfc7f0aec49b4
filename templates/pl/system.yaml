# Polish: what the system says with any service, and how a goal reads. The assistant speaks of
# itself in the feminine.
language: pl

words:
  you_want: [pan: chce pan, pani: chce pani, casual: chcesz]
  you_would_like: [pan: chciałby pan, pani: chciałaby pani, ty_m: chciałbyś, ty_f: chciałabyś]
  you_prefer: [pan: pan woli, pani: pani woli, casual: wolisz]
  you_have: [pan: ma pan, pani: ma pani, casual: masz]
  you_can: [pan: może pan, pani: może pani, casual: możesz]
  you_need: [pan: potrzebuje pan, pani: potrzebuje pani, casual: potrzebujesz]
  you_say: [pan: pan powie, pani: pani powie, casual: powiesz]
  to_you: [pan: panu, pani: pani, casual: ci]
  for_you: [pan: dla pana, pani: dla pani, casual: dla ciebie]
  sorry: [niestety, niestety, niestety, "przykro mi, ale", {formal: "bardzo mi przykro, ale"}]
  is_that_right:
    - Zgadza się?
    - Czy wszystko się zgadza?
    - Dobrze zrozumiałam?
    - Czy tak ma być?
    - {pan: "Czy pan potwierdza?", pani: "Czy pani potwierdza?", casual: ["Potwierdzasz?", "Wszystko gra?"]}
  would_it_suit: ["Czy to {{ to_you }} odpowiada?", "Może tak być?", "Pasuje {{ to_you }}?", "Czy tak będzie dobrze?"]
  # Counted nouns, in the accusative.
  n_options: [one: opcję, few: opcje, many: opcji]
  n_offers: [one: propozycję, few: propozycje, many: propozycji]
  n_results: [one: wynik, few: wyniki, many: wyników]
  there_are: [one: jest, few: są, many: jest]

system:
  greeting: [formal: [Dzień dobry!, Dzień dobry., Witam!, Witam serdecznie.], casual: [Cześć!, Hej!, Witaj!]]
  welcome:
    - formal: ["Dzień dobry! W czym mogę pomóc?", "Dzień dobry, czym mogę służyć?", "Witam! Co mogę {{ for_you }} zrobić?", "Dzień dobry. Jak mogę {{ to_you }} pomóc?"]
    - casual: ["Cześć! W czym mogę pomóc?", "Hej! Co mogę dla ciebie zrobić?", "Cześć! Czego potrzebujesz?", "Witaj! Jak mogę ci pomóc?"]
  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - went_well: "Dobrze. {{ sentences }}"
    - went_well: "W porządku. {{ sentences }}"
    - went_well: "Rozumiem. {{ sentences }}"
    - "Potrzebuję jeszcze takich danych: {{ labels }}."
    - "casual, went_well": ["Jasne. {{ sentences }}", "Okej. {{ sentences }}"]
  count:
    - =1: [Znalazłam tylko jedną opcję., Mam jeden wynik., Jest tylko jedna możliwość.]
    - "Znalazłam {{ count.f_acc }} {{ n_options(count) }}."
    - "Znalazłam {{ count.any }} {{ n_results(count) }}."
    - "Mam {{ count.f_acc }} {{ n_offers(count) }}."
    - "Mam {{ for_you }} {{ count.f_acc }} {{ n_offers(count) }}."
    - "Do wyboru {{ there_are(count) }} {{ count.f }} {{ n_options(count) }}."
    - "Udało mi się znaleźć {{ count.f_acc }} {{ n_options(count) }}."
    - "Widzę {{ count.any }} {{ n_results(count) }}."
  offer:
    - "Może {{ entity }}?"
    - "Moja propozycja to {{ entity }}."
    - "Dobrym wyborem może być {{ entity }}."
    - "Jest na przykład {{ entity }}."
    - "Jest {{ entity }} {{ details }}."
    - "Może {{ entity }} {{ details }}?"
    - "W grę wchodzi {{ entity }}. {{ sentences }} {{ would_it_suit }}"
    - "Oto moja propozycja: {{ entity }}."
    - "Mam coś {{ details }}."
    - "Jest opcja {{ details }}."
    - "Mam taką propozycję. {{ sentences }}"
  another:
    - "Jest też {{ entity }} {{ details }}."
    - "Jest jeszcze {{ entity }}."
    - "Inna możliwość to {{ entity }}."
    - "Kolejna propozycja to {{ entity }}."
    - "To może {{ entity }}?"
    - "A może {{ entity }} {{ details }}?"
    - "Mam też coś {{ details }}."
    - "Jest jeszcze opcja {{ details }}."
    - "Mam jeszcze taką propozycję. {{ sentences }}"
  choice:
    - "Co {{ to_you }} bardziej odpowiada: {{ options }}?"
    - "Którą opcję {{ you_prefer }}: {{ options }}?"
    - "Co brzmi lepiej: {{ options }}?"
    - "Co wybieramy: {{ options }}?"
  offer_intent:
    - "Czy {{ you_want }} {{ task }}?"
    - "Czy {{ you_would_like }} {{ task }}?"
    - "Czy mam {{ task }}?"
    - "Czy pomóc {{ to_you }} {{ task }}?"
    - "Mogę też {{ task }}. Zająć się tym?"
    - "{{ you_want }} od razu {{ task }}?"
    - "Czy {{ you_want }} {{ task.that }}?"
    - "Czy mam od razu {{ task.that }}?"
    - "{{ task.that }}?"
    - "Może {{ you_want }} od razu {{ task.that }}?"
  confirm:
    - "{{ you_want }} {{ task }}. {{ is_that_right }}"
    - "Czyli {{ you_want }} {{ task }}, tak?"
    - "Czy mam {{ task }}?"
    - "Mam {{ task }}. {{ is_that_right }}"
    - "Dla pewności: {{ you_want }} {{ task }}. {{ is_that_right }}"
    - "Upewnię się tylko: mam {{ task }}, tak?"
    - "Rozumiem, że {{ you_want }} {{ task }}. {{ is_that_right }}"
    - "Podsumuję: {{ task.nom }}. {{ is_that_right }}"
    - "Czyli {{ task.nom }}. {{ is_that_right }}"
    - formal: ["Proszę potwierdzić, że mam {{ task }}.", "Proszę o potwierdzenie: {{ task.nom }}."]
    - casual: ["Potwierdź, proszę, że mam {{ task }}."]
    - amended: ["Czyli {{ details }}. {{ is_that_right }}", "W takim razie {{ details }}. {{ is_that_right }}"]
    # For a service that was learned from seeds with no words for its task.
    - rare: "Czyli {{ details }}. {{ is_that_right }}"
  success: [Gotowe!, Załatwione., Udało się., Wszystko załatwione., "Gotowe, wszystko się udało.", Już zrobione., Sprawa załatwiona., formal: Wszystko zostało załatwione., casual: Zrobione!]
  failure:
    - "{{ sorry }} to się nie udało."
    - "{{ sorry }} nie udało mi się tego załatwić."
    - "{{ sorry }} to nie jest możliwe."
    - "{{ sorry }} nie mogłam tego zrealizować."
    - Niestety tym razem się nie udało.
  counter_offer:
    - "Jest za to wolny termin {{ details }}. {{ would_it_suit }}"
    - "Mogę zaproponować termin {{ details }}. {{ would_it_suit }}"
    - "Jest za to możliwość {{ details }}. {{ would_it_suit }}"
    - "Czy zamiast tego może być {{ details }}?"
  no_result:
    - "{{ sorry }} nie znalazłam nic {{ details }}."
    - "{{ sorry }} nie ma nic {{ details }}."
    - "{{ sorry }} nie mam żadnych propozycji {{ details }}."
    - "{{ sorry }} nic takiego nie znalazłam."
    - "{{ sorry }} nic nie spełnia tych kryteriów."
    - Niestety wyszukiwanie nic nie dało.
  no_more:
    - "{{ sorry }} nie mam innych propozycji."
    - "{{ sorry }} to już wszystko, co znalazłam."
    - "{{ sorry }} więcej opcji nie ma."
    - Niestety to była ostatnia propozycja.
  cant_help:
    - "{{ sorry }} w tym nie pomogę."
    - "{{ sorry }} tego nie potrafię."
    - "{{ sorry }} takimi sprawami się nie zajmuję."
    - Obawiam się, że to przekracza moje możliwości.
  cant_understand:
    - "Przepraszam, nie zrozumiałam. Czy {{ you_can }} powtórzyć?"
    - Przepraszam, coś mi umknęło. Można jeszcze raz?
    - "Nie jestem pewna, czy dobrze rozumiem. {{ you_can }} powtórzyć?"
    - formal: ["Przepraszam, proszę powtórzyć."]
    - casual: ["Nie zrozumiałam, powtórz, proszę."]
  more:
    - Czy mogę jeszcze w czymś pomóc?
    - "Czy mogę {{ to_you }} jeszcze jakoś pomóc?"
    - "Czy mogę coś jeszcze {{ for_you }} zrobić?"
    - "Czy {{ you_need }} czegoś jeszcze?"
    - "{{ you_have }} jeszcze jakąś sprawę?"
    - Czy coś jeszcze?
    - Pomóc w czymś jeszcze?
    - formal: "Czy mogę służyć czymś jeszcze?"
    - casual: ["Coś jeszcze?", "Masz coś jeszcze do załatwienia?"]
  goodbye:
    - Do usłyszenia!
    - Miłego dnia!
    - Wszystkiego dobrego!
    - Do usłyszenia, miłego dnia.
    - "Życzę {{ to_you }} udanego dnia."
    - formal: [Do widzenia., "Do widzenia, miłego dnia!", "Do widzenia, zapraszam ponownie.", Pozdrawiam i do usłyszenia.]
    - casual: [Na razie!, Trzymaj się!, "Cześć, do następnego razu!", "Pa, miłego dnia!"]

goal:
  task: "Chcesz {{ task }}."
  then: ["Potem chcesz {{ task }}.", "Następnie chcesz {{ task }}."]
  any: "Bez znaczenia dla ciebie: {{ labels }}."
  flexible: "Co w razie potrzeby może się zmienić: {{ labels }}."
  one_of: "Jeśli się nie uda, może być {{ details }}."
  changes: "Potem zmień zdanie: teraz ma być {{ details }}."
  request: "Informacje, o które masz zapytać: {{ labels }}."
