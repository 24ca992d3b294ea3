// Being a good citizen of the browser.

import assert from 'node:assert/strict';

import { assertProblem, browserTest, DESKTOP } from './support/browser.js';

browserTest('keys work with no click first, and another window pauses the game', DESKTOP, async (player) => {
  await player.open();
  await player.page.keyboard.press('ArrowDown');
  assert.equal((await player.until(({ steps }) => steps > 0)).heading, 'D');
  await player.page.evaluate(() => dispatchEvent(new Event('blur')));
  await player.sees(({ phase }) => phase === 'paused');
  await player.page.evaluate(() => dispatchEvent(new Event('focus')));
  await player.page.keyboard.press('Space');
  await player.sees(({ phase }) => phase === 'running');
});

browserTest('a hidden tab pauses and saves before any frame is drawn', {}, async (player) => {
  await player.open();
  await player.tap('Play');
  await player.flick('D');
  const { steps } = await player.until((now) => now.steps === 3);
  // A headless browser's tabs never hide, so this one is told that it has.
  const { status, stored } = await player.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    return { status: JSON.parse(snake.status()), stored: Object.keys(localStorage) };
  });
  assert.deepEqual([status.phase, status.steps], ['paused', steps]);
  assert.equal(stored.filter((key) => key.startsWith('snake/unfinished/')).length, 1);
});

browserTest('a game survives the loss of its graphics', {}, async (player) => {
  await player.open();
  await player.tap('Play');
  const { board } = await player.flick('D');
  const reloaded = player.page.waitForEvent('load');
  await player.page.$eval('canvas', (canvas) => {
    canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
  });
  await reloaded;
  await player.page.waitForFunction(() => window.snake);
  assert.deepEqual((await player.sees(({ phase }) => phase === 'paused')).board, board);
});

/** @type {[string, import('./support/browser.js').Options, string | undefined, RegExp][]} */
const LACKS = [
  ['JavaScript', { javaScriptEnabled: false }, undefined, /needs JavaScript/],
  ['WebGL', { args: ['--disable-3d-apis'] }, undefined, /needs WebGL/],
  ['WebAssembly', { spy: () => Reflect.deleteProperty(window, 'WebAssembly') }, undefined, /needs WebAssembly/],
  ["the game's file", {}, 'snake_bg.wasm', /could not be loaded/],
  ['one of the scripts', {}, 'sound.js', /could not be loaded/],
  ['Array.at', { spy: () => Reflect.deleteProperty(Array.prototype, 'at'), mayThrow: true }, undefined, /Safari 15.4/],
  ['streams', { spy: () => Reflect.deleteProperty(window, 'TransformStream'), mayThrow: true }, undefined, /Firefox 102/],
];
for (const [lack, options, file, message] of LACKS) {
  browserTest(`without ${lack}, the page says so in three languages`, options, async ({ page }, site) => {
    site.files.delete(`${site.build}/${file}`);
    await page.goto(site.url);
    await assertProblem(page, message);
  });
}

browserTest('a script that the browser cannot read gets a message', { mayThrow: true }, async ({ page }, site) => {
  site.files.set(`${site.build}/sound.js`, Buffer.from('syntax from the future'));
  await page.goto(site.url);
  await assertProblem(page, /could not start/);
  assert.match(`${await page.textContent('#cause')}`, /SyntaxError/);
});

function failLikeAnExtension() {
  addEventListener('DOMContentLoaded', () => reportError(new Error('not ours')));
}

browserTest("another script's error does not stop the game", { spy: failLikeAnExtension, mayThrow: true }, async (player) => {
  await player.open();
  assert.equal((await player.tap('Play')).phase, 'ready');
});

function mockGamepads() {
  navigator.getGamepads = () => seen;
}

browserTest('a gamepad starts and steers, and unplugging it pauses', { spy: mockGamepads }, async (player) => {
  /** @param {{ button?: number, axes?: number[], connected?: boolean }} state */
  const hold = (state) =>
    player.page.evaluate(async ({ button, axes = [0, 0], connected = true }) => {
      const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: number === button }));
      const isNew = seen.length === 0;
      seen[0] = { index: 0, connected, buttons, axes };
      if (isNew) dispatchEvent(new Event('gamepadconnected'));
    }, state);

  await player.open();
  await hold({ button: 0 });
  await player.sees(({ phase }) => phase === 'ready');
  await hold({ button: 13 });
  await player.until(({ heading }) => heading === 'D');
  await hold({ axes: [0.9, 0.2] });
  await player.until(({ heading }) => heading === 'R');
  await hold({ connected: false });
  await player.sees(({ phase }) => phase === 'paused');
});
