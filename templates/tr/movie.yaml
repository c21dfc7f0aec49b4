# Turkish: films. A genre has the form `film` ("komedi filmi").
language: tr
service: movie
rate: 30

tasks:
  find_movie:
    default: ["{{ details }} bir film bulmak", "{{ details }} bir {{ genre.film }} bulmak", user: [izleyecek bir film bulmak, "{{ city }}'da vizyondaki filmlere bakmak"]]
    stem: ["{{ details }} bir film öner", "{{ details }} izlenecek bir film bul", "{{ details }} bir {{ genre.film }} öner", "{{ city }}'da vizyondaki filmlere bak"]
    thing: ["{{ details }} güzel bir film", sinemada izleyecek bir film, "{{ details }} izleyebileceğim bir {{ genre.film }}"]
    want: [sinemaya gitmek, "{{ city }}'da sinemaya gitmek", "{{ details }} bir film izlemek", "{{ details }} bir {{ genre.film }} izlemek"]
  find_showing:
    default: ["{{ details }} film seanslarına bakmak", "{{ details }} {{ title }}'nın seanslarına bakmak", "{{ details }} {{ title }} için bir seans bulmak"]
    stem: ["{{ details }} sinema seanslarına bak", "{{ details }} {{ title }}'nın seanslarına bak", "{{ details }} {{ title }} için bir seans bul"]
    want: [bir filmin seans saatlerini öğrenmek, "{{ details }} {{ title }}'nın kaçta oynadığını öğrenmek"]
    that: ["{{ details }} seanslara bakmak", "{{ details }} hangi seansların olduğunu öğrenmek"]
    that_stem: ["{{ details }} seanslara bak", "{{ details }} bir seans bul"]
  buy_tickets:
    default: ["{{ details }} sinema bileti almak", "{{ details }} {{ tickets }} bilet almak", "{{ details }} {{ title }}'ya {{ tickets }} bilet almak"]
    stem: ["{{ details }} sinema bileti al", "{{ details }} {{ tickets }} bilet al", "{{ details }} {{ title }} için {{ tickets }} bilet al"]
    thing: ["{{ details }} sinema bileti", "{{ details }} {{ title }} için {{ tickets }} bilet"]
    that: ["{{ details }} bilet almak", "bu seansa {{ tickets }} bilet almak", "{{ details }} {{ tickets }} bilet almak"]
    that_stem: ["{{ details }} bilet al", "bu seansa {{ tickets }} bilet al", "{{ details }} {{ tickets }} bilet ayırt"]

user:
  intent:
    - find_movie:
        - "{{ details }} hangi filmler var?"
        - "{{ city }}'da vizyonda ne var?"
        - "{{ details }} oynayan bir {{ genre.film }} var mı?"
        - "Canım sinemaya gitmek istiyor. {{ details }} güzel bir film var mı?"
        - "{{ task.want }} {{ istiyorum }}."
        - "{{ task.stem }}abilir {{ misin }}?"
    - find_showing: ["{{ title }} {{ details }} hangi saatlerde oynuyor?", "{{ title }}'nın {{ details }} seansı var mı?", "{{ task }} {{ istiyorum }}.", "{{ task.want }} {{ istiyorum }}.", "{{ task.stem }}abilir {{ misin }}?"]
  follow_intent:
    - find_showing: ["{{ details }} hangi seanslar var?", Film kaçta oynuyor?, "{{ date.on }} kaçta izleyebilirim?", "{{ task.that }} {{ istiyorum }}.", "{{ task.that_stem }}abilir {{ misin }}?"]
  select:
    - find_movie: ["Bu film {{ iyi }} görünüyor.", "{{ tamam }}, bunu izleyeyim.", Bu filmi ben de merak ediyordum. Olur., "{{ tamam }}, bu film olsun.", "Bu film {{ bana_uyar }}."]
    - find_showing: ["Bu seans {{ bana_uyar }}.", "{{ tamam }}, o seans olsun.", "O saat {{ bana_uyar }}.", "{{ tamam }}, o seansa yetişirim."]
  change:
    - find_movie: ["Onun yerine {{ details }} bir {{ genre.film }} var mı?", "{{ details }} başka hangi filmler var?", "{{ details }} başka bir film {{ onerir_misin }}?"]
    - "find_showing, only": ["{{ details }} başka seans var mı?", "{{ details }} başka hangi seanslar var?", "Aramayı değiştirelim. {{ sentences }}", "{{ sentences }} Başka hangi seanslar var?"]
  instead:
    - "find_showing, only": ["Peki {{ details }} seans var mı?", "O zaman {{ details }} bir seansa {{ bakar_misin }}?", "Anladım. {{ sentences }}"]
  alternatives:
    - find_movie: [Vizyonda başka ne var?, Başka film var mı?, "Başka bir film {{ onerir_misin }}?"]
    - find_showing: [Başka seans var mı?, Diğer seanslar kaçta?, Başka bir saatte oynuyor mu?, "Başka bir seansa {{ bakar_misin }}?"]

