// Plays the samples that the game makes.

/** An awake AudioContext drains the battery, so it sleeps after this much quiet. */
const LINGER_MILLIS = 30_000;

/** @type {AudioContext | undefined} */
let context;
let sleepTimer = 0;

function wake() {
  context?.resume().catch(() => {});
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => context?.suspend(), LINGER_MILLIS);
}

// Browsers allow sound only after a touch or a key, and Safari only from within that very event.
for (const type of ['touchend', 'pointerup', 'keydown']) {
  const unlock = () => {
    if (window.AudioContext) context ??= new AudioContext();
    wake();
  };
  addEventListener(type, unlock, { capture: true, passive: true });
}

/**
 * @param {Float32Array} samples one channel
 * @param {number} rate samples a second
 */
export function play(samples, rate) {
  if (!context) return;
  wake();
  // Sounds that were started while it slept would all come out at once.
  if (context.state !== 'running') return;
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const source = context.createBufferSource();
  source.buffer = buffer;
  source.connect(context.destination);
  source.start();
}
