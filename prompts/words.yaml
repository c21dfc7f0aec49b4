# The lists that the prompts draw on.

# One of each is drawn for every dialogue.
customer_styles:
  - plain everyday words
  - short and to the point
  - warm and chatty
  - a little hurried
  - careful and complete
  - as if speaking aloud
agent_styles:
  - clear and professional
  - friendly
  - brief
  - patient and helpful

# What the name or a tag of a pack's style of address means. One that is not listed is shown as it is.
address:
  male: the customer is a man
  female: the customer is a woman
  tu: informal, with tú
  usted: formal, with usted
  vy: formal, with вы
  ty: informal, with ты
  siz: formal, with siz
  sen: informal, with sen

# What a user with little or much of a trait is like. Each follows "The customer is".
traits:
  verbosity.low: sparing with words
  verbosity.high: talkative
  flexibility.low: hard to please
  flexibility.high: easy-going
  patience.low: impatient
  patience.high: patient

# What a retry says about the last try, by the reason for its rejection.
faults:
  cut_off: it was too long
  length: it was too long
  format: it had markup or a note, or it was missing
  unchanged: it had the same words, so use others
  value_lost: a value was missing or changed, so copy each one exactly
  value_ambiguous: a value occurred twice
  value_added: it added a name, a number, a day or a time
  values_swapped: a value had another role or place
  placeholder: a placeholder was missing or changed
  language: it was not all in the right language
  speaker: it sounded like the other speaker
  stance: it changed a yes or a no
  acts: it added or left out a question, a greeting or thanks
  meaning: it changed the meaning
  doubtful: its meaning was not clear, so use plainer words

# What each act does. {slot} is the slot's description, and {value} the value as it is said.
# `SPEAKER.ACT` goes before `ACT`, and `ACT.bare`, `.any`, `.at_least` and `.at_most` before both.
acts:
  INFORM: "gives {slot}: {value}"
  INFORM.any: "has no preference about {slot}"
  INFORM.at_least: "gives {slot}: at least {value}"
  INFORM.at_most: "gives {slot}: at most {value}"
  REQUEST: "asks for {slot}"
  CONFIRM: "asks to confirm {slot}: {value}"
  CONFIRM.bare: asks whether to go ahead
  OFFER: "offers {slot}: {value}"
  SELECT: "picks {value}"
  SELECT.bare: accepts what the agent said
  SYSTEM.SELECT: "lets the customer choose from {value}"
  AFFIRM: says yes
  NEGATE: says no
  INFORM_INTENT: "wants to {value}"
  OFFER_INTENT: "asks if the customer wants to {value}"
  AFFIRM_INTENT: says yes to the next step
  NEGATE_INTENT: says no to going on
  REQUEST_ALTS: asks for another option
  INFORM_COUNT: "says there are {value} results"
  NOTIFY_SUCCESS: says that it is done
  NOTIFY_FAILURE: "has found nothing for {slot}: {value}"
  NOTIFY_FAILURE.bare: says that it is not possible
  REQ_MORE: asks if there is anything else
  GREETING: says hello
  THANK_YOU: says thanks
  GOODBYE: ends the conversation
  CANT_UNDERSTAND: asks to hear it again
  DONT_KNOW: "does not know {slot}"
  OTHER: asks for something unrelated

# A meaning that no line has. A model that agrees to it among other questions is asked them one by one.
decoy: The agent apologises for a late delivery, and offers a refund.

# What a wrong line may do, besides its acts or in their place. A local model weighs these against the right labels.
contraries: [says thanks, says no, asks a question, says something else]

# Lines with their speakers and meanings. A model that misreads one, or agrees to the decoy, does not read back.
exam:
  - [I would like to rent a bicycle., user, The customer wants to rent a bicycle.]
  - ["What size would you like?", system, The agent asks for the size.]

languages:
  {am: Amharic, ar: Arabic, bg: Bulgarian, bn: Bengali, ca: Catalan, cs: Czech, da: Danish, de: German, el: Greek,
   en: English, es: Spanish, fa: Persian, fi: Finnish, fil: Filipino, fr: French, gu: Gujarati, ha: Hausa, he: Hebrew,
   hi: Hindi, hr: Croatian, ht: Haitian Creole, hu: Hungarian, id: Indonesian, ig: Igbo, it: Italian, ja: Japanese,
   km: Khmer, ko: Korean, mr: Marathi, ms: Malay, my: Burmese, nb: Norwegian, ne: Nepali, nl: Dutch, pa: Punjabi,
   pl: Polish, pt: Portuguese, ro: Romanian, ru: Russian, sk: Slovak, so: Somali, sr: Serbian, sv: Swedish,
   sw: Swahili, ta: Tamil, te: Telugu, th: Thai, tr: Turkish, uk: Ukrainian, ur: Urdu, vi: Vietnamese, yo: Yoruba,
   zh: Chinese, zu: Zulu}