system:
  count:
    - find_movie: ["{{ count }} film {{ buldum }}.", "Vizyonda size uygun {{ count }} film var.", =1: Aradığınıza uyan tek bir film var.]
    - find_showing: ["{{ count }} seans {{ buldum }}.", "Uygun {{ count }} seans görünüyor.", =1: Yalnızca bir seans var.]
  offer:
    - find_movie: ["{{ title }}'yı izleyebilirsiniz.", "Şu sıralar {{ title }} oynuyor.", "{{ title }} adlı bir {{ genre.film }} var.", "{{ title }}'yı beğenebilirsiniz."]
    - "find_showing, only": ["{{ cinema }}'da {{ time.at }} bir seans var.", "Film {{ time.at }} {{ cinema }}'da oynuyor.", "{{ cinema }}'daki {{ time }} seansına ne dersiniz?", "{{ time.at }} {{ cinema }}'da izleyebilirsiniz."]
  another:
    - "find_showing, only": ["{{ cinema }}'da {{ time.at }} da bir seans var.", "Bir diğer seans {{ time.at }}, {{ cinema }}'da.", "{{ cinema }}'daki {{ time }} seansı da olabilir."]
  offer_intent:
    - "find_showing, only": [Seanslara bakmamı ister misiniz?, Seans saatlerine bakayım mı?, Hangi saatlerde oynadığını öğrenmek ister misiniz?]
    - "buy_tickets, only": [Bilet almak ister misiniz?, Bu seansa bilet alayım mı?, Biletlerinizi almamı ister misiniz?]
  no_result:
    - find_movie: ["{{ maalesef }} {{ details }} vizyonda {{ genre.film }} yok.", "{{ maalesef }} {{ details }} bir film bulamadım."]
    - "find_showing, only": ["{{ maalesef }} {{ title }}'nın {{ details }} seansı yok.", "{{ maalesef }} {{ details }} bir seans bulamadım.", "{{ maalesef }} uygun bir seans yok."]
  success: [Bilet işleminiz tamamlandı. İyi seyirler!, Satın alma işleminiz onaylandı., Yeriniz ayrıldı. İyi seyirler!]
  failure: ["{{ maalesef }} bu seansın biletleri tükenmiş.", "{{ maalesef }} bu seansta yeterli boş koltuk yok.", "{{ maalesef }} bilet alamadım."]
  counter_offer: ["{{ details }} boş koltuk var. Alayım mı?", "{{ details }} bilet bulabiliyorum. {{ uygun_mu }}"]

