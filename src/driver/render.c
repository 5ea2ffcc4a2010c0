/* Nothing is written unless the printed text parses as strict HCL2 and holds every comment. */
#include "driver/render.h"

#include "base/unicode.h"
#include "syntax/print/print.h"
#include "syntax/tree/walk.h"
#include "workspace/early_parse.h"
#include "workspace/text.h"

#include <stdint.h>

enum { LEAST_PIECE_SIZE = 64 * 1024 };

static void refuse(Unit *unit, uint32_t offset, Str problem) {
    unit_report(unit, offset, LEVEL_ERROR, "verify", problem)->remedy =
        STR("Nothing in this module was changed. Simplify this by hand, or report it as a fault in "
            "tfupgrade.");
}

/* Gives each of the file's comments a count, by its text. */
static void expect_comments(const Unit *unit, Map *kept) {
    Arena *arena = arena_of(unit->module);
    FOR_VECTOR (comment, unit->comments) {
        void **count = map_place(arena, kept, str_trim((*comment)->text));
        if (!*count) {
            *count = ARENA_NEW(arena, size_t);
        }
    }
}

/* Counts a comment that the output holds, if it is an expected one. */
static void count_comment(const Map *kept, Str comment) {
    size_t *count = map_get(kept, str_trim(comment));
    if (count) {
        *count += 1;
    }
}

static void count_comments(const Map *kept, Str text, const Tokens *tokens) {
    FOR_VECTOR (token, *tokens) {
        if (token->kind == TOKEN_LINE_COMMENT || token->kind == TOKEN_BLOCK_COMMENT) {
            count_comment(kept, token_text(text, token));
        }
    }
}

/* A comment may have moved to another file of the module, so `kept` counts those of them all. */
static void check_comments(Unit *unit, const Map *kept) {
    FOR_VECTOR (comment, unit->comments) {
        if ((*comment)->absorbed) {
            continue;
        }
        size_t *count = map_get(kept, str_trim((*comment)->text));
        if (*count == 0) {
            refuse(unit, (*comment)->start, STR("the upgrade would lose this comment"));
            return;
        }
        *count -= 1;
    }
}

static NotStyle not_style(const Unit *unit) {
    const Module *module = unit->module;
    if (module->project->target == RELEASE_LATER || module->release == RELEASE_LATER ||
        unit->has_tight_not) {
        return NOT_TIGHT;
    }
    return NOT_SPACED;
}

static void refuse_nesting(Unit *unit) {
    unit_report(unit, NOWHERE, LEVEL_ERROR, "limit",
                STR("once upgraded, an expression here would nest past the limit of 500 levels"));
}

/* HCL1 takes any text as the name of an argument or block, and .% is read for ignore_changes. */
static const Node *find_unwritable_name(const Unit *unit) {
    FOR_TREE (node, unit->root) {
        bool in_body =
            node_is(node->parent, NODE_OBJECT) && (node->parent == unit->root || item_block(node));
        bool is_key_count = node->kind == NODE_FIELD && str_is(node->text, "%");
        if (is_key_count || (in_body && !unicode_is_identifier(item_name(node)))) {
            return node;
        }
    }
    return NULL;
}

static void refuse_invalid(Unit *unit, Str text, SyntaxError error) {
    Arena *arena = arena_of(unit->module);
    const Node *item = find_unwritable_name(unit);
    if (error.over_limit) {
        refuse_nesting(unit);
    } else if (node_is(item, NODE_FIELD)) {
        unit_report(unit, item->start, LEVEL_ERROR, "syntax", STR("'%' is no attribute"))->remedy =
            STR("To count the keys of a map, use length().");
    } else if (item) {
        unit_report(unit, item->start, LEVEL_ERROR, "syntax",
                    STR("in 0.12 no argument or block can have this name"))
            ->remedy = STR("Correct it, or if it is a key of a map, write that map with '='.");
    } else {
        Source output = {.text = text};
        Str line = source_diagnostic(arena, &output, error.offset).excerpt;
        refuse(unit, NOWHERE,
               str_format(arena, "the upgraded text would not be valid (%.*s) at: %.*s",
                          STR_ARG(error.message), STR_ARG(str_trim(line))));
    }
}

static Landmarks *wanted_landmarks(Unit *unit) {
    return unit->module->project->has_next_pass ? &unit->landmarks : NULL;
}

static void render_json(Unit *unit) {
    Memory memory = unit->module->project->memory;
    Str text = print_json_file(memory.arena, unit->root, wanted_landmarks(unit));
    if (!text.data) {
        refuse_nesting(unit);
        return;
    }
    SyntaxError error = parse_hcl1(memory, text).error;
    if (error.message.size) {
        refuse_invalid(unit, text, error);
        return;
    }
    unit->output = str_copy(unit->module->project->lasting, text);
}

/* A file on its way from the printer, piece by piece. */
typedef struct Rendering {
    Unit *unit;
    const Map *kept;
    Buffer output;     /* has no arena before the first piece */
    SyntaxError error; /* in the first piece that is not valid */
    Str invalid_piece;
    /* How far the source and its comments have come, as of the last unchanged piece */
    size_t source_done;
    size_t comments_done;
    /* Of the latest piece */
    Tokens tokens;
    Parsed parsed;
    bool wants_tree;
} Rendering;

