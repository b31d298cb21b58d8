//! What a reader of German is understood to say. The table is model-written and model-labelled.

use std::sync::Arc;

use chrono::NaiveDate;
use fastrand::Rng;

use super::phrases::{faults, game_after, outcome};
use crate::chess::notation::Notation;
use crate::club::{AccountAction, Command, ParseWarning, Reading};
use crate::ids::GameId;
use crate::language::{Language, english, shipped};
use crate::reading::{
    Knowledge, KnownGame, Mail, MailKind, command, command_in, commands_missing, faults_in_words,
    read_in, understand_text,
};
use crate::time::dates;

const PHRASES: &str = include_str!("../../../tests/data/mail/german-phrases.tsv");
const TURN: &str = "AW: Sie sind am Zug: Vierschach, 3. Zug [#1]";

fn german() -> &'static Arc<Language> {
    shipped().or_club(Some("de"))
}

fn mail(subject: &str, body: &str) -> Mail {
    let fields = "From: Anna Schmidt <anna@club.test>\nIn-Reply-To: <1@club.test>";
    read_in(german(), format!("{fields}\nSubject: {subject}\n\n{body}").as_bytes()).unwrap()
}

fn commands(reading: Reading) -> Vec<Command> {
    reading.commands.into_iter().filter(|it| it.doubt.is_none()).map(|it| it.command).collect()
}

fn on_board(name: &str, moves: &str, text: &str) -> Reading {
    let game = game_after(name, moves);
    let seat = game.state.to_move().unwrap();
    let game = Some(KnownGame::new(GameId(1), game, seat, Notation::Long, || None));
    understand_text(text, german(), &Knowledge { game, ..Knowledge::default() })
}

#[test]
fn no_shipped_language_lacks_a_command_or_has_faulty_words() {
    for lang in shipped().all() {
        assert_eq!(
            [faults_in_words(lang).collect(), commands_missing(lang)].concat(),
            [""; 0],
            "{lang:?}"
        );
    }
}