slots:
  city:
    label: şehir
    phrase: "{{ value }}'da"
    tell: ["{{ value }}'dayım.", "{{ value }}'da olacağım.", "{{ value }}'daki sinemalara {{ bakar_misin }}?", "{{ value }}'da izlemek {{ istiyorum }}.", "{{ value }}'da oturuyorum.", asked: "{{ value }}'da."]
    ask: ["Hangi şehirde?", "Hangi şehirdeki sinemalara bakayım?", "Hangi şehirde izleyeceksiniz?"]
    answer: "{{ value }}'da oynuyor."
    reference: [aynı şehirde, "@restaurant": restoranla aynı şehirde]
  date:
    label: tarih
    phrase: ["{{ value.on }}"]
    tell: ["{{ value.on }} gitmek {{ istiyorum }}.", "{{ value.on }} müsaitim.", "{{ value }} için {{ olsun }}.", "{{ value.on }} izlemeyi düşünüyorum."]
    ask: ["Hangi gün için?", "Hangi gün gitmek istersiniz?", "Hangi tarihte izleyeceksiniz?"]
    confirm: "Seans {{ value.on }}."
  time:
    label: seans saati
    phrase: ["{{ value.at }}"]
    tell: ["{{ value }} seansı {{ olsun }}.", "{{ value.at }} başlayan seansı istiyorum.", "{{ value }} seansına gitmek {{ istiyorum }}.", asked: "{{ value }} seansı."]
    ask: ["Hangi seans?", "Saat kaçtaki seansı istersiniz?", "Seans saati kaç olsun?"]
    answer: "Film {{ value.at }} başlıyor."
    confirm: "Film {{ value.at }} başlıyor."
  earliest_time:
    label: başlama saati
    phrase: [at_least: ["{{ value }}'dan itibaren", "{{ value }}'dan itibaren", "en erken {{ value.at }}"]]
    tell: [at_least: ["{{ value }}'dan önce gelemem.", "En erken {{ value.at }} başlasın.", "{{ value }}'dan itibaren müsaitim.", asked: ["{{ value }}'dan itibaren.", "En erken {{ value.at }}.", "{{ value }}'dan önce olmasın."]]]
    any: ["Saat {{ fark_etmez }}.", Her saat bana uyar., "Kaçta başladığı önemli değil."]
    ask: ["En erken saat kaçta gidebilirsiniz?", "Saat kaçtan itibaren müsaitsiniz?"]
  cinema:
    label: sinema
    phrase: "{{ value }}'da"
    tell: ["{{ value }}'da izlemek {{ istiyorum }}.", "{{ value }}'ya gitmek {{ istiyorum }}.", "{{ value }}'da {{ olsun }}.", "{{ value }}'yı tercih ederim."]
    ask: ["Hangi sinemada?", "Hangi sinemaya gitmek istersiniz?", "Hangi sinemayı tercih edersiniz?"]
    answer: "Film {{ value }}'da oynuyor."
    confirm: "Film {{ value }}'da oynuyor."
  title:
    label: film
    phrase: ["{{ value }} için", "{{ value }} filmi için"]
    tell: ["{{ value }}'yı izlemek {{ istiyorum }}.", "Filmin adı {{ value }}.", "{{ value }}'ya gitmek {{ istiyorum }}.", "Aklımdaki film {{ value }}.", asked: "Adı {{ value }}."]
    ask: ["Hangi film?", "Hangi filmi izlemek istersiniz?", "Filmin adı nedir?"]
    answer: "Filmin adı {{ value }}."
    confirm: "Filmin adı {{ value }}."
  genre:
    label: film türü
    forms: {film: "[{{ value }}] filmi"}
    phrase: "{{ value }} türünde"
    tell: ["Bir {{ value.film }} {{ olsun }}.", "{{ value.film }} izlemek {{ istiyorum }}.", "{{ value }} türünde bir şey olsun.", "{{ value.film }} tercih ederim."]
    any: ["Türü {{ fark_etmez }}.", Her türü izlerim.]
    ask: ["Ne tür bir film istersiniz?", "Hangi türü tercih edersiniz?", "Aklınızda belli bir tür var mı?"]
    question: ["Türü ne?", "Ne tür bir film?", "Hangi türde?"]
    answer: ["Bu bir {{ value.film }}.", "Türü {{ value }}."]
  tickets:
    label: bilet sayısı
    phrase: "{{ value }} kişilik"
    tell: ["{{ value }} bilet {{ lazim }}.", "{{ value }} bilet {{ olsun }}.", "{{ value }} kişiyiz.", "{{ value }} kişi gideceğiz.", asked: ["{{ value }} bilet.", "{{ value }} tane."], =1: ["Sadece {{ value }} bilet.", "{{ value }} bilet yeterli.", Tek başıma gideceğim.]]
    ask: ["Kaç bilet istersiniz?", "Kaç bilet alayım?", "Kaç kişi gideceksiniz?"]
    confirm: "Toplam {{ value }} bilet olacak."
    reference: [aynı sayıda kişi için]
  rating:
    label: puan
    phrase: "{{ value.digits }} puanlı"
    question: ["Puanı kaç?", "İzleyiciler kaç puan vermiş?", "Filmin puanını {{ soyler_misin }}?"]
    answer: ["Puanı on üzerinden {{ value.digits }}.", "İzleyicilerden {{ value.digits }} puan almış.", "Filmin puanı {{ value.digits }}."]
  duration:
    label: süre
    question: ["Film ne kadar sürüyor?", "Kaç dakika?", "Süresi ne kadar?", "Filmin süresini {{ soyler_misin }}?"]
    answer: ["Film {{ value.digits }} dakika sürüyor.", "Süresi {{ value.digits }} dakika."]
  price:
    label: bilet fiyatı
    question: ["Bilet ne kadar?", "Bir bilet kaç lira?", "Bilet fiyatını {{ soyler_misin }}?"]
    answer: ["Bilet fiyatı {{ value }}.", "Bir bilet {{ value }}.", "Biletin tanesi {{ value }}'dır."]
  reference:
    label: bilet kodu
    question: ["Bilet kodu nedir?", "Gişede hangi kodu söyleyeceğim?", "Onay kodunu {{ soyler_misin }}?"]
    answer: ["Bilet kodunuz {{ value }}.", "Onay kodunuz {{ value }}'dır."]

values:
  genre:
    action: aksiyon
    animation: {say: animasyon, film: ["[animasyon] filmi", user: çizgi film]}
    comedy: komedi
    drama: dram
    horror: korku
  title:
    The Paper Dragon: {local: Uçurtma Ejderha}
    Pip and the Moon Whale: {local: Pıtır ile Ay Balinası}
    Letters from the Coast: {local: Kıyıdan Gelen Mektup}
    A Quiet Harvest: {local: Sessiz Hasat}
    The Long Weekend Off: {local: Bitmeyen Tatil}
    My Uncle the Mayor: {local: Muhtar Dayım}
    Night Tenant: {local: Geceki Kiracı}
    The Cellar Door: {local: Mahzen Kapısı}
    Iron Horizon: {local: Demir Ufuk}
    Last Train to Varos: {local: Sınırdaki Son Köprü}
  cinema:
    Regent Picturehouse: {local: Şehzade Sineması}
    Starlight Cinema: {local: Yıldız Işığı Sineması}
    Aurora Cinema: {local: Sinema Şafak}
    Galaxy Screens: {local: Samanyolu Sinemaları}
    Lighthouse Cinema: {local: Sinema Fener}
    Pearl Theater: {local: Sedef Sahne}
    Metro Screens: {local: Tramvay AVM}
    Orion Cinema: {local: Perde 16}
