# English: the templates of an intent, from its verb and its object. user.yaml explains the forms of a task.
language: en

derive:
  intents:
    - match: {named: ["transfer|connect|escalate to ... human|agent|agents|operator"]}
      change: {hands_over: "yes"}
    - match: {kind: [transaction], described: ["hand|pass|transfer|connect|escalate|route ... to|with ... human|live|real agent|operator|person"]}
      change: {hands_over: "yes"}
    - match: {hands_over: ["yes"]}
      say: {task: talk to a human agent, task.you: talk to a human agent, task.that: talk to a human agent, task.that_you: talk to a human agent, task.ing: reaching a human agent}
      set: {helped: "yes"}
      change: {task: [], verb: [], object: [], thing: [], guess: []}

    # `objects` has the synonyms of the object, `one` and `several` are for what a search finds, and `that` is the result
    # of the last search.
    - match: {article: ["(a|an)"], thing: ["(one-way|round-trip|rental) x=_"], verb: [find|book|reserve|get|order|call|play|watch]}
      unless: {settled: [...], tail: [_ ...]}
      set: {common: "${thing.singular}"}
    - match: {article: [a|an]}
      set: {objects: "${common.called.indefinite}"}
    - match: {kind: [search], verb: [find], thing: [x=...]}
      unless: {number: [mass], last: ["<always_plural>"], article: [my|the]}
      set: {single: "${x.singular}", singles: "${common.called}", several: "${single.plural}"}
    # A task that ends in a phrase or a clause takes no details. Its values get sentences of their own.
    - match: {tail: [""]}
      unless: {object: ["<wh> ..."]}
      set: {rest: "{{ details }}"}
    - match: {kind: [transaction], verb: ["<arrange>"], tail: ["<particle>", "<preposition> <determiner> _ (_)"]}
      set: {system_rest: "${tail.yours} {{ details }}"}
    - set: {objects: "${object}", singles: "${single}", verbs: "${verb}", rest: "${tail}"}
    # The system helps with a task, unless its verb can be said of both speakers.
    - match: {verb: ["<user_verb>|request|report ..."]}
      set: {helped: "yes"}
    - match: {kind: [transaction], verb: [...]}
      unless: {settled: [...], verb: ["<shared_verb>|<alter>|<arrange>|<acquire>"]}
      set: {helped: "yes"}
    # `act` is the verb of a task that may be said in other words. Words after the object can change what the verb means,
    # as in "book the car in".
    - match: {verb: [x=...], tail: [""]}
      unless: {verbatim: [...]}
      set: {act: "${x}"}
    - match: {kind: [transaction], act: [x=_]}
      unless: {settled: [...], object: [""]}
      change: {verbs: "${x.verbs}"}
    - match: {act: [book|reserve|make|schedule|arrange], head: [appointment|visit|consultation|inspection|interview|viewing|meeting]}
      unless: {settled: [...]}
      change: {verbs: [book, schedule, set up, arrange]}
    - match: {act: [book|reserve], head: ["<reservable>"]}
      unless: {settled: [...]}
      change: {verbs: [book, reserve]}
    - match: {act: [play], head: [song|track|album|podcast|music|movie|film|video|episode]}
      unless: {settled: [...]}
      change: {verbs: [play, put on, start playing, stream]}
    - match: {act: [transfer], head: [money|fund]}
      unless: {settled: [...]}
      change: {verbs: [transfer, send, move]}
    - match: {kind: [transaction], act: [get|book|order|call|request], thing: [ride|taxi|cab]}
      unless: {settled: [...]}
      change: {verbs: [get, book, order]}
    - match: {continues: ["yes"], kind: [transaction], head: [$task_key], article: [a|an], verb: [book|reserve|rent|play|watch|borrow|apply|join|adopt|hire|buy|purchase|order|put|save|download|renew|return, "check out", "apply|register for", "sign up for", "enroll in"]}
      unless: {head: ["<occasion>|<general>|<professional>|<person>|*sitter|table|ticket|seat|room|slot|spot|space|place|drive|pass|copy|*tion"]}
      set: {that: ["that ${thing}", "the ${thing}", that one], that_yours: "that ${thing}"}
    - match: {that: [...], verb: [_, "_ for|in"]}
      say: {task.that: "${verb} it ${rest}", task.that_you: "${verb} it ${tail.yours}"}
    - match: {continues: ["yes"], tail: ["p=on|for|to|about|with a|an x=..."]}
      unless: {that: [...], x: ["new|different ..."]}
      change: {tail: "${p} the ${x}", rest: "${p} the ${x}"}
    - set: {that: "${object}", that_yours: "${object.yours}"}

    - set: {system_rest: "${rest.yours}"}
    - adds: yes
      say:
        task: ["${verb} ${object} ${rest}", "${verbs} ${objects} ${rest}", "${task}"]
        task.you: "${verbs} ${object.yours} ${system_rest}"
        task.that: "${verbs} ${that} ${rest}"
        task.that_you: "${verbs} ${that_yours} ${tail.yours}"
        task.ing: "${verbs.ing} ${object} ${rest}"
    - match: {thing: [...], article: [my]}
      set: {definite: "your ${thing}"}
    - match: {thing: [...]}
      unless: {number: [mass], kind: [search]}
      set: {definite: "the ${thing}"}
    - match: {act: [...], head: [...]}
      unless: {helped: [...], kind: [lookup], head: ["<professional>|<person>|<user>"], verb: [report|add|remove|delete]}
      say: {task.topic: "${definite}"}
    - match: {kind: [transaction], act: [book|reserve|schedule|arrange], head: [appointment|visit|move|class|session|tour|viewing|lesson|interview|consultation|exam|trip|meeting|flight]}
      say: {task.plan: "${definite}"}
    - match: {kind: [transaction], verb: ["<verb>"]}
      unless: {helped: [...], verb: ["play|stream|call|get|run"]}
      set: {done: "${verb.past}"}
      say: {task.done: "${done} ${definite} ${tail.yours}"}
    - match: {described_object: ["a|an|the|my ...", "... <plural>|<mass>"], from_name: [...], kind: [transaction], described_verb: ["<acquire>|make|play"]}
      adds: yes
      say: {task: "${described_verb} ${described_object} {{ details }}"}

    # Values that become part of the task: "play Yesterday", "a Thai restaurant", "two tickets", "send $20".
    - match: {task_title: [...], kind: [transaction], head: [$task_title_of], act: [play|watch|rent|buy|order|borrow|purchase|stream|reserve]}
      adds: yes
      set: {titled: "{{ ${task_title} }}"}
      say: {task: ["${verbs} ${titled} ${rest}", "${verb} the ${thing} ${titled} ${rest}"], task.you: "${verb} ${titled} ${rest.yours}"}
    - match: {task_kind: [...], thing: [_, _ _], kind: [search]}
      unless: {task_kind_of: [...]}
      set: {kinded: "{{ ${task_kind} }}"}
    - match: {task_category: [...], thing: [_], kind: [search], head: ["<work>|<classified>"]}
      change: {kinded: ["${kinded}", "{{ ${task_category} }}"]}
    - match: {task_kind: [...], head: [$task_kind_of], thing: [_]}
      unless: {kind: [lookup], article: [my|the], settled: [...]}
      change: {kinded: ["${kinded}", "{{ ${task_kind} }}"]}
    - match: {kinded: [...], kind: [transaction], article: [a|an], act: [...]}
      adds: yes
      say: {task: "${verbs} a ${kinded} ${thing} ${rest}", task.you: "${verb} a ${kinded} ${thing} ${rest.yours}"}
    - match: {task_count: [...], kind: [transaction], head: [$task_count_of|hotel], act: ["<acquire>"]}
      adds: yes
      set: {counted: "{{ ${task_count} }}"}
      say: {task: "${verbs} ${counted} ${rest}", task.you: "${verbs} ${counted} ${rest}", task.that: "${verbs} ${counted} ${rest}", task.thing: "${counted} ${rest}"}
    - match: {task_amount: [...], act: [transfer|send|pay|donate|withdraw|deposit], object: ["(money|funds|cash)"]}
      adds: yes
      set: {sum: "{{ ${task_amount} }}"}
      say: {task: "${verbs} ${sum} ${rest}", task.you: "${verbs} ${sum} ${rest}", task.that: "${verbs} ${sum} ${rest}", task.ing: "${verb.ing} ${sum} ${rest}"}
    - match: {act: [transfer|send], object: [money|funds]}
      adds: yes
      say: {task: ["make a transfer ${rest}", "${verbs} some money ${rest}"], task.that: "make a transfer ${rest}", task.topic: the transfer, task.done: made the transfer}

    # Values that are often given together.
    - match: {task_from: [...], task_to: [...], words: ["... <journey>|taxis|rides|trips|ferries|fare|fares|routes ..."]}
      adds: yes
      set: {from: "{{ ${task_from} }}", to: "{{ ${task_to} }}"}
      say: {user.answer: ["{{ sentences }}", "{{ sentences }}", "From ${from} to ${to} {{ details }}.", "I'm going from ${from} to ${to} {{ details }}.", "I need to get to ${to} from ${from} {{ details }}.", "I'm leaving from ${from} {{ details }}.", "I want to go to ${to} {{ details }}."]}
    - match: {task_date: [...], task_time: [...], kind: [transaction], verb: ["<acquire>"]}
      adds: yes
      set: {day: "{{ ${task_date} }}", hour: "{{ ${task_time} }}", at: "{{ ${task_time}.at }}"}
      say: {user.answer: ["${day} ${at}, please.", "How about ${day} ${at}?", "${day} ${at} {{ would_suit }}.", "Make it ${hour} {{ ${task_date}.on }}."]}
    - match: {task_start: [...], task_end: [...]}
      adds: yes
      say: {user.answer: ["From {{ ${task_start} }} to {{ ${task_end} }}.", "It's from {{ ${task_start} }} until {{ ${task_end} }}."]}

    # People often name the task again when they answer, agree or correct.
    - match: {kind: [transaction], act: ["<acquire>|play|transfer|send|make"], object: ["!my ..."]}
      unless: {helped: [...], number: [mass]}
      set: {again: "${verbs} the ${thing}"}
    - match: {again: [...]}
      unless: {number: [...], task_count: [...], head: ["<professional>|<person>|*sitter"], verb: [make|get]}
      change: {again: ["${again}", "${verb} it"]}
    - match: {again: [...], head: ["<occasion>|order|transfer|payment|table"]}
      unless: {number: [...]}
      set: {it: "the ${thing}"}
    - match: {again: [...], verb: [book|reserve], head: ["<reservable>"]}
      change: {again: ["${again}", make the reservation, make the booking], it: [the reservation, the booking]}
    - match: {again: [...]}
      unless: {verb: ["_ _ ..."], tail: [_ ...]}
      say: {task.again: "${again}", task.it: "${it}"}
    - match: {act: [play], head: [song|track|album|podcast]}
      adds: yes
      say: {task.want: "listen to ${object} ${rest}", user.follow_intent: ["{{ want_to }} listen to it {{ details }}.", "Play it now {{ details }}.", "{{ can_you }} {{ task.that }}?", "Please {{ task.that }}.", "Let me hear it {{ details }}."]}
    - match: {act: [play|rent], head: [movie|film|video|episode]}
      adds: yes
      say: {task.want: "watch ${object} ${rest}", user.follow_intent: ["{{ want_to }} watch it {{ details }}.", "{{ can_you }} {{ task.that }}?", "Please {{ task.that }}."]}

    # Searching.
    - match: {kind: [search|lookup], last: [x=times|dates|showtimes], continues: ["yes"], task_title: [...]}
      adds: yes
      say:
        task: "check the ${x} ${rest}"
        task.that: ["check the ${x} ${rest}", "find out when it takes place ${rest}"]
        user.follow_intent: ["When is it showing {{ details }}?", "What are the ${x} {{ details }}?", "What ${x} are available {{ details }}?", "What ${x.singular} can I see it {{ details }}?", "When can I watch it {{ details }}?", "When does it take place {{ details }}?", "{{ can_you }} {{ task.that }}?", "{{ i_wonder }} which ${x} there are {{ details }}."]
    - match: {kind: [search], verb: [find]}
      adds: yes
      say:
        task: ["look for ${objects} ${rest}", "search for ${object} ${rest}"]
        task.do: ["find me ${objects} ${rest}", "check for ${object} ${rest}"]
        task.ing: "looking for ${object} ${rest}"
        task.want: "${common.purpose} ${rest}"
    - match: {single: [x=...]}
      adds: yes
      set: {found: ["${singles.indefinite}", "a ${kinded} ${x}", "a {{ ${task_noun} }}", "a {{ ${task_stars} }} star ${x}"], all: ["${several}", "${kinded} ${several}"]}
      say:
        task: ["find ${found} ${rest}", "find some ${all} ${rest}", "look up ${all} ${rest}", "search for ${all} ${rest}", "find some {{ ${task_food} }} food ${rest}", "find a {{ ${task_food} }} place ${rest}"]
        task.thing: ["${found} ${rest}", "{{ ${task_food} }} food ${rest}"]
        task.want: ["see what ${all} are available ${rest}", "browse ${all} ${rest}"]
        task.do: ["show me some ${all} ${rest}", "suggest ${found} ${rest}", "recommend ${found} ${rest}", "pull up some ${all} ${rest}"]
        task.whole: ["what ${all} are there ${rest}?", "are there any ${all} ${rest}?", "which ${all} are available ${rest}?", "do you have any ${all} ${rest}?", "is there ${found} ${rest} that you'd recommend?"]
        task.topic: "the ${head}"
        user.alternatives: ["Are there any other ${head.plural}?", "{{ can_you }} {{ find }} another ${head}?", "What other ${head.plural} are there?", "{{ can_you }} {{ find }} a different ${head}?", "Show me another ${head}, please.", "I'd like to hear about other ${head.plural}.", "Do you have any more ${head.plural}?", "Is there a different ${head}?", "What other ${head.plural} did you find?"]
        user.change: ["Are there any other ${all} {{ details }}?", "{{ can_you }} {{ find }} another ${head} {{ details }}?", "What other ${all} are there {{ details }}?", "Show me different ${head.plural}. {{ sentences }}", "{{ sentences }} Is there another ${head}?", "What about a ${kinded} ${x} {{ details }} instead?"]
        user.select: ["That ${head} {{ sounds }} {{ good }}.", "That ${head} {{ suits }}.", "I like that ${head}.", "{{ ok }}, that's the ${head} for me.", "{{ that }} {{ sounds }} {{ good }}.", "{{ ok }}, {{ that }} {{ suits }}.", "{{ ok }}, {{ take_it }}.", "Sounds {{ good }}."]
        system.count: ["I found {{ count }} ${head.plural}.", "There are {{ count }} ${head.plural} that fit.", "I have {{ count }} ${head.plural} for you.", "My search found {{ count }} ${head.plural}.", "{{ count }} ${head.plural} match.", "I can see {{ count }} ${head.plural}.", =1: ["Only a single ${head} fits.", "I found just one ${head}."]]
        system.no_more: ["{{ sorry }}, I have no other ${head.plural}.", "{{ sorry }}, that was the last ${head} on my list."]
    - match: {single: ["<venue>|<professional>|<work>"]}
      adds: yes
      say: {task.thing: "a good ${singles} ${rest}"}
    - match: {kind: [search], verb: [find]}
      say: {task.thing: "${object} ${rest}"}
    - match: {single: [x=...], key: [""]}
      adds: yes
      say:
        system.offer: ["There's ${x.indefinite} {{ details }}.", "I found ${x.indefinite} {{ details }}.", "How about ${x.indefinite} {{ details }}?", "I can offer you ${x.indefinite} {{ details }}.", "One option is ${x.indefinite} {{ details }}."]
        system.another: ["There's another ${head} {{ details }}.", "I also found ${x.indefinite} {{ details }}.", "I have a different ${head} {{ details }}."]
    - match: {single: [x=...], key: ["... name|title"]}
      unless: {key: ["car|vehicle ..."]}
      adds: yes
      say:
        system.offer: ["I found ${x.indefinite} called {{ entity }}.", "One ${head} that fits is {{ entity }}.", "{{ entity }} is ${x.indefinite} that you might like.", "I'd recommend {{ entity }} {{ details }}."]
        system.another: ["Another ${head} that fits is {{ entity }}.", "There's also ${x.indefinite} called {{ entity }}."]
    # An address or a model is not offered like a name.
    - match: {kind: [search], key: ["... address"]}
      say:
        system.offer: [only: ["There's one at {{ entity }}.", "How about the one at {{ entity }}?", "I found a place at {{ entity }}.", "I can suggest ${single.indefinite} at {{ entity }}."]]
        system.another: [only: ["There's another at {{ entity }}.", "I also found one at {{ entity }}."]]
        system.choice: [only: ["Would you prefer the one at {{ options }}?", "Which address suits you, {{ options }}?"]]
    - match: {kind: [search], key: ["car|vehicle|bike name", "... model"]}
      say:
        system.offer: [only: ["There's a {{ entity }} available.", "How about a {{ entity }}?", "I can offer you a {{ entity }}.", "I found a {{ entity }} {{ details }}."]]
        system.another: [only: ["There's also a {{ entity }}.", "Another option is a {{ entity }}."]]
    # The system lists the user's own things, and does not recommend them.
    - match: {kind: [search], object: ["my ..."], key: [_ ...]}
      say:
        system.offer: [only: ["There's {{ entity }} {{ details }}.", "You have {{ entity }} {{ details }}.", "One is {{ entity }} {{ details }}."]]
        system.another: [only: ["There's also {{ entity }} {{ details }}.", "You also have {{ entity }} {{ details }}."]]
    - match: {kind: [search], object: ["my ..."]}
      say:
        system.count: [only: ["I see {{ count }} entries.", "I found {{ count }} entries.", "You have {{ count }} of them.", =1: I see just one entry.]]
        user.select: [only: ["{{ ok }}, that's the one I meant.", "{{ ok }}, that's what I was looking for.", "That's the one.", "{{ ok }}, got it.", "{{ ok }}.", "That's what I needed to know."]]
        user.alternatives: [only: ["What else is there?", "What else do I have?", "Are there any others?", "What's the next one?", "Do I have any more?", "{{ can_you }} read me the next one?"]]

    # Looking something up.
    - match: {verb: [check], object: ["the|my ..."]}
      unless: {kind: [transaction]}
      adds: yes
      say:
        task: ["look up ${object} ${rest}", "take a look at ${object} ${rest}"]
        task.want: ["see ${object} ${rest}", "view ${object} ${rest}"]
        task.do: ["show me ${object} ${rest}", "pull up ${object} ${rest}", "look up ${object} ${rest}"]
        task.whole: ["can I see ${object} ${rest}?", "I have a question about ${object} ${rest}."]
    - match: {verb: [check], kind: [lookup], object: ["the|my (_) (_) <price>|<amount>|status|weather|forecast|rate|score|limit|usage|time|date", "the (_) <price>|<amount>|status|weather of ..."]}
      adds: yes
      say:
        task.want: ["know ${object} ${rest}", "find out ${object} ${rest}"]
        task.do: ["tell me ${object} ${rest}", "give me ${object} ${rest}"]
        task.whole: ["what's ${object} ${rest}?", "what is ${object} ${rest}?"]
    - match: {verb: [check], object: ["my (account) balance"], service: ["... bank|banks|banking|wallet ..."]}
      adds: yes
      say: {task: ["check my {{ ${task_account} }} account balance", "check my {{ ${task_account} }} balance"], user.change: ["What about my {{ ${task_account} }} account?", "And how much is in my {{ ${task_account} }} account?", "What's the balance of my {{ ${task_account} }} account, then?"], task.want: "know how much money I have ${rest}", task.whole: ["how much money do I have ${rest}?", "how much is there ${rest}?"]}
    - match: {verb: [track], object: ["my ..."]}
      unless: {number: [...]}
      adds: yes
      say: {task.want: "know where ${object} is", task.whole: ["where is ${object}?", "is there any update on ${object}?"]}

    # Getting and changing things.
    - match: {act: ["<acquire>"], object: ["!the|my|<particle> ..."]}
      unless: {kind: [search], head: [hotel|house|car|payment|transfer|donation|deposit|sale|move], act: [call|apply for]}
      adds: yes
      say: {task.thing: "${objects} ${rest}", task.thing_you: "${object} ${rest.yours}"}
    - match: {act: [book|reserve|buy|purchase|order|get], object: ["!the|my|<particle> ..."]}
      unless: {kind: [search]}
      adds: yes
      say: {task.do: "get me ${objects} ${rest}"}
    - match: {act: [book|reserve], kind: [transaction], head: ["<reservable>"]}
      unless: {head: [ticket]}
      adds: yes
      say:
        task: ["make a reservation for ${object} ${rest}", "make a booking for ${object} ${rest}"]
        task.that: ["make a reservation ${rest}", "make the booking ${rest}"]
        task.that_you: [make a reservation, make a booking]
        task.topic: [your booking, your reservation]
        task.done: [made your reservation, made the booking]
    - match: {verb: ["<alter>|pay|return|report|close"], kind: [transaction]}
      adds: yes
      say: {task.whole: ["how do I ${task}?", "what do I need to do to ${task}?"]}
    - match: {act: [cancel|change|update|renew|replace|reset|extend|upgrade|unlock|activate], article: [my], kind: [transaction]}
      adds: yes
      say: {task.want: "get ${object} ${done}"}

    # What only the user can do. The user asks the system for help with it.
    - match: {verb: [request], kind: [transaction], object: [_ ...]}
      unless: {verbatim: [...]}
      set: {requested: "${object} ${rest}"}
      say:
        system.success: [only: ["{{ it_is_done }}.", "I've put in your request.", "Your request for ${object.yours} ${tail.yours} went through.", "Good news, your request went through."]]
        system.failure: [only: ["{{ sorry }}, that didn't go through.", "{{ sorry }}, I couldn't put in your request.", "{{ sorry }}, your request for ${object.yours} ${tail.yours} didn't go through."]]
    - match: {verb: [report], kind: [transaction]}
      say: {system.success: [only: ["{{ it_is_done }}.", "I've logged your report.", "Your report went through.", "Your report has been recorded."]]}
    - match: {helped: [...]}
      say:
        user.intent: [only: ["{{ i_want }} ${requested}.", "Could I get ${requested}?", "{{ id_like }} {{ task }}.", "{{ id_like }} {{ task }}, please.", "{{ can_you }} help me {{ task }}?", "Can I {{ task }}?", "{{ id_like }} {{ task }}. Can you help?", "I need help {{ task.ing }}.", "Is it possible to {{ task }}?", "How do I {{ task }}?"]]
        user.next_intent: [only: ["I'd also like to {{ task }}.", "Can you also help me {{ task }}?", "Next, {{ id_like }} {{ task }}.", "I also need to {{ task }}.", "I also need ${requested}."]]
        user.follow_intent: [only: ["{{ id_like }} {{ task.that }}.", "Can I {{ task.that }}?", "{{ can_you }} help me {{ task.that }}?", "I'm ready to {{ task.that }}.", "I think I'll {{ task.that }}."]]
        user.retry: [only: ["In that case, {{ id_like }} {{ task }}.", "Then can I {{ task }} instead?"]]
    - match: {helped: [...], hands_over: ["no"]}
      say:
        user.accept_intent: [only: ["Yes, please.", "{{ yes }}, {{ id_like }} {{ task.that }}.", "{{ yes }}, let's do that."]]
        system.request: [only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "To help you {{ task.you }}, {{ i_need }} the {{ labels }}.", "went_well, new_task": ["I can help you {{ task.you }}. {{ sentences }}", "Sure. {{ sentences }}"]]]
        system.success: [only: ["{{ it_is_done }}.", "{{ it_is_done }}, and there's nothing more you need to do.", "Your request has been processed.", "Good news, {{ it_is_done }}."]]
        system.failure: [only: ["{{ sorry }}, that didn't go through.", "{{ sorry }}, I wasn't able to do that.", "I'm afraid you can't {{ task.you }} with those details."]]
        system.offer_intent: [only: ["Would you like to {{ task.that_you }}?", "Do you want to {{ task.that_you }}?", "Are you ready to {{ task.that_you }}?"]]
        system.confirm: [only: ["You'd like to {{ task.you }}. {{ sentences }} {{ is_that_right }}", "So you want to {{ task.you }}. {{ sentences }} {{ is_that_right }}", "Let me check that you want to {{ task.you }}. {{ sentences }} {{ is_that_right }}"]]
