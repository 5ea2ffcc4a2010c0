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
#include "parse/parser.h"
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
%token NAME "name" NUMBER "number" STRING "string" TEXT "text" NEWLINE "line break"
%token OPEN_BLOCK "'{' of a block" OPEN_QUOTE "_string" OPEN_HEREDOC "_heredoc"
%token CLOSE_HEREDOC "closing marker" OPEN_CODE "'${'" OPEN_DIRECTIVE "'%{'"
%token FOR "'for'" IN "'in'" IF "'if'" END "'else', 'endif' or 'endfor'"
%token ARROW "'=>'" ELLIPSIS "'...'" START_EXPRESSION "_expression"
%token OR "'||'" AND "'&&'" EQUAL "'=='" NOT_EQUAL "'!='" LESS_EQUAL "'<='" GREATER_EQUAL "'>='"

%right '?' ':'
%left OR
%left AND
%left EQUAL NOT_EQUAL
%left '<' '>' LESS_EQUAL GREATER_EQUAL
%left '+' '-'
%left '*' '/' '%'
%precedence '!'

%%

file
    : body
        { parser->result.root = build_close(parser, $1, (Span){0, (uint32_t)parser->text.size, 0}, (Span){0}); }
    | START_EXPRESSION expression { parser->result.root = $2; }
    ;

body: ended_items | unended_items ;

ended_items
    : %empty                { $$ = build_node(parser, NODE_OBJECT, @$); }
    | ended_items NEWLINE
    | unended_items NEWLINE
    | unended_items ','     { OLD_SYNTAX(@2, "a comma separates arguments"); }
    ;

unended_items
    : ended_items item      { $$ = build_add($1, $2); }
    | unended_items item    { $$ = build_add($1, $2); OLD_SYNTAX(@2, "two arguments share a line"); }
    ;

item
    : attribute
    | head block            { $$ = build_close(parser, build_add($1, $2), @$, (Span){0}); }
    | head line_breaks block
        {
            $$ = build_close(parser, build_add($1, $3), @$, (Span){0});
            OLD_SYNTAX(@2, "a line breaks before a block's brace");
        }
    ;

attribute
    : key '=' expression    { $$ = build_pair(parser, NODE_ATTRIBUTE, @$, $1, $3); }
    | key '=' line_breaks expression
        {
            $$ = build_pair(parser, NODE_ATTRIBUTE, @$, $1, $4);
            OLD_SYNTAX(@3, "a line breaks after '='");
        }
    ;

line_breaks: NEWLINE | line_breaks NEWLINE ;

head
    : key                   { $$ = build_pair(parser, NODE_BLOCK, @$, $1, NULL); }
    | head name             { $$ = build_add($1, $2); }
    | head quoted           { $$ = build_add($1, $2); }
    ;

key
    : name
    | quoted                { OLD_SYNTAX(@1, "an argument's name is quoted"); }
    ;

name: NAME { $$ = build_flagged(build_leaf(parser, NODE_STRING, @1), FLAG_BARE); } ;

block: OPEN_BLOCK body '}'  { $$ = build_close(parser, $2, @$, @3); } ;

expression
    : term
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

arguments
    : %empty                    { $$ = build_node(parser, NODE_TUPLE, @$); }
    | some_arguments
    | some_arguments ','
    ;

some_arguments
    : expression                    { $$ = build_pair(parser, NODE_TUPLE, @$, $1, NULL); }
    | some_arguments ',' expression { $$ = build_add_after($1, @2, $3); }
    ;

term
    : NUMBER                    { $$ = build_leaf(parser, NODE_NUMBER, @1); }
    | NAME                      { $$ = build_name(parser, @1); }
    | quoted
    | OPEN_HEREDOC parts CLOSE_HEREDOC { $$ = build_template(parser, $2, @$, ESCAPES_HCL2_HEREDOC); }
    | '(' expression ')'
        { $$ = build_close(parser, build_pair(parser, NODE_PAREN, @$, $2, NULL), @$, @3); }
    | NAME '(' arguments ')'    { $$ = build_call(parser, @1, $3, @$, @4); }
    | NAME '(' some_arguments ELLIPSIS ')'
        { $$ = build_flagged(build_call(parser, @1, $3, @$, @5), FLAG_EXPANDED); }
    | '[' arguments ']'         { $$ = build_close(parser, $2, @$, @3); }
    | '{' pairs '}'             { $$ = build_close(parser, $2, @$, @3); }
    | '[' loop ':' expression filter ']'
        { $$ = build_close(parser, build_add(build_add($2, $4), $5), @$, @6); }
    | '{' keyed_loop filter '}' { $$ = build_close(parser, build_add($2, $3), @$, @4); }
    | term step                 { $$ = build_step(parser, $1, @$, $2); }
    ;

step
    : '.' NAME              { $$ = build_dotted_step(parser, @$); }
    | '.' NUMBER            { $$ = build_dotted_step(parser, @$); }
    | '.' '*'               { $$ = build_dotted_step(parser, @$); }
    | '.' '%'               { $$ = build_dotted_step(parser, @$); OLD_SYNTAX(@2, "'%' is no attribute"); }
    | '[' '*' ']'           { $$ = build_node(parser, NODE_SPLAT, @$); }
    | '[' expression ']'    { $$ = build_pair(parser, NODE_INDEX, @$, $2, NULL); }
    ;

pairs: ended_pairs | unended_pairs ;

ended_pairs
    : %empty                { $$ = build_node(parser, NODE_OBJECT, @$); }
    | ended_pairs NEWLINE
    | unended_pairs NEWLINE
    | unended_pairs ','
    ;

unended_pairs
    : ended_pairs pair          { $$ = build_add($1, $2); }
    | unended_pairs attribute   { $$ = build_add($1, $2); OLD_SYNTAX(@2, "two keys share a line"); }
    ;

pair
    : expression '=' expression { $$ = build_pair(parser, NODE_ATTRIBUTE, @$, build_key($1), $3); }
    | expression ':' expression { $$ = build_pair(parser, NODE_ATTRIBUTE, @$, build_key($1), $3); }
    | expression block          { $$ = build_pair(parser, NODE_BLOCK, @$, build_key($1), $2); }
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
        { $$ = build_pair(parser, NODE_DIRECTIVE, @$, $5, NULL); }
    | OPEN_DIRECTIVE END '}'            { $$ = build_node(parser, NODE_DIRECTIVE, @$); }
    ;

%%

DEFINE_ERROR_REPORTS
