//! What a mail asks for, from its subject and from whichever of its texts shows that better.

use super::commands::{Doubt, MAX_ORDERS, Order};
use super::grammar::{self, Parsed};
use super::lines::{Line, QuoteMark};
use super::mail::Mail;
use super::subject;
use super::words::{self, MailContext};
use crate::text::fold::fold;

const MAX_DOUBTS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// The sender's own lines, folded, with no control characters.
    pub words: Vec<String>,
    /// In his order, without repeats. Moves that differ in spelling are all here.
    pub orders: Vec<Order>,
    pub doubts: Vec<Doubt>,
    /// The game that the subject names.
    pub game: Option<u32>,
}

impl Mail {
    /// `answered` is the text of the letter that carried the ticket, if we still have it.
    pub fn understand(&self, answered: Option<&str>) -> Reading {
        let subject = fold(&self.subject);
        let context = MailContext {
            answered,
            sender_name: &self.sender_name,
            forwarded: subject::is_forward(&subject),
        };
        let said =
            self.better_text(words::own(&self.plain, &context), words::own(&self.html, &context));
        let body_orders = orders(&said).next().is_some();
        let mut reading = Reading { game: subject::game(&subject), ..Reading::default() };
        let fresh = subject::is_fresh(&subject);
        for piece in subject::typed(&subject) {
            // Free text keeps its own characters.
            let parsed = grammar::parse(if piece == subject { &self.subject } else { piece });
            let counts = match &parsed {
                Parsed::Order(order) => order.command.is_move() || fresh || !body_orders,
                Parsed::Doubt(Doubt::SeveralMoves(_)) => true,
                _ => !body_orders,
            };
            if counts {
                reading.add(parsed);
            }
        }
        for line in said {
            reading.add(line.parsed().clone());
            reading.words.push(line.folded);
        }
        reading
    }

    /// HTML keeps the lines as they were typed, while a text part may be wrapped or run together.
    /// But `>` is a surer mark of a quote than any markup, and either part may be a mere stand-in.
    fn better_text(&self, plain: Vec<Line>, html: Vec<Line>) -> Vec<Line> {
        let marked = self.plain.iter().any(|line| line.mark == QuoteMark::Quoted);
        let unquoted = squeezed(self.plain.iter().filter(|line| line.mark == QuoteMark::None));
        let (html_own, html_all) = (squeezed(html.iter()), squeezed(self.html.iter()));
        let within = |text: &str, order: &Order| text.contains(&squeeze(&order.line));
        let shows_a_quote = marked && orders(&html).any(|order| !within(&unquoted, order));
        let misses_an_order = orders(&html).next().is_none()
            && orders(&plain)
                .any(|order| !within(&html_own, order) && (marked || !within(&html_all, order)));
        let empty = html.is_empty() && html_all.is_empty();
        if shows_a_quote || misses_an_order || empty { plain } else { html }
    }
}

impl Reading {
    fn add(&mut self, parsed: Parsed) {
        match parsed {
            Parsed::Order(order)
                if self
                    .orders
                    .iter()
                    .any(|had| (had.game, &had.command) == (order.game, &order.command)) => {}
            Parsed::Order(order) if self.orders.len() < MAX_ORDERS => self.orders.push(order),
            Parsed::Order(_) if !self.doubts.contains(&Doubt::TooManyCommands) => {
                self.doubts.push(Doubt::TooManyCommands)
            }
            Parsed::Doubt(doubt)
                if self.doubts.len() < MAX_DOUBTS && !self.doubts.contains(&doubt) =>
            {
                self.doubts.push(doubt)
            }
            _ => {}
        }
    }
}

fn orders(said: &[Line]) -> impl Iterator<Item = &Order> {
    let all = said.iter().filter_map(|line| match line.parsed() {
        Parsed::Order(order) => Some(order),
        _ => None,
    });
    all.take(MAX_ORDERS)
}

/// Letters and digits only, so that two renderings of one line compare equal.
fn squeeze(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).take(24).collect()
}

fn squeezed<'a>(lines: impl Iterator<Item = &'a Line>) -> String {
    lines.flat_map(|line| line.folded.chars()).filter(|c| c.is_alphanumeric()).collect()
}
