services:
  movie:
    description: Find films and showings, and buy cinema tickets
    table: movie.csv
    slots:
      title: {description: Title of the film, type: text}
      genre: {description: Genre of the film, type: category}
      rating: {description: Rating out of ten, type: number}
      duration: {description: Length in minutes, type: number}
      city: {description: City of the cinema, type: text, from: restaurant.city}
      cinema: {description: Name of the cinema, type: text}
      time: {description: Start of the showing, type: time}
      earliest_time: {description: The earliest start that suits, type: time, column: time, compare: after}
      price: {description: Price of one ticket, type: money}
      date: {description: Day of the showing, type: date, range: {from: today, to: today+13}}
      tickets:
        description: Number of tickets
        type: number
        categorical: true
        range: {from: 1, to: 6}
        from: restaurant.party_size
      reference: {description: Booking reference, type: identifier, pattern: "@#####"}
    intents:
      find_movie:
        description: Find a film to see
        kind: search
        required: [city]
        optional: [genre]
        results: [title, genre, rating, duration, city]
        offer: title
        next: find_showing
      find_showing:
        description: Find showings of a film
        kind: search
        required: [title, city, date]
        optional: [earliest_time]
        results: [title, city, date, cinema, time, price]
        offer: [cinema, time]
      buy_tickets:
        description: Buy cinema tickets
        kind: transaction
        required: [title, cinema, date, time, tickets]
        results: [title, cinema, date, time, tickets, price, duration, reference]
