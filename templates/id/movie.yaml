# Indonesian: films, showings and cinema tickets.
language: id
service: movie
rate: 5000

words:
  nonton: [standard: menonton, colloquial: nonton]

tasks:
  find_movie:
    default:
      - standard: ["mencari film {{ details }}", "mencari film {{ genre }} {{ details }}", user: ["mencari film yang sedang tayang {{ details }}", "mencari film yang bagus {{ details }}"]]
      - colloquial: ["cari film {{ details }}", "cari film {{ genre }} {{ details }}", user: ["cari film yang lagi tayang {{ details }}", "nyari tontonan bioskop {{ details }}"]]
    do: ["{{ carikan }} film {{ details }}", "{{ carikan }} film yang bagus {{ details }}", "{{ carikan }} film {{ genre }} {{ details }}", standard: "rekomendasikan film {{ details }}", colloquial: "rekomendasiin film {{ details }}"]
    thing: ["film yang bagus {{ details }}", "film bioskop {{ details }}", "film {{ genre }} {{ details }}"]
    want: ["{{ nonton }} film {{ details }}", "{{ nonton }} film bioskop {{ details }}", "{{ nonton }} film {{ genre }} {{ details }}"]
  find_showing:
    default:
      - standard: ["mencari jadwal tayang {{ details }}", "melihat jadwal bioskop {{ details }}", "mengecek jadwal tayang {{ title }} {{ details }}", "melihat jadwal film {{ title }} {{ details }}"]
      - colloquial: ["cari jadwal tayang {{ details }}", "cek jadwal bioskop {{ details }}", "cek jam tayang {{ title }} {{ details }}", "lihat jadwal film {{ title }} {{ details }}"]
    do: ["{{ carikan }} jadwal bioskop {{ details }}", "cek jadwal tayang {{ title }} {{ details }}", "{{ carikan }} jadwal film {{ title }} {{ details }}"]
    that: [standard: ["melihat jadwal tayangnya {{ details }}", "mengecek jam tayangnya {{ details }}"], colloquial: ["lihat jadwalnya {{ details }}", "cek jam tayangnya {{ details }}"]]
    that_do: ["{{ carikan }} jadwal tayangnya {{ details }}", "cek jadwalnya {{ details }}"]
    thing: ["jadwal bioskop {{ details }}", "jadwal tayang {{ title }} {{ details }}"]
  buy_tickets:
    default:
      - standard: ["membeli tiket bioskop {{ details }}", "memesan tiket bioskop {{ details }}", "membeli {{ tickets.tickets }} film {{ title }} {{ details }}", "memesan tiket {{ title }} {{ details }}"]
      - colloquial: ["beli tiket bioskop {{ details }}", "pesan tiket nonton {{ details }}", "beli {{ tickets.tickets }} film {{ title }} {{ details }}", "pesan tiket {{ title }} {{ details }}"]
    do: ["pesankan tiket bioskop {{ details }}", "belikan {{ tickets.tickets }} film {{ title }} {{ details }}", colloquial: "beliin tiket bioskop {{ details }}"]
    that: [standard: ["membeli tiketnya {{ details }}", "memesan {{ tickets.tickets }} {{ details }}"], colloquial: ["beli tiketnya {{ details }}", "pesan {{ tickets.tickets }} {{ details }}"]]
    that_do: ["pesankan tiketnya {{ details }}", "pesankan {{ tickets.tickets }} {{ details }}", colloquial: "beliin tiketnya {{ details }}"]
    thing: ["tiket bioskop {{ details }}", "{{ tickets.tickets }} film {{ title }} {{ details }}"]

