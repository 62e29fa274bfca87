referee-africa(7)

# NAME

referee-africa - Modern Africa, as referee plays it

# DESCRIPTION

Modern Africa is a set of skirmish rules for Africa since 1945. Our source is a published
review, which does not name the designer and gives few numbers. Nearly all the numbers here are
therefore house values, and *referee -r africa rules gaps* lists them. *referee rules* lists
the charts, and *referee help* _COMMAND_ gives a command's modifiers, such as *flank*. A
modifier of your own, such as +1, is added to the unit's die, or in *morale* to what it needs.

The scenarios are *retaliation*, *ambush* and our own small first game, *ferry*.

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

Every third hit costs infantry a figure, and spare hits are erased when the turn ends. That is
why dub2 took 4 hits and keeps 3. Infantry dies at 9 hits, a team or vehicle at 6, and a leader
at 3.

# STANDS

The default comes first. *referee-scenario*(5) has the fields that all games share.

*type*
	infantry, leader (or elder), lieutenant (baas), sergeant (bwana), team, afv, truck,
	technical, van.

*training*
	regular, militia, elite.

*weapon*
	grenade, close-in, small-arms, machinegun, rpg, anti-tank-gun, missile, tank-gun, none.
	The default depends on the type.

*armour*
	none, light, heavy. Any armour makes the stand an armoured fighting vehicle (AFV).

*leader*, *aboard*
	Its commander, and the vehicle that carries it. Passengers are away or hidden whenever
	their vehicle is.

*order*, *static*
	Its order for this turn, and the text of its standing order.

*radio*, *controlled*, *broken-down*
	Whether it has a radio, can be given orders, or has broken down.

*cover*
	no-cover, soft, hard. Cover lasts until the stand moves.

*hits*, *figures*, *damaged*
	The hits that it has taken. Setting *figures* or *damaged* changes the hits to match.

*lost_before*
	Figures lost in earlier battles, which do not count among its side's losses.

*state*
	ok, fleeing, killed, gone.

# THE TURN

*referee next* leads you through the phases, or you can ignore them and use only *end-turn*.
*referee status* _UNIT_ says what a stand may do now. You are warned if a stand attacks, moves
or takes the same check twice in a turn.

*command* [_LEADER_...] [*--out* _UNIT_...]
	Throws a die for each lieutenant and sergeant, in roster order. A leader who passes throws
	again if he has a radio, to extend his range. Name the units beyond range with *--out*. They
	are uncontrolled this turn, as are units whose leader fails or is off the table, and can
	attack or move only on a standing order. Result: functioning, range, radio.

*order* _UNIT_... [_ORDER_] [*--static* _TEXT_]
	Records attack, charge, move, reorganize, defend or dummy, which the enemy cannot see until
	the reveal phase. The stand must obey that order for the turn. A standing order, given with
	*--static*, lasts from turn to turn and needs no _ORDER_. Result: order.

*move* _UNIT_...
	Says how far a stand may go. A vehicle marked *enter-rough* must pass a difficulty check or
	break down. Result: inches, passed, broken_down.

*difficulty* _TASK_ [_UNIT_]
	Throws one die for terrain, radio, mortar, artillery, air or other. Result: need, roll,
	passed.

*reorganize* _STAND_... *--leader* _UNIT_
	Pools the figures of damaged infantry at the end of the turn. A stand left empty is gone,
	but is not a loss. Result: figures.

# COMBAT AND MORALE

The result of every attack includes hits, figures_lost and killed.

*fire* _FIRER_ _TARGET_ _RANGE_ [*--each*]
	Throws the attacker's die, then the target's, so a modified 7 against 3 is 4 hits. If the
	attacker loses by 3 or more, the target earns a reactive attack. You can fire on a leader
	only if you mark him *alone*. Result: band, attack, defence, margin, reactive.

*fire --reactive* _UNIT_ [_TARGET_] [_RANGE_]
	Makes that reactive attack. The program remembers the target and range.

*grenade* _THROWER_ _TARGET_ [_RANGE_] [*--each*]
	Throws one die for where it lands and one for how far it strays. If it is on target, the
	attacker's and target's dice follow. If it strays, *grenade hit* _UNIT_... attacks whoever
	is there. Result: on_target, landing, scatter.

*melee* _ATTACKER_ _DEFENDER_
	Throws the attacker's die, then the defender's, and counts hits as for fire. Write a gang
	of attackers as *a+b*. Result: reactive, and attacker_hits under *melee.loser-takes-hits*.

*mines* _UNIT_ _FIELD_
	Throws one die to spot the mines, which otherwise attack. _FIELD_ is *anti-tank*,
	*anti-personnel* or one of the scenario's minefields. Result: outcome (spotted, detonated,
	no-effect).

*hit* _UNIT_ _HITS_
	Records hits that were settled at the table.

*morale* [_UNIT_...]
	Throws two dice, and the unit flees if they exceed what it needs. If you name no unit, all
	who owe a check take it. In a battle the program knows the modifiers, except that you must
	add *leader-present* when the overall leader is there. Result: need, roll, passed.

# ARTILLERY AND AIR STRIKES

*artillery request* _SIDE_ _PLACE_ [*--mortar*], *airstrike request* _SIDE_ [*--western*]
	Takes a difficulty check. If it passes, *todo* lists the mission when it is due. Result:
	roll, granted, due, mission.

*artillery land* [_MISSION_]
	Throws two dice. Doubles are a direct hit. Otherwise the first die gives the direction and
	the second the inches. Result: direct, clock, scatter.

*airstrike arrive* [_MISSION_]
	Throws two dice for the outcome, then two for any scatter. Result: outcome (crash,
	friendly-fire, no-show, wide, near, on-target), clock, scatter.

*artillery hit* _UNIT_..., *airstrike hit* _UNIT_...
	Attacks the units under the template of the mission that last landed. If different kinds
	landed this turn, choose one with *--mission* _ID_.

A quick ruling needs no request. Describe the mission with *--mortar*, *--western* or
*--on-target*.

# INFERRED READINGS

Where the source is unclear, we chose a reading. *referee rules* _KEY_ gives it in full.

*turn.simultaneous*
	A stand acts as it was before this turn's hits, even if they killed it. This also holds for
	a house file's attacks and moves.

*damage.surplus*
	Teams and vehicles erase spare hits, as infantry does.

*fire.reactive-attack*
	A stand gets at most one reactive attack a turn, against its attacker.

*order.melee*, *melee.loser-takes-hits*
	Melee needs an attack or charge order on one of the stands. Only the defender takes hits,
	unless you set the second key to true.

*morale.what-is-a-loss*, *reorganize.pooling*
	Only a kill counts as a loss for morale. Infantry stands are refilled in the order named,
	so 2 and 2 figures make 3 and 1.

*words.jeep*, *words.car*, *words.tank*
	Jeeps and cars count as vans. A tank is a heavy AFV with a tank gun.

# SEE ALSO

*referee*(1), *referee-tutorial*(7), *referee-house*(5), *referee-scenario*(5)
