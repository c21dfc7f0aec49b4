# Turkish: the shop. A description ends in a noun, which takes the suffix.
language: tr
service: shop
rate: 20

words:
  siparisimin: [user: siparişimin, system: siparişinizin]

tasks:
  get_order:
    default: ["{{ order_id }}'nın durumunu öğrenmek", "{{ order_id }}'nın durumuna bakmak", "{{ siparisimin }} durumunu öğrenmek"]
    stem: ["{{ order_id }}'nın durumuna bak", "{{ order_id }}'yı kontrol et", "{{ siparisimin }} durumunu kontrol et"]
    want: ["{{ order_id }}'nın ne durumda olduğunu öğrenmek", siparişimin nerede olduğunu öğrenmek]
  check_stock:
    default: ["{{ sku }}'nın stok durumunu öğrenmek", "stokta {{ sku }} olup olmadığını öğrenmek", bir ürünün stok durumunu öğrenmek]
    stem: ["stokta {{ sku }} olup olmadığına bak", bir ürünün stok durumunu kontrol et]
  place_order:
    default: ["{{ goods }} sipariş etmek", "{{ goods }} satın almak", sipariş vermek]
    want: ["{{ goods }} almak", birkaç şey satın almak]
  cancel_order:
    default: ["{{ order_id }}'yı iptal etmek", user: bir siparişimi iptal etmek]
    stem: ["{{ order_id }}'yı iptal et", user: bir siparişimi iptal et]
  return_items:
    default: ["{{ order_id }}'daki {{ returned }}'yı iade etmek", "{{ returned }}'yı iade etmek", "{{ order_id }} için iade başlatmak", ürün iadesi yapmak]
    stem: ["{{ order_id }}'daki {{ returned }} için iade başlat", "{{ returned }} için iade başlat", "{{ order_id }} için iade başlat", bir iade başlat]
  transfer_to_agent: bir müşteri temsilcisiyle görüşmek

user:
  answer: [only: "{{ sentences }}"]
  amend: [only: ["Hayır, bir dakika. {{ sentences }}", "{{ hayir }}, fikrimi değiştirdim. {{ sentences }}", "Aslında hayır. {{ sentences }}"]]
  instead: [only: ["Hmm. {{ sentences }}", "Peki, şöyle yapalım. {{ sentences }}"]]
  accept_intent:
    - only: [Evet lütfen., "{{ evet }}, öyle yapalım.", "Peki, olur.", transfer_to_agent: "Evet, bir temsilciyle görüşmek istiyorum."]
  decline_intent: [only: ["{{ hayir }}, gerek yok.", "{{ hayir }}, {{ simdilik }} istemiyorum.", "{{ hayir }}, kalsın."]]
  # "İptal" would be a yes here.
  cancel: ["only, cancel_order": ["{{ hayir }}, vazgeçtim. Sipariş kalsın.", "Aslında hayır, sipariş olduğu gibi kalsın."]]
  give_up: ["only, cancel_order": ["Neyse, sipariş kalsın.", "Vazgeçtim, sipariş olduğu gibi kalsın."]]

system:
  success:
    - "only, place_order": [Siparişiniz alındı., Siparişinizi oluşturdum.]
    - "only, cancel_order": [Siparişiniz iptal edildi., Siparişi iptal ettim.]
    - "only, return_items": [İade talebiniz kaydedildi., İade işleminizi başlattım.]
  offer_intent:
    - "only, cancel_order": [Bunun yerine siparişi iptal etmek ister misiniz?, Dilerseniz siparişi iptal edebilirim. İster misiniz?]
    - "only, return_items": [Bunun yerine iade yapmak ister misiniz?, Dilerseniz bir iade başlatabilirim. İster misiniz?]
    - "only, transfer_to_agent": [Bir müşteri temsilcisiyle görüşmek ister misiniz?, Sizi bir müşteri temsilcisine aktarayım mı?]

reasons:
  in_stock: [stokta yeterli ürün yok, elimizde o kadar kalmadı]
  not_shipped: yalnızca henüz kargoya verilmemiş siparişler iptal edilebiliyor
  delivered: yalnızca teslim edilmiş siparişler iade edilebiliyor
  return_period: [siparişin üzerinden 30 günden fazla zaman geçmiş, 30 günlük iade süresi dolmuş]

