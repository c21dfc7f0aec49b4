# English intents: how people ask for the things that many services do, often by stating a need.
language: en

derive:
  intents:
    # Somewhere to eat, to stay or to live.
    - match: {kind: search, single: '^(?:restaurant|eatery|diner)$'}
      adds: yes
      say:
        task: ["find a place to eat {{ details }}", "find somewhere to eat {{ details }}", "find some {{ ${task_food} }} food {{ details }}", "find a {{ ${task_food} }} place {{ details }}"]
        task.thing: ["a place to eat {{ details }}", "somewhere to have a meal {{ details }}", "a good place for {{ ${task_food} }} food {{ details }}"]
        task.want: ["eat out {{ details }}", "get something to eat {{ details }}", "grab a bite {{ details }}", "go out for {{ ${task_food} }} food {{ details }}"]
        task.whole: ["I'm hungry. {{ can_you }} find me somewhere to eat {{ details }}?", "where's a good place to eat {{ details }}?", "I don't feel like cooking. Find me a restaurant {{ details }}.", "where can I get some {{ ${task_food} }} food {{ details }}?", "I'm craving {{ ${task_food} }} food. Is there a good place {{ details }}?"]
    - match: {topic: '^table$'}
      adds: yes
      say:
        task: ["make a restaurant reservation {{ details }}", "get a table {{ details }}"]
        task.thing: "a restaurant reservation {{ details }}"
        task.that: ["reserve a table there {{ details }}", "get a table {{ details }}"]
        system.success: Your table is booked.
    - match: {kind: search, single: '^(?:hotel|motel|hostel|guesthouse|hotel room)$'}
      set: {topic: lodging}
    - match: {kind: search, object: '^(?:accommodations?|lodging)$'}
      set: {topic: lodging}
    - match: {topic: lodging}
      adds: yes
      say:
        task: ["find a place to stay {{ details }}", "find somewhere to stay {{ details }}", "find accommodation {{ details }}", "find a {{ ${task_stars} }} star ${single} {{ details }}"]
        task.thing: ["a place to stay {{ details }}", "somewhere to stay {{ details }}", "somewhere to spend the night {{ details }}", "a {{ ${task_stars} }} star ${single} {{ details }}"]
        task.whole: ["where can I stay {{ details }}?", "I'm going on a trip and need ${object} {{ details }}.", "I'm planning a vacation. {{ can_you }} find me ${object} {{ details }}?", "I'll be visiting {{ ${task_place} }} and need ${object} {{ details }}.", "I'm traveling to {{ ${task_place} }}. {{ can_you }} find me ${object} {{ details }}?"]
    - match: {kind: transaction, verb: '^(?:book|reserve)$', head: '^(?:hotel|motel|hostel|guesthouse|hotel room)$'}
      adds: yes
      say:
        task: ["book a stay at a ${head} {{ details }}", "book {{ ${task_count} }} at {{ ${task_title} }} {{ details }}", "reserve {{ ${task_count} }} at a ${head} {{ details }}"]
        task.that: ["book my stay there {{ details }}", "book a stay {{ details }}", "reserve it, checking in {{ ${task_start}.on }} {{ details }}"]
    - match: {kind: search, single: '^(?:house|cabin|cottage|villa|vacation home|vacation rental)$', about: 'stay|rent|vacation|holiday|at a'}
      unless: {about: 'buy|sale'}
      adds: yes
      say:
        task: ["find ${a_single} to stay in {{ details }}", "find ${a_single} to rent {{ details }}"]
        task.thing: ["${a_single} to stay in {{ details }}", "${a_single} I can rent {{ details }}"]
        task.whole: "I'm taking a trip and would like ${a_single} to stay in {{ details }}."
    - match: {kind: search, single: '^(?:apartment|flat|home|property|condo)$'}
      adds: yes
      say:
        task: ["find a place to live {{ details }}", "find a new ${single} {{ details }}", "find a {{ ${task_beds} }} bedroom ${single} {{ details }}"]
        task.thing: ["a new place to live {{ details }}", "a {{ ${task_beds} }} bedroom ${single} {{ details }}"]
        task.whole: ["I'm moving and need ${a_single} {{ details }}.", "I'm planning to move. {{ can_you }} find me ${a_single} {{ details }}?", "I'm relocating to {{ ${task_place} }} and need ${a_single} {{ details }}."]
    - match: {kind: transaction, object: '^a (?:visit|viewing)$', continues: "yes"}
      adds: yes
      say:
        task.that: ["arrange a time to see it {{ details }}", "schedule a time to visit {{ details }}", "set up a viewing {{ details }}"]
        user.follow_intent: ["I'd like to go and see it {{ details }}.", "Can I visit it {{ details }}?", "{{ id_like }} {{ task.that }}.", "{{ can_you }} {{ task.that }}?", "Please {{ task.that }}."]

    # Travel and transport.
    - match: {kind: search, single: '^(?<x>bus|train|ferry|coach)$'}
      adds: yes
      say:
        task: ["check the ${x} times {{ details }}", "find a ${x} ticket {{ details }}", "look at the ${x} schedule {{ details }}"]
        task.want: ["take a ${x} {{ details }}", "catch a ${x} {{ details }}", "travel by ${x} {{ details }}", "go by ${x} {{ details }}"]
        task.whole: ["when is there a ${x} {{ details }}?", "what ${plural} are running {{ details }}?", "I'm planning a trip by ${x} {{ details }}. What are my options?", "I need to get to {{ ${task_to} }} by ${x} {{ details }}."]
    - match: {kind: search, single: '^one-way'}
      adds: yes
      say:
        task: "find a one way ticket {{ details }}"
        task.whole: ["I'm only going one way. {{ can_you }} find me ${a_single} {{ details }}?", "I don't need a return, just ${a_single} {{ details }}."]
    - match: {kind: search, single: '^one-way flight'}
      adds: yes
      say: {task: "search for one way flights {{ details }}", task.want: "fly one way {{ details }}", task.thing: ["a one way flight {{ details }}", "a flight {{ details }}, one way"]}
    - match: {kind: search, single: '^round-trip flight'}
      adds: yes
      say:
        task: ["search for round trip flights {{ details }}", "find a round trip {{ details }}", "find flights there and back {{ details }}"]
        task.want: "fly round trip {{ details }}"
        task.thing: ["a round trip flight {{ details }}", "a return flight {{ details }}", "round trip plane tickets {{ details }}"]
    - match: {kind: search, single: '^flight$'}
      adds: yes
      say: {task.want: ["fly {{ details }}", "catch a flight {{ details }}"], task.thing: "a plane ticket {{ details }}"}
    - match: {kind: transaction, object: '^(?<x>(?:[a-z]+ )?)tickets$'}
      adds: yes
      say:
        task: ["book ${object} {{ details }}", "reserve ${object} {{ details }}", "get some ${object} {{ details }}"]
        task.that: ["book the tickets {{ details }}", "buy the tickets {{ details }}", "get tickets for it {{ details }}", "reserve seats {{ details }}"]
    - match: {kind: transaction, object: 'tickets$', task_title: '.'}
      adds: yes
      say:
        task: ["get tickets to {{ ${task_title} }} {{ details }}", "buy {{ ${task_count} }} for {{ ${task_title} }} {{ details }}"]
        task.thing: ["tickets to see {{ ${task_title} }} {{ details }}", "{{ ${task_count} }} to {{ ${task_title} }} {{ details }}"]
    - match: {topic: '^ride$'}
      adds: yes
      say:
        task: ["get a cab {{ details }}", "order a taxi {{ details }}", "call a cab {{ details }}", "get a ride {{ details }}", "arrange a ride {{ details }}"]
        task.thing: ["a taxi {{ details }}", "a cab {{ details }}", "a lift {{ details }}", "a {{ ${task_kind} }} ride {{ details }}"]
        task.want: "take a taxi {{ details }}"
        task.do: ["call me a cab {{ details }}", "get me a ride {{ details }}", "find me a taxi {{ details }}"]
        task.whole: ["I need a car to take me to {{ ${task_to} }}.", "I have to get to {{ ${task_to} }}. {{ can_you }} call a cab {{ details }}?", "I need someone to pick me up. {{ can_you }} get me a ride {{ details }}?"]
    - match: {topic: '^rental$', vehicle: '(?<x>.+)'}
      adds: yes
      say:
        task: ["find a ${x} to rent {{ details }}", "see which ${x}s I can rent {{ details }}", "look into renting a ${x} {{ details }}"]
        task.thing: ["a ${x} to rent {{ details }}", "a ${x} rental {{ details }}"]
        task.whole: ["what ${x}s are available to rent {{ details }}?", "I'll need a ${x} to get around. What can I rent {{ details }}?"]
    - match: {kind: transaction, verb: '^(?:book|reserve)$', head: '^(?<x>car|bike|van|scooter|boat)$', about: '\brent|\bhire'}
      adds: yes
      say:
        task: ["reserve a rental ${x} {{ details }}", "book a ${x} rental {{ details }}"]
        task.that: ["rent it {{ details }}", "rent that ${x} {{ details }}"]

    # Things to see, hear and do.
    - match: {kind: search, single: '^(?:movie|film)$'}
      adds: yes
      say:
        task: ["find a movie to watch {{ details }}", "find a film {{ details }}", "find something to watch {{ details }}", "find a {{ ${task_kind} }} movie to watch {{ details }}"]
        task.thing: ["a good movie to watch {{ details }}", "a film to see {{ details }}", "a {{ ${task_kind} }} film {{ details }}"]
        task.whole: ["I feel like watching a movie {{ details }}. What do you suggest?", "what's a good movie {{ details }}?", "I'm in the mood for a film {{ details }}. Any ideas?", "I don't know what to watch. {{ can_you }} find me a movie {{ details }}?", "I'm in the mood for a {{ ${task_kind} }} movie {{ details }}. What is there?"]
    - match: {kind: search, single: '^(?:movie|film)$', task_place: '.'}
      adds: yes
      say: {task.want: "go to the movies {{ details }}", task.whole: ["what movies are playing {{ details }}?", "what's showing at the movies {{ details }}?"]}
    - match: {topic: showtimes}
      adds: yes
      say:
        task: ["check the showtimes {{ details }}", "look up movie times {{ details }}", "find out when {{ ${task_title} }} is playing {{ details }}"]
        task.that: ["check the showtimes {{ details }}", "find out when it's playing {{ details }}", "see what times it's showing {{ details }}"]
        task.whole: ["what are the showtimes {{ details }}?", "when is {{ ${task_title} }} showing {{ details }}?", "what time can I see {{ ${task_title} }} {{ details }}?"]
        user.follow_intent: ["When is it playing {{ details }}?", "What are the showtimes {{ details }}?", "What times is it showing {{ details }}?"]
    - match: {kind: search, object: '^(?:music|songs|a song|tracks|a track)$'}
      adds: yes
      say:
        task: ["find a song {{ details }}", "find some music {{ details }}", "look up some songs {{ details }}", "find something to listen to {{ details }}", "find some {{ ${task_kind} }} music {{ details }}", "find some {{ ${task_maker} }} songs {{ details }}"]
        task.thing: ["some music {{ details }}", "a good song {{ details }}", "some {{ ${task_kind} }} songs {{ details }}"]
        task.whole: ["I'm in the mood for some music {{ details }}. What do you have?", "I feel like listening to something {{ details }}. {{ can_you }} find me a song?", "what songs do you have {{ details }}?", "got any good tunes {{ details }}?"]
        user.alternatives: ["What other songs are there?", "{{ can_you }} find another song?", "Do you have a different song?", "Any other tracks?"]
    - match: {verb: '^play$'}
      adds: yes
      say:
        task: ["put on ${object} {{ details }}", "start playing {{ ${task_title} }} {{ details }}"]
        task.that: ["put ${it} on", "start playing ${it} {{ details }}", "play that one {{ details }}"]
        task.do: ["play me ${object} {{ details }}", "put on {{ ${task_title} }} {{ details }}"]
        system.success: [It's playing now., Starting it now. Enjoy!]
    - match: {verb: '^play$', object: 'song|music|track|podcast|album'}
      adds: yes
      say:
        task.want: ["listen to ${object} {{ details }}", "hear {{ ${task_title} }} {{ details }}", "listen to {{ ${task_title} }} {{ details }}"]
        user.follow_intent: ["I'd like to hear it {{ details }}.", "Let me listen to it {{ details }}.", "{{ task.that }}, please.", "{{ can_you }} {{ task.that }}?", "Go ahead and {{ task.that }}.", "Now {{ task.that }}."]
    - match: {verb: '^(?:play|rent|stream)$', object: 'movie|film|video|episode|show'}
      adds: yes
      say:
        task.want: ["watch {{ ${task_title} }} {{ details }}"]
        user.follow_intent: ["I want to watch it now {{ details }}.", "Let's watch that one {{ details }}.", "{{ task.that }}, please.", "{{ can_you }} {{ task.that }}?", "{{ id_like }} {{ task.that }}.", "Go ahead and {{ task.that }}."]
    - match: {kind: search, single: '^event$'}
      adds: yes
      say:
        task: ["find an event to go to {{ details }}", "see what's happening {{ details }}", "find something fun to attend {{ details }}"]
        task.want: ["go to an event {{ details }}", "go to a {{ ${task_kind} }} event {{ details }}"]
        task.whole: ["what's happening {{ details }}? I'd like to go to an event.", "I'm bored. Are there any events {{ details }}?", "is there anything interesting happening {{ details }}?", "are there any events coming up {{ details }}?"]
    - match: {topic: '^dates$'}
      adds: yes
      say:
        task: ["check the dates {{ details }}", "find out when {{ ${task_title} }} is happening {{ details }}"]
        task.that: "find out which days it's happening {{ details }}"
        task.whole: ["what are the ${object} {{ details }}?", "which days is {{ ${task_title} }} happening {{ details }}?", "when is {{ ${task_title} }} taking place {{ details }}?"]
    - match: {kind: search, single: '^(?:attraction|sight|tourist attraction|landmark)$'}
      adds: yes
      say:
        task: ["find places to visit {{ details }}", "find something to see {{ details }}", "find things to do {{ details }}"]
        task.thing: ["somewhere interesting to visit {{ details }}", "a place to visit {{ details }}"]
        task.want: ["do some sightseeing {{ details }}", "see the sights {{ details }}", "visit a {{ ${task_noun} }} {{ details }}"]
        task.whole: ["what's worth seeing {{ details }}?", "what is there to see {{ details }}?", "I'm visiting {{ ${task_place} }}. What attractions are there {{ details }}?"]
    - match: {kind: lookup, object: '^the (?:weather|forecast|weather forecast)$'}
      adds: yes
      say:
        task: ["check the forecast {{ details }}", "get the weather report {{ details }}"]
        task.want: "know what the weather will be like {{ details }}"
        task.whole: ["what's the weather like {{ details }}?", "how's the weather {{ details }}?", "what will the weather be {{ details }}?", "what's the forecast {{ details }}?", "how is the weather looking {{ details }}?"]

    # Appointments.
    - match: {kind: search, single: '(?:doctor|dentist|therapist|physician|vet|specialist|lawyer|counselor|advisor)$'}
      adds: yes
      say:
        task.want: ["see ${a_single} {{ details }}", "see a {{ ${task_noun} }} {{ details }}"]
        task.thing: "a new ${single} {{ details }}"
        task.whole: ["I need to see ${a_single} {{ details }}. Who would you recommend?", "do you know a good ${single} {{ details }}?"]
    - match: {kind: search, single: '^(?:doctor|physician)$'}
      adds: yes
      say: {task.whole: ["I'm not feeling well. {{ can_you }} find me a doctor {{ details }}?", "I'm due for a checkup and need a doctor {{ details }}."]}
    - match: {kind: search, single: '^dentist$'}
      adds: yes
      say: {task.whole: ["I have a toothache. {{ can_you }} find me a dentist {{ details }}?", "I need my teeth checked. Is there a dentist {{ details }} you can suggest?"]}
    - match: {kind: search, single: '(?:stylist|salon|barber|hairdresser)$'}
      adds: yes
      say:
        task: ["find a hair salon {{ details }}", "find somewhere to get a haircut {{ details }}"]
        task.thing: ["a salon {{ details }}", "a hair stylist {{ details }}"]
        task.whole: ["I need a haircut. {{ can_you }} find me a salon {{ details }}?", "where can I get my hair done {{ details }}?"]
    - match: {verb: '^(?:book|make|schedule|reserve)$', object: '^an appointment$'}
      adds: yes
      say:
        task: ["make an appointment {{ details }}", "schedule an appointment {{ details }}", "set up an appointment {{ details }}", "get an appointment {{ details }}"]
        task.that: ["make an appointment {{ details }}", "set up an appointment {{ details }}", "schedule an appointment {{ details }}", "get an appointment with them {{ details }}", "book a time with them {{ details }}"]
    - match: {kind: search, single: '^(?:job|vacancy|job opening)$'}
      adds: yes
      say: {task.thing: ["work {{ details }}", "a new job {{ details }}"], task.whole: ["who's hiring {{ details }}?", "are there any openings {{ details }}?"]}

    # Money.
    - match: {kind: lookup, object: '^my (?:account |bank )?balance$'}
      adds: yes
      say:
        task: ["see how much money I have {{ details }}", "check my account balance", "check my {{ ${task_account} }} balance", "check the balance of my {{ ${task_account} }} account"]
        task.want: ["know how much I have left {{ details }}"]
        task.whole: ["how much money do I have {{ details }}?", "how much is in my account?", "what's my current balance {{ details }}?", "how much is in my {{ ${task_account} }} account?", "what do I have left in {{ ${task_account} }}?"]
    - match: {verb: '^make$', object: '^a (?:money )?transfer$'}
      adds: yes
      say:
        task: ["transfer money", "send some money", "move some money", "transfer some funds", "send money to {{ ${task_payee} }}", "transfer {{ ${task_amount} }} {{ details }}", "send {{ ${task_amount} }} {{ details }}", "wire {{ ${task_amount} }} {{ details }}", "send {{ ${task_payee} }} some money", "send {{ ${task_payee} }} {{ ${task_amount} }} {{ details }}"]
        task.you: ["transfer {{ ${task_amount} }} {{ details }}", "send {{ ${task_amount} }} {{ details }}"]
        task.ing: ["transferring money", "sending {{ ${task_amount} }} {{ details }}"]
        task.that: ["send some money", "transfer some funds", "send {{ ${task_amount} }} {{ details }}"]
        task.that_you: transfer some money
        task.whole: "I owe {{ ${task_payee} }} some money and want to make a transfer {{ details }}."
        user.answer: ["Send {{ ${task_amount} }} {{ details }}.", "{{ ${task_amount} }} to {{ ${task_payee} }}, please.", "I want to send {{ ${task_amount} }} {{ details }}."]
        system.success: [The transfer is complete., The money is on its way.]
    - match: {verb: '^(?:make|send)$', object: '^a payment$'}
      adds: yes
      say:
        task: ["send a payment {{ details }}", "pay {{ ${task_payee} }} {{ ${task_amount} }} {{ details }}", "send {{ ${task_amount} }} {{ details }}", "make a payment of {{ ${task_amount} }} {{ details }}"]
        task.you: "pay {{ ${task_amount} }} {{ details }}"
        task.want: "pay someone"
        system.success: The payment went through.
    - match: {topic: payment request}
      adds: yes
      say:
        task: ["request a payment", "request some money", "request {{ ${task_amount} }} from {{ ${task_payee} }}", "ask {{ ${task_payee} }} for {{ ${task_amount} }}", "request a payment from {{ ${task_payee} }}", "request a payment of {{ ${task_amount} }}"]
        task.whole: ["someone owes me money. {{ can_you }} send them a request?", "{{ ${task_payee} }} owes me {{ ${task_amount} }}. Please request it."]
    - match: {topic: basket}
      adds: yes
      say:
        task: "add {{ ${task_title} }} to my ${basket}"
        task.you: "add {{ ${task_title} }} to your ${basket} {{ details }}"
        task.bare: "add {{ ${task_title} }} to your ${basket}"

    # The user's day.
    - match: {topic: '^alarm$'}
      adds: yes
      say:
        task: ["add ${object} {{ details }}", "create ${object} {{ details }}", "set up ${object} {{ details }}", "add a new ${head} {{ details }}"]
        task.that: ["add ${object} {{ details }}", "create a new ${head} {{ details }}"]
        task.thing: "a new ${head} {{ details }}"
        system.success: It's set.
    - match: {kind: search, object: '^my (?<x>[a-z]+[^s]s)$'}
      adds: yes
      say: {task.do: ["list ${object} {{ details }}", "tell me what ${x} I have {{ details }}"], task.whole: ["what ${x} do I have {{ details }}?", "do I have any ${x} {{ details }}?"]}
    - match: {topic: agenda}
      adds: yes
      say:
        task: ["check my schedule {{ details }}", "see what's on my calendar {{ details }}", "go over my events {{ details }}"]
        task.whole: ["what do I have planned {{ details }}?", "what's on my calendar {{ details }}?", "do I have any events {{ details }}?", "what does my schedule look like {{ details }}?"]
    - match: {topic: free time}
      adds: yes
      say:
        task: ["find out when I'm free {{ details }}", "check my calendar for free time {{ details }}", "find an open slot in my schedule {{ details }}"]
        task.whole: ["when am I free {{ details }}?", "do I have any free time {{ details }}?", "what times am I available {{ details }}?"]
        system.offer: [only: "You're free {{ details }}."]
        system.another: [only: "You're also free {{ details }}."]
    - match: {topic: new event}
      adds: yes
      say:
        task: ["put something on my calendar {{ details }}", "create a calendar event {{ details }}", "add a calendar entry {{ details }}", "schedule an event {{ details }}"]
        task.that: ["create a calendar event {{ details }}", "put an event on my calendar {{ details }}"]
        system.success: It's on your calendar.
    - match: {verb: '^send$', object: '^an? (?:message|text|text message)$'}
      adds: yes
      say:
        task: ["message {{ ${task_payee} }}", "send {{ ${task_payee} }} a message"]
        task.want: "message someone"
        system.success: It's been sent.
    - match: {topic: '^location$'}
      adds: yes
      say: {task: ["share my location", "let {{ ${task_payee} }} know where I am", "share my location with {{ ${task_payee} }}"]}
