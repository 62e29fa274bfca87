referee-odds(7)

# NAME

referee-odds - the chances of a ruling, or of a whole battle

# ODDS

*roll* _DICE_
	Roll any dice, such as *2d6+1* (*referee-formulas*(7)). You need no battle. Result: total.

*odds* _RULING_...
	Give the odds of a ruling or roll, without playing it. Result: KEY.p.VALUE (the chance of
	that value) for each key of the ruling, KEY.mean for a number, exact, samples and
	margin_of_error. This is the chance that a shot scores no hits:

```
$ referee -r africa odds fire regular hard 6 --get hits.p.0
0.5625
```

Odds are exact up to about 200,000 outcomes, which covers a melee between two units of 21 men.
Beyond that they are sampled, and come with a 95% margin of error. When several units act in
turn, one that never gets to act counts as 0, false or none.

A ruling may lead to more, such as further rounds under a house file. The keys
*after.units.ID.FIELD* and *after.counters.ID.value* give the odds of how it all ends, and
*after* has its own exact, samples and margin_of_error. You get them if the ruling has a *do*,
or if *--get* or *--expect* names them. Otherwise *--json* gives them from fewer samples.

# SIMULATION

A script tests one particular course of a battle. With no script, the program commands both
sides (*referee-commander*(7)).

*simulate* _SCENARIO_ _SCRIPT_ [*--runs* _N_] [*--threads* _N_] [*--roster* _FILE_]
	Play a script (*referee-scripts*(7)), or standard input for *-*, 1,000 times or _N_. Your
	saved battle is not touched. *--roster* adds units, as for *new*. *--threads* limits the
	cores used, and does not affect the answer. Ctrl-C stops early and reports the runs so far.

```
# fight.txt
repeat until winner != none
    fire squad1..7 rebel1..3+mg 8
    fire mg+rebel1..3 squad1..7 8
    do all
    end-turn
end
```

```
$ referee simulate ferry fight.txt --runs 100 --seed 1
  army       87.0%  79.0% to 92.2%  ██████████████████████████
  rebels     13.0%  7.8% to 21.0%   ████
```

Each run starts the scenario afresh, so leave out *new*. A line that the rules object to, such
as a second volley in one turn, is skipped unless you give *--force*. Anything left on the
*todo* list is played before the turn ends. The script plays to its end, but the first side to
win is the winner. If nothing settles a run, its winner is none and its won_on is 0.

A line that changes nothing, such as *status*, is passed over unless it has *--expect*. Here you
cannot put *--expect* on *log*, *why*, *report*, *check* or *simulate*.

The result gives the odds of each key of *status* at the end of the script, with 95% intervals:
winner.p.SIDE, winner.ci.SIDE.low and .high, and for each number KEY.mean, KEY.ci.low and
KEY.ci.high. A share has Wilson's interval. A mean has Student's, cut to the possible values,
and widened by Wilson's when nearly all runs agree. After one run a mean has no interval.

The result also has runs and seed. These keys show whether the script played as you meant:

*skipped*, *skipped_lines*, *never_played*
	The number of skips; each skipped line's line, command, skipped, played and commonest
	reason; and the numbers of the lines that were skipped every time.

*idle*, *unplayed*
	Armed units that attacked in fewer than one run in ten, and events that were never rolled.

# WHAT-IFS

*--vary* _NAME_=_VALUES_
	Make *odds* or *simulate* compare cases, with *{NAME}* standing for each value in turn.
	Write *cover=soft,hard* or *n=2..5*. Repeat the option to try every combination, up to
	1,000; the last name changes fastest. In *simulate*, *{NAME}* may be in the script, the
	scenario or the scenario's name, and every case uses the same seeds.

	Result: cases, a list in which each has values.NAME and the usual keys. In *odds*, a case
	that the rules forbid has only its values and forbidden, which is the reason.

*--csv*
	Print the cases for a spreadsheet, one to a row, with every column. For *odds* without
	*--vary*, each row is a key, a value and its chance.

```
$ referee odds -r tsatf fire 20 hard {range} --vary range=12,36
$ referee odds roll {n}d6 --vary n=1..3 --get cases.2.total.mean
10.5
```

# SEE ALSO

*referee*(1), *referee-commander*(7), *referee-scripts*(7), *referee-formulas*(7)
