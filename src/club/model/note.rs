//! What one member is told in a letter, beside the news of his game.

use std::sync::Arc;

use serde::Serialize;

use crate::chess::rules::{Move, Rules, Square, State};
use crate::chess::variants::Definition;
use crate::club::{
    Doubt, EntryNews, GameView, Obstacle, ParseWarning, Question, Refusal, Score, SeasonTable,
};
use crate::config::{Arbiter, Config};
use crate::game::{Aside, ConditionStep, GameState};
use crate::ids::{GameId, PlayerId, RequestId};
use crate::league::Format;
use crate::store::Player;
use crate::store::seasons::Season;
use crate::time::Time;

#[derive(Clone, Default)]
pub struct Receipt {
    /// Opens the letter, in place of the latest news.
    pub lead: Option<Lead>,
    pub notes: Vec<Note>,
    /// The letter has the full form, however long the game has gone on.
    pub is_full: bool,
    /// Squares to mark on the board.
    pub marks: Vec<Square>,
    /// A board to draw in place of the real one.
    pub preview: Option<GameState>,
    /// The record of a preview or a list of games, which the letter's ticket must name.
    pub shown: Option<RequestId>,
    /// The uid of the season that a bare `enter` or `withdraw` in reply is about.
    pub season: Option<u32>,
    /// Since when the reader has been waiting for this answer to his mail.
    pub waiting_since: Option<Time>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Lead {
    /// The mail held just this question.
    Asked(Question),
    Preview,
    NotPlayed,
    SeveralMoves,
    AllRefused,
    Unsure,
    NothingFound,
    /// No command was found, and the words go to the secretary.
    PassedOn,
    ReplyPassedOn,
    RequestClosed,
    RequestDeclined,
    TicketsRevoked,
    AddressMoved,
    RecordsMerged,
    BreakCancelled,
    /// With the club's new address.
    ClubMoved(String),
    LetterLost,
}

/// One paragraph.
#[derive(Clone)]
pub enum Note {
    Answer(Answer),
    /// With its line, if the mail had several.
    Refused {
        line: Option<String>,
        refusal: Refusal,
    },
    Warning(ParseWarning),
    Aside(Aside),

    // Why no command was found.
    FromAnotherAddress,
    Unreadable(Obstacle),
    WordsRead(Vec<String>),
    HowToTalk,
    /// No further mail of his is answered until one holds a command.
    LastAnswer,

    // On what else his words held.
    /// A move, or the line that would ask for a command in so many words.
    DidYouMean {
        meant: String,
        is_move: bool,
        doubt: Doubt,
    },
    WordsNotPassedOn {
        may_talk: bool,
    },
    HowToUndo,
    /// The code of the language that he writes in, which is not that of his letters.
    HowToSwitch(String),

    // On an answer to a request.
    NeitherYesNorNo,
    AnswerFailedDmarc,
    AnsweredFromElsewhere,
    OtherLinesIgnored,

    // In a game.
    LeftTable(GameId),
    /// None if its moves had all been made already.
    ConditionKept(Option<Vec<ConditionStep>>),
    ConditionsCleared,
    Notebook(Vec<String>),
    AddedToNotebook,
    NotebookCleared,
    WatchBegun(GameId),
    WatchEnded(GameId),
    /// It is private unless the arbiter sits in the game.
    DisputeSent {
        is_private: bool,
    },
    AppealSent,
    SeparateLetter(GameId),
    SeasonGame {
        season: String,
        round: u32,
    },
    CupGame {
        format: Format,
        is_replay: bool,
    },
    /// Each player's name, with his rating before and after.
    RatingChanges(Vec<(String, f64, f64)>),

    // On an answer to an arbiter's question.
    AnswerSent,
    AnswerEmpty,
    AnswerNotHis,

