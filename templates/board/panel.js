// The words beside the board, and buttons large enough for a thumb that do what taps on it do.

import { say } from "./data.js";
import { icon, part } from "./draw.js";
import { described, figureOf } from "./marks.js";
import { areFriends, isRoyal, nameOf, written } from "./men.js";

/** @typedef {import("./study.js").Study} Study */
/** @typedef {import("./men.js").Attack} Attack */
/**
 * @typedef {object} Actions
 * @property {(square: number) => void} tap
 * @property {(square: number) => void} ask Shows who attacks a square, and moves nothing.
 * @property {(square: number) => void} look Follows a line of attack to its man.
 * @property {(step: number) => void} goTo
 */

/** So many buttons fit beside the close-up. */
const FEW = 4;

/**
 * Strings become text, and never markup.
 * @param {string} name
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function element(name, className, ...children) {
  const made = document.createElement(name);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {Study} study
 * @param {number} square
 * @param {(square: number) => void} act
 * @param {string} label
 * @returns {HTMLElement} A button with the square's name, and the man on it.
 */
function chip(study, square, act, label = described(study, square)) {
  const [man, name] = [study.position.men.get(square), nameOf(study.game, square)];
  const button = element("button", "chip", ...(man ? [icon(figureOf(study.game, man))] : []), name);
  button.dataset.chip = name;
  button.setAttribute("aria-label", label);
  button.addEventListener("click", () => act(square));
  return button;
}

/**
 * @param {HTMLElement} heading
 * @param {HTMLElement[]} chips
 * @returns {HTMLElement[]} Nothing, if there are no chips.
 */
function headed(heading, chips) {
  return chips.length > 0 ? [heading, element("div", "chips", ...chips)] : [];
}

/**
 * @param {Study} study
 * @returns {string}
 */
function status(study) {
  const { game, step } = study;
  if (step > 0) {
    const move = written(game, study.line[step - 1]);
    return study.isAnalysing || !game.reply ? say("page-analysed", { move }) : say("page-chosen", { move });
  }
  if (game.toMove === null) return say("page-no-move");
  const seat = game.words.armies[game.toMove].title;
  return game.seats[game.toMove].isOwn ? say("page-your-move", { seat }) : say("page-to-move", { seat });
}

/**
 * @param {Study} study
 * @returns {string} What to do next.
 */
function hint(study) {
  if (study.game.toMove === null) return say("page-hint-no-move");
  if (study.isAnalysing) return say("page-hint-analyse");
  if (study.step > 0) return study.game.reply ? say("page-hint-send") : say("page-hint-look");
  return study.placements().length > 0 ? say("page-hint-place") : say("page-hint-tap");
}

/**
 * @param {Study} study
 * @returns {HTMLElement[]}
 */
function lastMove(study) {
  const [from, to] = study.game.recent[study.game.recent.length - 1] ?? [];
  if (study.step > 0 || to === undefined) return [];
  const [man, square] = [described(study, to), nameOf(study.game, from)];
  const men = study.game.justCaptured.map(({ seat, kind }) => study.game.words.armies[seat].men[kind]).join(", ");
  return [
    element("p", "last", from === to ? say("page-last-placed", { man }) : say("page-last", { man, square })),
    ...(men ? [element("p", "enemy", say("page-just-captured", { men }))] : []),
  ];
}

/**
 * @param {Study} study
 * @param {Actions} actions
 * @returns {HTMLElement[]} A button for each man that has a legal move.
 */
function movers(study, actions) {
  const squares = new Set(study.step === 0 ? study.game.legal.flatMap((move) => move.from ?? []) : []);
  return [...squares].map((square) => chip(study, square, actions.tap));
}

/**
 * Who attacks the chosen square, and who defends it.
 * @param {Study} study
 * @param {Actions} actions
 * @returns {HTMLElement[]}
 */
