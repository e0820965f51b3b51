//go:build long

package browser_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
)

// awaitCookies waits until the cookies hold so many of this cluster's guests.
func (w window) awaitCookies(count int) {
	w.t.Helper()
	await[bool](w, "the cookies", `((request) => {
		request.open("PUT", "signin/guests/sync", false);
		request.setRequestHeader("Content-Type", "application/json");
		request.send("{}");
		return JSON.parse(request.response).guests.length === args[0];
	})(new XMLHttpRequest())`, count)
}

// eraseScriptStorage does what Safari does after a week, and loads the page again.
func (w window) eraseScriptStorage() {
	w.t.Helper()
	w.execute(`if (document.cookie) throw new Error("a script can read " + document.cookie);
		localStorage.clear(); sessionStorage.clear()`)
	w.do(chromedp.Reload())
}

func rowOf(id string) string { return `#kept [data-player="` + id + `"] ` }

func TestEveryGuestIsKeptAndOffered(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir()).url
	browser := startBrowser(t)
	first := openWindow(browser, t, url)
	first.enterAsGuest("Ann")
	ann := first.playerID()
	second := openWindow(browser, t, url)
	second.enterAsGuest("Bo")
	bo := second.playerID()
	second.do(chromedp.Reload())
	if got := second.playerID(); got != bo {
		t.Fatalf("a reload made the second window %s, not %s", got, bo)
	}
	second.awaitCookies(2)
	first.do(chromedp.Navigate("about:blank"))
	second.do(chromedp.Navigate("about:blank"))

	w := openWindow(browser, t, url)
	w.expectOffered("Ann", "Bo")
	w.eraseScriptStorage()
	w.expectOffered("Ann", "Bo")
	w.press(rowOf(bo) + ".resume")
	if got := w.playerID(); got != bo {
		t.Fatalf("came back as %s, not %s", got, bo)
	}

	// Neither one who registered and signed out nor one who was given up may come back by a cookie.
	w.press("[data-tab=account]")
	w.fill("#link [name=password]", "correct horse"+kb.Enter)
	await[bool](w, "the guest to be registered",
		`!fogline.profile.guest && document.querySelector("#change-password") !== null`)
	w.press("#sign-out")
	w.expectOffered("Ann")
	w.enterAsGuest("Cy")
	cy := w.playerID()
	w.press("[data-tab=account]", "#switch-player")
	w.expectOffered("Ann", "Cy")
	w.press(rowOf(cy)+".forget", "#question .danger")
	w.expectOffered("Ann")
	w.eraseScriptStorage()
	if got := w.playerID(); got != ann {
		t.Fatalf("the only guest left is %s, not %s", got, ann)
	}
}

func TestSigningOutLeavesNoWayInFromAnotherWindow(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir()).url
	browser := startBrowser(t)
	first := openWindow(browser, t, url)
	first.press("[data-tab=register]")
	first.fill("#register [name=name]", "Ann❤️")
	first.fill("#register [name=password]", "correct horse"+kb.Enter)
	ann := first.playerID()

	second := openWindow(browser, t, url)
	second.press(rowOf(ann)+".resume", "[data-tab=account]", "#sign-out")
	second.expectOffered()

	first.do(chromedp.Reload())
	screen := await[string](first, "the page to load", `!title.hidden && "sign-in" || !hub.hidden && "hub"`)
	if screen != "sign-in" {
		t.Fatalf("whoever comes next to the first window is in Ann's %s", screen)
	}
	first.expectOffered()
}

func TestGuestsThatTheFirstReleaseStoredAreKept(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir()).url
	browser := startBrowser(t)
	w := openWindow(browser, t, url)
	w.expectOffered()
	ids := map[string]string{}
	for name, storage := range map[string]string{"Ann": "localStorage", "Bo": "sessionStorage"} {
		guest, err := client.Dial(t.Context(), url, client.Options{Name: name})
		testutil.Check(t, err)
		welcome := guest.Welcome()
		_ = guest.Close()
		ids[name] = welcome.Player.ID
		w.execute(`window[args[0]].setItem("player", JSON.stringify(args[1]))`, storage, map[string]string{
			"id": welcome.Player.ID, "name": name, "token": welcome.Token, "refresh_token": welcome.RefreshToken,
		})
	}
	w.do(chromedp.Navigate(url))
	if got := w.playerID(); got != ids["Bo"] {
		t.Fatalf("the window is %s, not its own guest %s", got, ids["Bo"])
	}
	w.awaitCookies(2)
	w.eraseScriptStorage()
	w.expectOffered("Ann", "Bo")
}

func TestAGuestOutlivesAClusterThatRefusesThem(t *testing.T) {
	t.Parallel()
	own := startServer(t, t.TempDir())
	empty := startServer(t, t.TempDir())
	f := startSwitchingProxy(t, own)
	w := openWindow(startBrowser(t), t, f.url)
	w.enterAsGuest("Ann")
	ann := w.playerID()
	w.awaitCookies(1)

	f.server.Store(empty)
	w.do(chromedp.Reload())
	await[bool](w, "the reason", `text("ways-in").includes("Ann is still kept in this browser")`)
	w.enterAsGuest("Bo")

	f.server.Store(own)
	w.do(chromedp.Reload())
	w.expectOffered("Ann", "Bo")
	w.press(rowOf(ann) + ".resume")
	if got := w.playerID(); got != ann {
		t.Fatalf("came back as %s, not %s", got, ann)
	}
}

func TestAnotherSiteCannotReachTheGuests(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir(), "--allow-origin=*").url
	w := openWindow(startBrowser(t), t, url)
	w.enterAsGuest("Ann")
	ann := w.playerID()
	w.awaitCookies(1)

	// Another port is the same site, so the browser does send the cookies.
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	t.Cleanup(other.Close)
	tab, closeTab := chromedp.NewContext(w.ctx)
	defer closeTab()
	stranger := window{t, tab}
	stranger.do(chromedp.Navigate(other.URL))
	stranger.execute(`Promise.allSettled(["application/json", "text/plain"].map((type) => fetch(args[0], {
		method: "PUT", credentials: "include", headers: {"Content-Type": type},
		body: JSON.stringify({forgotten: [args[1]]}),
	}))).then((outcomes) => { window.outcomes = outcomes.map(({status}) => status).join() })`,
		url+"/signin/guests/sync", ann)
	if got := await[string](stranger, "both requests", `window.outcomes`); got != "rejected,rejected" {
		t.Errorf("the requests were %s", got)
	}
	w.eraseScriptStorage()
	if got := w.playerID(); got != ann {
		t.Fatalf("came back as %s, not %s", got, ann)
	}
}
