# English: the user's templates for all services.
#
# A task has these forms. `default` fits both "I want to ..." and "Can you ...?". `you` is the same text as the system
# says it. `thing` is the thing that is wanted, and `ing` is the gerund. `want` fits only "I want to ...", and `do` only
# "Can you ...?". `that` refers to the last search result, and `whole` is a complete sentence: "where can I stay in
# Oslo?" `again` and `it` have no details, and name a task that is under way: "book the table", "the reservation".
language: en

words:
  id_like: [I'd like to, I want to, I need to, I would like to, I'm looking to, I'm trying to, I'm hoping to, {polite: I was hoping to, "polite, search": I'd love to, casual: [I wanna, I've got to]}]
  want_to: [I'd like to, I want to, I need to, I would like to, {"polite, search": I'd love to, casual: I wanna}]
  i_want: [I'd like, I want, I need, I would like, {casual: I'm after}]
  can_you: [can you, could you, will you, would you, can you please, {polite: [could you please, would you please, would you be able to]}]
  "yes": ["yes", "yes", yeah, {polite: "yes", casual: [yep, yup]}]
  "no": ["no", "no", "no", {casual: [nope, nah]}]
  good: [good, fine, {search: [great, perfect], "polite, search": [lovely, wonderful, excellent], "casual, search": [awesome, cool]}]
  ok: [OK, okay, all right, {went_well: [great, good, perfect], polite: very well, casual: alright, "casual, went_well": cool}]
  thanks: [thanks, thank you, thanks a lot, thanks so much, {polite: [thank you very much, thank you so much, many thanks], casual: [thanks a bunch, thanks a ton]}]
  that: [that, that, that one, this, this one]
  sounds: [sounds, sounds, seems, looks, is]
  suits: [works for me, suits me, works, will do, will work, is fine with me, suits me well, should do, works well for me]
  right: [right, correct, all correct, exactly right, accurate, quite right]
  all_i_need: [that's all, that's it, that's everything, that will be all, that's all I need, that's all I needed, that's all I wanted, that should be all, that covers it, that's everything I need, I'm all set, I have everything I need, I don't need anything else, there's nothing else, I need nothing more]
  for_now: [for now, for now, for today, for the moment, for the time being]
  your_help: [your help, the help, all your help, your help with this, the quick help, your assistance, the assistance, your time, everything]
  later: [right now, just yet, at the moment, now, for now, today, at this time, at this point]
  find: [find, suggest, look for, recommend, search for, show me, give me, check for]
  go_ahead: [go ahead, please go ahead, you can go ahead, please proceed, let's do it, go ahead with that, you can confirm it, let's go with that, please confirm it]
  all_right: [everything looks right, those details are correct, you have it right, that's what I asked for, that all checks out, it's all correct, that's what I meant, you got all of that right, nothing needs changing]
  take_it: [I'll take that one, I'll go with that, let's go with that one, that's the one for me, I'm happy with that one, that's my pick, I like that one, that one will do, I'll go for that one]
  just_right: [that's just what I was looking for, that's exactly what I need, that's what I had in mind, I like the sound of that, that fits the bill, that's a good option, that's just what I wanted, that should do it]
  appreciate: [I appreciate, I really appreciate, I do appreciate, I'm grateful for]
  helpful: [you've been a great help, you've been very helpful, that's a big help, that helps a lot, you made that easy, that was really helpful, that saves me some trouble]
  another: [another one, another option, something else, a different one, anything else, any other options]
  another_one: [another one, another option, something else, a different one]
  i_got_it_wrong: [my mistake, I got that wrong, that's not right, that's not quite right, I gave you the wrong details, I need to correct something, one thing is wrong, I made a mistake]
  change_it: [change, switch, update, set]
  i_guess: [let's say, let's go with, let's try, I was thinking, I'd prefer, I'd like, I'll go with, make it, I'm thinking]
  would_suit: [would be good, would be great, would be best, would be ideal, works for me, works best, suits me, is fine, would be perfect, would work]
  i_checked: [I have no changes, I'm happy with it, I wouldn't change anything, I'm ready to go ahead]
  confirmed: [that is correct, correct, confirmed, exactly, that's it, that sounds right, you've got it, all correct, that's what I want, I confirm, {polite: [I can confirm that, that is all in order], casual: [you got it, spot on, all good]}]
  i_like_it: [I like it, I'm fine with that, that works, that will work for me, good choice, that's the one, perfect, {polite: [that would suit me very well, that sounds ideal], casual: [works for me, that'll do]}]
  it_is: [it's, it's, that would be]
  should_be: [it should be, it needs to be, it has to be, {chosen: [I'd like it to be, I want it to be]}]

user:
  greeting: [Hi., Hello., Hi there., Hello there., Hi!, Hello!, {polite: Good day., casual: [Hey., Hey there., Hey!]}]

  intent:
    - "{{ id_like }} {{ task }}."
    - "{{ task.whole }}"
    - "{{ task.whole }}"
    - "{{ task.whole }}"
    - "{{ task.whole }}"
    - "{{ task.whole }}"
    - "{{ task.whole }}"
    - "{{ task.whole }}"
    - "{{ task.whole }}"
    - "{{ want_to }} {{ task.want }}."
    - "I'd like your help {{ task.ing }}."
    - "I want you to {{ task.do }}."
    - "I'd like you to {{ task }}."
    - "{{ can_you }} help me with {{ task.ing }}?"
    - "I could use {{ task.thing }}."
    - "{{ id_like }} {{ task }}."
    - "I'd like to {{ task }}, please."
    - "{{ want_to }} {{ task.want }}."
    - "{{ id_like }} {{ task }}. Can you help?"
    - "{{ id_like }} {{ task }}. Can you do that for me?"
    - "{{ can_you }} {{ task }}?"
    - "{{ can_you }} {{ task.do }}?"
    - "{{ can_you }} {{ task.do }}?"
    - "{{ can_you }} help me {{ task }}?"
    - "Can you {{ task }}, please?"
    - "Please {{ task }}."
    - "Please {{ task.do }}."
    - "{{ task.do }}, please."
    - "Help me {{ task }}, please."
    - "Please help me {{ task }}."
    - "I need help {{ task.ing }}."
    - "I could use some help {{ task.ing }}."
    - "{{ i_want }} {{ task.thing }}."
    - "{{ i_want }} {{ task.thing }}."
    - "{{ i_want }} {{ task.thing }}. Can you help me with that?"
    - "I need you to {{ task }}."
    - "Is it possible to {{ task }}?"
    - search:
        - "I'm interested in {{ task.ing }}."
        - "I'm looking for {{ task.thing }}."
        - "I'm searching for {{ task.thing }}."
        - "Do you know of {{ task.thing }}?"
        - "Where can I find {{ task.thing }}?"
        - "{{ can_you }} look up {{ task.thing }} for me?"
        - "I'm trying to find {{ task.thing }}. What have you got?"
        - "I'm on the lookout for {{ task.thing }}."
        - "I'm hoping you can find me {{ task.thing }}."
        - "Any suggestions for {{ task.thing }}?"
    - transaction: ["Can I {{ task }}?", "Could I get {{ task.thing }}?"]
    - polite: ["I was wondering if you could {{ task }}.", "Would you mind {{ task.ing }}?", "I'd appreciate it if you could {{ task }}.", "Would it be possible to {{ task }}?"]
    - casual: ["{{ task }}.", "{{ task.do }}.", "Let's {{ task }}.", "Any chance you can {{ task }}?", "Need to {{ task }}."]
  next_intent:
    - "I also need to {{ task }}."
    - "I'd also like to {{ task }}."
    - "I also want to {{ task.want }}."
    - "I'll also need {{ task.thing }}."
    - "Also, {{ task.whole }}"
    - "One more thing: {{ task.whole }}"
    - "By the way, {{ task.whole }}"
    - "Oh, and {{ task.whole }}"
    - "{{ task.whole }}"
    - "Now {{ want_to }} {{ task.want }}."
    - "There's something else. {{ id_like }} {{ task }}."
    - "While you're at it, {{ task.do }}."
    - search: "I'm also looking for {{ task.thing }}."
    - "Can you also {{ task }}?"
    - "Could you also {{ task.do }}?"
    - "Can you also help me {{ task }}?"
    - "Now {{ id_like }} {{ task }}."
    - "Now {{ can_you }} {{ task }}?"
    - "Now I need {{ task.thing }}."
    - "Next, {{ id_like }} {{ task }}."
    - "Next, {{ can_you }} {{ task.do }}?"
    - "Also, {{ id_like }} {{ task }}."
    - "Also, {{ can_you }} {{ task }}?"
    - "One more thing: {{ id_like }} {{ task }}."
    - "While I have you, {{ can_you }} {{ task }}?"
    - "Before I forget, {{ i_want }} {{ task.thing }}."
    - "I also need help {{ task.ing }}."
  follow_intent:
    - "I'd like you to {{ task.that }}."
    - "{{ can_you }} help me {{ task.that }}?"
    - "Is it possible to {{ task.that }}?"
    - "I think I'll {{ task.that }}."
    - "I'd like to {{ task.that }}, please."
    - "I'd love to {{ task.that }}."
    - "{{ id_like }} {{ task.that }}."
    - "{{ can_you }} {{ task.that }}?"
    - "Please {{ task.that }}."
    - "Let's {{ task.that }}."
    - "Go ahead and {{ task.that }}."
    - "Now {{ id_like }} {{ task.that }}."
    - "Can I {{ task.that }}?"
    - "I'm ready to {{ task.that }}."
    - "{{ task.that }}, please."
    - "Help me {{ task.that }}."
    - "Would you go ahead and {{ task.that }}?"
  retry:
    - ["Please try again to {{ task.again }} {{ details }}.", "{{ can_you }} try to {{ task.again }} {{ details }}, then?"]
    - "Then {{ can_you }} {{ task }}?"
    - "In that case, {{ id_like }} {{ task }}."
    - "Could you try again to {{ task }}?"
    - "Try again, please. {{ id_like }} {{ task }}."
    - "Let's try again. {{ can_you }} {{ task }}?"
    - "{{ can_you }} {{ task }}, then?"
    - "Can you give it another go? {{ sentences }}"
    - "Please try once more. {{ sentences }}"

  answer:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - chosen: "For the {{ label }}, {{ i_guess }} {{ value }}."
    - "chosen, date": ["{{ details }}, please.", "{{ value }} {{ would_suit }}.", "{{ i_want }} it {{ details }}."]
    - "chosen, time": ["{{ details }}, please.", "{{ i_want }} it {{ details }}."]
    - transaction: ["Please {{ task.again }} {{ details }}.", "{{ want_to }} {{ task.again }} {{ details }}.", "{{ task.it }} should be {{ details }}."]
    - search: ["{{ i_want }} something {{ details }}.", "See if there's anything {{ details }}.", "Please look for one {{ details }}."]
  instead:
    - "Let me change that. {{ sentences }}"
    - "{{ can_you }} {{ change_it }} the {{ label }} to {{ value }}?"
    - sole: ["What about {{ value }}?", "How about {{ value }} instead?", "Try {{ value }} instead."]
    - lookup: ["What about {{ details }}?", "And {{ details }}?", "And what about {{ details }}?"]
    - search: ["Is there anything {{ details }}, then?", "What about something {{ details }}?", "How about one {{ details }} instead?", "In that case, try something {{ details }}."]
    - transaction: ["Let's try something else. {{ sentences }}", chosen: "Would it work {{ details }}?"]
  amend:
    - "{{ no }}, change that. {{ sentences }}"
    - "{{ no }}. {{ sentences }}"
    - "{{ no }}. {{ sentences }}"
    - "No, I need to change something. {{ sentences }}"
    - "Actually, no. {{ sentences }}"
    - "{{ no }}, please {{ change_it }} the {{ label }} to {{ value }}."
    - "{{ no }}, {{ can_you }} {{ change_it }} the {{ label }} to {{ value }}?"
    - ["{{ no }}, please {{ task.again }} {{ details }}.", "{{ no }}, {{ task.it }} needs to be {{ details }}.", "Actually, {{ can_you }} {{ task.again }} {{ details }} instead?"]
    - ["On second thought, {{ task.again }} {{ details }}.", "Sorry, {{ task.it }} should be {{ details }} instead.", "{{ no }}, {{ want_to }} {{ task.again }} {{ details }}."]
    - sole: "{{ no }}, {{ change_it }} that to {{ value }}."
    # These correct a confirmation, and do not fit after a counter-offer.
    - went_well:
        - "{{ no }}, {{ i_got_it_wrong }}. {{ sentences }}"
        - "{{ no }}, {{ i_got_it_wrong }}. {{ sentences }}"
        - "Sorry, {{ i_got_it_wrong }}. {{ sentences }}"
        - "No, wait. {{ sentences }}"
        - "No, hold on. {{ sentences }}"
        - "Not quite. {{ sentences }}"
        - "No, scratch that. {{ sentences }}"
        - "Not quite. The {{ label }} should be {{ value }}."
        - sole: ["No, I meant {{ value }}.", "{{ no }}, it should be {{ value }}.", "Sorry, no. It's {{ value }}."]
    - "sole, chosen": ["{{ no }}, make it {{ value }}.", "{{ no }}, I'd prefer {{ value }}.", "{{ no }}, {{ value }} would be better.", "Actually, no. Can you make it {{ value }} instead?"]
    - chosen:
        - "No, my plans have changed. {{ sentences }}"
        - "No, that won't work. {{ sentences }}"
        - "No, I've changed my mind. {{ sentences }}"
        - "{{ no }}, {{ i_want }} it {{ details }}."
        - "{{ no }}, {{ i_want }} it {{ details }} instead."
        - "No, I'd rather have it {{ details }}."
        - "Sorry, no. Can you do it {{ details }} instead?"
  change:
    - "{{ can_you }} {{ find }} {{ another_one }}? {{ sentences }}"
    - "Do you have {{ another }}? {{ sentences }}"
    - "Are there any other choices? {{ sentences }}"
    - "I'd prefer {{ another_one }} {{ details }}."
    - "Please {{ find }} {{ another_one }} {{ details }}."
    - "{{ sentences }} Please {{ find }} {{ another_one }}."
    - "Is there anything else {{ details }}?"
    - "Do you have another one {{ details }}?"
    - "Are there any others {{ details }}?"
    - "{{ can_you }} find {{ another_one }} {{ details }}?"
    - "{{ can_you }} look for a different one {{ details }}?"
    - "What else is there {{ details }}?"
    - "Actually, I'd rather have one {{ details }}. What else do you have?"
    - "Show me other options {{ details }}, please."
    - "On second thought, find me another one {{ details }}."
    - "How about something else {{ details }}?"
    - "{{ can_you }} find {{ another }}? {{ sentences }}"
    - "What else is there? {{ sentences }}"
    - "Let's try something different. {{ sentences }}"
    - "{{ sentences }} What else can you find?"
    - "{{ sentences }} Is there {{ another_one }}?"
    - "I'd like to see other options. {{ sentences }}"
    - "Actually, search again, please. {{ sentences }}"
  alternatives:
    - "{{ can_you }} {{ find }} {{ another }}?"
    - "{{ can_you }} {{ find }} some other options?"
    - "Please {{ find }} {{ another_one }}."
    - "{{ id_like }} see {{ another_one }}."
    - "I'd prefer {{ another_one }}."
    - "Do you know of {{ another }}?"
    - "How about {{ another_one }}?"
    - "Let's try {{ another_one }}."
    - "I'm not sure about that one. Is there {{ another_one }}?"
    - "And what else is there?"
    - Are there any more?
    - Is that the only one?
    - Which others did you find?
    - "Is there {{ another_one }}?"
    - "Do you have {{ another }}?"
    - "{{ can_you }} find {{ another }}?"
    - "{{ can_you }} suggest {{ another }}?"
    - "{{ can_you }} look for {{ another_one }}?"
    - "I'd like to hear about {{ another_one }}."
    - "Show me {{ another_one }}, please."
    - "Please find {{ another_one }}."
    - What else is there?
    - What else do you have?
    - What else can you find?
    - What other options are there?
    - What are my other choices?
    - Are there any others?
    - Are there any other options?
    - Are there more like that?
    - Any other suggestions?
    - Any alternatives?
    - Tell me about another one.
    - Can I hear a different one?
    - Let me see what else is available first.
    - Maybe. What else is available?
    - Keep looking, please.
    - polite: [Might there be any others?, "Would you mind checking for another?"]
    - casual: ["Got anything else?", "What else?", "Next one, please.", "What else have you got?"]
  decline:
    - "{{ no }}, not that one."
    - No, I don't like that one.
    - No, that's not for me.
    - That one won't work for me.
    - I don't think so.
    - I'd rather not take that one.
    - No, that isn't what I had in mind.
    - casual: ["Nah, I'll pass on that.", "Not really my thing."]

  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ can_you }} tell me the {{ labels }}?"
    - "Can I get the {{ labels }}?"
    - "Do you know the {{ labels }}?"
    - "What are the {{ labels }}?"
    - "Please give me the {{ labels }}."
    - "{{ want_to }} know the {{ labels }}."
    - "Just so I know, {{ can_you }} tell me the {{ labels }}?"
  select:
    - "{{ ok }}."
    - "{{ i_like_it }}."
    - "{{ ok }}, {{ i_like_it }}."
    - "{{ i_like_it }}. {{ take_it }}."
    - "Sounds {{ good }} to me."
    - "That's {{ good }}."
    - "Sounds {{ good }}."
    - "{{ that }} {{ sounds }} {{ good }}."
    - "{{ that }} sounds {{ good }} to me."
    - "{{ ok }}, {{ that }} {{ sounds }} {{ good }}."
    - "{{ that }} {{ sounds }} {{ good }}. {{ take_it }}."
    - "{{ that }} {{ sounds }} {{ good }}, and {{ just_right }}."
    - "{{ that }} {{ suits }}."
    - "{{ ok }}, {{ that }} {{ suits }}."
    - "I think {{ that }} {{ suits }}."
    - "{{ that }} {{ suits }}, so {{ take_it }}."
    - "{{ that }} {{ suits }}, and {{ just_right }}."
    - "{{ that }} sounds like a good choice. {{ take_it }}."
    - "{{ that }} would be {{ good }} for me."
    - "{{ ok }}, {{ take_it }}."
    - "{{ ok }}, {{ just_right }}."
    - "{{ just_right }}. {{ take_it }}."
    - "I don't need to see any others. {{ take_it }}."
  settle:
    - "{{ ok }}, then I'll go with the last one."
    - In that case, the one you just mentioned is fine.
    - Then that last one will do.
    - "Fine, I'll stick with that one, then."
    - Oh well, that one works too.
  choose:
    - "{{ value }} sounds {{ good }}."
    - "{{ value }}, please."
    - "I'll go with {{ value }}."
    - "Let's go with {{ value }}."
    - "{{ value }} works for me."
    - "I like the sound of {{ value }}."
    - "I'd prefer {{ value }}."
    - "I think {{ value }} is the one for me."
  acknowledge: ["{{ ok }}.", "{{ ok }}, got it.", Good to know., "OK, good to know.", I see., That's what I wanted to know., "{{ ok }}, that's fine.", "Understood.", "That sounds about right."]

  affirm:
    - ["{{ yes }}, please {{ task.again }}.", "{{ yes }}, that's {{ right }}. Please {{ task.again }}.", "{{ yes }}, go ahead and {{ task.again }}.", "That {{ suits }}. You can {{ task.again }}."]
    - ["{{ yes }}, {{ all_right }}. {{ can_you }} {{ task.again }}?", "{{ yes }}, {{ want_to }} {{ task.again }}.", "{{ yes }}, {{ task.again }}, please."]
    - "{{ yes }}."
    - Yes, please.
    - "{{ confirmed }}."
    - "{{ yes }}, {{ confirmed }}."
    - "{{ yes }}, {{ confirmed }}."
    - "{{ yes }}, {{ confirmed }}. {{ go_ahead }}."
    - "{{ confirmed }}, and {{ i_checked }}."
    - "{{ yes }}, that's {{ right }}."
    - "{{ yes }}, that is {{ right }}."
    - "That's {{ right }}. {{ go_ahead }}."
    - "That's {{ right }}, and {{ i_checked }}."
    - "{{ yes }}, that's {{ right }}. {{ go_ahead }}."
    - "{{ yes }}, that's {{ right }}, and {{ i_checked }}."
    - "That {{ suits }}."
    - "That {{ sounds }} {{ good }}."
    - "{{ yes }}, that {{ suits }}."
    - "{{ yes }}, that {{ sounds }} {{ good }}."
    - "{{ ok }}, that {{ suits }}."
    - "Sure, that {{ sounds }} {{ good }}."
    - "{{ yes }}, that {{ suits }}. {{ go_ahead }}."
    - "{{ yes }}, that {{ suits }}, and {{ all_right }}."
    - "That {{ sounds }} {{ good }}. {{ go_ahead }}."
    - "Sounds {{ good }}, {{ go_ahead }}."
    - "{{ yes }}, {{ all_right }}."
    - "{{ yes }}, {{ all_right }}, so {{ go_ahead }}."
    - "{{ all_right }}. {{ go_ahead }}."
    - "{{ all_right }}, and {{ i_checked }}."
    - "{{ all_right }}, so please {{ task.again }}."
    - "{{ yes }}, {{ go_ahead }}."
    - "{{ ok }}, {{ go_ahead }}."
    - "{{ yes }}, I've checked it all. {{ go_ahead }}."
  accept:
    - "{{ yes }}, that works too."
    - "{{ ok }}, that will do."
    - "Sure, that's {{ good }}."
    - "{{ yes }}, let's do that instead."
    - I can make that work.
    - That's fine with me.
  cancel:
    - No, don't go ahead with it.
    - Actually, no. I've changed my mind.
    - No, cancel that, please.
    - No, I'd better not after all.
    - "{{ no }}, let's leave it for now."
    - On second thought, no.
    - "{{ no }}, I don't want to do that anymore."
    - "{{ no }}, please don't. I need to think it over."
    - "Wait, no. Let's not do this {{ later }}."
  refuse: ["{{ no }}, that doesn't work for me.", "No, I can't make that.", "No, that's no good. Leave it.", "I'm afraid that won't do.", "No, never mind, then."]
  accept_intent:
    - "{{ yes }}, {{ can_you }} {{ task.that }}?"
    - "{{ yes }}, I'd like to do that."
    - "{{ yes }}, do that for me, please."
    - "{{ yes }}, go ahead and {{ task.that }}."
    - "{{ ok }}, let's {{ task.that }}."
    - "{{ yes }}, {{ want_to }} {{ task.that }}."
    - "That would be {{ good }}."
    - Of course.
    - Definitely.
    - Yes, please.
    - Yes, please do.
    - "{{ yes }}, I'd like that."
    - "{{ yes }}, let's do that."
    - "{{ yes }}, go ahead."
    - "{{ yes }}, that would be {{ good }}."
    - "{{ yes }}, {{ id_like }} {{ task.that }}."
    - "{{ yes }}, please {{ task.that }}."
    - "Sure, let's {{ task.that }}."
    - "{{ yes }}, {{ task.that }}, please."
    - "Sure, {{ task.that }}."
    - "{{ yes }}."
    - Sure.
    - Please do.
    - Good idea.
    - casual: ["Sure, why not.", "Let's do it."]
  decline_intent:
    - "{{ no }}, not {{ later }}."
    - "Not {{ later }}."
    - "I don't want to {{ task.that }} {{ later }}."
    - "{{ no }}, I don't need to {{ task.that }} {{ later }}."
    - "{{ no }}, don't {{ task.that }} yet."
    - "I'm not ready to {{ task.that }} yet."
    - "{{ no }}, I'll {{ task.that }} later."
    - "{{ no }}, that's okay."
    - I'd rather wait.
    - Perhaps some other time.
    - "{{ no }}, not right now."
    - "{{ no }}, not yet."
    - "{{ no }}, not today."
    - "{{ no }}, maybe later."
    - "{{ no }}, I don't need that."
    - "No, I don't want to {{ task.that }} just yet."
    - Not at the moment.
    - Not for now.
    - Not at this time.
    - Maybe later.
    - No, I'll do that another time.
    - No, I need to think about it first.
    - I'll hold off on that for now.
    - No need.
    - polite: ["No, that won't be necessary."]
    - casual: ["Nah, I'll pass."]
  give_up:
    - Never mind, forget it.
    - You know what, let's drop it.
    - Actually, forget about it.
    - I'll sort it out myself.
    - Let's leave it. I'll do it some other time.
    - polite: [I think I'll leave it for another day.]
    - casual: ["Ah, just forget it."]
  repeat: [I'll say it again., Let me try again., Let me repeat that., One more time., "Sure, I'll try again."]
  correction: ["{{ wrong }}, no, {{ right }}", "{{ wrong }}, sorry, {{ right }}", "{{ wrong }}, I mean {{ right }}", "{{ wrong }}, no wait, {{ right }}"]

  thanks:
    - "{{ thanks }} for {{ your_help }}."
    - "{{ thanks }} for {{ your_help }}!"
    - "{{ ok }}, {{ thanks }} for {{ your_help }}."
    - went_well:
        - "That's {{ good }}, {{ thanks }}."
        - "Great, {{ thanks }}!"
        - "{{ thanks }}, {{ helpful }}."
        - "{{ helpful }}. {{ thanks }}!"
        - "{{ helpful }}, and {{ appreciate }} it."
        - "You've been very helpful, {{ thanks }}."
        - {polite: That's very kind of you., casual: "Awesome, thanks!"}
    - "{{ thanks }}! {{ appreciate }} {{ your_help }}."
    - "{{ thanks }} for helping with that."
    - "{{ thanks }}."
    - "{{ thanks }}!"
    - "{{ ok }}, {{ thanks }}."
    - "{{ thanks }} for your help."
    - "{{ thanks }} for the help."
    - "{{ thanks }} for that."
    - "{{ thanks }}, I appreciate it."
    - "{{ appreciate }} {{ your_help }}."
    - I really appreciate it.
    - Much appreciated.
    - {polite: I'm grateful for your assistance., casual: Cheers!}
  nothing_else:
    - "{{ no }}, {{ all_i_need }}. {{ thanks }}."
    - "{{ no }}, {{ all_i_need }}, {{ thanks }}."
    - "{{ no }}, {{ thanks }}. {{ all_i_need }}."
    - "{{ no }}, {{ thanks }} for {{ your_help }}."
    - "{{ no }}, {{ all_i_need }} {{ for_now }}. {{ thanks }}."
    - "{{ no }}, {{ all_i_need }}. {{ thanks }} for {{ your_help }}."
    - "Nothing more {{ for_now }}, {{ thanks }}."
    - "{{ no }}, {{ thanks }}."
    - "No thanks."
    - "No, thank you."
    - "{{ no }}, that's all. {{ thanks }}."
    - "{{ no }}, that's it, {{ thanks }}."
    - "{{ no }}, that's everything. {{ thanks }}!"
    - "{{ no }}, that's all I needed. {{ thanks }} for your help."
    - "{{ no }}, I'm all set. {{ thanks }}."
    - "{{ no }}, nothing else for now, {{ thanks }}."
    - "No, that will be all. {{ thanks }}."
    - "No, I think that covers it. {{ thanks }}."
    - "Not right now, {{ thanks }}."
    - "Nothing else, {{ thanks }}."
    - "That's all for today, {{ thanks }}."
    - "No, but {{ appreciate }} {{ your_help }}."
    - went_well: "{{ no }}, {{ all_i_need }}. {{ thanks }}, {{ helpful }}."
    - "{{ no }}, {{ all_i_need }}, and {{ thanks }} for {{ your_help }}."
    - casual: ["{{ no }}, I'm good. {{ thanks }}!"]
  goodbye:
    - "{{ all_i_need }}."
    - "{{ all_i_need }}."
    - "{{ all_i_need }} {{ for_now }}."
    - "{{ all_i_need }} {{ for_now }}."
    - "I think that's everything {{ for_now }}."
    - "{{ all_i_need }}. Bye!"
    - Bye.
    - Goodbye.
    - That's all I need.
    - That's all for now.
    - That will be all.
    - That's everything for today.
    - I don't need anything else.
    - I'm all set now.
    - That's all I needed. Bye!
    - I'm done for now. Goodbye.
    - Nothing more for today.
    - polite: [Have a good day., That is all I require. Goodbye.]
    - casual: [See you., Bye for now., That's it from me.]

slot:
  # The phrase for a slot that has none, if the system must put the slot into a sentence.
  phrase:
    - "with {{ value }} as the {{ label }}"
    - yes_no: [=yes: "with the {{ label }}", =no: "without the {{ label }}"]
    - at_least: "with a {{ label }} of at least {{ value }}"
    - at_most: "with a {{ label }} of at most {{ value }}"
  tell:
    - "{{ should_be }} {{ phrase }}."
    - "{{ phrase }}, please."
    - asked: ["{{ value }}.", "{{ value }}."]
    # A text or a category may need an article, so it gets no such sentence here.
    - "asked, identifier": "{{ it_is }} {{ value }}."
    - "asked, number": "{{ it_is }} {{ value }}."
    - "asked, money": "{{ it_is }} {{ value }}."
    - "asked, date": "{{ it_is }} {{ value }}."
    - "asked, time": "{{ it_is }} {{ value }}."
    - "asked, chosen":
        - "{{ value }}, please."
        - "{{ i_guess }} {{ value }}."
        - "{{ i_guess }} {{ value }}."
        - "{{ i_guess }} {{ value }}, please."
        - "{{ value }} {{ would_suit }}."
        - "{{ value }} {{ would_suit }}."
        - "I think {{ value }} {{ would_suit }}."
        - "{{ value }}, if possible."
        - "How about {{ value }}?"
        - "Can you do {{ value }}?"
    - "asked, date": ["{{ value }}, I think.", "The date is {{ value }}."]
  any:
    - "I don't mind about the {{ label }}."
    - "The {{ label }} doesn't matter."
    - "I have no preference on the {{ label }}."
    - asked: [It doesn't matter., I don't mind., No preference., I don't really care., I have no preference., "It makes no difference to me.", "I'm not fussy about that.", "I'm flexible on that.", "That's not important to me."]
  ask: ["What's the {{ label }}?", "Could you tell me the {{ label }}?", chosen: "What {{ label }} would you like?"]
  question: ["What's the {{ label }}?", "{{ can_you }} tell me the {{ label }}?"]
  answer: ["The {{ label }} is {{ value }}.", "asked, identifier": "It's {{ value }}."]
  confirm:
    - "The {{ label }} is {{ value }}."
    - at_least: "The {{ label }} is at least {{ value }}."
    - at_most: "The {{ label }} is at most {{ value }}."
  entry: ["{{ label }}: {{ value }}", yes_no: "{{ phrase }}", at_least: "{{ label }}: at least {{ value }}", at_most: "{{ label }}: at most {{ value }}"]
