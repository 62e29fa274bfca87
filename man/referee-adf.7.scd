referee-adf(7)

# NAME

referee-adf - Across A Deadly Field, as referee plays it

# DESCRIPTION

Across A Deadly Field is John Hill's game of the American Civil War. Our sources are an article
on the charge by Dean West, of the design team, and the publisher's free rule summary. All of
fire and movement, and most modifiers and outcomes, are house values. *referee -r adf rules
gaps* lists them, and *referee-house*(5) shows how to type in the real charts. *referee rules*
lists the charts, and *referee help* _COMMAND_ gives a command's modifiers.

The scenarios are *adf-charge*, *piedmont* and our own *mcpherson*, which has generals,
batteries and reinforcements. This is the article's charge:

```
$ referee -r adf charge-impact 9+8+8 6+6+6+6 --dice 3,4,4,4
  The attacker wins by 2: fall-back.
```

# REGIMENTS

The default comes first. *referee-scenario*(5) has the fields that all games share.

*figures*, *strength*
	Its figures now (8, or 2 for guns) and at the start. Setting *figures* does not change
	*strength*.

*men*
	Its real strength, at 60 men a figure unless you give *figures*: *men=470* makes 8. Setting
	it later corrects the strength and keeps the losses.

*stands*, *stands_lost*
	Its stands at the start (2), and how many are gone.

*lost_before*
	Figures lost in earlier battles. They still cost it stands, but do not count among its
	side's losses.

*quality*, *bmp*
	veteran, elite, trained, green. Quality sets the basic morale point (BMP), unless you give
	the unit its own: *bmp=4/6/8* is for no, one and two stands lost.

*state*
	good, disordered, shaken, routed, destroyed.

*weapon*
	rifled-musket, smoothbore, carbine, smoothbore-gun, rifled-gun, none.

*cover*
	no-cover, soft, hard. Cover lasts until the unit moves, charges or falls back.

*charging*, *actions*
	Whether it has declared a charge, and the actions or reactions that it has used this phase.

*type*
	regiment, officer. Write *type=officer* in full to make a general. He does not fight or
	count in any total, and is lost only to a *hit* that names him.

*officer*
	The general attached to it, who helps its morale while he is on the table. Set *no-officer*
	to detach him.

# THE TURN

The sides take turns to be active, in the phases first-side and second-side. A house file may
add other phases, or name a phase for each side. An active unit has two actions, each of which
is a move, a volley, a charge, a rally or reforming. An enemy unit may react once, by firing.
You are warned if a unit does more. Use *pass* for a unit that stops with an action to spare.

*move* _UNIT_...
	Says how far a unit may go. Add *road* or *rough*. Result: inches.

*fire* _FIRER_ _TARGET_ _RANGE_ [*--each*]
	Throws two dice on the fire chart. A modifier of your own, such as +1, is added to the roll.
	Result: band, roll, figures_lost.

*hit* _UNIT_ _FIGURES_ [*--no-check*]
	Records losses from the game's own chart. The unit then owes a morale check, unless you give
	*--no-check* or a house file records the loss in a charge or morale test. Result:
	figures_lost.

# MORALE

The modified morale point (MMP) is the BMP plus its two best and two worst modifiers. Low is
good. The program knows a unit's state and cover, and whether it is charging. You add *uphill*,
*flank*, *rear*, *officer* (or *officer=*_N_), and *support=*_N_ for friendly units within an
inch. An officer and a modifier of your own always count, and a plus is bad.

*morale* [_UNIT_...]
	Throws two dice, which pass if they reach the MMP. If you name no unit, all who owe a check
	take it. Result: mmp, roll, passed, margin, fall_back, state.

*rally* _UNIT_...
	Has the same roll and result keys. A pass improves the state by one step. A routed unit owes
	a rally when its side becomes active.

*reform* _UNIT_...
	Ends disorder. Result: state.

# THE CHARGE

Write each side as a group, *a+b+c*. The unit with most figures leads, and the others support it
unless they are routed. If several are equal, the lead goes to the one that you mark *lead*, or
else the one with the lowest MMP, or else the first named. Cover, *uphill*, *flank*, *rear*,
*support=* and your own modifier apply to the whole group.

*charge* _ATTACKERS_ _DEFENDERS_
	Declares a charge, so that the defenders can fire first. This step is optional, but lets a
	morale check after that fire count the charge and its support.

*charge-impact* [_ATTACKERS_ [_DEFENDERS_]]
	Throws the attacker's two dice, then the defender's. Each side adds its lead unit's figures,
	and the difference in MMPs counts for the side with the lower one. The chart *outcomes*
	gives the loser's fate. Name only an attacker to finish his declared charge, or nobody to
	finish the first one declared. Result: attacker_mmp, defender_mmp,
	attacker_total, defender_total, winner (attacker, defender, none), margin, outcome (tie,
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

# INFERRED READINGS

Where the sources are unclear, we chose a reading. *referee rules* _KEY_ gives our reason.

*stands-lost*
	The BMP is 2 worse once a stand is lost, or 4 worse on the last of several.

*mmp.support-counts-once*
	All of a unit's support counts as one modifier.

*morale*, *reform.no-roll*
	A unit that loses a figure to fire checks morale. Reforming needs no roll.

*charge-impact.compare*
	The sides compare their whole MMPs. Set this to *modifiers* to compare only those.

*charge-impact.losing-attacker*
	An attacker who loses reads the same chart as a defender.

# SEE ALSO

*referee*(1), *referee-house*(5), *referee-scenario*(5)
