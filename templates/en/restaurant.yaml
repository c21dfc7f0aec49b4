language: en
service: restaurant

tasks:
  find_restaurant:
    default:
      - find a restaurant {{ details }}
      - find a place to eat {{ details }}
      - find somewhere to eat {{ details }}
      - look for a restaurant {{ details }}
      - find a {{ cuisine }} restaurant {{ details }}
      - find a good {{ cuisine }} place {{ details }}
      - find some {{ cuisine.food }} {{ details }}
    you: ["find a restaurant {{ details }}", "find a {{ cuisine }} restaurant {{ details }}"]
    thing: ["a restaurant {{ details }}", "a place to eat {{ details }}", "somewhere good to eat {{ details }}", "a {{ cuisine }} restaurant {{ details }}", "a nice {{ cuisine }} place {{ details }}"]
    topic: the restaurant
    ing: ["finding a restaurant {{ details }}", "finding a {{ cuisine }} restaurant {{ details }}"]
    want: ["eat at a restaurant {{ details }}", "go out to a restaurant {{ details }}", "go out for {{ cuisine.food }} {{ details }}"]
    do: ["recommend a restaurant {{ details }}", "suggest a place to eat {{ details }}", "find me a {{ cuisine }} restaurant {{ details }}", "recommend a {{ cuisine }} place {{ details }}"]
  book_table:
    default: ["book a table {{ details }}", "reserve a table {{ details }}", "make a restaurant reservation {{ details }}", "get a table {{ details }}"]
    you: ["book a table {{ details }}", "reserve a table {{ details }}"]
    that: ["book a table there {{ details }}", "reserve a table {{ details }}", "make a reservation {{ details }}", "book it {{ details }}"]
    that_you: [book a table there, reserve a table, make a reservation]
    thing: ["a table {{ details }}", "a restaurant reservation {{ details }}"]
    thing_you: ["a table {{ details }}", "a reservation {{ details }}"]
    done: [booked your table, reserved your table, made the reservation]
    topic: [your reservation, your table]
    ing: ["booking a table {{ details }}", "reserving a table {{ details }}"]
    do: ["get me a table {{ details }}", "book me a table {{ details }}"]

user:
  intent:
    - find_restaurant:
        - "I'm hungry. Is there a good place to eat {{ details }}?"
        - "What are some good restaurants {{ details }}?"
        - "Any recommendations for a place to eat {{ details }}?"
        - "I'm in the mood for {{ cuisine.food }}. Is there a good place {{ details }}?"
        - "Where can I get {{ cuisine.food }} {{ details }}?"
        - "{{ i_want }} {{ task.thing }}."
        - "{{ can_you }} {{ task.do }}?"
        - "{{ id_like }} {{ task }}."
  change:
    - "What about a {{ cuisine }} place {{ details }} instead?"
    - "Actually, I feel like {{ cuisine.food }}. What else is there {{ details }}?"
    - "Are there any other restaurants {{ details }}?"
    - "{{ can_you }} find another place {{ details }}?"
  alternatives: [Are there any other restaurants?, "{{ can_you }} suggest another place?", Where else could I eat?, Is there somewhere else?, What other places are there?]

