# Arabic: the cities of any service that has a `city` slot.
language: ar

values:
  city:
    Alderport: {local: الرياض, in: "في [الرياض]"}
    Fernhollow: {local: أبها, in: "في [أبها]"}
    Kestrel Bay: {local: جدة, in: "في [جدة]"}
    Westmarch: {local: الدمام, in: "في [الدمام]"}
