# Polish: what is said with stateful services. A reason is a clause that can follow "ponieważ".
# Labels and options stand only where the nominative is right, and several options only in a question.
language: pl

user:
  forgot:
    - "{{ labels }}? Nie pamiętam."
    - "{{ labels }}? Niestety nie mam tego pod ręką."
    - "Hmm, {{ labels }}... Nie mogę sobie przypomnieć."
    - formal: "{{ labels }}? Przykro mi, ale nie pamiętam."
    - casual: "{{ labels }}? Nie mam pojęcia."
  clarify: ["{{ value }}.", "{{ value }}.", "Już mówię: {{ value }}.", "A, przepraszam: {{ value }}.", "To będzie {{ value }}.", "Konkretnie {{ value }}."]
  insist:
    - Nie da się zrobić wyjątku?
    - Bardzo mi na tym zależy. Naprawdę nie da się tego zrobić?
    - "Rozumiem, ale mimo wszystko {{ would_like }} to załatwić."
    - "{{ can_you }} jednak spróbować?"
    - formal: Bardzo proszę, żeby ten jeden raz zrobiła pani wyjątek.
    - casual: No weź, zrób to ten jeden raz.

system:
  identify:
    - "Żeby odnaleźć konto, potrzebuję takich danych: {{ labels }}."
    - "Do odszukania konta przyda mi się {{ labels }}. {{ you_can }} podać?"
    - formal: "Muszę potwierdzić tożsamość. Proszę podać następujące dane: {{ labels }}."
    - casual: "Muszę znaleźć twoje konto. Podaj mi takie dane: {{ labels }}."
  not_found: ["{{ sorry }} nie widzę tego w systemie.", "{{ sorry }} nic nie pasuje do tych danych.", "Hmm, nie mogę tego znaleźć w naszej bazie."]
  which: ["Czy to {{ options }}?", "O co dokładnie chodzi: {{ options }}?", "Widzę kilka możliwości. {{ options }}?", "Dopytam: {{ options }}?"]
  options:
    - =1: ["Jest taka możliwość: {{ options }}. {{ would_it_suit }}", "W grę wchodzi {{ options }}. {{ would_it_suit }}"]
    - "Mam kilka możliwości. Co {{ you_prefer }}: {{ options }}?"
    - "Co {{ to_you }} bardziej odpowiada: {{ options }}?"
    - "Co wybieramy: {{ options }}?"
  refuse:
    - "{{ sorry }} nie mogę tego zrobić, ponieważ {{ reason }}."
    - "{{ sorry }} to nie jest możliwe, bo {{ reason }}."
    - "{{ sorry }} {{ reason }}, więc nie mogę tego zrealizować."
    - formal: "Niestety muszę odmówić, gdyż {{ reason }}."
    - casual: "Niestety nie da rady, bo {{ reason }}."
  hand_over: [Już łączę z konsultantem., "Przekazałam sprawę konsultantowi, który za chwilę się odezwie.", Od tej chwili sprawą zajmie się nasz konsultant.]

goal:
  otherwise: "Jeśli to niemożliwe, chcesz {{ task }}."