function aboutSquare(study, actions) {
  if (study.asked === null) {
    // In check, the few men that can answer it would be hard to find.
    const few = movers(study, actions);
    const isForced = study.isOnMove && few.length > 0 && few.length <= FEW;
    const advice = isForced ? headed(element("p", "", say("page-movers")), few) : [element("p", "", hint(study))];
    return [...lastMove(study), ...advice];
  }
  const { asked, game } = study;
  const man = study.position.men.get(asked);
  const isStuck = man && asked === study.selected && study.isChecked(man.seat) && study.shownMoves().length === 0;
  const { enemies, friends, hidden, explodes, isSafe } = study.verdict(asked);
  const isLoose = man && !isRoyal(game, man) && friends.length === 0 && enemies.some((it) => study.danger.isLive(it));
  const uncovered = study.selected === null ? study.uncovered().map((it) => chip(study, it.square, actions.ask)) : [];
  /** @type {(attack: Attack, mover?: number) => [string, Attack]} */
  const titled = (attack, mover) => {
    if (!study.danger.isLive(attack)) return [say("page-if-released"), attack];
    if (mover !== undefined) return [say("page-if-moved", { man: described(study, mover) }), attack];
    if (attack.strikes !== asked) return [say("page-blown-up-by"), attack];
    return [attack.to === asked ? say("page-attacked-by") : say("page-en-passant-by"), attack];
  };
  const dangers = [...enemies.map((it) => titled(it)), ...hidden.map((it) => titled(it.attack, it.mover))];
  const help = man ? say("page-defended-by") : say("page-covered-by");
  return [
    element("h2", "", described(study, asked)),
    ...(isStuck ? [element("p", "enemy", say("page-stuck"))] : []),
    ...(explodes ? [element("p", "enemy", say("page-explodes"))] : []),
    ...headed(element("p", "enemy", say("page-uncovered")), uncovered),
    ...(isSafe ? [element("p", "safe", say("page-not-attacked"))] : []),
    ...attackers(study, actions, "enemy", dangers),
    ...(isLoose ? [element("p", "enemy", say("page-not-defended"))] : []),
    ...attackers(study, actions, "friend", friends.map((attack) => [help, attack])),
  ];
}

/**
 * A button for each attacker, under his heading.
 * @param {Study} study
 * @param {Actions} actions
 * @param {string} sort
 * @param {[title: string, Attack][]} attacks
 * @returns {HTMLElement[]}
 */
function attackers(study, actions, sort, attacks) {
  return [...new Set(attacks.map(([title]) => title))].flatMap((title) => {
    const men = new Map(attacks.filter((it) => it[0] === title).map(([, { from, through }]) => [from, through]));
    const chips = [...men].map(([from, through]) => {
      const [man, squares] = [described(study, from), through.map((it) => nameOf(study.game, it)).join(", ")];
      return chip(study, from, actions.look, squares ? say("page-through", { man, squares }) : man);
    });
    return headed(element("p", sort, title), chips);
  });
}

/**
 * The moves of the selected man, or else the men that can move.
 * @param {Study} study
 * @param {Actions} actions
 * @returns {HTMLElement[]}
 */
function choices(study, actions) {
  const [moves, man] = [study.shownMoves(), study.position.men.get(study.selected ?? -1)];
  if (!man && moves.length === 0) return headed(element("h2", "", say("page-movers")), movers(study, actions));
  const chips = moves.map((move) => {
    const [isRisky, square] = [study.isRisky(move), described(study, move.to)];
    const label = [square, isRisky ? say("page-is-risky") : say("page-is-target")].join(", ");
    const button = chip(study, move.to, actions.tap, label);
    button.classList.add(isRisky ? "risky" : "target");
    return button;
  });
  let title = say("page-placements");
  if (man) title = study.isChecked(man.seat) ? say("page-legal-moves") : say("page-unchecked-moves");
  return headed(element("h2", "", title), chips);
}

/**
 * The player's side first, and in it the men without a defender.
 * @param {Study} study
 * @param {Actions} actions
 * @returns {HTMLElement[]}
 */
