# Turkish: the user's templates for all services.
#
# A task has these forms. `default` is an infinitive, for "... istiyorum". `stem` is the bare stem of a verb that the
# system would do, and takes the endings in affixes.yaml. `thing` is the thing that is wanted. `that` and `that_stem`
# refer to the last search result. The details come before the verb.
language: tr

words:
  istiyorum: [istiyorum, istiyorum, istiyordum, istiyorum, siz: isterim]
  misin: [siz: misiniz, sen: misin]
  musun: [siz: musunuz, sen: musun]
  lazim: [lazım, lazım, gerekiyor, gerek]
  evet: [evet, evet, evet, siz: evet, sen: [evet, aynen]]
  hayir: [hayır, hayır, hayır, sen: yok]
  tamam: [tamam, tamam, peki, güzel, harika, siz: pekâlâ, sen: [süper, tamamdır]]
  iyi: [iyi, güzel, uygun, harika, gayet iyi, çok iyi, sen: süper]
  tesekkurler: [teşekkürler, teşekkür ederim, çok teşekkürler, çok teşekkür ederim, siz: [sağ olun, çok sağ olun], sen: [sağ ol, çok sağ ol]]
  yardimin: [siz: [yardımınız, yardımlarınız, ilginiz, desteğiniz], sen: [yardımın, ilgin, desteğin]]
  soyler_misin: [siz: [söyler misiniz, söyleyebilir misiniz, paylaşır mısınız], sen: [söyler misin, söyleyebilir misin], öğrenebilir miyim, alabilir miyim]
  bakar_misin: [siz: [bakar mısınız, bakabilir misiniz], sen: [bakar mısın, bakabilir misin], bakabilir miyiz]
  onerir_misin: [siz: [önerir misiniz, önerebilir misiniz, bulabilir misiniz, gösterir misiniz], sen: [önerir misin, önerebilir misin, bulabilir misin, gösterir misin]]
  yardim_eder_misin: [siz: [yardımcı olur musunuz, yardımcı olabilir misiniz, yardım eder misiniz], sen: [yardımcı olur musun, yardım eder misin, yardım edebilir misin]]
  baska_bir: [başka bir seçenek, başka bir şey, farklı bir seçenek, başka bir alternatif, farklı bir şey]
  bu: [bu, bu, o, bu seçenek]
  bana_uyar: [bana uyar, benim için uygun, olur, işimi görür, gayet uygun, bana uygun]
  dogru: [doğru, hepsi doğru, bilgiler doğru, aynen öyle, her şey doğru, tam olarak öyle, doğrudur, bir yanlışlık yok]
  devam: [onaylıyorum, devam edelim, onaylıyorum, siz: [devam edebilirsiniz, işlemi yapabilirsiniz, lütfen devam edin], sen: [devam edebilirsin, devam et, halledebilirsin]]
  simdilik: [şimdilik, şu an, şu anda, şu an için, bugünlük]
  bu_kadar: [bu kadar, hepsi bu, hepsi bu kadar, başka bir şey yok, başka bir isteğim yok, bu kadarı yeterli, işim bu kadar]
  pardon: [pardon, pardon, siz: [kusura bakmayın, affedersiniz], sen: kusura bakma]
  olsun: [olsun, olsun, olsun lütfen, olursa iyi olur]
  fark_etmez: [fark etmez, hiç fark etmez, önemli değil, benim için fark etmez, çok önemli değil]

