language: en
service: shop

tasks:
  get_order:
    default: ["check the status of {{ order_id }}", "check on {{ order_id }}", check the status of an order, check on an order]
    you: ["check the status of {{ order_id }}", check the status of an order]
    want: ["know the status of {{ order_id }}", know the status of my order]
    do: ["tell me the status of {{ order_id }}", tell me where my order is]
  check_stock:
    default: ["check whether {{ sku }} is in stock", "see if {{ sku }} is available", check whether something is in stock]
    you: ["check whether {{ sku }} is in stock", check whether something is in stock]
    want: ["know if you have {{ sku }} in stock", know if an item is in stock]
    do: ["tell me if you have {{ sku }} in stock", check your stock for me]
  place_order:
    default: ["order {{ goods }}", "place an order for {{ goods }}", place an order]
    you: ["order {{ goods }}", "place an order for {{ goods }}", place an order]
    want: ["buy {{ goods }}", buy something, order a few things]
  cancel_order:
    default: ["cancel {{ order_id }}", cancel an order, user: cancel one of my orders]
    you: ["cancel {{ order_id }}", cancel an order]
  return_items:
    default: ["set up a return for {{ returned }} from {{ order_id }}", "set up a return for {{ returned }}", "start a return for {{ order_id }}", start a return]
    you: ["return {{ returned }} from {{ order_id }}", "return {{ returned }}", "make a return from {{ order_id }}", make a return]
    want: ["return {{ returned }} from {{ order_id }}", "return {{ returned }}", "send back {{ returned }}", "return something from {{ order_id }}", make a return]
  transfer_to_agent: {default: speak to a person, you: speak to a person}
  find_customer: find my account
  list_orders: list my orders
  list_products: list the products

user:
  answer: [only: "{{ sentences }}"]
  amend: [only: ["No, wait. {{ sentences }}", "{{ no }}, I've changed my mind. {{ sentences }}", "Actually, no. {{ sentences }}"]]
  accept_intent:
    - only: ["Yes, please.", "{{ yes }}, let's do that.", "OK, let's do that.", "{{ yes }}, I guess so.", transfer_to_agent: "Yes, please put me through."]
  decline_intent: [only: ["{{ no }}, there's no need.", "{{ no }}, not right now.", "{{ no }}, that's OK.", "No, don't bother."]]
  # "Cancel that" would be a yes here.
  cancel: ["only, cancel_order": ["{{ no }}, I'll keep the order after all.", "Actually, no. Leave it as it is.", "No, don't cancel it. I've changed my mind."]]
  give_up: ["only, cancel_order": ["Never mind, I'll keep the order.", "Forget it, leave the order as it is."]]

system:
  success:
    - "only, place_order": [Your order has been placed., I've placed the order.]
    - "only, cancel_order": [The order has been cancelled., I've cancelled the order.]
    - "only, return_items": [Your return has been registered., I've set up the return.]
  offer_intent:
    - "only, cancel_order": ["Would you like to cancel the order instead?", "I could cancel it instead. Would you like that?"]
    - "only, return_items": ["Would you like to make a return instead?", "I could set up a return instead. Would you like that?"]
    - "only, transfer_to_agent": ["Would you like to speak to one of our agents?", "Do you want me to pass you to a colleague?"]

reasons:
  in_stock: [we don't have enough in stock, there aren't enough left in stock]
  not_shipped: [only pending orders can be cancelled, an order can only be cancelled while it's pending]
  delivered: [only delivered orders can be returned, we only take returns on delivered orders]
  return_period: [the order is more than 30 days old, the 30-day return period has passed]

slots:
  email:
    label: email address
    tell: ["My email is {{ value }}.", "My email address is {{ value }}.", asked: ["It's {{ value }}.", "{{ value }}"]]
    ask: ["Could you check the address and send it again?", "Could you give me your email address again?"]
  order_id:
    label: order number
    describe: ["order {{ value }}", "the [order placed {{ date.on }}]", "the [order from {{ date }}]"]
    phrase: "for {{ value }}"
    tell: ["It's {{ value }}.", asked: "{{ value }}."]
    ask: ["Which order is it?", "What's the order number?", "Could you give me the order number?"]
  goods:
    label: products
    describe: &product ["the [{{ product }}]", "the [{{ color }} {{ product }}]"]
    member: "{{ quantity.words }} of {{ value.plural }}"
    phrase: "for {{ value }}"
    tell: ["I'd like {{ value }}.", "I'll take {{ value }}.", asked: "{{ value }}, please."]
    ask: ["What would you like to order?", "Which products would you like?"]
  quantity:
    label: quantity
    phrase: [user: "{{ value }}", system: "in a quantity of {{ value.digits }}"]
    tell: ["I need {{ value }}.", "Make it {{ value }}.", asked: ["{{ value }}, please.", "{{ value }}."]]
    ask: ["How many would you like?", "How many do you need?"]
  returned:
    label: items
    describe: *product
    phrase: "for {{ value }}"
    tell: ["I want to send back {{ value }}.", "I'm returning {{ value }}.", asked: ["{{ value }}.", "{{ value }}, please."]]
    ask: ["Which items would you like to return?", "What would you like to send back?"]
  sku:
    label: product
    describe: *product
    phrase: "for {{ value }}"
    tell: ["I'm interested in {{ value }}.", "I'm looking for {{ value }}.", asked: "{{ value }}."]
    ask: ["Which product do you mean?", "Which product are you interested in?"]
  status:
    label: status
    answer: ["That order is marked as {{ value }}.", "The order shows as {{ value }}."]
  stock:
    label: stock
    answer: ["We have {{ value }} in stock.", "We have {{ value }} left.", =0: "It's sold out, so we have {{ value.digits }} in stock at the moment."]
  price:
    label: price
    question: ["How much is it?", "What does it cost?"]
    answer: ["It costs {{ value }}.", "The price is {{ value }}."]
  total:
    label: total
    question: ["What was the total?", "How much did it come to?"]
    answer: ["The total is {{ value }}.", place_order: "That comes to {{ value }}.", get_order: "It came to {{ value }}."]
  refund:
    label: refund
    answer: ["The refund is {{ value }}.", "You'll get {{ value }} back."]
  order_number:
    label: order number
    answer: "Your order number is {{ value }}."

values:
  product:
    lamp: {plural: lamps}
    kettle: {plural: kettles}
    backpack: {plural: backpacks}
    umbrella: {plural: umbrellas}
    blanket: {plural: blankets}
    mug: {plural: mugs}
