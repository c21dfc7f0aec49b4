//! Records which words, word pairs and clauses the pack and the seeds use, and where in a sentence.
//!
//! Something is *attested* for a seed if the pack or another dialogue has it too. A typo, a grammatical error or a
//! personal remark is rarely attested.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::nlg::{GAP, Glossary, PackRow};
use crate::nlu::{LabelledTurn, stems};
use crate::random::mix_text;
use crate::seeds::align::clauses;
use crate::text::{self, ends_sentence, is_comma, match_key};

/// The token for any value or placeholder, and the token for `{{ details }}`.
const VALUE: &str = "\u{fffc}";
const DETAILS: &str = "\u{fffd}";
/// How many expansions of each template are read.
const EXPANSIONS: usize = 6;
/// How many dialogues, and how many uses of a word in the pack, are needed to conclude anything from what they lack.
const MIN_DIALOGUES: usize = 8;
const MIN_USES: u32 = 12;

/// The texts in which a sequence of tokens is looked for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Among {
    All,
    Speaker(Speaker),
    /// The user's turns with this act.
    Act(Act),
    /// Whole clauses.
    Clauses,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Dialogue(usize),
    /// The pack, or several dialogues.
    Shared,
}

/// How often a word occurs, and how often in each position.
#[derive(Clone, Copy, Default)]
struct Positions {
    all: u32,
    in_pack: u32,
    opens_sentence: u32,
    closes_clause: u32,
    before_details: u32,
    /// In the pack's templates that continue something, and in those that need no context.
    dependent: u32,
    independent: u32,
}

#[derive(Default)]
pub(crate) struct Attested {
    sources: HashMap<(Among, u64), Source>,
    positions: HashMap<String, Positions>,
    /// The number of seed dialogues.
    dialogues: usize,
    /// The dialogues that are not written in normal sentences.
    pub garbled: HashSet<usize>,
}

/// The case-folded words in `range` of `turn`, with one token for each value.
pub(crate) fn tokens(turn: &LabelledTurn, range: &Range<usize>) -> Vec<String> {
    let (values, text) = (turn.value_ranges(), &turn.text[range.clone()]);
    let token = |word: Range<usize>| {
        let place = range.start + word.start..range.start + word.end;
        if values.iter().any(|value| text::overlap(value, &place)) { VALUE.into() } else { match_key(&text[word]) }
    };
    let mut tokens: Vec<String> = text::words(text).into_iter().map(token).collect();
    tokens.dedup_by(|a, b| a == VALUE && b == VALUE);
    tokens
}

/// Who says the text of `row`, or `None` if both speakers may.
pub(crate) fn speaker_of(row: &PackRow) -> Option<Speaker> {
    let has = |names: &[&str]| {
        let (first, last) = (row.key.split('.').next(), row.key.rsplit('.').next());
        let aspect = last.filter(|_| row.key.starts_with("slot"));
        row.when.iter().map(|name| name.as_str()).chain(first).chain(aspect).any(|name| names.contains(&name))
    };
    match () {
        () if has(&["user", "tell", "any", "question"]) => Some(Speaker::User),
        () if has(&["system", "ask", "answer"]) => Some(Speaker::System),
        () => None,
    }
}

/// Whether `row` has words that a speaker says, and not a value or a setting.
pub(crate) fn is_wording(row: &PackRow) -> bool {
    matches!(row.key.split('.').next(), Some("user" | "system" | "slot" | "slots" | "tasks" | "words"))
}

fn hash(tokens: &[String]) -> u64 {
    tokens.iter().fold(0, |hash, token| mix_text(hash, token))
}

/// Whether a move with `key` can be the first of its kind in a dialogue.
pub(super) fn is_independent(key: TemplateKey) -> bool {
    use TemplateKey::*;
    matches!(key, Intent | Offer | Result | Confirm | Success | OfferIntent | Ask)
}

/// Whether the templates of `row` continue something, such as an earlier offer. It is `None` if they may or may not.
fn is_dependent(row: &PackRow) -> Option<bool> {
    use TemplateKey::*;
    match TemplateKey::named(&row.key) {
        Some(NextIntent | Retry | Instead | Amend | Change | Alternatives | Another | NoMore | CounterOffer) => {
            Some(true)
        }
        Some(key) => is_independent(key).then_some(false).filter(|_| !row.when.iter().any(|when| when == "amended")),
        None => (row.key.starts_with("slot") || row.key.starts_with("tasks.")).then_some(false),
    }
}

