//! A Meta negotiation in words.

use super::letters::Button;
use super::markup::{bullets, verbatim};
use super::narrator::{Narrator, about};
use crate::chess::rules::{Kind, Movement, Seat};
use crate::diagram::{movement_diagram, movement_legend};
use crate::game::{MetaAnswer, MetaStage, Negotiation};
use crate::language::{Worded, say, yes_or_no};

impl Narrator<'_> {
    pub(super) fn negotiated(&self, seat: Seat, answer: &MetaAnswer, silent: bool) -> String {
        let (lang, silent) = (self.lang, yes_or_no(silent));
        match answer {
            MetaAnswer::Leaves => about!(self, seat, "meta-left"),
            MetaAnswer::Proposes(ways) if ways.is_empty() => {
                about!(self, seat, "meta-passed", silent)
            }
            MetaAnswer::Proposes(ways) => {
                about!(self, seat, "meta-proposed", ways = lang.list(ways))
            }
            MetaAnswer::Favours(numbers) if numbers.is_empty() => {
                about!(self, seat, "meta-voted-none", silent)
            }
            MetaAnswer::Favours(numbers) => {
                let numbers =
                    lang.list(numbers.iter().map(|number| say!(lang, "meta-number", number)));
                about!(self, seat, "meta-voted", numbers)
            }
            MetaAnswer::Chooses(chosen) => {
                let choice = |(kind, way): &(Kind, String)| {
                    let (man, kind) = (kind.words(lang), lang.man_key(*kind));
                    say!(lang, "meta-choice", way, man, kind)
                };
                let choices = lang.list(chosen.iter().map(choice));
                about!(self, seat, "meta-chose", silent, choices)
            }
        }
    }

    fn described(&self, betza: &str) -> String {
        let describe =
            |way: Movement| say!(self.lang, "meta-way", betza, moves = way.words(self.lang));
        Movement::parse(betza).map_or_else(|_| betza.into(), describe)
    }

    fn assignment(&self, seat: Seat, kind: Kind, way: &str) -> String {
        let (seat, man, way) = (self.title(seat), kind.words(self.lang), self.described(way));
        say!(self.lang, "meta-assignment", seat, man, kind = self.lang.man_key(kind), way)
    }

    /// The list as it stands and what the reader is asked, with his likely answers.
    pub(super) fn negotiation(&self, negotiation: &Negotiation) -> (String, Vec<Button>) {
        let is_veto = negotiation.stage == MetaStage::Veto;
        let mut paragraphs = if is_veto { Vec::new() } else { self.list_of_ways(negotiation) };
        let given = (1..).zip(negotiation.unusual()).map(|(number, given): (u32, _)| {
            let assignment = self.assignment(given.seat, given.kind, &given.way);
            if is_veto { say!(self.lang, "meta-numbered", number, assignment) } else { assignment }
        });
        if negotiation.unusual().next().is_some() {
            paragraphs.push(bullets(&say!(self.lang, "meta-given"), given));
        }
        let seat = self.state.awaited().into_iter().find(|&seat| self.is_reader(seat));
        let (question, buttons) = seat.map(|seat| self.question_for(negotiation, seat)).unzip();
        paragraphs.extend(question);
        (paragraphs.join("\n\n"), buttons.unwrap_or_default())
    }

    fn list_of_ways(&self, negotiation: &Negotiation) -> Vec<String> {
        let lang = self.lang;
        let (usual, proposed): (Vec<_>, Vec<_>) =
            (1_u32..).zip(&negotiation.list).partition(|(_, listed)| listed.by.is_empty());
        let usual = usual.into_iter().map(|(number, entry)| {
            let kinds = negotiation.usual.iter().filter(|(_, way)| *way == entry.way);
            let men = lang.list(kinds.map(|(kind, _)| kind.words(lang)));
            say!(lang, "meta-usual-way", number, way = &entry.way, men)
        });
        let legend = (!proposed.is_empty()).then(|| movement_legend(lang));
        let proposed = proposed.into_iter().map(|(number, entry)| {
            let (players, way) = (self.everyone(&entry.by), self.described(&entry.way));
            let diagram = Movement::parse(&entry.way)
                .map(|way| verbatim(&movement_diagram(&way.betza())))
                .unwrap_or_default();
            say!(lang, "meta-proposed-way", number, players, way) + "\n" + &diagram
        });
        let heading = match negotiation.stage {
            MetaStage::Assign(_) | MetaStage::Ballot => say!(lang, "meta-admitted"),
            _ => say!(lang, "meta-list"),
        };
        [bullets(&heading, usual)].into_iter().chain(proposed).chain(legend).collect()
    }

    fn question_for(&self, negotiation: &Negotiation, seat: Seat) -> (String, Vec<Button>) {
        let lang = self.lang;
        let vote = |question: String| {
            let number = negotiation.motions().first().map_or(1, |motion| motion.0);
            let how = say!(lang, "meta-how-to-vote", number);
            let all = (say!(lang, "button-vote-all"), lang.typed("vote all"));
            let none = (say!(lang, "button-vote-none"), lang.typed("vote none"));
            (format!("{question} {how}"), vec![all, none])
        };
        let usual = vec![(say!(lang, "button-usual"), lang.typed("usual"))];
        match negotiation.stage {
            MetaStage::Propose | MetaStage::Done => {
                let most = self.rules.meta().map_or(0, |meta| meta.proposals);
                let question = say!(lang, "meta-ask-proposals", most);
                (question, vec![(say!(lang, "button-pass"), lang.typed("pass"))])
            }
            MetaStage::Vote => vote(say!(lang, "meta-ask-vote")),
            MetaStage::Veto => vote(say!(lang, "meta-ask-veto")),
            MetaStage::Assign(_) => {
                let men = lang
                    .list(negotiation.unassigned(seat).iter().map(|(kind, _)| kind.words(lang)));
                (say!(lang, "meta-ask-assignment", men), usual)
            }
            MetaStage::Ballot => (say!(lang, "meta-ask-ballot"), usual),
        }
    }

    /// A line for each way in force that is not the usual one.
    pub fn agreed_ways(&self) -> Vec<String> {
        let line = |option: &String| {
            let (man, way) = option.split_once('=')?;
            let (seat, kind) = man.split_once('.')?;
            Some(self.assignment(self.rules.seat_named(seat)?, Kind::named(kind)?, way))
        };
        self.state.options().iter().filter_map(line).collect()
    }
}
