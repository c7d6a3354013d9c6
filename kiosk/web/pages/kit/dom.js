// Elements. Whatever is put into one is text: nothing here can turn a name into markup.

const PROPERTIES = new Set(["value", "checked", "selected"]);

/** h("button.primary", {onclick}, "Start"). The attributes may be left out; so may any child that is null or false. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  const given = rest[0];
  const attributes = given && given.constructor === Object ? rest.shift() : {};
  element.append(...nodes(rest));
  if (tag === "button") element.type = "button";
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") classes.push(...value.split(" "));
    else if (name === "style") Object.entries(value).forEach((pair) => element.style.setProperty(...pair));
    else if (PROPERTIES.has(name)) element[name] = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.classList.add(...classes.filter(Boolean));
  return element;
}

function nodes(children, found = []) {
  for (const child of children) {
    if (Array.isArray(child)) nodes(child, found);
    else if (child instanceof Node) found.push(child);
    else if (child !== null && child !== undefined && child !== false) found.push(String(child));
  }
  return found;
}

/** Replace what an element holds. */
export function fill(element, ...children) {
  const fresh = nodes(children);
  element.textContent = "";
  element.append(...fresh);
  return element;
}

/** A shape on a 24 by 24 grid. */
export function shape(path, className = "icon") {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", path);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

/** What this browser remembers. Where storage is switched off, it lasts until the page is closed. */
export const memory = {
  kept: {},
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(`tableside.${name}`)) || this.kept[name] || null;
    } catch (error) {
      return this.kept[name] || null;
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(`tableside.${name}`, JSON.stringify(value));
    } catch (error) {
      this.kept[name] = value;
    }
  },
};
