referee(1)

# NAME

referee - dice, tables and bookkeeping for a miniatures battle

# SYNOPSIS

*referee* [_OPTION_...] _COMMAND_ [_OPERAND_...]

*referee -r* *africa*|*tsatf*|*adf*|_HOUSE-FILE_ _RULING_ [_OPERAND_...]

# DESCRIPTION

*referee* settles shots, melees and morale for three tabletop games, shows its
working, and keeps the roster. It is unofficial, and you need the rulebooks. The
games are Modern Africa (*referee-africa*(7)), The Sword and the Flame with the
Red Shadow house rules (*referee-tsatf*(7)) and Across A Deadly Field
(*referee-adf*(7)).

```
$ referee new retaliation --seed 1
$ referee fire ayr1 dub2,hard 6 --dice 7,2
    attack   d8* [7]  +1 close*  -2 hard*  = 6
    defence  d6 [2]                        = 2
    4 hits. Remove 1 figure from dub2 (2 left) and mark it damaged.
```

It knows no positions: you give the range, and say who is under a template.
Orders and command checks bind only if you record them. *set* corrects anything,
and a command that fails changes nothing.

Every table value has a source, which *rules get* names. A ruling marks all but
the first kind:

```
published      a source states it
inferred   ~   our reading of an unclear source
house      *   no source that we have gives it, so we chose it
user       ^   yours
```

*referee-house*(5) shows how to replace any value, and how to type in rules of
another shape, or a whole game (*referee-plain*(7)).

## The pages of this manual

```
referee-tutorial(7)  a first game, from start to finish
referee(1)           operands, options and the commands of play
referee-systems(7)   installing; Windows and macOS
referee-shell(7)     the umpire's screen, the players' screen, and Tab
referee-africa(7)    Modern Africa
referee-tsatf(7)     The Sword and the Flame
referee-adf(7)       Across A Deadly Field
referee-plain(7)     a blank ruleset, for a game of your own
referee-scenario(5)  writing a scenario; rosters from a spreadsheet
referee-house(5)     your own numbers, charts and rulings
referee-formulas(7)  sums, tests, dice and chart look-ups
referee-odds(7)      odds, simulation and what-ifs
referee-commander(7) a scenario's balance; playing alone
referee-scripts(7)   scripts, JSON and compatibility
referee-battle(5)    the saved battle, and mending a damaged one
referee-limits(7)    limits and speed
referee-upgrading(7) what to change for a newer release
```

## What a unit may do

Before any dice are thrown, an action may draw objections of three kinds.

```
kind        such as                    in play    with --force
impossible  no weapon, no figures      exit 3     exit 3
forbidden   out of range, off the      exit 3     played, and
            table, at its own side                logged as forced
untimely    a second volley, a third   played,    played
            action, the wrong phase    and warns
```

Phases count only if you step through them. *simulate* skips a line that draws
any objection. *status* _UNIT_ lists the rulings that a unit may take now, and
gives a reason for each of the others.

```
$ referee status truck1 --get may_not.fire
```

## Who a reply is for

*rules*, and a *sheet* of units from several sides, are for everyone, and hold no
secret. *--side* _SIDE_, or naming a player, makes *status*, *sheet*, *rules*, *log*
or *report* that side's. Everything else is the umpire's, as is *rules --umpire*.
He reads aloud, so *status*, *card* and *rules* mark what is secret.

A side does not see the enemy's hidden or away units, unrevealed orders, briefing,
missions, minefields or counters, nor the umpire's notes and timers. Casualties are
seen by all, so figures_lost and lost are true in every view. An enemy's other
totals count what is in sight. Points that depend on more than that are left out.

## Battles and quick rulings

A command plays on the battle in *--state* _FILE_, else *$REFEREE_STATE*, else
_battle.toml_ in the current folder. With *-r* it is a quick ruling: you
describe the units, and no battle is read or written.

```
$ referee -r tsatf fire 10,regular-rifle open-order 20
```

Where there is no battle, *$REFEREE_RULES* stands for *-r*, and a command that
only one game has, such as *charge-impact*, is a quick ruling by itself.

# THE PLAYERS' DICE

*players* [*dice*|*cards*|*both*|*none*] [*--side* _SIDE_]
	Say what the players throw and draw for themselves, on every side or on one.
	What is not named is the program's. Bare, show the setting. Result: dice, cards
	(the sides, or all).

