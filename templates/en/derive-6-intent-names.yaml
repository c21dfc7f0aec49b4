# English: finds the `verb` and the `object` of an intent, in its `say`, its description or its name. `thing` is the
# object without its article, if it is a simple noun phrase, and `head` is its last word in the singular.
language: en

derive:
  intents:
    # The description, if it is a verb phrase.
    - match: {summary: ["allow|allows|let|lets|enable|enables|help|helps (the|a|an) _ (_) (to) v=<verb> x=..."]}
      unless: {description: '^[^.(]*, \w+(?: \w+)?(?:,| and| or) '}
      set: {described: "${v} ${x.mine.plain.spelled}"}
    - match:
        summary:
          - "... <user>|users|customers wants|want|needs|need|like|wishes|asks to x=..."
          - "allow|allows|let|lets|enable|enables|help|helps (the|a|an) <user>|users|customers|you (to) x=..."
          - "use|used|call (this) (tool|function|intent|endpoint) to x=..."
          - "(this) tool|function|intent|endpoint (to|that) x=..."
          - "(to) x=..."
      unless: {description: '^[^.(]*, \w+(?: \w+)?(?:,| and| or) '}
      set: {described: "${x.mine.plain.spelled.base}"}
    - match: {described: ["*ly x=..."]}
      unless: {described: ["<verb> ..."]}
      change: {described: "${x.base}"}
    - match: {described: ["v=enroll|enrol|sign|register|subscribe|check (a|an|the) <user>|volunteer p=in|up|for|to|out x=..."]}
      change: {described: "${v} ${p} ${x}"}
    - match: {described: ["v=<verb> o=...", "v=_ d=a|an|the|my o=..."]}
      unless: {v: ["<not_verb>|<wh>|<preposition>|<auxiliary>|*ing"], o: ["of|and|or|<wh>|<auxiliary> ..."]}
      set: {described_verb: "${v}", described_object: ["${d} ${o}"]}
    - match: {described_verb: [...], described: ["$described_verb o=..."]}
      set: {described_object: "${o}"}
    - match: {kind: [search|lookup], described_verb: [...]}
      unless: {described_verb: ["<look>|<compute>"]}
      change: {described_object: []}
    # "Switch the line" is incomplete without "to a different plan", so the name is used.
    - match: {described_verb: [switch|move|convert|shift|let|allow|enable|help], described_object: ["... to|into ...", "... <verb> <determiner> ..."]}
      unless: {described_object: ["... to|into my|the _"]}
      change: {described_object: []}
    # Most words after the object describe parameters, which the user gives as values.
    - match: {described_object: ["x=... <wh>|that|so|by|given|using|based|according|matching|happening|being|<user> ..."]}
      unless: {x: ["<determiner>"]}
      change: {described_object: "${x}"}
    - match: {described_verb: ["<place_verb>"], described_object: ["x=... p=to|from|on|as|in (d=my|a|an|the|another) y=_", "x=... p=to|from|on|as|in (d=my|a|an|the|another) y=_ <preposition>|<conjunction> ...", "x=... p=to|from|on|in d=my|a|an|the|another y=..."]}
      unless: {y: ["... <parameter>|<technical>|<determiner>|<preposition> ..."], x: ["... <preposition> ..."]}
      set: {tail: "${p} ${d} ${y}"}
    - match: {described_verb: ["<place_verb>|switch|sign|check|pick|drop|set|shut"], described_object: ["x=... p=<particle>"]}
      set: {tail: "${p}"}
      change: {described_object: "${x}"}
    - match: {described_verb: [put|take|turn|mark|bring|keep], described_object: ["... <preposition> ..."]}
      unless: {tail: [...]}
      change: {described_object: []}
    - match: {described_object: ["x=... <preposition>"]}
      change: {described_object: "${x}"}
    - match: {described_object: ["x=... for|to|in|on|at|with|from|into|near|between|as|via|within|during|after|before|across|around|through|per|about ..."]}
      change: {described_object: "${x}"}
    - match: {described_object: ["x=... of (<determiner>) (_) <parameter>|<user>"]}
      change: {described_object: "${x}"}
    - match: {described_object: ["... <technical>|<user>|<conjunction>|<auxiliary>|<pronoun>|<wh> ...", "_ _ _ _ _ _ _ _ ...", "... <preposition>|<determiner>|<participle>", "<preposition> ...", "(<determiner>) <vague>|items|records|results|options"]}
      unless: {described_object: ["(<determiner>) <user> <own>|<code>|<classified>"]}
      change: {described_object: [], tail: []}

    # The name. Its verb may come last, as in "ticket create", or be a noun, as in "policy renewal".
    - match: {words: ["(do|intent|handle|action) x=... (intent|action|api|handler|tool|v1|v2|v3)"]}
      set: {named: "${x.spelled.phrasal}"}
    - match: {named: ["x=... by ...", "x=_ y=... available"]}
      change: {named: "${x}"}
    - match: {words: ["x=_ y=... available"]}
      change: {named: "${x} ${y}"}
    - match: {named: ["x=... v=_"]}
      unless: {x: ["<sure_verb> ..."]}
      set: {named_verb: "${v.action}"}
    - match: {named: ["x=... v=<verb>"]}
      unless: {x: ["<verb> ..."], v: ["<not_verb>|plan|rate|test|record|issue|charge|list|order|claim|report|visit|return|deposit|transfer|review|estimate|schedule|leave|file|show|play|place|post|call|contact|mark|end|run|stop"]}
      set: {named_verb: "${v}"}
    - match: {named: ["x=... v=create|add|delete|remove|cancel|submit|modify|renew|reschedule|update|edit|reset|place"]}
      unless: {x: ["<sure_verb> ..."]}
      set: {named_verb: "${v}"}
    - match: {kind: [transaction], named: ["<own> v=upgrade|downgrade|change|refill|transfer|return|request|dispute|pause|freeze"]}
      unless: {named: ["<sure_verb> _"]}
      set: {named_verb: "${v}"}
    - match: {named_verb: [...], named: ["x=... _"]}
      set: {named_object: "${x}"}
    - match: {kind: [search|lookup], named: ["v=<look>|<compute> (o=...)"]}
      set: {named_verb: "${v}", named_object: "${o}"}
    - match: {kind: [transaction], named: ["v=<verb> (o=...)"]}
      unless: {v: ["<not_verb>"]}
      set: {named_verb: "${v}", named_object: "${o}"}
    - match: {kind: [search|lookup], named: ["<wh> ... my x=..."]}
      set: {named_verb: check, named_object: "my ${x}"}
    - match: {kind: [search|lookup], named: ["<wh>|<auxiliary> ..."]}
      set: {named_verb: ask, named_object: a question, guess: "find out ${named}"}
    - match: {kind: [search|lookup]}
      set: {named_verb: get, named_object: "${named}"}
    - match: {named_verb: [x=enroll|enrol], named_object: ["!<preposition> ..."]}
      change: {named_verb: "${x} in"}
    - match: {named_verb: [subscribe], named_object: ["!<preposition> ..."]}
      change: {named_verb: subscribe to}
    - match: {named_verb: [x=apply|register|sign up], named_object: ["(!<preposition>) loan|permit|visa|job|grant|leave|benefits|license|scholarship|class|course|event|workshop|race"]}
      change: {named_verb: "${x} for"}
    - match: {kind: [search], named_object: ["nearest|closest|cheapest|best|nearby|next|latest|all x=..."]}
      change: {named_object: "${x}"}

    # The schema's own words come first. The name is better than the description if its noun is a well-known one.
    - match: {said_task: ["v=<verb> (o=...)", "v=_ (o=...)"]}
      set: {verb: "${v}", object: "${o}", settled: "yes"}
      change: {tail: []}
    - match: {kind: [transaction], named_object: [restaurant], named_verb: ["<arrange>"]}
      change: {named_object: table}
    - set: {known: "${named_object.singular.called}"}
    - match: {known: [...]}
      unless: {tail: [...], named_object: ["... <preposition> ..."], described_object: ["my|<own> ..."]}
      set: {verb: "${named_verb}", object: "${named_object}", from_name: "yes"}
    - match: {described_object: [...]}
      set: {verb: "${described_verb}", object: "${described_object}"}
    - match: {named_verb: [...]}
      unless: {verb: [...]}
      set: {verb: "${named_verb}", object: "${named_object}", from_name: "yes"}
    - unless: {verb: [...]}
      set: {verb: request, object: "${named}", from_name: "yes", guess: "request ${named.indefinite}"}
    - match: {from_name: [...], object: '(?-i:\b[A-Z]{3,}$)|\d|^\w{1,2}$|^$'}
      unless: {object: ["... <own>|<code>|SIM|TV|PTO"], verb: ["_ _ ..."]}
      set: {guess: "${verb} ${object}"}
    # A search for something vague is a search for what its results are called.
    - match: {kind: [search], key: ["x=_ name|title|model", x=_]}
      unless: {x: [name|title|address|id|code|time|date|price]}
      set: {result: "${x.spelled}"}
    - match: {kind: [search], from_name: [...], object: ["(<vague>|items|records|results|options|services|providers)"]}
      change: {object: "${result}"}
    - match: {kind: [search], from_name: [...], object: '^(?-i:[A-Z]+)$'}
      change: {object: "${object} ${result}"}
    - match: {kind: [search], object: ["x=_ types|kinds"]}
      unless: {settled: [...]}
      change: {object: "${x.plural}"}
    - match: {kind: [search], object: [""]}
      change: {object: options}
    - match: {kind: [transaction], object: [""], verb: [book|reserve]}
      unless: {settled: [...]}
      change: {verb: make, object: booking, guess: []}
    - match: {object: [""], verb: ["<alter>|pay|close|check|get"], task_identified: [x=...]}
      unless: {settled: [...]}
      change: {object: "my ${x}", guess: []}
    - match: {object: [""], verb: [_]}
      unless: {settled: [...], verb: ["<user_verb>|start|stop|pause|resume|cancel|confirm|renew|upgrade|reschedule|order"]}
      change: {object: something}

    # The article. A name has none, so it comes from the verb and the noun.
    - match: {from_name: [...], object: ["(x=...) p=to|from|for|in|on|with|at|of y=..."]}
      unless: {y: ["<determiner> ..."], object: ["time off", "date|change|proof|letter|certificate of _"]}
      set: {end: "${y}", link: "${p}"}
      change: {object: "${x}", tail: []}
    - match: {from_name: [...], object: ["x=... y=abroad|online|back|now|early|overseas"]}
      change: {object: "${x}", tail: "${y}"}
    - match: {end: ["... <own>"]}
      set: {tail: "${link} my ${end}"}
    - match: {end: ["... <unique>"]}
      set: {tail: "${link} the ${end}"}
    - match: {end: ["... <mass>|<plural>|*ing"]}
      set: {tail: "${link} ${end}"}
    - set: {tail: "${link} ${end.indefinite}"}
    - match: {tail: [...], object: [""], verb: [add|remove|save]}
      change: {object: something}
    - match: {object: ["(a|the|my) user|customer x=..."], x: ["... <own>|details|information"]}
      unless: {settled: [...]}
      change: {object: "my ${x}"}
    - match: {object: ["(d=a|an|the|my|some) x=..."]}
      unless: {x: ["... <preposition>|<determiner>|<pronoun>|<wh>|<conjunction> ...", "<particle> ..."]}
      set: {thing: "${x}", article: "${d}"}
    - match: {thing: ["... x=_"]}
      set: {head: "${x.singular}", last: "${x}"}
    - match: {last: ["<plural>"]}
      unless: {last: ["<not_plural>"]}
      set: {number: plural}
    - match: {thing: ["... <mass>"]}
      unless: {last: ["<not_mass>|<also_countable>"], article: [a|an]}
      set: {number: mass}
    - match: {last: ["<mass>"], article: [""]}
      unless: {from_name: [...], last: ["<not_mass>"]}
      set: {number: mass}
    - match: {kind: [lookup], article: [a|an], head: ["<own>"], verb: ["<look>"]}
      unless: {settled: [...]}
      change: {article: my}
    - match: {kind: [lookup], article: [""], head: ["<price>|<amount>|rate|time|distance"]}
      unless: {settled: [...], head: ["<own>"]}
      change: {article: the}
    - match: {kind: [transaction], verb: [buy|book|get|purchase|reserve|order], head: [ticket], task_count_of: [...]}
      unless: {settled: [...], number: [plural]}
      change: {thing: "${thing.plural}", number: plural, article: ""}
    - match: {kind: [transaction], verb: [book|reserve], head: [flight], number: [plural]}
      change: {thing: "${thing.singular}", number: [], article: ""}
    - match: {article: ["(a|an|the)"], head: ["<own>"], verb: ["<alter>|pay|close|share|download"]}
      unless: {settled: [...], thing: ["new|lost|stolen ..."]}
      change: {article: my}
    - match: {article: [""], kind: [lookup], thing: ["... <own> (status|details|history|information)", "... <plural>"], head: ["<own>|status|details|detail|history|information"]}
      unless: {settled: [...]}
      change: {article: my}
    - match: {article: [""], kind: [search], head: [alarm|reminder|order|booking|reservation|transaction|task|message|note|invoice|claim|payment|bill|prescription|subscription|request]}
      unless: {settled: [...]}
      change: {article: my}
    - match: {article: [""], kind: [search], thing: ["calendar ..."]}
      change: {article: my}
    - match: {article: [""], last: ["<unique>"]}
      unless: {settled: [...]}
      change: {article: the}
    - match: {article: [""], verb: ["<alter>"]}
      unless: {settled: [...], thing: ["new|lost|stolen ..."], number: [mass]}
      change: {article: my}
    - match: {article: [""], kind: [lookup]}
      unless: {settled: [...], head: [advice|help|direction|quote|estimate|recommendation|tip|suggestion|currency|text], verb: ["<compute>"]}
      change: {article: the}
    - match: {article: ["(a|an)"], thing: [x=...]}
      unless: {settled: [...], number: [...]}
      change: {article: a, object: "${x.indefinite}"}
    - match: {article: ["(the|my|some)"]}
      unless: {settled: [...]}
      change: {object: "${article} ${thing}"}
    - match: {article: [a|an], number: [plural]}
      unless: {settled: [...]}
      change: {article: "", object: "${thing}"}
    - match: {object: ["x=... of a|an y=..."], y: ["... <own>"]}
      unless: {settled: [...]}
      change: {object: "${x} of my ${y}"}
    - match: {object: ["... of ..."]}
      unless: {settled: [...], object: ["<determiner>|<pronoun>|<particle> ...", "... <mass> of ..."]}
      change: {object: "the ${object}"}

    # One verb for each way of looking.
    - match: {kind: [search|lookup], verb: ["<look>"], object: ["the|my ..."]}
      unless: {settled: [...]}
      change: {verb: check}
    - match: {kind: [search], verb: ["<look>"]}
      unless: {settled: [...], object: ["the|my ..."]}
      change: {verb: find}
    - match: {kind: [lookup], verb: ["<look>"]}
      unless: {settled: [...], object: ["the|my ..."], verb: [check|find|look up]}
      change: {verb: get}
    - match: {kind: [search], verb: [check], head: ["<vague>"]}
      change: {verb: search}
    - set: {tail: "", task: "${verb} ${object} ${tail}"}
