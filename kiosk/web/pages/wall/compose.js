// Where the parts of a screen go. `wall` is the listing of that name, and `view` is the summary.

import { fill, h } from "../kit/dom.js";
import { composeFar } from "./far.js";
import { box, fit, holdTo, rem, settle, squeezed } from "./fitting.js";
import { aside, calledClock, chip, face, figures, inkChips, lists, spokenLines } from "./parts.js";
import { picture } from "./pictures.js";
import * as screens from "./screens.js";

// In rems.
const CHIP = 7.3;
const NOTICE = 42;
// Letters to a rem of a notice's width, on two lines that can be read.
const DENSEST = 1.7;

/** @param {Record<string, number[] | number>} palette */
function paint(palette) {
  for (const [name, value] of Object.entries(palette)) {
    document.body.style.setProperty(`--${name.replace("_", "-")}`, Array.isArray(value) ? `rgb(${value})` : String(value));
  }
}

/** The chips give way to the words. @param {any} wall @param {string} caption @param {Node[]} calls */
function foot(wall, caption, calls) {
  const text = caption || wall.notice || "";
  const beside = box(document.documentElement).width / rem() - 8 - CHIP * wall.chips.length;
  const hasRoom = !calls.length && beside > (text ? Math.max(NOTICE, text.length / DENSEST) : 0);
  const chips = wall.chips.map((/** @type {[string, string[]]} */ [colour, value]) => chip(colour, value.find((each) => each.length <= 4) || value[value.length - 1]));
  return h("footer", calls[0], hasRoom && h(".chips", chips), text && squeezed(h(".notice", h("p", { dir: "auto" }, text))));
}

/** @param {any} wall @param {string} caption @param {Node[]} calls */
function footOfShowdown(wall, caption, calls) {
  const { said, shorter, doubt } = wall.showdown;
  const more = aside(wall.showdown, caption);
  const alone = more || wall.notice;
  const lines = said ? spokenLines([said, ...shorter], more) : alone && spokenLines([alone], "");
  return [doubt && h("p.doubt", { role: "alert", dir: "auto" }, doubt), h("footer", { class: doubt && "doubted" }, calls[0], lines)];
}

/** The screen's kind, and its parts but for the header and the clock. @param {any} wall @param {any} view @param {string} caption */
function parts(wall, view, caption) {
  const calls = view.called_clocks.slice(0, 3).map(calledClock);
  const slide = picture("slide", wall.slide);
  if (slide) return ["beside", figures(wall), h(".sponsor", slide), foot(wall, caption, calls)];
  if (wall.showdown) return ["showdown", screens.showdown(wall.showdown), footOfShowdown(wall, caption, calls)];
  if (wall.lobby) return ["lobby", figures(wall), screens.lobby(wall, view.address), foot(wall, caption, calls)];
  const stage = (wall.deal && screens.deal(wall.deal, wall.page)) || (wall.roll && screens.roll(wall.roll, wall.page)) || (wall.table && screens.table(wall.table));
  if (stage) return ["beside", wall.lists_turn === null ? figures(wall) : lists(wall, view.address, true), stage, foot(wall, caption, calls)];
  const side = calls.length ? h("aside.lists", calls) : lists(wall, view.address, false);
  if (wall.clock_alone || !(side || wall.stats.length)) return ["alone", foot(wall, caption, [])];
  return [`plain ${wall.stats.length ? "" : "no-figures"} ${side ? "" : "no-lists"}`, figures(wall), side, foot(wall, caption, [])];
}

/** @param {HTMLElement} screen @param {any} wall @param {any} view @param {string} caption */
export function compose(screen, wall, view, caption) {
  paint({ ...wall.palette, ...wall.suits });
  holdTo(wall.least_heights);
  document.documentElement.classList.toggle("afar", wall.layout === "far");
  fill(screen, picture("backdrop", view.look.background));
  if (wall.layout === "far") {
    screen.className = "screen far";
    composeFar(screen, wall, view, caption);
  } else {
    const logo = picture("emblem", view.look.logo);
    const top = h("header", logo, fit("h1", [wall.title]), !view.saved && h("strong.unsaved", "Not saved"), h("time", wall.time_of_day));
    const clock = squeezed(face(wall.face, view.clock));
    const [kind, ...rest] = parts(wall, view, caption);
    const large = logo && view.look.large_logo && !wall.showdown && !wall.table;
    screen.className = `screen near ${kind} ${large ? "large-logo" : ""}`;
    screen.append(...fill(h("div"), top, clock, rest).childNodes);
  }
  settle();
  inkChips(screen);
}
