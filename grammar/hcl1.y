/* HCL1 and its JSON syntax, as Terraform 0.11 accepts them. */
%require "3.6"
%define api.pure full
%define api.prefix {hcl1_}
%define api.token.prefix {HCL1_}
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
int hcl1_next(HCL1_STYPE *value, Span *span, Parser *parser);
}

%code {
#include "grammar/grammar.h"
#undef yylex
#define yylex hcl1_next
static void yyerror(const Span *span, Parser *parser, const char *message);
}

/* Names that start with _ are never offered as expected. */
%token NAME "name" STRING "string" NUMBER "number" BOOL "bool" HEREDOC "heredoc"
%token YYEOF 0 "_end of file" NULL "null" START_JSON "_JSON"

%%

file
    : items YYEOF           { parser->result.root = build_close(parser, $1, @$, (Span){0}); }
    | items key '=' YYEOF   {
                                /* 0.11 ignores a last name that has no value. */
                                Node *nothing = build_node(parser, NODE_NULL, @3);
                                Span span = {@2.start, @3.end, @2.gap};
                                build_add($1, build_pair(parser, NODE_ATTRIBUTE, span, $2, nothing));
                                parser->result.root = build_close(parser, $1, @$, (Span){0});
                            }
    | START_JSON json_object { parser->result.root = $2; }
    ;

items
    : %empty            { $$ = build_node(parser, NODE_OBJECT, @$); }
    | items item        { $$ = build_add($1, $2); }
    | items item ','    { $$ = build_add($1, $2); }
    ;

item
    : key '=' element   { $$ = build_pair(parser, NODE_ATTRIBUTE, @$, $1, $3); }
    | key '=' list      { $$ = build_pair(parser, NODE_ATTRIBUTE, @$, $1, $3); }
    | key object        { $$ = build_pair(parser, NODE_BLOCK, @$, $1, $2); }
    | keys object       { $$ = build_close(parser, build_add($1, $2), @$, (Span){0}); }
    ;

keys
    : key key           { $$ = build_pair(parser, NODE_BLOCK, @$, $1, $2); }
    | keys key          { $$ = build_label(parser, $1, $2, @2); }
    ;

key
    : NAME              { $$ = build_bare(parser, @1); }
    | STRING            { $$ = build_string(parser, @1, ESCAPES_HCL1); }
    ;

element
    : literal
    | object
    | STRING            { $$ = build_string(parser, @1, ESCAPES_HCL1); }
    | HEREDOC           { $$ = build_hcl1_heredoc(parser, @1); }
    ;

literal
    : NUMBER            { $$ = build_leaf(parser, NODE_NUMBER, @1); }
    | BOOL              { $$ = build_leaf(parser, NODE_BOOL, @1); }
    ;

object: '{' items '}'   { $$ = build_close(parser, $2, @$, @3); } ;

list
    : '[' separated ']'     { $$ = build_close(parser, $2, @$, @3); }
    | '[' unseparated ']'   { $$ = build_close(parser, $2, @$, @3); }
    ;

/* Commas may repeat, and none need follow a nested list. */
separated
    : %empty            { $$ = build_node(parser, NODE_TUPLE, @$); }
    | separated ','     { @$.gap = @2.gap; }
    | unseparated ','   { @$.gap = @2.gap; }
    | separated list    { $$ = build_add_after($1, @1, $2); @$.gap = 0; }
    ;

unseparated: separated element { $$ = build_add_after($1, @1, $2); } ;

json_object
    : '{' json_members '}'              { $$ = build_close(parser, $2, @$, @3); }
    | '{' json_members json_member '}'  { $$ = build_close(parser, build_add($2, $3), @$, @4); }
    ;

json_members
    : %empty                        { $$ = build_node(parser, NODE_OBJECT, @$); }
    | json_members json_member ','  { $$ = build_add($1, $2); }
    ;

json_member: json_string ':' json_value { $$ = build_pair(parser, NODE_ATTRIBUTE, @$, $1, $3); } ;

json_string: STRING { $$ = build_string(parser, @1, ESCAPES_JSON); } ;

json_value
    : literal
    | json_string
    | json_object
    | NULL                              { $$ = build_leaf(parser, NODE_NULL, @1); }
    | '[' json_elements ']'             { $$ = build_close(parser, $2, @$, @3); }
    | '[' json_elements json_value ']'  { $$ = build_close(parser, build_add($2, $3), @$, @4); }
    ;

json_elements
    : %empty                        { $$ = build_node(parser, NODE_TUPLE, @$); }
    | json_elements json_value ','  { $$ = build_add($1, $2); }
    ;

%%

DEFINE_ERROR_REPORTS
