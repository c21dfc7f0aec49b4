# Swahili: restaurants. The phrases of `cuisine` and `outdoor_seating` agree with "mkahawa" (class 3).
language: sw
service: restaurant
rate: 1000

words:
  eateries: [tz: migahawa, ke: mikahawa]

tasks:
  find_restaurant:
    default: ["kutafuta {{ eatery }} {{ details }}", "kupata {{ eatery }} {{ details }}", user: ["kupata {{ eatery }} mzuri {{ details }}", kutafuta mahali pa kula]]
    do: ["kunitafutia {{ eatery }} {{ details }}", "kunipendekezea {{ eatery }} {{ details }}", "kunitajia {{ eatery }} mzuri {{ details }}"]
    subj: ["unitafutie {{ eatery }} {{ details }}", "unipendekezee {{ eatery }} mzuri {{ details }}", "unionyeshe {{ eatery }} {{ details }}"]
    imp: ["nitafutie {{ eatery }} {{ details }}", "nipendekezee {{ eatery }} {{ details }}", "tafuta {{ eatery }} mzuri {{ details }}"]
    thing: ["{{ eatery }} {{ details }}", "{{ eatery }} mzuri {{ details }}", "{{ eatery }} mzuri {{ details }}", mahali pa kula, sehemu nzuri ya kula]
    want: ["kula kwenye {{ eatery }} {{ details }}", "kwenda kula katika {{ eatery }} {{ details }}", "kupata mahali pa kula {{ cuisine }}"]
  book_table:
    default: ["kuweka nafasi ya meza {{ details }}", "kuhifadhi meza {{ details }}", "kupata meza {{ details }}"]
    want: "kuwekewa meza {{ details }}"
    that: ["kuweka nafasi ya meza hapo {{ details }}", "kuhifadhi meza hapo {{ details }}", "kuweka nafasi {{ details }}"]
    do: ["kuniwekea meza {{ details }}", "kunihifadhia meza {{ details }}"]
    subj: ["uniwekee meza {{ details }}", "unihifadhie meza {{ details }}", "uniwekee nafasi ya meza {{ details }}"]
    imp: ["niwekee meza {{ details }}", "nihifadhie meza {{ details }}"]
    thing: ["meza {{ details }}", "nafasi ya meza {{ details }}"]
    shall: ["nikuwekee meza {{ details }}", "nikuhifadhie meza {{ details }}"]

user:
  answer:
    - find_restaurant, only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ i_want }} {{ eatery }} {{ details }}.", "Nitafutie {{ eatery }} {{ details }}, {{ if_possible }}."]
  instead:
    - find_restaurant, only: ["Vipi kuhusu {{ eatery }} {{ details }}?", "Basi tafuta {{ eatery }} {{ details }}.", "Na {{ eatery }} {{ details }} je?", "Kama ni hivyo, {{ i_want }} {{ eatery }} {{ details }}.", "Basi tubadilishe. {{ sentences }}"]
  intent:
    - find_restaurant:
        - "Nina njaa. Kuna {{ eatery }} wowote {{ details }}?"
        - "Unajua {{ eatery }} wowote mzuri {{ details }}?"
        - "Kuna {{ eatery }} gani mzuri {{ details }}?"
        - "Natafuta {{ task.thing }}."
        - "{{ i_want }} {{ task }}."
        - "{{ help_me }} {{ task }}."
        - "{{ can_you }} {{ task.do }}?"
        - "{{ i_ask }} {{ task.subj }}."
  change:
    - only:
        - "Kuna {{ eatery }} mwingine {{ details }}?"
        - "Nitafutie {{ eatery }} mwingine {{ details }}."
        - "{{ can_you }} kutafuta {{ eatery }} tofauti {{ details }}?"
        - "Badala yake, {{ i_prefer }} {{ eatery }} mwingine {{ details }}."
        - "Vipi kuhusu {{ eatery }} mwingine {{ details }}?"
        - "Tafuta upya, safari hii {{ eatery }} {{ details }}."
        - "Una {{ another }}? {{ i_prefer }} {{ eatery }} {{ details }}."
        - "Kuna {{ another }}? {{ sentences }}"
        - "{{ can_you }} kutafuta {{ another }}? {{ sentences }}"
        - "Nimefikiria tena, naomba {{ another }}. {{ sentences }}"
        - "{{ sentences }} Una nini kingine?"
        - "{{ sentences }} Nitafutie {{ another }}."
        - ke: "Wacha tuangalie {{ another }}. {{ sentences }}"
        - casual: "Cheki {{ another }}. {{ sentences }}"
  alternatives:
    - "Kuna {{ eatery }} mwingine?"
    - "Kuna {{ eateries }} gani mingine?"
    - "{{ can_you }} kupendekeza {{ eatery }} mwingine?"
    - "{{ i_ask }} unitafutie {{ eatery }} tofauti."
    - "{{ i_want }} kuona {{ eateries }} mingine."
    - "{{ can_i }} kula wapi kwingine?"
    - Kuna mwingine?
    - Hakuna sehemu nyingine?
    - Nitajie mahali pengine.
  select: ["{{ ok }}, {{ eatery }} huo unanifaa.", "{{ eatery }} huo {{ fine }}.", "{{ ok }}, nimeupenda huo.", "{{ ok }}, hapo panafaa.", "{{ ok }}, nitakula hapo.", "Huo {{ fine }}.", Panaonekana pazuri., Huo unaonekana mzuri.]

