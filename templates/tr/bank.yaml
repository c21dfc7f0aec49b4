# Turkish: the bank. A kind of account is an adjective before "hesap".
language: tr
service: bank
rate: 25

words:
  hesabimin: [user: hesabımın, system: hesabınızın]
  hesabimdan: [user: hesabımdan, system: hesabınızdan]
  bakiyemi: [user: bakiyemi, system: bakiyenizi]

tasks:
  check_balance:
    default: ["{{ bakiyemi }} öğrenmek", "{{ account_type }} {{ hesabimin }} bakiyesini öğrenmek", "{{ account_type }} {{ hesabimin }} bakiyesini kontrol etmek", user: [hesabımda ne kadar para olduğunu öğrenmek, "{{ account_type }} hesabımda ne kadar kaldığını görmek"]]
    stem: ["{{ bakiyemi }} kontrol et", "{{ bakiyemi }} söyle", "{{ account_type }} {{ hesabimin }} bakiyesini göster", "{{ account_type }} {{ hesabimin }} bakiyesini kontrol et"]
  transfer_money:
    default: [user: [para göndermek, "{{ recipient }}'ya para göndermek"], "{{ details }} havale yapmak", "{{ details }} {{ amount }} göndermek", "{{ details }} {{ amount }} havale etmek"]
    stem: [user: "{{ recipient }}'ya para gönder", "{{ details }} havale yap", "{{ details }} {{ amount }} gönder", "{{ details }} {{ amount }} havale et"]
    want: [birine para yollamak, "{{ details }} {{ amount }} yollamak", "{{ details }} para transferi yapmak"]
    that: ["{{ details }} havale yapmak", "{{ details }} {{ amount }} göndermek"]
    that_stem: ["{{ details }} havale yap", "{{ details }} {{ amount }} gönder"]

user:
  intent:
    - check_balance: [Bakiyem ne kadar?, Hesabımda ne kadar para var?, "{{ account_type }} hesabımda ne kadar var?", "{{ account_type }} hesabımın bakiyesi nedir?", "{{ task }} {{ istiyorum }}.", "{{ task.stem }}abilir {{ misin }}?"]
  instead:
    - "check_balance, only": ["Peki {{ account_type }} hesabımda ne kadar var?", "Ya {{ account_type }} hesabım?", "{{ account_type }} hesabıma da {{ bakar_misin }}?"]
    - "transfer_money, only": ["O zaman {{ amount }} gönderelim.", "Peki {{ amount }} olur mu?", "Hmm. {{ sentences }}"]
  amend: [only: ["{{ hayir }}, {{ amount }} olacak.", "Hayır, {{ amount }} göndermek istiyorum.", "{{ hayir }}, para {{ recipient }}'ya gidecek.", "Hayır, {{ account_type }} hesabımdan olsun.", "{{ hayir }}. {{ sentences }}", "{{ pardon }}, öyle değil. {{ sentences }}"]]
  answer: ["{{ details }} {{ amount }}.", "{{ details }} {{ amount }} göndereceğim.", "{{ sentences }}"]

system:
  offer_intent: ["transfer_money, only": [Para göndermek ister misiniz?, Havale yapmak ister misiniz?, Birine para transferi yapmamı ister misiniz?]]
  success: [Transferiniz tamamlandı., Parayı gönderdim., Havaleniz başarıyla gerçekleşti., Para yola çıktı.]
  failure: ["{{ maalesef }} banka transferi reddetti.", "{{ maalesef }} havale gerçekleşmedi."]

reasons:
  enough_money: [bu hesapta yeterli bakiye yok, hesabın bakiyesi bu tutarı karşılamıyor]

slots:
  account_type:
    label: hesap türü
    phrase: [check_balance: "{{ value }} {{ hesabimin }}", transfer_money: "{{ value }} {{ hesabimdan }}"]
    tell:
      - check_balance: ["{{ value }} hesabımı soruyorum.", "{{ value }} hesabıma {{ bakar_misin }}?"]
      - transfer_money: ["{{ value }} hesabımdan {{ olsun }}.", "Para {{ value }} hesabımdan çıksın.", "{{ value }} hesabımı kullanalım."]
      - asked: ["{{ value }} hesabım."]
    ask: [check_balance: ["Hangi hesabınıza bakayım?", "Hangi hesabınızın bakiyesini öğrenmek istersiniz?"], transfer_money: ["Hangi hesabınızdan göndereyim?", "Para hangi hesaptan çıksın?"]]
    answer: "Bu, {{ value }} hesabınız."
    confirm: "Para {{ value }} hesabınızdan çıkacak."
  recipient:
    label: alıcı
    phrase: "{{ value }}'ya"
    tell: ["{{ value }}'ya göndereceğim.", "Para {{ value }}'ya gidecek.", "Alıcı {{ value }}.", "{{ value }}'nın hesabına gitsin.", "{{ value }}'ya ödeme yapacağım.", asked: "{{ value }}'ya."]
    ask: ["Kime göndermek istersiniz?", "Para kime gidecek?", "Alıcı kim?"]
    confirm: "Para {{ value }}'ya gidecek."
  amount:
    label: tutar
    phrase: ["{{ value }}'lık", "{{ value }} tutarında"]
    tell: ["{{ value }} göndereceğim.", "Tutar {{ value }}.", "{{ value }} göndermek {{ istiyorum }}.", "{{ value }} {{ olsun }}."]
    ask: ["Ne kadar göndermek istersiniz?", "Tutar ne kadar olsun?", "Ne kadar göndereyim?"]
    confirm: "Tutar {{ value }} olacak."
  balance:
    label: bakiye
    question: ["Bakiye ne kadar?", "Hesapta ne kadar var?"]
    answer: ["Bakiyeniz {{ value }}.", "Bu hesabınızda {{ value }} var.", "Güncel bakiyeniz {{ value }}'dır.", "Hesabınızda {{ value }} bulunuyor."]
  reference:
    label: referans numarası
    question: ["Referans numarası nedir?", "İşlem numarasını {{ soyler_misin }}?", "Dekont numarası kaç?"]
    answer: ["Referans numaranız {{ value }}.", "İşlem numarası {{ value }}'dır."]

values:
  account_type:
    checking: vadesiz
    savings: [birikim, birikim, tasarruf]
  recipient:
    Amara: {local: Ayşe}
    Daniel: {local: Burak}
    Elena: {local: Elif}
    Felix: {local: Kemal}
    Hana: {local: Duygu}
    Marcus: {local: Mustafa}
    Nadia: {local: Nilgün}
    Oliver: {local: Onur}
