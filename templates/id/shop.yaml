# Indonesian: the shop.
language: id
service: shop
rate: 5000

words:
  mengecek: [standard: [mengecek, memeriksa], colloquial: [cek, cek, user: ngecek]]
  mengetahui: [standard: mengetahui, colloquial: tahu]
  memesan: [standard: memesan, colloquial: [pesan, order]]
  membatalkan: [standard: membatalkan, colloquial: batalin]
  mengembalikan: [standard: [mengembalikan, meretur], colloquial: [retur, retur, user: balikin]]

tasks:
  get_order:
    default: ["{{ mengecek }} status {{ order_id }}", "{{ mengecek }} {{ order_id }}", "{{ mengecek }} status pesanan"]
    do: ["cek status {{ order_id }}", "cek status pesanan {{ saya }}"]
    want: ["{{ mengetahui }} status {{ order_id }}", "{{ mengetahui }} pesanan {{ saya }} {{ sudah }} sampai mana"]
  check_stock:
    default: ["{{ mengecek }} stok {{ sku }}", "{{ mengecek }} ketersediaan {{ sku }}", "{{ mengecek }} stok barang"]
    do: ["cek stok {{ sku }}", cek stok barang]
    want: ["{{ mengetahui }} sisa stok {{ sku }}", "{{ mengetahui }} stok barang"]
  place_order:
    default: ["{{ memesan }} {{ goods }}", "{{ memesan }} barang"]
    do: ["pesankan {{ goods }}", buatkan pesanan baru]
    want: [standard: ["membeli {{ goods }}", berbelanja], colloquial: ["beli {{ goods }}", belanja]]
  cancel_order:
    default: ["{{ membatalkan }} {{ order_id }}", "{{ membatalkan }} pesanan"]
    do: ["batalkan {{ order_id }}", "batalkan pesanan {{ saya }}"]
  return_items:
    default: ["{{ mengembalikan }} {{ returned }} dari {{ order_id }}", "{{ mengembalikan }} {{ returned }}", "{{ mengembalikan }} barang dari {{ order_id }}", "{{ mengembalikan }} barang"]
    do: ["proses retur {{ returned }} dari {{ order_id }}", "proses retur {{ returned }}", proses retur barang]
  transfer_to_agent: berbicara dengan petugas

user:
  answer: [only: "{{ sentences }}"]
  amend: [only: ["{{ bukan }}, ada yang perlu diubah. {{ sentences }}", "{{ tidak }}, {{ saya }} berubah pikiran. {{ sentences }}", "Bukan, ralat sedikit. {{ sentences }}"]]
  accept_intent:
    - only: ["{{ iya }}, boleh.", "{{ iya }}, tolong dibantu.", "Boleh{{ titik }}", "Ya {{ sudah }}, boleh.", transfer_to_agent: "{{ iya }}, tolong sambungkan{{ titik }}"]
  decline_intent: [only: ["{{ tidak }} usah{{ titik }}", "{{ tidak }} perlu{{ titik }}", "{{ tidak }}, nanti {{ saja }}.", "{{ tidak }} dulu{{ titik }}"]]
  # "Batalkan saja" would be a yes here.
  cancel: ["only, cancel_order": ["{{ tidak }}, jangan dibatalkan.", "{{ tidak }} jadi, pesanannya tetap {{ saya }} ambil.", "Jangan, biarkan {{ saja }} pesanannya."]]
  give_up: ["only, cancel_order": ["Ya {{ sudah }}, biarkan {{ saja }} pesanannya.", "Ya {{ sudah }}, {{ tidak }} jadi dibatalkan."]]

system:
  success:
    - "only, place_order": ["Pesanannya {{ sudah }} dibuat{{ titik }}", "Pesanan {{ anda }} berhasil dibuat."]
    - "only, cancel_order": ["Pesanannya {{ sudah }} dibatalkan{{ titik }}", "{{ baik }}, pesanannya {{ sudah }} {{ saya }} batalkan."]
    - "only, return_items": ["Returnya {{ sudah }} tercatat{{ titik }}", "Pengembalian barangnya {{ sudah }} {{ saya }} proses."]
  offer_intent:
    - "only, cancel_order": ["Sebagai gantinya, {{ anda_mau }} {{ membatalkan }} pesanannya?", "Mau {{ saya }} batalkan {{ saja }} pesanannya?"]
    - "only, return_items": ["Sebagai gantinya, {{ anda_mau }} {{ mengembalikan }} barangnya?", "Mau diretur {{ saja }} barangnya{{ tanya }}"]
    - "only, transfer_to_agent": ["Mau {{ saya }} sambungkan ke petugas kami{{ tanya }}", "{{ anda_mau }} bicara dengan petugas kami?"]

