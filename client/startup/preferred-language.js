// Which of the site's languages a reader would rather have.
import { savedLook } from './look.js';

/** Like `zh Hant`: a reader of one script may not read the other. @type {(tag: string) => string} */
function written(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language} ${script}`;
  } catch {
    return tag;
  }
}

/** The saved choice, or else the browser's first that is among `codes`. @type {(codes: string[]) => string | undefined} */
export const preferredLanguage = (codes) =>
  [String(savedLook().language), ...navigator.languages]
    .map((tag) => codes.find((code) => written(code) === written(tag)))
    .find(Boolean);

/** @returns {boolean} */
export const isInstalled = () => matchMedia('(display-mode: standalone)').matches;
