# English: yes/no slots. The first rules find a `clause` that is true when the slot is yes, in the user's words, such as
# "it has a pool" or "anyone was injured". The later rules split it into a subject and a verb, and build the sentences.
language: en

derive:
  slots:
    # The clause in the schema's `say`, or else in the description.
    - match: {type: [yes_no]}
      set: {stated: "${said_tell}"}
    - match: {type: [yes_no], said_ask: [x=...]}
      set: {stated: "${x}"}
    - match: {stated: [...]}
      set: {settled: "yes"}
    - match: {type: [yes_no], summary: ["... whether|if (or) (not) x=... or not", "... whether|if (or) (not) x=...", "true|yes when x=..."]}
      unless: {summary: ["<auxiliary> ...", "_ _ _ _ _ ... if ...", "... to <verb> ... if ..."]}
      set: {stated: "${x.spelled}"}
    - match: {type: [yes_no], summary: ["<auxiliary> ...", "(the) _ (_) is|are|was|has|<state_verb_s> _ ..."]}
      unless: {summary: ["<verb>|<wh>|<technical>|this|indicates ...", "_ that|this|it ..."]}
      set: {stated: "${summary.spelled}"}
    - match: {type: [yes_no], summary: ["(the) <user> <auxiliary>|<state_verb_s> ..."]}
      set: {stated: "${summary.spelled}"}
    - match: {stated: ["to x=... <preposition> the|this _", "to x=..."]}
      set: {action: "${x.mine}"}
      change: {stated: []}
    - match: {stated: ["should|shall I|we x=..."]}
      set: {action: "${x.mine}"}
      change: {stated: []}
    # A question becomes a statement.
    - match: {stated: ["a=<auxiliary> (the|a|an) s=<user> r=...", "a=<auxiliary> s=<pronoun> r=..."]}
      unless: {r: ["<own>|<code> ..."]}
      change: {stated: "${s} ${a} ${r}"}
    - match: {stated: ["a=<be>|has|have (d=<determiner>) s=_ (t=...) p=<participle>|<adjective>|<preposition>|<particle>|<determiner>|<adverb>|*ing (r=...)", "a=<auxiliary> (d=<determiner>) s=_ (t=...) p=be|<state_verb>|<adverb> (r=...)"]}
      unless: {s: ["<determiner>"], p: [of]}
      change: {stated: "${d} ${s} ${t} ${a} ${p} ${r}"}
    - match: {stated: ["a=does|do|did|can|will|should (d=<determiner>) s=_ r=..."], r: [_, "_ <determiner>|<preposition>|<pronoun> ..."]}
      unless: {s: ["<determiner>"]}
      change: {stated: "${d} ${s} ${a} ${r}"}
    - match: {stated: ["a=<be> d=<determiner> s=... r=_"]}
      change: {stated: "${d} ${s} ${a} ${r}"}
    - match: {stated: ["they x=..."], source: [list]}
      change: {stated: "you ${x}"}
    - match: {stated: ["(the|a|an|this) <user> (a=<adverb>) v=<auxiliary>|<state_verb_s> (r=...)"]}
      change: {stated: "I ${v.first_person} ${r}"}
    - match: {stated: [x=...]}
      change: {stated: "${x.mine.expanded}"}
    - match: {stated: ["x=... is|are desired|wanted|requested ...", "I would like x=...", "I (do) want|need x=..."]}
      change: {stated: "I want ${x}"}
    # "Must not" would forbid what is only not required.
    - match: {stated: ["s=I|we|they must r=..."]}
      change: {stated: "${s} need to ${r}"}
    - match: {stated: ["s=... must r=..."]}
      change: {stated: "${s} needs to ${r}"}
    # A clause has a verb. If no known verb is in it, the verb is the word with an -s after the subject.
    - match: {stated: ["!<auxiliary>|<wh> ... <auxiliary>|<state_verb_s> ...", "I|they|we <state_verb> ...", "the|this _ (_) <plural> _ ...", "it <plural> ..."]}
      unless: {stated: ["... <technical>|not|no|never|what|which|who|whether|*n't ...", "... the <user> ...", "_ _ _ _ _ _ _ _ _ _ _ ...", "!<pronoun> (_) <preposition> ... <auxiliary> ..."]}
      set: {described_clause: "${stated}"}
    - match: {settled: [...]}
      set: {clause: "${described_clause}"}
    - match: {source: [list]}
      set: {clause: "${described_clause}"}

    # The clause in the name. `x` is a noun phrase, and `a_noun` is that phrase with its article.
    - match: {type: [yes_no], noun: ["(is|are|has|have|with|<want>|<state_verb_s>|<wish_verb>|<preposition>) (is|any|<preposition>) x=... (<participle>|<postmodifier>|welcome|OK|okay)"]}
      set: {bare: "${x}", a_noun: "${x.indefinite}", the_noun: "the ${x}", is: is, has: has}
    - match: {bare: ["... <mass>|<plural>|<adjective>", "<determiner>|<preposition>|<pronoun> ...", "... <preposition> ...", "... outdoors|outside"]}
      unless: {bare: ["... <not_mass>|<not_adjective>"]}
      change: {a_noun: "${bare}"}
    - match: {bare: ["... <plural>"]}
      unless: {bare: ["... <not_plural>"]}
      change: {is: are, has: have}
    - match: {bare: ["own ...", "(current|existing|same) number|plan|address|card"]}
      change: {a_noun: "my ${bare}"}
    - match: {bare: [self]}
      change: {a_noun: me}
    - match: {bare: ["... <unique>", next day]}
      change: {a_noun: "${the_noun}"}
    - match: {type: [yes_no], source: [list], taken_by: [transaction|lookup]}
      set: {from_user: "yes"}
    - match: {type: [yes_no], noun: ["(is|was) s=anyone|anybody|anything x=...", "(is|was) s=any t=_ x=<participle>"]}
      set: {clause: "${s} was ${x}"}
    - match: {type: [yes_no], noun: ["(are) any _ ..."]}
      set: {clause: "there ${is} any ${bare}"}
    - match: {from_user: [...], noun: ["(is) (x=_) (y=_) z=<identity>"]}
      unless: {x: ["<verb>|<wish_verb>|<want>|has|have|same"]}
      set: {person: "${x} ${y} ${z}", clause: "I am ${person.indefinite}"}
    - match: {from_user: [...], noun: ["(is) x=<personal_state>", "(is) x=over|under y=_"]}
      unless: {y: [warranty|contract|review|repair]}
      set: {personal: "${x} ${y}", clause: ["I am ${x}"]}
    - match: {personal: ["over|under _"]}
      change: {clause: "I am ${personal}"}
    - match: {from_user: [...], noun: ["x=... opt in", "opt in (to) x=...", "x=... optin"]}
      set: {clause: "I want to opt in for ${x}"}
    - match: {from_user: [...], noun: ["use x=..."]}
      set: {clause: "I want to use ${a_noun}"}
    - match: {from_user: [...], noun: ["own x=_"]}
      set: {clause: "I own ${x.indefinite}"}
    - match: {from_user: [...], noun: ["can _ ..."]}
      set: {clause: "I ${noun}"}
    - match: {from_user: [...], noun: ["<want> _ ...", "_ ... needed|required|requested|wanted|included"]}
      unless: {noun: ["<want> to ..."]}
      set: {clause: "I want ${a_noun}"}
    - match: {from_user: [...], noun: ["has|have <participle> ..."]}
      set: {clause: "I have ${noun.base.rest}"}
    - match: {from_user: [...], noun: ["v=has|have|owns|smokes|uses|takes|holds (_) ..."]}
      unless: {noun: ["_ ... <participle>"]}
      set: {clause: "I ${v.base} ${a_noun}"}
    - match: {from_user: [...], noun: ["v=accepts|accept|agrees|agree|consents (to) x=..."]}
      set: {clause: "I agree to the ${x}"}
    - match: {type: [yes_no], noun: ["<want> to x=..."]}
      set: {clause: "I want to ${x}"}
    - match: {from_user: [...], noun: ["v=leave|deliver|send|keep p=<preposition> x=_"]}
      set: {action: "${v} it ${p} the ${x}"}
    - match: {from_user: [...], noun: ["v=<wish_verb> p=<preposition>|<particle> x=..."]}
      set: {action: "${v} ${p} ${a_noun}"}
    - match: {from_user: [...], noun: ["v=<wish_verb> _ ..."]}
      unless: {noun: ["... <participle>"]}
      set: {action: "${v} ${a_noun}"}
    - match: {action: ["<user_verb>|keep ..."]}
      unless: {action: ["leave|apply ...", "keep !my ..."]}
      set: {clause: "I want to ${action}"}
    - match: {action: [...]}
      unless: {clause: [...]}
      set: {clause: ""}
    - match: {type: [yes_no], noun: ["(is|are) _ ... p=allowed|permitted|welcome|accepted|included|required|needed|available|provided|offered|covered|enabled|OK|okay"]}
      set: {clause: "${a_noun} ${is} ${p}"}
    - match: {type: [yes_no], noun: ["has|have|with _ ..."]}
      set: {clause: "it has ${a_noun}"}
    - match: {type: [yes_no], noun: ["v=<state_verb_s> _ ..."]}
      set: {clause: "it ${v} ${a_noun}"}
    - match: {type: [yes_no], noun: ["<state_verb_s>", "can _ ..."]}
      set: {clause: "it ${noun}"}
    - match: {type: [yes_no], noun: ["(is) p=<preposition> _ ..."]}
      set: {clause: "it is ${p} ${a_noun}"}
    - match: {type: [yes_no], noun: ["(is) non x=_"]}
      set: {clause: "it is non-${x}"}
    - match: {type: [yes_no], noun: ["(is|was) (a=<adverb>) x=<adjective>|<participle>", "(is) a=... x=<adjective_end>", "(is) a=<adjective>|<participle> x=<preposition> y=..."]}
      unless: {x: ["<not_adjective>|<not_participle>"]}
      set: {clause: ["it is ${a} ${x} ${y}"]}
    - match: {type: [yes_no], noun: ["(is|was) (a=<adverb>) x=<adjective>|<participle>", "(is) a=... x=<adjective_end>"]}
      unless: {x: ["<not_adjective>|<not_participle>"]}
      set: {clause: "it is ${a} ${x}"}
    - match: {type: [yes_no], noun: ["(is) (x=...) y=<is_a>"]}
      set: {kind_of_thing: "${x} ${y}", clause: "it is ${kind_of_thing.indefinite}"}
    - match: {type: [yes_no], noun: ["does|do x=..."]}
      set: {clause: ["${described_clause}"]}
    - match: {type: [yes_no], noun: ["does|do x=..."]}
      set: {clause: "it offers ${x}"}
    - match: {type: [yes_no], noun: ["v=<plural>|<verb>|<auxiliary> _ ..."], described_clause: ["_ ... $v ..."]}
      set: {clause: "${described_clause}"}
    - match: {type: [yes_no], source: [table]}
      unless: {noun: ["<auxiliary> ...", "... <preposition> ..."]}
      set: {clause: "it has ${a_noun}"}
    - set: {clause: "${described_clause}"}
    - match: {type: [yes_no], noun: ["(is|are|was|has) _ ... p=<participle>"]}
      unless: {p: ["<not_participle>"], bare: ["<participle>"]}
      set: {clause: "${the_noun} ${has} been ${p}"}
    - match: {type: [yes_no], noun: ["(is|are) x=... p=<adjective>"]}
      unless: {p: ["<not_adjective>"]}
      set: {clause: "the ${x} is ${p}"}
    - match: {type: [yes_no], noun: ["x=<participle> y=<participle>"]}
      set: {clause: "it is ${x} or ${y}"}
    - match: {type: [yes_no], noun: ["is _ ..."]}
      set: {clause: "it is ${a_noun}"}
    - match: {type: [yes_no], head: [referral|prescription|appointment|permit|license|coupon|packaging|passport|garden|yard|garage|car]}
      set: {clause: "I have ${a_noun}"}
    - match: {type: [yes_no], noun: ["... <extra>|*ing", "expedited|extended|assisted|printed|reserved|guided|extra|priority|express|premium _ ...", "<extra> _"]}
      unless: {head: ["<trouble>|smoking"]}
      set: {clause: "I want ${a_noun}"}
    - match: {type: [yes_no], head: ["<extra>"]}
      set: {clause: "I want ${a_noun}"}
    - match: {type: [yes_no], head: ["<trouble>"], a_noun: ["!a|an ..."]}
      set: {clause: "there ${is} any ${bare}"}
    - match: {type: [yes_no], head: ["<trouble>"]}
      set: {clause: "there ${is} ${a_noun}"}
    - match: {from_user: [...], noun: ["*ing <mass>|<plural>"]}
      set: {clause: "it is ${noun}"}
    - match: {type: [yes_no], summary: ["<auxiliary> ..."], description: '^[^.(:,]{5,70}\?$'}
      unless: {clause: [...], summary: ["... <technical>|<user> ..."]}
      say: {ask: "${summary}?"}
    # Nothing shows whether the user wants it, has it or is it.
    - match: {type: [yes_no]}
      unless: {clause: [...]}
      set: {guess: "I need ${a_noun}.", echo: [=yes: "the answer on ${noun} is yes", =no: "the answer on ${noun} is no"]}
      say:
        tell: [=yes: ["For ${noun}, it's a yes.", "Put yes for ${noun}.", asked: Yes.], =no: ["For ${noun}, it's a no.", "Put no for ${noun}.", asked: No.]]
        any: "I don't mind about ${noun}."
        ask: ["What about ${noun}, yes or no?", "Should I put yes or no for ${noun}?"]
        question: "What about ${noun}?"
        answer: "${echo}."
        confirm: "${echo}."
    - match: {type: [yes_no], bare: ["... <adjective>|<adjective_end>|<participle>"]}
      unless: {bare: ["... <not_adjective>|<not_participle>"]}
      say: {label: "${bare} option"}
    - match: {type: [yes_no]}
      say: {label: "${bare}"}

    # Something that the system is asked to do.
    - match: {clause: [""], action: [x=...]}
      say:
        tell: [=yes: ["Please ${x}.", "I'd like you to ${x}.", "Be sure to ${x}.", asked: ["Yes, please.", "Yes, ${x}."]], =no: ["Don't ${x}.", "There's no need to ${x}.", "You don't have to ${x}.", asked: ["No, don't.", "No, there's no need."]]]
        any: "{{ i_dont_mind }} whether you ${x}."
        ask: ["Should I ${x.yours}?", "Would you like me to ${x.yours}?", "Do you want me to ${x.yours}?"]
        question: "Will you ${x}?"
        answer: [=yes: "I'll ${x.yours}.", =no: "I won't ${x.yours}."]
        confirm: [=yes: ["I'll ${x.yours}.", "You'd like me to ${x.yours}."], =no: ["I won't ${x.yours}.", "You don't want me to ${x.yours}."]]
    # Something that the user wants.
    - match: {clause: ["I want x=to y=..."]}
      say: {any: "I don't mind whether I ${y}."}
    - match: {clause: ["I want x=..."]}
      set: {wish: "${x}"}
      say:
        tell:
          - =yes: ["I'd like ${x.affirmed}.", "I need ${x.affirmed}.", "I want ${x.affirmed}.", "I'll need ${x.affirmed}.", asked: ["Yes, please.", "Yes, I'd like ${x.affirmed}."]]
          - =no: ["I don't want ${x.denied}.", "I don't need ${x.denied}.", "I won't need ${x.denied}.", asked: ["No, I don't need that.", "No, there's no need."]]
        any: ["I don't mind whether I get ${x}.", "It's fine with or without ${x}."]
        ask: ["Would you like ${x.yours}?", "Do you want ${x.yours}?", "Do you need ${x.yours}?", "Will you need ${x.yours}?", "{{ may_i_ask }} if you'd like ${x.yours}?"]
        question: "Did I say that I want ${x}?"
        answer: [=yes: "You wanted ${x.affirmed.yours}.", =no: "You didn't want ${x.denied.yours}."]
        confirm: [=yes: ["You'd like ${x.affirmed.yours}.", "You want ${x.affirmed.yours}."], =no: ["You don't want ${x.denied.yours}.", "You don't need ${x.denied.yours}."]]

    # Any other clause has a `subject`, an auxiliary `aux` and the `rest`. `does` is all but the subject, and `do` is its infinitive.
    - match: {clause: ["s=... a=has|have p=been|already|ever|<participle> (r=...)"]}
      unless: {s: ["... <auxiliary>|<state_verb_s> ..."], p: ["<not_participle>"], clause: ["it has !been _ ..."]}
      set: {subject: "${s}", aux: "${a}", rest: "${p} ${r}", does: "${a} ${rest}", do: "have ${rest}"}
    - match: {clause: ["s=... a=does|do r=..."]}
      unless: {s: ["... <auxiliary>|<state_verb_s> ..."]}
      set: {subject: "${s}", aux: "${a}", rest: "${r}", do: "${r}"}
    - match: {aux: [does]}
      set: {does: "${rest.third}"}
    - match: {aux: [do]}
      set: {does: "${rest}"}
    - match: {clause: ["s=I|they|we v=<state_verb> (r=...)", "s=... v=have (r=...)"]}
      unless: {s: ["... <auxiliary>|<state_verb_s> ..."]}
      set: {subject: "${s}", aux: do, rest: "${v} ${r}", does: "${rest}", do: "${rest}"}
    - match: {clause: ["s=... v=has|<state_verb_s> (r=...)"]}
      unless: {s: ["... <auxiliary> ..."]}
      set: {subject: "${s}", aux: does, rest: "${v.base} ${r}", does: "${v} ${r}", do: "${rest}"}
    - match: {clause: ["s=... had r=..."]}
      unless: {s: ["... <auxiliary> ..."], r: ["<participle>|<adverb> ..."]}
      set: {subject: "${s}", aux: did, rest: "have ${r}", does: "had ${r}"}
    - match: {clause: ["s=... a=<auxiliary> (r=...)"]}
      set: {subject: "${s}", aux: "${a}", rest: "${r}", does: "${a} ${r}"}
    - match: {clause: ["s=it v=<plural> (r=...)", "d=the|this s=... v=<plural> r=..."]}
      unless: {subject: [...]}
      set: {subject: "${d} ${s}", aux: does, rest: "${v.base} ${r}", does: "${v} ${r}", do: "${rest}"}
    - match: {aux: ["<be>"]}
      set: {do: "be ${rest}"}
    - match: {aux: [can]}
      set: {do: "be able to ${rest}"}
    - match: {subject: ["!<determiner>|<pronoun> ..."]}
      unless: {subject: ["... <plural>|<mass>|*ation", "*'s ..."]}
      change: {subject: "the ${subject}"}
    - match: {subject: [it], source: [table], described_clause: ["the x=_ <auxiliary>|<state_verb_s> ..."]}
      unless: {x: ["<plural>"]}
      change: {subject: [it, "the ${x}"]}
    - match: {subject: [x=anyone|anybody|anything, "x=any y=..."]}
      set: {denial: "${subject.none} ${does}"}
    - match: {subject: [...]}
      unless: {wish: [...]}
      set:
        affirmation: "${subject.affirmed} ${does.affirmed}"
        denial: "${subject} ${aux.negative} ${rest.denied}"
        fact: [=yes: "${affirmation.contracted}", =no: "${denial.contracted}"]
        reply: [=yes: "Yes, ${affirmation.contracted}", =no: "No, ${denial.contracted}"]
        query: "${aux} ${subject} ${rest}"
        whether: "${subject} ${does}"
    # In a search, the clause is about what the user looks for.
    - match: {fact: [...], do: [x=...], taken_by: [search]}
      unless: {subject: [I|we|anyone|anybody|anything, "my ..."]}
      set: {required: "yes"}
      say:
        tell: [=yes: ["${subject} should ${x}.", "I need ${subject.object} to ${x}.", "Make sure ${whether.contracted}.", "${subject} must ${x}.", asked: ["Yes, please.", "Yes, ${subject} should ${x}."]], =no: ["${subject} shouldn't ${x}.", "I don't want ${subject.object} to ${x}.", asked: "No, ${subject} shouldn't ${x}."]]
        ask: ["Should ${subject} ${x}?", "Do you want ${subject.object} to ${x}?", "Do you need ${subject.object} to ${x}?"]
    - match: {required: [...], subject: [it]}
      adds: yes
      say: {tell: [search: [=yes: ["I want one that ${does}.", "I'm looking for one that ${does}."], =no: "I want one that ${aux.negative} ${rest}."]], ask: [search: "Do you want one that ${does}?"]}
    - match: {fact: [...]}
      say:
        tell: ["${fact}.", "${fact}.", asked: ["${reply}.", "${reply}.", =yes: Yes., =no: No.]]
        any: ["{{ i_dont_mind }} whether ${whether.contracted}.", "{{ i_dont_mind }} if ${whether.contracted} or not."]
        ask: ["${query.yours}?", "${query.yours}?", "{{ may_i_ask }} whether ${whether.yours.contracted}?", "{{ let_me_know }} if ${whether.yours.contracted}."]
        question: ["${query}?", "${query}?", "${query}?", "{{ do_you_know }} if ${whether.contracted}?", "{{ do_you_know }} whether ${whether.contracted}?", "{{ i_wonder }} if ${whether.contracted}."]
        answer: ["${fact.yours}.", asked: "${reply.yours}."]
        confirm: "${fact.yours}."
    - match: {subject: [it], source: [table], do: ["have|serve|offer|accept|allow|sell|provide|take _ ..."]}
      adds: yes
      say: {question: ["Do they ${do}?", "{{ do_you_know }} if they ${do}?"], answer: [=yes: ["They ${do}.", asked: "Yes, they ${do}."], =no: ["They don't ${do}.", asked: "No, they don't ${do}."]]}
    - match: {subject: [it], source: [table], do: ["have x=..."]}
      adds: yes
      set: {with: [=yes: "with ${x}", =no: "without ${x}"]}
      say: {question: "Does it come with ${x}?", tell: [=yes: ["I'd like ${x}.", "I need ${x}."], =no: "I'd like one without ${x}."]}
    - match: {wish: [x=...]}
      unless: {x: ["to|it|them ...", "... <participle>|<preposition> ..."]}
      adds: yes
      say: {tell: [=yes: ["Please include ${x.affirmed}.", "Add ${x.affirmed}, please."], =no: "I can do without ${x.denied}."], ask: "Should I include ${x.yours}?"}
    - match: {wish: [x=...], arranged: [...]}
      unless: {x: ["to|it|them ...", "... <participle>|<preposition> ..."]}
      set: {with: [=yes: "with ${x.affirmed}", =no: "without ${x.denied}"]}

  forms:
    expanded:
      each: {I'm: I am, it's: it is, there's: there is, I've: I have, I'd: I would, I'll: I will, we: I, we're: I am, our: my}
    none:
      first: {"anyone, anybody": nobody, anything: nothing, any: "no"}
    object:
      first: {"*": "*", they: them}
    rest:
      first: {"*": ""}
