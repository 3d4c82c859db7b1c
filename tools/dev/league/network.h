/* The board's network in floating point, with its gradient. Most units are at rest, so only live rows are touched. */

enum { SUIT_UNITS = 64, UNITS = 96, VERDICT_UNITS = 32, LANES = 8 };
typedef float Vector __attribute__((vector_size(4 * LANES), aligned(4)));
#define INLINE static inline __attribute__((always_inline))
#define EACH_VECTOR(v, width) _Pragma("GCC unroll 16") for (int v = 0; v < (width) / LANES; v++)

/* In the order of network.LAYERS. */
typedef struct {
    float suit_rows[122][SUIT_UNITS], suits_to_table[2 * SUIT_UNITS][UNITS], table_rows[204][UNITS];
    float table_to_plan[UNITS][UNITS], plan_to_move[UNITS][UNITS], suit_to_move[SUIT_UNITS][UNITS];
    float move_rows[192][UNITS], move_to_verdict[UNITS][VERDICT_UNITS], score[VERDICT_UNITS];
} Weights;

/* A stage's levels, and a list of the units that are above zero. */
#define STAGE(width) struct { float levels[width]; uint8_t count, live[width]; }

/* One pass over a decision, with all that its gradient needs. */
typedef struct {
    int players, count;
    uint8_t moves[MOST_MOVES + 1];
    float scores[MOST_MOVES];
    Rows suit_rows[SUITS], table_rows;
    STAGE(SUIT_UNITS) suits[SUITS];
    STAGE(2 * SUIT_UNITS) pooled;
    STAGE(UNITS) table, plan;
    struct {
        Rows rows;
        STAGE(UNITS) move;
        float verdict[VERDICT_UNITS];
    } by_move[MOST_MOVES];
} Pass;

INLINE void add_rows(Vector *sums, const float *weights, const Rows *rows, int width) {
    for (int i = 0; i < rows->count; i++) {
        const Vector *row = (const Vector *)(weights + rows->rows[i] * width);
        EACH_VECTOR(v, width) sums[v] += row[v];
    }
}

INLINE void weigh(Vector *sums, const float *weights, const float *levels, const uint8_t *live, int count, int width) {
    for (int i = 0; i < count; i++) {
        const Vector *row = (const Vector *)(weights + live[i] * width);
        EACH_VECTOR(v, width) sums[v] += row[v] * levels[live[i]];
    }
}

INLINE void rectify(float *levels, const Vector *sums, int width) {
    typedef int Mask __attribute__((vector_size(4 * LANES)));
    EACH_VECTOR(v, width)((Vector *)levels)[v] = (Vector)((Mask)sums[v] & (sums[v] > 0));
}

INLINE int list_live(uint8_t *live, const float *levels, int width) {
    uint8_t flags[2 * SUIT_UNITS];
    int count = 0;
    for (int unit = 0; unit < width; unit++) flags[unit] = levels[unit] > 0;
    for (int first = 0; first < width; first += 8) { /* eight units at once, through the yardstick's tables */
        uint64_t eight, members;
        memcpy(&eight, flags + first, 8);
        int set = eight * 0x0102040810204080ULL >> 56;
        memcpy(&members, member_of[set], 8);
        members += first * 0x0101010101010101ULL;
        memcpy(live + count, &members, 8);
        count += size_of[set];
    }
    return count;
}

#define WIDTH(row) (int)(sizeof(row) / sizeof(float))
#define ADD_ROWS(sums, layer, rows) add_rows(sums, w->layer[0], &(rows), WIDTH(w->layer[0]))
#define WEIGH(sums, layer, from) weigh(sums, w->layer[0], (from).levels, (from).live, (from).count, WIDTH(w->layer[0]))
#define LIST_LIVE(stage) (stage).count = list_live((stage).live, (stage).levels, WIDTH((stage).levels))
#define RECTIFY(stage, sums) rectify((stage).levels, sums, WIDTH((stage).levels)), LIST_LIVE(stage)

