// Moves on to the reader's own language, from an address that names none, and wherever the installed app starts.
import { isInstalled, preferredLanguage } from './preferred-language.js';
import { savedLook } from './look.js';

/**
 * @param {DOMStringMap} page Its `paths` by language, and whether it `invites`: a link to it may be an invitation.
 * @returns {void}
 */
export function followLanguage({ paths = '{}', invites }) {
  const [root, { search, hash }] = [document.documentElement, location];
  /** @type {Record<string, string>} */
  const own = JSON.parse(paths);
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  // A browser's preference alone only brings an offer, but a guest is there to play.
  const isInvitation = invites !== undefined && /\b(room|code)\b/i.test(search);
  const language = String(isInvitation ? preferredLanguage(Object.keys(own)) : savedLook().language);
  // Someone who reloads, comes back, or has asked for this language is where they want to be.
  const stays = visit?.type !== 'navigate' || new URLSearchParams(search).get('lang') === root.lang;
  if (stays || language === root.lang || !Object.hasOwn(own, language)) return;
  if (root.lang !== 'en' && !isInstalled()) return;
  // Or it would take a tap that is then lost.
  root.hidden = true;
  location.replace(own[language] + search + hash);
}
