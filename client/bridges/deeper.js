// Runs "Think deeper" in a worker of its own, so that the review goes on beside it.
import { newWorker } from './thinker.js';

/** @type {Worker | undefined} */
let worker;

/**
 * A busy worker hears no messages, so it is ended.
 * @returns {void}
 */
export function stopPondering() {
  worker?.terminate();
  worker = undefined;
}

/**
 * @param {string} game
 * @param {(news: object | 'finished' | 'failed') => void} listener Hears each insight, and then how the search ended.
 * @param {...string} position As `Thinker::ponder` in crates/worker takes it.
 * @returns {void}
 */
export function ponder(game, listener, ...position) {
  stopPondering();
  /** @type {(how: 'finished' | 'failed') => void} */
  const end = (how) => {
    stopPondering();
    listener(how);
  };
  try {
    worker = newWorker(game);
  } catch {
    return queueMicrotask(() => end('failed'));
  }
  worker.onmessage = ({ data }) => {
    if (data === 'ready') worker?.postMessage({ ponder: position });
    else if (typeof data === 'string') end(data === 'finished' ? data : 'failed');
    else listener(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    end('failed');
  };
}
