language: en
service: shop

tasks:
  get_order:
    default: ["check the status of {{ order_id }}", "check on {{ order_id }}", "check the status of an order", "check on an order"]
    you: ["check the status of {{ order_id }}", check the status of an order]
    want: ["know the status of {{ order_id }}", know the status of my order]
  check_stock:
    default: ["check the stock of {{ sku }}", "check whether {{ sku }} is in stock", check whether something is in stock]
    you: ["check the stock of {{ sku }}", check whether something is in stock]
    want: ["know if you have {{ sku }} in stock"]
  place_order:
    default: ["order {{ goods }}", "place an order for {{ goods }}", place an order, order something]
    you: ["order {{ goods }}", place an order]
    that_you: place an order
    want: ["buy {{ goods }}", buy something]
  cancel_order:
    default: ["cancel {{ order_id }}", cancel an order, user: cancel one of my orders]
    you: ["cancel {{ order_id }}", cancel an order]
    that: cancel it
    that_you: [cancel the order instead]
  return_items:
    default: ["return {{ returned }} {{ details }}", "send back {{ returned }} {{ details }}", "return something {{ details }}", make a return]
    you: ["return {{ returned }} {{ details }}", "return something {{ details }}"]
    that: make a return
    that_you: [make a return instead]
  transfer_to_agent:
    default: speak to a person
    that_you: [speak to one of our agents, talk to a human agent]
  find_customer: find my account
  list_orders: list my orders
  list_products: list the products

system:
  success:
    - "only, place_order": [Your order has been placed., I've placed the order.]
    - "only, cancel_order": [The order has been cancelled., I've cancelled the order.]
    - "only, return_items": [Your return has been registered., I've set up the return.]
  offer_intent:
    - only: ["Would you like to {{ task.that_you }}?", "Do you want to {{ task.that_you }}?"]

reasons:
  in_stock: we don't have enough in stock
  not_shipped: only an order that hasn't been shipped can be cancelled
  delivered: only a delivered order can be returned
  return_period: the order is more than 30 days old

slots:
  email:
    label: email address
    tell: ["My email is {{ value }}.", "My email address is {{ value }}.", asked: ["It's {{ value }}.", "{{ value }}"]]
    ask: [What's your email address?, Could you give me your email address again?]
  order_id:
    label: order number
    describe: ["order {{ value }}", "the [order placed on {{ date }}]", "the [order from {{ date }}]"]
    phrase: "from {{ value }}"
    tell: ["It's {{ value }}.", asked: "{{ value }}."]
    ask: [Which order is it?, What's the order number?, Could you give me the order number?]
  goods:
    label: products
    describe: ["the [{{ product }}]", "the [{{ color }} {{ product }}]"]
    member: ["{{ quantity }} of {{ value }}"]
    phrase: "for {{ value }}"
    tell: ["I'd like {{ value }}.", "I'll take {{ value }}.", asked: "{{ value }}, please."]
    ask: [What would you like to order?, Which products would you like?]
  quantity:
    label: quantity
    phrase: "× {{ value.digits }}"
    tell: ["I need {{ value }}.", "Make it {{ value }}.", asked: ["{{ value }}, please.", "{{ value }}."]]
    ask: [How many would you like?, How many do you need?]
  returned:
    label: items
    describe: ["the [{{ product }}]", "the [{{ color }} {{ product }}]"]
    phrase: "for {{ value }}"
    tell: ["I want to send back {{ value }}.", asked: ["{{ value }}.", "{{ value }}, please."]]
    ask: [Which items would you like to return?, What would you like to send back?]
  sku:
    label: product
    describe: ["the [{{ product }}]", "the [{{ color }} {{ product }}]"]
    phrase: "for {{ value }}"
    tell: ["I'm interested in {{ value }}.", asked: "{{ value }}."]
    ask: [Which product do you mean?, Which product are you interested in?]
  status:
    label: status
    answer: ["That order is marked as {{ value }}.", "The order's status is {{ value }}."]
  stock:
    label: stock
    answer: ["We have {{ value }} in stock.", =0: "We have {{ value.digits }} in stock at the moment."]
  price:
    label: price
    question: [How much is it?, What does it cost?]
    answer: ["It costs {{ value }}.", "The price is {{ value }}."]
  total:
    label: total
    question: [What was the total?, How much did it come to?]
    answer: ["The total is {{ value }}.", "That comes to {{ value }}."]
  refund:
    label: refund
    answer: ["The refund is {{ value }}.", "You get {{ value }} back."]
  order_number:
    label: order number
    answer: "Your order number is {{ value }}."
