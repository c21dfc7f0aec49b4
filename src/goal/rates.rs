//! The rates of a goal file.

macro_rules! rates {
    ($($name:ident)*) => {
        /// How often things happen, each from 0 to 1. `goals/default.yaml` describes them.
        #[derive(Clone, Debug, Default)]
        #[allow(missing_docs)]
        pub struct Rates {
            $(pub $name: f64,)*
            /// By service and intent: how often the system lists several options at once, as seeds have shown.
            pub(crate) choices: std::collections::BTreeMap<(usize, usize), f64>,
            /// Whether a list of options is labelled `OFFER`, as in the seeds, and not `SELECT`.
            pub(crate) lists_as_offer: bool,
        }

        impl Rates {
            pub(super) const NAMES: &[&str] = &[$(stringify!($name)),*];

            pub(super) fn named(&mut self, name: &str) -> Option<&mut f64> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

rates!(follow_up carry_over fails_first wishes any changes_mind requests greets corrects out_of_scope misheard gives_up cancels refused asks_again wants_cheaper guesses confirms_briefly asks_together asks_optional thanks_for_answer changes_together forbidden insists forgets mistypes vague);
