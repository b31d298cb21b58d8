//! The operator's tools: doctor, status, the queue, check, backups and imports.

mod backup;
mod check;
pub mod clocks;
mod doctor;
pub mod game_import;
mod mail_checks;
pub mod member_import;
pub mod member_list;
pub mod queue;
mod restore;
mod round_trip;
mod status;
mod templates;
#[cfg(test)]
mod tests;

pub use backup::back_up;
pub use check::check;
pub use doctor::{Finding, Grade, examine};
pub use restore::restore;
pub use status::status;