static inline int suit_of_move(int move) { return move >= BID ? TRUMP : move % TAKE / RANKS; }

static void read_table(Pass *pass, const Weights *w, const Position *p) {
    Vector *pooled = (Vector *)pass->pooled.levels;
    memset(pooled, 0, sizeof pass->pooled.levels);
    pass->players = p->game->round.players;
    for (int suit = 0; suit < pass->players; suit++) {
        pass->suit_rows[suit] = suit_rows(p, suit);
        Vector sums[SUIT_UNITS / LANES] = {0}, *half = pooled + (suit != TRUMP) * SUIT_UNITS / LANES;
        ADD_ROWS(sums, suit_rows, pass->suit_rows[suit]);
        RECTIFY(pass->suits[suit], sums);
        EACH_VECTOR(v, SUIT_UNITS) half[v] += ((Vector *)pass->suits[suit].levels)[v];
    }
    LIST_LIVE(pass->pooled);
    pass->table_rows = table_rows(p);
    Vector table[UNITS / LANES] = {0}, plan[UNITS / LANES] = {0};
    WEIGH(table, suits_to_table, pass->pooled);
    ADD_ROWS(table, table_rows, pass->table_rows);
    RECTIFY(pass->table, table);
    WEIGH(plan, table_to_plan, pass->table);
    RECTIFY(pass->plan, plan);
}

/* Scores the moves that the pass lists. */
static void forward(Pass *pass, const Weights *w, const Game *g, int open_hands) {
    Position p;
    observe(&p, g, open_hands);
    read_table(pass, w, &p);
    Vector plan[UNITS / LANES] = {0}, context[UNITS / LANES] = {0};
    WEIGH(plan, plan_to_move, pass->plan);
    for (int i = 0, suit = -1; i < pass->count; i++) {
        Vector sums[UNITS / LANES], verdict[VERDICT_UNITS / LANES] = {0};
        pass->by_move[i].rows = move_rows(&p, pass->moves[i]);
        if (suit != suit_of_move(pass->moves[i])) {
            suit = suit_of_move(pass->moves[i]);
            EACH_VECTOR(v, UNITS) sums[v] = plan[v];
            WEIGH(sums, suit_to_move, pass->suits[suit]);
            EACH_VECTOR(v, UNITS) context[v] = sums[v];
        }
        EACH_VECTOR(v, UNITS) sums[v] = context[v];
        ADD_ROWS(sums, move_rows, pass->by_move[i].rows);
        RECTIFY(pass->by_move[i].move, sums);
        WEIGH(verdict, move_to_verdict, pass->by_move[i].move);
        rectify(pass->by_move[i].verdict, verdict, VERDICT_UNITS);
        float score = 0;
        for (int unit = 0; unit < VERDICT_UNITS; unit++) score += pass->by_move[i].verdict[unit] * w->score[unit];
        pass->scores[i] = score;
    }
}

INLINE void spread(float *restrict gradient, const Rows *rows, const float *errors, int width) {
    Vector held[UNITS / LANES];
    EACH_VECTOR(v, width) held[v] = ((const Vector *)errors)[v];
    for (int i = 0; i < rows->count; i++) {
        Vector *row = (Vector *)(gradient + rows->rows[i] * width);
        EACH_VECTOR(v, width) row[v] += held[v];
    }
}

/* Adds to a dense layer's gradient, and to the errors of the live units that feed it. */
INLINE void pass_back(float *restrict earlier, float *restrict gradient, const float *weights, const float *errors,
                      const float *levels, const uint8_t *live, int count, int width) {
    Vector held[UNITS / LANES];
    EACH_VECTOR(v, width) held[v] = ((const Vector *)errors)[v];
    for (int i = 0; i < count; i++) {
        int unit = live[i];
        Vector dots[2] = {0}, *slopes = (Vector *)(gradient + unit * width);
        float level = levels[unit], dot = 0;
        EACH_VECTOR(v, width) {
            dots[v % 2] += held[v] * ((const Vector *)(weights + unit * width))[v];
            slopes[v] += held[v] * level;
        }
        dots[0] += dots[1];
        for (int lane = 0; lane < LANES; lane++) dot += dots[0][lane];
        earlier[unit] += dot;
    }
}

