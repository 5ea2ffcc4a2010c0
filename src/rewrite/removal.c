/* Deletes items or comments them out, and loses no comment. */
#include "rewrite/rule.h"

#include "rewrite/state.h"
#include "syntax/tree/walk.h"

/* The comments of an item that goes pass to the next item. If that goes too, and so on for
 * thousands, going through them all each time would take quadratic time. So the first comments of
 * the latest heir are remembered, and passed on as one run. */
typedef struct Inheritance {
    const Comment *first;
    Comment *last;
} Inheritance;

static const StateKind INHERITANCE = STATE_KIND(Inheritance);

/* Takes the run off the item, if this is the item that has it. */
static Comment *set_run_aside(Rewrite *rw, Node *item) {
    if (!item->comments || !item->next) {
        return NULL;
    }
    const Inheritance *run = group_state(rw->project, &INHERITANCE);
    if (run->first != comment_first(item) || run->last == item->comments) {
        return NULL;
    }
    return comments_cut_through(item, run->last);
}

/* Deletes the item, gives the run to its heir, and adds to the run what stood above the item. */
static void delete_and_pass_on(Rewrite *rw, Node *item, Comment *run) {
    Node *heir = item->next;
    node_delete(item);
    changed(rw);
    if (!heir || !heir->comments) {
        return;
    }
    Comment *next = comment_first(heir);
    comments_prepend(heir, run);
    while (next != heir->comments && next->place == COMMENT_ABOVE && next->start <= item->start) {
        run = next;
        next = next->next;
    }
    if (run) {
        Inheritance *latest = group_state(rw->project, &INHERITANCE);
        *latest = (Inheritance){comment_first(heir), run};
    }
}

void delete_item(Rewrite *rw, Node *item) {
    delete_and_pass_on(rw, item, set_run_aside(rw, item));
}

/* The comments within the item and beside it are part of the text that is commented out, so they
 * are not printed again. Returns where that text ends. */
static uint32_t absorb_comments(const Node *item) {
    uint32_t end = item->end;
    FOR_TREE (node, item) {
        for (Comment *comment = comment_first(node); comment;
             comment = comment_next(node, comment)) {
            bool ends_with_item = comment->start < item->end || comment->place == COMMENT_AFTER;
            /* One that came from an item above may be absorbed there already. */
            comment->absorbed |= comment->start > item->start && ends_with_item;
            if (comment->absorbed && comment->start >= end) {
                end = comment->start + (uint32_t)comment->text.size;
            }
        }
    }
    return end;
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

static size_t blanks_before(Str text, size_t offset) {
    size_t count = 0;
    while (count < offset && is_blank(text.data[offset - count - 1])) {
        count++;
    }
    return count;
}

static Str without_indent(Str line, size_t indent) {
    for (size_t i = 0; i < indent && line.size && is_blank(line.data[0]); i++) {
        line = str_from(line, 1);
    }
    return line;
}

void comment_out(Rewrite *rw, Node *item) {
    Comment *run = set_run_aside(rw, item);
    Str source = rw->unit->source.text;
    size_t indent = blanks_before(source, item->start);
    Str lines = str_slice(source, item->start, absorb_comments(item));
    /* JSON has no comments, so there the item just goes. */
    while (lines.size && !rw->unit->json) {
        Str line = without_indent(str_cut(&lines, '\n'), indent);
        Str comment = str_trim(str_format(rw->arena, "# %.*s", STR_ARG(line)));
        comment_add_above(rw->arena, item, comment);
    }
    delete_and_pass_on(rw, item, run);
}

void remove_item(Rewrite *rw, Node *item) {
    bool has_source_text = !node_has(item, FLAG_MADE);
    if (item->comments && has_source_text) {
        comment_out(rw, item);
    } else {
        delete_item(rw, item);
    }
}
