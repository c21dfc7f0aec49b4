//! The system alone, for a user whose turns come from elsewhere.
