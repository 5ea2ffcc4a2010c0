/* An argument, or a key of a map, that is set more than once. */
#include "stages/to_0_12/syntax/repeated_arguments.h"

#include "analyze/bind.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"

/* Up to this many keys, comparing them is quicker than hashing them. */
enum { MOST_COMPARED = 16 };

/* Terraform's own arguments were read apart from the rest, and there the first one won. */
static bool first_wins(const Node *item) {
    const Node *block = item_block(item);
    if (!block || item_block(block) || item_is(block, "variable")) {
        return false;
    }
    if (item_is(block, "module")) {
        return str_among(item_name(item), "source version");
    }
    if (item_is(block, "provider")) {
        return str_among(item_name(item), "alias version");
    }
    return str_among(item_name(item), "count provider depends_on");
}

static bool is_directly_in_default(const Node *item) {
    const Node *argument = item->parent->parent;
    return argument && is_top_block(item_block(argument), "variable");
}

/* Two lists were concatenated, and two maps merged. */
static bool adds_up(const Node *earlier, const Node *later) {
    const Node *value = item_value(earlier);
    return is_collection_literal(value) && value->kind == item_value(later)->kind &&
           !is_directly_in_default(later);
}

static void remove_ignored(Rewrite *rw, Node *ignored, const Node *kept) {
    if (!str_equal(printed(rw, item_value(ignored)), printed(rw, item_value(kept)))) {
        tell(rw, LEVEL_NOTE, ignored, "",
             "%s is set again at %s, and 0.11 ignored this value; removed",
             quoted(rw, item_name(ignored)), place_of(rw, rw->unit, kept));
    }
    remove_item(rw, ignored);
}

/* The comments of `later` go with its first element, which starts a line if it has to. */
static void move_comments_to_first(Node *later, const Node *kept) {
    Node *added = item_value(later);
    Node around = {0};
    comments_move_outer(later, &around);
    comments_move_inner(added, &around);
    if (added->first->gap || kept->close_gap || around.comments) {
        added->first->gap = 1;
    }
    move_comments_above(&around, added->first);
}

static void append_elements(Node *list, Node *added) {
    bool had_own_lines = list->close_gap;
    bool adds_lines = added->first && added->first->gap;
    node_append_children(list, added);
    if (adds_lines && !had_own_lines) {
        put_on_own_lines(list);
    }
    if (adds_lines || had_own_lines) {
        list->close_gap = 1;
    }
}

static void add_up(Rewrite *rw, const Node *earlier, Node *later) {
    Node *kept = item_value(earlier);
    Node *added = item_value(later);
    if (added->first) {
        move_comments_to_first(later, kept);
    }
    if (kept->kind == NODE_TUPLE) {
        append_elements(kept, added);
    } else {
        append_items(kept, added);
        node_set(kept, FLAG_MERGED);
    }
    delete_item(rw, later);
}

/* Returns the one that is left. */
static Node *combine(Rewrite *rw, Node *earlier, Node *later) {
    bool keeps_earlier = first_wins(later);
    if (!keeps_earlier && adds_up(earlier, later)) {
        add_up(rw, earlier, later);
        return earlier;
    }
    changed(rw);
    if (keeps_earlier) {
        remove_ignored(rw, later, earlier);
        return earlier;
    }
    remove_ignored(rw, earlier, later);
    return later;
}

/* Returns the one that a further repeat would meet. */
static Node *meet_repeat(Rewrite *rw, Node *earlier, Node *later) {
    if (!block_schema(item_schema(later))) {
        return combine(rw, earlier, later);
    }
    /* Lists of blocks keep their places among the blocks. In 0.11 code, dynamic_blocks.c goes on
     * to make a block of each. */
    if (rw->unit->release != RELEASE_0_11) {
        tell(rw, LEVEL_ERROR, later, "Write a dynamic block for each.", "%s is already set at %s",
             quoted(rw, item_name(later)), place_of(rw, rw->unit, earlier));
    }
    return later;
}

