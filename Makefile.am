AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir) -I$(srcdir)/src $(LIBRARY_CFLAGS)
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes $(WERROR)
AM_CFLAGS = -std=c11 -pthread $(WARNINGS) $(LTO)

AM_MAKEFLAGS = --no-print-directory
BUILT_SOURCES = $(GRAMMAR_OUTPUTS)
CLEANFILES = $(BUILT_SOURCES)
EXTRA_DIST = CHANGELOG.md LICENSE bootstrap scripts

# The program, then the sources of each folder with their tests

bin_PROGRAMS = tfupgrade
tfupgrade_SOURCES = src/cli/main.c
tfupgrade_LDFLAGS = $(STATIC)
tfupgrade_LDADD = libtfupgrade.a $(PROGRAM_LIBS) -lm

noinst_LIBRARIES = libtfupgrade.a

nodist_libtfupgrade_a_SOURCES = $(GRAMMAR_OUTPUTS)
libtfupgrade_a_SOURCES =
tests_run_SOURCES =

# src/base
libtfupgrade_a_SOURCES += src/base/arena.c
libtfupgrade_a_SOURCES += src/base/arena.h
libtfupgrade_a_SOURCES += src/base/buffer.c
libtfupgrade_a_SOURCES += src/base/buffer.h
libtfupgrade_a_SOURCES += src/base/hash.h
libtfupgrade_a_SOURCES += src/base/map.c
libtfupgrade_a_SOURCES += src/base/map.h
libtfupgrade_a_SOURCES += src/base/path.c
libtfupgrade_a_SOURCES += src/base/path.h
libtfupgrade_a_SOURCES += src/base/shell.c
libtfupgrade_a_SOURCES += src/base/shell.h
libtfupgrade_a_SOURCES += src/base/str.c
libtfupgrade_a_SOURCES += src/base/str.h
libtfupgrade_a_SOURCES += src/base/unicode.c
libtfupgrade_a_SOURCES += src/base/unicode.h
libtfupgrade_a_SOURCES += src/base/vector.h
libtfupgrade_a_SOURCES += src/base/workers.c
libtfupgrade_a_SOURCES += src/base/workers.h
tests_run_SOURCES += tests/base_test.c

# src/source
libtfupgrade_a_SOURCES += src/source/diagnostic.h
libtfupgrade_a_SOURCES += src/source/input.c
libtfupgrade_a_SOURCES += src/source/input.h
libtfupgrade_a_SOURCES += src/source/limits.h
libtfupgrade_a_SOURCES += src/source/outcome.h
libtfupgrade_a_SOURCES += src/source/release.h
libtfupgrade_a_SOURCES += src/source/source.c
libtfupgrade_a_SOURCES += src/source/source.h

# src/ast
libtfupgrade_a_SOURCES += src/ast/comment.c
libtfupgrade_a_SOURCES += src/ast/comment.h
libtfupgrade_a_SOURCES += src/ast/edit.c
libtfupgrade_a_SOURCES += src/ast/edit.h
libtfupgrade_a_SOURCES += src/ast/language.c
libtfupgrade_a_SOURCES += src/ast/language.h
libtfupgrade_a_SOURCES += src/ast/node.c
libtfupgrade_a_SOURCES += src/ast/node.h
libtfupgrade_a_SOURCES += src/ast/walk.h

# src/parse
libtfupgrade_a_SOURCES += src/parse/attach.c
libtfupgrade_a_SOURCES += src/parse/build.c
libtfupgrade_a_SOURCES += src/parse/errors.c
libtfupgrade_a_SOURCES += src/parse/hcl2_context.c
libtfupgrade_a_SOURCES += src/parse/hcl2_context.h
libtfupgrade_a_SOURCES += src/parse/parse.c
libtfupgrade_a_SOURCES += src/parse/parse.h
libtfupgrade_a_SOURCES += src/parse/parser.h
libtfupgrade_a_SOURCES += src/parse/scan.c
libtfupgrade_a_SOURCES += src/parse/strings.c
libtfupgrade_a_SOURCES += src/parse/token.h
tests_run_SOURCES += tests/strings_test.c
tests_run_SOURCES += tests/syntax_error_test.c
tests_run_SOURCES += tests/syntax_support.c
tests_run_SOURCES += tests/syntax_support.h

