// The newcomers that level 1 is measured against. Neither looks at what the other side could do.
import { DIGITS, pointName, points } from './points.js';

/**
 * @typedef {import('./dice.js').Pick} Pick
 * @typedef {import('./match.js').Player} Player
 */

const LINES = ['123', '456', '789', '147', '258', '369', '159', '357'].map((line) => [...line]);
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** The moves of the side to move, then those of the other. @type {(moves: string[]) => string[][]} */
const bySide = (moves) =>
  [0, 1].map((side) => moves.filter((_, index) => (moves.length - index) % 2 === side));

/** @type {(marks: string[], board: string) => boolean} */
const winsBoard = (marks, board) =>
  LINES.some((line) => line.every((square) => marks.includes(board + square)));

/** Takes a small board when it can, and else moves at random. @type {(pick: Pick) => Player} */
export const ultimateBeginner = (pick) => (moves) => {
  const [mine, theirs] = bySide(moves);
  const open = DIGITS.filter((board) => !winsBoard(mine, board) && !winsBoard(theirs, board))
    .flatMap((board) => DIGITS.map((square) => board + square))
    .filter((move) => !moves.includes(move));
  const sent = open.filter((move) => move[0] === moves.at(-1)?.[1]);
  const legal = sent.length ? sent : open;
  const taking = legal.filter((move) => winsBoard([...mine, move], move[0]));
  return { move: pick(taking.length ? taking : legal) };
};

/** Makes the longest unbroken line that it can. @type {(size: number, pick: Pick) => Player} */
export const bigBeginner = (size, pick) => (moves) => {
  const mine = new Set(bySide(moves)[0]);
  const run = (row, column, down, right) =>
    mine.has(pointName(row + down, column + right)) ? 1 + run(row + down, column + right, down, right) : 0;
  const length = ({ row, column }) =>
    Math.max(
      ...DIRECTIONS.map(([down, right]) => run(row, column, down, right) + run(row, column, -down, -right)),
    );
  const empty = points(size).filter(({ name }) => !moves.includes(name));
  const longest = Math.max(...empty.map(length));
  return { move: pick(empty.filter((point) => length(point) === longest)).name };
};
