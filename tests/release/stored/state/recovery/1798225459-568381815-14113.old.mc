[M2] (Biota 0.1.0)
#R B3/S23
#C Biota recovery file, version 1: glider.rle
#C Opened from: /PATTERNS/glider.rle
#N Glider
#O Richard K. Guy, 1970
#C Five cells wriggle across the grid, one diagonal step every 4 generations.
$$$...*$$$$.*$
4 0 0 1 0
5 0 0 2 0
6 0 0 3 0
..*$***$
4 5 0 0 0
5 6 0 0 0
6 7 0 0 0
7 0 4 0 8
