# English: derives templates for an intent from its name and description. docs/packs.md explains the rules. The
# derive-intents files run in the order of their numbers.
#
# This file finds the intent's `verb` and `object`, and its `topic` if that is a common one.
language: en

derive:
  patterns:
    verb: '(?:sign up|apply|register|ask) for|enroll? in|(?:speak|talk|chat) (?:to|with)|sign up|top up|set up|pick up|drop off|check (?:in|out)|turn (?:on|off|up|down)|switch (?:on|off)|log (?:in|out)|find|get|check|track|book|reserve|buy|purchase|order|rent|hire|schedule|make|add|create|set|send|transfer|pay|play|call|cancel|change|update|renew|request|report|open|close|block|unblock|freeze|unfreeze|apply|register|enroll?|sign|share|start|stop|return|borrow|extend|submit|file|claim|upgrade|downgrade|delete|remove|reset|lock|unlock|recharge|subscribe|unsubscribe|join|arrange|reschedule|convert|compare|refill|replace|redeem|withdraw|deposit|ship|adopt|watch|contact|confirm|plan|rate|review|download|upload|print|issue|place|log|record|repair|fix|exchange|invite|move|save|sell|charge|dispute|refund|edit|configure|connect|disconnect|install|hold|switch|pause|resume|suspend|compose|write|post|leave|give|take|diagnose|adjust|dim|enable|disable|assign|approve|reject|accept|decline|restart|restore|recover|scan|read|forward|reply|deliver|collect|choose|select|pick|put|run|reorder|rebook|split|lend|invest|lease|list|raise|resolve|test|clean|mute|snooze|skip|stream|follow|visit|attend|use|ask|donate|increase|decrease|reduce|lower|drop|port|swap|merge|link|archive|export|import|sync|locate|notify|remind|vote|bid|tip|lodge|amend|revoke|grant|escalate|postpone|[a-z]{3,}(?:ify|ize|ulate|ivate|erate|imate|slate|alate|idate|inate|itiate)'
    mass: 'money|music|weather|information|info|food|accommodation|transport|transportation|insurance|help|support|news|cash|credit|data|equipment|feedback|advice|work|parking|housing|furniture|luggage|baggage|airtime|fuel|gas|water|electricity|medicine|medication|media|time|availability|traffic|mail|lunch|dinner|breakfast|laundry|care|seed|fertili[sz]er|leave|access|assistance|maintenance|roaming|currency|text|software|coverage|storage|stock|content|rent|tax|time off'
    determiner: 'a|an|the|my|some|any|all|this|that|for|up|in|out|on|off|to|about|what|when|where|how|whether|if|someone|something'
    own: 'balance|usage|bills?|account|orders?|fines?|points|statement|transactions|history|subscription|membership|plan|policy|claims?|loans?|card|password|pin|address|profile|bookings?|reservations?|appointments?|alarms|reminders|messages|tasks|notes|parcel|package|shipment|delivery|prescriptions?|ticket|application|eligibility|results|grades|invoices?|rewards|limit|credit score|location|calendar|cart|basket|wishlist|phone'
    fixture: 'lights?|doors?|thermostat|temperature|volume|heating|heater|tv|fan|blinds|curtains|oven|brightness|air conditioner|ac|garage|weather|forecast|news|time|status|menu'
    vague: 'providers?|media|items?|catalog(?:ue)?|entit(?:y|ies)|records?|results?|options?|data|details|info|information|requests?|inventory|database|listings?|places?|services?|slots?'
  intents:
    # Shorten the name and the description to a verb and its object.
    - set: {said: "${description}", named: "${name}", about: "${name} | ${description}"}
      edit:
        said:
          '[.;:(,].*$': ""
          '^.*\b(?:user|customer)s? (?:wants?|would like|needs?|asks?|wish(?:es)?) to ': ""
          '^(?:allows?|lets?|enables?|helps?) (?:the |a )?(?:user|customer|you)s? (?:to )?': ""
          '^(?:used )?to ': ""
          '^(search|switch|fetch)es\b': "$1"
          '^([a-z]+[^su ])s\b': "$1"
          '(?:the |a )?(?:user|customer|client|patient|member|employee)''s|\byour\b|\btheir\b': my
          '\b(?:a |the )?list of (?:all )?': ""
          '\bthe (?:selected|given|specified|chosen)\b': a
          '\b(?:selected|specific|particular|certain|given|specified|chosen|existing) ': ""
          '^(?:search|look)(?: for| up)?\b|^(?:discover|browse|explore|locate|recommend|suggest)\b': find
          '^(?:see|view|show|list|retrieve|fetch|display|return (?:the|all))\b': check
          ' (?:by|based on|according to|given|using|via|with|from|between|near|happening|matching|that|which|where|on behalf|at|in)\b.*$': ""
          ' (?:on|for|to|of) (?:a |an |any |the |my )?(?:city|location|date|day|time|destination|area|place|pair|device|choice|user|customer|category|type|dates|number|contact)\b.*$': ""
          ' to (?:watch|listen|read|see|visit|stay)$': ""
          '\ba ([aeio])': "an $1"
          '\ban ([^aeiouh])': "a $1"
        named:
          ' (?:intent|action|api|handler|v?[0-9]+)$|^(?:do|intent|handle) ': ""
          ' by .*$': ""
          '^(?:search|look|lookup)(?: for| up)?\b|^(?:discover|browse|explore|locate|recommend|suggest|query)\b': find
          '^(?:see|view|show|retrieve|fetch|display)\b': check
          '^(sign|top|set|pick)up\b': "$1 up"
          '^(check|log)(in|out)\b': "$1 $2"
          '\bone ?way\b': one-way
          '\bround ?trip\b': round-trip
          '^([a-z]+) ([a-z]+) available$': "$1 available $2"
          '\bappt\b': appointment
          '\binfo$': information
          '^new ': "create "
    - match: {named: '^list ', kind: 'search|lookup'}
      edit: {named: {'^list': get}}
    - match: {said: '^find ', kind: lookup}
      edit: {said: {'^find': check}}
    # A name that ends in its action: "class search", "password reset", "claim status".
    - unless: {named: '^(?:find|get|check|make|cancel|change|update|create|add|request|start|submit|confirm|modify|renew|reschedule|track|extend|edit|delete|schedule|book|send|verify|manage) '}
      edit:
        named:
          '^(.+ (?:status|history|details|information|balance))$': "check $1"
          '^(.+) (?:search|finder)$': "find $1"
          '^(.+) (?:lookup|check|inquiry|enquiry|query)$': "check $1"
          '^(.+) (?:booking|reservation)$': "book $1"
          '^(.+) cancell?ation$': "cancel $1"
          '^(.+) renewal$': "renew $1"
          '^(.+) tracking$': "track $1"
          '^(.+) activation$': "activate $1"
          '^(.+) payment$': "pay $1"
          '^(.+) application$': "apply for $1"
          '^([a-z]+) (reset|change|update|upgrade|refill|transfer|request|purchase|order|return)$': "$2 $1"

    # Common topics, which have an object of their own.
    - match: {kind: 'search|lookup', about: 'show ?times|times for (?:a )?(?:movie|film)|showings|screenings'}
      set: {topic: showtimes, verb: find, object: showtimes}
    - match: {kind: 'search|lookup', about: '(?:available|free) times?\b.*(?:user|calendar)|free time'}
      set: {topic: free time, verb: check, object: my availability}
    - match: {kind: 'search|lookup', about: 'calendar|agenda', named: 'events|meetings|schedule|agenda|calendar'}
      set: {topic: agenda, verb: check, object: my calendar}
    - match: {kind: transaction, about: 'calendar', named: '^(?:add|create|schedule|set up) (?:calendar )?event'}
      set: {topic: new event, verb: add, object: an event to my calendar}
    - match: {kind: 'search|lookup', named: '^(?:find|get|check) (?<x>[a-z]+) dates$'}
      set: {topic: dates, verb: find, object: "${x} dates"}
    - match: {kind: transaction, named: '^(?:book|reserve|make) (?:a )?(?:restaurant|table)(?: table| reservation| booking)?$'}
      set: {topic: table, verb: book, object: a table}
    - match: {kind: transaction, named: '^(?:get|book|order|call|request|hail) (?:a )?(?<x>ride|taxi|cab)$'}
      set: {topic: ride, verb: book, object: "a ${x}"}
    - match: {kind: search, named: '\b(?<x>car|bike|van|scooter|boat)s?\b', about: '\brent|\bhire'}
      set: {topic: rental, verb: find, object: "a rental ${x}", vehicle: "${x}"}
    - match: {kind: transaction, named: '^request (?:a )?(?:payment|money)$'}
      set: {topic: payment request, verb: send, object: a payment request}
    - match: {kind: transaction, named: '^(?:add|create|set) (?:an? )?(?<x>alarm|reminder|timer)$'}
      set: {topic: alarm, verb: set, object: "a ${x}"}
    - match: {kind: transaction, named: '^(?:share|send) (?:my )?location$'}
      set: {topic: location, verb: send, object: my location}
    - match: {kind: transaction, named: '^(?:transfer|send) (?:money|funds)$'}
      set: {verb: make, object: a transfer}
    - match: {kind: transaction, named: '^(?:top up|recharge)$'}
      set: {verb: top up, object: my account}
    - match: {kind: search, named: '^find (?<x>catalog(?:ue)?|inventory|database|directory)$'}
      unless: {key: '^[a-z]+ name$'}
      set: {verb: search, object: "the ${x}"}
    - match: {kind: transaction, named: '^add (?:item |product )?to (?<x>[a-z]+)$'}
      set: {topic: basket, verb: add, object: "an item to my ${x}", basket: "${x}"}

    # If the name is too general, use the offered slot or the description.
    - match: {kind: search, named: '^(?:find|get) <vague>$', key: '^(?<x>[a-z]+) name$'}
      set: {verb: find, object: "a ${x}"}
    - match: {said: '^(?<v><verb>) (?<o>[a-z''-]+(?: [a-z''-]+){0,5})$'}
      unless: {said: '\b(?:users?|customers?|optional[a-z]*|parameters?|attributes?|query|api|its|you|and|or|given)\b| (?:on|for|to|of)$'}
      set: {said_verb: "${v}", said_object: "${o}"}
    - match: {named: '^(?<v><verb>)(?: (?<o>.+))?$'}
      set: {named_verb: "${v}", named_object: "${o}"}
    - match: {said_verb: '.'}
      unless: {named_object: '.'}
      set: {verb: "${said_verb}", object: "${said_object}"}
    - match: {said_verb: '.', named_object: '^<vague>$'}
      set: {verb: "${said_verb}", object: "${said_object}"}

    # Otherwise use the name, and add an article.
    - match: {named_verb: '.'}
      set: {verb: "${named_verb}"}
      edit: {named_object: {' (for|of|to|at|in|with|from) ([a-z]*[^s ])$': " $1 a $2", '^(to|for|in|on|with) ([a-z]*[^s ])$': "$1 a $2"}}
    - match: {named_object: '^$', kind: search}
      set: {object: options}
    - match: {named_object: '^$', named_verb: '^(?:book|reserve)$'}
      set: {object: a booking}
      edit: {verb: {'.+': make}}
    - match: {named_object: '^$'}
      unless: {named_verb: ' |^(?:apply|register|enroll?|subscribe|unsubscribe|pay|donate|join|vote|leave|start|stop|pause|resume|cancel|confirm|renew|upgrade|reschedule|invest)$'}
      set: {object: something}
    - match: {named_object: '^$|^<determiner>\b'}
      set: {object: "${named_object}"}
    - match: {named_verb: '^(?:buy|book|get|purchase|reserve|order)$', named_object: '^(?<x>(?:.* )?ticket)s?$', kind: transaction}
      set: {object: "${x}s"}
    - match: {named_verb: '^(?:cancel|change|update|renew|block|unblock|freeze|unfreeze|activate|deactivate|reset|extend|upgrade|downgrade|reschedule|modify|verify|track|pause|resume|suspend|switch|increase|decrease|reduce|lower|top up|recharge|refill|redeem|replace|confirm|edit|recover|terminate)$'}
      unless: {named_object: '^<fixture>$|^(?:lost|stolen|new) '}
      set: {object: "my ${named_object}"}
    - match: {named_verb: '^(?:check|get)$', named_object: '(?:^| )<own>(?: status| details| history)?$'}
      unless: {kind: transaction, named_object: '^available '}
      set: {object: "my ${named_object}"}
    - match: {named_verb: '^(?:pay|close|share|lock|unlock|download)$', named_object: '(?:^| )<own>$'}
      set: {object: "my ${named_object}"}
    - match: {named_object: '(?:^| )<fixture>$'}
      unless: {kind: search}
      set: {object: "the ${named_object}"}
    - match: {named_verb: '^(?:get|check|find)$', kind: lookup}
      unless: {named_object: '(?:^| )(?:advice|help|information|directions|quote|estimate|recommendations?|tips?)$'}
      set: {object: "the ${named_object}"}
    - match: {named_object: '^(?:.* )?(?:<mass>|[a-z]*[^sui ]s|people|children)(?: (?:for|of|to|at|in|with|from) .*)?$'}
      set: {object: "${named_object}"}
    - match: {named_object: '.'}
      set: {object: "a ${named_object}"}

    # A name without a known verb.
    - match: {kind: lookup}
      set: {verb: check, object: "the ${named}"}
    - match: {kind: search, named: '[^sui]s$'}
      set: {verb: find, object: "${named}"}
    - match: {kind: search}
      set: {verb: find, object: "${named} options"}
    - set: {verb: put in, object: "a ${named} request"}

    - match: {kind: search, verb: '^(?:get|check)$'}
      unless: {object: '^(?:my|the) '}
      edit: {verb: {'.+': find}}
    - match: {kind: lookup, verb: '^(?:get|find)$', object: '^(?:my|the) '}
      edit: {verb: {'.+': check}}
    - edit:
        object:
          '\ba ([aeio]|u[nmpr][^i])': "an $1"
          '\ban (one|eu)': "a $1"
          '\bpin\b': PIN
          '\bsim\b': SIM
          '\bpuk\b': PUK
          '\bid\b': ID
          '\btv\b': TV
          '\bsms\b': text message
        verb: {'^A': a, '^B': b, '^C': c, '^D': d, '^E': e, '^F': f, '^G': g, '^H': h, '^I': i, '^J': j, '^L': l, '^M': m, '^N': n, '^O': o, '^P': p, '^R': r, '^S': s, '^T': t, '^U': u, '^V': v, '^W': w}
    - match: {kind: transaction, object: '^(?<x>(?:[a-z-]+ )?flight)s$'}
      edit: {object: {'^(.*)s$': "a $1"}}
    - set: {yours: "${object}", doing: "${verb}"}
      edit:
        yours: {'\bmy\b': your}
        doing:
          '^([a-z]+)': "${1}#"
          '^(get|set|reset|put|submit|split|chat)#': "${1}t#"
          '^(plan|scan|run)#': "${1}n#"
          '^(stop|top|ship|drop|skip|swap|tip)#': "${1}p#"
          '^log#': logg#
          '^bid#': bidd#
          '^dim#': dimm#
          '^transfer#': transferr#
          'e?#': ing

    # The head noun of the object, so that a value can come before it: "a ${head}", "Thai ${head}".
    - match: {object: '^(?:(?<a>a)n? )?(?:available )?(?<n>[a-z-]+(?: [a-z-]+)?)$'}
      unless: {object: '^(?:the|my|to|for|some|in|on) |table|reservation|times|dates|advice|information|options|money'}
      set: {article: "${a}", head: "${n}"}
    - match: {kind: search, article: '^$', head: '^(?<x>.*[^sui]s)$'}
      unless: {head: 'shoes|boots|glasses|jeans|clothes|news|groceries|goods|headphones|supplies|parts'}
      set: {single: "${x}", plural: "${x}"}
      edit: {single: {'(movi|cooki)es$': "${1}es#", 'ies$': y, '(ch|sh|x|ss|bus)es$': "$1", 's#?$': "", 'clas$': class, '\bbu$': bus}}
    - match: {kind: search, article: a}
      set: {single: "${head}", plural: "${head}"}
      edit: {plural: {'([^aeiou])y$': "${1}ie", '(ch|sh|x|s)$': "${1}e", '$': s}}
    - match: {single: '(?<x>.+)'}
      set: {a_single: "a ${x}"}
      edit: {a_single: {'^a ([aeio]|u[nmpr][^i])': "an $1", '^an (one|eu)': "a $1"}}
