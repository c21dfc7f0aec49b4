- name: ResponseSelector
  epochs: 50
  constrain_similarities: true
