//go:build linux && long

package cluster

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/actors/wire"
)

func TestARollingUpgradeAndBack(t *testing.T) {
	c := newCluster(t)
	const stamp = "-X github.com/fogline/fogline/internal/cli.release="
	builds := map[string]string{
		"v1": build(t, "./testdata/before", stamp+"v1"),
		"v2": build(t, "./testdata/after", stamp+"v2"),
	}
	c.program = builds["v1"]
	nodes := c.storageNodes()
	c.start(nodes...)
	old := c.startBattle(nil, c.newPlayer("ann", nodes[0]), c.newPlayer("bob", nodes[1]))
	battles := []*battle{old}

	roll := func(from, to string) {
		t.Helper()
		for i, n := range nodes {
			c.awaitReplicas()
			n.stop()
			n.program = builds[to]
			n.start()
			var versions []string
			for _, listed := range adminJSON[[]wire.NodeInfo](c, "nodes") {
				versions = append(versions, listed.Version)
			}
			want := append(slices.Repeat([]string{to}, i+1), slices.Repeat([]string{from}, len(nodes)-i-1)...)
			if !slices.Equal(versions, want) {
				t.Errorf("admin nodes shows %v, want %v", versions, want)
			}
			for _, b := range battles {
				b.awaitPlaying()
			}
		}
	}

	roll("v1", "v2")
	cat := c.newPlayer("cat", nodes[2])
	battles = append(battles, c.startBattle(nil, cat))
	ann := old.players[0]
	if !cat.observed().hasRust || ann.observed().hasRust || ann.client.Welcome().Version != "v2" {
		t.Error("only the new battle should have the new component, and every gateway the new version")
	}

	roll("v2", "v1")
	if cat.observed().hasRust {
		t.Error("cat's tank has a component that the build lacks")
	}
	for _, b := range battles {
		b.wantNoTickLost()
		for _, p := range b.players {
			p.wantNoInputLost()
		}
		b.end()
		// A piece is a run under one version, and the last is this one's to check.
		if v := b.verify(); v.Pieces < 2 || v.Hash != v.Outcome.Hash {
			t.Errorf("the battle ended as %+v, and its log gives %+v", *v.Outcome, v)
		}
	}
}