impl Attested {
    pub fn new(turns: &[LabelledTurn], glossary: &Glossary) -> Self {
        let mut attested =
            Self { dialogues: turns.chunk_by(|a, b| a.dialogue == b.dialogue).count(), ..Self::default() };
        let mut texts = HashSet::default();
        for row in glossary.rows.iter().filter(|row| is_wording(row) && texts.insert((&row.key, &row.text))) {
            glossary.expansions(&row.text).iter().take(EXPANSIONS).for_each(|text| attested.add_template(row, text));
        }
        attested.positions.values_mut().for_each(|word| word.in_pack = word.all);
        for turn in turns {
            let keys = turn.moves.iter().map(|said| said.template_key).filter(|_| turn.speaker == Speaker::User);
            let acts = keys.flat_map(|key| key.acts().iter().copied().chain(key.item_act())).map(Among::Act);
            let among: Vec<Among> = acts.chain([Among::Speaker(turn.speaker)]).collect();
            let is_first = turn.moves.iter().any(|said| is_independent(said.template_key));
            for clause in clauses(turn, 0..turn.text.len(), &[]) {
                let tokens = tokens(turn, &clause);
                attested.add_clause(&tokens, &among, Source::Dialogue(turn.dialogue));
                attested.add_positions(&tokens, turn.opens_sentence(clause.start), true, is_first.then_some(false));
            }
        }
        attested.find_garbled(turns);
        attested
    }

    /// A dialogue is garbled if its share of attested word pairs is far below that of most dialogues.
    fn find_garbled(&mut self, turns: &[LabelledTurn]) {
        let share = |dialogue: &[LabelledTurn]| {
            let pairs = dialogue.iter().flat_map(|turn| self.pairs(turn, &(0..turn.text.len())));
            let pairs: Vec<bool> = pairs.filter(|(has_value, _)| !has_value).map(|(_, attested)| attested).collect();
            (dialogue[0].dialogue, (100 * pairs.iter().filter(|&&attested| attested).count() + 50) / (pairs.len() + 1))
        };
        let mut shares: Vec<(usize, usize)> = turns.chunk_by(|a, b| a.dialogue == b.dialogue).map(share).collect();
        shares.sort_by_key(|(_, share)| *share);
        let median = shares.get(shares.len() / 2).map_or(0, |(_, share)| *share);
        self.garbled =
            shares.into_iter().filter(|(_, share)| 3 * share < median).map(|(dialogue, _)| dialogue).collect();
    }

    fn add_template(&mut self, row: &PackRow, expansion: &str) {
        let speakers = speaker_of(row).map_or(vec![Speaker::User, Speaker::System], |speaker| vec![speaker]);
        let key = TemplateKey::named(&row.key).filter(|key| key.speaker() == Speaker::User);
        let acts = key.iter().flat_map(|key| key.acts().iter().copied().chain(key.item_act())).map(Among::Act);
        let among: Vec<Among> = acts.chain(speakers.into_iter().map(Among::Speaker)).collect();
        let is_part = row.key.starts_with("words.") || row.key.contains(".label");
        let mut opens = !is_part && !row.key.starts_with("tasks.") && !row.key.ends_with(".phrase");
        let mut clause: Vec<String> = Vec::new();
        for (at, piece) in expansion.split(GAP).enumerate() {
            if at % 2 == 1 {
                clause.push(if piece == "details" { DETAILS } else { VALUE }.into());
                continue;
            }
            let is_mark = |c: char| ends_sentence(c) || is_comma(c) || c == ':';
            for words in piece.split_inclusive(is_mark) {
                clause.extend(stems(words));
                if words.ends_with(is_mark) {
                    self.add_clause(&clause, &among, Source::Shared);
                    self.add_positions(&std::mem::take(&mut clause), opens, true, is_dependent(row));
                    opens = words.ends_with(ends_sentence);
                }
            }
        }
        self.add_clause(&clause, &among, Source::Shared);
        self.add_positions(&clause, opens, !is_part, is_dependent(row));
    }

    fn add_clause(&mut self, tokens: &[String], among: &[Among], source: Source) {
        let ngrams = tokens.chunks(1).chain(tokens.windows(2)).map(hash);
        let keys = ngrams.flat_map(|ngram| among.iter().chain([&Among::All]).map(move |&among| (among, ngram)));
        for key in keys.chain([(Among::Clauses, hash(tokens))]) {
            let known = self.sources.entry(key).or_insert(source);
            *known = if *known == source { source } else { Source::Shared };
        }
    }

