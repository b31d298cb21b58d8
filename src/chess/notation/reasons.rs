//! Why a move that could be read cannot be played, in chess terms.

use super::obstacles::{self, Obstacle};
use super::pattern::{Form, Pattern};
use super::phrases::{capitalised, either, listed, man_on, whose};
use crate::chess::rules::{
    Game, Kind, Man, Move, Position, Promotion, Square, Squares, State, Threat,
};

/// More moves than this, of several men, would bury the reason.
const MOST_LISTED: usize = 24;

struct Reason {
    /// Without its full stop.
    sentence: String,
    /// The men whose legal moves are worth listing.
    men: Squares,
    /// Of several readings, the one that came nearest to a legal move is explained.
    nearness: Nearness,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    NoSuchMan,
    OutOfReach,
    Hindered,
    Possible,
}

/// The reason, and then the legal moves of the man concerned. `None` if there are no patterns.
pub fn why_not(game: &Game, state: &State, legal: &[Move], patterns: &[Pattern]) -> Option<String> {
    let case = Case { game, position: state.position(), legal };
    if case.position.placements_left(case.position.turn()) > 0 {
        let pattern = patterns
            .iter()
            .min_by_key(|pattern| pattern.kind.is_none_or(|kind| kind == Kind::Pawn))?;
        let of_that_kind: Vec<Move> =
            legal.iter().copied().filter(|mv| Some(mv.kind()) == pattern.kind).collect();
        let choices =
            listed(game, state, if of_that_kind.is_empty() { legal } else { &of_that_kind });
        return Some(format!("{}. You can play {choices}.", case.placement(pattern)));
    }
    let reason =
        patterns.iter().map(|pattern| case.reason(pattern)).max_by_key(|reason| reason.nearness)?;
    Some(format!("{}.{}", capitalised(&reason.sentence), case.choices(state, &reason)))
}

struct Case<'a> {
    game: &'a Game,
    position: &'a Position,
    legal: &'a [Move],
}

