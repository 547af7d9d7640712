#include "ui/questions.h"

#include "catalogue/catalogue.h"
#include "ui/commands.h"
#include "ui/dialog.h"

/* 1,000,000, 1e6 or 2^20; after a plus, that many more. */
static bool accept_generation(Ui *ui, const char *answer, Error *mistake)
{
    Phrase number = {""};
    for (size_t length = 0; *answer && length + 1 < sizeof number; answer++) {
        if (*answer != ',' && !is_blank(*answer))
            number.text[length++] = *answer;
    }
    Generation target;
    bool is_relative = *number.text == '+';
    if (!parse_count(number.text + is_relative, &target))
        return FAIL(mistake, "That is not a whole number up to " WIDE_LIMIT_TEXT);
    target += is_relative ? ui->frame.info.generation : 0;
    if (target < ui->frame.timeline.first)
        return FAIL(mistake, "This run began at generation %s",
                    digits_grouped(wide_digits(ui->frame.timeline.first)).text);
    ui_send(ui, (Request){REQUEST_GO_TO, .generation = target});
    return true;
}

static bool check_grid(const Ui *ui, Grid grid, Error *mistake)
{
    Rect bounds = ui->frame.extent.bounds;
    Rect area = grid_area(grid);
    return (bounds.width <= area.width && bounds.height <= area.height) ||
           FAIL(mistake, "The pattern is %s×%s, and would not fit", wide_digits(bounds.width).text,
                wide_digits(bounds.height).text);
}

static void suggest_rules(Ui *ui, const char *typed)
{
    for (int i = 0; rule_name(i); i++) {
        /* Other names for the same rule follow it. */
        const Dialog *dialog = &ui->dialog;
        if (has_words(rule_name(i), typed) &&
            (dialog->count == 0 ||
             strcmp(dialog->choices[dialog->count - 1].detail.text, rule_text_of_name(i)) != 0))
            dialog_offer(ui, rule_name(i), rule_text_of_name(i), rule_name(i));
    }
    Error ignored;
    const Rule *rule = rule_parse(typed, &ignored);
    if (*typed && ui->dialog.count > 0 && !rule)
        ui->dialog.chosen = 0;
    rule_release(rule);
}

static bool accept_rule(Ui *ui, const char *answer, Error *mistake)
{
    const Rule *rule =
        rule_parse(phrase_of("%.*s", (int)strcspn(answer, ":"), answer).text, mistake);
    Grid grid;
    const char *suffix = strchr(answer, ':');
    bool is_right =
        rule && (!suffix || (grid_parse(suffix, &grid, mistake) && check_grid(ui, grid, mistake)));
    if (is_right)
        ui_send(ui, (Request){REQUEST_SET_RULE, .rule = rule});
    if (is_right && suffix)
        ui_send(ui, (Request){REQUEST_SET_GRID, .grid = grid});
    rule_release(rule);
    return is_right;
}

/* What is in view, made even so that its middle is the origin. */
static Size size_in_view(const Ui *ui)
{
    const Camera *camera = &ui->viewport.goal;
    double zoom = MAX(camera->zoom, 1);
    return (Size){MAX((int)(camera->width / zoom), 2) & ~1,
                  MAX((int)(camera->height / zoom), 2) & ~1};
}

static void suggest_grids(Ui *ui, const char *typed)
{
    static const char *const kinds[][2] = {
        {"torus", "Cells that leave one edge enter at the other"},
        {"plane", "Beyond the edges, cells are dead"},
        {"infinite", "There are no edges"},
    };
    Size size = size_in_view(ui);
    for (int i = 0; i < COUNT(kinds); i++) {
        Phrase grid = i < 2 ? phrase_of("%s:%dx%d", kinds[i][0], size.width, size.height)
                            : phrase_of("%s", kinds[i][0]);
        if (has_words(grid.text, typed))
            dialog_offer(ui, grid.text, kinds[i][1], grid.text);
    }
}

