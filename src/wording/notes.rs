//! A receipt in words: what a member is told of his own mail.

#![deny(clippy::wildcard_enum_match_arm)]

use anyhow::Result;
use itertools::Itertools;

use super::markup::{bullets, quoted};
use super::time::date;
use super::{Reader, answers, cups, entries, refusal, time, typed};
use crate::club::{
    Doubt, ExceededCap, Lead, MAX_COMMANDS, Note, Obstacle, ParseWarning, Question, Receipt,
};
use crate::game::Aside;
use crate::language::{Language, Worded, say};
use crate::text::fold::clip;
use crate::text::one_line;

pub fn lead(lang: &Language, lead: &Lead) -> String {
    use Question::*;
    match lead {
        Lead::Asked(Moves(_)) => say!(lang, "lead-moves"),
        Lead::Asked(Threats) => say!(lang, "lead-threats"),
        Lead::Asked(Page) => say!(lang, "lead-page"),
        Lead::Asked(History | Record) => say!(lang, "lead-score"),
        Lead::Asked(Fen) => say!(lang, "lead-fen"),
        Lead::Asked(_) => say!(lang, "lead-answer"),
        Lead::Preview => say!(lang, "lead-preview"),
        Lead::NotPlayed => say!(lang, "lead-not-played"),
        Lead::SeveralMoves => say!(lang, "lead-several-moves"),
        Lead::AllRefused => say!(lang, "lead-refused"),
        Lead::Unsure => say!(lang, "lead-unsure"),
        Lead::NothingFound => say!(lang, "lead-nothing-found"),
        Lead::PassedOn => say!(lang, "lead-passed-on"),
        Lead::ReplyPassedOn => say!(lang, "lead-reply-passed-on"),
        Lead::RequestClosed => say!(lang, "lead-request-closed"),
        Lead::RequestDeclined => say!(lang, "lead-request-declined"),
        Lead::TicketsRevoked => say!(lang, "lead-revoked"),
        Lead::AddressMoved => say!(lang, "lead-address-moved"),
        Lead::BreakCancelled => say!(lang, "lead-break-cancelled"),
        Lead::RecordsMerged => say!(lang, "lead-records-merged"),
        Lead::ClubMoved(address) => say!(lang, "lead-club-moved", address),
        Lead::LetterLost => say!(lang, "lead-letter-lost"),
    }
}

/// For an answer that has no board.
pub fn subject(lang: &Language, receipt: &Receipt) -> String {
    let about = match &receipt.lead {
        Some(Lead::Asked(Question::Help(_))) => "help",
        Some(Lead::Asked(Question::Rules(_))) => "rules",
        Some(Lead::Asked(Question::Games)) => "games",
        Some(Lead::Asked(Question::Ratings(_))) => "ratings",
        Some(Lead::Asked(Question::Standings(_))) => "standings",
        _ => "other",
    };
    say!(lang, "subject-answer", about)
}

/// In the markup of letters.
pub fn paragraphs(reader: &Reader, notes: &[Note]) -> Result<Vec<String>> {
    notes.iter().map(|note| paragraph(reader, note)).collect()
}

