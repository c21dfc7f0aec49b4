# Indonesian: finding a restaurant and booking a table.
language: id
service: restaurant
rate: 5000

words:
  restoran: [restoran, restoran, tempat makan, {standard: rumah makan, colloquial: resto}]

tasks:
  find_restaurant:
    default:
      - standard: ["mencari {{ restoran }} {{ details }}", "mencari {{ restoran }} {{ cuisine }} {{ details }}", user: ["mencari {{ restoran }} yang enak {{ details }}", "mencari {{ cuisine.food }} {{ details }}"]]
      - colloquial: ["cari {{ restoran }} {{ details }}", "cari {{ restoran }} {{ cuisine }} {{ details }}", user: ["nyari {{ restoran }} enak {{ details }}", "cari {{ cuisine.food }} {{ details }}"]]
    do: ["{{ carikan }} {{ restoran }} {{ details }}", "{{ carikan }} {{ restoran }} {{ cuisine }} {{ details }}", standard: ["rekomendasikan {{ restoran }} {{ details }}", "sarankan {{ restoran }} {{ cuisine }} {{ details }}"], colloquial: ["rekomendasiin {{ restoran }} {{ details }}", "kasih rekomendasi {{ restoran }} {{ cuisine }} {{ details }}"]]
    thing: ["{{ restoran }} {{ details }}", "{{ restoran }} yang enak {{ details }}", "{{ restoran }} {{ cuisine }} {{ details }}", "{{ restoran }} {{ cuisine }} yang bagus {{ details }}"]
    want: ["makan di restoran {{ details }}", "makan di restoran {{ cuisine }} {{ details }}", "makan {{ cuisine.food }} {{ details }}"]
  book_table:
    default:
      - standard: ["memesan meja {{ details }}", "memesan tempat {{ details }}", "melakukan reservasi meja {{ details }}", user: "membuat reservasi restoran {{ details }}"]
      - colloquial: ["pesan meja {{ details }}", "reservasi meja {{ details }}", "booking meja {{ details }}", user: "reservasi restoran {{ details }}"]
    do: ["pesankan meja {{ details }}", "buatkan reservasi restoran {{ details }}", colloquial: ["pesenin meja {{ details }}", "bookingin meja {{ details }}"]]
    that: [standard: ["memesan meja di sana {{ details }}", "membuat reservasi {{ details }}"], colloquial: ["pesan meja di sana {{ details }}", "reservasi di situ {{ details }}", "booking tempat {{ details }}"]]
    that_do: ["pesankan meja di sana {{ details }}", "buatkan reservasi {{ details }}", colloquial: "pesenin meja {{ details }}"]
    thing: ["reservasi meja {{ details }}", user: "meja restoran {{ details }}"]

user:
  intent:
    - find_restaurant:
        - "{{ saya }} lapar. Ada {{ restoran }} yang enak {{ details }}?"
        - "Kalau di {{ city }}, enaknya makan di mana, ya?"
        - "Ada saran {{ restoran }} {{ details }}?"
        - "{{ restoran }} yang bagus di {{ city }} apa, ya?"
        - "{{ saya }} {{ mau }} makan {{ cuisine.food }}. Ada tempat yang enak {{ details }}?"
        - "{{ saya_mau }} makan di luar. {{ tolong }} {{ task.do }}."
        - "{{ saya_mau }} {{ task }}."
        - "{{ bisa_tolong }} {{ task.do }}?"
        - standard: "Di mana saya bisa menikmati {{ cuisine.food }} {{ details }}?"
        - colloquial: ["Laper, nih. {{ task.do }}, dong.", "Lagi ngidam {{ cuisine.food }}, nih. Ada tempat yang oke {{ details }}?"]
  change:
    - "{{ apakah_ada }} {{ restoran }} lain {{ details }}?"
    - "{{ tolong }} {{ carikan }} tempat lain {{ details }}."
    - "Kalau {{ restoran }} {{ cuisine }} {{ details }}, ada pilihan apa lagi?"
    - "{{ saya }} jadi ingin makan {{ cuisine.food }}. Ada tempat lain {{ details }}?"
    - "Ganti {{ restoran }} {{ cuisine }} {{ details }} {{ saja }}. Ada {{ yang_lain }}?"
  alternatives: ["{{ apakah_ada }} {{ restoran }} lain?", "{{ tolong }} {{ carikan }} {{ restoran }} yang lain.", "Ada tempat lain{{ tanya }}", "Selain di situ, bisa makan di mana lagi?", "{{ restoran }} lainnya apa {{ saja }}?", "{{ saya }} mau lihat {{ restoran }} lain dulu."]

