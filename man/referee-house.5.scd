referee-house(5)

# NAME

referee-house - your own numbers, charts and rulings

# DESCRIPTION

A house file is TOML that changes or adds to a game's rules. This one adds a
ruling, which then has help, typed dice, odds and undo like any other:

```
# ford.toml
rules = "adf"
[rulings.ford]
about = "Crossing a stream disorders a unit on a 1 or 2."
operands = ["unit"]
working = ["roll = d6 + modifiers", "crossed = roll >= 3"]
modifiers = { green = -1, deep = -2 }
[[rulings.ford.then]]
when = "not crossed"
do = ["set {unit} disordered"]
```

```
$ referee check ford.toml
$ referee new adf-charge --house ford.toml --state ford-battle.toml
$ referee ford u1,deep --dice 4 --state ford-battle.toml
    roll     d6 [4]  -2 deep^  = 2, against 3 (5 or more on the dice)
    Set u1: disordered
```

The file begins with *rules*, and holds only what it changes or adds. Every
number of the built-in rules is in a table: *referee rules* _CHART_ shows one,
and *referee rules template* prints every house value as a file to fill in.
*referee check* reports each slip at its line, and one in a formula at its
column. _examples/rulebooks/_ has three whole files to copy from.

Values are laid over the shipped tables in this order, the last winning:

```
$XDG_CONFIG_HOME/referee/RULES.toml   quick rulings and new battles
the house file that -r, or a scenario's rules, names
[house] in the scenario
--house FILE, in the order given
rules set KEY VALUE                   in one battle
```

*new* copies them into the battle, charts' files too, so it opens alone on
another machine.
Given to a later command, *--house* lies over the battle's values for that
command only. Your values have the source *user*.

A stranger's house file is safe to use. It can run no program, and read or write
no file but the CSV charts that it names.

# CHANGING A VALUE

Name only the cells that change. A die is *"d8"*, dice are *"2d6"*, and ranges
are inches. Any table may have an *about*, which *referee rules* shows and
searches. In it *{value}*, or a cell's name in braces, stands for that value.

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

# QUESTIONS AND PAPER

A row of *[synonyms]* is what players call something, and the word or words of the
tables that they mean. *referee rules* then understands it. If those are all a
unit's words, it serves in a ruling or a roster too, unless it already means
something there; unlike a row of *[words]*, it cannot be shortened.

*sheet.targets* is the columns of *sheet --players*, each the items of a target.

```
# talk.toml
rules = "tsatf"
sheet.targets = ["square", "horse", "hard"]
[synonyms]
jezail = "musket"
"ship of the desert" = "camel"
```

```
$ referee -r talk.toml rules how fast does a ship of the desert move
$ referee -r talk.toml fire 10 jezails at cavalry 12
```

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
	A unit's word that makes it apply, if not its own name; or a formula, such as
	*target.hidden and range > 6*, in which *unit* is the unit that the row is on.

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
	A name shared by several rows, of which only the one that adds or takes most
	applies.

*outside-limit*
	In *mmp.modifiers*, true if it is not one of the two best and two worst.

# BANDS

A band is written *"7"*, *"4-5"*, *"4 to 5"*, *"9+"* or *"3 or less"*, in a chart and
in an event alike. As on the dice, *"8-0"* ends at 10 and *"91-00"* at 100. A built-in
chart's bands of rolls may not overlap or leave a gap, so moving one edge means
changing both neighbours. A roll past either end reads the end row.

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
# A unit with fewer figures than the first row cannot fire.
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

# CHARTS FROM A SPREADSHEET

Any chart, yours or built in, can be *file = "NAME.csv"*. The path is taken from
the folder of the file that names it, and ends in .csv, .tsv or .txt. The first
row and column are the headings, however few cells a row has.

Charts and rosters are read alike:

- Cells are separated by commas, semicolons or tabs, or by what a first line of
  *sep=* names. Case does not matter.
- Titles, empty rows, repeated headings and footnotes are left out. So are columns
  headed Remarks, Notes, Comments, Page, Reference or Source, and a row of totals.
  In a chart of your own whose headings are words, *total* is a word like any other.
- Numbers may be written 1,200 or 1 200 or 8,5 or 4.92E+02. The file's other
  numbers show whether 1,200 has a decimal comma. Failing that it has none, in a
  file separated by commas; in any other file it is an error.
