//! The lines that are about one game, read together.

mod contradictions;
mod line_uses;
mod preview;

use super::accounting::Taken;
use super::choice::{self, MoveChoice};
use super::known::{Knowledge, KnownGame};
use super::mention::Mention;
use super::requests::{self, Backdrop};
use super::sentence::{Clause, Item, Sentence};
use super::written::{self, Surroundings};
use super::{Meaning, OwnLine, answers, conditions, doubts, letters, scan};
use crate::club::{Command, Doubt, GameAction, MAX_COMMANDS, ParseWarning, ParsedCommand};
use crate::game::condition_line;
use crate::language::Language;
use crate::language::lexicon::Sense;
use crate::language::tokens::tokens;
use crate::reading::grammar::Parsed;
use crate::reading::words::is_bare_sign_off;

/// A longer line under a signature is a disclaimer, not an afterthought.
const LONGEST_AFTERTHOUGHT: usize = 120;

pub struct MailSection<'a, 'k> {
    lines: &'a [&'a OwnLine<'a>],
    lang: &'a Language,
    game: Option<&'a KnownGame<'a>>,
    known: &'a Knowledge<'k>,
    /// The request to confirm and the preview that the mail answers are about this game.
    is_answered: bool,
    names: &'a [String],
    /// Each with the place of its line.
    commands: Vec<(usize, ParsedCommand)>,
    warnings: Vec<(usize, ParseWarning)>,
}

impl<'a, 'k> MailSection<'a, 'k> {
    pub fn new(
        lines: &'a [&'a OwnLine<'a>],
        lang: &'a Language,
        game: Option<&'a KnownGame<'a>>,
        known: &'a Knowledge<'k>,
        is_answered: bool,
        names: &'a [String],
    ) -> Self {
        let (commands, warnings) = Default::default();
        Self { lines, lang, game, known, is_answered, names, commands, warnings }
    }

    pub fn read(mut self, meaning: &mut Meaning) {
        for own in self.lines.iter().filter(|own| !own.is_aside) {
            match own.line.parsed().clone() {
                Parsed::Command(parsed) if !parsed.command.is_move() => {
                    let game =
                        parsed.game.or(own.game.filter(|_| parsed.command.is_about_a_game()));
                    self.commands.push((own.index, ParsedCommand { game, ..parsed }));
                }
                Parsed::Warning(warning) => self.warnings.push((own.index, warning)),
                _ => {}
            }
        }
        let (mut sentences, asides) = self.sentences(self.game);
        let retracts = sentences.iter().any(|it| it.has(&[Sense::Retracts]));
        if let Some(doubt) = sentences.iter().find_map(doubts::against) {
            self.doubt_where(doubt, may_end_the_game);
        }
        for sentence in &mut sentences {
            for (steps, doubt) in conditions::take(sentence, self.game) {
                let line = condition_line(&steps);
                let doubt = doubt.or(retracts.then_some(Doubt::Correction));
                self.add(sentence, GameAction::If(steps).into(), line, doubt);
            }
        }
        // A command that lacks something, such as "if e5" or "try e4 e9", is no move for that.
        let is_malformed = |line| {
            let mut warnings = self.warnings.iter();
            warnings.any(|(at, it)| *at == line && matches!(it, ParseWarning::Malformed { .. }))
        };
        sentences.retain(|it| !it.clauses.is_empty() || it.is_question);
        sentences.retain(|it| !(is_malformed(it.line) && it.has_move()));
        let taken = self.read_sentences(&sentences);
        if self.commands.is_empty() && self.warnings.is_empty() {
            self.last_resorts(&sentences, &asides);
        }
        self.settle_letters();
        self.heed_keywords();
        self.heed_refusal(&sentences);
        self.heed_other_meanings(&sentences);
        self.doubt_sentences_for_others();
        self.follow_preview();

        self.note_uses(&sentences, &asides, &taken, &mut meaning.uses);
        meaning.retracts |= retracts;
        self.report(&sentences, meaning);
    }

    fn report(self, sentences: &[Sentence], meaning: &mut Meaning) {
        meaning.remarks.regrets |=
            sentences.iter().any(|it| it.has(&[Sense::Retracts, Sense::Regrets]));
        meaning.remarks.denies |=
            !self.lang.is_english() && sentences.iter().any(|it| it.has(&[Sense::Negates]));
        meaning.remarks.has_chat |= sentences.iter().any(is_chat);
        // A line that was understood after all needs no warning.
        let is_understood = |(line, warning): &(usize, ParseWarning)| {
            let is_of_form =
                matches!(warning, ParseWarning::Malformed { keyword, .. } if *keyword != "leave");
            (is_of_form || matches!(warning, ParseWarning::Misspelt { .. }))
                && self.commands.iter().any(|(other, it)| other == line && !it.command.is_move())
        };
        let warnings = self.warnings.iter().filter(|it| !is_understood(it)).cloned();
        meaning.found.extend(warnings.map(|(line, it)| (line, Parsed::Warning(it))));
        let commands = self.commands.into_iter();
        meaning.found.extend(commands.map(|(line, it)| (line, Parsed::Command(it))));
    }

