// Where snake.html begins: it unpacks the game from the page itself, where it lies as gzip in base64.

import { start } from './main.js';

function readPacked() {
  const text = atob(document.querySelector('#packed')?.textContent ?? '');
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

function unpack() {
  if (typeof DecompressionStream === 'undefined') return showProblem('no-unpacking');
  // An error in the text, like one in gzip's checksum, fails the stream.
  const packed = new ReadableStream({
    pull(stream) {
      stream.enqueue(readPacked());
      stream.close();
    },
  });
  start(packed.pipeThrough(new DecompressionStream('gzip')), 'damaged');
}

unpack();
