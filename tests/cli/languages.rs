//! A translator adds a language, checks it and proof-reads it.

use crate::club::Club;

fn club_with(settings: &str, files: &[(&str, &[u8])]) -> Club {
    let club = Club::of(&[]);
    club.write("fourpost.toml", [settings.as_bytes(), &club.read("fourpost.toml")].concat());
    for (path, text) in files {
        std::fs::create_dir_all(club.0.path().join(path).parent().unwrap()).unwrap();
        club.write(path, text);
    }
    club
}

#[test]
fn doctor_lists_what_a_language_lacks_and_its_faults_and_the_samples_show_the_rest() {
    // As Notepad saves it.
    let messages = b"subject-welcome = Bienvenue \xe0 vous\r\nseat-lost = Perdu, { $nom }\r\n";
    let files = [
        ("ours/fr/all.ftl", &messages[..]),
        ("ours/fr/help/meta.hbs", b"{{#if"),
        ("ours/fr/commands.toml", b"[commands]\nyes = 'oui'"),
    ];
    let club = club_with("templates = 'ours'\n", &files);
    let report = String::from_utf8(club.attempt("doctor", &[]).stdout).unwrap();
    assert!(report.lines().all(|line| line.len() < 200));
    let report = report.split_whitespace().collect::<Vec<_>>().join(" ");
    for found in [
        "fr/all.ftl: seat-lost uses $nom",
        "fr/help/meta.hbs, line 1",
        "fr lacks",
        "rules/tess.md",
        "subject-digest,",
        "commands.toml: ",
    ] {
        assert!(report.contains(found), "{found} is not in:\n{report}");
    }
    assert!(!report.contains("subject-welcome") && !report.contains("de lacks"));

    let samples = club.run("samples --language fr --save saved", &[]);
    assert!(samples.contains("Subject: Bienvenue \u{e0} vous [Fourpost]"));
    assert!(samples.contains("You no longer have a seat"));
    let saved = std::fs::read_dir(club.0.path().join("saved")).unwrap().count();
    assert!(saved > 100 && saved == samples.matches("\nSubject: ").count());
    assert!(!club.0.path().join("out/new").read_dir().is_ok_and(|mut sent| sent.next().is_some()));
}

#[test]
fn a_language_that_is_still_a_copy_of_others_gives_samples_of_its_own() {
    let commands = std::fs::read("templates/de/commands.toml").unwrap();
    let files = [
        ("ours/fr/all.ftl", &b"subject-welcome = Bienvenue"[..]),
        ("ours/fr/commands.toml", &commands),
        ("ours/footer.hbs", b"{{nonesuch}}"),
    ];
    let club = club_with("templates = 'ours'\n", &files);
    let output = club.attempt("samples --language fr", &[]);
    let [samples, log] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(samples.contains("Subject: Bienvenue") && !samples.contains("Ihre"));
    assert_eq!(log.matches("footer.hbs failed").count(), 1, "{log}");
    assert!(log.contains("it uses nonesuch"));
}

#[test]
fn a_language_that_the_club_lacks_is_refused_with_those_that_it_has() {
    let club = club_with("", &[]);
    assert!(club.refusal("samples --language fr").contains("choose de or en"));
    let club = club_with("language = 'fr'\n", &[]);
    assert!(club.refusal("player list").contains("language in the config"));
}

#[test]
fn a_player_is_added_or_invited_in_a_language_that_the_club_has() {
    let club = club_with("", &[]);
    assert!(club.refusal("player add Uwe uwe@club.test --language fr").contains("language"));
    club.run("player add Uwe uwe@club.test --language Deutsch", &[]);
    assert!(club.run("player list --json", &[]).replace(' ', "").contains("\"language\":\"de\""));
    club.run("player invite Ute ute@club.test --language de", &[]);
    assert!(club.refusal("player invite Udo udo@club.test --language fr").contains("language"));
}
