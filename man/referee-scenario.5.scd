referee-scenario(5)

# NAME

referee-scenario - the forces, specials and victory conditions of a battle

# DESCRIPTION

A scenario is a TOML file for *referee new*. Only *rules*, and each unit's *id*
and *side*, are required. *referee new* _NAME_ *--template* prints one to edit:
a commented blank for a ruleset's name, or a shipped scenario for its own.
*referee check* reports every problem in one, each at its line. It warns of a
unit that can never arrive and a condition that can never hold, reasoning only
about plain comparisons of a key with a number.

Keys and words ignore case and accents, and treat space, \_ and - alike, but are
spelled in full. An unknown key is an error.

# EXAMPLE

```
# bridge.toml
rules = "africa"
title = "Bridge at dawn"
briefing = "Rebels hold the bridge. The army must clear it."

[[side]]
id = "army"
name = "Government"
briefing = "An armoured car will come to the sound of the guns."

[[unit]]
id = "rebel"
count = 3
side = "rebels"
training = "militia"
cover = "soft"

[[unit]]
id = "squad"
count = 2
side = "army"

[[unit]]
id = "panhard"
side = "army"
armour = "light"
away = true

[[timer]]
id = "relief"
about = "The armoured car arrives."
starts = "gunfire"
after = "1"
units = ["panhard"]

[[event]]
id = "collapse"
about = "a vehicle crosses the bridge"
throw = "d6"
happens = "5-6"
bands = ["1-4 It holds.", "5-6 It gives way."]
then = ["d6 inches of roadway fall"]

[[counter]]
id = "fuel"
value = 4
least = 0

[[minefield]]
id = "ford"
type = "anti-tank"
side = "rebels"
place = "the ford below the bridge"

[[victory]]
side = "army"
about = "No rebel stand is still fighting."
when = ["sides.rebels.fighting=0"]

[[victory]]
side = "rebels"
about = "The bridge holds for six turns."
when = ["turn>6"]

[house.fire.modifiers]
half-light = { value = -1, on = "target" }
```

```
$ referee check bridge.toml
$ referee new bridge.toml
$ referee fire squad1 rebel1,half-light 6 --dice 6,2 --get hits
3
$ referee end-turn
$ referee todo --get items
event relief
$ referee do 1
$ referee track fuel -1 --get value
3
$ referee mines panhard ford --dice 4 --get outcome
spotted
$ referee event collapse --dice 5,3 --get amount
3
```

# THE TOP OF THE FILE

*rules*
	*africa*, *tsatf*, *adf* or *plain*, or a house file's path.

*roster*
	A CSV file of units, or a list of them. A path is relative to the scenario.

*title*, *briefing*, *umpire*
	The battle's name, what every player may read, and what no player's copy shows,
	such as the commands to type.

*turn*, *phase*
	Where play starts; by default turn 1 and its first phase.

*seed*
	Fixes the battle's dice, unless *new* is given *--seed*.

# UNITS

Each *[[unit]]* has these keys, and any field on its game's page.

*id*
	What you type. A unit and a side cannot share an id.

*count*
	Makes that many units, numbered: rebel1, rebel2, rebel3.

*side*
	The side that it fights for. Naming a side creates it.

*name*
	What the players call it. It may be typed in place of the id.

*away*
	True if it is off the table but not lost, as when a timer is to bring it on.
	The other side does not see it, and cannot attack it. It does nothing, and
	nothing reaches it. A vehicle's passengers are away with it.

*arrives*
	A turn. The unit is away until that turn begins, and is then announced.

*hidden*
	True if it is in ambush. The other side does not see it until it attacks or
	moves.

*player*
	Who plays it. The name stands for all of that player's units, and after
	*--side* for their side.

*group*, *brigade*, *division*
	The bodies that it belongs to. Each name stands for its units as an operand,
	has totals under groups.ID in *status*, and orders the roster. The id is made
	from the name, so Iron Brigade is iron-brigade. Bodies that share a name add
	their side, division or kind to it, as union-first or anderson-division, and the
	bare name is then an error that lists them.

*lasting*
	Circumstances that stay with it, as after *referee set*: *["uphill"]*.

