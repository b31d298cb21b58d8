// Reads the fragment that src/diagram/page/link.rs writes. Anything amiss in it throws.

import { DATA, LANGUAGE, LETTERS } from "./data.js";

/** @typedef {import("./men.js").Move} Move */
/** @typedef {import("./men.js").Position} Position */
/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {boolean} isOwn
 * @property {boolean} isFrozen
 * @property {boolean} isOut
 * @property {Record<number, import("./data.js").Powers>} powers
 * @property {import("./data.js").Castle[]} castles
 * @property {number} checksGiven
 */
/**
 * @typedef {object} Game
 * @property {import("./data.js").Table} table
 * @property {Map<number, {name: string, at: number[]}>} squares
 * @property {Map<string, number>} squareAt By its coordinates.
 * @property {Seat[]} seats
 * @property {number | null} toMove
 * @property {number | null} viewer
 * @property {import("./data.js").GameWords} words
 * @property {number} number
 * @property {number} round
 * @property {Position} start
 * @property {[from: number, to: number][]} recent
 * @property {import("./men.js").Man[]} justCaptured By the recent moves.
 * @property {Move[]} legal From the engine.
 * @property {{club: string, address: string, ticket: string} | null} reply
 * @property {string} withoutTicket The fragment to show to a friend.
 */

export const LINK_VERSION = 2;
const NOBODY = 255;
const BITMAP = 255;
/** In each version. */
const PLACED = [8, 32];
const NEVER_PROMOTES = 2;

/** The link is sound, but for a game that was added after this page was published. */
export class UnknownGame extends Error {}

/**
 * @template T
 * @param {T | null | undefined} value
 * @returns {T}
 */
export function known(value) {
  if (value === undefined || value === null) throw new RangeError("damaged link");
  return value;
}

/**
 * @param {Uint8Array} bytes
 * @returns {number}
 */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

class Bytes {
  /** @param {string} sealed Base64url, ending in a checksum. */
  constructor(sealed) {
    const all = Uint8Array.from(atob(sealed.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));
    this.bytes = all.subarray(0, -4);
    this.at = 0;
    if (new DataView(all.buffer).getUint32(all.length - 4) !== crc32(this.bytes)) known(null);
  }

  /** @returns {number} */
  byte() {
    return known(this.bytes[this.at++]);
  }

  /** @returns {number} */
  word() {
    return [0, 0, 0, 0].reduce((sum) => sum * 256 + this.byte(), 0);
  }

  /**
   * @template T
   * @param {() => T} read
   * @param {number} length
   * @returns {T[]}
   */
  list(read, length = this.byte()) {
    return Array.from({ length }, read);
  }

  /** @returns {string} */
  text() {
    return new TextDecoder().decode(new Uint8Array(this.list(() => this.byte())));
  }

  /** @returns {number[]} */
  squares() {
    const count = this.byte();
    if (count !== BITMAP) return this.list(() => this.byte(), count);
    const bits = this.list(() => this.byte(), 32);
    return [...Array(256).keys()].filter((square) => bits[square >> 3] & (1 << (square & 7)));
  }
}

/**
 * @param {number} kind
 * @returns {number}
 */
function knownKind(kind) {
  return known(kind < LETTERS.length ? kind : null);
}

/**
 * Adds one army to the position.
 * @param {Bytes} bytes
 * @param {import("./data.js").Table} table
 * @param {number} seat
 * @param {Position} start
 * @returns {Seat}
 */
function readSeat(bytes, table, seat, start) {
  const [name, flags] = [bytes.text(), bytes.byte()];
  start.placements.push(bytes.byte());
  for (const kind of table.kinds) {
    for (const square of bytes.squares()) start.men.set(square, { seat, kind });
  }
  for (const kinds of [start.reserves, start.captured]) kinds.push(bytes.list(() => knownKind(bytes.byte())));
  start.rooks.push(...bytes.squares());
  const { powers, castles } = structuredClone(table.armies[seat]);
  bytes.list(() => {
    const kind = knownKind(bytes.byte());
    known(powers[kind]).strides = DATA.leaps.flatMap((deltas) => {
      const ranges = bytes.byte();
      return deltas.map((delta) => /** @type {import("./data.js").Stride} */ ([delta, ranges >> 4, ranges & 15]));
    });
  });
  const [isOwn, isFrozen, isOut] = [1, 2, 4].map((flag) => (flags & flag) > 0);
  return { name, isOwn, isFrozen, isOut, powers, castles, checksGiven: 0 };
}

/**
 * @param {Bytes} bytes
 * @param {Position} start
 * @param {number | null} toMove
 * @param {number} placed
 * @returns {Move[]}
 */