impl Case<'_> {
    /// " Your pawn on h2 can play h2-h3 or h2-h4."
    fn choices(&self, state: &State, reason: &Reason) -> String {
        let men = reason.men;
        let moves: Vec<Move> = self
            .legal
            .iter()
            .copied()
            .filter(|mv| mv.from().is_some_and(|from| men.contains(from)))
            .collect();
        let Some((square, man)) =
            men.iter().find_map(|square| Some((square, self.position.man_at(square)?)))
        else {
            return String::new();
        };
        let (who, has) = match men.len() {
            1 if reason.sentence.starts_with(&format!("{} ", self.man_on(square))) => {
                ("It".into(), "has")
            }
            1 => (capitalised(&self.man_on(square)), "has"),
            _ => (format!("Your {}s", man.kind.name()), "have"),
        };
        match moves.len() {
            0 => format!(" {who} {has} no legal move."),
            count if count > MOST_LISTED && men.len() > 1 => {
                format!(" Their moves include {}.", listed(self.game, state, &moves[..MOST_LISTED]))
            }
            _ => format!(" {who} can play {}.", listed(self.game, state, &moves)),
        }
    }

    fn placement(&self, pattern: &Pattern) -> String {
        let (seat, to) = (self.position.turn(), pattern.to.and_then(only));
        let home = self.game.home(seat);
        match (pattern.kind.filter(|&kind| kind != Kind::Pawn && pattern.from.is_none()), to) {
            (Some(kind), _) if self.position.in_reserve(seat, kind) == 0 => {
                format!("You have no {} in reserve", kind.name())
            }
            (Some(_), Some(to)) if !home.contains(to) => {
                let squares: Vec<String> =
                    home.iter().map(|square| self.game.square_name(square)).collect();
                format!("A piece must be placed in your own corner, on {}", either(&squares))
            }
            (Some(_), Some(to)) if self.position.man_at(to).is_some() => {
                format!("That square is taken by {}", self.man_on(to))
            }
            (Some(kind), Some(_))
                if kind != Kind::King && !self.legal.iter().any(|mv| mv.kind() == kind) =>
            {
                "This is your last placement, so it must be your king".into()
            }
            _ => "Nothing moves yet: this turn you place a piece from your reserve".into(),
        }
    }

    fn reason(&self, pattern: &Pattern) -> Reason {
        let (game, position, seat) = (self.game, self.position, self.position.turn());
        let own = |kind: Option<Kind>| -> Squares {
            let fits = |man: Man| man.seat == seat && kind.is_none_or(|kind| kind == man.kind);
            position.men().filter(|&(_, man)| fits(man)).map(|(square, _)| square).collect()
        };
        let men = if matches!(pattern.form, Form::Castling(_)) {
            position.kings(seat)
        } else {
            own(pattern.kind)
        };
        let men = pattern.from.map_or(men, |from| from & men);
        if pattern.form == Form::Placement {
            let sentence = match game.home(seat).is_empty() {
                true => "men are never placed in this game, only moved",
                false => {
                    "your placements are over, and now a piece can leave your reserve only by promotion"
                }
            };
            return Reason {
                sentence: sentence.into(),
                men: Squares::default(),
                nearness: Nearness::NoSuchMan,
            };
        }
        if men.is_empty() && pattern.form == Form::Any {
            let named = pattern.from.and_then(only);
            let standing =
                named.map_or_else(Squares::default, |square| Squares::only(square) & own(None));
            let men = if standing.is_empty() && pattern.kind.is_some() {
                own(pattern.kind)
            } else {
                standing
            };
            return Reason {
                sentence: self.no_such_man(pattern, named, !men.is_empty()),
                men,
                nearness: Nearness::NoSuchMan,
            };
        }
        let traced =
            game.candidates(position).into_iter().filter(|&mv| pattern.traces(game, position, mv));
        let nearest = traced.min_by_key(|&mv| {
            (!pattern.agrees_on_capture(position, mv), !self.legal.contains(&mv))
        });
        if let Some(mv) = nearest {
            let sentence = game.threat(position, mv).map_or_else(
                || self.miswritten(pattern, mv),
                |threat| self.unsafe_move(mv, threat),
            );
            return Reason {
                sentence,
                men: mv.from().into_iter().collect(),
                nearness: Nearness::Possible,
            };
        }
        match obstacles::find(game, position, pattern, men) {
            Some(Obstacle { sentence, from }) => {
                Reason { sentence, men: from.into_iter().collect(), nearness: Nearness::Hindered }
            }
            None => Reason {
                sentence: self.out_of_reach(pattern, men),
                men,
                nearness: Nearness::OutOfReach,
            },
        }
    }

    fn no_such_man(&self, pattern: &Pattern, named: Option<Square>, has_others: bool) -> String {
        let kind = pattern.kind.map_or("man", Kind::name);
        match named.map(|square| (self.game.square_name(square), self.position.man_at(square))) {
            Some((name, None)) => format!("there is no {kind} on {name}"),
            Some((name, Some(man))) if man.seat == self.position.turn() => {
                format!("the man on {name} is a {}, not a {kind}", man.kind.name())
            }
            Some((name, Some(man))) => {
                let (owner, mover) =
                    (self.game.seat_title(man.seat), self.game.seat_title(self.position.turn()));
                format!("the {} on {name} is {owner}'s, and it is {mover}'s move", man.kind.name())
            }
            None if has_others => format!("you have no {kind} there"),
            None => format!("you have no {kind} on the board"),
        }
    }

    fn out_of_reach(&self, pattern: &Pattern, men: Squares) -> String {
        let aim = match (pattern.to.and_then(only), pattern.victims) {
            (Some(to), _) if pattern.captures == Some(true) => {
                format!("capture on {}", self.game.square_name(to))
            }
            (Some(to), _) => format!("move to {}", self.game.square_name(to)),
            (None, Some(victims)) => only(victims)
                .map_or("take such a man".into(), |victim| format!("take {}", self.man_on(victim))),
            (None, None) => "move there".into(),
        };
        let Some(from) = only(men) else {
            return format!("none of your {}s can {aim}", pattern.kind.map_or("piece", Kind::name));
        };
        let way = self.position.man_at(from).and_then(|man| self.game.way(man.seat, man.kind));
        format!(
            "{} cannot {aim}{}",
            self.man_on(from),
            way.map(|way| format!(": it {}", way.describe())).unwrap_or_default()
        )
    }

    fn unsafe_move(&self, mv: Move, Threat { king, attacker }: Threat) -> String {
        let (game, position) = (self.game, self.position);
        let by = self.man_on(attacker);
        let stood_on = if king == mv.to() { mv.from().unwrap_or(king) } else { king };
        let owner = position.man_at(stood_on).map_or(position.turn(), |man| man.seat);
        let which = if position.kings(owner).len() > 1 {
            format!(" on {}", game.square_name(stood_on))
        } else {
            String::new()
        };
        let victim = format!("{} king{which}", whose(game, position, owner));
        match position.man_at(attacker).filter(|man| position.is_frozen(man.seat)) {
            Some(man) => format!(
                "that would release {}, and {by} would then check {victim}",
                game.seat_title(man.seat)
            ),
            None if king == mv.to() => {
                format!("your king would be in check on {} from {by}", game.square_name(king))
            }
            None if game.attacks(position, attacker, king) => {
                format!("that would leave {victim} in check from {by}")
            }
            None => format!("that would uncover a check on {victim} from {by}"),
        }
    }

    /// The man can go there, but the text was wrong about a capture or a promotion.
    fn miswritten(&self, pattern: &Pattern, mv: Move) -> String {
        let to = self.game.square_name(mv.to());
        let promotes_there = self.game.promotion_squares(self.position.turn()).contains(mv.to());
        match (pattern.agrees_on_capture(self.position, mv), pattern.promotion) {
            (false, _) if pattern.captures == Some(true) => {
                format!("there is nothing to take on {to}")
            }
            (false, _) => format!(
                "that would take {}, so it must be written as a capture",
                self.man_on(mv.strikes())
            ),
            _ if mv.kind() != Kind::Pawn => "only a pawn can promote".into(),
            _ if self.game.promotion() == Promotion::Never => {
                "pawns do not promote in this game".into()
            }
            _ if !promotes_there => format!("your pawns do not promote on {to}"),
            (_, Some(kind)) if Kind::PROMOTIONS.contains(&kind) => {
                format!(
                    "a pawn can become only a piece from your reserve, and you have no {} there",
                    kind.name()
                )
            }
            (_, kind) => {
                format!("a pawn cannot promote to a {}", kind.unwrap_or(Kind::Pawn).name())
            }
        }
    }

    fn man_on(&self, square: Square) -> String {
        man_on(self.game, self.position, square)
    }
}

fn only(squares: Squares) -> Option<Square> {
    squares.iter().next().filter(|_| squares.len() == 1)
}
