referee-scenario(5)

# NAME

referee-scenario - the forces, specials and victory conditions of a battle

# DESCRIPTION

A scenario is a TOML file for *referee new*. It needs only *rules*, and an *id* and a *side* for
each unit. Keys and words may be in any case, but must be spelled in full.

*referee new africa --template* prints a blank scenario that explains every field of a unit.
Name another game, or a shipped scenario, to start from that. *referee check* explains each
mistake, and warns of some conditions that can never hold.

```
# bridge.toml
rules = "africa"
title = "Bridge at dawn"

[[unit]]
id = "rebel"
count = 3
side = "rebels"
training = "militia"

[[unit]]
id = "panhard"
side = "army"
armour = "light"

[[event]]
id = "collapse"
about = "a vehicle crosses the bridge"
throw = "d6"
happens = "5-6"
bands = ["1-4 It holds.", "5-6 It gives way."]
then = ["d6 inches of roadway fall"]

[[victory]]
side = "army"
about = "No rebel stand is still fighting."
when = ["sides.rebels.fighting = 0"]

[[victory]]
side = "rebels"
when = ["turn > 6"]

[house.fire.modifiers]
half-light = { value = -1, on = "target" }
```

```
$ referee check bridge.toml
$ referee new bridge.toml
$ referee event collapse --dice 5,3 --get amount
3
```

Tables under *[house]* are house rules for this scenario (*referee-house*(5)). For *simulate*
and *advise*, you can also give the units positions and plans (*referee-commander*(7)).

# THE TOP OF THE FILE

*rules*
	The game: *africa*, *tsatf*, *adf*, *plain*, or the path of a house file.

*roster*
	A CSV file of units, or a list of such files. Paths start from the scenario's folder.

*title*, *briefing*, *umpire*
	The battle's name, a text for every player, and a text that only the umpire sees.

*turn*, *phase*
	Where play starts. The default is the first phase of turn 1.

*seed*
	A number that fixes the battle's dice, unless you give *new* a *--seed*.

# UNITS

Each *[[unit]]* may have these keys, and any field on its game's page.

*id*, *name*
	What you type, and what the players call it. You may type either.

*count*
	This makes several numbered units, such as rebel1, rebel2 and rebel3.

*side*, *player*
	The side that it fights for, and who plays it. In a command, a player's name stands for all
	of that player's units.

*group*, *brigade*, *division*
	The formations that it belongs to. In a command, iron-brigade stands for every unit of the
	Iron Brigade. If two formations share a name, their ids gain a side, division or kind, as
	in union-first or anderson-division.

*away*
	True if it starts off the table. It cannot act or be attacked, and the enemy does not see
	it. A vehicle's passengers are away with it.

*arrives*
	The unit is away until this turn begins.

*hidden*
	True if it is in ambush. The enemy does not see it until it attacks or moves.

*lasting*
	Circumstances that stay with it as if you had *set* them, such as *["uphill"]*.

*defects*
	True if it joins the attacker's enemy when it is attacked.

# UNITS FROM A SPREADSHEET

A roster is a CSV file with a row for each unit. Its headings are the keys above, in any order.
It needs a *side* column, and a *name* or an *id*. Name the file in *roster*, or give it to
*new*:

```
$ echo 'Name,Side,Brigade,Men,Quality,Arrives' > forces.csv
$ echo '2nd Wisconsin,Union,Iron Brigade,302,elite,2' >> forces.csv
$ echo '7th Tennessee,Confederate,Archer,249,,' >> forces.csv
$ referee new adf --roster forces.csv --force
$ referee status 2nd-wisconsin --get figures
5
```

An empty cell takes the default. For true you may write yes, y, 1 or x, and for false no, n or
0. A unit with no id gets one from its name, as above, and a repeated name gains -2, -3 and so
on. A cell that refers to another unit may give its id or its name.

A column with an unknown heading is recognised by its cells if possible, so a Morale column of
green and elite is read as *quality*. Otherwise it is left out, with a warning.
*referee-house*(5) says how titles, totals and numbers are read.

*referee status --csv* writes a roster. Its column *removed* marks units that are off the
roster, and *withdrawn* marks those that left without being lost.
_examples/scenarios/mcpherson.csv_ is a whole order of battle.

# SIDES

A *[[side]]* is optional, since naming a side in a unit creates it. It has an *id*, a *name*,
and a *briefing* that the other sides do not see. The first side moves on red cards in The
Sword and the Flame, and is active first in Across A Deadly Field.

