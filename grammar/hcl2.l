/* HCL2. src/syntax/parse/hcl2_context.c keeps the stack of open brackets that nested strings need. */
%option reentrant prefix="hcl2_flex_" 8bit never-interactive nodefault
%option noyywrap nounput noinput noyyalloc noyyrealloc noyyfree

%top{
#include "grammar/scanner.h"
#include "grammar/hcl2_parser.h"
}

%{
#include "syntax/parse/hcl2_context.h"

#define FIRST_STATE INITIAL
#define FAIL(offset, message) return (parser_fail(parser, (offset), (message)), HCL2_HCL2_error)
#define GIVE_AT(token, kind, where) return (*span = (where), hcl2_give(parser, (token), (kind), *span))
#define GIVE(token, kind) GIVE_AT(token, kind, HERE)
#define OPEN(token, kind, enclosure) \
    GIVE(scan_open(parser, (enclosure), HERE) ? (token) : HCL2_HCL2_error, kind)
#define CLOSE(token, kind) scan_close(parser); GIVE(token, kind)

static bool closes_heredoc(const Parser *parser, Str line) {
    const OpenBracket *heredoc = innermost(parser);
    Str marker = {parser->text.data + heredoc->marker_start, heredoc->marker_size};
    return parser->at_line_start && str_equal(str_trim(line), marker);
}
%}

%x QUOTED HEREDOC

