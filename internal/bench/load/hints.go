package load

import (
	"math"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/protocol"
)

// hint is what a pilot needs from its view. Most players do not decode, so those who do work it out for their team.
type hint struct {
	// target is the nearest hostile in sight, if found.
	target position
	found  bool
	// charging is set while the weapon waits for the trigger's release.
	charging bool
}

type position struct{ x, y float64 }

// computeHints calls give for each seat of the view's team that has a unit in the view.
func computeHints(view *client.View, give func(seat int, a hint)) {
	var friends []client.Object
	var hostiles []position
	// Most objects of a big battle are seats' records, which have no position. They are adjacent,
	// so remembering the last such kind saves most lookups.
	var skippedKind *protocol.Kind
	for _, object := range view.Objects {
		if object.Kind == skippedKind {
			continue
		}
		if object.Kind.Fields.Index("body.x") < 0 {
			skippedKind = object.Kind
		} else if team := object.Team(); team == view.Battle.Team && object.Seat() >= 0 {
			friends = append(friends, object)
		} else if team >= 0 && team != view.Battle.Team && object.Get("fog.remembered") == 0 {
			hostiles = append(hostiles, positionOf(object))
		}
	}
	for _, friend := range friends {
		a := hint{charging: friend.Get("weapons.0.charging") != 0}
		own := positionOf(friend)
		least := math.Inf(1)
		for _, at := range hostiles {
			if distance := math.Hypot(at.x-own.x, at.y-own.y); distance < least {
				a.target = at
				a.found = true
				least = distance
			}
		}
		give(friend.Seat(), a)
	}
}

func positionOf(object client.Object) position {
	return position{object.Get("body.x"), object.Get("body.y")}
}
