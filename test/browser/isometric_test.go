//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheIsometricExamplePlaysWithTheSDKAlone(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir(), "--web=../../examples/isometric").url
	browser := startBrowser(t)

	w := openWindow(browser, t, url+"/?mode=nonsense")
	await[bool](w, "the server's error", `document.body.innerText.includes("nonsense")`)
	w.do(chromedp.Navigate(url + "/?bots=off"))
	await[bool](w, "the tank's health", `own && document.body.innerText.includes("Health " + own.get("health.points"))`)
	await[bool](w, "only the SDK to be loaded",
		`performance.getEntriesByType("resource").filter(({name}) => name.endsWith(".js"))
		.map(({name}) => new URL(name).pathname).join() === "/main.js,/fogline/sdk.js"`)
	await[bool](w, "shaded ground, and the tank's blue in the middle", `((pen) => {
		const {width, height} = pen.canvas, middle = pen.getImageData(width / 2 - 20, height / 2 - 20, 40, 20).data;
		return new Set(pen.getImageData(0, height >> 1, width, 1).data).size > 16 &&
			middle.some((red, i) => i % 4 === 0 && middle[i + 2] > red + 100);
	})(document.querySelector("canvas").getContext("2d"))`)
	drive(w)

	// Straight down the screen is along both of the map's axes.
	size := await[point](w, "the window's size", `{X: innerWidth, Y: innerHeight}`)
	w.do(chromedp.MouseEvent(chromedp.MouseMoved, size.X/2, size.Y-20))
	await[bool](w, "the gun to follow the cursor", `own && Math.abs(own.get("weapons.0.bearing") - 45) < 5`)
	full := await[float64](w, "a loaded gun", `own?.get("weapons.0.ammo")`)
	w.do(chromedp.MouseEvent(chromedp.MousePressed, size.X/2, size.Y-20, chromedp.ButtonLeft))
	await[bool](w, "a shot", `own && own.get("weapons.0.ammo") < args[0]`, full)
}
