# English slots: codes, contacts, free text, and anything else.
#
# These have no phrase, since none would fit every task. The user gives each in a sentence of its
# own, and `task_listed` has the system confirm them in a list.
language: en

derive:
  slots:
    - match: {plain: "yes"}
      unless: {lone: "yes"}
      set: {task_listed: "yes"}
    - match: {plain: "yes", name: '^(?:phone|mobile|contact|telephone) number$|^contact phone', source: table}
      say:
        label: phone number
        question: ["What's their phone number?", "Can I have the phone number?", "Do you have a contact number?", "How can I reach them by phone?", "What number can I call them on?", "Please give me their number.", "I need their phone number.", "Is there a number I can call?", "{{ can_you }} give me their phone number?", "What's the number there?", "I'd like to call them. What's the number?"]
        answer: ["The phone number is {{ value }}.", "You can call them at {{ value }}.", "Their number is {{ value }}."]
    - match: {plain: "yes", name: '^(?:reference|confirmation|booking) (?:number|code|reference|id)$'}
      say: {question: ["What's the ${noun}?", "Can I have the ${noun}?", "Is there a ${noun}?", "{{ can_you }} give me the ${noun}?", "I'll need the ${noun}."]}
    # The user's personal details.
    - match: {plain: "yes", source: list, name: '^(?:(?:phone|mobile|account|card|policy|passport|member|membership|customer|employee|student|patient|order|booking|tracking|rx|prescription|licen[sc]e|meter|loyalty|user) (?:number|id)|age|date of birth|nationality|citizenship|user ?name|first name|last name|surname|occupation|income|home address|billing address|(?:applicant|customer|user|contact) email|zip code|post ?code|pin)$'}
      set: {mine: "${noun}"}
      edit: {mine: {'^(?:applicant|customer|user|contact) e': e}}
      say:
        tell: ["My ${mine} is {{ value }}.", "My ${mine} is {{ value }}.", "The ${mine} is {{ value }}.", identifier: "Here's my ${mine}: {{ value }}.", asked: ["It's {{ value }}.", "My ${mine} is {{ value }}."]]
        ask: ["What's your ${mine}?", "Could you give me your ${mine}?", "May I have your ${mine}?"]
    - match: {plain: "yes", type: identifier}
      unless: {noun: 'digits$'}
      say:
        tell: ["The ${noun} is {{ value }}.", "Here's the ${noun}: {{ value }}.", "I have the ${noun}. It's {{ value }}.", asked: ["It's {{ value }}.", "That would be {{ value }}."]]
        ask: ["What's the ${noun}?", "Could you give me the ${noun}?", "May I have the ${noun}?"]
    - match: {plain: "yes", type: 'text|category', name: '^(?:pet|dog|cat|child|spouse|partner) name$'}
      edit: {noun: {' name$': "'s name"}}
      say: {tell: ["My ${noun} is {{ value }}.", "The ${noun} is {{ value }}."], ask: "What's your ${noun}?"}
    # Free text.
    - match: {plain: "yes", type: 'text|category', name: '(?:^| )(?:message|text|note|notes|memo|comments?|description|subject|body|reason|problem|issue|question|query|feedback|instructions|summary|content|complaint|keywords?)$'}
      unless: {source: table}
      say:
        tell: ["For the ${noun}, put \"{{ value }}\".", "Use \"{{ value }}\" as the ${noun}.", "Here's what to put for the ${noun}: \"{{ value }}\".", asked: "Just put \"{{ value }}\"."]
        ask: ["What should I put for the ${noun}?", "Could you give me the ${noun}?"]
        answer: "Under ${noun}, it says \"{{ value }}\"."
        entry: "${noun}: \"{{ value }}\""
    - match: {plain: "yes", type: 'text|category', name: '^(?:message|text|note|memo|message (?:text|body))$'}
      adds: yes
      say: {tell: ["It should say \"{{ value }}\".", "Write \"{{ value }}\".", "The ${noun} is \"{{ value }}\"."], ask: "What should it say?"}
    - match: {plain: "yes", name: 'status$'}
      say: {question: ["What's the status?", "Where does it stand?"], answer: ["The status is \"{{ value }}\".", "It's marked as {{ value }}."]}
    - match: {plain: "yes", name: 'hours$', type: text}
      say: {question: ["What are the ${noun}?", "When is it open?"], answer: "Here are the hours: {{ value }}."}
    - match: {plain: "yes", type: 'text|category', name: '^language$'}
      say: {phrase: "in {{ value }}", tell: ["I'd like it in {{ value }}.", "It should be in {{ value }}."], ask: "In which language?", question: "What language is it in?", answer: "It's in {{ value }}."}
    - match: {plain: "yes", type: 'text|category', name: 'category$|^(?:sport|activity|topic)$', description: 'sport|genre|activity|topic'}
      say: {tell: ["I'm interested in {{ value }}.", "I like {{ value }}.", "I'm a fan of {{ value }}.", "I'm really into {{ value }}.", "I'd prefer {{ value }}.", "Something to do with {{ value }}, please."]}
    - match: {plain: "yes", type: 'text|category', name: '^(?:type|kind|category|subcategory)$'}
      say:
        tell: ["The ${noun} should be {{ value }}.", search: ["I'm interested in the {{ value }} category.", "Something in the {{ value }} category, please.", "Look under {{ value }}, please."]]
        ask: ["Which ${noun}?", search: ["What ${noun} are you looking for?", "Is there a ${noun} you're interested in?"]]
        question: ["What ${noun} is it?", "What's the ${noun}?", "Which ${noun} does it fall under?"]
        answer: ["It's listed under {{ value }}.", "It's in the {{ value }} category."]

    # Anything else.
    - match: {plain: "yes", noun: '^(?:estimated|expected) (?:delivery|arrival)$', type: date}
      edit: {noun: {'$': " date"}}
    - set: {be: is, what_is: what's}
    - match: {noun: '[^sui]s$'}
      unless: {noun: ' of |^(?:gas|news|series|species)$', type: 'yes_no|number'}
      edit: {be: {'.+': are}, what_is: {'.+': what are}}
    - match: {type: number, unit: '(?<u>.+)'}
      say:
        tell: ["The ${noun} is {{ value.digits }} ${u}.", "The ${noun} should be {{ value.digits }} ${u}.", asked: "{{ value.digits }} ${u}.", =1: "The ${noun} is {{ value.digits }} ${unit_one}."]
        answer: ["The ${noun} is {{ value.digits }} ${u}.", =1: "The ${noun} is {{ value.digits }} ${unit_one}."]
        entry: ["${noun}: {{ value.digits }} ${u}", =1: "${noun}: {{ value.digits }} ${unit_one}"]
    - match: {type: number}
      say:
        tell: ["The ${noun} is {{ value.digits }}.", "The ${noun} should be {{ value.digits }}."]
        answer: "The ${noun} is {{ value.digits }}."
    - match: {type: money}
      say: {question: ["How much ${be} the ${noun}?", "${what_is} the ${noun}?", "{{ can_you }} tell me the ${noun}?"]}
    - match: {type: date}
      say: {question: ["When ${be} the ${noun}?", "${what_is} the ${noun}?"]}
    - match: {type: 'text|category', noun: '^(?:[a-z]+ )?(?:size|colou?r|flavou?r|topping|crust|style|speed|mode|format|option|package|tier|material|brand|finish|priority|frequency|channel)$'}
      say:
        tell: ["The ${noun} should be {{ value }}.", "For the ${noun}, I'd like {{ value }}.", "I'll go with {{ value }} for the ${noun}.", "Make the ${noun} {{ value }}.", "I'd like the ${noun} to be {{ value }}."]
        ask: ["What ${noun} would you like?", "Which ${noun} do you want?"]
    - match: {type: 'text|category', noun: '^(?:[a-z]+ )?(?:door|device|company|product|item|crop|medication|medicine|department|team|service|provider|operator|network|bank|card|subject|model|make|sport|line|route|platform)$'}
      say: {ask: ["Which ${noun}?", "Which ${noun} is it?"]}
    - say: {label: "${noun}"}
    - unless: {type: yes_no}
      say:
        tell:
          - ["The ${noun} ${be} {{ value }}.", "The ${noun} ${be} {{ value }}."]
          - search: ["The ${noun} should be {{ value }}.", "I'd like the ${noun} to be {{ value }}.", "For the ${noun}, I'd prefer {{ value }}."]
          - transaction: "The ${noun} should be {{ value }}."
        any: ["I don't mind about the ${noun}.", "I have no preference on the ${noun}.", "I'm flexible about the ${noun}.", "I'm not picky about the ${noun}."]
        ask: ["${what_is} the ${noun}?", "Could you tell me the ${noun}?", category: "Which ${noun}?", "search, category": ["Which ${noun} would you like?", "Do you have a preferred ${noun}?"]]
        question: ["${what_is} the ${noun}?", "{{ can_you }} tell me the ${noun}?", "Do you know the ${noun}?", "I'd like to know the ${noun}.", "What about the ${noun}?", "Can I get the ${noun}?"]
        answer: "The ${noun} ${be} {{ value }}."
