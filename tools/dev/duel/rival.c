/* The yardstick opponent for 9 Lives: single-observer information-set Monte Carlo tree search
 * (Cowling, Powley and Whitehouse, 2012) over one round, with uniform random playouts.
 * It is handed the true deal, but redeals every rank that its seat cannot know before each
 * playout. rival.py compiles and calls it.
 *
 * Any change to how it plays, even to the order of its random draws, changes the figures in docs/bots.md. */
#include <math.h>
#include <stdint.h>
#include <stdlib.h>

/* ---- Random numbers (SplitMix64) ---- */

static uint64_t random_state;

static inline unsigned below(unsigned bound) {
    uint64_t z = random_state += 0x9E3779B97F4A7C15ULL;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9ULL;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBULL;
    return ((z >> 32) * bound) >> 32;
}

/* ---- The rules of one round ---- */

enum { SEATS = 4, SUITS = 4, RANKS = 9, HAND_SIZE = 9, TRUMP = 0, SPACES = 4, SHAPES = 7, BIDS = 2 * SHAPES };
/* A card is suit * RANKS + rank - 1. A move is PLAY + card, TAKE + card or BID + side * SHAPES + shape. */
enum { PLAY = 0, TAKE = 36, BID = 72, LONGEST_ROUND = 64, MOST_TRICKS = 12 };
enum { BIDDING, PLAYING, TAKING, OVER };
static const int SPACES_OF_SHAPE[SHAPES] = {1, 2, 4, 8, 3, 6, 12}; /* a bit for each space of the rug */
#define BIT(card) (1ULL << (card))
#define CARDS_OF_SUIT(suit) (511ULL << (RANKS * (suit)))

typedef struct {
    uint64_t hand[SEATS];
    uint64_t seen; /* the cards that have been face up */
    int8_t players, phase, turn, leader;
    int8_t moved;              /* how many seats have bid, or have played to this trick */
    int8_t rug[2], bid[SEATS]; /* the spaces covered: on each side, and by each seat */
    int8_t won[SEATS], table[SEATS];
} Round;

/* Playouts spend their time on sets of bits, so these are looked up, a suit's width at a time, with no branch. */
enum { SUIT_SETS = 1 << RANKS };
static uint8_t size_of[SUIT_SETS], member_of[SUIT_SETS][RANKS];

__attribute__((constructor)) static void list_sets(void) {
    for (int set = 0; set < SUIT_SETS; set++)
        for (int bit = 0; bit < RANKS; bit++)
            if (set >> bit & 1) member_of[set][size_of[set]++] = bit;
}

static inline int random_member(uint64_t set) {
    int before[SUITS], size = 0;
    for (int part = 0; part < SUITS; part++) {
        before[part] = size;
        size += size_of[(set >> RANKS * part) % SUIT_SETS];
    }
    int pick = below(size), part = (pick >= before[1]) + (pick >= before[2]) + (pick >= before[3]);
    return RANKS * part + member_of[(set >> RANKS * part) % SUIT_SETS][pick - before[part]];
}

static inline uint64_t playable(uint64_t hand, int led_card) {
    uint64_t following = hand & CARDS_OF_SUIT(led_card / RANKS);
    return following | (hand & -(uint64_t)!following);
}

/* The legal moves as a set of options: cards to play, seats whose card may be taken, or bids. */
static inline uint64_t options(const Round *r) {
    if (r->phase == PLAYING) return r->moved ? playable(r->hand[r->turn], r->table[r->leader]) : r->hand[r->turn];
    if (r->phase == TAKING) return BIT(r->players) - 1 - BIT(r->turn);
    uint64_t bids = 0;
    for (int bid = 0; bid < BIDS; bid++)
        if (!(r->rug[bid / SHAPES] & SPACES_OF_SHAPE[bid % SHAPES])) bids |= BIT(bid);
    return bids;
}

static inline int move_of(const Round *r, int option) {
    return r->phase == PLAYING ? PLAY + option : r->phase == TAKING ? TAKE + r->table[option] : BID + option;
}

static inline void finish_trick(Round *r) {
    uint64_t led = CARDS_OF_SUIT(r->table[r->leader] / RANKS);
    int best = 0, is_over = 0;
    for (int seat = 0; seat < r->players; seat++) {
        int card = r->table[seat], power = (card < RANKS) * 2 + (led >> card & 1);
        int claim = (power * 64 + card) * SEATS + seat;
        best = claim > best ? claim : best;
        is_over |= !r->hand[seat];
    }
    r->turn = r->leader = best % SEATS;
    r->won[r->turn]++;
    r->phase = is_over ? OVER : TAKING;
}

