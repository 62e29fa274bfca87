referee-tsatf(7)

# NAME

referee-tsatf - The Sword and the Flame, as referee plays it

# DESCRIPTION

The Sword and the Flame, by Larry Brom, is a colonial game. We play it with the
house rules of The Adventures of the Red Shadow South of the Sahara, which give
the firing table, its notes, the hit pack and the scenario *segu*. The outline
of moving, charging and melee is from published accounts of the game. The morale
numbers are inferred from Mark Stevens's fan variant. The melee modifiers and the
road's extra die are house values. *referee -r tsatf rules gaps* lists them, and
*referee rules* _CHART_ prints each chart named below.

A signed number is added to the dice, so in fire and in tests a plus is bad. Besides
*segu* there is *wells*, a small first game of our own.

```
$ referee new segu --seed 1
$ referee charge swords1 patrol 12 --declare --dice 4,4,3,3
$ referee fire patrol swords1 6 --get dice
22
$ referee do 1
$ referee fire fort swords2 12 --hits 2 --cards ok,lg --get killed
1
```

# UNITS

The default comes first. *referee-scenario*(5) has the fields of every game.

*figures*, *strength*
	Men still fighting, leaders and walking wounded included (20), and how many
	there were at the start. Setting the first leaves the second alone.

*leaders*, *key*, *wounded*
	How many of the figures are leaders (1), key figures (0) and walking
	wounded.

*wounded_leaders*, *wounded_key*
	How many of the wounded are leaders and key figures.

*incapacitated*, *killed*
	Men out of the fight.

*weapon*
	regular-rifle, superior-rifle, inferior-rifle, poor-rifle, musket, pistol,
	hotchkiss, maxim, st-etienne, 75mm, 8cm, spear, none.

*magazine*
	single, box, tubular.

*mount*
	foot, horse, camel.

*morale*
	steady, raw, crack.

*formation*
	open-order, close-order, mass, column, square.

*cover*
	no-cover, soft, hard. It lasts until the unit moves.

*irregular*, *fanatic*, *charging*
	Native troops; a bonus in melee; a charge has been declared.

*captured*, *jammed*
	A machine gun in native hands, and whether it has jammed.

*state*
	ok, shaken, routed, destroyed. There is no pinned state.

*split* _UNIT_ _NEW-ID_ _FIGURES_ [_ITEM_...]
	Detaches fit, ordinary men as a new unit, or as many *leaders=*, *key=* and
	*wounded=* as you name. Past losses are shared in proportion. Result: added.

# THE TURN

The phases are move, fire, melee and morale. A unit is still to act in a phase if
it has something to do in it, and has not moved, fired, charged or passed since it
began. A second move, volley, charge, melee, morale test or rally in a turn is
untimely (*referee*(1)).

*card* [*red*|*black*]
	Turns a playing card to say which side acts, and lists its units still to act, by
	player. The card stands until one of them has acted or passed. The deck is reshuffled
	each phase. Give the colour if you turn a real card. Result: card, colour, side, cards_left, waiting.

*move* _UNIT_...
	The total of the unit's dice (chart *move*). *road* and *charging* each add a
	die, *rough* drops the highest of regulars and camels, and *and-fire* slows a
	gun that will also fire. Result: inches.

# FIRE

*fire* _FIRER_ _TARGET_ _RANGE_
	A d20 a figure, hitting at or under the number in chart *weapons*. Each hit
	draws a card. The dice go fit men, wounded men, then any d6s for the chart's
	half. Result: band, dice, need, hits, jammed, and the keys of a draw.

	*firing=*_N_ on the firer says that only _N_ figures bear. *--throw* _N_
	throws fewer dice. *--hits* _N_ takes the players' own count, and *--no-draw*
	stops at the hits. With *--friendly* _UNIT_ in the arc, key-figure cards fall
	on that unit. *--each* pairs several firers with several targets.

The column is the target's cover; else open order for a mounted or open-order
target; else close order. Wounded men add 2 to the die and mounted men 1, but a
natural 1 always hits. By our own choice, leaders fire with their men, and a
gun's dice count as wounded only when its whole crew is.

Rifles and machine guns fire half out to double range. Within normal range box
magazines fire twice, and tubular ones twice at a unit charging them. Only half
of the muskets fire. A pistol throws 2 dice within half range, 4 at a charging
target within range, and otherwise 1, out to double range.

A machine gun with one man throws half its dice. A captured one jams on any 20,
and by our own rule stays jammed until the end of the next turn. Routed units do
not fire, nor do charging ones, except mounted irregulars, who fire half.

# THE HIT PACK

Fifty cards, each named for a figure (leader, key, other) and a fate (killed,
incapacitated, wounded, grazed): *key-wounded*, or *kw* in *--cards*.

The rest is our own procedure. The pack is reshuffled when it runs out and at
the end of the turn. A card for a figure that the unit lacks passes down, leader
to key to other, or else up. It falls on a fit man if there is one, and a second
wound incapacitates.

*hit-pack draw* [_N_] [_UNIT_]
	Draws cards, and applies them if a unit is named. Result: cards, killed,
	incapacitated, wounded, grazed, cards_left.

*hit-pack show*, *hit-pack shuffle*
	List the cards left, or put every card back. Result: cards_left. *show* also
	has cards, and counts them as killed, incapacitated, wounded and grazed.

*hit* _UNIT_ _LOSSES_...
	Records what was settled at the table: a number of cards to draw, or any of
	*killed=*, *incapacitated=* and *wounded=*, or cards by name or initials: *lk ow*.

