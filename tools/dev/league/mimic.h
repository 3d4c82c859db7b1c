/* The mimic: a network that has learnt to bid as the yardstick does, in a thousandth of the time. */

typedef struct {
    Game game;
    float wanted[MOST_MOVES]; /* by the moves that list_moves gives */
} Example;

/* The yardstick plays every round for points alone. No match has these scores in its first round, so they tell the
 * network to do the same. */
static Game as_searcher_sees(const Game *g) {
    Game seen = *g;
    seen.number = 0;
    memset(seen.scores, 3, sizeof seen.scores);
    return seen;
}

/* The yardstick makes its most visited bid. A close second might have been it, so that counts too. Returns the bid. */
static int watch_searcher(Example *example, const Game *g, int playouts) {
    uint8_t moves[MOST_MOVES + 1];
    int count = list_moves(g, moves), best = 0;
    float total = 0;
    *example = (Example){as_searcher_sees(g)};
    Node *tree = grow_tree(&g->round, playouts);
    for (int child = tree[0].child; child; child = tree[child].sibling) {
        int bid = BID + tree[child].option;
        uint8_t *listed = memchr(moves, bid, count);
        if (!listed) listed = memchr(moves, bid - SHAPES, count); /* its twin on the other side */
        float weight = powf(tree[child].visits, 4);
        example->wanted[listed - moves] += weight, total += weight;
        if (tree[child].visits > tree[best].visits) best = child;
    }
    for (int i = 0; i < count; i++) example->wanted[i] /= total;
    int bid = BID + tree[best].option;
    free(tree);
    return bid;
}

int example_size(void) { return sizeof(Example); }

/* Fills the examples from deals in which the actor has one seat, and the yardstick the others. */
void collect_examples(Example *examples, int count, const Weights *actor, int players, int playouts) {
    while (count) {
        Game g = new_game(players, 0);
        for (deal(&g); count && g.round.phase == BIDDING;)
            make_move(&g, g.round.turn ? watch_searcher(&examples[--count], &g, playouts) : pick_move(actor, &g, 1));
    }
}

/* Adds the gradient of the cross-entropy over the examples, and returns its mean. */
float imitate(const Example *examples, int count, const Weights *mimic, Weights *gradient) {
    float loss = 0;
    for (const Example *example = examples; example < examples + count; example++) {
        Pass pass;
        float slopes[MOST_MOVES];
        pass.count = list_moves(&example->game, pass.moves);
        forward(&pass, mimic, &example->game, 0);
        softmax(&pass, 1, slopes);
        for (int i = 0; i < pass.count; i++) {
            loss -= example->wanted[i] * logf(slopes[i]);
            slopes[i] -= example->wanted[i];
        }
        backward(&pass, mimic, slopes, gradient);
    }
    return loss / count;
}
