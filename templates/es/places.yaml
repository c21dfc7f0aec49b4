# Spanish: the cities of any service.
language: es

values:
  city:
    Alderport: {local: Madrid}
    Fernhollow: {local: Sevilla}
    Kestrel Bay: {local: Valencia}
    Westmarch: {local: Bilbao}
