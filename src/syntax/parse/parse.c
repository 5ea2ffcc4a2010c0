/* Sets up a parser for each grammar, and runs it. */
#include "syntax/parse/parser.h"

#include "base/unicode.h"
#include "grammar/hcl1_parser.h"
#include "grammar/hcl2_parser.h"
#include "syntax/tree/edit.h"
#include "syntax/tree/walk.h"

static Parser start(Memory memory, Str text) {
    Parser parser = {.memory = memory, .text = text, .building = true};
    arena_reset(memory.scratch);
    parser.open = arena_alloc_raw(memory.scratch, sizeof(OpenBracket) * (MOST_NESTING + 1));
    parser.open[0] = (OpenBracket){.enclosure = IN_BODY};
    /* flex wants two NULs after the text. */
    parser.scanned = arena_grow(memory.scratch, (void *)text.data, text.size, text.size + 2);
    parser.scanned[text.size] = parser.scanned[text.size + 1] = '\0';
    return parser;
}

static Parsed finish(Parser *parser) {
    if (parser->result.error.message.size) {
        parser->result.root = NULL;
    } else if (parser->result.comments.count) {
        attach_comments(parser);
    }
    return parser->result;
}

bool looks_like_json(Str text) {
    return str_starts(str_trim(text), STR("{"));
}

Parsed parse_hcl1(Memory memory, Str text) {
    Parser parser = start(memory, text);
    parser.first_token = looks_like_json(text) ? HCL1_START_JSON : 0;
    hcl1_run(&parser);
    return finish(&parser);
}

SyntaxError check_json(Memory memory, Str text) {
    Parser parser = start(memory, text);
    parser.building = false;
    parser.first_token = HCL1_START_JSON;
    hcl1_run(&parser);
    return parser.result.error;
}

/* `holder` is a string, or the text of a heredoc. */
static SyntaxError interpolate(Memory memory, Str file_text, Node *holder) {
    Parser parser = start(memory, holder->text);
    parser.flags = FLAG_INTERPOLATED;
    parser.file_text = file_text;
    parser.shift = holder->start;
    Node template = {.kind = NODE_TEMPLATE};
    parser.result.root = &template;
    hil_run(&parser);
    Node *parsed = finish(&parser).root;
    if (node_is(parsed, NODE_STRING)) {
        holder->text = parsed->text;
    } else if (parsed && holder->kind == NODE_TEXT) {
        node_append_children(holder->parent, parsed);
        node_detach(holder);
    } else if (parsed) {
        holder->kind = NODE_TEMPLATE;
        holder->text = (Str){0};
        node_append_children(holder, parsed);
    }
    return parser.result.error;
}

/* The node that has the text of a string or a heredoc, or NULL. */
static Node *text_holder(Node *node) {
    if (node->kind == NODE_TEMPLATE) {
        return node->first;
    }
    return node->kind == NODE_STRING ? node : NULL;
}

/* An output's description is literal text, but a key of that name within its value is not. */
static SyntaxError interpolate_item(Memory memory, Str text, Node *item) {
    bool may_describe = item_is(item, "output");
    Node *root = item_value(item);
    for (Node *node = root; node;) {
        bool is_item = node->kind == NODE_ATTRIBUTE || node->kind == NODE_BLOCK;
        if (may_describe && is_item && item_is(node, "value")) {
            SyntaxError error = interpolate_item(memory, text, node);
            if (error.message.size) {
                return error;
            }
        }
        Node *holder = text_holder(node);
        if (holder && memchr(holder->text.data, '$', holder->text.size)) {
            SyntaxError error = interpolate(memory, text, holder);
            if (error.message.size) {
                return error;
            }
        }
        bool skip =
            holder || (may_describe && is_item && str_among(item_name(node), "value description"));
        node = skip ? walk_past(node, root) : walk_down(node, root);
    }
    return (SyntaxError){0};
}

SyntaxError parse_interpolations(Memory memory, Str text, Node *root) {
    SyntaxError error = {0};
    for (Node *item = root->first; item && !error.message.size; item = item->next) {
        if (!item_is(item, "variable") && !item_is(item, "terraform") && !item_is(item, "atlas")) {
            error = interpolate_item(memory, text, item);
        }
    }
    return error;
}

Parsed parse_hcl2(Memory memory, Str text) {
    Parser parser = start(memory, text);
    parser.flags = FLAG_VERBATIM;
    hcl2_run(&parser);
    if (parser.result.root && parser.result.old_syntax.message.size) {
        /* Its bodies must be printed afresh, but its expressions can still be copied. */
        FOR_TREE (node, parser.result.root) {
            if (node->kind == NODE_OBJECT || node->kind == NODE_ATTRIBUTE ||
                node->kind == NODE_BLOCK) {
                node_clear(node, FLAG_VERBATIM);
            }
        }
    }
    return finish(&parser);
}

static Parsed run_strictly(Parser *parser, Tokens *tokens) {
    parser->tokens = tokens;
    *tokens = (Tokens){0};
    VECTOR_RESERVE(parser->memory.scratch, *tokens, parser->text.size / 4 + 1);
    hcl2_run(parser);
    if (!parser->result.error.message.size) {
        parser->result.error = parser->result.old_syntax;
    }
    return finish(parser);
}

Parsed check_hcl2(Memory memory, Str text, Tokens *tokens) {
    Parser parser = start(memory, text);
    parser.building = false;
    return run_strictly(&parser, tokens);
}

Parsed parse_strict_hcl2(Memory memory, Str text, Tokens *tokens) {
    Parser parser = start(memory, text);
    parser.flags = FLAG_VERBATIM;
    return run_strictly(&parser, tokens);
}

static Node *placed_at(Node *root, const Node *origin) {
    FOR_TREE (node, root) {
        node->start = origin->start;
        node->end = origin->end;
    }
    return root;
}

Node *parse_dotted_name(Memory memory, Str text, const Node *origin) {
    Str rest = text;
    if (!unicode_is_identifier(str_cut(&rest, '.'))) {
        return NULL;
    }
    Parser parser = {.memory = memory, .text = text, .building = true, .flags = FLAG_MADE};
    return placed_at(build_dotted_reference(&parser, (Span){0, (uint32_t)text.size, 0}), origin);
}

Node *parse_expression(Memory memory, Str text, const Node *origin) {
    Parser parser = start(memory, text);
    parser.flags = FLAG_MADE;
    parser.first_token = HCL2_START_EXPRESSION;
    parser.open[0].enclosure = IN_BRACKETS;
    hcl2_run(&parser);
    if (parser.result.error.message.size || parser.result.comments.count) {
        return NULL;
    }
    return placed_at(parser.result.root, origin);
}
