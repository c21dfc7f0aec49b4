# English slots: places, means of travel, and the size of a group.
language: en

derive:
  patterns:
    place: 'city|town|location|area|region|district|neighbou?rhood|country|county|province|village'
    from: '^from(?: (?:city|town|location|place|address|<stop>).*)?$|^(?:leaving|departing|travel|going) from$|^origin\b|^departure(?: city| town| location| place| point| <stop>.*)?$|^source(?: city| location| <stop>)$|^start(?:ing)? (?:city|location|point|address|<stop>)|^pickup(?: address| point)?$'
    to: '^to(?: (?:city|town|location|place|address|<stop>).*)?$|^(?:going|travel) to$|^destination\b|^arrival (?:city|town|location|<stop>)|^end (?:city|location|point|address|<stop>)|^drop-off(?: address| point| location)?$'
    stop: 'station|airport|terminal|port|stop'
    venue: 'restaurant|hotel|place|property|theater|theatre|cinema|venue|clinic|hospital|salon|shop|store|gym|branch|studio|pharmacy|garage|school|museum|attraction|cafe|library|campsite|office|consulate|embassy|center|centre|market|spa|club'
  slots:
    - match: {type: 'text|category', name: '^(?<x><venue>)(?: name)?$'}
      set: {venue: "${x}"}
    - match: {type: text, name: '^name$', service: '^(?<x><venue>)'}
      set: {venue: "${x}"}
    - match: {venue: '(?<x>.+)'}
      role: yes
      say:
        label: "${x}"
        phrase: "at {{ value }}"
        tell: ["The ${x} is {{ value }}.", "The ${x} is called {{ value }}.", "I have {{ value }} in mind.", "The ${x} I want is {{ value }}.", "I was thinking of {{ value }}.", "It should be at {{ value }}.", "The name of the ${x} is {{ value }}.", asked: ["It's {{ value }}.", "It's called {{ value }}.", "The one called {{ value }}.", "I'd like {{ value }}."]]
        any: ["Any ${x} is fine.", "I don't mind which ${x} it is.", "I don't have a particular ${x} in mind."]
        ask: ["Which ${x}?", "Which ${x} do you have in mind?", "What's the name of the ${x}?"]
        question: ["Which ${x} is it?", "What's the name of the ${x}?", "What's the ${x} called?"]
        answer: ["It's at {{ value }}.", "The ${x} is {{ value }}."]
    - match: {type: 'text|category', name: '^room$', values: 'kitchen|bedroom|office'}
      role: yes
      say: {phrase: "in the {{ value }}", tell: ["It's for the {{ value }}.", "I mean in the {{ value }}.", asked: ["The {{ value }}.", "In the {{ value }}, please."]], ask: ["Which room?", "In which room?"], answer: "It's in the {{ value }}."}
    - match: {type: category, name: 'device$|speaker$', values: 'speaker|\btv\b'}
      role: yes
      say:
        label: device
        phrase: ["on the {{ value }}", user: ["on my {{ value }}", "through the {{ value }}"]]
        tell: ["Use the {{ value }}.", "I want it on the {{ value }}.", "Put it on the {{ value }}.", "Send it to my {{ value }}.", "I'd rather use the {{ value }}."]
        ask: "Which device should I use?"

    # Journeys.
    - match: {type: 'text|category', name: '<from>', noun: '\b(?<x><stop>)\b'}
      role: yes
      say:
        label: "departure ${x}"
        phrase: "from {{ value }}"
        tell: ["I'm leaving from {{ value }}.", "I want to leave from {{ value }}.", "I'll be starting at {{ value }}.", asked: "From {{ value }}."]
        ask: "Which ${x} are you leaving from?"
        question: ["Which ${x} does it leave from?", "What's the departure ${x}?", "What ${x} do I leave from?", "Which ${x} do I need to go to for the departure?", "{{ can_you }} tell me which ${x} it departs from?", "What's the name of the ${x} I'm leaving from?"]
        answer: ["It leaves from {{ value }}.", "You'll depart from {{ value }}."]
    - match: {type: 'text|category', name: '<from>'}
      role: yes
      set: {task_from: "${placeholder}"}
      say:
        label: starting point
        phrase: ["from {{ value }}", "from {{ value }}", "from {{ value }}", user: "leaving from {{ value }}"]
        tell: ["I'm leaving from {{ value }}.", "I'll be departing from {{ value }}.", "I'm starting from {{ value }}.", "I want to leave from {{ value }}.", "I'm traveling from {{ value }}.", "I'll be coming from {{ value }}.", "The trip starts from {{ value }}.", "I'm setting off from {{ value }}.", "My starting point is {{ value }}.", asked: ["From {{ value }}.", "From {{ value }}, please.", "I'm leaving from {{ value }}.", "I'll be going from {{ value }}."]]
        any: [I can leave from anywhere., I don't mind where it leaves from.]
        ask: ["Where are you leaving from?", "Where will you be departing from?", "Where from?"]
        question: ["Where does it leave from?", "Where does it start?"]
        answer: "It leaves from {{ value }}."
    - match: {type: 'text|category', name: '<to>', noun: '\b(?<x><stop>)\b'}
      role: yes
      say:
        label: "arrival ${x}"
        phrase: "to {{ value }}"
        tell: ["I'm going to {{ value }}.", "I need to get to {{ value }}.", "I want to arrive at {{ value }}.", asked: "To {{ value }}."]
        ask: "Which ${x} are you going to?"
        question: ["Which ${x} does it arrive at?", "What's the arrival ${x}?", "What ${x} will I get in to?", "Which ${x} do I end up at?", "{{ can_you }} tell me which ${x} it goes to?", "What's the name of the destination ${x}?"]
        answer: ["It arrives at {{ value }}.", "You'll arrive at {{ value }}."]
    - match: {type: 'text|category', name: '<to>'}
      unless: {description: '^location of'}
      role: yes
      set: {task_to: "${placeholder}"}
      say:
        label: destination
        tell: ["I'm going to {{ value }}.", "I want to go to {{ value }}.", "I'm headed to {{ value }}.", "I need to get to {{ value }}.", "My destination is {{ value }}.", "I'm traveling to {{ value }}.", "I'll be heading to {{ value }}.", "I'm trying to get to {{ value }}.", asked: ["To {{ value }}.", "To {{ value }}, please.", "I'm going to {{ value }}.", "I'm off to {{ value }}."]]
        any: [Any destination is fine., I don't mind where it goes.]
        ask: ["Where are you going?", "Where to?", "What's your destination?", "Where are you headed?"]
        question: ["Where does it go?", "What's the destination?"]
        answer: "It goes to {{ value }}."
    - match: {task_to: '.'}
      unless: {name: country}
      say: {phrase: "to {{ value }}", reference: [to that same place, to the place we just discussed]}
    - match: {task_to: '.', name: country}
      say: {phrase: "for {{ value }}"}

    # Addresses.
    - match: {type: text, name: '^(?<x>delivery|shipping|mailing|recipient) address$'}
      role: yes
      set: {task_listed: "yes"}
      say:
        tell: ["The ${x} address is {{ value }}.", "Deliver it to {{ value }}.", "It should go to {{ value }}.", "Have it sent to {{ value }}."]
        ask: ["What's the ${x} address?", "Where should it be delivered?"]
    - match: {type: 'text|category', name: '^pickup (?:location|place|station)$'}
      role: yes
      set: {task_listed: "yes"}
      say:
        label: pickup location
        phrase: "from {{ value }}"
        tell: ["The pickup should be at {{ value }}.", "I'd like the pickup at {{ value }}.", "The pickup location is {{ value }}.", "I'll be at {{ value }} for the pickup.", asked: "At {{ value }}."]
        ask: ["Where would you like the pickup?", "What's the pickup location?"]
        question: ["Where is the pickup?", "What's the pickup location?"]
        answer: "The pickup is at {{ value }}."
    - match: {type: text, name: '^(?:(?:street|full|<venue>) )?address$', source: table}
      role: yes
      say:
        label: address
        phrase: "at {{ value }}"
        tell: ["The address is {{ value }}.", "It's at {{ value }}."]
        ask: "What's the address?"
        question: ["What's the address?", "Where is it located?", "{{ can_you }} give me the address?", "What's the street address?", "Where exactly is it?", "I'd like the address, please.", "Do you have the address?", "Can I get the address?", "What street is it on?", "I need the exact address.", "Where would I find it?", "Tell me the address, please."]
        answer: ["The address is {{ value }}.", "It's at {{ value }}.", "It's located at {{ value }}."]
    - match: {type: 'text|category', name: '^(?:event|meeting|appointment) (?:location|place)$'}
      role: yes
      say:
        label: location
        phrase: "at {{ value }}"
        tell: ["It's at {{ value }}.", "The location is {{ value }}.", "It takes place at {{ value }}.", "It will be held at {{ value }}.", asked: "At {{ value }}."]
        ask: ["Where is it taking place?", "What's the location?"]
        question: ["Where is it being held?", "What's the venue?", "Where does it take place?", "Which venue is it at?"]
        answer: ["It's at {{ value }}.", "It takes place at {{ value }}."]
    - match: {type: text, name: 'address$|location$', values: '^[0-9]|\|[0-9]+ [a-z]'}
      role: yes
      set: {task_listed: "yes"}
      say: {tell: ["The ${noun} is {{ value }}.", asked: "It's {{ value }}."]}

    # Towns and their parts.
    - match: {type: 'text|category', values: '^(?:(?:north|south|east|west|centre|center)\|?)+$'}
      role: yes
      say:
        phrase: ["in the {{ value }}", "in the {{ value }} of town"]
        tell: ["It should be in the {{ value }}.", "I'd like to be in the {{ value }} of town.", "I'd prefer the {{ value }}.", "Somewhere in the {{ value }} would be {{ good }}.", "I'll be in the {{ value }} of town.", asked: ["The {{ value }}, please.", "In the {{ value }}."]]
        any: [Any part of town is fine., The area doesn't matter., I don't mind where in town it is.]
        ask: ["Which part of town?", "What area would you like?"]
        question: ["What area is it in?", "Which part of town is that?", "Whereabouts in town is it?"]
        answer: ["It's in the {{ value }}.", "It's in the {{ value }} of town."]
        reference: [in the same area, in the same part of town]
    - match: {type: 'text|category', name: '^(?:current|last|last known) location$'}
      role: yes
      set: {task_listed: "yes"}
      say: {question: ["Where is it now?", "What's the ${noun}?"], answer: "It's in {{ value }} at the moment."}
    - match: {name: '^(?:location|area|destination)$', description: '^(?:the )?city\b'}
      set: {area: city}
    - match: {type: 'text|category', name: '(?:^| )(?:<place>|destination)(?: name)?$'}
      unless: {name: 'birth|issu|residence|home|billing|origin'}
      role: yes
      set: {task_place: "${placeholder}", area: "${noun}"}
      edit: {area: {'^destination$': location, ' name$': "", '.* ': ""}}
      say:
        phrase: ["in {{ value }}", "in {{ value }}", "in {{ value }}", "user, search": ["around {{ value }}", "near {{ value }}", "in the {{ value }} area"]]
        tell:
          - ["The ${area} is {{ value }}.", asked: ["In {{ value }}.", "In {{ value }}, please."]]
          - search: ["It should be in {{ value }}.", "I'll be in {{ value }}.", "Look in {{ value }}, please.", "Somewhere in {{ value }}.", "Please search around {{ value }}.", "I'm in {{ value }}.", "I'd like something in {{ value }}.", "It needs to be in {{ value }}.", "{{ can_you }} check in {{ value }}?", "I'm interested in the {{ value }} area."]
          - "search, asked": ["Try {{ value }}.", "Look in {{ value }}.", "Somewhere around {{ value }}.", "Let's try {{ value }}.", "Search in {{ value }}, please.", "I'm in {{ value }}.", "I was thinking {{ value }}.", "Anywhere in {{ value }}."]
          - lookup: ["I'm asking about {{ value }}.", "Check {{ value }}, please.", "I need it for {{ value }}."]
          - transaction: ["It's in {{ value }}.", "It should be in {{ value }}."]
        any: ["Any ${area} is fine.", Anywhere is fine., I don't mind where it is.]
        ask: ["Which ${area}?", transaction: "Which ${area} is it in?", search: ["Which ${area} do you have in mind?", "Where should I look?", "Where would you like me to search?"]]
        question: ["What ${area} is it in?", "Which ${area} is that in?"]
        answer: "It's in {{ value }}."
        reference: [in the same area, in that area, in that same place]

    # How one travels.
    - match: {type: 'text|category', name: '^(?:airline|carrier)(?: name)?$'}
      role: yes
      say:
        phrase: "on {{ value }}"
        tell: ["I'd like to go with {{ value }}.", "I prefer {{ value }}.", "It should be with {{ value }}.", "I usually travel with {{ value }}.", "I want to use {{ value }}.", "{{ value }} is my first choice."]
        any: ["Any ${noun} is fine.", "I don't mind which ${noun} it is.", "I have no favorite ${noun}."]
        ask: ["Which ${noun} would you like?", "Do you have a preferred ${noun}?"]
        question: ["Which ${noun} is it?", "Who is it with?", "What ${noun} is that with?"]
        answer: ["It's with {{ value }}.", "The ${noun} is {{ value }}."]
    - match: {type: category, name: '(?:seating|flight|travel|cabin|seat|fare|ticket) class|^class$|^cabin$', values: 'economy|business|first|standard'}
      role: yes
      set: {task_listed: "yes"}
      say:
        label: class
        tell: ["I'd like {{ value }} seats.", "I want a {{ value }} fare.", "Make it {{ value }}.", "I'd prefer {{ value }} tickets.", "The seats should be {{ value }}.", "{{ value }} seating, please."]
        any: [Any class is fine., I don't mind which class I'm in., The class doesn't matter.]
        ask: "Which class would you like?"
        question: ["Which class is it?", "What class are the seats?", "What class would I be in?"]
        answer: ["The seats are {{ value }}.", "It's a {{ value }} fare."]
    - match: {type: category, name: 'class$|^cabin$', values: 'economy'}
      say: {phrase: "in {{ value }}"}

    # The size of the group.
    - match: {type: number, name: '^(?:number of |total )?(?:people|persons|party|guests|passengers|travell?ers|riders|adults|attendees|diners|applicants|participants|players|visitors|pax|head ?count)$|(?:party|group) size|^(?:guest|passenger) count$'}
      role: yes
      set: {task_party: "${placeholder}"}
      say:
        label: number of people
        phrase: ["for {{ value.people }}", "for {{ value.people }}", "for {{ value.people }}", user: "for {{ value }}"]
        tell:
          - ["There will be {{ value }} of us.", "It's for {{ value.people }}.", "We're a group of {{ value }}.", "I need it for {{ value.people }}.", "There are {{ value }} of us.", "We'll be {{ value.people }}.", "There are {{ value.people }} in my group.", "It's {{ value.people }} in total.", "Make it for {{ value.people }}."]
          - asked: ["{{ value.people }}.", "{{ value }} of us.", "For {{ value.people }}, please.", "{{ value }}, including me.", "There will be {{ value }} of us."]
          - =1: ["It's for {{ value.people }}.", "Just {{ value.people }}.", "Only {{ value.people }}.", "It's just for {{ value }}."]
        any: [The number of people doesn't matter., I don't mind how many people it's for.]
        ask: ["For how many people?", "How many people is it for?", "How many of you will there be?"]
        question: ["How many people is it for?", "How many people does that cover?"]
        answer: "It's for {{ value.people }}."
        reference: for the same number of people
    - match: {task_party: '.', categorical: "yes"}
      adds: yes
      say: {tell: [=1: [It's just me., It's only for me.]]}
    - match: {type: number, one: '^(?:pet|dog|cat|child|kid|infant|baby)$', many: '(?<x>.+)'}
      say: {phrase: ["with {{ value }} ${x}", =1: "with {{ value }} ${one}"]}
      set: {company: "yes"}
    - match: {type: number, one: '^(?<x>seat|ticket)$'}
      role: yes
      set: {task_count: "${placeholder}.${x}s"}
      say:
        label: "number of ${x}s"
        phrase: "for {{ value.people }}"
        tell: ["I need {{ value.${x}s }}.", "I'd like {{ value.${x}s }}.", "{{ value.${x}s }}, please.", "It's for {{ value.people }}.", "Make it {{ value.${x}s }}.", "There will be {{ value }} of us.", "Get me {{ value.${x}s }}.", "We need {{ value.${x}s }}.", "{{ value.${x}s }} should do it.", =1: ["I need {{ value.${x}s }}.", "Just {{ value.${x}s }}.", "Only {{ value.${x}s }}, for me."]]
        any: "The number of ${x}s doesn't matter."
        ask: ["How many ${x}s?", "How many ${x}s do you need?", "For how many people?"]
        question: "How many ${x}s are there?"
        answer: "It has {{ value.${x}s }}."
        reference: for the same number of people
