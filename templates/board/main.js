// Starts the page, and joins its controls to the study and the drawing.

import { Board } from "./board.js";
import { DATA, LANGUAGE, say } from "./data.js";
import { icon, part } from "./draw.js";
import { LINK_VERSION, UnknownGame, readLink } from "./link.js";
import { drawMail, offerToShare } from "./mail.js";
import { drawMarks, figureOf } from "./marks.js";
import { written } from "./men.js";
import { drawPanel, element } from "./panel.js";
import { Study } from "./study.js";

/** @typedef {import("./men.js").Move} Move */

const DOUBLE_TAP = { milliseconds: 500, pixels: 24 };

/**
 * Asks which man to place, or to promote to.
 * @param {import("./link.js").Game} game
 * @param {Move[]} moves
 * @param {(move: Move) => void} play
 * @returns {void}
 */
function askWhichMan(game, moves, play) {
  const dialog = /** @type {HTMLDialogElement} */ (part("choosing"));
  const buttons = moves.map((move) => {
    const man = icon(figureOf(game, { seat: move.seat, kind: move.becomes }));
    const button = element("button", "", man, game.words.kinds[move.becomes]);
    button.dataset.move = written(game, move);
    button.addEventListener("click", () => {
      dialog.close();
      play(move);
    });
    return button;
  });
  part("choose-title").textContent = moves[0].from === null ? say("page-place-which") : say("page-promote-to");
  part("kinds").replaceChildren(...buttons);
  dialog.showModal();
}

/**
 * The second half of a double tap must not press whatever a dialog has just put under the finger.
 * @returns {void}
 */
function guardDialogs() {
  /** @type {MouseEvent | null} */
  let opener = null;
  const guard = (/** @type {MouseEvent} */ tap) => {
    if (!document.querySelector("dialog[open]")) opener = tap;
    else if (opener && tap.detail > 0 && tap.timeStamp - opener.timeStamp < DOUBLE_TAP.milliseconds) {
      if (Math.hypot(tap.clientX - opener.clientX, tap.clientY - opener.clientY) > DOUBLE_TAP.pixels) return;
      tap.preventDefault();
      tap.stopPropagation();
    }
  };
  addEventListener("click", guard, { capture: true });
}

/**
 * @param {import("./link.js").Game} game
 * @returns {void}
 */
function show(game) {
  const study = new Study(game);
  study.resume();
  /** @type {import("./panel.js").Actions} */
  const actions = {
    tap(square) {
      const moves = study.tap(square);
      if (moves.length === 1) play(moves[0]);
      else if (moves.length > 1) askWhichMan(game, moves, play);
      else draw(square);
    },
    ask(square) {
      study.clear();
      actions.tap(square);
      part("window").scrollIntoView({ block: "nearest" });
    },
    look(square) {
      if (study.pickUp(square)) draw();
      else board.centreOn(square);
      part("window").scrollIntoView({ block: "nearest" });
    },
    goTo(step) {
      study.goTo(Math.min(step, study.lastStep()));
      draw();
    },
  };
  const board = new Board(game, actions.tap);

  /** @param {Move} move */
  function play(move) {
    study.play(move);
    draw();
    if (board.held === null) scrollTo(0, 0);
  }

  /** @param {number | null} square */
  function draw(square = study.asked) {
    const hadFocus = document.activeElement;
    drawMarks(study, board);
    drawPanel(study, actions);
    drawMail(study);
    study.remember();
    if (square !== null) board.centreOn(square);
    // A button in the panel is replaced when it is pressed, and the keyboard needs somewhere to go on from.
    const heir = part("choices").querySelector("button") ?? board.buttons.get(board.centre);
    if (!hadFocus?.isConnected) heir?.focus({ preventScroll: true });
  }

  const clicks = {
    back: () => study.step > 0 && actions.goTo(study.step - 1),
    next: () => actions.goTo(study.step + 1),
    analyse() {
      study.analyse(!study.isAnalysing || !study.isOnMove);
      draw();
    },
    turn() {
      board.turnTo(board.view + 1);
      draw();
    },
    zoom() {
      const isZoomed = part("zoom").getAttribute("aria-pressed") !== "true";
      part("zoom").setAttribute("aria-pressed", String(isZoomed));
      board.zoom(isZoomed);
    },
  };
  for (const [id, act] of Object.entries(clicks)) part(id).addEventListener("click", act);
  part("game").addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    study.clear();
    draw();
  });

  const [title, { number, round }] = [game.words.title, game];
  document.title = number > 0 ? say("page-game", { title, number, round }) : say("page-position", { title, round });
  part("title").textContent = document.title;
  part("game").hidden = false;
  board.turnTo(game.viewer === null ? 0 : game.table.armies[game.viewer].view);
  const ownMan = [...game.start.men].find(([, man]) => man.seat === study.seat);
  draw(study.asked ?? game.recent[game.recent.length - 1]?.[1] ?? ownMan?.[0] ?? null);
}

/** @returns {void} */
function main() {
  const source = document.documentElement.outerHTML;
  document.documentElement.lang = LANGUAGE.code;
  document.title = say("page-title");
  for (const holder of document.querySelectorAll("[data-say], [data-label]")) {
    const [text, label] = ["data-say", "data-label"].map((name) => holder.getAttribute(name));
    if (text) holder.textContent = say(text);
    if (label) holder.setAttribute("aria-label", say(label));
  }
  guardDialogs();
  addEventListener("hashchange", () => location.reload());
  const fragment = DATA.fragment ?? location.hash.slice(1);
  try {
    const game = readLink(fragment);
    show(game);
    offerToShare(game, source);
  } catch (error) {
    const isNewer = error instanceof UnknownGame || Number(/^(\d{1,3})\./.exec(fragment)?.[1]) > LINK_VERSION;
    const trouble = isNewer ? say("page-newer-link") : say("page-damaged-link");
    part("trouble").textContent = fragment ? trouble : say("page-no-link");
    part("trouble").hidden = false;
    part("game").hidden = true;
  }
}

main();
