referee-shell(7)

# NAME

referee-shell - the umpire's screen, the players' screen, and Tab completion

# THE SHELL

*shell* [*--scroll*]
	Read commands at a prompt, under a screen of the battle. Leave out the word
	*referee*, and shorten anything: *fi ayr1 dub2 6*. Each command is saved as it is
	played, and sees what other terminals have done. An error ends only its line.

The screen has the roster, the latest rulings, and the guide of *todo*. A *>* marks
each unit that is to act, *2w* is two wounded, and on a crowded screen *!* is a unit that is
shaken or worse. A larger window shows more rulings
and their working, which *why* always has. What to do on the table is never cut: the
roster gives way to it, and keeps the units that have just changed or are to act.

A long reply, such as that of *rules*, has the window until the next line. With
*--scroll*, a pipe or a dumb terminal, every reply scrolls, and an empty line does
nothing.

## Less to type

```
Enter          the step that the screen names
r, b           a red or black card, in The Sword and the Flame
fort sw1 20    a line that begins with a unit is the phase's
               first command, here fire
n              a prefix of several commands means the one that
               the guide offers, here next
amend, amend 4 put that entry's line in the editor
```

All but the first also work with *--scroll*. Tab offers the units that may act, then
their enemies with each one's figures, and after a target's comma its cover and
circumstances. It offers anything else once none of those fits what you have typed.

A line that ends in *>* _FILE_, unless it is a *note*, writes its output there. The
name must end in .html, .htm, .csv, .toml, .txt or .json, and the file must not exist yet.

```
$ referee new ferry
$ referee shell
> sheet --players --html > players.html
> fire squad1 rebel1 24
> quit
```

To keep the evening's answers, use *referee shell | tee -i log*. The prompt and
what you type stay on the terminal, and *-i* keeps Ctrl-C from ending tee.

## Keys

```
Tab                    complete a command, unit, word or path
Up, Down               recall earlier lines
Ctrl-Left, Ctrl-Right  move by a word
Ctrl-C                 give up the line
Ctrl-D                 leave, as quit does
```

On Linux and macOS the editor is libedit. Ctrl-R searches the history, which
lasts between runs, and Ctrl-W deletes a word. _~/.editrc_ is read, so *bind -v*
gives vi's keys; it cannot change Tab, Ctrl-C, Ctrl-R, Ctrl-W, Ctrl-Z or the
keys that move by a word.

On Windows the editor is the console's own. Its history lasts as long as the
window, and Tab drops whatever stands to the right of the cursor. The screen follows
a resized window only while the line is empty.

# THE PLAYERS' SCREEN

*watch* [*--side* _SIDE_|*--umpire*] [*--html* _FILE_]
	Show the roster, the score and the latest rulings, and keep them up to date until
	Ctrl-C. Run it in a second window, in the battle's folder. It has nobody's secrets,
	unless it is for one side or the umpire. Into a pipe it prints once. Result: text.

With *--html* it keeps a page up to date instead, in large type, for a browser on a
projector. The page loads itself again each second. A file that *watch* did not write is
replaced only with *--force*.

If a house file has a ruling called *watch*, that takes its place. It only reads the battle, and takes no lock. If the battle cannot be opened, it keeps
its last screen and says so.

```
$ referee watch --side army
```

# COMPLETION IN YOUR OWN SHELL

*completion* *bash*|*zsh*|*fish*|*powershell*
	Print Tab completion for your own shell, which knows the roster and your
	house words. The scripts call *completion* with *--line* _TEXT_, which lists
	what could complete that command line; *-* reads it from standard input.

Installing the program installs the first three. To load one by hand, put its
line in the shell's start-up file, which for PowerShell is _$PROFILE_:

```
eval "$(referee completion bash)"
eval "$(referee completion zsh)"      # after compinit
referee completion fish | source
referee completion powershell | Out-String | Invoke-Expression
```

The program must be on your PATH. Windows PowerShell reads no start-up file until
you have run *Set-ExecutionPolicy -Scope CurrentUser RemoteSigned*.

# SEE ALSO

*referee*(1), *referee-systems*(7)
