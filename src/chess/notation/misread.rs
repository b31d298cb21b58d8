//! Why a text was not taken as a move. Squares, seats and moves are held by name, so that the reason can be put
//! into words without the game.

use crate::chess::rules::{Ending, Kind, Movement};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    /// It is no move in any notation of this game. The example is a legal move in plain form.
    Unreadable {
        text: String,
        example: Option<String>,
        is_placing: bool,
    },
    GermanLetter {
        text: String,
        in_english: String,
    },
    /// It could be any of these legal moves.
    Unclear {
        text: String,
        moves: Vec<String>,
    },
    /// These legal moves differ only in what the pawn becomes.
    WhichPromotion(Vec<String>),
    WrongNumber {
        round: u32,
        given: usize,
    },
    GameOver(Ending),
    /// A withdrawal, such as `p2-out`, from a game that needs all its players.
    NoWithdrawal(String),
    AlreadyLeft(String),
    /// The words say so, but only an ordinary move fits.
    NotEnPassant,
    NoSquare(String),
    SkippedFile {
        game: String,
        file: char,
        lower: char,
        higher: char,
    },
    NoFile {
        file: char,
        last: char,
    },
    /// With the legal moves of the men concerned, in long algebraic.
    Illegal(Box<Illegality>, Option<(Movers, Vec<String>)>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegality {
    Man(ManOn, Hindrance),
    NoManOn(Option<Kind>, String),
    NoManThere(Option<Kind>),
    NoManLeft(Option<Kind>),
    /// The one man who could be meant, with his way of moving in a game that lets it vary.
    OutOfReach(ManOn, Option<Movement>, MoveAim),
    NoneInReach(Option<Kind>, MoveAim),
    OnlyByCapture {
        kind: Kind,
        square: String,
        missed_en_passant: bool,
    },
    /// How many squares the pawn may go.
    StepTooLong(usize),
    NothingToTake(String),
    NoCastling,
    /// Where the rook started.
    CastlingRightLost(String),
    /// Where the king must go.
    CastlingMiswritten(String),
    OnlyPawnsPromote,
    NoPromotion,
    NoPromotionOn(String),
    PromotionNotInReserve(Kind),
    NoPromotionTo(Kind),
    /// With the captures that there are.
    MustCapture(Vec<String>),
    GivesCheck,
    ExplodesOwnKing,
    /// The man is kept to a zone that the square is not in.
    OutOfBounds(Kind, String),
    /// He has no man to hop over, or more than one.
    NoHurdle(Kind),
    NoPlacing,
    PlacingOver,
    MustPlace,
    MustPlaceKing,
    NotInReserve(Kind),
    /// The squares on which a piece may be placed.
    OutsideHome(Vec<String>),
}

/// How one man on the board makes a move illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// He is not of the kind that was named.
    IsNotA(Option<Kind>),
    /// He does not belong to this seat, which is on move.
    IsNotOf(String),
    IsOwn,
    IsPartners,
    IsFrozen {
        is_mated: bool,
    },
    IsKing,
    /// He is a king that the mover's would face.
    WouldBeFaced,
    InTheWay,
    /// He stands where a man of this kind can move but not capture.
    InTheWayOf(Kind),
    WouldBeTaken,
    FillsHomeSquare,
    BlocksCastling,
    ChecksCastlingKing,
    AttacksCrossing(String),
    AttacksLanding(String),
    WouldCheckOn(String),
    StillChecks(CheckedKing),
    WouldBeUncovered(CheckedKing),
    WouldBeReleased(CheckedKing),
}

/// What a move was meant to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveAim {
    CaptureOn(String),
    MoveTo(String),
    Take(ManOn),
    TakeOneOfSeveral,
    MoveToOneOfSeveral,
}

/// Whose legal moves are listed after a refusal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Movers {
    Reserve,
    /// The man whom the reason is about.
    Same(Kind),
    One(ManOn),
    Several(Kind),
    /// Several men, with more moves than are listed.
    Many(Kind),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ManOn {
    /// The title of his seat; `None` if that is on move.
    pub owner: Option<String>,
    pub kind: Kind,
    pub square: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheckedKing {
    /// As in [`ManOn`].
    pub owner: Option<String>,
    /// Given only if the owner has another king.
    pub square: Option<String>,
}
