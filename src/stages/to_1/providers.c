#include "stages/to_1/providers.h"

static Str with_alias(Arena *arena, Str provider, Str alias) {
    return alias.size ? str_format(arena, "%.*s.%.*s", STR_ARG(provider), STR_ARG(alias))
                      : provider;
}

Str configuration_named_by(Arena *arena, const Node *reference) {
    if (!reference) {
        return STR("");
    }
    /* The provider named null parses as the literal. */
    const Node *root = reference->kind == NODE_ACCESS ? reference->first : reference;
    const Node *alias = root == reference ? reference->first : root->next;
    return with_alias(arena, root->text, alias ? alias->text : (Str){0});
}

Str configuration_declared_by(Arena *arena, const Node *block) {
    return with_alias(arena, block_label(block, 0), block_text(block, "alias"));
}

bool is_empty_configuration(const Node *block) {
    FOR_CHILDREN (item, item_value(block)) {
        if (!str_among(item_name(item), "alias version")) {
            return false;
        }
    }
    return true;
}

bool takes_no_settings(const Rewrite *rw, Str provider) {
    const Schema *schema = schema_find(rw->project->schemas, SCHEMA_PROVIDER, provider);
    return schema && !schema_field_count(schema);
}

bool has_configuration(const Module *module, Str configuration, bool with_settings) {
    Str alias = configuration;
    Str provider = str_cut(&alias, '.');
    FOR_VECTOR (unit, module->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            if (is_top_block(block, "provider") && str_equal(block_label(block, 0), provider) &&
                str_equal(block_text(block, "alias"), alias) &&
                !(with_settings && is_empty_configuration(block))) {
                return true;
            }
        }
    }
    return false;
}

Node *first_passed(const Node *call) {
    const Node *map = item_value(object_find(item_value(call), "providers"));
    return node_is(map, NODE_OBJECT) ? map->first : NULL;
}

bool call_passes(Arena *arena, const Node *call, Str configuration) {
    for (const Node *pair = first_passed(call); pair; pair = pair->next) {
        if (str_equal(configuration_named_by(arena, pair->first), configuration)) {
            return true;
        }
    }
    return false;
}
