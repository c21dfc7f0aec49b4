# Indonesian: what the system says with any service, and how a goal reads.
language: id

words:
  baik: [baik, {standard: baik, colloquial: [oke, oke, siap]}]
  maaf: [maaf, "maaf, {{ sapaan }}", sayangnya, {standard: [mohon maaf, "mohon maaf, {{ sapaan }}"], colloquial: ["yah, maaf", maaf banget]}]
  anda_mau: [standard: ["apakah {{ anda }} ingin", "apakah {{ anda }} mau"], colloquial: [mau, "{{ anda }} mau"]]
  sudah_benar:
    - "{{ sudah }} benar{{ tanya }}"
    - "{{ sudah }} sesuai?"
    - standard: [Apakah sudah benar?, "Apakah sudah sesuai{{ tanya }}", Apakah semuanya sudah tepat?, Benar demikian?]
    - colloquial: ["Betul{{ tanya }}", Udah pas?, "Bener, ya?"]
  # Who a goal's instruction speaks to.
  pembaca: [standard: Anda, colloquial: kamu]

system:
  greeting: ["Halo{{ seru }}", "Halo{{ titik }}", standard: "Selamat datang{{ titik }}", colloquial: "Hai{{ seru }}"]
  welcome:
    - "Halo{{ seru }} Ada yang bisa {{ saya }} bantu?"
    - "Halo{{ titik }} Ada yang bisa dibantu?"
    - standard: ["Selamat datang{{ titik }} Apa yang dapat saya bantu?", "Halo, selamat datang. Apa yang {{ anda }} perlukan hari ini?"]
    - colloquial: ["Hai{{ seru }} Mau dibantu apa, nih?", "Halo! Lagi butuh apa{{ tanya }}"]
  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - went_well: "{{ baik }}. {{ sentences }}"
    - went_well: "{{ baik }}. {{ sentences }}"
    - went_well: "{{ baik }}. {{ sentences }}"
    - "Boleh tahu {{ labels }}nya{{ tanya }}"
    - standard: ["Mohon informasikan {{ labels }}nya.", "Saya masih memerlukan informasi {{ labels }}nya."]
    - colloquial: "Minta info {{ labels }}nya, ya{{ titik }}"
  count:
    - =1: ["Hanya ada satu pilihan.", "{{ saya }} menemukan satu hasil.", "Ada satu yang cocok."]
    - "Ada {{ count }} pilihan{{ titik }}"
    - "Ada {{ count }} yang cocok."
    - "{{ saya }} menemukan {{ count }} pilihan."
    - "{{ saya }} punya {{ count }} pilihan untuk {{ anda }}."
    - standard: ["Terdapat {{ count }} hasil yang sesuai.", "Tersedia {{ count }} pilihan.", "Saya mendapatkan {{ count }} hasil pencarian."]
    - colloquial: ["Ketemu {{ count }} pilihan, nih.", "{{ saya }} nemu {{ count }} yang pas."]
  offer:
    - "{{ bagaimana }} kalau {{ entity }}?"
    - "{{ saya }} sarankan {{ entity }}."
    - "Rekomendasi {{ saya }} {{ entity }}."
    - "Mungkin {{ anda }} suka {{ entity }}."
    - "Ada {{ entity }} {{ details }}."
    - "{{ bagaimana }} dengan {{ entity }}?"
    - "Ada {{ entity }}. {{ sentences }} {{ bagaimana }}{{ tanya }}"
    - "Ada yang {{ details }}."
    - "Ada pilihan {{ details }}{{ titik }}"
    - "{{ bagaimana }} kalau yang {{ details }}?"
    - "Ini yang {{ saya }} temukan. {{ sentences }}"
    - standard: ["Saya merekomendasikan {{ entity }} {{ details }}.", "{{ entity }} bisa menjadi pilihan.", "Apakah {{ anda }} tertarik dengan {{ entity }}?"]
    - colloquial: ["{{ entity }} kayaknya cocok, nih.", "Coba {{ entity }}, deh{{ titik }}"]
  another:
    - "Ada juga {{ entity }} {{ details }}."
    - "Ada juga {{ entity }}{{ titik }}"
    - "Pilihan lainnya {{ entity }}."
    - "Kalau {{ entity }} {{ bagaimana }}?"
    - "Selain itu, ada {{ entity }} {{ details }}."
    - "Ada juga yang {{ details }}."
    - "Masih ada pilihan lain {{ details }}."
    - "Ini pilihan berikutnya. {{ sentences }}"
    - standard: "Sebagai alternatif, saya sarankan {{ entity }}."
    - colloquial: "Masih ada {{ entity }}, nih."
  choice:
    - "{{ anda }} lebih suka {{ options }}?"
    - "Mau pilih yang mana: {{ options }}?"
    - "Pilihannya {{ options }}. {{ anda }} mau yang mana?"
    - standard: "{{ anda }} dapat memilih {{ options }}. Mana yang paling menarik?"
    - colloquial: "Bisa {{ options }}, nih. Mau yang mana?"
  offer_intent:
    - "{{ anda_mau }} {{ task }}?"
    - "{{ anda_mau }} sekalian {{ task }}?"
    - "Perlu {{ saya }} bantu {{ task }}{{ tanya }}"
    - "Mau {{ saya }} bantu {{ task }}?"
    - "{{ anda_mau }} {{ task.that }}?"
    - "{{ anda_mau }} {{ task.that }} sekarang?"
    - "Mau {{ saya }} {{ task.that_do }}{{ tanya }}"
    - standard: ["Apakah {{ anda }} berminat untuk {{ task }}?", "Apakah perlu saya {{ task.that_do }}?"]
    - colloquial: ["Mau lanjut {{ task }}{{ tanya }}", "Mau langsung {{ task.that }} nggak?"]
  confirm:
    - "{{ anda }} mau {{ task }}. {{ sudah_benar }}"
    - "Jadi, {{ anda }} mau {{ task }}, ya?"
    - "{{ saya }} konfirmasi dulu, ya. {{ anda }} mau {{ task }}. {{ sudah_benar }}"
    - "{{ baik }}, {{ saya }} akan bantu {{ task }}. {{ sudah_benar }}"
    - "{{ saya }} ulangi, ya: {{ task.thing }}. {{ sudah_benar }}"
    - standard:
        - "Mohon konfirmasi, {{ anda }} ingin {{ task }}. {{ sudah_benar }}"
        - "Apakah benar {{ anda }} ingin {{ task }}?"
        - "Sebelum saya proses, benarkah {{ anda }} ingin {{ task }}?"
        - "Berikut rinciannya: {{ task.thing }}. {{ sudah_benar }}"
    - colloquial:
        - "{{ saya }} pastiin dulu, ya. {{ anda }} mau {{ task }}, kan?"
        - "Berarti {{ anda }} mau {{ task }}. {{ sudah_benar }}"
        - "Dicek dulu, ya: {{ task.thing }}. {{ sudah_benar }}"
    - amended: ["Jadi, {{ details }}. {{ sudah_benar }}"]
    # For a service that was learned from seeds with no words for its task.
    - rare: "Jadi, {{ details }}. {{ sudah_benar }}"
  success:
    - "{{ sudah }} berhasil{{ titik }}"
    - "{{ baik }}, {{ sudah }} selesai diproses."
    - "Permintaan {{ anda }} berhasil diproses."
    - "Semuanya {{ sudah }} beres."
    - standard: [Prosesnya telah berhasil., "Baik, sudah saya selesaikan.", "Permintaan {{ anda }} telah terkonfirmasi."]
    - colloquial: ["Beres{{ seru }}", "Sip, udah berhasil, ya.", "Oke, udah {{ saya }} urus."]
  failure:
    - "{{ maaf }}, prosesnya {{ tidak }} berhasil."
    - "{{ maaf }}, permintaan itu {{ tidak }} bisa diproses."
    - "{{ maaf }}, prosesnya gagal."
    - standard: ["{{ maaf }}, permintaan {{ anda }} belum dapat dipenuhi.", "{{ maaf }}, saya tidak berhasil memprosesnya."]
    - colloquial: "{{ maaf }}, ternyata nggak bisa, nih."
  counter_offer:
    - "{{ bagaimana }} kalau {{ details }}?"
    - "Kalau {{ details }} masih bisa. Mau{{ tanya }}"
    - "Yang masih tersedia {{ details }}. Mau diambil?"
    - standard: ["Apakah {{ anda }} bersedia jika diganti menjadi {{ details }}?", "Sebagai gantinya, bisa {{ details }}. Apakah {{ anda }} berkenan?"]
    - colloquial: "Bisanya {{ details }}. Nggak apa-apa?"
  no_result:
    - "{{ maaf }}, {{ tidak }} ada yang {{ details }}."
    - "{{ maaf }}, {{ saya }} {{ tidak }} menemukan pilihan {{ details }}."
    - "{{ maaf }}, {{ tidak }} ada hasil yang sesuai."
    - "{{ maaf }}, {{ saya }} {{ tidak }} menemukan yang cocok."
    - standard: ["{{ maaf }}, tidak tersedia pilihan {{ details }}.", "{{ maaf }}, pencarian saya tidak membuahkan hasil."]
    - colloquial: ["{{ maaf }}, yang {{ details }} nggak ketemu.", "{{ maaf }}, nggak ketemu, nih."]
  no_more: ["{{ maaf }}, {{ tidak }} ada pilihan lain.", "{{ maaf }}, pilihannya hanya itu.", "{{ maaf }}, itu {{ sudah }} yang terakhir.", standard: "{{ maaf }}, saya tidak menemukan alternatif lain.", colloquial: "{{ maaf }}, adanya cuma itu."]
  cant_help: ["{{ maaf }}, {{ saya }} {{ tidak }} bisa membantu soal itu.", "{{ maaf }}, itu di luar kemampuan {{ saya }}.", standard: "{{ maaf }}, hal itu tidak dapat saya bantu.", colloquial: "{{ maaf }}, kalau itu {{ saya }} nggak bisa bantu."]
  cant_understand:
    - "Maaf, bisa diulangi{{ tanya }}"
    - "Maaf, {{ saya }} kurang paham. Bisa diulangi?"
    - standard: ["Mohon maaf, saya belum menangkap maksud {{ anda }}. Bisa diulangi?", "Maaf, bisakah {{ anda }} mengulanginya sekali lagi?"]
    - colloquial: ["Maaf, gimana{{ tanya }} Boleh diulang?", "Maaf, {{ saya }} belum nangkep. Coba sekali lagi, ya."]
  more:
    - "Ada lagi yang bisa {{ saya }} bantu?"
    - "Ada lagi yang bisa dibantu{{ tanya }}"
    - "Ada lagi{{ tanya }}"
    - "Masih ada yang {{ anda }} perlukan?"
    - "Perlu bantuan lain{{ tanya }}"
    - standard: [Apakah ada hal lain yang dapat saya bantu?, "Apakah masih ada keperluan lain{{ tanya }}", "Apakah {{ anda }} memerlukan bantuan lainnya?"]
    - colloquial: ["Butuh yang lain lagi nggak?", "Ada yang mau dibantu lagi{{ tanya }}"]
  goodbye:
    - "Sampai jumpa{{ seru }}"
    - went_well: "{{ baik }}, sampai jumpa lagi."
    - "Semoga hari {{ anda }} menyenangkan."
    - "Selamat beraktivitas{{ titik }}"
    - went_well: "{{ baik }}, sehat selalu{{ titik }}"
    - standard: [Sampai jumpa di lain kesempatan., {went_well: "Baik, selamat melanjutkan aktivitas."}, "Sampai bertemu kembali{{ titik }}"]
    - colloquial: [{went_well: "Oke, sampai ketemu lagi!"}, "Dadah{{ seru }}", "Semoga harinya lancar, ya."]

goal:
  task: "{{ pembaca }} ingin {{ task }}."
  then: ["Kemudian {{ pembaca }} ingin {{ task }}.", "Setelah itu, {{ pembaca }} ingin {{ task }}."]
  any: "{{ pembaca }} tidak punya pilihan khusus soal {{ labels }}."
  flexible: "Jika perlu, {{ pembaca }} bisa mengalah soal {{ labels }}."
  one_of: "Jika tidak bisa, coba {{ details }}."
  changes: "Lalu {{ pembaca }} berubah pikiran dan minta diganti: {{ details }}."
  request: "Tanyakan soal {{ labels }}."
