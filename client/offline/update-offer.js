// The offer to reload into a new release: where it sits, when it speaks, and what Later means.
import { byId } from '../startup/elements.js';
import { shield } from '../startup/shield.js';

/** In the tab's storage: the release that its player has chosen to stay on. */
const LATER_KEY = 'tictactoe.update-later';
const CONTROLS =
  'nav :is(a, button), summary, .brand, main button, .switch a, .heading a, main .tool, .button:not(#update *), a:focus-visible';
/** Pixels to leave round the offer, where there is room. */
const MARGIN = 12;
/** Long enough for a round's result to be spoken first. */
const QUIET_MS = 3000;

const { release = '' } = document.documentElement.dataset;
let offered = false;

/**
 * Shows the offer, once, unless this tab has put it off.
 * @param {() => void} accept
 * @returns {void}
 */
export function offerUpdate(accept) {
  if (offered || sessionStorage.getItem(LATER_KEY) === release) return;
  offered = true;
  const offer = byId('update');
  offer.hidden = false;
  keepClear(offer);
  for (const type of ['scroll', 'resize', 'focusin']) addEventListener(type, () => keepClear(offer));
  new ResizeObserver(() => keepClear(offer)).observe(byId('main'));
  announceBetweenRounds(offer);

  byId('update-now').onclick = accept;
  byId('update-later').onclick = () => {
    offer.hidden = true;
    shield();
    byId('main').focus({ preventScroll: true });
    try {
      sessionStorage.setItem(LATER_KEY, release);
    } catch {
      // With storage full, Later holds for this page only.
    }
  };
}

/**
 * Floats the offer in the lowest gap between controls. A phone's screen has no edge free of them,
 * and making room would move the board under a finger.
 * @param {HTMLElement} offer
 * @returns {void}
 */
function keepClear(offer) {
  if (offer.hidden) return;
  const { left, right, height } = offer.getBoundingClientRect();
  const inTheWay = [...document.querySelectorAll(CONTROLS)]
    .filter((control) => !control.closest('dialog, .skip'))
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.left < right && box.right > left && box.top < innerHeight)
    .sort((a, b) => b.bottom - a.bottom);
  let [floor, ceiling] = [innerHeight, 0];
  for (const box of inTheWay) {
    ceiling = box.bottom;
    if (floor - ceiling >= height) break;
    [floor, ceiling] = [Math.min(floor, box.top), 0];
  }
  const lift = innerHeight - floor + Math.min(MARGIN, (floor - ceiling - height) / 2);
  offer.style.bottom = `${floor < height ? MARGIN : lift}px`;
}

/**
 * Speaks once, when no round is under way, no dialog is open and the page has gone quiet.
 * @param {HTMLElement} offer
 * @returns {void}
 */
function announceBetweenRounds(offer) {
  const say = voice();
  let timer = 0;
  const changes = new MutationObserver(waitForQuiet);
  function waitForQuiet() {
    clearTimeout(timer);
    if (document.querySelector('[data-under-way], dialog[open]')) return;
    timer = setTimeout(() => {
      changes.disconnect();
      if (!offer.hidden) say(offer.dataset.announcement ?? '');
    }, QUIET_MS);
  }
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['data-under-way', 'open'],
  });
  waitForQuiet();
}

/**
 * The page's status line, or a live region made ahead of its text, as screen readers need.
 * @returns {(text: string) => void}
 */
function voice() {
  if (document.querySelector('[role=status]')) {
    return (detail) => dispatchEvent(new CustomEvent('announce', { detail }));
  }
  const region = document.createElement('p');
  region.className = 'spoken';
  region.setAttribute('aria-live', 'polite');
  byId('update').append(region);
  return (text) => (region.textContent = text);
}
