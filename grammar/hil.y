/* HIL, the language of Terraform 0.11's interpolations. */
%require "3.6"
%define api.pure full
%define api.prefix {hil_}
%define api.token.prefix {HIL_}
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
int hil_next(HIL_STYPE *value, Span *span, Parser *parser);
}

%code {
#include "grammar/grammar.h"
#undef yylex
#define yylex hil_next
static void yyerror(const Span *span, Parser *parser, const char *message);
}

%token YYEOF 0 "end of string" NAME "name" NUMBER "number" BOOL "bool" TEXT "text"
%token OPEN_CODE "'${'" STRING "string" OPEN_QUOTE "_string"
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

/* The caller supplies the outermost template. */
string: parts { build_template(parser, $1, @$, ESCAPES_HIL); } ;

parts
    : %empty
        { $$ = parser->depth ? build_node(parser, NODE_TEMPLATE, @$) : parser->result.root; }
    | parts TEXT                        { $$ = build_add_text(parser, $1, @2); }
    | parts OPEN_CODE expression '}'    { $$ = build_add($1, $3); }
    ;

expression
    : expression '?' expression ':' expression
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
    | NUMBER                    { $$ = build_leaf(parser, NODE_NUMBER, @1); }
    | BOOL                      { $$ = build_leaf(parser, NODE_BOOL, @1); }
    | STRING                    { $$ = build_string(parser, @1, ESCAPES_HIL_QUOTED); }
    | OPEN_QUOTE parts '"'      { $$ = build_template(parser, $2, @$, ESCAPES_HIL_QUOTED); }
    | '(' expression ')'
        { $$ = build_close(parser, build_pair(parser, NODE_PAREN, @$, $2, NULL), @$, @3); }
    | NAME '(' separated ')'    { $$ = build_call(parser, @1, $3, @$, @4); }
    | NAME '(' unseparated ')'  { $$ = build_call(parser, @1, $3, @$, @4); }
    | NAME                      { $$ = build_dotted_reference(parser, @1); }
    | NAME '[' expression ']'
        { $$ = build_bracket_step(parser, build_dotted_reference(parser, @1), @$, @2, $3); }
    ;

separated
    : %empty            { $$ = build_node(parser, NODE_TUPLE, @$); }
    | unseparated ','   { @$.gap = @2.gap; }
    ;

unseparated: separated expression { $$ = build_add_after($1, @1, $2); } ;

%%

DEFINE_ERROR_REPORTS
