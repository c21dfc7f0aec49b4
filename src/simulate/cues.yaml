# Patterns that show what one sentence of an assistant does, by language. They are model-written, and ignore case.
# The labeller always chooses some acts, even for a sentence unlike any that it has learned from. So the customer
# acts on a request, a confirmation or an offer only if a sentence of that kind supports it.
en:
  # The sentence asks for something, although it has no question mark.
  asks: '\b(please|kindly|let me know|tell me|(i|we)(''ll| will| just| also| still| first)* (need|require))\b'
  # A yes cannot answer it.
  open: '(^|[,:] |\b(and|but|so|or) )(why|what|which|how|when|where|who|whom)\b|\b(provide|give me|share|tell me|enter|specify|clarify|choose|select|(may|can|could) i (have|get|ask)|do you (have|know)|(need|require) (your|an?|some|more|the following|to know|to verify)|let me know (the|your|why|what|which|how|when|where|who))\b'
  # It asks for a yes to a change.
  confirms: '\b(proceed|go ahead|confirm|your confirmation|are you sure|(shall|should|may) i|(do|book) (it|that|this|so)|yes ?(/|or) ?.?no|(reply|say|type|respond|answer)( with)? .?yes)\b|\b(correct|correctly|right|ok|okay|good|accurate|in order)\?'
  # It may ask for a value as well as for a yes.
  verifies: '\b(confirm|verify|check) (your|the)\b'
  # It proposes something, which may be the customer's request or anything else.
  proposes: '\b(would you (still |also )?(like|prefer)|do you (still |also )?(want|need|wish))\b'
  offers_more: '\b((anything|something) (else|further|more)|else (i|we) can|(further|more|additional) (help|assistance|questions)|any other)\b'
  hands_over: '\b((transfer|connect|pass|put) you|(human|live) (agent|representative)|(speak|talk) (to|with))\b'
  refuses: '\b(can ?not|can''t|could(n''t| not)|won''t be able|unable|unfortunately|insufficient|ineligible|unavailable|failed|(not|no longer|\w+n''t)( currently)? (able|possible|eligible|allowed|available|permitted|found|sufficient)|(not|\w+n''t)( have)? (enough|sufficient)|out of stock|sold out|no (results|matches|matching))\b'
  succeeds: '\b(successfully|(has|have) been \w+ed)\b'
  # These words say nothing about a slot or a task.
  function_words: [a, an, the, i, i'd, i'm, me, my, you, your, you'd, it, it's, is, are, be, do, to, of, for, in, on, at, and, or, that, this, what, what's, which, how, can, could, would, will, should, may, like, want, need, have, please, give, tell, get, one, so]
