# Patterns that show what one sentence of an assistant does, by language. They are model-written, and ignore case.
# The labeller always chooses some acts, even for a sentence unlike any that it has learned from. So the customer
# acts on a request, a confirmation or an offer only if a sentence of that kind supports it.
en:
  # The sentence asks for something, although it has no question mark.
  asks: '\b(please|kindly|let me know|tell me|(i|we)(''ll| will| just| also| still| first)* (need|require)|(once|if|when) you confirm)\b|^(just )?(confirm|reply|provide|enter)\b'
  # It is as polite as a request, but wants no answer.
  advises: '\b(wait|hold|moment|note|keep|allow|contact|try again|feel free|make sure|ensure|remember|be (aware|ready|advised|patient)|bear with|stand by|let me know if)\b'
  # A yes cannot answer it.
  open: '(^|[,:] |\b(and|but|so|or) )(why|what|which|how|when|where|who|whom)\b|\b(provide|give me|share|tell me|enter|specify|clarify|choose|select|(may|can|could) i (have|get|ask)|do you (have|know)|(need|require) (your|an?|some|more|the following|to know|to verify)|let me know (the|your|why|what|which|how|when|where|who))\b'
  # It asks for a yes to a change.
  confirms: '\b(proceed|go ahead|confirm|your confirmation|are you sure|(shall|should) i|may i (book|place|send|cancel|do)|(do|book) (it|that|this|so)|yes ?(/|or) ?.?no|(reply|say|type|respond|answer)( with)? .?yes|(is|are|looks?)( all)? (correct|right|accurate))\b|\b(correct|correctly|right|ok|okay|good|accurate|in order)\?'
  # It may ask for a value as well as for a yes.
  verifies: '\b(confirm|verify|check) (your|the)\b'
  # It proposes something, which may be the customer's request or anything else.
  proposes: '\b(would you (still |also )?(like|prefer)|do you (still |also )?(want|need|wish))\b'
  offers_more: '\b((anything|something) (else|further|more)|else (i|we) can|(further|more|additional) (help|assistance|questions)|any other|any questions)\b'
  hands_over: '\b((transfer|connect|pass|put) you|(human|live) (agent|representative)|(speak|talk) (to|with))\b'
  refuses: '\b(can ?not|can''t|could(n''t| not)|won''t be able|unable|unfortunately|insufficient|ineligible|unavailable|failed|(not|no longer|\w+n''t)( currently)? (able|possible|eligible|allowed|available|permitted|found|sufficient)|(not|\w+n''t)( have)? (enough|sufficient)|out of stock|sold out|no (results|matches|matching))\b'
  succeeds: '\b(successfully|(has|have) been (\w+ed|sent|made))\b'
  # Optional. A phrase for something that belongs to another person.
  of_others: '((?-i: [A-Z])\w+''s|\b\w{6,}''s|\b(his|her|their))( \w+){1,2}'
  # These words say nothing about a slot or a task.
  function_words: a an the i i'd i'm me my you your you'd it it's is are be do to of for in on at and or that this what what's which how can could would will should may like want need have please give tell get one so
