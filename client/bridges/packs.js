// Fetches a pack of puzzles, which lies beside the page's wasm.

const PATIENCE_MS = 10_000;

/** @type {(name: string) => Promise<string>} */
export async function fetchPack(name) {
  const beside = /** @type {HTMLLinkElement} */ (document.getElementById('wasm')).href;
  return (await fetch(new URL(name, beside), { signal: AbortSignal.timeout(PATIENCE_MS) })).text();
}
