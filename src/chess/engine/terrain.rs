//! What the computer works out once about a game: its board, its men, and what each is worth on each square.

use super::men::{BySquare, ManRole, PIECE, Profile, Reaches, by_square, starting_men};
use super::pawns::PawnWays;
use super::weights::{Family, ONE, SeatSums, Tapered, Term, TermLedger, Weights};
use crate::chess::rules::{Kind, Man, Position, Rules, Seat, Square, Squares};

pub struct Terrain<'a> {
    pub rules: &'a Rules,
    pub family: Family,
    pub weights: Weights,
    armies: Vec<Ground>,
    profiles: Vec<Profile>,
    /// For each profile, the worth of such a man on each square.
    worths: Vec<BySquare<Tapered>>,
    places: [[u8; Kind::COUNT]; 4],
    /// For two squares: [`ONE`] if they are the same, and 0 if they are opposite corners.
    nearness: Vec<[u8; 256]>,
    /// The steps along the axes from one corner to the opposite one.
    span: i32,
    /// The squares within two steps along the axes.
    pub close_by: BySquare<Squares>,
    pub dark: Squares,
    centrality: BySquare<i32>,
    /// The force of all the pieces when play starts.
    pub full_force: i32,
}

/// The tables of one seat.
pub struct Ground {
    /// Where its kings are safest while the board is full.
    pub shelters: Squares,
    /// From where one of its men may promote or win with his next move.
    pub brink: Squares,
    /// From where one of its men could capture on each square of an empty board.
    pub sources: BySquare<Squares>,
    pub ways: PawnWays,
    /// One of each kind of piece.
    pub pieces: Vec<Man>,
}

impl<'a> Terrain<'a> {
    pub fn new(rules: &'a Rules, weights: Weights) -> Terrain<'a> {
        let (board, reaches) = (rules.board(), Reaches::new(rules));
        let off_centre = |square| -> i32 {
            let along = board.axes().iter().zip(board.coordinates(square));
            along.map(|(labels, at)| (2 * at + 1).abs_diff(labels.len()) as i32 / 2).sum()
        };
        let farthest = board.squares().iter().map(off_centre).fold(1, i32::max);
        let men = Vec::from_iter(rules.every_man());
        let coordinates = by_square(rules, |it| board.coordinates(it).map(|along| along as u8));
        let steps = |one: Square, other: Square| -> i32 {
            let along = coordinates[one.index()].into_iter().zip(coordinates[other.index()]);
            along.map(|(a, b)| i32::from(a.abs_diff(b))).sum()
        };
        let span = board.axes().iter().map(|labels| labels.len() as i32 - 1).sum::<i32>().max(1);
        let mut nearness = vec![[0; 256]; 256];
        for one in board.squares().iter() {
            nearness[one.index()] =
                *by_square(rules, |it| (ONE - steps(one, it) * ONE / span) as u8);
        }
        let mut terrain = Terrain {
            rules,
            family: Family::of(rules),
            weights,
            armies: Vec::new(),
            profiles: men.iter().map(|&man| reaches.profile(man)).collect(),
            worths: Vec::new(),
            places: Default::default(),
            nearness,
            span,
            close_by: by_square(rules, |one| board.squares().such_that(|it| steps(one, it) <= 2)),
            dark: board.squares().such_that(|it| board.is_dark(it)),
            centrality: by_square(rules, |it| ONE - off_centre(it) * ONE / farthest),
            full_force: 0,
        };
        for (place, man) in (0..).zip(&men) {
            terrain.places[man.seat.index()][man.kind.index()] = place;
        }
        terrain.armies = rules.seats().map(|seat| terrain.ground(seat)).collect();
        terrain.worths =
            (men.iter()).map(|&man| by_square(rules, |it| terrain.summed(man, Some(it)))).collect();
        let forces = starting_men(rules).into_iter().map(|man| terrain.force(man));
        terrain.full_force = forces.sum::<i32>().max(PIECE);
        terrain
    }

    fn ground(&self, seat: Seat) -> Ground {
        let (rules, board) = (self.rules, self.rules.board());
        let home = rules.home(seat).iter();
        let corner = home.min_by_key(|&square| rules.side(seat).view(board, square));
        let castled = rules.castles(seat).iter().map(|castle| castle.king_to);
        let shelters: Squares = corner.into_iter().chain(castled).collect();
        let is_brink = |square: Square| {
            let mut men = rules.men_of(seat).map(|man| self.man(man));
            men.any(|it| it.to_promote[square.index()].min(it.to_arrive[square.index()]) <= 1)
        };
        let mut sources = by_square(rules, |_| Squares::default());
        for man in rules.men_of(seat) {
            for from in board.squares().iter() {
                let strikes = self.man(man).strikes[from.index()];
                strikes.iter().for_each(|target| sources[target.index()].insert(from));
            }
        }
        Ground {
            sources,
            shelters: match shelters.is_empty() {
                true => rules.start().position().kings(seat),
                false => shelters,
            },
            brink: board.squares().such_that(is_brink),
            ways: PawnWays::new(rules, seat),
            pieces: rules.men_of(seat).filter(|&man| self.force(man) > 0).collect(),
        }
    }

    /// The terms that depend on nothing but the man and his square. Without a square he is in hand.
    pub fn enter(&self, man: Man, square: Option<Square>, ledger: &mut impl TermLedger) {
        let (profile, board) = (self.man(man), self.rules.board());
        let role = profile.role as usize;
        let mut add = |term, grade, amount| ledger.add(man.seat, term, grade, amount);
        add(Term::Man, role, ONE);
        add(Term::Reach, role, profile.reach);
        let Some(square) = square else { return add(Term::InHand, role, ONE) };
        let rank = |square| self.rules.side(man.seat).rank(board, square) as i32 - 1;
        let ranks = board.height().max(2) as i32 - 1;
        add(Term::Scope, role, profile.scope[square.index()]);
        let (inside, forward) = (self.centrality(square), rank(square) * ONE / ranks);
        add(Term::Inside, role, inside - ONE / 2);
        add(Term::Centre, role, inside * inside / ONE);
        add(Term::Forward, role, forward);
        add(Term::Deep, role, forward * forward / ONE);
        add(Term::OnFirstRank, role, ONE * i32::from(rank(square) == 0));
        add(Term::Promotion, profile.to_promote[square.index()].into(), self.promotion(man));
        add(Term::Race, profile.to_arrive[square.index()].into(), ONE);
        if profile.role == ManRole::King {
            // Nearness is rounded, so these are not whole steps. The weights were fitted to them as they are.
            let steps = (ONE - self.nearest(square, self.of(man.seat).shelters)) * self.span;
            add(Term::Strayed, 0, steps.min(5 * ONE));
        }
    }

    pub fn ledger(&self, sums: [Tapered; 4]) -> SeatSums<'_> {
        SeatSums { weights: &self.weights, sums }
    }

