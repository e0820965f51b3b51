//go:build long

package browser_test

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/debugger"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

const longAway = 90 * time.Second

// A companion is a second player, run by the Go SDK. It keeps causing events, and knows the
// battle's tick while the page is away.
type companion struct {
	code       string
	tickMillis int
	tick       atomic.Uint32
	events     atomic.Int64
}

func startCompanion(t *testing.T, url string, open protocol.Open) *companion {
	player, err := client.Dial(t.Context(), url, client.Options{})
	testutil.Check(t, err)
	var playing sync.WaitGroup
	t.Cleanup(func() {
		playing.Wait()
		_ = player.Close()
	})
	opened, err := client.Do(t.Context(), player, open)
	testutil.Check(t, err)
	battle, err := client.Await[protocol.Battle](t.Context(), player)
	testutil.Check(t, err)
	c := &companion{code: opened.Code, tickMillis: battle.Scene.TickMillis}
	playing.Go(func() {
		for {
			view, err := client.Await[*client.View](t.Context(), player)
			if err != nil {
				return
			}
			c.tick.Store(view.Tick)
			c.events.Add(int64(len(view.Events)))
			if view.Tick%20 == 0 {
				makeNoise(player, view)
			}
		}
	})
	return c
}

// makeNoise sends every stock game's input, so that any of them has events. Errors are expected,
// since each game lacks most of it.
func makeNoise(player *client.Client, view *client.View) {
	_, _ = player.Command("beacon", 1000, 1000)
	_, _ = player.SetControls(client.Controls{Keys: []string{"fire"}, AimX: 1000, AimY: 700})
	for _, o := range view.Objects {
		if card, held := o.Lookup(fmt.Sprint("deck.cards.", view.Tick/20%4)); held {
			_, _ = player.Command("play", int32(card), 144, 600)
		}
	}
}

// awaitTicks waits until the battle has run for a time since a tick, and something has happened in it.
func (c *companion) awaitTicks(w window, since uint32, length time.Duration) (tick uint32) {
	w.t.Helper()
	end := since + uint32(int(length.Milliseconds())/c.tickMillis)
	events := c.events.Load()
	for c.tick.Load() < end || c.events.Load() == events {
		w.checkCall(nil, w.ctx.Err())
		time.Sleep(20 * time.Millisecond)
	}
	return c.tick.Load()
}

func (w window) setState(state browser.WindowState) {
	w.t.Helper()
	own, err := chromedp.Call(w.ctx, browser.GetWindowForTarget, browser.GetWindowForTargetParams{})
	w.checkCall(own, err)
	w.checkCall(chromedp.Call(w.ctx, browser.SetWindowBounds, browser.SetWindowBoundsParams{
		WindowID: own.WindowID,
		Bounds:   &browser.Bounds{WindowState: state},
	}))
}

func (w window) setLifecycle(state page.SetWebLifecycleStateState) {
	w.t.Helper()
	w.checkCall(chromedp.Call(w.ctx, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: state}))
}

// poll waits for an expression on a timer, and so works in a hidden page, which draws no frames.
func (w window) poll(expression string) {
	w.t.Helper()
	w.checkCall(chromedp.Run(w.ctx, chromedp.Poll[bool](expression,
		chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(timeout))))
}

func hide(w window) (back func()) {
	w.setState(browser.WindowStateMinimized)
	w.poll("document.hidden")
	return func() { w.setState(browser.WindowStateNormal) }
}

// freeze does what a browser does to a tab that has long been hidden. Chromium drops such a tab's
// batches.
func freeze(w window) (back func()) {
	show := hide(w)
	w.setLifecycle(page.SetWebLifecycleStateStateFrozen)
	return func() {
		w.setLifecycle(page.SetWebLifecycleStateStateActive)
		show()
	}
}

// halt stops a visible page in the debugger, so that it draws while it reads its backlog.
func halt(w window) (back func()) {
	w.checkCall(chromedp.Call(w.ctx, debugger.Enable, debugger.EnableParams{}))
	w.checkCall(chromedp.Call(w.ctx, debugger.Pause, struct{}{}))
	return func() { w.checkCall(chromedp.Call(w.ctx, debugger.Disable, struct{}{})) }
}

