// The `look` listing, and the summary's part of the same name.

/**
 * @typedef {{place: string, digest: string, name: string, lost: boolean}} Piece
 * @typedef {{name: string, title: string, colours: Record<string, string>}} Theme
 * @typedef {{name: string, title: string, about: string}} Layout
 * @typedef {{key: string, title: string}} Figure
 * @typedef {{megabytes: number, slides: number, seconds: number}} Limits
 * @typedef {{pieces: Piece[], themes: Theme[], layouts: Layout[], figures: Figure[], limits: Limits}} Look
 * @typedef {{look: {theme: string, hidden: string[], large_logo: boolean}}} View
 */

/** @param {Piece} piece */
export const addressOf = (piece) => `/api/look/${piece.digest}`;

/**
 * @param {Look} look
 * @param {string} place
 */
export const piecesAt = (look, place) => look.pieces.filter((piece) => piece.place === place);
