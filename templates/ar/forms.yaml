# Arabic: styles, lists, joins, numbers, money, dates, times and typing.
#
# A `default` form shows no case, so it may stand anywhere. Where the spelling shows case, as in the
# dual, a form is oblique (after a preposition, or as an object) unless its name ends in `_nom`.
language: ar

# The register, and the gender of the user. The assistant is addressed in the masculine.
styles:
  formal_male: {weight: 1, tags: [formal, male]}
  formal_female: {weight: 1, tags: [formal, female]}
  casual_male: {weight: 1, tags: [casual, male]}
  casual_female: {weight: 1, tags: [casual, female]}

script: {capitals: no, currency: [SAR, ريال]}
lists:
  comma: "{{ a }}، {{ b }}"
  and: "{{ a }} و{{ b }}"
  # Options are only ever listed in a question.
  or: "{{ a }} أم {{ b }}"
  clauses: "{{ a }}، و{{ b }}"
  clause_starts: ما كم هل ماذا كيف أين متى أريد أود أرغب أحتاج أنا نحن أفضّل سأكون رقم المبلغ الحجز اسم الرقم الرحلة سعر المطعم يناسبني

# Write a clitic right before its placeholder, as in "ل{{ value }}". The first rule that fits applies.
joins:
  # ل + الليلة = لليلة
  li_lam: {word: ل, before: الل, drop: ال}
  wa_li_lam: {word: ول, before: الل, drop: ال}
  # ل + الرياض = للرياض. The exceptions begin with the same letters, but have no article.
  lil: {word: ل, before: ال, except: &no_article 'الت(زام|قاط|قاء|حاق|ماس|هاب)', drop: ا}
  wa_lil: {word: ول, before: ال, except: *no_article, drop: ا}
  # ال + التوفير = التوفير
  one_article: {word: ال, before: ال, except: *no_article, drop: ال}
  # ل + 3 = لـ3
  li_digits: {word: ل, before: &foreign '[0-9a-z«$€£]', becomes: لـ}
  wa_li_digits: {word: ول, before: *foreign, becomes: ولـ}
  bi_digits: {word: ب, before: *foreign, becomes: بـ}
  wa_bi_digits: {word: وب, before: *foreign, becomes: وبـ}

