/* --explain, and the page docs/rules.md. */
#include "report/explain.h"

/* The names in messages that belong to no rule. */
static const RuleDoc OTHER_NAMES[] = {
    {"syntax", .summary = "A file does not parse",
     .reason = "The file is valid neither for Terraform 0.11 nor for a later version, so its "
               "module is left as it was. If it is a template that another tool fills in, leave "
               "its folder out with --exclude."},
    {"encoding", .summary = "A file is not UTF-8",
     .reason = "Terraform reads only UTF-8. Convert the file, for example with iconv, and run "
               "tfupgrade again."},
    {"limit", .summary = "A file is too large or too deeply nested",
     .reason = "The limits lie far above real configurations, and keep time and memory bounded. "
               "The module is left as it was."},
    {"verify", .summary = "The upgraded text failed tfupgrade's own check",
     .reason = "Every result is parsed again, and must hold every comment, before it is written. "
               "A failure is a fault in tfupgrade, and the module is left as it was."},
    {"io", .summary = "A file could not be read or written",
     .reason = "Modules that change together are written all or nothing, so none is left half "
               "upgraded. Put the cause right, and run the same command again."},
    {"outside", .summary = "A module is used from the PATHs, but lies outside them",
     .reason = "It is read for its types and never written. Name it as a PATH too, or upgrade it "
               "in a run of its own."},
    {"selection", .summary = "Only some files of a module may be written",
     .reason = "A PATH names single files, --exclude leaves some out, or a link leads out of the "
               "PATHs. Terraform cannot run the module until all of it is upgraded, so name its "
               "whole folder, and the targets of its links."},
    {"shared-file", .summary = "Modules share a file that cannot suit them all",
     .reason = "A file that is reached through symbolic links is upgraded once. If its modules "
               "need different results, or one of them is refused, they are left as they were. "
               "Mend that module, or give one its own copy of the file."},
    {"release", .summary = "It is not known which release a module is on",
     .reason = "The same text can have two values: \"${7 / 2}\" is 3 in 0.11 and 3.5 afterwards. "
               "The evidence conflicts, or there is none, and the answer would change the result, "
               "so the module is left as it was. Run tfupgrade on it again with --from and the "
               "release that last applied it."},
    {"state", .summary = "A state cannot be used as evidence",
     .reason = "It is damaged, encrypted, too large, not a state, or from another root. If --state "
               "names it, nothing is upgraded. A root's own terraform.tfstate refuses only that "
               "root, and only if it is damaged or too large. The file is never changed."},
    {"state-conversion", .summary = "A state is not converted, or not all of it",
     .reason = "With --to 1 or latest, each --state FILE is converted to NAME.upgraded.tfstate, "
               "never over a file with other contents. A resource that cannot be converted stays "
               "as it was, and a message names whatever the first plan may want to change."},
    {"half-upgraded", .summary = "A module is taken to be past 0.11",
     .reason =
         "It holds something that 0.11 cannot have run with. Its old syntax is rewritten so as to "
         "keep its later meaning, and the rules that keep 0.11's values are not applied. If its "
         "state is from 0.11, undo the line that the message names, and run tfupgrade on the "
         "original."},
    {"left-todo", .summary = "An earlier upgrade left a TODO",
     .reason = "A TF-UPGRADE-TODO comment, from tfupgrade or from terraform 0.12upgrade, marks a "
               "line that a person must check before applying. Every run lists it, and exits with "
               "3, until the comment is deleted."},
    {"needs-upgrade", .summary = "A file is still to be upgraded",
     .reason = "With --check or --diff, the github and sarif formats name each file that "
               "tfupgrade would change. Run it without those options to change them."},
};

const RuleDoc *explain_find(Str name) {
    for (size_t i = 0; i < rule_count(); i++) {
        if (str_is(name, rule_doc(i)->name)) {
            return rule_doc(i);
        }
    }
    for (size_t i = 0; i < COUNT_OF(OTHER_NAMES); i++) {
        if (str_is(name, OTHER_NAMES[i].name)) {
            return &OTHER_NAMES[i];
        }
    }
    return NULL;
}

