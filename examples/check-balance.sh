#!/bin/sh
# Has the commander play a scenario many times, and fails unless a side wins between LEAST% and MOST% of the
# games. With a SCRIPT, that plays in the commander's place.
# Usage: check-balance.sh SCENARIO [SCRIPT] SIDE [LEAST MOST]
# Example: check-balance.sh retaliation ayr 30 70
# Exits 0 if it is balanced, 1 if it is not or if a line never plays, and 2 on bad input.
# $RUNS is the number of games.
set -eu

if [ $# -lt 2 ] || [ $# -gt 5 ]; then
    echo "usage: $0 SCENARIO [SCRIPT] SIDE [LEAST MOST]" >&2
    exit 2
fi
scenario=$1 script=
shift
if [ $(($# % 2)) -eq 0 ]; then
    script=$1
    shift
fi
side=$1 least=${2:-30} most=${3:-70}

# With an empty folder for its settings, your own house file takes no part.
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

simulate() {
    XDG_CONFIG_HOME=$folder "${REFEREE:-referee}" simulate "$scenario" ${script:+"$script"} --runs "${RUNS:-2000}" --seed 1 "$@"
}

# A figure means nothing if part of the script was never played, as when all its fire is out of range.
unplayed=${script:+$(simulate --get never_played)}
if [ -n "$unplayed" ]; then
    simulate >&2
    echo "not judged: these lines of $script never play: $(echo "$unplayed" | paste -s -d ' ' -)" >&2
    exit 1
fi
share=$(simulate --expect "winner.p.$side>=$least%" --expect "winner.p.$side<=$most%" --get "winner.p.$side")
echo "balanced: $side wins $share of the games"