# src/schema
libtfupgrade_a_SOURCES += src/schema/functions.c
libtfupgrade_a_SOURCES += src/schema/functions.h
libtfupgrade_a_SOURCES += src/schema/json.c
libtfupgrade_a_SOURCES += src/schema/layout.h
libtfupgrade_a_SOURCES += src/schema/pack.c
libtfupgrade_a_SOURCES += src/schema/releases.c
libtfupgrade_a_SOURCES += src/schema/schema.c
libtfupgrade_a_SOURCES += src/schema/schema.h
libtfupgrade_a_SOURCES += src/schema/set.c
nodist_libtfupgrade_a_SOURCES += src/schema/builtin.c
tests_run_SOURCES += tests/schema_builtin_test.c
tests_run_SOURCES += tests/schema_describe.c
tests_run_SOURCES += tests/schema_describe.h
tests_run_SOURCES += tests/schema_json_test.c
tests_run_SOURCES += tests/schema_text_test.c
tests_run_SOURCES += $(SCHEMA_TEXT)

# src/analyze
libtfupgrade_a_SOURCES += src/analyze/choose_constraint.c
libtfupgrade_a_SOURCES += src/analyze/constant.c
libtfupgrade_a_SOURCES += src/analyze/constant.h
libtfupgrade_a_SOURCES += src/analyze/constraint.c
libtfupgrade_a_SOURCES += src/analyze/constraint.h
libtfupgrade_a_SOURCES += src/analyze/demand.c
libtfupgrade_a_SOURCES += src/analyze/demand.h
libtfupgrade_a_SOURCES += src/analyze/demand_attribute.c
libtfupgrade_a_SOURCES += src/analyze/demand_call.c
libtfupgrade_a_SOURCES += src/analyze/flags.c
libtfupgrade_a_SOURCES += src/analyze/flags.h
libtfupgrade_a_SOURCES += src/analyze/flow.c
libtfupgrade_a_SOURCES += src/analyze/flow.h
libtfupgrade_a_SOURCES += src/analyze/infer.c
libtfupgrade_a_SOURCES += src/analyze/infer.h
libtfupgrade_a_SOURCES += src/analyze/infer_access.c
libtfupgrade_a_SOURCES += src/analyze/infer_call.c
libtfupgrade_a_SOURCES += src/analyze/parts.c
libtfupgrade_a_SOURCES += src/analyze/parts.h
libtfupgrade_a_SOURCES += src/analyze/project.c
libtfupgrade_a_SOURCES += src/analyze/project.h
libtfupgrade_a_SOURCES += src/analyze/reference.c
libtfupgrade_a_SOURCES += src/analyze/reference.h
libtfupgrade_a_SOURCES += src/analyze/symbols.c
libtfupgrade_a_SOURCES += src/analyze/symbols.h
libtfupgrade_a_SOURCES += src/analyze/type.c
libtfupgrade_a_SOURCES += src/analyze/type.h
libtfupgrade_a_SOURCES += src/analyze/use.c
libtfupgrade_a_SOURCES += src/analyze/use.h
libtfupgrade_a_SOURCES += src/analyze/values.c
libtfupgrade_a_SOURCES += src/analyze/values.h
libtfupgrade_a_SOURCES += src/analyze/version.c
libtfupgrade_a_SOURCES += src/analyze/version.h
libtfupgrade_a_SOURCES += src/analyze/zero.c
libtfupgrade_a_SOURCES += src/analyze/zero.h

