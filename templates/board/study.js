// What the player has done so far: his line of moves, and the man and square that he has chosen.

import { Danger } from "./danger.js";
import { after, areFriends, uncheckedMoves, uncheckedPlacements } from "./men.js";

/** @typedef {import("./men.js").Move} Move */
/** @typedef {import("./men.js").Attack} Attack */
/**
 * All that is said of one square.
 * @typedef {object} Verdict
 * @property {Attack[]} enemies
 * @property {Attack[]} friends
 * @property {{mover: number, attack: Attack}[]} hidden The further attacks that a man would meet by moving there.
 * @property {boolean} explodes Whether the move there costs its man by itself.
 * @property {boolean} isSafe
 */

export class Study {
  /** @param {import("./link.js").Game} game */
  constructor(game) {
    this.game = game;
    const own = game.seats.flatMap((seat, index) => (seat.isOwn ? [index] : []));
    /** A page for nobody in particular is for whoever is on move. */
    this.isOnMove = game.toMove !== null && (own.length === 0 || own.includes(game.toMove));
    this.seat = (this.isOnMove ? game.toMove : own[0]) ?? 0;
    this.isAnalysing = !this.isOnMove;
    /** @type {Move[]} */
    this.line = [];
    /** How many moves of the line are on the board. */
    this.step = 0;
    this.position = game.start;
    this.danger = new Danger(game, game.start);
    this.threats = this.danger.threats(this.seat);
    /** @type {number | null} The man whose moves are shown. */
    this.selected = null;
    /** @type {number | null} The square whose attackers are shown. */
    this.asked = null;
  }

  /**
   * @param {number} step
   * @returns {import("./men.js").Position}
   */
  positionAt(step) {
    return this.line.slice(0, step).reduce((position, move) => after(this.game, position, move), this.game.start);
  }

  /**
   * @param {number} step
   * @returns {void}
   */
  goTo(step) {
    const undone = step === this.step - 1 ? this.line[step] : undefined;
    this.step = Math.max(0, Math.min(this.line.length, step));
    this.position = this.positionAt(this.step);
    this.danger = new Danger(this.game, this.position);
    this.threats = this.danger.threats(this.seat);
    // After a slip of the thumb, the man is still in hand.
    this.selected = this.isAnalysing ? null : (undone?.from ?? null);
    this.asked = this.selected ?? this.position.landed ?? null;
  }

  /**
   * @param {Move} move
   * @returns {void}
   */
  play(move) {
    this.line = [...this.line.slice(0, this.step), move];
    this.goTo(this.line.length);
  }

  /**
   * @param {boolean} isAnalysing
   * @returns {void}
   */
  analyse(isAnalysing) {
    this.isAnalysing = isAnalysing;
    if (!isAnalysing) this.goTo(this.chosen() ? 1 : 0);
  }

  /** @returns {number} The last step that can be gone to. */
  lastStep() {
    return this.isAnalysing ? this.line.length : Number(this.game.legal.includes(this.line[0]));
  }

  /** @returns {Move | undefined} The move to send, which is always one of the engine's. */
  chosen() {
    const first = this.line[0];
    return this.isOnMove && this.step > 0 && this.game.legal.includes(first) ? first : undefined;
  }

  /**
   * @param {number} seat
   * @returns {boolean} Whether the engine's list speaks for the seat here.
   */
  isChecked(seat) {
    return this.step === 0 && seat === this.game.toMove;
  }

  /**
   * @param {number} seat
   * @returns {boolean}
   */
  mayMove(seat) {
    return this.isAnalysing || this.isChecked(seat);
  }

  /**
   * @param {number | null} square
   * @returns {Move[]} The moves of the man who stands there.
   */
  movesFrom(square) {
    const man = square === null ? undefined : this.position.men.get(square);
    if (square === null || !man) return [];
    if (this.isChecked(man.seat)) return this.game.legal.filter((move) => move.from === square);
    return uncheckedMoves(this.game, this.position, square);
  }

  /** @returns {Move[]} The placements that can be made now. */
  placements() {
    return this.game.seats.flatMap((_, seat) => {
      if (this.isChecked(seat)) return this.game.legal.filter((move) => move.from === null);
      return this.isAnalysing ? uncheckedPlacements(this.game, this.position, seat) : [];
    });
  }

  /** @returns {Move[]} The moves whose squares are marked, one for each square. */
  shownMoves() {
    const moves = this.selected === null ? this.placements() : this.movesFrom(this.selected);
    // Where there is a choice of man, only a pawn escapes an explosion, so another stands for the rest.
    const marked = new Map(moves.map((move) => [move.to, move]));
    for (const move of moves) if (!this.game.table.pawns.includes(move.becomes)) marked.set(move.to, move);
    return [...marked.values()];
  }

