// The venue's pictures, and the QR code. One that has not loaded, or is lost, is left out.

import { h } from "../kit/dom.js";
import { kiosk } from "../kit/live.js";

/** @type {Map<string, {image: HTMLImageElement, source: string, revision: number}>} One to a place, however many slides there are. */
const held = new Map();
let onLoad = () => {};

/** @param {() => void} listener */
export function whenOneLoads(listener) {
  onLoad = listener;
}

/** @param {string} place @param {string} source @param {string} alt */
function loaded(place, source, alt) {
  let kept = held.get(place);
  // A file that was lost may have been sent again.
  const failed = kept && kept.image.complete && !kept.image.naturalWidth && kept.revision !== kiosk.view.revision;
  if (!kept || kept.source !== source || failed) {
    kept = { image: h(`img.${place}`, { src: source, alt, onload: () => onLoad() }), source, revision: kiosk.view.revision };
    held.set(place, kept);
  }
  return kept.image.complete && kept.image.naturalWidth ? kept.image : null;
}

/** @param {"emblem" | "backdrop" | "slide"} place @param {string} digest */
export const picture = (place, digest) => (digest ? loaded(place, `/api/look/${digest}`, "") : null);

/** @param {string} address */
export const code = (address) => loaded("code", `/static/address.svg?${encodeURIComponent(address)}`, "A QR code for the players' page");