/* The result lasts until the next parse, and is empty from the first invalid piece on. */
static Str verified_and_formatted(Rendering *rendering, Str piece) {
    if (rendering->error.message.size) {
        return STR("");
    }
    const Project *project = rendering->unit->module->project;
    Memory memory = project->memory;
    Tokens *tokens = &rendering->tokens;
    if (rendering->wants_tree) {
        rendering->parsed = parse_strict_hcl2(memory_for_hcl2(project), piece, tokens);
    } else {
        rendering->parsed = check_hcl2(memory, piece, tokens);
    }
    rendering->error = rendering->parsed.error;
    if (rendering->error.message.size) {
        rendering->invalid_piece = str_copy(memory.arena, piece);
        return STR("");
    }
    count_comments(rendering->kept, piece, tokens);
    return format_tokens(memory.scratch, memory.scratch, piece, tokens, not_style(rendering->unit));
}

/* Whether the piece is whole blocks as the pass before left them, which need no second look. */
static bool is_unchanged(const Rendering *rendering, Str piece, size_t source_end) {
    Str source = rendering->unit->source.text;
    if (!is_from_earlier_pass(rendering->unit) || source_end > source.size ||
        rendering->source_done + piece.size > source_end) {
        return false;
    }
    Str before = str_slice(source, 0, source_end - piece.size);
    bool follows_block = !before.size || str_ends(before, STR("\n}\n"));
    /* The two passes may space a "!" differently. */
    return follows_block && str_starts(str_from(source, before.size), piece) &&
           !memchr(piece.data, '!', piece.size);
}

static void count_comments_of_source(Rendering *rendering, size_t start, size_t end) {
    Comments comments = rendering->unit->comments;
    size_t i = rendering->comments_done;
    for (; i < comments.count && comments.items[i]->start < end; i++) {
        if (comments.items[i]->start >= start) {
            count_comment(rendering->kept, comments.items[i]->text);
        }
    }
    rendering->comments_done = i;
    rendering->source_done = end;
}

static Str finished(Rendering *rendering, Str piece, size_t source_end) {
    if (!is_unchanged(rendering, piece, source_end)) {
        return verified_and_formatted(rendering, piece);
    }
    count_comments_of_source(rendering, source_end - piece.size, source_end);
    return piece;
}

static void add_piece(void *context, Str piece, size_t source_end) {
    Rendering *rendering = context;
    if (!rendering->output.arena) {
        const Unit *unit = rendering->unit;
        size_t expected_size = unit->source.text.size + unit->source.text.size / 8;
        rendering->output = buffer_new(unit->module->project->lasting, expected_size);
    }
    buffer_add(&rendering->output, finished(rendering, piece, source_end));
}

/* The tree that verified a file spares the next pass its parse. */
static void hand_on_verified_tree(Rendering *rendering, Str printed) {
    Unit *unit = rendering->unit;
    const Project *project = unit->module->project;
    Parsed *parsed = &rendering->parsed;
    follow_formatting(project->memory.scratch, parsed, printed, unit->output, &rendering->tokens);
    parsed->has_tight_not = not_style(unit) == NOT_TIGHT;
    unit->next_parse = early_parse_of_hcl2(project->lasting, unit->output, *parsed);
}

static void render_hcl2(Unit *unit, const Map *kept, Buffer *room) {
    const Project *project = unit->module->project;
    Rendering rendering = {.unit = unit, .kept = kept};
    /* Each block of a verified source is a piece, so that most pieces are unchanged. */
    size_t least_size = is_from_earlier_pass(unit) ? 1 : LEAST_PIECE_SIZE;
    PieceTaker taker = {add_piece, &rendering, least_size, room};
    Str last_piece = print_file(arena_of(unit->module), unit->root, unit->source.text,
                                wanted_landmarks(unit), &taker);
    if (!last_piece.data) {
        refuse_nesting(unit);
        return;
    }
    bool is_one_piece = !rendering.output.arena;
    rendering.wants_tree = is_one_piece && project->has_next_pass && project->hands_on_trees;
    Str ending = finished(&rendering, last_piece, unit->source.text.size);
    if (rendering.error.message.size) {
        refuse_invalid(unit, rendering.invalid_piece, rendering.error);
        return;
    }
    if (is_one_piece) {
        rendering.output = buffer_new(project->lasting, ending.size);
    }
    buffer_add(&rendering.output, ending);
    unit->output = buffer_text(&rendering.output);
    if (rendering.wants_tree) {
        hand_on_verified_tree(&rendering, last_piece);
    }
}

bool unit_is_printed(const Unit *unit) {
    return unit->edited && !unit->frozen;
}

/* A new file ends its lines as the file that it comes from does, or else as the module's code. */
static bool takes_crlf(const Unit *unit) {
    if (unit->input) {
        return has_crlf_line_ends(unit->input->bytes);
    }
    FOR_VECTOR (other, unit->module->units) {
        if ((*other)->role == FILE_CONFIGURATION) {
            return (*other)->crlf;
        }
    }
    return false;
}

void render_module(Module *module, Buffer *room) {
    Map kept = {0};
    FOR_VECTOR (unit, module->units) {
        if (unit_is_printed(*unit)) {
            expect_comments(*unit, &kept);
        }
    }
    FOR_VECTOR (entry, module->units) {
        Unit *unit = *entry;
        unit->output = unit->is_new ? STR("") : unit->input->bytes;
        if (!unit_is_printed(unit) || unit->deleted) {
            continue;
        }
        if (unit->json) {
            render_json(unit);
        } else {
            render_hcl2(unit, &kept, room);
        }
        /* HCL2 is printed from its source, line ends and all. */
        if (!unit->was_hcl2 && takes_crlf(unit)) {
            unit->output = text_with_crlf(module->project->lasting, unit->output);
        }
    }
    for (size_t i = 0; i < module->units.count && !module->refused; i++) {
        if (unit_is_printed(module->units.items[i])) {
            check_comments(module->units.items[i], &kept);
        }
    }
}
