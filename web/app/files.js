// Files that the player brings to the game, and takes from it.

/** @import { WebGame } from './snake.js' */

// Safari forgets a chooser that nothing refers to while it is open.
const chooser = Object.assign(document.createElement('input'), { type: 'file' });

/**
 * @param {WebGame} game
 * @param {FileList | null | undefined} files
 */
async function open(game, files) {
  for (const file of [...(files ?? [])]) {
    if (!game.admitFile(file.name, file.size)) continue;
    await file.arrayBuffer().then(
      (bytes) => game.openFile(file.name, new Uint8Array(bytes)),
      (error) => game.refuseFile(file.name, error.message),
    );
  }
}

/** @param {WebGame} game */
export function pickFile(game) {
  // Without this, choosing the same file again is no change.
  chooser.value = '';
  chooser.onchange = () => open(game, chooser.files);
  chooser.click();
}

/** @param {WebGame} game */
export function watchDrops(game) {
  addEventListener('drop', (event) => open(game, event.dataTransfer?.files), { capture: true });
}

/**
 * Asks the browser for a download. It never tells whether that succeeds.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer> | string} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may ask the player before it reads the file.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}
