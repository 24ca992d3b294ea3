// Playing with thumbs.

import assert from 'node:assert/strict';

import { browserTest } from './support/browser.js';

function spyOnFeedback() {
  navigator.vibrate = (/** @type {unknown} */ millis) => seen.push({ vibration: millis }) > 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    seen.push({ peak: this.buffer?.getChannelData(0).reduce((most, sample) => Math.max(most, sample)) });
    start.call(this);
  };
}

browserTest('swipe to eat, crash and restart, with sound and vibration', { spy: spyOnFeedback }, async (player) => {
  await player.open();
  const ready = await player.tap('Play');
  assert.deepEqual([ready.phase, ready.board[0].length, ready.board.length], ['ready', 15, 20]);
  assert.ok(ready.texts.some(({ name }) => name.includes('Normal')));

  assert.equal((await player.eat()).score, 1);
  await player.crash();
  const feedback = await player.page.evaluate(() => seen);
  const buzzes = feedback.filter(({ vibration }) => vibration > 0);
  assert.ok(buzzes.length >= 2 && buzzes[0].vibration < buzzes.at(-1).vibration, JSON.stringify(feedback));
  // The new best has a sound too.
  assert.equal(feedback.filter(({ peak }) => peak > 0.1).length, buzzes.length + 1);

  const again = await player.tap('Play again');
  assert.deepEqual([again.phase, again.steps, again.score], ['ready', 0, 0]);
});

browserTest('vibration can be turned off', { spy: spyOnFeedback }, async (player) => {
  await player.open();
  await player.tap('Menu', 'Options', 'Vibration', 'Close');
  await player.playOneGame();
  assert.deepEqual(await player.page.evaluate(() => seen.filter(({ vibration }) => vibration)), []);
});

browserTest('one L-shaped stroke makes two turns before the finger lifts', {}, async (player) => {
  await player.open();
  await player.tap('Play');
  const { steps } = await player.flick('R');
  await player.stroke('D', 'L');
  assert.equal((await player.until((now) => now.steps === steps + 1)).heading, 'D');
  assert.equal((await player.until((now) => now.steps === steps + 2)).heading, 'L');
});

browserTest('the direction pad steers', {}, async (player) => {
  await player.open();
  await player.tap('Menu', 'Options', 'Direction pad', 'Close', 'Play', 'Down');
  assert.equal((await player.until(({ steps }) => steps > 0)).heading, 'D');
});

browserTest('the name field takes what the keyboard sends', {}, async (player) => {
  await player.open();
  await player.playOneGame();
  await player.tap('Your name');
  // A focused input is what brings up a phone's keyboard.
  assert.equal(await player.page.evaluate(() => document.activeElement?.tagName), 'INPUT');
  await player.page.keyboard.insertText('小明');
  await player.look();
  await player.page.keyboard.press('Enter');
  await player.look();
  const { controls } = await player.tap('Leaderboard');
  assert.ok(controls.some(({ name }) => name.startsWith('1. 小明')), JSON.stringify(controls));
});

browserTest('the page never scrolls, zooms or selects', {}, async (player) => {
  await player.open();
  await player.tap('Play');
  await player.stroke('D', 'D', 'D', 'D');
  await player.touch('touchEnd');
  await player.devtools.send('Input.synthesizePinchGesture', { x: 195, y: 330, scaleFactor: 2 });
  await player.devtools.send('Input.synthesizeTapGesture', { x: 195, y: 330, tapCount: 2 });
  await player.devtools.send('Input.synthesizeTapGesture', { x: 195, y: 330, duration: 700 });
  const page = await player.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale, `${getSelection()}`]);
  assert.deepEqual(page, [0, 0, 1, '']);
});

