#!/bin/sh
# Plays a script on a scenario many times, and fails unless a side wins between LEAST% and MOST% of the games.
# The winner of a game is the first side to meet a victory condition as a turn ends.
# Usage: check-balance.sh SCENARIO SCRIPT SIDE [LEAST MOST]
# Example: check-balance.sh retaliation simulations/africa.txt ayr 30 70
# Exits 0 if it is balanced, 1 if it is not or if a line never plays, and 2 on bad input.
# $RUNS is the number of games.
set -eu

if [ $# -ne 3 ] && [ $# -ne 5 ]; then
    echo "usage: $0 SCENARIO SCRIPT SIDE [LEAST MOST]" >&2
    exit 2
fi
scenario=$1 script=$2 side=$3 least=${4:-30} most=${5:-70}

# With an empty folder for its settings, your own house file takes no part.
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

simulate() {
    XDG_CONFIG_HOME=$folder "${REFEREE:-referee}" simulate "$scenario" "$script" --runs "${RUNS:-2000}" --seed 1 "$@"
}

# A figure means nothing if part of the script was never played, as when all its fire is out of range.
unplayed=$(simulate --get never_played)
if [ -n "$unplayed" ]; then
    simulate >&2
    echo "not judged: these lines of $script never play: $(echo "$unplayed" | paste -s -d ' ' -)" >&2
    exit 1
fi
share=$(simulate --expect "winner.p.$side>=$least%" --expect "winner.p.$side<=$most%" --get "winner.p.$side")
echo "balanced: $side wins $share of the games"
