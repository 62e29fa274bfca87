referee-plain(7)

# NAME

referee-plain - a blank ruleset, for a whole game in a house file

# DESCRIPTION

The ruleset *plain* has units and the commands that every game shares, but no rules. You write
the phases, charts and rulings in a house file (*referee-house*(5)). The start of the file's
*about* is the game's title.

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

Give the file's path to *-r*, to *new*, or as a scenario's *rules*.
_examples/rulebooks/tollbridge.toml_ is a larger game, with a scenario.

```
$ referee -r raid.toml shoot 3 6 --dice 5,6,1 --get hits
2
$ referee new raid.toml
$ referee add riders side=north figures=6
```

# UNITS

A unit has *figures* now, and had *strength* at the start. You need give only one of them. If
you give neither, it has *units.figures*, which is 1 unless you change it.

*hit* _UNIT_ _FIGURES_ removes figures, and its result is figures_lost. A unit with none left
is out of the battle.

In each phase, a unit is listed as still to act until it attacks or you *pass* it.

# SEE ALSO

*referee*(1), *referee-house*(5), *referee-formulas*(7)
