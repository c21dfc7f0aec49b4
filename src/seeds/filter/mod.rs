//! Finds what must not be learned from seeds: personal data, unlabelled values and wrong labels.

mod mislabelled;
mod personal;
mod unlabelled;

pub(super) use mislabelled::{distrust_misnamed, distrust_reversed};
pub(super) use personal::{
    CommonWords, detect, has_contact, invent, is_identifier, mask, replace_identifiers, replace_names,
};
pub(super) use unlabelled::UnlabelledFinder;
