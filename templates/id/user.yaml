# Indonesian: what the user says with any service.
#
# The `default` form of a task is an active verb phrase with no subject, which fits after "Saya ingin
# ..." and "Bantu saya ...". Its verb may have meN- ("memesan meja") or be bare ("pesan meja"): every
# wording here takes both, and the bundled services choose by the `standard` and `colloquial` tags.
# The other forms are optional. `do` is an imperative ("pesankan meja"); `thing` is a noun phrase for
# what is wanted; `want` is what the user will do themself ("makan di luar"); `that` and `that_do` are
# `default` and `do` for what was just found ("memesan meja di sana").
#
# A slot's `label` is a noun phrase that can take -nya.
language: id

words:
  mau: [mau, {standard: [ingin, ingin, ingin, ingin, hendak], colloquial: [mau, mau, pengen, pengin]}]
  saya_mau:
    - "{{ saya }} {{ mau }}"
    - "{{ saya }} {{ mau }}"
    - "{{ saya }} {{ mau }}"
    - standard: [saya ingin, saya bermaksud, transaction: [saya berencana, saya berniat]]
    - colloquial: [mau, "{{ saya }} lagi pengen", "ini {{ saya }} mau", transaction: "rencananya {{ saya }} mau"]
  butuh: [butuh, perlu, {standard: [membutuhkan, memerlukan], colloquial: lagi butuh}]
  maunya: ["{{ saya }} maunya", {standard: saya inginnya, colloquial: [maunya, pengennya, "{{ saya }} pengennya"]}]
  # Before an imperative, in a request and in a question.
  tolong: [tolong, tolong, coba, {standard: [tolong, mohon], colloquial: minta tolong}]
  bisa_tolong: [bisa tolong, bisa, {standard: [bisakah Anda, dapatkah Anda, apakah bisa Anda, boleh minta tolong], colloquial: [boleh tolong, bisa minta tolong, bisa nggak]}]
  # Before a task, in a request and in a question.
  bantu: ["bantu {{ saya }}", "tolong bantu {{ saya }}", tolong bantu, {standard: [mohon bantu saya, mohon bantuannya untuk, tolong bantu saya untuk], colloquial: [bantuin, "bantuin {{ saya }}", tolong bantuin]}]
  bisa_bantu: ["bisa bantu {{ saya }}", "bisa tolong bantu {{ saya }}", {standard: [bisakah Anda membantu saya, dapatkah Anda membantu saya, apakah Anda bisa membantu saya, bisakah Anda membantu], colloquial: [bisa bantu, bisa bantuin, "bisa nggak bantuin {{ saya }}", "{{ anda }} bisa bantu"]}]
  carikan: [carikan, {colloquial: [cariin, cariin, cari]}]
  boleh_tahu: [boleh tahu, {standard: [boleh saya tahu, bolehkah saya tahu, bisa beri tahu saya, bisakah Anda memberi tahu saya, bisa tolong informasikan], colloquial: [boleh tau, bisa kasih tahu, bisa infoin, boleh minta info]}]
  iya: [ya, iya, {standard: ya, colloquial: [iya, yap]}]
  bukan: ["{{ tidak }}", "{{ tidak }}", bukan, bukan, {standard: ["maaf, bukan", "oh, bukan"], colloquial: ["eh, nggak", "eh, bukan"]}]
  oke: [oke, {standard: [baik, baik, baiklah], colloquial: [oke, sip, oke deh, oke sip]}]
  bagus: [bagus, cocok, menarik, pas, {standard: [sesuai, sangat bagus, cukup bagus], colloquial: [oke, oke juga, oke banget, mantap, boleh juga]}]
  benar: [benar, betul, {standard: [tepat, sesuai], colloquial: [bener, pas]}]
  rasanya: [sepertinya, kedengarannya, kelihatannya, {standard: [tampaknya, saya rasa, menurut saya], colloquial: [kayaknya, kayaknya]}]
  makasih: [terima kasih, {standard: [terima kasih, terima kasih, terima kasih banyak], colloquial: [makasih, makasih, makasih banyak, makasih ya, trims]}]
  yang_lain: [yang lain, yang lain, pilihan lain, opsi lain, alternatif lain, {standard: [pilihan yang lain, yang lainnya, pilihan lainnya]}]
  # The end of a statement, and of a command, with or without a softener. After an answer, "dong"
  # would mean "of course".
  ya: ["{{ titik }}", "{{ titik }}", ", ya."]
  dong: ["{{ titik }}", ", ya.", {standard: ["."], colloquial: [", dong.", ", dong."]}]
  lalu: [sekarang, "selain itu,", "oh ya,", "satu lagi,", {standard: ["selanjutnya,", "kemudian,", lalu, "berikutnya,"], colloquial: [terus, "oh iya,", "eh iya,"]}]

  # Clauses that combine within one cue: that it is right, and to go ahead.
  semua_benar:
    - "{{ sudah }} {{ benar }}"
    - "{{ sudah }} {{ benar }} semua"
    - "semuanya {{ sudah }} {{ benar }}"
    - "datanya {{ sudah }} {{ benar }}"
    - "{{ tidak }} ada yang salah"
    - "memang itu yang {{ saya }} minta"
    - "persis seperti itu"
    - standard: [rinciannya sudah sesuai, tidak ada yang keliru, benar demikian, informasinya sudah tepat, itu yang saya maksud, saya setuju]
    - colloquial: [udah oke, udah cocok, bener kok, pas banget, udah aman, emang gitu]
  lanjutkan:
    - silakan diproses
    - tolong diproses
    - tolong dilanjutkan
    - "lanjutkan {{ saja }}"
    - "langsung diproses {{ saja }}"
    - bisa diproses sekarang
    - tolong diurus
    - standard: [mohon diproses, mohon dilanjutkan, silakan diteruskan, mohon segera diselesaikan, silakan dilanjutkan]
    - colloquial: [lanjut, langsung aja, proses aja, gas aja, terusin aja]
  # That an option pleases, and that it is taken.
  suka:
    - "{{ rasanya }} {{ bagus }}"
    - "{{ rasanya }} itu {{ bagus }}"
    - "{{ saya }} suka"
    - "{{ saya }} tertarik"
    - "itu yang {{ saya }} cari"
    - pilihannya bagus
    - standard: [sarannya bagus, itu sesuai harapan saya, itu sesuai dengan kebutuhan saya]
    - colloquial: [boleh juga, cocok nih, pas banget, menarik juga]
  ambil:
    - "yang itu {{ saja }}"
    - "yang itu {{ saja }} kalau {{ begitu }}"
    - "{{ saya }} pilih yang itu"
    - "{{ saya }} ambil yang itu"
    - "{{ saya }} mau yang itu"
    - "pilih itu {{ saja }}"
    - standard: [itu pilihan saya, saya putuskan memilih yang itu, saya setuju dengan yang itu]
    - colloquial: [ambil itu aja, jadinya yang itu, fix yang itu]
  # What the thanks are for, and a word of appreciation.
  atas_bantuan:
    - atas bantuannya
    - untuk bantuannya
    - "{{ sudah }} membantu"
    - "{{ sudah }} dibantu"
    - "{{ sudah }} membantu {{ saya }}"
    - untuk semuanya
    - standard: [atas bantuan Anda, atas pelayanannya, atas waktunya, atas layanannya, telah membantu saya, atas semua bantuannya]
    - colloquial: [buat bantuannya, udah dibantuin, udah mau bantu, udah direpotin]
  terbantu:
    - "{{ saya }} sangat terbantu"
    - ini sangat membantu
    - responsnya cepat
    - urusannya jadi mudah
    - standard: [bantuannya sangat berarti, Anda sangat membantu, pelayanannya memuaskan, Anda baik sekali]
    - colloquial: [ngebantu banget, cepet banget, jadi gampang, "{{ anda }} baik banget"]
  # That nothing more is needed.
  cukup:
    - "itu {{ saja }}"
    - "itu {{ saja }} dulu"
    - "{{ sudah }} cukup"
    - "{{ sudah }} semua"
    - "untuk sekarang {{ sudah }} cukup"
    - "sementara ini itu {{ saja }}"
    - "keperluan {{ saya }} cuma itu"
    - standard: [hanya itu, saya rasa cukup, cukup sekian, itu saja untuk hari ini]
    - colloquial: [itu doang, segitu aja, segitu dulu, kayaknya udah semua]

