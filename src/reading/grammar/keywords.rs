//! Every keyword, with the ways of typing its command and the page of help that explains it.

use std::sync::LazyLock;

use super::arguments::{self, FreeText, topic};
use super::{Found, MAX_COMMAND, meta, moves};
use crate::club::members::settings::SETTING_NAMES;
use crate::club::{AccountAction, Command, GameAction, Question};
use crate::language::Language;

#[derive(Default)]
pub struct Keyword {
    pub word: &'static str,
    help: Option<&'static str>,
    /// What the word asks for when it stands alone.
    alone: Option<Command>,
    /// Other whole lines, without "a" or "the", and what they ask for.
    phrases: Vec<(&'static str, Command)>,
    /// Reads the words that follow it.
    arguments: Option<fn(&[&str], &Language) -> Found>,
    /// Reads the free text that follows it.
    text: Option<fn(&FreeText) -> Found>,
}

pub static KEYWORDS: LazyLock<Vec<Keyword>> = LazyLock::new(|| {
    use AccountAction::*;
    use GameAction::*;
    use Question::*;
    let word = |word| Keyword { word, ..Keyword::default() };
    vec![
        word("help").alone(Help(None)).or("help me|commands", Help(None)).with(help),
        word("board").help("moves").alone(Board).or("show board", Board),
        word("moves")
            .help("moves")
            .alone(Moves(None))
            .or("legal moves", Moves(None))
            .with(|words, _| arguments::square(words)),
        word("try").help("moves").with(moves::preview),
        word("threats").help("moves").alone(Threats).or("show threats", Threats),
        word("page").help("moves").alone(Page).or("board page", Page),
        word("history").help("moves").alone(History),
        word("record").help("moves").alone(Record).or("pgn", Record),
        word("review").help("moves").alone(Review).or("review game|review please", Review),
        word("fen").help("moves").alone(Fen),
        word("rules")
            .help("moves")
            .alone(Rules(None))
            .with(|words, lang| topic(words, lang).map(|it| Rules(Some(it))).into()),
        word("games").help("moves").alone(Games).or("my games", Games),
        word("resign").help("offers").alone(Resign).or("i resign|resigns|resign game", Resign),
        word("draw").help("offers").alone(Draw).or("draw offer", Draw),
        word("offer").or("offer draw|i offer draw", Draw),
        word("claim").or("claim draw|i claim draw", ClaimDraw),
        word("accept").alone(Yes).or("i accept", Yes).or("accept draw|i accept draw", AcceptDraw),
        word("confirm")
            .help("settings")
            .alone(Yes)
            .or("i confirm", Yes)
            .with(|words, _| arguments::confirm_setting(words)),
        word("yes").alone(Yes).or(
            "play it and pass my words to table|yes please pass it on|\
             yes and pass it on|yes, and pass it on|yes, pass it on|yes pass it on|\
             yes and pass my words on|yes, and pass my words on|play it and pass my words on",
            YesAndPassOn,
        ),
        word("no").alone(No),
        word("decline")
            .help("offers")
            .alone(Decline)
            .or("i decline|decline offer", Decline)
            .or("decline draw|i decline draw", DeclineDraw)
            .or("decline undo|decline takeback|decline take-back", DeclineUndo),
        word("undo").help("offers").alone(Undo(None)).with(moves::taken_back),
        word("takeback").alone(Undo(None)).or("take back", Undo(None)).with(moves::taken_back),
        word("say").help("offers").text(arguments::say),
        word("tell").help("offers").text(arguments::tell),
        word("note").help("moves").text(arguments::note),
        word("if").help("conditions").with(moves::conditional),
        word("conditions").help("conditions").alone(Conditions),
        word("cancel")
            .help("conditions")
            .alone(Cancel)
            .or("cancel conditions|cancel my conditions|cancel my conditional moves", Cancel),
        word("join").help("start").with(|words, _| arguments::join(words)),
        word("challenge")
            .help("start")
            .with(|words, lang| arguments::table(words, Challenge, "challenge", lang)),
        word("seek").help("start").with(|words, lang| arguments::table(words, Seek, "seek", lang)),
        word("rematch").help("start").alone(Rematch).or("rematch please|rematch, please", Rematch),
        word("tables").help("start").alone(Tables),
        word("variants").help("start").alone(Variants),
        word("sit").help("start").with(|words, _| arguments::numbered(words, Sit, "sit")),
        word("members").help("start").alone(Members).or("list members", Members),
        word("watch").help("club").with(|words, _| arguments::numbered(words, Watch, "watch")),
        word("unwatch")
            .help("club")
            .with(|words, _| arguments::numbered(words, Unwatch, "unwatch")),
        word("leave").help("time").with(|words, _| arguments::leave(words)),
        word("back").help("time").alone(Back).or("i'm back|i am back", Back),
        word("give").help("time").with(arguments::gift),
        word("settings").help("settings").alone(Settings),
        word("set").help("settings").alone(Settings).with(|words, _| arguments::setting(words)),
        word("addresses").alone(Addresses),
        word("address").help("settings").with(|words, _| arguments::address_change(words)),
        word("stop").help("settings").alone(Stop),
        word("unsubscribe").alone(Stop).or("unsubscribe me", Stop),
        word("data")
            .help("settings")
            .or("my data|send my data|send me my data|export my data", MyData),
        word("forget").help("settings").or("forget me", ForgetMe),
        word("dispute").help("disputes").text(|text| text.for_arbiter(Dispute, "dispute")),
        word("appeal").help("disputes").text(|text| text.for_arbiter(Appeal, "appeal")),
        word("propose").help("meta").with(|words, _| meta::propose(&words.join(" "))),
        word("pass").help("meta").alone(Pass).or("i pass", Pass),
        word("vote").help("meta").with(|words, _| meta::vote(&words.join(" "))),
        word("assign").help("meta").with(|words, _| meta::assign(&words.join(" "))),
        word("usual").help("meta").alone(Usual),
        word("ratings")
            .help("club")
            .alone(Ratings(None))
            .or("rating", Ratings(None))
            .with(|words, lang| topic(words, lang).map(|it| Ratings(Some(it))).into()),
        word("standings")
            .help("club")
            .alone(Standings(None))
            .with(|words, lang| topic(words, lang).map(|it| Standings(Some(it))).into()),
        // `reading::entering` reads these two.
        word("enter").help("club"),
        word("withdraw").help("club"),
        word("secretary").help("club").text(arguments::secretary),
    ]
});

impl Keyword {
    fn help(self, page: &'static str) -> Self {
        Self { help: Some(page), ..self }
    }

