referee(1)

# NAME

referee - dice, tables and bookkeeping for a miniatures battle

# SYNOPSIS

*referee* [_OPTION_...] _COMMAND_ [_OPERAND_...]

*referee -r* *africa*|*tsatf*|*adf*|_HOUSE-FILE_ _RULING_ [_OPERAND_...]

# DESCRIPTION

*referee* settles shots, melees and morale, shows its working, and keeps the roster. It plays
Modern Africa, The Sword and the Flame, and Across A Deadly Field. It is unofficial, and you
need the rulebooks. If you are new to it, start with *referee-tutorial*(7).

```
$ referee new retaliation --seed 1
$ referee fire ayr1 dub2,hard 6 --dice 7,2
    attack   d8* [7]  +1 close*  -2 hard*  = 6
    defence  d6 [2]                        = 2
    4 hits. Remove 1 figure from dub2 (2 left) and mark it damaged.
```

The program does not know where the figures stand, so you measure the ranges. A command that
fails changes nothing. A number marked \* is a house value, which we chose because our sources
do not give it. A ~ marks our reading of an unclear source, and a ^ marks a value of yours.

## What a unit may do

The program can object to an action in three ways. *status* _UNIT_ says what a unit may do now.

```
kind        such as                           what happens
impossible  firing with no weapon             refused (exit 3)
forbidden   firing out of range               refused, unless --force
untimely    a second volley, the wrong phase  played, with a warning
```

Phases, orders and command checks restrict a unit only if you play them through the program.

## Secrets

Anyone may see what *rules*, *watch* and *sheet all* print. Other replies, such as a bare
*sheet*, are for the umpire, and can hold secrets. To show *status*, *sheet*, *rules*, *log* or
*report* to a player, add *--side* with his side or his name.

A side does not see the enemy's hidden or away units, unrevealed orders, briefing, missions,
minefields or counters, nor the umpire's notes, nor when a timer is due. It sees all casualties,
but the enemy's other totals count only what is in sight. Victory points are not shown if they
would give a secret away.

# THE PLAYERS' DICE

*players* [*dice*|*cards*|*both*|*none*] [*--side* _SIDE_]
	Say what the players throw or draw for themselves. Each ruling then asks for it. The program
	still rolls in a script, without a terminal, or with *--seed*. Result: dice, cards (each
	lists the sides, or is all).

```
fort: 11 dice needing 6 or less. Hits? (Enter to roll) 2
draw 2 cards, by name or initials (Enter to draw): ok lw
```

Where dice are added up, type their total without modifiers. You can also type each die: *7 2*
answers for an attack and its defence. A playing card can be just *red* or *black*. Ctrl-D gives
up the ruling, and changes nothing.

# OPERANDS

## Units

In a battle, give a unit's name. Words joined to it by commas hold for that ruling only, so
*dub2,hard* is dub2 in hard cover for one shot. In a quick ruling (*-r*) there is no roster, and
the words describe the unit. *help* _COMMAND_ lists the words that a command takes.

```
militia      a quality, weapon, cover or circumstance
no-uphill    turns a circumstance off
wounded=3    any field of the unit
10           in a quick ruling, the same as figures=10
+1, -2       a modifier of your own
```

Capitals and accents do not matter, and a space, \_ and - are alike. You can shorten any word or
command, as long as only one fits: *sw1* is swords1.

## Sentences

You can also write a ruling as a sentence, with *at*, *on*, *v*, *vs* or *against* between the
two units. The reply shows how it was read. You can join units with *and*, and use players'
words such as *AK-47* or *3 wounded*. A plain number before a unit counts its figures.

In *fire 10 rifles from hard cover at spears 12*, the cover belongs to the firer. In a battle,
a sentence can give the target's cover, but cannot change its weapon or quality.

```
$ referee -r tsatf fire 10 regular rifles at soft cover 30 --need
  Read as: fire figures=10,regular-rifle soft 30
$ referee fire ayr2 at dub1 in hard cover at 6 inches --need
```

