# Only what differs from the defaults needs to stand here.
tasks: {1: 1}
rates:
  follow_up: 0.8     # a search goes on to a booking
  fails_first: 0.2   # the first choice is not to be had
