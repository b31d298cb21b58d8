//! What became of a mail. These are stored by name for good.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    #[default]
    Unhandled,
    Done,
    Answered,
    Refused,
    AskedToConfirm,
    /// It was automatic, or could not be read.
    Ignored,
    OverLimit,
    Bounce,
    DelayWarning,
    Probe,
    /// Its sender has been forgotten.
    Erased,
    /// The mailbox withheld it at first, and it has a row of its own now.
    HandedOverLater,
    // For mail from an address that is not a member's.
    StrangerAnswered,
    StrangerOverLimit,
    StrangerInJunk,
    AskedToConfirmJoining,
    AskedAgain,
    Confirmed,
    Declined,
    /// It had the ticket of someone who is no longer an arbiter, and came from someone else.
    NotTheArbiter,
    // For mail in the name of a retired member.
    PassedOn,
    FromRetired,
    /// It came with no ticket from a mailbox that is shared.
    AskedWhoWrote,
    /// An earlier release set it aside in a restore.
    Kept,
}
