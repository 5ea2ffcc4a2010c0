#include "stages/terragrunt/forms.h"

#include "analyze/values.h"
#include "rewrite/items.h"
#include "stages/to_0_12/syntax/repeated_arguments.h"
#include "syntax/tree/walk.h"

#include <strings.h>

typedef enum Form { FORM_BLOCK, FORM_NAMED_BLOCK, FORM_VALUE, FORM_MAP } Form;

typedef struct Setting {
    const char *blocks; /* that may hold it */
    const char *name;
    Form form;
    const char *required; /* what it was when absent, if it may no longer be */
} Setting;

#define HOOKS "before_hook after_hook"

static const Setting SETTINGS[] = {
    {"terragrunt", "terraform", FORM_BLOCK, NULL},
    {"terragrunt", "include", FORM_BLOCK, NULL},
    {"terragrunt", "remote_state", FORM_BLOCK, NULL},
    {"terragrunt", "dependencies", FORM_BLOCK, NULL},
    {"terragrunt", "prevent_destroy", FORM_VALUE, NULL},
    {"terragrunt", "skip", FORM_VALUE, NULL},
    {"terragrunt", "iam_role", FORM_VALUE, NULL},
    {"terraform", "source", FORM_VALUE, NULL},
    {"terraform", "extra_arguments", FORM_NAMED_BLOCK, NULL},
    {"terraform", "before_hook", FORM_NAMED_BLOCK, NULL},
    {"terraform", "after_hook", FORM_NAMED_BLOCK, NULL},
    {"extra_arguments " HOOKS, "commands", FORM_VALUE, "[]"},
    {"extra_arguments", "arguments", FORM_VALUE, NULL},
    {"extra_arguments", "required_var_files", FORM_VALUE, NULL},
    {"extra_arguments", "optional_var_files", FORM_VALUE, NULL},
    {"extra_arguments", "env_vars", FORM_MAP, NULL},
    {HOOKS, "execute", FORM_VALUE, NULL},
    {HOOKS, "run_on_error", FORM_VALUE, NULL},
    {"include", "path", FORM_VALUE, NULL},
    {"remote_state", "backend", FORM_VALUE, NULL},
    {"remote_state", "config", FORM_MAP, "{}"},
    {"dependencies", "paths", FORM_VALUE, "[]"},
};

/* HCL1 matched names in any case. */
static const Setting *find_setting(Str block, Str name) {
    for (const Setting *setting = SETTINGS; setting < SETTINGS + COUNT_OF(SETTINGS); setting++) {
        if (name.data && name.size == strlen(setting->name) &&
            strncasecmp(name.data, setting->name, name.size) == 0 &&
            str_among(block, setting->blocks)) {
            return setting;
        }
    }
    return NULL;
}

void set_aside(Rewrite *rw, Node *item, const char *why) {
    const char *name = quoted(rw, item_name(item));
    if (rw->unit->json) {
        tell(rw, LEVEL_ERROR, item, "Remove it, and run tfupgrade again.", "%s %s", name, why);
        node_delete(item);
    } else {
        tell(rw, LEVEL_NOTE, item, "", "%s %s; commented out", name, why);
        comment_out(rw, item);
    }
}

static void shape_map(Rewrite *rw, Node *item) {
    if (item->kind == NODE_BLOCK) {
        block_to_attribute(rw, item);
    }
    Node *value = item_value(item);
    if (value->kind == NODE_TUPLE && node_has_one_child(value) &&
        value->first->kind == NODE_OBJECT) {
        value = drop_brackets(rw, value);
    }
    for (Node *pair = value->kind == NODE_OBJECT ? value->first : NULL; pair; pair = pair->next) {
        shape_map(rw, pair);
    }
}

static void shape_item(Rewrite *rw, Node *item, const Setting *setting) {
    node_set_text(item->first, str_of(setting->name));
    if (setting->form == FORM_MAP) {
        shape_map(rw, item);
    } else if (setting->form != FORM_VALUE) {
        if (setting->form == FORM_BLOCK && node_count(item) > 2) {
            block_to_attribute(rw, item);
        }
        attribute_to_blocks(rw, item, setting->form == FORM_NAMED_BLOCK);
    }
}

static bool has_form(const Node *item, Form form) {
    size_t labels = form == FORM_NAMED_BLOCK;
    if (form == FORM_VALUE && item_value(item)->kind == NODE_OBJECT) {
        return false;
    }
    return (item->kind == NODE_BLOCK) == (form == FORM_BLOCK || form == FORM_NAMED_BLOCK) &&
           node_count(item) == labels + 2;
}

static void add_required(Rewrite *rw, Node *block) {
    for (const Setting *setting = SETTINGS; setting < SETTINGS + COUNT_OF(SETTINGS); setting++) {
        if (setting->required && str_among(item_name(block), setting->blocks) &&
            !object_find(item_value(block), setting->name)) {
            add_attribute(rw, block, setting->name, setting->required);
        }
    }
}

static void shape_block(Rewrite *rw, Node *block) {
    Node *body = item_value(block);
    FOR_CHILDREN_SAFELY (item, body) {
        const Setting *setting = find_setting(item_name(block), item_name(item));
        if (setting && item_value(item)->kind != NODE_NULL) {
            shape_item(rw, item, setting);
        } else {
            set_aside(rw, item, "had no effect, and Terragrunt now refuses it");
        }
    }
    FOR_CHILDREN_SAFELY (item, body) {
        const Setting *setting = find_setting(item_name(block), item_name(item));
        Node *first = setting->form == FORM_BLOCK ? object_find(body, setting->name) : item;
        if (first != item) {
            set_aside(rw, first, "is given again, and Terragrunt read only the last");
        }
        if (!has_form(item, setting->form)) {
            tell(rw, LEVEL_ERROR, item, "", "Terragrunt needs %s to be %s", setting->name,
                 setting->form == FORM_BLOCK         ? "a block"
                 : setting->form == FORM_NAMED_BLOCK ? "a block with one name"
                                                     : "a string, a list or a bool");
        }
    }
    FOR_CHILDREN (item, body) {
        if (item->kind == NODE_BLOCK) {
            shape_block(rw, item);
        }
    }
    combine_in_values(rw, body);
    add_required(rw, block);
}

static bool is_backend_flag(const Node *pair) {
    Str name = item_name(pair);
    return item_is(pair->parent->parent, "config") &&
           (str_starts(name, STR("skip_")) || str_among(name, "encrypt force_path_style"));
}

/* Terragrunt now decodes more of a backend's flags itself, and wants bools for them. A number was
 * text as written, except in a backend's configuration. */
static void shape_literal(Rewrite *rw, Node *node) {
    const Node *pair = node->parent;
    bool in_map = pair->kind == NODE_ATTRIBUTE && pair->first != node && !item_block(pair);
    int64_t number = 0;
    if (node->kind == NODE_STRING && in_map && is_backend_flag(pair) &&
        str_among(node->text, "true false")) {
        node->kind = NODE_BOOL;
    } else if (node->kind == NODE_NUMBER && !is_canonical_number(node->text)) {
        if (in_map && item_is(pair->parent->parent, "config") && read_int(node->text, &number)) {
            node->text = str_format(rw->arena, "%lld", (long long)number);
        } else {
            node->kind = NODE_STRING;
        }
    }
}

void shape_settings(Rewrite *rw, Node *item) {
    block_to_attribute(rw, item);
    item_set_kind(item, NODE_BLOCK);
    shape_block(rw, item);
    FOR_TREE (node, item_value(item)) {
        shape_literal(rw, node);
    }
}