system:
  count: ["I found {{ count }} restaurants.", "There are {{ count }} places that fit.", =1: There's just one place that fits.]
  offer:
    - "{{ name }} is a good restaurant."
    - "There's a nice place called {{ name }}."
    - "I'd recommend {{ name }}."
    - "You could try {{ name }}."
  no_result: ["{{ sorry }}, I couldn't find a {{ cuisine }} restaurant {{ details }}.", "{{ sorry }}, there's no restaurant {{ details }}."]
  success: [Your table is booked., Your reservation is confirmed., "All set, the table is yours.", I've reserved your table.]
  failure: ["{{ sorry }}, they're fully booked then.", "{{ sorry }}, I couldn't get that table.", I'm afraid there's no table free at that time.]
  counter_offer: ["They do have a table {{ details }}. Shall I book that?", "I can get you a table {{ details }}. Would that work?"]

slots:
  party_size:
    label: number of people
    chosen: yes
    confirm: ["It's for {{ value.people }}.", "The table is for {{ value.people }}."]
    phrase: ["for {{ value }}", "for {{ value.people }}", "for a party of {{ value }}", =1: ["for {{ value }}", "for {{ value.people }}"]]
    tell: ["There will be {{ value }} of us.", "It's for {{ value.people }}.", "We're a party of {{ value }}.", asked: ["{{ value }} of us.", "{{ value.people }}."], =1: [It's just me., "Just {{ value.people }}."]]
    ask: ["For how many people?", "How many people is it for?", "How many will be dining?", "How big is your party?"]
    reference: ["for the same number of people"]
  name:
    label: restaurant
    chosen: yes
    phrase: "at {{ value }}"
    tell: ["The restaurant is {{ value }}.", "I'd like to eat at {{ value }}.", "The place is called {{ value }}.", asked: "It's {{ value }}."]
    ask: ["Which restaurant?", "Which restaurant would you like?", "What's the name of the restaurant?"]
  cuisine:
    label: cuisine
    forms: {food: "[{{ value }}] food"}
    phrase: ["serving {{ value.food }}", "offering {{ value.food }}"]
    tell: ["I feel like {{ value.food }}.", "I'm in the mood for {{ value.food }}.", "{{ i_want }} {{ value.food }}.", "A {{ value }} place would be {{ good }}.", "How about {{ value.food }}?", "I'm craving {{ value.food }}."]
    ask: ["What kind of food would you like?", "What cuisine are you in the mood for?", "What do you feel like eating?"]
  city:
    label: city
    phrase: ["in {{ value }}", "in {{ value }}", "user, search": ["around {{ value }}", "near {{ value }}"]]
    tell: ["I'm in {{ value }}.", "It should be in {{ value }}.", search: ["Look in {{ value }}, please.", "Somewhere in {{ value }}.", "I'll be in {{ value }}."], transaction: "It's the one in {{ value }}."]
    ask: ["Which city?", "In which city?", search: ["Which city should I look in?", "What city are you in?"], transaction: "Which city is the restaurant in?"]
    reference: [in the same city, in the same town as the cinema]
  outdoor_seating:
    label: outdoor seating
    phrase: [=yes: [with outdoor seating, with tables outside], =no: [without outdoor seating, with indoor seating only]]
    tell:
      - =yes: [I'd like to sit outside., It should have outdoor seating., It needs to have tables outside., asked: ["Yes, please.", "Yes, I'd love to sit outside."]]
      - =no: [I want a place with indoor seating only., asked: "No, indoors only, please."]
    any: ["I don't mind whether it has outdoor seating.", "Inside or outside, either is fine."]
    ask: ["Would you like outdoor seating?", "Do you want a place with tables outside?"]
    question: ["Do they have outdoor seating?", "Can you sit outside there?", "Are there tables outside?"]
    answer:
      - =yes: [They have outdoor seating., There are tables outside., asked: "Yes, they have tables outside."]
      - =no: [They don't have outdoor seating., The seating is all indoors., asked: "No, it's indoors only."]
  budget:
    label: budget
    phrase: [at_most: ["for at most {{ value }} a person", "for no more than {{ value }} a head", "for {{ value }} or less per person"]]
    tell: [at_most: ["I can spend up to {{ value }} a person.", "My budget is {{ value }} per person.", "It shouldn't cost more than {{ value }} a head.", asked: ["{{ value }} at most.", "Up to {{ value }}.", "No more than {{ value }} each."]]]
    any: [The price doesn't matter., I don't have a set budget., Any price is fine.]
    ask: ["What's your budget per person?", "How much would you like to spend per person, at most?"]
  date:
    label: date
    chosen: yes
    confirm: ["The date is {{ value }}.", "You'll be dining {{ value.on }}."]
    phrase: "{{ value.on }}"
    tell: ["It's for {{ value }}.", "I'd like to go {{ value.on }}.", "Make it {{ value }}.", "The booking should be for {{ value }}."]
    ask: ["For which day?", "What day would you like?"]
    reference: [on the same day, on the day of the movie]
  time:
    label: time
    chosen: yes
    confirm: ["The time is {{ value }}.", "You'll arrive at {{ value }}."]
    phrase: ["at {{ value }}", user: ["{{ value.at }}", "{{ value.at }}", "around {{ value }}"]]
    tell: ["I'd like to eat at {{ value }}.", "Make it {{ value }}.", "{{ value }} would suit me best.", "I can be there at {{ value }}.", asked: ["Around {{ value }}.", "How about {{ value }}?"]]
    ask: ["What time?", "For what time?", "What time would you like the table?", "What time would you like to eat?"]
  price:
    label: price
    phrase: "at about {{ value }} a person"
    question: ["How expensive is it?", "How much does a meal cost there?", "What are their prices like?", "Is it pricey?"]
    answer: ["A meal costs about {{ value }} a person.", "Expect to pay around {{ value }} each.", "It's about {{ value }} a head."]
  rating:
    label: rating
    phrase: "with a rating of {{ value.digits }}"
    question: ["What's their rating?", "How is it rated?", "How good are the reviews?", "What do people rate it?"]
    answer: ["It's rated {{ value.digits }} out of five.", "Diners give it {{ value.digits }} stars.", "Its rating is {{ value.digits }}."]
  address:
    label: address
    question: ["What's the address?", "Where is it exactly?", "{{ can_you }} give me their address?", "Where are they?", "What street is it on?"]
    answer: ["It's at {{ value }}.", "The address is {{ value }}.", "You'll find them at {{ value }}."]
  phone:
    label: phone number
    question: ["What's their phone number?", "Do you have a number for them?", "How can I reach them by phone?", "Can I have their phone number?"]
    answer: ["Their number is {{ value }}.", "You can call them at {{ value }}.", "The phone number is {{ value }}."]
  reference:
    label: booking reference
    question: ["What's the booking reference?", "Can I have the reference number?", "Is there a confirmation code?"]
    answer: ["Your reference is {{ value }}.", "The booking reference is {{ value }}."]

values:
  cuisine:
    seafood: {food: seafood}
