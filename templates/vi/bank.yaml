# Vietnamese: checking a balance and sending money.
language: vi
service: bank
rate: 10000

tasks:
  check_balance:
    default: ["kiểm tra số dư {{ details }}", "tra cứu số dư {{ details }}", user: ["xem số dư {{ details }}", "kiểm tra số dư tài khoản", "xem số tiền còn trong tài khoản {{ account_type }}"]]
    want: ["hỏi số dư {{ details }}", "xem tài khoản còn bao nhiêu tiền", "xem tài khoản {{ account_type }} còn bao nhiêu"]
    do: ["kiểm tra {{ for_me }} số dư {{ details }}", "xem {{ for_me }} số dư {{ details }}", "báo cho {{ me }} số dư {{ details }}"]
  transfer_money:
    default: ["chuyển khoản {{ details }}", "chuyển {{ amount }} {{ details }}", "chuyển khoản {{ amount }} {{ details }}", user: [chuyển tiền, "chuyển tiền cho {{ recipient }}", "chuyển cho {{ recipient }} {{ amount }} {{ details }}"]]
    want: ["gửi tiền cho {{ recipient }}", "gửi cho {{ recipient }} {{ amount }} {{ details }}", "làm lệnh chuyển khoản {{ details }}"]
    do: ["chuyển khoản giúp {{ me }}", "chuyển khoản cho {{ recipient }} giúp {{ me }}", "chuyển giúp {{ me }} {{ amount }} {{ details }}", "tạo {{ for_me }} lệnh chuyển khoản {{ details }}"]

user:
  intent:
    - check_balance:
        - "Tài khoản của {{ me }} còn bao nhiêu tiền {{ wh }}?"
        - "Số dư {{ details }} của {{ me }} là bao nhiêu {{ wh }}?"
        - "Tài khoản {{ account_type }} của {{ me }} còn bao nhiêu {{ wh }}?"
        - "Cho {{ me }} hỏi số dư {{ details }} với."
        - "{{ me }} {{ want }} {{ task }}."
        - "{{ you }} {{ task.do }} nhé."
  instead:
    - "check_balance, only": ["Còn tài khoản {{ account_type }} thì sao {{ yn }}?", "{{ so }} tài khoản {{ account_type }} còn bao nhiêu?", "Xem {{ for_me }} cả tài khoản {{ account_type }} nữa."]
  amend:
    - "{{ no }}, chuyển {{ details }} {{ nhe }}."
    - "Không phải, {{ me }} muốn chuyển {{ details }} cơ."
    - "{{ no }}, sửa số tiền thành {{ amount }} {{ nhe }}."
    - "Không phải, người nhận là {{ recipient }}."
    - "{{ no }}, trừ vào tài khoản {{ account_type }} {{ nhe }}."
  answer:
    - transfer_money: ["Chuyển {{ details }} {{ nhe }}.", "{{ me }} chuyển {{ details }}.", "{{ sentences }}", "{{ sentences }}", "{{ sentences }}"]

system:
  success:
    - "{{ da }} {{ me }} đã chuyển tiền xong rồi {{ ah }}."
    - "Giao dịch đã thành công {{ ah }}."
    - "{{ da }} tiền đã được chuyển đi rồi {{ ah }}."
    - "Lệnh chuyển khoản của {{ you }} đã hoàn tất {{ soft }}."
  failure:
    - "{{ sorry }}, ngân hàng đã từ chối giao dịch này {{ ah }}."
    - "{{ sorry }}, giao dịch không thành công {{ ah }}."
    - "{{ sorry }}, {{ me }} chưa chuyển được tiền {{ ah }}."

reasons:
  enough_money: [tài khoản này không đủ tiền, số dư trong tài khoản không đủ]

slots:
  amount:
    label: số tiền
    phrase: "{{ value }}"
    tell: ["Chuyển {{ value }} {{ nhe }}.", "Số tiền là {{ value }}.", "{{ me }} muốn chuyển {{ value }}.", "{{ me }} cần chuyển {{ value }}."]
    ask: ["{{ you }} muốn chuyển bao nhiêu {{ ah }}?", "Số tiền cần chuyển là bao nhiêu {{ ah }}?", "{{ you }} chuyển bao nhiêu tiền {{ ah }}?"]
  recipient:
    label: tên người nhận
    phrase: "cho {{ value }}"
    tell: ["Chuyển cho {{ value }} {{ nhe }}.", "Người nhận là {{ value }}.", "{{ me }} gửi cho {{ value }}.", "Người nhận tên là {{ value }} {{ end }}."]
    ask: ["{{ you }} muốn chuyển cho ai {{ ah }}?", "Người nhận là ai {{ ah }}?", "{{ you }} cho {{ me }} xin tên người nhận {{ ah }}."]
  account_type:
    label: loại tài khoản
    phrase:
      - check_balance: "tài khoản {{ value }}"
      - transfer_money: ["từ tài khoản {{ value }}", "từ tài khoản {{ value }}", "bằng tài khoản {{ value }}"]
    tell:
      - check_balance: ["Xem tài khoản {{ value }} {{ nhe }}.", "{{ me }} hỏi tài khoản {{ value }}."]
      - transfer_money: ["Dùng tài khoản {{ value }} {{ nhe }}.", "Trừ vào tài khoản {{ value }} {{ end }}.", "Lấy từ tài khoản {{ value }} của {{ me }}."]
      - asked: ["Tài khoản {{ value }} {{ end }}.", "Tài khoản {{ value }} {{ nhe }}.", "Tài khoản {{ value }} của {{ me }}."]
    ask:
      - check_balance: ["{{ you }} muốn kiểm tra tài khoản nào {{ ah }}?", "{{ you }} cần xem số dư của tài khoản nào {{ ah }}?"]
      - transfer_money: ["{{ you }} muốn chuyển từ tài khoản nào {{ ah }}?", "{{ you }} dùng tài khoản nào để chuyển {{ ah }}?"]
  balance:
    label: số dư
    answer: ["{{ da }} số dư của {{ you }} là {{ value }} {{ ah }}.", "{{ da }} tài khoản này còn {{ value }} {{ ah }}.", "Số dư hiện tại là {{ value }} {{ ah }}.", "{{ you }} đang có {{ value }} trong tài khoản này {{ ah }}."]
  reference:
    label: mã giao dịch
    question: ["Mã giao dịch là gì {{ wh }}?", "Cho {{ me }} xin mã giao dịch {{ nhe }}.", "Có số tham chiếu không {{ yn }}?"]
    answer: ["Mã giao dịch là {{ value }} {{ soft }}.", "Số tham chiếu của {{ you }} là {{ value }} {{ soft }}.", asked: "{{ da }} mã giao dịch là {{ value }} {{ ah }}."]

values:
  account_type:
    checking: thanh toán
    savings: tiết kiệm
  recipient:
    Amara: {local: Thu Hà}
    Daniel: {local: Minh Tuấn}
    Elena: {local: Ngọc Lan}
    Felix: {local: Quốc Bảo}
    Hana: {local: Thùy Linh}
    Marcus: {local: Đức Huy}
    Nadia: {local: Thanh Hương}
    Oliver: {local: Đăng Khoa}
