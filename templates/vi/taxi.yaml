# Vietnamese: booking a taxi.
language: vi
service: taxi
rate: 5000

tasks:
  book_taxi:
    default: ["đặt xe {{ details }}", "đặt taxi {{ details }}", "đặt một chiếc taxi {{ details }}", "đặt một xe {{ ride_type }} {{ details }}", user: ["gọi taxi {{ details }}", "gọi xe {{ details }}", "gọi taxi {{ ride_type }} {{ details }}"]]
    thing: ["một chiếc taxi {{ details }}", "một chuyến xe {{ details }}", "một xe {{ ride_type }} {{ details }}"]
    want: ["đi taxi đến {{ destination.place }}", "đi taxi từ {{ pickup }} đến {{ destination.place }}", "bắt taxi {{ details }}"]
    do: ["gọi {{ for_me }} một chiếc taxi {{ details }}", "đặt {{ for_me }} một chuyến xe {{ details }}", "đặt taxi giúp {{ me }} {{ details }}", "gọi {{ for_me }} một xe {{ ride_type }} {{ details }}"]

user:
  answer:
    - only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ me }} cần xe {{ details }}.", "Đặt xe {{ details }} {{ nhe }}."]

system:
  success:
    - "{{ da }} {{ me }} đã đặt xe xong cho {{ you }} rồi {{ ah }}."
    - "Chuyến xe của {{ you }} đã được xác nhận {{ soft }}."
    - "{{ da }} đã có tài xế nhận chuyến rồi {{ ah }}."
    - "{{ da }} đặt xe thành công rồi {{ ah }}."
  failure:
    - "{{ sorry }}, giờ đó không còn xe trống {{ ah }}."
    - "{{ sorry }}, không có tài xế nào nhận chuyến này {{ ah }}."
    - "{{ sorry }}, {{ me }} không đặt được xe {{ ah }}."
  counter_offer:
    - "Bên {{ me }} còn xe {{ details }}, {{ you }} có muốn đặt không {{ ah }}?"
    - "Có tài xế đón được {{ details }}. {{ you }} thấy được không {{ ah }}?"

