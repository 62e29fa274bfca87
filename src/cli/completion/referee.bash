# Completion for referee. The program works out the words; they are only ever treated as text here.
# shellcheck shell=bash

_referee() {
    local line=${COMP_LINE:0:COMP_POINT} word quoted head
    # Bash replaces only what follows the last = or : of a word.
    head=${line%"$2"}
    head=${head##*[[:space:]]}
    [[ $head == *[=:] ]] || head=
    COMPREPLY=()
    while IFS= read -r word; do
        [[ $word == *[=/] ]] && compopt -o nospace 2>/dev/null
        printf -v quoted %q "${word#"$head"}"
        quoted=${quoted//\\,/,}
        COMPREPLY+=("${quoted/#\\~\//\~/}")
    done < <("${1/#\~\//$HOME/}" completion "--line=$line" 2>/dev/null)
}

complete -F _referee referee
