/* Which attribute of which resource a step reads, however the resource got there. In each of these,
 * the last step reads ["root_block_device", "iops"] of an aws_instance:
 *
 *   aws_instance.web[*].root_block_device[0].iops
 *   [for disk in local.server.root_block_device : disk.iops]
 *   each.value.iops                              with for_each = module.web.disks
 */
#ifndef ANALYZE_TRACE_H
#define ANALYZE_TRACE_H

#include "analyze/symbol.h"

typedef enum Traced {
    READS_OTHER,     /* the tree shows no resource's attribute: it is a map's key, say */
    READS_ATTRIBUTE, /* every value that reaches the step leads to the same one */
    READS_UNCERTAIN  /* some do and some do not, or there are too many ways to follow */
} Traced;

enum { LONGEST_TRACE = 16 };

typedef struct AttributePath {
    SchemaSubject subject; /* SCHEMA_RESOURCE or SCHEMA_DATA */
    Str type;
    /* The nested blocks, then the attribute. Indexes and the keys of maps are left out. */
    Str names[LONGEST_TRACE];
    size_t count;
} AttributePath;

/* Is told of each attribute that a step may read, and of the resource or data source that has it.
 */
typedef void TraceVisitor(void *context, const AttributePath *path, const Symbol *resource);

/* `step` is a child of a reference or an access, or the key of a lookup(), after analyze_project().
 * It is followed through bound names, self, splats, locals, variables, outputs, literals, and the
 * functions that pick or gather items. */
Traced trace_step(const Node *step, TraceVisitor *visit, void *context);

#endif
