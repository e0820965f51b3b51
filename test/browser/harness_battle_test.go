//go:build long

package browser_test

import (
	"github.com/chromedp/cdproto/input"
)

// unitState is what a window knows of its player's unit at one moment.
type unitState struct {
	Battle, Player string
	Seat           int
	X, Y           float64
}

// awaitOwnUnit waits until the window's player drives a unit.
func awaitOwnUnit(w window) unitState {
	w.t.Helper()
	return await[unitState](w, "the player's tank", `own && {
		Battle: battle.id, Player: fogline.welcome.player.id, Seat: battle.seat,
		X: own.get("body.x"), Y: own.get("body.y"),
	}`)
}

// drive steers too, so that a rock straight ahead cannot hold the tank.
func drive(w window) {
	w.t.Helper()
	await[bool](w, "the tank to stand still",
		`own && battle.view.frame.objects.find(({id}) => id === own.id).slopes.every((slope) => slope === 0)`)
	start := awaitOwnUnit(w)
	w.key(input.DispatchKeyEventTypeKeyDown, "KeyW", "KeyD")
	await[bool](w, "the tank to drive off",
		`own && Math.hypot(own.get("body.x") - args[0], own.get("body.y") - args[1]) > 30`, start.X, start.Y)
	w.key(input.DispatchKeyEventTypeKeyUp, "KeyW", "KeyD")
}

const painted = `new Set(field.getContext("2d").getImageData(0, field.height >> 1, field.width, 1).data).size > 32`

// playAlone seats a guest on the map "plain", with no bots.
func (w window) playAlone() {
	w.t.Helper()
	w.enterAsGuest("")
	w.setParameter("map", "plain")
	w.setParameter("bots", "off")
	w.press("#play")
	awaitOwnUnit(w)
}
