# Vietnamese: finding films and showings, and buying tickets.
language: vi
service: movie
rate: 10000

tasks:
  find_movie:
    default: ["tìm phim {{ details }}", "tìm một bộ phim đang chiếu {{ details }}", "tìm phim {{ genre }} {{ details }}", "tìm một bộ phim {{ genre }} {{ details }}", user: ["tìm phim chiếu rạp {{ details }}", kiếm một phim hay, "kiếm phim {{ genre }} {{ details }}"]]
    thing: [một bộ phim hay, "một bộ phim chiếu rạp {{ details }}", "một bộ phim {{ genre }} {{ details }}"]
    want: ["đi xem phim {{ details }}", "ra rạp xem phim {{ details }}", "đi coi phim {{ details }}", "xem phim {{ genre }} {{ details }}"]
    do: ["gợi ý cho {{ me }} một bộ phim {{ details }}", "tìm {{ for_me }} vài phim đang chiếu {{ details }}", "tìm {{ for_me }} phim {{ genre }} {{ details }}"]
  find_showing:
    default: ["tìm suất chiếu {{ details }}", "xem lịch chiếu {{ details }}", "tra lịch chiếu phim {{ details }}"]
    that: ["xem lịch chiếu phim này {{ details }}", "tìm suất chiếu của phim đó {{ details }}", "xem các suất chiếu {{ details }}"]
    thing: ["lịch chiếu phim {{ details }}", "suất chiếu phim {{ details }}"]
    want: ["hỏi lịch chiếu phim {{ details }}", "xem giờ chiếu phim {{ details }}"]
    do: ["xem {{ for_me }} lịch chiếu phim {{ details }}", "tìm {{ for_me }} suất chiếu {{ details }}", "cho {{ me }} xin lịch chiếu phim {{ details }}"]
  buy_tickets:
    default: ["mua vé xem phim {{ details }}", "đặt vé xem phim {{ details }}", "đặt {{ tickets.tickets }} xem phim {{ details }}", "mua {{ tickets.tickets }} xem phim {{ details }}"]
    that: ["mua vé {{ details }}", "đặt vé suất đó {{ details }}", "lấy {{ tickets.tickets }} {{ details }}", "đặt {{ tickets.tickets }} {{ details }}"]
    thing: ["vé xem phim {{ details }}", "{{ tickets.tickets }} xem phim {{ details }}"]
    do: ["đặt {{ for_me }} vé xem phim {{ details }}", "mua {{ for_me }} {{ tickets.tickets }} xem phim {{ details }}", "đặt {{ for_me }} {{ tickets.tickets }} xem phim {{ details }}"]

