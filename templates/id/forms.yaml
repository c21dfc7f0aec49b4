# Indonesian: styles, lists, numbers, money, dates, times and typing.
language: id

# A style is named for what the user calls themself, and what they are called. In gue_min the user
# calls the system Min, as one does a shop's chat account, and is called Kak.
styles:
  saya_anda: {weight: 6, tags: [standard]}
  saya_bapak: {weight: 3, tags: [standard]}
  saya_ibu: {weight: 3, tags: [standard]}
  saya_kak: {weight: 4, tags: [colloquial]}
  aku_kak: {weight: 2, tags: [colloquial]}
  aku_kamu: {weight: 3, tags: [colloquial]}
  gue_min: {weight: 1, tags: [colloquial]}

words:
  # "I" and "you", for either speaker.
  saya:
    - {standard: saya, saya_kak: saya, aku_kak: aku, aku_kamu: aku}
    - gue_min: [user: gue, system: aku]
  anda:
    - {saya_anda: Anda, saya_kak: Kakak, aku_kak: Kakak, aku_kamu: kamu}
    - user: [saya_bapak: Anda, saya_ibu: Anda, gue_min: lo]
    - system: [saya_bapak: Bapak, saya_ibu: Ibu, gue_min: Kakak]
  # The vocative. A wording that needs it is passed over in a style that has none.
  sapaan:
    - {saya_kak: Kak, aku_kak: Kak}
    - user: [gue_min: Min]
    - system: [saya_bapak: Pak, saya_ibu: Bu, gue_min: Kak]
  # A sentence's closing mark, with or without the vocative before it.
  titik: [".", ", {{ sapaan }}."]
  tanya: ["?", ", {{ sapaan }}?"]
  seru: ["!", ", {{ sapaan }}!"]
  # Words that differ by register.
  tidak: [standard: tidak, colloquial: [nggak, nggak, user: [gak, enggak]]]
  saja: [standard: saja, colloquial: aja]
  sudah: [standard: sudah, colloquial: [sudah, udah]]
  bagaimana: [standard: bagaimana, colloquial: gimana]
  begitu: [standard: begitu, colloquial: gitu]
  apakah: [standard: apakah, colloquial: apa]
  apakah_ada: [ada, {standard: [apakah ada, apakah ada, apa ada], colloquial: [ada, kira-kira ada]}]

script: {decimal: ",", thousands: ".", currency: [IDR, Rp]}
lists:
  and: "{{ a }} dan {{ b }}"
  or: "{{ a }} atau {{ b }}"
  clauses: ["{{ a }} dan {{ b }}", "{{ a }}, dan {{ b }}"]
  clause_starts: saya aku gue kami berapa apa nomor kode restorannya harganya ratingnya reservasinya filmnya jumlahnya totalnya lokasinya kotanya genrenya alamatnya judulnya
# A word is said once where a phrase or a date begins with it too, and some words need no "pada".
joins:
  yang: {word: yang, before: "yang ", drop: yang}
  yang_pada: {word: yang, before: "pada ", drop: pada}
  menjadi_pada: {word: menjadi, before: "pada ", drop: pada}
  menjadi_menuju: {word: menjadi, before: "menuju ", drop: menuju, becomes: menjadi ke}
  diputar_untuk: {word: diputar, before: "untuk ", drop: untuk}
  jadi_pada: {word: jadi, before: "pada ", drop: pada}
  kalau_pada: {word: kalau, before: "pada ", drop: pada}
  tanggal: {word: tanggal, before: "tanggal ", drop: tanggal}
  # "Yang dengan harga ..." lacks a verb.
  yang_dengan: {word: yang, before: "dengan (harga|menu|rating|tempat) ", drop: dengan, becomes: yang punya}
  # "Tiket bioskop" is "tiket film" before a title or a cinema's name.
  bioskop_film: {word: bioskop, before: "film ", drop: film, becomes: film}
  bioskop_di: {word: bioskop, before: "di (bioskop|sinema|teater) ", becomes: film}
  lain_film: {word: lain, before: "film ", becomes: lain untuk}

numbers:
  default: "{{ n.any }}"
  digits: "{{ digits }}"
  any: ["{{ digits }}", "{{ n.words }}"]
  words:
    - "{{ digits }}"
    - {=0: nol, =1: satu, =2: dua, =3: tiga, =4: empat, =5: lima, =6: enam, =7: tujuh, =8: delapan, =9: sembilan, =10: sepuluh}
    - {=11: sebelas, =12: dua belas, =13: tiga belas, =14: empat belas, =15: lima belas, =16: enam belas, =17: tujuh belas, =18: delapan belas, =19: sembilan belas}
    - {=20: dua puluh, =25: dua puluh lima, =30: tiga puluh, =35: tiga puluh lima, =40: empat puluh, =45: empat puluh lima, =50: lima puluh, =55: lima puluh lima}
    - {=60: enam puluh, =70: tujuh puluh, =75: tujuh puluh lima, =80: delapan puluh, =90: sembilan puluh, =100: seratus, =120: seratus dua puluh, =150: seratus lima puluh}
    - {=200: dua ratus, =250: dua ratus lima puluh, =300: tiga ratus, =400: empat ratus, =500: lima ratus, =600: enam ratus, =700: tujuh ratus, =800: delapan ratus, =900: sembilan ratus, =1000: seribu}
  people: "[{{ n }}] orang"
  tickets: "[{{ n }}] tiket"
  minutes: "[{{ digits }}] menit"
  # A group that includes the speaker.
  together:
    - "[{{ n }}] orang"
    - {=2: berdua, =3: bertiga, =4: berempat, =5: berlima, =6: berenam, =7: bertujuh, =8: berdelapan}

