// All of the kit, for a page to import from one place.

export * from "./api.js";
export * from "./cards.js";
export * from "./dom.js";
export * from "./drafts.js";
export * from "./fields.js";
export * from "./forms.js";
export * from "./live.js";
export * from "./numbers.js";
export * from "./parts.js";
export * from "./seen.js";
export * from "./send.js";
export * from "./sheets.js";
export * from "./tabs.js";
export * from "./words.js";
