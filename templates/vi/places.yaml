# Vietnamese: the cities, for every service that has a `city`.
language: vi

values:
  city:
    Alderport: {local: Hà Nội}
    Fernhollow: {local: Thành phố Hồ Chí Minh, say: [Thành phố Hồ Chí Minh, TP.HCM, user: [Sài Gòn, Sài Gòn]]}
    Kestrel Bay: {local: Đà Nẵng}
    Westmarch: {local: Hải Phòng}
