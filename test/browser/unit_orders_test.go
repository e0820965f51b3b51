//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// onScreen turns an expression for a point of the map into one for that point of the window.
func onScreen(place string) string {
	return `((at, to = field.getContext("2d").getTransform()) =>
		({X: at.x * to.a + to.e, Y: at.y * to.d + to.f}))(` + place + `)`
}

func TestChoosingOrderingAndBuilding(t *testing.T) {
	t.Parallel()
	w := openWindow(startBrowser(t), t, startServer(t, t.TempDir()).url)
	w.enterAsGuest("")
	w.press("[data-mode=assault]", ".vehicles [data-kind=hover_tank]")
	w.setParameter("team_size", "1")
	w.setParameter("difficulty", "easy")
	w.press("#play")
	await[bool](w, "the chosen battle and vehicle, and the mode's objective", `own?.kind.name === "hover_tank" &&
		battle.scene.mode === "assault" && battle.scene.seats === 2 && battle.scene.parameters.difficulty === "easy" &&
		/their base/i.test(text("scores"))`)

	w.do(chromedp.Click(chromedp.CSS(`.shop [data-kind=barricade]`)))
	w.execute(`window.answers = [];
		fogline.battle.view.on("event", ({name}) => name.startsWith("place") && answers.push(name))`)
	// The site moves round the tank from try to try, since something may be in the way.
	for try, answer := 0, ""; answer != "placed"; try++ {
		const around = `{x: own.get("body.x") + 100 * Math.cos(args[0]),
			y: own.get("body.y") + 100 * Math.sin(args[0])}`
		w.click(await[point](w, "a site", `own && `+onScreen(around), try), chromedp.ButtonLeft)
		answer = await[string](w, "an answer to the placing", `answers.pop()`)
	}
	await[bool](w, "a barricade of the team's",
		`battle.view.having("body.x").some(({kind, team}) => kind.name === "barricade" && team === battle.team)`)
	await[bool](w, "the barricade to leave the hand", `!document.querySelector(".shop [aria-pressed=true]")`)

	const squad = `tanks.filter((tank) => tank.seat === battle.seat && tank !== own)`
	w.click(point{420, 300}, chromedp.ButtonRight)
	await[bool](w, "the escorts alone to be under orders",
		squad+`.some((tank) => tank.get("orders.task")) && own && !own.get("orders.task")`)
	w.key(input.DispatchKeyEventTypeKeyDown, "KeyZ")
	await[bool](w, "the escorts to be dismissed", squad+`.every((tank) => !tank.get("orders.task"))`)

	shift := chromedp.ButtonModifiers(chromedp.ModifierShift)
	at := await[point](w, "the tank's place", `own && `+onScreen(`{x: own.get("body.x"), y: own.get("body.y")}`))
	w.do(chromedp.MouseEvent(chromedp.MousePressed, at.X+60, at.Y-60, chromedp.ButtonLeft, shift),
		chromedp.MouseEvent(chromedp.MouseReleased, at.X-60, at.Y+60, chromedp.ButtonLeft, shift))
	await[bool](w, "a box to select the driven unit", `[...document.querySelectorAll(".squad .selected")]
		.some((row) => row.innerText.includes("Hover tank"))`)
}
