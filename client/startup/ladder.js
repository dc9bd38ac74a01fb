// Loads the wasm of the ladder under a table, once a player has something on it and it comes into view.
import { loadOnDemand } from './load-wasm.js';
import { hasPlayed } from './real-table.js';

const RETRY_MS = 3000;

/** @returns {void} */
export function awakenLadder() {
  const root = document.getElementById('ladder');
  const rungs = root?.querySelector('.climb');
  if (!root || !rungs) return;
  const [watcher, waiting] = [new IntersectionObserver(load), new AbortController()];

  /** @param {IntersectionObserverEntry[]} sightings */
  async function load(sightings) {
    if (!root || !rungs || !sightings.some((sighting) => sighting.isIntersecting)) return;
    watcher.disconnect();
    if (await loadOnDemand(root)) delete root.dataset.blank;
    else setTimeout(() => watcher.observe(rungs), RETRY_MS);
  }

  const watch = () => {
    if (!hasPlayed()) return;
    waiting.abort();
    watcher.observe(rungs);
  };
  for (const type of ['worth-keeping', 'storage', 'pageshow'])
    addEventListener(type, watch, { signal: waiting.signal });
  // The server drew a newcomer's.
  root.toggleAttribute('data-blank', hasPlayed());
  watch();
}
