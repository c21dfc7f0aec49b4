# Indonesian: what is said with stateful services. A reason is a clause that can follow "karena".
language: id

user:
  forgot:
    - "{{ saya }} lupa {{ labels }}nya."
    - "{{ saya }} {{ tidak }} ingat {{ labels }}nya{{ titik }}"
    - "Maaf, {{ labels }}nya {{ saya }} lupa."
    - standard: ["Sayangnya saya tidak mencatat {{ labels }}nya.", "Maaf, saya tidak dapat menemukan {{ labels }}nya."]
    - colloquial: ["Waduh, lupa {{ labels }}nya.", "{{ labels }}nya nggak ketemu, nih.", "Nggak hafal {{ labels }}nya{{ titik }}"]
  clarify:
    - "{{ value }}."
    - "{{ value }}{{ ya }}"
    - "Maksud {{ saya }} {{ value }}."
    - "Oh, maaf. {{ value }}."
    - standard: "Yang saya maksud {{ value }}."
    - colloquial: "Maksudnya {{ value }}{{ titik }}"
  insist:
    - "{{ tidak }} bisa diusahakan{{ tanya }}"
    - "Tolonglah, {{ saya }} benar-benar perlu."
    - "{{ saya }} paham, tapi tolong tetap diproses."
    - standard: ["Apakah tidak bisa diberi pengecualian kali ini?", "Mohon dipertimbangkan lagi, saya tetap ingin ini diproses."]
    - colloquial: ["Yah, masa nggak bisa? Coba dulu, dong.", "Sekali ini aja, tolong dibantu{{ dong }}"]

system:
  identify:
    - "Boleh minta {{ labels }}nya untuk mencari akun {{ anda }}?"
    - "Untuk mencari akunnya, {{ saya }} perlu {{ labels }} {{ anda }}."
    - "Boleh tahu {{ labels }} yang terdaftar{{ tanya }}"
    - standard: "Untuk verifikasi akun, mohon sebutkan {{ labels }} {{ anda }}."
    - colloquial: "Minta {{ labels }}nya dulu, ya, biar {{ saya }} cek akunnya."
  not_found:
    - "{{ maaf }}, datanya {{ tidak }} ditemukan."
    - "{{ maaf }}, itu {{ tidak }} ada di sistem kami."
    - standard: "{{ maaf }}, tidak ada data yang cocok."
    - colloquial: "Hmm, datanya nggak ketemu, nih."
  which:
    - "Maksud {{ anda }} {{ options }}?"
    - "Yang mana, ya: {{ options }}?"
    - "Ada lebih dari satu. Maksudnya {{ options }}?"
    - standard: "Apakah yang {{ anda }} maksud {{ options }}?"
  options:
    - =1: ["Yang tersedia {{ options }}. {{ anda }} mau?", "{{ saya }} bisa tawarkan {{ options }}. {{ bagaimana }}{{ tanya }}"]
    - "Pilihannya {{ options }}. {{ anda }} mau yang mana?"
    - "{{ anda }} bisa pilih {{ options }}."
    - "{{ saya }} bisa tawarkan {{ options }}. Mau yang mana{{ tanya }}"
  refuse:
    - "{{ maaf }}, itu {{ tidak }} bisa diproses karena {{ reason }}."
    - "{{ maaf }}, {{ reason }}, jadi {{ saya }} {{ tidak }} bisa memprosesnya."
    - standard: ["{{ maaf }}, permintaan {{ anda }} tidak dapat dipenuhi karena {{ reason }}.", "{{ maaf }}, saya tidak dapat melakukannya karena {{ reason }}."]
    - colloquial: "{{ maaf }}, nggak bisa, soalnya {{ reason }}."
  hand_over:
    - "{{ baik }}, {{ saya }} sambungkan ke petugas kami sekarang."
    - "{{ sudah }} {{ saya }} teruskan, petugas kami akan segera membantu {{ anda }}."
    - standard: "Selanjutnya {{ anda }} akan dilayani oleh petugas kami."
    - colloquial: "{{ saya }} sambungin ke tim CS, ya."

goal:
  otherwise: "Jika tidak bisa, {{ pembaca }} ingin {{ task }}."
