referee-scripts(7)

# NAME

referee-scripts - files of commands, and JSON for other programs

# SCRIPTS

*run* _SCRIPT_ [*--keep-going*]
	Play a file of commands; *-* is standard input. It is all or nothing, and
	one step to undo. A failing line is named, and its exit code is the
	script's. *--keep-going* skips lines that the rules forbid. Result:
	commands, skipped. Under *--json*, steps holds each line's object.

*say* _TEXT_...
	Print a line. Result: text.

A script has one command a line, with or without the word *referee*. Quotes
group words, and # begins a comment. Any line may carry *--expect*, and formulas
in braces (*referee-formulas*(7)). A script may begin with *new*; it cannot hold
*undo*, *redo*, *amend*, *drop*, *recover*, *run* or *shell*. These lines steer
it:

*let* _NAME_ = _FORMULA_
	Set a variable. The formula may throw dice.

*if* _TEST_, *else if* _TEST_, *else*, *end*
	Play the lines under the first test that holds, or those under *else*.

*for* _NAME_ *in* _ITEM_..., *end*
	Play the lines once for each unit (*for u in zulu*) or each value (*for r in 24 18
	12*, *for n in 2..5*).

*repeat* _N_, *end*
	Play the lines _N_ times. _N_ may be a formula in braces.

*repeat until* _TEST_, *end*
	Play the lines until the test holds. It is tried before each pass.

*stop*
	End the script, keeping what it has done.

*last* is the result of the last command, as in *last.hits*. *last.skipped* is
true if the rules forbade it, and its other keys then equal nothing. A forbidden
line does not fail the script if the very next line asks *last.skipped*. A
script that never ends is stopped, with exit 2 (*referee-limits*(7)).

```
# turn.txt
let range = 18
repeat until winner != none or turn > 9
    for u in ayr1..7
        fire {u} dub1..5,hard {range}
        if last.skipped
            pass {u}
        end
    end
    fire dub1..5 ayr1..7 {range}
    do all
    let range = max(range - d6, 2)
    end-turn
end
```

```
$ referee new retaliation --seed 1
$ referee check turn.txt
$ referee run turn.txt --keep-going
```

# JSON

*--json* prints one object on one line. It has:

*command*, *rules*, *entry*
	The command, the ruleset, and its number in the log, or 0.

*result*
	The keys that the manual lists for the command, after "Result". A count,
	distance or flag that does not apply is 0 or false. When a list of units acts,
	each one's keys are under units.ID.

	Under *--need*, throws lists the dice. Each has for, unit, count, sides and
	modifier. at_least or at_most is the number that the modified roll needs, and
	face_at_least or face_at_most is what the dice themselves must show. always is
	false if other dice could make the throw needless. That is proved by trying
	every outcome, or where there are too many, the best and worst dice.

*dice*
	Each throw: for, sides, faces. If only its total was given, it has total and no
	faces. Hits counted at the table have no throw.

*modifiers*
	Each modifier: side, unit, name, value, source.

*changes*
	Each change to the battle: unit (for a unit), field, from, to.

*house*
	The keys of the house values that the ruling used.

*forced*, *owed*, *warnings*
	Whether a rule was overruled, the commands that a ruling made owed, and any
	warnings. Some commands that only look, such as *status*, *roll* and *odds*,
	have no *owed*, and nor has *run*.

An error prints *{"error": {"code": 3, "message": "..."}}* on standard output.

```
$ referee roll 2d6 --dice 3,4 --json > roll.json
$ referee roll 2d6 --dice 3,4 --get total --expect 'total>=7'
7
```

# COMPATIBILITY

A script written against a release keeps working in later ones. That covers
commands, words and flags spelled in full, JSON keys, exit codes, table keys,
the order of typed dice and the dice that a seed gives.
It does not cover prefixes, which a new word can make ambiguous, or the wording
of text output. The same holds for a scenario or house file. The exceptions, which
put wrong results right, are in *referee-upgrading*(7).

A battle and journal from a release open whole in later ones.

# SEE ALSO

*referee*(1), *referee-formulas*(7), *referee-odds*(7), *referee-upgrading*(7)