// startTrace is a script that records each tick that arrives, each tick that is shown, and the tick
// on show when each sound starts.
const startTrace = `
	window.trace = {arrived: [], shown: []};
	for (const [view, list] of [[battle.view, trace.arrived], [foglinePicture, trace.shown]]) {
		view.on("tick", ({tick, events, privateEvents}) =>
			list.push({tick, events: events.length + privateEvents.length}));
	}
	const {start} = AudioScheduledSourceNode.prototype, {start: startBuffer} = AudioBufferSourceNode.prototype;
	trace.sounds = [];
	for (const [node, begin] of [[AudioScheduledSourceNode, start], [AudioBufferSourceNode, startBuffer]]) {
		node.prototype.start = function (...when) {
			trace.sounds.push({tick: foglinePicture.frame.tick});
			begin.apply(this, when);
		};
	}`

// A backlog counts what belongs to the ticks for which a page was away.
type backlog struct{ Arrived, Events, Shown, ShownEvents, Sounds, OtherSounds int }

const countBacklog = `((missed, events) => ({
	Arrived: trace.arrived.filter(missed).length, Events: events(trace.arrived.filter(missed)),
	Shown: trace.shown.filter(missed).length, ShownEvents: events(trace.shown.filter(missed)),
	Sounds: trace.sounds.filter(missed).length, OtherSounds: trace.sounds.filter((sound) => !missed(sound)).length,
}))(({tick}) => tick > args[0] && tick <= args[1], (list) => list.reduce((sum, {events}) => sum + events, 0))`

// joinCompanion seats a page beside a companion, in a battle that will not end while it is away.
func joinCompanion(t *testing.T, game string) (window, *companion) {
	flags := keepSeatFlags
	parameters := map[string]string{"time_limit": "10m"}
	team := ""
	if game == "cards" {
		flags = append(flags, "--rules="+editedRules(t, game, "arena.yaml", "points: 2600", "points: 1000000"))
	} else {
		parameters["kill_limit"] = "200"
		parameters["bots"] = map[bool]string{true: "on", false: "off"}[*measureNetworks]
	}
	if game == "tanks" {
		team = "&team=0" // The companion's, whose beacons it then sees.
	}
	url := startServerBehind(t, newLink(t, perfect), game, flags...)
	c := startCompanion(t, url, protocol.Open{Parameters: parameters})
	w := openWindow(startBrowser(t), t, url+"/#join="+c.code+team)
	w.press("#guest button")
	await[bool](w, "the battle", `battle && foglinePicture.tick > 0`)
	return w, c
}

func TestATabThatWasAwayShowsThePresent(t *testing.T) {
	t.Parallel()
	away := 4 * time.Second
	played := []string{"tanks"}
	ways := map[string]func(window) func(){"hidden": hide}
	// How soon a page that stood still has read its backlog depends on the machine.
	if *measureNetworks {
		away = longAway
		played = []string{"tanks", "goblins", "cards"}
		ways["frozen"] = freeze
		ways["halted"] = halt
	}
	for _, game := range played {
		for way, leave := range ways {
			t.Run(game+"/"+way, func(t *testing.T) {
				t.Parallel()
				w, c := joinCompanion(t, game)
				w.execute(startTrace)
				from := await[uint32](w, "the tick", `battle.view.tick`)

				back := leave(w)
				from = max(from, c.tick.Load())
				to := c.awaitTicks(w, from, away)
				if way == "hidden" {
					w.poll(fmt.Sprint("fogline.battle.view.tick > ", to))
				}
				began := time.Now()
				back()
				await[bool](w, "the picture to reach the present",
					`foglinePicture.tick > args[0] && banner.hidden && !hud.hidden`, to)
				took := time.Since(began)

				b := await[backlog](w, "the trace", countBacklog, from, to)
				t.Logf("measured: away for %d ticks, of which %+v; at the present after %d ms", to-from,
					b, took.Milliseconds())
				// The picture is always a little behind, so the last few are its present.
				if b.Shown > min(int(to-from)/2, 2000/c.tickMillis) {
					t.Errorf("the page showed %d of the %d ticks that it had missed", b.Shown, to-from)
				}
				w.screenshot("back")
			})
		}
	}
}
