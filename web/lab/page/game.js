// The game's own code, and what it says in the pupil's language.

import init, { catalogue } from '../wasm/snake_lab.js';
import { built, loadAssets } from './assets.js';
import { byId } from './dom.js';
import { recall } from './shelf.js';

/** @type {{ language?: string, theme?: string, skin?: string }} The game's, which the lab only reads. */
export const settings = recall('snake/settings.json') ?? {};

const bar = byId('cover-bar', HTMLProgressElement);
export const [gameModule] = await loadAssets(['game'], (share) => (bar.value = share));
await init({ module_or_path: gameModule });

const locales = [recall('snake-lab/language'), settings.language, ...navigator.languages];
const inFirstOf = (/** @type {string[]} */ locales) => JSON.parse(catalogue(locales, `${settings.theme}`));
const wanted = inFirstOf(locales.filter((it) => typeof it === 'string'));

/**
 * Most lists hold pairs of a name and a label.
 * @type {{ language: string, boards: string[][], levels: string[][], pilots: string[][], rivals: string[][],
 *   colours: string[][], rules: { name: string, label: string, least: number, most: number, usual: number }[] }}
 */
export const game = wanted.language in built.words ? wanted : inFirstOf(['en']);

export const words = built.words[game.language];

/**
 * Fills a phrase's blanks.
 * @param {string} phrase
 * @param {Record<string, unknown>} values
 */
export const say = (phrase, values) => phrase.replace(/\{(\w+)\}/g, (_, blank) => `${values[blank] ?? ''}`);
