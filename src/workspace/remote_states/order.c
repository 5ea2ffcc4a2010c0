/* A reader is taken over before the root whose state it reads, since a later release can read an
 * earlier one's state, and not the reverse. */
#include "workspace/remote_states/link.h"

void order_takeovers(Arena *arena, TreeModules roots) {
    FOR_VECTOR (root, roots) {
        FOR_VECTOR (writer, (*root)->remote_states.writers) {
            (*writer)->remote_states.waiting_readers++;
        }
    }
    TreeModules ready = {0};
    FOR_VECTOR (root, roots) {
        RemoteStates *states = &(*root)->remote_states;
        if (states->writers.count && !states->waiting_readers) {
            states->turn = 1;
            VECTOR_PUSH(arena, ready, *root);
        }
    }
    /* The roots come by turn, so a writer's last reader is also its latest. Those in a circle, and
     * those that they read, are left waiting. */
    for (size_t i = 0; i < ready.count; i++) {
        const RemoteStates *reader = &ready.items[i]->remote_states;
        FOR_VECTOR (writer, reader->writers) {
            RemoteStates *states = &(*writer)->remote_states;
            states->waiting_readers--;
            if (!states->waiting_readers) {
                states->turn = reader->turn + 1;
                VECTOR_PUSH(arena, ready, *writer);
            }
        }
    }
}
