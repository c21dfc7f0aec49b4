//! Runs against a scripted model server on loopback.
