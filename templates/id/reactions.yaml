# Indonesian: reactions to what has just happened, guesses, and requests that are out of scope.
language: id

user:
  reaction:
    - failed:
        - Sayang sekali.
        - colloquial: Yah, sayang banget.
  too_expensive:
    - Terlalu mahal. Ada yang lebih murah?
    - "Wah, kemahalan. {{ apakah_ada }} yang lebih murah?"
    - "Itu di atas anggaran {{ saya }}. Ada yang harganya lebih rendah?"
    - "Ada pilihan yang lebih terjangkau{{ tanya }}"
  guess:
    - category:
        - "{{ apakah }} {{ label }}nya {{ value }}?"
        - "{{ label }}nya {{ value }}, ya?"
    - money:
        - "{{ apakah }} harganya mahal?"
        - "Mahal {{ tidak }}?"
        - "Harganya terjangkau {{ tidak }}?"
  # The template without a topic is used only if the schema deals with every topic.
  other:
    - Oh ya, bisa kirimkan salinan syarat dan ketentuannya?
    - =hours: Oh ya, layanan pelanggannya buka jam berapa?
    - =complaint: "{{ saya }} mau mengajukan keluhan soal pelayanan waktu itu."
    - =person: Bisa bicara langsung dengan petugasnya?
    - =app:
        - "Oh ya, {{ saya }} {{ tidak }} bisa masuk ke situs webnya. Bisa dibantu?"
        - "Ada aplikasinya {{ tidak }} untuk {{ task }}?"
    - =contact_details: "Nomor telepon {{ saya }} {{ sudah }} ganti. Bisa diperbarui?"
    - =mailing_list: "Bisa hentikan email promosi yang dikirim ke {{ saya }}?"
    - =jobs: "Oh ya, sedang ada lowongan kerja {{ tidak }}?"
    - =cancel: "Oh ya, bisa batalkan permintaan {{ saya }} yang minggu lalu?"
    - =refund: "Sepertinya waktu itu {{ saya }} ditagih dua kali. Uangnya bisa dikembalikan?"
    - =invoice: Bisa kirimkan faktur bulan lalu?
    - =discount: "Kode diskon {{ saya }} {{ tidak }} bisa dipakai. Bisa dicek?"

system:
  reaction:
    - thanked:
        - Sama-sama.
        - Dengan senang hati.
        - Senang bisa membantu.
    - declined:
        - "{{ tidak }} apa-apa."
        - "{{ tidak }} masalah."
    - failed:
        - "Maaf, {{ saya }} belum bisa membantu."
        - Maaf atas ketidaknyamanannya.
  right_guess:
    - Ya.
    - Betul.
  wrong_guess:
    - Bukan.
  no_cheaper:
    - "{{ maaf }}, {{ saya }} {{ tidak }} menemukan yang lebih murah."
    - "{{ maaf }}, itu {{ sudah }} yang paling murah yang {{ saya }} temukan."