- A spreadsheet's error, such as #DIV/0!, is refused. So is a date or a time, which
  is what a spreadsheet makes of 2-6, 4/6/8 or 3:2. It leaves *2 to 6* alone, and
  any cell with an apostrophe in front, which we take off.

*referee rules* _CHART_ *--csv* prints a chart that reads back in.

```
$ referee -r adf rules weapons --csv > weapons.csv
```

```
# arms.toml
rules = "adf"
weapons.file = "weapons.csv"
```

```
$ referee check arms.toml
```

In a built-in chart, a pair of numbers is *[8, 7]* or *8/7*, an empty cell is
left out, and a column headed *value* is the row's own value.

# THE GUIDE

Each row of *[guide]* is what *todo* and the screen say of the phase of that name.
*commands* are the rulings that units take in it, the most usual first. A phase of
your own that lists none offers the ruling of its own name, or else every ruling.

```
[guide]
rally = "Each shaken unit may try to rally."
shoot = { value = "Bows, then slings.", commands = ["shoot"] }
```

# PLAYING CARDS

In The Sword and the Flame, *[hit-pack.cards]* makes the hit pack out of playing
cards. Each key is a hit card, and its value is the cards, ranks or suits that
stand for it. A card counts before its rank, and a rank before its suit. Any
that is not named is left out of the pack.

```
# cards.toml
rules = "tsatf"
[hit-pack.cards]
leader-killed = "AH"
leader-wounded = "aces"
other-killed = "hearts"
other-wounded = "diamonds clubs spades"
```

```
$ referee -r cards.toml hit-pack draw 2 --cards AH,7C --get killed
1
```

# YOUR OWN FIELDS

Each row of *[fields]* is a field of every unit, like any other in scenarios,
*set*, *status*, sheets and completion. It may have an *about*.

```
[fields]
ammo = { values = ["full-ammo", "no-ammo"] }
fatigue = { value = 0, least = 0, most = 3 }
pinned = { value = false, lasts = "turn" }
```

*values*
	A choice of words, the first the default.

*value*
	The default of a number, or true or false. *set u1 fatigue+=1* stops at
	*least* and *most*, and *no-pinned* is *pinned=false*.

*lasts*
	*"turn"* puts it back to its default as each turn ends.

# YOUR OWN CHARTS

*[charts.NAME]* has *columns* and a row for each heading, or a *file*. With one
cell a row it needs no columns. Formulas read it (*referee-formulas*(7)).

```
[charts.fire-results]
columns = ["2-6", "7-9", "10+"]
1-5 = ["miss", "miss", "check"]
"6 or more" = ["miss", "check", "hit"]
```

A cell is a number, dice, a word, or true or false; an empty one, or *-*, is 0. If two
words differ only in case, as *Dr* and *DR* do, a test must spell them exactly. Beside
other words *D2* is a word too, and so is *d2* beside such words as *a1*. Write *1d2*
for the die there, and *'D2'* in a test for the word.

A heading is a word, a band, a number such as *0.5* or *1/3*, or a ratio such as
*3:2*. Bands may not overlap. No row can be called about, columns, file, replace
or value. A heading *0* or *00* is the top face of a d10 or d% that is thrown with
nothing added, and always when it is written after 9 or 99.

*between = "lower"* or *"higher"* says which heading a number reads when it falls
between two. Without it, ratios and fractions read the lower, and bands that touch,
as 1-5 and 6-10 do, read the higher. In a wider gap, as between rows 6 and 12, the
look-up is exit 2, and *check* reports the gap.

# YOUR OWN COUNTERS

A house file may have *[[counter]]*s, as a scenario does (*referee-scenario*(5)), for
such things as command points. Every battle under the file has them. A scenario's own
counter of the same id takes the place of one.

# CHANGING ONE STEP

*[rulings.NAME.change]* gives a formula for one step of a built-in ruling, and leaves
the rest of the ruling alone. *referee help* _NAME_ lists its steps. The formula sees
the ruling's operands, the built-in value under the step's own name, and the steps
listed before it. It throws no dice.

```
# wounded.toml
rules = "tsatf"
melee.ties = "defender"
fields.nation = { values = ["british", "zulu"] }
charts.pace = { british = 3, zulu = 4 }

[rulings.fire.change]
dice = "max(dice - firer.wounded, 0)"

[rulings.move.change]
dice = "dice - 3 + pace[unit.nation]"
```

