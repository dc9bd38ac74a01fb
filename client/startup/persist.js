// Asks the browser not to clear this site's storage, once the game has saved something that a player would miss.

/** @returns {void} */
export function persistWhenWorthIt() {
  // Firefox would ask the player, and no API says so beforehand. The others decide by themselves.
  if (navigator.userAgent.includes('Firefox/')) return;
  addEventListener('worth-keeping', () => navigator.storage?.persist?.().catch(() => {}), { once: true });
}
