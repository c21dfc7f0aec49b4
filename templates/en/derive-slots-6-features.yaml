# English slots: yes/no slots, and counts of things.
#
# Their phrases begin with "with" or "where", and two phrases with the same first word sound unnatural. So a slot gets a
# phrase only if it is `lone`, which means that no other slot of the intent has the same `link`. The other slots get
# sentences.
language: en

derive:
  patterns:
    adjective: '[a-z]+(?:able|ible|ed|less)|good for .*|[a-z]+ (?:friendly|free|accessible)|in stock|open(?: .*)?|on sale|urgent|vegan|vegetarian|halal|kosher|organic|online|indoor|outdoor|active|automatic|electric|waterproof|remote|private|public|anonymous|direct|nonstop|unisex|spicy|fragile|recurring|free|new|virtual|international|express|paid|overdue|valid|ready'
    they: '^(?:allows|serves|offers|accepts|sells|takes)$'
    countable: 'pool|gym|garden|balcony|garage|terrace|kitchen|elevator|lift|spa|bar|view|receipt|warranty|driver|guide|signature|interview|guest|cover letter|deposit|referral|prescription|reservation|appointment|visa|child seat|helmet|photo|reminder|discount|translator|interpreter|wheelchair|drive through|pet|car|trailer|sauna|projector|whiteboard|invoice|gift card|bag|vase|card|note|tip|copy|notification|confirmation|message|email|text|drink|dessert'
  slots:
    # The kind of yes/no slot: what the entity allows, does, is or has, or what the user wants done.
    - match: {type: yes_no}
      edit: {noun: {'^(private|public) visibility$': "$1", '^(?:wants?|needs?|use|enable) (.+)': "$1"}}
    - match: {type: yes_no, noun: '^(?<x>.+) (?:allowed|welcome|permitted)$'}
      set: {sort: does, does: allows, what: "${x}", link: where}
    - match: {type: yes_no, name: '^(?<v>serves|offers|allows|accepts|includes|provides|supports|takes|sells|arrives|delivers|covers|ships) (?<x>.+)$'}
      set: {sort: does, does: "${v}", what: "${x}", link: where}
    - match: {type: yes_no, name: '^(?:(?:requires?|needs) (?<x>.+)|(?<y>.+) (?:required|needed))$'}
      set: {sort: needs, what: "${x}${y}"}
    - match: {type: yes_no, name: '^(?<v>include|add|bring|send|notify|save|share|keep|leave|allow|receive|show|attach|join|print) (?<x>.+)$'}
      set: {sort: wish, does: "${v}", what: "${x}"}
    - match: {type: yes_no, noun: '^(?<x>(?:shared|private|express|direct|recurring|return|round) (?:ride|trip|flight|room|payment|transfer|ticket|tour|lesson|session|train|bus)|red-eye|half day|gift|member|student|emergency|(?:new|existing|returning) (?:patient|customer|member))$'}
      set: {sort: is, what: "a ${x}"}
    - match: {type: yes_no, noun: '^(?<x><adjective>)$'}
      set: {sort: is, what: "${x}"}
    - match: {type: yes_no, name: '^is (?<x>[a-z]+(?: [a-z]+)?)$'}
      set: {sort: is, what: "${x}"}
    - match: {type: yes_no, name: '^(?:has|have|with) | (?:available|included)$'}
      set: {sort: has}
    - match: {type: yes_no, description: '\b(?:whether|if) (?:or not )?(?<s>(?:an?|the|any\w*|there|it) ?[a-z -]*?) (?<v>is|are|was|were) (?<x>[a-z -]+?)(?: or not)?\.?$'}
      unless: {sort: '.', description: '\b(?:user|customer|desired|wanted|requested|free)\b'}
      set: {sort: clause, subject: "${s}", is: "${v}", what: "${x}"}
    - match: {type: yes_no, noun: '^(?<s>any(?:one|body)) (?<x>[a-z]+)$'}
      set: {sort: anyone, what: "${x}"}
    - match: {type: yes_no, noun: '^(?<s>.+) (?<x>[a-z]{2,}[^e]ed|paid|sent|done|ok|okay)$'}
      set: {sort: clause, subject: "the ${s}", is: is, what: "${x}"}
    - match: {type: yes_no, noun: '^(?<x>.+?)(?: available| included)?$'}
      set: {sort: has, what: "${x}"}
      edit: {what: {'^(<countable>)$': "a $1", '^a ([aeio])': "an $1", '^next day': the next day, '^ok$': OK}}
    - match: {sort: has}
      set: {link: with}
    - match: {type: number, many: '.'}
      set: {link: with}
    - match: {type: category, categorical: "yes", name: '^subtitles?(?: language)?$'}
      set: {link: with, sort: subtitles, lone: "yes"}
    - match: {link: '(?<x>.+)'}
      role: yes
      set: {lone: "yes", plain: "yes"}
    - match: {placeholder: '(?<x>.+)'}
      role: yes
      set: {plain: "yes"}

    - match: {sort: subtitles}
      say:
        label: subtitle language
        phrase: ["with {{ value }} subtitles", =none: without subtitles]
        tell: ["I'd like {{ value }} subtitles.", "Turn on {{ value }} subtitles.", "I need subtitles in {{ value }}.", =none: [I don't want subtitles., "No subtitles, please."]]
        answer: ["It has {{ value }} subtitles.", =none: It has no subtitles.]

    # Counts.
    - match: {plain: "yes", one: '^room$'}
      set: {task_count: "${placeholder}.rooms", lone: "yes"}
    - match: {plain: "yes", one: '^bedroom$'}
      set: {task_beds: "${placeholder}"}
    - match: {plain: "yes", many: '(?<x>.+)', categorical: "yes", values: '^0'}
      say: {tell: [=0: ["No ${x}, please.", "There should be no ${x}.", search: "I don't want any ${x}."]], answer: [=0: "There are no ${x}."]}
    - match: {plain: "yes", one: '^room$'}
      say: {phrase: ["with {{ value }} rooms", =1: "with {{ value }} room"]}
    - match: {lone: "yes", many: '(?<x>.+)'}
      unless: {one: '^room$', company: "yes"}
      set: {task_listed: "yes"}
      say: {phrase: [search: ["with {{ value }} ${x}", =1: "with {{ value }} ${one}"]]}
    - match: {lone: "yes", many: '(?<x>.+)', categorical: "yes", values: '^0'}
      adds: yes
      say: {phrase: [search: [=0: "with no ${x}"]]}
    - match: {plain: "yes", many: '(?<x>.+)'}
      adds: yes
      say:
        label: "number of ${x}"
        tell: ["{{ value }} ${x}, please.", search: "It should have {{ value }} ${x}.", transaction: ["There will be {{ value }} ${x}.", "Put down {{ value }} ${x}."], asked: "{{ value }} ${x}.", =1: ["Just {{ value }} ${one}.", "Only {{ value }} ${one}."]]
        any: ["The number of ${x} doesn't matter.", "Any number of ${x} is fine.", "I don't mind how many ${x} there are."]
        ask: ["How many ${x}?", transaction: "How many ${x} will that be?", search: "How many ${x} would you like?"]
        question: ["How many ${x} are there?", "How many ${x} does it have?", "{{ can_you }} tell me how many ${x} there are?"]
        answer: ["It has {{ value }} ${x}.", =1: "It has {{ value }} ${one}."]
    - match: {plain: "yes", one: '^(?<x>room|bedroom|bathroom|table|bike|car|desk|copy|box)$'}
      adds: yes
      say: {tell: ["I need {{ value }} ${many}.", "I'd like {{ value }} ${many}.", "We'll need {{ value }} ${many}.", "I'm after {{ value }} ${many}.", =1: ["I need {{ value }} ${x}.", "{{ value }} ${x} is enough."]]}

    # Yes or no.
    - match: {lone: "yes", sort: has, what: '(?<x>.+)'}
      say: {phrase: [=yes: "with ${x}", =no: "without ${x}"]}
    - match: {sort: has, what: '(?<x>.+)'}
      say:
        tell:
          - =yes: ["I'd like ${x}.", "I need ${x}.", "I want ${x}.", search: ["It should have ${x}.", "It has to have ${x}.", "Make sure it has ${x}.", "I can't do without ${x}."], transaction: ["Please include ${x}.", "Add ${x}, please."], asked: ["Yes, please.", "Yes, I'd like ${x}.", "Yes, with ${x}."]]
          - =no: ["I don't want ${x}.", "I'd like it without ${x}.", search: "It shouldn't have ${x}.", transaction: "Leave out ${x}, please.", asked: ["No, I don't want that.", "No, without ${x}."]]
        any: ["I don't mind whether it has ${x}.", "With or without ${x}, either is fine.", "I don't care about ${x} either way."]
        ask: ["Would you like ${x}?", "Do you want ${x}?"]
        question: ["Does it have ${x}?", "Do they have ${x}?", "Do you know if it has ${x}?", "Do they offer ${x}?", "{{ can_you }} check if they have ${x}?", "Will I get ${x}?"]
        answer: [=yes: ["It has ${x}.", asked: "Yes, it has ${x}."], =no: ["It doesn't have ${x}.", asked: "No, it doesn't have ${x}."]]
    - match: {sort: does}
      set: {do: "${does}"}
      edit: {do: {'s$': ""}}
    - match: {sort: does}
      set: {task_listed: "yes"}
    - match: {lone: "yes", sort: does, does: '<they>'}
      say: {phrase: [search: [=yes: "where they ${do} ${what}", =no: "where they don't ${do} ${what}"]]}
    - match: {sort: does, what: '(?<x>.+)'}
      say:
        tell:
          - =yes: ["It should ${do} ${x}.", "I need one that ${does} ${x}.", "It has to ${do} ${x}.", "Make sure it ${does} ${x}.", asked: ["Yes, please.", "Yes, it should ${do} ${x}."]]
          - =no: ["It shouldn't ${do} ${x}.", "I want one that doesn't ${do} ${x}.", asked: "No, I'd rather it didn't."]
        any: ["I don't mind whether it ${does} ${x}.", "It doesn't matter if it ${does} ${x} or not."]
        ask: ["Should it ${do} ${x}?", "Do you want one that ${does} ${x}?"]
        question: ["Does it ${do} ${x}?", "Do you know if it ${does} ${x}?", "Can you tell me whether it ${does} ${x}?", "{{ can_you }} check if it ${does} ${x}?"]
        answer: [=yes: ["It ${does} ${x}.", asked: "Yes, it ${does} ${x}."], =no: ["It doesn't ${do} ${x}.", asked: "No, it doesn't ${do} ${x}."]]
    - match: {sort: does, does: '<they>'}
      adds: yes
      say: {question: ["Do they ${do} ${what}?", "Do they ${do} ${what} there?", "Do you know whether they ${do} ${what}?"]}
    - match: {sort: '^is$', what: '(?<x>.+)'}
      say:
        tell:
          - =yes: ["It should be ${x}.", "I'd like it to be ${x}.", search: ["It has to be ${x}.", "I want one that's ${x}.", "Make sure it's ${x}."], transaction: "Make it ${x}.", asked: ["Yes, please.", "Yes, it should be ${x}."]]
          - =no: ["It shouldn't be ${x}.", "I don't want it to be ${x}.", asked: ["No, it shouldn't.", "No, not ${x}."]]
        any: ["I don't mind whether it's ${x}.", "It doesn't matter if it's ${x} or not."]
        ask: ["Should it be ${x}?", "Do you want it to be ${x}?"]
        question: ["Is it ${x}?", "Do you know if it's ${x}?", "Can you tell me whether it's ${x}?", "{{ can_you }} check if it's ${x}?"]
        answer: [=yes: ["It's ${x}.", asked: "Yes, it's ${x}."], =no: ["It isn't ${x}.", asked: "No, it's not ${x}."]]
    - match: {sort: needs, what: '(?<x>.+)'}
      say:
        tell: [=yes: ["It needs ${x}.", "It will need ${x}.", asked: "Yes, it does."], =no: ["It doesn't need ${x}.", "There's no need for ${x}.", asked: "No, it doesn't."]]
        any: "I don't mind whether it needs ${x}."
        ask: "Does it need ${x}?"
        question: ["Does it require ${x}?", "Will I need ${x}?"]
        answer: [=yes: "It requires ${x}.", =no: "It doesn't require ${x}."]
    - match: {sort: wish, what: '(?<x>.+)'}
      say:
        tell: [=yes: ["I'd like to ${does} ${x}.", "I want to ${does} ${x}.", asked: "Yes, please."], =no: ["I don't want to ${does} ${x}.", "There's no need to ${does} ${x}.", asked: "No, I'd rather not."]]
        any: "I don't mind whether we ${does} ${x}."
        ask: ["Would you like to ${does} ${x}?", "Do you want to ${does} ${x}?"]
        question: "Does it ${does} ${x}?"
        answer: [=yes: "It will ${does} ${x}.", =no: "It won't ${does} ${x}."]
    - match: {sort: clause, what: '(?<x>.+)'}
      say:
        tell: [=yes: ["${subject} ${is} ${x}.", asked: "Yes, ${subject} ${is} ${x}."], =no: ["${subject} ${is} not ${x}.", asked: "No, ${subject} ${is} not ${x}."]]
        any: "It doesn't matter whether ${subject} ${is} ${x}."
        ask: "${is} ${subject} ${x}?"
        question: ["${is} ${subject} ${x}?", "Do you know if ${subject} ${is} ${x}?"]
        answer: [=yes: "${subject} ${is} ${x}.", =no: "${subject} ${is} not ${x}."]
    - match: {sort: anyone, what: '(?<x>.+)'}
      say:
        tell: [=yes: "Someone was ${x}.", =no: "Nobody was ${x}."]
        ask: "Was anyone ${x}?"
        question: "Was anyone ${x}?"
        answer: [=yes: "Someone was ${x}.", =no: "Nobody was ${x}."]
    - match: {type: yes_no}
      say: {entry: [=yes: "${noun}: yes", =no: "${noun}: no"]}
