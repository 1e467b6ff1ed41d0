# shellcheck shell=bash
# What the scripts' tests share: a scratch folder, first on the PATH, for stand-ins.
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/setup.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PATH=$scratch:$PATH XDG_CACHE_HOME=$scratch/cache
touch "$scratch/calls"

stand_in() {
  printf '#!/bin/sh\n%s\n' "$2" >"$scratch/$1"
  chmod +x "$scratch/$1"
}

expect() {
  # shellcheck disable=SC2053  # The second argument is a pattern.
  [[ $1 == $2 ]] || fail "expected '$2', but got '$1'"
}