*points* is a formula (*referee-formulas*(7)) for the side's victory points. They are 0 if there
is no formula, or if it cannot be worked out.

```
[[side]]
id = "union"
points = "sides.confederate.figures_lost + counters.ridge.value"
```

# VICTORY

At the end of each turn, the first *[[victory]]* whose tests all hold settles the battle. You
may still play on. Until then, *status* shows who would win now.

*side*, *about*
	The winner, or *draw*, and the condition in words. With no *about*, the tests are shown
	instead, unless they would give away a secret.

*when*
	A list of tests on the keys of *status*, such as *sides.army.lost >= 2* or
	*units.fort.figures = 0 or sides.union.points > 10*. If a unit was removed without being
	lost, a test on it fails unless it uses !=.

*won_on*
	The turn on which it settled the battle. The program fills this in.

# EVENTS

An *[[event]]* is a special throw, which you make with *referee event* _ID_ [_UNIT_]. It needs
at least one of *happens*, *bands* and *do*.

*id*, *about*
	Its name, and when to roll it.

*throw*, *happens*
	The dice, and the rolls on which it happens, such as *"1"*, *"4-6"* or *"9+"*. Without
	*happens*, it always happens. An event that has only *do* needs no dice.

*bands*
	What to read out for each band of rolls. The bands must cover every possible roll once.

*then*
	Further throws to make if it happens, each followed by what it measures. The first throw is
	the event's *amount*.

*do*
	Commands to play if it happens (*referee-scripts*(7)), such as *["hit {unit} {amount}"]*.
	They may use *roll*, *amount* and *unit*. A command is skipped, and you are told, if the
	rules forbid it or if it needs a unit and you named none.

*when*, *otherwise*
	Tests that must hold before you may roll it, and what to say if they fail. Give one text,
	or one for each test. The default text is its *about*.

*gunfire*
	The side that is shooting, if the event is a shot. Whatever the roll, it starts the timers
	that wait for gunfire, and the unit counts as attacked by that side.

*each_turn*
	True if *todo* lists it once in every turn in which its *when* holds. If you do not play
	it, it is dropped at the end of the turn.

*phase*
	The phase in which *todo* reminds you of it, if its *when* holds.

*secret*
	True if it is kept from the players, so that only *rules --umpire* finds it.

*once_a_turn*
	True if a second roll in the same turn draws a warning.

# TIMERS

A *[[timer]]* waits for some turns, and then appears in *todo*. The program throws for the wait
in secret. *referee track* _ID_ shows or changes when it is due.

```
[[timer]]
id = "relief"
about = "The armoured car arrives."
starts = "gunfire"
after = "d6"
units = ["panhard"]
```

*id*, *about*
	Its name, and what to read out when it is due.

*starts*, *after*
	It starts at the *start* of the battle (the default) or at the first *gunfire*. It then
	waits for *after* turns, which may be a number or dice.

*units*
	The units that it brings on. Give them *away = true*.

*due*, *done*
	The turn when it is due (0 until it starts), and whether it has been played. The program
	fills these in.

# COUNTERS

A *[[counter]]* is a number, such as fuel, that you change with *referee track fuel -1*. It may
have a fraction.

*id*, *about*, *value*
	Its name, what it counts, and its starting value. The default is 0.

*least*, *most*
	The counter stops at these limits.

*rise*, *fall*
	The most that one change may add or take away.

*once_a_turn*
	True if a second change in the same turn is forbidden.

*when*, *otherwise*
	Tests that must hold before you may change it, and what to say if they fail.

*side*, *secret*
	*side* is the only side that sees it. If *secret* is true, only the umpire sees it.

*phase*
	The phase in which *todo* reminds you of it, unless it is 0.

*quiet*
	True to keep it off the roster and the screen.

*carry*
	True if it keeps its value in a battle that you start with *new --after*.

*announce*
	A text to read out before each change, in which {value} stands for the old value.

# MINEFIELDS

In Modern Africa, a *[[minefield]]* has an *id*, a *place*, the *side* that laid it, and a
*type*, which is *anti-tank* or *anti-personnel*. The enemy does not see it until a unit enters
it. The program then sets *met*.

# SEE ALSO

*referee*(1), *referee-africa*(7), *referee-tsatf*(7), *referee-adf*(7), *referee-house*(5),
*referee-formulas*(7), *referee-odds*(7)
