// What the tests need of the machine.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * @param {string} variable may hold the program's path
 * @param {string[]} names to look for on PATH
 */
export function findProgram(variable, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = process.env[variable] ?? names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  return found ?? assert.fail(`${names[0]} is not on PATH: install it, or set ${variable} to its path`);
}

/** @param {import('node:test').TestContext} t */
export async function startDisplay(t) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '800x600x24'], { stdio: ['ignore', 'pipe', 'ignore'] });
  t.after(() => server.kill());
  const [number] = await once(server.stdout, 'data');
  return { ...process.env, DISPLAY: `:${`${number}`.trim()}` };
}
