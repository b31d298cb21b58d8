//! What the club is told of a mail: who sent it, and what was read in it.

use anyhow::Result;

use crate::club::{
    AccountAction, BoardSeen, Command, EntryRequest, EntryWish, ParseWarning, ParsedCommand,
    PendingRequest, Remarks, Transaction,
};
use crate::ids::{GameId, RequestId};
use crate::store::{Player, RateLimit};
use crate::time::Time;

/// The member in whose name a mail is handled.
#[derive(Clone)]
pub struct Sender {
    pub player: Player,
    pub trust: Trust,
    /// The board that the mail answers.
    pub seen: Option<BoardSeen>,
    /// The boards behind the list of games that it answers.
    pub listed: Vec<BoardSeen>,
    /// The request of his that the mail answers.
    pub request: Option<PendingRequest>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trust {
    /// The member's ticket, from his address.
    Ticketed,
    /// The member has said yes to exactly these commands.
    Confirmed,
    /// The member's ticket and address, in a mail that failed DMARC. The address may be forged.
    Unverified,
    /// The member's address, with no ticket that serves for what is asked.
    Unticketed,
    /// The member's ticket, from an address that is not his. It may be another member's.
    Foreign { is_member: bool },
}

/// All that was read in one mail.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub from: String,
    /// Our provider found that the domain of `from` does not vouch for the mail.
    pub failed_dmarc: bool,
    /// It lay in a folder for spam.
    pub is_junk: bool,
    /// One that we signed, whoever it is for.
    pub has_ticket: bool,
    pub answers_announcement: bool,
    /// The uid of the season whose letter it answers.
    pub season: Option<u32>,
    /// In the order written, without repeats. Moves between which we could not choose are all here.
    pub commands: Vec<ParsedCommand>,
    /// It has a keyword or a clear move. A robot's text may have an everyday phrase, but seldom these.
    pub is_deliberate: bool,
    pub warnings: Vec<ParseWarning>,
    pub remarks: Remarks,
    pub own_subject: Option<String>,
    pub subject_game: Option<GameId>,
    /// The sender's own lines, folded, with no control characters.
    pub words: Vec<String>,
    /// The same lines, as he typed them.
    pub typed: Vec<String>,
    /// In lower case, the words of his language for the commands that are secret.
    pub secret_openings: Vec<String>,
    /// The code of the language that a stranger's words show.
    pub language: Option<String>,
    /// The code of the one that a member who seems lost writes in. It is no choice of his.
    pub language_to_offer: Option<String>,
    pub obstacle: Option<Obstacle>,
    /// The ids of whatever the mail makes are derived from this, so that handling it again gives the same ones.
    pub seed: [u8; 32],
    /// When the mail says that it was written.
    pub claimed: Option<Time>,
    /// When its commands came, if they have since waited for their writer's name.
    pub first_arrived: Option<Time>,
    /// The servers that passed it on, the latest first.
    pub trail: Vec<String>,
}

/// Why a mail could not be read at all.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    Encrypted,
    /// It was too long to be read to its end.
    Cut,
    TooComplex(ExceededCap),
}

/// What a mail has too much of, with the most that is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExceededCap {
    HeaderFields(usize),
    Depth(usize),
    Parts(usize),
}

impl Reading {
    /// Whether the line may be a conditional move or private talk that we could not read.
    pub fn may_be_mistyped_secret(&self, line: &str) -> bool {
        let line = line.to_lowercase();
        let opens =
            |word: &String| line.strip_prefix(word).is_some_and(|it| it.starts_with([' ', ':']));
        !self.warnings.is_empty()
            && (line.starts_with("if ")
                || line.starts_with("tell ")
                || line.starts_with("note ")
                || self.secret_openings.iter().any(opens))
    }

    /// For someone who has no settings yet: the language that he chooses, or else the one that he writes in.
    pub fn language(&self, tx: &Transaction) -> Option<String> {
        let chosen =
            self.commands.iter().find_map(|it| tx.languages.code_of(it.command.language()?));
        chosen.map(Into::into).or(self.language.clone())
    }

    pub fn has_mistyped_secret(&self) -> bool {
        self.words.iter().any(|line| self.may_be_mistyped_secret(line))
    }

    /// His words, under the subject if he wrote that too.
    pub fn own_lines(&self) -> Vec<String> {
        self.own_subject.iter().chain(&self.words).cloned().collect()
    }

    /// "Yes" to the secretary's question is no command, and nor is anything that we would have to
    /// guess at.
    pub fn into_reply_to_announcement(mut self) -> Self {
        self.commands.retain(|it| {
            it.is_clear()
                && (!it.command.is_about_a_game() || it.command.is_move() || it.game.is_some())
        });
        Self { answers_announcement: true, warnings: Vec::new(), ..self }
    }

    /// A plain yes or no answers that letter too. `asker` is the uid of the would-be partner whom it names.
    pub fn into_reply_about_entry(mut self, season: u32, asker: Option<u32>) -> Self {
        let is_entry =
            |it: &ParsedCommand| matches!(it.command, Command::Account(AccountAction::Entry(_)));
        let is_answer =
            |it: &ParsedCommand| it.game.is_none() && (it.command.is_yes() || it.command.is_no());
        if self.commands.iter().any(is_entry) {
            self.commands.retain(|it| !is_answer(it));
        }
        for parsed in &mut self.commands {
            if is_answer(parsed) {
                let wish =
                    if parsed.command.is_yes() { EntryWish::Enter } else { EntryWish::Decline };
                if wish == EntryWish::Enter {
                    parsed.line = "enter".into();
                }
                parsed.command = AccountAction::Entry(EntryRequest::bare(wish)).into();
            }
            if let Command::Account(AccountAction::Entry(request)) = &mut parsed.command {
                (request.season, request.asker) = (Some(season), asker);
            }
        }
        Self { season: Some(season), ..self }
    }

    /// Beyond doubt.
    pub fn says(&self, wanted: impl Fn(&Command) -> bool) -> bool {
        self.commands.iter().any(|parsed| parsed.doubt.is_none() && wanted(&parsed.command))
    }

    /// Whether it says yes to a question. Beside words that we do not know, that counts only the second time, so
    /// that a chatty member is asked once more and no further.
    pub fn agrees(
        &self,
        tx: &Transaction,
        request: RequestId,
        is_yes: impl Fn(&Command) -> bool,
    ) -> Result<bool> {
        let is_likely = self.commands.iter().any(|it| it.is_clear() && is_yes(&it.command));
        Ok(self.says(&is_yes) || (is_likely && !tx.allows(RateLimit::AskingAgain(request.0))?))
    }

    /// A robot's prose can look like a request, but is always in doubt.
    pub fn has_a_clear_command(&self) -> bool {
        self.commands.iter().any(ParsedCommand::is_clear)
    }

    /// The id for a request that this mail gives rise to.
    pub fn request_id(&self, tx: &Transaction) -> RequestId {
        RequestId(tx.secret.derive(&self.seed, "request"))
    }
}