static bool sets_literal_key(const Node *item) {
    return item->kind == NODE_ATTRIBUTE && item->first->kind == NODE_STRING;
}

/* A quick look, since hardly any body has a repeat. */
static bool may_have_repeat(const Node *object) {
    Str names[MOST_COMPARED];
    size_t count = 0;
    FOR_CHILDREN (item, object) {
        if (!sets_literal_key(item)) {
            continue;
        }
        if (count == MOST_COMPARED) {
            return true;
        }
        names[count] = item->first->text;
        for (size_t i = 0; i < count; i++) {
            if (str_equal(names[i], names[count])) {
                return true;
            }
        }
        count++;
    }
    return false;
}

static void combine_items(Rewrite *rw, Node *object) {
    Arena *scratch = rw->project->memory.scratch;
    arena_reset(scratch);
    Map seen = {0};
    FOR_CHILDREN_SAFELY (item, object) {
        if (!sets_literal_key(item)) {
            continue;
        }
        void **earlier = map_place(scratch, &seen, item_name(item));
        if (*earlier) {
            *earlier = meet_repeat(rw, *earlier, item);
        } else {
            *earlier = item;
        }
    }
    /* Where two maps were merged, a key of the later one replaces that of the earlier. */
    FOR_CHILDREN (item, object) {
        if (node_has(item_value(item), FLAG_MERGED)) {
            keep_last_keys(rw, item_value(item));
            node_clear(item_value(item), FLAG_MERGED);
        }
    }
}

/* A repeated local is an error, which duplicate_declarations.c reports. */
static void combine_in_object(Rewrite *rw, Node *object) {
    if (may_have_repeat(object) && !is_top_block(object->parent, "locals")) {
        combine_items(rw, object);
    }
}

/* Inner maps first: keys repeated within one map add up, while those of merged maps replace. */
static void combine_at_every_depth(Rewrite *rw, Node *collection) {
    FOR_CHILDREN (child, collection) {
        Node *value = element_value(child);
        if (is_collection_literal(value)) {
            combine_at_every_depth(rw, value);
        }
    }
    if (collection->kind == NODE_OBJECT) {
        combine_in_object(rw, collection);
    }
}

/* In later code the last of a map's keys already wins, so only the body itself needs it. */
void combine_in_values(Rewrite *rw, Node *object) {
    if (rw->unit->release == RELEASE_0_11) {
        combine_at_every_depth(rw, object);
    } else {
        combine_in_object(rw, object);
    }
}

static void combine_in_block(Rewrite *rw, Node *block) {
    if (!is_from_earlier_pass(rw->unit)) {
        combine_in_values(rw, item_value(block));
    }
}

static void combine_in_variable_file(Rewrite *rw) {
    if (rw->unit->role == FILE_VARIABLES) {
        combine_in_values(rw, rw->unit->root);
    }
}

const Rule RULE_REPEATED_ARGUMENTS = {
    .doc = {.name = "repeated-arguments",
            .applies = FROM_0_11 | FROM_LATER,
            .summary = "Combines an argument or key that is set twice, as 0.11 did",
            .reason = "0.12 refuses a repeated argument, and keeps only the last of a repeated "
                      "key. In 0.11 the last scalar wins, lists are concatenated and maps are "
                      "merged; the first count, provider, depends_on and source win; and directly "
                      "in a default the last key wins whatever it holds.",
            .before = "resource \"aws_instance\" \"web\" {\n"
                      "  ami             = \"ami-1\"\n"
                      "  security_groups = [\"a\"]\n"
                      "  ami             = \"ami-2\"\n"
                      "  security_groups = [\"b\"]\n"
                      "}",
            .after = "resource \"aws_instance\" \"web\" {\n"
                     "  security_groups = [\"a\", \"b\"]\n"
                     "  ami             = \"ami-2\"\n"
                     "}"},
    .file = combine_in_variable_file,
    .block = combine_in_block,
};
