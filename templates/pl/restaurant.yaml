# Polish: restaurants. A name stays in the nominative, after the carrier noun "restauracja".
language: pl
service: restaurant
rate: 3

words:
  n_restaurants: [one: restaurację, few: restauracje, many: restauracji]
  n_places: [one: lokal, few: lokale, many: lokali]

tasks:
  find_restaurant:
    default:
      - znaleźć restaurację {{ details }}
      - wyszukać restaurację {{ details }}
      - znaleźć {{ cuisine.place_acc }} {{ details }}
      - user:
          - znaleźć jakąś dobrą restaurację {{ details }}
          - znaleźć dobry lokal {{ details }}
          - znaleźć jakiś lokal {{ details }}
          - poszukać restauracji {{ details }}
          - poszukać {{ cuisine.place_gen }} {{ details }}
          - znaleźć lokal {{ cuisine.with }} {{ details }}
          - casual: znaleźć jakąś knajpkę {{ details }}
    want: [zjeść coś na mieście, "pójść do restauracji {{ details }}", "wybrać się do {{ cuisine.place_gen }} {{ details }}", "zjeść {{ cuisine.food }}", "zjeść {{ cuisine.food }} {{ city.in }}"]
    do: ["polecić jakąś restaurację {{ details }}", "podpowiedzieć mi jakiś lokal {{ details }}", "polecić {{ cuisine.place_acc }} {{ details }}"]
    imp: ["znajdź mi restaurację {{ details }}", "poleć jakąś knajpę {{ details }}", "znajdź {{ cuisine.place_acc }} {{ details }}", "poszukaj {{ cuisine.place_gen }} {{ details }}"]
    nom: ["jakaś restauracja {{ details }}", "restauracja {{ cuisine }} {{ details }}"]
    gen: ["restauracji {{ details }}", "jakiejś dobrej restauracji {{ details }}", "jakiegoś lokalu {{ details }}", "{{ cuisine.place_gen }} {{ details }}", "lokalu {{ cuisine.with }} {{ details }}"]
    noun: ["znalezienie restauracji {{ details }}", "polecenie {{ cuisine.place_gen }} {{ details }}"]
  book_table:
    default: ["zarezerwować stolik {{ details }}", "zarezerwować stolik {{ details }}", "zrobić rezerwację stolika {{ details }}", user: ["zamówić stolik {{ details }}", casual: "zaklepać stolik {{ details }}"]]
    imp: ["zarezerwuj stolik {{ details }}", "zarezerwuj mi stolik {{ details }}", "załatw mi stolik {{ details }}"]
    that: ["zarezerwować tam stolik {{ details }}", "zrobić tam rezerwację {{ details }}", "zarezerwować stolik {{ details }}"]
    that_imp: ["zarezerwuj tam stolik {{ details }}", "zrób rezerwację {{ details }}", "zaklep stolik {{ details }}"]
    nom: ["stolik {{ details }}", "rezerwacja {{ details }}"]
    acc: "stolik {{ details }}"
    gen: "stolika {{ details }}"
    noun: ["rezerwację stolika {{ details }}", "zarezerwowanie stolika {{ details }}"]

user:
  intent:
    - find_restaurant:
        - "Gdzie można dobrze zjeść {{ city.in }}?"
        - "Gdzie zjem {{ cuisine.food }} {{ city.in }}?"
        - "Jakie są dobre restauracje {{ details }}?"
        - {formal: "Czy jest jakaś godna polecenia restauracja {{ details }}?", casual: "Jest jakaś fajna restauracja {{ details }}?"}
        - "Planuję {{ task.want }}."
        - "Mam ochotę na {{ cuisine.craving }}. Jest jakaś dobra restauracja {{ details }}?"
        - "Szukam {{ task.gen }}."
        - "{{ can_you }} {{ task.do }}?"
        - "{{ id_like }} {{ task.want }}."
        - "{{ id_like }} {{ task }}."
        - {male: "Zgłodniałem. {{ can_you }} {{ task.do }}?", female: "Zgłodniałam. {{ can_you }} {{ task.do }}?"}
        - {formal: "Czy zna pani jakąś dobrą restaurację {{ details }}?", casual: "Znasz jakąś dobrą knajpę {{ details }}?"}
  change:
    - "A może zamiast tego restauracja {{ cuisine }} {{ details }}?"
    - "Jednak mam ochotę na {{ cuisine.craving }}. Jest coś innego {{ details }}?"
    - "{{ do_search }} zamiast tego {{ cuisine.place_gen }} {{ details }}."
    - "Są jakieś inne restauracje {{ details }}?"
    - "{{ can_you }} znaleźć inny lokal {{ details }}?"
    - "{{ do_you_have }} inną restaurację {{ details }}?"
  alternatives:
    - Są jakieś inne restauracje?
    - A gdzie jeszcze można zjeść?
    - Jakie są jeszcze lokale?
    - Może jakieś inne miejsce?
    - "{{ can_you }} polecić inną restaurację?"
    - "{{ do_you_have }} jakiś inny lokal?"
    - "{{ do_search }} innej restauracji."
    - "{{ do_show }} jeszcze jakieś miejsce."
    - "{{ would_like }} usłyszeć o innej restauracji."

