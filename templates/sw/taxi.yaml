# Swahili: taxis. Names of places take no locative ending, so they need no forms.
# The phrase of `ride_type` agrees with "teksi" (class 9), so that slot comes first.
language: sw
service: taxi
rate: 1000

tasks:
  book_taxi:
    default: ["kuagiza teksi {{ details }}", "kupata teksi {{ details }}", "kuita teksi {{ details }}", "kukodi teksi {{ details }}", "kuagiza {{ ride_type }} {{ details }}"]
    do: ["kuniitia teksi {{ details }}", "kuniagizia teksi {{ details }}", "kunitafutia {{ ride_type }} {{ details }}"]
    subj: ["uniitie teksi {{ details }}", "uniagizie teksi {{ details }}", "unitafutie teksi {{ details }}", "uniagizie {{ ride_type }} {{ details }}"]
    imp: ["niitie teksi {{ details }}", "niagizie teksi {{ details }}", "niitie {{ ride_type }} {{ details }}"]
    thing: ["teksi {{ details }}", "usafiri wa teksi {{ details }}", "{{ ride_type }} {{ details }}"]
    want: ["kuchukua teksi {{ details }}", "kupanda teksi {{ details }}"]
    shall: ["nikuagizie teksi {{ details }}", "nikuitie teksi {{ details }}", "nikuagizie {{ ride_type }} {{ details }}"]

# The phrases need "teksi" before them, and the core's "iwe" does not go with "kwenda" or "hadi".
user:
  answer:
    - only:
        - "{{ sentences }}"
        - "{{ sentences }}"
        - "{{ sentences }}"
        - "{{ sentences }}"
        - "{{ sentences }}"
        - "{{ sentences }}"
        - "{{ sentences }}"
        - "Kutoka {{ pickup }} hadi {{ destination }}."
        - "Niitie teksi {{ details }}, {{ if_possible }}."
        - "{{ i_want }} teksi {{ details }}."
  instead:
    - only: ["Na teksi {{ details }} je?", "Basi niitie teksi {{ details }}.", "Hebu angalia teksi {{ details }}.", "Inawezekana kupata teksi {{ details }}?", "Basi tubadilishe. {{ sentences }}", "Aha. {{ sentences }}"]
  amend:
    - only:
        - "{{ no }}, naomba teksi {{ details }}."
        - "{{ no }}, {{ i_want }} teksi {{ details }}."
        - "{{ no }}, niitie teksi {{ details }} badala yake."
        - "{{ no }}, nilimaanisha teksi {{ details }}."
        - "{{ no }}. {{ sentences }}"
        - "{{ no }}, nimebadilisha mawazo. {{ sentences }}"
        - "{{ no }}, kuna mabadiliko kidogo. {{ sentences }}"
        - "{{ no }}, rekebisha kidogo. {{ sentences }}"
        - "Hapana, {{ wait }}. {{ sentences }}"
        - "Hapana, mipango imebadilika. {{ sentences }}"
        - "Sio hivyo. {{ sentences }}"
        - "{{ no }}, iwe {{ time }}."
        - "{{ no }}, badilisha iwe {{ date }}."
        - "{{ no }}, nipelekwe {{ destination }} badala yake."
        - polite: "Hapana, samahani kwa usumbufu. {{ sentences }}"
        - ke: "Hapana, wacha tubadilishe. {{ sentences }}"

system:
  success: [Teksi yako imeagizwa., Safari yako imethibitishwa., "Tayari, dereva atakuja kukuchukua.", Nimekuagizia teksi.]
  failure: ["{{ sorry }}, hakuna gari linalopatikana muda huo.", "{{ sorry }}, sikupata dereva wa safari hiyo."]
  counter_offer: ["Naweza kukupatia gari {{ details }}. Nikuagizie?", "Kuna dereva anayepatikana {{ details }}. Itakufaa?"]