user:
  intent:
    - find_movie:
        - "Dạo này có phim gì hay không {{ yn }}?"
        - "Dạo này ở {{ city }} có phim gì hay không {{ yn }}?"
        - "Dạo này có phim {{ genre }} nào đáng xem {{ details }} không {{ yn }}?"
        - "Các rạp ở {{ city }} đang chiếu những phim gì {{ wh }}?"
        - "Có phim {{ genre }} nào đang chiếu {{ details }} không {{ yn }}?"
        - "{{ me }} {{ want }} {{ task.want }}, có phim gì hay không?"
        - "{{ me }} {{ want }} {{ task }}."
        - "{{ you }} {{ task.do }} nhé."
    - find_showing:
        - "Phim {{ title }} có những suất nào {{ details }} {{ wh }}?"
        - "Cho {{ me }} hỏi lịch chiếu phim {{ details }} với."
        - "{{ me }} {{ want }} {{ task }}."
        - "{{ you }} {{ task.do }} nhé."
  follow_intent:
    - find_showing: ["Phim này có những suất nào {{ details }} {{ wh }}?", "Lịch chiếu {{ details }} thế nào {{ yn }}?", "Có suất chiếu nào {{ details }} không {{ yn }}?"]
  answer:
    - only:
        - "{{ sentences }}"
        - "{{ sentences }}"
        - "{{ sentences }}"
        - "{{ sentences }}"
        - find_movie: "Tìm phim {{ details }} {{ nhe }}."
        - find_showing: ["{{ me }} muốn xem {{ details }}.", "{{ details }} {{ nhe }}."]
        - buy_tickets: "Đặt vé {{ details }} {{ nhe }}."
  instead:
    - find_movie: ["{{ so }} có phim nào {{ details }} không {{ yn }}?", "Còn phim {{ genre }} {{ details }} thì sao?"]
    - find_showing: ["{{ so }} {{ details }} có suất nào không {{ yn }}?", "{{ so }} thử tìm suất chiếu {{ details }} xem."]
  change:
    - "find_movie, only": ["Có phim nào khác {{ details }} không {{ yn }}?", "Còn phim {{ genre }} nào khác {{ details }} không?", "{{ me }} nghĩ lại rồi, tìm phim khác {{ details }} {{ nhe }}.", "{{ you }} tìm lại {{ for_me }} nhé. {{ sentences }}", "{{ sentences }} {{ you }} xem còn phim nào khác không?", "Hay đổi sang phim {{ genre }} {{ details }} đi, có phim nào không?", "Tìm {{ for_me }} phim khác {{ details }} {{ nhe }}.", "Đổi phim khác đi. {{ sentences }}"]
    # Straight after khác, a title would mean "other than this film".
    - "find_showing, only": ["{{ details }} thì có suất nào khác không {{ yn }}?", "Tìm {{ for_me }} suất khác, {{ details }} {{ nhe }}.", "{{ you }} tìm lại {{ for_me }} nhé. {{ sentences }}", "{{ sentences }} Có suất nào khác không {{ yn }}?", "Xem suất khác đi. {{ sentences }}"]
  alternatives:
    - find_movie: ["Còn phim nào khác không {{ yn }}?", "Rạp còn chiếu phim gì nữa {{ wh }}?", "{{ you }} gợi ý phim khác được không?", "Cho {{ me }} xem phim khác {{ nhe }}.", "Ngoài phim đó ra còn phim gì {{ wh }}?"]
    - find_showing: ["Còn suất nào khác không {{ yn }}?", "Có giờ chiếu khác không {{ yn }}?", "Xem {{ for_me }} suất khác {{ nhe }}.", "Còn những suất nào nữa {{ wh }}?"]
  decline:
    - find_movie: ["Không, phim đó {{ me }} xem rồi.", "{{ me }} không thích phim đó lắm."]
    - find_showing: ["Suất đó không tiện cho {{ me }}.", "Không, giờ đó {{ me }} bận rồi."]
  select:
    - find_movie: ["Phim này nghe {{ good }} {{ really }}.", "{{ ok }}, {{ me }} chọn phim này.", "{{ ok }}, xem phim đó đi.", "Phim này có vẻ đáng xem đấy.", "{{ me }} thích phim đó.", "Chốt phim này {{ nhe }}.", "Phim này đúng gu {{ me }} rồi."]
    - find_showing: ["Suất này {{ good }} {{ really }}.", "{{ ok }}, {{ me }} chọn suất này.", "Giờ đó hợp với {{ me }} đấy.", "Chốt suất đó {{ nhe }}.", "{{ ok }}, suất này tiện cho {{ me }}.", Giờ đó đẹp đấy.]
  settle:
    - find_movie: ["Thôi, vậy {{ me }} xem phim vừa rồi.", "{{ so }} phim lúc nãy cũng được."]
    - find_showing: ["Thôi, vậy {{ me }} chọn suất vừa rồi.", "{{ so }} suất lúc nãy cũng được."]

