# English: derives templates for a slot from its name, description and type. docs/packs.md explains the rules. The
# derive-slots files run in the order of their numbers, and phrases appear in a sentence in the order of their rules.
#
# This file finds the slot's `noun`, the `unit` of a measure, and the noun of a count (`many`, `one`). Variables that
# begin with `task_` are for the derive-intents files.
language: en

derive:
  patterns:
    unit: 'seconds|minutes|mins|hours|days|weeks|months|years|miles per hour|mph|miles|km|kilomet(?:er|re)s|met(?:er|re)s|cm|inches|kg|kilograms|grams|lbs|lit(?:er|re)s|ml|mg|gb|mb|gigabytes|mbps|kwh|acres|hectares|sqft|square (?:feet|met(?:er|re)s)|percent|degrees'
    person: 'ist|ician|practitioner|counsell?or|surgeon|doctor|nurse|plumber|lawyer|tutor|trainer|carpenter|painter|cleaner|mechanic|gardener'
    building: 'hotel|house|hostel|flat|villa|apartment|condo|studio|cabin|museum|park|landmark|venue|gallery|theat(?:er|re)|attraction|area|preserve|zoo|beach|market|place of [a-z]+'
  slots:
    # Abbreviations, and words that are written without a space.
    - edit:
        name:
          '^book(day|time|people|stay|date)$': "$1"
          '^leave ?at$': departure time
          '^arrive ?by$': arrival time
          '^(entrance|entry|open|opening|price|phone|start|end|first|last|full|room|car|order)(fee|hours|range|number|date|time|name|type)$': "$1 $2"
          '^(train|order|user|ticket|booking|customer|flight|item|product|member|account)id$': "$1 id"
          '^(?:num|no|nr|n|nb|number|count|total number)(?: of)? ([a-z ]+(?:s|people|children))$': "number of $1"
          ' (?:no|num|nr)$': " number"
          '\bqty\b': quantity
          '\bamt\b': amount
          '\baddr\b': address
          '\bdest\b': destination
          '\bdesc\b': description
          '\bappt\b': appointment
          '\bacct\b': account
          '\bmsg\b': message
          '\btemp\b': temperature
          '\b(?:pct|percentage)$': percent
          '^(?:dob|birth ?date|birthday)$': date of birth
          '^(?:phone|tel|telephone|mobile|msisdn)$': phone number
          '^ref(?: number)?$': reference number
          '\bcheck ?(in|out)\b': "check-$1"
          '\bdrop ?off\b': drop-off
          '\bpick up\b': pickup
          '^where to$': destination
          '^where from$': origin
          '^directed by$': director
          '^(?:actors|starring|cast)$': actor
          '^airlines$': airline
          '^(?:aggregate|approximate|approx|preferred|desired|selected|requested) ': ""
          '^(city|date|time|address|name|location) of (?:the )?(?:event|location|venue)$': "$1"
          ' (?:usd|eur|gbp|flag)$': ""
    - set: {noun: "${name}"}
      edit:
        noun:
          '^(?:is|has|have|are|with) ': ""
          '^stars$': star rating
          '^last ?(?:4|four)(?: digits)?$': last four digits
          '^auto ?renew$': automatic renewal
          '^in (unit|room|store) ': "in-$1 "
          '^stay$': length of stay
          '^open hours$': opening hours
          '^wind$': wind speed
          '^os$': operating system
          '\be ?mail$': email address
          '^rx\b': prescription
          '^max\b': maximum
          '^min\b': minimum
          '\bid\b': ID
          '\bpin\b': PIN
          '\beta\b': ETA
          '\bisbn\b': ISBN
          '\biban\b': IBAN
          '\bsku\b': SKU
          '\bvin\b': VIN
          '\bsim\b': SIM
          '\burl\b': URL
          '\bpnr\b': PNR
          '\btv\b': TV
          '\bev\b': EV
          '\bpuk\b': PUK
          '\bwi ?fi\b': Wi-Fi
          '\bredeye\b': red-eye
          '^(?:seating outdoors?)$': outdoor seating

    # Counts: "number of bags", "page count", "applicants", "spots left".
    - match: {type: number, name: '^(?:number of )?years (?:of )?experience$|^experience years$'}
      set: {unit: years}
      edit: {noun: {'.+': experience}, name: {'.+': experience}}
    - match: {type: number, name: '^number of (?<x>.+)$'}
      set: {many: "${x}"}
    - match: {type: number, name: '^(?<x>[a-z ]+?)s? count$'}
      unless: {name: '^head'}
      set: {many: "${x}s"}
    - match: {type: number, name: '^(?:(?<x>[a-z]+s) (?:left|remaining|available)|(?:remaining|available|free) (?<y>[a-z]+s))$'}
      set: {left: "${x}${y}"}
    - match: {type: number, name: '^(?<x>(?:[a-z]+ )?[a-z]*[^sui ]s|children|people)$'}
      unless: {name: '^stars$| <unit>$|^(?:remaining|available|free) '}
      set: {many: "${x}"}
    - match: {many: '.'}
      edit: {many: {'^beds$': bedrooms, '^baths$': bathrooms}}
    - match: {many: '(?<x>.+)'}
      set: {one: "${x}"}
      edit: {one: {'ies$': y, '(ch|sh|x|ss)es$': "$1", '([^s])s$': "$1", 'children$': child, 'people$': person}}

    # Measures, whose unit is in the name or in the description.
    - match: {type: number, name: ' (?:in )?(?<u><unit>)$'}
      unless: {many: '.'}
      set: {unit: "${u}"}
      edit: {noun: {' (?:in )?<unit>$': "", '^(loan|timer|contract|trip|rental|session|call|lesson|term|stay)$': "$1 length", '^data$': data allowance}}
    - match: {type: number, description: '(?:\bin |^(?:the )?number of |^how many |^)(?<u><unit>)\b'}
      unless: {many: '.', description: '^(?-i:[A-Z])[a-z]+s\b'}
      set: {unit: "${u}"}
    - match: {type: number, description: 'percent'}
      set: {unit: percent}
    - match: {type: number, name: 'temperature'}
      set: {unit: degrees}
    - match: {type: number, name: 'wait|^eta$|(?:ride|call) duration|^run ?time$'}
      set: {unit: minutes}
    - match: {unit: '(?<u>.+)'}
      set: {unit_one: "${u}"}
      edit:
        unit: {'^mins$': minutes, '^gb$': GB, '^mb$': MB, '^mbps$': Mbps, '^kwh$': kWh, '^sqft$': square feet}
        unit_one: {'^mins$': minute, '^gb$': GB, '^mb$': MB, '^inches$': inch, '^miles per': mile per, '([^p])s$': "$1"}
    - match: {name: 'precipitation', description: 'possib|chance|probab'}
      edit: {noun: {'.+': chance of rain}}

    - match: {type: 'text|category', name: 'name$|departure|destination|address|city|day$|cuisine|^food$'}
      unless: {values: '(?-i:[A-Z])|@', name: 'user|file|host|mail'}
      say: {spell: title}
    - match: {type: identifier, name: 'post ?code'}
      say: {spell: upper}
    - match: {type: 'text|category', name: 'genre|^type$|(?:car|event|ride|fare|room) type|class$|device$|speaker$'}
      say: {spell: lower}
    - match: {type: category, name: '^category$'}
      unless: {description: 'cuisine|food'}
      say: {spell: lower}

    # Values that can become part of the task's text: "a dentist", "an Italian restaurant", "black shoes".
    - match: {type: 'text|category', name: '(?:type|kind|category|special(?:i?ty|ization)|profession|trade)$', values: '^(?:[a-z ]*<person>\|?)+$'}
      set: {task_noun: "${placeholder}", is_a: person}
    - match: {type: 'text|category', name: '(?:type|kind|category)$', values: '^(?:[a-z ]*<building>\|?)+$'}
      set: {task_noun: "${placeholder}", is_a: place}
    - match: {type: 'text|category', name: 'cuisine|^food(?: type)?$|genre|^(?:(?:car|vehicle|ride|event|plan|claim|visa|property|job|employment|issue|product|loan|bike|course|class|tour|appointment|membership|insurance) )?(?:type|kind|category)$|^(?:activity|sport|industry)$'}
      unless: {is_a: '.'}
      set: {task_kind: "${placeholder}"}
    - match: {type: 'text|category', name: '^(?:size|colou?r|brand|material|level|difficulty)$'}
      unless: {values: '[0-9]|^[a-z]{1,2}\|'}
      set: {task_look: "${placeholder}"}
    - match: {type: 'text|category', name: '^(?:door|light|device|appliance)$'}
      set: {task_fixture: "${placeholder}"}
    - match: {type: text, name: '^(?:event|movie|film|show|match|concert|course|class|tour|song|track|book|game|product|item|hotel|plan|job|podcast|episode|video) (?:name|title)$|^(?:title|track|song|movie|film|book|product|item)$'}
      unless: {service: calendar}
      set: {task_title: "${placeholder}"}
