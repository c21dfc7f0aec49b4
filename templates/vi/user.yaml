# Vietnamese: what the user says with any service.
#
# A task's `default` form is a bare verb phrase with no subject and no final particle, such as "đặt bàn".
# It fits "Tôi muốn ...", "Bạn giúp tôi ..." and "Bạn có muốn ... không?". The other forms are optional:
# `thing` is a noun phrase for what is wanted; `want` fits only "Tôi muốn ..."; `do` is a request that
# already holds its "for me" ("đặt giúp tôi một bàn"); `that` points to what was just found.
language: vi

words:
  me: [anh_em: [user: anh, system: em], chi_em: [user: chị, system: em], toi_ban: tôi]
  you: [anh_em: [user: em, system: anh], chi_em: [user: em, system: chị], toi_ban: bạn]
  # Final particles: of a request, of a statement, of an open question, and after a question's không.
  nhe: [nhé, nhé, nha, "nhé {{ you }}", "nha {{ you }}", "{{ you }} nhé"]
  end: ["", "", "", "", nhé, nha, "{{ you }}", "{{ you }} ạ"]
  wh: ["", "", vậy, thế, nhỉ, "{{ you }}", "vậy {{ you }}", "thế {{ you }}"]
  yn: ["", "", "", nhỉ, "{{ you }}", "{{ you }}", toi_ban: ạ]
  want: [muốn, muốn, muốn, cần, cần, đang muốn, đang cần, đang định, đang tính]
  help: [giúp, giúp, giúp, hỗ trợ]
  for_me: ["giúp {{ me }}", "giúp {{ me }}", "giùm {{ me }}", "hộ {{ me }}", "cho {{ me }}"]
  so: [vậy, thế]
  "yes": [ừ, ừ, ừm, ok, toi_ban: [vâng, vâng, vâng], kin: [ừ em, ok em]]
  "no": [không, không, "không {{ you }}", à không, "không {{ you }} ơi"]
  no_more: [không, không, thôi, "không {{ you }}", hết rồi]
  ok: [ok, được, được rồi, ừ, tốt, được đấy, "ok {{ you }}", toi_ban: vâng]
  good: [ổn, được, hay, hợp lý, ok]
  really: [đấy, đó]
  thanks: [cảm ơn, "cảm ơn {{ you }}", "cảm ơn {{ you }}", "cảm ơn {{ you }} nhé", "cảm ơn {{ you }} nha", "cảm ơn {{ you }} nhiều", "{{ me }} cảm ơn", "cảm ơn nhiều nhé", toi_ban: [xin cảm ơn, cảm ơn bạn rất nhiều]]
  option: [lựa chọn, lựa chọn, gợi ý, phương án]