  /**
   * @param {Move} move
   * @returns {boolean} Whether the man would stand attacked after it. An opponent's risks matter only in analysis.
   */
  isRisky(move) {
    if (!this.isAnalysing && !areFriends(this.game, this.seat, move.seat)) return false;
    return this.danger.fate(move)?.length !== 0;
  }

  /** @returns {import("./danger.js").Threat[]} The attacks that the last move has opened on the other men of its side. */
  uncovered() {
    const last = this.line[this.step - 1];
    if (!last) return [];
    const before = new Danger(this.game, this.positionAt(this.step - 1));
    return this.threats.flatMap((threat) => {
      if (threat.square === this.position.landed || !areFriends(this.game, last.seat, threat.man.seat)) return [];
      const old = before.position.men.has(threat.square) ? before.enemies(threat.square, last.seat) : [];
      const enemies = threat.enemies.filter(({ from }) => !old.some((it) => it.from === from));
      return enemies.length > 0 ? [{ ...threat, enemies }] : [];
    });
  }

  /**
   * @param {number} square
   * @returns {Verdict} For the man there, or else for the player; and for each man of his who could go there.
   */
  verdict(square) {
    const [{ danger }, man] = [this, this.position.men.get(square)];
    const seat = man?.seat ?? this.seat;
    const enemies = danger.enemies(square, seat);
    const live = enemies.filter((attack) => danger.isLive(attack));
    const friends = man && live.length > 0 ? danger.defenders(man, live, this.seat) : danger.friends(square, seat);
    const isNew = (/** @type {Attack} */ { from }) => ![...enemies, ...friends].some((it) => it.from === from);
    // A king who castles onto his own rook lands elsewhere.
    const movers = [...this.position.men].filter(([, it]) => it.seat === this.seat && it.seat !== man?.seat);
    const hidden = [];
    let explodes = !man && square === this.position.landed;
    for (const [mover] of movers) {
      for (const move of this.movesFrom(mover).filter((it) => it.to === square)) {
        const fate = danger.fate(move);
        explodes ||= fate === null;
        hidden.push(...(fate ?? []).filter(isNew).map((attack) => ({ mover, attack })));
      }
    }
    return { enemies, friends, hidden, explodes, isSafe: enemies.length + hidden.length === 0 && !explodes };
  }

  /**
   * Answers a tap on a square.
   * @param {number} square
   * @returns {Move[]} The moves that the tap could mean. Nothing is played yet.
   */
  tap(square) {
    const moves = [...this.movesFrom(this.selected), ...this.placements()];
    const meant = moves.filter((move) => move.to === square && this.mayMove(move.seat));
    const own = meant.filter((move) => move.from !== null);
    if (meant.length > 0) return own.length > 0 ? own : meant;
    // A tap on an empty square only asks about it, so a near miss does not drop the man.
    const isAgain = this.asked === square;
    if (this.position.men.has(square)) this.selected = isAgain && this.selected === square ? null : square;
    this.asked = isAgain && this.selected !== square ? null : square;
    return [];
  }

  /**
   * Picks up the man on a square, if he can go to the one that is asked about.
   * @param {number} square
   * @returns {boolean} Whether he was picked up.
   */
  pickUp(square) {
    const canGo = this.movesFrom(square).some((move) => move.to === this.asked && this.mayMove(move.seat));
    if (canGo) this.selected = square;
    return canGo;
  }

  /**
   * Keeps the line in the tab's history, which outlasts a reload and holds no ticket.
   * @returns {void}
   */
  remember() {
    const { line, step, isAnalysing } = this;
    try {
      history.replaceState({ board: this.game.withoutTicket, line, step, isAnalysing }, "");
    } catch {
      // A mail program's preview may have no history.
    }
  }

  /** @returns {void} */
  resume() {
    if (history.state?.board !== this.game.withoutTicket) return;
    /** @type {Pick<Study, "line" | "step" | "isAnalysing">} */
    const { line, step, isAnalysing } = history.state;
    const first = this.game.legal.find((move) => JSON.stringify(move) === JSON.stringify(line[0]));
    this.line = first ? [first, ...line.slice(1)] : line;
    this.isAnalysing = isAnalysing;
    this.goTo(step);
  }

  /** @returns {void} */
  clear() {
    this.selected = this.asked = null;
  }
}
