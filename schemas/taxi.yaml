services:
  taxi:
    description: Book a taxi
    slots:
      pickup:
        description: Where the ride starts
        type: text
        values: &places [Central Station, Lakeside Airport, Grand Harbor Hotel, Old Town Square, Riverside Hospital, Hilltop University, Sunrise Mall, Victory Stadium]
      destination:
        description: Where the ride ends
        type: text
        values: *places
        differs_from: pickup
        from: [restaurant.name, movie.cinema]
      date:
        description: Day of the ride
        type: date
        range: {from: today, to: today+13}
        from: [restaurant.date, movie.date]
      time:
        description: Time of the pickup
        type: time
        range: {from: "05:00", to: "23:30", step: 15}
        before: [restaurant.time, movie.time]
        gap: 30
      passengers:
        description: Number of passengers
        type: number
        categorical: true
        range: {from: 1, to: 4}
        from: [restaurant.party_size, movie.tickets]
      ride_type: {description: Kind of car, type: category, values: [standard, premium, van]}
      fare: {description: Price of the ride, type: money, range: {from: 8, to: 40}}
      plate: {description: Number plate of the car, type: identifier, pattern: "@@-####"}
      driver_phone: {description: Phone number of the driver, type: identifier, pattern: "555-01##"}
    intents:
      book_taxi:
        description: Book a taxi
        kind: transaction
        required: [destination, pickup, time]
        optional: [passengers, ride_type]
        defaults: {date: today}
