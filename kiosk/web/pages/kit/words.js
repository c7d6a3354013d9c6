// Numbers as the wall writes them.

const WHOLE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });
const CENTS = new Intl.NumberFormat("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
let currency = "$";

export function useCurrency(symbol) {
  currency = symbol;
}

export const chips = (amount) => WHOLE.format(amount);
export const blinds = (level) => `${chips(level.small_blind)} / ${chips(level.big_blind)}`;
export const counted = (number, one, many = `${one}s`) => `${chips(number)} ${number === 1 ? one : many}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const spaced = (name) => capital(name.replace(/_/g, " "));

/** $440, $36.30, 440 kr. The amount is in major units. */
export function money(amount) {
  const figure = (Number.isInteger(amount) ? WHOLE : CENTS).format(Math.abs(amount));
  const sign = amount < 0 ? "-" : "";
  return /^\p{L}+$/u.test(currency) ? `${sign}${figure} ${currency}` : `${sign}${currency}${figure}`;
}

/** 12:41, 1:30:00. */
export function clockFace(seconds) {
  const two = (number) => String(number).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes % 60)}` : minutes;
  return `${start}:${two(seconds % 60)}`;
}

export function ordinal(place) {
  const teens = place % 100 > 10 && place % 100 < 14;
  return place + ((!teens && ["th", "st", "nd", "rd"][place % 10]) || "th");
}

/** Ann, Bob and Cy. */
export const listed = (words) => [words.slice(0, -1).join(", "), ...words.slice(-1)].filter(Boolean).join(" and ");

/** Whether every word that was typed is somewhere in the text: "zoe" finds Zoë. */
export function matches(text, typed) {
  const plain = (each) => each.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
  const within = plain(text);
  return plain(typed).split(/\s+/).every((word) => within.includes(word));
}
