//! Statistics, splits, scores, the probe and the report.
