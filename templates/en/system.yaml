# English: the system's templates for all services, and the sentences of a goal's instruction.
language: en

words:
  sorry: [sorry, I'm sorry, unfortunately, {polite: my apologies}]
  is_that_right: [Is that right?, Is that correct?, Did I get that right?, Shall I go ahead?, Does that look right?, {polite: May I go ahead?, casual: Sound good?}]

system:
  greeting: [Hello!, Hi!, Hi there!, Hello there.]
  welcome: ["Hello! How can I help?", "Hi! What can I do for you?", "Hello. What can I help you with today?", "Hi there! What do you need?"]
  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "Sure. {{ sentences }}"
    - "OK. {{ sentences }}"
    - "All right. {{ sentences }}"
    - "Could you tell me the {{ labels }}?"
    - "I'll need the {{ labels }}."
    - polite: "Certainly. {{ sentences }}"
  count:
    - =1: [I found just one match., There's only one option., I have one result.]
    - "I found {{ count }} options."
    - "I found {{ count }} matches."
    - "There are {{ count }} results."
    - "I have {{ count }} options for you."
    - "There are {{ count }} options that fit."
    - "My search turned up {{ count }} results."
  offer:
    - "How about {{ entity }}?"
    - "What about {{ entity }}?"
    - "I'd suggest {{ entity }}."
    - "You might like {{ entity }}."
    - "{{ entity }} looks like a good fit."
    - "There's {{ entity }} {{ details }}."
    - "I can suggest {{ entity }} {{ details }}."
    - "There's {{ entity }}. {{ sentences }} Would that suit you?"
    - "There's one {{ details }}."
    - "I have one {{ details }}."
    - "How about one {{ details }}?"
    - "Here's an option. {{ sentences }}"
  another:
    - "There's also {{ entity }} {{ details }}."
    - "Another option is {{ entity }}."
    - "You could try {{ entity }} instead."
    - "Then how about {{ entity }}?"
    - "I also have {{ entity }}."
    - "There's another one {{ details }}."
    - "I also found one {{ details }}."
    - "Here's another. {{ sentences }}"
  choice: ["Would you prefer {{ options }}?", "Which do you like best: {{ options }}?", "You could pick {{ options }}. Which will it be?", "Which would suit you, {{ options }}?"]
  offer_intent:
    - "Would you like to {{ task.that_you }}?"
    - "Do you want to {{ task.that_you }}?"
    - "Shall I {{ task.that_you }}?"
    - "Would you like me to {{ task.that_you }}?"
    - "Should I go ahead and {{ task.that_you }}?"
    - casual: "Want me to {{ task.that_you }}?"
  confirm:
    - "You'd like to {{ task.you }}. {{ is_that_right }}"
    - "So you want to {{ task.you }}. {{ is_that_right }}"
    - "Just to confirm, you want me to {{ task.you }}?"
    - "Shall I {{ task.you }}?"
    - "I'm about to {{ task.you }}. {{ is_that_right }}"
    - "Please confirm that I should {{ task.you }}."
    - "Let me make sure I have this right: you want to {{ task.you }}. {{ is_that_right }}"
    - "That's {{ task.thing_you }}. {{ is_that_right }}"
    - "Please confirm: {{ task.thing_you }}."
  success: [Done!, All done., That's all set., That went through., "OK, that's taken care of.", "Great, it's done.", polite: That has been taken care of.]
  failure: ["{{ sorry }}, that didn't go through.", "{{ sorry }}, I wasn't able to do that.", "I'm afraid that isn't possible.", "{{ sorry }}, I couldn't complete that."]
  counter_offer: ["Would it work {{ details }} instead?", "I could do it {{ details }}. Would that be OK?", "It's possible {{ details }}, though. Shall I go ahead with that?", "How about {{ details }} instead?"]
  no_result:
    - "{{ sorry }}, I couldn't find anything {{ details }}."
    - "{{ sorry }}, there's nothing {{ details }}."
    - "I'm afraid I have no results {{ details }}."
    - "{{ sorry }}, I couldn't find anything like that."
    - "{{ sorry }}, nothing matches."
    - I'm afraid my search came up empty.
  no_more: ["{{ sorry }}, that's all I have.", "I'm afraid I have no other options.", "{{ sorry }}, I don't have any more to suggest."]
  cant_help: ["{{ sorry }}, I can't help with that.", I'm afraid that's not something I can do., "{{ sorry }}, that's beyond me."]
  cant_understand: ["Sorry, I didn't catch that.", "Sorry, could you say that again?", "I didn't quite get that. Could you repeat it?", "Sorry, I missed that. One more time?"]
  more:
    - Is there anything else I can help with?
    - Anything else?
    - Can I help with anything else?
    - Do you need anything else?
    - Is there anything else you need today?
    - Can I do anything else for you?
    - polite: Will there be anything else?
    - casual: Need anything else?
  goodbye: [Goodbye!, Have a good day!, Take care!, Have a nice day., Enjoy your day!, "OK, goodbye.", "All right, take care.", polite: I wish you a pleasant day., casual: Bye for now!]

goal:
  task: "You want to {{ task.you }}."
  then: ["Then you want to {{ task.you }}.", "After that, you want to {{ task.you }}."]
  any: "You have no preference as to {{ labels }}."
  flexible: "You can give way on {{ labels }} if need be."
  one_of: "If that is not possible, try it {{ details }}."
  changes: "Then change your mind, and ask for it {{ details }}."
  request: "Ask about: {{ labels }}."
