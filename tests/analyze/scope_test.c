/* What a name stands for, and which attribute a step reads. An @ marks the one that is asked about.
 */
#include "tests/analyze/support.h"

#include "analyze/scope.h"
#include "analyze/trace.h"
#include "base/buffer.h"

TestSuite(scopes, .fini = free_test_memory);

#define IN_LOCAL(expression) "locals {\n x = " expression "\n}\n"
#define IN_RESOURCE(body) "resource \"aws_eip\" \"x\" {\n" body "\n}\n"
#define DYNAMIC(name, settings, content)                                                           \
    "dynamic \"" name "\" {\n" settings "\ncontent {\n" content "\n}\n}"

static Node *marked_in(const char *text) {
    static const char DECLARED[] = "variable \"v\" {}\n"
                                   "resource \"aws_instance\" \"one\" {}\n"
                                   "resource \"aws_instance\" \"many\" { count = 2 }\n"
                                   "resource \"aws_instance\" \"named\" { for_each = var.v }\n"
                                   "resource \"aws_eip\" \"nat\" {}\n"
                                   "resource \"acme_box\" \"b\" {}\n"
                                   "data \"aws_ami\" \"linux\" {}\n";
    return analyse(str_format(test_memory().arena, "%s%s", DECLARED, text).data).marked;
}

/* For a bound name, the first word of its collection. */
static const char *meaning(const char *text) {
    const Node *reference = marked_in(text);
    if (is_bound(reference)) {
        return str_copy(test_memory().arena, collection_of_binding(reference->symbol)->text).data;
    }
    return reference->symbol ? "declared" : "unknown";
}

static void keep_path(void *kept, const AttributePath *path, const Symbol *resource) {
    (void)resource;
    *(AttributePath *)kept = *path;
}

static const char *attribute(const char *text) {
    AttributePath path;
    Traced traced = trace_step(marked_in(text), keep_path, &path);
    if (traced != READS_ATTRIBUTE) {
        return traced == READS_OTHER ? "other" : "uncertain";
    }
    Buffer words = buffer_new(test_memory().arena, 0);
    buffer_format(&words, "%s%.*s", path.subject == SCHEMA_DATA ? "data " : "", STR_ARG(path.type));
    for (size_t i = 0; i < path.count; i++) {
        buffer_format(&words, " %.*s", STR_ARG(path.names[i]));
    }
    return buffer_text(&words).data;
}

Test(scopes, a_loop_binds_its_names_after_its_collection) {
    EXPECT_EXAMPLES(meaning, {IN_LOCAL("[for i in a : @i]"), "a"},
                    {IN_LOCAL("{ for k, i in a : @k => i }"), "a"},
                    {IN_LOCAL("[for k /* , z */ , i in a : k if @i]"), "a"},
                    {IN_LOCAL("[for k /* , z */ , i in a : @z]"), "unknown"},
                    {IN_LOCAL("[for i in @i : i]"), "unknown"},
                    {IN_LOCAL("[[for i in a : i], @i]"), "unknown"},
                    {IN_LOCAL("[for i in a : [for i in b : @i]]"), "b"},
                    {IN_LOCAL("[for i in a : [for i in @i : i]]"), "a"},
                    {IN_LOCAL("[for i in a : [[for i in b : i], @i]]"), "a"});
}

Test(scopes, a_bound_name_hides_a_declaration) {
    EXPECT_EXAMPLES(meaning, {IN_LOCAL("[for var in a : @var.v]"), "a"},
                    {IN_LOCAL("[for aws_eip in a : @aws_eip.nat]"), "a"},
                    {IN_LOCAL("[for var in @var.v : var]"), "declared"},
                    {IN_RESOURCE("provisioner \"p\" { c = [for self in a : @self.id] }"), "a"},
                    {IN_RESOURCE("provisioner \"p\" { c = @self.id }"), "declared"});
}

