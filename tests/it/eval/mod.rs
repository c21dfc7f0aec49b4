//! Splits, scores, the probe and the report.
