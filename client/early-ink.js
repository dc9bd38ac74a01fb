// Inlined in the Play page: draws a tapped mark before the game has made the move. It decides nothing.

/** Longer than any wait for a tap's click. */
const PRESS_MS = 250;

/**
 * Puts the mark whose turn it is in an attribute of the square's drawing, for the CSS to show.
 * @param {EventTarget | null} target
 * @param {string} attribute
 * @returns {void}
 */
function ink(target, attribute) {
  erase(attribute);
  const squares = [...document.querySelectorAll('[role=gridcell]')];
  const index = squares.findIndex((square) => square === target && square.ariaDisabled !== 'true');
  const board = squares[index]?.closest('form');
  if (board?.dataset.turn) board.querySelectorAll('g')[index]?.setAttribute(attribute, board.dataset.turn);
}

/** @type {(attribute: string) => void} */
const erase = (attribute) => document.querySelector(`[${attribute}]`)?.removeAttribute(attribute);

// Until the wasm arrives, a move takes a round trip. Once hydrated, the board submits nothing.
addEventListener('submit', ({ submitter }) => ink(submitter, 'data-pending'));
// The Back button may bring this very page to life again.
addEventListener('pageshow', (event) => event.persisted && erase('data-pending'));

// On a slow phone, the click that plays comes a frame or two after the finger lifts. A timer tidies
// up, as a click listener here would make screen readers call the whole page "clickable".
let eraser = 0;
addEventListener('pointerup', ({ target, pointerType }) => {
  ink(pointerType === 'touch' ? target : null, 'data-pressed');
  clearTimeout(eraser);
  eraser = setTimeout(erase, PRESS_MS, 'data-pressed');
});

export {};
