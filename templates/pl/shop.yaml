# Polish: the shop. Products stand only in the nominative and the accusative, which are alike in the
# masculine. So a colour has `m` for both, and its `say` and `acc` are feminine.
# The description of an order follows some case of "zamówienie", and leaves that noun out.
language: pl
service: shop
rate: 3

words:
  # These say nothing. Each fits only its own products, so its wording is passed over for the others.
  if_masculine: [{=kettle: "", =backpack: "", =umbrella: "", =blanket: "", =mug: ""}]
  if_feminine: [=lamp: ""]
  pieces: [one: sztuka, few: sztuki, many: sztuk]
  pieces_acc: [one: sztukę, few: sztuki, many: sztuk]

tasks:
  get_order:
    default: ["sprawdzić status zamówienia {{ order_id }}", "sprawdzić zamówienie {{ order_id }}", sprawdzić status zamówienia]
    want: ["dowiedzieć się, co z zamówieniem {{ order_id }}", "dowiedzieć się, co z moim zamówieniem"]
    imp: ["sprawdź status zamówienia {{ order_id }}", "sprawdź, co z moim zamówieniem"]
    noun: ["sprawdzenie statusu zamówienia {{ order_id }}", sprawdzenie statusu zamówienia]
  check_stock:
    default: ["sprawdzić, czy {{ sku }} jest na stanie", sprawdzić dostępność produktu]
    want: ["zapytać, czy macie {{ sku.acc }}", zapytać o dostępność produktu]
    imp: ["sprawdź, czy macie {{ sku.acc }}", sprawdź dostępność produktu]
  place_order:
    default: ["zamówić {{ goods.acc }}", "złożyć zamówienie na {{ goods.acc }}", złożyć zamówienie]
    want: ["kupić {{ goods.acc }}", coś zamówić]
    imp: ["zamów mi {{ goods.acc }}", przyjmij ode mnie zamówienie]
  cancel_order:
    default: ["anulować zamówienie {{ order_id }}", anulować zamówienie]
    want: ["zrezygnować z zamówienia {{ order_id }}", zrezygnować z zamówienia]
    imp: ["anuluj zamówienie {{ order_id }}", anuluj moje zamówienie]
    noun: ["anulowanie zamówienia {{ order_id }}", anulowanie zamówienia]
  return_items:
    default: ["zgłosić do zwrotu {{ returned.acc }} z zamówienia {{ order_id }}", "zgłosić do zwrotu {{ returned.acc }}", "zgłosić zwrot z zamówienia {{ order_id }}", zgłosić zwrot]
    want: ["zwrócić {{ returned.acc }} z zamówienia {{ order_id }}", "zwrócić {{ returned.acc }}", "zwrócić coś z zamówienia {{ order_id }}", zwrócić towar]
  transfer_to_agent: porozmawiać z konsultantem

user:
  answer: [only: "{{ sentences }}"]
  amend: [only: ["Nie, {{ changed_mind }}. {{ sentences }}", "Nie, moment. {{ sentences }}", "Nie, jednak inaczej. {{ sentences }}"]]
  accept_intent:
    - only: ["{{ sure }}, poproszę.", "{{ sure }}, zróbmy tak.", "No dobrze, niech będzie.", transfer_to_agent: "Tak, poproszę z konsultantem."]
  decline_intent: [only: ["Nie, nie trzeba.", "Nie, nie teraz.", "Nie, nie ma takiej potrzeby.", casual: "Nie, odpuść."]]
  # "Anuluj" or "rezygnuję" would be a yes here.
  cancel: ["only, cancel_order": ["Nie, jednak zostawiam to zamówienie.", "Nie, {{ changed_mind }}, niech zamówienie zostanie.", "Jednak nie, niech zostanie, jak jest."]]
  give_up: ["only, cancel_order": ["Trudno, niech zamówienie zostanie.", "To już nieważne, zostawiam to zamówienie."]]
  forgot: [only: ["Nie pamiętam, jaki był {{ labels }}.", "Nie wiem, jaki to {{ labels }}.", "Gdzieś mi zginął {{ labels }}.", "{{ labels }}? Niestety nie pamiętam."]]

system:
  identify:
    - only:
        - "Żeby odnaleźć konto, poproszę {{ labels }}."
        - "Na jaki {{ labels }} jest założone konto?"
        - formal: "Proszę podać {{ labels }}, żebym mogła odnaleźć konto."
        - casual: "Podaj mi {{ labels }}, to znajdę twoje konto."
  success:
    - "only, place_order": [Zamówienie zostało złożone., Przyjęłam zamówienie.]
    - "only, cancel_order": [Zamówienie zostało anulowane., Anulowałam to zamówienie.]
    - "only, return_items": [Zwrot został zarejestrowany., Przyjęłam zgłoszenie zwrotu.]
  offer_intent:
    - "only, cancel_order": ["Czy {{ you_want }} zamiast tego anulować zamówienie?", "Mogę je za to anulować. Zrobić to?"]
    - "only, return_items": ["Czy {{ you_want }} zamiast tego zgłosić zwrot?", "Mogę za to przyjąć zwrot. Zająć się tym?"]
    - "only, transfer_to_agent": ["Czy {{ you_want }} porozmawiać z konsultantem?", "Czy połączyć z konsultantem?"]