money:
  typed: ["{{ ungrouped }}", "{{ digits }}", thousands: ["{{ thousands }}rb", "{{ thousands }}k", "{{ digits }}"], millions: ["{{ millions }}jt", "{{ digits }}"]]
  default:
    - "Rp{{ digits }}"
    - "Rp{{ digits }}"
    - "{{ digits }} rupiah"
    - user: "Rp {{ digits }}"
    - thousands:
        - "Rp{{ digits }}"
        - "Rp{{ thousands }} ribu"
        - "{{ thousands }} ribu rupiah"
        - system: "Rp{{ digits }}"
        - user: ["{{ thousands }} ribu", "{{ thousands.words }} ribu", "{{ thousands.words }} ribu rupiah"]
        - colloquial: ["{{ thousands }} ribu", user: "{{ thousands }}rb"]
    - millions:
        - "Rp{{ digits }}"
        - "Rp{{ millions }} juta"
        - "{{ millions }} juta rupiah"
        - system: "Rp{{ digits }}"
        - user: ["{{ millions }} juta", "{{ millions.words }} juta", "{{ millions.words }} juta rupiah"]
        - colloquial: ["{{ millions }} juta", user: "{{ millions }}jt"]
    - =1000: [Rp1.000, seribu rupiah]
    - =1000000: [Rp1.000.000, 1 juta, satu juta rupiah, "colloquial, user": sejuta]
    - =1500000: [Rp1.500.000, "Rp1,5 juta", user: satu setengah juta]
currencies:
  USD: {default: ["${{ digits }}", "{{ digits }} dolar", whole: "{{ n.words }} dolar"]}
  $: {default: ["${{ digits }}", "{{ digits }} dolar", whole: "{{ n.words }} dolar"]}
  EUR: {default: ["€{{ digits }}", "{{ digits }} euro"]}
  €: {default: ["€{{ digits }}", "{{ digits }} euro"]}

weekdays:
  # Minggu is both Sunday and "week", so the day keeps its "hari", and its week is a "pekan".
  alone: [{=1: Senin, =2: Selasa, =3: Rabu, =4: Kamis, =5: Jumat, =6: Sabtu, =7: hari Minggu}]
  of_week: [{=1: Senin minggu, =2: Selasa minggu, =3: Rabu minggu, =4: Kamis minggu, =5: Jumat minggu, =6: Sabtu minggu, =7: Minggu pekan}]
  # "Sabtu depan" may be this week's Saturday. Only Monday can do without its week.
  next: [{=1: Senin depan, =2: Selasa minggu depan, =3: Rabu minggu depan, =4: Kamis minggu depan, =5: Jumat minggu depan, =6: Sabtu minggu depan, =7: Minggu pekan depan}]
dates:
  typed: ["{{ short_date }}", "tanggal [{{ short_date }}]"]
  default:
    - "{{ day }} {{ month }}"
    - "tanggal [{{ day }} {{ month }}]"
    - "tanggal [{{ day }} {{ month }}]"
    - "{{ n.named }}"
    - this_month: "{{ n.in_month }}"
    - today: hari ini
    - tomorrow: [besok, besok, besok, "standard, user": esok hari]
    - day_after: [lusa, lusa, lusa, user: dua hari lagi]
    - this_week: "{{ n.near }}"
    - next_week: "{{ n.near }}"
  # As an adverbial: standard Indonesian may put "pada" before it.
  "on":
    - "tanggal [{{ day }} {{ month }}]"
    - standard: ["pada [{{ n.named }}]", "pada tanggal [{{ day }} {{ month }}]", this_month: "pada [{{ n.in_month }}]"]
    - colloquial: ["tanggal [{{ day }} {{ month }}]", "hari [{{ weekday }}, {{ day }} {{ month }}]", "hari [{{ weekday }} tanggal {{ day }} {{ month }}]", this_month: "{{ n.in_month }}", far: "tanggal [{{ day }} {{ month }} {{ year }}]"]
    - today: hari ini
    - tomorrow: besok
    - day_after: lusa
    - this_week: ["{{ n.near }}", standard: "pada [{{ n.near }}]"]
    - next_week: ["{{ n.near }}", standard: "pada [{{ n.near }}]"]
  named:
    - "{{ weekday }}, {{ day }} {{ month }}"
    - "hari {{ weekday }} tanggal {{ day }} {{ month }}"
    - "{{ day }} {{ month }} {{ year }}"
    - far: "{{ weekday }}, {{ day }} {{ month }} {{ year }}"
  in_month: ["tanggal {{ day }}", "tanggal {{ day }} bulan ini", user: ["tanggal {{ day.words }}", "tanggal {{ day }} nanti"]]
  near:
    - this_week: ["{{ weekday.alone }} ini", "hari {{ weekday }} ini", "hari {{ weekday }}", "{{ weekday.of_week }} ini", standard: "{{ weekday }} pekan ini"]
    - next_week: ["{{ weekday.next }}", "hari {{ weekday.next }}", "{{ weekday.of_week }} depan", "hari {{ weekday.of_week }} depan", standard: "{{ weekday }} pekan depan"]

