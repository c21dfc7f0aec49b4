//! Judges a new text for a turn, by comparing it with an old text that is known to have the same labels.
//!
//! The reader knows only the words of its training dialogues. So a text is wrong only if it has words that the reader
//! knows to mean something else, and it is clear only if little suggests a change. Everything between is doubtful.

use std::collections::BTreeSet;
use std::ops::Range;

use super::agreement::{Disagreement, Verdict};
use super::example::{Encoder, Example, Label};
use super::features::spans;
use super::language::is_foreign;
use super::lexicon::{Lexicon, is_word};
use super::rejection::Rejection;
use super::turn_reader::{Origin, TurnReader, TurnRows};
use super::word_changes::WordChanges;
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Act, Speaker};
use crate::schema::Compare;
use crate::{Str, text};

/// A text with at least this [`RewriteJudge::risk`] is doubtful. `docs/figures.md` has the resulting error rates.
const MAX_RISK: f32 = 2.1;
/// The acts whose loss reverses the meaning of a turn.
const STANCE_ACTS: [Act; 4] = [Act::Affirm, Act::Negate, Act::NotifySuccess, Act::NotifyFailure];

/// What the reader concludes about a new text that is not certainly wrong.
pub(crate) struct Judgement {
    /// Whether it is clear or doubtful.
    pub verdict: Verdict,
    /// Whether it adds a word that its speaker has never used with these labels.
    pub has_unusual_words: bool,
}

/// How far the reader's margins have moved away from the labels, from the old text to the new one.
#[derive(Default)]
struct Drift {
    /// The largest fall for a label of the turn, and the part of a fall that is below 0.
    lost: f32,
    lost_below_zero: f32,
    /// The largest fall for a greeting, thanks or a goodbye; for a yes or a no; and for one of several requests.
    lost_courtesy: f32,
    lost_stance: f32,
    lost_request: f32,
    /// The largest rise for a slot or an intent that the turn lacks, and for a greeting, thanks or a goodbye.
    gained_detail: f32,
    gained_courtesy: f32,
    /// The largest fall below 0 for a slot or an intent.
    lost_detail: f32,
    /// The rise for a success in a question, which then reports as done what it should only ask about.
    gained_success: f32,
    /// The rise of negation in a turn that has none, or its fall in one that has.
    negation: f32,
    /// The move towards the other speaker, towards another role for a value, and towards another unspoken value.
    speaker: f32,
    role: f32,
    value: f32,
}

/// The reader, with the statistics of single words.
pub(crate) struct RewriteJudge {
    pub reader: TurnReader,
    lexicon: Lexicon,
    /// Whether ordinary words have capitals inside a sentence, as nouns do in German.
    capitalises: bool,
}

/// How far a margin has moved against `sign`. The old margin counts only up to `cap`, because a higher one says no
/// more about the words.
fn fall([old, new]: [Option<f32>; 2], sign: f32, cap: f32) -> f32 {
    old.zip(new).map_or(0.0, |(old, new)| ((sign * old).min(cap) - sign * new).max(0.0))
}

/// The case-folded words of a turn that are outside its spans and have a capital letter inside a sentence.
fn capitalised(turn: &Turn) -> Vec<String> {
    let (text, spans) = (turn.utterance.as_str(), spans(turn));
    let word = |range: Range<usize>| {
        let letters = text[range.clone()].split(text::is_apostrophe).next()?;
        let is_boundary = |c: char| text::ends_sentence(c) || matches!(c, ':' | '¿' | '¡');
        let before = text[..range.start].chars().rfind(|&c| c.is_alphanumeric() || is_boundary(c))?;
        let is_inside = !is_boundary(before) && !spans.iter().any(|span| text::overlap(span, &range));
        (is_inside && letters.starts_with(char::is_uppercase)).then(|| text::match_key(letters))
    };
    text::words(text).into_iter().filter_map(word).collect()
}

/// Whether a question has become a statement, or a statement a question, where the acts do not allow both.
fn changes_sentence_type(old: &Turn, new: &Turn) -> bool {
    let any = |acts: &[Act]| old.actions().any(|action| acts.contains(&action.act));
    let asks = any(&[Act::Request, Act::Confirm, Act::OfferIntent, Act::ReqMore, Act::CantUnderstand]);
    let offers_choice = old.speaker == Speaker::System && any(&[Act::Select]);
    match (text::is_question(&old.utterance), text::is_question(&new.utterance)) {
        (true, false) => asks || offers_choice,
        (false, true) => !(asks || offers_choice || any(&[Act::InformIntent, Act::RequestAlts, Act::Offer])),
        _ => false,
    }
}

/// Whether the turn gives or asks for a limit. One small word reverses a limit, as "before" does for "after".
fn has_limit(encoder: &Encoder<'_>, example: &Example) -> bool {
    let asked = example.labels.iter().filter_map(|label| if let Label::Asks(slot) = label { Some(slot) } else { None });
    let slots = example.placed.iter().map(|value| &value.slot).chain(asked);
    (slots.filter_map(|slot| encoder.slot_ref(&example.service, slot)))
        .any(|at| encoder.schema.services[at.service].slots[at.slot].compare != Compare::Equal)
}