*defects*
	True if, when it is attacked, it joins the attacker's enemy.

# UNITS FROM A SPREADSHEET

A roster is a CSV file, named by *roster* or given to *referee new* with
*--roster*. A row is a unit. The headings are its keys, *id* and *count*
included, in any case and order; a space or hyphen in one reads as an
underscore. It needs *side*, and *name* or *id*. The columns *removed* and *withdrawn*,
which *status --csv* writes, mark a unit that is off the roster and one that left
without being lost.

```
$ echo 'Name,Side,Brigade,Men,Quality,Arrives' > forces.csv
$ echo '8th Illinois,Union,Gamble,470,,' >> forces.csv
$ echo '2nd Wisconsin,Union,Iron Brigade,302,elite,2' >> forces.csv
$ echo '7th Tennessee,Confederate,Archer,249,,' >> forces.csv
$ referee new adf --roster forces.csv --force
$ referee status 8th-illinois --get figures
8
$ referee status --get groups.iron-brigade.figures
5
```

An empty cell is the default. True and false may also be yes and no, y and n, or 1
and 0, and x is true. A cell that names another unit, such as *leader*, *officer* or
*aboard*, may give its id or its name.

With no id, one is made from the name: 8th Illinois is 8th-illinois. A repeated name
gets -2, -3 and so on, with a warning. A side's id is made from its cell in the same
way.

A column with another heading is known by its words: Morale, over green and elite,
is *quality*. Any other is left out, with a warning, but a heading that is nearly a
field's name is an error. In Across A Deadly Field, *strength* counts figures, and a
number above *regiments.men-a-figure* is refused there as a count of men.

*referee-house*(5) says how titles, totals and numbers are read. Errors are placed
as _FILE_:_ROW_:_COLUMN_, and a cause that many rows share is given once.

*referee status --csv* writes a roster. It puts an apostrophe before a cell that
a spreadsheet would take for a formula or a date, and the cell reads back
unchanged. _examples/scenarios/mcpherson.csv_ is a whole order of
battle.

# SIDES

A *[[side]]* is optional. It has an *id*, a *name*, and a *briefing* that the
other sides do not see in *status --side* or *sheet --side*. The order of the
sides matters in The Sword and the Flame, where red cards move the first, and in
Across A Deadly Field, where the first is active first.

Its *points* is a formula (*referee-formulas*(7)) for its victory points, which
*status* gives as sides.ID.points. It cannot use points or the winner. With no
formula, or one that cannot be worked out, they are 0. Under *--side* they are
left out if the formula uses anything that the side cannot see.

# VICTORY

Each *[[victory]]* has:

*side*, *about*
	Who wins, or *draw*; and the condition in words. With no *about* its tests are
	shown, but not to a side that cannot see all that they name.

*when*
	Formulas (*referee-formulas*(7)) on the keys of *status*, which must all hold:
	*turn>6*, *sides.army.lost>=2*, *units.fort.figures=0 or counters.fuel.value=0*.
	These are counts, so a percentage is an error. A unit that was removed without
	being lost passes a test with != and fails any other. In a saved battle that has a test
	that makes no sense, it never holds, and *status* warns of it.

*won_on*
	The turn at whose end it settled the battle. The program keeps this.

As each turn ends, the first condition in the file that holds settles the battle,
until that is undone. Play may go on. Before then *status* judges the winner
afresh, and with *--side*, only from what that side can see.

```
# ridge.toml
rules = "adf"
roster = "forces.csv"

[[side]]
id = "union"
points = "sides.confederate.figures_lost + counters.ridge.value"

[[side]]
id = "confederate"
points = "1.5 * sides.union.figures_lost"

[[counter]]
id = "ridge"

[[event]]
id = "stragglers"
each_turn = true
when = ["turn > 1"]
throw = "d6"
happens = "6"
do = ["hit archer 1"]

[[victory]]
side = "union"
when = [
  "turn > 6",
  "sides.union.points >= sides.confederate.points + 2",
]

[[victory]]
side = "confederate"
when = [
  "turn > 6",
  "sides.confederate.points >= sides.union.points + 2",
]

[[victory]]
side = "draw"
when = ["turn > 6"]
```

