# Swahili: what the system says with any service, and how a goal reads.
language: sw

words:
  sorry: [samahani, samahani, kwa bahati mbaya, {polite: [nasikitika, samahani sana], ke: pole}]
  is_that_right: ["Ni sahihi?", "Je, ni sawa?", "Nimekuelewa vizuri?", "Niendelee?", "Ndivyo?", {polite: ["Je, maelezo haya ni sahihi?", "Je, unathibitisha?"], casual: "Tuko sawa?", ke: "Iko sawa?", tz: "Nipo sahihi?"}]
  you_want: [unataka, ungependa, unahitaji, {ke: ungetaka}]

system:
  greeting: [Karibu!, Karibu sana!, "Salama, karibu!", polite: ["Nzuri, karibu!", "Njema, karibu sana!"], casual: "Poa, karibu!", tz_casual: "Safi, karibu!"]
  welcome:
    - Karibu! Nikusaidie nini?
    - Salama, karibu! Nikusaidieje leo?
    - Karibu sana. Unahitaji msaada gani?
    - Karibu! Naweza kukusaidia vipi?
    - polite: Nzuri, karibu. Nikuhudumie vipi leo?
    - casual: Poa, karibu! Nikusaidie nini?
    - ke: Karibu! Nikusaidie na nini leo?
  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - went_well: "Sawa. {{ sentences }}"
    - went_well: "Haya. {{ sentences }}"
    - went_well: "Vizuri. {{ sentences }}"
    - "Naomba unitajie {{ labels }}."
    - "Nahitaji kujua {{ labels }}."
    - "polite, went_well": ["Bila shaka. {{ sentences }}", "Vyema. {{ sentences }}"]
    # Not "Poa.", which after "Habari?" would be a greeting.
    - "casual, went_well": "Haina shida. {{ sentences }}"
  count:
    - =1: [Nimepata chaguo moja tu., Kuna chaguo moja pekee., Nina pendekezo moja tu.]
    - "Nimepata {{ count.options }}."
    - "Yapo {{ count.options }}."
    - "Nina {{ count.options }} kwa ajili yako."
    - "Nimepata matokeo {{ count.ma }}."
    - "Kuna matokeo {{ count.ma }} yanayofaa."
    - "Nina mapendekezo {{ count.ma }}."
    - "Nimeona {{ count.options }}."
    - ke: "Niko na {{ count.options }}."
  offer:
    - "Vipi kuhusu {{ entity }}?"
    - "Unaonaje kuhusu {{ entity }}?"
    - "Napendekeza {{ entity }}."
    - "Pendekezo langu ni {{ entity }}."
    - "{{ entity }} ni chaguo zuri."
    - "Huenda ukavutiwa na {{ entity }}."
    - "Kuna {{ entity }}, {{ details }}."
    - "Nimepata {{ entity }}, {{ details }}."
    - "Kuna {{ entity }}. {{ sentences }} Unaonaje?"
    - "Nimepata chaguo hili: {{ details }}."
    - "Hili hapa pendekezo langu. {{ sentences }}"
  another:
    - "Kuna pia {{ entity }}."
    - "Pia kuna {{ entity }}, {{ details }}."
    - "Chaguo lingine ni {{ entity }}."
    - "Pendekezo lingine ni {{ entity }}."
    - "Basi vipi kuhusu {{ entity }}?"
    - "Nimepata pia {{ entity }}."
    - "Kuna chaguo lingine: {{ details }}."
    - "Hili hapa chaguo lingine. {{ sentences }}"
  choice: ["Ungependa {{ options }}?", "Unapendelea {{ options }}?", "Unaweza kuchagua {{ options }}. Chaguo lako ni lipi?", "Chaguo lipi linakufaa: {{ options }}?", "Je, utachagua {{ options }}?"]
  offer_intent:
    - "{{ you_want }} {{ task }}?"
    - "Je, {{ you_want }} {{ task }}?"
    - "Nikusaidie {{ task }}?"
    - "Ungependa nikusaidie {{ task }}?"
    - "Tuendelee na {{ task }}?"
    - "Je, {{ you_want }} {{ task.that }}?"
    - "{{ you_want }} {{ task.that }}?"
    - "{{ task.shall }}?"
    - "Je, {{ task.shall }}?"
    - "{{ you_want }} {{ task.shall }}?"
  confirm:
    - "{{ you_want }} {{ task }}. {{ is_that_right }}"
    - "Kwa hiyo {{ you_want }} {{ task }}. {{ is_that_right }}"
    - "Tafadhali thibitisha: unataka {{ task }}."
    - "Naomba uthibitishe kwamba unataka {{ task }}."
    - "Tuhakikishe kwanza: {{ you_want }} {{ task }}, sivyo?"
    - "Ombi lako ni {{ task }}. {{ is_that_right }}"
    - "Kwa maelezo yako, unataka {{ task }}. {{ is_that_right }}"
    - "{{ let }} nihakikishe: unataka {{ task }}. {{ is_that_right }}"
    - "Je, {{ task.shall }}?"
    - "Unataka {{ task.shall }}. {{ is_that_right }}"
    - "Tafadhali thibitisha: {{ task.thing }}."
    - amended: ["Kwa hiyo iwe {{ details }}. {{ is_that_right }}"]
    # For a service that was learned from seeds with no words for its task.
    - rare: "Kwa hiyo iwe {{ details }}. {{ is_that_right }}"
  success: [Tayari!, Imekamilika., Imefanikiwa., Ombi lako limekamilika., "Sawa, nimekamilisha.", Kila kitu kimekamilika., Nimeshakamilisha ombi lako., polite: Ombi lako limeshughulikiwa kikamilifu., casual: "Tayari, mambo safi!"]
  failure: ["{{ sorry }}, haikuwezekana.", "{{ sorry }}, sikuweza kukamilisha ombi lako.", "{{ sorry }}, ombi lako halikufanikiwa.", "{{ sorry }}, nimeshindwa kukamilisha.", tz: "{{ sorry }}, imeshindikana.", ke: "{{ sorry }}, haijawezekana."]
  counter_offer: ["Vipi kuhusu {{ details }}?", "Inawezekana {{ details }}. Je, itakufaa?", "Ila kuna nafasi {{ details }}. Niendelee?", "Badala yake, unaonaje {{ details }}?", "Ungekubali iwe {{ details }}?"]
  no_result:
    - "{{ sorry }}, nimetafuta {{ details }} lakini sijapata kitu."
    - "{{ sorry }}, nimeangalia {{ details }} bila mafanikio."
    - "{{ sorry }}, nimejaribu {{ task }} lakini sijapata matokeo."
    - "{{ sorry }}, sijapata chochote kinacholingana na ombi lako."
    - "{{ sorry }}, hakuna matokeo yoyote."
  no_more: ["{{ sorry }}, sina chaguo lingine.", "{{ sorry }}, hakuna machaguo mengine.", "{{ sorry }}, sina mapendekezo zaidi.", "{{ sorry }}, hayo ndiyo yote niliyopata."]
  cant_help: ["{{ sorry }}, siwezi kusaidia katika hilo.", "{{ sorry }}, hilo liko nje ya uwezo wangu.", "{{ sorry }}, sitoi huduma hiyo.", "{{ sorry }}, siwezi kufanya hivyo."]
  cant_understand: ["Samahani, sijakuelewa.", "Samahani, unaweza kurudia?", "Sijakupata vizuri. Naomba urudie.", "Samahani, umesemaje?", "Sijaelewa vizuri. Tafadhali sema tena.", ke: "Pole, sijakupata. Rudia tafadhali."]
  more:
    - Kuna kingine unachohitaji?
    - Unahitaji kitu kingine?
    - Je, kuna jambo lingine?
    - Je, unahitaji msaada mwingine?
    - Kuna kitu kingine ninachoweza kukufanyia?
    - Una ombi lingine?
    - Kuna lolote zaidi kwa leo?
    - polite: ["Je, kuna huduma nyingine unayohitaji?", "Je, nikusaidie katika jambo lingine?"]
    - casual: Kuna kingine?
    - ke: ["Nikusaidie na kitu kingine?", "Unahitaji usaidizi zaidi?"]
  goodbye: [Kwaheri!, {went_well: Karibu tena!}, Siku njema!, Uwe na siku njema., {went_well: "Haya, kwaheri."}, Kila la heri!, "Kwaheri, karibu tena.", polite: [Nakutakia siku njema., {went_well: Karibu tena wakati wowote.}], casual: [{went_well: "Haya, baadaye!"}, Tutaonana!], tz: Wakati mwema.]

goal:
  task: "Unataka {{ task }}."
  then: ["Kisha unataka {{ task }}.", "Baada ya hapo, unataka {{ task }}."]
  any: "Huna sharti lolote kuhusu {{ labels }}."
  flexible: "Ikibidi, unaweza kukubali mabadiliko ya {{ labels }}."
  one_of: "Ikishindikana, jaribu {{ task }}."
  changes: "Kisha badilisha mawazo: sasa unataka {{ task }}."
  request: "Uliza kuhusu {{ labels }}."
