/* Turns each data "template_file" into a local, and points its references there.
 * template_read.c decides whether the text would stay the same, and template_render.c writes it. */
#include "stages/to_1/modules.h"

#include "analyze/reference.h"
#include "analyze/symbols.h"
#include "rewrite/questions.h"
#include "stages/to_1/template.h"
#include "syntax/tree/walk.h"

/* A block that is to become a local. */
typedef struct Conversion {
    Located block;
    Template template;
    Node *local; /* declared already, with null for its value */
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
    if (unit->is_override && is_template_block(node)) {
        return block_label(node, 1);
    }
    return STR("");
}

/* Maps each name to the Places that mention it. */
static Map find_mentions(const Module *module) {
    Arena *arena = arena_of(module);
    Map mentions = {0};
    FOR_VECTOR (unit, module->units) {
        FOR_TREE (node, (*unit)->root) {
            Str name = template_named_by(*unit, node);
            if (!name.size) {
                continue;
            }
            Places **places = (Places **)map_place(arena, &mentions, name);
            if (!*places) {
                *places = ARENA_NEW(arena, Places);
            }
            VECTOR_PUSH(arena, **places, (Located){*unit, node});
        }
    }
    return mentions;
}

static Places mentions_of(const Map *mentions, Str name) {
    const Places *places = map_get(mentions, name);
    if (!places) {
        return (Places){0};
    }
    return *places;
}

/* Whether a file can change along with the rest of its module, and with no other. */
static bool is_own(const Unit *unit) {
    return is_writable_alone(unit) && !unit->is_override && !unit->module->input->fragment;
}

/* Whether the local could be read in the same way. `instance` is an index, a splat or NULL. */
static bool picks_instances_plainly(const Node *block, const Node *instance) {
    const Node *repetition = repetition_of(block);
    bool is_splat = node_is(instance, NODE_SPLAT);
    if (!repetition) {
        return !instance || is_splat;
    }
    if (item_is(repetition, "count")) {
        return instance != NULL;
    }
    return instance && !is_splat;
}

/* Each of these checks returns NULL, or why the block must stay. */

static const char *check_mention(const Node *block, Located mention) {
    if (mention.node->kind == NODE_BLOCK || !is_own(mention.unit)) {
        return "a file that cannot change with it mentions it";
    }
    if (mention.node->kind == NODE_REFERENCE) {
        Address address = address_of(mention.node);
        bool reads_text = address.attribute && str_is(address.attribute->text, "rendered");
        if (reads_text && picks_instances_plainly(block, address.instance)) {
            return NULL;
        }
    }
    return "more than its rendered text is used";
}

/* References inside the strings of a JSON file are not parsed, so this goes by its text. */
static bool may_be_mentioned_in_json(const Module *module, Str name) {
    FOR_VECTOR (unit, module->units) {
        Str text = (*unit)->source.text;
        if ((*unit)->frozen && str_contains(text, "template_file") &&
            str_find(text, name) != STR_NOT_FOUND) {
            return true;
        }
    }
    return false;
}

static bool holds_loop(const Node *block) {
    FOR_TREE (node, block) {
        if (node->kind == NODE_FOR || node->kind == NODE_DIRECTIVE) {
            return true;
        }
    }
    return false;
}

static const char *check_block(const Rewrite *rw, const Node *block, const Places *mentions) {
    if (may_be_mentioned_in_json(rw->module, block_label(block, 1))) {
        return "a JSON file mentions it";
    }
    if (!is_own(rw->unit)) {
        return "other files, or other modules, may use it";
    }
    FOR_CHILDREN (item, item_value(block)) {
        if (!str_among(item_name(item), "template vars count for_each")) {
            return str_format(rw->arena, "it has %.*s", STR_ARG(item_name(item))).data;
        }
    }
    /* Its names could hide those of the loop that repeat() puts around it. */
    if (repetition_of(block) && holds_loop(block)) {
        return "it has a loop inside its count or for_each";
    }
    FOR_VECTOR (mention, *mentions) {
        const char *doubt = check_mention(block, *mention);
        if (doubt) {
            return doubt;
        }
    }
    return NULL;
}

