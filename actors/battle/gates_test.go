package battle

import (
	"testing"

	"github.com/fogline/fogline/protocol"
)

func TestOnlyAWayTowardsTheFirstZoneLeadsHome(t *testing.T) {
	world := &protocol.World{Zones: []protocol.Zone{
		{Name: "homeland", Gates: []protocol.Gate{{To: "dunes"}, {To: "marsh"}}},
		{Name: "dunes", Gates: []protocol.Gate{{To: "homeland"}, {To: "marsh"}, {To: "peaks"}}},
		{Name: "marsh", Gates: []protocol.Gate{{To: "homeland"}, {To: "dunes"}, {To: "peaks"}}},
		{Name: "peaks", Gates: []protocol.Gate{{To: "dunes"}, {To: "marsh"}}},
	}}
	for way, want := range map[[2]string]bool{
		{"dunes", "homeland"}: true,
		{"peaks", "dunes"}:    true,
		{"peaks", "marsh"}:    true,
		{"dropped", "peaks"}:  true,
		{"homeland", "dunes"}: false,
		{"dunes", "peaks"}:    false,
		{"dunes", "marsh"}:    false,
	} {
		if got := leadsHome(world, way[0], way[1]); got != want {
			t.Errorf("the way %v leads home: %v", way, got)
		}
	}
}