```
$ referee new ridge.toml --force
$ referee track ridge +0.5
$ referee end-turn
$ referee event stragglers --dice 6
$ referee status --get sides.union.points
1.5
```

# EVENTS

An *[[event]]* is a throw of the scenario's own, made with *referee event* _ID_.
It needs at least one of *happens*, *bands* and *do*.

*id*, *about*
	Its name, and when to roll it.

*throw*
	The dice, as for *referee roll*. An event with only *do* needs none, and always
	happens.

*happens*
	The rolls on which it happens: *"1"*, *"4-6"* or *"9+"*. Without this it
	always does.

*bands*
	What to read out, each text after its band. Bands may not overlap, or leave
	out a roll that the dice can give, or lie beyond the dice: on *d66*, 11-36 may be
	followed by 41-66.

*then*
	More throws if it happens, each before what it measures. The first is the
	result's amount.

*when*, *otherwise*
	Tests, as for victory, and what to say if they fail: one text, or one for each
	test. The event is then forbidden. With no *otherwise*, its *about* is given.

*gunfire*
	The side whose shot it is, if it is one. Whether or not it happens, it starts
	timers that wait for gunfire, and its _UNIT_ counts as attacked by that side.

*do*
	Lines of a script (*referee-scripts*(7)), played when it happens, in the same
	entry. They have the variables *roll*, *amount* and *unit*, which is given by
	*referee event* _ID_ _UNIT_. With none given, a command that needs it is left
	out, with a warning. A line that the rules forbid is skipped, with a remark.

*each_turn*
	True if it appears in *todo* once in every turn that its *when* holds. One that
	is not played lapses as the turn ends.

*phase*
	The phase in which *todo* and the screen mention it, whenever its *when* holds.

*secret*
	True if only *rules --umpire* finds it.

*once_a_turn*
	True if a second roll in one turn is untimely (*referee*(1)).

# TIMERS

A *[[timer]]* waits some turns and then appears in *todo*. Its dice are rolled
by the program, outside *--dice*, and until it is played *rules* tells a side only what
starts it. *referee
track* _ID_ shows or changes when it is due, or lets the umpire throw for it.

*id*, *about*
	Its name, and what to read out when it is due.

*starts*
	*start* (the default) or *gunfire*, the first shot of the battle.

*after*
	The turns to wait: a number or dice.

*units*
	The units that it brings on.

*due*, *done*
	The turn it is due, 0 until it starts, and whether it has been played. The
	program keeps these.

# COUNTERS

A *[[counter]]* is a number changed with *referee track* _ID_ _CHANGE_. It may
have a fraction, as may its limits.

*id*, *about*, *value*
	Its name, what it counts, and where it starts, by default 0.

*least*, *most*
	A change stops at these. Setting it beyond them is exit 2.

*rise*, *fall*
	A larger change than this is forbidden.

*once_a_turn*
	True if a second change in one turn is forbidden.

*when*, *otherwise*
	As for an event: a change is forbidden unless the tests hold.

*side*, *secret*
	The only side that sees it; or true if only the umpire does.

*phase*
	The phase in which *todo* and the screen mention it, while it is not 0.

*quiet*
	True for bookkeeping, which stays off the roster and the screen.

*carry*
	True if it keeps its value in a battle that is started with *new --after*.

*announce*
	Text read out before each change, with {value} replaced by the old value.

# MINEFIELDS

In Modern Africa, a *[[minefield]]* has an *id*; a *type*, *anti-tank* or
*anti-personnel*; the *side* that laid it; and a *place*. The other side does
not see it until a unit enters it, which sets *met*.

# GROUND AND PLANS

For *simulate* and *advise*, a scenario may say where units start and what they try to
do. See *referee-commander*(7). A real battle needs no map, and keeps only the tactics.

# HOUSE RULES

Tables under *[house]* have the shape of a house file, and hold for this
scenario. See *referee-house*(5).

# SEE ALSO

*referee*(1), *referee-africa*(7), *referee-tsatf*(7), *referee-adf*(7),
*referee-house*(5), *referee-formulas*(7), *referee-odds*(7)
