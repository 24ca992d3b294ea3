// The cover that hides the canvas while the game loads, and says why if it cannot run.

/**
 * An element that index.html is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function element(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

const cover = element('#cover', HTMLElement);

export function liftCover() {
  cover.hidden = true;
  performance.mark('first frame');
}

/**
 * @param {'no-webgl' | 'no-wasm' | 'no-download' | 'stopped'} id
 * @param {unknown} [cause] for the console
 */
export function showProblem(id, cause) {
  if (cause) console.error(cause);
  element('progress', HTMLElement).hidden = true;
  element(`#${id}`, HTMLElement).hidden = false;
  cover.hidden = false;
}
