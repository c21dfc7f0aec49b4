# Vietnamese: finding a restaurant and booking a table.
language: vi
service: restaurant
rate: 10000

words:
  eatery: [quán, nhà hàng]

tasks:
  find_restaurant:
    default:
      - tìm nhà hàng {{ details }}
      - tìm một quán ăn {{ details }}
      - tìm {{ cuisine.place }} {{ details }}
      - tìm một {{ cuisine.place }} {{ details }}
      - user: ["tìm chỗ ăn {{ details }}", "kiếm quán ăn {{ details }}", "tìm chỗ ăn {{ cuisine.food }} {{ details }}", "kiếm một {{ cuisine.place }} {{ details }}"]
    thing: ["một nhà hàng {{ details }}", "một quán ăn {{ details }}", "một chỗ ăn ngon {{ details }}", "một {{ cuisine.place }} {{ details }}"]
    want: ["đi ăn nhà hàng {{ details }}", "kiếm chỗ ăn {{ details }}", "đi ăn {{ cuisine.food }}", "đi ăn {{ cuisine.food }} ở {{ city }}"]
    do:
      - tìm {{ for_me }} một quán ăn {{ details }}
      - gợi ý cho {{ me }} vài quán ăn {{ details }}
      - giới thiệu cho {{ me }} một {{ cuisine.place }} {{ details }}
      - tìm {{ for_me }} {{ cuisine.place }} {{ details }}
  book_table:
    default: ["đặt bàn {{ details }}", "đặt một bàn cho {{ party_size.people }} {{ details }}", user: ["đặt bàn ăn {{ details }}", "đặt bàn trước {{ details }}"]]
    that: ["đặt bàn ở đó {{ details }}", "đặt chỗ {{ details }}", "đặt bàn ở quán này {{ details }}", "đặt trước một bàn {{ details }}"]
    thing: ["một bàn cho {{ party_size.people }} {{ details }}", "một bàn ở {{ name.place }} {{ details }}"]
    do: ["đặt {{ for_me }} một bàn {{ details }}", "đặt bàn giúp {{ me }} {{ details }}", "giữ {{ for_me }} một bàn {{ details }}"]

user:
  intent:
    - find_restaurant:
        - "{{ me }} đói quá, có quán nào {{ details }} không {{ yn }}?"
        - "{{ you }} biết {{ eatery }} nào ngon {{ details }} không?"
        - "Có chỗ nào ăn ngon {{ details }} không {{ yn }}?"
        - "{{ me }} đang thèm {{ cuisine.food }}, có quán nào {{ details }} không?"
        - "Cho {{ me }} hỏi có {{ cuisine.place }} nào {{ details }} không?"
        - "{{ me }} {{ want }} {{ task }}."
        - "{{ you }} {{ task.do }} nhé."
  answer:
    - only:
        - "{{ sentences }}"
        - "{{ sentences }}"
        - "{{ sentences }}"
        - "{{ sentences }}"
        - find_restaurant: ["Tìm {{ eatery }} {{ details }} {{ nhe }}.", "{{ me }} muốn tìm quán {{ details }}."]
        - book_table: ["Đặt {{ details }} {{ nhe }}.", "{{ me }} muốn đặt {{ details }}."]
  instead:
    - "find_restaurant, only":
        - "{{ so }} có {{ eatery }} nào {{ details }} không {{ yn }}?"
        - "{{ so }} thử tìm quán {{ details }} xem."
        - "Còn {{ cuisine.place }} {{ details }} thì sao?"
        - "{{ so }} đổi sang {{ cuisine.food }} đi."
        - "{{ so }} à. {{ sentences }}"
  change:
    - "Có {{ eatery }} nào khác {{ details }} không {{ yn }}?"
    - "Tìm {{ for_me }} quán khác {{ details }} {{ nhe }}."
    - "Đổi quán khác đi. {{ sentences }}"
    - "Hay đổi sang {{ cuisine.food }} đi, có quán nào khác {{ details }} không?"
    - "{{ you }} tìm {{ cuisine.place }} {{ details }} thay cho quán này được không?"
    - "Tự nhiên {{ me }} lại thèm {{ cuisine.food }}, tìm quán khác {{ details }} {{ nhe }}."
  alternatives:
    - "Còn {{ eatery }} nào khác không {{ yn }}?"
    - "Có chỗ nào khác không {{ yn }}?"
    - "Cho {{ me }} xem {{ eatery }} khác {{ nhe }}."
    - "{{ you }} gợi ý {{ eatery }} khác được không?"
    - "Ngoài quán đó ra còn quán nào nữa {{ wh }}?"
    - "Tìm {{ for_me }} chỗ ăn khác đi."
  decline: ["{{ me }} không thích quán đó lắm.", "Thôi, quán đó {{ me }} ăn rồi, không hợp.", "Không, {{ me }} không ưng chỗ này."]
  select:
    - "{{ eatery }} này nghe {{ good }} {{ really }}."
    - "{{ eatery }} này {{ good }} {{ really }}."
    - "{{ ok }}, {{ me }} chọn {{ eatery }} này."
    - "{{ ok }}, ăn ở đó đi."
    - "Chốt quán này {{ nhe }}."
    - "{{ me }} ưng chỗ đó rồi."
    - "Nghe ngon đấy, {{ me }} chọn chỗ này."
    - "{{ me }} thích {{ eatery }} đó."
  settle: ["Thôi, vậy {{ me }} chọn quán vừa rồi.", "{{ so }} ăn ở quán lúc nãy cũng được."]

