//! Instants, lengths of time and time zones.

pub mod dates;
mod zone;

pub use zone::Zone;
