//! Finds where the task starts in a sentence, from the carrier phrases of the pack, such as "I'd like to".

use foldhash::HashSet;

use crate::dialogue::TemplateKey;
use crate::nlg::{GAP, Glossary};
use crate::text::{self, match_key};

/// A verb that comes later than this in its sentence is in a subordinate clause.
const MAX_CARRIER_WORDS: usize = 5;

/// The words around the task in the pack's own sentences.
#[derive(Default)]
pub(crate) struct CarrierPhrases {
    /// The words that come right before a task, such as "to" or "want".
    pub before: HashSet<String>,
    /// The words that end a sentence after a task, such as "please" or "if possible".
    pub after: HashSet<String>,
    /// The words with which tasks begin.
    pub verbs: Vec<String>,
    /// The placeholder for the question that ends the pack's confirmations, such as "Is that right?"
    pub confirming: Option<String>,
}

/// The first and the last two letters.
fn ends(word: &str) -> [String; 2] {
    let letters: Vec<char> = word.chars().collect();
    [letters.iter().take(2).collect(), letters.iter().skip(letters.len().saturating_sub(2)).collect()]
}

impl CarrierPhrases {
    pub fn new(glossary: &Glossary) -> Self {
        let mut phrases = Self::default();
        let word = |word: Option<&str>| {
            word.filter(|word| !word.is_empty() && word.chars().all(char::is_alphabetic)).map(String::from)
        };
        for row in &glossary.rows {
            let is_task =
                row.key.strip_prefix("tasks.").is_some_and(|rest| !rest.contains('.') || rest.ends_with(".default"));
            for expansion in
                glossary.expansions(&row.text).iter().filter(|_| is_task || row.key == TemplateKey::Intent.key())
            {
                match expansion.split_once(&format!(" {GAP}task{GAP}")) {
                    Some((before, after)) => {
                        phrases.before.extend(word(before.rsplit(' ').next()));
                        let after = after.trim_matches(|c: char| !c.is_alphabetic() && c != GAP);
                        let is_tag = !after.is_empty() && after.chars().all(|c| c.is_alphabetic() || c == ' ');
                        phrases.after.extend(is_tag.then(|| after.into()));
                    }
                    None => phrases.verbs.extend(word(expansion.split(' ').next()).filter(|_| is_task)),
                }
            }
        }
        let confirmations =
            glossary.rows.iter().filter(|row| row.service.is_none() && row.key == TemplateKey::Confirm.key());
        let is_question = |text: &String| !text.contains(GAP) && text.ends_with(text::is_question_mark);
        phrases.confirming = confirmations
            .filter_map(|row| row.text.rsplit_once(text::ends_sentence))
            .map(|(_, last)| last.trim().to_owned())
            .find(|last| last.starts_with("{{") && glossary.expansions(last).iter().all(is_question));
        phrases
    }

    /// The start of the task in `sentence`. It follows a word of `before`, and is one of the pack's verbs or has the
    /// affix that most of those verbs have.
    pub fn task_start(&self, sentence: &str) -> Option<usize> {
        let words = text::words(sentence);
        let has_affix = |word: &str, side: usize| {
            self.verbs.iter().filter(|verb| ends(verb)[side] == ends(word)[side]).count() * 5 > 2 * self.verbs.len()
        };
        let mut starts = words.windows(3).take(MAX_CARRIER_WORDS).filter(|three| {
            let [lead, verb] = [0, 1].map(|at| match_key(&sentence[three[at].clone()]));
            let is_verb = self.verbs.contains(&verb) || has_affix(&verb, 0) || has_affix(&verb, 1);
            self.before.contains(&lead)
                && !self.before.contains(&verb)
                && is_verb
                && &sentence[three[0].end..three[1].start] == " "
        });
        starts.next().map(|three| three[1].start)
    }
}
