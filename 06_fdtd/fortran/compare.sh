#!/bin/sh
# compare.sh PROGRAM RESULTS [OPTION]...: C beside Fortran. For `make fortran`.
set -e
program=$1 results=$2
shift 2
. tools/paths.sh
case $FLANG in */*) FLANG=$(absolute "$FLANG") ;; esac

if [ -n "$PTX" ]; then
  PTX=$(absolute "$PTX")
  [ -f "$PTX" ] || { echo "error: there is no file '$PTX'" >&2; exit 2; }
elif "$FLANG" --version 2>/dev/null | grep -q 'flang version 22\.'; then
  PTX=${PWD%/*}/build/two_pass.ptx
  mkdir -p ../build
  sh fortran/to_ptx.sh "$FLANG" fortran/two_pass.cuf "$PTX"
  echo "Compiled the Fortran kernels to $PTX"
else
  echo "Fortran is skipped: '$FLANG' is not flang 22. Install that with" \
    "'conda create -p ~/flang -c conda-forge flang=22 llvm-tools=22', and add FLANG=~/flang/bin/flang"
  exit 0
fi
if [ "$BACKEND" != gpu ]; then
  echo "Running them needs a GPU. Take that file to one, and name it with PTX="
  exit 0
fi

object=$(mktemp)
trap 'rm -f "$object"' EXIT
registers() {
  report=$($NVCC --resource-usage -fatbin "$2" -o "$object" 2>&1) || { echo "$report" >&2; exit 2; }
  echo "$report" | sed -nE "
    /entry function/ { s/.*(update_[eh]).* for '(.*)'/$1 \1 on \2:/; h; }
    /Used .* registers/ { s/.*Used ([0-9]+ registers).*/\1/; H; x; s/\n/ /p; }"
}
registers 'C      ' rungs/03_two_pass.cu
registers Fortran "$PTX"

# The default size comes first, since with it come the checks at awkward shapes.
export PTX
mkdir -p -- "$results"
for size in default 256 64; do
  "$program" --problem fdtd3d --rung 03 $([ $size = default ] || echo --size $size) \
    --csv "$results/06_fdtd-size-$size.csv" "$@"
done
