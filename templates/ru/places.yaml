# Russian: the cities, for every service that has a `city`.
language: ru

values:
  city:
    Alderport: {local: Казань, in: "в [Казани]"}
    Fernhollow: {local: Владимир, in: "во [Владимире]"}
    Kestrel Bay: {local: Калининград, in: "в [Калининграде]"}
    Westmarch: {local: Нижний Новгород, in: "в [Нижнем Новгороде]"}
