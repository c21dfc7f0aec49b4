# Polish: what the user says with any service.
#
# A task's `default` is a perfective infinitive phrase with no possessive, such as "zamówić taksówkę".
# It fits "Chcę ...", "Czy może pani ...?" and "Czy mam ...?", and is never negated, which would change
# its object's case. The other forms are optional. `want` is an infinitive for "Chcę ..." only, and
# `do` for "Możesz ...?" only; `imp` is the informal imperative; `nom`, `acc` and `gen` are the thing
# wanted, in that case; `noun` is the action as a noun, after "Proszę o"; `that` and `that_imp` are
# the infinitive and the imperative about something that was just found.
#
# A slot's `label` is a nominative of any gender, and its `phrase` has its own preposition.
language: pl

words:
  would_like: [male: chciałbym, female: chciałabym]
  would_prefer: [male: wolałbym, female: wolałabym]
  could_i: [czy mogę, mogę, {male: czy mógłbym, female: czy mogłabym}]
  id_like: ["{{ would_like }}", "{{ would_like }}", "{{ would_like }}", chcę, chcę, muszę, {male: chciałem, female: chciałam}]
  changed_mind: [male: [zmieniłem zdanie, rozmyśliłem się], female: [zmieniłam zdanie, rozmyśliłam się]]
  was_wrong: [male: pomyliłem się, female: pomyliłam się]
  grateful: [male: wdzięczny, female: wdzięczna]
  alone: [male: sam, female: sama]
  can_you:
    - formal: [czy może pani, czy mogłaby pani, może pani, mogłaby pani]
    - casual: [możesz, czy możesz, mogłabyś, czy mogłabyś, dasz radę]
  can_you_me:
    - formal: [czy może mi pani, czy mogłaby mi pani, może mi pani, mogłaby mi pani]
    - casual: [możesz mi, czy możesz mi, mogłabyś mi, czy mogłabyś mi]
  do_you_have: [formal: [czy ma pani, ma pani, ma pani może], casual: [masz, masz może, czy masz]]
  do_find: [formal: [proszę znaleźć, proszę wyszukać], casual: [znajdź, znajdź mi, wyszukaj]]
  do_search: [formal: proszę poszukać, casual: poszukaj]
  do_show: [formal: proszę pokazać, casual: [pokaż, pokaż mi]]
  do_give: [formal: [proszę podać, proszę mi podać, poproszę], casual: [podaj, podaj mi, daj mi]]
  do_check: [formal: proszę sprawdzić, casual: sprawdź]
  do_change: [formal: proszę to zmienić, casual: zmień to]
  please: [proszę, poproszę, jeśli można, jeśli to możliwe, {formal: [bardzo proszę, jeśli to nie kłopot], casual: jak się da}]
  ideally: [najlepiej, najchętniej, może, chyba, "powiedzmy, że", "myślę, że"]
  correct: [zgadza się, wszystko się zgadza, wszystko w porządku, wszystko jest poprawnie, dokładnie o to chodzi, o to mi chodziło, tak ma być, nie mam uwag, {formal: [dane są poprawne, dobrze pani zrozumiała], casual: [wszystko gra, dobrze zrozumiałaś]}]
  exactly: [dokładnie, dokładnie tak, właśnie tak, tak jest, jak najbardziej, zdecydowanie tak]
  go_ahead: [potwierdzam, poproszę, można działać, zatwierdzam, {formal: [bardzo proszę, proszę kontynuować, proszę to załatwić, możemy to sfinalizować], casual: [działaj, śmiało, załatw to, lecimy z tym]}]
  suits_me: [to mi pasuje, to mi odpowiada, podoba mi się, to coś dla mnie, to będzie w sam raz, o coś takiego mi chodziło, taka opcja mi odpowiada, {male: czegoś takiego szukałem, female: czegoś takiego szukałam}]
  take_it: [niech będzie, zostańmy przy tym, wybieram tę opcję, decyduję się, nie szukajmy dalej, {formal: chętnie skorzystam, casual: [biorę, wchodzę w to]}]
  for_help: [za pomoc, za pomoc, za wszystko, za szybką pomoc, za fatygę, {formal: [za poświęcony czas, za okazaną pomoc, za miłą obsługę, za sprawną obsługę], casual: [za ogarnięcie tego, za twoją pomoc]}]
  praise: [doceniam to, to dla mnie duża pomoc, to mi bardzo ułatwia sprawę, {formal: [bardzo mi pani pomogła, to miło z pani strony], casual: [bardzo mi pomogłaś, jesteś niezastąpiona, ratujesz mnie]}]
  thats_all: [to wszystko, to już wszystko, to tyle, na dziś to wszystko, nic więcej nie potrzebuję, mam już wszystko, nie mam więcej pytań, to na razie wystarczy, {formal: to wszystko z mojej strony, casual: to by było na tyle}]
  agreed: [tak, tak, tak, "tak, tak", świetnie, {formal: [owszem, oczywiście, naturalnie, doskonale], casual: [jasne, pewnie, okej, dobra, super]}]
  sure: [tak, tak, tak, oczywiście, dobrze, {formal: owszem, casual: [jasne, pewnie, no pewnie, dobra, okej]}]
  "no": [nie, nie, nie, "nie, nie", jednak nie, {formal: "nie, przepraszam", casual: ["oj, nie", "a nie"]}]
  well: [dobrze, świetnie, nieźle, bardzo dobrze, idealnie, {formal: [znakomicie, doskonale], casual: [super, fajnie, spoko]}]
  ok: [dobrze, w porządku, świetnie, okej, {formal: [doskonale, znakomicie, bardzo dobrze], casual: [dobra, super, spoko, ekstra, no dobra]}]
  thanks:
    - dziękuję
    - formal: [dziękuję bardzo, bardzo dziękuję, serdecznie dziękuję, dziękuję pani, dziękuję uprzejmie, dziękuję pięknie]
    - casual: [dzięki, dzięki, dzięki wielkie, wielkie dzięki, dziękuję ci, serdeczne dzięki]
  # Accusative, then nominative.
  another_acc: [coś innego, coś jeszcze, inną opcję, jakąś inną opcję, inną propozycję, jakąś alternatywę]
  another_nom: [coś innego, coś jeszcze, inna opcja, jakaś inna opcja, jakaś inna możliwość, jakaś alternatywa]
  bye: [do usłyszenia, miłego dnia, {formal: [do widzenia, do widzenia, pozdrawiam], casual: [na razie, cześć, pa, do zobaczenia, trzymaj się]}]

