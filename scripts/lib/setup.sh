# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. Source it, then call the need_ functions.
# What it installs goes to a cache outside the checkout, and needs no root.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
root=$PWD
tools=${TICTACTOE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe}
target=${TICTACTOE_TARGET:-$root/target}
export CARGO_TARGET_DIR=$target
export PATH=$root/node_modules/.bin:$PATH
wasm_target=wasm32-unknown-unknown
# Cargo chooses the dependencies' features by the packages that it is given, so debug builds all give it these.
# shellcheck disable=SC2034
workspace=(--locked --workspace --exclude bindgen)

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }

# stage NAME COMMAND...
# Says when it begins and how long it took, and adds that to the file that stage_times may name.
stage() {
  local began=$SECONDS
  say "$1"
  "${@:2}"
  printf '%6d s  %s\n' $((SECONDS - began)) "$1" | tee -a "${stage_times:-/dev/null}" >&2
}

# missing WHAT COMMAND
# build/client.rs tells this exit code from a failure.
missing() {
  printf 'Cannot install %s. Install it, then try again:\n    %s\n' "$1" "$2" >&2
  exit 3
}

# conda_install FOLDER PACKAGE...
conda_install() {
  have micromamba || return
  say "Installing ${*:2} from conda-forge"
  micromamba create --yes --quiet --prefix "$tools/$1" --channel conda-forge "${@:2}" >&2
}

# Works only as root, or with a sudo that asks no password.
apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  have apt-get || return
  if ((EUID)); then
    sudo -n true 2>/dev/null || return
    as_root=(sudo -n "${as_root[@]}")
  fi
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq >&2 && "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
}

rust_targets_wasm() {
  compgen -G "$(rustc --print target-libdir --target $wasm_target)/libstd-*" >/dev/null
}

need_rust() {
  have cargo || missing Rust 'see https://rustup.rs'
  have cc || apt_install build-essential || missing 'a C linker' 'sudo apt-get install build-essential'
  rust_targets_wasm && return
  if [[ ! -x $tools/rust/bin/cargo ]]; then
    say "Adding Rust's WebAssembly target"
    have rustup && rustup target add $wasm_target && rust_targets_wasm && return
    conda_install rust rust=1.96.0 rust-std-$wasm_target=1.96.0 ||
      missing "Rust's WebAssembly target" "rustup target add $wasm_target"
  fi
  # One compiler for every command, or the two keep rebuilding each other's work.
  PATH=$tools/rust/bin:$PATH
}

need_rust_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  say 'Adding clippy and rustfmt'
  rustup component add clippy rustfmt || missing 'clippy and rustfmt' 'rustup component add clippy rustfmt'
}

have_node() {
  have node && have npm && printf '%s\n' v20.19 "$(node --version)" | sort -C -V
}

# need_packages FOLDER [NPM FLAG]
need_packages() {
  have_node || missing 'Node.js 20.19 or later' 'see https://nodejs.org'
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
  say "Installing the npm packages of $1/package.json"
  (cd "$1" && npm ci "${@:2}" >&2) || missing 'the npm packages' "cd $1 && npm ci"
  cp "$1/package-lock.json" "$1/node_modules/.installed"
}

# Only what a build needs, and outside the sources, which under `cargo install` are not ours to change.
need_build_packages() {
  mkdir -p "$target/npm"
  cp .npmrc package.json package-lock.json "$target/npm"
  need_packages "$target/npm" --omit=dev
  PATH=$target/npm/node_modules/.bin:$PATH
}

need_shellcheck() {
  PATH=$PATH:$tools/shellcheck/bin:$tools/shellcheck/node_modules/.bin
  have shellcheck || conda_install shellcheck shellcheck || apt_install shellcheck || {
    say 'Installing ShellCheck with npm'
    npm install --prefix "$tools/shellcheck" shellcheck@4 >&2 && shellcheck --version >/dev/null
  } || missing ShellCheck 'sudo apt-get install shellcheck'
}

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome
}

# Sets CHROMIUM to the browser that the tests drive.
need_chromium() {
  export CHROMIUM=${CHROMIUM:-$(find_chromium)}
  [[ $CHROMIUM ]] && return
  if apt_install chromium && CHROMIUM=$(find_chromium); then return; fi
  say "Installing Playwright's Chromium"
  playwright install chromium || missing Chromium 'sudo apt-get install chromium'
  CHROMIUM=$(node -p 'require("@playwright/test").chromium.executablePath()')
  "$CHROMIUM" --version >/dev/null || missing "Chromium's system libraries" 'sudo npx playwright install-deps chromium'
}