system:
  count: ["Ada {{ count }} {{ restoran }} yang cocok.", "{{ saya }} menemukan {{ count }} restoran.", =1: Hanya ada satu restoran yang cocok.]
  offer: ["Ada {{ restoran }} bernama {{ name }} {{ details }}.", "{{ anda }} bisa mencoba {{ name }}.", "{{ saya }} sarankan makan di {{ name }}.", "{{ name }} layak dicoba{{ titik }}"]
  no_result: ["{{ maaf }}, {{ tidak }} ada restoran {{ cuisine }} {{ details }}.", "{{ maaf }}, {{ saya }} {{ tidak }} menemukan restoran {{ details }}."]
  success: ["Mejanya {{ sudah }} dipesan{{ titik }}", "Reservasi {{ anda }} berhasil.", "Meja {{ anda }} {{ sudah }} {{ saya }} pesankan.", "Reservasinya {{ sudah }} terkonfirmasi."]
  failure: ["{{ maaf }}, mejanya {{ sudah }} penuh untuk jadwal itu.", "{{ maaf }}, reservasinya {{ tidak }} berhasil.", "{{ maaf }}, {{ tidak }} ada meja kosong pada jam itu."]
  counter_offer: ["Masih ada meja {{ details }}. Mau {{ saya }} pesankan?", "Meja yang kosong adanya {{ details }}. {{ bagaimana }}{{ tanya }}"]

