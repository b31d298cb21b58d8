//! From what a player wrote to an answer that fits the stage.

use super::{MetaAnswer, MetaStage, Negotiation};
use crate::chess::rules::{Kind, Movement, Seat};
use crate::chess::variants::Meta;
use crate::game::MetaRefusal;

#[derive(Clone, Debug)]
pub enum MetaCommand {
    Propose(Vec<String>),
    Pass,
    Vote(Vec<String>),
    Assign(Vec<(String, String)>),
    Usual,
}

fn canonical(text: &str) -> Result<String, MetaRefusal> {
    Movement::parse(text)
        .map(|way| way.to_string())
        .map_err(|error| MetaRefusal::NotAWay(text.into(), error))
}

impl Negotiation {
    pub(super) fn read(
        &self,
        seat: Seat,
        word: &MetaCommand,
        rules: Meta,
    ) -> Result<MetaAnswer, MetaRefusal> {
        match (self.stage, word) {
            (_, MetaCommand::Pass)
            | (MetaStage::Assign(_) | MetaStage::Ballot, MetaCommand::Usual) => {
                Ok(self.silence(seat))
            }
            (MetaStage::Propose, MetaCommand::Propose(texts)) => {
                let mut ways = Vec::new();
                for text in texts {
                    ways.extend(Some(canonical(text)?).filter(|way| !ways.contains(way)));
                }
                if ways.len() > rules.proposals {
                    return Err(MetaRefusal::TooManyWays {
                        most: rules.proposals,
                        given: ways.len(),
                    });
                }
                Ok(MetaAnswer::Proposes(ways))
            }
            (MetaStage::Vote | MetaStage::Veto, MetaCommand::Vote(words)) => {
                self.read_vote(words).map(MetaAnswer::Favours)
            }
            (MetaStage::Assign(_) | MetaStage::Ballot, MetaCommand::Assign(pairs)) => {
                self.read_choices(seat, pairs).map(MetaAnswer::Chooses)
            }
            (MetaStage::Propose, _) => Err(MetaRefusal::ProposalsAreOpen),
            (MetaStage::Vote | MetaStage::Veto, _) => Err(MetaRefusal::VoteIsOpen),
            _ => Err(MetaRefusal::AssignmentIsOpen),
        }
    }

    /// Numbers count for, until a "no" or "against". A vote that only says what it is against is for the rest.
    fn read_vote(&self, words: &[String]) -> Result<Vec<usize>, MetaRefusal> {
        let mut all = self.motion_numbers();
        let (mut favoured, mut opposed, mut against, mut all_the_rest) =
            (Vec::new(), Vec::new(), false, None);
        for word in words.iter().map(|word| word.trim_matches([',', ';', '#'])) {
            match word.to_lowercase().as_str() {
                "" | "and" => {}
                "yes" | "for" => against = false,
                "no" | "against" | "but" | "except" => against = true,
                "all" => all_the_rest = Some(!against),
                "none" => all_the_rest = Some(against),
                _ => {
                    let by_way = || self.number_of(word).filter(|_| self.stage == MetaStage::Vote);
                    let number = word.parse().ok().or_else(by_way).filter(|it| all.contains(it));
                    let number = number.ok_or_else(|| MetaRefusal::NotPutToVote(word.into()))?;
                    if against { &mut opposed } else { &mut favoured }.push(number);
                }
            }
        }
        let all_the_rest =
            all_the_rest.unwrap_or(favoured.is_empty() && (!against || !opposed.is_empty()));
        all.retain(|it| !opposed.contains(it) && (all_the_rest || favoured.contains(it)));
        Ok(all)
    }

    fn number_of(&self, text: &str) -> Option<usize> {
        let way = canonical(text).ok()?;
        self.list.iter().position(|listed| listed.way == way).map(|index| index + 1)
    }

    fn read_choices(
        &self,
        seat: Seat,
        pairs: &[(String, String)],
    ) -> Result<Vec<(Kind, String)>, MetaRefusal> {
        let mut left = self.unassigned(seat);
        let mut chosen = Vec::new();
        for (man, text) in pairs {
            let kind = Kind::named(man).ok_or_else(|| MetaRefusal::NoSuchKind(man.clone()))?;
            let index = left.iter().position(|(free, _)| *free == kind);
            let (_, usual) = left.remove(index.ok_or(MetaRefusal::AlreadyAssigned(kind))?);
            let number =
                text.trim_start_matches('#').parse::<usize>().ok().or_else(|| self.number_of(text));
            let way = match number.and_then(|number| self.list.get(number.checked_sub(1)?)) {
                Some(listed) => listed.way.clone(),
                None if text.eq_ignore_ascii_case("usual") => usual,
                None => return Err(MetaRefusal::NotListed(text.clone())),
            };
            chosen.push((kind, way));
        }
        if chosen.is_empty() {
            return Err(MetaRefusal::NothingAssigned);
        }
        if self.stage == MetaStage::Ballot {
            chosen.extend(left);
        }
        Ok(chosen)
    }
}
