# English: the templates that any slot gets from its noun. They are added to those of its role.
language: en

derive:
  slots:
    # Counts.
    - match: {type: [number], noun: ["number of u=years|months of (_) experience"], source: [list], taken_by: [transaction]}
      set: {had: [one: "{{ value }} ${u.singular} of experience", other: "{{ value }} ${u} of experience"], had_things: "${u} of experience"}
    - match: {things: [...], source: [list], summary: ["how many _ (_) do|does (the) you|<user> have|own", "... _ (that) (the) you|<user> have|has|own|owns"]}
      set: {had: "${count}", had_things: "${things}"}
    - match: {had: [...]}
      set: {complete: "yes", wanted: "how many ${had_things} you have"}
      say: {tell: ["I have ${had}.", "I've got ${had}."], any: "The ${noun} {{ doesnt_matter }}.", ask: "How many ${had_things} do you have?", question: "How many ${had_things} do I have?", answer: "You have ${had}.", confirm: "You have ${had}."}
    - match: {type: [number], noun: ["number of u=years|months of (_) experience"], source: [table], compare: [equal]}
      unless: {taken_by: [...]}
      set: {complete: "yes", wh: how much experience they have}
      say: {question: "How many ${u} of experience do they have?", answer: [one: "They have {{ value }} ${u.singular} of experience.", other: "They have {{ value }} ${u} of experience."]}
    - match: {things: [x=...]}
      unless: {complete: [...], span: [...]}
      adds: yes
      set: {there: [one: "there's {{ value }} ${x.singular} ${after}", other: "there are {{ value }} ${x} ${after}"], wh: "how many ${x} there are ${after}", wanted: "how many ${x} there are ${after}"}
      say:
        tell: ["The ${noun} is {{ value }}.", asked: "${count}."]
        any: ["Any ${noun} is fine.", "{{ i_dont_mind }} how many ${x} there are."]
        ask: ["How many ${x}?"]
        question: ["How many ${x} are there ${after}?"]
        answer: "${there}."
    - match: {there: [...], things: ["... <time_unit>"]}
      adds: yes
      change: {wanted: "how many ${things} it is"}
      say: {tell: ["It's for ${count}.", "That's ${count} in all."], confirm: ["It's for ${count}.", "That's for ${count}."]}
    - match: {there: [...], after: [""], things: ["... x=_"], taken_by: [transaction]}
      set: {counted: "${x.singular}"}
    # What is counted in an order is ordered, but the rooms of a cleaning job are not.
    - match: {counted: [...], name: ["... qty|quantity"], intent: ["... <acquire>|print ..."]}
      change: {counted: item, ordered: "yes"}
    - match: {counted: [...], summary: ["... to order|buy|deliver|print|rent|hire|reserve|book|send", "... ordered|needed|wanted|requested|required"]}
      unless: {things: ["... <party>|<time_unit>"]}
      change: {counted: item, ordered: "yes", arranged: "yes"}
    - match: {counted: [...], intent: ["... order|reorder|buy|purchase|restock ..."]}
      unless: {things: ["... <party>|<time_unit>|children|kids|pets|floors|stairs|*rooms|pages|words"], reported: [...], intent: ["... work|service|repair|cancel|return ..."]}
      change: {counted: item, ordered: "yes", arranged: "yes"}
    - match: {counted: [room], intent: ["... clean|cleaning|cleaner|move|movers|moving|removal|paint|painting|painter ..."]}
      change: {counted: []}
    - match: {counted: [box|item|bag|piece|unit|pallet]}
      unless: {ordered: [...]}
      change: {counted: []}
    - match: {counted: ["<ordered>"], intent: ["... <acquire>|print ..."]}
      set: {arranged: "yes"}
    - match: {counted: ["<ordered>"], arranged: [...]}
      adds: yes
      set: {needed: "yes"}
      change: {wanted: "how many ${things} you need"}
      say:
        chosen: "yes"
        tell: ["{{ i_want }} ${count}.", "${count}, please.", "Make it ${count}.", "We'll need ${count}.", "${count} should be enough.", "Get me ${count}.", one: "Just ${count}."]
        ask: ["How many ${things} do you need?", "How many ${things} would you like?", "How many ${things} should I put down?"]
        confirm: ["You need ${count}.", "You'd like ${count}.", "That's ${count}."]
    - match: {there: [...], source: [table], after: [""]}
      unless: {needed: [...]}
      adds: yes
      set: {with: "with ${count}"}
      say:
        tell: [search: ["It should have ${count}.", "I'd like one with ${count}.", "I'm looking for ${count}.", "{{ i_want }} ${count}."]]
        ask: [search: ["How many ${things} would you like?", "How many ${things} should it have?"]]
        question: ["How many ${things} does ${it} have?", "{{ do_you_know }} how many ${things} it has?"]
        answer: ["It has ${count}.", "It has ${count}."]
        confirm: "It has ${count}."
    - match: {there: [...]}
      unless: {needed: [...], with: [...], things: ["... <time_unit>"]}
      adds: yes
      say: {tell: ["${there}.", "${there}.", "It's ${count} ${after} in all."], ask: "How many ${things} are there ${after}?", confirm: "${there}."}
    - match: {there: [...], categorical: ["yes"], value: ["0"]}
      adds: yes
      say: {tell: [=0: ["No ${things}, please.", "There should be no ${things}."]], answer: [=0: "There are no ${things}."], confirm: [=0: "There are no ${things}."]}
    - match: {there: [...], categorical: ["no"], value: ["0"]}
      adds: yes
      say: {tell: [=0: "The ${noun} is {{ value }}."], answer: [=0: "The ${noun} is {{ value }}."], confirm: [=0: "The ${noun} is {{ value }}."]}
    - match: {there: [...]}
      set: {complete: "yes"}
      adds: yes
      say: {ask: "What's the ${noun}?", question: "What's the ${noun}?"}
    - match: {things: [pets|dogs|cats|children|kids|infants, checked bags], arranged: [...]}
      unless: {intent: ["... <professional>|*sitter|*care|camp|party|lesson|class|grooming|boarding|walk ..."]}
      set: {with: "with ${count}"}
    # Two phrases that begin with "with" sound wrong together, so only a single one is used.
    - match: {type: [yes_no]}
      with: {things: [...], with: [...]}
      change: {with: []}
    - match: {with: [...]}
      role: yes
      say: {phrase: "${with}"}

    # Free text, codes, measures and states.
    - match: {quoted: [...]}
      set: {wanted: "what to put for the ${noun}"}
      say:
        tell: ["For the ${noun}, put ${v}.", "Use ${v} as the ${noun}.", "You can write ${v} for the ${noun}.", asked: "Just put ${v}."]
        ask: "What should I put for the ${noun}?"
        confirm: "The ${noun} ${be} ${v}."
    - match: {quoted: [...], head: [message|text|note|memo|inscription|greeting|body]}
      adds: yes
      say: {tell: ["The ${noun} should say ${v}.", "Have the ${noun} say ${v}."], ask: "What should the ${noun} say?", answer: "The ${noun} reads ${v}.", confirm: "The ${noun} will say ${v}."}
    - match: {quoted: [...], noun: ["(x=_) problem|issue|fault|complaint|damage|incident|symptom (description|details|summary)"]}
      adds: yes
      say: {ask: ["Can you describe the problem?", "What seems to be the problem?", "Please tell me what's wrong."]}
    - match: {type: [identifier]}
      unless: {complete: [...]}
      say:
        tell: ["${my} ${nouns} ${be} {{ value }}.", asked: "It's {{ value }}."]
        ask: ["{{ let_me_know }} ${your} ${noun}.", "Do you have ${your} ${noun} handy?"]
        confirm: "${your} ${noun} ${be} {{ value }}."
    - match: {type: [number], noun: ["(...) x=_"]}
      unless: {things: [...], my: [my]}
      set: {how: "${noun.how}"}
    - match: {how: ["(...) x=_"], noun: [_, wind speed]}
      set: {wh: "how ${x} it is"}
      say: {question: "How ${x} is it?"}
    - match: {noun: [age], source: [table], unit: [...]}
      say: {answer: "It's ${v} old."}
    - match: {article: [...]}
      say: {tell: [search: "It's for a {{ value }}.", asked: ["It's a {{ value }}.", "A {{ value }}."]], answer: "It's a {{ value }}."}
    - match: {article: [...], head: [type|kind], modifier: [x=_], source: [list]}
      unless: {complete: [...], settled: [...], x: ["<plural>"]}
      adds: yes
      set: {complete: "yes"}
      say: {tell: ["The ${x} is a {{ value }}.", "For the ${noun}, put {{ value }}."], ask: ["What ${head} of ${x} is it?", "What's the ${nouns}?"], question: "What ${head} of ${x} is it?", any: "Any ${head} of ${x} is fine.", confirm: "The ${x} is a {{ value }}."}
    - match: {labelled: [...], taken_by: [transaction|lookup], source: [list]}
      unless: {complete: [...], repeated: [...]}
      adds: yes
      say: {tell: ["For ${my} ${noun}, put {{ value }}.", "You can put down {{ value }} as ${my} ${noun}.", asked: ["{{ value }}.", "Put down {{ value }}, please."]], confirm: "We have {{ value }} as ${your} ${noun}."}
    - match: {noun: [age], my: [my]}
      say: {tell: ["I'm {{ value }}.", "I'm {{ value }} years old."], ask: "How old are you?", confirm: "You're {{ value }} years old."}
    - match: {money: [...]}
      unless: {head: [balance|budget|amount]}
      say: {question: "How much ${be} ${my} ${noun}?", ask: "How much ${be} ${your} ${noun}?"}
    - match: {type: [text|category], head: [status|stage|state|progress]}
      unless: {taken_by: [...], values: '^(?-i:[A-Z])[a-z]*(?: (?-i:[A-Z])\w*)+'}
      set: {wh: where it stands, complete: "yes"}
      say:
        label: "${noun}"
        question: ["What's the ${nouns}?", "Where does it stand?", "{{ can_i_get }} the ${nouns}?"]
        answer: ["The ${nouns} is \"{{ value }}\".", "It's marked as \"{{ value }}\".", "The ${noun} shows as \"{{ value }}\"."]

    # What the user chooses.
    - match: {type: [text|category], head: ["<choice>"], taken_by: [...]}
      unless: {quoted: [...], my: [my], modifier: ["... current|old|previous|existing ..."], intent: ["report|file|cancel|return|dispute ..."]}
      set: {choice: "yes"}
    - match: {type: [text|category], head: ["<kind>|brand|make|model|language|level|system"], arranged: [...]}
      unless: {quoted: [...], my: [my], modifier: ["... pet|animal|vehicle|device|issue|problem|incident|damage|pain|skill|insurance|blood|skin|hair|soil|property|home ..."], taken_by: [transaction], source: [list]}
      set: {choice: "yes"}
    # The "roof material" is a fact, so a name of several words is a choice only if the rest belongs to the task.
    - match: {choice: [...], source: [list], modifier: ["(...) x=_"]}
      unless: {x: ["<occasion>|<classified>|<extra>|<adjective>|preferred|payment|contact|paper|print|shirt|meal|food"], intent: ["... $x ..."], description: 'prefer|want|like|chosen|desired|request|choice'}
      change: {choice: []}
    # "I'd like buffet" lacks its article, so such a value gets the plain sentences.
    - match: {labelled: [...], choice: [...]}
      adds: yes
      say: {ask: ["Which ${nouns} would you like?", "Which ${noun} do you prefer?"], tell: "I'd like the {{ value }} option.", confirm: "You chose the {{ value }} option."}
    - match: {labelled: [...]}
      change: {choice: []}
    - match: {choice: [...]}
      unless: {complete: [...]}
      adds: yes
      set: {wanted: "which ${noun} you'd like"}
      say:
        tell: ["The ${noun} should be ${v}.", "For the ${noun}, {{ id_prefer }} ${v}.", "{{ id_prefer }} ${v} for the ${noun}.", "I'd like the ${noun} to be ${v}.", asked: ["${v}, please.", "Make it ${v}."]]
        any: "Any ${noun} is fine."
        ask: ["Which ${nouns} would you like?", "What ${noun} do you want?", "Which ${noun} do you prefer?", "Do you have ${noun.indefinite} in mind?"]
        confirm: "You chose ${v} as the ${noun}."

    - match: {choice: [...], head: [x=vaccine|plan|package|option|tier|course|treatment|format|size|theme]}
      unless: {value: ["... $x", _ _ _ ...]}
      adds: yes
      say: {tell: ["{{ id_prefer }} the {{ value }} ${x}.", asked: "The {{ value }} ${x}, please."], confirm: "You'd like the {{ value }} ${x}."}
    # The sentences for a chosen value have a singular verb, which does not fit "fries".
    - match: {choice: [...]}
      unless: {value: ["... <plural>"], article: [...]}
      say: {chosen: "yes"}

    # A description such as "The day the bin was missed" has a sentence: "The bin was missed on Monday."
    - match: {type: [date|time], summary: ["(the) date|day|time (that|when) the x=...", "(the) date|day on which the x=...", "when the x=..."], x: ["_ (_) was|were|is|are <participle>", "_ (_) will|should be <participle>", "_ (_) starts|begins|ends|started|began|ended|happened|occurred|arrives|arrived|expires|opens|closes", "_ (_) takes|took place"]}
      unless: {x: ["... <user>|<technical>|needed|required|wanted ..."], words: ["... by|before|after|until|from|since"]}
      change: {happening: "the ${x}"}
    - match: {type: [date|time], noun: ["x=<period>|<occasion>|hold|pause|freeze|suspension|campaign|shift y=start|end date|time"], taken_by: [transaction]}
      unless: {arranged: [...], reported: [...], is_record_date: ["yes"], x: [new|preferred|travel]}
      set: {happening: "the ${x} ${y.third}"}
    - match: {happening: [...], type: [date]}
      set: {event_at: "{{ value.on }}"}
    - match: {happening: [...]}
      set: {event_at: "{{ value.at }}"}
    - match: {happening: [x=...], type: [t=date|time], compare: [equal]}
      unless: {taken_by: [search], complete: [...], repeated: [...]}
      adds: yes
      set: {event: "${x} ${event_at}", complete: "yes"}
      say: {tell: ["${event}.", "${event}."], any: "The ${t} {{ doesnt_matter }}.", ask: ["{{ may_i_ask }} what ${t} ${x}?", "{{ let_me_know }} what ${t} ${x}."], question: ["{{ do_you_know }} when ${x}?", "{{ i_wonder }} when ${x}."], answer: "${event}.", confirm: "${event}."}
    - match: {type: [text], noun: ["x=<concrete>|<countable>|vessel|company|business|team|organization|school|project|band name"], source: [list]}
      unless: {complete: [...], repeated: [...], my: [my], x: [device|test|exam|document]}
      adds: yes
      say: {tell: ["The ${x} is called {{ value }}.", "The ${x} is called {{ value }}."], ask: "What's the ${x} called?", confirm: ["The ${x} is called {{ value }}.", "The ${x} is called {{ value }}."]}

    # A description that is a question can be asked as it is.
    - match: {description: '^[^.(:,]{5,70}\?$', summary: ["what|which|when|where|who|how|why ..."]}
      unless: {summary: ["... <technical>|<user> ..."], type: [yes_no], said_ask: [...]}
      adds: yes
      say: {ask: ["${summary}?", "${summary}?", "${summary}?"]}

    - match: {summary: ["what|which|when|where|who|how|why _ ... <auxiliary>|<state_verb_s>|<participle> ..."], description: '^[^?]{5,60}$'}
      unless: {summary: ["... <technical>|<user>|you|your|to ...", "_ (_) <auxiliary> ..."], type: [yes_no]}
      set: {explained: "${summary}"}
    - match: {explained: [...], source: [list], taken_by: [transaction]}
      change: {wanted: ["${explained}", "${wanted}"]}
    - match: {explained: [...]}
      change: {wh: ["${explained}", "${wh}"]}

    # An intent can point back to the search result only if it names the same thing.
    - match: {is_key: ["yes"]}
      set: {task_key: ["${bearer}", "${head}", "${sought}"]}

    # Indirect questions, and the sentences that fit any noun.
    - adds: yes
      say: {question: ["{{ do_you_know }} ${wh}?", "{{ i_wonder }} ${wh}."], ask: ["{{ may_i_ask }} ${wanted}?", "{{ let_me_know }} ${wanted}."]}
    # In a search, "The level is advanced" would describe the last offer, and not state a wish.
    - match: {source: [table], my: [the], taken_by: [search]}
      unless: {type: [identifier], head: ["<trouble>|<concrete>|<code>|<free_text>"], modifier: ["... <concrete>"]}
      set: {states: [search: [should be, needs to be], lookup: "${be}", transaction: "${be}"]}
    - set: {states: "${be}"}
    - unless: {type: [yes_no], complete: [...]}
      say:
        tell: ["${my} ${nouns} ${states} ${v}.", "${my} ${nouns} ${states} ${v}.", "${my} ${noun} ${states} ${v}.", transaction: "You can put down ${v} as ${my} ${noun}."]
        ask: ["{{ let_me_know }} ${your} ${nouns}.", "${whats} ${your} ${noun}?"]
        confirm: ["${your} ${nouns} ${be} ${v}.", "${your} ${noun} ${be} ${v}.", "We have ${v} as ${your} ${noun}."]
    - unless: {type: [yes_no], complete: [...]}
      adds: yes
      say:
        tell: "${my} ${noun} ${states} ${v}."
        any: ["The ${noun} {{ doesnt_matter }}.", "I have no preference on the ${noun}.", "I'm flexible about the ${noun}."]
        question: ["${whats} ${my} ${nouns}?", "{{ do_you_know }} ${what} ${my} ${noun} ${be}?", "{{ i_wonder }} ${what} ${my} ${noun} ${be}.", "What about ${my} ${noun}?"]
        answer: "${your} ${nouns} ${be} ${v}."
    - unless: {type: [yes_no], complete: [...], repeated: [...]}
      adds: yes
      say: {confirm: "${your} ${noun} ${be} ${v}."}
    - unless: {type: [yes_no], complete: [...], choice: [...], titled: [...]}
      adds: yes
      say: {ask: ["${whats} ${your} ${nouns}?", "${whats} ${your} ${noun}?", "{{ may_i_ask }} ${what} ${your} ${noun} ${be}?"]}
    # One can ask to be given a number or a name, but "Can I have the vaccine?" would ask for the thing itself.
    - match: {head: ["<code>|<attribute>|<date>|<time>|price|cost|fare|total|genre|location|duration|hour"]}
      unless: {type: [yes_no], complete: [...], titled: [...], what: [who]}
      adds: yes
      say: {ask: "{{ may_i_have }} ${your} ${nouns}?", question: ["{{ can_i_get }} ${my} ${nouns}?", "{{ give_me }} ${my} ${nouns}."]}
    - say: {label: "${noun}"}
