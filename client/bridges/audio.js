// Opens the audio device without holding up the page.

/**
 * Chromium's first `AudioContext` blocks until its audio service has started. Choosing an output starts that too, and doesn't block.
 * @param {() => void} then
 * @returns {Promise<void>}
 */
export async function wakeAudio(then) {
  await new Audio().setSinkId?.('default').catch(() => {});
  then();
}