#[test]
fn the_phrases_are_read_rightly() {
    let faults = faults(german(), PHRASES, |_| true);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn his_english_is_understood_as_anyones_is() {
    let tables = [
        include_str!("../../../tests/data/mail/phrases.tsv"),
        include_str!("../../../tests/data/mail/more-phrases.tsv"),
    ];
    let mut faults = tables.map(|table| faults(german(), table, |_| true)).concat();
    // To him B is also the pawn's letter, so he is asked about a bishop's move.
    faults.retain(|fault| fault.starts_with("wrong") || !fault.contains('B'));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_line_is_the_command_that_its_english_is() {
    let pairs = "Bitte Brett = board¦Brett, danke = board¦„Hilfe“ = help¦Partie 12: Remis = draw¦#12 Aufgeben = resign¦\
        Brett für Partie #12 = board¦Tisch #3 = sit 3¦Hilfe zum Urlaub = help time¦Hilfe Sprache = help settings¦\
        Zuschauen #12 = watch 12¦Nicht mehr zuschauen #12 = unwatch 12¦\
        Sprache: Deutsch = set language deutsch¦Sprache auf Englisch = set language englisch¦Rueckfrage an = set confirm on¦\
        Zeitzone Europe/Berlin = set timezone Europe/Berlin¦Ich stimme für 7 und 8 = vote 7 8¦Zuordnung T=7, B=2 = assign R=7 P=2¦assign B=2 = assign B=2¦\
        ZÜGE g1 = moves g1¦\
        Beitritt August Weiß = join August Weiß¦Beitritt Mai = join Mai¦Beitritt Ursula von der Heide = join Ursula von der Heide¦\
        Herausforderung Vierschach Weiß König Bauer = challenge vierschach Weiß König Bauer¦\
        Herausforderung Schach gegen August und Mai = challenge chess August Mai¦Herausforderung Ben zum Schach = challenge chess Ben¦\
        Herausforderung Schach Ben Züge e4 e5 2.Sf3 Sc6 Lb5 = challenge chess Ben moves e4 e5 2.Nf3 Nc6 Bb5¦\
        Suche Doppelschach Züge Db12 = seek double moves Qb12¦Suche Tess-Schach Züge Db22-Db23 = seek tess moves Db22-Db23¦\
        Wenn e5, dann Sf3, wenn Sc6 dann Lb5 = if e5 then Nf3, if Nc6 then Bb5¦if e5 then Sf3 = if e5 then Nf3¦\
        Probe e8=D a1T D@b7 SBb11-Bc13 = try e8=Q a1R Q@b7 NBb11-Bc13¦Rücknahme Dd1-h5 = undo Qd1-h5¦\
        Gutschrift Schwarz A zwei Tage = give black-a 2 days¦Mitteilung: Weiß ist am Zug, bitte = say Weiß ist am Zug, bitte¦\
        Vertraulich Spieler 3 Rot ist frech = tell p3 Rot ist frech¦Spielleitung: Der Brief fehlt = secretary: Der Brief fehlt¦\
        Anmeldung zum Pokal mit Ben = enter Pokal with Ben¦Abmeldung vom Pokal = withdraw Pokal";
    for (own, meant) in pairs.split('¦').map(|pair| pair.split_once(" = ").unwrap()) {
        assert_eq!(command_in(german(), own), Some(command(meant).expect(meant)), "{own}");
    }
    let read = mail(TURN, "Partie 12: Zeitzone Europe/Berlin, danke").understand(None).commands;
    assert_eq!(
        (read[0].game, &*read[0].line),
        (Some(GameId(12)), "Partie 12: Zeitzone Europe/Berlin, danke")
    );
    assert_eq!(command_in(english(), "Partien"), None);
}

#[test]
fn prose_that_starts_with_a_keyword_is_prose() {
    let prose = "Suche noch meinen Zug¦Beitritt ist mir zu teuer¦Beitritt zum Verein¦Spielleitung des SV Musterstadt¦Seite 2¦\
        Tisch 12 war spannend¦Wenn Sie mögen ...¦Stellung ist schwierig¦Protest ist zwecklos¦Einspruch, Euer Ehren¦\
        Herausforderung angenommen¦Regeln sind Regeln¦Anmeldung ist raus¦Format ist egal¦Passt¦Stimmt¦Hilfe naht bald";
    for line in prose.split('¦') {
        let reading = mail(TURN, line).understand(None);
        assert_eq!((&reading.warnings[..], command_in(german(), line)), (&[][..], None), "{line}");
    }
    let signed =
        "Sf3\n\nViele Grüße\nAnna Schmidt\nSV Musterstadt\nUrlaub: 3.8. - 17.8.\nZeitzone: MEZ";
    assert_eq!(super::found(&mail(TURN, signed), None), [super::played("Nf3")]);
}

#[test]
fn a_slip_in_a_keyword_gets_a_suggestion() {
    for (line, meant) in [("Aufgebn", "Aufgeben"), ("urlab 3 Tage", "Urlaub 3 Tage")] {
        let suggestion = ParseWarning::Misspelt { line: line.into(), suggestion: meant.into() };
        assert_eq!(mail(TURN, line).understand(None).warnings, [suggestion]);
    }
}

#[test]
fn a_command_may_be_in_the_subject_or_beside_our_draft() {
    for (subject, body, meant) in [
        ("Hilfe", "", "help"),
        ("Remis: AW: Sie sind am Zug: Vierschach, 3. Zug [#1]", "", "draw"),
        ("AW: Sf3 Sie sind am Zug: Vierschach, 3. Zug [#1]", "", "Nf3"),
        ("AW: Sie sind am Zug: Vierschach, 3. Zug [#1] Lc4", "", "Bc4"),
        (TURN, "Mein Zug: Sf3", "Nf3"),
        (TURN, "Sf3Mein Zug:", "Nf3"),
    ] {
        let mail = mail(subject, body);
        assert_eq!(mail.kind, MailKind::Personal, "{subject}");
        assert_eq!(commands(mail.understand(None)), [command(meant).unwrap()], "{subject} {body}");
    }
}

#[test]
fn his_letters_are_read_on_each_board() {
    let promoting = "a2-a4 b7-b5 a4xb5 a7-a6 b5xa6 c8-b7 a6xb7 b8-c6";
    for (name, moves, text, meant) in [
        ("chess", promoting, "b8=D", "b8=Q"),
        ("chess", promoting, "bxa8S", "bxa8N"),
        ("chess", "", "Sf5", "Nf5"),
        ("chess", "", "D4", "D4"),
        ("chess", "", "Be4", "Pe4"),
        ("tess", "", "Db22-Db23", "Db22-Db23"),
        ("double", "", "Wenn e5 dann Db12", "if e5 then Qb12"),
        ("tess", "", "Wenn * dann Db23", "if * then Db23"),
    ] {
        assert_eq!(commands(on_board(name, moves, text)), [command(meant).unwrap()], "{text}");
    }
}

#[test]
fn where_his_letter_and_the_english_disagree_he_is_asked() {
    let either = on_board("chess", "e4 e5", "Bc4");
    assert_eq!(either.warnings, [ParseWarning::WhichMove(vec!["c2-c4".into(), "Bf1-c4".into()])]);
    assert_eq!(outcome(german(), &game_after("chess", "e4 e5"), "Bb5"), [("f1-b5".into(), true)]);
    let later = on_board("chess", "", "e4\nWenn e5 dann Bc4");
    assert_eq!((later.commands.len(), commands(later)), (2, vec![]));
}

#[test]
fn a_retraction_before_or_after_a_move_stops_it() {
    let retractions = "doch nicht|Vergiss das|nein, warte|Ich überlege noch|bitte nicht ausführen|war nur Spaß|lieber nicht|\
        Kommando zurück|falsche Partie|noch nicht|vielleicht|nein|Das nehme ich zurück|Moment mal|aus Versehen|gilt nicht";
    let (mut rng, game) = (Rng::with_seed(16), game_after("chess", "e4 e5"));
    for retraction in retractions.split('|') {
        for joint in [" ", ", ", ". ", " - ", "... ", "\n", "\n\n", "\nViel Glück!\n"] {
            let played = rng.choice(["Sf3", "Ich spiele Lc4", "Mein Zug: Dd1-h5"]).unwrap();
            for text in [[played, retraction], [retraction, played]].map(|it| it.join(joint)) {
                assert!(outcome(german(), &game, &text).iter().all(|(_, now)| !now), "{text}");
            }
        }
    }
}

#[test]
fn leave_is_read_with_german_dates() {
    let today = NaiveDate::from_ymd_opt(2027, 3, 1).unwrap();
    let cases = "Urlaub 3. August bis 17. August = 03.08. 17.08.¦Urlaub vom 3. bis 17.8. = 03.08. 17.08.¦\
        Urlaub 3.8.2027 - 17.8.2027 = 03.08. 17.08.¦Urlaub: 3.-17.08. = 03.08. 17.08.¦Urlaub bis Freitag = 01.03. 05.03.¦\
        Urlaub zwei Wochen = 01.03. 14.03.¦Urlaub für eine Woche = 01.03. 07.03.¦Urlaub 14 Tage = 01.03. 14.03.¦\
        Urlaub 30. Okt. bis 2. Dez. = 30.10. 02.12.¦Urlaub Mi. bis So. = 03.03. 07.03.¦Urlaub ab morgen 3 Tage = 02.03. 04.03.¦\
        Urlaub von Mi., 10. März bis einschließlich Fr., 12. März = 10.03. 12.03.¦leave 3. Mai bis 5. Mai = 03.05. 05.05.¦\
        Ich bin vom 3. bis 17.8. im Urlaub. = 03.08. 17.08.¦Hallo! Wir sind vom 28. Okt. bis zum 3. Nov. verreist. Gruß = 28.10. 03.11.¦\
        Ich bin zwischen dem 3. und 9. Mai nicht da = 03.05. 09.05.¦Ich bin bis nächsten Montag im Urlaub = 01.03. 08.03.";
    for (text, days) in cases.split('¦').map(|case| case.split_once(" = ").unwrap()) {
        let read = understand_text(text, german(), &Knowledge { today, ..Knowledge::default() });
        let Some(Command::Account(AccountAction::Leave(period))) =
            read.commands.first().map(|it| &it.command)
        else {
            panic!("{text}: {read:?}")
        };
        let (first, last) = dates::period(period, today).expect(text);
        assert_eq!(format!("{} {}", first.format("%d.%m."), last.format("%d.%m.")), days, "{text}");
    }
}

#[test]
fn a_member_who_will_be_away_is_told_from_his_absence_notice() {
    let notice = "Ich bin nicht im Büro. In dringenden Fällen wenden Sie sich an Herrn Roth.";
    for (subject, body, is_his) in [
        (TURN, "Urlaub 3. August bis 17. August", true),
        (TURN, "Ich bin vom 3. bis 17.8. im Urlaub und nicht im Büro.", true),
        ("Urlaub", "Urlaub 10 Tage", true),
        ("Urlaub 10 Tage", "", true),
        ("Urlaub 10 Tage: AW: Unterbrochen: Schach [#1]", "", true),
        ("AW: Abgesagt: Vierschach [#1]", "Schade.", true),
        ("Urlaub", "Ich bin ab dem 17.8. wieder für Sie da.", false),
        ("Urlaub vom 3.8. bis 17.8.", notice, false),
        (TURN, notice, false),
        ("Automatische Antwort: Sie sind am Zug: Schach [#1]", "Urlaub bis Freitag", false),
    ] {
        assert_eq!(mail(subject, body).kind == MailKind::Personal, is_his, "{subject}: {body}");
    }
}

#[test]
fn the_sample_mails_are_of_the_same_kind_for_him() {
    for (name, _) in super::samples::cases() {
        let raw = super::samples::raw_sample(name);
        let [own, usual] = [german(), english()].map(|lang| read_in(lang, &raw).unwrap());
        assert_eq!(own.kind, usual.kind, "{name}");
    }
}