reasons:
  in_stock: [nie mamy tylu sztuk na stanie, w magazynie nie ma wystarczającej liczby sztuk]
  not_shipped: anulować można tylko zamówienie czekające na wysyłkę
  delivered: zwrócić można tylko dostarczone zamówienie
  return_period: [od złożenia zamówienia minęło ponad 30 dni, minął już 30-dniowy termin zwrotu]

slots:
  login: {keep: yes}
  email:
    label: adres e-mail
    phrase: "{{ value }}"
    tell: ["Mój e-mail to {{ value }}.", "Mój adres e-mail to {{ value }}.", asked: "{{ value }}"]
    ask: ["Czy {{ you_can }} jeszcze raz podać adres e-mail?", "Jaki dokładnie jest ten adres e-mail?"]
  order_id:
    label: numer zamówienia
    describe: [system: "nr {{ value }}", user: ["nr {{ value }}", "numer {{ value }}"], "z [{{ date.named }}]"]
    phrase: "zamówienie {{ value }}"
    tell: ["Chodzi o zamówienie {{ value }}.", "To zamówienie {{ value }}."]
    ask: ["Jaki jest numer zamówienia?", Poproszę numer zamówienia., "Które to zamówienie?"]
  goods:
    label: produkty
    describe: &product
      - "{{ product }}"
      - "{{ if_masculine(product) }}{{ color.m }} {{ product }}"
      - "{{ if_feminine(product) }}{{ color }} {{ product }}"
    member: "{{ value }} ({{ quantity.f }} {{ pieces(quantity) }})"
    phrase: "{{ value }}"
    tell: ["Poproszę {{ value.acc }}.", "Wezmę {{ value.acc }}.", "{{ would_like }} {{ value.acc }}."]
    ask: ["Co ma się znaleźć w zamówieniu?", "Co {{ you_want }} zamówić?"]
  quantity:
    label: liczba sztuk
    phrase: "{{ value.f }} {{ pieces(value) }}"
    tell: ["Poproszę {{ value.f_acc }} {{ pieces_acc(value) }}.", "Wezmę {{ value.f_acc }} {{ pieces_acc(value) }}."]
    ask: ["Ile sztuk?", "Ile sztuk {{ you_need }}?"]
  returned:
    label: produkty do zwrotu
    describe: *product
    phrase: "{{ value }}"
    tell: ["Chcę zwrócić {{ value.acc }}.", "Odsyłam {{ value.acc }}.", asked: "Chodzi o {{ value.acc }}."]
    ask: ["Co {{ you_want }} zwrócić?", "Które produkty są do zwrotu?"]
  sku:
    label: produkt
    describe: *product
    phrase: "{{ value }}"
    tell: ["Interesuje mnie {{ value }}.", "Chodzi o {{ value.acc }}."]
    ask: ["Który to produkt?", "Jaki produkt mam sprawdzić?"]
  status:
    label: status
    answer: ["To zamówienie jest {{ value }}.", "Status zamówienia: {{ value }}."]
  stock:
    label: stan magazynu
    answer: ["Mamy na stanie {{ value.f_acc }} {{ pieces_acc(value) }}.", "W magazynie {{ there_are(value) }} {{ value.f }} {{ pieces(value) }}.", =0: "Towar się skończył, mamy {{ value.digits }} sztuk."]
  price:
    label: cena
    question: ["Ile to kosztuje?", "Jaka jest cena?"]
    answer: ["Cena to {{ value }}.", "Kosztuje {{ value }}."]
  total:
    label: łączna kwota
    question: ["Na jaką kwotę było to zamówienie?", "Ile to wyszło razem?"]
    answer: ["Łączna kwota to {{ value }}.", "Razem {{ value }}."]
  refund:
    label: kwota zwrotu
    answer: ["Kwota zwrotu to {{ value }}.", "Zwrócimy {{ to_you }} {{ value }}."]
  order_number:
    label: numer zamówienia
    answer: "Numer zamówienia to {{ value }}."

values:
  product:
    lamp: {say: lampa, acc: lampę}
    kettle: czajnik
    backpack: plecak
    umbrella: parasol
    blanket: koc
    mug: kubek
  color:
    black: {say: czarna, acc: czarną, m: czarny}
    white: {say: biała, acc: białą, m: biały}
    blue: {say: niebieska, acc: niebieską, m: niebieski}
    green: {say: zielona, acc: zieloną, m: zielony}
  status: {pending: w trakcie realizacji, shipped: wysłane, delivered: dostarczone, cancelled: anulowane, returned: zwrócone}
