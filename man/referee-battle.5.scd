referee-battle(5)

# NAME

referee-battle - the saved battle, and how to mend a damaged one

# DESCRIPTION

_battle.toml_
	The battle as it stands, with its house values. You can play on with this file alone.

_battle.toml.journal_
	The battle's history, which commands such as *log* and *undo* need. Copy it with the battle.

_battle.toml.lock_
	An empty file that makes commands wait their turn, so that several terminals can share a
	battle. Some network drives cannot lock a file, so copy the battle to your own computer.

If the battle file is a symbolic link, the other two are kept beside its target. Saving keeps
the link and the battle's permissions.

# EDITING BY HAND

You may edit anything above the line *[end]*. The next command checks your edit and logs it,
so *undo* can take it back. Your comments are kept, at the top of the file.

```
$ referee new adf-charge
$ sed 's/figures = 10/figures = 9/' battle.toml > edited
$ mv edited battle.toml
$ referee status u1 --get figures
9
```

# DAMAGE AND RECOVERY

*referee check battle.toml* tells you what is wrong with a battle or its journal.
*referee recover* mends the first fault that it finds, and says what it did.

The battle file is damaged or deleted
	Commands exit 4, and never overwrite a damaged file. *recover* rebuilds the battle from
	the journal, and keeps the damaged file as _battle-damaged1.toml_. If the journal is damaged
	too, *recover --force* rebuilds the battle as far as the damage.

A line of the journal is damaged
	You can play on, but you cannot undo past that line until you run *recover*. One entry in
	the log then replaces those that were lost. After the repair there is nothing to redo, and
	an earlier *amend* cannot be undone.

A backup, Dropbox or git has put back an older battle file
	*recover* returns to the later play in the journal. If you have played on since, it keeps
	that battle as _battle-old1.toml_.

Two computers have each played on from the same battle
	The two games cannot be merged, even by git. If the other game gets into your journal,
	*recover* leaves your battle as it stands and saves the other as _battle-other1.toml_.

The journal belongs to another battle
	*recover* exits 4. With *--force* it takes that battle, and keeps a copy of yours.

```
$ referee hit u1 2
$ rm battle.toml
$ referee recover
$ referee status u1 --get figures
7
```

# HOW A COMMAND IS SAVED

A command that exits 0 is safely on disk. A command that is killed has either happened in full
or not at all. If the disk is full, the folder is read-only or the journal cannot be read, the
command exits 4 and the battle is unchanged. If the new battle would not open again, the command
exits 3 and saves nothing.

While it holds the lock, a command writes the new battle to _battle.toml.tmp_ and adds a record
to the journal, syncing each to disk. It then renames the new battle into place and syncs the
folder. The rename is the moment at which the command counts. The next change clears up any
half-written record, or _.kept_ file, that a killed command left. Windows differs a little
(*referee-systems*(7)).

While a long script is being saved, it needs twice the disk space that it takes in the journal.

# THE BATTLE FILE

The file is TOML, laid out like a scenario (*referee-scenario*(5)), with one *[[unit]]* for each
unit. Units also carry the program's notes, such as who has fired this turn. A casualty that you
take off the roster stays in the file, marked *removed*. A battle adds these to a scenario:

*format*
	The version of the file format, which is 1. A file in a newer format is refused.

*seed*, *draws*
	The seed of the battle's dice, and how many numbers have been drawn from it.

*players_dice*, *players_cards*
	The sides that throw their own dice and draw their own cards, or *all*.

*[[house]]*
	A table value that you have changed. It has the table's key as its *id*, and your *value*.

*[[owed]]*
	A command that *owe* has put on the *todo* list.

*[[mission]]*
	A request that was granted in Modern Africa: its *type*, *side* and *place*, whether it is
	*western*, the turns on which it is *due* and *landed*, and an air strike's *outcome*.

*[[drawn]]*, *[[turned]]*
	The hit cards and the playing cards that are out of their packs in The Sword and the Flame.

*[[card]]*
	The last playing card turned: its *side*, and how many of that side's units were *waiting*
	to act. The card is used up when one of them acts.

*[end]*
	This always comes last. *entry* is the number of the last log entry, *journal* is a link to
	its record, and *trail* identifies the 24 records before that. *tables* is a fingerprint of
	the shipped tables, and *checksum* covers everything above it.

# THE JOURNAL

For a program of your own, *referee log --json* is easier to read than the journal.

Each line is a record, written as one JSON object. New records go at the end. A record has a
*kind*, a link to its *parent*, the number of the *last* entry, and finally *sum*, the line's
checksum. A link is a record's byte offset, length and sum, joined by colons. The kinds are:

*start*
	The *format*, the *rules*, and the *changes* that set up the battle.

*play*
	The *entries* of one command or script, and their net *changes* if there are several. A long
	script fills several records, and each one after the first is marked *continues*.

*rewrite*
	An *amend* or *drop*: the *entries* that replace those from number *first* onwards, and
	their net *changes*.

*move*
	An *undo* or *redo*. *top* is the latest step in force, and *tip* is the furthest step that
	*redo* can reach.

A record has *more* if another record of the same save follows it. It has *leaves* if it was
played on an older battle file, and *kept* if other play was saved as a separate battle. Both
of these link to the end of that other play. The record of every 500th entry also holds the
whole *battle*, and links to some *earlier* such records, so that *why* need not read the rest.

An entry holds its command, dice, cards, answers, modifiers, result and text, and the value
before and after each change. So *undo*, *redo* and *recover* stay right even if the tables
change. A unit field of your own has a colon before its name.

# SEE ALSO

*referee*(1), *referee-scenario*(5), *referee-house*(5)
