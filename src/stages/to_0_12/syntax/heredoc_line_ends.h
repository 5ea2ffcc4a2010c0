/* 0.11 reads each CRLF in a file as LF. Later releases keep the CR in a heredoc's value. */
#ifndef STAGES_TO_0_12_SYNTAX_HEREDOC_LINE_ENDS_H
#define STAGES_TO_0_12_SYNTAX_HEREDOC_LINE_ENDS_H

#include "rewrite/rule.h"

/* Whether the file has CRLF line ends, or git will give it them. */
bool may_have_crlf(const Unit *unit);
/* Wraps a heredoc so that either line end gives LF. Returns what then stands in its place. */
Node *keep_lf_in_heredoc(Rewrite *rw, Node *heredoc);

#endif