system:
  count:
    - "{{ da }} {{ me }} tìm được {{ count }} {{ eatery }}."
    - "{{ da }} có {{ count }} {{ eatery }} phù hợp {{ soft }}."
    - =1: "{{ da }} chỉ có một {{ eatery }} phù hợp."
  offer:
    - only:
        - "{{ you }} thấy {{ name.place }} thế nào {{ ah }}?"
        - "{{ me }} xin gợi ý {{ name.place }} {{ details }} {{ ah }}."
        - "{{ you }} thử {{ name.place }} xem sao nhé."
        - "{{ name }} là một nhà hàng rất đáng thử {{ ah }}."
        - "Có {{ name.place }} {{ details }} {{ ah }}."
        - "{{ you }} tham khảo {{ name.place }} nhé."
        - "{{ name.place }} có vẻ hợp với {{ you }} {{ soft }}."
        - "{{ me }} xin giới thiệu {{ name.place }}. {{ sentences }} {{ you }} thấy được không {{ ah }}?"
  another:
    - only:
        - "{{ da }} còn {{ name.place }} {{ details }} {{ ah }}."
        - "Hay {{ you }} thử {{ name.place }} nhé."
        - "Vậy {{ you }} thấy {{ name.place }} thế nào {{ ah }}?"
        - "{{ da }} {{ you }} cũng có thể ghé {{ name.place }} {{ ah }}."
  choice: ["{{ you }} muốn ăn ở {{ options }} {{ ah }}?", "{{ you }} thích {{ eatery }} {{ options }} hơn {{ ah }}?"]
  no_result:
    - "{{ sorry }}, {{ me }} không tìm thấy {{ cuisine.place }} nào {{ details }} {{ ah }}."
    - "{{ sorry }}, không có {{ eatery }} nào {{ details }} {{ ah }}."
  success:
    - "{{ da }} {{ me }} đã đặt bàn xong cho {{ you }} rồi {{ ah }}."
    - "Bàn của {{ you }} đã được đặt thành công {{ soft }}."
    - "{{ da }} nhà hàng đã giữ bàn cho {{ you }} rồi {{ ah }}."
    - "{{ da }} đặt bàn thành công rồi {{ ah }}."
  failure:
    - "{{ sorry }}, lúc đó nhà hàng hết bàn rồi {{ ah }}."
    - "{{ sorry }}, {{ me }} không đặt được bàn {{ ah }}."
    - "{{ sorry }}, giờ đó quán kín chỗ mất rồi {{ ah }}."
  counter_offer:
    - "Nhà hàng còn bàn {{ details }}, {{ you }} có muốn đặt không {{ ah }}?"
    - "{{ me }} có thể giữ bàn {{ details }}. {{ you }} thấy được không {{ ah }}?"

