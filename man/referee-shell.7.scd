referee-shell(7)

# NAME

referee-shell - a prompt for play, and Tab completion

# THE SHELL

*shell*
	Read commands at a prompt that shows the turn, the phase and how much is
	owed. Leave out the word *referee*, and shorten anything: *fi ayr1 dub2 6*.
	Each command is saved as it is played, and sees what other terminals have
	done. An error ends only its line.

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
window, and Tab drops whatever stands to the right of the cursor.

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
