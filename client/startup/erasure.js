// When another tab erases everything, this one lets go of its own data too, or that would be stored again.

/** @returns {void} */
export function followErasure() {
  addEventListener('storage', ({ key, newValue }) => {
    if (key !== 'tictactoe.erased' || !newValue) return;
    for (const own of Object.keys(sessionStorage)) {
      if (own.startsWith('tictactoe.')) sessionStorage.removeItem(own);
    }
    window.name = '';
    if (document.getElementById('island')) location.reload();
  });
}
