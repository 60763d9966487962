#!/bin/sh
# python.sh 'PACKAGE...' [ARGUMENT]...
# Runs Python with these packages. Where $PYTHON lacks one, they are installed into .venv.
root=$(cd "$(dirname "$0")/.." && pwd)
packages=$1
shift

has_packages() {
  "$1" -c 'import sys, importlib.metadata as m; list(map(m.version, sys.argv[1].split()))' \
    "$packages" 2>/dev/null
}

python=${PYTHON:-python3}
if ! command -v "$python" >/dev/null; then
  echo "error: '$python' was not found; install Python 3, or name it with PYTHON=" >&2
  exit 2
fi
if has_packages "$python"; then exec "$python" "$@"; fi

venv_python=$root/.venv/bin/python
if ! has_packages "$venv_python"; then
  echo "Installing $packages into .venv" >&2
  if ! "$venv_python" -m pip --version >/dev/null 2>&1 && ! "$python" -m venv --clear "$root/.venv"; then
    echo "error: cannot make .venv; on Debian and Ubuntu, install python3-venv" >&2
    exit 2
  fi
  # pip reads a path with a space as two, so it runs where the file is.
  (cd "$root" && "$venv_python" -m pip install --quiet --disable-pip-version-check \
    --constraint requirements.txt $packages) || exit 2
fi
exec "$venv_python" "$@"
