# Polish: reactions to what has just happened, guesses, and requests that are out of scope.
language: pl

user:
  reaction:
    - failed:
        - Szkoda.
        - No trudno.
        - Wielka szkoda.
  too_expensive:
    - To za drogo. Czy jest coś tańszego?
    - To przekracza mój budżet. Znajdzie się coś tańszego?
    - Nie chcę tyle wydawać. Jest coś w niższej cenie?
    - A jest jakaś tańsza opcja?
  guess:
    - category:
        - "Czy {{ label }} to {{ value }}?"
        - "Czy {{ label }} to może {{ value }}?"
    - money:
        - Czy to dużo kosztuje?
        - Drogo to wychodzi?
        - Czy cena jest przystępna?
  # The template without a topic is used only if the schema deals with every topic.
  other:
    - A przy okazji, czy mogę dostać regulamin pocztą?
    - =hours: A przy okazji, w jakich godzinach działa biuro obsługi klienta?
    - =complaint: Chcę złożyć skargę na to, co się stało ostatnim razem.
    - =person: Czy mogę porozmawiać z konsultantem?
    - =app: A przy okazji, nie mogę się zalogować na stronie. Da się to naprawić?
    - =contact_details: Mam nowy numer telefonu. Czy można go zmienić w moich danych?
    - =mailing_list: Czy mogę się wypisać z newslettera?
    - =jobs: A przy okazji, czy są u was jakieś oferty pracy?
    - =cancel: A przy okazji, czy da się anulować moje zgłoszenie z zeszłego tygodnia?
    - =refund: Ostatnio chyba pobrano mi opłatę dwa razy. Czy mogę dostać zwrot?
    - =invoice: Czy mogę dostać fakturę za zeszły miesiąc?
    - =discount: Mój kod rabatowy nie działa. Czy można to sprawdzić?

system:
  reaction:
    - thanked:
        - Proszę bardzo.
        - Nie ma za co.
        - Cała przyjemność po mojej stronie.
    - declined:
        - Nie ma problemu.
        - Rozumiem.
        - Nic nie szkodzi.
    - failed:
        - Przykro mi, że nie udało się pomóc.
        - Przepraszam za kłopot.
  right_guess:
    - Tak.
    - Zgadza się.
  wrong_guess:
    - Nie.
    - Akurat nie.
  no_cheaper:
    - "{{ sorry }} nie znalazłam nic tańszego."
    - "{{ sorry }} to najniższa cena, jaką znalazłam."
