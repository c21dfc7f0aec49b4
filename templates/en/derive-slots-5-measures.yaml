# English slots: prices, ratings, measures, and limits on them.
language: en

derive:
  slots:
    - match: {compare: 'at_least|at_most'}
      edit: {noun: {'^(?:maximum|minimum) | (?:max|min|limit)$': ""}}
    - match: {type: money, compare: at_most}
      say:
        phrase: [at_most: ["for at most {{ value }}", "for no more than {{ value }}", "for {{ value }} or less", "for up to {{ value }}"]]
        tell: [at_most: ["I can spend up to {{ value }}.", "It shouldn't cost more than {{ value }}.", "My budget is {{ value }}.", "I don't want to go over {{ value }}.", "{{ value }} is the most I can pay.", asked: ["{{ value }} at most.", "Up to {{ value }}.", "No more than {{ value }}."]]]
        ask: ["What's your budget?", "What's the most you'd like to pay?"]
        any: [The price doesn't matter., Any price is fine., I don't have a set budget.]
    - match: {type: number, compare: at_least, name: 'rating|score|stars'}
      say: {phrase: [at_least: ["rated {{ value.digits }} or higher", "rated at least {{ value.digits }}"]]}
    - match: {compare: at_least, many: '(?<x>.+)'}
      say: {tell: [at_least: "The number of ${x} should be at least {{ value }}."], ask: "How many ${x} do you need at least?"}
    - match: {compare: at_most, many: '(?<x>.+)'}
      say: {tell: [at_most: "The number of ${x} should be {{ value }} at most."], ask: "How many ${x} at most?"}
    - match: {compare: 'at_least|at_most', type: 'number|money'}
      set: {units: " ${unit}"}
    - set: {units: ""}
    - match: {compare: at_least, type: 'number|money'}
      say:
        tell: [at_least: ["The ${noun} should be at least {{ value }}${units}.", "I need a ${noun} of {{ value }}${units} or more.", "The ${noun} can't be below {{ value }}${units}.", asked: "At least {{ value }}${units}."]]
        ask: "What's your lower limit for the ${noun}?"
    - match: {compare: at_most, type: 'number|money'}
      say:
        tell: [at_most: ["The ${noun} should be at most {{ value }}${units}.", "I need a ${noun} of {{ value }}${units} or less.", "The ${noun} can't be above {{ value }}${units}.", asked: "{{ value }}${units} at most."]]
        ask: "What's your upper limit for the ${noun}?"

    # Prices.
    - match: {type: category, name: 'price ?range|budget|price level|^price$'}
      role: yes
      say:
        label: price range
        phrase: "in the {{ value }} price range"
        tell: ["It should be in the {{ value }} price range.", "I'm looking for something in the {{ value }} range.", "I'd like the prices to be {{ value }}.", "Something {{ value }} in price, please.", "The {{ value }} price range suits me."]
        any: [The price doesn't matter., Any price range is fine., I don't mind what it costs., Price isn't an issue.]
        ask: ["What price range are you looking for?", "Do you have a price range in mind?"]
        question: ["What's the price range?", "How expensive is it?", "How pricey is it?", "What are the prices like?", "Is it expensive?", "What sort of prices do they charge?", "How affordable is it?"]
        answer: ["It's in the {{ value }} price range.", "The price range is {{ value }}."]
    - match: {type: money, name: 'balance'}
      role: yes
      say: {label: balance, question: ["What's the balance?", "How much is in there?"], answer: ["The balance is {{ value }}.", "You have a balance of {{ value }}."]}
    - match: {type: money, name: '^(?:price|cost|rate|fee) per (?<x>[a-z]+)$'}
      role: yes
      say:
        phrase: "for {{ value }} per ${x}"
        question: ["How much is it per ${x}?", "What's the price per ${x}?", "What does it cost per ${x}?", "How much do they charge per ${x}?", "What would I pay for each ${x}?", "{{ can_you }} tell me the price per ${x}?"]
        answer: ["It's {{ value }} per ${x}.", "It costs {{ value }} per ${x}."]
    - match: {type: 'money|text', name: '^(?:(?:total|ticket|ride|monthly|entrance|entry|shipping|delivery|rental) )?(?:price|cost|fare|fee|rent|total)$'}
      role: yes
      say:
        question: ["How much is it?", "How much does it cost?", "What's the ${noun}?", "What will it cost me?", "{{ can_you }} tell me the ${noun}?", "How much will I have to pay?", "What do they charge?", "How much would that be?", "I'd like to know the ${noun}."]
        answer: ["The ${noun} is {{ value }}.", "money, transaction": "The ${noun} comes to {{ value }}."]
    - match: {type: money, name: '^(?:ticket |ride )?(?:price|cost|fare)$'}
      adds: yes
      say: {phrase: "for {{ value }}", answer: ["It costs {{ value }}.", "It's {{ value }}."]}

    # Ratings.
    - match: {type: number, name: '\bstars?\b'}
      role: yes
      set: {task_stars: "${placeholder}"}
      say:
        label: star rating
        phrase: ["rated {{ value }} stars", =1: "rated {{ value }} star"]
        tell: ["It should have {{ value }} stars.", "I'd like a {{ value }} star place.", "I want a {{ value }} star rating.", "Something with {{ value }} stars, please.", "I'm looking for {{ value }} stars.", =1: ["It should have {{ value }} star.", "I'd like a {{ value }} star place."]]
        any: [The star rating doesn't matter., I don't mind how many stars it has., Any number of stars is fine.]
        ask: ["How many stars should it have?", "What star rating would you like?"]
        question: ["How many stars does it have?", "What's its star rating?", "How many stars is it?"]
        answer: ["It has {{ value }} stars.", "It's a {{ value }} star place.", =1: "It has {{ value }} star."]
    - match: {type: number, name: 'rating$|^(?:review )?score$'}
      role: yes
      set: {task_listed: "yes"}
      say:
        label: rating
        phrase: [search: "rated {{ value.digits }}"]
        tell: ["The rating should be {{ value.digits }}.", search: ["It should be rated {{ value.digits }}.", "I'd like a rating of {{ value.digits }}.", "I want one with a {{ value.digits }} rating."]]
        any: [The rating doesn't matter., I don't care about the reviews., Any rating is fine.]
        ask: "What should the rating be?"
        question: ["What's the rating?", "How is it rated?", "What rating does it have?", "How good are the reviews?", "What do people rate it?", "Is it well rated?", "{{ can_you }} tell me the rating?"]
        answer: ["It's rated {{ value.digits }}.", "It has a rating of {{ value.digits }}.", "The rating is {{ value.digits }}."]

    # Measures. These templates are added to those that derive-slots-7-rest.yaml gives any number.
    - match: {type: number, name: '^temperature$'}
      say: {question: ["What's the temperature?", lookup: ["How warm will it be?", "How hot does it get?", "What will the temperature be?", "How many degrees will it be?"]]}
    - match: {type: number, name: '^humidity'}
      say: {question: ["What's the humidity?", "How humid will it be?", "Is it going to be humid?", "What about the humidity?"]}
    - match: {type: number, noun: '^wind speed'}
      say: {question: ["What's the wind speed?", "How windy will it be?", "Is it going to be windy?", "How strong is the wind?"]}
    - match: {noun: '^chance of rain$'}
      say: {question: ["What's the chance of rain?", "Is it going to rain?", "How likely is rain?"]}
    - match: {name: 'wait'}
      say: {question: ["How long is the wait?", "How long will I have to wait?", "What's the ${noun}?"]}
    - match: {name: 'duration|^(?:transfer|processing|travel|journey|delivery) time$|^eta$'}
      unless: {type: 'time|date'}
      say: {question: ["How long does it take?", "How long will it take?", "What's the ${noun}?", "Do you know how long it takes?"]}
    - match: {left: '(?<x>.+)'}
      role: yes
      set: {task_listed: "yes"}
      say:
        label: "number of ${x} left"
        question: ["How many ${x} are left?", "Do you know how many ${x} are left?"]
        answer: ["There are {{ value }} ${x} left.", =0: "There are {{ value }} ${x} left.", =1: "The number of ${x} left is {{ value }}."]
    - match: {type: number, name: '^(?:quantity|count|number|amount)$'}
      unless: {unit: '.'}
      role: yes
      set: {task_listed: "yes"}
      say:
        label: quantity
        tell: ["I need {{ value }} of them.", "I'd like {{ value }} of them.", "Make it {{ value }} of them.", "The quantity is {{ value }}.", =1: ["I only need {{ value }}.", "Just {{ value }}, please."]]
        ask: ["How many?", "How many would you like?", "How many do you need?"]
        question: "How many are there?"
        answer: "The quantity is {{ value }}."