# src/rules
libtfupgrade_a_SOURCES += src/rules/catalog.h
libtfupgrade_a_SOURCES += src/rules/comments.c
libtfupgrade_a_SOURCES += src/rules/convert.c
libtfupgrade_a_SOURCES += src/rules/convert.h
libtfupgrade_a_SOURCES += src/rules/each_scalar.c
libtfupgrade_a_SOURCES += src/rules/engine.c
libtfupgrade_a_SOURCES += src/rules/engine.h
libtfupgrade_a_SOURCES += src/rules/items.c
libtfupgrade_a_SOURCES += src/rules/items.h
libtfupgrade_a_SOURCES += src/rules/later/checksum.c
libtfupgrade_a_SOURCES += src/rules/later/checksum.h
libtfupgrade_a_SOURCES += src/rules/later/meaning.c
libtfupgrade_a_SOURCES += src/rules/later/meaning.h
libtfupgrade_a_SOURCES += src/rules/later/nested_lists.c
libtfupgrade_a_SOURCES += src/rules/later/upgrade_faults.c
libtfupgrade_a_SOURCES += src/rules/message.c
libtfupgrade_a_SOURCES += src/rules/references/attribute_keys.c
libtfupgrade_a_SOURCES += src/rules/references/counts.c
libtfupgrade_a_SOURCES += src/rules/references/instances.c
libtfupgrade_a_SOURCES += src/rules/references/module_paths.c
libtfupgrade_a_SOURCES += src/rules/references/partial_splats.c
libtfupgrade_a_SOURCES += src/rules/references/remote_state.c
libtfupgrade_a_SOURCES += src/rules/references/remote_state_arguments.c
libtfupgrade_a_SOURCES += src/rules/references/resource_map_bools.c
libtfupgrade_a_SOURCES += src/rules/references/sets_as_lists.c
libtfupgrade_a_SOURCES += src/rules/references/workspace_name.c
libtfupgrade_a_SOURCES += src/rules/rewrite.c
libtfupgrade_a_SOURCES += src/rules/rule.h
libtfupgrade_a_SOURCES += src/rules/structure/assertion_arguments.c
libtfupgrade_a_SOURCES += src/rules/structure/connection_hosts.c
libtfupgrade_a_SOURCES += src/rules/structure/duplicate_declarations.c
libtfupgrade_a_SOURCES += src/rules/structure/dynamic_blocks.c
libtfupgrade_a_SOURCES += src/rules/structure/ignore_changes.c
libtfupgrade_a_SOURCES += src/rules/structure/map_defaults.c
libtfupgrade_a_SOURCES += src/rules/structure/module_sources.c
libtfupgrade_a_SOURCES += src/rules/structure/override_files.c
libtfupgrade_a_SOURCES += src/rules/structure/provider_aliases.c
libtfupgrade_a_SOURCES += src/rules/structure/renamed_names.c
libtfupgrade_a_SOURCES += src/rules/structure/state_names.c
libtfupgrade_a_SOURCES += src/rules/structure/unchecked_arguments.c
libtfupgrade_a_SOURCES += src/rules/structure/unevaluated_arguments.c
libtfupgrade_a_SOURCES += src/rules/structure/variable_files.c
libtfupgrade_a_SOURCES += src/rules/structure/variable_types.c
libtfupgrade_a_SOURCES += src/rules/structure/version_constraint.c
libtfupgrade_a_SOURCES += src/rules/syntax/block_syntax.c
libtfupgrade_a_SOURCES += src/rules/syntax/collection_literals.c
libtfupgrade_a_SOURCES += src/rules/syntax/dotted_keys.c
libtfupgrade_a_SOURCES += src/rules/syntax/first_class_expressions.c
libtfupgrade_a_SOURCES += src/rules/syntax/heredoc_line_ends.c
libtfupgrade_a_SOURCES += src/rules/syntax/heredoc_line_ends.h
libtfupgrade_a_SOURCES += src/rules/syntax/heredocs.c
libtfupgrade_a_SOURCES += src/rules/syntax/ignored_leftovers.c
libtfupgrade_a_SOURCES += src/rules/syntax/json_files.c
libtfupgrade_a_SOURCES += src/rules/syntax/lifecycle_settings.c
libtfupgrade_a_SOURCES += src/rules/syntax/literals.c
libtfupgrade_a_SOURCES += src/rules/syntax/lookup_to_index.c
libtfupgrade_a_SOURCES += src/rules/syntax/map_or_block.c
libtfupgrade_a_SOURCES += src/rules/syntax/repeated_arguments.c
libtfupgrade_a_SOURCES += src/rules/syntax/unquoted_references.c
libtfupgrade_a_SOURCES += src/rules/table.c
libtfupgrade_a_SOURCES += src/rules/table.def
libtfupgrade_a_SOURCES += src/rules/table.h
libtfupgrade_a_SOURCES += src/rules/terragrunt/arguments.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/arguments.h
libtfupgrade_a_SOURCES += src/rules/terragrunt/backend.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/backend.h
libtfupgrade_a_SOURCES += src/rules/terragrunt/cache.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/calls.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/calls.h
libtfupgrade_a_SOURCES += src/rules/terragrunt/config.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/config.h
libtfupgrade_a_SOURCES += src/rules/terragrunt/files.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/forms.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/forms.h
libtfupgrade_a_SOURCES += src/rules/terragrunt/helpers.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/includes.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/later.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/later.h
libtfupgrade_a_SOURCES += src/rules/terragrunt/link.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/reach.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/reach.h
libtfupgrade_a_SOURCES += src/rules/terragrunt/settings.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/variables.c
libtfupgrade_a_SOURCES += src/rules/terragrunt/version_1.c
libtfupgrade_a_SOURCES += src/rules/to_1/backends.c
libtfupgrade_a_SOURCES += src/rules/to_1/backends.h
libtfupgrade_a_SOURCES += src/rules/to_1/destroy_provisioners.c
libtfupgrade_a_SOURCES += src/rules/to_1/empty_substrings.c
libtfupgrade_a_SOURCES += src/rules/to_1/json_functions.c
libtfupgrade_a_SOURCES += src/rules/to_1/modules.c
libtfupgrade_a_SOURCES += src/rules/to_1/modules.h
libtfupgrade_a_SOURCES += src/rules/to_1/not_spacing.c
libtfupgrade_a_SOURCES += src/rules/to_1/passed_providers.c
libtfupgrade_a_SOURCES += src/rules/to_1/provider_constraints.c
libtfupgrade_a_SOURCES += src/rules/to_1/provider_needs.c
libtfupgrade_a_SOURCES += src/rules/to_1/provider_needs.h
libtfupgrade_a_SOURCES += src/rules/to_1/provider_pins.c
libtfupgrade_a_SOURCES += src/rules/to_1/provider_sources.c
libtfupgrade_a_SOURCES += src/rules/to_1/provider_versions.c
libtfupgrade_a_SOURCES += src/rules/to_1/providers.c
libtfupgrade_a_SOURCES += src/rules/to_1/providers.h
libtfupgrade_a_SOURCES += src/rules/to_1/proxy_providers.c
libtfupgrade_a_SOURCES += src/rules/to_1/redundant_ignores.c
libtfupgrade_a_SOURCES += src/rules/to_1/removed_provisioners.c
libtfupgrade_a_SOURCES += src/rules/to_1/removed_settings.c
libtfupgrade_a_SOURCES += src/rules/to_1/required_providers.c
libtfupgrade_a_SOURCES += src/rules/to_1/requirements.c
libtfupgrade_a_SOURCES += src/rules/to_1/s3_keys.c
libtfupgrade_a_SOURCES += src/rules/to_1/s3_settings.c
libtfupgrade_a_SOURCES += src/rules/to_1/sample_texts.c
libtfupgrade_a_SOURCES += src/rules/to_1/secrets.c
libtfupgrade_a_SOURCES += src/rules/to_1/secrets.h
libtfupgrade_a_SOURCES += src/rules/to_1/sensitive_for_each.c
libtfupgrade_a_SOURCES += src/rules/to_1/sensitive_outputs.c
libtfupgrade_a_SOURCES += src/rules/to_1/splice.c
libtfupgrade_a_SOURCES += src/rules/to_1/template.h
libtfupgrade_a_SOURCES += src/rules/to_1/template_files.c
libtfupgrade_a_SOURCES += src/rules/to_1/template_parse.c
libtfupgrade_a_SOURCES += src/rules/to_1/template_provider.c
libtfupgrade_a_SOURCES += src/rules/to_1/template_read.c
libtfupgrade_a_SOURCES += src/rules/to_1/template_render.c
libtfupgrade_a_SOURCES += src/rules/to_1/version_1.c
libtfupgrade_a_SOURCES += src/rules/values/bare_bools.c
libtfupgrade_a_SOURCES += src/rules/values/binary_data.c
libtfupgrade_a_SOURCES += src/rules/values/bools_as_numbers.c
libtfupgrade_a_SOURCES += src/rules/values/builtin_conversions.c
libtfupgrade_a_SOURCES += src/rules/values/coalesce.c
libtfupgrade_a_SOURCES += src/rules/values/computed_bools.c
libtfupgrade_a_SOURCES += src/rules/values/conditional_branches.c
libtfupgrade_a_SOURCES += src/rules/values/conditions.c
libtfupgrade_a_SOURCES += src/rules/values/empty_arguments.c
libtfupgrade_a_SOURCES += src/rules/values/empty_collections.c
libtfupgrade_a_SOURCES += src/rules/values/equality.c
libtfupgrade_a_SOURCES += src/rules/values/file_hashes.c
libtfupgrade_a_SOURCES += src/rules/values/flag_variables.c
libtfupgrade_a_SOURCES += src/rules/values/float_text.c
libtfupgrade_a_SOURCES += src/rules/values/format_verbs.c
libtfupgrade_a_SOURCES += src/rules/values/json_strings.c
libtfupgrade_a_SOURCES += src/rules/values/list_brackets.c
libtfupgrade_a_SOURCES += src/rules/values/map_brackets.c
libtfupgrade_a_SOURCES += src/rules/values/map_keys.c
libtfupgrade_a_SOURCES += src/rules/values/module_arguments.c
libtfupgrade_a_SOURCES += src/rules/values/number_precision.c
libtfupgrade_a_SOURCES += src/rules/values/number_strings.c
libtfupgrade_a_SOURCES += src/rules/values/quoted_numbers.c
libtfupgrade_a_SOURCES += src/rules/values/string_lengths.c
libtfupgrade_a_SOURCES += src/rules/values/whole_numbers.c

