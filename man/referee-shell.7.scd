referee-shell(7)

# NAME

referee-shell - a prompt for play, and Tab completion

# THE SHELL AND COMPLETION

*shell*
	Read commands at a prompt that shows the turn, the phase and how much is
	owed. Leave out the word *referee*, and shorten anything: *fi ayr1 dub2 6*.
	Tab completes commands, units and words, and the arrows recall earlier
	lines. An error or Ctrl-C ends only that line; *quit* or Ctrl-D leaves. Each
	command is saved as it is played, and sees what other terminals have done.

*completion* *bash*|*zsh*|*fish*
	Print Tab completion for your own shell, which knows the roster and your
	house words. The scripts call *completion* with *--line* _TEXT_, which lists
	what could complete that command line.

To load it by hand, put one of these in the shell's start-up file:

```
source <(referee completion bash)
source <(referee completion zsh)      # after compinit
referee completion fish | source
```

# EXAMPLE

```
$ referee new ferry
$ referee shell
> status
> quit
```

# SEE ALSO

*referee*(1)
