services:
  bank:
    description: Check a balance and send money
    records:
      customers:
        fields:
          id: "'C' ~ number"
          accounts: {checking: {balance: "draw(balance) if number % 3 else draw(amount) / 2"}, savings: {balance: draw(balance)}}
          transfers: "[]"
    user: customers
    let:
      account: user.accounts[account_type]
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
        required: [account_type]
        returns: {account_type: account_type, balance: account.balance}
        results: [account_type, balance]
        next: transfer_money
      transfer_money:
        description: Send money to someone
        required: [recipient, amount, account_type]
        let:
          transfer: {account_type: account_type, amount: amount, recipient: recipient, reference: draw(reference)}
        requires:
          - name: enough_money
            that: account.balance >= amount
            error: {error: insufficient_funds}
            reason: there isn't enough money in that account
            precheck: false
            instead: amount
        effects: [account.balance -= amount, user.transfers += transfer]
        returns: transfer
        results: [account_type, amount, recipient, reference]
        offer: []
