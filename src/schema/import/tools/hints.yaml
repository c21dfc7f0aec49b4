# The words from which dialogen guesses what tool definitions do not say.

# Patterns over the words of a tool's name. Any other tool is taken to be a transaction.
searches: '^(search|find|list|browse|recommend|suggest|discover)\b|\bsearch$'
reads: '^(get|check|look ?up|fetch|read|show|view|retrieve|query|track|calculate|compute|convert|estimate|count|describe|is|has)\b|\b(lookup|status|info|get)$'
creates: '^(create|add|new|open|book|place|submit|register|insert)\b'
deletes: '^(delete|remove|destroy)$'

# The word after the subject of a name, as in `find_hotels_by_city`.
after_subject: '^(by|for|in|near|from|to|with|of|on|at)$'

# Patterns over the words of a parameter's name.
date: '^date$|\bdate$|^check (in|out)$'
time: '^time$|\btime$'
at_most: '^max(imum)? | max(imum)?$'
at_least: '^min(imum)? | min(imum)?$'

# Patterns over the words of OpenAPI's path segments, parameters and fields.
# A segment that names no resource.
path_prefix: '^(api|rest|rpc|json|v\d\w*( \d+)*)$'
# A path parameter, and a field, whose name does not say what it belongs to.
general_key: '^(id|uuid|guid|key|name|slug|code|number|sku|ref)$'
general_field: '^(id|name|title|type|email|phone|status|code|amount|value)$'
# What controls the pages of a list, and what counts its members.
paging: '\b(page|limit|offset|cursor|sort|order by|skip|next|previous|prev|more|token|expand|fields|include)\b|^(order|size|after|before)$'
count: '\b(total|count)\b'
# What people do not say or want to hear.
unspoken: '\b(id|ids|uuid|urls?|uri|href|link|etag|token|password|secret|hash|object|version|metadata|updated|modified|ok|success)\b'
# The field that says at which stage a record is, and the text of an error.
state: '\b(status|state|stage)$'
error_message: '\b(message|msg|detail|description|title|error|reason)s?$'
# A stage at which a record is finished, and the actions that are still possible then.
finished: '^(cancell?ed|completed?|delivered|closed|done|sold|adopted|expired|refunded|returned|rejected|failed|archived)$'
after_finish: '^(reopen|open|refund|return|restore|archive|activate|retry|close)$'

# What a customer asks of an operation on a resource. THE_THING is a certain record, and ACTION the end of the path.
tasks:
  list: ["look up the THINGS {{ details }}", look up the THINGS]
  get: ["check on THE_THING {{ details }}", check on A_THING]
  get_part: ["check the ACTION of THE_THING {{ details }}", check the ACTION of A_THING]
  create: ["add A_THING {{ details }}", add A_THING]
  update: ["update THE_THING {{ details }}", update A_THING]
  delete: ["delete THE_THING {{ details }}", delete A_THING]
  act: ["ACTION THE_THING {{ details }}", ACTION A_THING]

# Names for the rows of a table.
names: [Alder, Birch, Cedar, Dogwood, Elm, Fir, Ginkgo, Hazel, Ivy, Juniper, Kapok, Larch]
