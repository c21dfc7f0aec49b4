# A stateful service with orders, returns and stock. It is used only if --service names it.
services:
  shop:
    description: Order things from an online shop, and cancel or return orders
    records:
      products:
        count: 300
        key: sku
        fields:
          product: draw(product)
          color: draw(color)
          sku: (product[:3] ~ '-' ~ color[:3]) | upper
          price: draw(price)
          stock: "[0, 1, 2, 5, 8, 12, 20, 30] | random"
      customers:
        count: 300
        fields: {customer_id: "'C' ~ (1000 + number)", email: "draw(login) ~ number ~ '@example.com'", postcode: draw(digits)}
      orders:
        count: 700
        fields:
          order_id: draw(order_number)
          customer_id: (customers | random).customer_id
          status: "['pending', 'pending', 'shipped', 'delivered', 'delivered', 'delivered'] | random"
          date: today | add_days(-(range(4, 40) | random) if status == 'delivered' else -(range(1, 4) | random))
          _chosen: range([1, 1, 2, 3] | random) | each(products | random) | unique
          items: _chosen | each(dict(sku=it.sku, product=it.product, color=it.color, price=it.price, quantity=[1, 1, 1, 2] | random))
          total: items | each(it.price * it.quantity) | sum
    user: customers
    identify: [find_customer]
    hand_over: transfer_to_agent
    let:
      order: orders[order_id]
    slots:
      login: {values: [ana, ben, chen, dara, eli, femi, gita, hugo]}
      digits: {pattern: "#####"}
      order_number: {pattern: "@######"}
      product: {type: text, values: [lamp, kettle, backpack, umbrella, blanket, mug]}
      color: {type: text, values: [black, white, blue, green]}
      price: {type: money, range: {from: 8.5, to: 90, step: 0.5}}
      email: {description: The customer's email address, known: user.email, type: identifier}
      customer_id: {computed: user.customer_id}
      order_id:
        description: The order
        one_of: orders | where(it.customer_id == user.customer_id)
        remembered: true
        described_by: {date: it.date}
      date: {description: The day of the order, type: date}
      goods: {description: The products to order, one_of: products, list: 3, described_by: [product, color]}
      quantity: {description: How many of each product, per: goods, range: {from: 1, to: 4}}
      returned: {description: The items to return, one_of: order.items, id: it.sku, list: 2, described_by: [product, color]}
      sku: {description: The product, one_of: products, described_by: [product, color]}
      status: {description: Status of the order, values: [pending, shipped, delivered, cancelled, returned]}
      stock: {description: How many are in stock, type: number}
      total: {description: Total of the order, type: money}
      refund: {description: Money that the customer gets back, type: money}
    rules:
      order: {that: order, error: {error: order_not_found}}
    intents:
      find_customer:
        description: Find a customer by email address
        required: email
        let: {found: customers | find(it.email == email)}
        requires: {that: found, error: {error: customer_not_found}}
        returns: found
      get_order:
        description: Check the status of an order
        required: order_id
        requires: order
        returns: order
        tells: [status, total]
      list_orders:
        description: List a customer's orders
        required: customer_id
        returns: orders | where(it.customer_id == customer_id)
      list_products:
        description: List the products, with their prices and stock
        anonymous: true
        returns: products | list
      check_stock:
        description: Check how many of a product are in stock
        required: sku
        anonymous: true
        requires: {that: "products[sku]", error: {error: product_not_found}}
        returns: products[sku]
        tells: [stock, price]
      place_order:
        description: Order products
        required: [customer_id, items]
        arguments: {items: "goods | zip(quantity) | each(dict(sku=it[0], quantity=it[1]))"}
        let:
          short: items | find((products[it.sku].stock or 0) < it.quantity)
          lines: items | each(dict(sku=it.sku, product=products[it.sku].product, color=products[it.sku].color, price=products[it.sku].price, quantity=it.quantity))
          sum: lines | each(it.price * it.quantity) | sum
          new_id: draw(order_number)
        requires:
          - name: in_stock
            that: not short
            error: {error: out_of_stock, sku: "{{ short.sku }}"}
            reason: we don't have enough in stock
            tells: {stock: "products[short.sku].stock if items | length == 1"}
            instead: quantity
        confirms: {total: sum}
        effects:
          - {for: line in items, do: "products[line.sku].stock -= line.quantity"}
          - orders[new_id] = dict(order_id=new_id, customer_id=customer_id, status='pending', date=today, items=lines, total=sum)
        returns: orders[new_id]
        tells: {order_number: result.order_id}
      cancel_order:
        description: Cancel an order
        required: order_id
        requires:
          - order
          - name: not_shipped
            that: order.status == 'pending'
            error: {error: order_not_pending}
            reason: only an order that hasn't been shipped can be cancelled
            tells: {status: order.status}
            instead: return_items
        effects:
          - {for: line in order.items, do: "products[line.sku].stock += line.quantity"}
          - order.status = 'cancelled'
        returns: order
        tells: {refund: result.total}
      return_items:
        description: Return items of an order
        required: [order_id, returned]
        let:
          back: order.items | where(it.sku in returned)
          amount: back | each(it.price * it.quantity) | sum
        requires:
          - order
          - name: delivered
            that: order.status == 'delivered'
            error: {error: order_not_delivered}
            reason: only a delivered order can be returned
            tells: {status: order.status}
            instead: cancel_order
          - {name: return_period, that: order.date | days_until(today) <= 30, reason: the order is more than 30 days old}
          - {that: back | length == returned | length, error: {error: item_not_in_order}}
        confirms: {refund: amount}
        effects:
          - {for: line in back, do: "products[line.sku].stock += line.quantity"}
          - order.status = 'returned'
          - order.returned = returned
        returns: {order_id: order_id, status: order.status, refund: amount}
      transfer_to_agent:
        description: Pass the customer to a human agent
        required: summary
        arguments: {summary: "refusal.intent ~ ': refused because ' ~ refusal.reason"}
        returns: {status: "'transferred'"}
