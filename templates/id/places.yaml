# Indonesian: the cities of every service.
language: id

values:
  city:
    Alderport: {local: Jakarta}
    Fernhollow: {local: Bandung}
    Kestrel Bay: {local: Surabaya}
    Westmarch: {local: Yogyakarta, say: [Yogyakarta, "colloquial, user": [Jogja, Jogja, Yogya]]}
