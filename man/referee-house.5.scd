referee-house(5)

# NAME

referee-house - your own numbers, weapons and modifiers

# DESCRIPTION

Every number of the rules is in a table. A house file is TOML in the shape of
those tables: it begins with *rules* and holds only what it changes or adds. Use
one to put in the rulebook's numbers where we had none, or your club's rules.

*referee rules* _CHART_ shows a table, and *referee rules template* prints every
house value, commented out, as a file to fill in. *referee check* reports an
unknown key, a wrong type, and a gap or overlap between bands.

Values are laid over the shipped tables in this order, the last winning:

```
$XDG_CONFIG_HOME/referee/RULES.toml   quick rulings and new battles
[house] in the scenario
--house FILE, in the order given
rules set KEY VALUE                   in one battle
```

*new* copies them into the battle, which then opens alone on another machine.
Given to a later command, *--house* lies over the battle's values for that
command only. Your values have the source *user*.

# CHANGING A VALUE

Name only the cells that change. A die is *"d8"*, dice are *"2d6"*, and ranges
are inches. Any table may have an *about*, which *referee rules* shows and
searches.

```
# club.toml
rules = "africa"

[morale]
base = 9

[weapons]
small-arms = { extreme = 30 }
flamer = { die = "d12", point-blank = 2, close = 4 }

[fire.modifiers]
hard = -3
smoke = { value = -2, on = "target", about = "Smoke hides it." }

[words]
ak = "small-arms"
```

```
$ referee check club.toml
$ referee new retaliation --house club.toml
$ referee fire ayr1,flamer dub1,smoke 3 --dice 12,6 --get hits
5
$ referee rules set fire.modifiers.smoke -1
$ referee rules get fire.modifiers.hard --get source
user
```

# NEW WEAPONS

A new row of *[weapons]* is at once a word on the command line, in *--help* and
in completion. Its cells are:

*africa*
	*die*; the upper limit of at least one band of *[fire.range]* (*point-blank*,
	*close*, *long*, *extreme*); and, if you like, the modifiers *vs-afv* and
	*vs-foot*.

*tsatf*
	*kind* (pistol, rifle, musket, machine-gun, gun or spear); *range*; and the
	highest die that hits *close-order*, *open-order*, *soft* and *hard*, where
	0.5 is the chart's half. With a short and a long range, each of those is a
	pair. A gun or machine gun needs *dice*. *horse* and *camel* are ranges for
	mounted firers.

*adf*
	The upper limit of at least one band of *[fire.range]* (*close*, *normal*,
	*long*), and *gun = true* for a battery.

In the same way you can add rows to *[stands]*, *[armour]* and
*[difficulty.needs]* in africa, *[morale.tests]* in tsatf, and *[quality]* and
*[outcomes]* in adf. A row of *[words]* is another name for one or more of a
unit's words.

# MODIFIERS

```
africa  fire.modifiers  melee.modifiers  morale.modifiers
        difficulty.modifiers
tsatf   fire.modifiers  melee.modifiers  morale.modifiers
adf     fire.modifiers  mmp.modifiers
```

A row named for a unit's word, such as *militia* or *hard*, applies whenever the
unit has it. Any other name becomes a word to type in that ruling. Each game's
page says whether a plus is good or bad. A row may have these cells:

*value*
	The amount. Required.

*on*
	The operand that it belongs to: *firer* or *attacker*, *target* or
	*defender*, or *either*. Required in fire and melee, which have two.

*side*
	Whose sum it changes, *attacker* or *defender*. By default that is the
	firer's in fire, and the unit's own in melee.

*word*
	The word to type, if not the row's name. So one word can have a row for each
	operand.

*when*
	A unit's word that makes it apply, if not its own name.

*each*
	True if it takes a count, as *support=2*, and applies that many times.

*limit*
	The most times that it counts.

*excludes*
	A row, or a list of rows, that cannot be typed with it. This and *each* are
	only for typed words.

*attached*
	True if, once *set* on a unit, it stays even when the unit moves.

*best-of*
	A name shared by several rows, of which only the largest applies.

*outside-limit*
	In *mmp.modifiers*, true if it is not one of the two best and two worst.

# BANDS

A band of rolls is *"7"*, *"4-5"* or *"9+"*. A chart's bands may not overlap or
leave a gap, so moving one edge means changing both neighbours. A roll past
either end reads the end row.

Range bands are the rows of *[fire.range]* in africa and adf, nearest first.
Each weapon's limits must rise in that order.

# REPLACING A CHART

*replace = true* empties a table before your rows go in, for a chart with other
rows or columns. Rows that a rule names, such as the grenade, must stay.

```
# book.toml
rules = "adf"

# Made-up numbers, to show the shape. Each row is for that many
# firing figures, or more, and has a loss for each band of rolls.
[fire.chart]
replace = true
rolls = ["2-6", "7-9", "10+"]
1 = [0, 0, 1]
6 = [0, 1, 2]
12 = [1, 2, 3]
```

```
$ referee new adf-charge --house book.toml --force
$ referee fire u2 c1 3 --dice 5,5 --get figures_lost
2
```

# SEE ALSO

*referee*(1), *referee-scenario*(5)
