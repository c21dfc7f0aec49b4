# English: reactions to what has just happened, guesses, and requests that are out of scope.
language: en

user:
  reaction:
    - failed:
        - That's a shame.
        - That's too bad.
        - Oh well.
        - Oh, that's a pity.
        - Ah, I see.
  too_expensive:
    - That's too expensive. Is there anything cheaper?
    - That's more than I wanted to spend. Do you have something cheaper?
    - Hmm, that's a bit pricey. Are there any cheaper ones?
    - Is there a cheaper option?
    - Do you have anything that costs less?
    - That's over my budget. Can you find something less expensive?
    - I was hoping to pay less than that. What else do you have?
    - I can't really afford that. Is there anything more affordable?
    - That seems like a lot of money. Can you show me a cheaper one?
    - I'd rather not pay that much. Is there one at a lower price?
    - polite: I'm afraid that's rather expensive for me. Might there be a cheaper one?
    - casual:
        - Ouch, that's steep. Got anything cheaper?
        - Too pricey for me. Anything cheaper?
  guess:
    - category:
        - "Is the {{ label }} {{ value }}?"
        - "Is the {{ label }} {{ value }}, by any chance?"
        - "I'm guessing the {{ label }} is {{ value }}. Is that right?"
        - "Do you know if the {{ label }} is {{ value }}?"
        - "The {{ label }} is {{ value }}, isn't it?"
    - money:
        - Is it expensive?
        - Is it cheap?
        - Does it cost much?
        - Is it going to cost a lot?
        - Is it reasonably priced?
        - Is that one affordable?
    - =cheap: "Is it {{ value }}?"
    - =inexpensive: "Is it {{ value }}?"
    - =expensive: "Is it {{ value }}?"
    - =pricey: "Is it {{ value }}?"
  # The template without a topic is used only if the schema deals with every topic.
  other:
    - By the way, could you mail me a copy of your terms and conditions?
    - =hours:
        - By the way, what are your opening hours?
        - Is your customer service open on weekends?
        - "Quick question: are you open on public holidays?"
    - =complaint:
        - I'd also like to make a complaint about your service.
        - I want to complain about the way I was treated last time.
        - By the way, where can I file a complaint?
    - =person:
        - Can I speak to a real person?
        - Could you have someone call me back?
        - Can you put me through to a manager?
    - =app:
        - By the way, I can't log in to your website. Can you fix that?
        - Is there an app where I can do this myself?
        - Your app keeps crashing on my phone. Can you help with that?
    - =contact_details:
        - By the way, can you change the email address you have for me?
        - I have a new phone number. Can you update it in your records?
    - =mailing_list:
        - Could you take me off your mailing list?
        - By the way, can you stop sending me promotional emails?
    - =jobs:
        - By the way, are you hiring at the moment?
        - Do you know how I could apply for a job with you?
    - =cancel:
        - By the way, can you cancel a request that I made last week?
        - transaction: I made another request last week. Can you cancel that one?
    - =refund:
        - By the way, I'm still waiting for a refund from last month. Can you look into it?
        - I think I was charged twice last time. Can I get my money back?
    - =invoice:
        - Could you email me an invoice for last month?
        - By the way, can you send me the receipt from last time?
    - =discount:
        - By the way, can you sign me up for your loyalty program?
        - I have a discount code that isn't working. Can you look into it?

system:
  reaction:
    - thanked:
        - You're welcome.
        - You're welcome!
        - You're very welcome.
        - My pleasure.
        - Happy to help.
        - Glad I could help.
        - polite: You're most welcome.
        - casual: No worries!
    - declined:
        - No problem.
        - That's fine.
        - Understood.
        - Not a problem.
        - polite: Very well.
        - casual: No worries.
    - failed:
        - I'm sorry I couldn't help with that.
        - Sorry about that.
        - polite: I apologize for the inconvenience.
  right_guess:
    - Yes.
    - That's right.
    - Yes, exactly.
  wrong_guess:
    - No.
    - Actually, no.
  no_cheaper:
    - "{{ sorry }}, that's the cheapest one I found."
    - I'm afraid I found nothing cheaper.
    - "{{ sorry }}, none of the others I found costs less."
    - That's already the lowest price I could find, I'm afraid.