slots:
  name:
    label: nama restoran
    phrase: "di {{ value }}"
    tell: ["Restorannya {{ value }}.", "{{ saya }} {{ mau }} makan di {{ value }}.", "Nama restorannya {{ value }}.", "Tempatnya di {{ value }}.", asked: "Di {{ value }}{{ titik }}"]
    ask: ["Di restoran mana{{ tanya }}", "Apa nama restorannya?", "{{ anda }} mau makan di restoran apa?"]
  cuisine:
    label: jenis masakan
    phrase: ["yang menyajikan {{ value.food }}", system: "dengan menu {{ value }}", user: "yang menunya {{ value.food }}", colloquial: "yang jual {{ value.food }}"]
    tell: ["{{ saya }} {{ mau }} makan {{ value.food }}.", "{{ maunya }} {{ value.food }}.", "{{ saya }} suka {{ value.food }}.", "{{ restoran }} {{ value }} {{ saja }}.", "Sepertinya {{ value.food }} enak.", standard: "Saya sedang ingin makan {{ value.food }}.", colloquial: "Lagi pengen {{ value.food }}, nih.", asked: ["{{ value.food }}{{ ya }}", "{{ value.food }} {{ saja }}."]]
    any: ["Masakan apa {{ saja }} boleh.", "Jenis makanannya bebas."]
    ask: ["{{ anda }} mau masakan apa?", "Mau makanan jenis apa{{ tanya }}", standard: "Jenis masakan apa yang {{ anda }} inginkan?", colloquial: "Lagi pengen makan apa{{ tanya }}"]
    question: ["Masakan apa yang disajikan di sana?", "Jenis makanannya apa, ya?"]
    answer: ["Restoran ini menyajikan {{ value.food }}.", "Menunya {{ value.food }}."]
  city:
    label: kota
    phrase: ["di {{ value }}", "di {{ value }}", "di Kota {{ value }}", "user, search": ["di daerah {{ value }}", "di sekitar {{ value }}"]]
    tell: ["Lokasinya di {{ value }}.", "Kotanya {{ value }}.", search: ["{{ saya }} ada di {{ value }}.", "{{ tolong }} {{ carikan }} di {{ value }}.", "Di daerah {{ value }} {{ saja }}."], transaction: ["Yang di {{ value }}.", "Restorannya ada di {{ value }}."], asked: "Di {{ value }}{{ titik }}"]
    ask: ["Di kota mana{{ tanya }}", search: ["Mau cari restoran di kota mana?", "{{ anda }} mau makan di kota apa?"], transaction: "Restorannya di kota mana?"]
    answer: "Lokasinya di {{ value }}."
    reference: [di kota yang sama, di kota tadi, "@movie": di kota yang sama dengan bioskopnya]
  party_size:
    label: jumlah orang
    phrase: ["untuk {{ value.people }}", "untuk {{ value.people }}", "colloquial, user": ["buat {{ value.people }}", "buat {{ value.together }}"]]
    tell:
      - "Untuk {{ value.people }}."
      - "Kami {{ value.together }}."
      - "Yang datang {{ value.people }}."
      - "Totalnya {{ value.people }}."
      - "Mejanya untuk {{ value.people }}{{ ya }}"
      - asked: ["{{ value.people }}{{ titik }}", "{{ value.together }}."]
      - =1: ["Untuk {{ value.people }} {{ saja }}.", "Cuma {{ value.people }}.", "{{ saya }} sendiri {{ saja }}."]
    ask: ["Untuk berapa orang{{ tanya }}", "Berapa orang yang akan datang?", "Mejanya untuk berapa orang?"]
    reference: [untuk jumlah orang yang sama, "@movie": "untuk semua yang ikut {{ nonton }}", =1: untuk jumlah orang yang sama]
  outdoor_seating:
    label: tempat duduk di luar
    phrase: [=yes: [dengan tempat duduk di luar, yang punya area terbuka, colloquial: yang ada area outdoor], =no: [tanpa tempat duduk di luar, yang semua mejanya di dalam ruangan]]
    tell:
      - =yes: ["{{ saya }} {{ mau }} duduk di luar.", Harus ada tempat duduk di luar ruangan., "{{ maunya }} yang ada area terbukanya.", asked: ["{{ iya }}, yang bisa duduk di luar.", "{{ iya }}, {{ saya }} suka makan di area terbuka."]]
      - =no: ["{{ maunya }} yang semua mejanya di dalam ruangan.", "Yang tanpa area terbuka {{ saja }}.", asked: "{{ tidak }}, yang di dalam ruangan {{ saja }}."]
    any: ["Di dalam atau di luar sama {{ saja }}.", "Ada tempat duduk di luar atau {{ tidak }}, bebas."]
    ask: ["{{ anda_mau }} duduk di luar ruangan?", "Perlu yang ada tempat duduk di luar{{ tanya }}"]
    question: ["{{ apakah_ada }} tempat duduk di luar?", "Di sana bisa duduk di luar {{ tidak }}?", standard: "Apakah tersedia meja di area terbuka?", colloquial: "Ada area outdoor {{ tidak }}?"]
    answer:
      - =yes: [Ada tempat duduk di luar ruangan., Tersedia meja di area terbuka., asked: "Ya, di sana bisa duduk di luar."]
      - =no: ["{{ tidak }} ada tempat duduk di luar.", Semua mejanya di dalam ruangan., asked: "{{ tidak }}, mejanya hanya di dalam ruangan."]
  budget:
    label: anggaran
    phrase: [at_most: ["dengan harga maksimal {{ value }} per orang", "yang harganya {{ tidak }} lebih dari {{ value }} per orang", "dengan harga paling mahal {{ value }} per orang"]]
    tell: [at_most: ["Anggaran {{ saya }} maksimal {{ value }} per orang.", "Harganya jangan lebih dari {{ value }} per orang.", "Paling mahal {{ value }} per orang{{ ya }}", colloquial: "Bujetnya mentok {{ value }} per orang.", asked: ["Maksimal {{ value }}.", "Paling banyak {{ value }}.", "{{ value }} ke bawah."]]]
    any: ["Harga berapa {{ saja }} boleh.", "{{ tidak }} ada batas anggaran.", "Soal harga {{ tidak }} masalah."]
    ask: ["Berapa anggaran per orangnya{{ tanya }}", "Maksimal berapa harga per orangnya?"]
  date:
    label: tanggal
    phrase: "{{ value.on }}"
    tell: ["Untuk {{ value }}.", "Reservasinya untuk {{ value }}.", "{{ saya }} {{ mau }} datang {{ value.on }}.", "Makannya {{ value }}{{ titik }}"]
    ask: ["Untuk tanggal berapa{{ tanya }}", "Reservasinya untuk hari apa?"]
    reference: [di hari yang sama, standard: pada tanggal yang sama, colloquial: di tanggal yang sama, "@movie": di hari yang sama dengan filmnya]
  time:
    label: jam reservasi
    phrase: ["{{ value.at }}", "{{ value.at }}", "{{ value.at }}", user: "sekitar {{ value }}"]
    tell: ["{{ saya }} {{ mau }} makan {{ value.at }}.", "Reservasinya {{ value }}.", "{{ saya }} akan datang {{ value.at }}.", "Untuk {{ value }}{{ ya }}", asked: ["Sekitar {{ value }}.", "Kalau bisa {{ value }}."]]
    ask: ["Untuk jam berapa{{ tanya }}", "{{ anda }} mau datang jam berapa?", standard: ["Reservasinya untuk pukul berapa?", "Pukul berapa {{ anda }} akan tiba?"]]
  price:
    label: kisaran harga
    phrase: "yang harganya sekitar {{ value }} per orang"
    question: ["Berapa kisaran harganya?", "Harga makanannya berapa, ya?", "Per orang kira-kira habis berapa?", standard: "Berapa biaya makan di sana?", colloquial: "Mahal {{ tidak }}, sih, di situ?"]
    answer: ["Harganya sekitar {{ value }} per orang.", "Sekali makan kira-kira {{ value }} per orang.", "Per orang rata-rata {{ value }}."]
  rating:
    label: rating
    phrase: "dengan rating {{ value.digits }}"
    question: ["Berapa ratingnya?", "Ratingnya berapa{{ tanya }}", "{{ bagaimana }} penilaian pengunjungnya?", "Dapat berapa bintang?"]
    answer: ["Ratingnya {{ value.digits }} dari 5.", "Pengunjung memberi nilai {{ value.digits }} dari 5.", "Ratingnya {{ value.digits }}."]
  address:
    label: alamat
    question: ["Alamatnya di mana{{ tanya }}", "Di mana lokasi persisnya?", "Boleh minta alamatnya?", "Restorannya di jalan apa?", "{{ boleh_tahu }} alamat lengkapnya?"]
    answer: ["Alamatnya di {{ value }}.", "Lokasinya di {{ value }}.", "Restorannya ada di {{ value }}."]
  phone:
    label: nomor telepon
    question: ["Berapa nomor teleponnya?", "Boleh minta nomor telepon restorannya?", "Ada nomor yang bisa dihubungi?", "Nomor teleponnya berapa{{ tanya }}"]
    answer: ["Nomor teleponnya {{ value }}.", "Restorannya bisa dihubungi di {{ value }}.", "{{ anda }} bisa menelepon ke {{ value }}."]
  reference:
    label: kode reservasi
    question: ["Apa kode reservasinya?", "Boleh minta kode reservasinya?", "Ada kode pemesanannya{{ tanya }}"]
    answer: ["Kode reservasinya {{ value }}.", "Kode pemesanan {{ anda }} {{ value }}."]

