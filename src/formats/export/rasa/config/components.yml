- name: CountVectorsFeaturizer
  max_ngram: 2
- name: CountVectorsFeaturizer
  analyzer: char_wb
  min_ngram: 2
  max_ngram: 4
# These two train in seconds on a CPU. DIETClassifier can replace them both.
- name: LogisticRegressionClassifier
  max_iter: 300
- name: CRFEntityExtractor
  split_entities_by_comma: false
  features:
  - [low]
  - [low, title, digit]
  - [bias, low, prefix2, prefix5, suffix2, suffix3, suffix5, title, upper, digit, pattern]
  - [low, title, digit]
  - [low]
- name: EntitySynonymMapper
