//! Each notice as a draft: the template for its letter, and the facts that the template is given.
//!
//! A club's own templates may use any fact that a built-in one does, so those keep their names.

use anyhow::Result;
use serde_json::{Value, json};

use super::board_letter::BoardLetter;
use super::boards::{BoardPage, Drawn};
use super::carry::Carry;
use super::markup::bullets;
use super::time::moment;
use super::{
    Narrator, alerts, announcements, arbiters, assessment, confirmation, cups, entries, notes,
    refusal, seasons, secretary, time,
};
use crate::club::{GameView, Lead, Notice, TO_CONFIRM};
use crate::config::Config;
use crate::game::Event;
use crate::ids::GameId;
use crate::language::{Language, Languages, say};
use crate::store::{LetterFormat, Player, Settings};
use crate::time::{Time, Zone, later};

/// Who a letter is worded for, and by which club.
pub struct Reader<'a> {
    pub player: Option<&'a Player>,
    pub lang: &'a Language,
    pub zone: &'a Zone,
    pub now: Time,
    pub config: &'a Config,
    pub club_zone: &'a Zone,
    pub languages: &'a Languages,
}

/// A likely answer: its label, and the words that it sends.
pub type Button = (String, String);

/// A letter's content, before it is laid out.
#[derive(Clone, Default)]
pub struct Draft {
    pub template: &'static str,
    pub subject: String,
    /// A line that says whose letter it is, where two share a mailbox.
    pub addressee: Option<String>,
    pub facts: Value,
    pub board: Option<Drawn>,
    pub buttons: Vec<Button>,
    /// A PGN file's name and text.
    pub record: Option<(String, String)>,
    /// A last paragraph, whatever the letter is about.
    pub afterword: Option<String>,
    /// The reader's data, as JSON.
    pub data: Option<String>,
    pub page: Option<BoardPage>,
    /// None if no later letter can take this one's place.
    pub carry: Option<Carry>,
}

impl Draft {
    /// A letter about no one game. The tag ends every subject, so that words added after it are known to be the reader's.
    pub fn club(template: &'static str, subject: &str, facts: Value) -> Self {
        Self { template, subject: format!("{subject} [Fourpost]"), facts, ..Self::default() }
    }

    pub(super) fn game(template: &'static str, subject: &str, game: GameId, facts: Value) -> Self {
        Self { template, subject: format!("{subject} [#{game}]"), facts, ..Self::default() }
    }

    /// Paragraphs in the template "answer".
    pub(super) fn answer(subject: String, notes: &[String]) -> Self {
        Self::club("answer", &subject, json!({ "notes": notes }))
    }

    /// Paragraphs in the template "plain".
    pub(super) fn plain(subject: String, notes: &[String]) -> Self {
        Self::club("plain", &subject, json!({ "notes": notes }))
    }

    /// For a mailbox that is shared. Words after the subject's tag would be taken for the reader's
    /// own.
    pub fn mark_as_for(&mut self, lang: &Language, name: &str) {
        let plain = super::subject::plain_name(lang, name).unwrap_or_default();
        if let Some((subject, tag)) = self.subject.rsplit_once(" [").filter(|_| !plain.is_empty()) {
            self.subject = format!("{} [{tag}", say!(lang, "subject-for", subject, name = plain));
        }
        self.addressee = Some(say!(lang, "letter-for", name));
    }

    pub(super) fn asking_yes_or_no(self, lang: &Language) -> Self {
        let (yes, no) = (say!(lang, "button-yes"), say!(lang, "button-no"));
        Self { buttons: vec![(yes, lang.typed("yes")), (no, lang.typed("no"))], ..self }
    }
}

impl<'a> Reader<'a> {
    pub(super) fn settings(&self) -> Settings {
        self.player.map(|player| player.settings.clone()).unwrap_or_default()
    }

