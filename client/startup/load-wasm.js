// Starts a page's wasm. Its glue, which scripts/lib/client.sh makes, has left `loadWasm` for that.

/** @typedef {{loadWasm: (from: {module_or_path: string}) => Promise<unknown>}} Glue */

/** @type {(wasm: string) => Promise<unknown>} */
const load = (wasm) =>
  /** @type {Glue} */ (/** @type {unknown} */ (globalThis)).loadWasm({ module_or_path: wasm });

/** The page's own, if it has one. @returns {Promise<void>} */
export async function hydrate() {
  const wasm = document.getElementById('wasm');
  if (!(wasm instanceof HTMLLinkElement)) return;
  await load(wasm.href);
  dispatchEvent(new Event('wasm-started'));
}

/**
 * Fetches the glue and the wasm that an element names, and gives whether they have started.
 * @type {(element: HTMLElement) => Promise<boolean>}
 */
export const loadOnDemand = ({ dataset: { script: src, wasm = '' } }) =>
  new Promise((onload, onerror) =>
    document.body.append(Object.assign(document.createElement('script'), { src, onload, onerror })),
  )
    .then(() => load(wasm))
    .then(
      () => true,
      () => false,
    );
