# Completion for referee. The program works out the words; they are only ever treated as text here.

function __referee_words
    set -l line (commandline --current-process --cut-at-cursor | string collect)
    set -l program (commandline --current-process --tokenize)[1]
    string match --quiet -- '~/*' $program; and set program $HOME/(string sub --start 3 -- $program)
    $program completion "--line=$line" 2>/dev/null
end

complete --command referee --no-files --arguments '(__referee_words)'
