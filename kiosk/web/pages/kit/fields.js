// What a field is called, and what is wrong with it, said beside it.

import { h } from "./dom.js";

/** @typedef {HTMLInputElement & {fault?: () => string | undefined}} Field */

/** @type {WeakMap<Element, Element>} */
const complaints = new WeakMap();
let complaintsMade = 0;

/** @param {Element} root */
export const fieldsIn = (root) => /** @type {Field[]} */ ([...root.querySelectorAll("input, select, textarea")]);

/** @param {Field} input */
export function labelOf(input) {
  const words = input.closest("label")?.querySelector("span")?.firstChild?.textContent;
  return input.getAttribute("aria-label") || words || input.placeholder || input.name;
}

/** @param {Field} input */
function faultOf(input) {
  const typed = input.value.trim();
  if (input.validity.badInput) return `“${labelOf(input)}” is not complete. Finish it.`;
  if (!typed) return input.required && `“${labelOf(input)}” is empty. Fill it in.`;
  const fault = input.fault?.();
  return fault && `${labelOf(input)}: ${fault}.`;
}

/** @param {Field} input */
function withdraw(input) {
  complaints.get(input)?.remove();
  input.removeAttribute("aria-invalid");
  input.removeAttribute("aria-describedby");
}

/**
 * @param {Field} input
 * @param {string} text
 */
export function complain(input, text) {
  withdraw(input);
  const id = `complaint-${++complaintsMade}`;
  const words = h("p.complaint", { id, role: "alert" }, text);
  const line = input.closest("tr");
  const complaint = line ? h("tr", h("td", { colspan: line.cells.length }, words)) : words;
  const label = input.closest("label");
  if (label) label.append(complaint);
  else (line || input.closest(".row, .buttons") || input).after(complaint);
  complaints.set(input, complaint);
  input.setAttribute("aria-invalid", "true");
  input.setAttribute("aria-describedby", id);
}

/**
 * Whether all that is typed within it can be sent. If not, each fault is told, and the first is brought into view.
 * @param {Element} root
 */
export function fieldsAreSound(root) {
  const faulty = fieldsIn(root).filter((input) => !input.closest("[hidden]") && faultOf(input));
  for (const input of faulty) complain(input, faultOf(input));
  if (!faulty.length) return true;
  faulty[0].closest("details")?.setAttribute("open", "");
  faulty[0].focus();
  faulty[0].scrollIntoView({ block: "center" });
  return false;
}

addEventListener("input", (event) => withdraw(/** @type {Field} */ (event.target)), true);
// A form waits until it is sent, so that its button does not move from under the tap.
addEventListener("change", (event) => {
  const input = /** @type {Field} */ (event.target);
  if (input.fault && !input.form && faultOf(input)) complain(input, faultOf(input));
});
