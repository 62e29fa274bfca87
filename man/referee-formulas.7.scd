referee-formulas(7)

# NAME

referee-formulas - sums, tests, dice and chart look-ups

# DESCRIPTION

You write formulas in scenarios, house files and scripts, and after *roll* and *--expect*. A
misspelt name is reported as soon as the file is read.

```
$ referee roll '(2d6 + 1) * 2' --dice 3,4 --get total
16
```

# NUMBERS AND TESTS

Write numbers as *2*, *0.5* or *25%*, with + - \* / and brackets. Dividing by zero is an error,
except in a victory condition, where the test just fails.

Compare with = != < <= > >=, and join tests with *and*, *or* and *not*. A test that holds counts
as 1, so *2 \* target.hidden* is 2 or 0. In *--expect*, victory conditions and events, a test
that is only _KEY_=_VALUE_ may have any text as its value: *title=Segu, 1890*.

```
floor(X), ceil(X)   round down, or up
round(X)            round to the nearest; a half goes away from zero
abs(X)              drop the sign
min(A, B, ...)      the least; max gives the greatest
if(TEST, A, B)      A if the test holds, and otherwise B; only the
                    chosen one throws its dice
```

# DICE

```
2d6                 the total
4d6kh3              keep the highest three; kl keeps the lowest
4d6dl1              drop the lowest; dh drops the highest
d%                  1 to 100
d66                 two d6, as tens and units
dav                 an average die, marked 2 3 3 4 4 5
(hits)d6            as many dice as the formula in brackets
d(skill)            a die with as many sides as the formula
4d6r1               throw each 1 again, once; ro is the same
4d6r<3              throw each 1 or 2 again, once
d6!                 on a top face, throw again and add
highest(3d6)        the best face; lowest gives the worst
count(10d20 <= 6)   how many dice pass the test
```

*count*, *highest* and *lowest* ignore dropped dice. *count(6d6 + 1 >= 5)* adds 1 to each die.
After *roll*, *10d20<=6* is short for a count, and *(2d6)>=7* tests the total. A d6! stops after
16 extra throws, and other dice stop at an equally unlikely run.

Give *--dice* the faces from left to right, with any second throws after the first:

```
$ referee roll 4d6r1 --dice 1,3,1,5,6,1 --get total
15
```

Dice are allowed only in *roll*, a ruling's *working*, a script's *let*, and the throw of an
event or timer. A step that is only dice keeps its faces, so later steps can look at the same
throw. Used as a number, it is their total.

```
working = ["pool = (firer.figures)d6",
           "hits = count(pool >= 4)",
           "sixes = count(pool = 6)"]
```

# NAMES

Names may contain hyphens, so put spaces round a minus: *turn - 1*. Case does not matter, and \_
is the same as -.

*turn*, *sides.union.lost*
	Any key of *status*. In *--expect*, any key of the command's result.

*range*, *roll*
	An operand, an earlier step, or a variable from *let*, *for* or *--vary*. A variable that
	holds a unit has that unit's fields.

*firer.figures*
	A unit's field, or its *id*. Circumstances work too: *target.flank* is a test, and
	*unit.support* is a count. In Across A Deadly Field, *unit.bmp* and *unit.mmp* are the
	unit's present morale points.

*band*, *range = close*
	The range band, in a ruling that uses the game's own bands. If you type a band in place of
	a distance, the range has no number of inches.

*last.hits*, *last.skipped*
	In a script, a key of the last command's result, and whether the rules forbade that
	command. If they did, its other keys equal nothing.

*modifiers*, *modifiers(target)*
	In your own ruling, the sum of all its modifiers, including a typed +1 or -2, or the sum
	for one operand.

*shaken*, *'1M'*
	A word, such as a state or a chart's result. Quote a word that could be taken for a number
	or a name. There is no need when you compare it with a field whose values are words.

# CHARTS AND LISTS

*fire-results[points, roll]*
	This reads your chart (*referee-house*(5)) at that row and column. If the chart has one
	column, give only the row. In a *working*, a cell such as *2d6+1* is thrown.

*fire-results[shift(points, -1), roll]*
	This reads one row earlier, but stops at the chart's edge. Columns shift in the same way.

*band(ranges[firer.weapon], range)*
	This finds the first column of that row whose number reaches the range, and gives its
	heading. The numbers must rise, and empty cells are passed over. A range beyond the last
	is forbidden. You may type a heading in place of the distance.

*sum(u.figures for u in firers)*
	This adds up the figures of several units. After *in* comes an operand, a side, a player, a
	group, a run such as *blue1..4*, or *all*. *min*, *max*, *any* and *all* work in the same
	way. With no units, a number is 0.

# BRACES

In a script, a *do*, a *say*, or *odds* with *--vary*, a formula in braces is replaced by its
value. A unit gives its id, and a group gives *a+b*. Write *+{bonus}* for a modifier of either
sign. Braces are left alone in quotes, notes, names, places and file names.

```
# turn.txt
hit u1 {floor(units.u1.figures / 3)}
say u1 has {units.u1.figures} figures left.
```

```
$ referee new adf-charge
$ referee run turn.txt
  u1 has 7 figures left.
```

# SEE ALSO

*referee*(1), *referee-house*(5), *referee-scenario*(5), *referee-scripts*(7),
*referee-limits*(7)
