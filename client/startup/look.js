// The theme and the squares' numbers: kept in the browser, and shown through attributes of the page.

/** @typedef {{version?: number, theme?: string, numbered?: boolean}} Look */

export const LOOK_KEY = 'tictactoe.look';

/** @returns {Look} Empty where storage is blocked, empty or damaged. */
export function savedLook() {
  try {
    return { ...JSON.parse(localStorage[LOOK_KEY]) };
  } catch {
    return {};
  }
}

/** @type {(look: Look) => void} */
export function show({ theme, numbered }) {
  document.documentElement.dataset.theme = theme === 'light' || theme === 'dark' ? theme : 'system';
  document.documentElement.toggleAttribute('data-numbered', numbered === true);
}
