// Who can take a man, and who can take back. Each is judged on the board as it would then stand.

import { after, areFriends, attacksIn, blast, isRoyal } from "./men.js";

/** @typedef {import("./men.js").Attack} Attack */
/** @typedef {{square: number, man: import("./men.js").Man, enemies: Attack[], isDefended: boolean}} Threat */

export class Danger {
  /**
   * @param {import("./link.js").Game} game
   * @param {import("./men.js").Position} position
   */
  constructor(game, position) {
    this.game = game;
    this.position = position;
    this.attacks = attacksIn(game, position);
  }

  /**
   * @param {import("./men.js").Move} move
   * @returns {Danger}
   */
  after(move) {
    return new Danger(this.game, after(this.game, this.position, move));
  }

  /**
   * @param {Attack} attack
   * @returns {boolean}
   */
  isLive({ seat }) {
    return !this.game.seats[seat].isFrozen;
  }

  /**
   * The captures that would remove a man of this seat from the square: on it, en passant or by an explosion. Those of
   * a frozen army count, since only the engine knows which move releases it.
   * @param {number} square
   * @param {number} seat
   * @returns {Attack[]}
   */
  enemies(square, seat) {
    const { game } = this;
    const men = new Map(this.position.men).set(square, this.position.men.get(square) ?? { seat, kind: -1 });
    return this.attacks.filter((attack) => {
      const [victim, isDirect] = [men.get(attack.strikes), attack.strikes === square];
      if (!victim || areFriends(game, seat, attack.seat) || areFriends(game, victim.seat, attack.seat)) return false;
      const blown = blast(game, men, attack.to);
      if (blown.some(([, man]) => man.seat === attack.seat && isRoyal(game, man))) return false;
      return isDirect || (!isRoyal(game, victim) && blown.some(([at]) => at === square));
    });
  }

  /**
   * @param {number} square
   * @param {number} seat
   * @returns {Attack[]} The bearing of the seat's side on the square.
   */
  friends(square, seat) {
    return this.attacks.filter((it) => it.strikes === square && this.isLive(it) && areFriends(this.game, seat, it.seat));
  }

  /**
   * Who could take back on the man's behalf. That is no help to a king, or to a man who would explode.
   * @param {import("./men.js").Man} man
   * @param {Attack[]} enemies
   * @param {number} viewer So as to err on his safe side, his men need an answer to every capture, and others' to one.
   * @returns {Attack[]}
   */
  defenders(man, enemies, viewer) {
    if (isRoyal(this.game, man) || this.game.table.explosions) return [];
    const answers = enemies.map((attack) => {
      const kind = this.position.men.get(attack.from)?.kind ?? man.kind;
      return this.after({ ...attack, kind, becomes: kind }).friends(attack.to, man.seat);
    });
    const isOpen = areFriends(this.game, viewer, man.seat) && answers.some((it) => it.length === 0);
    return isOpen ? [] : [...new Map(answers.flat().map((it) => [it.from, it])).values()];
  }

  /**
   * The men who can be taken as things stand, which a frozen man cannot.
   * @param {number} viewer
   * @returns {Threat[]}
   */
  threats(viewer) {
    return [...this.position.men].flatMap(([square, man]) => {
      const enemies = this.enemies(square, man.seat).filter((attack) => this.isLive(attack));
      if (enemies.length === 0 || this.game.seats[man.seat].isFrozen) return [];
      return [{ square, man, enemies, isDefended: this.defenders(man, enemies, viewer).length > 0 }];
    });
  }

  /**
   * @param {import("./men.js").Move} move
   * @returns {Attack[] | null} Who could take its man afterwards; null if he explodes in making it.
   */
  fate(move) {
    const next = this.after(move);
    const square = next.position.landed ?? move.to;
    return next.position.men.has(square) ? next.enemies(square, move.seat) : null;
  }
}