ASCII_NAME  [A-Za-z_][A-Za-z0-9_-]*
NAME        [A-Za-z_\x80-\xff][A-Za-z0-9_\x80-\xff-]*
HEX         [0-9A-Fa-f]
ESCAPE      \\([nrt\\"]|u{HEX}{4}|U{HEX}{8})
NEWLINE     \r?\n

%%

[ \t]+                      ;
{NEWLINE}                   {
                                *span = HERE;
                                hcl2_list(parser, TOKEN_NEWLINE, *span);
                                if (hcl2_line_break_counts(parser, *span)) {
                                    return HCL2_NEWLINE;
                                }
                            }
(#|\/\/)[^\n]*              {
                                yyless(yyleng - (yytext[yyleng - 1] == '\r'));
                                hcl2_list(parser, TOKEN_LINE_COMMENT, HERE);
                                scan_comment(parser, HERE);
                            }
"/*"([^*]|\*+[^*/])*\*+"/"  hcl2_list(parser, TOKEN_BLOCK_COMMENT, HERE); scan_comment(parser, HERE);
"/*"                        FAIL(HERE.start, UNCLOSED_COMMENT);
for|in|if|else|endif|endfor GIVE(hcl2_keyword(parser, HERE), TOKEN_NAME);
{ASCII_NAME}(::{ASCII_NAME})*           GIVE(HCL2_NAME, TOKEN_NAME);
{ASCII_NAME}(\.({ASCII_NAME}|[0-9]+))+  GIVE(HCL2_DOTTED_NAME, TOKEN_NAME);
{NAME}(\.{NAME})*           {
                                int token = memchr(yytext, '.', yyleng) ? HCL2_DOTTED_NAME : HCL2_NAME;
                                GIVE(scan_check_letters(parser, HERE) ? token : HCL2_HCL2_error, TOKEN_NAME);
                            }
[0-9]+(\.[0-9]+)?([eE][+-]?[0-9]+)?     GIVE(HCL2_NUMBER, TOKEN_NUMBER);
0[xX]{HEX}+                 FAIL(HERE.start, "0.12 has no hexadecimal numbers; write this one in decimal");
\"[^"\\$%\r\n]*\"           GIVE(HCL2_STRING, TOKEN_OTHER);
\"                          BEGIN(QUOTED); OPEN(HCL2_OPEN_QUOTE, TOKEN_OPEN_QUOTE, IN_QUOTES);
"<<"-?{NAME}{NEWLINE}       BEGIN(HEREDOC); GIVE(hcl2_open_heredoc(parser, HERE), TOKEN_OPEN_HEREDOC);
"<<<<<<<"                   FAIL(HERE.start, MERGE_CONFLICT);
"<<"                        FAIL(HERE.start, BAD_MARKER);
\{                          GIVE(hcl2_open_brace(parser, HERE), TOKEN_OPEN_BRACE);
~?\}                        {
                                Enclosure closed = innermost(parser)->enclosure;
                                if (closed == IN_INTERPOLATION || closed == IN_DIRECTIVE) {
                                    BEGIN(innermost(parser)[-1].enclosure == IN_QUOTES ? QUOTED : HEREDOC);
                                    parser->at_line_start = false;
                                    CLOSE('}', TOKEN_CLOSE_CODE);
                                }
                                if (closed == IN_BODY && parser->last_token != HCL2_NEWLINE) {
                                    parser_note_old_syntax(parser, HERE.start, "a block's closing brace shares a line");
                                }
                                if (yytext[0] == '~') {
                                    parser_fail_character(parser, HERE);
                                }
                                CLOSE('}', TOKEN_CLOSE_BRACE);
                            }
\(                          OPEN('(', TOKEN_OPEN_PAREN, IN_BRACKETS);
\[                          OPEN('[', TOKEN_OPEN_BRACKET, IN_BRACKETS);
[)\]]                       CLOSE(yytext[0], TOKEN_CLOSE);
=|[ \t]*=[ \t]+             GIVE_AT('=', TOKEN_ASSIGN, TRIMMED);
,[ \t]*                     GIVE_AT(',', TOKEN_COMMA, TRIMMED);
\.                          GIVE('.', TOKEN_DOT);
-                           GIVE('-', TOKEN_MINUS);
!                           hcl2_note_not(parser, HERE); GIVE('!', TOKEN_NOT);
[+*/%?:<>]                  GIVE(yytext[0], TOKEN_OPERATOR);
"||"                        GIVE(HCL2_OR, TOKEN_OPERATOR);
"&&"                        GIVE(HCL2_AND, TOKEN_OPERATOR);
"=="                        GIVE(HCL2_EQUAL, TOKEN_OPERATOR);
"!="                        GIVE(HCL2_NOT_EQUAL, TOKEN_OPERATOR);
"<="                        GIVE(HCL2_LESS_EQUAL, TOKEN_OPERATOR);
">="                        GIVE(HCL2_GREATER_EQUAL, TOKEN_OPERATOR);
"=>"                        GIVE(HCL2_ARROW, TOKEN_OTHER);
"..."                       GIVE(HCL2_ELLIPSIS, TOKEN_ELLIPSIS);
.                           parser_fail_character(parser, HERE); return HCL2_HCL2_error;
<INITIAL><<EOF>>            EMIT_AT(HCL2_YYEOF, AT_END);

<QUOTED,HEREDOC>{
"${"~?                      BEGIN(INITIAL); OPEN(HCL2_OPEN_CODE, TOKEN_OPEN_CODE, IN_INTERPOLATION);
"%{"~?                      BEGIN(INITIAL); OPEN(HCL2_OPEN_DIRECTIVE, TOKEN_OPEN_CODE, IN_DIRECTIVE);
"$${"|"%%{"|[$%]            parser->at_line_start = false; GIVE(HCL2_TEXT, TOKEN_TEXT);
}

<QUOTED>{
([^"\\$%\r\n]|{ESCAPE})+    GIVE(HCL2_TEXT, TOKEN_TEXT);
\"                          BEGIN(INITIAL); hcl2_end_template(parser); CLOSE('"', TOKEN_CLOSE_TEMPLATE);
\\                          FAIL(HERE.start, BAD_ESCAPE);
[\r\n]                      FAIL(innermost(parser)->start, UNCLOSED_STRING);
<<EOF>>                     FAIL(innermost(parser)->start, UNCLOSED_STRING);
}

<HEREDOC>{
[^$%\r\n]*{NEWLINE}         {
                                if (closes_heredoc(parser, span_text(parser, HERE))) {
                                    yyless(yyleng - (yytext[yyleng - 2] == '\r' ? 2 : 1));
                                    BEGIN(INITIAL);
                                    hcl2_end_template(parser);
                                    CLOSE(HCL2_CLOSE_HEREDOC, TOKEN_CLOSE_TEMPLATE);
                                }
                                parser->at_line_start = true;
                                GIVE(HCL2_TEXT, TOKEN_TEXT);
                            }
[^$%\r\n]+                  parser->at_line_start = false; GIVE(HCL2_TEXT, TOKEN_TEXT);
\r                          parser_fail_character(parser, HERE); return HCL2_HCL2_error;
<<EOF>>                     FAIL(innermost(parser)->start, UNCLOSED_HEREDOC);
}

%%

DEFINE_ENTRY_POINTS(hcl2, HCL2_STYPE)
