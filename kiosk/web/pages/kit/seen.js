// What this person had seen when they acted, which goes with each command as its `from_revision`.

/**
 * A revision of one run of the kiosk. `kept` are the drafts that are done with once a command from here succeeds.
 * @typedef {{run: string | null, revision: number, kept: Set<string>}} Origin
 */

// Nobody notices another's change sooner: they may be looking at the table, with a thumb on its way.
const NOTICED_IN = 2500;

/** @type {WeakMap<Element, Origin>} */
const origins = new WeakMap();
/** @type {string | null} */
let run = null;
let shown = 0;
let noticed = 0;
/** @type {Origin | null} */
let latest = null;

/** @param {number} revision */
const at = (revision) => ({ run, revision, kept: new Set() });

/**
 * A view has reached the screen.
 * @param {string} itsRun
 * @param {number} revision
 */
export function noteShown(itsRun, revision) {
  if (itsRun !== run) [run, shown, noticed] = [itsRun, revision, revision];
  if (revision <= shown) return;
  shown = revision;
  setTimeout(() => {
    if (run === itsRun) noticed = Math.max(noticed, revision);
  }, NOTICED_IN);
}

/**
 * This person's own command was done, and they have its answer.
 * @param {Origin} origin
 * @param {number} revision
 */
export function noteDone(origin, revision) {
  noticed = Math.max(noticed, revision);
  Object.assign(origin, { run, revision });
}

/** That of the sheet or form that was last touched; for any other tap, a moment before it. */
export const latestOrigin = () => latest || at(noticed);

/** @param {Origin} origin */
export const revisionOf = (origin) => (origin.run === run ? origin.revision : 0);

/**
 * Whatever is sent from within this element was made from what is on the screen now, or from the given origin.
 * @template {Element} Editor
 * @param {Editor} element
 * @param {Origin} [origin]
 */
export function editing(element, origin = at(shown)) {
  origins.set(element, origin);
  return element;
}

/**
 * The outermost counts, so a form on a sheet dates from the tap that opened the sheet.
 * @param {Element} element
 */
export function originOf(element) {
  let found = null;
  for (let each = element; each; each = each.parentElement) found = origins.get(each) || found;
  return found;
}

for (const gesture of ["click", "submit", "change"]) {
  const note = (/** @type {Event} */ event) => {
    latest = originOf(/** @type {Element} */ (event.target)) || at(noticed);
  };
  addEventListener(gesture, note, true);
}

// The browser's own Back leaves a form without a tap.
addEventListener("hashchange", () => {
  latest = null;
});
