#!/bin/sh
# Checks that the shipped scenario "retaliation", or your edited copy of it, still plays as it was designed to.
# Usage: check-scenario.sh [SCENARIO]
# Exits 0 if it does, and otherwise with the code of the first command that fails: 1 for an expectation.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# Neither a battle in this folder nor your own house file takes part.
ask() {
    XDG_CONFIG_HOME=$folder "${REFEREE:-referee}" --state "$folder/battle.toml" "$@" >/dev/null
}

ask new "${1:-retaliation}"

# The forces are the rulebook's, and nobody has won before the first shot.
ask status --expect sides.ayr.units=14 --expect sides.dububle.units=10 --expect winner=none

# Hard cover is worth taking, and does not make the defenders safe.
ask odds fire ayr1 dub1,hard 6 --expect 'hits.p.0>50%' --expect 'hits.p.0<75%'

# Taking all four trucks wins.
ask set truck1..3 side=ayr
ask status --expect winner=none
ask set truck4 side=ayr
ask status --expect winner=ayr

echo "${1:-retaliation} plays as designed"
