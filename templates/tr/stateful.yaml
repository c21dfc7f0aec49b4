# Turkish: what is said with stateful services. A reason is a clause that can follow "çünkü".
language: tr

user:
  forgot:
    - "{{ labels }} aklımda değil."
    - "{{ labels }} {{ simdilik }} yanımda yok."
    - "{{ pardon }}, {{ labels }} bilgisini bulamıyorum."
    - "{{ labels }} neydi, hatırlamıyorum."
    - "Maalesef {{ labels }} bilgisini unuttum."
  clarify: ["{{ value }}.", "{{ value }}.", "Kastettiğim {{ value }}.", "{{ value }} olacak.", "{{ value }} lütfen.", "{{ pardon }}, {{ value }} demek istedim."]
  insist:
    - Bir istisna yapılamaz mı?
    - "Lütfen, buna gerçekten ihtiyacım var."
    - Anlıyorum ama yine de yapılmasını istiyorum.
    - Hiçbir yolu yok mu?
    - siz: Bir kereliğine yardımcı olamaz mısınız?
    - sen: "Hadi ama, yine de bir dene."

system:
  identify:
    - "Hesabınızı bulabilmem için {{ labels }} bilginizi {{ rica }}?"
    - "Önce kimliğinizi doğrulamam gerekiyor. {{ labels }} bilginizi {{ rica }}?"
    - "Kaydınıza ulaşmak için {{ labels }} bilginize ihtiyacım var."
  not_found: ["{{ maalesef }} bunu kayıtlarımızda bulamadım.", "{{ maalesef }} bu bilgiyle eşleşen bir kayıt yok.", Sistemde böyle bir kayıt göremiyorum.]
  which: ["Hangisini kastediyorsunuz: {{ options }}?", "Birden fazla eşleşme var: {{ options }}. Hangisi?", "{{ options }} olabilir. Hangisinden söz ediyorsunuz?"]
  options:
    - =1: ["Sunabileceğim seçenek {{ options }}. {{ uygun_mu }}", "{{ options }} mümkün. İster misiniz?"]
    - "{{ options }} mümkün. Hangisini istersiniz?"
    - "Seçenekleriniz şunlar: {{ options }}."
  refuse:
    - "{{ maalesef }} bunu yapamıyorum, çünkü {{ reason }}."
    - "{{ maalesef }} bu mümkün değil, çünkü {{ reason }}."
    - "{{ maalesef }} {{ reason }}. Bu yüzden işlemi yapamıyorum."
  hand_over: [Sizi şimdi bir müşteri temsilcisine aktarıyorum., Görüşmeyi bir çalışma arkadaşıma aktardım. Birazdan sizinle ilgilenecek., Bundan sonra sizinle bir müşteri temsilcimiz ilgilenecek.]

goal:
  otherwise: "Bu mümkün değilse {{ task }} istiyorsunuz."
