// Two directors' edits of one table, put together.

/** @typedef {Record<string, unknown>} Row */

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Both sets of changes to `base`; or null if they changed one cell in two ways, or either has added or removed a row.
 * @param {Row[]} base
 * @param {Row[]} ours
 * @param {Row[]} theirs
 */
export function merged(base, ours, theirs) {
  const breaks = (/** @type {Row[]} */ rows) => rows.map((each) => Boolean(each.break));
  if (!same(breaks(base), breaks(ours)) || !same(breaks(base), breaks(theirs))) return null;
  const both = theirs.map((each) => ({ ...each }));
  for (const [index, row] of ours.entries()) {
    for (const [key, value] of Object.entries(row)) {
      if (value === base[index][key]) continue;
      if (![value, base[index][key]].includes(theirs[index][key])) return null;
      both[index][key] = value;
    }
  }
  return both;
}
