// Challenge links, which hold their code after `#`.

/** The part of the address that the game has been given. */
let opened = '';

/** @param {string} code */
export const linkTo = (code) => new URL(`#${code}`, location.origin + location.pathname).href;

/** The code in the address, if there is one. */
export function readCode() {
  opened = location.hash;
  const code = opened.slice(1);
  try {
    return decodeURIComponent(code) || undefined;
  } catch {
    return code;
  }
}

/** Takes the code out of the address, so that a reload resumes the race and does not restart it. */
export function forgetLink() {
  if (opened && opened === location.hash) history.replaceState(null, '', location.pathname + location.search);
  opened = '';
}
