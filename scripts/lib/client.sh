#!/usr/bin/env bash
# Builds the browser's files into FOLDER: the one pipeline of scripts/build, quick builds and build/client.rs.
# Usage: scripts/lib/client.sh FOLDER [quick [WASM]...]
# A quick build skips optimization. If it is given names, it has only those programs, and the front page's two.
set -euo pipefail
folder=$1 mode=${2:-release}
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

pages=(play learn variants review online tournament solving history records ladder)
modules=()
for module in "${pages[@]}" scene think; do
  if (($# < 3)) || [[ " play ladder ${*:3} " == *" $module "* ]]; then modules+=("$module"); fi
done

if [[ $mode == release ]]; then
  profile=wasm compiled=wasm small=(--small) quality=11
else
  profile=dev compiled=debug small=() quality=1
fi
compiled=$target/$wasm_target/$compiled
work=$target/client-work/$profile
mkdir -p "$work" "$folder"
staging=$(mktemp -d "$work/staging.XXXXXX")
trap 'rm -rf "$staging"' EXIT

has() { [[ " ${modules[*]} " == *" $1 "* ]]; }

# The two that are no page's export a class. A page's own leaves `loadWasm` for boot.js.
class_of() {
  case $1 in
    scene) echo Scene ;;
    think) echo Thinker ;;
  esac
}

# A program's glue finds client/bridges by NODE_PATH, so that changing one needs no compiler.
bundle() { NODE_PATH=$root/client esbuild --log-level=warning --bundle --minify --format=esm "$@"; }

# Here once, or it would take seconds at every start of the server.
compress() {
  node -e 'const [quality, ...files] = process.argv.slice(1);
    const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: Number(quality) };
    for (const file of files)
      zlib.brotliCompress(fs.readFileSync(file), { params }, (_, packed) => fs.writeFileSync(file + ".br", packed));' "$quality" "$@"
}

compile() {
  # Panic messages hold source paths, which would cost bytes and name this machine's folders.
  local remaps=("--remap-path-prefix=$(rustc --print sysroot)=") sources targets=() page
  cargo fetch --locked --quiet
  for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do remaps+=("--remap-path-prefix=$sources="); done
  cargo build --locked --profile bindgen --package bindgen --example bindgen
  local -x CARGO_ENCODED_RUSTFLAGS CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_LINKER=$root/scripts/lib/link-wasm.sh
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${remaps[*]}")
  local build=(cargo build --locked --profile "$profile" --target "$wasm_target" --package={tictactoe,scene,worker}
    --no-default-features --features tictactoe/hydrate)
  for page in "${pages[@]}"; do if has "$page"; then targets+=("--bin=$page"); fi; done
  if has scene; then targets+=(--example=scene); fi
  "${build[@]}" "${targets[@]}"
  # The pages have these crates small, and the worker has them fast.
  if has think; then "${build[@]}" --example=think --config=profile.wasm.package.{engine,rules,worker}.opt-level=3; fi
}

# Leaves each program's glue, its wasm and, last, that compressed, in a folder of its own.
bind_changed() {
  local module jobs=() job changed=() recipe=(scripts/lib/{client.sh,optimize-wasm.js} crates/bindgen/src/* package-lock.json)
  for module in "${modules[@]}"; do
    local input=$compiled/$module.wasm wasm=$work/$module/${module}_bg.wasm
    [[ $(class_of "$module") ]] && input=$compiled/examples/$module.wasm
    [[ -e $wasm.br && ! $(find "$input" "${recipe[@]}" -newer "$wasm.br") ]] && continue
    changed+=("$wasm")
    "$target/bindgen/examples/bindgen" "$input" "$work/$module" "${small[@]}" &
    jobs+=($!)
  done
  ((${#changed[@]})) || return 0
  for job in "${jobs[@]}"; do wait "$job"; done
  if [[ $mode == release ]]; then
    printf '%s\0' "${changed[@]}" |
      xargs -0 -P 0 -n 6 node scripts/lib/optimize-wasm.js "$target/npm/node_modules/binaryen/index.js"
  fi
  compress "${changed[@]}"
}

# The pages' programs have much code in common, so they compress far better as one. The offline copy
# gets them that way, all but Play's, which most browsers have by then.
pack() {
  local page parts=()
  for page in "${pages[@]:1}"; do if has "$page"; then parts+=("$work/$page/${page}_bg.wasm"); fi; done
  ((${#parts[@]})) || return 0
  printf '%s\n' "${parts[@]##*/}" >"$staging/pack.txt"
  if ! cat "${parts[@]}" | cmp -s - "$work/pack.wasm" || [[ ! $work/pack.wasm.br -nt $work/pack.wasm ]]; then
    cat "${parts[@]}" >"$work/pack.wasm"
    compress "$work/pack.wasm"
  fi
  ln "$work"/pack.wasm{,.br} "$staging"
}

glue() {
  local module=$1 class
  class=$(class_of "$module")
  local entry="import load from './$module.js'; globalThis.loadWasm = load" format=iife
  [[ $class ]] && entry="export { default, $class } from './$module.js'" format=esm
  (cd "$work/$module" && echo "$entry" | bundle --format=$format --drop:console \
    --log-override:{empty-import-meta,duplicate-object-key}=silent --outfile="$staging/$module.js")
}

gather() {
  local module file
  pack
  for module in "${modules[@]}"; do
    glue "$module"
    ln "$work/$module/${module}"_bg.wasm{,.br} "$staging"
  done
  cp crates/engine/weights/*.weights crates/engine/puzzles/*.puzzles "$staging"
  bundle client/entry/{sw,turns,worker,wrong-base}.js --outdir="$staging"
  bundle --format=iife client/entry/{boot,embedded,first-look,keep-taps,load-records,loading}.js --outdir="$staging"
  esbuild --log-level=warning --minify style/*.css --outdir="$staging"

  # Here, so that the server need not read them all as it starts.
  (cd "$staging" && node -e 'const hash = require("node:crypto").createHash("sha256");
    for (const name of fs.readdirSync(".").sort()) if (!name.endsWith(".br")) hash.update(name).update(fs.readFileSync(name));
    fs.writeFileSync("fingerprint.txt", hash.digest("hex"));')

  # Untouched files keep their dates, so that cargo has nothing to redo.
  for file in "$staging"/*; do
    cmp -s "$file" "$folder/${file##*/}" || cp "$file" "$folder"
  done
  for file in "$folder"/*; do
    [[ -e $staging/${file##*/} ]] || rm "$file"
  done
}

need_build_packages
need_rust
stage "Compiling the $mode build's wasm" compile
stage "Binding the $mode build's wasm" bind_changed
stage 'Gathering the scripts and styles' gather
