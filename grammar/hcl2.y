/* HCL2, with the HCL1 layouts that a half-upgraded file mixes in. */
%require "3.6"
%define api.pure full
%define api.prefix {hcl2_}
%define api.token.prefix {HCL2_}
%define api.value.type {Node *}
%define api.location.type {Span}
%define parse.error custom
%locations
%param {Parser *parser}
%expect 0

%code requires {
#include "syntax/parse/parser.h"
}

%code provides {
int hcl2_next(HCL2_STYPE *value, Span *span, Parser *parser);
}

%code {
#include "grammar/grammar.h"
#undef yylex
#define yylex hcl2_next
static void yyerror(const Span *span, Parser *parser, const char *message);
}

%code {
#define OLD_SYNTAX(span, message) parser_note_old_syntax(parser, (span).start, (message))
}

/* Names that start with _ are never offered as expected. */
%token YYEOF 0 "_end of file" NAME "name" DOTTED_NAME "_name" NUMBER "number" STRING "string"
%token TEXT "text" NEWLINE "line break" OPEN_BLOCK "'{' " OPEN_QUOTE "_string" OPEN_HEREDOC "_heredoc"
%token CLOSE_HEREDOC "closing marker" OPEN_CODE "'${'" OPEN_DIRECTIVE "'%{'"
%token FOR "'for'" IN "'in'" IF "'if'" END "directive's end"
%token ARROW "'=>'" ELLIPSIS "'...'" START_EXPRESSION "_expression"
%token OR "'||'" AND "'&&'" EQUAL "'=='" NOT_EQUAL "'!='" LESS_EQUAL "'<='" GREATER_EQUAL "'>='"

%precedence UNENDED
%precedence NEWLINE
%right '?' ':'
%left OR
%left AND
%left EQUAL NOT_EQUAL
%left '<' '>' LESS_EQUAL GREATER_EQUAL
%left '+' '-'
%left '*' '/' '%'
%precedence '!'
%precedence '.' '['

%%

file
    : items YYEOF
        { parser->result.root = build_close(parser, $1, (Span){0, (uint32_t)parser->text.size, 0}, (Span){0}); }
    | START_EXPRESSION expression { parser->result.root = $2; }
    ;

items
    : %empty                { $$ = build_node(parser, NODE_OBJECT, @$); }
    | items NEWLINE
    | items ','             { OLD_SYNTAX(@2, "a comma separates arguments"); }
    | items item NEWLINE    { $$ = build_add($1, $2); }
    | items item %prec UNENDED
        {
            $$ = build_add($1, $2);
            if (yychar != '}' && yychar != ',' && yychar != HCL2_YYEOF) {
                parser->crowded = yylloc;
                OLD_SYNTAX(yylloc, "two arguments share a line");
            }
        }
    ;

item
    : key '=' expression    { $$ = build_pair(parser, NODE_ATTRIBUTE, @$, $1, $3); }
    | key block             { $$ = build_pair(parser, NODE_BLOCK, @$, $1, $2); }
    | head block            { $$ = build_close(parser, build_add($1, $2), @$, (Span){0}); }
    ;

head
    : key label             { $$ = build_pair(parser, NODE_BLOCK, @$, $1, $2); }
    | head label            { $$ = build_label(parser, $1, $2, @2); }
    ;

key
    : NAME                  { $$ = build_bare(parser, @1); }
    | DOTTED_NAME           { $$ = build_bare(parser, @1); OLD_SYNTAX(@1, "an argument's name has a dot"); }
    | quoted                { OLD_SYNTAX(@1, "an argument's name is quoted"); }
    ;

label
    : NAME                  { $$ = build_bare(parser, @1); }
    | DOTTED_NAME           { $$ = build_bare(parser, @1); OLD_SYNTAX(@1, "a bare label has a dot"); }
    | quoted
        {
            if (node_is($1, NODE_TEMPLATE)) {
                parser_fail(parser, @1.start, "a label cannot hold an interpolation");
            }
        }
    ;

