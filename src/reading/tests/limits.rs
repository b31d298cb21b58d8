use super::{TICKET, commands, mail_with, played, reply};
use crate::club::{MAX_COMMANDS, ParseWarning};
use crate::reading::headers::MAX_FIELDS;
use crate::reading::lines::MAX_LINES;
use crate::reading::mime::{MAX_DEPTH, MAX_PARTS};
use crate::reading::tickets::MAX_PER_CARRIER;
use crate::reading::{MAX_MAIL_BYTES, Mail, MailKind, digest, read};

fn is_too_complex(mail: &Mail) -> bool {
    matches!(mail.kind, MailKind::TooComplex(_))
}

#[test]
fn nesting_is_read_up_to_its_cap() {
    let nested = |depth: usize| {
        let levels: String = (0..depth)
            .map(|level| {
                format!("Content-Type: multipart/mixed; boundary=b{level}\n\n--b{level}\n")
            })
            .collect();
        mail_with(&format!("{levels}Content-Type: text/plain"), "h2-h3")
    };
    assert_eq!(commands(&nested(MAX_DEPTH), None), [played("h2-h3")]);
    assert!(is_too_complex(&nested(MAX_DEPTH + 1)));
    assert!(is_too_complex(&mail_with(&"Content-Type: message/rfc822\n\n".repeat(40_000), "")));
}

#[test]
fn nesting_cannot_hide_in_a_transfer_encoding() {
    let nested =
        data_encoding::BASE64_MIME.encode(&b"Content-Type:message/rfc822\n\n".repeat(6000));
    let fields = "Content-Type: message/rfc822\nContent-Transfer-Encoding: base64";
    assert!(is_too_complex(&mail_with(fields, &nested)));
}

#[test]
fn a_part_that_is_itself_cut_off_is_decoded() {
    let part = "Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable";
    let body =
        format!("--b\n{part}\n\n<p>h2=2Dh3<img src=3D'{}'>\n--b--", "A".repeat(MAX_MAIL_BYTES));
    let mail = mail_with("Content-Type: multipart/mixed; boundary=b", &body);
    assert_eq!(commands(&mail, None), [played("h2-h3")]);
}

#[test]
fn too_many_fields_still_give_the_sender_and_the_ticket() {
    let filled = |count: usize| {
        mail_with(&format!("{}To: games+{TICKET}@club.test", "X-Filler: x\n".repeat(count - 2)), "")
    };
    assert!(!is_too_complex(&filled(MAX_FIELDS)));
    let mail = filled(MAX_FIELDS + 1);
    assert!(is_too_complex(&mail));
    assert_eq!(
        (mail.from.as_str(), &mail.tickets[..]),
        ("anna@club.test", &[TICKET.to_owned()][..])
    );
}

#[test]
fn too_many_parts_are_refused() {
    let parted = |count: usize| {
        mail_with("Content-Type: multipart/mixed; boundary=b", &"--b\n\nx\n".repeat(count))
    };
    assert!(!is_too_complex(&parted(MAX_PARTS - 1)));
    assert!(is_too_complex(&parted(MAX_PARTS)));
}

#[test]
fn a_move_above_a_photo_that_is_cut_off_is_read() {
    let body = format!(
        "--b\n\nh2-h3\n--b\nContent-Type: image/jpeg\n\n{}\n--b\n\nresign\n--b--",
        "A".repeat(MAX_MAIL_BYTES)
    );
    assert_eq!(
        commands(&mail_with("Content-Type: multipart/mixed; boundary=b", &body), None),
        [played("h2-h3")]
    );
}

#[test]
fn a_move_below_a_photo_is_read_and_the_mail_keeps_its_digest() {
    let raw = format!(
        "From: anna@club.test\nContent-Type: multipart/mixed; boundary=b\n\n\
         --b\nContent-Type: image/jpeg\n\n{}\n--b\nContent-Type: text/plain\n\nh2-h3\n--b--\n",
        "AAAA\n".repeat(600_000)
    );
    let kept = crate::transport::excerpt::read(raw.as_bytes()).unwrap();
    assert_eq!((kept.len(), digest(&kept)), (MAX_MAIL_BYTES, digest(raw.as_bytes())));
    assert_eq!(commands(&read(&kept).unwrap(), None), [played("h2-h3")]);
}

#[test]
fn html_may_be_nested_to_any_depth() {
    let body = format!("{}h2-h3<blockquote>resign", "<div>".repeat(50_000));
    assert_eq!(commands(&mail_with("Content-Type: text/html", &body), None), [played("h2-h3")]);
}

#[test]
fn lines_past_the_cap_are_not_read() {
    assert_eq!(
        commands(&reply(&format!("{}board\ngames", "\n".repeat(MAX_LINES - 1))), None).len(),
        1
    );
}

#[test]
fn commands_past_the_cap_are_left_out_and_he_is_told() {
    let asking = |count: usize| {
        reply(&(1..=count).map(|game| format!("board #{game}\n")).collect::<String>())
            .understand(None)
    };
    assert_eq!(asking(MAX_COMMANDS).warnings, []);
    let reading = asking(MAX_COMMANDS + 5);
    assert_eq!(
        (reading.commands.len(), reading.warnings),
        (MAX_COMMANDS, vec![ParseWarning::TooManyCommands])
    );
}

#[test]
fn a_long_thread_does_not_crowd_out_the_footer() {
    let references: String = ('a'..='z').map(|end| format!(" <{TICKET}{end}@club.test>")).collect();
    let tickets =
        mail_with(&format!("References:{references}"), &format!("Fourpost ticket: {TICKET}"))
            .tickets;
    assert_eq!((tickets.len(), tickets.last().unwrap().as_str()), (MAX_PER_CARRIER + 1, TICKET));
}
