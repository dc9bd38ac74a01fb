// Opens the audio device without holding up the page.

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