impl RewriteJudge {
    pub fn train<'d>(encoder: &Encoder<'_>, dialogues: impl Iterator<Item = (&'d Dialogue, Origin)>) -> Self {
        /// The use of capitals is learned from this many turns.
        const CAPITALS_SAMPLE: usize = 400;
        let (mut examples, mut lexicon) = (Vec::new(), Lexicon::default());
        let (mut words, mut capitals) = (BTreeSet::new(), BTreeSet::new());
        for (dialogue, origin) in dialogues {
            for turn in &dialogue.turns {
                let example = encoder.encode(turn);
                lexicon.learn(&example, dialogue.style.get("address"));
                if examples.len() < CAPITALS_SAMPLE {
                    words.extend(example.tokens.iter().cloned());
                    capitals.extend(capitalised(turn));
                }
                examples.push((example, origin));
            }
        }
        let reader = TurnReader::train(&Vec::from_iter(examples.iter().map(|(example, origin)| (example, *origin))));
        Self { reader, lexicon, capitalises: capitals.len() * 8 > words.len() }
    }

    /// Judges `new`, which has the labels of `old`. `address` is the dialogue's style of address. A text that is
    /// certainly wrong gives the reason.
    pub fn compare(
        &self,
        encoder: &Encoder<'_>,
        [old, new]: [&Turn; 2],
        address: &str,
    ) -> Result<Judgement, Rejection> {
        let (before, after) = (encoder.encode(old), encoder.encode(new));
        let (drift, changes) = (self.drift(&before, &after), WordChanges::new(&self.lexicon, &before, &after));
        let is_known = |word: &str| self.reader.knows(word) || before.tokens.iter().any(|own| own == word);
        let words = Vec::from_iter(after.tokens.iter().filter(|token| is_word(token)).map(Str::to_string));
        let is_other_language = words.iter().any(|word| !is_known(word) && !self.lexicon.knows_script(word))
            || is_foreign(&encoder.compiled.language, &words, is_known);
        // Only the order of the words says which of two values corrects the other: "Oslo, no, Lima".
        let corrects_itself = self.reader.unlabelled_values(encoder, old, &before).iter().any(|mention| {
            let said = &old.utterance[mention.range.clone()];
            text::words(said).into_iter().any(|word| !self.reader.knows(&text::match_key(&said[word])))
        });
        let is_understood = changes.unknown == 0 && !corrects_itself;
        let is_name = |word: &String| !is_known(word) && !after.value_words.iter().any(|own| own == word);
        let faults = [
            (is_other_language, Rejection::Language),
            (!self.capitalises && capitalised(new).iter().any(is_name), Rejection::ValueAdded),
            (drift.role > 1.2, Rejection::ValuesSwapped),
            (is_understood && (drift.lost_stance > 1.0 || drift.negation > 1.8), Rejection::Stance),
            (is_understood && drift.gained_courtesy > 0.9, Rejection::Acts),
            (is_understood && drift.lost_detail > 0.3 && drift.gained_detail > 1.1, Rejection::Meaning),
        ];
        if let Some((_, reason)) = faults.into_iter().find(|(holds, _)| *holds) {
            return Err(reason);
        }
        // The reader does not know what a reference refers to, so the words of one must all stay.
        let refers = old.frames.iter().flat_map(|frame| &frame.slots).any(|span| span.copy_from.is_some());
        let is_doubtful = self.risk(encoder, &after, address, &drift, &changes) >= MAX_RISK
            // The margins can miss a dropped act that usually comes with the rest, as thanks comes with "that's all".
            || changes.added.is_empty() && !changes.removed.is_empty()
            || corrects_itself && changes.kept_bigrams < 1.0
            || refers && changes.removed.iter().any(|word| !self.lexicon.is_function_word(word))
            || changes_sentence_type(old, new)
            || changes.changes_address(&self.lexicon, new.speaker, address);
        let adds_unknown_word = words.iter().any(|word| !is_known(word));
        Ok(Judgement {
            verdict: if is_doubtful { Verdict::Doubtful } else { Verdict::Clear },
            has_unusual_words: adds_unknown_word || !changes.unusual.is_empty(),
        })
    }

