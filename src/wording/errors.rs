//! The errors of the lower layers in English, for the operator: through `?`, and from clap's parsers.

use crate::chess::engine::UnknownLevel;
use crate::chess::notation::Misread;
use crate::chess::pgn::RecordError;
use crate::chess::rules::{FenError, MovementError};
use crate::chess::variants::GameError;
use crate::club::ClubError;
use crate::game::{StartError, TimeControlError};
use crate::language::{Worded, english};
use crate::league::{ScheduleError, UnknownFormat, UnknownTieBreak};
use crate::time::dates::PeriodError;
use crate::time::{UnknownZone, Zone};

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

in_english!(GameError, Misread, RecordError, UnknownLevel, MovementError);
in_english!(FenError, StartError);
in_english!(ScheduleError, UnknownFormat, UnknownTieBreak);
in_english!(PeriodError, TimeControlError, UnknownZone);

/// A refusal in English, or a fault as it is. There is no `From` for this, so that the club cannot
/// turn a refusal into a fault with a stray `?`.
pub fn in_english(error: impl Into<ClubError>, zone: &Zone) -> anyhow::Error {
    match error.into() {
        ClubError::Refused(refusal) => {
            anyhow::Error::msg(super::refusal(english(), zone, &refusal))
        }
        ClubError::Fault(fault) => fault,
    }
}
