referee-battle(5)

# NAME

referee-battle - the saved battle, its journal and its lock

# DESCRIPTION

_battle.toml_
	The battle as it stands, with its house values. It is all that is needed to
	play on.

_battle.toml.journal_
	Its history, for *log*, *why*, *undo*, *amend*, *report* and *recover*. Copy
	it with the battle. Without it the battle still plays, and says that history
	is gone.

_battle.toml.lock_
	An empty file. Commands that change the battle queue on it, so several
	terminals can share one battle. The lock ends with the process, and is never
	held across a prompt. Some network drives have no locks; copy the battle to
	your own computer to play it.

If the battle file is a symbolic link, it stays one, and the other two lie
beside its target. A save keeps the battle's mode and group, and a new journal or
lock gets them too. *new --force* keeps the old battle as _battle-old1.toml_,
with its journal.

# THE BATTLE FILE

It is TOML in the shape of a scenario (*referee-scenario*(5)), with one
*[[unit]]* for each unit, and these additions:

*format*
	The format's number, 1. A file in a newer format is refused and left alone.
	Older ones open whole (*referee-scripts*(7), COMPATIBILITY).

*seed*, *draws*
	The battle's dice, and how many numbers have been drawn from them.

*players_dice*, *players_cards*
	The sides that throw and draw for themselves, or *all*.

*[[house]]*
	One for each of your table values: its key as *id*, and its *value*.

*[[owed]]*
	A command that *owe* has put in *todo*.

*[[mission]]*
	In Modern Africa, a request that was granted: its *type*, *side* and *place*,
	whether it is *western*, the turns it is *due* and *landed*, and an air
	strike's *outcome*.

*[[drawn]]*, *[[turned]]*
	In The Sword and the Flame, the cards that are out of the hit pack and the
	playing cards.

*[[card]]*
	The playing card that was turned last: its *side*, and how many of that side's
	units were then *waiting*. It is spent once there are fewer.

*[end]*
	Always last. *entry* is the last entry's number, and *journal* links to its
	record. *trail* marks the 24 records before that. *tables* is a fingerprint of the shipped tables, so that the program
	can say when an upgrade has changed them. *checksum* covers all above it.

Units also carry the program's bookkeeping, such as who has fired this turn. A
casualty taken off the roster stays in the file, marked *removed*.

# EDITING BY HAND

You may edit anything above *[end]*. The next command checks the file as it
would a scenario, and the edit becomes an entry that *undo* takes back. After an
*amend* of an earlier entry, the edit sets the same fields again. Comments are kept,
at the top of the file.

```
$ referee new adf-charge
$ sed 's/figures = 10/figures = 9/' battle.toml > edited
$ mv edited battle.toml
$ referee status u1 --get figures
9
$ referee undo
$ referee status u1 --get figures
10
```

# DAMAGE AND RECOVERY

*referee check battle.toml* reads the battle and all of its history, and names any
of these faults. *referee recover* mends the first that it finds.

## A damaged battle file

A file that is empty, garbled, invalid or without its *[end]* is damaged. It is
never taken for a smaller battle and never overwritten: commands exit 4. Mend it
by hand, or have *recover* rebuild it from the journal and keep the damaged file
as _battle-damaged1.toml_. That also brings back a battle file that was deleted.
If the journal is damaged too, *recover --force* rebuilds as far as the damage.

If the journal itself ends in a battle that would not open, *recover* corrects the
fields that disagree, in an entry of its own. Where it cannot, it undoes commands
until the battle is sound. It says which it did.

```
$ referee hit u1 2
$ head -n 12 battle.toml > short
$ mv short battle.toml
$ referee status                # exit 4
$ referee check battle.toml     # exit 1
$ referee recover
$ referee status u1 --get figures
8
$ referee check battle-damaged1.toml    # exit 1
```

## A damaged journal line

The battle plays on. *log*, *why* and *report* show what can be read, and warn
of the line. One entry stands for what was lost, with all of its changes. *undo*
stops there until *recover* has written the history out again.

