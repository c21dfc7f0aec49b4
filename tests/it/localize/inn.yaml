language: vi
service: inn
rate: 20000
tasks:
  find_inn: tìm nhà nghỉ {{ details }}
  book_inn: đặt phòng {{ details }}
slots:
  inn_name: {label: tên nhà nghỉ, phrase: "tại {{ value }}"}
  city: {label: thành phố, phrase: "ở {{ value }}"}
  area: {label: khu vực, phrase: "thuộc {{ value }}"}
  kind: {label: kiểu nhà, phrase: "kiểu {{ value }}"}
  price: {label: giá một đêm}
  sauna: {label: phòng xông hơi}
  guests: {label: số khách, phrase: "cho {{ value.people }}"}
  date: {label: ngày đến, phrase: "vào {{ value }}"}
values:
  city:
    Marrowgate: {local: Thành phố Huế, say: [Huế, cố đô Huế]}
  area: {centre: khu trung tâm, north: khu phía bắc, south: khu phía nam}
  kind: {guest house: nhà khách}
data:
  slots:
    inn_name: {values: [Nhà nghỉ Lá Sen, Nhà nghỉ Bến Gió, Nhà nghỉ Đồi Thông, Nhà nghỉ Mây Chiều]}
