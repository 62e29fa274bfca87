referee-odds(7)

# NAME

referee-odds - the chances of a ruling, or of a whole battle

# ODDS

*roll* _DICE_
	Roll dice, with no battle needed: *2d6+1*, *4d6dl1*, *d%*, *'10d20<=6'*, or any
	formula of dice and numbers (*referee-formulas*(7)). Result: total.

*odds* _RULING_... [*--vary* _NAME_=_VALUES_] [*--csv*]
	Give the odds of any ruling or roll, quick or on the battle as it stands,
	and change nothing. Result: KEY.p.VALUE for each key of the ruling, KEY.mean
	for a number, exact, samples and margin_of_error. A value that the key could take,
	but that did not come up, has a chance of 0; any other is an error.

The keys of a ruling stop at its own dice. *after.units.ID.FIELD* is the state of each
operand once all that follows has been played, such as a house file's further rounds,
and *after.counters.ID.value* that of each counter. *after* has its own exact, samples
and margin_of_error. It is given for any ruling with a *do*, and wherever *--get* or
*--expect* names it. *--json* alone gives it for other rulings from fewer samples.

Odds come from the same code as play. They are exact up to about 200,000
outcomes, which covers a whole melee between two units of 21 men, and *60d6kh1*.
Beyond that, as when several large units join one melee, they are sampled, and
say so with a 95% margin of error. Units that act in turn each meet what the
last one left, and one that never gets to act counts as 0, false or none.

```
$ referee odds roll 2d6 --expect total.p.7=1/6
$ referee -r africa odds fire regular hard 6 --get hits.p.0
0.5625
```

# SIMULATION

With no script, a commander plays both sides (*referee-commander*(7)). A script tests
one particular course of the battle.

*simulate* _SCENARIO_ _SCRIPT_ [*--runs* _N_] [*--threads* _N_] [*--roster* _FILE_] [*--vary* _NAME_=_VALUES_] [*--csv*]
	Play a script (*referee-scripts*(7)) from the start of a scenario 1000 times,
	or _N_. A _SCRIPT_ of *-* is standard input. No battle is read or written.
	A line that draws any objection (*referee*(1)) is skipped and counted, and what
	is owed is played before a turn ends. *--roster* adds units, as for *new*.

	It uses every core unless *--threads* says fewer, and a seed gives the same
	answer on any number of threads. Ctrl-C stops it and reports the runs so far.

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

The script has no *new*, and plays to its end. The winner of a run is the first
side to win, or draw. A run that nothing settles counts as none, and as 0 in
won_on.

A line means what it does under *run*, and *--force* applies to every line. One
that only looks, such as *status* or *roll*, is checked and then passed over,
unless it has *--expect*. Here *--expect* cannot go on *log*, *why*, *report*,
*check* or *simulate*.

The result is the spread of *status* at the end of the script, in the shape of
*odds*, with 95% intervals: winner.p.SIDE, winner.ci.SIDE.low and .high, and for
each number KEY.mean, KEY.ci.low and KEY.ci.high. A share has Wilson's interval.
A mean has Student's, cut to what is possible, and none after one run. Where nearly
all runs agree, it is widened to allow for the share of others that Wilson's allows. The
result also has runs, seed, and these, which show whether the script played the
battle that you meant:

*skipped*, *skipped_lines*
	How many lines were skipped in all; and for each such line of the script, line,
	command, skipped, played and its commonest reason.

*never_played*
	The numbers of the lines that were skipped every time.

*idle*, *unplayed*
	The armed units that attacked in fewer than one run in ten, and the events that were
	never rolled.

# WHAT-IFS

*odds* and *simulate* take these:

*--vary* _NAME_=_VALUES_
	Set *{NAME}* to each value, from a list (*cover=soft,hard*) or a run
	(*n=2..5*), and print one table of the cases, with bars. Repeated, it takes
	every combination, up to 1,000, the last changing fastest. A name that nothing
	uses is an error. Under *simulate* it is a variable of the script, and may also
	stand in the scenario's name or text; every case uses the same seeds.

	Result: cases, a list. Each has values.NAME and the usual keys. In *odds*, a case
	that the rules forbid has forbidden, the reason, instead.

*--csv*
	Print that table for a spreadsheet, a case to a row, including the columns that
	the screen has no room for. For *odds* with no *--vary*, a row is a key, a
	value and its chance.

```
$ referee odds -r tsatf fire 20 hard {range} --vary range=12,36
$ referee odds roll {n}d{s} --vary n=1..2 --vary s=6,8
  2  8   9.00  ████████████████
$ referee odds roll {n}d6 --vary n=1..3 --get cases.2.total.mean
10.5
```

This asks how many more stands the rebels would need:

```
# more.txt
add extra count={n} side=rebels militia hard
repeat until winner != none
    fire squad1..7 rebels 8
    fire rebels squad1..7 8
    do all
    end-turn
end
```

```
$ referee simulate ferry more.txt --runs 50 --vary n=2..4 --csv
```

_examples/sweep.sh_ varies the turn on which a scenario's relief arrives.

# SEE ALSO

*referee*(1), *referee-scripts*(7), *referee-formulas*(7)
