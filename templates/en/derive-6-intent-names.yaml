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
          - "instruct|ask|tell|authorize us to x=..."
          - "use|used|call (this) (tool|function|intent|endpoint) to x=..."
          - "(this) tool|function|intent|endpoint (to|that) x=..."
          - "(the|a|an) <user> x=..."
          - "(to) x=..."
      unless: {description: '^[^.(]*, \w+(?: \w+)?(?:,| and| or) '}
      set: {described: "${x.mine.plain.spelled.base}"}
    - match: {described: ["v=<verb> d=<determiner> x=... and (then) <verb> _ ..."]}
      change: {described: "${v} ${d} ${x}"}
    - match: {described: ["*ly x=..."]}
      unless: {described: ["<verb> ..."]}
      change: {described: "${x.base}"}
    - match: {described: ["v=enroll|enrol|sign|register|subscribe|check|opt (a|an|the) <user>|volunteer|me p=in|up|for|to|out|into x=..."]}
      change: {described: "${v} ${p} ${x}"}
    - match: {kind: [transaction], described: ["ask|request for x=...", "want|need d=a|an x=..."]}
      change: {described: "request ${x}"}
    - match: {kind: [transaction], described: ["v=_ p=up|off|out|back|down a|an|the|my ..."]}
      unless: {v: ["<not_verb>|<wh>|<auxiliary>|*ing"]}
      set: {described_verb: "${v} ${p}"}
    - match: {described: ["v=<verb> o=...", "v=_ d=a|an|the|my o=..."]}
      unless: {v: ["<not_verb>|<wh>|<preposition>|<auxiliary>|*ing"], o: ["of|and|or|<wh>|<auxiliary> ..."]}
      set: {described_verb: "${v}"}
    - match: {described_verb: [...], described: ["$described_verb o=..."]}
      set: {described_object: "${o}"}
    # The first word may be a noun, as in "order cancellation" or "test results".
    - match: {described_verb: ["<noun_verb>"]}
      unless: {described_object: ["<determiner>|<preposition> ...", "_ ... <plural>|<mass>", "<mass> <preposition> <determiner> ..."], description: '^\w+[^s\W]s ', described_verb: [list|show|check|request], described: ["start|stop *ing ..."]}
      change: {described_verb: [], described_object: []}
    - match: {kind: [search|lookup], described_verb: [...]}
      unless: {described_verb: ["<look>|<compute>|explain|describe"], described: ["plan|run|count a|an|the ..."]}
      change: {described_object: []}
    - match: {kind: [search], described_object: ["the|a|our ... for x=...", "the|our inventory|catalog|catalogue|directory|range|selection of x=..."], described_verb: [search|browse|query|check]}
      change: {described_object: "${x}"}
    - match: {kind: [search], described_object: ["the nearest|closest|cheapest|best|right|next|latest x=..."]}
      change: {described_object: "${x}"}
    - match: {described_verb: [let|allow|help|tell|notify|inform|alert|ask|advise|remind|handle], kind: [transaction]}
      change: {described_object: []}
    # A short description that names no parameter and no speaker can be said as it is.
    - match: {kind: [transaction], described_object: ["<determiner>|<preposition> ..."]}
      unless: {described_object: ["... <technical>|<user>|<pronoun>|<parameter>|<parameter_s>|and|myself|us|our ...", "_ _ _ _ _ _ _ _ _ _ ..."], described_verb: ["<supply>|send|process|take|collect"]}
      set: {whole: "${described_object}"}
    - match: {described_verb: [have|mark|keep]}
      change: {described_object: []}

    # The object ends before a clause or a preposition. `dropped` is what follows it.
    - match: {described_object: ["x=... y=<wh>|that|so|given|using|based|according|matching|happening|being|while|once|when|because|until z=..."]}
      unless: {x: ["(...) <determiner>"]}
      set: {dropped: "${y} ${z}"}
      change: {described_object: "${x}"}
    - match: {kind: [transaction], described_object: ["x=... p=<particle> (<preposition>|of)", "x=... p=<particle> <preposition> ..."]}
      unless: {x: ["... <preposition> ...", "... time|day|days|call|cash|drop|check|sign|top|pick|set"]}
      set: {tail: "${p}"}
      change: {described_object: "${x}"}
    - match: {described_object: ["(x=...) p=<link> y=..."]}
      set: {phrase: "${y}", phrase_link: "${p}"}
      change: {described_object: "${x}", dropped: "${p} ${y}"}
    - match: {phrase: ["x=... <link> ..."]}
      change: {phrase: "${x}"}
    - match: {described_object: ["x=... of (<determiner>) (_) <parameter>|<user>", "x=... nearby|online|now|today|immediately|instantly|temporarily|permanently|automatically"]}
      change: {described_object: "${x}"}
    - match: {described_object: ["(x=...) y=<plural> *ing|<participle>|<adjective>|<postmodifier>|close ..."], kind: [search|lookup]}
      change: {described_object: "${x} ${y}"}
    # Some verbs and nouns say too little without the phrase: "put a book on hold", "submit a request for time off". If
    # the phrase refers to parameters or to the user, the name is used.
    - match: {dropped: [...], described_verb: ["<place_verb>"], kind: [transaction]}
      unless: {tail: [...], described_object: ["(<determiner>) ... <incident>|<trouble>|problem|review|message|feedback|payment"]}
      set: {partial: "yes"}
    - match: {dropped: [...], described_object: ["(a|an|the|my) (new) (<general>)"]}
      set: {partial: "yes"}
    - match: {partial: [...], dropped: ["that|which _ (_) (_) (_)"], described_verb: [report]}
      unless: {dropped: ["... <technical>|<user>|<parameter> ..."]}
      set: {tail: "${dropped}"}
      change: {partial: []}
    - match: {dropped: ["... to be ..."]}
      change: {partial: "yes", phrase: []}
    - match: {dropped: [...]}
      unless: {partial: [...], described_verb: ["<arrange>|<alter>|<work_verb>|play|transfer|send|pay|make|withdraw|deposit"], tail: [...]}
      set: {optional_phrase: "yes"}
    - match: {dropped: ["for *ing"]}
      set: {optional_phrase: "yes"}
    - set: {optional_phrase: "${partial}"}
    - match: {described_object: ["a|an price|quote|estimate"], phrase: ["a|an _ ..."], kind: [lookup]}
      set: {keeps_phrase: "yes"}
    - match: {kind: [transaction]}
      set: {keeps_phrase: "yes"}
    - match: {optional_phrase: [...], phrase: [...], keeps_phrase: [...]}
      unless: {phrase: ["... <technical>|<user>|<conjunction>|<pronoun>|<auxiliary>|<wh> ...", "... <parameter>|<parameter_s>|<code>|<determiner>|<participle>", "_ _ _ _ _ _ ...", "_ ... <determiner> ...", "... desired|requested|chosen|target ..."], phrase_link: [by|via|per|between]}
      set: {tail: "${phrase_link} ${phrase}"}
      change: {partial: []}
    - match: {partial: [...]}
      change: {described_object: []}
    - match:
        described_object:
          - "... <technical>|<user>|<conjunction>|<auxiliary>|<pronoun>|<wh>|myself ..."
          - "_ _ _ _ _ _ _ _ ..."
          - "... <preposition>|<determiner>|<participle>|<adjective>"
          - "... !of <determiner> ..."
          - "<preposition>|<particle>|two|three|several|multiple|both|more|somewhere|anywhere ..."
          - "(<determiner>) <vague>|items|records|results|options"
      unless: {described_object: ["(<determiner>) <user> <own>|<code>|<classified>", "a|an <user> !<participle>|<adjective>", "<plural> and <plural>", "(<determiner>) (_) <not_adjective>|<not_participle>"]}
      change: {described_object: [], tail: []}
    - match: {kind: [search], described_object: ["the|a|our ... catalog|catalogue|directory|database|inventory|list|index|collection"]}
      change: {described_object: []}
    # A question that the description reports is kept whole: "check whether a procedure is covered".
    - match: {kind: [lookup], summary: ["ask|check|checks|see|find|finds|return|returns|tell|tells|show|shows|determine|determines|verify|verifies|estimate|estimates|calculate|calculates (out|me|you) x=<wh> y=..."]}
      unless: {y: ["... <technical>|<user>|<conjunction>|you|your|it ...", "_ _ _ _ _ _ _ _ _ ..."], description: '^[^.(]*,'}
      set: {question: "${x} ${y}"}
    - match: {kind: [lookup], summary: ["check|checks|verify|verifies|confirm|confirms that y=..."]}
      unless: {y: ["... <technical>|<user>|<conjunction>|you|your|it ...", "_ _ _ _ _ _ _ _ _ ..."], description: '^[^.(]*,'}
      set: {question: "whether ${y}"}
    - match: {question: ["x=... our y=..."]}
      change: {question: "${x} the ${y}"}
    - match: {question: ["x=... at|in|on|for|by a|an|the <parameter>|<parameter_s>"]}
      change: {question: "${x}"}

    # The name. Its verb may come last, as in "ticket create", or be a noun, as in "policy renewal".
    - match: {words: ["<verb> tool|action"]}
      set: {named: "${words}"}
    - match: {words: ["(do|intent|handle|action) x=... (intent|action|api|handler|tool|v1|v2|v3)"]}
      set: {named: "${x.spelled.phrasal}"}
    - match: {named: ["near by x=...", "x=... near (by|me)"]}
      change: {named: "${x}"}
    - match: {kind: [search|lookup], named: ["check|pick|drop in|out|up|off time|times|date|hours|location|status"]}
      change: {named: "${named.hyphenated}"}
    - match: {kind: [transaction], named: ["auto x=<verb>"]}
      change: {named: "set up automatic ${x.ing}"}
    - match: {named: ["x=... by ..."]}
      change: {named: "${x}"}
    - match: {kind: [search], named: ["x=... available|open|nearby"]}
      change: {named: "${x}"}
    - match: {kind: [search|lookup], named: ["x=... v=search|finder|browse|list|listing|lookup|check|checker|inquiry|enquiry|query|get|view|find|fetch|tracking|tracker|track"]}
      unless: {x: ["<sure_verb> ..."]}
      set: {named_verb: "${v.action}"}
    - match: {kind: [transaction], named: ["x=... v=_"]}
      unless: {x: ["<sure_verb> ...", "<adjective>|self|group|guest|end|stop|pause|return|resume|finish|enable|disable"], v: ["search|browse|list|listing|check|inquiry|enquiry|query|view|tracking"]}
      set: {named_verb: "${v.action}"}
    - match: {kind: [transaction], named: ["(...) <reservable>|<occasion> booking|reservation"]}
      unless: {named: ["<verb> _ _ ...", "<sure_verb> ..."]}
      set: {named_verb: book}
    - match: {kind: [transaction], named: ["(...) <joined>|club|membership|service|account v=registration|signup|enrollment|enrolment"]}
      unless: {named: ["<sure_verb> ..."]}
      set: {named_verb: sign up for}
    - match: {kind: [transaction], named: ["(new) <identity> signup|registration"]}
      set: {named_verb: sign up as}
    - match: {kind: [transaction], named: ["x=... v=<verb>"]}
      unless: {x: ["<verb> ...", "<particle>"], v: ["<not_verb>|<noun_verb>"]}
      set: {named_verb: "${v}"}
    - match: {kind: [transaction], named: ["x=... v=create|add|delete|remove|cancel|submit|modify|renew|reschedule|update|edit|reset|place|request|purchase"]}
      unless: {x: ["<sure_verb>|<adjective>", "<sure_verb> ..."]}
      set: {named_verb: "${v}"}
    - match: {kind: [transaction], named: ["<own> v=upgrade|downgrade|change|refill|transfer|return|dispute|pause|freeze"]}
      unless: {named: ["<sure_verb> _"]}
      set: {named_verb: "${v}"}
    - match: {named_verb: [...], named: ["x=... _"]}
      set: {named_object: "${x}"}
    - match: {kind: [search], named: ["shop|pick|choose|select|match|filter|compare (for) o=..."]}
      set: {named_verb: find, named_object: "${o}"}
    - match: {kind: [search], named: ["<wh>|<auxiliary>|whats|wheres ..."]}
      set: {named_verb: find, named_object: ""}
    - match: {kind: [search|lookup], named: ["v=request|review o=..."]}
      unless: {o: [status|history|details]}
      set: {named_verb: get, named_object: "${o}"}
    - match: {kind: [search|lookup], named: ["v=<look>|<compute> (o=...)"]}
      unless: {v: ["<not_verb>|return|report|test|review|request"]}
      set: {named_verb: "${v}", named_object: "${o}"}
    - match: {kind: [transaction], named: ["notify|inform|tell (of|about) o=_ p=..."]}
      unless: {o: ["me|<user>|<wh>|<preposition>"]}
      set: {named_verb: report, named_object: "${o} ${p}"}
    - match: {kind: [transaction], named: ["notify|alert ..."]}
      set: {named_verb: request, named_object: notification}
    - match: {kind: [transaction], named: ["remind ..."]}
      set: {named_verb: set, named_object: reminder}
    - match: {named: ["v=<noun_verb> ... label|form|drive|application|registration|signup|report|notice"]}
      unless: {v: ["<sure_verb>"]}
      set: {noun_first: "yes"}
    - match: {kind: [transaction], named: ["v=<verb> (o=...)"]}
      unless: {v: ["<not_verb>"], o: ["of ..."], noun_first: [...]}
      set: {named_verb: "${v}", named_object: "${o}"}
    - match: {kind: [transaction], named: ["v=$described_verb o=..."]}
      set: {named_verb: "${v}", named_object: "${o}"}
    # A name with no verb is something that the user submits, makes or reports, or else requests.
    - match: {kind: [transaction], named: ["(new) x=... y=application|registration|enrollment|enrolment|form|report|claim|complaint|feedback|review|reading|appeal|inquiry|enquiry|survey|declaration|notice|nomination|resignation|dispute|ticket|return", "y=application|registration|resignation|feedback|complaint|claim"]}
      unless: {named_verb: [...], named: ["!support|help|helpdesk|trouble ticket"]}
      set: {named_verb: submit, named_object: "${named}"}
    - match: {kind: [transaction], named: ["... payment|booking|reservation|donation|deposit|withdrawal|transfer|contribution|pledge"]}
      set: {named_verb: make, named_object: "${named}"}
    - match: {kind: [transaction], named: ["lost|stolen|missed|missing|broken|damaged|faulty|illegal|abandoned|suspicious _ ...", "... <incident>|problem|fault|leak|absence|fraud|hazard|sighting|breakdown|lockout"]}
      set: {named_verb: report, named_object: "${named}"}
    - match: {kind: [search|lookup], named: ["$described_verb o=..."], described: ["_ <determiner> ..."]}
      unless: {described_verb: ["<noun_verb>|explain|describe"]}
      set: {named_verb: get, named_object: "${o}"}
    - match: {kind: [lookup], named: ["x=... calc|calculator|estimator"]}
      set: {named_verb: use, named_object: "the ${x} calculator"}
    - match: {kind: [lookup], named: ["price|quote|cost o=..."]}
      unless: {o: ["check|list|lookup|request|<vague>|status|estimate|history|range", "<preposition> ..."]}
      change: {described_verb: get, described_object: a price, tail: "for ${o.indefinite}"}
    - match: {kind: [lookup], named: ["explain|describe|define o=..."]}
      set: {named_verb: explain, named_object: "${o}"}
    - match: {kind: [lookup], named: ["where|wheres (is) my x=..."]}
      set: {named_verb: track, named_object: "my ${x}"}
    - match: {kind: [search|lookup], named: ["<wh> ... my x=..."]}
      set: {named_verb: check, named_object: "my ${x}"}
    - match: {kind: [lookup], named: ["x=when (is) (it) y=<adjective>|<participle>"]}
      set: {question: "when it's ${y}"}
    - match: {kind: [lookup], named: ["is (it) y=<adjective>|<participle>"]}
      set: {question: "whether it's ${y}"}
    - match: {kind: [lookup], named: ["is x=<own> y=<adjective>|<participle>"]}
      set: {question: "whether my ${x} is ${y}"}
    - match: {kind: [search|lookup], named: ["<wh>|<auxiliary>|whats|wheres ..."]}
      set: {named_verb: ask, named_object: a question, guess: "find out ${named}"}
    - match: {kind: [search|lookup]}
      set: {named_verb: get, named_object: "${named}"}
    - match: {named_verb: ["enroll|enrol|register|subscribe|unsubscribe|sign up|check in|check out"], named_object: ["(new) <user>|volunteer"]}
      change: {named_object: ""}
    - match: {named_verb: [x=enroll|enrol], named_object: ["... <joined>|autopay|benefits|plan"]}
      change: {named_verb: "${x} in"}
    - match: {named_verb: [subscribe], named_object: ["!<preposition> ..."]}
      change: {named_verb: subscribe to}
    - match: {named_verb: [x=register|sign up], named_object: ["(!<preposition>) <joined>"]}
      change: {named_verb: "${x} for"}
    - match: {named_verb: [apply], named_object: ["!<preposition> ..."]}
      unless: {named_object: ["... code|coupon|discount|voucher|promo|payment|points|filter|update|changes"]}
      change: {named_verb: apply for}
    - match: {kind: [search], named_object: ["nearest|closest|cheapest|best|nearby|next|latest|all x=..."]}
      change: {named_object: "${x}"}

    # The schema's own words come first. The name is better than the description if its noun is a well-known one.
    - match: {said_task: ["v=<verb> (o=...)", "v=_ (o=...)"]}
      set: {verb: "${v}", object: "${o}", settled: "yes"}
      change: {tail: []}
    - match: {kind: [transaction], named_object: [restaurant], named_verb: ["<arrange>"]}
      change: {named_object: table}
    - set: {known: "${named_object.singular.called}"}
    - match: {known: [...], named_verb: ["<acquire>|<look>|play|set|add"]}
      unless: {tail: [...], named_object: ["... <preposition> ..."], described_object: ["my|<own> ..."]}
      set: {verb: "${named_verb}", object: "${named_object}", from_name: "yes"}
    - match: {described_object: [...]}
      set: {verb: "${described_verb}", object: "${described_object}"}
    - match: {question: [x=...]}
      unless: {verb: [...], named: ["!<wh>|<auxiliary> ... <own>|<price>|status|time|hours"]}
      set: {verb: find out, object: "${x}", settled: "yes"}
      change: {guess: []}
    - match: {whole: [...]}
      unless: {verb: [...], named: ["<sure_verb>|<alter>|<acquire> !<preposition>|<particle> ..."]}
      set: {verb: "${described_verb}", object: "${whole}", settled: "yes", helped: "yes", verbatim: "yes"}
    - match: {named_verb: [...]}
      unless: {verb: [...]}
      set: {verb: "${named_verb}", object: "${named_object}", from_name: "yes"}
    - match: {named: ["... *ment|*ing|*tion|*sion|*ance|*al|<noun_verb>|<occasion>|<supplied>|<extra>|<classified>|letter|checkin|checkout|key|leave|match|badge"]}
      unless: {verb: [...], named: ["... issue"]}
      set: {verb: request, object: "${named}", from_name: "yes", guess: "request ${named.indefinite}"}
    - unless: {verb: [...]}
      set: {verb: get help with, object: "\"${named}\"", settled: "yes", verbatim: "yes", guess: "request ${named.indefinite}"}
    # The business sends, issues or grants what the user requests.
    - match: {kind: [transaction], verb: ["<supply>"], object: [_ ...]}
      unless: {settled: [...], object: ["... feedback|review|rating|consent|permission|information|details|reading|notice|invoice|donation|gift|help"]}
      change: {verb: request, tail: []}
    - match: {kind: [transaction], verb: [send|mail|email|text|resend], object: ["... <professional>|<person>|<supplied>|*ator"]}
      unless: {settled: [...]}
      change: {verb: request, tail: []}
    - match: {kind: [transaction], verb: [send], summary: ["... to (a|an|the) <user>|you ..."]}
      unless: {settled: [...], object: ["... money|payment|invoice|quote|message|reminder|email"]}
      change: {verb: request, tail: []}
    - match: {kind: [transaction], verb: [process|take|accept|collect|receive], object: ["... payment|payments|donation|deposit|booking|reservation"]}
      unless: {settled: [...]}
      change: {verb: make}
    - match: {kind: [transaction], verb: [process|take|accept], object: ["... order"]}
      unless: {settled: [...]}
      change: {verb: place}
    - match: {kind: [transaction], verb: [collect|gather|capture|receive|accept|take|provide], object: ["... feedback|review|rating|information|details|reading|complaint|application|report"]}
      unless: {settled: [...]}
      change: {verb: submit}
    - match: {kind: [transaction], verb: [process|initiate|trigger]}
      unless: {settled: [...]}
      change: {verb: request}
    - match: {kind: [lookup], verb: [explain|describe]}
      unless: {settled: [...]}
      change: {verb: ask about}
    - match: {from_name: [...], object: '(?-i:\b[A-Z]{3,}$)|\d|^\w{1,2}$|^$'}
      unless: {object: ["... <own>|<code>|SIM|TV|PTO"], verb: ["_ _ ..."]}
      set: {guess: "${verb} ${object}"}
    # A search for something vague is a search for what its results are called.
    - match: {kind: [search], key: ["x=_ name|title|model", x=_]}
      unless: {x: [name|title|address|id|code|time|date|price]}
      set: {result: "${x.spelled}"}
    - match: {kind: [search], from_name: [...], object: ["(<vague>|items|records|results|options|services|providers)"]}
      change: {object: "${result}"}
    - match: {kind: [search], object: ["(a) place|places|somewhere"], result: [x=...]}
      unless: {settled: [...]}
      change: {object: "${x}", tail: []}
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
      unless: {settled: [...], tail: [_ ...], verb: ["<user_verb>|RSVP|register|start|stop|pause|resume|cancel|confirm|renew|upgrade|reschedule|order"]}
      change: {object: something}

    # The article. A name has none, so it comes from the verb and the noun.
    - match: {from_name: [...], object: ["(x=...) p=to|from|for|in|on|with|at y=..."]}
      unless: {y: ["<determiner> ..."], object: ["<verb> in|on _", "... to <verb>|do|go|eat|stay ..."]}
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
    - match: {object: ["our x=..."]}
      unless: {settled: [...]}
      change: {object: "the ${x}"}
    - match: {object: ["(a|the|my) user|customer x=..."], x: ["... <own>|details|information"]}
      unless: {settled: [...]}
      change: {object: "my ${x}"}
    - match: {object: ["(d=a|an|the|my|some) x=..."]}
      unless: {x: ["... <preposition>|<determiner>|<pronoun>|<wh>|<conjunction>|*'s ...", "<particle> ..."]}
      set: {thing: "${x}", article: "${d}"}
    - match: {thing: ["... x=_"]}
      set: {head: "${x.singular}", last: "${x}"}
    - match: {last: ["<plural>"]}
      unless: {last: ["<not_plural>"]}
      set: {number: plural}
    - match: {thing: ["... <mass>"]}
      unless: {last: ["<not_mass>|<also_countable>"], article: [a|an]}
      set: {number: mass}
    - match: {last: ["<mass>|notice"], article: [""]}
      unless: {from_name: [...], last: ["<not_mass>"]}
      set: {number: mass}
    - match: {kind: [lookup], article: [a|an], head: ["<own>"], verb: ["<look>"]}
      unless: {settled: [...], head: ["<often_public>"]}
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
      unless: {settled: [...], thing: ["... <often_public>|schedules|limits|scores|results|plans (details|information)"]}
      change: {article: my}
    - match: {article: [""], kind: [search], head: [alarm|reminder|order|booking|reservation|transaction|task|message|note|invoice|claim|payment|bill|prescription|subscription|request]}
      unless: {settled: [...]}
      change: {article: my}
    - match: {article: [""], kind: [search], thing: ["calendar ..."]}
      change: {article: my}
    - match: {kind: [lookup], article: ["(the)"], from_name: [...], summary: ["... for|of (a|an|the) <user>|users", "... <user>|user's|customer's|member's|my|your ..."], thing: ["... standing|status|history|record|records|<own>"]}
      change: {article: my}
    - match: {kind: [lookup], article: ["(the)"], thing: ["<user> record|records|history|profile|status|details|account"]}
      unless: {settled: [...]}
      change: {article: my}
    - match: {article: ["(a|an)"], thing: [child|pet|identity|employment|income]}
      unless: {settled: [...], verb: ["<acquire>|<look>|add|adopt"]}
      change: {article: my}
    - match: {article: [""], last: ["<unique>"]}
      unless: {settled: [...]}
      change: {article: the}
    - match: {article: [""], verb: ["<alter>"]}
      unless: {settled: [...], thing: ["new|lost|stolen ..."], number: [mass], head: ["<user>|seller|sender|number|contact"]}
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
    - match: {object: ["x=... of a|an y=..."], y: ["... <own>"], x: ["... status|balance|details|history|date"]}
      unless: {settled: [...]}
      change: {object: "${x} of my ${y}"}
    - match: {kind: [transaction], from_name: [...], object: ["x=... of|and y=..."]}
      unless: {x: ["<determiner> ...", "... <mass>|<plural>"], verb: ["<alter>"]}
      change: {object: "${object.indefinite}"}
    - match: {object: ["... of ..."]}
      unless: {settled: [...], object: ["<determiner>|<pronoun>|<particle> ...", "... <mass> of ...", "... *'s ...", "shares|copies|units|tickets|boxes|bags of ...", "one|two|three|part ..."]}
      change: {object: "the ${object}"}

    # One verb for each way of looking.
    - match: {kind: [lookup], from_name: [...], verb: [get], object: ["... <conjunction>|in|on ..."]}
      unless: {thing: [...]}
      change: {verb: ask about}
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
    # Work that takes place later is only arranged in the dialogue.
    - match: {kind: [transaction], verb: [x=<work_verb>], object: [_ ...]}
      unless: {settled: [...], tail: [_ ...]}
      change: {verb: arrange to have, tail: "${x.past}"}
    - set: {tail: "", task: "${verb} ${object} ${tail}"}
