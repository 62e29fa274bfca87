referee-systems(7)

# NAME

referee-systems - building and installing on Linux, Windows and macOS

# DESCRIPTION

A seed gives the same game on every system. To move a battle, copy _battle.toml_ and
_battle.toml.journal_. On any system, *~/* stands for your home folder:

```
$ referee new ferry --state=~/ferry.toml
```

To build the program you need a C++20 compiler, CMake, CLI11, fmt, toml++, nlohmann-json,
utf8proc, libcsv and libstemmer. Outside Windows you also need libedit and iconv. The manual
needs scdoc, and the tests need Catch2, rapidcheck and mandoc.

No licence has been chosen. The .deb and the zip carry their libraries' notices. libcsv is under
the LGPL, so both load it separately, and the zip includes its source. The LGPL also requires
that users may modify the program for their own use, and reverse-engineer it to debug that.

# LINUX

The program is tested on Debian 12. In the source folder, type:

```
examples/demo                  # installs what is missing, and builds
sudo cmake --install build     # or, without sudo, --prefix ~/.local
cd build && cpack              # or make a .deb (needs dpkg-dev, file)
```

Hand out the .deb, not the program in _build_, which has its libraries linked in.

# WINDOWS

*The program is tested under Wine 8, and not on Windows itself.* Tab completion is tested in
PowerShell 7 on Linux. Under Wine, coloured lines wrap early, and only Ctrl-D gives up a ruling.

On Debian, *src/packaging/windows* builds a zip for 64-bit Windows 10 or later. Extract it
before you play, or Windows will discard your battle. Keep _libcsv.dll_ beside _referee.exe_.
A double click opens the shell (*referee-shell*(7)). The program is not signed, so Windows may
ask before running it. The .sh examples need a POSIX shell.

Your house files go in _%APPDATA%\\referee_. In the shell or a script, put a network path in
single quotes. Output to a file or pipe is UTF-8, with Linux line ends. In PowerShell, set that
encoding, and put quotes around braces and cards such as 7d:

```
[Console]::OutputEncoding = [Text.UTF8Encoding]::new()
.\\referee odds roll '{n}d6' --vary n=1..3
```

Windows promises a safe save only on an NTFS disk, so do not play from a memory stick. If
another program holds the battle open for three seconds, the command exits 4 and changes
nothing. Saved files take their folder's permissions, and a symbolic link becomes an ordinary
file. In a folder that Windows shares with Linux, play from one system at a time.

# MACOS

*The program has not been run on a Mac.* It has been built with Clang 16 and libc++ on Linux,
where it replayed the recorded games correctly. With Apple's command-line tools and Homebrew:

```
brew install cmake cli11 fmt tomlplusplus nlohmann-json \\
    utf8proc libcsv snowball scdoc
examples/demo
sudo cmake --install build
```

# SEE ALSO

*referee*(1), *referee-tutorial*(7), *referee-battle*(5)
