/* engine/lives/bots/features.py again, on sets of bits for speed. A test holds the two to the same scores. */

enum { HIDDEN = 4, ON_TABLE = 5, WINNING_CARD = 6, SURE = 256, MOST_ROWS = 31 };

typedef struct {
    uint8_t count, rows[MOST_ROWS];
} Rows;

/* What the seat to move knows. Arrays are by slot, as in position.py, with -1 for none. */
typedef struct {
    const Game *game;
    uint64_t known[SEATS], hidden, live;
    int seat[SEATS], need[SEATS], size[SEATS], played[SEATS], held[SEATS][SUITS];
    int leader, winning, best, led;
    uint8_t place[SUITS * RANKS];
} Position;

static inline int least(int a, int b) { return a < b ? a : b; }
static inline int count_of(uint64_t set) { return __builtin_popcountll(set); }
static inline int is_wide(int bid) { return (bid & (bid - 1)) != 0; }
static inline int beats(int card, int best) { return card / RANKS == best / RANKS ? card > best : card < RANKS; }

static inline int tricks_needed(int bid, int won) {
    return !won + __builtin_ctz((bid | bid << SPACES) >> (won - !!won) % SPACES);
}

static inline void put(Position *p, uint64_t cards, int place) {
    for (; cards; cards &= cards - 1) p->place[__builtin_ctzll(cards)] = place;
}

/* Only the critic is shown open hands. */
static void observe(Position *p, const Game *g, int open_hands) {
    const Round *r = &g->round;
    *p = (Position){g, .live = live_cards(g), .seat[2] = -1, .need[2] = -1, .played[2] = -1, .winning = -1, .best = -1};
    memset(p->place, HIDDEN, sizeof p->place);
    int slots[SEATS] = {0};
    for (int after = 0, seat = r->turn; after < r->players; after++, seat = next_seat(r, seat)) {
        int slot = slots[seat] = after == r->players - 1 ? 3 : after;
        p->seat[slot] = seat;
        p->known[slot] = r->hand[seat] & (open_hands || !slot ? ~0ULL : r->seen);
        p->hidden |= r->hand[seat] & ~p->known[slot];
        put(p, p->known[slot], slot);
        p->need[slot] = r->bid[seat] ? tricks_needed(r->bid[seat], r->won[seat]) : -1;
        p->size[slot] = count_of(r->hand[seat]);
        p->played[slot] = -1;
        for (int suit = 0; suit < SUITS; suit++) p->held[slot][suit] = count_of(r->hand[seat] & CARDS_OF_SUIT(suit));
    }
    p->leader = slots[g->led_by];
    p->led = cards_down(r) ? r->table[g->led_by] / RANKS : -1;
    for (int left = cards_down(r), seat = g->led_by; left; left--, seat = next_seat(r, seat)) {
        int card = p->played[slots[seat]] = r->table[seat];
        p->place[card] = ON_TABLE;
        if (p->best < 0 || beats(card, p->best)) p->best = card, p->winning = slots[seat];
    }
    if (p->best >= 0) p->place[p->best] = WINNING_CARD;
}

/* Picks one of a run of rows, or none for a negative value. Returns where the next run starts. */
static inline int pick(Rows *out, int first, int value, int values) {
    out->rows[out->count] = first + least(value, values - 1);
    out->count += value >= 0;
    return first + values;
}

static Rows table_rows(const Position *p) {
    const Game *g = p->game;
    const Round *r = &g->round;
    Rows out = {0};
    int row = 0, shortest = HAND_SIZE;
    for (int slot = 0; slot < SEATS; slot++) {
        int seat = p->seat[slot], bid = seat < 0 ? 0 : r->bid[seat], score = seat < 0 ? -1 : g->scores[seat];
        int size = p->size[slot] + (p->played[slot] >= 0), gap = score - g->scores[r->turn] + 6;
        row = pick(&out, row, bid ? p->need[slot] + 5 * is_wide(bid) : -1, 9);
        row = pick(&out, row, (bid && !r->won[seat]) - 1, 1);
        row = pick(&out, row, (bid && score + (is_wide(bid) ? 2 : 4) >= TARGET) - 1, 1);
        row = pick(&out, row, size - 1, 9);
        row = pick(&out, row, score, 9);
        if (slot) row = pick(&out, row, seat < 0 ? -1 : gap > 0 ? gap : 0, 13);
        if (size) shortest = least(shortest, size);
    }
    row = pick(&out, row, (r->phase == BIDDING ? 8 : r->phase == TAKING ? 4 : 0) + p->leader, 12);
    row = pick(&out, row, p->winning - 1, 3);
    row = pick(&out, row, r->phase == PLAYING ? p->need[0] * 5 + least(shortest, 5) - 1 : -1, 25);
    row = pick(&out, row, g->number * 2 + r->players - 3, 8);
    pick(&out, row, g->play_on - 1, 1);
    return out;
}