    fn add_positions(&mut self, tokens: &[String], opens: bool, closes: bool, dependent: Option<bool>) {
        for (at, token) in tokens.iter().enumerate() {
            let (positions, next) = (self.positions.entry(token.clone()).or_default(), tokens.get(at + 1));
            let before_details = next.is_some_and(|next| next == DETAILS);
            positions.all += 1;
            positions.opens_sentence += u32::from(opens && at == 0);
            positions.closes_clause += u32::from(closes && next.is_none() || before_details);
            positions.before_details += u32::from(before_details);
            positions.dependent += u32::from(dependent == Some(true));
            positions.independent += u32::from(dependent == Some(false));
        }
    }

    /// Whether the pack, or another dialogue than that of `turn`, has `tokens`.
    pub fn has(&self, turn: &LabelledTurn, among: Among, tokens: &[String]) -> bool {
        self.sources.get(&(among, hash(tokens))).is_some_and(|source| *source != Source::Dialogue(turn.dialogue))
    }

    /// How many words in `range` are attested in none of `among`.
    pub fn rare_words(&self, turn: &LabelledTurn, range: &Range<usize>, among: &[Among]) -> usize {
        let is_rare = |word: &&[String]| word[0] != VALUE && !among.iter().any(|&among| self.has(turn, among, word));
        tokens(turn, range).chunks(1).filter(is_rare).count()
    }

    /// For each pair of adjacent tokens in `range`: whether one is a value, and whether it is attested for the speaker.
    fn pairs(&self, turn: &LabelledTurn, range: &Range<usize>) -> Vec<(bool, bool)> {
        let all: Vec<Vec<String>> =
            clauses(turn, range.clone(), &[]).iter().map(|clause| tokens(turn, clause)).collect();
        let pairs = all.iter().flat_map(|tokens| tokens.windows(2));
        pairs
            .map(|pair| (pair.iter().any(|token| token == VALUE), self.has(turn, Among::Speaker(turn.speaker), pair)))
            .collect()
    }

    /// How many pairs of adjacent words in `range` are not attested for the speaker.
    pub fn rare_pairs(&self, turn: &LabelledTurn, range: &Range<usize>) -> usize {
        self.pairs(turn, range).into_iter().filter(|(_, attested)| !attested).count()
    }

    /// Whether there are so few dialogues that most words occur only once. A rare word then shows nothing.
    pub fn is_sparse(&self) -> bool {
        self.dialogues < MIN_DIALOGUES
    }

    fn positions(&self, token: Option<&String>) -> Positions {
        token.and_then(|token| self.positions.get(token)).copied().unwrap_or_default()
    }

    /// Whether a sentence can begin with the first word in `range`.
    pub fn can_open(&self, turn: &LabelledTurn, range: &Range<usize>) -> bool {
        let first = self.positions(tokens(turn, range).first());
        turn.opens_sentence(range.start) || first.opens_sentence * 20 > first.all
    }

    /// Whether a sentence can end with the last word in `range`. It can end with "flight", but not with "should". A word
    /// that several seeds have and the pack hardly has is taken to be a noun of their service.
    pub fn can_close(&self, turn: &LabelledTurn, range: &Range<usize>) -> bool {
        let word = tokens(turn, range).pop();
        let last = self.positions(word.as_ref());
        last.closes_clause * 6 > last.all
            || self.is_sparse() && last.in_pack < MIN_USES
            || last.in_pack * 2 < last.all && self.has(turn, Among::All, word.as_slice())
    }

    /// Like [`Self::can_close`], but only if some clause of the pack or the seeds does end with that word.
    pub fn has_closed(&self, turn: &LabelledTurn, range: &Range<usize>) -> bool {
        self.positions(tokens(turn, range).last()).closes_clause > 0 && self.can_close(turn, range)
    }

    /// Whether the word at `at` of `tokens` is a clause by itself somewhere, or stands beside a word with which it
    /// occurs in `among`.
    pub fn is_used_as_in(&self, turn: &LabelledTurn, among: Among, tokens: &[String], at: usize) -> bool {
        let around = &tokens[at.saturating_sub(1)..tokens.len().min(at + 2)];
        self.has(turn, Among::Clauses, &tokens[at..=at]) || around.windows(2).any(|pair| self.has(turn, among, pair))
    }

    /// Whether the pack has slot phrases right after the last word in `range`.
    pub fn takes_details(&self, turn: &LabelledTurn, range: &Range<usize>) -> bool {
        let last = self.positions(tokens(turn, range).last());
        last.before_details * 10 > last.all
    }

    /// Whether `range` has a word such as "another", "again" or "instead", which the pack uses only to continue
    /// something.
    pub fn has_dependent_word(&self, turn: &LabelledTurn, range: &Range<usize>) -> bool {
        let mut each = tokens(turn, range).into_iter().map(|token| self.positions(Some(&token)));
        each.any(|word| word.dependent > 2 + 8 * word.independent && word.dependent * 5 > word.all)
    }
}
