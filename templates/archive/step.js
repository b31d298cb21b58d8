// Steps through the game on this page. Without it, the page shows the last position.

import { figure, icon, part } from "../board/draw.js";

/** @typedef {import("../board/draw.js").Point} Point */
/** @typedef {{plight: string, reserve: string[]}} Army */
/**
 * What changes from one position to the next.
 * @typedef {object} Frame
 * @property {string} caption
 * @property {Point[]} lifted
 * @property {[Point, string][]} placed
 * @property {Point[]} moved
 * @property {Point[]} checks
 * @property {Army[]} [armies]
 */

/** @type {Frame[]} */
const plies = JSON.parse(document.currentScript?.dataset.frames ?? "[]");
const lastPly = plies.length - 1;
let shownPly = lastPly;

/**
 * @param {number} ply
 * @returns {void}
 */
function drawPosition(ply) {
  /** @type {Map<string, [Point, string]>} */
  const men = new Map();
  /** @type {Army[]} */
  let armies = [];
  for (const frame of plies.slice(0, ply + 1)) {
    for (const point of frame.lifted) men.delete(String(point));
    for (const man of frame.placed) men.set(String(man[0]), man);
    armies = frame.armies ?? armies;
  }
  part("men").replaceChildren(...[...men.values()].map(([point, id]) => figure(id, point)));
  part("marks").replaceChildren(
    ...plies[ply].moved.map((point) => figure("moved", point)),
    ...plies[ply].checks.map((point) => figure("check", point)),
  );
  document.querySelectorAll(".seats li").forEach((plate, seat) => {
    plate.querySelector(".plight")?.replaceChildren(armies[seat].plight);
    plate.querySelector(".reserve")?.replaceChildren(...armies[seat].reserve.map(icon));
  });
}

/**
 * Scrolls the score and not the page, so that the board stays in sight.
 * @param {number} ply
 * @returns {void}
 */
function markInScore(ply) {
  const score = part("score");
  score.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const move = score.querySelector(`[data-ply="${ply}"]`);
  move?.setAttribute("aria-current", "step");
  const below = move ? move.getBoundingClientRect().top - score.getBoundingClientRect().top : -score.scrollTop;
  score.scrollTop += below - score.clientHeight / 2;
}

/**
 * @param {number} wanted
 * @returns {void}
 */
function show(wanted) {
  shownPly = Math.max(0, Math.min(lastPly, wanted));
  drawPosition(shownPly);
  markInScore(shownPly);
  part("caption").textContent = plies[shownPly].caption;
  // Not `disabled`, which would take the keyboard's focus away.
  for (const id of ["first", "back"]) part(id).setAttribute("aria-disabled", String(shownPly === 0));
  for (const id of ["next", "last"]) part(id).setAttribute("aria-disabled", String(shownPly === lastPly));
}

/**
 * Also puts the ply in the address, so that a position can be linked to.
 * @param {number} wanted
 * @returns {void}
 */
function goTo(wanted) {
  show(wanted);
  history.replaceState(null, "", `#${shownPly}`);
}

/** @returns {void} */
function followAddress() {
  show(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : lastPly);
}

/** @type {[button: string, key: string, target: () => number][]} */
const steps = [
  ["first", "Home", () => 0],
  ["back", "ArrowLeft", () => shownPly - 1],
  ["next", "ArrowRight", () => shownPly + 1],
  ["last", "End", () => lastPly],
];

for (const [button, key, target] of steps) {
  part(button).addEventListener("click", () => goTo(target()));
  document.addEventListener("keydown", (event) => {
    if (event.key !== key || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(target());
  });
}
for (const move of document.querySelectorAll("[data-ply]")) {
  const ply = Number(move.getAttribute("data-ply"));
  move.setAttribute("href", `#${ply}`);
  move.addEventListener("click", (event) => {
    event.preventDefault();
    goTo(ply);
  });
}
for (const move of document.querySelectorAll(".note a")) {
  move.addEventListener("click", (event) => {
    event.preventDefault();
    // A new entry in the history, so that Back returns to the note.
    location.hash = move.getAttribute("href") ?? "";
    document.querySelector(".play")?.scrollIntoView();
  });
}
addEventListener("hashchange", followAddress);
part("steps").hidden = false;
part("score").classList.add("scrolls");
followAddress();