values:
  cuisine:
    Italian: {say: Italia, food: ["masakan [Italia]", "makanan [Italia]"]}
    Indian: {say: India, food: ["masakan [India]", "makanan [India]"]}
    Japanese: {say: Jepang, food: ["masakan [Jepang]", "makanan [Jepang]"]}
    seafood: {say: [seafood, seafood, standard: hidangan laut], food: [seafood, makanan laut, standard: hidangan laut]}
    vegetarian: {say: vegetarian, food: ["masakan [vegetarian]", "makanan [vegetarian]"]}
  name:
    Piccolo Forno: {local: Tungku Napoli}
    Trattoria Luna: {local: Trattoria Purnama}
    Casa Verdi: {local: Dapur Toskana}
    Olive Grove: {local: Kebun Zaitun}
    Bella Nonna: {local: Pasta Oma Rosa}
    Tamarind House: {local: Pondok Masala}
    Monsoon Spice: {local: Rempah Gangga}
    Clay Oven: {local: Kedai Tandur}
    Saffron: {local: Kapulaga}
    Peacock Garden: {local: Merak Jaipur}
    Little Kyoto: {local: Sudut Kyoto}
    Blue Koi: {local: Sushi Koi Biru}
    Paper Crane: {local: Ramen Bangau}
    Sakura Lane: {local: Kedai Sakura}
    Moon Bridge: {local: Rembulan Osaka}
    Salt and Anchor: {local: Jangkar Samudra}
    Silver Net: {local: Jala Perak}
    Harbor Light: {local: Lentera Dermaga}
    Captain's Table: {local: Kepiting Pak Nakhoda}
    Wild Thyme: {local: Daun Kemangi}
    Sunflower Kitchen: {local: Dapur Kenikir}
    Good Earth: {local: Sari Bumi Lestari}
    Green Fork: {local: Warung Hijau Daun}
    Root and Leaf: {local: Tunas Nabati}
  address:
    58 Willow Walk: {local: Jalan Cemara No. 58}
    3 Lantern Court: {local: Jalan Pelita No. 3}
    7 Market Square: {local: Jalan Pasar Baru No. 7}
    91 Linden Avenue: {local: Jalan Kenari No. 91}
    33 Garden Row: {local: Jalan Taman Melati No. 33}
    12 Mill Lane: {local: Jalan Kenanga No. 12}
    145 Harbor Road: {local: Jalan Bahari Raya No. 145}
    5 Bridge Street: {local: Jalan Pahlawan No. 5}
    48 Orchard Street: {local: Jalan Rambutan No. 48}
    84 Meadow Road: {local: Jalan Flamboyan No. 84}
    76 Quarry Hill: {local: Jalan Bukit Indah No. 76}
    164 Station Road: {local: Jalan Stasiun Timur No. 164}
    19 Foundry Street: {local: Jalan Pemuda No. 19}
    102 Beacon Avenue: {local: Jalan Merdeka No. 102}
    27 Chapel Street: {local: Jalan Cempaka No. 27}
    230 Canal Road: {local: Jalan Nusantara Raya No. 230}
