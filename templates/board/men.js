// Walks the rays that the engine has exported. It knows no game, and nothing of check.

import { KING, PAWN } from "./data.js";

/** @typedef {import("./link.js").Game} Game */
/** @typedef {{seat: number, kind: number}} Man */
/**
 * @typedef {object} Position
 * @property {Map<number, Man>} men
 * @property {number[][]} reserves Kinds of man, for each seat.
 * @property {number[][]} captured
 * @property {number[]} placements How many men each seat has still to place.
 * @property {number[]} rooks Those that can still castle.
 * @property {number[]} promoted The men that would go to the hand as pawns.
 * @property {{seat: number, to: number, pawn: number}[]} passing Who may capture en passant, where, and whom.
 * @property {number} [landed] Where the last move put its man, which in castling need not be the square tapped.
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
/** @typedef {{from: number, to: number, strikes: number, seat: number, through: number[]}} Attack */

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
 * @param {Game} game
 * @param {number} from
 * @param {number[]} delta
 * @returns {number | undefined}
 */
function leap(game, from, delta) {
  return game.squareAt.get(String(game.squares.get(from)?.at.map((at, axis) => at + delta[axis])));
}

/**
 * Where the man on a square bears, in each direction up to the edge or the man that stops him.
 * @param {Game} game
 * @param {Position} position
 * @param {number} from
 * @param {Man} man
 * @returns {{to: number, through: number[], canMove: boolean, canCapture: boolean}[]}
 */
function reach(game, position, from, { seat, kind }) {
  const { strides, within } = game.seats[seat].powers[kind];
  const reached = strides.flatMap(([delta, moves, captures, hindrance]) => {
    const isLamed = hindrance?.legs.some((leg) => position.men.has(leap(game, from, leg) ?? -1));
    if (isLamed || hindrance?.from?.includes(from) === false) return [];
    /** @type {number[]} */
    const through = [];
    const found = [];
    let [mustHop, leaps] = [hindrance?.hops, 0];
    for (let to = leap(game, from, delta); to !== undefined; to = leap(game, to, delta)) {
      const isTaken = position.men.has(to);
      if (mustHop) {
        mustHop = !isTaken;
      } else {
        leaps++;
        found.push({ to, through: [...through], canMove: leaps <= moves, canCapture: leaps <= captures });
        if (isTaken || leaps >= Math.max(moves, captures)) break;
      }
      through.push(to);
    }
    return found;
  });
  return reached.filter(({ to }) => within?.includes(to) !== false);
}

/**
 * @param {Game} game
 * @param {Position} position
 * @param {number} from
 * @param {Man} man
 * @returns {Attack[]} His captures en passant. A man who could simply move to the square does only that.
 */
function attacksInPassing(game, position, from, man) {
  const rights = game.table.takersEnPassant.includes(man.kind) ? position.passing : [];
  return rights.flatMap(({ seat, to, pawn }) => {
    if (seat !== man.seat || position.men.has(to)) return [];
    const ways = reach(game, position, from, man).filter((way) => way.to === to);
    const way = ways.some(({ canMove }) => canMove) ? undefined : ways.find(({ canCapture }) => canCapture);
    return way ? [{ from, to, strikes: pawn, seat, through: way.through }] : [];
  });
}

/**
 * Every man's bearing on every square, whoever stands there and whether or not he is frozen.
 * @param {Game} game
 * @param {Position} position
 * @returns {Attack[]}
 */
export function attacksIn(game, position) {
  /** @type {Map<number, Attack>} */
  const attacks = new Map();
  for (const [from, man] of position.men) {
    for (const { to, through, canCapture } of reach(game, position, from, man)) {
      if (canCapture) attacks.set(from * 256 + to, { from, to, strikes: to, seat: man.seat, through });
    }
  }
  const passing = [...position.men].flatMap(([from, man]) => attacksInPassing(game, position, from, man));
  return [...attacks.values(), ...passing];
}

/**
 * @param {Game} game
 * @param {Man} man
 * @returns {boolean}
 */
export function isRoyal(game, { kind }) {
  return kind === KING && game.table.hasRoyalKing;
}

/**
 * The men that an explosion on the square would remove, besides the one who stands there.
 * @param {Game} game
 * @param {Map<number, Man>} men
 * @param {number} square
 * @returns {[number, Man][]}
 */
