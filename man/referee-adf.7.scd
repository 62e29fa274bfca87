referee-adf(7)

# NAME

referee-adf - Across A Deadly Field, as referee plays it

# DESCRIPTION

Across A Deadly Field, by John Hill, is a game of the American Civil War. Our
sources are an article on the charge by Dean West, of the design team, and the
publisher's free rule summary. They give the impact, the morale point with three
of its modifiers, a veteran's morale, and the result of losing by 1 to 4. All of
fire and movement, and the other modifiers, qualities and outcomes, are house values. *referee -r
adf rules gaps* lists them, and *referee rules* _CHART_ prints each chart named
below.

A signed number is added to the morale point, so a plus is bad; in *fire* it is
added to the roll. The scenarios are *adf-charge*, *piedmont* and *mcpherson*.
The last is our own, from a CSV order of battle, with generals, batteries,
reinforcements and victory points. This is the article's charge:

```
$ referee -r adf charge-impact 9+8+8 6+6+6+6 --dice 3,4,4,4
  The attacker wins by 2: fall-back.
```

# REGIMENTS

The default comes first. *referee-scenario*(5) has the fields of every game.

*figures*, *strength*
	Figures now (a house 8, or 2 for guns), and at the start. Setting the first leaves
	the second alone.

*men*
	Its real strength. Unless *figures* is given, it has one for every
	*regiments.men-a-figure*, a house 60, to the nearest and at least 1: *men=470*
	is 8. Setting it later corrects the strength, and keeps the losses.

*lost_before*
	Figures lost before this battle, which do not count among its side's losses, but
	do cost it stands until they are made good. *status --csv --survivors* fills it in.

*stands*, *stands_lost*
	Stands at the start (a house 2), and how many are gone.

*quality*
	veteran, elite, trained, green. It sets the basic morale point (BMP).

*bmp*
	The BMP by stands lost. A unit may have its own, as on its label:
	*bmp=4/6/8*.

*state*
	The morale grade: good, disordered, shaken, routed. With no figures,
	destroyed.

*weapon*
	rifled-musket, smoothbore, carbine, smoothbore-gun, rifled-gun, none.

*cover*
	no-cover, soft, hard. It lasts until the unit moves, charges or falls back.

*charging*
	True once it has declared a charge.

*actions*
	Actions, or reactions, used this phase.

*type*
	regiment, officer. Write *type=officer* in full. It makes a general: one figure
	with no weapon, who counts in no totals. He takes no part in fire, charges or
	morale, and is lost only to a *hit* that names him.

*officer*
	The general attached to it, as *officer=reynolds*. It has the *officer*
	modifier while he is on the table, until it is set *no-officer*. He must be of
	its side, and leaves the regiment that he was with.

# THE TURN

Each side is active in turn, in the phases first-side and second-side. A house
file may add other phases, or name a phase for each side. An active
unit has two actions, and finishes them before the next unit starts. A move, a
volley, a charge, a rally and reforming each take one. A unit of the other side
has *turn.reactions*, a house 1, and can use it only to fire. Anything more is
untimely (*referee*(1)). The active side's units are still to act while they have
actions left, so *pass* a unit that has finished.

*move* _UNIT_...
	How far a unit may go (chart *move*); add *road* or *rough*. It leaves its
	cover. Result: inches.

# MORALE

The modified morale point (MMP) is the BMP with its two best and two worst
modifiers (chart *mmp*). Low is good. The grade, cover and charging come from
the roster. Type *uphill*, *flank*, *rear*, *officer* (or *officer=*_N_) and
*support=*_N_, the friendly units within an inch, of which two count for morale
and three at impact. An officer and your signed number are outside the limit of
two.

*morale* [_UNIT_...]
	Two dice pass if they equal or exceed the MMP. A failure reads chart
	*outcomes* by the amount missed. Bare, it checks all who owe one. Result:
	mmp, roll, passed, margin, fall_back, state.

*rally* _UNIT_...
	The same roll and result, but by our own rule a natural 12 always passes. A
	pass recovers one grade, and a failure does nothing. A routed unit owes one
	when its side becomes active.

*reform* _UNIT_...
	An action that ends disorder. Result: state.

# THE CHARGE

Each side is a group, *a+b+c*. Its lead unit is the one with most figures; among
equals, the one marked *lead*, else the lowest MMP, else the first named. The
others are its support, unless *support=* says otherwise. They must be of its
side, and a routed unit gives none. Cover, *uphill*,
*flank*, *rear*, *support=* and a signed number apply to the whole group. By our
own rule, a routed unit cannot charge.

*charge* _ATTACKERS_ _DEFENDERS_
	Declares a charge, which is optional. The groups are remembered, so that a
	morale check after defensive fire counts charging and support by itself. Several
	charges may wait at once, but a unit can be in only one.

*charge-impact* [_ATTACKERS_ [_DEFENDERS_]]
	The attacker's two dice, then the defender's, each added to the lead unit's
	figures. The attacker wins by the difference, plus the amount by which his
	MMP is lower. The losing group reads chart *outcomes*: by 1 to 4, every unit
	falls back that many inches and drops a grade. Bare, it finishes the
	first declared charge; with only an attacker, that unit's. Result: attacker_mmp, defender_mmp, attacker_total,
	defender_total, winner (attacker, defender, none), margin, outcome (tie,
	fall-back, driven-back, rout), fall_back.

```
$ referee new adf-charge
$ referee charge u1..3 c1..4
$ referee hit u1 1
$ referee morale --dice 1,1 --get mmp
1
$ referee charge-impact --dice 3,4,4,4 --get outcome
fall-back
```

# FIRE

*fire* _FIRER_ _TARGET_ _RANGE_
	Two dice, modified for range, cover, *flank* or *rear*, and the firer's grade,
	are read against the firing figures (chart *fire*). A routed unit cannot fire.
	*--each* pairs several firers with several targets. Result: band, roll,
	figures_lost.

*hit* _UNIT_ _FIGURES_ [*--no-check*]
	Records losses from the game's own chart. They owe a morale check, except with
	*--no-check*, or when a house file records them in a charge or a morale test.
	Result: figures_lost.

*referee-house*(5) shows how to type the real chart over ours.

# INFERRED READINGS

*stands-lost*
	The BMP is 2 worse once any stand is lost, or 4 on the last of several. The
	two units pictured have morale 4/8 on two stands and 4/6/8 on three.

*mmp.support-counts-once*
	All of a unit's support is one modifier. The article's defender keeps three
	supports under a limit of two modifiers.

*morale*
	A unit that loses a figure to fire checks morale on 2d6, and a failure reads
	the outcome chart. The article's charger checks after one casualty, and its
	chart speaks of rolls below the MMP.

*reform.no-roll*
	Reforming needs no roll. The rule summary lists it as an action and gives no
	test.

*charge-impact.compare*
	The whole MMPs are compared. The article compares modifiers in one place and
	MMPs in another, which differ only between unequal BMPs. Set it to
	*modifiers* for the other reading.

*charge-impact.losing-attacker*
	An attacker who loses reads the same chart as a defender. The article works
	through only the defender's loss.

# SEE ALSO

*referee*(1), *referee-house*(5), *referee-scenario*(5)