user:
  greeting:
    - "Halo{{ titik }}"
    - "Halo{{ seru }}"
    - "Hai{{ titik }}"
    - "Permisi{{ titik }}"
    - standard: [Selamat pagi., Selamat siang., Selamat sore., "Halo, selamat pagi.", "Halo, selamat siang.", "Permisi, selamat siang.", Salam.]
    - colloquial: ["Hai{{ seru }}", "Pagi{{ titik }}", "Siang{{ titik }}", "Sore{{ titik }}", "Halo, permisi.", Hei.]

  intent:
    - "{{ saya_mau }} {{ task }}."
    - "{{ saya_mau }} {{ task }}."
    - "{{ saya_mau }} {{ task }}."
    - "{{ saya_mau }} {{ task }}{{ titik }}"
    - "{{ saya }} perlu {{ task }}."
    - "{{ saya_mau }} {{ task.want }}."
    - "{{ saya_mau }} {{ task.want }}. Bisa bantu?"
    - "{{ saya_mau }} {{ task }}. Bisa dibantu?"
    - "{{ saya_mau }} {{ task }}. Tolong dibantu, ya."
    - "{{ bantu }} {{ task }}{{ dong }}"
    - "{{ bantu }} {{ task }}."
    - "{{ bisa_bantu }} {{ task }}?"
    - "{{ bisa_bantu }} {{ task }}?"
    - "{{ tolong }} {{ task.do }}."
    - "{{ tolong }} {{ task.do }}{{ dong }}"
    - "{{ bisa_tolong }} {{ task.do }}?"
    - "{{ bisa_tolong }} {{ task.do }}?"
    - {standard: "Mohon {{ task.do }}{{ dong }}", colloquial: "{{ task.do }}{{ dong }}"}
    - "{{ saya }} {{ butuh }} bantuan untuk {{ task }}."
    - "{{ saya }} mau minta tolong {{ task.do }}."
    - "{{ saya }} ada rencana {{ task.want }}."
    - standard:
        - "Saya ingin {{ task }}."
        - "Bisakah Anda {{ task }}?"
        - "Saya ingin {{ task }}. Apakah Anda bisa membantu?"
        - "Saya perlu {{ task }}. Mohon bantuannya."
        - "Saya ingin meminta bantuan Anda untuk {{ task }}."
        - "Mohon dibantu, saya ingin {{ task }}."
        - "Saya mau {{ task }}. Apakah bisa dibantu?"
        - "Kebetulan saya sedang perlu {{ task }}."
        - "Kalau bisa, saya ingin {{ task }}."
        - "Apakah di sini bisa {{ task }}?"
        - "Boleh saya minta bantuan untuk {{ task }}?"
        - "Kalau tidak merepotkan, tolong bantu saya {{ task }}."
        - "Begini, saya ingin {{ task }}."
        - "Maaf mengganggu, saya ingin {{ task }}."
    - colloquial:
        - "Mau {{ task }}, dong."
        - "Mau {{ task }}, nih."
        - "{{ saya }} mau {{ task }}, bisa {{ tidak }}?"
        - "{{ sapaan }}, {{ saya }} mau {{ task }}."
        - "Bisa {{ task }} {{ tidak }}, ya?"
        - "Jadi gini, {{ saya }} mau {{ task }}."
        - "Lagi pengen {{ task.want }}, nih."
        - "{{ saya }} kepikiran mau {{ task }}."
        - "Butuh bantuan buat {{ task }}, nih."
        - "Kalau mau {{ task }}, bisa dibantu {{ tidak }}?"
        - "{{ task.do }} bisa {{ tidak }}{{ tanya }}"
    - search:
        - "{{ tolong }} {{ carikan }} {{ task.thing }}."
        - "{{ apakah_ada }} {{ task.thing }}?"
        - "Ada rekomendasi {{ task.thing }}?"
        - "{{ saya }} {{ butuh }} informasi {{ task.thing }}."
        - standard: ["Saya sedang mencari {{ task.thing }}.", "Saya mencari {{ task.thing }}.", "Apakah Anda punya informasi tentang {{ task.thing }}?", "Bisakah Anda mencarikan saya {{ task.thing }}?", "Tolong tunjukkan {{ task.thing }}."]
        - colloquial: ["{{ saya }} lagi cari {{ task.thing }}.", "Lagi nyari {{ task.thing }}, nih.", "Ada {{ task.thing }} {{ tidak }}?", "Minta info {{ task.thing }}, dong.", "Butuh info {{ task.thing }}, nih."]
    - lookup: ["{{ saya }} cuma mau {{ task }}.", "Boleh minta bantuan untuk {{ task }}?", "{{ saya }} {{ butuh }} {{ task.thing }}.", standard: "Apakah saya bisa {{ task }}?"]
    - transaction:
        - "{{ saya }} harus {{ task }}."
        - "Bisa dibantu untuk {{ task }}?"
        - "{{ saya }} {{ butuh }} {{ task.thing }}."
        - "{{ saya }} {{ butuh }} {{ task.thing }}. Bisa bantu?"
        - standard: ["Saya ingin {{ task }}. Bisakah Anda mengurusnya?", "Apakah saya bisa {{ task }}?", "Bisakah saya {{ task }}?"]
        - colloquial: ["{{ saya }} mau {{ task }}. Tolong diurus, ya.", "Butuh {{ task.thing }}, nih."]
  next_intent:
    - "{{ saya }} juga {{ mau }} {{ task }}."
    - "{{ saya }} juga {{ mau }} {{ task }}."
    - "{{ saya }} juga {{ mau }} {{ task.want }}."
    - "{{ saya }} masih perlu {{ task }}."
    - "{{ lalu }} {{ saya }} {{ mau }} {{ task }}."
    - "{{ lalu }} {{ saya }} {{ mau }} {{ task }}."
    - "{{ lalu }} {{ bantu }} {{ task }}."
    - "{{ lalu }} {{ bisa_bantu }} {{ task }}?"
    - "{{ lalu }} {{ tolong }} {{ task.do }}."
    - "{{ lalu }} {{ bisa_tolong }} {{ task.do }}?"
    - "Tolong sekalian {{ task.do }}{{ dong }}"
    - "Bisa sekalian bantu {{ task }}?"
    - "Ada satu hal lagi. {{ saya_mau }} {{ task }}."
    - "Sebelum lupa, {{ saya }} {{ mau }} {{ task }}."
    - "Hampir lupa, {{ saya }} juga perlu {{ task }}."
    - "Ngomong-ngomong, {{ bisa_bantu }} {{ task }}?"
    - standard: ["Bisakah Anda juga membantu saya {{ task }}?", "Saya juga memerlukan bantuan untuk {{ task }}.", "Di samping itu, saya ingin {{ task }}.", "Masih ada satu keperluan lagi: saya ingin {{ task }}.", "Setelah itu, saya ingin {{ task }}."]
    - colloquial: ["Mumpung ingat, {{ saya }} mau {{ task }}.", "Sekalian mau {{ task }}, dong.", "Sama satu lagi, mau {{ task }}.", "Habis itu {{ saya }} mau {{ task }}.", "Masih perlu {{ task }}, nih."]
    - transaction: ["{{ saya }} juga {{ butuh }} {{ task.thing }}.", "{{ lalu }} {{ saya }} {{ butuh }} {{ task.thing }}."]
    - search: ["{{ saya }} juga {{ butuh }} informasi {{ task.thing }}.", standard: "Saya juga sedang mencari {{ task.thing }}.", colloquial: "{{ saya }} juga lagi cari {{ task.thing }}."]
  follow_intent:
    - "{{ saya }} {{ mau }} {{ task }}."
    - "Sekarang {{ saya }} {{ mau }} {{ task }}."
    - "{{ bisa_bantu }} {{ task }}?"
    - "{{ bantu }} {{ task }}{{ dong }}"
    - "Kalau {{ begitu }}, {{ saya }} {{ mau }} {{ task }}."
    - "{{ saya }} mau langsung {{ task }}."
    - "Bisa lanjut {{ task }}?"
    - "{{ saya }} {{ mau }} {{ task.that }}."
    - "{{ saya }} {{ mau }} {{ task.that }}{{ titik }}"
    - "{{ bisa_bantu }} {{ task.that }}?"
    - "{{ bantu }} {{ task.that }}."
    - "{{ tolong }} {{ task.that_do }}."
    - "{{ tolong }} {{ task.that_do }}{{ dong }}"
    - "{{ bisa_tolong }} {{ task.that_do }}?"
    - "Kalau {{ begitu }}, tolong {{ task.that_do }}."
    - "Langsung {{ saja }} {{ task.that_do }}."
    - standard: ["Mohon dibantu untuk {{ task }}.", "Apakah saya bisa {{ task.that }}?", "Selanjutnya, saya ingin {{ task }}.", "Berikutnya, saya perlu {{ task }}.", "Sekarang tolong {{ task.that_do }}."]
    - colloquial: ["Mau {{ task }}, dong.", "Bisa langsung {{ task.that }} {{ tidak }}?", "Sekalian {{ task.that_do }}, dong.", "Lanjut {{ task }}, ya."]
  retry:
    - "Kalau {{ begitu }}, {{ saya }} {{ mau }} {{ task }}."
    - "Kalau {{ begitu }}, {{ tolong }} {{ task.do }}."
    - "Coba lagi, ya. {{ saya }} {{ mau }} {{ task }}."
    - "Sayang sekali. {{ bisa_bantu }} {{ task }}?"
    - "{{ bagaimana }} kalau coba {{ task }}?"
    - "Bisa dicoba lagi? {{ sentences }}"
    - "Tolong coba sekali lagi. {{ sentences }}"
    - standard: ["Mohon dicoba kembali. Saya ingin {{ task }}.", "Sebagai gantinya, bisakah Anda {{ task }}?", "Mohon dicoba sekali lagi. {{ sentences }}"]
    - colloquial: ["Yah. Kalau gitu coba {{ task }}, deh.", "Waduh. Coba lagi, dong. {{ sentences }}", "Ya udah, {{ saya }} mau {{ task }} aja."]

  answer:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ details }}."
    - "{{ details }}{{ ya }}"
    - "{{ maunya }} {{ details }}."
    - "Kalau bisa, {{ details }}."
    - "Hmm, {{ details }} {{ saja }}."
    - search: ["{{ tolong }} {{ carikan }} yang {{ details }}.", "{{ saya }} {{ mau }} yang {{ details }}.", "Coba lihat yang {{ details }}."]
    - transaction: ["Rencananya {{ details }}.", standard: "Saya perlunya {{ details }}."]
  instead:
    - "Kalau {{ details }}?"
    - "Kalau {{ details }} {{ bagaimana }}?"
    - "{{ bagaimana }} kalau {{ details }}?"
    - "Kalau {{ begitu }}, {{ details }} {{ saja }}."
    - "Coba {{ details }}{{ dong }}"
    - "Hmm. {{ sentences }}"
    - "Oh, {{ begitu }}. {{ sentences }}"
    - colloquial: "Ya udah, coba {{ details }}, deh."
    - search: ["Kalau yang {{ details }}, ada?", "Kalau {{ begitu }}, {{ carikan }} yang {{ details }}.", standard: "Bagaimana dengan yang {{ details }}?"]
    - transaction: ["Kalau {{ details }}, bisa?", standard: "Apakah bisa jika {{ details }}?", colloquial: "Kalau diganti {{ details }} bisa {{ tidak }}?"]
  amend:
    - "{{ bukan }}, {{ details }}."
    - "{{ bukan }}, {{ details }} {{ saja }}."
    - "{{ bukan }}, {{ maunya }} {{ details }}."
    - "{{ bukan }}, {{ maunya }} {{ details }}{{ titik }}"
    - "{{ bukan }}, tolong ganti jadi {{ details }}."
    - "{{ bukan }}, sebaiknya {{ details }}."
    - "{{ bukan }}, jadinya {{ details }}."
    - "Bukan, maksud {{ saya }} {{ details }}."
    - "Bukan {{ begitu }}. Yang benar {{ details }}."
    - "{{ tidak }}, tunggu. Bisa diganti {{ details }}?"
    - "{{ bukan }}. {{ sentences }}"
    - "{{ bukan }}. {{ sentences }}"
    - "{{ bukan }}{{ titik }} {{ sentences }}"
    - "{{ tidak }}, ada yang perlu diubah. {{ sentences }}"
    - "{{ tidak }}, {{ saya }} berubah pikiran. {{ sentences }}"
    - "Jangan dulu, ada perubahan. {{ sentences }}"
    - "Bukan itu. {{ sentences }}"
    - "Bukan, ralat sedikit. {{ sentences }}"
    - "Belum pas. {{ sentences }}"
    - standard:
        - "Tidak, mohon diubah menjadi {{ details }}."
        - "Bukan, seharusnya {{ details }}."
        - "Tidak, yang saya maksud {{ details }}."
        - "Maaf, bukan. Bisakah diubah menjadi {{ details }}?"
        - "Tidak, sebenarnya saya inginnya {{ details }}."
        - "Kurang tepat. {{ sentences }}"
        - "Tidak, saya ingin mengubahnya. {{ sentences }}"
        - "Maaf, itu belum sesuai. {{ sentences }}"
        - "Tidak, ada sedikit koreksi. {{ sentences }}"
        - "Tidak, saya ralat dulu. {{ sentences }}"
    - colloquial:
        - "Eh, bukan, {{ details }}, deh."
        - "Nggak, deh. Mending {{ details }}."
        - "Jangan, deh. Ganti {{ details }} aja."
        - "Bukan, harusnya {{ details }}."
        - "Nggak, bentar. Kalau {{ details }} aja bisa?"
        - "Eh, salah. {{ sentences }}"
        - "Nggak, ganti dikit, ya. {{ sentences }}"
        - "Bukan, bukan. {{ sentences }}"
        - "Sori, bukan gitu. {{ sentences }}"
  change:
    - "{{ apakah_ada }} {{ yang_lain }} {{ details }}?"
    - "{{ apakah }} masih ada {{ yang_lain }} {{ details }}?"
    - "{{ tolong }} {{ carikan }} {{ yang_lain }} {{ details }}."
    - "{{ bisa_tolong }} {{ carikan }} {{ yang_lain }} {{ details }}?"
    - "{{ saya }} mau lihat {{ yang_lain }} {{ details }}."
    - "Kalau yang {{ details }}, ada pilihan apa lagi?"
    - "{{ bagaimana }} kalau {{ yang_lain }}, {{ details }}?"
    - "Coba cari lagi, kali ini {{ details }}."
    - "Ganti yang {{ details }} {{ saja }}. Ada {{ yang_lain }}?"
    - "Ada {{ yang_lain }}? {{ sentences }}"
    - "{{ tolong }} {{ carikan }} {{ yang_lain }}. {{ sentences }}"
    - "{{ sentences }} Ada {{ yang_lain }}?"
    - "{{ sentences }} {{ bisa_tolong }} {{ carikan }} {{ yang_lain }}?"
    - "{{ saya }} berubah pikiran. {{ sentences }} Ada pilihan apa lagi?"
    - "Coba cari ulang{{ dong }} {{ sentences }}"
    - standard:
        - "Adakah {{ yang_lain }} {{ details }}?"
        - "Setelah saya pikir lagi, saya ingin yang {{ details }}. Apa ada pilihan lain?"
        - "Tolong tampilkan pilihan lain {{ details }}."
        - "Bisakah Anda menyarankan yang lain {{ details }}?"
        - "Sebenarnya saya lebih suka yang {{ details }}. Apa lagi yang tersedia?"
        - "Saya ingin melihat pilihan lain. {{ sentences }}"
        - "Apa lagi yang tersedia? {{ sentences }}"
        - "Mohon dicarikan yang lain saja. {{ sentences }}"
    - colloquial:
        - "Yang lain {{ details }} ada {{ tidak }}?"
        - "Coba yang lain, deh, yang {{ details }}."
        - "Dipikir-pikir, mending yang {{ details }}. Ada yang lain?"
        - "Kasih opsi lain {{ details }}, dong."
        - "Cari yang lain aja, deh. {{ sentences }}"
        - "Ada yang lain {{ tidak }}{{ tanya }} {{ sentences }}"
        - "{{ sentences }} Yang lain apa aja?"
  alternatives:
    - "{{ apakah_ada }} {{ yang_lain }}?"
    - "{{ apakah }} masih ada {{ yang_lain }}?"
    - "Ada {{ yang_lain }}{{ tanya }}"
    - "{{ tolong }} {{ carikan }} {{ yang_lain }}{{ dong }}"
    - "{{ bisa_tolong }} {{ carikan }} {{ yang_lain }}?"
    - "{{ saya }} mau lihat {{ yang_lain }} dulu."
    - "Boleh lihat {{ yang_lain }}?"
    - "Selain itu, {{ apakah_ada }} {{ yang_lain }}?"
    - "Hmm, coba {{ yang_lain }}."
    - "Selain itu, ada apa lagi{{ tanya }}"
    - "Ada saran lain{{ tanya }}"
    - "{{ apakah_ada }} rekomendasi lain?"
    - "Pilihan lainnya apa {{ saja }}?"
    - "Coba cari lagi{{ dong }}"
    - "{{ saya }} mau bandingkan dulu. Ada {{ yang_lain }}?"
    - standard:
        - "Adakah {{ yang_lain }}?"
        - "Apakah Anda punya {{ yang_lain }}?"
        - "Bisakah Anda menyarankan {{ yang_lain }}?"
        - "Bisakah Anda memberikan {{ yang_lain }}?"
        - "Tolong tunjukkan {{ yang_lain }}."
        - "Saya ingin tahu {{ yang_lain }}."
        - "Bagaimana dengan {{ yang_lain }}?"
        - Apa lagi yang tersedia?
        - Apakah pilihannya masih ada lagi?
        - Mohon berikan saran yang lain.
        - Saya ingin mempertimbangkan pilihan lain terlebih dahulu.
        - Apakah ada selain yang itu?
        - Tolong sebutkan pilihan berikutnya.
    - colloquial:
        - "Yang lain ada {{ tidak }}?"
        - "Punya {{ yang_lain }} {{ tidak }}{{ tanya }}"
        - "Kasih {{ yang_lain }}, dong."
        - Yang lain, dong.
        - Apa lagi, ya, selain itu?
        - Coba yang berikutnya, deh.
        - Masih ada lagi nggak, sih?
        - Cuma itu? Yang lain apa?
        - Lihat yang lain dulu, deh.
  decline:
    - "{{ tidak }}, jangan yang itu."
    - "{{ tidak }}, {{ saya }} kurang suka yang itu."
    - "{{ tidak }}, itu kurang cocok."
    - "{{ saya }} {{ tidak }} mau yang itu."
    - "{{ saya }} kurang tertarik."
    - "Bukan itu yang {{ saya }} cari."
    - "Jangan yang itu{{ titik }}"
    - standard: [Sepertinya tidak., "Tidak, itu tidak sesuai dengan keinginan saya.", "Maaf, saya tidak berminat.", "Tidak, itu kurang sesuai untuk saya."]
    - colloquial: ["Nggak, deh.", "Kurang sreg, nih.", "Kayaknya nggak, deh.", "Nggak, ah, kurang pas."]

  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - colloquial: "Mau tanya, {{ sapaan }}. {{ sentences }}"
    - "{{ boleh_tahu }} {{ labels }}nya?"
    - "{{ boleh_tahu }} {{ labels }}nya?"
    - "{{ saya }} mau tahu {{ labels }}nya."
    - standard: ["Tolong beri tahu saya {{ labels }}nya.", "Mohon informasi {{ labels }}nya.", "Saya ingin menanyakan {{ labels }}nya."]
    - colloquial: ["Minta info {{ labels }}nya, dong.", "Kasih tahu {{ labels }}nya, ya."]
  select:
    - "{{ suka }}. {{ ambil }}{{ titik }}"
    - "{{ suka }}. {{ ambil }}{{ titik }}"
    - "{{ suka }}. {{ ambil }}{{ titik }}"
    - "{{ suka }}. {{ ambil }}{{ titik }}"
    - "{{ oke }}, {{ ambil }}{{ titik }}"
    - "{{ oke }}, {{ ambil }}{{ titik }}"
    - "{{ oke }}, {{ suka }}{{ titik }}"
    - "{{ oke }}, {{ suka }}{{ titik }}"
    - "Wah, {{ suka }}. {{ ambil }}."
    - "Wah, {{ suka }}. {{ ambil }}."
    - "{{ ambil }}, {{ rasanya }} {{ bagus }}."
    - "{{ ambil }}, {{ rasanya }} {{ bagus }}."
    - "Boleh, {{ ambil }}{{ titik }}"
    - "{{ rasanya }} {{ bagus }}."
    - "{{ rasanya }} itu {{ bagus }}."
    - "Yang itu {{ rasanya }} {{ bagus }}."
    - "{{ oke }}, {{ rasanya }} {{ bagus }}."
    - "Wah, {{ rasanya }} {{ bagus }}."
    - "{{ oke }}, yang itu {{ saja }}."
    - "{{ oke }}, {{ saya }} pilih yang itu."
    - "{{ oke }}, {{ saya }} ambil yang itu."
    - "{{ oke }}, {{ saya }} suka yang itu."
    - "{{ oke }}, itu cocok untuk {{ saya }}."
    - "{{ oke }}, yang itu boleh juga."
    - "Boleh, yang itu {{ saja }}{{ titik }}"
    - "{{ saya }} mau yang itu{{ titik }}"
    - "{{ saya }} suka pilihan itu."
    - "{{ saya }} tertarik dengan yang itu."
    - "Nah, itu yang {{ saya }} cari."
    - "Itu {{ sudah }} cocok."
    - "Bagus, {{ saya }} pilih itu {{ saja }}."
    - "Pilihan yang bagus."
    - "Cocok{{ titik }}"
    - standard:
        - Sepertinya itu pilihan yang menarik.
        - Itu sesuai dengan keinginan saya.
        - Itu sangat cocok untuk saya.
        - Saya setuju dengan pilihan tersebut.
        - Bagus, yang seperti itu yang saya cari.
        - Pas sekali, saya pilih yang itu.
        - Saya rasa itu pilihan yang tepat.
        - Baik, saya ikuti saran Anda.
        - Itu persis seperti yang saya harapkan.
        - Saya tidak keberatan dengan yang itu.
        - Saran yang bagus, saya pilih itu.
        - Pilihan itu sudah memenuhi kebutuhan saya.
    - colloquial:
        - Boleh, tuh.
        - Boleh juga, tuh.
        - Yang itu aja, deh.
        - Nah, ini baru pas.
        - Mantap, yang itu aja.
        - Wah, cocok banget.
        - Asyik, yang itu aja.
        - "Sip, {{ saya }} sreg sama yang itu."
        - "Pas banget, nih, buat {{ saya }}."
        - Oke, fix yang itu.
        - Keren, ambil yang itu, deh.
  settle:
    - "{{ oke }}, kalau {{ begitu }} yang terakhir tadi {{ saja }}."
    - "Kalau {{ begitu }}, {{ saya }} pilih yang terakhir."
    - "Ya {{ sudah }}, yang barusan {{ saja }}."
    - "{{ tidak }} apa-apa, yang terakhir itu juga boleh."
    - standard: ["Baiklah, saya ambil yang terakhir Anda sebutkan.", "Jika hanya itu, pilihan terakhir tadi sudah cukup baik."]
    - colloquial: ["Ya udah, deh, ambil yang terakhir.", "Yah, yang barusan juga oke, kok."]
  choose:
    - "{{ value }} {{ saja }}."
    - "{{ value }}{{ ya }}"
    - "{{ saya }} pilih {{ value }}."
    - "{{ saya }} mau yang {{ value }}."
    - "{{ saya }} ambil {{ value }} {{ saja }}."
    - "{{ rasanya }} {{ value }} {{ bagus }}."
    - "{{ oke }}, {{ value }} {{ saja }}."
    - "{{ saya }} lebih tertarik dengan {{ value }}."
    - standard: ["Pilihan saya {{ value }}.", "Saya lebih suka {{ value }}.", "{{ value }} sepertinya menarik."]
    - colloquial: ["{{ value }} aja, deh.", "{{ value }} boleh, tuh.", "Mending {{ value }}, deh."]
  acknowledge:
    - "{{ oke }}{{ titik }}"
    - "{{ oke }}, {{ saya }} mengerti."
    - "{{ oke }}, {{ saya }} catat."
    - "{{ oke }}, {{ sudah }} jelas."
    - "Oh, {{ begitu }}."
    - "{{ oke }}, sekarang {{ saya }} {{ sudah }} tahu."
    - standard: ["Baik, saya paham.", "Baik, cukup jelas.", Informasinya sudah saya terima., Bagus kalau begitu.]
    - colloquial: ["Oh, oke.", "Sip, paham.", "Oke, ngerti.", "Oalah, oke deh.", Siap.]

  affirm:
    - "{{ iya }}, {{ semua_benar }}{{ titik }}"
    - "{{ iya }}, {{ semua_benar }}{{ titik }}"
    - "{{ iya }}, {{ semua_benar }}{{ titik }}"
    - "{{ iya }}, {{ semua_benar }}. {{ lanjutkan }}{{ ya }}"
    - "{{ iya }}, {{ semua_benar }}. {{ lanjutkan }}{{ ya }}"
    - "{{ iya }}, {{ semua_benar }}. {{ lanjutkan }}{{ ya }}"
    - "{{ iya }}, {{ semua_benar }}. {{ lanjutkan }}{{ ya }}"
    - "{{ iya }}, {{ semua_benar }}. {{ lanjutkan }}{{ ya }}"
    - "{{ semua_benar }}{{ titik }} {{ lanjutkan }}{{ ya }}"
    - "{{ semua_benar }}{{ titik }} {{ lanjutkan }}{{ ya }}"
    - "{{ semua_benar }}{{ titik }} {{ lanjutkan }}{{ ya }}"
    - "{{ iya }}, {{ lanjutkan }}{{ ya }}"
    - "{{ iya }}, {{ lanjutkan }}{{ ya }}"
    - "{{ oke }}, {{ semua_benar }}. {{ lanjutkan }}."
    - "{{ oke }}, {{ semua_benar }}. {{ lanjutkan }}."
    - "{{ benar }}{{ titik }} {{ lanjutkan }}{{ ya }}"
    - "{{ benar }}{{ titik }} {{ lanjutkan }}{{ ya }}"
    - "{{ oke }}, {{ semua_benar }}{{ titik }}"
    - "{{ iya }}{{ titik }}"
    - "{{ iya }}, {{ benar }}."
    - "{{ iya }}, {{ benar }}{{ titik }}"
    - "{{ iya }}, {{ sudah }} {{ benar }}."
    - "{{ iya }}, itu {{ sudah }} {{ benar }}."
    - "{{ iya }}, semuanya {{ sudah }} {{ benar }}."
    - "{{ iya }}, {{ benar }}. Tolong diproses."
    - "{{ iya }}, silakan dilanjutkan."
    - "{{ iya }}, lanjutkan {{ saja }}."
    - "{{ iya }}, itu yang {{ saya }} mau."
    - "{{ iya }}, persis."
    - "{{ iya }}, seperti itu."
    - "{{ iya }}, {{ saya }} setuju."
    - "{{ oke }}, {{ sudah }} {{ benar }}."
    - "{{ oke }}, silakan diproses."
    - "{{ sudah }} {{ benar }}{{ titik }}"
    - "Betul{{ titik }}"
    - "Benar, {{ tidak }} ada yang perlu diubah."
    - "Betul, datanya {{ sudah }} sesuai."
    - standard:
        - Benar.
        - Benar sekali.
        - Betul sekali.
        - Tepat sekali.
        - Ya, saya konfirmasi.
        - Ya, rinciannya sudah tepat.
        - Ya, itu sesuai dengan permintaan saya.
        - Ya, sudah sesuai semuanya.
        - Ya, tidak ada perubahan.
        - Semuanya sudah sesuai. Mohon dilanjutkan.
        - Benar, mohon segera diproses.
        - Tentu, silakan.
        - Ya, begitu maksud saya.
    - colloquial:
        - Bener banget.
        - Yup, betul.
        - Sip, udah pas.
        - Oke, lanjut.
        - Iya, gas.
        - Udah oke, kok.
        - Iya, langsung proses aja.
        - Nah, iya, gitu.
        - Mantap, udah bener semua.
        - Aman, lanjut aja.
  accept:
    - "{{ iya }}, itu juga boleh."
    - "{{ oke }}, {{ tidak }} apa-apa."
    - "{{ oke }}, {{ begitu }} juga bisa."
    - "Boleh{{ titik }}"
    - "{{ iya }}, {{ tidak }} masalah."
    - "Bisa, silakan diproses."
    - standard: ["Ya, saya tidak keberatan.", "Baiklah, saya setuju.", "Ya, saya bisa menyesuaikan."]
    - colloquial: ["Ya udah, boleh, deh.", "Oke, gitu juga nggak apa-apa.", "Bisa, kok. Lanjut aja."]
  cancel:
    - "{{ tidak }} jadi{{ titik }}"
    - "{{ tidak }}, batalkan {{ saja }}."
    - "{{ tidak }}, jangan diproses."
    - "Maaf, {{ tidak }} jadi. {{ saya }} berubah pikiran."
    - "Jangan, tolong dibatalkan {{ saja }}."
    - standard: ["Tidak, mohon jangan dilanjutkan.", "Setelah saya pertimbangkan, tidak jadi.", "Tidak, saya ingin membatalkannya."]
    - colloquial: ["Eh, nggak jadi, deh.", "Nggak, batalin aja.", "Dipikir-pikir, nggak usah, deh."]
  refuse:
    - "{{ tidak }}, {{ saya }} {{ tidak }} bisa kalau {{ begitu }}."
    - "{{ tidak }}, itu kurang cocok."
    - "Kalau {{ begitu }} {{ tidak }} usah{{ titik }}"
    - "Wah, {{ tidak }} bisa. {{ tidak }} jadi {{ saja }}."
    - standard: ["Maaf, itu tidak sesuai dengan jadwal saya.", "Tidak, sayangnya saya berhalangan."]
    - colloquial: ["Yah, nggak bisa, nih.", "Nggak, deh, waktunya nggak pas."]
  accept_intent:
    - "{{ iya }}{{ titik }}"
    - "{{ iya }}, boleh."
    - "{{ iya }}, {{ saya }} mau."
    - "{{ iya }}, tolong dibantu."
    - "{{ iya }}, silakan."
    - "{{ iya }}, sekalian {{ saja }}."
    - "{{ oke }}, boleh{{ titik }}"
    - "Boleh{{ titik }}"
    - "Mau{{ titik }}"
    - "Boleh, lanjutkan {{ saja }}."
    - "Ide bagus, {{ saya }} mau."
    - "{{ iya }}, {{ saya }} {{ mau }} {{ task }}."
    - "{{ iya }}, {{ bantu }} {{ task }}."
    - "Boleh, {{ saya }} memang mau {{ task }}."
    - "{{ iya }}, {{ saya }} {{ mau }} {{ task.that }}."
    - "{{ iya }}, tolong {{ task.that_do }}."
    - "Boleh, {{ task.that_do }}{{ dong }}"
    - "{{ iya }}, {{ details }}."
    - "Boleh, {{ details }}{{ ya }}"
    - "{{ iya }}, mau. {{ details }}, ya."
    - standard: [Tentu., Tentu saja., "Ya, mohon bantuannya.", "Ya, tolong dilanjutkan.", "Ya, saya berminat.", "Baik, silakan dilanjutkan.", "Ya, itu yang saya inginkan.", "Ya, boleh sekali.", "Tentu, saya ingin {{ task }}.", "Ya, mohon dibantu, {{ details }}."]
    - colloquial: ["Boleh, deh.", "Mau, dong.", Boleh banget., "Yuk, lanjut.", "Iya, dong.", "Oke, gas.", "Boleh, biar sekalian.", "Iya, langsung aja.", "Mau, dong, {{ details }}."]
  decline_intent:
    - "{{ tidak }}{{ titik }}"
    - "{{ tidak }} usah{{ titik }}"
    - "{{ tidak }} perlu{{ titik }}"
    - "{{ tidak }} dulu{{ titik }}"
    - "{{ tidak }}, nanti {{ saja }}."
    - "{{ tidak }}, lain kali {{ saja }}."
    - "{{ tidak }}, {{ saya }} pikir-pikir dulu."
    - "{{ tidak }} sekarang. Mungkin nanti."
    - "{{ tidak }} usah, nanti {{ saya }} urus sendiri."
    - "Belum{{ titik }}"
    - "Belum perlu sekarang."
    - "Jangan dulu{{ titik }}"
    - "Untuk sekarang {{ tidak }} dulu."
    - "{{ tidak }}, {{ saya }} belum mau {{ task }}."
    - "{{ saya }} belum perlu {{ task }} sekarang."
    - "Belum, {{ saya }} belum mau {{ task.that }}."
    - standard: [Untuk saat ini tidak., "Tidak, saya belum memerlukannya.", "Tidak, mungkin lain waktu.", Saat ini belum., "Tidak, saya masih perlu mempertimbangkannya.", "Tidak, saya hanya ingin tahu informasinya.", Sepertinya saya tunda dulu., "Tidak, saya tidak ingin {{ task }} saat ini."]
    - colloquial: ["Nggak dulu, deh.", "Nanti aja, deh.", Ntar aja., Kapan-kapan aja., "Nggak, cuma mau tahu aja.", "Belum, masih mikir-mikir.", "Nggak usah, cuma nanya, kok."]
  give_up:
    - "{{ sudah }}lah, {{ tidak }} jadi."
    - "Lupakan {{ saja }}{{ titik }}"
    - "{{ tidak }} usah dilanjutkan, biar {{ saya }} urus sendiri."
    - "Batal {{ saja }}, lain kali {{ saya }} coba lagi."
    - standard: [Sepertinya saya urungkan saja., "Saya rasa tidak perlu diteruskan.", Saya tunda saja sampai lain waktu.]
    - colloquial: ["Ribet, ah. Nggak jadi, deh.", "Ya udah, deh, lupain aja.", "Kelamaan, nih. Batal aja."]
  repeat: ["{{ saya }} ulangi, ya.", "{{ saya }} ulangi.", "Sekali lagi, ya.", "Begini maksud {{ saya }}.", standard: [Saya sampaikan sekali lagi., Biar saya ulangi.], colloquial: ["{{ saya }} ulang, deh.", "Gini, lho."]]
  correction: ["{{ wrong }}, eh, {{ right }}", "{{ wrong }}, maaf, {{ right }}", "{{ wrong }}, maksud {{ saya }} {{ right }}", "{{ wrong }}, eh bukan, {{ right }}", standard: "{{ wrong }}, ralat, {{ right }}", colloquial: "{{ wrong }}, eh salah, {{ right }}"]

  thanks:
    - "{{ makasih }} {{ atas_bantuan }}{{ titik }}"
    - "{{ makasih }} {{ atas_bantuan }}{{ titik }}"
    - "{{ makasih }} {{ atas_bantuan }}{{ titik }}"
    - "{{ oke }}, {{ makasih }} {{ atas_bantuan }}{{ titik }}"
    - "{{ oke }}, {{ makasih }} {{ atas_bantuan }}{{ titik }}"
    - "{{ oke }}, {{ makasih }} {{ atas_bantuan }}{{ titik }}"
    - "{{ makasih }}{{ titik }} {{ terbantu }}."
    - "{{ makasih }}{{ titik }} {{ terbantu }}."
    - "{{ terbantu }}. {{ makasih }}{{ seru }}"
    - "{{ terbantu }}. {{ makasih }}{{ seru }}"
    - "{{ makasih }} {{ atas_bantuan }}. {{ terbantu }}."
    - "{{ makasih }} {{ atas_bantuan }}. {{ terbantu }}."
    - "{{ makasih }}{{ titik }}"
    - "{{ makasih }}{{ seru }}"
    - "{{ oke }}, {{ makasih }}."
    - "{{ oke }}, {{ makasih }}{{ titik }}"
    - "{{ makasih }} atas bantuannya."
    - "{{ makasih }} {{ sudah }} membantu."
    - "{{ makasih }} {{ sudah }} dibantu{{ titik }}"
    - "{{ makasih }}, {{ saya }} sangat terbantu."
    - "{{ makasih }}, maaf {{ sudah }} merepotkan."
    - "Bagus, {{ makasih }}."
    - "Wah, {{ makasih }}!"
    - "Sangat membantu, {{ makasih }}."
    - standard:
        - "{{ makasih }} atas bantuan Anda."
        - {search: "{{ makasih }} atas informasinya.", lookup: "{{ makasih }} atas informasinya."}
        - "{{ makasih }} atas waktunya."
        - "{{ makasih }}, saya puas dengan layanannya."
        - "Anda sangat membantu. {{ makasih }}."
        - "Pelayanannya baik sekali, {{ makasih }}."
        - Saya berterima kasih atas bantuan Anda.
        - Saya sangat berterima kasih.
        - Saya ucapkan terima kasih.
        - Terima kasih, ya.
    - colloquial:
        - "Mantap, {{ makasih }}!"
        - "Siap, {{ makasih }}{{ titik }}"
        - "{{ makasih }}, ngebantu banget."
        - "{{ makasih }} udah dibantuin."
        - {search: "Makasih infonya{{ titik }}", lookup: "Makasih infonya{{ titik }}"}
        - "Makasih banget, lho."
        - "Asyik, {{ makasih }}!"
        - "Makasih bantuannya, ya."
  nothing_else:
    - "{{ tidak }}, {{ cukup }}. {{ makasih }}{{ titik }}"
    - "{{ tidak }}, {{ cukup }}. {{ makasih }}{{ titik }}"
    - "{{ tidak }}, {{ cukup }}. {{ makasih }}{{ titik }}"
    - "{{ tidak }} ada, {{ cukup }}. {{ makasih }} {{ atas_bantuan }}."
    - "{{ tidak }} ada, {{ cukup }}. {{ makasih }} {{ atas_bantuan }}."
    - "{{ tidak }} ada, {{ cukup }}. {{ makasih }} {{ atas_bantuan }}."
    - "{{ tidak }} ada lagi{{ titik }} {{ makasih }} {{ atas_bantuan }}."
    - "{{ tidak }} ada lagi{{ titik }} {{ makasih }} {{ atas_bantuan }}."
    - "{{ tidak }}, {{ makasih }}. {{ cukup }}."
    - "{{ tidak }}, {{ makasih }}."
    - "{{ tidak }} ada, {{ makasih }}{{ titik }}"
    - "{{ tidak }} ada lagi, {{ makasih }}."
    - "{{ tidak }}, itu {{ saja }}. {{ makasih }}."
    - "{{ tidak }} ada, itu {{ saja }}. {{ makasih }}{{ titik }}"
    - "{{ tidak }}, {{ sudah }} cukup. {{ makasih }}."
    - "{{ tidak }}, {{ sudah }} semua. {{ makasih }} atas bantuannya."
    - "{{ tidak }} ada{{ titik }} {{ makasih }} {{ sudah }} membantu."
    - "{{ tidak }} perlu, {{ makasih }}."
    - "Untuk sekarang {{ tidak }} ada, {{ makasih }}."
    - "Sementara ini {{ tidak }} ada lagi. {{ makasih }}."
    - "Belum ada{{ titik }} {{ makasih }}."
    - "{{ sudah }} cukup, {{ tidak }} ada lagi. {{ makasih }}!"
    - "{{ makasih }}, {{ tidak }} ada lagi."
    - standard:
        - "Tidak, hanya itu yang saya perlukan. {{ makasih }}."
        - "Tidak, saya rasa sudah cukup. {{ makasih }}."
        - "Untuk saat ini tidak ada, {{ makasih }}."
        - "Tidak ada lagi untuk hari ini. {{ makasih }} atas bantuan Anda."
        - went_well: "Tidak, semuanya sudah jelas. {{ makasih }}."
        - went_well: "Tidak, Anda sudah sangat membantu. {{ makasih }}."
        - "Sepertinya tidak ada. {{ makasih }} atas waktunya."
        - Tidak ada. Saya berterima kasih atas bantuannya.
    - colloquial:
        - "Nggak, itu doang. {{ makasih }}!"
        - "Nggak ada, kok. {{ makasih }}{{ titik }}"
        - "Kayaknya nggak ada, deh. {{ makasih }}."
        - "Nggak, segitu aja dulu. {{ makasih }}."
        - "Udah, nggak ada lagi. {{ makasih }}!"
        - went_well: "Nggak, udah aman. {{ makasih }}."
  goodbye:
    - "Sampai jumpa{{ titik }}"
    - Sampai jumpa lagi.
    - Sampai nanti.
    - "Itu {{ saja }}, sampai jumpa{{ titik }}"
    - "Untuk sekarang itu {{ saja }} dulu."
    - "Itu {{ saja }} untuk hari ini."
    - "Itu {{ saja }} yang {{ saya }} perlukan."
    - "{{ sudah }} cukup, sampai jumpa."
    - "{{ saya }} pamit dulu{{ titik }}"
    - "Cukup sampai di sini dulu."
    - "Keperluan {{ saya }} cuma itu."
    - standard: [Sekian dari saya., Cukup sekian., Saya rasa sudah cukup., Sampai bertemu lagi., Sampai jumpa di lain waktu., Hanya itu yang saya butuhkan., "Saya permisi dulu.", "Sekian untuk saat ini. Sampai jumpa.", Selamat bekerja kembali., Semoga hari Anda menyenangkan.]
    - colloquial: ["Dah!", "Dadah{{ seru }}", "Udah dulu, ya.", "Segitu aja, deh.", "Udah, itu doang.", "Pamit dulu, ya.", "Gitu aja, ya. Dah!", "Sampai ketemu lagi, ya.", "Udahan dulu, ya{{ titik }}"]

