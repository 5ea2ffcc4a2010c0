/* The rules' documentation, for --explain and for docs/rules.md. */
#ifndef REPORT_EXPLAIN_H
#define REPORT_EXPLAIN_H

#include "report/pen.h"
#include "stages/catalog.h"

/* Also knows the names that messages bear without being rules, as "syntax". NULL if unknown. */
const RuleDoc *explain_find(Str name);
/* All that it knows, separated by spaces. */
Str explain_names(Arena *arena);
void explain_list(Pen *pen);
void explain_rule(Pen *pen, const RuleDoc *rule);
/* The summary of a rule, for a table in Markdown. */
void explain_add_summary_cell(Buffer *out, const RuleDoc *rule);
void explain_as_markdown(Buffer *out);

#endif
