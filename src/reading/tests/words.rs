use super::{SUBJECT, TICKET, commands, found, letter, mail_with, played, reply};
use crate::club::{AccountAction, GameAction, Question};

use crate::reading::{MailKind, command, quoting, read};

#[test]
fn our_letter_quoted_in_any_style_yields_only_what_he_typed() {
    let text = letter();
    let html = format!(
        "<p>Your move</p><p><a href=\"mailto:games+{TICKET}@club.test?subject=x\">Accept</a></p><pre>{text}</pre>"
    );
    for words in ["", "Thinking.", "e2-e3", "resign", "leave 3 Aug to 17 Aug"] {
        for (style, raw) in quoting::replies(words, SUBJECT, &text, Some(&html)) {
            let mail = read(&raw).unwrap();
            assert_eq!(
                (&mail.kind, &mail.tickets[..]),
                (&MailKind::Personal, &[TICKET.to_owned()][..]),
                "{style}"
            );
            for answered in [Some(text.as_str()), None] {
                // With neither marks nor the letter, nothing shows where our words begin.
                let read = if answered.is_none() && style.contains("no attribution") {
                    found
                } else {
                    commands
                };
                assert_eq!(
                    read(&mail, answered),
                    Vec::from_iter(command(words)),
                    "{style}, {words:?}, {}",
                    answered.is_some()
                );
            }
            assert_eq!(mail.understand(Some(&text)).words.concat(), words, "{style}");
        }
    }
}

#[test]
fn the_letter_is_known_even_bare_and_one_word_to_a_line() {
    let mail = reply(&format!("h2-h3\n\n{}", letter().replace(' ', "\n")));
    assert_eq!(commands(&mail, Some(&letter())), [played("h2-h3")]);
}

#[test]
fn a_move_typed_into_an_unmarked_quote_counts_when_we_have_the_letter() {
    let quote = letter().replace("Reply with", "h2-h3\n\nReply with");
    let mail = reply(&format!(
        "From: Fourpost <games@club.test>\nSent: 3 March 2026\nSubject: {SUBJECT}\n\n{quote}"
    ));
    assert_eq!(commands(&mail, Some(&letter())), [played("h2-h3")]);
    assert_eq!(commands(&mail, None), []);
}

#[test]
fn the_ticket_line_of_a_mailto_link_is_not_his() {
    for gap in ["\n\n", " "] {
        let mail = mail_with(
            &format!("Subject: {SUBJECT}"),
            &format!("yes{gap}Fourpost ticket: {TICKET}"),
        );
        assert_eq!(mail.understand(None).words, ["yes"]);
        assert_eq!(mail.tickets, [TICKET]);
    }
}

#[test]
fn free_text_takes_its_paragraph_but_not_a_command() {
    let mail = reply("say Well played,\nall of you.\nh2-h3\n\nsecretary Please\nring me\n\nBye");
    let expected = [
        GameAction::Say("Well played, all of you.".into()).into(),
        played("h2-h3"),
        AccountAction::Secretary("Please ring me".into()).into(),
    ];
    assert_eq!(commands(&mail, None), expected);
}

#[test]
fn a_wrapped_command_is_read_whole() {
    for wrapped in [
        "if b7-c7 g13-g12 m8-l8 then\ne2-e3",
        "if b7-c7 g13-g12 m8-l8 then e2-e3 if b5-c5 d13-d12 m4-l4 then d2-d3 if\nb6-c6 * * then f2-f3",
        "if Nb10-c9 g13-g12 m8-l8 then e2-e3 if Nb5-c5 Nd13-d12 Nm4-l4 then d2-d3\nif b6-c6 * * then f2-f3",
        "challenge four-handed bartholomew-the-younger christabel-of-exampleton\ndan",
    ] {
        assert_eq!(
            commands(&reply(wrapped), None),
            [command(&wrapped.replace('\n', " ")).unwrap()]
        );
    }
    assert_eq!(commands(&reply("h2-h3\nif b7-c7 then e2-e3\nif b5-c5 then d2-d3"), None).len(), 3);
}

#[test]
fn a_courtesy_above_a_command_does_not_hide_it() {
    for body in [
        "Thanks!\nh2-h3",
        "Thanks,\n\nh2-h3\n\nAnna",
        "Hi\n\nCheers,\nAnna\n\nh2-h3",
        "Anna here\nh2-h3",
        "Thanks Ben\nGood game so far\nh2-h3",
        "Thanks!\n\nThat was a surprise.\nh2-h3",
    ] {
        assert_eq!(found(&reply(body), None), [played("h2-h3")], "{body}");
    }
    assert_eq!(
        found(&reply("h2-h3\n\nRegards\nAnna\nB4\n\nP.S. draw"), None),
        [played("h2-h3"), GameAction::Draw.into()]
    );
}

#[test]
fn every_distinct_move_is_given_and_repeats_are_dropped() {
    let mail = mail_with(&format!("Subject: Re: {SUBJECT} h3"), "h2-h3\nh2-h3!\n");
    let found = mail.understand(None).commands.into_iter().map(|parsed| parsed.command);
    assert_eq!(found.collect::<Vec<_>>(), [played("h3"), played("h2-h3")]);
    assert_eq!(mail.game(), Some(crate::ids::GameId(1)));
}