block
    : OPEN_BLOCK items '}'  { $$ = build_close(parser, $2, @$, @3); }
    | NEWLINE OPEN_BLOCK items '}'
        {
            $$ = build_close(parser, $3, (Span){@2.start, @4.end, 0}, @4);
            OLD_SYNTAX(@1, "a line breaks before a block's brace");
        }
    ;

expression
    : NUMBER                    { $$ = build_leaf(parser, NODE_NUMBER, @1); }
    | NAME                      { $$ = build_name(parser, @1); }
    | DOTTED_NAME               { $$ = build_dotted_reference(parser, @1); }
    | quoted
    | OPEN_HEREDOC parts CLOSE_HEREDOC { $$ = build_template(parser, $2, @$, ESCAPES_HCL2_HEREDOC); }
    | '(' expression ')'
        { $$ = build_close(parser, build_pair(parser, NODE_PAREN, @$, $2, NULL), @$, @3); }
    | NAME '(' separated ')'    { $$ = build_broken(build_call(parser, @1, $3, @$, @4), @2.gap); }
    | NAME '(' unseparated ')'  { $$ = build_broken(build_call(parser, @1, $3, @$, @4), @2.gap); }
    | NAME '(' unseparated ELLIPSIS ')'
        { $$ = build_flagged(build_broken(build_call(parser, @1, $3, @$, @5), @2.gap), FLAG_EXPANDED); }
    | '[' separated ']'         { $$ = build_close(parser, $2, @$, @3); }
    | '[' unseparated ']'       { $$ = build_close(parser, $2, @$, @3); }
    | '{' ended_pairs '}'       { $$ = build_close(parser, $2, @$, @3); }
    | '{' unended_pairs '}'     { $$ = build_close(parser, $2, @$, @3); }
    | '[' loop ':' expression filter ']'
        { $$ = build_close(parser, build_add(build_add($2, $4), $5), @$, @6); }
    | '{' keyed_loop filter '}' { $$ = build_close(parser, build_add($2, $3), @$, @4); }
    | expression '.' field
        { $$ = build_broken(build_dotted_steps(parser, $1, @$, @2.start, @3), @2.gap + @3.gap); }
    | expression '[' '*' ']'    { $$ = build_bracket_step(parser, $1, @$, @2, NULL); }
    | expression '[' expression ']' { $$ = build_bracket_step(parser, $1, @$, @2, $3); }
    | expression '?' expression ':' expression
        { $$ = build_conditional(parser, @$, (Node *[]){$1, $3, $5}, @2, @4); }
    | expression OR expression            { $$ = build_operation(parser, OP_OR, @$, $1, @2, $3); }
    | expression AND expression           { $$ = build_operation(parser, OP_AND, @$, $1, @2, $3); }
    | expression EQUAL expression         { $$ = build_operation(parser, OP_EQUAL, @$, $1, @2, $3); }
    | expression NOT_EQUAL expression     { $$ = build_operation(parser, OP_NOT_EQUAL, @$, $1, @2, $3); }
    | expression '<' expression           { $$ = build_operation(parser, OP_LESS, @$, $1, @2, $3); }
    | expression LESS_EQUAL expression    { $$ = build_operation(parser, OP_LESS_EQUAL, @$, $1, @2, $3); }
    | expression '>' expression           { $$ = build_operation(parser, OP_GREATER, @$, $1, @2, $3); }
    | expression GREATER_EQUAL expression { $$ = build_operation(parser, OP_GREATER_EQUAL, @$, $1, @2, $3); }
    | expression '+' expression           { $$ = build_operation(parser, OP_ADD, @$, $1, @2, $3); }
    | expression '-' expression           { $$ = build_operation(parser, OP_SUBTRACT, @$, $1, @2, $3); }
    | expression '*' expression           { $$ = build_operation(parser, OP_MULTIPLY, @$, $1, @2, $3); }
    | expression '/' expression           { $$ = build_operation(parser, OP_DIVIDE, @$, $1, @2, $3); }
    | expression '%' expression           { $$ = build_operation(parser, OP_MODULO, @$, $1, @2, $3); }
    | '-' expression %prec '!'            { $$ = build_operation(parser, OP_NEGATE, @$, $2, @1, NULL); }
    | '!' expression                      { $$ = build_operation(parser, OP_NOT, @$, $2, @1, NULL); }
    ;

