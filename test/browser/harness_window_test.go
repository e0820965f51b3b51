//go:build long

package browser_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fogline/fogline/internal/testutil"
)

func findChromium(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatal("CI must run the browser test, but Chromium is not on PATH")
	}
	t.Skip("the browser test needs Chromium on PATH")
	return ""
}

// unusedFeatures are parts of Chromium that cost CPU at each start, and that no page can see: its
// own toolbar, which is drawn as web pages, and a renderer that it starts in advance. The first
// two are chromedp's defaults, which the flag replaces.
const unusedFeatures = "Translate,BlinkGenPropertyTrees," +
	"InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"

// startBrowser starts a headless Chromium with a new profile. It keeps the sandbox, which chromedp
// turns off only for root.
func startBrowser(t *testing.T, more ...chromedp.ExecAllocatorOption) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(t)),
		chromedp.DisableGPU,
		chromedp.WindowSize(800, 600),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-features", unusedFeatures),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	t.Cleanup(stopAllocator)
	browser, stopBrowser := chromedp.NewContext(allocator)
	t.Cleanup(stopBrowser)
	if err := chromedp.Do(browser); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return browser
}

// window is one player's page. Anything that it logs as an error fails the test.
type window struct {
	t   *testing.T
	ctx context.Context
}

func openWindow(browser context.Context, t *testing.T, url string) window {
	tab, closeTab := chromedp.NewContext(browser)
	ctx, cancel := context.WithTimeout(tab, timeout)
	var reader sync.WaitGroup
	t.Cleanup(func() {
		closeTab()
		cancel()
		reader.Wait()
	})
	messages := chromedp.Console(tab)
	reader.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			// The browser itself logs each try at a gateway that is down, its own for the page's icon too.
			isRetry := strings.Contains(message.String(), "WebSocket connection to") ||
				strings.Contains(message.String(), "status of 502")
			if message.Type == chromedp.ConsoleError && !isRetry || message.IsException() {
				t.Errorf("the console shows %s", message)
			}
		}
	})
	w := window{t, ctx}
	w.do(chromedp.Navigate(url))
	return w
}

func (w window) do(steps ...chromedp.Action[chromedp.Void]) {
	w.t.Helper()
	testutil.Check(w.t, chromedp.Do(w.ctx, steps...))
}

// press clicks on each selector's element in turn, once it is on screen.
func (w window) press(selectors ...string) {
	w.t.Helper()
	for _, selector := range selectors {
		at := w.find(selector)
		if w.awaitSingleClick(at) {
			at = w.find(selector)
		}
		w.do(chromedp.MouseClickXY(at.X, at.Y))
	}
}

// awaitSingleClick waits until a press at a point would no longer make a double click, and says whether it had to.
func (w window) awaitSingleClick(at point) bool {
	w.t.Helper()
	const wouldRepeat = `(window.lastPress && Math.hypot(lastPress.x - args[0], lastPress.y - args[1]) < 10 &&
		performance.now() - lastPress.timeStamp < 600)`
	if await[string](w, "the last press", `String(Boolean(`+wouldRepeat+`))`, at.X, at.Y) == "false" {
		return false
	}
	return await[bool](w, "the time of a double click to pass", `!`+wouldRepeat, at.X, at.Y)
}

// fill types after what a box already holds.
func (w window) fill(selector, keys string) {
	w.t.Helper()
	w.press(selector)
	w.do(chromedp.KeyEvent(kb.End + keys))
}

// find returns the middle of an element that can take a click.
func (w window) find(selector string) point {
	w.t.Helper()
	return await[point](w, selector+" to be in reach", `((target) => {
		addEventListener("pointerdown", window.notePress ??= (event) => { window.lastPress = event });
		if (!target || target.disabled) return false;
		target.scrollIntoView({block: "center"});
		const box = target.getBoundingClientRect(), [X, Y] = [box.x + box.width / 2, box.y + box.height / 2];
		return target.contains(document.elementFromPoint(X, Y)) && {X, Y};
	})(document.querySelector(args[0]))`, selector)
}

