// What the player has done so far: his line of moves, and the man and square that he has chosen.

import { after, areFriends, attacksIn, bearingOn, threatsIn, uncheckedMoves, uncheckedPlacements } from "./men.js";

/** @typedef {import("./men.js").Move} Move */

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
    this.attacks = attacksIn(game, game.start);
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
    this.attacks = attacksIn(this.game, this.position);
    // After a slip of the thumb, the man is still in hand.
    this.selected = this.isAnalysing ? null : (undone?.from ?? null);
    this.asked = this.selected ?? this.line[this.step - 1]?.to ?? null;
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
    return [...new Map(moves.map((move) => [move.to, move])).values()];
  }

  /**
   * @param {Move} move
   * @returns {boolean} Whether the man would stand attacked after it. An opponent's risks matter only in analysis.
   */
  isRisky(move) {
    if (!this.isAnalysing && !areFriends(this.game, this.seat, move.seat)) return false;
    const attacks = attacksIn(this.game, after(this.game, this.position, move));
    return bearingOn(this.game, attacks, move.to, move.seat).enemies.length > 0;
  }

  /** @returns {import("./men.js").Threat[]} */
  threats() {
    return threatsIn(this.game, this.position, this.attacks);
  }

  /** @returns {import("./men.js").Threat[]} The attacks that the last move has opened on the other men of its side. */
  uncovered() {
    const last = this.line[this.step - 1];
    if (!last) return [];
    const before = attacksIn(this.game, this.positionAt(this.step - 1));
    return this.threats().flatMap((threat) => {
      const enemies = threat.enemies.filter(({ from, to }) => !before.some((it) => it.from === from && it.to === to));
      const counts = threat.square !== last.to && areFriends(this.game, last.seat, threat.man.seat);
      return counts && enemies.length > 0 ? [{ ...threat, enemies }] : [];
    });
  }

  /**
   * @param {number} square
   * @returns {ReturnType<typeof bearingOn>} For the man there, or else for the player.
   */
  bearing(square) {
    return bearingOn(this.game, this.attacks, square, this.position.men.get(square)?.seat ?? this.seat);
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

  /** @returns {void} */
  clear() {
    this.selected = this.asked = null;
  }
}