system:
  count:
    - find_movie: ["{{ da }} có {{ count }} phim phù hợp {{ soft }}.", "{{ da }} {{ me }} tìm được {{ count }} bộ phim.", =1: "{{ da }} chỉ có một phim phù hợp."]
    - find_showing: ["{{ da }} có {{ count }} suất chiếu phù hợp {{ soft }}.", "{{ da }} {{ me }} tìm được {{ count }} suất.", =1: "{{ da }} chỉ có một suất chiếu phù hợp."]
  offer:
    - find_movie, only:
        - "{{ you }} thấy phim {{ title }} thế nào {{ ah }}?"
        - "Rạp đang chiếu phim {{ title }} {{ ah }}."
        - "{{ me }} xin gợi ý phim {{ title }} {{ details }} {{ ah }}."
        - "{{ you }} xem thử phim {{ title }} nhé."
        - "Có bộ phim {{ genre }} tên là {{ title }} {{ ah }}."
        - "Có thể {{ you }} sẽ thích phim {{ title }} {{ soft }}."
    - find_showing, only:
        - "Rạp {{ cinema }} có suất {{ time }} {{ ah }}."
        - "Phim chiếu lúc {{ time }} tại rạp {{ cinema }} {{ ah }}."
        - "{{ you }} có thể xem suất {{ time }} ở rạp {{ cinema }} {{ soft }}."
        - "{{ you }} thấy suất {{ time }} ở rạp {{ cinema }} thế nào {{ ah }}?"
  another:
    - find_movie, only:
        - "{{ da }} còn phim {{ title }} {{ details }} {{ ah }}."
        - "Hay {{ you }} xem phim {{ title }} nhé."
        - "Vậy {{ you }} thấy phim {{ title }} thế nào {{ ah }}?"
        - "{{ da }} rạp cũng đang chiếu phim {{ title }} {{ ah }}."
    - find_showing, only:
        - "{{ da }} còn suất {{ time }} ở rạp {{ cinema }} {{ ah }}."
        - "{{ da }} rạp {{ cinema }} có một suất lúc {{ time }} {{ ah }}."
        - "Hay {{ you }} xem suất {{ time }} tại rạp {{ cinema }} nhé."
  choice:
    - find_movie: ["{{ you }} muốn xem phim {{ options }} {{ ah }}?", "{{ you }} thích phim {{ options }} hơn {{ ah }}?"]
  no_result:
    - find_movie: ["{{ sorry }}, hiện không có phim {{ genre }} nào chiếu {{ details }} {{ ah }}.", "{{ sorry }}, {{ me }} không tìm thấy phim nào {{ details }} {{ ah }}."]
    - find_showing, only: ["{{ sorry }}, phim {{ title }} không có suất nào {{ details }} {{ ah }}.", "{{ sorry }}, {{ me }} không tìm thấy suất chiếu nào phù hợp {{ ah }}."]
  success:
    - "{{ da }} {{ me }} đã đặt vé xong cho {{ you }} rồi {{ ah }}."
    - "Vé của {{ you }} đã được đặt thành công {{ soft }}."
    - "{{ da }} mua vé thành công rồi {{ ah }}."
    - "{{ da }} {{ you }} có vé rồi nhé."
  failure:
    - "{{ sorry }}, suất đó hết vé rồi {{ ah }}."
    - "{{ sorry }}, {{ me }} không đặt được vé cho suất này {{ ah }}."
    - "{{ sorry }}, suất này không còn đủ ghế {{ ah }}."
  counter_offer:
    - "Rạp vẫn còn vé {{ details }}, {{ you }} có muốn đặt không {{ ah }}?"
    - "{{ me }} có thể đặt vé {{ details }}. {{ you }} thấy được không {{ ah }}?"

