/* The mimic: a network that has learnt to play as the yardstick does, in a thousandth of the time. */

typedef struct {
    Game game;
    float wanted[MOST_MOVES]; /* by the moves that list_moves gives */
} Example;

/* The yardstick knows neither the scores nor the house rule. */
static Game as_searcher_sees(const Game *g) { return (Game){g->round, .start = g->start, .led_by = g->led_by}; }

static int mimic_move(const Weights *mimic, const Game *g, float sharpness) {
    Game seen = as_searcher_sees(g);
    return pick_move(mimic, &seen, sharpness);
}

/* The listed move that comes to the same thing as a legal one. */
static int twin_among(const uint8_t *moves, int count, int move) {
    int place = 0;
    for (int i = 0; i < count; i++)
        if (moves[i] <= move) place = i;
    return move >= BID && moves[place] != move ? twin_among(moves, count, move - SHAPES) : place;
}

/* The yardstick makes its most visited move. Close seconds might have been it, so they count too. Returns the move. */
static int watch_searcher(Example *example, const Game *g, int playouts) {
    uint8_t moves[MOST_MOVES + 1];
    int count = list_moves(g, moves), best = 0;
    float total = 0;
    *example = (Example){as_searcher_sees(g)};
    Node *tree = grow_tree(&g->round, playouts);
    for (int child = tree[0].child; child; child = tree[child].sibling) {
        float weight = powf(tree[child].visits, 3);
        example->wanted[twin_among(moves, count, move_of(&g->round, tree[child].option))] += weight;
        total += weight;
        if (tree[child].visits > tree[best].visits) best = child;
    }
    for (int i = 0; i < count; i++) example->wanted[i] /= total;
    int move = move_of(&g->round, tree[best].option);
    free(tree);
    return move;
}

int example_size(void) { return sizeof(Example); }

/* Fills the examples from rounds in which the actor has one seat, and the yardstick the others. */
void collect_examples(Example *examples, int count, const Weights *actor, int players, int playouts) {
    while (count) {
        Game g = new_game(players, 0);
        uint8_t moves[MOST_MOVES + 1];
        for (deal(&g); count && g.round.phase != OVER;) {
            int is_plain = !g.round.turn || list_moves(&g, moves) == 1;
            make_move(&g, is_plain ? pick_move(actor, &g, 1) : watch_searcher(&examples[--count], &g, playouts));
        }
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
