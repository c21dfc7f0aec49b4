//! Finds the styles of address that the seeds use, such as formal or informal, and the styles that fit a wording.

use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::attested::{is_wording, speaker_of, tokens};
use crate::Str;
use crate::dialogue::Speaker;
use crate::nlg::{Glossary, PackRow};
use crate::nlu::LabelledTurn;

/// A bit set of the pack's styles.
pub(crate) type Styles = u32;

pub(crate) struct AddressStyles {
    /// Each style's name, and the tags that it has.
    names: Vec<(Str, Vec<Str>)>,
    /// For each speaker, the words that show a style, and the styles in which the pack uses them.
    marks: [HashMap<String, Styles>; 2],
    /// All the words of the pack.
    known: HashSet<String>,
    /// The styles in which dialogues will be written.
    pub kept: Styles,
    /// The dialogues in which a speaker uses a word that fits none of those styles.
    deviating: HashSet<(usize, Speaker)>,
}

/// A word in a seed that fits only some styles.
struct Mark {
    speaker: Speaker,
    word: String,
    styles: Styles,
}

/// Whether two words may be forms of one word, such as two cases of a possessive pronoun.
fn share_stem(a: &str, b: &str) -> bool {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    shared >= 3 && a.chars().count().max(b.chars().count()) <= shared + 2
}

impl AddressStyles {
    pub fn new(turns: &[LabelledTurn], glossary: &Glossary) -> Self {
        let mut names: Vec<(Str, Vec<Str>)> = Vec::new();
        for row in &glossary.rows {
            let ["styles", name, field] = row.key.split('.').collect::<Vec<_>>()[..] else { continue };
            names.extend(names.iter().all(|(known, _)| known != name).then(|| (name.into(), Vec::new())));
            let tags = names.iter_mut().filter(|(known, _)| known == name && field == "tags");
            tags.for_each(|(_, tags)| tags.extend(row.text.split(',').map(|tag| Str::from(tag.trim()))));
        }
        names.truncate(Styles::BITS as usize);
        let (marks, known, deviating) = Default::default();
        let mut styles = Self { kept: 0, names, marks, known, deviating };
        styles.find_marks(glossary);
        styles.keep_those_of(turns);
        styles
    }

    fn matching(&self, test: impl Fn(&Str, &[Str]) -> bool) -> Styles {
        self.names.iter().zip(0..).filter(|((name, tags), _)| test(name, tags)).fold(0, |set, (_, at)| set | 1 << at)
    }

    fn all(&self) -> Styles {
        self.matching(|_, _| true)
    }

    fn of_row(&self, row: &PackRow) -> Styles {
        let each = row.when.iter().map(|when| self.matching(|name, tags| name == when || tags.contains(when)));
        each.filter(|&styles| styles != 0).fold(self.all(), |all, styles| all & styles)
    }

    /// A word shows a style if it is in an entry of `words` that has no neutral alternative, as "you" has none in many
    /// languages. A casual "yup" beside a neutral "yes" shows no style.
    fn find_marks(&mut self, glossary: &Glossary) {
        let rows = || glossary.rows.iter().filter(|row| is_wording(row));
        let has_neutral: HashSet<&Str> =
            rows().filter(|row| self.of_row(row) == self.all()).map(|row| &row.key).collect();
        let (mut uses, mut obligatory) = (<[HashMap<String, Styles>; 2]>::default(), HashSet::default());
        for row in rows() {
            let (words, styles) = (Glossary::literal_words(&row.text), self.of_row(row));
            for speaker in speaker_of(row).map_or(0..2, |speaker| speaker as usize..speaker as usize + 1) {
                words.iter().for_each(|word| *uses[speaker].entry(word.clone()).or_default() |= styles);
            }
            obligatory.extend((row.key.starts_with("words.") && !has_neutral.contains(&row.key)).then_some(words));
        }
        let obligatory: HashSet<String> = obligatory.into_iter().filter(|words| words.len() == 1).flatten().collect();
        self.known = uses.iter().flatten().map(|(word, _)| word.clone()).collect();
        let all = self.all();
        uses.iter_mut().for_each(|uses| uses.retain(|word, styles| *styles != all && obligatory.contains(word)));
        self.marks = uses;
    }

