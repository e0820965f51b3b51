//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAPlayerChoosesAGameAndIsInvitedToAnother(t *testing.T) {
	t.Parallel()
	url := startServerWith(t, "tanks,goblins", t.TempDir()).url
	browser := startBrowser(t)
	const chosen = `!hub.hidden && games.querySelector("[aria-pressed=true]")?.dataset.game === args[0] &&
		location.search === "?game=" + args[0]`

	ada := openWindow(browser, t, url+"/?game=gone")
	ada.enterAsGuest("Ada")
	await[bool](ada, "the first game in place of an unknown one", chosen, "tanks")
	ada.press("[data-game=goblins]")
	await[bool](ada, "the choice", chosen, "goblins")
	ada.do(chromedp.Navigate(url))
	await[bool](ada, "the device to remember", chosen, "goblins")

	bo := openWindow(browser, t, url+"/?game=tanks")
	bo.enterAsGuest("Bo")
	await[bool](bo, "the address to decide", chosen, "tanks")
	ada.press("#people .invite")
	await[bool](bo, "an invitation that names its game", `/goblins · ranked duel/i.test(text("standing"))`)
	bo.press("#standing .accept")
	await[bool](bo, "the other game's battle", `battle?.scene.game === "goblins"`)
	bo.do(chromedp.Reload())
	bo.press("#surrender", "#question .danger", "#change")
	await[bool](bo, "the hub to follow the battle", chosen, "goblins")
}
