// Parts of a page that keep themselves up to date.

import { get, withQuery } from "./api.js";
import { fill, h } from "./dom.js";
import { noteShown } from "./seen.js";
import { openStream } from "./stream.js";
import { useCurrency } from "./words.js";

const STALE_AFTER = 800;

/** The latest `view` (the summary), when it was `heard`, and whether the page is `stale`. */
export const kiosk = { view: null, table: 1, heard: 0, stale: true, run: null, versions: {}, caption: 0, timeOfDay: { at: null, heard: 0 } };

const parts = new Set();
const tickers = new Set();
const listings = new Map();
const captionListeners = [];
const banner = h(".stale-banner", { role: "status" }, "Not live. Reconnecting…");
let hangUp = () => {};
let leisure = 0;
let staleTimer = null;
let tickTimer = null;

/**
 * Start listening, or change table. It resolves with the first view.
 * With `spread`, a changed listing is fetched within that many milliseconds, so that a room does not ask at once.
 */
export function connect({ table = 1, spread = 0 } = {}) {
  hangUp();
  leisure = spread;
  Object.assign(kiosk, { view: null, table });
  document.body.append(banner);
  return new Promise((ready) => {
    const arrived = (update) => {
      take(update);
      ready(kiosk.view);
    };
    hangUp = openStream(withQuery("/api/events", { table }), arrived, lost);
  });
}

function lost() {
  kiosk.stale = true;
  staleTimer = staleTimer || setTimeout(() => document.body.classList.add("stale"), STALE_AFTER);
}

function take(update) {
  const restarted = update.run !== kiosk.run;
  const fresh = update.captions.filter((caption) => kiosk.run && (restarted || caption.number > kiosk.caption));
  const catchingUp = kiosk.stale;
  if (restarted) kiosk.view = null;
  kiosk.caption = Math.max(restarted ? 0 : kiosk.caption, ...update.captions.map((each) => each.number));
  Object.assign(kiosk, { run: update.run, versions: update.versions, stale: false });
  kiosk.timeOfDay = { at: update.time_of_day, heard: performance.now() };
  clearTimeout(staleTimer);
  staleTimer = null;
  document.body.classList.remove("stale");
  takeView(update.view);
  if (!catchingUp) fresh.forEach((caption) => captionListeners.forEach((listener) => listener(caption)));
}

/** A reply brings a view too. Whichever is newer wins. */
export function takeView(view) {
  if (!kiosk.view || view.revision >= kiosk.view.revision) {
    Object.assign(kiosk, { view, heard: performance.now() });
    noteShown(kiosk.run, view.revision);
    useCurrency(view.currency);
    document.documentElement.style.setProperty("--accent", legible(view.colour));
  }
  refreshAll();
  tick();
}