reasons:
  in_stock: ["stoknya {{ tidak }} cukup", "stok kami {{ tidak }} mencukupi"]
  not_shipped: hanya pesanan yang masih diproses yang bisa dibatalkan
  delivered: hanya pesanan yang sudah diterima yang bisa diretur
  return_period: ["pesanannya {{ sudah }} lebih dari 30 hari", "batas retur 30 hari {{ sudah }} lewat"]

slots:
  login: {keep: yes}
  email:
    label: alamat email
    phrase: "emailnya {{ value }}"
    tell: ["Email {{ saya }} {{ value }}.", "Alamat emailnya {{ value }}.", asked: "{{ value }}"]
    ask: ["Boleh diulang alamat emailnya{{ tanya }}", "Bisa dicek lagi emailnya{{ tanya }}"]
  order_id:
    label: nomor pesanan
    describe: [colloquial: "pesanan {{ value }}", standard: "pesanan nomor {{ value }}", "pesanan yang dibuat {{ date.on }}"]
    phrase: "{{ value }}"
    tell: ["Ini soal {{ value }}.", "Yang {{ saya }} maksud {{ value }}.", asked: "{{ value }}{{ titik }}"]
    ask: ["Nomor pesanannya berapa{{ tanya }}", "Boleh minta nomor pesanannya{{ tanya }}"]
  goods:
    label: barang
    describe: &product ["{{ product }}", "{{ product }} {{ color }}", "{{ product }} warna {{ color }}"]
    member: ["{{ quantity }} {{ value }}", "{{ quantity }} buah {{ value }}"]
    phrase: "{{ value }}"
    tell: ["{{ saya }} mau {{ value }}.", "{{ saya }} ambil {{ value }}{{ ya }}", asked: "{{ value }}{{ ya }}"]
    ask: ["Mau pesan apa{{ tanya }}", "Barang apa yang mau dipesan{{ tanya }}"]
  quantity:
    label: jumlah
    phrase: "{{ value }} buah"
    tell: ["{{ saya }} perlu {{ value }} buah.", "Jumlahnya {{ value }}{{ ya }}", asked: "{{ value }} buah{{ titik }}"]
    ask: ["Mau berapa buah{{ tanya }}", "Jumlahnya berapa{{ tanya }}"]
  returned:
    label: barang
    describe: *product
    phrase: "{{ value }}"
    tell: ["Yang mau diretur {{ value }}.", "Barangnya {{ value }}.", asked: "{{ value }}{{ titik }}"]
    ask: ["Barang mana yang mau dikembalikan{{ tanya }}", "Apa {{ saja }} yang mau diretur{{ tanya }}"]
  sku:
    label: produk
    describe: *product
    phrase: "{{ value }}"
    tell: ["{{ saya }} cari {{ value }}.", "Barangnya {{ value }}.", asked: "{{ value }}{{ titik }}"]
    ask: ["Produk yang mana{{ tanya }}", "Barang apa yang mau dicek{{ tanya }}"]
  status:
    label: status
    answer: ["Pesanan itu {{ value }}.", "Status pesanannya {{ value }}."]
  stock:
    label: stok
    answer: ["Stoknya ada {{ value }} buah.", "Masih ada {{ value }} buah{{ titik }}", =0: "Stoknya {{ value.digits }}, jadi sedang habis."]
  price:
    label: harga
    question: ["Harganya berapa{{ tanya }}", "Berapa harganya?"]
    answer: ["Harganya {{ value }}.", "Harga satuannya {{ value }}."]
  total:
    label: total
    question: ["Totalnya berapa{{ tanya }}", "Berapa total belanjanya?"]
    answer: ["Totalnya {{ value }}.", "Total belanjanya {{ value }}."]
  refund:
    label: dana yang dikembalikan
    answer: ["Dana yang dikembalikan sebesar {{ value }}.", "Pengembalian dananya {{ value }}."]
  order_number:
    label: nomor pesanan
    answer: ["Nomor pesanannya {{ value }}.", "Nomor pesanan {{ anda }} {{ value }}."]

values:
  product: {lamp: lampu, kettle: teko listrik, backpack: ransel, umbrella: payung, blanket: selimut, mug: mug}
  color: {black: hitam, white: putih, blue: biru, green: hijau}
  status: {pending: masih diproses, shipped: "{{ sudah }} dikirim", delivered: "{{ sudah }} diterima", cancelled: "{{ sudah }} dibatalkan", returned: "{{ sudah }} diretur"}
