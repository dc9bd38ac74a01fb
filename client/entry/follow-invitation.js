// Inlined where an invitation leads. Its link has no language, so this moves on to the guest's own.
import { preferredLanguage } from '../startup/preferred-language.js';

/** This page's, by language. @type {Record<string, string>} */
const paths = JSON.parse(document.currentScript?.dataset.paths ?? '{}');
const language = preferredLanguage(Object.keys(paths));
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
const { search, hash } = location;

// Someone who reloads, comes back, or has just picked English is where they want to be.
const isInvitation =
  /\b(room|code)\b/i.test(search) && !/\blang=en\b/.test(search) && visit?.type === 'navigate';
if (isInvitation && language && language !== document.documentElement.lang)
  location.replace(paths[language] + search + hash);
