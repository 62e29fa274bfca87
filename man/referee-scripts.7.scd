referee-scripts(7)

# NAME

referee-scripts - files of commands, and JSON for other programs

# SCRIPTS

*run* _SCRIPT_ [*--keep-going*]
	Play a file of commands, or standard input for *-*. One *undo* takes it all back. If a
	line fails, nothing is saved, and *run* exits with that line's code. *--keep-going* skips
	lines that the rules forbid. Result: commands, skipped, and with *--json*, steps (each
	line's object).

*say* _TEXT_...
	Print a line. Result: text.

Write one command on each line, with or without the word *referee*. Quotes group words, and #
begins a comment. Any line may have *--expect*, and formulas in braces
(*referee-formulas*(7)). A script may begin with *new*, but cannot use *undo*, *redo*,
*amend*, *drop*, *recover*, *run* or *shell*.

*let* _NAME_ = _FORMULA_
	Set a variable. The formula may throw dice.

*if* _TEST_, *else if* _TEST_, *else*, *end*
	Play the lines under the first test that is true, or those under *else*.

*for* _NAME_ *in* _ITEM_..., *end*
	Play the lines for each unit or value: *for u in zulu*, *for r in 24 18*, *for n in 2..5*.

*repeat* _N_ or *repeat until* _TEST_, *end*
	Play the lines _N_ times, or until the test is true. The test comes before each pass.

*stop*
	End the script, and keep what it has done.

*last* is the previous command's result, as in *last.hits*. If the rules forbade that command,
*last.skipped* is true and its other keys equal nothing. The script carries on if the very next
line tests *last.skipped*. Here a stand that cannot fire passes instead:

```
# volley.txt
for u in ayr1..7
    fire {u} dub1..5,hard 18
    if last.skipped
        pass {u}
    end
end
```

```
$ referee new retaliation --seed 1
$ referee run volley.txt
```

# JSON

*--json* prints one object on one line, with these keys:

*command*, *rules*, *entry*
	The command, the ruleset, and the command's number in the log, or 0.

*result*
	The keys that the manual lists after "Result". A count, distance or flag that does not apply
	is 0 or false. When a list of units acts, each unit's keys are under units.ID.

	With *--need*, throws lists the dice. Each has the keys for, unit, count, sides and
	modifier. What the modified roll needs is at_least or at_most, and what the dice must show
	is face_at_least or face_at_most. The key always is false if other dice could make the
	throw needless. It is found by trying every outcome, or the best and worst dice if there
	are too many.

*dice*
	Each throw has the keys for, sides and faces, or total if you typed only that. Hits
	counted at the table have no throw.

*modifiers*
	Each modifier's side, unit, name, value and source.

*changes*
	Each change's field, from and to, and its unit if it has one.

*house*
	The keys of the house values that the ruling used.

*forced*, *owed*, *warnings*
	Whether you overruled a rule, the commands that the ruling added to *todo*, and any
	warnings. *owed* is missing from *run*, and from some commands that change nothing, such
	as *status*.

An error prints *{"error": {"code": 3, "message": "..."}}* on standard output.

# COMPATIBILITY

Your scripts, scenarios and house files keep working in later releases, except as
*referee-upgrading*(7) says. So do saved battles and journals. The promise covers commands,
words and flags spelled in full, JSON keys, exit codes, table keys, the order of typed dice, and
the dice that a seed gives. It does not cover abbreviations or the wording of replies.

# SEE ALSO

*referee*(1), *referee-formulas*(7), *referee-odds*(7)
