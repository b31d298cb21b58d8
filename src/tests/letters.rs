use std::sync::Arc;

use super::*;
use crate::club::secretary::{self, announcements};
use crate::club::{Command, ParsedCommand};
use crate::game::Ruling;
use crate::language::{Language, say, shipped};
use crate::reading::{self, quoting};
use crate::time::{DAY, HOUR};

fn shown(letter: &Letter) -> String {
    format!("To: {}\nSubject: {}\n\n{}", letter.to, letter.subject, letter.text)
        .replace(letter.id.split('.').next().unwrap(), "TICKET")
}

/// One letter of nearly every kind.
fn every_kind(lang: &Language) -> Vec<Letter> {
    let mut club = TestClub::with(&format!("signup = \"open\"\nlanguage = {:?}", lang.code));
    let game = club.start_on("four-handed", &FOUR, strict("3d", OnTimeout::Substitute));
    club.play(game, "h2-h3 b7-c7");
    for words in [
        "g13-g9",
        "moves",
        "moves j14",
        "try g13-g12",
        "history",
        "rules",
        "games",
        "settings",
        "resign",
        "no",
        "draw",
        "Hmm.",
    ] {
        club.say("Cleo", game, words);
    }
    for (topic, _) in crate::wording::HELP_TOPICS {
        club.say("Dev", game, &format!("help {topic}"));
    }
    for words in [
        "help",
        "undo",
        "if * * then e2-e3",
        "conditions",
        "leave 3 days",
        "dispute resign",
        "set notify daily",
    ] {
        club.say("Anna", game, words);
    }
    club.rule(game, Ruling::Dismiss);
    club.play(game, "g13-g12");
    club.live(4 * DAY);
    let meta = club.start("corner meta players=2", &TWO);
    for (name, words) in [
        ("Anna", "propose NN\nsay draw"),
        ("Ben", "pass"),
        ("Ben", "vote all"),
        ("Anna", "tell p2 h2-h3"),
    ] {
        club.say(name, meta, words);
    }
    club.fresh("Zoe", "", "...");
    club.fresh("Zoe", "join Zoe", "");
    for words in ["yes", "challenge tess Ben", "tables", "forget me", "yes"] {
        club.answer("Zoe", words);
    }
    club.decide(|tx| {
        announcements::announce(
            tx,
            None,
            "News".into(),
            format!("resign\n\nyes\n\n{}\n\n{}", lang.typed("draw"), lang.typed("leave 3 days")),
        )
    });
    club.serve();
    let mut letters = std::mem::take(&mut club.sent);
    letters.dedup_by_key(|letter| letter.text.len() / 40);
    assert!(letters.len() > 40 && letters.iter().all(|letter| letter.language == lang.code));
    letters
}

fn in_every_language() -> impl Iterator<Item = (&'static Arc<Language>, Letter)> {
    shipped()
        .all()
        .iter()
        .flat_map(|lang| every_kind(lang).into_iter().map(move |letter| (lang, letter)))
}

#[test]
fn no_letter_of_ours_quoted_back_in_any_style_yields_a_command() {
    for (lang, letter) in in_every_language() {
        for (style, raw) in quoting::replies(
            "Thanks for that.",
            &letter.subject,
            &letter.text,
            letter.html.as_deref(),
        ) {
            for answered in [Some(letter.text.as_str()), None] {
                let mail = reading::read_in(lang, &raw).unwrap();
                assert_eq!(mail.kind, reading::MailKind::Personal, "{style}\n{}", shown(&letter));
                let mut orders = mail.understand(answered).commands;
                // A bare copy of a letter that we no longer have may get a question or an answer.
                let acts = |it: &ParsedCommand| {
                    it.doubt.is_none() && !matches!(it.command, Command::Question(_))
                };
                orders.retain(|order| answered.is_some() || acts(order));
                assert!(orders.is_empty(), "{style}: {orders:?}\n{}", shown(&letter));
            }
        }
    }
}

#[test]
fn a_move_is_found_above_or_below_any_letter_of_ours() {
    let is_his_turn = |(lang, letter): &(&Arc<Language>, Letter)| {
        let subject = say!(lang, "subject-your-move", remark = "|", game = "", round = 1);
        letter.subject.starts_with(subject.split('|').next().unwrap())
    };
    for (lang, letter) in in_every_language().filter(is_his_turn) {
        for (style, raw) in
            quoting::replies("d13-d12", &letter.subject, &letter.text, letter.html.as_deref())
        {
            let orders =
                reading::read_in(lang, &raw).unwrap().understand(Some(&letter.text)).commands;
            let commands: Vec<_> = orders.into_iter().map(|order| order.command).collect();
            assert_eq!(
                commands,
                [crate::club::GameAction::Move("d13-d12".into()).into()],
                "{style}\n{}",
                shown(&letter)
            );
        }
    }
}