On a terminal each ruling then asks. With no terminal, in a script, or with
*--seed*, the program rolls. A throw that cannot fail is not asked for, and two numbers
that could be one side's dice or both sides' totals are refused. An impossible answer is asked again, and Enter
leaves that unit's dice to the program. Ctrl-D gives up the ruling, and changes
nothing.

```
turn 1 fire> fi fort swords1 20
fort: 11 dice needing 6 or less. Hits? (Enter to roll) 2
draw 2 cards, by name or initials (Enter to draw): ok lw
```

A volley's answer is its hits, and that of dice added up is their total, without
modifiers. Several numbers are faces, and spare faces go to the next throw, so
*7 2* is an attack and its defence. Cards are initials or names, as *other
killed*; a playing card may be just *red* or *black*.

# OPERANDS

## Units

A unit is a list of items joined by commas. In a battle the first item names the
unit, and the rest hold for this ruling only. In a quick ruling the items
describe it, and defaults fill in the rest.

```
ayr1          an id or display name from the roster
militia       a field's value, a true/false field, or a modifier
wounded=3     any unit field
10            in a quick ruling, the same as figures=10
+1, -2        your own modifier; each game's page says where it goes
```

*referee* _COMMAND_ *--help* lists the words that a command takes. Names and
words ignore case and the accents on Latin and Greek letters, and treat space,
\_ and - alike. An exact match wins; otherwise a unique prefix is enough, for
commands too. A numbered unit may keep its number: *sw1* is swords1.

Cover or a circumstance, as in *dub2,hard* or *ayr1,uphill*, holds for one
ruling. After *set ayr1 uphill* it stays until the unit moves or is set
*no-uphill*, which can also be said for one ruling. In the same way *no-away* turns
off a true or false field. In Across A Deadly Field, an
*officer* stays until *no-officer*.

## Sentences

Where *at*, *on*, *v*, *vs* or *against* parts two units, spaces may join their
words, and *and* makes a group. Plurals, players' words (*AK-47*, *Lebel*,
*cavalry*) and filler (*in*, *cover*, *range*, *inches*) are understood, and *3
wounded* is *wounded=3*. The first line shows how it was read, and whatever is
unclear is exit 2. A ruling for one unit takes a sentence too, as in *move patrol
along the road*.

What follows *from* belongs to the attacker, and in fire so does what follows
*with*; but *from the flank* is the target's flank. A bare number counts figures.
Before a gun or a vehicle it counts those, and must be 1. In a battle a sentence
may say where the target is, and cannot change what it is.

```
$ referee -r tsatf fire 10 regular rifles at soft cover 30 --need
  Read as: fire figures=10,regular-rifle soft 30
$ referee fire ayr2 at dub1 in hard cover at 6 inches --need
```

## Groups and lists

*a+b+c* is a group. A run such as *dub1..5*, a side's id, *all*, or the name of
a *player*, *group*, *brigade* or *division* stands for its units. As firers
they fire in turn; as a target they mean the first one still standing. A list
passes over units that the rules bar or that are *away*. Naming such a unit
alone is exit 3. So is a range that any firer of the list cannot reach.

With *--each*, firers, throwers or (in The Sword and the Flame) chargers pair
with the targets in order, going round again. One whose target has fallen takes
the next.

```
$ referee fire ayr2..4 dub1..5 close
$ referee fire dub3..5 ayr5..6 close --each
```

## Distances

Inches, as *6*, *6.5*, *6,5*, *6½*, *6 1/2* or *6in*; feet, as *2ft* or *1'6"*;
*15cm* or *150mm*; or a range band's name. A band includes its upper limit.

# OPTIONS

These go before or after the command. Text that begins with a dash goes after
*--*. In options, modifiers and dice, a dash that a word processor has lengthened
means what was typed.

*-r*, *--rules* _NAME_
	Make a quick ruling under *africa*, *tsatf*, *adf* or *plain*, or under a house
	file, given by its path.

*--state* _FILE_
	Use this battle file.

*-d*, *--dice* _FACES_
	Use the players' dice, such as *6,2*, in the order that *--need* lists. \_ has
	one die rolled, and a last \_ all that remain. 0 on a d10 is 10, and 00 on a d%
	is 100. Given too few, the program asks on a terminal and otherwise exits 2.
	*--dice ask* prompts for the faces of every throw, and also goes with *shell*.

