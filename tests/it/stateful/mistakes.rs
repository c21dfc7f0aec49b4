//! A mistake in a stateful schema is reported with its file, line and remedy, before anything is written.

use super::wallet;
use crate::support::{Project, assert_has};

#[test]
fn mistakes_are_reported_at_their_line() {
    let rule = "account.balance >= amount + charge";
    let slow = "range(9999) | each(a = range(9999) | each(it + a) | sum) | sum > amount";
    let deep = format!("1{}", " + 1".repeat(200));
    let cases: [(&str, &str, &[&str]); 14] = [
        (rule, "account.balance >= (amount", &["is no expression"]),
        (rule, "acount.balance >= amount", &["`acount` names nothing", "did you mean `account`?"]),
        (rule, "account.balnce >= amount", &["no record has a field `balnce`", "did you mean `balance`?"]),
        (rule, "account.payments | lenght < 9", &["did you mean `length`?"]),
        (rule, "account.balance >= 5000 + amount", &["held for none of the customers"]),
        (rule, "account.phone >= amount", &["a text cannot be compared with a number"]),
        (rule, "amount / (amount - amount) > 1", &["divides by zero"]),
        (rule, slow, &["steps"]),
        (rule, &deep, &["nest more than"]),
        ("instead: amount", "instead: amont", &["did you mean `amount`?"]),
        ("instead: amount", "insted: amount", &["did you mean `instead`?"]),
        ("account.balance -= amount + charge", "account.balance minus amount", &["this is no effect"]),
        (
            "phone: {known: user.phone, type: identifier}",
            "phone: {type: identifier}",
            &["nobody knows the value of `phone`"],
        ),
        (
            "fee: {type: money}",
            "fee: {type: money, computed: fee + 1}\n      x: {one_of: draw(amount)}",
            &["cannot be random"],
        ),
    ];
    for (right, wrong, parts) in cases {
        let schema = wallet().replacen(right, wrong, 1);
        let line = 1 + schema[..schema.find(wrong).unwrap() + wrong.len()].matches('\n').count();
        let project = Project::with(&[("wallet.yaml", &schema)]);
        let said = project.fails("generate --schema wallet.yaml -o made.jsonl");
        assert_has(&said, parts);
        assert_has(&said, &[&format!("wallet.yaml:{line}:")]);
        assert_eq!(project.files(), ["wallet.yaml"]);
    }
}

#[test]
fn a_policy_that_no_lookup_can_show_is_refused() {
    let schema =
        wallet().replace("        returns: account\n        tells: [balance]\n", "        returns: account.phone\n");
    let project = Project::with(&[
        ("service.yaml", &schema),
        ("policy.yaml", &schema.replace("            error: {error: insufficient_funds}\n", "")),
    ]);
    assert_has(
        &project.fails("generate --schema policy.yaml"),
        &["policy.yaml:", "`balance` of a record in `accounts`, which no lookup shows"],
    );
    // The service applies its own rule, so the assistant learns of it from the error.
    project.generate("--schema service.yaml -n 80");
    assert_has(&project.read("made.jsonl"), &[r#""result":{"error":"insufficient_funds"},"failed":true"#]);
}

#[test]
fn bad_records_are_refused_with_the_cause() {
    let cases = [
        ("[{\"phone\": \"07\"},\n{\"phone\": }]", "accounts.json:2"),
        (r#"[{"phone": "07"}, {"phone": "07"}]"#, "record 2 has the key `07` of an earlier one"),
        ("[1, 2]", "record 1 is no object"),
        ("[]", "has no customers"),
    ];
    for (records, cause) in cases {
        let project = Project::with(&[("wallet.yaml", &wallet()), ("db/accounts.json", records)]);
        assert_has(&project.fails("generate --schema wallet.yaml --db db"), &[cause]);
    }
}
