# The rules of `convert --vary-descriptions`, by the language of the schema. Those under `any` apply to every language.
#
# synonyms      Groups of words that can replace each other. A group is not used in a service whose slots or intents
#               have different members of it.
# verbs         The same, for the start of an intent's name or description.
# slot_names, slot_descriptions, intent_names, intent_descriptions
#               A pattern, and templates for a text that matches it. A text starts in lower case, and a name is its
#               words. A template has the pattern's groups ({0}, {1}), {service}, {name}, {description} and {values}.
#               It is not used if one of them is empty. It must keep all that tells one slot from another.
# corrections   A pattern and its replacement, applied after the synonyms.

any:
  slot_names: &names
    - ['.+', ["{service} {0}", "{description}"]]
  intent_names: *names
  slot_descriptions:
    - ['.+', ["{name}: {0}", "{0} ({values}, …)", "{0} ({service})"]]
  intent_descriptions:
    - ['.+', ["{name}: {0}", "{0} ({service})"]]

en:
  synonyms:
    - [price, cost]
    - [fee, charge]
    - [amount, sum]
    - [city, town]
    - [area, district, neighborhood]
    - [location, place]
    - [date, day]
    - [kind, type, sort]
    - [category, class]
    - [rating, score]
    - [phone, telephone]
    - [people, persons]
    - [passengers, travelers]
    - [party, group]
    - [customer, client]
    - [doctor, physician]
    - [recipient, receiver]
    - [booking, reservation]
    - [movie, film]
    - [movies, films]
    - [theater, cinema]
    - [taxi, cab]
    - [ride, trip]
    - [car, vehicle]
    - [shop, store]
    - [restaurant, eatery]
    - [item, article]
    - [song, track]
    - [problem, issue]
    - [id, identifier]
    - [zip code, postal code]
    - [budget, spending limit]
    - [duration, length of time]
    - [maximum, highest]
    - [minimum, lowest]
    - [usual, typical, normal]
    - [total, overall]
    - [outdoor, open-air]
    - [starts, begins]
    - [ends, finishes]
    - [leaves, departs]
    - [allowed, permitted]
    - [needed, required]
    - [given, specified]
    - [preferred, desired]
    - [one person, each person]
  verbs:
    - [find, search for, look for]
    - [book, reserve]
    - [buy, purchase]
    - [get, retrieve, obtain]
    - [show, display]
    - [change, modify, alter]
    - [cancel, call off]
    - [remove, delete]
    - [schedule, arrange]
    - [rent, hire]
    - [start, begin]
    - [choose, select]
  slot_names:
    - ['^(?:number of|num) (.+)', ["{1} count", "how many {1}"]]
    - ['^(\w+) (name|type|size)$', ["{2} of {1}"]]
    - ['^(\w+) of (?:the )?(\w+)$', ["{2} {1}"]]
    - ['^\w+$', ["{0} value", "{0} info"]]
  intent_names:
    - ['.+', ["{0} request", "want to {0}"]]
  slot_descriptions:
    - ['^(\w+) of the (\w*[^\Ws])$', ["the {2}'s {1}", "{2} {1}", "the {1} of this {2}"]]
    - ['^(?:the )?number of (\w+)$', ["how many {1} there are", "the count of {1}"]]
    - ['^(?:the )?name of (the .+)', ["what {1} is called"]]
    - ['^whether (.+)', ["true if {1}", "says if {1}", "whether or not {1}"]]
    - ['^(?:the )?((?:[^w\W]|w[^h])\w*(?: \w+)? of .+)', ["gives the {1}", "this is the {1}"]]
    - ['.+', ["{0}, such as {values}", "this field holds: {0}"]]
  intent_descriptions:
    - ['^\w*[^\Ws] .+', ["the user wants to {0}", "a request to {0}", "help the user {0}"]]
  corrections:
    - ['\ba (a|e[^u]|i|o[^n])', ["an {1}"]]
    - ['\ban ([b-df-gj-np-tv-z][a-z])', ["a {1}"]]