In a mended history a past *amend* is no longer a step to undo, and nothing is
left to redo. Damage to an entry that was undone costs only the redo. Entries between two damaged lines keep their text, and their
changes go to the later stand-in. If the end of the journal is lost, the next
command adds the stand-in.

## An older battle file

A backup, Dropbox or git may leave an older battle file beside a newer journal.
Commands then warn that the journal holds later entries. The first command that
changes the battle is the last to warn. *recover* returns to those entries, even
after further play. If that takes anything back, it keeps the battle as it stood
in _battle-old1.toml_.

```
$ cp battle.toml backup
$ referee hit u1 3
$ cp backup battle.toml
$ referee check battle.toml     # exit 1
$ referee recover
$ referee status u1 --get figures
5
```

## Two lines of play

Two laptops may each play on from a copy of one battle. The two cannot be merged,
even by git. If the journal comes to hold the other copy's play, because it was
copied over yours, joined to yours or merged, *check* says so. *recover* then leaves
your battle as it stands, and keeps the other as _battle-other1.toml_, with its own
journal. Where your own entries were overwritten, one entry stands for them.
If more than 24 were, it stands for all since the start, and the other battle has
the log that you shared.

```
$ cp battle.toml laptop.toml
$ cp battle.toml.journal laptop.toml.journal
$ referee hit c1 1 --state laptop.toml
$ referee hit c2 1
$ cp laptop.toml.journal battle.toml.journal
$ referee check battle.toml     # exit 1
$ referee recover --get other_kept_as
battle-other1.toml
```

## Another battle's journal

If the journal ends with a battle of other rules, title or seed, *recover* is
exit 4; *--force* takes that battle, and keeps the file that it replaces. A
battle file that is gone, or has lost its first lines, cannot show whose it was,
so *recover* names the battle that it rebuilt.

# THE JOURNAL

One JSON object a line, only ever appended to. Each record has a *kind*, its
*parent*, the *last* entry's number, and a closing *sum*, the checksum of the
line. A link to a record is its byte offset, length and sum, joined by colons,
so a ruling need not read the whole journal. The kinds are:

*start*
	The *format*, the *rules*, and the *changes* that build the battle from
	nothing.

*play*
	The *entries* of one command or script: one step to undo. Several entries come
	with their net *changes*. A long script fills several records, and each after
	the first *continues* the step.

*rewrite*
	An *amend* or *drop*: the *entries* that replace those from number *first*,
	and the net *changes*.

*move*
	An *undo* or *redo*: the step now on *top*, and the *tip* that redo can reach.

A record with *more* is not the last of its commit. One with *leaves* was
written on an older battle file, and links to the end of the later play. One with
*kept* links to the end of play that is now a battle of its own.

An entry holds its command in full, its dice, cards, answers, modifiers, result and text,
and each change with the value before and after. A field of your own has a colon before its name. So *undo*, *redo* and *recover*
run no rule, and are right even after the tables change. For a program of your
own, *referee log --json* is easier to read.

# HOW A COMMAND IS SAVED

A command first checks the new battle with the code that will open it. One that
would not open is exit 3, and is not saved.

Under the lock, a command writes and syncs the new battle as _battle.toml.tmp_,
appends and syncs its journal record, renames the new battle into place, and
syncs the folder. The rename commits it. Only then does it print.
*referee-systems*(7) says how Windows differs.

So a command that exits 0 is on disk, and one that is killed leaves the battle
wholly before or wholly after it. A kill may leave records that were never
committed. They are known because the _.tmp_ file names the last of them, or
because the last has *more*. They draw no warning, and the next change cuts them
off, as it does a torn last line. A copy to be kept ends in _.kept_ until its
commit has happened; after a kill, the next change renames or removes it.

A full disk, a read-only folder or an unreadable journal is exit 4, with the old
battle intact. A long script waits in a nameless file beside the battle, so it
needs twice its room in the journal.

# SEE ALSO

*referee*(1), *referee-scenario*(5), *referee-house*(5)
