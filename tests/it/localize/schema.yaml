services:
  inn:
    slots:
      inn_name: {description: Name of the inn}
      city: {description: City of the inn}
      area: {description: Part of town, categorical: true, values: [centre, north, south]}
      kind: {description: Kind of inn}
      price: {description: Price of a night}
      sauna: {description: Whether it has a sauna, categorical: true, values: ["True", "False"]}
      guests: {description: Number of guests, categorical: true, values: ["1", "2", "3"]}
      date: {description: Day of arrival}
    intents:
      find_inn: {required: city, optional: [area, kind]}
      book_inn: {kind: transaction, required: [inn_name, date], defaults: {guests: "1"}}
  ferry:
    slots:
      harbour: {description: Where the ferry goes}
      time: {description: Time of departure}
    intents:
      book_ferry: {kind: transaction, required: [harbour, time]}
