# Turkish: restaurants. A cuisine has the forms `food` ("İtalyan yemekleri") and `place` ("İtalyan restoranı").
language: tr
service: restaurant
rate: 25

tasks:
  find_restaurant:
    default: ["{{ details }} bir restoran bulmak", "{{ details }} bir {{ cuisine.place }} bulmak", user: ["{{ details }} güzel bir restoran bulmak", "{{ details }} iyi bir {{ cuisine.place }} bulmak", yemek yiyecek bir yer bulmak]]
    stem: ["{{ details }} bir restoran bul", "{{ details }} bir restoran öner", "{{ details }} bir {{ cuisine.place }} bul", "{{ details }} iyi bir {{ cuisine.place }} öner"]
    thing: ["{{ details }} bir restoran", "{{ details }} güzel bir lokanta", yemek yiyecek bir yer, "{{ details }} bir {{ cuisine.place }}", "{{ details }} iyi bir {{ cuisine.place }}"]
    want: [dışarıda yemek yemek, "{{ details }} bir restorana gitmek", "{{ city }}'da yemeğe çıkmak", "{{ details }} bir yerde {{ cuisine.food }} yemek"]
  book_table:
    default:
      - "{{ details }} masa ayırtmak"
      - "{{ details }} rezervasyon yaptırmak"
      - "{{ details }} {{ party_size }} kişilik bir masa ayırtmak"
      - "{{ city }}'daki {{ name }}'da {{ details }} masa ayırtmak"
      - "{{ city }}'daki {{ name }}'da {{ details }} {{ party_size }} kişilik yer ayırtmak"
    stem:
      - "{{ details }} masa ayırt"
      - "{{ details }} {{ party_size }} kişilik bir masa ayırt"
      - "{{ city }}'daki {{ name }}'da {{ details }} {{ party_size }} kişilik rezervasyon yap"
    thing: ["{{ details }} bir masa", "{{ details }} {{ party_size }} kişilik bir masa", "{{ city }}'daki {{ name }}'da {{ details }} {{ party_size }} kişilik bir masa"]
    that: ["orada {{ details }} masa ayırtmak", "{{ details }} rezervasyon yaptırmak", "{{ details }} {{ party_size }} kişilik yer ayırtmak"]
    that_stem: ["orada {{ details }} masa ayırt", "{{ details }} rezervasyon yap", "{{ details }} {{ party_size }} kişilik bir masa ayırt"]

user:
  intent:
    - find_restaurant:
        - "Acıktım. {{ details }} bir restoran var mı?"
        - "{{ details }} iyi bir restoran biliyor {{ musun }}?"
        - "Canım {{ cuisine.food }} çekti. {{ details }} bir yer {{ onerir_misin }}?"
        - "{{ city }}'da nerede yemek yenir?"
        - "{{ city }}'da nerede {{ cuisine.food }} yiyebilirim?"
        - "{{ city }}'dayım, {{ details }} bir restoran arıyorum."
        - "{{ task.thing }} arıyorum."
        - "{{ task.stem }}abilir {{ misin }}?"
        - "{{ task }} {{ istiyorum }}."
  select: [Orası güzelmiş., "{{ tamam }}, orası olsun.", "Bu restoran {{ bana_uyar }}.", Orayı denemek isterim., "{{ tamam }}, oraya gideyim.", "Orası {{ iyi }} görünüyor.", "{{ tamam }}, burayı beğendim."]
  change:
    - "Onun yerine {{ details }} bir {{ cuisine.place }} var mı?"
    - "Aslında canım {{ cuisine.food }} çekti. {{ details }} başka bir yer var mı?"
    - "{{ details }} başka bir restoran var mı?"
    - "{{ details }} başka bir yer {{ onerir_misin }}?"
  alternatives: [Başka restoran var mı?, "Başka bir yer {{ onerir_misin }}?", Başka nerede yiyebilirim?, Başka hangi restoranlar var?, Farklı bir mekân yok mu?]

