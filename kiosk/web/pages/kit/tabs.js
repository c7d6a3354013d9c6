// A page of tabs along the bottom. The address after the # names the one in view, so Back and reload work.

import { fill, h } from "./dom.js";
import { icon } from "./parts.js";
import { closeSheets } from "./sheets.js";

/**
 * `pages` maps names to {title, draw(...rest), icon}. Those with an icon are tabs; the others lie under the tab
 * named by their `under`. At #season/3, the page `season` is drawn with "3".
 */
export function showTabs(pages, header) {
  const main = h("main");
  const bar = h("nav.tabs");
  document.body.append(...[header, main, bar].filter(Boolean));

  async function show() {
    const address = location.hash;
    const [asked, ...rest] = address.slice(1).split("/");
    const name = Object.keys(pages).includes(asked) ? asked : Object.keys(pages)[0];
    const page = pages[name];
    const tabs = Object.entries(pages).filter(([, each]) => each.icon);
    const current = page.icon ? name : page.under;
    const tab = ([key, each]) =>
      h("a", { href: `#${key}`, "aria-current": key === current && "page" }, icon(each.icon), each.title, each.badge);
    const up = rest.length ? name : page.under;
    closeSheets();
    document.body.classList.toggle("within", !page.icon);
    fill(bar, tabs.map(tab));
    fill(main, !page.icon && h("h1", h("a", { href: `#${up}`, "aria-label": "Back" }, icon("back")), page.title));
    scrollTo(0, 0);
    const drawn = await Promise.resolve(page.draw(...rest.map(decodeURIComponent))).catch((failure) => {
      if (!("status" in failure)) throw failure;
      return h("p.empty", failure.message);
    });
    if (location.hash === address) main.append(h(".live", drawn));
  }

  addEventListener("hashchange", show);
  return show();
}
