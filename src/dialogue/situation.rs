//! What has just happened in a dialogue, as far as it decides the tone of the next turn.

use super::act::{Act, Speaker};
use super::record;

/// What a turn reacts to. It follows from the acts of the two turns before it. Packs use the names of its fields as
/// conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    /// The other speaker has just said thanks, and nothing has failed.
    pub thanked: bool,
    /// The system has just reported a failure, and the user has not asked for anything since.
    pub failed: bool,
    /// The user has just said no to an offer or a confirmation, or has dropped the task, and has given no new
    /// value.
    pub declined: bool,
    /// The user has just changed a value, after a confirmation or a failure.
    pub amended: bool,
    /// The user has just asked for a task, and has not greeted or thanked.
    pub new_task: bool,
    /// The user has just answered the system's question, and has done nothing else.
    pub answered: bool,
    /// The last two turns have no failure, refusal, misunderstanding or request that is out of scope.
    pub went_well: bool,
}

impl Default for Situation {
    fn default() -> Self {
        Self {
            thanked: false,
            failed: false,
            declined: false,
            amended: false,
            new_task: false,
            answered: false,
            went_well: true,
        }
    }
}

impl Situation {
    /// The situation of a turn of `speaker`. `heard` has the acts of the other speaker's last turn, and `said` those of
    /// the speaker's own last turn.
    pub fn new(speaker: Speaker, said: impl Iterator<Item = Act>, heard: impl Iterator<Item = Act>) -> Self {
        use Act::*;
        let bit = |act: Act| 1u32 << act as u32;
        let (said, heard) = (said.fold(0, |set, act| set | bit(act)), heard.fold(0, |set, act| set | bit(act)));
        let has = |set: u32, acts: &[Act]| acts.iter().any(|&act| set & bit(act) != 0);
        // "No, thanks" only answers the question whether there is anything else.
        let says_no = |set: u32| has(set, &[NegateIntent]) || has(set, &[Negate]) && !has(set, &[ThankYou]);
        let goes_on = has(heard, &[Inform, InformIntent, Select, Affirm, AffirmIntent, Request, RequestAlts, Other]);
        let failed = match speaker {
            Speaker::User => has(heard, &[NotifyFailure]),
            Speaker::System => has(said, &[NotifyFailure]) && !goes_on,
        };
        // An amendment leads on to a new confirmation, which the user may welcome.
        let has_setback = has(said | heard, &[NotifyFailure, CantUnderstand, Other])
            || says_no(heard)
            || says_no(said) && !has(heard, &[Confirm, Offer, NotifySuccess]);
        // A failure that comes with a question only turns down a request that is out of scope.
        let awaits_change = has(said, &[Confirm]) || has(said, &[NotifyFailure]) && !has(said, &[Request]);
        Self {
            thanked: has(heard, &[ThankYou]) && !failed,
            failed,
            declined: speaker == Speaker::System && says_no(heard) && !failed && !has(heard, &[Inform]),
            amended: speaker == Speaker::System
                && has(heard, &[Inform])
                && !has(heard, &[InformIntent])
                && awaits_change,
            new_task: has(heard, &[InformIntent]) && !has(heard, &[Greeting, ThankYou]),
            answered: speaker == Speaker::System && has(said, &[Request]) && heard == bit(Inform),
            went_well: !has_setback,
        }
    }

    /// The situation of turn number `at` among the `turns` of a record.
    pub fn of_turn(turns: &[record::Turn], at: usize) -> Self {
        let acts = |back: usize| {
            let turn = at.checked_sub(back).map(|before| &turns[before]);
            turn.into_iter().flat_map(record::Turn::actions).map(|action| action.act)
        };
        Self::new(turns[at].speaker, acts(2), acts(1))
    }
}