ar:
  asks: 'يرجى|رجاء|أرجو|فضلك|سمحت|أحتاج|نحتاج|أخبر(ني|يني)|زود(ني|يني)'
  advises: 'انتظ|لحظة|ملاحظة|العلم|تتردد|التواصل|المحاولة'
  open: '(^|[،:] )و?(ما|ماذا|متى|أين|كم|كيف|لماذا|أي|لمن|بأي|من هو|(إلى|من|في|على|عن) (أين|أي|من))\b|تزويد|تقديم|إدخال|تحديد|إعطائي|إخباري|[أت]خبر(ني|يني)|زود(ني|يني)|[أن]حتاج إلى'
  confirms: 'تأكيد|[أتن]ؤكد|متأكد|المتابعة|[أن]تابع|توافق|موافق|صحيح|نعم ?(/|أو|أم) ?لا'
  verifies: 'تأكيد (رقم|عنوان|اسم|بريد|البريد)'
  proposes: 'هل ت(ريد|رغب|ود|فضل|حب)|أت(ريد|ود)'
  offers_more: '(شيء|شيئًا|شيئا|أمر|خدمة|مساعدة|استفسار|استفسارات|أسئلة|طلب) (آخر|أخرى|إضافية)'
  hands_over: 'موظف|خدمة العملاء|أحوّ?لك|تحويلك'
  refuses: 'للأسف|لا يمكن|لا أستطيع|تعذّ?ر|لم أتمكن|غير (ممكن|متاح|متوفر|كاف|مؤهل)'
  succeeds: 'بنجاح|\bتمت? '
  function_words: أنا أنت هل ما ماذا أي من في على إلى عن أن أو و هو هي هذا هذه لي لك أريد أود أرغب أحتاج تريد تريدين ترغب تود يمكن يمكنك ممكن فضلك يرجى لو سمحت
es:
  asks: '\b(por favor|necesit(o|amos|aré|aría)|d[ií](me|game)|(ind[ií](c|qu)|facil[ií]t|proporci[oó]n)[ae]me|confirm[ae]|conf[ií]rm[ae]me|respond[ae]|av[ií]s[ae]me)\b'
  advises: '\b(esper[ae]|momento|ten(ga)? en cuenta|recuerd[ae]|no dudes?|contact[ae]|int[eé]nt[ae]lo|av[ií]s[ae]me)\b'
  open: '\b(qué|cuál(es)?|cómo|cuándo|a?dónde|quién(es)?|cuánt[oa]s?|proporci[oó]n\w+|facil[ií]t\w+|ind[ií](c|qu)\w+|d[ií](me|game)|d(ecir|ar)me|me (dices?|das?)|especifi\w+|necesit\w+ (tu|su|que me|saber|algun\w+|est[oa]s|l[oa]s siguientes|verificar))\b'
  confirms: '\b(conf[ií]rm\w+|proced\w+|contin[uú]\w+|adelante|estás? segur[oa]|de acuerdo|sí ?(/|o) ?.?no|correct[oa]s?)\b|\b(bien|así|verdad|vale)\?'
  verifies: '\b(confirm|verifi|comprueb)\w+ (tu|su|el|la)\b'
  proposes: '\b(quieres?|deseas?|(te|le) gustaría|prefieres?)\b'
  offers_more: '\b(algo más|otra (cosa|pregunta|consulta)|más (ayuda|preguntas)|qué más)\b'
  hands_over: '\b(agente|operador|representante|persona del equipo)\b'
  refuses: '\b(lamentablemente|desafortunadamente|por desgracia|no (se |le |te |he |hemos )?(puedo|podemos|puede|podido|pude|es posible|está disponible|hay suficientes?)|insuficientes?|agotad[oa]s?)\b'
  succeeds: '\b(con éxito|exitosamente|ha (sido|quedado) \w+[ai]d[oa])\b'
  function_words: un una el la los las yo me mi te tu su le se lo es son de del a al para por en con y o que qué cuál cómo puedo puede puedes podría quiero quieres quiere desea quisiera gustaría necesito favor dime dígame
