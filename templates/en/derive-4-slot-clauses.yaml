# English: yes/no slots. The first rules find a `clause` that is true when the slot is yes, in the user's words, such as
# "it has a pool" or "anyone was injured". The later rules split it into a subject and a verb, and build the sentences.
# The description is trusted before the name. If neither gives a clause for certain, the sentences quote one of them.
language: en

derive:
  slots:
    # These captures are empty where the pattern that matches does not have them. The last rule removes them.
    - match: {type: [yes_no]}
      set: {a: "", d: "", p: "", q: "", r: "", t: "", y: ""}

    - match: {type: [yes_no], summary: ["x=... or not"]}
      change: {summary: "${x}"}

    # The clause in the schema's `say`, or else in the description.
    - match: {type: [yes_no], said_tell: [x=...]}
      set: {stated: "${x}", is_clause: "yes"}
    - match: {type: [yes_no], said_ask: [x=...]}
      set: {stated: "${x}"}
    - match: {stated: [...]}
      set: {settled: "yes"}
    - match: {type: [yes_no], source: [list], taken_by: [transaction|lookup]}
      set: {from_user: "yes"}
    - match: {type: [yes_no], description: '^(?:if|when) (?:set|true|yes|enabled|checked|set to true)[,:]? (?:then )?(?<x>[^.,;:(]+)'}
      set: {text: "${x}", effect: "yes"}
    - match: {type: [yes_no], summary: ["... whether|if (or) (not) x=... or not", "... whether (or) (not) x=...", "(_) (_) (_) if x=...", "(set) (to) true|yes|1 when x=...", "(_) indicates|indicating|means (that) x=..."]}
      unless: {summary: ["<auxiliary> ...", "... false|no|0|only|<wish_verb> ... if|when ...", "if false|no|0|not ..."]}
      set: {text: "${x}", is_clause: "yes"}
    - match: {type: [yes_no], summary: ["(set|pass|check|tick) (this) (to) (true|yes) t=to x=..."]}
      unless: {x: ["true|false|yes|no|1|0 ..."]}
      set: {text: "to ${x}"}
    - match: {type: [yes_no], summary: ["has|is|comes|<state_verb_s> a|an|with|in|on _ ...", "can be <participle> ...", "is <adjective>|<participle> <preposition> ...", "has|accepts|offers|serves|includes|allows|supports|requires (_) <plural>|<mass>"]}
      unless: {from_user: [...], summary: ["_ ... <auxiliary> _ _ ...", "is a|an ..."], description: '\?'}
      set: {text: "it ${summary}"}
    - match: {type: [yes_no], summary: ["<adjective>|<participle> on|at|in|for|to _ (_) (_)"], source: [table]}
      set: {text: "it is ${summary}"}
    - match: {type: [yes_no], summary: ["<auxiliary> ...", "(the) _ (_) (_) is|are|was|were|has|have|will|would|should|can|must|<state_verb_s> _ ...", "someone|anyone in|at the _ <auxiliary>|<state_verb_s> _ ...", "(the) <user> <plural>|<participle>|had|got|took|gave|saw ...", "<wish_verb>|<request_verb> _ ...", "<verb>|sends|adds|enables|notifies|emails|waives|hides|removes|skips|saves|applies|attaches|prints the|a|an ..."]}
      unless: {summary: ["<wh>|<program>|indicates|set|only ...", "!<auxiliary> that|this|it ..."]}
      set: {text: "${summary}"}
    - match: {type: [yes_no], summary: ["_ <plain_verb_s> _ ...", "_ <plural> <determiner> _ ..."]}
      unless: {summary: ["<plural>|<adjective>|<participle>|<verb>|<user>|<wh>|<auxiliary>|<program> ..."]}
      set: {text: "the ${summary}", is_clause: "yes", third_party: "yes"}
    - match: {from_user: [...], summary: ["v=ship|deliver|print|send|leave|mail|wrap|charge|bill p=to|on|in|at|with|by x=... instead|rather ...", "v=ship|deliver|print|send|leave|mail|wrap|charge|bill p=to|on|in|at|with|by x=..."]}
      unless: {x: ["... <wh>|<technical>|<conjunction>|<auxiliary>|address ..."]}
      change: {text: "we should ${v} it ${p} ${x}"}
    # The client on an invoice is not the user.
    - match: {text: [...], intent: ["create|send|issue|new invoice|quote"]}
      edit: {text: {'(?i)\b(?:client|customer)\b': recipient}}
    - match: {text: [...]}
      edit: {text: {'\bthe (?-i:US)\b': the United States}}
    - match: {text: [x=...]}
      unless: {x: ["... <program>|not|no|never|false|*n't ...", "_ _ _ _ _ _ _ _ _ _ _ _ _ _ ..."]}
      set: {stated: "${x.spelled.general}"}

    # An instruction is an `action`.
    - match: {stated: ["should|shall I x=...", "should|shall|may|can we x=...", "we should|may|can x=...", "(do|would) you want|like us to x=...", "(the) <user> wants us to x=..."]}
      set: {action: "${x.addressed.mine}", by_service: "yes"}
      change: {stated: []}
    - match: {stated: ["to x=... <preposition> the|this order|booking|request|reservation|results|response|search", "to x=..."]}
      set: {action: "${x.addressed.mine}"}
      change: {stated: []}
    - match: {stated: ["<wish_verb>|<request_verb> <determiner>|<plural>|<mass>|me|it ...", "<wish_verb>|<request_verb> _ <plural>|<mass>", "<verb> the|a|an ...", "opt|sign|subscribe in|out|up|to ...", "send|include|add|enable|notify|allow|attach|use _ ..."]}
      unless: {stated: ["... <auxiliary> ..."]}
      set: {action: "${stated.addressed.mine}"}
      change: {stated: []}
    - match: {stated: ["<plural> <determiner> ..."]}
      unless: {stated: ["<auxiliary>|<state_verb_s>|this ...", "... <auxiliary> ..."]}
      set: {action: "${stated.base.addressed.mine}"}
      change: {stated: []}
    - match: {action: [...]}
      unless: {from_user: [...], settled: [...]}
      change: {action: []}
    - match: {action: ["... <wh>|<auxiliary>|only|we|us ..."]}
      unless: {action: ["be ...", "have ..."]}
      change: {action: []}
    - match: {action: ["v=_ (_) <count_noun>", "v=_ <count_noun> <preposition> ..."]}
      unless: {action: ["_ (_) <determiner>|<preposition>|<particle>|me ..."]}
      change: {action: "${v} ${action.rest.indefinite}"}
    - match: {action: ["_ (!<determiner>|<preposition>|<particle>|me|it) !<plural>|<mass>|<mass_noun>|<adjective>|<participle>|<particle>|<pronoun>|*ly|later|now"]}
      unless: {settled: [...]}
      change: {action: []}

    # A question becomes a statement. The subject ends before the first word that can only begin a predicate.
    - match: {stated: ["a=<auxiliary> q=..."]}
      set: {asked_aux: "${a}", inverted: "${q}"}
      change: {stated: []}
    # "Has experience" and "Is available online" have no subject.
    - match: {inverted: ["!<determiner>|<pronoun>|<user> ..."]}
      unless: {settled: [...], description: '^(?:is|are|was|were|do|does|did|can|will|should|\w+ \w+ been) .*\?'}
      change: {inverted: []}
    - match: {inverted: ["<adjective>|<participle>|<preposition> <adjective>|<preposition>|<determiner> ...", "!<pronoun> <adjective_end>", "everyone|anyone|someone in|of|at|on|else ..."]}
      unless: {inverted: ["I|you|it|there|this|they ..."]}
      change: {inverted: []}
    - match: {inverted: ["s=<pronoun> r=...", "(the|a|an|this) s=<user> r=..."]}
      unless: {r: ["<own>|<code>|<attribute> _ ..."], s: [this]}
      set: {stated: "${s} ${asked_aux} ${r}"}
    - match: {inverted: [this _, "this <determiner>|<preposition>|been|be|<state_verb>|<plain_verb>|<adverb> ...", "this <participle>|<adjective> <preposition> ..."]}
      unless: {inverted: ["this _ be|<state_verb> ..."]}
      set: {stated: "this ${asked_aux} ${inverted.rest}"}
    - match: {asked_aux: ["<be>"], inverted: ["(d=<determiner>) s=_ (t=_) r=$noun", "(d=<determiner>) s=_ (t=_) q=wheelchair r=accessible", "(d=<determiner>) s=_ (t=_) q=_ r=friendly|free|proof|trained|conditioned|occupied|wrapped|controlled"]}
      unless: {s: ["<determiner>|<adjective>|<participle>|first|second|last"], t: ["<adverb>|<preposition>|<determiner>|<participle>|*ly|*ing"], q: ["<adverb>|*ly"]}
      set: {stated: "${d} ${s} ${t} ${asked_aux} ${q} ${r}"}
    - match: {asked_aux: ["<be>"], inverted: ["s=... r=<participle>|<adjective>|<particle>|*ing (too|yet|already|before)"]}
      unless: {s: ["<determiner>", "(<determiner>) _ ... <participle>|<adjective>|<adverb>|*ly|to|be|being|or|and|a|an ...", "(<determiner>) _ ... *ing", "... <determiner>|<preposition>"], inverted: ["... <preposition> ... *ing|<not_adjective>"]}
      set: {stated: "${s} ${asked_aux} ${r}"}
    - match: {asked_aux: ["<be>|has|have"], inverted: ["(d=<determiner>) s=_ (t=...) p=<participle>|<adjective>|<preposition>|<particle>|<determiner>|<adverb>|*ly|*ing|had (r=...)"]}
      unless: {s: ["<determiner>"], p: ["of|<not_adjective>"], t: ["... close|next|far|near|similar|same|equal|prone|free|more|less|than|out|away|ahead|up|*ic|*al|*ant|*ent|*y ..."]}
      set: {stated: "${d} ${s} ${t} ${asked_aux} ${p} ${r}"}
    - match: {asked_aux: ["<be>"], inverted: ["d=<determiner> s=_ r=_"]}
      set: {stated: "${d} ${s} ${asked_aux} ${r}"}
    - match: {inverted: ["(d=<determiner>) s=_ (t=...) p=be|<state_verb>|<adverb> (r=...)", "d=<determiner> s=_ p=_ q=<determiner>|<preposition>|<pronoun>|<particle> (r=...)", "d=<determiner> s=_ p=_", "(d=<determiner>) s=_ (t=_) p=<plain_verb> (r=...)"]}
      unless: {s: ["<determiner>"], asked_aux: ["<be>|has|have"], t: ["... <plain_verb>|<preposition>|<determiner> ..."], q: [of]}
      set: {stated: "${d} ${s} ${t} ${asked_aux} ${p} ${q} ${r}"}
    # After a person or an animal, the next word is the verb.
    - match: {asked_aux: [can|could|will|would|does], inverted: ["d=the|your s=child|baby|pet|dog|cat|animal|<professional> p=_ (r=...)"]}
      unless: {p: ["<own>|<code>|<attribute>|<concrete>|<person>|<conjunction>|<preposition>"]}
      set: {stated: "${d} ${s} ${asked_aux} ${p} ${r}"}

    # The clause is put in the user's words.
    - match: {stated: ["... we|us ..."]}
      unless: {settled: [...]}
      change: {stated: []}
    - match: {stated: ["they x=..."], source: [list]}
      change: {stated: "you ${x}"}
    - match: {from_user: [...], stated: ["(the) (pet|dog|car|vehicle) owner|parent|organizer|organiser|volunteer (does) x=want|wants|need|needs|agree|agrees|consent|consents r=..."]}
      change: {stated: "the user ${x.base.third} ${r}"}
    - match: {stated: ["s=... already|currently v=<state_verb_s>|<auxiliary> r=..."]}
      change: {stated: "${s} ${v} ${r}"}
    - match: {stated: ["(the|a|an|this) <user> (a=<adverb>) v=<auxiliary>|<state_verb_s>|<participle>|got|took|gave|saw (r=...)", "(the|a|an|this) <user> (a=<adverb>) v=<plural> r=..."]}
      unless: {r: ["is|are|was|were|has|<state_verb_s> ...", "... they|he|she|them ..."], v: ["*'s"], stated: ["(the) <user> <plural> have|can|will|should ..."]}
      change: {stated: "I ${v.first_person} ${r}"}
    - match: {stated: [x=...]}
      unless: {x: ["!I|you ... <plural> ... their ...", "<plural> ... their ..."], third_party: [...]}
      change: {stated: "${x.mine.expanded}"}
    - match: {stated: ["_ ... I ..."]}
      unless: {said_tell: [...], stated: ["... <wh>|<conjunction>|while|before|after I ...", "_ ... I <auxiliary>|<state_verb> ..."]}
      edit: {stated: {' I\b': " me"}}
    - match: {stated: ["s=... v=has|have|need|needs|want|requires|includes|is|am (m=!<determiner>|<preposition>|<participle>|<adverb>|one|to|*ing) x=<count_noun>|<countable>|<concrete>|<identity>"]}
      set: {object: "${m} ${x}"}
      change: {stated: "${s} ${v} ${object.indefinite}"}
    # A description that leaves out its articles cannot be repaired if the noun is unknown.
    - match: {text: ["!<determiner>|<pronoun>|<auxiliary> ..."], stated: ["... has|have|need|needs|requires|includes (!<determiner>|<preposition>|<participle>|been|one) !<plural>|<mass>|<mass_noun>|<participle>|<determiner>|<pronoun>|control|help"]}
      unless: {settled: [...]}
      change: {stated: []}
    - match: {stated: ["x=... rather than ...", "x=... instead of ..."]}
      change: {stated: "${x}"}
    - match: {stated: ["x=<participle>|<adjective>", "x=<participle>|<adjective> p=<preposition> r=...", "x=in|on|at|within|near|under r=..."], is_clause: [...]}
      unless: {stated: ["... <auxiliary> ..."]}
      change: {stated: "it is ${x} ${p} ${r}"}
    - match: {stated: ["I would like|prefer x=...", "I (do) want|need|require|request x=...", "I do|would prefer|wish x=..."], taken_by: [...]}
      change: {stated: "I want ${x}"}
    - match: {stated: ["x=... is|are desired|wanted|requested|needed"], from_user: [...]}
      change: {stated: "I want ${x}"}
    - match: {stated: ["I should x=..."], from_user: [...]}
      change: {stated: "I want to ${x}"}
    - match: {stated: ["s=... should|will be p=<participle> (r=...)"], from_user: [...]}
      unless: {stated: ["I ...", "... will be used|needed|required|occupied|served ..."]}
      change: {stated: "I want ${s} ${p} ${r}"}
    - match: {stated: ["s=... is|are p=<participle> (r=...)"], from_user: [...], effect: [...], noun: ["<wish_verb>|<want> ..."]}
      change: {stated: "I want ${s} ${p} ${r}"}
    # "Must not" would forbid what is only not required.
    - match: {stated: ["s=I|we|they must r=...", "s=... t=<plural> must r=..."]}
      change: {stated: "${s} ${t} have to ${r}"}
    - match: {stated: ["s=... must r=..."]}
      change: {stated: "${s} has to ${r}"}
    # A clause has a verb. Two alternatives, as in "one-way or return", do not say which of them is yes.
    - match: {stated: ["!<auxiliary>|<wh>|<preposition> ... <auxiliary>|<state_verb_s> ...", "I|they|we <state_verb> ...", "I _ <determiner> _ ...", "(the) <plural> <state_verb>|<plain_verb> <determiner>|<preposition> ..."]}
      set: {clause: "${stated}"}
    - match: {stated: ["<determiner>|I|it|anyone _ ..."], is_clause: [...]}
      unless: {stated: ["<determiner> _"]}
      set: {clause: "${stated}"}
    - match: {clause: ["... not|no|never|nobody|nothing|none|what|which|whether|*n't ...", "!anyone ... <be> (_) !<participle> or ...", "... or un*|non* ...", "me ...", "!<pronoun>|all|both|<determiner> the|a|an ...", "... me <auxiliary>|<state_verb_s> ...", "... or <determiner>|<preposition> ..."]}
      change: {clause: []}
    - match: {action: [...]}
      unless: {action: ["<service_verb> ...", "... me ...", "keep !my ..."], by_service: [...]}
      set: {clause: "I want to ${action}"}
    - match: {action: [...]}
      set: {clause: ""}

    # The clause in the name, or in a description that is as short as a name. `a_noun` is a noun phrase with its article.
    - match: {from_user: [...], summary: ["needs|wants d=a|an x=..."]}
      unless: {x: ["... <technical>|<user>|<conjunction>|<wh> ..."]}
      set: {clause: "I want ${d} ${x}"}
    - match: {type: [yes_no], summary: ["_ (_) (_) needed|required|requested|included|allowed|permitted|available", "has|needs|requires|includes|allows _ (_) (_)"]}
      unless: {clause: [...], summary: ["... <technical>|<wh>|<auxiliary>|<preposition> _"], description: '\?'}
      change: {noun: "${summary.spelled}"}
    - match: {from_user: [...], summary: ["new|existing|returning|first-time <identity>"]}
      set: {clause: "I am ${summary.indefinite}"}
    - match: {from_user: [...], summary: ["(_) (_) x=<extra>"], x: ["<mass>|<plural>"]}
      unless: {clause: [...], reported: [...], summary: ["... <technical>|<wh>|<auxiliary>|<preposition>|<verb>|<state_verb_s>|<user>|<determiner> _ ..."]}
      set: {clause: "I want ${summary}"}
    - match: {type: [yes_no], noun: ["(is|are|was|has|have|with|<want>|<state_verb_s>|<wish_verb>|<preposition>) (is|any|<preposition>) x=... (<participle>|<postmodifier>|welcome|OK|okay)"]}
      set: {bare: "${x}", the_noun: "the ${x}", is: is, has: has}
    - match: {bare: ["... <plural>"]}
      unless: {bare: ["... <not_plural>"]}
      change: {is: are, has: have, a_noun: "${bare}"}
    - match: {bare: ["own ...", "(current|existing|same) number|plan|address|card"]}
      change: {a_noun: "my ${bare}"}
    - match: {bare: ["<determiner> _ ..."]}
      set: {a_noun: "${bare}"}
    - match: {bare: ["... <unique>", next day]}
      unless: {bare: ["... garage|TV|oven|fan|heating|heater"]}
      set: {a_noun: "${the_noun}"}
    - match: {bare: ["... <count_noun>|<countable>|<concrete>|<identity>|<professional>|<person>|<not_mass>"]}
      set: {a_noun: "${bare.indefinite}"}
    - match: {bare: ["... <mass>|<mass_noun>|<not_plural>"]}
      set: {a_noun: "${bare}"}
    - match: {bare: ["... *er|*or|*ist"]}
      unless: {bare: ["... cancer|labor|paper|weather|leather|color|odor|power|other|later|over"]}
      set: {a_noun: "${bare.indefinite}"}
    # Only "the" fits a noun that may or may not be countable.
    - match: {bare: [...]}
      unless: {a_noun: [...]}
      set: {unknown_noun: "yes", a_noun: "${the_noun}"}
    - match: {bare: ["... <preposition>|<pronoun>|<conjunction>|no|non|only|all ...", "... <adjective>|<adverb>|<particle>|*ly|later|now|self|outdoors", "_ _ _ _ ..."]}
      unless: {bare: ["... <not_adjective>|assembly", "_ of _"]}
      change: {a_noun: [], the_noun: [], unknown_noun: "yes"}
    - match: {type: [yes_no], noun: ["(is|was) s=anyone|anybody|anything x=<participle>"]}
      set: {clause: "${s} was ${x}"}
    - match: {type: [yes_no], noun: ["(is) s=anyone|anybody x=ill|sick|pregnant|allergic|home|<adjective>"]}
      set: {clause: "${s} is ${x}"}
    - match: {type: [yes_no], noun: ["(are) any _"]}
      set: {clause: "there ${is} any ${bare}"}
    - match: {from_user: [...], noun: ["(is) (x=new|existing|returning|current|first|full|part|senior|US|state|local|club|loyalty) (y=time) z=<identity>"]}
      set: {person: "${x} ${y} ${z}", clause: "I am ${person.indefinite}"}
    - match: {from_user: [...], noun: ["(is) x=willing|able|eligible|authorized y=to z=<verb>|<plain_verb>|<state_verb>"]}
      set: {clause: "I am ${x} ${y} ${z}"}
    - match: {from_user: [...], noun: ["(is) x=<personal_state>", "(is) x=over|under y=1*|2*|5*|6*"]}
      set: {clause: "I am ${x} ${y}"}
    - match: {from_user: [...], noun: '^(?:is )?(?<x>over|under)(?<y>\d\d)$'}
      set: {clause: "I am ${x} ${y}"}
    - match: {from_user: [...], noun: ["x=... opt in", "opt in (to) x=...", "x=... optin"]}
      set: {clause: "I want to opt in for ${x}"}
    - match: {from_user: [...], noun: ["use x=..."]}
      set: {clause: "I want to use ${a_noun}"}
    - match: {from_user: [...], noun: ["rent|hire|borrow|bring|buy <plural>|equipment|gear"]}
      set: {clause: "I want to ${noun}"}
    - match: {from_user: [...], noun: ["owns x=<countable>", "own|owns x=home|property|vehicle"]}
      set: {clause: "I own ${x.indefinite}"}
    - match: {from_user: [...], noun: ["can drive|swim|walk|travel|attend|read|ride"]}
      set: {clause: "I ${noun}"}
    - match: {from_user: [...], noun: ["<want> _ ...", "_ ... needed|requested|wanted"]}
      unless: {noun: ["<want> to ...", "requires ..."]}
      set: {clause: "I want ${a_noun}"}
    - match: {from_user: [...], noun: ["has|have x=<participle> y=before"]}
      set: {clause: "I have ${x} ${y}"}
    - match: {from_user: [...], noun: ["v=has|have|smokes|uses|takes|holds _ ..."]}
      unless: {noun: ["_ ... <participle>"], unknown_noun: [...]}
      set: {clause: "I ${v.base} ${a_noun}"}
    - match: {from_user: [...], noun: ["accepts|accept|agrees|agree|agreed|consents (to) x=terms|waiver|policy|rules|conditions", "x=terms|waiver accepted|agreed"]}
      set: {clause: "I agree to the ${x}"}
    - match: {from_user: [...], noun: ["<want> to x=_"]}
      set: {clause: "I want to ${x}"}
    - match: {from_user: [...], noun: ["v=leave|deliver p=at|with|to x=_"]}
      set: {action: "${v} it ${p} the ${x}"}
    - match: {from_user: [...], noun: ["v=notify|remind|contact (me) (by|via) x=email|SMS|text|phone"]}
      set: {action: "${v} me by ${x}"}
    - match: {from_user: [...], noun: ["v=send|save|share|allow|attach|print|skip|waive|hide|exclude|avoid|apply !<preposition>|<particle> ..."]}
      unless: {noun: ["... <participle>"]}
      set: {action: "${v} ${a_noun}"}
    - match: {action: [...]}
      set: {clause: ""}
    - match: {type: [yes_no], noun: ["_ ... OK|okay"]}
      set: {clause: "${a_noun} ${is} allowed"}
    - match: {type: [yes_no], noun: ["(is|are) _ ... p=allowed|permitted|welcome|accepted|included|required|needed|available|provided|offered|covered|enabled"]}
      set: {clause: "${a_noun} ${is} ${p}"}
    - match: {type: [yes_no], noun: ["has|have|with _ ..."]}
      unless: {unknown_noun: [...], noun: ["... <participle>"]}
      set: {clause: "it has ${a_noun}"}
    - match: {type: [yes_no], noun: ["v=needs|includes|requires|offers|allows|accepts|serves|covers|contains|uses|takes|supports|provides|sells !<preposition> ..."]}
      unless: {unknown_noun: [...]}
      set: {clause: "it ${v} ${a_noun}"}
    - match: {type: [yes_no], noun: ["v=wears|teaches|speaks|eats|drives|lives|works|delivers|ships|travels|does|treats|makes|rents|drinks (p=<preposition>) x=<plural>|<mass>|online|abroad|alone|remotely|locally|English|Spanish|French"]}
      set: {habit: "${v.base} ${p} ${x}"}
    - match: {habit: [...], from_user: [...]}
      set: {clause: "I ${habit}"}
    - match: {habit: [...], source: [table]}
      set: {clause: "they ${habit}"}
    - match: {type: [yes_no], noun: ["delivers|repeats|renews|expires", "can be <participle>"]}
      set: {clause: "it ${noun}"}
    - match: {type: [yes_no], noun: ["(is) p=in|on|under x=stock|sale|hold|time|file|duty|site|warranty|contract|review|network|service|use|progress|transit|campus"]}
      set: {clause: "it is ${p} ${x}"}
    - match: {type: [yes_no], noun: ["(is) p=in|near x=_ y=district|zone|area|building"]}
      set: {kind_of_place: "${x} ${y}", clause: "it is ${p} ${kind_of_place.indefinite}"}
    - match: {from_user: [...], noun: ["(has|have) x=<plural> p=at|on y=home|site|board"]}
      set: {clause: "there are any ${x} ${p} ${y}"}
    - match: {from_user: [...], noun: ["(has) x=<count_noun>|<countable> p=at|on y=home|site|board"]}
      set: {clause: "there is ${x.indefinite} ${p} ${y}"}
    - match: {type: [yes_no], noun: ["(is) non x=<adjective>|*ing"]}
      set: {clause: "it is non-${x}"}
    - match: {type: [yes_no], noun: ["(is|was) (a=<adverb>) x=<adjective>|<participle>", "(is) a=_ x=<adjective_end>", "(is) a=<adjective> x=for|with y=<plural>|<mass>"]}
      unless: {x: ["<not_adjective>|<not_participle>|only|rush|made|hospitalized|injured|hurt|arrested|disabled"], a: ["has|have|<verb>"], intent: ["register|enroll|enrol|sign|apply|join ..."]}
      set: {clause: "it is ${a} ${x} ${y}"}
    - match: {type: [yes_no], noun: ["is (x=<adjective>|<participle>|business|group|return) y=<is_a>|<countable>", "(x=shared|business) y=gift|round-trip|emergency|red-eye|ride|trip"]}
      set: {kind_of_thing: "${x} ${y}", clause: "it is ${kind_of_thing.indefinite}"}
    - match: {type: [yes_no], source: [table], noun: ["(<adjective>|<participle>) (_) <amenity>"]}
      set: {clause: "it has ${a_noun}"}
    - match: {type: [yes_no], noun: ["x=match|fault|leak|problem|issue|error found|detected"]}
      set: {clause: "${x.indefinite} has been found"}
    - match: {type: [yes_no], noun: ["(is|was) x=!<auxiliary>|<user>|<adverb>|<plural> p=backed|turned|switched|shut|picked|dropped|paid|set q=up|off"]}
      set: {clause: "the ${x} has been ${p} ${q}"}
    - match: {type: [yes_no], noun: ["(is|are|was|has) _ (_) p=<done>"]}
      unless: {noun: ["<verb> _ _", "<user>|<person>|<professional>|pre|auto|self approved|signed|confirmed|paid|verified|reviewed"]}
      set: {clause: "${the_noun} ${has} been ${p}"}
    - match: {type: [yes_no], noun: ["is x=..."]}
      set: {clause: "it is marked as \"${x}\""}
    - match: {from_user: [...], noun: ["(_) <extra>"]}
      unless: {reported: [...], noun: ["<verb>|<wish_verb>|<auxiliary>|<past>|no|own|same|e _", "... card|message|service|access|transfer|support|coverage|refund"]}
      set: {clause: "I want ${a_noun}"}
    - match: {from_user: [...], noun: ["(visible|<adjective>|water|prior|previous) <plural>|damage|pain|bleeding|smoke|flooding"], head: ["<trouble>"]}
      set: {clause: "there ${is} any ${bare}"}
    # A name that begins with "no" reports that something is missing.
    - match: {reported: [...], noun: ["no x=..."], x: ["(_) <mass>|signal|sound|pressure"]}
      unless: {clause: [...]}
      set: {clause: "", missing: [=yes: "there's no ${x}", =no: "there is ${x}"]}
      say: {tell: "${missing}.", any: "Either answer is fine for \"${noun}\".", ask: "Are you without ${x}?", question: "Am I without ${x}?", answer: "${missing}.", confirm: "${missing}."}
    # What is ordered is wished for, and not described.
    - match: {from_user: [...], arranged: [...], clause: ["it is (q=_) x=free|vegan|vegetarian|halal|kosher|organic|spicy"]}
      change: {clause: "I want it to be ${q} ${x}"}
      say: {any: "{{ i_dont_mind }} whether it's ${q} ${x}."}
    - match: {person_sought: [...], clause: ["it x=..."]}
      change: {clause: "the ${person_sought} ${x}"}
    # Nothing shows whether the user wants it, has it or is it. So its question or its name is quoted.
    - match: {type: [yes_no], summary: ["<auxiliary> _ _ ..."], description: '^[^.(:,]{5,90}\?$'}
      unless: {clause: [...], summary: ["... <technical> ..."]}
      set: {quoted_name: "\"${description}\""}
      say: {tell: [=yes: ["My answer to ${quoted_name} is yes.", asked: Yes.], =no: ["My answer to ${quoted_name} is no.", asked: No.]], answer: [=yes: "The answer to ${quoted_name} is yes.", =no: "The answer to ${quoted_name} is no."], confirm: [=yes: "Your answer to ${quoted_name} is yes.", =no: "Your answer to ${quoted_name} is no."], ask: "${summary}?", question: "${summary.mine}?", any: "I have no preference on the question ${quoted_name}"}
    - match: {type: [yes_no], summary: ["_ (_) (_) (_) (_) (_)"]}
      unless: {summary: ["... <technical>|<wh>|<program>|yes|no|Y/N|indicator|default|<determiner>|<auxiliary>|<user> ..."]}
      set: {quoted_name: "\"${summary}\""}
    - match: {type: [yes_no], noun: ["has|have|does x=..."]}
      set: {quoted_name: "\"${x}\""}
    - match: {type: [yes_no]}
      unless: {clause: [...]}
      set: {guess: "I need ${bare.indefinite}.", quoted_name: "\"${noun}\"", marked: "marked as ${quoted_name}"}
    # "A yes on" fits both a wish and a fact.
    - match: {marked: [...], from_user: [...]}
      say:
        tell: [=yes: ["It's a yes on ${quoted_name}.", "Put me down as a yes for ${quoted_name}.", asked: Yes.], =no: ["It's a no on ${quoted_name}.", "Put me down as a no for ${quoted_name}.", asked: No.]]
        any: "I have no preference on ${quoted_name}."
        ask: ["Is that a yes or a no on ${quoted_name}?", "Should I put yes or no for ${quoted_name}?"]
        confirm: [=yes: "It's a yes on ${quoted_name}.", =no: "It's a no on ${quoted_name}."]
    - match: {marked: [...]}
      say:
        tell: [=yes: ["It should be ${marked}.", asked: Yes.], =no: ["It shouldn't be ${marked}.", asked: No.]]
        any: "{{ i_dont_mind }} whether it's ${marked}."
        ask: ["Should it be ${marked}?", "Do you want it ${marked}?"]
        question: "Is it ${marked}?"
        answer: [=yes: "It's ${marked}.", =no: "It isn't ${marked}."]
        confirm: [=yes: "It will be ${marked}.", =no: "It won't be ${marked}."]

    # The label has to fit after "the", so a name that may not be a noun is quoted.
    - match: {type: [yes_no], said_label: [...]}
      say: {label: "${noun}"}
    - match: {type: [yes_no], bare: [_, "!<auxiliary>|<verb>|<plain_verb>|<plural>|<participle> _"]}
      unless: {unknown_noun: [...]}
      say: {label: "${bare}"}
    - match: {type: [yes_no], noun: ["(is) x=<adjective>|<participle>", "(is) q=_ x=<adjective_end>"], taken_by: [...]}
      say: {label: "${q} ${x} option"}
    - match: {type: [yes_no], noun: ["(is|has) x=..."], taken_by: [...]}
      say: {label: "\"${x}\" option"}
    - match: {type: [yes_no], noun: ["(is|has) x=..."]}
      say: {label: "\"${x}\" status"}

    # Something that the system is asked to do.
    - match: {clause: [""], action: [x=...]}
      say:
        tell: [=yes: ["Please ${x}.", "I'd like you to ${x}.", "Be sure to ${x}.", asked: ["Yes, please.", "Yes, ${x}."]], =no: ["Don't ${x}.", "There's no need to ${x}.", "You don't have to ${x}.", asked: ["No, don't.", "No, there's no need."]]]
        any: "{{ i_dont_mind }} whether you ${x}."
        ask: ["Should I ${x.yours}?", "Would you like me to ${x.yours}?", "Do you want me to ${x.yours}?"]
        question: "Will you ${x}?"
        answer: [=yes: "I'll ${x.yours}.", =no: "I won't ${x.yours}."]
        confirm: [=yes: ["You'd like us to ${x.yours}.", "You want us to ${x.yours}."], =no: ["You don't need us to ${x.yours}.", "You don't want us to ${x.yours}."]]
    # Something that the user wants.
    - match: {clause: ["I want x=to y=..."]}
      say: {any: "I don't mind whether I ${y}."}
    - match: {clause: ["I want x=..."], taken_by: [...]}
      set: {wish: "${x}"}
      say:
        tell:
          - =yes: ["I'd like ${x.affirmed}.", "I need ${x.affirmed}.", "I want ${x.affirmed}.", "I'll need ${x.affirmed}.", asked: ["Yes, please.", "Yes, I'd like ${x.affirmed}."]]
          - =no: ["I don't want ${x.denied}.", "I don't need ${x.denied}.", asked: ["No, I don't need that.", "No, there's no need."]]
        any: ["I don't mind whether I get ${x}.", "It's fine with or without ${x}."]
        ask: ["Would you like ${x.yours}?", "Do you want ${x.yours}?", "Do you need ${x.yours}?", "Will you need ${x.yours}?", "{{ may_i_ask }} if you'd like ${x.yours}?"]
        question: "Did I say that I want ${x}?"
        answer: [=yes: "You wanted ${x.affirmed.yours}.", =no: "You didn't want ${x.denied.yours}."]
        confirm: [=yes: ["You'd like ${x.affirmed.yours}.", "You want ${x.affirmed.yours}."], =no: ["You don't want ${x.denied.yours}.", "You don't need ${x.denied.yours}."]]

    # In "it has heated seats", the participle is an adjective.
    - match: {clause: ["!I ... has|have <participle> !<determiner>|<preposition>|<particle>|<pronoun>|*ly|*ing ..."]}
      unless: {clause: ["... been ..."]}
      set: {owns: "yes"}
    # Any other clause has a `subject`, an auxiliary `aux` and the `rest`. `does` is all but the subject, and `do` is its infinitive.
    - match: {clause: ["s=... a=has|have p=been|had|gone|got|run|come|left|read|<adverb>|<participle> (r=...)"]}
      unless: {s: ["... <auxiliary>|<state_verb_s> ..."], p: ["<not_participle>|un*|limited|advanced"], owns: [...]}
      set: {subject: "${s}", aux: "${a}", rest: "${p} ${r}", does: "${a} ${rest}", do: "have ${rest}"}
    # Outside a question, "does" is the main verb.
    - match: {clause: ["s=... does r=..."]}
      unless: {asked_aux: [...], s: ["... <auxiliary>|<state_verb_s> ..."]}
      set: {subject: "${s}", aux: does, rest: "do ${r}", does: "does ${r}", do: "${rest}"}
    - match: {clause: ["s=... a=does|do r=..."]}
      unless: {s: ["... <auxiliary>|<state_verb_s> ..."]}
      set: {subject: "${s}", aux: "${a}", rest: "${r}", do: "${r}"}
    - match: {aux: [does], rest: ["a=<adverb>|usually|often|normally|regularly|always|sometimes|only r=..."]}
      set: {does: "${a} ${r.third}"}
    - match: {aux: [does]}
      set: {does: "${rest.third}"}
    - match: {clause: ["... did r=..."]}
      set: {does: "${r.simple_past}"}
    - match: {aux: [do]}
      set: {does: "${rest}"}
    - match: {clause: ["s=I|they|we v=<state_verb> (r=...)", "s=... v=have (r=...)", "s=<plural>|they v=<state_verb>|<plain_verb> r=..."]}
      unless: {s: ["... <auxiliary>|<state_verb_s> ..."]}
      set: {subject: "${s}", aux: do, rest: "${v} ${r}", does: "${rest}", do: "${rest}"}
    - match: {clause: ["s=... v=has|<state_verb_s> (r=...)"]}
      unless: {s: ["... <auxiliary> ..."]}
      set: {subject: "${s}", aux: does, rest: "${v.base} ${r}", does: "${v} ${r}", do: "${rest}"}
    - match: {clause: ["s=... had r=..."]}
      unless: {s: ["... <auxiliary> ..."], r: ["<participle>|<adverb> ..."]}
      set: {subject: "${s}", aux: did, rest: "have ${r}", does: "had ${r}"}
    - match: {clause: ["I v=got|took|gave|saw|made|paid|bought|received|used|attended|completed|passed|signed r=..."]}
      set: {subject: I, aux: did, rest: "${v.present} ${r}", does: "${v} ${r}"}
    - match: {clause: ["s=... a=<auxiliary> (r=...)"]}
      set: {subject: "${s}", aux: "${a}", rest: "${r}", does: "${a} ${r}"}
    - match: {clause: ["s=it v=<plural> (r=...)", "d=the|this s=_ (t=_) v=<plural> p=<determiner> r=...", "d=the|this s=_ v=<plain_verb_s> (r=...)"]}
      unless: {subject: [...]}
      set: {subject: "${d} ${s} ${t}", aux: does, rest: "${v.base} ${p} ${r}", does: "${v} ${p} ${r}", do: "${rest}"}
    - match: {clause: ["s=I v=<plain_verb>|<verb> (r=...)"]}
      unless: {subject: [...]}
      set: {subject: I, aux: do, rest: "${v} ${r}", does: "${rest}"}
    # A subject that is a clause itself, or that has "all", cannot be turned into a question or a denial.
    - match: {subject: ["I|it|there|they _ ...", "anyone !in|at ...", "all|every*|each|both|only|at ...", "... <wh>|that|<adverb> ...", "<determiner> _ ... <participle>|<plural> <determiner>|<preposition> ..."]}
      change: {subject: [], do: []}
    - match: {aux: ["<be>"]}
      set: {do: "be ${rest}"}
    - match: {aux: [can]}
      set: {do: "be able to ${rest}"}
    - match: {subject: ["!<determiner>|<pronoun> ..."]}
      unless: {subject: ["... <plural>|<mass>", "*'s ...", "_ of ..."]}
      change: {subject: "the ${subject}"}
    - match: {subject: ["<also_countable>|<not_mass>|<classified>|<own>|<venue>", "!<determiner>|<pronoun>|*'s <not_mass>"]}
      unless: {subject: [delivery|pickup|installation|coverage|payment]}
      change: {subject: "the ${subject}"}
    - match: {subject: ["the|this|a|an x=<venue>|<building>|<work>|<classified>|<journey>|item|product"], source: [table]}
      unless: {x: ["<plural>"], subject: ["a|an ..."], rest: [included|provided|required|allowed|offered]}
      change: {subject: [it, "the ${x}"]}
    - match: {subject: ["anyone|anybody|anything ...", "any _ ..."]}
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
    # Any clause can be denied and asked about as a whole.
    - match: {clause: ["_ ..."]}
      unless: {wish: [...], fact: [...]}
      set: {whole: [=yes: "${clause.affirmed}", =no: "it's not the case that ${clause.denied}"]}
      say:
        tell: ["${whole}.", asked: [=yes: Yes., =no: No.]]
        any: "{{ i_dont_mind }} whether ${clause}."
        ask: ["{{ may_i_ask }} whether ${clause.yours}?", "{{ let_me_know }} if ${clause.yours}."]
        question: ["{{ do_you_know }} whether ${clause}?", "{{ i_wonder }} if ${clause}."]
        answer: "${whole.yours}."
        confirm: "${whole.yours}."
    # In a search, the clause is about what the user looks for.
    - match: {fact: [...], do: [x=...], taken_by: [search]}
      unless: {subject: [I|we|anyone|anybody|anything, "my|any ..."], source: [list], x: ["have|need to ..."]}
      set: {required: "yes"}
      say:
        tell: [=yes: ["${subject} should ${x.affirmed}.", "I need ${subject.object} to ${x.affirmed}.", "Make sure ${affirmation.contracted}.", "${subject} must ${x.affirmed}.", asked: ["Yes, please.", "Yes, ${subject} should ${x.affirmed}."]], =no: ["${subject} shouldn't ${x}.", "I don't want ${subject.object} to ${x}.", asked: "No, ${subject} shouldn't ${x}."]]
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
    - match: {subject: [it], sought: ["<venue>|<building>|provider"], do: ["have|serve|offer|accept|allow|sell|provide|take _ ..."]}
      adds: yes
      say: {question: ["Do they ${do}?", "{{ do_you_know }} if they ${do}?"], answer: [=yes: ["They ${do}.", asked: "Yes, they ${do}."], =no: ["They don't ${do}.", asked: "No, they don't ${do}."]]}
    - match: {subject: [it], source: [table], do: ["have x=..."]}
      unless: {x: ["to|been|<participle> ..."]}
      adds: yes
      set: {with: [=yes: "with ${x}", =no: "without ${x}"]}
      say: {question: "Does it come with ${x}?", tell: [=yes: ["I'd like ${x}.", "I need ${x}."], =no: "I'd like one without ${x}."]}
    - match: {wish: [x=...]}
      unless: {x: ["to|it|them|my ...", "... <participle>|<preposition>|<particle> ..."], reported: [...]}
      adds: yes
      say: {tell: [=yes: ["Please include ${x.affirmed}.", "Add ${x.affirmed}, please."], =no: "I can do without ${x.denied}."], ask: "Should I include ${x.yours}?"}
    - match: {wish: [x=...], arranged: [...]}
      unless: {x: ["to|it|them|my ...", "... <participle>|<preposition>|<particle> ...", "_ _ _ _ ..."]}
      set: {with: [=yes: "with ${x.affirmed}", =no: "without ${x.denied}"]}
    - change: {a: [], d: [], p: [], q: [], r: [], t: [], y: []}

  lists:
    # Words that show that a description is about the program, and not about the user's matter.
    program: parameter, parameters, attribute, query, API, true, flag, boolean, bool, field, criteria, filter, database, endpoint, JSON, e.g, etc, null, string
    request_verb: copy, include, add, enable, use, email, text, call, turn on, sign up, opt in, mark, request, require
    # What the service does for the user. The user does any other action.
    service_verb: send, notify, email, text, call, contact, remind, alert, copy, leave, deliver, ship, include, add, apply, attach, allow, print, show, hide, list, return, exclude, waive, charge, bill, invoice, refund, issue, provide, mark, wrap, hold, give, generate, process, require, ask, expedite
    plain_verb: get, go, make, stop, turn, open, close, lock, leave, stay, see, hear, know, eat, drink, sleep, bite, fit, show, state, mention, cause, happen, occur, bring, pay, speak, travel, wear, charge, look, smell, keep, allow, count, match, exceed, face, teach, treat, rent
    plain_verb_s: gets, goes, makes, stops, turns, opens, closes, leaves, stays, eats, sleeps, bites, fits, shows, happens, occurs, brings, speaks, travels, wears, looks, smells, keeps, exceeds, faces, leaks, lies, does, teaches, folds
    # The nouns whose article is known.
    count_noun: >-
      ramp, receipt, reminder, notification, alert, invoice, seat, upgrade, callback, refund, replacement, copy, tip, message, card, loaner, referral, prescription, appointment, permit, license, licence, coupon, voucher, discount,
      garden, yard, garage, pool, gym, spa, sauna, balcony, terrace, patio, bar, kitchen, elevator, lift, view, fireplace, basement, driveway, crib, cot, bed, desk, projector, whiteboard, locker, helmet, wheelchair, stroller, trailer, key, box, bag,
      signature, deposit, warranty, quote, estimate, certificate, letter, report, photo, label, note, account, membership, subscription, contract, ticket, pass, plan, policy, code, fee, gift, pet, child, guest, fever, cough, rash, leak, lease, visa, shuttle, meal, room, camera, charger, alarm, reservation, inspection, confirmation, vehicle, degree, mortgage, loan, disability, SMS,
      screen, microphone, stage, shower, bathtub, bathroom, toilet, microwave, window, door, lock, fence, gate, dock, engine, motor, battery, basket, rack, sunroof, hitch, socket, outlet, hookup, playground, restaurant, cafe, table, strap, meter, sensor, microchip, vase, frame, logo, sample, booth, badge, job
    mass_noun: "*tion, *sion, *ity, *ness, *ics, packaging, asthma, oxygen, mold, nausea, gluten, dairy, sugar, nuts, air, Bluetooth, Wi-Fi, wrap"
    amenity: Wi-Fi, internet, parking, breakfast, seating, laundry, conditioning, heating, pool, gym, spa, sauna, balcony, terrace, patio, garden, yard, garage, bar, kitchen, elevator, view, fireplace, dishwasher, projector, whiteboard, Bluetooth, GPS, subtitles, access, music, shuttle, warranty, shipping, delivery
    # What is done to a thing, and not by it: "deposit paid", "police notified".
    done: paid, sent, signed, verified, confirmed, approved, notified, informed, called, contacted, received, submitted, uploaded, attached, filed, reported, completed, damaged, stolen, installed, restored, replaced, checked, cleaned, inspected, issued, delivered, shipped, opened, waived, applied, cancelled, canceled, resolved, taken, given, reviewed

  forms:
    general:
      each: {"someone, somebody": anyone, "also, with us": "", our: the, yours: mine}
    addressed:
      each: {"you, them, the member, the patient, the client, the guest, the patron, the applicant, the employee, the tenant, the student": me}
    expanded:
      each: {I'm: I am, it's: it is, there's: there is, I've: I have, I'd: I would, I'll: I will, we: I, we're: I am, our: my}
    simple_past:
      first: {see: saw, get: got, go: went, make: made, take: took, pay: paid, have: had, leave: left, hear: heard, try: tried, "notice, use, receive, cause, purchase, move, arrive": "*d", "check, miss, call, happen, attend, report, work, start, contact, sign, witness": "*ed"}
    present:
      first: {got: get, took: take, gave: give, saw: see, made: make, paid: pay, bought: buy, "*ed": "*", received: receive, used: use, completed: complete}
    none:
      first: {"anyone, anybody": nobody, anything: nothing, any: "no", any of: none of}
    object:
      first: {"*": "*", they: them}
    rest:
      first: {"*": ""}
