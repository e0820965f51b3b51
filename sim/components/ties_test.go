package components_test

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

const threeBasesRules = `
game: bases
tick: 25ms
modes:
  siege: {seats: 3, teams: 3, map: field, match: match, team: team, seat: none}
maps:
  field:
    size: 1024
    places:
      - {use: base, team: 0, x: 200, y: 200, radius: 50}
      - {use: base, team: 1, x: 800, y: 200, radius: 50}
      - {use: base, team: 2, x: 500, y: 800, radius: 50}
kinds:
  none: {}
  match: {match: {time_limit: 10s}}
  team: {score: {}, garrison: {base: keep}}
  keep: {body: {length: 40, width: 40, height: 20}, health: {points: 100}}
`

// afterTheLeaderFalls returns a battle in which team 0 has the most points, and no base.
func afterTheLeaderFalls(t *testing.T) *rig {
	r := rigFor(t, load(t, "bases", threeBasesRules), sim.Setup{})
	for team, points := range []int32{9, 2, 1} {
		sim.QueueOf[components.Award](r.World).Post(components.Award{Team: int16(team), Points: points})
	}
	r.hurt(r.all("keep", 0)[0], 100, enemy)
	r.run(2)
	r.wantUndecided()
	return r
}

func TestATeamWhoseBaseHasFallenNeitherWinsNorDraws(t *testing.T) {
	r := afterTheLeaderFalls(t)
	if r.Progress() != space.One {
		t.Error("a newcomer could be seated in the fallen team")
	}
	r.run(10 * second)
	r.wantWinner(1)

	r = afterTheLeaderFalls(t)
	r.hurt(r.all("keep", 1)[0], 100, player)
	r.hurt(r.all("keep", 2)[0], 100, player)
	r.run(1)
	if result := r.wantWinner(protocol.Draw); !slices.Equal(result.Tied, []int{1, 2}) {
		t.Errorf("the teams %v are tied", result.Tied)
	}
}