fn paragraph(reader: &Reader, note: &Note) -> Result<String> {
    let (lang, zone) = (reader.lang, reader.zone);
    Ok(match note {
        Note::Answer(answer) => answers::answer(reader, answer)?,
        Note::Refused { line, refusal: why } => {
            let which = line
                .iter()
                .map(|line| say!(lang, "line-refused", line = clip(&one_line(line), 60)));
            which.chain([one_line(&refusal(lang, zone, why))]).join(" ")
        }
        Note::Warning(warning) => one_line(&warning.words(lang)),
        Note::Aside(Aside::ClearedByWithdrawal) => say!(lang, "conditions-cleared-by-withdrawal"),
        Note::Aside(Aside::ClearedByTakeBack) => say!(lang, "conditions-cleared-by-take-back"),
        Note::Aside(Aside::ConditionFailed { text, misread }) => {
            say!(lang, "condition-failed", text = lang.played(text), why = misread.words(lang))
        }
        Note::Notebook(notes) => say!(lang, "notebook") + "\n" + &quoted(lang, &notes.join("\n")),
        Note::AddedToNotebook => say!(lang, "notebook-kept"),
        Note::NotebookCleared => say!(lang, "notebook-cleared"),
        Note::WatchBegun(game) => say!(lang, "watch-begun", game = game.0),
        Note::WatchEnded(game) => say!(lang, "watch-ended", game = game.0),
        Note::FromAnotherAddress => say!(lang, "read-another-address"),
        Note::Unreadable(Obstacle::Encrypted) => say!(lang, "read-encrypted"),
        Note::Unreadable(Obstacle::TooComplex(cap)) => match cap {
            ExceededCap::HeaderFields(most) => say!(lang, "read-too-many-fields", most),
            ExceededCap::Depth(most) => say!(lang, "read-too-deep", most),
            ExceededCap::Parts(most) => say!(lang, "read-too-many-parts", most),
        },
        Note::WordsRead(lines) if lines.is_empty() => say!(lang, "read-empty"),
        Note::WordsRead(lines) => {
            say!(lang, "read-words") + "\n" + &quoted(lang, &lines.join("\n"))
        }
        Note::Unreadable(Obstacle::Cut) => say!(lang, "read-cut"),
        Note::DidYouMean { meant, is_move, doubt } => {
            let question = match is_move {
                true => say!(lang, "did-you-mean-move", meant = lang.played(meant)),
                false => say!(lang, "did-you-mean-line", meant = lang.typed(&one_line(meant))),
            };
            format!("{question} {}", doubt.words(lang))
        }
        Note::WordsNotPassedOn { may_talk: true } => say!(lang, "words-not-passed-on"),
        Note::WordsNotPassedOn { may_talk: false } => say!(lang, "words-not-allowed"),
        Note::HowToUndo => say!(lang, "how-to-undo"),
        Note::HowToSwitch(code) => {
            let other = reader.languages.or_club(Some(code));
            say!(other, "how-to-switch", language = other.name_of(other), code)
        }
        Note::HowToTalk => say!(lang, "how-to-talk"),
        Note::LastAnswer => say!(lang, "last-answer"),
        Note::NeitherYesNorNo => say!(lang, "neither-yes-nor-no"),
        Note::AnswerFailedDmarc => say!(lang, "answer-failed-dmarc"),
        Note::AnsweredFromElsewhere => say!(lang, "answered-from-elsewhere"),
        Note::OtherLinesIgnored => say!(lang, "other-lines-ignored"),
        Note::LeftTable(game) => say!(lang, "left-table", game = game.0),
        Note::ConditionKept(Some(steps)) => {
            bullets(&say!(lang, "condition-kept"), [answers::condition(lang, steps)])
        }
        Note::ConditionKept(None) => say!(lang, "condition-already-met"),
        Note::ConditionsCleared => say!(lang, "conditions-cleared"),
        Note::AnswerSent => say!(lang, "answer-sent"),
        Note::AnswerEmpty => say!(lang, "answer-empty"),
        Note::AnswerNotHis => say!(lang, "answer-not-yours"),
        Note::DisputeSent { is_private: true } => say!(lang, "dispute-sent"),
        Note::DisputeSent { is_private: false } => say!(lang, "dispute-sent-to-player"),
        Note::AppealSent => say!(lang, "appeal-sent"),
        Note::SeparateLetter(game) => say!(lang, "separate-letter", game = game.0),
        Note::SeasonGame { season, round } => say!(lang, "season-game", season, round),
        &Note::CupGame { format, is_replay } => cups::game_note(lang, format, is_replay),
        Note::AboutEntry { season, news } => entries::paragraph(lang, season, news),
        Note::EntryMeant(season) => say!(lang, "entry-meant", season),
        Note::RatingChanges(changes) => {
            let line = |(name, before, after): &(String, f64, f64)| {
                let change = format!("{:+.0}", after - before);
                let before = format!("{before:.0}");
                let after = format!("{after:.0}");
                say!(lang, "rating-change", name, before, after, change)
            };
            bullets(&say!(lang, "rating-changes"), changes.iter().map(line))
        }
        &Note::LeaveBooked { from, until, year, left } => {
            say!(lang, "leave-booked", days = time::days(lang, zone, from, until), year, left)
        }
        Note::LeaveCancelled(from) => say!(lang, "leave-cancelled", day = date(lang, zone, *from)),
        Note::LeaveEnded => say!(lang, "leave-ended"),
        Note::AddressAsked(address) => say!(lang, "address-asked", address),
        Note::AddressInUse(address) => say!(lang, "address-in-use", address),
        Note::AddressAlreadyHis(address) => say!(lang, "address-already-yours", address),
        Note::AddressRemoved(address) => say!(lang, "address-removed", address),
        Note::SettingChanged { name, value } => {
            let value = typed::setting_value(lang, name, value);
            say!(lang, "setting-changed", name = typed::setting(lang, name), value)
        }
        Note::PassedOn => say!(lang, "passed-on"),
        Note::ForArbiter(name) => say!(lang, "passed-to-arbiter", name),
        Note::SecretaryPlays => say!(lang, "secretary-plays"),
        Note::FellowReaders(names) => say!(lang, "fellow-readers", names = lang.list(names)),
        Note::AddressOffered(address) => say!(lang, "address-offered", address),
        Note::AddressAdded(address) => say!(lang, "address-added", address),
        Note::DataSent => say!(lang, "data-sent"),
        Note::SentToSecretary => say!(lang, "sent-to-secretary"),
    })
}

