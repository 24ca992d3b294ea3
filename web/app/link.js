// Challenge links, which hold their code after `#`.

/** The part of the address that the game has been given. */
let opened = '';

/**
 * A link to this page with the code in it. A page that was opened from a disk has no address that a friend
 * could use, so there it is the code alone.
 * @param {string} code
 */
export function shareable(code) {
  const isOnTheWeb = ['http:', 'https:'].includes(location.protocol);
  return isOnTheWeb ? new URL(`#${code}`, location.origin + location.pathname).href : code;
}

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
  if (opened && opened === location.hash) history.replaceState(null, '', location.href.split('#')[0]);
  opened = '';
}
