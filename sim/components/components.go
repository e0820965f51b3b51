// Package components holds the stock components, from which a game's kinds are
// put together in rule files. It uses nothing that a game's own components cannot.
//
// This package is public API: programs that use it keep compiling with later releases.
package components

import "github.com/fogline/fogline/sim"

// Stock returns the stock components, in the order in which they must run.
func Stock() []sim.Component {
	return []sim.Component{
		look, body, slides, opaque, sight, radar,
		controls, tracks, wheels, hover, flight, walker,
		weapon, weapons, sentry, shot, projectile, missile, explodes, health, friendlyFire, builder,
		pickup, collector, drops, dispenser, inventory, handWeapon, arsenal, modifier, modifiable, areaEffect,
		lifetime, diesOnCollision, vanishes, releases, teleportable, teleporter, phases,
		spawner, garrison, captures, capturePoint, waves, camp, workshop, explorer, chart, record, score, match,
	}
}

// stateless is the state of a component that keeps none.
type stateless struct{}
