# Spanish: the shop. A description has its article, and the colour agrees with the product.
language: es
service: shop
rate: 1

words:
  # Each article fits only its own products, so a wording that uses it is passed over for the others.
  el_producto: [{=kettle: el, =umbrella: el}]
  la_producto: [{=lamp: la, =backpack: la, =blanket: la, =mug: la}]
  unidades: [one: unidad, other: unidades]
  quedan: [one: queda, other: quedan]

tasks:
  get_order:
    default: ["consultar el estado de {{ order_id }}", "comprobar el estado de {{ order_id }}", consultar el estado de un pedido]
    want: ["saber cómo va {{ order_id }}", "saber en qué estado está {{ order_id }}", saber cómo va mi pedido]
    do: ["decirme cómo va {{ order_id }}", decirme cómo va mi pedido]
    command: ["{{ dime }} cómo va {{ order_id }}", "{{ dime }} en qué estado está mi pedido"]
  check_stock:
    default: ["consultar la disponibilidad de {{ sku }}", "comprobar si está disponible {{ sku }}", consultar la disponibilidad de un producto]
    want: ["saber si está disponible {{ sku }}", saber si hay existencias de un producto]
    do: ["decirme si está disponible {{ sku }}", decirme si quedan unidades de un producto]
  place_order:
    default: ["pedir {{ goods }}", "encargar {{ goods }}", hacer un pedido]
    want: ["comprar {{ goods }}", hacer una compra]
  cancel_order:
    default: ["cancelar {{ order_id }}", "anular {{ order_id }}", cancelar un pedido, "anular uno de {{ mi }}s pedidos"]
    command: [tu: ["cancela {{ order_id }}", cancela un pedido mío], usted: ["cancele {{ order_id }}", cancele uno de mis pedidos]]
  return_items:
    default: ["tramitar la devolución de {{ returned }} de {{ order_id }}", "tramitar la devolución de {{ returned }}", "tramitar una devolución de {{ order_id }}", tramitar una devolución]
    want: ["devolver {{ returned }} de {{ order_id }}", "devolver {{ returned }}", "devolver algo de {{ order_id }}", hacer una devolución]
  transfer_to_agent: hablar con un agente

user:
  answer: [only: "{{ sentences }}"]
  amend: [only: ["No, {{ perdona }}. {{ sentences }}", "No, he cambiado de idea. {{ sentences }}", "No, un momento. {{ sentences }}"]]
  accept_intent:
    - only: ["Sí, {{ por_favor }}.", "Sí, de acuerdo.", "Bueno, sí.", "Pues sí, adelante.", transfer_to_agent: ["Sí, quiero hablar con un agente.", "Sí, a ver si me lo pueden solucionar."]]
  decline_intent: [only: ["No, no hace falta.", "No, ahora no.", "No, de momento no.", "No, da igual.", tu: "No, déjalo.", usted: "No, no se moleste."]]
  # "Cancélalo" would be a yes here.
  cancel: ["only, cancel_order": ["No, al final me quedo con el pedido.", "No, mejor que el pedido siga adelante.", "Pensándolo bien, no. Lo dejo como está."]]
  give_up: ["only, cancel_order": ["Da igual, dejo el pedido como está.", "Bueno, pues me quedo con el pedido."]]
  forgot: [only: ["No recuerdo el {{ labels }}.", "No tengo a mano el {{ labels }}.", "{{ perdona }}, no encuentro el {{ labels }}.", "Pues no me acuerdo del {{ labels }}."]]

system:
  success:
    - "only, place_order": [El pedido está hecho., "Listo, ya he tramitado {{ su }} pedido."]
    - "only, cancel_order": [El pedido ha quedado cancelado., "Listo, he cancelado el pedido."]
    - "only, return_items": [La devolución ha quedado registrada., "Listo, ya he tramitado la devolución."]
  offer_intent:
    - "only, cancel_order": ["¿{{ quieres }} cancelar el pedido en su lugar?", "Lo que sí puedo hacer es cancelarlo. ¿{{ te }} parece bien?"]
    - "only, return_items": ["¿{{ quieres }} hacer una devolución en su lugar?", "Lo que sí puedo tramitar es una devolución. ¿{{ te }} interesa?"]
    - "only, transfer_to_agent": ["¿{{ quieres }} hablar con un agente?", "¿{{ quieres }} que {{ te }} pase con una persona del equipo?"]

