/* The nodes that the grammars build, strings apart. */
#include "syntax/parse/parser.h"

static void place(const Parser *parser, Node *node, Span span) {
    node->start = node->hole_start = span.start + parser->shift;
    node->end = node->hole_end = span.end + parser->shift;
    node->gap = gap_of(span);
}

Node *build_node(Parser *parser, NodeKind kind, Span span) {
    if (!parser->building) {
        return NULL;
    }
    Node *node = arena_alloc_raw(parser->memory.arena, sizeof *node);
    *node = (Node){.kind = (uint8_t)kind, .flags = (uint16_t)parser->flags};
    place(parser, node, span);
    return node;
}

Node *build_leaf(Parser *parser, NodeKind kind, Span span) {
    Node *node = build_node(parser, kind, span);
    if (node) {
        node->text = span_text(parser, span);
    }
    return node;
}

Node *build_directive(Parser *parser, Span span, Span words) {
    Node *node = build_node(parser, NODE_DIRECTIVE, span);
    if (node) {
        node->text = span_text(parser, words);
    }
    return node;
}

Node *build_flagged(Node *node, unsigned flags) {
    if (node) {
        node_set(node, flags);
    }
    return node;
}

Node *build_add(Node *parent, Node *child) {
    if (parent && child) {
        child->parent = parent;
        if (parent->first) {
            child->previous = parent->first->previous;
            child->previous->next = child;
        } else {
            parent->first = child;
        }
        parent->first->previous = child;
    }
    return parent;
}

/* Each label may become a level of nesting. */
Node *build_label(Parser *parser, Node *block, Node *label, Span span) {
    if (block && node_child(block, MOST_LABELS)) {
        parser->result.error.over_limit |= !parser->result.error.message.size;
        parser_fail(parser, span.start, "a block has more labels than the limit of %d",
                    MOST_LABELS);
    }
    return build_add(block, label);
}

Node *build_add_after(Node *parent, Span comma, Node *child) {
    if (child && comma.gap && !child->gap) {
        child->gap = 1;
    }
    return build_add(parent, child);
}

Node *build_close(Parser *parser, Node *node, Span whole, Span closer) {
    if (node) {
        place(parser, node, whole);
        node->close_gap = gap_of(closer);
    }
    return node;
}

Node *build_pair(Parser *parser, NodeKind kind, Span span, Node *first, Node *second) {
    return build_add(build_add(build_node(parser, kind, span), first), second);
}

Node *build_operation(Parser *parser, Operator op, Span span, Node *left, Span sign, Node *right) {
    bool unary = op_is_unary(op);
    Node *node = build_pair(parser, unary ? NODE_UNARY : NODE_BINARY, span, left, right);
    if (node) {
        node->op = (uint8_t)op;
    }
    return unary ? node : build_broken(node, sign.gap);
}

Node *build_conditional(Parser *parser, Span span, Node *const parts[3], Span question,
                        Span colon) {
    Node *node =
        build_add(build_pair(parser, NODE_CONDITIONAL, span, parts[0], parts[1]), parts[2]);
    if (colon.gap) {
        build_flagged(node, FLAG_BREAK_SECOND);
    }
    return build_broken(node, question.gap);
}

Node *build_call(Parser *parser, Span name, Node *arguments, Span whole, Span closer) {
    if (arguments) {
        arguments->kind = NODE_CALL;
        arguments->text = span_text(parser, name);
        if (memchr(arguments->text.data, '.', arguments->text.size)) {
            parser_fail(parser, name.start, "a function's name cannot hold a dot");
        }
    }
    return build_close(parser, arguments, whole, closer);
}

static Node *build_step(Parser *parser, Node *base, Span whole, Node *step) {
    if (!base) {
        return NULL;
    }
    if (base->kind == NODE_NULL) { /* as in null.alias, where it names a provider */
        base->kind = NODE_REFERENCE;
    }
    if (base->kind != NODE_REFERENCE && base->kind != NODE_ACCESS) {
        base = build_pair(parser, NODE_ACCESS, whole, base, NULL);
    }
    place(parser, base, whole);
    return build_add(base, step);
}

Node *build_broken(Node *node, uint32_t gap) {
    return build_flagged(node, gap ? FLAG_BREAK_FIRST : 0);
}

Node *build_bracket_step(Parser *parser, Node *base, Span whole, Span bracket, Node *key) {
    Node *step = build_pair(parser, key ? NODE_INDEX : NODE_SPLAT,
                            (Span){bracket.start, whole.end, 0}, key, NULL);
    return build_broken(build_step(parser, base, whole, step), bracket.gap);
}

static Node *build_dotted_step(Parser *parser, uint32_t dot, Span name) {
    Node *step = build_node(parser, NODE_FIELD, (Span){dot, name.end, 0});
    step->text = span_text(parser, name);
    if (str_is(step->text, "*")) {
        step->kind = NODE_SPLAT;
    } else if (str_all_digits(step->text)) {
        step->kind = NODE_INDEX;
        build_add(step, build_leaf(parser, NODE_NUMBER, name));
    }
    return build_flagged(step, FLAG_DOTTED);
}

static uint32_t end_of_name(const Parser *parser, Span names) {
    Str rest = span_text(parser, names);
    return names.start + (uint32_t)str_cut(&rest, '.').size;
}

Node *build_dotted_steps(Parser *parser, Node *base, Span whole, uint32_t dot, Span names) {
    /* Formatting would make 1.5 of "1 . 5". */
    if (node_is(base, NODE_NUMBER)) {
        parser_fail(parser, dot, "a number has no attributes");
    }
    while (base && names.start <= names.end) {
        Span name = {names.start, end_of_name(parser, names), 0};
        base = build_step(parser, base, whole, build_dotted_step(parser, dot, name));
        dot = name.end;
        names.start = dot + 1;
    }
    return base;
}

Node *build_dotted_reference(Parser *parser, Span span) {
    if (!parser->building) {
        return NULL;
    }
    uint32_t dot = end_of_name(parser, span);
    Node *reference = build_leaf(parser, NODE_REFERENCE, (Span){span.start, dot, span.gap});
    return build_dotted_steps(parser, reference, span, dot, (Span){dot + 1, span.end, 0});
}

Node *build_bare(Parser *parser, Span span) {
    return build_flagged(build_leaf(parser, NODE_STRING, span), FLAG_BARE);
}

Node *build_name(Parser *parser, Span span) {
    Str name = span_text(parser, span);
    NodeKind kind = NODE_REFERENCE;
    if (str_is(name, "true") || str_is(name, "false")) {
        kind = NODE_BOOL;
    } else if (str_is(name, "null")) {
        kind = NODE_NULL;
    }
    return build_leaf(parser, kind, span);
}

Node *build_key(Node *key) {
    if (key && !key->first &&
        (key->kind == NODE_REFERENCE || key->kind == NODE_BOOL || key->kind == NODE_NULL)) {
        key->kind = NODE_STRING;
        node_set(key, FLAG_BARE);
    } else if (node_is(key, NODE_REFERENCE)) { /* as aws.west, in a call's providers */
        node_set(key, FLAG_BARE);
    }
    return key;
}
