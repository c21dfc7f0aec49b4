# English: the system's templates for all services, and the sentences of a goal's instruction.
#
# Beside the forms that user.yaml describes, the system uses `done` ("booked your table"), `topic` ("your booking") and
# `plan`, which is something that will take place ("the appointment").
language: en

words:
  sorry: [sorry, I'm sorry, unfortunately, {polite: my apologies}]
  is_that_right:
    - [Is that right?, Is that correct?, Did I get that right?, Shall I go ahead?, Does that look right?, Is all of that correct?, Do I have that right?]
    - [Can you confirm that?, Is everything in order?, Should I proceed?, Have I understood you correctly?, Are those details correct?]
    - {polite: [May I go ahead?, Would you confirm that for me?], casual: [Sound right?, All correct?]}
  you_want: [you'd like to, you want to, you'd like me to, you want me to, you're asking me to, you need me to]
  to_confirm: [just to confirm, to be sure, if I understand correctly, to sum up, just to check, as I understand it]
  let_me_check: [let me confirm the details, let me make sure I have this right, please check the details, let me read that back to you, here's what I have, let's go over the details, please confirm the following]
  shall_i: [shall I, should I, would you like me to, do you want me to, {casual: want me to}]
  would_you_like: [would you like to, do you want to, are you ready to, do you wish to, {polite: would you care to, casual: want to}]
  could_you: [could you, can you, would you, could you please, {polite: would you please}]
  i_need: [I need, I'll need, I just need, I need to know]
  i_found: [I found, I've found, I have, I see, I came up with, my search turned up, I was able to find]
  results: [options, matches, results, possibilities, choices]
  that_fit: [that fit, for you, that might suit you, that meet your needs, that fit your request, to choose from]
  i_suggest: [I'd suggest, I can suggest, I'd recommend, I can recommend, you might like, you could try, you could consider, take a look at, one option is, a good choice would be]
  would_that_do: [Would that suit you?, How does that sound?, Does that work for you?, What do you think?, Would that do?, {search: ["Are you interested?", "Is that what you had in mind?"]}]
  it_is_done: [it's done, that's done, that's all set, that went through, that's taken care of, everything is in place, it all went through, your request went through, your request is complete]
  as_asked: [as you asked, for you, for you, successfully]
  anything_else: [anything else, anything else, anything more, something else, anything further]
  else_for_you: [I can help with, I can help you with, I can do for you, you need, you'd like me to do, you need from me, I can assist you with, you'd like help with, I can take care of, I should look into]
  this_time: [today, today, at the moment, for now, right now, while you're here, before you go]
  nice: [good, nice, great, lovely, wonderful, pleasant]
  your_day: [day, day, rest of the day, rest of your day, week, {casual: one}]
  good_wish: ["have a {{ nice }} {{ your_day }}", "have a {{ nice }} {{ your_day }}", "I hope you have a {{ nice }} {{ your_day }}", enjoy your day, enjoy the rest of your day, take care, all the best, {polite: "I wish you a {{ nice }} {{ your_day }}"}]
  farewell: [goodbye, goodbye, bye, bye for now, until next time, {casual: [see you, talk soon]}]
  come_back: [come back any time, get in touch any time, I'm here whenever you need me, you know where to find me, feel free to reach out again, I'll be here if anything comes up, don't hesitate to contact us again]
  hello: [hello, hi, hi there, hello there, welcome]
  missed: [didn't catch, missed, didn't quite get, didn't understand]
  acknowledged: [OK, all right, got it, understood, noted]

system:
  greeting: [Hello!, Hi!, Hi there!, Hello there., Welcome!, {polite: Good day.}]
  welcome:
    - "{{ hello }}! How can I help?"
    - "{{ hello }}! How can I help you today?"
    - "{{ hello }}! What can I do for you?"
    - "{{ hello }}. What can I help you with today?"
    - "{{ hello }}! What do you need?"
    - "{{ hello }}. What brings you here today?"
  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ could_you }} tell me the {{ labels }}?"
    - "{{ i_need }} the {{ labels }}."
    - "Please let me know the {{ labels }}."
    - "To {{ task.you }}, {{ i_need }} the {{ labels }}."
    - "Before I can {{ task.you }}, {{ i_need }} the {{ labels }}."
    - "went_well, new_task":
        - "Sure. {{ sentences }}"
        - "Of course. {{ sentences }}"
        - "I can help with that. {{ sentences }}"
        - "I can help you {{ task.you }}. {{ sentences }}"
        - "Let's {{ task.you }}. {{ sentences }}"
        - "I'd be glad to {{ task.you }}. {{ sentences }}"
        - "Sure, I can {{ task.you }}. {{ sentences }}"
        - "Sure. To start with, {{ i_need }} the {{ labels }}."
    - "went_well, answered":
        - "{{ acknowledged }}. {{ sentences }}"
        - "{{ acknowledged }}. {{ sentences }}"
        - "I also need the {{ labels }}."
        - "There's a little more to settle before I can {{ task.you }}. {{ sentences }}"
        - "We're almost there. {{ sentences }}"
  count:
    - =1: [I found just one match., There's only one option., I have one result., Only one option fits., There's a single match., My search turned up one result.]
    - "{{ i_found }} {{ count }} {{ results }}."
    - "{{ i_found }} {{ count }} {{ results }} {{ that_fit }}."
    - "There are {{ count }} {{ results }}."
    - "There are {{ count }} {{ results }} {{ that_fit }}."
    - "You have {{ count }} {{ results }}."
  offer:
    - "How about {{ entity }}?"
    - "What about {{ entity }}?"
    - "{{ i_suggest }} {{ entity }}."
    - "{{ i_suggest }} {{ entity }}."
    - "{{ i_suggest }} {{ entity }}. {{ sentences }} {{ would_that_do }}"
    - "{{ entity }} looks like a good fit."
    - "{{ entity }} matches what you asked for."
    - "{{ entity }} might suit you."
    - "Would {{ entity }} work for you?"
    - "There's {{ entity }}. {{ sentences }} {{ would_that_do }}"
    - "There's one {{ details }}."
    - "I have one {{ details }}."
    - "I can offer one {{ details }}."
    - "How about one {{ details }}?"
    - "Would you be interested in one {{ details }}?"
    - "Here's an option. {{ sentences }}"
    - "Here's one that fits. {{ sentences }} {{ would_that_do }}"
  another:
    - "There's also {{ entity }}."
    - "There's also {{ entity }}. {{ sentences }} {{ would_that_do }}"
    - "Another option is {{ entity }}."
    - "You could try {{ entity }} instead."
    - "Then how about {{ entity }}?"
    - "I also have {{ entity }}."
    - "The next one on my list is {{ entity }}."
    - "Would you prefer {{ entity }}?"
    - "As an alternative, {{ i_suggest }} {{ entity }}."
    - "There's another one {{ details }}."
    - "I also found one {{ details }}."
    - "Would you rather have one {{ details }}?"
    - "Here's another. {{ sentences }}"
    - "Here's a different one. {{ sentences }} {{ would_that_do }}"
  choice:
    - "Would you prefer {{ options }}?"
    - "Which do you like best: {{ options }}?"
    - "You could pick {{ options }}. Which will it be?"
    - "Which would suit you, {{ options }}?"
    - "Would you like to go with {{ options }}?"
    - "I can offer {{ options }}. Which do you prefer?"
    - "You can choose {{ options }}. What do you think?"
  offer_intent:
    - "{{ would_you_like }} {{ task.that_you }}?"
    - "{{ would_you_like }} {{ task.that_you }}?"
    - "{{ would_you_like }} {{ task.that_you }} now?"
    - "{{ shall_i }} {{ task.that_you }}?"
    - "{{ shall_i }} help you {{ task.that_you }}?"
    - "Do you need me to {{ task.that_you }} as well?"
    - "I can {{ task.that_you }} if you like. Shall I?"
    - "I could {{ task.that_you }} next. Would you like that?"
    - "The next step would be to {{ task.that_you }}. Do you want to do that?"
    - "Are you planning to {{ task.that_you }}? I can help with that."
  confirm:
    - "{{ you_want }} {{ task.you }}. {{ sentences }} {{ is_that_right }}"
    - "So {{ you_want }} {{ task.you }}. {{ sentences }} {{ is_that_right }}"
    - "{{ to_confirm }}, {{ you_want }} {{ task.you }}. {{ sentences }} {{ is_that_right }}"
    - "{{ to_confirm }}, {{ you_want }} {{ task.you }}?"
    - "{{ let_me_check }}. {{ you_want }} {{ task.you }}. {{ sentences }} {{ is_that_right }}"
    - "I'm about to {{ task.you }}. {{ sentences }} {{ is_that_right }}"
    - "I'm ready to {{ task.you }}. {{ sentences }} {{ is_that_right }}"
    - "Please confirm that {{ you_want }} {{ task.you }}. {{ sentences }}"
    - "Can you confirm that {{ you_want }} {{ task.you }}?"
    - "Is it correct that {{ you_want }} {{ task.you }}?"
    - "So this is for {{ task.thing_you }}. {{ sentences }} {{ is_that_right }}"
    - "I have you down for {{ task.thing_you }}. {{ sentences }} {{ is_that_right }}"
    - amended:
        - "{{ acknowledged }}, I've changed that. {{ sentences }} {{ is_that_right }}"
        - "{{ acknowledged }}, I've changed the {{ label }} to {{ value }}. {{ is_that_right }}"
        - "So the {{ label }} is now {{ value }}, and the rest stays the same. {{ is_that_right }}"
        - "With that change, I'll {{ task.you }}. {{ sentences }} {{ is_that_right }}"
        - "Here's the change. {{ sentences }} {{ is_that_right }}"
  success:
    - "{{ it_is_done }}."
    - "{{ it_is_done }}. I've {{ task.done }}."
    - "I've {{ task.done }}."
    - "I've {{ task.done }} {{ as_asked }}."
    - "I have now {{ task.done }}."
    - "I've {{ task.done }}, so you're all set."
    - "I've {{ task.done }}, and there's nothing more you need to do."
    - "Done! I've {{ task.done }}."
    - "Good news, I was able to {{ task.you }}."
    - "{{ it_is_done }}, and there's nothing more you need to do."
    - "Your request has been processed, and I've {{ task.done }}."
    - "I can confirm that I've {{ task.done }}."
    - polite: "I'm pleased to say that I've {{ task.done }}."
  failure:
    - "{{ sorry }}, that didn't go through."
    - "{{ sorry }}, I wasn't able to do that."
    - "{{ sorry }}, I couldn't complete that."
    - "{{ sorry }}, I couldn't {{ task.you }}."
    - "{{ sorry }}, I wasn't able to {{ task.you }}."
    - "{{ sorry }}, I tried to {{ task.you }}, but it didn't go through."
    - "I'm afraid I can't {{ task.you }} with those details."
    - "I'm afraid that isn't possible."
  counter_offer:
    - "Would it work {{ details }} instead?"
    - "I could do it {{ details }}. Would that be OK?"
    - "It's possible {{ details }}, though. Shall I go ahead with that?"
    - "I can try it {{ details }} instead. {{ would_that_do }}"
    - "I could change the {{ label }} to {{ value }}. {{ would_that_do }}"
    - sole: ["How about {{ value }} instead?", "The closest I can get is {{ value }}. {{ would_that_do }}"]
  no_result:
    - "{{ sorry }}, I couldn't find anything {{ details }}."
    - "{{ sorry }}, there's nothing {{ details }}."
    - "I'm afraid I have no results {{ details }}."
    - "{{ sorry }}, I couldn't find anything like that."
    - "{{ sorry }}, nothing matches."
    - "{{ sorry }}, I don't see anything that fits."
    - I'm afraid my search came up empty.
  no_more: ["{{ sorry }}, that's all I have.", "I'm afraid I have no other options.", "{{ sorry }}, I don't have any more to suggest.", "{{ sorry }}, there are no other {{ results }}.", "{{ sorry }}, that was the last one."]
  cant_help: ["{{ sorry }}, I can't help with that.", I'm afraid that's not something I can do., "{{ sorry }}, I can't do that here.", "{{ sorry }}, I'm not able to help with that."]
  cant_understand:
    - "Sorry, I {{ missed }} that."
    - "Sorry, {{ could_you }} say that again?"
    - "I {{ missed }} that. {{ could_you }} repeat it?"
    - "Sorry, I {{ missed }} that. One more time?"
    - "I'm not sure I understood. {{ could_you }} put it another way?"
  more:
    - "Is there {{ anything_else }} {{ else_for_you }}?"
    - "Is there {{ anything_else }} {{ else_for_you }}?"
    - "Is there {{ anything_else }} {{ else_for_you }} {{ this_time }}?"
    - "Is there {{ anything_else }} {{ else_for_you }} {{ this_time }}?"
    - "Anything else {{ else_for_you }}?"
    - "Can I help with {{ anything_else }} {{ this_time }}?"
    - "Can I help you with {{ anything_else }}?"
    - "Can I do {{ anything_else }} for you?"
    - "Do you need {{ anything_else }} {{ this_time }}?"
    - "Do you need help with {{ anything_else }}?"
    - "Is that everything, or is there {{ anything_else }} {{ else_for_you }}?"
    - went_well: ["Apart from {{ task.topic }}, is there {{ anything_else }} {{ else_for_you }}?", "Do you need {{ anything_else }} besides {{ task.topic }}?"]
    - Anything else?
    - polite: ["Will there be {{ anything_else }} {{ this_time }}?", "May I help you with {{ anything_else }}?"]
    - casual: "Need {{ anything_else }}?"
  goodbye:
    - "{{ good_wish }}!"
    - "{{ good_wish }}."
    - "{{ farewell }}!"
    - "{{ farewell }}, and {{ good_wish }}."
    - "{{ good_wish }}. {{ farewell }}!"
    - "{{ good_wish }}, and come back any time."
    - "{{ come_back }}. {{ farewell }}!"
    - "{{ come_back }}. {{ good_wish }}!"
    - went_well: "I hope all goes well with {{ task.plan }}. {{ farewell }}!"

goal:
  task: "You want to {{ task.you }}. {{ sentences }}"
  then: ["Then you want to {{ task.you }}. {{ sentences }}", "After that, you want to {{ task.you }}. {{ sentences }}"]
  any: "You have no preference as to the {{ labels }}."
  flexible: "You can give way on the {{ labels }} if need be."
  one_of: ["If that is not possible, try it {{ details }}.", "If that is not possible, change your request. {{ sentences }}"]
  changes: ["Then change your mind, and ask for it {{ details }}.", "Then change your mind. {{ sentences }}"]
  request: "Ask about the {{ labels }}."