id:
  asks: '\b(mohon|tolong|silakan|harap|minta|sebutkan|beri ?tahu|(saya|aku|kami)( masih)? (mem(er|but)\w+|perlu|butuh))\b'
  advises: '\b(tunggu|menunggu|sebentar|maaf|diperhatikan|hubungi|coba lagi|jangan ragu)\b'
  open: '\b(berapa|kapan|mana|siapa|bagaimana|mengapa|kenapa|berikan|memberikan|sebutkan|informasikan|beri ?tahu|masukkan|minta|(saya|aku|kami)( masih)? (mem(er|but)\w+|perlu|butuh))\b|\bapa( ya| saja| yang .*)?\?|^apa (nama|nomor|alamat)'
  confirms: '\b((meng)?konfirmasi\w*|(di|me)?lanjut(kan)?|(di)?proses|benar|betul|sesuai|yakin|setuju|ya ?(/|atau) ?tidak)\b'
  verifies: '\b(konfirmasi\w*|verifikasi) (nomor|alamat|nama|email)'
  proposes: '\b(ingin|mau|berkenan|berminat)\b'
  offers_more: '\b(ada lagi|(hal|bantuan|keperluan|pertanyaan|yang) lain(nya)?|lebih lanjut)\b'
  hands_over: '\b(petugas|agen|staf|layanan pelanggan)\b'
  refuses: '\b(sayangnya|sayang sekali|(tidak|belum|nggak) (bisa|dapat|berhasil|tersedia|cukup|mencukupi|ditemukan)|gagal|habis)\b'
  succeeds: '\b((sudah|telah) (berhasil|di\w+)|berhasil di\w+)\b'
  function_words: saya aku anda kamu bapak ibu kak kakak yang untuk di ke dari dan atau ini itu apa apakah bisa dapat boleh mau ingin perlu butuh tolong mohon ya dong
pl:
  asks: '\b((po)?proszę|podaj|potwierdź|powiedz|napisz|daj znać|potrzeb(uję|ujemy|n[aey]))\b'
  advises: '\b((po|za)?czeka\w+|chwil\w+|pamięta\w+|s?kontakt\w*|spróbow\w+|proszę bardzo|da[jć] znać)\b'
  open: '\b(jak(i|a|ie|ą|iej|im|iego)|któr\w+|kiedy|gdzie|skąd|dokąd|ile|ilu|kto|komu|kogo|dlaczego|poda(j|ć|sz|nie)|poproszę|potrzebuj(ę|emy))\b'
  confirms: '\b((po|za)twierd\w+|kontynuow\w+|zgadza\w*|na pewno|poprawn\w+|prawidłow\w+|czy mam|tak ?(/|lub|czy) ?.?nie)\b|\b(tak|dobrze|w porządku)\?'
  verifies: '\bpotwierd\w+ (swój|swoje|numer|adres)'
  proposes: '\b(chce(sz)?|chciał\w+|życzy\w*|woli(sz)?)\b'
  offers_more: '\b((coś|czymś) jeszcze|jeszcze (coś|w czymś|jakoś)|(inne|dodatkowe|jakieś) pytania)\b'
  hands_over: '\b(konsultant\w*|pracownik\w*|przełącz\w+)\b'
  refuses: '\b(niestety|nie (mogę|możemy|można|udało|da się|jest (to )?możliw\w+)|niemożliw\w+|niedostępn\w+|niewystarczając\w+)\b'
  succeeds: '\b(pomyślnie|został[aoy]? \w+(n[aey]|t[aey]))\b'
  function_words: ja mi mnie ci pan pani się to jest na w z do dla o i a lub że czy jaki jaka jakie mogę może możesz można chcę chce chcesz chciałbym chciałabym potrzebuję proszę poproszę