field
    : NAME
        {
            if (str_contains(span_text(parser, @1), "::")) {
                parser_fail(parser, @1.start, "only a function's name can have '::'");
            }
        }
    | DOTTED_NAME
    | '*'
    | '%'       { OLD_SYNTAX(@1, "'%' is no attribute"); }
    | NUMBER
        {
            Str digits = span_text(parser, @1);
            if (str_contains(digits, "e") || str_contains(digits, "E")) {
                parser_fail(parser, @1.start, "an index cannot have an exponent");
            }
        }
    ;

separated
    : %empty            { $$ = build_node(parser, NODE_TUPLE, @$); }
    | unseparated ','   { @$.gap = @2.gap; }
    | separated ','
        {
            if ($1) {
                node_clear($1, FLAG_VERBATIM);
            }
            OLD_SYNTAX(@2, "a comma follows no item");
        }
    ;

unseparated: separated expression { $$ = build_add_after($1, @1, $2); } ;

ended_pairs
    : %empty                { $$ = build_node(parser, NODE_OBJECT, @$); }
    | ended_pairs NEWLINE
    | ended_pairs ','       { OLD_SYNTAX(@2, "a comma follows no item"); }
    | unended_pairs NEWLINE
    | unended_pairs ','
    ;

unended_pairs
    : ended_pairs pair      { $$ = build_add($1, $2); }
    | unended_pairs item    { $$ = build_add($1, $2); OLD_SYNTAX(@2, "two keys share a line"); }
    ;

pair
    : expression '=' expression { $$ = build_pair(parser, NODE_ATTRIBUTE, @$, build_key($1), $3); }
    | expression ':' expression { $$ = build_pair(parser, NODE_ATTRIBUTE, @$, build_key($1), $3); }
    | inner_key block           { $$ = build_close(parser, build_add($1, $2), @$, (Span){0}); }
    ;

/* The head of a block within an object, which only HCL1 allows. */
inner_key
    : expression        { $$ = build_pair(parser, NODE_BLOCK, @$, build_key($1), NULL); }
    | inner_key label   { $$ = build_label(parser, $1, $2, @2); }
    ;

loop: FOR loop_names IN expression { $$ = build_add(build_leaf(parser, NODE_FOR, @2), $4); } ;

loop_names: NAME | NAME ',' NAME ;

keyed_loop
    : loop ':' expression ARROW expression
        { $$ = build_flagged(build_add(build_add($1, $3), $5), FLAG_KEYED); }
    | loop ':' expression ARROW expression ELLIPSIS
        { $$ = build_flagged(build_add(build_add($1, $3), $5), FLAG_KEYED | FLAG_EXPANDED); }
    ;

filter
    : %empty                { $$ = NULL; }
    | IF expression         { $$ = $2; }
    ;

quoted
    : STRING                { $$ = build_string(parser, @1, ESCAPES_HCL2); }
    | OPEN_QUOTE parts '"'  { $$ = build_template(parser, $2, @$, ESCAPES_HCL2); }
    ;

parts
    : %empty                            { $$ = build_node(parser, NODE_TEMPLATE, @$); }
    | parts TEXT                        { $$ = build_add_text(parser, $1, @2); }
    | parts OPEN_CODE expression '}'    { $$ = build_add($1, $3); }
    | parts directive                   { $$ = build_add($1, $2); }
    ;

directive
    : OPEN_DIRECTIVE IF expression '}'  { $$ = build_pair(parser, NODE_DIRECTIVE, @$, $3, NULL); }
    | OPEN_DIRECTIVE FOR loop_names IN expression '}'
        { $$ = build_add(build_directive(parser, @$, @3), $5); }
    | OPEN_DIRECTIVE END '}'            { $$ = build_directive(parser, @$, @2); }
    ;

%%

DEFINE_ERROR_REPORTS
