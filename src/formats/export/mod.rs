//! Writes dialogues in the formats that training tools read.
