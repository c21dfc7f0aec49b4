# Swahili: what the user says with any service.
#
# The `default` form of a task is an infinitive phrase that fits "Nataka ..." and "Nisaidie ...":
# "kutafuta daktari". The other forms are optional:
#   do     an infinitive for "Unaweza ...?": "kunitafutia daktari"
#   subj   a subjunctive for "Naomba ...": "unitafutie daktari"
#   imp    an imperative: "nitafutie daktari"
#   thing  what is wanted: "daktari"
#   want   an infinitive that fits only "Nataka ...": "kumwona daktari"
#   that   an infinitive that goes on with what was just found: "kuweka miadi naye"
#   shall  the system's subjunctive: "nikuwekee miadi"
#
# Nothing here agrees with the entity or with a label. The phrases of a search may agree with the
# entity ("wenye ...", "ya ..."), so `details` follows no other noun, and "iwe" only in a transaction.
language: sw

words:
  i_want: [nataka, nataka, nahitaji, ningependa, ninataka, ninahitaji, {tz: [naomba, nilikuwa nataka], ke: ningetaka, tz_polite: [ninaomba, nilikuwa naomba], ke_polite: ningependa}]
  # Before what the user will do in person, where "naomba" would ask for leave.
  i_would: [nataka, nataka, ningependa, ninataka, {tz: nilikuwa nataka, ke: ningetaka, polite: ningependa}]
  i_prefer: [nataka, napendelea, ningependa, ningependelea, {tz: naomba, ke: ningetaka, casual: afadhali}]
  i_ask: [naomba, naomba, ningependa, nataka, {polite: [ninaomba, ningeomba, tafadhali naomba], casual: hebu}]
  can_you: [unaweza, unaweza, "je, unaweza", {polite: ["je, unaweza", "je, utaweza", tafadhali unaweza], ke_casual: unaeza}]
  can_i: [naweza, ninaweza, "je, naweza", {polite: "je, ninaweza", ke_casual: naeza}]
  help_me: [nisaidie, naomba unisaidie, tafadhali nisaidie, {polite: ningeomba unisaidie, casual: hebu nisaidie, ke_casual: ebu nisaidie}]
  tell_me: [niambie, naomba kujua, naomba uniambie, ningependa kujua, nataka kujua, {polite: [tafadhali nijulishe, naomba unitajie], tz: naomba kufahamu, ke: ningetaka kujua, casual: hebu niambie}]
  "yes": [tz: [ndiyo, ndiyo, ndiyo, ndio], ke: [ndio, ndio, ndiyo], polite: naam, casual: eeh]
  "no": [hapana, hapana, hapana, hapana, {ke_polite: la, ke_casual: [zii, apana], tz_casual: aah hapana}]
  ok: [sawa, sawa, sawa, haya, vizuri, sawasawa, {polite: [vyema, vema], casual: poa, tz: safi, tz_casual: freshi, ke_casual: [fiti, sawa sawa]}]
  fine: [ni sawa, ni sawa kabisa, ni sawa kwangu, {ke: ni sawa tu, casual: ni poa}]
  thanks: [asante, asante, asante sana, asante sana, nashukuru, nashukuru sana, shukrani, {polite: [ninashukuru, ahsante, ahsante sana, shukrani za dhati], casual: shukran, ke: shukrani sana}]
  another: [chaguo lingine, chaguo lingine, chaguo tofauti, pendekezo lingine, machaguo mengine, mapendekezo mengine, {tz: chaguo jingine, polite: chaguo mbadala}]
  for_now: [kwa sasa, kwa sasa, kwa leo, {polite: kwa wakati huu, tz: kwa sasa hivi, ke_casual: kwa saa hii}]
  correct: [ni sahihi, sahihi kabisa, ndivyo, ndivyo ilivyo, ni hivyo hasa, yote ni sawa, kila kitu ni sahihi, maelezo ni sahihi, umepatia, umeelewa vizuri, hakuna kosa, sina cha kubadilisha, {polite: [taarifa zote ni sahihi, umenielewa barabara], tz: [upo sahihi, imekaa sawa], ke: [iko sawa, umenipata vizuri], casual: umenisoma}]
  go_ahead: [endelea, endelea tu, unaweza kuendelea, kamilisha, fanya hivyo, tuendelee, thibitisha, maliza tu, {polite: [tafadhali endelea, naomba uendelee, naomba ukamilishe, unaweza kukamilisha], casual: [twende kazi, malizia basi], ke: wacha tuendelee}]
  suits: [inanifaa, itanifaa, inanifaa sana, inafaa kabisa, nimependa, nimeridhika, nimevutiwa, inapendeza, inavutia, inaridhisha, ndicho nilichotaka, {polite: imenipendeza, tz: imenivutia, ke: inanifaa kabisa, casual: nimeikubali}]
  take_it: [nitachukua chaguo hilo, twende na chaguo hilo, nakubali pendekezo hilo, nimeamua kuchukua chaguo hilo, hilo ndilo chaguo langu, tubaki na chaguo hilo, nitafuata pendekezo lako]
  for_help: [kwa msaada, kwa msaada wako, kwa kunisaidia, kwa huduma yako, kwa huduma nzuri, kwa muda wako, kwa kunihudumia, kwa yote, kwa juhudi zako, {polite: [kwa ushirikiano wako, kwa huduma yako nzuri], ke: [kwa usaidizi, kwa usaidizi wako]}]
  if_possible: [tafadhali, tafadhali, ikiwezekana, kama inawezekana, {polite: ukiweza, ke: kama itawezekana}]
  wait: [tz: [ngoja, subiri], ke: [ngoja, ngoja kidogo], polite: subiri kidogo]
  let: [tz: [acha, ngoja], ke: [wacha, acha]]