numbers:
  # Digits, since a number word must agree with the noun that it counts.
  default: "{{ digits }}"
  digits: "{{ digits }}"
  any: ["{{ digits }}", "{{ n.words }}"]
  any_nom: ["{{ digits }}", "{{ n.words_nom }}"]
  # On its own, or before a masculine noun.
  words:
    - "{{ digits }}"
    - {=0: صفر, =1: واحد, =2: اثنين, =3: ثلاثة, =4: أربعة, =5: خمسة, =6: ستة, =7: سبعة, =8: ثمانية, =9: تسعة, =10: عشرة, =11: أحد عشر, =12: اثني عشر}
    - {=15: خمسة عشر, =20: عشرين, =25: خمسة وعشرين, =30: ثلاثين, =40: أربعين, =50: خمسين, =60: ستين, =70: سبعين, =80: ثمانين, =90: تسعين}
  words_nom:
    - "{{ n.words }}"
    - {=2: اثنان, =12: اثنا عشر, =20: عشرون, =25: خمسة وعشرون, =30: ثلاثون, =40: أربعون, =50: خمسون, =60: ستون, =70: سبعون, =80: ثمانون, =90: تسعون}
  # Before a feminine noun.
  feminine:
    - "{{ digits }}"
    - {=1: واحدة, =2: اثنتين, =3: ثلاث, =4: أربع, =5: خمس, =6: ست, =7: سبع, =8: ثماني, =9: تسع, =10: عشر, =11: إحدى عشرة, =12: اثنتي عشرة}
  any_feminine: ["{{ digits }}", "{{ n.feminine }}"]
  hundreds:
    - "{{ digits }}"
    - {=100: [مئة, مائة], =300: [ثلاثمئة, ثلاثمائة], =400: أربعمئة, =500: [خمسمئة, خمسمائة], =600: ستمئة, =700: سبعمئة, =800: ثمانمئة, =900: تسعمئة, =1000: ألف, =1500: ألف وخمسمئة}
  # The day of a month.
  ordinal:
    - "{{ digits }}"
    - {=1: الأول, =2: الثاني, =3: الثالث, =4: الرابع, =5: الخامس, =6: السادس, =7: السابع, =8: الثامن, =9: التاسع, =10: العاشر}
    - {=11: الحادي عشر, =12: الثاني عشر, =13: الثالث عشر, =14: الرابع عشر, =15: الخامس عشر, =16: السادس عشر, =17: السابع عشر, =18: الثامن عشر, =19: التاسع عشر, =20: العشرين}
    - {=21: الحادي والعشرين, =22: الثاني والعشرين, =23: الثالث والعشرين, =24: الرابع والعشرين, =25: الخامس والعشرين, =26: السادس والعشرين}
    - {=27: السابع والعشرين, =28: الثامن والعشرين, =29: التاسع والعشرين, =30: الثلاثين, =31: الحادي والثلاثين}
  # The hour of a clock.
  oclock:
    - "{{ digits }}"
    - {=1: الواحدة, =2: الثانية, =3: الثالثة, =4: الرابعة, =5: الخامسة, =6: السادسة, =7: السابعة, =8: الثامنة, =9: التاسعة, =10: العاشرة, =11: الحادية عشرة, =12: الثانية عشرة}
  # After a preposition.
  people:
    - zero: "[{{ digits }}] شخص"
    - one: ["شخص [واحد]", "شخص [واحد]", "فرد [واحد]"]
    - two: ["[شخصين]", "[شخصين]", "[فردين]"]
    - few: ["[{{ n.any }}] أشخاص", "[{{ n.any }}] أشخاص", "[{{ n.any }}] أفراد"]
    - many: "[{{ n.any }}] شخصًا"
    - other: "[{{ digits }}] شخص"
  people_nom:
    - zero: "[{{ digits }}] شخص"
    - one: "شخص [واحد]"
    - two: "[شخصان]"
    - few: ["[{{ n.any }}] أشخاص", "[{{ n.any }}] أشخاص", "[{{ n.any }}] أفراد"]
    - many: "[{{ n.any_nom }}] شخصًا"
    - other: "[{{ digits }}] شخص"
  passengers: [zero: "[{{ digits }}] راكب", one: "راكب [واحد]", two: "[راكبين]", few: "[{{ n.any }}] ركاب", many: "[{{ n.any }}] راكبًا", other: "[{{ digits }}] راكب"]
  tickets: [zero: "[{{ digits }}] تذكرة", one: "تذكرة [واحدة]", two: "[تذكرتين]", few: "[{{ n.any_feminine }}] تذاكر", many: "[{{ n.any_feminine }}] تذكرة", other: "[{{ digits }}] تذكرة"]
  tickets_nom: [zero: "[{{ digits }}] تذكرة", one: "تذكرة [واحدة]", two: "[تذكرتان]", few: "[{{ n.any_feminine }}] تذاكر", many: "[{{ digits }}] تذكرة", other: "[{{ digits }}] تذكرة"]
  minutes_nom: [zero: "[{{ digits }}] دقيقة", one: "دقيقة [واحدة]", two: "[دقيقتان]", few: "[{{ digits }}] دقائق", many: "[{{ digits }}] دقيقة", other: "[{{ digits }}] دقيقة"]
  results: [zero: "[{{ digits }}] نتيجة", one: "نتيجة [واحدة]", two: "[نتيجتين]", few: "[{{ n.any_feminine }}] نتائج", many: "[{{ digits }}] نتيجة", other: "[{{ digits }}] نتيجة"]
  options_nom: [zero: "[{{ digits }}] خيار", one: "خيار [واحد]", two: "[خياران]", few: "[{{ n.any }}] خيارات", many: "[{{ digits }}] خيارًا", other: "[{{ digits }}] خيار"]
  # As the object of a verb.
  options: [zero: "[{{ digits }}] خيار", one: "خيارًا [واحدًا]", two: "[خيارين]", few: "[{{ n.any }}] خيارات", many: "[{{ digits }}] خيارًا", other: "[{{ digits }}] خيار"]
  restaurants: [zero: "[{{ digits }}] مطعم", one: "مطعمًا [واحدًا]", two: "[مطعمين]", few: "[{{ n.any }}] مطاعم", many: "[{{ digits }}] مطعمًا", other: "[{{ digits }}] مطعم"]
  films: [zero: "[{{ digits }}] فيلم", one: "فيلمًا [واحدًا]", two: "[فيلمين]", few: "[{{ n.any }}] أفلام", many: "[{{ digits }}] فيلمًا", other: "[{{ digits }}] فيلم"]
  showings: [zero: "[{{ digits }}] عرض", one: "عرضًا [واحدًا]", two: "[عرضين]", few: "[{{ n.any }}] عروض", many: "[{{ digits }}] عرضًا", other: "[{{ digits }}] عرض"]

