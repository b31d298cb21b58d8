//! What a member can ask for. Commands that wait to be confirmed are stored as JSON, so their
//! variants and fields keep their names.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use crate::game::ConditionStep;
use crate::ids::GameId;

/// The most commands taken from one mail.
pub const MAX_COMMANDS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, derive_more::From)]
#[serde(untagged)]
pub enum Command {
    Question(Question),
    Game(GameAction),
    Account(AccountAction),
}

/// Changes nothing, and is answered only to the member, so it needs no ticket.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Board,
    /// The legal moves of the man on a square, or all of them.
    Moves(Option<String>),
    Try(Vec<String>),
    Threats,
    /// The board page, as an attachment.
    Page,
    History,
    Record,
    /// The turning points of a game that is over.
    Review,
    /// The position, as text.
    Fen,
    Conditions,
    Games,
    Tables,
    Members,
    Variants,
    Help(Option<String>),
    Rules(Option<String>),
    Addresses,
    Settings,
    Ratings(Option<String>),
    Standings(Option<String>),
    /// A member is only told that he has joined already.
    Join(String),
}

/// Acts in one game. Moves are as typed, since only a board can say what they mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameAction {
    Move(String),
    Resign,
    /// Offers, accepts or claims one.
    Draw,
    AcceptDraw,
    ClaimDraw,
    Decline,
    DeclineDraw,
    DeclineUndo,
    Yes,
    /// Also sends the talk of the mail that it confirms to the table.
    YesAndPassOn,
    No,
    Undo(Option<String>),
    Say(String),
    Tell {
        seat: String,
        text: String,
    },
    If(Vec<ConditionStep>),
    Cancel,
    Give {
        seat: Option<String>,
        days: u32,
    },
    Dispute(String),
    Appeal(String),
    Propose(Vec<String>),
    Pass,
    Vote(Vec<String>),
    /// Each a kind of man, and a way or its number.
    Assign(Vec<(String, String)>),
    Usual,
    Rematch,
    /// For his own notebook. None empties it.
    Note(Option<String>),
}

/// Acts for the member, outside any one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccountAction {
    /// A game's name, then players and options.
    Challenge(Vec<String>),
    /// A game's name, then options.
    Seek(Vec<String>),
    Sit(GameId),
    Watch(GameId),
    Unwatch(GameId),
    AddAddress(String),
    RemoveAddress(String),
    UseAddress(String),
    Set {
        name: String,
        value: String,
    },
    Secretary(String),
    /// The period as it was typed.
    Leave(String),
    Back,
    Stop,
    ForgetMe,
    /// It is no question, since it needs a ticket.
    MyData,
    Entry(EntryRequest),
}

/// About a season that takes entries.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntryRequest {
    pub wish: EntryWish,
    /// The season and the partner, as he names them.
    pub name: Option<String>,
    pub partner: Option<String>,
    /// The uids of the season whose letter he answers, and of the member who asks there to be his partner.
    pub season: Option<u32>,
    pub asker: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryWish {
    Enter,
    Withdraw,
    /// A no to the member who asks, or else to the season.
    Decline,
}

impl EntryRequest {
    pub fn bare(wish: EntryWish) -> Self {
        Self { wish, name: None, partner: None, season: None, asker: None }
    }
}

/// Why a command is confirmed even when it comes with a ticket.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Risk {
    Resigning,
    Leaving,
    Erasing,
    ChangingAddress,
}

impl Question {
    fn is_about_a_game(&self) -> bool {
        use Question::*;
        match self {
            Board | Moves(_) | Try(_) | Threats | Page | History | Record | Review | Fen
            | Conditions => true,
            Games | Tables | Members | Variants | Help(_) | Rules(_) | Addresses | Settings
            | Ratings(_) | Standings(_) | Join(_) => false,
        }
    }
}

impl Command {
    pub fn is_about_a_game(&self) -> bool {
        match self {
            Self::Question(question) => question.is_about_a_game(),
            Self::Game(_) => true,
            Self::Account(_) => false,
        }
    }

    pub fn is_answered_with_board(&self) -> bool {
        self.is_about_a_game() && *self != Self::Question(Question::Review)
    }

    pub fn risk(&self) -> Option<Risk> {
        use AccountAction::*;
        use GameAction::*;
        match self {
            Self::Game(Resign) => Some(Risk::Resigning),
            Self::Account(Stop) => Some(Risk::Leaving),
            Self::Account(ForgetMe) => Some(Risk::Erasing),
            Self::Account(AddAddress(_) | UseAddress(_) | RemoveAddress(_)) => {
                Some(Risk::ChangingAddress)
            }
            Self::Game(Move(_) | Undo(_) | If(_) | Cancel | Give { .. } | Rematch)
            | Self::Game(Draw | AcceptDraw | ClaimDraw | DeclineDraw | DeclineUndo)
            | Self::Game(Yes | YesAndPassOn | No | Decline)
            | Self::Game(Say(_) | Tell { .. } | Note(_) | Dispute(_) | Appeal(_))
            | Self::Game(Propose(_) | Pass | Vote(_) | Assign(_) | Usual)
            | Self::Account(Challenge(_) | Seek(_) | Sit(_) | Watch(_) | Unwatch(_) | Entry(_))
            | Self::Account(Set { .. } | Secretary(_) | Leave(_) | Back | MyData)
            | Self::Question(_) => None,
        }
    }