static Rows suit_rows(const Position *p, int suit) {
    Rows out = {0};
    int live = (p->live >> RANKS * suit) % SUIT_SETS, count = size_of[live], row = 84;
    for (int from_bottom = 0; from_bottom < count; from_bottom++) {
        int place = p->place[RANKS * suit + member_of[live][from_bottom]];
        pick(&out, (count - 1 - from_bottom) * 7, place, 7);
        pick(&out, 63 + from_bottom * 7, from_bottom < 3 ? place : -1, 7);
    }
    for (int slot = 0; slot < SEATS; slot++) {
        int held = p->seat[slot] < 0 ? -1 : p->held[slot][suit];
        row = pick(&out, row, held, 6);
        row = pick(&out, row, (!held & (p->held[slot][TRUMP] > 0)) - 1, 1);
    }
    row = pick(&out, row, (suit == TRUMP) * 2 + (suit == p->led), 4);
    pick(&out, row, p->need[0] + 1, 6);
    return out;
}

static inline int grade(int chance) { return chance == SURE ? 4 : (chance * 3 + SURE - 1) / SURE; }

/* The chance that all the slot's cards of the suit are among the fitting ones. */
static inline int all_among(const Position *p, int slot, int suit, uint64_t fitting) {
    uint64_t known = p->known[slot] & CARDS_OF_SUIT(suit), hidden = p->hidden & CARDS_OF_SUIT(suit);
    if (known & ~fitting) return 0;
    int chance = SURE, unknown = p->held[slot][suit] - count_of(known);
    for (int drawn = 0; drawn < unknown && chance; drawn++)
        chance = chance * (count_of(hidden & fitting) - drawn) / (count_of(hidden) - drawn);
    return chance;
}

/* The chances that a slot cannot beat the card now winning the trick, and that it must. */
static inline void overtaking(const Position *p, int slot, int card, int led, int *cannot, int *must) {
    const int *held = p->held[slot], suit = card / RANKS;
    int is_forced = held[led] || held[TRUMP] == p->size[slot];
    if (held[led] ? suit != led : !held[TRUMP]) {
        *cannot = SURE, *must = 0;
    } else if (!held[led] && suit != TRUMP) {
        *cannot = 0, *must = SURE * is_forced;
    } else {
        *cannot = all_among(p, slot, suit, BIT(card) - 1);
        *must = is_forced ? all_among(p, slot, suit, -BIT(card + 1)) : 0;
    }
}

static Rows bid_rows(const Position *p, int bid) {
    const int8_t *rug = p->game->round.rug;
    Rows out = {0};
    int near = rug[bid / SHAPES] | SPACES_OF_SHAPE[bid % SHAPES], far = rug[1 - bid / SHAPES];
    int row = pick(&out, 0, bid % SHAPES, SHAPES);
    for (int other = 0; other < SHAPES; other++)
        row = pick(&out, row, (p->leader != 1 && near & SPACES_OF_SHAPE[other] && far & SPACES_OF_SHAPE[other]) - 1, 1);
    return out;
}

static Rows move_rows(const Position *p, int move) {
    if (move >= BID) return bid_rows(p, move - BID);
    Rows out = {0};
    int taking = move >= TAKE, card = move % TAKE, suit = card / RANKS, need = p->need[0];
    int leading = taking || p->winning < 0, led = leading ? suit : p->led, ahead = leading || beats(card, p->best);
    int kind = taking ? 0 : leading ? 1 : ahead ? 2 : 3, unbeatable = SURE, unforced = SURE;
    uint64_t above = CARDS_OF_SUIT(suit) & -BIT(card + 1), below = CARDS_OF_SUIT(suit) & (BIT(card) - 1);
    uint64_t mine = p->known[0], theirs = p->hidden | p->known[1] | p->known[2] | p->known[3];
    int row = pick(&out, 14, kind * 4 + (suit == TRUMP) * 2 + (suit == led), 16);
    row = pick(&out, row, kind * 6 + least(count_of(theirs & above), 5), 24);
    row = pick(&out, row, kind * 6 + least(count_of(theirs & below), 5), 24);
    row = pick(&out, row, least(count_of(mine & above), 2) * 3 + least(count_of(mine & below), 2), 9);
    row = pick(&out, row, kind * 5 + need, 20);
    if (!ahead) return out;
    for (int slot = 1; slot < SEATS; slot++, row += 10) {
        if (p->seat[slot] < 0 || (p->played[slot] >= 0 && !taking)) continue;
        int cannot, must;
        overtaking(p, slot, card, led, &cannot, &must);
        pick(&out, pick(&out, row, grade(cannot), 5), grade(must), 5);
        unbeatable = unbeatable * cannot / SURE, unforced = unforced * (SURE - must) / SURE;
    }
    row = pick(&out, row, taking * 20 + least(need, 3) * 5 + grade(unbeatable), 40);
    pick(&out, row, least(need, 2) * 5 + grade(unforced), 15);
    return out;
}
