# shellcheck shell=bash
# Unpacks libraries' upstream archives into build/sources, for the builds that cannot use this
# machine's own. They come from the Debian archive that apt already uses, and need no root.

sources=$PWD/build/sources

# apt-get with a list of sources and a state of its own.
apt_for_sources() {
  apt-get -qq -o Dir::Etc::SourceList="$sources/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$sources/apt" -o Dir::Cache="$sources/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
  mkdir -p "$sources/apt/partial"
  # shellcheck disable=SC2016 # apt fills these in
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' \
    'Label: Debian' 'Component: main' | sort -u >"$sources/sources.list"
  apt_for_sources update
}

# unpack_source PACKAGE: leaves it at build/sources/PACKAGE.
unpack_source() {
  local address name hash draft=$sources/$1.part
  read -r address name _ hash < <(apt_for_sources source --print-uris "$1" | grep -F .orig.tar.) ||
    { say "apt has no source for $1." && exit 1; }
  /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" \
    download-file "${address//\'/}" "$sources/apt/$name" "$hash"
  rm -rf "$draft"
  mkdir "$draft"
  tar -xf "$sources/apt/$name" -C "$draft" --strip-components 1
  # Debian has SQLite's own sources, from which its one file is made.
  if [[ $1 == sqlite3 ]]; then
    mkdir "$draft/amalgamation"
    make -s -C "$draft/amalgamation" -f ../Makefile.linux-gcc TOP=.. BCC=gcc sqlite3.c >/dev/null
  fi
  mv "$draft" "$sources/$1"
}

# need_sources PACKAGE...
need_sources() {
  local package is_listed=
  for package in "$@"; do
    [[ ! -d $sources/$package ]] || continue
    [[ -n $is_listed ]] || list_sources
    is_listed=yes
    say "Unpacking $package into build/sources"
    unpack_source "$package"
  done
}

# Debian 12's Emscripten is too old for C++20, so conda-forge's goes into build/emscripten.
need_emscripten() {
  local own=$PWD/build/emscripten
  if [[ ! -x $own/bin/em++ ]]; then
    command -v micromamba >/dev/null ||
      { say "Install micromamba, with which this fetches Emscripten from conda-forge." && exit 1; }
    say "Installing Emscripten into build/emscripten"
    micromamba create --yes --quiet --prefix "$own" --override-channels --channel conda-forge \
      emscripten=4.0.9 >&2
  fi
  # It goes last, because it brings a Node.js and a clang of its own.
  PATH=$PATH:$own/bin
}
