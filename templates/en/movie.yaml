language: en
service: movie

tasks:
  find_movie:
    default: ["find a movie {{ details }}", "find a movie to see {{ details }}", "find a good film {{ details }}", "see what movies are playing {{ details }}", "find a {{ genre }} movie {{ details }}", "find a good {{ genre }} film {{ details }}"]
    you: ["find a movie {{ details }}", "find a {{ genre }} movie {{ details }}"]
    thing: ["a movie to see {{ details }}", "a good film {{ details }}", "a {{ genre }} movie {{ details }}"]
    ing: ["finding a movie {{ details }}", "picking a {{ genre }} film {{ details }}"]
    want: ["go to the movies {{ details }}", "catch a film {{ details }}", "see a {{ genre }} movie {{ details }}"]
    do: ["recommend a movie {{ details }}", "tell me what's playing {{ details }}", "suggest a {{ genre }} film {{ details }}"]
  find_showing:
    default: ["find showtimes {{ details }}", "check the movie times {{ details }}", "find a showing of {{ title }} {{ details }}", "find out when {{ title }} is playing {{ details }}"]
    you: ["find showtimes {{ details }}"]
    that: ["check the showtimes {{ details }}", "find a showing {{ details }}", "find out when it's playing {{ details }}"]
    that_you: [check the showtimes, look up showings for it]
    thing: ["showtimes {{ details }}", "a showing of {{ title }} {{ details }}"]
    ing: ["finding showtimes {{ details }}"]
    do: ["give me the showtimes {{ details }}", "tell me when {{ title }} is showing {{ details }}"]
  buy_tickets:
    default: ["buy movie tickets {{ details }}", "book cinema tickets {{ details }}", "buy {{ tickets.tickets }} for {{ title }} {{ details }}", "get tickets to see {{ title }} {{ details }}"]
    you: ["buy tickets {{ details }}", "buy {{ tickets.tickets }} {{ details }}"]
    that: ["buy tickets {{ details }}", "book that showing {{ details }}", "get {{ tickets.tickets }} {{ details }}"]
    that_you: [buy tickets, book tickets for that showing]
    thing: ["movie tickets {{ details }}", "{{ tickets.tickets }} to see {{ title }} {{ details }}"]
    thing_you: ["{{ tickets.tickets }} {{ details }}"]
    done: [bought your tickets, booked your seats]
    topic: [your tickets, the movie]
    ing: ["buying movie tickets {{ details }}"]
    do: ["get me movie tickets {{ details }}", "book me {{ tickets.tickets }} for {{ title }} {{ details }}"]

user:
  intent:
    - find_movie: ["What movies are on {{ details }}?", "Are there any good films showing {{ details }}?", "Are any {{ genre }} movies playing {{ details }}?", "{{ id_like }} {{ task.want }}.", "{{ can_you }} {{ task.do }}?"]
    - find_showing: ["When is {{ title }} playing {{ details }}?", "What times can I see {{ title }} {{ details }}?", "{{ can_you }} {{ task }}?", "{{ id_like }} {{ task }}."]
  follow_intent:
    - find_showing: ["When is it playing {{ details }}?", "What are the showtimes {{ details }}?", "What time is it showing {{ details }}?"]
  change:
    - find_movie: ["What about a {{ genre }} movie {{ details }} instead?", "What other films are on {{ details }}?"]
    - find_showing: ["Is there another showing {{ details }}?", "What other times are there {{ details }}?"]
  alternatives:
    - find_movie: [What else is playing?, Any other movies?, "{{ can_you }} suggest a different film?"]
    - find_showing: [Is there another showing?, What other times are there?, Any other showtimes?]