ru:
  asks: '\b(пожалуйста|(назови|укажи|подскажи|скажи|сообщи|уточни|напиши|подтверди|предоставь|введи|ответь)(те)?|(мне|нам)( \w+)? (нуж\w+|понадоб\w+|(по)?требу\w+|необходим\w*)|осталось уточнить|дай(те)? знать)\b'
  advises: '\b(подожди(те)?|минут\w*|обрати(те|тесь|сь)?|обращай\w+|учти(те)?|попробуй(те)?|ожидай(те)?|дай(те)? знать)\b|^(всегда )?пожалуйста\W*$'
  open: '\b(как(ой|ая|ое|ие|ую|ого|ом|ому|им)|когда|где|куда|откуда|сколько|скольких|кто|кому|почему|(назов|укаж|указа|подскаж|подсказа|сообщ|предостав|введ)\w+|уточни(те|ть)|(мне|нам)( \w+)? (нуж\w+|понадоб\w+|(по)?требу\w+))\b|^(что|как) '
  confirms: '\b(подтвер\w+|продолж\w+|оформля\w+|уверены?|согласны?|верн[оы]|правильно|всё так|да ?(/|или) ?.?нет)\b'
  verifies: '\b(подтверди|проверь)(те)?,? (пожалуйста, )?(ваш|свой|тво|номер|адрес)'
  proposes: '\b(хотите|хочешь|хотели бы|желаете|помочь)\b'
  offers_more: '\b((что|чем)-(нибудь|то|либо) ещ[её]|ещ[её] ((что|чем|какая)-(нибудь|то)|вопросы)|(другие|дополнительные|возникнут) вопросы)\b'
  hands_over: '\b(оператор\w*|специалист\w*|сотрудник\w*)\b'
  refuses: '\b(к сожалению|увы|не (могу|можем|может быть|удалось|получится|получилось|хватает)|невозможн\w+|нельзя|недостаточно|недоступ\w+|нет в наличии)\b'
  succeeds: '\b(успешно|готово|выполнен[ао]?)\b'
  function_words: я мне меня вы вам вас ты тебе ваш твой это в на с из для по к о и а или что бы ли не какой какая какое как могу можно можете хочу хотите хочешь хотел хотела нужно надо пожалуйста подскажите
sw:
  asks: '\b(tafadhali|naomba|(na|nina|nita)hitaji|nipe|nipatie|niambie|nitajie|nijulishe|nisaidie|thibitisha)\b'
  advises: '\b(subiri|kumbuka|wasiliana|jaribu tena|usisite|radhi|samahani)\b'
  open: '\b(gani|nini|lini|wapi|nani|ipi|upi|\w*ngapi|\w*(nipe|nipa|nipatie|nipatia|niambie|niambia|nitajie|nitajia)|toa|kutoa|(na|nina|nita)hitaji|naomba (anwani|namba\w*|jina))\b'
  confirms: '\b(\w*thibitish\w+|(ku|ni|tu)?endele[ae]|sahihi|uhakika|unakubali|ndi(y)?o ?(/|au) ?.?hapana)\b|\b(sawa|hivyo|sivyo|kweli)\?'
  verifies: 'thibitish\w+ (namba\w*|anwani|jina|barua)'
  proposes: '\b(unataka|ungependa|ungetaka|unapenda|unahitaji)\b'
  offers_more: '\b((kitu|jambo|ombi|swali|msaada|maswali) \w+[ie]ngine|(lolote|chochote|msaada) zaidi)\b'
  hands_over: '\b(mhudumu|wakala|mfanyakazi|\w*kuunganish\w+)\b'
  refuses: '\b(bahati mbaya|siwezi|sitaweza|sikuweza|hatuwezi|ha\w+wez(i|ekani)|ha\w+toshi|ha\w+patikani|\w+meshindwa|imeshindikana)\b'
  succeeds: '\b(kwa mafanikio|\w+me(fanikiwa|kamilika))\b'
  function_words: mimi wewe je ni na ya wa la za cha kwa katika au kwamba ili yako lako gani nini nataka ningependa nahitaji naomba unataka ungependa naweza unaweza tafadhali
