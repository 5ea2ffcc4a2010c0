/* Writes replace(<<EOF ... EOF, "\r\n", "\n"), and protects the CRs of what is interpolated. */
#include "stages/to_0_12/syntax/heredoc_line_ends.h"

#include "rewrite/questions.h"
#include "syntax/tree/walk.h"

#define GIVE_ANY_TEXT "file templatefile base64decode rsadecrypt"
#define GIVE_NO_CR "jsonencode base64encode base64gzip urlencode length md5 sha1 sha256 sha512"

/* How far a value is followed back. Past that it may hold anything. */
enum { MOST_NODES_FOLLOWED = 200 };

bool may_have_crlf(const Unit *unit) {
    const Module *module = unit->module;
    return unit->crlf || module->input->may_get_crlf || (unit->is_new && module->has_crlf);
}

/* aws_vpc.main.id is one line, where data.template_file.init.rendered is a whole text. */
static bool names_one_line(const Node *reference) {
    Str name = {0};
    FOR_CHILDREN (step, reference) {
        if (step->kind == NODE_FIELD) {
            name = step->text;
        }
    }
    Str last_word = name;
    while (name.size) {
        last_word = str_cut(&name, '_');
    }
    return str_among(last_word, "id ids arn arns name names ip ips address endpoint url dns fqdn "
                                "port region bucket block hex");
}

static bool may_hold_cr(const Node *expression, int *budget);

static bool reference_may_hold_cr(const Node *reference, int *budget) {
    const Symbol *symbol = reference->symbol;
    if (str_among(reference->text, "count path terraform")) {
        return false;
    }
    if (!is_named_value(symbol)) {
        return !str_is(reference->text, "var") && !names_one_line(reference);
    }
    FOR_VECTOR (value, symbol->inputs) {
        if (may_hold_cr(item_value((*value)->node), budget)) {
            return true;
        }
    }
    return false;
}

static bool may_bring_cr(const Node *node, int *budget) {
    if (is_plain_text(node)) {
        return str_contains(node->text, "\r");
    }
    if (node->kind == NODE_REFERENCE) {
        return reference_may_hold_cr(node, budget);
    }
    return is_call_among(node, GIVE_ANY_TEXT);
}

static bool may_hold_cr(const Node *expression, int *budget) {
    const Node *node = expression;
    while (node) {
        *budget -= 1;
        if (*budget < 0 || may_bring_cr(node, budget)) {
            return true;
        }
        if (is_call_among(node, GIVE_NO_CR)) {
            node = walk_past(node, expression);
        } else {
            node = walk_down(node, expression);
        }
    }
    return false;
}

/* ${file("setup.ps1")} must keep its own CRLFs. They are doubled to "\r\r\n" inside the heredoc,
 * so that the replace() around it takes off only what was added. */
static void protect_interpolations(Rewrite *rw, Node *heredoc) {
    FOR_CHILDREN_SAFELY (part, heredoc) {
        int budget = MOST_NODES_FOLLOWED;
        bool may_be_text = part->kind != NODE_TEXT && part->type && (part->type->now & NOW_STRING);
        if (may_be_text && may_hold_cr(part, &budget)) {
            rewrite_to(rw, part, "replace(_0, \"\\r\\n\", \"\\r\\r\\n\")", NULL);
        }
    }
}

Node *keep_lf_in_heredoc(Rewrite *rw, Node *heredoc) {
    protect_interpolations(rw, heredoc);
    return rewrite_to(rw, heredoc, "replace(_0, \"\\r\\n\", \"\\n\")", NULL);
}
