# shellcheck shell=bash
# What the scripts share: installing what is missing, and building. Source it from the project's root.

say() { printf '%s\n' "$*" >&2; }

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

has_node() {
  command -v npm >/dev/null && node -e 'process.exit(+(parseInt(process.versions.node) < 18))' 2>/dev/null
}

# need_packages LIST...: installs what is missing of scripts/packages/LIST.txt. Where there is no apt,
# the packages have other names, so the lists are shown if the script then fails.
need_packages() {
  package_lists=()
  local list
  for list in "$@"; do package_lists+=("scripts/packages/$list.txt"); done
  if has_apt; then
    install_missing
  else
    trap '(($? == 0)) || say_what_to_install' EXIT
  fi
}

say_what_to_install() {
  say
  say "Packages are installed automatically only with apt. Check that this system has its own"
  say "versions of these, and try again."
  say
  cat "${package_lists[@]}" >&2
}

install_missing() {
  local missing=() sudo=() installed wanted
  installed=$(installed_packages)
  # Any one of A|B will do.
  while read -r wanted; do
    grep -qxFf <(tr '|' '\n' <<<"$wanted") <<<"$installed" || missing+=("$wanted")
  done < <(sed 's/#.*//' "${package_lists[@]}" | xargs -n1)
  # Node.js often comes from elsewhere, and Debian's npm would conflict with it.
  has_node || missing+=(nodejs npm)
  ((${#missing[@]} > 0)) || return 0

  ((EUID == 0)) || sudo=(sudo)
  say "Installing with ${sudo[*]:+sudo }apt-get: ${missing[*]}"
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    say "There is no sudo here. As root, run: $PWD/scripts/lib/install-packages ${missing[*]@Q}"
    exit 1
  fi
  "${sudo[@]}" scripts/lib/install-packages "${missing[@]}" >&2
  has_node || { say "An old Node.js comes first on the PATH. Version 18 or later is needed." && exit 1; }
}

installed_packages() {
  dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p'
}

# need_node_modules build|all: runs npm ci if the lock file has changed since it last did.
need_node_modules() {
  # A link leads to an installation that belongs to someone else.
  [[ ! -L node_modules ]] || return 0
  local stamp=node_modules/.installed lock scope=--include=dev
  lock=$(cksum <package-lock.json)
  ! grep -qsxF -e "$1 $lock" -e "all $lock" $stamp || return 0

  [[ $1 == all ]] || scope=--omit=dev
  say "Installing with npm ci $scope, into node_modules"
  npm ci $scope --ignore-scripts --no-audit --no-fund >&2
  echo "$1 $lock" >$stamp
}

# One compiler to a core, as far as memory allows: each may take over a gigabyte.
count_jobs() {
  local cores room
  cores=$(nproc)
  room=$(($(getconf _PHYS_PAGES) * $(getconf PAGE_SIZE) / (1500 << 20)))
  echo $((room < 1 ? 1 : room < cores ? room : cores))
}
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(count_jobs)}

configure() { cmake --preset "$1" >/dev/null; }

# compile PRESET TARGET...
compile() {
  configure "$1"
  cmake --build --preset "$1" --target "${@:2}"
}
