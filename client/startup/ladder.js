// Loads the wasm of the ladder under a table, once a player has something on it and it comes into view.
import { loadOnDemand } from './load-wasm.js';
import { hasPlayed } from './real-table.js';
import { shield } from './shield.js';

const RETRY_MS = 3000;

/**
 * Picks the opponent as their dialog does, which saves the choice. The link alone would not.
 * @param {MouseEvent} click
 * @returns {void}
 */
function challenge(click) {
  const link = /** @type {Element} */ (click.target).closest('a');
  const choice =
    link && document.querySelector(`#opponent [value="${new URLSearchParams(link.search).get('vs')}"]`);
  if (!choice || click.ctrlKey || click.metaKey || click.shiftKey) return;
  click.preventDefault();
  choice.dispatchEvent(new Event('change', { bubbles: true }));
  /** @type {HTMLElement | null} */ (document.querySelector('[role=gridcell][tabindex="0"]'))?.focus();
  scrollTo(0, 0);
  // The second half of a double tap would land on the table.
  shield();
}

/** @returns {void} */
export function awakenLadder() {
  const root = document.getElementById('ladder');
  const rungs = /** @type {HTMLElement | null | undefined} */ (root?.querySelector('.climb'));
  if (!root || !rungs) return;
  rungs.onclick = challenge;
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