# src/print
libtfupgrade_a_SOURCES += src/print/container.c
libtfupgrade_a_SOURCES += src/print/expression.c
libtfupgrade_a_SOURCES += src/print/format.c
libtfupgrade_a_SOURCES += src/print/json.c
libtfupgrade_a_SOURCES += src/print/print.h
libtfupgrade_a_SOURCES += src/print/printer.h
libtfupgrade_a_SOURCES += src/print/text.c
libtfupgrade_a_SOURCES += src/print/verbatim.c
tests_run_SOURCES += tests/format_test.c
tests_run_SOURCES += tests/print_test.c

# src/upgrade
libtfupgrade_a_SOURCES += src/upgrade/changes.c
libtfupgrade_a_SOURCES += src/upgrade/changes.h
libtfupgrade_a_SOURCES += src/upgrade/glance.c
libtfupgrade_a_SOURCES += src/upgrade/glance.h
libtfupgrade_a_SOURCES += src/upgrade/leftovers.c
libtfupgrade_a_SOURCES += src/upgrade/leftovers.h
libtfupgrade_a_SOURCES += src/upgrade/load.c
libtfupgrade_a_SOURCES += src/upgrade/load.h
libtfupgrade_a_SOURCES += src/upgrade/reading.c
libtfupgrade_a_SOURCES += src/upgrade/reading.h
libtfupgrade_a_SOURCES += src/upgrade/release/candidate.h
libtfupgrade_a_SOURCES += src/upgrade/release/compare.c
libtfupgrade_a_SOURCES += src/upgrade/release/constraints.c
libtfupgrade_a_SOURCES += src/upgrade/release/decide.c
libtfupgrade_a_SOURCES += src/upgrade/release/decide.h
libtfupgrade_a_SOURCES += src/upgrade/release/history.c
libtfupgrade_a_SOURCES += src/upgrade/release/later_code.c
libtfupgrade_a_SOURCES += src/upgrade/release/literals.c
libtfupgrade_a_SOURCES += src/upgrade/release/neighbours.c
libtfupgrade_a_SOURCES += src/upgrade/release/old_code.c
libtfupgrade_a_SOURCES += src/upgrade/release/state_format.c
libtfupgrade_a_SOURCES += src/upgrade/release/state_format.h
libtfupgrade_a_SOURCES += src/upgrade/release/weigh.c
libtfupgrade_a_SOURCES += src/upgrade/render.c
libtfupgrade_a_SOURCES += src/upgrade/render.h
libtfupgrade_a_SOURCES += src/upgrade/settle.c
libtfupgrade_a_SOURCES += src/upgrade/settle.h
libtfupgrade_a_SOURCES += src/upgrade/sources.c
libtfupgrade_a_SOURCES += src/upgrade/terragrunt.c
libtfupgrade_a_SOURCES += src/upgrade/text.c
libtfupgrade_a_SOURCES += src/upgrade/text.h
libtfupgrade_a_SOURCES += src/upgrade/todos.c
libtfupgrade_a_SOURCES += src/upgrade/todos.h
libtfupgrade_a_SOURCES += src/upgrade/upgrade.c
libtfupgrade_a_SOURCES += src/upgrade/upgrade.h
tests_run_SOURCES += tests/habits_test.c
tests_run_SOURCES += tests/release_test.c

