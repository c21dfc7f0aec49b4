# The words from which dialogen guesses what tool definitions leave unsaid.

# Patterns over the words of a tool's name. Any other tool is taken to be a transaction.
searches: '^(search|find|list|browse|recommend|suggest|discover)\b|\bsearch$'
reads: '^(get|check|look ?up|fetch|read|show|view|retrieve|query|track|calculate|compute|convert|estimate|count|describe|is|has)\b|\b(lookup|status|info|get)$'

# Where its subject ends, as in `find_hotels_by_city`.
after_subject: '^(by|for|in|near|from|to|with|of|on|at)$'

# Patterns over the words of a parameter's name.
date: '^date$|\bdate$|^check (in|out)$'
time: '^time$|\btime$'
at_most: '^max(imum)? | max(imum)?$'
at_least: '^min(imum)? | min(imum)?$'

# Values to start from, for `init --from`. The first pattern that fits a format or a name is taken.
samples:
  - ['^date time$', ['2027-03-05T09:00:00Z', '2027-03-08T14:30:00Z', '2027-03-11T18:00:00Z']]
  - ['^uuid$', [3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b, 7c9e6679-1b2a-4c3d-8e4f-5a6b7c8d9e0f]]
  - ['e ?mail', [ana@example.com, li.wei@example.org, omar@example.net, june@example.com]]
  - ['\bur[il]\b|website', ['https://example.com/a', 'https://example.org/b', 'https://example.net/c']]
  - ['address|street', [12 Mill Lane, 48 Harbour Road, 7 Orchard Street, 230 Station Avenue]]
  - ['country', [Kenya, Poland, Chile, Vietnam]]
  - ['currency', [USD, EUR, GBP, JPY]]
  - ['\b(city|town|location|origin|destination)\b', [Lisbon, Nairobi, Osaka, Denver]]
  - ['^(customer|guest|patient|passenger|user|full|contact|recipient) name$|^recipient$', [Ana Silva, Li Wei, Omar Haddad, June Park]]

# For the rows of a table.
names: [Alder, Birch, Cedar, Dogwood, Elm, Fir, Ginkgo, Hazel, Ivy, Juniper, Kapok, Larch]
