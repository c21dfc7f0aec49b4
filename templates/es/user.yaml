# Spanish: what the user says with any service.
#
# The `default` form of a task is an infinitive phrase that fits both "Quiero ..." and "¿Puedes ...?",
# for either speaker: "reservar una mesa". The other forms are optional. `thing` is what is wanted
# ("una mesa"); `want` fits only "Quiero ..." and `do` only "¿Puedes ...?"; `command` is an imperative
# in the dialogue's style; `that` is an infinitive phrase about what was just found.
#
# A `label` is a singular noun with no article; the optional `label.the` has one. A `phrase` starts
# with a preposition, or is an adverb.
language: es

words:
  # Forms of address, for both speakers.
  te: [tu: te, usted: le]
  su: [tu: tu, usted: su]
  # What belongs to the user, as either speaker says it.
  mi: [user: mi, system: [tu: tu, usted: su]]
  puedes: [tu: [puedes, puedes, podrías], usted: [puede, podría]]
  tienes: [tu: tienes, usted: tiene]
  quieres: [tu: quieres, usted: [quiere, desea]]
  prefieres: [tu: prefieres, usted: prefiere]
  necesitas: [tu: necesitas, usted: necesita]
  sabes: [tu: sabes, usted: sabe]
  dices: [tu: dices, usted: dice]
  das: [tu: das, usted: da]
  ayudas: [tu: ayudas, usted: ayuda]
  recomiendas: [tu: recomiendas, usted: recomienda]
  dime: [tu: dime, usted: [dígame, indíqueme]]
  dame: [tu: dame, usted: deme]
  busca: [tu: [busca, búscame], usted: [busque, búsqueme]]
  ayudame: [tu: ayúdame, usted: ayúdeme]
  muestrame: [tu: [muéstrame, enséñame], usted: [muéstreme, enséñeme]]
  mira: [tu: mira, usted: mire]
  oye: [tu: [oye, mira], usted: [oiga, mire]]
  prueba: [tu: prueba, usted: pruebe]
  perdona: [perdón, tu: perdona, usted: [perdone, disculpe]]

  # Before an infinitive, and before a noun.
  quiero: [quiero, quiero, necesito, me gustaría, quería, quisiera, usted: [quisiera, querría, necesitaría]]
  quiero_algo: [quiero, necesito, quería, quisiera, usted: necesitaría]
  # Before a wish that is no need: "ir al cine".
  deseo: [quiero, quiero, me gustaría, quería, quisiera, usted: querría]
  por_favor: [por favor, por favor, por favor, tu: porfa, usted: si es tan amable]
  si: [sí, sí, sí, sí, sí, tu: "sí, sí"]
  ok: [vale, de acuerdo, bien, muy bien, perfecto, bueno, estupendo, tu: [genial, vale], usted: excelente]
  estupendo: [perfecto, estupendo, fenomenal, tu: genial, usted: excelente]
  bien: [bien, muy bien, perfecto, estupendo, fenomenal, tu: genial]
  bien_f: [bien, muy bien, perfecta, estupenda, fenomenal, tu: genial]
  de_maravilla: [bien, muy bien, de maravilla, de perlas, fenomenal, tu: genial]
  gracias: [gracias, gracias, muchas gracias, muchas gracias, muchísimas gracias, mil gracias, tu: un millón de gracias]
  # Only `otra` may stand before details: "algo distinto de terror" would turn the wish round.
  otra: [otra opción, alguna otra opción, otra cosa]
  distinta: [otra opción, alguna otra opción, otra cosa, otra alternativa, algo distinto, algo diferente, alguna opción más, otra propuesta]

  # Clauses, each of which says one thing and no more. Those that may follow `ok` repeat none of its words.
  es_correcto: [es correcto, eso es, así es, todo correcto, todo en orden, está todo en orden, los datos son correctos, es lo que quiero, es justo eso, todo coincide, no hay nada que cambiar]
  exacto: [correcto, exacto, exactamente, efectivamente, tal cual, justo eso, eso mismo, está todo bien, los datos están bien, así está bien, así está perfecto, me parece bien, está perfecto, tu: lo has entendido bien, usted: [lo ha entendido bien, en efecto]]
  conforme: ["{{ es_correcto }}", "{{ exacto }}"]
  hazlo: [adelante, tu: [hazlo, confírmalo, sigue adelante, continúa], usted: [hágalo, confírmelo, proceda, siga adelante, continúe]]
  adelante: ["{{ hazlo }}", "{{ hazlo }}", adelante, podemos seguir, lo confirmo, tu: [puedes continuar, puedes confirmarlo, puedes seguir adelante, cuando quieras], usted: [puede continuar, puede confirmarlo, puede seguir adelante, cuando quiera]]
  me_gusta: [me gusta, me sirve, me convence, me interesa, me encaja, me vale, tiene buena pinta, me gusta mucho, es lo que buscaba, es justo lo que quería, es buena idea, no está nada mal, me gusta la idea]
  suena_bien: ["{{ me_gusta }}", "{{ me_gusta }}", "{{ me_gusta }}", suena bien, "me parece {{ bien }}"]
  me_quedo: [me quedo con esa opción, me quedo con eso, elijo esa opción, vamos con esa opción, me decido por esa opción, no hace falta buscar más]
  por_la_ayuda: [por la ayuda, "por {{ su }} ayuda", "por {{ su }} tiempo", por ayudarme, por la paciencia, por todo, por la atención, por atenderme, por la rapidez, "por {{ su }} amabilidad", tu: por echarme una mano]
  por_todo: [por todo, por todo, "por {{ su }} tiempo", por la paciencia]
  amable: [muy amable, qué amable, tu: [me has ayudado mucho, eres muy amable, me has sido de gran ayuda, eres un sol], usted: [me ha ayudado mucho, es usted muy amable, me ha sido de gran ayuda, me ha atendido muy bien]]
  nada_mas: [nada más, eso es todo, eso era todo, ya está, con eso me basta, con esto es suficiente, así está bien, por ahora nada más, no se me ocurre nada más, no me hace falta nada más, solo era eso, ya está todo, de momento es todo, no tengo más preguntas]
  adios: [adiós, hasta luego, hasta pronto, hasta la próxima, hasta otra, hasta otro día, tu: [chao, nos vemos], usted: un saludo]

