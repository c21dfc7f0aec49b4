# English: finds out what a slot is called. The rules set these variables for the later files:
#
#   noun, nouns   its name as a noun phrase, and that phrase with its synonyms
#   head          the main noun of the phrase, in the singular; `modifier` has the other words
#   my, your      "the", or "my" and "your" for something of the user's own
#   unit          what a number measures
#   things        what a number counts, with any words `after` it
#   it            the thing that has the slot: "it", or "the hotel" if the description names it as its `entity`
#   v             the value in a sentence, with its unit, article or quotes
language: en

derive:
  slots:
    - match: {type: [category], value: ["yes"]}
      every: {value: [yes|no]}
      change: {type: yes_no}

    # The noun phrase that the description begins with, and the question that it is.
    - match: {summary: ["(please) (enter|provide|select|specify|choose|give|indicates|specifies|represents|contains|holds) (the|a|an|your) x=..."]}
      set: {described: "${x.spelled.hyphenated}"}
    - match: {described: ["x=... <preposition>|<wh>|<conjunction>|<auxiliary>|being|<determiner> ...", "x=..."]}
      set: {described_noun: "${x}"}
    - match: {described_noun: ["x=... _ <participle>"]}
      change: {described_noun: []}
    - match: {described_noun: ["_ _ _ _ _ ...", "... <technical>|<wh>|<pronoun>|<preposition>|<auxiliary> ...", "_"]}
      unless: {described_noun: ["... ID"]}
      change: {described_noun: []}

    # The name. One that the schema gives, or that its `ask` or `tell` has, is used as it is.
    - match: {said_label: ["(the) x=..."]}
      set: {noun: "${x}", settled: "yes"}
    - match: {said_ask: ["what's|what|which (is) the|your x=..."]}
      unless: {x: ["... <auxiliary>|<pronoun>|<wh> ..."]}
      set: {noun: "${x}", settled: "yes"}
    - match: {said_tell: ["the|my x=... is|are _"]}
      unless: {type: [yes_no]}
      set: {noun: "${x}", settled: "yes"}
    - set: {noun: "${words.spelled.hyphenated}"}
    - match: {noun: ["(the) (selected|chosen|requested|desired|aggregate|approximate) x=... (usd|eur|gbp|flag|str|text|input|param|enum|yn|indicator|bool|fahrenheit|celsius)"]}
      unless: {settled: [...]}
      change: {noun: "${x}"}
    - match: {type: [number], noun: ["no|number|n|count (of) x=...", "total number of x=...", "how many x=..."]}
      unless: {settled: [...]}
      change: {noun: "number of ${x}"}
    - match: {noun: ["x=<kind>|date|time|name|address|city of (the) event|location|venue", "book x=day|time|stay|people"]}
      unless: {settled: [...]}
      change: {noun: "${x}"}
    - unless: {settled: [...], type: [yes_no], noun: ["number of ...", "_ ... stars|cast|wind|where|who|why", "... when"]}
      change: {noun: "${noun.noun}"}
    - match: {noun: ["(x=...) temperature F|C"]}
      change: {noun: "${x} temperature"}
    - match: {noun: ["x=when|where|why|who _ ...", "x=how y=long|much|often _ ..."]}
      unless: {settled: [...], type: [yes_no]}
      set: {guess: "${noun}", question_word: ["${x} ${y}", "${x}"]}
      change: {noun: "${question_word.noun}"}
    - match: {noun: ["x=phone|mobile number"], words: [phone|mobile]}
      unless: {values: '\d{3}|^$', type: [identifier]}
      change: {noun: "${x}"}
    - match: {type: [identifier], noun: ["<user>|<own>|flight|room|seat|tracking|confirmation|serial|policy|badge"], given: [plain|known]}
      unless: {settled: [...], noun: ["<code>|address|email"]}
      change: {noun: "${noun} number"}
    - match: {type: [category], noun: [x=_], value: ["_ ... $x"]}
      unless: {settled: [...], x: ["<plural>"], values: '(?-i:[A-Z])'}
      change: {noun: "${x} type"}
    # A date or a time is called a date or a time. A name such as "renews on" has no noun, but its description may.
    - match: {type: [date|time], noun: ["x=_ on|at|by"], described: ["t=date|day|time (that|when) c=the s=_ r=..."], r: [_, _ _, _ _ _]}
      unless: {settled: [...], x: ["<start>|<end>|<origin>|<destination>|starts|ends|arrive|arrives|leave|leaves|depart|departs"]}
      set: {settled: "yes", head: "${t}", last: "${t}", modifier: "${x}"}
      change: {noun: "${t} ${c} ${s} ${r}"}
    - match: {type: [t=date|time], noun: ["x=... on|at|for|date|time", "x=<participle>|arrive|leave|depart|deliver|expires|expire|starts|ends|opens|closes|open|close", "x=arrive|deliver|ship|pay by"]}
      unless: {settled: [...], x: ["<determiner> ...", "valid"]}
      change: {noun: "${x.action_noun} ${t}"}
    - match: {type: [t=date|time], noun: ["(...) from|since|after (date|time)"]}
      unless: {settled: [...]}
      change: {noun: "start ${t}"}
    - match: {type: [t=date|time], noun: ["(...) to|until|till|through|thru (date|time)"]}
      unless: {settled: [...]}
      change: {noun: "end ${t}"}
    - match: {type: [date|time], noun: ["... by|before (date|time)"]}
      unless: {settled: [...]}
      change: {noun: deadline}
    - match: {type: [t=date|time], noun: [when]}
      change: {noun: "${t}"}
    - match: {type: [t=date|time]}
      unless: {settled: [...], noun: ["... <date>|<time> ..."]}
      change: {noun: "${noun} ${t}"}
    - match: {noun: ["from x=<area>|<stop>|place|address|account|currency|language|unit", from]}
      unless: {settled: [...]}
      set: {direction: from}
      change: {noun: ["origin ${x}"]}
    - match: {noun: ["to x=<area>|<stop>|place|address|account|currency|language|unit", to]}
      unless: {settled: [...]}
      change: {noun: ["destination ${x}"]}
    - match: {noun: [from]}
      change: {noun: origin}
    - match: {noun: [to]}
      change: {noun: destination}
    # "Assigned to" says something about the thing, and is no name.
    - match: {type: [text|category|identifier], noun: ["x=<participle> y=to|by"]}
      set: {predicate: "${x} ${y}"}
      change: {noun: person responsible}
    # Where the name is cryptic, the description has a better one.
    - match: {words: '^(?-i:[A-Z]+)$|^\w{1,2}$|\d', described_noun: ["... <code>|<price>|<amount>|<attribute>|<kind>|<date>|<time>|<area>|<choice>"]}
      unless: {settled: [...], noun: ["... <code>|<unit>|<attribute>"]}
      change: {noun: "${described_noun}"}
    - match: {type: [identifier], words: [_], described_noun: ["(*'s) x=... y=<code>"]}
      unless: {settled: [...], noun: ["... <code>|address"]}
      change: {noun: "${x} ${y}"}
    - match: {described_noun: ["$noun <code>|<price>|<amount>|<attribute>|<kind>|<date>|<time>|<area>"]}
      unless: {settled: [...], type: [yes_no], noun: ["... <code>|<price>|<amount>|<attribute>|<kind>|<date>|<time>|<area>|<plural>"]}
      change: {noun: "${described_noun}"}
    - match: {noun: [name], summary: ["(the) x=*'s name"]}
      unless: {settled: [...]}
      change: {noun: "${x} name"}
    - match: {type: [text|category], noun: [_], described: ["type|kind of x=_", "type|kind of x=_ <determiner>|<wh>|<preposition>|that ..."]}
      unless: {settled: [...], noun: ["<kind>|<choice>|<attribute>"], x: ["<technical>"]}
      change: {noun: "${x} type"}
    - match: {noun: ["<preposition>|<wh>|<auxiliary>|<pronoun>|<determiner> ...", "... <preposition>|<wh>|<auxiliary>|<pronoun>", "<participle>", "<sure_verb> <determiner>|<preposition> ..."]}
      unless: {settled: [...], type: [yes_no], noun: ["<not_participle>"]}
      set: {guess: "${noun}", unclear: "yes"}
      change: {noun: ["${described_noun}"]}
    - match: {unclear: [...]}
      unless: {described_noun: [...]}
      change: {noun: "answer for \"${noun}\""}

    # Measures, whose unit is in the name or in the description.
    - match: {type: [number], noun: ["(x=...) y=<length>|time|wait|ETA minimum"]}
      change: {noun: "${x} ${y} minutes"}
    - match: {type: [number], noun: ["(number) (of) u=years|months (of) x=experience|service|employment"]}
      set: {unit: "${u}"}
      change: {noun: "length of ${x}"}
    - match: {type: [number], noun: ["u=<unit> used|consumed"]}
      set: {unit: "${u}"}
      change: {noun: usage}
    - match: {type: [number], noun: ["x=estimated|expected u=<time_unit>"]}
      set: {unit: "${u}"}
      change: {noun: "${x} time"}
    - match: {type: [number], noun: [acres|hectares, square feet|meters|metres]}
      unless: {settled: [...]}
      set: {unit: "${noun}"}
      change: {noun: size}
    - match: {type: [number], noun: ["x=... (in) u=<unit>"]}
      unless: {x: ["number ...", "total|maximum|minimum|remaining|available|estimated|extra"], u: ["<time_unit>"], noun: ["<unit>"]}
      set: {unit: "${u}"}
      change: {noun: "${x}"}
    - match: {type: [number], noun: ["(estimated) x=<wait> (time) (in) u=<time_unit>"]}
      set: {unit: "${u}"}
      change: {noun: "${x} time"}
    - match: {type: [number], noun: ["(x=...) y=<length>|age|time|ETA (in) u=<time_unit>"]}
      set: {unit: "${u}"}
      change: {noun: "${x} ${y}"}
    - match: {type: [number], noun: ["x=loan|timer|contract|trip|rental|session|call|lesson|lease|meeting|booking u=<time_unit>"]}
      set: {unit: "${u}"}
      change: {noun: "${x} length"}
    - match: {type: [number], description: '(?:\bin|\(|^(?:the |typical |total )?number of|^how many|,) ?(?<u>[a-z]+(?: per hour| feet| days| met\w+)?)\b[^ ]*(?: |$)', u: ["<unit>"]}
      unless: {noun: ["... <plural> (<participle>|<postmodifier>)", "number of ..."]}
      set: {unit: "${u.spelled}"}
    - match: {type: [number], summary: ["u=<unit> ..."]}
      unless: {noun: ["... <plural> (<participle>|<postmodifier>)", "number of ..."]}
      set: {unit: "${u.spelled}"}
    - match: {type: [number], description: percent}
      unless: {noun: ["number of ..."]}
      set: {unit: percent}
    - match: {type: [number], noun: ["... stay ...", stay]}
      set: {unit: days}
    - match: {noun: [stay]}
      change: {noun: length of stay}
    - match: {type: [number]}
      set: {unit: "${noun.implied_unit}"}

    # Counts: "number of bags", "page count", "applicants", "spots left".
    - match: {type: [number], noun: ["number of x=... y=<participle>|<postmodifier>", "number of x=... y=<preposition> z=...", "number of x=..."]}
      unless: {unit: [...], x: ["... <preposition> ..."], y: ["<not_participle>"]}
      set: {things: "${x.singular.plural}", after: ["${y} ${z}"]}
    - match: {type: [number], noun: ["number of _ ... y=<participle>|<postmodifier>", "... <plural> y=<participle>|<postmodifier>", "y=remaining|available ... <plural>"]}
      set: {after: "${y}"}
    - match: {type: [number], noun: ["x=... count|quantity", "(total|remaining|available) x=... (<participle>|<postmodifier>)"]}
      unless: {unit: [...], noun: ["... <not_plural>|stars|digits", "... !<plural>|<participle>|<postmodifier>|count", "... !<plural> <participle>|<postmodifier>", "<participle>|<postmodifier>|count", "... <preposition> ...", "... <price>|<amount>|sales|earnings|savings|taxes|fees|costs|charges|wages|funds|expenses ..."]}
      set: {things: "${x.singular.plural}"}
    - match: {type: [number], noun: [quantity|count|number|amount], summary: ["how many x=<plural> ...", "(the) number|quantity of x=<plural> ..."]}
      unless: {unit: [...]}
      set: {things: "${x}"}
    - match: {things: ["<verb> x=<time_unit>"]}
      unless: {things: ["leave|credit ..."]}
      change: {things: "${x}"}
    - match: {things: ["x=beds|baths"], description: 'bed ?room|apartment|house|home'}
      change: {things: "${x.singular}rooms"}
    - match: {things: [...]}
      set: {after: ""}
      change: {noun: "number of ${things} ${after}"}

    # The head, and whose it is.
    - match: {compare: [at_least|at_most], noun: ["maximum|minimum|latest|earliest x=...", "x=... maximum|minimum|limit"]}
      unless: {settled: [...]}
      change: {noun: "${x}"}
    - match: {type: [text|category|identifier], list: ["no"], noun: ["... <plural>"]}
      unless: {settled: [...], noun: ["... <always_plural>|<not_plural>", "... <preposition> ..."]}
      change: {noun: "${noun.singular}"}
    - match: {noun: ["(m=...) h=_ <preposition> o=...", "(m=...) h=_ <postmodifier>", "(m=...) h=_ <participle>", "(m=...) h=_"]}
      set: {head: "${h.singular}", modifier: ["${m}"], last: "${h}", complement: "${o}"}
    - match: {noun: ["m=... h=<not_participle>"]}
      change: {head: "${h}", last: "${h}", modifier: "${m}"}
    - match: {modifier: [""], complement: ["(the|a) x=..."]}
      change: {modifier: "${x}"}
    - match: {head: [name|title], modifier: ["... x=_"]}
      set: {bearer: "${x.owner}"}
    - match: {noun: [name|title], summary: ["(the) name|title of|for (the|a|an) (_) x=_"]}
      unless: {x: ["<technical>"]}
      set: {bearer: "${x}"}
    - match: {type: [text|category]}
      set: {bearer: "${head}"}
    - match: {source: [list], taken_by: [...], noun: ["<user>|your|my x=...", "x=<personal>"]}
      unless: {x: ["<code>|<kind>|count|status|rating|level|note|notes"], type: [yes_no], things: [...], noun: ["guest|passenger|student|employee|visitor|attendee|participant|patient name|age"]}
      set: {my: my}
      change: {noun: "${x}"}
    - match: {source: [list], taken_by: [...], noun: ["... <user>|<own> <code>", "(annual|monthly|yearly|gross|net|current|work|new|old) <personal>"]}
      set: {my: my}
    - match: {given: [known], type: [text|identifier]}
      set: {my: my}
    - match: {said_tell: ["my ... is|are _"]}
      set: {my: my}
    - match: {said_ask: ["_ (is) your ..."]}
      set: {my: my}
    - match: {type: [identifier], modifier: ["(...) x=<own>|member|tracking"]}
      set: {task_identified: "${x.identified}"}
    # An age or a date of birth is the user's own, unless the service is about someone else.
    - match: {noun: [age|gender, date of birth]}
      with: {noun: ["... pet|dog|cat|animal|child|species|breed|dependent|baby|vehicle|property|roof|guest|passenger ..."]}
      change: {my: the}
    - set: {my: the, your: "${my.yours}", be: is, what: what, whats: what's, nouns: "${noun.synonyms}"}
    - match: {last: ["<plural>"]}
      unless: {last: ["<not_plural>"], type: [yes_no]}
      change: {be: are, whats: what are}
    - match: {described_noun: ["_ ... $noun"]}
      unless: {settled: [...], my: [my], described_noun: ["*'s ..."]}
      change: {nouns: ["${nouns}", "${described_noun}"]}
    - match: {described: ["(x=_) $head y=of z=the|a|an t=...", "(x=_) y=name $head z=the t=..."], t: [_, _ _]}
      unless: {settled: [...], my: [my], things: [...], t: ["... <technical>|<user>|<preposition>|<conjunction>|<participle> ..."], x: ["<technical>"], description: /}
      change: {nouns: ["${nouns}", "${x} ${head} of the ${t}"]}

    - match: {summary: ["... of|for|in|at|where|which|if|whether|by (the|a|an) (_) x=<venue>|<work>|<professional>|<building>|bus|train|flight|ferry|ride|ticket|car|room|trip ..."], source: [table]}
      unless: {x: ["<area>|$head"]}
      set: {entity: "${x}"}
    - set: {it: [it, "the ${entity}"]}

    # The value in a sentence.
    - match: {type: [number], head: ["<price>|<amount>"]}
      unless: {things: [...], description: 'points|credits|miles|units|number of|quantity', noun: ["... <plural> ..."]}
      set: {money: "yes"}
    - match: {money: [...]}
      with: {head: [currency]}
      set: {v: "{{ value.digits }}"}
    - match: {money: [...]}
      unless: {v: [...]}
      set: {unit: "${currency}"}
    - match: {money: [...]}
      unless: {v: [...]}
      set: {unit: dollars}
    - match: {type: [money]}
      set: {money: "yes"}
    - match: {type: [number]}
      set:
        v: [one: "{{ value.digits }} ${unit.singular}", other: "{{ value.digits }} ${unit}"]
        count: [one: "{{ value }} ${things.singular}", other: "{{ value }} ${things}"]
    - match: {type: [number]}
      unless: {things: [...]}
      set: {v: "{{ value.digits }}"}
    # Free text is quoted, since it may be any kind of phrase, and may have the user's "my".
    - match: {type: [text|category], value: ["... <auxiliary>|i|my|me|we|our|it|cannot|can't|won't|doesn't|not|keeps|please ..."]}
      unless: {source: [table], head: [name|title], bearer: ["<work>"]}
      set: {quoted: "yes"}
    - match: {type: [category], head: [reason|problem|issue|complaint|purpose]}
      set: {v: "\"{{ value }}\""}
    - match: {type: [text], head: ["<free_text>"]}
      unless: {source: [table]}
      set: {quoted: "yes"}
    - match: {quoted: [...]}
      set: {v: "\"{{ value }}\""}
    - match: {values: '^(?-i:[a-z])', noun: ["... <concrete> (<kind>)", "<kind> of <concrete>"]}
      unless: {value: ["... <plural>|<mass>|<adjective>|<participle>|other|none|unknown|cattle|poultry", "<determiner> ..."]}
      set: {article: "yes"}
    - match: {type: [text|category], values: '^(?-i:[a-z])'}
      every: {value: ["... <countable>"]}
      set: {article: "yes"}
    - match: {type: [text|category], noun: [vehicle|car|device|appliance]}
      unless: {value: ["... <plural>|other|none|unknown", "<determiner> ..."]}
      set: {article: "yes"}
    - match: {article: [...]}
      unless: {head: ["<kind>|species"]}
      set: {v: "a {{ value }}"}
    - set: {v: "{{ value }}"}

    # Tables often have names in lower case, and kinds with a capital.
    - match: {type: [text|category], head: [name|departure|destination|address|city|day|cuisine|food]}
      unless: {values: '(?-i:[A-Z])|@', noun: ["... user|file|host|email|domain|product|item|drug|medication ..."]}
      say: {spell: title}
    - match: {type: [identifier], head: [postcode]}
      say: {spell: upper}
    - match: {type: [text|category], noun: ["genre|type|category", "... class", "car|event|ride|fare|room type", "playback device"]}
      unless: {description: 'cuisine|food'}
      say: {spell: lower}
