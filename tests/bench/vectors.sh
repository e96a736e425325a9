#!/usr/bin/env bash
# Checks that every pass over the board, and every loop of learnt play, has vector arithmetic: in the library that was built, and, if clang is
# installed, when it is compiled for plain x86-64 and for ARM64.
# usage: tests/bench/vectors.sh BUILD_FOLDER
set -euo pipefail
sources=$(dirname "$(readlink -f "$0")")/../../core/src
files=("$sources/base/passes.c" "$sources/learn/kernels.c")
passes=$(cat "${files[@]}" | grep -c '^VECTOR_PASS ')

# check WHAT: reads assembly, and counts the versions of the passes, and those that add, compare or shift vectors.
check() {
  awk -v what="$1" -v passes="$passes" '
    /^([0-9a-f]+ <)?[a-z_][a-z0-9_.]*>?:/ {
      inside = /hm_(pass|kernel)_[a-z_]+(\.(avx2|default))?>?:/
      versions += inside
    }
    inside && /\tv?p(add|sub|cmp|min|max|srl|sll).*%[xy]mm|\t(add|sub|cm|smin|smax|ushl)[a-z]*\tv[0-9]+\./ {
      vectorised++
      inside = 0
    }
    END {
      met = versions >= passes && vectorised == versions
      printf "%9d  of %d versions of %d passes are vectorised %s%s\n", vectorised, versions, passes, what, met ? "" : "  MISSED"
      exit !met
    }'
}

echo "vectors: passes over the board"
objdump --disassemble --no-show-raw-insn "$1/core/libhexmoot_core.a" | check "in this build"
command -v clang >/dev/null || exit 0
for processor in x86_64 aarch64; do
  cat "${files[@]}" | clang --target="$processor-linux-gnu" -ffreestanding -O3 -I"$sources" -S -o - -x c - |
    check "by clang for $processor"
done
