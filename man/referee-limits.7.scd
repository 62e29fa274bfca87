referee-limits(7)

# NAME

referee-limits - how large a battle may be, and how fast it plays

# LIMITS

Input beyond a limit is exit 2, with a message that names it.

```
units in a battle                                  2,000
figures in a unit                                  1,000
dice or cards in a command                        10,000
sides of a die                                     1,000
a modifier or table value                         10,000
a distance, a counter or --runs            1,000,000,000
a file, except the journal                          4 MB
cells in a chart                                  10,000
characters in a formula                           10,000
cases of --vary                                    1,000
chances in their result, under --json or --get   500,000
each_turn events in a scenario                     1,000
variables in a script or ruling                    5,000
a script's output                               1,000 MB
commands in a script                           1,000,000
steps in a command or script                   1,000,000
depth of keys, arrays or a formula                    32
depth of a script's blocks                            32
else ifs before their end                          1,024
depth of rulings that play each other                 32
```

Each line that is played counts as a step, and so does each unit that a formula looks at. A
script's output beyond 8 MB waits in a nameless file beside the battle, until the battle is saved.

```
$ referee roll d1000
$ referee roll d1001    # exit 2
```

# SPEED

*tests/bench/run* measures these figures. Each is the median of whole runs of the program, taken
in turn with the runs that it is compared to. The yardstick is Debian's *rolldice 20d20*, which
took 2.1 ms. The machine was a virtual one with two AMD EPYC cores and an ext4 disk, running
Debian 12 and GCC 12. A figure marked ! misses its target.

```
work                              time      figure    target
a quick ruling                    4.4 ms    2.1 x !   1.7 x rolldice
  its peak memory                           7.4 MB    10 MB
a ruling, saved to the disk       8.2 ms    3.9 x !   3 x rolldice
  after 10,000 entries            8.2 ms    1.0 x     1.2 x after 10
  with 470 units                  16 ms     2.0 x     5 x with 47
  with 5,000 house modifiers      181 ms    8.4 x     12 x with 500
  in the shell, with its redraw   7.4 ms    0.9 x     1.5 x saved
  one of your own                 9.0 ms    1.1 x     1.5 x built-in
watch, slowest of 40 changes      88 ms               250 ms
a 10,000-line run                 0.6 s     1/124     1/15 of singly
amend 1,000 entries back          99 ms     53 x      100 x rolldice
odds of a 40-dice volley          5.2 ms    2.5 x !   2.3 x rolldice
  of 60d6r1, read twice           5.8 ms              100 ms
  the slowest at the limits       0.8 s               2 s
Ferry by script, games a second             9,700
Segu by the commander, likewise             190
  on two cores                              1.9 x     1.7 x one core
advise, with three enemies        10 ms               50 ms
simulate 200 commanded units      9.8 s     21 x      25 x with 20
  a side's fire, 2,000 units      0.8 s     9.0 x     12 x with 200
  a ruling of your own            0.8 s     2.4 x     4 x built-in
  a changed step                  0.4 s     1.4 x     1.5 x unchanged
```

Simulations use one core unless the row says two. A fifth of a saved ruling's time is spent
waiting for the disk (its writes timed with and without syncs), so a slower disk adds to it. The
time for 10,000 single commands is the median of 100, multiplied.

The commands below read the battle's history, as does the first command after a hand edit. Each
was timed once. Against a tenth of the entries, the target is 2 x for *why* and 13 x for the
rest. For memory it is 1 MB to 1,000 entries. *why* is slower for entries made in version 2.

```
work       entries     time     against a tenth of them   memory
why        100,000     26 ms    1.0 x                     9 MB
log        100,000     2.5 s    9.0 x                     46 MB
report     100,000     2.8 s    9.9 x                     55 MB
recover    100,000     1.4 s    9.6 x                     9 MB
run        1,000,000   37 s     10.9 x                    25 MB
its undo   1,000,000   2.0 s    10.8 x                    8 MB
```

# SEE ALSO

*referee*(1), *referee-formulas*(7), *referee-battle*(5)
