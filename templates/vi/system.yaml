# Vietnamese: what the system says with any service, and how a goal reads.
language: vi

words:
  # The particles of respect that em owes anh or chị: dạ opens a turn and ạ ends a sentence.
  da: [kin: [dạ, "dạ,"], toi_ban: ""]
  ah: [kin: ạ, toi_ban: ""]
  # An ạ that may be left out, for sentences that come several in a row.
  soft: [kin: [ạ, ""], toi_ban: ""]
  sorry: [rất tiếc, tiếc quá, "xin lỗi {{ you }}", "{{ me }} xin lỗi", kin: [dạ rất tiếc, dạ em xin lỗi, "dạ xin lỗi {{ you }}"]]
  is_that_right:
    - "Thông tin đúng chưa {{ ah }}?"
    - "Như vậy đã đúng chưa {{ ah }}?"
    - "Có đúng không {{ ah }}?"
    - "{{ you }} xác nhận giúp {{ me }} nhé?"
    - "{{ me }} tiến hành luôn nhé?"
    - "{{ you }} xem đã chính xác chưa {{ ah }}?"

system:
  greeting: ["Chào {{ you }} {{ ah }}.", "Xin chào {{ you }}!", kin: ["Em chào {{ you }} ạ.", "Em chào {{ you }}!"], toi_ban: Xin chào!]
  welcome:
    - "{{ da }} chào {{ you }}, {{ me }} có thể giúp gì cho {{ you }} {{ ah }}?"
    - "Xin chào! {{ you }} cần {{ me }} hỗ trợ gì {{ ah }}?"
    - "Chào {{ you }}! Hôm nay {{ you }} cần gì {{ ah }}?"
    - kin: ["Dạ em chào {{ you }}, {{ you }} cần em giúp gì ạ?", "Dạ em nghe đây ạ. Em giúp gì được cho {{ you }} ạ?"]
  request:
    - "{{ sentences }}"
    - "{{ sentences }}"
    - "{{ sentences }}"
    # A search asks for tastes, which a list of labels words badly.
    - transaction: ["{{ da }} {{ you }} cho {{ me }} xin thông tin về {{ labels }} nhé.", "{{ you }} vui lòng cho {{ me }} biết {{ labels }} {{ ah }}."]
    - "kin, went_well": ["Dạ. {{ sentences }}", "Dạ vâng. {{ sentences }}", "Vâng ạ. {{ sentences }}"]
    - "toi_ban, went_well": ["{{ sentences }}", "Vâng. {{ sentences }}", "Được rồi. {{ sentences }}"]
  count:
    - =1: ["{{ da }} chỉ có một kết quả phù hợp.", "{{ da }} {{ me }} tìm được đúng một lựa chọn."]
    - "{{ da }} {{ me }} tìm được {{ count }} kết quả."
    - "{{ da }} có {{ count }} lựa chọn phù hợp {{ soft }}."
    - "{{ me }} tìm thấy {{ count }} lựa chọn cho {{ you }}."
    - "{{ da }} hiện có {{ count }} kết quả đúng yêu cầu của {{ you }}."
    - "{{ me }} có {{ count }} gợi ý cho {{ you }} đây {{ soft }}."
  offer:
    - "{{ you }} thấy {{ entity }} thế nào {{ ah }}?"
    - "{{ me }} xin gợi ý {{ entity }} {{ ah }}."
    - "{{ you }} tham khảo {{ entity }} nhé."
    - "{{ me }} thấy {{ entity }} khá hợp với {{ you }} {{ soft }}."
    - "Có {{ entity }} {{ details }} {{ ah }}."
    - "{{ me }} xin giới thiệu {{ entity }} {{ details }} {{ soft }}."
    - "Có {{ entity }} {{ soft }}. {{ sentences }} {{ you }} thấy được không {{ ah }}?"
    - "Có một lựa chọn {{ details }} {{ ah }}."
    - "{{ me }} thấy có phương án {{ details }} {{ ah }}."
    - "{{ you }} xem thử lựa chọn này nhé. {{ sentences }}"
  another:
    - "{{ da }} còn có {{ entity }} {{ details }} {{ ah }}."
    - "{{ da }} {{ you }} cũng có thể chọn {{ entity }} {{ ah }}."
    - "Vậy {{ you }} thấy {{ entity }} thế nào {{ ah }}?"
    - "Hay {{ you }} xem thử {{ entity }} nhé."
    - "Ngoài ra còn {{ entity }} {{ details }} {{ ah }}."
    - "{{ da }} còn một lựa chọn khác {{ details }} {{ ah }}."
    - "{{ da }} {{ me }} có thêm gợi ý này. {{ sentences }}"
  choice:
    - "{{ you }} muốn chọn {{ options }} {{ ah }}?"
    - "{{ you }} thích {{ options }} hơn {{ ah }}?"
    - "{{ you }} thấy {{ options }} hợp hơn {{ ah }}?"
    - "{{ me }} có mấy gợi ý cho {{ you }}. {{ you }} chọn {{ options }} {{ ah }}?"
  offer_intent:
    - "{{ you }} có muốn {{ task }} không {{ ah }}?"
    - "{{ da }} {{ you }} có muốn {{ task }} luôn không {{ ah }}?"
    - "{{ you }} có cần {{ me }} {{ task }} không {{ ah }}?"
    - "{{ da }} {{ you }} có muốn {{ me }} hỗ trợ {{ task }} không {{ ah }}?"
    - "{{ you }} có muốn {{ me }} giúp {{ task }} luôn không {{ ah }}?"
    - "{{ you }} có nhu cầu {{ task }} bây giờ không {{ ah }}?"
    - "{{ da }} {{ you }} có muốn {{ task.that }} không {{ ah }}?"
    - "{{ you }} có cần {{ task.that }} luôn không {{ ah }}?"
  confirm:
    - "{{ da }} {{ you }} muốn {{ task }}, đúng không {{ ah }}?"
    - "{{ da }} {{ me }} xin xác nhận lại: {{ you }} muốn {{ task }}. {{ is_that_right }}"
    - "{{ da }} {{ me }} sẽ giúp {{ you }} {{ task }}. {{ is_that_right }}"
    - "Vậy là {{ you }} cần {{ task }}, phải không {{ ah }}?"
    - "{{ you }} kiểm tra lại giúp {{ me }}: {{ task }}. Đúng chưa {{ ah }}?"
    - "{{ me }} nhắc lại yêu cầu của {{ you }} là {{ task }}. {{ is_that_right }}"
    - "{{ da }} yêu cầu của {{ you }} là {{ task }}, đúng không {{ ah }}?"
    - "{{ you }} vui lòng xác nhận yêu cầu {{ task }} {{ ah }}."
    - "{{ da }} {{ me }} ghi nhận {{ you }} muốn {{ task }}. {{ is_that_right }}"
    - amended: ["Vậy là {{ details }}. {{ is_that_right }}"]
    # For a service that was learned from seeds with no words for its task.
    - rare: "Vậy là {{ details }}. {{ is_that_right }}"
  success:
    - kin: Dạ xong rồi ạ.
    - "{{ da }} {{ me }} đã xử lý xong cho {{ you }} rồi {{ ah }}."
    - "Yêu cầu của {{ you }} đã được thực hiện thành công {{ soft }}."
    - "{{ da }} yêu cầu của {{ you }} đã hoàn tất {{ ah }}."
    - "{{ me }} làm xong rồi {{ you }} nhé."
    - "{{ da }} đã xong rồi {{ you }} nhé."
  failure:
    - "{{ sorry }}, {{ me }} không thực hiện được yêu cầu này {{ ah }}."
    - "{{ sorry }}, yêu cầu chưa thành công {{ ah }}."
    - "{{ sorry }}, {{ me }} đã thử nhưng không được {{ ah }}."
    - "{{ sorry }}, {{ me }} chưa xử lý được yêu cầu này {{ ah }}."
  counter_offer:
    - "Nếu {{ details }} thì {{ you }} thấy có được không {{ ah }}?"
    - "Nhưng {{ details }} thì vẫn được. {{ you }} có muốn đổi không {{ ah }}?"
    - "Hay là {{ details }} được không {{ ah }}?"
    - "{{ me }} có thể sắp xếp {{ details }}, {{ you }} đồng ý không {{ ah }}?"
  no_result:
    - "{{ sorry }}, {{ me }} không tìm thấy kết quả nào {{ details }} {{ ah }}."
    - "{{ sorry }}, hiện không có lựa chọn nào {{ details }} {{ ah }}."
    - "{{ sorry }}, {{ me }} chưa tìm được kết quả nào phù hợp {{ ah }}."
    - "{{ sorry }}, không có kết quả nào đúng yêu cầu của {{ you }} {{ ah }}."
  no_more:
    - "{{ sorry }}, không còn lựa chọn nào khác {{ ah }}."
    - "{{ da }} {{ me }} hết gợi ý rồi {{ ah }}."
    - "{{ sorry }}, {{ me }} chỉ tìm được từng đó thôi {{ ah }}."
    - "{{ da }} hiện {{ me }} không tìm thêm được kết quả nào nữa {{ ah }}."
  cant_help:
    - "{{ sorry }}, việc này {{ me }} không giúp được {{ ah }}."
    - "{{ da }} việc đó nằm ngoài khả năng của {{ me }} rồi {{ ah }}."
    - "{{ sorry }}, {{ me }} chưa hỗ trợ được yêu cầu này {{ ah }}."
  cant_understand:
    - "{{ da }} {{ me }} chưa nghe rõ, {{ you }} nói lại được không {{ ah }}?"
    - "Xin lỗi, {{ me }} chưa hiểu ý {{ you }}. {{ you }} nhắc lại giúp {{ me }} nhé."
    - "{{ da }} phiền {{ you }} nói lại một lần nữa {{ ah }}."
    - "Xin lỗi, {{ you }} nói lại giúp {{ me }} được không {{ ah }}?"
  more:
    - "{{ you }} có cần {{ me }} giúp gì thêm không {{ ah }}?"
    - "{{ you }} còn cần gì nữa không {{ ah }}?"
    - "{{ you }} cần hỗ trợ thêm gì không {{ ah }}?"
    - "{{ me }} có thể giúp gì thêm cho {{ you }} không {{ ah }}?"
    - "{{ you }} còn yêu cầu nào khác không {{ ah }}?"
    - "Còn việc gì {{ me }} giúp được nữa không {{ ah }}?"
    - "{{ you }} có muốn hỏi thêm gì không {{ ah }}?"
    - "Ngoài ra {{ you }} còn cần gì không {{ ah }}?"
  goodbye:
    - "{{ da }} tạm biệt {{ you }} {{ ah }}."
    - "{{ da }} chúc {{ you }} một ngày tốt lành {{ ah }}."
    - "Chúc {{ you }} một ngày vui vẻ!"
    - "{{ da }} hẹn gặp lại {{ you }} {{ ah }}."
    - "Tạm biệt {{ you }}, hẹn gặp lại!"
    - "Khi nào cần {{ you }} cứ gọi {{ me }} nhé. Chào {{ you }} {{ ah }}."
    - "{{ da }} chào {{ you }}, chúc {{ you }} nhiều sức khỏe {{ ah }}."
    - kin: [{went_well: "Dạ vâng, em chào {{ you }} ạ."}, "Dạ em chào {{ you }}, hẹn gặp lại {{ you }} nha."]
    - toi_ban: [{went_well: "Vâng, tạm biệt bạn."}, Chào bạn nhé.]

# An instruction speaks to whoever plays the user, so it says bạn in every style.
goal:
  task: "Bạn muốn {{ task }}."
  then: ["Sau đó, bạn muốn {{ task }}.", "Tiếp theo, bạn muốn {{ task }}."]
  any: "Bạn không có yêu cầu gì về {{ labels }}."
  flexible: "Nếu cần, bạn có thể linh động về {{ labels }}."
  one_of: "Nếu không được, hãy thử phương án khác: {{ details }}."
  changes: "Sau đó hãy đổi ý và nêu yêu cầu mới: {{ details }}."
  request: "Hãy hỏi về {{ labels }}."