static inline int next_seat(const Round *r, int seat) { return seat + 1 == r->players ? 0 : seat + 1; }

static inline void apply(Round *r, int move) {
    if (move >= TAKE && move < BID) {
        r->hand[r->turn] |= BIT(move - TAKE);
        r->phase = PLAYING;
        return;
    }
    if (move >= BID) {
        r->bid[r->turn] = SPACES_OF_SHAPE[(move - BID) % SHAPES];
        r->rug[(move - BID) / SHAPES] |= r->bid[r->turn];
    } else {
        r->hand[r->turn] &= ~BIT(move);
        r->seen |= BIT(move);
        r->table[r->turn] = move;
    }
    r->turn = next_seat(r, r->turn);
    if (++r->moved < r->players) return;
    r->moved = 0;
    if (move >= BID) r->phase = PLAYING;
    else finish_trick(r);
}

/* A miss costs the distance to the nearest space of the bid. The rug is a ring, which the first trick steps onto. */
static int points(int bid, int won) {
    int miss = SPACES;
    for (int space = 1; space <= SPACES; space++) {
        int ahead = (space - won) & (SPACES - 1);
        int distance = !won ? space : ahead == SPACES - 1 ? 1 : ahead;
        if ((bid & BIT(space - 1)) && distance < miss) miss = distance;
    }
    if (miss) return -miss;
    int is_wide = bid & (bid - 1);
    return is_wide ? 2 : 4;
}

static Round replay(int players, int first_seat, const int *deck, const int *moves, int count) {
    Round r = {.players = players, .turn = first_seat, .leader = first_seat};
    for (int i = 0; i < players * HAND_SIZE; i++) r.hand[i / HAND_SIZE] |= BIT(deck[i]);
    for (int i = 0; i < count; i++) apply(&r, moves[i]);
    return r;
}

/* ---- The search ---- */

/* Children are a linked list of places in one array. Place 0 is the root, so as a link it means none. */
typedef struct {
    uint64_t tried; /* the options that have a child */
    int child, sibling, visits;
    int offered; /* how often the move was legal when its parent was visited */
    float total;
    int8_t option, seat;
} Node;

/* What the searching seat cannot see. Card backs show suits, so only the ranks within each suit are shuffled. */
typedef struct {
    int8_t count[SUITS], cards[SUITS][RANKS], owners[SUITS][RANKS];
} Hidden;

typedef struct {
    Round root; /* without the hidden cards */
    Hidden hidden;
    Node *tree;
    int size;
    float *logs; /* of each count of visits so far */
    int8_t points[1 << SPACES][MOST_TRICKS + 1]; /* by the spaces covered and the tricks won */
} Search;

static const float EXPLORATION = 4.0f; /* in points */

static int random_move(const Round *r) { return move_of(r, random_member(options(r))); }

static Hidden take_hidden(Round *r) {
    Hidden hidden = {0};
    for (int seat = 0; seat < r->players; seat++) {
        if (seat == r->turn) continue;
        for (uint64_t cards = r->hand[seat] & ~r->seen; cards; cards &= cards - 1) {
            int card = __builtin_ctzll(cards), suit = card / RANKS, place = hidden.count[suit]++;
            hidden.cards[suit][place] = card;
            hidden.owners[suit][place] = seat;
        }
        r->hand[seat] &= r->seen;
    }
    return hidden;
}

static void deal_hidden(Round *r, Hidden hidden) {
    for (int suit = 0; suit < SUITS; suit++)
        for (int count = hidden.count[suit]; count; count--) {
            int8_t *pick = &hidden.cards[suit][below(count)];
            r->hand[hidden.owners[suit][count - 1]] |= BIT(*pick);
            *pick = hidden.cards[suit][count - 1];
        }
}