user:
  intent:
    - find_movie: ["Film apa {{ saja }} yang tayang di {{ city }}?", "Ada film bagus apa di {{ city }}?", "Ada film bagus apa di bioskop?", "{{ apakah_ada }} film {{ genre }} yang tayang {{ details }}?", "{{ saya_mau }} {{ task.want }}.", "{{ saya_mau }} ke bioskop. {{ tolong }} {{ task.do }}.", "{{ bisa_tolong }} {{ task.do }}?", colloquial: "Lagi bosan, nih. {{ task.do }}, dong."]
    - find_showing: ["Jam berapa {{ saja }} {{ title }} tayang {{ details }}?", "Jam berapa {{ title }} diputar {{ details }}?", "{{ saya_mau }} {{ task }}.", "{{ bisa_bantu }} {{ task }}?"]
  follow_intent:
    - find_showing: ["Jam berapa {{ saja }} tayangnya {{ details }}?", "{{ bagaimana }} jadwal tayangnya {{ details }}?", "Jam berapa filmnya diputar {{ details }}?", "{{ tolong }} {{ task.that_do }}.", "{{ saya }} {{ mau }} {{ task.that }}."]
  change:
    - find_movie: ["Kalau film {{ genre }} {{ details }}, ada pilihan apa lagi?", "Ada film lain {{ details }}?", "Ganti film {{ genre }} {{ details }} {{ saja }}. Ada {{ yang_lain }}?"]
    - find_showing: ["{{ apakah_ada }} jadwal lain {{ details }}?", "{{ tolong }} {{ carikan }} jam tayang lain {{ details }}."]
  alternatives:
    - find_movie: ["{{ apakah_ada }} film lain?", "Film apa lagi yang tayang?", "{{ tolong }} {{ carikan }} film yang lain.", "Ada judul lain{{ tanya }}"]
    - find_showing: ["{{ apakah_ada }} jadwal lain?", "Ada jam tayang lain{{ tanya }}", "Selain itu, tayang jam berapa lagi?", "Coba lihat jadwal yang lain."]

system:
  count:
    - find_movie: ["Ada {{ count }} film yang bisa dipilih.", "{{ saya }} menemukan {{ count }} film.", =1: Hanya ada satu film yang cocok.]
    - find_showing: ["Ada {{ count }} jadwal tayang.", "{{ saya }} menemukan {{ count }} jadwal.", =1: Hanya ada satu jadwal tayang.]
  offer:
    - find_movie: ["{{ saya }} sarankan film {{ title }}{{ titik }}", "{{ bagaimana }} kalau {{ nonton }} {{ title }}?", "Film {{ title }} layak ditonton.", "Ada film {{ genre }} berjudul {{ title }}."]
    - find_showing, only: ["Filmnya tayang di {{ cinema }} {{ time.at }}.", "Ada jadwal {{ time }} di {{ cinema }}.", "{{ anda }} bisa {{ nonton }} di {{ cinema }} {{ time.at }}.", "Di {{ cinema }} ada yang mulai {{ time }}."]
  another:
    - find_showing, only: ["Ada juga jadwal {{ time }} di {{ cinema }}.", "Filmnya juga tayang {{ time.at }} di {{ cinema }}.", "Pilihan lainnya di {{ cinema }}, {{ time }}."]
  no_result:
    - find_movie: ["{{ maaf }}, {{ tidak }} ada film {{ genre }} yang tayang {{ details }}."]
    - find_showing, only: ["{{ maaf }}, {{ tidak }} ada jadwal {{ title }} {{ details }}.", "{{ maaf }}, {{ saya }} {{ tidak }} menemukan jadwal {{ details }}.", "{{ maaf }}, {{ tidak }} ada jadwal yang sesuai.", "{{ maaf }}, jadwal tayangnya {{ tidak }} ditemukan."]
  success: ["Tiketnya {{ sudah }} dipesan{{ titik }}", "Pembelian tiket berhasil{{ titik }}", "Tiket {{ anda }} {{ sudah }} terbeli."]
  failure: ["{{ maaf }}, tiket untuk jadwal itu {{ sudah }} habis.", "{{ maaf }}, kursinya {{ sudah }} penuh.", "{{ maaf }}, pembelian tiketnya gagal."]
  counter_offer: ["Masih ada kursi {{ details }}. Mau {{ saya }} pesankan?", "Tiketnya masih tersedia {{ details }}. {{ bagaimana }}{{ tanya }}"]

