// The bot lab in Chromium. Python takes seconds to start, so most tests share one page.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { browserTest, DESKTOP, launch } from './support/browser.js';
import { assertBotsRunConfined, example, LAB_FILE, Pupil } from './support/lab.js';
import { ROOT, Site } from './support/site.js';

const LAB = { ...DESKTOP, viewport: { width: 1000, height: 700 }, realTime: true };
const LESSON = ['step1_safe', 'step2_greedy', 'step3_bfs', 'step4_tail', 'step5_lanes'];
const LOOP = 'import json, sys\nfor line in sys.stdin:\n    turn = json.loads(line)\n';
const READ = "require('readline').createInterface({ input: process.stdin }).on('line', (line) => {\n";

/**
 * The file that a button offers. A real download takes seconds, so only one test waits for that.
 * @param {import('playwright-core').Page} page
 * @param {string} id
 */
const offered = (page, id) =>
  page.evaluate((button) => {
    let [name, href] = ['', ''];
    HTMLAnchorElement.prototype.click = function () {
      [name, href] = [this.download, this.href];
    };
    document.getElementById(button)?.click();
    return fetch(href).then(async (file) => ({ name, text: await file.text() }));
  }, id);

/** @param {import('playwright-core').Page} page */
const storedBots = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).flatMap(([key, code]) =>
    key.startsWith('snake-lab/bot/') ? [[key.split('/')[2], code]] : [])));