user:
  # Each asks after the news, so that any of the system's greetings answers it.
  greeting:
    - Habari?
    - Habari za siku?
    - Habari yako?
    - Habari gani?
    - Hujambo? Habari za kazi?
    - Halo, habari?
    - Habari za leo?
    - polite: [Habari za kazi?, "Hujambo, habari yako?", Habari za wakati huu?]
    - tz: [Habari za saa hizi?, Habari ya kazi?, Salama?]
    - ke: ["Jambo, habari?", Habari ya leo?]
    - casual: [Mambo!, Mambo vipi?, Vipi?]
    - tz_casual: [Inakuwaje?, Za leo?]
    - ke_casual: [Sasa!, Niaje!, Uko aje?]

  intent:
    - "{{ i_want }} {{ task }}."
    - "{{ i_want }} {{ task }}."
    - "{{ i_want }} {{ task }}."
    - "{{ i_want }} {{ task }}, tafadhali."
    - "{{ i_want }} {{ task }}. Unaweza kunisaidia?"
    - "{{ i_want }} {{ task }}. Inawezekana?"
    - "{{ i_want }} {{ task }}. Naomba msaada wako."
    - "{{ help_me }} {{ task }}."
    - "{{ help_me }} {{ task }}."
    - "{{ can_you }} kunisaidia {{ task }}?"
    - "{{ can_you }} kunisaidia {{ task }}?"
    - "{{ can_i }} {{ task }}?"
    - "Nahitaji msaada wa {{ task }}."
    - "Naomba msaada wa {{ task }}."
    - "Najaribu {{ task }}."
    - "Je, inawezekana {{ task }}?"
    - "Nawezaje {{ task }}?"
    - "Nifanyeje ili niweze {{ task }}?"
    - "Utanisaidia {{ task }}?"
    - "Nilitaka {{ task }}."
    - "{{ i_would }} {{ task.want }}."
    - "{{ i_would }} {{ task.want }}."
    - "{{ can_you }} {{ task.do }}?"
    - "{{ can_you }} {{ task.do }}?"
    - "Unaweza {{ task.do }}, tafadhali?"
    - "{{ i_ask }} {{ task.subj }}."
    - "{{ i_ask }} {{ task.subj }}."
    - "Nahitaji {{ task.subj }}."
    - "Tafadhali {{ task.imp }}."
    - "{{ task.imp }}, tafadhali."
    - "{{ task.imp }}."
    - "{{ i_want }} {{ task.thing }}."
    - "{{ i_want }} {{ task.thing }}."
    - "{{ can_i }} kupata {{ task.thing }}?"
    - search:
        - "Natafuta {{ task.thing }}."
        - "Ninatafuta {{ task.thing }}."
        - "Natafuta {{ task.thing }}. Una mapendekezo?"
        - "Natamani {{ task.want }}."
        - "Nitapata wapi {{ task.thing }}?"
        - "Nilikuwa natafuta {{ task.thing }}."
        - "{{ i_want }} {{ task }}. Unapendekeza nini?"
    - transaction: ["Nimeamua {{ task }}.", "Nafikiria {{ task }}.", "Inanibidi {{ task }}.", "Ninapanga {{ task }}.", "Nina mpango wa {{ task }}.", polite: "Ninakusudia {{ task }}."]
    - polite:
        - "Samahani, {{ i_want }} {{ task }}."
        - "Ningefurahi ukinisaidia {{ task }}."
        - "Kama inawezekana, ningependa {{ task }}."
        - "Nina ombi: ningependa {{ task }}."
        - "Kuna uwezekano wa {{ task }}?"
        - "Ikiwezekana, naomba {{ task.subj }}."
    - casual: ["Hebu {{ task.imp }}.", "Nisaidie {{ task }} basi.", "Nataka tu {{ task }}.", "Sikia, nataka {{ task }}."]
    - tz: ["Nilikuwa nahitaji {{ task }}.", "Nilikuwa naomba unisaidie {{ task }}.", "Shida yangu ni {{ task }}."]
    - ke: ["Ningetaka usaidizi wa {{ task }}.", "Nahitaji usaidizi wa {{ task }}.", "Nisaidie na {{ task.thing }}.", "Nilikuwa nataka {{ task }}."]
    - tz_casual: ["Ebwana, nataka {{ task }}.", "Fanya {{ task.do }}.", "Aisee, nahitaji {{ task }}."]
    - ke_casual: ["Si unisaidie {{ task }}?", "Si {{ task.subj }}?", "Nadai {{ task }}.", "Naeza aje {{ task }}?", "Manze, nataka {{ task }}."]
  next_intent:
    - "Pia {{ i_want }} {{ task }}."
    - "Pia {{ i_want }} {{ task }}."
    - "{{ i_want }} pia {{ task }}."
    - "Sasa {{ i_want }} {{ task }}."
    - "Sasa {{ help_me }} {{ task }}."
    - "Halafu {{ i_want }} {{ task }}."
    - "Kisha {{ i_want }} {{ task }}."
    - "Na pia {{ help_me }} {{ task }}."
    - "{{ can_you }} pia kunisaidia {{ task }}?"
    - "Jambo lingine: {{ i_want }} {{ task }}."
    - "Kitu kingine, {{ i_want }} {{ task }}."
    - "Kuna jambo moja zaidi. {{ i_want }} {{ task }}."
    - "Kabla sijasahau, {{ i_want }} {{ task }}."
    - "Baada ya hapo, {{ i_want }} {{ task }}."
    - "Bado nahitaji {{ task }}."
    - "Nimekumbuka, nahitaji pia {{ task }}."
    - "Pia {{ i_would }} {{ task.want }}."
    - "Nitahitaji pia {{ task.thing }}."
    - "Sasa nahitaji {{ task.thing }}."
    - "{{ can_you }} pia {{ task.do }}?"
    - "Sasa {{ i_ask }} {{ task.subj }}."
    - "Naomba pia {{ task.subj }}."
    - "Halafu {{ task.imp }}."
    - polite: ["Vilevile, ningependa {{ task }}.", "Zaidi ya hayo, {{ i_want }} {{ task }}.", "Nina ombi lingine: {{ help_me }} {{ task }}."]
    - casual: ["Alafu nataka {{ task }}.", "Alafu pia {{ task.imp }}."]
  follow_intent:
    - "{{ i_want }} {{ task }}."
    - "Sasa {{ i_want }} {{ task }}."
    - "Basi {{ help_me }} {{ task }}."
    - "{{ can_i }} {{ task }}?"
    - "{{ can_you }} kunisaidia {{ task }}?"
    - "Tuendelee na {{ task }}."
    - "Niko tayari {{ task }}."
    - "Kinachofuata ni {{ task }}."
    - "{{ i_want }} {{ task.that }}."
    - "{{ i_want }} {{ task.that }}."
    - "Sasa {{ i_want }} {{ task.that }}."
    - "Basi {{ i_want }} {{ task.that }}."
    - "{{ can_i }} {{ task.that }}?"
    - "{{ help_me }} {{ task.that }}."
    - "Inawezekana {{ task.that }}?"
    - "{{ i_ask }} {{ task.subj }}."
    - "Basi {{ task.imp }}."
    - "Tafadhali {{ task.imp }}."
    - "{{ can_you }} {{ task.do }}?"
  retry:
    - "Basi {{ i_want }} {{ task }}."
    - "Kama ni hivyo, {{ i_want }} {{ task }}."
    - "Hebu tujaribu tena {{ task }}."
    - "Badala yake, {{ help_me }} {{ task }}."
    - "Jaribu tena, tafadhali. {{ i_want }} {{ task }}."
    - "Bahati mbaya. {{ can_i }} {{ task }} basi?"
    - "Basi {{ task.imp }}."
    - "{{ can_you }} kujaribu tena? {{ sentences }}"
    - "Tujaribu mara nyingine. {{ sentences }}"
    - "Naomba ujaribu tena. {{ sentences }}"
    - tz_casual: "Dah! Basi nisaidie {{ task }}."
    - ke_casual: "Wah! Basi nisaidie {{ task }}."

  answer:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ details }}."
    - "{{ details }}, {{ if_possible }}."
    - search: ["{{ i_prefer }} {{ details }}.", "Tafuta {{ details }}.", "Naomba uangalie {{ details }}."]
    - transaction: ["{{ i_prefer }} iwe {{ details }}.", "Iwe {{ details }}.", "{{ i_prefer }} iwe {{ details }}, {{ if_possible }}."]
  instead:
    - "Vipi {{ details }}?"
    - "Na {{ details }} je?"
    - "Basi jaribu {{ details }}."
    - "Tujaribu {{ details }} basi."
    - "Hebu angalia {{ details }}."
    - "Badala yake, angalia {{ details }}."
    - "Basi tubadilishe. {{ sentences }}"
    - "Aha. {{ sentences }}"
    - search: ["Basi tafuta {{ details }}.", "Kama ni hivyo, nitafutie {{ details }}."]
    - transaction: ["Inawezekana {{ details }}?", "Basi iwe {{ details }}.", "Ikiwa {{ details }} je?"]
  amend:
    - "{{ no }}, {{ details }}."
    - "{{ no }}, iwe {{ details }}."
    - "{{ no }}, iwe {{ details }} tafadhali."
    - "{{ no }}, {{ i_prefer }} iwe {{ details }}."
    - "{{ no }}, badilisha iwe {{ details }}."
    - "{{ no }}, naomba ubadilishe iwe {{ details }}."
    - "{{ no }}, inatakiwa iwe {{ details }}."
    - "{{ no }}, ni bora iwe {{ details }}."
    - "{{ no }}, nilimaanisha {{ details }}."
    - "{{ no }}, badala yake iwe {{ details }}."
    - "Hapana, {{ wait }}. Iwe {{ details }}."
    - "Sivyo. Inapaswa kuwa {{ details }}."
    - "Samahani, hapana. Inaweza kuwa {{ details }}?"
    - "Si sahihi. Rekebisha iwe {{ details }}."
    - "{{ no }}. {{ sentences }}"
    - "{{ no }}. {{ sentences }}"
    - "{{ no }}, nimebadilisha mawazo. {{ sentences }}"
    - "{{ no }}, kuna mabadiliko kidogo. {{ sentences }}"
    - "{{ no }}, si hivyo. {{ sentences }}"
    - "{{ no }}, nimekosea. {{ sentences }}"
    - "{{ no }}, rekebisha kidogo. {{ sentences }}"
    - "Hapana, {{ wait }}. {{ sentences }}"
    - "Hapana, mipango imebadilika. {{ sentences }}"
    - "Sio hivyo. {{ sentences }}"
    - "Hapo si sawa. {{ sentences }}"
    - polite: ["Hapana, samahani kwa usumbufu. {{ sentences }}", "La, naomba kufanya marekebisho. {{ sentences }}"]
    - ke: ["Hapana, wacha tubadilishe. {{ sentences }}", "Hapana, inafaa iwe {{ details }}."]
    - tz: ["Hapana, kuna kitu cha kubadilisha. {{ sentences }}", "Hapana, fanya iwe {{ details }}."]
  change:
    - "Kuna {{ another }}? {{ i_prefer }} {{ details }}."
    - "Una {{ another }}? {{ i_prefer }} {{ details }}."
    - "Nitafutie {{ another }}. Jaribu {{ details }}."
    - "Tafuta upya, safari hii {{ details }}."
    - "Hebu tafuta tena, ila sasa {{ details }}."
    - "Badala yake, tafuta {{ details }}. Kuna nini kingine?"
    - "Na {{ details }} je? Kuna {{ another }}?"
    - "Na ukitafuta {{ details }}, unapata nini kingine?"
    - "Nimebadilisha mawazo, {{ i_prefer }} {{ details }}. Nipe {{ another }}."
    - "Naomba {{ another }}. Angalia {{ details }}."
    - "Kuna {{ another }}? {{ sentences }}"
    - "Nipe {{ another }}. {{ sentences }}"
    - "{{ can_you }} kutafuta {{ another }}? {{ sentences }}"
    - "{{ i_want }} kuona {{ another }}. {{ sentences }}"
    - "Tujaribu {{ another }}. {{ sentences }}"
    - "Tafuta tena, tafadhali. {{ sentences }}"
    - "Nimefikiria tena, naomba {{ another }}. {{ sentences }}"
    - "Hebu tubadilishe, tafuta upya. {{ sentences }}"
    - "{{ sentences }} Kuna {{ another }}?"
    - "{{ sentences }} Una nini kingine?"
    - "{{ sentences }} Nitafutie {{ another }}."
    - "{{ sentences }} Naomba utafute upya."
    - polite: "Samahani kwa usumbufu, naomba {{ another }}. {{ sentences }}"
    - ke: "Wacha tuangalie {{ another }}. {{ sentences }}"
    - casual: "Cheki {{ another }}. {{ sentences }}"
  alternatives:
    - "Kuna {{ another }}?"
    - "Je, kuna {{ another }}?"
    - "Una {{ another }}?"
    - "Je, una {{ another }}?"
    - "Huna {{ another }}?"
    - "Hakuna {{ another }}?"
    - "Naomba {{ another }}."
    - "Nipe {{ another }}, tafadhali."
    - "Nionyeshe {{ another }}."
    - "Nitafutie {{ another }}."
    - "Tafadhali tafuta {{ another }}."
    - "Hebu tuone {{ another }}."
    - "Nitajie {{ another }}."
    - "{{ can_you }} kunipa {{ another }}?"
    - "{{ can_you }} kutafuta {{ another }}?"
    - "{{ can_i }} kupata {{ another }}?"
    - "{{ i_want }} kusikia {{ another }}."
    - "{{ let }} nione {{ another }} kwanza."
    - "Kabla sijaamua, kuna {{ another }}?"
    - "Sina uhakika. Una {{ another }}?"
    - Kuna nini kingine?
    - Una nini kingine?
    - Umepata nini kingine?
    - Unapendekeza nini kingine?
    - Kuna machaguo gani mengine?
    - Una mapendekezo yoyote zaidi?
    - Kuna matokeo mengine?
    - Endelea kutafuta, tafadhali.
    - Tuone chaguo linalofuata.
    - Nataka kulinganisha na machaguo mengine.
    - polite: ["Ningefurahi kusikia {{ another }}.", "Kama hutajali, naomba {{ another }}."]
    - casual: ["Cheki {{ another }}.", "Lete {{ another }}.", Nini kingine?]
    - tz: ["Hamna {{ another }}?", "Nilikuwa naomba {{ another }}."]
    - ke: ["Uko na {{ another }}?", Uko na nini kingine?]
    - ke_casual: [Kuna kitu ingine?, Uko na nini ingine?]
  decline:
    - "{{ no }}, sitaki chaguo hilo."
    - "{{ no }}, hainifai."
    - "{{ no }}, sijapenda."
    - "{{ no }}, sijavutiwa."
    - "{{ no }}, sijaridhika."
    - Chaguo hilo halinifai.
    - Sidhani kama itanifaa.
    - Hapana, hicho sicho ninachotafuta.
    - Sijapendezwa na pendekezo hilo.
    - Hapo hapana.
    - polite: ["Samahani, pendekezo hilo halinifai."]
    - ke_casual: ["Zii, haijanibamba."]
    - tz_casual: ["Hapana, sijaikubali hiyo."]

  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "Nina swali. {{ sentences }}"
    - "{{ tell_me }} {{ labels }}."
    - "{{ tell_me }} {{ labels }}."
    - "{{ can_you }} kuniambia {{ labels }}?"
    - "{{ can_i }} kujua {{ labels }}?"
    - "Unajua {{ labels }}?"
    - tz: "Samahani kidogo. {{ sentences }}"
    - ke: "Niko na swali. {{ sentences }}"
  select:
    - "{{ ok }}, {{ suits }}."
    - "{{ ok }}, {{ suits }}."
    - "{{ ok }}, {{ suits }}."
    - "{{ ok }}, {{ suits }}."
    - "{{ ok }}, {{ suits }}."
    - "{{ ok }}, {{ take_it }}."
    - "{{ ok }}, {{ take_it }}."
    - "{{ ok }}, {{ take_it }}."
    - "{{ suits }}, {{ take_it }}."
    - "{{ suits }}, {{ take_it }}."
    - "{{ suits }}, {{ take_it }}."
    - "{{ suits }}."
    - "Naona {{ suits }}."
    - "Kwa kweli {{ suits }}."
    - "Basi {{ take_it }}."
    - "Basi hapo {{ fine }}."
    - "Hiyo {{ fine }}."
    - "Chaguo hilo {{ fine }}."
    - "Naona {{ fine }}."
    - "Nadhani hiyo {{ fine }}."
    - Inanifaa kabisa.
    - Hiyo itanifaa.
    - Inaonekana vizuri.
    - Hapo nimeridhika.
    - Inapendeza.
    - Hilo ni chaguo zuri.
    - Chaguo zuri sana.
    - Chaguo hilo linanifaa.
    - Nimependa pendekezo hilo.
    - Nimevutiwa na chaguo hilo.
    - Hicho ndicho nilichokuwa natafuta.
    - Ndicho hasa ninachohitaji.
    - Hapo sawa.
    - Umenipa chaguo zuri.
    - Vizuri sana, nimependa.
    - Safi sana!
    - Sawa kabisa.
    - Nalikubali chaguo hilo.
    - polite: [Pendekezo hilo linanifaa sana., Nimeridhishwa na chaguo hilo., "Vyema kabisa, chaguo hilo litanifaa.", Bila shaka hilo ni chaguo bora.]
    - casual: [Poa sana., Hapo poa., Imekaa poa., "Si mbaya, inanifaa."]
    - tz: [Imekaa vizuri., "Safi, hapo umepatia."]
    - tz_casual: [Hapo freshi kabisa., Iko bomba., Imetulia hiyo.]
    - ke: [Hiyo iko sawa., Iko sawa kwangu., Inakaa vizuri.]
    - ke_casual: [Hiyo iko poa., Iko fiti., Hiyo imeweza., Imenibamba.]
  settle:
    - "{{ ok }}, basi nitachukua chaguo la mwisho."
    - Basi chaguo ulilotaja mwisho linatosha.
    - Kama ni hivyo, nitabaki na chaguo hilo.
    - Haya, basi twende na pendekezo hilohilo.
    - Si neno, chaguo hilo la mwisho litanifaa.
    - Basi nitakubali pendekezo lako la mwisho.
    - tz: Hamna shida, nitachukua chaguo hilohilo.
    - ke: Ni sawa tu, wacha nibaki na chaguo hilo.
  choose:
    - "Nachagua {{ value }}."
    - "Nitachagua {{ value }}."
    - "{{ value }}, tafadhali."
    - "{{ value }} {{ fine }}."
    - "Twende na {{ value }}."
    - "Nimechagua {{ value }}."
    - "{{ i_prefer }} {{ value }}."
    - "Chaguo langu ni {{ value }}."
    - "Nimevutiwa zaidi na {{ value }}."
    - "Naona bora {{ value }}."
    - "{{ let }} nijaribu {{ value }}."
  acknowledge: ["{{ ok }}.", "{{ ok }}, nimeelewa.", "{{ ok }}, nimekupata.", "{{ ok }}, nimeona.", Basi nimefahamu., Nimeelewa., Hicho ndicho nilichotaka kujua., "Aha, sawa.", "Kumbe, sawa.", Sasa nimejua., tz: Nimekuelewa., casual: Nimekusoma., ke: Iko sawa.]

  affirm:
    - "{{ yes }}, {{ correct }}."
    - "{{ yes }}, {{ correct }}."
    - "{{ yes }}, {{ correct }}."
    - "{{ yes }}, {{ correct }}."
    - "{{ yes }}, {{ correct }}."
    - "{{ yes }}, {{ go_ahead }}."
    - "{{ yes }}, {{ go_ahead }}."
    - "{{ yes }}, {{ go_ahead }}."
    - "{{ yes }}, {{ go_ahead }}."
    - "{{ yes }}, {{ correct }}. {{ go_ahead }}."
    - "{{ yes }}, {{ correct }}. {{ go_ahead }}."
    - "{{ yes }}, {{ correct }}. {{ go_ahead }}."
    - "{{ yes }}, {{ correct }}. {{ go_ahead }}."
    - "{{ yes }}, {{ correct }}. {{ go_ahead }}."
    - "{{ yes }}, {{ correct }}. {{ go_ahead }}."
    - "{{ correct }}, {{ go_ahead }}."
    - "{{ correct }}, {{ go_ahead }}."
    - "{{ correct }}, {{ go_ahead }}."
    - "{{ correct }}, {{ go_ahead }}."
    - "{{ correct }}, {{ go_ahead }}."
    - "{{ ok }}, {{ correct }}."
    - "{{ ok }}, {{ correct }}."
    - "{{ ok }}, {{ correct }}."
    - "{{ ok }}, {{ go_ahead }}."
    - "{{ ok }}, {{ go_ahead }}."
    - "{{ ok }}, {{ go_ahead }}."
    - "{{ yes }}, {{ fine }}. {{ go_ahead }}."
    - "{{ yes }}, {{ fine }}. {{ go_ahead }}."
    - "{{ yes }}, {{ fine }}. {{ go_ahead }}."
    - "Ni kweli, {{ correct }}."
    - "Kwa kweli, {{ correct }}."
    - "Nakubali, {{ go_ahead }}."
    - "Nathibitisha, {{ correct }}."
    - "Bila shaka, {{ go_ahead }}."
    - "{{ yes }}."
    - "{{ yes }}, tafadhali."
    - "{{ yes }}, ni sahihi."
    - "{{ yes }}, sahihi kabisa."
    - "{{ yes }}, {{ fine }}."
    - "{{ yes }}, {{ fine }}."
    - "{{ yes }}, ndivyo."
    - "{{ yes }}, ni hivyo."
    - "{{ yes }}, hivyohivyo."
    - "{{ yes }}, endelea."
    - "{{ yes }}, unaweza kuendelea."
    - "{{ yes }}, umepatia."
    - "{{ yes }}, umenielewa vizuri."
    - "{{ yes }}, kila kitu kiko sawa."
    - "{{ yes }}, ndivyo ninavyotaka."
    - "{{ yes }}, inanifaa."
    - "{{ yes }}, nathibitisha."
    - "{{ yes }}, fanya hivyo."
    - "{{ yes }}, ni kweli."
    - "Hiyo {{ fine }}."
    - Ni sahihi.
    - Sahihi kabisa.
    - Sawa kabisa.
    - Ndivyo hasa.
    - Haswa.
    - Kabisa.
    - Nakubali.
    - Yote ni sawa.
    - Hujakosea.
    - Hapo sawa, kamilisha.
    - Maelezo yote ni sahihi.
    - polite: ["Naam, ninathibitisha maelezo hayo.", "Barabara kabisa.", "Bila shaka, tafadhali endelea.", Taarifa hizo ni sahihi.]
    - casual: ["Poa, endelea.", Umenisoma., Ndo hivyo.]
    - tz: [Upo sahihi., "Ndiyo, uko sahihi kabisa.", Ewaa!]
    - tz_casual: [Mulemule., "Freshi, maliza tu."]
    - ke: [Iko sawa., "Ndio, iko sawa kabisa.", Hivyo ndio nataka.]
    - ke_casual: ["Eeh, iko poa.", "Fiti, endelea tu.", Ni hivo.]
  accept:
    - "{{ yes }}, hiyo pia {{ fine }}."
    - "{{ ok }}, itanifaa pia."
    - "{{ ok }}, tufanye hivyo."
    - "{{ yes }}, nakubali mabadiliko hayo."
    - Hakuna shida, nakubali.
    - Si mbaya, endelea.
    - Sawa tu, nitajipanga.
    - Hivyo pia ni sawa.
    - tz: ["Hamna tatizo, fanya hivyo.", "Haina shida, inanifaa."]
    - ke: ["Ni sawa tu, haina shida."]
    - casual: ["Haina noma, twende hivyo."]
  cancel:
    - "{{ no }}, usiendelee."
    - "{{ no }}, acha tu."
    - "{{ no }}, tuache {{ for_now }}."
    - Hapana, nimebadilisha mawazo. Sitaki tena.
    - Hapana, futa ombi hilo.
    - Nimefikiria tena, hapana.
    - Hapana, sihitaji tena.
    - polite: ["Hapana, samahani. Naomba usitishe."]
    - tz: ["Hapana, nimeghairi."]
    - ke: ["Hapana, wachana nayo."]
  refuse:
    - "{{ no }}, hainifai."
    - "{{ no }}, sitaweza."
    - "{{ no }}, basi acha tu."
    - Hapana, hiyo haiendani na mipango yangu.
    - Kwa bahati mbaya haitanifaa.
    - Hapo haitawezekana kwangu.
    - ke: ["Hapana, hiyo haiwezi. Wacha tu."]
    - tz: ["Hapana, hapo itakuwa ngumu."]
  accept_intent:
    - "{{ yes }}."
    - "{{ yes }}, tafadhali."
    - "{{ yes }}, tafadhali."
    - "{{ yes }}, nataka."
    - "{{ yes }}, ningependa."
    - "{{ yes }}, fanya hivyo."
    - "{{ yes }}, tufanye hivyo."
    - "{{ yes }}, endelea."
    - "{{ yes }}, itakuwa vizuri."
    - "{{ yes }}, unaweza kuendelea."
    - "{{ yes }}, {{ i_would }} kufanya hivyo."
    - "{{ yes }}, itanisaidia sana."
    - "{{ yes }}, {{ i_want }} {{ task }}."
    - "{{ yes }}, {{ help_me }} {{ task }}."
    - "{{ yes }}, {{ i_want }} {{ task.that }}."
    - "{{ yes }}, naomba {{ task.subj }}."
    - "{{ ok }}, {{ task.imp }}."
    - "{{ yes }}, {{ details }}."
    - "{{ yes }} tafadhali, {{ details }}."
    - "Bila shaka, {{ details }}."
    - "{{ ok }}, tuendelee."
    - Bila shaka.
    - Wazo zuri.
    - Tafadhali fanya hivyo.
    - Kabisa, niko tayari.
    - polite: ["Naam, ningefurahi sana.", "Ndiyo, kama inawezekana."]
    - casual: ["Poa, twende kazi.", "Eeh, fanya tu."]
    - tz: ["Ndiyo, nisaidie.", "Haya, fanya hivyo."]
    - ke: ["Ndio, ningetaka.", "Sawa, wacha tufanye hivyo."]
  decline_intent:
    - "{{ no }}, si sasa."
    - "{{ no }}, sio {{ for_now }}."
    - "{{ no }}, bado."
    - "{{ no }}, bado kwanza."
    - "{{ no }}, labda baadaye."
    - "{{ no }}, sihitaji {{ for_now }}."
    - "{{ no }}, hakuna haja."
    - "{{ no }}, bado sijaamua."
    - "{{ no }}, sitaki {{ task }} {{ for_now }}."
    - "Sihitaji {{ task }} {{ for_now }}."
    - "Bado siko tayari {{ task }}."
    - "Hapana, bado sitaki {{ task.that }}."
    - "{{ for_now }} hapana."
    - "Hapana, {{ let }} nifikirie kwanza."
    - Si sasa hivi.
    - Labda wakati mwingine.
    - Nitafanya hivyo baadaye.
    - Hapana, nitakujulisha nikiwa tayari.
    - Tusubiri kwanza.
    - Hapana, nilitaka kujua tu.
    - Usijisumbue kwa sasa.
    - polite: ["Hapana, haitahitajika kwa sasa.", "Samahani, si kwa wakati huu."]
    - casual: ["Hapana, nilikuwa nacheki tu."]
    - tz: [Hamna haja kwa sasa., "Hapana, acha kwanza."]
    - ke: [Wacha kwanza., "Hapana, si saa hii."]
  give_up:
    - Basi acha tu.
    - Tuachane na jambo hili.
    - Achana nalo tu, sihitaji tena.
    - Usijali, nitashughulikia mwenyewe.
    - Tuache, nitajaribu siku nyingine.
    - Nimebadilisha mawazo, sitaki kuendelea.
    - polite: [Naomba tuahirishe jambo hili., Nadhani ni bora niache kwa sasa.]
    - tz: ["Nimeghairi, acha tu."]
    - ke: ["Wacha tu, nitajipanga mwenyewe."]
    - casual: ["Inachukua muda sana, achana nayo."]
  repeat: [Narudia., "{{ let }} nirudie.", Nitasema tena., Nilisema hivi., "Haya, narudia tena."]
  correction: ["{{ wrong }}, hapana, {{ right }},", "{{ wrong }}, samahani, {{ right }},", "{{ wrong }}, namaanisha {{ right }},", "{{ wrong }}, aah nimekosea, {{ right }},"]

  thanks:
    - "{{ thanks }}."
    - "{{ thanks }}!"
    - "{{ ok }}, {{ thanks }}."
    - "{{ thanks }} {{ for_help }}."
    - "{{ thanks }} {{ for_help }}."
    - "{{ thanks }} {{ for_help }}."
    - "{{ thanks }} {{ for_help }}."
    - "{{ thanks }} {{ for_help }}."
    - "{{ ok }}, {{ thanks }} {{ for_help }}."
    - "{{ ok }}, {{ thanks }} {{ for_help }}."
    - "{{ ok }}, {{ thanks }} {{ for_help }}."
    - "{{ ok }}, {{ thanks }} {{ for_help }}."
    - "{{ thanks }} {{ for_help }}, ubarikiwe."
    - "Kwa kweli nashukuru {{ for_help }}."
    - "{{ thanks }} kwa hilo."
    - "{{ thanks }}, umenisaidia sana."
    - "{{ thanks }}, nimefurahi."
    - "{{ thanks }}, ubarikiwe."
    - "Umenisaidia kweli, {{ thanks }}."
    - "Kazi nzuri, {{ thanks }}."
    - "Umenirahisishia kazi, {{ thanks }}."
    - Nakushukuru sana.
    - Nimeshukuru.
    - Asante mno.
    - Nathamini msaada wako.
    - polite: [Ninakushukuru kwa msaada wako., Ninakushukuru kwa dhati., Ninashukuru kwa ushirikiano wako., Shukrani nyingi.]
    - casual: ["Poa, asante!", "Umeniokoa, asante!"]
    - tz: [Asante sana kwa huduma., "Nashukuru sana, ndugu."]
    - tz_casual: ["Asante sana, mkuu.", "Safi sana, shukrani."]
    - ke: ["{{ thanks }} kwa usaidizi.", "{{ thanks }} kwa usaidizi wako."]
    - ke_casual: ["Asanti sana!", "Wazi, shukran."]
  # This and `goodbye` also follow a failure, so neither says that the user is content.
  nothing_else:
    - "{{ no }}, {{ thanks }}."
    - "{{ no }}, {{ thanks }}."
    - "{{ no }}, ni hayo tu. {{ thanks }}."
    - "{{ no }}, ni hilo tu, {{ thanks }}."
    - "{{ no }}, inatosha. {{ thanks }}."
    - "{{ no }}, hayo yanatosha {{ for_now }}. {{ thanks }}."
    - "{{ no }}, sina lingine. {{ thanks }}!"
    - "{{ no }}, sihitaji kitu kingine. {{ thanks }}."
    - "{{ no }}, sina ombi lingine. {{ thanks }}."
    - "{{ no }}, nimemaliza. {{ thanks }} kwa msaada."
    - "{{ no }}, {{ thanks }} {{ for_help }}."
    - "{{ no }}, ni hayo tu {{ for_now }}. {{ thanks }} {{ for_help }}."
    - "{{ no }}, sina zaidi. {{ thanks }} {{ for_help }}."
    - "{{ no }}, tumemaliza. {{ thanks }} {{ for_help }}."
    - "{{ no }}, sina la kuongeza. {{ thanks }}."
    - "{{ no }}, sina swali lingine, {{ thanks }}."
    - "{{ for_now }} hapana, {{ thanks }}."
    - "Hakuna kingine, {{ thanks }}."
    - "Hakuna, {{ thanks }} kwa muda wako."
    - "Sina la ziada, {{ thanks }}."
    - "Sihitaji zaidi {{ for_now }}, {{ thanks }}."
    - "{{ thanks }}, lakini sihitaji kingine."
    - Hapana, ila nashukuru kwa kuuliza.
    - polite: ["La, sina ombi lingine. Ninashukuru kwa huduma yako.", "Hapana, sihitaji huduma nyingine. {{ thanks }}."]
    - casual: ["{{ no }}, niko poa. {{ thanks }}!"]
    - tz: ["Hamna kingine, {{ thanks }}.", "Hapana, kwa leo basi. {{ thanks }}."]
    - ke: ["Hapana, niko sawa. {{ thanks }}.", "{{ no }}, ni hiyo tu. {{ thanks }} kwa usaidizi."]
  goodbye:
    - Kwaheri.
    - Kwaheri!
    - Haya, kwaheri.
    - Kwaheri kwa sasa.
    - Kwaheri ya kuonana.
    - Tutaonana.
    - Tutaongea tena.
    - Tutawasiliana.
    - Tutaonana wakati mwingine.
    - Siku njema.
    - Uwe na siku njema.
    - Kazi njema.
    - Kila la heri.
    - Baki salama.
    - Haya, tutaonana.
    - Basi kwaheri.
    - Tuishie hapo, kwaheri.
    - Haya, siku njema.
    - Kwaheri, kazi njema.
    - Kwaheri na kila la heri.
    - polite: [Nakutakia siku njema., Nakutakia kazi njema., Naomba kuaga sasa., Uwe na wakati mwema.]
    - casual: [Baadaye!, "Haya, baadaye.", Baadaye basi.]
    - tz: [Wakati mwema., "Haya, kazi njema."]
    - tz_casual: [Baadae mkuu., Tutachekiana.]
    - ke: [Tuonane tena., Wacha nikuache sasa.]
    - ke_casual: [Tuongee baadaye., "Wazi, baadaye."]

