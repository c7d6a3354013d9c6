// A second clock in any TV's browser. It draws the `wall` listing, and runs the time on by itself.
// Such browsers are often years old, so this and all that it imports keep to the JavaScript of 2018.

import { mood } from "../common/clock.js";
import { get } from "../kit/api.js";
import { fill, h } from "../kit/dom.js";
import { connect, kiosk, live, onCaption, ticking, viewNow } from "../kit/live.js";
import { calledClock, face, figures, fit, fitAll, lists, spokenLines } from "./parts.js";
import * as screens from "./screens.js";

const CAPTION_STAYS = 8000;
const SAID_TOGETHER = 50;
const MOST_TABLES = 1000;
/** @type {Record<string, string>} */
const CHIP_COLOURS = { white: "#f0f0ec", red: "#cc242c", green: "#107e44", blue: "#1c5cd0", black: "#1a1a1e", purple: "#743ab0", yellow: "#f8d630", orange: "#f48c1e", brown: "#7a4c28", burgundy: "#741632", cream: "#f4e8c6" };

const asked = Math.floor(Number(new URLSearchParams(location.search).get("table")));
const ownTable = asked >= 1 && asked <= MOST_TABLES ? asked : null;
const table = ownTable || 1;
const screen = h(".screen");
const logo = h("img", { alt: "", hidden: true });
const code = h("img.code", { alt: "A QR code for the players' page" });
/** @type {any} The listing, as last fetched. Each part says what it needs of it. */
let wall = null;
let fetching = false;
let heard = { texts: [""], at: -CAPTION_STAYS };
const caption = () => (performance.now() < heard.at + CAPTION_STAYS ? heard.texts.join(" ") : "");

/** @param {[string, string[]]} chip */
function chip([colour, value]) {
  const word = colour.toLowerCase().split(" and ")[0];
  const style = { "background-color": CHIP_COLOURS[word] || word.replace(/ /g, "") };
  return h("span.chip", { style }, value.find((each) => each.length <= 4) || value[value.length - 1]);
}

/** Only once it is on the page is the colour behind a name known. @param {Element} disc */
function darkOnPale(disc) {
  const [red, green, blue] = getComputedStyle(disc).backgroundColor.match(/\d+/g).map(Number);
  disc.classList.toggle("pale", 0.3 * red + 0.59 * green + 0.11 * blue > 140);
}

/** @param {Node[]} calls */
function foot(calls) {
  const text = caption() || wall.notice || "";
  const chips = !calls.length && h(".chips", wall.chips.map(chip));
  return h("footer", calls[0], chips, text && h(".notice.squeeze", h("p", { dir: "auto" }, text)));
}

/** @param {{said: string, shorter: string[], call: string, doubt: string}} shown @param {Node[]} calls */
function footOfShowdown({ said, shorter, call, doubt }, calls) {
  const aside = caption().replace(call, "").replace(doubt, "").trim();
  const alone = aside || wall.notice;
  const lines = said ? spokenLines([said, ...shorter], aside) : alone && spokenLines([alone], "");
  return [doubt && h("p.doubt", { role: "alert", dir: "auto" }, doubt), h("footer", { class: doubt && "doubted" }, calls[0], lines)];
}

function draw() {
  if (!wall) return;
  const { clock, called_clocks: called, saved } = viewNow();
  const calls = called.slice(0, 3).map(calledClock);
  const stage = (wall.deal && screens.deal(wall.deal, wall.page)) || (wall.roll && screens.roll(wall.roll, wall.page)) || (wall.table && screens.table(wall.table));
  const top = h("header", logo, fit("h1", [wall.title]), !saved && h("strong.unsaved", "Not saved"), h("time", wall.time_of_day));
  const lay = (/** @type {string} */ name, /** @type {unknown[]} */ ...parts) => {
    screen.className = `screen ${name} ${mood(clock)}`;
    fitAll(fill(screen, top, face(wall.face, clock), parts));
    screen.querySelectorAll(".chip").forEach(darkOnPale);
  };
  if (wall.showdown) lay("showdown", screens.showdown(wall.showdown), footOfShowdown(wall.showdown, calls));
  else if (stage) lay("beside", wall.lists_turn === null ? figures(wall, 4) : lists(wall, code, true), stage, foot(calls));
  else if (wall.clock_alone) lay("alone", foot([]));
  else lay("plain", figures(wall, 6), calls.length ? h("aside.lists", calls) : lists(wall, code, false), foot([]));
}

function refresh() {
  draw();
  if (!fetching && !kiosk.stale) fetchWall();
}

async function fetchWall() {
  fetching = true;
  // With no answer the last one stands, and the stream's banner says that it is not live.
  wall = await get("/api/listings/wall", { table, captioned: Boolean(caption()) }).catch(() => wall);
  fetching = false;
  draw();
}

/** @param {{address: string}} view @param {{media_type: string, base64: string}} file */
function keepPictures({ address }, file) {
  const source = `/static/address.svg?${encodeURIComponent(address)}`;
  if (code.getAttribute("src") !== source) code.src = source;
  logo.hidden = !file;
  if (file) logo.src = `data:${file.media_type};base64,${file.base64}`;
}

connect({ table }).then(() => document.body.append(screen, live(["logo"], keepPictures), ticking(refresh)));
onCaption((/** @type {{text: string, table: number}} */ said) => {
  if (ownTable && said.table && said.table !== ownTable) return;
  const at = performance.now();
  heard = { texts: at - heard.at < SAID_TOGETHER ? [...heard.texts.slice(-1), said.text] : [said.text], at };
});
addEventListener("click", () => document.documentElement.requestFullscreen && document.documentElement.requestFullscreen().catch(() => {}));
