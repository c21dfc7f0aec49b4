# English: templates for the slots whose head has a common meaning, such as a place, a person or a price.
#
# Phrases appear in a sentence in the order of their rules. A rule may set `wh` and `wanted`, the indirect questions of
# the user and of the system, and `choice`, if the user chooses the value. derive-5-slot-nouns.yaml builds on these.
# A slot with no role gets plain sentences there, so a rule here applies only where its meaning is certain.
language: en

derive:
  slots:
    # A statement from the schema is repeated in confirmations, so the slot gets no role and no phrase.
    - match: {said_tell: [...], placeholder: [x=_]}
      unless: {type: [yes_no]}
      role: yes
    - match: {said_tell: ["I|I'd|I'll|I'm|I've|we|we're|my|our|the|it|it's|there|there's|they|that's|this ..."]}
      unless: {type: [yes_no]}
      set: {repeated: "yes"}
      say: {confirm: "${said_tell.yours}."}

    # A value is said as a wish only if something is `arranged`. A `reported` value is a fact about the past.
    - match: {intent: ["<arrange> ...", "make|create|new|add|request|get|change|modify|update (_) booking|reservation|appointment|ride", "(!confirm|rate|pay|delete|review) booking|reservation", "make|create|new|add|request (_) <occasion>|pickup|rental", "_ (_) book|reserve"], taken_by: [transaction]}
      set: {arranged: "yes"}
    - match: {taken_by: [search]}
      set: {arranged: "yes"}
    - match: {taken_by: [...], source: [list]}
      every: {intent: ["... <reporting> ...", "return _", "_ return"]}
      set: {reported: "yes"}
    - match: {taken_by: [...], source: [list], summary: ["... <past> ..."]}
      set: {reported: "yes"}
    - match: {taken_by: [...], source: [list], noun: ["<past> ..."]}
      set: {reported: "yes"}
    - match: {arranged: [...]}
      every: {intent: ["... cancel|cancellation|status ..."]}
      change: {arranged: []}
    - match: {reported: [...]}
      change: {arranged: []}

    # The slots of stateful services: those that are described ("the blue lamp"), and a quantity for each member of a list.
    - match: {given: [described], noun: ["x=... ID|number|code"]}
      change: {noun: "${x}", nouns: "${x}"}
    - match: {given: [described], noun: ["x=... IDs|numbers|codes"]}
      change: {noun: "${x.plural}", nouns: "${x.plural}"}
    - match: {given: [described], noun: ["back|return|inbound"]}
      change: {noun: return trip, nouns: return trip}
    - match: {given: [described], noun: ["... payment|card ..."]}
      say: {phrase: "using {{ value }}", tell: ["I'll pay with {{ value }}.", "Use {{ value }}.", asked: "{{ value }}, please."], ask: ["How would you like to pay?", "Which payment method should I use?"], confirm: "You're paying with {{ value }}."}
    - match: {given: [described], field_type: [text|category|identifier]}
      say: {describe: "the [{{ ${field} }} {{ details }}]"}
    - match: {given: [described]}
      say: {describe: "the [${noun} {{ details }}]"}
    - match: {given: [described], list: ["no"]}
      adds: yes
      say: {describe: "${noun} {{ value }}"}
    - match: {given: [described], noun: ["... <journey>"], field_type: [time|date]}
      say: {tell: ["I'll take {{ value }}.", "I'd like {{ value }}.", asked: "{{ value }}, please."], confirm: "You're taking {{ value }}."}
    - match: {given: [described]}
      unless: {noun: ["... <journey>"]}
      say: {phrase: "for {{ value }}"}
    - match: {given: [described], placeholder: [x=_]}
      role: yes
      set: {complete: "yes"}
      say:
        label: "${noun}"
        tell: ["It's for {{ value }}.", "I mean {{ value }}.", asked: ["{{ value }}.", "{{ value }}.", "{{ value }}, please.", "That would be {{ value }}."]]
        ask: ["Which ${noun} do you mean?", "Which ${noun}?", "{{ may_i_ask }} which ${noun} you mean?", "Which ${noun} is this about?"]
        confirm: ["It's for {{ value }}.", "That's for {{ value }}."]
        answer: "That's {{ value }}."
    - match: {given: [object], placeholder: [x=_]}
      role: yes
    - match: {list: [per], type: [number], placeholder: [x=_]}
      role: yes
      say:
        phrase: "× {{ value.digits }}"
        tell: ["I need {{ value }}.", asked: ["{{ value }}.", "{{ value }}, please."]]
        ask: ["How many would you like?", "How many do you need?"]

    # Limits.
    - match: {compare: [at_most], money: [...], noun: ["... <price>|budget ..."]}
      say:
        phrase: [at_most: ["for at most ${v}", "for no more than ${v}", "for ${v} or less", "for up to ${v}"]]
        tell: [at_most: ["I can spend up to ${v}.", "It shouldn't cost more than ${v}.", "My budget is ${v}.", "I don't want to go over ${v}.", "${v} is the most I can pay.", "Keep it to ${v} or less.", asked: ["${v} at most.", "Up to ${v}.", "No more than ${v}."]]]
        confirm: [at_most: ["Your budget is ${v}.", "You'll pay at most ${v}."]]
        ask: ["What's your budget?", "What's the most you'd like to pay?", "How much can you spend?", "Do you have a price limit?"]
        any: [The price doesn't matter., Any price is fine., I don't have a set budget.]
    - match: {compare: [at_least], modifier: [departure]}
      say: {phrase: [at_least: "leaving after {{ value }}"], tell: [at_least: ["I want to leave after {{ value }}.", "It should leave after {{ value }}.", "I can't leave before {{ value }}.", asked: "After {{ value }}."]]}
    - match: {compare: [at_most], modifier: [arrival]}
      say: {phrase: [at_most: "arriving by {{ value }}"], tell: [at_most: ["I need to arrive by {{ value }}.", "It should get there by {{ value }}.", "I have to be there by {{ value }}.", asked: "By {{ value }}."]]}
    - match: {compare: [at_least], things: ["<party>"]}
      say: {phrase: [at_least: "for at least {{ value.people }}"], tell: [at_least: ["It has to fit at least {{ value.people }}.", "I need room for at least {{ value.people }}."]], ask: "How many people does it have to fit?", confirm: [at_least: "It's for at least {{ value.people }}."]}
    - match: {compare: [at_least|at_most], things: [...], after: [""]}
      say: {phrase: [at_least: "with at least ${count}", at_most: "with at most ${count}"]}
    - match: {compare: [at_least]}
      set: {limit: [at_least: ["at least ${v}", "${v} or more"]], bound: lowest}
    - match: {compare: [at_most]}
      set: {limit: [at_most: ["at most ${v}", "no more than ${v}", "${v} or less"]], bound: highest}
    - match: {compare: [at_least], type: [date|time]}
      change: {limit: [at_least: ["no earlier than {{ value }}", "{{ value }} or later"]], bound: earliest}
    - match: {compare: [at_most], type: [date|time]}
      change: {limit: [at_most: ["no later than {{ value }}", "{{ value }} or earlier"]], bound: latest}
    - match: {limit: [...], noun: [date|time|day]}
      say: {phrase: "${limit}"}
    - match: {limit: [...]}
      say:
        phrase: "with ${noun.indefinite} of ${limit}"
        tell: ["The ${noun} should be ${limit}.", "The ${noun} has to be ${limit}.", "I need the ${noun} to be ${limit}.", asked: "${limit}."]
        confirm: "The ${noun} should be ${limit}."
        ask: ["What's the ${bound} ${noun} that would work for you?", "What's your limit for the ${noun}?"]

    # "Assigned to", "referred by".
    - match: {predicate: [...], values: '^(?-i:[A-Z])'}
      change: {what: who}
    - match: {predicate: ["assigned|billed|addressed|sent|shipped|delivered|forwarded|escalated to"], taken_by: [transaction]}
      set: {complete: "yes"}
      say: {tell: ["It should be ${predicate} {{ value }}.", "I'd like it ${predicate} {{ value }}."], ask: "${what} should it be ${predicate}?", confirm: "It will be ${predicate} {{ value }}."}
    - match: {predicate: ["... by"]}
      change: {be: was}
    - match: {predicate: [x=...]}
      role: yes
      set: {wh: "${what} it ${be} ${x}", complete: "yes"}
      say:
        label: "${noun}"
        tell: "It ${be} ${x} {{ value }}."
        any: "{{ i_dont_mind }} ${what} it's ${x}."
        ask: "${what} ${be} it ${x}?"
        question: "${what} ${be} it ${x}?"
        answer: "It ${be} ${x} {{ value }}."
        confirm: "It ${be} ${x} {{ value }}."

    # `at` is a day or a time of day with its preposition.
    - match: {type: [date]}
      set: {at: "{{ value.on }}", when: day}
    - match: {type: [time]}
      set: {at: "{{ value.at }}", when: time}
    - match: {type: [category|text]}
      every: {value: ["<weekday>"]}
      set: {at: "on {{ value }}", when: day}
    - match: {at: [...], modifier: [""], described: ["... of (the|an|a) x=<incident>", "when (did) (the) x=<incident> ..."]}
      change: {modifier: "${x}"}
    - match: {at: [...], modifier: ["<incident>"], when: [x=_], taken_by: [transaction]}
      role: yes
      set: {wanted: ["what ${x} it happened"], wh: "what ${x} it happened"}
      say: {tell: ["It happened ${at}.", "That was ${at}.", "It took place ${at}."], ask: ["What ${x} did it happen?", date: "When did it happen?"], answer: "It happened ${at}.", confirm: ["It happened ${at}.", "It took place ${at}."]}
    # Any other reported value gets no role, and so only the plain sentences of its noun.
    - match: {reported: [...], placeholder: [x=_]}
      role: yes
      change: {at: [], direction: []}

    # Names and titles.
    - match: {type: [text], head: [name|title|label], modifier: ["(new) x=<named>"], intent: ["add|create|set|new|make|schedule|start ..."]}
      role: yes
      set: {wh: "what the ${x} is called", wanted: "what to call the ${x}"}
      say:
        label: "${x} name"
        phrase: ["called {{ value }}", "named {{ value }}"]
        tell: ["Call it {{ value }}.", "Name it {{ value }}.", "The ${x} is called {{ value }}.", "It should be called {{ value }}.", "Use the name {{ value }}.", "I'd like to call it {{ value }}."]
        ask: ["What should I call it?", "What's the ${x} called?", "What name should the ${x} have?"]
        question: ["What's it called?", "What's the name of the ${x}?"]
        answer: "It's called {{ value }}."
        confirm: ["It's called {{ value }}.", "The ${x} will be called {{ value }}."]
    - match: {type: [text|category], bearer: [album]}
      role: yes
      set: {wh: [which album it's from, what album it's on]}
      say:
        label: album
        phrase: ["from the album {{ value }}", user: ["off the album {{ value }}", "from the {{ value }} album", "on the album {{ value }}"]]
        tell: ["I'd like something from the album {{ value }}.", "It should be on the album {{ value }}.", "I love the album {{ value }}.", "I like the {{ value }} album.", "Something off {{ value }} {{ would_suit }}."]
        question: ["What album is it from?", "Which album is that on?", "What's the name of the album?"]
        answer: ["It's from the album {{ value }}.", "It's on {{ value }}."]
    - match: {type: [text], bearer: ["x=<work>"], source: [table]}
      role: yes
      set: {task_title: "${placeholder}", task_title_of: "${x}", titled: "${x}"}
    - match: {type: [text], bearer: ["x=<work>"], intent: ["play|watch|stream|borrow ...", "... ticket|tickets"]}
      role: yes
      set: {task_title: "${placeholder}", task_title_of: "${x}", titled: "${x}"}
    # The user wishes for a title only when booking or playing it, and not when renewing or rating it.
    - match: {intent: ["play|watch|stream|listen|borrow ..."]}
      set: {wished: "yes"}
    - set: {wished: "${arranged}"}
    - match: {titled: [event|movie|film|show|match|concert|play], wished: [...]}
      say: {phrase: "for {{ value }}", tell: ["I'd like to see {{ value }}.", "I want to watch {{ value }}.", "I'm interested in {{ value }}.", search: "Is there anything for {{ value }}?"]}
    - match: {titled: [song|track|podcast|episode], intent: ["play|stream|listen ..."]}
      say: {tell: ["I want to hear {{ value }}.", "I'd like to listen to {{ value }}.", "I'm in the mood for {{ value }}."], ask: "What would you like to hear?"}
    # What the user picks from a table, or for something that is arranged.
    - match: {source: [table]}
      set: {picked: "yes"}
    - set: {picked: "${arranged}"}
    - match: {type: [text|category], bearer: ["x=<venue>"], noun: ["_", "_ name", "name of ..."], picked: [...]}
      role: yes
      set: {titled: "${x}"}
      say: {phrase: ["at {{ value }}", "at {{ value }}", "at {{ value }}", user: "at ${x.indefinite} called {{ value }}"], tell: "It's at {{ value }}.", answer: "It's at {{ value }}.", confirm: "It's at {{ value }}."}
    - match: {titled: ["<venue>"], wished: [...]}
      adds: yes
      say: {tell: ["It should be at {{ value }}.", "{{ want_to }} go to {{ value }}."]}
    # "Book a sitter with Ann Lee" would name a second person.
    - match: {type: [text], bearer: ["x=<professional>"], noun: ["_", "_ name", "name of ..."], intent: ["<arrange> (_) $x"]}
      role: yes
      change: {noun: "${x}", nouns: "${x}"}
      say: {chosen: "yes", any: "Any ${x} is fine.", ask: "Which ${x} would you like?", tell: ["I'd like {{ value }}.", "I have {{ value }} in mind."], confirm: "Your ${x} will be {{ value }}."}
    - match: {type: [text], bearer: ["x=<professional>"], noun: ["_", "_ name", "name of ..."], arranged: [...]}
      unless: {x: [technician]}
      role: yes
      set: {wh: "who the ${x} is"}
      change: {noun: "${x}", nouns: "${x}"}
      say: {chosen: "yes", any: "Any ${x} is fine.", ask: ["Which ${x} would you like?", "Who would you like to see?", "Which ${x} do you have in mind?"], phrase: "with {{ value }}", tell: ["I'd like to see {{ value }}.", "I have {{ value }} in mind.", "It should be with {{ value }}."], question: "Who's the ${x}?", confirm: "It's with {{ value }}."}
    - match: {type: [text], source: [table], noun: ["(_) name|title", product|item], bearer: [x=_]}
      unless: {x: ["name|title|<person>|<creator>|<area>|<stop>|<user>|<recipient>|first|last|full|job|actor|director"]}
      role: yes
      set: {titled: "${x}", task_title: "${placeholder}", task_title_of: "${x}"}
    - match: {titled: [x=_]}
      adds: yes
      change: {noun: "${x}", nouns: ["${x.synonyms}", "name of the ${x}"]}
      say:
        tell: ["The ${x} is called {{ value }}.", asked: ["It's called {{ value }}.", "The one called {{ value }}."]]
        ask: ["Which ${x.synonyms}?", "Which ${x} is it for?", "What's the name of the ${x}?"]
        question: ["Which ${x} is it?", "What's the ${x} called?"]
    - match: {titled: [x=_], wished: [...]}
      adds: yes
      say:
        tell: ["The ${x.synonyms} I want is {{ value }}.", "I have {{ value }} in mind.", "I was thinking of {{ value }}.", asked: "{{ id_prefer }} {{ value }}."]
        chosen: "yes"
        any: ["Any ${x} is fine.", "I don't have a particular ${x} in mind."]
        ask: ["Which ${x.synonyms} do you have in mind?", "{{ may_i_ask }} which ${x} you want?"]

    # People.
    - match: {type: [text|category], bearer: ["x=<creator>"], sought: ["<work>|music|title|catalog|catalogue|artwork|painting"]}
      role: yes
      set: {wh: [who it's by, "who the ${x} is"], task_creator: "${placeholder}"}
      change: {noun: "${x}", nouns: ["${x}", "name of the ${x}"]}
      say:
        phrase: ["by {{ value }}", "by {{ value }}", "by {{ value }}", "user, search": "from {{ value }}", user: "by the ${x} {{ value }}"]
        tell: ["It should be by {{ value }}.", search: ["I'd like something by {{ value }}.", "I like {{ value }}.", "I'm a big fan of {{ value }}.", "Anything by {{ value }} {{ would_suit }}."], transaction: ["I want the one by {{ value }}.", "It's by {{ value }}."]]
        ask: ["Which ${x}?", "Who should it be by?", "Which ${x} do you have in mind?"]
        question: ["Who is it by?", "Who's the ${x}?", "Which ${x} is that?"]
        answer: ["It's by {{ value }}.", "That one is by {{ value }}."]
        confirm: "It's by {{ value }}."
    - match: {type: [text|category], bearer: [x=actor|director], source: [table]}
      role: yes
      set: {choice: "yes", by: "${x.credited}"}
      say: {phrase: "${by} {{ value }}", tell: ["I'd like something ${by} {{ value }}.", "Anything ${by} {{ value }} {{ would_suit }}.", "I'm a fan of {{ value }}."]}
    - match: {type: [text], noun: ["x=<recipient> (account) (name)"], intent: ["send|transfer|pay|make|wire ..."]}
      role: yes
      set: {task_recipient: "${placeholder}", wanted: [who it's for, who should get it]}
      change: {noun: "${x}", nouns: ["${x}", "name of the ${x}"]}
      say:
        phrase: "to {{ value }}"
        tell: ["Send it to {{ value }}.", "It's for {{ value }}.", "It goes to {{ value }}.", "{{ id_like }} send it to {{ value }}.", "{{ value }} should get it.", asked: ["To {{ value }}.", "Please send it to {{ value }}.", "{{ can_you }} send it to {{ value }}?", "{{ want_to }} send it to {{ value }}."]]
        ask: ["Who is it for?", "Who should it go to?", "Who are you sending it to?"]
        answer: "It's going to {{ value }}."
        confirm: ["It goes to {{ value }}.", "It's for {{ value }}."]
    - match: {type: [text|category], bearer: ["x=<person>|<professional>|<recipient>"], noun: ["y=... name", "y=..."]}
      unless: {values: '^(?-i:[a-z])|\d|@'}
      role: yes
      change: {noun: "${y}"}
    - match: {type: [text|category], noun: ["... <person>|<professional>|<recipient>|<creator>|<user>|child|actor|director"]}
      unless: {values: '^(?-i:[a-z])|\d|@'}
      change: {what: who, whats: who's, nouns: "${noun}"}
      adds: yes
      say: {ask: "What's the name of the ${noun}?", question: ["What's the ${noun}'s name?", "{{ can_i_get }} the name of the ${noun}?"]}
    - match: {noun: ["<party>|driver|drivers"], given: [object]}
      change: {what: who, whats: "who ${be}"}
    - match: {type: [text], noun: ["x=<user>|pet|dog|cat|child|baby name"]}
      change: {noun: "${x}'s name", nouns: ["${x}'s name", "name of the ${x}"]}

    # Kinds.
    - match: {type: [text|category], noun: ["<kind>"], description: 'cuisine|food'}
      change: {noun: cuisine, head: cuisine, nouns: cuisine}
    - match: {type: [text|category], noun: ["(...) cuisine (type)", "food (type)"], source: [table]}
      role: yes
      set: {task_kind: "${placeholder}", task_food: "${placeholder}", wh: [what kind of food they serve, what their cuisine is], wanted: what kind of food you'd like}
      change: {noun: cuisine, nouns: [cuisine, type of food]}
      say:
        phrase: ["serving {{ value }} food", user: ["serving {{ value }}", "offering {{ value }} cuisine", "with {{ value }} food"]]
        tell: ["{{ i_want }} {{ value }} food.", "I'm in the mood for {{ value }}.", "I feel like {{ value }} food.", "{{ value }} food {{ would_suit }}.", "I'm craving {{ value }}.", "How about {{ value }} food?", "I could go for some {{ value }}.", "A {{ value }} place {{ would_suit }}.", "I'd like to eat {{ value }}.", "Somewhere that does {{ value }} food, please."]
        any: [Any kind of food is fine., I'll eat anything.]
        ask: ["What kind of food would you like?", "What cuisine are you in the mood for?", "What do you feel like eating?"]
        question: ["What kind of food do they serve?", "What's their cuisine?", "What sort of food do they have?", "Which cuisine do they specialize in?"]
        answer: ["They serve {{ value }} food.", "They specialize in {{ value }} food."]
    - match: {type: [text|category], head: [genre], picked: [...]}
      role: yes
      set: {task_kind: "${placeholder}", wh: what genre it is, choice: "yes"}
      say:
        phrase: "in the {{ value }} genre"
        tell: ["I like the {{ value }} genre.", "Something in the {{ value }} genre, please.", "I'm into {{ value }} stuff.", "I usually go for the {{ value }} ones.", "A {{ value }} one {{ would_suit }}.", "I like {{ value }} ${entity.plural}.", "{{ i_want }} a {{ value }} ${entity}.", "I'm in the mood for {{ value }}."]
        question: ["What genre is ${it}?", "Which genre does it belong to?", "What kind of ${entity} is it?", "What type of ${entity} is that?"]
        answer: "It's in the {{ value }} genre."
    - match: {type: [text|category], head: ["<kind>|profession|trade|role"]}
      every: {value: ["... <professional>"]}
      role: yes
      set: {task_noun: "${placeholder}", wh: what their specialty is, wanted: what kind of specialist you need, complete: "yes"}
      say:
        label: specialty
        tell: ["I need a {{ value }}.", "I'm looking for a {{ value }}.", "I'd like to see a {{ value }}.", "It should be a {{ value }}.", "A {{ value }} is what I need.", asked: "A {{ value }}, please."]
        any: [Any specialty is fine., I don't mind what their specialty is.]
        ask: ["What kind of specialist do you need?", "Which specialty are you looking for?"]
        question: ["What's their specialty?", "What do they specialize in?"]
        answer: "They're a {{ value }}."
        confirm: "You need a {{ value }}."
    - match: {type: [text|category], head: ["<kind>"], source: [table]}
      every: {value: ["... <building>"]}
      role: yes
      set: {task_noun: "${placeholder}", wh: what kind of place it is, wanted: what kind of place you'd like, complete: "yes"}
      say:
        label: type of place
        tell: ["{{ id_prefer }} a {{ value }}.", "It should be a {{ value }}.", "A {{ value }} {{ would_suit }}.", "I'm looking for a {{ value }}."]
        any: [Any kind of place is fine., I don't mind what sort of place it is.]
        ask: ["What kind of place would you like?", "What sort of place do you have in mind?"]
        question: ["What kind of place is it?", "What sort of place is that?"]
        answer: "It's a {{ value }}."
        confirm: "It's a {{ value }}."
    - match: {type: [category], noun: ["<recipient>|destination|target account (type)"]}
      role: yes
      change: {noun: recipient's account type, nouns: recipient's account type}
      say:
        phrase: "into their {{ value }} account"
        tell: ["It should go to their {{ value }} account.", "Put it in their {{ value }} account.", "Send it to their {{ value }}.", "Deposit it into their {{ value }} account."]
        ask: "Which of their accounts should it go to?"
        confirm: "It goes into their {{ value }} account."
    - match: {type: [category], noun: ["(source|origin) account (type)"], intent: ["transfer|send|pay|withdraw|check|get ..."]}
      unless: {value: ["... account"]}
      role: yes
      set: {wanted: which account to use, task_account: "${placeholder}"}
      say:
        phrase: [transaction: [user: ["from my {{ value }} account", "from {{ value }}", "out of my {{ value }} account"], system: "from your {{ value }} account"], lookup: [user: ["for my {{ value }} account", "in {{ value }}", "in my {{ value }} account"], system: "for your {{ value }} account"]]
        tell: ["Use my {{ value }} account.", "It's my {{ value }} account.", "I mean the {{ value }} account.", "{{ id_like }} use {{ value }}.", asked: ["{{ can_you }} use my {{ value }} account?", "{{ want_to }} use my {{ value }} account.", "My {{ value }} account.", "The {{ value }} one.", "The {{ value }} account, please."]]
        ask: ["Which account?", "Which account should I use?", "Which of your accounts is it?"]
        answer: "That's your {{ value }} account."
        confirm: "You're using your {{ value }} account."
    - match: {type: [text|category], noun: ["payment (method|type|mode|source|option)"], value: ["... card|cash|check|cheque|transfer|debit|credit|PayPal"]}
      unless: {value: ["<determiner>|<preposition>|pay|saved|existing|new ...", "... other|none|later|*ly|online|account|plan|balance|<plural>"], values: '\d'}
      role: yes
      set: {wanted: how you'd like to pay}
      change: {noun: payment method, nouns: payment method}
      say: {tell: ["I'll pay by {{ value }}.", "I'd like to pay by {{ value }}.", "I'm paying by {{ value }}."], ask: ["How would you like to pay?", "How will you be paying?"], confirm: "You're paying by {{ value }}."}
    - match: {type: [text|category], noun: [type|category|kind], described: ["type|kind|category of (the|a|an) x=_ ..."]}
      unless: {x: ["<technical>|<adjective>|<participle>"], description: subcategory}
      change: {noun: "${x} type", nouns: "${x} type", modifier: "${x}"}
    - match: {type: [text|category], head: [type|kind], modifier: [x=...]}
      unless: {settled: [...]}
      change: {nouns: ["${x} type", "type of ${x}"]}
    - match: {type: [text|category], head: [type|kind|category], modifier: ["(...) x=<classified>"]}
      unless: {value: ["... $x|other|none|<plural>|<participle>", "... <preposition> ...", _ _ _ ..., "... pass|ticket|card|suite|plan"], quoted: [...], article: [...]}
      role: yes
      set: {task_kind: "${placeholder}", task_kind_of: "${x}", wh: "what kind of ${x} it is", wanted: "what type of ${x} it is"}
      say:
        tell: ["It's a {{ value }} ${x}.", search: ["It should be a {{ value }} ${x}.", "{{ id_prefer }} a {{ value }} ${x}.", "A {{ value }} ${x} {{ would_suit }}.", "I'm looking for a {{ value }} ${x}."], asked: ["A {{ value }} ${x}.", "A {{ value }} one."]]
        any: ["Any type of ${x} is fine.", "{{ i_dont_mind }} what kind of ${x} it is."]
        ask: ["What type of ${x}?", "What kind of ${x} is it?", search: ["What kind of ${x} are you looking for?", "What sort of ${x} do you have in mind?"]]
        question: ["What type of ${x} is it?", "What kind of ${x} is that?"]
        answer: "It's a {{ value }} ${x}."
        confirm: ["It's a {{ value }} ${x}.", "That's a {{ value }} ${x}."]
    - match: {type: [text|category], noun: ["(_) category|subcategory"], taken_by: [search], placeholder: [x=_]}
      role: yes
      set: {wh: "which ${head} it's in", task_category: "${placeholder}"}
      say:
        tell: ["I'm interested in {{ value }}.", "I'm looking for something in the {{ value }} ${head}.", "Look under {{ value }}, please.", "Something to do with {{ value }}, please.", "{{ id_prefer }} {{ value }}."]
        ask: ["Which ${head} are you interested in?", "Which ${head} should I look in?"]
        question: ["Which ${head} does it fall under?", "What kind of ${entity} is it?", "What type of ${entity} is that?"]
        answer: ["It's listed under {{ value }}.", "It's in the {{ value }} ${head}."]
    - match: {type: [category], noun: ["(playback|output) device|speaker"], intent: ["play|cast|stream ..."]}
      role: yes
      say: {phrase: ["on the {{ value }}", user: ["on my {{ value }}", "through the {{ value }}"]], tell: ["Use the {{ value }}.", "I want it on the {{ value }}.", "Play it on my {{ value }}."], ask: "Which device should I use?", confirm: "It will play on the {{ value }}."}
    - match: {type: [number|category], noun: ["(release|publication|model) year"], source: [table]}
      role: yes
      set: {wh: what year it's from, choice: "yes"}
      say: {phrase: "from ${v}", tell: ["It should be from ${v}.", "I'd like something from ${v}."], ask: "From which year?", question: ["What year is it from?", "Which year did it come out?"], answer: ["It's from ${v}.", "It came out in ${v}."]}

    # Journeys. Other things than people are sent from one place to another, so only a journey has "I'm leaving".
    - match: {type: [text|category], noun: ["<origin> (x=<area>|<stop>|place|address|point) (name)"]}
      unless: {noun: [source|start|first], reported: [...]}
      set: {direction: from, place: "${x}"}
    - match: {type: [text|category], noun: ["<destination> (x=<area>|<stop>|place|address|point) (name)"]}
      unless: {description: '^location of', noun: [target|end], reported: [...]}
      set: {direction: to, place: "${x}"}
    - match: {direction: [...], intent: ["... <journey> ..."]}
      set: {travel: "yes"}
    - match: {direction: [...], place: ["<stop>"]}
      unless: {intent: ["... ship|shipment|shipping|freight|cargo|container|parcel|package ..."]}
      set: {travel: "yes"}
    - match: {direction: [from], place: ["x=<stop>"]}
      role: yes
      set: {wh: ["which ${x} it leaves from", "what ${x} I'm leaving from"]}
      change: {noun: "departure ${x}", nouns: ["departure ${x}", "origin ${x}"]}
      say: {phrase: "from {{ value }}", ask: "Which ${x} are you leaving from?", question: ["Which ${x} does ${it} leave from?", "What ${x} do I leave from?", "Which ${x} does it depart from?"], answer: ["It leaves from {{ value }}.", "You'll depart from {{ value }}."]}
    - match: {direction: [from], travel: [...]}
      role: yes
      set: {task_from: "${placeholder}", wanted: [where you're leaving from, where your trip starts]}
      change: {noun: starting point, nouns: [starting point, point of departure]}
      say:
        phrase: ["from {{ value }}", "from {{ value }}", "from {{ value }}", user: "leaving from {{ value }}"]
        ask: ["Where are you leaving from?", "Where will you be departing from?", "Where from?", "Where does your trip start?"]
        question: ["Where does it leave from?", "Where does it start?"]
        answer: "It leaves from {{ value }}."
    - match: {direction: [from], travel: [...]}
      say:
        tell: ["{{ im_leaving }} from {{ value }}.", "{{ im_leaving }} from {{ value }}.", "I'm starting from {{ value }}.", "I'm traveling from {{ value }}.", "The trip starts in {{ value }}.", "I'm setting off from {{ value }}.", asked: ["From {{ value }}.", "From {{ value }}, please.", "{{ im_leaving }} from {{ value }}.", "{{ im_leaving }} from {{ value }}.", "{{ im_going }} from {{ value }}."]]
        chosen: "yes"
        any: [I can leave from anywhere., I don't mind where it leaves from.]
        confirm: ["You're leaving from {{ value }}.", "You'll start from {{ value }}."]
    - match: {direction: [to], place: ["x=<stop>"]}
      role: yes
      set: {wh: ["which ${x} it arrives at", "what ${x} it goes to"]}
      change: {noun: "arrival ${x}", nouns: ["arrival ${x}", "destination ${x}"]}
      say: {phrase: "to {{ value }}", ask: "Which ${x} are you going to?", question: ["Which ${x} does ${it} arrive at?", "What ${x} will I get in to?", "Which ${x} does it go to?"], answer: ["It arrives at {{ value }}.", "You'll arrive at {{ value }}."]}
    - match: {direction: [to], travel: [...]}
      role: yes
      set: {task_to: "${placeholder}", wanted: [where you're going, where you'd like to go]}
      change: {noun: destination, nouns: destination}
      say:
        phrase: ["to {{ value }}", "to {{ value }}", "to {{ value }}", user: "going to {{ value }}"]
        reference: [to that same place, to the place we just discussed]
        ask: ["Where are you going?", "Where to?", "What's your destination?", "Where are you headed?"]
        question: "Where does it go?"
        answer: "It goes to {{ value }}."
    - match: {direction: [to], travel: [...]}
      say:
        tell: ["{{ im_going }} to {{ value }}.", "{{ im_going }} to {{ value }}.", "I'm headed to {{ value }}.", "I need to get to {{ value }}.", "My destination is {{ value }}.", "I'm traveling to {{ value }}.", "I'm trying to get to {{ value }}.", asked: ["To {{ value }}.", "To {{ value }}, please.", "I'm off to {{ value }}.", "{{ im_going }} to {{ value }}.", "{{ im_going }} to {{ value }}.", "{{ id_like }} get to {{ value }}."]]
        chosen: "yes"
        any: [Any destination is fine., I don't mind where it goes.]
        confirm: ["You're going to {{ value }}.", "You're headed to {{ value }}."]
    - match: {direction: [from]}
      with: {direction: [to]}
      role: yes
      say: {phrase: [transaction: "from {{ value }}"], tell: ["It's coming from {{ value }}.", "It starts from {{ value }}.", asked: "From {{ value }}."], ask: "Where is it coming from?", confirm: "It's coming from {{ value }}."}
    - match: {direction: [to]}
      with: {direction: [from]}
      role: yes
      say: {phrase: [transaction: "to {{ value }}"], tell: ["It's going to {{ value }}.", "It needs to get to {{ value }}.", asked: "To {{ value }}."], ask: "Where is it going?", confirm: "It's going to {{ value }}."}
    - match: {noun: ["origin|source|base x=currency|language|unit"]}
      set: {converted: from}
      change: {noun: "source ${x}", nouns: "source ${x}"}
    - match: {noun: ["destination|target x=currency|language|unit"]}
      set: {converted: into}
      change: {noun: "target ${x}", nouns: "target ${x}"}
    - match: {converted: [p=_], noun: ["_ x=_"]}
      every: {intent: ["convert|translate|exchange ..."]}
      role: yes
      say: {phrase: "${p} {{ value }}", ask: "${p} which ${x}?"}

    # Places.
    - match: {type: [text|category], noun: [room|location|area|zone], value: [kitchen|bedroom|bathroom]}
      role: yes
      change: {v: "the {{ value }}"}
      say: {tell: ["It's in the {{ value }}.", "It's for the {{ value }}.", asked: "The {{ value }}."], ask: "Which room?", answer: "It's in the {{ value }}.", confirm: "It's for the {{ value }}."}
    - match: {type: [text], noun: ["delivery|shipping address"], taken_by: [transaction]}
      role: yes
      set: {wanted: where it should be delivered}
      say: {tell: ["Deliver it to {{ value }}.", "It should go to {{ value }}.", "Have it sent to {{ value }}."], ask: "Where should it be delivered?", confirm: "It will go to {{ value }}."}
    - match: {type: [text|category], noun: ["x=pickup|drop-off|collection location|place|point|address"], picked: [...]}
      role: yes
      set: {wh: "where the ${x} is", wanted: "where you'd like the ${x}"}
      say: {tell: ["The ${x} should be at {{ value }}.", "I'd like the ${x} at {{ value }}.", asked: "At {{ value }}."], ask: "Where would you like the ${x}?", question: "Where is the ${x}?", answer: "The ${x} is at {{ value }}.", confirm: "The ${x} is at {{ value }}."}
    - match: {type: [text], noun: ["(street|full|<venue>) address"], source: [table]}
      role: yes
      set: {wh: [where it is, where it's located]}
      change: {noun: address, nouns: [address, address, street address, "${nouns}"]}
      say:
        phrase: "at {{ value }}"
        tell: "It's at {{ value }}."
        question: ["Where is ${it} located?", "Where is ${it}?", "Where exactly is it?", "What's their address?", "What street is it on?", "Where are they located?", "{{ can_i_get }} their address?"]
        answer: ["It's at {{ value }}.", "It's located at {{ value }}.", "You'll find it at {{ value }}."]
        confirm: "It's at {{ value }}."
    - match: {type: [text|category], noun: ["event|meeting|appointment location|place"]}
      role: yes
      set: {wh: [where it takes place, where it's being held]}
      change: {nouns: [location, venue]}
      say: {phrase: "at {{ value }}", tell: ["It's at {{ value }}.", "It takes place at {{ value }}.", asked: "At {{ value }}."], ask: "Where is it taking place?", question: ["Where is it being held?", "Where does it take place?"], answer: ["It's at {{ value }}.", "It takes place at {{ value }}."], confirm: "It's at {{ value }}."}
    - match: {type: [text|category], head: ["<area>"]}
      every: {value: [north|south|east|west|centre|center]}
      role: yes
      set: {wh: what part of town it's in}
      change: {v: "the {{ value }}"}
      say:
        phrase: ["in the {{ value }}", "in the {{ value }} of town"]
        reference: [in the same area, in the same part of town]
        tell: ["It should be in the {{ value }}.", "I'd like to be in the {{ value }} of town.", "Somewhere in the {{ value }} {{ would_suit }}.", asked: ["The {{ value }}, please.", "In the {{ value }}."]]
        any: [Any part of town is fine., I don't mind where in town it is.]
        ask: ["Which part of town?", "What area would you like?"]
        question: ["What area is it in?", "Which part of town is that?"]
        answer: ["It's in the {{ value }}.", "It's in the {{ value }} of town."]
        confirm: "It's in the {{ value }}."
    - match: {noun: [location|area|destination], summary: ["(the) city ..."]}
      change: {noun: city, nouns: [city, location]}
    - match: {noun: [destination], description: '^location of'}
      change: {noun: location, nouns: location}
    # A location may be a room or an address, which are not said with "in".
    - match: {type: [text|category], noun: ["(pickup|<venue>|<occasion>) x=<area> (name)"]}
      unless: {values: '^\d|\|\d|\d$', quoted: [...]}
      set: {area: "${x}"}
    - match: {area: [location|area], source: [list]}
      unless: {taken_by: [search|lookup]}
      change: {area: []}
    - match: {area: [...]}
      unless: {picked: [...], taken_by: [lookup]}
      change: {area: []}
    - match: {area: [...]}
      role: yes
      set: {task_place: "${placeholder}", wh: "which ${area} it's in", wanted: "which ${area} you have in mind"}
      say:
        phrase: ["in {{ value }}", "in {{ value }}", "in {{ value }}", "user, search": ["around {{ value }}", "near {{ value }}", "in the {{ value }} area"]]
        reference: [in the same area, in that area, in that same place]
        tell:
          - asked: ["In {{ value }}.", "In {{ value }}, please.", "{{ should_be }} in {{ value }}."]
          - search: ["{{ should_be }} in {{ value }}.", "{{ id_be }} in {{ value }}.", "{{ search_in }} {{ value }}, please.", "Somewhere in {{ value }}.", "Please search around {{ value }}.", "I'm in {{ value }}.", "I'd like something in {{ value }}.", "{{ can_you }} check in {{ value }}?", "I'm interested in the {{ value }} area."]
          - "search, asked": ["{{ search_in }} {{ value }}.", "{{ search_in }} {{ value }}, please.", "{{ can_you }} {{ search_in }} {{ value }}?", "Please {{ search_in }} {{ value }}.", "{{ id_be }} in {{ value }}.", "{{ id_be }} near {{ value }}.", "Somewhere around {{ value }} {{ would_suit }}.", "Anywhere in {{ value }} {{ would_suit }}.", "{{ i_want }} something in {{ value }}."]
          - lookup: ["I'm asking about {{ value }}.", "Check {{ value }}, please.", "I need it for {{ value }}."]
          - transaction: ["It's in {{ value }}.", "That's in {{ value }}."]
        any: ["Any ${area} is fine.", Anywhere is fine., I don't mind where it is.]
        ask: ["Which ${area}?", "In which ${area}?", transaction: "Which ${area} is it in?", search: ["Which ${area} should I search in?", "Where should I look?", "Where would you like me to search?", "What ${area} are you interested in?"]]
        question: ["What ${area} is it in?", "Which ${area} is that in?"]
        answer: ["It's in {{ value }}.", "It's located in {{ value }}."]
        confirm: "It's in {{ value }}."
    - match: {type: [text|category], noun: ["(_) location|site|station|chapel (name)"], arranged: [...], values: '^(?-i:[A-Z])'}
      unless: {modifier: ["<origin>|<destination>|current|home|web ..."]}
      role: yes
      say: {phrase: ["system, transaction": "at {{ value }}"]}
    - match: {head: [number], modifier: ["(...) phone|mobile|contact"], source: [table]}
      set: {wh: [how I can reach them by phone, what number to call]}
      say:
        question: ["What's their phone number?", "How can I reach them by phone?", "What number can I call them on?", "{{ give_me }} their number.", "Is there a number I can call?", "{{ can_i_get }} their phone number?", "What's the number there?", "{{ can_i_get }} their contact information?", "What's their telephone number?", "How do I contact the ${entity}?", "How can I get in touch with them?"]
        answer: ["You can call them at {{ value }}.", "Their number is {{ value }}.", "You can reach them on {{ value }}."]

    # How many. Adults are not the whole party if children are counted too.
    - match: {things: [adults]}
      with: {type: [number], words: ["... children|kids|infants|seniors|child|concessions|juniors ..."]}
      set: {shares_party: "yes"}
    - match: {type: [number], noun: ["number of <party>", "party|group (size)", "size of (the) party|group"], picked: [...]}
      unless: {shares_party: [...]}
      role: yes
      set: {wanted: [how many people it's for, how many of you there are], complete: "yes"}
      say:
        label: number of people
        phrase: ["for {{ value.people }}", "for {{ value.people }}", "for {{ value.people }}", user: "for {{ value }}"]
        reference: for the same number of people
        tell:
          - ["It's for {{ value.people }}.", "I need it for {{ value.people }}.", "It's {{ value.people }} in total.", "Make it for {{ value.people }}.", asked: ["{{ value.people }}.", "For {{ value.people }}, please.", "{{ should_be }} for {{ value.people }}.", "{{ can_you }} make it for {{ value.people }}?"]]
          - other: ["There will be {{ value }} of us.", "We're a group of {{ value }}.", "There are {{ value.people }} in my group.", "We'll be {{ value.people }}.", asked: ["{{ value }} of us.", "{{ value }}, including me."]]
          - one: ["Just {{ value.people }}.", "{{ value.people }}, just me.", "It's only for {{ value }}."]
        any: [The number of people doesn't matter., I don't mind how many people it's for.]
        ask: ["For how many people?", "How many people is it for?", "How many of you will there be?", "How big is your group?", "How many people should I put down?"]
        question: ["How many people is it for?", "How many people does that cover?"]
        answer: ["It's for {{ value.people }}.", "That covers {{ value.people }}."]
        confirm: ["It's for {{ value.people }}.", other: "There will be {{ value }} of you."]
    - match: {things: [x=tickets|seats|rooms]}
      set: {task_count: "${placeholder}.${x}", task_count_of: "${x.singular}"}
    - match: {things: [tickets|seats], after: [""], arranged: [...]}
      role: yes
      say: {phrase: "for {{ value.people }}", reference: for the same number of people, tell: ["It's for {{ value.people }}.", other: "There will be {{ value }} of us."]}
    - match: {type: [number], noun: [quantity|count|number], arranged: [...]}
      role: yes
      set: {wanted: how many you need}
      say: {tell: ["I need {{ value }}.", "I'd like {{ value }}.", "Make it {{ value }}.", other: "I'll take {{ value }} of them."], ask: ["How many?", "How many would you like?", "How many do you need?"], question: "How many are there?", confirm: "You'd like {{ value }}."}
    - match: {type: [number], noun: ["(_) star rating"], picked: [...]}
      role: yes
      set: {task_stars: "${placeholder}", stars: [one: "{{ value }} star", other: "{{ value }} stars"], wh: how many stars it has}
      say:
        phrase: ["rated ${stars}", "with a {{ value }} star rating"]
        tell: ["It should have ${stars}.", "I'd like a {{ value }} star place.", "I want a {{ value }} star rating.", "Something with ${stars}, please."]
        ask: ["How many stars should it have?", "What star rating would you like?"]
        question: "How many stars does it have?"
        answer: ["It has ${stars}.", "It's a {{ value }} star place."]
    - match: {type: [number], head: [rating], source: [table]}
      role: yes
      set: {wh: ["how ${it} is rated", "what rating ${it} has"]}
      change: {nouns: [rating, "${nouns}"]}
      say:
        phrase: [search: ["rated ${v}", "with a rating of ${v}"]]
        tell: [search: ["It should be rated ${v}.", "I'd like a rating of ${v}.", "I want one with a ${v} rating."]]
        question: ["How is ${it} rated?", "What rating does ${it} have?", "How good are the reviews?", "What do people rate ${it}?", "What's their rating?"]
        answer: ["${it} is rated ${v}.", "${it} has a rating of ${v}.", "People give ${it} ${v}."]

    # Money.
    - match: {type: [category], noun: ["price range|level", "budget|price"]}
      role: yes
      set: {wh: [how expensive it is, what the prices are like]}
      change: {noun: price range, nouns: price range}
      say:
        phrase: "in the {{ value }} price range"
        tell: ["It should be in the {{ value }} price range.", "I'm looking for something in the {{ value }} range.", "I'd like the prices to be {{ value }}.", "Something {{ value }} in price, please."]
        any: [The price doesn't matter., I don't mind what it costs., Price isn't an issue.]
        ask: ["What price range are you looking for?", "Do you have a price range in mind?"]
        question: ["How expensive is it?", "How pricey is it?", "What are the prices like?", "How affordable is it?"]
        answer: "It's in the {{ value }} price range."
    - match: {money: [...], noun: ["(payment) amount", "amount paid"], intent: ["pay _ ...", "... pay"], taken_by: [transaction]}
      role: yes
      set: {wanted: how much you'd like to pay}
      say: {chosen: "yes", tell: ["I'd like to pay ${v}.", "I'm paying ${v}.", "Make it ${v}."], ask: "How much would you like to pay?", confirm: "You're paying ${v}."}
    # "Donate for $25" would lack its object.
    - match: {money: [...]}
      unless: {intent: ["donate|pay|tip|withdraw|deposit|give|invest|contribute"]}
      set: {for_amount: "for ${v}"}
    - match: {money: [...], noun: ["(transfer|payment|top-up|recharge|deposit|withdrawal|donation|loan|gift) amount"], taken_by: [transaction]}
      role: yes
      set: {task_amount: "${placeholder}", wanted: how much it should be}
      say:
        chosen: "yes"
        phrase: "${for_amount}"
        tell: ["Make it ${v}.", "It's ${v}.", "{{ should_be }} ${v}.", "{{ can_you }} make it ${v}?", "It comes to ${v}.", "It's for ${v}."]
        ask: ["How much?", "For what amount?", "How much is it for?"]
        confirm: "It's for ${v}."
    - match: {money: [...], head: [balance]}
      unless: {taken_by: [...]}
      set: {wh: what my balance is}
      say: {question: "What's my balance?", answer: ["You have a balance of ${v}.", "Your balance is ${v}.", "The balance stands at ${v}."]}
    - match: {money: [...], noun: ["price|cost|rate|fee|rent per x=_"]}
      role: yes
      set: {wh: ["how much it is per ${x}", "what it costs per ${x}"]}
      say:
        phrase: [search: ["for ${v} per ${x}", "at ${v} per ${x}"]]
        question: ["How much is it per ${x}?", "What does it cost per ${x}?", "How much do they charge per ${x}?", "What would I pay for each ${x}?"]
        answer: ["It's ${v} per ${x}.", "It costs ${v} per ${x}.", "You'd pay ${v} per ${x}."]
    - match: {money: [...], noun: ["(total|ticket|ride|rental|estimated) price|cost|fare|fee|total", "total amount", "order total"]}
      unless: {taken_by: [transaction]}
      role: yes
      set: {wh: [how much it costs, how much it is, what it will cost]}
      say:
        phrase: [search: ["for ${v}", "costing ${v}"]]
        question: ["How much is ${it}?", "How much does ${it} cost?", "What will it cost me?", "How much will I have to pay?", "How much would that be?", "How expensive is it?"]
        answer: ["It costs ${v}.", "It's ${v}.", "That comes to ${v}.", search: "You'd pay ${v}."]
        confirm: ["It comes to ${v}.", "It will cost ${v}."]

    # Days and times of day.
    - match: {noun: [date of birth], my: [my]}
      say: {tell: "I was born {{ value.on }}.", ask: "When were you born?", confirm: "You were born {{ value.on }}."}
    - match: {is_record_date: ["yes"], placeholder: [x=_]}
      role: yes
    - match: {when: [x=_], modifier: ["new ..."], intent: ["... reschedule|move|postpone|rebook|change ..."]}
      role: yes
      set: {wanted: "what ${x} to move it to"}
      change: {at: []}
      say: {chosen: "yes", phrase: [date: "to {{ value }}"], tell: ["I'd like to move it to {{ value }}.", "Move it to {{ value }}, please.", "{{ value }} {{ would_suit }}."], ask: "What ${x} should I move it to?", confirm: "It moves to {{ value }}."}
    # A day of departure ends a stay if the guest also has a day of arrival.
    - match: {type: [date], modifier: [departure]}
      unless: {intent: ["... <journey> ..."]}
      with: {type: [date], noun: [arrival date|day, check-in date|day]}
      change: {modifier: check-out}
    # Beside the date of an appointment, the date of a trip is not the date of the task.
    - match: {type: [date], modifier: ["departure|leaving|journey|travel (start)"], placeholder: [x=_]}
      with: {type: [date], noun: ["(<occasion>) date|day"]}
      role: yes
      say: {tell: ["{{ im_leaving }} ${at}.", "I travel ${at}."], ask: "What day are you leaving?", confirm: "You're leaving ${at}."}
    - match: {at: [...], modifier: ["(outbound) departure|leaving|journey|travel (start)"], when: [x=_]}
      role: yes
      set: {wh: ["what ${x} it leaves"], wanted: "what ${x} you want to leave", planned: "yes"}
      change: {noun: "departure ${head}", nouns: "departure ${head.synonyms}"}
      say:
        phrase: ["${at}", "${at}", "leaving ${at}", "departing ${at}"]
        tell: ["{{ im_leaving }} ${at}.", "{{ im_leaving }} ${at}.", "{{ want_to }} travel ${at}.", "I plan to go ${at}.", asked: ["{{ im_leaving }} ${at}.", "{{ im_leaving }} ${at}.", "{{ want_to }} go ${at}."]]
        any: "I can leave any ${x}."
        ask: ["What ${x} are you leaving?", "What ${x} do you want to travel?", "What ${x} would you like to leave?"]
        question: ["What ${x} does ${it} leave?", time: ["When does it depart?", "When would I be leaving?"]]
        answer: ["It leaves ${at}.", "It departs ${at}."]
        confirm: ["You're leaving ${at}.", "It departs ${at}."]
    - match: {type: [time], modifier: ["(outbound) arrival"], source: [table]}
      role: yes
      set: {wh: [when it arrives, what time it gets in], wanted: when you want to arrive}
      say:
        phrase: "arriving ${at}"
        tell: ["I want to arrive ${at}.", "It should get in ${at}.", "I'd like to get there ${at}."]
        ask: "What time do you want to arrive?"
        question: ["What time does ${it} arrive?", "When does ${it} get in?", "When does ${it} arrive?", "When will I get there?", "What time would I arrive?"]
        answer: ["It arrives ${at}.", "It gets in ${at}.", "You'd get there ${at}."]
    # The "survey date" of "book survey" is the date of the booking.
    - match: {at: [...], noun: ["x=_ date|day|time"], intent: ["book|schedule|reserve|arrange ... $x", "$x book|schedule|booking"], source: [list]}
      unless: {x: ["<occasion>|<start>|<end>|<origin>|<destination>|<journey>|return|installation"]}
      change: {noun: "${head}", modifier: ""}
    - match: {at: [...], noun: ["slot date|day|time"]}
      change: {noun: "${head}", nouns: "${head}", modifier: ""}
    - match: {at: [...], noun: ["(new|preferred) (<occasion>) <date>|<time>", "<date>|<time> of (the) <occasion>", "(<occasion>) time slot"], when: [x=_]}
      unless: {head: [deadline|birthday|anniversary|ETA]}
      role: yes
      set: {wh: "what ${x} it's for", planned: "yes"}
      say:
        tell: ["It's for {{ value }}.", asked: ["${at}.", "${at}, please."], search: ["I'm interested in {{ value }}.", "Check {{ value }}, please."], lookup: ["I'm asking about {{ value }}.", "Check it for {{ value }}."]]
        ask: ["For what ${x}?", "What ${x} is it for?"]
        question: [date: ["What day is it on?", "Which day is that?"], time: ["What time is it at?", "When does ${it} start?", "What time does ${it} begin?"]]
        answer: ["It's ${at}.", "That's ${at}.", "time, search": "It starts ${at}."]
        confirm: "It's ${at}."
        phrase: [search: "${at}", lookup: "${at}"]
    # A field that describes a candidate is not a parameter: "the sailing at 5 PM for $40".
    - match: {planned: [...], source: [list]}
      unless: {taken_by: [...]}
      adds: yes
      say: {phrase: "${at}"}
    - match: {money: [...], head: [price|fare|cost], source: [list]}
      unless: {taken_by: [...], compare: [at_least|at_most]}
      adds: yes
      say: {phrase: "for ${v}"}
    # "Report a fault on Friday" would say when the report is made, so only what is arranged has this phrase.
    - match: {planned: [...], modifier: ["new|preferred (<occasion>)"]}
      set: {arranged: "yes"}
    - match: {planned: [...], arranged: [...], intent: ["order ..."], type: [date]}
      adds: yes
      set: {ordered_for: "yes"}
      say: {phrase: [transaction: "for {{ value }}"]}
    - match: {planned: [...], arranged: [...], modifier: ["(new|preferred) (<occasion>) (time)"]}
      unless: {ordered_for: [...]}
      adds: yes
      say: {phrase: [transaction: ["${at}", "${at}", "${at}", user: "for {{ value }}", date: "for {{ value }}"]]}
    - match: {planned: [...], type: [date]}
      set: {task_date: "${placeholder}"}
    - match: {planned: [...], when: [day]}
      say: {reference: [on the same day, on that same day, on that date]}
    - match: {planned: [...], type: [time]}
      set: {task_time: "${placeholder}"}
    - match: {type: [date], modifier: [x=check-in|check-out], arranged: [...]}
      set: {stays: "${x}"}
    - match: {type: [date], modifier: [arrival], source: [list], intent: ["book|reserve ..."]}
      unless: {intent: ["... <journey>|shipment|freight|cargo|container|delivery|courier ..."]}
      set: {stays: arrival}
    - match: {stays: [x=_]}
      set: {does: "${x.travels}", wanted: "when you'll ${does}"}
      say: {tell: ["I'll ${does} ${at}.", "{{ id_like }} ${does} ${at}.", "{{ want_to }} ${does} ${at}.", "${x} should be ${at}.", "I'm ${does.ing} ${at}."], ask: ["When will you ${does}?", "What day do you want to ${does}?"], confirm: ["You'll ${does} ${at}.", "You're ${does.ing} ${at}."]}
    - match: {at: [...], modifier: ["(new|preferred|<occasion>|car) x=pickup|drop-off|delivery|collection|return|installation|move-in|move-out"], when: [y=_], arranged: [...]}
      unless: {planned: [...], is_record_date: ["yes"]}
      set: {wh: "what ${y} the ${x} is", wanted: "what ${y} you'd like the ${x}"}
      say: {chosen: "yes", tell: ["I'd like the ${x} ${at}.", "The ${x} should be ${at}.", "Set the ${x} for {{ value }}.", "${x} ${at} {{ would_suit }}."], ask: ["What ${y} would you like the ${x}?", "What ${y} should the ${x} be?"], question: "What ${y} is the ${x}?", answer: "The ${x} is ${at}.", confirm: "The ${x} is ${at}."}
    # Only a day that has a partner is the start or the end of a period.
    - match: {at: [...], modifier: ["(<period>|<occasion>) <start>"], when: [x=_], arranged: [...]}
      with: {modifier: ["(...) <end>|return|departure"], type: [date|time]}
      set: {opens: "${x}"}
    - match: {at: [...], modifier: ["(<period>|<occasion>) start|starting|check-in|effective"], when: [x=_], arranged: [...]}
      set: {opens: "${x}"}
    - match: {opens: [x=_]}
      unless: {noun: [pickup time]}
      role: yes
      set: {task_start: "${placeholder}"}
      say: {chosen: "yes", phrase: ["from {{ value }}", "starting ${at}"], reference: [from the same day, from that same day]}
    - match: {opens: [x=_], modifier: ["... start|starting|effective"]}
      set: {wanted: "what ${x} it should start"}
      say: {tell: ["It should start ${at}.", "I'd like it to start ${at}.", "Have it begin ${at}."], ask: ["What ${x} should it start?", "What ${x} would you like it to begin?"], confirm: ["It starts ${at}.", "It begins ${at}."]}
    - match: {at: [...], modifier: ["(<period>|<occasion>) start|starting"], when: [x=_]}
      set: {wh: "what ${x} it starts"}
      say: {question: "What ${x} does it start?", answer: "It starts ${at}."}
    - match: {type: [date], modifier: [return|inbound], at: [...]}
      with: {modifier: ["(outbound) departure|leaving|journey|travel"]}
      role: yes
      adds: yes
      say: {phrase: ["returning ${at}", user: "coming back ${at}"], tell: ["I'll be back ${at}.", "I'm coming back ${at}.", "I need to return ${at}.", "{{ want_to }} come back ${at}.", "{{ id_like }} return ${at}.", "I'll return ${at}."], ask: "When are you coming back?", confirm: "You're coming back ${at}."}
    - match: {when: [day]}
      with: {opens: [day], task_start: [...]}
      set: {follows_start: "yes"}
    - match: {when: [time]}
      with: {opens: [time], task_start: [...]}
      set: {follows_start: "yes"}
    - match: {at: [...], modifier: ["(<period>|<occasion>) <end>"], when: [x=_], arranged: [...], follows_start: [...]}
      role: yes
      set: {task_end: "${placeholder}"}
      adds: yes
      say: {chosen: "yes", phrase: "until {{ value }}", tell: ["I need it until {{ value }}.", "It's until {{ value }}."], ask: "Until when?"}
    - match: {task_end: [...], modifier: ["... end|ending"], when: [x=_]}
      adds: yes
      set: {wanted: "what ${x} it should end"}
      say: {tell: "It should end ${at}.", ask: "What ${x} should it end?", confirm: "It ends ${at}."}
    - match: {at: [...], modifier: ["(<period>|<occasion>) end|ending"], when: [x=_]}
      set: {wh: "what ${x} it ends"}
      say: {question: "What ${x} does it end?", answer: "It ends ${at}."}
    - match: {planned: [...], arranged: [...], when: [x=_]}
      adds: yes
      set: {wanted: ["what ${x} suits you", "what ${x} you have in mind"]}
      say:
        chosen: "yes"
        tell: ["{{ id_like_it }} ${at}.", "{{ value }} {{ would_suit }}.", "Make it {{ value }}.", "Can we do it ${at}?", "I was hoping for {{ value }}.", "It should be ${at}.", "Let's do {{ value }}.", asked: ["{{ id_like_it }} ${at}.", "{{ id_like_it }} ${at}.", "{{ can_you }} make it {{ value }}?", "{{ id_like }} do it ${at}.", time: "Around {{ value }} {{ would_suit }}."]]
        any: ["Any ${x} is fine.", "Any ${x} works for me."]
        ask: ["What ${x} would you like?", "What ${x} works for you?", "What ${x} would suit you best?", "Do you have a ${x} in mind?"]

    # The system repeats the only day and the only time of something that is arranged as part of the task.
    - match: {type: [date]}
      with: {type: [date]}
      set: {shares_type: "yes"}
    - match: {type: [time]}
      with: {type: [time]}
      set: {shares_type: "yes"}
    - match: {at: [...], type: [t=date|time], arranged: [...], compare: [equal]}
      unless: {shares_type: [...], noun: [deadline], modifier: ["... <end>|return|expiry|due"]}
      role: yes
      say: {phrase: ["system, transaction, date": "for {{ value }}", "system, transaction, time": "${at}"]}

    # How long.
    - match: {type: [number], noun: ["number of x=<time_unit>"], taken_by: [...], arranged: [...]}
      set: {span: "${count}", unit: "${x}"}
    - match: {unit: ["<time_unit>"], noun: ["(<period>|<occasion>|timer) <length>", "<length> of <period>|<occasion>"], taken_by: [...], compare: [equal]}
      set: {span: "${v}"}
    - match: {span: [...], compare: [equal]}
      role: yes
      set: {wanted: ["how many ${unit} it's for"]}
      say:
        phrase: "for ${span}"
        tell: ["It's for ${span}.", "It will be ${span} in all.", asked: ["${span}.", "For ${span}."]]
        ask: ["For how many ${unit}?", "How many ${unit} is it for?", "For how long?"]
        question: "How many ${unit} is it for?"
        answer: "It's for ${span}."
        confirm: "It's for ${span}."
    - match: {type: [number|text], noun: ["(estimated) <wait> time|duration", "duration|ETA"]}
      unless: {taken_by: [...]}
      set: {wh: [how long it takes, how long it will take]}
      say: {question: ["How long does it take?", "How long will it take?", "How long will that be?"], answer: ["It takes ${v}.", "It should take ${v}."]}

  lists:
    # Words in the name of an intent that tells of past events, and words that put a value in the past.
    reporting: report, file, log, record, claim, dispute, complaint, appeal, incident, expense, reimbursement, refund, feedback, history, transactions, statement, statements, logs, invoices, orders, payments
    past: did, was, were, had, happened, occurred, began, started, ended, went, bought, of purchase, purchased, noticed, previous, prior, original, originally, old, existing, recent
    # What lasts from one day or time to another.
    period: new, preferred, rental, lease, stay, hire, travel, leave, vacation, course, camp, membership, subscription, plan, policy, coverage, contract, parking, storage, boarding, pass, permit

  forms:
    credited:
      last: {actor: [starring, featuring], director: directed by}
    travels:
      last: {check-in: check in, check-out: check out, arrival: arrive}
