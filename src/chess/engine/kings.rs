//! Where kings belong, and how hard they are pressed.

use super::evaluate::Evaluation;
use super::terrain::SCALE;
use crate::chess::rules::{Kind, Man, Seat, Square};

/// The worth of a king that needs 0, 1, 2, ... more moves to win a race.
const RACE: [i32; 8] = [2000, 1300, 850, 550, 340, 190, 80, 0];
const STEP_FROM_SHELTER: i32 = 20;
/// More than a step towards shelter gains, so that a king castles rather than walks.
const CASTLING_RIGHT: i32 = 30;
const SHIELDING_PAWN: i32 = 10;
const CENTRE: i32 = 50;
/// For a king whose every neighbouring square is attacked.
const SIEGE: i32 = 200;
/// For each piece, if it stood on the king's own square.
const APPROACH: i32 = 24;

// These count in full against a side that has no pieces left.
const HUNT_CORNERED: i32 = 240;
const HUNT_NO_FLIGHT: i32 = 120;
const HUNT_KING_APPROACH: i32 = 240;
const HUNT_APPROACH: i32 = 40;

/// A king shelters while the board is full and comes to the centre as it empties, unless it has a race to run.
pub fn placing(scene: &Evaluation, seat: Seat) -> i32 {
    let (terrain, ground, peril) = (scene.terrain, scene.terrain.of(seat), scene.peril(seat));
    let worth = |king: Square| {
        if let Some(distances) = &ground.race_distance {
            return RACE.get(usize::from(distances[king.index()])).copied().unwrap_or(0);
        }
        let strayed = ground
            .shelters
            .iter()
            .map(|shelter| terrain.distance(king, shelter))
            .min()
            .unwrap_or(0);
        let shield = scene
            .survey
            .of(seat)
            .pawns
            .iter()
            .filter(|&pawn| terrain.distance(king, pawn) <= 2)
            .take(3)
            .count();
        let mut castles = scene.rules.castles(seat).iter().filter(|castle| castle.king == king);
        let can_castle = castles.any(|castle| scene.position.can_still_castle_with(castle.rook));
        let sheltered = SHIELDING_PAWN * shield as i32 + CASTLING_RIGHT * i32::from(can_castle)
            - STEP_FROM_SHELTER * strayed.min(6);
        (peril * sheltered - (SCALE - peril) * CENTRE * terrain.remoteness(king) / SCALE) / SCALE
    };
    kings(scene, seat).map(worth).sum()
}

/// The pressure that the seats which `attack` put on the owner's kings. The further ahead they are, the more it pays
/// to close in, take away flight squares and drive a king to a corner.
pub fn danger(scene: &Evaluation, owner: Seat, attacks: impl Fn(Seat) -> bool) -> i32 {
    if scene.is_mated(owner) {
        return 0;
    }
    let terrain = scene.terrain;
    let attackers =
        || scene.seats().filter(|&seat| attacks(seat) && !scene.position.is_frozen(seat));
    let hunt = hunt(scene, owner, &attacks);
    let on_king = |king: Square| {
        let is_attacked =
            |square| attackers().any(|seat| scene.survey.of(seat).attacks.contains(square));
        let (besieged, flight) = surroundings(scene, owner, king, is_attacked);
        let nearness = |square| terrain.nearness(king, square);
        let pieces: i32 =
            attackers().flat_map(|seat| scene.survey.of(seat).pieces.iter()).map(nearness).sum();
        let kings = attackers()
            .flat_map(|seat| scene.position.kings(seat).iter())
            .map(nearness)
            .sum::<i32>();
        let always = SIEGE * besieged * besieged / SCALE + APPROACH * pieces;
        let hunted = HUNT_CORNERED * terrain.remoteness(king)
            + HUNT_NO_FLIGHT * (SCALE - flight)
            + HUNT_APPROACH * pieces;
        (always + (hunted + HUNT_KING_APPROACH * kings * hunt / SCALE) * hunt / SCALE) / SCALE
    };
    kings(scene, owner).map(on_king).sum()
}

/// A king still in reserve is taken to be in its shelter, so that placing it neither gains nor loses.
fn kings(scene: &Evaluation, seat: Seat) -> impl Iterator<Item = Square> {
    let unplaced =
        scene.terrain.of(seat).shelters.iter().take(scene.position.in_reserve(seat, Kind::KING));
    scene.position.kings(seat).iter().chain(unplaced)
}

/// From 0 when the attackers have no more force than the defence, to [`SCALE`] when the defence has none.
fn hunt(scene: &Evaluation, owner: Seat, attacks: impl Fn(Seat) -> bool) -> i32 {
    if scene.position.placements_left(owner) > 0 {
        return 0;
    }
    let defence = scene.force(|seat| !scene.rules.are_opponents(owner, seat));
    let attack = if scene.rules.plays_on_without_a_seat() {
        scene
            .seats()
            .filter(|&seat| attacks(seat))
            .map(|seat| scene.survey.of(seat).force)
            .fold(0, i32::max)
    } else {
        scene.force(attacks)
    };
    (attack - defence).max(0) * SCALE / attack.max(1)
}

/// The share of the squares around a king that are attacked, and the share that it could flee to, out of [`SCALE`].
fn surroundings(
    scene: &Evaluation,
    seat: Seat,
    king: Square,
    is_attacked: impl Fn(Square) -> bool,
) -> (i32, i32) {
    let rays = scene.rules.rays(Man { seat, kind: Kind::KING }, king);
    let (mut attacked, mut free) = (i32::from(is_attacked(king)), 0);
    for square in rays.iter().filter_map(|ray| ray.squares(king).next()) {
        if is_attacked(square) {
            attacked += 1;
        } else if scene.position.man_at(square).is_none() {
            free += 1;
        }
    }
    let all = rays.len() as i32 + 1;
    (attacked * SCALE / all, free * SCALE / all)
}
