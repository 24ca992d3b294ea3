// The game's keys in a real window. Only keys that come from the system fire a browser's own actions.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { DESKTOP, launch } from './support/browser.js';
import { startDisplay } from './support/machine.js';
import { Site } from './support/site.js';

/** In xdotool's words. */
const KEYS = [
  ...['F1', 'F2', 'F10', 'Tab', 'shift+Tab', 'BackSpace', 'space', 'Return', 'Home', 'End', 'plus', 'minus'],
  ...['Up', 'Right', 'Down', 'Left', ...'wasdbcfghlmnprtvxz', 'period'],
  ...[...'eocv12345'].map((key) => `ctrl+${key}`),
  // No shortcuts, but a player may steer with them.
  ...['F3', 'F4', 'F6', 'F7', 'F8', 'F9', 'slash'],
];
/** The game hears the `copy` and `paste` events that these fire, and the others have nothing to scroll or open. */
const HARMLESS = ['ctrl+c', 'ctrl+v', 'Return', 'Home', 'End'];
/** Ctrl+5 leads away from the game only if there is a fifth tab. */
const OTHER_TABS = 5;

function noteKeys() {
  const isModifier = (/** @type {string} */ key) => ['Control', 'Shift'].includes(key);
  addEventListener('keydown', (event) => isModifier(event.key) || seen.push(event), { capture: true });
}

test("the game's keys fire none of the browser's actions", { timeout: 600_000 }, async (t) => {
  const [site, env] = [await Site.start(), await startDisplay(t)];
  t.after(() => site.stop());
  const player = await launch(site, { ...DESKTOP, headless: false, env, spy: noteKeys, tabs: OTHER_TABS + 1 });
  t.after(() => player.close());
  const { page } = player;
  const xdotool = (/** @type {string[]} */ ...words) => execFileSync('xdotool', words, { env, timeout: 60_000 });

  await player.open();
  xdotool('search', '--sync', '--onlyvisible', '--name', 'Snake', 'windowfocus', '--sync');
  // Playwright would have the page believe that it always has the focus.
  await player.devtools.send('Emulation.setFocusEmulationEnabled', { enabled: false });
  xdotool('mousemove', '5', '400', 'click', '1');

  /** @param {string} key Fails if it does not reach the page, and says whether the page claimed it. */
  async function press(key) {
    await page.evaluate(() => (seen.length = 0));
    xdotool('key', key);
    await page.waitForFunction(() => seen.length > 0, null, { timeout: 30_000 });
    await player.look(1);
    return page.evaluate(() => seen[0].defaultPrevented);
  }

  const advertised = new Set();
  for (const menu of ['Game', 'Difficulty', 'Options', 'Help', 'How to play']) {
    const { x, y, width, height } = await player.find(menu);
    await player.look(1, 400);
    await page.mouse.click(x + width / 2, y + height / 2);
    for (const { name } of (await player.look()).texts) {
      for (const key of name.match(/Ctrl\+\w|\bF\d+/g) ?? []) advertised.add(key.toLowerCase());
    }
    if (menu !== 'Help') await press('Escape');
  }
  assert.ok(advertised.has('ctrl+e') && advertised.has('f10'), `${[...advertised]}`);
  assert.deepEqual([...advertised].filter((key) => !KEYS.some((tried) => tried.toLowerCase() === key)), []);

  for (const key of KEYS) {
    assert.ok((await press(key)) || HARMLESS.includes(key), `the browser acts on ${key}`);
    // A menu, an address bar or another tab would take this key.
    assert.ok(await press('Escape').catch(() => false), `${key} took the keys away`);
  }
  assert.equal(page.context().pages().length, OTHER_TABS + 1);
  assert.equal(page.url(), site.url);

  // The window does act on a key that is not the game's.
  const opening = page.context().waitForEvent('page');
  xdotool('key', 'ctrl+t');
  await opening;
});
