version: "3.1"
nlu:
- intent: book_bus
  examples: |
    - a seat from [Kano]{"entity": "city", "role": "from"} to [Jos]{"entity": "city", "role": "to"}
    - a ticket from [Jos]{"entity": "city", "role": "from"} to [Eko]{"entity": "city", "role": "to", "value": "Lagos"}
    - book the bus to [Zaria]{"entity": "city", "role": "to"} from [Lagos]{"entity": "city", "role": "from"} please
    - I am going to [Kano]{"entity": "city", "role": "to"} please
    - one seat from [Zaria]{"entity": "city", "role": "from"} for ticket [AB1234](ticket)
    - is [this](that) C:\u0041 ${HOME} "a": [seat]
- intent: faq/luggage
  examples:
  - text: can I bring a bag
    metadata: {mood: calm}
  - text: how many bags are free
  - text: how much luggage can I bring
- intent: faq/pets
  examples: |
    - is my dog allowed
    - do you take cats
    - are pets allowed on board
- synonym: Lagos
  examples: |
    - Eko
- regex: ticket
  examples: |
    - [A-Z]{2}\d{4}
- lookup: city
  examples: |
    - Kano
    - Jos
    - Eko
    - Lagos
    - Zaria
responses:
  utter_faq/luggage:
  - text: One bag is free.
  utter_faq/pets:
  - text: Small pets may travel in a box.
