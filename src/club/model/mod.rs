//! The values that the club takes and gives: commands, refusals, and what people must be told. It uses no other folder.

mod alert;
mod arbitration;
mod command;
mod languages;
mod loaded;
mod note;
mod notice;
mod other_words;
mod parsed;
mod reading;
mod refusal;
mod request;
mod season;
mod secret;
mod secretary;
mod ticket;
mod transaction;

pub use alert::*;
pub use arbitration::*;
pub use command::*;
pub use languages::*;
pub use loaded::*;
pub use note::*;
pub use notice::*;
pub use other_words::*;
pub use parsed::*;
pub use reading::*;
pub use refusal::*;
pub use request::*;
pub use season::*;
pub use secret::*;
pub use secretary::*;
pub use ticket::*;
pub use transaction::*;
