# Spanish: what is said with stateful services. A reason is a clause that can follow "porque".
# A label has no article, so it follows a possessive, which shows no gender.
language: es

words:
  quieres_decir: [tu: quieres decir, usted: quiere decir]

user:
  forgot:
    - "No recuerdo mi {{ labels }}."
    - "No tengo a mano mi {{ labels }}."
    - "{{ perdona }}, no encuentro mi {{ labels }}."
    - "Pues no me acuerdo de mi {{ labels }}."
    - tu: "Uy, no me sé mi {{ labels }}."
    - usted: "Me temo que no tengo aquí mi {{ labels }}."
  clarify: ["{{ value }}.", "{{ value }}.", "Me refiero a {{ value }}.", "Me refería a {{ value }}.", "Quería decir {{ value }}.", "{{ value }}, {{ por_favor }}.", "Ah, {{ perdona }}: {{ value }}."]
  insist:
    - "¿No {{ puedes }} hacer una excepción?"
    - Por favor, de verdad que lo necesito.
    - Lo entiendo, pero aun así quiero hacerlo.
    - ¿Seguro que no hay manera de hacerlo?
    - tu: ["Venga, inténtalo de todas formas.", "Anda, hazlo solo por esta vez."]
    - usted: [Le ruego que lo intente de todos modos., "¿No sería posible solo por esta vez?"]

system:
  identify:
    - "Para localizar {{ su }} cuenta, necesito {{ su }} {{ labels }}."
    - "¿Me {{ indicas }} {{ su }} {{ labels }} para buscar {{ su }} cuenta?"
    - "Tengo que verificar {{ su }} identidad. ¿Me {{ das }} {{ su }} {{ labels }}?"
    - "{{ dime }} {{ su }} {{ labels }}, por favor, y busco {{ su }} cuenta."
  not_found:
    - "{{ lo_siento }} no lo encuentro en el sistema."
    - "{{ lo_siento }} no me aparece nada con esos datos."
    - Pues no veo nada con esos datos.
  which:
    - "¿{{ quieres_decir }} {{ options }}?"
    - "¿Sería {{ options }}?"
    - "Hay varias posibilidades: ¿{{ options }}?"
    - "Para no equivocarme: ¿{{ options }}?"
  options:
    - =1: ["Puedo ofrecer{{ te }} {{ options }}. ¿{{ te }} interesa?", "La opción que hay es {{ options }}. ¿{{ te }} parece bien?"]
    - "Puedo ofrecer{{ te }} {{ options }}. ¿Qué {{ prefieres }}?"
    - "Las opciones son {{ options }}."
    - "¿{{ prefieres }} {{ options }}?"
  refuse:
    - "{{ lo_siento }} no puedo hacerlo, porque {{ reason }}."
    - "{{ lo_siento }} no es posible, ya que {{ reason }}."
    - "{{ lo_siento }} {{ reason }}, así que no puedo tramitarlo."
    - usted: "Lamento decirle que no es posible, puesto que {{ reason }}."
  hand_over:
    - "{{ te }} paso ahora mismo con un agente."
    - "Ya he pasado {{ su }} caso a un agente, que {{ te }} atenderá enseguida."
    - "A partir de aquí {{ te }} atiende una persona de nuestro equipo."

goal:
  otherwise: "Si no es posible, {{ quieres }} {{ task }}."