test('the lab, as a site', { timeout: 900_000 }, async (t) => {
  const [site, folder] = [await Site.start(), mkdtempSync(join(tmpdir(), 'snake-'))];
  const player = await launch(site, LAB);
  t.after(async () => (site.stop(), await player.close(), rmSync(folder, { recursive: true })));
  const [{ page }, pupil] = [player, new Pupil(player.page)];
  /** @type {string[][]} */
  const [requests, faults] = [[], []];
  page.context().on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => faults.push(`${error.stack}`));
  await pupil.visit(`${site.url}lab/`);

  /** Types over the code of one bot for each language, which spares starting a new Python. */
  async function write(/** @type {string} */ name, /** @type {string} */ code) {
    await pupil.choose({ bots: name.endsWith('.py') ? 'my_bot.py' : 'my_bot.js' });
    await page.press('.cm-content', 'Control+a');
    await page.keyboard.insertText(code);
  }

  await t.test('Python is not downloaded until it is wanted', async () => {
    await pupil.click('#new-javascript');
    await pupil.run();
    assert.deepEqual(requests.filter((url) => url.includes('/python-')), []);
  });

  await t.test('each step fails as it is given, and passes with its solution', async () => {
    for (const index of LESSON.keys()) {
      await pupil.click(`#steps :nth-child(${index + 1})`);
      assert.match((await storedBots(page))[`${LESSON[index]}.py`], /# TODO/);
      await pupil.click('#check');
      assert.match(await pupil.until('#check-result p'), /Seed \d, step \d+: |The mean score is/);
      await pupil.click('#check-result button');
      assert.doesNotMatch((await pupil.text('#step')) ?? '', /of 0$/);
      await page.press('.cm-content', 'Control+a');
      await page.keyboard.insertText(example(`lesson/${LESSON[index]}.py`));
      await pupil.click('#check');
      assert.match(await pupil.until('#check-result p'), /^Passed/);
    }
    await pupil.click('#solution');
    assert.equal((await storedBots(page))['step5_lanes_solution.py'], example('lesson/step5_lanes.py'));
    await pupil.click('#new-python');
  });

  await t.test('a saved bot plays the same moves under snake run', async () => {
    /** @type {[string, Record<string, string>][]} */
    const cases = [
      ...LESSON.map((name) => /** @type {[string, {}]} */ ([`lesson/${name}.py`, { board: '6x6' }])),
      ['bots/starter.js', { board: 'garden', twist: 'flip' }],
      ['bots/starter.py', { board: 'garden', rival: 'hunter' }],
      ['bots/starter.py', { board: 'level:hedge-rows' }],
    ];
    for (const [path, { board, rival = '', twist }] of cases) {
      await write(path, example(path));
      await pupil.choose({ board, rival, seed: '7' });
      if (twist) await pupil.click(`[name=${twist}]`);
      await pupil.run();
      const [bot, played] = [await offered(page, 'save'), await offered(page, 'save-game')];
      assert.equal(bot.text, example(path));
      writeFileSync(join(folder, bot.name), bot.text);
      const setup = board.startsWith('level:') ? ['--level', '6'] : ['--board', board, ...(rival ? ['--rival', rival] : [])];
      const options = ['run', '--pilot', bot.name, '--seed', '7', '--record', 'game.json', ...setup, ...(twist ? [`--${twist}`] : [])];
      execFileSync(process.env.SNAKE ?? join(ROOT, 'target/debug/snake'), options, { cwd: folder });
      const moves = (/** @type {string} */ record) => JSON.parse(record).moves;
      assert.ok(moves(played.text)[0].count > 5);
      assert.deepEqual(moves(played.text), moves(readFileSync(join(folder, 'game.json'), 'utf8')), path);
      rmSync(join(folder, 'game.json'));
      if (twist) await pupil.click(`[name=${twist}]`);
    }
  });

  await t.test('each step shows the turn that the bot read, and what it printed, as text', async () => {
    await pupil.choose({ board: '10x10', seed: '1' });
    await pupil.choose({ rival: '' });
    await write('echo.py', `${LOOP}    print("<b>苹果", turn["step"], len(line))\n    print("R")\n`);
    await pupil.run();
    await pupil.choose({ slider: '3' });
    await pupil.click('#back');
    const turn = await pupil.turn();
    assert.equal(turn.step, 2);
    assert.equal(await pupil.text('#printed'), `<b>苹果 2 ${JSON.stringify(turn).length + 1}\nR`);
    await pupil.click('#fatal');
    assert.equal((await pupil.turn()).snakes[0].body[0][0], 9);
  });

  await t.test('a module that waits for each line can ask to hear of the end', async () => {
    await write('module.js', `import { createInterface } from 'node:readline';
      for await (const line of createInterface({ input: process.stdin })) {
        const { end } = JSON.parse(line);
        console.log(end ? 'hit ' + end.cause : '{"move":"R","want_end":true}');
      }`);
    await pupil.run();
    assert.equal(await pupil.text('#printed'), 'hit edge\n');
  });

  await t.test('a mistake is named, with its line', async () => {
    for (const [name, code, verdict] of /** @type {[string, string, RegExp][]} */ ([
      ['key.py', `${LOOP}    print(turn["sfae"])`, /^Line 4: KeyError: 'sfae'/],
      ['syntax.py', 'x = 1\nif x\n', /^Line 2: SyntaxError/],
      ['endless.py', `${LOOP}    while True: pass`, /^Line 4: No move came in 3 seconds/],
      ['north.py', `${LOOP}    print("north")`, /“north”, which is not a move/],
      ['twice.py', `${LOOP}    print("U"); print("U")`, /two moves/],
      ['unended.py', `${LOOP}    print("U", end="", flush=True)`, /did not end the line/],
      ['all.py', 'import sys\nsys.stdin.read()', /waits for more input/],
      ['once.py', 'input()\nprint("U")', /ended before the game/],
      ['null.js', `${READ}  null.x;\n});`, /^Line 2: TypeError/],
      ['syntax.js', 'let a;\nlet b = ;\n', /^Line 2: SyntaxError/],
      ['endless.js', `${READ}  for (;;) console.log('again');\n});`, /^No move came/],
    ])) {
      await write(name, code);
      assert.match(await pupil.run(), verdict, name);
      const line = verdict.source.match(/Line (\d)/)?.[1];
      assert.equal(await pupil.text('.cm-line.fault'), line ? code.split('\n')[Number(line) - 1] : null, name);
    }
  });

  await t.test('a measured run has the previous version and the pilots, and duels have each rival', async () => {
    await pupil.choose({ board: '6x6' });
    await pupil.open('measured.js', example('bots/starter.js'));
    const measure = async (/** @type {string} */ button) => {
      await pupil.click(button);
      await pupil.until('#results-bar[hidden]');
      const rows = await page.locator('#results-rows tr').allInnerTexts();
      assert.ok(await page.$eval('img#plot', (plot) => /** @type {HTMLImageElement} */ (plot).decode().then(() => true)));
      await pupil.click('#results-close');
      return rows.map((row) => row.split('\t'));
    };
    const [first] = await measure('#measure');
    await page.fill('.cm-content', `${READ}console.log('U'); });`);
    const [now, previous, ...pilots] = await measure('#measure');
    assert.deepEqual(previous.slice(0, 5), ['Previous version', ...first.slice(1, 5)]);
    assert.deepEqual([now[4], pilots.length, pilots[2][2]], ['100', 3, '100']);
    const duels = await measure('#duels');
    // On so small a board the grandmaster may take a head-on draw, where giving way would be worse.
    const results = duels.map(([name, , wins, draws, losses]) => [name, wins, Number(draws) + Number(losses)]);
    assert.deepEqual(results, ['Rookie', 'Hunter', 'Champion', 'Grandmaster'].map((name) => [`Against ${name}`, '0', 20]));
  });

  await t.test('the pupil duels a bot, which keeps its variables', async () => {
    await pupil.choose({ board: '10x10', rival: 'person' });
    await write('no_choose.py', example('lesson/step1_safe.py'));
    assert.match(await pupil.run(), /choose\(turn\)/);
    await write('counts.py', 'seen = []\ndef choose(turn):\n    seen.append(1)\n    print("seen", len(seen))\n    return turn["safe"][0]\n');
    // The second is a rematch, which begins while the first is under way.
    for (let duels = 0; duels < 2; duels++) {
      await page.keyboard.press('Control+Enter');
      await pupil.until('#printed', /seen 1/);
    }
    await page.keyboard.press('ArrowDown');
    assert.match(await pupil.until('#verdict.end'), /Your bot won/);
    await pupil.choose({ slider: '2' });
    const { you, snakes } = await pupil.turn();
    assert.deepEqual([you, snakes[0].heading], [1, 'D']);
    assert.match((await pupil.text('#printed')) ?? '', /^seen 3/);
    await pupil.choose({ rival: '' });
  });

  await t.test('it asks no other origin for anything', () => {
    assert.deepEqual([faults, requests.filter((url) => !url.startsWith(site.url) && !/^(data|blob):/.test(url))], [[], []]);
  });

  await t.test('with the site gone it still starts, and bots reach nothing', async (sub) => {
    await page.evaluate(() => navigator.serviceWorker.ready);
    site.stop();
    await pupil.visit(`${site.url}lab/`);
    await assertBotsRunConfined(pupil, sub);
  });
});

