// Requests to this table's routes, as the player whom Telegram named.

import { Refusal } from "./refusal.js";
import { initData } from "./telegram.js";

/** @import { Answers } from "./types.js" */

const PATIENCE = 15_000;

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {string} query
 * @param {RequestInit} options
 * @returns {Promise<Answers[Route]>}
 */
async function request(route, query, options, cancel = new AbortController()) {
  const timer = setTimeout(() => cancel.abort(), PATIENCE);
  try {
    const headers = { Authorization: `tma ${initData}`, "Content-Type": "application/json" };
    const answer = await fetch(`${location.pathname}/${route}${query}`, {
      ...options,
      headers,
      signal: cancel.signal,
    });
    const body = await answer.json();
    if (!answer.ok) throw new Refusal(answer.status, body.reason);
    return body;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {Record<string, string | number>} fields
 * @param {AbortController} [cancel]
 */
export function get(route, fields, cancel) {
  const query = Object.entries(fields).map(([name, value]) => [name, String(value)]);
  return request(route, `?${new URLSearchParams(query)}`, {}, cancel);
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} body
 */
export function send(route, body = {}) {
  return request(route, "", { method: "POST", body: JSON.stringify(body) });
}
