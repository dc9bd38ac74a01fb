// Opens the audio device without holding up the page, and buzzes a phone.

/**
 * Chromium's first `AudioContext` blocks until its audio service has started. Asking for the devices starts
 * that too, and doesn't block. The answer is not read.
 * @param {() => void} then
 * @returns {Promise<void>}
 */
export async function wakeAudio(then) {
  if ('chrome' in window) await navigator.mediaDevices?.enumerateDevices().catch(() => {});
  then();
}

const BUZZ_MS = [30, 50, 60];

/** A browser complains of one before a person has touched the page. @returns {void} */
export function buzz() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}
