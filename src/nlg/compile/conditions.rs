//! The conditions under which a template is used.

use crate::Str;
use crate::dialogue::Situation;
use crate::schema::{SlotId, Type};

/// A bit set of the simple conditions that a template requires, or that are true for a move.
pub(crate) type Facts = u64;

macro_rules! facts {
    ($($fact:ident $name:literal)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($fact),* }
        $(pub(crate) const $fact: Facts = 1 << Bit::$fact as u32;)*
        /// Each fact, under the name that packs give it.
        pub(super) const FACTS: &[(&str, Facts)] = &[$(($name, $fact)),*];
    };
}

facts! {
    TEXT "text" IDENTIFIER "identifier" CATEGORY "category" YES_NO "yes_no"
    NUMBER "number" MONEY "money" DATE "date" TIME "time"
    ZERO "zero" ONE "one" TWO "two" FEW "few" MANY "many" OTHER "other"
    USER "user" SYSTEM "system" ASKED "asked" AT_LEAST "at_least" AT_MOST "at_most" ONLY "only" LEARNED "learned"
    RARE "rare"
    SEARCH "search" LOOKUP "lookup" TRANSACTION "transaction"
    FRACTION "fraction" WHOLE "whole" THOUSANDS "thousands" MILLIONS "millions"
    TODAY "today" TOMORROW "tomorrow" DAY_AFTER "day_after" THIS_WEEK "this_week" NEXT_WEEK "next_week"
    THIS_MONTH "this_month" FAR "far"
    AM "am" PM "pm" PAST "past" TO "to" OFF_HOUR "off_hour"
    THANKED "thanked" FAILED "failed" DECLINED "declined" AMENDED "amended" WENT_WELL "went_well"
    NEW_TASK "new_task" ANSWERED "answered" CHOSEN "chosen" SOLE "sole"
}

pub(super) const PLURALS: Facts = ZERO | ONE | TWO | FEW | MANY | OTHER;
pub(crate) const LIMITS: Facts = AT_LEAST | AT_MOST;
/// The facts that call for a reaction at the start of a turn.
pub(crate) const REACTIONS: Facts = THANKED | FAILED | DECLINED;
/// When one of these facts is true, templates that require it are preferred.
pub(crate) const FAVOURED: Facts =
    REACTIONS | AMENDED | ASKED | THOUSANDS | MILLIONS | TODAY | TOMORROW | DAY_AFTER | THIS_WEEK | NEXT_WEEK;

/// Whether `name` is that of a plural category.
pub(crate) fn is_plural(name: &str) -> bool {
    FACTS.iter().any(|&(known, fact)| known == name && fact & PLURALS != 0)
}

/// The name that packs give one fact.
pub(crate) fn name(fact: Facts) -> &'static str {
    FACTS.iter().find(|(_, known)| *known == fact).map_or("", |(name, _)| name)
}

/// The facts that are true in `situation`.
pub(crate) fn of_situation(situation: Situation) -> Facts {
    let Situation { thanked, failed, declined, amended, new_task, answered, went_well } = situation;
    let facts = [
        (thanked, THANKED),
        (failed, FAILED),
        (declined, DECLINED),
        (amended, AMENDED),
        (new_task, NEW_TASK),
        (answered, ANSWERED),
        (went_well, WENT_WELL),
    ];
    facts.into_iter().filter(|(is_true, _)| *is_true).fold(0, |all, (_, fact)| all | fact)
}

pub(crate) fn of_type(kind: Type) -> Facts {
    1 << kind as u32
}

/// The conditions that few templates have.
#[derive(Clone, Debug, Default)]
pub(crate) struct RareConditions {
    /// `=value`: the value that is realized. Where such a template applies, no other is used.
    pub value: Option<Str>,
    /// `:30`: the minute of the time that is realized.
    pub minute: Option<u16>,
    /// A gender or noun class, for a word that agrees.
    pub class: Option<Str>,
    /// `@service` or `@service.slot`: the source of a value that is given by reference.
    pub source: Option<Str>,
    /// `slot=value`: values that the template states in fixed text, without a placeholder.
    pub stated: Vec<(SlotId, Str)>,
    /// `?slot`: the slots that the template asks for.
    pub asks: Vec<SlotId>,
    /// The one intent that it is for.
    pub intent: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Conditions {
    pub facts: Facts,
    /// A bit set of the address styles in which it may be used.
    pub styles: u32,
    pub rare: Option<Box<RareConditions>>,
}

impl Default for Conditions {
    fn default() -> Self {
        Self { facts: 0, styles: u32::MAX, rare: None }
    }
}

impl Conditions {
    pub fn value(&self) -> Option<&Str> {
        self.rare.as_ref()?.value.as_ref()
    }
}