#[test]
fn the_letters_of_a_game_read_as_they_should() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    insta::assert_snapshot!("first", shown(&club.latest("Anna", game)));
    insta::assert_snapshot!(
        "turn",
        shown(to(&club.play(game, "h2-h3 b7-c7 g13-g12 m8-l8 g1-j4"), "Ben"))
    );
    let game = club.start("chess", &TWO);
    insta::assert_snapshot!("illegal", shown(&club.say("Anna", game, "Nd2")[0]));
    club.play(game, "f3");
    insta::assert_snapshot!(
        "reminder",
        shown(club.live(5 * DAY + HOUR).iter().find(|letter| letter.game() == Some(game)).unwrap())
    );
    let turn = club.latest("Ben", game);
    insta::assert_snapshot!("confirm", shown(&club.say("Ben", game, "resign")[0]));
    let mail = club.reply_to(&turn, "Ben", "e5");
    club.receive(&mail);
    insta::assert_snapshot!("last", shown(to(&club.play(game, "g4 Qh4"), "Anna")));
    insta::assert_snapshot!("ruling", shown(to(&club.rule(game, Ruling::TakeBack(2)), "Anna")));
}

#[test]
fn a_letter_has_the_headers_that_keep_robots_quiet_and_threads_whole() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4 e5");
    let parsed = |letter: &Letter| {
        let message = mail_parser::MessageParser::default().parse(&letter.raw).unwrap();
        assert_eq!(
            message.header_raw("X-Auto-Response-Suppress").map(str::trim),
            Some("DR, RN, NRN, OOF, AutoReply")
        );
        assert!(message.header_raw("Auto-Submitted").is_some_and(|value| value.contains("auto-")));
        let references: Vec<String> =
            message.references().as_text_list().unwrap().iter().map(ToString::to_string).collect();
        assert!(letter.id.starts_with(references.last().unwrap().split('@').next().unwrap()));
        references[0].clone()
    };
    assert!(club.sent.iter().all(|letter| parsed(letter) == parsed(&club.sent[0])));
}

#[test]
fn a_name_cannot_add_a_header_or_a_line() {
    let mut club = TestClub::new();
    club.decide(|tx| secretary::add_player(tx, "Zoë\r\nBcc: x\u{1b}[2J", "zoe@club.test"));
    club.start("chess", &["Zoë Bcc: x [2J", "Ben"]);
    assert!(club.sent.iter().all(|letter| !String::from_utf8_lossy(&letter.raw).contains("\nBcc")
        && letter.says("Zoë Bcc: x [2J")));
}

#[test]
fn the_operator_can_override_a_template_and_a_slip_in_it_costs_no_move() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("letters")).unwrap();
    std::fs::write(folder.path().join("footer.hbs"), "\u{feff}Yours ever, {{club}}\r\n").unwrap();
    std::fs::write(folder.path().join("letters/table.hbs"), "{{no_such_fact}}").unwrap();
    let mut club = TestClub::with(&format!("templates = {:?}", folder.path()));
    let game = club.start("chess", &TWO);
    to(&club.play(game, "e4"), "Ben").must_say("Yours ever, Fourpost").must_say("played e2-e4");
}

pub fn spam_complaint(letter: &Letter) -> Vec<u8> {
    let report = "From: fbl@provider.test\r\nSubject: Report\r\n\
        Content-Type: multipart/report; report-type=feedback-report; boundary=B\r\n\r\n\
        --B\r\nContent-Type: message/feedback-report\r\n\r\nFeedback-Type: abuse\r\n\
        --B\r\nContent-Type: message/rfc822\r\n\r\n";
    [report.as_bytes(), &letter.raw, b"\r\n--B--\r\n"].concat()
}

#[test]
fn a_spam_complaint_reaches_the_secretary() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    let letters = club.receive(&spam_complaint(&club.latest("Ben", game)));
    assert_eq!(readers(&letters), ["secretary"]);
    letters[0].must_say("Ben has marked one of our letters as spam");
}

#[test]
fn apples_unsubscribe_button_works_without_a_ticket() {
    let mut club = TestClub::with("plus_addressing = false");
    let mail = b"From: anna@club.test\r\nSubject: stop\r\nAuto-Submitted: auto-replied\r\n\r\n\
        Apple Mail sent this email to unsubscribe.\r\n";
    club.receive(mail);
    to(&club.answer("Anna", "yes"), "Anna").must_say("You have left");
}

#[test]
fn a_name_like_an_encoded_word_stays_out_of_the_header_and_links_have_a_plain_equals_sign() {
    let (mut club, name) = (TestClub::new(), "=?utf-8?q?Boss?=");
    club.decide(|tx| secretary::rename(tx, "Anna", name));
    let game = club.start("chess", &[name, "Ben"]);
    let raw = club.latest("Anna", game).raw;
    let letter = mail_parser::MessageParser::default().parse(&raw).unwrap();
    assert_eq!(letter.to().unwrap().first().unwrap().name(), None);
    assert!(letter.body_html(0).unwrap().contains("?subject="));
}
