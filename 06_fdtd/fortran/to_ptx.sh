#!/bin/sh
# to_ptx.sh FLANG SOURCE PTX
# Compiles CUDA Fortran kernels to PTX, NVIDIA's portable assembly language. flang 22 has every stage
# of that but does not join them, and two of the joints need a patch.
set -eu
tools=$(dirname "$(realpath "$(command -v "$1")")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
flang() { "$tools/flang" -fc1 -triple nvptx64-nvidia-cuda -target-cpu sm_75 -O3 -module-dir "$work" "$@"; }

# To flang's own intermediate language, and from threadIdx and the like to the GPU's registers.
flang -x cuda -emit-fir "$2" -o "$work/source.fir"
"$tools/fir-opt" --cuf-predefined-var-to-gpu "$work/source.fir" -o "$work/registers.fir"

# Patch 1: the next stage knows those registers only by LLVM's names for them.
sed -E 's/nvvm\.(read\.ptx\.sreg\.[a-z.]+) : i32/llvm.call_intrinsic "llvm.nvvm.\1"() : () -> i32/' \
  "$work/registers.fir" > "$work/patched.fir"
flang -emit-llvm "$work/patched.fir" -o "$work/kernels.ll"

# Patch 2: attributes(global) has been lost on the way, so mark the kernels again.
for kernel in $(sed -nE 's/.*func\.func @(\w+)\(.*cuda_proc<global>.*/\1/p' "$work/source.fir"); do
  sed -i "s/^define void @$kernel(/define ptx_kernel void @$kernel(/" "$work/kernels.ll"
done
"$tools/llc" -O3 -mcpu=sm_75 "$work/kernels.ll" -o "$work/kernels.ptx"

if grep '^\.extern' "$work/kernels.ptx" >&2; then
  echo "error: $2 needs the above from outside, and there is no Fortran library on the GPU" >&2
  exit 1
fi
cp "$work/kernels.ptx" "$3"
