// Turns the chosen move or line into a mail, and offers the board to a friend.

import { DATA, LANGUAGE, say } from "./data.js";
import { part } from "./draw.js";
import { written } from "./men.js";

/** @typedef {import("./link.js").Game} Game */
/** @typedef {import("./study.js").Study} Study */

/**
 * The line on the board as a chain of conditional moves, as far as it keeps to the order of play.
 * A turn of another player's that it leaves out becomes a star, which is any move.
 * @param {Study} study
 * @returns {string} Empty if the line has no answer of the player's in it.
 */
function conditions(study) {
  const { game } = study;
  if (game.toMove === null || (study.isOnMove && !study.chosen())) return "";
  const order = game.seats.flatMap(({ isFrozen, isOut }, seat) => (isFrozen || isOut ? [] : [seat]));
  const next = (/** @type {number} */ seat) => order.find((other) => other > seat) ?? order[0];
  const words = LANGUAGE.conditions;
  const links = [];
  let [turn, when] = [study.isOnMove ? next(game.toMove) : game.toMove, /** @type {string[]} */ ([])];
  for (const move of study.line.slice(Number(study.isOnMove), study.step)) {
    for (; turn !== move.seat && !game.seats[turn].isOwn && when.length < order.length; turn = next(turn)) {
      when.push("*");
    }
    // An answer to nothing but stars is more likely a man pushed about to see what he could do.
    const isOwn = game.seats[move.seat].isOwn;
    if (turn !== move.seat || (isOwn && when.every((text) => text === "*"))) break;
    if (isOwn) links.push(`${when.join(" ")} ${words.then} ${written(game, move)}`);
    [turn, when] = [next(turn), isOwn ? [] : [...when, written(game, move)]];
  }
  return links.map((link, at) => `${at === 0 ? words.command : words.if} ${link}`).join(", ");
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
 * Readies a Send link and a Copy button. With no words, neither does anything.
 * @param {Game} game
 * @param {string} words
 * @param {HTMLElement} link
 * @param {HTMLElement} button
 * @returns {void}
 */
function offer(game, words, link, button) {
  const [{ reply }, text] = [game, withTicket(game, words)];
  link.hidden = !reply;
  link.removeAttribute("href");
  for (const control of [link, button]) control.setAttribute("aria-disabled", String(!words));
  if (reply && words) {
    const { title } = game.words;
    const parts = [reply.address, `${title} [#${game.number}]`, text.replace(/\n/g, "\r\n")];
    const [address, subject, body] = parts.map(encodeURIComponent);
    link.setAttribute("href", `mailto:${address.replace("%40", "@")}?subject=${subject}&body=${body}`);
  }
  const advice = reply ? say("page-paste", { address: reply.club }) : say("page-paste-in-reply");
  button.onclick = () => words && copy(text, advice);
}

/**
 * @param {Study} study
 * @returns {void}
 */
export function drawMail(study) {
  const [{ game }, chosen, chain] = [study, study.chosen(), conditions(study)];
  const move = chosen ? written(game, chosen) : "";
  offer(game, move, part("send"), part("copy"));
  part("send-move").textContent = move;
  const words = chain && [move, chain].filter(Boolean).join("\n");
  offer(game, words, part("send-line"), part("copy-line"));
  part("conditions").hidden = !game.reply || game.toMove === null;
  part("chain").textContent = words;
  part("chain-ready").hidden = !chain;
  part("chain-how").hidden = Boolean(chain);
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
