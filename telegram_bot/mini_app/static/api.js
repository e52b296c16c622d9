// Requests to this table's routes, as the player whom Telegram named.

import { initData } from "./telegram.js";

const PATIENCE = 15_000;

/** The server said no, and why. Any other error means that no answer came. */
export class Refusal extends Error {
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

async function request(path, options, cancel = new AbortController()) {
  const timer = setTimeout(() => cancel.abort(), PATIENCE);
  try {
    const headers = { Authorization: `tma ${initData}`, "Content-Type": "application/json" };
    const answer = await fetch(`${location.pathname}/${path}`, { ...options, headers, signal: cancel.signal });
    const body = await answer.json();
    if (!answer.ok) throw new Refusal(answer.status, body.reason);
    return body;
  } finally {
    clearTimeout(timer);
  }
}

export const get = (name, query, cancel) => request(`${name}?${new URLSearchParams(query)}`, {}, cancel);
export const send = (name, body = {}) => request(name, { method: "POST", body: JSON.stringify(body) });