# src/fs
libtfupgrade_a_SOURCES += src/fs/commit.c
libtfupgrade_a_SOURCES += src/fs/edit.c
libtfupgrade_a_SOURCES += src/fs/edit.h
libtfupgrade_a_SOURCES += src/fs/exclude.c
libtfupgrade_a_SOURCES += src/fs/exclude.h
libtfupgrade_a_SOURCES += src/fs/file.c
libtfupgrade_a_SOURCES += src/fs/file.h
libtfupgrade_a_SOURCES += src/fs/folder.c
libtfupgrade_a_SOURCES += src/fs/folder.h
libtfupgrade_a_SOURCES += src/fs/group.c
libtfupgrade_a_SOURCES += src/fs/journal.c
libtfupgrade_a_SOURCES += src/fs/journal.h
libtfupgrade_a_SOURCES += src/fs/link.c
libtfupgrade_a_SOURCES += src/fs/load.c
libtfupgrade_a_SOURCES += src/fs/load.h
libtfupgrade_a_SOURCES += src/fs/lock.c
libtfupgrade_a_SOURCES += src/fs/lock.h
libtfupgrade_a_SOURCES += src/fs/path.c
libtfupgrade_a_SOURCES += src/fs/path.h
libtfupgrade_a_SOURCES += src/fs/plugins.c
libtfupgrade_a_SOURCES += src/fs/plugins.h
libtfupgrade_a_SOURCES += src/fs/recover.c
libtfupgrade_a_SOURCES += src/fs/recover.h
libtfupgrade_a_SOURCES += src/fs/scope.c
libtfupgrade_a_SOURCES += src/fs/scope.h
libtfupgrade_a_SOURCES += src/fs/search.c
libtfupgrade_a_SOURCES += src/fs/stage.c
libtfupgrade_a_SOURCES += src/fs/submodules.c
libtfupgrade_a_SOURCES += src/fs/submodules.h
libtfupgrade_a_SOURCES += src/fs/surroundings.c
libtfupgrade_a_SOURCES += src/fs/surroundings.h
libtfupgrade_a_SOURCES += src/fs/survey.c
libtfupgrade_a_SOURCES += src/fs/survey.h
libtfupgrade_a_SOURCES += src/fs/sync.c
libtfupgrade_a_SOURCES += src/fs/sync.h
libtfupgrade_a_SOURCES += src/fs/terragrunt.c
libtfupgrade_a_SOURCES += src/fs/transaction.h
libtfupgrade_a_SOURCES += src/fs/tree.c
libtfupgrade_a_SOURCES += src/fs/tree.h
tests_run_SOURCES += tests/fs_faults_test.c
tests_run_SOURCES += tests/fs_files_test.c
tests_run_SOURCES += tests/fs_journal_test.c
tests_run_SOURCES += tests/fs_tree_test.c

