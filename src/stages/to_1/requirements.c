/* Reads and writes the entries of required_providers. An entry has one of two forms:
 *
 *     aws = "~> 2.70"
 *     aws = { source = "hashicorp/aws", version = "~> 2.70" } */
#include "stages/to_1/providers.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "schema/facts.h"

Located find_requirement(const Module *module, Str provider) {
    Places blocks = settings_named(module, "required_providers");
    FOR_VECTOR (block, blocks) {
        Node *entry = object_find_text(item_value(block->node), provider);
        if (entry && !block->unit->is_override) {
            return (Located){block->unit, entry};
        }
    }
    return (Located){0};
}

Str requirement_text(const Node *entry, const char *field) {
    const Node *value = item_value(entry);
    if (node_is(value, NODE_OBJECT)) {
        return block_text(entry, field);
    }
    if (value && strcmp(field, "version") == 0) {
        return value->text;
    }
    return STR("");
}

static Str declared_source(const Module *module, Str provider) {
    return requirement_text(find_requirement(module, provider).node, "source");
}

/* The source that the module's callers, or else the modules that it calls, give the provider. */
static Str neighbours_source(const Module *module, Str provider) {
    FOR_VECTOR (ancestor, ancestors_of(module)->modules) {
        Str source = declared_source(*ancestor, provider);
        if (source.size) {
            return source;
        }
    }
    /* A module that has run already got no address from those that it calls. */
    if (module->release == RELEASE_LATER) {
        return STR("");
    }
    FOR_VECTOR (symbol, module->symbols) {
        if (symbol_is(*symbol, SYMBOL_CALL) && (*symbol)->callee) {
            Str source = declared_source((*symbol)->callee, provider);
            if (source.size) {
                return source;
            }
        }
    }
    return STR("");
}

Str source_for(const Module *module, Str provider) {
    Arena *arena = arena_of(module);
    Str own = declared_source(module, provider);
    if (own.size) {
        return own;
    }
    /* From 0.13 on, a bare name means hashicorp/NAME whatever the caller says, and the state
     * holds that address. Only a module that cannot have run with it needs another. */
    Str known = known_source(provider);
    if (has_implied_source(provider) && runs_past_0_12(module)) {
        return str_format(arena, "hashicorp/%.*s", STR_ARG(provider));
    }
    if (!known.size && runs_past_0_12(module)) {
        return known;
    }
    Str declared = neighbours_source(module, provider);
    if (declared.size) {
        return declared;
    }
    return known;
}

/* name = "text" */
static Node *new_field(Rewrite *rw, Str name, Str text, const Node *origin) {
    return node_new_attribute(rw->arena, name, node_new(rw->arena, NODE_STRING, text, origin));
}

void complete_requirement(Rewrite *rw, Node *entry) {
    Node *value = item_value(entry);
    if (value->kind != NODE_OBJECT) {
        Node *object = node_new(rw->arena, NODE_OBJECT, (Str){0}, value);
        node_append(object, new_field(rw, STR("version"), value->text, value));
        node_replace(value, object);
        value = object;
        changed(rw);
    }
    if (object_find(value, "source")) {
        return;
    }
    Str source = source_for(rw->module, item_name(entry));
    if (source.size) {
        node_prepend(value, new_field(rw, STR("source"), source, value));
        changed(rw);
    }
}

/* A new block joins required_version if it can. A file that modules share may not suit them all. */
static Located new_holder(Rewrite *rw) {
    Places versions = settings_named(rw->module, "required_version");
    FOR_VECTOR (version, versions) {
        const Unit *unit = version->unit;
        if (is_writable_alone(unit) && !unit->is_override) {
            return (Located){version->unit, item_block(version->node)};
        }
    }
    Rewrite there = rewrite_in(rw, settings_file(rw->module));
    return (Located){there.unit, settings_block(&there)};
}

/* An empty required_providers block, at the end of a terraform block. */
static Located new_requirements(Rewrite *rw, Located holder) {
    Node *block = node_new_block(rw->arena, STR("required_providers"), (Str){0}, holder.node);
    body_append(item_value(holder.node), block, true);
    return (Located){holder.unit, block};
}

/* An override file has its own block, whose entries replace the module's. */
static Located requirements_block(Rewrite *rw) {
    bool overrides = rw->unit->is_override;
    Places blocks = settings_named(rw->module, "required_providers");
    FOR_VECTOR (block, blocks) {
        bool is_this_override = overrides && block->unit == rw->unit;
        bool is_modules_own = !overrides && !block->unit->is_override;
        if (is_this_override || is_modules_own) {
            return *block;
        }
    }
    /* A module may have only one, and a fragment's may be in a file that is not seen. */
    if (rw->module->input->fragment || (overrides && rw->unit->frozen)) {
        return (Located){0};
    }
    if (overrides) {
        return new_requirements(rw, (Located){rw->unit, settings_block(rw)});
    }
    return new_requirements(rw, new_holder(rw));
}

