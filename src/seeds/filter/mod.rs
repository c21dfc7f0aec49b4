//! Finds what must not be learned from seeds. `rules` lists the filters, `doubts` lists the penalties, and the other
//! files detect what they need.

mod address;
mod attested;
mod doubts;
mod mislabelled;
mod personal;
mod rules;
mod template_filter;
mod unlabelled;

pub(super) use address::AddressStyles;
pub(super) use attested::{Among, Attested, speaker_of, tokens};
pub(super) use doubts::{DOUBTS, SUSPECT};
pub(super) use mislabelled::{ReversedRoutes, TransactionVerbs};
pub(super) use personal::{
    CommonWords, detect, has_contact, invent, is_identifier, mask, replace_identifiers, replace_names,
};
pub(super) use rules::{RULES, is_about_intent};
pub(super) use template_filter::{Candidate, Scope, TemplateFilter};
pub(super) use unlabelled::UnlabelledFinder;
