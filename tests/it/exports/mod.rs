//! Exports, and tool definitions as a schema.
