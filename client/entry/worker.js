// The worker: it loads the engines' wasm, says when it is ready, and answers one question at a time.

/**
 * @typedef {[setup: string, opener: string, moves: string, opponent: string, ms: number]} Question
 * @typedef {{index: number, value: number, moves?: number, free: () => void}} Candidate
 * @typedef {[setup: string, opener: string, moves: string]} Position
 * @typedef {{line: (names: string, value: number, moves?: number) => void, depth: (depth: number) => void}} Listener
 * @typedef {object} Thinker
 * @property {(...question: [...Question, seed: number]) => Candidate[]} think
 * @property {(...position: [...Position, Listener]) => void} ponder
 * @property {number} nodes
 */

/** Each game's files, as in `crates/engine/src/weights.rs`. The others are solved. @type {Record<string, string[]>} */
const WEIGHTS = { ultimate: ['ultimate'], big: ['big', 'five'], gomoku: ['gomoku', 'five'] };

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

/** Posts each insight as it is found. @type {(thinker: Thinker, position: Position) => 'finished'} */
function ponder(thinker, position) {
  /** @type {object[]} */
  const lines = [];
  thinker.ponder(...position, {
    line: (names, value, moves) => lines.push({ names, value, moves }),
    depth: (depth) => postMessage({ depth, lines: lines.splice(0) }),
  });
  return 'finished';
}

/** @type {(name: string) => Promise<Blob>} */
async function weightsIn(name) {
  const response = await fetch(new URL(`${name}.weights`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
  return response.blob();
}

/** @type {(game: string) => Promise<Uint8Array>} */
async function weightsOf(game) {
  const files = await Promise.all((WEIGHTS[game] ?? []).map(weightsIn));
  return new Uint8Array(await new Blob(files).arrayBuffer());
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
  addEventListener('message', ({ data }) =>
    postMessage(data.ponder ? ponder(thinker, data.ponder) : answer(thinker, data)),
  );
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
