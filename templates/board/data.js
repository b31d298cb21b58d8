// What Fourpost has built into the page: the games' tables, and the words.

import { part } from "./draw.js";

/** @typedef {import("./draw.js").Point} Point */
/** @typedef {{hops: boolean, legs: number[][], from: number[] | null}} Hindrance What a stride needs of the board. */
/** @typedef {[delta: number[], moves: number, captures: number, Hindrance?]} Stride A direction, and its leaps. */
/** @typedef {{king: number, rook: number, kingTo: number, rookTo: number, to: number, between: number[]}} Castle */
/**
 * @typedef {object} Promotion
 * @property {number[]} to
 * @property {number[]} on
 * @property {number[]} mustOn
 * @property {boolean} isFromReserve
 * @property {Record<number, number>} limits
 */
/**
 * What one kind of man may do. In place of squares, null stands for all.
 * @typedef {object} Powers
 * @property {Stride[]} strides
 * @property {[from: number, to: number, passed: number[]][]} longSteps Those that can be taken en passant.
 * @property {number[] | null} within
 * @property {number[] | null} dropsOn
 * @property {Promotion | null} promotion
 */
/**
 * @typedef {object} Army
 * @property {number | null} partner
 * @property {number} view The drawing that has its side at the bottom.
 * @property {number} emblem The kind of man that stands for it.
 * @property {Record<number, Powers>} powers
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
 * @property {number[]} kinds
 * @property {number[]} pawns
 * @property {number[]} takersEnPassant
 * @property {boolean} hasRoyalKing
 * @property {boolean} drops
 * @property {boolean} capturesToHand
 * @property {boolean} promotionsLast
 * @property {boolean} explosions
 * @property {number} checksToWin
 * @property {{id: string, svg: number}[]} figures Each with its place in the page's figures.
 * @property {View[]} views
 * @property {Army[]} armies
 */
/**
 * @typedef {object} GameWords
 * @property {string} title
 * @property {{title: string, men: Record<number, string>}[]} armies A man's name is like "White's rook".
 * @property {Record<number, string>} kinds
 * @property {Record<number, string>} letters As moves are written.
 */
/**
 * @typedef {object} Language
 * @property {string} code
 * @property {Record<string, string>} messages
 * @property {GameWords[]} games In the order of the tables.
 * @property {{command: string, if: string, then: string}} conditions The words of conditional moves.
 */

/** @type {{languages: Language[], tables: Table[], figures: string[], leaps: number[][][], fragment: string | null}} */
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
export const LETTERS = "KQRBNPACDEFGHIJLMOSTUVWXYZ";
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
