# Mends mandoc's HTML: each name of a page becomes a link, and an indented line of an example loses its extra break.
s,(<b>)?(referee[a-z-]*)(</b>)?\(([0-9])\),<a href="\2.\4.html">\2(\4)</a>,g
/<pre>/,/<\/pre>/{
    /^ *<br\/>$/d
}
