referee-tsatf(7)

# NAME

referee-tsatf - The Sword and the Flame, as referee plays it

# DESCRIPTION

The Sword and the Flame is Larry Brom's colonial game. We play it with the house rules of The
Adventures of the Red Shadow South of the Sahara, which give the firing table, the hit pack and
the scenario *segu*. Moving, charging and melee follow published accounts of the game, and the
morale numbers come from Mark Stevens's fan variant. *referee -r tsatf rules gaps* lists what
we made up, including much of the melee, and *referee rules* lists the charts.

A modifier of your own, such as +1, is added to the dice, so a plus is bad in fire and in
tests. Besides *segu* there is our own small first game, *wells*.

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

The default comes first. *referee-scenario*(5) has the fields that all games share.

*figures*, *strength*
	The men still fighting (20), including leaders and walking wounded, and the number at the
	start. Setting *figures* does not change *strength*.

*leaders*, *key*, *wounded*, *wounded_leaders*, *wounded_key*
	How many figures are leaders (1), key figures (0) and walking wounded, and how many of the
	wounded are leaders and key figures.

*incapacitated*, *killed*
	The men who are out of the fight.

*weapon*
	regular-rifle, superior-rifle, inferior-rifle, poor-rifle, musket, pistol, hotchkiss, maxim,
	st-etienne, 75mm, 8cm, spear, none.

*magazine*
	single, box, tubular.

*mount*
	foot, horse, camel.

*morale*
	steady, raw, crack.

*formation*
	open-order, close-order, mass, column, square.

*cover*
	no-cover, soft, hard. Cover lasts until the unit moves.

*irregular*, *fanatic*, *charging*
	Whether they are native troops, have a bonus in melee, or have declared a charge.

*captured*, *jammed*
	Whether a machine gun is in native hands, and whether it has jammed.

*state*
	ok, shaken, routed, destroyed. There is no pinned state.

*split* _UNIT_ _NEW-ID_ _FIGURES_ [_ITEM_...]
	Detaches fit, ordinary men as a new unit. To include others, add *leaders=*, *key=* or
	*wounded=*. Past losses are shared in proportion. Result: added.

# THE TURN

The phases are move, fire, melee and morale, and *referee next* leads you through them.
*referee status* _UNIT_ says what a unit may do now. You are warned if a unit takes the same
action twice in a turn.

*card* [*red*|*black*]
	Turns a playing card to say which side acts next with one unit. If you turn a real card,
	type its colour. Result: card, colour, side, cards_left, waiting.

*move* _UNIT_...
	Throws the unit's dice for its move. Add *road*, *rough*, *charging*, or *and-fire* for a
	gun that will also fire. Result: inches.

# FIRE AND THE HIT PACK

*fire* _FIRER_ _TARGET_ _RANGE_ [*--each*]
	Throws a d20 a figure, and draws a card for each hit. Type the fit men's dice, then the
	wounded men's, then any d6s for *fire.half*. *referee rules fire* explains magazines,
	pistols, machine guns and long range. Result: band, dice, need, hits, jammed, and the keys
	of *hit-pack draw*.

	Put *firing=8* on the firer if only 8 figures can shoot. *--throw* _N_ throws fewer dice.
	*--hits* _N_ takes the players' own count of hits, and *--no-draw* draws no cards.
	*--friendly* _UNIT_ names friends in the arc of fire, who take the key-figure cards.

Each of the pack's fifty cards names a figure (leader, key, other) and a fate (killed,
incapacitated, wounded, grazed). Type a card as *key-wounded*, or by its initials, *kw*.
*referee rules hit-pack* says who is hit and when the pack is reshuffled.

*hit-pack draw* [_N_] [_UNIT_]
	Draws cards, and applies them to the unit if you name one. Result: cards, killed,
	incapacitated, wounded, grazed, cards_left.

*hit-pack show*, *hit-pack shuffle*
	*show* lists the cards left, with the same result keys as a draw. *shuffle* puts every card
	back. Result: cards_left.

