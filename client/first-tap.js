// Inlined in the Play page. Until the wasm arrives a move takes a round trip, so this draws its mark
// meanwhile. Once hydrated, the board submits nothing.

/** @returns {void} */
const erase = () => document.querySelector('[data-pending]')?.removeAttribute('data-pending');

addEventListener('submit', ({ target, submitter }) => {
  const form = /** @type {HTMLFormElement} */ (target);
  const index = [...form.querySelectorAll('[role=gridcell]')].findIndex((square) => square === submitter);
  erase();
  if (form.dataset.turn) form.querySelectorAll('g')[index]?.setAttribute('data-pending', form.dataset.turn);
});
// The Back button may bring this very page to life again.
addEventListener('pageshow', (event) => event.persisted && erase());

export {};