#[test]
fn a_command_in_the_subject_counts_in_a_fresh_mail_or_over_a_body_with_none() {
    let asked = |subject: &str, body: &str| {
        commands(&mail_with(&format!("Subject: {subject}"), body), None)
    };
    assert_eq!(asked("games", "board"), [Question::Games.into(), Question::Board.into()]);
    assert_eq!(asked("Re: games", "board"), [Question::Board.into()]);
    assert_eq!(
        asked(&format!("Re: {SUBJECT} - resign"), "Well played."),
        [GameAction::Resign.into()]
    );
    assert_eq!(asked("Re: Help [Fourpost]", ""), []);
    assert_eq!(asked("Fwd: h2-h3", ""), []);
}

#[test]
fn a_move_that_may_be_part_of_a_signature_or_an_old_mail_is_not_played_at_once() {
    for body in [
        "Busy this week.\n\nA. Smith\nE4",
        "Busy this week.\n\nDr A. Smith\nDept of Physics\nD4",
        "Busy.\n\nBlock\nC3",
        "Happy Christmas!\n\nAnna Smith\n\nE4\n\nLondon",
        "Happy Christmas!\n\nBest wishes,\nAnna\n\n1. e4 - best by test",
        "See below.\n\n--- A. S. <anna@home.test> ---\ne4",
        "FYI\n\nFrom Anna Smith on Sunday\ne4",
        "FYI\n\n[quote]\ne4\n[/quote]",
        "FYI\n\n: e4",
        "Sunday, 1 March 2026 18:05 Anna Smith\n\ne4",
    ] {
        assert_eq!(found(&reply(body), None), [], "{body}");
    }
    for body in [
        "e4\n\nA. Smith\nDept of Physics\nD4\nNorth Campus",
        "e4\n\nRiverside Chess Circle\n1. d4!",
        "e4\n\nThis e-mail is confidential. If you are not the addressee, do not use it.",
        "Hi\nThe meeting is on 3 March 2026 at 19:30\n\ne4",
        "Ben,\n\nHappy New Year\ne4",
    ] {
        assert_eq!(found(&reply(body), None), [played("e4")], "{body}");
    }
}

#[test]
fn text_and_html_that_say_different_things_play_nothing_at_once() {
    for (text, html) in [("I play e4", "I play d4"), ("e4\nno wait", "e4"), ("e4", "<del>e4</del>")]
    {
        let body = format!("--b\n\n{text}\n--b\nContent-Type: text/html\n\n{html}\n--b--");
        let mail = mail_with("Content-Type: multipart/alternative; boundary=b", &body);
        assert_eq!(commands(&mail, None), [], "{text}");
    }
}

#[test]
fn an_emoji_that_is_sent_as_a_picture_is_a_word() {
    for (alt, is_played) in [("❌", false), ("🙂", true), ("Our logo", true)] {
        let mail =
            mail_with("Content-Type: text/html; charset=utf-8", &format!("e4 <img alt=\"{alt}\">"));
        assert_eq!(!commands(&mail, None).is_empty(), is_played, "{alt}");
    }
}

#[test]
fn a_marked_signature_is_accounted_for_but_not_what_he_adds_in_it_or_under_it() {
    let at_once = |html: &str| {
        let body = format!("<div>e4</div><div class=gmail_signature>Anna<br>Ward 9{html}");
        commands(
            &mail_with(&format!("Subject: Re: {SUBJECT}\nContent-Type: text/html"), &body),
            None,
        )
    };
    assert_eq!(at_once("<br><br>We care for you.</div>"), [played("e4")]);
    assert_eq!(at_once("<br>N.B. Rescinded</div>"), []);
    assert_eq!(at_once("</div><div>Rescinded</div>"), []);
    assert_eq!(commands(&reply("e4\n-- \nAnna\nWard 9\n\nSt Luke's"), None), [played("e4")]);
    assert_eq!(commands(&reply("e4\n-- \nAnna\nP.S.\nRescinded"), None), []);
}

#[test]
fn words_for_another_reader_lose_their_tickets() {
    let ticket = "fpquaaaaahaaaaayyabqaacaicapmsdjxyluw7zqs6xm";
    for keyword in ["say", "tell partner", "note", "secretary", "dispute", "appeal"] {
        for (before, after) in [("games+", "@club.test"), ("mailto:games%2B", "%40"), ("x", "ok")] {
            let subject = format!("{keyword} I wrote to {before}{ticket}{after}");
            let raw = format!("From: anna@club.test\nSubject: {subject}\n\n");
            let mail = crate::reading::read(raw.as_bytes()).unwrap();
            let (reading, words) =
                (mail.understand(None), format!("I wrote to {before}(a ticket){after}"));
            assert_eq!(reading.commands[0].command.free_text(), Some(&*words));
            assert!(!format!("{reading:?} {:?}", mail.own_subject()).contains(ticket), "{subject}");
        }
    }
}
