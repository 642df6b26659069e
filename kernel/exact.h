/* Settles an ending between two: who wins after each move, and how soon. It estimates nothing,
   skips no move, and its table holds whole positions instead of hashes, so its answer is a proof.
 */

#pragma once

#include "host.h"

enum { MAX_OPEN = 21, MAX_SYMMETRIES = 8 * MAX_OPEN, KNOWN_BITS = 19 };

/* A win in n fillings is worth WON - n, a loss the opposite, and a draw nothing. */
enum { WON = 100 };

/* A bit for each bucket that was open in the question. */
typedef uint32_t Buckets;

/* As the player to move sees it, so that it is the same ending with the colours swapped. */
typedef struct {
    Buckets empty, low, brim, own;
    int lead;
} Ending;

/* bots/flut/exact.py writes all but `values`, which is the answer. A symmetry is a turn, mirroring
   or shift of the board that puts the open buckets on each other. */
static struct {
    Ending start;
    int32_t symmetries;
    Buckets neighbours[MAX_OPEN];
    int8_t values[MAX_OPEN];
    uint8_t images[MAX_SYMMETRIES][MAX_OPEN];
} ending;

EXPORT("ending") void *ending_address(void) { return &ending; }

typedef struct {
    uint64_t linked;
    uint32_t rest;
    uint8_t question;
    int8_t at_least, at_most;
} Known;

static Known known[1 << KNOWN_BITS];
static uint8_t questions;

static inline int many(Buckets buckets) { return __builtin_popcount(buckets); }
static inline int lowest(Buckets buckets) { return __builtin_ctz(buckets); }
static inline Buckets open_in(Ending at) { return at.empty | at.low | at.brim; }

static inline Ending other_side(Ending at) {
    return (Ending){at.empty, at.low, at.brim, (at.low | at.brim) & ~at.own, -at.lead};
}

static inline Ending after_filling(Ending at, int bucket) {
    for (Buckets wetted = 1u << bucket, spilling = 0;;) {
        Buckets full = wetted & at.brim;
        at.brim ^= full | (wetted & at.low);
        at.low ^= (wetted & at.low) | (wetted & at.empty);
        at.empty &= ~wetted;
        at.own = (at.own | wetted) & ~full;
        at.lead += many(full);
        if (!(spilling |= full)) return at;
        wetted = ending.neighbours[lowest(spilling)] & open_in(at);
        spilling &= spilling - 1;
    }
}

static inline uint64_t written(Ending at) {
    return (uint64_t)(at.empty | at.brim) << 2 * MAX_OPEN |
           (uint64_t)(at.low | at.brim) << MAX_OPEN | at.own;
}

static Buckets moved(Buckets buckets, const uint8_t *image) {
    Buckets result = 0;
    for (; buckets; buckets &= buckets - 1)
        result |= 1u << image[lowest(buckets)];
    return result;
}

/* The same for endings that are alike. A bucket with no open neighbour could be anywhere, so those
   are only counted. Of the others' images under the board's symmetries, the least is taken. */
static inline Known name_of(Ending at) {
    Buckets open = open_in(at), linked = 0;
    for (Buckets left = open; left; left &= left - 1)
        linked |= ending.neighbours[lowest(left)] & open;
    Buckets kinds[] = {at.empty, at.low & at.own, at.low & ~at.own, at.brim & at.own,
                       at.brim & ~at.own};
    uint32_t rest = (uint32_t)(at.lead + MAX_OPEN);
    for (int kind = 0; kind < 5; kind++)
        rest = rest << 5 | (uint32_t)many(kinds[kind] & ~linked);
    at = (Ending){at.empty & linked, at.low & linked, at.brim & linked, at.own & linked, 0};
    uint64_t least = written(at);
    for (int i = 0; i < ending.symmetries; i++) {
        const uint8_t *image = ending.images[i];
        uint64_t alike = written((Ending){moved(at.empty, image), moved(at.low, image),
                                          moved(at.brim, image), moved(at.own, image), 0});
        if (alike < least) least = alike;
    }
    return (Known){least, rest, questions, -WON, WON};
}

