referee-house(5)

# NAME

referee-house - your own numbers, charts and rulings

# DESCRIPTION

A house file is a TOML file that changes a game's rules. It names the game in *rules*, and holds
only what you change or add. Dice are written *"d8"* or *"2d6"*, and ranges are in inches.

```
# club.toml
rules = "africa"

[weapons]
small-arms = { extreme = 30 }
flamer = { die = "d12", point-blank = 2, close = 4 }

[fire.modifiers]
hard = -3
smoke = { value = -2, on = "target", about = "Smoke hides it." }
```

```
$ referee check club.toml
$ referee new retaliation --house club.toml
$ referee fire ayr1,flamer dub1,smoke 3 --dice 12,6 --get hits
5
```

*referee rules* lists the tables, and *referee rules template* prints a file to fill in.
*referee check* explains each mistake. _examples/rulebooks/_ has whole files to copy from.

Any table may have an *about*, which is its description in *referee rules*. There *{value}*, or
a cell's name in braces, stands for that value.

If a value is given in several of these places, the last one wins:

```
$XDG_CONFIG_HOME/referee/RULES.toml
the house file that is named by -r, or by a scenario's rules
[house] in the scenario
--house FILE, in the order given
rules set KEY VALUE
```

*new* copies your values into the battle, which then needs no other file. A stranger's house
file is safe to use: it cannot run a program, or touch any file but the charts that it names.

# WEAPONS AND WORDS

A new row of *[weapons]* is a new weapon. *referee rules weapons* shows the cells to give.

*africa*
	It needs a *die* and at least one range. *vs-afv* and *vs-foot* are optional.

*tsatf*
	It needs a *kind*, a *range*, and the highest roll that hits each kind of target, where 0.5
	is the chart's half. For short and long range, write pairs such as *[8, 7]*. A gun or
	machine gun also needs *dice*. *horse* and *camel* are optional.

*adf*
	It needs at least one range. A battery also has *gun = true*.

You can also add rows to *[stands]*, *[armour]* and *[difficulty.needs]* in africa,
*[morale.tests]* in tsatf, and *[quality]* and *[outcomes]* in adf. In africa and adf, the
range bands are the rows of *[fire.range]*, nearest first.

*[words]*
	Each row is another name for one or more words that describe a unit: *ak = "small-arms"*.

*[synonyms]*
	Each row teaches *referee rules* what your players call something: *jezail = "musket"*. If
	it describes a unit, you can also type it, in full, in a ruling or a roster.

*sheet.targets*
	This lists the targets that *sheet --players* shows, such as *["square", "hard"]*.

# MODIFIERS

The tables are *[fire.modifiers]* in every game, *[melee.modifiers]* and *[morale.modifiers]*
in africa and tsatf, *[difficulty.modifiers]* in africa, and *[mmp.modifiers]* in adf.

A row that is named after a unit's word, such as *militia*, applies to every such unit. Any
other row applies when you type its name, like *smoke* above. A row has these cells:

*value*, *on*
	The amount, and the unit that it describes: *firer*, *attacker*, *target*, *defender* or
	*either*. Every row needs *value*, and in fire and melee it needs *on*.

*side*
	Whose total it changes, *attacker* or *defender*. By default it changes the firer's total
	in fire, and the unit's own in melee.

*word*
	The word to type, if that is not the row's name. Two rows may share a word.

*when*
	A unit's word that makes the row apply, or a formula such as *target.hidden and range > 6*.
	In the formula, *unit* is the unit that the row describes.

*each*, *limit*
	If *each* is true, typing *support=2* applies the row twice. *limit* is the most times that
	the row counts.

*excludes*
	A row, or a list of rows, that cannot be typed together with this one.

*attached*
	True if, once you *set* it on a unit, it stays even when the unit moves.

*best-of*
	Of the rows that give the same name here, only the one with the largest effect applies.

*outside-limit*
	In *[mmp.modifiers]*, true if it applies on top of the two best and the two worst.

# CHARTS

