//! Seeded: a failure comes again on every run.

use chrono::NaiveDate;
use fastrand::Rng;

use super::letter;
use super::samples::{cases, raw_sample};
use crate::admin::member_list::members;
use crate::club::MAX_COMMANDS;
use crate::language::shipped;
use crate::reading::{Mail, command, digest, read, read_in};
use crate::text::address::address;
use crate::time::dates::period;

const PIECES: &str = "h2-h3¦e4¦O-O¦*¦if ¦ then ¦say ¦tell ¦red ¦leave ¦give ¦set ¦try ¦join ¦vote ¦assign ¦propose ¦challenge ¦chess ¦\
    address add ¦please¦PS ¦ to ¦3¦17¦Aug¦2027¦99999999999¦ days¦/¦.¦,¦;¦:¦-¦--¦=¦?¦!¦#¦[#1]¦[¦]¦(¦\"¦<¦>¦|¦@¦a@b.org¦ ¦ ¦ ¦\n¦\n¦\n\n¦\r¦\t¦\
    é¦İ¦ß¦ﬃ¦日¦ｈ¦е¦🙂¦\u{200b}¦\u{202e}¦\u{301}¦\u{1b}¦\0¦&¦&#¦&amp;¦<div>¦</div>¦<blockquote>¦<!--¦<a b='¦<br>¦Re: ¦From: ¦Date: ¦ wrote:¦\
    Fourpost¦Fourpost ticket: ¦fpabcdefghijklmnopqrstuvwxyz¦+---+¦Regards¦Anna¦Sent from my ¦-------- ¦=?utf-8?q?¦?=¦\
    Wenn ¦ dann ¦Urlaub ¦ bis ¦Okt.¦Vertraulich ¦Weiß ¦Anmeldung ¦ mit ¦Herausforderung Schach ¦Züge ¦Sf3¦Be4¦Db12¦=D¦bitte¦Partie ¦für ";

fn jumble(rng: &mut Rng, most: usize) -> String {
    let pieces: Vec<&str> = PIECES.split('¦').collect();
    (0..rng.usize(..=most)).map(|_| pieces[rng.usize(..pieces.len())]).collect()
}

fn assert_sound(mail: &Mail) {
    let reading = mail.understand(Some(&letter()));
    assert!(reading.commands.len() <= MAX_COMMANDS);
    for text in reading.words.iter().chain([&mail.subject, &mail.from]) {
        assert!(!text.contains(char::is_control), "{text:?}");
    }
}

#[test]
fn a_damaged_mail_is_read_or_refused_without_a_panic() {
    let mut rng = Rng::with_seed(1);
    for (name, _) in cases() {
        let whole = raw_sample(name);
        for _ in 0..6 {
            let mut raw = whole.clone();
            for _ in 0..rng.usize(1..8) {
                let at = rng.usize(..=raw.len());
                let end = (at + rng.usize(..20)).min(raw.len());
                let patch =
                    if rng.bool() { jumble(&mut rng, 4).into_bytes() } else { vec![rng.u8(..)] };
                raw.splice(at..end, patch);
            }
            raw.truncate(rng.usize(..=raw.len() * 3));
            digest(&raw);
            read(&raw).iter().for_each(assert_sound);
        }
    }
}

#[test]
fn any_text_in_subject_and_body_gives_words_that_are_safe_to_show() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..2000 {
        let media = ["text/plain", "text/plain; format=flowed", "text/html"][rng.usize(..3)];
        let subject = jumble(&mut rng, 8).replace('\n', " ");
        let fields =
            format!("From: Anna Smith <anna@club.test>\nSubject: {subject}\nContent-Type: {media}");
        let raw = format!("{fields}\n\n{}", jumble(&mut rng, 60));
        for lang in shipped().all() {
            assert_sound(&read_in(lang, raw.as_bytes()).unwrap());
        }
    }
}

#[test]
fn any_line_is_read_or_refused_without_a_panic() {
    let mut rng = Rng::with_seed(3);
    let today = NaiveDate::from_ymd_opt(2027, 7, 14).unwrap();
    for round in 0..20_000 {
        let line = jumble(&mut rng, 7);
        assert_eq!(command(&format!(" {line} ")), command(&line), "{line:?}");
        assert!(period(&line, today).iter().all(|(first, last)| first <= last), "{line:?}");
        assert!(
            address(&line).is_none_or(|found| !found.contains(char::is_whitespace)),
            "{line:?}"
        );
        if round % 20 == 0 {
            assert!(
                members(jumble(&mut rng, 30).as_bytes(), &Default::default())
                    .iter()
                    .flat_map(|list| &list.members)
                    .all(|member| !member.name.is_empty())
            );
        }
    }
}
