/* What a position is worth at a glance, and the moves that are open in it. */

#pragma once

#include "board.h"

enum { BEYOND = 30000 };

typedef struct {
    int bucket, rank;
    int ceiling; /* The most that it can be worth if only floods may answer it. */
} Option;

/* The lead that the side to move can expect at the end, with `empty` buckets left empty. */
static inline int estimate(const Board *board, int side, Worth worth, int empty) {
    int lead = (board->full[side] - board->full[!side]) * UNIT, open = open_buckets(board);
    worth += worths[TEMPO];
    int early = worth[2 * side], late = worth[2 * side + 1];
    return open ? lead + late + (early - late) * empty / open : lead;
}

/* Takes out of `floods` the buckets at two thirds that hang together with this one. Filling any of
   them ends in the same position. */
static void drop_cluster(const Board *board, int bucket, Set floods, Set seen) {
    toggle(seen, bucket);
    if (holds(floods, bucket)) toggle(floods, bucket);
    for (int way = 0; way < WAYS; way++) {
        int other = near[bucket][way];
        if (other != NOWHERE && kind_of(board, other) >= BRIM_0 && !holds(seen, other))
            drop_cluster(board, other, floods, seen);
    }
}

/* Each distinct move but `skipped`, ranked by the estimate after it. Returns how many. */
static inline int list_options(Board *board, int side, int skipped, Option *options) {
    int listed = 0, empty = count(board->of[EMPTY]);
    Mark before = mark(board);
    Set floods = {board->of[BRIM_0 + side][0], board->of[BRIM_0 + side][1]}, seen = {0, 0};
    if (skipped != NOWHERE && kind_of(board, skipped) >= BRIM_0)
        drop_cluster(board, skipped, floods, seen);
    for (int bucket; (bucket = take_one(floods)) != NOWHERE;) {
        drop_cluster(board, bucket, floods, seen);
        fill(board, bucket, side);
        int value = -estimate(board, !side, board->worth, count(board->of[EMPTY]));
        take_back(board, before);
        options[listed++] = (Option){bucket, value, BEYOND};
    }
    Set calm = {board->of[EMPTY][0] | board->of[LOW_0 + side][0],
                board->of[EMPTY][1] | board->of[LOW_0 + side][1]};
    for (int bucket; (bucket = take_one(calm)) != NOWHERE;) {
        if (bucket == skipped) continue;
        int kind = kind_of(board, bucket), left = empty - (kind == EMPTY);
        Worth after = board->worth + effect(board, bucket, raised(kind, side));
        int value = -estimate(board, !side, after, left);
        /* Taking the last empty bucket can put the other side out, which no estimate sees. */
        options[listed++] = (Option){bucket, value, kind == EMPTY && !left ? BEYOND : value};
    }
    return listed;
}

/* Removes the best of the first `left` options from the list. */
static inline Option take_best(Option *options, int left) {
    int top = 0;
    for (int i = 1; i < left; i++)
        if (options[i].rank > options[top].rank) top = i;
    Option best = options[top];
    options[top] = options[left - 1];
    return best;
}
