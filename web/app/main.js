// Loads the game, starts it, and tells it what happens to the page.

import { element, showProblem } from './cover.js';
import { watchDrops } from './files.js';
import { watchGamepads } from './gamepads.js';
import { makeHost } from './host.js';
import { claimKeys } from './keys.js';
import { readCode } from './link.js';
import init, { Game } from './snake.js';

const canvas = element('canvas', HTMLCanvasElement);

/** Compiles the game while it downloads, and moves the progress bar. */
async function load() {
  const response = await fetch(new URL('snake_bg.wasm', import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const bar = element('progress', HTMLProgressElement);
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // Not every host knows the type that streaming needs.
  const headers = { 'Content-Type': 'application/wasm' };
  await init({ module_or_path: new Response(response.body.pipeThrough(counter), { headers }) });
}

/** @param {Game} game */
function watchPage(game) {
  addEventListener('hashchange', () => {
    const code = readCode();
    if (code) game.openLink(code);
  });
  addEventListener('pagehide', () => game.suspend());
  document.addEventListener('visibilitychange', () => document.hidden && game.suspend());

  // Keys work with no click first, and the game pauses when another window takes them.
  canvas.focus();
  addEventListener('focus', () => document.activeElement === document.body && canvas.focus());
  addEventListener('blur', () => canvas.blur());

  // Phones take the graphics away from pages in the background, and eframe cannot rebuild them.
  canvas.addEventListener('webglcontextlost', () => {
    game.suspend();
    if (document.hidden) document.addEventListener('visibilitychange', () => location.reload());
    else location.reload();
  });
}

/** An installed app may stay open for weeks, so it looks for a new build whenever it comes to the front. */
async function keepOffline() {
  const registration = await navigator.serviceWorker.register('worker.js');
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));
}

async function main() {
  if (typeof WebAssembly === 'undefined') return showProblem('no-wasm');
  addEventListener('error', ({ error }) => error instanceof WebAssembly.RuntimeError && showProblem('stopped'));
  try {
    await load();
  } catch (error) {
    return showProblem(error instanceof WebAssembly.CompileError ? 'no-wasm' : 'no-download', error);
  }

  /** @type {Game} */
  let game;
  try {
    game = await Game.start(canvas, makeHost(() => game), readCode());
  } catch (error) {
    return showProblem('no-webgl', error);
  }
  watchPage(game);
  claimKeys();
  watchDrops(game);
  watchGamepads(game);
  // For tests, and for the curious: try `snake.status()` in the console.
  Object.assign(window, { snake: game });
  // Over plain HTTP, or with storage denied, there is no offline mode. The game plays all the same.
  keepOffline().catch(() => {});
}

main();
