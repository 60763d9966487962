# Not every shell expands the ~ in FILE=~/a.in.
expanded() { case $1 in '~' | '~/'*) printf '%s' "$HOME${1#'~'}" ;; *) printf '%s' "$1" ;; esac; }

# A path from the folder where make was typed.
absolute() {
  set -- "$(expanded "$1")"
  case $1 in /*) printf '%s' "$1" ;; *) printf '%s' "$TYPED_IN/$1" ;; esac
}
