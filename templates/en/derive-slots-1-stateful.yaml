# English slots of stateful services: those that are described ("the blue lamp"), objects, and
# values for each member of a list.
language: en

derive:
  slots:
    - match: {given: described}
      edit: {noun: {' (?:id|number|code)(s?)$': "$1"}}
    - match: {given: described, field_type: 'text|category|identifier'}
      say: {describe: "the [{{ ${field} }} {{ details }}]"}
    - match: {given: described}
      adds: yes
      unless: {field_type: 'text|category|identifier'}
      say: {describe: "the [${noun} {{ details }}]"}
    - match: {given: described, list: "no"}
      adds: yes
      say: {describe: "${noun} {{ value }}"}
    - match: {given: described}
      say:
        phrase: "for {{ value }}"
        tell: ["It's about {{ value }}.", "I mean {{ value }}.", asked: ["{{ value }}.", "{{ value }}.", "{{ value }}, please.", "That would be {{ value }}."]]
        ask: ["Which ${noun} do you mean?", "Which ${noun}?"]
    - match: {given: known, type: 'text|identifier'}
      say:
        tell: ["My ${noun} is {{ value }}.", asked: ["It's {{ value }}.", "My ${noun} is {{ value }}.", "{{ value }}."]]
        ask: ["What's your ${noun}?", "Could you give me your ${noun}?"]
    - match: {given: object}
      say:
        tell: ["The ${noun} is {{ value }}.", asked: ["It's {{ value }}.", "{{ value }}."]]
        ask: ["What's the ${noun}?", "Could you give me the ${noun}?"]
    - match: {list: per, type: number}
      say:
        phrase: "× {{ value.digits }}"
        tell: ["I need {{ value }}.", asked: ["{{ value }}.", "{{ value }}, please."]]
        ask: [How many would you like?, How many do you need?]