/* No node if it cannot be written. A file that modules share changes only for its own blocks. */
static Located writable_requirements(Rewrite *rw) {
    Located block = requirements_block(rw);
    if (!block.node || item_value(block.node)->kind != NODE_OBJECT) {
        return (Located){0};
    }
    bool is_shared_elsewhere = is_shared(block.unit) && block.unit != rw->unit;
    if (!is_writable(block.unit) || is_shared_elsewhere) {
        return (Located){0};
    }
    return block;
}

/* In alphabetical order, as far as the entries that are there allow. */
static void add_entry(Node *body, Node *entry) {
    body_append(body, entry, false);
    FOR_CHILDREN (other, body) {
        if (str_compare(item_name(other), item_name(entry)) > 0 && other->gap) {
            node_insert_before(other, entry);
            return;
        }
    }
}

Located require_provider(Rewrite *rw, Str provider) {
    Located block = writable_requirements(rw);
    if (!block.node) {
        return block;
    }
    Rewrite there = rewrite_in(rw, block.unit);
    Node *entry = object_find_text(item_value(block.node), provider);
    if (!entry) {
        entry = node_new_attribute(rw->arena, provider,
                                   node_new(rw->arena, NODE_OBJECT, (Str){0}, block.node));
        add_entry(item_value(block.node), entry);
        changed(&there);
    }
    complete_requirement(&there, entry);
    return (Located){block.unit, entry};
}

Rewrite at_requirement(const Rewrite *rw, Str provider) {
    Unit *holder = find_requirement(rw->module, provider).unit;
    if (holder) {
        return rewrite_in(rw, holder);
    }
    /* An entry that is new belongs to the module, and not to an override file. */
    Rewrite main = *rw;
    FOR_VECTOR (unit, rw->module->units) {
        if (main.unit->is_override) {
            main.unit = *unit;
        }
    }
    return main;
}

void add_constraint(Rewrite *rw, Node *entry, Str constraint) {
    Node *old = item_value(entry);
    if (old->kind == NODE_OBJECT) {
        old = item_value(object_find(old, "version"));
    }
    if (!old) {
        body_append(item_value(entry), new_field(rw, STR("version"), constraint, entry), false);
        changed(rw);
        return;
    }
    /* The commas keep ">= 1.2" from being found in ">= 1.25". */
    bool is_there = str_contains(str_format(rw->arena, ", %.*s,", STR_ARG(old->text)),
                                 str_format(rw->arena, ", %.*s,", STR_ARG(constraint)).data);
    if (is_there) {
        return;
    }
    if (old->text.size) {
        constraint = str_format(rw->arena, "%.*s, %.*s", STR_ARG(old->text), STR_ARG(constraint));
    }
    node_replace(old, node_new(rw->arena, NODE_STRING, constraint, entry));
    changed(rw);
}

/* The module's block, unless other modules share it or an override replaces the entry. */
static Located block_for_constraint(Rewrite *rw, Str provider) {
    Places blocks = settings_named(rw->module, "required_providers");
    Located own = {0};
    FOR_VECTOR (block, blocks) {
        bool is_usable =
            is_writable_alone(block->unit) && item_value(block->node)->kind == NODE_OBJECT;
        bool has_entry = object_find_text(item_value(block->node), provider) != NULL;
        bool overrides_entry = block->unit->is_override && has_entry;
        if (is_usable && overrides_entry) {
            return *block;
        }
        if (is_usable && !block->unit->is_override && (has_entry || !own.node)) {
            own = *block;
        }
    }
    if (own.node) {
        return own;
    }
    return new_requirements(rw, new_holder(rw));
}

/* For 1.x, it becomes an entry that replaces the module's own. No node if there is none. */
static Located version_in_override(const Module *module, Str provider) {
    Located last = {0};
    Places blocks = top_blocks(module, "provider");
    FOR_VECTOR (block, blocks) {
        Node *version = block_item(block->node, "version");
        if (version && block->unit->is_override && is_writable_alone(block->unit) &&
            str_equal(block_label(block->node, 0), provider)) {
            last = (Located){block->unit, version};
        }
    }
    return last;
}

void constrain_provider(Rewrite *rw, Str provider, Str constraint) {
    Located overriding = version_in_override(rw->module, provider);
    if (overriding.node) {
        Rewrite there = rewrite_in(rw, overriding.unit);
        add_constraint(&there, overriding.node, constraint);
        return;
    }
    Located block = block_for_constraint(rw, provider);
    Rewrite there = rewrite_in(rw, block.unit);
    Node *entry = object_find_text(item_value(block.node), provider);
    if (entry) {
        add_constraint(&there, entry, constraint);
        return;
    }
    add_entry(item_value(block.node), new_field(rw, provider, constraint, block.node));
    changed(&there);
}