    /// His own sentences, and those that may belong to a signature or a quote.
    fn sentences(&self, game: Option<&KnownGame>) -> (Vec<Sentence>, Vec<Sentence>) {
        let languages = self.languages();
        let mut around = Surroundings {
            game,
            lang: self.lang,
            languages: &languages,
            names: self.names,
            may_sign: false,
            round: None,
            is_conditional: false,
        };
        let (mut own, mut asides) = (Vec::new(), Vec::new());
        let last_own = self.lines.iter().rfind(|own| !own.is_aside).map(|own| own.index);
        let mut courtesy_on = None;
        for line in self.lines.iter().filter(|own| own.is_weighed()) {
            around.may_sign =
                courtesy_on.is_some_and(|it| it + 1 == line.index) && Some(line.index) >= last_own;
            if is_bare_sign_off(&line.line.lower, self.lang) {
                courtesy_on = Some(line.index);
                continue;
            }
            let sentences = scan::sentences(line, &mut around);
            let last = sentences.last().and_then(|it| it.clauses.last());
            // One name is all that signs a mail.
            let is_signature = |it: &Clause| it.0.first().is_some_and(|it| it.is(Sense::Name));
            courtesy_on =
                last.filter(|it| it.is_courteous() && !is_signature(it)).map(|_| line.index);
            let counts =
                line.text.len() <= LONGEST_AFTERTHOUGHT && sentences.iter().any(is_afterthought);
            if !line.is_aside || counts { &mut own } else { &mut asides }.extend(sentences);
        }
        (own, asides)
    }