/* A size alone keeps the kind of edge, and a kind alone keeps the size. */
static bool accept_grid(Ui *ui, const char *answer, Error *mistake)
{
    Grid now = ui->frame.info.grid;
    Grid grid;
    Phrase whole = phrase_of("%s:%s", now.topology == TOPOLOGY_PLANE ? "plane" : "torus", answer);
    if (!grid_parse(is_digit(*answer) ? whole.text : answer, &grid, mistake))
        return false;
    if (grid_is_bounded(grid) && grid.width + grid.height == 0) {
        grid.width = grid_is_finite(now) ? now.width : size_in_view(ui).width;
        grid.height = grid_is_finite(now) ? now.height : size_in_view(ui).height;
    }
    if (!check_grid(ui, grid, mistake))
        return false;
    ui_send(ui, (Request){REQUEST_SET_GRID, .grid = grid});
    return true;
}

static Phrase grid_as_typed(Grid grid)
{
    if (!grid_is_bounded(grid))
        return phrase_of("infinite");
    if (grid_is_plain(grid) && grid_is_finite(grid))
        return phrase_of("%s:%dx%d", topology_name(grid.topology), grid.width, grid.height);
    return phrase_of("%s", strchr(rule_and_grid_text(rule_life(), grid).text, ':'));
}

static bool accept_density(Ui *ui, const char *answer, Error *mistake)
{
    double percent;
    if (!parse_real(answer, "%", 0, 100, &percent, mistake))
        return false;
    ui_send(ui, (Request){REQUEST_SET_DENSITY, .density = percent / 100});
    ui_tell(ui, phrase_of("The next soup will be %g%% alive", percent).text, false);
    return true;
}

static void suggest_commands(Ui *ui, const char *typed)
{
    /* The whole title is the best match, then a part of it, and then a part of the name. */
    for (int wanted = 0; wanted < 3; wanted++) {
        for (int i = 0; command_at(i); i++) {
            const Command *command = command_at(i);
            int rank = same_name(command->title, typed)   ? 0
                       : has_words(command->title, typed) ? 1
                       : has_words(command->name, typed)  ? 2
                                                          : -1;
            if (rank == wanted && command_is_listed(ui, command))
                dialog_offer(ui, command->title, command_keys(ui, command).text, command->name);
        }
    }
}

static bool accept_command(Ui *ui, const char *answer, Error *mistake)
{
    (void)mistake;
    command_perform(ui, command_named(answer));
    return true;
}

static void suggest_classics(Ui *ui, const char *typed)
{
    for (Classic classic = {0}; catalogue_next(&classic);) {
        if (has_words(classic_index(&classic).text, typed))
            dialog_offer(ui, classic.title, classic_kind(&classic).text, classic.name);
    }
}

static bool accept_classic(Ui *ui, const char *answer, Error *mistake)
{
    (void)mistake;
    ui_send(ui, (Request){REQUEST_OPEN, .text = answer});
    return true;
}

void question_put(Ui *ui, int which)
{
    static const Question questions[] = {
        [QUESTION_GENERATION] = {"5000, 1e9 or 2^40; or +100 for that many more", NULL,
                                 accept_generation, true, false},
        [QUESTION_RULE] = {"A name, or the neighbours for birth and survival, as in B36/S23",
                           suggest_rules, accept_rule, true, false},
        [QUESTION_GRID] =
            {"A kind and a size, as in torus:200x100; or one of Golly's, as in :K80*,60",
             suggest_grids, accept_grid, true, false},
        [QUESTION_DENSITY] = {"From 0 to 100. Life is liveliest from about 20 to 50.", NULL,
                              accept_density, true, false},
        [QUESTION_COMMAND] = {"Type to search", suggest_commands, accept_command, false, false},
        [QUESTION_CLASSIC] = {"Type to search", suggest_classics, accept_classic, false, false},
    };
    static const char *const titles[] = {
        [QUESTION_GENERATION] = "Go to generation",
        [QUESTION_RULE] = "Rule",
        [QUESTION_GRID] = "Grid",
        [QUESTION_DENSITY] = "Soup density, in percent",
        [QUESTION_COMMAND] = "Commands",
        [QUESTION_CLASSIC] = "Pattern",
    };
    const Frame *frame = &ui->frame;
    Phrase text = which == QUESTION_RULE      ? phrase_of("%s", rule_text(frame->info.rule))
                  : which == QUESTION_GRID    ? grid_as_typed(frame->info.grid)
                  : which == QUESTION_DENSITY ? phrase_of("%g", 100 * frame->density)
                                              : (Phrase){""};
    dialog_open(ui, &questions[which], titles[which], text.text);
}
