recipe: default.v1
assistant_id: dialogen
language: {language}
pipeline:
# The entities in data/ lie on the tokens of this tokenizer.
- name: WhitespaceTokenizer
- name: RegexFeaturizer
  case_sensitive: false
