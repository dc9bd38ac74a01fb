// Optimizes each wasm file in place. Binaryen's own program would spend a third of each run compiling itself.
// Usage: node optimize-wasm.js BINARYEN WASM...
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const [library, ...files] = process.argv.slice(2);
const { default: binaryen } = await import(library);

/** These options measured smallest after brotli. */
const SMALL = { level: 2, shrink: 2, rounds: 2, lowMemoryUnused: true, inlineUpTo: 19 };
/** For the worker. */
const FAST = {
  level: 3,
  shrink: 0,
  rounds: 1,
  lowMemoryUnused: false,
  inlineUpTo: binaryen.getOneCallerInlineMaxSize(),
};

binaryen.setZeroFilledMemory(true);
binaryen.setGenerateStackIR(true);
binaryen.setOptimizeStackIR(true);
binaryen.addPassToSkip('merge-similar-functions');

for (const file of files) {
  const tuning = basename(file) === 'think_bg.wasm' ? FAST : SMALL;
  binaryen.setOptimizeLevel(tuning.level);
  binaryen.setShrinkLevel(tuning.shrink);
  binaryen.setLowMemoryUnused(tuning.lowMemoryUnused);
  binaryen.setOneCallerInlineMaxSize(tuning.inlineUpTo);

  // The functions' names are read, to sort them by, but not written.
  binaryen.setDebugInfo(true);
  const module = binaryen.readBinary(readFileSync(file));
  binaryen.setDebugInfo(false);
  if (tuning === FAST) module.setFeatures(module.getFeatures() | binaryen.Features.SIMD128);
  for (let round = 0; round < tuning.rounds; round++) module.optimize();
  if (tuning === SMALL) module.runPasses(['reorder-functions-by-name']);
  module.runPasses(['strip-debug', 'strip-producers', 'strip-target-features']);
  if (!module.validate()) throw new Error(`${file} is not valid once optimized`);
  writeFileSync(file, module.emitBinary());
  module.dispose();
}
