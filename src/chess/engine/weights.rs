//! What the evaluation looks at, and how much each thing counts. The figures are in config/weights.toml.

use std::collections::BTreeMap;
use std::ops::Mul;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::chess::rules::{Kings, Man, Rules, Seat, Worth};

/// An amount of 1, in the fractions that terms are counted in.
pub const ONE: i32 = 64;
/// The most grades that a term has.
const GRADES: usize = 8;

/// Unless it says otherwise, a term has one grade for each [`ManRole`](super::men::ManRole).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Term {
    Man,
    /// The squares that he can expect to reach, against those of the game's average piece.
    Reach,
    InHand,
    /// How many more he reaches from his square than he does on average.
    Scope,
    /// His nearness to the centre.
    Inside,
    /// `Inside` times itself, as `Deep` is `Forward` times itself.
    Centre,
    Forward,
    Deep,
    OnFirstRank,
    /// By the moves that he needs.
    Promotion,
    /// By the moves that he needs to win by arriving.
    Race,
    /// A king's steps from the nearest square that it could castle to.
    Strayed,
    /// The squares that he could go to, where no enemy pawn would take him.
    Mobility,
    Trapped,
    /// No pawn of his own stands before him.
    OpenLine,
    /// No pawn at all does.
    ClearLine,
    /// A pawn defends him, and none can drive him away.
    Outpost,
    /// Men who are bound to one colour, on both.
    BothColours,
    /// How many more of his own pawns stand on the colour that he is bound to than on the other.
    Hemmed,
    /// His seat is on move, and he is attacked by a pawn.
    Harried,
    /// The same, by a lesser piece.
    Outranked,
    /// The same, by any man, and he is not defended.
    Loose,
    /// One of those three holds, but his seat is not on move.
    Waiting,
    /// He is the last of a kind that must not die out.
    LastOfKind,
    /// The worth of the best man that could be taken: by a third seat before his owner moves, by the seat on move,
    /// and after his owner has moved; and then of the second best of the last kind.
    Prize,
    /// No pawn can stop him; by the moves that he needs.
    Passed,
    /// For a passed pawn: his own king's nearness and the enemy's; whether the square before him is taken,
    /// attacked or defended; and whether all his way is free.
    Escort,
    /// Doubled, isolated, backward, defended, beside another, blocked, weak on an open line, and weak and held back.
    PawnLinks,
    /// A pawn who is defended or beside another, by the moves that he needs.
    Chain,
    /// By the number of pawns that cover the king, up to three; and then that none stands before it.
    Shield,
    CastlingRight,
    /// He bears on a square beside an enemy king.
    Besieger,
    /// His nearness to an enemy king.
    Approach,
    /// His nearness to his own.
    Guard,
    /// He could give check from a square that is not defended.
    SafeCheck,
    /// Around a king: the share of the squares that are attacked, its square, the share that the king alone
    /// defends, the share that it could flee to, its own men under attack, and the besiegers' number times
    /// itself, times the third of these, and times the safe checks.
    Siege,
    /// By how many more checks win.
    Checks,
    /// Mated, the force that is frozen by that, and stalemated.
    Frozen,
    Tempo,
}

/// A worth while the board is full, and one when it is nearly empty. They share a word, to be summed as one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, derive_more::Add)]
pub struct Tapered(i64);

impl Tapered {
    /// `fullness` runs from 0 to [`ONE`].
    pub fn at(self, fullness: i32) -> i32 {
        let full = i64::from(self.0 as i32);
        let empty = (self.0 - full) >> 32;
        ((full * i64::from(fullness) + empty * i64::from(ONE - fullness)) / i64::from(ONE * ONE))
            as i32
    }
}

impl Mul<i32> for Tapered {
    type Output = Tapered;

    fn mul(self, amount: i32) -> Tapered {
        Tapered(self.0 * i64::from(amount))
    }
}

/// Games whose laws call for much the same judgement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Family {
    Usual,
    /// Pawns can go back the way that they came.
    FreePawns,
    Partners,
    /// A team's kings can be captured, all but the last.
    SpareKings,
    /// Each plays for himself. Only the terms up to `Strayed` are used, since the others made it play worse.
    Rivals,
    Drops,
    Explosions,
    CountedChecks,
    Race,
    Giveaway,
}

impl Family {
    pub fn of(rules: &Rules) -> Family {
        let laws = rules.laws();
        let wants_to_lose_men = laws.last_of.iter().any(|it| it.1 == Worth::Win)
            || laws.must_capture && laws.stalemate == Worth::Win;
        let pawn = rules.kinds().find(|&kind| rules.is_pawn(kind));
        let strides =
            pawn.map_or(&[][..], |kind| &rules.powers(Man { seat: Seat::new(0), kind }).strides);
        let steps = || strides.iter().filter(|it| it.moves > 0).map(|it| it.delta);
        let pawns_are_free =
            steps().count() > 0 && steps().all(|step| steps().any(|it| it == step.map(|by| -by)));
        match () {
            _ if wants_to_lose_men => Family::Giveaway,
            _ if laws.explosions => Family::Explosions,
            _ if laws.checks > 0 => Family::CountedChecks,
            _ if laws.captures_to_hand => Family::Drops,
            _ if rules.plays_on_without_a_seat() => Family::Rivals,
            _ if !laws.racers.is_empty() => Family::Race,
            _ if laws.kings == Kings::MateLast => Family::SpareKings,
            _ if rules.partner(Seat::new(0)).is_some() => Family::Partners,
            _ if pawns_are_free => Family::FreePawns,
            _ => Family::Usual,
        }
    }
}

/// One family's part of the file: for each grade of each term, the two halves of a [`Tapered`].
pub type WeightList = BTreeMap<Term, Vec<(i32, i32)>>;

pub static FITTED: LazyLock<BTreeMap<Family, WeightList>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../config/weights.toml")).unwrap_or_default()
});

pub struct Weights([[Tapered; GRADES]; Term::Tempo as usize + 1]);

impl Weights {
    pub fn new(list: &WeightList) -> Weights {
        let mut weights = Weights([[Tapered::default(); GRADES]; _]);
        for (&term, grades) in list {
            for (slot, &(full, empty)) in weights.0[term as usize].iter_mut().zip(grades) {
                *slot = Tapered(i64::from(full) + (i64::from(empty) << 32));
            }
        }
        weights
    }
}

/// Where the evaluation writes what it sees. A search sums it up, and the fitter keeps it.
pub trait TermLedger {
    /// A grade beyond the term's last counts for nothing.
    fn add(&mut self, seat: Seat, term: Term, grade: usize, amount: i32);
}

pub struct SeatSums<'a> {
    pub weights: &'a Weights,
    pub sums: [Tapered; 4],
}

impl TermLedger for SeatSums<'_> {
    #[inline(always)]
    fn add(&mut self, seat: Seat, term: Term, grade: usize, amount: i32) {
        if let Some(&weight) = self.weights.0[term as usize].get(grade) {
            self.sums[seat.index()] = self.sums[seat.index()] + weight * amount;
        }
    }
}
