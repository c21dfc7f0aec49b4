# English: remarks with which a turn reacts to what has just happened.
language: en

user:
  reaction:
    - failed: [That's a shame., That's too bad., Oh well., "Oh, that's a pity.", "Ah, I see.", Hmm.]
  other: [Are you hiring at the moment?, Could you take me off your mailing list?]

system:
  reaction:
    - thanked: [You're welcome., You're welcome!, You're very welcome., My pleasure., Happy to help., Glad I could help., Any time., {polite: You're most welcome., casual: No worries!}]
    - declined: [No problem., That's fine., Understood., Not a problem., {polite: Very well., casual: No worries.}]
    - failed: [I'm sorry I couldn't help with that., Sorry about that., {polite: I apologize for the inconvenience.}]