user:
  greeting: [Merhaba., Merhaba!, Merhabalar., İyi günler., siz: ["Merhaba, kolay gelsin.", "İyi günler, kolay gelsin."], sen: [Selam., Selam!, Selamlar.]]

  intent:
    - "{{ task }} {{ istiyorum }}."
    - "{{ task }} {{ istiyorum }}."
    - "{{ task }} {{ istiyorum }}. {{ yardim_eder_misin }}?"
    - "{{ task }} için {{ yardim_eder_misin }}?"
    - "{{ task }} için yardıma ihtiyacım var."
    - "{{ task }} için yazıyorum."
    - "{{ task }} mümkün mü?"
    - "{{ task.want }} {{ istiyorum }}."
    - "{{ task.want }} {{ istiyorum }}. {{ yardim_eder_misin }}?"
    - "{{ task.stem }}abilir {{ misin }}?"
    - "{{ task.stem }}abilir {{ misin }}?"
    - "Benim için {{ task.stem }}abilir {{ misin }}?"
    - "{{ task.stem }}abilir {{ misin }} lütfen?"
    - "{{ task.stem }}abilir miyiz?"
    - "{{ task.thing }} {{ lazim }}."
    - "Bana {{ task.thing }} lazım."
    - "{{ task.thing }} {{ istiyorum }}."
    - search:
        - "{{ task.thing }} arıyorum."
        - "{{ task.thing }} arıyorum. {{ yardim_eder_misin }}?"
        - "{{ task.thing }} var mı?"
        - "{{ task.thing }} {{ onerir_misin }}?"
        - "{{ task.thing }} bakıyorum."
    - siz: ["Lütfen {{ task.stem }}yın.", "Rica etsem {{ task.stem }}abilir misiniz?", "Mümkünse {{ task }} {{ istiyorum }}.", transaction: "{{ task.thing }} rica ediyorum."]
    - sen: ["{{ task.stem }}.", "{{ task.stem }} lütfen.", "Hadi {{ task.stem }}alım."]
  next_intent:
    - "Bir de {{ task }} {{ istiyorum }}."
    - "Ayrıca {{ task }} {{ istiyorum }}."
    - "Şimdi de {{ task }} {{ istiyorum }}."
    - "Bir de {{ task.want }} {{ istiyorum }}."
    - "Bir de {{ task.thing }} {{ lazim }}."
    - "Bir de {{ task.stem }}abilir {{ misin }}?"
    - "Bu arada {{ task.stem }}abilir {{ misin }}?"
    - "Şimdi de {{ task.stem }}alım."
    - "Bir şey daha var. {{ task }} {{ istiyorum }}."
    - "Unutmadan, {{ task.stem }}abilir {{ misin }}?"
    - "Bir isteğim daha olacak. {{ task.thing }} {{ lazim }}."
    - search: "Bir de {{ task.thing }} arıyorum."
  follow_intent:
    - "{{ task.that }} {{ istiyorum }}."
    - "{{ task.that }} {{ istiyorum }}."
    - "O zaman {{ task.that }} {{ istiyorum }}."
    - "{{ task.that }} mümkün mü?"
    - "{{ task.that_stem }}abilir {{ misin }}?"
    - "{{ task.that_stem }}abilir {{ misin }}?"
    - "{{ task.that_stem }}abilir miyiz?"
    - "{{ task.that_stem }}alım."
    - "O zaman {{ task.that_stem }}alım."
    - siz: "Lütfen {{ task.that_stem }}yın."
    - sen: ["{{ task.that_stem }} lütfen.", "Hadi {{ task.that_stem }}alım."]
  retry:
    - "O zaman {{ task }} {{ istiyorum }}."
    - "Öyleyse {{ task.stem }}abilir {{ misin }}?"
    - "Bir daha deneyelim. {{ task }} {{ istiyorum }}."
    - "Tekrar deneyebilir miyiz? {{ sentences }}"
    - "Bir de şöyle deneyelim. {{ sentences }}"

  answer: "{{ sentences }}"
  instead:
    - "O zaman değiştireyim. {{ sentences }}"
    - "Hmm. {{ sentences }}"
    - "Peki, şöyle yapalım. {{ sentences }}"
    - search: ["Peki {{ details }} bir şey var mı?", "O zaman {{ details }} bir şeye {{ bakar_misin }}?"]
    - transaction: ["Peki {{ details }} olur mu?", "O zaman {{ details }} olabilir mi?"]
  amend:
    - "{{ hayir }}. {{ sentences }}"
    - "{{ hayir }}, bir değişiklik var. {{ sentences }}"
    - "{{ hayir }}, fikrimi değiştirdim. {{ sentences }}"
    - "Hayır, yanlış söylemişim. {{ sentences }}"
    - "Hayır, bir dakika. {{ sentences }}"
    - "Hayır, planım değişti. {{ sentences }}"
    - "{{ pardon }}, öyle değil. {{ sentences }}"
    - "Tam olarak değil. {{ sentences }}"
    - "{{ hayir }}, {{ details }} {{ olsun }}."
    - "{{ hayir }}, {{ details }} olacak."
    - "Hayır, {{ details }} olmasını istiyorum."
    - "Aslında hayır. {{ details }} olabilir mi?"
  change:
    - "{{ baska_bir }} var mı? {{ sentences }}"
    - "{{ baska_bir }} {{ onerir_misin }}? {{ sentences }}"
    - "Başka neler var? {{ sentences }}"
    - "Aramayı değiştirelim. {{ sentences }}"
    - "{{ sentences }} Başka ne var?"
    - "{{ sentences }} Yeniden {{ bakar_misin }}?"
    - "{{ details }} {{ baska_bir }} var mı?"
    - "{{ details }} {{ baska_bir }} {{ onerir_misin }}?"
    - "Bunun yerine {{ details }} bir şeye {{ bakar_misin }}?"
  alternatives:
    - "{{ baska_bir }} var mı?"
    - "{{ baska_bir }} yok mu?"
    - "{{ baska_bir }} {{ onerir_misin }}?"
    - "{{ baska_bir }} görmek {{ istiyorum }}."
    - "Diğer seçeneklere de {{ bakar_misin }}?"
    - "Pek emin olamadım. {{ baska_bir }} var mı?"
    - Başka neler var?
    - Başka ne var?
    - Diğer seçenekler neler?
    - Bundan başka var mı?
    - Karar vermeden önce diğerlerini de göreyim.
    - siz: [Başka bir öneriniz var mı?, Başka ne önerirsiniz?]
    - sen: [Başka?, Başka önerin var mı?, Sıradakine bakalım.]
  decline: ["{{ hayir }}, bu olmasın.", "{{ hayir }}, bunu istemiyorum.", "Hayır, pek bana göre değil.", Bu bana uymaz., "Hayır, aklımdaki bu değildi.", Bunu pek beğenmedim., sen: "Yok, bu sarmadı."]

  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ labels }} nedir?"
    - "{{ labels }} bilgilerini {{ soyler_misin }}?"
  select:
    - "{{ bu }} {{ iyi }}."
    - "{{ bu }} {{ iyi }} görünüyor."
    - "{{ bu }} {{ bana_uyar }}."
    - "{{ tamam }}, {{ bu }} {{ bana_uyar }}."
    - "{{ tamam }}, {{ bu }} olsun."
    - "{{ tamam }}, bunu seçiyorum."
    - "{{ tamam }}, bunu beğendim."
    - "{{ tamam }}, tam aradığım gibi."
    - "Kulağa {{ iyi }} geliyor."
    - "Bence {{ bu }} {{ iyi }}."
    - "{{ bana_uyar }}."
    - Bu hoşuma gitti.
    - Tam istediğim gibi.
    - Bunda karar kıldım.
    - İyi bir seçim gibi duruyor.
  settle: ["{{ tamam }}, o zaman sonuncusu olsun.", "Öyleyse en son söylenen {{ bana_uyar }}.", "Ne yapalım, o da olur.", "Peki, o zaman bununla devam edelim."]
  choose: ["{{ value }} {{ olsun }}.", "{{ value }} lütfen.", "{{ value }}'yı seçiyorum.", "{{ value }}'yı tercih ederim.", "{{ value }} {{ bana_uyar }}.", "Bence {{ value }} daha iyi.", "{{ value }}'da karar kıldım."]
  acknowledge: ["{{ tamam }}.", Anladım., "{{ tamam }}, anladım.", Öğrendiğim iyi oldu., "Peki, not aldım.", Ben de bunu merak ediyordum., Anlaşıldı.]

  affirm:
    - "{{ evet }}."
    - "{{ evet }}, {{ dogru }}."
    - "{{ evet }}, {{ dogru }}."
    - "{{ evet }}, {{ devam }}."
    - "{{ evet }}, {{ dogru }}. {{ devam }}."
    - "{{ dogru }}."
    - "{{ dogru }}, {{ devam }}."
    - "{{ tamam }}, {{ devam }}."
    - "{{ evet }}, {{ bana_uyar }}."
    - "{{ evet }}, böyle {{ iyi }}."
    - "{{ evet }}, istediğim bu."
    - Evet lütfen.
    - Onaylıyorum.
    - siz: Uygundur.
    - sen: [Tamamdır., Aynen böyle.]
  accept: ["{{ evet }}, o da olur.", "{{ tamam }}, öyle olsun.", "Olur, {{ bana_uyar }}.", "Peki, öyle yapalım.", "Tamam, ona göre ayarlarım."]
  cancel: ["{{ hayir }}, vazgeçtim.", "Hayır, fikrimi değiştirdim. Kalsın.", "{{ hayir }}, {{ simdilik }} kalsın.", "Hayır, biraz daha düşünmem lazım.", "Aslında hayır, artık istemiyorum.", "Hayır, onaylamıyorum. Vazgeçtim."]
  refuse: ["{{ hayir }}, o bana uymaz.", "Hayır, öyle olmaz. Kalsın.", "Maalesef o bana uymuyor.", "{{ hayir }}, o zaman kalsın."]
  accept_intent:
    - "{{ evet }}."
    - Evet lütfen.
    - "{{ evet }}, iyi olur."
    - "{{ evet }}, isterim."
    - Olur.
    - Tabii.
    - İyi fikir.
    - Çok iyi olur.
    - "{{ evet }}, {{ task.that }} {{ istiyorum }}."
    - "{{ evet }}, {{ task.that_stem }}alım."
    - "Olur, {{ task.that_stem }}alım."
    - "{{ evet }}, {{ task.that_stem }}abilir {{ misin }}?"
    - siz: "Evet, lütfen {{ task.that_stem }}yın."
    - sen: ["Olur, neden olmasın.", "Evet, {{ task.that_stem }}."]
  decline_intent:
    - "{{ hayir }}, {{ simdilik }} gerek yok."
    - "{{ hayir }}, {{ simdilik }} istemiyorum."
    - "{{ hayir }}, {{ simdilik }} kalsın."
    - "{{ hayir }}, belki daha sonra."
    - "{{ simdilik }} gerek yok."
    - "{{ simdilik }} {{ task.that }} istemiyorum."
    - "Hayır, henüz {{ task.that }} istemiyorum."
    - Şimdi değil.
    - Başka zaman belki.
    - "Hayır, önce biraz düşüneyim."
    - "Hayır, onu sonra hallederim."
  give_up: ["Neyse, vazgeçtim.", "Kalsın, sonra kendim hallederim.", "Bu işi başka bir güne bırakayım.", siz: "Boş verin, vazgeçtim.", sen: ["Boş ver, vazgeçtim.", "Çok uzadı, kalsın."]]
  repeat: [Tekrar edeyim., Bir daha söyleyeyim., Tekrar yazıyorum., "Tabii, tekrarlıyorum."]
  correction: ["{{ wrong }}, pardon, {{ right }}", "{{ wrong }}, yok, {{ right }}", "{{ wrong }}, daha doğrusu {{ right }}", "{{ wrong }}, yok yok, {{ right }}"]

  thanks:
    - "{{ tesekkurler }}."
    - "{{ tesekkurler }}!"
    - "{{ yardimin }} için {{ tesekkurler }}."
    - "{{ yardimin }} için {{ tesekkurler }}!"
    - "{{ tamam }}, {{ tesekkurler }}."
    - "Her şey için {{ tesekkurler }}."
    - "{{ tesekkurler }}, çok işime yaradı."
    - siz: ["Çok yardımcı oldunuz, {{ tesekkurler }}.", "Elinize sağlık, {{ tesekkurler }}."]
    - sen: ["Çok yardımcı oldun, {{ tesekkurler }}.", "Eline sağlık, {{ tesekkurler }}.", "Eyvallah, sağ ol."]
  nothing_else:
    - "{{ hayir }}, {{ tesekkurler }}."
    - "{{ hayir }}, {{ bu_kadar }}. {{ tesekkurler }}."
    - "{{ hayir }}, {{ simdilik }} {{ bu_kadar }}. {{ tesekkurler }}."
    - "{{ hayir }}, {{ tesekkurler }}. {{ bu_kadar }}."
    - "{{ hayir }}, {{ yardimin }} için {{ tesekkurler }}."
    - "{{ hayir }}, {{ bu_kadar }}. {{ yardimin }} için {{ tesekkurler }}."
    - "Başka bir şey yok, {{ tesekkurler }}."
    - "{{ simdilik }} yok, {{ tesekkurler }}."
  goodbye:
    - "{{ bu_kadar }}."
    - "{{ simdilik }} {{ bu_kadar }}."
    - "{{ bu_kadar }}. İyi günler."
    - "{{ bu_kadar }}. Görüşmek üzere."
    - "Sanırım {{ bu_kadar }}."
    - İyi günler.
    - Görüşmek üzere.
    - siz: [Hoşça kalın., İyi çalışmalar., "Kolay gelsin, iyi günler."]
    - sen: [Görüşürüz., Hoşça kal., Benden bu kadar.]

