package browser_test

import (
	"bufio"
	"cmp"
	"context"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/games/goblins"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/sim"
)

const asServer = "WEB_TEST_AS_SERVER"

// withGames names the variable that a test sets to have other games served than tanks, as in "tanks,goblins".
const withGames = "WEB_TEST_GAMES"

var games = map[string]func() sim.Game{
	"tanks":    tanks.Game,
	"stranger": stranger,
	"goblins":  goblins.Game,
	"cards":    cards.Game,
}

// timeout limits each wait, so that a hang becomes a failure. With no GPU, a busy machine draws very slowly.
const timeout = 4 * time.Minute

// TestMain lets the test binary be the server too. Go's test cache sees a change in
// what is linked in, which it would not in a program that a test builds.
func TestMain(m *testing.M) {
	if os.Getenv(asServer) != "" {
		var served []sim.Game
		for name := range strings.SplitSeq(cmp.Or(os.Getenv(withGames), "tanks"), ",") {
			served = append(served, games[name]())
		}
		host.Main(served...)
		return
	}
	m.Run()
}

type server struct {
	url  string
	kill func()
}

// startServer runs the real server in a process of its own, on free loopback ports, and returns once it is ready.
func startServer(t *testing.T, data string, flags ...string) *server {
	binary, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithTimeout(t.Context(), timeout+time.Minute)
	args := append([]string{"serve", "--listen=127.0.0.1:0", "--nats-listen=127.0.0.1:0", "--max-cpu=0", "--data", data}, flags...)
	process := exec.CommandContext(ctx, binary, args...)
	process.Env, process.Stderr = append(os.Environ(), asServer+"=1"), t.Output()
	stdout, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	kill := sync.OnceFunc(func() {
		stop()
		_ = process.Wait() // It reports the kill.
	})
	t.Cleanup(kill)
	if err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if url := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(lines.Text()); url != "" {
			return &server{url, kill}
		}
	}
	t.Fatal("the server printed no URL")
	return nil
}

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

// startBrowser keeps the sandbox, which chromedp turns off only for root.
func startBrowser(t *testing.T, path string, more ...chromedp.ExecAllocatorOption) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.WindowSize(800, 600), chromedp.Flag("disable-component-update", true))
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
			isRetry := strings.Contains(message.String(), "WebSocket connection to") || strings.Contains(message.String(), "status of 502")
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
	if err := chromedp.Do(w.ctx, steps...); err != nil {
		w.t.Fatal(err)
	}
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

// set chooses a match parameter.
func (w window) set(name, value string) {
	w.t.Helper()
	await[bool](w, "the parameter "+name, `((control) => control && Object.assign(control, {value: args[1]}).dispatchEvent(new Event("input", {bubbles: true})))(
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
		if _, err := chromedp.Call(w.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: change, Code: code}); err != nil {
			w.t.Fatal(err)
		}
	}
}

// pageNames are what an awaited expression may use, once the player is seated.
const pageNames = `
	const battle = window.fogline?.battle;
	const tanks = battle?.view.having("body.x").filter((entity) => entity.seat >= 0) ?? [];
	const own = tanks.find((tank) => tank.get("controls.driven"));
	const text = (id) => document.getElementById(id).innerText.trim();`

// await returns the first value of a JavaScript expression that is not false.
func await[T any](w window, what, expression string, args ...any) T {
	w.t.Helper()
	function := "(...args) => {" + pageNames + "return (" + expression + ")}"
	value, err := chromedp.Run(w.ctx, chromedp.PollFunction[T](function, chromedp.WithPollingArgs(args...), chromedp.WithPollingTimeout(timeout)))
	if err != nil {
		w.t.Fatalf("waiting for %s: %v", what, err)
	}
	return value
}
