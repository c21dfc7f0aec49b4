# English: the inflections, spellings and synonyms that the derive rules use, and the words of their templates.
language: en

words:
  do_you_know: [do you know, can you tell me, could you tell me, can you find out, could you check, can you let me know, do you happen to know]
  i_wonder: [I'd like to know, tell me, please tell me, let me know, I need to know, I want to know, I was wondering]
  can_i_get: [can I get, can I have, could I have, can you give me, could you give me, can you tell me, do you have, do you know, could you look up, may I have]
  give_me: [give me, please give me, tell me, I need, I'd like, I'll need, please find out, I'd like to know]
  may_i_ask: [could you tell me, can you tell me, may I ask, can you let me know, would you tell me]
  let_me_know: [please tell me, let me know, I need to know, please let me know, I'll need to know]
  may_i_have: [may I have, could I have, can I get, could you give me, can you give me, could you tell me, can you provide]
  id_prefer: [I'd like, I'd prefer, I want, I'll take, I'll go with, let's go with, I was thinking of, I'm hoping for]
  search_in: [look in, search in, check in, try, look around, search around, see what there is in, have a look in, see what you can find in, focus on, start with]
  id_be: [I'll be, I'm going to be, I plan to be, I'm, I'm staying, I'm based, I'd like to be]
  im_going: [I'm going, I want to go, I need to go, I'd like to go, I'll be going, I'm heading, I'm traveling, I'll be traveling, I plan to travel, I have to get]
  im_leaving: [I'm leaving, I want to leave, I need to leave, I'd like to leave, I'll be leaving, I plan to leave, I'm departing, I'll be departing, I'd like to set off, I'm planning to depart]
  id_like_it: [I'd like it, I want it, I need it, let's do it, I'd prefer it, please make it, let's have it, it should be, it needs to be, I was hoping to have it]
  doesnt_matter: [doesn't matter, doesn't matter to me, isn't important, makes no difference to me, is up to you]
  i_dont_mind: [I don't mind, I don't care, it doesn't matter, it makes no difference to me]

derive:
  forms:
    plural:
      last: {"*": "*s", "*y": "*ies", "*ay": "*ays", "*ey": "*eys", "*oy": "*oys", "*s": "*ses", "*x": "*xes", "*ch": "*ches", "*sh": "*shes", child: children, person: people, "coach": coaches, foot: feet, "series, species": "*"}
    singular:
      last:
        {"*": "*", "*s": "*", "*ss": "*ss", "*us": "*us", "*is": "*is", "*ies": "*y", "*sses": "*ss", "*xes": "*x", "*ches": "*ch", "*shes": "*sh", children: child, people: person, feet: foot,
        buses: bus, statuses: status, movies: movie, calories: calorie, cookies: cookie, headaches: headache, menus: menu, CPUs: CPU, vCPUs: vCPU, GPUs: GPU, SKUs: SKU, taxis: taxi, miles per hour: mile per hour,
        "gas, os, species, series, news, diabetes, sms, gps, lens, canvas, alias, Mbps, lbs": "*"}
    indefinite:
      first: {"*": "a *", "a*, e*, i*, o*, un*, um*, up*, ur*, ul*, hour*, x-*, MRI, SMS, RV, RSVP, SUV, FAQ, HR, LLC, MOT, RMA, SSN": "an *", "eu*, uni*, one, one-*, URL": "a *"}
    # The forms of a verb.
    base:
      first: {"*": "*", "*s": "*", "*ss": "*ss", "*us": "*us", "*ies": "*y", "*sses": "*ss", "*xes": "*x", "*ches": "*ch", "*shes": "*sh", has: have, does: do, "is, are, am, was, were": be}
    third:
      first: {"*": "*s", "*y": "*ies", "*ay": "*ays", "*sh": "*shes", have: has}
    ing:
      first:
        {"*": "*ing", "*e": "*ing", "*ee": "*eeing", "get, set, reset, put, split, chat, cut, let, quit": "*ting", "*mit": "*mitting", "*fit": "*fitting", "plan, scan, run": "*ning", "stop, top, ship, drop, skip, swap, tip": "*ping",
        "log, flag": "*ging", bid: bidding, dim: dimming, "transfer, refer": "*ring", enrol: enrolling}
    past:
      first:
        {"*": "*ed", "*e": "*ed", "*y": "*ied", "*ay": "*ayed", chat: chatted, "*mit": "*mitted", "plan, scan": "*ned", "stop, top, ship, drop, skip, swap, tip": "*ped", "log, flag": "*ged", dim: dimmed, "transfer, refer": "*red", enrol: enrolled,
        "set, reset, put, split, run, read, bid": "*", buy: bought, pay: paid, make: made, send: sent, resend: resent, sell: sold, hold: held, lend: lent, find: found, give: given, take: taken, write: written,
        freeze: frozen, unfreeze: unfrozen, withdraw: withdrawn, choose: chosen, leave: left, show: shown, see: seen, speak: spoken, get: arranged}
    negative:
      first: {"*": "*n't", am: am not, can: can't, will: won't, may: may not}
    # A clause as an answer of yes, and of no.
    affirmed:
      each: {any: some, "anyone, anybody": someone, anything: something, "ever, yet": ""}
    denied:
      each: {some: any, "someone, somebody": anyone, something: anything, "already, still": ""}
    contracted:
      each: {it is: it's, I am: I'm, there is: there's, you are: you're, I would: I'd, you would: you'd}
    # The user's words as the system says them, and the reverse.
    yours:
      each: {"I, me, we": you, "my, our": your, mine: yours, myself: yourself, I am: you are, am I: are you, I was: you were, was I: were you, I wasn't: you weren't, "I'm, we're": you're, "I'd, we'd": you'd, "I'll, we'll": you'll, "I've, we've": you've}
    mine:
      each:
        you are: I am
        you were: I was
        you, i: I
        the user, the customer, the caller: me
        themselves, yourself, himself or herself: myself
        your, their, his or her, the user's, a user's, user's, the customer's, a customer's, customer's, the client's, the member's, a member's, the patient's, a patient's, an employee's, the employee's, the caller's, the applicant's, the policyholder's, the student's, a student's, the guest's, the learner's, the pupil's, the tenant's, the resident's, the passenger's, the traveler's, the traveller's, the buyer's, the borrower's, the donor's, the claimant's, the visitor's, the renter's, the candidate's, the participant's, the attendee's, the subscriber's, the patron's, the requester's: my
    first_person:
      first: {is: am, has: have, does: do, "*": "*", "*s": "*", "*ies": "*y", "*shes": "*sh", was: was}
    # A description without the words that point to parameters.
    plain:
      each:
        the selected, the given, the specified, the chosen, a selected, a given, a specified, a specific, a particular, a certain, an existing, one or more: a
        a list of, the list of, list of, all, all the, all of, existing, suitable, upcoming, running, scheduled, specific, particular, available, current, matching, relevant, detailed: ""
        available times: "*"
        one way: one-way
        round trip: round-trip

    # The names of slots and intents in full words.
    spelled:
      each:
        {cd: code, typ: type, ft: feet, sz: size, len: length, pts: points, dims: dimensions, err: error, pax: passengers, ytd: this year, mtd: this month, percentage rate: "*", bmi: BMI, bp: blood pressure,
        acct: account, acc: account, addr: address, address1: address line 1, address2: address line 2, adj: adjustment, amt: amount, appt: appointment, approx: approximate, apt: apartment, arr: arrival, attn: attention, auth: authorization, avail: available, avg: average, bal: balance, bday: birthday,
        bldg: building, cc: card, q: search term, cfg: configuration, cnt: count, conf: confirmation, config: configuration, ctry: country, curr: current, cust: customer, dep: departure, dept: department, desc: description, descr: description, dest: destination, deliv: delivery, calc: calculation, ident: identification, subscr: subscription, maint: maintenance, equip: equipment, dist: distance,
        dob: date of birth, birthdate: date of birth, birth date: date of birth, doc: document, docs: documents, dt: date, dur: duration, emp: employee, env: environment, est: estimated, exp: expiry, ext: extension, fname: first name, lname: last name, freq: frequency,
        hr: hour, hrs: hours, ht: height, img: image, info: information, insp: inspection, inv: invoice, lang: language, lic: license, loc: location, lvl: level, max: maximum, med: medication, meds: medications, mfr: manufacturer, mgr: manager, min: minimum, mins: minutes,
        mo: month, msg: message, "nbr, num, nr, nb, #": number, nm: name, notif: notification, org: organization, orig: origin, os: operating system, "pct, percentage": percent, per min: per minute, per sec: per second, pkg: package, "pmt, pymt": payment, pref: preferred, prev: previous, prio: priority, prod: product, promo: promo, pt: patient,
        "pwd, pw, passwd": password, qty: quantity, rcpt: receipt, ref: reference, reg: registration, req: request, reqd: required, resv: reservation, rx: prescription, sched: schedule, secs: seconds, src: source, subcat: subcategory, svc: service, "tel, telephone": phone, temp: temperature, tix: tickets, tkt: ticket,
        tm: time, tot: total, "txn, trx": transaction, tz: time zone, usr: user, val: value, pub: publication, pos: position, cert: certificate, ins: insurance, mem: member, prop: property, qtr: quarter, rsn: reason, sev: severity, stmt: statement, sys: system, ver: version, "vax, vacc": vaccination, veh: vehicle, vol: volume, wk: week, wks: weeks, wt: weight, yr: year, yrs: years, "sqft, sq ft": square feet, "sqm, sq m": square meters, "yrs exp, years exp, exp yrs, exp years": years of experience, lb: lbs,
        id: ID, ids: IDs, pin: PIN, eta: ETA, isbn: ISBN, iban: IBAN, sku: SKU, vin: VIN, sim: SIM, esim: eSIM, url: URL, ssn: SSN, tv: TV, ev: EV, puk: PUK, ram: RAM, cpu: CPU, cpus: CPUs, vcpus: vCPUs, gpus: GPUs, ip: IP, imei: IMEI, atm: ATM, vat: VAT, po: PO, pto: PTO, otc: OTC, vip: VIP, gpa: GPA, apr: APR, ac: air conditioning, api: API, mfa: MFA, otp: OTP, faq: FAQ, rsvp: RSVP, rfid: RFID,
        gb: GB, mb: MB, tb: TB, mbps: Mbps, kwh: kWh, kw: kW, "kg, km, cm, mm, mg, ml, mph, lbs": "*", "wifi, wi fi": Wi-Fi, e mail: email, "zip, zipcode, zip code": ZIP code, post code: postcode, user name: username, "redeye, red eye": red-eye, "oneway, one way": one-way,
        "roundtrip, round trip": round-trip, "auto renew, autorenew": automatic renewal, auto pay: autopay, "datetime, timestamp": time, timeslot: time slot, i: I, ok: OK}
    # In the name of a slot, these verbs are nouns.
    hyphenated:
      each: {"check in, checkin": check-in, "check out, checkout": check-out, "drop off, dropoff": drop-off, pick up: pickup, move in: move-in, move out: move-out, follow up: follow-up, top up: top-up, sign up: sign-up, in unit: in-unit, on site: on-site, off site: off-site, pay amount: payment amount, pay method: payment method, inbound: return, in state: in-state, us: US, head count: headcount, seating outdoors: outdoor seating, add on: add-on, trade in: trade-in, ship address: shipping address, bill address: billing address, withdraw reason: withdrawal reason, cancel reason: cancellation reason, reject reason: rejection reason, self employed: self-employed}
    # Names that are not nouns, or not whole ones.
    noun:
      last:
        {"where to, going to, travel to": destination, "where from, leaving from": origin, where: location, when: time, why: reason, who: person, how long: duration, how much: amount, how many: quantity, how often: frequency, what happened: description,
        directed by: director, written by: author, "starring, cast": actor, "pay with, pay by, pay via, paid with, paid by, paid via": payment method, "ship to, deliver to": delivery address, "send to, pay to": recipient, email: email address, "phone, mobile, fax": "* number",
        "cost each, price each": unit price, estimated: estimate, tech: technician, due back: due date, "ready by, ready on, done by": completion date, "sort, sort by, order by": sort order, "how heard, heard from": referral source, preferred: preference, "card last 4, card last four, card last4": last four digits of the card,
        stars: star rating, open hours: opening hours, wind: wind speed, "last 4, last four, last4": last four digits, "day of week, day of the week": day, "notify by, notify via, contact by, contact via, reply by": contact method, headcount: number of people, "no": number, slot: time slot, time slot: "*", "appointment slot, delivery slot, parking slot": "*"}
    action_noun:
      first: {"*": "*", "arrive, arrives, arriving": arrival, "leave, depart, departs, departing": departure, "returning, returned": return, "moving, moved": move, deliver: delivery, ship: shipping, "expire, expires": expiry, "starts, started, begin, begins": start, "ends, ended": end, "open, opens": opening, "close, closes": closing, "remind": reminder, notify: notification, send: delivery, eligible: eligibility, "renew, renews": renewal, ships: shipping, "bills, billed": billing, matures: maturity, "occurs, happens": event, "resume, resumes": restart, "cancel, cancels, cancelled, canceled": cancellation, wake: alarm, pay: payment,
        created: creation, "updated, modified": update, purchased: purchase, ordered: order, issued: issue, delivered: delivery, shipped: shipping, submitted: submission, "occurred, happened": incident, hired: hire, paid: payment, installed: installation, born: birth, scheduled: appointment, install: installation, "collect, collected": collection}
    # The verb for a name that ends in a noun: "policy renewal".
    action:
      first:
        {"search, finder, browse, list, listing, find": find, "lookup, check, checker, inquiry, enquiry, query, get, view, fetch": check, "cancellation, cancelation": cancel, renewal: renew, "tracking, tracker, track": track, activation: activate,
        checkout: check out, creation: create, deletion: delete, submission: submit, scheduling: schedule, rental: rent, setup: set up}
    phrasal:
      first: {"*": "*", lookup: look up, signup: sign up, topup: top up, setup: set up, pickup: pick up, checkin: check in, checkout: check out, login: log in, dropoff: drop off, new: create, query: check, calc: calculate}
    owner:
      last: {"*": "*", "*'s": "*"}
    identified:
      last: {"*": "*", member: membership, tracking: shipment}
    implied_unit:
      last: {"temperature": degrees, "humidity, precipitation": percent, "wait, wait time, waiting time, ETA, ride duration, runtime": minutes, "mileage, odometer": miles, "interest rate, APR": percent, acreage: acres}

    # Other words for the head of a slot's name.
    synonyms:
      last:
        {"*": "*", price: ["*", cost], cost: ["*", price], fare: ["*", price], phone number: ["*", contact number], street address: ["*", address],
        issue: ["*", problem], problem: ["*", issue], movie: ["*", film], song: ["*", track], theater: ["*", cinema], doctor: ["*", physician], average rating: ["*", rating]}
    # Other words for what a task is about.
    called:
      last:
        {restaurant: ["*", place to eat], hotel: ["*", place to stay, hotel room], house: "*", apartment: ["*", place to live], movie: ["*", film], song: ["*", track], event: ["*"], attraction: ["*", place to visit],
        "bus, train, ferry": ["*", "* ticket"], one-way flight: ["*", one way flight, one-way ticket], round-trip flight: ["*", round trip flight, round trip, return flight], flight: ["*", plane ticket], "ride, taxi, cab": [ride, taxi, cab], doctor: ["*", physician],
        "stylist, salon": ["*", hair salon, hairdresser], lawyer: ["*", attorney], job: ["*", position], rental car: ["*", car to rent], "appointment, table, alarm, visit, ticket, balance, weather": "*"}
    # What the user wants to do with it.
    purpose:
      last:
        {restaurant: [eat out, get something to eat, go out for a meal], hotel: [stay in a hotel], "bus, train, ferry": [take a *, catch a *, travel by *], one-way flight: [fly one way], round-trip flight: [fly round trip], flight: [fly, catch a flight],
        movie: [watch a movie, see a film], song: [listen to some music, hear a song, find something to listen to], music: [listen to some music], event: [go to an event, find something fun to do], attraction: [do some sightseeing], "rental car": [rent a car], "doctor, dentist, therapist, lawyer": [see a *], stylist: [get a haircut]}
    # Other verbs for a transaction.
    verbs:
      first:
        {"*": "*", buy: ["*", purchase], purchase: ["*", buy], order: ["*", place an order for], request: ["*", put in a request for], file: ["*", submit], "modify, edit": ["*", change], delete: ["*", remove], reschedule: ["*", move]}
    # A question about a measure, by its name.
    how:
      last: {weight: heavy, height: tall, "distance": far, temperature: warm, humidity: humid, wind speed: windy, width: wide, depth: deep, age: old, "size, area, capacity": big, speed: fast}
