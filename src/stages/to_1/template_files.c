#include "stages/to_1/modules.h"

#include "analyze/reference.h"
#include "analyze/symbols.h"
#include "stages/to_1/template.h"
#include "syntax/tree/walk.h"

typedef struct Conversion {
    Located block;
    Template template;
    Node *local;
} Conversion;

static bool is_template_block(const Node *block) {
    return is_top_block(block, "data") && str_is(block_label(block, 0), "template_file");
}

/* The name of the template_file that a node refers to, overrides or, quoted, depends on. */
static Str template_named_by(const Unit *unit, const Node *node) {
    if (node->kind == NODE_REFERENCE && str_is(node->text, "data") && node->first &&
        node->first->next && str_is(node->first->text, "template_file")) {
        return node->first->next->text;
    }
    if (node->kind == NODE_STRING && str_starts(node->text, STR("data.template_file."))) {
        Str rest = str_from(node->text, STR("data.template_file.").size);
        return str_cut(&rest, '.');
    }
    return unit->is_override && is_template_block(node) ? block_label(node, 1) : (Str){0};
}

/* Maps each name to the Places that mention it. */
static Map find_mentions(const Module *module) {
    Arena *arena = arena_of(module);
    Map mentions = {0};
    FOR_VECTOR (unit, module->units) {
        FOR_TREE (node, (*unit)->root) {
            Str name = template_named_by(*unit, node);
            Places **places = name.size ? (Places **)map_place(arena, &mentions, name) : NULL;
            if (places) {
                *places = *places ? *places : ARENA_NEW(arena, Places);
                VECTOR_PUSH(arena, **places, (Located){*unit, node});
            }
        }
    }
    return mentions;
}

static bool is_own(const Unit *unit) {
    return is_writable(unit) && !unit->is_override && !is_shared(unit) &&
           !unit->module->input->fragment;
}

static Node *repetition_of(const Node *block) {
    Node *count = object_find(item_value(block), "count");
    return count ? count : object_find(item_value(block), "for_each");
}

static const char *check_mention(const Node *block, Located mention) {
    if (mention.node->kind == NODE_BLOCK || !is_own(mention.unit)) {
        return "a file that cannot change with it mentions it";
    }
    Address address =
        mention.node->kind == NODE_REFERENCE ? address_of(mention.node) : (Address){0};
    const Node *repetition = repetition_of(block);
    bool is_splat = node_is(address.instance, NODE_SPLAT);
    bool fits = !repetition                    ? !address.instance || is_splat
                : item_is(repetition, "count") ? address.instance != NULL
                                               : address.instance && !is_splat;
    return fits && address.attribute && str_is(address.attribute->text, "rendered")
               ? NULL
               : "more than its rendered text is used";
}

static const char *check_block(const Rewrite *rw, const Node *block, const Places *mentions) {
    FOR_VECTOR (unit, rw->module->units) {
        Str text = (*unit)->source.text;
        if ((*unit)->frozen && str_contains(text, "template_file") &&
            str_find(text, block_label(block, 1)) != STR_NOT_FOUND) {
            return "a JSON file mentions it";
        }
    }
    if (!is_own(rw->unit)) {
        return "other files, or other modules, may use it";
    }
    FOR_CHILDREN (item, item_value(block)) {
        if (!str_among(item_name(item), "template vars count for_each")) {
            return str_format(rw->arena, "it has %.*s", STR_ARG(item_name(item))).data;
        }
    }
    FOR_TREE (node, block) {
        if (repetition_of(block) && (node->kind == NODE_FOR || node->kind == NODE_DIRECTIVE)) {
            return "it has a loop inside its count or for_each";
        }
    }
    const char *doubt = NULL;
    for (size_t i = 0; i < mentions->count && !doubt; i++) {
        doubt = check_mention(block, mentions->items[i]);
    }
    return doubt;
}

/* One rendering for each instance, in a list or a map as the instances were. */
static Node *repeat(Rewrite *rw, Node *repetition, Node *rendered) {
    bool counted = item_is(repetition, "count");
    FOR_TREE (node, rendered) {
        if (node->kind == NODE_REFERENCE && node->first &&
            str_is(node->text, counted ? "count" : "each")) {
            node_set_text(node, node->first->text);
            node_detach(node->first);
        }
    }
    Node *loop = parse_expression(rw->project->memory,
                                  counted ? STR("[for index in range(n) : text]")
                                          : STR("{ for key, value in map : key => text }"),
                                  repetition);
    node_replace(counted ? loop->first->first : loop->first, unwrapped(item_value(repetition)));
    node_replace(node_last(loop), rendered);
    return loop;
}

