//! The tests of a rule: regular expressions, and patterns over words.

use regex::Regex;
use smallvec::SmallVec;

use super::lexicon::{Lexicon, MAX_ENTRY_WORDS, ending, lower, text};
use super::variables::{Alternative, Scope, Variables};
use crate::Str;
use crate::error::suggest;
use crate::io::yaml::Node;

/// What one part of a word pattern accepts.
enum Term {
    /// `...`: any words, as few as possible.
    Any,
    /// `_`: one word.
    One,
    /// A word, which may have a `*`.
    Word(String),
    /// `<name>`: an entry of a list.
    List(usize),
    /// `$name`: the text of a variable.
    Variable(Str),
}

/// One part of a word pattern: `(name=term|term)`.
struct Part {
    terms: Vec<Term>,
    capture: Option<Str>,
    optional: bool,
    /// With `!`, the part is one word that no term accepts.
    negated: bool,
}

type Captured<'a> = SmallVec<[(&'a Str, &'a [&'a str]); 4]>;

impl Part {
    fn parse(source: &str, lexicon: &Lexicon) -> Result<Self, String> {
        let inside = source.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        if inside.is_none() && source.contains(['(', ')']) {
            return Err(format!("`{source}` has an open bracket; put brackets around one part, with no space in it"));
        }
        let (capture, terms) = match inside.unwrap_or(source).split_once('=') {
            Some((name, terms)) => (Some(name.into()), terms),
            None => (None, inside.unwrap_or(source)),
        };
        let term = |term: &str| match (term, term.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'))) {
            ("...", _) => Ok(Term::Any),
            ("_", _) => Ok(Term::One),
            (_, Some(name)) => lexicon
                .list_id(name)
                .map(Term::List)
                .ok_or_else(|| format!("there is no list `{name}`; {}", suggest(name, lexicon.list_names()))),
            _ => Ok(term
                .strip_prefix('$')
                .map_or_else(|| Term::Word(term.to_lowercase()), |name| Term::Variable(name.into()))),
        };
        let negated = terms.starts_with('!');
        let terms = terms[usize::from(negated)..].split('|').map(term).collect::<Result<_, _>>()?;
        Ok(Self { terms, capture, optional: inside.is_some(), negated })
    }

    fn accepts(&self, words: &[&str], scope: &Scope<'_>) -> bool {
        let accepts = |term: &Term| match (term, words) {
            (Term::Any | Term::One, _) => true,
            (Term::Word(known), [word]) => *known == lower(word) || ending(known, &lower(word)).is_some(),
            (Term::Word(_), _) => false,
            (Term::List(id), [word]) => scope.lexicon.list(*id).contains(word),
            (Term::List(id), _) => scope.lexicon.list(*id).contains(&words.join(" ")),
            (Term::Variable(name), _) => scope
                .get(name)
                .iter()
                .any(|value| value.text.split_whitespace().map(lower).eq(words.iter().map(|word| lower(word)))),
        };
        self.terms.iter().any(accepts) != self.negated
    }

    /// The numbers of words that the part may take, in the order in which they are tried.
    fn lengths(&self, available: usize) -> SmallVec<[usize; 16]> {
        let has_phrases = self.terms.iter().any(|term| matches!(term, Term::List(_) | Term::Variable(_)));
        match self.terms[..] {
            [Term::Any] => (usize::from(self.capture.is_some() && !self.optional)..=available).collect(),
            _ => {
                let most = if has_phrases && !self.negated { MAX_ENTRY_WORDS } else { 1 };
                (usize::from(!self.optional)..=most.min(available)).rev().collect()
            }
        }
    }
}