slots:
  title:
    label: tên phim
    phrase: "phim {{ value }}"
    tell: ["{{ me }} muốn xem phim {{ value }}.", "Phim {{ value }} {{ nhe }}.", "Tên phim là {{ value }}.", "{{ me }} định coi phim {{ value }}."]
    ask: ["{{ you }} muốn xem phim gì {{ ah }}?", "{{ you }} cho {{ me }} xin tên phim {{ ah }}.", "{{ you }} định xem phim nào {{ ah }}?"]
    answer: "Đó là phim {{ value }} {{ soft }}."
  genre:
    label: thể loại phim
    phrase: ["thể loại {{ value }}", system: "thuộc thể loại {{ value }}"]
    tell: ["{{ me }} thích phim {{ value }}.", "{{ me }} muốn xem phim {{ value }}.", "Phim {{ value }} {{ nhe }}.", "Có phim {{ value }} thì tốt.", "{{ me }} mê thể loại {{ value }}."]
    any: ["Thể loại nào cũng được {{ end }}.", "Phim gì {{ me }} cũng xem được.", "{{ me }} không kén thể loại đâu."]
    ask: ["{{ you }} thích thể loại phim nào {{ ah }}?", "{{ you }} muốn xem thể loại gì {{ ah }}?", "{{ you }} có ưu tiên thể loại nào không {{ ah }}?"]
    question: ["Phim đó thuộc thể loại gì {{ wh }}?", "Thể loại gì {{ wh }}?", "Đó là kiểu phim gì {{ wh }}?"]
    answer: ["Đây là phim {{ value }} {{ soft }}.", "Phim thuộc thể loại {{ value }} {{ soft }}.", asked: "{{ da }} đó là phim {{ value }} {{ ah }}."]
  tickets:
    label: số lượng vé
    phrase: "cho {{ value.people }}"
    tell:
      - "{{ me }} cần {{ value.tickets }}."
      - "Cho {{ me }} {{ value.tickets }} {{ nhe }}."
      - "{{ me }} lấy {{ value.tickets }}."
      - "Bên {{ me }} đi {{ value.people }}."
      - asked: ["{{ value.tickets }} {{ end }}.", "{{ value.tickets }} {{ nhe }}.", "Lấy {{ for_me }} {{ value.tickets }}."]
      - =1: ["{{ value.tickets }} thôi {{ end }}.", "{{ me }} đi một mình.", "Cho {{ me }} {{ value.tickets }}."]
    ask: ["{{ you }} cần mấy vé {{ ah }}?", "{{ you }} muốn mua bao nhiêu vé {{ ah }}?", "{{ you }} đặt vé cho mấy người {{ ah }}?"]
    reference: [cho đúng số người như lúc nãy, cho đúng số người đi ăn]
  cinema:
    label: tên rạp
    forms: {place: "rạp [{{ value }}]"}
    phrase: ["ở rạp {{ value }}", "tại rạp {{ value }}"]
    tell: ["{{ me }} muốn xem ở rạp {{ value }}.", "Rạp {{ value }} {{ nhe }}.", "{{ me }} chọn rạp {{ value }}.", "Đặt ở rạp {{ value }} {{ for_me }}."]
    ask: ["{{ you }} muốn xem ở rạp nào {{ ah }}?", "{{ you }} chọn rạp nào {{ ah }}?"]
    answer: "Phim chiếu ở rạp {{ value }} {{ soft }}."
  city:
    label: thành phố
    phrase: ["ở {{ value }}", "ở {{ value }}", "tại {{ value }}"]
    tell:
      - "Tìm rạp ở {{ value }} {{ nhe }}."
      - "{{ me }} muốn xem ở {{ value }}."
      - "Khu vực {{ value }} {{ nhe }}."
      - asked: ["{{ me }} ở {{ value }} {{ end }}.", "{{ me }} đang ở {{ value }}.", "Ở {{ value }} {{ end }}."]
    ask: ["{{ you }} muốn xem ở thành phố nào {{ ah }}?", "{{ you }} đang ở thành phố nào {{ ah }}?", "{{ you }} tìm rạp ở tỉnh thành nào {{ ah }}?"]
    reference: [ở thành phố lúc nãy, ở cùng thành phố với nhà hàng]
  time:
    label: giờ chiếu
    phrase: ["lúc {{ value }}", "suất {{ value }}"]
    tell: ["{{ me }} muốn xem suất {{ value }}.", "Suất {{ value }} {{ nhe }}.", "{{ me }} chọn suất chiếu lúc {{ value }}."]
    ask: ["{{ you }} muốn xem suất mấy giờ {{ ah }}?", "{{ you }} chọn suất chiếu lúc mấy giờ {{ ah }}?"]
    answer: "Phim bắt đầu lúc {{ value }} {{ soft }}."
  date:
    label: ngày xem
    phrase: "{{ value.on }}"
    tell: ["{{ me }} muốn xem {{ value.on }}.", "{{ value.first }} {{ me }} rảnh.", "{{ me }} định đi {{ value.on }}.", "{{ value.first }} {{ me }} đi xem."]
    ask: ["{{ you }} muốn xem ngày nào {{ ah }}?", "{{ you }} định đi xem hôm nào {{ ah }}?", "{{ you }} chọn ngày nào {{ ah }}?"]
  earliest_time:
    label: giờ bắt đầu
    phrase: [at_least: ["từ {{ value }} trở đi", "từ {{ value }} trở đi", "từ {{ value }} về sau"]]
    tell:
      - at_least:
          - "Từ {{ value }} trở đi {{ me }} mới rảnh."
          - "Suất nào từ {{ value }} trở đi là được."
          - "Đừng sớm hơn {{ value }} {{ nhe }}."
          - asked: ["Từ {{ value }} trở đi {{ end }}.", "Sớm nhất là {{ value }} {{ end }}.", "Từ {{ value }} {{ nhe }}."]
    any: ["Mấy giờ cũng được {{ end }}.", "Giờ nào {{ me }} cũng xem được.", Giờ chiếu không quan trọng.]
    ask: ["{{ you }} xem được sớm nhất từ mấy giờ {{ ah }}?", "{{ you }} rảnh từ mấy giờ {{ ah }}?"]
  rating:
    label: điểm đánh giá
    phrase: ", được chấm {{ value.digits }} điểm"
    question: ["Phim được chấm mấy điểm {{ wh }}?", "Khán giả đánh giá thế nào {{ yn }}?", "Điểm đánh giá của phim là bao nhiêu {{ wh }}?"]
    answer: ["Phim được chấm {{ value.digits }} điểm {{ soft }}.", "Khán giả cho {{ value.digits }} trên 10 điểm {{ soft }}.", asked: "{{ da }} phim được {{ value.digits }} điểm {{ ah }}."]
  duration:
    label: thời lượng phim
    question: ["Phim dài bao lâu {{ wh }}?", "Thời lượng phim là bao nhiêu {{ wh }}?", "Phim dài bao nhiêu phút {{ wh }}?"]
    answer: ["Phim dài {{ value.minutes }} {{ soft }}.", "Thời lượng là {{ value.minutes }} {{ soft }}.", asked: "{{ da }} phim dài {{ value.minutes }} {{ ah }}."]
  price:
    label: giá vé
    question: ["Giá vé bao nhiêu {{ wh }}?", "Bao nhiêu tiền một vé {{ wh }}?", "Vé giá thế nào {{ yn }}?"]
    answer: ["Giá vé là {{ value }} {{ soft }}.", "Mỗi vé {{ value }} {{ soft }}.", asked: "{{ da }} {{ value }} một vé {{ ah }}."]
  reference:
    label: mã đặt vé
    question: ["Mã đặt vé là gì {{ wh }}?", "Cho {{ me }} xin mã vé {{ nhe }}.", "Có mã để lấy vé không {{ yn }}?"]
    answer: ["Mã đặt vé của {{ you }} là {{ value }} {{ soft }}.", "Mã nhận vé là {{ value }} {{ soft }}.", asked: "{{ da }} mã vé là {{ value }} {{ ah }}."]

