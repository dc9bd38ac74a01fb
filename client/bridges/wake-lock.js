// Keeps the screen on. Plain http has no wake locks, a low battery may refuse one, and a hidden page loses its own.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @returns {void} */
function renew() {
  lock?.then((held) => held?.release());
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
}
document.addEventListener('visibilitychange', renew);

/** @type {(wanted: boolean) => void} */
export function keepAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  renew();
}
