/* Alpha-beta with iterative deepening, for two sides. */

#pragma once

#include "host.h"
#include "options.h"

enum { WIN = 200 * UNIT, TO_THE_END = 255, MAX_DEPTH = 100 };
enum { POSITIONS_PER_LOOK = 2048, TABLE_BITS = 20, SHALLOW_TABLE_BITS = 14 };

enum Bound { AT_LEAST, AT_MOST, EXACT };
typedef struct {
    uint64_t key;
    int16_t value;
    uint8_t depth, bound, bucket;
} Entry;

static Board searched;
static Entry table[1 << TABLE_BITS];
static uint64_t table_mask, salts, salt;
/* How well each move has done at refuting others. */
static int history[SIDES][MAX_BUCKETS][KINDS];
static bool stopped;
/* Counts the estimates relied on. A subtree that adds none was searched to the end of the game. */
static int64_t estimates;

static inline void step(int bucket, int side) {
    if (++answer.work % POSITIONS_PER_LOOK == 0 && answer.depth) stopped |= spent();
    fill(&searched, bucket, side);
}

/* A side that is out has lost every bucket that is still open. */
static inline bool decided(int side, int *value) {
    const int *full = searched.full;
    int lead = full[side] - full[!side];
    if (is_out(&searched, side)) lead -= open_buckets(&searched);
    else if (is_out(&searched, !side)) lead += open_buckets(&searched);
    else if (!question.to_win || 2 * larger(full[0], full[1]) <= searched.size) return false;
    *value = lead * UNIT + (question.to_win ? WIN * ((lead > 0) - (lead < 0)) : 0);
    return true;
}

/* Plays out the floods that are pending, for as long as a side prefers one to standing still. */
static int settle(int side, int depth, int alpha, int beta) {
    int best;
    if (decided(side, &best)) return best;
    estimates++;
    best = estimate(&searched, side, searched.worth, count(searched.of[EMPTY]));
    Mark before = mark(&searched);
    Set floods = {searched.of[BRIM_0 + side][0], searched.of[BRIM_0 + side][1]}, seen = {0, 0};
    for (int bucket; depth && best < beta && (bucket = take_one(floods)) != NOWHERE;) {
        drop_cluster(&searched, bucket, floods, seen);
        step(bucket, side);
        best = larger(best, -settle(!side, depth - 1, -beta, -larger(alpha, best)));
        take_back(&searched, before);
    }
    return best;
}

static inline int *history_of(int side, int bucket) {
    return &history[side][bucket][kind_of(&searched, bucket)];
}

static inline void learn(int side, int bucket, int reward) {
    int *score = history_of(side, bucket);
    *score += reward - *score * larger(reward, -reward) / 8192;
}

static inline int log2_of(int number) { return 31 - __builtin_clz((unsigned)number); }

static int search(int side, int depth, int alpha, int beta);

/* The first move is searched in full. The later a move comes, the less deep its first trial. */
static inline int try_option(int side, int tried, int depth, int alpha, int beta) {
    int cut = depth >= 3 && tried >= 2 ? 1 + log2_of(depth) * log2_of(tried) / 3 : 0;
    int value = BEYOND;
    if (cut) value = -search(!side, larger(depth - 1 - cut, 1), -alpha - 1, -alpha);
    if (tried && value > alpha) value = -search(!side, depth - 1, -alpha - 1, -alpha);
    if (!tried || (value > alpha && value < beta)) value = -search(!side, depth - 1, -beta, -alpha);
    return value;
}