*hit* _UNIT_ _LOSSES_...
	Records losses that were settled at the table. Give a number of cards to draw, the cards
	themselves (*lk ow*), or counts with *killed=*, *incapacitated=* and *wounded=*.

# CHARGES, MELEE AND MORALE

*charge* _ATTACKER_ _DEFENDER_ [_DISTANCE_] [*--declare*] [*--each*]
	Throws the move dice if you give a distance, then the attacker's test to close, then the
	defender's test to stand. A unit that fails is shaken. *--declare* (*-D*) stops after the
	move so that the defender can fire, and *todo* then offers the rest. Units that close with
	the same defender fight one melee together. Result: inches, outcome (short, declared,
	failed-to-close, defender-ran, melee).

*melee* _ATTACKERS_ _DEFENDER_ [*--rounds* _N_] [*--won* _WHO_] [*--losses* _LOSSES_]
	Fights man against man until one side has nobody left in the fight, or for _N_ rounds. The
	losing units are shaken. Type a d6 for the attacker and then the defender, pair by pair.
	Leaders pair off first, then key figures, fit men and wounded. Result: winner (attacker,
	defender, none), attacker_killed, attacker_wounded, defender_killed, defender_wounded.

If the players fought the melee themselves, give the winner, and the killed/wounded for each
side or each unit, attackers first. Add *lk* or *lw* if a leader is among the killed or
wounded, and *kk* or *kw* for a key figure. Here the marines have 4 killed, including their
leader, and 2 wounded:

```
$ referee melee swords3 marines1 --won attacker --losses 2/1,4/2/lk
```

*morale* [_UNIT_...]
	Takes the critical test on two dice, which a unit under half strength owes every turn. A
	unit that fails is routed. If you name no unit, all who owe the test take it. Result: need,
	roll, passed.

*rally* _UNIT_...
	Throws one die to improve routed to shaken, or shaken to ok. Result: need, roll, passed.

# SEGU

Play the special rules for the train, the boats and the aircraft with *referee event* _ID_.
*referee status --briefing* lists the events. The aircraft's navigator needs a target, as in
*event navigator horse1*. We let him fire once a turn, and his shot counts as French gunfire.

The events keep these counters: *train* (its speed), *started* (the turn when the engine
started), *back-on* (the first turn when the aircraft may return), and *derailed*, *warm*,
*seized* and *flown*, which are 0 or 1.

# INFERRED READINGS

Where the sources are unclear, we chose a reading. *referee rules* _KEY_ gives it in full, with
our reason.

*turn*, *card*
	The order of the phases comes from battle reports. Red cards move the first side and black
	the second. The umpire moves a third side when he likes.

*move.dice*, *move.rough-slows-camels*
	Most of the move dice come from an unofficial reference sheet and Mark Stevens's variant.
	Even irregular camels drop their highest die in rough ground.

*move.dice.routed*, *move.shaken*
	A routed unit runs 2 dice. A shaken unit should try to rally each time that it moves.

*units.ambush*
	A unit in ambush is hidden until it fires, moves or fights.

*weapons.reading-the-chart*
	The horse and camel columns are ranges for mounted firers. A gun's pairs of numbers are for
	short and long range. A mounted target counts as open order.

*fire.half*
	Where the chart says a half, a natural 1 hits only if a further d6 shows 4 to 6.

*fire.guns-at-double-range*
	A machine gun throws half its dice at double range. Muskets, field guns and spears have no
	double range.

*fire.tubular*, *fire.pistols-in-a-charge*
	Tubular magazines and pistols fire faster when the unit is charged, but not when it charges.

*fire.order-of-counting*
	When only half of a unit fires, round down and keep the fit men first. For example, 11
	riflemen at double range throw 5 dice.

*hit-pack.drawing*
	A card that is drawn stays out until the pack is reshuffled.

*melee.leader*, *morale*
	A leader adds 1 in melee. The morale tests are Mark Stevens's, but the names steady, raw and
	crack are ours.

# SEE ALSO

*referee*(1), *referee-house*(5), *referee-scenario*(5)
