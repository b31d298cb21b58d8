//! A Meta negotiation in words.

use super::markup::{bullets, verbatim};
use super::narrator::{Narrator, listed};
use crate::chess::rules::{Kind, Seat, Way};
use crate::diagram::{way_diagram, way_legend};
use crate::game::{Answer, Negotiation, Stage};
use crate::language::{Worded, english};

fn described(betza: &str) -> String {
    Way::parse(betza)
        .map_or_else(|_| betza.into(), |way| format!("{betza}: it {}", way.words(english())))
}

impl Narrator<'_> {
    pub(super) fn negotiated(&self, seat: Seat, answer: &Answer, silent: bool) -> String {
        let what = match answer {
            Answer::Leaves => "left the game".into(),
            Answer::Proposes(ways) if ways.is_empty() => "passed".into(),
            Answer::Proposes(ways) => format!("proposed {}", listed(ways)),
            Answer::Favours(numbers) if numbers.is_empty() => "voted for none".into(),
            Answer::Favours(numbers) => format!(
                "voted for {}",
                listed(numbers.iter().map(|number| format!("number {number}")))
            ),
            Answer::Chooses(chosen) => {
                format!(
                    "chose {}",
                    listed(
                        chosen
                            .iter()
                            .map(|(kind, way)| format!("{way} for the {}", kind.keyword()))
                    )
                )
            }
        };
        self.did(
            seat,
            &format!("{}{what}.", if silent { "let the deadline go by, and so " } else { "" }),
        )
    }

    /// The list as it stands, what the reader is asked, and his likely answers.
    pub(super) fn negotiation(
        &self,
        negotiation: &Negotiation,
    ) -> (Option<String>, Vec<(&'static str, String)>) {
        let mut paragraphs = match negotiation.stage {
            Stage::Veto => Vec::new(),
            _ => self.list_of_ways(negotiation),
        };
        let given: Vec<_> = (1..)
            .zip(negotiation.unusual())
            .map(|(number, given)| {
                let number = if negotiation.stage == Stage::Veto {
                    format!("Number {number}: ")
                } else {
                    String::new()
                };
                format!(
                    "{number}{}'s {} has the way {}.",
                    self.title(given.seat),
                    given.kind.keyword(),
                    described(&given.way)
                )
            })
            .collect();
        if !given.is_empty() {
            paragraphs.push(bullets("Given so far, other than the usual ways:", given));
        }
        let seat = self.state.awaited().into_iter().find(|&seat| self.is_reader(seat));
        let (question, answers) = seat.map(|seat| self.question_for(negotiation, seat)).unzip();
        paragraphs.extend(question);
        (Some(paragraphs.join("\n\n")), answers.unwrap_or_default())
    }

    fn list_of_ways(&self, negotiation: &Negotiation) -> Vec<String> {
        let (usual, proposed): (Vec<_>, Vec<_>) =
            (1..).zip(&negotiation.list).partition(|(_, listed)| listed.by.is_empty());
        let usual = usual.into_iter().map(|(number, entry)| {
            let kinds = negotiation
                .usual
                .iter()
                .filter(|(_, way)| *way == entry.way)
                .map(|(kind, _)| kind.keyword());
            format!("Number {number} is {}, the usual {}.", entry.way, listed(kinds))
        });
        let legend = (!proposed.is_empty()).then(|| way_legend(english()));
        let proposed = proposed.into_iter().map(|(number, entry)| {
            let by = listed(entry.by.iter().map(|&seat| self.who(seat)));
            let diagram =
                Way::parse(&entry.way).map(|way| verbatim(&way_diagram(&way))).unwrap_or_default();
            format!("Number {number}, proposed by {by}, is {}.\n{diagram}", described(&entry.way))
        });
        let heading = match negotiation.stage {
            Stage::Assign(_) | Stage::Ballot => {
                "Only these ways are admitted, and they are numbered afresh:"
            }
            _ => "The ways of moving on the list:",
        };
        [bullets(heading, usual)].into_iter().chain(proposed).chain(legend).collect()
    }

    fn question_for(
        &self,
        negotiation: &Negotiation,
        seat: Seat,
    ) -> (String, Vec<(&'static str, String)>) {
        let votes = vec![("For all", "vote all".into()), ("For none", "vote none".into())];
        let usual = vec![("Keep the usual ways", "usual".into())];
        let first = negotiation.motions().first().map_or(1, |motion| motion.0);
        let how_to_vote = format!(
            "Reply with the numbers that you are for, as in \"vote {first}\", or with \"vote \
             all\" or \"vote none\". Your own count in favour, and silence is a no."
        );
        let how_to_assign =
            "Reply as in \"assign rook=2, pawn=1\", with numbers from the list, or \"usual\"";
        match negotiation.stage {
            Stage::Propose | Stage::Done => {
                let most = self.game.meta().map_or(0, |meta| meta.proposals);
                let question = format!(
                    "You may add up to {most} ways, in words or Betza notation. Reply as in \
                     \"propose NN, rook+knight\", or \"pass\" to add none."
                );
                (question, vec![("Add no ways", "pass".into())])
            }
            Stage::Vote => (
                format!(
                    "A proposed way is admitted if more than half of the players are for it. \
                     {how_to_vote}"
                ),
                votes,
            ),
            Stage::Veto => (
                format!(
                    "Each of these goes back to the usual way unless more than half are for it. \
                     {how_to_vote}"
                ),
                votes,
            ),
            Stage::Assign(_) => {
                let left =
                    listed(negotiation.unassigned(seat).iter().map(|(kind, _)| kind.keyword()));
                (
                    format!(
                        "Give one or more of your men a way: you still have the {left}. \
                         {how_to_assign} to keep the usual ways for them all."
                    ),
                    usual,
                )
            }
            Stage::Ballot => (
                format!(
                    "For each kind of man, the way with most votes holds for everyone. \
                     {how_to_assign}; a kind that you leave out is a vote for its usual way."
                ),
                usual,
            ),
        }
    }

    /// A line for each way in force that is not the usual one.
    pub fn agreed_ways(&self) -> Vec<String> {
        let line = |option: &String| {
            let (man, way) = option.split_once('=')?;
            let (seat, kind) = man.split_once('.')?;
            let (seat, kind) = (self.game.seat_named(seat)?, Kind::named(kind)?);
            Some(format!(
                "{}'s {} has the way {}.",
                self.title(seat),
                kind.keyword(),
                described(way)
            ))
        };
        self.state.options().iter().filter_map(line).collect()
    }
}
