#!/usr/bin/env bash
# One step of `git bisect run`: is this commit slower than a program that is known to be good?
#
#   git bisect run ~/bisect.sh 10 'cmake --build build' build/mine sweep ~/study.toml --against ~/good-mine
#
# The arguments are the gate's percentage, the command that builds, and the sweep. Keep this script, the study and
# the good program outside the repository, since each step checks out another commit.
set -uo pipefail
skip=125 stop=255 # what git takes for "cannot tell" and for "stop bisecting"
[[ $# -ge 4 ]] || { echo "usage: bisect.sh PERCENT BUILD_COMMAND PROGRAM sweep STUDY --against GOOD" >&2 && exit $stop; }
percent=$1 build=$2 program=$3
shift 2
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT

sh -c "$build" || exit $skip

# Status 4 means that the gate has shown nothing either way, so the second try measures for longer.
for more in "" "--extend --precision 1"; do
  # shellcheck disable=SC2086 # $more is several words
  "$@" --out "$out" $more
  [[ $? -le 1 ]] || exit $stop # a wrong result is for the gate to judge
  "$program" compare "$out" --fail-above "$percent"
  status=$?
  [[ $status -eq 4 ]] || break
done
case $status in
0 | 1) exit $status ;;
4) exit $skip ;;
*) exit $stop ;;
esac
