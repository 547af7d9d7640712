#include "formats/live_symbol.h"

#include "base/text.h"
#include "formats/ground.h"

#include <string.h>

/* Black is ink on a light page, but the ground on a dark one. */
#define BLACKS "⬛⚫◼◾"
#define WHITES "⬜⚪◻◽"

/* Nobody draws live cells with these. */
#define SURELY_DEAD "\u3000\u2800.·⋅∙_-–—,0FfNnDd"

static bool is_in(const char *symbols, Symbol symbol)
{
    return strstr(symbols, symbol_text(symbol).text) != NULL;
}

static Tones count_tones(const Sheet *sheet, const Layout *layout, Symbol dark)
{
    Tones tones = {.width = (size_t)layout->width, .height = (size_t)layout->rows};
    size_t y = 0;
    for (long i = layout->first; i <= layout->last; i++) {
        const char *line = sheet->lines[i];
        if (!layout_is_row(layout, line))
            continue;
        Symbols symbols = {line, .separator = layout->separator};
        size_t x = 0;
        for (Symbol symbol; symbols_next(&symbols, &symbol);) {
            if (symbol)
                tones_add(&tones, x++, y, symbol == dark);
        }
        y++;
    }
    return tones;
}

/* Where 255 is alive, it may also be a picture's white paper. */
static bool may_be_on_paper(const Sheet *sheet, const Layout *layout)
{
    if (!strstr(sheet->lines[layout->first], "255"))
        return false;
    Tones tones = count_tones(sheet, layout, '0');
    Ground ground = ground_of(&tones);
    return ground.is_sure && !ground.is_dark;
}

static bool is_ground(const Sheet *sheet, const Layout *layout, Symbol symbol)
{
    Tones tones = count_tones(sheet, layout, symbol);
    return ground_of(&tones).is_dark;
}

static void warn_of_other(Symbol alive, Symbol other, Draft *draft)
{
    draft_warn(draft, phrase_of("'%s' is read as the live cells, though '%s' may be meant: change "
                                "the dead ones to dots",
                                symbol_text(alive).text, symbol_text(other).text)
                          .text);
}

static Symbol choose_tone(const Sheet *sheet, const Layout *layout, Symbol black, Symbol white,
                          Draft *draft)
{
    Tones tones = count_tones(sheet, layout, black);
    Ground ground = ground_of(&tones);
    Symbol alive = ground.is_dark ? white : black;
    if (!ground.is_sure)
        warn_of_other(alive, ground.is_dark ? black : white, draft);
    return alive;
}

/* Of two unknown symbols, the one that keeps off the border. */
static Symbol choose_inner(const Sheet *sheet, const Layout *layout, Draft *draft)
{
    Tones tones = count_tones(sheet, layout, layout->symbols[1]);
    if (tones.dark.sides && tones.light.sides)
        return 0;
    int inner = tones.dark.sides == 0;
    if (ground_of(&tones).may_be_frame)
        warn_of_other(layout->symbols[inner], layout->symbols[!inner], draft);
    return layout->symbols[inner];
}

Symbol live_symbol_of(const Sheet *sheet, const Layout *layout, Draft *draft)
{
    const Symbol *symbols = layout->symbols;
    if (!symbols[1])
        return symbols[0];
    for (int i = 0; i < 2; i++) {
        if (is_in(BLACKS, symbols[i]) && is_in(WHITES, symbols[!i]))
            return choose_tone(sheet, layout, symbols[i], symbols[!i], draft);
    }
    int first = symbol_liveliness(symbols[0]);
    int second = symbol_liveliness(symbols[1]);
    if (first == second)
        return first == 0 ? choose_inner(sheet, layout, draft) : 0;
    Symbol alive = symbols[second > first];
    Symbol dead = symbols[first > second];
    if (!is_in(SURELY_DEAD, dead) && is_ground(sheet, layout, alive))
        warn_of_other(alive, dead, draft);
    else if (may_be_on_paper(sheet, layout))
        draft_warn(draft, "255 is read as the live cells, though 0 may be meant: if so, swap them");
    return alive;
}
