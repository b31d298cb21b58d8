//! Who can win on time, and what a take-back does to the clocks.

use super::*;
use crate::chess::variants::testing::TestGame;
use crate::ids::WordsId;

fn days_left(game: &GameUpdate) -> [i64; 2] {
    [WHITE, BLACK].map(|seat| game.state.time_left(seat, game.now).unwrap() / DAY)
}

/// A game with its log, which rulings read.
struct Logged(GameUpdate, Vec<LogEntry>);

impl Logged {
    fn new(clock: &str) -> Self {
        let mut game = Self(start("chess", clock, OnTimeout::Forfeit), Vec::new());
        game.on(0, |_| ());
        game
    }

    fn on(&mut self, number: i64, work: impl FnOnce(&mut GameUpdate)) {
        self.0.now = day(number);
        work(&mut self.0);
        send_letters(&mut self.0);
        let new = self.0.events[self.1.len()..].to_vec();
        self.1.extend(new.into_iter().map(|event| LogEntry { at: day(number), event }));
    }

    fn rule(&mut self, on: i64, ruling: Ruling) {
        let number = self.0.state.last_ruling.as_ref().map_or(1, |(last, _)| last.number + 1);
        let (kind, reason, log) = (ruling.kind(), WordsId(1), self.1.clone());
        let record = RulingRecord {
            number,
            kind,
            reason,
            by: None,
            forced: false,
            is_final: false,
            span: 0,
            reverses: None,
        };
        self.on(on, |game| game.rule(&ruling, record, &log, false).unwrap());
    }
}

#[test]
fn a_take_back_removes_only_what_the_moves_earned_and_refunds_nothing() {
    // White moves on day 1 and Black on day 3; on day 7 both moves go back.
    for (clock, days) in [
        ("10d+1d", [5, 8]),
        ("10d+5d/11d", [5, 8]),
        ("1/10d", [5, 8]),
        ("2/10d", [5, 8]),
        ("5d", [5, 5]),
    ] {
        let mut game = Logged::new(clock);
        game.on(1, |game| play(game, "e4"));
        game.on(3, |game| play(game, "e5"));
        game.on(7, |game| {
            for seat in [WHITE, BLACK] {
                game.undo(seat, None, Notation::Long, &line(game)).unwrap();
            }
        });
        assert_eq!((game.0.state.ply, days_left(&game.0)), (0, days), "{clock}");
        assert!(game.0.state.chairs.iter().all(|chair| chair.moves == 0));
    }
}

#[test]
fn a_take_back_that_is_reversed_gives_the_increments_back_once() {
    let mut game = Logged::new("10d+2d");
    game.on(1, |game| play(game, "e4"));
    game.rule(1, Ruling::TakeBack(1));
    game.rule(1, Ruling::Reverse(1));
    assert_eq!(days_left(&game.0), [11, 10]);
    game.rule(1, Ruling::TakeBack(1));
    assert_eq!(days_left(&game.0), [9, 10]);
}

#[test]
fn a_take_back_in_a_finished_game_charges_the_last_turn_until_the_end_and_not_a_pause() {
    let mut game = Logged::new("10d+2d");
    game.on(1, |game| play(game, "e4"));
    game.rule(4, Ruling::Pause);
    game.rule(6, Ruling::Result(vec![WHITE]));
    game.rule(30, Ruling::TakeBack(1));
    assert_eq!(days_left(&game.0), [9, 7]);
}

#[test]
fn a_take_back_leaves_nobody_out_of_time() {
    let mut game = Logged::new("2d+2d");
    game.0.state.setup.control.grace = 0;
    game.on(2, |game| play(game, "e4"));
    game.rule(2, Ruling::TakeBack(1));
    assert_eq!(days_left(&game.0), [1, 2]);
}

/// White, who is to move, runs out of time.
fn after_time_out(variant: &str, men: &str, on_timeout: OnTimeout) -> GameUpdate {
    let mut game = start(variant, "3d", on_timeout);
    game.state.board = TestGame::set(variant, men, "a").state;
    while let Some((lapse, due)) = game.state.next_lapse() {
        game.now = due;
        game.lapse(lapse);
    }
    game
}

#[test]
fn a_player_with_too_little_to_mate_does_not_win_on_time() {
    for (men, is_drawn) in [
        ("Ka1 Pb2 | Kh8", true),
        ("Ka1 Qb2 | Kh7 Nc5", true),
        ("Ka1 Rb2 | Kh8 Nc5", false),
        ("Ka1 Rb2 Bc1 | Kh8 Bc5", true),
        ("Ka1 Bb1 | Kh8 Bc5", false),
        ("Ka1 Pb2 | Kh8 Bc5", false),
        ("Ka1 Qb2 | Kh7 Nc5 Nd5", false),
        ("Ka1 Qb2 | Kh7 Pc5", false),
    ] {
        for on_timeout in [OnTimeout::Forfeit, OnTimeout::Substitute] {
            let expected = match is_drawn {
                true => (Vec::new(), EndReason::DrawnOnTime(WHITE)),
                false => (vec![BLACK], EndReason::Forfeit(WHITE)),
            };
            assert_eq!(result(&after_time_out("chess", men, on_timeout)), Some(expected), "{men}");
        }
    }
}

#[test]
fn in_other_games_of_two_only_bare_kings_draw_and_only_where_they_cannot_win() {
    for (variant, men, is_drawn) in [
        ("double", "Ka1 Kp1 Pb2 | Ka12 Kp12", true),
        ("double", "Ka1 Kp1 Qb2 | Ka12 Kp12 Nc5", false),
        ("tess", "KAa11 PBb22 | KDd44", true),
        ("corner players=2", "Ka8 Pb6 | Kh1", true),
        ("corner players=2 king-race", "Ka8 Pb6 | Kh1", false),
        ("four-handed", "Kh1 Pd2 | Ka7 | Kg14 | Kn8", false),
    ] {
        let (winners, _) = result(&after_time_out(variant, men, OnTimeout::Forfeit)).unwrap();
        assert_eq!(winners.is_empty(), is_drawn, "{variant}: {men}");
    }
}

#[test]
fn such_a_draw_is_rated_as_one_and_a_late_move_still_goes_to_the_arbiter() {
    let game = after_time_out("chess", "Ka1 Pb2 | Kh8", OnTimeout::Forfeit);
    let changes = rate(&game.rules, &game.state, &[FIRST_RATING; 2]);
    assert_eq!(changes, [(player(WHITE), 0.0), (player(BLACK), 0.0)]);
    assert_eq!(game.seat_lost_by(player(WHITE)), Some(WHITE));
}

#[test]
fn whoever_leaves_the_club_loses_even_to_a_bare_king() {
    let mut game = start("chess", "3d", OnTimeout::Forfeit);
    game.state.board = TestGame::set("chess", "Ka1 Pb2 | Kh8", "a").state;
    game.give_up(player(WHITE));
    assert_eq!(result(&game), Some((vec![BLACK], EndReason::Forfeit(WHITE))));
}