static Str free_name(const Rewrite *rw, Str stem) {
    Str name = stem;
    for (unsigned attempt = 0; find_symbol(rw->module, SYMBOL_LOCAL, name); attempt++) {
        name = str_format(rw->arena, "%.*s_rendered%.0u", STR_ARG(stem), attempt);
    }
    return name;
}

static void refer_to_local(Rewrite *rw, Node *reference, Str name, bool is_repeated) {
    Address address = address_of(reference);
    node_detach(reference->first);
    node_detach(address.attribute);
    node_set_text(reference, STR("local"));
    node_set_text(address.name, name);
    changed(rw);
    if (!node_is(address.instance, NODE_SPLAT)) {
        return;
    }
    node_detach(address.instance);
    if (!is_repeated) {
        Node *access = node_new(rw->arena, NODE_ACCESS, (Str){0}, reference);
        Node *list = node_new(rw->arena, NODE_TUPLE, (Str){0}, reference);
        node_replace(reference, access);
        node_append(access, list);
        node_append(list, reference);
        while (address.name->next) {
            node_append(access, address.name->next);
        }
    }
}

static void make_local(Rewrite *rw, const Conversion *conversion) {
    Node *block = conversion->block.node;
    Node *local = conversion->local;
    Node *repetition = repetition_of(block);
    Node *value = render_template(rw, &conversion->template);
    node_replace(item_value(local), repetition ? repeat(rw, repetition, value) : value);
    Node *locals = node_new_block(rw->arena, STR("locals"), (Str){0}, block);
    body_append(item_value(locals), local, false);
    node_replace(block, locals);
    comments_gather(block, local, COMMENT_ABOVE);
    for (Comment *comment = comment_first(local); comment; comment = comment_next(local, comment)) {
        comment->gap = 1;
    }
    node_clear(locals->parent, FLAG_VERBATIM);
    changed(rw);
}

/* Returns whether the block is to become a local. */
static bool redirect(Rewrite *rw, Conversion *conversion, const Places *mentions) {
    Node *block = conversion->block.node;
    const char *doubt = check_block(rw, block, mentions);
    doubt = doubt ? doubt : read_template(rw, block, &conversion->template);
    if (doubt) {
        tell(rw, LEVEL_NOTE, block,
             "It still works, but its provider is archived and has no build for Apple silicon.",
             "this template_file stays, since %s", doubt);
        return false;
    }
    Str name = free_name(rw, block_label(block, 1));
    conversion->local =
        node_new_attribute(rw->arena, name, node_new(rw->arena, NODE_NULL, STR("null"), block));
    declare_local(rw->unit, conversion->local);
    FOR_VECTOR (mention, *mentions) {
        Rewrite there = rewrite_in(rw, mention->unit);
        refer_to_local(&there, mention->node, name, repetition_of(block) != NULL);
    }
    return true;
}

static void convert_templates(Rewrite *rw) {
    if (!map_get(&rw->module->names[SYMBOL_DATA], STR("template_file"))) {
        return;
    }
    Places blocks = top_blocks(rw->module, "data");
    Map mentions = find_mentions(rw->module);
    VECTOR(Conversion) conversions = {0};
    FOR_VECTOR (block, blocks) {
        Rewrite here = rewrite_in(rw, block->unit);
        Conversion conversion = {.block = *block};
        const Places *own = map_get(&mentions, block_label(block->node, 1));
        if (is_template_block(block->node) && !block->unit->is_override &&
            redirect(&here, &conversion, own ? own : &(Places){0})) {
            VECTOR_PUSH(rw->arena, conversions, conversion);
        }
    }
    /* An inline template copies its vars, so this waits until every reference is redirected. */
    FOR_VECTOR (conversion, conversions) {
        Rewrite here = rewrite_in(rw, conversion->block.unit);
        make_local(&here, conversion);
    }
    /* The state names the provider until the next apply, whatever became of its data sources. */
    if (!runs_past_0_12(rw->module)) {
        VECTOR_PUSH(rw->arena, rw->module->outcome->provider_moves,
                    (ProviderMove){STR("template"), STR("hashicorp/template")});
    }
}

const Rule RULE_TEMPLATE_FILES = {
    .doc = {.name = "template-files",
            .applies = FOR_1,
            .summary = "Replaces template_file with templatefile() or a template",
            .reason = "The template provider is archived, and has no build for Apple silicon. The "
                      "data source becomes a local where its template can be read and renders the "
                      "same: vars that the template computes with stay strings, and count becomes "
                      "a list. Otherwise it stays, with a note that says why.",
            .before = "data \"template_file\" \"host\" {\n"
                      "  template = \"$${name}.internal\"\n"
                      "  vars     = { name = var.name }\n"
                      "}",
            .after = "locals {\n"
                     "  host = \"${var.name}.internal\"\n"
                     "}"},
    .module = convert_templates,
};
