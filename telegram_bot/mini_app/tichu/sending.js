// Cards leave the hand as soon as they are played, and hover over the trick until that is stored.

import { maybe } from "../../../viewer/static/dom.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");
const ONE_PAINT = 17;

/**
 * They stay in the hand's markup, so the frame that lays them down moves them on from here.
 * @param {HTMLElement[]} cards
 * @returns {() => void} Puts them back.
 */
export function sendOff(cards) {
  const trick = maybe(".trick")?.getBoundingClientRect();
  if (!trick) return () => {};
  const flights = cards.map((card, place) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    const step = Math.min(width + 2, (trick.width - width) / cards.length);
    const across =
      trick.x + (trick.width - width) / 2 + step * (place - (cards.length - 1) / 2) - x;
    const onItsWay = {
      transform: `translate(${across}px, ${trick.bottom - height - y}px)`,
      outline: "2px dashed #f6c653",
      outlineOffset: "1px",
      opacity: 0.85,
      zIndex: 3,
    };
    const flight = card.animate([{}, onItsWay], {
      id: "on-its-way",
      duration: still.matches ? 0 : 300,
      easing: "cubic-bezier(.2, .8, .2, 1)",
      fill: "forwards",
    });
    // Left alone, it would start only after a paint or two.
    flight.startTime = performance.now() - ONE_PAINT;
    return flight;
  });
  return () => {
    for (const flight of flights) flight.cancel();
  };
}
