// Finding elements, with their types. Each is an HTMLElement unless the caller declares another.

/**
 * An element that the template always has.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {T}
 */
export function one(selector, root = document) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {T | null}
 */
export const maybe = (selector, root = document) => root.querySelector(selector);

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} root
 */
export const all = (selector, root = document) =>
  /** @type {T[]} */ ([...root.querySelectorAll(selector)]);

/**
 * The element that an event happened in, if it is of this kind.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {Event} event
 * @returns {T | null}
 */
export const within = (selector, { target }) =>
  target instanceof Element ? target.closest(selector) : null;

/** @param {string} html */
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");
