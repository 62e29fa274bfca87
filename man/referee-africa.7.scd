referee-africa(7)

# NAME

referee-africa - Modern Africa, as referee plays it

# DESCRIPTION

Modern Africa is a set of skirmish rules for Africa since 1945. Our source is a
published review, which gives the mechanisms and few numbers, and does not name
the designer. The hits of each stand, the target dice, the failure by 3, the
five-turn air delay and the direct hit on doubles are the game's. Nearly every
other number is a house value: *referee -r africa rules gaps* lists them, and
*referee rules* _CHART_ prints each chart named below.

A signed number is added to that unit's die; in *morale*, to what it needs. The
scenarios are *retaliation*, *ambush*, and *ferry*, a small first game of our own.

```
$ referee new retaliation --seed 1
$ referee fire ayr1 dub2,hard 6 --dice 7,2 --get hits
4
$ referee fire ayr2 dub3,hard 6 --dice 1,6 --get reactive
true
$ referee fire --reactive dub3
$ referee end-turn
$ referee status dub2 --get hits
3
```

# STANDS

The default comes first. *referee-scenario*(5) has the fields of every game.

*type*
	infantry; leader (or elder), lieutenant (baas), sergeant (bwana); team; afv,
	truck, technical, van.

*training*
	regular, militia, elite.

*weapon*
	grenade, close-in, small-arms, machinegun, rpg, anti-tank-gun, missile,
	tank-gun or none. The default follows the type (chart *stands*).

*armour*
	none, light, heavy. Armour makes a stand an AFV, and sets its target die.

*leader*, *aboard*, *radio*
	Whose command it is in, on its own side; the vehicle that carries it; and whether
	it has a radio. A passenger is away or hidden whenever its vehicle is.

*order*, *static*, *controlled*
	Its order this turn, the text of a standing order, and whether it can be
	given orders.

*cover*
	no-cover, soft, hard. It lasts until the stand moves.

*hits*, *figures*, *damaged*
	Hits taken, and what follows from them. Setting either of the others sets
	the hits to match.

*lost_before*
	Figures lost before this battle, which do not count among its side's losses.
	*status --csv --survivors* fills it in.

*broken-down*
	True for a vehicle that cannot move.

*state*
	ok, fleeing, killed, gone.

Infantry has 9 hits, a leader 3, and a team or vehicle 6. Every third hit costs
a figure, or marks a team or vehicle, and the stand is then damaged. At its full
hits it is killed, and its passengers take hits. The end of the turn erases hits
short of another figure or mark.

# THE TURN

A stand is still to act while its attack, charge, move or reorganize order has not
been carried out; if no orders are recorded, while it has done nothing. A second
attack, move, command check or morale check in a turn is untimely (*referee*(1)).
In *fire* and *grenade*, *--each* pairs several stands with several targets.

The phases are command, track-artillery, orders, reveal, attack, charge, move,
reorganize, off-board, reactive-fire and morale. You may ignore them and use
only *end-turn*. By our own rule, at the end of a turn a new sergeant, ID-sgt,
takes over a killed lieutenant's command.

*command* [_LEADER_...] [*--out* _UNIT_...]
	A die for each lieutenant and sergeant, in roster order; the overall leader
	always functions. A functioning leader with a radio takes a difficulty check
	to extend his range. Units whose leader fails, and those that *--out* names
	as beyond range, are uncontrolled for the turn, as are those whose leader is off
	the table. They neither attack nor move, but on a static order. Result: functioning, range,
	radio.

*order* _UNIT_... [_ORDER_] [*--static* _TEXT_]
	Records attack, charge, move, reorganize, defend or dummy for controlled units.
	An order is hidden from the other side until the reveal phase, and lapses with
	the turn. A static one lasts, even while uncontrolled, and may be just its
	_TEXT_. A recorded order binds: only attack fires or throws, and only move,
	charge and defend move. Result: order.

*move* _UNIT_...
	How far a stand may go. Add *rough*, *disembark*, or *enter-rough*, which
	makes a vehicle take a difficulty check or break down. A defend order,
	damage and disembarking each slow it. Result: inches, passed, broken_down.

*difficulty* _TASK_ [_UNIT_]
	One die for terrain, radio, mortar, artillery, air or other. Result: need,
	roll, passed.

*reorganize* _STAND_... *--leader* _UNIT_
	Damaged infantry in contact with a leader who is not a sergeant pool their
	figures at the end of the turn. An emptied stand is gone, and is no loss. By our own rule,
	stands of mixed training all take the lower. Result: figures.

# COMBAT

Each attack's result has hits, figures_lost and killed.

