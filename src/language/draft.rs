//! Rows for a model to word, and the check of what it wrote.