/* A value as it is one filling sooner, and the reverse, for the bounds of a search. */
static inline int sooner(int value) { return value - (value > 0) + (value < 0); }
static inline int later(int value) { return value + (value > 0) - (value < 0); }

static int prove(Ending at, int alpha, int beta);

static inline int value_of_move(Ending after, int alpha, int beta) {
    return sooner(-prove(other_side(after), -later(beta), -later(alpha)));
}

/* The moves that are likeliest to be good come first: large floods, then those that set up none. */
static inline int list_moves(Ending at, Ending *afters) {
    int ranks[MAX_OPEN], listed = 0;
    for (Buckets moves = at.empty | at.own; moves; moves &= moves - 1) {
        Ending after = after_filling(at, lowest(moves));
        Buckets threatened = 0;
        for (Buckets theirs = after.brim & ~after.own; theirs; theirs &= theirs - 1)
            threatened |= ending.neighbours[lowest(theirs)];
        int rank = 3 * after.lead + many(after.own) + many(after.own & after.brim) -
                   5 * many(threatened & after.own & after.brim);
        int place = listed++;
        for (; place && ranks[place - 1] < rank; place--)
            ranks[place] = ranks[place - 1], afters[place] = afters[place - 1];
        ranks[place] = rank, afters[place] = after;
    }
    return listed;
}

static int prove(Ending at, int alpha, int beta) {
    int open = many(open_in(at));
    Buckets ours = at.empty | at.own, theirs = open_in(at) & ~at.own;
    if (at.lead > (theirs ? open : 0)) return WON;
    if (-at.lead > (ours ? open : 0)) return -WON;
    if (!open) return 0;
    if (!ours) return -prove(other_side(at), -beta, -alpha);
    if (++answer.work > question.max_work) return 0;

    Known name = name_of(at);
    uint64_t mixed = (name.linked + name.rest * 0xD6E8FEB86659FD93ULL) * 0x9E3779B97F4A7C15ULL;
    Known *entry = &known[(mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15ULL >> (64 - KNOWN_BITS)];
    if (entry->linked == name.linked && entry->rest == name.rest && entry->question == questions)
        name = *entry;
    if (name.at_least >= beta || name.at_least == name.at_most) return name.at_least;
    if (name.at_most <= alpha) return name.at_most;
    /* The game is not over, so it takes one filling at least. */
    if (alpha >= WON - 1) return WON - 1;
    if (beta <= 1 - WON) return 1 - WON;

    Ending afters[MAX_OPEN];
    int moves = list_moves(at, afters), best = -WON;
    for (int i = 0; i < moves && best < beta; i++)
        best = larger(best, value_of_move(afters[i], larger(alpha, best), beta));
    if (best > alpha) name.at_least = (int8_t)best;
    if (best < beta) name.at_most = (int8_t)best;
    *entry = name;
    return best;
}

/* Narrows a move's value down with questions of yes or no, each of which the table makes cheaper.
 */
static int settle_move(Ending after) {
    int least = -WON, most = WON;
    for (int value = 1; least < most && answer.work <= question.max_work;) {
        int bound = larger(value, least + 1);
        value = value_of_move(after, bound - 1, bound);
        if (value >= bound) least = value;
        else most = value;
    }
    return least;
}

EXPORT("prove") void prove_every_move(void) {
    answer.work = 0;
    /* Old entries are told by their question's number, until the numbers come round again. */
    if (!++questions) {
        for (int i = 0; i < 1 << KNOWN_BITS; i++)
            known[i].question = 0;
        questions = 1;
    }
    Ending at = ending.start;
    for (Buckets moves = at.empty | at.own; moves; moves &= moves - 1)
        ending.values[lowest(moves)] = (int8_t)settle_move(after_filling(at, lowest(moves)));
}
