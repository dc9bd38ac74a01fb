// Inlined where an invitation leads. Its link has no language, so this moves on to the guest's own.
import { preferredLanguage } from '../startup/preferred-language.js';

const alternates = /** @type {HTMLLinkElement[]} */ ([...document.querySelectorAll('link[hreflang]')]);
const language = preferredLanguage(alternates.map(({ hreflang }) => hreflang));
const own = alternates.find(({ hreflang }) => hreflang === language);
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
const { search, hash } = location;

// Someone who reloads, comes back, or has just picked English is where they want to be.
const isInvitation =
  /\b(room|code)\b/i.test(search) && !/\blang=en\b/.test(search) && visit?.type === 'navigate';
if (isInvitation && own && language !== document.documentElement.lang)
  location.replace(new URL(own.href).pathname + search + hash);