    /// The log-odds that the meaning has changed, without the constant term. The weights come from a logistic
    /// regression on right and wrong rewrites in six languages, and were then adjusted on other rewrites.
    fn risk(
        &self,
        encoder: &Encoder<'_>,
        new: &Example,
        address: &str,
        drift: &Drift,
        changes: &WordChanges<'_>,
    ) -> f32 {
        let has_values = !new.placed.is_empty() || !new.stated.is_empty();
        let has_other_ending = |word: &&str| self.lexicon.has_ending_of_other_style(word, new.speaker, address);
        1.25 * drift.lost
            + 1.35 * drift.lost_below_zero
            + 1.75 * drift.lost_courtesy
            + 1.45 * drift.lost_request
            + 0.6 * drift.gained_detail.max(drift.gained_courtesy)
            + 3.8 * drift.gained_success
            + 1.85 * drift.negation
            + 2.15 * drift.speaker
            + 1.4 * (drift.role + drift.value)
            + f32::from(has_limit(encoder, new))
            + 0.8 * f32::from(changes.unknown > 0 && has_values)
            + 1.6 * f32::from(changes.unknown > 1)
            + 0.3 * changes.unusual.len().min(6) as f32
            + 0.55 * f32::from(changes.ends_unusually)
            + f32::from(changes.has_unknown_clause_end)
            + 1.8 * f32::from(changes.has_unusual_introduction && new.speaker == Speaker::User)
            + 1.5 * f32::from(changes.added.iter().any(has_other_ending))
            // A free rewrite has new words by its nature. In a near copy, a new word more often adds something.
            + f32::from(changes.has_unusual_bigram)
                * (3.35 * changes.kept_bigrams + 3.0 * (changes.kept_words - 0.5).max(0.0))
    }

    fn drift(&self, old: &Example, new: &Example) -> Drift {
        let (reader, mut drift) = (&self.reader, Drift::default());
        let rows = [reader.rows(old), reader.rows(new)];
        let both = |margin: &dyn Fn(&TurnRows) -> Option<f32>| rows.each_ref().map(margin);
        let raise = |largest: &mut f32, applies: bool, by: f32| *largest = largest.max(f32::from(applies) * by);
        let has_requests = new.labels.iter().filter(|label| matches!(label, Label::Asks(_))).count() > 1;
        for label in &new.labels {
            let margins = both(&|rows| reader.margin(new.speaker, label, rows));
            // A label that no training example has cannot be recognized in any words.
            raise(&mut drift.lost, true, if margins[1].is_some() { fall(margins, 1.0, 0.6) } else { MAX_RISK });
            raise(&mut drift.lost_below_zero, true, fall(margins, 1.0, 0.0));
            raise(&mut drift.lost_detail, !matches!(label, Label::Act(_)), fall(margins, 1.0, 0.0));
            raise(&mut drift.lost_courtesy, label.is_courtesy(), fall(margins, 1.0, 0.3));
            let is_stance = matches!(label, Label::Act(act) if STANCE_ACTS.contains(act));
            raise(&mut drift.lost_stance, is_stance, fall(margins, 1.0, 0.3));
            raise(&mut drift.lost_request, has_requests && matches!(label, Label::Asks(_)), fall(margins, 1.0, 0.8));
        }
        let courtesies = [Act::Greeting, Act::ThankYou, Act::Goodbye].map(Label::Act);
        let details = reader.labels.labels(new.group()).map(|(_, label)| label);
        let others = details.filter(|label| !matches!(label, Label::Act(_))).chain(&courtesies);
        for label in others.filter(|label| !new.labels.contains(label)) {
            let largest = if label.is_courtesy() { &mut drift.gained_courtesy } else { &mut drift.gained_detail };
            raise(largest, true, fall(both(&|rows| reader.margin(new.speaker, label, rows)), -1.0, 0.3));
        }
        let success = Label::Act(Act::NotifySuccess);
        if !new.labels.contains(&success) && old.tokens.iter().any(|token| text::is_question(token)) {
            drift.gained_success = fall(both(&|rows| reader.margin(new.speaker, &success, rows)), -1.0, 0.6);
        }
        let sign = |is_positive: bool| if is_positive { 1.0 } else { -1.0 };
        let negation = |is_negative| fall(both(&|rows| rows.margin(&reader.negation, &())), sign(is_negative), 0.6);
        drift.negation = new.is_negative.map_or(0.0, negation);
        let is_user = new.speaker == Speaker::User;
        drift.speaker = fall(both(&|rows| reader.speaker.margin(&(), &rows.whole)), sign(is_user), 0.0);
        // The score of a check is -`tie` when the alternative is as likely as the label.
        let rise = |checks: [Option<Disagreement>; 2], tie| fall(checks.map(|own| Some(own?.score)), -1.0, tie);
        drift.role = rise([reader.check_roles(old), reader.check_roles(new)], 1.2);
        drift.value = rise([reader.check_values(old, &rows[0]), reader.check_values(new, &rows[1])], 1.0);
        drift
    }

    /// Whether a user's `words` express `act`, or `None` if the reader cannot tell. `values` are the ranges of the
    /// values in them. An unknown word could express any act.
    pub fn expresses(&self, encoder: &Encoder<'_>, words: &str, values: &[Range<usize>], act: Act) -> Option<bool> {
        let outside = words.char_indices().filter(|(at, _)| !values.iter().any(|value| value.contains(at)));
        let example = encoder.encode(&Turn::new(Speaker::User, outside.map(|(_, c)| c).collect(), Vec::new()));
        let margin = self.reader.margin(Speaker::User, &Label::Act(act), &self.reader.rows(&example))?;
        let is_understood = || example.tokens.iter().all(|token| !is_word(token) || self.lexicon.knows(token));
        (margin > 0.3 || margin < -0.5 && is_understood()).then_some(margin > 0.0)
    }
}
