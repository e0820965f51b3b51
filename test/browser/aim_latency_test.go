//go:build long

package browser_test

import (
	"fmt"
	"testing"
)

func TestTheWeaponFollowsTheMouseBeforeTheServerHearsOfIt(t *testing.T) {
	t.Parallel()
	for game, aim := range map[string]string{"tanks": "weapons.0.bearing", "goblins": "body.heading"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			l := newLink(t, stalling)
			url := startServerBehind(t, l, game, append(keepSeatFlags, rulesWithPlainMap(t, game))...)
			w := openWindow(startBrowser(t), t, url)
			w.playAlone()

			const point = `dispatchEvent(new MouseEvent("mousemove",
				{clientX: innerWidth * args[0], clientY: innerHeight * args[1]}))`
			aims := fmt.Sprintf(`own && Math.cos((own.get(%q) - args[0]) * Math.PI / 180) > 0.99`, aim)
			w.execute(point, 1, 0.5)
			await[bool](w, "the server to aim east", aims, 0)
			// A hull that points the same way must not pass for the weapon.
			south := await[int](w, "a side", `Math.sin(own.get("body.heading") * Math.PI / 180) > 0 ? -1 : 1`)

			l.whileBlocked(func() {
				w.execute(`const pen = field.getContext("2d"), {rotate} = pen;
					pen.rotate = (angle) => {
						window.turned ||= Math.sin(angle) * args[0] > 0.99;
						rotate.call(pen, angle);
					}`, south)
				w.execute(`if (window.turned) throw new Error("something pointed that way already");`+point,
					0.5, (1+south)/2)
				await[bool](w, "the weapon to be drawn a quarter turn on", `window.turned`)
				await[bool](w, "the server's last word to be east still", aims, 0)
			})
			await[bool](w, "the server to follow", aims, 90*south)
		})
	}
}
