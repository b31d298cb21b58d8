//! What happens in the made-up club, and which of its letters are shown.

use anyhow::Result;

use super::club::SampleClub;
use crate::cli::post_office::address_of;
use crate::club::arbiters::inquiries;
use crate::club::games::Terms;
use crate::club::secretary::{self, announcements, departures};
use crate::club::{Alert, Erasure, Notice, RestoreReport, RestoreSource, WordToPlayer, seasons};
use crate::game::{OnTimeout, SeatFate};
use crate::language::{CommandTable, say};
use crate::league::Format;
use crate::store::NoteKind;
use crate::store::seasons::Withdrawal;
use crate::time::{DAY, later};
use crate::wording::HELP_TOPICS;

pub const SETTINGS: &str =
    "operator = \"sam@club.example\"\nsignup = \"open\"\ntimezone = \"Europe/Berlin\"";
/// The secretary, who is also the arbiter.
const SAM: &str = "Sam";
const FOUR: [&str; 4] = ["Anna", "Ben", "Cleo", "Dev"];
const FOOLS_MATE: &str = "f2-f3 e7-e5 g2-g4 d8-h4";

pub fn play(club: &mut SampleClub) -> Result<()> {
    let parts = [joining, a_game, a_dispute, a_time_out, meta, questions, seasons, members, alerts];
    parts.iter().try_for_each(|part| part(club))
}

fn joining(club: &mut SampleClub) -> Result<()> {
    club.write("Anna", "help")?.show("Anna", "To a stranger")?;
    club.write("Anna", "join Anna")?.show("Anna", "To someone who asks to join")?;
    club.reply("Anna", "yes")?.show("Anna", "To a new member")?;
    club.decide(|tx| secretary::invite(tx, "Zoe", &address_of("Zoe"), None))?;
    club.show("Zoe", "An invitation to the club")?;
    club.reply("Zoe", "join Anna")?.show("Zoe", "A name that is taken")?;
    for name in ["Ben", "Cleo", "Dev", "Eve"] {
        club.decide(|tx| secretary::add_player(tx, name, &address_of(name)))?;
    }
    club.reply("Anna", "seek corner players=2 king-race")?.show("Anna", "An open table")?;
    club.write("Ben", "variants")?.show("Ben", "The list of the games that can be played")?;
    club.write("Ben", "tables")?.show("Ben", "The list of open tables")?;
    club.reply("Anna", "decline").map(drop)
}

fn a_game(club: &mut SampleClub) -> Result<()> {
    club.reply("Anna", "challenge vierschach Ben Cleo Dev")?.show("Ben", "A challenge")?;
    club.reply("Ben", "yes")?.reply("Cleo", "yes")?.reply("Dev", "yes")?;
    club.show("Anna", "A game's first letter")?;
    club.reply("Anna", &format!("g2-g4\nsay: {}", say!(club.lang, "sample-talk")))?;
    club.show("Ben", "A turn, with another player's words")?.show("Anna", "A move's receipt")?;
    club.reply("Ben", "e14-e12")?.show("Ben", "A move that is not legal")?;
    club.reply("Ben", "e14-f12?")?
        .show("Ben", "A move that may not be meant")?
        .reply("Ben", "yes")?;
    club.reply("Anna", "if * * then Ne1-f3")?.show("Anna", "A conditional move")?;
    club.reply("Ben", "undo")?
        .show("Dev", "A request to take a move back")?
        .reply("Dev", "decline")?;
    club.reply("Ben", "draw")?.show("Dev", "An offer of a draw")?.reply("Dev", "decline")?;
    club.reply("Dev", "set notify daily")?.show("Dev", "A changed setting")?;
    club.reply("Ben", "leave 3 days")?.show("Ben", "Leave")?.reply("Ben", "back")?;
    club.reply("Anna", "cancel")?.reply("Cleo", "b7-c7")?.play(&["Dev", "Anna"], "n7-m7 Ne1-f3")?;
    club.wait(DAY)?.show("Dev", "A daily digest")?;
    club.write("Dev", "settings")?.reply("Dev", "set notify all")?;
    Ok(())
}