/* Walks one step down the tree, adding a node where a legal move is still untried. */
static inline int descend(Search *s, int parent, const Round *r) {
    Node *tree = s->tree;
    uint64_t legal = options(r), untried = legal & ~tree[parent].tried;
    if (untried) {
        for (int child = tree[parent].child; child; child = tree[child].sibling)
            tree[child].offered += legal >> tree[child].option & 1;
        int option = random_member(untried);
        tree[s->size] = (Node){.sibling = tree[parent].child, .option = option, .seat = r->turn, .offered = 1};
        tree[parent].tried |= BIT(option);
        return tree[parent].child = s->size++;
    }
    int child_of[64], best = 0;
    for (int child = tree[parent].child; child; child = tree[child].sibling) child_of[tree[child].option] = child;
    float best_value = -INFINITY;
    for (; legal; legal &= legal - 1) {
        int child = child_of[__builtin_ctzll(legal)];
        Node *node = &tree[child];
        float value = node->total / node->visits + EXPLORATION * sqrtf(s->logs[++node->offered] / node->visits);
        best += (child - best) & -(value > best_value);
        best_value = value > best_value ? value : best_value;
    }
    return best;
}

/* The same moves as random_move would make, but a whole trick at a time where it can. */
static inline void finish_at_random(Round *r) {
    while (r->phase == BIDDING || r->moved) apply(r, random_move(r));
    while (r->phase != OVER) {
        int seat = r->leader;
        if (r->phase == TAKING) {
            int other = below(r->players - 1);
            r->hand[seat] |= BIT(r->table[other + (other >= seat)]);
        }
        int led = r->table[seat] = random_member(r->hand[seat]);
        r->hand[seat] &= ~BIT(led);
        for (int followers = r->players - 1; followers; followers--) {
            seat = next_seat(r, seat);
            int card = r->table[seat] = random_member(playable(r->hand[seat], led));
            r->hand[seat] &= ~BIT(card);
        }
        finish_trick(r);
    }
}

/* Redeals, follows the tree to a new node, plays on at random, and credits the result to the nodes on the way. */
static void play_out(Search *s) {
    Round r = s->root;
    int path[LONGEST_ROUND], depth = 0, at = 0;
    deal_hidden(&r, s->hidden);
    do {
        path[depth++] = at = descend(s, at, &r);
        apply(&r, move_of(&r, s->tree[at].option));
    } while (r.phase != OVER && s->tree[at].visits);
    finish_at_random(&r);

    int score[SEATS], sum = 0;
    float lead[SEATS]; /* each seat plays for its lead over the others' mean */
    for (int seat = 0; seat < r.players; seat++) sum += score[seat] = s->points[r.bid[seat]][r.won[seat]];
    for (int seat = 0; seat < r.players; seat++) lead[seat] = score[seat] - (sum - score[seat]) / (r.players - 1.0f);
    while (depth--) {
        Node *node = &s->tree[path[depth]];
        node->visits++;
        node->total += lead[node->seat];
    }
}

/* The caller frees the tree. */
static Node *grow_tree(const Round *root, int playouts) {
    Search s = {.root = *root, .tree = calloc(playouts + 1, sizeof(Node)), .size = 1};
    s.hidden = take_hidden(&s.root);
    s.logs = calloc(playouts + 1, sizeof(float));
    for (int shape = 0; shape < SHAPES; shape++)
        for (int won = 0; won <= MOST_TRICKS; won++)
            s.points[SPACES_OF_SHAPE[shape]][won] = points(SPACES_OF_SHAPE[shape], won);
    for (int count = 1; count <= playouts; count++) {
        s.logs[count] = logf(count);
        play_out(&s);
    }
    free(s.logs);
    return s.tree;
}

static int search(const Round *root, int playouts) {
    uint64_t legal = options(root);
    if (!playouts || !(legal & (legal - 1))) return random_move(root);
    Node *tree = grow_tree(root, playouts);
    int best = tree[0].child;
    for (int child = best; child; child = tree[child].sibling)
        if (tree[child].visits > tree[best].visits) best = child;
    int move = move_of(root, tree[best].option);
    free(tree);
    return move;
}

/* ---- What rival.py calls ---- */

/* The next move of the round. With no playouts, it is a random one. */
int rival_choose(int players, int first_seat, const int *deck, const int *moves, int count, int playouts,
                 uint64_t seed) {
    Round r = replay(players, first_seat, deck, moves, count);
    random_state = seed;
    return search(&r, playouts);
}

int rival_is_over(int players, int first_seat, const int *deck, const int *moves, int count) {
    return replay(players, first_seat, deck, moves, count).phase == OVER;
}
