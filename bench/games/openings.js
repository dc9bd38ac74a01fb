// The openings of matches, each of which is played from both sides.
import { readFileSync } from 'node:fs';
import { DIGITS } from './points.js';

/** Two random moves. @type {(pick: import('./dice.js').Pick) => string[]} */
export function ultimateOpening(pick) {
  const first = pick(DIGITS) + pick(DIGITS);
  return [first, pick(DIGITS.map((square) => first[1] + square).filter((move) => move !== first))];
}

/** Goes round those of 15×15 in the file that `OPENINGS` names, or else in ours. @type {() => () => string[]} */
export function levelOpenings() {
  const text = readFileSync(process.env.OPENINGS ?? new URL('level-openings.txt', import.meta.url), 'utf8');
  const lines = text.split('\n').filter((line) => line.trim() && !line.startsWith('#'));
  let played = 0;
  return () => lines[played++ % lines.length].trim().split(/\s+/);
}