fn a_dispute(club: &mut SampleClub) -> Result<()> {
    let lang = club.lang.clone();
    let ruling = |line: &str| {
        lang.lexicon().words_from_english(
            &[CommandTable::Rulings, CommandTable::RulingWords, CommandTable::Seats],
            line,
        )
    };
    club.reply("Anna", &format!("dispute: {}", say!(lang, "sample-complaint")))?;
    club.show("Ben", "A paused game")?.show(SAM, "A case, to the arbiter")?;
    let question = format!("{} {}", ruling("ask black-a"), say!(lang, "sample-question"));
    club.answer_sample(SAM, &question)?.show(SAM, "A question that the arbiter must confirm")?;
    club.answer_sample(SAM, &ruling("yes"))?.show("Ben", "A question from the arbiter")?;
    club.answer_sample("Ben", &say!(lang, "sample-reason"))?
        .show("Ben", "The receipt for an answer")?;
    club.show(SAM, "A player's answer, to the arbiter")?;
    club.wait(3 * DAY)?.show(SAM, "A case that is still open")?;
    let take_back = format!("{} {}", ruling("takeback 1 because"), say!(lang, "sample-reason"));
    club.answer_sample(SAM, &take_back)?.show(SAM, "What a ruling would do")?;
    club.answer_sample(SAM, &ruling("yes"))?
        .show("Anna", "A ruling")?
        .show(SAM, "A ruling's receipt")?;
    club.reply("Anna", "resign")?.show("Anna", "A resignation, to be confirmed")?;
    club.reply("Anna", "yes")?.show("Cleo", "A partner's resignation")?;
    club.reply("Cleo", "resign")?.reply("Cleo", "yes")?.show("Ben", "A game's last letter")?;
    club.reply("Ben", "rematch")?.reply("Anna", "no")?.show("Ben", "A game that is called off")?;
    Ok(())
}

fn a_time_out(club: &mut SampleClub) -> Result<()> {
    let (clock, on_timeout) = ("2d".parse().ok(), Some(OnTimeout::Substitute));
    let terms = Terms { clock, grace: Some(0), on_timeout, ..Terms::default() };
    club.start("four-handed", &FOUR, terms)?;
    club.wait(3 * DAY)?.show("Anna", "A reminder")?.show("Ben", "Another player's time-out")?;
    club.show("Eve", "A seat that needs a player")?;
    let game = club.last_kept()?.game()?;
    club.reply("Eve", &format!("sit {game}"))?.show("Anna", "A seat that is lost")?;
    club.reply("Eve", "draw")?.reply("Ben", "draw")?.reply("Cleo", "draw")?.reply("Dev", "draw")?;
    Ok(())
}

fn meta(club: &mut SampleClub) -> Result<()> {
    club.start("corner meta players=2", &FOUR[..2], Terms::default())?;
    club.show("Anna", "Meta Corner Chess: proposals")?;
    club.reply("Anna", "propose NN, mRcB")?.show("Anna", "Meta Corner Chess: waiting")?;
    club.reply("Ben", "pass")?.show("Ben", "Meta Corner Chess: a vote")?;
    club.reply("Ben", "vote all")?.show("Anna", "Meta Corner Chess: choosing")?;
    club.reply("Anna", "assign rook=7")?.reply("Ben", "usual")?.reply("Anna", "usual")?;
    club.show("Anna", "Meta Corner Chess: play begins")?;
    club.reply("Anna", "draw")?.reply("Ben", "draw").map(drop)
}

