# The words from which dialogen infers what a schema does not state. A schema that states its types, offers and
# relations needs none of them.

# The language of these words. It is also the default language of a schema and of a run.
language: en

# Cells and values, in any letter case.
unknown: ["", "?", "-", "n/a", "#n/a", "null", "dontcare"]
"yes": ["true", "yes", "y"]
"no": ["false", "no", "n"]
user: [user, customer, client, human, caller, visitor, usr, u]
system: [system, agent, assistant, bot, operator, support, sys, s]
months: [january, february, march, april, may, june, july, august, september, october, november, december]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]

# Patterns over the words of a slot's name, in lower case.
money: 'price|fare|cost|fee\b|rent\b|balance|amount|salary|budget|charge|payment|deposit|premium\b|refund|\btip\b|income'
identifier: 'phone|mobile|post ?code|\bzip\b|\bref\b|reference|\bid\b|^\w+[^aeiou]id$|\bcode\b|\bpin\b|\biban\b|\bisbn\b|\bsku\b|(account|order|card|ticket|tracking|policy|booking|confirmation|flight|serial|member|customer|invoice|claim|case) (number|no)$'
name: '\bname$|^title$|\btitle$'
contact: 'address|phone|mobile|post ?code|\bzip\b|e ?mail|website|\burl\b|hours'
address: 'address'
place: '\b(city|town|area|location|region|district|country)\b'
origin: '^from\b|\bfrom$|origin|^(departure|pick ?up)$|^(source|pick ?up|start(ing)?|departure) (city|town|station|airport|location|place|point|port|address|stop|account|currency|language)'
destination: '^to\b|\bto$|destination|^drop ?off$|^(target|drop ?off|end(ing)?|arrival) (city|town|station|airport|location|place|point|port|address|stop|account|currency|language)'
start: 'check ?in|start|begin|pick ?up|depart|leav|\bfrom\b|outbound|onward'
end: 'check ?out|\bend|finish|drop ?off|return|arriv|\buntil\b|^to\b|\bto$|inbound|\bdue\b'
party: 'people|person|party|guests|passengers|travell?ers|riders|adults|group size|(of|num) (seats|tickets)|^(seats|tickets)$'
# Dates that users do not choose: dates of past events, and expiry dates.
past: 'birth(date|day)?$|\bbirth\b|\bborn\b|\bdob\b|found(ed|ing|ation)|establish|\bbuilt\b|purchase|\bbought\b|\bissued?\b|\bcreated\b|\bupdated\b|\bjoin(ed|ing)\b|\bhired\b|registered|\bopened\b|\bordered\b|\bsince\b|^last\b|^(order|invoice|transaction|incident|accident) date$|^date of (order|incident|accident|loss)$'
expiry: 'expir|\bexp\b|valid (until|to|thru|through)|\breleased?\b|publi(shed|cation)'
# These patterns show what a slot holds when its only values come from seed dialogues.
date: '\b(date|day)$|^date\b'
time: '\btime$|^time\b'
person: '^(artist|singer|author|director|directed by|actors?|starring|cast)( name)?$|^(recipient|receiver|payee|contact|customer|guest|passenger|patient|doctor|dentist|stylist|therapist|driver)( account)?( name)?$'
title: '^(song|track|album|movie|film|book)( name| title)?$|^title$'
genre: 'genre'
music: 'music|song|track|album'
vague: '^(name|number|type)$'
stop: 'station|airport|terminal|address|\bstop\b|pick ?up location|event location'

# A pattern over the words of an intent's name. A transaction that matches creates something new, so it is not about
# an entity that a search found.
creates: '^(add|create|set|new|register|compose|write|post)\b'