function readLegalMoves(bytes, start, toMove, placed) {
  const groups = bytes.list(() => {
    const [square, how, seat] = [bytes.byte(), bytes.byte(), known(toMove)];
    const from = how >= placed ? null : square;
    const kind = from === null ? knownKind(how - placed) : known(start.men.get(from)).kind;
    const becomes = from !== null && how > 0 ? knownKind(how - 1) : kind;
    return bytes.squares().map((to) => ({ seat, kind, from, to, becomes, strikes: to }));
  });
  const legal = groups.flat();
  bytes.list(() => {
    const [from, to, pawn] = bytes.list(() => bytes.byte(), 3);
    for (const move of legal) if (move.from === from && move.to === to) move.strikes = pawn;
    start.passing.push({ seat: known(toMove), to, pawn });
  });
  return legal;
}

/**
 * @param {Bytes} bytes
 * @param {Seat} seat
 * @returns {void}
 */
function readChecksAndCastles(bytes, seat) {
  seat.checksGiven = bytes.byte();
  seat.castles = bytes.list(() => {
    const [king, rook, kingTo, rookTo, to] = bytes.list(() => bytes.byte(), 5);
    return { king, rook, kingTo, rookTo, to, between: bytes.squares() };
  });
}

/**
 * @param {Bytes} bytes
 * @param {string} ticket
 * @returns {{club: string, address: string, ticket: string}}
 */
function readReply(bytes, ticket) {
  const [isPlussed, club] = [bytes.byte() > 0, bytes.text()];
  if (bytes.word() !== crc32(new TextEncoder().encode(ticket))) known(null);
  const [, local, domain] = known(/^([^\s@,;<>]+)@([^\s@,;<>]+)$/.exec(club));
  known(/^[a-z0-9]+$/.exec(ticket));
  return { club, address: isPlussed ? `${local}+${ticket}@${domain}` : club, ticket };
}

/**
 * @param {string} fragment
 * @returns {Game}
 */
export function readLink(fragment) {
  const [version, board, route, ticket = ""] = fragment.split(".");
  const placed = known(PLACED[Number(version) - 1]);
  const bytes = new Bytes(board);
  const [name, count] = [bytes.text(), bytes.byte()];
  const index = DATA.tables.findIndex((it) => it.name === name && it.armies.length === count);
  if (index < 0) throw version === "1" ? new RangeError("damaged link") : new UnknownGame();
  const [table, words] = [DATA.tables[index], LANGUAGE.games[index]];
  const seatOf = (/** @type {number} */ seat) => (seat === NOBODY ? null : known(seat < count ? seat : null));
  const [toMove, viewer] = [bytes.byte(), bytes.byte()].map(seatOf);
  const promotion = known([0, 1, NEVER_PROMOTES][bytes.byte()]);
  const [number, round] = [bytes.word(), bytes.word()];
  /** @type {Position} */
  const start = { men: new Map(), reserves: [], captured: [], placements: [], rooks: [], promoted: [], passing: [] };
  const seats = table.armies.map((_, seat) => readSeat(bytes, table, seat, start));
  const recent = bytes.list(() => /** @type {[number, number]} */ ([bytes.byte(), bytes.byte()]));
  const legal = readLegalMoves(bytes, start, toMove, placed);
  const justCaptured = bytes.list(() => ({ seat: known(seatOf(bytes.byte())), kind: knownKind(bytes.byte()) }));
  if (version !== "1") start.promoted = bytes.squares();
  for (const seat of seats) {
    if (version !== "1") readChecksAndCastles(bytes, seat);
    else if (promotion === NEVER_PROMOTES) for (const powers of Object.values(seat.powers)) powers.promotion = null;
  }
  // An older link ends here, and has only the rights of the side to move.
  if (bytes.at < bytes.bytes.length) {
    start.passing = bytes.list(() => ({ seat: known(seatOf(bytes.byte())), to: bytes.byte(), pawn: bytes.byte() }));
  }
  // Whoever was given the board without its ticket is not the player.
  if (!route) for (const seat of seats) seat.isOwn = false;
  const squares = new Map(table.squares.map(([id, label, at]) => [id, { name: label, at }]));
  const named = [...start.men.keys(), ...recent.flat(), ...legal.map((move) => move.to)];
  for (const square of named) known(squares.get(square));
  return {
    ...{ table, squares, seats, toMove, viewer, words, number, round, start, recent, justCaptured, legal },
    squareAt: new Map(table.squares.map(([id, , at]) => [String(at), id])),
    reply: route ? readReply(new Bytes(route), ticket) : null,
    withoutTicket: `${version}.${board}`,
  };
}
