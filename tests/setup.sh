# Shared by the scripts that build the project: what a machine needs, and how to get it.
# It keeps to what the bash 3.2 of macOS has.
# shellcheck shell=bash
# shellcheck disable=SC2034  # the lists are for the scripts that source this

# Debian's names. With a|b it is a where apt has that, and otherwise b.
build_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev
    libutf8proc-dev libedit-dev libcsv-dev libstemmer-dev scdoc)
test_packages=("libcatch2-dev|catch2" librapidcheck-dev mandoc)
extra_test_packages=(zsh fish tmux chromium poppler-utils fonts-dejavu-core file dpkg-dev lintian)
# Older versions of clang-tidy also check the system's headers, which takes more than twice as long.
lint_packages=(clang-format-22 clang-tidy-22 shellcheck)
homebrew_line="brew install cmake cli11 fmt tomlplusplus nlohmann-json utf8proc libcsv snowball scdoc"

missing_packages() {
    local package
    for package in "$@"; do
        if [[ $package == *"|"* ]] && is_installed "${package%|*}"; then continue; fi
        if [[ $package == *"|"* && $(LC_ALL=C apt-cache policy "${package%|*}") == *"Candidate: "[0-9]* ]]; then
            package=${package%|*}
        fi
        is_installed "${package#*|}" || printf '%s ' "${package#*|}"
    done
}

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]; }

# Where there is apt, installs those of the named packages that are missing. Elsewhere, names them and carries on.
need_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. You need your system's equivalents of: $*" >&2
        [[ $(uname) != Darwin ]] || echo "For the program itself, that is: $homebrew_line" >&2
        return
    fi
    local missing as_root=(env)
    missing=$(missing_packages "$@")
    [[ $missing ]] || return 0
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "Packages are missing, and there is no sudo. As root, run: apt-get install $missing" >&2
        return 1
    fi
    ((EUID == 0)) || as_root=(sudo env)
    echo "Installing missing packages as root: $missing" >&2
    "${as_root[@]}" apt-get update -qq
    # shellcheck disable=SC2046  # a word for each package; apt may know of others now
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $(missing_packages "$@") >/dev/null
}

cores() { getconf _NPROCESSORS_ONLN; }

# build_in FOLDER [CMAKE-OPTION...] [-- TARGET...]
build_in() {
    local folder=$1 options=(--log-level=NOTICE)
    shift
    while (($#)) && [[ $1 != -- ]]; do
        options+=("$1")
        shift
    done
    (($# == 0)) || shift
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then options+=(-G Ninja); fi
    echo "Building in $folder/; the first time takes a few minutes." >&2
    cmake -S . -B "$folder" "${options[@]}" >/dev/null
    cmake --build "$folder" --parallel "$(cores)" --target "${@:-all}"
}

# build_program TARGET... builds in build/, which needs the tests' libraries only if it has the tests already.
build_program() {
    if [[ -f build/CMakeCache.txt ]]; then build_in build -- "$@"; else build_in build -DBUILD_TESTING=OFF -- "$@"; fi
}

# run_tests FOLDER [CTEST-OPTION...]
run_tests() { ctest --test-dir "$1" --output-on-failure --no-tests=error --parallel "$(cores)" "${@:2}"; }
