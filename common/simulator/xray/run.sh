#!/bin/sh
# run.sh PROGRAM [ARGUMENT]...
# Runs a program that was built for the X-ray, then makes the files that CSV and PICTURE ask for.
root=$(cd "$(dirname "$0")/../../.." && pwd)
XRAY_FOLDER=$(mktemp -d) || exit
export XRAY_FOLDER
trap 'rm -rf "$XRAY_FOLDER"' EXIT
trap 'exit 130' INT TERM

"$@"
status=$?
# 141 is SIGPIPE: the output's reader left early, so the counts are not whole.
if [ $status = 141 ] || [ ! -f "$XRAY_FOLDER/counts.csv" ]; then exit $status; fi

if [ -n "$CSV" ]; then
  cat "$XRAY_FOLDER/counts.csv" > "$CSV" || exit 2
fi
if [ -n "$PICTURE$LINE" ]; then
  PYTHONPATH=$root sh "$root/common/python.sh" matplotlib -m plots.warp \
    --line="$LINE" -- "$XRAY_FOLDER/warps.csv" "${PICTURE:-warp.png}" || exit 2
fi
exit $status