# Also sets CHROMIUM_SHELL to Chromium's lighter headless program, or else to the whole browser.
need_chromium_shell() {
  local shell=chromium-headless-shell
  export CHROMIUM_SHELL=${CHROMIUM_SHELL:-${CHROMIUM:-}}
  need_chromium
  [[ $CHROMIUM_SHELL ]] && return
  if ! have $shell && apt-cache show $shell >/dev/null 2>&1; then apt_install $shell || true; fi
  CHROMIUM_SHELL=$(command -v $shell || echo "$CHROMIUM")
}

# Sets OPENSPIEL_PYTHON to a Python that has the benchmark's OpenSpiel.
need_openspiel() {
  local venv=$tools/openspiel package=open-spiel==2.0.2
  export OPENSPIEL_PYTHON=${OPENSPIEL_PYTHON:-$venv/bin/python}
  "$OPENSPIEL_PYTHON" -c 'import pyspiel' 2>/dev/null && return
  say "Installing $package with pip"
  python3 -m venv "$venv" || missing "Python's venv" 'sudo apt-get install python3-venv'
  "$venv/bin/pip" install --quiet "$package" >&2 || missing OpenSpiel "$venv/bin/pip install $package"
  OPENSPIEL_PYTHON=$venv/bin/python
}

find_postgres() {
  { command -v initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb'; } | tail -n 1
}

# Sets postgres_bin to the folder of PostgreSQL's programs.
need_postgres() {
  PATH=$PATH:$tools/postgres/bin
  [[ $(find_postgres) ]] || apt_install postgresql || conda_install postgres postgresql ||
    missing PostgreSQL 'sudo apt-get install postgresql'
  need_programs openssl:openssl
  export postgres_bin
  postgres_bin=$(dirname "$(realpath "$(find_postgres)")")
}

need_pgbouncer() {
  PATH=$PATH:/usr/sbin:$tools/pgbouncer/bin
  have pgbouncer || apt_install pgbouncer || conda_install pgbouncer pgbouncer ||
    missing PgBouncer 'sudo apt-get install pgbouncer'
}

# Only Linux has it, and elsewhere its test is skipped.
need_strace() { [[ $(uname) != Linux ]] || need_programs strace:strace; }

need_wrk() { need_programs wrk:wrk; }

need_nginx() {
  PATH=$PATH:/usr/sbin:$tools/nginx/bin
  have nginx || apt_install nginx-light || conda_install nginx nginx || missing nginx 'sudo apt-get install nginx-light'
}

# The usual system fonts of Linux, under each of which the text must fit.
need_fonts() {
  [[ $(fc-list 'Noto Sans') && $(fc-list 'DejaVu Sans') ]] || apt_install fonts-noto-core fonts-dejavu-core ||
    say 'Noto Sans or DejaVu Sans is missing, so the tests of large text use the system font in its place'
}

# Puts on the path a Python that can run the sample bot, with ruff and mypy.
need_python() {
  PATH=$tools/python/bin:$PATH
  [[ -x $tools/python/bin/mypy ]] && return
  say 'Installing websockets, ruff and mypy with pip'
  python3 -m venv "$tools/python" || { apt_install python3-venv && python3 -m venv "$tools/python"; } ||
    missing "Python's venv" 'sudo apt-get install python3-venv'
  "$tools/python/bin/pip" install --quiet websockets ruff mypy >&2
}

# need_programs PROGRAM:PACKAGES...
# For those that only apt has.
need_programs() {
  local packages=() pair
  for pair; do have "${pair%:*}" || read -ra packages <<<"${packages[*]:-} ${pair#*:}"; done
  ((${#packages[@]})) || return 0
  apt_install "${packages[@]}" || missing "${packages[*]}" "sudo apt-get install ${packages[*]}"
}

# What scripts/release packs with, and its test unpacks with.
need_packers() { need_programs buildah:buildah zip:zip unzip:unzip readelf:binutils; }

need_actionlint() {
  PATH=$PATH:$tools/actionlint/bin
  have actionlint || conda_install actionlint actionlint || missing actionlint 'see https://github.com/rhysd/actionlint'
}

# The other browsers, the screen reader, and a desktop to run them on. Only the system has these.
need_desktop() {
  have firefox || need_programs firefox-esr:firefox-esr
  need_programs WebKitWebDriver:webkit2gtk-driver 'orca:orca at-spi2-core procps' Xvfb:xvfb xdotool:xdotool dbus-daemon:dbus
}
