# Exact goals for the bundled services: one dialogue each. With -n, they are used in turn.
# What a goal leaves out is drawn at random.
goals:
  - tasks:
      - service: restaurant
        intents: [find_restaurant, book_table]
        constraints:
          city: Alderport
          cuisine: Italian
          budget: any
          party_size: {changes: [2, 4]}
          time: ["19:00", "20:00"]
        fails_first: time
        requests: [address]
      - service: taxi
        intents: book_taxi
        constraints:
          destination: {from: restaurant.name}
    user: forthcoming
  - tasks:
      - {service: bank, intents: check_balance, constraints: {account_type: savings}}
