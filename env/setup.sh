# Installs what ./dev needs under .toolchain, each part at its first use. Sourced from the project's root.

toolchain=$PWD/.toolchain

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    printf '%s\n' "$output" >&2
    fail "this failed: $*"
  }
}

# Creates the environment env/NAME.yml, again whenever that file changes.
use_environment() {
  local name=$1 prefix=$toolchain/$1 manager
  cmp -s "env/$name.yml" "$prefix/created-from.yml" && return
  manager=$(type -P micromamba || type -P mamba || type -P conda || echo "${MAMBA_EXE:-${CONDA_EXE:-}}")
  [[ -n $manager ]] || fail "micromamba, mamba or conda is needed. Install one, for example with:
  \"\${SHELL}\" <(curl -L micro.mamba.pm/install.sh)"
  say "Installing the $name tools"
  rm -rf "$prefix"
  quietly "$manager" env create --yes --quiet --prefix "$prefix" --file "env/$name.yml"
  cp "env/$name.yml" "$prefix/created-from.yml"
}

use_build_tools() {
  use_environment build
  use_environment binaryen
  export PATH=$toolchain/build/bin:$PATH
  export EM_BINARYEN_ROOT=$toolchain/binaryen
}

use_training_tools() { use_environment train; }

use_npm_packages() {
  cmp -s package-lock.json node_modules/installed-from.json && return
  say "Installing the npm packages"
  quietly npm ci
  cp package-lock.json node_modules/installed-from.json
}

# Branded Chrome will not load an extension from the command line, so it has to be Chromium.
use_browser() {
  UNBAIT_BROWSER=${UNBAIT_BROWSER:-$(type -P chromium || type -P chromium-browser || true)}
  if [[ -z $UNBAIT_BROWSER ]]; then
    local install='apt-get update && apt-get install --yes chromium' as_root=()
    [[ $EUID == 0 ]] || as_root=(sudo --non-interactive)
    say "Installing Chromium"
    ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive sh -c "$install" >/dev/null ||
      fail "Chromium is needed. Set UNBAIT_BROWSER to its path, or run:
  sudo sh -c '$install'"
    UNBAIT_BROWSER=$(type -P chromium)
  fi
  export UNBAIT_BROWSER
}
