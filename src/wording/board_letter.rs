//! The letter that shows a player his game.

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use super::carry::Carry;
use super::letters::Button;
use super::time::moment;
use super::{Draft, Narrator, Reader, notes, pgn, rulebook, set_start};
use crate::club::games::tell_table::{Interest, interest};
use crate::club::{Answer, GameView, Lead, Note, Receipt};
use crate::game::{Event, Hold, Holder, MetaAnswer, MoveRecord, Phase, Seating};
use crate::language::say;

pub struct BoardLetter<'a> {
    pub reader: &'a Reader<'a>,
    pub game: &'a GameView,
    /// What has just happened.
    pub events: &'a [Event],
    pub receipt: &'a Receipt,
    /// From the waiting letters whose place this one takes, if there are any.
    pub carried: Option<&'a Carry>,
}

impl<'a> BoardLetter<'a> {
    pub(super) fn narrator(&self) -> Narrator<'a> {
        self.reader.narrator(self.game)
    }

    pub fn draft(&self) -> Result<Draft> {
        let (reader, narrator, state) = (self.reader, self.narrator(), &self.game.state);
        let lang = reader.lang;
        let Story { headline, mut news, moves_heading, moves } = self.story();
        let ((asked, mut buttons), (offers, answers_to_offers), (hint, one_tap)) =
            (self.question(), narrator.offers(), self.hint().unzip());
        buttons.extend(answers_to_offers.into_iter().chain(one_tap.flatten()));
        buttons.dedup();
        let notes = notes::paragraphs(reader, &self.receipt.notes)?;
        let introduction = self.introduction();
        let earlier = self.carried.map_or(&[][..], |it| &it.paragraphs);
        news.extend((!earlier.is_empty()).then(|| say!(lang, "carried")));
        news.extend_from_slice(earlier);
        let deadline = state.deadline_to_tell().filter(|_| self.tells_deadline());
        let facts = json!({
            "name": narrator.name(narrator.reader.map(Holder::Player)),
            "number": self.game.id,
            "title": narrator.game_title(),
            "headline": headline,
            "notes": notes,
            "news": news,
            "moves_heading": moves_heading,
            "moves": moves.iter().map(|record| narrator.recounted(record)).collect::<Vec<_>>(),
            "has_offers": !offers.is_empty(),
            "dangers": narrator.dangers(),
            "offers": offers,
            "explains": self.explains(),
            "threats": if self.shows_threats() { self.shown().threats() } else { Vec::new() },
            "captured": narrator.captured(),
            "partner": narrator.partner(),
            "asked": asked,
            "deadline": deadline.map(|deadline| moment(lang, reader.zone, deadline)),
            "waiting_for": narrator.waiting_for(),
            "awaited": narrator.is_awaited(),
            "on_move": narrator.is_on_move(),
            "over": state.verdict.is_some(),
            "example": self.example(),
            "players": narrator.players(reader.now),
            "ways": narrator.agreed_ways(),
            "introduction": introduction,
            "full": self.is_full(),
            "teaches": self.teaches(),
            "hint": hint,
        });
        let is_reminder = self.events.iter().any(Event::is_reminder);
        let remark = is_reminder.then(|| say!(lang, "subject-remark-reminder"));
        let subject = narrator.subject(remark, narrator.consent_wanted());
        let record = self.receipt.notes.iter().find_map(|note| match note {
            Note::Answer(Answer::Record(score)) => Some((
                say!(lang, "file-of-game", number = score.game.id.0) + ".pgn",
                pgn(score, &reader.config.name, reader.club_zone),
            )),
            _ => None,
        });
        // An attachment or a preview would be lost with the letter that has it.
        let page = self.page();
        let has_file = record.is_some() || page.as_ref().is_some_and(|page| page.file.is_some());
        let carry =
            (!has_file && self.receipt.preview.is_none()).then(|| self.carry(notes, introduction));
        Ok(Draft {
            board: Some(self.board()),
            buttons,
            record,
            page,
            carry,
            ..Draft::game("table", &subject, self.game.id, facts)
        })
    }

    /// What this letter says that a later one would not. That one has the board, the moves and the deadline.
    fn carry(&self, notes: Vec<String>, introduction: Vec<String>) -> Carry {
        let lead = self.receipt.lead.iter();
        let lead = lead.filter(|lead| !matches!(lead, Lead::Asked(_) | Lead::LetterLost));
        let lasts = |event: &&Event| {
            self.is_news(event) && !matches!(event, Event::Reminded | Event::Started { .. })
        };
        let news = self.events.iter().filter(lasts).map(|event| self.narrator().event(event));
        // The later letter has his notebook itself.
        let is_carried = |(note, _): &(&Note, _)| !matches!(note, Note::Notebook(_));
        let notes = self.receipt.notes.iter().zip(notes).filter(is_carried).map(|it| it.1);
        let earlier = self.carried.into_iter().flat_map(|it| it.paragraphs.clone());
        let lead = lead.map(|lead| notes::lead(self.reader.lang, lead));
        let paragraphs = earlier.chain(lead).chain(notes).chain(news).collect();
        Carry { paragraphs, introduction, is_full: self.is_asked_in_full() }
    }

    /// Whether the notes and news matter more than the board: an answer, a refusal, someone's words or a ruling.
    fn explains(&self) -> bool {
        let is_said = |event: &Event| matches!(event, Event::Said { .. } | Event::Ruled(_));
        self.receipt.lead.is_some()
            || self.has_note(|note| matches!(note, Note::Refused { .. } | Note::Warning(_)))
            || self.events.iter().any(|event| is_said(event) && self.is_news(event))
    }

    /// Moves, the result and an open offer of a draw have places of their own.
    fn is_news(&self, event: &Event) -> bool {
        let narrator = self.narrator();
        match event {
            Event::Moved(_) | Event::Ended(_) => false,
            Event::DrawAgreed { .. } if !self.game.state.draw.is_empty() => false,
            Event::Negotiated { seat, .. } if narrator.is_reader(*seat) => true,
            // Proposals and votes show in the list itself.
            Event::Negotiated {
                answer: MetaAnswer::Proposes(_) | MetaAnswer::Favours(_),
                silent: false,
                ..
            } => false,
            _ => narrator
                .reader
                .is_some_and(|reader| interest(self.game, reader, event) > Interest::None),
        }
    }

    pub(super) fn moves_made(&self) -> usize {
        let made = self.events.iter().filter(|event| matches!(event, Event::Moved(_))).count();
        made.min(self.game.state.plies_played() as usize)
    }

    /// From the reader's last turn on, his own move included.
    pub(super) fn moves(&self) -> &'a [MoveRecord] {
        let (narrator, state) = (self.narrator(), &self.game.state);
        let his = state.seats().filter(|&seat| narrator.is_reader(seat));
        let seen = his.map(|seat| state.chairs[seat.index()].seen).max().unwrap_or(0);
        let unseen = state.ply.saturating_sub(seen).min(state.plies_played());
        last(&state.recent, (unseen as usize).max(self.moves_made()))
    }

    fn story(&self) -> Story<'a> {
        let (narrator, lang, state) = (self.narrator(), self.reader.lang, &self.game.state);
        let events: Vec<_> = self.events.iter().filter(|event| self.is_news(event)).collect();
        let mut news: Vec<_> = events.iter().map(|event| narrator.event(event)).collect();
        let mut moves = self.moves_to_tell();
        let mut moves_heading = match moves.iter().any(|record| narrator.is_reader(record.seat)) {
            true => say!(lang, "moves-since-yours"),
            false => say!(lang, "moves-latest"),
        };
        let has_ruling = self.events.iter().any(|event| matches!(event, Event::Ruled(_)));
        let just_moved = moves.split_last().filter(|_| self.moves_made() > 0 && !has_ruling);
        let mut says_it_all = state.phase == Phase::Cancelled && !self.events.is_empty();
        let what = match (&self.receipt.lead, just_moved, events.first()) {
            (Some(lead), ..) => notes::lead(lang, lead),
            (None, Some((latest, earlier)), _) => {
                (moves, moves_heading) = (earlier, say!(lang, "moves-before"));
                narrator.recounted(latest)
            }
            // Someone's words stay in the news, under the line that says whose they are.
            (None, None, Some(said @ Event::Said { .. })) => narrator.speaker(said, "."),
            (None, None, Some(Event::Ruled(ruled))) => {
                news[0] = narrator.ruling_reason(ruled);
                narrator.ruling(ruled)
            }
            (None, None, Some(first)) => {
                says_it_all |=
                    state.is_paused() && matches!(first, Event::Paused(Hold::Arbiter | Hold::Case));
                news.remove(0)
            }
            (None, None, None) if self.events.is_empty() => {
                say!(lang, "headline-board", number = self.game.id.0)
            }
            (None, None, None) => String::new(),
        };
        let turn = (!says_it_all).then(|| narrator.whose_turn());
        let headline = [what].into_iter().chain(narrator.draw_offer()).chain(turn).join(" ");
        Story { headline: headline.trim().into(), news, moves_heading, moves }
    }

    /// What an awaited reader is asked, other than a move, and his likely answers.
    fn question(&self) -> (Option<String>, Vec<Button>) {
        let (narrator, lang) = (self.narrator(), self.reader.lang);
        match &self.game.state.phase {
            Phase::Negotiating(negotiation) if self.game.state.is_live() => {
                let (question, buttons) = narrator.negotiation(negotiation);
                (Some(question), buttons)
            }
            _ if narrator.is_on_move() => {
                (None, vec![(say!(lang, "button-move"), say!(lang, "draft-move") + " ")])
            }
            _ if narrator.is_awaited() => {
                let yes = (say!(lang, "button-will-play"), lang.typed("yes"));
                let no = (say!(lang, "button-will-not-play"), lang.typed("no"));
                (Some(say!(lang, "ask-to-play")), vec![yes, no])
            }
            _ => (None, Vec::new()),
        }
    }

    /// Whether it is the reader's first letter about the game.
    pub(super) fn is_first(&self) -> bool {
        let narrator = self.narrator();
        self.events.iter().any(|event| match event {
            Event::Opened { .. } | Event::Started { .. } => true,
            Event::Seated { seat, why, .. } => {
                narrator.is_reader(*seat)
                    && (*why == Seating::Substitute || narrator.state.is_live())
            }
            _ => false,
        })
    }

    /// The short rules and the terms.
    fn introduction(&self) -> Vec<String> {
        let narrator = self.narrator();
        if !self.is_first() {
            return self.carried.map(|it| it.introduction.clone()).unwrap_or_default();
        }
        let rules = rulebook::short(narrator.lang, narrator.rules);
        rules
            .lines()
            .filter(|line| !line.is_empty())
            .map(Into::into)
            .chain(rulebook::unusual_men(narrator.lang, narrator.rules))
            .chain([narrator.terms()])
            .chain(set_start(narrator.lang, narrator.rules, &narrator.state.setup.start))
            .collect()
    }
}

struct Story<'a> {
    /// What happened, and whose move it is.
    headline: String,
    /// The news and the moves that the headline leaves to tell.
    news: Vec<String>,
    moves_heading: String,
    moves: &'a [MoveRecord],
}

/// The last `count` of the moves.
pub fn last(records: &[MoveRecord], count: usize) -> &[MoveRecord] {
    &records[records.len().saturating_sub(count)..]
}