# src/report
libtfupgrade_a_SOURCES += src/report/explain.c
libtfupgrade_a_SOURCES += src/report/explain.h
libtfupgrade_a_SOURCES += src/report/findings.c
libtfupgrade_a_SOURCES += src/report/formats.h
libtfupgrade_a_SOURCES += src/report/github.c
libtfupgrade_a_SOURCES += src/report/json.c
libtfupgrade_a_SOURCES += src/report/json_out.c
libtfupgrade_a_SOURCES += src/report/json_out.h
libtfupgrade_a_SOURCES += src/report/line_diff.c
libtfupgrade_a_SOURCES += src/report/line_diff.h
libtfupgrade_a_SOURCES += src/report/patch.c
libtfupgrade_a_SOURCES += src/report/patch.h
libtfupgrade_a_SOURCES += src/report/pen.c
libtfupgrade_a_SOURCES += src/report/pen.h
libtfupgrade_a_SOURCES += src/report/report.c
libtfupgrade_a_SOURCES += src/report/report.h
libtfupgrade_a_SOURCES += src/report/sarif.c
libtfupgrade_a_SOURCES += src/report/summary.c
libtfupgrade_a_SOURCES += src/report/text.c
tests_run_SOURCES += tests/report_formats_test.c
tests_run_SOURCES += tests/report_patch_test.c

# src/cli
libtfupgrade_a_SOURCES += src/cli/help.c
libtfupgrade_a_SOURCES += src/cli/interrupt.c
libtfupgrade_a_SOURCES += src/cli/interrupt.h
libtfupgrade_a_SOURCES += src/cli/job.c
libtfupgrade_a_SOURCES += src/cli/job.h
libtfupgrade_a_SOURCES += src/cli/options.c
libtfupgrade_a_SOURCES += src/cli/options.h
libtfupgrade_a_SOURCES += src/cli/ordered.c
libtfupgrade_a_SOURCES += src/cli/ordered.h
libtfupgrade_a_SOURCES += src/cli/output.c
libtfupgrade_a_SOURCES += src/cli/output.h
libtfupgrade_a_SOURCES += src/cli/progress.c
libtfupgrade_a_SOURCES += src/cli/progress.h
libtfupgrade_a_SOURCES += src/cli/run.h
libtfupgrade_a_SOURCES += src/cli/run_paths.c
libtfupgrade_a_SOURCES += src/cli/run_stdin.c
tests_run_SOURCES += tests/cli_companions_test.c
tests_run_SOURCES += tests/cli_test.c
tests_run_SOURCES += tests/sandbox.c
tests_run_SOURCES += tests/sandbox.h