for (const [shape, viewport, insets] of /** @type {const} */ ([
  ['the smallest phone', { width: 320, height: 568 }, { top: 0, right: 0, bottom: 0, left: 0 }],
  ['a notched phone upright', { width: 375, height: 667 }, { top: 47, right: 0, bottom: 34, left: 0 }],
  ['a notched phone on its side', { width: 667, height: 375 }, { top: 0, right: 47, bottom: 21, left: 47 }],
])) {
  browserTest(`on ${shape}, controls are 44 pixels and inside the safe area`, { viewport }, async (player) => {
    await player.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    const screens = [await player.open(), await player.tap('Play')];
    await player.flick('U');
    screens.push(await player.crash(), await player.tap('Replay'));
    for (const { screen, controls } of screens) {
      assert.notEqual(controls.length, 0);
      for (const { name, x, y, width, height } of controls) {
        const margins = [
          x - insets.left,
          y - insets.top,
          viewport.width - insets.right - x - width,
          viewport.height - insets.bottom - y - height,
        ];
        assert.ok(Math.min(...margins) > -0.5, `${name} on ${screen} has margins ${margins}`);
        assert.ok(Math.min(width, height) > 43.5, `${name} on ${screen} is ${width}×${height}`);
      }
    }
  });
}

for (const [height, scale] of [[390, 125], [340, 100]]) {
  browserTest(`beside a notch, at 844×${height} and ${scale}%, the layout holds still`, { viewport: { width: 844, height } }, async (player, site) => {
    await player.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
    const settings = JSON.stringify({ snake: 'settings', format: 1, scale_percent: scale });
    await player.page.goto(`${site.url}icon.svg`);
    await player.page.evaluate((text) => localStorage.setItem('snake/settings.json', text), settings);
    await player.open();
    await player.page.keyboard.press('Space');
    const first = await player.wait(600);
    assert.equal(first.phase, 'ready');
    assert.notEqual(first.controls.length, 0);
    for (let frame = 0; frame < 8; frame++) {
      // A key that means nothing makes the game draw again.
      await player.page.keyboard.press('z');
      const { controls, texts } = await player.look(1);
      assert.deepEqual([controls, texts], [first.controls, first.texts]);
    }
  });
}

browserTest('the picture is sharp at pixel ratio 3, and follows a turn of the phone', { deviceScaleFactor: 3 }, async (player) => {
  await player.open();
  const pixels = () => player.page.$eval('canvas', ({ width, height }) => [width, height]);
  assert.deepEqual(await pixels(), [390 * 3, 664 * 3]);
  await player.page.setViewportSize({ width: 664, height: 390 });
  await player.sees(({ controls }) => controls.some(({ x }) => x > 390));
  assert.deepEqual(await pixels(), [664 * 3, 390 * 3]);
  assert.equal((await player.tap('Play')).phase, 'ready');
});

/** A desktop browser has no Back button of a phone's kind, so the test keeps the watchers that would hear it. */
function keepCloseWatchers() {
  window.seen = [];
  window.CloseWatcher = class extends window.CloseWatcher {
    constructor() {
      super();
      window.seen.push(this);
    }
  };
}

browserTest('Back closes a menu and pauses, and Esc goes back only once', { spy: keepCloseWatchers }, async (player) => {
  const back = () => player.page.evaluate(() => window.seen.at(-1).requestClose()).then(() => player.look());
  await player.open();
  await player.tap('Play', 'Menu');
  await player.page.keyboard.press('Escape');
  const { screen, overlay } = await player.look(6);
  assert.deepEqual([screen, overlay], ['game', null]);
  await player.tap('Menu');
  assert.equal((await back()).overlay, null);
  await player.flick('D');
  assert.equal((await back()).phase, 'paused');
});

browserTest('a tap that slips still presses', {}, async (player) => {
  await player.open();
  const { x, y, width, height } = await player.find('Scores');
  await player.touch('touchStart', { x: x + width / 2, y: y + height / 2 });
  await player.look();
  await player.touch('touchMove', { x: x + width / 2 + 12, y: y + height / 2 });
  await player.look();
  await player.touch('touchEnd');
  assert.equal((await player.look()).overlay, 'leaderboard');
});
