/* What passes between the kernel and bots/flut/kernel.py, which has the same two layouts. */

#pragma once

#include "board.h"

#define EXPORT(name) __attribute__((export_name(name)))

static struct {
    int64_t nanoseconds, max_work, seed;
    int32_t max_depth, flood_depth, size, seats, seat;
    int32_t resigned; /* A bit for each seat. */
    int32_t fillings; /* How many the seat makes before another has a turn. */
    int32_t to_win;   /* Whether to play for the win, or for as many buckets as possible. */
    int32_t candidates;
    int16_t liking[MAX_BUCKETS]; /* Added to each candidate's value. */
    uint8_t candidate[MAX_BUCKETS], levels[MAX_BUCKETS], owners[MAX_BUCKETS];
} question;

static struct {
    int64_t work; /* Positions searched, or games played out. */
    int32_t bucket, value, depth, certain;
    float chances[MAX_SEATS];
} answer;

EXPORT("question") void *question_address(void) { return &question; }
EXPORT("answer") void *answer_address(void) { return &answer; }
EXPORT("near") void *near_address(void) { return near; }
EXPORT("worths") void *worths_address(void) { return worths; }

/* WASI's clock is read without going through Python, which would have to wait for its lock. */
__attribute__((import_module("wasi_snapshot_preview1"), import_name("clock_time_get"))) int
clock_time_get(int clock, uint64_t precision, uint64_t *nanoseconds);

static uint64_t deadline;

static uint64_t now(void) {
    enum { MONOTONIC = 1 };
    uint64_t nanoseconds = 0;
    clock_time_get(MONOTONIC, 0, &nanoseconds);
    return nanoseconds;
}

static void begin(void) {
    deadline = now() + (uint64_t)question.nanoseconds;
    answer.work = answer.value = answer.depth = answer.certain = 0;
}

static bool spent(void) { return answer.work >= question.max_work || now() >= deadline; }

static void set_up_for(Board *board, int seat) {
    set_up(board, question.size, question.levels, question.owners, seat);
}
