// Keeps one socket to the rooms open: it answers pings, notices silence, and reconnects.

/** The server pings every 7 seconds. */
const SILENCE_MS = 16_000;
/** What a socket may take to open. */
const PATIENCE_MS = 8000;
const [FIRST_DELAY_MS, LONGEST_DELAY_MS] = [250, 8000];
/** What an answer may take, when the page checks on its socket. */
const CHECK_MS = 2500;
/** A socket that has lasted this long was not turned away. */
const SETTLED_MS = 2000;
/** What an ordinary request for the socket's address gets, when sockets to it fail. */
const DIAGNOSES = new Map([
  [426, 'blocked'],
  [403, 'unrecognized'],
  [404, 'absent'],
]);

/** @type {WebSocket | undefined} */
let socket;
/** Nothing while no socket is wanted. @type {((event: string, message?: unknown) => void) | undefined} */
let report;
let [address, failures, timer, lastDiagnosis] = ['', 0, 0, 'down'];

/** @type {(act: () => void, ms: number) => void} */
function next(act, ms) {
  clearTimeout(timer);
  timer = setTimeout(act, ms);
}

/** @returns {void} */
function drop() {
  clearTimeout(timer);
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = undefined;
}

/** A failed socket gives no reason. @returns {Promise<string>} */
async function diagnosis() {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`${address}?origin=${encodeURIComponent(location.origin)}`, {
    cache: 'no-store',
    signal,
  }).catch(() => undefined);
  return DIAGNOSES.get(response?.status ?? 0) ?? 'down';
}

/** @returns {void} */
function connect() {
  drop();
  const current = (socket = new WebSocket(address.replace('http', 'ws')));
  let [openedAt, wasReachable] = [Infinity, Promise.resolve('down')];
  if (failures) wasReachable = diagnosis();

  async function retry() {
    drop();
    failures = performance.now() - openedAt > SETTLED_MS ? 0 : failures + 1;
    next(connect, Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS) * (0.5 + Math.random() / 2));
    if (openedAt < Infinity) return report?.('down');
    const before = await wasReachable;
    // Once is not enough: the server may have come back between the socket and the request.
    const cause = before === lastDiagnosis ? before : 'down';
    lastDiagnosis = before;
    if (socket?.readyState !== WebSocket.OPEN) report?.(cause);
  }

  next(retry, PATIENCE_MS);
  current.onclose = retry;
  current.onopen = () => {
    [openedAt, lastDiagnosis] = [performance.now(), 'down'];
    next(retry, SILENCE_MS);
    report?.('open');
  };
  current.onmessage = ({ data }) => {
    next(retry, SILENCE_MS);
    if (data === '{"type":"ping"}') current.send('{"type":"pong"}');
    report?.('message', data);
  };
}

/** @returns {void} */
function hurry() {
  if (!report || document.hidden) return;
  if (!socket) return connect();
  if (socket.readyState !== WebSocket.OPEN) return;
  // It may have died unseen. The page asks something, and the answer puts this off.
  next(lose, CHECK_MS);
  report('in-view');
}

/**
 * Calls `listener` with 'open' or 'in-view', with 'message' and its text, or with why there is no socket: 'down',
 * 'blocked', 'unrecognized' or 'absent'.
 * @param {string} path
 * @param {(event: string, message?: unknown) => void} listener
 * @returns {void}
 */
export function openSocket(path, listener) {
  [address, report, failures] = [new URL(path, location.href).href, listener, 0];
  addEventListener('online', hurry);
  addEventListener('pageshow', hurry);
  document.addEventListener('visibilitychange', hurry);
  addEventListener('offline', lose);
  // An open socket would keep the page out of the back and forward cache, and its player "here".
  addEventListener('pagehide', lose);
  connect();
}

/** @returns {void} */
function lose() {
  socket?.dispatchEvent(new Event('close'));
}

/** @returns {void} */
export function closeSocket() {
  report = undefined;
  drop();
}

/** Without a socket the text is dropped: the page says it again on 'open'. @type {(text: string) => void} */
export function send(text) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/** @returns {string} */
export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
