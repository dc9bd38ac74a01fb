// Loads the script behind the header's badge, in a browser that has rooms.

/** @returns {void} */
export function watchWaitingTurns() {
  const script = document.getElementById('turns')?.dataset.script;
  async function ask() {
    if (script && localStorage['tictactoe.rooms']) (await import(script)).followTurns();
  }
  // Storage may be blocked, or the network gone.
  const tryToAsk = () => ask().catch(() => {});
  document.addEventListener('visibilitychange', tryToAsk);
  addEventListener('online', tryToAsk);
  tryToAsk();
}
