//go:build long

package browser_test

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/fogline/fogline/web"
)

// A switchingProxy gives the page one origin while the server behind it is restarted or replaced.
type switchingProxy struct {
	url      string
	server   atomic.Pointer[server]
	outdated atomic.Bool   // whether it serves the page as an older build
	checked  chan struct{} // holds a signal once a script has fetched the page
	loads    atomic.Int32
}

func startSwitchingProxy(t *testing.T, s *server) *switchingProxy {
	f := &switchingProxy{checked: make(chan struct{}, 1)}
	f.server.Store(s)
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			target, _ := url.Parse(f.server.Load().url) // It matched a pattern.
			r.SetURL(target)
			r.Out.Host = r.In.Host
			r.Out.Header.Del("If-None-Match")
		},
		ModifyResponse: f.rewritePage,
		ErrorHandler:   func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	t.Cleanup(proxy.Close)
	f.url = proxy.URL
	return f
}

func (f *switchingProxy) rewritePage(r *http.Response) error {
	if r.Request.URL.Path != "/" {
		return nil
	}
	page, err := io.ReadAll(r.Body)
	if f.outdated.Load() {
		page = bytes.Replace(page, []byte(web.Page()), bytes.Repeat([]byte("0"), len(web.Page())), 1)
	}
	_ = r.Body.Close()
	r.Body = io.NopCloser(bytes.NewReader(page))
	if r.Request.Header.Get("Sec-Fetch-Mode") == "navigate" {
		f.loads.Add(1)
	} else if len(f.checked) == 0 {
		f.checked <- struct{}{}
	}
	return err
}

func TestThePageKeepsItsSeat(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	f := startSwitchingProxy(t, startServer(t, data))
	w := openWindow(startBrowser(t), t, f.url)
	w.enterAsGuest("")
	w.press("#play")
	first := awaitOwnUnit(w)
	expectSeat := func(after string, loads int32) {
		t.Helper()
		await[bool](w, "the battle to be on screen after "+after, `!hud.hidden && banner.hidden`)
		if now := awaitOwnUnit(w); now.Battle != first.Battle || now.Seat != first.Seat || now.Player != first.Player {
			t.Fatalf("after %s the player is %+v, and was %+v", after, now, first)
		}
		if got := f.loads.Load(); got != loads {
			t.Fatalf("after %s the page has been loaded %d times, want %d", after, got, loads)
		}
	}

	w.do(chromedp.Reload())
	expectSeat("a reload", 2)

	await[bool](w, "the battle to be noted", `Boolean(window.before = {battle, epoch: battle.view.frame.epoch})`)
	w.key(input.DispatchKeyEventTypeKeyDown, "KeyD")
	f.server.Load().kill()
	await[bool](w, "a banner over the battle", `!hud.hidden && text("banner").includes("Reconnecting")`)
	f.server.Store(startServer(t, data))
	await[bool](w, "the same picture to go on in a new epoch",
		`battle === before.battle && battle.view.frame.epoch > before.epoch`)
	expectSeat("a crash", 2)
	await[bool](w, "the held key to turn the tank",
		`own && Math.abs(own.get("body.heading") - (before.heading ??= own.get("body.heading"))) > 20`)
	w.key(input.DispatchKeyEventTypeKeyUp, "KeyD")

	f.outdated.Store(true)
	w.do(chromedp.Reload())
	select {
	case <-f.checked:
	case <-w.ctx.Done():
		t.Fatal("a stale page did not look for a newer one")
	}
	expectSeat("finding its origin outdated too", 3)
	reloaded := chromedp.WaitReady(chromedp.CSS(`meta[name=build][content="` + web.Page() + `"]`))
	f.outdated.Store(false)
	w.do(reloaded)
	expectSeat("an upgrade", 4)
}
