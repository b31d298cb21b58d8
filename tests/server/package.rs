//! The Debian package, unpacked. The tests in `postfix` install it.

use assert_cmd::Command;
use serde_json::json;

use crate::club::Club;

#[test]
#[ignore = "needs dpkg-dev: run tests/run"]
fn the_package_has_its_service_and_manuals_and_plays_a_game() {
    let mut club = Club::new();
    let mut build = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/config/debian/build"));
    build.arg(&club.program).arg(club.path("")).assert().success();
    let mut unpack = Command::new("dpkg-deb");
    unpack.arg("-R").args(["fourpost.deb", "root"].map(|it| club.path(it))).assert().success();
    for file in [
        "DEBIAN/postinst",
        "lib/systemd/system/fourpost.service",
        "usr/share/man/man1/fourpost.1.gz",
        "usr/share/man/man1/fourpost-player-add.1.gz",
        "usr/share/bash-completion/completions/fourpost",
        "usr/share/zsh/vendor-completions/_fourpost",
        "usr/share/fish/vendor_completions.d/fourpost.fish",
        "usr/share/doc/fourpost/docs/secretary/first-month.md",
    ] {
        assert!(club.path("root").join(file).metadata().unwrap().len() > 100, "{file}");
    }

    club.program = club.path("root/usr/bin/fourpost");
    let game = club.chess();
    for (mover, text) in ["anna", "ben"].iter().cycle().zip(["f3", "e5", "g4", "Qh4"]) {
        club.say_and_serve(mover, game, text);
    }
    assert_eq!(club.game(game)["winners"], json!(["black"]));
}
