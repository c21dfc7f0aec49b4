language: en
service: taxi

tasks:
  book_taxi:
    default: ["book a taxi {{ details }}", "get a cab {{ details }}", "order a taxi {{ details }}", "arrange a ride {{ details }}", "book a {{ ride_type.car }} {{ details }}"]
    you: ["book a taxi {{ details }}", "order a cab {{ details }}", "book a {{ ride_type.car }} {{ details }}"]
    thing: ["a taxi {{ details }}", "a cab {{ details }}", "a ride {{ details }}", "a {{ ride_type.car }} {{ details }}"]
    thing_you: ["a taxi {{ details }}", "a {{ ride_type.car }} {{ details }}"]
    done: [booked your taxi, ordered your cab, arranged your ride]
    topic: [your ride, the taxi]
    ing: ["booking a taxi {{ details }}", "getting a cab {{ details }}", "booking a {{ ride_type.car }} {{ details }}"]
    want: ["take a taxi {{ details }}", "ride in a {{ ride_type.car }} {{ details }}"]
    do: ["call me a cab {{ details }}", "get me a taxi {{ details }}", "send a car {{ details }}", "send a {{ ride_type.car }} {{ details }}"]

system:
  success: [Your taxi is booked., The ride is confirmed., "All set, a driver will pick you up.", I've booked your cab.]
  failure: ["{{ sorry }}, there are no cars free then.", "{{ sorry }}, I couldn't find a driver for that ride."]
  counter_offer: ["I can get you a car {{ details }}. Shall I book it?", "A driver is free {{ details }}. Would that work?"]

slots:
  passengers:
    label: number of passengers
    chosen: yes
    confirm: ["It's for {{ value.people }}.", "You need room for {{ value.people }}."]
    phrase: ["for {{ value.people }}", user: "for {{ value }}"]
    tell: ["There will be {{ value }} of us.", "It's for {{ value.people }}.", "I need room for {{ value.people }}.", =1: [It's just me., "I'm riding alone.", "Just {{ value.people }}."]]
    reference: ["for the same number of people"]
  pickup:
    label: pickup point
    chosen: yes
    confirm: ["The driver will pick you up at {{ value }}.", "You're leaving from {{ value }}."]
    phrase: "from {{ value }}"
    tell: ["Pick me up at {{ value }}.", "I'll be at {{ value }}.", "I'm leaving from {{ value }}.", "The pickup is at {{ value }}."]
    ask: ["Where should the driver pick you up?", "Where are you leaving from?", "Where from?"]
  destination:
    label: destination
    chosen: yes
    confirm: ["You're going to {{ value }}.", "The destination is {{ value }}."]
    phrase: "to {{ value }}"
    tell: ["I'm going to {{ value }}.", "Take me to {{ value }}.", "I need to get to {{ value }}.", "Drop me off at {{ value }}."]
    ask: ["Where are you going?", "Where to?", "What's your destination?"]
    reference: ["@restaurant": [to the restaurant, to that restaurant], "@movie": [to the cinema, to the movie theater]]
  date:
    label: date
    chosen: yes
    confirm: "The ride is {{ value.on }}."
    phrase: "{{ value.on }}"
    tell: ["I need it {{ value.on }}.", "It's for {{ value }}.", "The ride is {{ value.on }}."]
    reference: [on the same day, that day]
  time:
    label: pickup time
    chosen: yes
    confirm: ["The pickup is at {{ value }}.", "The driver will come at {{ value }}."]
    phrase: ["at {{ value }}", user: "{{ value.at }}"]
    tell: ["I want to leave at {{ value }}.", "Pick me up at {{ value }}.", "I'll be ready at {{ value }}.", "Have it come at {{ value }}."]
    ask: ["What time should the driver come?", "What time do you want to leave?", "For what time?"]
  ride_type:
    label: kind of car
    chosen: yes
    confirm: ["You'd like a {{ value.car }}.", "It will be a {{ value.car }}."]
    phrase: "in a {{ value.car }}"
    tell: ["{{ i_want }} a {{ value.car }}.", "Make it a {{ value.car }}.", "A {{ value.car }} would be {{ good }}."]
  fare:
    label: fare
    question: ["How much will it cost?", "What's the fare?", "How much is the ride?"]
    answer: ["The fare is {{ value }}.", "It will cost {{ value }}.", "The ride comes to {{ value }}."]
  plate:
    label: license plate
    question: ["What's the license plate?", "What plate should I look out for?", "Do you have the car's plate number?"]
    answer: ["The license plate is {{ value }}.", "Look out for the plate {{ value }}."]
  driver_phone:
    label: driver's number
    question: ["What's the driver's number?", "How can I call the driver?", "Can I have the driver's phone number?"]
    answer: ["You can reach the driver at {{ value }}.", "The driver's number is {{ value }}."]

values:
  ride_type:
    standard: {car: ["[standard] car", "[regular] car"]}
    premium: {car: ["[premium] car", "[luxury] car"]}
    van: {car: [van, minivan]}