system:
  count: ["{{ count }} restoran {{ buldum }}.", "Aradığınıza uyan {{ count }} restoran {{ buldum }}.", =1: Aradığınıza uyan tek bir restoran var.]
  offer:
    - "{{ name }}, {{ details }} güzel bir restoran."
    - "{{ details }} {{ name }} adında bir restoran var."
    - "{{ name }}'yı tavsiye ederim."
    - "{{ name }}'yı deneyebilirsiniz."
    - "{{ name }}'nın yemekleri çok beğeniliyor."
  no_result: ["{{ maalesef }} {{ details }} bir {{ cuisine.place }} bulamadım.", "{{ maalesef }} {{ details }} bir restoran yok."]
  success: [Masanız ayırtıldı., Rezervasyonunuz onaylandı., Rezervasyonunuzu yaptım. Şimdiden afiyet olsun!, Yeriniz ayrıldı.]
  failure: ["{{ maalesef }} o saatte boş masa yok.", "{{ maalesef }} restoran o saatte dolu.", "{{ maalesef }} bu rezervasyonu yapamadım."]
  counter_offer: ["{{ details }} boş bir masa var. Ayırtayım mı?", "Size {{ details }} yer ayırtabilirim. {{ uygun_mu }}"]

slots:
  city:
    label: şehir
    phrase: ["{{ value }}'da", "{{ value }}'da", "{{ value }}'da", "user, search": "{{ value }} civarında"]
    tell: ["{{ value }}'da {{ olsun }}.", search: ["{{ value }}'dayım.", "{{ value }}'da olacağım.", "{{ value }}'da yaşıyorum.", "{{ value }}'daki yerlere {{ bakar_misin }}?", "{{ value }}'da bir yer arıyorum."], transaction: ["Restoran {{ value }}'da.", "{{ value }}'daki şubesi."], asked: "{{ value }}'da."]
    ask: ["Hangi şehirde?", search: ["Hangi şehirde arayayım?", "Hangi şehirde yemek yiyeceksiniz?"], transaction: "Restoran hangi şehirde?"]
    answer: "Restoran {{ value }}'da."
    confirm: "Restoran {{ value }}'da."
    reference: [aynı şehirde, "@movie": sinemayla aynı şehirde]
  name:
    label: restoran
    phrase: ["{{ value }}'da", "{{ value }}'da", "{{ value }} adlı restoranda"]
    tell: ["Restoranın adı {{ value }}.", "{{ value }}'ya gitmek {{ istiyorum }}.", "{{ value }}'da yemek {{ istiyorum }}.", "{{ value }}'da {{ olsun }}.", asked: "Adı {{ value }}."]
    ask: ["Hangi restoranda?", "Restoranın adı nedir?", "Hangi restoranda yer ayırtayım?"]
    confirm: "Rezervasyon {{ value }}'da olacak."
  date:
    label: tarih
    phrase: ["{{ value.on }}", "{{ value.on }}", "{{ value }} için"]
    tell: ["{{ value }} için {{ olsun }}.", "{{ value.on }} gitmek {{ istiyorum }}.", "Rezervasyon {{ value }} için.", "{{ value.on }} geleceğiz."]
    ask: ["Hangi gün için?", "Hangi gün gitmek istersiniz?", "Rezervasyon hangi tarihte olsun?"]
    confirm: "Rezervasyon {{ value }} için."
    reference: [aynı gün, aynı gün için, "@movie": filmin olduğu gün]
  time:
    label: saat
    phrase: ["{{ value.at }}", "{{ value.at }}", "{{ value }}'ya"]
    tell: ["{{ value.at }} {{ olsun }}.", "{{ value }} {{ bana_uyar }}.", "{{ value.at }} orada olabilirim.", "Masayı {{ value }}'ya ayırtalım.", "{{ value.at }} gelmeyi düşünüyorum.", asked: ["{{ value }} gibi.", "{{ value }} olur mu?"]]
    ask: ["Saat kaçta?", "Saat kaç için ayırtayım?", "Kaçta gitmek istersiniz?", "Hangi saat size uygun?"]
    confirm: "Masanız {{ value.at }} hazır olacak."
  party_size:
    label: kişi sayısı
    phrase: "{{ value }} kişi için"
    tell: ["{{ value }} kişiyiz.", "{{ value }} kişi olacağız.", "{{ value }} kişilik {{ olsun }}.", "Toplam {{ value }} kişi geleceğiz.", asked: ["{{ value }} kişi.", "{{ value }} kişilik."], =1: ["{{ value }} kişilik {{ olsun }}.", "Sadece {{ value }} kişi.", Tek başıma geleceğim.]]
    ask: ["Kaç kişi olacaksınız?", "Kaç kişilik?", "Masa kaç kişilik olsun?", "Kaç kişi için ayırtayım?"]
    confirm: "Masa {{ value }} kişilik olacak."
    reference: [aynı sayıda kişi için]
  budget:
    label: bütçe
    phrase: [at_most: ["kişi başı {{ value }}'yı geçmeyen", "kişi başı en fazla {{ value }} tutan", "kişi başı {{ value }}'yı aşmayan"]]
    tell: [at_most: ["Kişi başı en fazla {{ value }} harcayabilirim.", "Kişi başı {{ value }}'yı geçmesin.", "Bütçem kişi başı en çok {{ value }}.", "Kişi başı {{ value }}'dan fazla vermek istemiyorum.", asked: ["En fazla {{ value }}.", "{{ value }}'ya kadar.", "{{ value }}'yı geçmesin."]]]
    any: ["Fiyat {{ fark_etmez }}.", Belirli bir bütçem yok.]
    ask: ["Kişi başı bütçeniz ne kadar?", "Kişi başı en fazla ne kadar harcamak istersiniz?"]
  outdoor_seating:
    label: açık alan
    phrase: [=yes: [açık alanı olan, dışarıda oturma yeri olan, açık havada masası olan], =no: [açık alanı olmayan, tamamen kapalı]]
    tell:
      - =yes: [Dışarıda oturmak istiyorum., Açık alanı olsun., Açık havada masası olmalı., asked: ["Evet, açık alanı olsun.", "Evet, dışarıda oturmak isterim."]]
      - =no: [Açık alanı olmayan bir yer istiyorum., Tamamen kapalı bir yer olsun., asked: "Hayır, sadece kapalı alanı olsun."]
    any: ["İçerisi ya da dışarısı {{ fark_etmez }}.", Açık alanı olsa da olur olmasa da.]
    ask: ["Açık alanı olsun mu?", "Dışarıda oturma yeri olan bir yer ister misiniz?"]
    question: ["Dışarıda oturma yeri var mı?", "Açık alanı var mı?", "Açık havada oturulabiliyor mu?"]
    answer:
      - =yes: [Dışarıda oturma yeri var., Açık alanda masaları var., asked: "Evet, açık alanı var."]
      - =no: [Dışarıda oturma yeri yok., Bütün masalar içeride., asked: "Hayır, açık alanı yok."]
  cuisine:
    label: mutfak türü
    phrase: ["{{ value.food }} yapan", "{{ value.food }} sunan"]
    tell: ["Canım {{ value.food }} çekiyor.", "{{ value.food }} yemek {{ istiyorum }}.", "Bir {{ value.place }} {{ olsun }}.", "{{ value.food }} tercih ederim.", "Aklımda bir {{ value.place }} var.", asked: "{{ value.food }}."]
    ask: ["Ne tür yemek istersiniz?", "Hangi mutfağı tercih edersiniz?", "Canınız ne çekiyor?"]
    answer: "Orası bir {{ value.place }}."
  price:
    label: fiyat
    phrase: "kişi başı yaklaşık {{ value }} tutan"
    question: ["Fiyatları nasıl?", "Kişi başı ne kadar tutar?", "Orada yemek kaça çıkar?", "Ortalama fiyatı ne kadar?"]
    answer: ["Kişi başı yaklaşık {{ value }} tutuyor.", "Fiyatı kişi başı ortalama {{ value }}.", "Bir yemek kişi başı {{ value }}'ya geliyor."]
  rating:
    label: puan
    phrase: "{{ value.digits }} puanlı"
    question: ["Puanı kaç?", "Kaç puan almış?", "Müşteriler kaç puan vermiş?", "Puanını {{ soyler_misin }}?"]
    answer: ["Puanı beş üzerinden {{ value.digits }}.", "Müşterilerden {{ value.digits }} puan almış.", "Puanı {{ value.digits }}."]
  address:
    label: adres
    question: ["Adresi nedir?", "Tam olarak nerede?", "Adresini {{ soyler_misin }}?", "Açık adresi ne?"]
    answer: ["Adresi {{ value }}.", "Restoran {{ value }} adresinde.", "{{ value }}'da bulunuyor."]
  phone:
    label: telefon numarası
    question: ["Telefon numarası nedir?", "Telefonunu {{ soyler_misin }}?", "Hangi numaradan ulaşabilirim?", "Restoranın numarası kaç?"]
    answer: ["Telefonu {{ value }}.", "{{ value }} numarasından ulaşabilirsiniz.", "{{ value }}'yı arayabilirsiniz."]
  reference:
    label: rezervasyon kodu
    question: ["Rezervasyon kodu nedir?", "Rezervasyon numarasını {{ soyler_misin }}?", "Bir onay kodu var mı?"]
    answer: ["Rezervasyon kodunuz {{ value }}.", "Onay kodunuz {{ value }}'dır."]

