referee-tutorial(7)

# NAME

referee-tutorial - a first game, led by the screen

# DESCRIPTION

This is a short game of Modern Africa, and then a charge in The Sword and the Flame.
Work in an empty folder. Type what follows $ at your system's prompt, and what follows >
at ours. On Windows, a double click on _referee.exe_ opens our prompt, where you can
type everything without the word *referee*.

# SETTING UP

Start the scenario *ferry*, and say that the players throw the dice. Make each
player a page of his own numbers, to open in a browser and print.

```
$ referee new ferry --seed 1
$ referee players dice
$ referee sheet --players --html > players.html
```

If you have a second screen, run *referee watch* there. It shows the players the
battle, without its secrets.

# TURN 1

Type *referee shell*. The screen has the roster, the last rulings and, at its foot,
what comes next. A > marks each unit that is to act.

```
The Ferry (a first game): turn 1, command
Army       lost 0          squad5  3 soft cover    rebel1  3 hard cover
> captain  1               squad6  3 soft cover    rebel2  3 hard cover
  squad1   3 soft cover    squad7  3 soft cover    rebel3  3 hard cover
  ...
Roll for each leader, to see whether he functions and how far he commands.
Enter: command    Or: next
turn 1 command>
```

Press Enter. The program asks for the captain's die; type what was thrown, or press Enter
to have it rolled. Press Enter twice more, to pass the orders phase and reach the attack
phase. Here only the players can say what happens. The army's squad1 fires on rebel1,
and you measure 24 inches. Type *fire squad1 rebel1 24*, and then both players' dice:

```
squad1, attack: d8; then rebel1, defence: d6 (Enter to roll): 8 1
```

The lines below give the dice with *-d* instead, so that your game matches ours, and
spell out what Enter plays. The second shot fails so badly that the rebels may fire back.
That is *owed*, and the screen offers it when its phase comes.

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

A ruling shows its working, and says what to do on the table. A \* marks a house value:
ours, not the game's. Every command is saved as it is played, in _battle.toml_, so you
can stop at any time. To carry on, open the shell in the same folder.

# TURN 2: A MISTAKE AND A QUESTION

After squad3 has fired, its player points out that it stands uphill. *undo* would take
the shot back. *amend* corrects it, and keeps the dice: type it alone, and the old line
comes back for you to edit.

The army's player then wants to shoot the rebel chief. Ask in your own words. The chief
is with his men, so squad4 fires on rebel1 too.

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
A leader of any rank can be fired on only when he is alone.
```

The kill makes three stands owe a morale check. You need not step through every phase:
*end-turn* finishes the turn from anywhere, and first offers to play what is owed, as
*do all* does here. Two of the stands flee.

# TURN 3: THE RESULT

The two stands run off the table. The program knows no positions, so tell it. Victory is
settled as a turn ends. *report* then gives the losses, the moments that decided the game,
and how the dice ran.

```
$ referee shell
> set rebel2 rebel3 gone
> end-turn
> report
> quit
     Victory for Army on turn 3: The rebels have lost three stands.
```

# A CHARGE IN THE SWORD AND THE FLAME

Here a card says which side acts next. Press Enter to have one turned, or type *r* or *b*
for the colour of a real one. On a black card, swords1 charges the picket from 6 inches.
*-D* only declares the charge, so that the picket can fire first. With the players' dice
you are asked for the hits, and with *players both* for the cards too: *2ok ow* is two
other ranks killed, and one wounded.

The screen then offers the rest of the charge, which is a test to close and a test to
stand, and after that the melee. Enter plays each, as *do* does here.

```
$ referee new wells --seed 1 --force
$ referee shell
> card black
> charge swords1 picket 6 -D --total 14
> fire picket swords1 3 --hits 3 --cards 2ok,ow
> do -d 2,3
> do
> quit
    swords1 closes, and picket stands.
```

In the shell, *help* lists the game's commands, and Tab completes a unit or a word.

# SEE ALSO

*referee*(1), *referee-shell*(7), *referee-africa*(7), *referee-tsatf*(7), *referee-scenario*(5)