*--total* _TOTALS_
	The same with a total for each throw, such as *7,8*. It is exit 2 where each
	face matters.

*--cards* _CARDS_
	Use cards from a real pack, by name or initials (*other-killed,lg*), or
	*ask*. A count may come first (*3ok,2ow*), unless the cards have numbers of their own.

*--seed* _N_
	Roll the same dice every time, on any platform. A battle keeps the seed
	given to *new*, or a random one. On any other command the seed serves that
	command alone.

*-n*, *--need*
	Say what to throw and what it needs. Roll nothing and change nothing. Here,
	as in rulings and prompts, "needs" gives what the dice must show, with the
	modifiers already allowed for.

*--house* _FILE_
	Lay a house file over the tables; repeatable. *new* copies its values into
	the battle. On any other command it serves that command alone.

*--force*
	Overrule what the rules forbid, but not what is impossible. The log records that
	you did.

*--json*
	Print one JSON object (*referee-scripts*(7)).

*--get* _KEY_
	Print one value of the result, bare; a list is one item a line. A dotted key
	reaches inside: *units.dub2.hits*. Repeated, it prints each in turn.

*--expect* _TEST_
	Exit 1, changing nothing, unless the result meets a test; repeatable. A test
	is a formula (*referee-formulas*(7)) on the result's keys, such as *hits>=2* or
	*hits.p.0=1/4*. Quote < and > from the shell.

*-h*, *--help*
	List the commands, or one command's operands, options and words.

*--version*
	Print the version.

# RULINGS

Each game's page gives the rule, the order of the dice and the result keys.

## Modern Africa

*fire* _FIRER_ _TARGET_ _RANGE_++
*fire --reactive* _UNIT_ [_TARGET_] [_RANGE_]++
*grenade* _THROWER_ _TARGET_ [_RANGE_]++
*grenade hit* _UNIT_...++
*melee* _ATTACKER_ _DEFENDER_++
*morale* [_UNIT_...]++
*command* [_LEADER_...] [*--out* _UNIT_...]++
*order* _UNIT_... [_ORDER_] [*--static* _TEXT_]++
*move* _UNIT_...++
*difficulty* _TASK_ [_UNIT_]++
*mines* _UNIT_ _FIELD_++
*reorganize* _STAND_... *--leader* _UNIT_++
*artillery request* [_SIDE_] [_PLACE_...] [*--mortar*]++
*artillery land* [_MISSION_] [*--mortar*]++
*artillery hit* _UNIT_... [*--mortar*] [*--mission* _ID_]++
*airstrike request* [_SIDE_] [*--western*]++
*airstrike arrive* [_MISSION_] [*--western*]++
*airstrike hit* _UNIT_... [*--on-target*] [*--mission* _ID_]++
*hit* _UNIT_ _HITS_

## The Sword and the Flame

*card* [*red*|*black*]++
*move* _UNIT_...++
*fire* _FIRER_ _TARGET_ _RANGE_ [*--hits* _N_] [*--throw* _N_] [*--no-draw*]
\[*--friendly* _UNIT_]++
*hit-pack draw* [_N_] [_UNIT_]++
*hit-pack show*++
*hit-pack shuffle*++
*charge* _ATTACKER_ _DEFENDER_ [_DISTANCE_] [*--declare*]++
*melee* _ATTACKERS_ _DEFENDER_ [*--rounds* _N_] [*--won* _WHO_] [*--losses* _LOSSES_]++
*morale* [_UNIT_...]++
*rally* _UNIT_...++
*hit* _UNIT_ _LOSSES_...++
*split* _UNIT_ _NEW-ID_ _FIGURES_ [_ITEM_...]

## Across A Deadly Field

*fire* _FIRER_ _TARGET_ _RANGE_++
*charge* _ATTACKERS_ _DEFENDERS_++
*charge-impact* [_ATTACKERS_ [_DEFENDERS_]]++
*move* _UNIT_...++
*morale* [_UNIT_...]++
*rally* _UNIT_...++
*reform* _UNIT_...++
*hit* _UNIT_ _FIGURES_ [*--no-check*]

# COMMANDS

"Result" lists the keys for *--json*, *--get* and *--expect*.

## The roster