system:
  count: ["Nimepata {{ eateries }} {{ count.mi }}.", "Ipo {{ eateries }} {{ count.mi }} inayofaa.", "Kuna sehemu {{ count }} zinazofaa.", =1: ["Nimepata {{ eatery }} mmoja tu.", "Kuna {{ eatery }} mmoja tu unaofaa."]]
  offer:
    - only:
        - "{{ name }} ni {{ eatery }} mzuri {{ details }}."
        - "Kuna {{ eatery }} unaoitwa {{ name }}."
        - "Napendekeza {{ eatery }} wa {{ name }}."
        - "Unaweza kujaribu {{ name }}."
        - "Vipi kuhusu {{ name }}?"
        - "Unaonaje {{ name }}? Ni {{ eatery }} mzuri {{ details }}."
        - "Huenda ukaupenda {{ eatery }} wa {{ name }}."
  another:
    - only:
        - "Kuna pia {{ name }}, {{ eatery }} mzuri {{ details }}."
        - "{{ eatery }} mwingine ni {{ name }}."
        - "Unaweza pia kujaribu {{ name }}."
        - "Basi vipi kuhusu {{ name }}?"
        - "Chaguo lingine ni {{ name }}."
  no_result: [only: ["{{ sorry }}, sijapata {{ eatery }} {{ details }}.", "{{ sorry }}, hakuna {{ eatery }} wowote {{ details }}.", "{{ sorry }}, sijapata {{ eatery }} unaofaa."]]
  success: [Meza yako imehifadhiwa., Nimekuwekea meza., Nafasi yako imethibitishwa., "Tayari, umepata meza."]
  failure: ["{{ sorry }}, meza zote zimejaa wakati huo.", "{{ sorry }}, sikuweza kupata meza hiyo.", "{{ sorry }}, hakuna meza iliyo wazi muda huo."]
  counter_offer: ["Wana meza {{ details }}. Nikuwekee?", "Naweza kukupatia meza {{ details }}. Itakufaa?"]