# The grammars. Automake's own rules for flex and Bison mishandle prefixes and extensions.
# For grammar/NAME.l and grammar/NAME.y, list grammar/NAME_scanner.c and grammar/NAME_parser.c.

GRAMMAR_OUTPUTS = grammar/hcl1_parser.c grammar/hcl1_scanner.c grammar/hil_parser.c \
	grammar/hil_scanner.c grammar/hcl2_parser.c grammar/hcl2_scanner.c
libtfupgrade_a_SOURCES += grammar/grammar.h grammar/scanner.h

GRAMMAR_INTERFACES = $(GRAMMAR_OUTPUTS:.c=.h)
CLEANFILES += $(GRAMMAR_INTERFACES)
EXTRA_DIST += $(patsubst %_scanner.c,%.l,$(patsubst %_parser.c,%.y,$(GRAMMAR_OUTPUTS)))

grammar/%_scanner.c grammar/%_scanner.h: grammar/%.l
	$(AM_V_GEN)$(MKDIR_P) grammar && \
	$(FLEX) -Cf -8 --header-file=grammar/$*_scanner.h -o grammar/$*_scanner.c $<

grammar/%_parser.c grammar/%_parser.h: grammar/%.y
	$(AM_V_GEN)$(MKDIR_P) grammar && \
	$(BISON) -Wall -Werror --header=grammar/$*_parser.h -o grammar/$*_parser.c $<

# The skeletons of flex and Bison are not written for these warnings.
grammar/%.o: WARNINGS += -Wno-conversion -Wno-sign-conversion -Wno-sign-compare \
	-Wno-missing-prototypes -Wno-unused-parameter

# The built-in schemas

noinst_PROGRAMS = src/schema/convert
src_schema_convert_LDFLAGS = -fno-lto
src_schema_convert_LDADD = $(LIBRARY_LIBS)
SCHEMA_TEXT = src/schema/tool/read_text.c src/schema/tool/text.h src/schema/tool/write_text.c
src_schema_convert_SOURCES = src/schema/tool/main.c $(SCHEMA_TEXT) \
	src/schema/json.c src/schema/pack.c src/schema/schema.c \
	src/base/arena.c src/base/buffer.c src/base/map.c src/base/str.c

EXTRA_DIST += src/schema/data
CLEANFILES += src/schema/builtin.c

