//! Dialogue acts, and the template keys that connect acts to templates.

use serde::{Deserialize, Serialize};

/// Who speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Speaker {
    /// The customer.
    #[serde(alias = "user", alias = "User")]
    User,
    /// The assistant.
    #[serde(alias = "system", alias = "System")]
    System,
}

/// The acts of the SGD corpus, with M2M's `GREETING`, `CANT_UNDERSTAND` and `OTHER`, and our own `DONT_KNOW`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[allow(missing_docs, reason = "docs/reference/record.md describes each")]
pub enum Act {
    Inform,
    Request,
    Confirm,
    Offer,
    Select,
    Affirm,
    Negate,
    InformIntent,
    OfferIntent,
    AffirmIntent,
    NegateIntent,
    RequestAlts,
    InformCount,
    NotifySuccess,
    NotifyFailure,
    ReqMore,
    Greeting,
    ThankYou,
    Goodbye,
    CantUnderstand,
    Other,
    DontKnow,
}

impl Act {
    /// The number of acts.
    pub(crate) const COUNT: usize = Self::DontKnow as usize + 1;

    /// The only speaker who may use the act, or `None` if both may.
    pub fn speaker(self) -> Option<Speaker> {
        match self {
            Self::InformIntent
            | Self::AffirmIntent
            | Self::NegateIntent
            | Self::RequestAlts
            | Self::Other
            | Self::DontKnow => Some(Speaker::User),
            Self::Offer
            | Self::OfferIntent
            | Self::InformCount
            | Self::NotifySuccess
            | Self::NotifyFailure
            | Self::ReqMore => Some(Speaker::System),
            _ => None,
        }
    }

    /// Whether it names a slot and gives no value for it.
    pub fn is_valueless(self) -> bool {
        matches!(self, Self::Request | Self::DontKnow)
    }

    /// Whether its `slot` names a slot of the service, and not an intent or a count.
    pub fn is_about_slots(self) -> bool {
        !matches!(
            self,
            Self::InformIntent | Self::OfferIntent | Self::AffirmIntent | Self::NegateIntent | Self::InformCount
        )
    }
}

impl std::fmt::Display for Act {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

macro_rules! template_keys {
    ($($template_key:ident $key:literal [$($act:ident),*] $(each $item:ident)? $(or $fallback:ident)?: $meaning:literal;)*) => {
        /// What a speaker does in a sentence or two, and why. It determines the acts, and a
        /// language pack lists its templates under it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum TemplateKey {
            $(#[doc = $meaning] $template_key,)*
        }

        impl TemplateKey {
            /// Every template key, in order.
            pub const ALL: &[TemplateKey] = &[$(TemplateKey::$template_key),*];

            /// Its key in a pack, such as `user.thanks`.
            pub fn key(self) -> &'static str {
                match self { $(TemplateKey::$template_key => $key),* }
            }

            /// What it means, for the writer of a pack.
            pub fn meaning(self) -> &'static str {
                match self { $(TemplateKey::$template_key => $meaning),* }
            }

            /// The acts that it always has.
            pub fn acts(self) -> &'static [Act] {
                match self { $(TemplateKey::$template_key => &[$(Act::$act),*]),* }
            }

            /// The act that each of its slots gets, if it can have slots.
            pub fn item_act(self) -> Option<Act> {
                match self { $(TemplateKey::$template_key => None$(.or(Some(Act::$item)))?),* }
            }

            /// A more general key with the same acts, whose templates can be used as well.
            pub fn fallback(self) -> Option<TemplateKey> {
                match self { $(TemplateKey::$template_key => None$(.or(Some(TemplateKey::$fallback)))?),* }
            }
        }
    };
}