user:
  greeting: ["Chào {{ you }}.", "Chào {{ you }}!", Xin chào., A lô., "A lô {{ you }} ơi.", "Chào {{ you }} nha.", kin: "{{ me }} chào em.", toi_ban: [Xin chào!, Xin chào bạn.]]

  intent:
    - "{{ me }} {{ want }} {{ task }}."
    - "{{ me }} {{ want }} {{ task }}."
    - "{{ me }} {{ want }} {{ task }}, {{ you }} {{ help }} {{ me }} nhé."
    - "{{ me }} {{ want }} {{ task }}, {{ you }} giúp được không?"
    - "{{ me }} {{ want }} {{ task }}. {{ you }} xem giúp {{ me }} với."
    - "{{ you }} ơi, {{ me }} {{ want }} {{ task }}."
    - "{{ you }} {{ help }} {{ me }} {{ task }} nhé."
    - "{{ you }} {{ help }} {{ me }} {{ task }} được không?"
    - "{{ you }} có thể giúp {{ me }} {{ task }} không?"
    - "{{ you }} ơi, giúp {{ me }} {{ task }} với."
    - "Giúp {{ me }} {{ task }} {{ nhe }}."
    - "Nhờ {{ you }} {{ task }} nhé."
    - "Phiền {{ you }} giúp {{ me }} {{ task }}."
    - "{{ me }} muốn nhờ {{ you }} {{ task }}."
    - "{{ me }} có nhu cầu {{ task }}."
    - "Chẳng là {{ me }} đang cần {{ task }}."
    - "{{ me }} muốn {{ task }} thì làm thế nào {{ yn }}?"
    - "Bên {{ you }} có hỗ trợ {{ task }} không?"
    - "{{ task }} giúp {{ me }} với."
    - "{{ me }} {{ want }} {{ task.want }}."
    - "{{ me }} {{ want }} {{ task.want }}, {{ you }} xem giúp {{ me }} nhé."
    - "{{ task.do }} {{ nhe }}."
    - "{{ task.do }} với."
    - "{{ you }} {{ task.do }} nhé."
    - "{{ you }} {{ task.do }} được không?"
    - "{{ you }} ơi, {{ task.do }} với."
    - "Nhờ {{ you }} {{ task.do }}."
    - search:
        - "{{ me }} đang tìm {{ task.thing }}."
        - "{{ you }} ơi, {{ me }} cần tìm {{ task.thing }}."
        - "{{ me }} đang kiếm {{ task.thing }}, {{ you }} xem giúp {{ me }} nhé."
        - "Tìm {{ for_me }} {{ task.thing }} {{ nhe }}."
    - transaction: ["{{ me }} cần {{ task.thing }}.", "{{ you }} ơi, {{ me }} đang cần {{ task.thing }}.", "Cho {{ me }} {{ task }} {{ nhe }}.", "{{ me }} {{ task }} được không {{ yn }}?", "{{ you }} ơi, cho {{ me }} {{ task }}."]
    - toi_ban: ["Vui lòng giúp tôi {{ task }}.", "Bạn vui lòng {{ task.do }}.", "Làm ơn {{ task.do }}.", "Hãy giúp tôi {{ task }}.", "Không biết bạn có thể giúp tôi {{ task }} được không?"]
    - kin: ["{{ task.do }} đi em.", "{{ me }} nhờ chút, {{ me }} {{ want }} {{ task }}."]
  next_intent:
    - "{{ me }} cũng muốn {{ task }}."
    - "{{ me }} còn cần {{ task }} nữa."
    - "{{ me }} cũng đang định {{ task.want }}."
    - search: "{{ me }} cũng đang tìm {{ task.thing }}."
    - transaction: "{{ me }} cũng đang cần {{ task.thing }}."
    - "Giờ {{ me }} muốn {{ task }}."
    - "Bây giờ {{ you }} giúp {{ me }} {{ task }} nhé."
    - "Giờ {{ you }} {{ task.do }} nhé."
    - "Tiếp theo, {{ me }} cần {{ task }}."
    - "Ngoài ra {{ me }} còn muốn {{ task }}."
    - "Tiện thể {{ you }} giúp {{ me }} {{ task }} luôn nhé."
    - "Tiện đây {{ me }} muốn {{ task }} luôn."
    - "Sẵn tiện {{ task.do }} luôn {{ nhe }}."
    - "Nhân tiện, {{ you }} {{ task.do }} được không?"
    - "À, {{ me }} còn muốn {{ task }} nữa."
    - "À mà {{ you }} {{ task.do }} luôn nhé."
    - "Còn một việc nữa, {{ me }} {{ want }} {{ task }}."
    - "Suýt quên, {{ me }} cần {{ task }}."
    - "Nhờ {{ you }} thêm việc này: {{ me }} muốn {{ task }}."
    - "{{ you }} {{ help }} {{ me }} {{ task }} nữa được không?"
  follow_intent:
    - "{{ me }} muốn {{ task.that }}."
    - "{{ so }} {{ you }} giúp {{ me }} {{ task.that }} nhé."
    - "Giờ {{ me }} muốn {{ task.that }}."
    - transaction: ["Cho {{ me }} {{ task.that }} luôn {{ nhe }}.", "{{ me }} {{ task.that }} luôn được không {{ yn }}?"]
    - "Nhờ {{ you }} {{ task.that }} luôn nhé."
    - "{{ you }} {{ task.do }} luôn nhé."
    - "{{ task.do }} luôn đi."
    - "{{ you }} {{ task.do }} được không?"
    - "{{ me }} muốn {{ task }} luôn."
    - "{{ so }} giúp {{ me }} {{ task }} {{ nhe }}."
    - "Giờ {{ me }} cần {{ task }}."
    - "{{ you }} {{ help }} {{ me }} {{ task }} luôn được không?"
    - "{{ so }} thì {{ task }} luôn đi {{ you }}."
    - "Phiền {{ you }} giúp {{ me }} {{ task }} luôn."
  retry:
    - "{{ so }} {{ you }} thử {{ task }} xem."
    - "Nếu vậy thì {{ me }} muốn {{ task }}."
    - "{{ so }} {{ you }} thử {{ task }} được không?"
    - "Thử lại nhé, {{ me }} muốn {{ task }}."
    - "Tiếc quá. {{ so }} {{ you }} giúp {{ me }} {{ task }} nhé."
    - "{{ so }} à? {{ you }} thử {{ task.do }} xem sao."
    - "{{ you }} thử lại giúp {{ me }} nhé. {{ sentences }}"
    - "Thử lại lần nữa xem sao. {{ sentences }}"

  answer:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "À, {{ details }} {{ end }}."
    - "{{ details }} {{ end }}."
    - "{{ details }} {{ nhe }}."
  instead:
    - "{{ so }} {{ details }} thì sao {{ yn }}?"
    - "Còn {{ details }} thì sao?"
    - "Thế còn {{ details }} thì thế nào?"
    - "Hay là {{ details }} đi."
    - "{{ so }} à. {{ sentences }}"
    - "Để {{ me }} đổi lại. {{ sentences }}"
    - search: ["{{ so }} có {{ option }} nào {{ details }} không?"]
    - transaction: ["{{ so }} {{ details }} có được không {{ yn }}?", "Nếu {{ details }} thì được không?"]
  amend:
    - "{{ no }}, {{ details }} {{ nhe }}."
    - "{{ no }}, {{ details }} cơ."
    - "{{ no }}, {{ details }} mới đúng."
    - "Không phải, {{ details }} chứ."
    - "Không, phải là {{ details }} {{ end }}."
    - "Chưa đúng, {{ you }} sửa lại là {{ details }} nhé."
    - "{{ no }}, đổi lại là {{ details }} giúp {{ me }} nhé."
    - "Không, ý {{ me }} là {{ details }}."
    - "Khoan, không phải. {{ details }} thì hơn."
    - "À không, {{ details }} thì tiện hơn."
    - "Không được rồi, {{ details }} được không {{ yn }}?"
    - "Không, {{ me }} nghĩ lại rồi, {{ details }} đi."
    - "{{ no }}. {{ sentences }}"
    - "Không phải. {{ sentences }}"
    - "Không, vậy không ổn. {{ sentences }}"
    - "Chưa được {{ you }} ơi. {{ sentences }}"
    - "Không được rồi. {{ sentences }}"
    - "Không, {{ me }} đổi ý rồi. {{ sentences }}"
    - "Không, cho {{ me }} sửa lại một chút. {{ sentences }}"
    - "Không, khoan đã. {{ sentences }}"
    - "À không, {{ you }} sửa lại giúp {{ me }}. {{ sentences }}"
    - "Ấy không, đợi chút. {{ sentences }}"
    - "Không, như vậy chưa được. {{ sentences }}"
    - "Không, {{ me }} muốn đổi một chút. {{ sentences }}"
    - toi_ban: ["Xin lỗi, như vậy không được. {{ sentences }}", "Không, bạn vui lòng sửa lại. {{ sentences }}"]
  change:
    - "Có {{ option }} nào khác {{ details }} không {{ yn }}?"
    - "Còn {{ option }} nào khác {{ details }} không?"
    - "{{ you }} tìm {{ for_me }} {{ option }} khác {{ details }} nhé."
    - "Cho {{ me }} xem {{ option }} khác {{ details }} đi."
    - "{{ me }} muốn xem thêm {{ option }} khác {{ details }}."
    - "Thử tìm {{ option }} khác {{ details }} xem sao."
    - "{{ me }} nghĩ lại rồi, tìm {{ option }} khác {{ details }} {{ nhe }}."
    - "Còn {{ option }} nào khác không? {{ sentences }}"
    - "{{ you }} tìm {{ option }} khác được không? {{ sentences }}"
    - "{{ you }} tìm lại {{ for_me }} nhé. {{ sentences }}"
    - "{{ me }} muốn tham khảo thêm. {{ sentences }}"
    - "Đổi {{ option }} khác đi. {{ sentences }}"
    - "{{ me }} đổi ý rồi, tìm lại {{ nhe }}. {{ sentences }}"
    - "Xem thử {{ option }} khác nhé. {{ sentences }}"
    - "Cho {{ me }} đổi tiêu chí rồi tìm lại. {{ sentences }}"
    - "Có gì khác nữa không {{ yn }}? {{ sentences }}"
    - "{{ sentences }} Có {{ option }} nào khác không {{ yn }}?"
    - "{{ sentences }} {{ you }} xem còn gì khác không?"
    - "{{ sentences }} {{ you }} tìm lại {{ for_me }} được không?"
    - "{{ sentences }} Gợi ý thêm cho {{ me }} đi."
    - "{{ sentences }} Thử tìm lại xem sao."
  alternatives:
    - "Còn {{ option }} nào khác không {{ yn }}?"
    - "Có {{ option }} nào khác không {{ yn }}?"
    - "{{ you }} còn {{ option }} nào nữa không?"
    - "Cho {{ me }} xem {{ option }} khác {{ nhe }}."
    - "Tìm {{ for_me }} {{ option }} khác đi."
    - "{{ you }} tìm thêm {{ for_me }} được không?"
    - "{{ you }} gợi ý thêm cho {{ me }} với."
    - "{{ you }} giới thiệu thêm đi."
    - "{{ me }} muốn xem thêm {{ option }} khác."
    - "{{ me }} muốn tham khảo thêm."
    - "Để {{ me }} xem thêm đã, còn gì nữa không?"
    - "Còn gì khác không {{ yn }}?"
    - "Còn nữa không {{ yn }}?"
    - "Ngoài ra còn gì nữa {{ wh }}?"
    - "Ngoài ra còn {{ option }} nào không?"
    - "Còn những lựa chọn nào nữa {{ wh }}?"
    - "{{ you }} thử tìm tiếp xem."
    - "Xem tiếp {{ option }} khác đi {{ you }}."
    - "Có {{ option }} nào tương tự không {{ yn }}?"
    - "{{ me }} còn phân vân, có {{ option }} nào nữa không?"
    - "Cho {{ me }} thêm {{ option }} để so sánh {{ nhe }}."
    - "Đổi {{ option }} khác được không {{ yn }}?"
    - "{{ you }} xem thử còn kết quả nào khác không."
    - toi_ban: [Vui lòng cho tôi một lựa chọn khác., "Bạn có thể đề xuất phương án khác không?"]
  decline:
    - "Không, {{ me }} không thích lắm."
    - "Thôi, {{ me }} không ưng."
    - "Không hợp với {{ me }} rồi."
    - "{{ no }}, chưa đúng ý {{ me }}."
    - "{{ me }} thấy không ổn lắm."
    - Nghe không hấp dẫn lắm.
    - "Chắc là không {{ you }} ạ."
    - "Thôi, {{ me }} không chọn cái này đâu."
    - "Không đúng kiểu {{ me }} thích."

  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ me }} hỏi chút nhé. {{ sentences }}"
    # Without về, a yes/no label would order the thing itself: "cho tôi xin chỗ ngồi ngoài trời".
    - "Cho {{ me }} xin thông tin về {{ labels }} {{ nhe }}."
    - "{{ you }} cho {{ me }} hỏi về {{ labels }} được không?"
    - "{{ me }} muốn hỏi về {{ labels }}."
    - "Cho {{ me }} hỏi về {{ labels }} với."
  select:
    - "Nghe {{ good }} {{ really }}."
    - "Nghe có vẻ {{ good }}."
    - "Nghe cũng {{ good }} {{ really }}."
    - "{{ me }} thấy {{ good }} {{ really }}."
    - "{{ ok }}, {{ me }} thấy ưng rồi."
    - "{{ ok }}, {{ me }} chọn luôn."
    - "{{ ok }}, chốt vậy đi."
    - "{{ ok }}, hợp ý {{ me }} rồi."
    - "{{ ok }}, cứ thế đi."
    - "{{ so }} là ổn rồi."
    - "{{ so }} thì tốt quá."
    - "Được đấy {{ you }}."
    - "Được đó, {{ me }} thích."
    - "Ổn đó {{ you }}."
    - "Đúng ý {{ me }} rồi."
    - "Đúng cái {{ me }} cần rồi."
    - "Lựa chọn này {{ good }} {{ really }}."
    - "Gợi ý hay đấy, {{ me }} chọn luôn."
    - "{{ me }} ưng lựa chọn này."
    - "{{ me }} theo gợi ý của {{ you }}."
    - "{{ me }} thích phương án đó."
    - "Có vẻ hợp với {{ me }} đấy."
    - Nghe hấp dẫn đấy.
    - Tuyệt vời!
    - Quá hợp lý.
    - "Cũng được đấy, chốt nhé."
    - toi_ban: [Lựa chọn đó rất phù hợp với tôi., Tôi hài lòng với gợi ý này.]
    - kin: [Duyệt em nhé., "Ưng rồi đó em.", Chốt luôn em.]
  settle:
    - "Thôi, vậy {{ me }} theo gợi ý vừa rồi."
    - "{{ so }} thì lựa chọn lúc nãy cũng được."
    - "Hết rồi à? {{ so }} {{ me }} chọn phương án vừa nãy."
    - "Đành vậy, {{ me }} chốt phương án vừa rồi."
    - "Không sao, gợi ý vừa rồi cũng {{ good }}."
    - "{{ so }} chốt phương án {{ you }} vừa nói nhé."
  choose:
    - "{{ me }} chọn {{ value }}."
    - "{{ value }} {{ nhe }}."
    - "{{ value }} đi {{ you }}."
    - "{{ value }} nghe {{ good }} đấy."
    - "{{ me }} thích {{ value }} hơn."
    - "Chốt {{ value }} {{ nhe }}."
    - "Chắc {{ me }} chọn {{ value }}."
    - "{{ me }} thấy {{ value }} là hợp nhất."
  acknowledge: [Ok., Được rồi., "{{ me }} biết rồi.", "{{ yes }}, {{ me }} hiểu rồi.", "À, ra vậy.", "{{ yes }}, {{ me }} nắm được rồi.", "{{ so }} à, được rồi.", "Rõ rồi {{ you }}.", "{{ so }} là {{ me }} rõ rồi.", "{{ yes }}, vậy là ổn."]

  affirm:
    - "{{ yes }}."
    - "{{ yes }}, đúng rồi."
    - "{{ yes }}, đúng vậy."
    - "{{ yes }}, chính xác."
    - "{{ yes }}, chuẩn rồi."
    - "{{ yes }}, được rồi đó."
    - "{{ yes }}, {{ me }} xác nhận."
    - "{{ yes }}, {{ me }} đồng ý."
    - "{{ yes }}, cứ thế nhé."
    - "{{ yes }}, vậy là được rồi."
    - "{{ yes }}, tiến hành đi."
    - "{{ yes }}, đúng ý {{ me }} rồi."
    - "Đúng rồi {{ end }}."
    - "Đúng rồi {{ you }}."
    - "Đúng {{ so }}."
    - "Đúng hết rồi {{ end }}."
    - "Đúng rồi, {{ you }} làm luôn {{ for_me }} nhé."
    - "Chính xác {{ end }}."
    - "Chuẩn rồi {{ end }}."
    - "Phải rồi {{ you }}."
    - "Thông tin đúng rồi {{ end }}."
    - "Đúng cả rồi, {{ you }} làm đi."
    - "Được, {{ you }} cứ làm như vậy."
    - "Xác nhận {{ nhe }}."
    - "Chốt vậy {{ nhe }}."
    - "Ổn cả rồi {{ end }}."
    - "Đúng rồi, {{ me }} đồng ý."
    - "Chuẩn rồi, nhất trí."
    - toi_ban: ["Vâng, đúng rồi ạ.", Tôi xác nhận thông tin trên là đúng., "Dạ, đúng rồi."]
    - kin: [Chuẩn luôn em., Ok chốt em nhé., Đúng rồi đó em.]
  accept:
    - "{{ yes }}, vậy cũng được."
    - "{{ so }} cũng được {{ end }}."
    - "Cũng được, {{ you }} đổi {{ for_me }} nhé."
    - "Được, {{ me }} sắp xếp được."
    - "Thôi được, {{ me }} đồng ý."
    - "{{ yes }}, đổi như vậy đi."
    - "Được {{ you }}, không vấn đề gì."
  cancel:
    - "Thôi, đừng làm nữa {{ nhe }}."
    - "Không, {{ me }} đổi ý rồi, hủy đi."
    - "Không, {{ you }} hủy {{ for_me }} nhé."
    - "Thôi, {{ me }} không cần nữa."
    - "{{ no }}, tạm dừng ở đây đã."
    - "Nghĩ lại thì thôi, không làm nữa."
    - "Khoan, thôi bỏ đi {{ you }}."
  refuse:
    - "Không, vậy thì không tiện cho {{ me }}."
    - "Không được rồi, {{ me }} không sắp xếp được."
    - "{{ so }} thì thôi {{ you }} ạ."
    - "Thôi, {{ me }} không đổi được đâu."
    - "{{ no }}, lúc đó {{ me }} bận mất rồi."
    - "Không ổn rồi, thôi bỏ đi."
  accept_intent:
    - "Có {{ you }} nhé."
    - "Có chứ."
    - "Có, {{ you }} giúp {{ me }} nhé."
    - "Có, {{ me }} cũng đang định vậy."
    - "{{ yes }}."
    - "{{ yes }}, làm luôn đi."
    - "{{ yes }}, giúp {{ me }} với."
    - "{{ yes }}, vậy thì tốt quá."
    - "{{ yes }}, tiện thì làm luôn."
    - "Được, phiền {{ you }} nhé."
    - "Được {{ so }} thì hay quá."
    - "Ý hay đấy, làm đi {{ you }}."
    - "Tất nhiên rồi {{ you }}."
    - "Đồng ý, nhờ {{ you }} nhé."
    - "Có, {{ me }} muốn {{ task }}."
    - "Có, giúp {{ me }} {{ task }} {{ nhe }}."
    - "{{ yes }}, {{ task }} luôn đi."
    - transaction: "Được, cho {{ me }} {{ task }} {{ nhe }}."
    - "{{ yes }}, {{ me }} cần {{ task }}."
    - "{{ yes }}, {{ me }} muốn {{ task.that }}."
    - "{{ yes }}, {{ task.do }} nhé."
    - "Có, {{ you }} {{ task.do }} luôn đi."
    - "Có, {{ details }} {{ nhe }}."
    - "{{ yes }}, {{ details }} nhé."
    - toi_ban: [Có ạ., "Vâng, nhờ bạn làm giúp."]
  decline_intent:
    - "Chưa cần đâu {{ you }}."
    - "Không cần đâu {{ end }}."
    - "Thôi, để sau {{ nhe }}."
    - "Thôi khỏi {{ you }} ạ."
    - "{{ no }}, bây giờ thì chưa."
    - "{{ no }}, để lúc khác."
    - "Chưa, để {{ me }} suy nghĩ thêm đã."
    - "Chưa, để {{ me }} hỏi lại người nhà đã."
    - "Tạm thời thì chưa {{ end }}."
    - "Hiện tại {{ me }} chưa cần."
    - "{{ me }} chưa có nhu cầu."
    - "Không, {{ me }} chỉ xem trước thôi."
    - "Không, {{ me }} hỏi cho biết thôi."
    - "Thôi, để {{ me }} tự làm sau."
    - "Khoan đã, {{ me }} chưa quyết."
    - "Chưa vội đâu {{ you }}."
    - "Để hôm khác đi {{ you }}."
    - "Thôi, khi nào cần {{ me }} báo."
    - "{{ me }} chưa muốn {{ task }} bây giờ."
    - "Không, {{ me }} chưa cần {{ task }} đâu."
    - "Chưa, để {{ me }} {{ task }} sau."
    - "Thôi, chưa cần {{ task }} vội."
    - toi_ban: [Lúc này thì chưa ạ., "Không, tôi chưa cần đến."]
  give_up:
    - "Thôi, bỏ đi {{ you }}."
    - "Thôi khỏi, {{ me }} không cần nữa."
    - "Thôi để {{ me }} tự lo vậy."
    - "Thôi, việc này để hôm khác {{ me }} tính."
    - "Mất thời gian quá, thôi không làm nữa."
    - "{{ me }} nghĩ lại rồi, bỏ việc này đi."
    - "Thôi, coi như {{ me }} chưa hỏi nhé."
  repeat: ["{{ me }} nói lại nhé.", "Để {{ me }} nhắc lại.", "{{ me }} nhắc lại nha.", "Ý {{ me }} là thế này.", "Để {{ me }} nói lại cho rõ."]
  correction: ["{{ wrong }}, à không, {{ right }}", "{{ wrong }}, à nhầm, {{ right }}", "{{ wrong }}, à quên, {{ right }}", "{{ wrong }}, ý {{ me }} là {{ right }}"]

  thanks:
    - "{{ thanks }}."
    - "{{ thanks }}!"
    - "Tốt quá, {{ thanks }}."
    - "Hay quá, {{ thanks }}!"
    - "Tuyệt, {{ thanks }}."
    - "May quá, {{ thanks }}."
    - "Ok, {{ thanks }}."
    - "Ôi, cảm ơn {{ you }} nhiều!"
    - "Cảm ơn {{ you }} đã {{ help }} {{ me }}."
    - "Cảm ơn {{ you }} đã hỗ trợ nhé."
    - "Cảm ơn {{ you }} nhiều lắm."
    - "Cảm ơn {{ you }} đã giúp nhé."
    - "{{ me }} cảm ơn {{ you }} nhiều nha."
    - "{{ you }} nhiệt tình quá, cảm ơn nhé."
    - "{{ you }} chu đáo quá, {{ me }} cảm ơn."
    - "May mà có {{ you }}, cảm ơn nhé."
    - "Phiền {{ you }} quá, cảm ơn nha."
    - "Nhanh thật, {{ thanks }}."
    - "Đỡ cho {{ me }} quá, {{ thanks }}."
    - "Mất công {{ you }} quá, cảm ơn nhé."
    - toi_ban: [Chân thành cảm ơn bạn., Rất cảm ơn bạn đã giúp đỡ., Cảm ơn bạn ạ.]
    - kin: [Cảm ơn em nhiều nhiều nha., "Em giỏi quá, {{ me }} cảm ơn."]
  nothing_else:
    - "{{ no_more }}, {{ thanks }}."
    - "Không, {{ thanks }}."
    - "Không, vậy là được rồi. {{ thanks }}."
    - "Không, vậy thôi {{ you }} ạ. {{ thanks }}."
    - "Không cần gì nữa đâu, {{ thanks }}."
    - "Không còn gì nữa, {{ thanks }}."
    - "Không có gì thêm, {{ thanks }}."
    - "Hết rồi, {{ thanks }}!"
    - "Thôi được rồi, {{ thanks }}."
    - "Thôi, {{ so }} là ổn rồi. {{ thanks }}."
    - "Tạm thời thì không, {{ thanks }}."
    - "Hiện tại {{ me }} chưa cần gì thêm, {{ thanks }}."
    - "{{ me }} không cần gì nữa. {{ thanks }}."
    - "Không, {{ me }} không hỏi gì thêm đâu. {{ thanks }}."
    - "Không, hôm nay thế thôi. {{ thanks }}."
    - "Chắc là hết rồi, {{ thanks }}."
    - "Không đâu, cảm ơn {{ you }} đã {{ help }} {{ me }}."
    - "Không, phiền {{ you }} nhiều rồi. {{ thanks }}."
    - "{{ thanks }}, {{ me }} không cần gì thêm."
    - "{{ thanks }}, không còn việc gì nữa đâu."
    - "Không, khi nào cần {{ me }} hỏi tiếp. {{ thanks }}."
    - toi_ban: ["Không ạ, cảm ơn bạn.", "Dạ không, cảm ơn bạn.", "Tôi không còn yêu cầu nào khác, xin cảm ơn."]
  goodbye:
    - Tạm biệt.
    - "Tạm biệt {{ you }}."
    - "Tạm biệt {{ nhe }}."
    - "Thôi chào {{ you }} nhé."
    - "Thôi, {{ me }} đi đây."
    - "{{ so }} thôi {{ nhe }}."
    - "{{ so }} nhé, chào {{ you }}."
    - "Hẹn gặp lại {{ you }}."
    - "Hẹn {{ you }} lần sau nhé."
    - "Gặp lại sau nha."
    - "{{ me }} dừng ở đây nhé."
    - "Hôm nay đến đây thôi, chào {{ you }}."
    - "Vậy thôi, tạm biệt {{ you }}."
    - "{{ me }} chỉ cần thế thôi, tạm biệt."
    - "Có gì {{ me }} liên hệ sau nhé."
    - "{{ me }} có việc phải đi rồi, chào {{ you }} nhé."
    - "Chúc {{ you }} một ngày vui vẻ."
    - "Chúc {{ you }} làm việc vui vẻ nhé."
    - toi_ban: ["Chào bạn, hẹn gặp lại.", Tạm biệt bạn nhé., Tôi xin phép dừng ở đây.]
    - kin: [Thế nhé em., Vậy nha em., Bai em nha.]

