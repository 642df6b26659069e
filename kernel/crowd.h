/* Tree search by playing games out, for three players or more.

   Alpha-beta would have to pretend that the others are in league. Here each plays for itself, on a
   board of its own, by the estimate after each of its moves. Early in a game its end says little
   about one move, so unless the question is `to_win`, a playout stops after a round. */

#pragma once

#include "host.h"
#include "options.h"

enum { MAX_NODES = 1 << 18, BRANCHES = 7, VISITS_TO_GROW = 4, PLAYOUTS_PER_LOOK = 4 };
/* How far chance may move an option's rank in a playout. */
enum { WHIM = UNIT / 3 };
/* How readily branches are tried again: results of whole games scatter more than estimates. */
static const float CURIOSITY = 0.5f, CURIOSITY_TO_WIN = 2;
/* The part of a result that is the lead over the best rival, so that a won or lost game is still
   played for points. */
static const float GREED = 0.5f;

typedef struct {
    int first, visits;
    float total; /* Of the results for `seat`, who made the move. */
    uint8_t branches, bucket, seat;
} Node;

static Board seen_by[MAX_SEATS];
static Node nodes[MAX_NODES];
static int nodes_used;
static uint64_t dice;

static inline bool is_running(int seat) { return !(question.resigned >> seat & 1); }

/* The first seat from this one on that can fill, or -1. */
static int first_able(int seat) {
    for (int i = 0; i < question.seats; i++, seat++) {
        if (seat >= question.seats) seat = 0;
        if (is_running(seat) && !is_out(&seen_by[seat], 0)) return seat;
    }
    return -1;
}

static void fill_for_all(int bucket, int mover) {
    for (int seat = 0; seat < question.seats; seat++)
        fill(&seen_by[seat], bucket, seat != mover);
}

static int list_whims(int seat, Option *options) {
    int listed = list_options(&seen_by[seat], 0, NOWHERE, options);
    for (int i = 0; i < listed; i++)
        options[i].rank += random_below(&dice, WHIM);
    return listed;
}

static void branch_out(Node *node, int seat, Option *options, int left) {
    for (node->first = nodes_used; left && node->branches < BRANCHES; node->branches++) {
        uint8_t bucket = (uint8_t)take_best(options, left--).bucket;
        nodes[nodes_used++] = (Node){.bucket = bucket, .seat = (uint8_t)seat};
    }
}

/* Branches are in the order of their estimates, and the earlier ones are trusted more. */
static Node *most_promising(const Node *node) {
    Node *best = 0;
    float top = -1, spread = __builtin_sqrtf((float)node->visits);
    spread *= question.to_win ? CURIOSITY_TO_WIN : CURIOSITY;
    for (int i = 0; i < node->branches; i++) {
        Node *branch = &nodes[node->first + i];
        if (!branch->visits) return branch;
        float promise = (branch->total + spread / (float)(i + 3)) / (float)branch->visits;
        if (promise > top) top = promise, best = branch;
    }
    return best;
}

/* Each seat's share of the win in a finished game, and its result. */
static void judge(float *wins, float *results) {
    for (int seat = 0; seat < question.seats; seat++) {
        int own = seen_by[seat].full[0], rival = 0, level = 1;
        for (int other = 0; other < question.seats; other++) {
            if (other == seat || !is_running(other)) continue;
            rival = larger(rival, seen_by[other].full[0]);
            level += seen_by[other].full[0] == own;
        }
        wins[seat] = is_running(seat) && own >= rival ? 1 / (float)level : 0;
        results[seat] = wins[seat] + GREED * (1 + (float)(own - rival) / (float)question.size);
    }
}

/* Twice the share of the board that a seat can expect in an unfinished game. */
static float prospect(const Board *board) {
    int lead = is_out(board, 0) ? (2 * board->full[0] - board->size) * UNIT
                                : -estimate(board, 1, board->worth, count(board->of[EMPTY]));
    return 1 + (float)lead / (float)(UNIT * board->size);
}

/* Goes down the tree and plays on from there. Returns the first branch that it took. */
static Node *play_out(float *wins) {
    Option options[MAX_BUCKETS];
    Node *path[3 * MAX_BUCKETS + 1];
    path[0] = nodes;
    int depth = 0, seat = question.seat;
    for (Node *node = nodes; seat >= 0; node = path[depth]) {
        if (!node->branches && node->visits >= VISITS_TO_GROW && nodes_used + BRANCHES <= MAX_NODES)
            branch_out(node, seat, options, list_whims(seat, options));
        if (!node->branches) break;
        path[++depth] = most_promising(node);
        fill_for_all(path[depth]->bucket, seat);
        seat = first_able(seat + (depth >= question.fillings));
    }
    for (bool enough = false; seat >= 0 && !enough; seat = first_able(seat + 1)) {
        fill_for_all(take_best(options, list_whims(seat, options)).bucket, seat);
        enough = !question.to_win && seat == question.seat;
    }
    float results[MAX_SEATS];
    judge(wins, results);
    for (int each = 0; !question.to_win && each < question.seats; each++)
        results[each] = prospect(&seen_by[each]);
    for (int i = 0; i <= depth; i++)
        path[i]->visits++, path[i]->total += results[path[i]->seat];
    return path[1];
}

/* The candidates that look best become the branches of the root. */
static void plant(void) {
    Board *board = &seen_by[question.seat];
    Mark before = mark(board);
    Option options[MAX_BUCKETS];
    for (int i = 0; i < question.candidates; i++) {
        int bucket = question.candidate[i];
        fill(board, bucket, 0);
        int value = -estimate(board, 1, board->worth, count(board->of[EMPTY]));
        options[i] = (Option){bucket, value + question.liking[bucket], BEYOND};
        take_back(board, before);
    }
    nodes[0] = (Node){0};
    nodes_used = 1;
    branch_out(nodes, question.seat, options, question.candidates);
}

EXPORT("sample") void sample_candidates(void) {
    begin();
    dice = (uint64_t)question.seed;
    Mark starts[MAX_SEATS];
    for (int seat = 0; seat < question.seats; seat++) {
        set_up_for(&seen_by[seat], seat);
        starts[seat] = mark(&seen_by[seat]);
    }
    plant();
    float won[BRANCHES][MAX_SEATS] = {{0}}, wins[MAX_SEATS];
    int best = 0;
    do {
        int taken = (int)(play_out(wins) - &nodes[1]);
        for (int seat = 0; seat < question.seats; seat++) {
            won[taken][seat] += wins[seat];
            take_back(&seen_by[seat], starts[seat]);
        }
        if (nodes[1 + taken].visits > nodes[1 + best].visits) best = taken;
    } while (++answer.work % PLAYOUTS_PER_LOOK || !spent());
    answer.bucket = nodes[1 + best].bucket;
    for (int seat = 0; seat < question.seats; seat++)
        answer.chances[seat] = won[best][seat] / (float)nodes[1 + best].visits;
}