A band of rolls is written *"7"*, *"4-5"*, *"4 to 5"*, *"9+"* or *"3 or less"*. As on the dice,
*"8-0"* ends at 10 and *"91-00"* at 100. A roll beyond the first or last band reads that band.

## Replacing a built-in chart

*replace = true* empties a chart before your rows go in. You must keep any row that a rule
names, such as the grenade. In this made-up chart, each row is for that many firing figures or
more, and gives the loss for each band of rolls.

```
# book.toml
rules = "adf"
[fire.chart]
replace = true
rolls = ["2-6", "7-9", "10+"]
1 = [0, 0, 1]
6 = [0, 1, 2]
```

## Adding a chart

Formulas (*referee-formulas*(7)) can read a chart of your own. If each row has only one cell,
leave out *columns*.

```
[charts.fire-results]
columns = ["2-6", "7-9", "10+"]
1-5 = ["miss", "miss", "check"]
"6 or more" = ["miss", "check", "hit"]
```

A cell is a number, dice, a word, or true or false. An empty cell, or *-*, is 0. Among words,
*D2* is a word too, so write *1d2* for the die, and *'D2'* to test for the word. If two words
differ only in case, as *Dr* and *DR* do, a test must spell them exactly.

A heading is a word, a band, a number such as *0.5* or *1/3*, or a ratio such as *3:2*. *0* or
*00* means 10 or 100 if it follows 9 or 99, or is read with an unmodified d10 or d%.

*between = "lower"* or *"higher"* says which heading to read for a number that falls between
two. By default, ratios and fractions read the lower, and 5.5 between 1-5 and 6-10 reads the
higher. For a wider gap, you must choose.

## Charts from a spreadsheet

Any chart can come from a CSV file, as in *weapons.file = "weapons.csv"*. The path starts from
the house file's folder, and ends in .csv, .tsv or .txt. The first row and column are the
headings. To start from a built-in chart, print it:

```
$ referee -r adf rules weapons --csv > weapons.csv
```

In a built-in chart, a pair is written *8/7*, an empty cell is left out, and a column headed
*value* holds the row's own value. These points hold for rosters as well as charts:

- Cells may be separated by commas, semicolons or tabs, or by whatever a first line of *sep=*
  names. Case does not matter.
- Titles, repeated headings, footnotes and totals are ignored. So are columns headed Remarks,
  Notes, Comments, Page, Reference or Source. If your own chart has words as its headings, a
  row called total is kept.
- Numbers may be written 1,200 or 1 200 or 8,5. The file's other numbers show whether a comma
  is a decimal point.
- Spreadsheets turn 2-6 and 3:2 into dates and times, which are refused. Type *2 to 6*, or put
  an apostrophe in front.

# FIELDS, COUNTERS AND PHASES

Each row of *[fields]* gives every unit a new field, which you use like any other.

```
[fields]
ammo = { values = ["full-ammo", "no-ammo"] }
fatigue = { value = 0, least = 0, most = 3, about = "How tired." }
pinned = { value = false, lasts = "turn" }
```

A field starts at its *value*, or at the first of its *values*. A change such as *fatigue+=1*
stops at *least* and *most*. *lasts = "turn"* resets the field at the end of each turn.

A *[[counter]]* (*referee-scenario*(5)) in a house file appears in every battle, unless the
scenario has its own with the same id.

Each row of *[guide]* is what *todo* says about a phase. *commands* lists the phase's rulings,
the most usual first. Without it, a phase of your own offers the ruling of the same name, or
else every ruling.

```
[guide]
rally = "Each shaken unit may try to rally."
shoot = { value = "Bows, then slings.", commands = ["shoot"] }
```

# PLAYING CARDS

In The Sword and the Flame, ordinary playing cards can be the hit pack. Name the cards, ranks
or suits that stand for each hit card. A card's own name counts before its rank, and its rank
before its suit. Cards that you do not name are left out.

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

# CHANGING ONE STEP OF A RULING

*referee help* _NAME_ lists the steps of a built-in ruling that you can change. Under
*[rulings.NAME.change]*, give the step a formula. It may use the ruling's operands and earlier
steps, but no dice. The step's own name stands for its usual value. Here wounded men do not
fire:

