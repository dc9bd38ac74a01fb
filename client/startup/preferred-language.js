// Which of the site's languages a reader would rather have.
import { savedLook } from './look.js';

/** The saved choice, or else the browser's first that is among `codes`. @type {(codes: string[]) => string | undefined} */
export const preferredLanguage = (codes) =>
  [savedLook().language, ...navigator.languages.map((tag) => tag.split('-')[0].toLowerCase())].find((code) =>
    codes.includes(String(code)),
  );
