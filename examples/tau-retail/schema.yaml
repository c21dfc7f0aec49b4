# The retail tools of tau-bench (Yao et al. 2024), described as a stateful service.
# The data is not included: name its folder with --db.
services:
  retail:
    description: Look up and change the orders of an online shop
    records: {users: users.json, orders: orders.json, products: products.json}
    user: users
    identify: [find_user_id_by_email, find_user_id_by_name_zip]
    hand_over: transfer_to_human_agents
    say:
      user.answer: ["{{ sentences }}", "I'm {{ first_name }} {{ last_name }}, and my zip code is {{ zip_code }}.", "{{ first_name }} {{ last_name }}, zip code {{ zip_code }}."]

    let:
      order: orders[order_id]
      paid: order.payment_history[0]
      methods: users[order.user_id].payment_methods
      method: methods[payment_method_id]
      gift: method.source == 'gift_card'
      missing: item_ids | find(item_ids.count(it) > order.items | each(it.item_id) | count(it))
      old_items: item_ids | each(id = order.items | find(it.item_id == id))
      swaps: old_items | zip(new_item_ids) | each(dict(old=it[0], old_id=it[0].item_id, id=it[1], new=products[it[0].product_id].variants[it[1]]))
      sold_out: swaps | find(not it.new.available)
      difference: swaps | each(it.new.price - it.old.price) | sum

    slots:
      email: {known: user.email}
      first_name: {known: user.name.first_name}
      last_name: {known: user.name.last_name}
      zip_code: {known: user.address.zip, type: identifier}
      user_id: {computed: user | key}
      order_id:
        one_of: user.orders
        remembered: true
        described_by: {product: 'orders[it].items | each(it.name | lower)'}
        say:
          label: order number
          describe: ["order {{ value }}", "the [order with the {{ product }}]"]
          phrase: ["in {{ value }}"]
          tell: ["It's {{ value }}.", asked: "{{ value }}."]
          ask: [Which order is it?, What's the order number?, Could you give me the order number?]
      item_ids:
        one_of: order.items
        list: 3
        described_by:
          product: it.name | lower
          option: &options >-
            it.options | items | each(it[0] ~ ' ' ~ it[1] if it[0] in ['size', 'type']
            else ('no ' if it[1] in ['no', 'none'] else '' if it[1] == 'yes' else it[1] ~ ' ') ~ it[0] | replace('proof', 'proofing') | replace('bagged/bagless', 'design'))
        say:
          describe: ["the [{{ product }}]", "the [{{ product }} with {{ option }}]"]
          tell: [return_delivered_order_items: "I want to send back {{ value }}.", exchange_delivered_order_items: "I'd like to exchange {{ value }}.", modify_pending_order_items: "I'd like to swap {{ value }}.", asked: ["{{ value }}.", "{{ value }}, please."]]
          ask: [return_delivered_order_items: Which items would you like to return?, Which items do you mean?]
      new_item_ids:
        per: item_ids
        one_of: products[member.product_id].variants | where(it.item_id != member.item_id)
        id: it.item_id
        described_by: {option: *options}
        say:
          describe: ["the [one with {{ option }}]", "the [version with {{ option }}]"]
          tell: ["I'd like {{ value }}.", "I'll take {{ value }}."]
          ask: [What would you like instead?, Which version would you like instead?]
      payment_method_id:
        one_of: user.payment_methods
        described_by:
          card: "{'gift_card': 'gift card', 'paypal': 'PayPal account'}[it.source] or it.brand | title"
          last_four: it.last_four
        say:
          label: payment method
          describe: ["my [{{ card }}]", "my [{{ card }} ending in {{ last_four }}]"]
          phrase: [return_delivered_order_items: "with the refund going to {{ value }}", exchange_delivered_order_items: &using "using {{ value }}", modify_pending_order_items: *using, modify_pending_order_payment: *using]
          tell: ["Please use {{ value }}.", "Use {{ value }}."]
          ask: [Which payment method should I use?, Which payment method would you like to use?]
      address:
        known: (users | random).address
        described_by: [address1, address2, city, state, zip, country]
        say: {phrase: "to {{ value }}", ask: [What's the new address?, Could you give me the full new address?]}
      reason:
        values: [no longer needed, ordered by mistake]
        say:
          phrase: [=no longer needed: "because it's {{ value }}", =ordered by mistake: "because it was {{ value }}"]
          tell: [=no longer needed: "It's {{ value }}.", =ordered by mistake: "It was {{ value }}."]
          ask: ["Is it no longer needed, or was it ordered by mistake?", May I ask why you want to cancel it?]
      product_id:
        one_of: list_all_product_types() | items
        id: it[1]
        described_by: {product: 'it[0] | lower'}
        say: {describe: "the [{{ product }}]", ask: Which product do you mean?}
      total: {type: money, say: {question: [What was the total?, How much did it come to?]}}
      refund: {type: money, say: {answer: "You would get {{ value }} back."}}
      surcharge: {type: money, say: {answer: "That would cost {{ value }} more."}}
      balance: {type: money, say: {answer: "Your gift card has {{ value }} on it."}}
      lowest_price: {type: money}
      versions: {type: number, say: {answer: ["We have {{ value }} versions in stock.", =1: "We have {{ value }} version in stock."]}}
      status: {say: {answer: ["That order's status is {{ value }}.", "That order is marked as {{ value }}."]}}
      refund_time: {say: {answer: "The refund will reach your original payment method {{ value }}."}}

    rules:
      order: {that: order, error: "Error: order not found"}
      pending:
        that: order.status == 'pending'
        error: "Error: non-pending order cannot be modified"
        reason: only a pending order can be changed
        tells: {status: order.status}
      delivered: {that: order.status == 'delivered', tells: {status: order.status}}
      items: {that: not missing, error: "Error: {{ missing }} not found"}
      pairs: {that: item_ids | length == new_item_ids | length, error: "Error: the number of items to be exchanged should match"}
      in_stock:
        that: not sold_out
        error: "Error: new item {{ sold_out.id }} not found or available"
        reason: that version is out of stock
        instead: new_item_ids
      method: {that: method, error: "Error: payment method not found"}
      covered:
        that: not gift or method.balance >= difference
        reason: the gift card doesn't cover the price difference
        tells: {balance: method.balance}
        instead: payment_method_id

    intents:
      find_user_id_by_email:
        required: email
        let: {found: users | find(it.email | lower == email | lower)}
        requires: {that: found, error: "Error: user not found"}
        returns: found | key
      find_user_id_by_name_zip:
        required: [first_name, last_name, zip]
        arguments: {zip: zip_code}
        let:
          found: users | find(it.name.first_name | lower == first_name | lower and it.name.last_name | lower == last_name | lower and it.address.zip == zip)
        requires: {that: found, error: "Error: user not found"}
        returns: found | key
      get_user_details:
        required: user_id
        requires: {that: "users[user_id]", error: "Error: user not found"}
        returns: users[user_id]
        tells: {balance: (result.payment_methods | find(it.source == 'gift_card')).balance}
        say: {task: check my gift card balance}
      get_order_details:
        required: order_id
        requires: order
        returns: order
        tells: {status: result.status, total: "paid.amount"}
        say: {task: ["check the status of {{ order_id }}", check the status of an order]}
      list_all_product_types:
        returns: products | sort_by(it.name) | each([it.name, it.product_id]) | dict
      get_product_details:
        required: product_id
        let: {available: "products[product_id].variants | where(it.available)"}
        requires: {that: "products[product_id]", error: "Error: product not found"}
        returns: products[product_id]
        tells: {versions: available | length, lowest_price: available | each(it.price) | min}
        say: {task: ["check how many versions of {{ product_id }} are in stock", "check the availability of {{ product_id }}", check the availability of a product]}
      cancel_pending_order:
        description: Cancel an order
        required: [order_id, reason]
        requires:
          - order
          - {rule: pending, error: "Error: non-pending order cannot be cancelled", reason: only a pending order can be cancelled, instead: return_delivered_order_items}
          - {that: "reason in ['no longer needed', 'ordered by mistake']", error: "Error: invalid reason"}
        effects:
          - for: payment in order.payment_history
            do:
              - {if: "'gift_card' in payment.payment_method_id", do: "methods[payment.payment_method_id].balance += payment.amount"}
              - order.payment_history += dict(payment, transaction_type='refund')
          - order.status = 'cancelled'
          - order.cancel_reason = reason
        returns: order
        tells: &refund {refund_time: "'immediately' if 'gift_card' in paid.payment_method_id else 'in 5 to 7 business days'"}
        say: {task: ["cancel {{ order_id }} {{ details }}", cancel an order]}
      modify_pending_order_address:
        description: Change the shipping address of an order
        required: [order_id, address1, address2, city, state, country, zip]
        requires: [order, pending]
        effects: order.address = dict(address1=address1, address2=address2, city=city, state=state, country=country, zip=zip)
        returns: order
        say: {task: ["change the shipping address of {{ order_id }} {{ details }}", change the shipping address of an order]}
      modify_pending_order_payment:
        description: Change how an order is paid
        required: [order_id, payment_method_id]
        requires:
          - order
          - pending
          - method
          - {that: order.payment_history | length == 1 and paid.transaction_type == 'payment', error: "Error: there should be exactly one payment for a pending order"}
          - {that: paid.payment_method_id != payment_method_id, error: "Error: the new payment method should be different from the current one"}
          - {rule: covered, that: not gift or method.balance >= paid.amount, error: "Error: insufficient gift card balance to pay for the order", reason: the gift card doesn't cover the total}
        effects:
          - order.payment_history += [dict(paid, payment_method_id=payment_method_id), dict(paid, transaction_type='refund')]
          - {if: gift, do: method.balance -= paid.amount}
          - {if: "'gift_card' in paid.payment_method_id", do: "methods[paid.payment_method_id].balance += paid.amount"}
        returns: order
        tells: *refund
        say: {task: ["switch the payment for {{ order_id }} to {{ payment_method_id }}", "change the payment method for {{ order_id }}", change how an order is paid]}
      modify_pending_order_items:
        description: Change the items of an order
        required: [order_id, item_ids, new_item_ids, payment_method_id]
        requires:
          - order
          - {rule: pending, instead: exchange_delivered_order_items}
          - items
          - pairs
          - in_stock
          - method
          - {rule: covered, error: "Error: insufficient gift card balance to pay for the new item"}
        confirms: &difference {surcharge: difference if difference > 0, refund: -difference if difference < 0}
        effects:
          - order.payment_history += dict(transaction_type='payment' if difference > 0 else 'refund', amount=difference | abs, payment_method_id=payment_method_id)
          - {if: gift, do: method.balance -= difference}
          - for: swap in swaps
            do:
              - item = order.items | find(it.item_id == swap.old_id)
              - item.item_id = swap.id
              - item.price = swap.new.price
              - item.options = swap.new.options
          - order.status = 'pending (item modified)'
        returns: order
        say:
          task: ["swap {{ item_ids }} {{ details }}", change the items in an order, change an item in an order]
          system.confirm: "You'd like to {{ task.you }}. After that, the order can't be changed or cancelled. Are those all the items, and shall I go ahead?"
      return_delivered_order_items:
        description: Return items
        required: [order_id, item_ids, payment_method_id]
        requires:
          - order
          - {rule: delivered, error: "Error: non-delivered order cannot be returned", reason: only a delivered order can be returned, instead: cancel_pending_order}
          - method
          - that: "'gift_card' in payment_method_id or payment_method_id == paid.payment_method_id"
            error: "Error: payment method should be either the original payment method or a gift card"
            reason: a refund can only go to the original payment method or to a gift card
            instead: payment_method_id
          - {rule: items, error: "Error: some item not found"}
        confirms: {refund: old_items | each(it.price) | sum}
        effects: [order.status = 'return requested', order.return_items = item_ids | sort, order.return_payment_method_id = payment_method_id]
        returns: order
        say:
          task: ["return {{ item_ids }} {{ details }}", return something, start a return]
          system.success: &email Your request is in. You'll get an email that explains how to send the items back.
      exchange_delivered_order_items:
        description: Exchange items
        required: [order_id, item_ids, new_item_ids, payment_method_id]
        requires:
          - order
          - {rule: delivered, error: "Error: non-delivered order cannot be exchanged", reason: only a delivered order can be exchanged, instead: modify_pending_order_items}
          - items
          - pairs
          - in_stock
          - method
          - {rule: covered, error: "Error: insufficient gift card balance to pay for the price difference"}
        confirms: *difference
        effects:
          - order.status = 'exchange requested'
          - order.exchange_items = item_ids | sort
          - order.exchange_new_items = new_item_ids | sort
          - order.exchange_payment_method_id = payment_method_id
          - order.exchange_price_difference = difference
        returns: order
        say:
          task: ["exchange {{ item_ids }} {{ details }}", exchange an item, start an exchange]
          system.confirm: "You'd like to {{ task.you }}. An order can only have one exchange. Are those all the items, and shall I go ahead?"
          system.success: *email
      modify_user_address:
        required: [user_id, address1, address2, city, state, country, zip]
        requires: {that: "users[user_id]", error: "Error: user not found"}
        effects: users[user_id].address = dict(address1=address1, address2=address2, city=city, state=state, country=country, zip=zip)
        returns: users[user_id]
        say: {task: ["change my default address {{ details }}", "update the address on my account {{ details }}"]}
      transfer_to_human_agents:
        required: summary
        arguments: {summary: "refusal.intent ~ ': the customer asks for this, but ' ~ refusal.reason ~ '.'"}
        returns: "'Transfer successful'"