function threatList(study, actions) {
  const isOurs = (/** @type {number} */ seat) => Number(areFriends(study.game, study.seat, seat));
  const threats = [...study.threats];
  threats.sort((a, b) => isOurs(b.man.seat) - isOurs(a.man.seat) || Number(a.isDefended) - Number(b.isDefended));
  const items = threats.map(({ square, man, enemies, isDefended }) => {
    const men = [...new Set(enemies.map(({ from }) => described(study, from)))].join(", ");
    let words = isDefended ? say("page-threat-defended", { men }) : say("page-threat-undefended", { men });
    if (isRoyal(study.game, man)) words = say("page-threat-king", { men });
    return element("li", isDefended ? "defended" : "undefended", chip(study, square, actions.ask), words);
  });
  if (study.step > 0 && study.game.seats.some(({ isFrozen }) => isFrozen)) {
    items.push(element("li", "", say("page-maybe-released")));
  }
  return items.length > 0 ? items : [element("li", "", say("page-no-threats"))];
}

/**
 * @param {Study} study
 * @returns {HTMLElement[]}
 */
function seatList({ game, position }) {
  return game.seats.map(({ name, isOwn, isFrozen, isOut, checksGiven }, seat) => {
    const tray = (/** @type {string} */ title, /** @type {number[]} */ kinds) => {
      const men = element("span", "tray", ...kinds.map((kind) => icon(figureOf(game, { seat, kind }))));
      men.setAttribute("role", "img");
      men.setAttribute("aria-label", kinds.map((kind) => game.words.kinds[kind]).join(", "));
      return kinds.length > 0 ? [element("div", "", element("small", "", title), men)] : [];
    };
    const remarks = [isOwn && say("page-you"), isFrozen && say("page-frozen"), isOut && say("page-out")];
    if (game.table.checksToWin > 0) remarks.push(say("page-checks", { given: checksGiven, needed: game.table.checksToWin }));
    const title = element("small", "", [game.words.armies[seat].title, ...remarks].filter(Boolean).join(", "));
    return element(
      "li",
      "",
      icon(figureOf(game, { seat, kind: game.table.armies[seat].emblem })),
      element("p", "", element("bdi", "", name), title),
      ...tray(say("page-reserve"), position.reserves[seat]),
      ...tray(say("page-captured"), position.captured[seat]),
    );
  });
}

/**
 * @param {Study} study
 * @param {Actions} actions
 * @returns {void}
 */
export function drawPanel(study, actions) {
  const { game, step } = study;
  const kings = study.threats.filter(({ man }) => isRoyal(game, man) && areFriends(game, study.seat, man.seat));
  const alarms = kings.map(({ man }) => say("page-king-attacked", { seat: game.words.armies[man.seat].title }));
  part("status").textContent = status(study);
  part("alarm").textContent = [...new Set(alarms)].join(" ");
  part("unchecked").hidden = !study.isAnalysing || step === 0;
  part("about").replaceChildren(...aboutSquare(study, actions));
  part("choices").replaceChildren(...choices(study, actions));
  part("threats").replaceChildren(...threatList(study, actions));
  part("seats").replaceChildren(...seatList(study));

  part("analysis").hidden = !study.isAnalysing;
  const line = study.line.map((move, index) => {
    const button = element("button", "chip", icon(figureOf(game, move)), written(game, move));
    button.setAttribute("aria-current", String(index + 1 === step));
    button.addEventListener("click", () => actions.goTo(index + 1));
    return button;
  });
  part("line").replaceChildren(...line);
  part("analyse").setAttribute("aria-pressed", String(study.isAnalysing));
  // Not `disabled`, which would take the keyboard's focus away.
  part("analyse").setAttribute("aria-disabled", String(!study.isOnMove));
  part("back").setAttribute("aria-disabled", String(step === 0));
  part("next").setAttribute("aria-disabled", String(step >= study.lastStep()));
}
