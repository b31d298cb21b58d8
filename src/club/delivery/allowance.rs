//! Which letters may go within the provider's sending limits.
//!
//! Turn letters go first, and a reserve is kept for those yet to come. Other letters may use the reserve only until they
//! have had a fifth of the limit. Strangers never get more than a tenth, and one member's doings never more than a fifth.

use std::collections::HashMap;

use anyhow::Result;
use serde::Serialize;

use crate::club::Transaction;
use crate::ids::PlayerId;
use crate::store::{Charge, DueLetter, Purpose};
use crate::time::{DAY, HOUR, Seconds, later};

/// The reserve has this many letters a day for each game, and is at least a tenth of the limit.
const TURNS_A_GAME_DAY: i64 = 3;
/// The most answers that wait for one member. His further questions go unanswered until some have gone.
const MOST_ANSWERS_HELD: usize = 20;

/// One limit, and what has been spent of it in the last `period`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Allowance {
    /// Its key in the config.
    pub name: &'static str,
    pub limit: u32,
    pub spent: u32,
    pub spent_on_turns: u32,
    #[serde(skip)]
    period: Seconds,
    #[serde(skip)]
    games: u32,
    #[serde(skip)]
    spent_on_strangers: u32,
    #[serde(skip)]
    spent_by_member: HashMap<PlayerId, u32>,
}

impl Allowance {
    /// One for each limit in the config.
    pub fn all(tx: &Transaction) -> Result<Vec<Self>> {
        let config = tx.config;
        let limits = [
            ("per_minute", config.per_minute, 60),
            ("per_hour", config.per_hour, HOUR),
            ("per_day", config.per_day, DAY),
        ];
        let mut all = Vec::new();
        for (name, limit, period) in limits {
            let Some(limit) = limit else { continue };
            let games = tx.store.count_games_in_play(limit)?;
            let mut allowance = Self { name, limit, period, games, ..Self::default() };
            for charge in tx.store.charges_since(later(tx.now, -period))? {
                allowance.spend(charge);
            }
            all.push(allowance);
        }
        Ok(all)
    }

    pub fn spend(&mut self, charge: Charge) {
        self.spent += 1;
        self.spent_on_turns += u32::from(charge.purpose == Purpose::Turn);
        self.spent_on_strangers += u32::from(charge.purpose == Purpose::Stranger);
        if let Some(member) = charge.member {
            *self.spent_by_member.entry(member).or_default() += 1;
        }
    }

    /// A limit by the minute only sets the pace: whatever it holds back goes a minute later.
    pub fn is_only_a_pace(&self) -> bool {
        self.period < HOUR
    }

    /// Whether only the reserve is left.
    pub fn is_short(&self) -> bool {
        let for_games = (i64::from(self.games) * TURNS_A_GAME_DAY * self.period / DAY) as u32;
        self.spent + for_games.max(self.limit / 10) >= self.limit
    }

    fn admits(&self, charge: Charge) -> bool {
        let is_under = |spent: u32, part: u32| spent < (self.limit / part).max(1);
        let by_member = charge.member.and_then(|it| self.spent_by_member.get(&it)).copied();
        let has_room = match charge.purpose {
            Purpose::Turn => true,
            Purpose::Stranger if !is_under(self.spent_on_strangers, 10) => false,
            _ => !self.is_short() || is_under(self.spent - self.spent_on_turns, 5),
        };
        let is_fair = has_room && is_under(by_member.unwrap_or(0), 5);
        self.spent < self.limit && (is_fair || self.is_only_a_pace())
    }
}

