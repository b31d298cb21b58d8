//! The secretary's own lines as orders.

use anyhow::Result;

use super::auth::VerifiedTicket;
use super::undecorated;
use crate::club::{
    PendingAction, Reading, Refusal, Scope, SecretaryMail, SecretaryOrder, Transaction, arbiters,
};
use crate::language::{CommandTable, Language};
use crate::text::address::{address, same_address};
use crate::text::fold::shortened;

const KEYWORDS: [&str; 5] = ["announce", "invite", "retire", "replace", "close"];
const MOST_ORDERS: usize = 10;

/// None unless the mail has the secretary's ticket, or has none and comes from his address with nothing but orders.
pub(super) fn read(
    tx: &Transaction,
    lang: &Language,
    ticket: Option<&VerifiedTicket>,
    reading: &Reading,
) -> Result<Option<SecretaryMail>> {
    let Some(operator) = &tx.config.operator else { return Ok(None) };
    let is_his_ticket = |it: &VerifiedTicket| {
        it.scope == Scope::Secretary(arbiters::mark_of(tx, operator))
            || matches!(it.request.as_ref().map(|it| &it.wanted), Some(PendingAction::Secretary(_)))
    };
    Ok(match ticket {
        Some(ticket) => is_his_ticket(ticket).then(|| orders(&reading.typed, lang)),
        None if same_address(&reading.from, operator) => Some(orders(&reading.typed, lang))
            .filter(|it| !it.orders.is_empty() && it.unread.is_empty()),
        None => None,
    })
}

/// An announcement takes all the lines that follow it.
fn orders(lines: &[String], lang: &Language) -> SecretaryMail {
    let (mut mail, mut lines) = (SecretaryMail::default(), lines.iter());
    while let Some(line) = lines.next() {
        let plain = undecorated(line, lang);
        let order = match (keyword(line, lang), keyword(plain, lang)) {
            (Some(("announce", first)), _) => announcement(first, lines.by_ref()),
            (_, Some(("invite", rest))) => invitation(rest),
            (_, Some(("retire", rest))) => retirement(rest, lang),
            (_, Some(("replace", rest))) => replacement(rest, lang),
            (_, Some(("close", rest))) => Some(SecretaryOrder::Close(unquoted(rest))),
            _ => {
                mail.unread.push(shortened(line, 200));
                continue;
            }
        };
        mail.orders.push(order.ok_or_else(|| Refusal::UnclearOrder(shortened(line, 80))));
    }
    if mail.orders.len() > MOST_ORDERS {
        mail.orders = vec![Err(Refusal::TooMuchForOneMail(MOST_ORDERS))];
    }
    mail.unread.truncate(MOST_ORDERS);
    mail
}

/// The English for the order that the line starts with, and what follows it.
fn keyword<'a>(line: &'a str, lang: &'a Language) -> Option<(&'a str, &'a str)> {
    let (word, rest) = line.split_at(line.find([' ', ':']).unwrap_or(line.len()));
    let english =
        KEYWORDS.into_iter().find(|it| it.eq_ignore_ascii_case(word)).map(|it| (it, rest));
    let (keyword, rest) = lang.lexicon().leading(CommandTable::Orders, line).or(english)?;
    Some((keyword, rest.trim_start_matches([':', ' '])))
}

/// The empty lines are gone by now, so a line that ends a sentence is taken to end a paragraph.
fn announcement<'a>(first: &str, more: impl Iterator<Item = &'a String>) -> Option<SecretaryOrder> {
    let words = more.fold(first.to_owned(), |text, line| {
        let gap = if text.ends_with(['.', '!', '?', ',']) { "\n\n" } else { "\n" };
        text + gap + line
    });
    (!words.trim().is_empty()).then(|| SecretaryOrder::Announce(words.trim().into()))
}

fn invitation(text: &str) -> Option<SecretaryOrder> {
    let (with_address, name): (Vec<_>, Vec<_>) = text.split(' ').partition(|it| it.contains('@'));
    let (name, address) = (unquoted(&name.join(" ")), address(with_address.first()?)?);
    (!name.is_empty()).then_some(SecretaryOrder::Invite { name, address })
}

fn retirement(text: &str, lang: &Language) -> Option<SecretaryOrder> {
    let (before, last) = text.rsplit_once(' ').unwrap_or(("", text));
    let is_quiet = means(last, "quietly", lang);
    let name = unquoted(if is_quiet { before } else { text });
    (!name.is_empty()).then_some(SecretaryOrder::Retire { name, is_quiet })
}

fn replacement(text: &str, lang: &Language) -> Option<SecretaryOrder> {
    let words = Vec::from_iter(text.split(' '));
    let at = words.iter().position(|word| means(word, "with", lang))?;
    let [old, new] = [&words[..at], &words[at + 1..]].map(|it| unquoted(&it.join(" ")));
    Some(SecretaryOrder::Replace { old, new })
}

fn means(word: &str, english: &str, lang: &Language) -> bool {
    word.eq_ignore_ascii_case(english)
        || lang.lexicon().leading(CommandTable::OrderWords, word) == Some((english, ""))
}

fn unquoted(text: &str) -> String {
    text.trim_matches([' ', ',', '"', '“', '”', '„']).into()
}
