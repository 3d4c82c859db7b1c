/* A match of 9 Lives, on top of the yardstick's rules for one round. */
#include "../duel/rival.c"

enum { ROUNDS = 4, TARGET = 9, MOST_MOVES = BIDS };

typedef struct {
    Round round;
    int8_t scores[SEATS], number, start, play_on;
    int8_t led_by; /* unlike the round's leader, it stays until the trick's winner has taken a card */
} Game;

static void deal(Game *g) {
    int players = g->round.players, deck[SEATS * HAND_SIZE];
    for (int card = 0; card < players * HAND_SIZE; card++) {
        int place = below(card + 1);
        deck[card] = place == card ? card : deck[place];
        deck[place] = card;
    }
    g->round = replay(players, g->start, deck, NULL, 0);
    g->led_by = g->start;
}

static Game new_game(int players, int play_on) {
    return (Game){.round.players = players, .start = below(players), .play_on = play_on};
}

static void make_move(Game *g, int move) {
    Round *r = &g->round;
    apply(r, move);
    if (r->phase == PLAYING) g->led_by = r->leader;
    if (r->phase != OVER || !g->play_on) return;
    for (int seat = 0; seat < r->players; seat++)
        if (seat != r->turn && !r->hand[seat]) return;
    r->phase = TAKING;
}

/* Scores a finished round and moves the match on. Returns whether the match is over. */
static int score_round(Game *g) {
    int is_over = ++g->number == ROUNDS;
    for (int seat = 0; seat < g->round.players; seat++) {
        int score = g->scores[seat] + points(g->round.bid[seat], g->round.won[seat]);
        g->scores[seat] = score > 0 ? score : 0;
        is_over |= score >= TARGET;
    }
    g->start = next_seat(&g->round, g->start);
    return is_over;
}

static float win_share(const Game *g, int seat) {
    int level = 0;
    for (int other = 0; other < g->round.players; other++) {
        if (g->scores[other] > g->scores[seat]) return 0;
        level += g->scores[other] == g->scores[seat];
    }
    return 1.0f / level;
}

/* Over the others' mean. */
static float score_lead(const Game *g, int seat) {
    int lead = 0;
    for (int other = 0; other < g->round.players; other++) lead += g->scores[seat] - g->scores[other];
    return lead / (g->round.players - 1.0f);
}

/* How many seats have a card on the table, counting from the one that led. */
static inline int cards_down(const Round *r) {
    return r->phase == TAKING ? r->players : r->phase == PLAYING ? r->moved : 0;
}

static inline uint64_t live_cards(const Game *g) {
    const Round *r = &g->round;
    uint64_t live = r->hand[0] | r->hand[1] | r->hand[2] | r->hand[3];
    for (int left = cards_down(r), seat = g->led_by; left; left--, seat = next_seat(r, seat))
        live |= BIT(r->table[seat]);
    return live;
}

/* The moves that a bot weighs, lowest first: those for which position.has_twin is false. Returns how many. */
static int list_moves(const Game *g, uint8_t *moves) {
    const Round *r = &g->round;
    uint64_t legal = options(r), live = live_cards(g);
    int count = 0;
    if (r->phase == BIDDING) {
        int side_is_idle = r->rug[0] == r->rug[1] || r->moved == r->players - 1;
        if (side_is_idle) legal &= ~((legal % BIT(SHAPES)) << SHAPES);
        for (; legal; legal &= legal - 1) moves[count++] = BID + __builtin_ctzll(legal);
        return count;
    }
    if (r->phase == TAKING) {
        legal = 0;
        for (int seat = 0; seat < r->players; seat++) legal |= (uint64_t)(seat != r->turn) << r->table[seat];
    }
    for (uint64_t cards = legal; cards; cards &= cards - 1) {
        int card = __builtin_ctzll(cards);
        uint64_t lower = live & CARDS_OF_SUIT(card / RANKS) & (BIT(card) - 1);
        moves[count] = card + (r->phase == TAKING ? TAKE : PLAY);
        count += (lower & legal) <= (lower & ~legal); /* the next card down is not on offer too */
    }
    return count;
}
