#!/bin/sh
# How much does it matter when the relief reaches the wells? Plays the same games for each turn of arrival.
# Usage: sweep.sh [OPTION...], such as --csv. $RUNS is the number of games for each turn.
set -eu

"${REFEREE:-referee}" new wells --template | sed 's/^arrives = .*/arrives = {due}/' |
    "${REFEREE:-referee}" simulate - --vary due=2..6 --runs "${RUNS:-1000}" --seed 1 "$@"
