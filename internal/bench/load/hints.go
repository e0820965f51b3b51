package load

import (
	"math"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/protocol"
)

// advice is what a pilot needs from its view. Most players do not decode, so those who do work it out for their team.
type advice struct {
	// target is the nearest hostile in sight, if found.
	target place
	found  bool
	// charging is set while the weapon waits for the trigger's release.
	charging bool
}

type place struct{ x, y float64 }

// advise calls give for each seat of the view's team that has a unit in the view.
func advise(view *client.View, give func(seat int, a advice)) {
	var friends []client.Object
	var hostiles []place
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
			hostiles = append(hostiles, placeOf(object))
		}
	}
	for _, friend := range friends {
		a := advice{charging: friend.Get("weapons.0.charging") != 0}
		own := placeOf(friend)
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

func placeOf(object client.Object) place { return place{object.Get("body.x"), object.Get("body.y")} }
