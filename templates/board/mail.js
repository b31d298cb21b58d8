// Turns the chosen move or line into a mail, and offers the board to a friend.

import { DATA, LANGUAGE, say } from "./data.js";
import { part } from "./draw.js";
import { written } from "./men.js";

/** @typedef {import("./link.js").Game} Game */
/** @typedef {import("./study.js").Study} Study */

/**
 * The line on the board as a mail: the player's move if it is his turn, and then a chain of conditional moves, as far
 * as it keeps to the order of play. A turn of another player's that it leaves out becomes a star, which is any move.
 * @param {Study} study
 * @returns {{words: string, count: number, cut: string}} With how many moves it holds, and why it holds no more.
 */
function lineAsMail(study) {
  const [{ game }, line, words] = [study, study.line.slice(0, study.step), LANGUAGE.conditions];
  if (!game.reply) return { words: line.map((move) => written(game, move)).join(" "), count: line.length, cut: "" };
  if (game.toMove === null) return { words: "", count: 0, cut: "" };
  const order = game.seats.flatMap(({ isFrozen, isOut }, seat) => (isFrozen || isOut ? [] : [seat]));
  const next = (/** @type {number} */ seat) => order.find((other) => other > seat) ?? order[0];
  const own = study.chosen() ? [written(game, line[0])] : [];
  const links = [];
  let [count, cut] = [own.length, ""];
  let [turn, when] = [count > 0 ? next(game.toMove) : game.toMove, /** @type {string[]} */ ([])];
  for (let at = count; at < line.length && !cut; at++) {
    const [{ seat }, move] = [line[at], written(game, line[at])];
    for (; turn !== seat && !game.seats[turn].isOwn && when.length < order.length; turn = next(turn)) when.push("*");
    const { isOwn } = game.seats[seat];
    if (turn !== seat) cut = say("page-cut-turn", { move, seat: game.words.armies[turn].title });
    // An answer to nothing but stars is more likely a man pushed about to see what he could do.
    else if (isOwn && when.every((text) => text === "*")) cut = say("page-cut-no-condition", { move });
    else if (isOwn) count = at + 1;
    if (count > at) links.push(`${links.length > 0 ? words.if : words.command} ${when.join(" ")} ${words.then} ${move}`);
    [turn, when] = [next(turn), isOwn ? [] : [...when, move]];
  }
  if (!cut && count < line.length) cut = say("page-cut-no-answer", { move: written(game, line[count]) });
  return { words: [...own, links.join(", ")].filter(Boolean).join("\n"), count, cut };
}

/**
 * @param {Game} game
 * @param {string} words
 * @returns {string}
 */
function withTicket({ reply }, words) {
  // The club's reader looks for these very words, in any language.
  return reply ? `${words}\n\nFourpost ticket: ${reply.ticket}` : words;
}

/**
 * Shows the text too, for a browser that lets no page write to the clipboard.
 * @param {string} text
 * @param {string} advice
 * @returns {void}
 */
function copy(text, advice) {
  const box = /** @type {HTMLTextAreaElement} */ (part("copied"));
  box.value = text;
  part("copy-advice").textContent = advice;
  part("copy-title").textContent = say("page-copy-by-hand");
  /** @type {HTMLDialogElement} */ (part("copying")).showModal();
  box.select();
  const done = () => (part("copy-title").textContent = say("page-copied"));
  navigator.clipboard?.writeText(text).then(done, () => undefined);
}

/**
 * Readies Send and Copy. With nothing to send, neither does anything.
 * @param {Study} study
 * @returns {void}
 */
export function drawMail(study) {
  const [{ game }, { words, count, cut }] = [study, lineAsMail(study)];
  const [{ reply }, text, link, button] = [game, withTicket(game, words), part("send"), part("copy")];
  link.hidden = part("conditions").hidden = !reply || game.toMove === null;
  button.hidden = Boolean(reply) && link.hidden;
  link.removeAttribute("href");
  for (const control of [link, button]) control.setAttribute("aria-disabled", String(!words));
  if (reply && words) {
    const parts = [reply.address, `${game.words.title} [#${game.number}]`, text.replace(/\n/g, "\r\n")];
    const [address, subject, body] = parts.map(encodeURIComponent);
    link.setAttribute("href", `mailto:${address.replace("%40", "@")}?subject=${subject}&body=${body}`);
  }
  const advice = reply ? say("page-paste", { address: reply.club }) : say("page-nothing-played");
  button.onclick = () => words && copy(text, advice);
  const isChain = count > 1;
  part("send-move").textContent = isChain ? say("page-send-count", { count }) : words;
  part("cut").textContent = cut;
  part("chain").textContent = words;
  part("chain-ready").hidden = !isChain;
  part("chain-how").hidden = isChain;
}

/**
 * A published page gives a link without the ticket, and an attached one a copy of itself.
 * @param {Game} game
 * @param {string} source The page as it was loaded.
 * @returns {void}
 */
export function offerToShare(game, source) {
  part("sharing").hidden = !game.reply;
  part("share").hidden = DATA.fragment !== null;
  part("save").hidden = DATA.fragment === null;
  const link = `${location.href.split("#")[0]}#${game.withoutTicket}`;
  part("share").addEventListener("click", () => copy(link, say("page-shared")));
  if (DATA.fragment === null) return;
  const page = `<!DOCTYPE html>\n${source.replace(DATA.fragment, game.withoutTicket)}`;
  part("save").setAttribute("href", URL.createObjectURL(new Blob([page], { type: "text/html" })));
}