system:
  count:
    - find_movie: ["There are {{ count }} movies playing.", "I found {{ count }} films.", =1: There's just one film that fits.]
    - find_showing: ["There are {{ count }} showings.", "I found {{ count }} showtimes.", =1: There's only one showing.]
  offer:
    - find_movie: ["{{ title }} is playing.", "How about seeing {{ title }}?", "You might enjoy {{ title }}.", "There's a {{ genre }} film called {{ title }}.", "How about the {{ genre }} film {{ title }}?"]
    - find_showing, only: ["{{ cinema }} has a showing at {{ time }}.", "It's on at {{ time }} at {{ cinema }}.", "You can see it at {{ cinema }} at {{ time }}.", "There's a showing at {{ time }} at {{ cinema }}."]
  another:
    - find_showing, only: ["It's also on at {{ time }} at {{ cinema }}.", "{{ cinema }} has one at {{ time }}.", "There's another showing at {{ time }}, at {{ cinema }}."]
  no_result:
    - find_movie: ["{{ sorry }}, no {{ genre }} movies are playing {{ details }}."]
    - find_showing: ["{{ sorry }}, there's no showing of {{ title }} {{ details }}.", "{{ sorry }}, I found no showings."]
  success: [Your booking is confirmed. Enjoy the movie!, The purchase went through., You're booked in for the movie.]
  failure: ["{{ sorry }}, that showing is sold out.", "{{ sorry }}, I couldn't get seats for that showing."]
  counter_offer: ["There are seats for the same showing {{ details }}. Shall I book that?", "I can get you in {{ details }}. Would that work?"]

slots:
  title:
    label: movie
    chosen: yes
    phrase: "for {{ value }}"
    tell: ["I want to see {{ value }}.", "The movie is {{ value }}.", "It's for {{ value }}.", "I'm interested in {{ value }}."]
    ask: ["Which movie?", "Which film would you like to see?", "What's the name of the movie?"]
  genre:
    label: genre
    phrase: ["in the {{ value }} genre", =animation: in the animation genre]
    tell: ["I feel like a {{ value }} movie.", "I like {{ value }} films.", "{{ i_want }} a {{ value }} film.", "A {{ value }} movie would be {{ good }}."]
    any: [Any genre is fine., I'll watch any kind of movie., I don't mind what genre it is.]
    ask: ["What kind of movie do you like?", "Any particular genre?", "What genre are you in the mood for?"]
    question: ["What kind of movie is that?", "What genre is it?"]
    answer: ["It's a {{ value }} film.", "It's a {{ value }} movie."]
  cinema:
    label: cinema
    chosen: yes
    phrase: "at {{ value }}"
    tell: ["I want to see it at {{ value }}.", "The cinema is {{ value }}.", "I usually go to {{ value }}."]
    ask: ["Which cinema?", "At which cinema?", "Which cinema would you like to go to?"]
    answer: "It's at {{ value }}."
  city:
    label: city
    phrase: ["in {{ value }}", "in {{ value }}", user: "around {{ value }}"]
    tell: ["I'm in {{ value }}.", "Look in {{ value }}, please.", "I'll be in {{ value }}.", "Somewhere in {{ value }}."]
    ask: ["Which city?", "Which city are you in?", "In which city would you like to see it?"]
    reference: [in the same city, in the same town as the restaurant]
  date:
    label: date
    chosen: yes
    confirm: ["The date is {{ value }}.", "You'll see it {{ value.on }}."]
    phrase: "{{ value.on }}"
    tell: ["I want to go {{ value.on }}.", "I'm free {{ value.on }}.", "It's for {{ value }}.", "I'd like to see it {{ value.on }}."]
    ask: ["Which day?", "What day would you like to go?", "For which date?"]
  time:
    label: showtime
    chosen: yes
    confirm: ["It starts at {{ value }}.", "The showing is at {{ value }}."]
    phrase: "at {{ value }}"
    tell: ["I want the showing at {{ value }}.", "I'd like the one that starts at {{ value }}."]
    ask: ["Which showtime?", "What time is the showing you want?"]
    answer: "It starts at {{ value }}."
  earliest_time:
    label: start time
    phrase: [at_least: ["after {{ value }}", "starting after {{ value }}", user: "no earlier than {{ value }}"]]
    tell: [at_least: ["I can't get there before {{ value }}.", "It has to start after {{ value }}.", "Any time from {{ value }} on would work.", asked: ["After {{ value }}.", "Not before {{ value }}."]]]
    any: [Any time of day is fine., I don't mind when it starts.]
    ask: ["What's the earliest you could make it?", "From what time are you free?"]
  tickets:
    label: number of tickets
    chosen: yes
    confirm: ["You need {{ value.tickets }}.", "It's for {{ value.people }}."]
    phrase: ["for {{ value.people }}"]
    tell: ["I need {{ value.tickets }}.", "{{ value.tickets }}, please.", "There are {{ value }} of us.", "Get me {{ value.tickets }}.", =1: ["Just {{ value.tickets }}.", "It's only me.", "I need {{ value.tickets }}."]]
    ask: ["How many tickets?", "How many tickets do you need?", "How many people are going?"]
    reference: ["for the same number of people"]
  rating:
    label: rating
    phrase: "rated {{ value.digits }}"
    question: ["How is it rated?", "What's its rating?", "What do reviewers give it?"]
    answer: ["It's rated {{ value.digits }} out of ten.", "Viewers give it {{ value.digits }} out of ten."]
  duration:
    label: running time
    question: ["How long is it?", "How long does the movie run?", "What's the running time?"]
    answer: ["It runs for {{ value.minutes }}.", "It's {{ value.minutes }} long."]
  price:
    label: ticket price
    question: ["How much is a ticket?", "What do tickets cost?", "What's the price per ticket?"]
    answer: ["Tickets are {{ value }} each.", "A ticket costs {{ value }}.", "It's {{ value }} per ticket."]
  reference:
    label: booking reference
    question: ["What's the booking reference?", "Can I get a confirmation number?", "Is there a code for picking them up?"]
    answer: ["Your booking reference is {{ value }}.", "The reference is {{ value }}."]

values:
  genre:
    animation: animated
