// The clipboard. Where a browser keeps it to itself, as over plain HTTP, the player copies through a prompt.

/** @import { Game } from './snake.js' */

/**
 * @param {Game} game
 * @param {string} text
 */
export async function copy(game, text) {
  try {
    await navigator.clipboard.writeText(text);
    game.copied(true);
  } catch {
    game.copied(false);
    // A prompt has one line, which would spoil a map. It must not open in the middle of a frame.
    if (!text.includes('\n')) setTimeout(() => prompt(document.title, text));
  }
}

/** @param {Game} game */
export async function paste(game) {
  const text = await Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => prompt(document.title));
  if (text !== null) game.openFile('', new TextEncoder().encode(text));
}
