#!/usr/bin/env bash
# Usage: install_test.sh CASE BUILD_DIR [CMAKE ARGUMENT...]
# Installs components of a build into a scratch prefix, moves that, and uses what is there. The
# arguments are those with which another project can link to that build's libraries.
set -euo pipefail
source "$(dirname "$0")/../scripts/stand_ins.sh"

tree=$2
linkable=("${@:3}")
prefix=$scratch/moved

install_components() {
  local component
  for component; do
    cmake --install "$tree" --prefix "$scratch/prefix" --component "$component" >/dev/null
  done
  mv "$scratch/prefix" "$prefix"
}

# build_against_prefix SOURCE_DIR: builds that project in $scratch/build.
build_against_prefix() {
  cmake -S "$1" -B "$scratch/build" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" "${linkable[@]}"
  expect "$(grep '^PataphysicMind_DIR' "$scratch/build/CMakeCache.txt")" "*=$prefix/*"
  cmake --build "$scratch/build"
}

case $1 in
  AnotherGameIsBuiltFromTheMindPackageAlone)
    install_components mind
    build_against_prefix "$prefix/share/doc/libpataphysic-mind-dev/examples/tavern"
    # Of 16 anger, two half-lives leave 4; of 16 × -2.5 mood, 50 s leave 2^(-50/60); 2% settles.
    expect "$("$scratch/build/tavern")" 'anger 4, mood -22.4, grudge 0.32'
    ;;
  AnotherProgramScoresATestWithTheMindPackageAlone)
    install_components mind
    build_against_prefix "$root/tests/packaging/scorer"
    # 24 items answered with 3 make 72, and those are 0.15 deviations above the norm of 69.56.
    expect "$("$scratch/build/scorer")" 'neuroticism 72, T 51.5'
    expect "$(grep -rlF -e "$root" -e "$tree" "$prefix" --include='*.cmake')" ''
    ;;
  TheInstalledProgramsPlayTheFirstStory)
    install_components server data
    expect "$(find "$prefix" -type l)" ''
    server=("$prefix/bin/pataphysic-server" --config "$root/packaging/server.toml"
      --state "$scratch/state")
    coproc serving {
      exec "${server[@]}" --listen 127.0.0.1:0 --monitor 127.0.0.1:0 --require-invitation --seed 7
    }
    # shellcheck disable=SC2154  # coproc sets it.
    server_id=$serving_PID
    trap 'kill -KILL "$server_id" 2>/dev/null || :; rm -rf "$scratch"' EXIT
    read -r _ _ address <&"${serving[0]}" || fail "the server did not start"
    invitation=$("${server[@]}" invite --address "$address")
    "$root/tests/packaging/play_story.py" "$prefix/bin" "$invitation"
    kill "$server_id"
    wait "$server_id"
    ;;
  TheServersProgramsNeedNoGraphicsOrSound)
    install_components server
    expect "$(ls "$prefix/bin")" $'pataphysic-bot\npataphysic-lab\npataphysic-server'
    libraries=$(ldd "$prefix"/bin/*)
    expect "$libraries" '*libsqlite3*'
    expect "$(grep -E 'lib(sfml|GL|OpenGL|X11|xcb|freetype|openal|imgui)' <<<"$libraries")" ''
    ;;
  TheServerIsConfiguredWithoutLookingForGraphics)
    cmake -S "$root" -B "$scratch/build" -G Ninja -DPATAPHYSIC_CLIENT=OFF "${linkable[@]}"
    expect "$(grep -E 'SFML|X11|OPENGL|imgui|openal|FONT' "$scratch/build/CMakeCache.txt")" ''
    ;;
  TheClientComesWithItsFontsWordingLicencesAndDesktopEntry)
    install_components client
    entry=$prefix/share/applications/pataphysic.desktop
    desktop-file-validate "$entry"
    expect "$("$prefix/bin/$(sed -n 's/^Exec=//p' "$entry")" --version)" 'pataphysic [0-9]*'
    for file in "icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg" \
      pataphysic/fonts/{text,text-bold,title}.otf pataphysic/ipip-items/en/questions.json; do
      [[ -s $prefix/share/$file ]] || fail "share/$file is missing"
    done
    expect "$(<"$prefix/share/doc/pataphysic/copyright")" '*Institute contributors*Gåsodden*'
    expect "$(ls "$prefix/bin")" pataphysic
    expect "$(ldd "$prefix/bin/pataphysic" | grep -E 'opencv|espeak')" ''
    ;;
  *) fail "there is no case $1" ;;
esac
