// Numbers as people type them, read by the rules of kiosk/files/numbers.py. A test gives both the same cases.

/**
 * `1.500` is 1,500 unless the number is a "decimal", such as a percentage. A "whole" one has no fraction,
 * and "money" has two decimal places at most.
 * @typedef {"any" | "whole" | "money" | "decimal"} Kind
 */

/** @type {Record<string, number>} */
const ZEROS = { k: 3, m: 6, mil: 6, mio: 6, million: 6 };
const CURRENCY = String.raw`(?:t?\$|us\$|[acr]\$|usd|eur|gbp|cad|aud|chf|php|sek|nok|dkk|pln|kr\.?|zł|t(?=\d))`;
const NUMBER = new RegExp(
  String.raw`^\+?${CURRENCY}? ?(\d(?:[\d.,' ]*\d)?|[.,]\d+)(?:[.,]-?)?(?:e\+?(\d\d?))? ?(${Object.keys(ZEROS).join("|")})? ?(?:${CURRENCY}|chips?)?$`,
);
const GROUPED = /^(?:[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})$/;
const MINUS = /^(\$? ?)[-−] ?/;
const LONGEST = 40;
const MOST = 1e12;
const NO_NUMBER = { fault: "is not a number" };

/**
 * The figure with no thousands marks and a point for its decimals; or null.
 * @param {string} digits
 * @param {boolean} thousands
 */
function plainDigits(digits, thousands) {
  if (GROUPED.test(digits) && (thousands || !readsTwoWays(digits))) return digits.replace(/\D/g, "");
  const parts = /^(?:(.*)([.,]))?(\d+)$/.exec(digits);
  if (!parts) return null;
  const [, whole, mark, rest] = parts;
  if (!mark) return rest;
  const sound = /^\d*$/.test(whole) || (GROUPED.test(whole) && !whole.includes(mark));
  return sound ? `${whole.replace(/\D/g, "")}.${rest}` : null;
}

/** @param {string} digits */
const readsTwoWays = (digits) => /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits);

/**
 * The `value`, which is null if nothing was typed; or a `fault`, which finishes a sentence that starts with the text.
 * @param {string} typed
 * @param {Kind} [kind]
 * @returns {{value?: number | null, fault?: string}}
 */
export function reading(typed, kind = "any") {
  const spelt = typed.normalize("NFKC").toLowerCase().replace(/’/g, "'").replace(/\p{Sc}/gu, "$");
  const signed = spelt.replace(/\s+/g, " ").trim().replace(/^'/, "");
  if (!typed.trim()) return { value: null };
  const plain = (kind === "decimal" ? signed.replace(/ ?%$/, "") : signed).replace(MINUS, "$1");
  const found = plain.length <= LONGEST && NUMBER.exec(plain);
  if (!found) return NO_NUMBER;
  const [, digits, exponent, suffix] = found;
  const zeros = (ZEROS[suffix] || 0) + Number(exponent || 0);
  // 1.500 is a round sum, but 33.333 is as likely to be a third that nobody rounded.
  if (kind === "money" && !zeros && readsTwoWays(digits) && /\.\d\d[1-46-9]/.test(digits)) {
    return { fault: "could be thousands or a decimal. Write it with no thousands mark" };
  }
  const figure = plainDigits(digits, !zeros && kind !== "decimal");
  if (figure === null) return NO_NUMBER;
  const value = Number(`${figure}e${zeros}`);
  if ((kind === "whole" || kind === "money") && value > MOST) return { fault: "is above the limit of 1,000,000,000,000" };
  if (kind === "whole" && !Number.isInteger(value)) return { fault: "is not a whole number" };
  if (kind === "money" && !Number.isInteger(Number(`${figure}e${zeros + 2}`))) return { fault: "has more than two decimal places" };
  return { value: value && MINUS.test(signed) ? -value : value };
}

/**
 * Null if nothing was typed, and NaN if it cannot be read.
 * @param {string} typed
 * @param {Kind} [kind]
 */
export function readNumber(typed, kind) {
  const { value, fault } = reading(typed, kind);
  return fault ? Number.NaN : value;
}

/**
 * The words of 50 30 20, or 50/30/20, or 50,30,20. Where there are spaces, a comma within a number is part of it.
 * @param {string} typed
 */
export function numbersIn(typed) {
  const text = typed.replace(/ ?%/g, "").trim();
  return text.split(/[\s/;]/.test(text) ? /,?[\s/;]+/ : ",").filter(Boolean);
}
