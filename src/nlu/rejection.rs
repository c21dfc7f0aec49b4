//! The reasons for rejecting words that a model wrote.

use serde::Serialize;

use super::locate::ValueMismatch;

macro_rules! reasons {
    ($($reason:ident $text:literal)*) => {
        /// Why a model's words were rejected.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Rejection {
            $(#[doc = $text] $reason,)*
        }

        impl std::fmt::Display for Rejection {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(match self { $(Self::$reason => $text),* })
            }
        }
    };
}

reasons! {
    Empty "no answer"
    CutOff "cut off"
    Format "not in the form asked for"
    Unchanged "unchanged"
    Length "far too long"
    ValueLost "value lost"
    ValueAmbiguous "value in several places"
    ValueAdded "value added"
    ValuesSwapped "values swapped"
    Placeholder "placeholder changed"
    Language "wrong language"
    Speaker "wrong speaker"
    Stance "yes or no changed"
    Acts "act lost or added"
    Meaning "meaning changed"
    Doubtful "meaning in doubt"
    Labels "labels do not fit the dialogue"
    Unusable "known already, or does not compile"
    Indistinct "too like another slot or intent"
    Goal "does not follow its goal"
    Results "disagrees with the query results"
}

impl From<&ValueMismatch> for Rejection {
    fn from(mismatch: &ValueMismatch) -> Self {
        match mismatch {
            ValueMismatch::Lost(..) => Self::ValueLost,
            ValueMismatch::Ambiguous(..) => Self::ValueAmbiguous,
            ValueMismatch::Added(_) => Self::ValueAdded,
        }
    }
}