# CHARGES AND MELEE

*charge* _ATTACKER_ _DEFENDER_ [_DISTANCE_] [*--declare*]
	The move dice, if a distance is given; the attacker's test to close; the
	defender's test to stand. An attacker who fails is shaken. By our own rule so
	is a defender, and a shaken unit cannot charge. The attacker may be on a *road*
	or in *rough* ground. *--declare* (*-D*) stops after the move so that the defender
	can fire; *todo* then offers the rest, with the same modifiers. All who close
	with one defender owe one melee, in the same cover, unless it has run. *--each* pairs several
	attackers with several defenders. Result: inches, outcome (short, declared,
	failed-to-close, defender-ran, melee).

*melee* _ATTACKERS_ _DEFENDER_ [*--rounds* _N_] [*--won* _WHO_] [*--losses* _LOSSES_]
	Man against man, a d6 each (chart *melee*). By our own procedure, leaders, key
	figures, fit men and wounded pair off in that order, spare men wait, and a tie
	is thrown again, unless *melee.ties* gives it to the attacker or the defender. The dice go attacker, defender, pair by pair. The loser's
	natural 1 kills him and 2 wounds him; whatever he threw, he leaves the fight.
	The side with nobody left in it is shaken. *--rounds* stops early. It is untimely
	if it passes over the tests of a declared charge. Result: winner (attacker,
	defender, none), attacker_killed, attacker_wounded, defender_killed,
	defender_wounded.

	It is also our rule that several attackers line up together and go in by turns.
	Each takes its own men's losses, and all are shaken if they lose.

	For a melee fought at the table, *--won* is attacker or defender, and
	*--losses* is killed/wounded for the attacker and then the defender, or for
	each unit. Add *lk*, *lw*, *kk* or *kw* for a leader or key figure among the
	killed or wounded. Under *players dice* these are asked for, as *a* and
	*4 2 lk*.

```
$ referee melee swords3 marines1 --won attacker --losses 2/1,4/2/lk
```

# MORALE

A test passes at or under the number in chart *morale*, which is lower with no
leader. Result: need, roll, passed.

*morale* [_UNIT_...]
	The critical test, on two dice, which a unit under half its strength owes
	each turn; bare, for all who owe it. Failure routs it.

*rally* _UNIT_...
	One die. By our own rule, a pass takes routed to shaken, or shaken to ok.

# SEGU

Its special rules are played with *referee event* _ID_, and kept in counters. Each is
refused unless things stand as it needs.

*derail*
	For a train at over 8 inches that has lost its crew. One that derails stops for
	good: the counter *train*, its speed, goes to 0, and *derailed* to 1.

*aircraft-start*, *warm-up*, *take-off*, *engine-seize*, *fly-off*, *fly-back*
	The aircraft. *take-off* throws for *engine-seize* if the engine is cold. They keep
	the counters *started* (the turn), *warm*, *seized* and *flown* (0 or 1), and *back-on* (the
	first turn when it may return).

*navigator* _UNIT_
	He fires at that unit, while the aircraft is over the table. It counts as French
	gunfire. We take him to fire once a turn, and a hit to draw a card.

*horse-scatter*
	Whether the horses scatter, how far and which way.

*small-boat*, *large-boat*
	A boat's move. The source gives no speed, so the 3 and 2 dice are ours.

# INFERRED READINGS

*turn*
	The Red Shadow rules give no sequence, so the phases are in the order of
	battle reports.

*card*
	Red moves the first side and black the second, and the umpire moves a third
	when he likes. The scenario moves units by card, and does not give the
	colours.

*move.dice*, *move.rough-slows-camels*
	Open order and a column throw 3 dice; a square 2; horse 4; camels 5, less the
	highest in rough ground even if they are irregular; a gun 3, or 2 if it also
	fires. An unofficial reference sheet gives all of these, and Mark Stevens's
	variant all but the square.

*move.dice.routed*, *move.shaken*
	A routed unit runs 2 dice, as in a player's account of a game. A shaken unit
	is reminded to rally each time that it moves, as Larry Brom says of an early
	edition.

*units.ambush*
	A unit in ambush is hidden until it fires or moves. The scenario leaves
	ambushes to the main rules.

*weapons.reading-the-chart*
	Horse and camel are ranges for mounted firers, and a gun's pairs are short
	and long range. The chart reached us with its columns run together, and
	24(18h/12c) shows where they belong.

*fire.half*
	Where the chart says a half, each natural 1 hits only on a further d6 of 4
	to 6. The chart does not explain it, and this halves the chance of a 1.

*fire.guns-at-double-range*
	A machine gun throws half its dice at the long number, since it has dice in
	place of figures. Muskets, guns and spears have no double range, since the
	note names only rifles and machine guns.

*fire.tubular*
	Tubular magazines fire twice when they are charged, not when they charge.
	Another note bars infantry from firing in its own charge.

*fire.order-of-counting*
	Count the figures that bear; halve, rounding down and keeping fit men
	first; then take the dice a figure. A burst that jams still counts.
	The notes give each step but not their order.

*hit-pack.drawing*
	Cards are drawn without replacement, because it is a physical pack.

*melee.leader*
	A leader adds 1. Accounts of the game agree that leaders have the edge.

*morale*
	The dice and the numbers of the tests are those of Mark Stevens's variant. The
	names steady, raw and crack are ours.

# SEE ALSO

*referee*(1), *referee-house*(5), *referee-scenario*(5)
