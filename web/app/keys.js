// Keeps the browser from also acting on the game's keys. eframe does so for letters, arrows, Space,
// Tab, Backspace, copying and pasting.

/** F5, F11 and F12 stay the browser's. It would take Esc for Back, which the game does itself. */
const PLAIN = /^(F[1-46-9]|F10|Escape)$/;
/** The digits go by their place, as in src/ui/input/keys.rs. */
const WITH_CONTROL = /^(Key[EO]|(Digit|Numpad)[1-5])$/;

/** @param {KeyboardEvent} event */
function isTheGames({ key, code, ctrlKey, metaKey, altKey, isComposing }) {
  if (altKey || isComposing) return false;
  if (!ctrlKey && !metaKey) return PLAIN.test(key);
  // A letter goes by its label, unless the keyboard's letters are not Latin.
  return WITH_CONTROL.test(/^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code);
}

export function claimKeys() {
  const claim = (/** @type {KeyboardEvent} */ event) => isTheGames(event) && event.preventDefault();
  addEventListener('keydown', claim, { capture: true });
}