fn questions(club: &mut SampleClub) -> Result<()> {
    club.start("chess", &FOUR[..2], Terms::default())?;
    club.play(&FOUR[..2], "e2-e4 d7-d5 e4-d5 d8-d5 b1-c3 d5-e5")?.show("Anna", "A check")?;
    let game = club.last_kept()?.game()?;
    club.write("Eve", "members")?.show("Eve", "The list of members")?;
    club.reply("Eve", &format!("watch {game}"))?.show("Eve", "A game that is watched")?;
    club.reply("Eve", &format!("unwatch {game}"))?;
    let note = format!("note: {}", say!(club.lang, "sample-talk"));
    club.write("Anna", "board")?.reply("Anna", &note)?;
    club.show("Anna", "A note to oneself")?;
    let topics = HELP_TOPICS.iter().map(|(topic, _)| format!("help {topic}"));
    let rules = crate::chess::variants::ORIGINALS.map(|game| format!("rules {game}"));
    let lines = "moves,moves g1,threats,try Ng1-e2 Qe5xe2,history,record,page,fen,games,settings,ratings vierschach,help";
    for line in lines.split(',').map(String::from).chain(topics).chain(rules) {
        club.write("Anna", "board")?.reply("Anna", &line)?;
        club.show("Anna", &format!("The answer to \"{line}\""))?;
    }
    club.write("Anna", "board")?;
    club.answer_sample("Anna", &say!(club.lang, "sample-news"))?
        .show("Anna", "A mail with no move or command")?;
    club.answer_sample("Anna", &format!("g1-e2\n{}", say!(club.lang, "sample-news")))?
        .show("Anna", "A move beside words that we do not know")?;
    let (game, text) = (club.last_kept()?.game()?, say!(club.lang, "sample-reason"));
    let word = WordToPlayer { game, kind: NoteKind::Warning, to: "black".into(), text };
    club.decide(|tx| inquiries::write_to_player(tx, None, false, &word))?
        .show("Ben", "A warning from the arbiter")?;
    club.answer_sample("Ben", &say!(club.lang, "sample-complaint"))?
        .show(SAM, "An answer that belongs to no case")?;
    club.write("Anna", "g1-e2")?
        .show("Anna", "A move that came with no ticket")?
        .reply("Anna", "yes")?;
    club.reply("Anna", "draw")?.reply("Ben", "draw")?;
    club.start("chess", &FOUR[..2], Terms::default())?;
    club.play(&FOUR[..2], FOOLS_MATE)?.reply("Anna", "review")?;
    club.show_last("Anna", "The computer's review of a finished game").map(drop)
}

fn seasons(club: &mut SampleClub) -> Result<()> {
    let (league, cup) = (say!(club.lang, "sample-season"), say!(club.lang, "sample-cup"));
    let proposal = club.season(&league, "vierschach", &[], Some(Format::Pairs))?;
    let words = say!(club.lang, "sample-news");
    club.decide(|tx| seasons::invite(tx, &proposal, Some(words)))?;
    club.show("Anna", "An invitation to a season")?;
    club.reply("Anna", "enter")?.show("Anna", "An entry")?;
    club.reply("Anna", "enter with Ben")?.show("Ben", "A request to be a partner")?;
    club.reply("Ben", "no")?.show("Anna", "A partner who declines")?;
    club.decide(|tx| seasons::close(tx, &league))?;

    let league = league + " 2";
    club.open_season(&league, "chess", &FOUR[..3], Some(Format::RoundRobin))?;
    club.show("Anna", "A season's schedule")?;
    let (results, fate) = (Withdrawal::ResultsStand, SeatFate::Annul);
    club.decide(|tx| seasons::withdraw(tx, &league, "Cleo", results, fate))?;
    club.show_last("Cleo", "A withdrawal from a season")?;
    club.write("Anna", "board")?.reply("Anna", "draw")?.reply("Ben", "draw")?;
    club.wait(7 * DAY)?.show(SAM, "The secretary's weekly letter")?;
    let close = club.lang.lexicon().words_from_english(&[CommandTable::Orders], "close");
    club.answer_sample(SAM, &format!("{close} {league}"))?.show(SAM, "What his order would do")?;
    club.reply(SAM, "yes")?.show("Anna", "A final table")?.show(SAM, "An order's receipt")?;
    club.reply(SAM, "help")?.show(SAM, "What the secretary can do by mail")?;

    club.seed(&FOUR[..3])?;
    club.open_season(&cup, "chess", &FOUR[..3], Some(Format::KnockOut))?;
    club.show("Anna", "A cup's draw")?;
    club.play(&["Cleo", "Ben"], FOOLS_MATE)?.show_last("Cleo", "News from a cup")?;
    club.write("Ben", "board")?.write("Anna", "board")?.play(&["Ben", "Anna"], FOOLS_MATE)?;
    club.show_last("Anna", "The end of a cup")?;

    let name = cup + " 2";
    club.open_season(&name, "double", &FOUR[2..], Some(Format::RoundRobin))?;
    club.decide(|tx| seasons::close(tx, &name))?
        .show("Dev", "A season that is closed early")
        .map(drop)
}

