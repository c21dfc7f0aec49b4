//! Natural language understanding: finds values in text, and learns which words go with which labels.

mod agreement;
mod example;
mod features;
mod label_scorer;
mod labelled_turn;
mod labeller;
mod language;
mod lexicon;
mod linear;
mod locate;
mod mentions;
mod moves;
mod reader;
mod rejection;
mod rewrite;
mod sequence_model;
mod tagger;
mod turn_reader;
mod word_changes;
mod word_match;

pub(crate) use agreement::Disagreement;
pub use agreement::Verdict;
pub(crate) use example::{Encoder, Example};
pub(crate) use features::{spans, token_ranges};
pub(crate) use label_scorer::{LabelId, LabelScorer};
pub(crate) use labelled_turn::{LabelledMove, LabelledTurn, SlotMention, labelled_turns};
pub(crate) use labeller::{COUNT, Expected, Labeller, Reading, ValueCandidate, add_action, by_reference};
pub(crate) use language::is_foreign;
pub(crate) use linear::{Classifier, Features, Instance, Vectorizer};
#[doc(hidden)]
pub use locate::{ValueMismatch, reword};
pub(crate) use mentions::{MentionFinder, ValueMention};
pub(crate) use moves::{MoveItem, RecordedMove, TurnMoves, key_for_intent, moves_of};
pub use reader::Reader;
pub use rejection::Rejection;
pub(crate) use rewrite::RewriteJudge;
pub(crate) use tagger::{Tagger, TaggerInput, chunks_of};
pub(crate) use turn_reader::{Origin, TurnReader};
pub(crate) use word_match::{are_alike, is_inflection, only_place, stems};
