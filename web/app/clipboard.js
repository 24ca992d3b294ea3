// The clipboard. Where a browser keeps it to itself, the player copies and pastes through a prompt.

/** @import { WebGame } from './snake.js' */

/**
 * The old way, which still works over plain HTTP and in browsers inside other apps.
 * @param {string} text
 */
function copySelection(text) {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  area.style.cssText = 'position: fixed; top: 0; opacity: 0';
  // eframe would take the event for the player's own Ctrl+C.
  area.addEventListener('copy', (event) => event.stopPropagation());
  document.body.append(area);
  area.select();
  // iOS selects nothing without this.
  area.setSelectionRange(0, text.length);
  const isCopied = document.execCommand('copy');
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}

/**
 * @param {WebGame} game
 * @param {string} text
 */
export async function copy(game, text) {
  // The wait also lets the frame that asked come to its end.
  const write = async () => navigator.clipboard.writeText(text);
  const isCopied = await write().then(() => true, () => copySelection(text));
  game.copied(isCopied);
  // A prompt has one line, which would spoil a map or a backup.
  if (!isCopied && !text.includes('\n')) setTimeout(() => prompt(document.title, text));
}

/** @param {WebGame} game */
export async function paste(game) {
  const text = await Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => prompt(document.title));
  if (text !== null) game.openFile('', new TextEncoder().encode(text));
}
