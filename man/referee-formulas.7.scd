referee-formulas(7)

# NAME

referee-formulas - sums, tests, dice and chart look-ups

# DESCRIPTION

One small language serves *--expect*, *roll*, every *when*, a side's *points*,
scripts (*referee-scripts*(7)) and the rulings of a house file
(*referee-house*(5)). A formula is checked when its file
is read, so a misspelt name is an error, and never a test that is quietly false.

```
$ referee roll '(2d6 + 1) * 2' --dice 3,4 --get total
16
$ referee odds roll 2d6 --expect 'total.p.6 + total.p.8 = 10/36'
```

# NUMBERS

Write *2*, *0.5* or *25%*, with + - \* / and brackets. Tenths and thirds add up
exactly: two numbers within a thousand-millionth of each other are equal.

*floor(X)*, *ceil(X)*, *round(X)*, *abs(X)*
	Round down, up or to the nearest, with a half going away from zero; or drop
	the sign.

*min(A, B, ...)*, *max(A, B, ...)*
	The least or the greatest.

Dividing by zero is exit 2, and changes nothing. In a victory condition it makes
the test false.

# TESTS

Compare with = != < <= > >=, and join with *and*, *or* and *not*. True counts as
1, so *2 \* target.hidden* is 2 or 0. A number is not a test: write *hits > 0*.
A percentage cannot be compared with a count or with dice: write *d% <= 35*.

*if(TEST, A, B)*
	A if the test holds, and otherwise B. Only that one is worked out, so the
	other throws no dice.

In *--expect*, victory and events, a test that is just _KEY_=_VALUE_ may have
any text for its value, as in *title=Segu, 1890*.

# DICE

```
2d6            the total
4d6kh3         keep the highest three; kl keeps the lowest
4d6dl1         drop the lowest; dh drops the highest
d%             1 to 100; 00 is 100
d66            two d6, as tens and units
dav            an average die, marked 2 3 3 4 4 5
(hits)d6       as many as the formula in brackets; none is 0
d(skill)       a die with as many sides as that formula
4d6r1          throw each 1 again, once; ro is the same
4d6r<3         throw each 1 or 2 again, once
d6!            throw a top face again, and add it
```

*count(10d20 <= 6)*
	How many of the dice pass. Anything added to them is added to each, as in
	*count(6d6 + modifiers >= 5)*. A count that no die can pass is an error. To
	*roll*, a bare *10d20<=6* is short for its count, and *(2d6)>=7* tests the
	total.

*highest(3d6)*, *lowest(3d6)*
	The best or the worst face. These and *count* see only the dice that are kept.

Dice are thrown from left to right, which is the order for *--dice*. Second throws
come after the whole of the first. A die stops exploding once the chance of so long
a run is under 1e-12, which for a d6 is after 16 more throws.

```
$ referee roll 4d6r1 --dice 1,3,1,5,6,1 --get total
15
```

Dice belong in a ruling's *working*, a script's *let*, *roll*, and an event's or a
timer's dice. Anywhere else they are an error.

A step of a *working* that is only dice is a pool, which keeps its faces. The players
throw it once, and later steps and clauses may look into it with *count*, *highest*
and *lowest*. As a number it is its total.

```
working = ["pool = (firer.figures)d6",
           "hits = count(pool >= 4)",
           "sixes = count(pool = 6)"]
```

# NAMES

A name may have hyphens, so a minus between two names needs spaces: *turn - 1*.
Case makes no difference, nor does \_ for -.

*turn*, *sides.union.lost*
	Any key of *status*. In *--expect*, any key of the result.

*firer.figures*
	A field of an operand, or of a unit in a list. Besides its fields a unit has
	its *id*, and its circumstances: *target.flank* is a test, and
	*unit.support* a count. In Across A Deadly Field, *unit.bmp* and *unit.mmp* are its
	morale points now, as numbers.

*range*, *roll*
	An operand, an earlier step of the working, or a variable from *let*, *for* or
	*--vary*. A variable cannot take the name of a key. One that holds a unit has its
	fields: *u.figures*.

*band*, *range = close*
	The range's band in the game's own table of weapons, in a ruling that has such
	bands. A range that was typed as a band's name has no number of inches.

*last.hits*, *last.skipped*
	In a script, a key of the last command's result, and whether the rules forbade that
	command. If they did, its other keys equal nothing.

*shaken*, *fall-back*, *'1M'*
	A word. A bare name is a word if nothing has that name, or if it is compared
	with something whose values are words. In quotes it always is.

*modifiers*, *modifiers(target)*
	In a ruling of your own, the sum of its modifiers and the referee's signed
	numbers; or one operand's share.

# CHARTS

*fire-results[points, roll]*
	The cell at that row and column. A chart with one column takes just the row.
	A number reads the band that holds it, and a number past either end reads that
	end. For a number between two bands, see *between* in *referee-house*(5). In a
	step of a *working*, a cell such as *d3* or *2d6+1* is thrown.

*fire-results[shift(points, -1), roll]*
	Reads so many headings further on, or back, and stops at the ends. It serves rows
	and columns alike.

*band(ranges[firer.weapon], range)*
	The heading of the first column whose number, in that row, reaches the value.
	The numbers must rise, but it passes over an empty cell. Beyond the furthest is
	exit 3. The referee may type a heading in place of the distance.

Every word that one of your charts can give must have a row in any chart that it
is used to read, unless some formula tests for that word. A unit's word, such as
a weapon, may be left out, and is then exit 2 if it comes up.

# LISTS

*sum(u.figures for u in firers)*
	Goes through an operand, a side, a player's or a group's units, a run such as
	*blue1..4*, or *all*. So do *min*, *max*, *any* and *all*. Of no units, a
	number is 0.

# BRACES

In a line of a script or of a *do*, in a *say*, and in *odds* with *--vary*
(*referee-odds*(7)), a formula in braces
is replaced by its value. It may hold spaces, and the value stays one word. A
unit gives its id, and a group *a+b*. Write *+{bonus}* for a modifier of either
sign. In a note, a name, a place, a file's name or quotes, braces stay text.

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
