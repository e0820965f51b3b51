//go:build long

package browser_test

import (
	"github.com/chromedp/cdproto/input"
)

// sighting is what one window knows at one moment.
type sighting struct {
	Battle, Player string
	Seat           int
	X, Y           float64
}

func look(w window) sighting {
	w.t.Helper()
	return await[sighting](w, "the player's tank", `own && {
		Battle: battle.id, Player: fogline.welcome.player.id, Seat: battle.seat, X: own.get("body.x"), Y: own.get("body.y"),
	}`)
}

// drive steers too, so that a rock straight ahead cannot hold the tank.
func drive(w window) {
	w.t.Helper()
	await[bool](w, "the tank to stand still", `own && battle.view.frame.objects.find(({id}) => id === own.id).slopes.every((slope) => slope === 0)`)
	start := look(w)
	w.key(input.DispatchKeyEventTypeKeyDown, "KeyW", "KeyD")
	await[bool](w, "the tank to drive off", `own && Math.hypot(own.get("body.x") - args[0], own.get("body.y") - args[1]) > 30`, start.X, start.Y)
	w.key(input.DispatchKeyEventTypeKeyUp, "KeyW", "KeyD")
}

const painted = `new Set(field.getContext("2d").getImageData(0, field.height >> 1, field.width, 1).data).size > 32`

// playAlone seats a guest with no bots.
func (w window) playAlone() {
	w.t.Helper()
	w.enterAsGuest("")
	w.set("map", "plain")
	w.set("bots", "off")
	w.press("#play")
	look(w)
}