/// Parts the letters, which are in the order of queuing, into those that go now and those that must wait.
pub fn choose(
    mut allowances: Vec<Allowance>,
    letters: Vec<DueLetter>,
) -> (Vec<DueLetter>, Vec<DueLetter>) {
    let mut by_rank: Vec<usize> = (0..letters.len()).collect();
    by_rank.sort_by_key(|&at| letters[at].charge.purpose);
    let mut goes = vec![allowances.is_empty(); letters.len()];
    for at in by_rank {
        let letter = &letters[at];
        // A reader's earlier letters about the game go with it, so that no board follows a newer one.
        let is_before = |other: &DueLetter| {
            letter.game.is_some()
                && (other.game, &other.recipient) == (letter.game, &letter.recipient)
        };
        while !goes[at] && allowances.iter().all(|allowance| allowance.admits(letter.charge)) {
            let next =
                (0..at).find(|&other| !goes[other] && is_before(&letters[other])).unwrap_or(at);
            goes[next] = true;
            allowances.iter_mut().for_each(|allowance| allowance.spend(letters[next].charge));
        }
    }
    let mut goes = goes.into_iter();
    letters.into_iter().partition(|_| goes.next() == Some(true))
}

/// Whether an answer that changed nothing would only lengthen a queue that its like already wait in.
pub fn is_not_worth_queuing(tx: &Transaction, charge: Charge) -> Result<bool> {
    let most = if charge.purpose == Purpose::Stranger { 1 } else { MOST_ANSWERS_HELD };
    Ok(tx.store.held_charges()?.into_iter().filter(|held| *held == charge).count() >= most)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::{GameId, LetterId};

    /// How many of each lot go, of `limit` a day with this many games in play. Every letter has a game of its own.
    fn going<const N: usize>(
        limit: u32,
        games: u32,
        lots: [(usize, Purpose, Option<i64>); N],
    ) -> [usize; N] {
        let charges = lots.map(|(count, purpose, member)| {
            (count, Charge { purpose, member: member.map(PlayerId) })
        });
        let all = charges.iter().flat_map(|&(count, charge)| vec![charge; count]);
        let letters = (1..).zip(all).map(|(id, charge)| letter(id, id, charge)).collect();
        let (go, _) =
            choose(vec![Allowance { limit, games, period: DAY, ..Allowance::default() }], letters);
        charges.map(|(_, charge)| go.iter().filter(|letter| letter.charge == charge).count())
    }

    fn letter(id: i64, game: i64, charge: Charge) -> DueLetter {
        let (id, game) = (LetterId(id), Some(GameId(game)));
        DueLetter {
            id,
            game,
            recipient: "anna@club.test".into(),
            is_member: true,
            charge,
            is_held: false,
            tries: 0,
        }
    }

    #[test]
    fn with_room_to_spare_every_letter_goes() {
        assert_eq!(going(100, 2, [(60, Purpose::News, None), (20, Purpose::Turn, None)]), [60, 20]);
    }

    #[test]
    fn a_short_allowance_leaves_four_fifths_for_turns_yet_to_come() {
        let [news, answers, turns] = going(
            60,
            20,
            [(50, Purpose::News, None), (50, Purpose::Answer, None), (5, Purpose::Turn, None)],
        );
        assert_eq!((news + answers, turns), (12, 5));
        assert_eq!(going(60, 20, [(50, Purpose::News, None), (70, Purpose::Turn, None)]), [0, 60]);
    }

    #[test]
    fn strangers_get_a_tenth_even_with_room_to_spare() {
        assert_eq!(going(100, 0, [(50, Purpose::Stranger, None)]), [10]);
    }

    #[test]
    fn one_member_leaves_the_others_their_share() {
        assert_eq!(
            going(90, 1, [(200, Purpose::Answer, Some(1)), (5, Purpose::Answer, Some(2))]),
            [18, 5]
        );
        assert_eq!(
            going(90, 1, [(200, Purpose::Turn, Some(1)), (40, Purpose::Turn, None)]),
            [18, 40]
        );
    }

    #[test]
    fn a_turn_letter_never_overtakes_an_earlier_letter_to_its_reader() {
        let [news, turn] =
            [Purpose::News, Purpose::Turn].map(|purpose| Charge { purpose, member: None });
        let letters = vec![letter(1, 7, news), letter(2, 8, news), letter(3, 8, turn)];
        let (go, _) = choose(
            vec![Allowance { limit: 2, games: 9, period: DAY, ..Allowance::default() }],
            letters,
        );
        assert_eq!(go.iter().map(|letter| letter.id.0).collect::<Vec<_>>(), [2, 3]);
    }
}
