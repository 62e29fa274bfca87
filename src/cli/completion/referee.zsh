#compdef referee
# Completion for referee. The program works out the words; they are only ever treated as text here.

_referee() {
    local program=${${(Q)words[1]}/#\~\//$HOME/} head=
    local -a found
    found=(${(f)"$($program completion "--line=referee ${(j: :)words[2,CURRENT-1]} $PREFIX" 2>/dev/null)"})
    (( $#found )) || return 1
    # Given apart, so that it is not quoted.
    [[ $PREFIX == \~/* ]] && head='~/' found=(${found#\~/})
    compadd -U -P "$head" -S '' -- ${(M)found:#*[=/]}
    compadd -U -P "$head" -- ${found:#*[=/]}
    return 0
}

if [[ $funcstack[1] == _referee ]]; then
    _referee "$@"
else
    compdef _referee referee
fi