    pub fn summed(&self, man: Man, square: Option<Square>) -> Tapered {
        let mut sums = self.ledger(Default::default());
        self.enter(man, square, &mut sums);
        sums.sums[man.seat.index()]
    }

    /// What the man would gain by promoting. It is about [`ONE`] for a pawn of ordinary chess.
    pub fn promotion(&self, man: Man) -> i32 {
        let reach = |kind| self.man(Man { kind, ..man }).reach;
        let best = self.rules.powers(man).promotion.to.iter().copied().map(reach).max();
        best.map_or(0, |best| (best - reach(man.kind)).max(0) * 3 / 5)
    }

    pub fn of(&self, seat: Seat) -> &Ground {
        &self.armies[seat.index()]
    }

    pub fn man(&self, man: Man) -> &Profile {
        &self.profiles[usize::from(self.places[man.seat.index()][man.kind.index()])]
    }

    pub fn worth_on(&self, man: Man, square: Square) -> Tapered {
        self.worths[usize::from(self.places[man.seat.index()][man.kind.index()])][square.index()]
    }

    /// The rough worth of a piece, and nothing for a king or a pawn.
    pub fn force(&self, man: Man) -> i32 {
        let profile = self.man(man);
        if matches!(profile.role, ManRole::King | ManRole::Pawn) { 0 } else { profile.worth }
    }

    /// What such a man is worth in the middle of a game, on average over the board.
    pub fn value(&self, man: Man) -> i32 {
        let (powers, profile) = (self.rules.powers(man), self.man(man));
        let is_usual =
            |it: Square| profile.role != ManRole::Pawn || profile.to_promote[it.index()] > 2;
        let squares = powers.within.such_that(is_usual);
        let worths = squares.iter().map(|square| self.worth_on(man, square).at(ONE / 2));
        worths.sum::<i32>() / squares.len().max(1) as i32
    }

    /// The unit of an assessment: the game's pawn, or a fifth of its average piece if it has no pawn worth having.
    pub fn pawn_value(&self) -> i32 {
        let pawn = self.rules.kinds().find(|&kind| self.rules.is_pawn(kind));
        let value = pawn.map(|kind| self.value(Man { seat: Seat::new(0), kind }));
        value.filter(|&value| value >= PIECE / 20).unwrap_or(PIECE / 5)
    }

    pub fn nearness(&self, one: Square, other: Square) -> i32 {
        self.nearness[one.index()][other.index()].into()
    }

    /// The nearness of the nearest.
    pub fn nearest(&self, square: Square, others: Squares) -> i32 {
        others.iter().fold(0, |most, it| most.max(self.nearness(it, square)))
    }

    /// The seats whose men can move.
    pub fn active(&self, position: &Position) -> impl Iterator<Item = Seat> {
        self.rules.seats_in_play(position).filter(|&seat| !position.is_frozen(seat))
    }

    /// Some squares of each of the seat's opponents, put together.
    pub fn against(&self, seat: Seat, part: impl Fn(Seat) -> Squares) -> Squares {
        self.rules.opponents(seat).map(part).collect()
    }

    /// [`ONE`] in the centre and 0 in a corner.
    pub fn centrality(&self, square: Square) -> i32 {
        self.centrality[square.index()]
    }
}