slots:
  login: {keep: yes}
  email:
    label: e-posta adresi
    phrase: "{{ value }}"
    tell: ["E-posta adresim {{ value }}.", "E-postam {{ value }}.", asked: ["Adresim {{ value }}.", "{{ value }}"]]
    ask: ["E-posta adresinizi tekrar yazar mısınız?", "E-posta adresiniz nedir?"]
  order_id:
    label: sipariş numarası
    describe: ["{{ value }} numaralı sipariş", "[{{ date.named }} tarihli sipariş]", "[{{ date.on }} verilen sipariş]"]
    phrase: "{{ value }} için"
    tell: ["{{ value }}'dan bahsediyorum.", "Kastettiğim {{ value }}.", asked: "{{ value }}."]
    ask: ["Hangi sipariş?", "Sipariş numaranız nedir?", "Sipariş numarasını {{ rica }}?"]
    confirm: "İşlem {{ value }} için yapılacak."
  goods:
    label: ürünler
    describe: &product ["[{{ product }}]", "[{{ color }} {{ product }}]"]
    member: ["{{ quantity }} adet {{ value }}", user: ["{{ quantity }} tane {{ value }}", "{{ quantity.words }} {{ value }}"]]
    phrase: "{{ value }}"
    tell: ["{{ value }} {{ istiyorum }}.", "{{ value }} alacağım.", asked: "{{ value }} lütfen."]
    confirm: "Siparişte {{ value }} olacak."
    ask: ["Ne sipariş etmek istersiniz?", "Hangi ürünleri istersiniz?"]
  quantity:
    label: adet
    phrase: "{{ value }} adet"
    tell: ["{{ value }} tane {{ olsun }}.", "{{ value }} adet {{ istiyorum }}.", asked: ["{{ value }} tane.", "{{ value }} adet lütfen."]]
    ask: ["Kaç adet istersiniz?", "Kaç tane olsun?"]
  returned:
    label: iade edilecek ürünler
    describe: *product
    phrase: "{{ value }} için"
    tell: ["{{ value }}'yı iade etmek {{ istiyorum }}.", "{{ value }}'yı geri göndereceğim.", asked: ["{{ value }}.", "{{ value }}'yı."]]
    confirm: "{{ value }} iade edilecek."
    ask: ["Hangi ürünleri iade etmek istersiniz?", "Neyi iade edeceksiniz?"]
  sku:
    label: ürün
    describe: *product
    phrase: "{{ value }} için"
    tell: ["{{ value }} arıyorum.", "{{ value }}'yla ilgileniyorum.", asked: "{{ value }}."]
    ask: ["Hangi ürünle ilgileniyorsunuz?", "Hangi ürüne bakayım?"]
  status:
    label: durum
    answer: ["Siparişin durumu “{{ value }}” olarak görünüyor.", "Sipariş sistemde “{{ value }}” durumunda."]
  stock:
    label: stok
    answer: ["Stokta {{ value }} adet var.", "Elimizde {{ value }} adet kaldı.", =0: "Ürün tükenmiş, stokta {{ value.digits }} adet görünüyor."]
  price:
    label: fiyat
    question: ["Fiyatı ne kadar?", "Kaç lira?"]
    answer: ["Fiyatı {{ value }}.", "Tanesi {{ value }}'dır."]
  total:
    label: toplam tutar
    question: ["Toplam ne kadar tutmuştu?", "Siparişin tutarı neydi?"]
    answer: ["Toplam tutar {{ value }}.", "Siparişin toplamı {{ value }}'dır."]
    confirm: "Toplam tutar {{ value }} olacak."
  refund:
    label: iade tutarı
    answer: ["İade tutarı {{ value }}.", "Size {{ value }} geri ödenecek."]
    confirm: "Size {{ value }} geri ödenecek."
  order_number:
    label: sipariş numarası
    answer: ["Sipariş numaranız {{ value }}.", "Sipariş numaranız {{ value }}'dır."]

values:
  product: {lamp: lamba, kettle: çaydanlık, backpack: çanta, umbrella: şemsiye, blanket: battaniye, mug: bardak}
  color: {black: siyah, white: beyaz, blue: mavi, green: yeşil}
  status: {pending: hazırlanıyor, shipped: kargoya verildi, delivered: teslim edildi, cancelled: iptal edildi, returned: iade edildi}
