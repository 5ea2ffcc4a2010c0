/* Takes each terragrunt block out of its variable file. */
#include "stages/terragrunt/config.h"

#include "base/path.h"
#include "rewrite/items.h"
#include "stages/terragrunt/forms.h"
#include "stages/terragrunt/later.h"
#include "workspace/terragrunt/calls.h"

static void add_config(Rewrite *rw, const Module *module, Str name, Unit *unit, Node *body) {
    Terragrunt *config = ARENA_NEW(rw->arena, Terragrunt);
    Str path = path_join(rw->arena, module->input->real, name);
    *config = (Terragrunt){.unit = unit, .body = body, .path = path, .folder = path_parent(path)};
    VECTOR_PUSH(rw->arena, rw->project->terragrunts, config);
    if (unit) {
        unit->terragrunt = config;
    }
}

/* The block's body becomes a file, with the comments that stood around the block. */
static Node *unwrap(Rewrite *rw, Node *item) {
    Node *body = item_value(item);
    Node *file = node_new(rw->arena, NODE_OBJECT, (Str){0}, body);
    /* A stand-in for the block holds its opening comments, and leaves them at the top as it goes.
     */
    Node *heading = node_new(rw->arena, NODE_NULL, (Str){0}, item);
    node_append(file, heading);
    node_append_children(file, body);
    if (heading->next && comment_any(item, COMMENT_ABOVE)) {
        set_apart(heading->next);
    }
    comments_move_outer(item, heading);
    comments_move_inner(body, heading);
    /* Those before and after the closing brace end the file. */
    Node ending = {0};
    comments_move_at(heading, &ending, COMMENT_CLOSING);
    comments_move_at(heading, &ending, COMMENT_AFTER);
    comments_gather(&ending, file, COMMENT_CLOSING);
    node_delete(heading);
    node_detach(item);
    return file;
}

/* If the block cannot move to a file of its own, this tells the user why. */
static bool can_move(Rewrite *rw, Node *item) {
    if (rw->module->input->fragment) {
        tell(rw, LEVEL_ERROR, item, "Run tfupgrade on the file or its folder instead.",
             "this block must move to a file of its own, which standard output cannot hold");
        return false;
    }
    Str name = terragrunt_name_for(rw->arena, rw->unit->name);
    if (!module_has_name(rw->module, name)) {
        return true;
    }
    /* JSON has no comments in which to keep the block. */
    Level level = LEVEL_TODO;
    if (rw->unit->json) {
        level = LEVEL_ERROR;
    }
    tell(rw, level, item, "Copy there any of these settings that it lacks, and delete them here.",
         "%s exists already, and Terragrunt no longer reads this block",
         quoted(rw, path_name(name)));
    comment_out(rw, item);
    return false;
}

static void take_block(Rewrite *rw) {
    Node *item = terragrunt_item(rw->unit->root);
    FOR_CHILDREN_SAFELY (earlier, rw->unit->root) {
        if (earlier != item && is_terragrunt_item(earlier)) {
            set_aside(rw, earlier, "is given again, and Terragrunt read only the last");
        }
    }
    if (!item || !can_move(rw, item)) {
        return;
    }
    shape_settings(rw, item);
    parse_calls(rw->project->memory, item_value(item));
    add_config(rw, rw->module, rw->unit->name, rw->unit, unwrap(rw, item));
}

/* A block may include, or be included by, a file that has been upgraded already. */
static void read_new_files(Rewrite *rw, const Module *module) {
    FOR_VECTOR (file, module->input->files) {
        if (is_terragrunt_file(file)) {
            Node *root = parse_hcl2(rw->project->memory, file->bytes).root;
            if (!root) {
                root = node_new(rw->arena, NODE_OBJECT, (Str){0}, NULL);
            }
            add_config(rw, module, file->name, NULL, root);
        }
    }
}

static void take_blocks(Rewrite *rw) {
    if (rw->project->target == RELEASE_LATER) {
        index_later_files(rw->project);
    }
    FOR_VECTOR (module, rw->project->modules) {
        FOR_VECTOR (unit, (*module)->units) {
            if ((*module)->parsed && (*unit)->role == FILE_VARIABLES &&
                (*unit)->release == RELEASE_0_11) {
                Rewrite here = rewrite_in(rw, *unit);
                take_block(&here);
            }
        }
    }
    if (rw->project->terragrunts.count) {
        FOR_VECTOR (module, rw->project->modules) {
            read_new_files(rw, *module);
        }
        link_terragrunts(rw->project);
    }
}

const Rule RULE_TERRAGRUNT_SETTINGS = {
    .doc = {.name = "terragrunt-settings",
            .applies = FROM_0_11,
            .summary = "Writes each Terragrunt setting as the block or attribute that it must be",
            .reason = "Terragrunt 0.18 took blocks and maps alike, ignored names that it did not "
                      "know, and read only the last of a repeated block. Later releases refuse "
                      "all of these, and require commands, paths and config. What had no effect "
                      "is commented out.",
            .before = "terragrunt = {\n"
                      "  remote_state = {\n"
                      "    backend = \"s3\"\n"
                      "    config { encrypt = \"true\" }\n"
                      "  }\n"
                      "}",
            .after = "# terragrunt.hcl\n"
                     "remote_state {\n"
                     "  backend = \"s3\"\n"
                     "  config  = { encrypt = true }\n"
                     "}"},
    .group = take_blocks,
};