user:
  greeting:
    - formal: [Dzień dobry., Dzień dobry., Dzień dobry!, Witam., Dzień dobry pani., Witam serdecznie.]
    - casual: [Cześć., Cześć!, Hej., Hej!, Hejka!, Siema., Dzień dobry!]

  intent:
    - "{{ id_like }} {{ task }}."
    - "{{ id_like }} {{ task }}."
    - "{{ id_like }} {{ task }}."
    - "{{ id_like }} {{ task.want }}."
    - "{{ id_like }} {{ task }}. {{ can_you_me }} pomóc?"
    - "{{ id_like }} {{ task }}. Da się to załatwić?"
    - "{{ would_like }} {{ task }}, jeśli to możliwe."
    - "{{ can_you }} {{ task }}?"
    - "{{ can_you }} {{ task }}?"
    - "{{ can_you }} {{ task.do }}?"
    - "{{ can_you_me }} pomóc {{ task }}?"
    - "Czy da się {{ task }}?"
    - "Czy można {{ task }}?"
    - "Próbuję {{ task }}."
    - "Potrzebuję pomocy, chcę {{ task }}."
    - "Mam prośbę: {{ can_you }} {{ task }}?"
    - "Mam taką sprawę: {{ id_like }} {{ task }}."
    - transaction: "Zależy mi na tym, żeby {{ task }}."
    - "Poproszę {{ task.acc }}."
    - search:
        - "Szukam {{ task.gen }}."
        - "Szukam {{ task.gen }}."
        - "Szukam {{ task.gen }}. {{ can_you_me }} coś podpowiedzieć?"
        - "{{ can_you }} poszukać {{ task.gen }}?"
        - "{{ do_search }} {{ task.gen }}."
        - "Interesuje mnie {{ task.nom }}."
    - transaction: ["{{ could_i }} {{ task }}?", "Potrzebuję {{ task.gen }}.", "Czy jest możliwość, żeby {{ task }}?", formal: "Chodzi mi o {{ task.noun }}."]
    - formal:
        - "Proszę {{ task }}."
        - "Proszę o {{ task.noun }}."
        - "Proszę mi pomóc {{ task }}."
        - "Czy byłaby pani tak miła i pomogła mi {{ task }}?"
        - "Czy dałoby się {{ task }}?"
        - "{{ would_like }} prosić o {{ task.noun }}."
        - "Czy mogę prosić o {{ task.noun }}?"
        - "Mam do pani prośbę. {{ would_like }} {{ task }}."
    - casual:
        - "{{ task.imp }}."
        - "{{ task.imp }}."
        - "{{ task.imp }}, proszę."
        - "Słuchaj, {{ id_like }} {{ task }}."
        - "Pomóż mi {{ task }}."
        - "Pomożesz mi {{ task }}?"
        - "Trzeba {{ task }}."
        - "Dałoby radę {{ task }}?"
        - "Słuchaj, {{ task.imp }}."
  next_intent:
    - "{{ would_like }} jeszcze {{ task }}."
    - "{{ would_like }} też {{ task }}."
    - "{{ would_like }} jeszcze {{ task.want }}."
    - "Muszę jeszcze {{ task }}."
    - "Chcę też {{ task }}."
    - "Teraz {{ id_like }} {{ task }}."
    - "A teraz {{ id_like }} {{ task }}."
    - "Poza tym {{ id_like }} {{ task }}."
    - "Przy okazji {{ would_like }} {{ task }}."
    - "Do tego trzeba jeszcze {{ task }}."
    - "{{ can_you }} jeszcze {{ task }}?"
    - "{{ can_you }} też {{ task.do }}?"
    - "A {{ can_you }} przy okazji {{ task }}?"
    - "{{ can_you_me }} jeszcze pomóc {{ task }}?"
    - "Jeszcze jedno: {{ id_like }} {{ task }}."
    - "Mam jeszcze jedną sprawę. {{ id_like }} {{ task }}."
    - "Zanim zapomnę: {{ can_you }} {{ task }}?"
    - "Skoro już rozmawiamy, {{ would_like }} {{ task }}."
    - "Aha, i {{ id_like }} jeszcze {{ task }}."
    - transaction: "Potrzebuję jeszcze {{ task.gen }}."
    - "Poproszę jeszcze {{ task.acc }}."
    - search: "Szukam też {{ task.gen }}."
    - formal: ["Proszę jeszcze {{ task }}.", "Proszę również o {{ task.noun }}.", "Oprócz tego {{ would_like }} {{ task }}."]
    - casual: ["I jeszcze {{ task.imp }}.", "A teraz {{ task.imp }}.", "Przy okazji {{ task.imp }}."]
  follow_intent:
    - "{{ id_like }} {{ task.that }}."
    - "{{ would_like }} od razu {{ task.that }}."
    - "{{ can_you }} {{ task.that }}?"
    - "{{ can_you }} od razu {{ task.that }}?"
    - "W takim razie {{ would_like }} {{ task.that }}."
    - "Da się {{ task.that }}?"
    - "Teraz {{ id_like }} {{ task }}."
    - "To teraz trzeba {{ task }}."
    - "A {{ can_you }} {{ task }}?"
    - "W takim razie chcę {{ task }}."
    - "Czy można od razu {{ task }}?"
    - "Zostaje jeszcze {{ task }}."
    - "To poproszę {{ task.acc }}."
    - formal: ["Proszę {{ task.that }}.", "W takim razie proszę {{ task }}.", "Proszę zatem o {{ task.noun }}."]
    - casual: ["{{ task.that_imp }}.", "To {{ task.that_imp }}.", "No to {{ task.that_imp }}.", "Pomóż mi teraz {{ task }}."]
  retry:
    - "W takim razie {{ would_like }} {{ task }}."
    - "To może uda się {{ task }}?"
    - "Spróbujmy jeszcze raz. {{ can_you }} {{ task }}?"
    - "Szkoda. A da się {{ task }}?"
    - "No trudno. {{ can_you }} w takim razie {{ task }}?"
    - "To spróbujmy {{ task }}."
    - "{{ can_you }} spróbować jeszcze raz? {{ sentences }}"
    - formal: ["Proszę wobec tego {{ task }}.", "Proszę spróbować ponownie. {{ sentences }}"]
    - casual: ["To spróbuj {{ task }}.", "Spróbuj jeszcze raz. {{ sentences }}"]

  answer:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - lookup: ["{{ details }}.", "{{ details }}, {{ please }}."]
    - search: ["Coś {{ details }}, {{ please }}.", "{{ ideally }} coś {{ details }}.", "{{ do_search }} czegoś {{ details }}.", "{{ do_check }}, co jest {{ details }}.", "{{ can_you }} poszukać czegoś {{ details }}?"]
    - transaction: ["{{ details }}.", "{{ details }}, {{ please }}.", "Poproszę {{ details }}.", "Niech będzie {{ details }}."]
  instead:
    - "A {{ details }}?"
    - "A jak to wygląda {{ details }}?"
    - "Hmm. {{ sentences }}"
    - "Rozumiem. {{ sentences }}"
    - "No to inaczej. {{ sentences }}"
    - lookup: ["{{ do_check }} jeszcze {{ details }}."]
    - search: ["A jest coś {{ details }}?", "To może coś {{ details }}?", "W takim razie {{ do_search }} czegoś {{ details }}.", "To spróbujmy {{ details }}."]
    - transaction: ["A dałoby się {{ details }}?", "To może {{ details }}?", "W takim razie {{ details }}."]
  amend:
    - "{{ no }}, niech będzie {{ details }}."
    - "{{ no }}, poproszę {{ details }}."
    - "{{ no }}, {{ would_prefer }} {{ details }}."
    - "{{ no }}, ma być {{ details }}."
    - "{{ no }}, lepiej {{ details }}."
    - "Nie, jednak {{ details }}."
    - "Nie, {{ was_wrong }}. Powinno być {{ details }}."
    - "Nie, chwileczkę. Lepiej będzie {{ details }}."
    - "Nie do końca. Ma być {{ details }}."
    - "Jednak nie. Da się {{ details }}?"
    - "Nie, niech jednak będzie {{ details }}."
    - "Nie, mała zmiana: {{ details }}."
    - "Nie, poprawka: {{ details }}."
    - "{{ no }}. {{ sentences }}"
    - "{{ no }}. {{ sentences }}"
    - "Nie, {{ changed_mind }}. {{ sentences }}"
    - "Nie, jednak inaczej. {{ sentences }}"
    - "Nie, muszę coś zmienić. {{ sentences }}"
    - "Nie, moment. {{ sentences }}"
    - "Nie, {{ do_change }}. {{ sentences }}"
    - "Nie całkiem. {{ sentences }}"
    - "Nie, tak nie może być. {{ sentences }}"
    - "Nie, plany mi się zmieniły. {{ sentences }}"
    - formal: ["Niestety nie. {{ sentences }}", "Nie, proszę to poprawić. {{ sentences }}", "Przepraszam, ale nie. Czy można {{ details }}?"]
    - casual: ["Nie, czekaj. {{ sentences }}", "Nie, sorki, jednak {{ details }}.", "Nie, nie tak. {{ sentences }}"]
  change:
    - "Czy jest coś innego {{ details }}?"
    - "A jest {{ another_nom }} {{ details }}?"
    - "{{ do_you_have }} {{ another_acc }} {{ details }}?"
    - "{{ can_you }} znaleźć {{ another_acc }} {{ details }}?"
    - "{{ do_search }} czegoś innego {{ details }}."
    - "{{ do_show }} inne opcje {{ details }}."
    - "A co jeszcze jest {{ details }}?"
    - "Jakie są inne możliwości {{ details }}?"
    - "{{ would_prefer }} coś innego, {{ details }}."
    - "A może coś innego, tym razem {{ details }}?"
    - "{{ changed_mind }}. {{ do_find }} coś innego {{ details }}."
    - "Po namyśle wolę coś {{ details }}. Co jeszcze jest?"
    - "Znajdzie się coś innego {{ details }}?"
    - "{{ can_you }} poszukać czegoś innego? {{ sentences }}"
    - "Poszukajmy czegoś innego. {{ sentences }}"
    - "A co jeszcze jest? {{ sentences }}"
    - "{{ would_like }} zobaczyć inne propozycje. {{ sentences }}"
    - "{{ do_search }} jeszcze raz. {{ sentences }}"
    - "Sprawdźmy inne opcje. {{ sentences }}"
    - "{{ sentences }} Jest {{ another_nom }}?"
    - "{{ sentences }} {{ do_you_have }} {{ another_acc }}?"
    - "{{ sentences }} Co innego się znajdzie?"
    - formal: ["Proszę o inną propozycję {{ details }}.", "Poproszę o inne propozycje. {{ sentences }}"]
    - casual: ["Daj coś innego {{ details }}.", "Wiesz co, poszukaj czegoś innego. {{ sentences }}"]
  alternatives:
    - "Czy jest {{ another_nom }}?"
    - "A jest może {{ another_nom }}?"
    - "Znajdzie się {{ another_nom }}?"
    - "{{ do_you_have }} {{ another_acc }}?"
    - "{{ can_you }} znaleźć {{ another_acc }}?"
    - "{{ can_you }} zaproponować {{ another_acc }}?"
    - "{{ can_you_me }} pokazać {{ another_acc }}?"
    - "{{ do_show }} {{ another_acc }}."
    - "{{ do_find }} {{ another_acc }}."
    - "{{ do_search }} czegoś innego."
    - "{{ do_check }}, co jeszcze jest."
    - "{{ would_like }} poznać inne opcje."
    - "{{ would_prefer }} zobaczyć jeszcze coś innego."
    - "Hmm, a {{ another_nom }}?"
    - A co jeszcze jest?
    - Co jeszcze jest do wyboru?
    - Jakie są inne możliwości?
    - Jakie mam jeszcze opcje?
    - Są jakieś inne propozycje?
    - A poza tym coś jest?
    - Czy to jedyna możliwość, czy jest coś jeszcze?
    - Poszukajmy jeszcze.
    - Zobaczmy, co jest dalej na liście.
    - Zanim zdecyduję, chcę usłyszeć inną propozycję.
    - Dla porównania poproszę coś jeszcze.
    - formal: [Proszę o kolejną propozycję., "Co jeszcze może mi pani zaproponować?", "Czy są dostępne inne opcje?", Proszę szukać dalej.]
    - casual: ["Co jeszcze masz?", Dawaj coś innego., Szukaj dalej., "A coś innego?", Rzuć jeszcze jakąś propozycję.]
  decline:
    - Nie, to mi nie odpowiada.
    - Nie, to nie dla mnie.
    - Nie, to mi nie pasuje.
    - Raczej nie.
    - Nie, nie o to mi chodziło.
    - To mnie nie przekonuje.
    - Nie, ta opcja odpada.
    - Chyba jednak nie.
    - formal: [Niestety to mi nie odpowiada.]
    - casual: ["Nie, to nie moja bajka.", "E, nie.", Odpada.]

  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "Dopytam o szczegóły. {{ sentences }}"
    - "Potrzebuję więcej informacji. {{ sentences }}"
    - "{{ would_like }} się czegoś dowiedzieć. {{ sentences }}"
    - "Interesują mnie jeszcze {{ labels }}."
    - "Potrzebuję jeszcze takich informacji: {{ labels }}."
  select:
    - "Brzmi {{ well }}."
    - "To brzmi {{ well }}."
    - "Zapowiada się {{ well }}."
    - "Wygląda {{ well }}."
    - "{{ ok }}, może być."
    - "{{ ok }}, {{ suits_me }}."
    - "{{ ok }}, {{ suits_me }}."
    - "{{ ok }}, {{ suits_me }}."
    - "{{ ok }}, {{ take_it }}."
    - "{{ ok }}, {{ take_it }}."
    - "O, {{ suits_me }}."
    - "{{ suits_me }}, {{ take_it }}."
    - "{{ suits_me }}. {{ take_it }}."
    - "Brzmi {{ well }}, {{ take_it }}."
    - "Brzmi {{ well }}, {{ suits_me }}."
    - "Wygląda {{ well }}. {{ take_it }}."
    - "Zapowiada się {{ well }}, {{ take_it }}."
    - Pasuje mi to.
    - Ta opcja mi odpowiada.
    - Podoba mi się ta propozycja.
    - Dobry wybór.
    - Idealnie!
    - Lepiej być nie mogło.
    - {male: Właśnie tego szukałem., female: Właśnie tego szukałam.}
    - formal: [To mi jak najbardziej odpowiada., Bardzo dobra propozycja., Chętnie skorzystam z tej propozycji.]
    - casual: ["O, fajnie, pasuje.", Biorę to., "Super, wchodzę w to.", Dla mnie bomba., "No i git, pasuje."]
  settle:
    - "{{ ok }}, to zostanę przy ostatniej propozycji."
    - W takim razie niech będzie ta ostatnia opcja.
    - Trudno, to wezmę to ostatnie.
    - Skoro tak, to ostatnia propozycja może być.
    - No cóż, to zostańmy przy tym, co jest.
    - Dobrze, ta ostatnia opcja też mi pasuje.
  choose:
    - "{{ value }} brzmi {{ well }}."
    - "{{ value }}, {{ please }}."
    - "Niech będzie {{ value }}."
    - "Może być {{ value }}."
    - "Chyba {{ value }}."
    - "Zdecydowanie {{ value }}."
    - "Najbardziej odpowiada mi {{ value }}."
    - "Mój wybór to {{ value }}."
    - "{{ ok }}, to {{ value }}."
  acknowledge:
    - "{{ ok }}."
    - "{{ ok }}, rozumiem."
    - "{{ ok }}, dobrze wiedzieć."
    - "{{ ok }}, wszystko jasne."
    - Rozumiem.
    - Aha, w porządku.
    - No to teraz wszystko wiem.
    - Dobrze wiedzieć.
    - {male: To właśnie chciałem wiedzieć., female: To właśnie chciałam wiedzieć.}

  affirm:
    - "{{ sure }}."
    - "{{ exactly }}."
    - "{{ correct }}."
    - "{{ agreed }}, {{ correct }}."
    - "{{ agreed }}, {{ correct }}."
    - "{{ agreed }}, {{ go_ahead }}."
    - "{{ agreed }}, {{ go_ahead }}."
    - "{{ exactly }}, {{ go_ahead }}."
    - "{{ correct }}, {{ go_ahead }}."
    - "{{ correct }}. {{ go_ahead }}."
    - "Tak, {{ correct }}. {{ go_ahead }}."
    - "{{ agreed }}, {{ correct }}. {{ go_ahead }}."
    - "Potwierdzam, {{ correct }}."
    - "{{ agreed }}, pasuje."
    - "{{ agreed }}, niczego nie zmieniam."
    - "Dobrze, {{ go_ahead }}."
    - "W porządku, {{ go_ahead }}."
    - "Tak będzie dobrze. {{ go_ahead }}."
    - casual: "No, {{ correct }}."
  accept:
    - "{{ sure }}, tak też może być."
    - "{{ sure }}, niech będzie."
    - "{{ sure }}, to też mi pasuje."
    - "{{ sure }}, zróbmy tak."
    - Może być.
    - Zgoda, dostosuję się.
    - No dobrze, zgadzam się.
    - Tak, to żaden problem.
  cancel:
    - Nie, jednak rezygnuję.
    - "Nie, {{ changed_mind }}. Rezygnuję."
    - Nie, dajmy sobie z tym spokój.
    - Po namyśle jednak nie.
    - Nie, na razie się wstrzymam.
    - formal: ["Nie, proszę to anulować.", "Przepraszam, ale nie. Jednak zrezygnuję."]
    - casual: ["Nie, anuluj to.", "Wiesz co, nie, odpuszczam."]
  refuse:
    - Nie, to mi nie pasuje.
    - Nie, tak nie dam rady.
    - Niestety nie, to mi nie odpowiada.
    - Nie, w takim razie rezygnuję.
    - Nie, to odpada.
    - Nie, to już wolę sobie darować.
  accept_intent:
    - "{{ sure }}."
    - "{{ sure }}, poproszę."
    - "{{ sure }}, chętnie."
    - "{{ sure }}, bardzo chętnie."
    - "{{ sure }}, zróbmy to."
    - "{{ sure }}, dobry pomysł."
    - "{{ sure }}, przyda się."
    - "{{ sure }}, najlepiej od razu."
    - "{{ sure }}, jeśli można."
    - "Tak, byłoby świetnie."
    - "Tak, {{ would_like }} {{ task }}."
    - "Tak, chcę {{ task }}."
    - "{{ sure }}, {{ would_like }} {{ task.that }}."
    - "{{ sure }}, {{ details }}."
    - "{{ sure }}, poproszę {{ details }}."
    - "Chętnie. Niech będzie {{ details }}."
    - Poproszę.
    - Chętnie.
    - Jak najbardziej.
    - Czemu nie, poproszę.
    - Bardzo chętnie.
    - formal: ["{{ sure }}, bardzo proszę.", "{{ sure }}, proszę {{ task }}.", "Tak, proszę {{ task.that }}.", "Tak, gdyby pani mogła."]
    - casual: ["{{ sure }}, {{ task.that_imp }}.", "{{ sure }}, dawaj.", "No jasne!", "Pewnie, czemu nie.", "{{ sure }}, działaj."]
  decline_intent:
    - Nie, nie teraz.
    - Nie, może później.
    - Nie, może innym razem.
    - Nie, nie trzeba.
    - Nie, jeszcze nie.
    - Na razie nie.
    - Nie w tej chwili.
    - Tym razem nie.
    - Jeszcze nie teraz.
    - Raczej nie, może kiedy indziej.
    - Nie, muszę się jeszcze zastanowić.
    - Nie, zajmę się tym później.
    - Nie, na razie się wstrzymam.
    - Nie, nie ma takiej potrzeby.
    - Nie, najpierw muszę to przemyśleć.
    - Nie, z tym jeszcze poczekam.
    - "Nie, załatwię to {{ alone }}."
    - {male: "Nie, chciałem tylko się zorientować.", female: "Nie, chciałam tylko się zorientować."}
    - formal: ["Nie, to nie będzie konieczne.", "Nie, na ten moment nie skorzystam.", "Nie, proszę się tym nie zajmować."]
    - casual: ["Nie, tylko się rozglądam.", "Nie, odpuść.", "E, nie, jeszcze zobaczę."]
  give_up:
    - Nieważne, zostawmy to.
    - Dajmy sobie z tym spokój.
    - Rezygnuję z tego.
    - "Załatwię to jakoś {{ alone }}."
    - Zostawmy to, zajmę się tym kiedy indziej.
    - formal: ["Chyba jednak z tego zrezygnuję.", "Proszę już się tym nie zajmować."]
    - casual: ["Dobra, nieważne, odpuszczam.", "Wiesz co, zapomnij o tym."]
  repeat: [Powtórzę., Już powtarzam., Jeszcze raz., Powiem jeszcze raz., "Dobrze, powtarzam.", To od początku.]
  correction:
    - "{{ wrong }}, nie, przepraszam, {{ right }},"
    - "{{ wrong }}, to znaczy {{ right }},"
    - "{{ wrong }}, a właściwie {{ right }},"
    - "{{ wrong }}, nie, wróć, {{ right }},"
    - "{{ wrong }}, albo nie, jednak {{ right }},"

  thanks:
    - "{{ thanks }}."
    - "{{ thanks }}!"
    - "{{ ok }}, {{ thanks }}."
    - "{{ ok }}, {{ thanks }}!"
    - "{{ ok }}, {{ thanks }} {{ for_help }}."
    - "{{ ok }}. {{ thanks }} {{ for_help }}!"
    - "{{ thanks }} {{ for_help }}."
    - "{{ thanks }} {{ for_help }}!"
    - "{{ thanks }}, {{ praise }}."
    - "{{ thanks }}, {{ praise }}."
    - "{{ praise }}. {{ thanks }}!"
    - "{{ ok }}, {{ thanks }}. {{ praise }}."
    - "Jestem bardzo {{ grateful }} {{ for_help }}."
    - "{{ thanks }}, jestem naprawdę {{ grateful }}."
    - "Stokrotne dzięki {{ for_help }}."
    - formal: ["Jestem pani {{ grateful }} {{ for_help }}.", "Najmocniej dziękuję {{ for_help }}."]
    - casual: ["Dziękówa, {{ praise }}!", "O, {{ thanks }}!"]
  nothing_else:
    - "Nie, {{ thanks }}."
    - "Nie, {{ thanks }}."
    - "Nie, {{ thats_all }}, {{ thanks }}."
    - "Nie, {{ thats_all }}. {{ thanks }}."
    - "Nie, {{ thats_all }}. {{ thanks }}!"
    - "Nie, {{ thats_all }}. {{ thanks }} {{ for_help }}."
    - "Nie, {{ thanks }}, {{ thats_all }}."
    - "Nie, {{ thanks }}. {{ thats_all }}."
    - "Nie, {{ thanks }} {{ for_help }}."
    - "Nie, nic więcej. {{ thanks }} {{ for_help }}."
    - "Raczej nie, {{ thats_all }}. {{ thanks }}."
    - "{{ thanks }}, nie trzeba, {{ thats_all }}."
    - "Nie trzeba, {{ thanks }}."
    - "Na razie nie, {{ thanks }}."
    - "Już nie, {{ thanks }}."
    - "Chyba nie. {{ thanks }} {{ for_help }}."
    - "{{ thanks }}, nic więcej nie potrzebuję."
    - "{{ thanks }}, ale nie."
    - "Nie, dalej już sobie poradzę. {{ thanks }}."
    - "formal, went_well": "Nie, bardzo mi pani pomogła. Dziękuję {{ for_help }}."
    - casual: "Nie, spoko, {{ thanks }} {{ for_help }}."
  goodbye:
    - "{{ bye }}."
    - "{{ bye }}."
    - "{{ bye }}!"
    - "{{ bye }}!"
    - "Kończę już, {{ bye }}."
    - "Będę kończyć. {{ bye }}."
    - "Muszę już kończyć, {{ bye }}."
    - "Na tym skończmy. {{ bye }}!"
    - "To ja się już żegnam. {{ bye }}."
    - "Na tym kończę, {{ bye }}."
    - Na dziś wystarczy.
    - Możemy na tym zakończyć.
    - Do następnego razu.
    - Wszystkiego dobrego.
    - formal: [Życzę miłego dnia., "Do widzenia, miłego dnia.", Do widzenia pani., Kłaniam się., Żegnam się i pozdrawiam.]
    - casual: ["No to na razie!", "Lecę, pa!", "Uciekam, cześć.", "Pa, pa!", "Dobra, zmykam.", Narka!]