slot:
  phrase:
    - "ambapo {{ label }} ni {{ value }}"
    - at_least: "ambapo {{ label }} ni kuanzia {{ value }}"
    - at_most: "ambapo kikomo cha {{ label }} ni {{ value }}"
  tell:
    - "{{ phrase }}, tafadhali."
    - "{{ phrase }}, {{ if_possible }}."
    - search: "{{ i_prefer }} {{ phrase }}."
    - "{{ label }} ni {{ value }}."
    - "Kuhusu {{ label }}, {{ i_prefer }} {{ value }}."
    - transaction:
        - date: &let_it_be ["Iwe {{ phrase }}.", "{{ i_prefer }} iwe {{ phrase }}."]
        - {time: *let_it_be, number: *let_it_be, money: *let_it_be}
    - at_least: "Kuhusu {{ label }}, nataka kuanzia {{ value }}."
    - at_most: "Kuhusu {{ label }}, mwisho ni {{ value }}."
    - asked: [yes_no: "{{ phrase }}.", number: "{{ phrase }}."]
    - "asked, text": ["{{ value }}.", "{{ value }}.", "{{ value }}, tafadhali."]
    - "asked, identifier": ["{{ value }}.", "Ni {{ value }}.", "Andika {{ value }}."]
    - "asked, category": ["{{ value }}.", "{{ value }}, tafadhali.", "{{ i_prefer }} {{ value }}.", "Nachagua {{ value }}.", "{{ value }} {{ fine }}."]
    # A bare numeral in words would have to agree with what is counted.
    - "asked, number": ["{{ value.digits }}.", "{{ value.digits }}, tafadhali.", "Ni {{ value.digits }}.", "{{ value.digits }} tu."]
    - "asked, money": ["{{ value }}.", "{{ value }} tu.", "Ni {{ value }}.", "Weka {{ value }}."]
    - "asked, date": ["{{ value }}.", "{{ value }}.", "{{ value }}, tafadhali.", "{{ i_prefer }} {{ value }}.", "Iwe {{ value }}, {{ if_possible }}.", "Tufanye {{ value }}.", "{{ value }} {{ fine }}.", "Nadhani {{ value }}."]
    - "asked, time": ["{{ value }}.", "{{ value }}.", "{{ value }}, tafadhali.", "{{ i_prefer }} {{ value }}.", "Iwe {{ value }}, {{ if_possible }}.", "Tuseme {{ value }}.", "{{ value }} {{ fine }}.", "{{ value }} itanifaa."]
    - "asked, at_least": ["Kuanzia {{ value }}."]
    - "asked, at_most": ["Isizidi {{ value }}.", "Mwisho {{ value }}."]
  any:
    - "Sijali kuhusu {{ label }}."
    - "Sina chaguo maalum kuhusu {{ label }}."
    - "{{ label }} si muhimu kwangu."
    - "{{ label }} si hoja."
    - "Kuhusu {{ label }}, vyovyote ni sawa."
    - "Sina sharti lolote kuhusu {{ label }}."
    - asked: [Sijali., "Vyovyote {{ fine }}.", Haijalishi., Vyovyote vile., Vyovyote ni sawa., Sina sharti lolote., Si muhimu kwangu., Mimi sichagui., Sina chaguo maalum., date: Siku yoyote ni sawa., time: Wakati wowote ni sawa.]
  ask:
    - text: &name_it ["Naomba unitajie {{ label }}.", "Tafadhali niambie {{ label }}.", "Unaweza kunitajia {{ label }}?"]
    - {identifier: *name_it, category: *name_it, number: *name_it, money: *name_it, date: *name_it, time: *name_it}
    - category: "Unapendelea {{ label }} gani?"
    - number: "{{ label }} ni ngapi?"
    - money: "{{ label }} ni kiasi gani?"
    - date: "{{ label }} ni lini?"
    - time: "{{ label }} ni saa ngapi?"
    - yes_no: "Unapendelea nini kuhusu {{ label }}?"
  question:
    - text: &tell_it ["{{ tell_me }} {{ label }}.", "{{ can_you }} kuniambia {{ label }}?"]
    - {identifier: *tell_it, category: *tell_it, number: *tell_it, money: *tell_it, date: *tell_it, time: *tell_it}
    - yes_no: ["Naomba kujua kuhusu {{ label }}.", "{{ can_you }} kuniambia kuhusu {{ label }}?"]
    - "Vipi kuhusu {{ label }}?"
    - "Na {{ label }} je?"
    - text: ["{{ label }} ni nini?", "Unajua {{ label }}?"]
    - category: "{{ label }} ni nini?"
    - identifier: ["{{ can_i }} kupata {{ label }}?", "Naomba {{ label }}.", "Nipe {{ label }}.", ke: "Nisaidie na {{ label }}."]
    - number: "{{ label }} ni ngapi?"
    - money: ["{{ label }} ni kiasi gani?", ke: "{{ label }} ni pesa ngapi?"]
    - date: "{{ label }} ni lini?"
    - time: "{{ label }} ni saa ngapi?"
  answer: ["{{ label }} ni {{ value }}.", yes_no: "Ni {{ phrase }}.", asked: "{{ label }} ni {{ value }}.", "asked, identifier": "Ni {{ value }}.", "asked, money": "Ni {{ value }}."]