reasons:
  in_stock: [no tenemos existencias suficientes, no quedan suficientes unidades]
  not_shipped: solo se pueden cancelar los pedidos que siguen en preparación
  delivered: solo se pueden devolver los pedidos ya entregados
  return_period: [han pasado más de 30 días desde el pedido, el pedido tiene más de 30 días]

slots:
  login: {keep: yes}
  email:
    label: correo electrónico
    phrase: "{{ value }}"
    tell: ["Mi correo es {{ value }}.", "Mi correo electrónico es {{ value }}.", asked: ["Es {{ value }}.", "{{ value }}"]]
    ask: ["¿Me {{ puedes }} repetir {{ su }} correo?", "¿Cuál es {{ su }} correo electrónico?"]
  order_id:
    label: número de pedido
    describe: ["el pedido {{ value }}", "el [pedido del {{ date.named }}]", "el [pedido que se hizo {{ date }}]"]
    phrase: "{{ value }}"
    tell: ["Es {{ value }}.", "Se trata de {{ value }}.", asked: "{{ value }}."]
    ask: ["¿Cuál es el número de pedido?", "¿Me {{ indicas }} el número de pedido?", "¿Qué pedido es?"]
  goods:
    label: productos
    describe: &product
      - ["{{ el_producto(product) }} [{{ product }}]", "{{ el_producto(product) }} [{{ product }} {{ color }}]"]
      - ["{{ la_producto(product) }} [{{ product }}]", "{{ la_producto(product) }} [{{ product }} {{ color.f }}]"]
    member: ["{{ quantity.feminine }} {{ unidades(quantity) }} de {{ value }}", "{{ quantity.digits }} {{ unidades(quantity) }} de {{ value }}"]
    phrase: "{{ value }}"
    tell: ["{{ quiero_algo }} {{ value }}.", "Me llevo {{ value }}.", asked: "{{ value }}, {{ por_favor }}."]
    ask: ["¿Qué {{ quieres }} pedir?", "¿Qué productos {{ te }} interesan?"]
  quantity:
    label: cantidad
    phrase: [user: "{{ value.feminine }} {{ unidades(value) }}", system: "de {{ value.digits }} {{ unidades(value) }}"]
    tell: ["Quiero {{ phrase }}.", "Necesito {{ phrase }}.", asked: "{{ phrase }}, {{ por_favor }}."]
    ask: ["¿Cuántas unidades {{ quieres }}?", "¿Qué cantidad {{ necesitas }}?"]
  returned:
    label: artículos
    describe: *product
    phrase: "{{ value }}"
    tell: ["Quiero devolver {{ value }}.", asked: ["{{ value }}.", "{{ value }}, {{ por_favor }}."]]
    ask: ["¿Qué artículos {{ quieres }} devolver?", "¿Qué {{ quieres }} devolver?"]
  sku:
    label: producto
    describe: *product
    phrase: "{{ value }}"
    tell: ["Me interesa {{ value }}.", asked: "{{ value }}."]
    ask: ["¿Qué producto {{ te }} interesa?", "¿Qué producto es?"]
  status:
    label: estado
    answer: ["El pedido figura como {{ value }}.", "Ese pedido consta como {{ value }}."]
  stock:
    label: existencias
    answer:
      - "Nos {{ quedan(value) }} {{ value.digits }} {{ unidades(value) }}."
      - "Tenemos {{ value.feminine }} {{ unidades(value) }} en el almacén."
      - =0: "Se ha agotado: quedan {{ value.digits }} unidades."
  price:
    label: precio
    question: ["¿Cuánto cuesta?", "¿Qué precio tiene?"]
    answer: ["Cuesta {{ value }}.", "El precio es de {{ value }}."]
  total:
    label: total
    question: ["¿Cuál fue el total?", "¿Cuánto costó el pedido?"]
    answer: ["El total es de {{ value }}.", "El importe total es de {{ value }}."]
  refund:
    label: reembolso
    answer: ["El reembolso es de {{ value }}.", "{{ te }} corresponde un reembolso de {{ value }}."]
  order_number:
    label: número de pedido
    answer: ["{{ su }} número de pedido es {{ value }}.", "El número de pedido es {{ value }}."]

values:
  product: {lamp: lámpara, kettle: hervidor, backpack: mochila, umbrella: paraguas, blanket: manta, mug: taza}
  color:
    black: {say: negro, f: negra}
    white: {say: blanco, f: blanca}
    blue: {say: azul, f: azul}
    green: {say: verde, f: verde}
  status: {pending: pendiente de envío, shipped: enviado, delivered: entregado, cancelled: cancelado, returned: devuelto}
