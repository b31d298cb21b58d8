// The squares: their drawing, a button on each, the keys that move among them, zoom and the close-up.

import { DATA } from "./data.js";
import { figure, part, shape } from "./draw.js";
import { known } from "./link.js";

/** @typedef {import("./draw.js").Point} Point */

/** The side of the close-up, in the units of the drawing. */
const CLOSE_UP = 400;
/** @type {Record<string, Point>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  /**
   * @param {import("./link.js").Game} game
   * @param {(square: number) => void} onTap
   */
  constructor(game, onTap) {
    this.game = game;
    this.onTap = onTap;
    /** @type {Map<number, Point>} */
    this.points = new Map();
    /** @type {Map<number, HTMLElement>} */
    this.buttons = new Map();
    this.view = 0;
    /** The square that the close-up and the keyboard are on. */
    this.centre = game.table.squares[0][0];
    /** @type {number | null} The square just tapped in the close-up, which then stays as it is under the finger. */
    this.held = null;
    // These come from the page's own data, and not from the link.
    part("figures").innerHTML = game.table.figures
      .map(({ id, svg }) => `<g id="${id}">${DATA.figures[svg]}</g>`)
      .join("");
    document.body.classList.toggle("large", game.squares.size > 64);
    part("squares").addEventListener("keydown", (event) => this.onKey(event));
    part("close-up").addEventListener("click", (event) => this.onCloseUp(event));
  }

  /**
   * @param {number} square
   * @returns {Point}
   */
  point(square) {
    return known(this.points.get(square));
  }

  /**
   * Draws the empty board from one side.
   * @param {number} index
   * @returns {void}
   */
  turnTo(index) {
    const { squares, views } = this.game.table;
    this.view = index % views.length;
    const { view, shades, letters, labels, points } = views[this.view];
    this.points = new Map(squares.map(([square], at) => [square, points[at]]));
    this.held = null;
    const box = view.split(" ").map(Number);
    document.body.style.setProperty("--aspect", String(box[2] / box[3]));
    part("board").setAttribute("viewBox", view);
    part("shades").replaceChildren(...shades.map(({ path, colour }) => shape("path", { d: path, fill: colour })));
    part("labels").setAttribute("font-size", String(letters));
    part("labels").replaceChildren(...labels.map(({ x, y, text }) => shape("text", { x, y }, text)));
    part("squares").replaceChildren(...this.rows(box));
    this.centreOn(this.centre);
  }

  /**
   * @param {number[]} box The drawing's viewBox.
   * @returns {HTMLElement[]}
   */
  rows([left, top, width, height]) {
    /** @type {Map<number, HTMLElement>} */
    const rows = new Map();
    const inReadingOrder = [...this.points].sort(([, a], [, b]) => a[1] - b[1] || a[0] - b[0]);
    for (const [square, [x, y]] of inReadingOrder) {
      const [row, button] = [rows.get(y) ?? document.createElement("div"), document.createElement("button")];
      row.setAttribute("role", "row");
      button.setAttribute("role", "gridcell");
      button.tabIndex = -1;
      button.dataset.square = this.game.squares.get(square)?.name;
      const shares = { left: (x - left) / width, top: (y - top) / height, width: 100 / width, height: 100 / height };
      for (const [side, share] of Object.entries(shares)) button.style.setProperty(side, `${share * 100}%`);
      button.addEventListener("click", () => {
        this.held = null;
        this.onTap(square);
      });
      row.append(button);
      rows.set(y, row);
      this.buttons.set(square, button);
    }
    return [...rows.values()];
  }

  /**
   * Brings a square into the close-up and into the zoomed board's window.
   * @param {number} square
   * @returns {void}
   */
  centreOn(square) {
    known(this.buttons.get(this.centre)).tabIndex = -1;
    this.centre = square;
    const button = known(this.buttons.get(square));
    button.tabIndex = 0;

    if (square !== this.held) {
      this.held = null;
      const corner = this.cornerOfCloseUp(square);
      part("close-up").setAttribute("viewBox", `${corner.join(" ")} ${CLOSE_UP} ${CLOSE_UP}`);
      part("frame").replaceChildren(figure("close-up-frame", corner));
    }

    const pane = part("window");
    const [x, y] = [button.offsetLeft - pane.scrollLeft, button.offsetTop - pane.scrollTop];
    const [width, height] = [pane.clientWidth - button.offsetWidth, pane.clientHeight - button.offsetHeight];
    if (x < 0 || y < 0 || x > width || y > height) pane.scrollBy(x - width / 2, y - height / 2);
  }

  /**
   * The close-up shows the square's small board, or on a flat board the squares round it.
   * @param {number} square
   * @returns {Point}
   */
  cornerOfCloseUp(square) {
    const smallBoard = (/** @type {number} */ it) => String(this.game.squares.get(it)?.at.slice(2));
    const points = [...this.points].filter(([other]) => smallBoard(other) === smallBoard(square));
    const [x, y] = this.point(square).map((at, axis) => {
      const places = points.map(([, point]) => point[axis]);
      const [least, most] = [Math.min(...places), Math.max(...places)];
      // There is more to see towards the middle.
      const start = at - (at < (least + most) / 2 ? 100 : 200);
      return Math.max(least, Math.min(start, most + 100 - CLOSE_UP));
    });
    return [x, y];
  }

  /**
   * @param {boolean} isZoomed
   * @returns {void}
   */
  zoom(isZoomed) {
    document.body.classList.toggle("zoomed", isZoomed);
    this.centreOn(this.centre);
  }

  /** @returns {void} */
  focus() {
    this.buttons.get(this.centre)?.focus();
  }

  /**
   * An arrow goes to the next square, and with Shift to the same square of the next small board.
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  onKey(event) {
    if (!(event.key in ARROW_KEYS) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [[right, down], [fromX, fromY]] = [ARROW_KEYS[event.key], this.point(this.centre)];
    const inLine = [...this.points].filter(([, [x, y]]) => (right === 0 ? x === fromX : y === fromY));
    const ahead = inLine
      .map(([square, [x, y]]) => ({ square, distance: (x - fromX) * right + (y - fromY) * down }))
      .filter(({ distance }) => distance > 0)
      .sort((one, other) => one.distance - other.distance);
    const steps = event.shiftKey ? (this.game.table.smallBoard ?? 1) : 1;
    this.centreOn(ahead[steps - 1]?.square ?? this.centre);
    this.focus();
  }

  /**
   * @param {MouseEvent} event
   * @returns {void}
   */
  onCloseUp(event) {
    const box = part("close-up").getBoundingClientRect();
    const [left, top] = known(part("close-up").getAttribute("viewBox")).split(" ").map(Number);
    const x = left + ((event.clientX - box.left) / box.width) * CLOSE_UP;
    const y = top + ((event.clientY - box.top) / box.height) * CLOSE_UP;
    const hit = [...this.points].find(([, at]) => x >= at[0] && x < at[0] + 100 && y >= at[1] && y < at[1] + 100);
    if (!hit) return;
    this.held = hit[0];
    this.onTap(hit[0]);
  }
}
