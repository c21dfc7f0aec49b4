# Vietnamese: styles, lists, numbers, money, dates, times and typing.
language: vi

# In a `kin` style the user is anh or chị and the assistant is em. Otherwise each is tôi to the other's bạn.
styles:
  anh_em: {weight: 1, tags: [kin]}
  chi_em: {weight: 1, tags: [kin]}
  toi_ban: {weight: 1}

script: {decimal: ",", thousands: ".", currency: [VND, ₫, đ]}
lists:
  and: "{{ a }} và {{ b }}"
  or: "{{ a }} hay {{ b }}"
  clauses: "{{ a }}, và {{ b }}"
  clause_starts: tôi anh chị em bạn mã phim giá số quán tổng điểm
joins:
  # "vé xem phim" + "phim X" says the noun once.
  phim: {word: phim, before: 'phim\s', drop: phim}

numbers:
  default: ["{{ digits }}", "{{ digits }}", "{{ n.words }}"]
  digits: "{{ digits }}"
  words:
    - "{{ digits }}"
    - {=0: không, =1: một, =2: hai, =3: ba, =4: bốn, =5: năm, =6: sáu, =7: bảy, =8: tám, =9: chín, =10: mười}
    - {=11: mười một, =12: mười hai, =13: mười ba, =14: mười bốn, =15: mười lăm, =16: mười sáu, =17: mười bảy, =18: mười tám, =19: mười chín}
    - {=20: hai mươi, =25: hai mươi lăm, =30: ba mươi, =40: bốn mươi, =45: bốn mươi lăm, =50: năm mươi, =60: sáu mươi, =70: bảy mươi, =80: tám mươi, =90: chín mươi}
    - {=100: một trăm, =120: một trăm hai mươi, =140: một trăm bốn mươi, =150: một trăm năm mươi, =160: một trăm sáu mươi, =180: một trăm tám mươi}
    - {=200: hai trăm, =220: hai trăm hai mươi, =240: hai trăm bốn mươi, =250: hai trăm năm mươi, =280: hai trăm tám mươi}
    - {=300: ba trăm, =400: bốn trăm, =500: năm trăm, =600: sáu trăm, =700: bảy trăm, =800: tám trăm, =900: chín trăm}
  people: "[{{ n }}] người"
  tickets: "[{{ n }}] vé"
  minutes: "[{{ digits }}] phút"
  # A day of the month: the first ten may take mùng.
  of_month:
    - "ngày {{ digits }}"
    - {=1: [ngày 1, mùng 1], =2: [ngày 2, mùng 2], =3: [ngày 3, mùng 3], =4: [ngày 4, mùng 4], =5: [ngày 5, mùng 5]}
    - {=6: [ngày 6, mùng 6], =7: [ngày 7, mùng 7], =8: [ngày 8, mùng 8], =9: [ngày 9, mùng 9], =10: [ngày 10, mùng 10]}
  # Millions as they are spoken: 1 triệu 2 is 1,200,000.
  spoken:
    - millions: "{{ millions }} triệu"
    - {=1100000: [1 triệu 1, 1tr1], =1200000: [1 triệu 2, 1tr2], =1300000: [1 triệu 3, 1tr3], =1400000: [1 triệu 4, 1tr4]}
    - {=1500000: [1 triệu rưỡi, một triệu rưỡi, 1tr5], =1600000: [1 triệu 6, 1tr6], =1700000: [1 triệu 7, 1tr7], =1800000: [1 triệu 8, 1tr8], =1900000: [1 triệu 9, 1tr9]}
    - {=2100000: [2 triệu 1, 2tr1], =2200000: [2 triệu 2, 2tr2], =2300000: [2 triệu 3, 2tr3], =2400000: [2 triệu 4, 2tr4]}
    - {=2500000: [2 triệu rưỡi, hai triệu rưỡi, 2tr5], =2600000: [2 triệu 6, 2tr6], =2700000: [2 triệu 7, 2tr7], =2800000: [2 triệu 8, 2tr8], =2900000: [2 triệu 9, 2tr9]}
    - {=3100000: [3 triệu 1, 3tr1], =3200000: [3 triệu 2, 3tr2], =3300000: [3 triệu 3, 3tr3], =3400000: [3 triệu 4, 3tr4]}
    - {=3500000: [3 triệu rưỡi, ba triệu rưỡi, 3tr5], =3600000: [3 triệu 6, 3tr6], =3700000: [3 triệu 7, 3tr7], =3800000: [3 triệu 8, 3tr8], =3900000: [3 triệu 9, 3tr9]}
    - {=4100000: [4 triệu 1, 4tr1], =4200000: [4 triệu 2, 4tr2], =4300000: [4 triệu 3, 4tr3], =4400000: [4 triệu 4, 4tr4]}
    - {=4500000: [4 triệu rưỡi, bốn triệu rưỡi, 4tr5], =4600000: [4 triệu 6, 4tr6], =4700000: [4 triệu 7, 4tr7], =4800000: [4 triệu 8, 4tr8], =4900000: [4 triệu 9, 4tr9]}
    - {=5100000: [5 triệu 1, 5tr1], =5200000: [5 triệu 2, 5tr2], =5300000: [5 triệu 3, 5tr3], =5400000: [5 triệu 4, 5tr4]}
    - {=5500000: [5 triệu rưỡi, năm triệu rưỡi, 5tr5], =5600000: [5 triệu 6, 5tr6], =5700000: [5 triệu 7, 5tr7], =5800000: [5 triệu 8, 5tr8], =5900000: [5 triệu 9, 5tr9]}

