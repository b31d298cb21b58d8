// Walks the rays that the engine has exported. It knows no game, and nothing of check.

import { KING, LANGUAGE, LETTERS, PAWN } from "./data.js";

/** @typedef {import("./link.js").Game} Game */
/** @typedef {{seat: number, kind: number}} Man */
/**
 * @typedef {object} Position
 * @property {Map<number, Man>} men
 * @property {number[][]} reserves Kinds of man, for each seat.
 * @property {number[][]} captured
 * @property {number[]} placements How many men each seat has still to place.
 * @property {number[]} rooks Those that can still castle.
 */
/**
 * @typedef {object} Move
 * @property {number} seat
 * @property {number} kind
 * @property {number | null} from Null for a placement.
 * @property {number} to
 * @property {number} becomes
 * @property {number} strikes Where the man stands that it takes, if it takes one.
 */
/** @typedef {{from: number, to: number, seat: number, through: number[]}} Attack */

/**
 * @param {Game} game
 * @param {number} seat
 * @param {number} other
 * @returns {boolean}
 */
export function areFriends(game, seat, other) {
  return seat === other || game.table.armies[seat].partner === other;
}

/**
 * @param {Game} game
 * @param {number} square
 * @returns {string}
 */
export function nameOf(game, square) {
  return game.squares.get(square)?.name ?? "";
}

/**
 * The squares in one direction, up to the edge or the first man.
 * @param {Game} game
 * @param {Position} position
 * @param {number} from
 * @param {number[]} delta
 * @param {number} most
 * @returns {number[]}
 */
function ray(game, position, from, delta, most) {
  const origin = game.squares.get(from)?.at ?? [];
  const squares = [];
  for (let leaps = 1; leaps <= most; leaps++) {
    const square = game.squareAt.get(String(origin.map((at, axis) => at + leaps * delta[axis])));
    if (square === undefined) break;
    squares.push(square);
    if (position.men.has(square)) break;
  }
  return squares;
}

/**
 * Every man's bearing on every square, whoever stands there. Frozen men bear on nothing.
 * @param {Game} game
 * @param {Position} position
 * @returns {Attack[]}
 */
export function attacksIn(game, position) {
  /** @type {Map<number, Attack>} */
  const attacks = new Map();
  for (const [from, { seat, kind }] of position.men) {
    if (game.seats[seat].isFrozen) continue;
    for (const [delta, , captures] of game.seats[seat].strides[kind]) {
      ray(game, position, from, delta, captures).forEach((to, leaps, squares) => {
        attacks.set(from * 256 + to, { from, to, seat, through: squares.slice(0, leaps) });
      });
    }
  }
  return [...attacks.values()];
}

/**
 * The attacks on a square, parted as a man of this seat would see them there.
 * @param {Game} game
 * @param {Attack[]} attacks
 * @param {number} square
 * @param {number} seat
 * @returns {{enemies: Attack[], friends: Attack[]}}
 */
export function bearingOn(game, attacks, square, seat) {
  const all = attacks.filter((attack) => attack.to === square);
  const friends = all.filter((attack) => areFriends(game, seat, attack.seat));
  return { enemies: all.filter((attack) => !friends.includes(attack)), friends };
}

/** @typedef {{square: number, man: Man, enemies: Attack[], isDefended: boolean}} Threat */

/**
 * The attacked men. A frozen man cannot be taken, and no defender helps a king.
 * @param {Game} game
 * @param {Position} position
 * @param {Attack[]} attacks
 * @returns {Threat[]}
 */
export function threatsIn(game, position, attacks) {
  return [...position.men].flatMap(([square, man]) => {
    const { enemies, friends } = bearingOn(game, attacks, square, man.seat);
    if (enemies.length === 0 || game.seats[man.seat].isFrozen) return [];
    return [{ square, man, enemies, isDefended: man.kind !== KING && friends.length > 0 }];
  });
}

/**
 * Where a man's rays take him, whether or not that is legal.
 * @param {Game} game
 * @param {Position} position
 * @param {number} from
 * @returns {Move[]}
 */