slot:
  # For a slot with a label and no phrase of its own.
  phrase:
    - "({{ label }}: {{ value }})"
    - at_least: [number: "({{ label }}: co najmniej {{ value }})", money: "({{ label }}: co najmniej {{ value }})", date: "({{ label }}: najwcześniej {{ value }})", time: "({{ label }}: najwcześniej {{ value }})"]
    - at_most: [number: "({{ label }}: najwyżej {{ value }})", money: "({{ label }}: najwyżej {{ value }})", date: "({{ label }}: najpóźniej {{ value }})", time: "({{ label }}: najpóźniej {{ value }})"]
    - "=yes, yes_no": "({{ label }}: tak)"
    - "=no, yes_no": "({{ label }}: nie)"
  tell:
    - "{{ phrase }}."
    - "{{ phrase }}, {{ please }}."
    - "Niech będzie {{ phrase }}."
    - "{{ label }} to {{ value }}."
    - at_least: [number: "{{ label }}: co najmniej {{ value }}.", money: "{{ label }}: co najmniej {{ value }}.", date: "{{ label }}: najwcześniej {{ value }}.", time: "{{ label }}: najwcześniej {{ value }}."]
    - at_most: [number: "{{ label }}: najwyżej {{ value }}.", money: "{{ label }}: najwyżej {{ value }}.", date: "{{ label }}: najpóźniej {{ value }}.", time: "{{ label }}: najpóźniej {{ value }}."]
    - asked:
        - "{{ value }}."
        - "{{ value }}."
        - "{{ value }}, {{ please }}."
        - {search: "{{ ideally }} {{ phrase }}.", "transaction, date": "{{ ideally }} {{ phrase }}.", "transaction, time": "{{ ideally }} {{ phrase }}."}
        - {number: "Może być {{ value }}.", money: "Niech będzie {{ value }}.", date: "Może być {{ value }}.", time: "Niech będzie {{ value }}."}
        - "{{ phrase }}."
        - "{{ phrase }}."
  any:
    - "{{ label }} nie ma znaczenia."
    - "{{ label }} nie gra roli."
    - "{{ label }}? Wszystko mi jedno."
    - "{{ label }} nie robi mi różnicy."
    - asked: [Wszystko jedno., Obojętnie., Bez różnicy., To bez znaczenia., Nie mam preferencji., Jest mi to obojętne., Nie robi mi to różnicy., "Wszystko mi jedno, dostosuję się."]
  ask:
    - "Potrzebuję takiej informacji: {{ label }}."
    - "A {{ label }}?"
    - {formal: "Proszę uzupełnić: {{ label }}.", casual: "Uzupełnij, proszę: {{ label }}."}
    - "Do ustalenia zostaje {{ label }}. Co mam wpisać?"
    - "Co wpisać w polu „{{ label }}”?"
    - yes_no: "{{ label }}: tak czy nie?"
  question: ["A {{ label }}?", "Interesuje mnie jeszcze {{ label }}.", "{{ can_you }} sprawdzić jedną rzecz: {{ label }}?"]
  answer:
    - "{{ label }} to {{ value }}."
    - "{{ label }}: {{ value }}."
    - asked: [text: "{{ value }}.", identifier: ["{{ value }}.", "Już podaję: {{ value }}."], category: "To {{ value }}."]
    - "=yes, yes_no": "{{ label }}: tak."
    - "=no, yes_no": "{{ label }}: nie."
