# shellcheck shell=bash
# Installing and building, for the other scripts to source. All messages go to stderr.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

build_packages=(g++ cmake ninja-build libtbb-dev libfmt-dev libasio-dev libcxxopts-dev nlohmann-json3-dev
  libarchive-dev zlib1g-dev libexpat1-dev libsqlite3-dev libzstd-dev libcpp-httplib-dev libedit-dev libuchardet-dev
  libxxhash-dev libbz2-dev liblzma-dev libstb-dev nettle-dev pkg-config)
# shellcheck disable=SC2034
test_packages=(libgtest-dev libgmock-dev libbenchmark-dev fairy-stockfish fish jq python3)
# shellcheck disable=SC2034
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev googletest make tcl)

say() { echo "chuhe: $*" >&2; }

explain_requirements() {
  say "chuhe needs a C++20 compiler, CMake 3.22, Ninja, oneTBB 2021, {fmt} 9, Asio, cxxopts 3.1, nlohmann/json,"
  say "libarchive, zlib, zstd, xxHash, uchardet, Expat, libedit, stb, SQLite 3.38, and cpp-httplib 0.11 or from 0.14.2 on;"
  say "its tests need GoogleTest and Google Benchmark too."
  say "  Debian 12: apt install ${build_packages[*]} ${test_packages[*]}"
  say "  Fedora: dnf install gcc-c++ cmake ninja-build tbb-devel fmt-devel asio-devel cxxopts-devel json-devel" \
    "libarchive-devel zlib-devel libzstd-devel expat-devel sqlite-devel cpp-httplib-devel libedit-devel" \
    "uchardet-devel xxhash-devel stb-devel gtest-devel gmock-devel google-benchmark-devel"
  say "  Arch: pacman -S gcc cmake ninja onetbb fmt asio cxxopts nlohmann-json libarchive zlib zstd expat sqlite" \
    "cpp-httplib libedit uchardet xxhash stb gtest benchmark"
}

# Installs those of the named Debian packages that are missing. Elsewhere, the build says what it lacks.
install_packages() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { say "as root, run: apt-get install ${missing[*]}"; exit 2; }
    as_root=(sudo)
  fi
  say "installing ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
    </dev/null >/dev/null || { say "the installation failed; as root, run: apt-get install ${missing[*]}"; exit 2; }
}

# Unpacks those of the named Debian source packages that build/sources lacks. apt's own settings are left as they are:
# the lists of sources are kept in that folder too.
fetch_sources() {
  local folder=$root/build/sources name list missing=()
  for name in "$@"; do [[ -d $folder/$name ]] || missing+=("$name"); done
  ((${#missing[@]} > 0)) || return 0
  command -v apt-get >/dev/null || { say "the packages can be made only on Debian"; exit 2; }
  install_packages dpkg-dev
  say "fetching the sources of ${missing[*]}"
  local work=$folder/apt
  local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/mirrors"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work")
  rm -rf "$work"
  mkdir -p "$work/mirrors" "$work/lists/partial"
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    if [[ -f $list ]] && grep -q /debian "$list"; then
      sed 's/^Types: .*/Types: deb-src/; /^deb-src /d; s/^deb /deb-src /' "$list" >"$work/mirrors/${list##*/}"
    fi
  done
  "${apt[@]}" update >"$work/log" 2>&1 || true
  for name in "${missing[@]}"; do
    mkdir "$work/$name"
    (
      cd "$work/$name" || exit
      # A mirror may list a security update whose source it does not have.
      # shellcheck source=/dev/null
      "${apt[@]}" source "$name" || "${apt[@]}" source "$name/$(source /etc/os-release && echo "$VERSION_CODENAME")"
    ) >>"$work/log" 2>&1 || { cat "$work/log" >&2; exit 2; }
    mv "$work/$name"/*/ "$folder/$name"
  done
  rm -rf "$work"
}

# The linters and the browser driver for web/page, which need Node.js 20.
install_node_tools() {
  if ! command -v npm >/dev/null || ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; then
    say "this needs Node.js 20 or later, with npm, from https://nodejs.org; Debian 12's is too old"
    exit 2
  fi
  [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
    (cd "$root/web" && npm ci --silent >&2)
}

# Debian's Emscripten is too old for C++20, so this one comes from conda-forge.
install_emscripten() {
  local folder=$root/build/tools/emscripten
  [[ ! -x $folder/bin/emcc ]] || return 0
  if ! command -v micromamba >/dev/null; then
    say "this needs micromamba, from https://mamba.readthedocs.io, to install Emscripten"
    exit 2
  fi
  say "installing Emscripten in build/tools"
  micromamba create -y -q -p "$folder" --override-channels -c conda-forge emscripten=4.0.9 </dev/null >&2
}

# An environment with what tests and checks the Python package, whose commands are then in $python_tools.
python_tools=$root/build/tools/python/bin
install_python_tools() {
  local wanted=$root/bindings/python/requirements.txt stamp=$python_tools/.installed
  [[ ! $stamp -nt $wanted ]] || return 0
  install_packages python3-dev python3-venv
  python3 -m venv "${python_tools%/bin}"
  "$python_tools/pip" install --quiet --no-compile --requirement "$wanted" </dev/null >&2
  touch "$stamp"
}

# The Linux packages and the wheel are made of the same objects, so whichever comes second takes them from a cache.
use_compiler_cache() {
  install_packages ccache
  export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache CC=${CC-cc} CXX=${CXX-c++}
  export CCACHE_DIR=$root/build/ccache CCACHE_BASEDIR=$root CCACHE_SLOPPINESS=pch_defines,time_macros  # for precompiled headers
}

# Builds a preset if anything has changed; further arguments go to CMake. The lock lets both ends of a pipeline call it at once.
build() {
  local preset=$1 folder=$root/build/$1
  mkdir -p "$folder"
  (
    cd "$root" || exit
    if command -v flock >/dev/null; then flock 9; fi
    if [[ ! -f $folder/build.ninja ]]; then
      say "building in build/$preset; the first time takes a few minutes"
      cmake --preset "$preset" >"$folder/log" 2>&1 || { cat "$folder/log" >&2; explain_requirements; exit 2; }
    fi
    cmake --build --preset "$preset" "${@:2}" >"$folder/log" 2>&1 || { cat "$folder/log" >&2; exit 2; }
  ) 9>"$folder/lock" </dev/null
}