Str explain_names(Arena *arena) {
    Buffer names = buffer_new(arena, 0);
    for (size_t i = 0; i < rule_count(); i++) {
        buffer_format(&names, "%s ", rule_doc(i)->name);
    }
    for (size_t i = 0; i < COUNT_OF(OTHER_NAMES); i++) {
        buffer_format(&names, "%s ", OTHER_NAMES[i].name);
    }
    return buffer_text(&names);
}

static const char *applies_to(const RuleDoc *rule) {
    if (rule->applies & ON_TO_LATEST) {
        return "any module, with --to latest";
    }
    if (rule->applies & ON_TO_1) {
        return "any module, with --to 1";
    }
    if (rule->applies & FROM_LATER) {
        return rule->applies & FROM_0_11 ? "any module" : "modules already at 0.12 or later";
    }
    return "0.11 modules";
}

void explain_list(Pen *pen) {
    size_t width = 0;
    for (size_t i = 0; i < rule_count(); i++) {
        size_t size = strlen(rule_doc(i)->name);
        if (size > width) {
            width = size;
        }
    }
    for (size_t i = 0; i < rule_count(); i++) {
        pen_format(pen, COLOR_BOLD, "%-*s  ", (int)width, rule_doc(i)->name);
        pen_add(pen, COLOR_NONE, str_of(rule_doc(i)->summary));
        pen_newline(pen);
    }
}

static void add_example(Pen *pen, const char *heading, Color color, Str code) {
    pen_newline(pen);
    pen_add(pen, COLOR_BOLD, str_of(heading));
    pen_newline(pen);
    while (code.size) {
        Str line = str_cut(&code, '\n');
        if (line.size) {
            buffer_add(&pen->out, STR("    "));
        }
        pen_add(pen, color, line);
        pen_newline(pen);
    }
}

void explain_rule(Pen *pen, const RuleDoc *rule) {
    pen_format(pen, COLOR_BOLD, "%s: %s", rule->name, rule->summary);
    pen_newline(pen);
    pen_newline(pen);
    pen_paragraph(pen, STR(""), str_of(rule->reason));
    if (rule->applies) {
        pen_newline(pen);
        pen_format(pen, COLOR_NONE, "Applies to %s.", applies_to(rule));
        pen_newline(pen);
        add_example(pen, "Before:", COLOR_RED, str_of(rule->before));
        add_example(pen, "After:", COLOR_GREEN, str_of(rule->after));
    }
}

/* Prose in which what Markdown would take for markup stays text, except in `code`. */
static void add_prose(Buffer *out, const char *text, bool in_table) {
    bool in_code = false;
    for (; *text; text++) {
        if (*text == '`') {
            in_code = !in_code;
        }
        bool ends_cell = in_table && *text == '|';
        bool is_markup = !in_code && strchr("\\*<[$", *text);
        if (ends_cell || is_markup) {
            buffer_add_char(out, '\\');
        }
        buffer_add_char(out, *text);
    }
}

void explain_add_summary_cell(Buffer *out, const RuleDoc *rule) {
    add_prose(out, rule->summary, true);
}

void explain_as_markdown(Buffer *out) {
    buffer_add(out, STR("# Rules\n\n"
                        "<!-- Generated from src/stages by `make docs-rules`. -->\n\n"
                        "The rules run in this order. `tfupgrade --explain RULE` prints an entry "
                        "of this page.\n\n"
                        "| Rule | What it does | Applies to |\n|---|---|---|\n"));
    for (size_t i = 0; i < rule_count(); i++) {
        const RuleDoc *rule = rule_doc(i);
        buffer_format(out, "| [%s](#%s) | ", rule->name, rule->name);
        explain_add_summary_cell(out, rule);
        buffer_format(out, " | %s |\n", applies_to(rule));
    }
    for (size_t i = 0; i < rule_count(); i++) {
        const RuleDoc *rule = rule_doc(i);
        buffer_format(out, "\n## %s\n\n", rule->name);
        add_prose(out, rule->reason, false);
        buffer_format(out, "\n\nBefore:\n\n```hcl\n%s\n```\n\nAfter:\n\n```hcl\n%s\n```\n",
                      rule->before, rule->after);
    }
}
