//! Who must be told what. A notice carries its facts, so that wording it needs no database.

use std::sync::Arc;

use crate::chess::engine::TurningPoint;
use crate::chess::rules::{Rules, Seat};
use crate::club::{
    Alert, ArbiterAnswer, CaseNotice, EntryNews, GameView, Note, OtherWords, ParsedCommand,
    Receipt, Refusal, Score, SeasonTable, SecretaryAnswer, Week, WithdrawalReport,
};
use crate::game::{Clock, Event};
use crate::ids::{GameId, RequestId};
use crate::store::seasons::{Fixture, Season};
use crate::store::{MemberMessage, Player, PrivateNote};
use crate::time::Time;

/// Something that one person must be told. Each becomes one letter.
#[derive(Clone)]
pub enum Notice {
    // To a player, about a game.
    Board {
        game: Arc<GameView>,
        events: Vec<Event>,
        receipt: Box<Receipt>,
        /// It opens the reader's turn, or reminds him of it.
        is_turn_letter: bool,
    },
    SeatLost {
        game: Arc<GameView>,
        events: Vec<Event>,
    },
    Vacancy {
        game: Arc<GameView>,
        seat: Seat,
    },
    Digest(Vec<GameView>),
    /// To a member who watches it.
    Watched(Arc<GameView>),
    Review {
        score: Box<Score>,
        points: Vec<TurningPoint>,
    },
    /// A question or a warning.
    FromArbiter {
        game: Arc<GameView>,
        note: PrivateNote,
    },
    /// What became of his reply to that.
    AboutAnswer {
        game: Arc<GameView>,
        note: Note,
    },

    // To a member.
    Answer(Box<Receipt>),
    Confirm(Box<Confirmation>),
    Welcome,
    AddressConfirmed(String),
    Suspended,
    Reinstated,
    /// The operator has given up on the mail that arrived then.
    MailDropped(Time),
    Retired,
    /// The data itself is gathered as the letter is written.
    PersonalData,
    ClubMoved,
    Announcement {
        readership: Readership,
        subject: String,
        words: String,
    },
    Break {
        from: Time,
        until: Time,
        reason: String,
    },
    BreakCancelled {
        from: Time,
        until: Time,
    },
    Withdrawn {
        report: Arc<WithdrawalReport>,
        table: Arc<SeasonTable>,
    },
    SeasonEntry {
        season: Season,
        table: Arc<SeasonTable>,
        rules: Arc<Rules>,
        entrants: Arc<[Player]>,
        fixtures: Arc<[Fixture]>,
    },
    /// With any words of the secretary's.
    EntriesOpen {
        season: Season,
        rules: Arc<Rules>,
        words: Option<String>,
    },
    AboutEntry {
        season: Season,
        news: EntryNews,
    },
    CupEntry {
        table: Arc<SeasonTable>,
        clock: Clock,
    },
    /// A tie of his has been decided, or the final.
    CupNews(Arc<SeasonTable>),
    /// With the game whose result has changed the table, unless the season has just been closed.
    SeasonTable {
        table: Arc<SeasonTable>,
        changed_by: Option<GameId>,
    },
    /// `name` is the one that he had until now.
    Farewell {
        name: String,
        is_forgotten: bool,
        receipt: Box<Receipt>,
    },

    /// To a mailbox that members share, about a mail with no ticket.
    WhoWrote {
        request: RequestId,
        names: Vec<String>,
        lines: Vec<String>,
        is_passed_on: bool,
    },

    // To an address that is not a member's.
    HowToJoin {
        may_join: bool,
        refusal: Option<Refusal>,
    },
    ConfirmJoining {
        request: RequestId,
        name: String,
        is_invited: bool,
        asked_at: Time,
        /// Why the last answer did not count.
        note: Option<Note>,
    },
    ConfirmAddress {
        request: RequestId,
        name: String,
        asked_at: Time,
        note: Option<Note>,
    },
    NotConfirmed {
        request: RequestId,
        refusal: Refusal,
    },

    // To an arbiter, the operator or ourselves.
    Case(Box<CaseNotice>),
    ForArbiter(Box<ArbiterAnswer>),
    ForSecretary {
        from: Player,
        game: Option<GameId>,
        words: String,
    },
    Messages(Vec<PassedOn>),
    Alert(Alert),
    Week(Box<Week>),
    ToSecretary(SecretaryAnswer),
    Probe,
}

/// Asks a member to confirm some commands.
#[derive(Clone)]
pub struct Confirmation {
    pub request: RequestId,
    pub asked_at: Time,
    pub commands: Vec<ParsedCommand>,
    pub words: OtherWords,
    pub may_talk: bool,
    pub is_put_again: bool,
    pub origin: RequestOrigin,
    /// The commands came with no ticket that serves for them.
    pub lacks_ticket: bool,
    pub game: Option<GameView>,
    pub receipt: Receipt,
}

/// Where the commands to be confirmed came from.
#[derive(Clone, Debug, PartialEq)]
pub enum RequestOrigin {
    Member,
    /// The member's address, in a mail that failed DMARC.
    Unverified,
    AnotherMember,
    UnknownAddress(String),
}

#[derive(Clone)]
pub struct Recipient {
    /// Empty for the operator of a club that names none.
    pub address: String,
    /// None for someone who is not written to as a member.
    pub player: Option<Player>,
    /// Whether the notice answers the mail being handled.
    pub is_answered: bool,
    /// For someone who is not a member: the language that he is known to read.
    pub language: Option<String>,
}

impl Recipient {
    pub fn address(address: &str) -> Self {
        Self { address: address.into(), player: None, is_answered: false, language: None }
    }

    pub fn member(player: &Player) -> Self {
        Self { player: Some(player.clone()), ..Self::address(&player.address) }
    }

    pub fn answered(self) -> Self {
        Self { is_answered: true, ..self }
    }

    /// A member's name, or else the address. None if the letter goes nowhere.
    pub fn name(&self) -> Option<String> {
        let name = self.player.as_ref().map_or(&self.address, |it| &it.name);
        (!self.address.is_empty()).then(|| name.clone())
    }
}

/// Who an announcement has gone to.
#[derive(Clone)]
pub enum Readership {
    Everyone,
    Member,
    Game(GameId),
    Season(String),
}

#[derive(Clone)]
pub struct PassedOn {
    pub message: MemberMessage,
    /// Several, if it came with no ticket from a mailbox that is shared.
    pub names: Vec<String>,
    pub is_retired: bool,
    /// It had a member's ticket, and came from an address that is not his.
    pub is_foreign: bool,
}