money:
  typed: ["{{ ungrouped }}", "{{ digits }}", thousands: ["{{ thousands }}k", "{{ digits }}"], millions: ["{{ millions }}tr", "{{ digits }}"]]
  default:
    - "{{ digits }} đồng"
    - "{{ digits }}đ"
    - thousands: ["{{ thousands }} nghìn", "{{ thousands }} nghìn đồng", "{{ thousands }} ngàn"]
    - "thousands, system": ["{{ thousands }} nghìn đồng", "{{ digits }} đồng"]
    - "thousands, user": ["{{ thousands }}k", "{{ thousands }}k", "{{ thousands.words }} nghìn", "{{ thousands.words }} ngàn"]
    - millions: ["{{ millions }} triệu", "{{ millions }} triệu đồng"]
    - "millions, user": ["{{ n.spoken }}", "{{ n.spoken }}", "{{ millions.words }} triệu", "{{ millions }}tr"]
currencies:
  USD: {default: ["{{ digits }} đô la", "{{ digits }} USD", user: "{{ digits }} đô"]}
  $: {default: ["{{ digits }} đô la", "{{ digits }} USD", user: "{{ digits }} đô"]}
  EUR: {default: "{{ digits }} euro"}
  €: {default: "{{ digits }} euro"}
  GBP: {default: "{{ digits }} bảng Anh"}
  £: {default: "{{ digits }} bảng Anh"}

weekdays:
  default: [{=1: thứ Hai, =2: thứ Ba, =3: thứ Tư, =4: thứ Năm, =5: thứ Sáu, =6: thứ Bảy, =7: Chủ nhật}]
  chat:
    - {=1: [thứ hai, thứ 2], =2: [thứ ba, thứ 3], =3: [thứ tư, thứ 4], =4: [thứ năm, thứ 5]}
    - {=5: [thứ sáu, thứ 6], =6: [thứ bảy, thứ 7], =7: chủ nhật}
dates:
  typed: ["{{ day }}/{{ month_number }}", far: "{{ short_date }}"]
  default:
    - "{{ n.named }}"
    - today: [hôm nay, hôm nay, ngày hôm nay]
    - tomorrow: ngày mai
    - day_after: [ngày kia, user: ngày mốt]
    - this_week: ["{{ weekday }} tuần này", "{{ weekday }} này", user: ["{{ weekday.chat }} tuần này", "{{ weekday.chat }} này"]]
    - next_week: ["{{ weekday }} tuần sau", "{{ weekday }} tuần tới", user: ["{{ weekday.chat }} tuần sau", "{{ weekday.chat }} tuần tới"]]
  # Inside a sentence, where vào is optional. It is stilted before hôm nay.
  "on": ["{{ n }}", tomorrow: "vào [{{ n }}]", day_after: "vào [{{ n }}]", next_week: "vào [{{ n }}]", far: "vào [{{ n }}]"]
  # At the start of a sentence, where mai needs no ngày.
  first: ["{{ n }}", tomorrow: mai]
  named:
    - "ngày {{ day }} tháng {{ month_number }}"
    - "ngày {{ day }}/{{ month_number }}"
    - "{{ day.of_month }} tháng {{ month_number }}"
    - "{{ weekday }} ngày {{ day }}/{{ month_number }}"
    - system: "{{ weekday }} ngày {{ day }} tháng {{ month_number }}"
    - this_month: ["{{ day.of_month }} tháng này", user: "ngày {{ day }} này"]
    - far: ["ngày {{ day }} tháng {{ month_number }} năm {{ year }}", "ngày {{ day }}/{{ month_number }}/{{ year }}"]