## Several units

Write *a+b+c*, a run such as *dub1..5*, *all*, or the name of a side, player, group, brigade or
division. Units that are away or may not act are left out, but every firer must be in range.

The firers shoot in turn at the first target still standing. With *--each*, the first firer
takes the first target, the second takes the second, and so on, going round again if need be.
A firer whose target has fallen takes the next one.

```
$ referee fire ayr2..4 dub1..5 close
$ referee fire dub3..5 ayr5..6 close --each
```

## Distances

A plain number is inches: *6*, *6.5* or *6 1/2*. You can also write *2ft*, *1'6"*, *15cm*,
*150mm*, or a range band such as *close*. A band includes its upper limit.

# OPTIONS

Options go before or after the command. Put *--* before any text that begins with a dash.

*-r*, *--rules* _NAME_
	Make a quick ruling, which neither reads nor changes a battle. _NAME_ is *africa*, *tsatf*,
	*adf*, *plain* or the path of a house file.

*--state* _FILE_
	Use this battle file in place of _battle.toml_ in the current folder.

*-d*, *--dice* _FACES_
	Use the players' dice, such as *6,2*, in the order that *--need* lists them. Write \_ for a
	die that the program should roll; a \_ at the end rolls all the rest. 0 on a d10 is 10, and
	00 on a d% is 100. *--dice ask* asks for every throw, and also works with *shell*.

*--total* _TOTALS_
	Give the total of each throw instead, such as *7,8*.

*--cards* _CARDS_
	Use cards from a real pack, by name or initials (*other-killed,lg* or *3ok,2ow*), or *ask*.

*--seed* _N_
	Roll the same dice every time, on any computer. Given to *new*, it lasts the whole battle.

*-n*, *--need*
	Say what to throw and what the dice must show after modifiers. Nothing is rolled or changed.

*--house* _FILE_
	Use the values in a house file (*referee-house*(5)). Given to *new*, they are copied into
	the battle; otherwise they last for one command. You can give several files.

*--force*
	Do what the rules forbid. The log records that you overruled them.

*--json*
	Print the result as one JSON object (*referee-scripts*(7)).

*--get* _KEY_
	Print only one value of the result, such as *units.dub2.hits*. A list prints one item to a
	line. You can repeat this option.

*--expect* _TEST_
	Exit 1, changing nothing, unless the result passes a test such as *'hits>=2'*
	(*referee-formulas*(7)). You can repeat this option.

*-h*, *--help*, *--version*
	Explain the program or one command, or print the version.

# RULINGS

Each game's page gives the operands, the rule, the order of the dice and the result keys. All
three games have *fire*, *move*, *morale* and *hit*. These are their other rulings and options.

Modern Africa, in *referee-africa*(7)
	*fire --reactive*, *grenade*, *grenade hit*, *melee*, *command*, *order*, *difficulty*,
	*mines*, *reorganize*, *artillery request*, *artillery land*, *artillery hit*,
	*airstrike request*, *airstrike arrive* and *airstrike hit*. The options are *--out*,
	*--static*, *--leader*, *--mortar*, *--mission*, *--western* and *--on-target*.

The Sword and the Flame, in *referee-tsatf*(7)
	*card*, *charge*, *melee*, *rally*, *split*, *hit-pack draw*, *hit-pack show* and
	*hit-pack shuffle*. The options are *--hits*, *--throw*, *--no-draw*, *--friendly*,
	*--declare*, *--rounds*, *--won* and *--losses*.

Across A Deadly Field, in *referee-adf*(7)
	*charge*, *charge-impact*, *rally* and *reform*. The option of *hit* is *--no-check*.

# COMMANDS

"Result" lists the keys for *--json*, *--get* and *--expect*. At the table you can ignore it.

## The roster

