mod german;
mod grammar;
mod limits;
mod mail;

mod phrases;
mod properties;
mod samples;
mod words;

use super::{Mail, read};
use crate::club::{Command, GameAction};

const TICKET: &str = "fpabcdefghijklmnopqrstuvwxyz234567";
const SUBJECT: &str = "Your move in Four-Handed Chess, round 1 [#1]";

/// A letter that breaks into commands when it is wrapped narrow.
fn letter() -> String {
    format!(
        "It is your move, Anna. Red has just played the pawn move m8-l8\n\n\
         Ben says:\n| I think that by now you really should resign\n| draw\n\n\
         \x20 +---+---+---+---+\n2 | wP|:wP| wP|:wP|\n  +---+---+---+---+\n1 |:wR| wN|:wB| wQ|\n  +---+---+---+---+\n\n\
         Reply with your move, as in e2-e3, or to give up with the one word resign\n\
         To be away, write for instance leave 3 Aug to 17 Aug\n\
         For anything else there is always help\n\nFourpost ticket: {TICKET}\n"
    )
}

fn mail_with(fields: &str, body: &str) -> Mail {
    read(format!("From: Anna Smith <anna@club.test>\n{fields}\n\n{body}").as_bytes()).unwrap()
}

fn reply(body: &str) -> Mail {
    mail_with(&format!("Subject: Re: {SUBJECT}"), body)
}

/// Those that would be acted on at once.
fn commands(mail: &Mail, answered: Option<&str>) -> Vec<Command> {
    let all = mail.understand(answered).commands.into_iter();
    all.filter(|parsed| parsed.doubt.is_none()).map(|parsed| parsed.command).collect()
}

/// Those, and any that wait only because the mail has words that we do not know.
fn found(mail: &Mail, answered: Option<&str>) -> Vec<Command> {
    let all = mail.understand(answered).commands.into_iter();
    all.filter(|parsed| parsed.is_clear()).map(|parsed| parsed.command).collect()
}

fn played(text: &str) -> Command {
    GameAction::Move(text.into()).into()
}
