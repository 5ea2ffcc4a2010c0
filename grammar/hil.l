/* HIL, the language of Terraform 0.11's interpolations. It starts in the text around them. */
%option reentrant prefix="hil_flex_" 8bit never-interactive nodefault
%option noyywrap nounput noinput noyyalloc noyyrealloc noyyfree

%top{
#include "grammar/scanner.h"
#include "grammar/hil_parser.h"
}

%{
#define FIRST_STATE INITIAL
#define OPEN(enclosure) if (!scan_open(parser, (enclosure), HERE)) return HIL_HIL_error
%}

%x CODE QUOTED

LETTER  [A-Za-z_\x80-\xff]

%%

<INITIAL>[^$\0]+                            |
<QUOTED>[^$"\\\0]+|\\[\\n"]                 |
<INITIAL,QUOTED>\$\$?|\0                    EMIT(HIL_TEXT);

<INITIAL,QUOTED>"${"    {
                            if (!parser->depth) {
                                scan_resync(parser, HERE.start);
                            }
                            OPEN(IN_INTERPOLATION);
                            BEGIN(CODE);
                            EMIT(HIL_OPEN_CODE);
                        }

<QUOTED>{
\"                  scan_close(parser); BEGIN(CODE); EMIT('"');
\\                  {
                        parser_fail(parser, HERE.start,
                                    "invalid escape; within an interpolation only \\\\, \\n and \\\" exist");
                        return HIL_HIL_error;
                    }
}

<CODE>{
[ \t\r]+            ;
\n                  parser->line_breaks++;
\}                  scan_close(parser); BEGIN(parser->depth ? QUOTED : INITIAL); EMIT('}');
\"[^$"\\]*\"        EMIT(HIL_STRING);
\"[^$"\\]*          yyless(1); OPEN(IN_QUOTES); BEGIN(QUOTED); EMIT(HIL_OPEN_QUOTE);
[(\[]               OPEN(IN_BRACKETS); EMIT(yytext[0]);
[)\]]               scan_close(parser); EMIT(yytext[0]);
[-+*/%?:<>!]        EMIT(yytext[0]);
,[ ]*               EMIT_AT(',', TRIMMED);
"||"                EMIT(HIL_OR);
"&&"                EMIT(HIL_AND);
"=="                EMIT(HIL_EQUAL);
"!="                EMIT(HIL_NOT_EQUAL);
"<="                EMIT(HIL_LESS_EQUAL);
">="                EMIT(HIL_GREATER_EQUAL);
true|false          EMIT(HIL_BOOL);
[0-9]+(\.[0-9]+)?   EMIT(HIL_NUMBER);
[A-Za-z_]([A-Za-z0-9_.-]|(\.\*)+\.)*    EMIT(HIL_NAME);
{LETTER}({LETTER}|[0-9.-]|(\.\*)+\.)*   EMIT(scan_check_letters(parser, HERE) ? HIL_NAME : HIL_HIL_error);
[0-9]+\.|{LETTER}({LETTER}|[0-9.-]|(\.\*)+\.)*(\.\*)+  {
                        parser_fail(parser, HERE.end, "something must follow '%c' here", yytext[yyleng - 1]);
                        return HIL_HIL_error;
                    }
.                   parser_fail_character(parser, HERE); return HIL_HIL_error;
}

<<EOF>>             EMIT_AT(HIL_YYEOF, AT_END);

%%

DEFINE_ENTRY_POINTS(hil, HIL_STYPE)
