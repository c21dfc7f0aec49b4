language: en
service: bank

tasks:
  check_balance:
    default: ["check my balance {{ details }}", "check my account balance", "look up my bank balance", "see how much money I have {{ details }}", "check my {{ account_type }} balance", "check the balance of my {{ account_type }} account"]
    you: ["check your balance {{ details }}"]
    ing: ["checking my balance {{ details }}"]
    want: ["know the balance {{ details }}", "know how much is left {{ details }}"]
    do: ["tell me my balance {{ details }}", "tell me how much I have {{ details }}", "show me my {{ account_type }} balance"]
  transfer_money:
    default: ["make a transfer {{ details }}", "send some money", "transfer some money", "send {{ amount }} {{ details }}", "transfer {{ amount }} {{ details }}", "send {{ recipient }} some money"]
    you: ["make a transfer {{ details }}", "send {{ amount }} {{ details }}", "transfer {{ amount }} {{ details }}"]
    that: ["make a transfer {{ details }}", "send {{ amount }} {{ details }}"]
    that_you: [make a transfer, transfer some money]
    done: [sent the money, made the transfer]
    topic: the transfer
    thing_you: ["a transfer {{ details }}"]
    ing: ["making a transfer {{ details }}", "sending {{ amount }} {{ details }}"]
    want: ["pay someone", "pay {{ recipient }} {{ amount }} {{ details }}"]

user:
  intent:
    - check_balance: ["What's my balance {{ details }}?", "How much money do I have {{ details }}?", "How much is in my {{ account_type }} account?", "{{ id_like }} {{ task }}.", "{{ can_you }} {{ task.do }}?"]
  instead:
    - check_balance: ["And my {{ account_type }} account?", "What about {{ account_type }}?", "How much is in {{ account_type }}?"]
  amend: ["{{ no }}, make it {{ amount }}.", "No, send {{ amount }} instead.", "{{ no }}, send it to {{ recipient }} instead.", "No, take it from my {{ account_type }} account."]
  answer: ["{{ amount }} {{ details }}.", "Send {{ amount }} {{ details }}.", "{{ sentences }}"]

system:
  success: [The transfer is complete., The money is on its way., I've sent the money., Your transfer went through.]
  failure: ["{{ sorry }}, the bank declined the transfer.", "{{ sorry }}, the transfer didn't go through."]

reasons:
  enough_money: [there isn't enough money in that account, the balance of that account is too low]

slots:
  amount:
    label: amount
    chosen: yes
    phrase: "for {{ value }}"
    tell: ["Send {{ value }}.", "The amount is {{ value }}.", "I want to send {{ value }}.", "Make it {{ value }}."]
    ask: ["How much would you like to send?", "What amount?", "How much should I transfer?"]
  recipient:
    label: recipient
    phrase: "to {{ value }}"
    tell: ["Send it to {{ value }}.", "It's for {{ value }}.", "The money goes to {{ value }}.", "I'm paying {{ value }}."]
    ask: ["Who is it for?", "Who should get the money?", "Who would you like to send it to?"]
  account_type:
    label: account
    phrase:
      - check_balance: [user: ["in my {{ value }} account", "in {{ value }}"], system: "in your {{ value }} account"]
      - transfer_money: [user: ["from my {{ value }} account", "from {{ value }}"], system: "from your {{ value }} account"]
    tell: [check_balance: ["It's my {{ value }} account.", "Check my {{ value }} account."], transfer_money: ["Use my {{ value }} account.", "Take it from {{ value }}."], asked: ["My {{ value }} account.", "The {{ value }} one."]]
    ask: ["Which account?", check_balance: "Which account should I check?", transfer_money: ["Which account should it come from?", "From which account?"]]
  balance:
    label: balance
    answer: ["Your balance is {{ value }}.", "You have {{ value }} in that account.", "That account holds {{ value }}.", "The balance is {{ value }}."]
  reference:
    label: reference number
    question: ["What's the reference number?", "Can I have a reference for the transfer?", "Is there a confirmation number?"]
    answer: ["The reference number is {{ value }}.", "Your reference is {{ value }}."]
