// A second clock in any TV's browser. It draws the `wall` listing, and runs the time on by itself.
// Such browsers are often years old, so this and all that it imports keep to the JavaScript of 2018.

import { get } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { connect, kiosk, onCaption, ticking, viewNow } from "../kit/live.js";
import { chooser, chosen, isPreview } from "./chooser.js";
import { compose } from "./compose.js";
import { whenOneLoads } from "./pictures.js";

const CAPTION_STAYS = 8000;
const SAID_TOGETHER = 50;
const MOST_TABLES = 1000;
const LONGEST_SETTING = 40;

const query = new URLSearchParams(location.search);
const asked = Math.floor(Number(query.get("table")));
const ownTable = asked >= 1 && asked <= MOST_TABLES ? asked : null;
const table = ownTable || 1;
const [theme, colour, slide] = ["theme", "colour", "slide"].map((name) => (query.get(name) || "").slice(0, LONGEST_SETTING));
const screen = h(".screen");
/** @type {any} The listing, as last fetched. Each part says what it needs of it. */
let wall = null;
let fetching = false;
let heard = { texts: [""], at: -CAPTION_STAYS };
const caption = () => (performance.now() < heard.at + CAPTION_STAYS ? heard.texts.join(" ") : "");

function draw() {
  if (wall) compose(screen, wall, viewNow(), caption());
}

function refresh() {
  draw();
  if (!fetching && !kiosk.stale) fetchWall();
}

async function fetchWall() {
  fetching = true;
  // With no answer the last one stands, and the stream's banner says that it is not live.
  wall = await get("/api/listings/wall", { table, captioned: Boolean(caption()), layout: chosen.layout, theme, colour, slide }).catch(() => wall);
  fetching = false;
  draw();
}

connect({ table }).then(() => document.body.append(screen, ticking(refresh), isPreview ? "" : chooser(refresh)));
whenOneLoads(draw);
addEventListener("resize", draw);
onCaption((/** @type {{text: string, table: number}} */ said) => {
  if (ownTable && said.table && said.table !== ownTable) return;
  const at = performance.now();
  heard = { texts: at - heard.at < SAID_TOGETHER ? [...heard.texts.slice(-1), said.text] : [said.text], at };
});
addEventListener("click", () => !isPreview && document.documentElement.requestFullscreen && document.documentElement.requestFullscreen().catch(() => {}));
