// A page of tabs along the bottom. The address after the # names the one in view, so Back and reload work.

import { fill, h } from "./dom.js";
import { keepDrafts } from "./drafts.js";
import { icon } from "./parts.js";
import { closeSheets, shieldTheLastTap } from "./sheets.js";

// The addresses that led to the page in view, oldest first, and how far down each was scrolled.
let trail = [];
let inView = null;
let backTo = "";
const scrolled = new Map();

/** To where this page was opened from. */
export const goBack = () => (location.hash = backTo);

/** Returning to a page, or going up from one of its parts, is no step forward. */
function trailTo(address) {
  if (trail.includes(address)) return trail.slice(0, trail.indexOf(address));
  return inView === null || `${inView}/`.startsWith(`${address}/`) ? trail : [...trail, inView];
}

/**
 * `pages` maps names to {title, draw(...rest), icon}. Those with an icon are tabs, unless `hidden`; the others lie
 * under the tab named by their `under`. At #season/3, the page `season` is drawn with "3".
 * It gives a function that draws the tabs again.
 */
export function showTabs(pages, header) {
  const main = h("main");
  const bar = h("nav.tabs");
  const nameIn = (address) => Object.keys(pages).find((name) => name === address.slice(1).split("/")[0]) ?? Object.keys(pages)[0];
  document.body.append(...[header, main, bar].filter(Boolean));

  function drawTabs() {
    const first = nameIn(trail[0] ?? inView);
    const current = pages[first].icon ? first : pages[first].under;
    const tabs = Object.entries(pages).filter(([key, each]) => each.icon && (!each.hidden || key === current));
    const tab = ([key, each]) =>
      h("a", { href: `#${key}`, "aria-current": key === current && "page" }, icon(each.icon), each.title, each.badge);
    fill(bar, tabs.map(tab));
  }

  async function show() {
    const name = nameIn(location.hash);
    const rest = location.hash.split("/").slice(1);
    const address = [`#${name}`, ...rest].join("/");
    const page = pages[name];
    const returning = trail.includes(address);
    scrolled.set(inView, scrollY);
    trail = page.icon ? [] : (history.state?.trail ?? trailTo(address));
    history.replaceState({ trail }, "");
    inView = address;
    backTo = trail[trail.length - 1] ?? `#${rest.length ? name : page.under}`;
    closeSheets();
    shieldTheLastTap();
    document.body.classList.toggle("within", !page.icon);
    drawTabs();
    const heading = page.icon ? h("h1.unseen", page.title) : h("h1", h("a", { href: backTo, "aria-label": "Back" }, icon("back")), page.title);
    fill(main, heading);
    scrollTo(0, 0);
    const drawn = await Promise.resolve(page.draw(...rest.map(decodeURIComponent))).catch((failure) => {
      if (!("status" in failure)) throw failure;
      return h("p.empty", failure.message);
    });
    if (!heading.isConnected) return;
    keepDrafts(main.appendChild(h(".live", drawn)), address);
    if (returning) scrollTo(0, scrolled.get(address) ?? 0);
  }

  addEventListener("hashchange", show);
  show();
  return drawTabs;
}
