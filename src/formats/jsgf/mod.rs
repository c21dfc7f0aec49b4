//! JSGF grammars, and their expansion into labelled utterances.