user:
  greeting: [Hola., ¡Hola!, Buenas., "Hola, buenas.", Buenos días., Buenas tardes., "Hola, buenos días.", "Hola, buenas tardes.", tu: [¡Buenas!, "Hola, ¿qué tal?"], usted: [Muy buenas., Muy buenos días.]]

  intent:
    - "{{ quiero }} {{ task }}."
    - "{{ quiero }} {{ task }}."
    - "{{ quiero }} {{ task }}, {{ por_favor }}."
    - "{{ quiero }} {{ task }}. ¿Me {{ ayudas }}?"
    - "{{ quiero }} {{ task }}. ¿Me {{ puedes }} ayudar?"
    - "{{ quiero }} {{ task }}, si puede ser."
    - "{{ oye }}, {{ quiero }} {{ task }}."
    - "¿{{ puedes }} {{ task }}?"
    - "¿{{ puedes }} {{ task }}, {{ por_favor }}?"
    - "¿Me {{ ayudas }} a {{ task }}?"
    - "¿{{ puedes }} ayudarme a {{ task }}?"
    - "{{ ayudame }} a {{ task }}, {{ por_favor }}."
    - "Necesito ayuda para {{ task }}."
    - "A ver si me {{ puedes }} ayudar a {{ task }}."
    - "Me interesa {{ task }}."
    - "Era para {{ task }}."
    - "{{ te }} escribo porque {{ quiero }} {{ task }}."
    - "¿Es posible {{ task }}?"
    - "¿Se puede {{ task }}?"
    - "{{ deseo }} {{ task.want }}."
    - "{{ deseo }} {{ task.want }}."
    - "{{ deseo }} {{ task.want }}. ¿Me {{ ayudas }}?"
    - "¿{{ puedes }} {{ task.do }}?"
    - "¿{{ puedes }} {{ task.do }}?"
    - "¿{{ puedes }} {{ task.do }}, {{ por_favor }}?"
    - "{{ task.command }}."
    - "{{ task.command }}, {{ por_favor }}."
    - "Por favor, {{ task.command }}."
    - "{{ quiero_algo }} {{ task.thing }}."
    - "{{ quiero_algo }} {{ task.thing }}, {{ por_favor }}."
    - search:
        - "Busco {{ task.thing }}."
        - "Estoy buscando {{ task.thing }}."
        - "Ando buscando {{ task.thing }}. ¿Qué hay?"
        - "¿Me {{ puedes }} buscar {{ task.thing }}?"
        - "{{ deseo }} {{ task.want }}. ¿Qué opciones hay?"
    - transaction: ["¿Puedo {{ task }}?", "Había pensado en {{ task }}.", "Me hace falta {{ task }}.", "Me haría falta {{ task }}.", "Tengo que {{ task }}.", "Estoy intentando {{ task }}."]
    - tu: ["¿Me echas una mano para {{ task }}?", "¿Te importa {{ task }}?", "A ver, {{ quiero }} {{ task }}.", "Vamos a {{ task }}."]
    - usted: ["¿Sería tan amable de {{ task }}?", "¿Le importaría {{ task }}?", "¿Sería posible {{ task }}?", "Verá, {{ quiero }} {{ task }}.", "¿Me haría el favor de {{ task }}?"]
  next_intent:
    - "También {{ quiero }} {{ task }}."
    - "También {{ deseo }} {{ task.want }}."
    - "También {{ quiero_algo }} {{ task.thing }}."
    - transaction: ["También voy a necesitar {{ task.thing }}.", "También tengo que {{ task }}."]
    - search: "También estoy buscando {{ task.thing }}."
    - "Ahora {{ quiero }} {{ task }}."
    - "Ahora {{ quiero_algo }} {{ task.thing }}."
    - "Ahora {{ task.command }}, {{ por_favor }}."
    - "Y ahora {{ ayudame }} a {{ task }}."
    - "Además, {{ quiero }} {{ task }}."
    - "Aparte, {{ deseo }} {{ task.want }}."
    - "Otra cosa: {{ quiero }} {{ task }}."
    - "Una cosa más: ¿{{ puedes }} {{ task }}?"
    - "Una cosa más: {{ task.command }}."
    - "¿{{ puedes }} también {{ task }}?"
    - "¿Me {{ ayudas }} también a {{ task }}?"
    - "Ya que estamos, ¿{{ puedes }} {{ task.do }}?"
    - "Ya que estamos, {{ quiero }} {{ task }}."
    - "De paso, ¿{{ puedes }} {{ task }}?"
    - "Antes de que se me olvide, {{ quiero }} {{ task }}."
    - "Ah, y {{ quiero }} {{ task }}."
    - "Por cierto, {{ quiero }} {{ task }}."
    - "Me falta {{ task }}."
    - "Aprovecho para pedir{{ te }} otra cosa: {{ quiero }} {{ task }}."
  follow_intent:
    - "{{ quiero }} {{ task }}."
    - "Ahora {{ quiero }} {{ task }}."
    - "Pues {{ quiero }} {{ task }}."
    - "¿{{ puedes }} {{ task }}?"
    - "¿Me {{ ayudas }} a {{ task }}?"
    - "Vamos a {{ task }}."
    - "¿Se puede {{ task }}?"
    - "¿Podemos {{ task }}?"
    - "Solo falta {{ task }}."
    - "{{ quiero }} {{ task.that }}."
    - "{{ quiero }} {{ task.that }}, {{ por_favor }}."
    - "Entonces {{ quiero }} {{ task.that }}."
    - "¿{{ puedes }} {{ task.that }}?"
    - "¿{{ puedes }} {{ task.that }}, {{ por_favor }}?"
    - "¿Sería posible {{ task.that }}?"
    - "{{ ayudame }} a {{ task.that }}."
    - "Pues vamos a {{ task.that }}."
  retry:
    - "Entonces, ¿{{ puedes }} {{ task }}?"
    - "En ese caso, {{ quiero }} {{ task }}."
    - "Pues entonces {{ quiero }} {{ task }}."
    - "¿Y si probamos a {{ task }}?"
    - "Vaya. ¿{{ puedes }} intentar {{ task }}?"
    - "Qué pena. ¿Y se podría {{ task }}?"
    - "Probemos otra vez: {{ quiero }} {{ task }}."
    - "¿{{ puedes }} intentarlo de nuevo? {{ sentences }}"
    - "{{ prueba }} otra vez, {{ por_favor }}. {{ sentences }}"
    - "Vamos a intentarlo de nuevo. {{ sentences }}"

  answer:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ details }}."
    - "{{ details }}, {{ por_favor }}."
    - "Pues {{ details }}."
    - "A ver, {{ details }}."
    - search: ["Busco algo {{ details }}.", "Me gustaría algo {{ details }}.", "{{ mira }} a ver qué hay {{ details }}."]
    - transaction: ["Sería {{ details }}.", "{{ details }}, si puede ser."]
  instead:
    - "¿Y {{ details }}?"
    - "¿Y qué tal {{ details }}?"
    - "Entonces, {{ details }}."
    - "A ver si puede ser {{ details }}."
    - "Ya veo. {{ sentences }}"
    - "Entiendo. {{ sentences }}"
    - search: ["¿Y hay algo {{ details }}?", "Pues {{ prueba }} con algo {{ details }}.", "En ese caso, {{ busca }} algo {{ details }}."]
    - transaction: ["¿Y podría ser {{ details }}?", "¿Se podría {{ details }}, entonces?"]
  amend:
    - "No, {{ details }}."
    - "No, {{ details }}, {{ por_favor }}."
    - "No, mejor {{ details }}."
    - "No, no, {{ details }}."
    - "No, que sea {{ details }}."
    - "No, mejor que sea {{ details }}."
    - "No, tiene que ser {{ details }}."
    - "No, {{ perdona }}, es {{ details }}."
    - "No, al final va a ser {{ details }}."
    - "No, prefiero que sea {{ details }}."
    - "No, en realidad es {{ details }}."
    - "Pues no. Sería {{ details }}."
    - "Pensándolo bien, no. ¿Puede ser {{ details }}?"
    - "Pues no, lo prefiero {{ details }}."
    - "No, un momento. ¿Podría ser {{ details }}?"
    - "No. {{ sentences }}"
    - "No, {{ perdona }}. {{ sentences }}"
    - "No, así no. {{ sentences }}"
    - "No, hay un cambio. {{ sentences }}"
    - "No, he cambiado de idea. {{ sentences }}"
    - "No, hay que corregir una cosa. {{ sentences }}"
    - "No, lo he pensado mejor. {{ sentences }}"
    - "No, cambio de planes. {{ sentences }}"
    - "No, un segundo. {{ sentences }}"
    - "Ay, no. {{ sentences }}"
    - tu: ["No, espera. {{ sentences }}", "No, cámbialo: {{ details }}.", "Uy, no, mejor {{ details }}."]
    - usted: ["No, espere. {{ sentences }}", "No, cámbielo, por favor: {{ details }}.", "Me temo que no. Tendría que ser {{ details }}."]
  change:
    - "¿Hay {{ otra }} {{ details }}?"
    - "¿{{ tienes }} {{ otra }} {{ details }}?"
    - "¿{{ puedes }} buscar {{ otra }} {{ details }}?"
    - "¿Qué más hay {{ details }}?"
    - "¿Qué otras opciones hay {{ details }}?"
    - "¿Y qué más {{ tienes }} {{ details }}?"
    - "Mejor {{ busca }} otra opción {{ details }}."
    - "{{ muestrame }} otras opciones {{ details }}, {{ por_favor }}."
    - "Pensándolo bien, prefiero otra cosa, {{ details }}."
    - "¿Y si buscamos otra cosa {{ details }}?"
    - "{{ quiero }} ver otras opciones, esta vez {{ details }}."
    - "¿Habría {{ otra }} {{ details }}?"
    - "Cambio de planes: {{ busca }} otra cosa {{ details }}."
    - "A ver qué más hay {{ details }}."
    - "¿{{ puedes }} buscar {{ distinta }}? {{ sentences }}"
    - "¿Qué más hay? {{ sentences }}"
    - "Probemos con otra cosa. {{ sentences }}"
    - "Veamos otras opciones. {{ sentences }}"
    - "Mejor {{ busca }} otra cosa. {{ sentences }}"
    - "Vamos a cambiar la búsqueda. {{ sentences }}"
    - "{{ sentences }} ¿Qué más {{ tienes }}?"
    - "{{ sentences }} ¿Hay alguna otra opción?"
    - "{{ sentences }} {{ busca }} otra opción, {{ por_favor }}."
    - "He cambiado de idea. {{ sentences }} ¿Qué otras opciones hay?"
  alternatives:
    - "¿Hay {{ distinta }}?"
    - "¿{{ tienes }} {{ distinta }}?"
    - "¿No {{ tienes }} {{ distinta }}?"
    - "¿{{ puedes }} buscar {{ distinta }}?"
    - "¿Me {{ puedes }} sugerir {{ distinta }}?"
    - "¿Me {{ recomiendas }} {{ distinta }}?"
    - "¿Me {{ das }} otra opción, {{ por_favor }}?"
    - "{{ quiero }} ver {{ distinta }}."
    - "{{ muestrame }} {{ distinta }}, {{ por_favor }}."
    - "{{ busca }} {{ distinta }}, {{ por_favor }}."
    - "{{ dime }} otra opción."
    - "{{ dame }} más opciones, {{ por_favor }}."
    - "¿Qué más {{ tienes }}?"
    - "¿Qué más me {{ puedes }} ofrecer?"
    - "¿Se {{ te }} ocurre {{ distinta }}?"
    - "{{ deseo }} ver qué más hay."
    - "¿Habría {{ distinta }}?"
    - "{{ mira }} a ver si hay {{ distinta }}."
    - ¿Qué más hay?
    - ¿Qué otras opciones hay?
    - ¿Hay más opciones?
    - ¿Alguna otra sugerencia?
    - ¿Alguna alternativa?
    - Y aparte de eso, ¿qué hay?
    - ¿Queda alguna otra posibilidad?
    - A ver qué más hay.
    - Prefiero seguir mirando. ¿Qué más sale?
    - tu: ["Sigue buscando, porfa.", "¿Otra opción?", "A ver, dime otra cosa.", "¿Y qué más hay?"]
    - usted: ["Siga buscando, por favor.", "¿Tendría alguna otra propuesta?", "¿Le importaría mirar si hay algo más?"]
  decline:
    - No, esa opción no.
    - No me convence.
    - No, no me gusta.
    - No es lo que busco.
    - No, eso no me sirve.
    - No me termina de convencer.
    - No es lo que tenía en mente.
    - La verdad es que no me interesa.
    - Creo que no.
    - No, mejor no.
    - tu: ["Uf, no.", No me llama mucho.]
    - usted: [Me temo que no es lo que necesito.]

  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "Una pregunta. {{ sentences }}"
    - "Tengo una duda. {{ sentences }}"
    - "¿Me {{ puedes }} decir {{ labels }}?"
    - "¿Me {{ das }} estos datos: {{ labels }}?"
  select:
    - "{{ ok }}, {{ me_gusta }}."
    - "{{ ok }}, {{ me_gusta }}."
    - "{{ ok }}, {{ me_gusta }}."
    - "{{ ok }}, {{ me_quedo }}."
    - "{{ suena_bien }}, {{ me_quedo }}."
    - "{{ suena_bien }}, {{ me_quedo }}."
    - "{{ suena_bien }}. {{ me_quedo }}."
    - "{{ suena_bien }}, así que {{ me_quedo }}."
    - "Pues {{ suena_bien }}."
    - "La verdad es que {{ suena_bien }}."
    - "Ah, pues {{ suena_bien }}."
    - "¡{{ estupendo }}! {{ me_gusta }}."
    - "{{ ok }}, {{ me_gusta }}. {{ me_quedo }}."
    - "Me parece {{ bien }}."
    - "{{ ok }}, eso me sirve."
    - "{{ ok }}, esa opción me gusta."
    - "{{ ok }}, eso es lo que buscaba."
    - "Esa opción me viene {{ de_maravilla }}."
    - "Esa opción me parece {{ bien_f }}."
    - Suena bien.
    - Suena muy bien.
    - Me gusta.
    - Me encanta.
    - Me gusta la idea.
    - Me quedo con esa opción.
    - Es justo lo que buscaba.
    - Justo lo que necesito.
    - Es lo que tenía en mente.
    - Tiene buena pinta.
    - Buena sugerencia.
    - Me parece una buena opción.
    - Esa opción está muy bien.
    - Me vale esa opción.
    - Decidido, esa opción.
    - No busco más, me gusta.
    - Eso encaja con lo que quiero.
    - Perfecto.
    - ¡Estupendo!
    - tu: ["¡Genial, me gusta!", Pinta bien., Me has convencido., ¡Qué buena pinta!, "Vale, eso mismo."]
    - usted: [Me parece una opción excelente., Me ha convencido., Es exactamente lo que quería., Me parece muy buena propuesta.]
  settle:
    - "{{ ok }}, entonces me quedo con la última opción."
    - En ese caso, me sirve la última opción.
    - Pues me quedo con lo último, entonces.
    - Bueno, esa última opción tampoco está mal. Me sirve.
    - Si no hay más, me quedo con esa opción.
    - Pues nada, me conformo con esa opción.
    - tu: Entonces lo último que me has dicho me sirve.
    - usted: Entonces me quedo con lo último que me ha dicho.
  choose:
    - "{{ value }}."
    - "{{ value }}, {{ por_favor }}."
    - "{{ value }}, sin duda."
    - "Me quedo con {{ value }}."
    - "Creo que me quedo con {{ value }}."
    - "Prefiero {{ value }}."
    - "Elijo {{ value }}."
    - "Mejor {{ value }}."
    - "Me decido por {{ value }}."
    - "Vamos con {{ value }}."
    - "Me gusta la opción de {{ value }}."
  acknowledge: ["{{ ok }}.", "{{ ok }}, entendido.", "{{ ok }}, tomo nota.", Entendido., Ya veo., "Ah, muy bien.", Está bien saberlo., Eso quería saber., Me queda claro., "{{ ok }}, ya me hago una idea.", Es más o menos lo que pensaba.]

  affirm:
    - Sí.
    - "Sí, {{ por_favor }}."
    - "{{ si }}, {{ conforme }}."
    - "{{ si }}, {{ conforme }}."
    - "{{ si }}, {{ conforme }}."
    - "¡Sí, {{ conforme }}!"
    - "{{ conforme }}."
    - "{{ conforme }}, sí."
    - "{{ ok }}, {{ es_correcto }}."
    - "{{ ok }}, {{ es_correcto }}."
    - "{{ si }}, {{ adelante }}."
    - "Sí, {{ hazlo }}, {{ por_favor }}."
    - "{{ ok }}, {{ adelante }}."
    - "{{ ok }}, {{ adelante }}."
    - "Claro, {{ adelante }}."
    - "Por supuesto, {{ adelante }}."
    - "{{ conforme }}, {{ adelante }}."
    - "{{ conforme }}, {{ adelante }}."
    - "{{ conforme }}. {{ adelante }}."
    - "{{ conforme }}. {{ hazlo }}, {{ por_favor }}."
    - "Sí, {{ conforme }}. {{ adelante }}."
    - "Sí, {{ conforme }}. {{ adelante }}."
    - "Sí, {{ conforme }}, {{ adelante }}."
    - "Lo he revisado y sí, {{ es_correcto }}."
    - "{{ ok }}, confirmado."
    - "{{ conforme }}. Por mí, adelante."
    - Confirmo.
    - tu: "¡Sí, perfecto!"
    - usted: "Conforme, {{ adelante }}."
  accept:
    - Sí, también me sirve.
    - Sí, así también me viene bien.
    - "{{ ok }}, me sirve igual."
    - "{{ ok }}, lo hacemos así."
    - Sí, no hay problema.
    - Bueno, sí, me puedo adaptar.
    - Sí, por mí está bien.
    - Está bien, acepto.
  cancel:
    - No, mejor lo dejamos.
    - No, al final no quiero seguir.
    - No, he cambiado de idea. Ya no hace falta.
    - Pensándolo bien, no. Prefiero dejarlo.
    - "No, {{ perdona }}, prefiero cancelarlo."
    - tu: ["No, cancélalo.", "No, déjalo, no hagas nada."]
    - usted: ["No, cancélelo, por favor.", "No, déjelo, no siga adelante."]
  refuse: ["No, así no me viene bien.", "No, eso no me sirve.", "No, así me es imposible.", "No, entonces lo dejamos.", "Me temo que no me va bien.", "No, así no me encaja.", "Pues no, así prefiero dejarlo."]
  accept_intent:
    - "{{ si }}."
    - "Sí, {{ por_favor }}."
    - "Sí, {{ por_favor }}."
    - "{{ si }}, adelante."
    - "{{ si }}, claro."
    - "Sí, me gustaría."
    - "Sí, me interesa."
    - "Sí, buena idea."
    - "Sí, me parece {{ bien }}."
    - "Sí, me vendría {{ de_maravilla }}."
    - "Sí, estaría muy bien."
    - "Sí, vamos allá."
    - "{{ ok }}, sí, {{ por_favor }}."
    - "{{ ok }}, vamos a ello."
    - "Sí, {{ quiero }} {{ task }}."
    - "Sí, {{ ayudame }} a {{ task }}."
    - "Claro, vamos a {{ task }}."
    - "Pues sí, {{ quiero }} {{ task }}."
    - "Sí, {{ quiero }} {{ task.that }}."
    - "{{ ok }}, vamos a {{ task.that }}."
    - "Sí, {{ details }}."
    - "Sí, {{ details }}, {{ por_favor }}."
    - "Sí, por favor, {{ details }}."
    - "Claro, {{ details }}."
    - "Sí, que sea {{ details }}."
    - Claro que sí.
    - Por supuesto.
    - Desde luego.
    - Pues sí.
    - De acuerdo, adelante.
    - Sí, ¿por qué no?
    - tu: ["Vale, sí.", "Sí, ya que estamos.", "¡Sí, venga!"]
    - usted: ["Sí, adelante, por favor.", "Sí, si no es molestia."]
  decline_intent:
    - No, ahora no.
    - No, todavía no.
    - No, de momento no.
    - No, por ahora no.
    - No, hoy no.
    - No, no hace falta.
    - No, quizá más tarde.
    - No, tal vez en otro momento.
    - No, ya lo haré más adelante.
    - No, primero tengo que pensarlo.
    - No, solo quería informarme.
    - No, prefiero esperar.
    - No, aún no lo tengo claro.
    - No, antes tengo que consultarlo.
    - "No, todavía no quiero {{ task.that }}."
    - "De momento no necesito {{ task.that }}."
    - "No, no hace falta {{ task }} por ahora."
    - "Por ahora prefiero no {{ task.that }}."
    - "No quiero {{ task.that }} todavía."
    - Por el momento, no.
    - Aún no.
    - Mejor lo dejo para luego.
    - Ahora mismo no.
    - tu: ["No, solo estaba mirando.", "No, déjalo por ahora.", "No, ya te avisaré."]
    - usted: ["No, no será necesario.", "No, no se moleste.", "No, ya le avisaré."]
  give_up:
    - Da igual, lo dejo.
    - Mejor lo dejamos.
    - Al final no voy a seguir con esto.
    - Lo dejo, ya lo haré por mi cuenta.
    - Prefiero dejarlo para otro día.
    - tu: ["Mira, olvídalo.", "Déjalo, ya no hace falta."]
    - usted: ["Mire, déjelo.", "Olvídelo, ya no es necesario."]
  repeat: [Lo repito., Repito., Lo digo otra vez., tu: [Te lo repito., "Claro, te lo digo otra vez."], usted: [Se lo repito., "Cómo no, se lo digo de nuevo."]]
  correction: ["{{ wrong }}, no, {{ right }},", "{{ wrong }}, perdón, {{ right }},", "{{ wrong }}, digo, {{ right }},", "{{ wrong }}, quiero decir, {{ right }},", "{{ wrong }}, mejor dicho, {{ right }},"]

  thanks:
    - "{{ gracias }}."
    - "{{ gracias }}."
    - "¡{{ gracias }}!"
    - "{{ gracias }} {{ por_la_ayuda }}."
    - "{{ gracias }} {{ por_la_ayuda }}."
    - "{{ gracias }} {{ por_la_ayuda }}."
    - "¡{{ gracias }} {{ por_la_ayuda }}!"
    - "{{ ok }}, {{ gracias }} {{ por_la_ayuda }}."
    - "{{ ok }}, {{ gracias }} {{ por_la_ayuda }}."
    - "{{ ok }}, {{ gracias }} {{ por_la_ayuda }}."
    - "{{ ok }}. ¡{{ gracias }}!"
    - "{{ gracias }}, {{ amable }}."
    - "{{ gracias }}, {{ amable }}."
    - "{{ amable }}, {{ gracias }}."
    - "{{ amable }}. {{ gracias }} {{ por_todo }}."
    - "{{ ok }}, {{ gracias }}. {{ amable }}."
    - "{{ gracias }} {{ por_la_ayuda }}, de verdad."
    - "{{ ok }}, {{ gracias }}."
    - "{{ gracias }}, de verdad."
    - "Pues {{ gracias }}."
    - "{{ te }} agradezco la ayuda."
    - "{{ te }} agradezco mucho la atención."
    - Se agradece.
    - tu: [Te lo agradezco., Te lo agradezco un montón.]
    - usted: [Se lo agradezco., Se lo agradezco mucho.]
  nothing_else:
    - "No, gracias."
    - "No, {{ gracias }}."
    - "No, {{ nada_mas }}, {{ gracias }}."
    - "No, {{ nada_mas }}, {{ gracias }}."
    - "No, {{ nada_mas }}. {{ gracias }}."
    - "No, {{ nada_mas }}. {{ gracias }}."
    - "No, {{ nada_mas }}. {{ gracias }} {{ por_la_ayuda }}."
    - "No, {{ nada_mas }}. {{ gracias }} {{ por_la_ayuda }}."
    - "No, {{ nada_mas }}. {{ gracias }} {{ por_la_ayuda }}."
    - "No, {{ nada_mas }}. ¡{{ gracias }}!"
    - "No, {{ gracias }}. {{ nada_mas }}."
    - "No, gracias, {{ nada_mas }}."
    - "No, {{ gracias }} {{ por_la_ayuda }}."
    - went_well: "No, {{ gracias }}. {{ amable }}."
    - "Creo que no, {{ nada_mas }}. {{ gracias }}."
    - "Nada más, {{ gracias }} {{ por_la_ayuda }}."
    - "No, no hace falta, {{ gracias }}."
    - "No, por ahora no, {{ gracias }}."
    - "No, creo que no. {{ gracias }} por todo."
    - "No, no se me ocurre nada más. {{ gracias }}."
    - "No, pero {{ gracias }} por preguntar."
    - "No, {{ gracias }}, muy amable."
    - "No, {{ te }} agradezco la ayuda."
    - "De momento no, {{ gracias }}."
    - "Por hoy no, {{ gracias }}."
    - "Nada más, {{ gracias }}."
    - "Pues no, {{ gracias }} por {{ su }} ayuda."
    - tu: [{went_well: "No, ya me has ayudado mucho. ¡Gracias!"}, {went_well: "No, todo bien, {{ gracias }}."}, "Qué va, nada más. {{ gracias }}."]
    - usted: ["No, ha sido usted muy amable. Gracias.", "No, nada más, se lo agradezco.", "No será necesario, {{ gracias }}."]
  goodbye:
    - "{{ adios }}."
    - "{{ adios }}."
    - "{{ adios }}."
    - "¡{{ adios }}!"
    - "Bueno, {{ adios }}."
    - "Pues nada, {{ adios }}."
    - "Me despido. {{ adios }}."
    - "Me tengo que ir. {{ adios }}."
    - "Ya {{ te }} dejo. {{ adios }}."
    - "Ya he terminado. {{ adios }}."
    - "Bueno, me voy. {{ adios }}."
    - "Con esto termino, {{ adios }}."
    - "Lo dejamos aquí. {{ adios }}."
    - "{{ adios }}, que vaya bien."
    - "{{ adios }}, que {{ tengas }} un buen día."
    - Que vaya bien.
    - Adiós, feliz día.
    - tu: [Cuídate., Que tengas un buen día., "¡Ya hablamos, chao!", "Venga, hasta luego."]
    - usted: [Que tenga un buen día., Que le vaya bien., "No le entretengo más. Adiós.", Que pase un buen día.]

