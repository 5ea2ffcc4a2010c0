/* Items that go one after another hand their comments on, all of them and in order. */
#include "bench.h"

#include "base/buffer.h"

TestSuite(removal, .fini = free_test_memory);

/* Takes out every item but those named `kept`. */
static const char *after(void (*take_out)(Rewrite *, Node *), const char *text) {
    const Node *root = put_on_bench(text);
    FOR_CHILDREN_SAFELY (item, root) {
        if (!item_is(item, "kept")) {
            take_out(&bench.rw, item);
        }
    }
    return text_on_bench();
}

Test(removal, leaves_comments_where_the_items_stood) {
    cr_expect_str_eq(after(delete_item, "# 1\na = 1\n# 2\nb = 2\n# 3\nc = 3\n# 4\nkept = 4\n"
                                        "# 5\nd = 5\n# 6\ne = 6\n# 7\nf = 7\n"),
                     "# 1\n# 2\n# 3\n# 4\nkept = 4\n# 5\n# 6\n# 7");
}

Test(removal, deletes_an_item_that_no_comment_describes) {
    cr_expect_str_eq(after(remove_item, "a = 1\nkept = 2\n# why\nb = 3\n"),
                     "kept = 2\n# why\n# b = 3");
}

Test(removal, comments_out_a_long_run_in_order) {
    Buffer before = buffer_new(test_memory().arena, 0);
    Buffer expected = buffer_new(test_memory().arena, 0);
    for (int i = 0; i < 5000; i++) {
        buffer_format(&before, "# try %d\nsize = %d\n", i, i);
        buffer_format(&expected, "# try %d\n# size = %d\n", i, i);
    }
    buffer_add(&before, STR("kept = 1\n"));
    buffer_add(&expected, STR("kept = 1"));
    const char *result = after(remove_item, buffer_text(&before).data);
    cr_expect(str_is(buffer_text(&expected), result));
}
