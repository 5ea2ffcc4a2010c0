/* Matching a text against a sample with unseen parts. */
#include "workspace/samples.h"

#include <criterion/criterion.h>

static bool matches(const char *sample, const char *text) {
    return sample_matches(str_of(sample), str_of(text));
}

Test(samples, a_seen_sample_matches_only_itself) {
    cr_expect(matches("prod/net", "prod/net"));
    cr_expect_not(matches("prod/net", "prod/net2"));
}

Test(samples, an_unseen_part_stands_for_any_text) {
    cr_expect(matches(UNSEEN "/net", "eu/prod/net"));
    cr_expect(matches("prod/" UNSEEN UNSEEN, "prod/"));
    cr_expect_not(matches(UNSEEN "/net", "prod/subnet"));
    cr_expect_not(matches("prod/" UNSEEN, "test/prod/net"));
}

Test(samples, seen_parts_keep_their_order_and_do_not_overlap) {
    cr_expect(matches("s" UNSEEN "/x/" UNSEEN "/y", "s1/x/2/y"));
    cr_expect_not(matches(UNSEEN "/x" UNSEEN "/y" UNSEEN, "/y/x"));
    cr_expect_not(matches("net" UNSEEN "net", "net"));
}