/** The venue's colour, lightened until it can be read on the dark ground. */
function legible(colour) {
  if (!/^#[0-9a-f]{6}$/i.test(colour)) return "";
  let parts = colour.match(/\w\w/g).map((part) => parseInt(part, 16));
  const light = () => [0.2126, 0.7152, 0.0722].reduce((sum, share, at) => sum + share * (parts[at] / 255) ** 2.2, 0);
  while (light() < 0.3) parts = parts.map((part) => Math.ceil(part + (255 - part) * 0.08));
  return `rgb(${parts})`;
}

export const onCaption = (listener) => captionListeners.push(listener);

/**
 * live(["players", ["log", {limit: 20}]], (view, players, log) => children)
 * An element that is drawn again when the night or those listings change, for as long as it is on the page.
 * Keep inputs outside it, and call its `redraw()` when they change what it should show.
 */
export function live(wanted, draw) {
  const element = h(".live");
  const paths = wanted.map((each) => [].concat(each)).map(([name, query]) => [name, listingPath(name, query)]);
  let drawn = [];
  const refresh = (force) => {
    if (!kiosk.view) return;
    const entries = paths.map(([name, path]) => fetched(name, path));
    if (entries.some((entry) => entry.data === undefined && !entry.error)) return;
    const from = [kiosk.run, kiosk.view.revision, ...entries.map((entry) => entry.error || entry.data)];
    if (force !== true && from.every((each, index) => each === drawn[index])) return;
    if (force !== true && drawn.length && fingerIsDown) return;
    drawn = from;
    const refused = entries.find((entry) => entry.error);
    fill(element, refused ? h("p.empty", refused.error) : draw(viewNow(), ...entries.map((entry) => entry.data)));
  };
  element.redraw = () => refresh(true);
  parts.add({ element, refresh, paths, born: performance.now() });
  refresh();
  return element;
}

/** An element that is drawn again each second, from a view whose clocks have run on. Put no buttons in it. */
export function ticking(draw) {
  const element = h("span.live");
  const refresh = () => kiosk.view && fill(element, draw(viewNow()));
  tickers.add({ element, refresh, born: performance.now() });
  refresh();
  return element;
}

/** Seconds since the view was true. */
export const age = () => (performance.now() - kiosk.heard) / 1000;

/** The view, with its clocks where they stand by now. */
export function viewNow() {
  const { view } = kiosk;
  const runOn = (timed) => {
    const left = Math.max(0, timed.remaining_ms - age() * 1000);
    return Object.assign({}, timed, { remaining_ms: left, remaining: Math.ceil(left / 1000) });
  };
  let { clock } = view;
  if (clock.state === "running" && clock.remaining !== null) {
    clock = runOn(clock);
    for (const name of ["next_break", "rebuys_close"]) {
      if (clock[name] !== null) clock[name] = Math.max(0, clock[name] - (view.clock.remaining - clock.remaining));
    }
  }
  return Object.assign({}, view, { clock, called_clocks: view.called_clocks.map(runOn) });
}

function tick() {
  clearTimeout(tickTimer);
  refreshEach(tickers);
  const { clock, called_clocks: calls } = viewNow();
  const timed = clock.state === "running" ? [clock, ...calls] : calls;
  tickTimer = setTimeout(tick, Math.min(1000, ...timed.map((each) => (each.remaining_ms % 1000 || 1000) + 5)));
}

function refreshEach(members) {
  for (const member of [...members]) {
    if (member.element.isConnected) member.shown = true;
    else if (member.shown || performance.now() - member.born > 5000) members.delete(member);
    try {
      if (members.has(member)) member.refresh();
    } catch (error) {
      // One faulty part must not freeze the rest.
      console.error(error);
    }
  }
}

function refreshAll() {
  refreshEach(parts);
  const needed = new Set([].concat(...[...parts].map((part) => part.paths.map(([, path]) => path))));
  for (const [path, entry] of listings) {
    if (!needed.has(path) && entry.version !== versionOf(entry.name)) listings.delete(path);
  }
}

const listingPath = (name, query) => withQuery(`/api/listings/${name}`, query);
const versionOf = (name) => `${kiosk.run} ${kiosk.versions[name]}`;

function fetched(name, path) {
  if (!listings.has(path)) listings.set(path, { name });
  const entry = listings.get(path);
  if (entry.version !== versionOf(name) && !entry.busy) {
    entry.busy = true;
    setTimeout(() => fetchInto(entry, path), entry.version ? leisure * (0.25 + 0.75 * Math.random()) : 0);
  }
  return entry;
}

async function fetchInto(entry, path) {
  const version = versionOf(entry.name);
  try {
    Object.assign(entry, { data: await get(path), error: null, version });
  } catch (failure) {
    // With no answer it is asked for again at the next update.
    if (failure.status) Object.assign(entry, { error: failure.message, version });
  }
  entry.busy = false;
  if (entry.version === version) refreshAll();
}

// Nothing moves under a finger: a tap lands on what was seen when it began.
let fingerIsDown = false;
let liftTimer = null;

function finger(down, liftsIn) {
  fingerIsDown = down;
  clearTimeout(liftTimer);
  liftTimer = setTimeout(() => {
    fingerIsDown = false;
    refreshAll();
  }, liftsIn);
}

addEventListener("pointerdown", () => finger(true, 3000), true);
addEventListener("pointerup", () => finger(true, 150), true);
addEventListener("pointercancel", () => finger(false, 0), true);
addEventListener("click", () => finger(false, 0), true);
