referee-tutorial(7)

# NAME

referee-tutorial - a first game, from start to finish

# DESCRIPTION

This is a short game of Modern Africa, with the players' own dice. Type what
follows each $, in an empty folder. Only the main lines of output are shown.

On Windows, a double click on _referee.exe_ opens *referee shell*
(*referee-systems*(7)). At its prompt, leave out the word *referee*.

# SETTING UP

Start the scenario *ferry*. A bare *referee new* lists the others.

```
$ referee new ferry
  Rebels  The army has lost four stands.
  Army    The rebels have lost three stands.
  Rebels  The ferry holds for eight turns.
```

Make a page for each player, to open in a browser and print. Then say that the
players throw the dice, and look at the forces.

```
$ referee sheet --players --html > players.html
$ referee players dice
$ referee status
```

# TURN 1: SHOOTING

The army's squad1 fires on rebel1, and you measure 24 inches. The players' pages
give the dice: a d8 against a d6. They throw an 8 and a 1. The ruling shows its
working, and says what to do on the table. A \* marks a house value: ours, not
the game's.

```
$ referee fire squad1 rebel1 24 --dice 8,1
    attack   d8* [8]  -1 extreme*  -2 hard*  = 5
    defence  d6 [1]                          = 1
    4 hits. Remove 1 figure from rebel1 (2 left) and mark it damaged.
```

You may leave out *--dice*. The program then asks, and you type *8 1*:

```
squad1, attack: d8; then rebel1, defence: d6 (Enter to roll): 8 1
```

The next shot fails so badly that the rebels may fire back. *todo* lists what is
owed, and *do* plays the first item.

```
$ referee fire squad2 rebel1 24 --dice 2,4
    rebel1 earns a reactive attack on squad2.
$ referee todo
  1  fire --reactive rebel1  a free attack on squad2
$ referee do --dice 5,3
    No hits.
```

Two other squads advance, and the turn ends.

```
$ referee move squad3 squad4
    squad3 may move 6".
$ referee end-turn
#7  Turn 1 ends, and turn 2 begins
    Erase the surplus hits on rebel1.
```

# STOPPING FOR THE NIGHT

Every command is saved as it is played, in _battle.toml_, so just stop. To carry
on, go back to the same folder. *status* shows the roster, and *log* the story
so far.

```
$ referee status
The Ferry (a first game): turn 2, command phase
$ referee log
```

# TURN 2: A MISTAKE AND A QUESTION

After squad3 has fired, its player points out that it stands uphill. *undo*
would take the shot back. *amend* corrects it, and keeps the dice. It needs the
number that heads the ruling, here #8.

```
$ referee fire squad3 rebel1 18 --dice 8,1
    4 hits. Remove 1 figure from rebel1 (1 left).
$ referee amend 8 fire squad3,uphill rebel1 18
    5 hits. Remove 1 figure from rebel1 (1 left).
```

The army's player wants to shoot the rebel chief next. Ask in your own words.

```
$ referee rules can I shoot at a leader
A leader of any rank can be fired on only when he is alone.
```

The chief is with his men, so squad4 fires on rebel1 too. The kill makes three
stands owe a morale check. *--need*, on any ruling, says what to throw and
changes nothing. *do all* then plays the checks, here with each throw's total.

```
$ referee fire squad4 rebel1 18 --dice 7,2
    2 hits. rebel1 is killed, and comes off the table.
    Owed:  morale mg rebel2 rebel3  a loss in the command
$ referee morale mg --need
  morale  2d6*                               needs 9 or less
$ referee do all --total 7,11,10
     mg passes.
     rebel2 fails: turn it about. It flees until it leaves the table.
     rebel3 fails: turn it about. It flees until it leaves the table.
$ referee end-turn
     Still fleeing, until you set them gone: rebel2, rebel3.
```

# TURN 3: THE RESULT

The two stands run off the table. The program knows no positions, so tell it.
Victory is settled as a turn ends. *report* then gives the losses, the moments
that decided the game, and how the dice ran.

```
$ referee set rebel2 gone
$ referee set rebel3 gone
$ referee end-turn
     Victory for Army on turn 3: The rebels have lost three stands.
$ referee report
  Rebels  9 of 12  75%  rebel1; rebel2; rebel3
```

For another game, use a new folder. *referee new wells* is a first game of The
Sword and the Flame, and *referee help* lists every command.

# SEE ALSO

*referee*(1), *referee-africa*(7), *referee-shell*(7), *referee-scenario*(5)