/// Whether `parts` match all of `words`. If they do, `captured` has what they captured.
fn match_words<'a>(parts: &'a [Part], words: &'a [&'a str], scope: &Scope<'_>, captured: &mut Captured<'a>) -> bool {
    let Some((part, later)) = parts.split_first() else { return words.is_empty() };
    part.lengths(words.len()).into_iter().any(|length| {
        let (taken, rest) = words.split_at(length);
        let matches = (!later.is_empty() || rest.is_empty())
            && (length == 0 || part.accepts(taken, scope))
            && match_words(later, rest, scope, captured);
        if matches {
            captured.extend(part.capture.as_ref().map(|name| (name, taken)));
        }
        matches
    })
}

enum Kind {
    Regex(Regex),
    /// Any of these word patterns.
    Words(Vec<Vec<Part>>),
}

/// A test of the text of one variable.
pub(super) struct Pattern(Kind);

/// Compiles a regular expression that ignores case. In it, `<name>` is one of `fragments`.
pub(super) fn regex(source: &str, fragments: &[(&str, &Node)]) -> Result<Regex, String> {
    let whole = fragments.iter().fold(source.to_owned(), |whole, (name, node)| {
        whole.replace(&format!("<{name}>"), &format!("(?:{})", text(node)))
    });
    Regex::new(&format!("(?i){whole}"))
        .map_err(|e| format!("{}; correct the pattern", e.to_string().lines().last().unwrap_or_default()))
}

impl Pattern {
    /// Reads a list as word patterns, and a text as a regular expression.
    pub fn read(node: &Node, fragments: &[(&str, &Node)], lexicon: &Lexicon) -> Result<Self, String> {
        let Node::List(members) = node else { return regex(text(node), fragments).map(Kind::Regex).map(Self) };
        let parts = |member| text(member).split_whitespace().map(|part| Part::parse(part, lexicon)).collect();
        members.iter().map(parts).collect::<Result<_, _>>().map(Kind::Words).map(Self)
    }

    /// What the pattern captures from `value`, or `None` if it does not match.
    pub fn captures(&self, value: &str, scope: &Scope<'_>) -> Option<Vec<(Str, String)>> {
        match &self.0 {
            Kind::Regex(regex) => {
                let found = regex.captures(value)?;
                let group = |name: &str| (name.into(), found.name(name).map_or("", |group| group.as_str()).into());
                Some(regex.capture_names().flatten().map(group).collect())
            }
            Kind::Words(patterns) => {
                let (words, mut captured) = (value.split_whitespace().collect::<SmallVec<[_; 16]>>(), Captured::new());
                let matches = patterns.iter().any(|parts| match_words(parts, &words, scope, &mut captured));
                matches.then(|| captured.iter().map(|&(name, words)| (name.clone(), words.join(" "))).collect())
            }
        }
    }
}

/// Patterns, each for the variable of that name.
#[derive(Default)]
pub(super) struct Tests(pub Vec<(Str, Pattern)>);

impl Tests {
    /// What the patterns capture, if each matches an alternative of its variable. A pattern sees the captures of those
    /// before it.
    pub fn captures(&self, variables: &Variables, lexicon: &Lexicon) -> Option<Variables> {
        let mut captures = Variables::default();
        for (name, pattern) in &self.0 {
            let scope = Scope { captures: &captures, variables, lexicon };
            let values = variables.get(name).or_else(|| captures.get(name))?;
            let found = values.iter().find_map(|value| pattern.captures(&value.text, &scope))?;
            captures.extend(found.into_iter().map(|(name, text)| (name, vec![Alternative { text, when: Vec::new() }])));
        }
        Some(captures)
    }

    /// Whether some pattern matches an alternative of its variable.
    pub fn any(&self, scope: &Scope<'_>) -> bool {
        self.0
            .iter()
            .any(|(name, pattern)| scope.get(name).iter().any(|value| pattern.captures(&value.text, scope).is_some()))
    }

    /// Whether each variable has a value, and its pattern matches all its alternatives.
    pub fn every(&self, scope: &Scope<'_>) -> bool {
        self.0.iter().all(|(name, pattern)| {
            let values = scope.get(name);
            !values.is_empty() && values.iter().all(|value| pattern.captures(&value.text, scope).is_some())
        })
    }
}
