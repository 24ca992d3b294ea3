/** The running game, from web/app/main.js. */
declare var snake: import('../../app/snake.js').WebGame;
/** What `performance.now()` answers in a page whose clock the test holds. */
declare var heldMillis: number;
/** Lets such a page draw a frame. */
declare var nextFrame: () => Promise<void>;
/** Where a test's spy in the page keeps what it saw. */
declare var seen: any[];
