//! Goals made from those of seed dialogues.
