# Polish: balances and transfers.
language: pl
service: bank
rate: 5

words:
  do_send: [formal: [proszę przelać, proszę wysłać], casual: [przelej, wyślij]]

tasks:
  check_balance:
    default:
      - sprawdzić saldo {{ details }}
      - sprawdzić stan {{ account_type.gen }}
      - sprawdzić saldo {{ account_type.gen }}
      - user: [sprawdzić stan konta, "sprawdzić, ile mam pieniędzy {{ details }}", "sprawdzić stan środków {{ details }}"]
    want: ["poznać saldo {{ details }}", "dowiedzieć się, ile mam pieniędzy {{ details }}", "zobaczyć, ile mi zostało {{ account_type.on }}"]
    do: ["podać mi saldo {{ details }}", "powiedzieć, ile mam pieniędzy {{ details }}", "podać stan {{ account_type.gen }}"]
    imp: ["sprawdź saldo {{ details }}", "sprawdź, ile mam kasy {{ details }}", "pokaż stan {{ account_type.gen }}"]
    acc: ["saldo {{ details }}", "stan {{ account_type.gen }}"]
    noun: ["sprawdzenie salda {{ details }}", "podanie stanu {{ account_type.gen }}"]
  transfer_money:
    default:
      - zrobić przelew {{ details }}
      - wykonać przelew {{ details }}
      - przelać {{ amount }} {{ details }}
      - wysłać {{ amount }} {{ details }}
      - przelać {{ recipient.dat }} {{ amount }} {{ details }}
      - user: [przelać pieniądze, "zlecić przelew {{ details }}", "wysłać pieniądze {{ recipient.dat }}"]
    want: [wysłać przelew, "oddać {{ recipient.dat }} {{ amount }} {{ details }}", "zapłacić {{ recipient.dat }} przelewem"]
    imp: ["zrób przelew {{ details }}", "puść przelew {{ details }}", "przelej {{ amount }} {{ details }}", "wyślij {{ recipient.dat }} {{ amount }} {{ details }}"]
    that: ["zrobić przelew {{ details }}", "przelać {{ amount }} {{ details }}"]
    that_imp: ["zrób przelew {{ details }}", "przelej {{ amount }} {{ details }}"]
    nom: "przelew {{ details }}"
    acc: "przelew {{ details }}"
    noun: ["wykonanie przelewu {{ details }}", "przelanie {{ amount.gen }} {{ details }}"]

user:
  intent:
    - check_balance:
        - "Jakie mam saldo {{ details }}?"
        - "Ile mam pieniędzy {{ details }}?"
        - "Ile mam {{ account_type.on }}?"
        - "Ile mi zostało {{ account_type.on }}?"
        - "Jaki jest stan mojego {{ account_type.gen }}?"
        - "{{ id_like }} {{ task }}."
        - "{{ can_you }} {{ task.do }}?"
  instead:
    - check_balance: ["A {{ account_type.on }}?", "A ile mam {{ account_type.on }}?", "A jaki jest stan {{ account_type.gen }}?", "{{ do_check }} jeszcze {{ account_type.acc }}."]
  amend:
    - "{{ no }}, kwota to {{ amount }}."
    - "Nie, chcę jednak przelać {{ amount }}."
    - "{{ no }}, pieniądze mają iść {{ recipient.to }}."
    - "Nie, odbiorcą ma być {{ recipient }}."
    - "{{ no }}, przelew ma pójść {{ account_type.from }}."
  answer: ["{{ amount }} {{ details }}.", "{{ id_like }} przelać {{ amount }} {{ details }}.", "{{ do_send }} {{ amount }} {{ details }}.", "{{ sentences }}"]

system:
  success: [Przelew został wykonany., Pieniądze są już w drodze., Wysłałam przelew., Bank przyjął przelew do realizacji., casual: Przelew poszedł.]
  failure: ["{{ sorry }} bank odrzucił przelew.", "{{ sorry }} przelew nie przeszedł.", "{{ sorry }} nie udało się wysłać pieniędzy."]

reasons:
  enough_money: [na tym koncie nie ma wystarczających środków, na tym koncie jest za mało pieniędzy]