*new* [_SCENARIO_] [*--roster* _FILE_] [*--after* _BATTLE_] [*--template*]
	Start a battle from a scenario's name or file. A game's name or a house file gives an empty
	roster, and *new* alone lists the names. *--roster* adds the units of a CSV file, and can be
	repeated. *--template* only prints a scenario to edit. If there is already a battle, *new*
	exits 4; *--force* keeps the old one under another name. Result: turn, phase, seed, kept_as.

	*--after* brings in the survivors of an earlier battle. If a unit is in both, it keeps its
	type and strength, and the scenario says where, when and under whom it starts. A unit that
	was lost does not return, and is not counted as a loss again. A script may still name it.

*status* [_UNIT_...] [*--side* _SIDE_] [*--briefing*|*--waiting*|*--short*]
	Show the roster or some units. *--briefing* shows the briefings and victory conditions,
	*--waiting* lists the units still to act, and *--short* fits the roster on one screen.

	Result: title, turn, phase, winner (a side, draw or none), won_on (a turn, or 0), victory,
	units.ID.FIELD (likewise counters, timers, missions and minefields), sides.ID.points,
	sides.ID.KEY and groups.ID.KEY. KEY is figures, figures_lost, units, fighting (units neither
	broken nor out) or lost (units out of the battle). One unit gives its fields, may (a list of
	rulings) and may_not.RULING (the reason). *--waiting* adds waiting, and *--briefing* adds
	briefing, with text, umpire, sides, victory and events.

*status* *--csv* [*--survivors*]
	Print the roster, with any removed casualties, as CSV that *--roster* can read.
	*--survivors* prints the next day's force instead: the remaining units, all on the table at
	their present strength, with losses, disorder and cover cleared. A house file's *rest*
	clauses are played first. Result: text.

*add* _ID_ _ITEM_...
	Add a unit, which needs *side=*. With *count=3* it adds ID1 to ID3. Result: added.

*set* _UNIT_... _ITEM_...
	Correct anything about a unit. *figures-=2* takes two figures away, and *figures+=2* adds
	two. A circumstance such as *uphill* lasts until the unit moves. Changing *side=* records a
	capture, and a captured vehicle's passengers get out. To put each stand in its own truck,
	type *set bia1..5 aboard=truck1..5*. Result: for one unit, its fields.

*remove* _UNIT_...
	Take units off the roster. A unit that was killed, destroyed or put to flight still counts
	as a loss. For any other unit, only the figures that it had lost count. Result: removed.

```
$ referee add scouts side=ayr count=2 elite
$ referee set truck1 side=ayr
$ referee new africa --after battle.toml --state day2.toml
```

## The turn

One ruling often calls for another, as when a kill calls for a morale check. The second ruling
is then *owed*, and the program keeps a numbered list of these.

*todo*
	Say where the turn stands, what is owed, and what to type. Result: items (the owed
	commands), events (their ids) and steps (the commands that come next, in order). There are
	no steps while the players must choose what happens.

*do* [_N_], *do all*
	Play one owed ruling, by default the first. *do all* plays every one that the rules allow,
	including any that arise on the way, and succeeds even if nothing is owed. Result: that of
	the ruling, or for *do all*, items (those played).

*skip* [_N_], *skip --owed* _COMMAND_
	Cross an item off the list. A skipped timer or mission has no effect. Result: skipped.

*owe* _COMMAND_...
	Add a reminder to the list. After *owe morale dub1*, the list has that check until you play
	it or skip it, or until dub1 is lost. Typing *morale* alone plays it too. Result: items.

*pass* _UNIT_...
	Say that units do nothing, so that they are not listed as still to act. Result: passed.

*next*, *end-turn*
	Go to the next phase with something to do, or finish the turn from any phase. Both go on
	even if something is owed, but on a terminal *end-turn* first offers to play it. Result:
	turn, phase, owed; outside a script, also the steps and events of *todo*.

