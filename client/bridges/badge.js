// Shows how many rooms are waiting for this player: in the header, and on the installed icon.

/** @type {(inHeader: number, onIcon: number) => void} */
export function showWaitingTurns(inHeader, onIcon) {
  const badge = document.getElementById('turns');
  badge?.toggleAttribute('hidden', !inHeader);
  badge?.querySelector('b')?.replaceChildren(String(inHeader));
  // It needs https, and may be refused.
  navigator.setAppBadge?.(onIcon).catch(() => {});
}
