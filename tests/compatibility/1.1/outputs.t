## An empty value never makes an input into an output
$ life run @glider -n 4 --every 2 -o a.txt; cp a.txt b.txt; cp a.txt kept
$ for words in --junit= --output= '--junit --update' --junit; do life check $words a.txt b.txt; done; life run a.txt -o ''; cmp a.txt kept
2> life: --junit: its FILE is missing; if a variable was meant to give it, that is not set
2> life: --output: its FILE is missing; if a variable was meant to give it, that is not set
2> life: --junit: its FILE is missing; if a variable was meant to give it, that is not set
2> life: a.txt: this file holds frames or claims, and the report would replace it; name another
2> life: --output: its FILE is missing; if a variable was meant to give it, that is not set
$ life run @block -n 0 -o '[a,b]'; cp a.txt ./-x; life run '[a,b]' -f csv -- -x | cut -d, -f1,2
generation,population
1,4
1,5
3,5
5,5
## No output replaces an input, however it is reached
$ mkdir gd; cp a.txt gd/g.txt; ln gd/g.txt hard; ln -s gd/g.txt soft; for out in gd/g.txt hard soft; do life check gd -o $out; done; cmp gd/g.txt kept
2> life: gd/g.txt: this file is also an input; name another
2> life: hard: this file is also an input; name another
2> life: soft: this file is also an input; name another
$ life check -o a.txt < a.txt; life info - --plot a.txt < a.txt; life run a.txt -f csv -o a.txt; cp a.txt s.spool; life run s.spool --checkpoint s; cmp a.txt kept
2> life: a.txt: this file is also an input; name another
2> life: a.txt: this file is also an input; name another
2> life: a.txt: this file is also an input; name another
2> life: s.spool: this file is also an input; name another
$ life check a.txt -o r --junit ./r
2> life: ./r: --output and --junit would both write this file; give each its own
[exit 2]
$ for again in 1 2; do life check gd -o gd/report.txt --junit gd/report.xml; done; cat gd/report.txt; life check gd -o gd/report.txt --junit gd/report.xml --strict
ok      gd/g.txt (2 frames)
1 passed, 0 failed, 2 skipped
$ life run @glider -n 0 -o sequel.txt; life run sequel.txt -n 4 -o sequel.txt; head -1 sequel.txt
! life gen=4 pop=5 rule=B3/S23 topology=wrap size=10x10
## What stands behind a descriptor is added to
$ echo before > log; ln -s /dev/stderr to-stderr; for out in /dev/stderr /dev/fd/7 /proc/self/fd/2 to-stderr; do life run @block --cells none -o $out 2>>log 7>>log; done; cat log
before
! life gen=1 pop=4 rule=B3/S23 topology=wrap size=6x6
! life gen=1 pop=4 rule=B3/S23 topology=wrap size=6x6
! life gen=1 pop=4 rule=B3/S23 topology=wrap size=6x6
! life gen=1 pop=4 rule=B3/S23 topology=wrap size=6x6
$ life check a.txt --junit r.xml -o /dev/fd/3 3>&-
2> life: /dev/fd/3: cannot write it: Bad file descriptor; check the path, its permissions and the free space
[exit 2]
$ life run @block nonesuch -f csv -o quiet.csv 2>&-; cat quiet.csv
generation,population,x,y,width,height,hash
1,4,2,2,2,2,041aec472121eaf2
$ life check a.txt --junit r.xml >&-
2> life: <stdout>: cannot write it: Bad file descriptor; check the path, its permissions and the free space
[exit 2]
## A replaced file keeps its links
$ echo 'a longer old text than the new one, which must leave no tail behind it' > one; ln one two; life run @block --cells none -o one; cat two
! life gen=1 pop=4 rule=B3/S23 topology=wrap size=6x6
## --update changes only what is wrong
$ { echo '! a note'; life run @blinker -n 2 --every 1 -t infinite; echo '! the end'; } | sed '8i ! inside' > good; sed '9s/\*/·/' good > bad
> same() { "$@" < good > want; "$@" < bad > file; life check file --update > /dev/null; cmp want file && echo "$@"; }
> for code in UTF-16 UTF-16BE UTF-16LE LATIN1; do same iconv -f UTF-8 -t $code; done
> same tr '\n' '\r'; same sed '1,3s/$/\r/'; same sed '1s/^/\xef\xbb\xbf/'; same head -c -1; same head -c -11
iconv -f UTF-8 -t UTF-16
iconv -f UTF-8 -t UTF-16BE
iconv -f UTF-8 -t UTF-16LE
iconv -f UTF-8 -t LATIN1
tr \n \r
sed 1,3s/$/\r/
sed 1s/^/\xef\xbb\xbf/
head -c -1
head -c -11
## Pictures and videos that life does not write
$ for name in a.jpg a.MP4 a.pdf.gz; do life run @block -o $name; done; life info @block --plot a.png; life patterns block -o a.gif; life run @block -o a.out; ls a.*
a.out
a.txt
2> life: a.jpg: life does not write .jpg files; 'life run' draws .png, .gif and .svg, which other tools can convert
2> life: a.MP4: life does not write .mp4 files; 'life run' draws .png, .gif and .svg, which other tools can convert
2> life: a.pdf.gz: life does not write .pdf files; 'life run' draws .png, .gif and .svg, which other tools can convert
2> life: a.png: a plot is SVG, not .png; end the name in .svg
2> life: a.gif: this prints the pattern's own file; for a picture, use 'life run @NAME -n 0 -o NAME.png'
## A closed pipe loses no file
$ closed() { "$@" >&3; echo "exit $?"; }; exec 3> >(true); wait $!; closed life info @acorn --plot p.svg; tail -1 p.svg; closed life check a.txt --junit j.xml; tail -1 j.xml
exit 0
</svg>
exit 2
</testsuites>
## A rule's own file is an input too, however it is named
$ printf '@RULE Still\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n' > still.RULE; life run @block -r still.RULE:T8,8 -o still.RULE; head -1 still.RULE
@RULE Still
2> life: still.RULE: this file is also an input; name another