#define SPREAD(layer, rows, errors) spread(gradient->layer[0], &(rows), errors, WIDTH(w->layer[0]))
#define PASS_BACK(earlier, layer, from, errors) \
    pass_back(earlier, gradient->layer[0], w->layer[0], errors, (from).levels, (from).live, (from).count, \
              WIDTH(w->layer[0]))

/* Adds the gradient of a loss, given its slope at each move's score. Moves with no slope cost nothing. */
static void backward(const Pass *pass, const Weights *w, const float *slopes, Weights *gradient) {
    float contexts[SUITS][UNITS] = {0}, all[UNITS] = {0};
    int suits_used = 0;
    for (int i = 0; i < pass->count; i++) {
        if (!slopes[i]) continue;
        float verdict[VERDICT_UNITS], move[UNITS] = {0};
        for (int unit = 0; unit < VERDICT_UNITS; unit++) {
            gradient->score[unit] += slopes[i] * pass->by_move[i].verdict[unit];
            verdict[unit] = slopes[i] * w->score[unit] * (pass->by_move[i].verdict[unit] > 0);
        }
        PASS_BACK(move, move_to_verdict, pass->by_move[i].move, verdict);
        SPREAD(move_rows, pass->by_move[i].rows, move);
        int suit = suit_of_move(pass->moves[i]);
        suits_used |= 1 << suit;
        for (int unit = 0; unit < UNITS; unit++) contexts[suit][unit] += move[unit], all[unit] += move[unit];
    }
    if (!suits_used) return;
    float plan[UNITS] = {0}, table[UNITS] = {0}, pooled[2 * SUIT_UNITS] = {0};
    PASS_BACK(plan, plan_to_move, pass->plan, all);
    PASS_BACK(table, table_to_plan, pass->table, plan);
    SPREAD(table_rows, pass->table_rows, table);
    PASS_BACK(pooled, suits_to_table, pass->pooled, table);
    for (int suit = 0; suit < pass->players; suit++) {
        float errors[SUIT_UNITS], *half = pooled + (suit != TRUMP) * SUIT_UNITS;
        for (int unit = 0; unit < SUIT_UNITS; unit++) errors[unit] = half[unit] * (pass->suits[suit].levels[unit] > 0);
        if (suits_used >> suit & 1) PASS_BACK(errors, suit_to_move, pass->suits[suit], contexts[suit]);
        SPREAD(suit_rows, pass->suit_rows[suit], errors);
    }
}

static inline float larger(float a, float b) { return a > b ? a : b; }

/* Each move's chance of being picked. The sharper, the more the best is favoured. */
static void softmax(const Pass *pass, float sharpness, float *chances) {
    float best = pass->scores[0], total = 0;
    for (int i = 1; i < pass->count; i++) best = larger(best, pass->scores[i]);
    for (int i = 0; i < pass->count; i++) total += chances[i] = expf(larger(sharpness * (pass->scores[i] - best), -20));
    for (int i = 0; i < pass->count; i++) chances[i] /= total;
}

static float fraction(void) { return below(1 << 24) / (float)(1 << 24); }

static int draw(const float *chances, int count) {
    float left = fraction();
    int last = 0;
    for (int i = 0; i < count; i++) {
        if (chances[i] > 0) last = i;
        if ((left -= chances[i]) < 0) break;
    }
    return last;
}

static int pick_move(const Weights *w, const Game *g, float sharpness) {
    Pass pass;
    float chances[MOST_MOVES];
    if ((pass.count = list_moves(g, pass.moves)) == 1) return pass.moves[0];
    forward(&pass, w, g, 0);
    softmax(&pass, sharpness, chances);
    return pass.moves[draw(chances, pass.count)];
}
