// The worker: it loads the engines' wasm, says when it is ready, and answers one question at a time.

/**
 * @typedef {[setup: string, opener: string, moves: string, opponent: string, ms: number]} Question
 * @typedef {{index: number, value: number, moves?: number, free: () => void}} Candidate
 * @typedef {{think: (...question: [...Question, seed: number]) => Candidate[], nodes: number}} Thinker
 */

/** The games that have weights, with spaces between. `scripts/lib/client.sh` fills them in. */
const WEIGHED_GAMES = /** @type {{weighedGames: string}} */ (/** @type {unknown} */ (import.meta))
  .weighedGames;

/**
 * @param {Thinker} thinker
 * @param {Question} question
 * @returns {object}
 */
function answer(thinker, question) {
  const candidates = thinker.think(...question, Math.random() * 2 ** 32).map((candidate) => {
    const { index, value, moves } = candidate;
    candidate.free();
    return { index, value, moves };
  });
  return { candidates, nodes: thinker.nodes };
}

/** The other games are solved, and have none. @type {(game: string) => Promise<Uint8Array>} */
async function weightsOf(game) {
  if (!WEIGHED_GAMES.split(' ').includes(game)) return new Uint8Array();
  const response = await fetch(new URL(`${game}.weights`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @returns {Promise<void>} */
async function start() {
  const [module, wasm, weights] = await Promise.all([
    import(new URL('think.js', import.meta.url).href),
    fetch(new URL('think_bg.wasm', import.meta.url)),
    weightsOf(self.name),
  ]);
  const { memory } = await module.default({ module_or_path: wasm });
  // The benchmark watches it.
  Object.assign(self, { wasmMemory: memory });
  const thinker = new module.Thinker(weights);
  // A first question builds the engine of the game that the worker is named after.
  answer(thinker, [self.name, 'x', '', 'easy', 0]);
  addEventListener('message', ({ data }) => postMessage(answer(thinker, data)));
  postMessage('ready');
}

/** Whether a module with one vector instruction is valid here. @returns {boolean} */
const hasSimd = () =>
  WebAssembly.validate(
    Uint8Array.from(atob('AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws='), (byte) => byte.charCodeAt(0)),
  );

// A rejection would not reach the page, but an error does.
start().catch((error) =>
  error instanceof WebAssembly.CompileError && !hasSimd() ? postMessage('too-old') : reportError(error),
);

export {};