slots:
  title:
    label: judul film
    phrase: "film {{ value }}"
    tell: ["{{ saya }} {{ mau }} {{ nonton }} {{ value }}.", "Filmnya {{ value }}.", "Judulnya {{ value }}.", "Film {{ value }}{{ ya }}"]
    ask: ["Film apa{{ tanya }}", "{{ anda }} mau {{ nonton }} film apa?", "Apa judul filmnya?"]
    answer: "Judulnya {{ value }}."
  genre:
    label: genre
    phrase: ["yang bergenre {{ value }}", "colloquial, user": "yang genrenya {{ value }}"]
    tell: ["{{ saya }} suka film {{ value }}.", "{{ maunya }} film {{ value }}.", "Genrenya {{ value }}{{ ya }}", "Film {{ value }} {{ saja }}.", colloquial: "Lagi pengen nonton film {{ value }}, nih."]
    any: ["Genre apa {{ saja }} boleh.", "Genrenya bebas{{ titik }}", "{{ saya }} suka semua jenis film."]
    ask: ["{{ anda }} suka genre apa?", "Mau film jenis apa{{ tanya }}", "Genre apa yang {{ anda }} cari?"]
    question: ["Genrenya apa{{ tanya }}", "Itu film jenis apa?", "Apa genre filmnya?"]
    answer: ["Itu film {{ value }}.", "Genrenya {{ value }}."]
  cinema:
    label: bioskop
    phrase: "di {{ value }}"
    tell: ["{{ saya }} {{ mau }} {{ nonton }} di {{ value }}.", "Bioskopnya {{ value }}.", "Yang di {{ value }}{{ ya }}"]
    ask: ["Di bioskop mana{{ tanya }}", "{{ anda }} mau {{ nonton }} di bioskop mana?", "Apa nama bioskopnya?"]
    answer: "Tayangnya di {{ value }}."
  city:
    label: kota
    phrase: ["di {{ value }}", "di {{ value }}", "di Kota {{ value }}", user: "di daerah {{ value }}"]
    tell: ["{{ saya }} ada di {{ value }}.", "{{ tolong }} {{ carikan }} di {{ value }}.", "Kotanya {{ value }}.", "{{ saya }} {{ mau }} {{ nonton }} di {{ value }}.", asked: "Di {{ value }}{{ titik }}"]
    ask: ["Di kota mana{{ tanya }}", "{{ anda }} mau {{ nonton }} di kota mana?", "Kotanya di mana?"]
    reference: [di kota yang sama, di kota tadi, "@restaurant": di kota yang sama dengan restorannya]
  tickets:
    label: jumlah tiket
    phrase: ["untuk {{ value.people }}", "untuk {{ value.people }}", "colloquial, user": "buat {{ value.people }}"]
    tell:
      - "{{ saya }} {{ butuh }} {{ value.tickets }}."
      - "{{ value.tickets }}{{ ya }}"
      - "Kami {{ value.together }}."
      - "Yang {{ nonton }} {{ value.people }}."
      - "Tiketnya {{ value }}."
      - "Untuk {{ value.people }}."
      - =1: ["{{ value.tickets }} {{ saja }}.", "{{ saya }} {{ nonton }} sendiri.", "{{ saya }} {{ butuh }} {{ value.tickets }}."]
    ask: ["Berapa tiket{{ tanya }}", "{{ anda }} perlu berapa tiket?", "Tiketnya untuk berapa orang?"]
    reference: [untuk jumlah orang yang sama, "@restaurant": untuk semua yang ikut makan, =1: untuk jumlah orang yang sama]
  date:
    label: tanggal
    phrase: ["{{ value.on }}", "{{ value.on }}", "user, search": "untuk {{ value }}"]
    tell: ["{{ saya }} {{ mau }} {{ nonton }} {{ value.on }}.", "Untuk {{ value }}{{ ya }}", "{{ saya }} bisanya {{ value }}.", "Rencananya {{ value }}."]
    ask: ["Untuk tanggal berapa{{ tanya }}", "{{ anda }} mau {{ nonton }} hari apa?", "Untuk hari apa?"]
    reference: [di hari yang sama, standard: pada tanggal yang sama, colloquial: di tanggal yang sama]
  time:
    label: jam tayang
    phrase: "{{ value.at }}"
    tell: ["{{ saya }} mau yang {{ value }}.", "Yang mulai {{ value }}.", "Ambil jadwal {{ value }}{{ dong }}"]
    ask: ["Yang jam berapa{{ tanya }}", "{{ anda }} mau jadwal yang jam berapa?", standard: "Untuk penayangan pukul berapa?"]
    answer: "Filmnya mulai {{ value }}."
  earliest_time:
    label: jam mulai
    phrase: [at_least: ["mulai {{ value }} ke atas", "yang mulainya paling cepat {{ value }}", "paling awal {{ value }}"]]
    tell: [at_least: ["{{ saya }} baru bisa mulai {{ value }}.", "Jangan yang sebelum {{ value }}.", "Jadwalnya {{ value }} ke atas{{ ya }}", asked: ["Paling cepat {{ value }}.", "Dari {{ value }} ke atas."]]]
    any: ["Jam berapa {{ saja }} boleh.", "Jam tayangnya bebas{{ titik }}"]
    ask: ["Paling cepat {{ anda }} bisa jam berapa?", "Mau yang mulai dari jam berapa{{ tanya }}"]
  rating:
    label: rating
    phrase: "dengan rating {{ value.digits }}"
    question: ["Berapa rating filmnya?", "Ratingnya berapa{{ tanya }}", "{{ bagaimana }} penilaian penontonnya?", "{{ boleh_tahu }} rating filmnya?"]
    answer: ["Ratingnya {{ value.digits }} dari 10.", "Penonton memberi nilai {{ value.digits }} dari 10."]
  duration:
    label: durasi
    question: ["Berapa lama filmnya?", "Durasinya berapa{{ tanya }}", "Filmnya berapa menit{{ tanya }}", "{{ boleh_tahu }} durasi filmnya?", "Kira-kira filmnya berapa jam, ya?"]
    answer: ["Durasinya {{ value.minutes }}.", "Filmnya berdurasi {{ value.minutes }}."]
  price:
    label: harga tiket
    question: ["Berapa harga tiketnya?", "Satu tiketnya berapa{{ tanya }}", "Harga per tiketnya berapa, ya?"]
    answer: ["Harga tiketnya {{ value }} per orang.", "Harganya {{ value }} per tiket.", "Per tiketnya {{ value }}."]
  reference:
    label: kode pemesanan
    question: ["Apa kode pemesanannya?", "Boleh minta kode pemesanannya?", "Ada kode untuk ambil tiketnya?"]
    answer: ["Kode pemesanannya {{ value }}.", "Kode tiket {{ anda }} {{ value }}."]