slot:
  phrase:
    - "với {{ label }} là {{ value }}"
    - "với {{ label }} {{ value }}"
    - at_least: ["với {{ label }} từ {{ value }} trở lên"]
    - at_most: ["với {{ label }} không quá {{ value }}"]
    - "yes_no, =yes": "có {{ label }}"
    - "yes_no, =no": "không có {{ label }}"
  tell:
    - "{{ phrase }} {{ nhe }}."
    - "{{ label }} là {{ value }} {{ nhe }}."
    - "{{ label }} là {{ value }} {{ end }}."
    # A bare category reads badly when it is an adjective, as in "Ý nhé.", so it gets no wording here.
    - "asked, text": &bare ["{{ value }}.", "{{ value }} {{ end }}.", "{{ value }} {{ you }}.", "{{ value }} {{ nhe }}.", "À, {{ value }} {{ end }}."]
    - "asked, identifier": *bare
    - "asked, number": *bare
    - "asked, money": *bare
    - "asked, date": *bare
    - "asked, time": *bare
  any:
    - "{{ label }} thì sao cũng được."
    - "{{ label }} không quan trọng."
    - "{{ me }} không có yêu cầu gì về {{ label }}."
    - "{{ label }} thế nào cũng được {{ end }}."
    - asked: ["Sao cũng được {{ end }}.", "Thế nào cũng được {{ end }}.", "Không quan trọng đâu {{ you }}.", "{{ me }} không có yêu cầu gì.", "{{ me }} dễ lắm, sao cũng được.", "Cái đó thì tùy {{ you }}."]
  ask:
    - "{{ you }} cho {{ me }} biết {{ label }} được không {{ ah }}?"
    - "{{ you }} cho {{ me }} xin {{ label }} nhé."
    - yes_no: "{{ you }} có cần {{ label }} không {{ ah }}?"
  question:
    - "Cho {{ me }} hỏi về {{ label }} {{ nhe }}."
    - "{{ label }} thế nào {{ yn }}?"
    - text: ["{{ label }} là gì {{ wh }}?", "Cho {{ me }} biết {{ label }} {{ nhe }}."]
    - category: "{{ label }} là gì {{ wh }}?"
    - identifier: ["{{ label }} là gì {{ wh }}?", "Cho {{ me }} xin {{ label }} {{ nhe }}."]
    - number: "{{ label }} là bao nhiêu {{ wh }}?"
    - money: "{{ label }} là bao nhiêu {{ wh }}?"
    - date: "{{ label }} là hôm nào {{ wh }}?"
    - time: "{{ label }} là mấy giờ {{ wh }}?"
    - yes_no: "Có {{ label }} không {{ yn }}?"
  answer: ["{{ label }} là {{ value }} {{ ah }}.", yes_no: "{{ phrase }} {{ ah }}."]