export function uncheckedMoves(game, position, from) {
  const man = position.men.get(from);
  if (!man || game.seats[man.seat].isFrozen) return [];
  const [{ seat, kind }, army] = [man, game.table.armies[man.seat]];
  const longStep = kind === PAWN && army.pawnsStartOn.includes(from) ? game.table.longStep : 0;
  const targets = game.seats[seat].strides[kind].flatMap(([delta, steps, captures]) => {
    const moves = steps > 0 ? Math.max(steps, longStep) : 0;
    return ray(game, position, from, delta, Math.max(moves, captures)).filter((to, passed) => {
      const there = position.men.get(to);
      if (!there) return passed < moves;
      return passed < captures && !areFriends(game, seat, there.seat) && !game.seats[there.seat].isFrozen;
    });
  });
  for (const { king, rook, between, to } of kind === KING ? army.castles : []) {
    const isClear = between.every((square) => !position.men.has(square));
    if (king === from && position.rooks.includes(rook) && isClear) targets.push(to);
  }
  const pieces = [...LETTERS].map((_, piece) => piece).filter((piece) => piece !== KING && piece !== PAWN);
  const held = pieces.filter((piece) => position.reserves[seat].includes(piece));
  const promotions = { compulsory: pieces, "from-reserve": [PAWN, ...held] }[game.promotion] ?? [PAWN];
  return [...new Set(targets)].flatMap((to) => {
    const kinds = kind === PAWN && army.promotesOn.includes(to) ? promotions : [kind];
    return kinds.map((becomes) => ({ seat, kind, from, to, becomes, strikes: to }));
  });
}

/**
 * @param {Game} game
 * @param {Position} position
 * @param {number} seat
 * @returns {Move[]}
 */
export function uncheckedPlacements(game, position, seat) {
  const kinds = position.placements[seat] > 0 ? [...new Set(position.reserves[seat])] : [];
  const free = game.table.armies[seat].home.filter((square) => !position.men.has(square));
  return free.flatMap((to) => kinds.map((kind) => ({ seat, kind, from: null, to, becomes: kind, strikes: to })));
}

/**
 * @param {Game} game
 * @param {Position} before
 * @param {Move} move
 * @returns {Position}
 */
export function after(game, before, { seat, kind, from, to, becomes, strikes }) {
  const [men, victim] = [new Map(before.men), before.men.get(strikes)];
  const [reserves, captured] = [before.reserves, before.captured].map((all) => all.map((kinds) => [...kinds]));
  if (victim) captured[victim.seat].push(victim.kind);
  men.delete(strikes);
  if (from !== null) men.delete(from);
  men.set(to, { seat, kind: becomes });
  const drawn = from === null || becomes !== kind ? reserves[seat].indexOf(becomes) : -1;
  if (drawn >= 0) reserves[seat].splice(drawn, 1);

  const castles = game.table.armies[seat].castles.filter((castle) => kind === KING && castle.king === from);
  const castled = castles.find((castle) => castle.to === to);
  const rook = castled && men.get(castled.rook);
  if (castled && rook) men.set(castled.crossed, rook).delete(castled.rook);
  const spent = [from, strikes, ...castles.map((castle) => castle.rook)];
  return {
    ...{ men, reserves, captured },
    placements: before.placements.map((left, other) => left - Number(from === null && other === seat)),
    rooks: before.rooks.filter((square) => !spent.includes(square)),
  };
}

/**
 * The plain form, which the club reads in every game: `h2-h4`, `e7-e8=Q`, `K@a8`. It has the reader's piece letters.
 * @param {Game} game
 * @param {Move} move
 * @returns {string}
 */
export function written(game, { kind, from, to, becomes }) {
  if (from === null) return `${LANGUAGE.letters[kind]}@${nameOf(game, to)}`;
  return `${nameOf(game, from)}-${nameOf(game, to)}${becomes === kind ? "" : `=${LANGUAGE.letters[becomes]}`}`;
}