slots:
  cuisine:
    label: aina ya chakula
    phrase: ["{{ value.of }}", "{{ value.of }}", "unaouza {{ value }}", "unaopika {{ value }}"]
    tell: ["{{ i_want }} {{ value }}.", "Nina hamu ya {{ value }}.", "Natamani {{ value }}.", "{{ i_would }} kula {{ value }}.", "Napenda {{ value }}.", "Tafuta {{ eatery }} {{ value.of }}."]
    any: [Chakula chochote ni sawa., Sichagui chakula.]
    ask: ["{{ you_want }} chakula cha aina gani?", "Unapendelea chakula gani?", "Una hamu ya chakula gani?"]
    question: ["Wanapika chakula gani?", "Wana chakula cha aina gani?"]
    answer: ["Wanapika {{ value }}.", "Wanauza {{ value }}."]
  outdoor_seating:
    label: sehemu ya kukaa nje
    phrase: [=yes: [wenye sehemu ya kukaa nje, wenye meza za nje, ulio na viti vya nje], =no: [usio na sehemu ya kukaa nje, wenye meza za ndani tu]]
    tell:
      - =yes: ["{{ i_would }} kukaa nje.", "{{ i_prefer }} kuwe na sehemu ya kukaa nje.", Lazima kuwe na meza za nje., asked: ["{{ yes }}, {{ i_would }} kukaa nje.", "{{ yes }}, kuwe na meza za nje."]]
      - =no: [Kuwe na meza za ndani tu., "Sitaki {{ eatery }} wenye sehemu ya kukaa nje.", asked: "{{ no }}, kuwe na meza za ndani tu."]
    any: ["Ndani au nje, kote {{ fine }}.", Naweza kukaa ndani au nje., Sijali kama kuna meza za nje au la.]
    ask: ["{{ you_want }} sehemu ya kukaa nje?", "Je, unataka {{ eatery }} wenye meza za nje?"]
    question: ["Wana sehemu ya kukaa nje?", "Je, kuna meza za nje?", "Mtu anaweza kukaa nje?", "Kuna viti vya nje?", ke: "Wako na meza za nje?"]
    answer:
      - =yes: [Wana sehemu ya kukaa nje., Kuna meza za nje., asked: "Ndiyo, kuna sehemu ya kukaa nje."]
      - =no: [Hawana sehemu ya kukaa nje., Meza zote ziko ndani., asked: "Hapana, kuna meza za ndani tu."]
  party_size:
    label: idadi ya watu
    phrase: ["kwa {{ value.people }}", "kwa {{ value.people }}", "kwa ajili ya {{ value.people }}"]
    tell:
      - "Tutakuwa {{ value.people }}."
      - "Tuko {{ value.wa }}."
      - "Ni kwa ajili ya {{ value.people }}."
      - "Meza iwe ya {{ value.people }}."
      - "{{ i_want }} meza ya {{ value.people }}."
      - "Jumla ni {{ value.people }}."
      - asked: ["{{ value.people }}.", "{{ value.wa }}.", "Tutakuwa {{ value.wa }}."]
      - =1: [Ni mimi peke yangu., "{{ value.people }} tu.", "Meza iwe ya {{ value.people }}."]
    ask: ["Kwa watu wangapi?", "Mtakuwa wangapi?", "Meza iwe ya watu wangapi?", "Ni watu wangapi watakaokula?"]
    reference: [kwa idadi ileile ya watu, kwa idadi hiyohiyo ya watu]
  name:
    label: "jina la {{ eatery }}"
    phrase: ["katika {{ eatery }} wa {{ value }}", "kwenye {{ eatery }} wa {{ value }}", "pale {{ value }}"]
    tell: ["{{ eatery }} ni {{ value }}.", "{{ i_would }} kula pale {{ value }}.", "{{ eatery }} unaitwa {{ value }}.", "{{ i_want }} meza katika {{ value }}.", asked: "Ni ule unaoitwa {{ value }}."]
    ask: ["Katika {{ eatery }} gani?", "{{ you_want }} {{ eatery }} upi?", "{{ eatery }} unaitwaje?"]
  city:
    label: jiji
    phrase: ["jijini {{ value }}", "mjini {{ value }}", "huko {{ value }}", "user, search": "maeneo ya {{ value }}"]
    tell: ["Niko {{ value }}.", "{{ eatery }} uwe mjini {{ value }}.", tz: "Nipo {{ value }}.", search: ["Tafuta jijini {{ value }}.", "Nitakuwa {{ value }}.", "Angalia maeneo ya {{ value }}.", "{{ i_would }} kula jijini {{ value }}.", "{{ i_ask }} utafute mjini {{ value }}."], transaction: "Ni ule wa {{ value }}."]
    ask: ["Katika jiji gani?", "Mji gani?", search: ["Nitafute katika mji gani?", "Uko jiji gani?"], transaction: "{{ eatery }} uko mji gani?"]
    answer: ["Wako jijini {{ value }}.", "Wanapatikana mjini {{ value }}."]
    reference: [katika jiji hilohilo, katika mji uleule, "@movie": katika mji uleule inakoonyeshwa filamu]
  budget:
    label: bajeti
    phrase: [at_most: ["kwa bei isiyozidi {{ value }} kwa mtu", "kwa bajeti ya hadi {{ value }} kwa mtu", "kwa {{ value }} au chini ya hapo kwa kila mtu"]]
    tell: [at_most: ["Bei isizidi {{ value }} kwa mtu.", "Bajeti yangu ni hadi {{ value }} kwa mtu.", "Naweza kulipa hadi {{ value }} kwa kila mtu.", "Sitaki kutumia zaidi ya {{ value }} kwa mtu.", asked: ["Isizidi {{ value }}.", "Mwisho {{ value }}.", "Hadi {{ value }} kwa mtu."]]]
    any: [Bei yoyote ni sawa., Sina bajeti maalum., Bei si tatizo.]
    ask: ["Bajeti yako kwa mtu ni kiasi gani?", "Unaweza kutumia hadi shilingi ngapi kwa mtu?"]
  date:
    label: siku
    phrase: "{{ value.on }}"
    tell: ["Iwe {{ value.on }}.", "{{ i_would }} kwenda {{ value.on }}.", "Ni kwa ajili ya {{ value }}.", "Meza iwe ya {{ value }}."]
    ask: ["Kwa siku gani?", "{{ you_want }} kwenda lini?", "Tarehe ngapi?"]
    answer: "Meza ni ya {{ value }}."
    reference: [siku hiyohiyo, siku ileile, "@movie": siku ya kwenda sinema]
  time:
    label: muda
    phrase: "{{ value }}"
    tell: ["{{ i_would }} kula {{ value }}.", "Iwe {{ value }}.", "Nitafika {{ value }}.", "Meza iwe tayari {{ value }}.", "{{ i_prefer }} meza ya {{ value }}.", "{{ i_ask }} uniwekee meza {{ value }}.", asked: ["{{ value }}.", "{{ value }} ingefaa."]]
    ask: ["Saa ngapi?", "{{ you_want }} meza saa ngapi?", "Utafika saa ngapi?", "{{ you_want }} kula saa ngapi?"]
  price:
    label: bei ya mlo
    question: ["Bei zao zikoje?", "Chakula kinagharimu kiasi gani?", "Mlo ni shilingi ngapi?", "Ni ghali?", ke: "Chakula ni pesa ngapi?", tz: "Chakula ni bei gani?"]
    answer: ["Mlo unagharimu takriban {{ value }} kwa mtu.", "Bei ni kama {{ value }} kwa mtu.", "Utalipa karibu {{ value }} kwa kila mtu."]
  rating:
    label: alama za wateja
    question: ["{{ eatery }} huo umepewa alama ngapi?", "Wateja wameupa nyota ngapi?", "{{ eatery }} huo una nyota ngapi?", "Wateja wanaupa alama gani?", "{{ tell_me }} alama za {{ eatery }} huo."]
    answer: ["{{ eatery }} huo una alama {{ value.digits }} kati ya tano.", "Wateja wameupa nyota {{ value.digits }}.", "Wateja wanaupa alama {{ value.digits }}."]
  address:
    label: anwani
    question: ["Anwani yao ni ipi?", "{{ eatery }} huo uko wapi hasa?", "{{ tell_me }} anwani yao.", "Wanapatikana wapi?", "Wako mtaa gani?", "{{ can_you }} kunipa anwani yao?", ke: "Wako wapi hasa?"]
    answer: ["{{ eatery }} huo uko {{ value }}.", "Anwani yao ni {{ value }}.", "Wanapatikana {{ value }}."]
  phone:
    label: "{{ number_of }} ya simu"
    question: ["{{ number_of }} yao ya simu ni ipi?", "Una {{ number_of }} yao ya simu?", "Nitawapigia kwa {{ number_of }} gani?", "{{ tell_me }} {{ number_of }} yao ya simu.", "Naomba {{ number_of }} yao ya simu.", "Nipe {{ number_of }} yao."]
    answer: ["{{ number_of }} yao ni {{ value }}.", "Unaweza kuwapigia kwa {{ number_of }} {{ value }}.", "{{ number_of }} yao ya simu ni {{ value }}."]
  reference:
    label: "{{ number_of }} ya kumbukumbu"
    question: ["{{ number_of }} ya kumbukumbu ni ipi?", "{{ tell_me }} {{ number_of }} ya kumbukumbu.", "Kuna {{ number_of }} ya uthibitisho?"]
    answer: ["{{ number_of }} yako ya kumbukumbu ni {{ value }}.", "{{ number_of }} ya uthibitisho ni {{ value }}."]