slots:
  cuisine:
    label: loại món ăn
    forms:
      food: ["món [{{ value }}]", "đồ [{{ value }}]"]
      place: ["quán [{{ value }}]", "nhà hàng [{{ value }}]"]
    phrase: ["chuyên {{ value.food }}", "có {{ value.food }}", user: "bán {{ value.food }}"]
    tell:
      - "{{ me }} muốn ăn {{ value.food }}."
      - "{{ me }} đang thèm {{ value.food }}."
      - "{{ me }} thích {{ value.food }}."
      - "Ăn {{ value.food }} đi {{ you }}."
      - "Tìm {{ value.place }} {{ nhe }}."
      - "{{ value.place }} thì tốt."
      - asked: ["{{ value.food }} {{ end }}.", "{{ value.food }} đi.", "Chắc là {{ value.food }}.", "{{ me }} muốn thử {{ value.food }}.", "{{ value.place }} {{ nhe }}."]
    ask: ["{{ you }} muốn ăn món gì {{ ah }}?", "{{ you }} thích ăn món gì {{ ah }}?", "{{ you }} muốn tìm quán chuyên món gì {{ ah }}?"]
  party_size:
    label: số người
    phrase: "cho {{ value.people }}"
    tell:
      - "Bên {{ me }} có {{ value.people }}."
      - "Nhóm {{ me }} đi {{ value.people }} {{ end }}."
      - "Bàn {{ value.people }} {{ nhe }}."
      - "Tổng cộng {{ value.people }}."
      - asked: ["{{ value.people }} {{ end }}.", "{{ value.people }} {{ nhe }}.", "Tất cả là {{ value.people }}.", "Nhà {{ me }} đi {{ value.people }}."]
      - =1: ["{{ me }} đi một mình.", "{{ value.people }} thôi {{ end }}.", "Chỉ có mình {{ me }} thôi."]
    ask: ["{{ you }} đi mấy người {{ ah }}?", "{{ you }} muốn đặt bàn cho bao nhiêu người {{ ah }}?", "{{ you }} đặt bàn mấy người {{ ah }}?"]
    reference: [cho đúng số người như lúc nãy, cho đúng số người đi xem phim]
  name:
    label: tên nhà hàng
    forms: {place: ["nhà hàng [{{ value }}]", "quán [{{ value }}]"]}
    phrase: ["tại {{ value.place }}", user: "ở {{ value.place }}"]
    tell: ["{{ me }} muốn ăn ở {{ value.place }}.", "Đặt ở {{ value.place }} {{ nhe }}.", "Tên quán là {{ value }}.", asked: ["{{ value.place }} {{ end }}.", "Ở {{ value.place }} {{ nhe }}."]]
    ask: ["{{ you }} muốn đặt ở nhà hàng nào {{ ah }}?", "{{ you }} cho {{ me }} xin tên nhà hàng {{ ah }}.", "{{ you }} định ăn ở quán nào {{ ah }}?"]
    answer: "Đó là {{ value.place }} {{ soft }}."
  city:
    label: thành phố
    phrase: ["ở {{ value }}", "ở {{ value }}", search: "tại {{ value }}", "user, search": "ở khu vực {{ value }}"]
    tell:
      - "Ở {{ value }} {{ nhe }}."
      - search: ["Tìm ở {{ value }} {{ for_me }}.", "{{ me }} muốn ăn ở {{ value }}.", "Khu vực {{ value }} {{ nhe }}."]
      - "search, asked": ["{{ me }} ở {{ value }} {{ end }}.", "{{ me }} đang ở {{ value }}.", "Ở {{ value }} {{ end }}."]
      - transaction: ["Quán ở {{ value }} {{ end }}.", "Chi nhánh {{ value }} {{ nhe }}."]
    ask:
      - search: ["{{ you }} muốn tìm ở thành phố nào {{ ah }}?", "{{ you }} đang ở thành phố nào {{ ah }}?", "{{ you }} định ăn ở tỉnh thành nào {{ ah }}?"]
      - transaction: ["Nhà hàng ở thành phố nào {{ ah }}?", "{{ you }} đặt bàn ở thành phố nào {{ ah }}?"]
    reference: [ở thành phố lúc nãy, ở cùng thành phố với rạp phim]
  outdoor_seating:
    label: chỗ ngồi ngoài trời
    phrase: [=yes: [có chỗ ngồi ngoài trời, có bàn ngoài trời], =no: [không có chỗ ngồi ngoài trời, chỉ có bàn trong nhà]]
    tell:
      - =yes: ["{{ me }} muốn ngồi ngoài trời.", "Quán phải có bàn ngoài trời {{ nhe }}.", "{{ me }} thích ngồi ngoài trời cho thoáng.", asked: ["Có {{ you }} nhé.", "Có, ngồi ngoài cho thoáng."]]
      - =no: ["{{ me }} muốn quán chỉ có chỗ ngồi trong nhà.", "Chọn quán không có bàn ngoài trời {{ nhe }}.", asked: "Không, {{ me }} muốn quán chỉ có bàn trong nhà."]
    any: ["Trong nhà hay ngoài trời đều được {{ end }}.", "Có bàn ngoài trời hay không đều được.", "Ngồi trong hay ngoài không quan trọng."]
    ask: ["{{ you }} có muốn ngồi ngoài trời không {{ ah }}?", "{{ you }} có cần quán có bàn ngoài trời không {{ ah }}?"]
    question: ["Quán có chỗ ngồi ngoài trời không {{ yn }}?", "Ở đó có bàn ngoài trời không {{ yn }}?", "Ngồi ngoài trời được không {{ yn }}?", "Nhà hàng có khu ngoài trời không {{ yn }}?"]
    answer:
      - =yes: ["Quán có chỗ ngồi ngoài trời {{ soft }}.", "Ở đó có bàn ngoài trời {{ soft }}.", asked: "{{ da }} có, quán có bàn ngoài trời {{ ah }}."]
      - =no: ["Quán không có chỗ ngồi ngoài trời {{ soft }}.", "Ở đó chỉ có bàn trong nhà {{ soft }}.", asked: "{{ da }} không, quán chỉ có bàn trong nhà {{ ah }}."]
  budget:
    label: mức chi tối đa
    phrase: [at_most: ["giá không quá {{ value }} mỗi người", "giá tối đa {{ value }} một người", "giá mỗi người từ {{ value }} trở xuống"]]
    tell:
      - at_most:
          - "Mỗi người tối đa {{ value }} thôi."
          - "{{ me }} chỉ chi được tối đa {{ value }} một người."
          - "Đừng quá {{ value }} mỗi người {{ nhe }}."
          - "Giá mỗi người từ {{ value }} đổ lại."
          - asked: ["Tối đa {{ value }} {{ end }}.", "Không quá {{ value }} {{ end }}.", "{{ value }} trở xuống {{ nhe }}.", "Nhiều nhất là {{ value }}."]
    any: ["Giá nào cũng được {{ end }}.", Giá cả không thành vấn đề., "{{ me }} không giới hạn ngân sách."]
    ask: ["{{ you }} muốn chi tối đa bao nhiêu cho mỗi người {{ ah }}?", "Ngân sách mỗi người của {{ you }} là bao nhiêu {{ ah }}?"]
  time:
    label: giờ đặt bàn
    phrase: ["lúc {{ value }}", "lúc {{ value }}", user: ["lúc {{ value }}", "tầm {{ value }}"]]
    tell: ["{{ me }} muốn ăn lúc {{ value }}.", "{{ value }} {{ me }} đến.", "Đặt lúc {{ value }} {{ nhe }}.", "{{ value }} là tiện nhất.", asked: ["Tầm {{ value }} {{ end }}.", "Khoảng {{ value }} {{ nhe }}.", "Lúc {{ value }} {{ end }}.", "{{ value }} được không {{ yn }}?"]]
    ask: ["{{ you }} muốn đặt lúc mấy giờ {{ ah }}?", "Mấy giờ {{ you }} đến {{ ah }}?", "{{ you }} định dùng bữa lúc mấy giờ {{ ah }}?"]
  date:
    label: ngày đặt bàn
    phrase: "{{ value.on }}"
    tell: ["{{ value.first }} {{ me }} đi ăn.", "{{ me }} muốn đến {{ value.on }}.", "Đặt cho {{ value }} {{ nhe }}.", "{{ me }} đặt bàn {{ value.on }}."]
    ask: ["{{ you }} muốn đặt ngày nào {{ ah }}?", "{{ you }} định đến hôm nào {{ ah }}?"]
    reference: [vào cùng ngày hôm đó, vào hôm đi xem phim]
  price:
    label: mức giá
    phrase: ", giá khoảng {{ value }} một người"
    question: ["Giá cả thế nào {{ yn }}?", "Ăn ở đó hết khoảng bao nhiêu {{ wh }}?", "Mỗi người tầm bao nhiêu tiền {{ wh }}?", "Mức giá ở đó ra sao {{ yn }}?"]
    answer: ["Giá khoảng {{ value }} một người {{ soft }}.", "Trung bình mỗi người hết {{ value }} {{ soft }}.", asked: "{{ da }} mỗi người tầm {{ value }} {{ ah }}."]
  rating:
    label: điểm đánh giá
    phrase: ", được đánh giá {{ value.digits }} sao"
    question: ["Quán được đánh giá mấy sao {{ wh }}?", "Khách đánh giá thế nào {{ yn }}?", "Điểm đánh giá bao nhiêu {{ wh }}?", "Chỗ đó được chấm mấy điểm {{ wh }}?"]
    answer: ["Quán được đánh giá {{ value.digits }} sao {{ soft }}.", "Khách chấm {{ value.digits }} trên 5 điểm {{ soft }}.", asked: "{{ da }} quán được {{ value.digits }} sao {{ ah }}."]
  address:
    label: địa chỉ
    question: ["Địa chỉ ở đâu {{ wh }}?", "Cho {{ me }} xin địa chỉ {{ nhe }}.", "Quán nằm ở đường nào {{ wh }}?", "Nhà hàng ở chỗ nào {{ wh }}?", "Địa chỉ cụ thể là gì {{ wh }}?"]
    answer: ["Địa chỉ là {{ value }} {{ soft }}.", "Nhà hàng nằm ở số {{ value }} {{ soft }}.", asked: "{{ da }} quán ở {{ value }} {{ ah }}."]
  phone:
    label: số điện thoại
    question: ["Số điện thoại của quán là gì {{ wh }}?", "Cho {{ me }} xin số điện thoại nhà hàng {{ nhe }}.", "Muốn gọi cho quán thì gọi số nào {{ wh }}?", "{{ you }} có số điện thoại của quán không?"]
    answer: ["Số điện thoại của quán là {{ value }} {{ soft }}.", "{{ you }} có thể gọi nhà hàng theo số {{ value }} {{ soft }}.", asked: "{{ da }} số của quán là {{ value }} {{ ah }}."]
  reference:
    label: mã đặt bàn
    question: ["Mã đặt bàn là gì {{ wh }}?", "Cho {{ me }} xin mã đặt bàn {{ nhe }}.", "Có mã xác nhận không {{ yn }}?"]
    answer: ["Mã đặt bàn của {{ you }} là {{ value }} {{ soft }}.", "Mã xác nhận là {{ value }} {{ soft }}.", asked: "{{ da }} mã đặt bàn là {{ value }} {{ ah }}."]

