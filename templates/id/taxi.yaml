# Indonesian: booking a taxi.
language: id
service: taxi
rate: 4000

tasks:
  book_taxi:
    default:
      - standard: ["memesan taksi {{ details }}", "memesan {{ ride_type.car }} {{ details }}", user: ["memanggil taksi {{ details }}", "mencari taksi {{ details }}"]]
      - colloquial: ["pesan taksi {{ details }}", "order taksi {{ details }}", "pesan {{ ride_type.car }} {{ details }}", user: "cari taksi {{ details }}"]
    do: ["pesankan taksi {{ details }}", "panggilkan taksi {{ details }}", "{{ carikan }} taksi {{ details }}", "pesankan {{ ride_type.car }} {{ details }}", colloquial: "pesenin taksi {{ details }}"]
    thing: ["taksi {{ details }}", "{{ ride_type.car }} {{ details }}"]
    want: ["naik taksi {{ details }}", "naik {{ ride_type.car }} {{ details }}"]

# Where one is and where one goes are no matter of "if possible".
user:
  answer:
    - only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ details }}{{ ya }}", "Taksinya {{ details }}{{ ya }}", "Rencananya {{ details }}."]

system:
  success: ["Taksinya {{ sudah }} dipesan{{ titik }}", "Pemesanan taksi berhasil.", "Taksi {{ anda }} {{ sudah }} {{ saya }} pesankan.", "{{ sudah }} dapat pengemudi, nanti {{ anda }} dijemput."]
  failure: ["{{ maaf }}, {{ tidak }} ada taksi yang tersedia untuk jadwal itu.", "{{ maaf }}, {{ saya }} {{ tidak }} mendapatkan pengemudi.", "{{ maaf }}, pemesanan taksinya gagal."]
  counter_offer: ["Ada taksi yang bisa menjemput {{ details }}. Mau {{ saya }} pesankan?", "Pengemudi bisa datang {{ details }}. {{ bagaimana }}{{ tanya }}"]