    pub(super) fn narrator(&self, game: &'a GameView) -> Narrator<'a> {
        let (reader, notation) = (self.player.map(|player| player.id), self.settings().notation);
        Narrator {
            notation,
            reader,
            now: Some(self.now),
            ..Narrator::new(game, self.zone).in_language(self.lang)
        }
    }
}

/// `carried` is from the waiting letters that this one replaces.
pub fn draft(reader: &Reader, notice: &Notice, carried: Option<&Carry>) -> Result<Draft> {
    let game = match notice {
        Notice::Board { game, .. } => Some(&**game),
        Notice::Confirm(asked) => asked.game.as_ref(),
        Notice::Review { score, .. } => Some(&score.game),
        Notice::Watched(game) => Some(&**game),
        _ => None,
    };
    let reader =
        &Reader { lang: game.map_or(reader.lang, |it| reader.lang.for_game(&it.rules)), ..*reader };
    let (lang, zone) = (reader.lang, reader.zone);
    let (name, address) = reader.player.map_or(("", ""), |player| (&player.name, &player.address));
    let expires = |asked_at: &Time| moment(lang, zone, later(*asked_at, TO_CONFIRM));
    Ok(match notice {
        Notice::Board { game, events, receipt, .. } => {
            BoardLetter { reader, game, events, receipt, carried }.draft()?
        }
        Notice::SeatLost { game, events } => {
            let explains = |event: &&Event| {
                matches!(event, Event::Ruled(_) | Event::Vanished { .. } | Event::Seated { .. })
            };
            let mut notes = vec![say!(lang, "seat-lost", number = game.id.0, name)];
            notes.extend(
                events.iter().filter(explains).map(|event| reader.narrator(game).event(event)),
            );
            let subject = say!(lang, "subject-seat-lost", game = lang.game(game.rules.title()));
            Draft::game("answer", &subject, game.id, json!({ "notes": notes }))
        }
        Notice::Vacancy { game, seat } => {
            let title = &lang.game(game.rules.title());
            let facts = json!({"name": name, "title": title, "seat": lang.seat(game.rules.seat_title(*seat)), "number": game.id});
            let subject = say!(lang, "subject-vacancy", game = title);
            Draft {
                board: Some(Drawn::new(&reader.narrator(game).scene(Some(*seat), &[]), true)),
                buttons: vec![(say!(lang, "button-sit"), lang.typed(&format!("sit {}", game.id)))],
                ..Draft::game("vacancy", &subject, game.id, facts)
            }
        }
        Notice::Digest(games) => {
            let games: Vec<_> = games.iter().map(|game| digest_of(reader, game)).collect();
            let facts = json!({"name": name, "games": games});
            Draft::club("digest", &say!(lang, "subject-digest"), facts)
        }
        Notice::Review { score, points } => assessment::review(reader, score, points),
        Notice::Answer(receipt) => {
            // An answer has a heading of its own.
            let lead = receipt.lead.iter().filter(|lead| !matches!(lead, Lead::Asked(_)));
            let lead = lead.map(|lead| notes::lead(lang, lead)).collect();
            let notes = [lead, notes::paragraphs(reader, &receipt.notes)?].concat();
            Draft::answer(notes::subject(lang, receipt), &notes)
        }
        Notice::Confirm(asked) => confirmation::draft(reader, asked)?,
        Notice::Welcome => Draft::club(
            "welcome",
            &say!(lang, "subject-welcome"),
            json!({"name": name, "zone": zone.name()}),
        ),
        Notice::AddressConfirmed(new) => Draft::answer(
            say!(lang, "subject-address-confirmed"),
            &[say!(lang, "address-confirmed", new, address)],
        ),
        Notice::Suspended => {
            Draft::answer(say!(lang, "subject-membership"), &[say!(lang, "suspended")])
        }
        Notice::Reinstated => {
            Draft::answer(say!(lang, "subject-membership"), &[say!(lang, "reinstated")])
        }
        Notice::MailDropped(arrived) => Draft::answer(
            say!(lang, "subject-mail-dropped"),
            &[say!(lang, "mail-dropped", name, arrived = moment(lang, zone, *arrived))],
        ),
        Notice::Retired => {
            let notes = [say!(lang, "retired", name), say!(lang, "retired-how")];
            Draft::plain(say!(lang, "subject-retired"), &notes)
        }
        Notice::PersonalData => {
            let notes = [say!(lang, "personal-data", name, days = reader.config.keep_mail_days)];
            Draft::plain(say!(lang, "subject-personal-data"), &notes)
        }
        Notice::ClubMoved => Draft::answer(
            say!(lang, "subject-club-moved"),
            &[say!(lang, "club-moved", address = &reader.config.address)],
        ),
        Notice::Announcement { readership, subject, words } => {
            announcements::announcement(reader, readership, subject, words)
        }
        Notice::Break { from, until, reason } => {
            announcements::club_break(reader, *from, *until, reason)
        }
        Notice::BreakCancelled { from, until } => {
            let days = time::days(lang, reader.club_zone, *from, *until);
            Draft::answer(
                say!(lang, "subject-break-cancelled"),
                &[say!(lang, "break-cancelled", days)],
            )
        }
        Notice::Withdrawn { report, table } => seasons::withdrawal_letter(reader, report, table),
        Notice::SeasonEntry { season, table, rules, entrants, fixtures } => Draft::answer(
            say!(lang, "subject-season-entry", game = lang.game(rules.title())),
            &seasons::entry(reader, season, table, rules, entrants, fixtures),
        ),
        Notice::EntriesOpen { season, rules, words } => {
            entries::invitation(lang, season, rules, words.as_deref())
        }
        Notice::AboutEntry { season, news } => entries::letter(lang, season, news),
        Notice::CupEntry { table, clock } => Draft::answer(
            say!(lang, "subject-season-entry", game = lang.game(&table.title)),
            &cups::entry(lang, table, *clock),
        ),
        Notice::CupNews(table) => cups::news(reader, table),
        Notice::SeasonTable { table, changed_by } => {
            seasons::table_letter(lang, table, *changed_by)
        }
        Notice::Farewell { name: known_as, is_forgotten, receipt } => {
            let notes = notes::paragraphs(reader, &receipt.notes)?;
            let facts = json!({"name": known_as, "notes": notes, "forgotten": is_forgotten, "pseudonym": name});
            Draft::club("farewell", &say!(lang, "subject-farewell"), facts)
        }
        Notice::HowToJoin { may_join, refusal: why } => {
            let notes: Vec<_> = why.iter().map(|why| refusal(lang, zone, why)).collect();
            let facts =
                json!({"open": may_join, "operator": reader.config.operator, "notes": notes});
            Draft::club("stranger", &say!(lang, "subject-stranger"), facts)
        }
        Notice::ConfirmJoining { name, is_invited, asked_at, note, .. } => {
            let notes = notes::paragraphs(reader, note.as_slice())?;
            let subject = match is_invited {
                true => say!(lang, "subject-invited"),
                false => say!(lang, "subject-confirm-joining"),
            };
            let facts = json!({"name": name, "invited": is_invited, "expires": expires(asked_at), "notes": notes});
            Draft::club("join", &subject, facts).asking_yes_or_no(lang)
        }
        Notice::ConfirmAddress { name, asked_at, note, .. } => {
            let notes = notes::paragraphs(reader, note.as_slice())?;
            let subject = say!(lang, "subject-confirm-address");
            let facts = json!({"name": name, "expires": expires(asked_at), "notes": notes});
            Draft::club("address", &subject, facts).asking_yes_or_no(lang)
        }
        Notice::NotConfirmed { refusal: why, .. } => {
            Draft::answer(say!(lang, "subject-refused"), &[refusal(lang, zone, why)])
        }
        Notice::Case(case) => arbiters::case(reader, case)?,
        Notice::ForArbiter(answer) => arbiters::answer(reader, answer)?,
        Notice::FromArbiter { game, note } => arbiters::to_player(reader, game, note),
        Notice::AboutAnswer { game, note } => arbiters::about_answer(reader, game, note)?,
        Notice::ForSecretary { from, game, words } => alerts::from_member(lang, from, *game, words),
        Notice::Messages(messages) => announcements::messages(reader, messages),
        Notice::WhoWrote { names, lines, is_passed_on, .. } => {
            announcements::who_wrote(lang, names, lines, *is_passed_on)
        }
        Notice::Alert(alert) => alerts::letter(lang, zone, alert),
        Notice::Watched(game) => watched(reader, game),
        Notice::Week(week) => secretary::week(reader, week),
        Notice::ToSecretary(answer) => secretary::answer(reader, answer)?,
        Notice::Probe => alerts::probe(lang),
    })
}

/// It is made from the board and the moves alone, so it has no talk, offer or clock.
fn watched(reader: &Reader, game: &GameView) -> Draft {
    let (lang, narrator, state) = (reader.lang, reader.narrator(game), &game.state);
    let (number, moves) = (game.id.0, narrator.last_round());
    let (title, players) = (narrator.game_title(), lang.list(narrator.player_names()));
    let recounted = moves.iter().map(|record| narrator.recounted(record));
    let facts = json!({
        "headline": say!(lang, "watched", number, game = &title, players, turn = narrator.whose_turn()),
        "moves": (!moves.is_empty()).then(|| bullets(&say!(lang, "moves-latest"), recounted)),
        "how": state.is_live().then(|| say!(lang, "watched-how", number)),
    });
    let board =
        Drawn::new(&narrator.scene(None, moves), reader.settings().format == LetterFormat::Html);
    let subject = say!(lang, "subject-watched", number, game = title, round = state.board.round());
    Draft { board: Some(board), ..Draft::club("watched", &subject, facts) }
}

fn digest_of(reader: &Reader, game: &GameView) -> Value {
    let narrator = reader.narrator(game);
    let moves = narrator.last_round().iter().map(|record| narrator.recounted(record));
    let lines: Vec<_> = moves
        .chain(narrator.dangers())
        .chain([narrator.whose_turn()])
        .chain(narrator.partner())
        .collect();
    let heading =
        say!(reader.lang, "digest-game", number = game.id.0, game = narrator.game_title());
    json!({"heading": heading, "lines": lines})
}
