# Defaults for all languages. A pack's own keys replace them.

script: {decimal: ".", thousands: none, capitals: yes}
lists:
  comma: "{{ a }}, {{ b }}"
  phrases: "{{ a }} {{ b }}"
  sentences: "{{ a }} {{ b }}"
  and: "{{ a }}, {{ b }}"
  or: "{{ a }} / {{ b }}"
numbers: {default: "{{ digits }}"}
money: {typed: ["{{ ungrouped }}", "{{ ungrouped }}", "{{ digits }}", thousands: ["{{ thousands }}k", "{{ ungrouped }}"]]}
dates: {default: ["{{ date }}", far: "{{ full_date }}"], typed: "{{ short_date }}"}
times: {default: "{{ hour }}:{{ mm }}"}
typing:
  short_values: 0.2
  phone_numbers: ["### ####", "#### ####", "## ## ## ##", "### ### ###", "### ### ####", "###-###-####", "#### ### ###", "#### ### ####", "### #### ####", "#### #### ####"]
slot:
  tell: ["{{ phrase }}.", asked: "{{ value }}."]
  entry: ["{{ label }}: {{ value }}", yes_no: "{{ phrase }}", at_least: "{{ phrase }}", at_most: "{{ phrase }}"]

# Slot labels for a schema that is written in the pack's language.
derive:
  slots:
    - match: {description: '^(?<text>.{1,40}?)\.?$'}
      say: {label: "${text}"}
    - say: {label: "${name}"}
