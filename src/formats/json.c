/* JSON that has a grid or a list of places somewhere in it. That is written out as lines, for the
 * readers of those. */
#include "base/text.h"
#include "formats/literal.h"
#include "formats/sheet.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const cJSON *arrays[2];
    int count;
    const cJSON *owner; /* The object that the first is in, if any. */
} Found;

static const cJSON *member(const cJSON *object, const char *name, const char *other)
{
    const cJSON *item = cJSON_GetObjectItem(object, name);
    return item ? item : cJSON_GetObjectItem(object, other);
}

static bool is_value(const cJSON *item)
{
    return item && !cJSON_IsArray(item) && !cJSON_IsObject(item);
}

/* A word in a list of tags has more than two letters, as a rule. */
static bool is_drawn_row(const cJSON *item)
{
    const char *text = cJSON_GetStringValue(item);
    return text && !text[strcspn(text, "acdefghijklmnpqrstuvwyz")];
}

/* Such as {"x": [1, 2], "y": [0, 1]}. */
static bool has_two_columns(const cJSON *object)
{
    const cJSON *across = member(object, "x", "col");
    const cJSON *down = member(object, "y", "row");
    return cJSON_IsArray(across) && cJSON_IsArray(down) && is_value(across->child) &&
           cJSON_GetArraySize(across) == cJSON_GetArraySize(down) &&
           !member(object, "state", "alive");
}

static bool holds_cells(const cJSON *array, const cJSON *owner)
{
    const cJSON *first = cJSON_IsArray(array) ? array->child : NULL;
    if (!first)
        return false;
    if (cJSON_IsArray(first))
        return is_value(first->child);
    if (cJSON_IsObject(first))
        return member(first, "x", "col") && member(first, "y", "row");
    return is_drawn_row(first) || (cJSON_IsNumber(first) && member(owner, "width", "cols") &&
                                   cJSON_GetArraySize(array) > 3);
}

static void find_arrays(const cJSON *item, const cJSON *owner, Found *found)
{
    if (holds_cells(item, owner) || has_two_columns(item)) {
        found->owner = found->count == 0 ? owner : found->owner;
        found->arrays[MIN(found->count, 1)] = item;
        found->count++;
        return;
    }
    for (const cJSON *child = item->child; child; child = child->next)
        find_arrays(child, cJSON_IsObject(item) ? item : NULL, found);
}

typedef struct {
    char *text;
    size_t length, capacity;
    bool has_failed;
    Error *error;
} Writing;

static void put(Writing *writing, const char *text)
{
    size_t length = strlen(text);
    char *room =
        reserve(writing->text, &writing->capacity, writing->length + length + 1, 1, writing->error);
    writing->has_failed |= !room;
    if (!room)
        return;
    writing->text = room;
    memcpy(room + writing->length, text, length + 1);
    writing->length += length;
}

/* A number that a double may have rounded gets an exponent, and so is no coordinate. */
static void put_value(Writing *writing, const cJSON *item, const char *after)
{
    if (cJSON_IsNumber(item))
        put(writing, phrase_of("%.15g", item->valuedouble).text);
    else if (cJSON_IsString(item))
        put(writing, item->valuestring);
    else
        put(writing, cJSON_IsTrue(item)                          ? "1"
                     : cJSON_IsFalse(item) || cJSON_IsNull(item) ? "0"
                                                                 : "?");
    put(writing, after);
}

static bool says_dead(const cJSON *item)
{
    const char *name = item->string ? item->string : "";
    bool is_state = has_part(name, "live") || has_part(name, "state") || has_part(name, "status") ||
                    has_part(name, "value") || has_part(name, "active");
    if (cJSON_IsString(item))
        return same_name(item->valuestring, "dead");
    return is_state ? cJSON_IsFalse(item) || (cJSON_IsNumber(item) && item->valuedouble == 0)
                    : has_part(name, "dead") && cJSON_IsTrue(item);
}

static void put_place(Writing *writing, const cJSON *place)
{
    for (const cJSON *item = place->child; item; item = item->next) {
        if (says_dead(item))
            return;
    }
    put_value(writing, member(place, "x", "col"), ",");
    put_value(writing, member(place, "y", "row"), "\n");
}

static void put_array(Writing *writing, const cJSON *array, const cJSON *owner)
{
    const cJSON *width = member(owner, "width", "cols");
    int column = 0;
    put(writing, cJSON_IsObject(array->child) ? "x,y\n" : "");
    for (const cJSON *item = array->child; item; item = item->next) {
        if (cJSON_IsObject(item)) {
            put_place(writing, item);
        } else if (cJSON_IsArray(item)) {
            bool is_pair = cJSON_GetArraySize(item) == 2 && cJSON_IsNumber(item->child);
            put(writing, is_pair ? "(" : "");
            for (const cJSON *value = item->child; value; value = value->next)
                put_value(writing, value, value->next ? "," : is_pair ? ")" : "");
            put(writing, "\n");
        } else {
            bool ends_row = !cJSON_IsNumber(item) || (width && ++column == width->valueint);
            column = ends_row ? 0 : column;
            put_value(writing, item, ends_row ? "\n" : ",");
        }
    }
}