```
# wounded.toml
rules = "tsatf"
[rulings.fire.change]
dice = "max(dice - firer.wounded, 0)"
```

```
$ referee -r wounded.toml fire 10,wounded=3 soft 12 --get dice
7
```

The change also holds in odds and on the players' sheets. A change to a move applies to a
charge's move too.

# YOUR OWN RULINGS

A ruling of your own is a new command, with help, typed dice, odds and undo like any other.
Its *about* is its line of help.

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
$ referee new adf-charge --house ford.toml --force
$ referee ford u1,deep --dice 4
    roll     d6 [4]  -2 deep^  = 2, against 3 (5 or more on the dice)
    Set u1: disordered
```

*operands*
	These name what you type after the command. A bare name, such as *"target"*, is one unit.
	*"firers: group"* is several units that act together, *"range: distance"* is inches, and
	*"n: number"* is any number. Up to three operands may be units.

	If you type a list of units for the first operand, each takes the ruling in turn. For a
	later operand, a list means its first unit still standing. If the only operand is a unit
	and you leave it out, every unit that owes the ruling takes it.

*working*
	These are the steps, each written *"NAME = FORMULA"*. Each step is shown, and is a key of
	the result. Steps do not change the battle.

*modifiers*
	These are rows as under MODIFIERS, where *on* may name an operand. A row counts once for a
	whole group.

*forbid*
	Each *[[rulings.NAME.forbid]]* is a clause that refuses the ruling if its *when* holds, and
	gives its *say* as the reason. It may test any step that does not depend on dice. *--force*
	overrules it.

*then*
	Each clause has commands to *do* (*referee-scripts*(7)), a text to *say*, or both, and may
	have a *when*. Clauses are played in order, and each sees what the earlier ones changed. A
	command that the rules forbid is skipped, with a remark. To leave a check for later, write
	*owe morale {target}*.

*counts_as*
	This is *"fire"*, *"melee"*, *"move"* or *"morale"*. Your ruling then shares that ruling's
	phase and its limit in a turn, but not its other restrictions. A move needs a step called
	*inches*, and brings the unit out of hiding and cover.

A ruling is an attack if it counts as one or replaces one, or if its first operand is named
firer or attacker. A unit cannot attack its own side. An attacker comes out of hiding and has
acted, and its fire starts any timer that waits for gunfire.

When the players throw their own dice, the first operand's side throws. The second operand's
side throws any later dice that concern only its own unit, such as a saving throw.

## Replacing a built-in ruling

If you give your ruling a built-in ruling's name, it takes that ruling's place. It keeps the
old one's restrictions, its limit in a turn, the names of its range bands, and any modifiers
that you wrote or changed for it. Units owe it whenever they would have owed the old one. If
your working uses *band*, your own chart decides what is out of range. In The Sword and the
Flame, a charge takes its *inches* from your *move*.

## Adding to a built-in ruling

If you give no *working*, your *forbid* and *then* clauses are added to the built-in ruling,
such as *fire* or *artillery-hit*. They can use its operands, which *referee help* names. A
*then* can also use the keys of its result, and is played for each unit that acts.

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

Where units act together, *attackers* and *defenders* are the groups, and *defender* is the
first defender. A clause whose *when* or *do* names *attacker* is played for each attacker.

You can add clauses to *end-turn* too. Its *then* is played once the next turn has begun, but
before fields are reset and victory is judged. A clause that names *unit* is played for each
unit on the table, and any other clause is played once.

*[[rulings.rest.then]]* is played in the same way between two battles, for each survivor, while
its losses are still known. It uses the earlier battle's dice. If both battles have such
clauses, only the later battle's are played. See _examples/campaign/_.

Clauses from several house files add up, unless the later file says *replace = true* under
*[rulings.NAME]*. A later file also replaces a whole ruling if it gives both *operands* and
*working*, and a whole chart if it gives *columns*.

# SEE ALSO

*referee*(1), *referee-formulas*(7), *referee-plain*(7), *referee-scenario*(5)
