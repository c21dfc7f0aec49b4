# Turkish: names for slots of which the seeds show only a few values.
language: tr
samples:
  place: [İstanbul, Ankara, İzmir, Bursa, Antalya, Adana, Konya, Gaziantep, Şanlıurfa, Mersin, Diyarbakır, Kayseri,
    Eskişehir, Samsun, Denizli, Trabzon, Erzurum, Malatya, Van, Batman, Elazığ, Sivas, Manisa, Balıkesir, Aydın, Muğla,
    Tekirdağ, Edirne, Çanakkale, Sakarya, Zonguldak, Ordu, Rize, Giresun, Sinop, Kastamonu, Çorum, Tokat, Amasya,
    Yozgat, Nevşehir, Niğde, Aksaray, Karaman, Isparta, Burdur, Uşak, Kütahya, Afyonkarahisar, Bolu, Düzce, Yalova,
    Kars, Ağrı, Muş, Bitlis, Siirt, Mardin, Hatay, Kahramanmaraş, Osmaniye, Adıyaman, Erzincan, Artvin, Bodrum, Marmaris,
    Fethiye, Alanya, Kaş, Ayvalık, Çeşme, Safranbolu, Ürgüp, İskenderun, Tarsus, Gebze, Kadıköy, Üsküdar, Beşiktaş,
    Lefkoşa, Girne, Bakü, Tiflis, Atina, Selanik, Sofya, Üsküp, Saraybosna, Belgrad, Bükreş, Budapeşte, Viyana, Prag,
    Varşova, Berlin, Münih, Köln, Amsterdam, Brüksel, Paris, Londra, Roma, Venedik, Madrid, Barselona, Lizbon, Moskova,
    Kahire, Tahran, Taşkent, Pekin, Tokyo, Yeni Delhi, New York]
  person: [Ahmet, Mehmet, Mustafa, Emre, Burak, Can, Deniz, Murat, Hakan, Serkan, Onur, Kerem, Yusuf, Ömer, Barış, Tolga,
    Cem, Volkan, Uğur, Selim, Ayşe, Fatma, Zeynep, Elif, Merve, Esra, Derya, Selin, Gizem, Özlem, Ebru, Burcu, Gül, Aslı,
    İrem, Ceren, Nazlı, Pınar, Şule, Defne, Ali Karabulut, Arda Yücesoy, Berk Özdoğan, Cengiz Akpınar, Doğan Erbaş,
    Efe Sarıgöl, Erkan Tunalı, Ferhat Kocabaş, Gökhan Aydemir, Halil Çetinkaya, İlker Savaşçı, Kaan Demirtepe,
    Levent Uzuner, Mert Özkaya, Metin Sağlam, Nihat Gürbüz, Okan Yalçındağ, Orhan Tekeli, Ozan Bilgiç, Recep Altındal,
    Sinan Korkut, Şükrü Önal, Tarık Bozdemir, Ufuk Şenel, Veli Karataş, Yiğit Ergüven, Zafer Toprakçı, Mehmet Ali Işık,
    Hasan Hüseyin Duru, İbrahim Kılınç, Aylin Özsoy, Banu Kırcalı, Begüm Taşdelen, Canan Yurtsever, Damla Erdinç,
    Dilek Akyol, Ece Günaydın, Emine Çakır, Filiz Soylu, Gamze Ünlüer, Hande Kocatürk, Hülya Başaran, İpek Dalkıran,
    Leyla Sarıkaya, Melis Tanrıverdi, Meltem Öztekin, Nermin Uysal, Nur Çağlayan, Oya Kurtuluş, Özge Akbulut,
    Rabia Gündüz, Seda Yazıcı, Sevgi Karakoç, Sibel Ateş, Şeyma Durmaz, Tuğba Esen, Yasemin Keleş, Zehra Bulut,
    Ayşe Nur Ekinci, Fatma Gül Sezer]
  title: [Lodos, Aktarma, Çisenti, Gitme, Kuşluk, Tuzlu, Uykusuzlar, Alacakaranlıkta, Bekleyiş, Yabancılar, Çatılar,
    Bu Arada, Dalgakıran, Köz, Kiracılar, Peronlar, Soğuk Çay, Ödünç Gökyüzü, Dokuzuncu Peron, Martı Harekâtı, Oda 614,
    Başkasının Yazı, Sevgili Nermin, Neredeyse Perşembe, Paslı Ay, Yavaş Motorlar, Yedekler, Kayıkçı, Islak Mektuplar,
    Bitmeyen Pazar, Erken Dön, Şemsiyesiz, Limon Sokağı, Göçebe Yürek, "İyi Geceler, Müjgan", Kayıp Sinyal, İki Bavul,
    Kimse Açmıyor, Ilık Deniz, Saatçinin Kızı, Geçici Komşular, Tuz ve Biberiye, Yolsuz Haritalar, Emanet Palto,
    Doludan Önce, Portakal Hırsızları, Üç Tur Daha, Beni Salı Ara, Kâğıttan Liman, Ekimi Kim Söndürdü,
    Bütün Pazartesilerimiz, Öteki Şapkam, Burada Hâlâ Kar Yağıyor, Uyuyan Kırk Gemi, Yanlış Miras, Teneke Damlar,
    Geciktiğim İçin Affet, Kül ve Yasemin, Mevsimlik Aşk, Hiç Vaktinde Gelmedik, Serçelerin Ağırlığı, Nehri Uyandırma,
    Aynasız Bir Hafta, Tramvayın Bittiği Yer, Seni İskelede Beklerim, Atkın Bende Kaldı, Güneye Son Otobüs,
    Fener Yandığında, Sinop'a İki Bilet, Bir Gece Bekçisinin Günlüğü, Tren Nasıl Kaçırılır, Kapıyı Açık Bırakmışsın,
    Yedi Gün Sis, Bahçıvanın Bildiği, Cırcır Böceği Saati, On Biri Beş Geçe, Şubatta Yalınayak, Dürüst Bir Sahtekâr,
    Bir Sandalye Daha Var, Beşinci Kattaki Kadın, Kayınpederimle Tatil, Yağmur Satan Adam]
  genre: ["film:komedi", "film:dram", "film:korku", "film:aksiyon", "film:gerilim", "film:bilim kurgu", "film:fantastik",
    "film:belgesel", "film:animasyon", "film:macera", "film:gizem", "film:romantik", "film:romantik komedi",
    "film:polisiye", "film:savaş", "music:pop", "music:rock", "music:caz", "music:arabesk", "music:türkü", "music:rap",
    "music:klasik müzik", "music:sanat müziği", "music:halk müziği", "music:elektronik", "music:Anadolu rock",
    "music:metal", "music:blues", "music:özgün müzik", "music:fantezi"]
  label: [Sabah koşusu, Ekip toplantısı, Vitaminler, Okul çıkışı, Çiçekleri sula, Kirayı öde, Diş randevusu, Çamaşır,
    Öğle uykusu, Yoga dersi, Kediyi besle, Sabah treni, Piyano dersi, Yemek molası, Raporu gönder, Köpeği gezdir, Fırın,
    Pazar alışverişi, Ders çalışma, Yatma vakti]
