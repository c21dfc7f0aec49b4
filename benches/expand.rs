//! Measures `expand`.

fn main() {}