// The order matters, because `speaker` and `is_stateful` compare positions. The groups are: the user's keys, the
// user's stateful keys (from `Forgot`), the system's keys (from `Greet`), and its stateful keys (from `Identify`).
template_keys! {
    Hello "user.greeting" [Greeting]: "The user says hello.";
    Intent "user.intent" [InformIntent] each Inform: "The user says what they want done.";
    NextIntent "user.next_intent" [InformIntent] each Inform or Intent: "The user turns to a further task.";
    FollowIntent "user.follow_intent" [InformIntent] each Inform or Intent: "The user goes on with what was just found.";
    Retry "user.retry" [InformIntent] each Inform or Intent: "After a failure, the user asks for another try.";
    Answer "user.answer" [] each Inform: "The user answers a question.";
    Instead "user.instead" [] each Inform or Answer: "After a failure or an answer, the user names another value.";
    Amend "user.amend" [Negate] each Inform: "The user says no, and gives the right value.";
    Change "user.change" [RequestAlts] each Inform: "The user asks for another option, with a new wish.";
    Alternatives "user.alternatives" [RequestAlts]: "The user asks for another option.";
    TooExpensive "user.too_expensive" [RequestAlts]: "Optional, with `system.no_cheaper`. The user finds the price too high, and asks for something cheaper.";
    Decline "user.decline" [Negate]: "The user turns down the option offered.";
    Question "user.request" [] each Request: "The user asks for details.";
    Guess "user.guess" [] each Request: "Optional. Under `category`, the user asks whether the {label} is {value}. Under `money`, the user asks whether it is expensive.";
    Select "user.select" [Select]: "The user takes the option offered.";
    Settle "user.settle" [Select] or Select: "There is no other option, so the user takes the last one.";
    Choose "user.choose" [] each Select: "The user picks one of several options.";
    Acknowledge "user.acknowledge" [Select]: "The user takes note of an answer, without thanks.";
    Affirm "user.affirm" [Affirm]: "The user confirms the details.";
    Accept "user.accept" [Affirm] or Affirm: "The user accepts a counter-offer.";
    Cancel "user.cancel" [Negate]: "Asked to confirm, the user says no and calls it off.";
    Refuse "user.refuse" [Negate] or Decline: "The user turns down a counter-offer.";
    AcceptIntent "user.accept_intent" [AffirmIntent] each Inform: "The user says yes to the next step.";
    DeclineIntent "user.decline_intent" [NegateIntent]: "The user says no to the next step.";
    GiveUp "user.give_up" [NegateIntent]: "The user drops the task.";
    Other "user.other" [Other]: "The user asks for something that no service does.";
    Repeat "user.repeat" []: "The user is about to say it again.";
    UserReaction "user.reaction" []: "Optional. A remark before the user's turn, with no act. Under `failed`: regret that something did not work.";
    Thanks "user.thanks" [ThankYou]: "The user thanks, and no more.";
    NothingElse "user.nothing_else" [Negate, ThankYou]: "Asked if there is more, the user says no, and thanks.";
    Bye "user.goodbye" [Goodbye]: "The user ends the dialogue, without thanks.";
    Forgot "user.forgot" [] each DontKnow: "The user does not know or remember what was asked for.";
    Clarify "user.clarify" [] each Select or Choose: "Asked which of several things they mean, the user names one.";
    Insist "user.insist" [InformIntent] or Intent: "After a refusal, the user asks for the same thing again.";

    Greet "system.greeting" [Greeting]: "The system says hello, before it goes on.";
    Welcome "system.welcome" [Greeting]: "The system says hello and offers help.";
    SystemReaction "system.reaction" []: "Optional. A remark before the system's turn, with no act. Under `thanked` it answers thanks, under `declined` it accepts a no, and under `failed` it regrets that it could not help.";
    Ask "system.request" [] each Request: "The system asks for what it needs.";
    Count "system.count" [InformCount]: "The system says how many options it found.";
    Offer "system.offer" [] each Offer: "The system offers an option.";
    Another "system.another" [] each Offer or Offer: "The system offers a further option.";
    Choice "system.choice" [] each Select: "The system asks which of several options the user wants.";
    Result "system.result" [] each Offer: "The system gives the answer of a lookup.";
    Inform "system.inform" [] each Inform: "The system tells details.";
    RightGuess "system.right_guess" []: "Optional, with `user.guess`. The system says yes to the user's guess. The value follows in a sentence of its own.";
    WrongGuess "system.wrong_guess" []: "Optional, with `user.guess`. The system says no to the user's guess. The value follows in a sentence of its own.";
    OfferIntent "system.offer_intent" [OfferIntent]: "The system proposes the next step, as a yes-or-no question.";
    Confirm "system.confirm" [] each Confirm: "The system repeats the details and asks if they are right.";
    Success "system.success" [NotifySuccess]: "The system says that it is done.";
    Failure "system.failure" [NotifyFailure]: "The system says that it could not be done.";
    CounterOffer "system.counter_offer" [] each Offer: "After a failure, the system asks if another time or day will do.";
    NoResult "system.no_result" [NotifyFailure] each NotifyFailure: "The system found nothing.";
    NoMore "system.no_more" [NotifyFailure]: "The system has no further option.";
    NoCheaper "system.no_cheaper" [NotifyFailure]: "Optional, with `user.too_expensive`. The system has found nothing cheaper.";
    CantHelp "system.cant_help" [NotifyFailure]: "The system cannot do what was asked.";
    CantUnderstand "system.cant_understand" [CantUnderstand]: "The system asks the user to say it again.";
    More "system.more" [ReqMore]: "The system asks if there is anything else.";
    Farewell "system.goodbye" [Goodbye]: "The system says goodbye, whatever the outcome was.";
    Identify "system.identify" [] each Request: "The system asks for what it needs to find the user's account.";
    NotFound "system.not_found" [NotifyFailure] or Failure: "The system finds no record with what the user gave.";
    Which "system.which" [] each Select or Choice: "Several things fit the user's words, so the system asks which is meant.";
    Options "system.options" [] each Select or Choice: "The system says which one or more things it can offer.";
    Deny "system.refuse" [NotifyFailure] or Failure: "The system says that it cannot do this, and why.";
    HandOver "system.hand_over" [NotifySuccess]: "The system says that it is passing the user to a person.";
}

impl TemplateKey {
    /// Who says it.
    pub fn speaker(self) -> Speaker {
        if self < TemplateKey::Greet { Speaker::User } else { Speaker::System }
    }

    /// Whether the system lists values of one slot for the user to choose from.
    pub fn lists_options(self) -> bool {
        self.speaker() == Speaker::System && self.item_act() == Some(Act::Select)
    }

    /// Whether only a dialogue with a stateful service has it.
    pub fn is_stateful(self) -> bool {
        (TemplateKey::Forgot..=TemplateKey::Insist).contains(&self) || self >= TemplateKey::Identify
    }

    /// Whether dialogues do without it if a pack has no templates for it.
    pub(crate) fn is_optional(self) -> bool {
        use TemplateKey::*;
        matches!(self, UserReaction | SystemReaction | TooExpensive | NoCheaper | Guess | RightGuess | WrongGuess)
    }

    /// Whether the user asks for details with it.
    pub(crate) fn is_question(self) -> bool {
        matches!(self, Self::Question | Self::Guess)
    }

    /// Whether the user accepts an entity or an answer with it.
    pub(crate) fn is_selection(self) -> bool {
        matches!(self, Self::Select | Self::Settle | Self::Choose | Self::Acknowledge)
    }

    /// Whether it makes its intent the active one.
    pub fn starts_intent(self) -> bool {
        matches!(self.acts(), [Act::InformIntent | Act::AffirmIntent])
    }
}
