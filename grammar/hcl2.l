/* HCL2. src/parse/hcl2_context.c keeps the stack of open brackets that nested strings need. */
%option reentrant prefix="hcl2_flex_" 8bit never-interactive nodefault
%option noyywrap nounput noinput noyyalloc noyyrealloc noyyfree

%top{
#include "grammar/scanner.h"
#include "grammar/hcl2_parser.h"
}

%{
#include "base/unicode.h"

#define FIRST_STATE INITIAL
#define FAIL(offset, message) return (parser_fail(parser, (offset), (message)), HCL2_HCL2_error)
#define TAKE(token, kind) hcl2_in_context(parser, (token), (kind), *span = HERE)
#define GIVE(token, kind) return TAKE(token, kind)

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
                                int token = TAKE(HCL2_NEWLINE, TOKEN_NEWLINE);
                                if (token) {
                                    return token;
                                }
                            }
(#|\/\/)([^\r\n]|\r+[^\r\n])*   TAKE(0, TOKEN_LINE_COMMENT); scan_comment(parser, HERE);
"/*"([^*]|\*+[^*/])*\*+"/"  TAKE(0, TOKEN_BLOCK_COMMENT); scan_comment(parser, HERE);
"/*"                        FAIL(HERE.start, "this comment is never closed");
{ASCII_NAME}(::{ASCII_NAME})*   GIVE(HCL2_NAME, TOKEN_NAME);
{NAME}                      {
                                if (!unicode_is_identifier(span_text(parser, HERE))) {
                                    FAIL(HERE.start, "this name holds a character that names cannot");
                                }
                                GIVE(HCL2_NAME, TOKEN_NAME);
                            }
[0-9]+(\.[0-9]+)?([eE][+-]?[0-9]+)?     GIVE(HCL2_NUMBER, TOKEN_NUMBER);
\"[^"\\$%\r\n]*\"           GIVE(HCL2_STRING, TOKEN_OTHER);
\"                          BEGIN(QUOTED); GIVE(HCL2_OPEN_QUOTE, TOKEN_OPEN_QUOTE);
"<<"-?{NAME}{NEWLINE}       {
                                parser->at_line_start = true;
                                BEGIN(HEREDOC);
                                GIVE(HCL2_OPEN_HEREDOC, TOKEN_OPEN_HEREDOC);
                            }
\{                          GIVE('{', TOKEN_OPEN_BRACE);
~?\}                        {
                                Enclosure closed = innermost(parser)->enclosure;
                                if (closed == IN_INTERPOLATION || closed == IN_DIRECTIVE) {
                                    BEGIN(innermost(parser)[-1].enclosure == IN_QUOTES ? QUOTED : HEREDOC);
                                    parser->at_line_start = false;
                                    GIVE('}', TOKEN_CLOSE_CODE);
                                }
                                GIVE(yytext[0] == '}' ? '}' : HCL2_HCL2_UNDEF, TOKEN_CLOSE_BRACE);
                            }
\(                          GIVE('(', TOKEN_OPEN_PAREN);
\[                          GIVE('[', TOKEN_OPEN_BRACKET);
[)\]]                       GIVE(yytext[0], TOKEN_CLOSE);
=                           GIVE('=', TOKEN_ASSIGN);
\.                          GIVE('.', TOKEN_DOT);
,                           GIVE(',', TOKEN_COMMA);
-                           GIVE('-', TOKEN_MINUS);
!                           GIVE('!', TOKEN_NOT);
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
"${"~?                      BEGIN(INITIAL); GIVE(HCL2_OPEN_CODE, TOKEN_OPEN_CODE);
"%{"~?                      BEGIN(INITIAL); GIVE(HCL2_OPEN_DIRECTIVE, TOKEN_OPEN_CODE);
"$${"|"%%{"|[$%]            parser->at_line_start = false; GIVE(HCL2_TEXT, TOKEN_TEXT);
}

<QUOTED>{
([^"\\$%\r\n]|{ESCAPE})+    GIVE(HCL2_TEXT, TOKEN_TEXT);
\"                          BEGIN(INITIAL); GIVE('"', TOKEN_CLOSE_TEMPLATE);
\\                          FAIL(HERE.start, "invalid escape; a backslash is written \\\\");
[\r\n]                      FAIL(innermost(parser)->start, UNCLOSED_STRING);
<<EOF>>                     FAIL(innermost(parser)->start, UNCLOSED_STRING);
}

<HEREDOC>{
[^$%\r\n]*{NEWLINE}         {
                                if (closes_heredoc(parser, span_text(parser, HERE))) {
                                    yyless(yyleng - (yytext[yyleng - 2] == '\r' ? 2 : 1));
                                    BEGIN(INITIAL);
                                    GIVE(HCL2_CLOSE_HEREDOC, TOKEN_CLOSE_TEMPLATE);
                                }
                                parser->at_line_start = true;
                                GIVE(HCL2_TEXT, TOKEN_TEXT);
                            }
[^$%\r\n]+                  parser->at_line_start = false; GIVE(HCL2_TEXT, TOKEN_TEXT);
\r                          parser_fail_character(parser, HERE); return HCL2_HCL2_error;
<<EOF>>                     FAIL(innermost(parser)->start, "this heredoc has no closing marker");
}

%%

DEFINE_ENTRY_POINTS(hcl2, HCL2_STYPE)