system:
  count:
    - "Znalazłam {{ count.f_acc }} {{ n_restaurants(count) }}."
    - "Mam na liście {{ count.any }} {{ n_places(count) }}."
    - "Do wyboru {{ there_are(count) }} {{ count.f }} {{ n_restaurants(count) }}."
    - =1: [Znalazłam jedną taką restaurację., Pasuje tylko jeden lokal.]
  offer:
    - "Polecam {{ name.acc }} {{ details }}."
    - "Proponuję {{ name.acc }}."
    - "Co {{ you_say }} na {{ name.acc }}?"
    - "Warto zajrzeć {{ name.to }}."
    - "Dobrze zjeść można {{ name.in }}."
    - "Jest {{ name.nom }} {{ details }}."
  another:
    - "Jest też {{ name.nom }} {{ details }}."
    - "Mogę też polecić {{ name.acc }}."
    - "A co {{ you_say }} na {{ name.acc }}?"
    - "Można też zjeść {{ name.in }}."
  no_result: ["{{ sorry }} nie znalazłam żadnej {{ cuisine.place_gen }} {{ details }}.", "{{ sorry }} nie widzę żadnego lokalu {{ details }}."]
  success: [Stolik jest zarezerwowany., Zarezerwowałam stolik., Rezerwacja potwierdzona., "Gotowe, stolik będzie czekał.", Restauracja przyjęła rezerwację.]
  failure: ["{{ sorry }} w tym terminie nie ma wolnych stolików.", "{{ sorry }} nie udało się zarezerwować stolika.", "{{ sorry }} restauracja ma wtedy komplet gości."]
  counter_offer: ["Jest za to wolny stolik {{ details }}. Czy go zarezerwować?", "Mogę za to zrobić rezerwację {{ details }}. {{ would_it_suit }}"]

