# Vietnamese: reactions to what has just happened, guesses, and requests that are out of scope.
language: vi

user:
  reaction:
    - failed:
        - Tiếc quá.
        - Tiếc thật.
  too_expensive:
    - "Đắt quá. Có lựa chọn nào rẻ hơn không {{ yn }}?"
    - "Giá đó vượt ngân sách của {{ me }}. {{ you }} tìm cái rẻ hơn được không?"
    - "{{ me }} không muốn tốn nhiều thế. Có gì rẻ hơn không?"
    - "Còn lựa chọn nào giá mềm hơn không {{ yn }}?"
  guess:
    - category:
        - "{{ label }} có phải là {{ value }} không {{ yn }}?"
        - "{{ label }} là {{ value }} phải không?"
    - money:
        - "Có đắt không {{ yn }}?"
        - "Giá có cao không {{ yn }}?"
        - Giá cả có phải chăng không?
  # The template without a topic is used only if the schema deals with every topic.
  other:
    - "Tiện thể, {{ you }} gửi cho {{ me }} bản điều khoản dịch vụ được không?"
    - =hours: "Tiện thể cho {{ me }} hỏi, bộ phận chăm sóc khách hàng làm việc đến mấy giờ?"
    - =complaint: "{{ me }} muốn khiếu nại về cách phục vụ lần trước."
    - =person: "Cho {{ me }} nói chuyện trực tiếp với quản lý được không?"
    - =app:
        - "{{ me }} không đăng nhập được vào trang web. {{ you }} xử lý giúp được không?"
        - "Có ứng dụng nào để {{ me }} tự {{ task }} không?"
    - =contact_details: "{{ me }} mới đổi số điện thoại. {{ you }} cập nhật giúp được không?"
    - =mailing_list: "{{ you }} ngừng gửi email quảng cáo cho {{ me }} được không?"
    - =jobs: "Tiện thể, bên {{ you }} có đang tuyển người không?"
    - =cancel: "{{ you }} hủy giúp {{ me }} yêu cầu tuần trước được không?"
    - =refund: "Hình như lần trước {{ me }} bị trừ tiền hai lần. {{ me }} có được hoàn tiền không?"
    - =invoice: "{{ you }} gửi cho {{ me }} hóa đơn tháng trước được không?"
    - =discount: "Mã giảm giá của {{ me }} không dùng được. {{ you }} kiểm tra giúp nhé?"

system:
  reaction:
    - thanked:
        - "{{ da }} không có gì {{ ah }}."
        - "{{ me }} rất vui được giúp {{ you }}."
    - declined:
        - "Không sao {{ ah }}."
        - "{{ me }} hiểu rồi {{ ah }}."
    - failed:
        - "{{ me }} xin lỗi vì chưa giúp được {{ you }}."
        - "Mong {{ you }} thông cảm."
  right_guess:
    - "Đúng rồi {{ ah }}."
    - "Vâng {{ ah }}."
  wrong_guess:
    - "Không phải {{ ah }}."
  no_cheaper:
    - "{{ sorry }}, {{ me }} không tìm thấy lựa chọn nào rẻ hơn {{ ah }}."
    - "{{ sorry }}, đó là mức giá thấp nhất {{ me }} tìm được rồi {{ ah }}."
