# English: how an intent with no wording of its own is worded from its name and description.
# docs/packs.md explains the rules.
language: en

derive:
  patterns:
    verb: 'find|search|look|browse|discover|get|check|see|show|view|list|track|book|reserve|buy|purchase|order|rent|hire|schedule|make|add|create|set|send|transfer|pay|play|call|cancel|change|update|renew|request|report|open|close|block|unblock|freeze|activate|apply|register|enrol|enroll|sign|share|start|stop|return|borrow|extend|submit|file|claim|upgrade|delete|remove|reset|turn|lock|unlock|top|recharge|donate|subscribe|join|arrange|reschedule|convert|calculate|compare|translate|refill|replace|redeem|withdraw|deposit|ship|adopt|watch|contact|verify|confirm|plan|rate|review|download|upload|print|issue|place|log|record|repair|exchange|estimate|locate|recommend|suggest|retrieve|fetch|explore|invite|move|save|sell|charge|dispute|refund|modify|edit|configure|connect|install|hold'
    mass: 'money|music|weather|information|info|food|accommodation|transport|transportation|insurance|help|support|news|cash|credit|data|equipment|feedback|advice|work|parking|housing|furniture|luggage|airtime|fuel|medicine|media|time|availability|traffic|mail|lunch|dinner|breakfast|laundry|stuff|care'
    determiner: 'a|an|the|my|some|any|all|this|that|for|up|in|out|on|off|to|about|what|when|where|how|whether|if|someone|something'
  intents:
    # The description, cut down to a verb and its object.
    - set: {said: "${description}", named: "${name}"}
      edit:
        said:
          '[.;:(].*$': ""
          '^(?:allows?|lets?|enables?|helps?) (?:the |a )?(?:user|customer|you)s? (?:to )?': ""
          '^(?:used )?to ': ""
          '^(<verb>)e?s\b': "$1"
          '(?:the |a )?(?:user|customer|client|patient|member)''s': my
          '\byour\b': my
          '\b(?:a |the )?list of (?:all )?': ""
          '\bthe (?:selected|given|specified|chosen)\b': a
          '\b(?:selected|specific|particular|certain|given|specified|chosen) ': ""
          ',.*$': ""
          ' (?:by|based on|according to|given|using|via|with|from|between|near|happening|that|which|and|or|where)\b.*$': ""
          ' (?:in|at|on|for|to|of) (?:a |an |any |the |my )?(?:city|location|date|day|time|destination|area|place|cuisine|pair|device|choice|user|customer|category|type|pickup|dates|number|head)\b.*$': ""
          ' (?:at|in|on|for|to|of|with)$': ""
          ' to (?:watch|listen|read|see|visit)$': ""
          '\bavailable (\w+) for rent(?:al)?$|\bavailable rental (\w+)$': "rental $1$2"
          '^(?:get|see|check|view) rental': find rental
          '^(?:search|look)(?: for| up)?\b|^(?:discover|browse|explore|locate)\b': find
          '^(?:see|view|show|list|retrieve|fetch|display)\b': check
          '\ba ([aeiou])': "an $1"
        named:
          '^(?:search|look|lookup)(?: for| up)?\b|^(?:discover|browse|explore|locate)\b': find
          '^(?:see|view|show|list|retrieve|fetch|display)\b': check
          '\boneway\b': one-way
          '\broundtrip\b': round-trip
          '^(\w+) (\w+) available$': "$1 available $2"
          ' (for|of|to|at|in) (\w*[^s\W])$': " $1 a $2"
    - match: {said: '^(?<v><verb>) (?<o>[\w''-]+(?: [\w''-]+){0,6})$'}
      unless: {said: '\b(?:user|optional\w*|parameters?|attributes?|query|api|its|their|you)\b|^\w+ (?:dates|times|details|info|information|status|results)$', description: '^\w+ \w+s and \w+s '}
      set: {verb: "${v}", object: "${o}"}
    # Or else the name, with the article that it lacks.
    - match: {named: '^(?<v><verb>) (?<o>(?:<determiner>) .*|(?:.* )?(?:<mass>|\w*[^su\W]s)(?: (?:for|of|to|at|in) .*)?)$'}
      set: {verb: "${v}", object: "${o}"}
    - match: {named: '^(?<v>check|get|track|cancel|change|update|renew|block|unblock|freeze|activate|reset|extend|upgrade|close|reschedule|modify|pay|verify|lock|unlock) (?<o>.+)$'}
      unless: {named: '^get', kind: search}
      set: {verb: "${v}", object: "my ${o}"}
    - match: {named: '^(?<v>get|check) (?<o>.+)$', kind: lookup}
      set: {verb: "${v}", object: "the ${o}"}
    - match: {named: '^(?<v><verb>) (?<o>.+)$'}
      set: {verb: "${v}", object: "a ${o}"}
    - match: {named: '^(?<v><verb>)$', kind: search}
      set: {verb: "${v}", object: "a ${service}"}
    - match: {named: '^(?<v><verb>)$'}
      set: {verb: "${v}", object: "something"}
    - match: {kind: lookup}
      set: {verb: check, object: "the ${name}"}
    - match: {kind: search}
      set: {verb: find, object: "${name} options"}
    - set: {verb: request, object: "a ${name}"}

    - edit:
        object:
          ' \d+$': ""
          # A singular noun gets the article that a terse description left out.
          '^((?:[\w-]+ )??[\w-]*[^s\W])( (?:to|for|of|at|in|with) .*)?$': "a #$1$2"
          '^a #((?:<determiner>|another|one)\b.*|(?:[\w-]+ )?(?:<mass>)\b.*|\w+s .*)$': "$1"
          '#': ""
          '\ba ([aeio])': "an $1"
          '^an one': a one
        verb: {'^A': a, '^B': b, '^C': c, '^D': d, '^E': e, '^F': f, '^G': g, '^H': h, '^I': i, '^J': j, '^L': l, '^M': m, '^O': o, '^P': p, '^R': r, '^S': s, '^T': t, '^U': u, '^V': v, '^W': w}
    - set: {yours: "${object}", doing: "${verb}", short: "${object}"}
      edit:
        yours: {'\bmy\b': your}
        short: {' (?:for|of|at|with) (?:an?|the) [\w -]+$': ""}
        doing: {'^(get|set|plan|stop|top|ship|log|submit|transfer|reset)$': "${1}#", 't#': tt, 'n#': nn, 'p#': pp, 'g#': gg, 'r#': rr, 'e$': "", '$': ing}
    - set: {short_yours: "${short}"}
      edit: {short_yours: {'\bmy\b': your}}
    - say:
        task: ["${verb} ${short} {{ details }}", "${verb} ${short} {{ details }}", "${verb} ${short} {{ details }}", "${verb} ${object}"]
        task.you: "${verb} ${short_yours} {{ details }}"
        task.ing: "${doing} ${short} {{ details }}"
        task.that: "${verb} ${short} {{ details }}"
        task.that_you: "${verb} ${short_yours}"

    # Values that go into the task's own words.
    - match: {task_kind: '.', short: '^(?:(?<a>a)n? )?(?:available )?(?<n>[\w-]+(?: [\w-]+)?)$'}
      unless: {short: '^(?:the|my) |table|reservation|appointment|times|dates'}
      adds: yes
      set: {kind_of: "yes", article: "${a}", head: "${n}"}
      say:
        task: "${verb} ${a} {{ ${task_kind} }} ${n} {{ details }}"
        task.you: "${verb} ${a} {{ ${task_kind} }} ${n} {{ details }}"
        task.ing: "${doing} ${a} {{ ${task_kind} }} ${n} {{ details }}"
    - match: {kind_of: "yes", kind: search}
      adds: yes
      say:
        task: ["look for ${article} {{ ${task_kind} }} ${head} {{ details }}", "search for ${article} {{ ${task_kind} }} ${head} {{ details }}"]
        task.thing: ["${article} {{ ${task_kind} }} ${head} {{ details }}", "${article} good {{ ${task_kind} }} ${head} {{ details }}"]
        task.do: ["find me ${article} {{ ${task_kind} }} ${head} {{ details }}", "suggest ${article} {{ ${task_kind} }} ${head} {{ details }}"]
        user.change: ["What about ${article} {{ ${task_kind} }} ${head} {{ details }} instead?"]
    - match: {task_noun: '.', kind: search}
      adds: yes
      say:
        task: ["find a {{ ${task_noun} }} {{ details }}", "look for a {{ ${task_noun} }} {{ details }}"]
        task.you: "find a {{ ${task_noun} }} {{ details }}"
        task.ing: "finding a {{ ${task_noun} }} {{ details }}"
        task.thing: ["a {{ ${task_noun} }} {{ details }}", "a good {{ ${task_noun} }} {{ details }}"]
        task.do: "find me a {{ ${task_noun} }} {{ details }}"
    - match: {task_title: '.', kind: transaction, short: '^(?:an? |the )?(?:movie|film|song|track|book|game|product|item|hotel)s?$'}
      adds: yes
      say:
        task: "${verb} {{ ${task_title} }} {{ details }}"
        task.you: "${verb} {{ ${task_title} }} {{ details }}"
        task.ing: "${doing} {{ ${task_title} }} {{ details }}"
    - match: {task_count: '.', kind: transaction, short: '^(?:(?:\w+ )?tickets|seats|rooms|a hotel)$'}
      adds: yes
      say:
        task: "${verb} {{ ${task_count}.${task_unit}s }} {{ details }}"
        task.you: "${verb} {{ ${task_count}.${task_unit}s }} {{ details }}"
        task.that: ["${verb} {{ ${task_count}.${task_unit}s }} {{ details }}", "get {{ ${task_count}.${task_unit}s }} {{ details }}"]
    - match: {task_amount: '.', verb: '^(?:transfer|send|pay|donate|withdraw|deposit|request)$', short: 'money|funds|cash|payment'}
      adds: yes
      say:
        task: "${verb} {{ ${task_amount} }} {{ details }}"
        task.you: "${verb} {{ ${task_amount} }} {{ details }}"
        task.that: "${verb} {{ ${task_amount} }} {{ details }}"
        task.ing: "${doing} {{ ${task_amount} }} {{ details }}"

    # Other ways to say the common verbs.
    - match: {verb: '^find$'}
      adds: yes
      say:
        task: ["look for ${short} {{ details }}", "search for ${short} {{ details }}"]
        task.thing: "${short} {{ details }}"
        task.do: ["find me ${short} {{ details }}", "show me ${short} {{ details }}", "suggest ${short} {{ details }}"]
    - match: {verb: '^(?:get|check)$'}
      unless: {kind: transaction}
      adds: yes
      say:
        task: ["look up ${short} {{ details }}", "check ${short} {{ details }}"]
        task.want: ["see ${short} {{ details }}"]
        task.do: ["show me ${short} {{ details }}", "give me ${short} {{ details }}", "pull up ${short} {{ details }}"]
    - match: {verb: '^(?:get|check)$', kind: lookup, object: '^(?:the|my) '}
      adds: yes
      say:
        task.want: "know ${short} {{ details }}"
        task.do: "tell me ${short} {{ details }}"
        user.intent: ["{{ id_like }} {{ task.want }}.", "{{ can_you }} {{ task.do }}?", "{{ id_like }} {{ task }}."]
    - match: {verb: '^(?:book|reserve)$'}
      adds: yes
      say:
        task: ["book ${short} {{ details }}", "reserve ${short} {{ details }}"]
        task.do: "book me ${short} {{ details }}"
        system.success: [Your booking is confirmed., The reservation has been made., You're all booked.]
        system.failure: ["{{ sorry }}, I couldn't make that booking."]
    - match: {verb: '^(?:book|reserve)$', continues: "yes"}
      unless: {short: appointment}
      adds: yes
      say:
        task.that: ["book it {{ details }}", "reserve it {{ details }}", "make a reservation {{ details }}", "make the booking {{ details }}"]
        task.that_you: [book it, make a reservation]
    - match: {verb: '^(?:buy|purchase)$'}
      adds: yes
      say:
        task: ["purchase ${short} {{ details }}", "get ${short} {{ details }}"]
        task.that: ["purchase ${short} {{ details }}", "get ${short} {{ details }}"]
        task.do: "get me ${short} {{ details }}"
        system.success: [Your purchase is complete., The purchase went through.]
    - match: {verb: '^(?:book|reserve|buy|purchase|order|rent|hire|call|get|request|schedule|arrange)$', kind: transaction}
      unless: {short: 'hotel'}
      adds: yes
      say:
        task.thing: "${short} {{ details }}"
    - match: {verb: '^(?<v>play|watch|rent|borrow|order|adopt)$', continues: "yes"}
      adds: yes
      say:
        task.that: ["${v} it {{ details }}", "${v} that one {{ details }}"]
        task.that_you: "${v} it"
    - match: {verb: '^play$'}
      adds: yes
      say:
        task.do: "put on ${short} {{ details }}"
        system.success: [It's playing now., Starting it now. Enjoy!]
    - match: {verb: '^(?:transfer|send)$', object: money}
      adds: yes
      say:
        task: ["make a transfer {{ details }}", "send some money {{ details }}"]
        task.that: ["make a transfer {{ details }}", "send some money {{ details }}"]
    - match: {verb: '^(?:transfer|send)$', object: money, task_amount: '.'}
      adds: yes
      say: {task: "send {{ ${task_amount} }} {{ details }}", task.that: "send {{ ${task_amount} }} {{ details }}"}
    - match: {verb: '^(?:book|make|schedule)$', short: '^an? (?<n>appointment|visit)$'}
      adds: yes
      say:
        task: ["make an appointment {{ details }}", "schedule ${short} {{ details }}", "set up an appointment {{ details }}"]
        task.that: ["make an appointment {{ details }}", "set up an appointment {{ details }}"]

    # A list of the user's own things is read out, not recommended.
    - match: {kind: search, name: '^(?:get|list|show|view|check)\b', key: '.'}
      unless: {description: 'available'}
      say:
        system.offer: [only: ["There's {{ entity }} {{ details }}.", "One is {{ entity }} {{ details }}.", "I see {{ entity }}."]]
        system.another: [only: ["There's also {{ entity }} {{ details }}.", "Another is {{ entity }}."]]
        user.select: [only: ["{{ ok }}, that's the one I meant.", "{{ ok }}, that's what I was looking for.", "That's the one."]]
    # An address or a code is no name.
    - match: {kind: search, key: 'address'}
      say:
        system.offer: [only: ["There's one at {{ entity }}.", "How about the one at {{ entity }}?", "I found a place at {{ entity }}."]]
        system.another: [only: ["There's another at {{ entity }}.", "I also found one at {{ entity }}."]]
