/* Finds each read of a resource's attribute, and takes it through the rows of that type. All are
 * found before any is changed, since one may lead through another. */
#include "stages/providers/read.h"

#include "analyze/reference.h"
#include "base/buffer.h"
#include "rewrite/questions.h"
#include "stages/providers/verbs.h"
#include "stages/to_1/modules.h"
#include "syntax/tree/walk.h"

typedef VECTOR(Read *) Reads;

/* Finding */

static Str joined(Arena *arena, const AttributePath *path) {
    if (path->count == 1) {
        return path->names[0];
    }
    Buffer text = buffer_new(arena, 0);
    for (size_t i = 0; i < path->count; i++) {
        buffer_add(&text, i ? STR(".") : STR(""));
        buffer_add(&text, path->names[i]);
    }
    return buffer_text(&text);
}

/* Most reads are of an attribute that has stayed as it was. */
static bool may_change(const Subject *subject, Str path) {
    FOR_VECTOR (row, subject->rows) {
        bool bears_on_reads = row->verb == VERB_READS || row->verb == VERB_MOVE;
        if (bears_on_reads && path_starts_with(path, row->path)) {
            return true;
        }
    }
    return path_depth(path) > 1 || !schema_is_scalar(schema_field(subject->newest, path));
}

typedef struct Search {
    Symbol *value;
    Node *step;
    Read read; /* its path is empty until an attribute that may change is met */
    size_t resource_count;
} Search;

/* A step may lead to several types of resource. The first whose attribute may change is kept. */
static void consider(void *context, const AttributePath *found, const Symbol *resource) {
    Search *search = context;
    const Module *module = search->value->unit->module;
    Str path = joined(arena_of(module), found);
    Subject subject;
    if (!subject_of(module, resource->node, &subject) || !may_change(&subject, path)) {
        return;
    }
    Read *read = &search->read;
    bool is_first_of_step = read->steps[found->count - 1] != search->step;
    if (is_first_of_step) {
        read->subject = subject;
        read->path = path;
        read->steps[found->count - 1] = search->step;
        read->resource = resource->node;
    } else if (read->resource != resource->node) {
        read->resource = NULL;
    }
}

static Node *first_step_to_trace(const Node *node) {
    if (node->kind == NODE_CALL) {
        return node_is_call(node, "lookup") && node->first ? node->first->next : NULL;
    }
    if (node->kind == NODE_ACCESS) {
        return node->first->next;
    }
    if (node->kind != NODE_REFERENCE || !node->symbol) {
        return NULL;
    }
    if (is_named_value(node->symbol)) {
        return naming_step(node)->next;
    }
    return is_resource_or_data(node->symbol) ? address_of(node).attribute : node->first;
}

static void find_in_node(Arena *arena, Symbol *value, Node *node, Reads *reads) {
    Node *step = first_step_to_trace(node);
    if (!step) {
        return;
    }
    Search search = {.value = value, .read = {.value = value}};
    for (; step; step = node->kind == NODE_CALL ? NULL : step->next) {
        search.step = step;
        Str before = search.read.path;
        Traced traced = trace_step(step, consider, &search);
        if (search.read.path.data != before.data) {
            search.read.is_uncertain = traced == READS_UNCERTAIN;
        }
    }
    if (search.read.path.size) {
        Read *read = ARENA_NEW(arena, Read);
        *read = search.read;
        VECTOR_PUSH(arena, *reads, read);
    }
}

static Reads find_reads(Project *project) {
    Reads reads = {0};
    FOR_VECTOR (symbol, project->ordered) {
        if ((*symbol)->kind == SYMBOL_VALUE && is_writable((*symbol)->unit)) {
            const Node *expression = expression_of(*symbol);
            FOR_TREE (node, expression) {
                find_in_node(project->memory.arena, *symbol, node, &reads);
            }
        }
    }
    return reads;
}

/* Changing */

static Node *step_for(const Read *read, Str path) {
    return read->steps[path_depth(path) - 1];
}

static void mark(Rewrite *rw, Read *read, const Migration *row, Str path, const char *remedy) {
    bool remains = schema_at_path(read->subject.newest, path) != NULL;
    Str change =
        str_format(rw->arena, "%s the attribute %.*s of %.*s", remains ? "changed" : "removed",
                   STR_ARG(path), STR_ARG(read->subject.type));
    tell_of_change(rw, &read->subject, row, step_for(read, path), change, remedy);
    read->has_todo = true;
}

/* Whether the read ends the value of an argument that the row names, such as a record's name. */
static bool is_excepted(Rewrite *rw, const Read *read, const Migration *row) {
    const Node *node = step_for(read, row->path)->parent;
    if (node->parent->kind == NODE_TEMPLATE && !node->next) {
        node = node->parent;
    }
    const Symbol *owner = read->value->owner;
    if (node->parent != read->value->node || !is_resource_or_data(owner)) {
        return false;
    }
    Str title = title_of_block(rw->arena, owner->node);
    Str argument = str_format(rw->arena, "%.*s.%.*s", STR_ARG(title), STR_ARG(read->value->name));
    Str of_any_type = str_format(rw->arena, "*.%.*s", STR_ARG(read->value->name));
    bool has_same_provider =
        owner->kind == SYMBOL_RESOURCE &&
        str_equal(provider_of_type(title), provider_of_type(read->subject.type));
    const char *exceptions = str_copy(rw->arena, row->exceptions).data;
    return str_among(argument, exceptions) ||
           (has_same_provider && str_among(of_any_type, exceptions));
}