slot:
  phrase:
    - "con {{ value }} como {{ label }}"
    - number: "con {{ label }} {{ value.digits }}"
    - money: "con {{ label }} de {{ value }}"
    - time: "con {{ label }} {{ value.at }}"
    - at_least: ["con {{ label }} a partir de {{ value }}", "con {{ label }} de {{ value }} en adelante"]
    - at_most: ["con {{ label }} hasta {{ value }}", "con {{ label }} de {{ value }} como máximo"]
    - "yes_no, =yes": "con {{ label }}"
    - "yes_no, =no": "sin {{ label }}"
  tell:
    - "{{ phrase }}, {{ por_favor }}."
    - "Que sea {{ phrase }}."
    - "Sería {{ phrase }}."
    - "Tiene que ser {{ phrase }}."
    - asked:
        # A transaction often asks with a preposition ("¿Adónde?"), which a bare name lacks.
        - text: ["{{ phrase }}.", "{{ phrase }}.", search: &name ["{{ value }}.", "{{ value }}, {{ por_favor }}."], lookup: *name]
        - identifier: *name
        - category: &short ["{{ phrase }}.", "{{ value }}.", "{{ value }}.", "{{ value }}, {{ por_favor }}.", "Pues {{ value }}."]
        - yes_no: "{{ phrase }}."
        - at_least: "{{ phrase }}."
        - at_most: "{{ phrase }}."
        - number: "{{ phrase }}."
        - number: &amount ["{{ value }}.", "{{ value }}.", "{{ value }}, {{ por_favor }}.", "Pues {{ value }}.", "Pongamos {{ value }}."]
        - money: *amount
        - date: *short
        - time: ["{{ value.at }}.", "{{ value.at }}, {{ por_favor }}.", "Pues {{ value.at }}.", "Digamos que {{ value.at }}."]
  any:
    - "No tengo preferencia en cuanto a {{ label }}."
    - "En cuestión de {{ label }}, me da igual."
    - "Me da igual {{ label.the }}."
    - "No me importa {{ label.the }}."
    - category: "Cualquier {{ label }} me sirve."
    - asked: [Me da igual., Me da lo mismo., Me es indiferente., No tengo preferencia., Eso no me importa., "La verdad es que me da igual.", Eso es lo de menos., No tengo nada pensado.]
  ask:
    - "Me falta un dato: {{ label }}."
    - "¿Qué pongo como {{ label }}?"
    - "¿Me {{ dices }} {{ label.the }}?"
    - category: "¿Qué {{ label }} {{ prefieres }}?"
    - date: &suits "¿Qué {{ label }} {{ te }} viene bien?"
    - time: *suits
    - yes_no: "¿Con o sin {{ label }}?"
  question:
    - "¿Qué me {{ puedes }} decir en cuanto a {{ label }}?"
    - "{{ quiero }} saber un dato: {{ label }}."
    - "¿Me {{ dices }} {{ label.the }}?"
    - category: &has "¿Qué {{ label }} tiene?"
    - identifier: *has
    - number: *has
    - money: *has
  answer:
    - "{{ label }}: {{ value }}."
    - "Como {{ label }} figura {{ value }}."
    - "{{ label.the }} es {{ value }}."
    - yes_no: "Es {{ phrase }}."
    - asked, identifier: "Claro: {{ value }}."
