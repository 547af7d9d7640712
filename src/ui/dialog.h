/* Asks the user something: a line to type, a list to choose from, or both. */
#pragma once

#include "ui/state.h"

struct Question {
    const char *hint; /* NULL if nothing is to be typed. */

    /* Offers the choices that suit what is typed so far. May be NULL. */
    void (*suggest)(Ui *ui, const char *typed);

    /* The dialog has been closed. If this fails it opens again, and shows the mistake. */
    bool (*accept)(Ui *ui, const char *answer, Error *mistake);

    bool takes_any_text; /* Otherwise the answer must be one of the choices. */
    bool completes;      /* Tab fills in what the choices have in common. */
};

extern const Modal dialog_modal;

/* `text` starts in the field. */
void dialog_open(Ui *ui, const Question *question, const char *title, const char *text);
void dialog_offer(Ui *ui, const char *label, const char *detail, const char *value);
void dialog_release(Dialog *dialog);

/* The same in words, for a terminal. */
int dialog_lines(Ui *ui, Phrase *lines, int most);
