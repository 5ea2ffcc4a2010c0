/* Finds code that 0.11 cannot run, and code that 0.12 cannot run either. */
#include "workspace/release/candidate.h"

#include "base/map.h"
#include "schema/functions.h"
#include "syntax/tree/language.h"
#include "syntax/tree/walk.h"

typedef struct Search {
    Evidence *evidence;
    Unit *unit;
} Search;

static void prove(const Search *search, const Node *node, Releases releases, const char *reason) {
    keep_strongest(&search->evidence->later_code,
                   (Clue){releases, reason, search->unit, node->start});
}

static void hint(const Search *search, const Node *node, Releases releases, const char *reason) {
    keep_strongest(&search->evidence->hint, (Clue){releases, reason, search->unit, node->start});
}

/* 0.11 ignores whatever it does not know in a terraform block. */
static void check_setting(const Search *search, const Node *item, const Node *top) {
    const Node *entry = node_item(item->parent);
    bool is_direct = entry == top;
    bool in_requirement = !is_direct && item_is(node_item(entry->parent), "required_providers");
    if (is_direct && str_among(item_name(item), "cloud encryption provider_meta")) {
        prove(search, item, RELEASE_LATER, "0.12 does not have this block");
    } else if (is_direct && item_is(item, "required_providers")) {
        hint(search, item, RELEASES_AFTER_0_11, "it has required_providers, which 0.11 ignores");
    } else if (in_requirement && str_among(item_name(item), "source configuration_aliases")) {
        hint(search, item, RELEASE_LATER, "it gives a provider's source, which 0.12 ignores");
    }
}

static bool is_resource(const Node *top) {
    return item_is(top, "resource") || item_is(top, "data");
}

/* A dynamic block, or for_each on a resource. */
static bool came_with_0_12(const Node *item, const Node *top) {
    if (item->kind == NODE_BLOCK && item_is(item, "dynamic")) {
        return (is_resource(top) || item_is(top, "provider")) && block_label(item, 0).size;
    }
    return item_is(item, "for_each") && item_block(item) == top && is_resource(top);
}

static bool came_after_0_12(const Node *item, const Node *top) {
    const Node *block = item_block(item);
    Str name = item_name(item);
    if (block && item_is(block, "lifecycle") && item_block(block) == top) {
        return str_among(name, "precondition postcondition replace_triggered_by action_trigger");
    }
    if (block != top) {
        return false;
    }
    /* Nearly all that variables and outputs hold is one of these. */
    if (str_is(name, "description") || str_is(name, "default") || str_is(name, "type") ||
        str_is(name, "value")) {
        return false;
    }
    if (item_is(top, "variable")) {
        return str_among(name, "sensitive nullable ephemeral deprecated const");
    }
    if (item_is(top, "output")) {
        return str_among(name, "precondition ephemeral deprecated");
    }
    return item_is(top, "provider") && str_is(name, "for_each");
}

static void check_item(const Search *search, const Node *item, const Node *top) {
    bool is_direct = item_block(item) == top;
    /* 0.11 ignores type = "list" in an output. A type without quotes is 1.15's. */
    bool is_output_type = is_direct && item_is(top, "output") && item_is(item, "type") &&
                          !search->unit->json && item_value(item)->kind != NODE_STRING;
    /* 0.12 has it as an experiment. */
    bool is_validation = is_direct && item_is(top, "variable") && item_is(item, "validation");
    if (came_after_0_12(item, top) || is_output_type) {
        prove(search, item, RELEASE_LATER, "0.12 does not have this");
    } else if (came_with_0_12(item, top) || is_validation) {
        prove(search, item, RELEASES_AFTER_0_11, "0.11 does not have this");
    }
    if (is_validation) {
        hint(search, item, RELEASE_LATER, "it validates a variable, as 0.13 and later do");
    }
}

static void check_call(const Search *search, const Node *call) {
    const Function *function = function_find(call->text);
    bool is_later = (function && function->since == RELEASE_LATER) ||
                    str_is(call->text, "optional") || str_contains(call->text, "::");
    if (is_later) {
        prove(search, call, RELEASE_LATER, "0.12 does not have this function");
    } else if (function && function->since == RELEASE_0_12) {
        prove(search, call, RELEASES_AFTER_0_11, "0.11 does not have this function");
    }
}

/* In 0.11, data.terraform_remote_state.x.outputs.id reads a key of a map named "outputs". */
static void check_reference(const Search *search, const Node *reference) {
    const Node *attribute = remote_state_attribute(reference);
    if (attribute && str_is(attribute->text, "outputs") && node_is(attribute->next, NODE_FIELD)) {
        hint(search, reference, RELEASES_AFTER_0_11,
             "it reads a remote state through .outputs, which in 0.11 is one output's name");
    }
}

