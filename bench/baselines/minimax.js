// The baseline for search: plain recursive minimax, with no pruning and no table.

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

/** @type {(board: string[]) => string | null} */
export function winner(board) {
  for (const [a, b, c] of LINES)
    if (board[a] && board[a] === board[b] && board[a] === board[c]) return board[a];
  return null;
}

/** @type {(board: string[], mark: string, depth: number) => {score: number, square: number | null}} */
function search(board, mark, depth) {
  if (winner(board)) return { score: depth - 10, square: null };
  let best = { score: 0, square: null };
  for (let square = 0; square < 9; square++) {
    if (board[square]) continue;
    board[square] = mark;
    const score = -search(board, mark === 'X' ? 'O' : 'X', depth + 1).score;
    board[square] = '';
    if (best.square === null || score > best.score) best = { score, square };
  }
  return best;
}

/** @type {(board: string[], mark: string) => number | null} */
export const bestMove = (board, mark) => search(board, mark, 0).square;
