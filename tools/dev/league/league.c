/* Actor-critic practice. The network plays every seat, but in most matches all but the first stand in for the
 * yardstick: they play for points, and mostly bid as the mimic says. kernel.py compiles and calls it. */
#include <string.h>

#include "game.h"

#include "facts.h"

#include "network.h"

#include "mimic.h"

enum { TABLES = 8, MOST_DECISIONS = 80 };
static const float NEGLIGIBLE_CHANCE = 0.002f, PROSPECTS_RATE = 0.005f, MIMIC_SHARPNESS = 2, GREEDY = 1e6f;

/* kernel.Settings says what these are. */
typedef struct {
    float threes, play_on, self_play, mimicked, win_reward, point_reward, stand_in_reward, trace, entropy, bid_entropy;
} Settings;

typedef struct {
    Game game;
    Pass actor, critic;
    float chances[MOST_MOVES], slopes[MOST_MOVES], surprise;
    int made;
} Decision;

typedef struct {
    Game game;
    int has_stand_ins, count;
    Decision decisions[MOST_DECISIONS];
} Table;

typedef struct {
    Table tables[TABLES];
    /* A seat's chance of the match between rounds is a softmax of these: by players, who plays, round, turn, score. */
    float prospects[2][3][ROUNDS][SEATS][TARGET];
} League;

static inline int is_stand_in(const Table *t, int seat) { return t->has_stand_ins && seat; }

static float *prospect(League *league, const Table *t, const Game *g, int seat) {
    int players = g->round.players, who = t->has_stand_ins + is_stand_in(t, seat);
    return &league->prospects[players - 3][who][g->number][(seat + players - g->start) % players][g->scores[seat]];
}

static void match_chances(League *league, const Table *t, const Game *g, float *chances) {
    float total = 0;
    for (int seat = 0; seat < g->round.players; seat++)
        total += chances[seat] = expf(*prospect(league, t, g, seat) + g->scores[seat] / 3.0f);
    for (int seat = 0; seat < g->round.players; seat++) chances[seat] /= total;
}

static void seat_players(Table *t, const Settings *s) {
    int players = fraction() < s->threes ? 3 : 4;
    t->game = new_game(players, fraction() < s->play_on);
    t->has_stand_ins = fraction() >= s->self_play;
}

static void play_round(Table *t, const Weights *actor, const Weights *mimic, const Settings *s) {
    Game *g = &t->game;
    if (!g->round.players) seat_players(t, s);
    for (deal(g), t->count = 0; g->round.phase != OVER;) {
        Decision *d = &t->decisions[t->count];
        int stands_in = is_stand_in(t, g->round.turn);
        d->game = stands_in ? as_searcher_sees(g) : *g, d->made = 0;
        if (stands_in && g->round.phase == BIDDING && fraction() < s->mimicked) {
            make_move(g, pick_move(mimic, &d->game, MIMIC_SHARPNESS));
            continue;
        }
        if ((d->actor.count = list_moves(g, d->actor.moves)) > 1) {
            forward(&d->actor, actor, &d->game, 0);
            softmax(&d->actor, 1, d->chances);
            d->made = draw(d->chances, d->actor.count);
            t->count++;
        }
        make_move(g, d->actor.moves[d->made]);
    }
}

static float round_lead(const Round *r, int seat) {
    int lead = 0, own = points(r->bid[seat], r->won[seat]);
    for (int other = 0; other < r->players; other++) lead += own - points(r->bid[other], r->won[other]);
    return lead / (r->players - 1.0f);
}

/* Scores the round, and gives each seat the change in its chance of the match and in its lead. */
static void reward(League *league, Table *t, const Settings *s, float *rewards) {
    Game before = t->game;
    float earlier[SEATS], later[SEATS];
    int is_over = score_round(&t->game);
    match_chances(league, t, &before, earlier);
    if (!is_over) match_chances(league, t, &t->game, later);
    for (int seat = 0; seat < before.round.players; seat++) {
        float gain = (is_over ? win_share(&t->game, seat) : later[seat]) - earlier[seat];
        float points = score_lead(&t->game, seat) - score_lead(&before, seat);
        rewards[seat] = s->win_reward * gain + s->point_reward * points;
        if (is_stand_in(t, seat)) rewards[seat] = s->stand_in_reward * round_lead(&before.round, seat);
        *prospect(league, t, &before, seat) += PROSPECTS_RATE * gain;
    }
    if (is_over) seat_players(t, s);
}

/* The policy gradient over all likely moves as the critic values them, corrected by how the one made turned out.
 * `outcome` comes in as what followed the move, and goes out as what follows the seat's decision before. */
