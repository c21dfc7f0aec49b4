# Indonesian: names for slots of which the seeds show only a few values.
language: id
samples:
  place: [Jakarta, Bandung, Surabaya, Medan, Semarang, Makassar, Palembang, Yogyakarta, Denpasar, Malang, Bogor, Depok,
    Bekasi, Tangerang, Solo, Padang, Pekanbaru, Batam, Jambi, Bengkulu, Pontianak, Banjarmasin, Balikpapan, Samarinda,
    Manado, Palu, Kendari, Gorontalo, Ambon, Ternate, Jayapura, Sorong, Merauke, Kupang, Mataram, Bima, Cirebon,
    Tasikmalaya, Sukabumi, Garut, Cianjur, Serang, Cilegon, Purwokerto, Tegal, Pekalongan, Magelang, Salatiga, Kudus,
    Jepara, Cilacap, Kediri, Madiun, Blitar, Jember, Banyuwangi, Probolinggo, Sidoarjo, Gresik, Mojokerto, Bukittinggi,
    Payakumbuh, Dumai, Binjai, Sibolga, Lhokseumawe, Sabang, Singkawang, Tarakan, Bontang, Parepare, Bitung,
    Tanjung Pinang, Banda Aceh, Bandar Lampung, Pangkal Pinang, Palangka Raya, Labuan Bajo, Pematang Siantar,
    Tebing Tinggi, Padang Panjang, Tangerang Selatan, Jakarta Barat, Jakarta Timur, Pangkalan Bun, Tanjung Selor,
    Tanjung Pandan, Sungai Penuh, Pagar Alam, Muara Enim, Rantau Prapat, Sumbawa Besar, Ubud, Singaraja, Manokwari,
    Maumere, Singapura, Kuala Lumpur, Johor Bahru, Bandar Seri Begawan, Bangkok, Manila, Dili, Tokyo, Seoul, Beijing,
    Hong Kong, New Delhi, Makkah, Madinah, Kairo, Istanbul, London, Paris, Den Haag, Roma, Wina, Moskwa, New York,
    Sydney]
  person: [Budi, Agus, Andi, Rizky, Dimas, Eko, Fajar, Hendra, Bambang, Yusuf, Wahyu, Arif, Bayu, Gilang, Putu, Asep,
    Teguh, Rudi, Ilham, Yohanes, Siti, Dewi, Ayu, Rina, Putri, Wulan, Fitri, Indah, Ratna, Nurul, Lestari, Maya, Intan,
    Yuni, Kartika, Dian, Nadia, Sri, Citra, Melati, Adi Kurniawan, Bagus Wicaksono, Cahyo Purnomo, Dedi Firmansyah,
    Erwin Siregar, Farhan Maulana, Galih Prasetya, Hadi Susanto, Irfan Nasution, Joni Saputra, Kevin Halim,
    Lukman Harahap, Made Suardika, Nanang Hermawan, Oki Ramadhan, Panji Nugraha, Rahmat Lubis, Sigit Handoko,
    Tommy Wijaya, Umar Fadillah, Vino Setiadi, Wawan Sutisna, Yoga Permana, Zainal Tanjung, Anton Simanjuntak,
    Benny Tanuwijaya, Darius Ginting, Edwin Manurung, Fikri Hakim, Gede Artawan, Herman Pattinama, Imam Sudrajat,
    Jefri Rumondor, Ketut Wirawan, Lutfi Ardiansyah, Markus Sihombing, Naufal Pradipta, Ridho Gunawan, Surya Mahendra,
    Taufan Wibisono, Anisa Rahmawati, Bella Kusuma, Cindy Hartono, Desi Anggraini, Eka Puspita, Farah Nabila,
    Gita Permatasari, Hana Safitri, Ika Wulandari, Juwita Sinaga, Kirana Prameswari, Lina Marlina, Mega Oktaviani,
    Novi Handayani, Olivia Santoso, Prita Maharani, Rani Hutapea, Sari Utami, Tika Damayanti, Ulfa Hasanah,
    Vina Kusumawati, Winda Astuti, Yanti Panjaitan, Zahra Amalia, Ajeng Pratiwi, Bunga Larasati, Dinda Febriani,
    Endang Suryani, Fransiska Tarigan, Hesti Ningrum, Irma Susilawati, Kadek Ariani, Laila Khairunnisa, Mira Saragih,
    Nining Widyastuti, Ratih Setyowati, Silvia Tanoto, Tuti Herawati, Widya Hapsari, Yuliana Sembiring]
  title: [Rinai, Persinggahan, Selasar, Terlambat, Sekelebat, Gerimismu, Perantau, Temaram, Berlabuh, Serambi, Kemarau,
    Seandainya, Titipan, Pelataran, Semusim, Terjaga, Pesisir, Bekal, Larut, Penantianku, Senja Terakhirmu, Kopi Dingin,
    Rindu Sepihak, Lampu Dermaga, Kereta Subuh, Payung Kuning, Langit Tembaga, Janji Kemarin, Rumah Kapur,
    Hujan Sebentar, Jalan Memutar, Surat Tertunda, Operasi Camar, Kamar 614, Tamu Ketujuh, Musim Layangan,
    Peron Sembilan, Bulan Retak, Warisan Kakek, Salah Rumah, Pasar Tengah Malam, Sang Penyeberang, "Pulanglah, Nak",
    Tetangga Baru, Jejak Garam, Radio Tua, Menunggu Reda, Sepeda Bapak, Bisik Ilalang, Mertua Dadakan, Cinta di Halte,
    Surat untuk Laras, Garam dan Cendana, Sebelum Lampu Padam, Tiga Hari Kemarau, Di Balik Jemuran, Kabar dari Seberang,
    Lagu Tanpa Alamat, Penunggu Sumur Tua, Jangan Tutup Jendela, Aku Masih Menepi, Mencari Pak Darmo,
    Rahasia Gang Kenanga, Dua Cangkir Teh, Malam di Tarakan, Kita Pernah Teduh, Sepotong Langit Sore,
    Menari Bersama Kabut, "Siapa Mengetuk Pintu?", Bukan Menantu Pilihan, Seribu Anak Tangga, Kembali ke Muara,
    Detektif Kampung Sebelah, Hati yang Menumpang, Bayangan di Loteng, Perahu untuk Ibu, "Selamat Pagi, Gerimis",
    Kisah Tukang Jam, Ombak Tak Bernama, Sampai Ujung Rel, Rumah di Ujung Pematang, Bus Terakhir ke Selatan,
    Ketika Sawah Mulai Menguning, Kau dan Hujan Sore, Tunggu Aku di Dermaga, Yang Tertinggal di Stasiun,
    Tujuh Malam Tanpa Bulan, Biar Angin yang Menjawab, Dua Tiket ke Ambon, Catatan Seorang Penjaga Malam,
    Tak Ada Senja Hari Ini, Cerita dari Lantai Tiga, Kalau Besok Kau Kembali, Lelaki yang Menjual Kabut,
    Sebuah Kota Tanpa Jam, Jangan Pergi Sebelum Subuh, Misteri Losmen Pintu Biru, Kita Bertemu di Musim Mangga,
    Masih Ada Kursi Kosong, Perempuan di Seberang Sungai, Semalam di Kapal Barang, Ke Mana Perginya Kunang-Kunang,
    Rindu yang Salah Jalan, Satu Lagu Sebelum Pulang, Anak-Anak Bukit Kapur, Doa dari Dapur Ibu, Aku Lupa Cara Pamit,
    Liburan Keluarga Pak Somad, Saat Kota Belum Bangun, Di Bawah Pohon Ketapang, Harta Karun Pulau Kelapa, Nada Sumbang,
    Goyang Sampai Pagi, Pendekar Lembah Sunyi, Sebelas Lewat Lima, Teman Satu Payung, "Kenapa Harus Selasa?",
    Album Foto Nenek, Serenada Atap Seng, Pelan-Pelan Reda]
  genre: ["film:horor", "film:komedi", "film:drama", "film:laga", "film:romantis", "film:animasi", "film:dokumenter",
    "film:petualangan", "film:fiksi ilmiah", "film:fantasi", "film:misteri", "film:thriller", "film:keluarga",
    "film:sejarah", "film:komedi romantis", "music:dangdut", "music:pop", "music:rock", "music:jazz", "music:keroncong",
    "music:campursari", "music:koplo", "music:hip-hop", "music:reggae", "music:klasik", "music:religi",
    "music:pop Melayu", "music:indie", "music:metal", "music:elektronik"]
  # Names that users give to alarms, reminders and notes.
  label: [Minum Obat, Olahraga Pagi, Rapat Tim, Jemput Anak, Bayar Tagihan, Siram Tanaman, Makan Siang, Sahur,
    Belanja, Kuliah, Tidur Siang, Kontrol Dokter, Kirim Laporan, Angkat Jemuran, Les Piano, Arisan, Kereta Pagi,
    Ulang Tahun Ibu, Kasih Makan Kucing, Lari Sore, Istirahat, Servis Motor]
  # Phrases for slots of these kinds, which the seeds may not show.
  label_phrase: ["dengan nama {{ value }}", "dengan judul {{ value }}"]
  genre_phrase: ["bergenre {{ value }}", "dengan genre {{ value }}"]
