# Turkish: the cities of any service.
language: tr

values:
  city:
    Alderport: {local: İstanbul}
    Fernhollow: {local: Ankara}
    Kestrel Bay: {local: İzmir}
    Westmarch: {local: Gaziantep}
