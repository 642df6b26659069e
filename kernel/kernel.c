/* The Flut! engine's kernel. `make kernel` compiles it to src/tidehall/bots/flut/kernel.wasm. */

#include "crowd.h"
#include "exact.h"
#include "search.h"

/* Random games between two, from the question's position to their end, to measure the board. */
EXPORT("play_at_random") void play_at_random(void) {
    begin();
    set_up_for(&searched, question.seat);
    Mark start = mark(&searched);
    for (dice = (uint64_t)question.seed; !spent();) {
        for (int game = 0; game < 100; game++) {
            for (int side = 0, value; !decided(side, &value); side = !side, answer.work++) {
                int bucket, kind;
                do {
                    bucket = random_below(&dice, searched.size);
                    kind = kind_of(&searched, bucket);
                } while (kind != EMPTY && kind != LOW_0 + side && kind != BRIM_0 + side);
                fill(&searched, bucket, side);
            }
            take_back(&searched, start);
        }
    }
}
