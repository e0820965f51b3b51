package goblins_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

func TestStatisticsAndTitles(t *testing.T) {
	r := newRig(t)
	for range 3 {
		r.hurt(r.place("dummy", 1, 450, 400), 1000, 0)
	}
	r.hurt(r.place("dummy", 2, 450, 400), 2000, 2)
	r.hurt(r.place("dummy", 2, 450, 400), 1000, 1)
	r.place("dummy", 2, 72, 72)
	r.take("speed_crate")
	r.take("poison_crate")
	r.fire(pistol)
	r.run(second)
	r.fire(louse)
	r.hurt(r.me, 100, sim.Nobody)
	r.Finish(0)

	result, _ := r.Result()
	want := map[string]int32{
		"kills":       3,
		"deaths":      1,
		"damage":      3000,
		"wounds":      100,
		"best_streak": 3,
		"shots":       2,
		"lice":        1,
		"crates":      2,
		"traps":       1,
		"teleports":   0, "suicides": 0, "structures": 0, "captures": 0,
	}
	if !maps.Equal(result.Seats[0], want) {
		t.Errorf("\n got %v\nwant %v", result.Seats[0], want)
	}
	earned := map[string]int{}
	for _, title := range result.Titles {
		earned[title.Name] = title.Seat
	}
	holders := map[string]int{
		"butcher":       0,
		"rampager":      0,
		"bruiser":       0,
		"survivor":      0,
		"trigger_happy": 0,
		"louse_herd":    0,
		"magpie":        0,
		"sucker":        0,
		"cannon_fodder": 1, "pincushion": 1, "tourist": 2, "own_worst_enemy": 2,
	}
	if !maps.Equal(earned, holders) {
		t.Errorf("\n got %v\nwant %v", earned, holders)
	}
}

func TestNoTitleForATieOrForNothing(t *testing.T) {
	r := newRig(t)
	r.hurt(r.place("dummy", 1, 450, 400), 1000, 2)
	r.hurt(r.place("dummy", 2, 450, 400), 1000, 1)
	r.Finish(0)
	if result, _ := r.Result(); len(result.Titles) > 0 {
		t.Errorf("got %v", result.Titles)
	}
}

func TestATitleMustNameAStatistic(t *testing.T) {
	data := []byte("kinds:\n  odd: {titles: {list: {poet: {for: verses}}}}")
	_, err := stock().With(append(slices.Clone(stock().Files()), rules.File{Name: "more.yaml", Data: data}))
	if err == nil || !strings.Contains(err.Error(), `more.yaml:2: poet names the unknown statistic "verses"`) {
		t.Errorf("got %v", err)
	}
}
