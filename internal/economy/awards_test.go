package economy

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/fogline/fogline/protocol"
)

// battle seats players of these ratings in turn among the teams. A rating of 0 is a bot.
func battle(winner int, scores []int32, ratings ...int32) *FinishedBattle {
	result := &protocol.Result{Winner: winner, Scores: scores}
	b := &FinishedBattle{Mode: "duel", Length: 1000, Rated: true, Result: result}
	for seat, rating := range ratings {
		b.Result.Seats = append(b.Result.Seats, map[string]int32{})
		if rating != 0 {
			b.Players = append(b.Players, Participant{
				Player: fmt.Sprint(seat), Seat: seat, Team: protocol.TeamOf(seat, len(scores)),
				Rating: rating, Played: 1000,
			})
		}
	}
	return b
}

func ratingChanges(b *FinishedBattle) (all []int32) {
	for _, award := range b.Awards(sampleEconomy()) {
		all = append(all, award.Reward.RatingChange)
	}
	return all
}

func TestADuelFollowsElo(t *testing.T) {
	for lead := int32(-1200); lead <= 1200; lead++ {
		for winner, points := range map[int]float64{0: 1, 1: 0, protocol.Draw: 0.5} {
			got := ratingChanges(battle(winner, []int32{0, 0}, 1500+lead, 1500))
			exact := eloK * (points - 1/(1+math.Pow(10, float64(-lead)/400)))
			if got[0] != -got[1] || math.Abs(float64(got[0])-exact) > 0.51 {
				t.Fatalf("a lead of %d and %v points gave %v, want about %.2f", lead, points, got, exact)
			}
		}
	}
}

func TestRatingsOfTeams(t *testing.T) {
	withForfeit := battle(0, []int32{1, 0}, 1500, 1500, 1500, 1500)
	withForfeit.Players[2].Forfeited = true
	for name, c := range map[string]struct {
		*FinishedBattle
		want []int32
	}{
		"means count":         {battle(0, []int32{1, 0}, 1300, 1500, 1700, 1500), []int32{16, -16, 16, -16}},
		"bots do not":         {battle(1, []int32{0, 1}, 1500, 1500, 0, 1500), []int32{-16, 16, 16}},
		"only bots to beat":   {battle(0, []int32{1, 0}, 1500, 0, 1500, 0), []int32{0, 0}},
		"losers go by scores": {battle(0, []int32{9, 1, 5}, 1500, 1500, 1500), []int32{16, -16, 0}},
		"a deserter loses":    {withForfeit, []int32{16, -16, -16, -16}},
	} {
		if got := ratingChanges(c.FinishedBattle); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	h := &Holdings{}
	h.Collect(battle(0, []int32{1, 0}, 1500, 0).Awards(sampleEconomy())[0])
	if h.Career("g").Ranked() {
		t.Error("beating a bot put the player on the leaderboard")
	}
}

func TestWhatAModePays(t *testing.T) {
	b := battle(0, []int32{1, 0}, 1, 1, 1, 1, 1, 1)
	for seat, kills := range []int32{5, 99, 8, 8, 8, 0} {
		b.Result.Seats[seat]["kills"] = kills
	}
	b.Players[2].Played = 250
	b.Players[3].Played = 99
	b.Players[4].Forfeited = true
	var got []int64
	for _, award := range b.Awards(sampleEconomy()) {
		got = append(got, new(Holdings).Collect(award).Balance)
	}
	if want := []int64{100 + 20, 40 + 40, 100 + 40, 0, 0, 40}; !slices.Equal(got, want) {
		t.Errorf("paid %v, want %v", got, want)
	}

	h := &Holdings{Balance: protocol.MaxAmount - 3, Careers: map[string]*Career{"g": {Rating: minRating + 2}}}
	r := h.Collect(b.Awards(sampleEconomy())[1])
	if r.Amount != 3 || r.Balance != protocol.MaxAmount || r.Rating != minRating || r.RatingChange != -2 {
		t.Errorf("at the limits the reward is %+v", r)
	}
}

func TestAQuestPaysItsPrizeOnce(t *testing.T) {
	e := sampleEconomy()
	h := &Holdings{}
	for i, try := range []struct {
		winner        int
		kills, deaths int32
		amount        int64
		item          string
	}{{1, 2, 0, 0, ""}, {0, 1, 0, 0, ""}, {0, 2, 1, 0, ""}, {0, 2, 0, 70, "medal"}, {0, 3, 0, 7, ""}} {
		if _, err := h.UnlockedQuest(e, "second"); (err == nil) != (i == 4) {
			t.Errorf("before attempt %d the next quest gives %v", i, err)
		}
		b := battle(try.winner, []int32{0, 0}, 1500, 0)
		b.Quest = "first"
		b.Result.Seats[0] = map[string]int32{"kills": try.kills, "deaths": try.deaths}
		r := h.Collect(b.Awards(e)[0])
		if r.Amount != try.amount || r.Item != try.item || r.Completed != (try.amount > 0) {
			t.Errorf("attempt %d came to %+v", i, r)
		}
	}
	seen := h.Describe(e)
	got := toJSON(seen.Quests)
	if got != `{"first":{"attempts":5,"completed":2,"last":{"deaths":0,"kills":3}}}` || seen.Items["medal"] != 1 {
		t.Errorf("the player has %s and %v", got, seen.Items)
	}
}

func TestTeamsBehindATieForFirstLose(t *testing.T) {
	b := battle(protocol.Draw, []int32{5, 5, 3, 0}, 1500, 1500, 1500, 1500)
	b.Result.Tied = []int{0, 1}
	var got []string
	for _, award := range b.Awards(sampleEconomy()) {
		got = append(got, fmt.Sprint(award.Reward.Outcome, " ", award.Reward.Earnings, " ", award.Reward.RatingChange))
	}
	draw := fmt.Sprintf("draw [{draw %d}] 11", sampleEconomy().RewardsOf("duel").Draw)
	if want := []string{draw, draw, "loss [{loss 40}] -5", "loss [{loss 40}] -16"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPrizeThatIsOwnedAlreadyIsPaidAtItsPrice(t *testing.T) {
	for item, want := range map[string]int64{"car": 70 + 50, "medal": 70, "cart": 70} {
		e := sampleEconomy()
		e.Quests[0].Item = item
		h := &Holdings{Careers: map[string]*Career{"g": {Items: map[string]int{"car": 2, "medal": 1}}}}
		b := battle(0, []int32{0, 0}, 1500, 0)
		b.Quest = "first"
		b.Result.Seats[0] = map[string]int32{"kills": 2}
		if r := h.Collect(b.Awards(e)[0]); r.Amount != want || r.Item != "" || h.Career("g").Items["car"] != 2 {
			t.Errorf("with the prize %s, the quest came to %+v, want %d", item, r, want)
		}
		if r := h.Collect(b.Awards(e)[0]); r.Amount != 7 {
			t.Errorf("with the prize %s, a repeat paid %d", item, r.Amount)
		}
	}
}