slot:
  # The phrase for a slot that has none, if the system must put the slot into a sentence.
  phrase:
    - "{{ label }} {{ value }} olacak şekilde"
    - yes_no: [=yes: "{{ label }} olacak şekilde", =no: "{{ label }} olmayacak şekilde"]
    - at_least: "{{ label }} en az {{ value }} olacak şekilde"
    - at_most: "{{ label }} en fazla {{ value }} olacak şekilde"
  tell:
    - "{{ phrase }} lütfen."
    - "{{ phrase }} olacak."
    - asked: ["{{ value }}.", "{{ value }}.", "{{ value }} lütfen.", "{{ value }} olacak."]
    - "asked, search": "{{ value }} olabilir."
    - "asked, number": "{{ value }} diyelim."
    - "asked, money": ["{{ value }} diyelim.", "{{ value }} olsun."]
    - "asked, date": ["{{ value }} olsun.", "{{ value }} için."]
    - "asked, time": ["{{ value }} olsun.", "{{ value }} {{ bana_uyar }}.", "{{ value.at }}."]
  any:
    - "{{ label }} {{ fark_etmez }}."
    - "{{ label }} konusunda bir tercihim yok."
    - asked: ["{{ fark_etmez }}.", "{{ fark_etmez }}.", Özel bir tercihim yok., Hepsi olur., O konuda esneğim., Aklımda belli bir şey yok.]
  ask: ["{{ label }} ne olsun?", "{{ label }} bilgisini alabilir miyim?", "{{ label }} nedir?"]
  question: ["{{ label }} nedir?", "{{ label }} bilgisini {{ soyler_misin }}?"]
  answer: ["{{ label }} {{ value }}.", "{{ label }} {{ value }} olarak görünüyor."]
  confirm: ["{{ label }} {{ value }} olacak.", "{{ label }} olarak {{ value }} belirttiniz."]
