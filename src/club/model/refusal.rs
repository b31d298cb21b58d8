//! Why the club does not do something that was asked. Text in these is as it was typed.

use crate::chess::engine::UnknownLevel;
use crate::chess::variants::GameError;
use crate::game::{GameRefusal, TimeControlError};
use crate::ids::{AbsenceId, CaseId, GameId, MailId};
use crate::league::{Format, ScheduleError, TieBreak};
use crate::time::dates::PeriodError;
use crate::time::{Time, UnknownZone};

/// The result of something that may be refused.
pub type Decision<T> = Result<T, ClubError>;

#[derive(Debug)]
pub enum ClubError {
    Refused(Box<Refusal>),
    /// The machine or the database is at fault, not whoever asked.
    Fault(anyhow::Error),
}

impl<R: Into<Refusal>> From<R> for ClubError {
    fn from(refusal: R) -> Self {
        Self::Refused(Box::new(refusal.into()))
    }
}

impl From<anyhow::Error> for ClubError {
    fn from(fault: anyhow::Error) -> Self {
        Self::Fault(fault)
    }
}

/// Parts a refusal, which is answered, from a fault, which is passed up.
pub fn refusal_of<T>(decision: Decision<T>) -> anyhow::Result<Result<T, Refusal>> {
    match decision {
        Ok(value) => Ok(Ok(value)),
        Err(ClubError::Refused(refusal)) => Ok(Err(*refusal)),
        Err(ClubError::Fault(fault)) => Err(fault),
    }
}

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum Refusal {
    #[from]
    Game(GameRefusal),
    #[from]
    Variant(GameError),
    #[from]
    TimeControl(TimeControlError),
    #[from]
    Level(UnknownLevel),
    #[from]
    Zone(UnknownZone),
    #[from]
    Period(PeriodError),
    #[from]
    Schedule(ScheduleError),

    // Who is asking.
    NotAllowed,
    Suspended,
    HasLeftClub,

    // Which game, and which move.
    NoSeat,
    ReviewInPlay,
    UnclearOrder(String),
    NotFromSecretary(String),
    IsGuest(String),
    NotForGuests,
    NotWatching(GameId),
    NotInPlay(GameId),
    GameIsPrivate(GameId),
    TooManyWatched(usize),
    NotebookFull(usize),
    NoSeatIn {
        game: GameId,
        has_free_seat: bool,
    },
    NoGames,
    /// With one of the member's games, as an example.
    WhichGame(GameId),
    OneGameOnly,
    SeveralMoves(Vec<String>),
    OldBoard,
    OldQuestion,
    OldOffers,
    LateMove,
    FollowsUnplayedMove,
    NoConditions,
    TooManyWords(usize),
    TooMuchTalk,

    // Questions.
    /// With the keyword that needs a game's name after it.
    NameTheGame(&'static str),
    NoSuchSquare(String),
    EmptySquare(String),
    /// With the names of some that there are.
    NoSeasonMatches {
        seasons: Vec<String>,
        left_out: usize,
    },

    // New games.
    NeitherNameNorOption(String),
    TooManyNewGames,
    RematchTooSoon,
    NoSuchTable(GameId),
    AlreadyAtTable,
    /// The game counts for a season that he has entered.
    RivalsGame,
    RivalAsSubstitute(String),

    // Members.
    BadName {
        longest: usize,
    },
    NameTaken(String),
    NoSuchPlayer(String),
    /// With the names of those who share a first name.
    WhichPlayer(Vec<String>),
    SamePlayer(String),
    BothInGame(GameId),
    BothInSeason(String),
    MergeIntoFormer(String),
    DataSentLately,
    NoReaders(String),
    WhichReaders(String),
    NotTakingGames(String),
    NotAMember(String),
    NotAnAddress(String),
    ClubsOwnAddress(String),
    AddressTaken(String),
    MainAddress(String),
    NotHisAddress {
        address: String,
        name: String,
    },
    TooManyAddresses,
    NoSuchSetting(String),
    BadSetting {
        name: String,
        choices: Vec<String>,
    },
    NoSecretary,
    RequestExpired,
    EmptyNote,
    /// One mail has asked for more of the same than this.
    AskedTooOften(usize),
    TooMuchForSecretary,

    // Leave and breaks.
    LeaveOutOfRange {
        from: Time,
        until: Time,
    },
    LeaveOverlaps(Time),
    LeaveTooLong {
        from: Time,
        until: Time,
        year: i32,
        wanted: usize,
        left: u32,
    },
    NoLeave,
    BadBreak,
    NoSuchBreak(AbsenceId),

    // Cases and rulings.
    NoArbiter,
    CaseAlreadyOpen,
    TooLateToDispute,
    TooManyDisputes(u32),
    NoRuling,
    RulingIsFinal,
    TooLateToAppeal,
    WhichArbiter,
    ArbiterSitsInGame(String),
    ArbiterMadeRuling(String),
    UnexpectedPly {
        game: GameId,
        ply: u32,
        expected: u32,
    },
    NoReason,
    NoCase(GameId),
    NotAnArbiter {
        name: String,
        arbiters: Vec<String>,
    },
    WhichCase(Vec<CaseId>),
    NotAnOpenCase {
        game: GameId,
        case: CaseId,
    },
    /// With the seat or name.
    NobodyToWriteTo(String),

    // An arbiter's mail.
    NoLongerArbiter,
    NotFromArbiter {
        from: String,
        own: String,
    },
    ArbiterFailsDmarc,
    CaseLongClosed,
    AppealDecidedBy(String),
    /// With the line, as far as its reason.
    UnclearRuling(String),
    BecauseMissing(String),
    TooMuchForOneMail(usize),
    NothingProposed,
    GameHasChanged,
    NotForAPlayer,
    MailNotInGame(MailId),
    MailIsPrivate(MailId),
    MailNotKept(MailId),
    NothingToAnalyse,

    // Seasons.
    NoSuchSeason(String),
    SeasonClosed(String),
    SeasonExists(String),
    BadSeasonName {
        longest: usize,
    },
    NoFormatSuits(String),
    UnsuitableFormat {
        format: Format,
        game: String,
        seats: usize,
        suiting: Vec<Format>,
    },
    TieBreakTwice(TieBreak),
    LimitOfZero,
    NotTwoTeams,
    UnequalTeams(usize, usize),
    NoMatchOf(String),
    SectionsInCup,
    TooManySections(usize),
    NothingToTakeOver(String),
    TieBreaksInCup,
    VoidInCup,
    NothingContested(String),
    SeasonStarted(String),
    SeasonNotStarted(String),
    /// With those that take entries.
    WhichSeason(Vec<String>),
    SeasonFull {
        season: String,
        most: usize,
    },
    NoPairsIn(String),
    EnteredAlready(String),
    OwnPartner,
    NoSuchPartner(String),
    HasPartner {
        name: String,
        season: String,
    },
    TooManyPartners,
    ComputerInSeason,
    EnteredTwice(String),
    NotAnEntrant {
        name: String,
        season: String,
    },
    WithdrawnAlready {
        name: String,
        season: String,
    },
}
