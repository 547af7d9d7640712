/* What Windows gives a screensaver: a program whose name ends in .scr. */
#pragma once

/* Gives the same in Biota's own flags: /s is the show, and /p NUMBER a preview in that window. /c
 * asks for its settings, which are the window's. Any other program keeps its arguments. */
char **saver_arguments(char **arguments);
