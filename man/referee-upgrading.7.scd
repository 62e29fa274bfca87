referee-upgrading(7)

# NAME

referee-upgrading - what to change for a newer release

# DESCRIPTION

Saved battles and journals need no change. Scripts, scenarios and house files need
one only where this page says so. *referee check* finds most of them.

# FROM VERSION 2

## Commands that are now exit 3

Add *--force* where you do mean one of these:

- An attack on the attacker's own side, and *--friendly* for a unit of the
  target's side.
- Any ruling for a unit that is *away*, or aboard a vehicle that is. Or bring it
  on, with *set* _UNIT_ *no-away*.
- In Modern Africa, a move or melee by an uncontrolled stand, and a move against
  a recorded order. *command* now leaves uncontrolled the stands of a leader who is
  away.
- In Across A Deadly Field, a charge or impact that takes in a unit from other
  attackers' declared charge. Or *skip* that charge.
- An event whose *when* fails. In *segu* that includes *derail* while the train
  is slow or has its crew, and the aircraft's events out of their order. A derailed
  train's speed cannot change.

```
$ referee new retaliation
$ referee fire ayr1 ayr2 6    # exit 3
$ referee fire ayr1 ayr2 6 --force
```

*--force* does not allow these, so correct the line:

- A built-in ruling by or against a unit that is killed or has no figures.
- Enemies in one group of a charge, or a stand reorganized by an enemy leader.

## Commands that are now exit 2

- A sentence that is unclear, such as *in cover* or *2 maxims*, or that would change
  what a battle's target is. Say what the message suggests, or use commas. After
  the target, *from* now describes the attacker, and in fire so does *with*.
- *artillery hit* and *airstrike hit*, when unlike missions landed in one turn: add
  *--mission*.
- A name that two bodies share, as an operand or under *groups*: use the id that
  the message lists.
- A test of KEY.p.VALUE where the key cannot be that value: correct the spelling.
- A signed number in a user's ruling that has no *modifiers* step: leave it out.

## The shell and help

On a terminal, *shell* draws a screen, and Enter on an empty line plays the next step:
add *--scroll* for neither. *end-turn* there asks about what is owed. The list of every
command's example is now *help all*.

## Secrets

*rules* and *rules get* no longer search secrets: add *--umpire*. *status*, *log* and
*sheet* of a player show only what his side may see; name his units instead. Under
*--side*, sides.ID.points is missing if it depends on a secret.

## Modern Africa

Missions are numbered by side and type, so a second side's first is now air2. Take
the id from the request's result, or name the mission by its side or place.

## Across A Deadly Field

*set* _UNIT_ *men=* now changes the strength and keeps the losses; set *figures* to
change what is left. A house file's *hit* in a charge or a morale test owes no
check: add *owe morale* if it should.

## The Sword and the Flame

*todo* lists declared charges before melees, and one melee for all who have closed
with a unit, so its numbers may differ. That melee keeps the cover and other fields
that were typed in the charge.

## Simulations

*simulate* skips a line that is untimely, such as a second volley in a turn, and
plays what is owed before a turn ends. So its figures change, even for the same
seed. Put *end-turn* between a unit's volleys. In Across A Deadly Field, put *next*
before the second side charges, rallies or reforms. Use *skip* for what you want
to lapse. *skipped_lines* gives the reasons. *--force* on a line plays it though it
is untimely, or forbidden.

Of the scripts in _examples/simulations_, only _tsatf.txt_ remains: leave the script
out, and the commander plays. _check-balance.sh_ likewise needs none.

## Scenarios and rosters

- A general must be of his regiment's side, and with one regiment only. A stand's
  *leader* must be of its side. Correct or remove any other *officer* or *leader*.
- A passenger is away or hidden with its vehicle. Remove *aboard* from a unit that
  should be seen on the table.
- On *d66*, an event's bands and *happens* begin at 11: write 11-36, not 1-36.
- An event's *when* now forbids it. Move a mere reminder to its *about*, and give
  *otherwise* to word the refusal.
- In a roster, put an apostrophe before a name that looks like a date, and head a
  column of men *men*, not *strength*. A row named Total is left out unless it has an
  *id*. A column of one field's words is now that field: head it Notes to leave it out.
- *status --csv* puts an apostrophe before a BMP such as 4/6/8.

## Charts

- If a chart of your own has a gap, as rows 1, 6 and 12 do, add *between = "higher"*
  to read it as before, or *"lower"*. In a battle under way, type
  *rules set charts.NAME.between higher*.
- 1,200 in a chart is no longer always 1.2. For the fraction, write 1.2.
- A column headed Remarks, Notes, Comments, Page, Reference or Source is left out.
  Rename it if a formula reads it.
- A unit with fewer figures than the first row of *fire.chart* cannot fire. Add a row
  *1* if it should.
- *rules --csv* writes the band 1-4 as 1 to 4.

## Limits and packages

*referee-limits*(7) now limits variables, *each_turn* events, a script's output, and
the chances that *odds --vary* gives as JSON. Split the work if you meet one.

*cpack* makes no tarball: use the .deb, or *cmake --install*. On Windows, keep
_libcsv.dll_ beside the program.

## House files

- A row of *[words]* cannot be called *hidden*: rename it. In a saved battle it has
  become *was-hidden*.
- In The Sword and the Flame, a *[move.dice]* with *replace = true* must have the
  rows *routed* and *gun-and-fire*.
- A ruling that replaces a built-in one has your modifiers for that one, so delete
  any that should not count. It also has that one's limit in a turn. In Across A
  Deadly Field, a ruling called *move* therefore takes an action. Rename it if it
  should not.
- It has that one's objections too: add *--force* to a line that means to break one,
  or rename the ruling. A *move* with a step called *inches* now ends hiding and cover,
  and in The Sword and the Flame it also measures a charge.
- A chart's cell such as *d6* is thrown when a step reads it. Rename it if it is a word.
- In a formula, *bmp* is now a number. A test that is just *units.a.bmp=4/6/8* still
  compares the label; rewrite any other.
- In Across A Deadly Field, *road* and *rough* are words of *move*. If your
  *[synonyms]* has either for a unit's word, put that row in *[words]*.

# SEE ALSO

*referee*(1), *referee-scripts*(7), *referee-battle*(5)
