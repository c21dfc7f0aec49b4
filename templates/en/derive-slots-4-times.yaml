# English slots: dates, times and lengths of time.
language: en

derive:
  slots:
    # Days on which something begins or happens.
    - match: {type: date, name: 'check-in|^arrival date$'}
      role: yes
      set: {task_start: "${placeholder}"}
      say:
        phrase: ["from {{ value }}", "starting {{ value.on }}"]
        tell: ["I'll check in {{ value.on }}.", "I'm arriving {{ value.on }}.", "The check-in date is {{ value }}.", "I'd like to check in {{ value.on }}.", "My stay starts {{ value.on }}.", "I get there {{ value.on }}.", "Check-in should be {{ value.on }}."]
        ask: ["When will you check in?", "What's your check-in date?", "What day are you arriving?"]
        reference: [starting the same day, starting that day]
    - match: {type: date, name: 'pickup'}
      role: yes
      set: {task_start: "${placeholder}"}
      say:
        phrase: ["starting {{ value.on }}", "for pickup {{ value.on }}"]
        tell: ["I'd like the pickup {{ value.on }}.", "The pickup date is {{ value }}.", "Pickup should be {{ value.on }}.", "I'll need it {{ value.on }}.", "Set the pickup for {{ value }}."]
        ask: ["What day would you like the pickup?", "What's the pickup date?"]
        reference: starting the same day
    - match: {type: date, name: 'depart|leav|outbound|journey|travel'}
      unless: {name: 'return|inbound|\b(?:start|end)\b'}
      role: yes
      set: {task_date: "${placeholder}"}
      say:
        label: departure date
        phrase: "{{ value.on }}"
        tell: ["I'm leaving {{ value.on }}.", "I want to travel {{ value.on }}.", "I'd like to leave {{ value.on }}.", "The departure date is {{ value }}.", "I plan to go {{ value.on }}.", "I'll be setting off {{ value.on }}.", "I need to depart {{ value.on }}.", "My trip starts {{ value.on }}."]
        any: [I can leave any day., I'm flexible on the departure date.]
        ask: ["What day are you leaving?", "Which day do you want to travel?", "What's your departure date?"]
        answer: "It leaves {{ value.on }}."
        reference: [on the same day, on that same day]
    - match: {type: date, name: '^(?:start|from|begin)|start date$'}
      role: yes
      set: {task_start: "${placeholder}"}
      say: {label: start date, phrase: ["from {{ value }}", "starting {{ value.on }}"], tell: ["It should start {{ value.on }}.", "I'd like to start {{ value.on }}.", "The start date is {{ value }}."], ask: ["When should it start?", "From which day?"], question: "When does it start?", answer: "It starts {{ value.on }}."}
    - match: {type: date, name: '^new '}
      role: yes
      say: {phrase: "for {{ value }}", tell: ["The new date should be {{ value }}.", "Move it to {{ value }}.", "I'd like it {{ value.on }}.", "{{ value }} would suit me better."], ask: ["What's the new date?", "Which day would you like instead?"]}
    - match: {type: date, name: 'incident|accident|loss|occur'}
      role: yes
      set: {task_listed: "yes"}
      say: {tell: ["It happened {{ value.on }}.", "The ${noun} is {{ value }}."], ask: ["When did it happen?", "What day did it happen?"], answer: "It happened {{ value.on }}."}
    - match: {type: date, name: '^(?<x>(?:last )?[a-z]+ed)(?: at| on)?$'}
      role: yes
      set: {task_listed: "yes"}
      say: {label: "date it was ${x}", tell: "It was ${x} {{ value.on }}.", ask: "When was it ${x}?", question: "When was it ${x}?", answer: "It was ${x} {{ value.on }}."}
    - match: {type: date, name: '^(?:(?:appointment|visit|show|event|booking|reservation|delivery|meeting|class|session|service|ride|tour|forecast|viewing|lesson|flight|trip|transfer|payment|game|match) )?(?:date|day)$|^when$|^date of (?:visit|appointment)$'}
      role: yes
      set: {task_date: "${placeholder}"}
      say:
        label: date
        phrase: "{{ value.on }}"
        tell:
          - ["It's for {{ value }}.", "The date is {{ value }}.", "I need it for {{ value }}.", asked: ["{{ value.on }}.", "{{ value.on }}, please.", "For {{ value }}."]]
          - transaction: ["I'd like it {{ value.on }}.", "{{ value }} works best for me.", "Let's do {{ value }}.", "Make it {{ value }}.", "I'm free {{ value.on }}.", "Can we do it {{ value.on }}?", "Put it down for {{ value }}.", "I was hoping for {{ value }}."]
          - search: ["I'm interested in {{ value }}.", "Check {{ value }}, please.", "I'm thinking of {{ value }}.", "It should be {{ value.on }}."]
          - lookup: ["I'm asking about {{ value }}.", "Check it for {{ value }}."]
        any: [Any day is fine., The date doesn't matter., I'm flexible on the date., Whichever day you like.]
        ask: ["For which day?", "For what date?", transaction: ["What date would you like?", "Which day works for you?"]]
        question: ["What day is it on?", "What's the date?", "Which day is that?", "What date is that for?"]
        answer: ["It's {{ value.on }}.", lookup: "That's for {{ value }}."]
        reference: [on the same day, on that same day, on that date]
    - match: {type: 'category|text', values: '^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day\|?)+$'}
      role: yes
      say:
        label: day
        phrase: "on {{ value }}"
        tell: ["It's for {{ value }}.", "I'd like it on {{ value }}.", "{{ value }} works best for me.", "It should be on {{ value }}.", "I need it for {{ value }}.", "I was thinking of {{ value }}.", asked: ["On {{ value }}.", "On {{ value }}, please."]]
        any: [Any day is fine., The day doesn't matter.]
        ask: ["For which day?", "What day would you like?"]
        question: ["What day is it on?", "Which day is that?"]
        answer: "It's on {{ value }}."
        reference: on the same day

    # Limits on a time or a date.
    - match: {type: time, compare: at_least, name: 'leav|depart'}
      say: {phrase: [at_least: "leaving after {{ value }}"], tell: [at_least: ["I want to leave after {{ value }}.", "It should leave after {{ value }}.", "I can't leave before {{ value }}.", asked: "After {{ value }}."]]}
    - match: {type: time, compare: at_most, name: 'arriv'}
      say: {phrase: [at_most: "arriving by {{ value }}"], tell: [at_most: ["I need to arrive by {{ value }}.", "It should get there by {{ value }}.", "I have to be there by {{ value }}.", asked: "By {{ value }}."]]}
    - match: {type: 'time|date', compare: at_least}
      say: {phrase: [at_least: "no earlier than {{ value }}"], tell: [at_least: ["It can't be before {{ value }}.", "Anything from {{ value }} on would work.", asked: "Not before {{ value }}."]], ask: "What's the earliest that would suit you?"}
    - match: {type: 'time|date', compare: at_most}
      say: {phrase: [at_most: "no later than {{ value }}"], tell: [at_most: ["It can't be after {{ value }}.", "It has to be by {{ value }}.", asked: "By {{ value }} at the latest."]], ask: "What's the latest that would suit you?"}

    # Times of day.
    - match: {type: time, name: 'depart|leav|journey start'}
      unless: {name: '^(?:inbound|return)'}
      role: yes
      say:
        label: departure time
        phrase: [system: "leaving at {{ value }}", "departing {{ value.at }}", user: "{{ value.at }}"]
        tell: ["I want to leave {{ value.at }}.", "I'd like the one {{ value.at }}.", "It should leave {{ value.at }}.", "I'd like to set off {{ value.at }}.", "I'm planning to depart {{ value.at }}.", "The {{ value }} departure, please."]
        any: [I can leave at any time., The departure time doesn't matter., I don't mind when it leaves.]
        ask: ["What time do you want to leave?", "What departure time would you like?"]
        question: ["What time does it leave?", "When does it depart?", "What's the departure time?", "When would I be leaving?"]
        answer: ["It leaves at {{ value }}.", "It departs at {{ value }}."]
    - match: {type: time, name: 'arriv'}
      unless: {name: '^(?:inbound|return)'}
      role: yes
      say:
        label: arrival time
        phrase: "arriving {{ value.at }}"
        tell: ["I want to arrive {{ value.at }}.", "It should get in {{ value.at }}.", "I'd like to get there {{ value.at }}."]
        any: [I don't mind when it arrives., The arrival time doesn't matter.]
        ask: "What time do you want to arrive?"
        question: ["What time does it arrive?", "When does it get in?", "What's the arrival time?", "When will I get there?", "What time would I arrive?", "Do you know when it arrives?"]
        answer: ["It arrives at {{ value }}.", "It gets in at {{ value }}."]
    - match: {type: time, name: 'pickup'}
      role: yes
      set: {task_listed: "yes"}
      say:
        tell: ["I'd like the pickup {{ value.at }}.", "The pickup time should be {{ value }}.", "I'll be ready for the pickup {{ value.at }}.", "Set the pickup for {{ value }}.", "Pickup {{ value.at }} would be {{ good }}.", asked: ["{{ value.at }}.", "Around {{ value }}."]]
        ask: ["What time would you like the pickup?", "What pickup time would you like?"]
        question: ["What time is the pickup?", "When is the pickup?"]
        answer: "The pickup is at {{ value }}."
    - match: {type: time, name: '^(?<x>open|clos)(?:e|es|s|ing)?\b'}
      role: yes
      set: {does: "${x}", task_listed: "yes"}
      edit: {does: {'^clos$': close}}
      say: {tell: "It should ${does} at {{ value }}.", question: ["What time does it ${does}?", "When do they ${does}?"], answer: "It ${does}s at {{ value }}."}
    - match: {type: time, name: '^(?:available|free) (?:start|from)|^from\b'}
      role: yes
      say: {label: start time, phrase: "from {{ value }}", tell: "It should start {{ value.at }}.", ask: "From what time?", question: "From what time?", answer: "It starts at {{ value }}."}
    - match: {type: time, name: '\b(?:start|begin)'}
      role: yes
      say: {label: start time, phrase: "{{ value.at }}", tell: ["It should start {{ value.at }}.", "I'd like to start {{ value.at }}."], ask: "What time should it start?", question: ["What time does it start?", "When does it begin?"], answer: "It starts at {{ value }}."}
    - match: {type: time, name: '\b(?:end|until|finish)\b|^to\b'}
      role: yes
      say: {label: end time, phrase: "until {{ value }}", tell: ["It should end {{ value.at }}.", "I need it until {{ value }}."], ask: "What time should it end?", question: ["What time does it end?", "Until when?"], answer: "It ends at {{ value }}."}
    - match: {type: time, name: '^(?:new )?(?:alarm|reminder|wake|wake up) time$|^(?:remind|wake) at$'}
      role: yes
      set: {task_time: "${placeholder}"}
      say:
        label: time
        phrase: [transaction: ["for {{ value }}", "for {{ value }}", user: "{{ value.at }}"], search: "at {{ value }}", lookup: "at {{ value }}"]
        tell: ["Set it for {{ value }}.", "It should go off {{ value.at }}.", "Make it {{ value }}.", "I need it {{ value.at }}.", "Have it go off {{ value.at }}."]
        ask: ["For what time?", "What time should I set it for?"]
        question: ["What time is it set for?", "When does it go off?"]
        answer: "It's set for {{ value }}."
    - match: {type: time, name: '^(?:new )?(?:(?:appointment|visit|show|event|booking|reservation|delivery|meeting|class|session|service|ride|tour|viewing|lesson|game|match) ?)?(?:time|hour|time slot|slot)$'}
      role: yes
      set: {task_time: "${placeholder}"}
      say:
        label: time
        phrase: "{{ value.at }}"
        tell: ["Make it {{ value }}.", "I'd like it {{ value.at }}.", "{{ value }} works best for me.", "The time should be {{ value }}.", "I was hoping for {{ value }}.", "Can we do {{ value }}?", "It should be {{ value.at }}.", "{{ value }} would be a good time.", "Let's aim for {{ value }}.", asked: ["Around {{ value }}.", "How about {{ value }}?", "{{ value.at }}.", "{{ value.at }}, please.", "{{ value }}, if possible.", "I'd like it {{ value.at }}."]]
        any: [Any time is fine., The time doesn't matter., I'm flexible on the time., Any time of day works for me.]
        ask: ["What time?", "At what time?", "What time works for you?", "What time would you like?"]
        question: ["What time is it at?", "When does it start?", "What time does it begin?", "What's the start time?"]
        answer: ["It's at {{ value }}.", "It starts at {{ value }}."]

    # How long it lasts, and when it ends.
    - match: {type: number, name: '^stay(?: length)?$|^length of stay$'}
      set: {span: day}
    - match: {type: number, one: '^(?<x>minute|hour|day|night|week|month|year)$'}
      set: {span: "${x}"}
    - match: {span: '(?<x>.+)', compare: equal}
      role: yes
      say:
        label: "number of ${x}s"
        phrase: ["for {{ value }} ${x}s", =1: "for {{ value }} ${x}"]
        tell: ["It's for {{ value }} ${x}s.", "I need it for {{ value }} ${x}s.", "Make it {{ value }} ${x}s.", "It will be {{ value }} ${x}s in all.", "{{ value }} ${x}s should be enough.", asked: ["{{ value }} ${x}s.", "For {{ value }} ${x}s.", "{{ value }} ${x}s, please."], =1: ["Just {{ value }} ${x}.", "It's only for {{ value }} ${x}."]]
        ask: ["For how many ${x}s?", "How many ${x}s do you need?"]
        question: ["How many ${x}s is it for?"]
        answer: ["It's for {{ value }} ${x}s.", =1: "It's for {{ value }} ${x}."]
    - match: {type: date, name: 'check-out'}
      role: yes
      set: {task_end: "${placeholder}"}
      say:
        phrase: "until {{ value }}"
        tell: ["I'll check out {{ value.on }}.", "I'm staying until {{ value }}.", "The check-out date is {{ value }}.", "I'd like to check out {{ value.on }}.", "My stay ends {{ value.on }}.", "Check-out should be {{ value.on }}."]
        ask: ["When will you check out?", "What's your check-out date?", "Until when are you staying?"]
    - match: {type: date, name: 'return|inbound'}
      role: yes
      set: {task_return: "${placeholder}"}
      say:
        label: return date
        phrase: "returning {{ value.on }}"
        tell: ["The return is {{ value.on }}.", "I'd like the return to be {{ value.on }}.", "The return date is {{ value }}.", "I'll be back {{ value.on }}.", "I'm coming back {{ value.on }}.", "I need to be back {{ value.on }}."]
        ask: ["What's the return date?", "What day is the return?"]
        answer: "The return is {{ value.on }}."
    - match: {type: date, name: 'drop-off|^end|end date$|^to\b|until'}
      role: yes
      set: {task_end: "${placeholder}"}
      edit: {noun: {'^(?:to|until|end)(?: date)?$': end date}}
      say:
        phrase: ["until {{ value }}", "through {{ value }}"]
        tell: ["I need it until {{ value }}.", "The ${noun} is {{ value }}.", "It should run until {{ value }}.", "My last day will be {{ value }}."]
        ask: ["Until when do you need it?", "What's the ${noun}?"]
    - match: {type: date, name: 'drop-off'}
      adds: yes
      say: {tell: ["I'll drop it off {{ value.on }}.", "I'll bring it back {{ value.on }}.", "I'm returning it {{ value.on }}."]}
    - match: {type: time, name: '^(?:inbound|return) (?:departure|leav|time)'}
      role: yes
      set: {task_listed: "yes"}
      say:
        label: return departure time
        tell: ["I want the return to leave {{ value.at }}.", "On the way back, I'd like to leave {{ value.at }}."]
        ask: "What time should the return leave?"
        question: ["What time does the return leave?", "When do I leave on the way back?"]
        answer: "The return leaves at {{ value }}."
    - match: {type: time, name: '^(?:inbound|return) arriv'}
      role: yes
      set: {task_listed: "yes"}
      say:
        label: return arrival time
        question: ["What time does the return get in?", "When do I arrive back?", "What time will I be back?", "When does the return trip arrive?"]
        answer: "The return arrives at {{ value }}."