*new* [_SCENARIO_] [*--roster* _FILE_] [*--after* _BATTLE_] [*--template*]
	Start a battle from a shipped scenario, a file (*referee-scenario*(5)), or a
	ruleset's name or a house file for an empty roster. Bare, list what is shipped.
	If a battle is already there the exit is 4; *--force* starts afresh, and keeps
	the old one under another name. *--roster* adds the units of a CSV file
	(*referee-scenario*(5)); repeatable. *--template* prints a scenario to edit,
	and starts nothing. Result: turn, phase, seed, kept_as.

	*--after* starts with the survivors of an earlier battle under the same rules, which
	is not changed. Where the scenario has a unit of the same id, the scenario says
	where, when and under whom it starts, and the old battle what it is and how strong.
	A unit that was lost stays out and is no loss, but a test or a script may still name
	it. A counter with *carry* keeps its value.

*status* [_UNIT_...] [*--side* _SIDE_] [*--briefing*|*--waiting*|*--short*]
	Show the roster or some units. *--side* leaves out what that side must not see.
	*--briefing* shows the briefings and victory conditions instead (the result
	gains briefing, with text, umpire, sides, victory and events), and *--waiting*
	the units still to act. *--short* fits 24 lines, if need be by leaving out what
	each unit is and carries.

	Result: title, turn, phase, winner (a side, draw or none), won_on (the turn that
	settled it, or 0), victory (the condition's words), units.ID.FIELD,
	the same for counters, timers, missions and minefields,
	sides.ID.points, sides.ID.KEY and
	groups.ID.KEY. KEY is figures, figures_lost, units, fighting (units neither broken
	nor out) or lost (units out of the battle). For one unit, its fields, may (a
	list of rulings) and may_not.RULING (the reason). With *--waiting*, also waiting.

*status* *--csv* [*--survivors*]
	Print the roster, with any removed casualties, as CSV that *--roster* reads back.
	*--survivors* makes it the next
	day's force: the units still in being, all on the table and at their present
	strength, with no losses counted and no passing state, such as disorder or cover.
	A house file's *rest* clauses are taken first. Result: text.

*add* _ID_ _ITEM_...
	Add a unit, which needs *side=*. With *count=3*, add ID1 to ID3. Result:
	added.

*set* _UNIT_... _ITEM_...
	Change any field, at once. *figures-=2* and *figures+=2* change a number by so
	much, as far as it can go. *side=* records a capture, and a captured vehicle's
	passengers get out. *set bia1..5 aboard=truck1..5* pairs them in order. Result:
	for one unit, its fields.

*remove* _UNIT_...
	Take units off the roster. One that was killed, destroyed or put to flight
	stays a loss to its side. Of any other, the side counts only the figures that it
	had lost. Casualties need not be removed. Result: removed.

```
$ referee add scouts side=ayr count=2 elite
$ referee set truck1 side=ayr
$ referee status scouts2 --get training
elite
$ referee new africa --after battle.toml --state day2.toml
```

## The turn

*todo*
	Say where the turn stands: the phase and what happens in it, what is owed, the
	events and counters of this phase, who is still to act, and what to type.
	Result: items (what is owed, each a command), events (their ids), and steps.

	The steps are the commands that come next. First is what is owed, unless it
	belongs to a later phase; then the phase's own business, such as *command* or
	*card*; then *next*, once nobody is left to act. While only the players can say
	what comes next, there are none.

*do* [_N_]
	Run item _N_ of what is owed, or the first.

*do all*
	Run every item, and any that those make owed, each once. One that the rules
	forbid is passed over, and an empty list is no error. Result: items, those played.

*skip* [_N_], *skip --owed* _COMMAND_
	Let an item go, by its number or as *todo* words it. A timer or mission is
	then over, without effect. Result: skipped.

*owe* _COMMAND_...
	Put a command on the list, unless it is there already. It stays until it is
	played or skipped, or its unit is lost. Naming several units makes an item for
	each. A bare *morale* also plays the morale checks that were added this way.
	Result: items.

*pass* _UNIT_...
	Mark units that do nothing, so that they are not listed as still to act. Each
	game's page says which units are listed. The list is only a reminder.
	Result: passed.

*next*, *end-turn*
	Step to the next phase with something to do, or finish the turn from any
	phase. Both name what is still owed, and go on; on a terminal, *end-turn* first
	offers to play it. Result: turn, phase, owed. Outside a script they end as *todo*
	does, and have its steps and events.

*event* _EVENT_ [_UNIT_]
	Roll one of the scenario's events, or play a timer that is due. _UNIT_ is the
	event's *{unit}*; a list rolls it for each. Result: happened, and for an event
	roll, text and amount.

*track* _COUNTER_ [_CHANGE_]
	Show one of the scenario's counters, change it (*+4*, *-2*) or correct it
	(*'=6'*). Result: value, before.

*track* _TIMER_ [_CHANGE_]
	Show the turn when a timer is due, move it (*+1*, *-1*) or set it (*'=5'*).
	*throw* throws its wait afresh, in the open and with *--dice* if you like, counting
	from the turn when it started. Setting or throwing starts a timer that is still
	waiting. Result: value, before (each a turn, or 0).

## History

Each ruling or change is a numbered entry, and *new* is 1.

*log* [_UNIT_...] [*--unit* _UNIT_] [*--turn* _N_] [*--side* _SIDE_]
	List the entries, or those of some units or one turn. Result: entries.

	A side's log has only what changed the table as that side saw it. Its entries have
	turn, command, line and text, and no number, since the gaps would count the
	enemy's secret commands.

*why* [_N_]
	Show an entry's working, its rule and its odds; bare, the last entry's.
	Result: the entry's.

*note* [_TEXT_...]
	Put a remark in the log; bare, read it from a line of input. Result: text.

*undo* [_N_], *redo* [_N_]
	Take back _N_ commands, or put them back, to any depth. Undo rewinds the
	dice and cards too, so the same shot with a forgotten modifier gets the same
	roll. Result: steps, turn, table (what to change on the table).

*amend* [_N_] [_COMMAND_...], *drop* _N_
	Replace or remove a past entry; *amend* takes the last by default. With *--dice*,
	*--total* or *--cards* it needs no command, and keeps the old one. It and all later entries keep their dice,
	cards, totals and hits as far as they fit. On a terminal, the players are asked for
	any more that are theirs to throw. If a later entry becomes illegal the
	exit is 3; *--force* drops that one too. Both can be undone. Result: table,
	turn, altered (later entries whose result changed, cards_left and waiting
	aside), notes, and the new entry's keys.

*recover* [*--force*]
	Rebuild a battle file that does not open from its journal, mend a damaged journal, or return
	to later play after an older file was put back (*referee-battle*(5)).
	Result: recovered, remedy (none, rebuilt, mended or returned), entry, kept_as,
	other_kept_as.

```
$ referee amend 2 fire ayr1 dub3,hard 6
$ referee undo
```

## Rules and paper

*rules* [_QUESTION_...] [*--csv*] [*--side* _SIDE_|*--umpire*]
	Answer a question, in one screen, with the rule that fits it best and a line for
	the next few. Given a chart's name, show the chart; bare, list them. In a battle it
	also searches the briefings, events, timers, counters and victory conditions
	that its audience may see. With no battle or *-r* it covers all three games. It is exit 2
	only if no word is in any rule. Result: matches, each with the keys of
	*rules get*, though only a single value has value.
	*--csv* prints one chart for a spreadsheet, as the result's text.

	It matches words, by their stems and by what players call things (*rules
	synonyms*), and does not reason. Of 233 model-written, model-labelled questions
	on which it was tuned, 198 (85%) get a right rule first, and 228 within the
	first three. Of 30 fresh ones, 23 (77%) and 28. Questions that no table answers
	were left out. Both lists are in _tests/tables_.

*rules get* _KEY_ [*--side* _SIDE_|*--umpire*]
	Show one table value. Result: value, source, cite (the works that a published or
	inferred value is from), rules, key, about, reason.

*rules set* _KEY_ _VALUE_...
	Change a table value in this battle. Result: value, source.

*rules gaps*
	List the house values still in force. Result: gaps.

*rules template*
	Print them as a house file to fill in from the rulebook. Result: text.

*check* _FILE_... [*--vary* _NAME_=_VALUES_]
	Report every problem in scenarios, house files, battles and scripts, each at its
	file and line, and for a formula its column. Result: ok, problems.

	A script is a file that does not end in .toml and has no *rules =* line. It is
	not played, but checked against the first of these that there is: the scenario
	of its own *new* line; a scenario named before it in this command; the rules of
	the battle or ruleset in force; the shipped ruleset that suits it best. Units'
	names are checked only against a scenario. *--vary* declares the names that
	*simulate* will vary (*referee-odds*(7)).

*sheet* [_UNIT_...] [*--side* _SIDE_] [*--html*]
	Print a roster with tick boxes, and a reference sheet of the tables in
	force. *--side* makes a side's handout, as does naming units that are all on
	one side, such as a player's. *--html* makes one self-contained
	page, for a browser or printer. Result: text.

*sheet* *--players* [_UNIT_...] [*--side* _SIDE_] [*--html*]
	Print a page for each *player*, or for a side whose units have none: how he
	wins, his units with tick boxes, what they throw to move and for morale, and
	their fire by range and target; in The Sword and the Flame, also what they need to
	close and to stand, and throw in melee. The numbers are for each unit at its present
	strength and state, out of cover. Result: text, and players, each with
	player, side and units.

*report* [*--html*] [*--side* _SIDE_]
	Print the result, each side's losses, the moments that decided it, how the dice
	ran, and then the log without its bookkeeping. The moments are the entry that met
	the victory condition, and those that cost the losers most fighting figures, net
	of the winner's: up to four. Each has the chance that the same command would have
	done as much. Result: turn, winner, won_on, victory, sides, and moments, each with
	entry, turn, cost.SIDE, chance, exact and clinched.

*watch*, *shell*
	The players' screen and the umpire's (*referee-shell*(7)).

*help* [_COMMAND_|*all*]
	The same as *--help*. In a battle it is one screen of that game's commands of play,
	and *all* gives an example of every command. With no battle, bare *referee* is a screen of first steps.

```
$ referee rules can I shoot at a leader
$ referee sheet --side ayr --html > ayr.html
```

## On other pages

*roll* _DICE_
	Roll any dice. See *referee-odds*(7).

*odds* _RULING_...
	Give the odds of a ruling or roll. See *referee-odds*(7).

*simulate* _SCENARIO_ [_SCRIPT_]
	Play a scenario many times. See *referee-commander*(7) and *referee-odds*(7).

*advise* _UNIT_ [_ENEMY_ _DISTANCE_]...
	Give a unit its order, for solo play. See *referee-commander*(7).

*run* _SCRIPT_
	Play a file of commands. See *referee-scripts*(7).

*say* _TEXT_...
	Print a line. See *referee-scripts*(7).

*shell*
	Read commands at a prompt. See *referee-shell*(7).

*completion* *bash*|*zsh*|*fish*
	Print Tab completion for your own shell. See *referee-shell*(7).

# EXIT STATUS

```
0    done, whatever the dice said
1    an expectation, or check, failed
2    bad usage or input, a scenario, house file or script included
3    the rules forbid it, or there is nothing to do, skip or undo
4    the battle cannot be read or saved, or the output written
130  simulate was interrupted
```

Errors and warnings go to standard error. A command that has been saved exits 0 even
if its output is lost, as into a closed pipe, and warns not to repeat it.

```
$ referee roll d6 --dice 1 --expect 'total>3'   # exit 1
$ referee roll d6 --dice 9                      # exit 2
$ referee -r africa fire regular militia 60     # exit 3
$ referee --state missing.toml status           # exit 4
```

# ENVIRONMENT

*REFEREE_STATE*
	The battle file, unless *--state* is given.

*REFEREE_RULES*
	The ruleset or house file for quick rulings where there is no battle.

*NO_COLOR*, *TERM*
	Colour is used only on a terminal, and never if NO_COLOR has a value or TERM
	is dumb.

*LC_ALL*, *LC_CTYPE*, *LANG*
	Outside a UTF-8 locale, text output is plain ASCII. Windows always gets Unicode.

*XDG_CONFIG_HOME*, *XDG_STATE_HOME*
	Where the files below are; by default _.config_ and _.local/state_ in
	*HOME*. A relative path is ignored.

# FILES

_battle.toml_, _battle.toml.journal_, _battle.toml.lock_
	The battle, its history and its lock.

_$XDG_CONFIG_HOME/referee/RULES.toml_
	Your own house file, for quick rulings and new battles. On Windows the folder
	is _%APPDATA%\\referee_.

_$XDG_STATE_HOME/referee/history_
	The lines typed in every *shell*. Only you can read its folder.

Scenarios, house files, CSV files and scripts may be UTF-8, UTF-16 or
Windows-1252, with any line ends. For Windows and macOS, see
*referee-systems*(7).

# SEE ALSO

*referee-tutorial*(7), and the other pages listed under DESCRIPTION.
