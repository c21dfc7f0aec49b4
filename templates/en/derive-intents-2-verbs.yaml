# English intents: the basic task, tasks that include slot values, and synonyms of the verb.
#
# user.yaml explains the forms of a task. The form `bare` has no details, and is used before a list of them.
language: en

derive:
  intents:
    # A search result is called "that hotel" or "it". A table or a ticket is not the search result itself, so it is not.
    - match: {continues: "yes", kind: transaction, verb: '^(?:book|reserve|rent|play|watch|borrow|apply|join|sign up|enrol|register|adopt|hire|buy|purchase)', object: '^(?<p>(?:to|for|in) )?an? (?<n>.+)$'}
      unless: {object: 'appointment|table|ticket|visit|reservation|booking|seat|room|session|consultation|viewing|lesson|slot|spot|drive|pass'}
      set: {it: "${p}it", that: "${p}that ${n}", that_yours: "${p}that ${n}"}
    - set: {that: "${object}", that_yours: "${yours}"}
    - match: {object: '^$'}
      say: {task: "${verb} {{ details }}", task.bare: "${verb}", task.that_you: "${verb}"}
    - say:
        task: ["${verb} ${object} {{ details }}", "${verb} ${object} {{ details }}", "${verb} ${object} {{ details }}", "${verb} ${object}"]
        task.you: "${verb} ${yours} {{ details }}"
        task.bare: "${verb} ${yours}"
        task.that: ["${verb} ${that} {{ details }}", "${verb} ${it} {{ details }}"]
        task.that_you: ["${verb} ${that_yours}", "${verb} ${it}"]
    - unless: {verb: '^(?:play|turn|lock|unlock|dim|switch o)'}
      say: {task.ing: "${doing} ${object} {{ details }}"}
    - match: {task_listed: "yes"}
      say:
        system.confirm:
          - only:
              - "You'd like to {{ task.bare }} ({{ list }}). {{ is_that_right }}"
              - "So you want to {{ task.bare }} ({{ list }}). {{ is_that_right }}"
              - "Before I {{ task.bare }}, please check the details. {{ list }}. {{ is_that_right }}"
              - "I'm about to {{ task.bare }} ({{ list }}). {{ is_that_right }}"
              - "Please confirm that I should {{ task.bare }} ({{ list }})."
              - "Just to confirm, you want me to {{ task.bare }}?"
        system.no_result: [only: ["{{ sorry }}, nothing matches your request ({{ list }}).", "I'm afraid my search came up empty ({{ list }})."]]

    # Values that become part of the task's text.
    - match: {task_title: '.', kind: transaction, head: '^(?:movie|film|song|track|book|game|product|item|hotel|podcast|episode|video|class|course|tour|plan)s?$'}
      adds: yes
      set: {titled: "yes"}
      say:
        task: "${verb} {{ ${task_title} }} {{ details }}"
        task.you: "${verb} {{ ${task_title} }} {{ details }}"
        task.bare: "${verb} {{ ${task_title} }}"
    - match: {task_title: '.', verb: '^(?:switch|change|upgrade)$', object: '^my plan$'}
      adds: yes
      say:
        task: ["${verb} to {{ ${task_title} }} {{ details }}", "${verb} my plan to {{ ${task_title} }} {{ details }}"]
        task.you: "${verb} your plan to {{ ${task_title} }} {{ details }}"
        task.bare: "${verb} your plan to {{ ${task_title} }}"
    - match: {task_fixture: '.', kind: transaction, object: '^(?:the|an?) (?:door|light|device|appliance)$'}
      adds: yes
      say:
        task: "${verb} the {{ ${task_fixture} }} {{ details }}"
        task.you: "${verb} the {{ ${task_fixture} }} {{ details }}"
        task.bare: "${verb} the {{ ${task_fixture} }}"
    - match: {task_look: '.', head: '.'}
      unless: {titled: "yes", kind: lookup}
      adds: yes
      say:
        task: "${verb} ${article} {{ ${task_look} }} ${head} {{ details }}"
        task.ing: "${doing} ${article} {{ ${task_look} }} ${head} {{ details }}"
    - match: {task_kind: '.', head: '.'}
      unless: {titled: "yes", kind: lookup, head: 'flight'}
      adds: yes
      say:
        task: "${verb} ${article} {{ ${task_kind} }} ${head} {{ details }}"
        task.you: "${verb} ${article} {{ ${task_kind} }} ${head} {{ details }}"
        task.bare: "${verb} ${article} {{ ${task_kind} }} ${head}"
        task.ing: "${doing} ${article} {{ ${task_kind} }} ${head} {{ details }}"
    - match: {task_kind: '.', kind: search, verb: '^find$', head: '.'}
      adds: yes
      say:
        task: ["look for ${article} {{ ${task_kind} }} ${head} {{ details }}", "search for {{ ${task_kind} }} ${plural} {{ details }}", "find a good {{ ${task_kind} }} ${single} {{ details }}"]
        task.thing: ["${article} {{ ${task_kind} }} ${head} {{ details }}", "a {{ ${task_kind} }} ${single} {{ details }}", "some {{ ${task_kind} }} ${plural} {{ details }}"]
        task.do: ["find me ${article} {{ ${task_kind} }} ${head} {{ details }}", "suggest a {{ ${task_kind} }} ${single} {{ details }}", "show me some {{ ${task_kind} }} ${plural} {{ details }}"]
        task.whole: ["are there any {{ ${task_kind} }} ${plural} {{ details }}?", "what {{ ${task_kind} }} ${plural} are there {{ details }}?"]
        user.change: ["What about a {{ ${task_kind} }} ${single} {{ details }} instead?", "Are there any {{ ${task_kind} }} ${plural} {{ details }} instead?", "I'd rather have a {{ ${task_kind} }} ${single} {{ details }}. What else is there?"]
        user.answer: ["A {{ ${task_kind} }} ${single} {{ details }}, please.", "I'm looking for {{ ${task_kind} }} ${plural} {{ details }}."]
    - match: {task_noun: '.', kind: search}
      adds: yes
      say:
        task: ["find a {{ ${task_noun} }} {{ details }}", "look for a {{ ${task_noun} }} {{ details }}", "search for a {{ ${task_noun} }} {{ details }}"]
        task.you: "find a {{ ${task_noun} }} {{ details }}"
        task.ing: "finding a {{ ${task_noun} }} {{ details }}"
        task.thing: ["a {{ ${task_noun} }} {{ details }}", "a good {{ ${task_noun} }} {{ details }}"]
        task.do: ["find me a {{ ${task_noun} }} {{ details }}", "recommend a {{ ${task_noun} }} {{ details }}"]
        task.whole: "is there a {{ ${task_noun} }} {{ details }} that you'd recommend?"
        user.change: ["What about a {{ ${task_noun} }} {{ details }} instead?", "Could you look for a {{ ${task_noun} }} {{ details }} instead?"]
    - match: {task_count: '.', kind: transaction, object: '^(?:(?:[a-z]+ )?tickets|seats|rooms|a room|a hotel|a hotel room)$'}
      adds: yes
      say:
        task.you: "${verb} {{ ${task_count} }} {{ details }}"
        task.that: ["${verb} {{ ${task_count} }} {{ details }}", "get {{ ${task_count} }} {{ details }}"]
    - match: {task_amount: '.', verb: '^(?:transfer|send|pay|donate|withdraw|deposit)$', object: '^(?:money|funds|cash|)$'}
      adds: yes
      say:
        task: "${verb} {{ ${task_amount} }} {{ details }}"
        task.you: "${verb} {{ ${task_amount} }} {{ details }}"
        task.bare: "${verb} {{ ${task_amount} }}"
        task.that: "${verb} {{ ${task_amount} }} {{ details }}"
        task.ing: "${doing} {{ ${task_amount} }} {{ details }}"

    # Values that are often given together.
    - match: {task_from: '.', task_to: '.'}
      adds: yes
      say:
        user.answer: ["From {{ ${task_from} }} to {{ ${task_to} }} {{ details }}.", "I'm going from {{ ${task_from} }} to {{ ${task_to} }} {{ details }}.", "I need to get to {{ ${task_to} }} from {{ ${task_from} }} {{ details }}.", "I'm leaving from {{ ${task_from} }} {{ ${task_date}.on }}.", "I want to go to {{ ${task_to} }} {{ ${task_date}.on }}."]
    - match: {task_date: '.', task_time: '.', kind: transaction}
      adds: yes
      say:
        user.answer: ["{{ ${task_date}.on }} {{ ${task_time}.at }}, please.", "How about {{ ${task_date} }} {{ ${task_time}.at }}?", "{{ ${task_time}.at }} {{ ${task_date}.on }} would be {{ good }}.", "Make it {{ ${task_time} }} {{ ${task_date}.on }}."]
        user.amend: ["{{ no }}, make it {{ ${task_date} }} {{ ${task_time}.at }}.", "{{ no }}, change the time to {{ ${task_time} }}.", "{{ no }}, move it to {{ ${task_date} }}.", "Sorry, no. Can we do {{ ${task_time} }} instead?"]
    - match: {task_start: '.', task_end: '.'}
      adds: yes
      say:
        user.answer: ["From {{ ${task_start} }} to {{ ${task_end} }}.", "I need it from {{ ${task_start} }} until {{ ${task_end} }}.", "The dates are {{ ${task_start} }} through {{ ${task_end} }}."]

    # Finding.
    - match: {verb: '^find$', kind: search}
      adds: yes
      say:
        task: ["look for ${object} {{ details }}", "search for ${object} {{ details }}", "find a good ${single} {{ details }}", "find some ${plural} {{ details }}", "look up ${plural} {{ details }}", "find ${a_single} {{ details }}"]
        task.thing: ["${a_single} {{ details }}", "${a_single} {{ details }}", "a good ${single} {{ details }}"]
        task.ing: ["looking for ${a_single} {{ details }}", "finding ${a_single} {{ details }}"]
        task.want: ["see what ${plural} are available {{ details }}", "browse ${plural} {{ details }}"]
        task.do: ["find me ${object} {{ details }}", "show me some ${plural} {{ details }}", "suggest ${a_single} {{ details }}", "recommend ${a_single} {{ details }}", "pull up some ${plural} {{ details }}", "check for ${plural} {{ details }}"]
        task.whole: ["what ${plural} are there {{ details }}?", "are there any ${plural} {{ details }} you could suggest?", "which ${plural} are available {{ details }}?"]
        user.alternatives: ["Are there any other ${plural}?", "{{ can_you }} find another ${single}?", "What other ${plural} are there?", "{{ can_you }} suggest a different ${single}?", "Show me another ${single}, please.", "I'd like to hear about other ${plural}.", "Do you have any more ${plural}?", "Is there a different ${single}?", "Let's look at another ${single}.", "What other ${plural} did you find?"]
        user.change: ["Are there any other ${plural} {{ details }}?", "{{ can_you }} find another ${single} {{ details }}?", "What other ${plural} are there {{ details }}?", "Show me different ${plural}. {{ sentences }}", "{{ sentences }} Is there another ${single}?"]
        system.count: ["I found {{ count }} ${plural}.", "There are {{ count }} ${plural} that fit.", =1: "Only a single ${single} fits."]
    - match: {verb: '^find$', kind: search}
      unless: {single: '.'}
      adds: yes
      say: {task.thing: "${object} {{ details }}"}
    - match: {verb: '^(?:get|check)$', object: '^(?:the|my) '}
      unless: {kind: transaction}
      adds: yes
      say:
        task: ["look up ${object} {{ details }}", "take a look at ${object} {{ details }}", "check on ${object} {{ details }}"]
        task.want: ["see ${object} {{ details }}", "view ${object} {{ details }}"]
        task.do: ["show me ${object} {{ details }}", "pull up ${object} {{ details }}", "look up ${object} {{ details }}"]
        task.whole: ["can I see ${object} {{ details }}?", "I'm curious about ${object} {{ details }}."]
    - match: {verb: '^check$', kind: lookup, object: '^(?:the|my) '}
      unless: {object: '(?:order|account|booking|reservation|claim|card|application|ticket|parcel|package|appointment)s?$'}
      adds: yes
      say:
        task.want: ["know ${object} {{ details }}", "find out ${object} {{ details }}"]
        task.do: ["tell me ${object} {{ details }}", "give me ${object} {{ details }}"]
    - match: {verb: '^check$', kind: lookup, object: '^(?:the|my) .*(?:[^s]|status)$'}
      unless: {object: '(?:order|account|booking|reservation|claim|card|application|ticket|parcel|package|appointment)$'}
      adds: yes
      say: {task.whole: ["what's ${object} {{ details }}?", "what is ${object} {{ details }}?"]}
    - match: {verb: '^get$', kind: lookup}
      adds: yes
      say: {task.thing: "${object} {{ details }}", task.do: "give me ${object} {{ details }}"}
    - match: {verb: '^track$'}
      adds: yes
      say:
        task: ["check on ${object}", "locate ${object}"]
        task.want: "know where ${object} is"
        task.whole: ["where is ${object}?", "I'm still waiting for ${object}. Can you track it?", "any update on ${object}?"]

    # Booking and buying.
    - match: {verb: '^(?:book|reserve)$'}
      adds: yes
      say:
        task: ["book ${object} {{ details }}", "reserve ${object} {{ details }}"]
        task.do: ["book me ${object} {{ details }}", "get me ${object} {{ details }}"]
        task.whole: "I need to get ${object} booked {{ details }}."
        system.success: [Your booking is confirmed., It's booked., You're all booked.]
        system.failure: "{{ sorry }}, I couldn't make that booking."
    - match: {verb: '^(?:book|reserve)$'}
      unless: {object: 'appointment|ticket|ride|taxi|cab|visit'}
      adds: yes
      say: {task: ["make a reservation for ${object} {{ details }}", "make a booking for ${object} {{ details }}"]}
    - match: {verb: '^(?:book|reserve)$', continues: "yes"}
      unless: {object: 'appointment|visit'}
      adds: yes
      say:
        task.that: ["book it {{ details }}", "reserve it {{ details }}", "make a reservation {{ details }}", "make the booking {{ details }}", "book that one {{ details }}", "get it booked {{ details }}"]
        task.that_you: [book it, make a reservation]
    - match: {verb: '^(?:buy|purchase)$'}
      adds: yes
      say:
        task: ["purchase ${object} {{ details }}", "get ${object} {{ details }}", "buy ${object} {{ details }}"]
        task.that: ["purchase ${that} {{ details }}", "get ${that} {{ details }}"]
        task.do: "get me ${object} {{ details }}"
        system.success: [Your purchase is complete., The purchase went through.]
    - match: {verb: '^order$'}
      adds: yes
      say:
        task: ["place an order for ${object} {{ details }}", "put in an order for ${object} {{ details }}"]
        task.do: "get me ${object} {{ details }}"
        system.success: [Your order has been placed., The order is in.]
    - match: {verb: '^(?:book|reserve|buy|purchase|order|hire|get|request|schedule|arrange)$', kind: transaction}
      unless: {object: 'hotel|house|flight|\bcar$|^$|^(?:my|the) '}
      adds: yes
      say: {task.thing: "${object} {{ details }}"}
    - match: {verb: '^(?:schedule|arrange)$'}
      adds: yes
      say:
        task: ["set up ${object} {{ details }}", "arrange ${object} {{ details }}", "book ${object} {{ details }}"]
        task.that: ["set up ${object} {{ details }}", "arrange ${object} {{ details }}", "book ${object} {{ details }}"]
        system.success: [It's scheduled., That's been arranged.]
    - match: {verb: '^request$', object: '^an? '}
      adds: yes
      say: {task: ["put in a request for ${object} {{ details }}", "arrange ${object} {{ details }}"], task.want: "ask for ${object} {{ details }}", system.success: Your request is in.}

    # Changing and cancelling.
    - match: {verb: '^cancel$', object: '^my '}
      adds: yes
      say:
        task.want: "have ${object} canceled"
        task.whole: ["I no longer need ${object}. Please cancel it.", "how do I cancel ${object}?"]
        system.success: [It's been canceled., The cancellation went through.]
    - match: {verb: '^(?:change|update|modify|edit)$'}
      adds: yes
      say: {task: ["change ${object}", "update ${object}", "make a change to ${object}"], system.success: [It's been updated., The change has been made.]}
    - match: {verb: '^reschedule$'}
      adds: yes
      say: {task: "move ${object}", task.whole: "${object} needs to be rescheduled.", system.success: It's been rescheduled.}
    - match: {verb: '^reset$', object: '^my (?:password|PIN)$'}
      adds: yes
      say: {task.whole: ["I forgot ${object} and need to reset it.", "I can't remember ${object}. Can you reset it?"]}
    - match: {verb: '^(?:file|submit|create|open|raise|log)$', object: 'claim|ticket|complaint|report|case|request'}
      adds: yes
      say: {task: ["submit ${object} {{ details }}", "put in ${object} {{ details }}", "file ${object} {{ details }}"], system.success: It's been submitted.}
    - match: {verb: '^(?:renew|pay|block|activate|return|report|refill|upgrade|extend|replace|close|pause|top up)$', object: '.'}
      adds: yes
      say: {task.whole: ["how do I ${verb} ${object}?", "it's time to ${verb} ${object}."]}

    # Actions that only the user can do. The user asks the system for help with them.
    - match: {verb: '^(?:borrow|apply|join|watch|adopt|sign up|enrol|register|attend|visit|subscribe|check (?:in|out)|log (?:in|out)|take|return|donate|leave|speak|talk|chat|vote)'}
      say:
        user.intent: [only: ["{{ id_like }} {{ task }}.", "{{ id_like }} {{ task }}, please.", "{{ can_you }} help me {{ task }}?", "Can I {{ task }}?", "I'm interested in {{ task.ing }}.", "I need help {{ task.ing }}.", "Is it possible to {{ task }}?", "How do I {{ task }}?"]]
        user.next_intent: [only: ["I'd also like to {{ task }}.", "Can you also help me {{ task }}?", "Next, {{ id_like }} {{ task }}.", "I also need to {{ task }}."]]
        user.follow_intent: [only: ["{{ id_like }} {{ task.that }}.", "Can I {{ task.that }}?", "{{ can_you }} help me {{ task.that }}?", "I'm ready to {{ task.that }}.", "I think I'll {{ task.that }}."]]
        user.retry: [only: ["In that case, {{ id_like }} {{ task }}.", "Then can I {{ task }} instead?"]]
        system.offer_intent: [only: ["Would you like to {{ task.that_you }}?", "Do you want to {{ task.that_you }}?"]]

    # The system lists the user's own things, and does not recommend them.
    - match: {kind: search, object: '^my ', key: '.'}
      say:
        system.offer: [only: ["There's {{ entity }} {{ details }}.", "You have {{ entity }} {{ details }}.", "One is {{ entity }} {{ details }}."]]
        system.another: [only: ["There's also {{ entity }} {{ details }}.", "You also have {{ entity }} {{ details }}."]]
    - match: {kind: search, object: '^my '}
      say:
        system.count: [only: ["I see {{ count }} entries.", "I found {{ count }} entries.", =1: I see just one entry.]]
        user.select: [only: ["{{ ok }}, that's the one I meant.", "{{ ok }}, that's what I was looking for.", "That's the one.", "{{ ok }}, got it.", "{{ ok }}, that's fine.", "{{ ok }}.", "Sounds {{ good }}.", "That's what I needed to know."]]
        user.alternatives: [only: ["What else is there?", "What else do I have?", "Are there any others?", "What's the next one?", "Do I have any more?", "Tell me another one.", "Is there anything else on the list?", "{{ can_you }} read me the next one?", "Any others?"]]
    # An address or a model is not offered like a name.
    - match: {kind: search, key: 'address'}
      say:
        system.offer: [only: ["There's one at {{ entity }}.", "How about the one at {{ entity }}?", "I found a place at {{ entity }}."]]
        system.another: [only: ["There's another at {{ entity }}.", "I also found one at {{ entity }}."]]
        system.choice: [only: ["Would you prefer the one at {{ options }}?", "Which address suits you: {{ options }}?"]]
    - match: {kind: search, key: '^(?:car|vehicle|bike) (?:name|model)$|^model'}
      say:
        system.offer: [only: ["There's a {{ entity }} available.", "How about a {{ entity }}?", "I can offer you a {{ entity }}."]]
        system.another: [only: ["There's also a {{ entity }}.", "Another option is a {{ entity }}."]]
