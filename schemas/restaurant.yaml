services:
  restaurant:
    description: Find a place to eat and book a table
    table: restaurant.csv
    slots:
      name: {description: Name of the restaurant, type: text}
      city: {description: City of the restaurant, type: text, from: movie.city}
      cuisine: {description: Kind of food served, type: category}
      price: {description: Usual price for one person, type: money}
      budget: {description: The most to spend for one person, type: money, column: price, compare: at_most}
      outdoor_seating: {description: Whether there are tables outside, type: yes_no}
      rating: {description: Rating out of five, type: number}
      address: {description: Street address, type: text}
      phone: {description: Phone number, type: identifier}
      party_size:
        description: Number of people
        type: number
        categorical: true
        range: {from: 1, to: 8}
        from: movie.tickets
      date:
        description: Day of the booking
        type: date
        range: {from: today, to: today+13}
        from: movie.date
      time:
        description: Time of the booking
        type: time
        range: {from: "12:00", to: "22:00", step: 15}
        after: movie.time
        gap: 150
      reference: {description: Booking reference, type: identifier, pattern: "@@####"}
    intents:
      find_restaurant:
        description: Find a restaurant
        kind: search
        required: [city, cuisine]
        optional: [budget, outdoor_seating]
        results: [name, city, cuisine, price, outdoor_seating, rating, address, phone]
        offer: name
      book_table:
        description: Book a table
        kind: transaction
        required: [name, city, time, party_size]
        defaults: {date: today}
        results: [name, city, price, outdoor_seating, address, phone, party_size, date, time, reference]
