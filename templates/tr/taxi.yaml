# Turkish: taxis. A kind of ride has the form `car` ("lüks bir araç").
language: tr
service: taxi
rate: 20

tasks:
  book_taxi:
    default: ["{{ details }} taksi çağırmak", "{{ details }} bir taksi ayarlamak", "{{ details }} {{ ride_type.car }} ayarlamak"]
    stem: ["{{ details }} bir taksi çağır", "{{ details }} bir taksi ayarla", "{{ details }} {{ ride_type.car }} ayarla"]
    thing: ["{{ details }} bir taksi", "{{ details }} {{ ride_type.car }}", user: "beni {{ destination }}'ya götürecek bir taksi"]
    want: [taksiyle bir yere gitmek, "{{ destination }}'ya taksiyle gitmek", "{{ details }} taksi çağırmak"]

user:
  answer:
    - only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ pickup }}'dan {{ destination }}'ya.", "{{ time.at }} {{ pickup }}'dan bineceğim.", "{{ pickup }}'dan {{ destination }}'ya gideceğim.", "{{ time.at }} {{ pickup }}'dan {{ destination }}'ya gideceğim."]
  amend: [only: ["{{ hayir }}. {{ sentences }}", "Hayır, planım değişti. {{ sentences }}", "{{ pardon }}, öyle değil. {{ sentences }}", "{{ hayir }}, {{ time.at }} gelsin.", "{{ hayir }}, {{ destination }}'ya gideceğim."]]

system:
  success: [Taksiniz ayarlandı., Aracınızı ayırttım. İyi yolculuklar!, Yolculuğunuz onaylandı., "Tamamdır, şoför sizi almaya gelecek."]
  failure: ["{{ maalesef }} o saatte boş araç yok.", "{{ maalesef }} bu yolculuk için şoför bulamadım.", "{{ maalesef }} taksiyi ayarlayamadım."]
  counter_offer: ["{{ details }} boş bir araç var. Ayarlayayım mı?", "{{ details }} bir taksi gönderebilirim. {{ uygun_mu }}"]

slots:
  date:
    label: tarih
    phrase: "{{ value.on }}"
    tell: ["{{ value }} için lazım.", "{{ value.on }} gideceğim.", "Yolculuk {{ value.on }}."]
    ask: ["Hangi gün için?", "Taksi hangi gün gelsin?"]
    confirm: "Yolculuk {{ value.on }}."
    reference: [aynı gün, o gün]
  time:
    label: alış saati
    phrase: "{{ value.at }}"
    tell: ["{{ value.at }} yola çıkmak {{ istiyorum }}.", "Taksi {{ value.at }} gelsin.", "{{ value.at }} hazır olurum.", "Beni {{ value.at }} alsın."]
    ask: ["Taksi saat kaçta gelsin?", "Kaçta yola çıkmak istersiniz?", "Saat kaç için?"]
    confirm: "Araç {{ value.at }} gelecek."
  pickup:
    label: alış noktası
    phrase: "{{ value }}'dan"
    tell: ["Beni {{ value }}'dan alsın.", "{{ value }}'da olacağım.", "{{ value }}'dan bineceğim.", "{{ value }}'nın önünde bekleyeceğim.", "Taksi {{ value }}'ya gelsin.", asked: "{{ value }}'dan."]
    ask: ["Sizi nereden alalım?", "Nereden bineceksiniz?", "Taksi nereye gelsin?"]
    confirm: "Şoför sizi {{ value }}'dan alacak."
  destination:
    label: varış noktası
    phrase: ["{{ value }}'ya", "{{ value }}'ya", "{{ value }}'ya gidecek"]
    tell: ["{{ value }}'ya gideceğim.", "{{ value }}'ya gitmem {{ lazim }}.", "Beni {{ value }}'ya bıraksın.", "{{ value }}'da ineceğim.", asked: "{{ value }}'ya."]
    ask: ["Nereye gideceksiniz?", "Yolculuk nereye?", "Varış noktanız neresi?"]
    confirm: "Şoför sizi {{ value }}'ya bırakacak."
    reference: ["@restaurant": [restorana, o restorana], "@movie": [sinemaya, o sinemaya]]
  passengers:
    label: yolcu sayısı
    phrase: ["{{ value }} kişi için", "{{ value }} kişilik", "{{ value }} yolcu için"]
    tell: ["{{ value }} kişiyiz.", "{{ value }} kişi bineceğiz.", "{{ value }} yolcu olacak.", =1: [Tek başıma bineceğim., "Sadece {{ value }} kişi."]]
    ask: ["Kaç kişi bineceksiniz?", "Kaç yolcu olacak?"]
    confirm: "Araçta {{ value }} yolcu olacak."
    reference: [aynı sayıda kişi için]
  ride_type:
    label: araç tipi
    phrase: ["{{ value }}", =van: "{{ value }} tipi"]
    tell: ["{{ value.car }} {{ olsun }}.", "{{ value.car }} {{ istiyorum }}.", "{{ value.car }} tercih ederim."]
    ask: ["Nasıl bir araç istersiniz?", "Hangi araç tipini tercih edersiniz?"]
    confirm: "Size {{ value.car }} gelecek."
  fare:
    label: ücret
    question: ["Ne kadar tutar?", "Ücreti ne kadar?", "Yolculuk kaça mal olur?", "Ne kadar ödeyeceğim?"]
    answer: ["Ücreti {{ value }}.", "Yolculuk {{ value }} tutuyor.", "Yolculuk {{ value }}'ya mal olacak."]
  plate:
    label: plaka
    question: ["Plakası nedir?", "Aracın plakasını {{ soyler_misin }}?", "Hangi plakalı araç gelecek?"]
    answer: ["Plakası {{ value }}.", "{{ value }} plakalı araç gelecek."]
  driver_phone:
    label: şoförün telefonu
    question: ["Şoförün numarası nedir?", "Şoföre hangi numaradan ulaşabilirim?", "Şoförün telefonunu {{ soyler_misin }}?"]
    answer: ["Şoförün numarası {{ value }}.", "Şoföre {{ value }}'dan ulaşabilirsiniz."]

values:
  ride_type:
    standard: {say: standart, car: ["[standart] bir araç", "[normal] bir taksi"]}
    premium: {say: lüks, car: ["[lüks] bir araç", "[VIP] bir araç"]}
    van: {say: minibüs, car: ["bir [minibüs]", "[minibüs] tipi bir araç"]}
  pickup: &places
    Central Station: {local: Merkez Garı}
    Lakeside Airport: {local: Gölbaşı Havalimanı}
    Grand Harbor Hotel: {local: Otel Büyük Rıhtım}
    Old Town Square: {local: Saat Kulesi}
    Riverside Hospital: {local: Devlet Hastanesi}
    Hilltop University: {local: Tepe Kampüs}
    Sunrise Mall: {local: Gündoğdu AVM}
    Victory Stadium: {local: Zafer Stadyumu}
  destination: *places
