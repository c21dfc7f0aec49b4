# The kinds of value that `augment` recognises. A slot gets the first kind whose pattern matches its name.
#
# slots:     a pattern over the words of a slot's name, in lower case. A match is enough.
# vague:     a pattern whose match counts only if the examples confirm it.
# signs:     the lists whose items, inside an example, show this kind.
# shape:     a pattern that shows this kind in an example.
# proper:    the values are proper names, so capital letters in the examples confirm a vague name.
# values:    the lists that supply new values, each with its weight.
# numbers:   how the numbers inside an example are varied.
# words:     the lists whose items replace each other inside an example.
# framed:    a new value may take words that several examples share, such as "Hotel".
kinds:
  - name: bill
    slots: '\b(bill|biller|utility|subscription)( type| name)?$'
    values: {utilities: 1}
    framed: true
  # A slot of this kind gets no new values.
  - name: listed
    slots: '\b(type|kind|category|unit|period|mode|status|level|stars|score|class|method|zone|frequency)$|^(type|kind) of\b|\brating\b'
  - name: datetime
    slots: '\b(date ?time|time ?stamp|when)\b|date (and|or) time'
    signs: [relative_days, past_days, weekdays, months]
    values: {relative_days: 6, past_days: 4, weekdays: 5, dates: 3, months: 1, day_offsets: 2, times: 2}
    numbers: clock
    words: [months, weekdays, number_words]
  - name: date
    slots: '\b(date|weekday|birthday|deadline)$|^date\b'
    vague: '\b(day|check ?in|check ?out)\b'
    signs: [relative_days, past_days, weekdays, months]
    values: {relative_days: 6, past_days: 4, weekdays: 5, dates: 3, months: 1, day_offsets: 2}
    numbers: calendar
    words: [months, weekdays, number_words]
  - name: time
    slots: '^time$|^(start|end|departure|arrival|pick ?up|booking|reservation|alarm|appointment|meeting|show) time$'
    vague: '\b(time|hour)\b'
    shape: '\d[:h፡]\d\d|(?i:\d ?[ap]\.?m\b)'
    values: {times: 1}
    numbers: clock
    words: [number_words]
  - name: currency
    slots: '\bcurrency\b'
    signs: [currencies, currency_words]
    shape: '^\p{Sc}$'
    values: {currencies: 1, currency_words: 1}
  - name: money
    slots: '\b(money|amount|price|cost|budget|salary|fare|fee)$'
    shape: '\p{Sc} ?\d|\d ?\p{Sc}'
    numbers: amount
    words: [currency_words]
  - name: identifier
    slots: '\b(phone|mobile|pin|id|zip|postcode|otp)( number| no| code)?$|\b(account|order|card|ticket|tracking|flight|invoice|reference) (number|no)$'
    shape: '^\+?\d[\d -]{4,}$'
    numbers: digits
  - name: number
    slots: '^(number|cardinal|quantity|count)$|\b(number|quantity|count)$|^(number of|num)\b'
    vague: '\b(people|guests|persons|passengers|seats|tickets|nights|days|age|duration)\b'
    shape: '^\d+$'
    values: {small_numbers: 1}
    numbers: amount
  - name: country
    slots: '\b(country|nation)( name)?$'
    signs: [countries]
    values: {countries: 1, large_countries: 1}
    proper: true
  - name: city
    slots: '\b(city|town|province)\b'
    signs: [cities, places]
    values: {cities: 2, places: 1}
    proper: true
  - name: place
    slots: '^(place name|gpe)$'
    vague: '\b(place|location|loc|destination|origin|departure|region|area)\b'
    signs: [cities, places, countries]
    values: {cities: 3, places: 2, countries: 1}
    proper: true
  - name: language
    slots: '^((source|target) )?language name$'
    vague: '\b(language|lang)\b'
    signs: [languages]
    values: {languages: 1}
    framed: true
  - name: artist
    slots: '\b(artist|singer|musician|author|actor|director|composer)( name)?$|\bfull name$'
    values: {full_names: 2, given_names: 1}
    proper: true
  - name: person
    slots: '^((first|given|user) )?name$|^per$|\b(person|personal|contact|recipient|receiver|payee|friend)( name)?$|\b(customer|guest|patient|passenger) name$'
    values: {given_names: 5, people: 4, full_names: 1}
    proper: true
  - name: music_genre
    slots: '\b(music|song) genre$'
    vague: '\bgenre$'
    signs: [music_genres]
    values: {music_genres: 1}
  - name: food
    slots: '\b(food|dish|ingredient)( name| item)?$'
    values: {foods: 1}
  - name: product
    slots: '\b(shopping item|goods|merchandise)$'
    vague: '\b(product|item)( name)?$'
    signs: [products]
    values: {products: 1}
  - name: title
    slots: '\b(song|track|album|playlist|movie|film|book|podcast|audiobook|game)( name| title)?$'
    vague: '\btitle$|\b(object|entity|work|show) name$'
    values: {titles: 1}
    proper: true
  - name: business
    slots: '\b(restaurant|hotel|bank|business|company|shop|store|airline|brand|merchant|organi[sz]ation|org)( name)?$'
    vague: '\b(name|service|provider|app|agency|venue)$'
    values: {brands: 1}
    proper: true
    framed: true

# CLDR's names in one of these languages are used only if the examples of a slot use them too.
contact_languages: [en, fr, es, pt, ru, ar]
# CLDR has rules that transcribe names from the spelling of this language into some other scripts.
transcribed_from: ia

large_countries: [AE, AU, BR, CA, CN, DE, EG, ES, FR, GB, ID, IN, IT, JP, KE, KR, MX, NG, PK, RU, SA, TR, US, ZA]
languages: [
  af, am, ar, bg, bn, cs, da, de, el, en, es, fa, fi, fr, ha, he, hi, hu, id, ig, it, ja, kk, km, ko, ms, my, ne, nl, "no",
  pa, pl, pt, ro, ru, rw, so, sr, sv, sw, ta, te, th, tr, uk, ur, uz, vi, wo, xh, yo, zh, zu]
currencies: [
  AED, ARS, AUD, BDT, BRL, CAD, CHF, CNY, DKK, EGP, ETB, EUR, GBP, GHS, IDR, INR, JPY, KES, KRW, KWD, MAD, MXN, NGN, NOK,
  PHP, PKR, PLN, QAR, RUB, RWF, SAR, SEK, SGD, THB, TND, TRY, TZS, UAH, UGX, USD, VND, XOF, ZAR]

# An affix often depends on the sound next to it. These letters, without their accents, give the class of that sound.
vowels: aeiouıɛɔəæøаеиоуыэюяіәөүұαεηιουω
voiceless: cçfhkpqsştxкпстфхцчшщқ
