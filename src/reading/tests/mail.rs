use super::samples::raw_sample;
use super::{TICKET, commands, mail_with, played};
use crate::club::{AccountAction, Command};
use crate::reading::{MAX_MAIL_BYTES, MailKind, Unreadable, digest, read};
use crate::text::address::address;

const MAIL: &str =
    "From: a@club.test\nSubject: my move\nMessage-ID: <1@client.test>\n\nh2-h3\nFrom me\n";

#[test]
fn a_digest_survives_trace_fields_mbox_storage_and_line_ends() {
    let stored = format!(
        "From a@club.test Tue Mar  3 09:00:00 2026\nReceived: by x\n\tfor y\nX-Spam: no\n{}\n",
        MAIL.replace("From me", ">From me")
    );
    for again in [stored, MAIL.replace('\n', "\r\n"), MAIL.replace("my move", "my\n move")] {
        assert_eq!(digest(again.as_bytes()), digest(MAIL.as_bytes()), "{again}");
    }
}

/// Databases keep digests for good. These were computed by the code that wrote format 2.
#[test]
fn digests_are_those_that_databases_hold() {
    for (raw, stored) in [
        (raw_sample("move-gmail-web.eml"), "a3bc4878e186d18aab423b79"),
        (raw_sample("silent-postfix-bounce.eml"), "28242e63cc3898fb17ddd520"),
        (b"\xef\xbb\xbfFrom : a@x.test\r\r\nSubject: \xe9\nunindented\nTo: b\n\tc\nh2-h3\n>From me".to_vec(), "a0332184d642fa075a259f03"),
    ] {
        assert_eq!(data_encoding::HEXLOWER.encode(&digest(&raw)[..12]), stored);
    }
}

#[test]
fn a_digest_does_not_depend_on_where_the_cut_fell() {
    let long = format!("{MAIL}{}", "photo\n".repeat(100_000));
    let again = format!("Received: by x\n{long}").replace('\n', "\r\n");
    assert_eq!(digest(&again.as_bytes()[..MAX_MAIL_BYTES]), digest(long.as_bytes()));
}

#[test]
fn different_mails_with_one_message_id_have_different_digests() {
    for (old, new) in [("h2-h3", "h2-h4"), ("my move", "h2-h4"), ("a@club", "b@club")] {
        assert_ne!(digest(MAIL.replace(old, new).as_bytes()), digest(MAIL.as_bytes()));
    }
}

#[test]
fn tickets_come_in_the_order_address_parent_references_footer() {
    let [a, b, c, d, e] = ["a", "b", "c", "d", "e"].map(|end| format!("{TICKET}{end}"));
    let fields = format!(
        "References: <{d}@x>\n <{c}@x>\nIn-Reply-To: <{b}.1@x>\nTo: games+{}@x",
        a.to_uppercase()
    );
    assert_eq!(mail_with(&fields, &format!("> Fourpost ticket:\n> {e}")).tickets, [a, b, c, d, e]);
}

#[test]
fn a_mail_needs_exactly_one_sender() {
    let fault = |raw: &str| read(raw.as_bytes()).err();
    assert_eq!(fault(""), Some(Unreadable::NotMail));
    assert_eq!(fault("Subject: x\n\nh3"), Some(Unreadable::NoSender));
    assert_eq!(fault("From: a@x.test\nFrom: b@x.test\n\nh3"), Some(Unreadable::SeveralSenders));
    assert_eq!(fault("From: a@x.test, b@x.test\n\nh3"), Some(Unreadable::SeveralSenders));
    for from in [
        "Smith, Anna <A@x.test>",
        "\"b@x.test\" <a@x.test>",
        "a@x.test (Anna)",
        "=?utf-8?q?Zo=C3=AB?= <a@x.test>",
    ] {
        assert_eq!(read(format!("From: {from}\n\nh3").as_bytes()).unwrap().from, "a@x.test");
    }
}

#[test]
fn header_fields_are_given_as_safe_text() {
    let mail = mail_with(
        "Received: by x\n for y\nDate: Tue, 3 Mar 2026 10:00:00 +0100\nMessage-ID: <a\n b@x>\nSubject: =?utf-8?q?a=0D=0Ab=1B?=",
        "",
    );
    assert_eq!((mail.message_id, mail.subject.as_str()), (None, "a b"));
    assert_eq!(mail.trail, ["by x for y"]);
    assert_eq!(mail.date.unwrap().to_rfc3339(), "2026-03-03T09:00:00+00:00");
    assert_eq!(mail_with("Message-ID: <1@x>", "").message_id.as_deref(), Some("1@x"));
}

#[test]
fn our_own_letter_is_known_and_automatic_mail_can_still_be_understood() {
    assert_eq!(
        mail_with("X-Fourpost: letter\nAuto-Submitted: auto-generated", "").kind,
        MailKind::Own
    );
    let mail = mail_with("Auto-Submitted: auto-replied", "h2-h3");
    assert!(matches!(mail.kind, MailKind::Automatic(_)));
    assert_eq!(commands(&mail, None), [played("h2-h3")]);
}