values:
  # `of` follows "mkahawa".
  cuisine:
    Italian: {say: ["chakula cha [Kiitaliano]", "vyakula vya [Kiitaliano]", "chakula cha [Italia]"], of: ["wa [Kiitaliano]", "wa chakula cha [Kiitaliano]"]}
    Indian: {say: ["chakula cha [Kihindi]", "vyakula vya [Kihindi]"], of: ["wa [Kihindi]", "wa vyakula vya [Kihindi]"]}
    Japanese: {say: ["chakula cha [Kijapani]", "vyakula vya [Kijapani]"], of: ["wa [Kijapani]", "wa chakula cha [Kijapani]"]}
    seafood: {say: [vyakula vya baharini, chakula cha baharini], of: ["wa [vyakula vya baharini]", "wa [chakula cha baharini]"]}
    vegetarian: {say: ["chakula [kisicho na nyama]", "vyakula [visivyo na nyama]", "chakula cha [mboga tupu]"], of: ["wa chakula [kisicho na nyama]", "wa [wala mboga]"]}
  name:
    Bella Nonna: {local: Mama Lucia}
    Casa Verdi: {local: Jiko la Roma}
    Olive Grove: {local: Mzeituni}
    Piccolo Forno: {local: Tanuri la Napoli}
    Trattoria Luna: {local: Ladha ya Milano}
    Clay Oven: {local: Tanduri Bora}
    Monsoon Spice: {local: Masala ya Kaskazi}
    Peacock Garden: {local: Bustani ya Tausi}
    Saffron: {local: Zafarani}
    Tamarind House: {local: Ukwaju na Iliki}
    Blue Koi: {local: Sushi Baraka}
    Little Kyoto: {local: Kyoto Ndogo}
    Moon Bridge: {local: Mwezi wa Osaka}
    Paper Crane: {local: Korongo wa Tokyo}
    Sakura Lane: {local: Ua la Sakura}
    Captain's Table: {local: Nahodha Jahazi}
    Harbor Light: {local: Taa ya Bandari}
    Salt and Anchor: {local: Chumvi na Nanga}
    Silver Net: {local: Wavu wa Fedha}
    Good Earth: {local: Neema ya Shamba}
    Green Fork: {local: Sahani ya Kijani}
    Root and Leaf: {local: Mizizi na Majani}
    Sunflower Kitchen: {local: Jiko la Alizeti}
    Wild Thyme: {local: Mchaichai}
  address:
    102 Beacon Avenue: {local: Barabara ya Mnara namba 102}
    12 Mill Lane: {local: Mtaa wa Kinu namba 12}
    145 Harbor Road: {local: Barabara ya Bandari namba 145}
    164 Station Road: {local: Barabara ya Stesheni namba 164}
    19 Foundry Street: {local: Mtaa wa Wahunzi namba 19}
    230 Canal Road: {local: Barabara ya Mfereji namba 230}
    27 Chapel Street: {local: Mtaa wa Kanisani namba 27}
    3 Lantern Court: {local: Mtaa wa Kandili namba 3}
    33 Garden Row: {local: Mtaa wa Bustani namba 33}
    48 Orchard Street: {local: Mtaa wa Miembeni namba 48}
    5 Bridge Street: {local: Mtaa wa Darajani namba 5}
    58 Willow Walk: {local: Mtaa wa Mianzini namba 58}
    7 Market Square: {local: Mtaa wa Sokoni namba 7}
    76 Quarry Hill: {local: Barabara ya Kilimani namba 76}
    84 Meadow Road: {local: Barabara ya Majani Mapana namba 84}
    91 Linden Avenue: {local: Barabara ya Mikoroshini namba 91}
