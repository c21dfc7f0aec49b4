services:
  bank:
    description: Check a balance and send money
    slots:
      account_type: {description: Which of the user's accounts, type: category, values: [checking, savings]}
      balance: {description: Money in the account, type: money, range: {from: 620, to: 9800, step: 5}}
      amount: {description: Money to send, type: money, range: {from: 10, to: 600, step: 10}}
      recipient:
        description: Who gets the money
        type: text
        values: [Amara, Daniel, Elena, Felix, Hana, Marcus, Nadia, Oliver]
      reference: {description: Reference of the transfer, type: identifier, pattern: "0#######"}
    intents:
      check_balance:
        description: Check the balance of an account
        kind: lookup
        required: [account_type]
        results: [account_type, balance]
      transfer_money:
        description: Send money to someone
        kind: transaction
        required: [recipient, amount, account_type]
        results: [account_type, amount, recipient, reference]
