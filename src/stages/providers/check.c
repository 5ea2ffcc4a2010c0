/* Checks each block against the newest schema once the rows are applied, and marks what is left. */
#include "stages/providers/nested.h"

#include "rewrite/questions.h"
#include "stages/providers/subject.h"
#include "stages/to_1/providers.h"

typedef struct Check {
    Rewrite *rw;
    const Subject *subject;
} Check;

static void refuse(const Check *check, const Node *node, const char *fault, Str path,
                   const char *remedy) {
    Str change = str_format(check->rw->arena, "%s %.*s", fault, STR_ARG(path));
    tell_of_change(check->rw, check->subject, NULL, node, change, remedy);
}

static Str path_to(const Check *check, Str holder, Str name) {
    if (!holder.size) {
        return name;
    }
    return str_format(check->rw->arena, "%.*s.%.*s", STR_ARG(holder), STR_ARG(name));
}

static bool has_todo_within(const Node *block, const Node *body) {
    FOR_CHILDREN (item, body) {
        if (has_todo(item)) {
            return true;
        }
    }
    return has_todo(block) || has_todo(body);
}

/* Such an argument may stand in for one that google requires. */
static bool has_beta_argument(const Check *check, const Node *body, const Schema *schema) {
    FOR_CHILDREN (item, body) {
        if (is_on_beta(check->subject) && !schema_field(schema, argument_name(item))) {
            return true;
        }
    }
    return false;
}

/* A TODO that a row wrote nearby says more, and an override file may give what is missing. */
static void check_required(const Check *check, const Node *block, const Schema *schema, Str path) {
    const Node *body = argument_body(block);
    if (path.size && has_beta_argument(check, body, schema)) {
        return;
    }
    for (size_t i = 0; i < schema_field_count(schema); i++) {
        const Schema *field = schema_field_at(schema, i);
        if (schema_has(field, SCHEMA_REQUIRED) && !find_argument(body, schema_name(field)) &&
            !has_override_file(check->rw->module) && !has_todo_within(block, body)) {
            refuse(check, block, "requires", path_to(check, path, schema_name(field)),
                   "Give it the value that it has in your infrastructure.");
        }
    }
}

static void check_block(const Check *check, const Node *block, const Schema *schema, Str path);

/* A dynamic block may make none. */
static bool repeats_a_block(const Node *item) {
    const Node *first = find_argument(item->parent, argument_name(item));
    return first != item && !is_dynamic(first) && !is_dynamic(item);
}

static void check_item(const Check *check, const Node *item, const Schema *schema, Str holder) {
    Str name = argument_name(item);
    const Schema *field = schema_field(schema, name);
    if (!field) {
        if (is_surely_refused(check->subject, path_to(check, holder, name))) {
            refuse(check, item, "has no argument", path_to(check, holder, name), SEE_THE_GUIDE);
        }
    } else if (schema_has(field, SCHEMA_READ_ONLY)) {
        refuse(check, item, "does not let you set", path_to(check, holder, name), SEE_THE_GUIDE);
    } else if (item->kind == NODE_BLOCK && !can_be_written_as_block(field)) {
        refuse(check, item, "takes no block for", path_to(check, holder, name), SEE_THE_GUIDE);
    } else if (schema_has(field, SCHEMA_AT_MOST_ONE) && repeats_a_block(item)) {
        refuse(check, item, "takes only one block for", path_to(check, holder, name),
               SEE_THE_GUIDE);
    } else if (argument_body(item)) {
        check_block(check, item, block_schema(field), path_to(check, holder, name));
    }
}

static void check_block(const Check *check, const Node *block, const Schema *schema, Str path) {
    /* An empty provider block stands for one that a caller passes. */
    if (!item_is(block, "provider") || path.size || !is_empty_configuration(block)) {
        check_required(check, block, schema, path);
    }
    FOR_CHILDREN (item, argument_body(block)) {
        bool is_for_terraform = !path.size && !is_dynamic(item) && !is_plugin_argument(item);
        if (!is_for_terraform && !has_todo(item)) {
            check_item(check, item, schema, path);
        }
    }
}

/* Its strings are not parsed, so all that can be said is that its types have changed. */
static void mark_json(Rewrite *rw, const Subject *subject, const Node *block) {
    FOR_VECTOR (row, subject->rows) {
        if (bearing_of_release(subject, row->release) != ROW_PAST) {
            Str problem = str_format(rw->arena, "the %.*s provider has changed %.*s",
                                     STR_ARG(subject->provider), STR_ARG(subject->type));
            demand_edit(rw, block, STR("Follow its upgrade guides by hand"), problem.data);
            return;
        }
    }
}

static void check_declaration(Rewrite *rw, Node *block) {
    Subject subject;
    if (rw->module->input->outside || !subject_of(rw->module, block, &subject) ||
        is_past_newest(&subject)) {
        return;
    }
    Check check = {rw, &subject};
    if (rw->unit->json) {
        mark_json(rw, &subject, block);
    } else if (!is_writable(rw->unit)) {
        return;
    } else if (subject.newest) {
        check_block(&check, block, subject.newest, STR(""));
    } else if (!has_todo(block) && is_surely_refused(&subject, STR(""))) {
        refuse(&check, block, "has no type", subject.type, SEE_THE_GUIDE);
    }
}

/* No hook is called for the blocks that a row has added after this one. */
static void check_with_additions(Rewrite *rw, Node *block) {
    do {
        check_declaration(rw, block);
        block = block->next;
    } while (node_is(block, NODE_BLOCK) && node_has(block, FLAG_MADE));
}

const Rule RULE_PROVIDER_SCHEMA = {
    .doc = {.name = "provider-schema",
            .applies = ON_TO_LATEST,
            .summary = "Marks what the newest provider would still refuse",
            .reason = "After the rewrites, each block is checked against the schema of the newest "
                      "release, which is built in. A type or an argument that it lacks, one that "
                      "only the provider may set, and a required one that is missing each get a "
                      "TODO. The schema does not say which values a provider accepts.",
            .before = "resource \"aws_eip\" \"nat\" {\n"
                      "  public_ip = \"192.0.2.1\"\n"
                      "}",
            .after = "resource \"aws_eip\" \"nat\" {\n"
                     "  # TF-UPGRADE-TODO: ...\n"
                     "  public_ip = \"192.0.2.1\"\n"
                     "}"},
    .declaration = check_with_additions,
};