    /// Whether it is a move or may be a yes to something, and so needs every word beside it to be known.
    pub fn binds(&self) -> bool {
        use GameAction::*;
        match self {
            Self::Game(No | Decline | DeclineDraw | DeclineUndo | Cancel | Note(_)) => false,
            Self::Game(_) => self.free_text().is_none(),
            Self::Account(AccountAction::Entry(request)) => request.wish == EntryWish::Enter,
            Self::Account(action) => {
                matches!(action, AccountAction::Sit(_)) || self.risk().is_some()
            }
            Self::Question(_) => false,
        }
    }

    /// Whether it is the same command, whatever its arguments.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Game(one), Self::Game(other)) => discriminant(one) == discriminant(other),
            (Self::Account(one), Self::Account(other)) => discriminant(one) == discriminant(other),
            _ => self == other,
        }
    }

    pub fn as_move(&self) -> Option<&str> {
        if let Self::Game(GameAction::Move(text)) = self { Some(text) } else { None }
    }

    /// The language that it chooses, as typed.
    pub fn language(&self) -> Option<&str> {
        match self {
            Self::Account(AccountAction::Set { name, value }) if name == "language" => Some(value),
            _ => None,
        }
    }

    pub fn may_claim(&self) -> bool {
        matches!(self, Self::Game(GameAction::Draw | GameAction::ClaimDraw))
    }

    /// Whether it would end a game, or do something else that cannot be undone.
    pub fn is_grave(&self, draw_would_end: bool) -> bool {
        self.risk().is_some() || (draw_would_end && (self.may_take_a_draw() || self.may_claim()))
    }

    /// If one is on offer.
    pub fn may_take_a_draw(&self) -> bool {
        self.is_yes() || matches!(self, Self::Game(GameAction::Draw | GameAction::AcceptDraw))
    }

    pub fn is_move(&self) -> bool {
        self.as_move().is_some()
    }

    pub fn is_yes(&self) -> bool {
        matches!(self, Self::Game(GameAction::Yes | GameAction::YesAndPassOn))
    }

    pub fn is_no(&self) -> bool {
        matches!(self, Self::Game(GameAction::No | GameAction::Decline))
    }

    pub fn is_leave(&self) -> bool {
        matches!(self, Self::Account(AccountAction::Leave(_)))
    }

    pub fn sets_chat(&self) -> bool {
        matches!(self, Self::Account(AccountAction::Set { name, .. }) if name == "chat")
    }

    /// Whether it looks for a game or a season, as a guest may not.
    pub fn is_for_members(&self) -> bool {
        use AccountAction::{Challenge, Entry, Seek, Sit, Watch};
        matches!(
            self,
            Self::Account(Challenge(_) | Seek(_) | Sit(_) | Watch(_) | Entry(_))
                | Self::Game(GameAction::Rematch)
                | Self::Question(Question::Members | Question::Tables)
        )
    }

    pub fn is_about_his_data(&self) -> bool {
        matches!(self, Self::Account(AccountAction::MyData | AccountAction::ForgetMe))
            || matches!(self, Self::Account(AccountAction::Set { name, .. }) if name == "publish")
    }

    pub fn leaves_the_club(&self) -> bool {
        matches!(self, Self::Account(AccountAction::Stop | AccountAction::ForgetMe))
    }

    /// The words of the member's own choosing that it ends in, if it does.
    pub fn free_text(&self) -> Option<&str> {
        use GameAction::{Appeal, Dispute, Note, Say, Tell};
        match self {
            Self::Game(Say(text) | Tell { text, .. } | Note(Some(text)))
            | Self::Game(Dispute(text) | Appeal(text))
            | Self::Account(AccountAction::Secretary(text)) => Some(text),
            _ => None,
        }
    }

    /// Whether its words go to the secretary or an arbiter.
    pub fn is_for_an_official(&self) -> bool {
        matches!(
            self,
            Self::Game(GameAction::Dispute(_) | GameAction::Appeal(_))
                | Self::Account(AccountAction::Secretary(_))
        )
    }

    /// Whether an arbiter must ask to see it.
    pub fn is_private(&self) -> bool {
        matches!(
            self,
            Self::Game(GameAction::If(_) | GameAction::Tell { .. } | GameAction::Note(_))
                | Self::Question(Question::Try(_))
                | Self::Account(AccountAction::Secretary(_))
        )
    }
}