money:
  typed: "{{ ungrouped }}"
  default:
    - zero: "{{ digits }} ريال"
    - one: "{{ digits }} ريال"
    - two: "{{ digits }} ريال"
    - few: ["{{ digits }} ريالات", "{{ n.words }} ريالات"]
    - many: ["{{ digits }} ريالًا", "{{ digits }} ريالًا", formal: "{{ digits }} ريالًا سعوديًا", "casual, user": "{{ digits }} ريال"]
    - other: ["{{ digits }} ريال", "{{ digits }} ريال", formal: "{{ digits }} ريال سعودي", user: "{{ n.hundreds }} ريال", system: "{{ digits }} ر.س"]
  # After a preposition, or as an object.
  oblique:
    - zero: "{{ digits }} ريال"
    - one: "{{ digits }} ريال"
    - two: ريالين
    - few: "{{ n.any }} ريالات"
    - many: ["{{ digits }} ريالًا", "{{ digits }} ريالًا", user: "{{ n.words }} ريالًا", "casual, user": "{{ digits }} ريال"]
    - other: ["{{ digits }} ريال", "{{ digits }} ريال", formal: "{{ digits }} ريال سعودي", user: "{{ n.hundreds }} ريال"]
    - {=200: [200 ريال, مئتي ريال], =2000: [2000 ريال, ألفي ريال], =3000: [3000 ريال, 3 آلاف ريال, ثلاثة آلاف ريال]}
currencies:
  USD: &dollars
    default: &dollar [zero: "{{ digits }} دولار", one: "{{ digits }} دولار", two: "{{ digits }} دولار", few: "{{ digits }} دولارات", many: "{{ digits }} دولارًا", other: "{{ digits }} دولار"]
    oblique: *dollar
  $: *dollars
  EUR: &euros {default: "{{ digits }} يورو", oblique: "{{ digits }} يورو"}
  €: *euros

weekdays:
  this: [{=1: هذا الاثنين, =2: هذا الثلاثاء, =3: هذا الأربعاء, =4: هذا الخميس, =5: هذه الجمعة, =6: هذا السبت, =7: هذا الأحد}]
  coming:
    - {=1: [الاثنين القادم, الاثنين المقبل], =2: [الثلاثاء القادم, الثلاثاء المقبل], =3: [الأربعاء القادم, الأربعاء المقبل], =4: [الخميس القادم, الخميس المقبل]}
    - {=5: [الجمعة القادمة, الجمعة المقبلة], =6: [السبت القادم, السبت المقبل], =7: [الأحد القادم, الأحد المقبل]}
dates:
  default:
    - "{{ n.named }}"
    - "{{ n.named }}"
    - "يوم [{{ n.spelled }}]"
    - today: اليوم
    - tomorrow: غدًا
    - day_after: [بعد غد, بعد غد, بعد الغد]
    - this_week: ["{{ n.near }}", "يوم [{{ n.near }}]", "{{ weekday.this }}"]
    - next_week: ["{{ n.near }}", "يوم [{{ n.near }}]"]
  # As an adverb, with its preposition where it takes one.
  "on":
    - "يوم [{{ n.named }}]"
    - "في [{{ day }} {{ month }}]"
    - "بتاريخ [{{ n.named }}]"
    - "في [{{ n.spelled }}]"
    - "يوم [{{ n.spelled }}]"
    - today: [اليوم, اليوم, اليوم, user: هذا اليوم]
    - tomorrow: [غدًا, غدًا, غدًا, "يوم [غد]", "في [الغد]"]
    - day_after: [بعد غد, بعد غد, بعد الغد, user: بعد يومين]
    - this_week: ["يوم [{{ n.near }}]", "يوم [{{ n.near }}]", "{{ weekday.coming }}", "{{ weekday.this }}"]
    - next_week: ["يوم [{{ n.near }}]", "{{ n.near }}", "يوم [{{ n.near }}]"]
  # After a preposition or a noun.
  oblique:
    - "{{ n.named }}"
    - "{{ n.spelled }}"
    - "يوم [{{ n.named }}]"
    - today: [اليوم, هذا اليوم]
    - tomorrow: [الغد, "يوم [غد]"]
    - day_after: [بعد غد, بعد الغد]
    - this_week: ["يوم [{{ n.near }}]", "{{ weekday.this }}"]
    - next_week: "يوم [{{ n.near }}]"
  named:
    - "{{ day }} {{ month }}"
    - "{{ day }} {{ month }}"
    - "{{ day }} من شهر {{ month }}"
    - "{{ weekday }} {{ day }} {{ month }}"
    - formal: "{{ weekday }} الموافق {{ day }} {{ month }}"
    - this_month: "{{ day }} من هذا الشهر"
    - far: ["{{ day }} {{ month }} {{ year }}", "{{ day }}/{{ month_number }}/{{ year }}"]
  spelled:
    - "{{ day.ordinal }} من {{ month }}"
    - "{{ day.ordinal }} من {{ month }}"
    - "{{ day.ordinal }} من شهر {{ month }}"
    - this_month: ["{{ day.ordinal }} من هذا الشهر", formal: "{{ day.ordinal }} من الشهر الجاري"]
    - far: "{{ day.ordinal }} من {{ month }} {{ year }}"
  # الخميس القادم is the first Thursday to come, so a day of next week names its week.
  near:
    - this_week: ["{{ weekday }}", "{{ weekday.coming }}"]
    - next_week: ["{{ weekday }} من الأسبوع القادم", "{{ weekday }} من الأسبوع المقبل", casual: "{{ weekday }} الأسبوع القادم"]