*fire* _FIRER_ _TARGET_ _RANGE_
	The attack die, then the target die, each with its modifiers (charts
	*weapons* and *fire*). The attacker's margin is the number of hits. Failing
	by 3 or more earns the target a reactive attack. The firer may be *massed*,
	*uphill* or in *ambush*, and the target *massed* or taken in the *flank*. A
	leader can be fired on only when he is *alone*. Result: band, attack,
	defence, margin, reactive.

*fire --reactive* _UNIT_ [_TARGET_] [_RANGE_]
	Takes that attack. Its target and range are remembered, so they may be left
	out.

*grenade* _THROWER_ _TARGET_ [_RANGE_]
	One die for where it lands and one for how far it strays. On target, the
	attack and target dice follow, unmodified. *grenade hit* _UNIT_... attacks
	whoever is where a stray one fell. Result: on_target, landing, scatter.

*melee* _ATTACKER_ _DEFENDER_
	The attacker's die, then the defender's target die, with hits as for fire. A
	gang, *a+b*, fights separate combats with a bonus. Result: reactive, and
	attacker_hits for *melee.loser-takes-hits*.

*mines* _UNIT_ _FIELD_
	_FIELD_ is one of the scenario's minefields, *anti-tank* (vehicles only) or
	*anti-personnel* (all others). One die spots the mines, or they make an
	unmodified attack. Result: outcome (spotted, detonated, no-effect).

*hit* _UNIT_ _HITS_
	Records hits that were settled at the table.

# MORALE

*morale* [_UNIT_...]
	A unit owes a check if its leader, or a unit of its command, was killed this
	turn; bare, all who owe one check. Two dice pass at or under what it needs. A
	unit that fails flees, and a lieutenant flees with his last unit. Leaders never
	check, nor, by our own rule, do empty unarmed vehicles. Result: need, roll,
	passed.

A battle supplies the modifiers *losses=*, *leader-lost*, *made-kill*,
*plane-crashed* and *checks=*. Add *leader-present* yourself when the overall
leader is there.

# ARTILLERY AND AIR STRIKES

*artillery request* _SIDE_ _PLACE_ [*--mortar*], *airstrike request* _SIDE_ [*--western*]
	A difficulty check. A mission that is granted appears in *todo* when it is
	due (chart *missions*). Of two sides, the first has air1, air3 and so on, and the
	second air2, so that a number tells nothing of the enemy's. Result: roll, granted, due, mission.

*artillery land* [_MISSION_]
	Two dice. Doubles are a direct hit; otherwise the first is the direction on
	a clock face and the second the inches. Result: direct, clock, scatter.

*airstrike arrive* [_MISSION_]
	Two dice on the African or Western table, then two for any scatter. Result:
	outcome (crash, friendly-fire, no-show, wide, near, on-target), clock,
	scatter.

*artillery hit* _UNIT_..., *airstrike hit* _UNIT_...
	An unmodified attack on each unit under the template, friend or foe, from
	the mission that last landed. An air strike on target kills them with no
	roll. If missions that would hit differently landed in one turn, *--mission*
	_ID_ must say which.

A quick ruling needs no request: give it *--mortar*, *--western* or
*--on-target*.

# INFERRED READINGS

*turn.simultaneous*
	A stand acts as it was before this turn's hits, even if they killed it.
	Actions are simultaneous, so the order of resolving them must not matter. The
	same holds in a house file's attacks and moves, and what it forbids of them.

*damage.surplus*
	Teams and vehicles lose surplus hits as infantry does. The source says so
	only of infantry, but the others are marked in threes too.

*fire.reactive-attack*
	An armed, living stand gets one reactive attack a turn, on its attacker, in
	its present condition. It earns no reply, and grenades, templates and mines
	earn none. Reactive fire has one phase, late in the turn, and needs someone
	to fire back at.

*melee.loser-takes-hits*
	False: only the defender takes hits, because melee damage follows the rules
	for fire. Set it true to have the loser take them.

*order.melee*
	Melee needs an attack or charge order on one of the stands. The source asks
	for an attack order, yet gives a melee bonus for a charge order.

*morale.what-is-a-loss*
	Only a kill is a loss, or one failed check would set off the whole command
	again. A side's stands with no leader count as one command.

*reorganize.pooling*
	Only infantry reorganizes, filling stands in the order named, so 2 and 2
	make 3 and 1. The source's one example is infantry, 1 and 2 making 3.

*words.jeep*, *words.car*, *words.tank*
	Jeeps and cars, which the scenarios have, are vans, the nearest class. A
	tank is a heavy AFV with a tank gun.

# SEE ALSO

*referee*(1), *referee-tutorial*(7), *referee-house*(5), *referee-scenario*(5)
