//! The user's guesses, and requests that are out of scope.

use super::move_realizer::MoveRealizer;
use crate::Str;
use crate::dialogue::TemplateKey;
use crate::random::Draw;

impl<'a> MoveRealizer<'a> {
    /// Asks about the only item of the move. If the item has a value, the question must name it, and otherwise it must
    /// not: the system says yes or no only to a value.
    pub(super) fn write_guess(&mut self) -> bool {
        let (context, has_value) = (self.item_context(0), !self.current.items[0].value.is_empty());
        // A guessed value has no label, so it stays in the dialogue's language.
        let mixed_in = self.mixed_in.take();
        let done = [self.scope(), &self.pack.compiled.core].into_iter().any(|scope| {
            self.pick(&scope.by_key[TemplateKey::Guess as usize], &context, |realizer| {
                (realizer.used != 0) == has_value
            })
        });
        self.mixed_in = mixed_in;
        done
    }

    /// One of the service's out-of-scope topics for which the core has a template.
    pub(super) fn draw_topic(&mut self) -> Option<&'a str> {
        let templates = &self.pack.compiled.core.by_key[TemplateKey::Other as usize];
        let has_template = |topic: &&Str| templates.iter().any(|template| template.when.value() == Some(topic));
        let topics: Vec<&Str> = self.service().topics.iter().filter(has_template).collect();
        self.rng.pick(&topics).map(|topic| topic.as_str())
    }
}