slots:
  name:
    label: nazwa restauracji
    forms:
      nom: "restauracja [{{ value }}]"
      acc: "restaurację [{{ value }}]"
      in: ["w restauracji [{{ value }}]", "w restauracji [{{ value }}]", "w lokalu [{{ value }}]"]
      to: "do restauracji [{{ value }}]"
    phrase: "{{ value.in }}"
    tell: ["Chodzi o {{ value.acc }}.", "Restauracja nazywa się {{ value }}.", "{{ would_like }} zjeść {{ value.in }}.", "Chcę iść {{ value.to }}.", asked: ["{{ value.nom }}.", "Nazywa się {{ value }}."]]
    ask: ["W której restauracji?", "W którym lokalu?", "W której restauracji ma być stolik?", "W jakiej restauracji zarezerwować stolik?"]
    answer: "To {{ value.nom }}."
  cuisine:
    label: rodzaj kuchni
    phrase: "{{ value.with }}"
    tell:
      - "Mam ochotę na {{ value.craving }}."
      - "Chętnie zjem {{ value.food }}."
      - "Najlepiej kuchnia {{ value }}."
      - "Interesuje mnie kuchnia {{ value }}."
      - "Niech to będzie restauracja {{ value }}."
      - "Stawiam na {{ value.craving }}."
      - {formal: "Najbardziej odpowiadałaby mi kuchnia {{ value }}.", casual: "Chodzi za mną kuchnia {{ value }}."}
      - {male: "Zjadłbym {{ value.food }}.", female: "Zjadłabym {{ value.food }}."}
    any: [Kuchnia jest mi obojętna., Może być dowolna kuchnia., Zjem cokolwiek.]
    ask: ["Jaka kuchnia?", "Na jaką kuchnię {{ you_have }} ochotę?", "Jaki rodzaj kuchni {{ you_prefer }}?", "Jaka to ma być kuchnia?"]
    question: ["Jaka to kuchnia?", "Co tam serwują?"]
    answer: ["To restauracja {{ value }}.", "Ich specjalność to kuchnia {{ value }}."]
  outdoor_seating:
    label: ogródek
    phrase: [=yes: [z ogródkiem, ze stolikami na zewnątrz], =no: [bez ogródka, ze stolikami tylko w środku]]
    tell:
      - =yes: ["{{ would_like }} usiąść na zewnątrz.", Musi być ogródek., Zależy mi na ogródku., Chcę zjeść na świeżym powietrzu., asked: ["Tak, z ogródkiem.", "Tak, chętnie usiądę na zewnątrz."]]
      - =no: [Wolę lokal bez ogródka., Stoliki mają być tylko w środku., asked: ["Nie, wolę bez ogródka.", "Nie, stoliki tylko w środku."]]
    any: [Ogródek nie ma znaczenia., "Z ogródkiem czy bez, wszystko jedno.", "Obojętne, czy w środku, czy na zewnątrz."]
    ask: ["Czy lokal ma mieć ogródek?", "Czy zależy {{ to_you }} na stolikach na zewnątrz?", "Czy szukać miejsca z ogródkiem?"]
    question: ["Czy mają ogródek?", "Można tam usiąść na zewnątrz?", "Są tam stoliki na dworze?", "Jest tam ogródek?", "Da się tam zjeść na świeżym powietrzu?"]
    answer:
      - =yes: [Mają ogródek., Są tam stoliki na zewnątrz., asked: ["Tak, mają ogródek.", "Tak, można usiąść na zewnątrz."]]
      - =no: [Nie mają ogródka., Stoliki są tylko w środku., asked: ["Nie, stoliki są tylko w środku.", Niestety nie mają ogródka.]]
  city:
    label: miasto
    phrase: ["{{ value.in }}", "{{ value.in }}", "{{ value.in }}", "{{ value.in }}", "user, search, formal": "na terenie {{ value.gen }}"]
    tell:
      - "Chodzi o lokal {{ value.in }}."
      - "Chodzi mi o {{ value.acc }}."
      - search: [asked: "Jestem {{ value.in }}.", "Będę {{ value.in }}.", "{{ do_search }} {{ value.in }}.", "Gdzieś {{ value.in }}.", "Interesuje mnie {{ value }}."]
      - transaction: ["Restauracja jest {{ value.in }}.", "To {{ value.in }}."]
    ask: ["W jakim mieście?", "W którym mieście?", search: ["W jakim mieście mam szukać?", "W którym mieście {{ you_want }} zjeść?"], transaction: "W którym mieście jest ta restauracja?"]
    question: ["W jakim to mieście?"]
    answer: "Lokal jest {{ value.in }}."
    reference: [w tym samym mieście, "@movie": w tym samym mieście co kino]
  budget:
    label: budżet
    phrase: [at_most: ["do {{ value.gen }} za osobę", "za maksymalnie {{ value }} od osoby", "w cenie do {{ value.gen }} od osoby"]]
    tell:
      - at_most:
          - "Mogę wydać najwyżej {{ value }} na osobę."
          - "Mój budżet to maksymalnie {{ value }} na osobę."
          - "Nie chcę płacić więcej niż {{ value }} od osoby."
          - "Chcę się zmieścić w kwocie do {{ value.gen }} na osobę."
          - asked: ["Maksymalnie {{ value }}.", "Do {{ value.gen }}.", "Nie więcej niż {{ value }}.", "Góra {{ value }} na osobę."]
    any: [Cena nie gra roli., Nie mam ustalonego budżetu., Koszt jest mi obojętny.]
    ask: ["Jaki {{ you_have }} budżet na osobę?", "Ile najwyżej {{ you_want }} wydać na osobę?", "Do jakiej kwoty za osobę mam szukać?"]
  party_size:
    label: liczba osób
    phrase: ["dla {{ value.people_gen }}", "dla {{ value.people_gen }}", "na {{ value.people }}"]
    tell:
      - "Będzie nas {{ value.group }}."
      - "Stolik dla {{ value.people_gen }}."
      - "Rezerwacja na {{ value.people }}."
      - "Potrzebuję miejsca dla {{ value.people_gen }}."
      - "{{ would_like }} stolik na {{ value.people }}."
      - "W sumie {{ value.people_nom }}."
      - asked: ["{{ value.people_nom }}.", "Dla {{ value.people_gen }}.", "Na {{ value.people }}."]
      - =1: ["Będę {{ alone }}.", "Stolik tylko dla mnie.", "Tylko {{ value.people_nom }}.", "Dla {{ value.people_gen }}."]
    ask: ["Dla ilu osób?", "Na ile osób ma być stolik?", "Ile będzie osób?", "Dla ilu osób zrobić rezerwację?"]
    answer: "Stolik jest dla {{ value.people_gen }}."
    reference: [dla tej samej liczby osób, na tyle samo osób]
  date:
    label: dzień
    phrase: "{{ value.for }}"
    tell: ["Rezerwacja ma być {{ value.for }}.", "{{ would_like }} przyjść {{ value.on }}.", "Wybieram się tam {{ value.on }}.", "Chodzi o {{ value.acc }}.", "Poproszę {{ value.for }}."]
    ask: ["Na kiedy?", "Na jaki dzień?", "Na który dzień zrobić rezerwację?"]
    answer: "Rezerwacja jest {{ value.for }}."
    reference: [na ten sam dzień, "@movie": [na dzień seansu, na ten sam dzień co kino]]
  time:
    label: godzina
    phrase: "{{ value.for }}"
    tell: ["{{ would_like }} przyjść {{ value.at }}.", "Mogę być {{ value.at }}.", "Stolik {{ value.for }}.", "Najlepiej {{ value.for }}.", "Pasuje mi {{ value }}.", "Będę na miejscu {{ value.at }}.", asked: ["{{ value.for }}.", "Może {{ value.at }}?", "Najlepiej {{ value.at }}."]]
    ask: ["Na którą godzinę?", "Na którą ma być stolik?", "O której {{ you_want }} przyjść?", "Która godzina {{ to_you }} odpowiada?"]
    answer: "Stolik jest {{ value.for }}."
  price:
    label: cena
    question: ["Ile tam kosztuje posiłek?", "Jakie mają ceny?", "Drogo tam jest?", "Ile trzeba liczyć na osobę?", "Jak tam jest cenowo?", "Ile się tam płaci od osoby?"]
    answer: ["Posiłek kosztuje około {{ value.gen }} od osoby.", "Trzeba liczyć mniej więcej {{ value }} na osobę.", "Średnio płaci się {{ value }} od osoby."]
  rating:
    label: ocena
    phrase: "z oceną {{ value }}"
    question: ["Jaką mają ocenę?", "Jak goście oceniają ten lokal?", "Jakie ma opinie?", "Ile ma gwiazdek?", "Jak wypada w ocenach?"]
    answer: ["Ma ocenę {{ value }} na pięć.", "Goście oceniają ten lokal na {{ value }}.", "Średnia ocen to {{ value }}."]
  address:
    label: adres
    question: ["Jaki jest adres?", "Gdzie to dokładnie jest?", "Na jakiej to ulicy?", "{{ can_you_me }} podać adres?", "{{ do_give }} adres.", "Gdzie mieści się ten lokal?"]
    answer: ["Adres to ulica {{ value }}.", "Lokal mieści się przy ulicy {{ value.loc }}.", "Restauracja jest przy {{ value.loc }}."]
  phone:
    label: numer telefonu
    question: ["Jaki mają numer telefonu?", "{{ do_you_have }} do nich telefon?", "Pod jaki numer można tam zadzwonić?", "{{ do_give }} numer do restauracji.", "Jak się do nich dodzwonić?"]
    answer: ["Ich numer to {{ value }}.", "Można zadzwonić pod numer {{ value }}.", "Telefon do restauracji to {{ value }}."]
  reference:
    label: numer rezerwacji
    question: ["Jaki jest numer rezerwacji?", "{{ do_give }} numer rezerwacji.", "Czy dostanę jakiś kod rezerwacji?", "Na jaki numer rezerwacji mam się powołać?"]
    answer: ["Numer rezerwacji to {{ value }}.", "Kod rezerwacji: {{ value }}.", "Rezerwacja ma numer {{ value }}."]

