version: "3.1"
nlu:
- intent: book_trip
  examples: |
    - Please book a bus from [Lima]{"entity": "city", "role": "from"} to [Quito]{"entity": "city", "role": "to"} on [Monday](date)
    - I want to book a bus to [NYC]{"entity": "city", "role": "to", "value": "New York"}
    - Can you get [3](seats) tickets for the bus from [Oslo]{"entity": "city", "role": "from"}?
    - Book [1](seats) ticket for the bus [tomorrow](date)
    - I want to take a bus from [May 3 to 9](date)
- intent: weather
  examples: |
    - Please tell me the weather in [Dakar](city)
    - Can you check the weather in [Hanoi](city) on [Friday](date)?
    - I want to know if it will rain [today](date)
    - Will it rain in [Cairo](city)?
- intent: send_money
  examples: |
    - Please send [$40](amount) to [Amina](recipient)
    - Can you transfer [250 euros](amount) to [Tomas](recipient) [today](date)?
    - I want to send [$1500](amount) to [Wei](recipient)
    - Transfer [$75](amount) to my [savings](account) account
- intent: lights_on
  examples: |
    - Please switch on the lamp in the [kitchen](location)
    - Can you light the lamp in the [hall](location)?
    - I want to have the lamp on in the [bedroom](location)
- intent: greet
  examples: |
    - Hello
    - Good morning
- synonym: New York
  examples: |
    - NYC
    - the Big Apple
