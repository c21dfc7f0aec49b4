# List only what differs from the defaults.
tasks: {1: 1}
rates:
  follow_up: 0.8     # a search goes on to a booking
  fails_first: 0.2   # the first choice is unavailable