tr:
  asks: '\b(lütfen|ihtiyacım|gerek(iyor|li)|rica ed\w+|(belirt|paylaş|yaz|söyle|onayla)y?[iı]n(iz|ız)?)\b'
  advises: '\b(bekle\w+|unutma\w+|iletişim\w*|tekrar dene\w+|çekinme\w+)\b|^rica ederim'
  open: '\b(ne|nedir|neden|hangi\w*|kaç\w*|nere\w+|kim(e|in|i)?|nasıl|belirt\w+|paylaş\w+|söyle\w+|(al|öğren)[ae]bilir|verebilir|ihtiyacım|gerek(iyor|li))\b'
  confirms: '\b(onay\w*|teyit|devam ede\w+|emin mi\w+|doğru( mu\w*)?|uygun mu\w*|tamam mı\w*|değil mi|evet ?(/|veya) ?.?hayır)\b'
  verifies: '\w+n[ıiuü]z[ıiuü] (onayla|doğrula|teyit)'
  proposes: '\b(ister mi\w+|istiyor mu\w+|dilerseniz)\b'
  offers_more: '\bbaşka (bir )?(şey|konu|işlem|arzu|soru|iste)\w*'
  hands_over: '\b(temsilci\w*|yetkili\w*|operatör\w*)\b'
  refuses: '\b(maalesef|ne yazık ki|mümkün değil|yetersiz|\w+[ae]m[ıi]yor\w*|(bul|yap|tamamlay|gerçekleştir)(ama|eme)(dım|dim|z)|stokta yok)\b'
  succeeds: '\b(başarıyla|tamamlandı|gerçekleşti\w*)\b'
  function_words: ben bana benim siz size sizin sen bir bu için ile ve veya de da mi mı mu misiniz mısınız ne nedir hangi istiyorum ister istiyorsunuz lütfen lazım acaba
vi:
  asks: '\b(vui lòng|hãy|làm ơn|giúp (tôi|em|mình)|cho (tôi|em|mình) (biết|xin)|(tôi|em|mình) cần)\b'
  advises: '\b(đợi|chờ|lưu ý|liên hệ|thử lại|thông cảm)\b'
  open: '\b(nào|gì|đâu|mấy|bao nhiêu|bao giờ|ai|tại sao|cung cấp|cho (tôi|em|mình) (biết|xin)|(tôi|em|mình) cần)\b'
  confirms: '\b(xác nhận|tiếp tục|tiến hành|đồng ý|chắc chắn|chính xác|(đúng|phải) (không|chứ|chưa))\b'
  verifies: '\bxác (nhận|minh) (lại )?(địa chỉ|số|mã|tên|email)'
  proposes: '\bcó (muốn|cần)\b'
  offers_more: '\b(gì (thêm|khác|nữa)|thêm gì|còn cần gì|(câu hỏi|yêu cầu) (nào )?khác)\b'
  hands_over: '\b(nhân viên|tổng đài viên)\b'
  refuses: '\b(rất tiếc|tiếc là|không (thể|đủ|thành công|tìm thấy)|hết hàng|thất bại)\b'
  succeeds: '\b(đã .*(thành công|xong)|hoàn tất)\b'
  function_words: tôi em mình anh chị bạn là của cho với và ở có không gì nào muốn cần giúp được vui lòng xin ạ nhé một
zh:
  asks: '请|麻烦[您你]|我(们)?(还)?需要|告诉我|跟我说'
  advises: '稍等|稍候|稍后|注意|留意|联系|放心|随时|谅解|请求|申请'
  open: '什么|哪|几|多少|谁|怎么|提供|告诉我|跟我说|告知|输入|选择|我(们)?(还)?需要'
  confirms: '确认|确定|继续|正确|无误|没错|(对|是|可以|行|好|没问题)[吗吧]|对不对'
  verifies: '(确认|核实)(一下)?[您你]的'
  proposes: '是否(需要|想|要)|要不要|(想|要).*吗'
  offers_more: '还有(什么|其他|别的)|(其他|别的)的?(问题|需要|帮助)'
  hands_over: '人工|转接|客服'
  refuses: '无法|不能|没能|未能|不足|不够|失败|遗憾|缺货|售罄'
  succeeds: '成功|已(经)?(为[您你]|完成)'
  function_words: 我 你 您 的 了 吗 呢 吧 是 请 请问 想 要 需要 可以 能 帮 帮我 给 一下 一个 什么 麻烦
