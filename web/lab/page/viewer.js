// Shows one game: the board, the buttons that move through it, and what the bot read and printed in each step.

import { BoardCanvas } from '../wasm/snake_lab.js';
import { saveFile } from '../../app/files.js';
import { byId, make } from './dom.js';
import { Duel } from './duel.js';
import { say, settings, words } from './game.js';
import { endInWords } from './verdicts.js';

/** @import { Game, Run } from './run.js' */

const canvas = byId('canvas', HTMLCanvasElement);
const board = await BoardCanvas.start(canvas, `${settings.theme}`, `${settings.skin}`);
// It is only a picture, and must leave the keys to the page.
canvas.blur();
canvas.inert = true;
const [slider, pace] = [byId('slider', HTMLInputElement), byId('pace', HTMLSelectElement)];
const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;

/** @type {Game} */
let game;
/** @type {Run | undefined} The run that plays the game, if it is new. */
let run;
/** @type {Duel | undefined} */
let duel;
/** In steps. The part after the point is how far the snakes have glided. */
let time = 0;
let isPlaying = false;
let [lastFrame, frameRequest] = [0, 0];
/** What the board and the text last showed, so that neither is made again for nothing. */
let [painted, described] = ['', ''];

const isGrowing = () => run !== undefined && !run.isOver;

/**
 * @param {Game} shown
 * @param {Run} [source]
 */
export function show(shown, source) {
  [game, run, painted, described] = [shown, source, '', ''];
  duel = source?.job.plan.rival === 'person' ? new Duel(source, () => isPlaying || play(true)) : undefined;
  time = 0;
  play(source !== undefined && !duel);
  // A failure is shown where it happened, without the wait.
  source?.done.then(() => game === shown && (shown.failure ? seek(Infinity) : draw()));
}

/** @param {Game} shown is opened a little before it went wrong */
export function showEnd(shown) {
  show(shown);
  seek(shown.failure ? Infinity : (shown.bout.fatalStep() ?? shown.bout.steps) - 12);
  play(!shown.failure);
}

/** @param {boolean} isWanted */
function play(isWanted) {
  [isPlaying, lastFrame] = [isWanted, performance.now()];
  if (!isPlaying) time = Math.ceil(time);
  draw();
}

/** @param {number} step */
function seek(step) {
  time = Math.max(0, Math.min(step, game.bout.steps));
  play(false);
}

function frame() {
  const now = performance.now();
  if (isPlaying) {
    time += (Math.min(now - lastFrame, 250) * (duel && isGrowing() ? 1 : Number(pace.value))) / game.bout.stepMillis;
    if (time >= game.bout.steps) {
      time = game.bout.steps;
      if (isGrowing()) duel?.advance();
      else return finish();
    }
  }
  lastFrame = now;
  draw();
}

/** Stops at the last step, and lets its crash or confetti play out. */
function finish() {
  draw();
  cancelAnimationFrame(frameRequest);
  isPlaying = false;
  describe();
}

function draw() {
  const step = Math.ceil(time);
  // A gliding snake follows the plan that it made a step ago.
  const reply = game.printed.get(isPlaying ? step - 1 : step)?.move ?? '';
  const picture = `${time} ${isPlaying} ${reply}`;
  if (painted !== picture) board.show(game.bout, step, isCalm ? 1 : 1 - (step - time), reply, isPlaying);
  painted = picture;
  describe();
  cancelAnimationFrame(frameRequest);
  if (isPlaying || isGrowing()) frameRequest = requestAnimationFrame(frame);
}

/** Writes everything beside the board, if any of it has changed. */
function describe() {
  const [step, { steps, isOver }] = [Math.ceil(time), game.bout];
  const printed = game.printed.get(step);
  const state = JSON.stringify([step, steps, isPlaying, isGrowing(), printed?.move, printed?.log.length]);
  if (described === state) return;
  described = state;

  const [turn, hasEnded] = [JSON.parse(game.bout.shownTurn()), isOver || game.failure !== undefined];
  const isAtEnd = hasEnded && step === steps;
  [slider.max, slider.value] = [`${steps}`, `${step}`];
  byId('stage').setAttribute('aria-busy', `${isGrowing()}`);
  byId('play').classList.toggle('playing', isPlaying);
  byId('play').ariaLabel = byId('play').title = isPlaying ? words.pause : words.play;
  byId('fatal', HTMLButtonElement).disabled = !isOver || !game.outcome.crashed;
  byId('step').textContent = say(words.stepOf, { step, steps });
  byId('score').textContent = turn.snakes.map((/** @type {{ score: number }} */ snake) => snake.score).join(' : ');
  const hint = duel && isGrowing() && step === 0 ? words.steer : steps === 0 && !run ? words.pressRun : '';
  byId('verdict').textContent = isAtEnd ? endInWords(game) : hint || saying(printed?.move);
  byId('verdict').className = isAtEnd ? (game.failure ? 'bad' : 'end') : '';
  byId('turn').textContent = folded(turn);
  const trace = isAtEnd && game.failure?.kind === 'error' ? game.failure.detail : '';
  byId('printed').replaceChildren(
    ...(printed?.log ?? []).map((line) => `${line}\n`),
    make('b', {}, printed?.move.slice(0, 2000) ?? ''),
    make('span', { className: 'bad' }, trace ?? ''),
  );
}

/** @param {string | undefined} move */
function saying(move) {
  try {
    return `${JSON.parse(move ?? '').say ?? ''}`.slice(0, 200);
  } catch {
    return '';
  }
}

/** @param {any} turn A field on each line, with those that a first bot needs at the top. */
function folded({ safe, food, you, snakes, board: rows, ...others }) {
  const json = JSON.stringify;
  const list = (/** @type {string[]} */ items) => `[\n  ${items.join(',\n  ')}\n]`;
  const snake = (/** @type {any} */ { body, ...rest }) => `{"body":${json(body)},\n   ${json(rest).slice(1)}`;
  const long = { snakes: list(snakes.map(snake)), board: list(rows.map((/** @type {string} */ row) => json(row))) };
  const fields = Object.entries({ safe, food, you, ...long, ...others });
  return fields.map(([name, value]) => `"${name}": ${name in long ? value : json(value)}`).join('\n');
}

byId('play').onclick = () => {
  if (game.bout.steps === 0 && !isGrowing()) return byId('run').click();
  if (!isPlaying && !isGrowing() && time >= game.bout.steps) time = 0;
  play(!isPlaying);
};
byId('first').onclick = () => seek(0);
byId('back').onclick = () => seek(Math.ceil(time) - 1);
byId('forward').onclick = () => seek(Math.ceil(time) + 1);
byId('last').onclick = () => seek(Infinity);
byId('fatal').onclick = () => seek(game.bout.fatalStep() ?? Infinity);
byId('save-game').onclick = () => saveFile(`snake-${game.bout.seed}.json`, game.bout.record());
slider.oninput = () => seek(Number(slider.value));
// eframe cannot rebuild its graphics, and the code is already stored.
canvas.addEventListener('webglcontextlost', () => location.reload());
