#!/bin/sh
# scene.sh SOLVER RESULTS: runs $FILE into $OUT, then draws it. For `make scene`.
set -e
lesson=$PWD
case $2 in /*) results=$2 ;; *) results=${lesson%/*}/${2#../} ;; esac
if [ -z "$FILE" ]; then
  echo "error: name a scene, as in: make -C 06_fdtd scene FILE=06_fdtd/scenes/double_slit.in" >&2
  exit 2
fi
case ${MOVIE:-0} in
  0) movie= ;;
  1) movie=-m ;;
  *) echo "error: MOVIE is '$MOVIE', but must be 0 or 1" >&2; exit 2 ;;
esac
name=$(basename -- "$FILE")
out=${OUT:-$results/scenes/${name%.*}}

sketch=$(mktemp)
trap 'rm -f "$sketch"' EXIT
trap 'exit 130' INT TERM
cd "$TYPED_IN"
"$lesson/$1" -r "$RUNG" -s "$sketch" $movie -- "$FILE" "$out"
PYTHONPATH=$lesson/.. sh "$lesson/../common/python.sh" matplotlib "$lesson/tools/draw.py" \
  -- "$sketch" "$out" "$name" || { echo "No pictures were drawn; the traces are kept." >&2; exit 1; }