periods:
  default: [{=00:00: đêm, =01:00: sáng, =11:00: trưa, =13:00: chiều, =18:00: tối, =23:00: đêm}]
# The 24-hour clock is for the afternoon alone: "7h" could be either seven.
times:
  default:
    - ":00": ["{{ hour12 }} giờ {{ period }}", "{{ hour12 }} giờ {{ period }}", pm: ["{{ hour }} giờ", "{{ hour }}h", "{{ hour }}:00"]]
    - off_hour: ["{{ hour12 }} giờ {{ mm }} {{ period }}", "{{ hour12 }}h{{ mm }} {{ period }}", pm: ["{{ hour }}h{{ mm }}", "{{ hour }}:{{ mm }}"]]
    - "off_hour, system": ["{{ hour12 }} giờ {{ minute }} phút {{ period }}", pm: "{{ hour }} giờ {{ mm }}"]
    - ":30": ["{{ hour12 }} giờ rưỡi {{ period }}", "{{ hour12 }} giờ rưỡi {{ period }}"]
    - user:
        - ":00": ["{{ hour12 }}h {{ period }}", "{{ hour12.words }} giờ {{ period }}", "{{ hour12 }} giờ", "{{ hour12 }}h"]
        - off_hour: ["{{ hour12 }}h{{ mm }}", "{{ hour12 }}:{{ mm }} {{ period }}"]
        - ":15": ["{{ hour12.words }} giờ mười lăm {{ period }}", "{{ hour12 }} giờ 15"]
        - ":30": ["{{ hour12.words }} giờ rưỡi {{ period }}", "{{ hour12 }} rưỡi {{ period }}", "{{ hour12.words }} rưỡi {{ period }}", "{{ hour12 }} giờ rưỡi"]
        - ":45": ["{{ next_hour12.words }} giờ kém mười lăm {{ period }}"]
        - to: ["{{ next_hour12 }} giờ kém {{ minutes_to }} {{ period }}", "{{ next_hour12 }}h kém {{ minutes_to }}"]
    # A bare twelve could be midnight.
    - =12:00: [12 giờ trưa, 12h trưa, user: mười hai giờ trưa]
    - =12:15: [12 giờ 15 trưa, 12h15 trưa]
    - =12:30: [12 giờ rưỡi trưa, 12h30 trưa, user: 12 rưỡi trưa]
    - =12:45: [12 giờ 45 trưa, 12h45 trưa, user: 1 giờ kém 15 chiều]

typing:
  lower_case: 0.7
  no_full_stop: 0.85
  no_marks: 0.4
  abbreviates: 0.6
  slips: 0.02
  strip_accents: yes
  letters: {đ: d}
  abbreviations:
    không: [ko, ko, ko, kh]
    được: [dc, đc]
    anh: [a, anh]
    chị: [c, chị]
    em: [e, em]
    bạn: [b, bạn]
    rồi: [r, rùi]
    gì: j
    vậy: [v, z, vậy]
    với: [vs, với]
    người: [ng, người]
    biết: [bít, biết]
    cũng: [cx, cũng]
    thôi: [thui, thôi]
    luôn: [lun, luôn]
    giùm: dùm
    ừ: [uh, uk]
    cảm ơn: [cám ơn, c.ơn, tks]
    bao nhiêu: [bn, bnhiu]
    mấy giờ: mấy h
    số điện thoại: [sđt, sdt]
    điện thoại: đt
    địa chỉ: đ/c
    tài khoản: tk
    chuyển khoản: ck
    thành phố: tp
