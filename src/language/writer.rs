//! Composes the sentences of a move from a pack's wordings, with marks around each value.
//!
//! A wording is picked at random among those whose conditions hold. If it turns out not to fit,
//! its text is taken back and another is tried.

use smallvec::SmallVec;

use super::finish::{self, GUEST_SEAM, SEAM, SENTENCE};
use super::form::Datum;
use super::template::{Piece, Subject, Wording};
use super::voice::{Aspect, Glue, Scope, SlotVoice};
use super::when::{self, Facts};
use super::{Mix, Voice};
use crate::Str;
use crate::dialogue::{Act, Cue, Item, Speaker};
use crate::random::{Draw, Rng};
use crate::schema::value::truth;
use crate::schema::{Compare, DONTCARE, IntentKind, Schema, Service, SlotRef, SlotSet, Type};

/// How many wordings one move may try, and how deep they may nest.
const FUEL: usize = 5000;
const MAX_DEPTH: usize = 16;
const MAX_MARKED: usize = 1 << 20;
/// How often a service's own wording is used where the core has one too.
const OWN_SHARE: f64 = 0.6;
const FAVOURED_SHARE: f64 = 0.7;

/// How often wordings from seed dialogues are used where others fit too. One alone would wear thin.
fn learned_share(count: usize) -> f64 {
    0.75 * count as f64 / (count as f64 + 1.5)
}

/// A language, and the style chosen in it for this dialogue.
#[derive(Clone, Copy)]
pub(super) struct Tongue<'a> {
    pub voice: &'a Voice,
    pub style: usize,
}

/// What is being worded.
#[derive(Clone, Copy, Default)]
pub(super) struct Topic<'a> {
    pub service: usize,
    pub intent: usize,
    pub items: &'a [Item],
    /// The number of the first item among those of the turn.
    pub base: usize,
    pub count: usize,
    pub facts: Facts,
    /// How an item that no wording names is said. Without one, all must be named.
    pub leftovers: Option<Aspect>,
    /// Whether `details` may be empty.
    pub bare: bool,
    /// The item that names the entity on offer.
    pub entity: Option<usize>,
    /// Whether a sentence about the entity's slot may stand in for an offer by name.
    pub oblique: bool,
}

/// What the wording at hand is about.
#[derive(Clone, Copy, Default)]
pub(super) struct Focus<'a> {
    pub item: Option<usize>,
    pub facts: Facts,
    /// What `=value` is compared with.
    pub value: Option<&'a str>,
    pub class: Option<&'a str>,
    pub datum: Datum<'a>,
    /// The item whose span the brackets of this wording mark.
    pub span: Option<usize>,
    pub form: super::template::Form,
}

#[derive(Clone, Copy)]
struct Checkpoint {
    text: usize,
    ids: usize,
    used: u128,
    referred: u128,
}

pub(super) struct Writer<'a> {
    pub schema: &'a Schema,
    pub tongue: Tongue<'a>,
    /// The language that is mixed in, and how.
    pub guest: Option<(Tongue<'a>, Mix)>,
    pub as_guest: bool,
    pub rng: &'a mut Rng,
    pub marked: String,
    pub ids: Vec<Str>,
    pub topic: Topic<'a>,
    /// The items that have been said, and those said by reference, as bits.
    pub used: u128,
    pub referred: u128,
    /// Whether the time being written has a 12-hour number, and the half of the day.
    pub clock: (bool, bool),
    /// Whether the date being written has its year.
    pub has_year: bool,
    /// What went wrong in a Jinja template.
    pub failure: Option<crate::Error>,
    move_start: usize,
    fuel: usize,
    depth: usize,
}

impl<'a> Writer<'a> {
    pub fn new(schema: &'a Schema, tongue: Tongue<'a>, rng: &'a mut Rng) -> Self {
        Self {
            schema,
            tongue,
            guest: None,
            as_guest: false,
            rng,
            marked: String::with_capacity(512),
            ids: Vec::new(),
            topic: Topic::default(),
            used: 0,
            referred: 0,
            clock: (false, false),
            has_year: false,
            failure: None,
            move_start: 0,
            fuel: FUEL,
            depth: 0,
        }
    }

