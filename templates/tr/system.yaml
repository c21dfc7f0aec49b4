# Turkish: the system's templates for all services, and the sentences of a goal's instruction.
language: tr

words:
  maalesef: [maalesef, maalesef, ne yazık ki, "üzgünüm,"]
  dogru_mu: [Doğru mu?, Onaylıyor musunuz?, Bilgiler doğru mu?, Devam edeyim mi?, Doğru anlamış mıyım?, Onaylar mısınız?, Uygun mudur?]
  uygun_mu: [Uygun mu?, Size uyar mı?, Ne dersiniz?, Sizin için uygun olur mu?, İlginizi çeker mi?]
  buldum: [buldum, buldum, var, çıktı]
  ister_misiniz: [ister misiniz, ister misiniz, istiyor musunuz]
  rica: [alabilir miyim, öğrenebilir miyim, paylaşır mısınız, rica edebilir miyim]

system:
  greeting: [Merhaba!, Merhaba., Hoş geldiniz!, İyi günler.]
  welcome: [Merhaba! Nasıl yardımcı olabilirim?, Hoş geldiniz! Size nasıl yardımcı olabilirim?, "Merhaba, sizin için ne yapabilirim?", İyi günler. Hangi konuda yardımcı olabilirim?]
  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ labels }} bilgilerini {{ rica }}?"
    - "Devam edebilmem için {{ labels }} bilgileri gerekiyor."
    - "went_well, new_task": ["Tabii. {{ sentences }}", "Elbette. {{ sentences }}", "Memnuniyetle. {{ sentences }}", "Hemen yardımcı olayım. {{ sentences }}"]
    - "went_well, answered": ["Peki. {{ sentences }}", "Anladım. {{ sentences }}", "Not aldım. {{ sentences }}"]
  count:
    - =1: [Yalnızca bir seçenek buldum., Tek bir sonuç var., Uyan tek bir seçenek çıktı.]
    - "{{ count }} seçenek {{ buldum }}."
    - "Size uygun {{ count }} seçenek {{ buldum }}."
    - "Aradığınıza uyan {{ count }} sonuç {{ buldum }}."
    - "Toplam {{ count }} sonuç {{ buldum }}."
  offer:
    - "{{ entity }} nasıl olur?"
    - "{{ entity }}'ya ne dersiniz?"
    - "{{ entity }}'yı önerebilirim."
    - "Size {{ entity }}'yı öneririm."
    - "{{ entity }} hoşunuza gidebilir."
    - "{{ entity }} iyi bir seçenek olabilir."
    - "{{ entity }} var. {{ sentences }} {{ uygun_mu }}"
    - "{{ details }} bir seçenek var."
    - "Şöyle bir seçenek var. {{ sentences }}"
  another:
    - "{{ entity }} da var."
    - "Bir diğer seçenek {{ entity }}."
    - "O zaman {{ entity }}'ya ne dersiniz?"
    - "{{ entity }}'yı da önerebilirim."
    - "Alternatif olarak {{ entity }} var. {{ sentences }} {{ uygun_mu }}"
    - "{{ details }} bir seçenek daha var."
    - "Bir seçenek daha var. {{ sentences }}"
  choice: ["{{ options }} olabilir. Hangisini tercih edersiniz?", "Hangisi size daha uygun: {{ options }}?", "{{ options }}'yı önerebilirim. Hangisi olsun?"]
  offer_intent:
    - "{{ task.that }} {{ ister_misiniz }}?"
    - "{{ task.that }} {{ ister_misiniz }}?"
    - "{{ task }} {{ ister_misiniz }}?"
    - "{{ task.that_stem }}ayım mı?"
    - "Sizin için {{ task.that_stem }}ayım mı?"
    - "Dilerseniz {{ task.that_stem }}abilirim. İster misiniz?"
  confirm:
    - "{{ task }} istiyorsunuz. {{ sentences }} {{ dogru_mu }}"
    - "Teyit edelim. {{ task }} istiyorsunuz. {{ sentences }} {{ dogru_mu }}"
    - "Doğru anladıysam {{ task }} istiyorsunuz. {{ sentences }} {{ dogru_mu }}"
    - "Bilgileri tekrar ediyorum. {{ task }} istiyorsunuz. {{ sentences }} {{ dogru_mu }}"
    - "{{ task.stem }}acağım. {{ sentences }} {{ dogru_mu }}"
    - "Onay verirseniz {{ task.stem }}acağım. {{ sentences }} Devam edeyim mi?"
    - "{{ task.thing }} istiyorsunuz. {{ sentences }} {{ dogru_mu }}"
    - amended: ["O hâlde {{ details }} olacak. {{ dogru_mu }}", "Güncelledim. {{ sentences }} {{ dogru_mu }}"]
    # For a service that was learned from seeds with no words for its task.
    - rare: "O hâlde {{ details }} olacak. {{ dogru_mu }}"
  success: [İşleminiz tamamlandı., İşlem başarıyla gerçekleşti., "Tamamdır, hallettim.", Talebiniz tamamlandı., Her şey hazır.]
  failure: ["{{ maalesef }} işlem gerçekleşmedi.", "{{ maalesef }} bunu yapamadım.", "{{ maalesef }} işlemi tamamlayamadım.", "{{ maalesef }} bu mümkün olmadı."]
  counter_offer: ["Bunun yerine {{ details }} olur mu?", "Ancak {{ details }} mümkün. {{ uygun_mu }}", "İsterseniz {{ details }} ayarlayabilirim. {{ uygun_mu }}"]
  no_result: ["{{ maalesef }} {{ details }} bir seçenek bulamadım.", "{{ maalesef }} {{ details }} bir seçenek yok.", "{{ maalesef }} aradığınıza uyan bir sonuç yok.", "{{ maalesef }} böyle bir şey bulamadım."]
  no_more: ["{{ maalesef }} başka seçenek yok.", "{{ maalesef }} elimdekilerin hepsi bu kadar.", "{{ maalesef }} önerebileceğim başka bir şey kalmadı."]
  cant_help: ["{{ maalesef }} bu konuda yardımcı olamıyorum.", "{{ maalesef }} bunu buradan yapamıyorum.", "{{ maalesef }} bu benim yapabileceğim bir şey değil."]
  cant_understand: ["Kusura bakmayın, anlayamadım.", "Affedersiniz, tekrar eder misiniz?", Tam anlayamadım. Bir daha yazar mısınız?, "Üzgünüm, anlayamadım. Tekrarlar mısınız?"]
  more: [Başka bir isteğiniz var mı?, Yardımcı olabileceğim başka bir konu var mı?, Başka bir konuda yardımcı olabilir miyim?, Başka bir şeye ihtiyacınız var mı?, Sizin için yapabileceğim başka bir şey var mı?, Başka bir arzunuz var mı?, Başka bir işleminiz olacak mı?]
  goodbye: [İyi günler!, İyi günler dilerim., Görüşmek üzere., Hoşça kalın., Güzel bir gün dilerim., "Görüşmek üzere, iyi günler.", Kendinize iyi bakın., Yine bekleriz. İyi günler!]

goal:
  task: "{{ task }} istiyorsunuz. {{ sentences }}"
  then: ["Ardından {{ task }} istiyorsunuz. {{ sentences }}", "Daha sonra {{ task }} istiyorsunuz. {{ sentences }}"]
  any: "{{ labels }} konusunda bir tercihiniz yok."
  flexible: "Gerekirse {{ labels }} konusunda esnek olabilirsiniz."
  one_of: "Bu mümkün değilse {{ details }} bir seçenek isteyin."
  changes: "Sonra fikrinizi değiştirip {{ details }} bir seçenek isteyin."
  request: "Şunları sorun: {{ labels }}."