static bool is_ruled_out(Rewrite *rw, const Read *read, const Migration *row) {
    const Node *node = step_for(read, row->path)->parent;
    Setting setting = {.resource = read->resource, .self = node, .read = node};
    const Node *condition = condition_value(rw, row->condition, &setting);
    /* It takes only a reference, and asks only whether that has changed. */
    bool is_only_watched = str_is(read->value->name, "replace_triggered_by") &&
                           schema_at_path(read->subject.newest, row->path);
    return (condition && truth_of(condition) == TRUTH_FALSE) || is_only_watched ||
           is_excepted(rw, read, row);
}

/* These two return false once no later row may touch the read. */

static bool apply_reads_row(Rewrite *rw, Read *read, const Migration *row, Bearing bearing) {
    Node *step = step_for(read, row->path);
    if (!step || is_ruled_out(rw, read, row)) {
        return step || !row->formula.size;
    }
    if (!row->formula.size) {
        mark(rw, read, row, row->path, "");
        return true;
    }
    Str formula = str_format(rw->arena, "%.*s", STR_ARG(row->formula));
    formula = str_replace(rw->arena, str_replace(rw->arena, formula, STR("self."), STR("")),
                          STR("old"), path_last_name(row->path));
    if (bearing == ROW_IN_DOUBT) {
        tell_of_doubt(rw, &read->subject, row, step,
                      str_format(rw->arena, "read %.*s in its place", STR_ARG(formula)));
    } else if (read->is_uncertain || !rewrite_read(rw, read, step, row->formula)) {
        Str remedy = str_format(rw->arena, "If this reads it, write %.*s.", STR_ARG(formula));
        mark(rw, read, row, row->path, remedy.data);
    }
    return false;
}

static bool apply_move_row(Rewrite *rw, Read *read, const Migration *row) {
    if (!read->is_uncertain && redirect_read(rw, read, row)) {
        return true;
    }
    if (step_for(read, row->path)) {
        Str remedy = str_format(rw->arena, "If this reads it, read %.*s.", STR_ARG(row->words));
        mark(rw, read, row, row->path, remedy.data);
    }
    return false;
}

/* The start of the path that the newest release lacks; empty if it has all. */
static Str missing_part(const Read *read) {
    const Schema *schema = read->subject.newest;
    for (Str rest = read->path;
         rest.size && block_schema(schema) && schema_kind(schema) != SCHEMA_MAP;) {
        Str name = str_cut(&rest, '.');
        schema = schema_field(block_schema(schema), name);
        if (!schema) {
            return str_slice(read->path, 0, (size_t)(name.data + name.size - read->path.data));
        }
    }
    return (Str){0};
}

static void mark_if_gone(Rewrite *rw, Read *read, Str missing) {
    if (read->has_todo || !step_for(read, missing) || !is_surely_refused(&read->subject, missing)) {
        return;
    }
    const Migration *removal = NULL;
    FOR_VECTOR (row, read->subject.rows) {
        if (str_equal(row->path, missing)) {
            removal = row;
        }
    }
    mark(rw, read, removal, missing, SEE_THE_GUIDE);
}

static void migrate_read(Rewrite *rw, Read *read) {
    if (will_follow_split(rw, &read->subject, read->steps[0])) {
        return;
    }
    FOR_VECTOR (row, read->subject.rows) {
        bool is_plain_move = migration_is_plain_move(row);
        if ((!is_plain_move && row->verb != VERB_READS) ||
            !path_starts_with(read->path, row->path)) {
            continue;
        }
        Bearing bearing = bearing_of(&read->subject, row);
        if (bearing == ROW_PAST || (is_plain_move && bearing == ROW_IN_DOUBT)) {
            continue;
        }
        bool goes_on =
            is_plain_move ? apply_move_row(rw, read, row) : apply_reads_row(rw, read, row, bearing);
        if (!goes_on) {
            return;
        }
    }
    Str missing = missing_part(read);
    bool may_be_behind = read->subject.was_on.low < newest_release(read->subject.provider).version;
    if (missing.size) {
        mark_if_gone(rw, read, missing);
    } else if (!read->is_uncertain && may_be_behind) {
        fit_read_to_kinds(rw, read);
    }
}

static void migrate_reads(Rewrite *rw) {
    Reads reads = find_reads(rw->project);
    /* From the last, so that a read inside another is changed before that one is copied. */
    for (size_t i = reads.count; i > 0; i--) {
        Read *read = reads.items[i - 1];
        Rewrite here = rewrite_in(rw, read->value->unit);
        migrate_read(&here, read);
    }
}

const Rule RULE_PROVIDER_REFERENCES = {
    .doc = {.name = "provider-references",
            .applies = ON_TO_LATEST,
            .summary = "Keeps the value of each attribute that is read",
            .reason = "Providers rename attributes, and some keep their names and change their "
                      "values: a database's id is no longer its identifier, and a log group's arn "
                      "lost its \":*\". Each read is followed through splats, loops, locals and "
                      "module outputs to its resource, and rewritten to give what it gave.",
            .before = "resource \"aws_cloudwatch_log_group\" \"app\" {}\n"
                      "\n"
                      "output \"streams\" {\n"
                      "  value = \"${aws_cloudwatch_log_group.app.arn}\"\n"
                      "}",
            .after = "resource \"aws_cloudwatch_log_group\" \"app\" {}\n"
                     "\n"
                     "output \"streams\" {\n"
                     "  value = \"${aws_cloudwatch_log_group.app.arn}:*\"\n"
                     "}"},
    .analysed = migrate_reads,
};
