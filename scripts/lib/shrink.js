// `shrink.js WAT GLUE` takes out of a wasm module's text what the compiler and wasm-opt must leave in.
import { readFileSync, writeFileSync } from 'node:fs';

const FUNCTION = /^( \(func \$"?(.*))\n(?: {2}.*\n)+ \)/gm;
/** A panic traps whatever its message, as there is nowhere to print one. */
const PANICS =
  /^(core|std|alloc)(\[\w+\])?::(panicking::(panic|assert_failed)(?!_count)|[\w:]*(_failed|_fail|_fail_rt)\b)/;
/** Only the stream classes of one of Leptos's dependencies use these, and their exports are removed. */
const STREAMS = /js_sys::futures::future_to_promise|wasm_streams::/;
/** The server hands over no resources and no errors. */
const RESOURCES =
  /HydrateSharedContext as .*::(read_data|errors|take_errors|get_incomplete_chunk)::|hydrate::(incomplete_chunks|serialized_errors)/;
const READ_ONLY_DATA = /^( \(data \$\.rodata \(i32\.const (\d+)\) ")(.*)"\)$/m;
const ESCAPES = { n: '\n', r: '\r', t: '\t' };
/** wasm-bindgen ends each name that it shares with the glue in a hash, which no compression can shrink. */
const HASHED_NAME = /\b(?:__wbg_\w+_|__wbindgen_\w+_|wasm_bindgen__\w+_h)[0-9a-f]{16}\w*/g;

/** @type {Map<string, string>} */
const shortNames = new Map();

/** @type {(name: string) => string} */
function shorten(name) {
  if (!shortNames.has(name)) shortNames.set(name, `_${shortNames.size.toString(36)}`);
  return String(shortNames.get(name));
}

/** @type {(whole: string, head: string, name: string) => string} */
const trapIfUseless = (whole, head, name) =>
  [PANICS, STREAMS, RESOURCES].some((useless) => useless.test(name)) ? `${head}\n  (unreachable)\n )` : whole;

/**
 * Blanks the file, line and column that each panic would have named: 16 bytes that point to a path.
 * @type {(whole: string, head: string, address: string, escaped: string) => string}
 */
function withoutLocations(whole, head, address, escaped) {
  const unescape = (_, code) =>
    code.length === 2 ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[code] ?? code);
  const data = Buffer.from(escaped.replace(/\\([0-9a-f]{2}|.)/g, unescape), 'latin1');
  const blanked = Buffer.from(data);
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const start = data.readUInt32LE(at) - Number(address);
    const end = start + data.readUInt32LE(at + 4);
    const isLocation =
      start >= 0 && end < data.length && /^[\w./-]+\.rs\0$/.test(data.toString('latin1', start, end + 1));
    if (isLocation) blanked.fill(0, at, at + 16).fill(0, start, end);
  }
  return `${head}${blanked.toString('hex').replace(/../g, '\\$&')}")`;
}

const [wat, glue] = process.argv.slice(2);
writeFileSync(
  wat,
  readFileSync(wat, 'utf8')
    .replace(FUNCTION, trapIfUseless)
    .replace(READ_ONLY_DATA, withoutLocations)
    .replace(HASHED_NAME, shorten),
);
writeFileSync(glue, readFileSync(glue, 'utf8').replace(HASHED_NAME, shorten));