slots:
  pickup:
    label: lokasi penjemputan
    phrase: "dari {{ value }}"
    tell: ["Jemput {{ saya }} di {{ value }}{{ dong }}", "{{ saya }} berangkat dari {{ value }}.", "Titik jemputnya di {{ value }}.", "{{ saya }} tunggu di {{ value }}.", asked: "Dari {{ value }}{{ titik }}"]
    ask: ["Dijemput di mana{{ tanya }}", "{{ anda }} berangkat dari mana?", "Di mana lokasi penjemputannya?"]
  destination:
    label: tujuan
    phrase: ["ke {{ value }}", "ke {{ value }}", standard: "menuju {{ value }}"]
    tell: ["{{ saya }} mau ke {{ value }}.", "Tujuannya {{ value }}.", "Antar {{ saya }} ke {{ value }}{{ dong }}", "{{ saya }} turun di {{ value }}.", asked: "Ke {{ value }}{{ titik }}"]
    ask: ["Tujuannya ke mana{{ tanya }}", "{{ anda }} mau ke mana?", "Mau diantar ke mana?"]
    reference: ["@restaurant": [ke restoran itu, ke restoran tadi, ke restorannya], "@movie": [ke bioskop itu, ke bioskop tadi, ke bioskopnya]]
  passengers:
    label: jumlah penumpang
    phrase: ["untuk {{ value.people }}", "untuk {{ value }} penumpang", "colloquial, user": "buat {{ value.people }}"]
    tell:
      - "Penumpangnya {{ value.people }}."
      - "Kami {{ value.together }}."
      - "Untuk {{ value.people }}."
      - "Yang naik {{ value.people }}."
      - =1: ["{{ saya }} berangkat sendiri.", "Cuma {{ value.people }}.", "Penumpangnya {{ value.people }} {{ saja }}."]
    any: ["Jumlah kursinya bebas.", "Muat berapa orang {{ saja }} boleh."]
    ask: ["Berapa penumpangnya{{ tanya }}", "Untuk berapa orang?"]
    reference: [untuk jumlah orang yang sama, "@restaurant": untuk semua yang ikut makan, "@movie": "untuk semua yang ikut {{ nonton }}", =1: untuk jumlah orang yang sama]
  date:
    label: tanggal
    phrase: "{{ value.on }}"
    tell: ["Taksinya untuk {{ value }}.", "Berangkatnya {{ value }}.", "{{ saya }} perlunya {{ value }}.", "{{ saya }} pergi {{ value.on }}."]
    ask: ["Untuk tanggal berapa{{ tanya }}", "Berangkatnya hari apa?"]
    reference: [di hari yang sama, standard: [pada hari itu, pada tanggal yang sama], colloquial: [di hari itu, di tanggal yang sama]]
  time:
    label: waktu penjemputan
    phrase: "{{ value.at }}"
    tell: ["{{ saya }} {{ mau }} berangkat {{ value.at }}.", "Jemput {{ value }}{{ dong }}", "{{ saya }} siap dijemput {{ value.at }}.", "Tolong datang {{ value.at }}."]
    ask: ["Mau dijemput jam berapa{{ tanya }}", "Berangkatnya jam berapa?", standard: "Pukul berapa {{ anda }} ingin dijemput?"]
  ride_type:
    label: jenis mobil
    phrase: ["dengan mobil {{ value }}", "dengan mobil jenis {{ value }}", colloquial: "pakai mobil {{ value }}"]
    tell: ["{{ maunya }} {{ value.car }}.", "Pakai {{ value.car }}{{ dong }}", "Mobilnya yang {{ value }}.", "{{ value.car }} {{ saja }}."]
    any: ["Mobil apa {{ saja }} boleh.", "Jenis mobilnya bebas."]
    ask: ["Mau jenis mobil apa{{ tanya }}", "{{ anda }} perlu tipe mobil yang mana?"]
  fare:
    label: tarif
    question: ["Berapa tarifnya?", "Ongkosnya berapa{{ tanya }}", "Berapa biaya perjalanannya?", colloquial: "Kena berapa, ya, ongkosnya?"]
    answer: ["Tarifnya {{ value }}.", "Ongkosnya {{ value }}.", "Biaya perjalanannya {{ value }}."]
  plate:
    label: pelat nomor
    question: ["Berapa pelat nomornya?", "Nomor polisi mobilnya berapa{{ tanya }}", "{{ boleh_tahu }} pelat nomor taksinya?"]
    answer: ["Pelat nomornya {{ value }}.", "Nomor polisi mobilnya {{ value }}."]
  driver_phone:
    label: nomor telepon pengemudi
    question: ["Berapa nomor telepon pengemudinya?", "Boleh minta nomor sopirnya?", "Sopirnya bisa dihubungi di nomor berapa?"]
    answer: ["Pengemudinya bisa dihubungi di {{ value }}.", "Nomor telepon sopirnya {{ value }}."]

values:
  ride_type:
    standard: {say: [standar, reguler], car: ["taksi [reguler]", "mobil [standar]", user: "taksi [biasa]"]}
    premium: {say: premium, car: ["taksi [premium]", "mobil [premium]", user: "mobil [mewah]"]}
    van: {say: [van, minibus], car: ["mobil [van]", "taksi [van]", minibus]}
  pickup: &places
    Central Station: {local: Stasiun Kota}
    Lakeside Airport: {local: Bandara Tirta Kencana}
    Grand Harbor Hotel: {local: Hotel Puri Samudra}
    Old Town Square: {local: Alun-Alun Kota Lama}
    Riverside Hospital: {local: Rumah Sakit Kasih Sejahtera}
    Hilltop University: {local: Universitas Bukit Cendekia}
    Sunrise Mall: {local: Mal Mentari}
    Victory Stadium: {local: Stadion Gelora Jaya}
  destination: *places
