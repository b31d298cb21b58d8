//! The letter that shows a player his game.

use serde_json::json;

use super::narrator::Narrator;
use super::news::Interest;
use super::{Draft, Drawn, rulebook};
use crate::chess::notation;
use crate::chess::rules::Square;
use crate::game::{Answer, Event, Holder, MoveRecord, Phase, Seating, Time};

/// Newcomers are shown how a move is written for this many rounds.
const ROUNDS_WITH_AN_EXAMPLE: u32 = 2;

pub struct TableLetter<'a> {
    pub narrator: Narrator<'a>,
    pub number: i64,
    pub now: Time,
    /// What has just happened.
    pub events: &'a [Event],
    /// An opening sentence in place of the news.
    pub lead: Option<&'a str>,
    /// Paragraphs for this reader alone.
    pub notes: &'a [String],
    pub marks: &'a [Square],
    /// Draws this table in place of the real one.
    pub preview: Option<Narrator<'a>>,
    pub turn_board: bool,
    pub with_picture: bool,
}

impl TableLetter<'_> {
    pub fn draft(&self) -> Draft {
        let (narrator, state) = (&self.narrator, self.narrator.state);
        let mut news = self.news();
        let moves = self.moves();
        let (headline, moves) = self.headline(&mut news, moves);
        let (offers, mut answers): (Vec<_>, Vec<_>) = narrator.offers().into_iter().unzip();
        let has_offers = !offers.is_empty();
        let (asked, likely) = self.question();
        answers.insert(0, likely);
        let is_reminder = self
            .events
            .iter()
            .any(|event| matches!(event, Event::Reminded | Event::Overdue { .. }));
        let moves_heading = if moves.iter().any(|record| narrator.is_reader(record.seat)) {
            "From your last turn on:"
        } else {
            "The latest moves:"
        };
        let facts = json!({
            "name": narrator.name(narrator.reader.map(Holder::Player)),
            "number": self.number,
            "title": narrator.game.title(),
            "headline": headline,
            "notes": self.notes,
            "news": news,
            "moves_heading": moves_heading,
            "moves": moves.iter().map(|record| narrator.recounted(record)).collect::<Vec<_>>(),
            "standing": ([narrator.dangers(), offers].concat()),
            "asked": asked,
            "deadline": state.deadline_to_tell().map(|deadline| narrator.zone.in_words(deadline)),
            "waiting_for": narrator.waiting_for(),
            "awaited": narrator.is_awaited(),
            "on_move": narrator.is_on_move(),
            "over": state.verdict.is_some(),
            "has_offers": has_offers,
            "example": self.example(),
            "players": narrator.players(self.now),
            "ways": narrator.agreed_ways(),
            "introduction": self.introduction(),
        });
        let mut answers = answers.concat();
        answers.dedup();
        let subject = narrator.subject(is_reminder.then_some("a reminder"));
        Draft {
            board: Some(self.board()),
            answers,
            ..Draft::game("table", &subject, self.number, facts)
        }
    }

    pub fn board(&self) -> Drawn {
        let seat = self
            .narrator
            .reader
            .and_then(|reader| self.narrator.state.seat_of(reader))
            .filter(|_| self.turn_board);
        let mut scene = match &self.preview {
            Some(preview) => preview.scene(
                seat,
                last(
                    &preview.state.recent,
                    preview.state.ply.saturating_sub(self.narrator.state.ply) as usize,
                ),
            ),
            None => self.narrator.scene(seat, last(self.moves(), self.narrator.state.chairs.len())),
        };
        scene.marks = self.marks.to_vec();
        Drawn::new(&scene, self.with_picture)
    }

    /// Moves and the result have places of their own.
    fn news(&self) -> Vec<String> {
        let is_news = |event: &&Event| match event {
            Event::Moved(_) | Event::Ended(_) => false,
            Event::Negotiated { seat, .. } if self.narrator.is_reader(*seat) => true,
            // Proposals and votes show in the list itself.
            Event::Negotiated {
                answer: Answer::Proposes(_) | Answer::Favours(_),
                silent: false,
                ..
            } => false,
            _ => self.narrator.interest(event) > Interest::None,
        };
        self.events.iter().filter(is_news).map(|event| self.narrator.event(event)).collect()
    }

    fn moves_made(&self) -> usize {
        self.events.iter().filter(|event| matches!(event, Event::Moved(_))).count()
    }

    /// From the reader's last turn on, his own move included.
    fn moves(&self) -> &[MoveRecord] {
        let state = self.narrator.state;
        let his = state
            .seats()
            .into_iter()
            .zip(&state.chairs)
            .filter(|(seat, _)| self.narrator.is_reader(*seat));
        let seen = his.map(|(_, chair)| chair.seen).max().unwrap_or(0);
        last(&state.recent, (state.ply.saturating_sub(seen) as usize).max(self.moves_made()))
    }

    /// What happened and whose move it is. What it tells is left out of the news, and of the moves if it is all of them.
    fn headline<'m>(
        &self,
        news: &mut Vec<String>,
        moves: &'m [MoveRecord],
    ) -> (String, &'m [MoveRecord]) {
        let narrator = &self.narrator;
        let has_ruling = self.events.iter().any(|event| matches!(event, Event::Ruled(_)));
        let just_moved = moves.last().filter(|_| self.moves_made() > 0 && !has_ruling);
        let (what, moves) = match (self.lead, just_moved) {
            (Some(lead), _) => (lead.to_owned(), moves),
            (None, Some(only)) if moves.len() == 1 => (narrator.recounted(only), &[][..]),
            (None, Some(latest)) => (narrator.moved(latest), moves),
            (None, None) => match news.first().map(|first| first.split_once('\n')) {
                // Someone's words stay under the line that says whose they are.
                Some(Some((first, rest))) if rest.starts_with('|') => {
                    (first.replace(':', "."), moves)
                }
                Some(Some((first, rest))) => {
                    let first = first.to_owned();
                    news[0] = rest.to_owned();
                    (first, moves)
                }
                Some(None) => (news.remove(0), moves),
                None if self.events.is_empty() => (format!("Here is game {}.", self.number), moves),
                None => (String::new(), moves),
            },
        };
        let said_it_all = narrator.state.phase == Phase::Cancelled
            || (narrator.state.is_paused() && what.contains("paused"));
        let whose = if said_it_all && !self.events.is_empty() {
            String::new()
        } else {
            narrator.whose_turn()
        };
        (format!("{what} {whose}").trim().to_owned(), moves)
    }

    /// What an awaited reader is asked, other than a move, and his likely answers.
    fn question(&self) -> (Option<String>, Vec<(&'static str, String)>) {
        let narrator = &self.narrator;
        match &narrator.state.phase {
            Phase::Negotiating(negotiation) if narrator.state.is_live() => {
                narrator.negotiation(negotiation)
            }
            _ if narrator.is_on_move() => (None, vec![("Send a move", String::new())]),
            _ if narrator.is_awaited() => (
                Some("Will you play? Reply \"yes\" or \"no\".".into()),
                vec![("I will play", "yes".into()), ("Not this time", "no".into())],
            ),
            _ => (None, Vec::new()),
        }
    }

    fn example(&self) -> Option<String> {
        let (game, state) = (self.narrator.game, &self.narrator.state.board);
        let is_wanted = self.narrator.is_on_move() && state.round() <= ROUNDS_WITH_AN_EXAMPLE;
        let examples = is_wanted.then(|| state.legal(game))?;
        examples
            .into_iter()
            .map(|legal| notation::long(game, state, legal))
            .max()
            .map(|example| format!("\"{example}\""))
    }

    /// The short rules and the terms, in a player's first letter about a game.
    fn introduction(&self) -> Vec<String> {
        let narrator = &self.narrator;
        let is_first = self.events.iter().any(|event| match event {
            Event::Opened { .. } | Event::Started { .. } => true,
            Event::Seated { seat, why, .. } => {
                narrator.is_reader(*seat)
                    && (*why == Seating::Substitute || narrator.state.is_live())
            }
            _ => false,
        });
        if !is_first {
            return Vec::new();
        }
        let rules = rulebook::short(narrator.game);
        rules
            .lines()
            .filter(|line| !line.is_empty())
            .map(Into::into)
            .chain([narrator.terms()])
            .collect()
    }
}

fn last(records: &[MoveRecord], count: usize) -> &[MoveRecord] {
    &records[records.len().saturating_sub(count)..]
}