periods:
  default:
    - =00:00: بعد منتصف الليل
    - =03:00: [فجرًا, صباحًا]
    - =06:00: [صباحًا, صباحًا, صباحًا, user: في الصباح]
    - =12:00: ظهرًا
    - =13:00: [ظهرًا, ظهرًا, بعد الظهر]
    - =15:00: [عصرًا, عصرًا, بعد الظهر]
    - =17:00: [مساءً, مساءً, عصرًا]
    - =18:00: [مساءً, مساءً, مساءً, user: في المساء]
    - =21:00: [مساءً, مساءً, ليلًا, user: في الليل]
  short: [{=00:00: ص, =12:00: م}]
times:
  default: ["{{ n.figures }}", "الساعة {{ n.figures }}", "{{ n.words }}", "الساعة {{ n.words }}"]
  # As an adverb, with its preposition where it takes one.
  at:
    - "الساعة {{ n.figures }}"
    - "الساعة {{ n.figures }}"
    - "في [الساعة {{ n.figures }}]"
    - "عند [الساعة {{ n.figures }}]"
    - "الساعة {{ n.words }}"
    - "في [الساعة {{ n.words }}]"
    - "في [{{ n.words }}]"
    - "عند [{{ n.words }}]"
    - "formal, :00": "في تمام [الساعة {{ n.words }}]"
    - ":00": ["الساعة {{ n.figures }}", "الساعة {{ n.words }}", "في [الساعة {{ n.figures }}]"]
  figures:
    - "{{ hour12 }}:{{ mm }} {{ period }}"
    - off_hour: ["{{ hour12 }}:{{ mm }} {{ period }}", "{{ hour12 }}:{{ mm }} {{ period }}"]
    - "{{ hour12 }}:{{ mm }} {{ period.short }}"
    - ":00": ["{{ hour12 }} {{ period }}", "{{ hour12 }} {{ period }}"]
    - user:
        - "{{ hour12 }}:{{ mm }}"
        - pm: "{{ hh }}:{{ mm }}"
        - ":00": "{{ hour12 }}"
        - "casual, :15": "{{ hour12 }} وربع {{ period }}"
        - "casual, :30": "{{ hour12 }} ونصف {{ period }}"
  # Only for the times that have a spoken name.
  words:
    - ":00": ["{{ hour12.oclock }} {{ period }}", "{{ hour12.oclock }} {{ period }}", user: "{{ hour12.oclock }}"]
    - ":05": "{{ hour12.oclock }} وخمس دقائق {{ period }}"
    - ":10": "{{ hour12.oclock }} وعشر دقائق {{ period }}"
    - ":15": ["{{ hour12.oclock }} والربع {{ period }}", "{{ hour12.oclock }} والربع {{ period }}", user: "{{ hour12.oclock }} والربع"]
    - ":20": "{{ hour12.oclock }} والثلث {{ period }}"
    - ":30": ["{{ hour12.oclock }} والنصف {{ period }}", "{{ hour12.oclock }} والنصف {{ period }}", user: "{{ hour12.oclock }} والنصف"]
    - ":45": ["{{ next_hour12.oclock }} إلا ربعًا {{ period }}", "{{ next_hour12.oclock }} إلا الربع {{ period }}", user: "{{ next_hour12.oclock }} إلا ربعًا"]
    - =11:45: الثانية عشرة إلا ربعًا قبل الظهر

typing:
  no_full_stop: 0.85
  no_marks: 0.8
  abbreviates: 0.7
  slips: 0.03
  # The hamza on an alef, the dots of a final taa, and the marks of tanwin, doubling and vowels.
  letters: {أ: ا, إ: ا, آ: ا, ة: ه, "\u064B": "", "\u064C": "", "\u064D": "", "\u064E": "", "\u064F": "", "\u0650": "", "\u0651": ""}
  abbreviations:
    السلام عليكم: [السلام عليكم, سلام عليكم]
    حسنًا: [حسنًا, حسنًا, اوك, طيب]
    نعم: [نعم, نعم, نعم, ايوه]
    جزاك الله خيرًا: جزاك الله خير
    مع السلامة: [مع السلامة, سلام]
    لو سمحت: لوسمحت
    ما هو: ماهو
    ما هي: ماهي
    لا يهم: لايهم
    لا بأس: لابأس
    لا يوجد: لايوجد
    لا داعي: لاداعي
    هل يمكن: ممكن
    إذن: إذا
    شيء: شي
    شيئًا: [شيئًا, شي]
    فقط: [فقط, بس]
    ثانٍ: ثاني
    غالٍ: غالي
