//! The words with which a pack's sentences introduce a task.

use foldhash::HashSet;

use crate::dialogue::TemplateKey;
use crate::nlg::{GAP, Glossary};
use crate::text::{self, lower};

/// How the pack's own sentences lead up to a task.
#[derive(Default)]
pub(crate) struct CarrierPhrases {
    /// The words that stand right before one, such as "to" or "want", and right after, such as "please".
    leads: HashSet<String>,
    pub tags: HashSet<String>,
    /// The words with which tasks begin.
    verbs: Vec<String>,
}

/// The first and the last two letters.
fn ends(word: &str) -> [String; 2] {
    let letters: Vec<char> = word.chars().collect();
    [letters.iter().take(2).collect(), letters.iter().skip(letters.len().saturating_sub(2)).collect()]
}

impl CarrierPhrases {
    pub fn new(glossary: &Glossary) -> Self {
        let mut frames = Self::default();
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
                        frames.leads.extend(word(before.rsplit(' ').next()));
                        frames.tags.extend(word(Some(after.trim_matches(|c: char| !c.is_alphabetic() && c != GAP))));
                    }
                    None => frames.verbs.extend(word(expansion.split(' ').next()).filter(|_| is_task)),
                }
            }
        }
        frames
    }

    /// Where a task begins in `sentence`: after a lead, at one of the pack's verbs, or at a word with
    /// the affix that most of those have.
    pub fn task_start(&self, sentence: &str) -> Option<usize> {
        let words = text::words(sentence);
        let has_affix = |word: &str, side: usize| {
            self.verbs.iter().filter(|verb| ends(verb)[side] == ends(word)[side]).count() * 5 > 2 * self.verbs.len()
        };
        let mut starts = words.windows(3).filter(|three| {
            let [lead, verb] = [0, 1].map(|at| lower(&sentence[three[at].clone()]));
            let is_verb = self.verbs.contains(&verb) || has_affix(&verb, 0) || has_affix(&verb, 1);
            self.leads.contains(&lead)
                && !self.leads.contains(&verb)
                && is_verb
                && &sentence[three[0].end..three[1].start] == " "
        });
        starts.next().map(|three| three[1].start)
    }
}
