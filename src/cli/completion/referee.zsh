#compdef referee
# Completion for referee. The program works out the words; they are only ever treated as text here.

_referee() {
    local -a found
    found=(${(f)"$(${(Q)words[1]} completion "--line=referee ${(j: :)words[2,CURRENT-1]} $PREFIX" 2>/dev/null)"})
    (( $#found )) || return 1
    compadd -U -S '' -- ${(M)found:#*[=/]}
    compadd -U -- ${found:#*[=/]}
    return 0
}

if [[ $funcstack[1] == _referee ]]; then
    _referee "$@"
else
    compdef _referee referee
fi
