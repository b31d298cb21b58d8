// What stands on the squares: the men, their moves, the threats and the lines of attack.

import { LETTERS, say } from "./data.js";
import { figure, part, shape } from "./draw.js";
import { areFriends, nameOf } from "./men.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("./study.js").Study} Study */

const LINE_COLOURS = { moved: "#1d6b34", enemy: "#c4001d", friend: "#0b5cad" };

/**
 * @param {import("./link.js").Game} game
 * @param {import("./men.js").Man} man
 * @returns {string}
 */
export function figureOf(game, { seat, kind }) {
  return `${LETTERS[kind]}${seat}${game.seats[seat].isFrozen ? "f" : ""}`;
}

/**
 * "White's rook on a1", or the square alone.
 * @param {Study} study
 * @param {number} at
 * @returns {string}
 */
export function described({ game, position }, at) {
  const [there, square] = [position.men.get(at), nameOf(game, at)];
  if (!there) return say("page-empty-square", { square });
  const man = game.words.armies[there.seat].men[there.kind];
  if (game.seats[there.seat].isFrozen) return say("page-frozen-man-on", { man, square });
  return say("page-man-on", { man, square });
}

/**
 * An arrow. A line of attack rings its man and has a bead on each square that it passes, so that it
 * can be followed from board to board, over men that are not in its way.
 * @param {Board} board
 * @param {{from: number, to: number, through?: number[]}} line
 * @param {keyof typeof LINE_COLOURS} sort
 * @returns {SVGElement}
 */
function arrow(board, { from, to, through = [] }, sort) {
  const middle = (/** @type {number} */ square) => board.point(square).map((at) => at + 50);
  const [[x, y], [toX, toY]] = [middle(from), middle(to)];
  const [length, angle] = [Math.hypot(toX - x, toY - y), (Math.atan2(toY - y, toX - x) * 180) / Math.PI];
  const [colour, tip] = [LINE_COLOURS[sort], length - 34];
  const [tail, dashes] = [sort === "moved" ? 20 : 50, sort === "friend" ? "16 10" : "none"];
  const shaft = { d: `M${tail} 0H${tip - 26}`, stroke: colour, "stroke-dasharray": dashes };
  const turned = { transform: `translate(${x} ${y}) rotate(${angle})`, "stroke-width": 9 };
  const ring = { cx: x, cy: y, r: 50, fill: "none", "stroke-width": 9 };
  return shape(
    "g",
    { class: sort, fill: colour, opacity: 0.85 },
    shape("g", turned, shape("path", shaft), shape("path", { d: `M${tip} 0l-32 -17v34z` })),
    ...(sort === "moved" ? [] : [shape("circle", { ...ring, stroke: colour })]),
    ...through.map(middle).map(([cx, cy]) => shape("circle", { cx, cy, r: 15, stroke: "#fff", "stroke-width": 5 })),
  );
}

/**
 * Those on the chosen square; with none, those on the player's men that lack a defender.
 * @param {Study} study
 * @param {Board} board
 * @returns {SVGElement[]}
 */
function linesOfAttack(study, board) {
  if (study.asked === null) {
    const urgent = study.threats.filter((it) => !it.isDefended && areFriends(study.game, study.seat, it.man.seat));
    return urgent.flatMap((it) => it.enemies).map((attack) => arrow(board, attack, "enemy"));
  }
  const { enemies, friends, hidden } = study.verdict(study.asked);
  // Defenders would hide the moves of a man who has just been picked up.
  const defenders = study.asked === study.selected && enemies.length === 0 ? [] : friends;
  const uncovered = study.selected === null ? study.uncovered() : [];
  return [
    ...uncovered.flatMap((threat) => threat.enemies).map((attack) => arrow(board, attack, "enemy")),
    ...defenders.map((attack) => arrow(board, attack, "friend")),
    ...[...enemies, ...hidden.map((it) => it.attack)].map((attack) => arrow(board, attack, "enemy")),
  ];
}

/**
 * @param {Study} study
 * @param {Board} board
 * @returns {void}
 */
export function drawMarks(study, board) {
  const { game, position, selected, asked, threats } = study;
  const [moves, last] = [study.shownMoves(), study.line[study.step - 1]];
  const on = (/** @type {string} */ id, /** @type {number} */ square) => figure(id, board.point(square));
  const recent = last ? [[last.from ?? last.to, last.to]] : game.recent;
  const arrows = recent.filter(([from, to]) => from !== to && (asked === null || asked === position.landed));
  const risky = moves.filter((move) => study.isRisky(move));

  part("marks").replaceChildren(
    ...[...new Set(recent.flat())].map((square) => on("moved", square)),
    ...threats.map(({ square, isDefended }) => on(isDefended ? "defended" : "undefended", square)),
    ...(selected === null ? [] : [on("selected", selected)]),
    ...arrows.map(([from, to]) => arrow(board, { from, to }, "moved")),
  );
  part("men").replaceChildren(...[...position.men].map(([square, man]) => on(figureOf(game, man), square)));
  const empty = [...board.points].filter(([square]) => !position.men.has(square));
  const names = empty.map(([square, [x, y]]) => shape("text", { x: x + 4, y: y + 22 }, nameOf(game, square)));
  part("names").replaceChildren(...names);
  const targets = moves.map((move) => {
    const mark = on(`${position.men.has(move.to) ? "take" : "go"}${risky.includes(move) ? "-risky" : ""}`, move.to);
    mark.setAttribute("opacity", study.mayMove(move.seat) ? "1" : ".55");
    return mark;
  });
  const outline = asked === null || asked === selected ? [] : [on("asked", asked)];
  part("over").replaceChildren(...linesOfAttack(study, board), ...targets, ...outline);

  for (const [square, button] of board.buttons) {
    const [threat, move] = [threats.find((it) => it.square === square), moves.find((it) => it.to === square)];
    const facts = [described(study, square)];
    if (threat) facts.push(threat.isDefended ? say("page-is-defended") : say("page-is-undefended"));
    if (move) facts.push(risky.includes(move) ? say("page-is-risky") : say("page-is-target"));
    button.setAttribute("aria-label", facts.join(", "));
    button.setAttribute("aria-selected", String(square === selected));
  }
}