values:
  # `say` agrees with "kuchnia" and "restauracja". `food` and `craving` are accusative.
  cuisine:
    Italian:
      say: włoska
      with: ["z kuchnią [włoską]", "z [włoskim] jedzeniem"]
      place_acc: ["[włoską] restaurację", "restaurację [włoską]"]
      place_gen: ["[włoskiej] restauracji", "restauracji [włoskiej]"]
      food: ["coś [włoskiego]", "coś z kuchni [włoskiej]"]
      craving: ["kuchnię [włoską]", "[włoskie] jedzenie", "coś [włoskiego]"]
    Indian:
      say: indyjska
      with: ["z kuchnią [indyjską]", "z [indyjskim] jedzeniem"]
      place_acc: ["[indyjską] restaurację", "restaurację [indyjską]"]
      place_gen: ["[indyjskiej] restauracji", "restauracji [indyjskiej]"]
      food: ["coś [indyjskiego]", "coś z kuchni [indyjskiej]"]
      craving: ["kuchnię [indyjską]", "[indyjskie] jedzenie", "coś [indyjskiego]"]
    Japanese:
      say: japońska
      with: ["z kuchnią [japońską]", "z [japońskim] jedzeniem"]
      place_acc: ["[japońską] restaurację", "restaurację [japońską]"]
      place_gen: ["[japońskiej] restauracji", "restauracji [japońskiej]"]
      food: ["coś [japońskiego]", "coś z kuchni [japońskiej]"]
      craving: ["kuchnię [japońską]", "[japońskie] jedzenie", "coś [japońskiego]"]
    seafood:
      say: rybna
      with: ["z [owocami morza]", "z [rybami i owocami morza]"]
      place_acc: ["restaurację [rybną]", "restaurację z [owocami morza]"]
      place_gen: ["restauracji [rybnej]", "restauracji z [owocami morza]"]
      food: [owoce morza, ryby i owoce morza]
      craving: [owoce morza, ryby i owoce morza]
    vegetarian:
      say: wegetariańska
      with: ["z kuchnią [wegetariańską]", "z daniami [wegetariańskimi]"]
      place_acc: ["[wegetariańską] restaurację", "restaurację [wegetariańską]"]
      place_gen: ["[wegetariańskiej] restauracji", "restauracji [wegetariańskiej]"]
      food: ["coś [wegetariańskiego]", "coś [wege]"]
      craving: ["kuchnię [wegetariańską]", "[wegetariańskie] jedzenie", "coś [bezmięsnego]"]
  name:
    Piccolo Forno: {local: Mały Neapol}
    Trattoria Luna: {local: Księżyc Toskanii}
    Casa Verdi: {local: Świeża Bazylia}
    Olive Grove: {local: Gaj Oliwny}
    Bella Nonna: {local: Rzymska Spiżarnia}
    Tamarind House: {local: Smak Bombaju}
    Monsoon Spice: {local: Monsun}
    Clay Oven: {local: Gliniany Piec}
    Saffron: {local: Złoty Szafran}
    Peacock Garden: {local: Ogród Maharadży}
    Little Kyoto: {local: Małe Kioto}
    Blue Koi: {local: Błękitna Pagoda}
    Paper Crane: {local: Papierowy Żuraw}
    Sakura Lane: {local: Kwiat Wiśni}
    Moon Bridge: {local: Miecz Samuraja}
    Salt and Anchor: {local: Słona Kotwica}
    Silver Net: {local: Srebrna Sieć}
    Harbor Light: {local: Stary Kuter}
    Captain's Table: {local: Kajuta Kapitana}
    Wild Thyme: {local: Dziki Tymianek}
    Sunflower Kitchen: {local: Słonecznik}
    Good Earth: {local: Dobra Grządka}
    Green Fork: {local: Zielony Widelec}
    Root and Leaf: {local: Młoda Marchewka}
  address:
    58 Willow Walk: {local: Wierzbowa 58, loc: Wierzbowej 58}
    3 Lantern Court: {local: Cicha 3, loc: Cichej 3}
    7 Market Square: {local: Targowa 7, loc: Targowej 7}
    91 Linden Avenue: {local: Lipowa 91, loc: Lipowej 91}
    33 Garden Row: {local: Ogrodowa 33, loc: Ogrodowej 33}
    12 Mill Lane: {local: Młyńska 12, loc: Młyńskiej 12}
    145 Harbor Road: {local: Portowa 145, loc: Portowej 145}
    5 Bridge Street: {local: Mostowa 5, loc: Mostowej 5}
    48 Orchard Street: {local: Sadowa 48, loc: Sadowej 48}
    84 Meadow Road: {local: Łąkowa 84, loc: Łąkowej 84}
    76 Quarry Hill: {local: Kamienna 76, loc: Kamiennej 76}
    164 Station Road: {local: Kolejowa 164, loc: Kolejowej 164}
    19 Foundry Street: {local: Hutnicza 19, loc: Hutniczej 19}
    102 Beacon Avenue: {local: Mickiewicza 102, loc: Mickiewicza 102}
    27 Chapel Street: {local: Kościelna 27, loc: Kościelnej 27}
    230 Canal Road: {local: Nadrzeczna 230, loc: Nadrzecznej 230}
