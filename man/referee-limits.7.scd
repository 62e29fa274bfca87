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

A step is a line played, or a unit that a formula goes through. A script's output
beyond 8 MB waits in a nameless file beside the battle, until the battle is saved.

```
$ referee roll d1000
$ referee roll d1001    # exit 2
```

# SPEED

*tests/bench/run* builds this release and release 1, and measures these figures.
Each time is the median of whole-process runs, interleaved with the runs that it
is compared to. Debian's *rolldice 20d20* took 1.56 ms. The machine was a virtual
one with two AMD EPYC cores and an ext4 disk, running Debian 12 and GCC 12.

```
work                               measured          target
a quick ruling                     2.9 ms  1.8 x     2 x rolldice
  its peak memory                  6.6 MB            10 MB
fire on ambush, saved and synced   5.4 ms  3.4 x     4.5 x rolldice
  of which the syncs               1.1 ms  20%
  after 10,000 entries             5.4 ms  1.02 x    1.2 x after 10
  with 470 units                   13 ms   2.5 x     5 x with 47
5,000 house modifiers              112 ms  9.6 x     12 x with 500
  in a battle                      141 ms  7.3 x     12 x with 500
a 10,000-line run                  0.45 s  1/128     1/15 of singly
amend 1,000 entries back           98 ms   65 x      100 x rolldice
odds of a 40-dice volley           4.2 ms  2.7 x     5 x rolldice
exact odds of a melee, 21 a side   21 ms   0.03 x    0.5 x release 1
slowest of six odds at the limits  0.45 s            2 s
simulate, shots a second           1.3 M   2.6 x     2.5 x release 1
  on two cores                             1.62 x    1.7 x one core
  a forbidden line                         0.8 x     1 x a played one
  a side's fire, 2,000 units       0.72 s  10.4 x    12 x with 200
  the same with --each             0.90 s  12.4 x    12 x with 200
a user's ruling, saved             7.5 ms  1.1 x     1.5 x built-in
  in a simulation                  1.3 s   4.9 x     4 x built-in
```

The last row misses its target in every run. Three others fall on either side of
theirs from run to run: the simulation's ratio to release 1 (2.3 to 2.8), two
cores (1.6 to 1.9) and *--each* (10.6 to 12.4). The syncs' share is the time of a
commit's file operations with syncs, less the same without; a slower disk will
raise it. The time for 10,000 single commands is the median of 100, multiplied.

The first command after a hand edit reads the whole journal, so it slows as the
journal grows. The commands below also take time in proportion to the history.
Each figure is from a single run. The target is at most 13 times as long as with
a tenth of the entries.

```
work       entries     time     against a tenth   memory   target
log        100,000     1.9 s    6.3 x             40 MB    100 MB
why        100,000     2.0 s    7.3 x             7 MB     100 MB
report     100,000     3.0 s    9.2 x             47 MB    100 MB
recover    100,000     0.43 s   7.7 x             7 MB     100 MB
run        1,000,000   30 s     10.7 x            395 MB   1,000 MB
its undo   1,000,000   1.0 s    8.8 x             7 MB     1,000 MB
```

# SEE ALSO

*referee*(1), *referee-formulas*(7), *referee-battle*(5)