values:
  cuisine:
    Italian: Ý
    Indian: [Ấn Độ, Ấn Độ, Ấn]
    Japanese: [Nhật, Nhật, Nhật Bản]
    seafood: {say: hải sản, food: [hải sản, hải sản, "món [hải sản]"]}
    vegetarian: chay
  name:
    Piccolo Forno: {local: Lò Củi Napoli}
    Trattoria Luna: {local: Trăng Roma}
    Casa Verdi: {local: Góc Milano}
    Olive Grove: {local: Vườn Ô Liu}
    Bella Nonna: {local: Nắng Toscana}
    Tamarind House: {local: Sông Hằng}
    Monsoon Spice: {local: Hương Cà Ri}
    Clay Oven: {local: Lò Đất Delhi}
    Saffron: {local: Nghệ Tây}
    Peacock Garden: {local: Vườn Khổng Tước}
    Little Kyoto: {local: Phố Kyoto}
    Blue Koi: {local: Hồ Cá Koi}
    Paper Crane: {local: Hạc Giấy}
    Sakura Lane: {local: Hoa Anh Đào}
    Moon Bridge: {local: Trăng Phú Sĩ}
    Salt and Anchor: {local: Mỏ Neo}
    Silver Net: {local: Lưới Bạc}
    Harbor Light: {local: Hải Đăng}
    Captain's Table: {local: Lão Ngư}
    Wild Thyme: {local: An Nhiên}
    Sunflower Kitchen: {local: Hướng Dương}
    Good Earth: {local: Đất Lành}
    Green Fork: {local: Đũa Tre}
    Root and Leaf: {local: Lá Bồ Đề}
  address:
    58 Willow Walk: {local: 58 Lê Lợi}
    3 Lantern Court: {local: 3 Phan Bội Châu}
    7 Market Square: {local: 7 Quang Trung}
    91 Linden Avenue: {local: 91 Trần Phú}
    33 Garden Row: {local: 33 Nguyễn Du}
    12 Mill Lane: {local: 12 Lý Thường Kiệt}
    145 Harbor Road: {local: 145 Bạch Đằng}
    5 Bridge Street: {local: 5 Ngô Quyền}
    48 Orchard Street: {local: 48 Hoàng Diệu}
    84 Meadow Road: {local: 84 Nguyễn Trãi}
    76 Quarry Hill: {local: 76 Hùng Vương}
    164 Station Road: {local: 164 Lê Duẩn}
    19 Foundry Street: {local: 19 Hai Bà Trưng}
    102 Beacon Avenue: {local: 102 Trần Hưng Đạo}
    27 Chapel Street: {local: 27 Phan Đình Phùng}
    230 Canal Road: {local: 230 Điện Biên Phủ}