Test(scopes, a_directive_binds_its_names_until_its_end) {
    EXPECT_EXAMPLES(
        meaning, {IN_LOCAL("\"%{ for k, i in a }${@k}%{ endfor }\""), "a"},
        {IN_LOCAL("\"%{~ for i in a ~}%{ if i }y%{ else }n%{ endif }${@i}%{ endfor }\""), "a"},
        {IN_LOCAL("\"%{ for i in @i }%{ endfor }\""), "unknown"},
        {IN_LOCAL("\"%{ for k, i in a }%{ endfor }${@k}\""), "unknown"},
        {IN_LOCAL("\"%{ for i in a }%{ for i in b }${i}%{ endfor }${@i}%{ endfor }\""), "a"},
        {IN_LOCAL("\"%{ for i in a }${f(\"%{ for j in b }%{ endfor }\")}${@i}%{ endfor }\""), "a"});
}

Test(scopes, a_block_binds_its_iterator_outside_its_for_each) {
    EXPECT_EXAMPLES(
        meaning, {IN_RESOURCE("n = @each.key\nfor_each = a"), "a"},
        {IN_RESOURCE("for_each = a\nn = @each.key"), "a"},
        {IN_RESOURCE("for_each = @each.value"), "unknown"},
        {IN_RESOURCE("for_each = a") IN_LOCAL("@each.key"), "unknown"},
        {IN_RESOURCE(DYNAMIC("d", "for_each = a", "n = @d.value")), "a"},
        {IN_RESOURCE(DYNAMIC("d", "for_each = a", "") "\nn = @d.value"), "unknown"},
        {IN_RESOURCE(DYNAMIC("d", "for_each = a\niterator = i", "n = @i.value")), "a"},
        {IN_RESOURCE(DYNAMIC("d", "for_each = a\niterator = i", "n = @d.value")), "unknown"},
        {IN_RESOURCE(DYNAMIC("d", "for_each = a", DYNAMIC("d", "for_each = @d.value", ""))), "a"},
        {IN_RESOURCE(DYNAMIC("d", "for_each = a", DYNAMIC("d", "for_each = b", "n = @d"))), "b"});
}

#define IOPS "aws_instance root_block_device iops"

Test(scopes, a_step_reads_an_attribute_of_an_instance) {
    EXPECT_EXAMPLES(attribute, {IN_LOCAL("aws_instance.one.@ami"), "aws_instance ami"},
                    {IN_LOCAL("aws_instance.one@[\"ami\"]"), "aws_instance ami"},
                    {IN_LOCAL("aws_instance.many[1].root_block_device[0].@iops"), IOPS},
                    {IN_LOCAL("aws_instance.named[\"a\"].@ami"), "aws_instance ami"},
                    {IN_LOCAL("aws_instance.named.a.@tags.Name"), "aws_instance tags"},
                    {IN_LOCAL("data.aws_ami.linux.@name"), "data aws_ami name"},
                    {IN_LOCAL("acme_box.b.disk[0].@size"), "acme_box disk size"},
                    {IN_RESOURCE("provisioner \"p\" { c = self.@vpc }"), "aws_eip vpc"},
                    {IN_LOCAL("aws_instance.@one.ami"), "other"},
                    {IN_LOCAL("aws_instance.named.@ami"), "other"},
                    {IN_LOCAL("aws_instance.one.tags.@ami"), "other"},
                    {IN_LOCAL("aws_instance.one[var.v].@ami"), "other"},
                    {IN_LOCAL("var.v.@ami"), "other"});
}