*event* _EVENT_ [_UNIT_]
	Roll one of the scenario's events, or play a timer that is due. _UNIT_ fills in the event's
	*{unit}*; if you name several, it is rolled for each. Result: happened, and for an event
	roll, text and amount.

*track* _COUNTER_|_TIMER_ [_CHANGE_]
	Show a counter, or the turn when a timer is due. *+4* or *-2* changes it, and *'=6'* sets
	it. *throw* rolls a timer's delay again, counting from when it started. Setting or throwing
	also starts a timer that has not begun. Result: value, before (for a timer, a turn or 0).

## History

Each ruling or change is a numbered entry in the log, and *new* is entry 1.

*log* [_UNIT_...] [*--unit* _UNIT_] [*--turn* _N_] [*--side* _SIDE_]
	List the entries. Result: entries. A side's entries have only turn, command, line and text,
	since gaps in the numbers would give away the enemy's secret commands.

*why* [_N_]
	Show the working, rule and odds of an entry, by default the last. An entry of several
	rulings, such as *do all*, has only its working. Result: that entry's.

*note* [_TEXT_...]
	Put a remark in the log. With no text, it reads a line of input. Result: text.

*undo* [_N_], *redo* [_N_]
	Take back any number of commands, or put them back. The dice and cards are rewound too, so
	the same shot gets the same roll. Result: steps, turn, table (what to change on the table).

*amend* [_N_] [_COMMAND_...], *drop* _N_
	Replace or remove a past entry; *amend* takes the last by default. That entry and the later
	ones are played again with the dice and cards that they had. If one is now illegal, the exit is
	3, and *--force* drops it too. One that is legal but no longer owed, such as a morale check
	for a loss that is now a miss, is dropped, unless it now falls in another phase. If other
	units share that entry, it counts as illegal. You can undo either command.

	Result: table, turn, notes, the new entry's keys, and altered (the later entries that now
	turn out differently, apart from their cards_left or waiting).

*recover* [*--force*]
	Mend a damaged battle or journal (*referee-battle*(5)). Result: recovered, remedy (none,
	rebuilt, mended or returned), entry, kept_as, other_kept_as.

```
$ referee amend 2 fire ayr1 dub3,hard 6   # it was the wrong target
$ referee amend 2 --dice 7,3              # a die was misread
```

## Rules and paper

*rules* [_QUESTION_...] [*--csv*] [*--side* _SIDE_|*--umpire*]
	Answer a question with the three rules that fit it best, each with its exceptions, on one
	screen. It says so when the tables seem to have no answer. Give a chart's name to see the
	chart, or nothing to list them. *--csv* prints one chart for a spreadsheet.

	In a battle it also searches the scenario. With no battle or *-r* it searches all three
	games. It leaves out a ruling that your house file has replaced. It exits 2 only if no rule
	has any of your words. Result: answered, and matches, each with the keys of *rules get*.

	It matches words and does not reason, so read the rule. Of 136 questions on which it was not
	tuned, the first rule answered 117 (86%), and the screen 129 (95%). Of 14 more that have no
	answer, it said so for 10. The questions, in _tests/tables/fresh-questions.txt_, are
	model-written, and a model judged each screen.

*rules get* _KEY_ [*--side* _SIDE_|*--umpire*]
	Show one table value and where it comes from. Result: value, source (published, inferred,
	house or user), cite (the works that it is from), rules, key, about, reason.

*rules set* _KEY_ _VALUE_...
	Change a table value in this battle. Result: value, source.

*rules gaps*, *rules template*
	List the house values, or print them as a file to fill in from your rulebook. Result: gaps
	for the first, and text for the second.

*check* _FILE_... [*--vary* _NAME_=_VALUES_]
	Report every problem in scenarios, house files, battles and scripts, without playing them.
	*--vary* declares the names that *simulate* will vary. Result: ok, problems.

	A file is a script if it does not end in .toml and has no *rules =* line. To have its units'
	names checked, begin it with *new*, or name its scenario first: *check raid.toml turn.txt*.
	Otherwise it is checked only against the rules in force, or the game that fits it best.

