referee-shell(7)

# NAME

referee-shell - the umpire's screen, the players' screen, and Tab completion

# THE SHELL

*shell* [*--scroll*]
	Type commands, without the word *referee*, under a screen of the battle. Each command is
	saved as you play it, and sees what was played in other windows.

The screen shows the roster, the latest rulings, and what comes next. A *>* marks each unit that
is still to act, and *2w* means two wounded. On a crowded screen, *!* marks a unit that is
shaken or worse. If the window is too small for a ruling's working, type *why*.

With *--scroll*, a pipe or a dumb terminal, the replies scroll by and Enter alone does nothing.
To keep a copy of the evening's replies, start with *referee shell | tee -i log*.

## Less to type

```
Enter           plays the step that the screen names
fi ayr1 dub2 6  any word can be shortened
n               means next, if the screen offers next
fort sw1 20     plays the phase's first command, such as fire
r, b            a red or black card, in The Sword and the Flame
amend, amend 4  brings back that entry's line for you to edit
```

End any line but a *note* with *>* _FILE_ to save its reply in a new file. The name must end in
.html, .htm, .csv, .toml, .txt or .json.

```
$ referee new ferry
$ referee shell
> sheet --players --html > players.html
> quit
```

## Keys

```
Tab                    complete a command, unit, word or path
Up, Down               recall earlier lines
Ctrl-Left, Ctrl-Right  move by a word
Ctrl-C                 give up the line
Ctrl-D                 leave, as quit does
```

On Linux and macOS, Ctrl-W deletes a word, and Ctrl-R searches earlier lines, even those of
other days. The editor is libedit, so *bind -v* in _~/.editrc_ gives you vi's keys. That file
cannot change Tab, Ctrl-C, Ctrl-R, Ctrl-W, Ctrl-Z or the keys that move by a word.

On Windows, earlier lines are kept until the window closes, and Tab drops any text to the right
of the cursor. The screen adjusts to a resized window only while the line is empty.

# THE PLAYERS' SCREEN

*watch* [*--side* _SIDE_|*--umpire*] [*--html* _FILE_]
	Show the roster, the score and the latest rulings, and keep them up to date until you press
	Ctrl-C. Run it in a second window, in the battle's folder. It shows no secrets unless you
	give *--side* or *--umpire*. Into a pipe, it prints once. Result: text.

With *--html* it keeps a web page up to date instead, in large type for a projector. It needs
*--force* to replace a file that it did not write. If your house file has a ruling called
*watch*, that ruling takes the place of this command.

# COMPLETION IN YOUR OWN SHELL

*completion* *bash*|*zsh*|*fish*|*powershell*
	Print a script that makes Tab complete units and words at your system's prompt. The script
	calls *completion* *--line* _TEXT_, which lists the ways to complete that line. If _TEXT_ is
	*-*, the line is read from standard input.

Installing the program sets up the first three. To load one yourself, put *referee* on your
PATH, and add the matching line to your shell's start-up file:

```
eval "$(referee completion bash)"
eval "$(referee completion zsh)"      # after compinit
referee completion fish | source
referee completion powershell | Out-String | Invoke-Expression
```

PowerShell's start-up file is _$PROFILE_. Windows PowerShell reads it only after you have run
*Set-ExecutionPolicy -Scope CurrentUser RemoteSigned*.

# SEE ALSO

*referee*(1), *referee-systems*(7)
