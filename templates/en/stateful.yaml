# English: what is said with stateful services, and how their slots and `say` lines are worded.
language: en

user:
  forgot:
    - "I don't remember the {{ labels }}."
    - "I don't have the {{ labels }} handy."
    - "Sorry, I can't find the {{ labels }}."
    - "I'm not sure about the {{ labels }}."
    - "I've forgotten the {{ labels }}, sorry."
    - polite: "I'm afraid I don't have the {{ labels }} with me."
  clarify: ["{{ value }}.", "{{ value }}.", "I mean {{ value }}.", "I meant {{ value }}.", "It's {{ value }}.", "{{ value }}, please.", "Oh, sorry. {{ value }}."]
  insist:
    - Can't you make an exception?
    - Please, I really need this done.
    - Are you sure? Please try anyway.
    - That's frustrating. Is there no way to do it?
    - I understand, but I still want it done.
    - polite: Could you possibly make an exception this once?
    - casual: Come on, can't you just do it?

system:
  identify:
    - "To find your account, I need your {{ labels }}."
    - "Could I have your {{ labels }}, so that I can find your account?"
    - "Could you give me your {{ labels }}, so that I can locate your account?"
    - "I need to verify your identity. May I have your {{ labels }}?"
    - "Please give me your {{ labels }} so that I can look you up."
  not_found: ["{{ sorry }}, I can't find that in our records.", "{{ sorry }}, that doesn't match anything we have.", "Hmm, I don't see that in our records."]
  which: ["Do you mean {{ options }}?", "Is that {{ options }}?", "Which one do you mean: {{ options }}?", "I see more than one. Do you mean {{ options }}?"]
  options:
    - =1: ["I can offer {{ options }}. Would that do?", "What would work is {{ options }}. Would you like that?"]
    - "I can offer {{ options }}. Which would you like?"
    - "You can choose {{ options }}."
    - "Would {{ options }} work for you?"
  refuse:
    - "{{ sorry }}, I can't do that, because {{ reason }}."
    - "{{ sorry }}, that isn't possible, because {{ reason }}."
    - "I'm afraid I can't, as {{ reason }}."
    - "I'm sorry, but {{ reason }}, so I can't do that."
  hand_over: [I'm passing you to a colleague now., "I've transferred you, and a colleague will be with you shortly.", A human agent will take over from here.]

goal:
  otherwise: "If that is not possible, you want to {{ task.you }}."

derive:
  # A schema's `say` is written as the user speaks. These give the system's side of it.
  second_person: {my: your, My: Your, me: you, mine: yours, myself: yourself}
  task_forms: [you, that_you]
  intents:
    - match: {hands_over: "yes"}
      say:
        system.offer_intent: [only: [Would you like me to transfer you to a human agent?, Would you like to speak to one of my colleagues?, "I can pass you to a human agent. Shall I?"]]
        user.accept_intent: [only: ["Yes, please.", "{{ yes }}, please transfer me.", "{{ yes }}, let me talk to someone."]]
    # "No, cancel that" would be a yes here.
    - match: {name: '^cancel\b'}
      say: {user.cancel: [only: ["Actually, no. I'll keep it.", "No, I've changed my mind.", "On second thought, leave it as it is."]]}
