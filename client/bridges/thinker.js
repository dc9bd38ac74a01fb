// Runs the worker in which the computer thinks, hands it one question at a time, and stops it.

/** An answer that is this near costs less to wait for than a new worker does. */
const GRACE_MS = 50;
/** Several times what the download takes on a slow phone. It goes on after that, in case it is only slow. */
const PATIENCE_MS = 6000;

/**
 * `words` are as `Thinker::think` in crates/worker takes them.
 * A question for the `table` can be stopped. One from a `script` fails with the worker, and the others wait for a retry.
 * @typedef {'table' | 'review' | 'script'} Asker
 * @typedef {{words: unknown[], asker: Asker, settle: (answer?: object) => void}} Question
 */

/** Nothing once it has failed. @type {Worker | undefined} */
let worker;
let game = '';
let isReady = false;
/** @type {Question | undefined} */
let running;
/** @type {Question[]} */
let waiting = [];
/** @type {'' | 'stalled' | 'failed' | 'too-old'} */
let trouble = '';
let patience = 0;
/** @type {(trouble: string) => void} */
let report = () => {};

/** Trouble matters only while something waits for the worker. @returns {void} */
const tell = () => queueMicrotask(() => report(waiting.length ? trouble : ''));

/** @returns {void} */
function askNext() {
  if (isReady && !running) {
    running = waiting.shift();
    if (running) worker?.postMessage(running.words);
  }
  tell();
}

/** @type {(cause?: typeof trouble) => void} */
function fail(cause = 'failed') {
  worker?.terminate();
  clearTimeout(patience);
  const unanswered = [running ?? [], waiting].flat();
  [worker, isReady, running, trouble] = [undefined, false, undefined, cause];
  for (const question of unanswered) if (question.asker === 'script') question.settle();
  waiting = unanswered.filter((question) => question.asker !== 'script');
  tell();
}

/** @type {(game: string) => Worker} */
export function newWorker(name) {
  const beside = /** @type {HTMLLinkElement} */ (document.getElementById('wasm')).href;
  return new Worker(new URL('worker.js', beside), { type: 'module', name });
}

/**
 * A busy worker hears no messages, so this is also how one is stopped.
 * @param {string} id
 * @returns {void}
 */
export function startThinker(id) {
  worker?.terminate();
  [game, isReady, running, trouble] = [id, false, undefined, ''];
  clearTimeout(patience);
  patience = setTimeout(() => {
    trouble = 'stalled';
    tell();
  }, PATIENCE_MS);
  tell();
  try {
    worker = newWorker(game);
  } catch {
    return fail();
  }
  worker.onmessage = ({ data }) => {
    if (data === 'too-old') return fail(data);
    running?.settle(data);
    clearTimeout(patience);
    [isReady, running, trouble] = [true, undefined, ''];
    askNext();
  };
  worker.onerror = (event) => {
    event.preventDefault();
    fail();
  };
}

/** @returns {void} */
export function retryThinker() {
  if (trouble) startThinker(game);
}

/** @type {(listener: (trouble: string) => void) => void} */
export function watchThinker(listener) {
  report = listener;
  addEventListener('online', retryThinker);
}

/**
 * @param {Asker} asker
 * @param {...unknown} words
 * @returns {Promise<object | undefined>} Nothing if it was stopped, or has failed.
 */
export const ask = (asker, ...words) =>
  new Promise((settle) => {
    if (!worker && asker === 'script') return settle(undefined);
    waiting.push({ words, asker, settle });
    askNext();
  });

/** @returns {void} */
export function stopThinking() {
  const dropped = [running, ...waiting].filter((question) => question?.asker === 'table');
  for (const question of dropped) question?.settle();
  waiting = waiting.filter((question) => question.asker !== 'table');
  tell();
  if (running?.asker === 'table')
    setTimeout(() => worker && running === dropped[0] && startThinker(game), GRACE_MS);
}
