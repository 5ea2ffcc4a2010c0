/* Gives each setting in a terragrunt block the form that later releases require. HCL1 let
 * remote_state = { ... } and remote_state { ... } mean the same, and HCL2 does not. */
#include "stages/terragrunt/forms.h"

#include "analyze/values.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "stages/to_0_12/syntax/repeated_arguments.h"
#include "syntax/tree/walk.h"

#include <strings.h>

typedef enum Form {
    FORM_BLOCK,       /* include { ... } */
    FORM_NAMED_BLOCK, /* before_hook "name" { ... } */
    FORM_VALUE,       /* skip = true */
    FORM_MAP          /* config = { ... } */
} Form;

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
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        const Setting *setting = &SETTINGS[i];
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

/* config { ... } and config = [{ ... }] both become config = { ... }, at any depth. */
static void shape_map(Rewrite *rw, Node *item) {
    if (item->kind == NODE_BLOCK) {
        block_to_attribute(rw, item);
    }
    Node *value = item_value(item);
    if (value->kind == NODE_TUPLE && node_has_one_child(value) &&
        value->first->kind == NODE_OBJECT) {
        value = drop_brackets(rw, value);
    }
    if (value->kind == NODE_OBJECT) {
        FOR_CHILDREN (pair, value) {
            shape_map(rw, pair);
        }
    }
}

static void shape_item(Rewrite *rw, Node *item, const Setting *setting) {
    node_set_text(item->first, str_of(setting->name));
    switch (setting->form) {
    case FORM_BLOCK:
        /* terraform "extra_arguments" "a" { ... } is a way to nest blocks. */
        if (label_count(item) > 0) {
            block_to_attribute(rw, item);
        }
        attribute_to_blocks(rw, item, 0);
        break;
    case FORM_NAMED_BLOCK:
        attribute_to_blocks(rw, item, 1);
        break;
    case FORM_MAP:
        shape_map(rw, item);
        break;
    case FORM_VALUE:
        break;
    }
}

static bool has_form(const Node *item, Form form) {
    bool is_block = item->kind == NODE_BLOCK;
    if (form == FORM_BLOCK) {
        return is_block && label_count(item) == 0;
    }
    if (form == FORM_NAMED_BLOCK) {
        return is_block && label_count(item) == 1;
    }
    if (form == FORM_VALUE && item_value(item)->kind == NODE_OBJECT) {
        return false;
    }
    return !is_block && label_count(item) == 0;
}

static const char *describe(Form form) {
    if (form == FORM_BLOCK) {
        return "a block";
    }
    if (form == FORM_NAMED_BLOCK) {
        return "a block with one name";
    }
    return "a string, a list or a bool";
}

/* 0.18 took a missing list or map for an empty one. */
static void add_required(Rewrite *rw, Node *block) {
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        const Setting *setting = &SETTINGS[i];
        if (setting->required && str_among(item_name(block), setting->blocks) &&
            !block_item(block, setting->name)) {
            add_attribute(rw, block, setting->name, setting->required);
        }
    }
}

static void set_aside_earlier(Rewrite *rw, const Node *block) {
    Node *first = object_find_text(block->parent, item_name(block));
    if (first != block) {
        set_aside(rw, first, "is given again, and Terragrunt read only the last");
    }
}

static void shape_block(Rewrite *rw, Node *block) {
    Node *body = item_value(block);
    /* Shaping can split an item into several blocks, so the checks are a second pass. */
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
        if (setting->form == FORM_BLOCK) {
            set_aside_earlier(rw, item);
        }
        if (!has_form(item, setting->form)) {
            tell(rw, LEVEL_ERROR, item, "", "Terragrunt needs %s to be %s", setting->name,
                 describe(setting->form));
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

/* Whether a node is the value of a key directly inside config = { ... }. */
static bool is_backend_setting(const Node *value) {
    const Node *pair = value->parent;
    bool is_in_map = pair->kind == NODE_ATTRIBUTE && pair->first != value && !item_block(pair);
    return is_in_map && item_is(pair->parent->parent, "config");
}

/* Terragrunt now decodes these itself, and refuses encrypt = "true". */
static void unquote_flag(Node *string) {
    if (!str_among(string->text, "true false") || !is_backend_setting(string)) {
        return;
    }
    Str name = item_name(string->parent);
    if (str_starts(name, STR("skip_")) || str_among(name, "encrypt force_path_style")) {
        string->kind = NODE_BOOL;
    }
}

/* 0x10 was the text "0x10", except in a backend's configuration, where it was 16. */
static void respell_number(Rewrite *rw, Node *number) {
    int64_t value = 0;
    if (is_backend_setting(number) && read_int(number->text, &value)) {
        number->text = str_format(rw->arena, "%lld", (long long)value);
    } else {
        number->kind = NODE_STRING;
    }
}

void shape_settings(Rewrite *rw, Node *item) {
    block_to_attribute(rw, item);
    item_set_kind(item, NODE_BLOCK);
    shape_block(rw, item);
    FOR_TREE (node, item_value(item)) {
        if (node->kind == NODE_STRING) {
            unquote_flag(node);
        } else if (node->kind == NODE_NUMBER && !is_canonical_number(node->text)) {
            respell_number(rw, node);
        }
    }
}
