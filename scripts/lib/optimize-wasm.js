// Optimizes each wasm file in place. Binaryen's own program would spend a third of each run compiling itself.
// Usage: node optimize-wasm.js BINARYEN WASM...
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const [library, ...files] = process.argv.slice(2);
const { default: binaryen } = await import(library);

const usualInlining = binaryen.getOneCallerInlineMaxSize();

/** These options measured smallest after brotli. @type {(module: binaryen.Module) => void} */
function makeSmall(module) {
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setLowMemoryUnused(true);
  binaryen.setOneCallerInlineMaxSize(19);
  binaryen.addPassToSkip('merge-similar-functions');
  module.optimize();
  module.optimize();
  module.runPasses(['reorder-functions-by-name']);
}

/** For the worker. @type {(module: binaryen.Module) => void} */
function makeFast(module) {
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setLowMemoryUnused(false);
  binaryen.setOneCallerInlineMaxSize(usualInlining);
  binaryen.clearPassesToSkip();
  module.setFeatures(module.getFeatures() | binaryen.Features.SIMD128);
  module.optimize();
}

binaryen.setZeroFilledMemory(true);
binaryen.setGenerateStackIR(true);
binaryen.setOptimizeStackIR(true);

for (const file of files) {
  // The functions' names are read, to sort them by, but not written.
  binaryen.setDebugInfo(true);
  const module = binaryen.readBinary(readFileSync(file));
  binaryen.setDebugInfo(false);
  (basename(file) === 'think_bg.wasm' ? makeFast : makeSmall)(module);
  module.runPasses(['strip-debug', 'strip-producers', 'strip-target-features']);
  if (!module.validate()) throw new Error(`${file} is not valid once optimized`);
  writeFileSync(file, module.emitBinary());
  module.dispose();
}
