services:
  clinic:
    description: Find a doctor and book an appointment
    table: clinics.csv
    slots:
      # These take their values from the columns of the table.
      doctor_name: {description: Name of the doctor}
      specialty: {description: What the doctor treats, type: category}
      city: {description: City of the practice, type: text}
      fee: {description: Price of a visit, type: money}
      wheelchair_access: {description: Whether the practice has no steps, type: yes_no}
      phone: {description: Phone number of the practice}
      # This one filters the column `fee`.
      budget: {description: The most to pay, type: money, column: fee, compare: at_most}
      # These are in no table, so each has `values`, a `range` or a `pattern`.
      date: {description: Day of the appointment, type: date, range: {from: today+1, to: today+14}}
      time: {description: Time of the appointment, type: time, range: {from: "08:00", to: "17:30", step: 30}}
      booking_code: {description: Code of the appointment, pattern: "@@-####"}
    intents:
      find_doctor:
        description: Find a doctor
        kind: search
        required: [city, specialty]
        optional: [budget, wheelchair_access]
      book_appointment:
        description: Book an appointment
        kind: transaction
        required: [doctor_name, date, time]
