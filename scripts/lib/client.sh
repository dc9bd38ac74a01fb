#!/usr/bin/env bash
# Builds the browser's files into FOLDER: the one pipeline of scripts/build, scripts/dev and build/client.rs.
# Usage: scripts/lib/client.sh FOLDER [quick|quick-assets]
# A quick build skips optimization, and quick-assets also leaves the wasm as it is.
set -euo pipefail
folder=$1 mode=${2:-release}
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

# Each wasm module. Those that load on demand export a class; a page's own leaves `loadWasm` for boot.js.
pages=(play learn variants review online tournament daily history records)
modules=("${pages[@]}" 'scene Scene' 'think Thinker')
if [[ $mode == release ]]; then profile=wasm compiled=wasm small=(--small); else profile=dev compiled=debug small=(); fi
compiled=$target/$wasm_target/$compiled
work=$target/client-work/$profile
# What another version of this script made is not wanted.
staging=$work/staging-$(cksum <scripts/lib/client.sh | cut -d " " -f 1)

bundle() { esbuild --log-level=warning --bundle --minify --format=esm "$@"; }

# Here once, or it would take seconds at every start of the server.
compress() { node -e 'fs.writeFileSync(process.argv[1] + ".br", zlib.brotliCompressSync(fs.readFileSync(process.argv[1])))' "$1"; }

compile() {
  # Panic messages hold source paths, which would cost bytes and name this machine's folders.
  local remaps=("--remap-path-prefix=$(rustc --print sysroot)=") sources
  cargo fetch --locked --quiet
  for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do remaps+=("--remap-path-prefix=$sources="); done
  say 'Compiling the wasm'
  cargo build --locked --profile bindgen --package bindgen --example bindgen
  local -x CARGO_ENCODED_RUSTFLAGS CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_LINKER=$root/scripts/lib/link-wasm.sh
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${remaps[*]}")
  local build=(cargo build --locked --profile "$profile" --target "$wasm_target" --package={tictactoe,scene,worker}
    --no-default-features --features tictactoe/hydrate)
  "${build[@]}" "${pages[@]/#/--bin=}" --example=scene
  # The pages have these crates small, and the worker has them fast.
  "${build[@]}" --example=think --config=profile.wasm.package.{engine,rules,worker}.opt-level=3
}

bind() {
  local module=$1 class=${2:-} bound=$work/$1
  local input=$compiled/${class:+examples/}$module.wasm
  local wasm=$staging/${module}_bg.wasm glue=$staging/$module.js
  local inputs=("$input" scripts/lib/client.sh crates/bindgen/src/* client/bridges/*.js)
  [[ -e $wasm && ! $(find "${inputs[@]}" -newer "$wasm") ]] && return
  "$target/bindgen/examples/bindgen" "$input" "$bound" "${small[@]}"
  local entry="import load from './$module.js'; globalThis.loadWasm = load" format=iife
  [[ $class ]] && entry="export { default, $class } from './$module.js'" format=esm
  (cd "$bound" && echo "$entry" | bundle --format=$format --drop:console --log-override:{empty-import-meta,duplicate-object-key}=silent --outfile="$glue")
  if [[ $mode != release ]]; then
    cp "$bound/${module}_bg.wasm" "$wasm"
    return
  fi
  # These options measured smallest after brotli. The worker is built for speed.
  local tuning=(-Oz --low-memory-unused --one-caller-inline-max-function-size 19 --skip-pass=merge-similar-functions
    -Oz --reorder-functions-by-name)
  [[ $module == think ]] && tuning=(-O3 --enable-simd)
  wasm-opt "${tuning[@]}" --zero-filled-memory --strip-debug --strip-producers \
    --strip-target-features "$bound/${module}_bg.wasm" -o "$wasm"
  compress "$wasm"
}

# The pages' programs have much code in common, so they compress far better as one. The offline copy
# gets them that way, all but Play's, which most browsers have by then.
pack() (
  cd "$staging"
  local parts=("${pages[@]:1}")
  parts=("${parts[@]/%/_bg.wasm}")
  [[ -e pack.wasm.br && ! $(find "${parts[@]}" -newer pack.wasm.br) ]] && return
  printf '%s\n' "${parts[@]}" >pack.txt
  cat "${parts[@]}" >pack.wasm
  compress pack.wasm
)

need_build_packages
mkdir -p "$staging" "$folder"
if [[ $mode != quick-assets ]]; then
  need_rust
  compile
  say 'Binding the wasm'
  jobs=()
  for module in "${modules[@]}"; do
    # shellcheck disable=SC2086
    bind $module &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job"; done
  if [[ $mode == release ]]; then pack; fi
fi
cp -p crates/engine/weights/*.weights crates/engine/puzzles/*.puzzles "$staging"
bundle client/entry/{sw,turns,worker}.js --outdir="$staging"
bundle --format=iife client/entry/{boot,first-look,follow-invitation,keep-taps,load-records,loading}.js --outdir="$staging"
esbuild --log-level=warning --minify style/*.css --outdir="$staging"

# Untouched files keep their dates, so that cargo has nothing to redo.
for file in "$staging"/*; do
  cmp -s "$file" "$folder/${file##*/}" || cp "$file" "$folder"
done
for file in "$folder"/*; do
  [[ -e $staging/${file##*/} ]] || rm "$file"
done
