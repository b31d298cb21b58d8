//! How a game's unusual men move, in words and diagrams.

use itertools::Itertools;

use super::RulesBlock;
use super::from_file::{Rulebook, paragraph};
use crate::chess::rules::{Betza, BetzaTerm, ManSpec, Movement, Passage, Rules};
use crate::diagram::{movement_diagram, movement_legend};
use crate::language::{Language, Worded, say};

/// A paragraph and a diagram for each unusual man.
pub fn men(lang: &Language, rules: &Rules) -> Vec<RulesBlock> {
    let (book, mut blocks) = (Rulebook { lang, rules }, Vec::new());
    for man in rules
        .men()
        .iter()
        .filter(|man| !man.moves_as_usual || man.keyword().is_none() || !rules.board().is_flat())
    {
        for (at, text) in man.moves.iter().enumerate() {
            let betza = Betza::parse(text).unwrap_or_default();
            blocks.push(paragraph(book.movement(man, at, text, &betza)));
            let is_drawn = rules.board().is_flat() && !man.moves_as_usual;
            blocks.extend(is_drawn.then(|| RulesBlock::Moves(movement_diagram(&betza))));
        }
    }
    let has_diagrams = blocks.iter().any(|block| matches!(block, RulesBlock::Moves(_)));
    blocks.extend(
        has_diagrams.then(|| paragraph([movement_legend(lang), say!(lang, "file-facing")])),
    );
    blocks
}

impl Rulebook<'_> {
    /// `at` is 0 for his usual moves, and otherwise counts the zones in which he has others.
    fn movement(&self, man: &ManSpec, at: usize, text: &str, betza: &Betza) -> Vec<String> {
        let (lang, all) = (self.lang, self.rules.board().squares());
        let longest = |betza: &Betza| betza.0.iter().map(|it| it.range).max();
        let way = match Movement::parse(text) {
            _ if !self.rules.board().is_flat() => {
                let leaps = lang.choices(betza.0.iter().map(|it| self.leap(it)));
                say!(lang, "file-leaps", leaps)
            }
            Ok(way) if longest(&way.betza()) == longest(betza) => way.words(lang),
            _ => say!(lang, "file-as-shown"),
        };
        let kind = lang.man_key(man.kind);
        let letter = lang.lexicon().letter_of(man.kind).to_string();
        let mut said = vec![match at.checked_sub(1) {
            None => say!(lang, "file-man", kind, letter, way),
            Some(at) => {
                let zone = self.zone(|it| self.powers(it, man.kind).zones[at]);
                say!(lang, "file-man-in", kind, way, zone)
            }
        }];
        let has = |passage| betza.0.iter().any(|term| term.passage() == passage);
        said.extend(has(Passage::Hop).then(|| say!(lang, "file-hops")));
        said.extend(has(Passage::Lame).then(|| say!(lang, "file-lame")));
        for term in betza.0.iter().filter(|term| term.has('i')) {
            let zone = self.zone(|it| self.powers(it, man.kind).first);
            said.push(say!(lang, "file-first-move", leap = self.leap(term), zone));
        }
        let within = |seat| self.powers(seat, man.kind).within;
        if at == 0 && self.rules.seats().any(|seat| within(seat) != all) {
            said.push(say!(lang, "file-stays", zone = self.zone(within)));
        }
        said
    }

    fn leap(&self, term: &BetzaTerm) -> String {
        let axes = self.rules.board().axes().len();
        let leap = term.leap[..axes].iter().join(", ");
        let used = match term.ranges() {
            (0, _) => "captures",
            (_, 0) => "moves",
            _ => "both",
        };
        let directions: String =
            term.prefixes.chars().filter(|&it| Betza::DIRECTIONS.contains(it)).collect();
        let directions = if directions.is_empty() { "all" } else { &directions };
        say!(self.lang, "file-leap", leap, range = term.range, used, directions)
    }
}