    // On the member's account.
    LeaveBooked {
        from: Time,
        until: Time,
        year: i32,
        left: u32,
    },
    LeaveCancelled(Time),
    LeaveEnded,
    AddressAsked(String),
    AddressInUse(String),
    AddressAlreadyHis(String),
    AddressRemoved(String),
    SettingChanged {
        name: String,
        value: String,
    },
    SentToSecretary,
    PassedOn,
    /// The secretary plays, so his words go to the arbiter of this name.
    ForArbiter(String),
    /// The secretary plays, so his words go to nobody.
    SecretaryPlays,
    /// These players will read his words, if he says yes.
    FellowReaders(Vec<String>),
    /// A yes from this address adds it to his own.
    AddressOffered(String),
    AddressAdded(String),
    DataSent,
    AboutEntry {
        season: Box<Season>,
        news: EntryNews,
    },
    /// The season that a request to confirm is about.
    EntryMeant(String),
}

impl Note {
    /// None if the reader is the secretary.
    pub fn for_arbiter(config: &Config, reader: &Arbiter) -> Option<Self> {
        let name = || Self::ForArbiter(reader.shown_name().into());
        (!config.is_operator(&reader.address)).then(name)
    }
}

/// The answer to a [`Question`].
#[derive(Clone)]
pub enum Answer {
    LegalMoves(Box<LegalMoves>),
    /// The game as it would be after `moves` more moves.
    Preview {
        game: Box<GameView>,
        moves: usize,
    },
    /// These two are made from the letter's own board.
    Threats,
    Page,
    History(Box<Score>),
    Record(Box<Score>),
    ReviewComing,
    Fen(String),
    Conditions(Vec<Vec<ConditionStep>>),
    Games(Vec<GameView>),
    Tables(Vec<GameView>),
    /// Each name with the titles of the games that he has played.
    Members(Vec<(String, Vec<String>)>),
    Help(Option<String>),
    Rules(Arc<Rules>),
    Variants(Vec<Arc<Definition>>),
    Settings {
        player: Player,
        values: Vec<(&'static str, String)>,
        addresses: Vec<String>,
        year: i32,
        leave_left: u32,
    },
    /// Each row with its place.
    Ratings {
        game: String,
        rows: Vec<(usize, RatingRow)>,
    },
    /// With the names of other seasons to ask for.
    Standings {
        tables: Vec<SeasonTable>,
        others: Vec<String>,
    },
    AlreadyMember(String),
    /// A list that is too long for one letter.
    Cut {
        answer: Box<Answer>,
        left_out: usize,
    },
}

impl Answer {
    /// Whether it belongs in a letter with the game's board.
    pub fn goes_with_board(&self) -> bool {
        use Answer::*;
        match self {
            LegalMoves(_)
            | Preview { .. }
            | Threats
            | Page
            | History(_)
            | Record(_)
            | Fen(_)
            | Conditions(_) => true,
            ReviewComing
            | Games(_)
            | Tables(_)
            | Members(_)
            | Help(_)
            | Rules(_)
            | Variants(_)
            | Settings { .. }
            | Ratings { .. }
            | Standings { .. }
            | AlreadyMember(_)
            | Cut { .. } => false,
        }
    }

    pub fn short_of(self, left_out: usize) -> Self {
        if left_out == 0 { self } else { Self::Cut { answer: Box::new(self), left_out } }
    }
}

#[derive(Clone)]
pub struct LegalMoves {
    pub rules: Arc<Rules>,
    pub board: State,
    pub moves: Vec<Move>,
    /// The square of the one man asked about.
    pub square: Option<Square>,
    /// That man is not on move, and is shown as if he were.
    pub is_supposed: bool,
}

#[derive(Clone, Serialize)]
pub struct RatingRow {
    #[serde(skip)]
    pub player: PlayerId,
    pub name: String,
    pub rating: f64,
    pub games: u32,
    /// Of the player's timed turns, in all games.
    pub percent_on_time: Option<u32>,
}
