/* A Flut! position between two sides, whose worth is kept up to date third by third. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_BUCKETS = 121, NOWHERE = MAX_BUCKETS, MAX_SEATS = 6, SIDES = 2, WAYS = 4 };

/* A border stops a flood just as a full bucket does, so both are WALL. */
enum Kind { WALL, EMPTY, LOW_0, LOW_1, BRIM_0, BRIM_1, KINDS };

/* A bucket's pattern is its own kind above OWN_SHIFT, and below that how many of its neighbours
   are of each kind, in base 5. bots/flut/weights.py numbers them in the same way. */
enum { OWN_SHIFT = 12, PATTERNS = KINDS << OWN_SHIFT };
static const uint16_t AS_NEIGHBOUR[KINDS] = {0, 1, 5, 25, 125, 625};

/* In 1/UNIT of a bucket. Lane 2 * side is for when that side is to move and all that is open is
   empty, and the lane after it for when nothing is. */
enum { UNIT = 64 };
typedef int32_t Worth __attribute__((vector_size(16)));

typedef uint64_t Set[2];

typedef struct {
    Worth worth;
    Set of[KINDS];
    uint64_t key;
    int size, full[SIDES];
    uint16_t pattern[MAX_BUCKETS + 1];
    /* What `take_back` needs. A bucket changes three times at most. */
    int changes;
    struct {
        uint8_t bucket, kind;
    } trail[3 * MAX_BUCKETS];
} Board;

typedef struct {
    Worth worth;
    int changes, full[SIDES];
} Mark;

/* The host writes these two. A wall's own pattern is worth nothing, so worths[TEMPO], which no
   bucket can have, holds what it is worth to be on the move. */
static Worth worths[PATTERNS];
static uint8_t near[MAX_BUCKETS][WAYS];
enum { TEMPO = (1 << OWN_SHIFT) - 1 };

static uint64_t keys[MAX_BUCKETS][KINDS];

static inline int larger(int a, int b) { return a > b ? a : b; }

static inline uint64_t next_random(uint64_t *state) {
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
    uint64_t mixed = (*state ^ *state >> 32) * 0xD6E8FEB86659FD93ULL;
    return mixed ^ mixed >> 32;
}

static inline int random_below(uint64_t *state, int limit) {
    return (int)((next_random(state) >> 32) * (uint64_t)limit >> 32);
}

static inline int count(const Set set) {
    return __builtin_popcountll(set[0]) + __builtin_popcountll(set[1]);
}
static inline bool holds(const Set set, int bucket) {
    return set[bucket >> 6] >> (bucket & 63) & 1;
}
static inline void toggle(Set set, int bucket) { set[bucket >> 6] ^= 1ULL << (bucket & 63); }

/* Takes a bucket out of the set and returns it, or NOWHERE. */
static inline int take_one(Set set) {
    if (!(set[0] | set[1])) return NOWHERE;
    int bucket = set[0] ? __builtin_ctzll(set[0]) : 64 + __builtin_ctzll(set[1]);
    toggle(set, bucket);
    return bucket;
}

static inline int kind_of(const Board *board, int bucket) {
    return board->pattern[bucket] >> OWN_SHIFT;
}

static inline int open_buckets(const Board *board) {
    return board->size - board->full[0] - board->full[1];
}

static inline bool is_out(const Board *board, int side) {
    const uint64_t *empty = board->of[EMPTY], *low = board->of[LOW_0 + side];
    const uint64_t *brim = board->of[BRIM_0 + side];
    return !(empty[0] | empty[1] | low[0] | low[1] | brim[0] | brim[1]);
}

/* How the board's worth would change if one bucket became of another kind. */
static inline Worth effect(const Board *board, int bucket, int kind) {
    int pattern = board->pattern[bucket], was = pattern >> OWN_SHIFT;
    int step = AS_NEIGHBOUR[kind] - AS_NEIGHBOUR[was];
    Worth change = worths[pattern + (kind - was) * (1 << OWN_SHIFT)] - worths[pattern];
    for (int way = 0; way < WAYS; way++) {
        int other = near[bucket][way];
        if (other != NOWHERE)
            change += worths[board->pattern[other] + step] - worths[board->pattern[other]];
    }
    return change;
}

static inline void become(Board *board, int bucket, int kind) {
    int was = kind_of(board, bucket);
    board->pattern[bucket] += (kind - was) * (1 << OWN_SHIFT);
    for (int way = 0; way < WAYS; way++)
        board->pattern[near[bucket][way]] += AS_NEIGHBOUR[kind] - AS_NEIGHBOUR[was];
    toggle(board->of[was], bucket);
    toggle(board->of[kind], bucket);
    board->key ^= keys[bucket][was] ^ keys[bucket][kind];
}

static inline int raised(int kind, int side) {
    return kind == EMPTY ? LOW_0 + side : kind < BRIM_0 ? BRIM_0 + side : WALL;
}

/* A third goes into a bucket that is not full, with the flood that follows. */
static void fill(Board *board, int bucket, int side) {
    int was = kind_of(board, bucket), kind = raised(was, side);
    board->trail[board->changes].bucket = (uint8_t)bucket;
    board->trail[board->changes++].kind = (uint8_t)was;
    board->worth += effect(board, bucket, kind);
    become(board, bucket, kind);
    if (kind != WALL) return;
    board->full[side]++;
    for (int way = 0; way < WAYS; way++) {
        int other = near[bucket][way];
        if (other != NOWHERE && kind_of(board, other) != WALL) fill(board, other, side);
    }
}

static inline Mark mark(const Board *board) {
    return (Mark){board->worth, board->changes, {board->full[0], board->full[1]}};
}

static inline void take_back(Board *board, Mark to) {
    while (board->changes > to.changes) {
        board->changes--;
        become(board, board->trail[board->changes].bucket, board->trail[board->changes].kind);
    }
    board->worth = to.worth;
    board->full[0] = to.full[0], board->full[1] = to.full[1];
}

/* The board as one seat sees it: that seat is side 0, and all the others are side 1. */
static void set_up(Board *board, int size, const uint8_t *levels, const uint8_t *owners, int seat) {
    uint64_t state = 0;
    board->size = size;
    board->worth = (Worth){0, 0, 0, 0};
    board->key = 0, board->changes = board->full[0] = board->full[1] = 0;
    for (int kind = 0; kind < KINDS; kind++)
        board->of[kind][0] = board->of[kind][1] = 0;
    for (int bucket = 0; bucket < size; bucket++) {
        for (int kind = 0; kind < KINDS; kind++)
            keys[bucket][kind] = next_random(&state);
        board->pattern[bucket] = WALL;
        toggle(board->of[WALL], bucket);
    }
    for (int bucket = 0; bucket < size; bucket++) {
        int side = owners[bucket] != seat, kind = EMPTY;
        for (int third = 0; third < levels[bucket]; third++)
            kind = raised(kind, side);
        board->full[side] += kind == WALL;
        board->worth += effect(board, bucket, kind);
        become(board, bucket, kind);
    }
}