#[test]
fn an_unsubscribe_button_is_a_person_speaking() {
    let fields =
        format!("To: games+{TICKET}@club.test\nSubject: stop\nAuto-Submitted: auto-replied");
    let mail = mail_with(&fields, "This message was automatically generated.");
    assert_eq!(
        (super::found(&mail, None), mail.kind),
        (vec![Command::Account(AccountAction::Stop)], MailKind::Personal)
    );
}

#[test]
fn a_postmaster_may_play() {
    assert_eq!(
        read(b"From: postmaster@x.test\nSubject: Re: Your move [#1]\n\nh3").unwrap().kind,
        MailKind::Personal
    );
}

#[test]
fn a_stray_equals_sign_survives_quoted_printable() {
    for promotion in ["e7-e8=Q", "e7-e8=B"] {
        let mail =
            mail_with("Content-Transfer-Encoding: quoted-printable", &format!("{promotion}\n"));
        assert_eq!(commands(&mail, None), [played(promotion)]);
    }
}

#[test]
fn html_shows_entities_and_an_unescaped_address_but_no_script() {
    let body =
        "<title/><script>if (a<b) resign</script><style><!-- </style>say <a@b.org> &lt;3&#33;";
    let words = mail_with("Content-Type: text/html", body).understand(None).words;
    assert_eq!(words, ["say <a@b.org> <3!"]);
}

#[test]
fn a_typed_address_is_checked_and_lowered() {
    for typed in [
        " A@b.org ",
        "Anna <a@B.org>",
        "mailto:a@b.org",
        "a@b.org<mailto:a@b.org>",
        "a@b.org [mailto:a@b.org]",
        "<a@b.org>",
    ] {
        assert_eq!(address(typed).as_deref(), Some("a@b.org"), "{typed}");
    }
    for typed in [
        "",
        "a",
        "a@b",
        "a@@b.org",
        "a b@c.org",
        "a@b..org",
        "a@b.org, c@d.org",
        "a@b.org<mailto:c@d.org>",
        "a@b.org\r\nBcc: c@d.org",
    ] {
        assert_eq!(address(typed), None, "{typed}");
    }
}

#[test]
fn a_robots_label_is_not_taken_for_a_reply_prefix() {
    for label in [
        "Automatische Antwort",
        "Автоматический ответ",
        "자동 회신",
        "自动回复",
        "[EXTERNAL] Automatic reply",
        "Lu ",
    ] {
        let mail = mail_with(&format!("Subject: {label}: Your move [#1]"), "h2-h3");
        assert!(matches!(mail.kind, MailKind::Automatic(_)), "{label}");
    }
}

#[test]
fn a_person_may_write_about_absence_and_lost_mail() {
    for (subject, body) in [
        ("Holiday", "I am away in August. What should I do?"),
        ("Out of office next week", "leave 7 days"),
        ("Re: Ben is on leave [#1]", "Thanks for telling me."),
        ("Antwort: Your move [#1]", "Sorry about the automatic reply."),
        ("Undelivered mail", "Some letters to old@club.test were not delivered, I think."),
        ("Re: Your move [#1]", "h2-h3\n\nI am out of the office with limited access to email."),
    ] {
        assert_eq!(
            mail_with(&format!("Subject: {subject}"), body).kind,
            MailKind::Personal,
            "{subject}"
        );
    }
}

#[test]
fn a_report_from_an_ordinary_address_is_known_by_its_subject_and_text_together() {
    let mail = mail_with(
        "Subject: Delivery failure",
        "Your message could not be delivered to\nben@club.test",
    );
    assert!(matches!(mail.kind, MailKind::Bounce(_)));
}

#[test]
fn a_mailto_link_is_personal_whatever_our_subject_says() {
    let mail = mail_with(
        "Subject: Accepted: your challenge [#1]",
        &format!("yes\n\nFourpost ticket: {TICKET}"),
    );
    assert_eq!(mail.kind, MailKind::Personal);
}

#[test]
fn a_bounces_reason_is_found_where_it_is_wrapped_or_only_coded() {
    let reason = |body: &str| {
        let raw = format!("From: MAILER-DAEMON@mx.test\nSubject: Undelivered Mail\n\n{body}\n");
        let MailKind::Bounce(bounce) = crate::reading::read(raw.as_bytes()).unwrap().kind else {
            panic!("{body}")
        };
        bounce.reason
    };
    assert_eq!(
        reason("host mx.test said: 552 <ben@club.test>:\n    Mailbox full\nGoodbye"),
        "host mx.test said: 552 <ben@club.test>: Mailbox full"
    );
    assert_eq!(
        reason("552 5.2.2 Requested action aborted"),
        "mailbox full: 552 5.2.2 Requested action aborted"
    );
}
