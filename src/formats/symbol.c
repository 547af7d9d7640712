#include "formats/symbol.h"

#include "base/text.h"

#include <string.h>

/* Of two that are both here, the earlier is the dead one. */
static const char DEAD[] = "\u3000\u2800.·⋅∙_-–—,~░▫□▢◻◽☐○◯⬜⚪0FfNnDd⬛⚫";
static const char ALIVE[] = "OoXx*#@1█▓■●";

SymbolText symbol_text(Symbol symbol)
{
    return (SymbolText){
        {(char)symbol, (char)(symbol >> 8), (char)(symbol >> 16), (char)(symbol >> 24)}};
}

int symbol_liveliness(Symbol symbol)
{
    SymbolText sought = symbol_text(symbol);
    const char *found = strstr(DEAD, sought.text);
    return found ? (int)(found - DEAD) - (int)sizeof DEAD : strstr(ALIVE, sought.text) != NULL;
}

static Symbol scan_character(const char **cursor)
{
    Symbol symbol = (uint8_t) * (*cursor)++;
    if (symbol < 0x80)
        return is_blank((char)symbol) ? 0 : symbol;
    for (int shift = 8; shift < 32 && ((uint8_t) * *cursor & 0xC0) == 0x80; shift += 8)
        symbol |= (Symbol)(uint8_t) * (*cursor)++ << shift;
    skip_word(cursor, "\uFE0F"); /* It asks for the character as an emoji. */
    return symbol;
}

static Symbol scan_value(const char **cursor, char separator)
{
    if (skip_word(cursor, "true") || skip_word(cursor, "alive") || skip_word(cursor, "255"))
        return '1';
    if (skip_word(cursor, "false") || skip_word(cursor, "dead"))
        return '0';
    Symbol symbol = scan_character(cursor);
    const char *at = *cursor;
    bool has_point = *at == '.' || (*at == ',' && (separator == ';' || separator == '\t'));
    bool is_bit = symbol == '0' || symbol == '1';
    if (is_bit && has_point && at[1] == '0')
        *cursor = at + 1 + strspn(at + 1, "0");
    if (is_bit && skip_word(cursor, "e+0"))
        *cursor += strspn(*cursor, "0");
    return symbol == 'x' ? 'X' : symbol; /* A spreadsheet puts some of them in capitals. */
}

bool symbols_next(Symbols *symbols, Symbol *symbol)
{
    char separator = symbols->separator;
    const char *at = separator == ' ' ? skip_blanks(symbols->rest) : symbols->rest;
    if (!*at)
        return false;
    if (!separator) {
        *symbol = scan_character(&symbols->rest);
        return true;
    }
    const char *padding = separator == ' ' ? "\"" : " \"";
    at += strspn(at, padding);
    *symbol = *at && *at != separator ? scan_value(&at, separator) : 0;
    at += strspn(at, padding);
    symbols->is_broken = *at && *at != separator;
    symbols->rest = at + (*at != '\0');
    return !symbols->is_broken;
}