fn members(club: &mut SampleClub) -> Result<()> {
    let (news, question) = (say!(club.lang, "sample-news"), say!(club.lang, "sample-question"));
    club.decide(|tx| announcements::announce(tx, None, String::new(), news.clone()))?;
    club.show("Anna", "An announcement")?.answer_sample("Anna", &question)?;
    club.show("Anna", "The receipt for words to the secretary")?;
    club.wait(DAY)?.show(SAM, "Members' words, to the secretary")?;
    club.reply("Ben", &format!("secretary: {question}"))?
        .show(SAM, "One member's words, to the secretary")?;
    let now = club.office.mailroom.club.now();
    let (from, until) = (later(now, 7 * DAY), later(now, 14 * DAY));
    club.tell("Anna", Notice::Break { from, until, reason: news })?.show("Anna", "A break")?;
    club.tell("Anna", Notice::BreakCancelled { from, until })?
        .show("Anna", "A break that is called off")?;
    club.tell("Anna", Notice::MailDropped(now))?.show("Anna", "A mail that was given up on")?;
    club.tell("Anna", Notice::ClubMoved)?.show("Anna", "A new address for the club")?;
    club.reply("Anna", "my data")?.show("Anna", "A member's data")?;
    club.reply("Anna", &format!("address add {}", address_of("Ann")))?
        .show("Anna", "A new address, to be confirmed")?;
    club.reply("Anna", "yes")?.show("Ann", "To a new address")?;
    club.reply("Ann", "yes")?.show("Anna", "A new address that is confirmed")?;
    for (is_suspended, about) in [(true, "A suspension"), (false, "The end of a suspension")] {
        club.decide(|tx| secretary::suspend(tx, "Anna", is_suspended))?.show("Anna", about)?;
    }
    club.decide(|tx| secretary::add_sharing(tx, "Finn", &address_of("Ben")))?;
    club.write("Ben", "stop")?.show("Ben", "To a mailbox that two members share")?;
    club.tell("Finn", Notice::Welcome)?.show("Finn", "To one of two who share a mailbox")?;
    club.decide(|tx| departures::retire(tx, "Eve", SeatFate::Annul, false))?;
    club.show("Eve", "To a member who is retired")?;
    club.write("Anna", "settings")?.reply("Anna", "forget me")?.reply("Anna", "yes")?;
    let forgotten = say!(club.lang, "name-former-member") + " 1";
    club.show(&forgotten, "A farewell, to a member who is forgotten")?;
    club.write("Cleo", "settings")?.reply("Cleo", "stop")?.reply("Cleo", "yes")?;
    club.show("Cleo", "A farewell").map(drop)
}

fn alerts(club: &mut SampleClub) -> Result<()> {
    use Alert::*;
    let (until, error) = (club.office.mailroom.club.now(), || say!(club.lang, "sample-error"));
    let (from, name) = (later(until, -DAY), || "Dev".to_owned());
    let all = [
        MailParked { mail: 57.into(), why: error() },
        MailWithheld { mail: 58.into(), why: error() },
        GameStuck { game: 1.into(), error: error() },
        DigestFailed { error: error() },
        UnreadSince(from),
        SendingPaused { since: from, reason: error() },
        SendingWasDown { from, until },
        Unheard(from),
        HeardAgain { from, until },
        ClockCorrected { wrong: until, right: from },
        UnknownBoard(Some(1.into())),
        Bounced { name: name(), address: address_of("Dev"), reason: error() },
        FailsDmarc { name: name(), address: address_of("Dev") },
        LetterFailed { letter: 12.into(), reason: error() },
        WantsToJoin { address: address_of("Zoe"), name: "Zoe".into() },
        TieContested { name: say!(club.lang, "sample-cup"), games: vec![1.into()] },
        Damaged { mail: Some(57.into()), error: error() },
        Restored(RestoreReport { source: RestoreSource::Copy, mail_read: from, doubts: vec![] }),
        Complaint(Some(name())),
        OtherAddress { name: name(), address: address_of("Zoe") },
        Forgotten(Box::new(Erasure {
            name: name(),
            addresses: vec![address_of("Dev")],
            pseudonym: "Zoe".into(),
            mentions: Default::default(),
            set_aside: Vec::new(),
        })),
        KeyMade { file: error() },
        CopyFailing { since: from, reason: error() },
        ArchiveStale { reason: error() },
    ];
    for (count, alert) in (1..).zip(all) {
        // Only so many alerts go in a day.
        if count % 15 == 0 {
            club.wait(DAY)?;
        }
        club.tell(SAM, Notice::Alert(alert))?.show(SAM, "An alert, to the secretary")?;
    }
    club.tell(SAM, Notice::Probe)?.show(SAM, "The server's test mail to itself").map(drop)
}
