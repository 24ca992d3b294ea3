// A Snake bot to start from. Watch it with `snake --pilot FILE`, and press R after each edit.
//
// For each step it reads one line of JSON, and prints one move: U, R, D or L.
// To see a value, print it with a label: console.log("head", x, y). A bare direction would count as a move.

/**
 * @typedef {[number, number]} Cell  x and y, from the top left
 * @typedef {"U" | "R" | "D" | "L"} Move
 * @typedef {object} Turn
 * @property {Move[]} safe  the moves that hit nothing
 * @property {Cell[]} food
 * @property {{alive: boolean, score: number, heading: Move, body: Cell[]}[]} snakes  a body is head first
 * @property {number} you  your place in `snakes`
 * @property {string[]} board  rows of text: "." is floor, "#" a wall and "*" food
 * @property {number} width
 * @property {number} height
 * @property {boolean} wrap
 * @property {number} step
 * @property {{cell: Cell, worth: number} | null} bonus
 */

const STEPS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };

/**
 * Takes the safe move that ends nearest to food. Can you do better?
 * @param {Turn} turn
 * @returns {Move}
 */
function choose(turn) {
  const [x, y] = turn.snakes[turn.you].body[0];
  /** @param {Move} move */
  const distanceAfter = (move) => {
    const [dx, dy] = STEPS[move];
    return Math.min(...turn.food.map(([fx, fy]) => Math.abs(x + dx - fx) + Math.abs(y + dy - fy)));
  };
  return turn.safe.sort((one, other) => distanceAfter(one) - distanceAfter(other))[0] ?? "U";
}

// Unlike `require`, this works whatever a package.json nearby says.
import("node:readline").then(({ createInterface }) => {
  createInterface({ input: process.stdin }).on("line", (line) => console.log(choose(JSON.parse(line))));
});
