//go:build long

package browser_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (w window) expectText(selector, want string) {
	w.t.Helper()
	got := await[string](w, "words in "+selector, `document.querySelector(args[0])?.innerText`, selector)
	if got != want {
		w.t.Errorf("the player reads %q, want %q", got, want)
	}
}

func TestPlayersReadPlainWords(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir()).url
	w := openWindow(startBrowser(t), t, url)
	w.find("#name")
	w.execute(`document.getElementById("name").value = args[0]`, strings.Repeat("long", 2000))
	w.press("#guest button")
	w.expectText("#guest .refusal", "What you entered is too long.")
	w.execute(`document.getElementById("name").value = ""`)
	w.enterAsGuest("Ann")

	w.fill("#lobby-line", strings.Repeat("hi"+kb.Enter, 30))
	w.expectText("#lobby-lines .refusal", "Too many lines of chat; try again in a second.")

	// The window remembers a choice that the rules have since dropped.
	w.execute(`sessionStorage.wish = JSON.stringify({way: "play", mode: "retired"});
		sessionStorage["awaits-seat"] = true`)
	w.do(chromedp.Reload())
	w.expectText("#problem-detail", "That mode is no longer on offer.")
}
