// What Fourpost has built into the page: the games' tables, and the words.

import { part } from "./draw.js";

/** @typedef {import("./draw.js").Point} Point */
/** @typedef {[delta: number[], moves: number, captures: number]} Stride A direction, and how many leaps it allows. */
/** @typedef {{king: number, rook: number, crossed: number, to: number, between: number[]}} Castle */
/**
 * @typedef {object} Army
 * @property {string} title
 * @property {string[]} men The name of each kind of man, such as "White's rook".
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
 * @property {string} title
 * @property {[id: number, name: string, coordinates: number[]][]} squares
 * @property {number | null} smallBoard The side of each small board, if there are several.
 * @property {number} longStep
 * @property {string[]} kinds
 * @property {{id: string, svg: string}[]} figures
 * @property {View[]} views
 * @property {Army[]} armies
 */

/** @type {{words: Record<string, string>, tables: Table[], leaps: number[][][], fragment: string | null}} */
export const DATA = JSON.parse(part("data").textContent ?? "");

/** The kinds of man are numbered in this order. */
export const LETTERS = "KQRBNP";
export const KING = 0;
export const PAWN = 5;

/**
 * A message from templates/en/page.ftl. The result is plain text, and never markup.
 * @param {string} id
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
export function say(id, values = {}) {
  return DATA.words[id].replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}