*sheet* [_UNIT_...] [*--side* _SIDE_] [*--players*] [*--html*]
	Print a roster with tick boxes, and a reference sheet. With no units or *--side* it is the
	umpire's, with every secret. If the units are all on one side, it is that side's handout, and
	otherwise anyone's. *--html* makes a page to print from a browser. Result: text.

	*--players* prints a page for each player instead. It says how he wins, and what his units
	must throw at their present strength, out of cover. The result then adds players, each with
	player, side and units.

*report* [*--html*] [*--side* _SIDE_]
	Print the result, the losses, the deciding moments, how the dice ran, and the log. It
	picks up to four moments: the ruling that won the battle, and the loser's worst
	losses. Result: turn, winner, won_on, victory, sides, and moments, each with entry, turn,
	cost.SIDE, chance (that the same command would do as much), exact and clinched.

*help* [_COMMAND_|*all*]
	List the commands, or explain one. *help all* gives an example of each.

## On other pages

*shell*, *watch*, *completion*
	The umpire's screen, the players' screen, and Tab completion. See *referee-shell*(7).

*roll*, *odds*, *simulate*, *advise*
	Roll any dice or give a ruling's odds (*referee-odds*(7)). Test a scenario's balance, or
	give a unit its orders in solo play (*referee-commander*(7)).

*run*, *say*
	Play a file of commands, or print a line from one. See *referee-scripts*(7).

# EXIT STATUS

```
0    done, whatever the dice said
1    an expectation, or check, failed
2    bad usage or input, a scenario, house file or script included
3    the rules forbid it, or there is nothing to do, skip or undo
4    the battle cannot be read or saved, or the output written
130  simulate was interrupted
```

Errors and warnings go to standard error. A command that has been saved exits 0, even if its
output is lost.

# ENVIRONMENT

*REFEREE_STATE*
	The battle file, unless *--state* is given.

*REFEREE_RULES*
	Stands for *-r* where there is no battle. A ruling that only one game has needs neither.

*NO_COLOR*, *TERM*
	Colour is used only on a terminal, and never if NO_COLOR has a value or TERM is dumb.

*LC_ALL*, *LC_CTYPE*, *LANG*
	Outside a UTF-8 locale, the output is plain ASCII. Windows always gets Unicode.

*XDG_CONFIG_HOME*, *XDG_STATE_HOME*
	Full paths for the files below. By default they are _.config_ and _.local/state_ in *HOME*.

# FILES

_battle.toml_, _battle.toml.journal_, _battle.toml.lock_
	The battle, its history and its lock.

_$XDG_CONFIG_HOME/referee/RULES.toml_
	Your own house file, for quick rulings and new battles.

_$XDG_STATE_HOME/referee/history_
	The lines that you have typed in the *shell*. Only you can read its folder.

Files that you write may be UTF-8, UTF-16 or Windows-1252, with any line ends.

# SEE ALSO

```
referee-tutorial(7)   a first game, from start to finish
referee-shell(7)      the umpire's screen and the players' screen
referee-africa(7)     Modern Africa
referee-tsatf(7)      The Sword and the Flame, with Red Shadow rules
referee-adf(7)        Across A Deadly Field
referee-plain(7)      a game of your own
referee-scenario(5)   writing a scenario; rosters from a spreadsheet
referee-house(5)      your own numbers, charts and rulings
referee-formulas(7)   sums, tests, dice and chart look-ups
referee-odds(7)       odds, simulation and what-ifs
referee-commander(7)  a scenario's balance; playing alone
referee-scripts(7)    scripts, JSON and compatibility
referee-battle(5)     the saved battle, and mending a damaged one
referee-systems(7)    installing; Windows and macOS
referee-limits(7)     limits and speed
referee-upgrading(7)  what to change for a newer release
```