slots:
  ride_type:
    label: loại xe
    phrase: "loại {{ value }}"
    tell: ["{{ me }} muốn đi xe {{ value }}.", "Cho {{ me }} xe {{ value }} {{ nhe }}.", "Lấy xe {{ value }} {{ end }}.", "{{ me }} cần loại xe {{ value }}."]
    any: ["Xe nào cũng được {{ end }}.", Loại xe không quan trọng.]
  passengers:
    label: số hành khách
    phrase: "cho {{ value.people }}"
    tell:
      - "Bên {{ me }} có {{ value.people }}."
      - "Đi {{ value.people }} {{ end }}."
      - "Xe chở {{ value.people }} {{ nhe }}."
      - "Tất cả là {{ value.people }}."
      - =1: ["{{ me }} đi một mình.", "{{ value.people }} thôi {{ end }}.", "Chỉ có mình {{ me }} thôi."]
    reference: [cho đúng số người như lúc nãy, cho đúng số người vừa rồi]
  pickup:
    label: điểm đón
    phrase: "từ {{ value }}"
    tell: ["Đón {{ me }} ở {{ value }} {{ nhe }}.", "{{ me }} đi từ {{ value }}.", "Điểm đón là {{ value }}.", "{{ me }} sẽ chờ ở {{ value }}.", "{{ me }} xuất phát từ {{ value }}."]
    ask: ["Tài xế đón {{ you }} ở đâu {{ ah }}?", "{{ you }} đi từ đâu {{ ah }}?", "{{ you }} cho {{ me }} xin điểm đón {{ ah }}."]
  destination:
    label: điểm đến
    # A restaurant or a cinema brings its own `place`, with a noun before the name.
    forms: {place: "{{ value }}"}
    phrase: ["đến {{ value.place }}", "tới {{ value.place }}"]
    tell: ["{{ me }} muốn đến {{ value.place }}.", "Chở {{ me }} tới {{ value.place }} {{ nhe }}.", "Điểm đến là {{ value.place }}.", "{{ me }} cần tới {{ value.place }}.", "Cho {{ me }} đến {{ value.place }}."]
    ask: ["{{ you }} muốn đi đâu {{ ah }}?", "Tài xế chở {{ you }} đến đâu {{ ah }}?", "{{ you }} cần đến đâu {{ ah }}?"]
    reference: ["@restaurant": [đến nhà hàng đó, tới quán ăn đó, đến nhà hàng vừa rồi], "@movie": [đến rạp phim đó, tới rạp chiếu phim vừa rồi]]
  time:
    label: giờ đón
    phrase: ["lúc {{ value }}", "lúc {{ value }}", "vào lúc {{ value }}"]
    tell: ["Đón {{ me }} lúc {{ value }} {{ nhe }}.", "{{ value }} {{ me }} xuất phát.", "{{ me }} muốn đi lúc {{ value }}.", "Cho xe đến đón lúc {{ value }}."]
    ask: ["{{ you }} muốn xe đón lúc mấy giờ {{ ah }}?", "Mấy giờ {{ you }} đi {{ ah }}?", "{{ you }} định xuất phát lúc mấy giờ {{ ah }}?"]
  date:
    label: ngày đi
    phrase: ["{{ value }}", user: "{{ value.on }}"]
    tell: ["{{ value.first }} {{ me }} đi.", "{{ me }} cần xe {{ value.on }}.", "Đặt cho {{ value }} {{ nhe }}."]
    reference: [cùng ngày hôm đó, vào đúng hôm đó]
  fare:
    label: giá cước
    question: ["Hết bao nhiêu tiền {{ wh }}?", "Giá cước bao nhiêu {{ wh }}?", "Chuyến này bao nhiêu tiền {{ wh }}?", "Tiền xe thế nào {{ yn }}?"]
    answer: ["Giá cước là {{ value }} {{ soft }}.", "Tiền xe là {{ value }} {{ soft }}.", asked: "{{ da }} chuyến này hết {{ value }} {{ ah }}."]
  plate:
    label: biển số xe
    question: ["Biển số xe là gì {{ wh }}?", "Xe biển số bao nhiêu {{ wh }}?", "Cho {{ me }} xin biển số xe {{ nhe }}."]
    answer: ["Biển số xe là {{ value }} {{ soft }}.", "{{ you }} để ý xe biển số {{ value }} nhé.", asked: "{{ da }} xe mang biển số {{ value }} {{ ah }}."]
  driver_phone:
    label: số điện thoại tài xế
    question: ["Số điện thoại tài xế là gì {{ wh }}?", "Cho {{ me }} xin số của tài xế {{ nhe }}.", "Gọi cho bác tài theo số nào {{ wh }}?"]
    answer: ["Số điện thoại tài xế là {{ value }} {{ soft }}.", "{{ you }} có thể gọi tài xế theo số {{ value }} {{ soft }}.", asked: "{{ da }} số của tài xế là {{ value }} {{ ah }}."]

values:
  ride_type:
    standard: [tiêu chuẩn, phổ thông, user: thường]
    premium: [cao cấp, hạng sang]
    # A people carrier goes by its seats; xe van carries goods.
    van: [7 chỗ, 7 chỗ, bảy chỗ]
  pickup: &places
    Central Station: {local: Ga Trung Tâm, say: ga Trung Tâm}
    Lakeside Airport: {local: Sân bay Quốc tế, say: sân bay quốc tế}
    Grand Harbor Hotel: {local: Khách sạn Hoàng Yến, say: khách sạn Hoàng Yến}
    Old Town Square: {local: Quảng trường Hòa Bình, say: quảng trường Hòa Bình}
    Riverside Hospital: {local: Bệnh viện An Khang, say: bệnh viện An Khang}
    Hilltop University: {local: Đại học Khai Minh, say: [Đại học Khai Minh, trường Đại học Khai Minh]}
    Sunrise Mall: {local: Trung tâm thương mại Bình Minh, say: trung tâm thương mại Bình Minh}
    Victory Stadium: {local: Sân vận động Chiến Thắng, say: sân vận động Chiến Thắng}
  destination: *places