values:
  cuisine:
    Italian: {say: İtalyan, food: "[İtalyan] yemekleri", place: ["[İtalyan] restoranı", "[İtalyan] lokantası"]}
    Indian: {say: Hint, food: "[Hint] yemekleri", place: ["[Hint] restoranı", "[Hint] lokantası"]}
    Japanese: {say: Japon, food: "[Japon] yemekleri", place: "[Japon] restoranı"}
    seafood: {say: deniz ürünleri, food: [deniz ürünleri, user: balık], place: ["[balık] restoranı", "[deniz ürünleri] restoranı"]}
    vegetarian: {say: vejetaryen, food: "[vejetaryen] yemekler", place: "[vejetaryen] restoranı"}
  name:
    Piccolo Forno: {local: Küçük Napoli}
    Trattoria Luna: {local: Trattoria Mehtap}
    Bella Nonna: {local: Fesleğen}
    Casa Verdi: {local: Toskana Sofrası}
    Olive Grove: {local: Zeytinlik}
    Tamarind House: {local: Demirhindi}
    Clay Oven: {local: Delhi Tandır}
    Monsoon Spice: {local: Muson Mutfağı}
    Peacock Garden: {local: Tavus Bahçesi}
    Saffron: {local: Kakule}
    Blue Koi: {local: Mavi Sazan}
    Little Kyoto: {local: Küçük Kyoto}
    Moon Bridge: {local: Ay Köprüsü}
    Paper Crane: {local: Kâğıt Turna}
    Sakura Lane: {local: Sakura Suşi}
    Captain's Table: {local: Reis Lokantası}
    Harbor Light: {local: Yakamoz Balık}
    Salt and Anchor: {local: Tuz ve Çapa}
    Silver Net: {local: Gümüş Ağ}
    Good Earth: {local: Bereketli Toprak}
    Green Fork: {local: Yeşil Çatal}
    Root and Leaf: {local: Kök ve Yaprak}
    Sunflower Kitchen: {local: Günebakan}
    Wild Thyme: {local: Kekik Evi}
  address:
    58 Willow Walk: {local: "Söğütlü Sokak No: 58"}
    3 Lantern Court: {local: "Fenerci Çıkmazı No: 3"}
    7 Market Square: {local: "Çarşı Meydanı No: 7"}
    91 Linden Avenue: {local: "Ihlamur Caddesi No: 91"}
    33 Garden Row: {local: "Bahçıvan Sokak No: 33"}
    12 Mill Lane: {local: "Değirmen Sokak No: 12"}
    145 Harbor Road: {local: "Rıhtım Caddesi No: 145"}
    5 Bridge Street: {local: "Taşköprü Sokak No: 5"}
    48 Orchard Street: {local: "Bademlik Caddesi No: 48"}
    84 Meadow Road: {local: "Çayır Yolu No: 84"}
    76 Quarry Hill: {local: "Taşocağı Yokuşu No: 76"}
    164 Station Road: {local: "İstasyon Caddesi No: 164"}
    19 Foundry Street: {local: "Dökümcüler Sokak No: 19"}
    102 Beacon Avenue: {local: "Kule Bulvarı No: 102"}
    27 Chapel Street: {local: "Çeşme Sokak No: 27"}
    230 Canal Road: {local: "Kanal Boyu Caddesi No: 230"}
