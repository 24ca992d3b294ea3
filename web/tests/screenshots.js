// Writes a picture of every screen to target/screenshots: upright and on its side, in each language.
// `npm run screenshots portrait`, or `landscape`, does only that half.

import { join } from 'node:path';

import { launch } from './support/browser.js';
import { ROOT, Site } from './support/site.js';

const SHAPES = { portrait: { width: 320, height: 568 }, landscape: { width: 568, height: 320 } };
const LOCALES = ['en', 'zh-CN', 'zh-TW'];

/**
 * @param {import('./support/player.js').Player} player
 * @param {(...names: string[]) => Promise<void>} tap
 * @param {(name: string) => Promise<unknown>} shoot
 */
async function tour(player, tap, shoot) {
  /**
   * @param {string} name
   * @param {string[]} taps
   */
  async function visit(name, ...taps) {
    await tap(...taps);
    await shoot(name);
    for (let status = await player.look(); status.overlay; status = await player.look()) {
      await player.page.keyboard.press('Escape');
    }
  }

  await player.open();
  await shoot('home');
  await visit('menu', 'Menu');
  for (const menu of ['Game', 'Difficulty', 'Mode', 'Board', 'Options']) await visit(menu.toLowerCase(), 'Menu', menu);
  await visit('mazes', 'Menu', 'Board', 'Mazes…');
  await visit('size', 'Menu', 'Board', 'Custom size…');
  await visit('open', 'Menu', 'Board', 'Your own map…');
  await visit('help', 'Menu', 'Help', 'How to play');
  await visit('about', 'Menu', 'Help', 'About');
  await player.open();
  await visit('ready', 'Play');
  await player.eat();
  await shoot('playing');
  await visit('paused', 'Pause');
  await visit('ask', 'Menu', 'Game', 'Restart');
  await tap('Resume');
  await player.crash();
  await shoot('over');
  await visit('leaderboard', 'Leaderboard');
  await visit('replay', 'Replay');
  await player.open(`${player.site.url}#broken`);
  await visit('bad-link');
  await visit('direction-pad-on', 'Menu', 'Options', 'Direction pad');
  await visit('direction-pad', 'Play');
}

const site = await Site.start();
for (const [shape, viewport] of Object.entries(SHAPES)) {
  if (process.argv[2] && process.argv[2] !== shape) continue;
  /** @type {{ index: number, scrolls: number }[]} The English tour finds where the others must tap. */
  const route = [];
  for (const locale of LOCALES) {
    const player = await launch(site, { viewport, locale });
    let [taps, shots] = [0, 0];
    /** @param {string[]} names */
    async function tap(...names) {
      for (const name of names) {
        const known = route[taps++];
        for (let scroll = 0; scroll < (known?.scrolls ?? 0); scroll++) await player.scroll();
        if (!known) route.push(await player.find(name));
        await player.press((await player.look()).controls[route[taps - 1].index]);
      }
    }
    /** @param {string} name */
    async function shoot(name) {
      const file = `${String(++shots).padStart(2, '0')}-${name}.png`;
      await player.page.screenshot({ path: join(ROOT, 'target/screenshots', `${shape}-${locale}`, file) });
    }
    await tour(player, tap, shoot);
    await player.close();
  }
}
site.stop();
