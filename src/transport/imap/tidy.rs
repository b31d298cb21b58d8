//! Mending the slips in a server's response that the strict grammar would refuse it for.

use chrono::{DateTime, Datelike, NaiveDateTime, Utc};

use super::wire::announced_literal;

/// The response without stray spaces, FLAGS or INTERNALDATE, and that date if it is a real one.
/// Literals, which hold the mail, are left as they are.
pub fn tidy(mut rest: &[u8]) -> (Vec<u8>, Option<DateTime<Utc>>) {
    let (mut tidied, mut date) = (Vec::with_capacity(rest.len()), None);
    let mut is_fetch = false;
    while let Some(end) = rest.windows(2).position(|pair| pair == b"\r\n") {
        let (line, after) = (&rest[..end], &rest[end + 2..]);
        let mut words = words(line).into_iter();
        while let Some(word) = words.next() {
            let is = |name: &str| word.eq_ignore_ascii_case(name.as_bytes());
            is_fetch |= is("FETCH") && tidied.iter().all(|byte| b"* 0123456789".contains(byte));
            if is_fetch && is("INTERNALDATE") {
                date = words.next().and_then(internal_date);
            } else if is_fetch && is("FLAGS") {
                words.find(|word| *word == b")");
            } else {
                if word != b")" && tidied.last().is_some_and(|&last| last != b'(') {
                    tidied.push(b' ');
                }
                tidied.extend(word);
            }
        }
        let length = announced_literal(line).map_or(0, |(_, length)| length.min(after.len()));
        tidied.extend(b"\r\n");
        tidied.extend(&after[..length]);
        rest = &after[length..];
    }
    (tidied, date)
}

/// Quoted strings, brackets, and whatever lies between those and spaces.
fn words(mut line: &[u8]) -> Vec<&[u8]> {
    let mut words = Vec::new();
    loop {
        line = line.trim_ascii_start();
        let length = match line {
            [] => return words,
            [b'(' | b')', ..] => Some(1),
            [b'"', inside @ ..] => {
                let mut is_escaped = false;
                let end = inside.iter().position(|&byte| {
                    let is_end = byte == b'"' && !is_escaped;
                    is_escaped = byte == b'\\' && !is_escaped;
                    is_end
                });
                end.map(|end| end + 2)
            }
            _ => line.iter().position(|byte| b" ()".contains(byte)),
        };
        let (word, rest) = line.split_at(length.unwrap_or(line.len()));
        words.push(word);
        line = rest;
    }
}

/// Servers give the year 0, 1601 or 1970 for a date that they do not know.
fn internal_date(word: &[u8]) -> Option<DateTime<Utc>> {
    let text = str::from_utf8(word).ok()?.trim_matches(['"', ' ']);
    let date = match text.strip_suffix("GMT").or(text.strip_suffix("UTC")) {
        Some(text) => NaiveDateTime::parse_from_str(text, "%d-%b-%Y %T ").ok()?.and_utc(),
        None => DateTime::parse_from_str(text, "%d-%b-%Y %T %z").ok()?.to_utc(),
    };
    (date.year() > 1970).then_some(date)
}

#[cfg(test)]
mod tests {
    use super::super::response::Response;

    const BODY: &str = "a  ( FLAGS (x) INTERNALDATE \"";

    fn arrival(before: &str, after: &str) -> Option<String> {
        let text = format!("* 1 FETCH {before}BODY[]<0> {{{}}}\r\n{BODY}{after}\r\n", BODY.len());
        let Response::Mail(7, mail) = Response::parse(text.as_bytes()) else { panic!("{text}") };
        assert_eq!(mail.raw, BODY.as_bytes());
        mail.arrived.map(|date| date.to_rfc3339())
    }

    #[test]
    fn a_date_is_read_however_it_is_padded_and_a_bad_one_is_none() {
        let dated = |date: &str| arrival(&format!("(UID 7 INTERNALDATE {date} "), ")");
        for date in ["2-Mar-2026 9:00:00 -0100", "02-MAR-2026 10:00:00 GMT"] {
            assert_eq!(dated(&format!("\"{date}\"")).unwrap(), "2026-03-02T10:00:00+00:00");
        }
        for date in ["00-Jan-0000 00:00:00 +0000", "01-Jan-1970 00:00:00 +0000", "soon", ""] {
            assert_eq!(dated(&format!("\"{date}\"")), None);
        }
        assert_eq!((dated("NIL"), arrival("(UID 7 ", ")")), (None, None));
    }

    #[test]
    fn stray_spaces_and_odd_flags_do_not_cost_a_mail() {
        arrival(" ( FLAGS ([Gmail] \\* é)  ", "UID  7 )");
        arrival("(uid 7 MODSEQ (3) ", " FLAGS ())");
    }

    #[test]
    fn a_folders_name_is_left_as_it_is() {
        for (written, name) in [(r#""a  (b\") ""#, "a  (b\") "), ("FLAGS", "FLAGS")] {
            let line = format!("* LIST (\\Junk )  \"/\" {written}\r\n");
            let Response::Folder(folder) = Response::parse(line.as_bytes()) else {
                panic!("{line}")
            };
            assert_eq!((folder.name.as_str(), folder.junk), (name, true));
        }
    }
}
