//! The user: one handler for each thing that the system can do.

use super::agenda::{Agenda, Manner};
use super::system::Failing;
use super::tracker::Tracker;
use crate::dialogue::{Act, Cue, Firmness, Found, Goal, Item, Move, Outcome, Task, Turn, Values};
use crate::goal::{Rates, settle_step, settle_task};
use crate::random::{Draw, Rng};
use crate::schema::{IntentKind, Schema, SlotId, SlotRef};

/// How far the user is with the present step.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The task has not been named yet.
    Before,
    Working,
    /// The step is done, and another follows.
    Between,
    /// The task has its outcome.
    Over,
}

#[derive(Clone)]
pub(super) struct User<'a> {
    schema: &'a Schema,
    rates: &'a Rates,
    goal: Goal,
    /// The task under way.
    at: usize,
    stage: Stage,
    agenda: Agenda<'a>,
    /// The details that earlier tasks brought up.
    learned: Vec<(SlotRef, crate::Str)>,
    has_strayed: bool,
    eager: bool,
    said: Vec<Move>,
}

/// What the user has to go on in one turn.
struct Scene<'a> {
    tracker: &'a Tracker<'a>,
    /// The entity under discussion. The user asks only about what it has, since an unknown cell is
    /// never stated.
    focus: Option<&'a Found>,
    /// The results behind a choice, in its order.
    results: &'a [Found],
    rng: &'a mut Rng,
}

impl<'a> User<'a> {
    pub fn new(schema: &'a Schema, goal: Goal, rates: &'a Rates) -> Self {
        let agenda = Agenda::new(&schema.services[goal.tasks[0].service], &goal.tasks[0]);
        Self {
            schema,
            rates,
            goal,
            at: 0,
            stage: Stage::Before,
            agenda,
            learned: Vec::new(),
            has_strayed: false,
            eager: false,
            said: Vec::new(),
        }
    }

    pub fn into_goal(self) -> Goal {
        self.goal
    }

    /// The value that the goal says is not to be had.
    pub fn failing(&self) -> Option<Failing> {
        let wish = self.task().constraint(self.agenda.to_fail?)?;
        Some(Failing {
            slot: wish.slot,
            counter: wish.firmness != Firmness::OneOf || self.goal.profile.patience > 0.65,
        })
    }

    fn task(&self) -> &Task {
        &self.goal.tasks[self.at]
    }

