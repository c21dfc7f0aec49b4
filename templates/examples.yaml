# The English example that a spreadsheet shows beside each row of a core. A core that has these templates in its own
# language is complete.

lists:
  and: "{{ a }} and {{ b }}"
  or: "{{ a }} or {{ b }}"
money: {default: "{{ digits }} dollars"}
dates: {default: ["{{ month }} {{ day }}", today: today, tomorrow: tomorrow, far: "{{ month }} {{ day }}, {{ year }}"]}
user:
  greeting: Hello.
  intent: "I want to {{ task }}."
  amend: "No. {{ sentences }}"
  change: "What else is there? {{ sentences }}"
  alternatives: Is there another one?
  decline: No, not that one.
  select: That one sounds good.
  choose: "I'll take {{ value }}."
  acknowledge: I see.
  affirm: Yes, that's right.
  cancel: No, don't go ahead.
  accept_intent: Yes, please.
  decline_intent: No, not now.
  give_up: Never mind, forget it.
  other: Could you mail me your terms and conditions?
  reaction: [failed: That's a shame.]
  too_expensive: That's too expensive. Is there anything cheaper?
  guess: [category: "Is the {{ label }} {{ value }}?", money: "Is it expensive?"]
  thanks: Thank you.
  nothing_else: No, thank you.
  goodbye: Goodbye.
  forgot: "I don't remember the {{ labels }}."
  clarify: "I mean {{ value }}."
  insist: Can't you make an exception?
system:
  greeting: Hello!
  welcome: Hello! How can I help?
  count: "I found {{ count }} options."
  offer: ["How about {{ entity }}?", Here is one.]
  choice: "Would you prefer {{ options }}?"
  offer_intent: "Would you like to {{ task }}?"
  confirm: "You want to {{ task }}. Is that right?"
  success: It's done.
  failure: Sorry, that didn't go through.
  counter_offer: "It is possible {{ details }}. Would that work?"
  no_result: ["Sorry, I found nothing.", "Sorry, I found nothing {{ details }}."]
  no_more: Sorry, I have no other options.
  reaction: [thanked: You're welcome., declined: No problem., failed: Sorry about that.]
  right_guess: Yes.
  wrong_guess: No.
  no_cheaper: Sorry, I found nothing cheaper.
  cant_help: Sorry, I can't help with that.
  cant_understand: Sorry, could you say that again?
  more: Is there anything else?
  goodbye: Have a good day!
  identify: "To find your account, I need your {{ labels }}."
  not_found: Sorry, I can't find that in our records.
  which: "Do you mean {{ options }}?"
  options: "I can offer {{ options }}. What would you like?"
  refuse: "Sorry, I can't do that, because {{ reason }}."
  hand_over: I'm passing you to a colleague now.
goal:
  task: "You want to {{ task }}."
  then: "Then you want to {{ task }}."
  any: "These do not matter: {{ labels }}."
  flexible: "You can give way on: {{ labels }}."
  one_of: "If that is not possible, try {{ details }}."
  changes: "Then change your mind, and ask for it {{ details }}."
  request: "Ask about: {{ labels }}."
  otherwise: "If that is not possible, you want to {{ task }}."
