language: en
service: clinic

system:
  success: [Your appointment is booked., The doctor will see you then.]
slots:
  fee:
    question: ["How much is a visit?", "What do they charge?"]
    answer: ["A visit costs {{ value }}.", "They charge {{ value }} for a visit."]
