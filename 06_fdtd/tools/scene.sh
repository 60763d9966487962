#!/bin/sh
# scene.sh SOLVER RESULTS: runs $FILE into $OUT, then draws it. For `make scene`.
set -e
. tools/paths.sh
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
case $NP in
  '') launcher= ;;
  0* | *[!0-9]* | ??????*) echo "error: NP is '$NP', but must be a number of ranks" >&2; exit 2 ;;
  *)
    command -v "${MPIRUN%% *}" >/dev/null ||
      { echo "error: '$MPIRUN' was not found; name MPI's launcher with MPIRUN=" >&2; exit 2; }
    launcher="$MPIRUN -n $NP"
    . mpi/environment.sh ;;
esac

# A scene that is not where make was typed may be one of the course's own.
cd "$TYPED_IN"
file=$(expanded "$FILE")
for folder in "$lesson" "${lesson%/*}"; do
  if [ ! -e "$file" ] && [ -e "$folder/$file" ]; then file=$folder/$file; fi
done
[ -e "$file" ] || { echo "error: there is no file '$file', seen from $PWD" >&2; exit 2; }
name=$(basename -- "$file")
out=$(absolute "${OUT:-$results/scenes/${name%.*}}")

sketch=$(mktemp "$lesson/$1.XXXXXX")  # not in /tmp, since rank 0 may be on another machine
trap 'rm -f "$sketch"' EXIT
trap 'exit 130' INT TERM
$launcher "$lesson/$1" -r "$RUNG" -s "$sketch" $movie -- "$file" "$out" || {
  status=$?
  [ $status -le 128 ] || echo "error: the run was killed by signal $((status - 128))" >&2
  exit $status
}
PYTHONPATH=$lesson/.. sh "$lesson/../common/python.sh" matplotlib "$lesson/tools/draw.py" \
  -- "$sketch" "$out" "$name" || { echo "The pictures were not finished; the traces are kept." >&2; exit 1; }
