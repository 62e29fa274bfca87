referee-plain(7)

# NAME

referee-plain - a blank ruleset, for a whole game in a house file

# DESCRIPTION

The ruleset *plain* has units with figures, the commands that every game shares,
and no rules. A house file (*referee-house*(5)) adds the phases, fields, charts
and rulings of any game. The start of its *about* is the game's title.

```
# raid.toml
rules = "plain"
about = "Raid: a die a figure, and a five hits."
turn.phases = ["move", "shoot"]

[rulings.shoot]
operands = ["firer", "target"]
working = ["hits = count((firer.figures)d6 >= 5)"]
then = [{ do = "hit {target} {hits}" }]
```

Give the file's path wherever a ruleset's name goes: to *-r*, to *new*, or as a
scenario's *rules*.

```
$ referee -r raid.toml shoot 3 6 --dice 5,6,1 --get hits
2
$ referee new raid.toml
$ referee add riders side=north figures=6
```

_examples/rulebooks/tollbridge.toml_ is a larger game, with a scenario.

# UNITS

*figures*, *strength*
	Its figures now, and at the start. Either gives the other, and with neither it
	has *units.figures*, a house 1. With none left it is out of the battle.

A unit is still to act in each phase until it attacks or is given *pass*.

# COMMANDS

*hit* _UNIT_ _FIGURES_
	Record figures lost. Result: figures_lost.

# SEE ALSO

*referee*(1), *referee-house*(5), *referee-formulas*(7)