```
$ referee -r wounded.toml fire 10,wounded=3 open-order 12 --hits 2 --get dice
7
```

The change holds wherever the step is used: in a charge's move, *--need*, odds and
the players' sheets. A value that the step cannot take, such as 2.5 dice or fewer
than none, is exit 2, and nothing is changed.

In Across A Deadly Field, these halve a disordered unit's fire, and shift a column
against a flank:

```
[rulings.fire.change]
figures = "if(firer.state = disordered, ceil(figures / 2), figures)"
column = "column + target.flank"
```

# YOUR OWN RULINGS

*[rulings.NAME]* with a *working* is a command. It is one entry, with all that follows
from it, and *status* _UNIT_ says whether a unit may take it.

If the game has a ruling of that name, yours takes its place. It keeps that one's
objections, its limit in a turn, whatever it was owed for, and the names of its range
bands. If your working reads its ranges with *band*, your chart says what is out of
range. A charge in The Sword and the Flame takes its *inches* from your *move*.

*about*
	Its line of help.

*counts_as*
	*"fire"*, *"melee"*, *"move"* or *"morale"*. It then shares the phase and the limit
	in a turn of the game's ruling of that kind, but not its objections. A move needs a step called *inches*,
	and brings the unit out of hiding and out of cover.

*operands*
	A name for each. *"unit"* is one unit, *"firers: group"* several that act
	together, *"range: distance"* inches, and *"n: number"* any number. Up to
	three are units. Given a list, the first takes the ruling a unit at a time, and
	a later one means the first of the list still standing. A ruling whose only
	operand is a unit can be given bare, for all who owe it.

*modifiers*
	Rows as above, whose *on* may be an operand's name. A row counts once for a
	group. A ruling that replaces a built-in one also has the rows that you wrote or
	changed for that one.

*forbid*
	Each has a *when* and a *say*. It is exit 3, which *--force* overrules, and a
	list passes over the unit. It may use any step that owes nothing to dice.

*working*
	Steps, each *"NAME = FORMULA"*. They change nothing. Each is a line of the
	working that is shown, and a key of the result, and so has odds.

*then*
	Each has a *do*, a *say* or both, and may have a *when*. They are taken in
	order, and see units as they are by then. *do* is lines of a script
	(*referee-scripts*(7)). *owe* there
	leaves a check for later, where the check's own command throws it at once. A
	line that the rules forbid is skipped, with a remark.

A ruling is an attack if it counts as one, if it replaces one, or if its first operand
is named firer or attacker. It is then forbidden against the attacker's own side. It
brings the attacker out of hiding, marks it as having acted
and, if it is fire, starts timers that wait for gunfire. Under *players dice* the
first operand's side throws, except for later dice that concern only the second,
such as a saving throw.

# ADDING TO A BUILT-IN RULING

With no *working*, *forbid* and *then* are added to the ruling of that name, such
as *fire* or *artillery-hit*. They see its operands, named as in *referee*(1),
and *then* sees the keys of its result, once for each unit that acts. Where units
act together, *attackers* and *defenders* are the groups, *defender* is the first
of its group, and a clause whose *when* or *do* names *attacker* is taken for each
of them.

```
# pinned.toml
rules = "tsatf"
fields.pinned = false

[[rulings.charge.then]]
when = "outcome = failed-to-close"
do = ["set {attacker} pinned"]

[[rulings.move.forbid]]
when = "unit.pinned"
say = "{unit} is pinned, and cannot move."
```

```
$ referee new segu --house pinned.toml --force
$ referee charge swords1 patrol --dice 6
$ referee move swords1    # exit 3
```

*end-turn* takes them too, however the turn ends. Its *then* comes once the next
turn has begun, but before fields that last a turn are reset and victory is
judged. A clause that names *unit* is taken for each unit on the table, and any
other once.

*[[rulings.rest.then]]* clauses are taken between two battles, in the same way, for
each survivor and before its losses are forgotten. They use the earlier battle's
dice. If the later battle has any, they take the place of the earlier one's.
_examples/campaign/_ brings the wounded back with one.

The clauses of several files add up. A file that gives a ruling both *operands*
and *working*, or a chart its *columns*, replaces the whole of an earlier one. To
put clauses in place of earlier ones, say *replace = true* under *[rulings.NAME]*.

# SEE ALSO

*referee*(1), *referee-formulas*(7), *referee-plain*(7), *referee-scenario*(5)
