//! Reads the text file that WhatsApp exports for a chat.
//!
//! ```text
//! 31.12.26, 21:05 - Ana: Hello           (Android)
//! [12/31/26, 9:05:33 PM] Ana: Hello      (iOS)
//! ```
//!
//! The order of the date, the digits and the word for "PM" follow the phone's language. They are inferred from the
//! whole file.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;

use crate::io::{Source, tidy};
use crate::schema::hints::HINTS;
use crate::schema::value::days_between;
use crate::text::{self, ascii_digit};
use crate::{Result, Str};

/// iOS puts this mark before the text of a notice or an attachment.
const NOTICE_MARK: char = '\u{200e}';
/// The most words for parts of the day, such as "PM", that a language has.
const MAX_PERIODS: usize = 8;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// A time stamp in brackets or before a dash, and the rest of the line.
static HEADER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[\p{Cf}\s]*(?:\[([^\]]{8,60})\]|(\d.{7,60}?)\s[-–])\s(.*)$"));
static DATE: LazyLock<Regex> = LazyLock::new(|| pattern(r"([0-9]{1,4})[./-] ?([0-9]{1,2})[./-] ?([0-9]{1,4})"));
static TIME: LazyLock<Regex> = LazyLock::new(|| pattern(r"([0-9]{1,2})(?:[:.]|\s?h\s?)([0-9]{2})"));
/// A name and a message. A notice may have a colon too, but only in a long text or in a quotation.
static SENDER: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^((?:[^:"“”]|["“][^:"“”]*["”]){1,60}?)\s?:(?:\s(.*))?$"#));
/// What stands for an attachment, or says that a message was edited: a note in angle brackets, or the name of a file.
static ADDITION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^\p{Cf}*(?:<[^<>@\d]*>|\S.*\.[a-z][a-z0-9]{2,3} \([^()\d]*\)|null)\s*$|\s<[^<>@\d]* [^<>@\d]*>\s*$")
});
/// The same after a caption on iOS.
static MARKED_ADDITION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^\S.* • .*)?\s\u200e(?:<[^<>]*>|[\p{L}\p{M} ]{1,40})\s*$"));

/// A message that a person wrote.
pub(super) struct Message {
    pub sender: Str,
    pub text: Str,
    /// The minutes since the message before it.
    pub pause: i64,
}

/// A time stamp, with its parts as they are written.
struct Stamp {
    date: [i16; 3],
    hour: i64,
    minute: i64,
    /// Its letters, such as `PM`.
    period: String,
    /// Its punctuation, which is the same throughout an export.
    layout: String,
}

/// Whether `c` sets the direction of text. WhatsApp puts such marks into dates, and around names and phone numbers.
fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn plain(text: &str) -> Str {
    tidy(&text.replace(is_direction_mark, ""))
}

impl Stamp {
    fn parse(text: &str) -> Option<Self> {
        let text: String = plain(text).chars().map(|c| ascii_digit(c).unwrap_or(c)).collect();
        let date = DATE.captures(&text)?;
        let rest = text.replacen(&date[0], " ", 1);
        let time = TIME.captures(&rest)?;
        let stamp = Self {
            date: [date[1].parse().ok()?, date[2].parse().ok()?, date[3].parse().ok()?],
            hour: time[1].parse().ok()?,
            minute: time[2].parse().ok()?,
            period: rest.chars().filter(|c| c.is_alphabetic()).collect(),
            layout: text.chars().filter(char::is_ascii_punctuation).collect(),
        };
        (stamp.period.chars().count() <= 20).then_some(stamp)
    }

    /// The minutes since a fixed day, if the year, the month and the day are at the positions `order`. `is_afternoon`
    /// is `None` on a clock of 24 hours.
    fn minutes(&self, order: [usize; 3], is_afternoon: Option<bool>) -> Option<i64> {
        let [year, month, day] = order.map(|at| self.date[at]);
        let year = if year < 100 { 2000 + year } else { year };
        let date = Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()?;
        let hour = is_afternoon.map_or(self.hour, |is_afternoon| self.hour % 12 + 12 * i64::from(is_afternoon));
        Some((days_between(Date::ZERO, date) * 24 + hour) * 60 + self.minute)
    }
}