static void judge(Decision *d, const Weights *critic, const Settings *s, float *outcome) {
    int places[MOST_MOVES], count = 0, made = 0;
    for (int i = 0; i < d->actor.count; i++) {
        d->slopes[i] = 0;
        if (i == d->made) made = count;
        else if (d->chances[i] < NEGLIGIBLE_CHANCE) continue;
        d->critic.moves[count] = d->actor.moves[i];
        places[count++] = i;
    }
    d->critic.count = count;
    forward(&d->critic, critic, &d->game, 1);
    float entropy = d->game.round.phase == BIDDING ? s->bid_entropy : s->entropy;
    float values[MOST_MOVES], total = 0, expected = 0, mean = 0;
    for (int i = 0; i < count; i++) {
        float chance = d->chances[places[i]];
        values[i] = d->critic.scores[i] - entropy * logf(chance);
        total += chance, expected += chance * d->critic.scores[i], mean += chance * values[i];
    }
    d->surprise = *outcome - d->critic.scores[made];
    *outcome = expected / total + s->trace * d->surprise;
    for (int i = 0; i < count && count > 1; i++) {
        float chance = d->chances[places[i]] / total;
        d->slopes[places[i]] = -chance * (values[i] - mean / total) - ((i == made) - chance) * d->surprise;
    }
    d->made = made;
}

/* ---- What kernel.py calls ---- */

int league_size(void) { return sizeof(League); }

void seed_chance(uint64_t seed) { random_state = seed; }

/* Plays a round at every table, so many times, and adds to the gradients. Returns the critic's mean squared error. */
float practise(League *league, int times, const Settings *s, const Weights *actor, const Weights *critic,
               const Weights *mimic, Weights *actor_gradient, Weights *critic_gradient) {
    Table *first = league->tables, *end = first + TABLES;
    float error = 0, decisions = 0;
    while (times--) { /* in three stages, so that one network at a time is in the processor's cache */
        for (Table *t = first; t < end; t++) play_round(t, actor, mimic, s);
        for (Table *t = first; t < end; t++) {
            float outcomes[SEATS];
            reward(league, t, s, outcomes);
            for (int i = t->count - 1; i >= 0; i--) {
                Decision *d = &t->decisions[i];
                float slopes[MOST_MOVES] = {0};
                judge(d, critic, s, &outcomes[d->game.round.turn]);
                slopes[d->made] = -d->surprise;
                backward(&d->critic, critic, slopes, critic_gradient);
                error += d->surprise * d->surprise, decisions++;
            }
        }
        for (Table *t = first; t < end; t++)
            for (Decision *d = t->decisions; d < t->decisions + t->count; d++)
                backward(&d->actor, actor, d->slopes, actor_gradient);
    }
    return error / decisions;
}

/* Plays the actor's best moves against stand-ins that have other weights. Gives its strength and its mean lead. */
void spar(int players, int matches, const Settings *s, const Weights *actor, const Weights *other, const Weights *mimic,
          float *results) {
    results[0] = results[1] = 0;
    for (int match = 0; match < matches; match++) {
        Game g = new_game(players, 0);
        do {
            for (deal(&g); g.round.phase != OVER;) {
                Game seen = as_searcher_sees(&g);
                if (!g.round.turn) make_move(&g, pick_move(actor, &g, GREEDY));
                else if (g.round.phase == BIDDING && fraction() < s->mimicked)
                    make_move(&g, pick_move(mimic, &seen, MIMIC_SHARPNESS));
                else make_move(&g, pick_move(other, &seen, GREEDY));
            }
        } while (!score_round(&g));
        results[0] += win_share(&g, 0) * players / matches;
        results[1] += score_lead(&g, 0) / matches;
    }
}

/* Replays a round, and gives the moves then weighed and their scores. Returns how many: none if the round is over. */
int score_position(const Weights *w, int players, int start, int play_on, int number, const int *scores,
                   const int *deck, const int *made, int count, int *moves, float *results) {
    Game g = {replay(players, start, deck, NULL, 0), .number = number, .play_on = play_on, .led_by = start};
    for (int seat = 0; seat < players; seat++) g.scores[seat] = scores[seat];
    for (int i = 0; i < count; i++) make_move(&g, made[i]);
    if (g.round.phase == OVER) return 0;
    Pass pass;
    pass.count = list_moves(&g, pass.moves);
    forward(&pass, w, &g, 0);
    for (int i = 0; i < pass.count; i++) moves[i] = pass.moves[i], results[i] = pass.scores[i];
    return pass.count;
}
