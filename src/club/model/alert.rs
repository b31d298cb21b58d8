//! What the operator is told about the server.

use serde::{Deserialize, Serialize};

use crate::club::{Notice, Recipient, Transaction};
use crate::ids::{GameId, LetterId, MailId, SeasonId};
use crate::store::{Mentions, SetAside};
use crate::time::Time;

/// `error`, `why` and `reason` hold what another program or an error said.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alert {
    MailParked {
        mail: MailId,
        why: String,
    },
    MailWithheld {
        mail: MailId,
        why: String,
    },
    GameStuck {
        game: GameId,
        error: String,
    },
    DigestFailed {
        error: String,
    },
    UnreadSince(Time),
    SendingPaused {
        since: Time,
        reason: String,
    },
    SendingWasDown {
        from: Time,
        until: Time,
    },
    /// No test mail has come back since then.
    Unheard(Time),
    /// None ever has.
    NeverHeard,
    /// A provider reports that one of our letters was marked as spam, by this member if we can tell.
    Complaint(Option<String>),
    HeardAgain {
        from: Time,
        until: Time,
    },
    ClockCorrected {
        wrong: Time,
        right: Time,
    },
    /// A mail has our ticket for a board that this game never reached, or for a game that we do not have.
    UnknownBoard(Option<GameId>),
    Bounced {
        name: String,
        address: String,
        reason: String,
    },
    /// Someone could not confirm, since the answer from his address failed DMARC.
    FailsDmarc {
        name: String,
        address: String,
    },
    LetterFailed {
        letter: LetterId,
        reason: String,
    },
    InvitationFailed {
        name: String,
        address: String,
        reason: String,
    },
    WantsToJoin {
        address: String,
        name: String,
    },
    /// `passed_over` counts its games that wait for suspended or departed players.
    SeasonOver {
        season: SeasonId,
        name: String,
        passed_over: usize,
    },
    /// In the cup of this name, a changed result says that these games should not have been played.
    TieContested {
        name: String,
        games: Vec<GameId>,
    },
    #[serde(skip)]
    Restored(RestoreReport),
    /// A member has had himself forgotten.
    #[serde(skip)]
    Forgotten(Box<Erasure>),
    /// A member answers from an address that is not on his list, and has been offered to add it.
    OtherAddress {
        name: String,
        address: String,
    },
    /// The server has made the key to the copy, in this file.
    KeyMade {
        file: String,
    },
    /// Letters no longer wait for the copy.
    CopyFailing {
        since: Time,
        reason: String,
    },
    /// Batches are still written, but no snapshot can be.
    CopyNotRenewed {
        reason: String,
    },
    /// Some or all of the copy had gone from its folder.
    CopyHadGap,
    /// The server cannot bring the archive up to date.
    ArchiveStale {
        reason: String,
    },
    /// The database cannot be read in part. The mail that met this, if one did, is parked.
    Damaged {
        mail: Option<MailId>,
        error: String,
    },
}

impl Alert {
    /// Whether no game suffers if he hears of it in his weekly letter. Until then it is stored as JSON.
    pub fn can_wait(&self) -> bool {
        matches!(self, Self::SeasonOver { .. })
    }

    pub fn raise(self, tx: &Transaction) {
        let operator = tx.config.operator.as_deref().unwrap_or_default();
        tx.tell(Recipient::address(operator), Notice::Alert(self));
    }
}

/// What the operator is told when a member has been forgotten.
#[derive(Clone, Debug, PartialEq)]
pub struct Erasure {
    pub name: String,
    pub addresses: Vec<String>,
    pub pseudonym: String,
    pub mentions: Mentions,
    /// The old databases that we keep, which no erasure reaches.
    pub set_aside: Vec<SetAside>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RestoreReport {
    pub source: RestoreSource,
    /// When the server last read its mail, as far as the restored database knows.
    pub mail_read: Time,
    /// With none, all that anyone was told is back.
    pub doubts: Vec<RestoreDoubt>,
}

/// Where the newest state of the club was found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RestoreSource {
    Copy,
    File,
    OldDatabase,
}

/// Why something later than the restored state may be missing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RestoreDoubt {
    NoCopy,
    /// There is a copy, and the key does not open it.
    WrongKey,
    /// The entries after this one cannot be used, since one of them is missing or altered.
    GapAfter(u32),
    /// Two servers have each gone their own way.
    SecondServer,
    /// The old database is too damaged to give up what it had not yet copied.
    Damaged,
}