    fn alone(self, command: impl Into<Command>) -> Self {
        Self { alone: Some(command.into()), ..self }
    }

    fn or(mut self, phrases: &'static str, command: impl Into<Command>) -> Self {
        let command = command.into();
        self.phrases.extend(phrases.split('|').map(|phrase| (phrase, command.clone())));
        self
    }

    fn with(self, read: fn(&[&str], &Language) -> Found) -> Self {
        Self { arguments: Some(read), ..self }
    }

    fn text(self, read: fn(&FreeText) -> Found) -> Self {
        Self { text: Some(read), ..self }
    }
}

pub fn find(word: &str) -> Option<&'static Keyword> {
    KEYWORDS.iter().find(|keyword| keyword.word.eq_ignore_ascii_case(word))
}

/// Help on a keyword is the page that explains it.
fn help(words: &[&str], lang: &Language) -> Found {
    let page =
        |topic: String| find(&topic).and_then(|keyword| keyword.help).map_or(topic, Into::into);
    topic(words, lang).map(|topic| Question::Help(Some(page(topic)))).into()
}

pub fn reader_of_text(word: &str) -> Option<fn(&FreeText) -> Found> {
    find(word)?.text
}

/// Whether a command may start with these words.
pub fn is_opening(words: &str) -> bool {
    match words.split_once(' ') {
        _ if whole_line(words).is_some() => true,
        Some(("set", name)) => SETTING_NAMES.contains(&name),
        Some(("address", verb)) => ["add", "remove", "use"].contains(&verb),
        Some(_) => false,
        None => find(words).is_some(),
    }
}

/// The words that a language needs to have its own for: of each command, and of each that has a second word.
pub fn openings() -> Vec<String> {
    let explained = KEYWORDS.iter().filter(|it| it.help.is_some()).map(|it| it.word);
    let alone = explained
        .filter(|word| !["confirm", "set", "address", "data", "forget"].contains(&&word[..]));
    let others = "help|yes|yes and pass it on|no|addresses|my data|forget me|address add|address use|address remove|\
                  claim draw|accept draw|decline draw|decline undo";
    let settings = SETTING_NAMES.map(|name| format!("set {name}"));
    alone.chain(others.split('|')).map(Into::into).chain(settings).collect()
}

/// A command that ends in the sender's own words. `as_typed` gives back his characters for an ending of the line.
pub fn read_free_text(line: &str, lang: &Language, as_typed: &dyn Fn(&str) -> String) -> Found {
    let (word, rest) = line.split_at(line.find([' ', ':']).unwrap_or(line.len()));
    let Some(read) = reader_of_text(word) else { return Found::Prose };
    let is_deliberate = rest.starts_with(':') || word.starts_with(char::is_lowercase);
    read(&FreeText { rest: rest.trim_start_matches([' ', ':']), is_deliberate, lang, as_typed })
}

/// A command of fixed form.
pub fn read(line: &str, lang: &Language) -> Found {
    if line.len() > MAX_COMMAND {
        return Found::Prose;
    }
    if let Some(command) = whole_line(&line.to_lowercase()) {
        return Found::Command(command);
    }
    let mut words: Vec<&str> = line.split(' ').collect();
    // "add address" is read as "address add".
    if let [verb, noun, ..] = words.as_mut_slice()
        && noun.eq_ignore_ascii_case("address")
        && ["add", "remove", "use"].contains(&verb.to_lowercase().as_str())
    {
        std::mem::swap(verb, noun);
    }
    let Some((word, rest)) = words.split_first() else { return Found::Prose };
    // Only a preview is still a command when it is put as a question.
    let keyword = find(word.trim_end_matches(':'))
        .filter(|keyword| keyword.word == "try" || !line.ends_with('?'));
    keyword.and_then(|keyword| keyword.arguments).map_or(Found::Prose, |read| read(rest, lang))
}

fn whole_line(line: &str) -> Option<Command> {
    let meaning = |line: &str| {
        let mut phrases = KEYWORDS.iter().flat_map(|keyword| &keyword.phrases);
        let alone = find(line).and_then(|keyword| keyword.alone.as_ref());
        alone.or_else(|| phrases.find(|(phrase, _)| *phrase == line).map(|(_, command)| command))
    };
    let is_question = |command: &&Command| matches!(command, Command::Question(_));
    let plain = line.replacen(" a ", " ", 1).replacen(" the ", " ", 1);
    // A question changes nothing, and so may end in a question mark.
    let question = || meaning(plain.trim_end_matches(['?', ' '])).filter(is_question);
    meaning(&plain).filter(|command| !is_question(command)).or_else(question).cloned()
}