Test(scopes, a_step_is_followed_through_splats_and_functions) {
    EXPECT_EXAMPLES(
        attribute, {IN_LOCAL("aws_instance.many[*].root_block_device[*].@iops"), IOPS},
        {IN_LOCAL("aws_instance.many.*.root_block_device[0][0].@iops"), IOPS},
        {IN_LOCAL("(aws_instance.many[*].tags)[0].@ami"), "other"},
        {IN_LOCAL("(aws_instance.many[*].root_block_device)[0][0].@iops"), IOPS},
        {IN_LOCAL("flatten(aws_instance.many[*].root_block_device)[0].@iops"), IOPS},
        {IN_LOCAL("values(aws_instance.named)[*].@ami"), "aws_instance ami"},
        {IN_LOCAL("element(concat(aws_instance.many, [null]), 0).@ami"), "aws_instance ami"},
        {IN_LOCAL("lookup(aws_instance.named, \"a\", aws_instance.one).@ami"), "aws_instance ami"},
        {IN_LOCAL("merge({ a = aws_eip.nat }, { b = aws_instance.one }).a.@id"), "aws_eip id"},
        {IN_LOCAL("merge([{ a = aws_eip.nat }]...).a.@id"), "aws_eip id"},
        {IN_LOCAL("flatten([values(aws_instance.named)])[0].@ami"), "aws_instance ami"},
        {IN_LOCAL("one(aws_instance.many).@ami"), "aws_instance ami"},
        {IN_LOCAL("{ ami = aws_instance.one.id }.@ami"), "other"});
}

Test(scopes, a_step_is_followed_through_bound_names) {
    EXPECT_EXAMPLES(
        attribute, {IN_LOCAL("[for i in aws_instance.many : i.@ami]"), "aws_instance ami"},
        {IN_LOCAL("[for i in aws_instance.named : [for d in i.root_block_device : d.@iops]]"),
         IOPS},
        {IN_LOCAL("{ for i in aws_instance.many : i.id => i }[\"a\"].@ami"), "aws_instance ami"},
        {IN_LOCAL("\"%{ for i in aws_instance.many }${i.@ami}%{ endfor }\""), "aws_instance ami"},
        {IN_RESOURCE("for_each = aws_instance.named\nn = each.value.@ami"), "aws_instance ami"},
        {IN_RESOURCE("for_each = aws_instance.named\nn = each.@value.ami"), "other"},
        {IN_RESOURCE(
             DYNAMIC("d", "for_each = aws_instance.one.root_block_device", "n = d.value.@iops")),
         IOPS},
        {IN_LOCAL("[for aws_instance in var.v : aws_instance.one.@ami]"), "other"});
}

#define CHILD(settings) "module \"m\" {\nsource = \"./child\"\n" settings "\n}\n"
#define CHILD_OUTPUT                                                                               \
    "# child\nresource \"aws_vpc\" \"this\" {}\noutput \"vpc\" { value = aws_vpc.this }\n"

Test(scopes, a_step_is_followed_through_locals_and_modules) {
    EXPECT_EXAMPLES(
        attribute,
        {"locals { all = { web = aws_instance.one } }\n" IN_LOCAL("local.all.web.@ami"),
         "aws_instance ami"},
        {CHILD("") IN_LOCAL("module.m.vpc.@id") CHILD_OUTPUT, "aws_vpc id"},
        {CHILD("") IN_LOCAL("module.m.@vpc.id") CHILD_OUTPUT, "other"},
        {CHILD("count = 2") IN_LOCAL("module.m[*].vpc.@id") CHILD_OUTPUT, "aws_vpc id"},
        {CHILD("for_each = var.v") IN_LOCAL("module.m.vpc.vpc.@id") CHILD_OUTPUT, "aws_vpc id"},
        {CHILD("ip = aws_eip.nat") "# child\nvariable \"ip\" {}\n" IN_LOCAL("var.ip.@id"),
         "aws_eip id"});
}

Test(scopes, a_step_that_may_read_several_things_is_uncertain) {
    EXPECT_EXAMPLES(
        attribute, {IN_LOCAL("(var.v ? aws_instance.one : aws_eip.nat).@id"), "uncertain"},
        {IN_LOCAL("(var.v ? aws_instance.one : { id = 1 }).@id"), "uncertain"},
        {IN_LOCAL("(var.v ? aws_instance.one : aws_instance.many[0]).@id"), "aws_instance id"},
        {IN_LOCAL("setproduct(aws_instance.many, var.v)[0][0].@id"), "uncertain"},
        {"locals { a = local.a }\n" IN_LOCAL("local.a.@id"), "uncertain"});
}
