# Vietnamese: the shop. A description begins with a classifier, so a quantity can stand right before it.
language: vi
service: shop
rate: 10000

words:
  classifier: [user: cái, system: chiếc]
  order: [kin: đơn, toi_ban: đơn hàng]

tasks:
  get_order:
    default: ["kiểm tra tình trạng {{ order_id }}", "tra cứu {{ order_id }}", kiểm tra tình trạng đơn hàng]
    want: ["hỏi {{ order_id }} đến đâu rồi", hỏi về tình trạng một đơn hàng]
    do: ["kiểm tra {{ for_me }} {{ order_id }}", "xem {{ for_me }} tình trạng đơn hàng"]
  check_stock:
    default: ["kiểm tra xem {{ sku }} còn bao nhiêu hàng", "kiểm tra tồn kho của {{ sku }}", kiểm tra tồn kho của một sản phẩm]
    want: ["hỏi xem {{ sku }} còn hàng không", hỏi xem một món còn hàng không]
    do: ["xem {{ for_me }} {{ sku }} còn bao nhiêu hàng", "kiểm tra {{ for_me }} tồn kho của một món"]
  place_order:
    default: ["đặt mua {{ goods }}", "đặt {{ goods }}", đặt hàng]
    want: ["mua {{ goods }}", mua hàng]
    do: ["lên đơn {{ for_me }} {{ goods }}", "đặt {{ for_me }} {{ goods }}", "lên {{ for_me }} một đơn hàng"]
  cancel_order:
    default: ["hủy {{ order_id }}", hủy đơn hàng, hủy một đơn đã đặt]
    do: ["hủy {{ for_me }} {{ order_id }}", "hủy {{ for_me }} một đơn hàng"]
  return_items:
    default: ["trả lại {{ returned }} trong {{ order_id }}", "trả lại {{ returned }}", "trả hàng của {{ order_id }}", làm thủ tục trả hàng]
    want: ["hoàn trả {{ returned }} trong {{ order_id }}", "hoàn trả {{ returned }}", trả hàng]
  transfer_to_agent: gặp nhân viên hỗ trợ

user:
  answer: [only: "{{ sentences }}"]
  amend: [only: ["{{ no }}, {{ me }} đổi ý rồi. {{ sentences }}", "Không, khoan đã. {{ sentences }}", "À không, {{ you }} sửa lại giúp {{ me }}. {{ sentences }}"]]
  accept_intent:
    - only: ["Có, {{ you }} giúp {{ me }} nhé.", "{{ yes }}, vậy cũng được.", "Được, phiền {{ you }} nhé.", transfer_to_agent: "Có, cho {{ me }} gặp nhân viên {{ nhe }}."]
  decline_intent: [only: ["Không cần đâu {{ end }}.", "Thôi, để sau {{ nhe }}.", "Thôi khỏi {{ you }} ạ.", "Không, {{ me }} chưa cần."]]
  # "Hủy đi" would be a yes here.
  cancel: ["only, cancel_order": ["Thôi, {{ me }} giữ đơn này.", "Không, đừng hủy nữa {{ nhe }}.", "Không, {{ me }} nghĩ lại rồi, cứ để nguyên đơn."]]
  give_up: ["only, cancel_order": ["Thôi, cứ để nguyên đơn vậy.", "Thôi, {{ me }} không hủy nữa."]]

system:
  success:
    - "only, place_order": ["{{ da }} {{ me }} đã lên đơn xong rồi {{ ah }}.", "Đơn hàng của {{ you }} đã được đặt thành công {{ soft }}."]
    - "only, cancel_order": ["{{ da }} {{ me }} đã hủy đơn rồi {{ ah }}.", "Đơn hàng đã được hủy {{ soft }}."]
    - "only, return_items": ["{{ da }} {{ me }} đã tạo yêu cầu trả hàng rồi {{ ah }}.", "Yêu cầu trả hàng của {{ you }} đã được ghi nhận {{ soft }}."]
  offer_intent:
    - "only, cancel_order": ["{{ you }} có muốn hủy đơn này luôn không {{ ah }}?", "Thay vào đó, {{ you }} có muốn hủy đơn không {{ ah }}?"]
    - "only, return_items": ["Thay vào đó, {{ you }} có muốn trả hàng không {{ ah }}?", "{{ you }} có muốn làm thủ tục trả hàng không {{ ah }}?"]
    - "only, transfer_to_agent": ["{{ you }} có muốn gặp nhân viên hỗ trợ không {{ ah }}?", "{{ you }} có cần {{ me }} chuyển sang nhân viên hỗ trợ không {{ ah }}?"]

reasons:
  in_stock: [trong kho không còn đủ hàng, "bên {{ me }} không còn đủ hàng"]
  not_shipped: chỉ đơn đang chờ xử lý mới hủy được
  delivered: chỉ đơn đã giao mới trả hàng được
  return_period: [đơn này đã đặt quá 30 ngày, đơn hàng đã quá hạn trả hàng 30 ngày]

