//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (w window) expectDraft(channel, text string) {
	w.t.Helper()
	got := await[string](w, "an open line", `document.activeElement.id === "battle-line" &&
		document.getElementById("battle-channel").textContent + ": " + document.activeElement.value`)
	if want := channel + ": " + text; got != want {
		w.t.Fatalf("the line is %q, want %q", got, want)
	}
}

func TestADraftKeepsItsAudienceAndEndsWithItsBattle(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir()).url
	w := openWindow(startBrowser(t), t, url)
	w.enterAsGuest("Ann")
	w.press("#play")
	awaitOwnUnit(w)

	w.key(input.DispatchKeyEventTypeKeyDown, "Enter")
	w.do(chromedp.KeyEvent(kb.Tab + "go left" + kb.Escape))
	w.key(input.DispatchKeyEventTypeKeyDown, "Enter")
	w.expectDraft("All", "")
	w.do(chromedp.KeyEvent("hello" + kb.Tab))
	w.expectDraft("Team", "go left")
	w.do(chromedp.KeyEvent(kb.Enter))
	await[bool](w, "only the team's line", `/^team Ann go left$/i.test(text("battle-lines"))`)

	w.press("#leave", "#question .danger")
	await[bool](w, "the lines to go", `!hub.hidden && !document.body.textContent.includes("go left")`)
	w.press("#play")
	awaitOwnUnit(w)
	w.key(input.DispatchKeyEventTypeKeyDown, "Enter")
	w.expectDraft("All", "")
}

func TestNothingPassesToTheNextPlayer(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir()).url
	w := openWindow(startBrowser(t), t, url)
	w.press("[data-tab=register]")
	w.fill("#register [name=name]", "Secret Ann")
	w.fill("#register [name=password]", "secret horse"+kb.Enter)
	w.press("#play")
	awaitOwnUnit(w)
	w.key(input.DispatchKeyEventTypeKeyDown, "Tab")
	await[bool](w, "the scoreboard", `text("scoreboard").includes("Secret Ann")`)
	w.key(input.DispatchKeyEventTypeKeyUp, "Tab")
	w.press("#leave", "#question .danger")
	w.fill("#lobby-line", "secret said"+kb.Enter+"secret unsent")
	w.fill("#add-friend input", "secret friend")
	w.press("[data-tab=account]")
	w.fill("#change-password [name=old]", "secret horse")
	w.press("#sign-out")
	w.expectOffered()

	const leftovers = `"left: " + ([
		document.body.textContent, ...[...document.querySelectorAll("input")].map(({value}) => value),
		JSON.stringify(localStorage), JSON.stringify(sessionStorage), JSON.stringify(window.fogline?.profile),
	].join().match(/secret \w+|wish/gi) ?? "")`
	if got := await[string](w, "the sign-in screen", leftovers); got != "left: " {
		t.Errorf("after signing out, this is %s", got)
	}
	w.fill("#sign-in [name=password]", "secret typo")
	w.enterAsGuest("Bo")
	if got := await[string](w, "the hub", leftovers); got != "left: " {
		t.Errorf("for the next player, this is %s", got)
	}
}
