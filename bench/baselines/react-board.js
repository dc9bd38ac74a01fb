// The baseline for start-up: about the least that a React tic tac toe can be.
import { createElement, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { winner } from './minimax.js';

/** @returns {import('react').ReactElement} */
function Board() {
  const [board, setBoard] = useState(Array(9).fill(''));
  const turn = board.filter(Boolean).length % 2 ? 'O' : 'X';
  const won = winner(board);
  /** @param {number} index */
  const play = (index) => won || board[index] || setBoard(board.with(index, turn));
  const squares = board.map((mark, index) =>
    createElement('button', { key: index, onClick: () => play(index) }, mark),
  );
  return createElement(
    'main',
    null,
    createElement('p', null, won ? `${won} wins` : `${turn} to play`),
    createElement('div', null, squares),
  );
}

createRoot(document.getElementById('root')).render(createElement(Board));
