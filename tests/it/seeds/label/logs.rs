//! The layouts of WhatsApp exports.

use dialogen::dialogue::Speaker;
use dialogen::formats::ChatLog;

use crate::support::*;

/// The dialogues of an export, with `/` between turns and ` | ` between dialogues. The assistant's turns begin with `>`.
/// A message with the word "want" sounds like a user, and one with "shall" like the system.
fn read(export: &str, assistants: &[&str]) -> Result<String, String> {
    let project = Project::with(&[("chat.txt", export)]);
    let margin = |text: &str| f32::from(text.contains("want")) - f32::from(text.contains("shall"));
    let named = Vec::from_iter(assistants.iter().map(ToString::to_string));
    let log = ChatLog::read(&project.path("chat.txt")).and_then(|log| log.into_dialogues(&named, margin));
    let texts = log.map_err(|error| error.to_string())?.0.into_iter().map(|dialogue| {
        let turns = dialogue
            .turns
            .iter()
            .map(|it| format!("{}{}", if it.speaker == Speaker::User { "" } else { ">" }, it.utterance));
        Vec::from_iter(turns).join("/")
    });
    Ok(Vec::from_iter(texts).join(" | "))
}

#[test]
fn time_stamps_are_read_in_the_forms_of_many_languages() {
    // Two messages around noon, and one on the next day, which is in the next month.
    for stamps in [
        ["31/01/2027, 11:59 - ", "31/01/2027, 12:01 - ", "01/02/2027, 09:00 - "],
        ["1/31/27, 11:59\u{202f}AM - ", "1/31/27, 12:01\u{202f}PM - ", "2/1/27, 9:00\u{202f}AM - "],
        ["[31.01.27, 11:59:58] ", "[31.01.27, 12:01:00] ", "[01.02.27, 09:00:00] "],
        ["\u{feff}[2027-01-31, 11:59:58 a.m.] ", "[2027-01-31, 12:01:00 p.m.] ", "[2027-02-01, 9:00:00 a.m.] "],
        ["31/1/27 11:59\u{a0}a.\u{a0}m. - ", "31/1/27 12:01\u{a0}p.\u{a0}m. - ", "1/2/27 9:00\u{a0}a.\u{a0}m. - "],
        ["31.1.2027 klo 11.59 - ", "31.1.2027 klo 12.01 - ", "1.2.2027 klo 9.00 - "],
        ["2027-01-31 11 h 59 - ", "2027-01-31 12 h 01 - ", "2027-02-01 09 h 00 - "],
        ["2027. 1. 31. 오전 11:59 - ", "2027. 1. 31. 오후 12:01 - ", "2027. 2. 1. 오전 9:00 - "],
        ["2027/1/31 上午11:59 - ", "2027/1/31 中午12:01 - ", "2027/2/1 早上9:00 - "],
        [
            "\u{200f}٣١\u{200f}/١\u{200f}/٢٠٢٧، ١١:٥٩ ص - ",
            "٣١\u{200f}/١\u{200f}/٢٠٢٧، ١٢:٠١ م - ",
            "١\u{200f}/٢\u{200f}/٢٠٢٧، ٩:٠٠ ص - ",
        ],
        ["[11:59, 31/01/2027] ", "[12:01, 31/01/2027] ", "[09:00, 01/02/2027] "],
    ] {
        let [a, b, c] = stamps;
        let export = format!("{a}Ana: one\r\n{b}Ana: two\r\n{b}Bo: three\r\n{c}Ana: four\r\n");
        assert_eq!(read(&export, &["bo"]).as_deref(), Ok("one two/>three | four"), "{stamps:?}");
    }
}

#[test]
fn notices_and_attachments_are_left_out_and_messages_stay_whole() {
    let android = "\
5/3/27, 10:00 - Messages are end-to-end encrypted. Tap to learn more.
5/3/27, 10:00 - Bo changed the subject to \"Cabs: city\"
5/3/27, 10:01 - \u{202a}+1 555 0100\u{202c}: Two things:

5/3/27 at 11:30 - is that free?
Write to <ana@example.com>
5/3/27, 10:02 - \u{202a}+1 555 0100\u{202c}: <Media omitted>
5/3/27, 10:02 - Bo: IMG-1.jpg (file attached)
This one <This message was edited>
5/3/27, 10:03 - Bo: This message was deleted
5/3/27, 10:03 - Bo: null
5/3/27, 10:04 - \u{202a}+1 555 0100\u{202c}: Note: fine
";
    let expected = "Two things: 5/3/27 at 11:30 - is that free? Write to <ana@example.com>/>This one/Note: fine";
    assert_eq!(read(android, &["Bo"]).as_deref(), Ok(expected));
    let ios = "\
[5/3/27, 10:00:00] Bo: \u{200e}Messages are end-to-end encrypted.
[5/3/27, 10:01:00] ~\u{202f}Ana: Hello \u{200e}<This message was edited>
\u{200e}[5/3/27, 10:01:10] ~\u{202f}Ana: \u{200e}image omitted
\u{200e}[5/3/27, 10:01:20] ~\u{202f}Ana: like this \u{200e}<attached: 0001-PHOTO.jpg>
\u{200e}[5/3/27, 10:02:00] Bo: fares.pdf • \u{200e}2 pages \u{200e}document omitted
[5/3/27, 10:03:00] Bo: See above
";
    assert_eq!(read(ios, &["Bo"]).as_deref(), Ok("Hello like this/>See above"));
    assert_eq!(read(ios, &["Ana"]).as_deref(), Ok(">Hello like this/See above"));
}

#[test]
fn a_late_answer_stays_in_its_dialogue() {
    let export = "20/3/27, 22:00 - Ana: a\n21/3/27, 08:00 - Bo: b?\n21/3/27, 19:00 - Ana: c\n21/3/27, 19:01 - Bo: d?\n25/3/27, 10:00 - Ana: e";
    assert_eq!(read(export, &["Bo"]).as_deref(), Ok("a/>b?/c/>d? | e"));
}

#[test]
fn the_assistant_is_named_or_clear_or_else_asked_for() {
    let export = |lines: &[&str]| String::from_iter(lines.iter().map(|line| format!("5/3/27, 10:00 - {line}\n")));
    assert_eq!(read(&export(&["Bo: I shall", "Ana: I want"]), &[]).as_deref(), Ok(">I shall/I want"));
    assert_eq!(read(&export(&["Ana: a", "Support: b"]), &[]).as_deref(), Ok("a/>b"));
    assert_eq!(read(&export(&["Ana: a", "Bo: b", "Cy: c"]), &["Bo", "Cy"]).as_deref(), Ok("a/>b c"));
    for (lines, assistants, told) in [
        (["Ana: a", "Bo: b"], &[][..], "name one of `Ana`, `Bo` with --assistant"),
        (["Ana: I want", "Bo: I want"], &[], "not clear who"),
        (["Ana: a", "Ana: b"], &[], "only `Ana` writes"),
        (["Ana: a", "Bo: b"], &["Boo"], "nobody here is called `Boo`"),
        (["Ana: a", "Bo: b"], &["Ana", "Bo"], "every sender"),
    ] {
        assert_has(&read(&export(&lines), assistants).unwrap_err(), &[told]);
    }
}
