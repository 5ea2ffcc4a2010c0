/* HCL1 and its JSON syntax, as Terraform 0.11 scans them. Every prefix of a pattern matches some
 * rule, so flex never backs up, which halves the work for each byte; flex -b checks that. */
%option reentrant prefix="hcl1_flex_" 8bit never-interactive nodefault
%option noyywrap nounput noinput noyyalloc noyyrealloc noyyfree

%top{
#include "grammar/scanner.h"
#include "grammar/hcl1_parser.h"
}

%{
#define FIRST_STATE (parser->first_token == HCL1_START_JSON ? JSON : INITIAL)
#define FAIL(offset, message) return (parser_fail(parser, (offset), (message)), HCL1_HCL1_error)
%}

%x QUOTED BRACES HEREDOC JSON

LETTER    [A-Za-z_\x80-\xff]
HEX       [0-9A-Fa-f]
DECIMAL   -?([0-9]+(\.[0-9]*)?|\.[0-9]+)
EXPONENT  [eE][+-]?[0-9]+
COMMENT   "/*"([^*]|\*+[^*/])*
STRING    \"([^"\\$\n]|"${"[^{}\\]*\})*
CUT_SHORT \\([0-7]{1,2}|x{HEX}?|u{HEX}{0,3}|U{HEX}{0,7})?
ESCAPE    \\([abfnrtv\\"]|[0-7]{3}|x{HEX}{2}|u{HEX}{4}|U{HEX}{8})

%%

<INITIAL,JSON>{
[ \t\r]+            ;
\n[ \t]*            parser->line_breaks++;
[{\[]               {
                        if (!scan_open(parser, IN_BRACKETS, HERE)) {
                            return HCL1_HCL1_error;
                        }
                        EMIT(yytext[0]);
                    }
[}\]]               scan_close(parser); EMIT(yytext[0]);
[,:]                EMIT(yytext[0]);
[ \t]*=[ \t]*       EMIT_AT('=', TRIMMED);
true|false          EMIT(HCL1_BOOL);
{DECIMAL}{EXPONENT}? |
-?0[xX]{HEX}+       EMIT(HCL1_NUMBER);
{DECIMAL}[eE][+-]?|-?0[xX]|-\.   FAIL(HERE.start, "this number is cut short");
<<EOF>>             EMIT_AT(HCL1_YYEOF, AT_END);
}

<JSON>{
null                    EMIT(HCL1_NULL);
\"([^"\\\n]|\\.)*\"     EMIT(HCL1_STRING);
\"([^"\\\n]|\\.)*\\?    FAIL(HERE.start, UNCLOSED_STRING);
[A-Za-z_]+              EMIT(HCL1_NAME);
[#/]                    FAIL(HERE.start, "JSON has no comments");
}

(#|\/\/)[^\n]*                      |
{COMMENT}\*+"/"                     scan_comment(parser, HERE);
{COMMENT}\**                        FAIL(HERE.start, UNCLOSED_COMMENT);
[A-Za-z_][A-Za-z0-9_.-]*            EMIT(HCL1_NAME);
{LETTER}({LETTER}|[0-9.-])*         EMIT(scan_check_letters(parser, HERE) ? HCL1_NAME : HCL1_HCL1_error);
{STRING}\"                          EMIT(HCL1_STRING);
{STRING}(\$|"${"[^{}\\]*)?          yyless(1); parser->pending = HERE; BEGIN(QUOTED);
"<<"-?({LETTER}|[0-9])+\n           {
                                        parser->pending = HERE;
                                        parser->marker = str_trim(str_from(span_text(parser, HERE), 2));
                                        BEGIN(HEREDOC);
                                    }
"<<<"<*                             FAIL(HERE.start, MERGE_CONFLICT);
"<<"-?({LETTER}|[0-9])*             FAIL(HERE.start, BAD_MARKER);
<INITIAL,JSON>.                     parser_fail_character(parser, HERE); return HCL1_HCL1_error;

<QUOTED>{
[^"\\$\n]+|\$       ;
"${"                parser->braces = 1; BEGIN(BRACES);
\"                  {
                        parser->pending.end = HERE.end;
                        BEGIN(INITIAL);
                        EMIT_AT(HCL1_STRING, parser->pending);
                    }
\n                  FAIL(parser->pending.start, UNCLOSED_STRING);
<<EOF>>             FAIL(parser->pending.start, UNCLOSED_STRING);
}

<BRACES>{
[^{}\\]+            ;
\{                  parser->braces++;
\}                  if (--parser->braces == 0) { BEGIN(QUOTED); }
<<EOF>>             FAIL(parser->pending.start, "an interpolation in this string has no closing '}'");
}

<QUOTED,BRACES>{
{ESCAPE}            ;
{CUT_SHORT}         FAIL(HERE.start, BAD_ESCAPE);
}

<HEREDOC>{
[^\n]+              {
                        if (closes_hcl1_heredoc(parser, span_text(parser, HERE))) {
                            parser->pending.end = HERE.end;
                            BEGIN(INITIAL);
                            EMIT_AT(HCL1_HEREDOC, parser->pending);
                        }
                    }
\n                  ;
<<EOF>>             FAIL(parser->pending.start, UNCLOSED_HEREDOC);
}

%%

DEFINE_ENTRY_POINTS(hcl1, HCL1_STYPE)