values:
  genre:
    action: hành động
    animation: hoạt hình
    comedy: hài
    drama: [tâm lý, chính kịch]
    horror: kinh dị
  title:
    The Paper Dragon: {local: Chú Rồng Giấy}
    Pip and the Moon Whale: {local: Bé Bống Và Cá Voi Xanh}
    Letters from the Coast: {local: Thư Gửi Từ Miền Biển}
    A Quiet Harvest: {local: Mùa Gặt Lặng Lẽ}
    The Long Weekend Off: {local: Kỳ Nghỉ Bất Ổn}
    My Uncle the Mayor: {local: Cậu Út Làm Trưởng Thôn}
    Night Tenant: {local: Oan Hồn Nhà Trọ}
    The Cellar Door: {local: Tiếng Gõ Dưới Hầm}
    Iron Horizon: {local: Vành Đai Thép}
    Last Train to Varos: {local: Truy Kích Trên Tàu Đêm}
  cinema:
    Regent Picturehouse: {local: Hoàng Thành}
    Starlight Cinema: {local: Ánh Sao}
    Aurora Cinema: {local: Rạng Đông}
    Galaxy Screens: {local: Ngân Hà}
    Lighthouse Cinema: {local: Sóng Xanh}
    Pearl Theater: {local: Ngọc Trai}
    Metro Screens: {local: Phố Mới}
    Orion Cinema: {local: Bắc Đẩu}
