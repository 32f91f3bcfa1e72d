## A comment may end the header of a binary image. Its first CR or LF is the space before the pixels.
$ for image in 'P4 8 2# c\nAB' 'P4 8 2# c\r\nA' 'P4 8 2#c\n#d' 'P4 8 2 #A' 'P5 2 1 255#c\n\377\0' 'P4 8 1#a\nAP4 8 1#b\nB'; do printf "$image" | life run -n 0 -q -f matrix; done
[[0,1,0,0,0,0,0,1],[0,1,0,0,0,0,1,0]]
[[0,0,0,0,1,0,1,0],[0,1,0,0,0,0,0,1]]
[[0,0,1,0,0,0,1,1],[0,1,1,0,0,1,0,0]]
[[0,0,1,0,0,0,1,1],[0,1,0,0,0,0,0,1]]
[[1,0]]
[[0,1,0,0,0,0,0,1]]
[[0,1,0,0,0,0,1,0]]
$ printf 'P4 8 2# cut' | life run
2> life: <stdin>: the image ends before its last pixel; the file may be cut short
[exit 2]
