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

bool literals_differ(const Readings *readings) {
    FOR_VECTOR (reading, *readings) {
        if (reading->ahead || !as_hcl1(reading)) {
            continue;
        }
        if (reading->unit->json) {
            if (str_contains(reading->text, "$$") || str_contains(reading->text, "%{")) {
                return true;
            }
        } else if (!as_hcl2(reading) || texts_differ(reading->old.root, reading->new.root) ||
                   has_indented_escape(reading->new.root, reading->text)) {
            return true;
        }
    }
    return false;
}