export function blast(game, men, square) {
  if (!game.table.explosions) return [];
  const centre = game.squares.get(square)?.at ?? [];
  const touches = (/** @type {number} */ other) =>
    other !== square && game.squares.get(other)?.at.every((at, axis) => Math.abs(at - centre[axis]) <= 1);
  return [...men].filter(([at, { kind }]) => touches(at) && !game.table.pawns.includes(kind));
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
  const { seat, kind } = man;
  const targets = reach(game, position, from, man).flatMap(({ to, canMove, canCapture }) => {
    const there = position.men.get(to);
    const isPrey = there && !areFriends(game, seat, there.seat) && !game.seats[there.seat].isFrozen;
    return (there ? canCapture && isPrey : canMove) ? [to] : [];
  });
  for (const { king, rook, between, to } of kind === KING ? game.seats[seat].castles : []) {
    const isClear = between.every((square) => !position.men.has(square));
    if (king === from && position.rooks.includes(rook) && isClear) targets.push(to);
  }
  const passing = attacksInPassing(game, position, from, man);
  targets.push(...passing.map(({ to }) => to));
  const { promotion } = game.seats[seat].powers[kind];
  const own = [...position.men.values()].filter((it) => it.seat === seat);
  const choices = (promotion?.to ?? []).filter((piece) => {
    const isHeld = !promotion?.isFromReserve || position.reserves[seat].includes(piece);
    return isHeld && own.filter((it) => it.kind === piece).length < (promotion?.limits[piece] ?? Infinity);
  });
  return [...new Set(targets)].flatMap((to) => {
    const kinds = [...(promotion?.mustOn.includes(to) ? [] : [kind]), ...(promotion?.on.includes(to) ? choices : [])];
    const strikes = passing.find((it) => it.to === to)?.strikes ?? to;
    return kinds.map((becomes) => ({ seat, kind, from, to, becomes, strikes }));
  });
}

/**
 * @param {Game} game
 * @param {Position} position
 * @param {number} seat
 * @returns {Move[]}
 */
export function uncheckedPlacements(game, position, seat) {
  const isPlacing = position.placements[seat] > 0;
  return [...new Set(isPlacing || game.table.drops ? position.reserves[seat] : [])].flatMap((kind) => {
    const allowed = isPlacing ? game.table.armies[seat].home : game.seats[seat].powers[kind].dropsOn;
    const free = (allowed ?? [...game.squares.keys()]).filter((square) => !position.men.has(square));
    return free.map((to) => ({ seat, kind, from: null, to, becomes: kind, strikes: to }));
  });
}

/**
 * @param {Game} game
 * @param {Position} before
 * @param {Move} move
 * @returns {Position}
 */
export function after(game, before, { seat, kind, from, to, becomes, strikes }) {
  const castles = game.seats[seat].castles.filter((castle) => kind === KING && castle.king === from);
  const castled = castles.find((castle) => castle.to === to && before.rooks.includes(castle.rook));
  const [men, victim] = [new Map(before.men), castled ? undefined : before.men.get(strikes)];
  const [reserves, captured] = [before.reserves, before.captured].map((all) => all.map((kinds) => [...kinds]));
  const rook = castled && men.get(castled.rook);
  for (const square of [from, strikes, castled?.rook]) men.delete(square ?? -1);
  const landed = castled?.kingTo ?? to;
  men.set(landed, { seat, kind: becomes });
  if (castled && rook) men.set(castled.rookTo, rook);
  const isDrawn = from === null || (becomes !== kind && game.seats[seat].powers[kind].promotion?.isFromReserve);
  if (isDrawn && reserves[seat].includes(becomes)) reserves[seat].splice(reserves[seat].indexOf(becomes), 1);

  if (victim && game.table.capturesToHand) reserves[seat].push(before.promoted.includes(strikes) ? PAWN : victim.kind);
  else if (victim) captured[victim.seat].push(victim.kind);
  /** @type {[number, Man][]} */
  const exploded = victim && game.table.explosions ? [...blast(game, men, to), [to, { seat, kind: becomes }]] : [];
  for (const [square, man] of exploded) if (men.delete(square)) captured[man.seat].push(man.kind);

  const spent = [from, strikes, ...castles.map((castle) => castle.rook), ...exploded.map(([square]) => square)];
  const demotes = game.table.capturesToHand && !game.table.promotionsLast;
  const wasPawn = demotes && from !== null && (becomes !== kind || before.promoted.includes(from));
  const longStep = game.seats[seat].powers[kind].longSteps.find((it) => it[0] === from && it[1] === to);
  const passed = longStep && !victim && becomes === kind ? longStep[2] : [];
  const enemies = [...game.seats.keys()].filter((other) => !areFriends(game, seat, other));
  // A right lasts until its holder moves, or the pawn's owner moves again.
  const lasting = before.passing.filter((it) => it.seat !== seat && before.men.get(it.pawn)?.seat !== seat);
  return {
    ...{ men, reserves, captured, landed },
    passing: [
      ...lasting.filter(({ pawn }) => !spent.includes(pawn)),
      ...enemies.flatMap((enemy) => passed.map((square) => ({ seat: enemy, to: square, pawn: to }))),
    ],
    placements: before.placements.map((left, other) => left - Number(left > 0 && other === seat && from === null)),
    rooks: before.rooks.filter((square) => !spent.includes(square)),
    promoted: [...before.promoted.filter((square) => !spent.includes(square)), ...(wasPawn ? [to] : [])],
  };
}

/**
 * The plain form, which the club reads in every game: `h2-h4`, `e7-e8=Q`, `K@a8`. It has the reader's piece letters.
 * @param {Game} game
 * @param {Move} move
 * @returns {string}
 */
export function written(game, { kind, from, to, becomes }) {
  if (from === null) return `${game.words.letters[kind]}@${nameOf(game, to)}`;
  return `${nameOf(game, from)}-${nameOf(game, to)}${becomes === kind ? "" : `=${game.words.letters[becomes]}`}`;
}