src/schema/builtin.c: src/schema/convert $(sort $(wildcard $(srcdir)/src/schema/data/*.txt))
	$(AM_V_GEN)src/schema/convert c $(filter %.txt,$^) >$@

.DELETE_ON_ERROR:

# The manual and the shell completions

dist_man_MANS = docs/tfupgrade.1
EXTRA_DIST += .pre-commit-hooks.yaml docs

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
dist_bashcompletion_DATA = scripts/completion/tfupgrade
dist_zshcompletion_DATA = scripts/completion/_tfupgrade

.PHONY: docs-rules
docs-rules: tfupgrade
	./tfupgrade --explain --format markdown >$(srcdir)/docs/rules.md

# The tests

check_PROGRAMS = tests/run
tests_run_LDFLAGS = -fno-lto
tests_run_LDADD = libtfupgrade.a $(LIBRARY_LIBS) $(CRITERION_LIBS) -lm
tests/%.o: LTO =
TEST_CPPFLAGS = $(CRITERION_CFLAGS) -DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"'
tests/%.o: AM_CPPFLAGS += $(TEST_CPPFLAGS)

# The program again, with faults injected into its calls that change the disk
check_PROGRAMS += tests/tfupgrade-with-faults
tests_tfupgrade_with_faults_SOURCES = src/cli/main.c tests/faults.c
tests_tfupgrade_with_faults_LDFLAGS = -fno-lto \
	-Wl,--wrap=open,--wrap=write,--wrap=fchmod,--wrap=fsync,--wrap=syncfs,--wrap=rename,--wrap=unlink
tests_tfupgrade_with_faults_LDADD = libtfupgrade.a $(LIBRARY_LIBS) -lm

# A program that overruns an arena, for .ci/run to run under AddressSanitizer
check_PROGRAMS += tests/arena-misuse
tests_arena_misuse_SOURCES = tests/arena_misuse.c
tests_arena_misuse_LDFLAGS = -fno-lto
tests_arena_misuse_LDADD = libtfupgrade.a

# For example: make check TESTFLAGS='--filter schema/*'
check-local: $(check_PROGRAMS) tfupgrade
	$(AM_V_at)set -f && tests/run $(TESTFLAGS)

# For example: make lint FILES='src/fs tests/diff_test.c'
.PHONY: lint
lint: export COMPILE_FLAGS = $(DEFS) -I$(abs_builddir) -I$(abs_srcdir)/src $(AM_CPPFLAGS) \
	$(TEST_CPPFLAGS) -std=c11 $(WARNINGS)
lint: $(BUILT_SOURCES)
	@$(srcdir)/scripts/lint $(FILES)

# The golden folders. GOLDEN=PATTERN picks some.

EXTRA_DIST += golden

# A tarball holds copies in place of links, so a folder that tests links stays out of it.
dist-hook:
	chmod -R u+w $(distdir)/golden
	cd $(srcdir) && find golden -type l | cut -d/ -f2 | sort -u | \
		while read -r name; do rm -rf "$(abs_builddir)/$(distdir)/golden/$$name"; done
tests_run_SOURCES += tests/golden_rules_test.c
tests_run_SOURCES += tests/golden_run.c
tests_run_SOURCES += tests/golden_run.h
tests_run_SOURCES += tests/golden_test.c
tests_run_SOURCES += tests/rule_examples_test.c

.PHONY: update-golden
update-golden: tests/run tfupgrade
	UPDATE_GOLDEN=1 tests/run --filter golden/folder

# The fuzzers, which need clang. For example: make fuzz FUZZERS=hil FUZZ_SECONDS=60

FUZZERS = hcl1 hil hcl2 pipeline
FUZZ_SECONDS = 1200
FUZZ_PROPERTIES = tests/fuzz/bundle.c tests/fuzz/properties.c
FUZZED = $(filter-out src/cli/% src/fs/% src/report/%,$(libtfupgrade_a_SOURCES)) \
	$(nodist_libtfupgrade_a_SOURCES) $(FUZZ_PROPERTIES)
FUZZED_O = $(patsubst %.c,build/fuzz/%.o,$(filter %.c,$(FUZZED)))
FUZZ_COMPILE = clang -std=c11 -O1 -gline-tables-only $(AM_CPPFLAGS) -DARENA_CHUNK_SIZE=0 \
	-fsanitize=address,undefined,fuzzer -fno-sanitize-recover=all
EXTRA_DIST += tests/fuzz/findings tests/fuzz/fuzzer.c tests/fuzz/run tests/fuzz/terraform.dict
tests_run_SOURCES += tests/fuzz_test.c $(FUZZ_PROPERTIES) tests/fuzz/bundle.h tests/fuzz/properties.h

build/fuzz/%.o: %.c | $(BUILT_SOURCES)
	$(AM_V_CC)$(MKDIR_P) $(@D) && $(FUZZ_COMPILE) -MMD -MP -c -o $@ $<

$(FUZZERS:%=build/fuzz/%): tests/fuzz/fuzzer.c $(FUZZED_O)
	$(AM_V_CCLD)$(FUZZ_COMPILE) -DPROPERTY=check_$(@F)_input -o $@ $^ $(LIBRARY_LIBS) -lm

-include $(wildcard $(FUZZED_O:.o=.d))

.PHONY: fuzz
fuzz: $(FUZZERS:%=build/fuzz/%)
	$(srcdir)/tests/fuzz/run $(FUZZ_SECONDS) $^

# The proofs on the real engines, and the benchmark. ARGS=--help lists the options of each.

EXTRA_DIST += examples tests/bench tests/terraform
RUN_SCRIPT = PYTHONPATH=$(srcdir)/tests/terraform python3 -B

.PHONY: check-terraform check-folders check-expressions check-terragrunt check-backends bench
check-terraform: check-folders check-expressions check-terragrunt check-backends

check-folders: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_folders.py $(ARGS)

check-expressions: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_expressions.py $(ARGS)

check-terragrunt: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_terragrunt.py

check-backends: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/terraform/check_backends.py

bench: tfupgrade
	$(RUN_SCRIPT) $(srcdir)/tests/bench/bench.py $(ARGS) $(if $(CORPUS),"$$CORPUS")
