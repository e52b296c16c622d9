// Takes on Telegram's colours, and keeps inside the part of the screen that it leaves us.

import { launchTheme, on } from "./telegram.js";

/** @import { Insets, Theme } from "./telegram-types.js" */

const { style, dataset } = document.documentElement;

/** @param {string} colour As #rrggbb. */
function isDark(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

/** @param {Theme} theme */
function paint({ bg_color: paper, text_color: ink }) {
  const dark = paper ? isDark(paper) : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.scheme = dark ? "dark" : "light";
  style.setProperty("--paper", paper ?? "");
  style.setProperty("--ink", ink ?? "");
}

/**
 * @param {string} name
 * @returns {(sides: Insets) => void}
 */
function inset(name) {
  return (sides) => {
    for (const [side, pixels] of Object.entries(sides))
      style.setProperty(`--${name}-${side}`, `${pixels}px`);
  };
}

export function followTheme() {
  paint(launchTheme);
  on("theme_changed", ({ theme_params }) => paint(theme_params));
  on("safe_area_changed", inset("safe"));
  on("content_safe_area_changed", inset("content"));
  on("viewport_changed", ({ height, is_state_stable }) => {
    // Telegram Web passes on its frame's height, which is 0 while the frame is hidden.
    if (is_state_stable) style.setProperty("--height", height > 0 ? `${height}px` : "");
  });
}