    pub fn service(&self) -> &'a Service {
        &self.schema.services[self.topic.service]
    }

    fn scope(&self) -> &'a Scope {
        &self.tongue.voice.services[self.topic.service]
    }

    pub fn slot_of(&self, item: usize) -> SlotRef {
        SlotRef { service: self.topic.service, slot: self.topic.items[item].slot }
    }

    fn slot_voice(&self, item: usize) -> &'a SlotVoice {
        self.tongue.voice.slot(self.slot_of(item))
    }

    /// Starts on `topic`, as said by `speaker`.
    pub fn turn_to(&mut self, mut topic: Topic<'a>, speaker: Speaker) {
        topic.facts |= when::LEARNED | if speaker == Speaker::User { when::USER } else { when::SYSTEM };
        topic.facts |= match self.schema.services[topic.service].intents[topic.intent].kind {
            IntentKind::Search => when::SEARCH,
            IntentKind::Lookup => when::LOOKUP,
            IntentKind::Transaction => when::TRANSACTION,
        };
        (self.topic, self.used, self.referred, self.fuel) = (topic, 0, 0, FUEL + 100 * topic.items.len());
        self.start_sentence();
        self.move_start = self.marked.len();
    }

    /// Words one move. Returns whether the pack could.
    pub fn say(&mut self, cue: Cue, topic: Topic<'a>) -> bool {
        let topic = self.begin(cue, topic);
        let neutral = (0..topic.items.len()).all(|item| self.is_neutral(item));
        neutral
            && cue.speaker() == Speaker::User
            && self.mixes(Mix::Phrase, 0.2)
            && self.in_guest(|writer| writer.say_cue(cue))
            || self.say_cue(cue)
            || topic.entity.is_some() && !std::mem::replace(&mut self.topic.oblique, true) && self.say_cue(cue)
    }

    /// Words a move without slots and the one after it, whose `topic` this is, in one wording.
    /// Unless it `must`, it often leaves them to be worded apart.
    pub fn say_pair(&mut self, pair: (Cue, Cue), topic: Topic<'a>, must: bool) -> bool {
        let scopes = [&self.tongue.voice.services[topic.service], &self.tongue.voice.core];
        let mut lists = scopes.map(|scope| {
            scope.pairs.iter().find(|(known, _)| *known == pair).map_or(&[][..], |(_, wordings)| wordings)
        });
        let count = lists[0].len() + lists[1].len();
        if count == 0 || !must && !self.rng.chance(learned_share(count)) {
            return false;
        }
        if self.rng.below(count) >= lists[0].len() {
            lists.reverse();
        }
        self.attempt(|writer| {
            writer.begin(pair.1, topic);
            let focus = Focus { facts: writer.topic.facts, ..Focus::default() };
            lists.into_iter().any(|list| writer.whole(list, &focus))
        })
    }

    fn begin(&mut self, cue: Cue, mut topic: Topic<'a>) -> Topic<'a> {
        topic.leftovers = match (cue, cue.item_act()) {
            (Cue::CounterOffer, _) => None,
            (Cue::Ask, _) => Some(Aspect::Ask),
            (Cue::Question, _) => Some(Aspect::Question),
            (_, Some(Act::Inform | Act::Offer)) => {
                Some(if cue.speaker() == Speaker::User { Aspect::Tell } else { Aspect::Answer })
            }
            _ => None,
        };
        topic.bare = matches!(cue, Cue::Intent | Cue::NextIntent | Cue::FollowIntent) || cue.item_act().is_none();
        let key = self.schema.services[topic.service].intents[topic.intent]
            .plan
            .key
            .filter(|_| matches!(cue, Cue::Offer | Cue::Another));
        topic.entity = topic.items.iter().position(|item| Some(item.slot) == key);
        self.turn_to(topic, cue.speaker());
        topic
    }

    fn say_cue(&mut self, cue: Cue) -> bool {
        let count = smol_str::ToSmolStr::to_smolstr(&if cue == Cue::Count { self.topic.count } else { 0 });
        let mut focus = Focus { facts: self.topic.facts | when::ONLY, ..Focus::default() };
        match cue {
            Cue::Count => {
                (focus.value, focus.facts) =
                    (Some(count.as_str()), focus.facts | self.tongue.voice.calendar.plural(&count))
            }
            Cue::Choose | Cue::Choice => {
                focus = Focus {
                    item: Some(0),
                    facts: focus.facts | when::of_type(self.service().slots[self.topic.items[0].slot].kind),
                    ..focus
                }
            }
            _ => {}
        }
        // A lead-in such as "Sure." belongs at the start of a turn.
        if cue == Cue::Ask && self.topic.base > 0 && self.attempt(Self::sentences) {
            return true;
        }
        let mut cues = [Some(cue), cue.fallback()];
        let scarce = self.tongue.voice.partial && matches!(cue, Cue::NextIntent | Cue::Another | Cue::FollowIntent);
        if scarce && self.rng.chance(0.3) || matches!(cue, Cue::NextIntent | Cue::Another) && self.rng.chance(0.25) {
            cues.reverse();
        }
        for cue in cues.into_iter().flatten() {
            let (own, core) = (&self.scope().cues[cue as usize][..], &self.tongue.voice.core.cues[cue as usize][..]);
            let learned = |list: &[Wording]| {
                list.iter()
                    .filter(|wording| wording.when.facts & when::LEARNED != 0 && self.holds(wording, &focus))
                    .count()
            };
            // The core has what was learned from all services, and a service has only its own few.
            let share = match self.tongue.voice.partial && cue.item_act().is_none() && !own.is_empty() {
                true if learned(own) > 0 => learned(own) as f64 / (learned(own) + learned(core) + 2) as f64,
                _ => OWN_SHARE,
            };
            let only = own.iter().any(|wording| wording.when.facts & when::ONLY != 0 && self.holds(wording, &focus));
            let lists = if own.is_empty() || !only && !self.rng.chance(share) { [core, own] } else { [own, core] };
            if lists.into_iter().any(|list| self.whole(list, &focus)) {
                return true;
            }
        }
        // A move that is nothing but its slots needs no wording of its own.
        cue.acts().is_empty() && self.topic.leftovers.is_some() && self.sentences()
    }

    /// Says one of `wordings`, and then the items that it leaves.
    pub fn whole(&mut self, wordings: &[Wording], focus: &Focus<'_>) -> bool {
        self.pick(wordings, focus, |writer| {
            let named = writer.topic.entity.is_none_or(|entity| writer.used >> entity & 1 == 1);
            named && (writer.left().next().is_none() || writer.sentences())
        })
    }

    fn left(&self) -> impl Iterator<Item = usize> + use<> {
        let used = self.used;
        (0..self.topic.items.len()).filter(move |item| used >> item & 1 == 0)
    }

    /// The item that a wording may name as `slot`.
    fn nameable(&self, slot: usize) -> Option<usize> {
        self.left().find(|&at| self.topic.items[at].slot == slot).filter(|&at| {
            let item = &self.topic.items[at];
            !item.bound
                && item.value != DONTCARE
                && (item.from.is_none() || self.slot_voice(at).aspects[Aspect::Reference as usize].is_empty())
        })
    }

    fn holds(&self, wording: &Wording, focus: &Focus<'_>) -> bool {
        let when = &wording.when;
        if when.facts & !focus.facts != 0 || when.styles >> self.tongue.style & 1 == 0 {
            return false;
        }
        // A bare value says neither "yes" nor "at most".
        if wording.has_value && (focus.facts & when::YES_NO != 0 || focus.facts & when::LIMITS & !when.facts != 0)
            || wording.has_entity && self.topic.entity.is_none()
        {
            return false;
        }
        let Some(rare) = &when.rare else { return true };
        let stated = |(slot, value): &(usize, Str)| {
            self.nameable(*slot).is_some_and(|item| self.topic.items[item].value == *value)
        };
        let source = |name: &Str| {
            let from = focus.item.and_then(|item| self.topic.items[item].from);
            from.is_some_and(|from| {
                self.schema.services[from.service].name == *name || self.schema.resolve(name) == Some(from)
            })
        };
        rare.intent.is_none_or(|intent| intent == self.topic.intent)
            && rare.value.as_deref().is_none_or(|value| Some(value) == focus.value)
            && rare.class.as_deref().is_none_or(|class| Some(class) == focus.class)
            && rare.minute.is_none_or(|minute| matches!(focus.datum, Datum::Time(time) if time % 60 == minute))
            && rare.source.as_ref().is_none_or(source)
            && rare.stated.iter().all(stated)
    }

    /// Writes one of the `wordings` that fit, and after which `rest` succeeds.
    pub fn pick(&mut self, wordings: &[Wording], focus: &Focus<'_>, mut rest: impl FnMut(&mut Self) -> bool) -> bool {
        let (mut exact, mut favoured, mut others) =
            (SmallVec::<[u32; 8]>::new(), SmallVec::<[u32; 32]>::new(), SmallVec::<[u32; 64]>::new());
        let (mut nameable, mut learned): (Option<SlotSet>, _) = (None, SmallVec::<[u32; 16]>::new());
        for (wording, at) in wordings.iter().zip(0..) {
            if !self.holds(wording, focus) {
                continue;
            }
            let names_slots = wording.slots != SlotSet::default();
            if names_slots
                && !nameable
                    .get_or_insert_with(|| {
                        self.topic
                            .items
                            .iter()
                            .map(|item| item.slot)
                            .filter(|&slot| self.nameable(slot).is_some())
                            .collect()
                    })
                    .covers(wording.slots)
            {
                continue;
            }
            match wording.when.rare.as_deref() {
                _ if wording.when.facts & when::LEARNED != 0 => learned.push(at),
                Some(rare) if rare.value.is_some() => exact.push(at),
                Some(rare) if rare.minute == Some(0) => favoured.push(at),
                _ if names_slots || wording.when.facts & when::FAVOURED != 0 => favoured.push(at),
                _ => others.push(at),
            }
        }
        if !exact.is_empty() {
            (favoured, others) = (SmallVec::new(), exact.into_iter().collect());
        }
        if !learned.is_empty() {
            // One that names more of the slots is nearer to a whole turn of the seeds.
            let weight = |&at: &u32| 4f64.powi(wordings[at as usize].slots.len() as i32);
            let first = favoured.len() + others.len() == 0 || self.rng.chance(learned_share(learned.len()));
            while first
                && self.fuel > 0
                && self.depth < MAX_DEPTH
                && let Some(at) = self.rng.weighted(learned.iter().map(weight))
            {
                self.fuel -= 1;
                let wording = &wordings[learned.swap_remove(at) as usize];
                if self.attempt(|writer| writer.write(wording, focus) && rest(writer)) {
                    return true;
                }
            }
        }
        while self.fuel > 0 && self.depth < MAX_DEPTH && favoured.len() + others.len() + learned.len() > 0 {
            if favoured.len() + others.len() == 0 {
                others.extend(learned.drain(..));
            }
            self.fuel -= 1;
            // Where every slot must go into one sentence, each that a wording names is one phrase less.
            let keen = nameable.is_some() && self.topic.leftovers.is_none();
            let at = match others.is_empty() || !favoured.is_empty() && (keen || self.rng.chance(FAVOURED_SHARE)) {
                true => favoured.swap_remove(self.rng.below(favoured.len())),
                false => others.swap_remove(self.rng.below(others.len())),
            };
            if self.attempt(|writer| writer.write(&wordings[at as usize], focus) && rest(writer)) {
                return true;
            }
        }
        false
    }

    /// Runs `write`, and takes back what it wrote if it fails.
    pub fn attempt(&mut self, write: impl FnOnce(&mut Self) -> bool) -> bool {
        let before =
            Checkpoint { text: self.marked.len(), ids: self.ids.len(), used: self.used, referred: self.referred };
        self.depth += 1;
        let done = write(self) && self.marked.len() < MAX_MARKED;
        self.depth -= 1;
        if !done {
            self.marked.truncate(before.text);
            self.ids.truncate(before.ids);
            (self.used, self.referred) = (before.used, before.referred);
        }
        done
    }

    fn write(&mut self, wording: &Wording, focus: &Focus<'_>) -> bool {
        let mut claimed: u128 = self
            .topic
            .entity
            .filter(|_| wording.has_entity)
            .or(focus.item.filter(|_| wording.has_value))
            .map_or(0, |item| 1 << item);
        if wording.slots != SlotSet::default() {
            claimed |= self
                .left()
                .filter(|&item| wording.slots.has(self.topic.items[item].slot))
                .fold(0, |bits, item| bits | 1u128 << item);
        }
        self.used |= claimed;
        if matches!(focus.datum, Datum::None) {
            self.ids.push(wording.id.clone());
        }
        self.clock.1 |= wording.when.facts & (when::AM | when::PM) != 0;
        let wraps = focus.span.filter(|_| !wording.has_span);
        self.marked.extend(wraps.map(finish::open));
        let done = wording.pieces.iter().all(|piece| self.piece(piece, focus, claimed != 0));
        self.marked.extend(wraps.map(|_| finish::CLOSE));
        done
    }

    fn subject(&self, subject: Subject, focus: &Focus<'_>) -> Option<usize> {
        match subject {
            Subject::Own => focus.item,
            Subject::Slot(slot) => self.topic.items.iter().position(|item| item.slot == slot),
            Subject::Entity => self.topic.entity,
            Subject::Count => None,
        }
    }

    /// Writes one piece. `bare` is whether its wording can do without details.
    fn piece(&mut self, piece: &Piece, focus: &Focus<'_>, bare: bool) -> bool {
        match piece {
            Piece::Text(text) => self.marked.push_str(text),
            Piece::Open => self.marked.extend(focus.span.map(finish::open)),
            Piece::Close => self.marked.extend(focus.span.map(|_| finish::CLOSE)),
            _ => {
                self.marked.push(if self.as_guest { GUEST_SEAM } else { SEAM });
                return self.placeholder(piece, focus, bare);
            }
        }
        true
    }

    fn placeholder(&mut self, piece: &Piece, focus: &Focus<'_>, bare: bool) -> bool {
        let general = Focus { facts: self.topic.facts, ..Focus::default() };
        match *piece {
            Piece::Value(Subject::Count, form) => self.count(form),
            Piece::Value(Subject::Own, form) if let Datum::Text(value) = focus.datum => {
                focus.item.is_some_and(|item| self.form_of(item, value, form, None))
            }
            Piece::Value(subject, form) => self.subject(subject, focus).is_some_and(|item| self.value(item, form)),
            Piece::Wrong | Piece::Right => {
                focus.item.is_some_and(|item| self.half_of_correction(item, focus.form, *piece == Piece::Right))
            }
            Piece::Part(part, form) => self.part(part, form, focus),
            Piece::Word(word, subject) => self.word(word, subject.map(|subject| self.subject(subject, focus))),
            Piece::Task(form) => {
                let (was_bare, all) = (std::mem::replace(&mut self.topic.bare, true), self.topic.leftovers.is_none());
                let done = self.pick(self.scope().tasks[self.topic.intent].get(form), &general, |writer| {
                    !all || writer.left().next().is_none()
                }) || self.pick(self.scope().tasks[self.topic.intent].get(form), &general, |_| true);
                self.topic.bare = was_bare;
                done
            }
            Piece::Details => self.details() || bare || self.topic.bare,
            Piece::Sentences if !self.topic.oblique && self.left().any(|item| Some(item) == self.topic.entity) => false,
            Piece::Sentences => self.left().next().is_none() && bare || self.sentences(),
            Piece::List => {
                self.series(Glue::Comma, self.left().collect(), |writer, item| writer.aspect(Aspect::Entry, item))
                    || bare
            }
            Piece::Labels => {
                let nouns = self.topic.leftovers.is_none()
                    || self.left().count() > 1
                        && self
                            .left()
                            .all(|item| self.service().slots[self.topic.items[item].slot].kind != Type::YesNo);
                nouns && self.series(Glue::And, self.left().collect(), |writer, item| writer.label(item, 0))
            }
            Piece::Options(form) => {
                self.series(Glue::Or, (0..self.topic.items.len()).collect(), |writer, item| writer.value(item, form))
            }
            Piece::Label(form) => focus.item.is_some_and(|item| self.label(item, form)),
            Piece::Phrase => focus.item.is_some_and(|item| {
                self.phrase(item, self.slot_voice(item).aspects[Aspect::Phrase as usize].is_empty())
            }),
            Piece::Jinja(ref jinja) => self.jinja(jinja, focus),
            Piece::Text(_) | Piece::Open | Piece::Close => true,
        }
    }

    fn glue(&mut self, glue: Glue) {
        let between = self.rng.pick(&self.tongue.voice.glue[glue as usize]);
        self.marked.push_str(between.map_or(" ", Str::as_str));
    }

    pub fn start_sentence(&mut self) {
        if !self.marked.is_empty() && !self.marked.trim_end_matches([SEAM, GUEST_SEAM]).ends_with(SENTENCE) {
            if self.guest.is_some() { self.marked.push(' ') } else { self.glue(Glue::Sentences) }
        }
        self.marked.push(SENTENCE);
    }

    /// Writes each of `items`, with commas between them and `last` before the last.
    fn series(&mut self, last: Glue, items: SmallVec<[usize; 8]>, write: impl Fn(&mut Self, usize) -> bool) -> bool {
        !items.is_empty()
            && items.iter().enumerate().all(|(position, &item)| {
                if position > 0 {
                    self.glue(if position + 1 == items.len() { last } else { Glue::Comma });
                    self.marked.push(SEAM);
                }
                self.used |= 1 << item;
                write(self, item)
            })
    }

    /// Writes the phrases of the items that are left. Returns whether there was any.
    fn details(&mut self) -> bool {
        let must = self.topic.leftovers.is_none();
        let mut items: SmallVec<[usize; 8]> = self
            .left()
            .filter(|&item| Some(item) != self.topic.entity && self.topic.items[item].value != DONTCARE)
            .collect();
        // People put the last of many details into a sentence of its own.
        while !must
            && items.len() > 1
            && self.rng.chance(
                [0.1, 0.3, 0.6][items.len().min(4) - 2] + if self.topic.facts & when::SYSTEM != 0 { 0.3 } else { 0.0 },
            )
        {
            items.pop();
        }
        items.sort_by_key(|&item| self.slot_voice(item).rank);
        let mut any = false;
        for item in items {
            any |= self.attempt(|writer| {
                if any {
                    writer.glue(Glue::Phrases);
                    writer.marked.push(SEAM);
                }
                writer.used |= 1 << item;
                writer.is_neutral(item)
                    && writer.mixes(Mix::Phrase, 0.3)
                    && writer.in_guest(|writer| writer.phrase(item, false))
                    || writer.phrase(item, must)
            });
        }
        any
    }

    /// Writes the item's phrase: by reference if it can, and from the core only if it `must`.
    pub fn phrase(&mut self, item: usize, must: bool) -> bool {
        let (own, focus) = (&self.slot_voice(item).aspects, self.focus_on(item));
        if self.topic.items[item].from.is_some() && self.pick(&own[Aspect::Reference as usize], &focus, |_| true) {
            self.referred |= 1 << item;
            return true;
        }
        self.pick(&own[Aspect::Phrase as usize], &focus, |_| true)
            || must && self.pick(&self.tongue.voice.core.slots[0].aspects[Aspect::Phrase as usize], &focus, |_| true)
    }

    fn sentences(&mut self) -> bool {
        let Some(aspect) = self.topic.leftovers.filter(|_| self.left().next().is_some()) else { return false };
        self.left().all(|item| {
            self.start_sentence();
            self.used |= 1 << item;
            self.aspect(if self.topic.items[item].value == DONTCARE { Aspect::Any } else { aspect }, item)
        })
    }

    /// Writes the slot's own wording of `aspect`, or else the core's, which has the short answers.
    pub fn aspect(&mut self, aspect: Aspect, item: usize) -> bool {
        let (own, core) = (
            &self.slot_voice(item).aspects[aspect as usize],
            &self.tongue.voice.core.slots[0].aspects[aspect as usize],
        );
        let focus = self.focus_on(item);
        let particular = || {
            own.iter().any(|wording| wording.when.value().is_some() && self.holds(wording, &focus))
                && focus.facts & when::YES_NO == 0
        };
        let refers = aspect == Aspect::Tell
            && self.topic.items[item].from.is_some()
            && !self.slot_voice(item).aspects[Aspect::Reference as usize].is_empty();
        // The system's own sentence gives a number its unit.
        let needs_unit = aspect == Aspect::Answer && focus.facts & when::NUMBER != 0;
        let short = focus.facts & when::ASKED != 0
            && !needs_unit
            && !particular()
            && self.rng.chance(if aspect == Aspect::Answer { 0.15 } else { 0.35 });
        let ids = self.ids.len();
        let fitting = |writer: &mut Self| {
            if refers {
                writer.referred >> item & 1 == 1
            } else {
                core.iter().any(|wording| wording.id == writer.ids[ids] && wording.when.facts & when::ASKED != 0)
            }
        };
        let scarce = aspect == Aspect::Tell
            && own.iter().all(|wording| wording.when.facts & when::LEARNED != 0)
            && !own.is_empty();
        (short || refers) && self.pick(core, &focus, fitting)
            || scarce && !self.rng.chance(learned_share(own.len())) && self.pick(core, &focus, |_| true)
            || self.pick(own, &focus, |_| true)
            || self.pick(core, &focus, |_| true)
    }

    pub fn label(&mut self, item: usize, form: usize) -> bool {
        self.pick(
            self.slot_voice(item).labels.get(form),
            &Focus { facts: self.topic.facts, ..Focus::default() },
            |_| true,
        )
    }

    fn focus_on(&self, at: usize) -> Focus<'a> {
        let item = &self.topic.items[at];
        let slot = &self.service().slots[item.slot];
        let limit = match slot.compare {
            _ if !(item.bound || item.value.is_empty() && self.topic.facts & when::SYSTEM != 0) => 0,
            Compare::Equal => 0,
            Compare::AtLeast => when::AT_LEAST,
            Compare::AtMost => when::AT_MOST,
        };
        let opens = item.asked && self.marked[self.move_start.min(self.marked.len())..].chars().all(char::is_control);
        let value = if slot.kind == Type::YesNo {
            truth(&item.value).map(|yes| if yes { "yes" } else { "no" })
        } else {
            Some(item.value.as_str())
        };
        let counts = slot.kind == Type::Number && !item.value.is_empty();
        let plural =
            if counts { self.tongue.voice.calendar.plural(&super::form::shown(&item.value, false)) } else { 0 };
        Focus {
            item: Some(at),
            facts: self.topic.facts | when::of_type(slot.kind) | plural | limit | if opens { when::ASKED } else { 0 },
            value,
            ..Focus::default()
        }
    }

    /// Renders a Jinja template from its placeholders, which must keep their spans whole.
    fn jinja(&mut self, jinja: &super::jinja::Jinja, focus: &Focus<'_>) -> bool {
        let mut texts = Vec::new();
        for (_, form, piece) in &jinja.inputs {
            let start = self.marked.len();
            match (form.as_deref(), piece) {
                (Some("canonical"), Piece::Value(subject, _)) => {
                    let value = self
                        .subject(*subject, focus)
                        .map_or_else(|| self.topic.count.to_string(), |item| self.topic.items[item].value.to_string());
                    self.marked.push_str(&value);
                }
                _ if self.piece(piece, focus, true) => {}
                _ => return false,
            }
            texts.push(
                Some(self.marked.split_off(start))
                    .filter(|text| !text.chars().all(char::is_control))
                    .unwrap_or_default(),
            );
        }
        let marks = |text: &str| text.chars().filter_map(finish::opened).collect::<Vec<usize>>();
        let given: std::collections::BTreeSet<usize> = texts.iter().flat_map(|text| marks(text)).collect();
        let rendered =
            jinja.render(texts).map_err(|why| self.failure = Some(crate::Error::new(why))).unwrap_or_default();
        let mut kept = marks(&rendered);
        kept.sort_unstable();
        self.marked.push_str(&rendered);
        !rendered.is_empty() && kept.iter().eq(&given) && rendered.matches(finish::CLOSE).count() == kept.len()
    }

    /// Whether to switch language here, for a run that mixes in this `way`.
    pub fn mixes(&mut self, way: Mix, chance: f64) -> bool {
        !self.as_guest
            && self.guest.is_some_and(|(_, mix)| mix == way)
            && self.topic.facts & when::USER != 0
            && self.rng.chance(chance)
    }

    /// Whether both languages mean the same thing by the item's value.
    pub fn is_neutral(&self, item: usize) -> bool {
        let Some((guest, _)) = self.guest else { return false };
        let (at, Item { value, slip, .. }) = (self.slot_of(item), &self.topic.items[item]);
        let same = [self.tongue, guest].iter().all(|tongue| tongue.voice.local(self.schema, at, value) == *value);
        same && slip.is_none() && (value.is_empty() || self.service().slots[at.slot].kind != Type::Money)
    }

    /// Runs `write` in the language that is mixed in.
    pub fn in_guest(&mut self, write: impl FnOnce(&mut Self) -> bool) -> bool {
        let Some((guest, _)) = self.guest else { return false };
        let host = std::mem::replace(&mut self.tongue, guest);
        self.as_guest = true;
        let done = self.attempt(write);
        (self.tongue, self.as_guest) = (host, false);
        done
    }
}
