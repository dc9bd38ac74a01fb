// The theme, the squares' numbers and the language: kept in the browser, and shown through attributes of the page.

/** @typedef {{version?: number, theme?: string, numbered?: boolean, language?: string}} Look */

const LOOK_KEY = 'tictactoe.look';
const VERSION = 1;

/** @returns {Look} Empty where storage is blocked, empty or damaged. */
export function savedLook() {
  try {
    return { ...JSON.parse(localStorage[LOOK_KEY]) };
  } catch {
    return {};
  }
}

/** Where storage fails, the choice holds for this page only. @type {(change: Look) => void} */
export function saveLook(change) {
  const saved = savedLook();
  if (Number(saved.version) > VERSION) return;
  try {
    localStorage[LOOK_KEY] = JSON.stringify({
      version: VERSION,
      ...shownLook(),
      language: saved.language,
      ...change,
    });
  } catch {
    // Nothing more can be done.
  }
}

/** @returns {Look} */
export function shownLook() {
  const { dataset } = document.documentElement;
  return { theme: dataset.theme, numbered: 'numbered' in dataset };
}

/** @type {(look: Look) => void} */
export function show({ theme, numbered }) {
  document.documentElement.dataset.theme = theme === 'light' || theme === 'dark' ? theme : 'system';
  document.documentElement.toggleAttribute('data-numbered', numbered === true);
}
