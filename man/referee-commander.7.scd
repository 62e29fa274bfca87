referee-commander(7)

# NAME

referee-commander - test a scenario's balance, and play alone

# DESCRIPTION

The commander plays both sides of a scenario on a rough map. He takes only legal
actions, weighs them by the rules' own odds, and sees only what his side may see.
He plays a house file's rulings too. At a real table he can give one unit its orders.

*His figures are a guide, not a measurement of your table.* They rest on our house
values, on the scenario's plans, and on simple tactics. The map has no lines of sight,
hills, roads, facing, flanks or frontage. A unit is a point, a distance is a straight
line, and everyone in range is seen unless hidden. He rolls no events, except those
with *each_turn*, and he neither lays mines nor meets them.

# IS IT BALANCED?

*simulate* _SCENARIO_ [*--tactics* _SIDE_=_NAME_] [*--apart* _INCHES_] [*--save* _FILE_] [*--html*]
	Play 1,000 games and give a verdict. It also has *--runs*, *--threads*, *--roster*,
	*--vary*, *--csv* and the result keys of a scripted simulation (*referee-odds*(7)).

	*--tactics* gives all of a side's units those tactics; repeatable. *--apart* is the
	distance between sides that have no plan. *--save* keeps one typical game as a
	battle, for *log*, *why* and *report*. *--html* makes a page with a map of the paths
	taken and where men fell.

```
$ referee simulate wells --runs 90 --save game.toml
$ referee report --state game.toml
$ referee simulate wells --runs 18 --tactics french={t} --vary t=hold,assault
```

Each side is cautious, steady or bold, and the games are spread evenly over the nine
pairings. A game that nothing settles stops after turn 30, and counts as none. With
*--vary*, *{NAME}* may stand anywhere in the scenario, as in *count = {n}*.

Result: spread.SIDE.low and .high (its share of wins at its worst and best pairing),
tempers_matter (whether they differ by more than chance), turns, idle (armed units that
attacked in under one game in ten) and unplayed (events that were never rolled).

# GROUND AND PLANS

With no plan, the sides start in two lines, and each unit's tactics follow from its
weapon. So a bare roster can be tried. Starting points are scattered a little in each
game, so that no single inch decides the answer. *check* reports a bad place or plan.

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

[[place]]
id = "ford"
at = [36, 12]
cover = "soft"
taken = ["track {side}-ford 1"]

[[plan]]
units = ["french"]
from = "ford"
tactics = "hold"

[[plan]]
units = ["spears1..2"]
from = [36, 48]
to = "guard"
tactics = "assault"
```

```
$ referee simulate ford.toml --runs 18
```

A *[[place]]* has an *id*, and is a circle. *at* is its middle, in inches from a corner of
the table, and *size* its radius, by default 3. Units in it have its *cover*, and it slows
them if it is *rough*. *taken* is lines of a script, played when a side comes to hold it
alone; *{side}* is that side.

A *[[plan]]* is for its *units*: ids, runs, groups or a side. A later plan overrides an
earlier one, key by key.

*from*
	A place or [x, y], where they start, or enter if they arrive later.

*to*
	A place, [x, y] or enemies to make for. By default it is the nearest enemy.

*tactics*
	*hold* stays put and fires. *shoot* closes to a good range, prefers cover, and
	fires. *assault* closes, and charges when the odds are fair. *evade* makes for its
	goal, and fights only if it must. *random* takes any legal action.

*spare*
	Enemies that they never attack, such as trucks that they mean to capture.

*ambush*
	A turn. They start hidden, and wait for a good target until then.

*calls*
	In Modern Africa, the support that they ask for: *artillery*, *mortar* or *air*.

The tactics, the tempers and all his other numbers are house values, which a house file
can change or add to. *referee -r tsatf rules commander* shows them.

# PLAYING ALONE

*advise* _UNIT_ [_ENEMY_ _DISTANCE_]... [*--tactics* _NAME_]
	Name the enemies that a unit can see, and how far off each is. The reply is its
	order, the reason, and the next best. Nothing changes; in the shell, Enter then
	carries the order out. The unit uses its plan's tactics unless you give others.
	Result: order, reason, command (empty if the unit does nothing), and the same under
	next_best.

```
$ referee new wells
$ referee advise swords1 picket 9 --get command
charge swords1 picket 9 --declare
```

# SEE ALSO

*referee*(1), *referee-odds*(7), *referee-scenario*(5), *referee-house*(5)