    /// The styles that fit `word`. A word that the pack lacks has the styles of the words with its stem.
    fn of_word(&self, word: &str, speaker: Speaker) -> Styles {
        let marks = &self.marks[speaker as usize];
        let alike = marks.iter().filter(|(mark, _)| !self.known.contains(word) && share_stem(mark, word));
        marks.get(word).copied().or_else(|| alike.map(|(_, styles)| *styles).reduce(|a, b| a | b)).unwrap_or(self.all())
    }

    /// Keeps each style unless another one fits the dialogues clearly better. A seed has many words whose style the pack
    /// does not know, and these fit only the styles that the seeds use.
    fn keep_those_of(&mut self, turns: &[LabelledTurn]) {
        let mut marked: BTreeMap<usize, Vec<Mark>> = BTreeMap::new();
        for turn in turns {
            let words = tokens(turn, &(0..turn.text.len())).into_iter();
            let marks =
                words.map(|word| Mark { speaker: turn.speaker, styles: self.of_word(&word, turn.speaker), word });
            marked.entry(turn.dialogue).or_default().extend(marks.filter(|mark| mark.styles != self.all()));
        }
        // The user's words count more, because more of the user's templates are learned.
        let fit = |marks: &[Mark], style: usize| -> usize {
            let fitting = marks.iter().filter(|mark| mark.styles >> style & 1 == 1);
            fitting.map(|mark| if mark.speaker == Speaker::User { 3 } else { 1 }).sum()
        };
        let wins = |a: usize, b: usize| marked.values().filter(|marks| fit(marks, a) > fit(marks, b)).count();
        let is_kept = |&style: &usize| (0..self.names.len()).all(|other| wins(other, style) <= 2 * wins(style, other));
        let kept = (0..self.names.len()).filter(is_kept).fold(0, |set, style| set | 1 << style);
        self.kept = if kept == 0 { self.all() } else { kept };
        // Users mix registers more freely than a pack does. A word fits a kept style if two such dialogues have it.
        let mut mixed_in: BTreeMap<&String, HashSet<usize>> = BTreeMap::new();
        for (&dialogue, marks) in &marked {
            let best = (0..self.names.len()).max_by_key(|&style| (fit(marks, style), self.kept >> style & 1));
            let is_kept = best.is_some_and(|style| self.kept >> style & 1 == 1);
            for mark in
                marks.iter().filter(|mark| is_kept && mark.speaker == Speaker::User && mark.styles & self.kept == 0)
            {
                mixed_in.entry(&mark.word).or_default().insert(dialogue);
            }
        }
        for (word, _) in mixed_in.into_iter().filter(|(_, dialogues)| dialogues.len() > 1) {
            self.marks[Speaker::User as usize].insert(word.clone(), self.kept);
        }
        let deviates = |mark: &&Mark| self.of_word(&mark.word, mark.speaker) & self.kept == 0;
        let speakers =
            marked.iter().flat_map(|(&at, marks)| marks.iter().filter(deviates).map(move |mark| (at, mark.speaker)));
        self.deviating = speakers.collect();
    }

    /// The kept styles that fit all the words of `row`.
    pub fn fitting(&self, row: &PackRow) -> Styles {
        let speaker = speaker_of(row).unwrap_or(Speaker::User);
        Glossary::literal_words(&row.text).iter().fold(self.kept, |styles, word| styles & self.of_word(word, speaker))
    }

    /// Whether `range` has a word that the pack lacks, and its speaker uses a style that is not kept in that dialogue.
    pub fn may_deviate(&self, turn: &LabelledTurn, range: &Range<usize>) -> bool {
        let is_unknown = |word: &String| word.contains(char::is_alphabetic) && !self.known.contains(word);
        self.deviating.contains(&(turn.dialogue, turn.speaker)) && tokens(turn, range).iter().any(is_unknown)
    }

    /// The names of `styles`.
    pub fn named(&self, styles: Styles) -> impl Iterator<Item = &Str> {
        self.names.iter().zip(0..).filter(move |(_, at)| styles >> at & 1 == 1).map(|((name, _), _)| name)
    }
}
