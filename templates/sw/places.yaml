# Swahili: the cities that services share. All are in Tanzania, whose shilling the rates give.
language: sw

values:
  city:
    Alderport: {local: Dar es Salaam}
    Fernhollow: {local: Arusha}
    Kestrel Bay: {local: Tanga}
    Westmarch: {local: Mwanza}
