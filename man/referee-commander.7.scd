referee-commander(7)

# NAME

referee-commander - test a scenario's balance, and play alone

# DESCRIPTION

The commander is the program's own player. He plays both sides of a scenario on a rough map,
choosing among legal actions, including a house file's, by their odds. He sees only what each
side may see.

*His figures are a guide, not a measurement of your table.* They rest on our house values, on
the scenario's plans, and on simple tactics. The map has no lines of sight, hills, roads,
facing, flanks or frontage. A unit is a point, a distance is a straight line, and everyone in
range is seen unless hidden. He rolls only those events that have *each_turn*, and he neither
lays mines nor meets them.

# IS IT BALANCED?

*simulate* _SCENARIO_ [*--tactics* _SIDE_=_NAME_] [*--apart* _N_] [*--save* _FILE_] [*--html*]
	Play 1,000 games and say how often each side wins. *--tactics* sets one side's tactics, and
	may be repeated. *--apart* is the inches between sides that have no plan. *--save* keeps a
	typical game as a battle. *--html* makes a page with a map of where units went and men fell.
	For *--runs*, *--threads*, *--roster*, *--vary* and *--csv*, see *referee-odds*(7).

```
$ referee simulate wells --runs 90 --save game.toml
$ referee report --state game.toml
```

Each side is played cautiously, steadily and boldly, and the nine pairings of these tempers
share the games evenly. Starting points vary a little from game to game. A game that is still
undecided after turn 30 has the winner none.

The result has the keys in *referee-odds*(7), and also turns, spread.SIDE.low and .high (the
side's share of wins in its worst and best pairing), and tempers_matter (whether the pairings
differ by more than chance; left out for fewer than 270 games).

# GROUND AND PLANS

Without plans, the sides start in two lines, and each unit's weapon decides its tactics. In
this scenario the French hold a ford, and the natives win by taking it:

```
# ford.toml
rules = "tsatf"
unit = [
  { id = "guard", side = "french" },
  { id = "spears", count = 2, side = "natives", weapon = "none" },
]
counter = [{ id = "natives-ford" }, { id = "french-ford" }]
victory = [
  { side = "natives", when = ["counters.natives-ford.value > 0"] },
  { side = "french", when = ["turn > 8"] },
]
plan = [
  { units = ["french"], from = "ford", tactics = "hold" },
  { units = ["natives"], from = [36, 48], tactics = "assault" },
]

[[place]]
id = "ford"
at = [36, 12]
cover = "soft"
taken = ["track {side}-ford 1"]
```

A *[[place]]* is a circle with an *id*. Its middle is *at* a point, in inches from a corner of
the table, and its *size* is its radius, by default 3. It gives its *cover* to units inside
it, and slows them if it is *rough*. When one side comes to hold it alone, the script lines in
*taken* are played, with *{side}* standing for that side.

A *[[plan]]* gives orders to its *units*, which may be ids, runs, groups or a side. Where two
plans give a unit the same key, the later one counts.

*from*, *to*
	The units start or arrive at *from*, which is a place or [x, y]. They make for *to*, which
	may also name enemies. By default they make for the nearest enemy.

*tactics*
	*hold* stays put and fires. *shoot* closes to a good range, prefers cover, and fires.
	*assault* closes, and charges when the odds are fair. *evade* makes for its goal, and fights
	only if it must. *random* takes any legal action.

*spare*
	Enemies that the units never attack, such as trucks that they mean to capture.

*ambush*
	With *ambush = 3*, the units start hidden, and wait until turn 3 for a good target.

*calls*
	The support that the units ask for in Modern Africa: *artillery*, *mortar* or *air*.

A house file can change or add to the tactics, tempers and other numbers. To see them, type
*referee -r tsatf rules commander*.

# PLAYING ALONE

*advise* _UNIT_ [_ENEMY_ _DISTANCE_]... [*--tactics* _NAME_]
	Ask for a unit's order at a real table. Name each enemy that it can see, with the distance.
	The unit follows its plan unless you give *--tactics*. Nothing is played, but in the shell
	you can press Enter to carry out the order. Result: order, reason, command (empty if the
	unit does nothing), and the same keys under next_best.

```
$ referee new wells
$ referee advise swords1 picket 9 --get command
charge swords1 picket 9 --declare
```

# SEE ALSO

*referee*(1), *referee-odds*(7), *referee-scenario*(5), *referee-house*(5)