impl Worded for ParseWarning {
    fn words(&self, lang: &Language) -> String {
        match self {
            Self::Misspelt { line, suggestion } => {
                say!(lang, "warning-misspelt", line, suggestion = lang.typed(suggestion))
            }
            Self::WhichMove(moves) => {
                say!(lang, "warning-which-move", moves = lang.choices(typed::moves(lang, moves)))
            }
            Self::Malformed { line, keyword: keyword @ ("challenge" | "seek") } => {
                let games = typed::games(lang, &lang.library.names()).join(", ");
                let games = say!(lang, "warning-no-such-game", games);
                format!("{} {games}", say!(lang, "warning-malformed", line, keyword = *keyword))
            }
            Self::Malformed { line, keyword } => {
                say!(lang, "warning-malformed", line, keyword = *keyword)
            }
            Self::TooManyCommands => say!(lang, "warning-too-many", most = MAX_COMMANDS),
            Self::MoreLeftOut => say!(lang, "more-warnings"),
        }
    }
}

impl Worded for Doubt {
    fn words(&self, lang: &Language) -> String {
        match self {
            Self::OtherMove => say!(lang, "doubt-other-move"),
            Self::Correction => say!(lang, "doubt-correction"),
            Self::Hedge => say!(lang, "doubt-hedge"),
            Self::Elsewhere => say!(lang, "doubt-elsewhere"),
            Self::Prose => say!(lang, "doubt-prose"),
            Self::UnknownWords => say!(lang, "doubt-unknown-words"),
            Self::Repeats => say!(lang, "doubt-repeats"),
            Self::Numbering => say!(lang, "doubt-numbering"),
            Self::NotOwnWords => say!(lang, "doubt-not-own-words"),
            Self::PartsDiffer => say!(lang, "doubt-parts-differ"),
            Self::Preview => say!(lang, "doubt-preview"),
            Self::Spelling => say!(lang, "doubt-spelling"),
            Self::Offer => say!(lang, "doubt-offer"),
            Self::Everyday => say!(lang, "doubt-everyday"),
            Self::Bulk => say!(lang, "doubt-bulk"),
            Self::OpenQuestion => say!(lang, "doubt-open-question"),
        }
    }
}
