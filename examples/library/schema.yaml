# A stateful service for the tools in tools.json. Its rules are those of policy.md.
services:
  library:
    records:
      members:
        fields:
          member_id: "'M' ~ (100 + number)"
          card_number: draw(card)
          fine: "[0, 0, 0, 2.5, 6] | random"
      loans:
        count: 600
        fields:
          loan_id: "'LN' ~ (1000 + number)"
          member_id: (members | random).member_id
          title: draw(title)
          due_date: today | add_days(range(1, 15) | random)
          renewals: "[0, 0, 1, 2] | random"
          reserved: "[false, false, false, true] | random"
    user: members
    identify: find_member
    let:
      loan: loans[loan_id]
    slots:
      card: {pattern: "L######"}
      title: {type: text, values: [Winter Ferry, Paper Harbour, Glass Meadow, Late Trains, Borrowed Light, Slow Thunder, North of Sunday]}
      card_number: {known: user.card_number, type: identifier, say: {label: library card number}}
      member_id: {computed: user.member_id}
      loan_id:
        one_of: loans | where(it.member_id == user.member_id)
        described_by: [title, due_date]
        say: {label: book, describe: ["{{ title }}", "[{{ title }}, due {{ due_date }}]", "loan {{ value }}"]}
      payment_method: {values: [card, bank transfer], say: {phrase: "by {{ value }}"}}
      due_date: {type: date}
      renewals: {type: number, say: {label: number of renewals}}
      fine: {type: money}
    rules:
      loan_exists: {that: loan, error: {error: loan_not_found}}
    intents:
      find_member:
        required: card_number
        let: {member: members | find(it.card_number == card_number)}
        requires: {that: member, error: {error: member_not_found}}
        returns: member
      list_loans:
        required: member_id
        returns: loans | where(it.member_id == member_id)
      get_loan:
        required: loan_id
        requires: loan_exists
        returns: loan
        tells: [due_date, renewals]
        say: {task: ["check when {{ loan_id }} is due", check when a book is due]}
      renew_loan:
        required: loan_id
        requires:
          - loan_exists
          - {that: loan.renewals < 2, error: {error: renewal_limit}, reason: a loan can be renewed only twice}
          - {that: not loan.reserved, error: {error: reserved}, reason: another member has reserved the book}
          - that: members[loan.member_id].fine == 0
            reason: there is an unpaid fine
            instead: pay_fine
        effects:
          - loan.due_date = loan.due_date | add_days(14)
          - loan.renewals += 1
        returns: loan
        tells: [due_date]
        say: {task: ["renew {{ loan_id }}", renew a book]}
      pay_fine:
        required: [member_id, payment_method]
        let: {owed: "members[member_id].fine"}
        requires: {that: owed, error: {error: nothing_to_pay}, reason: there is no fine to pay}
        confirms: {fine: owed}
        effects: members[member_id].fine = 0
        returns: {paid: owed}
        say: {task: ["pay my fine {{ details }}", pay my fine]}
