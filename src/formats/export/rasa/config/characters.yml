recipe: default.v1
assistant_id: dialogen
# Rasa allows JiebaTokenizer only with this code. With the pattern below, it serves any script.
language: zh
pipeline:
# The entities in data/ lie on the tokens of this tokenizer. It needs `pip install jieba`.
- name: JiebaTokenizer
  token_pattern: '[0-9]+|[A-Za-z]+|\S'
- name: RegexFeaturizer
  case_sensitive: false
  use_word_boundaries: false