values:
  genre:
    action: [aksi, laga]
    animation: [animasi, animasi, user: kartun]
    comedy: komedi
    drama: drama
    horror: horor
  title:
    The Paper Dragon: {local: Naga Kertas}
    Pip and the Moon Whale: {local: Kiki dan Paus Bulan}
    Letters from the Coast: {local: Surat dari Pesisir}
    A Quiet Harvest: {local: Panen yang Sunyi}
    The Long Weekend Off: {local: Gara-Gara Cuti Bersama}
    My Uncle the Mayor: {local: Omku Jadi Lurah}
    Night Tenant: {local: Penghuni Kos Belakang}
    The Cellar Door: {local: Bisikan Sumur Tua}
    Iron Horizon: {local: Cakrawala Baja}
    Last Train to Varos: {local: Buronan Lintas Selat}
  cinema:
    Regent Picturehouse: {local: Bioskop Mahkota}
    Starlight Cinema: {local: Sinema Kejora}
    Aurora Cinema: {local: Sinema Pelangi}
    Galaxy Screens: {local: Bimasakti Sinepleks}
    Lighthouse Cinema: {local: Sinema Mercusuar}
    Pearl Theater: {local: Teater Mutiara}
    Metro Screens: {local: Kencana Sinepleks}
    Orion Cinema: {local: Bioskop Kartika}