slot:
  phrase:
    - "dengan {{ label }} {{ value }}"
    - at_least: ["dengan {{ label }} minimal {{ value }}", time: "dengan {{ label }} paling awal {{ value }}", date: "dengan {{ label }} paling awal {{ value }}"]
    - at_most: ["dengan {{ label }} maksimal {{ value }}", time: "dengan {{ label }} paling lambat {{ value }}", date: "dengan {{ label }} paling lambat {{ value }}"]
    - yes_no: [=yes: "dengan {{ label }}", =no: "tanpa {{ label }}"]
  tell:
    - "{{ phrase }}{{ ya }}"
    - "{{ maunya }} {{ phrase }}."
    - search: "Kalau bisa, {{ phrase }}."
    - "{{ label }}nya {{ value }}."
    - "Untuk {{ label }}nya, {{ value }}."
    - at_least: "{{ label }}nya minimal {{ value }}."
    - at_most: "{{ label }}nya maksimal {{ value }}."
    - yes_no: [=yes: "{{ saya }} mau yang ada {{ label }}.", =no: "{{ saya }} mau yang tanpa {{ label }}."]
    - asked:
        - "{{ value }}."
        - "{{ value }}."
        - "{{ value }}{{ titik }}"
        - "{{ value }}{{ ya }}"
        - "{{ value }} {{ saja }}."
        - "Hmm, {{ value }}."
        - "{{ phrase }}."
        - category: "{{ saya }} pilih {{ value }}."
        - colloquial: "{{ value }} aja, deh."
        - at_least: "Minimal {{ value }}."
        - at_most: "Maksimal {{ value }}."
  any:
    - "{{ label }}nya bebas."
    - "{{ label }}nya terserah {{ saja }}."
    - "Soal {{ label }}, {{ saya }} bebas {{ saja }}."
    - "{{ saya }} {{ tidak }} punya pilihan khusus soal {{ label }}."
    - standard: ["Saya tidak mempermasalahkan {{ label }}nya.", "{{ label }}nya tidak jadi soal bagi saya."]
    - colloquial: ["Nggak pilih-pilih soal {{ label }}, kok.", "Kalau {{ label }}, sih, bebas."]
    - asked:
        - "Bebas{{ titik }}"
        - "Terserah {{ saja }}."
        - "Yang mana {{ saja }} boleh."
        - "{{ saya }} fleksibel{{ titik }}"
        - standard: [Tidak ada preferensi khusus., Saya ikut saja., Bagi saya sama saja.]
        - colloquial: ["Bebas, sih.", "Terserah, deh.", "Ngikut aja."]
  ask:
    # These fit every type but yes_no.
    - text: &ask ["Boleh tahu {{ label }}nya{{ tanya }}", standard: ["Mohon sebutkan {{ label }}nya.", "Bisa {{ anda }} sebutkan {{ label }} yang diinginkan?"]]
    - {identifier: *ask, category: *ask, number: *ask, money: *ask, date: *ask, time: *ask}
    - text: "{{ label }}nya apa{{ tanya }}"
    - category: "{{ anda }} mau {{ label }} yang mana?"
    - number: ["Berapa {{ label }}nya?", "{{ label }}nya berapa{{ tanya }}"]
    - money: ["Berapa {{ label }}nya?", "{{ label }}nya berapa{{ tanya }}"]
    - date: ["Kapan {{ label }}nya?", "{{ label }}nya kapan{{ tanya }}"]
    - time: "{{ label }}nya jam berapa{{ tanya }}"
    - yes_no: "{{ apakah }} {{ anda }} mau yang ada {{ label }}?"
  question:
    # These fit every type but yes_no.
    - text: &question ["{{ boleh_tahu }} {{ label }}nya?", "{{ saya }} mau tahu {{ label }}nya."]
    - {identifier: *question, category: *question, number: *question, money: *question, date: *question, time: *question}
    - text: ["Apa {{ label }}nya?", "{{ label }}nya apa, ya?"]
    - category: ["Apa {{ label }}nya?", "{{ label }}nya apa, ya?"]
    - identifier: "Boleh minta {{ label }}nya?"
    - number: ["Berapa {{ label }}nya?", "{{ label }}nya berapa, ya?"]
    - money: ["Berapa {{ label }}nya?", "{{ label }}nya berapa, ya?"]
    - date: ["Kapan {{ label }}nya?", "{{ label }}nya kapan, ya?"]
    - time: ["Jam berapa {{ label }}nya?", "{{ label }}nya jam berapa, ya?"]
    - yes_no: ["{{ apakah_ada }} {{ label }}?", "{{ bagaimana }} dengan {{ label }}nya?"]
  answer:
    - "{{ label }}nya {{ value }}."
    - standard: "{{ label }}nya adalah {{ value }}."
    - asked: "{{ value }}{{ titik }}"
    - yes_no: [=yes: "Ada {{ label }}.", =no: "{{ tidak }} ada {{ label }}."]
