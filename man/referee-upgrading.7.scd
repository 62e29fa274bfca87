referee-upgrading(7)

# NAME

referee-upgrading - what to change when you move from version 2

# DESCRIPTION

Run *referee check* on your files. It finds most of what you must change. Saved battles and journals
open as they are.

# COMMANDS

These now exit 3. Add *--force* if you mean them:

- Attacking your own side, or naming one of the target's side with *--friendly*.
- Any ruling for a unit that is *away*, or whose vehicle is. *set* _UNIT_ *no-away* brings it
  on.
- In Modern Africa, moving against a recorded order, or a move or melee by an uncontrolled
  stand. *command* leaves stands uncontrolled if their leader is away.
- In Across A Deadly Field, a charge or impact with a unit that is in another declared charge.
  You can *skip* that charge instead.
- Rolling an event whose *when* fails. In *segu*, that includes derailing a slow or crewed
  train, changing a derailed train's speed, and taking the aircraft's events out of order.

```
$ referee new retaliation
$ referee fire ayr1 ayr2 6    # exit 3
```

Even *--force* does not allow a built-in ruling by or against a killed or empty unit, enemies
grouped together in a charge, or a leader reorganizing enemy stands.

These now exit 2:

- An unclear sentence, such as *in cover* or *2 maxims*, or one that changes what a battle's
  target is. Follow the message. After the target, *from* now describes the attacker, as does
  *with* in fire.
- *artillery hit* or *airstrike hit* after different missions land in one turn. Add *--mission*.
- A name that two formations share, in a command or under *groups*. Use an id that the message
  lists.
- Testing KEY.p.VALUE with a value that the key cannot have. Correct the spelling.
- A modifier such as +1 in your own ruling, if it never uses *modifiers*. Leave it out.

These behave differently:

- *shell* draws a screen, and Enter on an empty line plays the next step. *--scroll* turns
  both off. In the shell, *end-turn* asks about anything owed.
- *amend* and *drop* also drop a later entry that is no longer owed, such as a morale check. If
  other units share that entry, they exit 3, so amend it first.
- For every command's example, type *help all*.
- *rules* and *rules get* find secrets only with *--umpire*. A question may find other rules
  than before, so a script should ask by key.
- A player's *status*, *log* or *sheet* shows only what his side sees. For the umpire's view
  of his units in *status* or *log*, name the units.
- With *--side*, sides.ID.points is missing if it depends on a secret.
- In Modern Africa, the second side's first air strike is air2. Take a mission's id from the
  request's result, or name its side or place.
- In Across A Deadly Field, *set* _UNIT_ *men=* keeps the losses. Set *figures* to change what
  is left.
- In The Sword and the Flame, *todo* numbers may differ. Charges come before melees, and all who
  close with a unit share one melee, which keeps the cover and other fields typed in the charge.
- In *retaliation*, the Ayr cannot win by holding a wrecked truck.

# SIMULATIONS

*simulate* now plays what is owed before a turn ends, and skips a line that comes at the wrong
time. Results can change greatly, even with the same seed, so read the list of skipped lines.

- Put *end-turn* between a unit's volleys, and in Modern Africa between its move and its fire.
- In Across A Deadly Field, put *next* before the second side charges, rallies or reforms.
- Use *skip* to drop something that is owed, and *--force* to play a line regardless.
- Only _tsatf.txt_ remains in _examples/simulations_. Leave the script out of *simulate* or
  _check-balance.sh_, and the commander plays.

# SCENARIOS AND ROSTERS

- An *officer* or *leader* must be on his unit's side, and a general with only one regiment.
- A passenger is away or hidden with its vehicle. Remove *aboard* if it should be seen.
- On *d66*, an event's bands and *happens* begin at 11. Write 11-36, not 1-36.
- If an event's *when* was only a reminder, move it to *about*. *otherwise* words a refusal.
- In a roster, put an apostrophe before a name that looks like a date. *status --csv* does so
  for a BMP such as 4/6/8.
- Head a column of men *men*, not *strength*. Give a unit called Total an *id*.
- A column of words such as green and elite now sets that field. Head it Notes to prevent this.

# CHARTS

- If your chart has gaps, as with rows 1, 6 and 12, add *between = "higher"* to read it as
  before, or *"lower"*. In a saved battle, type *rules set charts.NAME.between higher*.
- A heading 0 or 00 can now mean the top face of a d10 or d%. For zero, write *0 or less*.
- 1,200 can now mean twelve hundred. Write 1.2 for the fraction.
- Columns headed Remarks, Notes, Comments, Page, Reference or Source are ignored. Rename any
  that you need.
- A unit smaller than the first row of *fire.chart* cannot fire. Add a row *1* if it should.
- A cell such as *d6* is now thrown. Rename it if you meant a word.
- *rules --csv* writes the band 1-4 as 1 to 4.

# HOUSE FILES

- Rename a row of *[words]* called *hidden*. In a saved battle it becomes *was-hidden*.
- In The Sword and the Flame, a *[move.dice]* with *replace = true* needs the rows *routed* and
  *gun-and-fire*.
- A ruling that replaces a built-in one now uses your modifiers for that one. Delete any that
  should not count.
- It also keeps the built-in restrictions and limit per turn. For example, your *move* takes an
  action in Across A Deadly Field. Rename the ruling, or use *--force*.
- If your *move* has a step called *inches*, it ends hiding and cover. In The Sword and the
  Flame it also measures charges.
- In a formula, *bmp* is a number. Rewrite any test of its label, except a plain
  *units.a.bmp=4/6/8*.
- In Across A Deadly Field, your *hit* in a charge or morale test no longer calls for a morale
  check. Add *owe morale* if it should.
- In that game, if your *[synonyms]* uses *road* or *rough* for a unit's word, move that row to
  *[words]*.

# LIMITS AND PACKAGES

There are new limits on variables, *each_turn* events, a script's output, and JSON from
*odds --vary* (*referee-limits*(7)). Split the work if you meet one.

*cpack* no longer makes a tarball, so use the .deb or *cmake --install*. On Windows, keep
_libcsv.dll_ beside the program.

# SEE ALSO

*referee*(1), *referee-scripts*(7)
