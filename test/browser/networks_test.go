package browser_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

var measure = flag.Bool("networks", false, "measure motion on bad networks, and keep tabs of every game away for 90 s")

// behind starts a server that is reached only through a link, and returns the link's URL.
func behind(t *testing.T, l *link, flags ...string) string {
	url := "http://" + l.Addr().String()
	l.leadTo(startServer(t, t.TempDir(), append(flags, "--public-url="+url)...).url)
	return url
}

// unhurried are flags with which a player keeps the seat however slowly the machine runs.
var unhurried = []string{"--seat-hold=1h", "--empty-timeout=1h"}

// withPlain returns a game's rules with the map "plain", which has nothing to run into or to hide behind.
func withPlain(t *testing.T, game string) (flag string) {
	first := map[string]string{"tanks": "[highlands,", "goblins": "[warren,"}[game]
	dir := editedRules(t, game, "game.yaml", "choices: "+first, "choices: [plain, "+first[1:])
	const plain = "maps: {plain: {size: [8192, 2048], places: {use: spawn, x: 1000, y: 1000}}}\n"
	if err := os.WriteFile(filepath.Join(dir, "plain.yaml"), []byte(plain), 0o600); err != nil {
		t.Fatal(err)
	}
	return "--rules=" + dir
}

// playAlone seats a guest with no bots.
func (w window) playAlone() {
	w.t.Helper()
	w.enterAsGuest("")
	w.set("map", "plain")
	w.set("bots", "off")
	w.press("#play")
	look(w)
}

func (w window) run(script string, args ...any) {
	w.t.Helper()
	await[bool](w, "a script to run", "(() => {"+script+"})() ?? true", args...)
}

// photograph keeps a screenshot among the test's artifacts.
func (w window) photograph(name string) {
	w.t.Helper()
	picture, err := chromedp.Run(w.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(w.t.ArtifactDir(), name+".png"), picture, 0o600)
	}
	if err != nil {
		w.t.Fatal(err)
	}
}

func TestTheWeaponFollowsTheMouseBeforeTheServerHearsOfIt(t *testing.T) {
	chromium := findChromium(t)
	for game, aim := range map[string]string{"tanks": "weapons.0.bearing", "goblins": "body.heading"} {
		t.Run(game, func(t *testing.T) {
			t.Setenv(withGames, game)
			l := newLink(t, stormy)
			url := behind(t, l, append(unhurried, withPlain(t, game))...)
			w := openWindow(startBrowser(t, chromium), t, url)
			w.playAlone()

			const point = `dispatchEvent(new MouseEvent("mousemove", {clientX: innerWidth * args[0], clientY: innerHeight * args[1]}))`
			aims := fmt.Sprintf(`own && Math.cos((own.get(%q) - args[0]) * Math.PI / 180) > 0.99`, aim)
			w.run(point, 1, 0.5)
			await[bool](w, "the server to aim east", aims, 0)
			// A hull that points the same way must not pass for the weapon.
			south := await[int](w, "a side", `Math.sin(own.get("body.heading") * Math.PI / 180) > 0 ? -1 : 1`)

			l.during(func() {
				w.run(`const pen = field.getContext("2d"), {rotate} = pen;
					pen.rotate = (angle) => {
						window.turned ||= Math.sin(angle) * args[0] > 0.99;
						rotate.call(pen, angle);
					}`, south)
				w.run(`if (window.turned) throw new Error("something pointed that way already");`+point, 0.5, (1+south)/2)
				await[bool](w, "the weapon to be drawn a quarter turn on", `window.turned`)
				await[bool](w, "the server's last word to be east still", aims, 0)
			})
			await[bool](w, "the server to follow", aims, 90*south)
		})
	}
}
