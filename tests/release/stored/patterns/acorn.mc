[M2] (Biota 0.1.0)
#R B36/S23:T80,60
#G 20
#N Acorn
#O Charles Corderman
#C Seven cells grow for 5,206 generations and end as a forest of 633.
$$$$$$$....***$
4 0 0 0 1
5 0 0 0 2
6 0 0 0 3
$$$$$$$.**$
4 0 0 5 0
5 0 0 6 0
6 0 0 7 0
...**$....*$$.......*$
4 0 9 0 0
5 0 10 0 0
6 0 11 0 0
...*$..*$**$
4 13 0 0 0
5 14 0 0 0
6 15 0 0 0
7 4 8 12 16
