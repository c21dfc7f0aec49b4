# Turkish: reactions to what has just happened, guesses, and requests that are out of scope.
language: tr

user:
  reaction:
    - failed: [Tüh., Kötü oldu., Hay aksi., Yazık oldu.]
  too_expensive:
    - Bu çok pahalı. Daha ucuzu var mı?
    - Bütçemi aşıyor. Daha uygun fiyatlı bir şey yok mu?
    - "Bu kadar harcamak istemiyordum. Daha ucuz bir şey {{ onerir_misin }}?"
    - Daha hesaplı bir seçenek var mı?
    - sen: Biraz tuzluymuş. Daha ucuzu yok mu?
  guess:
    - category: ["{{ label }} {{ value }} mı?", "Acaba {{ label }} {{ value }} mı?", "{{ label }} {{ value }}, değil mi?"]
    - money: [Pahalı mı?, Çok tutar mı?, Fiyatı uygun mu?]
  # The template without a topic is used only if the schema deals with every topic.
  other:
    - "Bu arada, kullanım koşullarını postayla gönderebilir {{ misin }}?"
    - =hours: ["Bu arada, müşteri hizmetleri hangi saatlerde açık?", Müşteri hizmetleri hafta sonu çalışıyor mu?]
    - =complaint: Geçen sefer aldığım hizmetle ilgili şikâyette bulunmak istiyorum.
    - =person: [Gerçek bir kişiyle görüşebilir miyim?, Bir yetkili beni arayabilir mi?]
    - =app: ["Bu arada, internet sitesine giriş yapamıyorum. {{ yardim_eder_misin }}?", "{{ task }} için bir uygulama var mı?"]
    - =contact_details: "Telefon numaram değişti. Güncelleyebilir {{ misin }}?"
    - =mailing_list: "Beni reklam e-postaları listesinden çıkarabilir {{ misin }}?"
    - =jobs: "Bu arada, açık bir iş ilanı var mı?"
    - =cancel: "Bu arada, geçen haftaki bir talebimi iptal edebilir {{ misin }}?"
    - =refund: Geçen sefer kartımdan iki kez çekim yapılmış. Paramı geri alabilir miyim?
    - =invoice: "Geçen ayın faturasını gönderebilir {{ misin }}?"
    - =discount: "İndirim kodum çalışmıyor. {{ bakar_misin }}?"

system:
  reaction:
    - thanked: [Rica ederim., Rica ederim!, Ne demek., Yardımcı olabildiysem ne mutlu.]
    - declined: [Sorun değil., Anlaşıldı., Nasıl isterseniz., Peki.]
    - failed: [Yardımcı olamadığım için üzgünüm., Kusura bakmayın.]
  right_guess: [Evet., "Evet, öyle."]
  wrong_guess: [Hayır., Aslında hayır.]
  no_cheaper: ["{{ maalesef }} daha ucuz bir seçenek bulamadım.", "{{ maalesef }} bundan daha uygun fiyatlısı yok."]