/* count.index becomes index, and each.key becomes key: the names that the loop binds. */
static void drop_first_name(Node *expression, const char *name) {
    FOR_TREE (node, expression) {
        if (node->kind == NODE_REFERENCE && node->first && str_is(node->text, name)) {
            node_set_text(node, node->first->text);
            node_detach(node->first);
        }
    }
}

/* One rendering for each instance, in a list or a map as the instances were. */
static Node *repeat(Rewrite *rw, Node *repetition, Node *rendered) {
    Memory memory = rw->project->memory;
    Node *instances = unwrapped(item_value(repetition));
    Node *loop = NULL;
    if (item_is(repetition, "count")) {
        drop_first_name(rendered, "count");
        loop = parse_expression(memory, STR("[for index in range(n) : text]"), repetition);
        Node *range = loop->first;
        node_replace(range->first, instances);
    } else {
        drop_first_name(rendered, "each");
        loop = parse_expression(memory, STR("{ for key, value in map : key => text }"), repetition);
        node_replace(loop->first, instances);
    }
    node_replace(node_last(loop), rendered);
    return loop;
}

/* The first of motd, motd_rendered, motd_rendered1... that no local has. */
static Str free_name(const Rewrite *rw, Str stem) {
    if (!find_symbol(rw->module, SYMBOL_LOCAL, stem)) {
        return stem;
    }
    Str name = str_format(rw->arena, "%.*s_rendered", STR_ARG(stem));
    for (unsigned number = 1; find_symbol(rw->module, SYMBOL_LOCAL, name); number++) {
        name = str_format(rw->arena, "%.*s_rendered%u", STR_ARG(stem), number);
    }
    return name;
}

/* data.template_file.motd[0].rendered becomes local.motd[0]. */
static void point_at_local(Rewrite *rw, Node *reference, Str name, bool is_repeated) {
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
    /* A splat of a block with no count gave a list of one: [local.motd]. */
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

/* The locals block that the template just above became, unless a comment parts the two. */
static Node *locals_to_join(const Node *block) {
    Node *above = node_before(block);
    bool was_template = above && node_has(above, FLAG_MADE) && item_is(above, "locals");
    return was_template && !block->comments ? above : NULL;
}

/* Puts the local in the place of the data block, with all of the block's comments above it. */
static void make_local(Rewrite *rw, const Conversion *conversion) {
    Node *block = conversion->block.node;
    Node *local = conversion->local;
    Node *repetition = repetition_of(block);
    Node *value = render_template(rw, &conversion->template);
    if (repetition) {
        value = repeat(rw, repetition, value);
    }
    node_replace(item_value(local), value);
    Node *locals = locals_to_join(block);
    if (locals) {
        body_append(item_value(locals), local, true);
        node_detach(block);
    } else {
        locals = node_new_block(rw->arena, STR("locals"), (Str){0}, block);
        body_append(item_value(locals), local, false);
        node_replace(block, locals);
    }
    comments_gather(block, local, COMMENT_ABOVE);
    for (Comment *comment = comment_first(local); comment; comment = comment_next(local, comment)) {
        comment->gap = comment == comment_first(local) ? local->gap : 1;
    }
    if (local->comments) {
        local->gap = 1;
    }
    node_clear(locals->parent, FLAG_VERBATIM);
    changed(rw);
}

/* Returns whether the block is to become a local. */
static bool redirect(Rewrite *rw, Conversion *conversion, const Places *mentions) {
    Node *block = conversion->block.node;
    const char *doubt = check_block(rw, block, mentions);
    if (!doubt) {
        doubt = read_template(rw, block, &conversion->template);
    }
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
        point_at_local(&there, mention->node, name, repetition_of(block) != NULL);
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
        if (!is_template_block(block->node) || block->unit->is_override) {
            continue;
        }
        Rewrite here = rewrite_in(rw, block->unit);
        Conversion conversion = {.block = *block};
        Places own = mentions_of(&mentions, block_label(block->node, 1));
        if (redirect(&here, &conversion, &own)) {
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
            .applies = ON_TO_1,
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
