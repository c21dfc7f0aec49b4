# Spanish: reactions to what has just happened, guesses, and requests that are out of scope.
language: es

user:
  reaction:
    - failed:
        - Vaya.
        - Qué pena.
        - Qué lástima.
  too_expensive:
    - Es demasiado caro. ¿Hay algo más barato?
    - "Se me va de presupuesto. ¿{{ tienes }} algo más económico?"
    - No quería gastar tanto. ¿No hay nada más barato?
    - ¿Hay alguna opción más barata?
  guess:
    - category:
        - "¿{{ label.the }} es {{ value }}?"
        - "¿Por casualidad {{ label.the }} es {{ value }}?"
    - money:
        - ¿Sale caro?
        - ¿Cuesta mucho?
        - ¿Está bien de precio?
  # The template without a topic is used only if the schema deals with every topic.
  other:
    - "Por cierto, ¿me {{ puedes }} enviar las condiciones generales por correo?"
    - =hours: Por cierto, ¿cuál es el horario de atención al cliente?
    - =complaint: Quiero poner una reclamación por el trato que recibí la última vez.
    - =person: ¿Puedo hablar con una persona?
    - =app:
        - "Por cierto, no consigo entrar en la página web. ¿Me {{ puedes }} ayudar?"
        - "¿Hay alguna aplicación para {{ task }}?"
    - =contact_details: "He cambiado de número de teléfono. ¿Lo {{ puedes }} actualizar?"
    - =mailing_list: "¿Me {{ puedes }} dar de baja de los correos de publicidad?"
    - =jobs: Por cierto, ¿hay alguna oferta de empleo en la empresa?
    - =cancel: "Por cierto, ¿{{ puedes }} anular una solicitud que hice la semana pasada?"
    - =refund: "Creo que la última vez me cobraron dos veces. ¿Me {{ puedes }} devolver el dinero?"
    - =invoice: "¿Me {{ puedes }} enviar la factura del mes pasado?"
    - =discount: "Tengo un código de descuento que no funciona. ¿Lo {{ puedes }} revisar?"

system:
  reaction:
    - thanked:
        - De nada.
        - No hay de qué.
        - Con mucho gusto.
        - Un placer.
    - declined:
        - No hay problema.
        - Entendido.
        - No pasa nada.
    - failed:
        - Siento no haber podido ayudar.
        - Lamento las molestias.
  right_guess:
    - Sí.
    - Así es.
  wrong_guess:
    - No.
    - Pues no.
  no_cheaper:
    - "{{ lo_siento }} no he encontrado nada más barato."
    - "{{ lo_siento }} es lo más económico que he encontrado."
