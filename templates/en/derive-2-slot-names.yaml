# English: finds out what a slot is called. The rules set these variables for the later files:
#
#   noun, nouns   its name as a noun phrase, and that phrase with its synonyms
#   head          the main noun of the phrase, in the singular; `modifier` has the other words
#   my, your      "the", or "my" and "your" for something of the user's own
#   unit          what a number measures
#   is_count      set for a number that counts; `things` is what it counts, with any words `after` it, if that is certain
#   it            the thing that has the slot: "it", or "the hotel" if the description names it as its `entity`
#   v             the value in a sentence, with its unit, article or quotes
language: en

derive:
  slots:
    - match: {type: [category], value: ["yes"]}
      every: {value: [yes|no]}
      change: {type: yes_no}

    # `described` is the description without its opening words, and `described_noun` the noun phrase that it begins with.
    # `described_phrase` is all of it, if it is a short noun phrase that both speakers can say.
    - match: {summary: ["what's the|your x=...", "what is|was the|your x=...", "(please) (enter|provide|select|specify|choose|give|indicates|specifies|represents|contains|holds) (the|a|an|any|your) (optional) (user's|customer's) x=..."]}
      set: {described: "${x.spelled.hyphenated}"}
    - match: {described: ["x=... <preposition>|<wh>|<conjunction>|<auxiliary>|being|<determiner> ...", "x=..."]}
      unless: {x: ["<instruction>|<determiner>|<wh>|<pronoun>|<preposition>|<auxiliary> ...", "<participle>|<adjective>"]}
      set: {described_start: "${x}"}
    - match: {described_start: ["x=_ y=... <participle>"], described: ["$described_start <preposition> ..."]}
      change: {described_start: "${x} ${y}"}
    - match: {described_start: [x=...]}
      unless: {x: ["_ _ _ _ _ ...", "... <technical>|<about_format> ...", "_ ... <participle>|<adverb>|*ally|*tly|<pronoun>", "... so far"], described: ["$x <determiner>|<auxiliary>|and|or ..."]}
      set: {described_noun: "${x}"}
    - match: {described_start: ["_ (_) (_) ID"]}
      unless: {described_start: ["... <about_format> ..."]}
      set: {described_noun: "${described_start}"}
    - match: {described: ["$described_noun", "$described_noun of|for|per|in|on|at|to (the|a|an) _ (_) (<code>)"]}
      unless: {described: ["_ ... <technical>|<about_format>|<user>|<pronoun>|<auxiliary>|<unit>|your|my ..."], summary: '[\d/%$]'}
      set: {described_phrase: "${described}"}
    - match: {described: ["(_) <price>|rate per _"]}
      set: {described_phrase: "${described}"}
    - match: {described_noun: [_]}
      change: {described_noun: []}
    - match: {described_noun: ["... number|amount|quantity"], described: ["$described_noun of !the ..."]}
      change: {described_noun: []}
    # `tokens` are the words of a number's description, with "in" for each bracket or comma.
    - match: {type: [number], words: ["... x=<currency>"]}
      set: {currency: "${x.currency}"}
    - match: {type: [number]}
      set: {tokens: "${description}"}
      edit: {tokens: {'%': " percent ", '[$€£]': " $0 ", '[(,;:]': " in ", '[).?]': " ", 'in +mins?\b': in minutes, 'in +(hrs?|h)\b': in hours, 'in +(secs?|s)\b': in seconds}}
    - match: {tokens: ["... x=<currency> ..."]}
      set: {currency: "${x.currency}"}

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
    - match: {noun: ["(the|str|int|txt) (selected|chosen|requested|desired|aggregate|approximate) x=... (flag|str|param|enum|yn|indicator|bool|fahrenheit|celsius)"]}
      unless: {settled: [...]}
      change: {noun: "${x}"}
    - match: {type: [number|money], noun: ["x=... (in) <currency>"]}
      unless: {settled: [...]}
      change: {noun: "${x}"}
    - match: {type: [number], noun: ["x=<ordered>|<countable>|print quantity"]}
      unless: {settled: [...]}
      change: {noun: "number of ${x.plural}"}
    - match: {type: [number], noun: ["no|number|n|count (of) x=...", "total number of x=...", "how many x=...", "quantity (of) x=<plural>"]}
      unless: {settled: [...]}
      change: {noun: "number of ${x}"}
    - match: {type: [number], noun: ["_ u=<time_unit>"], described: ["number|how of|many $u ... runs|lasts|for"], taken_by: [transaction]}
      unless: {settled: [...], noun: ["extra|additional _"]}
      change: {noun: "number of ${u}"}
    # A short word may be an abbreviation. If the description does not have it and it is not common, the description wins.
    - match: {described: ["a=_ (b=_) (c=_) (d=_) (e=_) (f=_) (g=_) ..."]}
      set: {short: "${words}", described_word: ["${a}", "${b}", "${c}", "${d}", "${e}", "${f}", "${g}"]}
      edit: {short: {'\S{5,}': ""}}
    - match: {short: [x=...]}
      set: {expanded: "${x.spelled}"}
    - match: {expanded: ["... !$described_word ..."], short: ["... !$described_word|<code>|<price>|<amount>|<attribute>|<kind>|<date>|<time>|<area>|<choice>|<unit>|<time_unit>|<currency>|<work>|<journey>|<venue>|<start>|<end>|<origin>|<destination>|<preposition>|<user>|<free_text>|<wait>|<length>|<short_word>|new|max|min|no|num|qty ..."]}
      unless: {settled: [...], type: [yes_no], noun: ["number of ...", "<personal>", "<origin>|<destination>|<start>|<end> ..."]}
      set: {cryptic: "yes"}
    - match: {cryptic: [...], described_phrase: ["_ of ...", "... part|end|side|point|time|day of ...", "... per _"]}
      set: {better: "${described_phrase}"}
    - match: {cryptic: [...]}
      set: {better: "${described_noun}"}
    - match: {cryptic: [...], words: [_]}
      set: {better: "${described_phrase}"}
    - match: {cryptic: [...], described: ["(_) !<preposition>|<wh>|<auxiliary> the _ <state_verb_s>"]}
      unless: {described: ["... <technical>|<user> ...", "<verb>|<wh> ..."]}
      set: {better: "${described}"}
    # It also wins if it says what is counted, or if only it has a common head: "shirt number" for `jersey`.
    - match: {type: [number], noun: ["... count|headcount", "<plural>", "number of _"], described: ["number of y=..."], y: ["(_) <plural>"]}
      unless: {settled: [...], described: ["... $noun", "... <technical>|<determiner> ..."], noun: ["(number) (of) <party>|<ordered>|tickets|seats|rooms|stars"]}
      change: {better: ["number of ${y}"]}
    - match: {described_noun: ["... <code>|<price>|<amount>|<attribute>|<kind>|size|method|ratio", "$noun _"]}
      unless: {settled: [...], type: [yes_no|date|time], described_noun: ["... name|title"], noun: ["_ _ ...", "<code>|<price>|<amount>|<attribute>|<kind>|<date>|<time>|<area>|<stop>|<plural>|<choice>|<origin>|<destination>|<personal>|<length>|<free_text>|<venue>|<work>|<person>|<professional>|<creator>|<recipient>|phone|email"]}
      set: {better: "${described_noun}"}
    - match: {type: [number], described_start: ["x=<price>|amount|weight|height|mileage|length|duration|distance|volume|size"], noun: [_, _ _]}
      unless: {settled: [...], noun: ["... $x|<price>|<amount>|<attribute>|<plural>|<unit>|<length>|<time>|<participle>|<postmodifier>|<preposition>|size|distance|speed|count ..."]}
      set: {better: "${noun} ${x}"}
    - match: {type: [number], noun: [_, _ <preposition>], described: ["x=<plural> *ing|<participle>|until|left|in _ (_) (_)"]}
      unless: {settled: [...], noun: ["<plural>|<price>|<amount>|<attribute>|<length>|<wait>"], described: ["... <technical>|<user>|<auxiliary>|<pronoun>|<sums>|your ..."]}
      set: {better: "number of ${described}"}
    - match: {better: ["<unit> ..."]}
      change: {better: []}
    - match: {noun: ["... <code>"], better: [...]}
      unless: {better: ["... <code>", "<code> of ..."]}
      change: {better: []}
    - match: {type: [number], better: ["... !<plural>"], noun: ["... u=<unit>"]}
      unless: {better: ["number of ..."]}
      set: {unit: "${u}"}
    - match: {type: [date|time], noun: [_], described_noun: ["_ <date>|<time>"]}
      unless: {settled: [...], noun: ["<date>|<time>|<short_word>|<start>|<end>|<occasion>"]}
      set: {better: "${described_noun}"}
    - match: {type: [text], words: ["_ name"], better: [x=...]}
      unless: {x: ["... name|title|<venue>|<work>|<area> ..."]}
      change: {better: "name of the ${x}"}
    - match: {better: [x=...]}
      change: {noun: "${x}"}
    # A description may give any unit, which the name then abbreviates: `height_hh`, "Height in hands".
    - match: {type: [number], described: ["x=... in u=<plural>"], words: ["$x _"]}
      unless: {settled: [...], noun: ["... <unit>|<time_unit>|<attribute>|<amount>|<length>|count|size"]}
      set: {unit: "${u}"}
      change: {noun: "${x}"}
    - match: {noun: ["x=<kind>|date|time|name|address|city of (the) event|location|venue", "book x=day|time|stay|people"]}
      unless: {settled: [...]}
      change: {noun: "${x}"}
    - unless: {settled: [...], type: [yes_no], noun: ["number of ...", "... <plural> estimated", "_ ... stars|cast|wind|where|who|why", "... when"]}
      change: {noun: "${noun.noun}"}
    - match: {type: [number], noun: ["x=height|width|length|depth|size|diameter in"]}
      change: {noun: "${x} inches"}
    - match: {noun: ["(x=...) temperature F|C"]}
      change: {noun: "${x} temperature"}
    - match: {noun: ["x=when|where|why|who _ ...", "x=how y=long|much|often _ ..."]}
      unless: {settled: [...], type: [yes_no]}
      set: {guess: "${noun}", question_word: ["${x} ${y}", "${x}"]}
      change: {noun: "${question_word.noun}"}
    - match: {type: [identifier|text], noun: ["(x=...) ph (number)"]}
      change: {noun: "${x} phone number"}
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
      unless: {settled: [...], s: ["<user>"], r: ["... <technical>|<user>|<pronoun>|your ..."], x: ["<start>|<end>|<origin>|<destination>|starts|ends|arrive|arrives|leave|leaves|depart|departs"]}
      set: {settled: "yes", head: "${t}", last: "${t}", modifier: "${x}"}
      change: {noun: "${t} ${c} ${s} ${r}"}
    # A past event that has no noun of its own is "the date it was noticed".
    - match: {type: [date|time], noun: ["(date) y=<participle> (on|at|date)"]}
      set: {event_noun: "${y.action_noun}"}
    - match: {type: [t=date|time], noun: ["(date) x=first|last y=<participle> (on|at|date|time)", "date (x=first) y=$event_noun", "(x=first) y=$event_noun on|at", "(x=first) y=lost|stolen|noticed|seen|found|missed|bought|sent|received (date)"], y: ["<participle>"]}
      unless: {settled: [...], y: ["<not_participle>|visited|worked|attended|travelled|traveled|donated|logged|joined|arrived|departed|expired|needed|wanted|required|preferred|expected|planned|promised|requested|estimated|proposed|desired|intended|anticipated|suggested|selected|chosen|revised|fixed|agreed|confirmed|booked|reserved|projected|guaranteed|rescheduled|extended|assigned"]}
      set: {settled: "yes", head: "${t}", last: "${t}", modifier: "${y}", happening: "it was ${x} ${y}"}
      change: {noun: "${t} ${happening}"}
    - match: {type: [date|time], noun: ["x=_ p=in|out|up|off t=date|day|time"]}
      unless: {settled: [...], x: ["<participle>"]}
      change: {noun: "${x}-${p} ${t}"}
    - match: {type: [date], noun: ["x=eligible from|on|after"]}
      change: {noun: "${x.action_noun} date"}
    - match: {type: [t=date|time], noun: ["x=... v=opens|closes|starts|begins|ends|expires|arrives|leaves|departs|renews|ships|resumes (on|at)"]}
      unless: {settled: [...]}
      change: {noun: "${x} ${v.action_noun} ${t}"}
    - match: {type: [t=date|time], noun: ["x=... on|at|for|date|time", "x=<participle>|arrive|arriving|leave|depart|departing|returning|moving|deliver|expires|expire|starts|ends|opens|closes|open|close", "x=arrive|deliver|ship|pay by"]}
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
      unless: {settled: [...], noun: ["... <date>|<time>|*day ..."]}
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
    - match: {type: [text|category], noun: ["<participle> by"], described: ["person|name ... _"], taken_by: [transaction]}
      unless: {described: ["_ _ _ _ _ _ _ _ ...", "_ ... <technical>|<user>|<pronoun>|your ..."]}
      set: {settled: "yes", head: person, last: person, modifier: ""}
      change: {noun: "${described}"}
    - match: {type: [text|category|identifier], noun: ["x=<participle> y=to|by"]}
      set: {predicate: "${x} ${y}"}
      change: {noun: person responsible}
    # Where the name is cryptic, the description has a better one.
    - match: {words: '^(?-i:[A-Z]+)$|^\w{1,2}$|\d', described_noun: ["... <code>|<price>|<amount>|<attribute>|<kind>|<date>|<time>|<area>|<choice>"]}
      unless: {settled: [...], better: [...], noun: ["... <code>|<unit>|<attribute>"]}
      change: {noun: "${described_noun}"}
    - match: {type: [identifier], words: [_], described_noun: ["(*'s) x=... y=<code>"]}
      unless: {settled: [...], noun: ["... <code>|address"]}
      change: {noun: "${x} ${y}"}
    - match: {described_noun: ["$noun <code>|<price>|<amount>|<attribute>|<kind>|<date>|<time>|<area>"]}
      unless: {settled: [...], type: [yes_no], noun: ["... <code>|<price>|<amount>|<attribute>|<kind>|<date>|<time>|<area>|<plural>"]}
      change: {noun: "${described_noun}"}
    - match: {noun: ["x=deceased|insured|injured|accused name"]}
      change: {noun: "name of the ${x}"}
    - match: {noun: [name], summary: ["(the) x=*'s name"]}
      unless: {settled: [...]}
      change: {noun: "${x} name"}
    - match: {type: [text|category], noun: [_], described: ["type|kind of x=_", "type|kind of x=_ <determiner>|<wh>|<preposition>|that ..."]}
      unless: {settled: [...], noun: ["<kind>|<choice>|<attribute>"], x: ["<technical>"]}
      change: {noun: "${x} type"}
    - match: {noun: ["<preposition>|<wh>|<auxiliary>|<pronoun>|<determiner> ...", "... <preposition>|<wh>|<auxiliary>|<pronoun>", "<participle>|<adjective>|<postmodifier>|old|other|next|last", "<sure_verb> <determiner>|<preposition> ..."]}
      unless: {settled: [...], type: [yes_no], noun: ["<not_participle>|<not_adjective>|<price>"]}
      set: {guess: "${noun}", unclear: "${noun}"}
    - match: {unclear: [...], type: [number], noun: ["(number) (of) ... <plural> ...", "number of ..."]}
      change: {unclear: []}
    - match: {unclear: [...]}
      set: {clear: "${described_phrase}"}
    - match: {unclear: [...]}
      set: {clear: "${described_noun}"}
    - match: {unclear: [x=<adjective>|<participle>|<postmodifier>|old|next|last], summary: ["the y=$described_start ..."]}
      set: {clear: "${x} ${y}"}
    - match: {unclear: [...], described: ["(_) h=_ who|that|which _ _ (_) (_) (_)"]}
      unless: {clear: [...], described: ["... <technical>|<user>|<pronoun>|your|my|our ..."]}
      set: {clear: "${described}", settled: "yes", head: "${h.singular}", last: "${h}", modifier: ""}
    - match: {unclear: ["per _"], type: [money]}
      set: {clear: "price ${unclear}"}
    - match: {unclear: ["x=pay|deliver|ship|contact|send|refund|return|collect|notify via|by|with|using"], type: [text|category]}
      set: {clear: "${x.action_noun} method"}
    - match: {unclear: [...], summary: ["x=where|why|who _ ..."], type: [text|category]}
      set: {clear: "${x.noun}"}
    - match: {unclear: [...], description: '^[^.(:,"]{5,50}\?$'}
      set: {clear: "answer to \"${description}\""}
    - match: {unclear: [<participle>|<postmodifier>], type: [number|money]}
      set: {clear: "amount ${unclear}"}
    - match: {unclear: [new|old|current]}
      set: {clear: "${unclear} value"}
    - match: {unclear: [...]}
      set: {clear: "\"${unclear}\" value"}
      change: {noun: "${clear}"}

    # The description has the apostrophe that a name cannot have: "child's first name".
    - match: {type: [text|identifier|date|number], noun: ["o=_ x=..."], described_phrase: ["*'s $x"]}
      unless: {settled: [...], o: ["<user>|*'s"]}
      change: {noun: "${o}'s ${x}"}
    - match: {compare: [at_least|at_most], noun: ["maximum|minimum|latest|earliest x=...", "x=... maximum|minimum|limit"]}
      unless: {settled: [...]}
      change: {noun: "${x}"}

    # Measures, whose unit is in the name or in the description.
    - match: {type: [number], noun: ["(x=...) y=<length>|time|wait|ETA minimum"]}
      change: {noun: "${x} ${y} minutes"}
    - match: {type: [number], tokens: ["... in u=<time_unit>|<plural> ..."], noun: ["x=... $u|minimum"]}
      unless: {settled: [...], x: ["... number|total|maximum|minimum|<preposition>|<participle>|<adjective>"]}
      set: {unit: "${u}"}
      change: {noun: "${x}"}
    - match: {type: [number], noun: ["(number) (of) u=years|months (of) x=experience|service|employment"]}
      change: {noun: "number of ${u} of ${x}"}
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
      set: {unit: "${u}", measured: "${x}"}
      change: {noun: "${x}"}
    - match: {measured: ["!<attribute>|<length>|<price>|<amount>|usage|size|distance|depth|width|speed|capacity"], described_noun: ["_ ... !<unit>|<participle>"]}
      change: {noun: "${described_noun}", measured: []}
    - match: {measured: ["!weight|load|capacity|limit|allowance|yield|mass|amount|quantity|total"], unit: [kg|kilograms|lbs|tons|tonnes]}
      change: {noun: "${noun} weight"}
    - match: {type: [number], noun: ["(estimated) x=<wait> (time) (in) u=<time_unit>"]}
      set: {unit: "${u}"}
      change: {noun: "${x} time"}
    - match: {type: [number], noun: ["(x=...) y=<length>|age|time|ETA (in) u=<time_unit>"]}
      set: {unit: "${u}"}
      change: {noun: "${x} ${y}"}
    - match: {type: [number], noun: ["x=<period>|loan|timer|trip|session|call|lesson|meeting|booking u=<time_unit>"]}
      unless: {x: [new|preferred|leave|vacation|stay|travel|plan]}
      set: {unit: "${u}"}
      change: {noun: "${x} length"}
    - match: {unit: ["<time_unit>"], noun: ["<wait>"]}
      unless: {settled: [...]}
      change: {noun: "${noun} time"}
    - match: {unit: ["<time_unit>"], described_noun: ["$noun <length>"]}
      unless: {settled: [...]}
      change: {noun: "${described_noun}"}
    - match: {type: [number], noun: ["<time_unit> _ ..."]}
      unless: {unit: [...], noun: ["... <price>|<amount>|limit|count"]}
      set: {is_count: "yes"}
    - match: {type: [number], noun: ["x=number of ...", "x=... <preposition>|this|last _ ...", "x=... today", "x=..."], x: ["... <plural> ...", number]}
      unless: {unit: [...], x: ["_ ... <price>|<amount>|<attribute>|<length>|<code>|tax|size|time|count|quantity", "... <sums>|<not_plural> ...", "... <plural> !<particle>|<participle>|<postmodifier>|<adjective>|<plural>|*ing"]}
      set: {is_count: "yes"}
    - match: {is_count: [...], tokens: ["... in <unit> ..."]}
      unless: {noun: ["number of ...", "... <unit>|<time_unit> ..."], described: ["number|how ..."]}
      change: {is_count: []}
    - match: {tokens: ["... in u=<unit> (in|per|of|for|or) ...", "(the|typical|total) number|how of|many u=<unit> ..."]}
      unless: {is_count: [...]}
      set: {unit: "${u.spelled}"}
    # The name may end in an unknown abbreviation of the unit that the description gives: `area_ha`.
    - match: {unit: [...], noun: '^(?<x>.+) (?<y>(?-i:[a-z]{1,3}))$'}
      unless: {settled: [...], y: ["<short_word>|<attribute>|<length>|<price>|<amount>|<particle>|<postmodifier>|day"]}
      change: {noun: "${x}"}
    - match: {type: [number], described_start: ["... u=<unit>|nights|points|credits|units ..."]}
      unless: {is_count: [...], noun: ["... count|quantity", "<price>"], described_start: '\d'}
      set: {unit: "${u}"}
    - match: {type: [number], noun: ["u=points|miles|minutes|days|hours|credits balance|total"]}
      set: {unit: "${u}"}
    - match: {unit: [...], noun: ["(_) data|storage|memory|fuel|water|gas|electricity|energy|milk|luggage|baggage|rain|snow"]}
      unless: {settled: [...]}
      change: {noun: "amount of ${noun}"}
    - match: {type: [number], tokens: percent}
      unless: {is_count: [...], currency: [...]}
      set: {unit: percent}
    - match: {type: [number], noun: ["... stay ...", stay]}
      set: {unit: days}
    - match: {noun: ["square footage"], unit: [square feet]}
      change: {noun: floor area}
    - match: {noun: [stay]}
      change: {noun: length of stay}
    - match: {type: [number]}
      set: {implied: "${noun.implied_unit}"}
    - match: {implied: ["... u=_"]}
      set: {unit: "${u}"}

    # Counts: "number of bags", "page count", "applicants", "spots left".
    # Only a count that has one of these shapes gets `things`. Any other is just "the number of items out".
    - match: {type: [number], noun: ["number of x=... y=<participle>|<postmodifier>", "number of x=... y=<preposition> z=...", "number of x=..."]}
      unless: {unit: [...], x: ["... <preposition>|<particle> ...", "... <plural> _ ...", "_ ... <adjective>"], y: ["<not_participle>"]}
      set: {things: "${x.singular.plural}", after: ["${y} ${z}"]}
    - match: {type: [number], noun: ["number of _ ... y=<participle>|<postmodifier>", "... <plural> y=<participle>|<postmodifier>", "y=remaining|available ... <plural>"]}
      set: {after: "${y}"}
    - match: {type: [number], noun: ["x=... count|quantity", "(total|remaining|available) x=... (<participle>|<postmodifier>)"]}
      unless: {unit: [...], noun: ["... <not_plural>|stars|digits", "... !<plural>|<participle>|<postmodifier>|count", "... !<plural> <participle>|<postmodifier>", "<participle>|<postmodifier>|count", "... <preposition>|maximum|minimum|average ...", "... <price>|<amount>|<sums> ..."], x: ["... <plural> _ ..."]}
      set: {things: "${x.singular.plural}"}
    - match: {type: [number], noun: [quantity|count|number|amount|total], summary: ["how many x=<plural> ...", "(the) (total) number|quantity of x=<plural> ..."]}
      unless: {unit: [...]}
      set: {things: "${x}"}
    - match: {things: ["_ ... <unit>|<time_unit>"]}
      unless: {after: [left|remaining|available], things: ["(extra|additional) <time_unit>"]}
      change: {things: []}
    - match: {things: [...], after: [needed|required|requested|wanted]}
      change: {after: ""}
    - match: {things: [...], after: ["<participle>|<preposition> ...", due|owing|outstanding]}
      unless: {after: [in stock, on hand]}
      change: {things: []}
    - match: {is_count: [...], noun: ["(x=maximum|minimum|average|total|estimated) y=..."]}
      unless: {settled: [...], things: [...], unit: [...], noun: ["... number|count|quantity ...", "... of ... <plural>", "... stars|digits"]}
      change: {noun: "${x} number of ${y}"}
    - match: {is_count: [...], noun: ["<plural> of _"]}
      unless: {settled: [...], unit: [...], noun: ["<time_unit> ..."]}
      change: {noun: "number of ${noun}"}
    - match: {noun: ["number of x=... estimated"]}
      change: {noun: "estimated number of ${x}"}
    - match: {is_count: [...], described: ["number of _ _ (_) (_)"], noun: ["number of ... <plural> <particle>"]}
      unless: {settled: [...], described: ["... <technical>|<user>|<pronoun>|<auxiliary>|your ..."]}
      change: {noun: "${described}"}
    - match: {things: ["x=beds|baths"], description: 'bed ?room|apartment|house|home'}
      change: {things: "${x.singular}rooms"}
    - match: {things: [...]}
      set: {after: ""}
      change: {noun: "number of ${things} ${after}"}

    # The head, and whose it is.
    - match: {type: [text|category|identifier], list: ["no"], noun: ["... <plural>"]}
      unless: {settled: [...], noun: ["... <always_plural>|<not_plural>", "... <preposition> ..."], values: ' and |,'}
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
      unless: {x: ["<code>|<kind>|count|status|rating|level|note|notes|input|responsible", "<preposition> ..."], type: [yes_no], things: [...], description: child, noun: ["guest|passenger|student|employee|visitor|attendee|participant|patient name|age"]}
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
    - match: {noun: ["x=<user>|child|pet|spouse|driver y=date of birth"]}
      change: {noun: "${x}'s date of birth"}
    - match: {type: [text], head: [person]}
      set: {what: who, whats: who's}
    # A "list price" is not a "list cost".
    - match: {noun: ["... !total|ticket|estimated price|cost", "... contact ..."]}
      set: {nouns: "${noun}"}
    - set: {my: the, your: "${my.yours}", be: is, what: what, whats: what's, nouns: "${noun.synonyms}"}
    - match: {last: ["<plural>"]}
      unless: {last: ["<not_plural>"], type: [yes_no], noun: ["_ ... the _ <state_verb_s>"]}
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
    # A person in a table is not "it".
    - match: {source: [table], search: ["x=_ search", "... x=_"]}
      set: {sought: "${x.singular}"}
    - match: {sought: ["x=<professional>|<person>|*sitter|nanny|walker"]}
      set: {it: "the ${x}", person_sought: "${x}"}
    - set: {it: [it, "the ${entity}"]}

    # The value in a sentence.
    # A number is money if a currency is named, or if nothing suggests another unit. When unsure, it has no unit.
    - match: {type: [number], head: ["<price>|<amount>|<sums>"]}
      unless: {things: [...], unit: [...], description: 'points|credits|tokens|coins|units|number of|how many|quantity|\bcount\b|currency', modifier: ["... <plural>|point|credit|battery ..."]}
      set: {money: "yes"}
    - match: {money: [...], head: [amount|balance|total], modifier: ["_ ..."]}
      unless: {modifier: ["... <price>|<amount>|<monetary> ..."], tokens: ["... <price>|money|pay|paid|owed|owes ..."]}
      change: {money: []}
    - match: {type: [number], currency: [...]}
      unless: {things: [...], is_count: [...], unit: ["!pounds ..."]}
      set: {money: "yes", unit: "${currency}"}
    - match: {money: [...]}
      with: {head: [currency]}
      unless: {currency: [...]}
      set: {v: "{{ value.digits }}"}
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
    - match: {type: [text], source: [list], values: '(?:^|\|)(?-i:[a-z])[^ |]*(?: [^ |]+){3}'}
      unless: {value: ["<determiner> ..."], head: [name|title|address|location|destination]}
      set: {quoted: "yes"}
    - match: {type: [category|text], head: [reason|problem|issue|complaint|purpose|goal|objective|action|fault|error|cause|defect|decision|outcome|verdict|ground]}
      set: {v: "\"{{ value }}\""}
    - match: {type: [category|text], head: [type|kind], modifier: [damage|problem|issue|fault|repair|request], value: ["_ _ ..."], values: '^(?-i:[a-z])'}
      set: {v: "\"{{ value }}\""}
    - match: {type: [category|text], head: [job|repair|procedure|task|diagnosis], values: '^(?-i:[a-z])'}
      set: {v: "\"{{ value }}\""}
    - match: {type: [text], head: ["<free_text>"]}
      unless: {source: [table]}
      set: {quoted: "yes"}
    - match: {type: [text], source: [list], described: ["text|message|words|free-text|free-form ..."]}
      set: {quoted: "yes"}
    - match: {quoted: [...]}
      set: {v: "\"{{ value }}\""}
    - match: {values: '^(?-i:[a-z])', noun: ["... <concrete> (<kind>)", "<kind> of <concrete>"]}
      unless: {value: ["... <plural>|<mass>|<adjective>|<participle>|other|none|unknown|cattle|poultry", "<determiner> ..."]}
      set: {article: "yes"}
    - match: {type: [text|category], values: '^(?-i:[a-z])'}
      every: {value: ["... <countable>"]}
      set: {article: "yes"}
    # The values of a slot are of one kind, so one noun that has no other sense shows that all take an article.
    - match: {type: [text|category], values: '^(?-i:[a-z])', value: ["... x=<countable>"]}
      unless: {x: [pass|ticket|permit|lesson|flat|phone|desktop|watch|ring|suit|dress|cake|party|conference|test|desk|monitor|drill|house|camera|television|parcel|tablet|wedding|birthday|anniversary|funeral|graduation], value: ["... <mass>|<mass_noun>|<adjective>|<participle>|other|none|unknown", "... <plural>|<preposition> ...", "<determiner> ..."], quoted: [...], head: [category|department|topic|subject|theme|reason|purpose|mode|method|style|channel|transport|tier|level|plan|package|rate]}
      set: {article: "yes"}
    - match: {type: [text|category], noun: [vehicle|car|device|appliance]}
      unless: {value: ["... <plural>|other|none|unknown", "<determiner> ..."]}
      set: {article: "yes"}
    - match: {article: [...]}
      unless: {head: [species]}
      set: {v: "a {{ value }}"}
    # Any other common noun may need an article, so it is quoted as a label, unless the slot names a property.
    - match: {type: [text|category], values: '^(?-i:[a-z])', value: ["(_) (_) !<plural>|<mass>|<mass_noun>|<adjective>|<participle>|<property>|*ly|*al|*ic"], given: [plain]}
      unless: {v: [...], values: '[\d@./_]', head: ["<kind>|<attribute>|<area>|<date>|<time>|<code>|size|color|colour|flavor|flavour|material|finish|fabric|speed|frequency|tier|breed|fuel|gender|floor|edition|side|grade|direction|departure|destination|food"], value: ["<determiner> ...", "<adjective>|<property>"]}
      set: {labelled: "yes", v: "\"{{ value }}\""}
    - match: {type: [text|category], values: '^(?-i:[a-z])', head: ["<kind>"], value: ["... <countable>"]}
      unless: {v: [...]}
      set: {labelled: "yes", v: "\"{{ value }}\""}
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

  lists:
    # The first word of a description that is no noun phrase, and words that are about a value's format.
    instruction: must, only, use, used, set, sets, returns, defines, describes, controls, determines, limits, filters, tells, shows, stores, identifies, include, includes, leave, pass, pick, see, default, defaults, required, one, either, same, always, usually, like, such, example, todo, deprecated
    about_format: unique, identifier, value, values, numeric, integer, int, float, decimal, alphanumeric, valid, ISO, format, formatted, enum, list, array, separated, comma-separated, free-text, free-form, freeform, lowercase, uppercase, digit, *-digit, *-letter, characters, UUID, key, internal, input, required
    # Values that need no article, and are not in the list of adjectives.
    property: north, south, east, west, left, right, front, rear, medium, standard, basic, regular, beginner, intermediate, easy, hard, black, white, red, blue, green, gold, silver, male, female, matte, email, morning, afternoon
    currency: usd, dollars, $, eur, euro, euros, €, gbp, £, sterling, cents, pence, cad, aud, nzd, chf, inr, rupees, jpy, yen, sek, dkk, mxn, pesos, brl, zar, cny, aed, sgd, pln, kes, ngn
    # Plurals that are money, and words that make an amount, a balance or a total one of money.
    sums: sales, earnings, savings, taxes, fees, costs, charges, wages, funds, expenses, fines, dues, arrears, tips, proceeds, damages
    monetary: >-
      account, order, bill, invoice, loan, claim, transfer, transaction, purchase, bail, settlement, donation, gift, top-up, recharge, withdrawal, card, cart, tax, cash, wallet, bid, coverage, reimbursement,
      expense, statement, mortgage, outstanding, current, available, remaining, grand, new, maximum, minimum, monthly, due, owed, checking, disputed, investment, contribution, installment, pledge

  forms:
    currency:
      last: {"*": "*", "usd, $": dollars, "eur, euro, €": euros, "gbp, £, sterling": pounds, inr: rupees, jpy: yen, cad: CAD, aud: AUD, nzd: NZD, chf: CHF, sek: SEK, dkk: DKK, mxn: pesos, brl: BRL, zar: ZAR, cny: CNY, aed: AED, sgd: SGD, pln: PLN, kes: KES, ngn: NGN}
