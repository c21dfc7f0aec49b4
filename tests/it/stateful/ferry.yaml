# A service with a search, dates, a list of objects and a rule that only the assistant applies.
services:
  ferry:
    records:
      sailings:
        count: 400
        key: code
        fields:
          origin: draw(origin)
          destination: "['Kiel', 'Oslo', 'Riga'] | where(it != origin) | random"
          date: draw(date)
          time: draw(time)
          code: origin[0] ~ destination[0] ~ '-' ~ date[5:] ~ '-' ~ time[:2]
          seats: "[0, 1, 9, 20] | random"
          fare: draw(fare)
      travellers:
        count: 40
        fields:
          member: "'M' ~ (700 + number)"
          credit: draw(fare) * 3
          family: range(3) | each(dict(name=draw(name), born=draw(born))) | unique
          bookings: "[]"
      bookings: []
    user: travellers
    identify: get_traveller
    slots:
      member: {known: user.member, type: identifier}
      origin: {values: [Kiel, Oslo, Riga], type: text}
      destination: {values: [Kiel, Oslo, Riga], type: text}
      date: {range: {from: today+1, to: today+3}}
      time: {type: time, values: ["08:00", "11:00", "14:00", "17:00", "20:00"]}
      fare: {type: money, range: {from: 20.1, to: 60, step: 0.1}}
      name: {values: [Ada, Bo, Cy, Di], type: text}
      born: {type: date, values: [1980-02-03, 1991-11-30, 2015-06-07]}
      sailing: {one_of: "search(origin, destination, date)", id: it.code, offered: true, described_by: [time, fare]}
      trip: {values: [one_way, round_trip]}
      return_date: {range: {from: today+2, to: today+3}, after: date, when: "trip == 'round_trip'"}
      back: {one_of: "search(destination, origin, return_date)", id: it.code, offered: true, described_by: [time, fare], when: "trip == 'round_trip'"}
      pet: {values: ["yes", "no"]}
      passengers: {known: user.family, list: 3, described_by: [name, born]}
      total: {type: money}
      reference: {pattern: "@@####"}
    intents:
      get_traveller:
        required: member
        requires: {that: "travellers[member]", error: {code: 404, message: "no member {{ member }}"}}
        returns: travellers[member]
      search:
        required: [origin, destination, date]
        returns: sailings | where(it.origin == origin and it.destination == destination and it.date == date) | sort_by(it.time)
      book:
        required: [member, sailing, passengers, returns]
        arguments: {returns: "[back] if back else []"}
        let:
          cost: sailings[sailing].fare * passengers | length
          code: draw(reference)
        requires:
          - {name: seats, that: "sailings[sailing].seats >= passengers | length", error: full, reason: it is full, instead: sailing}
          - {name: credit, that: "travellers[member].credit >= cost", reason: your credit is too low}
          - {that: sailing not in returns}
          - {name: pets, that: pet == 'no' or passengers | length < 3, reason: a pet needs a free seat}
        confirms: {total: cost}
        effects:
          - sailings[sailing].seats -= passengers | length
          - travellers[member].credit -= cost
          - travellers[member].bookings += code
          - bookings[code] = dict(sailing=sailing, passengers=passengers, paid=cost)
        returns: dict(bookings[code], reference=code)
        tells: [reference]
        say: {task: ["book a crossing {{ details }}"]}
