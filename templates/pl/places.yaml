# Polish: the cities, for every service with a `city`. `in` is the locative with its preposition.
language: pl

values:
  city:
    Alderport: {local: Kraków, in: "w [Krakowie]", gen: Krakowa, acc: Kraków}
    Fernhollow: {local: Wrocław, in: "we [Wrocławiu]", gen: Wrocławia, acc: Wrocław}
    Kestrel Bay: {local: Gdańsk, in: "w [Gdańsku]", gen: Gdańska, acc: Gdańsk}
    Westmarch: {local: Warszawa, in: "w [Warszawie]", gen: Warszawy, acc: Warszawę}
