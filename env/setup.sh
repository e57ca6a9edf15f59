# Installs what ./dev needs under .toolchain, each part at its first use. Sourced from the project's root.

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

# The compilers and scripts of conda-forge break under a path with a space, so .toolchain is then a link elsewhere.
locate_toolchain() {
  if [[ ! -d .toolchain && $PWD == *[[:space:]]* ]]; then
    local elsewhere
    elsewhere=${XDG_CACHE_HOME:-$HOME/.cache}/unbait/toolchain-$(cksum <<<"$PWD" | cut -d ' ' -f 1)
    [[ $elsewhere != *[[:space:]]* ]] || fail "set XDG_CACHE_HOME to a folder without a space in its path"
    mkdir -p "$elsewhere"
    ln -sfn "$elsewhere" .toolchain
  fi
  mkdir -p .toolchain
  toolchain=$(cd .toolchain && pwd -P)
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    printf '%s\n' "$output" >&2
    fail "this failed: $*"
  }
}

# A release needs them, and they lie in a cache that may be cleaned.
keep_licences() {
  local record package
  mkdir -p "$1/licences"
  for record in "$1"/conda-meta/*.json; do
    package=$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$record")
    record=${record##*/}
    [[ ! -d $package/info/licenses ]] || cp -R "$package/info/licenses" "$1/licences/${record%-*-*}"
  done
}

# Creates the environment env/NAME.yml, again whenever that file changes.
use_environment() {
  locate_toolchain
  local name=$1 prefix=$toolchain/$1 manager
  cmp -s "env/$name.yml" "$prefix/created-from.yml" && return
  manager=$(type -P micromamba || type -P mamba || type -P conda || echo "${MAMBA_EXE:-${CONDA_EXE:-}}")
  [[ -n $manager ]] || fail "micromamba, mamba or conda is needed. Install one, for example with:
  \"\${SHELL}\" <(curl -L micro.mamba.pm/install.sh)"
  say "Installing the $name tools"
  rm -rf "$prefix"
  quietly "$manager" env create --yes --quiet --prefix "$prefix" --file "env/$name.yml"
  keep_licences "$prefix"
  cp "env/$name.yml" "$prefix/created-from.yml"
}

use_build_tools() {
  use_environment build
  use_environment binaryen
  export PATH=$toolchain/build/bin:$PATH
  export EM_BINARYEN_ROOT=$toolchain/binaryen
}

use_lint_tools() {
  use_environment lint
  export PATH=$toolchain/lint/bin:$PATH
}

use_training_tools() { use_environment train; }

use_npm_packages() {
  cmp -s package-lock.json node_modules/installed-from.json && return
  say "Installing the npm packages"
  quietly npm ci
  cp package-lock.json node_modules/installed-from.json
}

# Exports VARIABLE, unless it is set, as the path of PROGRAM or of Debian's PACKAGE, which it installs if need be.
use_program() {
  local variable=$1 package=$2 program=$3 path
  path=${!variable:-$(type -P "$package" || type -P "$program" || true)}
  if [[ -z $path ]]; then
    local install="apt-get update && apt-get install --yes $package" as_root=()
    [[ $EUID == 0 ]] || as_root=(sudo --non-interactive)
    say "Installing $package"
    ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive sh -c "$install" >/dev/null ||
      fail "$package is needed. Set $variable to its path, or run:
  sudo sh -c '$install'"
    path=$(type -P "$package")
  fi
  export "$variable=$path"
}

# Branded Chrome will not load an extension from the command line, so it has to be Chromium.
use_browser() { use_program UNBAIT_BROWSER chromium chromium-browser; }
use_firefox() { use_program UNBAIT_FIREFOX firefox-esr firefox; }
