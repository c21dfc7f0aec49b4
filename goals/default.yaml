# The default mix of goals. A file of your own, given with --goals, needs only what it changes.

# How many tasks a dialogue has, by weight.
tasks: {1: 45, 2: 40, 3: 15}

rates:
  # Goals.
  follow_up: 0.7      # a search or lookup goes on to the next step, such as a booking
  carry_over: 0.75    # a later task takes values from the one before
  fails_first: 0.15   # a task's first choice is unavailable, and the user has an alternative
  wishes: 0.35        # the user has a constraint on an optional slot
  any: 0.06           # the user says without being asked that an optional slot does not matter
  changes_mind: 0.15  # a task has a value that the user changes
  changes_together: 0.25 # a change of mind has a second value
  requests: 0.55      # the user asks about a detail; the same rate then applies to a second one
  # Events during the dialogue.
  greets: 0.3         # the user begins with a greeting
  corrects: 0.03      # the user says a wrong value and corrects it in the same turn
  out_of_scope: 0.015 # at a pause, the user asks for something that no service does
  misheard: 0.02      # the system does not understand a statement
  gives_up: 0.02      # after a question or a failure, a user with no patience abandons the task
  cancels: 0.03       # the user says no to a confirmation, or to all that is offered
  asks_again: 0       # after a lookup, the user gives a new value as a request for an alternative
  wants_cheaper: 0.15 # the user finds the price of the first offer too high, and asks for something cheaper
  guesses: 0.3        # a question about a category or a price is a guess, such as "Is it expensive?"
  asks_together: 0.35 # the system adds a further missing slot to its question, up to three
  asks_optional: 0.22 # before a search, the system asks for an optional slot; about four times as often if it has no value
  thanks_for_answer: 0.4 # the user ends a lookup with thanks, and does not select its answer
  confirms_briefly: 0.5 # a confirmation leaves out some of the values that the user has just stated
  refused: 0.04       # the service rejects a transaction, and the user has no alternative
  # Stateful services.
  forbidden: 0.16     # a task asks for something that the policy forbids
  insists: 0.4        # after a refusal with no alternative, the customer asks again
  forgets: 0.25       # the customer does not know an id, or the first detail that would identify them
  mistypes: 0.06      # the customer mistypes an id, an e-mail address or a street address
  vague: 0.3          # the customer gives a description that may fit several things

# Kinds of user. Each trait is drawn at random near the given number, between 0 and 1.
users:
  terse: {weight: 3, verbosity: 0.15, flexibility: 0.6, patience: 0.6}
  forthcoming: {weight: 4, verbosity: 0.6, flexibility: 0.6, patience: 0.75}
  picky: {weight: 2, verbosity: 0.4, flexibility: 0.2, patience: 0.8}
  hurried: {weight: 1, verbosity: 0.85, flexibility: 0.8, patience: 0.2}
