# Vietnamese: what is said with stateful services. A reason is a clause that can follow "vì".
language: vi

user:
  forgot:
    - "{{ me }} không nhớ {{ labels }} {{ end }}."
    - "{{ me }} quên mất {{ labels }} rồi."
    - "{{ labels }} thì {{ me }} không nhớ."
    - "{{ me }} không có sẵn {{ labels }} ở đây."
    - "{{ me }} tìm mãi không thấy {{ labels }}."
    - toi_ban: "Xin lỗi, tôi không nhớ {{ labels }}."
    - kin: "Chết, {{ me }} quên {{ labels }} rồi em ơi."
  clarify: ["{{ value }} {{ end }}.", "{{ value }} {{ nhe }}.", "Ý {{ me }} là {{ value }}.", "À, {{ value }} {{ end }}.", "Là {{ value }} {{ end }}.", "{{ me }} đang nói {{ value }} ấy."]
  insist:
    - "{{ you }} linh động {{ for_me }} lần này được không?"
    - "{{ me }} cần lắm, {{ you }} cố giúp {{ me }} đi."
    - "Không có cách nào làm được sao {{ you }}?"
    - "{{ me }} hiểu, nhưng {{ me }} vẫn muốn {{ you }} làm giúp."
    - "{{ you }} cứ thử làm {{ for_me }} xem sao."
    - toi_ban: Mong bạn xem xét ngoại lệ cho trường hợp của tôi.
    - kin: "Thôi mà em, du di cho {{ me }} một lần đi."

system:
  identify:
    - "{{ da }} {{ you }} cho {{ me }} xin {{ labels }} để {{ me }} tìm tài khoản nhé."
    - "Để tra cứu tài khoản, {{ me }} cần {{ labels }} của {{ you }} {{ ah }}."
    - "{{ you }} vui lòng cho {{ me }} biết {{ labels }} để xác minh tài khoản {{ ah }}."
    - "{{ da }} {{ you }} cho {{ me }} xin {{ labels }} đã đăng ký được không {{ ah }}?"
  not_found:
    - "{{ sorry }}, {{ me }} không tìm thấy thông tin này trên hệ thống {{ ah }}."
    - "{{ sorry }}, thông tin này không khớp với dữ liệu bên {{ me }} {{ ah }}."
    - "{{ da }} {{ me }} tra trên hệ thống mà không thấy {{ ah }}."
  which:
    - "{{ da }} ý {{ you }} là {{ options }} {{ ah }}?"
    - "{{ you }} đang nói đến {{ options }} {{ ah }}?"
    - "{{ da }} cho {{ me }} hỏi lại, {{ options }} {{ ah }}?"
    - "{{ me }} thấy có nhiều kết quả. Ý {{ you }} là {{ options }} {{ ah }}?"
  options:
    - =1: ["Bên {{ me }} có {{ options }}, {{ you }} thấy được không {{ ah }}?", "Hiện có {{ options }}. {{ you }} có muốn chọn không {{ ah }}?"]
    - "{{ you }} muốn chọn {{ options }} {{ ah }}?"
    - "Bên {{ me }} có mấy lựa chọn. {{ you }} chọn {{ options }} {{ ah }}?"
    - "{{ you }} thấy {{ options }} phù hợp hơn {{ ah }}?"
  refuse:
    - "{{ sorry }}, {{ me }} không thực hiện được vì {{ reason }} {{ ah }}."
    - "{{ sorry }}, yêu cầu này không xử lý được vì {{ reason }} {{ ah }}."
    - "{{ sorry }}, do {{ reason }} nên {{ me }} không thể thực hiện {{ ah }}."
    - "Mong {{ you }} thông cảm, {{ reason }} nên {{ me }} không làm được {{ ah }}."
  hand_over:
    - "{{ me }} đang chuyển {{ you }} sang nhân viên hỗ trợ {{ ah }}."
    - "{{ me }} đã chuyển yêu cầu rồi, nhân viên sẽ hỗ trợ {{ you }} ngay {{ ah }}."
    - "Nhân viên bên {{ me }} sẽ tiếp tục hỗ trợ {{ you }} ngay bây giờ {{ ah }}."

goal:
  otherwise: "Nếu không được, bạn muốn {{ task }}."
