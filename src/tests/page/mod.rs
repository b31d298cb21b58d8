//! The board page: its links, and in Chromium the page itself.

mod languages;
mod links;
mod own_game;
mod question;
mod rules;
mod safety;
mod screens;
mod tapping;

use mail_builder::MessageBuilder;
use percent_encoding::percent_decode_str;
use rig::Browser;

use super::*;
use crate::chess::variants::Library;
use crate::chess::variants::testing::{TestGame, vectors};
use crate::diagram::Scene;
use crate::diagram::page::{self, BoardLink, LinkFacts};
use crate::language::{Language, shipped};

const SITE: &str = "https://club.test/games";

fn club_with_a_site() -> TestClub {
    TestClub::with(&format!("site_url = {SITE:?}"))
}

/// What follows the `#` in the letter's link to the page.
fn fragment_in(letter: &Letter) -> Option<String> {
    let link = letter.html.as_ref()?.split_once(&format!("href=\"{SITE}/board.html#"))?.1;
    let (fragment, rest) = link.split_once('"')?;
    assert!(rest.split_once('>')?.1.starts_with("Open the board<"));
    Some(fragment.into())
}

/// The letter's link, from the page's name on.
fn link_in(letter: &Letter) -> String {
    let link = letter.html.as_ref().unwrap().split_once(&format!("href=\"{SITE}/")).unwrap().1;
    link.split_once('"').unwrap().0.into()
}

fn attachment_of(letter: &Letter) -> Vec<u8> {
    let message = mail_parser::MessageParser::default().parse(&letter.raw).unwrap();
    let is_page = |part: &&mail_parser::MessagePart| {
        mail_parser::MimeHeaders::attachment_name(*part).is_some_and(|name| name.ends_with(".html"))
    };
    message.attachments().find(is_page).unwrap().contents().to_vec()
}

/// Calls `visit` at every position of a game's vectors.
fn each_position(name: &str, mut visit: impl FnMut(&TestGame)) {
    for vector in vectors(name) {
        let mut table = TestGame::start(&format!("{name} {}", vector.options.join(" ")));
        for text in &vector.moves {
            visit(&table);
            table.play(text);
        }
        visit(&table);
    }
}

fn link_to(table: &TestGame, names: &[String]) -> BoardLink {
    let scene = Scene { names: names.to_vec(), ..Scene::new(&table.game, table.state.position()) };
    BoardLink::new(&scene, &LinkFacts::bare(&table.state))
}

/// A phone, and the page as `publish` writes it.
struct Phone {
    browser: Browser,
    site: tempfile::TempDir,
}

impl Phone {
    fn new() -> Self {
        Self::for_games(&Library::default())
    }

    fn for_games(library: &Library) -> Self {
        let site = tempfile::tempdir().unwrap();
        let text = page::for_links(library, shipped());
        std::fs::write(site.path().join(page::FILE), text).unwrap();
        Self { browser: Browser::phone(), site }
    }

    fn load(&self, file: &str) {
        self.open("about:blank");
        self.open(&format!("file://{}/{file}", self.site.path().display()));
    }

    fn follow(&self, fragment: &str) {
        self.load(&format!("{}#{fragment}", page::FILE));
    }

    fn read(&self, letter: &Letter) {
        self.follow(&fragment_in(letter).unwrap());
    }

    fn tap(&self, squares: &str) {
        squares.split(' ').for_each(|square| self.click(&format!("[data-square='{square}']")));
    }

    fn text(&self, selector: &str) -> String {
        self.texts(selector).join(" ")
    }

    fn label(&self, square: &str) -> String {
        self.attributes(&format!("[data-square='{square}']"), "aria-label").concat()
    }

    /// The mail that a mail program would make of a `mailto:` link.
    fn mail(&self, link: &str, from: &str) -> Vec<u8> {
        let href = self.attributes(link, "href").concat();
        let (address, query) = href.strip_prefix("mailto:").unwrap().split_once('?').unwrap();
        let (subject, body) = query.strip_prefix("subject=").unwrap().split_once("&body=").unwrap();
        let [address, subject, body] =
            [address, subject, body].map(|it| percent_decode_str(it).decode_utf8().unwrap());
        let mail = MessageBuilder::new().from(TestClub::address(from)).to(address.as_ref());
        mail.subject(subject).text_body(body).write_to_vec().unwrap()
    }
}

impl std::ops::Deref for Phone {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.browser
    }
}