static int search(int side, int depth, int alpha, int beta) {
    int best;
    if (depth <= 0) return settle(side, question.flood_depth, alpha, beta);
    if (decided(side, &best)) return best;

    /* The split of the full buckets is not in the board's key, and the value depends on it. */
    uint64_t key = searched.key ^ salt * (uint64_t)(4 * searched.full[0] + 2 * side + 1);
    Entry *entry = &table[(searched.key + (uint64_t)side) & table_mask];
    int first = entry->key == key ? entry->bucket : NOWHERE;
    if (first != NOWHERE && entry->depth >= depth &&
        (entry->bound == EXACT ||
         (entry->bound == AT_LEAST ? entry->value >= beta : entry->value <= alpha))) {
        estimates += entry->depth != TO_THE_END;
        return entry->value;
    }

    Option options[MAX_BUCKETS];
    uint8_t failed[MAX_BUCKETS];
    Mark before = mark(&searched);
    int64_t estimates_before = estimates;
    int floor = alpha, left = -1, best_bucket = NOWHERE;
    best = -BEYOND;
    for (int tried = 0; best < beta; tried++) {
        Option option = {first, 0, BEYOND};
        if (tried || first == NOWHERE) {
            if (left < 0) {
                left = list_options(&searched, side, first, options);
                for (int i = 0; i < left; i++)
                    options[i].rank += *history_of(side, options[i].bucket) / 128;
            }
            if (!left) break;
            if (beta - floor == 1 && best > -WIN && tried >= 4 + 2 * depth * depth) {
                estimates++;
                break;
            }
            option = take_best(options, left--);
        }
        int value = option.ceiling;
        if (depth == 1 && value <= alpha) {
            estimates++;
        } else {
            step(option.bucket, side);
            value = try_option(side, tried, depth, alpha, beta);
            take_back(&searched, before);
            if (stopped) return 0;
        }
        if (value > best) best = value, best_bucket = option.bucket;
        alpha = larger(alpha, best);
        failed[tried] = (uint8_t)option.bucket;
        if (best >= beta) {
            int reward = depth > 8 ? 2048 : 32 * depth * depth;
            learn(side, best_bucket, reward);
            for (int i = 0; i < tried; i++)
                learn(side, failed[i], -reward);
        }
    }
    *entry =
        (Entry){key, (int16_t)best, estimates == estimates_before ? TO_THE_END : (uint8_t)depth,
                best >= beta   ? AT_LEAST
                : best > floor ? EXACT
                               : AT_MOST,
                (uint8_t)best_bucket};
    return best;
}

/* The value for side 0 of the position after one of the candidates. */
static int after_candidate(int depth, int alpha, int beta) {
    return question.fillings > 1 ? search(0, depth, alpha, beta) : -search(1, depth, -beta, -alpha);
}

static void promote(int index) {
    for (; index; index--) {
        uint8_t bucket = question.candidate[index];
        question.candidate[index] = question.candidate[index - 1];
        question.candidate[index - 1] = bucket;
    }
}

/* One round of deepening. The best move so far is tried first, so half a round is of use too. */
static void deepen(int depth) {
    int alpha = -BEYOND;
    Mark before = mark(&searched);
    for (int i = 0; i < question.candidates; i++) {
        int bucket = question.candidate[i], liking = question.liking[bucket];
        int needed = alpha - liking, value = BEYOND;
        step(bucket, 0);
        if (i >= 6 && depth >= 6) value = after_candidate(depth - 3, needed, needed + 1);
        if (i && value > needed) value = after_candidate(depth - 1, needed, needed + 1);
        if (value > needed) value = after_candidate(depth - 1, needed, BEYOND);
        take_back(&searched, before);
        if (stopped) return;
        if (value > needed) {
            alpha = value + liking;
            answer.bucket = bucket, answer.value = value;
            promote(i);
        }
    }
    answer.depth = depth;
    answer.certain = !estimates;
}

EXPORT("search") void search_candidates(void) {
    begin();
    set_up_for(&searched, question.seat);
    /* A new salt makes every old entry a miss, so an answer never depends on earlier questions. */
    salt = next_random(&salts) | 1;
    table_mask = (1 << (question.max_depth <= 5 ? SHALLOW_TABLE_BITS : TABLE_BITS)) - 1;
    for (int side = 0; side < SIDES; side++)
        for (int bucket = 0; bucket < MAX_BUCKETS; bucket++)
            for (int kind = 0; kind < KINDS; kind++)
                history[side][bucket][kind] = 0;
    stopped = false;
    while (!stopped && !answer.certain && answer.depth < question.max_depth &&
           answer.depth < MAX_DEPTH) {
        estimates = 0;
        deepen(answer.depth + 1);
    }
}
