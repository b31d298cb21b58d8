//! The commands of the README and of "Your first month", typed on a new machine.

use super::host::MailHost;
use super::{blocks, club, recipe};

const README: &str = include_str!("../../../README.md");
const FIRST_MONTH: &str = include_str!("../../../docs/secretary/first-month.md");
const TROUBLE: &str = include_str!("../../../docs/secretary/trouble.md");
const ANSWERS: &str =
    "games\ngames@yourclub.example\n\nRiverside\nsam@club.test\nMars\nlondon\n\nsecret\n";

/// This host has no IMAP server, so the servers that `init` guessed give way to its Postfix.
const USE_POSTFIX: &str = r#"
echo 'games: fourpost' >> /etc/aliases; newaliases; postconf recipient_delimiter=+; postfix reload
cd /var/lib/fourpost
echo "$PWD/Maildir/" | sudo -u fourpost tee .forward
sed -i '/^\[imap\]/,$d' fourpost.toml
printf '[maildir]\ninbox = "Maildir"\n[smtp]\nhost = "127.0.0.1"\nport = 25\nsecurity = "none"\n' >> fourpost.toml
"#;

fn follow(page: &str) -> MailHost {
    let host = MailHost::start();
    for line in blocks(page).flat_map(str::lines) {
        let line = line.replace("@example.net", "@club.test");
        if line.starts_with("sudo fourpost init") {
            let said = host.run_at_terminal(&line, ANSWERS);
            assert_eq!(said.matches("Sorry").count(), 2, "{said}");
            assert!(said.contains("sudo systemctl enable --now fourpost"), "{said}");
            host.run(USE_POSTFIX);
        } else if !line.starts_with("tests/run") {
            host.run(&line);
        }
    }
    let call = host.await_letter("anna", "It is your move, Anna, as White");
    assert!(call.says("Riverside") && (call.says("GMT") || call.says("BST")), "{call:?}");
    assert_eq!(host.run("cat /var/lib/fourpost/password"), "secret\n");
    assert_eq!(host.run("find /var/lib/fourpost ! -user fourpost"), "");
    host
}

#[test]
#[ignore = "needs Postfix and root: run tests/run"]
fn the_readme_leads_to_a_first_move() {
    let host = follow(README);
    host.reply(&host.await_letter("anna", "It is your move"), "h2-h3");
    host.await_letter("anna", "Red (the computer) played");

    // A member cannot reach the club, and is not led to start another.
    let refusal = host.run("cd /var/lib/ben; ! sudo -u ben fourpost init 2>&1");
    assert!(refusal.contains("put `sudo` before the command"), "{refusal}");
    host.run("cd /var/lib/ben; sudo -u ben fourpost rules tess");
    // The secretary's own files are read, though the club's user could not open them.
    host.run(
        "umask 077; echo 'Zoe,zoe@club.test' > list.csv; sudo fourpost player import list.csv",
    );
    let refusal = host.run("! sudo fourpost backup /run/source/club.db 2>&1");
    assert!(refusal.contains("act as the user fourpost"), "{refusal}");
    host.run("apt-get purge --yes fourpost; test -s /var/lib/fourpost/fourpost.db");
}

#[test]
#[ignore = "needs Postfix and root: run tests/run"]
fn the_first_month_leads_to_a_league_and_its_saved_files_bring_the_club_back() {
    let host = follow(FIRST_MONTH);
    host.await_letter("dev", "Welcome! Reply help");
    host.await_letter("dev", "Entries close on 1 March");
    host.await_letter("dev", "The month in the club");
    let games = club(&host, "game list");
    assert_eq!(games.lines().count(), 1 + 2 + 3, "{games}");

    assert_eq!(host.run("stat -c %a club-keys.tar"), "600\n");

    // Only the mailbox is left.
    host.run(
        "systemctl stop fourpost; cd /var/lib/fourpost; rm -f fourpost.* password recovery.key",
    );
    host.run(&recipe(TROUBLE, "The machine is lost"));
    assert!(club(&host, "season show 'Spring League'").contains("Cleo"));
    assert_eq!(club(&host, "game list").lines().count(), games.lines().count());
}