    /// The languages other than English that his words show signs of.
    fn languages(&self) -> Vec<&'static str> {
        let mut found = Vec::new();
        for tokens in self.lines.iter().filter(|own| !own.is_aside).map(|own| tokens(&own.text)) {
            for at in (0..tokens.len()).filter(|&at| tokens[at].key.len() > 1) {
                if let Some((phrase, length)) = self.lang.lexicon().longest(&tokens[at..])
                    && !phrase.is_english()
                    && (length > 1 || tokens[at].key.len() > 4)
                {
                    found.extend(&phrase.languages);
                }
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// Whether anything waits for his yes or no.
    fn is_asked(&self) -> bool {
        self.answers_request()
            || self.game.is_some_and(KnownGame::has_asked_him)
            || !self.tried().is_empty()
            || (self.known.answers_season && self.is_answered)
    }

    fn answers_request(&self) -> bool {
        self.known.answers_request && self.is_answered
    }

    fn tried(&self) -> &'a [String] {
        if self.is_answered { &self.known.tried } else { &[] }
    }

    fn read_sentences(&mut self, sentences: &[Sentence]) -> Taken {
        let answer = answers::read(sentences, self.is_asked());
        let mut taken = Taken::default();
        let mut rest = sentences.to_vec();
        // "No thanks" before a move answers the offer, and takes nothing back.
        if let Some((at, GameAction::No, _)) = answer
            && self.is_asked()
        {
            taken.sentences.push(at);
            if !sentences[..=at].iter().any(Sentence::has_move) {
                rest.remove(at);
            } else if at == 0 && !self.answers_request() && rest[0].clauses[0].is_refusal() {
                rest[0].clauses.remove(0);
            }
        }
        let choice = choice::choose(&rest, self.game);
        let has_move = match &choice {
            MoveChoice::None => false,
            MoveChoice::One(chosen, _) => chosen.is_firm,
            MoveChoice::Several(all) => all.iter().any(|it| it.is_firm),
        };
        let before = self.commands.len();
        self.read_requests(sentences, has_move, &mut taken);
        let wishes = &self.commands[before..];
        let acts = wishes.iter().any(|(_, it)| !matches!(it.command, Command::Question(_)));
        // "Yes, but I am away in May" says both.
        let is_the_answer = acts && !wishes.iter().all(|(_, it)| it.command.is_leave());
        let has_wish = !wishes.is_empty();
        match choice {
            MoveChoice::None => {}
            // "b4 I move, send the rules" asks for the rules.
            MoveChoice::One(chosen, _)
                if has_wish && !acts && !has_move && !chosen.is_led(&rest) => {}
            MoveChoice::One(chosen, doubt) => {
                let mention = chosen.mention.beside(&rest, self.game);
                self.add_move(&rest[chosen.sentence], &mention, doubt);
                taken.played = Some(mention);
            }
            MoveChoice::Several(all) if all.iter().all(|it| it.is_firm) => {
                for one in all {
                    self.add_move(&rest[one.sentence], one.mention, Some(Doubt::OtherMove));
                }
            }
            MoveChoice::Several(all) => {
                let moves = all.iter().take(5).map(|one| one.mention.text.clone()).collect();
                self.warnings.push((0, ParseWarning::WhichMove(moves)))
            }
        }
        let has_move = self.has_move();
        let is_asked_in_game =
            !self.answers_request() && self.game.is_some_and(KnownGame::has_asked_him);
        match answer {
            // A move would turn down the offer that he seems to accept.
            Some((_, GameAction::Yes, _)) if has_move && is_asked_in_game => {
                self.doubt_where(Doubt::Offer, Command::is_move)
            }
            Some((at, action, doubt))
                if !is_the_answer && (!has_move || self.answers_request()) =>
            {
                taken.sentences.push(at);
                let line = if action == GameAction::Yes { "yes" } else { "no" };
                self.add(&sentences[at], action.into(), line.into(), doubt)
            }
            _ => {}
        }
        taken
    }

    fn read_requests(&mut self, sentences: &[Sentence], has_move: bool, taken: &mut Taken) {
        let (game, lang, &Knowledge { today, is_request_grave, .. }) =
            (self.game, self.lang, self.known);
        let backdrop = Backdrop { game, lang, sentences, has_move, is_request_grave, today };
        let asking = sentences.iter().enumerate().filter(|(_, it)| requests::may_be_in(it));
        for (at, sentence) in asking.take(MAX_COMMANDS) {
            for parsed in requests::in_sentence(at, backdrop) {
                match parsed {
                    Parsed::Command(parsed) => {
                        taken.sentences.push(at);
                        self.commands.push((sentence.line, parsed));
                    }
                    Parsed::Warning(warning) => self.warnings.push((sentence.line, warning)),
                    Parsed::Prose => {}
                }
            }
        }
    }

    fn has_move(&self) -> bool {
        self.commands.iter().any(|(_, it)| it.command.is_move())
    }

    /// With nothing else to go on: a move under his name or in a quote, or a word that may be one.
    fn last_resorts(&mut self, sentences: &[Sentence], asides: &[Sentence]) {
        if sentences.iter().any(Sentence::has_move) {
            return;
        }
        let lone = self.lines.iter().filter(|own| !own.is_aside && !own.text.contains(' '));
        let mut lone = lone.filter_map(|own| {
            let word = own.text.trim_matches(|c: char| !c.is_alphanumeric());
            Some((Sentence::on(own), written::lone_word(word, self.game?)?))
        });
        if let Some((sentence, mention)) = lone.next() {
            self.add_move(&sentence, &mention, Some(Doubt::Spelling));
        } else if let MoveChoice::One(chosen, _) = choice::choose(asides, self.game)
            && chosen.is_firm
            && chosen.mention.legal.is_some()
        {
            self.add_move(&asides[chosen.sentence], chosen.mention, Some(Doubt::NotOwnWords));
        }
    }

    fn settle_letters(&mut self) {
        let Some(game) = self.game else { return };
        let played =
            self.commands.iter().find_map(|(_, it)| it.command.as_move()).map(str::to_owned);
        for (index, parsed) in self.commands.iter_mut().take(MAX_COMMANDS) {
            if let Some(own) =
                self.lines.iter().find(|own| own.index == *index && !own.is_weighed())
            {
                letters::settle(parsed, own.line, game, played.as_deref());
            }
        }
    }

    fn add(&mut self, sentence: &Sentence, command: Command, line: String, doubt: Option<Doubt>) {
        self.commands.push((sentence.line, sentence.giving(command, line, doubt)));
    }

    fn add_move(&mut self, sentence: &Sentence, mention: &Mention, doubt: Option<Doubt>) {
        if let Some(rival) = mention.rival.clone() {
            let moves = [mention.text.clone(), rival]
                .map(|text| self.game.and_then(|game| game.long(&text)).unwrap_or(text));
            return self.warnings.push((sentence.line, ParseWarning::WhichMove(moves.into())));
        }
        let own = self.lines.iter().find(|own| own.index == sentence.line);
        let line = own.map_or(&mention.text, |own| &own.line.folded).clone();
        self.add(sentence, GameAction::Move(mention.text.clone()).into(), line, doubt);
    }

    fn doubt_where(&mut self, doubt: Doubt, test: fn(&Command) -> bool) {
        for (_, parsed) in self.commands.iter_mut().filter(|(_, it)| test(&it.command)) {
            parsed.doubt.get_or_insert(doubt);
        }
    }
}

fn may_end_the_game(command: &Command) -> bool {
    use GameAction::*;
    matches!(
        command,
        Command::Game(Yes | YesAndPassOn | Draw | AcceptDraw | ClaimDraw | Resign | If(_))
    )
}

/// Whether it takes something back or gives a move, and so counts even under a signature.
fn is_afterthought(sentence: &Sentence) -> bool {
    let is_known = !sentence.items().any(Item::is_unknown);
    sentence.has(&[Sense::Retracts])
        || (sentence.has(&[Sense::Aborts]) && is_known && !sentence.has_move())
        || (sentence.has(&[Sense::Plays, Sense::Corrects]) && sentence.has_move())
        || (sentence.has(&[Sense::Hedges]) && sentence.has_move() && is_known)
}

/// Whether it has words that he may have meant for the other players.
fn is_chat(sentence: &Sentence) -> bool {
    use Sense::*;
    let is_talk =
        |item: &Item| item.is_unknown() || (item.is(Chat) && !item.is_any(&[Filler, Theirs]));
    sentence.clauses.iter().any(|clause| !requests::is_in(clause) && clause.0.iter().any(is_talk))
}
