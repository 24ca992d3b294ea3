// Measures the time to the first frame, and the CPU time of frames, with the CPU as it is and slowed fourfold.

import { launch } from './support/browser.js';
import { Site } from './support/site.js';

const STARTS = 5;
const WATCH_MILLIS = 10_000;

/** Notes how long each animation frame's script takes, if it drew anything. */
function timeFrames() {
  let drew = false;
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    drew = true;
    clear.call(this, mask);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      drew = false;
      callback(time);
      if (drew) seen.push(performance.now() - start);
    });
}

/** @param {number[]} millis */
function summary(millis) {
  const sorted = millis.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ part) => sorted[Math.floor((sorted.length - 1) * part)].toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms, of ${sorted.length}`;
}

/**
 * @param {Site} site
 * @param {number} rate of slowdown
 */
async function start(site, rate) {
  const player = await launch(site, { realTime: true, spy: timeFrames });
  await player.devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await player.open();
  return player;
}

/** @param {import('./support/player.js').Player} player */
async function watch({ page }) {
  await page.evaluate(() => (seen.length = 0));
  await page.waitForTimeout(WATCH_MILLIS);
  return summary(await page.evaluate(() => seen));
}

const site = await Site.start();
for (const rate of [1, 4]) {
  const firstFrames = [];
  for (let count = 0; count < STARTS; count++) {
    const player = await start(site, rate);
    firstFrames.push(await player.page.evaluate(() => performance.getEntriesByName('first frame')[0].startTime));
    await player.close();
  }
  console.log(`${rate}× slowdown, first frame: ${summary(firstFrames)}`);

  const player = await start(site, rate);
  await player.drop('50x30', `${'.'.repeat(50)}\n`.repeat(30));
  await player.sees(({ texts }) => texts.some(({ name }) => name.includes('50')));
  await player.page.keyboard.press('Space');
  await player.sees(({ screen }) => screen === 'game');
  await player.page.keyboard.press('h');
  await player.sees(({ steps }) => steps > 0);
  console.log(`${rate}× slowdown, the expert on 50×30: ${await watch(player)}`);
  for (let faster = 0; faster < 5; faster++) await player.page.keyboard.press('+');
  console.log(`${rate}× slowdown, fast-forward 512 times: ${await watch(player)}`);

  await player.openWith({ pilot: 'grandmaster', rivals: 1, rival: 'champion' });
  await player.page.keyboard.press('Space');
  await player.sees(({ steps }) => steps > 0);
  console.log(`${rate}× slowdown, the grandmaster in a duel: ${await watch(player)}`);
  await player.close();
}
site.stop();
