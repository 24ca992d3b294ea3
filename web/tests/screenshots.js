// Writes a picture of every screen to target/screenshots: on three phones, in each language.
// `npm run screenshots small zh-Hant` does only that phone, or that language, or both.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { launch } from './support/browser.js';
import { ROOT, Site } from './support/site.js';

const PHONES = {
  small: { viewport: { width: 320, height: 568 }, insets: {} },
  upright: { viewport: { width: 390, height: 664 }, insets: {} },
  sideways: { viewport: { width: 844, height: 390 }, insets: { left: 47, right: 47, bottom: 21 } },
};
const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'];

/**
 * Controls go by the names of their phrases in assets/text, which are the same in every language.
 * @param {import('./support/player.js').Player} player
 * @param {(name: string, ...phrases: string[]) => Promise<void>} shoot taps these, and takes a picture
 */
async function tour(player, shoot) {
  /** @type {typeof shoot} */
  async function visit(name, ...phrases) {
    await shoot(name, ...phrases);
    await player.page.keyboard.press('Escape');
    await player.closeDialogs();
  }

  await player.open();
  await player.wait(1500);
  await shoot('home');
  for (const card of ['setup', 'daily_card', 'versus', 'watch', 'my_snake', 'how_to_play']) await visit(card, card);
  await visit('menu', 'menu');
  for (const menu of ['game', 'difficulty', 'mode', 'board', 'options']) await visit(menu, 'menu', menu);
  await visit('mazes', 'menu', 'board', 'mazes');
  await visit('size', 'menu', 'board', 'custom_size');
  await visit('own-map', 'menu', 'board', 'open_map');
  await visit('about', 'menu', 'help', 'about');

  await shoot('ready', 'play');
  await player.eat();
  await shoot('playing');
  await shoot('paused', 'pause');
  await visit('ask', 'menu', 'game', 'restart');
  await shoot('resuming', 'resume');
  await player.crash();
  await shoot('over');
  await visit('leaderboard', 'leaderboard');
  await visit('replay', 'replay');

  await shoot('levels', 'home', 'levels');
  await shoot('level-ready', 'play_level');
  await player.flick('D');
  await player.crash();
  await shoot('level-over');

  await player.open(`${player.site.url}#broken`);
  await visit('bad-link');
  await visit('direction-pad-on', 'menu', 'options', 'direction_pad');
  await shoot('direction-pad', 'play');
}

/**
 * Those of `all` that the command line names, or else all.
 * @param {string[]} all
 */
function chosen(all) {
  const named = all.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : all;
}

const site = await Site.start();
for (const [phone, { viewport, insets }] of Object.entries(PHONES)) {
  if (!chosen(Object.keys(PHONES)).includes(phone)) continue;
  for (const locale of chosen(LANGUAGES)) {
    const text = readFileSync(join(ROOT, `assets/text/${locale}.txt`), 'utf8');
    const player = await launch(site, { viewport, locale });
    await player.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    let shots = 0;
    await tour(player, async (name, ...phrases) => {
      for (const phrase of phrases) {
        const words = text.match(new RegExp(`^${phrase} = (.*)`, 'm'))?.[1];
        await player.tap(new RegExp(`^${words?.replace(/\{\w+\}/g, '.*')}$`));
      }
      const file = `${String(++shots).padStart(2, '0')}-${name}.png`;
      await player.page.screenshot({ path: join(ROOT, 'target/screenshots', `${phone}-${locale}`, file) });
    });
    await player.close();
  }
}
site.stop();
