/* Some text parses in every release, and yet to other values: "$$", "%{", 010, an indented
 * heredoc. No rule counts these, since the parsers decode them, so the two trees are compared. */
#include "workspace/release/candidate.h"

#include "syntax/tree/walk.h"

/* The text of an indented heredoc is left to the heredocs rule, which fires if the values differ.
 */
static const Node *next_text(const Node *node, const Node *root) {
    do {
        node = walk_down(node, root);
    } while (node && !(is_plain_text(node) && !node_has(node->parent, FLAG_INDENTED)));
    return node;
}

static bool has_indented_escape(const Node *root, Str source) {
    FOR_TREE (node, root) {
        if (node_has(node, FLAG_INDENTED)) {
            Str text = str_slice(source, node->start, node->end);
            if (str_contains(text, "$$") || str_contains(text, "%{") || str_contains(text, "\r")) {
                return true;
            }
        }
    }
    return false;
}

static bool texts_differ(const Node *old_root, const Node *new_root) {
    const Node *old = next_text(old_root, old_root);
    const Node *later = next_text(new_root, new_root);
    while (old && later && str_equal(old->text, later->text)) {
        old = next_text(old, old_root);
        later = next_text(later, new_root);
    }
    bool have_both_ended = !old && !later;
    return !have_both_ended;
}

static uint32_t offset_of_old_syntax(const Parsed *later) {
    if (!later->root && !later->error.over_limit) {
        return later->error.offset;
    }
    if (later->root && later->old_syntax.message.size) {
        return later->old_syntax.offset;
    }
    return NOWHERE;
}

/* A module on 0.11 has no other use for its HCL2 trees, which would double its memory. So all that
 * may be asked of a tree is answered at once. */
const Comparison *compare_with_hcl2(Reading *reading) {
    Comparison *comparison = &reading->comparison;
    if (comparison->is_made) {
        return comparison;
    }
    comparison->is_made = true;
    const Parsed *old = as_hcl1(reading);
    Parsed later = briefly_as_hcl2(reading);
    comparison->old_syntax_at = offset_of_old_syntax(&later);
    comparison->literals_differ = !old || !later.root || texts_differ(old->root, later.root) ||
                                  has_indented_escape(later.root, reading->text);
    return comparison;
}

bool literals_differ(const Readings *readings) {
    FOR_VECTOR (reading, *readings) {
        if (reading->ahead || !as_hcl1(reading)) {
            continue;
        }
        if (reading->unit->json) {
            if (str_contains(reading->text, "$$") || str_contains(reading->text, "%{")) {
                return true;
            }
        } else if (compare_with_hcl2(reading)->literals_differ) {
            return true;
        }
    }
    return false;
}
