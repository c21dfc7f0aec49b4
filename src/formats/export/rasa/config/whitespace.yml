recipe: default.v1
language: {language}
pipeline:
# The entities in data/ lie on the tokens of this tokenizer.
- name: WhitespaceTokenizer