// setParameter chooses a match parameter.
func (w window) setParameter(name, value string) {
	w.t.Helper()
	await[bool](w, "the parameter "+name,
		`((control) => control &&
			Object.assign(control, {value: args[1]}).dispatchEvent(new Event("input", {bubbles: true})))(
		document.querySelector(".parameters [name=" + args[0] + "]"))`, name, value)
}

func (w window) enterAsGuest(name string) {
	w.t.Helper()
	w.fill("#name", name)
	w.press("#guest button")
	w.find("#play")
}

func (w window) key(change input.DispatchKeyEventType, codes ...string) {
	w.t.Helper()
	for _, code := range codes {
		event := input.DispatchKeyEventParams{Type: change, Code: code}
		w.checkCall(chromedp.Call(w.ctx, input.DispatchKeyEvent, event))
	}
}

// pageNames declares the names that every awaited expression may use.
const pageNames = `
	const battle = window.fogline?.battle;
	const tanks = battle?.view.having("body.x").filter((entity) => entity.seat >= 0) ?? [];
	const own = tanks.find((tank) => tank.get("controls.driven"));
	const text = (id) => document.getElementById(id).innerText.trim();`

// await polls a JavaScript expression until it is truthy, and returns its value. The expression may
// use args and pageNames.
func await[T any](w window, what, expression string, args ...any) T {
	w.t.Helper()
	function := "(...args) => {" + pageNames + "return (" + expression + ")}"
	value, err := chromedp.Run(w.ctx, chromedp.PollFunction[T](function, chromedp.WithPollingArgs(args...),
		chromedp.WithPollingTimeout(timeout/2))) // The window must outlast it, to say what it shows.
	if err != nil {
		shown, _ := chromedp.Run(w.ctx, chromedp.Evaluate[string](`document.body.innerText`)) // It may be gone.
		w.t.Fatalf("waiting for %s: %v\nThe page says: %q", what, err, shown)
	}
	return value
}

type point struct{ X, Y float64 }

// checkCall fails the test on the error of a call whose result is not needed.
func (w window) checkCall(_ any, err error) {
	w.t.Helper()
	testutil.Check(w.t, err)
}

// execute runs statements in the page.
func (w window) execute(statements string, args ...any) {
	w.t.Helper()
	await[bool](w, "a script to run", `(() => {`+statements+`; return true})()`, args...)
}

func (w window) tap(code string) {
	w.t.Helper()
	w.key(input.DispatchKeyEventTypeKeyDown, code)
	w.key(input.DispatchKeyEventTypeKeyUp, code)
}

func (w window) click(at point, button chromedp.MouseOption) {
	w.t.Helper()
	w.do(chromedp.MouseEvent(chromedp.MousePressed, at.X, at.Y, button),
		chromedp.MouseEvent(chromedp.MouseReleased, at.X, at.Y, button))
}

// screenshot keeps a screenshot among the test's artifacts.
func (w window) screenshot(name string) {
	w.t.Helper()
	picture, err := chromedp.Run(w.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(w.t.ArtifactDir(), name+".png"), picture, 0o600)
	}
	testutil.Check(w.t, err)
}

// playerID waits for the hub, and returns the id of its player.
func (w window) playerID() string {
	w.t.Helper()
	return await[string](w, "the hub", `!hub.hidden && window.fogline?.profile?.id`)
}

// expectOffered waits for the sign-in screen to list these names, and no others.
func (w window) expectOffered(names ...string) {
	w.t.Helper()
	await[bool](w, "the kept players", `!title.hidden && document.querySelector("#guest") &&
		"kept: " + [...document.querySelectorAll("#kept .name")].map((name) => name.innerText).join() === args[0]`,
		"kept: "+strings.Join(names, ","))
}
