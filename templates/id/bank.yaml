# Indonesian: balances and transfers.
language: id
service: bank
rate: 10000

tasks:
  check_balance:
    default:
      - standard: ["mengecek saldo {{ details }}", "memeriksa saldo {{ account_type.account }}", user: ["melihat saldo saya {{ details }}", "mengecek sisa uang saya {{ details }}", "mengecek saldo {{ account_type.account }} saya"]]
      - colloquial: ["cek saldo {{ details }}", "cek saldo {{ account_type.account }}", user: ["lihat sisa saldo {{ details }}", "ngecek saldo {{ account_type.account }} {{ saya }}"]]
    do: ["cek saldo {{ saya }} {{ details }}", "cek saldo {{ account_type.account }} {{ saya }}", standard: ["periksa saldo saya {{ details }}", "tampilkan saldo {{ account_type.account }} saya"], colloquial: "cekin saldo {{ details }}"]
    thing: ["informasi saldo {{ details }}"]
  transfer_money:
    default:
      - standard: ["melakukan transfer {{ details }}", "mengirim uang {{ details }}", "mentransfer uang {{ details }}", "mentransfer {{ amount }} {{ details }}", "mengirim {{ amount }} {{ details }}"]
      - colloquial: ["transfer uang {{ details }}", "kirim uang {{ details }}", "transfer {{ amount }} {{ details }}", "kirim {{ amount }} {{ details }}", user: "kirim duit {{ details }}"]
    do: ["transfer uang {{ details }}", "kirimkan uang {{ details }}", "transfer {{ amount }} {{ details }}", standard: "kirimkan {{ amount }} {{ details }}", colloquial: "transferin {{ amount }} {{ details }}"]
    that: [standard: ["melakukan transfer {{ details }}", "mentransfer {{ amount }} {{ details }}"], colloquial: ["transfer {{ details }}", "kirim {{ amount }} {{ details }}"]]

user:
  intent:
    - check_balance: ["Berapa saldo {{ saya }} {{ details }}?", "Uang {{ saya }} {{ details }} tinggal berapa, ya?", "Saldo {{ account_type.account }} {{ saya }} berapa{{ tanya }}", "{{ saya }} mau tahu sisa saldo {{ details }}.", "{{ saya_mau }} {{ task }}.", "{{ bisa_tolong }} {{ task.do }}?"]
  instead:
    - check_balance, only: ["Kalau {{ account_type.account }} {{ saya }}?", "{{ bagaimana }} dengan {{ account_type.account }}?", "Kalau yang di {{ account_type.account }} berapa?"]
  amend: ["{{ bukan }}, jumlahnya {{ amount }}.", "{{ bukan }}, kirim {{ amount }} {{ saja }}.", "{{ bukan }}, kirimnya ke {{ recipient }}.", "{{ bukan }}, ambil dari {{ account_type.account }} {{ saja }}."]
  answer:
    - only: ["{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}", "{{ details }}{{ ya }}"]
    - transfer_money: ["{{ amount }} {{ details }}.", "Kirim {{ amount }} {{ details }}{{ dong }}", "Tolong transfer {{ details }}."]

system:
  success: ["Transfernya berhasil{{ titik }}", "Uangnya {{ sudah }} terkirim.", "Dananya {{ sudah }} {{ saya }} transfer.", "Transaksi {{ anda }} berhasil."]
  failure: ["{{ maaf }}, transfernya ditolak oleh bank.", "{{ maaf }}, transfernya gagal.", "{{ maaf }}, uangnya {{ tidak }} berhasil dikirim."]

reasons:
  enough_money: ["saldo di rekening itu {{ tidak }} cukup", "saldonya {{ tidak }} mencukupi"]

slots:
  amount:
    label: nominal
    phrase: ["sebesar {{ value }}", standard: "senilai {{ value }}", colloquial: "{{ value }}"]
    tell: ["Jumlahnya {{ value }}.", "Nominalnya {{ value }}.", "Kirim {{ value }}{{ dong }}", "{{ saya }} mau transfer {{ value }}."]
    ask: ["Berapa nominalnya{{ tanya }}", "Mau transfer berapa?", "Berapa jumlah yang mau dikirim?"]
  recipient:
    label: nama penerima
    phrase: ["ke {{ value }}", "ke {{ value }}", standard: "kepada {{ value }}"]
    tell: ["Kirim ke {{ value }}{{ dong }}", "Penerimanya {{ value }}.", "Uangnya untuk {{ value }}.", "Ke rekening atas nama {{ value }}.", asked: "Ke {{ value }}{{ titik }}"]
    ask: ["Mau dikirim ke siapa{{ tanya }}", "Siapa nama penerimanya?", "Transfernya untuk siapa?"]
  account_type:
    label: jenis rekening
    phrase:
      - check_balance: "di {{ value.account }}"
      - transfer_money: ["dari {{ value.account }}", user: "dari {{ value.account }} {{ saya }}"]
    tell:
      - check_balance: ["Yang {{ value.account }}.", "Cek {{ value.account }} {{ saya }}{{ dong }}"]
      - transfer_money: ["Pakai {{ value.account }} {{ saya }}.", "Ambil dari {{ value.account }} {{ saja }}.", "Sumber dananya {{ value.account }}."]
      - asked: ["{{ value.account }}{{ titik }}", "Yang {{ value }}."]
    ask: [check_balance: ["Rekening yang mana{{ tanya }}", "Rekening mana yang mau dicek?"], transfer_money: ["Dari rekening yang mana{{ tanya }}", "Dananya diambil dari rekening mana?"]]
    answer: "Itu untuk {{ value.account }}."
  balance:
    label: saldo
    answer: ["Saldo {{ anda }} {{ value }}.", "Saldonya {{ value }}{{ titik }}", "Di rekening itu ada {{ value }}.", standard: "Saldo {{ anda }} saat ini sebesar {{ value }}."]
  reference:
    label: nomor referensi
    question: ["Berapa nomor referensinya?", "Boleh minta nomor referensi transfernya?", "Ada nomor transaksinya{{ tanya }}"]
    answer: ["Nomor referensinya {{ value }}.", "Nomor transaksi {{ anda }} {{ value }}."]

values:
  account_type:
    checking: {say: giro, account: "rekening [giro]"}
    savings: {say: tabungan, account: ["rekening [tabungan]", "rekening [tabungan]", user: tabungan]}
  recipient:
    Amara: {local: Ayu}
    Daniel: {local: Dimas}
    Elena: {local: Siti}
    Felix: {local: Fajar}
    Hana: {local: Wulan}
    Marcus: {local: Budi}
    Nadia: {local: Ratna}
    Oliver: {local: Agus}
