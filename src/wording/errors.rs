//! The errors of the lower layers in English, for the operator: through `?`, and from clap's parsers.

use crate::chess::engine::UnknownLevel;
use crate::chess::notation::Misread;
use crate::chess::pgn::RecordError;
use crate::chess::rules::WayError;
use crate::chess::variants::GameError;
use crate::language::{Worded, english};
use crate::league::{ScheduleError, UnknownFormat, UnknownTieBreak};

macro_rules! in_english {
    ($($error:ty),* $(,)?) => {$(
        impl From<$error> for anyhow::Error {
            fn from(error: $error) -> Self {
                Self::msg(error.words(english()))
            }
        }

        impl From<$error> for Box<dyn std::error::Error + Send + Sync> {
            fn from(error: $error) -> Self {
                error.words(english()).into()
            }
        }
    )*};
}

in_english!(GameError, Misread, RecordError, UnknownLevel, WayError);
in_english!(ScheduleError, UnknownFormat, UnknownTieBreak);
