// Drawing in SVG, for the board page and for the archive's replay.
//
// It declares only functions, so that a club's own copy of step.js may declare the same names.

/** @typedef {[x: number, y: number]} Point The top left corner of a square, whose side is 100. */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function part(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
export function shape(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/**
 * A man or a mark, on a square.
 * @param {string} id
 * @param {Point} point
 * @returns {SVGElement}
 */
export function figure(id, [x, y]) {
  return shape("use", { href: `#${id}`, x, y });
}

/**
 * A man or a mark, by itself.
 * @param {string} id
 * @returns {SVGElement}
 */
export function icon(id) {
  return shape("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, figure(id, [0, 0]));
}