    fn state<'s>(&self, scene: &Scene<'s>) -> &'s Values {
        &scene.tracker.state(self.task().service).values
    }

    fn say(&mut self, cue: Cue, items: Vec<Item>) {
        self.said.push(Move::new(cue, self.task().service, self.task().intents[self.agenda.step], items));
    }

    pub fn speak(&mut self, turns: &[Turn], tracker: &Tracker<'_>, focus: Option<&Found>, rng: &mut Rng) -> Vec<Move> {
        let results = turns.last().and_then(|turn| turn.call.as_ref()).map_or(&[][..], |call| &call.results);
        let scene = &mut Scene { tracker, focus, results, rng };
        let heard = turns.last().map_or(&[][..], |turn| &turn.moves);
        heard.iter().for_each(|said| self.take_in(said));
        let has = |cue: Cue| heard.iter().any(|said| said.cue == cue);
        let (cue, items, intent) =
            heard.last().map_or((Cue::Welcome, &[][..], 0), |last| (last.cue, &last.items[..], last.intent));
        match cue {
            Cue::Welcome => self.open(turns.is_empty(), scene),
            Cue::CantUnderstand => self.repeat(&turns[turns.len() - 2].moves, scene),
            Cue::Ask => self.answer(items, scene),
            Cue::Choice => self.choose(items, scene),
            Cue::OfferIntent => self.weigh_intent(intent, scene),
            Cue::Confirm => self.weigh_confirmation(items, scene),
            Cue::CounterOffer => self.weigh_counter_offer(&items[0], scene),
            _ if has(Cue::Success) => self.conclude(Outcome::Success, scene),
            Cue::More if has(Cue::NoResult) => self.fall_back(Outcome::NoMatch, scene),
            Cue::More if has(Cue::Failure) => self.fall_back(Outcome::Refused, scene),
            Cue::More if has(Cue::NoMore) => self.settle(scene),
            Cue::More => self.go_on(scene),
            _ if self.stage == Stage::Between => self.next_step(scene),
            _ if self.stage == Stage::Over => self.conclude(self.task().outcome, scene),
            _ if self.agenda.intent(self.task()).kind == IntentKind::Lookup => self.weigh_answer(scene),
            _ => self.weigh_offer(cue != Cue::Inform, scene),
        }
        std::mem::take(&mut self.said)
    }

    fn take_in(&mut self, said: &Move) {
        if said.cue == Cue::Count {
            self.agenda.count = Some(said.count);
        }
        if matches!(said.cue, Cue::Choice | Cue::Offer | Cue::Another | Cue::Result) {
            self.agenda.told.0.clear();
        }
        if matches!(said.cue.item_act(), Some(Act::Offer | Act::Inform)) && said.cue != Cue::CounterOffer {
            said.items.iter().for_each(|item| self.agenda.told.set(item.slot, item.value.clone()));
        }
    }

    fn open(&mut self, first: bool, scene: &mut Scene<'_>) {
        if first && scene.rng.chance(self.rates.greets) {
            self.say(Cue::Hello, Vec::new());
            if scene.rng.chance(0.3 * (1.0 - self.goal.profile.verbosity)) {
                return;
            }
        }
        self.begin_step(0, Cue::Intent, scene);
    }

    /// Has the user try another way after `failures` turns that had no words: saying more at once,
    /// and at last asking nothing.
    pub fn try_harder(&mut self, failures: usize) {
        self.eager = failures % 2 == 1;
        if failures > 14 {
            self.agenda.questions.clear();
        }
    }

    fn manner(&self) -> Manner {
        Manner { verbosity: if self.eager { 0.9 } else { self.goal.profile.verbosity }, corrects: self.rates.corrects }
    }

    fn begin_step(&mut self, step: usize, cue: Cue, scene: &mut Scene<'_>) {
        // A selection in this very turn has not reached the tracker yet.
        let mut state = self.state(scene).clone();
        if self.said.iter().any(|said| {
            said.service == self.task().service
                && matches!(said.cue, Cue::Select | Cue::Settle | Cue::Choose | Cue::Acknowledge)
        }) {
            let offers = &self.agenda.intent(self.task()).plan.offers;
            self.agenda
                .told
                .0
                .iter()
                .filter(|(slot, _)| offers.contains(slot))
                .for_each(|(slot, value)| state.set(*slot, value.clone()));
        }
        let (manner, task) = (self.manner(), &mut self.goal.tasks[self.at]);
        if step > 0 {
            settle_step(self.schema, task, step, &state, scene.rng);
        }
        self.agenda.begin(task, step, &state, scene.rng);
        let mut items = Vec::new();
        self.agenda.volunteer(task, &state, manner, &mut items, scene.rng);
        self.stage = Stage::Working;
        self.say(cue, items);
    }

    fn next_step(&mut self, scene: &mut Scene<'_>) {
        let step = self.agenda.step + 1;
        let continues = self.agenda.service.intents[self.task().intents[step]].plan.continues;
        self.begin_step(step, if continues { Cue::FollowIntent } else { Cue::NextIntent }, scene);
    }

    fn has_next_task(&self) -> bool {
        self.at + 1 < self.goal.tasks.len()
    }

    fn next_task(&mut self, scene: &mut Scene<'_>) {
        let done = self.task().service;
        self.learned.retain(|(at, _)| at.service != done);
        if self.task().outcome == Outcome::Success {
            let mut values = self.state(scene).clone();
            self.agenda.told.0.iter().for_each(|(slot, value)| values.set(*slot, value.clone()));
            let definite = values.0.into_iter().filter(|(_, value)| value != crate::schema::DONTCARE);
            self.learned.extend(definite.map(|(slot, value)| (SlotRef { service: done, slot }, value)));
        }
        self.at += 1;
        let (task, learned) = (&mut self.goal.tasks[self.at], &self.learned);
        settle_task(
            self.schema,
            task,
            |wanted| learned.iter().find(|(at, _)| *at == wanted).map(|(_, value)| value.clone()),
            scene.rng,
        );
        let (service, intent) = (task.service, task.intents[0]);
        self.agenda = Agenda::new(&self.schema.services[service], task);
        // Thanks go with the new task, as in the SGD corpus; a verdict stays with the old one.
        if let [thanks @ Move { cue: Cue::Thanks, .. }] = &mut self.said[..] {
            (thanks.service, thanks.intent) = (service, intent);
        }
        self.begin_step(0, Cue::NextIntent, scene);
    }

    fn end_task(&mut self, outcome: Outcome) {
        self.stage = Stage::Over;
        self.goal.tasks[self.at].outcome = outcome;
    }

    /// Ends the step under way well, and with it the task if it was the last.
    fn end_step(&mut self) {
        if self.agenda.step + 1 < self.task().intents.len() {
            self.stage = Stage::Between
        } else {
            self.end_task(Outcome::Success)
        }
    }

    /// After a verdict, the user may go straight on, or leave it to the system.
    fn press_on(&mut self, chance: f64, scene: &mut Scene<'_>) {
        let same_service = self.stage == Stage::Over
            && self.has_next_task()
            && self.goal.tasks[self.at + 1].service == self.task().service;
        if same_service || !scene.rng.chance(chance) {
            return;
        }
        match self.stage {
            Stage::Between => self.next_step(scene),
            _ if self.has_next_task() => self.next_task(scene),
            _ => self.say(Cue::Bye, Vec::new()),
        }
    }

    /// The answer to "anything else?".
    fn go_on(&mut self, scene: &mut Scene<'_>) {
        let stage = self.stage;
        match stage {
            Stage::Between => self.next_step(scene),
            _ if self.strays(3.0, scene) => {}
            _ if self.has_next_task() => self.next_task(scene),
            _ => {
                self.say(Cue::NothingElse, Vec::new());
                if scene.rng.chance(0.12) {
                    self.say(Cue::Bye, Vec::new());
                }
            }
        }
    }

    fn strays(&mut self, weight: f64, scene: &mut Scene<'_>) -> bool {
        let strays = !self.has_strayed && scene.rng.chance(self.rates.out_of_scope * weight);
        if strays {
            self.has_strayed = true;
            self.say(Cue::Other, Vec::new());
        }
        strays
    }

    fn gives_up(&mut self, weight: f64, scene: &mut Scene<'_>) -> bool {
        let gives_up = self.stage == Stage::Working
            && scene.rng.chance(self.rates.gives_up * weight * (1.0 - self.goal.profile.patience));
        if gives_up {
            self.say(Cue::GiveUp, Vec::new());
            self.end_task(Outcome::GaveUp);
            if scene.rng.chance(0.5) {
                self.say(Cue::Bye, Vec::new());
            }
        }
        gives_up
    }

    fn repeat(&mut self, before: &[Move], scene: &mut Scene<'_>) {
        if self.gives_up(10.0, scene) {
            return;
        }
        if scene.rng.chance(0.4) {
            self.say(Cue::Repeat, Vec::new());
        }
        for said in before.iter().filter(|said| !matches!(said.cue, Cue::Hello | Cue::Repeat)) {
            let cue = if said.cue == Cue::NextIntent { Cue::Intent } else { said.cue };
            self.say(cue, said.items.iter().map(|item| Item { slip: None, ..item.clone() }).collect());
        }
    }

    fn answer(&mut self, asked: &[Item], scene: &mut Scene<'_>) {
        let needed = self.agenda.intent(self.task()).plan.needs.contains(&asked[0].slot);
        if self.gives_up(1.0, scene) || needed && self.strays(0.3, scene) {
            return;
        }
        let answered = if scene.rng.chance(0.15 * (1.0 - self.goal.profile.verbosity)) { 1 } else { asked.len() };
        let (state, manner, task) = (self.state(scene), self.manner(), &self.goal.tasks[self.at]);
        let mut items: Vec<Item> = asked[..answered]
            .iter()
            .map(|item| Item { asked: asked.len() == 1, ..self.agenda.state(task, item.slot, scene.rng) })
            .collect();
        self.agenda.volunteer(task, state, manner, &mut items, scene.rng);
        self.say(Cue::Answer, items);
    }

    /// A wish that the entity does not meet, or a change of mind.
    fn second_thoughts(&mut self, focus: Option<&Found>, rng: &mut Rng) -> Vec<Item> {
        let (service, task) = (self.agenda.service, &self.goal.tasks[self.at]);
        let meets = |slot: SlotId, wanted: &crate::Str| {
            let (known, row) = (&service.slots[slot], focus.and_then(|found| found.row));
            let ranks = |cell: &crate::Str| known.kind.rank(cell).zip(known.kind.rank(wanted));
            row.and_then(|row| service.table.cell(row, slot)).is_some_and(|cell| {
                ranks(cell).map_or(cell == wanted, |(cell, limit)| known.compare.holds(cell, limit))
            })
        };
        let mut items = self.agenda.unmet(task, meets, rng);
        items.extend(self.agenda.next_value(task, |wish| wish.firmness == Firmness::Changes, rng));
        items
    }

    /// Asks about up to two details, each with the given chance.
    fn ask(&mut self, chance: f64, scene: &mut Scene<'_>) -> bool {
        let (agenda, intent) = (&self.agenda, self.agenda.intent(self.task()));
        let booking = intent.kind == IntentKind::Transaction && self.stage == Stage::Working;
        let known = |slot: SlotId| match scene.focus {
            // Before a booking is made there may be no entity yet, so only a full column is safe.
            _ if booking && agenda.service.table.is_full(slot) => true,
            _ if booking && agenda.step == 0 => false,
            focus => focus.is_some_and(|found| found.get(agenda.service, slot).is_some()),
        };
        let open = agenda
            .questions
            .iter()
            .copied()
            .filter(|&slot| intent.plan.details.contains(&slot) && agenda.told.get(slot).is_none() && known(slot));
        let mut items: Vec<Item> = open.take(2).map(Item::request).collect();
        items.truncate(if !scene.rng.chance(chance) {
            0
        } else {
            1 + usize::from(scene.rng.chance(0.3 + self.goal.profile.verbosity / 2.0))
        });
        let asks = !items.is_empty();
        if asks {
            self.say(Cue::Question, items);
        }
        asks
    }

    fn weigh_offer(&mut self, fresh: bool, scene: &mut Scene<'_>) {
        let last = self.agenda.step + 1 == self.task().intents.len();
        if fresh && scene.rng.chance(0.2) && self.ask(1.0, scene) {
            return;
        }
        let items = self.second_thoughts(scene.focus, scene.rng);
        if !items.is_empty() {
            (self.agenda.passed, self.agenda.count) = (0, None);
            return self.say(Cue::Change, items);
        }
        let profile = &self.goal.profile;
        let others = self.agenda.count.is_none_or(|count| self.agenda.passed + 1 < count);
        let restless = (0.5 - 0.45 * profile.flexibility) * if fresh { 1.0 } else { 0.6 };
        if others && self.agenda.passed < 1 + (3.0 * profile.patience) as usize && scene.rng.chance(restless) {
            self.agenda.passed += 1;
            let declines = scene.rng.chance(0.2);
            if declines {
                self.say(Cue::Decline, Vec::new());
            }
            if !declines || scene.rng.chance(0.7) {
                self.say(Cue::Alternatives, Vec::new());
            }
        } else if self.agenda.passed > 0 && scene.rng.chance(self.rates.cancels) {
            self.say(Cue::Decline, Vec::new());
            self.say(Cue::GiveUp, Vec::new());
            self.end_task(Outcome::Declined);
        } else if !self.ask(if last || !self.later_steps_tell() { 1.0 } else { 0.5 }, scene) {
            self.select(Cue::Select, scene);
        }
    }

    fn later_steps_tell(&self) -> bool {
        let last = self.task().intents.last().map(|&intent| &self.agenda.service.intents[intent].plan);
        last.is_some_and(|plan| self.agenda.questions.iter().all(|slot| plan.details.contains(slot)))
    }

    fn select(&mut self, cue: Cue, scene: &mut Scene<'_>) {
        self.say(cue, Vec::new());
        self.end_step();
        self.press_on(0.3 + 0.4 * self.goal.profile.verbosity, scene);
    }

    fn choose(&mut self, options: &[Item], scene: &mut Scene<'_>) {
        let items = self.second_thoughts(None, scene.rng);
        if !items.is_empty() {
            self.agenda.count = None;
            return self.say(Cue::Change, items);
        }
        let at = scene.rng.below(options.len());
        let pick = options[at].clone();
        self.agenda.told.set(pick.slot, pick.value.clone());
        self.say(Cue::Choose, vec![pick]);
        self.end_step();
        let picked = scene.results.get(at);
        if !self.ask(1.0, &mut Scene { focus: picked, rng: scene.rng, ..*scene }) {
            self.press_on(0.3 + 0.4 * self.goal.profile.verbosity, scene);
        }
    }

    fn settle(&mut self, scene: &mut Scene<'_>) {
        if scene.rng.chance(0.5 + self.goal.profile.flexibility / 2.0) {
            self.select(Cue::Settle, scene);
        } else {
            self.end_task(Outcome::Declined);
            self.go_on(scene);
        }
    }

    fn weigh_answer(&mut self, scene: &mut Scene<'_>) {
        let task = &self.goal.tasks[self.at];
        if let Some(item) = self.agenda.next_value(task, |wish| wish.firmness == Firmness::Changes, scene.rng) {
            return self.say(
                if self.rates.asks_again > 0.0 && scene.rng.chance(self.rates.asks_again) {
                    Cue::Change
                } else {
                    Cue::Instead
                },
                vec![item],
            );
        }
        if self.ask(1.0, scene) {
            return;
        }
        if self.agenda.step + 1 == self.task().intents.len() && scene.rng.chance(0.4) {
            self.conclude(Outcome::Success, scene);
        } else {
            self.select(Cue::Acknowledge, scene);
        }
    }

    fn weigh_intent(&mut self, offered: usize, scene: &mut Scene<'_>) {
        if self.stage == Stage::Between && self.task().intents[self.agenda.step + 1] == offered {
            return self.begin_step(self.agenda.step + 1, Cue::AcceptIntent, scene);
        }
        self.said.push(Move::new(Cue::DeclineIntent, self.task().service, offered, Vec::new()));
        self.press_on(if self.stage == Stage::Between { 1.0 } else { 0.5 }, scene);
    }

    fn weigh_confirmation(&mut self, items: &[Item], scene: &mut Scene<'_>) {
        let task = &self.goal.tasks[self.at];
        let confirmed =
            |slot: SlotId, wanted: &crate::Str| items.iter().any(|item| item.slot == slot && item.value == *wanted);
        let mut wrong = self.agenda.unmet(task, confirmed, scene.rng);
        if wrong.is_empty() {
            wrong.extend(self.agenda.next_value(task, |wish| wish.firmness == Firmness::Changes, scene.rng));
        }
        if !wrong.is_empty() {
            self.say(Cue::Amend, wrong);
        } else if self.agenda.to_fail.is_none() && scene.rng.chance(self.rates.cancels) {
            self.say(Cue::Cancel, Vec::new());
            self.end_task(Outcome::Declined);
        } else {
            self.say(Cue::Affirm, Vec::new());
            self.ask(0.6, scene);
        }
    }

    fn weigh_counter_offer(&mut self, offer: &Item, scene: &mut Scene<'_>) {
        let (state, task) = (self.state(scene), &self.goal.tasks[self.at]);
        if task
            .constraint(offer.slot)
            .is_some_and(|wish| wish.firmness == Firmness::Flexible || wish.values.contains(&offer.value))
        {
            self.agenda.to_fail = None;
            self.agenda.wanted.set(offer.slot, offer.value.clone());
            self.say(Cue::Accept, Vec::new());
        } else if let Some(item) = self.agenda.fallback(task, state, scene.rng) {
            self.say(Cue::Amend, vec![item]);
        } else {
            self.say(Cue::Refuse, Vec::new());
            self.end_task(Outcome::Refused);
            if !self.has_next_task() && scene.rng.chance(0.4) {
                self.say(Cue::Bye, Vec::new());
            }
        }
    }

    /// After a failure: the fallback, or else the end of the task with `outcome`.
    fn fall_back(&mut self, outcome: Outcome, scene: &mut Scene<'_>) {
        let (state, task) = (self.state(scene), &self.goal.tasks[self.at]);
        let planned = outcome == Outcome::NoMatch || self.agenda.to_fail.is_some();
        if let Some(item) = planned.then(|| self.agenda.fallback(task, state, scene.rng)).flatten() {
            self.say(if scene.rng.chance(0.5) { Cue::Retry } else { Cue::Instead }, vec![item]);
        } else {
            self.end_task(outcome);
            self.go_on(scene);
        }
    }

    /// The last questions, then thanks, the next task or goodbye.
    fn conclude(&mut self, outcome: Outcome, scene: &mut Scene<'_>) {
        self.end_task(outcome);
        if self.ask(1.0, scene) {
            return;
        }
        if self.has_next_task() && scene.rng.chance(0.35) {
            return self.next_task(scene);
        }
        self.say(Cue::Thanks, Vec::new());
        self.press_on(0.5, scene);
    }
}