/// The pause before each message but the first, in minutes. Of all the ways to read the stamps, it takes the one in
/// which time goes backwards least often, and then the one in which the chat is shortest.
fn pauses(stamps: &[&Stamp]) -> Vec<i64> {
    let periods = Vec::from_iter(BTreeSet::from_iter(stamps.iter().map(|stamp| &stamp.period)));
    let has_twelve_hours =
        periods.len() <= MAX_PERIODS && stamps.iter().all(|it| it.hour <= 12 && !it.period.is_empty());
    // Each bit says whether one of the periods is in the afternoon.
    let afternoons = (0..1usize << periods.len().min(MAX_PERIODS)).filter(|_| has_twelve_hours).map(Some).chain([None]);
    let readings = afternoons.flat_map(|bits| [[2, 1, 0], [2, 0, 1], [0, 1, 2]].map(|order| (order, bits)));
    let pauses = readings.filter_map(|(order, bits)| {
        let minutes = |stamp: &&Stamp| {
            stamp.minutes(order, bits.map(|bits| bits >> periods.partition_point(|it| **it < stamp.period) & 1 == 1))
        };
        let times: Vec<i64> = stamps.iter().map(minutes).collect::<Option<_>>()?;
        Some(Vec::from_iter(times.windows(2).map(|pair| pair[1] - pair[0])))
    });
    let cost = |pauses: &Vec<i64>| {
        (pauses.iter().filter(|pause| **pause < 0).count(), pauses.iter().map(|pause| pause.abs()).sum::<i64>())
    };
    // In another calendar, only a change of the date can be seen.
    let by_date = || stamps.windows(2).map(|pair| i64::from(pair[0].date != pair[1].date) * 24 * 60).collect();
    pauses.min_by_key(cost).unwrap_or_else(by_date)
}

/// The words that a person wrote in one line of a message.
fn written(line: &str, is_ios: bool) -> String {
    let line = if is_ios { MARKED_ADDITION.replace(line, "") } else { line.into() };
    ADDITION.replace(&line, "").into()
}

/// The messages of an export. Notices and attachments are left out.
pub(super) fn read(source: &Source) -> Result<Vec<Message>> {
    // Each message, with no sender if it is a notice.
    let (mut messages, mut is_ios) = (Vec::<(Stamp, Option<Str>, String)>::new(), false);
    for (at, line) in source.text()?.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let header = HEADER.captures(line).and_then(|header| {
            let stamp = Stamp::parse(header.get(1).or(header.get(2))?.as_str())?;
            let sent = SENDER.captures(header.get(3)?.as_str());
            // A line inside a message may begin with a date and a time too.
            let is_header = sent.is_some() || messages.last().is_none_or(|(last, ..)| last.layout == stamp.layout);
            is_header.then_some((stamp, header.get(1).is_some(), sent))
        });
        match (header, messages.last_mut()) {
            (Some((stamp, has_brackets, sent)), _) => {
                is_ios = has_brackets;
                let text = sent.as_ref().and_then(|sent| sent.get(2)).map_or("", |text| text.as_str());
                let is_notice = is_ios && text.starts_with(NOTICE_MARK);
                let name =
                    sent.as_ref().filter(|_| !is_notice).map(|sent| plain(plain(&sent[1]).trim_start_matches('~')));
                messages.push((stamp, name, written(text, is_ios)));
            }
            (None, Some((.., text))) => text.extend([" ", &written(line, is_ios)]),
            (None, None) if plain(line).is_empty() => {}
            (None, None) => {
                return Err(source.place.on(at + 1).error(
                    "this does not begin with a date, a time and a name, as a line of a WhatsApp export does; \
                     save any other log as a spreadsheet with the columns `speaker` and `text`",
                ));
            }
        }
    }
    let is_notice =
        |text: &str| HINTS.chat_notices.iter().any(|notice| text::is_same(notice, text.trim_end_matches('.')));
    let sent = messages.iter().filter_map(|(stamp, sender, text)| Some((stamp, sender.clone()?, plain(text))));
    let sent: Vec<(&Stamp, Str, Str)> = sent.filter(|(.., text)| !text.is_empty() && !is_notice(text)).collect();
    let pauses = [0].into_iter().chain(pauses(&Vec::from_iter(sent.iter().map(|(stamp, ..)| *stamp))));
    Ok(sent.into_iter().zip(pauses).map(|((_, sender, text), pause)| Message { sender, text, pause }).collect())
}
