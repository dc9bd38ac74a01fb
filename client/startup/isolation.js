// Cuts an embedded page off from all that the browser keeps for the whole site.

/** @returns {Storage} */
function memory() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

/** @returns {void} */
export function isolate() {
  for (const area of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, area, { value: memory() });
  // Only the address then has the choices of the site's owner, so the game may not clear it.
  history.replaceState = () => {};
  // There are no Settings in which to turn the sound off.
  Reflect.deleteProperty(window, 'AudioContext');
}
