//! Finds the topics of requests that are out of scope: what any business is asked, and no intent of the schema does.

use super::hints::{HINTS, Topic, TopicNeed, words};
use super::value::Type;
use super::{IntentKind, Service};

/// Gives each service the topics that fit it.
pub(super) fn assign(services: &mut [Service]) {
    let mut known = String::new();
    for service in services.iter() {
        let intents = service.intents.iter().map(|intent| (&intent.name, &intent.description));
        for (name, description) in intents.chain(service.slots.iter().map(|slot| (&slot.name, &slot.description))) {
            known.extend([&words(name), "\n", &words(description), "\n"]);
        }
    }
    let hands_over =
        services.iter().any(|service| service.policy.as_ref().is_some_and(|policy| policy.hand_over.is_some()));
    let open: Vec<&Topic> = HINTS.topics.iter().filter(|topic| !topic.unless.fits(&known)).collect();
    for service in services {
        // The patterns cannot show what the intents of a schema in another language do.
        let has_transaction = service.is_in(&HINTS.language)
            && service.intents.iter().any(|intent| intent.kind == IntentKind::Transaction);
        let fits = |topic: &&&Topic| match topic.needs {
            None => true,
            Some(TopicNeed::NoHandOver) => !hands_over,
            Some(TopicNeed::Transaction) => has_transaction,
            Some(TopicNeed::Payment) => {
                has_transaction
                    && service.slots.iter().any(|slot| slot.kind == Type::Money && HINTS.price.fits(&slot.words))
            }
        };
        service.topics = open.iter().filter(fits).map(|topic| topic.name.clone()).collect();
    }
}
