## Golly is not promised a file that it would refuse, or open as another
$ for words in '-r 23/03/4 -t T9,9' '-r Bosco -t T9,30' '-r Bosco -t T0,30' '-r Bosco -t P10001,10000' '-r Bosco --with @block 10000,10000' '-t T2000000001,9' '-r B03/S238 -t T9,9'; do life run @xs4_33 $words -n 0 -o a.rle; done
2> life: warning: Golly refuses a Generations rule with B0, such as 23/03/4; life itself reads the file correctly
2> life: warning: in this Larger than Life rule, Golly changes a side that is infinite or under 10 to 10; life itself reads the file correctly
2> life: warning: in this Larger than Life rule, Golly changes a side that is infinite or under 10 to 10; life itself reads the file correctly
2> life: warning: Golly refuses a Larger than Life board of over 10^8 cells; life itself reads the file correctly
2> life: warning: Golly refuses a Larger than Life board of over 10^8 cells; life itself reads the file correctly
2> life: warning: Golly shortens a board's side to 2*10^9 at most; life itself reads the file correctly
2> life: warning: at generation 0 of this B0 rule, Golly takes live cells for dead and dead for live; life itself reads the file correctly
$ life run @xs4_33 -r B03/S23 -t T9,9 -n 3 --every 1 -o a.rle; for rule in Bosco B03/S23; do life run @xs4_33 -r $rule -n 0 -o a.mc; done
2> life: warning: at generation 1 of this B0 rule, Golly takes live cells for dead and dead for live; life itself reads the file correctly
2> life: warning: Golly reads no macrocell file in a Larger than Life rule; for Golly, use -f rle
2> life: warning: Golly reads no macrocell file in a rule with B0 and without S8; for Golly, use -f rle
$ for words in '-r 23/3/4 -t T9,9' '-r Bosco -t T10,30' '-r Bosco -t P10000,10000' '-t T2000000000,9' '-r B03/S23'; do life run @xs4_33 $words -n 0 -o a.rle --strict; done
## The lines of a plain PBM have at most 70 characters
$ for width in 35 36 200; do life run --soup ${width}x2 -n 0 -f pbm | tee a.pbm | wc -L; life run --soup ${width}x2 -n 0 -f grid | life diff a.pbm -; done
69
69
69
## JUnit has times on request
$ life check @glider @block --junit r.xml --junit-times > /dev/null; sed 's/time="[0-9]*\.[0-9]*"/time=T/' r.xml
<?xml version="1.0" encoding="UTF-8"?>
<testsuites time=T>
  <testsuite name="life check" tests="2" failures="0" errors="0" skipped="0" time=T>
    <testcase classname="life.check" name="@glider" time=T></testcase>
    <testcase classname="life.check" name="@block" time=T></testcase>
  </testsuite>
</testsuites>
$ life grade --glyphs '*.' --junit r.xml --junit-times -- student 1 wrap; xmllint --xpath 'concat(count(//testcase[@time >= 0]), " ", //testsuite/@time > 0)' r.xml
59 passed, 0 failed
59 true
$ life check @glider --junit-times
2> life: --junit-times: this applies only to a JUnit report; add --junit FILE
[exit 2]
## A name that promises binary data gets no text
$ for name in a.npz a.H5 a.parquet a.xlsx a.tar.gz; do life run @block -o $name; done; life census @block -o a.xlsx; life patterns block -o a.zip; life info @block --plot a.xlsx; ls a.*
a.mc
a.pbm
a.rle
2> life: a.npz: life does not write .npz files; write .csv or .json, which other tools can convert, and add .gz to compress it
2> life: a.H5: life does not write .h5 files; write .csv or .json, which other tools can convert, and add .gz to compress it
2> life: a.parquet: life does not write .parquet files; write .csv or .json, which other tools can convert, and add .gz to compress it
2> life: a.xlsx: life does not write .xlsx files; write .csv or .json, which other tools can convert, and add .gz to compress it
2> life: a.tar.gz: life does not write .tar files; write .csv or .json, which other tools can convert, and add .gz to compress it
2> life: a.xlsx: life does not write .xlsx files; write .csv or .json, which other tools can convert, and add .gz to compress it
2> life: a.zip: life does not write .zip files; write .csv or .json, which other tools can convert, and add .gz to compress it
2> life: a.xlsx: life does not write .xlsx files; write .csv or .json, which other tools can convert, and add .gz to compress it
$ life run @block -f csv -o meant.xlsx; cat meant.xlsx
generation,population,x,y,width,height,hash
1,4,2,2,2,2,041aec472121eaf2
