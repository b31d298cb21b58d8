//! `fourpost demo`: a real club in a temporary folder, run by the daemon's own code.

use std::io::{BufRead, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use clap::Args;

use super::context::host;
use super::files::write_file;
use super::post_office::{DemoLetter, PostOffice, address_of};
use super::terminal::print;
use super::variant;
use crate::chess::engine::{Engine, Level};
use crate::chess::notation;
use crate::chess::rules::Seat;
use crate::club::arbiters::rulings;
use crate::club::games::Terms;
use crate::club::{CaseChoice, GameView, LoadedGame, RulingRequest, secretary};
use crate::diagram::page;
use crate::game::{Holder, Ruling};
use crate::ids::GameId;
use crate::server::Mailroom;
use crate::wording::Narrator;

/// Cambridge (Blythe, Gunston) against London (Verney, Hughes), 18 March 1892, as the Insurance Chess Club prints it.
const OPENING_OF_1892: &str = "P-K3 P-K3 P-K3 P-K3 Q-N4 Q-N4 Q-N4 Q-K2 N-QB3 N-KB3 N-QB3 N-KB3 \
                               N-B3 N-B3 N-B3 N-B3 P-QN4 Q-Q7 B-Q3 Q-Q3 Q-K4 P-QN4 Q-K4 Q-K4";
/// Partners sit opposite. The score does not say which of a pair had which army.
const PLAYERS_OF_1892: [&str; 4] = ["Blythe", "Verney", "Gunston", "Hughes"];
const GUEST: &str = "Guest";
const SETTINGS: &str = "name = \"The Fourpost Demo Club\"";

#[derive(Args)]
pub struct Arguments {
    /// Skip the 1892 opening, and play this game, or the game in this file, against the computer from its start
    game: Option<String>,
    /// An option of that game
    #[arg(long = "option", value_name = "OPT", requires = "game")]
    options: Vec<String>,
    /// Print every letter in full
    #[arg(long)]
    all: bool,
    /// Read your replies from standard input even if it is not a terminal
    #[arg(long)]
    play: bool,
    /// Make the club in this new folder, and keep it
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
}

struct Demo {
    office: PostOffice,
    shows_all: bool,
    /// Where the board page is written. It outlasts the demo.
    page: PathBuf,
}

fn narrate(text: &str) -> Result<()> {
    let lines = textwrap::Options::new(78).initial_indent("* ").subsequent_indent("* ");
    print(&format!("\n{}\n ", textwrap::fill(text, lines)))
}

impl Demo {
    /// Prints the letters to `reader` in full, and a line for each of the others.
    fn show(&self, letters: &[DemoLetter], reader: Option<&str>) -> Result<()> {
        for letter in letters {
            print(&match self.shows_all || reader == Some(&letter.to) {
                true => letter.in_full(),
                false => format!("    to {:<8} {}", letter.to, letter.subject),
            })?;
        }
        Ok(())
    }

    fn reply(&mut self, name: &str, words: &str, reader: Option<&str>) -> Result<()> {
        print(&format!("{name} replies: {words}"))?;
        let letters = self.office.reply(name, words)?;
        self.show(&letters, reader)
    }

    fn start(&mut self, variant: &str, options: &[String], names: &[&str]) -> Result<GameId> {
        let mailroom = &self.office.mailroom;
        let name = match variant::as_file(variant) {
            Some(file) => variant::add(&mailroom.club, &file)?.0.name.clone(),
            None => variant.into(),
        };
        let rules = mailroom.club.tx().rules(&name, options)?;
        let mut seated = vec!["computer".to_owned(); rules.seat_count()];
        for (seat, &name) in seated.iter_mut().zip(names) {
            mailroom.decide(|tx| secretary::add_player(tx, name, &address_of(name)))?;
            *seat = name.into();
        }
        let id =
            mailroom.decide(|tx| secretary::start_game(tx, rules, Terms::default(), &seated))?;
        let letters = self.office.serve()?;
        self.show(&letters, names.first().copied()).map(|()| id)
    }

    fn play_1892(&mut self) -> Result<GameId> {
        narrate(
            "This is a real club, with its mail in a folder. Four players will mail in the \
             opening of Cambridge v London, 18 March 1892, in the notation of the day. The \
             secretary starts the game, and each is sent the board.",
        )?;
        let (game, white) = (self.start("four-handed", &[], &PLAYERS_OF_1892)?, PLAYERS_OF_1892[0]);
        narrate(
            "First a slip that is not in the score. It costs nothing, and only its sender hears \
             of it.",
        )?;
        self.reply(white, "h2-h5", Some(white))?;
        narrate(
            "Now the game. After each move all four are written to, in turn order. `demo --all` \
             prints every letter.",
        )?;
        let moves: Vec<&str> = OPENING_OF_1892.split_whitespace().collect();
        for (ply, (text, name)) in moves.iter().zip(PLAYERS_OF_1892.iter().cycle()).enumerate() {
            let reader = if ply == 0 {
                Some(PLAYERS_OF_1892[1])
            } else {
                (ply + 1 == moves.len()).then_some(white)
            };
            self.reply(name, text, reader)?;
        }
        Ok(game)
    }

    /// Leaves the first seat to whoever is at the keyboard.
    fn seat_the_computer(&mut self, game: GameId) -> Result<()> {
        let mailroom = &self.office.mailroom;
        for seat in mailroom.club.store.game(game)?.state.seats().skip(1) {
            let ruling = Ruling::Substitute(seat, Holder::Computer(Level::Normal));
            let request = RulingRequest {
                game,
                ruling,
                reason: "The demo goes on.".into(),
                expect_ply: None,
                cases: CaseChoice::Unsaid,
            };
            mailroom.decide(|tx| rulings::rule(tx, None, false, &request))?;
        }
        self.office.serve().map(drop)
    }

    /// With nobody at the keyboard, the guest's first reply is made for him.
    fn play_for_guest(&mut self, game: GameId) -> Result<()> {
        let update = LoadedGame::load(&self.office.mailroom.club.tx(), game)?.update;
        let (rules, state) = (&update.rules, &update.state.board);
        let best =
            update.state.to_move().and_then(|_| Engine::new(rules).choose(state, Level::Normal, 0));
        let words = best.map_or("pass".into(), |best| notation::long(rules, state, best));
        self.reply(GUEST, &words, Some(GUEST))
    }

    /// The board as the first seat sees it. It has no ticket, since no mail program can reach this club.
    fn write_page(&self, game: GameId) -> Result<()> {
        let tx = self.office.mailroom.club.tx();
        let view = GameView::load(&tx, game)?;
        let (seat, narrator) = (Seat::new(0), Narrator::new(&view, tx.zone));
        let link = Narrator { reader: view.state.player(seat), ..narrator }.link(Some(seat), game);
        let page = page::with_board(&view.rules, &link.fragment(None), narrator.lang);
        write_file(&self.page, page.as_bytes())
    }

    fn show_page(&self, game: GameId, advice: &str) -> Result<()> {
        self.write_page(game)?;
        narrate(advice)?;
        print(&format!("    {}", self.page.display()))
    }

    fn converse(&mut self, name: &str, game: GameId) -> Result<()> {
        narrate(&format!(
            "You are {name}, and the computer has the other seats. What you type is mailed as \
             your reply to the last letter: a move, or \"moves\", or \"help\". An empty line ends \
             the demo."
        ))?;
        self.show_page(
            game,
            "Or open this page in a browser, tap a move, press Copy and paste it here. Reload the \
             page after each reply.",
        )?;
        let mut lines = std::io::stdin().lock().lines();
        loop {
            write!(std::io::stdout(), "Your reply> ")?;
            std::io::stdout().flush()?;
            let words = lines.next().transpose()?.unwrap_or_default();
            if ["", "quit", "exit"].contains(&words.trim()) {
                return Ok(());
            }
            match self.office.reply(name, &words)?.as_slice() {
                [] => narrate(
                    "No letter came: the server gives only so many answers an hour to mail that \
                     changes nothing.",
                )?,
                letters => self.show(letters, Some(name))?,
            }
            self.write_page(game)?;
        }
    }
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let temporary = tempfile::Builder::new()
            .prefix("fourpost-demo-")
            .tempdir()
            .context("cannot make a temporary folder")?;
        let folder = self.keep.as_deref().unwrap_or(temporary.path());
        ensure!(
            std::fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_none()),
            "{} is not empty; name a new folder",
            folder.display()
        );
        let office =
            PostOffice::new(Mailroom::open(PostOffice::config(folder, SETTINGS)?, host())?, folder);
        let page = match &self.keep {
            Some(folder) => std::path::absolute(folder.join(page::FILE))?,
            None => {
                let file = tempfile::Builder::new().prefix("fourpost-").suffix(".html").tempfile();
                file.context("cannot make a temporary file")?.keep()?.1
            }
        };
        let mut demo = Demo { office, shows_all: self.all, page };
        let is_attended = self.play || std::io::stdin().is_terminal();
        let game = match &self.game {
            Some(variant) => demo.start(variant, &self.options, &[GUEST])?,
            None => demo.play_1892()?,
        };
        match (&self.game, is_attended) {
            (Some(_), true) => demo.converse(GUEST, game)?,
            (Some(_), false) => demo.play_for_guest(game)?,
            (None, true) => {
                demo.seat_the_computer(game)?;
                demo.converse(PLAYERS_OF_1892[0], game)?;
            }
            (None, false) => {}
        }
        demo.show_page(game, "Open this page in a browser to tap moves on the last board:")?;
        narrate(
            "That is the demo. At a terminal, `fourpost demo GAME` plays any game, or a game's file, \
             and `fourpost init` starts a club of your own.",
        )
    }
}
