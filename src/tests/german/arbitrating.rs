use super::*;

/// Anna and Ben have played 1. e4 e5 2. Nf3, and Ben disputes it. Eve, who reads German, is the arbiter.
fn disputed() -> (TestClub, GameId) {
    let mut club = TestClub::with("arbiters = [\"Eve <eve@club.test>\"]");
    club.choose_german("Eve");
    let game = club.start("chess", &TWO);
    club.play(game, "e4 e5 Nf3");
    club.say("Ben", game, "dispute The knight was sent twice");
    (club, game)
}

#[test]
fn a_ruling_needs_a_plain_yes_and_keeps_its_reason() {
    let (mut club, game) = disputed();
    let reason = "Weiß zog am 3. März falsch, weil die Zeit knapp war, danke";
    for hedged in [
        "Ja, aber erst morgen",
        "Ja?",
        "Ja\nWarten Sie noch damit",
        "Ja\nVielleicht doch zwei Halbzüge",
    ] {
        club.answer("Eve", &format!("Rücknahme 1 --Fall 1 --trotzdem Begründung: {reason}"));
        club.answer("Eve", hedged);
        assert_eq!(club.moves(game).len(), 3, "{hedged}");
    }
    to(&club.answer("Eve", "Rücknahme 1"), "Eve").must_say("„Rücknahme 1“");
    club.answer("Eve", &format!("Guten Tag,\nbitte Rücknahme 1 Halbzug\nBegründung: {reason}"));
    to(&club.answer("Eve", "Ja, bitte ausführen. Danke\n\nViele Grüße\nEve"), "Anna")
        .must_say(&format!("| {reason}"));
    assert_eq!(club.moves(game).len(), 2);
}

#[test]
fn a_reason_keeps_the_weil_that_it_needs() {
    let (mut club, _) = disputed();
    club.answer("Eve", "Der Protest wird abgewiesen, weil der Zug gültig war");
    to(&club.answer("Eve", "Ja"), "Anna").must_say("| weil der Zug gültig war");
}

#[test]
fn every_line_of_the_arbiters_help_works() {
    let (mut club, game) = disputed();
    for (words, told) in [
        ("Verlauf", "Ben"),
        ("Mail 1 vertraulich", "Subject:"),
        ("Analyse leicht", "Computer"),
        ("Hilfe", "Wiederaufnehmen"),
        ("Notiz Weiß und Schwarz kennen sich", "Notiz"),
    ] {
        to(&club.answer("Eve", words), "Eve").must_say(told);
    }
    for (words, told) in [
        ("Frage Weiß War der Zug für Schwarz gedacht?", "| War der Zug für Schwarz gedacht?"),
        ("Verwarnung Weiß Begründung: Zeit geschunden", "| Zeit geschunden"),
    ] {
        club.answer("Eve", words);
        to(&club.answer("Eve", "Ja"), "Anna").must_say(told);
    }
    let rulings = "Abweisen|Zug Sc6|Rücknahme 1|Aufheben 3|Zeit Weiß 3d|Zeit Weiß -2 Tage|Urlaub Schwarz 3. August bis 17. August|\
        Unterbrechen|Fortsetzen|Ersatz Schwarz Cleo|Ersatz Schwarz Computer|Ergebnis Weiß|Ergebnis Remis|\
        Ergebnis beide verlieren|Wiederaufnehmen|Annullieren";
    for ruling in rulings.split('|') {
        club.skip(crate::time::HOUR);
        let shown = club.answer("Eve", &format!("{ruling} Begründung: So ist es gerecht."));
        let told = club.answer("Eve", "Ja");
        assert!(
            told.iter().any(|it| it.to == "anna" && it.says("| So ist es gerecht.")),
            "{ruling}\n{}",
            shown[0].text
        );
    }
    assert_eq!(club.moves(game).len(), 4);
}
