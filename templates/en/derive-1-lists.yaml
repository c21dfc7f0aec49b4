# English: the word classes that the derive rules use. docs/reference/derived-templates.md explains the rules.
language: en

derive:
  lists:
    # Grammar.
    vowel: a, e, i, o, u, y
    determiner: a, an, the, my, your, some, any, all, this, that, these, those, another, each, every, no, their, its
    preposition: of, for, to, in, on, at, by, with, from, into, near, between, about, as, via, per, under, over, within, without, during, after, before, until, across, around, against, through, using, based on, according to, inside, outside
    particle: up, down, in, out, on, off, back, over
    wh: what, which, who, whom, whose, when, where, why, how, whether, if
    conjunction: and, or, but, that, so, then, because, either, not
    pronoun: i, you, it, we, they, he, she, there, this, me, them, anyone, anybody, anything, someone, somebody, something, everyone
    be: is, are, was, were, am
    auxiliary: is, are, was, were, am, has, have, had, does, do, did, can, could, will, would, should, must, may
    participle: >-
      *ted, *ded, *ged, *ked, *led, *med, *ned, *ped, *red, *sed, *ved, *wed, *xed, *yed, *zed, *ced, *shed, *ched, *ied, *ued, *ffed, *bed,
      been, paid, sent, done, made, sold, held, lost, stolen, broken, given, taken, written, spoken, seen, known, built, bought, hurt, kept, met, taught, worn, frozen, chosen, shown, spent
    not_participle: bed, shed, sled, med, hundred, flatbed, moped
    adjective: >-
      *able, *ible, *less, *ful, *ous, *ive, *proof, ok, okay, urgent, vegan, vegetarian, halal, kosher, organic, online, offline, indoor,
      outdoor, automatic, electric, remote, private, public, direct, nonstop, unisex, spicy, fragile, recurring, free, new, virtual,
      international, domestic, express, overdue, valid, ready, open, good, safe, due, late, early, weekly, monthly, annual, daily, digital,
      commercial, residential, personal, temporary, permanent, primary, optional, mandatory, confidential, critical, current, pending,
      ongoing, present, compliant, exempt, generic, drowsy, full, empty, heavy, large, small, hot, cold, quiet, local, premium, vacant,
      secure, severe, chronic, original, essential, necessary, high, low, complete, correct, aware, alone, live, manual, overnight, seasonal, rush, in-state, hazardous, one-way, toxic, official, external, internal, legal
    not_adjective: deliverable, consumable, receivable, variable, table, cable, vegetable, timetable, drive, executive, representative, incentive, archive, relative, deductible, objective, initiative, preventive, hive, olive, bible
    # The last word of an adjective such as "pet friendly".
    adjective_end: friendly, free, accessible, occupied, conditioned, employed, owned, wrapped, based, related, powered, proof, resistant, safe, only, certified, inclusive, trained, controlled, compatible, compliant, exempt, sensitive, grown, made, facing, eligible, efficient
    adverb: already, currently, still, fully, also, ever, recently, previously, non, very, partly, pre, self, newly
    # A word that may follow its noun: "amount due", "seats left".
    postmodifier: left, remaining, available, due, owing, outstanding, present, attending, in stock, on hand
    plural: "*bs, *cs, *ds, *es, *fs, *gs, *hs, *ks, *ls, *ms, *ns, *os, *ps, *rs, *ts, *ws, *ys, *as, people, children, police, staff, feet, teeth, menus, taxis, skis, CPUs, vCPUs, GPUs, SKUs"
    not_plural: gas, os, species, series, news, diabetes, sms, gps, lens, canvas, alias, as, does, has, was, yes, its, pos, dns, tennis, physics, mathematics, pilates
    always_plural: hours, instructions, directions, details, dimensions, coordinates, digits, contents, goods, terms, initials, credentials, earnings, savings, odds, shoes, boots, glasses, jeans, clothes, groceries, headphones, supplies, parts, showtimes, times, dates, sales, premises, lyrics, stars, grounds
    mass: >-
      *ing, *ware, *ance, money, music, weather, information, food, accommodation, transport, transportation, help, support, news, cash, credit, data,
      equipment, feedback, advice, work, furniture, luggage, baggage, airtime, fuel, gas, water, electricity, power, medicine, medication, media,
      time, availability, traffic, mail, lunch, dinner, breakfast, laundry, care, seed, feed, fertilizer, fertiliser, leave, access, currency, coverage,
      cover, storage, stock, content, rent, tax, time off, Wi-Fi, internet, delivery, pickup, service, alcohol, damage, pain, consent, approval,
      protection, wrap, entry, admission, installation, assembly, setup, sale, warranty, business, home, hold, file, duty, site, stationery,
      aid, pay, overtime, PTO, compensation, oil, propane, firewood, mulch, gravel, soil, hay, compost, ink, toner, diesel, petrol, autopay, renewal, confirmation, experience, education, therapy, treatment, surgery, theft, fraud, abuse, spam, noise, waste, trash, garbage, graffiti,
      space, grain, livestock, freight, cargo, inventory, usage, progress, eligibility, history, evidence, proof, permission, identification, ID, childcare, tuition, heat, ice, milk, cheese, coffee, tea, bread, pickup, valet, cashback, debt, income, interest, employment, travel
    not_mass: booking, meeting, listing, screening, building, viewing, hearing, cleaning, ring, opening, rating, recording, painting, wedding, showing, sailing, crossing, reading, appliance, ambulance, advance, allowance, instance, performance, balance, warning, posting, drawing, tasting, fitting, grievance, filing, setting, sighting, thing
    # Nouns that are mass nouns after "with" or "want", but take an article as the object of a task.
    also_countable: space, delivery, pickup, service, sale, warranty, business, home, hold, file, site, renewal, confirmation, installation, treatment, theft, ID, entry, approval, medication, currency, time
    # Short words that are no abbreviations. With any other word of up to four letters, the description names the slot.
    short_word: >-
      act, ad, aid, aim, air, ant, app, arch, arm, army, art, axle, baby, back, bag, bait, ball, band, bank, bar, barn, base, bath, bay, bean, bed, bee, beef, beer, bell, belt, best, bid, bike, bill, bin, bird, bite, blog, boat, body, bolt, bond, bone, book, boot, boss, bowl, box, boy, brew, bug, bulb, bulk, bus,
      cab, cage, cake, calf, call, camp, cap, car, card, care, cart, case, cash, cat, cell, chat, chip, clay, clip, club, coat, coin, cold, copy, cord, core, cow, crew, crop, cup, cut, dam, data, deal, debt, deck, deed, desk, diet, dish, disk, dive, dock, dog, door, dose, down, draw, drop, drug, drum, dry, due, dust, duty, dye,
      ear, edge, egg, exam, exit, eye, face, fact, fair, fall, fan, farm, fast, fat, feed, file, fill, film, fire, firm, fish, fit, fix, flat, flow, foam, fold, font, food, foot, form, free, fuel, full, fund, game, gap, gas, gate, gear, gift, girl, goal, gold, golf, good, grid, grip, gym,
      hair, half, hall, hand, hard, hat, hay, head, heat, help, herd, high, hike, hill, hire, hive, hold, hole, home, hook, host, hot, hub, hull, ice, icon, idea, ink, iron, item, jar, job, key, kid, kit, lab, lake, lamp, land, lane, last, late, law, lawn, lead, leaf, leak, leg, lens, lid, life, lift, line, link, list, live, load, loan, lock, log, logo, long, loss, lot, low,
      mail, main, map, mask, mat, meal, meat, menu, milk, mill, mix, mood, move, nail, near, neck, need, net, news, next, node, nut, oil, old, open, oven, pace, pack, pad, page, pain, pair, park, part, pass, past, path, pay, peak, pen, pest, pet, pill, pipe, plot, plug, pole, poll, pond, pool, post, pot, pump, quiz,
      race, rack, rail, rain, ramp, rank, rest, rice, ride, rim, ring, risk, road, rock, rod, role, roll, roof, room, rope, row, rug, rule, run, rush, safe, sail, sale, salt, sand, scan, sea, seal, seat, seed, set, sex, ship, shoe, shot, sign, silk, site, ski, skin, slip, snow, soft, soil, soup, spot, star, step, suit, sum, sun, swim,
      tab, tag, tail, take, talk, tank, tap, tape, task, tax, taxi, tea, team, tee, tent, test, tide, tile, tire, tone, tool, top, tour, toy, trap, tray, tree, trim, tube, tune, turn, tyre, unit, urn, use, van, vase, vet, view, visa, vote, walk, wall, ward, wash, wave, wax, way, wear, web, well, wet, wind, wine, wing, wire, wish, wood, wool, word, work, wrap, yard, yoga, zone, zoo
    # Words that look like compounds, and are not split.
    whole_word: lifetime, bedtime, daytime, downtime, uptime, playtime, mealtime, halftime, nickname, filename, hostname, weekday, workday, payday, holiday, barcode, passcode, prototype, standby
    compound_end: date, time, day, name, number, type, id, fee, hours, range, people, stay, code, size, count, at, by

    # People.
    user: user, customer, client, caller, member, patient, applicant, guest, passenger, traveler, traveller, employee, student, tenant, resident, policyholder, cardholder, account holder, requester, requestor, subscriber, buyer, borrower, claimant, donor, shopper, citizen, visitor, person, taxpayer, reporter, rider, attendee, participant, patron, learner, renter, homeowner, candidate, trainee, player, diner, voter, camper, farmer, worker, sender, pupil, skipper, hirer, purchaser, enquirer, lessee, householder, jobseeker, runner, athlete, golfer, swimmer, climber, cyclist, motorist, exhibitor, delegate, grower, lead, prospect, bidder, consignor, couple
    professional: >-
      *ologist, *smith, *iatrist, *ician, *therapist, dentist, stylist, specialist, pharmacist, nutritionist, optometrist, florist, practitioner, counselor, counsellor, surgeon, doctor, nurse, plumber, lawyer, attorney,
      tutor, teacher, trainer, coach, carpenter, painter, cleaner, mechanic, gardener, vet, veterinarian, instructor, advisor, adviser, guide, barber, consultant,
      photographer, groomer, accountant, contractor, notary, mentor, interpreter, translator, sitter
    person: employer, adjuster, driver, agent, manager, owner, courier, host, officer, assignee, landlord, organizer, engineer, sender, seller, chef, professor, approver, presenter, supervisor, inspector, prescriber, spouse, partner, parent, guardian, witness, speaker, captain, representative, rep, reviewer
    creator: artist, singer, author, writer, composer, performer, designer
    recipient: recipient, receiver, payee, beneficiary, biller, addressee
    # What a user may be: "I'm a member", "I'm married".
    identity: member, student, smoker, veteran, resident, citizen, senior, minor, adult, owner, homeowner, patient, customer, client, buyer, employee, subscriber, beginner, donor, visitor, tenant, volunteer, parent, driver, policyholder, speaker, attendee, participant, renter, taxpayer
    personal_state: pregnant, married, single, employed, unemployed, retired, self employed, self-employed, diabetic, fasting, enrolled, allergic
    party: people, persons, guests, passengers, travelers, travellers, riders, adults, attendees, diners, participants, players, visitors, pax, walkers, hikers, campers, golfers, skiers

    # Places and times.
    area: city, town, location, area, region, district, neighborhood, neighbourhood, country, county, province, village, suburb, borough
    stop: station, airport, terminal, port, stop, pier
    venue: restaurant, hotel, place, property, theater, theatre, cinema, venue, clinic, hospital, salon, shop, store, gym, branch, studio, pharmacy, garage, school, museum, attraction, cafe, library, campsite, campground, office, consulate, embassy, center, centre, spa, club, facility, campus, dealership, depot, lab, warehouse
    building: hotel, guesthouse, house, hostel, flat, villa, apartment, condo, studio, cabin, museum, park, landmark, venue, gallery, theater, theatre, attraction, area, preserve, zoo, beach, market, worship
    origin: from, origin, departure, departing, leaving, source, start, starting, pickup
    destination: to, destination, arrival, arriving, target, end, ending, drop-off
    start: start, starting, begin, from, check-in, pickup, first, effective, move-in, arrival
    end: end, ending, finish, until, to, check-out, drop-off, last, move-out
    weekday: monday, tuesday, wednesday, thursday, friday, saturday, sunday
    date: date, day, deadline, birthday, anniversary
    time: time, hour, slot, deadline, ETA, showtime
    # What is arranged for a day or a time, and what happens without being arranged.
    occasion: appointment, move, cleaning, grooming, visit, show, event, booking, reservation, meeting, class, session, service, ride, tour, viewing, lesson, game, match, inspection, interview, consultation, installation, repair, exam, test, trip, delivery, collection, vaccination, screening, alarm, reminder, call, forecast
    incident: incident, accident, loss, theft, damage, injury, occurrence, outage, crash, collision
    journey: bus, train, flight, ferry, coach, ride, taxi, cab, trip, journey, shuttle, crossing, sailing, travel, ticket, tickets, flights, buses, trains, route, transport, directions
    time_unit: seconds, minutes, hours, days, nights, weeks, months, years, business days
    wait: processing, wait, waiting, delivery, shipping, transit, lead, prep, preparation, cook, cooking, travel, turnaround, response, review, transfer, ride, journey, flight, repair
    length: length, duration, term, period, stay
    unit: >-
      seconds, minutes, hours, days, weeks, months, years, business days, miles per hour, mph, miles, km, kilometers, kilometres, meters, metres, cm, mm,
      inches, feet, kg, kilograms, grams, lbs, pounds, tons, tonnes, ounces, liters, litres, gallons, ml, mg, GB, MB, TB, gigabytes, Mbps, kWh, kW, watts, acres, hectares, square feet,
      square meters, square metres, percent, degrees, calories

    # Other heads of a slot's name.
    price: price, cost, fare, fee, rent, total, charge, premium, copay, subtotal, tuition, toll, surcharge
    amount: amount, balance, budget, salary, income, deposit, payment, refund, tip, deductible, fine, revenue, payout, wage
    code: number, ID, code, reference, PIN, postcode, ISBN, IBAN, SKU, VIN, SSN, URL, username, password, plate, digits
    kind: type, kind, category, subcategory, class, genre, style, cuisine, specialty, speciality, sort, variety
    # What a user chooses, where other slots hold facts that the user reports.
    choice: >-
      size, color, colour, flavor, flavour, topping, crust, style, speed, mode, format, option, package, tier, plan, material, finish, frequency, method, preference,
      class, seating, cabin, airline, carrier, vaccine, course, theme, design, font, sauce, side, drink, dish, meal, scent, shape, quality, resolution, fabric, term, window, slot, coverage, cuisine, genre, treatment, service, activity, sport
    attribute: name, title, status, state, stage, level, priority, severity, urgency, model, make, brand, version, department, language, rating, score, weight, height, age, rate, limit, quantity, address, email, system, value, range, year, month
    free_text: message, text, note, memo, comment, description, subject, body, reason, problem, issue, question, query, feedback, instructions, summary, content, complaint, keyword, details, remark, request, explanation, justification, inscription, greeting, concern, review, purpose, term
    # What belongs to the user: "my policy number", "check my balance".
    personal: age, date of birth, nationality, citizenship, username, first name, last name, full name, surname, occupation, income, salary, employer, home address, billing address, mailing address, email address, phone number, mobile number, ZIP code, postcode, postal code, PIN, password, gender, marital status, blood type, social security number, SSN, credit score, job title, house number, flat number, apartment number
    own: >-
      balance, usage, bill, account, order, fine, point, credit, statement, transaction, history, subscription, membership, plan, policy, claim, loan, card, password, PIN, address, profile, booking,
      reservation, appointment, alarm, reminder, message, task, note, parcel, package, shipment, delivery, prescription, ticket, application, eligibility, result, grade, invoice, reward, limit, score,
      calendar, cart, basket, wishlist, phone, passport, license, licence, permit, registration, enrollment, lease, contract, benefit, refill, request, case, refund, payment, payslip, transcript, schedule, meter, loyalty, coverage, portfolio, mortgage, email, playlist, setting, preference, visa, return, complaint, deposit, warranty
    # What there is one of: "check the weather", "dim the lights".
    unique: light, lights, door, doors, thermostat, temperature, volume, heating, heater, TV, fan, blinds, curtains, oven, brightness, garage, weather, forecast, news, status, menu, catalog, catalogue, inventory, directory, database, terms, newsletter, manager, police, waitlist
    # What people name with an article: "It's a laptop".
    concrete: device, vehicle, pet, animal, species, appliance, document, instrument, container, machine, property, dwelling, pest
    countable: >-
      sofa, couch, mattress, wardrobe, chair, desk, freezer, television, phone, smartphone, camera, watch, wallet, backpack, suitcase, umbrella, jacket, coat, shirt, dress, suit, ring, necklace, guitar, piano, violin,
      yacht, motorboat, sailboat, kayak, canoe, bicycle, scooter, trailer, caravan, motorhome, tent, tractor, hatchback, drill, ladder, mower, flyer, poster, banner, brochure, envelope, parcel, pallet, cake,
      checkup, check-up, exam, test, consultation, haircut, massage, party, conference, graduation, pass, ticket, permit, certificate, lesson, house, apartment, condo, flat, townhouse, dog, cat, rabbit, bird, horse, car, truck, van, sedan, motorcycle, bike, boat, laptop, tablet, printer, router, monitor, desktop, passport, oven, fridge, dishwasher, washer, dryer, boiler, furnace, birthday, wedding, anniversary, funeral
    # What a kind is said in front of: "a double room", "a theft claim".
    classified: ride, fare, show, room, car, ticket, seat, bike, plan, membership, card, table, visa, event, claim, loan, appointment, tour, account, policy, permit, license, licence, class, course, pass, subscription, lesson, session, unit, site, order, request, job, contract
    # What a user gives a name to.
    named: alarm, event, meeting, reminder, task, list, playlist, note, timer, group, project, file, folder, channel, campaign
    work: event, movie, film, show, match, concert, song, track, album, podcast, episode, book, game, video, play
    # What a user orders a number of.
    ordered: ticket, seat, room, table, copy, box, bag, unit, item, pass, bike, desk, license, licence, piece, pack, bottle, pallet, session, lesson, portion, serving, card
    # What a yes/no slot adds to an order, and what it reports that there is.
    extra: insurance, delivery, pickup, wrap, wrapping, receipt, reminder, notification, alert, update, newsletter, subtitles, breakfast, parking, shipping, installation, assembly, warranty, protection, confirmation, invoice, autopay, renewal, interpreter, translator, assistance, support, seat, billing, statement, upgrade, coverage, towing, callback, refund, replacement, transfer, catering, transport, service, access, cheese, copy, guide, tip, roaming, setup, packing, storage, message, card, loaner
    trouble: injury, damage, fever, pain, allergy, symptom, leak, witness, pet, child, dependent, bleeding, smoke, fire, flooding, stair, elevator, condition, conviction, claim, accident, outage, hazard
    # What a yes/no slot says that the thing is: "It's a gift", "It's a shared ride".
    is_a: gift, round-trip, emergency, ride, trip, flight, order, payment, visit, red-eye, day, business, rental, purchase, booking, job, issue
    # Nouns that say nothing about what a search finds.
    vague: availability, provider, media, item, catalog, catalogue, entity, record, result, option, data, details, information, inventory, database, listing, service, slot, directory, all
    # Words by which a description refers to parameters or to the program.
    technical: given, specified, selected, provided, optional, optionally, parameter, parameters, attribute, attributes, query, API, ID, true, false, flag, boolean, field, user, criteria, filter, filters, database, endpoint, JSON, e.g, etc, null, string, their, his, her, they, its, specific, particular, certain
    parameter: location, city, date, day, time, area, place, type, category, name, number, choice, destination
    # Other last words of a phrase that refers to parameters.
    parameter_s: dates, times, days, address, amount, size, period, range, method, reason, details, preferences, system
    # The prepositions that end the object of a task.
    link: for, to, in, on, at, by, with, from, into, onto, near, between, as, via, within, during, after, before, across, around, through, per, about, against, under, regarding
    # Nouns that name a task only with the phrase after them: "a request for time off".
    general: request, application, hold, change, process, form, notice, report, inquiry, information, details, help, access, status, note, entry, case, alert, copy, complaint, claim, time, place, position, way, ways, things, places
    # What is as often public as it is the user's own.
    often_public: coverage, policy, schedule, limit, score, result, plan, calendar, address, phone, fine, package, visa, deposit
    reservable: table, room, seat, ticket, car, hotel, house, flight, spot, court, desk, space, cabin, bike, place, campsite, locker, lane
    joined: class, course, event, workshop, race, program, programme, camp, webinar, conference, newsletter, shift, league, training, seminar, session
    # What a business sends to the user.
    supplied: truck, van, crew, team, tech, ambulance, taxi, cab, replacement, link, code, statement, copy, receipt, brochure, kit, label, certificate, transcript, sample, bill, confirmation, password, PIN

    # Verbs.
    verb: >-
      *ify, *ize, *ulate, *ivate, *erate, sign up for, apply for, register for, ask for, ask about, enroll in, enrol in, speak to, speak with, talk to, chat with, look for, search for, subscribe to, unsubscribe from, opt out of,
      pay for, pay off, reply to, check in for, sign up, top up, set up, pick up, drop off, check in, check out, turn on, turn off, turn up, turn down, switch on, switch off, switch to, log in, log out, look up, find out, call back, clock in, clock out, fill out,
      accept, add, adjust, adopt, amend, appeal, apply, approve, archive, arrange, assign, attach, attend, bid, block, book, borrow, browse, buy, call, cancel, change, charge, check, choose, claim, clean, close, collect, compare, complete, compose,
      configure, confirm, connect, contact, contest, convert, create, decline, decrease, delete, deliver, deposit, diagnose, dim, disable, disconnect, discover, dispatch, display, dispute, donate, download, drop, edit, enable, end, enroll, enrol, escalate,
      estimate, exchange, explore, export, extend, fetch, file, find, fix, follow, forward, freeze, get, give, grant, hire, hold, import, increase, initiate, inspect, install, invest, invite, issue, join, lease, leave, lend, link, list, locate, lock, lodge, log,
      lower, make, manage, mark, merge, move, mute, open, order, pause, pay, place, plan, play, port, post, postpone, print, provide, purchase, put, raise, rate, read, rebook, recharge, recommend, record, recover, redeem, reduce, refill, refund, register, reject,
      release, remind, remove, rename, renew, rent, reopen, reorder, repair, replace, report, request, reschedule, resend, reserve, reset, resolve, restart, restock, restore, resume, retrieve, return, review, revoke, RSVP, run, save, scan, schedule, search, see,
      select, sell, send, set, share, ship, show, sign, skip, snooze, split, start, stop, stream, submit, subscribe, suggest, suspend, swap, switch, sync, take, terminate, test, track, transfer, translate, turn, unblock, unfreeze, unlock, unsubscribe, update, upgrade,
      downgrade, upload, validate, view, visit, volunteer, vote, waive, watch, withdraw, write,
      become, consign, commission, deregister, fund, opt in, rebuild, reach, secure, shortlist, sort out, try, wire,
      abandon, acknowledge, advertise, announce, bill, cash out, declare, defer, enter, expedite, flag, insure, launch, mail, email, nominate, notify, offer, opt in to, opt into, opt out, pledge, pre-order, preorder, prepay, process, propose, publish,
      quit, reassign, reclaim, refer, refinance, reinstate, reissue, relocate, repay, reprint, reroute, redirect, resubmit, retake, settle, sponsor, surrender, tip, tow, trade in, trigger, unenroll, unlink, void, wash, withhold,
      appraise, assemble, engrave, haul, mow, polish, prune, sharpen, arm, disarm, calculate, capture, compute, customise, decode, dismiss, evict, finalise, forfeit, gather, hide, lower, obtain, pack, receive, rehome, relist, restrict, retire, reverse, revise, rotate, unhide, unpause, vacate, hand in, redeliver, resell, load, reload, recycle
    not_verb: size, prize, maize, moderate
    # Verbs that are often nouns, so that they do not show where a name or a description has its verb.
    noun_verb: >-
      plan, rate, test, record, issue, charge, list, order, claim, report, visit, return, deposit, transfer, review, estimate, schedule, leave, file, show, play, place, post, call, contact, mark, end, run, stop, change, hold, repair, exchange,
      swap, freeze, upgrade, downgrade, check, refund, release, increase, decrease, switch, scan, watch, grant, lease, link, lock, log, sign, drop, move, appeal, dispute, bill, mail, email, offer, process, tip, tow, wash, pledge, flag, bid, vote, block, share, start, volunteer, request
    # Verbs that are hardly ever nouns, so that they show where a name has its verb.
    sure_verb: get, find, create, add, delete, remove, cancel, make, submit, modify, renew, reschedule, send, verify, confirm, list, edit, buy, reserve, pay, apply, track, extend, activate, view, fetch, retrieve, set, book, schedule, check, request, start, change, update, report, file, search, approve, reject, withdraw, close, open, place, process, print, sign, complete, raise, log, accept, decline, review, generate, download, upload
    look: get, check, find, view, see, show, list, display, return, retrieve, fetch, look up, find out, give, provide, tell, read, query, search, search for, look for, browse, explore, discover, locate, recommend, suggest, report, identify, summarize
    compute: track, estimate, convert, compare, verify, validate, translate, diagnose, test, confirm, review, download, ask about, ask for, request, *ulate, *erate, *ize, *ify
    arrange: book, reserve, schedule, arrange, set up, order, rent, hire, buy, purchase, plan, reschedule, rebook
    acquire: book, reserve, buy, purchase, order, hire, rent, get, request, schedule, arrange, set up, call, apply for
    # Verbs whose object is the user's own.
    alter: cancel, change, update, renew, block, unblock, freeze, unfreeze, activate, deactivate, reset, extend, upgrade, downgrade, reschedule, modify, verify, track, pause, resume, suspend, switch, increase, decrease, reduce, lower, top up, recharge, refill, redeem, replace, confirm, edit, recover, terminate, amend, withdraw, unlock, postpone
    # Verbs that need a place or a state after their object: "put a book on hold".
    place_verb: add, put, remove, move, save, take, turn, assign, link, attach, give, leave, bring, report, switch, convert, shift, connect, forward, redirect, refer, exchange, swap, enroll, enrol, register, sign, apply, share, merge, invite, set
    # Other verbs of transactions that the user and the system can both say of themselves.
    shared_verb: make, create, add, remove, delete, set, send, submit, file, open, close, place, put, play, stream, transfer, move, start, stop, enable, disable, lock, save, turn, turn on, turn off, turn up, turn down, dim, log, record, report, link, forward, print, post, adjust, arrange to have
    # What the business does when the user requests something, and the work that it does later.
    supply: dispatch, issue, reissue, provide, grant, generate, produce, offer
    work_verb: repair, fix, clean, wash, install, inspect, deliver, tow, service, groom, paint, waive, refund, appraise, mow, engrave, polish, spray, sharpen, assemble, tune, prune, shovel, alter, haul, board, laminate, notarize
    # Verbs whose subject can only be the user. The system helps with them.
    user_verb: become, get help, use, borrow, apply, join, watch, adopt, sign, enroll, enrol, register, attend, visit, subscribe, unsubscribe, check in, check out, log in, log out, clock, take, return, donate, leave, speak, talk, chat, vote, volunteer, opt, see, ask, drop off, appeal, contest, accept, agree, bring, receive, pay, invest, claim, give
    # What a yes/no slot asks to have done: "send receipt".
    wish_verb: send, notify, save, share, keep, leave, allow, receive, show, attach, print, skip, remove, hide, remind, apply, waive, renew, accept, agree, subscribe, join, bring, opt, pay, make, create, delete, enroll, donate, expedite, deliver, cancel, avoid, exclude, remember, insure, repeat
    want: need, needs, want, wants, add, include, with, use, enable, request, requests, require, requires, prefer, prefers
    # Verbs that a yes/no slot has in its clause, in both forms.
    state_verb: have, need, want, include, require, offer, allow, accept, serve, cover, contain, come, live, own, work, start, run, use, take, support, provide, apply, exist, prefer, agree, consent, smoke, qualify, sell, deliver, ship, arrive, repeat, renew, involve, affect, plan, wish, intend, like, hold, receive, drive, meet, belong, leak, expire, feel, hurt
    state_verb_s: needs, wants, includes, requires, offers, allows, accepts, serves, covers, contains, comes, lives, owns, works, starts, runs, uses, takes, supports, provides, applies, exists, prefers, agrees, consents, smokes, qualifies, sells, delivers, ships, arrives, repeats, renews, involves, affects, plans, wishes, intends, holds, receives, drives, meets, belongs, expires, feels, hurts
