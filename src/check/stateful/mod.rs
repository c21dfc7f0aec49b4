//! The rules for a stateful service. Some need only the dialogue. With the service's records, every
//! call is also run again.

mod consent;
mod replay;

use super::fault::FaultList;
use crate::dialogue::record::Dialogue;
use crate::schema::Service;

pub(super) fn check(dialogue: &Dialogue, service: &Service, language: Option<&str>, report: &mut FaultList) {
    consent::check(dialogue, service, report);
    if let Some(local) = language.and_then(|language| service.localization(language)).filter(|_| report.strict)
        && let Err(error) = replay::check(dialogue, service, local, report)
    {
        report.add("call.fails", format_args!("{error}"));
    }
}
