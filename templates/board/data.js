// What Fourpost has built into the page: the games' tables, and the words.

import { part } from "./draw.js";

/** @typedef {import("./draw.js").Point} Point */
/** @typedef {[delta: number[], moves: number, captures: number]} Stride A direction, and how many leaps it allows. */
/** @typedef {{king: number, rook: number, crossed: number, to: number, between: number[]}} Castle */
/**
 * @typedef {object} Army
 * @property {string} key Finds its names in each language.
 * @property {number | null} partner
 * @property {number} view The drawing that has its side at the bottom.
 * @property {Stride[][]} strides For each kind of man.
 * @property {number[]} pawnsStartOn
 * @property {number[]} promotesOn
 * @property {number[]} home
 * @property {Castle[]} castles
 */
/**
 * The board from one side, as the archive draws it.
 * @typedef {object} View
 * @property {string} view
 * @property {{path: string, colour: string}[]} shades
 * @property {number} letters
 * @property {{x: number, y: number, text: string}[]} labels
 * @property {Point[]} points In the order of the table's squares.
 */
/**
 * @typedef {object} Table
 * @property {string} name
 * @property {[id: number, name: string, coordinates: number[]][]} squares
 * @property {number | null} smallBoard The side of each small board, if there are several.
 * @property {number} longStep
 * @property {{id: string, svg: string}[]} figures
 * @property {View[]} views
 * @property {Army[]} armies
 */
/**
 * @typedef {object} Language
 * @property {string} code
 * @property {Record<string, string>} messages
 * @property {Record<string, string>} games Each table's title, by its name.
 * @property {Record<string, {title: string, men: string[]}>} armies A man's name is like "White's rook".
 * @property {string[]} kinds
 * @property {string[]} letters For each kind of man, as moves are written.
 * @property {{command: string, if: string, then: string}} conditions The words of conditional moves.
 */

/** @type {{languages: Language[], tables: Table[], leaps: number[][][], fragment: string | null}} */
export const DATA = JSON.parse(part("data").textContent ?? "");

/**
 * The one that the link names. Otherwise a link gets English, which the club reads from every member, and
 * a visitor with no link gets the club's own, which is the first.
 */
export const LANGUAGE =
  DATA.languages.find(({ code }) => code === new URLSearchParams(location.search).get("lang")) ??
  DATA.languages.find(({ code }) => code === "en" && location.hash) ??
  DATA.languages[0];

/** The kinds of man are numbered in this order. */
export const LETTERS = "KQRBNP";
export const KING = 0;
export const PAWN = 5;

/**
 * A message from page.ftl. The result is plain text, and never markup.
 * @param {string} id
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
export function say(id, values = {}) {
  return LANGUAGE.messages[id].replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {{table: Table}} game
 * @param {number} seat
 * @returns {Language["armies"][string]}
 */
export function armyNames({ table }, seat) {
  return LANGUAGE.armies[table.armies[seat].key];
}
