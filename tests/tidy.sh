#!/bin/sh
# tidy.sh FILE...
# Runs clang-tidy on .c and .cu files, against the simulator's headers: it cannot parse NVIDIA's.
if [ $# -gt 1 ]; then
  printf '%s\n' "$@" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh "$0"
  exit
fi

case $1 in
  *.cu) language='-x cuda -std=c++17 --cuda-host-only -nocudainc -nocudalib -include tests/tidy.h
                  -Xclang -fcuda-allow-variadic-functions' ;;
  # A test's C file is built from a lesson's folder.
  *) language='-std=c11 -D_GNU_SOURCE -DXRAY -I common' ;;
esac
case $1 in
  */mpi/*)
    command -v mpicc >/dev/null || { echo "$1 is not checked: mpicc was not found"; exit 0; }
    language="$language -DOMPI_SKIP_MPICXX -DMPICH_SKIP_MPICXX
              $(mpicc -show | tr ' ' '\n' | sed -n 's/^-I/-isystem /p')" ;;
esac
report=$(clang-tidy --quiet "$1" -- $language -Wno-unknown-cuda-version -isystem common/simulator/include 2>&1) || {
  printf '%s\n' "$report"
  exit 1
}
