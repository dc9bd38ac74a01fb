// The points of a big board by name, and random openings on them.

/** @typedef {{name: string, row: number, column: number}} Point */

/** The names of Ultimate's boards, and of the squares in each. */
export const DIGITS = [...'123456789'];
const OPENING_MOVES = 4;
/** An opening stays within this many points of the center. */
const OPENING_REACH = 2;

/** @type {(row: number, column: number) => string} */
export const pointName = (row, column) => String.fromCharCode('a'.charCodeAt(0) + column) + (row + 1);

/** @type {(size: number) => Point[]} */
export const points = (size) =>
  Array.from({ length: size * size }, (_, index) => {
    const [row, column] = [Math.floor(index / size), index % size];
    return { name: pointName(row, column), row, column };
  });

/** @type {(size: number, pick: import('./dice.js').Pick) => string[]} */
export function randomOpening(size, pick) {
  const isCentral = (line) => Math.abs(line - (size >> 1)) <= OPENING_REACH;
  const central = points(size).filter(({ row, column }) => isCentral(row) && isCentral(column));
  const moves = new Set();
  while (moves.size < OPENING_MOVES) moves.add(pick(central).name);
  return [...moves];
}
