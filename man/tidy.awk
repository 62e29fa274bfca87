# Writes scdoc's output to the file `page`, without what mandoc -Tlint objects to: empty paragraphs,
# a lower-case title and long lines. Options and examples get the characters that a shell reads.

function put(line) { print line > page }

function fold(line,    cut) {
    while (length(line) > 78) {
        for (cut = 78; cut > 1 && substr(line, cut, 1) != " "; cut--) continue
        if (cut == 1) break
        put(substr(line, 1, cut - 1))
        line = substr(line, cut + 1)
        if (line ~ /^[.']/) line = "\\&" line
    }
    put(line)
}

# The man macros turn hyphenation back on, which would split keys and options.
/^\.TH / { $2 = toupper($2); put($0 " \"referee " version "\"\n.nr HY 0\n.nh"); fresh = 1; next }
/^\.PP?$/ { paragraph = 1; next }
/^\.S[HS] / { put($0); paragraph = 0; fresh = 1; next }
/^\.RE$/ { put($0); next }
{
    if (paragraph && !fresh) put(".PP")
    paragraph = fresh = 0
}
/^\.nf$/ { literal = 1 }
/^\.fi$/ { literal = 0 }
/^\./ { put($0); next }
{
    gsub(/\\-/, "-")
    gsub(/-/, "\\-")
    gsub(/\\&'\\&/, "\\(aq")
    if (literal) put($0); else fold($0)
}
