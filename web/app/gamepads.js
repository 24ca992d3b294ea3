// Takes readings of the gamepads. src/devices/pads.rs turns them into presses.

/** Shorter than a frame, so that a slow frame loses no press. */
const POLL_MILLIS = 8;
/** The standard layout's buttons, less the one that belongs to the system. */
const BUTTONS = 16;

/** @param {Gamepad} pad */
function reading({ index, buttons, axes }) {
  const bits = buttons.slice(0, BUTTONS).reduce((sum, { pressed }, number) => sum | (Number(pressed) << number), 0);
  return [index, bits, axes[0] ?? 0, axes[1] ?? 0];
}

/**
 * A pad sends no event for a press, so it is polled, but only while one is plugged in.
 * @param {import('./snake.js').WebGame} game
 */
export function watchGamepads(game) {
  let timer = 0;
  function poll() {
    clearTimeout(timer);
    const numbers = navigator.getGamepads().flatMap((pad) => (pad?.connected ? reading(pad) : []));
    game.readPads(new Float32Array(numbers));
    if (numbers.length > 0) timer = setTimeout(poll, POLL_MILLIS);
  }
  addEventListener('gamepadconnected', poll);
  try {
    poll();
  } catch {
    // Over plain HTTP, or in a frame that is not allowed them, there are no pads.
  }
}
