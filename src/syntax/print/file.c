/* Prints a whole file, and cuts it into pieces. */
#include "syntax/print/printer.h"

static void hand_over(Printer *printer, size_t size) {
    Buffer *out = &printer->out;
    Str piece = {out->data, size};
    if (printer->landmarks) {
        landmarks_drop_text(printer->landmarks, piece);
    }
    printer->taker->take(printer->taker->context, piece,
                         printer->block_source_end + printer->newline.size);
    out->size -= size;
    memmove(out->data, out->data + size, out->size);
}

/* A piece ends with a block's closing line, where nothing is open and nothing is aligned. It is cut
 * one item late, since only then is the line known to hold no more. */
void offer_piece(Printer *printer, const Node *item) {
    Str after_block = str_from(buffer_text(&printer->out), printer->block_end);
    if (printer->block_end >= printer->taker->least_size &&
        str_starts(after_block, printer->newline)) {
        hand_over(printer, printer->block_end + printer->newline.size);
    }
    printer->block_end = 0;
    if (item->kind == NODE_BLOCK && str_ends(buffer_text(&printer->out), STR("\n}"))) {
        printer->block_end = printer->out.size;
        printer->block_source_end = item->end;
    }
}

Str print_file(Arena *arena, const Node *root, Str source, Landmarks *landmarks,
               const PieceTaker *taker) {
    Printer printer = printer_new(arena, source, 0);
    printer.landmarks = landmarks;
    printer.taker = taker;
    if (taker) {
        printer.out = *taker->room;
        printer.out.size = 0;
    }
    put_node(&printer, root);
    if (printer.out.size && !str_ends(buffer_text(&printer.out), STR("\n"))) {
        buffer_add(&printer.out, printer.newline);
    }
    if (taker) {
        *taker->room = printer.out;
    }
    return printer_text(&printer);
}