test('the lab runs from a disk, in Chinese, and bots reach nothing', { timeout: 600_000 }, async (t) => {
  const site = await Site.start();
  const player = await launch(site, { ...LAB, locale: 'zh-TW' });
  t.after(() => (site.stop(), player.close()));
  const pupil = new Pupil(player.page);
  await pupil.visit(LAB_FILE);
  assert.deepEqual([await pupil.text('h1'), await pupil.text('#step-title')], ['貪吃蛇 AI 實驗室', '先活下來']);
  await Promise.all([player.page.waitForEvent('load'), player.page.selectOption('#language', 'en')]);
  await pupil.until('#cover[hidden]');
  await assertBotsRunConfined(pupil, t);
});

browserTest('code outlasts a reload, a second tab, a file of its name and full storage', LAB, async ({ page }, site) => {
  const [pupil, other] = [new Pupil(page), new Pupil(await page.context().newPage())];
  await pupil.visit(`${site.url}lab/`);
  await pupil.click('#new-javascript');
  await page.fill('.cm-content', '// mine');
  await other.visit(`${site.url}lab/`);
  assert.equal(await other.text('.cm-content'), '// mine');
  await other.page.fill('.cm-content', '// ours');
  await pupil.until('.cm-content', /^\/\/ ours$/);
  await other.page.close();

  // As if the news of another tab's change had not come yet.
  await page.evaluate(() => (localStorage['snake-lab/bot/my_bot.js'] = '// theirs'));
  await page.fill('.cm-content', '// later');
  await pupil.open('my_bot.js', '\uFEFF// a\r\n// friend');
  await page.evaluate(() => (localStorage['snake-lab/bot/step1_safe.py'] = '# begun'));
  await pupil.visit(`${site.url}lab/`);
  await pupil.click('#steps :first-child');
  const kept = { 'my_bot.js': '// theirs', 'my_bot_2.js': '// later', 'my_bot_3.js': '// a\n// friend', 'step1_safe.py': '# begun' };
  assert.deepEqual([await storedBots(page), await pupil.text('.cm-content')], [kept, '# begun']);

  await pupil.choose({ bots: 'my_bot.js' });
  await page.evaluate(() => (Storage.prototype.setItem = () => { throw new Error('full'); }, undefined));
  await page.fill('.cm-content', '// no room');
  assert.ok(await page.isVisible('#unsaved'));
  await pupil.choose({ bots: 'my_bot_2.js' });
  await pupil.choose({ bots: 'my_bot.js' });
  const [file] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
  assert.deepEqual([file.suggestedFilename(), readFileSync(await file.path(), 'utf8')], ['my_bot.js', '// no room']);
});

browserTest('the game leads to the lab', {}, async (player, site) => {
  await player.open();
  await player.tap('Watch the AI');
  const arrival = player.page.waitForURL(`${site.url}lab/`);
  // The page leaves while the tap is still being followed.
  await player.tap('Your own bot').catch(() => {});
  await arrival;
});
