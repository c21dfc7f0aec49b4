# Swahili: reactions to what has just happened, guesses, and requests that are out of scope.
language: sw

user:
  reaction:
    - failed:
        - Bahati mbaya.
        - Inasikitisha.
  too_expensive:
    - Hiyo ni ghali sana. Kuna ya bei nafuu zaidi?
    - Bei hiyo inazidi bajeti yangu. Una chaguo la bei ya chini?
    - Sitaki kutumia pesa nyingi hivyo. Kuna ya bei nafuu?
    - Je, kuna chaguo la bei nafuu zaidi?
  guess:
    - category:
        - "Je, {{ label }} ni {{ value }}?"
        - "Nadhani {{ label }} ni {{ value }}, sivyo?"
    - money:
        - Je, ni ghali?
        - Bei yake ni nafuu?
        - Inagharimu pesa nyingi?
  # The template without a topic is used only if the schema deals with every topic.
  other:
    - "{{ can_you }} kunitumia nakala ya vigezo na masharti?"
    - =hours: Hivi, huduma kwa wateja inafunguliwa saa ngapi?
    - =complaint: Nataka kutoa malalamiko kuhusu huduma niliyopata mara ya mwisho.
    - =person: Naweza kuongea na mhudumu moja kwa moja?
    - =app: "Nashindwa kuingia kwenye tovuti yenu. {{ can_you }} kunisaidia?"
    - =contact_details: "Nimebadilisha namba ya simu. {{ can_you }} kuisasisha?"
    - =mailing_list: "{{ can_you }} kusitisha jumbe za matangazo ninazotumiwa?"
    - =jobs: Hivi, mna nafasi za kazi kwa sasa?
    - =cancel: "{{ can_you }} kufuta ombi nililotuma wiki iliyopita?"
    - =refund: Nadhani nilitozwa mara mbili mara ya mwisho. Naweza kurudishiwa pesa?
    - =invoice: "{{ can_you }} kunitumia risiti ya mwezi uliopita?"
    - =discount: "Namba yangu ya punguzo haifanyi kazi. {{ can_you }} kuiangalia?"

system:
  reaction:
    - thanked:
        - Karibu.
        - Karibu sana.
        - Nimefurahi kukusaidia.
    - declined:
        - Hakuna shida.
        - Hakuna tatizo.
        - Nimekuelewa.
    - failed:
        - Samahani kwa kushindwa kukusaidia.
        - Pole kwa usumbufu.
  right_guess:
    - Ndiyo.
    - Ni kweli.
  wrong_guess:
    - Hapana.
  no_cheaper:
    - "{{ sorry }}, sijapata ya bei nafuu zaidi."
    - "{{ sorry }}, hiyo ndiyo bei ya chini zaidi niliyopata."
