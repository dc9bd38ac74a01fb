// Loads the wasm of an article's diagrams once one of them is about to come into view.
import { loadOnDemand } from './load-wasm.js';

/** @returns {void} */
export function awakenFigures() {
  const watcher = new IntersectionObserver(
    (sightings) => {
      const seen = sightings.find((sighting) => sighting.isIntersecting);
      if (!seen) return;
      watcher.disconnect();
      // If it fails to load, the diagrams stay the pictures that they are.
      loadOnDemand(/** @type {HTMLElement} */ (seen.target));
    },
    { rootMargin: '100px' },
  );
  for (const figures of document.querySelectorAll('.figures[data-wasm]')) watcher.observe(figures);
}
