// Starts the game, and tells it what happens to the page.

import { watchDrops } from './files.js';
import { watchGamepads } from './gamepads.js';
import { makeHost } from './host.js';
import { claimKeys } from './keys.js';
import { readCode } from './link.js';
import { element } from './page.js';
import init, { WebGame } from './snake.js';

const canvas = element('canvas', HTMLCanvasElement);

/** @param {WebGame} game */
function watchPage(game) {
  addEventListener('hashchange', () => {
    const code = readCode();
    if (code) game.openLink(code);
  });
  addEventListener('beforeunload', (event) => {
    if (game.mayClose()) return;
    // The browser then asks, in its own words. Chrome before 119 needs the second line.
    event.preventDefault();
    event.returnValue = true;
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

function hasWebGl() {
  const trial = document.createElement('canvas');
  return Boolean(trial.getContext('webgl2') ?? trial.getContext('webgl'));
}

/**
 * Says whether the game has started. The cover shows any error that is not caught here.
 * @param {ReadableStream} code the game's WebAssembly, which is compiled while it arrives
 * @param {'no-download' | 'damaged'} ifBroken what to say if that stream fails
 */
export async function start(code, ifBroken) {
  if (typeof WebAssembly === 'undefined') return showProblem('no-wasm');
  const [forCompiler, forCheck] = code.tee();
  // Not every host knows the type that streaming needs.
  const headers = { 'Content-Type': 'application/wasm' };
  const [compiling, reading] = await Promise.allSettled([
    init({ module_or_path: new Response(forCompiler, { headers }) }),
    forCheck.pipeTo(new WritableStream()),
  ]);
  if (reading.status === 'rejected') return showProblem(ifBroken, reading.reason);
  if (compiling.status === 'rejected') return showProblem('no-start', compiling.reason);

  /** @type {WebGame} */
  let game;
  try {
    game = await WebGame.start(canvas, makeHost(() => game), readCode());
  } catch (error) {
    return showProblem(hasWebGl() ? 'no-start' : 'no-webgl', error);
  }
  watchPage(game);
  claimKeys();
  watchDrops(game);
  watchGamepads(game);
  // For tests, and for the curious: try `snake.status()` in the console.
  Object.assign(window, { snake: game });
  return true;
}
