// Package components holds the stock components, from which rule files put a game's kinds together.
// It uses only the public API of package sim, so each file is also a model for a component of your
// own: start with workshop.go, and then health.go.
//
// Give [Stock] to your sim.Game. Your own components work with the stock ones in two ways. They
// post and read messages, such as [Damage], [Thrust], [Steer], [ItemUsed] and [Died]. And they call the
// helpers that [BodiesOf], [ArmsOf], [ChassisOf], [FatesOf], [GarageOf] and [InventoriesOf] return.
//
// Some methods of the specs are hooks that the engine looks for. Check validates the settings,
// Still allows the component on static scenery, Drives demands a body that can move, Omits keeps an
// unused field from clients, and Places lists what a mode needs from its map.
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
		carrier, loot, extraction, bank,
	}
}

// stateless is the State of a component that has no state.
type stateless struct{}