periods:
  default: [{=00:00: malam, =01:00: dini hari, =04:00: pagi, =11:00: siang, =15:00: sore, =18:30: malam}]
# A time holds its own "pukul" or "jam". "Setengah delapan" is 7:30.
times:
  default:
    - standard: ["pukul {{ n.clock }}", "pukul {{ n.spoken }}", system: ["pukul {{ n.clock }}", "pukul {{ n.clock }}"], user: "jam {{ n.spoken }}"]
    - colloquial: ["jam {{ n.spoken }}", "jam {{ n.spoken }}", "jam {{ n.clock }}", system: "jam {{ n.clock }}"]
    - "colloquial, user, :30": "setengah {{ next_hour12.any }} {{ period }}"
  # As an adverbial.
  at: ["{{ n }}", "{{ n }}", "{{ n }}", "standard, user": ["pada [pukul {{ n.clock }}]", "pada [pukul {{ n.spoken }}]"]]
  clock:
    - pm: ["{{ hh }}.{{ mm }}", "{{ hh }}.{{ mm }}", user: "{{ hh }}:{{ mm }}"]
    - am: "{{ hh }}.{{ mm }} {{ period }}"
  spoken:
    - off_hour: ["{{ hour12 }}.{{ mm }} {{ period }}", "{{ hour12 }}.{{ mm }} {{ period }}", user: "{{ hour12 }}.{{ mm }}"]
    - ":00": ["{{ hour12 }} {{ period }}", "{{ hour12.any }} {{ period }}", user: "{{ hour12.any }}"]
    - ":30": ["setengah {{ next_hour12.any }} {{ period }}", user: ["setengah {{ next_hour12.any }} {{ period }}", "setengah {{ next_hour12.any }}"]]
    - user:
        - ":15": ["{{ hour12.words }} lewat seperempat", "{{ hour12.words }} seperempat {{ period }}"]
        - ":45": "{{ next_hour12.any }} kurang seperempat"
        - past: "{{ hour12 }} lewat {{ minute }} {{ period }}"
        - to: "{{ next_hour12 }} kurang {{ minutes_to }} menit"

typing:
  lower_case: 0.75
  no_full_stop: 0.85
  abbreviates: 0.65
  slips: 0.03
  abbreviations:
    yang: yg
    saya: [sy, sy, sya]
    aku: [ak, aq]
    gue: [gw, gua]
    kamu: km
    tidak: [tdk, tdk, gk]
    nggak: [gk, ga, ngga]
    enggak: [gk, engga]
    gak: [gk, ga]
    tidak apa-apa: [tdk apa2, gpp]
    nggak apa-apa: gpp
    gak apa-apa: gpp
    bukan: bkn
    jangan: jgn
    belum: blm
    sudah: [sdh, udh]
    udah: [udh, dah]
    dengan: [dgn, dg]
    untuk: [utk, u/]
    buat: bwt
    dari: dr
    pada: pd
    kepada: kpd
    dalam: dlm
    atau: ato
    tapi: tp
    juga: jg
    lagi: lg
    saja: [sj, aja]
    aja: aj
    kalau: [kl, klo, kalo]
    bisa: bs
    boleh: blh
    tolong: tlg
    mohon: mhn
    terima kasih: [trims, tks, makasih]
    terima kasih banyak: [makasih byk, terima kasih byk]
    makasih: [mksh, makasi]
    berapa: brp
    bagaimana: [bgmn, gmn]
    gimana: gmn
    di mana: [dmn, dimana]
    kapan: kpn
    begitu: bgtu
    gitu: gt
    banget: bgt
    banyak: byk
    sekarang: skrg
    nanti: [nnti, ntar]
    dulu: dl
    sampai: smp
    seperti: spt
    sekitar: sktr
    orang: org
    tanggal: tgl
    nomor: [nmr, "no"]
    telepon: [telp, tlp]
    rekening: rek
    transfer: [tf, trf]
    restoran: resto
    tempat: tmpt
    pesan: [psn, pesen]
    benar: [bnr, bener]
    betul: btl
    pakai: [pake, pk]
    pengen: pgn
    pengin: pgn
    maksimal: maks
    informasi: info
    oke: [ok, okee]
    iya: [iy, iyaa]
    kak: [ka, kk]
