service: ferry
tasks:
  book_ferry: đặt vé phà {{ details }}
slots:
  harbour: {label: bến đến, phrase: "đi {{ value }}"}
  time: {label: giờ khởi hành, phrase: "lúc {{ value }}"}
