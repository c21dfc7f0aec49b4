# The cities of restaurants and cinemas.
language: zh

values:
  city:
    Alderport: {local: 上海}
    Fernhollow: {local: 杭州}
    Kestrel Bay: {local: 厦门}
    Westmarch: {local: 成都}