slots:
  amount:
    label: kwota
    phrase: ["na {{ value }}", "na kwotę {{ value.gen }}"]
    tell: ["Kwota to {{ value }}.", "Chcę przelać {{ value }}.", "Chodzi o {{ value }}.", "Przelew na {{ value }}.", "{{ do_send }} {{ value }}.", "{{ id_like }} wysłać {{ value }}.", "Do przelania mam {{ value }}.", asked: "{{ value }}."]
    ask: ["Jaka kwota?", "Ile {{ you_want }} przelać?", "Na jaką kwotę ma być przelew?", "Ile mam wysłać?"]
    answer: "Kwota przelewu to {{ value }}."
  recipient:
    label: odbiorca
    forms:
      to: "do [{{ value.gen }}]"
    phrase: "{{ value.to }}"
    tell: ["Odbiorcą jest {{ value }}.", "To dla {{ value.gen }}.", "Pieniądze mają trafić {{ value.to }}.", "Przelew {{ value.to }}.", "Chcę zapłacić {{ value.dat }}.", "{{ would_like }} przelać pieniądze {{ value.dat }}.", "{{ do_send }} pieniądze {{ value.to }}.", "Pieniądze ma dostać {{ value }}."]
    ask: ["Do kogo ma iść przelew?", "Do kogo zrobić przelew?", "Do kogo wysłać pieniądze?", "Do kogo ten przelew?"]
    answer: "Odbiorcą jest {{ value }}."
  account_type:
    label: rodzaj konta
    phrase: [check_balance: "{{ value.on }}", transfer_money: "{{ value.from }}"]
    tell:
      - check_balance: ["Chodzi o {{ value.acc }}.", "{{ do_check }} {{ value.acc }}.", "Interesuje mnie {{ value.acc }}."]
      - transfer_money: ["Pieniądze mają pójść {{ value.from }}.", "Płacę {{ value.from }}.", {formal: "Proszę pobrać {{ value.from }}.", casual: "Weź {{ value.from }}."}]
      - asked: ["{{ value.acc }}.", "{{ value.acc }}, {{ please }}."]
    ask: [check_balance: ["Na którym koncie mam sprawdzić saldo?", "Na którym koncie?", "Na którym rachunku?"], transfer_money: ["Z którego konta?", "Z którego rachunku pobrać pieniądze?", "Z którego konta ma pójść przelew?"]]
    answer: "Chodzi o {{ value.acc }}."
  balance:
    label: saldo
    question: ["Jakie jest saldo?", "Ile mam na tym koncie?"]
    answer: ["Saldo wynosi {{ value }}.", "Na tym koncie {{ you_have }} {{ value }}.", "Stan konta to {{ value }}.", "Do dyspozycji {{ you_have }} {{ value }}."]
  reference:
    label: numer transakcji
    question: ["Jaki jest numer transakcji?", "{{ do_give }} numer potwierdzenia.", "Czy ten przelew ma jakiś numer referencyjny?"]
    answer: ["Numer transakcji to {{ value }}.", "Numer przelewu to {{ value }}.", "Numer potwierdzenia: {{ value }}."]

values:
  # `acc` is also the nominative.
  account_type:
    checking:
      say: [osobiste, "konto [osobiste]"]
      acc: ["konto [osobiste]", "konto [osobiste]", "rachunek [bieżący]"]
      gen: ["konta [osobistego]", "konta [osobistego]", "rachunku [bieżącego]"]
      "on": ["na koncie [osobistym]", "na koncie [osobistym]", "na rachunku [bieżącym]"]
      from: ["z konta [osobistego]", "z konta [osobistego]", "z rachunku [bieżącego]"]
    savings:
      say: [oszczędnościowe, "konto [oszczędnościowe]"]
      acc: ["konto [oszczędnościowe]", "konto [oszczędnościowe]", "rachunek [oszczędnościowy]"]
      gen: ["konta [oszczędnościowego]", "konta [oszczędnościowego]", "rachunku [oszczędnościowego]"]
      "on": ["na koncie [oszczędnościowym]", "na koncie [oszczędnościowym]", "na rachunku [oszczędnościowym]"]
      from: ["z konta [oszczędnościowego]", "z konta [oszczędnościowego]", "z rachunku [oszczędnościowego]"]
  recipient:
    Amara: {local: Agnieszka, gen: Agnieszki, dat: Agnieszce}
    Daniel: {local: Tomek, gen: Tomka, dat: Tomkowi}
    Elena: {local: Ewa, gen: Ewy, dat: Ewie}
    Felix: {local: Piotr, gen: Piotra, dat: Piotrowi}
    Hana: {local: Kasia, gen: Kasi, dat: Kasi}
    Marcus: {local: Marek, gen: Marka, dat: Markowi}
    Nadia: {local: Małgorzata, gen: Małgorzaty, dat: Małgorzacie}
    Oliver: {local: Paweł, gen: Pawła, dat: Pawłowi}