slots:
  login: {keep: yes}
  email:
    label: địa chỉ email
    phrase: "với email {{ value }}"
    tell: ["Email của {{ me }} là {{ value }} {{ end }}.", "{{ me }} dùng email {{ value }} {{ end }}.", asked: "{{ value }}"]
    ask: ["{{ you }} cho {{ me }} xin lại email được không {{ ah }}?", "{{ you }} kiểm tra lại địa chỉ email giúp {{ me }} nhé."]
  order_id:
    label: mã đơn hàng
    describe: ["{{ order }} {{ value }}", "{{ order }} đặt {{ date }}"]
    phrase: "{{ value }}"
    tell: ["Đó là {{ value }}.", "Là {{ value }} {{ end }}.", asked: "{{ value }} {{ end }}."]
    ask: ["{{ you }} cho {{ me }} xin mã đơn hàng nhé.", "Mã đơn hàng là gì {{ ah }}?"]
  goods:
    label: sản phẩm
    describe: &product ["{{ classifier }} [{{ product }}]", "{{ classifier }} [{{ product }} màu {{ color }}]"]
    member: "{{ quantity }} {{ value }}"
    phrase: "{{ value }}"
    tell: ["{{ me }} lấy {{ value }} {{ end }}.", "Cho {{ me }} {{ value }} {{ nhe }}.", "{{ me }} muốn mua {{ value }}."]
    ask: ["{{ you }} muốn đặt sản phẩm nào {{ ah }}?", "{{ you }} cần mua gì {{ ah }}?"]
  quantity:
    label: số lượng
    phrase: "{{ value }} cái"
    tell: ["{{ me }} lấy {{ value }} cái.", "Cho {{ me }} {{ value }} cái {{ nhe }}.", asked: "{{ value }} cái {{ end }}."]
    ask: ["{{ you }} lấy số lượng bao nhiêu {{ ah }}?", "{{ you }} cần mấy cái {{ ah }}?"]
  returned:
    label: món cần trả
    describe: *product
    phrase: "{{ value }}"
    tell: ["{{ me }} muốn trả {{ value }}.", "Cho {{ me }} trả {{ value }} {{ nhe }}.", asked: "{{ value }} {{ end }}."]
    ask: ["{{ you }} muốn trả món nào {{ ah }}?", "{{ you }} cần trả lại sản phẩm nào {{ ah }}?"]
  sku:
    label: sản phẩm
    describe: *product
    phrase: "{{ value }}"
    tell: ["{{ me }} đang quan tâm {{ value }}.", "{{ me }} hỏi {{ value }} {{ end }}.", asked: "{{ value }} {{ end }}."]
    ask: ["{{ you }} muốn hỏi sản phẩm nào {{ ah }}?", "{{ you }} đang quan tâm món nào {{ ah }}?"]
  status:
    label: tình trạng
    answer: ["Đơn này {{ value }} {{ soft }}.", "Hệ thống báo đơn {{ value }} {{ ah }}."]
  stock:
    label: số lượng còn lại
    answer: ["{{ da }} bên {{ me }} còn {{ value }} cái {{ ah }}.", "Trong kho còn {{ value }} cái {{ soft }}.", =0: "Món này hết hàng rồi, tồn kho là {{ value.digits }} {{ ah }}."]
  price:
    label: giá
    question: ["Giá bao nhiêu {{ wh }}?", "Bao nhiêu tiền một cái {{ wh }}?"]
    answer: ["Giá là {{ value }} {{ ah }}.", "{{ da }} {{ value }} một cái {{ ah }}."]
  total:
    label: tổng tiền
    question: ["Đơn đó tổng bao nhiêu tiền {{ wh }}?", "Tổng tiền là bao nhiêu {{ wh }}?"]
    answer: ["Tổng cộng là {{ value }} {{ soft }}.", "Tổng tiền là {{ value }} {{ soft }}."]
  refund:
    label: số tiền hoàn
    answer: ["Số tiền hoàn lại là {{ value }} {{ soft }}.", "{{ you }} sẽ được hoàn {{ value }} {{ soft }}."]
  order_number:
    label: mã đơn hàng
    answer: ["Mã đơn của {{ you }} là {{ value }} {{ soft }}.", "Mã đơn hàng là {{ value }} {{ soft }}."]

values:
  product: {lamp: đèn bàn, kettle: ấm đun nước, backpack: ba lô, umbrella: ô, blanket: chăn, mug: cốc}
  color: {black: đen, white: trắng, blue: xanh dương, green: xanh lá}
  status: {pending: đang chờ xử lý, shipped: đang được vận chuyển, delivered: đã giao, cancelled: đã hủy, returned: đã hoàn trả}
