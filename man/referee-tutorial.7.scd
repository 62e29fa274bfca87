referee-tutorial(7)

# NAME

referee-tutorial - a first game, led by the screen

# DESCRIPTION

You will play a short game of Modern Africa, and then a charge in The Sword and the Flame. Work
in an empty folder. Type the lines marked $ at your system's prompt, and those marked > at the
program's own. On Windows, a double click on _referee.exe_ opens the program's prompt, where
you can type everything without the word *referee*.

# SETTING UP

Start the scenario *ferry*, and say that the players throw their own dice. The third line makes
a page for each player, which you can print from a browser.

```
$ referee new ferry --seed 1
$ referee players dice
$ referee sheet --players --html > players.html
```

If you have a second screen, run *referee watch* there to show the players the battle.

# TURN 1

Type *referee shell*. The screen shows the roster, with a > beside each unit that is still to
act. The last lines say what comes next.

```
Roll for each leader, to see whether he functions and how far he
commands.
Enter: command    Or: next
turn 1 command>
```

Press Enter, and the program asks for the captain's die. Type what was thrown, or press Enter
to have it rolled. Press Enter twice more to reach the attack phase. The army's squad1 fires on
rebel1, and you measure 24 inches. Type *fire squad1 rebel1 24*, and then both players' dice:

```
squad1, attack: d8; then rebel1, defence: d6 (Enter to roll): 8 1
```

Here is the whole turn. It spells out the steps that Enter plays, and gives the dice with *-d*
so that your game matches ours. The second shot misses so badly that the rebels may fire back.
The program says that their shot is *owed*, and offers it when its phase comes.

```
$ referee shell
> command
> next
> next
> fire squad1 rebel1 24 -d 8,1
> fire squad2 rebel1 24 -d 2,4
> next
> next
> move squad3 squad4
> next
> next
> fire --reactive rebel1 -d 5,3
> next
> quit
    attack   d8* [8]  -1 extreme*  -2 hard*  = 5
    defence  d6 [1]                          = 1
    4 hits. Remove 1 figure from rebel1 (2 left) and mark it damaged.
```

Each ruling shows its working, and says what to do on the table. A \* marks a number that we
chose because our sources do not give it. Every command is saved in _battle.toml_, so you can
stop at any time. To carry on, open the shell in the same folder.

# TURN 2: A MISTAKE AND A QUESTION

After squad3 has fired, its player points out that it stands uphill. You could *undo* the shot,
but *amend* corrects it and keeps the dice. Type it alone to get the old line back for editing.

The player then wants to shoot the rebel chief, so you ask *rules* in your own words. It says
that a leader can be fired on only when he is alone, so squad4 fires on rebel1 instead.

```
$ referee shell
> command
> next
> next
> fire squad3 rebel1 18 -d 8,1
> amend fire squad3,uphill rebel1 18
> rules can I shoot at a leader
> fire squad4 rebel1 18 -d 7,2
> do all --total 7,11,10
> end-turn
> quit
```

That shot kills rebel1, so three other stands owe a morale check. *do all* plays the checks, and
two of the stands flee. You need not step through every phase: *end-turn* finishes the turn.

# TURN 3: THE RESULT

The two stands run off the table. The program cannot see that, so you tell it with *set*. It
checks for victory when the turn ends, and *report* then tells what decided the game.

```
$ referee shell
> set rebel2 rebel3 gone
> end-turn
> report
> quit
     Victory for Army on turn 3: The rebels have lost three stands.
```

# A CHARGE IN THE SWORD AND THE FLAME

In this game a card says which side acts next. Press Enter to have one turned, or type *r* or
*b* for the colour of a real one. On a black card, swords1 charges the picket from 6 inches,
and its dice total 14. *--declare* holds the charge back so that the picket can fire first.
The picket scores three hits, and the cards show two other ranks killed (*2ok*) and one wounded
(*ow*). After *players both*, the program asks for the hits and the cards as it does for dice.

The screen then offers the tests to close and to stand, and after them the melee. Enter plays
each step, as *do* does here.

```
$ referee new wells --seed 1 --force
$ referee shell
> card black
> charge swords1 picket 6 --declare --total 14
> fire picket swords1 3 --hits 3 --cards 2ok,ow
> do -d 2,3
> do
> quit
    swords1 closes, and picket stands.
```

In the shell, *help* lists the game's commands, and Tab completes a unit or a word.

# SEE ALSO

*referee*(1), *referee-shell*(7), *referee-africa*(7), *referee-tsatf*(7), *referee-scenario*(5)
