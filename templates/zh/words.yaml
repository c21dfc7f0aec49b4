# Synonyms that the files of the services draw on.
language: zh

words:
  eatery: [餐厅, 餐厅, 餐馆, 饭店, {"user, casual": [馆子, 饭馆]}]
  table: [位子, 位子, 座位, 餐位]
  film: [电影, 电影, 电影, {user: 片子, system: 影片}]
  showings: [场次, 场次, 排片, 放映时间]
  buy: [买, 买, 订, {system: 购买}]
  hail: [叫一辆, 约一辆, 订一辆, {user: [叫辆, 叫个, 打个], system: 预约一辆}]
  cab: [车, 车, 出租车]
  send: [转, 转, 转账, {user: [打, 汇]}]