static void check_top_block(const Search *search, const Node *top) {
    if (top->kind != NODE_BLOCK && !search->unit->json) {
        return;
    }
    bool is_built_in = item_is(top, "resource") &&
                       (str_is(block_label(top, 0), "terraform_data") ||
                        (search->unit->json && object_find(item_value(top), "terraform_data")));
    bool is_common = item_is(top, "variable") || item_is(top, "output") || is_resource(top);
    bool is_new_type =
        !is_common && str_among(item_name(top), "moved import removed check ephemeral action");
    if (is_built_in || is_new_type) {
        prove(search, top, RELEASE_LATER, "0.12 does not have this block");
    }
}

static void search_file(const Search *search, const Node *root) {
    FOR_CHILDREN (top, root) {
        bool is_settings = item_is(top, "terraform");
        check_top_block(search, top);
        FOR_TREE (node, item_value(top)) {
            bool is_item = node->kind == NODE_ATTRIBUTE || node->kind == NODE_BLOCK;
            if (node->kind == NODE_CALL) {
                check_call(search, node);
            } else if (node->kind == NODE_REFERENCE) {
                check_reference(search, node);
            } else if (is_item && is_settings) {
                check_setting(search, node, top);
            } else if (is_item) {
                check_item(search, node, top);
            }
        }
    }
}

/* Both tfupgrade and terraform 0.12upgrade leave these, and only in code that they upgraded. */
static void check_todos(const Search *search, const Parsed *parsed) {
    FOR_VECTOR (comment, parsed->comments) {
        if (comment_is_todo(*comment)) {
            keep_strongest(&search->evidence->later_code,
                           (Clue){RELEASES_AFTER_0_11, "an upgrade left this comment", search->unit,
                                  (*comment)->start});
        }
    }
}

void find_later_code(Candidate *candidate) {
    Evidence *evidence = &candidate->evidence;
    FOR_VECTOR (reading, candidate->readings) {
        const Node *root = configuration_tree(reading);
        evidence->has_code |= root && root->first;
        if (!root || reading->ahead) {
            continue;
        }
        Search search = {evidence, reading->unit};
        if (as_hcl1(reading)) {
            check_todos(&search, &reading->old);
        } else if (!reading->unit->json) {
            evidence->needs_hcl2 = true;
            keep_strongest(&evidence->later_code,
                           (Clue){RELEASES_AFTER_0_11, "0.11 cannot parse this", reading->unit,
                                  reading->old.error.offset});
        }
        search_file(&search, root);
    }
}

/* An upgrade renames variable "count" to "count_", so either counts. */
static bool declares_variable(const Node *root, Str name) {
    FOR_CHILDREN (top, root) {
        if (is_top_block(top, "variable") &&
            str_equal(str_without_end(block_label(top, 0), STR("_")), name)) {
            return true;
        }
    }
    return false;
}

/* A file that is JSON, or does not parse, could declare anything. */
static bool may_declare(const Candidate *callee, Str name) {
    FOR_VECTOR (reading, callee->readings) {
        const Node *root = configuration_tree(reading);
        if (reading->unit->role == FILE_CONFIGURATION && (!root || reading->unit->json)) {
            return true;
        }
        if (root && declares_variable(root, name)) {
            return true;
        }
    }
    return !callee->module->parsed;
}

static bool uses_instance_key(const Node *call) {
    FOR_TREE (node, item_value(call)) {
        if (node->kind == NODE_REFERENCE && str_among(node->text, "count each")) {
            return true;
        }
    }
    return false;
}

/* In 0.11, count = 2 in a module block sets a variable of that name. */
static void check_module_call(const Search *search, const Node *call, const Candidate *callee) {
    FOR_CHILDREN (item, item_value(call)) {
        if (!item_is(item, "count") && !item_is(item, "for_each") && !item_is(item, "depends_on")) {
            continue;
        }
        bool is_no_variable = callee && !may_declare(callee, item_name(item));
        /* Or the callee was upgraded by hand first, and its variable renamed. */
        bool may_be_behind = search->evidence->is_dated;
        if ((is_no_variable && !may_be_behind) || uses_instance_key(call)) {
            prove(search, item, RELEASE_LATER, "0.12 does not have this for a module");
        } else if (is_no_variable || !callee) {
            hint(search, item, RELEASE_LATER,
                 "this is 0.13's argument, unless the module has a variable of that name");
        }
    }
}

void find_later_calls(Candidate *candidate) {
    const InputModule *input = candidate->module->input;
    Arena *arena = arena_inner(arena_of(candidate->module));
    Map callees = {0};
    for (size_t i = 0; i < candidate->callees.count; i++) {
        map_set(arena, &callees, input->links.items[i].source, candidate->callees.items[i]);
    }
    FOR_VECTOR (reading, candidate->readings) {
        const Node *root = configuration_tree(reading);
        if (!root || reading->ahead) {
            continue;
        }
        Search search = {&candidate->evidence, reading->unit};
        FOR_CHILDREN (top, root) {
            if (is_top_block(top, "module")) {
                check_module_call(&search, top, map_get(&callees, block_text(top, "source")));
            }
        }
    }
}