static void put_columns(Writing *writing, const cJSON *object)
{
    put(writing, "x,y\n");
    const cJSON *y = member(object, "y", "row")->child;
    for (const cJSON *x = member(object, "x", "col")->child; x && y; x = x->next, y = y->next) {
        put_value(writing, x, ",");
        put_value(writing, y, "\n");
    }
}

static bool read_labels(const cJSON *object, Draft *draft, Error *error)
{
    const char *name = cJSON_GetStringValue(member(object, "name", "title"));
    const char *author = cJSON_GetStringValue(cJSON_GetObjectItem(object, "author"));
    const char *rule = cJSON_GetStringValue(member(object, "rule", "rulestring"));
    draft->has_left_out_text = true;
    if (!rule && (member(object, "rule", "rules") || member(object, "birth", "born")))
        draft_warn(draft, "its rule is left out, as it is not written like \"rule\": \"B3/S23\"");
    return (!name || draft_add_note(draft, NOTE_NAME, name, error)) &&
           (!author || draft_add_note(draft, NOTE_AUTHOR, author, error)) &&
           (!rule || draft_set_rule(draft, rule, error));
}

static SheetOutcome read_as_lines(char *text, Draft *draft, Error *error)
{
    size_t most = 1;
    for (const char *at = text; *at; at++)
        most += *at == '\n';
    Sheet sheet = {.lines = allocate(most * sizeof(char *), error)};
    if (!sheet.lines)
        return SHEET_FAILED;
    while (text && *text)
        sheet.lines[sheet.count++] = strsep(&text, "\n");
    SheetOutcome outcome = coordinates_read(&sheet, draft, error);
    if (outcome == SHEET_PASSED)
        outcome = symbols_read(&sheet, draft, error);
    free((void *)sheet.lines);
    return outcome;
}

static SheetOutcome read_tree(const cJSON *root, Sheet *sheet, Draft *draft, Error *error)
{
    Found found = {0};
    find_arrays(root, NULL, &found);
    if (found.count == 0)
        return SHEET_PASSED;
    if (found.count > 1 && found.arrays[0]->string && found.arrays[1]->string)
        return sheet_fail(sheet, 0, error,
                          "the cells may be those of '%s' or of '%s': keep just one",
                          phrase_of("%.60s", found.arrays[0]->string).text,
                          phrase_of("%.60s", found.arrays[1]->string).text);
    if (found.count > 1)
        return sheet_fail(sheet, 0, error, "there are %d patterns here: keep just one",
                          found.count);
    Writing writing = {.error = error};
    if (cJSON_IsObject(found.arrays[0]))
        put_columns(&writing, found.arrays[0]);
    else
        put_array(&writing, found.arrays[0], found.owner);
    bool is_ready =
        !writing.has_failed && read_labels(cJSON_IsObject(root) ? root : found.owner, draft, error);
    SheetOutcome outcome = is_ready ? read_as_lines(writing.text, draft, error) : SHEET_FAILED;
    free(writing.text);
    return outcome;
}

/* Lists of bare numbers in code are left to the readers of those, which allow more around them. */
static cJSON *parse(Writing *whole)
{
    cJSON *root = cJSON_ParseWithOpts(whole->text, NULL, true);
    if (root || !(strpbrk(whole->text, "'\":") || has_part(whole->text, "true")))
        return root;
    char *json = literal_as_json(whole->text, whole->error);
    whole->has_failed = !json;
    root = json ? cJSON_ParseWithOpts(json, NULL, true) : NULL;
    free(json);
    return root;
}

static bool opens_list(const char *line)
{
    const char *equals = strchr(line, '=');
    return strspn(line, "[{") > 0 || (equals && strspn(skip_blanks(equals + 1), "[{") > 0);
}

SheetOutcome json_read(Sheet *sheet, Draft *draft, Error *error)
{
    Writing whole = {.error = error};
    for (long i = 0; i < sheet->count; i++) {
        const char *line = skip_blanks(sheet->lines[i]);
        if (!*line || *line == '`')
            continue;
        if (!whole.text && !opens_list(line))
            return SHEET_PASSED;
        put(&whole, line);
        put(&whole, "\n");
    }
    cJSON *root = whole.text && !whole.has_failed ? parse(&whole) : NULL;
    free(whole.text);
    SheetOutcome outcome = root               ? read_tree(root, sheet, draft, error)
                           : whole.has_failed ? SHEET_FAILED
                                              : SHEET_PASSED;
    cJSON_Delete(root);
    return outcome;
}
