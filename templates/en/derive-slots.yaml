# English: how a slot with no wording of its own is worded from its name, description and type.
# docs/packs.md explains the rules. Phrases stand in a sentence in the order of the rules here.
language: en

derive:
  patterns:
    place: 'city|town|location|area|region|district|neighbou?rhood|country|place'
    stop: 'station|airport|terminal|port|stop'
    from: '^from\b|\bfrom$|origin|^departure(?: city| town| location| station| airport| place| point)?$|^source (?:city|location)|^start(?:ing)? (?:city|location|point|address)|^pick ?up(?: address| point)?$'
    to: '^to\b|\bto$|destination|^arrival (?:city|town|location|station|airport)|^end (?:city|location|point|address)|^drop ?off(?: address| point| location)?$'
    kinds: '^(?:[\w ]+(?:ist|or|er|ian|hotel|house|hostel|flat|villa|apartment)\|?|hotel\|?)+$'
    weekdays: '^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day\|?)+$'
  slots:
    # The noun: the name, unless it is run together and the description has it apart.
    - match: {name: '^\w{9,}$|^ref$|^id$', description: '^(?:the |what is the |how much is the )?(?<n>[a-z]+ [a-z]+)(?: (?:of|for|at|in) .*)?$'}
      unless: {description: '^\w+ (?:of|for|at|in|to|the|is|many|much)\b', name: '(?:tion|ment|ture|ance|ence|ity|ory|ers|ing|ist|ent|ect|ble|ed|les|ines)$'}
      set: {noun: "${n}"}
      edit: {noun: {'^A': a, '^B': b, '^C': c, '^D': d, '^E': e, '^F': f, '^L': l, '^M': m, '^O': o, '^P': p, '^R': r, '^S': s, '^T': t}}
    - set: {noun: "${name}"}
      edit:
        noun:
          '^(?:is|has|have|are|offers|serves|allows|needs|includes|with) ': ""
          '^(?:num|no|nr|number|count)(?: of)? (\w)': "number of $1"
          '^book(day|time|people|stay|date)$': "$1"
          '^(\w+)id$': "$1 ID"
          '\bid\b': ID
          '^(?:val|pa|flu|liqu|gr|k|b|a) ID$': "${0}#"
          ' ID#': id
          '^phone$': phone number
          '^ref$': reference number
          '^(\w+) of (?:event|location)$': "$1"
          '^where to$': destination
          '^airlines$': airline
          '^actors$|^starring$': actor
          '^directed by$': director
          '^from ': "departure "
          '^to ': "arrival "
          '^(?:aggregate|approximate) ': ""
          '\bcheck (in|out)\b': "check-$1"
          '\bdropoff\b': drop-off
          '\bwifi\b': Wi-Fi
          '\bredeye\b': red-eye
          '^stars$': star rating
          '^people$': number of people
          '^stay$': length of stay
          '^((?:passenger|travell?er|guest|adult|rider|seat|ticket|room|night|transfer|stop|bedroom|bathroom|bag)s)$': "number of $1"
    - say: {label: "${noun}"}
    - match: {type: 'text|category', name: 'name$|departure|destination|address|city|day$'}
      unless: {values: '(?-i:[A-Z])'}
      say: {spell: title}
    - match: {type: identifier, name: 'post ?code'}
      say: {spell: upper}
    - match: {type: 'text|category', name: 'genre|^type$|(?:car|event|ride|fare|room) type|class$'}
      say: {spell: lower}
    - match: {type: category, name: category}
      say: {spell: lower}

    # What a task can take into its own words: "an Italian restaurant", "a dentist", "two tickets".
    - match: {type: 'text|category', name: '^(?:\w+ )?(?:type|kind|category|special(?:i?ty|ization))$', values: '<kinds>'}
      set: {task_noun: "${placeholder}"}
    - match: {type: 'text|category', name: 'cuisine|^food|genre|^(?:\w+ )?(?:type|kind)$|category$|class$'}
      unless: {name: 'account|payment', values: '<kinds>'}
      set: {task_kind: "${placeholder}"}
    - match: {type: number, noun: '^number of (?<x>ticket|seat|room)s$'}
      set: {task_count: "${placeholder}", task_unit: "${x}"}
    - match: {type: money, name: 'amount'}
      set: {task_amount: "${placeholder}"}
    - match: {type: text, name: '^(?:(?:event|movie|film|show|match|concert|course|tour|song|track|book|game|product|item|hotel) )(?:name|title)$|^(?:title|track)$'}
      unless: {service: calendar}
      set: {task_title: "${placeholder}"}

    # Yes or no. `is` is what the thing is, `has` what it has.
    - match: {type: yes_no, noun: '^(?<x>.+) (?:allowed|welcome|permitted)$'}
      role: yes
      say:
        label: "policy on ${x}"
        phrase: [=yes: ["that allows ${x}", "with ${x} allowed"], =no: "that doesn't allow ${x}"]
        tell: [=yes: ["It has to allow ${x}.", "I need a place that allows ${x}.", asked: "Yes, please."], =no: ["It shouldn't allow ${x}.", asked: "No, I'd rather it didn't."]]
        any: ["I don't mind whether it allows ${x}."]
        ask: ["Should it allow ${x}?", "Do you need one that allows ${x}?"]
        question: ["Do they allow ${x}?", "Does it allow ${x}?", "{{ can_you }} check if they allow ${x}?"]
        answer: [=yes: ["They allow ${x}.", asked: "Yes, they allow ${x}."], =no: ["They don't allow ${x}.", asked: "No, they don't allow ${x}."]]
    - match: {type: yes_no, name: '^(?<v>serves|offers|allows|accepts|includes|requires|provides|supports|takes|sells|arrives|delivers|needs) (?<x>.+)$'}
      role: yes
      set: {base: "${v}", what: "${x}"}
      edit: {base: {'s$': ""}, what: {'^next day': the next day}}
      say:
        phrase: [=yes: "that ${v} ${what}", =no: "that doesn't ${base} ${what}"]
        tell: [=yes: ["It should ${base} ${what}.", "I need one that ${v} ${what}.", asked: "Yes, please."], =no: ["It shouldn't ${base} ${what}.", asked: "No, I'd rather it didn't."]]
        any: ["I don't mind whether it ${v} ${what}."]
        ask: ["Should it ${base} ${what}?", "Do you want one that ${v} ${what}?"]
        question: ["Does it ${base} ${what}?", "Do you know if it ${v} ${what}?", "Can you tell me whether it ${v} ${what}?"]
        answer: [=yes: ["It ${v} ${what}.", asked: "Yes, it does."], =no: ["It doesn't ${base} ${what}.", asked: "No, it doesn't."]]
    - match: {type: yes_no, noun: '^(?<x>shared|private|express|direct|recurring|return) (?<n>\w+)$'}
      role: yes
      say:
        phrase: [=yes: "as a ${x} ${n}", =no: "as a non-${x} ${n}"]
        tell: [=yes: ["I'd like a ${x} ${n}.", "A ${x} ${n} is fine.", asked: "Yes, that's fine."], =no: ["I don't want a ${x} ${n}.", "It shouldn't be a ${x} ${n}.", asked: "No, I'd rather not."]]
        any: ["I don't mind whether it's a ${x} ${n}."]
        ask: ["Would you like a ${x} ${n}?", "Should it be a ${x} ${n}?"]
        question: ["Is it a ${x} ${n}?"]
        answer: [=yes: "It's a ${x} ${n}.", =no: "It isn't a ${x} ${n}."]
    - match: {type: yes_no, name: '^is |^(?:\w+(?:able|ible|ed|less)|good for .*|\w+ friendly|in stock|open(?: .*)?|urgent|vegan|vegetarian|halal|organic|online|indoor|outdoor|active|automatic|electric|waterproof|\w+ free)$'}
      role: yes
      set: {is: "${noun}"}
      edit: {is: {'^red-eye$': a red-eye}}
      say:
        label: "${noun} option"
        phrase: [=yes: "that is ${is}", =no: "that isn't ${is}"]
        tell: [=yes: ["It should be ${is}.", "It has to be ${is}.", "I want one that is ${is}.", asked: "Yes, please."], =no: ["It shouldn't be ${is}.", asked: "No, it shouldn't."]]
        any: ["I don't mind whether it's ${is}.", "It doesn't matter if it's ${is} or not."]
        ask: ["Should it be ${is}?", "Does it need to be ${is}?"]
        question: ["Is it ${is}?", "Do you know if it's ${is}?", "Can you tell me whether it is ${is}?"]
        answer: [=yes: ["It is ${is}.", asked: "Yes, it's ${is}."], =no: ["It isn't ${is}.", asked: "No, it's not ${is}."]]
    - match: {type: yes_no}
      set: {has: "${noun}"}
      edit: {has: {' (?:available|included|required|needed|wanted)$': "", '^(pool|gym|garden|balcony|garage|terrace|kitchen|elevator|lift|spa|bar|view|receipt|warranty|driver|guide)$': "a $1"}}
      say:
        phrase: [=yes: "with ${has}", =no: "without ${has}"]
        tell: [=yes: ["It should have ${has}.", "I'd like ${has}.", "I need ${has}.", asked: "Yes, please."], =no: ["I don't want ${has}.", "I'd like it without ${has}.", asked: "No, without."]]
        any: ["I don't mind whether it has ${has}.", "With or without ${has}, either is fine."]
        ask: ["Would you like ${has}?", "Do you need ${has}?"]
        question: ["Does it have ${has}?", "Do they have ${has}?", "Do you know if it has ${has}?", "Does it come with ${has}?"]
        answer: [=yes: ["It has ${has}.", asked: "Yes, it has ${has}."], =no: ["It doesn't have ${has}.", asked: "No, it doesn't have ${has}."]]

    # Limits.
    - match: {type: time, compare: at_least, name: 'leav|depart'}
      say: {phrase: [at_least: "leaving after {{ value }}"], tell: [at_least: ["I want to leave after {{ value }}.", "It should leave after {{ value }}.", asked: "After {{ value }}."]]}
    - match: {type: time, compare: at_most, name: 'arriv'}
      say: {phrase: [at_most: "arriving by {{ value }}"], tell: [at_most: ["I need to arrive by {{ value }}.", "It should get there by {{ value }}.", asked: "By {{ value }}."]]}
    - match: {type: 'time|date', compare: at_least}
      say: {phrase: [at_least: "no earlier than {{ value }}"], tell: [at_least: ["It can't be before {{ value }}.", asked: "Not before {{ value }}."]]}
    - match: {type: 'time|date', compare: at_most}
      say: {phrase: [at_most: "no later than {{ value }}"], tell: [at_most: ["It can't be after {{ value }}.", asked: "By {{ value }} at the latest."]]}
    - match: {type: money, compare: at_most}
      say:
        phrase: [at_most: ["for at most {{ value }}", "for no more than {{ value }}"]]
        tell: [at_most: ["I can spend up to {{ value }}.", "It shouldn't cost more than {{ value }}.", asked: "{{ value }} at most."]]
        ask: ["What's your budget?", "What's the most you'd like to pay?"]
        any: [The price doesn't matter., Any price is fine.]
    - match: {compare: 'at_least|at_most'}
      edit: {noun: {'^(?:max|min|maximum|minimum) | (?:max|min|limit)$': ""}}
    - match: {compare: at_least}
      say:
        phrase: [at_least: ["with a ${noun} of at least {{ value }}", "with a ${noun} of {{ value }} or more"]]
        tell: [at_least: ["The ${noun} should be at least {{ value }}.", asked: "At least {{ value }}."]]
    - match: {compare: at_most}
      say:
        phrase: [at_most: ["with a ${noun} of at most {{ value }}", "with a ${noun} of {{ value }} or less"]]
        tell: [at_most: ["The ${noun} should be at most {{ value }}.", asked: "{{ value }} at most."]]
    - match: {compare: at_least, type: 'number|money'}
      say: {ask: "What's the lowest ${noun} you would take?"}
    - match: {compare: at_most, type: 'number|money'}
      say: {ask: "What's the highest ${noun} you would take?"}

    # Who or what it is.
    - match: {type: text, name: '^(?<x>recipient|receiver|payee|beneficiary|contact)(?: account)?(?: name)?$'}
      role: yes
      say:
        phrase: "to {{ value }}"
        tell: ["Send it to {{ value }}.", "It's for {{ value }}.", "It goes to {{ value }}.", "The ${x} is {{ value }}."]
        ask: ["Who is it for?", "Who should it go to?", "What's the name of the ${x}?"]
    - match: {type: text, name: '^(?:customer|guest|passenger|patient|client|user|full|first|last|your|holder) ?name$'}
      role: yes
      say: {phrase: "under the name {{ value }}", tell: ["My name is {{ value }}.", "Put it under {{ value }}."], ask: ["What name should I put it under?", "May I have your name?"]}
    - match: {type: text, name: '^(?<x>doctor|dentist|stylist|therapist|lawyer|tutor|teacher|trainer|coach|vet|mechanic|agent|provider|instructor|specialist|plumber|advisor|guide|barber)(?: name)?$'}
      role: yes
      say:
        phrase: "with {{ value }}"
        tell: ["I'd like to see {{ value }}.", "It's with {{ value }}.", "The ${x} is {{ value }}."]
        ask: ["Which ${x} would you like to see?", "What's the name of the ${x}?"]
    - match: {type: text, name: '^(?<x>restaurant|hotel|place|property|theater|theatre|cinema|venue|clinic|hospital|salon|shop|store|gym|branch|studio|pharmacy|garage|school|museum|attraction|cafe|library|campsite)(?: name)?$'}
      role: yes
      say:
        label: "${x}"
        phrase: "at {{ value }}"
        tell: ["The ${x} is {{ value }}.", "It's at {{ value }}.", "I'd like {{ value }}.", "I have {{ value }} in mind."]
        ask: ["Which ${x}?", "Which ${x} do you have in mind?", "What's the name of the ${x}?"]
        question: ["Which ${x} is it?", "What's the name of the ${x}?"]
        answer: ["It's at {{ value }}.", "The ${x} is {{ value }}."]
    - match: {type: text, name: '^name$', service: '^(?<x>restaurant|hotel|clinic|salon|shop|store|gym|attraction|cafe)'}
      role: yes
      say: {phrase: "at {{ value }}", tell: ["The ${x} is called {{ value }}.", "I'd like {{ value }}."], ask: ["Which ${x}?", "What's the name of the ${x}?"]}
    - match: {type: text, name: '^(?:event|movie|film|show|match|concert|course|class|tour) (?:name|title)$'}
      unless: {service: calendar}
      role: yes
      set: {thing: "${name}"}
      edit: {thing: {' \w+$': ""}}
      say:
        label: "${thing}"
        phrase: "for {{ value }}"
        tell: ["The ${thing} is {{ value }}.", "I'm interested in {{ value }}.", "It's called {{ value }}.", "I'd like to see {{ value }}."]
        ask: ["Which ${thing}?", "Which ${thing} are you interested in?", "What's the ${thing} called?"]
    - match: {type: text, name: '^(?:new )?(?:\w+ )?(?:name|title)$'}
      unless: {name: '<stop>|^car '}
      role: yes
      say:
        phrase: ["called {{ value }}", "named {{ value }}"]
        tell: ["It's called {{ value }}.", "The ${noun} is {{ value }}."]
        ask: ["What's it called?", "What's the ${noun}?"]
        question: ["What's it called?", "What's the ${noun}?"]
        answer: ["It's called {{ value }}.", "The ${noun} is {{ value }}."]
    - match: {type: 'text|category', name: '^(?<x>artist|singer|band|author|writer|composer)(?: name)?$'}
      role: yes
      say:
        phrase: "by {{ value }}"
        tell: ["I'd like something by {{ value }}.", "The ${x} is {{ value }}.", "I like {{ value }}.", transaction: "I want the one by {{ value }}."]
        ask: ["Any particular ${x}?", "Which ${x} would you like?"]
        question: ["Who is it by?", "Who's the ${x}?"]
        answer: ["It's by {{ value }}.", "The ${x} is {{ value }}."]
    - match: {type: 'text|category', noun: '^director$'}
      role: yes
      say:
        phrase: "directed by {{ value }}"
        tell: ["I'd like something directed by {{ value }}.", "The director should be {{ value }}.", "I'm a fan of the director {{ value }}."]
        ask: ["Any particular director?", "Do you have a director in mind?"]
        question: ["Who directed it?", "Who's the director?"]
        answer: ["It was directed by {{ value }}.", "The director is {{ value }}."]
    - match: {type: 'text|category', noun: '^(?:actor|cast)$'}
      role: yes
      say:
        phrase: ["starring {{ value }}", "with {{ value }} in it"]
        tell: ["I'd like something with {{ value }} in it.", "It should star {{ value }}."]
        ask: ["Any actor you'd like to see?"]
        question: ["Who's in it?", "Who stars in it?"]
        answer: ["It stars {{ value }}.", "{{ value }} is in it."]
    - match: {type: 'text|category', name: '^album'}
      role: yes
      say:
        phrase: "from the album {{ value }}"
        tell: ["I'd like something from the album {{ value }}.", "It should be on the album {{ value }}."]
        question: ["What album is it from?", "Which album is that on?"]
        answer: ["It's from the album {{ value }}.", "It's on {{ value }}."]

    # What kind it is.
    - match: {type: 'text|category', name: 'cuisine|^food|^category$', description: 'cuisine|food'}
      role: yes
      say:
        label: kind of food
        phrase: ["serving {{ value }} food", "with {{ value }} food"]
        tell: ["I'd like {{ value }} food.", "I'm in the mood for {{ value }}.", "I feel like {{ value }} food.", "{{ value }} food would be {{ good }}."]
        ask: ["What kind of food would you like?", "What cuisine are you in the mood for?", "What type of food?"]
        question: ["What kind of food do they serve?", "What's their cuisine?", "What type of food is it?"]
        answer: ["They serve {{ value }} food.", "The cuisine is {{ value }}."]
    - match: {type: 'text|category', name: 'genre'}
      role: yes
      say:
        phrase: "in the {{ value }} genre"
        tell: ["I'm in the mood for {{ value }}.", "I like {{ value }}.", "Something in the {{ value }} genre, please.", "I'd like the genre to be {{ value }}."]
        ask: ["What genre would you like?", "Which genre are you in the mood for?"]
        question: ["What genre is it?", "What's the genre?", "Which genre does it belong to?"]
        answer: ["The genre is {{ value }}.", "It's in the {{ value }} genre."]
    - match: {type: category, name: 'price ?range|budget|price level'}
      role: yes
      say:
        label: price range
        phrase: "in the {{ value }} price range"
        tell: ["I'd like something {{ value }}.", "It should be in the {{ value }} price range.", "I'm looking for something in the {{ value }} range."]
        ask: ["What price range are you looking for?", "Do you have a price range in mind?"]
        question: ["What's the price range?", "How expensive is it?", "How pricey is it?", "What are the prices like?"]
        answer: ["It's in the {{ value }} price range.", "The price range is {{ value }}."]
    - match: {type: 'text|category', name: '^(?:airlines?|carrier|operator|company|provider)$'}
      role: yes
      say:
        phrase: ["with {{ value }}", "on {{ value }}"]
        tell: ["I'd like to go with {{ value }}.", "I prefer {{ value }}.", "It should be with {{ value }}."]
        question: ["Which ${noun} is it?", "Who is it with?"]
        answer: ["It's with {{ value }}.", "The ${noun} is {{ value }}."]
    - match: {type: category, name: '(?:seating|flight|travel|cabin|seat|fare|ticket) class|^class$|^cabin$'}
      role: yes
      say:
        phrase: "in {{ value }}"
        tell: ["I'd like to travel in {{ value }}.", "I want {{ value }} seats.", "Make it {{ value }}."]
        ask: ["Which class would you like?"]
        answer: ["It's in {{ value }}."]
    - match: {type: category, name: '^(?:recipient|receiver|payee|destination|target|to) account'}
      role: yes
      say:
        label: recipient's account type
        phrase: "into their {{ value }} account"
        tell: ["It should go to their {{ value }} account.", "Put it in their {{ value }} account."]
        ask: ["Which of their accounts should it go to?"]
    - match: {type: category, name: '^(?:source |from )?account(?: type)?$'}
      role: yes
      say:
        phrase:
          - transaction: [user: ["from my {{ value }} account", "from {{ value }}"], system: "from your {{ value }} account"]
          - lookup: [user: ["for my {{ value }} account", "in {{ value }}"], system: "for your {{ value }} account"]
          - search: "for the {{ value }} account"
        tell: ["Use my {{ value }} account.", "It's my {{ value }} account.", asked: ["My {{ value }} account.", "The {{ value }} one."]]
        ask: ["Which account?", "Which account should I use?"]
    - match: {type: category, name: 'device$|speaker$'}
      role: yes
      say: {spell: lower, phrase: "on the {{ value }}", tell: ["Use the {{ value }}.", "I want it on the {{ value }}."], ask: ["Which device should I use?"]}
    - match: {type: category, name: '^subtitles? language$|^subtitles$'}
      role: yes
      say: {phrase: ["with {{ value }} subtitles", =none: without subtitles], tell: ["I'd like {{ value }} subtitles.", =none: I don't want subtitles.], answer: ["It has {{ value }} subtitles.", =none: It has no subtitles.]}
    - match: {type: category, name: 'language$'}
      role: yes
      say: {phrase: "in {{ value }}", tell: ["I'd like it in {{ value }}."], answer: ["It's in {{ value }}."]}
    - match: {type: category, name: '^(?:payment(?: method| type)?|pay with)$'}
      role: yes
      say: {phrase: "paying by {{ value }}", tell: ["I'll pay by {{ value }}."], ask: ["How would you like to pay?"]}
    - match: {type: category, name: '^(?<x>ride|fare|show|room|car|vehicle|ticket|seat|bike|plan|delivery|membership|card|table) (?:type|category)$'}
      role: yes
      set: {with: "${x}"}
      edit: {with: {'^(?:show|delivery)$': for, '^(?:ride|car|vehicle|bike)$': as, '^(?:fare|room|ticket|seat|plan|membership|card|table)$': with}}
      say:
        label: "type of ${x}"
        phrase: "${with} a {{ value }} ${x}"
        tell: ["I'd like a {{ value }} ${x}.", "Make it a {{ value }} ${x}.", "A {{ value }} ${x} would be {{ good }}."]
        ask: ["What type of ${x} would you like?", "Which kind of ${x} do you want?"]
        question: ["What type of ${x} is it?"]
        answer: ["It's a {{ value }} ${x}."]
    - match: {task_noun: '.', values: '(?:ist|or|er|ian)$'}
      say:
        label: specialty
        phrase: "who is a {{ value }}"
        tell: ["I need a {{ value }}.", "I'm looking for a {{ value }}.", "I'd like to see a {{ value }}.", "It should be a {{ value }}.", asked: "A {{ value }}, please."]
        ask: ["What kind of specialist do you need?", "Which specialty are you looking for?"]
        question: ["What's their specialty?", "What kind of specialist are they?"]
        answer: ["They're a {{ value }}."]
    - match: {task_noun: '.'}
      say:
        phrase: "that is a {{ value }}"
        tell: ["I'd like a {{ value }}.", "It should be a {{ value }}.", asked: "A {{ value }}, please."]
        ask: ["What kind of place would you like?"]
        question: ["What kind of place is it?"]
        answer: ["It's a {{ value }}."]
    - match: {type: 'text|category', name: '^(?:\w+ )?(?:type|kind|category)$|^subcategory$|^special(?:i?ty|ization)$'}
      say:
        phrase: "in the {{ value }} category"
        tell: ["The ${noun} should be {{ value }}.", "I'd go for {{ value }}.", "I'm interested in {{ value }}.", "Something in the {{ value }} category, please."]
        ask: ["What ${noun} are you looking for?", "Which ${noun} would you like?"]
        question: ["What ${noun} is it?", "What's the ${noun}?", "What kind is it?"]

    # How many.
    - match: {type: number, name: 'people|persons|party|guests|passengers|travell?ers|riders|adults|group size'}
      role: yes
      say:
        label: number of people
        phrase: ["for {{ value.people }}", "for {{ value.people }}", "for {{ value }}"]
        tell: ["There will be {{ value }} of us.", "It's for {{ value.people }}.", "We are a group of {{ value }}.", "I need it for {{ value.people }}.", asked: "{{ value.people }}.", =1: ["It's for {{ value.people }}.", "Just {{ value.people }}."]]
        any: ["The number of people doesn't matter."]
        ask: ["For how many people?", "How many people is it for?", "How many of you will there be?"]
        question: ["How many people is it for?"]
        answer: ["It's for {{ value.people }}."]
        reference: [for the same number of people]
    - match: {type: number, name: '^stay(?: length)?$|^bookstay$|^(?:number of |num )?(?:days|nights)$|^length of stay$'}
      role: yes
      set: {unit: "${name}"}
      edit: {unit: {'.*night.*': night, '^(?:.*(?:day|stay).*)$': day}}
      say:
        label: "number of ${unit}s"
        phrase: ["for {{ value }} ${unit}s", =1: "for {{ value }} ${unit}"]
        tell: ["It's for {{ value }} ${unit}s.", "I need it for {{ value }} ${unit}s.", asked: "{{ value }} ${unit}s.", =1: "Just {{ value }} ${unit}."]
        ask: ["For how many ${unit}s?", "How many ${unit}s do you need?"]
    - match: {type: number, name: 'star'}
      unless: {name: start}
      role: yes
      say:
        label: star rating
        phrase: ["with {{ value }} stars", "with a {{ value }} star rating", =1: "with {{ value }} star"]
        tell: ["It should have {{ value }} stars.", "I'd like a {{ value }} star place.", =1: "{{ value }} star is enough."]
        ask: ["How many stars should it have?"]
        question: ["How many stars does it have?", "What's its star rating?"]
        answer: ["It has {{ value }} stars.", "It's a {{ value }} star place.", =1: "It has {{ value }} star."]
    - match: {type: number, name: 'rating|score'}
      role: yes
      say:
        label: rating
        phrase: ["with a rating of {{ value.digits }}", "rated {{ value.digits }}"]
        tell: ["It should be rated {{ value.digits }}.", "I'd like a rating of {{ value.digits }}."]
        ask: ["What rating should it have?"]
        question: ["What's the rating?", "How is it rated?", "What rating does it have?", "How good are the reviews?"]
        answer: ["It's rated {{ value.digits }}.", "It has a rating of {{ value.digits }}.", "The rating is {{ value.digits }}."]
    - match: {type: number, name: '^year|year$'}
      role: yes
      say: {phrase: "from {{ value.digits }}", tell: ["I'd like something from {{ value.digits }}."], question: ["What year is it from?", "Which year was that?"], answer: ["It's from {{ value.digits }}."]}
    - match: {type: number, noun: '^number of (?<x>.+?s)$', categorical: "yes", values: '^0'}
      say: {phrase: [=0: "with no ${x}"], tell: [=0: ["I don't want any ${x}.", "No ${x}, please."]], answer: [=0: "There are no ${x}."]}
    - match: {type: number, noun: '^number of (?<x>seat|ticket)s$'}
      role: yes
      say:
        phrase: ["for {{ value.people }}", "for {{ value }}"]
        tell: ["I need {{ value.${x}s }}.", "I'd like {{ value.${x}s }}.", "{{ value.${x}s }}, please.", "It's for {{ value.people }}.", "Make it {{ value.${x}s }}.", "There will be {{ value }} of us.", =1: ["I need {{ value.${x}s }}.", "Just {{ value.${x}s }}."]]
        any: ["The number of ${x}s doesn't matter."]
        ask: ["How many ${x}s?", "How many ${x}s do you need?", "For how many people?"]
        question: ["How many ${x}s are there?"]
        answer: ["It has {{ value.${x}s }}."]
        reference: [for the same number of people]
    - match: {type: number, noun: '^number of (?<x>.+?)s$'}
      adds: yes
      role: yes
      set: {unit: "${x}"}
      edit: {unit: {'^bed$': bedroom, '^bath$': bathroom}}
      say:
        phrase: ["with {{ value }} ${unit}s", =1: "with {{ value }} ${unit}"]
        tell: ["I need {{ value }} ${unit}s.", "I'd like {{ value }} ${unit}s.", "{{ value }} ${unit}s, please.", =1: ["I need {{ value }} ${unit}.", "Just {{ value }} ${unit}."]]
        any: ["The number of ${unit}s doesn't matter."]
        ask: ["How many ${unit}s?", "How many ${unit}s do you need?", "How many ${unit}s would you like?"]
        question: ["How many ${unit}s are there?", "How many ${unit}s does it have?"]
        answer: ["It has {{ value }} ${unit}s.", "There are {{ value }} ${unit}s.", =1: "It has {{ value }} ${unit}."]
    - match: {type: number, description: 'percent'}
      say: {answer: ["The ${noun} is {{ value.digits }} percent.", "The ${noun} is around {{ value.digits }}%."]}
    - match: {type: number, description: '\bin (?<unit>miles per hour|kilomet\w+ per hour|miles|kilomet(?:er|re)s|met(?:er|re)s|minutes|hours|days|weeks|months|years|kilograms|kg|grams|pounds|lit(?:er|re)s|gigabytes|square (?:feet|met\w+))\b'}
      say: {phrase: "with a ${noun} of {{ value.digits }} ${unit}", tell: "The ${noun} should be {{ value.digits }} ${unit}.", answer: "The ${noun} is {{ value.digits }} ${unit}."}
    - match: {type: number, description: '^number of (?<unit>day|hour|minute|week|month|year)s\b'}
      say: {question: ["How many ${unit}s will it take?", "How long will it take?"], answer: ["It will take {{ value }} ${unit}s.", =1: "It will take {{ value }} ${unit}."]}
    - match: {type: number, name: 'temperature'}
      say: {answer: ["The temperature is {{ value.digits }} degrees.", "It will be about {{ value.digits }} degrees."]}
    - match: {type: number, name: 'wait|duration'}
      say: {answer: "The ${noun} is about {{ value.minutes }}."}
    - match: {name: 'duration'}
      say: {question: ["How long does it take?", "What's the ${noun}?"]}

    # Money.
    - match: {type: money, name: 'amount'}
      role: yes
      say:
        label: amount
        phrase: "for {{ value }}"
        tell: ["The amount is {{ value }}.", "Make it {{ value }}.", "It's {{ value }}.", "I'd like it to be {{ value }}."]
        ask: ["How much?", "What's the amount?", "For what amount?"]
        question: ["How much is it?", "What's the amount?"]
    - match: {type: money, name: 'balance'}
      role: yes
      say: {label: balance, answer: ["The balance is {{ value }}.", "You have a balance of {{ value }}."]}
    - match: {type: money, name: '^price per (?<x>\w+)$'}
      role: yes
      say:
        phrase: "for {{ value }} per ${x}"
        question: ["How much is it per ${x}?", "What's the price per ${x}?", "What does it cost per ${x}?"]
        answer: ["It's {{ value }} per ${x}.", "It costs {{ value }} a ${x}."]
    - match: {type: money, name: 'price|cost|fare|fee|rent'}
      role: yes
      say:
        phrase: "for {{ value }}"
        question: ["How much is it?", "How much does it cost?", "What's the ${noun}?", "What will it cost me?", "{{ can_you }} tell me the ${noun}?"]
        answer: ["It costs {{ value }}.", "The ${noun} is {{ value }}."]

    # Where.
    - match: {type: 'text|category', name: '<from>', noun: '(?<x><stop>)'}
      role: yes
      say:
        label: "departure ${x}"
        phrase: "leaving from {{ value }}"
        tell: ["I'm leaving from {{ value }}."]
        ask: ["Which ${x} are you leaving from?"]
        question: ["Which ${x} does it leave from?", "What's the departure ${x}?", "What ${x} do I leave from?"]
        answer: ["It leaves from {{ value }}.", "You'll depart from {{ value }}."]
    - match: {type: 'text|category', name: '<from>'}
      role: yes
      say:
        label: departure point
        phrase: ["from {{ value }}", "from {{ value }}", "leaving from {{ value }}"]
        tell: ["I'm leaving from {{ value }}.", "I'll be departing from {{ value }}.", "I'm starting in {{ value }}.", "I want to leave from {{ value }}.", "I'm traveling from {{ value }}."]
        ask: ["Where are you leaving from?", "Where will you be departing from?", "Where from?"]
        question: ["Where does it leave from?"]
        answer: ["It leaves from {{ value }}."]
    - match: {type: 'text|category', name: '<to>', noun: '(?<x><stop>)'}
      role: yes
      say:
        label: "arrival ${x}"
        phrase: "arriving at {{ value }}"
        tell: ["I'm going to {{ value }}."]
        ask: ["Which ${x} are you going to?"]
        question: ["Which ${x} does it arrive at?", "What's the arrival ${x}?", "What ${x} will I get in to?"]
        answer: ["It arrives at {{ value }}.", "You'll arrive at {{ value }}."]
    - match: {type: 'text|category', name: '<to>'}
      unless: {description: '^location of'}
      role: yes
      say:
        label: destination
        phrase: ["to {{ value }}", "to {{ value }}", "going to {{ value }}"]
        tell: ["I'm going to {{ value }}.", "I want to go to {{ value }}.", "I'm headed to {{ value }}.", "I need to get to {{ value }}.", "My destination is {{ value }}."]
        ask: ["Where are you going?", "Where to?", "What's your destination?", "Where are you headed?"]
        question: ["Where does it go?"]
        answer: ["It goes to {{ value }}."]
        reference: [to that same place, to get there]
    - match: {type: 'text|category', values: '^(?:(?:north|south|east|west|centre|center)\|?)+$'}
      role: yes
      say:
        phrase: ["in the {{ value }}", "in the {{ value }} of town"]
        tell: ["It should be in the {{ value }}.", "I'd like to be in the {{ value }} of town.", asked: "The {{ value }}, please."]
        any: ["Any part of town is fine."]
        ask: ["Which part of town?", "What area would you like?"]
        question: ["What area is it in?", "Which part of town is that?"]
        answer: ["It's in the {{ value }}.", "It's in the {{ value }} of town."]
        reference: [in the same area, in the same part of town]
    - match: {type: 'text|category', name: '^pick ?up (?:location|place|station)$'}
      role: yes
      say:
        phrase: "for pickup at {{ value }}"
        tell: ["I'll pick it up at {{ value }}.", "The pickup should be at {{ value }}."]
        ask: ["Where would you like to pick it up?"]
        answer: ["The pickup is at {{ value }}."]
    - match: {type: text, name: 'address'}
      unless: {name: 'mail'}
      role: yes
      say:
        label: address
        phrase: "at {{ value }}"
        tell: ["The address is {{ value }}.", "It's at {{ value }}."]
        ask: ["What's the address?"]
        question: ["What's the address?", "Where is it located?", "{{ can_you }} give me the address?", "What's their street address?", "Where exactly is it?", "I'd like the address, please.", "Do you have their address?"]
        answer: ["The address is {{ value }}.", "It's at {{ value }}.", "It's located at {{ value }}."]
    - match: {type: 'text|category', name: '^(?:event|meeting|appointment) (?:location|place)$'}
      role: yes
      say:
        label: location
        phrase: "at {{ value }}"
        tell: ["It's at {{ value }}.", "The location is {{ value }}."]
        ask: ["Where is it taking place?"]
        question: ["Where is it being held?", "What's the venue?"]
        answer: ["It's at {{ value }}.", "It takes place at {{ value }}."]
    - match: {type: 'text|category', name: '\b<place>\b|<to>'}
      role: yes
      edit: {noun: {'^destination$': location}}
      say:
        phrase: ["in {{ value }}", "in {{ value }}", "in {{ value }}", "user, search": ["around {{ value }}", "near {{ value }}", "in the {{ value }} area"]]
        tell: ["It should be in {{ value }}.", "I'll be in {{ value }}.", "The ${noun} is {{ value }}.", search: ["Look in {{ value }}, please.", "Somewhere in {{ value }}.", "Try {{ value }}.", "Please search around {{ value }}.", "I'm in {{ value }}."]]
        ask: ["Which ${noun}?", "Which ${noun} do you have in mind?", search: ["Where should I look?", "Where would you like me to search?"]]
        question: ["What ${noun} is it in?"]
        answer: ["It's in {{ value }}."]
        reference: [in the same place, in that area, over there]

    # When.
    - match: {type: date, name: 'check ?in'}
      role: yes
      say:
        phrase: ["checking in {{ value.on }}", "from {{ value }}", "starting {{ value.on }}"]
        tell: ["I'll check in {{ value.on }}.", "I'm arriving {{ value.on }}.", "The check-in date is {{ value }}."]
        ask: ["When will you check in?", "What's your check-in date?", "What day are you arriving?"]
        reference: [checking in on the same day, starting that day]
    - match: {type: date, name: 'pick ?up'}
      role: yes
      say:
        phrase: ["from {{ value }}", "starting {{ value.on }}"]
        tell: ["I'll pick it up {{ value.on }}.", "I need it from {{ value }}.", "The pickup date is {{ value }}."]
        ask: ["What day do you want to pick it up?", "What's the pickup date?"]
        reference: [starting the same day]
    - match: {type: date, name: 'depart|leav|outbound|journey|travel'}
      role: yes
      say:
        label: departure date
        phrase: ["{{ value.on }}", "leaving {{ value.on }}"]
        tell: ["I'm leaving {{ value.on }}.", "I want to travel {{ value.on }}.", "I'd like to leave {{ value.on }}.", "The departure date is {{ value }}."]
        ask: ["What day are you leaving?", "Which day do you want to travel?", "What's your departure date?"]
        answer: ["It leaves {{ value.on }}."]
        reference: [on the same day, leaving that day]
    - match: {type: date, name: '^(?:start|from|begin)'}
      role: yes
      say: {phrase: ["from {{ value }}", "starting {{ value.on }}"], tell: ["It starts {{ value.on }}.", "I'd like to start {{ value.on }}."], ask: ["When does it start?", "From which day?"], answer: ["It starts {{ value.on }}."]}
    - match: {type: date, name: 'check ?out'}
      role: yes
      say:
        phrase: ["checking out {{ value.on }}", "until {{ value }}"]
        tell: ["I'll check out {{ value.on }}.", "I'm staying until {{ value }}.", "The check-out date is {{ value }}."]
        ask: ["When will you check out?", "What's your check-out date?", "Until when are you staying?"]
    - match: {type: date, name: 'return|inbound'}
      role: yes
      say:
        phrase: ["returning {{ value.on }}"]
        tell: ["The return is {{ value.on }}.", "I'd like the return to be {{ value.on }}.", "The return date is {{ value }}."]
        ask: ["What's the return date?", "What day is the return?"]
        answer: ["The return is {{ value.on }}."]
    - match: {type: date, name: 'drop ?off|^end|^to\b|until'}
      role: yes
      say:
        phrase: ["until {{ value }}", "through {{ value }}"]
        tell: ["I need it until {{ value }}.", "The ${noun} is {{ value }}.", "It should run until {{ value }}."]
        ask: ["Until when do you need it?", "What's the ${noun}?"]
    - match: {type: date}
      unless: {name: 'birth|dob|expir|due|issue|release|creat'}
      role: yes
      say:
        label: date
        phrase: ["{{ value.on }}", "{{ value.on }}", "{{ value.on }}", "for {{ value }}"]
        tell: ["It's for {{ value }}.", "I'd like it {{ value.on }}.", "The date is {{ value }}.", "{{ value }} works best for me.", "Let's do {{ value }}."]
        any: [Any day is fine., The date doesn't matter.]
        ask: ["For which day?", "What date would you like?", "Which day works for you?"]
        question: ["What day is it on?", "What's the date?"]
        answer: ["It's {{ value.on }}.", "The date is {{ value }}."]
        reference: [on the same day, that same day, on that date]
    - match: {type: category, values: '<weekdays>'}
      role: yes
      say:
        label: day
        phrase: "on {{ value }}"
        tell: ["It's for {{ value }}.", "I'd like it on {{ value }}.", "{{ value }} works best for me."]
        ask: ["For which day?", "What day would you like?"]
        answer: ["It's on {{ value }}."]
        reference: [on the same day]
    - match: {type: time, name: '^(?:inbound|return) (?:departure|leav)'}
      role: yes
      say:
        label: return departure time
        phrase: "with the return leaving at {{ value }}"
        tell: ["I want the return to leave at {{ value }}."]
        ask: ["What time should the return leave?"]
        question: ["What time does the return leave?"]
        answer: ["The return leaves at {{ value }}."]
    - match: {type: time, name: '^(?:inbound|return) arriv'}
      role: yes
      say:
        label: return arrival time
        phrase: "with the return arriving at {{ value }}"
        question: ["What time does the return get in?", "When do I arrive back?"]
        answer: ["The return arrives at {{ value }}."]
    - match: {type: time, name: 'depart|leav'}
      role: yes
      say:
        label: departure time
        phrase: ["leaving at {{ value }}", "departing at {{ value }}"]
        tell: ["I want to leave at {{ value }}.", "I'd like the one at {{ value }}.", "It should leave at {{ value }}."]
        ask: ["What time do you want to leave?", "What departure time would you like?"]
        question: ["What time does it leave?", "When does it depart?"]
        answer: ["It leaves at {{ value }}.", "It departs at {{ value }}."]
    - match: {type: time, name: 'arriv'}
      role: yes
      say:
        label: arrival time
        phrase: "arriving at {{ value }}"
        tell: ["I want to arrive at {{ value }}.", "It should get in at {{ value }}."]
        ask: ["What time do you want to arrive?"]
        question: ["What time does it arrive?", "When does it get in?", "What's the arrival time?"]
        answer: ["It arrives at {{ value }}.", "It gets in at {{ value }}."]
    - match: {type: time, name: 'pick ?up'}
      role: yes
      say:
        phrase: ["with pickup at {{ value }}"]
        tell: ["I'd like the pickup at {{ value }}.", "The pickup time should be {{ value }}.", "I'll be there for the pickup at {{ value }}."]
        ask: ["What time is the pickup?", "What pickup time would you like?"]
    - match: {type: time, name: '\b(?:start|from|begin|open)'}
      role: yes
      say: {phrase: "starting at {{ value }}", tell: ["It should start at {{ value }}."], ask: ["What time should it start?"], question: ["What time does it start?"], answer: ["It starts at {{ value }}."]}
    - match: {type: time, name: '\b(?:end|until|finish|clos)'}
      role: yes
      say: {phrase: "ending at {{ value }}", tell: ["It should end at {{ value }}."], ask: ["What time should it end?"], question: ["What time does it end?", "Until when?"], answer: ["It ends at {{ value }}."]}
    - match: {type: time}
      role: yes
      say:
        label: time
        phrase: ["at {{ value }}", "at {{ value }}", "at {{ value }}", user: ["around {{ value }}", "for {{ value }}"]]
        tell: ["Make it {{ value }}.", "I'd like it at {{ value }}.", "{{ value }} works best for me.", "The time should be {{ value }}.", asked: ["Around {{ value }}.", "How about {{ value }}?"]]
        any: [Any time is fine., The time doesn't matter.]
        ask: ["What time?", "At what time?", "What time works for you?", "What time would you like?"]
        question: ["What time is it at?", "When does it start?"]
        answer: ["It's at {{ value }}.", "The time is {{ value }}."]

    # Codes and contacts.
    - match: {name: 'phone|mobile|contact number'}
      role: yes
      say:
        label: phone number
        tell: ["My number is {{ value }}.", "The phone number is {{ value }}."]
        ask: ["What's the phone number?"]
        question: ["What's their phone number?", "Can I have the phone number?", "Do you have a contact number?", "How can I reach them by phone?", "What number can I call them on?", "Please give me their number.", "I need their phone number."]
        answer: ["The phone number is {{ value }}.", "You can call them at {{ value }}.", "Their number is {{ value }}."]
    - match: {type: identifier}
      say:
        phrase: ["with the ${noun} {{ value }}"]
        tell: ["The ${noun} is {{ value }}.", "My ${noun} is {{ value }}.", asked: ["It's {{ value }}.", "{{ value }}."]]
        ask: ["What's the ${noun}?", "Could you give me the ${noun}?", "May I have the ${noun}?"]

    # Anything else.
    - match: {type: 'number|money'}
      say: {phrase: "with a ${noun} of {{ value }}"}
    - match: {noun: '[^su]s$'}
      unless: {noun: '^number of', type: 'yes_no|number'}
      say:
        question: ["What are the ${noun}?", "{{ can_you }} tell me the ${noun}?"]
        answer: ["As for the ${noun}: {{ value }}."]
    - unless: {type: yes_no}
      say:
        phrase: ["with {{ value }} as the ${noun}"]
        tell: ["The ${noun} should be {{ value }}.", "I'd like {{ value }} as the ${noun}.", "For the ${noun}, {{ value }}, please."]
        ask: ["What ${noun} would you like?", "What should the ${noun} be?", "Could you tell me the ${noun}?"]
        question: ["What's the ${noun}?", "{{ can_you }} tell me the ${noun}?", "Do you know the ${noun}?", "I'd like to know the ${noun}.", "What is the ${noun}, please?"]
        answer: ["The ${noun} is {{ value }}."]
