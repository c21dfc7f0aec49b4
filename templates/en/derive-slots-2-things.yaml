# English slots: names, kinds, people and payments.
language: en

derive:
  slots:
    # Names.
    - match: {type: text, name: '^(?<x>event|movie|film|show|match|concert|course|class|tour)(?: name| title)?$'}
      unless: {service: calendar}
      role: yes
      say:
        label: "${x}"
        phrase: "for {{ value }}"
        tell: ["The ${x} is {{ value }}.", "I'm interested in {{ value }}.", "It's called {{ value }}.", "The ${x} I want is {{ value }}.", "I have {{ value }} in mind.", "I was thinking of {{ value }}.", "The name of the ${x} is {{ value }}."]
        any: ["Any ${x} is fine.", "I don't have a particular ${x} in mind."]
        ask: ["Which ${x}?", "Which ${x} are you interested in?", "What's the ${x} called?"]
        question: ["Which ${x} is it?", "What's the ${x} called?"]
        answer: "The ${x} is {{ value }}."
    - match: {type: text, name: '^(?:movie|film|show|match|concert)(?: name| title)?$'}
      adds: yes
      say: {tell: ["I'd like to see {{ value }}.", "I want to watch {{ value }}."]}
    - match: {type: text, name: '^(?<x>song|track|podcast|episode)(?: name| title)?$'}
      role: yes
      say:
        label: "${x}"
        tell: ["The ${x} is {{ value }}.", "It's called {{ value }}.", "I want to hear {{ value }}.", "I'd like to listen to {{ value }}.", "The ${x} I want is {{ value }}.", "The name of the ${x} is {{ value }}."]
        ask: ["Which ${x}?", "What would you like to hear?", "What's the ${x} called?"]
        question: ["What's the ${x} called?", "Which ${x} is it?"]
        answer: "The ${x} is {{ value }}."
    - match: {type: text, name: '^(?<x>plan|product|item|job|book|game)(?: name| title)?$'}
      role: yes
      say:
        label: "${x}"
        tell: ["The ${x} is {{ value }}.", "The ${x} I want is {{ value }}.", "The ${x} I have in mind is {{ value }}."]
        ask: ["Which ${x}?", "Which ${x} do you have in mind?"]
        question: "Which ${x} is it?"
        answer: "The ${x} is {{ value }}."
    - match: {type: text, name: '^title$'}
      role: yes
      say:
        tell: ["It's called {{ value }}.", "The title is {{ value }}.", "The one I want is {{ value }}."]
        ask: ["What's the title?", "Which title?"]
    - match: {type: text, name: '^(?:new )?(?<x>alarm|event|meeting|reminder|task|list|playlist|note|timer|group|project|file|folder) (?:name|title|label)$'}
      role: yes
      say:
        label: "${x} name"
        phrase: ["called {{ value }}", "named {{ value }}"]
        tell: ["Call it {{ value }}.", "Name it {{ value }}.", "The ${x} is called {{ value }}.", "It should be called {{ value }}.", "Use the name {{ value }}.", "Label it {{ value }}.", "I'd like to call it {{ value }}."]
        ask: ["What should I call it?", "What's the ${x} called?"]
        question: ["What's it called?", "What's the name of the ${x}?"]
        answer: "It's called {{ value }}."

    # Kinds.
    - match: {type: 'text|category', name: 'cuisine|^food|^category$', description: 'cuisine|food'}
      set: {food: "yes"}
    - match: {type: 'text|category', name: 'cuisine|^food(?: type)?$'}
      set: {food: "yes"}
    - match: {food: "yes"}
      role: yes
      set: {task_food: "${placeholder}"}
      say:
        label: cuisine
        phrase: ["serving {{ value }} food", user: ["serving {{ value }}", "offering {{ value }} cuisine"]]
        tell: ["{{ i_want }} {{ value }} food.", "I'm in the mood for {{ value }}.", "I feel like {{ value }} food.", "{{ value }} food would be {{ good }}.", "I'm craving {{ value }}.", "I'd love some {{ value }} food.", "How about {{ value }} food?", "I could go for some {{ value }}.", "A {{ value }} place would be {{ good }}.", "I'd like to eat {{ value }}.", "Somewhere that does {{ value }} food, please.", "I was thinking {{ value }} cuisine."]
        any: [Any kind of food is fine., I'll eat anything., I'm not picky about the cuisine.]
        ask: ["What kind of food would you like?", "What cuisine are you in the mood for?", "What type of food?"]
        question: ["What kind of food do they serve?", "What's their cuisine?", "What type of food is it?", "What sort of food do they have?", "Which cuisine do they specialize in?", "What do they serve there?"]
        answer: ["They serve {{ value }} food.", "The cuisine is {{ value }}."]
    - match: {type: 'text|category', name: 'genre'}
      role: yes
      say:
        label: genre
        phrase: "in the {{ value }} genre"
        tell: ["I'm in the mood for something in the {{ value }} genre.", "I like the {{ value }} genre.", "Something in the {{ value }} genre, please.", "The genre should be {{ value }}.", "My favorite genre is {{ value }}.", "I'm into {{ value }} stuff.", "I usually go for the {{ value }} ones.", "A {{ value }} one would be {{ good }}."]
        any: [Any genre is fine., I don't mind what genre it is., I'm open to any genre.]
        ask: ["What genre would you like?", "Which genre are you in the mood for?"]
        question: ["What genre is it?", "What's the genre?", "Which genre does it belong to?", "{{ can_you }} tell me the genre?", "What genre would you call that?"]
        answer: ["The genre is {{ value }}.", "It's in the {{ value }} genre."]
    - match: {is_a: person}
      role: yes
      say:
        label: specialty
        tell: ["I need a {{ value }}.", "I'm looking for a {{ value }}.", "I'd like to see a {{ value }}.", "It should be a {{ value }}.", "I was told to see a {{ value }}.", "A {{ value }} is what I need.", asked: ["A {{ value }}, please.", "I need a {{ value }}.", "I think I need a {{ value }}."]]
        any: [Any specialty is fine., I don't mind what their specialty is.]
        ask: ["What kind of specialist do you need?", "Which specialty are you looking for?"]
        question: ["What's their specialty?", "What kind of specialist are they?", "What do they specialize in?"]
        answer: "They're a {{ value }}."
    - match: {is_a: place}
      role: yes
      say:
        label: type
        tell: ["I'd like a {{ value }}.", "It should be a {{ value }}.", "I'd prefer a {{ value }}.", "A {{ value }} would be {{ good }}.", "I'm hoping for a {{ value }}.", "I was thinking of a {{ value }}."]
        any: [Any kind of place is fine., I don't mind what sort of place it is.]
        ask: ["What kind of place would you like?", "What sort of place do you have in mind?"]
        question: ["What kind of place is it?", "What sort of place is that?"]
        answer: "It's a {{ value }}."
    - match: {type: 'text|category', name: '^(?<x>ride|fare|show|room|car|vehicle|ticket|seat|bike|plan|membership|card|table|visa|event|claim|loan|appointment|tour) (?:type|category|preference)$'}
      set: {type_of: "${x}"}
    - match: {type: 'text|category', name: '^(?:type|category)$', description: '\b(?<x>car|vehicle|room|ride|ticket|plan|event)\b'}
      unless: {description: 'subcategory'}
      set: {type_of: "${x}"}
    - match: {type_of: '(?<x>.+)'}
      role: yes
      say:
        label: "type of ${x}"
        tell: ["It should be a {{ value }} ${x}.", "Make it a {{ value }} ${x}.", asked: ["A {{ value }} ${x}.", "A {{ value }} one."]]
        any: ["Any type of ${x} is fine.", "I don't mind what kind of ${x} it is.", "The type of ${x} doesn't matter."]
        ask: ["What type of ${x}?", "What kind of ${x} should it be?"]
        question: ["What type of ${x} is it?", "What kind of ${x} is that?"]
        answer: "It's a {{ value }} ${x}."
    - match: {type_of: '^(?<x>ride|fare|show|room|car|vehicle|ticket|seat|bike|plan|membership|table|event|tour)$'}
      adds: yes
      say:
        tell: ["{{ i_want }} a {{ value }} ${x}.", "A {{ value }} ${x} would be {{ good }}.", "I'd prefer a {{ value }} ${x}.", "I'll take a {{ value }} ${x}.", "I was thinking of a {{ value }} ${x}."]
        ask: "What type of ${x} would you like?"
    - match: {type_of: '^(?<x>fare|show|room|ticket|seat|card|table)$'}
      set: {task_listed: "yes"}

    - match: {type: category, values: '^(?:(?:rent|buy|sell|lease)\|?)+$'}
      role: yes
      set: {task_listed: "yes"}
      say:
        label: type of deal
        tell: ["I want to {{ value }}.", "I'm looking to {{ value }}.", "I'd like to {{ value }}.", "My plan is to {{ value }}.", "I'm hoping to {{ value }}."]
        any: I'm open to any type of deal.
        ask: ["What type of deal are you after?"]
        answer: "It's available to {{ value }}."

    - match: {type: category, values: '^(?:rent\|buy|buy\|rent)$'}
      adds: yes
      say: {ask: ["Do you want to rent or buy?", "Are you renting or buying?"]}

    # People.
    - match: {type: 'text|category', name: '^(?<x>artist|singer|band|author|writer|composer)(?: name)?$'}
      role: yes
      set: {task_maker: "${placeholder}"}
      say:
        label: "${x}"
        phrase: "by {{ value }}"
        tell: ["The ${x} is {{ value }}.", "It should be by {{ value }}.", search: ["I'd like something by {{ value }}.", "I like {{ value }}.", "I'm a big fan of {{ value }}.", "Anything by {{ value }} would be {{ good }}.", "I'm in the mood for some {{ value }}."], transaction: ["I want the one by {{ value }}.", "It's by {{ value }}."]]
        any: ["Any ${x} is fine.", I don't mind who it's by., "I don't have a particular ${x} in mind."]
        ask: ["Any particular ${x}?", "Which ${x} would you like?"]
        question: ["Who is it by?", "Who's the ${x}?", "Which ${x} is that?", "{{ can_you }} tell me who it's by?", "What's the name of the ${x}?"]
        answer: ["It's by {{ value }}.", "The ${x} is {{ value }}."]
    - match: {type: 'text|category', name: '^album'}
      role: yes
      say:
        label: album
        phrase: ["from the album {{ value }}", user: ["off the album {{ value }}", "from the {{ value }} album"]]
        tell: ["I'd like something from the album {{ value }}.", "It should be on the album {{ value }}.", "The album is {{ value }}.", "I love the album {{ value }}.", "Something off {{ value }} would be {{ good }}."]
        any: [Any album is fine., I don't mind which album it's from.]
        ask: ["Any particular album?", "Which album?"]
        question: ["What album is it from?", "Which album is that on?", "What's the name of the album?", "Do you know which album it's on?"]
        answer: ["It's from the album {{ value }}.", "It's on the album {{ value }}."]
    - match: {type: 'text|category', name: '^actor(?: name)?$'}
      role: yes
      say:
        phrase: ["starring {{ value }}", "featuring {{ value }}", user: "with {{ value }} in it"]
        tell: ["I'd like something with {{ value }} in it.", "It should star {{ value }}.", "I love watching {{ value }}.", "Anything starring {{ value }} would be {{ good }}.", "I want {{ value }} to be in it."]
        any: [I don't mind who's in it., Any actor is fine., The cast doesn't matter.]
        ask: ["Any actor you'd like to see?", "Do you have an actor in mind?"]
        question: ["Who's in it?", "Who stars in it?", "Who acts in it?", "Who's in the cast?"]
        answer: ["It stars {{ value }}.", "{{ value }} is in it."]
    - match: {type: 'text|category', name: '^director(?: name)?$'}
      role: yes
      say:
        phrase: ["directed by {{ value }}", user: ["directed by {{ value }}", "from the director {{ value }}"]]
        tell: ["I'd like something directed by {{ value }}.", "The director should be {{ value }}.", "I'm a fan of the director {{ value }}.", "I like what {{ value }} directs.", "Anything directed by {{ value }} would be {{ good }}."]
        any: [I don't mind who directed it., Any director is fine.]
        ask: ["Any particular director?", "Do you have a director in mind?"]
        question: ["Who directed it?", "Who's the director?", "Do you know who directed it?", "Who was it directed by?"]
        answer: ["It was directed by {{ value }}.", "The director is {{ value }}."]
    - match: {type: number, name: '^(?:(?:release|publication|model) )?year$'}
      role: yes
      say:
        phrase: "from {{ value.digits }}"
        tell: ["It should be from {{ value.digits }}.", "The year is {{ value.digits }}.", search: ["I'd like something from {{ value.digits }}.", "Something that came out in {{ value.digits }}, please."]]
        any: [Any year is fine., I don't mind when it came out.]
        ask: "From which year?"
        question: ["What year is it from?", "Which year was that?", "When did it come out?", "What year did it come out?"]
        answer: ["It's from {{ value.digits }}.", "It came out in {{ value.digits }}."]
    - match: {type: text, name: '^(?<x>doctor|physician|dentist|stylist|therapist|lawyer|tutor|teacher|trainer|coach|vet|mechanic|instructor|specialist|plumber|advisor|guide|barber)(?: name)?$'}
      role: yes
      say:
        label: "${x}"
        phrase: "with {{ value }}"
        tell: ["I'd like to see {{ value }}.", "It should be with {{ value }}.", "The ${x} is {{ value }}.", "The ${x} I want is {{ value }}.", "I usually go to {{ value }}."]
        any: ["Any ${x} is fine.", "I don't mind which ${x} it is."]
        ask: ["Which ${x} would you like to see?", "What's the name of the ${x}?"]
        question: ["Who's the ${x}?", "What's the name of the ${x}?"]
        answer: "The ${x} is {{ value }}."
    - match: {type: text, name: '^(?<x>(?:[a-z]+ )?(?:adjuster|driver|agent|manager|technician|owner|courier|host|officer|assignee|landlord|organizer|engineer|sender|seller|chef|nurse|professor|approver|presenter))(?: name)?$'}
      role: yes
      set: {task_listed: "yes"}
      say:
        label: "name of the ${x}"
        tell: "The ${x} is {{ value }}."
        ask: "Who's the ${x}?"
        question: ["Who's the ${x}?", "What's the name of the ${x}?", "Do you know who the ${x} is?"]
        answer: "The ${x} is {{ value }}."
    - match: {type: text, name: '^(?:(?:customer|guest|passenger|patient|client|full|your|holder|applicant|member) name|name on .+)$'}
      role: yes
      say:
        label: name
        tell: ["My name is {{ value }}.", "Put it under {{ value }}.", "The name is {{ value }}.", "It's under the name {{ value }}."]
        ask: ["What name should I use?", "May I have your name?"]
        question: "What name is it under?"
        answer: "It's under the name {{ value }}."
      set: {task_listed: "yes"}
    - match: {type: 'text|category', name: '^(?<x>assigned to|(?:handled|sold|made|signed|hosted|taught|run|operated|owned) by)$'}
      role: yes
      set: {task_listed: "yes"}
      say:
        label: person responsible
        tell: "It should be ${x} {{ value }}."
        ask: "Who should it be ${x}?"
        question: ["Who is it ${x}?", "Do you know who it's ${x}?"]
        answer: "It's ${x} {{ value }}."

    # Payments.
    - match: {type: money, name: '^(?:(?:transfer|payment|top up|recharge|deposit|withdrawal|donation|bill|loan) )?amount$'}
      role: yes
      set: {task_amount: "${placeholder}"}
      say:
        label: amount
        phrase: "for {{ value }}"
        tell: ["The amount is {{ value }}.", "Make it {{ value }}.", "It's {{ value }}.", "I'd like it to be {{ value }}.", "It should be {{ value }}.", "Let's do {{ value }}.", "It comes to {{ value }}.", "The amount should be {{ value }}."]
        ask: ["How much?", "What's the amount?", "For what amount?"]
        question: ["How much is it?", "What's the amount?"]
        answer: "The amount is {{ value }}."
    - match: {type: text, name: '^(?<x>recipient|receiver|payee|beneficiary|contact|biller)(?: account)?(?: name)?$'}
      role: yes
      set: {task_payee: "${placeholder}"}
      say:
        label: "${x}"
        phrase: "to {{ value }}"
        tell: ["Send it to {{ value }}.", "It's for {{ value }}.", "It goes to {{ value }}.", "It's going to {{ value }}.", "I want to send it to {{ value }}.", "{{ value }} should get it.", "The ${x} is {{ value }}.", asked: ["To {{ value }}.", "It's for {{ value }}.", "Please send it to {{ value }}."]]
        ask: ["Who is it for?", "Who should it go to?", "What's the name of the ${x}?"]
        question: "Who is it going to?"
        answer: "It's going to {{ value }}."
    - match: {type: category, name: '^(?:source |from )?account(?: type)?$'}
      role: yes
      set: {task_account: "${placeholder}"}
      say:
        label: account
        phrase:
          - transaction: [user: ["from my {{ value }} account", "from {{ value }}", "out of my {{ value }} account"], system: "from your {{ value }} account"]
          - lookup: [user: ["for my {{ value }} account", "in {{ value }}", "in my {{ value }} account"], system: "for your {{ value }} account"]
          - search: "for the {{ value }} account"
        tell: ["Use my {{ value }} account.", "It's my {{ value }} account.", lookup: ["Check my {{ value }} account.", "I mean the {{ value }} account."], transaction: ["Use {{ value }}, please.", "I'd like to use my {{ value }} account."], asked: ["My {{ value }} account.", "The {{ value }} one.", "The {{ value }} account, please."]]
        ask: ["Which account?", "Which account should I use?"]
    - match: {type: category, name: '^(?:recipient|receiver|payee|destination|target|to) account'}
      role: yes
      say:
        label: recipient's account type
        phrase: "into their {{ value }} account"
        tell: ["It should go to their {{ value }} account.", "Put it in their {{ value }} account.", "Send it to their {{ value }}.", "Theirs is a {{ value }} account.", "Deposit it into their {{ value }} account."]
        any: [Any of their accounts is fine., I don't mind which of their accounts it goes to.]
        ask: "Which of their accounts should it go to?"
        question: "Which of their accounts does it go to?"
        answer: "It goes to their {{ value }} account."
    - match: {type: category, name: '^(?:payment(?: method| type| mode| source)?|pay with)$', values: '^(?:[a-z ]*(?:card|balance|wallet|account)\|?)+$'}
      role: yes
      say:
        label: payment method
        phrase: [user: ["using my {{ value }}", "from my {{ value }}"], system: "using your {{ value }}"]
        tell: ["Use my {{ value }}.", "I'll pay with my {{ value }}.", "Take it from my {{ value }}.", "I'd like to use my {{ value }}.", asked: ["My {{ value }}.", "With my {{ value }}, please."]]
        ask: ["How would you like to pay?", "Which payment method should I use?"]
    - match: {type: category, name: '^(?:payment(?: method| type| mode)?|pay with)$'}
      role: yes
      set: {task_listed: "yes"}
      say:
        label: payment method
        tell: ["I'll pay by {{ value }}.", "I'd like to pay by {{ value }}.", "I'm paying by {{ value }}."]
        any: [I can pay any way you like., Any payment method is fine.]
        ask: "How would you like to pay?"
    - match: {type: 'text|category', name: '^(?:from|source|base) (?<x>currency|language|unit)$'}
      role: yes
      say: {label: "source ${x}", phrase: "from {{ value }}", tell: ["It's from {{ value }}.", "The source ${x} is {{ value }}.", asked: "From {{ value }}."], ask: "From which ${x}?"}
    - match: {type: 'text|category', name: '^(?:to|target|destination) (?<x>currency|language|unit)$'}
      role: yes
      say: {label: "target ${x}", phrase: "to {{ value }}", tell: ["I want it in {{ value }}.", "The target ${x} is {{ value }}.", asked: "Into {{ value }}."], ask: "Into which ${x}?"}
