//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// doubleClick lets the page answer the first click before the second comes, as it does for a person.
func (w window) doubleClick(selector, answered string) {
	w.t.Helper()
	w.awaitSingleClick(w.find(selector))
	at := w.find(selector)
	w.do(chromedp.MouseClickXY(at.X, at.Y))
	await[bool](w, "the first click on "+selector+" to act", answered)
	w.do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
}

// countRequests has the page list each request that it makes, in window.requests.
func (w window) countRequests() {
	w.t.Helper()
	w.execute(`const request = fogline.request.bind(fogline);
		window.requests = [];
		fogline.request = (op, args) => (requests.push(op), request(op, args))`)
}

func TestADoubleClickActsOnce(t *testing.T) {
	t.Parallel()
	rules := editedRules(t, "tanks", "economy.yaml", "daily: 300", "daily: 9000")
	w := openWindow(startBrowser(t), t, startServer(t, t.TempDir(), "--rules="+rules).url)
	w.enterAsGuest("Ann")
	w.countRequests()
	w.press("[data-tab=bank]")
	w.doubleClick("#claim", `fogline.profile.balance === 9000`)
	w.press("[data-tab=shop]")
	w.doubleClick("[data-item=buggy] .buy", `fogline.profile.balance < 9000`)
	if page := await[string](w, "the page", `page.dataset.page`); page != "shop" {
		t.Errorf("a double click on Buy went on to the page %s", page)
	}
	w.press("[data-tab=headquarters]")
	w.doubleClick("[data-item=buggy] .upgrade", `fogline.profile.careers.tanks.items.buggy === 2`)
	w.press("[data-item=buggy] .equip")
	await[bool](w, "the buggy to be equipped", `fogline.profile.careers.tanks.loadout.includes("buggy")`)
	w.doubleClick("#loadout .remove", `requests.filter((op) => op === "equip").length === 2`)
	got := await[string](w, "the requests", `requests.filter((op) => /bank|buy|upgrade|equip/.test(op)).join(" ")`)
	if want := "bank buy upgrade equip equip"; got != want {
		t.Errorf("the page asked for %q, want %q", got, want)
	}

	// Two taps on a touch screen may each have a count of one.
	at := w.find("#pages [data-tab=bank]")
	clicks := await[int](w, "two taps", `(() => {
		let clicks = 0;
		const tab = document.elementFromPoint(args[0], args[1]);
		tab.onclick = () => clicks++;
		const taps = [0, 15].flatMap((slip) => [
			new PointerEvent("pointerdown", {bubbles: true, pointerType: "touch",
				clientX: args[0] + slip, clientY: args[1]}),
			new MouseEvent("click", {bubbles: true, detail: 1}),
		]);
		for (const event of taps) tab.dispatchEvent(event);
		return clicks || -1;
	})()`, at.X, at.Y)
	if clicks != 1 {
		t.Errorf("a double tap acted %d times", clicks)
	}
}

func TestQuickPressesThatAreMeantAllCount(t *testing.T) {
	t.Parallel()
	rules := editedRules(t, "tanks", "economy.yaml", "loadout: {", "loadout: {copies: 3, ")
	w := openWindow(startBrowser(t), t, startServer(t, t.TempDir(), "--rules="+rules).url)
	w.enterAsGuest("Ann")
	w.press("[data-tab=headquarters]")
	w.countRequests()
	// The answer redraws the button, which must not happen in the middle of the second click.
	w.execute(`fogline.on("profile", () => { window.isSaved = requests.includes("equip") })`)
	w.doubleClick(".equip", `window.isSaved`)
	if got := await[int](w, "the requests", `requests.filter((op) => op === "equip").length`); got != 2 {
		t.Errorf("two presses on Add added %d copies", got)
	}

	w.press("[data-tab=play]", "#play")
	awaitOwnUnit(w)
	w.doubleClick("#mute", `text("mute") === "Sound off"`)
	if got := await[string](w, "the switch", `text("mute")`); got != "Sound on" {
		t.Errorf("after two presses the switch says %q", got)
	}

	w.execute(`window.shots = 0; addEventListener("mousedown", ({target}) => { shots += target === field })`)
	for count := 1; count <= 4; count++ {
		w.do(chromedp.MouseClickXY(400, 150, chromedp.ClickCount(count)))
	}
	if got := await[string](w, "the shots", `String(shots)`); got != "4" {
		t.Errorf("%s of 4 quick shots reached the battle", got)
	}
}

func TestLeaveTakesTwoDeliberateClicksInEveryGame(t *testing.T) {
	t.Parallel()
	url := startServerWith(t, "tanks,goblins,cards", t.TempDir()).url
	w := openWindow(startBrowser(t), t, url)
	w.enterAsGuest("Ann")
	for _, game := range []string{"tanks", "goblins", "cards"} {
		w.press("[data-game=" + game + "]")
		await[bool](w, "the hub of "+game, `location.search.includes(args[0])`, game)
		w.press("#play")
		await[bool](w, "a battle of "+game, `!hud.hidden && battle?.scene.game === args[0]`, game)
		w.execute(`window.hasLeft = false; fogline.on("ended", () => { hasLeft = true })`)

		w.doubleClick("#leave", `question.open`)
		await[bool](w, "the question to stay", `question.open`)
		w.do(chromedp.MouseClickXY(400, 40))
		await[bool](w, "the next shot to close the question", `!question.open`)
		w.press("#leave")
		w.do(chromedp.KeyEvent(" "))
		w.key(input.DispatchKeyEventTypeKeyUp, "Space")
		await[bool](w, "the brake to cancel, with the seat kept", `!question.open && !hasLeft`)

		w.press("#leave", "#question .danger")
		await[bool](w, "the hub", `hasLeft && !hub.hidden`)
	}
}