slots:
  ride_type:
    label: aina ya gari
    phrase: "{{ value.of }}"
    tell: ["{{ i_want }} {{ value }}.", "Nitafutie {{ value }}.", "Napendelea {{ value }}.", "Niletee {{ value }}."]
    ask: ["{{ you_want }} gari la aina gani?"]
  passengers:
    label: idadi ya abiria
    phrase: ["kwa {{ value.people }}", "kwa {{ value.passengers }}", "kwa ajili ya {{ value.people }}"]
    tell: ["Tutakuwa {{ value.people }}.", "Tuko {{ value.wa }}.", "Ni {{ value.passengers }}.", "Nahitaji nafasi ya {{ value.people }}.", =1: [Ni mimi peke yangu., Nasafiri peke yangu., "Ni {{ value.passengers }} tu."]]
    ask: ["Abiria wangapi?", "Mtakuwa watu wangapi?"]
    reference: [kwa idadi ileile ya watu, kwa idadi hiyohiyo ya watu]
  pickup:
    label: mahali pa kuchukuliwa
    phrase: ["kutoka {{ value }}", "kutoka {{ value }}", "kutokea {{ value }}"]
    tell: ["Dereva anichukue {{ value }}.", "Nitakuwa {{ value }}.", "Naondokea {{ value }}.", "{{ i_want }} kuchukuliwa {{ value }}.", "{{ i_ask }} gari linichukue {{ value }}.", "Nitasubiri pale {{ value }}.", "Safari inaanzia {{ value }}.", tz: "Anifuate {{ value }}.", ke: "Anikujie {{ value }}."]
    ask: ["Dereva akuchukue wapi?", "Unaondokea wapi?", "Safari inaanzia wapi?"]
  destination:
    label: mahali pa kwenda
    phrase: ["kwenda {{ value }}", "hadi {{ value }}", "mpaka {{ value }}", "kuelekea {{ value }}"]
    tell: ["Naenda {{ value }}.", "Nipelekwe {{ value }}.", "Nahitaji kufika {{ value }}.", "Nitashukia {{ value }}.", "Naelekea {{ value }}.", "{{ i_want }} kwenda {{ value }}.", "{{ i_want }} kupelekwa {{ value }}.", "Safari ni ya kwenda {{ value }}."]
    ask: ["Unaenda wapi?", "Unaelekea wapi?", "Dereva akupeleke wapi?"]
    reference: ["@restaurant": ["kwenda kwenye {{ eatery }} huo", "hadi kwenye ule {{ eatery }}"], "@movie": [kwenda kwenye ukumbi huo wa sinema, hadi kwenye ule ukumbi wa sinema]]
  date:
    label: siku
    phrase: "{{ value.on }}"
    tell: ["Nahitaji gari {{ value.on }}.", "Safari ni {{ value }}.", "Nitasafiri {{ value.on }}."]
    ask: ["Safari ni siku gani?", "Unahitaji teksi siku gani?"]
    reference: [siku hiyohiyo, siku ileile]
  time:
    label: muda wa kuondoka
    phrase: "{{ value }}"
    tell: ["{{ i_want }} kuondoka {{ value }}.", "Dereva aje {{ value }}.", "Nitakuwa tayari {{ value }}.", "Nichukuliwe {{ value }}.", "{{ i_prefer }} gari lifike {{ value }}.", "{{ i_want }} kuchukuliwa {{ value }}."]
    ask: ["Dereva aje saa ngapi?", "{{ you_want }} kuondoka saa ngapi?", "Uchukuliwe saa ngapi?"]
  fare:
    label: nauli
    question: ["Nauli ni kiasi gani?", "Safari itagharimu kiasi gani?", "Nitalipa shilingi ngapi?", "{{ tell_me }} gharama ya safari.", ke: "Itakuwa pesa ngapi?", tz: "Nauli ni bei gani?"]
    answer: ["Nauli ni {{ value }}.", "Safari itagharimu {{ value }}.", "Utalipa {{ value }}."]
  plate:
    label: "{{ number_of }} ya gari"
    question: ["{{ number_of }} ya gari ni ipi?", "Gari lina {{ number_of }} gani ya usajili?", "{{ tell_me }} {{ number_of }} ya gari."]
    answer: ["{{ number_of }} ya gari ni {{ value }}.", "Angalia gari lenye {{ number_of }} {{ value }}."]
  driver_phone:
    label: "{{ number_of }} ya simu ya dereva"
    question: ["{{ number_of }} ya dereva ni ipi?", "Nitampigia dereva kwa {{ number_of }} gani?", "{{ tell_me }} {{ number_of }} ya simu ya dereva.", "Naomba {{ number_of }} ya dereva."]
    answer: ["Unaweza kumpigia dereva kwa {{ number_of }} {{ value }}.", "{{ number_of }} ya dereva ni {{ value }}."]

values:
  # `of` follows "teksi".
  ride_type:
    standard: {say: "gari la [kawaida]", of: "ya [kawaida]"}
    premium: {say: ["gari la [kifahari]", "gari la [hadhi ya juu]"], of: ["ya [kifahari]", "ya [hadhi ya juu]"]}
    van: {say: ["gari aina ya [vani]", "gari [kubwa]"], of: ["aina ya [vani]", kubwa]}
  pickup: &places
    Central Station: {local: Stesheni Kuu}
    Lakeside Airport: {local: Uwanja wa Ndege}
    Grand Harbor Hotel: {local: Hoteli ya Twiga}
    Old Town Square: {local: Soko Kuu}
    Riverside Hospital: {local: Hospitali ya Rufaa}
    Hilltop University: {local: Chuo Kikuu cha Elimika}
    Sunrise Mall: {local: Maduka ya Umoja}
    Victory Stadium: {local: Uwanja wa Mashujaa}
  destination: *places
