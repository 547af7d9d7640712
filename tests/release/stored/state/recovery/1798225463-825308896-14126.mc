[M2] (Biota 0.1.0)
#R B36/S23:T80,60
#C Biota recovery file, version 1: pair.rle
#C Opened from: /PATTERNS/pair.rle
#N Pair
#O Someone
#C Two cells.
$$$$$$$.......*$
4 0 0 0 1
5 0 0 0 2
6 0 0 0 3
$$$$$$$*.*$
4 0 0 5 0
5 0 0 6 0
6 0 0 7 0
7 4 8 0 0
