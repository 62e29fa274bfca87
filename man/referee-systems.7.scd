referee-systems(7)

# NAME

referee-systems - building and installing on Linux, Windows and macOS

# DESCRIPTION

The same seed gives the same game on every system. To move a battle, even in the
middle of a turn, copy _battle.toml_ and _battle.toml.journal_. On any system, a
path may begin with *~/* for your home folder.

```
$ referee new ferry --state=~/ferry.toml
$ referee status --state=~/ferry.toml --get turn
1
```

Building needs a C++20 compiler, CMake, CLI11, fmt, toml++, nlohmann-json,
utf8proc, libcsv and libstemmer; and outside Windows, libedit and iconv. Without
scdoc the manual is left out. The tests need Catch2, rapidcheck and mandoc.

No licence has been chosen for the program. The .deb and the zip carry their
libraries' notices. libcsv is under the LGPL, so neither has it linked in: the .deb
uses the system's, and the zip has it as a DLL, with its source. The LGPL also
requires that the program's own terms let a user modify it for his own use, and
reverse-engineer it to debug that.

# LINUX

It is tested on Debian 12. In the source folder:

```
examples/demo                  # installs what is missing, and builds
sudo cmake --install build     # or, without sudo, --prefix ~/.local
cd build && cpack              # or make a .deb
```

Making the .deb needs the packages dpkg-dev and file. The program in _build_ has
its libraries linked in, so that it starts sooner. It is for the machine that built
it, not for handing out. The program in the .deb uses the system's libraries.

# WINDOWS

*It is tested under Wine 8, and not on Windows itself.* Completion is tested in
PowerShell 7 on Linux. Wine's console has two faults of its own: it wraps
coloured lines early, and Ctrl-C clears an answer but does not give up the
ruling, as Ctrl-D does.

On Debian, *src/packaging/windows* builds a zip for 64-bit Windows 10 or later. It
holds _referee.exe_, _libcsv.dll_, which must stay beside it, the examples, and this manual as
HTML. The program is not signed, so Windows may ask before it first runs it.

Extract the zip before playing, since Windows discards what a program saves from
inside one. A double click on _referee.exe_ opens the shell (*referee-shell*(7)),
which says where the battle is saved. From Command Prompt or PowerShell, it takes
commands as it does elsewhere. The example scripts that end in .sh need a POSIX
shell.

Your own house files are in _%APPDATA%\\referee_, such as _africa.toml_. Paths
may use either slash, and names any letters. A device's name, such as _con.html_,
is refused. Inside the shell or a script, put a
network path in single quotes, which keep its two backslashes. Output to a file
or pipe is UTF-8, with the same line ends as on Linux.

PowerShell reads that output in an older encoding unless it is told otherwise,
which spoils accents and tick boxes after its *>* or *|*. It also takes braces
for its own, and may take the card 7d for a number, so quote those.

```
[Console]::OutputEncoding = [Text.UTF8Encoding]::new()
.\\referee odds roll '{n}d6' --vary n=1..3
```

## Saving

A save has the same lock and the same single rename (*referee-battle*(5)). The
rename is written through to the disk, since a folder cannot be synced. Windows
promises that only on NTFS, so do not play from a memory stick.

Windows may refuse to change a file that another program has open. The command
then waits up to three seconds. After that it is exit 4, and nothing has changed.

The files take their folder's permissions, and a battle file that is a symbolic
link does not stay one. The lock may not keep out a Linux program on a shared
folder, so play a battle from one system at a time.

# MACOS

*It has not been run on a Mac.* It has been built with Clang 16 and libc++ on
Linux, where it played the recorded games as they were recorded. With Apple's
command-line tools and Homebrew:

```
brew install cmake cli11 fmt tomlplusplus nlohmann-json \\
    utf8proc libcsv snowball scdoc
examples/demo
sudo cmake --install build
```

# SEE ALSO

*referee*(1), *referee-tutorial*(7), *referee-shell*(7)
