// Loads the wasm of an article's diagrams once one of them is about to come into view.

/** @type {(load: (wasm: string) => Promise<unknown>) => void} */
export function awakenFigures(load) {
  const watcher = new IntersectionObserver(
    (sightings) => {
      const seen = sightings.find((sighting) => sighting.isIntersecting);
      if (!seen) return;
      watcher.disconnect();
      const { script: src, wasm = '' } = /** @type {HTMLElement} */ (seen.target).dataset;
      // If either fails to load, the diagrams stay the pictures that they are.
      const onload = () => load(wasm).catch(() => {});
      document.body.append(Object.assign(document.createElement('script'), { src, onload }));
    },
    { rootMargin: '100px' },
  );
  for (const figures of document.querySelectorAll('[data-wasm]')) watcher.observe(figures);
}
