# Polish: the cities, for every service with a `city`. `in` is the locative with its preposition.
language: pl

values:
  city:
    Alderport: {local: Kraków, in: "w [Krakowie]", gen: Krakowa}
    Fernhollow: {local: Wrocław, in: "we [Wrocławiu]", gen: Wrocławia}
    Kestrel Bay: {local: Gdańsk, in: "w [Gdańsku]", gen: Gdańska}
    Westmarch: {local: Warszawa, in: "w [Warszawie]", gen: Warszawy}
