# shellcheck shell=bash
# What the scripts share. Sourcing it sets `root` and `cache`, and changes nothing else.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
# shellcheck disable=SC2034  # For the scripts that source this one.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/pataphysic

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# Answers --help with the comment at the top of the calling script.
offer_help() {
  case ${1-} in -h | --help)
    sed -n '2,/^[^#]/s/^# \?//p' "$0"
    exit 0
    ;;
  esac
}

# Prints the Debian packages of each group named.
packages_for() {
  local group
  for group; do
    case $group in
      build)
        packages_for server client
        echo libgtest-dev libgmock-dev
        ;;
      server)
        echo g++ cmake ninja-build ccache mold pkg-config \
          libssl-dev libsodium-dev libicu-dev libprotobuf-dev protobuf-compiler \
          libsqlitecpp-dev libsqlite3-dev libpq-dev libhwy-dev libjemalloc-dev libspdlog-dev \
          zlib1g-dev libcli11-dev libtomlplusplus-dev nlohmann-json3-dev libsimdjson-dev libnats-dev
        boost_package
        ;;
      client) # What the window needs besides.
        echo libsfml-dev libopenal-dev libimgui-dev libfreetype-dev libgl-dev libx11-dev \
          libgl1-mesa-dri fonts-inter fonts-ebgaramond ca-certificates
        command -v npm >/dev/null || echo npm
        ;;
      camera) echo libopencv-contrib-dev opencv-data ;;
      package) echo dpkg-dev file ;;
      test)
        echo xvfb xdotool x11-apps x11-xkb-utils desktop-file-utils python3
        echo espeak-ng python3-imageio python-matplotlib-data opencv-doc # A voice, and portraits.
        packages_for cluster camera
        ;;
      cluster) echo postgresql nats-server openssl ;;
      format) echo git clang-format-19 ;;
      lint) echo git jq clang-22 libclang-rt-22-dev clang-tidy-22 clang-tools-22 ;;
      fuzz | thread) echo clang-22 libclang-rt-22-dev llvm-22 ;;
    esac
  done
}

# Debian 12's plain Boost is too old, and conflicts with the one that is new enough.
boost_package() {
  if grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; then
    echo libboost1.81-dev
  else
    echo libboost-dev
  fi
}

# install_packages GROUP...: installs whatever those groups lack.
install_packages() {
  local wanted installed missing=() package as_root=()
  read -ra wanted <<<"$(packages_for "$@" | tr '\n' ' ')"
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here, so nothing is installed. Needed, by Debian's names:" \
      "${wanted[*]}" | fold -s >&2
    return
  fi

  # dpkg-query fails when it has never heard of a package, which only means that it is missing.
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null) || :
  for package in "${wanted[@]}"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    command -v sudo >/dev/null ||
      fail "there is no sudo here. As root, run: apt-get update && apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 ||
    echo "Not every package list could be refreshed; going on with what there is." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
    --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2 ||
    fail "could not install ${missing[*]}"
}

# The folder that CMakePresets.json gives a preset.
build_dir() {
  if [[ $1 == release ]]; then echo "$root/build"; else echo "$root/build/$1"; fi
}

# configure PRESET: only the first time, since Ninja sees to it afterwards.
configure() {
  [[ -f $(build_dir "$1")/build.ninja ]] || cmake -S "$root" --preset "$1" >&2
}

# configure_with_camera PRESET: the same, and that build has pataphysic-camera from then on.
configure_with_camera() {
  if ! grep -qsx 'PATAPHYSIC_CAMERA:BOOL=ON' "$(build_dir "$1")/CMakeCache.txt" ||
    [[ ! -f $(build_dir "$1")/build.ninja ]]; then
    cmake -S "$root" --preset "$1" -DPATAPHYSIC_CAMERA=ON >&2
  fi
}

# How many compilers or linters to run at once: one a core, and no more than memory holds.
job_count() {
  local cores fit
  cores=$(getconf _NPROCESSORS_ONLN)
  command -v nproc >/dev/null && cores=$(nproc)
  fit=$(awk '/^MemTotal/ { print int($2 / 1500000) }' /proc/meminfo 2>/dev/null) || fit=$cores
  echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$((fit < 1 ? 1 : fit < cores ? fit : cores))}"
}

# build PRESET TARGET...
build() {
  configure "$1" || return
  cmake --build "$(build_dir "$1")" --parallel "$(job_count)" --target "${@:2}" >&2
}

# build_programs [--camera]: the whole set-up for playing, with optimised programs in build/bin.
build_programs() {
  [[ $* == '' || $* == --camera ]] || fail "takes no argument but --camera"
  install_packages build ${1:+camera}
  (($# == 0)) || configure_with_camera release
  build release server/all client/all
}

# build_tests PRESET
build_tests() {
  configure_with_camera "$1" && build "$1" all
}

# Makes build/packages/*.deb from what has been built.
make_packages() {
  local packages=$root/build/packages
  rm -rf "$packages"
  (umask 022 && cpack --config "$root/build/CPackConfig.cmake" -B "$packages" >&2) || return
  rm -rf "$packages/_CPack_Packages"
  ls "$packages"/*.deb
}

# project_files PATTERN...: the project's files, new ones too, relative to its root.
project_files() {
  local file
  git -C "$root" ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do
    if [[ -f $root/$file ]]; then echo "$file"; fi
  done
}
