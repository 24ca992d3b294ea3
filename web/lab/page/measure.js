// Many games: the bot beside its previous version and the built-in pilots, or against each rival.

import { Plot, EntrantGames } from '../wasm/snake_lab.js';
import * as bots from './bots.js';
import { button, byId, make } from './dom.js';
import { game as catalogue, say, words } from './game.js';
import { Run } from './run.js';
import * as setup from './setup.js';
import { recall, remember } from './shelf.js';
import { failureInWords } from './verdicts.js';
import { markFailure, review } from './watch.js';

/** @import { Job } from '../messages.js' */
/** @import { Game } from './run.js' */
/** @typedef {{ label: string, job: Job }} Entrant */
/** @typedef {{ row: EntrantGames, worst?: Game, failed?: Game, stepsPerSecond: number }} Result */

const GAMES = 100;
const DUELS = 20;
const dialog = byId('results', HTMLDialogElement);
const bar = byId('results-bar', HTMLProgressElement);
/** @type {Map<string, Result>} The pilots' results, by plan, which never change. */
const known = new Map();
/** @type {Run | undefined} */
let run;

/**
 * Gives nothing if it is stopped.
 * @param {Job} job
 * @returns {Promise<Result | undefined>}
 */
async function play(job) {
  const result = /** @type {Result} */ ({ row: new EntrantGames(), stepsPerSecond: 0 });
  const merit = (/** @type {Game} */ { outcome }) => outcome.score + (outcome.result === 'win' ? 1e9 : 0);
  let steps = 0;
  const own = (run = new Run(job, (game) => {
    result.row.add(game.bout);
    steps += game.bout.steps;
    bar.value++;
    if (!result.worst || merit(game) < merit(result.worst)) result.worst = game;
  }));
  await own.done;
  if (own.isStopped) return undefined;
  markFailure(own);
  const seconds = (performance.now() - (own.startedAt ?? 0)) / 1000;
  return { ...result, stepsPerSecond: Math.round(steps / seconds), failed: own.game.failure && own.game };
}

/**
 * @param {Entrant} entrant
 * @param {Result} result
 */
function tableRow({ label, job }, { row, worst, failed, stepsPerSecond }) {
  const { mean, margin, wins, draws, losses } = JSON.parse(row.figures());
  const cells = failed?.failure
    ? [make('td', { colSpan: 5, className: 'bad' }, say(words.badGame, { seed: failed.bout.seed, step: failed.bout.steps, end: failureInWords(failed.failure) }))]
    : [`${mean.toFixed(1)} ± ${margin.toFixed(1)}`, wins, draws, losses, stepsPerSecond.toLocaleString()].map((it) => make('td', {}, `${it}`));
  const game = failed ?? worst;
  const link = game ? button(failed ? words.watchIt : words.worstGame, () => (dialog.close(), review(game, job.plan))) : '';
  return make('tr', {}, make('th', {}, label), ...cells, make('td', {}, link));
}

/**
 * @param {string} title
 * @param {Entrant[]} entrants
 */
async function compare(title, entrants) {
  const [rows, picture, plot] = [byId('results-rows'), byId('plot', HTMLImageElement), new Plot()];
  const total = entrants.reduce((sum, { job }) => sum + job.games, 0);
  byId('results-title').textContent = title;
  rows.replaceChildren();
  [picture.hidden, bar.hidden, bar.max, bar.value] = [true, false, total, 0];
  dialog.showModal();
  for (const entrant of entrants) {
    const [{ job, label }, before] = [entrant, bar.value];
    byId('results-now').textContent = say(words.playing, { name: label });
    const result = known.get(JSON.stringify(job)) ?? (await play(job));
    if (!result) return;
    if (job.plan.pilot && !result.failed) known.set(JSON.stringify(job), result);
    bar.value = before + job.games;
    rows.append(tableRow(entrant, result));
    if (result.failed && entrant === entrants[0]) break;
    if (result.failed) continue;
    plot.add(label, result.row);
    picture.src = `data:image/svg+xml,${encodeURIComponent(plot.svg(title, words.score, words.meanLength, words.steps))}`;
    picture.hidden = false;
  }
  byId('results-now').textContent = '';
  bar.hidden = true;
}

/**
 * The code as it was when it was last measured and differed from `code`.
 * @param {{ name: string, code: string }} bot
 * @returns {string | undefined}
 */
function previousVersion({ name, code }) {
  const key = `snake-lab/measured/${name}`;
  const previous = [recall(key)].flat().find((version) => typeof version === 'string' && version !== code);
  remember(key, [code, previous]);
  return previous;
}

function measure() {
  if (!setup.firstBout()) return;
  const [bot, chosen] = [bots.current(), setup.plan()];
  const plan = { ...chosen, rival: chosen.rival === 'person' ? '' : chosen.rival };
  const [job, previous] = [{ ...bot, plan, games: GAMES }, previousVersion(bot)];
  const pilot = (/** @type {string[]} */ [name, label]) => ({ label, job: { ...job, name, code: '', plan: { ...plan, pilot: name } } });
  compare(say(words.measured, { games: GAMES, board: setup.boardName() }), [
    { label: bot.name, job },
    ...(previous === undefined ? [] : [{ label: words.previous, job: { ...job, code: previous } }]),
    ...(plan.rival ? catalogue.rivals : catalogue.pilots).map(pilot),
  ]);
}

function duel() {
  // A level has its own rivals, so duels need a plain board.
  const wanted = setup.plan();
  setup.choose({ ...wanted, board: wanted.rules ? wanted.board : '10x10', rival: catalogue.rivals[0][0] });
  const [plan, board, canStart] = [setup.plan(), setup.boardName(), setup.firstBout()];
  setup.choose(wanted);
  if (!canStart) return;
  const against = (/** @type {string[]} */ [rival, name]) => ({
    label: say(words.against, { name }),
    job: { ...bots.current(), plan: { ...plan, rival }, games: DUELS },
  });
  compare(say(words.duelled, { games: DUELS, board }), catalogue.rivals.map(against));
}

byId('measure').onclick = measure;
byId('duels').onclick = duel;
byId('results-close').onclick = () => dialog.close();
// This event comes a frame late, when the dialog may be showing the next run.
dialog.onclose = () => dialog.open || run?.stop();
