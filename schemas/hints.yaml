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
# What a chat application writes under a person's name in place of a message.
chat_notices: [this message was deleted, you deleted this message, missed voice call, missed video call, waiting for this message]
months: [january, february, march, april, may, june, july, august, september, october, november, december]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]

# Patterns over the words of a slot's name, in lower case.
money: 'price|fare|cost|fee\b|rent\b|balance|amount|salary|budget|charge|payment|deposit|premium\b|refund|\btip\b|income|co ?pay|deductible|tuition|\b(tax|bal|amt)$|^(grand |order |sub ?)?total( due)?$'
identifier: 'phone|mobile|post ?code|\bzip\b|\bref\b|reference|\bid\b|^\w+[^aeiou]id$|\bcode\b|\bpin\b|\biban\b|\bisbn\b|\bsku\b|(account|order|card|ticket|tracking|policy|booking|confirmation|flight|serial|member|customer|invoice|claim|case) (number|no)$'
name: '\bname$|^title$|\btitle$'
contact: 'address|phone|mobile|post ?code|\bzip\b|e ?mail|website|\burl\b|hours'
phone: 'phone|mobile|\b(tel|cell|fax|msisdn|whatsapp)\b|(contact|callback) (number|no)$'
address: 'address'
place: '\b(city|town|area|location|region|district|country)\b'
origin: '^from\b|\bfrom$|origin|^(departure|pick ?up)$|^(source|pick ?up|start(ing)?|departure) (city|town|station|airport|location|place|point|port|address|stop|account|currency|language)'
destination: '^to\b|\bto$|destination|^drop ?off$|^(target|drop ?off|end(ing)?|arrival) (city|town|station|airport|location|place|point|port|address|stop|account|currency|language)'
start: 'check ?in|start|begin|pick ?up|depart|leav|\bfrom\b|outbound|onward'
end: 'check ?out|\bend|finish|drop ?off|return|arriv|\buntil\b|^to\b|\bto$|inbound|\bdue\b'
party: 'people|person|party|guests|passengers|travell?ers|riders|adults|group size|(of|num) (seats|tickets)|^(seats|tickets)$'
city: '\b(city|town)\b'
not_place: 'account|currency|language|assigned|\b(user|name|e ?mail|format|unit|status)\b'
# What something costs, and a slot of a stateful service that is money although no value in the schema shows it.
price: 'price|fare|cost|fee\b|rent\b|\brate\b|charge|premium\b|tuition'
amount: '\b(price|fare|cost|fee|balance|amount|total|subtotal|tax|copay|premium)( due| paid| owed| difference)?$'
total: 'total'
quantity: '\b(qty|quantity|count|num|number of|units|nights|days|hours|weeks|months)\b'
least: '\bmin(imum)? | min(imum)?$'
most: '\bmax(imum)? | max(imum)?$'
subclass: '\bsub ?'
status: '\b(status|stage|state)$'
# Dates that users do not choose: dates of past events, and expiry dates.
past: 'birth(date|day)?$|\bbirth\b|\bborn\b|\bdob\b|found(ed|ing|ation)|establish|\bbuilt\b|purchase|\bbought\b|\bissued?\b|\bcreated\b|\bupdated\b|\bjoin(ed|ing)\b|\bhired\b|registered|\bopened\b|\bordered\b|\bsince\b|^last\b|^(order|invoice|transaction|incident|accident) date$|^date of (order|incident|accident|loss)$'
expiry: 'expir|\bexp\b|valid (until|to|thru|through)|\breleased?\b|publi(shed|cation)'
# These patterns show what a slot holds when its only values come from seed dialogues.
date: '\b(date|day)$|^date\b'
time: '\btime$|^time\b'
person: '^(artist|singer|author|director|directed by|actors?|starring|cast)( name)?$|^(recipient|receiver|payee|contact|customer|guest|passenger|patient|doctor|dentist|stylist|therapist|driver)( account)?( name)?$'
title: '^(song|track|album|movie|film|book)( name| title)?$|^title$'
label: '\b(alarm|reminder|timer|task|to ?do|note) (name|title|label)$'
# Seeds in another language often replace these values with local ones, instead of translating them.
localized: '\b(language|currency|country|nationality|city|airlines?|company|brand|provider|agency)$'
genre: 'genre'
music: 'music|song|track|album'
vague: '^(name|number|type)$'
stop: 'station|airport|terminal|address|\bstop\b|pick ?up location|event location'

# A pattern over the words of an intent's name. A transaction that matches creates something new, so it is not about
# an entity that a search found.
creates: '^(add|create|set|new|register|compose|write|post)\b'
# A transaction that matches cancels something, so no later task of the dialogue is about that thing.
cancels: '^(cancel|withdraw|delete|remove|close|terminate|revoke)\b|\b(cancel|cancell?ation|withdraw|delete|close)$'

# The topics of requests that are out of scope. A pack has templates for each, under `user.other`. A topic is not used
# if a name or a description anywhere in the schema matches `unless`.
topics:
  - {name: hours, unless: 'hours|\bopen(ing|s)? (time|at|until)|clos(es|ing)'}
  - {name: complaint, unless: 'complain|feedback|grievance|dispute|\b(issue|problem|ticket create)|support ticket'}
  - {name: person, unless: 'human|\bagent|escalat|call ?back|representative|operator', needs: no_hand_over}
  - {name: app, unless: '\bapps?\b|website|portal|log ?in|password|\bpwd\b'}
  - {name: contact_details, unless: '(update|change|modify|edit|set)\b.*\b(contact|phone|e ?mail|profile|account|details)'}
  - {name: mailing_list, unless: 'newsletter|subscri|mailing|marketing|opt out|notification'}
  - {name: jobs, unless: '\bjobs?\b|career|hiring|vacanc|recruit|employee'}
  - {name: cancel, unless: 'cancel|withdraw|delet|remov|revers|\bvoid|undo|terminat|revok|\bclose', needs: transaction}
  - {name: refund, unless: 'refund|reimburs|\breturn|money back|dispute|credit', needs: payment}
  - {name: invoice, unless: 'invoice|receipt|\bbill|statement', needs: payment}
  - {name: discount, unless: 'discount|coupon|promo|voucher|loyalty|\bdeals?\b|concession', needs: payment}
